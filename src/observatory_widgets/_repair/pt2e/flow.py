"""Quantizes an exported program with some changes to its quantizer, and measures the result."""

from __future__ import annotations

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import torch
from torch import fx
from torch.export import ExportedProgram
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e

from ..._diagnosis.checks.coverage import Coverage, coverage
from ..._diagnosis.trial.trial import Trial
from ..._graph.costs import stored_bytes
from ..._numerics.execution.interpreter import copied, program_of
from ..._numerics.metrics.lost_outputs import OutputsBySample
from ..._numerics.samples.sample import Calls, Sample, calls_of
from ..._pipeline.adjusted_quantizer import MEASURING, AdjustedQuantizer
from ..._pipeline.layer_patterns import LayerPatterns
from ..._pipeline.recipe import bounds_of, export_with_bounds
from ..._stages.fx.taps import Lower, finished
from ..._stages.reader import read_stage
from ..._stages.stage import Stage
from ..building import free_graphs
from ..candidate import Simulated
from ..scorer import Scorer
from .code import write_code
from .float_islands import count_float_islands

Change = Mapping[str, Sequence[str]]  # The layers for each of AdjustedQuantizer's keywords.
Plan = tuple[Change, ...]


@dataclass(frozen=True)
class Attempt:
    """A converted model with what is needed to plan the next change."""

    model: fx.GraphModule
    trial: Trial
    coverage: Coverage
    outputs: OutputsBySample
    simulated: Simulated


@dataclass
class Pt2eFlow:
    """Quantizes one float program again and again, each time with other changes.

    Attributes:
        held_out: How many of the user's calibration samples come after `calibration`.
    """

    program: ExportedProgram
    quantizer: Any
    calibration: Sequence[Sample | Calls]
    held_out: int
    scorer: Scorer
    backend: str | None
    _latest: tuple[Plan, fx.GraphModule] | None = None

    def __getstate__(self) -> dict[str, Any]:
        torch.export.save(self.program, buffer := io.BytesIO())
        names = ("quantizer", "calibration", "held_out", "scorer", "backend")
        return {name: getattr(self, name) for name in names} | {"program": buffer.getvalue()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, program=torch.export.load(io.BytesIO(state["program"])))

    @cached_property
    def reference(self) -> Stage:
        """The float program."""
        return read_stage(self.program, name="float")

    @cached_property
    def module(self) -> fx.GraphModule:
        """The float graph as a quantizer gets it, which is only read."""
        return self.program.module(check_guards=False)

    @cached_property
    def patterns(self) -> LayerPatterns:
        """The names of the float graph's ops."""
        return LayerPatterns(self.module.graph)

    def setting(self, plan: Plan) -> AdjustedQuantizer:
        layers = merged(plan)
        samples = self.calibration if layers.keys() & MEASURING else ()
        return AdjustedQuantizer(self.quantizer, calibration=samples, **layers)

    def quantize(self, plan: Plan) -> fx.GraphModule:
        """Prepare, calibrate and convert. The latest model is kept, since it may be built next."""
        if self._latest is None or self._latest[0] != plan:
            self._latest = None
            free_graphs(self.program)
            self._latest = plan, self._quantize(plan)
        return self._latest[1]

    def _quantize(self, plan: Plan) -> fx.GraphModule:
        module = self.program.module(check_guards=False)
        prepared = prepare_pt2e(module, self.setting(plan))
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
                    "troubleshoot(ep, calibration, quantizer=quantizer) finds the layer."
                ) from error
            for buffer, initial in buffers:  # Each sample starts from the initial state.
                buffer.detach().copy_(initial)
        return convert_pt2e(prepared)  # type: ignore[no-any-return]

    def attempt(self, plan: Plan) -> Attempt:
        """Prepare, calibrate, convert and measure."""
        model, samples = self.quantize(plan), self.scorer.samples
        stage = read_stage(model, backend=self.backend)
        trial = Trial(self.reference, stage, samples, len(samples))
        trial.expected = self.scorer.expected
        outputs, counted = trial.outputs({}), coverage(trial)
        trial.free_constants()
        users = stage.graph.users
        weights = (n for n in stage.graph if n.kind == "weight" and users[n.id] and not n.tied_to)
        size = sum(stored_bytes(weight) or 0 for weight in weights)
        islands = count_float_islands(model.graph)
        simulated = Simulated(self.scorer.score(outputs), size, counted.float_share, islands)
        return Attempt(model, trial, counted, outputs, simulated)

    def simulate(self, plan: Plan) -> Simulated:
        return self.attempt(plan).simulated

    def finish(self, model: Any, plan: Plan, lower: Lower) -> Any:
        given = self.program.example_inputs
        example = Sample(*given) if given else calls_of(self.calibration[0])[0]
        return finished(lower, export_with_bounds(model, example, bounds_of(self.program)))

    def code(self, plan: Plan) -> str:
        return write_code(merged(plan), self.program, self.calibration, self.held_out)


def merged(plan: Plan) -> dict[str, list[str]]:
    """Return all changes as the keyword arguments of one AdjustedQuantizer."""
    layers: dict[str, dict[str, None]] = {}
    for change in plan:
        for option, names in change.items():
            layers.setdefault(option, {}).update(dict.fromkeys(names))
    return {option: list(names) for option, names in layers.items() if names}
