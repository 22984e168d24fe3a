"""Writes the lines that reproduce a repair."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

import torch

from .._numerics.samples import Calls, Sample

_CODE = """\
from observatory_widgets import AdjustedQuantizer
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e

adjusted = AdjustedQuantizer(
    quantizer,{layers}
)
{calibrate}
model = convert_pt2e(prepared)
"""
_PLAIN = """\
prepared = prepare_pt2e(ep.module(), adjusted)
for sample in {samples}:
    {call}"""
_STATEFUL = """\
prepared = prepare_pt2e(ep.module(), adjusted)
own = dict(ep.named_buffers())
initial = [(buffer, buffer.clone()) for name, buffer in prepared.named_buffers() if name in own]
for sample in {samples}:
    {call}
    for buffer, value in initial:  # Each sample starts from the same state.
        buffer.detach().copy_(value)"""


def write_code(
    layers: Mapping[str, Sequence[str]],
    first: Any,
    sample: Sample | Calls,
    lone: bool,
    *,
    stateful: bool,
) -> str:
    """Return code that uses the names `ep`, `quantizer` and `calibration`.

    Args:
        first: The first calibration sample as it was given. The others must have its form.
        sample: The same, as it was understood.
        lone: Whether `calibration` was that one sample.
        stateful: Whether the model changes its buffers.
    """
    if isinstance(first, Calls):
        arguments = "*call.args, **call.kwargs"
    elif isinstance(first, Sample) or isinstance(sample, Calls):
        arguments = "*sample.args, **sample.kwargs"
    elif isinstance(first, Mapping | torch.Tensor):
        arguments = "**sample" if isinstance(first, Mapping) else "sample"
    else:
        arguments = "*sample" if len(first) == len(sample.args) else "*sample[:-1]"
    texts = (f"    {option}={json.dumps(names)}," for option, names in layers.items())
    lines = (textwrap.fill(text, 96, subsequent_indent=" " * 8) for text in texts)
    samples = "[calibration]" if lone else "calibration"
    call = "for call in sample:\n        " * isinstance(first, Calls) + f"prepared({arguments})"
    calibrate = (_STATEFUL if stateful else _PLAIN).format(samples=samples, call=call)
    return _CODE.format(layers="".join(f"\n{line}" for line in lines), calibrate=calibrate)
