"""Exports the float model that a quantized eager module was made from."""

from __future__ import annotations

import contextlib
import logging
import sys
import threading
import warnings
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from ..._graph.model import Graph
from ..._records.record import Record, stage_of
from ..collector import global_state_preserved

if TYPE_CHECKING:
    from ..._stages.capture.float_originals import Originals

_FROM_FLOAT = "Load the float checkpoint, and quantize it in the script that exports it."
_LOADED = f"The quantized weights were loaded from a checkpoint after quantize_. {_FROM_FLOAT}"
_NO_VALUES = f"The weights were on the meta device when quantize_ was called. {_FROM_FLOAT}"
_STILL_QUANTIZED = (
    "A part of the model was quantized in a way that capture did not see, such as in a "
    f"checkpoint, or is called through a closure that capture cannot redirect. {_FROM_FLOAT}"
)
_WRAPPER = (
    "The exported module wraps a quantized stage, and does not export with the float model in its "
    "place. Export the whole module first, and quantize that."
)
_FINISH_FIRST = "Make the changes that the export needs before the call of quantize_."


class NoFloatModelError(Exception):
    """There is no float reference. The message gives the cause and the fix."""


def export_float(
    originals: Originals, model: Any, quantized: Record, export: Callable[[Any], Any]
) -> Record:
    """Export a model as it was before it was quantized.

    Args:
        quantized: The script's own export of `model`.
        export: Exports a module with the script's arguments and options.

    Raises:
        NoFloatModelError: If the float model is not known, or does not export.
    """
    if originals.is_overwritten(model):
        raise NoFloatModelError(_LOADED)
    program, problem = stage_of(quantized).program, ""
    assert program is not None
    with global_state_preserved(), _silenced():
        for float_model in originals.float_models(model, program.state, program.signature.device):
            if any(weight.is_meta for weight in float_model.parameters()):
                raise NoFloatModelError(_NO_VALUES)
            try:
                record = Record(None, export(float_model))
            except Exception as error:  # noqa: BLE001  The user's forward may raise anything.
                first_line = str(error).strip().partition("\n")[0].rstrip(".")
                problem = f"does not export ({type(error).__name__}: {first_line})"
                continue
            if record.kind != "float":
                raise NoFloatModelError(_STILL_QUANTIZED)
            if _output_shapes(record.graph) == _output_shapes(quantized.graph):
                return record
            problem = "has outputs of other shapes"
    raise NoFloatModelError(f"The model from before quantize_ {problem}. {_FINISH_FIRST}")


def export_wrapper(
    model: Any, stages: Mapping[Any, Record], export: Callable[[Any], Any]
) -> Record:
    """Export a module that holds quantized stages, with each one's float model in its place.

    Args:
        stages: For each such submodule, the first stage of its model.

    Raises:
        NoFloatModelError: If that does not export, or is not float.
    """
    from ..._stages.capture.float_originals import float_copy

    with global_state_preserved(), _silenced():
        try:
            memo = {id(part): _as_module(first.artifact) for part, first in stages.items()}
            record = Record(None, export(float_copy(model, memo, lambda tensor: tensor)))
        except Exception as error:  # noqa: BLE001  The user's forward may raise anything.
            raise NoFloatModelError(f"{_WRAPPER} It raised {type(error).__name__}.") from None
    if record.kind != "float":
        raise NoFloatModelError(_STILL_QUANTIZED)
    return record


def _as_module(artifact: Any) -> Any:
    return artifact.module() if hasattr(artifact, "graph_signature") else artifact


def _output_shapes(graph: Graph) -> list[list[int | None]]:
    """The output shapes, with None for symbolic sizes, whose names differ between exports."""
    outputs = (value for name in graph.nodes[-1].inputs for value in graph[name].outputs[:1])
    return [[s if isinstance(s, int) else None for s in value.shape or ()] for value in outputs]


class _MutedStream:
    """Drops what one thread writes, and passes on what the others write."""

    def __init__(self, stream: Any) -> None:
        self._stream = stream
        self.thread: threading.Thread | None = threading.current_thread()

    def write(self, text: str) -> Any:
        return len(text) if threading.current_thread() is self.thread else self._stream.write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextlib.contextmanager
def _silenced() -> Iterator[None]:
    """Silence output, warnings and logs, which the script's own export has already shown."""
    out, err = _MutedStream(sys.stdout), _MutedStream(sys.stderr)
    disabled = logging.root.manager.disable
    try:
        logging.disable(logging.CRITICAL)
        with (
            contextlib.redirect_stdout(out),
            contextlib.redirect_stderr(err),
            warnings.catch_warnings(),
        ):
            warnings.simplefilter("ignore")
            yield
    finally:
        logging.disable(disabled)
        out.thread = err.thread = None  # A log handler that was made meanwhile keeps its stream.
