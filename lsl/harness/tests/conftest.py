"""A test runs on both grids with a fake server, unless it asks for one grid or for the real server."""

from collections.abc import Iterator
from pathlib import Path

import pytest

from grid import Grid, OpenSimulator, Region, SecondLife
from grid.internet import loopback

from .support import FakeServer, Server


@pytest.fixture
def fake() -> FakeServer:
    return FakeServer()


@pytest.fixture(params=[SecondLife, OpenSimulator])
def grid(request: pytest.FixtureRequest, fake: FakeServer) -> Grid:
    kind: type[Grid] = request.param
    return kind(fake)


@pytest.fixture
def region(grid: Grid) -> Region:
    return Region(grid)


@pytest.fixture
def server(tmp_path: Path, grid: Grid) -> Iterator[Server]:
    running = Server(tmp_path)
    grid.internet = loopback
    if isinstance(grid, OpenSimulator):
        grid.allowed_endpoints.add(running.address)
    yield running
    running.stop()
