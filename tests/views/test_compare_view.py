import math

import ipywidgets
import pandas as pd
import pytest

from observatory_widgets import CompareView, GraphView, layer_table, link
from observatory_widgets._views.graph.overlays.builtin import error_layers
from tests.cases.records import conv_stages, exported, op_in
from tests.views.small import sent, sheet


@pytest.fixture
def records():
    return conv_stages()[0]


def test_a_selection_follows_through_folding_and_delegation(records):
    views = CompareView(records).views
    views[0].selected = ["batch_norm"]
    assert [view.selected for view in views] == [
        ["batch_norm"],
        [op_in(records[1], "conv")],
        [op_in(records[2], "conv")],
    ]
    views[2].selected = []
    assert [view.selected for view in views] == [[], [], []]


def test_no_echo_changes_the_selection_that_started_it(records):
    views = CompareView(records).views
    link(views[0], views[1])
    link(views[1], views[2])
    for view in views:
        for node in view.nodes.id:
            view.selected = [node]
            assert view.selected == [node]


def test_a_click_in_the_browser_reaches_every_view_and_its_links(records):
    compare, outside = CompareView(records), GraphView(records[0])
    link(compare.views[1], outside)
    compare.set_state({"_selection": {"pane": 0, "ids": [["conv2d_1"], [], []]}})
    assert compare.views[2].selected == [op_in(records[2], "mix")]
    assert outside.selected == ["conv2d_1"]
    assert compare.get_state()["_selection"]["ids"] == [view.selected for view in compare.views]


def test_a_pane_is_sent_to_the_browser_only_when_it_is_shown_alone(records):
    views = CompareView(records).views
    assert [view.comm for view in views] == [None] * 3
    ipywidgets.HBox([views[1]])
    assert [view.comm is None for view in views] == [True, False, True]
    assert sheet(views[1])["panes"][0]["name"] == "int8"


def test_repr_names_every_stage():
    record = exported("tied_weights")
    assert repr(CompareView({"a": record, "b": record})) == (
        "CompareView('a', 2 ops, 256 parameters; 'b', 2 ops, 256 parameters)"
    )


def test_colours_are_the_layer_table_and_inputs_are_read_once(records):
    args = conv_stages()[1]
    _, shown = sent(CompareView(records, inputs=iter([args])), "Cumulative SQNR", 1)
    table = layer_table(records[0], records[1], args).dropna(subset="sqnr_db")
    assert len(table) >= 2
    assert [shown[node] for node in table.candidate_node] == pytest.approx(list(table.sqnr_db))


def test_the_reference_shows_its_worst_candidate_and_a_gap_stays_a_gap():
    def table(*values):
        numbers = dict.fromkeys(["sqnr_db", "local_sqnr_db", "cosine", "max_abs_err"], values)
        return pd.DataFrame(
            {"node": [*"abc"], "candidate_node": ["x", "y", None], "note": ""} | numbers
        )

    layers = error_layers({"p": table(30, -math.inf, math.nan), "q": table(20, 5, math.nan)})
    assert layers[0][0].values == {"a": 20, "b": -math.inf, "c": None}
    assert layers[0][0].fields["SQNR"]["a"] == "20.0 dB cumulative, 20.0 dB local (in q)"
    assert layers[2][0].values == {"x": 20, "y": 5}


def test_unrelated_models_are_shown_with_a_remark_but_cannot_be_linked(records):
    compare = CompareView([records[0], exported("tied_weights")])
    compare.views[0].selected = ["conv2d"]
    assert compare.views[1].selected == []
    assert "unrelated" in sheet(compare)["notes"][0]
    with pytest.raises(ValueError, match="unrelated"):
        link(*compare.views)


def test_link_starts_from_the_current_selection_and_can_be_undone(records):
    first, second = GraphView(records[0]), GraphView(records[2])
    first.selected = ["conv2d_1"]
    connection = link(first, second)
    assert second.selected == [op_in(records[2], "mix")]
    connection.unlink()
    connection.unlink()
    second.selected = []
    assert first.selected == ["conv2d_1"]


def test_bad_arguments_raise(records):
    view = GraphView(records[0])
    with pytest.raises(ValueError, match="two different"):
        link(view, view)
    with pytest.raises(TypeError, match="takes GraphViews"):
        link(view, records[1])
    with pytest.raises(TypeError, match="input"):
        CompareView(records, input=conv_stages()[1])
    with pytest.raises(ValueError, match="two or more"):
        CompareView(records[:1], inputs=conv_stages()[1])
