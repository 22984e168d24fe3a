"""Saving a run and reading it back."""

import json
import math
import signal
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import observatory_widgets as ow
from observatory_widgets._core.blocks import Failure
from observatory_widgets._core.io import writing
from observatory_widgets._graph.model import Graph, Node
from observatory_widgets._observatory.archive import file as archive
from tests.observatory.saved_runs import VERSION_1, check_archive, record, run_of, strict

# Slashes are left to the tests of scrubbing.
texts = st.text(st.characters(codec="utf-8", exclude_characters="/\\"), max_size=8)
numbers = st.floats(allow_nan=False) | st.integers(-(2**70), 2**70)
cells = st.none() | st.booleans() | numbers | texts
keys = texts | st.sampled_from(["$float", "$int", "$$", "$"])
data = st.recursive(
    cells | st.just("inf"),
    lambda parts: st.lists(parts, max_size=3) | st.dictionaries(keys, parts, max_size=3),
    max_leaves=8,
)
blocks = st.one_of(
    st.builds(ow.Text, texts, title=texts, alert=st.booleans()),
    st.builds(ow.Html, texts, title=texts, height=st.integers(1, 900)),
    st.builds(ow.Headline, texts, st.none() | numbers, worst=st.sampled_from(["low", None])),
    st.builds(ow.Table, st.lists(st.dictionaries(keys, cells, max_size=3), max_size=3)),
    st.builds(ow.Layer, texts, st.dictionaries(st.sampled_from(["x", "a/b"]), data)),
    st.builds(Failure, texts, texts, texts),
)


@settings(max_examples=80)
@given(texts, st.lists(st.tuples(st.lists(blocks, max_size=3), data), max_size=3))
def test_any_run_comes_back_as_it_was(tmp_path_factory, title, parts):
    run = run_of(*(record(f"r{n}", *part) for n, part in enumerate(parts)), title=title)
    for later in run.records[1:]:
        later.reference, later.region = run.records[0], (title, "inner")
    path = archive.save(run, tmp_path_factory.getbasetemp() / "any.json")
    strict(path)
    loaded, before = archive.read(path), path.read_bytes()
    assert loaded.title == title
    for ours, theirs in zip(run.records, loaded.records, strict=True):
        assert (ours.name, ours.region, ours.blocks) == (theirs.name, theirs.region, theirs.blocks)
        assert (ours.data, ours.graph.nodes) == (theirs.data, theirs.graph.nodes)
    assert all(later.reference is loaded.records[0] for later in loaded.records[1:])
    assert archive.save(loaded, path).read_bytes() == before
    assert len(strict(path)["graphs"]) == bool(parts)


def test_the_first_version_opens_without_torch(tmp_path):
    check_archive(VERSION_1)
    script = f"""
import sys, observatory_widgets as ow
obs = ow.load({str(VERSION_1)!r})
obs.to_html("page.html"), obs.to_json("report.json"), obs.save("again.json")
ow.GraphView(obs["runtime"]), ow.CompareView(obs)
assert len(ow.diff_table(obs["float"], obs["quantized"]))
table = ow.delegation_table(obs["lowered"])
print(*table[table.backend.isna()].op, "torch" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert done.stdout.split() == [b"native_layer_norm", b"False"], done.stderr


def test_the_first_version_keeps_its_meaning():
    obs = ow.load(VERSION_1)
    stages = ["float", "quantized", "lowered", "runtime"]
    assert [r.name for r in obs] == [r.kind for r in obs] == stages
    assert (obs["runtime"].reference, obs["runtime"].region) == (obs["float"], ("int8",))
    assert obs["float"].graph.parameters == (27 * 8 + 8) + 16 + (288 * 16 + 16) + 32 + 170
    assert obs["float"].data["badge"] == {"floor": -math.inf, "seed": 2**64, "$schema": "none"}
    assert obs["float"].blocks["badge"] == [ow.Html("<b>float</b>", title="Badge", height=40)]
    assert "No badge" in obs["runtime"].blocks["badge"][0].error


def test_a_block_of_a_later_release_is_a_note_and_is_saved_again(tmp_path):
    document, block = strict(VERSION_1), {"type": "timeline", "spans": [[0, {"$float": "inf"}]]}
    document["records"][0]["lenses"].append({"name": "latency", "blocks": [block]})
    (path := tmp_path / "later.json").write_text(json.dumps(document | {"later": 1}))
    (note,) = ow.load(path)["float"].blocks["latency"]
    assert isinstance(note, ow.Text)
    assert "'timeline'" in note.text
    assert strict(ow.load(path).save(path))["records"][0]["lenses"][-1]["blocks"] == [block]


def test_odd_text_and_numbers_are_saved_and_shown(tmp_path):
    vast, odd = 3 * 10**5000, "caf\udce9"
    shown = [ow.Headline("n", -vast), ow.Table({odd: vast}), ow.Layer(odd, {odd: vast})]
    obs = ow.Observatory(lenses=[])
    obs._run.records, obs._run.title = [record(odd, shown, {odd: vast}, [{"id": odd}])], odd
    (loaded,) = ow.load(obs.save(tmp_path / "odd.json"))
    assert (loaded.name, loaded.data["mine"]) == (r"caf\udce9", {r"caf\udce9": vast})
    headline, table, layer = loaded.blocks["mine"]
    assert (headline.value, table.rows[0][1]) == (-math.inf, "3.000e+5000")
    assert list(layer.values) == [node.id for node in loaded.graph]
    assert obs.to_html(tmp_path / "odd.html").stat().st_size
    assert strict(obs.to_json(tmp_path / "r.json"))["records"][0]["headlines"][0]["value"] == "-inf"


def test_nothing_is_written_that_would_not_load(tmp_path, monkeypatch):
    broken = record("broken", [ow.Layer("l", {"x": 1}), ow.Text("kept")])
    broken.graph = Graph((Node("x", "op", "f", "f", inputs=("x",)),))
    path = archive.save(run_of(record(), broken), tmp_path / "run.json")
    loaded, before = archive.read(path), path.read_bytes()
    assert [len(each.graph) for each in loaded.records] == [3, 0]
    assert loaded.records[1].blocks["mine"] == [ow.Text("kept")]
    assert "could not be saved" in next(loaded.alerts())[2].text
    monkeypatch.setattr(archive, "MOST_BYTES", 100)
    with pytest.raises(ValueError, match=r"not saved to .*run\.json.*limit"):
        archive.save(loaded, path)
    assert path.read_bytes() == before


def test_saving_keeps_permissions_and_links(tmp_path):
    real, link, plain = (tmp_path / name for name in ("real.json", "link.json", "plain"))
    plain.touch()
    assert archive.save(run_of(), real).stat().st_mode == plain.stat().st_mode
    real.chmod(0o640)
    link.symlink_to(real.name)
    assert archive.save(run_of(title="new"), link) == link
    assert link.is_symlink()
    assert (archive.read(real).title, real.stat().st_mode & 0o777) == ("new", 0o640)
    assert set(tmp_path.iterdir()) == {real, link, plain}
    with pytest.raises(FileNotFoundError, match=r"Cannot write .*nowhere.run\.json"):
        writing.write_whole(tmp_path / "nowhere" / "run.json", b"")


def test_a_stream_replaces_a_file_only_once_it_is_whole(tmp_path):
    def write(*pieces):
        with writing.replacing(path) as file:
            file.writelines(pieces)

    (path := tmp_path / "file").write_bytes(b"old")
    with pytest.raises(TypeError):
        write(b"half", None)
    assert path.read_bytes() == b"old"
    write(b"ne", b"w")
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"new", [path])


def test_a_kill_during_save_leaves_the_previous_file_whole(tmp_path):
    (path := tmp_path / "run.json").write_bytes(VERSION_1.read_bytes())
    script = """
import os, time, observatory_widgets as ow
obs = ow.load("run.json")
obs._run.title = "new"
os.fsync = lambda _: (print("written", flush=True), time.sleep(60))
obs.save("run.json")
"""
    with subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path, stdout=-1) as child:
        assert child.stdout.readline() == b"written\n"
        child.kill()
    assert child.returncode == -signal.SIGKILL
    assert path.read_bytes() == VERSION_1.read_bytes()
    left = [file.name for file in tmp_path.iterdir() if file != path]
    assert all(name.startswith(".") and name.endswith(".unfinished") for name in left)
