"""Writes the lines that reproduce a repair."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Mapping, Sequence

import torch

from .._numerics.samples.sample import Calls, Sample
from .._pipeline.calibration import Calibration

_CODE = """\
from observatory_widgets import {names}
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e

adjusted = AdjustedQuantizer(
    quantizer,{layers}
)
prepared = prepare_pt2e(ep.module(), adjusted)
{calibrate}
model = convert_pt2e(prepared)
"""
_PLAIN = """\
for sample in {samples}:
    {call}"""
_STATEFUL = """\
own = dict(ep.named_buffers())
initial = [(buffer, buffer.clone()) for name, buffer in prepared.named_buffers() if name in own]
for sample in {samples}:
    {call}
    for buffer, value in initial:  # Each sample starts from the same state.
        buffer.detach().copy_(value)"""


def write_code(
    layers: Mapping[str, Sequence[str]], calibration: Calibration, *, stateful: bool
) -> str:
    """Return code that uses the names `ep`, `quantizer` and `calibration`.

    Args:
        stateful: Whether the model changes its buffers.
    """
    names = "AdjustedQuantizer"
    samples = "[calibration]" if calibration.lone else "calibration"
    if calibration.item_type is None:
        names += ", read_samples"
        samples = "read_samples(ep, calibration)"
    texts = (f"    {option}={json.dumps(ops)}," for option, ops in layers.items())
    lines = (textwrap.fill(text, 96, subsequent_indent=" " * 8) for text in texts)
    calibrate = (_STATEFUL if stateful else _PLAIN).format(samples=samples, call=_call(calibration))
    return _CODE.format(
        names=names, layers="".join(f"\n{line}" for line in lines), calibrate=calibrate
    )


def _call(calibration: Calibration) -> str:
    """Return the statement that runs one sample."""
    item_type, first = calibration.item_type, calibration.samples[0]
    each_call = "for call in {}:\n        prepared(*call.args, **call.kwargs)"
    if item_type is None:
        kinds = {isinstance(sample, Calls) for sample in calibration.samples}
        if len(kinds) > 1:
            return each_call.format('[sample] if hasattr(sample, "args") else sample')
        item_type = type(first)
    if issubclass(item_type, Calls):
        return each_call.format("sample")
    if issubclass(item_type, Sample) or isinstance(first, Calls):
        return "prepared(*sample.args, **sample.kwargs)"
    if issubclass(item_type, Mapping):
        return "prepared(**sample)"
    if issubclass(item_type, torch.Tensor):
        return "prepared(sample)"
    return "prepared(*sample)" if first.label is None else "prepared(*sample[:-1])"
