"""llRequestURL: real URLs on loopback."""

import functools
import threading
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from lummao import Key

from .internet import Answer
from .lsl import Builtins, new_key

NOT_FOUND = Answer(404, "cap not found")

#: What answers each path that has ever been granted.
_routes: dict[str, Callable[[], Answer]] = {}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        answer = _routes[self.path]() if self.path in _routes else NOT_FOUND
        self.send_response(answer.status)
        self.end_headers()
        self.wfile.write(answer.body.encode())

    def log_message(self, *_: object) -> None:
        pass


@functools.cache
def _origin() -> str:
    """Starts the one listener that all prims share."""
    listener = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
    threading.Thread(target=listener.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{listener.server_port}"


class HttpIn:
    """One prim's URLs."""

    def __init__(self, event: Callable[..., None]) -> None:
        self.urls: set[str] = set()
        self.denied = False
        self.url_requests = 0
        #: The status of each request that came in.
        self.served: list[int] = []
        self._replies: dict[Key, Answer] = {}
        self._event = event

    def get(self, url: str) -> Answer:
        answer = NOT_FOUND
        if url in self.urls:
            request = new_key()
            self._event("http_request", request, "GET", "")
            answer = self._replies.pop(request, Answer(504))
        self.served.append(answer.status)
        return answer

    def builtins(self) -> Builtins:
        return {
            "llRequestURL": self._request_url,
            "llReleaseURL": self.urls.discard,
            "llHTTPResponse": lambda request, status, body: self._replies.update(
                {request: Answer(status, body)}
            ),
        }

    def _request_url(self) -> Key:
        self.url_requests += 1
        request = new_key()
        if self.denied:
            self._event("http_request", request, "URL_REQUEST_DENIED", "")
        else:
            path = f"/cap/{new_key()}"
            url = _origin() + path
            _routes[path] = lambda: self.get(url)
            self.urls.add(url)
            self._event("http_request", request, "URL_REQUEST_GRANTED", url)
        return request
