"""How the relay asks its collector, and where the dump goes."""

import pytest

from grid import Answer, Grid, Prim, Region

from .support import (
    COLLECTOR_KEY,
    MEDIA_CURRENT_URL,
    MEDIA_PERMS_CONTROL,
    MEDIA_PERMS_INTERACT,
    PERM_NONE,
    Collector,
    FakeServer,
    Server,
    dump,
    gaps,
    on_opensimulator,
    on_second_life,
    posts,
)

SENDER = f"{COLLECTOR_KEY}@lsl.secondlife.com"
SITE = "https://example.org"
#: Long enough for a relay to wake from llEmail, read a mail and post it.
RELAY_SECONDS = 40


def new_relay(region: Region, **settings: str | int) -> Prim:
    return Prim("relay.lsl", region, COLLECTOR=COLLECTOR_KEY, **settings)


def receive(relay: Prim, text: str, age: int = 0, sender: str = SENDER) -> None:
    relay.mail.deliver(sender, text, age)
    relay.region.grid.wait(RELAY_SECONDS)


@on_opensimulator
def test_it_asks_every_75_seconds_which_is_inside_the_mail_limit(region: Region, grid: Grid) -> None:
    collector = Collector(grid)
    relay = Prim("relay.lsl", region, COLLECTOR=collector.address, PAGE=SITE)
    grid.wait(3600)
    assert collector.queries == len(relay.mail.sent)
    assert {mail[1:] for mail in relay.mail.sent} == {(collector.address, f"QUERY ALL EXT~{relay.key}")}
    assert all(74 <= gap <= 78 for gap in gaps(mail[0] for mail in relay.mail.sent))
    assert relay.said == []


def test_the_collectors_dump_reaches_the_server(region: Region, grid: Grid, server: Server) -> None:
    Prim("relay.lsl", region, COLLECTOR=Collector(grid).address, SERVER=server.inbox)
    grid.wait(RELAY_SECONDS)
    assert server.count("OIP") == (9, 1)


@on_second_life
def test_a_silent_collector_is_told_once_and_so_is_its_return(region: Region, grid: Grid) -> None:
    collector = Collector(grid)
    collector.running = False
    relay = new_relay(region, PAGE=SITE)
    grid.wait(900)
    collector.running = True
    grid.wait(200)
    warning, over = relay.said
    assert "Check COLLECTOR" in warning
    assert "answers now" in over


@on_second_life
def test_mail_from_strangers_and_late_mail_are_dropped(region: Region) -> None:
    relay = new_relay(region, SERVER=FakeServer.inbox)
    receive(relay, dump("9~1"))
    receive(relay, dump("1~0"), sender="someone@example.org")
    receive(relay, dump("2~0"), age=100)
    assert [call.body for call in posts(relay)] == [dump("9~1")]


@on_second_life
@pytest.mark.parametrize(("outage", "delivered"), [(60, 1), (600, 0)])
def test_a_dump_outlasts_a_short_outage_but_is_never_sent_old(
    region: Region, grid: Grid, fake: FakeServer, outage: int, delivered: int
) -> None:
    relay = new_relay(region, SERVER=fake.inbox)
    fake.answer = Answer(502)
    receive(relay, dump("9~1"))
    grid.wait(outage)
    fake.answer = fake.OK
    grid.wait(600)
    assert sum(call.answer == fake.OK for call in posts(relay)) == delivered


@on_second_life
def test_a_query_in_the_servers_address_is_kept(region: Region) -> None:
    relay = new_relay(region, SERVER=f"{FakeServer.inbox}/?relay=north")
    receive(relay, dump("9~1"))
    assert [call.url for call in posts(relay)] == [f"{FakeServer.inbox}/notify?relay=north"]


@on_second_life
@pytest.mark.parametrize(
    ("page", "screen"),
    [
        ("/w/", "/w/?view=kiosk"),
        ("/islewatch.html?group=HI", "/islewatch.html?group=HI&view=kiosk"),
        ("/w/#top?a", "/w/?view=kiosk"),
        ("/w/?view=hud&theme=dark#dump=0", "/w/?theme=dark&view=kiosk"),
    ],
)
def test_a_screen_gets_the_dump_in_its_address(region: Region, page: str, screen: str) -> None:
    relay = new_relay(region, PAGE=SITE + page)
    receive(relay, dump("9~1"))
    assert relay.media[MEDIA_CURRENT_URL] == f"{SITE}{screen}#dump={dump('9~1').replace(' ', '')}"


@on_second_life
def test_onlookers_cannot_navigate_the_screen(region: Region) -> None:
    relay = new_relay(region, PAGE=SITE)
    receive(relay, dump("9~1"))
    assert relay.media[MEDIA_PERMS_INTERACT] == relay.media[MEDIA_PERMS_CONTROL] == PERM_NONE


@on_opensimulator
def test_the_screen_goes_on_when_the_server_is_refused(region: Region, grid: Grid) -> None:
    collector = Collector(grid)
    relay = Prim(
        "relay.lsl", region, COLLECTOR=collector.address, SERVER="http://localhost/in/key", PAGE=SITE
    )
    grid.wait(200)
    collector.running = False
    receive(relay, dump("7~2"), sender=collector.address)
    assert len(grid.debug_channel) == 1
    assert "7~2" in relay.media[MEDIA_CURRENT_URL]


@on_second_life
@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"PAGE": FakeServer.inbox}, "your key"),
        ({"PAGE": f"{SITE}/{'long/' * 130}"}, "1,024"),
        ({"PAGE": SITE, "FACE": 9}, "FACE"),
        ({"SERVER": FakeServer.page}, "set SERVER"),
    ],
)
def test_a_bad_setting_is_told_once(region: Region, settings: dict[str, str | int], advice: str) -> None:
    relay = new_relay(region, **settings)
    receive(relay, dump("9~1"))
    receive(relay, dump("8~1"))
    assert relay.media == {}
    assert relay.http_out.calls == []
    [warning] = relay.said
    assert advice in warning
