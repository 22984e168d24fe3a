"""Gets a stage's outputs for a sample: from Python, the ExecuTorch runtime or a recording."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Any

from ..._stages.program.signature import Encoding
from ..._stages.pte.signature import output_dim_orders
from ..execution.call_series import CallInputs
from ..execution.interpreter import copied
from ..execution.program_digest import digest_of
from ..metrics.tensor_metrics import is_float
from ..samples.feed import Feed, dynamic_rounding_text
from .recorded import RawLayouts, RecordedOutputs, load_entry
from .runtime import RuntimeRunner

NamedOutputs = dict[int | str, Any]


class OutputMismatchError(ValueError):
    """A stage's outputs differ from the reference's in number, shape or type."""


class StageRunner(AbstractContextManager["StageRunner"]):
    """Runs one stage of a feed, each sample from the stage's initial state.

    Args:
        latest: The outputs of the last program that ran on these samples, as in `CachedSamples`.

    Attributes:
        executed_on: `simulation`, `simulator`, `runtime` or `device`.
        recorded: For a stage that ran elsewhere, the outputs that the next run returns.
    """

    def __init__(
        self, feed: Feed, stage_index: int, latest: dict[str, dict[int, list[Any]]] | None = None
    ) -> None:
        self._feed, self._stage_index, self._stage = feed, stage_index, feed.stages[stage_index]
        self._runtime = RuntimeRunner(feed, stage_index) if self._stage.compiled else None
        self.executed_on, self._place_note = "simulation", ""
        self._notes: dict[str, None] = {}
        self._find_location(())
        if self._stage.recorded is not None:
            self.executed_on = "device"
        self.recorded: RecordedOutputs = {}
        self._layouts = RawLayouts()
        self._output_cache: dict[int, list[Any]] | None = None
        simulated = self.executed_on == "simulation" and not self._runtime
        if latest is not None and simulated and (digest := digest_of(feed.programs[stage_index])):
            self._output_cache = latest.get(digest, {})
            latest.clear()
            latest[digest] = self._output_cache

    def __exit__(self, *_: object) -> None:
        if self._runtime:
            self._runtime.__exit__()

    @property
    def remarks(self) -> list[str]:
        """Return notes on how the stage ran."""
        in_runtime = self._runtime.remarks if self._runtime else ()
        notes = [self._place_note, *in_runtime, *self._layouts.remarks, *self._notes]
        return [note for note in notes if note]

    @property
    def misreads(self) -> bool:
        """Whether the runtime would misread an input as it was given, or lose a buffer's value."""
        return bool(self._runtime and (self._runtime.reordered or self._runtime.lost))

    def run(
        self, index: int, inputs: list[Any], reference: NamedOutputs | None = None
    ) -> NamedOutputs:
        """Return the outputs by name or position, and keyed like the reference's if given."""
        self._find_location(inputs)
        cache = None if isinstance(inputs, CallInputs) else self._output_cache
        if self._stage.recorded is not None:
            self._layouts.declared = self._dim_orders(inputs, reference or {})
            outputs = load_entry(self.recorded, reference or {}, self._layouts)
        else:
            if self._runtime:
                values = self._runtime.outputs(index, inputs)
            elif cache and index in cache:
                values = cache[index]
            else:
                values = self._feed.execution(self._stage_index, index, inputs).outputs()
                if cache is not None:
                    cache[index] = copied(values)  # One may be a view of a weight.
            signature = self._feed.program(self._stage_index, inputs).signature
            names = signature.output_names
            keys = names if names and len(names) == len(values) else range(len(values))
            outputs = dict(zip(keys, values, strict=True))
            if reference is not None and any(signature.output_encodings):
                outputs = self._dequantized(outputs, signature.output_encodings, reference)
        where = self._feed.where(self._stage_index, index, inputs)
        return outputs if reference is None else _align_outputs(reference, outputs, where)

    def _dim_orders(self, inputs: Sequence[Any], reference: NamedOutputs) -> dict[Any, Any]:
        """The memory layouts that the finished programs of the feed give each output."""
        orders: dict[Any, set[tuple[int, ...]]] = {}
        method = inputs.method if isinstance(inputs, CallInputs) else None
        for stage_index, stage in enumerate(self._feed.stages):
            if (compiled := stage.compiled) is None:
                continue
            if method and method in compiled.file.plans:
                compiled = replace(compiled, method=method)
            names = self._feed.program(stage_index, inputs).signature.output_names or ()
            keys = names if set(names) == reference.keys() else list(reference)
            for key, order in zip(keys, output_dim_orders(compiled), strict=False):
                orders.setdefault(key, set()).add(order)
        return orders

    def _dequantized(
        self, outputs: NamedOutputs, encodings: Sequence[Encoding | None], reference: NamedOutputs
    ) -> NamedOutputs:
        """Decode the integers that the stage returns where the reference returns floats."""
        if not len(outputs) == len(encodings) == len(reference):
            return outputs
        counterparts = outputs if outputs.keys() == reference.keys() else reference
        decoded = dict(outputs)
        for key, counterpart, encoding in zip(outputs, counterparts, encodings, strict=True):
            if encoding and is_float(reference[counterpart]) and not is_float(outputs[key]):
                decoded[key] = encoding.dequantize(outputs[key])
                self._notes[f"output {key} was dequantized"] = None
        return decoded

    def _find_location(self, inputs: Sequence[Any]) -> None:
        """Find where a finished program can run, and fall back to Python if it cannot."""
        if self._runtime is None:
            return
        self._runtime.expect(inputs)
        location = self._runtime.location
        self.executed_on, self._place_note = location.executed_on, location.note
        # A bare file has nothing to simulate, and is left to fail with the reason.
        if location.executed_on == "simulation" and self._stage.program:
            self._runtime.require_kernels()
            self._runtime = None
            note = f"simulated in Python, as {location.note}. {location.advice}"
            self._place_note = note.rstrip(". ")
            if rounding := dynamic_rounding_text(self._stage):
                self._place_note += f"; {rounding}"


def _align_outputs(reference: NamedOutputs, outputs: NamedOutputs, where: str) -> NamedOutputs:
    """Key a stage's outputs like the reference's, or raise if they cannot be compared."""
    advice = "Are they stages of one model?"
    if len(outputs) != len(reference):
        raise OutputMismatchError(
            f"{where} has {len(outputs)} outputs, and the reference {len(reference)}. {advice}"
        )
    if outputs.keys() != reference.keys():
        outputs = dict(zip(reference, outputs.values(), strict=True))
    for key, value in reference.items():
        want, got = (tuple(getattr(v, "shape", ())) for v in (value, outputs[key]))
        if want != got:
            raise OutputMismatchError(
                f"{where} gives output {key} the shape {got}, and the reference {want}. {advice}"
            )
    return outputs
