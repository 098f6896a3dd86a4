// Islewatch display: shows the kiosk view on a face of this prim, or the HUD view when worn.
// Hover text gives the same answer to viewers that have media off.
// Licence: MIT OR Apache-2.0.

// The page's public address, such as https://example.org/islewatch/. Onlookers can read it.
string PAGE = "";
integer FACE = 4;
integer HOVER_TEXT = TRUE;

float REFRESH_SECONDS = 20.0;
// A throttle lifts only after about 40 s of silence.
float THROTTLE_SECONDS = 60.0;
string NO_COUNTS = "Islewatch: no live counts";

key request;
integer failures;

hover(string text)
{
    llSetText(text, <1.0, 1.0, 1.0>, 1.0);
}

show()
{
    string address = PAGE + "?view=kiosk";
    integer pixels = 1024;
    // Teleport links are for the wearer; on a shared screen one click would navigate everybody's.
    integer clickers = PRIM_MEDIA_PERM_NONE;
    if (llGetAttached())
    {
        address = PAGE + "?view=hud";
        pixels = 512;
        clickers = PRIM_MEDIA_PERM_OWNER;
    }
    llSetLinkMedia(LINK_THIS, FACE, [
        PRIM_MEDIA_CURRENT_URL, address, PRIM_MEDIA_HOME_URL, address,
        PRIM_MEDIA_AUTO_PLAY, TRUE, PRIM_MEDIA_AUTO_SCALE, TRUE, PRIM_MEDIA_FIRST_CLICK_INTERACT, TRUE,
        PRIM_MEDIA_WIDTH_PIXELS, pixels, PRIM_MEDIA_HEIGHT_PIXELS, pixels,
        PRIM_MEDIA_PERMS_INTERACT, clickers, PRIM_MEDIA_PERMS_CONTROL, PRIM_MEDIA_PERM_NONE]);
}

// Takes the numbers down, and waits 30 s doubling to 2 hours, plus up to 10 s.
failed(float atLeast)
{
    hover(NO_COUNTS);
    request = NULL_KEY;
    float seconds = 30.0 * llPow(2.0, failures);
    if (seconds > 7200.0) seconds = 7200.0;
    if (seconds < atLeast) seconds = atLeast;
    failures += 1;
    llSetTimerEvent(seconds + llFrand(10.0));
}

refresh()
{
    llSetTimerEvent(REFRESH_SECONDS);
    request = llHTTPRequest(PAGE + "plain.txt", [HTTP_VERBOSE_THROTTLE, FALSE], "");
    if (request == NULL_KEY) failed(THROTTLE_SECONDS);
}

default
{
    state_entry()
    {
        hover("");
        PAGE = llStringTrim(PAGE, STRING_TRIM);
        if (llSubStringIndex(PAGE, "http") != 0 || llSubStringIndex(PAGE, "/in/") >= 0)
        {
            llOwnerSay("Islewatch display: set PAGE, at the top of this script, to the page's public"
                + " address. Leave out /in/ and the key: every onlooker could read them.");
            return;
        }
        if (llGetSubString(PAGE, -1, -1) != "/") PAGE += "/";
        show();
        if (HOVER_TEXT) refresh();
    }

    timer()
    {
        // A request still open has had its time.
        if (request == NULL_KEY) refresh();
        else failed(0.0);
    }

    http_response(key id, integer status, list metadata, string body)
    {
        // This event also fires for the requests of the prim's other scripts.
        if (id != request) return;
        request = NULL_KEY;
        if (status == 200)
        {
            failures = 0;
            hover(body);
        }
        else failed(0.0);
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
