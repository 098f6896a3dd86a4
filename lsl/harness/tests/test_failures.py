"""What all three scripts do when a request fails. Each holds its own copy of that code, as LSL has no imports."""

from collections.abc import Callable

import pytest

from grid import Answer, Grid, OpenSimulator, Prim, Region
from grid.http_out import Call
from grid.lsl import new_key

from .support import KEY, Collector, FakeServer, gaps, on_opensimulator, on_second_life, route

#: Puts the script under test in a region of its own, for the server with that page.
Install = Callable[[str], Prim]
#: Every script has sent its first request by then.
FIRST_REQUEST_SECONDS = 40


@pytest.fixture(params=["sensor.lsl", "relay.lsl", "display.lsl"])
def install(request: pytest.FixtureRequest, grid: Grid) -> Install:
    collector = Collector(grid)

    def in_new_region(page: str) -> Prim:
        settings = {
            "sensor.lsl": {"SERVER": f"{page}in/{KEY}"},
            "relay.lsl": {"SERVER": f"{page}in/{KEY}", "COLLECTOR": collector.address},
            "display.lsl": {"PAGE": page},
        }
        return Prim(request.param, Region(grid), **settings[request.param])

    return in_new_region


@pytest.fixture
def prim(install: Install) -> Prim:
    return install(FakeServer.page)


def attempts(prim: Prim) -> list[Call]:
    return [call for call in prim.http_out.calls if route(call.url) in ("notify", "plain.txt")]


@on_second_life
@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (Answer(499), "cannot reach the server"),
        (Answer(408, "Request timeout", seconds=30), "did not answer"),
        (None, "did not answer"),
        (Answer(502, "<html>Bad Gateway</html>"), "is down"),
        (Answer(301), "redirects"),
        (Answer(403, "wrong key"), "refused"),
        (Answer(404), "other than Islewatch"),
        (Answer(200, "\n<!doctype html><title>Sign in</title>"), "other than Islewatch"),
        (Answer(429, "60 s until you may try again"), "wait"),
    ],
)
def test_a_failure_gets_one_line_and_so_does_its_end(
    prim: Prim, grid: Grid, fake: FakeServer, answer: Answer | None, cause: str
) -> None:
    fake.answer = answer
    grid.wait(300)
    assert len(attempts(prim)) >= 3
    [warning] = prim.said
    assert cause in warning
    fake.answer = fake.OK
    grid.wait(400)
    [_, over] = prim.said
    assert over.endswith("now.")


@on_second_life
def test_each_cause_is_told_once_in_each_outage(prim: Prim, grid: Grid, fake: FakeServer) -> None:
    for _ in range(2):
        fake.answer = fake.OK
        grid.wait(600)
        prim.said.clear()
        # The causes take turns, and no two replies are alike.
        for status in [502, 499, 503, 499]:
            fake.answer = Answer(status, f"request {new_key()} failed")
            made = len(attempts(prim))
            while len(attempts(prim)) == made:
                grid.wait(1)
        grid.wait(1)
        down, unreachable = prim.said
        assert "502" in down
        assert "499" in unreachable


@on_second_life
@pytest.mark.parametrize(
    "body",
    [
        f"Cannot POST /islewatch/in/{KEY}/notify",
        f"No such page: /IN/{KEY.upper()}",
        f"Sign in at /login?next=%2Fin%2F{KEY.replace('-', '%2D')}",
        f"No route for /in/{KEY[:-4]}...",
    ],
)
def test_a_reply_that_repeats_the_key_is_not_quoted(
    prim: Prim, grid: Grid, fake: FakeServer, body: str
) -> None:
    fake.answer = Answer(404, body)
    grid.wait(FIRST_REQUEST_SECONDS)
    [warning] = prim.said
    assert "404" in warning
    # This word of the key survives each way of mangling it.
    assert "script" in body.lower()
    assert "script" not in warning.lower()


@on_second_life
def test_waits_double(prim: Prim, grid: Grid, fake: FakeServer) -> None:
    fake.answer = Answer(502)
    grid.wait(700)
    for gap, least in zip(gaps(call.at for call in attempts(prim)), [30, 60, 120, 240], strict=True):
        # A relay may be asleep in llEmail when its time comes.
        assert least - 1 <= gap <= least + 35


@on_second_life
def test_the_seconds_in_a_429_are_honoured(prim: Prim, grid: Grid, fake: FakeServer) -> None:
    fake.answer = Answer(429, "100 s until you may try again")
    grid.wait(190)
    [gap] = gaps(call.at for call in attempts(prim))
    assert 99 <= gap <= 135


@on_second_life
def test_a_throttle_is_told_and_waited_out(prim: Prim, grid: Grid) -> None:
    prim.http_out.flood()
    grid.wait(150)
    throttled, *later = prim.http_out.calls
    assert throttled.throttled
    assert later and not any(call.throttled for call in later)
    warning, over = prim.said
    assert "throttling" in warning
    assert over.endswith("now.")


@on_second_life
def test_another_scripts_answer_is_not_taken_for_a_lost_one(prim: Prim, grid: Grid, fake: FakeServer) -> None:
    fake.answer = None
    for _ in range(150):
        grid.wait(1)
        prim.event("http_response", new_key(), 200, [], "OK")
    [warning] = prim.said
    assert "did not answer" in warning


@on_opensimulator
def test_a_refused_address_stops_it_and_the_key_is_never_shouted(
    install: Install, grid: OpenSimulator
) -> None:
    prim = install("http://127.0.0.1:8008/")
    grid.wait(600)
    [shout] = grid.debug_channel
    [warning] = prim.said
    assert "OutboundDisallowForUserScriptsExcept" in warning
    assert KEY not in shout + warning

    grid.allowed_endpoints.add("127.0.0.1:8008")
    prim.restart_region()
    grid.wait(FIRST_REQUEST_SECONDS)
    assert attempts(prim)[-1].answer == FakeServer.OK


@on_opensimulator
def test_an_address_that_is_refused_later_stops_it_too(install: Install, grid: OpenSimulator) -> None:
    grid.allowed_endpoints.add("127.0.0.1:8008")
    prim = install("http://127.0.0.1:8008/")
    grid.wait(FIRST_REQUEST_SECONDS)
    grid.allowed_endpoints.clear()
    grid.wait(600)
    assert len(grid.debug_channel) == 1
    assert "OutboundDisallowForUserScriptsExcept" in prim.said[-1]


@on_opensimulator
def test_ten_that_start_together_stay_inside_the_owners_throttle(install: Install, grid: Grid) -> None:
    prims = [install(FakeServer.page) for _ in range(10)]
    grid.wait(FIRST_REQUEST_SECONDS)
    assert all(attempts(prim) for prim in prims)
    # A relay's first move is a mail.
    starts = [prim.mail.sent[0][0] if prim.mail.sent else attempts(prim)[0].at for prim in prims]
    assert max(starts) - min(starts) > 3
    grid.wait(200)
    assert not any(call.throttled for prim in prims for call in prim.http_out.calls)
