"""What the view of a run sends and writes."""

import gc
import os
import subprocess
import sys
import weakref
from pathlib import Path

import pytest

import observatory_widgets as ow
from observatory_widgets._core.blocks import Failure, Headline, Layer, Table, Text
from observatory_widgets._records.run import Run
from observatory_widgets._views.run.encoder import write_run
from observatory_widgets._views.run.view import RunView
from tests.cases import runs
from tests.views.small import unpack


def parts(view):
    state = view.get_state()
    return [unpack(state[f"_part_{n}"]) for n in range(state["_parts"])]


def test_only_what_is_new_is_sent_and_equal_graphs_go_once(monkeypatch):
    first, second, third = runs.stages().records
    run = Run(records=[first])
    view, sent = RunView(run), []
    monkeypatch.setattr(view, "_send", lambda message, **_: sent.append(message["state"]))
    run.add(second)
    run.add(third)
    run.add(Failure("The script failed", "OSError", ""))
    assert [list(state) for state in sent[::2]] == [["_part_1"], ["_part_2"], ["_part_3"]]
    counts = [[len(p[key]) for key in ("records", "drawings", "errors")] for p in parts(view)]
    assert counts == [[1, 1, 0], [1, 1, 0], [1, 0, 0], [0, 0, 1]]


def test_a_closed_view_lets_go():
    run = runs.stages()
    view = RunView(run)
    view.close()
    view.close()
    gone = weakref.ref(view)
    del view
    gc.collect()
    assert (run.listeners, gone()) == ([], None)


def test_a_long_run_links_its_neighbours_and_the_rest_when_asked():
    view = RunView(runs.passes())
    pairs = {tuple(link["pair"]) for link in parts(view)[0]["links"]}
    assert {(n, n + 1) for n in range(59)} | {(0, n) for n in range(1, 60)} <= pairs
    assert len(pairs) < 300
    view._asked = [[10, 40], [10, 999]]
    (link,) = parts(view)[1]["links"]
    assert [change[0] for change in link["changes"]].count("removed") == 30


def test_names_are_checked_and_told_apart():
    run = runs.stages()
    run.add(runs.record("float", region=("again",)))
    view = RunView(run)
    assert repr(view) == "RunView('float', 'int8', 'tuned', 'float')"
    assert view.selected == "int8"
    view.ticked = ["again / float", "float", "float"]
    assert (view.ticked, view._comparing) == (["float", "again / float"], True)
    view.selected = "int8"
    assert not view._comparing
    with pytest.raises(ValueError, match="no record 'int4'"):
        view.selected = "int4"


def test_a_layer_that_cannot_be_drawn_fails_alone():
    layers = [Layer("bad", {"n0": 1}, limits=(3, 1)), Layer("Dtype", {"n0": 1}), Text("Fine.")]
    (record,) = parts(RunView(Run(records=[runs.record("a", mine=layers)])))[0]["records"]
    text, failure = record["sections"][0]["blocks"]
    assert (text["text"], failure["title"]) == ("Fine.", "The layer 'bad' cannot be drawn")
    assert "`limits` must be" in failure["error"]
    assert [entry["scale"]["name"] for entry in record["graph"]["layers"]] == ["Dtype (mine)"]


def test_numbers_stay_numbers_beside_gaps_and_infinities():
    table = Table({"a": [1, None, 3], "b": [0.5, None, float("-inf")], "c": [2**70, 1, None]})
    blocks = [table, Headline("gain", float("inf"))]
    (record,) = parts(RunView(Run(records=[runs.record("a", mine=blocks)])))[0]["records"]
    a, b, c = record["sections"][0]["blocks"][0]["columns"]
    assert (a["values"], a["whole"], b["values"]) == ([1, None, 3], True, [0.5, None, "-Infinity"])
    assert c["labels"] == [str(2**70), "1"]
    assert record["figures"][0]["value"] == "Infinity"


def test_one_lens_sends_nothing_of_the_others():
    (part,) = parts(RunView(runs.stages(), lens="accuracy"))
    assert part["drawings"] == []
    assert {s["lens"] for record in part["records"] for s in record["sections"]} == {"accuracy"}


def test_the_still_table_has_the_numbers_and_no_markup_of_a_lens():
    html = RunView(runs.stages())._repr_mimebundle_()[0]["text/html"]
    assert "12.5 dB (\u221287.5 dB)" in html
    assert "<td>mine</td>" in html
    assert "<b>" not in html


def test_a_page_is_the_same_in_any_process_and_needs_no_torch(tmp_path):
    code = (
        "import sys; from tests.cases import runs;"
        "from observatory_widgets._views.run.encoder import write_run;"
        "write_run(runs.stages(), sys.argv[1], 'T'); assert 'torch' not in sys.modules"
    )
    subprocess.run(
        [sys.executable, "-c", code, tmp_path / "there.html"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "7"},
        check=True,
    )
    here = write_run(runs.stages(), tmp_path / "here.html", "T")
    assert here.read_bytes() == (tmp_path / "there.html").read_bytes()


def test_a_failed_write_leaves_the_earlier_page(tmp_path, monkeypatch):
    page = write_run(runs.stages(), tmp_path / "page.html", "Earlier \udc80")
    earlier = page.read_bytes()

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_run(runs.stages(), page, "Later")
    assert (page.read_bytes(), list(tmp_path.iterdir())) == (earlier, [page])


def test_a_views_page_is_scrubbed_as_the_observatorys_is(tmp_path):
    obs = ow.Observatory(lenses=["graph", "stack_trace"])
    obs.collect("a", runs.chain())
    assert __file__ not in str(parts(obs.view()))  # A notebook stores them.
    ours = obs.view().to_html(tmp_path / "view.html").read_bytes()
    assert ours == obs.to_html(tmp_path / "obs.html").read_bytes()
    assert ours != obs.view().to_html(tmp_path / "view.html", absolute_paths=True).read_bytes()
