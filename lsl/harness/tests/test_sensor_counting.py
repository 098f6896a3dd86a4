"""Who the sensor counts, and what it sends."""

import pytest

from grid import Grid, Prim, Region
from grid.lsl import NULL_KEY
from grid.region import MENTORS, Avatar

from .support import START_SECONDS, FakeServer, on_opensimulator, on_second_life, posts


@pytest.fixture
def sensor(region: Region) -> Prim:
    return Prim("sensor.lsl", region, SERVER=FakeServer.inbox)


def counts(sensor: Prim) -> list[tuple[int, int | None]]:
    """The residents and mentors of every report so far."""
    reports = ([*call.body.split("~"), ""] for call in posts(sensor))
    return [(int(fields[2]), int(fields[3]) if fields[3] else None) for fields in reports]


def next_count(sensor: Prim) -> tuple[int, int | None]:
    sensor.region.grid.wait(START_SECONDS)
    return counts(sensor)[-1]


def test_a_report_names_its_scope(sensor: Prim, region: Region, grid: Grid) -> None:
    region.arrive(residents=9, mentors=1)
    grid.wait(START_SECONDS)
    assert posts(sensor)[0].body == "NOTIFY~Help Island 217~9~1~scope=region"


def test_with_no_group_the_mentor_field_is_empty(sensor: Prim, region: Region, grid: Grid) -> None:
    sensor.group = NULL_KEY
    region.arrive(residents=3, mentors=1, bots=2)
    grid.wait(60)
    assert posts(sensor)[0].body == "NOTIFY~Help Island 217~4~~scope=region"
    sensor.group = MENTORS
    assert next_count(sensor) == (3, 1)
    warning, _, over = sensor.said
    assert "no group" in warning
    assert "mentors are counted" in over


def test_a_tilde_in_the_name_does_not_shift_the_counts(region: Region) -> None:
    region.arrive(residents=3)
    assert next_count(Prim("sensor.lsl", region, SERVER=f" {FakeServer.inbox}/", ISLAND="HI~5")) == (3, 0)


def test_bots_and_npcs_are_nobody(sensor: Prim, region: Region) -> None:
    bots = region.arrive(bots=3)
    assert next_count(sensor) == (0, 0)
    bots[0].group = MENTORS
    region.arrive(residents=1)
    assert next_count(sensor) == (1, 0)


def test_ignored_avatars_are_nobody(region: Region) -> None:
    for name in ["Greeter Resident", "Tour Guide", "Door Bot", "Tour Guides", "Greeter Smith"]:
        region.add(Avatar(name))
    by_key = region.add(Avatar(group=MENTORS))
    ignored = ["greeter", " TOUR.GUIDE ", "Door Bot", str(by_key.key).upper(), ""]
    assert next_count(Prim("sensor.lsl", region, SERVER=FakeServer.inbox, IGNORED=ignored)) == (2, 0)


def test_no_name_or_key_of_a_visitor_is_sent(sensor: Prim, region: Region, grid: Grid) -> None:
    avatars = region.arrive(residents=2, mentors=1, bots=1)
    grid.wait(60)
    [url] = sensor.http_in.urls
    sent = [sensor.http_in.get(url).body] + [call.url + call.body for call in sensor.http_out.calls]
    for avatar in avatars:
        assert not any(avatar.key[:8] in text or "Visitor" in text for text in sent)


@on_second_life
def test_somebody_who_has_just_left_is_not_counted(sensor: Prim, region: Region, grid: Grid) -> None:
    region.arrive(residents=2)
    for _ in range(60):
        [passer_by] = region.arrive(residents=1)
        grid.wait(1.1)
        region.leave(passer_by)
        grid.wait(0.4)
    assert set(counts(sensor)) == {(2, 0), (3, 0)}


@pytest.mark.parametrize("residents", [0, 2])
def test_a_null_key_is_nobody(sensor: Prim, region: Region, residents: int) -> None:
    region.null_keys = 1
    region.arrive(residents=residents)
    assert next_count(sensor) == (residents, 0)


def test_an_error_from_the_list_is_not_a_count(sensor: Prim, region: Region, grid: Grid) -> None:
    region.arrive(residents=4, mentors=1)
    grid.wait(60)
    region.list_error = "ERROR_GENERIC"
    grid.wait(300)
    [url] = sensor.http_in.urls
    assert sensor.http_in.get(url).status == 503
    assert counts(sensor) == [(4, 1)]
    region.list_error = None
    grid.wait(5)
    assert counts(sensor) == [(4, 1), (4, 1)]
    _, warning, over = sensor.said
    assert "does not list" in warning
    assert "again" in over


@on_second_life
def test_mentors_and_bots_that_drop_off_a_full_list_are_still_known(sensor: Prim, region: Region) -> None:
    mentor, *_ = region.arrive(mentors=2, bots=3)
    region.arrive(residents=105)
    assert next_count(sensor) == (105, 2)
    region.avatars = dict(reversed(region.avatars.items()))
    assert next_count(sensor) == (105, 2)
    region.leave(mentor)
    assert next_count(sensor) == (105, 1)


@on_second_life
@pytest.mark.parametrize(("residents", "expected"), [(99, (99, 1)), (109, (110, None))])
def test_no_mentor_is_claimed_only_when_all_are_listed(
    sensor: Prim, region: Region, residents: int, expected: tuple[int, int | None]
) -> None:
    region.arrive(residents=residents, mentors=1)
    assert next_count(sensor) == expected


@on_opensimulator
@pytest.mark.parametrize("residents", [95, 100, 130])
def test_npcs_are_nobody_in_a_crowd_too(sensor: Prim, region: Region, residents: int) -> None:
    region.arrive(residents=residents, bots=5)
    assert next_count(sensor) == (residents, 0)
