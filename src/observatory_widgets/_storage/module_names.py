"""Takes the module names for a .pte from another stage, after checking that it fits."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from .._records.arguments import as_stage, unwrap
from .._stages.reader import methods_of, open_stages
from .._stages.stage import Stage
from .file_parts import FileDivider, FilePart
from .finished_program import FinishedProgram, Method, open_program
from .weight_owners import Owner, Owners, SourceStage

_ADVICE = "Pass the ExecutorchProgramManager that wrote it, or its ETRecord with trusted=True."


class _WrongStageError(ValueError):
    """The stage is not of the program's lowering."""


def own_parts(program: FinishedProgram) -> list[FilePart]:
    """The parts of a file, with the names that the program itself has."""
    sources = [SourceStage(m.stage, exact=True) if m.stage else None for m in program.methods]
    owners = [Owners(*pair) for pair in zip(program.methods, sources, strict=True)]
    return FileDivider(program.methods[0].compiled.file, owners).parts


def named_parts(program: FinishedProgram, names: Any, trusted: bool) -> list[FilePart]:
    """Return the parts of a file, with the modules and names that another stage knows.

    Raises:
        ValueError: If that stage is not of the same lowering.
    """
    if program.methods[0].stage:
        raise ValueError("The program knows its own modules, so leave out names=.")
    problem = None
    # Passes before partitioning add ops, and only an ETRecord's later stages have those.
    for stage in reversed(open_stages(unwrap(names), trusted=trusted)):
        try:
            return _from_stage(program, stage)
        except _WrongStageError as error:
            problem = problem or error
    raise ValueError(
        f"names= is not of the lowering that made {program.name}: {problem}. {_ADVICE}"
    )


def _from_stage(program: FinishedProgram, stage: Any) -> list[FilePart]:
    available = methods_of(stage)
    file = program.methods[0].compiled.file
    computing = [method.name for method in program.methods if method.read.listing.steps]
    if available is not None and not (shared := sorted(available & set(file.plans))):
        raise _WrongStageError(f"it has the methods {sorted(available)}, not {computing}")
    first = as_stage(stage, method=None if available is None else shared[0])
    if first.program is None:
        raise _WrongStageError("it has no modules and weights to compare")
    if first.compiled:
        return _from_manager(program, first)
    if available is None and len(computing) > 1:
        raise _WrongStageError(f"it is one method, and the file has {computing}")

    def source(method: Method) -> SourceStage | None:
        if method.name not in (computing if available is None else available):
            return None
        is_first = available is None or method.name == first.method
        return SourceStage(first if is_first else as_stage(stage, method=method.name), exact=False)

    owners = [Owners(method, source(method)) for method in program.methods]
    parts = FileDivider(file, owners).parts
    compared = [o for o in owners if o.source]
    if unmatched := [name for o in compared for name in o.unmatched]:
        raise _WrongStageError(f"it has no op with the weights of {unmatched[0]}")
    methods = {o.method.name for o in compared}
    weights = [p for p in parts if p.kind == "weight" and p.owners[0].method in methods]
    unknown = sum(part.bytes for part in weights if part.owners[0].module is None)
    if 2 * unknown > sum(part.bytes for part in weights):
        raise _WrongStageError("most of the file's weights are not in it")
    return parts


def _from_manager(program: FinishedProgram, stage: Stage) -> list[FilePart]:
    assert stage.compiled is not None
    if not program.methods[0].compiled.file.data.startswith(stage.compiled.file.data):
        raise _WrongStageError("its bytes differ from the file's")
    manager = open_program(stage, None, False, "names=")
    order = [method.name for method in program.methods]
    manager.methods.sort(key=lambda method: order.index(method.name))
    # The nodes stay the file's, so that they are those of its GraphView.
    named = {part.place: part for part in own_parts(manager) if part.owners}
    parts = own_parts(program)
    for part in parts:
        if part.kind != "delegate" and part.place in named:
            part.owners = _with_names(part.owners, named[part.place].owners)
    return parts


def _with_names(owners: list[Owner], named: list[Owner]) -> list[Owner]:
    renamed = []
    for method in dict.fromkeys(owner.method for owner in named):
        targets, sources = ([o for o in side if o.method == method] for side in (owners, named))
        # The file has a node for each view of a weight, and none for a name that nothing reads.
        if len(targets) != len(sources):
            related = tuple(node for o in targets for node in (o.node, *o.related) if node)
            merged = replace(targets[0], related=related) if targets else Owner(method, "")
            targets = [merged] * len(sources)
        renamed += [
            replace(a, module=b.module, name=b.name) for a, b in zip(targets, sources, strict=True)
        ]
    return renamed
