"""A small model and its samples, made without random numbers so that any machine has the same."""

import torch
from torch import nn
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e

from tests.cases.pipeline import stock_quantizer


def values(*shape, step=37):
    count = torch.Size(shape).numel()
    return ((torch.arange(count) * step % 101 - 50) / 64).view(shape)


SAMPLES = [values(2, 8, step=step) for step in (11, 23, 29, 31)]


def model():
    net = nn.Sequential(nn.Linear(8, 16), nn.ReLU(), nn.Linear(16, 5)).eval().requires_grad_(False)
    for parameter in net.parameters():
        parameter.copy_(values(*parameter.shape))
    return net


def quantize(calibration=SAMPLES[1:], example=SAMPLES[0]):
    prepared = prepare_pt2e(torch.export.export(model(), (example,)).module(), stock_quantizer())
    for sample in calibration:
        prepared(sample)
    return convert_pt2e(prepared)
