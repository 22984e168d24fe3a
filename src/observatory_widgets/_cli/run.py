"""Run a script or module as python would, and report on the stages that it makes."""

from __future__ import annotations

import argparse
import contextlib
import os
import signal
import sys
import traceback
from collections.abc import Iterator, Sequence
from pathlib import Path
from types import FrameType
from typing import TYPE_CHECKING

from .._core.overwriting import Content, check_output, is_stream
from .script import execute, wait_for_threads

if TYPE_CHECKING:
    from .._observatory.observatory import Observatory

# In the order in which they are written: the others can be made again from an archive.
_WRITERS = {"archive": "save", "json": "to_json", "html": "to_html"}
_CONTENTS = {"archive": Content.ARCHIVE, "json": Content.REPORT, "html": Content.PAGE}
_DEFAULT = Path("observatory.html")
RUNNING_LENSES = ("accuracy", "passes", "layer_accuracy", "diagnosis", "latency")


def configure(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments."""
    parser.allow_abbrev = False
    parser.usage = "%(prog)s [options] (SCRIPT | -m MODULE) [ARGS ...]"
    add = parser.add_argument
    add("--html", type=Path, metavar="F", help=f"the report; {_DEFAULT} if no output is named")
    add("--archive", type=Path, metavar="F", help="an archive, for show and compare")
    add("--json", type=Path, metavar="F", help="a short report for CI")
    add("--title", metavar="T", help="what to call the run; by default, the script's name")
    add("--no-accuracy", action="store_true", help="do not run the model")
    target = parser.add_mutually_exclusive_group(required=True)
    target.add_argument("-m", dest="module", metavar="MODULE", help="a module to run")
    target.add_argument("script", nargs="?", metavar="SCRIPT", help="all after it goes to it")


def split(words: Sequence[str]) -> tuple[list[str], list[str]]:
    """Part our words from the script's, which argparse would read, and take `--` out of."""
    index = 0
    while index < len(words):
        word = words[index]
        index += 2 if word in ("--title", "-m", "--", *(f"--{k}" for k in _WRITERS)) else 1
        if word == "--" or word.startswith("-m") or not word.startswith("-"):
            break
    return list(words[:index]), list(words[index:])


def run(options: argparse.Namespace) -> int:
    """Run it, write the outputs, and end as it did."""
    is_module = options.module is not None
    target: str = options.module if is_module else options.script
    if not is_module and not (target and Path(target).exists()):
        raise ValueError(f"There is no script {target!r}. For a module, use -m.")
    outputs = _outputs(options)

    from .._core.interrupts import all_or_nothing
    from .._observatory.observatory import Observatory

    obs = Observatory(config=dict.fromkeys(RUNNING_LENSES if options.no_accuracy else (), False))
    obs._run.title = options.title or Path(target).name
    report = _Report(obs, outputs)
    with report.on_termination():
        with obs.capture(), all_or_nothing():
            error = execute(target, options.arguments, is_module=is_module)
            if error is not None and not isinstance(error, SystemExit):
                sys.excepthook(type(error), error, error.__traceback__)
            with contextlib.suppress(KeyboardInterrupt):
                wait_for_threads()
        report.write(error)
    if isinstance(error, KeyboardInterrupt):
        # Left to Python, it ends the process by the signal. Its traceback has been shown.
        sys.excepthook = lambda *_: None
    if isinstance(error, SystemExit | KeyboardInterrupt):
        raise error
    return int(error is not None)


def _outputs(options: argparse.Namespace) -> dict[str, Path]:
    """Absolute paths, since the script may change folder."""
    given = {kind: path for kind in _WRITERS if (path := getattr(options, kind))}
    taken = {Path(options.script).resolve(): "the script"} if options.script else {}
    outputs = {}
    for kind, path in (given or {"html": _DEFAULT}).items():
        if is_stream(path):
            outputs[kind] = path
            continue
        outputs[kind] = whole = path.resolve()
        if whole.is_dir() or not whole.parent.is_dir():
            raise ValueError(f"Cannot write {path}: --{kind} takes a file in a folder that exists.")
        if not os.access(whole.parent, os.W_OK):
            raise ValueError(f"Cannot write {path}: its folder is read-only.")
        if whole in taken:
            raise ValueError(f"{path} is also {taken[whole]}. Give --{kind} another name.")
        if whole.suffix == ".py":
            raise ValueError(f"{path} looks like a script. --{kind} takes the file to write.")
        check_output(path, _CONTENTS[kind], f"--{kind}", [options.script])
        taken[whole] = f"the file of --{kind}"
    if not given:
        _say(f"no output was named, so the report goes to {_DEFAULT}")
    return outputs


class _Report:
    def __init__(self, obs: Observatory, outputs: dict[str, Path]) -> None:
        self._obs, self._outputs = obs, outputs
        self._process, self._folder, self._path = os.getpid(), Path.cwd(), list(sys.path)
        self._writing = self._terminated = False

    def write(self, error: BaseException | None, title: str = "The script failed") -> None:
        """Write each output that can be written."""
        from .._core.run import failure

        if os.getpid() != self._process:  # The script forked, and this is the child.
            return
        self._writing, run = True, self._obs._run
        for problem in run.errors:
            _say(f"{problem.title}: {problem.error.splitlines()[0]}")
        if error is not None and not (isinstance(error, SystemExit) and error.code in (None, 0)):
            stopped = isinstance(error, KeyboardInterrupt)
            run.add(failure("The script was interrupted" if stopped else title, error))
        count = sum(record.kind != "report" for record in run.records)
        _say(f"collected {count} stage{'s' * (count != 1)}")
        for kind, path in self._outputs.items():
            try:
                with self._as_at_start():
                    getattr(self._obs, _WRITERS[kind])(path)
                _say(f"wrote {path}")
            except Exception as problem:  # noqa: BLE001  The other outputs may still be written.
                _say(f"could not write {path}: {type(problem).__name__}: {problem}")
        if self._terminated:
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            signal.raise_signal(signal.SIGTERM)

    @contextlib.contextmanager
    def on_termination(self) -> Iterator[None]:
        """Write on SIGTERM and then die of it. An exception would run the script's clean-up."""
        if signal.getsignal(signal.SIGTERM) == signal.SIG_DFL:
            signal.signal(signal.SIGTERM, self._terminate)
        try:
            yield
        finally:
            if signal.getsignal(signal.SIGTERM) == self._terminate:
                signal.signal(signal.SIGTERM, signal.SIG_DFL)

    def _terminate(self, number: int, frame: FrameType | None) -> None:
        self._terminated = True
        if not self._writing:
            stack = [entry for entry in traceback.extract_stack(frame) if entry.line][-1:]
            place = "".join(f" in {entry.name}, at `{entry.line}`" for entry in stack)
            self.write(SystemExit(f"SIGTERM{place}"), "The script was terminated")
        if os.getpid() != self._process:
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)

    @contextlib.contextmanager
    def _as_at_start(self) -> Iterator[None]:
        """The script's folder may shadow a module that a writer needs, or be gone."""
        with contextlib.ExitStack() as stack:
            stack.callback(setattr, sys, "path", sys.path)
            sys.path = list(self._path)
            with contextlib.suppress(OSError):
                stack.callback(os.chdir, Path.cwd())
            with contextlib.suppress(OSError):
                os.chdir(self._folder)
            yield


def _say(text: str) -> None:
    # The script may have redirected or closed sys.stderr.
    with contextlib.suppress(OSError):
        os.write(2, f"observatory: {text}\n".encode(errors="replace"))
