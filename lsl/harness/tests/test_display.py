import pytest

from grid import Prim

CURRENT_URL = 2
HUD_CENTER = 35


@pytest.fixture
def display(server, region):
    region.arrive(residents=9)
    Prim("sensor.lsl", region, SERVER=server.inbox).wait(0)
    return Prim("display.lsl", region, PAGE=server.page.rstrip("/"))


@pytest.mark.parametrize(("attached", "view"), [(0, "kiosk"), (HUD_CENTER, "hud")])
def test_a_prim_shows_the_kiosk_and_a_worn_one_the_hud(display, server, attached, view):
    display.attached = attached
    display.wait(0)
    assert display.media[CURRENT_URL] == f"{server.page}?view={view}"


def test_hover_text_comes_down_in_an_outage_and_back_after_it(display, server):
    display.wait(0)
    assert "HI 217" in display.hover
    server.stop()
    display.wait(20)
    assert display.hover == "Islewatch: no live counts"
    server.start()
    display.wait(45)
    assert "HI 217" in display.hover


def test_hover_text_comes_down_when_no_answer_comes(display):
    display.wait(0)
    display.http_out.answers = [None]
    display.wait(40)
    assert display.hover == "Islewatch: no live counts"


def test_an_address_with_the_key_is_never_shown(server, region):
    display = Prim("display.lsl", region, PAGE=server.inbox)
    display.wait(0)
    assert display.media == {}
    assert "key" in display.said[0]
