"""Layers, changes and sync modes in an exported page."""

import math

import pandas as pd
import pytest
from playwright.sync_api import expect

from observatory_widgets import CompareView, GraphView
from tests.browser.canvas import Canvas
from tests.cases import structures
from tests.cases.records import conv_stages
from tests.views.small import forked
from tests.views.two_methods import programs

WORST = "#741a5c"


def test_a_layer_has_colours_labels_a_tooltip_and_a_legend(show, page):
    view = GraphView(forked())
    frame = pd.DataFrame({"time": [1, 9, math.nan], "core": [*"pqr"], "why": [*"uvw"]}, [*"abc"])
    view.add_layer("Time", frame, unit="ms", label="core", tooltip="why")
    root = show(view)
    canvas = Canvas(root)
    assert [canvas.box(node=name)["value"] for name in "abc"] == [1, 9, None]
    assert canvas.box(node="b")["captions"] == [["core", "q"]]
    expect(root.get_by_label("Legend")).to_have_text("Time1 ms9 msnot measured")
    canvas.click(node="b")
    assert canvas.element.get_attribute("title").endswith("Time: 9 ms\nwhy: v")

    canvas.press("c")
    assert (canvas.box(name="left")["colour"], WORST in canvas.pixels()) == (WORST, True)
    canvas.click(name="left")
    expect(root.get_by_label("Details")).to_contain_text("9 ms at worst")

    root.get_by_role("button", name="Layers").click()
    root.get_by_role("checkbox", name="Op type").check()
    root.get_by_role("checkbox", name="Time").uncheck()
    assert canvas.box(node="b")["captions"] == [["Op type", "tanh"]]
    assert WORST not in canvas.pixels()
    root.get_by_label("Colour by").select_option("Dtype")
    expect(root.get_by_label("Legend")).to_contain_text("float32")


def test_one_bad_node_among_thousands_shows_on_the_minimap_and_from_afar(show):
    graph = structures.load("llama32")
    ops = [node.id for node in graph if node.kind == "op"]
    view = GraphView(graph)
    view.add_layer("n", dict.fromkeys(ops, 0) | {ops[1000]: 1})
    root = show(view)
    canvas = Canvas(root)

    def dark():
        # A block is one pixel tall and may straddle two, so its colour is blended.
        return {c for c in canvas.pixels() if int(c[1:3], 16) - int(c[3:5], 16) > 40}

    canvas.press("e")
    assert dark()
    root.get_by_role("button", name="Show the map").click()
    assert not dark()
    canvas.press("f")
    assert dark()


def test_one_value_has_one_colour_in_all_panes(show):
    view = CompareView({"p": forked(), "q": forked()})
    view.add_layer("n", {"p": {"a": 1, "b": 5}, "q": {"a": 5, "b": 9}})
    view.add_layer("k", {"p": {"a": "x", "b": "y"}, "q": {"a": "y", "b": "z"}})
    root = show(view)
    for name in ("n", "k"):
        root.get_by_label("Colour by").select_option(name)
        colours = [Canvas(root, pane).box(node=n)["colour"] for pane in (0, 1) for n in "ab"]
        assert (colours[1], len(set(colours))) == (colours[2], 3)


def test_next_and_previous_change(show):
    root = show(CompareView(conv_stages()[0][:2]))
    first, second = Canvas(root, 0), Canvas(root, 1)
    assert (first.box(name="norm")["value"], second.box(name="mix")["value"]) == (
        "fused",
        "changed",
    )
    first.click(name="conv")
    root.get_by_role("button", name="Next change").click()
    assert (first.selected(), second.selected()) == (["batch_norm"], ["conv2d"])
    expect(root.get_by_label("Details")).to_contain_text("fused into conv2d")
    root.get_by_role("button", name="Previous change").click()
    assert first.selected() == ["conv2d"]


@pytest.mark.parametrize("sync", ["auto", "id", ("ops", "op"), "off"])
def test_the_page_and_python_sync_alike(show, sync):
    view = CompareView(conv_stages()[0])
    view.add_layer("ops", {v.record.name: v.nodes[v.nodes.index % 3 > 0] for v in view.views})
    root = show(view)
    view.sync = sync
    names = {"auto": "automatic", "id": "by id", ("ops", "op"): "by op (ops)", "off": "off"}
    root.get_by_label("Sync").select_option(label=f"Sync: {names[sync]}")
    script = """(root, choices) => choices.map(([pane, id]) => {
        let ids;
        root.addEventListener("ow-select", (event) => { ids = event.detail.ids }, { once: true });
        root.choose(pane, [id]);
        return ids;
    })"""
    choices = [(pane, name) for pane, v in enumerate(view.views) for name in v.nodes.id]
    for (pane, name), ids in zip(choices, root.evaluate(script, choices), strict=True):
        view.views[pane].selected = []
        view.views[pane].selected = [name]
        assert ids == [other.selected for other in view.views], name


def test_panes_share_zoom_and_open_groups_unless_sync_is_off(show):
    graph = structures.load("unet")
    root = show(CompareView([graph, graph]))
    first, second = Canvas(root, 0), Canvas(root, 1)

    def looks():
        return [(c.scale, [box["name"] for box in c.boxes(open=True)]) for c in (first, second)]

    first.press("c", "+")
    second.click(name="stem")
    assert looks()[0] == looks()[1]
    assert looks()[0][1] == ["stem"]
    root.get_by_label("Sync").select_option("off")
    before = looks()[1]
    first.press("c", "-")
    assert looks()[0] != looks()[1] == before


def test_the_method_picker(show):
    root = show(CompareView(programs()))
    second = Canvas(root, 1)
    second.click(name="sin")
    root.get_by_label("Method").select_option("encode")
    assert [box["name"] for box in second.boxes(kind="op")] == ["relu", "neg", "exp"]
    assert second.selected() == []
    assert second.box(name="exp")["value"] == "added"


def test_a_method_that_lacks_the_chosen_layer_shows_its_changes(show, tmp_path):
    view = CompareView(programs())
    view.add_layer("Time", {"aten_sin_default": 1})
    root = show(view)
    for method, layer in (("encode", "Changes"), ("decode", "Time")):
        root.get_by_label("Method").select_option(method)
        expect(root.get_by_label("Colour by")).to_have_value(layer)
        expect(root.get_by_label("Legend")).to_contain_text(layer)
        view.method = method
        assert f">{layer}<" in view.to_svg(tmp_path / "view.svg").read_text("utf-8")
