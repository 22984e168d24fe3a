"""No output replaces a file of another kind."""

import gzip
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pandas as pd
import pytest

import observatory_widgets as ow
from observatory_widgets._cli.main import main
from observatory_widgets._core.io.writing import Content, check_output
from tests.views.small import forked

ARCHIVE = Path(__file__).parents[1] / "observatory" / "archive_v1.json"
EVENTS = [{"name": "conv", "ph": "X", "ts": 0, "dur": 5, "pid": 1, "tid": 1}]
NAMES = {
    "pte": "a .pte program",
    "etdump": "an ETDump",
    "checkpoint": "a zip file",
    "weights": "a binary file",
    "archive": "an Observatory archive",
    "sorted archive": "an Observatory archive",
    "report": "an Observatory JSON report",
    "page": "an Observatory page",
    "trace": "a Chrome trace",
    "htrace": "an HTrace log",
    "script": "a script",
    "notebook": "a notebook",
    "html": "an HTML file that Observatory did not write",
    "json": "a JSON file that Observatory did not write",
    "text": "a text file",
}
COMMANDS = {
    "show in.json --html out": "page",
    "compare in.json in.json --html out": "page",
    "trace trace.json -o out": "trace",
    "run --html out job.py": "page",
    "run --archive out job.py": "archive",
    "run --json out job.py": "report",
}


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    """The bytes of each kind of file."""
    out, obs = tmp_path_factory.mktemp("kinds"), ow.load(ARCHIVE)
    with zipfile.ZipFile(out / "zip", "w") as checkpoint:
        checkpoint.writestr("model/data.pkl", "")
    report = obs.to_json(out / "report").read_bytes()
    resorted = json.dumps(json.loads(ARCHIVE.read_bytes()), sort_keys=True, indent=1)
    return {
        "pte": b"\x1c\0\0\0ET12" + bytes(40),
        "etdump": b"\x40\0\0\0\x1c\0\0\0ED00" + bytes(40),
        "checkpoint": (out / "zip").read_bytes(),
        "weights": b"\x02\0\0\0\0\0\0\0{}" + bytes(8),
        "archive": ARCHIVE.read_bytes(),
        "sorted archive": resorted.encode("utf-8-sig"),
        "report": report,
        "page": obs.to_html(out / "page").read_bytes(),
        "trace": json.dumps({"schemaVersion": 1, "traceEvents": EVENTS}).encode(),
        "htrace": b'{"a":"1","b":1,"e":2,"d":"net","p":[]}\n',
        "script": b"#!/usr/bin/env python\nprint(1)\n",
        "notebook": b'{"cells": [], "nbformat": 4}',
        "html": b'<!doctype html>\n<html lang="en"><body>Mine</body></html>',
        "json": b'{"last": ' + report + b"}",
        "text": b"Notes.",
    }


@pytest.fixture
def out(tmp_path, monkeypatch, files):
    monkeypatch.chdir(tmp_path)
    Path("in.json").write_bytes(files["archive"])
    Path("trace.json").write_bytes(files["trace"])
    Path("job.py").write_text("open('ran', 'w').close()")
    return Path("out")


@pytest.mark.parametrize(("command", "own"), COMMANDS.items())
def test_a_command_refuses_every_other_kind_before_any_work(out, files, capsys, command, own):
    for kind, data in files.items():
        if NAMES[kind] != NAMES[own]:
            out.write_bytes(data)
            assert main(command.split()) == 2
            printed = capsys.readouterr()
            assert f"out is {NAMES[kind]}" in printed.err
            assert "another name" in printed.err
            assert (printed.out, out.read_bytes()) == ("", data)
    assert not Path("ran").exists()


@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_an_input_is_refused_through_a_link(out, capsys, link):
    link("trace.json", out)
    assert main(["trace", "trace.json", "-o", "out"]) == 2
    assert "out is an input of this command, trace.json" in capsys.readouterr().err


def test_the_same_kind_is_replaced_wherever_it_was_cut_off(out, files):
    native = b'{"displayTimeUnit": "ns", "otherData": {"observatory": "{}"}, "traceEvents": [\n]}'
    listed = b"[\n" + json.dumps(EVENTS, separators=(",", ":")).encode()[1:]
    earlier = [(Content[kind.upper()], files[kind]) for kind in ("page", "archive", "report")]
    earlier += [(Content.TRACE, data) for data in (native, listed, gzip.compress(native))]
    for content, data in earlier:
        for length in [0, *range(2, 400), len(data)]:
            out.write_bytes(data[:length])
            check_output(out, content, "-o")


@pytest.mark.parametrize("command", ["show in.json --html out", "trace trace.json -o out"])
def test_a_command_can_be_repeated(out, command):
    out.touch()
    assert [main(command.split()) for _ in range(2)] == [0, 0]


def test_standard_output_is_written(out):
    words = [sys.executable, "-m", "observatory_widgets", "run", "--json", "/dev/stdout", "job.py"]
    done = subprocess.run(words, capture_output=True, check=True)
    assert json.loads(done.stdout)["format"] == "observatory-report"


def test_python_writers_keep_originals_and_replace_other_text(out, files):
    obs, graph, trace = ow.load(ARCHIVE), ow.GraphView(forked()), ow.load_trace("trace.json")
    table, timeline = ow.TableView(pd.DataFrame({"a": [1]})), ow.TimelineView(trace)
    writers = [obs.to_html, obs.to_json, graph.to_html, graph.to_svg, graph.to_png]
    writers += [table.to_html, timeline.to_html, timeline.to_png, obs.save, trace.to_chrome]
    own = {obs.save: "archive", trace.to_chrome: "trace"}
    for write in writers:
        for kind in {"pte", "weights", "archive", "trace", "script"} - {own.get(write)}:
            out.write_bytes(files[kind])
            with pytest.raises(FileExistsError, match=f"out is {NAMES[kind]}"):
                write(out)
            assert out.read_bytes() == files[kind]
        out.write_bytes(files["text"])
        assert write(write(out)).read_bytes() != files["text"]
