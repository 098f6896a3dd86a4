// Islewatch relay: asks an existing in-world collector for its dump, and passes it on
// to your server, to a screen on this prim, or to both.
// Licence: MIT OR Apache-2.0.

// The collector prim's key, or its whole mail address (OpenSimulator: KEY@lsl.opensim.local).
string COLLECTOR = "";
// The address that `islewatch serve` prints. It holds your key, so keep this script private.
string SERVER = "";
// For a screen with no server: the address of the dashboard on any static host.
string PAGE = "";
integer FACE = 0;

integer ASK_SECONDS = 60;
float MAIL_SECONDS = 2.5;
// A dump carries no time, so passing on an older one would make it look new.
integer KEEP_SECONDS = 300;
// The simulator gives up after 60 s, but does not always say so.
integer ANSWER_SECONDS = 70;
// A throttle lifts only after about 40 s of silence.
integer THROTTLE_SECONDS = 60;
integer LONGEST_ADDRESS = 1024;

string lastWarning;
integer askAt;

string dump;
integer dumpSentAt;
integer unposted;

key request;
integer answerDue;
integer postAt;
integer failures;

warn(string warning)
{
    if (warning != lastWarning) llOwnerSay("Islewatch relay: " + warning);
    lastWarning = warning;
}

// Keeps empty fields: dropping one would move every later count to the wrong island.
string replace(string text, string old, string with)
{
    return llDumpList2String(llParseStringKeepNulls(text, [old], []), with);
}

// The header goes first, as an object's name may hold any of a dump's signs.
string withoutHeader(string message)
{
    if (llSubStringIndex(message, "Object-Name:") != 0) return message;
    return llDeleteSubString(message, 0, llSubStringIndex(message, "\n\n") + 1);
}

show()
{
    string fragment = llEscapeURL(replace(replace(dump, " ", ""), "\n", ""));
    fragment = replace(replace(replace(fragment, "%2C", ","), "%7E", "~"), "%21", "!");
    string joint = "?";
    if (llSubStringIndex(PAGE, "?") >= 0) joint = "&";
    string address = PAGE + joint + "view=kiosk#dump=" + fragment;
    if (llStringLength(address) > LONGEST_ADDRESS)
    {
        warn("the screen's address would be over 1,024 characters, so it keeps its last numbers."
            + " Shorten PAGE, or use a server.");
        return;
    }
    llSetLinkMedia(LINK_THIS, FACE, [
        PRIM_MEDIA_CURRENT_URL, address, PRIM_MEDIA_HOME_URL, address,
        PRIM_MEDIA_AUTO_PLAY, TRUE, PRIM_MEDIA_AUTO_SCALE, TRUE,
        PRIM_MEDIA_WIDTH_PIXELS, 1024, PRIM_MEDIA_HEIGHT_PIXELS, 1024,
        PRIM_MEDIA_PERMS_CONTROL, PRIM_MEDIA_PERM_NONE]);
}

// Waits 30 s doubling to 2 hours, or what the server asked for, plus up to 10 s.
failed(integer asked)
{
    float seconds = asked;
    if (asked <= 0) seconds = 30.0 * llPow(2.0, failures);
    if (seconds > 7200.0) seconds = 7200.0;
    postAt = llGetUnixTime() + (integer)(seconds + llFrand(10.0));
    failures += 1;
    request = NULL_KEY;
    unposted = TRUE;
}

post()
{
    integer now = llGetUnixTime();
    if (request != NULL_KEY && now >= answerDue) failed(0);
    if (!unposted || request != NULL_KEY || now < postAt || now - dumpSentAt > KEEP_SECONDS) return;
    unposted = FALSE;
    answerDue = now + ANSWER_SECONDS;
    request = llHTTPRequest(SERVER + "/notify", [HTTP_METHOD, "POST", HTTP_VERBOSE_THROTTLE, FALSE], dump);
    if (request == NULL_KEY) failed(THROTTLE_SECONDS);
}

default
{
    state_entry()
    {
        request = NULL_KEY;
        COLLECTOR = llToLower(llStringTrim(COLLECTOR, STRING_TRIM));
        SERVER = llStringTrim(SERVER, STRING_TRIM);
        if (llGetSubString(SERVER, -1, -1) == "/") SERVER = llDeleteSubString(SERVER, -1, -1);
        if (COLLECTOR == "" || SERVER + PAGE == "")
        {
            warn("set COLLECTOR, and SERVER or PAGE, at the top of this script.");
            return;
        }
        if (llSubStringIndex(PAGE, "/in/") >= 0)
        {
            warn("PAGE holds your key, which every onlooker could read. Use the page's own address.");
            return;
        }
        if (llSubStringIndex(COLLECTOR, "@") < 0) COLLECTOR += "@lsl.secondlife.com";
        llSetTimerEvent(MAIL_SECONDS);
    }

    timer()
    {
        if (SERVER != "") post();
        // Reads everybody's mail: unread mail would fill the inbox, and the collector's would bounce.
        llGetNextEmail("", "");
        if (llGetUnixTime() >= askAt && request == NULL_KEY)
        {
            askAt = llGetUnixTime() + ASK_SECONDS;
            llEmail(COLLECTOR, "", "QUERY ALL EXT~" + (string)llGetKey());
        }
    }

    email(string time, string sender, string subject, string message, integer waiting)
    {
        if (waiting > 0) llGetNextEmail("", "");
        integer sentAt = (integer)time;
        if (llToLower(sender) != COLLECTOR) return;
        if (sentAt < dumpSentAt || llGetUnixTime() - sentAt > KEEP_SECONDS) return;
        string body = withoutHeader(message);
        if (llSubStringIndex(body, "!") < 0) return;

        dump = body;
        dumpSentAt = sentAt;
        unposted = TRUE;
        if (PAGE != "") show();
    }

    http_response(key id, integer status, list metadata, string body)
    {
        // This event also fires for the requests of the prim's other scripts.
        if (id != request) return;
        if (status == 200)
        {
            request = NULL_KEY;
            failures = 0;
        }
        // Scripts cannot read Retry-After, so the server starts its reply with the seconds.
        else if (status == 429) failed((integer)body);
        else
        {
            if (status < 499) warn("the server says: " + llGetSubString(body, 0, 299));
            failed(0);
        }
    }

    on_rez(integer parameter)
    {
        llResetScript();
    }
}
