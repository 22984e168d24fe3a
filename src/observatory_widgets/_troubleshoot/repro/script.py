"""Writes the script for a bug report, and runs it to check that it fails in the same way."""

from __future__ import annotations

import contextlib
import os
import platform
import signal
import subprocess
import sys
import tempfile
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from importlib.metadata import packages_distributions, version
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import torch
from torch import nn
from torch.export import ExportedProgram

from ..._core.io.writing import Content, protect_original, write_output
from ..._numerics.samples.sample import Sample, calls_of
from ..._pipeline.eager import run_each
from ..._pipeline.recipe import Recipe, Setup, bounds_of, shapes_code, with_imports_first
from ..._privacy.redactor import redact
from ..._runtime.forking import ArgumentError, Death, run_forked
from ..exporting import leaves_of
from ..failure import BEFORE_A_HANG, STEPS, PipelineFailure, shows_in
from ..report import Problem
from .graph_source import GraphWriter
from .source import NotWritableError

_SECONDS = 600
_HANG_SECONDS = 45  # This includes importing torch and ExecuTorch.
_HEAD = '''\
"""Reproduces a failure of ExecuTorch's pipeline, at its {step} step.

{error}

{versions}
{data}
"""
'''
_RUN = """\
from executorch.runtime import Runtime
from torch.utils._pytree import tree_leaves
loaded = Runtime.get().load_program(program.buffer)
for sample in samples:
    method = loaded.load_method("forward")
    outputs = method.execute(tree_leaves((sample.args, sample.kwargs)))"""
_COMPARE = """
    expected = tree_leaves(model(*sample.args, **sample.kwargs))
    for wanted, got in zip(expected, outputs[-len(expected) :]):
        assert wanted.shape == got.shape, "The outputs are wrong: their shapes differ."
        error = (got.double() - wanted.double()).norm() / wanted.double().norm().clamp(min=1e-30)
        assert error < {most:g}, f"The outputs are wrong: relative error {{error:.3g}}.\""""
_FIT = """\
for sample in samples:
    ep.module()(*sample.args, **sample.kwargs)"""


def save_repro(path: Path, setup: Setup, problem: Problem, *, include_data: bool) -> Path:
    """Write the smallest script that fails as a problem does, with random values if those do."""
    protect_original(path, Content.REPRO)
    failure, tried = problem.failure, ""
    for keeps_values in (False, True) if include_data else (False,):

        def write(_: object, keeps_values: bool = keeps_values) -> list[str]:
            return _scripts(setup, problem, keeps_values)

        scripts = run_forked(write)
        for script in () if isinstance(scripts, Death) else scripts:
            status, tried = _run(script, failure)
            if shows_in(failure, status, tried):
                return write_output(path, script.encode(), Content.REPRO)
    last = tried.strip().rpartition("\n")[2] if tried and status else "it does not fail"
    message = f"No script was written, because none fails in the same way: {last}."
    if not include_data:
        message += " If the failure needs your weights or inputs, pass include_data=True."
    raise ValueError(message)


def _scripts(setup: Setup, problem: Problem, keeps_values: bool) -> list[str]:
    """Return the scripts to try, the smallest first."""
    scripts, reason = [], None
    for each in _setups(setup, problem):
        try:
            scripts.append(_script(each, problem.failure, keeps_values))
        except NotWritableError as error:
            reason = error
    if not scripts:
        raise ArgumentError(f"No script can be written, because {reason}.")
    return scripts


def _setups(setup: Setup, problem: Problem) -> Iterator[Setup]:
    """Yield the failing module by itself, if export failed in it, and then the whole."""
    failure = problem.failure
    calls = [
        calls_of(setup.samples[index])[0]
        for index in (0, min(failure.sample, len(setup.samples) - 1))
    ]
    setup = replace(setup, samples=calls[: 2 if failure.sample else 1])
    if (
        isinstance(setup.model, nn.Module)
        and problem.place.module
        and failure.kind != "dynamic_shape"
    ):
        module, seen = setup.model.get_submodule(problem.place.module), []

        def note(_: object, args: Any, kwargs: Any) -> None:
            seen.append(Sample(args, kwargs))

        with module.register_forward_pre_hook(note, with_kwargs=True):
            list(run_each(setup.model, setup.samples[:1]))
        if seen:
            yield replace(setup, model=module, samples=seen[:1], dynamic_shapes=None)
    yield setup


def _script(setup: Setup, failure: PipelineFailure, keeps_values: bool) -> str:
    writer = GraphWriter(keeps_values=keeps_values)
    calls = [call for sample in setup.samples for call in calls_of(sample)]
    model, shapes, program = setup.model, "", None
    if isinstance(model, ExportedProgram):
        program, model = model, model.module(check_guards=False)
        calls = [Sample(tuple(leaves_of(call))) for call in calls]
        if bounds := bounds_of(program):
            shapes = shapes_code("dynamic_shapes", calls[0], bounds)
    elif setup.dynamic_shapes is not None:
        shapes = f"dynamic_shapes = {writer.expression(setup.dynamic_shapes)}"
    recipe = Recipe(replace(setup, model=model, samples=calls, dynamic_shapes=shapes or None))
    if program is None and failure.step != "export":
        program = torch.export.export(model, calls[0].args, dict(calls[0].kwargs))

    given: dict[str, Any] = {"model": model}
    steps = [recipe.export_code().replace("\nep = ", f"\n{shapes}\nep = " if shapes else "\nep = ")]
    if program is None:
        steps += [_FIT] if calls[1:] else []
    else:
        later = recipe.later_code(program)
        last = STEPS.index(failure.step)
        steps += [code for step, code in later.items() if STEPS.index(step) <= last]
        if last > STEPS.index("finish"):
            most = 10 ** (-failure.limit_db / 20)
            steps.append(_RUN + (_COMPARE.format(most=most) if failure.step == "compare" else ""))
        wanted = (
            ["quantizer"] if failure.step == "quantize" else ["quantizer", "partitioner", "lower"]
        )
        given |= {name: getattr(setup, name) for name in wanted if getattr(setup, name) is not None}
        if "executorch.kernels.quantized" in sys.modules:
            writer.imports.add("import executorch.kernels.quantized")

    if failure.kind == "timeout":
        steps.insert(-1, f'print("{BEFORE_A_HANG}", flush=True)')
    given["samples"] = [SimpleNamespace(args=call.args, kwargs=dict(call.kwargs)) for call in calls]
    # The steps are a function, since the user's own code may have globals of the same names.
    arguments = "".join(
        f"    {name}={writer.expression(value)},\n" for name, value in given.items()
    )
    imports, body = with_imports_first([*writer.imports, *steps]).split("\n\n", 1)
    main = f"def reproduce({', '.join(given)}):\n{textwrap.indent(body.rstrip(), '    ')}"
    parts = [
        f"{imports}\n\ntorch.manual_seed(0)",
        *writer.statements,
        main,
        f"reproduce(\n{arguments})",
    ]
    return _head(failure, imports, keeps_values) + "\n" + "\n\n\n".join(parts) + "\n"


def _head(failure: PipelineFailure, imports: str, keeps_values: bool) -> str:
    tops = (line.split()[1].partition(".")[0] for line in imports.splitlines())
    installed = packages_distributions()
    others = (name for top in tops for name in installed.get(top, ()))
    numbers = {name: version(name) for name in ("torch", "executorch", "torchao", *others)}
    numbers["torch"] = torch.__version__  # Only this names the build, such as +cu132.
    versions = [f"{name} {number}" for name, number in numbers.items()]
    versions.append(
        f"Python {platform.python_version()} on {platform.system()} {platform.machine()}"
    )
    data = (
        "It holds real weights and inputs." if keeps_values else "Its tensors have made-up values."
    )
    error = redact(failure.error).replace("\\", "\\\\").replace('"""', "'''")
    return _HEAD.format(
        step=failure.step, error=error, versions=", ".join(versions) + ".", data=data
    )


def _run(script: str, failure: PipelineFailure) -> tuple[int | None, str]:
    """Run a script in a new Python. Return its exit status, or None if it hangs, and its output."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Path(folder, "log").open("w+", errors="replace") as log,
    ):
        Path(folder, "repro.py").write_text(script, encoding="utf-8")
        command = [sys.executable, "-E", "repro.py"]
        process = subprocess.Popen(
            command, cwd=folder, stdout=log, stderr=log, start_new_session=True
        )
        try:
            status = process.wait(_HANG_SECONDS if failure.kind == "timeout" else _SECONDS)
        except subprocess.TimeoutExpired:
            status = None
        finally:
            with contextlib.suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
        log.seek(0)
        return status, log.read()
