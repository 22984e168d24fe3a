"""Run a script or module as python would, and report on the stages that it makes."""

from __future__ import annotations

import argparse
import contextlib
import itertools
import os
import signal
import sys
import traceback
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import FrameType
from typing import TYPE_CHECKING, NoReturn

from .._core.io.writing import Content, check_output, inherit_access, is_stream
from .limit_options import ABSOLUTE_OPTIONS, add_absolute, limits_of
from .script import execute, wait_for_threads
from .terminal import printable

if TYPE_CHECKING:
    from .._observatory.gate.limits import Limits
    from .._observatory.lens_registry import Config
    from .._observatory.observatory import Observatory

DEFAULT = Path("observatory.html")
# The archive is written first, since the other files can be made again from it.
KINDS = {
    "archive": ("save", Content.ARCHIVE),
    "json": ("to_json", Content.REPORT),
    "html": ("to_html", Content.PAGE),
}
_PAST_A_LIMIT, _NOT_WRITTEN = 1, 2
_WITH_VALUES = (
    *("--title", "--inputs", "--max-samples", "--logits", "--stage", "-m", "--"),
    *(f"--{kind}" for kind in KINDS),
    *ABSOLUTE_OPTIONS,
)
RUNNING_LENSES = ("accuracy", "passes", "layer_accuracy", "diagnosis", "latency")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.allow_abbrev = False
    parser.usage = "%(prog)s [options] (SCRIPT | -m MODULE) [ARGS ...]"
    add = parser.add_argument
    add("--html", type=Path, metavar="F", help=f"the report; {DEFAULT} if no output is named")
    add("--archive", type=Path, metavar="F", help="an archive, for show and compare")
    add("--json", type=Path, metavar="F", help="a short report for CI")
    add("--title", metavar="T", help="what to call the run; by default, the script's name")
    add("--inputs", metavar="F", help="held-out samples: .safetensors, .npz or module:function")
    add("--max-samples", type=int, default=32, metavar="N", help="how many of those to use (32)")
    add("--logits", metavar="OUTPUT", help="the name or position of the output with the logits")
    add("--no-accuracy", action="store_true", help="do not run the model")
    stage_help = "check only this stage against the limits; may be repeated"
    add("--stage", action="append", default=[], metavar="S", help=stage_help)
    add_absolute(parser)
    target = parser.add_mutually_exclusive_group(required=True)
    target.add_argument("-m", dest="module", metavar="MODULE", help="a module to run")
    target.add_argument("script", nargs="?", metavar="SCRIPT", help="gets all later arguments")


def split(words: Sequence[str]) -> tuple[list[str], list[str]]:
    """Split off the script's arguments, which argparse would otherwise parse and change."""
    index = 0
    while index < len(words):
        word = words[index]
        index += 2 if word in _WITH_VALUES else 1
        if word == "--" or word.startswith("-m") or not word.startswith("-"):
            break
    return list(words[:index]), list(words[index:])


def run(options: argparse.Namespace) -> int:
    """Run the script and write the files. Exit as the script did, unless a limit or write fails."""
    is_module = options.module is not None
    target: str = options.module if is_module else options.script
    if not is_module and not (target and Path(target).exists()):
        raise ValueError(f"There is no script {target!r}. For a module, use -m.")
    outputs, limits = checked_outputs(options), limits_of(options)
    if options.no_accuracy and (options.inputs or limits.depend_on("accuracy")):
        raise ValueError("--no-accuracy measures nothing for --inputs or a limit on accuracy.")
    if options.stage and not limits:
        raise ValueError("--stage picks the stages for a limit, such as --min-sqnr-db. Set one.")

    from .._observatory.capture.failed_step import add_failed_step
    from .._observatory.observatory import Observatory, collector_of
    from .._records.run import is_failure

    obs = Observatory(config=_lens_config(options))
    collector = collector_of(obs)
    collector.run.title = options.title or Path(target).name
    if options.inputs is not None:
        from .._numerics.samples.command_line_inputs import read_inputs

        collector.samples.given = read_inputs(options.inputs, options.max_samples)
    if not any(getattr(options, kind) for kind in KINDS):
        _print_status(f"no output was named, so the report goes to {DEFAULT}")
    for output in outputs:
        output.set_earlier_aside()
    finisher = _RunFinisher(obs, outputs, limits, options.stage)
    with finisher.on_termination(), finisher.on_hard_exit():
        with obs.capture():
            error = execute(target, options.arguments, is_module=is_module)
            if error is not None and not isinstance(error, SystemExit):
                sys.excepthook(type(error), error, error.__traceback__)
                add_failed_step(collector, error)
            with contextlib.suppress(KeyboardInterrupt):
                wait_for_threads()
        finisher.write(error)
    if isinstance(error, KeyboardInterrupt):
        # Re-raising ends the process by the signal. The traceback must not be printed twice.
        sys.excepthook = lambda *_: None
    if error is None or not is_failure(error):
        return finisher.status
    if isinstance(error, SystemExit | KeyboardInterrupt):
        raise error
    return 1


def _lens_config(options: argparse.Namespace) -> Config:
    if options.no_accuracy:
        return dict.fromkeys(RUNNING_LENSES, False)
    is_position = options.logits and options.logits.isdecimal()
    return {"accuracy": {"logits": int(options.logits) if is_position else options.logits}}


class _RunFinisher:
    """Ends a run: prints the accuracy, checks the limits and writes the files.

    Attributes:
        status: The exit status, unless the script has failed.
    """

    def __init__(
        self, obs: Observatory, outputs: list[OutputFile], limits: Limits, stages: list[str]
    ) -> None:
        self._obs, self._outputs, self._limits, self._stages = obs, outputs, limits, stages
        self._process, self._folder, self._path = os.getpid(), Path.cwd(), list(sys.path)
        self._writing = self._terminated = False
        self.status = 0

    def write(self, error: BaseException | None, title: str = "The script failed") -> None:
        """Write each output that can be written."""
        if os.getpid() != self._process:  # The script forked, and this is the child.
            return
        from .._observatory.archive.file import scrubber_for
        from .._observatory.observatory import collector_of
        from .._records.run import failure, is_failure

        self._writing = True
        run = collector_of(self._obs).run
        clean = scrubber_for(run, absolute_paths=False)  # A CI log is shared too.
        for problem in run.errors:
            _print_status(clean(f"{problem.title}: {problem.error.splitlines()[0]}"))
        if error is not None and is_failure(error):
            stopped = isinstance(error, KeyboardInterrupt)
            run.add(failure("The script was interrupted" if stopped else title, error))
        with self._original_paths():
            from .._observatory.gate.summary import accuracy_lines, check_limits

            for line in accuracy_lines(run):
                _print_status(clean(line))
            verdict = list[str]()
            if self._limits:
                passed, verdict = check_limits(run, self._limits, self._stages)
                self.status = 0 if passed else _PAST_A_LIMIT
            for output in self._outputs:
                self._write(output)
        for line in verdict:
            _print_status(line)
        if self._terminated:
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            signal.raise_signal(signal.SIGTERM)

    def _write(self, output: OutputFile) -> None:
        try:
            output.write(self._obs)
        except Exception as problem:  # noqa: BLE001  The other outputs may still be written.
            self.status = _NOT_WRITTEN
            _print_status(f"could not write {output.path}: {type(problem).__name__}: {problem}")
            if output.earlier:
                _print_status(f"the file of an earlier run is now {output.earlier}")
        else:
            _print_status(f"wrote {output.path}")

    @contextlib.contextmanager
    def on_termination(self) -> Iterator[None]:
        """On SIGTERM, write the files and then die, without running the script's clean-up code."""
        if signal.getsignal(signal.SIGTERM) == signal.SIG_DFL:
            signal.signal(signal.SIGTERM, self._terminate)
        try:
            yield
        finally:
            if signal.getsignal(signal.SIGTERM) == self._terminate:
                signal.signal(signal.SIGTERM, signal.SIG_DFL)

    @contextlib.contextmanager
    def on_hard_exit(self) -> Iterator[None]:
        """Write the files at `os._exit` too, which scripts call to skip their clean-up."""
        real_exit = os._exit

        def exit_after_writing(status: int) -> NoReturn:
            try:
                if not self._writing:
                    self.write(SystemExit(status))
            finally:
                real_exit(status or self.status)

        os._exit = exit_after_writing
        try:
            yield
        finally:
            os._exit = real_exit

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
    def _original_paths(self) -> Iterator[None]:
        """Restore `sys.path` and the working directory, which the script may have changed."""
        with contextlib.ExitStack() as stack:
            stack.callback(setattr, sys, "path", sys.path)
            sys.path = list(self._path)
            with contextlib.suppress(OSError):
                stack.callback(os.chdir, Path.cwd())
            with contextlib.suppress(OSError):
                os.chdir(self._folder)
            yield


def _print_status(text: str) -> None:
    # The script may have redirected or closed sys.stderr.
    with contextlib.suppress(OSError):
        os.write(2, f"observatory: {printable(text)}\n".encode(errors="replace"))


@dataclass
class OutputFile:
    """One file to write.

    Attributes:
        kind: The name of the option that asks for the file.
        earlier: Where the file that an earlier run wrote at this path is now.
    """

    kind: str
    path: Path
    earlier: Path | None = None

    def set_earlier_aside(self) -> None:
        """Rename an earlier run's file, so that it is not taken for the result of a crashed run."""
        if is_stream(self.path) or not self.path.is_file():
            return
        numbers = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
        names = (self.path.with_name(f"{self.path.name}.previous{n}") for n in numbers)
        self.earlier = self.path.rename(next(name for name in names if not os.path.lexists(name)))

    def write(self, obs: Observatory) -> None:
        """Write the file, and then delete the earlier run's file."""
        writer, content = KINDS[self.kind]
        if not is_stream(self.path):  # The script may have written its own file there.
            check_output(self.path, content, f"--{self.kind}")
        getattr(obs, writer)(self.path)
        if self.earlier and self.earlier.exists():
            with self.path.open("rb") as file:
                inherit_access(file, self.earlier.stat())
            self.earlier.unlink()


def checked_outputs(options: argparse.Namespace) -> list[OutputFile]:
    """Return the files to write. Paths are absolute, since the script may change directory.

    Raises:
        ValueError: If one cannot be written, or is named twice.
        FileExistsError: If one would replace a file of another kind.
    """
    paths = {kind: path for kind in KINDS if (path := getattr(options, kind))}
    taken = {Path(options.script).resolve(): "the script"} if options.script else {}
    outputs = []
    for kind, path in (paths or {"html": DEFAULT}).items():
        if is_stream(path):
            outputs.append(OutputFile(kind, path))
            continue
        absolute = path.resolve()
        if absolute.is_dir() or not absolute.parent.is_dir():
            raise ValueError(f"Cannot write {path}: --{kind} takes a file in a folder that exists.")
        if not os.access(absolute.parent, os.W_OK):
            raise ValueError(f"Cannot write {path}: its folder is read-only.")
        if absolute in taken:
            raise ValueError(f"{path} is also {taken[absolute]}. Give --{kind} another name.")
        if absolute.suffix == ".py":
            raise ValueError(f"{path} looks like a script. --{kind} takes the file to write.")
        check_output(path, KINDS[kind][1], f"--{kind}", [options.script, options.inputs])
        taken[absolute] = f"the file of --{kind}"
        outputs.append(OutputFile(kind, absolute))
    return outputs
