import gc
import weakref

import ipywidgets
from ipywidgets.widgets.widget import _instances

from observatory_widgets import CompareView, GraphView, link
from observatory_widgets._views.graph import base
from tests.views.small import forked


def test_closing_frees_the_view_its_graph_and_its_helper_widgets():
    gc.collect()
    before = set(_instances)
    graph = forked()
    view, compare = GraphView(graph), CompareView([graph, forked()])
    box = ipywidgets.HBox([compare.views[0]])
    gone = [weakref.ref(thing) for thing in (graph, view, compare, *compare.views)]
    for widget in (view, view, compare, box, box.layout):
        widget.close()
    del graph, view, compare, box, widget
    gc.collect()
    assert [ref() for ref in gone] == [None] * 5
    assert set(_instances) <= before


def test_a_view_is_whole_for_a_host_that_sends_it_before_it_opens():
    states = []
    ipywidgets.Widget.on_widget_constructed(lambda widget: states.append(widget.get_state()))
    try:
        compare = CompareView([forked(), forked()])
    finally:
        ipywidgets.Widget.on_widget_constructed(None)
    sent = [(state["_document"], state["_layers"]) for state in states if state.get("_document")]
    assert sent == [(compare._document, compare._layers)]


def test_a_link_lets_go_of_a_closed_view_and_keeps_the_rest_linked():
    first, second, third = (GraphView(forked()) for _ in range(3))
    connection, gone = link(first, second, third), weakref.ref(third.record.graph)
    third.close()
    del third
    gc.collect()
    first.selected = ["b"]
    assert (gone(), second.selected) == (None, ["b"])
    connection.unlink()
    assert first._internals.on_close == []


def test_a_view_carries_on_from_its_like_in_the_same_cell_only(monkeypatch):
    def run(cell, message, *graphs):
        request = {"metadata": {"cellId": cell}, "header": {"msg_id": message}}
        monkeypatch.setattr(base, "kernel_request", lambda: request)
        return [GraphView(graph) for graph in graphs]

    first, second = run("cell", "1", forked(), forked())
    first.selected, second.selected, first._state = ["a"], ["b"], {"theme": "dark"}
    again = run("cell", "2", forked(), forked(), forked(), forked("2"))
    assert [view.selected for view in again] == [["a"], ["b"], [], []]
    assert again[0]._state == {"theme": "dark"}
    assert run("other", "3", forked())[0].selected == []
