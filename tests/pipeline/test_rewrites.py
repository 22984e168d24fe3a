"""The rewrites keep a program's results and calling convention, and leave the given one alone."""

import pytest
import torch
from torch import nn
from torch.export import Dim

import observatory_widgets as ow
from tests.cases.builders import Chain


class Attend(nn.Module):
    def forward(self, x, *, mask):
        return {"y": nn.functional.scaled_dot_product_attention(x, x, x, mask)}


def test_simplified_attention_is_equal_and_a_wholly_masked_row_stays_finite():
    x, mask = torch.randn(1, 2, 6, 4), torch.ones(1, 1, 6, 6, dtype=torch.bool).tril()
    length = Dim("length", max=32)
    shapes = {"x": {2: length}, "mask": {2: length, 3: length}}
    ep = torch.export.export(Attend(), (x,), {"mask": mask}, dynamic_shapes=shapes)
    simple = ow.simplify_attention(ep)
    assert "aten.eq" not in simple.graph_module.code
    x, mask = x[:, :, :4].clone(), mask[..., :4, :4].clone()
    mask[..., 0, :] = False
    got, wanted = simple.module()(x, mask=mask)["y"], Attend()(x, mask=mask)["y"]
    torch.testing.assert_close(got[:, :, 1:], wanted[:, :, 1:])
    torch.testing.assert_close(got[:, :, 0], x.mean(2))


class Counter(nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("count", torch.zeros(3))
        self.register_buffer("rates", torch.arange(3.0))

    def forward(self, x):
        self.count.add_(1)
        return x + self.count.sqrt() + self.rates.exp() + 0 * torch.rand(3)


def test_folding_leaves_changing_buffers_and_random_ops():
    model, x = Counter(), torch.zeros(3)
    folded = ow.fold_constants(torch.export.export(model, (x,)))
    assert [op in folded.graph_module.code for op in ("aten.exp", "aten.rand")] == [False, True]
    module, eager = folded.module(), Counter()
    for _ in range(2):
        torch.testing.assert_close(module(x), eager(x))
    assert not model.count.any()


def test_bad_arguments_name_the_cause():
    model = Chain(embed=nn.Embedding(8, 4), up=nn.Linear(4, 4))
    ep = torch.export.export(model, (torch.tensor([[1, 2]]),))
    with pytest.raises(ValueError, match="'up' has no embedding"):
        ow.quantize_embeddings(ep, ["up"])
    with pytest.raises(ValueError, match="Axis 1 of input 0 is not dynamic"):
        ow.narrow_sizes(ep, {0: {1: 4}})
    with pytest.raises(TypeError, match="not Chain"):
        ow.fold_constants(model)
