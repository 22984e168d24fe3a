"""partition_reasons: each reason lands on its own node, and logging is as it would have been."""

import contextlib
import logging

import pytest
import torch
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.exir import to_edge_transform_and_lower
from executorch.exir.backend.partitioner import Partitioner
from torch.nn import functional

import observatory_widgets as ow
from examples.pretrained import lower
from observatory_widgets._stages.capture import imports
from tests.cases.pipeline import edge, export_function
from tests.delegation.toy import ToyPartitioner, ToyPlugin

XNNPACK = "executorch.backends.xnnpack.partition"


def pool(**options):
    options = {"count_include_pad": False, "stride": 2} | options
    return export_function(lambda x: functional.avg_pool2d(x, 2, **options), torch.ones(1, 2, 4, 4))


@pytest.fixture(scope="module")
def methods():
    programs = {"ceil": pool(ceil_mode=True), "divisor": pool(divisor_override=3), "fine": pool()}
    with ow.partition_reasons() as outer, ow.partition_reasons() as inner:
        lowered = to_edge_transform_and_lower(
            programs, partitioner=[XnnpackPartitioner()], constant_methods={"size": 4}
        )
    return lowered.to_executorch(), outer, inner


def test_methods_that_share_names_keep_their_own_reasons(methods):
    program, outer, inner = methods
    table = ow.delegation_table(program).set_index("method")
    assert table.node["ceil"] == table.node["divisor"]
    assert table.reason.dropna().to_dict() == {
        "ceil": "ceil mode is not supported",
        "divisor": "divisor override is not supported",
    }
    assert table.backend["fine"] == "XnnpackBackend"
    assert "method" not in ow.delegation_table(program, method="ceil")
    assert list(outer) == list(inner)
    assert repr(outer) == "Reasons(2 ops left out, 2 with a reason)"


def test_a_file_gets_no_reason_that_could_be_another_ops(methods, tmp_path):
    (tmp_path / "pools.pte").write_bytes(methods[0].buffer)
    table = ow.delegation_table(tmp_path / "pools.pte", reasons=methods[1])
    assert table.method.unique().tolist() == ["ceil", "divisor", "fine"]
    assert table.reason.dropna().tolist() == ["unknown", "unknown"]


def test_a_table_of_several_methods_selects_in_each(methods):
    view = ow.GraphView(methods[0])
    frame = ow.delegation_table(methods[0])
    table = ow.TableView(frame, view)
    table.selected = [1]
    assert (view.method, view.selected) == ("divisor", [frame.node[1]])
    view.method, view.selected = "ceil", [frame.node[0]]
    assert table.selected == [0]


def test_a_reason_given_before_decomposing_reaches_only_the_ops_made_of_it():
    def forward(x, slope):
        return functional.prelu(x, slope), torch.where(x > 1, x, slope)

    ep = export_function(forward, torch.ones(1, 2), torch.ones(2))
    with ow.partition_reasons():
        lowered = lower(ep)
    table = ow.delegation_table(lowered)
    made, own = table[table.op == "where"].sort_values("reason").itertuples()
    assert made.reason.startswith("Prelu weight must be a parameter (said of the prelu")
    assert own.reason == "unknown"
    assert "no config" in own.hint
    graph = ow.Record(None, lowered).graph
    assert (graph[made.node].origin.op, graph[own.node].origin.op) == ("prelu", "where")


@pytest.fixture(scope="module")
def sines():
    return edge(export_function(lambda x: x.sin().sin().sin().cos(), torch.ones(2)))


@pytest.mark.parametrize("write", [logging.getLogger("toy.a").debug, logging.root.info, print])
@pytest.mark.parametrize(
    ("said", "expected"),
    [
        (["aten_sin_default_2 | a"], ["unknown", "a", "unknown"]),
        (["aten_sin_default | a"], ["unknown"] * 3),  # It was delegated after all.
        (["aten.sin.default | a"] * 2, ["a", "a", "unknown"]),
        (["aten.sin.default | a", "aten.cos.default | c"], ["unknown", "unknown", "c"]),
        (["aten.sin.default | a", "aten.sin.default | b"], ["unknown"] * 3),
    ],
)
def test_reasons_by_name_or_by_op(sines, monkeypatch, capsys, write, said, expected):
    monkeypatch.setattr(imports, "backends", lambda: [ToyPlugin()])
    text = "\n".join(f"skip | {line}" for line in said)
    toy = ToyPartitioner(
        lambda node: node.name == "aten_sin_default", lambda n: "cos" in n.name and write(text)
    )
    with ow.partition_reasons():
        lowered = sines.to_backend(toy)
    assert ow.delegation_table(lowered).reason.dropna().tolist() == expected
    assert (text in capsys.readouterr().out) == (write is print)
    assert not any(node.reason for node in ow.Record(None, sines).graph)


def logging_state():
    loggers = [logging.root, *logging.root.manager.loggerDict.values()]
    return (
        [
            (logger.level, list(logger.handlers), logger.propagate, logger.disabled)
            for logger in loggers
            if isinstance(logger, logging.Logger)
        ],
        logging.root.manager.disable,
        dict(vars(logging.Logger)),
        Partitioner.__call__,
    )


@pytest.mark.parametrize("setting", ["default", "debug", "disabled", "silenced"])
def test_logging_shows_what_it_would_have(setting, monkeypatch, request):
    program = edge(pool(ceil_mode=True))
    logger, shown = logging.getLogger(XNNPACK), []
    handler = logging.Handler()
    handler.emit = lambda record: shown.append((record.getMessage(), record.funcName))
    monkeypatch.setattr(logger, "handlers", [handler])
    monkeypatch.setattr(logger, "propagate", False)
    source = logging.getLogger(f"{XNNPACK}.config.generic_node_configs")
    monkeypatch.setattr(source, "disabled", setting == "disabled")
    request.addfinalizer(lambda: (logger.setLevel(logging.NOTSET), logging.disable(logging.NOTSET)))
    logger.setLevel(logging.WARNING if setting == "default" else logging.DEBUG)
    logging.disable(logging.CRITICAL if setting == "silenced" else logging.NOTSET)

    program.to_backend(XnnpackPartitioner())
    usual, before = shown.copy(), logging_state()
    shown.clear()
    with contextlib.suppress(KeyboardInterrupt), ow.partition_reasons():
        with ow.partition_reasons():
            pass
        lowered = program.to_backend(XnnpackPartitioner())
        raise KeyboardInterrupt
    assert logging_state() == before
    assert shown == usual
    assert any("ceil" in text for text, _ in shown) == (setting == "debug")
    assert ow.delegation_table(lowered).reason.tolist() == ["ceil mode is not supported"]


def test_a_plugin_that_fails_does_not_stop_the_lowering(sines, monkeypatch):
    monkeypatch.setattr(imports, "backends", lambda: [ToyPlugin()])
    toy = ToyPartitioner(lambda node: False, lambda node: logging.getLogger("toy").debug("skip"))
    with pytest.warns(UserWarning, match="'toy' failed"), ow.partition_reasons():
        assert set(ow.delegation_table(sines.to_backend(toy)).reason) == {"unknown"}
