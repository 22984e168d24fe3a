"""Which pane a table's numbers and rows go to, when stages share their node ids."""

from dataclasses import replace

import pandas as pd
import pytest

import observatory_widgets as ow
from observatory_widgets._graph.model import Graph
from tests.cases import models
from tests.cases.pipeline import Pipeline
from tests.views.small import node, sent


@pytest.fixture(scope="module")
def stages():
    module, args, _ = models.conv_bn_folded()
    good, bad = Pipeline(module, args), Pipeline(module, args, calibration=[(args[0] * 30,)])
    named = {"float": good.float, "good": good.quantized, "bad": bad.quantized}
    records = {name: ow.Record(name, stage) for name, stage in named.items()}
    return records, ow.layer_table(records["float"], records["bad"], args)


def coloured(records, names, values):
    compare = ow.CompareView([records[name] for name in names])
    compare.add_layer("error", values)
    return [name for pane, name in enumerate(names) if sent(compare, "error", pane)[1]]


def of_other_exports(table):
    table = table.copy()
    table.attrs["graphs"] = {"node": 1, "candidate_node": 2}
    return table


def test_a_layer_table_colours_only_the_stages_that_it_measured(stages):
    records, table = stages
    for values in (table, table[["node", "sqnr_db"]], table.set_index("node").sqnr_db):
        assert coloured(records, ["float", "good", "bad"], values) == ["float", "bad"]
    assert coloured(records, ["good", "bad"], table) == ["bad"]
    assert coloured(records, ["bad", "good", "float"], table) == ["bad", "float"]


def test_with_no_digest_one_fitting_pane_is_taken_and_several_are_refused(stages):
    records, table = stages[0], stages[1].copy()
    table.attrs.clear()
    assert coloured(records, ["float", "bad"], table) == ["float", "bad"]
    with pytest.raises(ValueError, match=r"\['good', 'bad'\] equally.*\{stage: values\}"):
        coloured(records, list(records), table)
    assert coloured(records, list(records), {"bad": table}) == ["bad"]


def test_values_made_for_another_graph_are_refused(stages):
    records, table = stages
    fitting = table[[name in records["good"].graph for name in table.node]]
    for values in (table, fitting[["node", "sqnr_db"]], fitting.set_index("node").sqnr_db):
        with pytest.raises(ValueError, match="made for another graph than 'good'"):
            ow.GraphView(records["good"]).add_layer("error", values)
    for values in (table, {"good": table}):
        with pytest.raises(ValueError, match="made for another graph than 'good'"):
            coloured(records, ["float", "good"], values)
    assert coloured(records, ["float", "good"], table[["node", "sqnr_db"]]) == ["float"]

    module, args, _ = models.conv_bn_folded()
    next(module.parameters()).data.mul_(2)
    with pytest.raises(ValueError, match="made for another graph"):
        ow.GraphView(Pipeline(module, args).float).add_layer("error", table)


def test_a_table_fits_other_exports_of_its_stages(stages):
    records, table = stages
    again = {name: ow.Record(name, record.artifact.module()) for name, record in records.items()}
    assert all(again[name].graph.digest != records[name].graph.digest for name in records)
    for values in (table, table[["node", "sqnr_db"]]):
        assert coloured(again, ["float", "good", "bad"], values) == ["float", "bad"]


def test_rows_are_linked_to_the_stages_that_they_measured(stages):
    records, table = stages
    compare = ow.CompareView(records, sync="off")
    ow.TableView(table, compare, on="candidate_node").selected = [len(table) - 1]
    assert [bool(view.selected) for view in compare.views] == [False, False, True]
    with pytest.raises(ValueError, match=r"equally.*compare.views"):
        ow.TableView(of_other_exports(table), compare)
    assert ow.TableView(of_other_exports(table), compare.views[2]).selected


def chain(*steps):
    names = ["x", *(name for name, _ in steps)]
    ops = [node(name, op, names[i], module=op) for i, (name, op) in enumerate(steps)]
    return Graph((node("x", "input", kind="input"), *ops))


def test_a_view_of_one_stage_takes_that_stages_column():
    first = chain(("a", "relu"), ("b", "tanh"))
    second = Graph(tuple(replace(n, arguments=(("alpha", "2"),)) for n in first))
    table = pd.DataFrame({"node": [*"ab"], "candidate_node": [*"ba"], "value": [1, 2]})
    table.attrs["graphs"] = {"node": first.digest, "candidate_node": second.digest}
    for graph, wanted in ((first, {"a": 1, "b": 2}), (second, {"a": 2, "b": 1})):
        view = ow.GraphView(graph)
        view.add_layer("n", table)
        assert sent(view, "n")[1] == wanted


def test_plain_values_are_refused_only_where_an_id_names_different_layers():
    steps = [("a", "relu"), ("b", "tanh"), ("c", "neg")]
    compare = ow.CompareView([chain(*steps), chain(("b", "relu"), ("a", "tanh"), steps[2])])
    compare.add_layer("n", {"c": 1})
    assert [sent(compare, "n", pane)[1] for pane in (0, 1)] == [{"c": 1}] * 2
    with pytest.raises(ValueError, match="equally"):
        compare.add_layer("n", {"a": 1})
