"""Compare archives with the first, list what got worse, and exit with 1 if a limit fails."""

from __future__ import annotations

import argparse
from pathlib import Path

from .limit_options import add_absolute, add_relative, limits_of
from .show import check_page
from .terminal import aligned, printable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("first", metavar="A", help="the baseline, or the only archive to check")
    parser.add_argument("others", nargs="*", metavar="B", help="the archives to check")
    parser.add_argument("--html", type=Path, metavar="F", help="a page to write, with every run")
    parser.add_argument("--title", metavar="T", help="the page's title")
    for flag, metavar, text in (
        ("--pair", "S=T", "compare A's stage S with the stage T of the others; may be repeated"),
        ("--stage", "S", "compare only this stage of A; may be repeated"),
    ):
        parser.add_argument(flag, action="append", default=[], metavar=metavar, help=text)
    add_relative(parser)
    add_absolute(parser)


def run(options: argparse.Namespace) -> int:
    """Print the comparison, and write its page."""
    files = [options.first, *options.others]
    limits = limits_of(options)
    if not options.others and (limits.relative or not limits.absolute):
        raise ValueError(
            "compare takes a baseline and an archive to check. One archive alone takes only "
            "limits that need no baseline, such as --min-sqnr-db."
        )
    if options.html:
        check_page(options.html, files)

    from .._observatory.archive.file import read
    from .._observatory.gate import summary
    from .._observatory.gate.stage_pairing import pair_stages
    from .._observatory.gate.verdicts import judge_against_first, judge_alone

    runs = dict(zip(summary.labels_for(files), map(read, files), strict=True))
    rows = pair_stages(runs, options.pair, options.stage)
    if options.others:
        verdict = judge_against_first(runs, rows, limits)
    else:
        verdict = judge_alone(*next(iter(runs.items())), rows, limits)
    table = summary.numbers(list(runs), rows, verdict)
    lines = list(aligned([table.columns, *table.rows]))
    for heading, remarks in summary.findings(verdict).items():
        lines += ["", heading, *(f"  - {printable(line)}" for line in remarks)]
    print("\n".join([*lines, "", summary.last_line(verdict)]), flush=True)
    if options.html:
        from .._observatory.gate.merged_runs import compared
        from .._views.run.encoder import write_run

        title = options.title or " vs ".join(runs)
        print(printable(str(write_run(compared(runs, table, verdict), options.html, title))))
    return 1 if verdict.failures else 0
