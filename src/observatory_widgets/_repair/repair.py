"""The `repair` function: it checks the arguments, runs the search and builds the result."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any

from torch.export import ExportedProgram

from .._core.io.file_kinds import is_path
from .._core.plugins.interface import QuantizerOption
from .._core.plugins.registry import backend_of_quantizer, options_for
from .._core.tables import NotedFrame
from .._diagnosis.trial.trial import without_side_effects
from .._numerics.progress import progress
from .._numerics.samples.feed import dynamic_rounding_text
from .._pipeline.adjusted_quantizer import FLOAT, AdjustedQuantizer
from .._pipeline.calibration import read_calibration
from .._records.arguments import as_stage
from .._records.record import Record
from .._stages.reader import read_stage
from .._stages.stage import Stage
from .attempt import Requantizer
from .code import write_code
from .result import Repair
from .search import RepairSearch

# A model scores too well on its calibration data, which is never clipped and may hold no hard case.
# Two bits of headroom make up for that.
_HEADROOM_DB = 12.0


def repair(
    ep: Any,
    quantizer: Any,
    calibration: Any,
    *,
    inputs: Any = None,
    target_sqnr_db: float = 20,
    max_float_share: float = 0.25,
    options: Iterable[str] | None = None,
    method: str | None = None,
    trusted: bool = False,
) -> Repair:
    """Search for the smallest change to a quantizer that reaches a target SQNR.

    Every step is really prepared, calibrated and converted. The search is greedy, so a smaller
    change may exist. If the target cannot be reached, the result says so and holds the best found.

    Args:
        ep: The float ExportedProgram, its Record or its .pt2 file. It serves every call of
            `Calls`, whatever method that names.
        quantizer: Any PT2E quantizer. It stays as it is.
        calibration: One sample or an iterable of them, which are held in memory.
        inputs: The samples to measure on. By default that is `calibration`, on which a model
            scores too well. The search then also fixes quantizers that round most values to
            zero, up to 12 dB above the target.
        target_sqnr_db: The output SQNR to reach.
        max_float_share: The largest share of the multiplies that may be in float.
        options: The backend's options that may be used, such as `per_channel` and `dynamic`. By
            default all are. With `[]`, layers are only kept in float.
        method: Of a dict of programs by method, the one to repair.
        trusted: Whether to open a .pt2 file, which can run code as it loads.
    """
    if isinstance(ep, Record) or is_path(ep) or method is not None:
        stage = as_stage(ep, method=method, trusted=trusted)
        stage.require_live()
        ep = stage.artifact
    if not isinstance(ep, ExportedProgram):
        message = (
            f"repair takes the float ExportedProgram, not {type(ep).__name__}: "
            "torch.export.export(model.eval(), example_args)."
        )
        if isinstance(ep, dict):
            message += " Of several methods, pass the one that can serve every call."
        raise TypeError(message)
    if any(kind.__name__ == "AOBaseConfig" for kind in type(quantizer).__mro__):
        raise TypeError(
            f"repair changes a PT2E quantizer, and {type(quantizer).__name__} is a config for "
            "quantize_, which works on a module before export. Rank its layers with "
            "sensitivity_table, try them with diagnose(...).what_if(keep_float=...), and leave "
            "them out with quantize_'s filter_fn."
        )
    if not 0 <= max_float_share <= 1 or math.isnan(target_sqnr_db):
        raise ValueError(
            "max_float_share must be from 0 to 1, and target_sqnr_db a number, "
            f"not {max_float_share!r} and {target_sqnr_db!r}."
        )
    AdjustedQuantizer(quantizer)  # This raises if the argument is not a quantizer.
    allowed = _allowed_options(quantizer, options)
    reference = read_stage(ep, name="float")
    _require_float(reference)
    with without_side_effects(), progress("Quantizing again", "model") as bar:
        calibrated = read_calibration(ep, reference, calibration)
        measured = calibrated if inputs is None else read_calibration(ep, reference, inputs)
        backend = getattr(backend_of_quantizer(quantizer), "name", None)
        samples = (calibrated.samples, measured.samples)
        requantizer = Requantizer(ep, reference, quantizer, *samples, bar, backend)
        search = RepairSearch(requantizer, allowed, target_sqnr_db, max_float_share)
        search.run(_HEADROOM_DB if inputs is None else 0)
        best = search.best
        is_accurate = best.sqnr_db >= target_sqnr_db
        lost = best.trial.wiped_out(best.trial.outputs({})) if is_accurate else []
        best.trial.free_constants()

    layers = requantizer.merged(best.changes)
    steps = NotedFrame(search.steps)
    where = "the calibration samples" if inputs is None else "the given inputs"
    notes = [f"Simulated in Python, on {where}. Check the model on others, and in the runtime."]
    if rounding := dynamic_rounding_text(best.trial.candidate):
        notes.append(f"In the result, {rounding}.")
    for part in lost:
        notes.append(f"The target is for the whole, and {part} is wiped out: see diagnose.")
    if reference.kind == "quantized":
        notes.append("Parts of ep were quantized already, and what that cost is not in the SQNR.")
    steps.attrs = {
        "executed_on": "simulation",
        "samples": len(measured.samples),
        "notes": list(dict.fromkeys(notes + calibrated.notes + measured.notes)),
    }
    stateful = bool(reference.program and reference.program.state)
    reached = is_accurate and best.coverage.float_share <= max_float_share + 1e-9
    return Repair(
        best.model,
        AdjustedQuantizer(quantizer, **layers),
        steps,
        best.sqnr_db,
        best.coverage.float_share,
        reached,
        write_code(layers, calibrated, stateful=stateful),
        _summary(search, reached, target_sqnr_db, max_float_share),
        target_sqnr_db,
        max_float_share,
    )


def _require_float(reference: Stage) -> None:
    """Raise for a model that is already quantized, since the SQNR would leave that loss out."""
    schemes = (node.outputs[0].quantization for node in reference.graph if node.kind == "quantize")
    if reference.kind in ("edge", "lowered") or any(s and not s.dynamic for s in schemes):
        raise ValueError(
            f"repair quantizes the float model itself, and this is its {reference.kind} stage. "
            "Pass the export from before prepare_pt2e."
        )


def _allowed_options(quantizer: Any, names: Iterable[str] | None) -> list[QuantizerOption]:
    offered = options_for(quantizer)
    wanted = set(offered if names is None else [names] if isinstance(names, str) else names)
    if unknown := wanted - offered.keys() - {FLOAT}:
        raise ValueError(
            f"{type(quantizer).__name__} has no option {min(unknown)!r}. It has {list(offered)}."
        )
    return [option for name, option in offered.items() if name in wanted]


def _summary(search: RepairSearch, reached: bool, target: float, most_float: float) -> str:
    first, last = search.steps[0], search.steps[-1]
    state = f"{last.sqnr_db:.1f} dB with {last.float_share:.0%} of the multiplies in float"
    if reached and not search.best.changes:
        return f"No change is needed: the quantizer gives {state}."
    if first.float_share == 1 and not search.best.changes:
        return (
            f"The target was not reached: the quantizer gives {state}. "
            "Give it a config, as with set_global, and check that it has these ops."
        )
    if reached:
        return f"Reached the target of {target:g} dB: from {first.sqnr_db:.1f} dB to {state}."
    return (
        f"The target of {target:g} dB with at most {most_float:.0%} in float was not reached. "
        f"The best found is {state}, from {first.sqnr_db:.1f} dB."
    )
