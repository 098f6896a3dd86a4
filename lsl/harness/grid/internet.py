"""What is outside the grid: HTTP requests, their answers, and real servers on loopback."""

import http.client
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import urlsplit


@dataclass(frozen=True)
class Request:
    method: str
    url: str
    headers: dict[str, str]
    body: str


@dataclass(frozen=True)
class Answer:
    status: int
    body: str = ""
    #: How long it takes to come, in virtual time.
    seconds: float = 0.1


#: Gives None where the script never hears of its request again.
Internet = Callable[[Request], Answer | None]


def loopback(request: Request) -> Answer:
    """Really sends the request."""
    parts = urlsplit(request.url)
    if parts.hostname != "127.0.0.1":
        raise ValueError(f"tests call loopback only, not {request.url}")
    connection = http.client.HTTPConnection(parts.netloc, timeout=60)
    try:
        target = request.url.partition(parts.netloc)[2]
        connection.request(request.method, target, request.body.encode(), request.headers)
        reply = connection.getresponse()
        if not reply.getheader("Content-Type", "").startswith("text/"):
            return Answer(415, "Unsupported or unknown Content-Type.")
        return Answer(reply.status, reply.read().decode())
    except OSError:
        return Answer(502, "Bad Gateway")
    finally:
        connection.close()
