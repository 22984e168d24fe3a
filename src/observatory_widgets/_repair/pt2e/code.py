"""Writes the lines that reproduce a repaired quantizer."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence

from torch.export import ExportedProgram

from ..._numerics.samples.sample import Calls, Sample
from ..._pipeline.adjusted_quantizer import MEASURING
from ..._pipeline.recipe import calibration_code, call_code, with_imports_first


def write_code(
    layers: Mapping[str, Sequence[str]],
    program: ExportedProgram,
    samples: Sequence[Sample | Calls],
    held_out: int,
) -> str:
    """Return code that uses the README's names `ep_float`, `quantizer` and `calibration`."""
    read = "samples = read_samples(ep_float, calibration)"
    if held_out:
        read += f"[:-{held_out}]  # The others were held out."
    arguments = [f"{option}={json.dumps(names)}" for option, names in layers.items()]
    if layers.keys() & MEASURING:
        arguments.append("calibration=samples")
    lines = [
        "from observatory_widgets import AdjustedQuantizer, read_samples",
        "from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e",
        read,
        call_code("adjusted = AdjustedQuantizer", "quantizer", *arguments),
        "prepared = prepare_pt2e(ep_float.module(check_guards=False), adjusted)",
        *calibration_code("ep_float", program, samples),
        "model = convert_pt2e(prepared)",
    ]
    return with_imports_first(["\n".join(lines)])
