"""llRequestURL: real URLs on loopback."""

import threading
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from lummao import Key

from .region import Builtins, new_key


class HttpIn:
    def __init__(self, queue: Callable[..., None], run: Callable[..., None]) -> None:
        self.urls: set[str] = set()
        self.denied = False
        self.url_requests = 0
        #: The status of each request that came in.
        self.served: list[int] = []
        self._replies: dict[Key, tuple[int, str]] = {}
        self._queue = queue
        self._run = run
        answer = self._answer

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                status, body = answer(self.path)
                self.send_response(status)
                self.end_headers()
                self.wfile.write(body.encode())

            def log_message(self, *_: object) -> None:
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._origin = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def builtins(self) -> Builtins:
        return {
            "llRequestURL": self._request_url,
            "llReleaseURL": self.urls.discard,
            "llHTTPResponse": lambda request, status, body: self._replies.update({request: (status, body)}),
        }

    def _request_url(self) -> Key:
        self.url_requests += 1
        request = new_key()
        if self.denied:
            self._queue("http_request", request, "URL_REQUEST_DENIED", "")
        else:
            url = f"{self._origin}/cap/{new_key()}"
            self.urls.add(url)
            self._queue("http_request", request, "URL_REQUEST_GRANTED", url)
        return request

    def _answer(self, path: str) -> tuple[int, str]:
        reply = (404, "cap not found")
        if self._origin + path in self.urls:
            request = new_key()
            self._run("http_request", request, "GET", "")
            reply = self._replies.pop(request, (504, ""))
        self.served.append(reply[0])
        return reply
