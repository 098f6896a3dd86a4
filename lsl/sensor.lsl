// Islewatch sensor: counts this region's residents and mentors and reports them to your server.
// Put it in one prim per region, and set that prim's group to your mentors' group.
// Licence: MIT OR Apache-2.0.

// The address that `islewatch serve` prints. It holds your key, so keep this script private.
string SERVER = "";
// The island's name on the board. Leave it empty to use the region's name.
string ISLAND = "";

// At most one request leaves per scan, which is inside the throttles of both grids.
float SCAN_SECONDS = 5.0;
integer REPEAT_SECONDS = 180;
// The simulator gives up after 60 s, but does not always say so.
integer ANSWER_SECONDS = 70;
// A throttle lifts only after about 40 s of silence.
integer THROTTLE_SECONDS = 60;
integer NEVER = 0x7FFFFFFF;

list knownMentors;
string lastWarning;
integer quietUntil;

// The one request under way, and the report in it: "" for a registration.
key request;
string sending;
integer answerDue;

string reported;
integer repeatAt;
integer reportAt;
integer reportFailures;

string url;
key urlRequest;
integer registerAt;
integer registerFailures;

warn(string warning)
{
    if (warning != lastWarning) llOwnerSay("Islewatch sensor: " + warning);
    lastWarning = warning;
}

// When to try again: 30 s doubling to 2 hours, or what the server asked for, plus up to 10 s.
integer retryAt(integer failures, integer asked)
{
    float seconds = asked;
    if (asked <= 0) seconds = 30.0 * llPow(2.0, failures);
    if (seconds > 7200.0) seconds = 7200.0;
    return llGetUnixTime() + (integer)(seconds + llFrand(10.0));
}

integer isKey(key candidate)
{
    return candidate != NULL_KEY && llStringLength(candidate) == 36;
}

// Without a group, llSameGroup would take every newcomer for a mentor.
integer hasGroup()
{
    return isKey(llList2Key(llGetObjectDetails(llGetKey(), [OBJECT_GROUP]), 0));
}

// The avatars that can be seen: the list holds at most 100, and may hold NULL_KEY or an error.
list visibleAvatars()
{
    list candidates = llGetAgentList(AGENT_LIST_REGION, []);
    list avatars;
    integer i;
    for (i = 0; i < llGetListLength(candidates); i += 1)
    {
        key candidate = llList2Key(candidates, i);
        if (isKey(candidate)) avatars += candidate;
    }
    // In a crowd, a mentor may drop off the list without leaving.
    for (i = 0; i < llGetListLength(knownMentors); i += 1)
    {
        key mentor = llList2Key(knownMentors, i);
        if (llListFindList(avatars, [mentor]) < 0)
        {
            if (llGetAgentSize(mentor) != ZERO_VECTOR) avatars += mentor;
        }
    }
    return avatars;
}

// "9~1" for 9 residents and 1 mentor, or "9" when mentors cannot be told apart.
string count()
{
    list avatars = visibleAvatars();
    integer visible = llGetListLength(avatars);
    integer total = llGetRegionAgentCount();
    if (total < visible) total = visible;
    knownMentors = [];
    if (!hasGroup()) return (string)total;

    integer i;
    for (i = 0; i < visible; i += 1)
    {
        key avatar = llList2Key(avatars, i);
        if (llSameGroup(avatar)) knownMentors += avatar;
    }
    integer mentors = llGetListLength(knownMentors);
    // "No mentor" is a claim about everybody here.
    if (mentors == 0 && visible < total) return (string)total;
    return (string)(total - mentors) + "~" + (string)mentors;
}

string report()
{
    string island = ISLAND;
    if (island == "") island = llGetRegionName();
    return "NOTIFY~" + llDumpList2String(llParseString2List(island, ["~"], []), " ") + "~" + count();
}

post(string path, string body)
{
    request = llHTTPRequest(SERVER + path, [HTTP_METHOD, "POST", HTTP_VERBOSE_THROTTLE, FALSE], body);
    sending = body;
    answerDue = llGetUnixTime() + ANSWER_SECONDS;
    if (request == NULL_KEY) quietUntil = llGetUnixTime() + THROTTLE_SECONDS;
}

// Reports and registration back off apart, so that a refused URL never holds up the counts.
answered(integer status, string body)
{
    request = NULL_KEY;
    integer asked = 0;
    // Scripts cannot read Retry-After, so the server starts its reply with the seconds.
    if (status == 429) asked = (integer)body;
    else if (status >= 400 && status < 499) warn("the server says: " + llGetSubString(body, 0, 299));

    if (sending == "" && status == 200)
    {
        registerAt = NEVER;
        registerFailures = 0;
    }
    else if (sending == "")
    {
        registerAt = retryAt(registerFailures, asked);
        registerFailures += 1;
    }
    else if (status == 200)
    {
        if (reported == "") llOwnerSay("Islewatch sensor: reporting.");
        reported = sending;
        repeatAt = llGetUnixTime() + REPEAT_SECONDS;
        reportFailures = 0;
    }
    else
    {
        // The server may have taken the report, so the next one goes out even if it equals the last.
        repeatAt = 0;
        reportAt = retryAt(reportFailures, asked);
        reportFailures += 1;
    }
}

scan()
{
    integer now = llGetUnixTime();
    if (request != NULL_KEY && now >= answerDue) answered(499, "");
    if (url == "" && now >= registerAt)
    {
        urlRequest = llRequestURL();
        // Stands if the URL is denied, or no answer comes.
        registerAt = retryAt(registerFailures, 0);
        registerFailures += 1;
    }
    if (request != NULL_KEY || now < quietUntil) return;

    if (url != "" && now >= registerAt) post("/register?" + llEscapeURL(url), "");
    else if (now >= reportAt)
    {
        string current = report();
        if (current != reported || now >= repeatAt) post("/notify", current);
    }
}

// A URL that is not released stays counted against the parcel.
restart()
{
    if (url != "") llReleaseURL(url);
    llResetScript();
}

default
{
    state_entry()
    {
        request = NULL_KEY;
        SERVER = llStringTrim(SERVER, STRING_TRIM);
        if (llGetSubString(SERVER, -1, -1) == "/") SERVER = llDeleteSubString(SERVER, -1, -1);
        if (llSubStringIndex(SERVER, "http") != 0 || llSubStringIndex(SERVER, "/in/") < 0)
        {
            warn("set SERVER, at the top of this script, to the address that `islewatch serve` prints.");
            return;
        }
        if (!hasGroup()) warn("this prim has no group, so mentors are unknown. Set it to your mentors' group.");
        llSetTimerEvent(SCAN_SECONDS);
        scan();
    }

    timer()
    {
        scan();
    }

    http_response(key id, integer status, list metadata, string body)
    {
        // This event also fires for the requests of the prim's other scripts.
        if (id == request) answered(status, body);
    }

    http_request(key id, string method, string body)
    {
        if (method == URL_REQUEST_GRANTED && id == urlRequest)
        {
            url = body;
            registerAt = 0;
            registerFailures = 0;
        }
        else if (method == URL_REQUEST_DENIED && id == urlRequest)
        {
            warn("the region gave no URL. Reports go on, and I will ask again.");
        }
        else if (method == "GET")
        {
            string current = report();
            llHTTPResponse(id, 200, current);
            // This answer may or may not arrive, so a change is posted as well.
            if (current != reported) repeatAt = 0;
            // The server is asking, so it is back: stop backing off.
            reportAt = 0;
        }
        else if (method != URL_REQUEST_GRANTED && method != URL_REQUEST_DENIED)
        {
            llHTTPResponse(id, 405, "Use GET.");
        }
    }

    changed(integer change)
    {
        if (change & (CHANGED_OWNER | CHANGED_REGION | CHANGED_REGION_START | CHANGED_TELEPORT)) restart();
    }

    on_rez(integer parameter)
    {
        restart();
    }
}
