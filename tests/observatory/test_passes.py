import functools

import pytest
import torch
from executorch.exir.dialects._ops import ops
from executorch.exir.pass_base import (
    ExportedProgramPassBase,
    ExportedProgramPassResult,
    ExportPass,
    PassResult,
)
from torch import nn

import observatory_widgets as ow
from tests import oracle
from tests.cases.pipeline import edge

LENSES = ["accuracy", "passes"]


class Swap(ExportPass):
    def __init__(self, old=ops.edge.aten.tanh.default, new=ops.edge.aten.sigmoid.default):
        super().__init__()
        self.old, self.new, self.calls = old, new, 0

    def call_operator(self, op, args, kwargs, meta):
        self.calls += 1
        return super().call_operator(self.new if op == self.old else op, args, kwargs, meta)


class Whole(ExportedProgramPassBase):
    def call(self, exported_program):
        return ExportedProgramPassResult(exported_program, False)


def harmless(module):
    return PassResult(module, False)


@pytest.fixture
def model():
    torch.manual_seed(0)
    net, x = nn.Sequential(nn.Linear(4, 4), nn.Tanh()).requires_grad_(False), torch.randn(3, 4)
    return net, x, torch.export.export(net, (x,))


def test_the_first_pass_that_changes_the_output_is_named(model):
    net, x, ep = model
    obs, swap = ow.Observatory(lenses=LENSES), Swap()
    obs.collect("float", ep)
    back = Swap(ops.edge.aten.sigmoid.default, ops.edge.aten.relu.default)
    passes = obs.observe_pass([harmless, Whole(), swap, back])
    result = edge(ep).transform(passes)
    torch.testing.assert_close(result.exported_program().module()(x), net[0](x).relu())
    assert isinstance(passes[2], Swap)
    assert passes[2].calls == swap.calls > 0
    assert [(r.region, r.name) for r in obs][5:] == [
        (("Swap",), name)
        for name in ("before Swap", "after Swap", "before Swap #2", "after Swap #2")
    ]
    verdicts = [record.data["passes"] for record in obs if "passes" in record.data]
    assert [verdict["changed"] for verdict in verdicts] == [False, False, True, True]
    inner = net[0](x)
    assert verdicts[3]["sqnr_db"] == pytest.approx(
        oracle.sqnr([inner.sigmoid()], [inner.relu()]), abs=1e-3
    )
    assert obs[-1].data["accuracy"]["sqnr_db"] == pytest.approx(
        oracle.sqnr([net(x)], [inner.relu()])
    )
    ((record, _, text),) = obs._run.alerts()
    assert record.name == "after Swap"
    assert text.text.startswith("Swap is the first pass that changed the output")


def test_a_class_is_decorated_and_called_by_hand(model):
    obs = ow.Observatory(lenses=LENSES)

    @obs.observe_pass
    class Mine(Swap):
        pass

    lowered = edge(model[2])
    module = lowered.exported_program().graph_module
    Mine()(Mine()(module).graph_module)
    assert issubclass(Mine, Swap)
    assert Mine.__name__ == "Mine"
    assert [record.data["passes"]["changed"] for record in obs.records[1::2]] == [True, False]


def test_a_function_that_writes_to_the_weights(model):
    _, x, ep = model
    obs = ow.Observatory(x, lenses=LENSES)

    def scale(module, *, by):
        for parameter in module.parameters():
            parameter.mul_(by)

    assert obs.observe_pass(functools.partial(scale, by=2))(ep.module()) is None
    assert obs["after scale"].data["passes"]["changed"]
    assert "changed in place" in obs["after scale"].data["accuracy"]["not_measured"]


def test_a_pass_that_breaks_the_program_or_raises(model):
    _, x, ep = model
    obs = ow.Observatory(x, lenses=LENSES)

    @obs.observe_pass
    def breaks(module):
        (node,) = module.graph.find_nodes(op="call_function", target=torch.ops.aten.tanh.default)
        node.target = torch.ops.aten.bitwise_not.default
        return module

    breaks(ep.module())
    assert obs[1].data["passes"]["first"]
    assert "bitwise_not" in obs[1].data["passes"]["note"]
    with pytest.raises(ZeroDivisionError):
        obs.observe_pass(lambda _: 1 / 0, name="divide")(ep)
    assert obs.collect("next", ep).region == ()
    assert obs.observe_pass(abs)(-1) == 1
    assert obs._run.errors[0].title == "The program before abs could not be collected"
    with pytest.raises(TypeError, match="pass instance, class or function"):
        obs.observe_pass("Swap")


def test_the_first_change_is_in_doubt_after_a_pass_that_was_not_measured(model):
    obs, ep = ow.Observatory(lenses=LENSES), model[2]
    obs.observe_pass(harmless)(ep.module())  # It has no example inputs.
    obs.collect("float", ep)
    edge(ep).transform(obs.observe_pass([Swap()]))
    ((_, _, text),) = obs._run.alerts()
    assert "harmless came earlier, and could not be measured" in text.text
