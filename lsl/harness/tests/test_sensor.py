from itertools import pairwise

import pytest

from grid import Prim
from grid.region import NULL_KEY, new_key

CHANGED_TELEPORT = 0x200


@pytest.fixture
def sensor(server, region):
    return Prim("sensor.lsl", region, SERVER=server.inbox)


@pytest.fixture
def unreachable(sensor):
    """A sensor with no URL, so that the server cannot ask it."""
    sensor.http_in.denied = True
    return sensor


def reports(sensor):
    return [call for call in sensor.http_out.calls if call.url.endswith("/notify")]


def gaps(calls):
    return [later.at - earlier.at for earlier, later in pairwise(calls)]


def test_arrivals_are_reported_within_a_scan(unreachable, region, server):
    unreachable.wait(10)
    assert server.count() == (0, 0)
    region.arrive(residents=9, mentors=1)
    unreachable.wait(5)
    assert server.count() == (9, 1)


def test_an_unchanged_count_is_repeated_every_three_minutes(sensor):
    sensor.wait(600)
    assert gaps(reports(sensor)) == [180, 180, 180]


def test_constant_change_stays_inside_the_throttles(sensor, region):
    for _ in range(90):
        region.arrive(residents=1)
        sensor.wait(1)
    assert {call.status for call in sensor.http_out.calls} == {200}
    assert min(gaps(sensor.http_out.calls)) >= 5


def test_a_prim_with_no_group_reports_mentors_as_unknown(sensor, region, server):
    sensor.group = NULL_KEY
    region.arrive(residents=4)
    sensor.wait(10)
    assert server.count() == (4, None)
    assert "no group" in sensor.said[0]


def test_a_crowd_of_110_is_counted_whole(unreachable, region, server):
    region.arrive(mentors=2)
    region.arrive(residents=108)
    unreachable.wait(5)
    assert server.count() == (108, 2)
    # The mentors are now beyond the 100 that the list holds.
    region.avatars = dict(reversed(region.avatars.items()))
    unreachable.wait(5)
    assert server.count() == (108, 2)


def test_no_mentor_is_not_claimed_while_some_avatars_are_unseen(sensor, region, server):
    region.arrive(residents=109, mentors=1)
    sensor.wait(10)
    assert server.count() == (110, None)


@pytest.mark.parametrize("listed", [[NULL_KEY], ["ERROR_GENERIC"]])
def test_what_is_not_an_avatar_is_not_counted(sensor, region, server, listed):
    region.agent_list = listed
    sensor.wait(10)
    assert server.count() == (0, 0)


def test_a_tilde_in_the_name_does_not_shift_the_counts(server, region):
    region.arrive(residents=3)
    Prim("sensor.lsl", region, SERVER=f" {server.inbox}/", ISLAND="HI~5").wait(10)
    assert server.count("HI 5") == (3, 0)


def test_the_server_asks_a_sensor_that_has_registered(sensor, eventually):
    sensor.wait(10)
    eventually(lambda: sensor.http_in.served == [200])


def test_after_a_region_restart_the_new_url_is_the_one_asked(sensor, region, server, eventually):
    sensor.wait(10)
    eventually(lambda: sensor.http_in.served == [200])
    sensor.restart_region()
    sensor.wait(10)
    eventually(lambda: sensor.http_in.served == [200, 200])

    server.stop()
    region.arrive(residents=6)
    server.start()
    eventually(lambda: server.count() == (6, 0))
    assert sensor.http_in.served == [200, 200, 200]


def test_a_teleport_releases_the_old_url(sensor):
    sensor.wait(10)
    old = set(sensor.http_in.urls)
    sensor.event("changed", CHANGED_TELEPORT)
    assert len(sensor.http_in.urls) == 1
    assert sensor.http_in.urls != old


def test_a_denied_url_is_asked_for_again_while_reports_go_on(unreachable, region, server, eventually):
    region.arrive(residents=2)
    unreachable.wait(200)
    assert server.count() == (2, 0)
    assert unreachable.http_in.url_requests == 3
    assert sum("no URL" in line for line in unreachable.said) == 1
    unreachable.http_in.denied = False
    unreachable.wait(100)
    eventually(lambda: unreachable.http_in.served == [200])


def test_a_refused_registration_does_not_hold_up_reports(sensor, region, server):
    sensor.wait(0)
    sensor.http_out.answers = [(403, "that host is not allowed")]
    region.arrive(residents=2)
    sensor.wait(10)
    assert server.count() == (2, 0)
    assert "that host is not allowed" in sensor.said[-1]


def test_a_throttle_is_waited_out_in_silence(sensor, region, server):
    sensor.http_out.throttle()
    region.arrive(residents=5)
    sensor.wait(70)
    assert [call.status for call in sensor.http_out.calls] == [None, 200, 200]
    assert server.count() == (5, 0)


def test_an_outage_is_met_with_doubling_waits(unreachable, region, server):
    server.stop()
    region.arrive(residents=7)
    unreachable.wait(500)
    for gap, least in zip(gaps(reports(unreachable)), [30, 60, 120, 240], strict=True):
        assert least <= gap <= least + 15
    server.start()
    unreachable.wait(500)
    assert server.count() == (7, 0)


def test_the_servers_return_ends_a_long_backoff(sensor, region, server, eventually):
    sensor.wait(10)
    eventually(lambda: sensor.http_in.served == [200])
    server.stop()
    sensor.wait(5000)
    server.start()
    eventually(lambda: sensor.http_in.served == [200, 200])
    region.arrive(residents=8)
    sensor.wait(5)
    eventually(lambda: server.count() == (8, 0))
    assert reports(sensor)[-1].status == 200


def test_the_seconds_in_a_429_are_honoured(unreachable):
    unreachable.http_out.answers = [(429, "100 seconds to wait: too many requests.")]
    unreachable.wait(120)
    [gap] = gaps(reports(unreachable))
    assert 100 <= gap <= 115


def test_a_lost_answer_is_not_mistaken_for_another_scripts(unreachable, server):
    unreachable.http_out.answers = [None]
    unreachable.wait(1)
    unreachable.event("http_response", new_key(), 200, [], "")
    unreachable.wait(120)
    assert server.count() == (0, 0)


def test_a_wrong_key_is_told_to_the_owner_once(server, region):
    sensor = Prim("sensor.lsl", region, SERVER=f"{server.page}in/wrong")
    sensor.wait(300)
    [warning] = sensor.said
    assert "key" in warning


def test_without_a_server_it_says_what_to_set(region):
    sensor = Prim("sensor.lsl", region)
    sensor.wait(60)
    assert "set SERVER" in sensor.said[0]
    assert sensor.http_out.calls == []
