"""Write archives or model files as one offline page."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from pathlib import Path

from .._core.io.file_kinds import file_kind
from .._core.io.writing import Content, check_output


def configure(parser: argparse.ArgumentParser) -> None:
    kinds = "an archive, or a .pte, .bpte, .pt2, ETRecord or .onnx file"
    parser.add_argument("files", nargs="+", metavar="FILE", help=kinds)
    parser.add_argument("--html", required=True, type=Path, metavar="F", help="the page to write")
    parser.add_argument("--title", metavar="T", help="the page's title")
    parser.add_argument("--method", metavar="M", help="the method to show first")
    parser.add_argument(
        "--trusted",
        action="store_true",
        help="open .pt2 and ETRecord files, which can run code as they load",
    )


def run(options: argparse.Namespace) -> int:
    """Write a page of runs if any file is an archive, and otherwise a page of graphs."""
    from .._observatory.archive.parsing import is_archive

    # Before the imports, which take seconds, so that a wrong file is reported at once.
    kinds = [
        "archive" if is_archive(file) else file_kind(file, trusted=options.trusted)
        for file in options.files
    ]
    check_page(options.html, options.files)
    write = _write_runs if "archive" in kinds else _write_graphs
    print(write(options, kinds))
    return 0


def check_page(page: Path, files: Sequence[str]) -> None:
    """Refuse a page that cannot be written, or would replace a file of another kind."""
    if page.is_dir() or not page.parent.is_dir():
        raise ValueError(f"Cannot write {page}: --html takes a file in a folder that exists.")
    check_output(page, Content.PAGE, "--html", files)


def _write_runs(options: argparse.Namespace, kinds: Sequence[str]) -> Path:
    from .._observatory.archive.file import as_saved, read
    from .._observatory.gate.merged_runs import merged
    from .._observatory.gate.summary import labels_for
    from .._observatory.observatory import Observatory, collector_of
    from .._views.run.encoder import write_run

    if options.method and set(kinds) == {"archive"}:
        raise ValueError("--method is for model files. An archive shows each method that it has.")
    files = dict(zip(labels_for(options.files), options.files, strict=True))
    runs = {k: read(files[k]) for k, kind in zip(files, kinds, strict=True) if kind == "archive"}
    for label, file in files.items():
        if label not in runs:
            # These lenses only read the file. Showing a model must not run it.
            model = Observatory(lenses=["graph", "graph_colour", "delegation", "size"])
            model.collect(None, file, method=options.method, trusted=options.trusted)
            runs[label] = as_saved(collector_of(model).run)
    if len(runs) == 1:
        return write_run(runs.popitem()[1], options.html, options.title)
    combined = merged({label: runs[label] for label in files})
    return write_run(combined, options.html, options.title or ", ".join(files))


def _write_graphs(options: argparse.Namespace, kinds: Sequence[str]) -> Path:
    from .._views.graph.compare.view import CompareView
    from .._views.graph.view import GraphView
    from .._views.shared.page import write_page
    from .._views.shared.stage_view import page_section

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
    if options.title:
        return write_page(options.html, options.title, [page_section(view)])
    return view.to_html(options.html)
