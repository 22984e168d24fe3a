"""The kernel's half of the debugger's view, driven with the browser's messages."""

import base64
import gc
import io
import json
import weakref

import numpy as np
import pytest
import torch
from PIL import Image
from torch import nn

import observatory_widgets as ow
from observatory_widgets._views.debugger import view as debugger_view
from tests.debug.small import mlp
from tests.runtime import programs


class Model(nn.Module):
    def __init__(self):
        super().__init__()
        self.fc = nn.Linear(4, 3)

    def forward(self, x):
        return self.fc(x.log()).relu()


class Float(nn.Module):
    def forward(self, x):
        return x.sin().abs()


class Quantized(nn.Module):
    def forward(self, x):
        ops, grid = torch.ops.quantized_decomposed, (0.05, 3, -128, 127, torch.int8)
        return ops.dequantize_per_tensor(ops.quantize_per_tensor(x.sin(), *grid), *grid).abs()


def samples(count=3, bad=(1,)):
    return [(torch.arange(8.0).view(2, 4) + (-0.5 if n in bad else n + 1),) for n in range(count)]


@pytest.fixture(scope="module")
def ep():
    torch.manual_seed(0)
    return torch.export.export(Model(), samples()[0])


def ask(view, do, **request):
    replies = []
    view.send = replies.append
    view._handle_custom_msg(request | {"do": do, "ticket": 1}, [])
    json.dumps(view.get_state(), allow_nan=False)
    return replies[0].get("error") or replies[0]["said"]


def run(view, goal, **request):
    assert ask(view, "start", goal=goal, **request) == ""
    while ask(view, "advance") == "more":
        pass


def shown(view):
    return np.array(view._cells["exact"], np.float32).reshape(-1, len(view._cells["across"]))


def marks(view):
    values = view._pane.layers["Debugger"].values
    return {node: value for node, value in values.items() if value != "no hit"}


def without_hits(view):
    return {n for n, value in view._pane.layers["Debugger"].values.items() if value == "no hit"}


def test_only_a_node_that_was_checked_is_marked_as_having_no_hit(ep):
    dbg = ow.Debugger(ep, samples())
    view = dbg.view
    assert view._pane.layers["Debugger"].rule.no_value_label == "not checked"
    large = dbg.watch("too_large", ["x", "linear"], max_gt=100)
    dbg.watch("unchanged", "log")
    dbg.run_to("log")
    assert without_hits(view) == {"x"}
    dbg.next_step()
    assert without_hits(view) == {"x", "linear"}  # A change needs two steps.
    dbg.next_step()
    assert without_hits(view) == {"x", "log"}  # The linear layer gave NaN, which has no size.
    dbg.change(large, max_gt=200)
    assert without_hits(view) == {"log"}


def test_a_checked_weight_does_not_clear_an_op_that_has_not_run(ep):
    dbg = ow.Debugger(ep, samples(bad=(0,)))
    dbg.watch("nonfinite")
    dbg.run()
    assert dbg.node == "log"
    assert without_hits(dbg.view) == {"x"}


@pytest.mark.parametrize("do", ["unwatch", "watch"])
def test_stopped_at_a_hit_lasts_as_long_as_the_watchpoint_that_stopped_the_run(ep, do):
    dbg = ow.Debugger(ep, samples())
    view, stopping = dbg.view, dbg.watch("nonfinite")
    run(view, "hit")
    dbg.unwatch(dbg.watch("nonfinite", nodes="relu"))
    assert view._run["words"][0] == "Stopped at a hit"
    form = {"condition": "nonfinite", "nodes": "relu", "thresholds": {"nan": True}}
    assert ask(view, do, id=stopping, **form) == ""
    assert (view._run["words"][0], dbg.status, view.selected) == ("Paused", "paused", ["log"])


def test_a_click_on_the_chosen_hit_reveals_its_node_again(ep):
    dbg = ow.Debugger(ep, samples())
    view = dbg.view
    dbg.watch("nonfinite")
    run(view, "hit")
    before = view._reveals
    ask(view, "hit", index=0)
    assert (view.selected, view._reveals) == (["log"], before + 1)


def test_a_run_stops_at_a_hit_and_a_later_hit_leads_to_its_origin(ep):
    dbg = ow.Debugger(ep, samples())
    view = dbg.view
    assert ask(view, "watch", condition="nonfinite", nodes="", thresholds={"nan": True}) == ""
    run(view, "hit")
    assert (view._run["words"][0], view.selected) == ("Stopped at a hit", ["log"])
    assert marks(view) == {"log": "current"}
    np.testing.assert_array_equal(shown(view), samples()[1][0].log())
    ports = [(port["role"], port["node"], port["nonfinite"]) for port in view._ports["ports"]]
    assert ports == [("input", "x", False), ("output", "log", True)]

    run(view, "end")
    assert marks(view) == {"log": "origin", "linear": "hit", "relu": "hit"}
    ask(view, "hit", index=2)
    assert (view.selected, view._ports["step"]) == (["relu"], 1)
    ask(view, "hit", index=2, origin=True)
    assert (view.selected, view._tensor["whole"]["counts"]["nan"]) == (["log"], 1)

    ask(view, "choose", changes={"against": "previous step"})
    logs = [x.log() for (x,) in samples()]
    np.testing.assert_allclose(shown(view), logs[1] - logs[0], rtol=1e-6)
    ask(view, "step", step="0")
    assert (view._tensor["against"], "first step" in view._tensor["note"]) == (None, True)
    png = base64.b64decode(dbg._repr_mimebundle_()[0]["image/png"])
    assert Image.open(io.BytesIO(png)).height > 400


def test_the_form_is_checked_and_a_change_outdates_hits_until_a_recheck(ep):
    dbg = ow.Debugger(ep, samples(bad=()))
    view, form = dbg.view, {"condition": "too_large", "nodes": "x, log"}
    assert "must be a number" in ask(view, "watch", **form, thresholds={"max_gt": "big"})
    assert "at least one" in ask(view, "watch", **form, thresholds={"max_gt": ""})
    ask(view, "watch", **form, thresholds={"max_gt": "1", "min_gt": ""})
    run(view, "to", node="relu")
    assert [row["what"] for row in view._hits["rows"]] == [
        "1. too_large: 8 (max_gt 1)",
        "1. too_large: 2.079 (max_gt 1)",
    ]
    ask(view, "watch", id=1, **form, thresholds={"max_gt": "7.99999"})
    assert view._watching["outdated"]
    assert marks(view) == {"x": "outdated", "log": "outdated", "relu": "current"}
    ask(view, "recheck")
    rows = [(row["what"], row["outdated"]) for row in view._hits["rows"]]
    assert rows == [("1. too_large: 8 (max_gt 7.99999)", False)]


def test_hits_come_in_pages_and_groups_and_follow_python(ep):
    dbg = ow.Debugger(ep, samples(60, bad=range(60)))
    view = dbg.view
    dbg.watch("nonfinite")
    dbg.run(stop_on_hit=False)
    ask(view, "list", page=99)
    assert (view._hits["page"], view._hits["pages"]) == (3, 4)
    assert [row["node"] for row in view._hits["rows"]] == dbg.hits.node[150:].tolist()
    ask(view, "list", by="node")
    assert {r["group"]: r["count"] for r in view._hits["rows"]} == dict(
        dbg.hits.node.value_counts()
    )
    ask(view, "list", opened="relu")
    ask(view, "list", page=1)
    assert [(r["node"], r["step"]) for r in view._hits["rows"]] == [
        ("relu", n) for n in range(50, 60)
    ]
    dbg.restart()
    assert (view._hits["rows"], marks(view)) == ([], {})


def test_a_run_is_paused_between_slices_and_a_failure_is_shown(ep, monkeypatch):
    monkeypatch.setattr(debugger_view, "_SLICE_SECONDS", 0)
    dbg = ow.Debugger(ep, samples())
    view = dbg.view
    ask(view, "start", goal="end")
    assert ask(view, "advance") == "more"
    ask(view, "pause")
    assert (ask(view, "advance"), dbg.status, dbg.step) == ("", "paused", 0)
    dbg.watch(lambda tensor: 1 / 0)
    run(view, "end")
    assert "ZeroDivisionError" in view._run["error"]


def test_a_quantized_value_is_raw_or_dequantized_on_both_sides_of_its_quantizer():
    import torch.ao.quantization.fx._decomposed

    (x,) = samples()[0]
    dbg = ow.Debugger(
        torch.export.export(Quantized(), (x,)), (x,), reference=torch.export.export(Float(), (x,))
    )
    view, codes = dbg.view, (x.sin() / 0.05).round() + 3
    dbg.run()
    for node, role in (("sin", "quantized"), ("abs_1", "input")):
        view.selected = [node]
        ask(view, "port", index=[port["role"] for port in view._ports["ports"]].index(role))
        ask(view, "choose", changes={"dequantized": True})
        np.testing.assert_array_equal(shown(view), (codes - 3) * 0.05)
        ask(view, "choose", changes={"dequantized": False})
        np.testing.assert_array_equal(shown(view), codes)
        assert ask(view, "choose", changes={"against": "float"}) == ""
        np.testing.assert_allclose(shown(view), (codes - 3) * 0.05 - x.sin(), atol=1e-6)
        ask(view, "choose", changes={"against": None})


def test_a_hit_on_a_gradient_shows_the_gradient(ep):
    (x,) = samples()[0]
    dbg = ow.Debugger(ep, (x,), loss=lambda output, *_: 1000 * output.sum())
    view = dbg.view
    ask(view, "watch", condition="too_large", nodes="relu, gradient", thresholds={"max_gt": "99"})
    run(view, "hit")
    assert view._tensor["name"] == "gradient of relu"
    assert (shown(view) == 1000).all()


def test_a_dump_has_its_graphs_and_the_difference_between_its_ranks(ep, tmp_path):
    for rank in range(3):
        given = [(x + (rank == 2),) for (x,) in samples(bad=())]
        stage = torch.export.export(Model(), given[0]) if rank == 2 else ep  # Other weights too.
        ow.Debugger(stage, given).dump(tmp_path, "activation", rank, graph="first")
    ow.Debugger(torch.export.export(nn.Tanh(), given[0]), given).dump(tmp_path, graph="second")
    view = ow.Debugger.open(tmp_path, graph="first").view
    assert (view._run["ranks"], view._run["graphs"]) == ([0, 1, 2], ["first", "second"])
    ask(view, "ranks", page=0)
    assert view._ranks["notes"][0].startswith("Rank 2 is the suspect")
    assert ask(view, "difference", index=0) == ""
    assert (view._run["rank"], view.selected, view._tensor["against"]) == (2, ["x"], "rank 0")
    assert (shown(view) == 1).all()
    assert ask(view, "select", graph="second") == ""
    assert ("tanh" in view.nodes.id.tolist(), view.selected, view._ranks) == (True, [], None)


def test_a_linked_view_follows_the_run_and_a_closed_one_is_let_go(ep):
    dbg, graph = ow.Debugger(ep, samples()), ow.GraphView(ep)
    ow.link(dbg.view, graph)
    dbg.run_to("linear")
    assert graph.selected == ["linear"]
    graph.selected = ["log"]
    assert dbg.view._tensor["name"] == "log"
    closed = weakref.ref(dbg.view)
    dbg.view.close()
    dbg.next_node()
    assert dbg.view.selected == ["relu"]
    gc.collect()
    assert closed() is None


def test_the_last_op_of_a_delegate_shows_the_result_that_an_etdump_has(tmp_path):
    stages = mlp()
    program = programs.finish(stages.quantized)
    files = programs.record(program, [stages.args], tmp_path)
    dbg = ow.Debugger.open(files.pop("etdump"), **files, program=program)
    dbg.view.selected = [[node.id for node in dbg._session.graph if node.op == "linear"][-1]]
    expected = programs.run(program, stages.args)[0]
    np.testing.assert_array_equal(dbg.view._port_list.panel.shown.values.read(), expected)
