"""What a view takes over from the one that its cell made before."""

from itertools import count

import pytest

from observatory_widgets import CompareView, GraphView
from observatory_widgets._views.graph import base
from tests.views.small import forked


@pytest.fixture(params=[GraphView, lambda graph: CompareView([graph, graph])])
def run_cell(request, monkeypatch):
    runs = count()

    def run_cell(*layers):
        message = {"metadata": {"cellId": request.node.nodeid}, "header": {"msg_id": next(runs)}}
        monkeypatch.setattr(base, "kernel_request", lambda: message)
        view = request.param(forked())
        for name in layers:
            view.add_layer(name, {"a": 1})
        return view

    return run_cell


@pytest.mark.parametrize("picked", ["Dtype", "first", None])
def test_the_colours_that_were_picked_outlast_the_layers_that_the_cell_adds(run_cell, picked):
    views = [run_cell("first", "second")]
    views[0].set_state({"colour_by": picked})
    views += [run_cell("first", "second") for _ in range(2)]
    assert [view.colour_by for view in views] == [picked] * 3
    views[-1].add_layer("second", {"a": 2})
    assert views[-1].colour_by == "second"


def test_a_new_layer_is_shown_and_a_pick_that_has_gone_is_dropped(run_cell):
    views = [run_cell("first", "second")]
    views[0].set_state({"colour_by": "first"})
    views.append(run_cell("second"))
    views[1].set_state({"colour_by": "Dtype"})
    views.append(run_cell("second", "third"))
    views.append(run_cell())
    assert [view.colour_by for view in views[2:]] == ["third", None]
