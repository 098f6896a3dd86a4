"""The display's screen and hover text."""

import pytest

from grid import Answer, Grid, Prim, Region

from .support import (
    MEDIA_CURRENT_URL,
    MEDIA_PERMS_CONTROL,
    MEDIA_PERMS_INTERACT,
    PERM_NONE,
    PERM_OWNER,
    START_SECONDS,
    FakeServer,
    Server,
    on_second_life,
)

HUD_CENTER = 35
NO_COUNTS = "Islewatch: no live counts"
SITE = "https://example.org"

pytestmark = on_second_life


@pytest.mark.parametrize(
    ("attached", "view", "clickers"), [(0, "kiosk", PERM_NONE), (HUD_CENTER, "hud", PERM_OWNER)]
)
def test_a_prim_shows_a_locked_kiosk_and_a_worn_one_the_hud(
    region: Region, grid: Grid, attached: int, view: str, clickers: int
) -> None:
    display = Prim("display.lsl", region, PAGE=FakeServer.page)
    display.attached = attached
    grid.wait(0)
    assert display.media[MEDIA_CURRENT_URL] == f"{FakeServer.page}?view={view}"
    assert display.media[MEDIA_PERMS_INTERACT] == clickers
    assert display.media[MEDIA_PERMS_CONTROL] == PERM_NONE


@pytest.mark.parametrize(
    ("page", "screen", "hover"),
    [
        ("", "/?view=kiosk", "/plain.txt"),
        ("/w", "/w/?view=kiosk", "/w/plain.txt"),
        ("/w/?", "/w/?view=kiosk", "/w/plain.txt"),
        ("?group=HI", "/?group=HI&view=kiosk", "/plain.txt?group=HI"),
        ("/w?source=/a/dump", "/w/?source=/a/dump&view=kiosk", "/w/plain.txt?source=/a/dump"),
        ("/w/#top?a", "/w/?view=kiosk#top?a", "/w/plain.txt"),
        ("/w/?a=1&#top", "/w/?a=1&view=kiosk#top", "/w/plain.txt?a=1"),
        ("/w/?view=hud&preview=1", "/w/?preview=1&view=kiosk", "/w/plain.txt?preview=1"),
        ("/w/index.html?a=1", "/w/index.html?a=1&view=kiosk", "/w/plain.txt?a=1"),
        ("/?title=Café 2", "/?title=Café 2&view=kiosk", "/plain.txt?title=Caf%C3%A9%202"),
    ],
)
def test_both_addresses_are_made_from_any_page(
    region: Region, grid: Grid, page: str, screen: str, hover: str
) -> None:
    display = Prim("display.lsl", region, PAGE=SITE + page)
    grid.wait(START_SECONDS)
    assert display.media[MEDIA_CURRENT_URL] == SITE + screen
    assert display.http_out.calls[0].url == SITE + hover


def test_hover_text_comes_down_in_an_outage_and_back_after_it(
    region: Region, grid: Grid, server: Server
) -> None:
    region.arrive(residents=9)
    Prim("sensor.lsl", region, SERVER=server.inbox)
    display = Prim("display.lsl", region, PAGE=f"{server.page}?theme=dark#top")
    grid.wait(START_SECONDS + 20)
    assert "HI 217" in display.hover
    server.stop()
    grid.wait(21)
    assert display.hover == NO_COUNTS
    server.start()
    grid.wait(45)
    assert "HI 217" in display.hover


@pytest.mark.parametrize("answer", [None, Answer(200, "<!doctype html>")])
def test_hover_text_comes_down_when_no_counts_come(
    region: Region, grid: Grid, fake: FakeServer, answer: Answer | None
) -> None:
    display = Prim("display.lsl", region, PAGE=fake.page)
    grid.wait(START_SECONDS)
    assert display.hover == fake.OK.body
    fake.answer = answer
    grid.wait(40)
    assert display.hover == NO_COUNTS


def test_without_hover_text_it_sends_nothing(region: Region, grid: Grid) -> None:
    display = Prim("display.lsl", region, PAGE=SITE, HOVER_TEXT=0)
    grid.wait(60)
    assert display.media
    assert display.http_out.calls == []


@pytest.mark.parametrize(
    ("page", "face", "advice"),
    [
        (FakeServer.inbox, 4, "the key"),
        (f"{SITE}/?source={FakeServer.inbox.replace('/', '%2F')}", 4, "the key"),
        (f"{SITE}/?title={'long' * 260}", 4, "1,024"),
        (SITE, 9, "FACE"),
    ],
    ids=["key", "escaped key", "too long", "no such face"],
)
def test_what_cannot_be_shown_is_told(region: Region, grid: Grid, page: str, face: int, advice: str) -> None:
    display = Prim("display.lsl", region, PAGE=page, FACE=face)
    grid.wait(0)
    assert display.media == {}
    [warning] = display.said
    assert advice in warning
