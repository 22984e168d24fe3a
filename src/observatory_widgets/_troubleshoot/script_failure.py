"""Names the step, the layer and the line behind an error that ended a captured script."""

from __future__ import annotations

import re
import time
from collections.abc import Callable
from pathlib import PurePath
from typing import Any

from torch import fx
from torch.export import ExportedProgram
from torch.utils import _pytree as pytree

from .._core.blocks import Failure
from .._numerics.samples.sample import Sample
from .._pipeline.recipe import Recipe, Setup
from .._runtime.forking import Death, run_forked
from .._stages.fx import places
from .._stages.fx.places import Frames, Place
from .advice import advice_for
from .attempt import Extent, Subject, check_finished
from .exporting import export, read_export_error
from .failure import PipelineFailure, from_error
from .probes import OutOfTimeError, Prober

_SECONDS = 120  # The most that a failed script is kept waiting.
_STEP_OF = {
    ("torch.export", "export"): "export",
    ("torchao.quantization.pt2e.quantize_pt2e", "prepare_pt2e"): "quantize",
    ("torchao.quantization.pt2e.quantize_pt2e", "prepare_qat_pt2e"): "quantize",
    ("torchao.quantization.pt2e.quantize_pt2e", "convert_pt2e"): "quantize",
    ("executorch.exir.program._program", "to_edge"): "lower",
    ("executorch.exir.program._program", "to_edge_transform_and_lower"): "lower",
    ("executorch.exir.program._program", "transform"): "lower",
    ("executorch.exir.program._program", "to_backend"): "lower",
    ("executorch.exir.program._program", "to_executorch"): "finish",
    ("executorch.runtime", "load_program"): "load",
    ("executorch.runtime", "load_method"): "load",
    ("executorch.runtime", "execute"): "run",
}
_RUNTIME_ERROR = re.compile(r"error:? 0x")


Lowering = tuple[Any, Callable[[Any], Any]]  # A program, and a function that lowers one as it was.


def explain(error: BaseException, lowering: Lowering | None, finished: Any) -> Failure | None:
    """Return where in the model a script's error is, or None if no step of the pipeline raised.

    Args:
        lowering, finished: The script's last lowering, and its last finished program.
    """
    frames = places.frames_of(error)
    step, values = _failed_step(frames)
    if step is None and isinstance(error, RuntimeError) and _RUNTIME_ERROR.search(str(error)):
        step = "run"
    if step is None:
        return None
    deadline = time.monotonic() + _SECONDS
    found = run_forked(
        lambda _: _locate(step, error, values, lowering, finished, deadline), deadline
    )
    if found is None or isinstance(found, Death):
        return None
    failure, place = found
    names = [name for name in (place.module, place.origin) if name]
    layer = names[0] + "".join(f" ({name})" for name in names[1:]) if names else "the root module"
    line = ""
    if source := place.source:
        line = f"{PurePath(source.file).name}:{source.line}: {source.code}\n"
    advice = f"{advice_for(failure)} observatory_widgets.troubleshoot tries fixes."
    return Failure(f"The {failure.step} step failed at {layer}", f"{line}{failure.error}.", advice)


def _failed_step(frames: Frames) -> tuple[str | None, dict[str, Any]]:
    """Return the step of the outermost known function, and that function's variables."""
    for frame, _ in reversed(frames):
        if step := _STEP_OF.get((frame.f_globals.get("__name__", ""), frame.f_code.co_name)):
            return step, frame.f_locals
        owner = frame.f_locals.get("self")
        if isinstance(owner, fx.GraphModule) and hasattr(owner, "activation_post_process_0"):
            return "quantize", {}
    return None, {}


def _locate(
    step: str,
    error: BaseException,
    values: dict[str, Any],
    lowering: Lowering | None,
    finished: Any,
    deadline: float,
) -> tuple[PipelineFailure, Place] | None:
    if step == "export":
        return _locate_export(error, values)
    source, lower = lowering or (None, None)
    subject = None
    if isinstance(source, ExportedProgram) and source.example_inputs:
        given = values.get("inputs") if step == "run" else None
        arguments = source.example_inputs
        if given is not None:
            arguments = pytree.tree_unflatten(given, source.call_spec.in_spec)
        subject = Subject(source, [Sample(*arguments)])
    if step in ("load", "run"):
        if not (subject and finished):
            return None
        # The runtime names the op only in its log, which went to the script's console.
        failures = check_finished(subject, finished, Extent("run"), deadline).failures
    else:
        failures = from_error(step, error)
    if not failures:
        return None
    failure = failures[0]
    is_placed = failure.op or failure.step == "quantize" or len(failure.suspects) == 1
    if subject and not (is_placed and failure.suspects):
        recipe = Recipe(Setup(subject.program, subject.samples, lower=lower))
        return _bisect(subject, recipe, failure, deadline)
    return (failure, failure.suspects[0]) if failure.suspects else None


def _locate_export(
    error: BaseException, values: dict[str, Any]
) -> tuple[PipelineFailure, Place] | None:
    model = values["mod"]
    failure: PipelineFailure | None = read_export_error(error, model)
    if isinstance(model, fx.GraphModule):
        failure = from_error("export", error)[0]
    elif failure and failure.suspects[0].module is None:
        # An error about sizes is raised after tracing, and a strict export runs no module.
        sample = Sample(values["args"], values["kwargs"])
        _, failure = export(Recipe(Setup(model, [sample], dynamic_shapes=values["dynamic_shapes"])))
    if failure and failure.suspects and failure.suspects[0].module is not None:
        return failure, failure.suspects[0]
    return None


def _bisect(
    subject: Subject, recipe: Recipe, failure: PipelineFailure, deadline: float
) -> tuple[PipelineFailure, Place] | None:
    prober = Prober(subject, deadline, lambda _: None)
    try:
        culprits = prober.locate(failure, recipe, ()).culprits
    except OutOfTimeError:
        return None
    return (failure, places.place_of(prober.cutter.nodes[culprits[0]])) if culprits else None
