"""Builds a Stage from any artifact. Only an artifact that needs torch makes this import torch.

Reading has two steps. Opening loads a file, once for all its methods, and passes any other artifact
through. Reading then takes a snapshot of one method of the opened artifact.
"""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from .._core.io.file_kinds import file_kind, is_path
from .._core.plugins.registry import backend_named
from .._graph.limits import collector_paused
from .._graph.model import Graph
from .stage import FileStage, MethodSource, Stage, pick_method


def open_stages(artifact: Any, *, trusted: bool = False) -> list[Any]:
    """Return the opened stages of an artifact. Only an ETRecord has more than one."""
    if isinstance(artifact, Mapping):
        return [_open_methods(artifact, trusted)]
    if not is_path(artifact):
        return [artifact]
    path = os.fsdecode(artifact)
    kind = file_kind(path, trusted=trusted)
    if kind == "onnx":
        return [artifact]
    from .files import load

    return load(path, kind)


def open_stage(artifact: Any, *, trusted: bool = False) -> Any:
    """Return the main stage of an artifact, opened."""
    return main_stage(open_stages(artifact, trusted=trusted))


def main_stage(opened: list[Any]) -> Any:
    """Return the opened stage to take where only one is wanted: an ETRecord's edge program."""
    return opened[0] if len(opened) == 1 else next(stage for stage in opened if stage.main)


def methods_of(opened: Any) -> set[str] | None:
    """Return the methods that can be read from an opened stage, or None if it names none."""
    if isinstance(opened, Stage):
        if not opened.has_methods:
            return None
        return methods_of(opened.file) if opened.file else {opened.method}
    if isinstance(opened, FileStage):
        return None if None in opened.methods else set(opened.methods)
    methods = set(opened) if isinstance(opened, Mapping) else getattr(opened, "methods", None)
    return set(methods) if isinstance(methods, set | frozenset) else None


def read_stage(
    artifact: Any,
    *,
    name: str | None = None,
    method: str | None = None,
    trusted: bool = False,
    backend: str | None = None,
) -> Stage:
    """Take a snapshot of one method of an artifact. The arguments are those of `Record`."""
    if name is not None and not isinstance(name, str):
        raise TypeError(
            f"A stage's name must be a string, not {type(name).__name__}. "
            "The name comes first: Record('float', ep)."
        )
    stage = with_checksums(read_without_checksums(open_stage(artifact, trusted=trusted), method))
    if name is not None:
        stage = replace(stage, name=name)
    if backend is not None:
        stage = _simulated_for(backend, stage)
    return stage


def read_without_checksums(opened: Any, method: str | None) -> Stage:
    """Take a snapshot that is enough for drawing, which is faster since no weight is read whole."""
    type_name = type(opened).__name__
    if type_name == "Observatory" and (names := [record.name for record in opened]):
        raise TypeError(
            f"This takes one stage, not a whole Observatory. Pick one of {names}, "
            f"as in obs[{names[-1]!r}]."
        )
    if isinstance(opened, Stage):
        return _at_method(opened, method)
    is_onnx = is_path(opened) or type_name == "ModelProto"  # Any other file has been loaded.
    if not (is_onnx or isinstance(opened, Graph)):
        return _read_program(opened, method)
    if method not in (None, "forward"):
        raise ValueError(f"A graph has no methods, so leave out method={method!r}.")
    if is_onnx:
        return Stage("onnx", "onnx", Graph.from_onnx(opened))
    return Stage("graph", "graph", opened)


def with_checksums(stage: Stage) -> Stage:
    """Return the stage with a checksum of each weight, by which a later write is noticed."""
    if not (stage.lacks_checksums and stage.program):
        return stage
    return replace(stage, graph=stage.program.with_checksums(stage.graph), lacks_checksums=False)


def stage_for_call(stage: Stage, method: str | None) -> Stage:
    """Return the stage that runs a call of a method: this one, or another of the same artifact."""
    if method is None or method == stage.method or not stage.dispatches_by_method:
        return stage
    source = stage.method_source
    if source is None or method not in source.names:
        raise ValueError(
            f"A call names the method {method!r}, and stage {stage.name!r} has only "
            f"{stage.all_methods}."
        )
    if method not in source.cache:
        from .torch_reader import stamps

        if stamps(source.artifact).get(method) != source.stamps.get(method):
            raise ValueError(
                f"The method {method!r} of stage {stage.name!r} has changed since "
                f"{stage.method!r} was recorded. Pass the program itself, or record it again."
            )
        sibling = read_stage(source.artifact, name=stage.name, method=method, backend=stage.backend)
        if stage.compiled and sibling.compiled:  # Sharing the file parses its tables only once.
            sibling = replace(sibling, compiled=replace(stage.compiled, method=method))
        source.cache[method] = sibling
    return source.cache[method]


def _open_methods(methods: Mapping[Any, Any], trusted: bool) -> dict[str, Any]:
    """Return a dict of programs by method, with each .pt2 file replaced by its program."""
    if not methods or not all(isinstance(name, str) for name in methods):
        raise TypeError(
            "A dict stands for one stage if it holds the exported program of each method by name, "
            "as in {'prefill': ep, 'decode': other}."
        )
    opened = {name: open_stage(program, trusted=trusted) for name, program in methods.items()}
    return {
        name: program.methods.get(None, program) if isinstance(program, FileStage) else program
        for name, program in opened.items()
    }


def _at_method(stage: Stage, method: str | None) -> Stage:
    """Return a stage itself, or another method of the file that it was read from."""
    if method in (None, stage.method):
        return stage
    if stage.file and stage.has_methods:
        return replace(_read_program(stage.file, method), name=stage.name)
    raise ValueError(
        f"{stage.name!r} holds the method {stage.method!r}, not {method!r}. "
        f"Pass the program itself with method={method!r}."
    )


def _read_program(opened: Any, wanted: str | None) -> Stage:
    """Take a snapshot of a torch or ExecuTorch object, or of a file that holds one."""
    from .torch_reader import read_method, stamps

    methods = methods_of(opened)
    source = None
    if methods and len(methods) > 1:
        source = MethodSource(opened, methods, stamps(opened))
    file = opened if isinstance(opened, FileStage) else None
    method = pick_method(wanted, {"forward"} if methods is None else methods, file)

    artifact = file.methods[method if methods else None] if file else opened
    with collector_paused():
        stage = read_method(artifact, method)
    if file and stage.compiled:
        artifact = file.path
    elif isinstance(artifact, Mapping):
        artifact = artifact[method]
    return replace(
        stage,
        name=file.name if file and file.name else stage.kind,
        artifact=artifact,
        file=file,
        has_methods=methods is not None,
        method_source=source,
    )


def _simulated_for(backend: str, stage: Stage) -> Stage:
    """Return a stage whose simulation rounds as a backend's kernels do."""
    plugin = backend_named(backend)
    program = stage.program
    if program and not stage.compiled:
        from .program.dynamic_rounding import rounded_as_backends

        program = rounded_as_backends(stage.graph, program, plugin)
    source = stage.method_source and replace(stage.method_source, cache={})
    return replace(stage, backend=backend, program=program, method_source=source)
