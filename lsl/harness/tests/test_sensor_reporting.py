"""When the sensor reports, and how it keeps a URL at which the server can ask."""

import pytest

from grid import Answer, Grid, Prim, Region
from grid.lsl import NULL_KEY

from .support import START_SECONDS, FakeServer, Server, eventually, gaps, on_second_life, posts

CHANGED_TELEPORT = 0x200
#: Long enough to report, get a URL and register it.
REGISTER_SECONDS = 25


@pytest.fixture
def sensor(region: Region) -> Prim:
    return Prim("sensor.lsl", region, SERVER=FakeServer.inbox)


@pytest.fixture
def registered(server: Server, region: Region, grid: Grid) -> Prim:
    """A sensor that the real server has asked once."""
    sensor = Prim("sensor.lsl", region, SERVER=server.inbox)
    grid.wait(REGISTER_SECONDS)
    eventually(lambda: sensor.http_in.served == [200])
    return sensor


def test_the_server_reads_each_kind_of_report(server: Server, region: Region, grid: Grid) -> None:
    sensor = Prim("sensor.lsl", region, SERVER=server.inbox)
    # With no URL the server cannot ask, so what it knows came from a report.
    sensor.http_in.denied = True
    grid.wait(START_SECONDS)
    assert server.count() == (0, 0)
    region.arrive(residents=9, mentors=1)
    grid.wait(5.5)
    assert server.count() == (9, 1)
    sensor.group = NULL_KEY
    grid.wait(5.5)
    assert server.count() == (10, None)


def test_a_wrong_key_is_told_once(server: Server, region: Region, grid: Grid) -> None:
    sensor = Prim("sensor.lsl", region, SERVER=f"{server.page}in/not-the-right-one")
    grid.wait(300)
    [warning] = sensor.said
    assert "key" in warning
    assert "not-the-right-one" not in warning


def test_an_unchanged_count_is_repeated_about_every_three_minutes(sensor: Prim, grid: Grid) -> None:
    grid.wait(600)
    assert gaps(call.at for call in posts(sensor)) == [pytest.approx(178, abs=8)] * 3


def test_constant_change_stays_inside_the_throttles(sensor: Prim, region: Region, grid: Grid) -> None:
    for _ in range(60):
        region.arrive(residents=1)
        grid.wait(1)
    assert len(posts(sensor)) >= 9
    assert not any(call.throttled for call in sensor.http_out.calls)


@on_second_life
def test_after_a_region_restart_the_new_url_is_the_one_asked(
    registered: Prim, region: Region, grid: Grid, server: Server
) -> None:
    registered.restart_region()
    grid.wait(REGISTER_SECONDS)
    eventually(lambda: registered.http_in.served == [200, 200])

    server.stop()
    region.arrive(residents=6)
    server.start()
    eventually(lambda: server.count() == (6, 0))
    assert registered.http_in.served == [200, 200, 200]


@on_second_life
def test_the_servers_return_ends_a_long_backoff(registered: Prim, grid: Grid, server: Server) -> None:
    server.stop()
    grid.wait(2500)
    server.start()
    eventually(lambda: registered.http_in.served == [200, 200])
    grid.wait(5.5)
    answer = posts(registered)[-1].answer
    assert answer and answer.status == 200


def test_a_teleport_releases_the_old_url(sensor: Prim, grid: Grid) -> None:
    grid.wait(REGISTER_SECONDS)
    [old] = sensor.http_in.urls
    sensor.event("changed", CHANGED_TELEPORT)
    grid.wait(REGISTER_SECONDS)
    [new] = sensor.http_in.urls
    assert new != old


def test_a_denied_url_is_asked_for_again_while_reports_go_on(sensor: Prim, grid: Grid) -> None:
    sensor.http_in.denied = True
    grid.wait(200)
    assert len(posts(sensor)) == 2
    assert sensor.http_in.url_requests == 3
    sensor.http_in.denied = False
    grid.wait(100)
    _, warning, over = sensor.said
    assert "no URL" in warning
    assert "registered now" in over


def test_a_refused_registration_is_told_once_while_reports_go_on(
    sensor: Prim, grid: Grid, fake: FakeServer
) -> None:
    fake.routes["register"] = Answer(403, "that host is not allowed")
    grid.wait(400)
    assert len(posts(sensor)) == 3
    fake.routes.clear()
    grid.wait(300)
    _, warning, over = sensor.said
    assert "that host is not allowed" in warning
    assert "--allow-host" in warning
    assert "registered now" in over


@pytest.mark.parametrize(
    "address",
    ["", FakeServer.page, f"{FakeServer.inbox}/notify", f"{FakeServer.inbox}?a", "http://a b/in/key"],
)
def test_without_the_servers_address_it_says_what_to_set(region: Region, grid: Grid, address: str) -> None:
    sensor = Prim("sensor.lsl", region, SERVER=address)
    grid.wait(60)
    [warning] = sensor.said
    assert "set SERVER" in warning
    assert sensor.http_out.calls == []
