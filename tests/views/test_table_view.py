import math

import numpy as np
import pandas as pd
import pytest

import observatory_widgets as ow
from tests.cases.records import conv_stages, op_in
from tests.views.small import forked, node, unpack


@pytest.fixture(scope="module")
def stages():
    records, args = conv_stages()
    return records, ow.layer_table(records[0], records[1], args)


def test_rows_and_nodes_follow_each_other_until_the_table_is_closed(stages):
    records, layers = stages
    view = ow.GraphView(records[0])
    view.selected = ["relu"]
    table = ow.TableView(layers, view)
    assert list(layers.node.iloc[table.selected]) == ["relu"]
    table.selected = [0, 1]
    assert view.selected == ["conv2d", "batch_norm"]
    table.close()
    view.selected = []
    assert table.selected == [0, 1]


def test_a_row_is_found_from_any_pane_and_does_not_grow_its_own_selection(stages):
    records, layers = stages
    compare = ow.CompareView(records)
    table = ow.TableView(layers, compare)
    compare.views[2].selected = [op_in(records[2], "mix")]
    assert list(layers.module.iloc[table.selected]) == ["mix"]
    table.selected = [1]
    assert (table.selected, compare.views[1].selected) == ([1], ["conv2d"])


def test_a_view_of_the_candidate_is_linked_by_its_own_column(stages):
    records, layers = stages
    view = ow.GraphView(records[1])
    table = ow.TableView(layers, view)
    view.selected = ["conv2d_1"]  # The row names the dequantize node that is folded into it.
    assert list(layers.module.iloc[table.selected]) == ["mix"]


def test_an_added_op_is_selected_in_the_later_pane():
    def chain(*ops):
        nodes = [{"id": op, "inputs": list(ops[:n][-1:])} for n, op in enumerate(ops)]
        return ow.Graph.from_dict({"nodes": nodes})

    graphs = chain("a", "b", "c", "d"), chain("a", "b", "new", "c", "d")
    compare = ow.CompareView(graphs)
    ow.TableView(ow.diff_table(*graphs), compare).selected = [0]
    assert [view.selected for view in compare.views] == [[], ["new"]]


def test_any_column_arrives_exactly_and_the_frame_is_untouched():
    frame = pd.DataFrame(
        {
            "real": [math.inf, math.nan],
            "half": np.array([0.1, np.nan], np.float16),
            "whole": pd.array([1, None], "Int64"),
            "huge": [2**60 + 1, 0],
            "shape": [(1, 2), None],
            ("a", "b"): [True, False],
        },
        index=pd.Index(["x", "y"], name="real"),
    )
    before = frame.copy()
    assert unpack(ow.TableView(frame)._document)["columns"] == [
        {"name": "real", "labels": ["x", "y"], "codes": [0, 1]},
        {"name": "real", "values": ["Infinity", None], "whole": False},
        {"name": "half", "values": [0.1, None], "whole": False},
        {"name": "whole", "values": [1, None], "whole": True},
        {"name": "huge", "labels": [str(2**60 + 1), "0"], "codes": [0, 1]},
        {"name": "shape", "labels": ["(1, 2)"], "codes": [0, -1]},
        {"name": "a b", "labels": ["True", "False"], "codes": [0, 1]},
    ]
    pd.testing.assert_frame_equal(frame, before)


def test_mistakes_are_named(stages):
    records, layers = stages
    view = ow.GraphView(records[0])
    with pytest.raises(ValueError, match="no column 'nod'"):
        ow.TableView(layers, view, on="nod")
    with pytest.raises(ValueError, match="No node of the view is named in 'name'"):
        ow.TableView(pd.DataFrame({"name": ["zzz"]}), view)
    with pytest.raises(TypeError, match="DataFrame or Series, not GraphView"):
        ow.TableView(view)
    with pytest.raises(ValueError, match="at most 500,000"):
        ow.TableView(pd.Series(range(500_001)))
    with pytest.raises(ValueError, match="no row 9"):
        ow.TableView(layers).selected = [9]


def test_a_table_of_an_unrelated_graph_is_refused_though_its_ids_fit(stages):
    records, layers = stages
    same_ids = [node(name, "tanh", module=f"other{n}") for n, name in enumerate(layers.node)]
    view = ow.GraphView(ow.Graph(tuple(same_ids)))
    ops = ow.GraphView(records[0]).nodes.query("kind == 'op'")
    mostly_unknown = pd.DataFrame({"node": ["relu", "gelu", "softmax"]})
    for table in (layers, layers[["node", "sqnr_db"]], ops, mostly_unknown):
        with pytest.raises(ValueError, match="about another graph"):
            ow.TableView(table, view)
    anyway = layers.drop(columns="module")
    anyway.attrs.clear()
    ow.TableView(anyway, view).selected = [0]
    assert view.selected == [layers.node[0]]


def test_a_click_on_the_selected_row_asks_the_graph_to_reveal_its_node():
    view = ow.GraphView(forked())
    table = ow.TableView(view.nodes, view)
    table.set_state({"selected": [4], "_clicks": 1})
    before = view._reveals
    table.set_state({"_clicks": 2})
    assert (view.selected, view._reveals) == (["a"], before + 1)


def test_a_number_among_texts_is_rounded():
    frame = pd.DataFrame({"value": ["int8", 30.6421096049742, 0.99999991234, 7]})
    (column,) = unpack(ow.TableView(frame)._document)["columns"]
    assert column["labels"] == ["int8", "30.6421", "0.9999999", "7"]
