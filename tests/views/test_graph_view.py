import re
from dataclasses import replace
from pathlib import Path

import ipywidgets
import pytest
import traitlets

from observatory_widgets import Graph, GraphView
from observatory_widgets._graph.layout.diagram import draw
from observatory_widgets._views.shared.page import BUNDLE
from tests.cases import models
from tests.cases.records import conv_stages, exported, op_in
from tests.views.small import node, sheet, unpack


@pytest.mark.parametrize("name", [case.__name__ for case in models.HARD_TO_DRAW])
def test_hard_models_are_sent_as_strict_json_with_a_box_for_every_op(name):
    view = GraphView(exported(name))
    (pane,) = sheet(view)["panes"]
    drawn = {pane["nodes"][box["node"]][0] for box in pane["boxes"] if "node" in box}
    nodes = view.nodes
    assert set(nodes[nodes.kind == "op"].id) <= drawn
    assert list(nodes.id) == [node.id for node in view.record.graph]


def test_nodes_have_symbolic_shapes_and_real_dtypes():
    dynamic = GraphView(exported("dynamic_batch")).nodes.set_index("id")
    assert dynamic.loc["linear", ["op", "target", "module", "shape", "dtype"]].tolist() == [
        "linear",
        "aten.linear.default",
        "proj",
        ("batch", "length", 4),
        "float32",
    ]
    nested = GraphView(exported("autocast_region")).nodes.query(
        "module == 'inner' and kind == 'op'"
    )
    assert nested.dtype.tolist() == ["bfloat16"]


def test_repr_counts_tied_weights_once():
    view = GraphView(exported("tied_weights"))
    assert repr(view) == "GraphView('tied_weights', 2 ops, 256 parameters)"
    assert view._repr_mimebundle_()[0]["text/plain"] == repr(view)


@pytest.mark.parametrize(("typed", "meant"), [("liner", "linear"), ("embed", "embedding")])
def test_an_unknown_id_raises_with_a_suggestion(typed, meant):
    view = GraphView(exported("tied_weights"))
    view.selected = ["ids"]
    with pytest.raises(ValueError, match=f"no node '{typed}'. Did you mean '{meant}'"):
        view.selected = [typed]
    assert view.selected == ["ids"]


def test_bad_arguments_raise():
    with pytest.raises(TypeError, match="hieght"):
        GraphView(exported("tied_weights"), hieght=300)
    with pytest.raises(traitlets.TraitError, match="height"):
        GraphView(exported("tied_weights"), height=0)
    with pytest.raises(TypeError, match="export"):
        GraphView(models.tied_weights()[0])


def test_it_is_an_ordinary_widget():
    first, second = GraphView(exported("tied_weights")), GraphView(exported("tied_weights"))
    assert len(ipywidgets.HBox([first, second]).get_state()["children"]) == 2
    traitlets.link((first, "selected"), (second, "selected"))
    second.selected = ["linear"]
    assert first.selected == ["linear"]


def test_a_page_holds_no_absolute_path(tmp_path):
    page = GraphView(exported("tied_weights")).to_html(tmp_path / "page.html").read_text("utf-8")
    page += "".join(str(unpack(packed)) for packed in re.findall(r'"_\w+":"([\w+/=]+)"', page))
    assert "cases/models.py:" in page
    assert str(Path(models.__file__).parent) not in page


def test_the_bundle_is_small():
    assert BUNDLE.stat().st_size < 150_000


def test_all_four_branches_of_nested_conds_are_groups():
    boxes = draw(exported("nested_cond").graph).root.walk()
    assert sorted(b.name for b in boxes if b.type == "branch") == ["false", "false", "true", "true"]


def test_a_custom_op_keeps_its_namespace_and_a_port_for_each_result():
    diagram = draw(exported("custom_op").graph)
    assert diagram.root.children[1].name == "ow_cases.split_sign"
    assert len(diagram.arrangements[diagram.root].exits[1]) == 2


def test_edges_run_through_a_delegate_and_its_constants_stay_inside():
    lowered = conv_stages()[0][2]
    folding = draw(lowered.graph).folding
    conv = op_in(lowered, "conv")
    assert lowered.graph[conv].owner in folding.frames
    assert [tensor.node for tensor in folding.reads[conv]] == ["x"]
    # The first operand is the dequantized input, so its error is the input's and not the conv's.
    assert [folding.host[name] for name in lowered.graph[conv].inputs] == ["x", conv, conv]


def test_the_header_has_the_quantizer_ops_that_the_fallback_summary_counts():
    nodes = (
        node("x", "input", kind="input"),
        node("q", "quantize_per_tensor", "x", kind="quantize"),
        replace(node("call", "call_delegate", "q"), backend="XnnpackBackend"),
        node("relu", "relu", "call"),
    )
    shown = sheet(GraphView(Graph(nodes)))
    assert shown["panes"][0]["summary"].startswith("2 ops + 1 quantizer op, ")
    assert shown["leads"][0]["tally"].startswith("2 of 3 ops")
