"""The options of AdjustedQuantizer that work with any backend."""

import copy

import pytest
import torch
from torch import nn
from torchao.quantization.pt2e.quantize_pt2e import prepare_pt2e

import observatory_widgets as ow
from tests import oracle
from tests.cases.builders import Chain, draw, int8, lower, pt2e
from tests.cases.pipeline import Net
from tests.troubleshoot.faulty import run


def uneven_block():
    """A norm, a residual and two linears, with channels that differ by a factor of 300."""

    def forward(self, x):
        x = x + self.down(nn.functional.gelu(self.up(self.norm(x))))
        return self.head(x)

    layers = {"up": nn.Linear(32, 64), "down": nn.Linear(64, 32), "head": nn.Linear(32, 8)}
    net = Net(forward, norm=nn.LayerNorm(32), **layers).requires_grad_(False)
    net.norm.weight[:2] = 300
    net.up.weight[:, :2] /= 300
    net.down.bias[5], net.head.weight[:, 5] = 300, 0
    return net, draw(64, 32)


def uneven_convolutions():
    net = Chain(
        a=nn.Conv2d(3, 8, 3), act=nn.ReLU(), b=nn.Conv2d(8, 8, 3, groups=8), c=nn.Conv2d(8, 4, 1)
    )
    gains = torch.logspace(-1.5, 1.5, 8)
    net.a.weight.mul_(gains.view(8, 1, 1, 1))
    net.a.bias.mul_(gains)
    net.b.weight.div_(gains.view(8, 1, 1, 1))
    return net, draw(2, 3, 12, 12)


def adjusted(ep, samples, **options):
    calibration = ow.read_samples(ep, samples)
    return ow.AdjustedQuantizer(int8(is_per_channel=True), calibration=calibration, **options)


def sqnr(net, run_one, samples):
    with torch.no_grad():
        return oracle.sqnr([net(*s) for s in samples], [run_one(*s) for s in samples])


@pytest.mark.parametrize(
    ("make", "options"),
    [
        (uneven_block, {"rescale": "*", "keep_float": "*:add"}),
        (uneven_convolutions, {"equalize": "*"}),
    ],
)
def test_rescaling_keeps_the_float_result_and_the_weights_and_helps_in_the_runtime(make, options):
    net, samples = make()
    ep, before = torch.export.export(net, samples[0]), copy.deepcopy(net.state_dict())
    quantizer = adjusted(ep, samples[:3], **options)
    assert sqnr(net, prepare_pt2e(ep.module(), quantizer), samples) > 90
    programs = [
        lower(pt2e(ep, samples[:3], each)).to_executorch()
        for each in (int8(is_per_channel=True), quantizer)
    ]
    plain, better = (sqnr(net, lambda *s, p=p: run(p, s)[0], samples[3:]) for p in programs)
    assert better > max(plain + 10, 25)
    torch.testing.assert_close(net.state_dict(), before, rtol=0, atol=0)


def test_equalizing_adds_no_op():
    net, samples = uneven_block()
    ep = torch.export.export(net, samples[0])
    graph = pt2e(ep, samples, adjusted(ep, samples, equalize="*")).graph
    assert not graph.find_nodes(op="call_function", target=torch.ops.aten.mul.Tensor)


def test_ranges_clip_an_outlier_that_the_output_does_not_need():
    net = Chain(up=nn.Linear(16, 16), down=nn.Linear(16, 4))
    net.up.bias[3], net.down.weight[:, 3] = 200, 0
    samples = draw(256, 16)
    ep = torch.export.export(net, samples[0])
    plain, clipped = (
        pt2e(ep, samples[:3], adjusted(ep, samples[:3], **o)) for o in ({}, {"ranges": "*"})
    )
    assert sqnr(net, clipped.module(), samples[3:]) > sqnr(net, plain.module(), samples[3:]) + 15


@pytest.mark.parametrize("layer", [nn.Linear(64, 8, bias=False), nn.Conv2d(64, 8, 1, groups=2)])
def test_bias_correction_removes_the_mean_error_of_rounded_weights(layer):
    shape = (512, 64) if isinstance(layer, nn.Linear) else (8, 64, 8, 8)
    net, samples = Chain(layer=layer), [(x + 3,) for (x,) in draw(*shape)]
    ep, errors = torch.export.export(net, samples[0]), []
    for options in ({}, {"bias_correction": "layer"}):
        coarse = int8(is_per_channel=True, weight_qmin=-7, weight_qmax=7)
        quantizer = ow.AdjustedQuantizer(
            coarse, calibration=ow.read_samples(ep, samples), **options
        )
        error = pt2e(ep, samples, quantizer).module()(*samples[0]) - net(*samples[0])
        errors.append(error.transpose(0, 1).flatten(1).mean(1).abs().mean())
    assert errors[1] < errors[0] / 10


@pytest.mark.parametrize(
    ("option", "share", "least_db"), [("embedding", 0.3, 30), ("embedding_int4", 0.18, 18)]
)
def test_an_integer_table_shrinks_the_file_and_needs_no_further_step(option, share, least_db):
    net = Chain(embed=nn.Embedding(4096, 64, padding_idx=0), head=nn.Linear(64, 8))
    samples = [(torch.randint(4096, (2, 9)),) for _ in range(3)]
    ep = torch.export.export(net, samples[0])
    full, small = (
        lower(pt2e(ep, samples, adjusted(ep, samples, **options))).to_executorch()
        for options in ({}, {option: "embed"})
    )
    assert len(small.buffer) < share * len(full.buffer)
    assert sqnr(net, lambda *s: run(small, s)[0], samples) > least_db


def test_an_op_is_named_by_its_module_and_its_place_there():
    net = Chain(block=Net(lambda s, x: (s.fc(x) + x) + x.sin(), fc=nn.Linear(4, 4)))
    samples = draw(8, 4)
    ep = torch.export.export(net, samples[0])
    for name, expected in (("block:add[1]", ["add"]), ("block:add", []), ("*:add", [])):
        graph = prepare_pt2e(ep.module(), adjusted(ep, samples, keep_float=name)).graph
        adds = graph.find_nodes(op="call_function", target=torch.ops.aten.add.Tensor)
        assert [n.name for n in adds if n.meta["quantization_annotation"].output_qspec] == expected
    with pytest.raises(ValueError, match=r"no op or module 'block:add\[2\]'"):
        prepare_pt2e(ep.module(), adjusted(ep, samples, keep_float="block:add[2]"))
    with pytest.raises(ValueError, match="pass calibration="):
        ow.AdjustedQuantizer(int8(), rescale="*")


def test_keywords_in_another_order_are_measured_as_they_are_named():
    class Two(nn.Module):
        def __init__(self):
            super().__init__()
            self.fc = nn.Linear(8, 8)

        def forward(self, *, x, scale):
            return self.fc(x) * scale

    net, x, scale = Two(), torch.randn(16, 8), torch.tensor(2.0)
    ep = torch.export.export(net, (), {"x": x, "scale": scale})
    samples = [ow.Sample(kwargs={"scale": scale, "x": x})]
    quantizer = ow.AdjustedQuantizer(int8(), rescale="*", calibration=samples)
    prepared = prepare_pt2e(ep.module(), quantizer)
    torch.testing.assert_close(prepared(x=x, scale=scale), net(x=x, scale=scale))
