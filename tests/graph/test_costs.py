import pytest
import torch
from torch import nn
from torch.nn import functional
from torch.utils.flop_counter import FlopCounterMode

import observatory_widgets as ow
from observatory_widgets._graph.costs import multiplies, parameter_bytes
from tests.cases import models
from tests.cases.pipeline import Net, Pipeline, edge


def function(call):
    return Net(lambda _, x: call(x))


CASES = {
    "grouped": (nn.Conv2d(4, 6, 3, stride=2, groups=2), (2, 4, 9, 9)),
    "transposed": (nn.ConvTranspose1d(4, 6, 3, stride=2), (2, 4, 9)),
    "linear": (nn.Linear(5, 3), (2, 4, 5)),
    "broadcast": (function(lambda x: x @ x[0, 0].T), (2, 3, 4, 5)),
    "einsum": (function(lambda x: torch.einsum("...ij,...kj->...ik", x, x)), (2, 3, 4, 5)),
    "attention": (
        function(lambda x: functional.scaled_dot_product_attention(x[:, :2], x, x[..., :3])),
        (2, 4, 5),
    ),
    "gru": (nn.GRU(5, 3, num_layers=2, bidirectional=True), (4, 2, 5)),
}


@pytest.mark.parametrize("name", CASES)
def test_multiplies_agree_with_the_flop_counter_of_torch(name):
    module, shape = CASES[name]
    x = torch.ones(shape)
    with FlopCounterMode(display=False) as counter:
        module(x)
    ep = torch.export.export(module, (x,))
    for stage in (ep, edge(ep)) if name != "gru" else (ep,):
        assert (
            2 * sum(multiplies(ow.Record(None, stage).graph).values()) == counter.get_total_flops()
        )


def test_what_cannot_be_counted_is_unknown_and_not_zero():
    for case, node in ((models.dynamic_batch, "linear"), (models.custom_op, "split_sign")):
        assert multiplies(ow.Record(None, Pipeline(*case()).float).graph) == {node: None}


def test_bytes_follow_the_stored_width_and_go_to_the_op_that_computes():
    def sizes(stage):
        return parameter_bytes(ow.Record(None, stage).graph)

    stages = Pipeline(nn.Linear(8, 4), (torch.randn(2, 8),))
    assert sizes(stages.float) == {"linear": 4 * 32 + 4 * 4}
    assert sizes(stages.quantized) == {"linear": 32 + 4 * 4}
    assert sizes(stages.edge) == {"aten_addmm_default": 32 + 4 * 4}
    assert sizes(Pipeline(*models.int4_subclass_weights()).float) == {"linear": 64 * 32 // 2 + 128}
