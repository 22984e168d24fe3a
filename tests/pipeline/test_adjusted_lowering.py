import pytest
import torch
from executorch.exir import to_edge, to_edge_transform_and_lower
from torch import nn

import observatory_widgets as ow
from tests.cases.builders import Chain, XnnpackPartitioner, draw, int8, lower, pt2e


class Residual(nn.Module):
    def __init__(self):
        super().__init__()
        self.first, self.middle, self.last = (nn.Linear(8, 8) for _ in range(3))

    def forward(self, x):
        x = self.first(x)
        return self.last(self.middle(x).relu() + x)


def portable_modules(edge):
    graph = ow.Record("lowered", edge).graph
    return {n.module for n in graph if n.kind == "op" and not (n.owner or n.backend)}


@pytest.mark.parametrize(
    "options", [None, {"is_per_channel": True}, {"is_per_channel": True, "is_dynamic": True}]
)
def test_a_layer_inside_a_partition_stays_portable_and_the_result_is_the_same(options):
    samples = draw(4, 8)
    ep = torch.export.export(Residual().eval(), samples[0])
    source = pt2e(ep, samples, int8(**options)) if options else ep
    adjusted = ow.AdjustedPartitioner(XnnpackPartitioner(), keep_portable=["middle"])
    edge = to_edge_transform_and_lower(source, partitioner=[adjusted])
    assert portable_modules(edge) - {""} == {"middle"}  # A fused ReLU goes with its layer.
    import executorch.kernels.quantized  # noqa: F401

    table = ow.accuracy_table([ep, edge.to_executorch()], samples)
    assert table.sqnr_db.iloc[-1] > (25 if options else 80)


def test_a_name_that_the_program_lacks_is_an_error():
    ep = torch.export.export(Residual(), draw(4, 8)[0])
    adjusted = ow.AdjustedPartitioner(XnnpackPartitioner(), keep_portable=["midle"])
    with pytest.raises(ValueError, match="'midle'"):
        to_edge_transform_and_lower(ep, partitioner=[adjusted])


def test_a_block_changes_every_way_to_lower_and_only_until_it_ends():
    ep = torch.export.export(Chain(a=nn.Linear(8, 8), b=nn.Sigmoid()), draw(4, 8)[0])
    with ow.adjusted_lowering(keep_portable=["b"], backend_config={"external_constants": True}):
        assert portable_modules(lower(ep)) == {"b"}
        assert "b" in portable_modules(to_edge(ep).to_backend(XnnpackPartitioner()))
        external = to_edge(ep).to_executorch()
    assert portable_modules(lower(ep)) == set()
    assert external._tensor_data
    assert not to_edge(ep).to_executorch()._tensor_data
