"""The `repair` function: it checks the arguments, holds samples out, and starts a search."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from numbers import Real
from typing import Any

from torch import fx, nn
from torch.export import ExportedProgram

from .._core.io.file_kinds import is_path
from .._core.measurement.model import POOR_DB, POOR_KL
from .._core.plugins.registry import ask, backend_named, backend_of_quantizer
from .._diagnosis.trial.task_metric import read_metric
from .._diagnosis.trial.trial import without_side_effects
from .._numerics.execution.interpreter import program_of
from .._numerics.metrics.labels import check_order
from .._numerics.metrics.logits import Choice
from .._numerics.metrics.tensor_metrics import Metric
from .._numerics.progress import progress
from .._numerics.samples.sample import Calls, Sample, calls_of
from .._pipeline.adjusted_quantizer import AdjustedQuantizer, copy_of
from .._pipeline.calibration import read_samples, remember
from .._pipeline.changes.graph_edits import with_own_buffers
from .._pipeline.eager import run_each
from .._records.arguments import as_stage
from .._records.record import Record
from .._stages.fx.taps import Lower, lowering
from .._stages.reader import read_stage
from .._stages.stage import Stage
from .goal import Goal
from .language_model.flow import ConfigFlow
from .language_model.schemes import scheme_of
from .language_model.search import ConfigSearch
from .language_model.sensitivity import copy_sharing_weights
from .pool import CandidatePool
from .pt2e.flow import Pt2eFlow
from .pt2e.search import Pt2eSearch, allowed_options
from .result import Repair
from .scorer import make_scorer

_KL = "kl_divergence"
_HELD_OUT_SHARE = 1 / 4


def repair(
    ep: Any,
    quantizer: Any,
    calibration: Any,
    *,
    inputs: Any = None,
    target_sqnr_db: float | None = None,
    max_float_share: float | None = None,
    options: Iterable[str] | None = None,
    method: str | None = None,
    trusted: bool = False,
    metric: str | Metric | None = None,
    target: float | None = None,
    labels: Any = None,
    logits: Choice = None,
    max_size_bytes: float | None = None,
    max_size_growth: float | None = None,
    max_partitions: int | None = None,
    max_float_islands: int | None = None,
    partitioner: Any = None,
    lower: Lower | None = None,
    time_limit: float | None = None,
    executor: Executor | None = None,
) -> Repair:
    """Find the most accurate build that meets a target within some limits.

    Plain recipes are tried first, and a search only if none will do. The finalists are lowered, and
    judged in the runtime. If nothing meets the goal, the result is the closest and says what it
    misses.

    Args:
        ep: The float ExportedProgram, its Record or its .pt2 file. It serves every call of
            `Calls`, whatever method that names. With a config, it is the float `nn.Module`.
        quantizer: Any PT2E quantizer, or a torchao config for `quantize_`. It stays as it is.
        calibration: One sample or an iterable of them, which are held in memory.
        inputs: The samples to measure on. By default, a quarter of `calibration` is held out.
        target_sqnr_db: The SQNR that every output must reach. It is 20 if there is no other target.
        max_float_share: The largest share of the multiplies that may be in float. By default, a
            quarter of those that the quantizer quantizes may join those that it leaves in float.
        options: The changes that may be made. By default all may, and with `[]` layers are only
            kept in float. A quantizer has `rescale`, `ranges`, `bias_correction`, `embedding`, and
            its backend's, such as `per_channel` and `dynamic`. A config has `bits`, `group_size`,
            `hqq` and `embedding`. Tables change only if this names `embedding`, or a size needs it.
        method: Of a dict of programs by method, the one to repair.
        trusted: Whether to open a .pt2 file, which can run code as it loads.
        metric: A `Metric`, or the name of one of `accuracy_table`'s, by which to rank candidates.
            For a config the default is `kl_divergence`.
        target: The value that the metric must reach. For `kl_divergence` the default is 0.1.
        labels: The right classes for `inputs`, or else for `calibration`.
        logits: The output that holds the logits, as for `accuracy_table`.
        max_size_bytes: The largest size of the .pte file.
        max_size_growth: How much larger than the given setting's the file may be, as a fraction.
        max_partitions: The most delegates that the program may have.
        max_float_islands: The most connected groups of float ops that the graph may have.
        partitioner: The partitioner to lower with, or a list of them. The default is that of the
            quantizer's backend, and XNNPACK's for a config.
        lower: In place of `partitioner`, a function from a program to an edge or finished program.
        time_limit: Seconds after which no more candidates are tried. The given setting is always
            measured and built. The default is nine times as long as that takes, or two minutes.
        executor: A process pool or a Dask executor, on which the candidates of a round are
            simulated. Building, and the search by layer, stay in this process.
    """
    is_config = any(kind.__name__ == "AOBaseConfig" for kind in type(quantizer).__mro__)
    asked = None if options is None else [options] if isinstance(options, str) else list(options)
    model, reference = (
        _float_module(ep, quantizer) if is_config else _float_program(ep, method, trusted)
    )
    if not is_config:
        AdjustedQuantizer(quantizer)  # This raises if the argument is not a quantizer.
        allowed_options(quantizer, asked)
    if is_config and max_float_islands is not None:
        raise ValueError("max_float_islands is for a PT2E quantizer. Use max_partitions.")
    has_own_target = target is not None or target_sqnr_db is not None
    ranking = read_metric(metric or (_KL if is_config else None))
    if ranking and ranking.name == _KL and not has_own_target:
        target = POOR_KL
    if target is None and target_sqnr_db is None:
        target_sqnr_db = POOR_DB
    goal = Goal(
        target_sqnr_db=target_sqnr_db,
        metric=ranking,
        target=target,
        max_float_share=max_float_share,
        max_size_bytes=max_size_bytes,
        max_size_growth=max_size_growth,
        max_partitions=max_partitions,
        max_float_islands=max_float_islands,
    )
    _check_goal(goal, time_limit, executor)
    backend = backend_named("xnnpack") if is_config else backend_of_quantizer(quantizer)
    lower = _lowering(partitioner, lower, backend, None if is_config else quantizer)
    check_order(calibration if inputs is None else inputs, labels)

    with without_side_effects(), progress("Repairing", "candidate") as bar:
        samples = read_samples(model, calibration)
        kept = remember(calibration, samples)
        measured = _without_methods(samples if inputs is None else read_samples(model, inputs))
        eager = (
            copy_sharing_weights(model)
            if is_config
            else with_own_buffers(model.module(check_guards=False))
        )
        expected = [outputs for calls in run_each(eager, measured) for outputs in calls]
        graph, names = None, None
        if reference:
            graph, names = reference.graph, program_of(reference).signature.output_names
        scorer = make_scorer(measured, expected, graph, names, ranking, labels, logits)
        held_out, note = _held_out(len(samples), has_inputs=inputs is not None)
        if held_out:
            scorer, samples = scorer.last(held_out), samples[:-held_out]
        notes = [note]
        if reference and reference.kind == "quantized":
            notes.append("Parts of ep were quantized already, and what that cost is not measured.")

        search: ConfigSearch | Pt2eSearch
        if is_config:
            by_config = ConfigFlow(model, quantizer, _without_methods(samples), scorer)
            pool = CandidatePool(by_config, goal, lower, executor, time_limit, bar)
            spends = goal.has_size_limit and not has_own_target
            search = ConfigSearch(pool, by_config, asked, bar, spends_the_limit=spends)
        else:
            name = getattr(backend, "name", None)
            flow = Pt2eFlow(model, copy_of(quantizer), samples, held_out, scorer, name)
            pool = CandidatePool(flow, goal, lower, executor, time_limit, bar)
            search = Pt2eSearch(pool, flow, asked)
        result = Repair(pool, search.run(), notes, kept)
        pool.end()
    return result


def _float_module(module: Any, config: Any) -> tuple[Any, None]:
    if not isinstance(module, nn.Module) or isinstance(module, fx.GraphModule):
        raise TypeError(
            f"{type(config).__name__} is a config for quantize_, which works on a module before "
            f"export. Pass the float nn.Module, and not {type(module).__name__}."
        )
    scheme_of(config)  # This raises for a kind of config that cannot be varied.
    weights = [each.weight for each in module.modules() if isinstance(each, nn.Linear)]
    if not weights or isinstance(module, nn.Linear):
        raise ValueError("The module has no nn.Linear inside it for quantize_ to change.")
    if any(type(weight) is not nn.Parameter for weight in weights):
        raise ValueError("The module is quantized already. Pass the one from before quantize_.")
    return module, None


def _float_program(ep: Any, method: str | None, trusted: bool) -> tuple[Any, Stage | None]:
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
    reference = read_stage(ep, name="float")
    schemes = (node.outputs[0].quantization for node in reference.graph if node.kind == "quantize")
    if reference.kind in ("edge", "lowered") or any(s and not s.dynamic for s in schemes):
        raise ValueError(
            f"repair quantizes the float model itself, and this is its {reference.kind} stage. "
            "Pass the export from before prepare_pt2e."
        )
    return ep, reference


def _check_goal(goal: Goal, time_limit: float | None, executor: Any) -> None:
    if goal.target is not None and goal.metric is None:
        raise ValueError("target is a value of metric. Pass metric=, or use target_sqnr_db.")
    ranges: dict[str, tuple[Any, float, float]] = {
        "target_sqnr_db": (goal.target_sqnr_db, -math.inf, math.inf),
        "target": (goal.target, -math.inf, math.inf),
        "max_float_share": (goal.max_float_share, 0, 1),
        "max_size_bytes": (goal.max_size_bytes, 1, math.inf),
        "max_size_growth": (goal.max_size_growth, -1, math.inf),
        "max_partitions": (goal.max_partitions, 0, math.inf),
        "max_float_islands": (goal.max_float_islands, 0, math.inf),
        "time_limit": (time_limit, 1e-9, math.inf),
    }
    for name, (value, low, high) in ranges.items():
        if value is not None and not (isinstance(value, Real) and low <= float(value) <= high):
            bounds = f" from {round(low)}" if math.isfinite(low) else ""
            bounds += f" to {high}" if math.isfinite(high) else ""
            raise ValueError(f"{name} must be a number{bounds}, not {value!r}.")
    if executor is not None and not isinstance(executor, Executor):
        raise TypeError(
            "executor takes a concurrent.futures.Executor, such as a process pool or Dask's "
            f"client.get_executor(), and not {type(executor).__name__}."
        )


def _lowering(partitioner: Any, lower: Lower | None, backend: Any, quantizer: Any) -> Lower | None:
    if partitioner is not None and lower is not None:
        raise ValueError("Pass partitioner or lower, not both.")
    if lower is not None and (not callable(lower) or hasattr(lower, "partition")):
        raise TypeError("lower takes a function. Pass a partitioner as partitioner=.")
    partitioner = partitioner or (None if lower else ask(backend, "partitioner", quantizer))
    return lowering(partitioner) if partitioner else lower


def _held_out(count: int, *, has_inputs: bool) -> tuple[int, str]:
    """Return how many calibration samples to measure on only, and a note on what was measured."""
    if has_inputs:
        return 0, "Measured on the given inputs."
    if count == 1:
        return 0, (
            "Nothing was held out, since calibration is one sample. A model scores too well on "
            "its calibration data, so pass inputs= or more samples."
        )
    held_out = math.ceil(count * _HELD_OUT_SHARE)
    return held_out, f"Measured on the last {held_out} of {count} samples, which were held out."


def _without_methods(samples: Sequence[Sample | Calls]) -> list[Sample | Calls]:
    """Return samples whose calls name no method, since one program serves them all."""
    return [
        Calls(replace(call, method=None) for call in calls_of(each))
        if isinstance(each, Calls)
        else each
        for each in samples
    ]
