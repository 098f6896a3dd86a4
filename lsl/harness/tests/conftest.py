import csv
import io
import os
import re
import subprocess
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from grid import Region

BINARY = os.environ.get("ISLEWATCH_BIN", Path(__file__).parents[3] / "target/dist/islewatch")
KEY = "a-key-for-the-script-tests"


class Server:
    def __init__(self, data):
        self.data = data
        self.address = "127.0.0.1:0"
        self.start()

    def start(self):
        self.process = subprocess.Popen(
            [BINARY, "serve", "--listen", self.address, "--data", self.data, "--allow-host", "127.0.0.1"],
            env={**os.environ, "ISLEWATCH_KEY": KEY},
            stdout=subprocess.PIPE,
            text=True,
        )
        self.address = re.search(r"127\.0\.0\.1:\d+", self.process.stdout.readline())[0]
        self.page = f"http://{self.address}/"
        self.inbox = f"{self.page}in/{KEY}"

    def stop(self):
        self.process.kill()
        self.process.communicate()

    def get(self, route):
        return build_opener(ProxyHandler({})).open(self.page + route).read().decode()

    def count(self, island="HI 217"):
        """Residents and mentors, as the server's dump gives them."""
        table = subprocess.check_output(
            [BINARY, "decode", "--format", "csv"], input=self.get("dump"), text=True
        )
        row = next(row for row in csv.DictReader(io.StringIO(table)) if row["island"] == island)
        return tuple(int(row[column]) if row[column] else None for column in ("residents", "mentors"))


@pytest.fixture
def server(tmp_path):
    running = Server(tmp_path)
    yield running
    running.stop()


@pytest.fixture
def region():
    return Region()


@pytest.fixture
def eventually():
    def wait_for(condition):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.02)

    return wait_for
