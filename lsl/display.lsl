// Islewatch display: shows the kiosk view on a face of this prim, or the HUD view when worn.
// Hover text gives the same answer to viewers that have media off.
// Licence: MIT OR Apache-2.0.

// The page's public address, such as https://example.org/islewatch/?group=HI. Onlookers can read it.
string PAGE = "";
integer FACE = 4;
integer HOVER_TEXT = TRUE;

float REFRESH_SECONDS = 20.0;
// Waits vary by up to this much, so that displays that start together do not call together.
float SPREAD_SECONDS = 10.0;
// A throttle lifts only after about 40 s of silence.
float THROTTLE_SECONDS = 60.0;
integer LONGEST_ADDRESS = 1024;
string NO_COUNTS = "Islewatch: no live counts";

// Stand-ins for an HTTP status, where there is none.
integer NO_REPLY = 0;
integer THROTTLED = -1;

// What the owner has been told since the hover text last worked.
list problems;

string hoverAddress;
key request;
integer failures;

// ---- Telling the owner ----

say(string line)
{
    llOwnerSay("Islewatch display: " + line);
}

string explain(integer status)
{
    if (status == THROTTLED) return "the grid is throttling requests. Look for other scripts of yours that send many.";
    if (status == NO_REPLY || status == 408) return "the server did not answer in time. Check that it is running.";
    if (status == 499) return "the grid cannot reach the server. Check PAGE, the firewall and the certificate.";
    if (status >= 500) return "the server is down, or its proxy cannot reach it. Check that it is running.";
    if (status == 429) return "the server asks me to wait. If this lasts, check its load.";
    if (status >= 300 && status < 400) return "PAGE redirects. Set it to the final address, such as the https one.";
    if (status == 401 || status == 403) return "the server refused access. Check PAGE and the proxy.";
    return "something other than Islewatch answers at PAGE. For a static host, set HOVER_TEXT to FALSE.";
}

// Says each problem once. It never quotes the reply, as error pages often repeat the address.
warn(integer status)
{
    string problem = explain(status);
    if (llListFindList(problems, [problem]) >= 0) return;
    problems += problem;
    if (status != NO_REPLY && status != THROTTLED) problem += " (" + (string)status + ")";
    say("no hover text: " + problem);
}

// ---- Addresses ----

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

// Escapes spaces and letters outside ASCII, which llHTTPRequest does not take. The rest stays as it is.
string escape(string address)
{
    string escaped;
    integer i;
    for (i = 0; i < llStringLength(address); i += 1)
    {
        string letter = llGetSubString(address, i, i);
        if (letter == " " || llStringLength(llEscapeURL(letter)) > 3) letter = llEscapeURL(letter);
        escaped += letter;
    }
    return escaped;
}

// PAGE without its query and fragment. It ends in an HTML file's name, or else in a slash.
string pagePath()
{
    string path = before(before(PAGE, "#"), "?");
    string ending = llToLower(llList2String(llParseString2List(path, ["."], []), -1));
    if (ending == "html" || ending == "htm" || llGetSubString(path, -1, -1) == "/") return path;
    return path + "/";
}

// The server's plain.txt, which is beside the page and gets the page's query.
string plainTextAddress()
{
    list segments = llParseStringKeepNulls(pagePath(), ["/"], []);
    string address = llDumpList2String(llDeleteSubList(segments, -1, -1), "/") + "/plain.txt";
    string query = llDumpList2String(parametersOf(PAGE), "&");
    if (query == "") return address;
    return address + "?" + query;
}

// ---- The screen ----

show()
{
    string view = "view=kiosk";
    integer pixels = 1024;
    // Teleport links are for the wearer; on a shared screen one click would navigate everybody's.
    integer clickers = PRIM_MEDIA_PERM_NONE;
    if (llGetAttached())
    {
        view = "view=hud";
        pixels = 512;
        clickers = PRIM_MEDIA_PERM_OWNER;
    }
    string address = pagePath() + "?" + llDumpList2String(parametersOf(PAGE) + [view], "&") + startingAt(PAGE, "#");
    if (llStringLength(address) > LONGEST_ADDRESS)
    {
        say("the screen's address would be over 1,024 characters. Shorten PAGE.");
        return;
    }
    integer status = llSetLinkMedia(LINK_THIS, FACE, [
        PRIM_MEDIA_CURRENT_URL, address, PRIM_MEDIA_HOME_URL, address,
        PRIM_MEDIA_AUTO_PLAY, TRUE, PRIM_MEDIA_AUTO_SCALE, TRUE, PRIM_MEDIA_FIRST_CLICK_INTERACT, TRUE,
        PRIM_MEDIA_WIDTH_PIXELS, pixels, PRIM_MEDIA_HEIGHT_PIXELS, pixels,
        PRIM_MEDIA_PERMS_INTERACT, clickers, PRIM_MEDIA_PERMS_CONTROL, PRIM_MEDIA_PERM_NONE]);
    if (status != 0) say("the prim would not show the page. Check that FACE is one of its faces.");
}

// ---- The hover text ----

integer isWebPage(string body)
{
    return llGetSubString(llStringTrim(body, STRING_TRIM), 0, 0) == "<";
}

hover(string text)
{
    llSetText(text, <1.0, 1.0, 1.0>, 1.0);
}

// Takes the numbers down. Tries again after 30 s, doubling to 2 hours, or after what the server asked for.
failed(integer status, string body)
{
    hover(NO_COUNTS);
    warn(status);
    float seconds = 30.0 * llPow(2.0, failures);
    // Scripts cannot read Retry-After, so the server starts its reply with the seconds.
    if (status == 429 && (integer)body > 0) seconds = (integer)body;
    if (status == THROTTLED && seconds < THROTTLE_SECONDS) seconds = THROTTLE_SECONDS;
    if (seconds > 7200.0) seconds = 7200.0;
    llSetTimerEvent(seconds + llFrand(SPREAD_SECONDS));
    failures += 1;
    request = NULL_KEY;
}

refresh()
{
    llSetTimerEvent(REFRESH_SECONDS - llFrand(1.0));
    request = llHTTPRequest(hoverAddress, [HTTP_VERBOSE_THROTTLE, FALSE], "");
    if ((string)request == "")
    {
        llSetTimerEvent(0.0);
        hover(NO_COUNTS);
        say("stopped the hover text, as the simulator refuses PAGE. If that is on its own machine or network, add"
            + " the host and port to OutboundDisallowForUserScriptsExcept in OpenSim.ini, and restart it.");
    }
    else if (request == NULL_KEY) failed(THROTTLED, "");
}

default
{
    state_entry()
    {
        hover("");
        request = NULL_KEY;
        PAGE = llStringTrim(PAGE, STRING_TRIM);
        if (llSubStringIndex(PAGE, "http") != 0 || llSubStringIndex(llUnescapeURL(PAGE), "/in/") >= 0)
        {
            say("set PAGE, at the top of this script, to the page's public address."
                + " Leave out /in/ and the key: every onlooker could read them.");
            return;
        }
        show();
        hoverAddress = escape(plainTextAddress());
        if (HOVER_TEXT) llSetTimerEvent(0.1 + llFrand(SPREAD_SECONDS - 0.1));
    }

    timer()
    {
        // A request still open has had its time.
        if (request == NULL_KEY) refresh();
        else failed(NO_REPLY, "");
    }

    http_response(key id, integer status, list metadata, string body)
    {
        // This event also fires for the requests of the prim's other scripts.
        if (id != request) return;
        if (status != 200 || isWebPage(body))
        {
            failed(status, body);
            return;
        }
        if (failures > 0) say("the hover text is live now.");
        problems = [];
        failures = 0;
        request = NULL_KEY;
        hover(body);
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

    attach(key wearer)
    {
        llResetScript();
    }
}
