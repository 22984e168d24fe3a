"""Drive a real JupyterLab from Playwright."""

from __future__ import annotations

import ast
import contextlib
import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
from playwright.sync_api import sync_playwright

CHROMIUM_ARGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
SETTINGS = {
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/extensionmanager-extension/plugin": {"enabled": False},
}
# Lab's default windowing detaches off-screen cells, which hides their widgets from locators.
NO_WINDOWING = {"@jupyterlab/notebook-extension/tracker": {"windowingMode": "none"}}
PANEL = "window.jupyterapp.shell.currentWidget"


def write_notebook(path: Path, *cells: str) -> None:
    nb = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
    nb.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(nb, path)


@contextlib.contextmanager
def serve(root: Path, settings: dict | None = None):
    """Yield a function from notebook name to URL. All Jupyter state stays under `root`."""
    home = root / ".jupyter"
    for plugin, values in (SETTINGS | (settings or {})).items():
        file = home / "settings" / f"{plugin}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(values))
    with socket.socket() as s:
        s.bind(("127.0.0.1", 0))
        port = s.getsockname()[1]
    token, base = secrets.token_hex(16), f"http://127.0.0.1:{port}"
    env = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "JUPYTER_TOKEN": token,
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_RUNTIME_DIR": str(home / "runtime"),
        "JUPYTERLAB_SETTINGS_DIR": str(home / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(home / "workspaces"),
        "IPYTHONDIR": str(home / "ipython"),
    }
    command = [
        sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root",
        "--ip=127.0.0.1", f"--port={port}", "--ServerApp.port_retries=0",
        f"--ServerApp.root_dir={root}",
        "--LabApp.expose_app_in_browser=True",
        "--JupyterNotebookApp.expose_app_in_browser=True",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]  # fmt: skip
    with (root / "server.log").open("w") as log:
        server = subprocess.Popen(command, env=env, stdout=log, stderr=log)
    try:
        wait_for_server(f"{base}/api")
        yield lambda name: f"{base}/lab/tree/{name}?reset&token={token}"
    finally:
        server.terminate()
        try:
            server.wait(10)
        except subprocess.TimeoutExpired:  # It can hang on a kernel that is still starting.
            server.kill()
            server.wait()


def wait_for_server(url: str) -> None:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    for _ in range(300):
        with contextlib.suppress(OSError):
            direct.open(url, timeout=1)
            return
        time.sleep(0.2)
    raise RuntimeError(f"No server answers at {url}. Its log is in the test's folder.")


@contextlib.contextmanager
def browse(**options):
    """Yield a page and the list of off-machine URLs it asked for (all aborted)."""
    with sync_playwright() as p:
        browser = p.chromium.launch(executable_path=shutil.which("chromium"), args=CHROMIUM_ARGS)
        context = browser.new_context(**{"viewport": {"width": 1300, "height": 900}} | options)
        blocked: list[str] = []
        context.route(
            lambda url: url.startswith("http") and urlsplit(url).hostname != "127.0.0.1",
            lambda route: (blocked.append(route.request.url), route.abort()),
        )
        page = context.new_page()
        page.set_default_timeout(60_000)
        page.on("dialog", lambda dialog: dialog.accept())  # "Leave site?"
        yield page, blocked
        browser.close()


def open_notebook(page, url: str) -> None:
    page.goto(url)
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
    )
    page.locator("#jupyterlab-splash").wait_for(state="detached")


def command(page, name: str, args: dict | None = None) -> None:
    page.evaluate(
        "async ([n, a]) => { await jupyterapp.commands.execute(n, a) }", [name, args or {}]
    )


def python(page, expression: str = "None", code: str = "", timeout: float = 60):
    """Run `code`, then return the literal value of `expression`, in the notebook's kernel."""
    content = page.evaluate(
        f"""([code, value, ms]) => Promise.race([
            {PANEL}.sessionContext.session.kernel
                .requestExecute({{ code, user_expressions: {{ value }}, store_history: false }})
                .done.then((reply) => reply.content),
            new Promise((_, no) => setTimeout(() => no(new Error("kernel timeout")), ms)),
        ])""",
        [code, f"repr({expression})", timeout * 1000],
    )
    result = content["user_expressions"]["value"] if content["status"] == "ok" else content
    if result["status"] != "ok":
        raise RuntimeError(f"{result.get('ename')}: {result.get('evalue')}")
    return ast.literal_eval(ast.literal_eval(result["data"]["text/plain"]))


def wait_python(page, condition: str, timeout: float = 10) -> None:
    """Poll, because widget messages and execute requests are not ordered with each other."""
    deadline = time.monotonic() + timeout
    while not python(page, f"bool({condition})"):
        if time.monotonic() > deadline:
            raise TimeoutError(condition)
        page.wait_for_timeout(50)
