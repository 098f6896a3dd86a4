import pytest

from grid import Prim

COLLECTOR = "5233b8b2-2eb4-622b-30e8-eef4377bb7a6"
ADDRESS = f"{COLLECTOR}@lsl.secondlife.com"
CURRENT_URL = 2


def dump(oip):
    """A dump with an empty field just before OIP's slot."""
    return "!".join(", ".join(cells) for cells in (["", oip] + ["0"] * 98, ["0"] * 80, ["0"] * 30))


@pytest.fixture
def relay(server, region):
    return Prim("relay.lsl", region, COLLECTOR=COLLECTOR, SERVER=server.inbox)


def receive(relay, body, age=0, sender=ADDRESS):
    relay.mail.deliver(sender, body, relay.region.now - age)
    relay.wait(30)


def test_it_asks_once_a_minute(relay):
    relay.wait(170)
    assert relay.mail.sent == [(ADDRESS, f"QUERY ALL EXT~{relay.key}")] * 3


def test_the_collectors_dump_reaches_the_server(relay, server):
    receive(relay, dump("9~1"))
    assert server.count("OIP") == (9, 1)


def test_mail_from_strangers_and_late_mail_are_dropped(relay, server):
    receive(relay, dump("9~1"))
    receive(relay, dump("1~0"), sender="someone@example.org")
    receive(relay, dump("2~0"), age=100)
    assert server.count("OIP") == (9, 1)


@pytest.mark.parametrize(("outage", "expected"), [(60, (9, 1)), (600, (None, None))])
def test_the_cache_outlasts_a_short_outage_but_is_never_sent_old(relay, server, outage, expected):
    server.stop()
    receive(relay, dump("9~1"))
    relay.wait(outage)
    server.start()
    relay.wait(2000)
    assert server.count("OIP") == expected


def test_a_screen_gets_the_dump_in_its_address(region):
    relay = Prim("relay.lsl", region, COLLECTOR=COLLECTOR, PAGE="https://example.org/board/")
    receive(relay, dump("9~1"))
    expected = "https://example.org/board/?view=kiosk#dump=" + dump("9~1").replace(" ", "")
    assert relay.media[CURRENT_URL] == expected


def test_the_owner_is_told_when_the_address_would_be_too_long(region):
    relay = Prim("relay.lsl", region, COLLECTOR=COLLECTOR, PAGE="https://example.org/" + "long/" * 130)
    receive(relay, dump("9~1"))
    assert relay.media == {}
    assert "1,024" in relay.said[0]
