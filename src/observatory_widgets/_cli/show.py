"""Write model files as one offline page. Several stages are shown side by side."""

from __future__ import annotations

import argparse
from pathlib import Path

from .._core.files import file_kind


def configure(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments."""
    parser.add_argument("files", nargs="+", metavar="FILE", help=".pte, .pt2, ETRecord or .onnx")
    parser.add_argument("--html", required=True, type=Path, metavar="F", help="the page to write")
    parser.add_argument("--method", metavar="M", help="the method to show first")
    parser.add_argument(
        "--trusted",
        action="store_true",
        help="open .pt2 and ETRecord files, which can run code as they load",
    )


def run(options: argparse.Namespace) -> int:
    """Write the page."""
    # Before the imports, which take seconds, so that a slip is reported at once.
    kinds = [file_kind(file, trusted=options.trusted) for file in options.files]
    page = options.html
    if page.is_dir() or not page.parent.is_dir():
        raise ValueError(f"Cannot write {page}: --html takes a file in a folder that exists.")
    if page.exists() and any(page.samefile(file) for file in options.files):
        raise ValueError(f"{page} is one of the files to show. Give --html another name.")

    from .._views.compare_view import CompareView
    from .._views.graph_view import GraphView

    names = [Path(file).name for file in options.files]
    names = names if len(set(names)) == len(names) else options.files
    stages = dict(zip(names, options.files, strict=True))
    view: CompareView | GraphView
    if len(kinds) == 1 and kinds[0] != "etrecord":
        view = GraphView(options.files[0], method=options.method, trusted=options.trusted)
    else:
        # A dict would drop a file that is given twice.
        records = stages if len(stages) == len(kinds) else options.files
        view = CompareView(records, method=options.method, trusted=options.trusted)
    print(view.to_html(page))
    return 0
