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

// OpenSimulator delivers 50 mails an hour to a prim.
integer ASK_SECONDS = 75;
float MAIL_SECONDS = 2.5;
// A dump carries no time, so passing on an older one would make it look new.
integer KEEP_SECONDS = 300;
// Waits vary by up to this much, so that relays that start together do not call together.
float SPREAD_SECONDS = 10.0;
// The simulator gives up after 60 s, but does not always say so.
integer ANSWER_SECONDS = 70;
// A throttle lifts only after about 40 s of silence.
integer THROTTLE_SECONDS = 60;
integer LONGEST_ADDRESS = 1024;

// Stand-ins for an HTTP status, where there is none.
integer NO_REPLY = 0;
integer THROTTLED = -1;

// What the owner has been told and is not yet over, as pairs of a topic and a problem.
list problems;

integer askAt;
integer dumpDue;
string dump;
integer dumpSentAt;
integer unposted;

// The screen's address, up to where the dump goes.
string screenAddress;

// Empty when there is no server to post to.
string postAddress;
string serverKey;
string healthAddress;
integer addressAllowed;

key request;
integer answerDue;
integer postAt;
integer failures;

// ---- Telling the owner ----

say(string line)
{
    llOwnerSay("Islewatch relay: " + line);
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
    if (status == 400 || status == 409 || status == 413) return "the server refused the dump. Check its layout.";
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

// ---- Text and addresses ----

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

// What comes before the first `mark`: all of the text if there is none.
string before(string text, string mark)
{
    integer at = llSubStringIndex(text, mark);
    if (at < 0) return text;
    return llDeleteSubString(text, at, -1);
}

// The first `mark` and all that follows it: nothing if there is none.
string startingAt(string text, string mark)
{
    integer at = llSubStringIndex(text, mark);
    if (at < 0) return "";
    return llGetSubString(text, at, -1);
}

// The parameters in an address's query, without `view`, which this script sets.
list parametersOf(string address)
{
    list given = llParseString2List(llDeleteSubString(startingAt(before(address, "#"), "?"), 0, 0), ["&"], []);
    list kept;
    integer i;
    for (i = 0; i < llGetListLength(given); i += 1)
    {
        string parameter = llList2String(given, i);
        if (before(parameter, "=") != "view") kept += parameter;
    }
    return kept;
}

// ---- The screen ----

show()
{
    string fragment = llEscapeURL(replace(replace(dump, " ", ""), "\n", ""));
    string address = screenAddress + replace(replace(replace(fragment, "%2C", ","), "%7E", "~"), "%21", "!");
    if (llStringLength(address) > LONGEST_ADDRESS)
    {
        warn("screen", "the screen's address would be over 1,024 characters, so it keeps its last numbers."
            + " Shorten PAGE, or use a server.", "");
        return;
    }
    // Nobody may click: one click would navigate every onlooker's screen.
    integer status = llSetLinkMedia(LINK_THIS, FACE, [
        PRIM_MEDIA_CURRENT_URL, address, PRIM_MEDIA_HOME_URL, address,
        PRIM_MEDIA_AUTO_PLAY, TRUE, PRIM_MEDIA_AUTO_SCALE, TRUE,
        PRIM_MEDIA_WIDTH_PIXELS, 1024, PRIM_MEDIA_HEIGHT_PIXELS, 1024,
        PRIM_MEDIA_PERMS_INTERACT, PRIM_MEDIA_PERM_NONE, PRIM_MEDIA_PERMS_CONTROL, PRIM_MEDIA_PERM_NONE]);
    if (status == 0) resolve("screen", "the screen shows the latest dump now.");
    else warn("screen", "the prim would not show the page. Check that FACE is one of its faces.", "");
}

// ---- Calling the server ----

// Tries again after 30 s, doubling to 2 hours, or after what the server asked for.
failed(integer status, string body)
{
    warn("posts", explain(status), describe(status, body));
    float seconds = 30.0 * llPow(2.0, failures);
    // Scripts cannot read Retry-After, so the server starts its reply with the seconds.
    if (status == 429 && (integer)body > 0) seconds = (integer)body;
    if (status == THROTTLED && seconds < THROTTLE_SECONDS) seconds = THROTTLE_SECONDS;
    if (seconds > 7200.0) seconds = 7200.0;
    postAt = llGetUnixTime() + (integer)(seconds + llFrand(SPREAD_SECONDS));
    failures += 1;
    request = NULL_KEY;
    unposted = TRUE;
}

post()
{
    integer now = llGetUnixTime();
    if (request != NULL_KEY && now >= answerDue) failed(NO_REPLY, "");
    if (!unposted || request != NULL_KEY || now < postAt || now - dumpSentAt > KEEP_SECONDS) return;
    unposted = FALSE;
    answerDue = now + ANSWER_SECONDS;
    // OpenSimulator shouts an address that it refuses, so one without the key goes first. Its reply is not needed.
    if (!addressAllowed)
    {
        request = llHTTPRequest(healthAddress, [HTTP_VERBOSE_THROTTLE, FALSE], "");
        addressAllowed = request != NULL_KEY && (string)request != "";
    }
    if (addressAllowed)
    {
        request = llHTTPRequest(postAddress, [HTTP_METHOD, "POST", HTTP_VERBOSE_THROTTLE, FALSE], dump);
    }

    if ((string)request == "")
    {
        postAddress = "";
        request = NULL_KEY;
        say("stopped posting, as the simulator refuses SERVER. If that is on its own machine or network, add the"
            + " host and port to OutboundDisallowForUserScriptsExcept in OpenSim.ini, and restart it.");
    }
    else if (request == NULL_KEY) failed(THROTTLED, "");
}

// ---- Starting ----

// Sets the server's addresses. Returns FALSE unless SERVER has the form http…/in/KEY, with or without a query.
integer readServer()
{
    string inbox = before(before(SERVER, "#"), "?");
    if (llGetSubString(inbox, -1, -1) == "/") inbox = llDeleteSubString(inbox, -1, -1);
    serverKey = llList2String(llParseString2List(inbox, ["/"], []), -1);
    integer inboxLength = llStringLength("/in/" + serverKey);
    healthAddress = llDeleteSubString(inbox, -inboxLength, -1) + "/healthz";
    postAddress = inbox + "/notify" + startingAt(before(SERVER, "#"), "?");
    if (contains(SERVER, " ")) return FALSE;
    return llSubStringIndex(inbox, "http") == 0 && llGetSubString(inbox, -inboxLength, -1) == "/in/" + serverKey;
}

// Tidies the settings. Returns what is wrong with them, or "".
string readSettings()
{
    COLLECTOR = llToLower(llStringTrim(COLLECTOR, STRING_TRIM));
    SERVER = llStringTrim(SERVER, STRING_TRIM);
    PAGE = llStringTrim(PAGE, STRING_TRIM);
    if (COLLECTOR == "" || SERVER + PAGE == "") return "set COLLECTOR, and SERVER or PAGE, at the top of this script.";
    if (!contains(COLLECTOR, "@")) COLLECTOR += "@lsl.secondlife.com";
    if (SERVER != "")
    {
        if (!readServer()) return "set SERVER to the address that `islewatch serve` prints.";
    }
    if (contains(llUnescapeURL(PAGE), "/in/"))
    {
        return "PAGE holds your key, which every onlooker could read. Use the page's own address.";
    }
    // The dump takes the place of any fragment that PAGE has.
    string query = llDumpList2String(parametersOf(PAGE) + ["view=kiosk"], "&");
    screenAddress = before(before(PAGE, "#"), "?") + "?" + query + "#dump=";
    return "";
}

default
{
    state_entry()
    {
        request = NULL_KEY;
        string mistake = readSettings();
        if (mistake != "")
        {
            say(mistake);
            return;
        }
        askAt = llGetUnixTime() + (integer)llFrand(SPREAD_SECONDS);
        dumpDue = askAt + KEEP_SECONDS;
        llSetTimerEvent(MAIL_SECONDS - llFrand(0.5));
    }

    timer()
    {
        if (postAddress != "") post();
        if (postAddress == "" && PAGE == "")
        {
            llSetTimerEvent(0.0);
            return;
        }
        // Reads everybody's mail: unread mail would fill the inbox, and the collector's would bounce.
        llGetNextEmail("", "");
        integer now = llGetUnixTime();
        if (now >= dumpDue)
        {
            warn("collector", "the collector has sent no dump for 5 minutes. Check COLLECTOR, and that it is"
                + " running. OpenSimulator needs mail turned on, and the whole address.", "");
        }
        // llEmail sleeps for 20 s, so it waits until no request is under way.
        if (now >= askAt && request == NULL_KEY)
        {
            askAt = now + ASK_SECONDS;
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
        if (!contains(body, "!")) return;

        resolve("collector", "the collector answers now.");
        dumpDue = llGetUnixTime() + KEEP_SECONDS;
        dump = body;
        dumpSentAt = sentAt;
        unposted = TRUE;
        if (PAGE != "") show();
    }

    http_response(key id, integer status, list metadata, string body)
    {
        // This event also fires for the requests of the prim's other scripts.
        if (id != request) return;
        if (status == 200 && !isWebPage(body))
        {
            resolve("posts", "dumps get through now.");
            request = NULL_KEY;
            failures = 0;
        }
        else failed(status, body);
    }

    changed(integer change)
    {
        // The simulator may have new settings.
        if (change & CHANGED_REGION_START) llResetScript();
    }

    on_rez(integer parameter)
    {
        llResetScript();
    }
}
