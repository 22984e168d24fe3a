"""Writes the lines that reproduce a repair."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

import torch

from .._numerics.samples import Sample

_CODE = """\
from observatory_widgets import AdjustedQuantizer
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e

adjusted = AdjustedQuantizer(
    quantizer,{layers}
)
prepared = prepare_pt2e(ep.module(), adjusted)
for sample in {samples}:
    prepared({arguments})
model = convert_pt2e(prepared)
"""


def write_code(layers: Mapping[str, Sequence[str]], first: Any, sample: Sample, lone: bool) -> str:
    """Return code that uses the names `ep`, `quantizer` and `calibration`.

    Args:
        first: The first calibration sample as it was given. The others must have its form.
        sample: The same, as it was understood.
        lone: Whether `calibration` was that one sample.
    """
    if isinstance(first, Sample):
        arguments = "*sample.args, **sample.kwargs"
    elif isinstance(first, Mapping | torch.Tensor):
        arguments = "**sample" if isinstance(first, Mapping) else "sample"
    else:
        arguments = "*sample" if len(first) == len(sample.args) else "*sample[:-1]"
    texts = (f"    {option}={json.dumps(names)}," for option, names in layers.items())
    lines = (textwrap.fill(text, 96, subsequent_indent=" " * 8) for text in texts)
    samples = "[calibration]" if lone else "calibration"
    return _CODE.format(
        layers="".join(f"\n{line}" for line in lines), samples=samples, arguments=arguments
    )
