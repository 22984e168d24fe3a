"""Installs the rivals on first use, apart from the project's environment."""

import json
import subprocess
import sys
import zlib
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
ROOT = HERE.parent


def use_python_peers() -> None:
    """Make the packages of `peers.txt` importable. They come last, so they shadow nothing."""
    pins = HERE / "peers.txt"
    folder = ROOT / "build" / f"peers-{zlib.crc32(pins.read_bytes()):08x}"
    if not folder.exists():
        install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps"]
        subprocess.run([*install, "--target", folder, "--requirement", pins], check=True)
    sys.path.append(str(folder))


def use_dagre() -> None:
    """Install the packages of `package.json`."""
    if not (HERE / "node_modules").exists():
        options = ["--no-audit", "--no-fund", "--no-package-lock", "--silent"]
        subprocess.run(["npm", "install", *options], cwd=HERE, check=True)


def run_script(script: str, data: Any) -> Any:
    """Run a TypeScript file of this folder, with JSON in and out."""
    command = [ROOT / "js/node_modules/.bin/tsx", HERE / script]
    done = subprocess.run(
        command, input=json.dumps(data), stdout=subprocess.PIPE, text=True, check=True
    )
    return json.loads(done.stdout)
