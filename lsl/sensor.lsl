// Islewatch sensor: counts this region's residents and mentors and reports them to your server.
// Put it in one prim per region, and set that prim's group to your mentors' group.
// Only counts are sent: no visitor's name or key leaves the region.
// Licence: MIT OR Apache-2.0.

// The address that `islewatch serve` prints. It holds your key, so keep this script private.
string SERVER = "";
// The island's name on the board. Leave it empty to use the region's name.
string ISLAND = "";
// Bots that the grid does not flag, by user name or key: ["greeter.bot", "Tour Guide"].
list IGNORED = [];

float SCAN_SECONDS = 5.0;
integer REPEAT_SECONDS = 180;
// Waits vary by up to this much, so that sensors that start together do not call together.
float SPREAD_SECONDS = 10.0;
// The simulator gives up after 60 s, but does not always say so.
integer ANSWER_SECONDS = 70;
// A throttle lifts only after about 40 s of silence.
integer THROTTLE_SECONDS = 60;
integer NEVER = 0x7FFFFFFF;

// AGENT_AUTOMATED compiles only on Second Life, and AGENT_LIST_EXCLUDENPC only on OpenSimulator.
integer BOT_FLAG = 0x4000;
integer WITHOUT_NPCS = 0x4000000;
// Second Life lists at most this many avatars.
integer FULL_LIST = 100;

// What an avatar counts as.
integer NOBODY = 0;
integer RESIDENT = 1;
integer MENTOR = 2;

// Stand-ins for an HTTP status, where there is none.
integer NO_REPLY = 0;
integer THROTTLED = -1;

// What the owner has been told and is not yet over, as pairs of a topic and a problem.
list problems;

// The latest count. Mentors are "" when unknown.
integer residents;
string mentors;
// The mentors and bots of the latest count.
list nonResidents;

string serverKey;
string healthAddress;
integer addressAllowed;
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

// ---- Telling the owner ----

say(string line)
{
    llOwnerSay("Islewatch sensor: " + line);
}

// Says each problem once, however often it repeats and whatever the detail, until its topic is resolved.
warn(string topic, string problem, string detail)
{
    if (llListFindList(problems, [topic, problem]) >= 0) return;
    problems += [topic, problem];
    say(problem + detail);
}

resolve(string topic, string line)
{
    integer at = llListFindList(problems, [topic]);
    if (at >= 0) say(line);
    while (at >= 0)
    {
        problems = llDeleteSubList(problems, at, at + 1);
        at = llListFindList(problems, [topic]);
    }
}

integer contains(string text, string part)
{
    return llSubStringIndex(text, part) >= 0;
}

integer isWebPage(string body)
{
    return llGetSubString(llStringTrim(body, STRING_TRIM), 0, 0) == "<";
}

string explain(integer status)
{
    if (status == THROTTLED) return "the grid is throttling requests. Look for other scripts of yours that send many.";
    if (status == NO_REPLY || status == 408) return "the server did not answer in time. Check that it is running.";
    if (status == 499) return "the grid cannot reach the server. Check SERVER, the firewall and the certificate.";
    if (status >= 500) return "the server is down, or its proxy cannot reach it. Check that it is running.";
    if (status == 429) return "the server asks me to wait. If this lasts, check its load and its disk.";
    if (status >= 300 && status < 400) return "SERVER redirects. Set it to the final address, such as the https one.";
    if (status == 401 || status == 403) return "the key was refused. Set SERVER to the server's current address.";
    if (status == 400 || status == 409 || status == 413) return "the server refused the report. Check ISLAND.";
    return "something other than Islewatch answers at SERVER. Check the address and the proxy.";
}

// The status and the reply's first line. Error pages often repeat the address, so a line that may hold it is left out.
string describe(integer status, string body)
{
    if (status == NO_REPLY || status == THROTTLED) return "";
    string line = llList2String(llParseString2List(body, ["\n"], []), 0);
    integer holdsKey = contains(llToLower(line), llToLower(llGetSubString(serverKey, 0, 7)));
    if (line == "" || holdsKey || contains(line, "%") || contains(line, "<")) return " (" + (string)status + ")";
    return " (" + (string)status + ": " + llGetSubString(line, 0, 199) + ")";
}

// ---- Counting ----

integer isKey(key candidate)
{
    return candidate != NULL_KEY && llStringLength(candidate) == 36;
}

// In place of avatars, llGetAgentList may give one error string.
integer isError(list avatars)
{
    return llGetListLength(avatars) == 1 && llStringLength(llList2String(avatars, 0)) != 36;
}

// "Tour Guide" and "tour.guide" are one name, and so are "Greeter Resident" and "greeter".
string userName(string name)
{
    list words = llParseString2List(llToLower(name), [" ", "."], []);
    if (llList2String(words, 1) == "resident") words = llDeleteSubList(words, 1, 1);
    return llDumpList2String(words, ".");
}

integer roleOf(key avatar)
{
    if (!isKey(avatar)) return NOBODY;
    if (llGetAgentInfo(avatar) & BOT_FLAG) return NOBODY;
    if (llGetListLength(IGNORED) > 0)
    {
        if (llListFindList(IGNORED, [(string)avatar]) >= 0) return NOBODY;
        if (llListFindList(IGNORED, [userName(llKey2Name(avatar))]) >= 0) return NOBODY;
    }
    if (llSameGroup(avatar)) return MENTOR;
    return RESIDENT;
}

// In a crowd, mentors and bots may drop off the list without leaving. This puts them back.
list withUnlisted(list avatars)
{
    integer i;
    for (i = 0; i < llGetListLength(nonResidents); i += 1)
    {
        key avatar = llList2Key(nonResidents, i);
        if (llListFindList(avatars, [avatar]) < 0)
        {
            if (llGetAgentSize(avatar) != ZERO_VECTOR) avatars += avatar;
        }
    }
    return avatars;
}

// Without a group, llSameGroup would take every newcomer for a mentor.
integer checkGroup()
{
    integer hasGroup = isKey(llList2Key(llGetObjectDetails(llGetKey(), [OBJECT_GROUP]), 0));
    if (hasGroup) resolve("group", "this prim has a group now, so mentors are counted.");
    else warn("group", "this prim has no group, so mentors are unknown. Set it to your mentors' group.", "");
    return hasGroup;
}

// Sets residents and mentors. Returns FALSE if the region would not say who is here.
integer count()
{
    list avatars = llGetAgentList(AGENT_LIST_REGION | WITHOUT_NPCS, []);
    // Second Life has no NPCs, and does not know that flag.
    if (isError(avatars)) avatars = llGetAgentList(AGENT_LIST_REGION, []);
    if (isError(avatars))
    {
        warn("list", "the region does not list its avatars, so reports are held. If this lasts, restart it.", "");
        return FALSE;
    }
    resolve("list", "the region lists its avatars again.");

    // The region's own count lags behind the list, so it is used only for those that a full list leaves out.
    integer unlisted = 0;
    if (llGetListLength(avatars) == FULL_LIST)
    {
        // That count includes NPCs.
        integer npcs = llGetListLength(llGetAgentList(AGENT_LIST_REGION, [])) - FULL_LIST;
        avatars = withUnlisted(avatars);
        unlisted = llGetRegionAgentCount() - npcs - llGetListLength(avatars);
        if (unlisted < 0) unlisted = 0;
    }

    integer hasGroup = checkGroup();
    integer mentorsSeen = 0;
    residents = unlisted;
    nonResidents = [];
    integer i;
    for (i = 0; i < llGetListLength(avatars); i += 1)
    {
        key avatar = llList2Key(avatars, i);
        integer role = roleOf(avatar);
        if (role == MENTOR && !hasGroup) role = RESIDENT;
        if (role == MENTOR) mentorsSeen += 1;
        if (role == RESIDENT) residents += 1;
        else nonResidents += avatar;
    }
    mentors = (string)mentorsSeen;
    // "No mentor" can be said only when everybody has been checked.
    if (!hasGroup || (mentorsSeen == 0 && unlisted > 0)) mentors = "";
    return TRUE;
}

// A fresh count as a report, such as NOTIFY~Plaza~9~1~scope=region, or "" if there is none.
string report()
{
    if (!count()) return "";
    string island = ISLAND;
    if (island == "") island = llGetRegionName();
    island = llDumpList2String(llParseString2List(island, ["~"], []), " ");
    list namedFields = ["scope=region"];
    return llDumpList2String(["NOTIFY", island, residents, mentors] + namedFields, "~");
}

// ---- Calling the server ----

// When to try again: after 30 s, doubling to 2 hours, or after what the server asked for.
integer retryAt(integer failures, integer asked)
{
    float seconds = asked;
    if (asked <= 0) seconds = 30.0 * llPow(2.0, failures);
    if (seconds > 7200.0) seconds = 7200.0;
    return llGetUnixTime() + (integer)(seconds + llFrand(SPREAD_SECONDS));
}

succeeded()
{
    request = NULL_KEY;
    if (sending == "")
    {
        resolve("url", "this prim's URL is registered now.");
        registerAt = NEVER;
        registerFailures = 0;
        return;
    }
    if (reported == "" && reportFailures == 0) say("reporting.");
    resolve("reports", "reports get through now.");
    reported = sending;
    repeatAt = llGetUnixTime() + REPEAT_SECONDS - (integer)llFrand(SPREAD_SECONDS);
    reportFailures = 0;
}

// Reports and registration back off apart, so that a refused URL never holds up the counts.
failed(integer status, string body)
{
    request = NULL_KEY;
    integer asked = 0;
    // Scripts cannot read Retry-After, so the server starts its reply with the seconds.
    if (status == 429) asked = (integer)body;
    if (status == THROTTLED) quietUntil = retryAt(0, THROTTLE_SECONDS);

    string problem = explain(status);
    if (sending == "")
    {
        if (status == 400 || status == 403 || status == 409) problem = "the server refused it. See its --allow-host.";
        warn("url", "reports go on, but this prim's URL is not registered: " + problem, describe(status, body));
        registerAt = retryAt(registerFailures, asked);
        registerFailures += 1;
        return;
    }
    warn("reports", problem, describe(status, body));
    // The server may have taken the report, so the next one goes out even if it equals the last.
    repeatAt = 0;
    reportAt = retryAt(reportFailures, asked);
    reportFailures += 1;
}

post(string path, string body)
{
    sending = body;
    answerDue = llGetUnixTime() + ANSWER_SECONDS;
    // OpenSimulator shouts an address that it refuses, so one without the key goes first. Its reply is not needed.
    if (!addressAllowed)
    {
        request = llHTTPRequest(healthAddress, [HTTP_VERBOSE_THROTTLE, FALSE], "");
        addressAllowed = isKey(request);
    }
    if (addressAllowed)
    {
        request = llHTTPRequest(SERVER + path, [HTTP_METHOD, "POST", HTTP_VERBOSE_THROTTLE, FALSE], body);
    }

    if ((string)request == "")
    {
        llSetTimerEvent(0.0);
        say("stopped, as the simulator refuses SERVER. If that is on its own machine or network, add the host and"
            + " port to OutboundDisallowForUserScriptsExcept in OpenSim.ini, and restart it.");
    }
    else if (request == NULL_KEY) failed(THROTTLED, "");
}

// Gets a URL at which the server can ask for the count, then registers it.
register()
{
    if (url != "") post("/register?" + llEscapeURL(url), "");
    else
    {
        urlRequest = llRequestURL();
        // These stand if the URL is denied, or no answer comes.
        registerAt = retryAt(registerFailures, 0);
        registerFailures += 1;
    }
}

scan()
{
    integer now = llGetUnixTime();
    if (request != NULL_KEY && now >= answerDue) failed(NO_REPLY, "");
    if (request != NULL_KEY || now < quietUntil) return;

    // Registering waits until reports get through, so that one outage is not told as two problems.
    if (now >= registerAt && reported != "" && reportFailures == 0) register();
    if (request != NULL_KEY || now < quietUntil || now < reportAt) return;

    string current = report();
    if (current != "" && (current != reported || now >= repeatAt)) post("/notify", current);
}

answerServer(key id)
{
    string current = report();
    if (current == "") llHTTPResponse(id, 503, "The region does not list its avatars.");
    else llHTTPResponse(id, 200, current);
    // This answer may or may not arrive, so a change is posted as well.
    if (current != reported) repeatAt = 0;
    // The server is asking, so it is back: stop backing off.
    reportAt = 0;
}

// ---- Starting ----

// Tidies the settings. Returns FALSE unless SERVER has the form http…/in/KEY.
integer readSettings()
{
    list names;
    integer i;
    for (i = 0; i < llGetListLength(IGNORED); i += 1) names += userName(llList2String(IGNORED, i));
    IGNORED = names;

    SERVER = llStringTrim(SERVER, STRING_TRIM);
    if (llGetSubString(SERVER, -1, -1) == "/") SERVER = llDeleteSubString(SERVER, -1, -1);
    serverKey = llList2String(llParseString2List(SERVER, ["/"], []), -1);
    integer inboxLength = llStringLength("/in/" + serverKey);
    healthAddress = llDeleteSubString(SERVER, -inboxLength, -1) + "/healthz";
    if (contains(SERVER, " ") || contains(SERVER, "?") || contains(SERVER, "#")) return FALSE;
    return llSubStringIndex(SERVER, "http") == 0 && llGetSubString(SERVER, -inboxLength, -1) == "/in/" + serverKey;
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
        if (readSettings()) llSetTimerEvent(0.1 + llFrand(SPREAD_SECONDS - 0.1));
        else say("set SERVER, at the top of this script, to the address that `islewatch serve` prints.");
    }

    timer()
    {
        llSetTimerEvent(SCAN_SECONDS - llFrand(0.5));
        scan();
    }

    http_response(key id, integer status, list metadata, string body)
    {
        // This event also fires for the requests of the prim's other scripts.
        if (id != request) return;
        if (status == 200 && !isWebPage(body)) succeeded();
        else failed(status, body);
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
            warn("url", "reports go on, but the region gave no URL. Free one of the parcel's URLs, or on"
                + " OpenSimulator set ExternalHostNameForLSL.", "");
        }
        else if (method == "GET") answerServer(id);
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
