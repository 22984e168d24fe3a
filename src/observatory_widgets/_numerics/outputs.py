"""Gets a stage's outputs for a sample, from Python or from the ExecuTorch runtime."""

from __future__ import annotations

from typing import Any

import torch

from .._runtime.method import RuntimeMethod
from .execution import StageError
from .feed import Feed

Outputs = dict[int | str, Any]


class Runner:
    """Runs one stage of a feed, each sample from the stage's initial state.

    Attributes:
        executed_on: `runtime` or `simulation`.
        remarks: What a reader must know about how it ran.
    """

    def __init__(self, feed: Feed, stage: int) -> None:
        self._feed, self._stage, self._program = feed, stage, feed.programs[stage]
        self._method: RuntimeMethod | None = None
        self.executed_on = "runtime" if self._feed.records[self._stage]._compiled else "simulation"
        self.remarks: dict[str, None] = {}

    def run(self, index: int, inputs: list[Any]) -> Outputs:
        """Return the outputs by name, or by position if they have no names."""
        if self._feed.records[self._stage]._compiled:
            values = self._in_runtime(inputs, self._feed.where(self._stage, index))
        else:
            values = self._feed.execution(self._stage, index, inputs).outputs()
        names = self._program.signature.output_names
        if names and len(names) == len(values):
            return dict(zip(names, values, strict=True))
        return dict(enumerate(values))

    def _in_runtime(self, inputs: list[Any], where: str) -> list[Any]:
        program = self._program
        laid_out = list(inputs)
        for position, expected in enumerate(program.signature.inputs):
            if isinstance(value := inputs[position], torch.Tensor):
                # The runtime reads memory in the exported order, whatever the strides say.
                ordered = value.permute(expected.order)
                if not ordered.is_contiguous():
                    note = f"input {expected.name} was copied to the exported memory layout"
                    self.remarks[f"{note}, as the runtime misreads any other"] = None
                back = sorted(range(value.ndim), key=expected.order.__getitem__)
                laid_out[position] = ordered.clone(memory_format=torch.contiguous_format).permute(
                    back
                )
        if program.state:
            self.remarks["the runtime does not keep the initial values of buffers that change"] = (
                None
            )
        try:
            if self._method is None or program.state:
                self._method = RuntimeMethod(
                    self._feed.records[self._stage]._artifact,
                    self._feed.records[self._stage].method,
                )
            values = self._method(laid_out)
        except RuntimeError as error:
            raise StageError(f"{where} failed in the runtime: {error}") from error
        # Inputs that the model overwrites come back ahead of its outputs.
        return values[len(values) - len(program.main.steps[-1].args[0]) :]


def aligned(reference: Outputs, outputs: Outputs, where: str) -> Outputs:
    """Key a stage's outputs like the reference's, or raise if they cannot be compared."""
    advice = "Are they stages of one model?"
    if len(outputs) != len(reference):
        raise ValueError(
            f"{where} has {len(outputs)} outputs, and the reference {len(reference)}. {advice}"
        )
    if outputs.keys() != reference.keys():
        outputs = dict(zip(reference, outputs.values(), strict=True))
    for key, value in reference.items():
        ours, theirs = (tuple(getattr(v, "shape", ())) for v in (value, outputs[key]))
        if ours != theirs:
            raise ValueError(
                f"{where} gives output {key} the shape {theirs}, and the reference {ours}. {advice}"
            )
    return outputs
