"""Quantizes a model with some changes to its quantizer, and measures the result."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import fx
from torch.export import ExportedProgram
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e

from .._diagnosis.checks.coverage import Coverage, coverage
from .._diagnosis.trial.trial import Trial
from .._graph.costs import stored_bytes
from .._graph.layer_names import LayerNames
from .._numerics.execution.interpreter import copied, program_of
from .._numerics.samples.sample import Calls, Sample, calls_of
from .._pipeline.adjusted_quantizer import AdjustedQuantizer
from .._stages.reader import read_stage
from .._stages.stage import Stage

Change = Mapping[str, Sequence[str]]  # The layers for each of AdjustedQuantizer's keywords.


@dataclass(frozen=True)
class Attempt:
    """A converted model, the changes that it was made with, and its measurements."""

    changes: tuple[Change, ...]
    model: fx.GraphModule
    trial: Trial
    sqnr_db: float
    coverage: Coverage
    size_bytes: int


@dataclass(frozen=True)
class Requantizer:
    """Quantizes one float program again and again, each time with other changes."""

    program: ExportedProgram
    reference: Stage
    quantizer: Any
    calibration: Sequence[Sample | Calls]
    inputs: Sequence[Sample | Calls]
    bar: Any
    backend: str | None

    def attempt(self, changes: Sequence[Change]) -> Attempt:
        """Prepare, calibrate, convert and measure."""
        module = self.program.module()
        # The module shares its tensors with the user's model. A run may write to the buffers, and
        # a quantizer to the constants: Qualcomm's replaces the infinities of masks.
        for owner in module.modules():
            for name, value in [*owner.named_buffers(recurse=False), *vars(owner).items()]:
                if torch.is_tensor(value):
                    setattr(owner, name, value.clone())
        prepared = prepare_pt2e(module, AdjustedQuantizer(self.quantizer, **self.merged(changes)))
        paths = program_of(self.reference).state
        buffers = [(b, b.clone()) for path, b in prepared.named_buffers() if path in paths]
        for index, sample in enumerate(self.calibration):
            try:
                for call in calls_of(sample):
                    args, kwargs = copied((call.args, dict(call.kwargs)))
                    prepared(*args, **kwargs)
            except Exception as error:
                raise RuntimeError(
                    f"The prepared model raised on calibration sample {index}: {error}\n"
                    "diagnose(ep, prepare_pt2e(ep.module(), quantizer)) tells why."
                ) from error
            for buffer, initial in buffers:  # Each sample starts from the initial state.
                buffer.detach().copy_(initial)
        model = convert_pt2e(prepared)

        candidate = read_stage(model, backend=self.backend)
        trial = Trial(self.reference, candidate, self.inputs, len(self.inputs))
        weights = (node for node in candidate.graph if node.kind == "weight" and node.parameters)
        size = sum(stored_bytes(weight) or 0 for weight in weights)
        with torch.no_grad():
            found = Attempt(tuple(changes), model, trial, trial.sqnr({}), coverage(trial), size)
        trial.free_constants()
        self.bar.update()
        return found

    def merged(self, changes: Sequence[Change]) -> dict[str, list[str]]:
        """Return all changes as the keyword arguments of one AdjustedQuantizer."""
        by_id = LayerNames(self.reference.graph).by_id
        layers: dict[str, dict[str, None]] = {}
        for change in changes:
            for option, names in change.items():
                layers.setdefault(option, {}).update(dict.fromkeys(map(by_id, names)))
        return {option: list(names) for option, names in layers.items() if names}
