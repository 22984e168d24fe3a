"""Line up archives against the first, list what got worse, and exit with 1 past a limit."""

from __future__ import annotations

import argparse
import math
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from .._observatory.comparing.measures import MEASURES
from .show import check_page

_STEPS = {"dB": " dB", "%": " percent", "points": " percentage points", "": ""}


def configure(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments."""
    parser.add_argument("first", metavar="A", help="the archive to compare with")
    parser.add_argument("others", nargs="+", metavar="B", help="the archives to check")
    parser.add_argument("--html", type=Path, metavar="F", help="a page to write, with every run")
    parser.add_argument("--title", metavar="T", help="the page's title")
    parser.add_argument(
        "--pair",
        action="append",
        default=[],
        metavar="S=T",
        help="compare A's stage S with the stage T of the others; may be repeated",
    )
    parser.add_argument(
        "--stage",
        action="append",
        default=[],
        metavar="S",
        help="compare only this stage of A; may be repeated",
    )
    limits = parser.add_argument_group(
        "limits", "With any of these, a failed run, a lost stage or a lost measurement fails too."
    )
    for measure in MEASURES:
        way = "fall" if measure.higher_is_better else "rise"
        limits.add_argument(
            f"--{measure.option}",
            dest=measure.option,
            type=_limit,
            metavar="N",
            help=f"{measure.name} may {way} by N{_STEPS.get(measure.step, f' {measure.step}')}",
        )


def run(options: argparse.Namespace) -> int:
    """Print the comparison, and write its page."""
    files = [options.first, *options.others]
    if options.html:
        check_page(options.html, files)

    from .._observatory.archive import read
    from .._observatory.comparing import summary
    from .._observatory.comparing.lineup import line_up
    from .._observatory.comparing.verdicts import judge

    runs = dict(zip(summary.labels_for(files), map(read, files), strict=True))
    limits = {m: most for m in MEASURES if (most := getattr(options, m.option)) is not None}
    rows = line_up(runs, options.pair, options.stage)
    remarks, table = judge(runs, rows, limits), summary.numbers(list(runs), rows)

    lines = list(_aligned([table.columns, *table.rows]))
    for heading, found in summary.findings(remarks).items():
        lines += ["", heading, *(f"  - {_printable(line)}" for line in found)]
    print("\n".join([*lines, "", summary.verdict(remarks, limits)]), flush=True)
    if options.html:
        from .._views.run.page import write_run

        whole = summary.merged(runs, summary.summary(table, remarks, limits))
        print(_printable(str(write_run(whole, options.html, options.title or " vs ".join(runs)))))
    return int(any(remark.fails for remark in remarks))


def _limit(text: str) -> float:
    try:
        if 0 <= (value := float(text)) < math.inf:
            return value
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"a limit is a number from 0, with no unit, not {text!r}")


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    cells = [[_printable(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    for index, row in enumerate(cells):
        shown = ["", *row[1:]] if index > 2 and row[0] == cells[index - 1][0] else row
        padded = (cell + " " * (n - _width(cell)) for cell, n in zip(shown, widths, strict=True))
        yield "  ".join(padded).rstrip()


def _printable(text: str) -> str:
    """Spell out what would move the cursor, or what the terminal's encoding lacks."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    spelt = "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in text)
    return spelt.encode(encoding, "backslashreplace").decode(encoding)


def _width(text: str) -> int:
    spacing = (letter for letter in text if not unicodedata.combining(letter))
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in spacing)
