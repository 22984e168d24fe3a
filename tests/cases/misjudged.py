"""Pairs that are explained wrongly. Each returns (reference, candidate, samples).

A docstring gives the right answer, then the wrong one.
"""

import copy

import torch
from torch import nn
from torch.export import export
from torchao import quantization as ao
from torchao.quantization.pt2e import move_exported_model_to_eval
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_qat_pt2e
from torchao.quantization.qat import QATConfig

from tests.cases.builders import Chain, draw, int8, lower, pt2e


def _outlier():
    """Channel 3 of `up` sits at -3000, and `down` ignores it."""
    torch.manual_seed(0)
    model = Chain(up=nn.Linear(64, 64), down=nn.Linear(64, 32))
    model.up.bias[3], model.down.weight[:, 3] = -3000, 0
    return model, draw(8, 64)


def _with(config, model, samples, only=None):
    small = copy.deepcopy(model)
    ao.quantize_(small, config, *[only] if only else [])
    return export(model, samples[0]), export(small, samples[0]), samples


def _int4(group=32):
    return ao.Int8DynamicActivationIntxWeightConfig(
        torch.int4, weight_granularity=ao.PerGroup(group)
    )


def one_sided_outlier():
    """An `outlier` in channel 3 of `up`. Not `clipping`: those values are within a step of the range."""
    model, samples = _outlier()
    ep = export(model, samples[0])
    return ep, pt2e(ep, samples, int8(is_per_channel=True)), samples


def activation_inside_subclass():
    """The activation that `down` reads is at fault. Not its weight, which alone gives over 40 dB."""
    return _with(ao.Int8DynamicActivationInt8WeightConfig(), *_outlier())


def eager_qat():
    """The same outlier, in a fake-quantized module. Not a `changed_result` in a second float stage."""
    return _with(QATConfig(_int4(), step="prepare"), *_outlier())


def dynamic_runs_per_row():
    """XNNPACK scales each token on its own, and gives about 24 dB. PT2E's reference ops give about 10."""
    torch.manual_seed(0)
    model, (sample,) = Chain(mix=nn.Linear(64, 64)), draw(1, 32, 64, count=1)
    sample[0][0, 0, 3], model.mix.weight[:, 3] = 300, 0
    ep = export(model, sample)
    return ep, lower(pt2e(ep, [sample], int8(is_per_channel=True, is_dynamic=True))), [sample]


def logits_with_an_offset():
    """`lm_head` changes 45% of the predictions. Not 'No findings' at 49 dB: softmax ignores the offset."""

    class Head(Chain):
        def forward(self, x):
            return {"logits": super().forward(x)}

    torch.manual_seed(0)
    model = Head(up=nn.Linear(64, 64), lm_head=nn.Linear(64, 512))
    model.lm_head.weight[:] = torch.randn(512, 64) * 0.5
    model.lm_head.bias[:] = -300
    weights = ao.IntxWeightOnlyConfig(torch.int2, granularity=ao.PerGroup(32))
    return _with(weights, model, draw(1, 16, 64), lambda _, name: name == "lm_head")


def trained_after_quantizing():
    """`changed_result`: the weights moved on. Not `rounding`, which cannot bring int8 to 2 dB."""
    torch.manual_seed(0)
    model, samples = (
        nn.Sequential(nn.Linear(16, 32), nn.ReLU(), nn.Linear(32, 10)).eval(),
        draw(4, 16),
    )
    ep = export(model, samples[0])
    quantized = pt2e(ep, samples, int8(is_per_channel=True))
    model(*samples[0]).square().sum().backward()
    torch.optim.SGD(model.parameters(), 0.1).step()
    return ep, quantized, samples


def qat_resets_eps():
    """QAT's fusion replaced `norm`'s eps of 1e-3 with 1e-5. Not 'quantize again'. Slow to build."""
    torch.manual_seed(0)
    norm = nn.BatchNorm2d(8, eps=1e-3)
    model = Chain(
        stem=nn.Conv2d(3, 8, 3), norm=norm, act=nn.ReLU(), head=nn.Conv2d(8, 4, 1)
    ).train()
    model.stem.weight *= 0.06
    samples = draw(4, 3, 10, 10)
    for (x,) in draw(4, 3, 10, 10, count=200):
        model(x)
    reference = export(copy.deepcopy(model).eval(), samples[0])
    quantizer = int8(is_qat=True, is_per_channel=True)
    prepared = prepare_qat_pt2e(export(model, samples[0]).module(), quantizer)
    for sample in samples * 3:
        prepared(*sample)
    return (
        reference,
        export(convert_pt2e(move_exported_model_to_eval(prepared)), samples[0]),
        samples,
    )


def fractional_upsample():
    """XNNPACK computes `up` differently. Not `head`, which is only the delegate's last op."""
    torch.manual_seed(0)
    up = nn.Upsample(scale_factor=1.5, mode="bilinear")
    model = Chain(stem=nn.Conv2d(3, 8, 3, padding=1), up=up, act=nn.ReLU(), head=nn.Conv2d(8, 2, 1))
    samples = draw(1, 3, 9, 9)
    ep = export(model, samples[0])
    return ep, lower(ep).to_executorch(), samples


def bfloat16_not_delegated():
    """Nothing is delegated without `enable_bf16=True`. Not a `delegate_mismatch`: there is no delegate."""
    torch.manual_seed(0)
    model = Chain(up=nn.Linear(64, 128), act=nn.ReLU(), down=nn.Linear(128, 64)).bfloat16()
    samples = [(x.bfloat16(),) for (x,) in draw(8, 64)]
    ep = export(model, samples[0])
    return ep, lower(ep).to_executorch(), samples


def group_size_skips_layers():
    """64 does not divide the width of `query` and `up`. Not 'write them as nn.Linear', which they are."""
    torch.manual_seed(0)
    model = Chain(query=nn.Linear(96, 96), up=nn.Linear(96, 128), down=nn.Linear(128, 96))
    return _with(
        _int4(64), model, draw(1, 4, 96), lambda m, _: getattr(m, "in_features", 1) % 64 == 0
    )


def module_named_like_an_op():
    """Keeping the module `linear` in float regains about 40 dB. The op of that name is in `fc`."""
    torch.manual_seed(0)
    model, samples = (
        Chain(fc=nn.Linear(16, 32), act=nn.ReLU(), linear=nn.Linear(32, 8)),
        draw(8, 16),
    )
    model.fc.weight[3], model.fc.bias[3], model.linear.weight[:, 3] = 0, -1, 80
    ep = export(model, samples[0])
    return ep, pt2e(ep, samples, int8()), samples


class _Norm(nn.Module):
    def forward(self, x):
        return x / ((x * x).mean(-1, keepdim=True) + 1e-5).sqrt()


def half_overflow_kept_in_float():
    """`what_if(keep_float=["norm"])` gives about 63 dB, as running `norm` in float32 does. Not 1 dB."""
    torch.manual_seed(0)
    model, x = (
        Chain(fc=nn.Linear(8, 12), norm=_Norm(), out=nn.Linear(12, 4)),
        torch.randn(6, 8) * 600,
    )
    return export(model, (x,)), export(copy.deepcopy(model).half(), (x.half(),)), [(x,)]


def classes_before_time():
    """The output is (batch, classes, time), and 21% of the top classes agree. `top1_agreement` is not 1."""
    torch.manual_seed(0)
    model, samples = Chain(head=nn.Conv1d(8, 5, 3, padding=1)), draw(8, 8, 12, count=1)
    other = copy.deepcopy(model)
    other.head.bias[0] += 100
    return export(model, samples[0]), export(other, samples[0]), samples
