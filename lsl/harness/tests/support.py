"""The servers and the collector that scripts talk to in tests."""

import csv
import io
import os
import re
import subprocess
import time
from collections.abc import Callable, Iterable
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest

from grid import Answer, Grid, OpenSimulator, Prim, Request, SecondLife
from grid.http_out import Call

BINARY = os.environ.get("ISLEWATCH_BIN", Path(__file__).parents[3] / "target/dist/islewatch")
KEY = "a-key-for-the-script-tests"
COLLECTOR_KEY = "5233b8b2-2eb4-622b-30e8-eef4377bb7a6"

#: Every script has made its first move by then.
START_SECONDS = 11

MEDIA_CURRENT_URL = 2
MEDIA_PERMS_INTERACT = 13
MEDIA_PERMS_CONTROL = 14
PERM_NONE = 0
PERM_OWNER = 1

on_second_life = pytest.mark.parametrize("grid", [SecondLife], indirect=True)
on_opensimulator = pytest.mark.parametrize("grid", [OpenSimulator], indirect=True)


class Server:
    """The real `islewatch serve`."""

    def __init__(self, data: Path) -> None:
        self._data = data
        self.address = "127.0.0.1:0"
        self.start()
        self.page = f"http://{self.address}/"
        self.inbox = f"{self.page}in/{KEY}"

    def start(self) -> None:
        self._process = subprocess.Popen(
            [BINARY, "serve", "--listen", self.address, "--data", self._data, "--allow-host", "127.0.0.1"],
            env={**os.environ, "ISLEWATCH_KEY": KEY},
            stdout=subprocess.PIPE,
            text=True,
        )
        for line in self._process.stdout or []:
            if address := re.search(r"127\.0\.0\.1:\d+", line):
                self.address = address[0]
                return
        raise RuntimeError("the server did not start")

    def stop(self) -> None:
        self._process.kill()
        self._process.communicate()

    def count(self, island: str = "HI 217") -> tuple[int | None, ...]:
        """Residents and mentors, as the server's dump gives them."""
        dump = build_opener(ProxyHandler({})).open(self.page + "dump").read().decode()
        table = subprocess.check_output([BINARY, "decode", "--format", "csv"], input=dump, text=True)
        row = next(row for row in csv.DictReader(io.StringIO(table)) if row["island"] == island)
        return tuple(int(row[column]) if row[column] else None for column in ("residents", "mentors"))


class FakeServer:
    """Answers every address from memory, so that a test can make it fail in any way."""

    OK = Answer(200, "OK\n")
    page = "https://example.org/islewatch/"
    inbox = f"{page}in/{KEY}"

    def __init__(self) -> None:
        #: None never comes.
        self.answer: Answer | None = self.OK
        #: Given instead of `answer`, by the last part of the path.
        self.routes: dict[str, Answer] = {}

    def __call__(self, request: Request) -> Answer | None:
        return self.routes.get(route(request.url), self.answer)


class Collector:
    """An in-world collector, which answers each mail with its dump."""

    def __init__(self, grid: Grid) -> None:
        self.address = f"{COLLECTOR_KEY}@{grid.mail_domain}"
        self.running = True
        self.queries = 0
        self._grid = grid
        grid.mailboxes[self.address] = self._answer

    def _answer(self, sender: str, _query: str) -> None:
        self.queries += 1
        if self.running:
            self._grid.send_mail(self.address, sender, dump("9~1"))


def dump(oip: str) -> str:
    """A dump with an empty field just before OIP's slot."""
    return "!".join(", ".join(cells) for cells in (["", oip] + ["0"] * 98, ["0"] * 80, ["0"] * 30))


def route(url: str) -> str:
    return urlsplit(url).path.rpartition("/")[2]


def posts(prim: Prim) -> list[Call]:
    """A sensor's reports, or a relay's dumps."""
    return [call for call in prim.http_out.calls if route(call.url) == "notify"]


def gaps(times: Iterable[float]) -> list[float]:
    return [later - earlier for earlier, later in pairwise(times)]


def eventually(condition: Callable[[], bool]) -> None:
    """Waits, in real time, for something that the real server does."""
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
