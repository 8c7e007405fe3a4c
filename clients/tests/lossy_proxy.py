"""A proxy that passes every request on, and loses the first answer to each."""

from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import httpx

PASSED_ON = ("Authorization", "Idempotency-Key", "Kgsim-Identity")


@contextmanager
def lossy_proxy(service_url):
    seen = set()

    class Handler(BaseHTTPRequestHandler):
        def forward(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            headers = {name: self.headers[name] for name in PASSED_ON if name in self.headers}
            with suppress(httpx.TransportError, RuntimeError, OSError):  # a poll outlives its test
                answer = client.request(self.command, self.path, content=body, headers=headers)
                if (request := (self.command, self.path, body, *headers.values())) not in seen:
                    seen.add(request)
                    return
                self.send_response(answer.status_code)
                for name in ("Content-Type", "Content-Length"):
                    self.send_header(name, answer.headers[name])
                self.end_headers()
                self.wfile.write(answer.content)

        do_GET = do_POST = do_PUT = do_DELETE = forward

        def log_message(self, *_):
            pass

    with (
        httpx.Client(base_url=service_url, timeout=120, trust_env=False) as client,
        ThreadingHTTPServer(("127.0.0.1", 0), Handler) as proxy,
    ):
        Thread(target=proxy.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{proxy.server_port}"
        proxy.shutdown()
    assert seen
