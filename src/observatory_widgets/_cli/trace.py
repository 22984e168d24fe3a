"""Convert an ETDump, an HTrace log or a Chrome trace to JSON for Perfetto and chrome://tracing."""

from __future__ import annotations

import argparse
import sys
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from .._core.io.writing import Content, check_output

if TYPE_CHECKING:
    from .._trace.spans import Spans


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the trace, whose content tells its format")
    parser.add_argument(
        "--display",
        choices=("network", "worker", "operator", "kernel"),
        default="operator",
        help="the deepest level to keep (default: operator)",
    )
    for flag, text in (("--start_time", "end before"), ("--end_time", "begin after")):
        parser.add_argument(
            flag, type=microseconds, metavar="US", help=f"drop spans that {text} this timestamp"
        )
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", help="default: FILE.json")
    parser.add_argument("--program", metavar="F", help="an ETDump's .pte or ETRecord, for names")
    parser.add_argument("--etrecord", metavar="F", help="beside a .pte, its ETRecord, for modules")
    parser.add_argument("--method", metavar="M", help="the method that an ETDump is of")
    parser.add_argument(
        "--unit",
        choices=("ns", "us", "ms", "s", "cycles"),
        help="of an ETDump's clock (default: told from its backends, or asked for)",
    )
    parser.add_argument(
        "--trusted", action="store_true", help="open an ETRecord, which can run code as it loads"
    )


def microseconds(text: str) -> float:
    """Parse a timestamp. A whole number stays exact."""
    return int(text) if text.isdigit() and len(text) < 20 else float(text)


def run(options: argparse.Namespace) -> int:
    """Write the file, and print its path."""
    from .._trace.write import check_options, clock_of, in_window, shown_at, write_chrome

    output = options.output or Path(f"{options.file}.json")
    start, end = options.start_time, options.end_time
    check_output(output, Content.TRACE, "-o", [options.file, options.program, options.etrecord])
    if Path(options.file).is_file():  # If not, the reader has the better message.
        check_options(output, options.display, start, end)

    spans, notes = _read_spans(options)
    write_chrome(spans, output, display=options.display, start_time=start, end_time=end)
    window = in_window(spans, start, end)
    if len(spans) and not window.any():
        first, last = spans.start.min(), (spans.start + spans.duration).max()
        notes.append(
            f"No span lies in the time window. The trace runs from {clock_of(spans) + first:.0f} "
            f"to {clock_of(spans) + last:.0f}."
        )
    if deeper := (window & ~shown_at(spans, options.display)).sum():
        notes.append(
            f"Spans below the {options.display} level are left out: {deeper:,}. "
            "--display kernel keeps all."
        )
    for note in notes:
        print(f"observatory: {note}", file=sys.stderr)
    print(output)
    return 0


def _read_spans(options: argparse.Namespace) -> tuple[Spans, list[str]]:
    from .._trace.read import is_etdump, read_text_trace
    from .._trace.text import CutOffWarning

    flags = {name: getattr(options, name) for name in ("program", "etrecord", "method", "unit")}
    if is_etdump(options.file):
        from .._profiling.load import load_trace
        from .._profiling.trace import data_of

        try:
            trace = load_trace(options.file, **flags, trusted=options.trusted)
        except TypeError as error:  # A file of the wrong kind is bad input too.
            raise ValueError(str(error)) from None
        return data_of(trace).spans, list(trace.notes)
    if flag := next((name for name in flags if flags[name]), None):
        raise ValueError(f"--{flag} is for an ETDump, and {options.file} is not one.")
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", CutOffWarning)
        spans, notes = read_text_trace(options.file)
    warned = {str(warning.message) for warning in caught}
    return spans, [f"warning: {note}" if note in warned else note for note in notes]
