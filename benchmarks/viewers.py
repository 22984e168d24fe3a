"""Serves a program in each viewer on loopback, and tells when a page has first drawn it."""

import contextlib
import io
import logging
import socket
import threading
import time
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from unittest.mock import patch

from playwright.sync_api import Page

import observatory_widgets as ow
from benchmarks.peers import use_python_peers

HOST = "127.0.0.1"

# Model Explorer draws its boxes as WebGL instances. The first such call stops its clock, before
# the frame is rasterized. Ours stops later in its own course: once the frame is on the canvas.
WATCH = """
const { promise, resolve, reject } = Promise.withResolvers();
const painted = () => resolve(performance.now() / 1000);
window.paintedAt = promise;
setTimeout(() => reject(new Error("Nothing was drawn in two minutes.")), 120_000);
for (const name of ["drawArraysInstanced", "drawElementsInstanced"]) {
  const draw = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (...args) {
    if (args.at(-1) > 0) painted();
    return draw.apply(this, args);
  };
}
new MutationObserver(painted).observe(
  document, { subtree: true, attributeFilter: ["data-ow-ready"] },
);
"""


class Served(NamedTuple):
    """Where a viewer shows a program, and the seconds that Python took to convert it."""

    url: str
    seconds: float


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *args: Any) -> None:
        """Keep requests out of the tables."""


@contextlib.contextmanager
def ours(stage: object) -> Iterator[Served]:
    with TemporaryDirectory() as folder:
        start = time.perf_counter()
        view = ow.GraphView(stage)
        view.to_html(Path(folder, "index.html"))
        seconds = time.perf_counter() - start
        view.close()
        with ThreadingHTTPServer((HOST, 0), partial(_Files, directory=folder)) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            try:
                yield Served(f"http://{HOST}:{server.server_port}/", seconds)
            finally:
                server.shutdown()


@contextlib.contextmanager
def model_explorer(program: object) -> Iterator[Served]:
    """Its server has no way to stop, so it lasts until this process ends."""
    use_python_peers()
    from model_explorer import config, server

    logging.getLogger("werkzeug").disabled = True
    port = _free_port()
    # It would ask the internet for its latest version, which no browser setting can stop.
    with patch.object(server, "_get_latest_version_from_repo", return_value="0"):
        with contextlib.redirect_stdout(io.StringIO()):
            start = time.perf_counter()
            models = config().add_model_from_pytorch("model", program)
            seconds = time.perf_counter() - start
            options = {"config": models, "no_open_in_browser": True, "skip_health_check": True}
            threading.Thread(
                target=server.start, args=(HOST, port), kwargs=options, daemon=True
            ).start()
            _wait_for(port)
        yield Served(f"http://{HOST}:{port}/?data={models.to_url_param_value()}", seconds)


@contextlib.contextmanager
def netron(file: Path) -> Iterator[str]:
    use_python_peers()
    import netron

    address = netron.start(str(file), (HOST, _free_port()), browse=False)
    try:
        yield f"http://{HOST}:{address[1]}/"
    finally:
        netron.stop(address)


def first_paint(page: Page, url: str) -> float:
    """Seconds from navigation to the first drawn graph. `WATCH` must be among the init scripts."""
    page.goto(url, wait_until="commit")
    return page.evaluate("window.paintedAt")


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return probe.getsockname()[1]


def _wait_for(port: int) -> None:
    for _ in range(300):
        with contextlib.suppress(OSError), socket.create_connection((HOST, port), 1):
            return
        time.sleep(0.2)
    raise TimeoutError(f"No server came up on port {port}.")
