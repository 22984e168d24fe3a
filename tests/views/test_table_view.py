import math

import numpy as np
import pandas as pd
import pytest

import observatory_widgets as ow
from tests.cases.records import conv_stages, op_in
from tests.views.small import unpack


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
