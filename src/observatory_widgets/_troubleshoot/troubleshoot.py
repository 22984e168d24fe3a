"""The `troubleshoot` function: it checks the arguments, and watches the search's process."""

from __future__ import annotations

import contextlib
import itertools
import time
from dataclasses import replace
from typing import Any

from torch import nn
from torch.export import ExportedProgram

from .._numerics.progress import progress
from .._numerics.samples.sample import calls_of
from .._pipeline.adjusted_quantizer import AdjustedQuantizer, copy_of
from .._pipeline.calibration import read_samples, remember
from .._pipeline.recipe import Setup
from .._runtime.forking import Death, run_forked
from .._stages.fx.places import Place, source_among
from .._stages.fx.taps import lowering
from .failure import from_death, lines_of
from .problems import unlocated
from .report import Progress, Report
from .result import Troubleshooting
from .search import Search

_SECONDS_TO_REPORT = 0.5  # The search ends this long before it would be stopped.


def troubleshoot(
    model: Any,
    inputs: Any = None,
    *,
    quantizer: Any = None,
    partitioner: Any = None,
    lower: Any = None,
    dynamic_shapes: Any = None,
    time_limit: float = 1800,
) -> Troubleshooting:
    """Find where a model fails to export, quantize, lower, finish, load or run, and try fixes.

    The steps run in forks of this process, so a crash or a hang is a finding, and nothing here is
    changed. The runtime's outputs are compared with the model's on every sample.

    Args:
        model: An `nn.Module` or an `ExportedProgram`.
        inputs: One sample or an iterable of them, which are held in memory. The first is export's
            example, and all calibrate the quantizer. A program defaults to its example inputs.
        quantizer: A PT2E quantizer. By default nothing is quantized.
        partitioner: A partitioner, or a list of them. By default nothing is delegated.
        lower: In place of `partitioner`, a function from an `ExportedProgram` to an edge program or
            a finished one. It is also called with parts of the model.
        dynamic_shapes: As for `torch.export.export`.
        time_limit: The most seconds to take. A step that takes two thirds of the time that is left
            counts as a hang.

    Raises:
        ValueError: If the model itself rejects a sample.
        TypeError: If an argument is of the wrong kind.
    """
    _check_arguments(model, quantizer, partitioner, lower, dynamic_shapes, time_limit)
    deadline = time.monotonic() + time_limit
    samples = read_samples(model, inputs)
    if any(call.method not in (None, "forward") for s in samples for call in calls_of(s)):
        raise ValueError(
            "troubleshoot takes one method at a time. Leave out method= in the samples."
        )
    setup = Setup(model, samples, quantizer, partitioner, lower, dynamic_shapes)
    report, latest = Report(), Progress("")

    with contextlib.ExitStack() as stack:
        bar = None

        def listen(message: Report | Progress) -> None:
            nonlocal report, latest, bar
            if isinstance(message, Report):
                report = message
                return
            # The bar has a thread, so it starts only after the fork.
            bar = stack.enter_context(progress("Troubleshooting", "step")) if bar is None else bar
            if message.text != latest.text or message.text.startswith("trying"):
                bar.set_postfix_str(message.text, refresh=False)
                bar.update()
            latest = message

        end = deadline - min(_SECONDS_TO_REPORT, time_limit / 2)
        result = run_forked(lambda parent: Search(setup, parent, end).run(), deadline, listen)
    if isinstance(result, Death):
        _add_death(report, latest, result)
    else:
        report = result
    for failure in report.final.failures:
        if not any(problem.failure.step == failure.step for problem in report.problems):
            report.problems.append(
                unlocated(failure, "The search ended before it found the place.")
            )
    # The program is built later, and the user may change these objects before that.
    copies = {"quantizer": copy_of(quantizer), "partitioner": copy_of(partitioner)}
    return Troubleshooting(replace(setup, **copies), report, remember(inputs, samples))


def _add_death(report: Report, latest: Progress, death: Death) -> None:
    """Report that the search's own process has ended, which only export should cause."""
    if not latest.is_exporting:
        why = f"crashed with {death.cause}" if death.cause else "reached the time limit"
        report.notes.append(
            f"The search {why} while {latest.text or 'starting'}, so more may fail."
        )
        return
    place = Place(None, latest.module, source_among(lines_of(death)))
    failure = replace(from_death("export", death), suspects=(place,))
    report.as_given.failures = [failure]


def _check_arguments(
    model: Any, quantizer: Any, partitioner: Any, lower: Any, dynamic_shapes: Any, time_limit: Any
) -> None:
    if not isinstance(model, nn.Module | ExportedProgram):
        raise TypeError(
            f"troubleshoot takes an nn.Module or an ExportedProgram, not {type(model).__name__}. "
            "For a program that is finished already, use diagnose."
        )
    if isinstance(model, ExportedProgram) and dynamic_shapes is not None:
        raise ValueError(
            "A program has its dynamic shapes already. Leave them out, or pass the module."
        )
    if partitioner is not None and lower is not None:
        raise ValueError(
            "Pass partitioner or lower, not both. Your lower function does the partitioning."
        )
    if lower is not None and (not callable(lower) or hasattr(lower, "partition")):
        raise TypeError(
            f"lower takes a function from a program to a lowered one, not {type(lower).__name__}. "
            "Pass a partitioner as partitioner=."
        )
    if partitioner is not None:
        lowering(partitioner)  # This raises if the argument is not a partitioner.
    if any(kind.__name__ == "AOBaseConfig" for kind in type(quantizer).__mro__):
        raise TypeError(
            f"{type(quantizer).__name__} is a config for quantize_, and no PT2E quantizer. Call "
            "quantize_(model, config) first, and pass that model."
        )
    if quantizer is not None:
        AdjustedQuantizer(quantizer)  # This raises if the argument is not a quantizer.
    if not isinstance(time_limit, int | float) or not time_limit > 0:
        raise ValueError(f"time_limit must be a number of seconds above 0, not {time_limit!r}.")
    tensors = itertools.chain(model.parameters(), model.buffers())
    if device := next((t.device for t in tensors if t.device.type != "cpu"), None):
        raise ValueError(
            f"The model is on {device}, and ExecuTorch runs here on the CPU. Use model.cpu()."
        )
