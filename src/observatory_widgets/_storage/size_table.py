"""Attributes the bytes of a .pte file to weights, delegates and the rest."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import pandas as pd

from .._core.numerals import plural
from .._records.arguments import as_stage, unwrap
from .._stages.reader import methods_of, open_stages
from .._stages.stage import Stage
from .file_parts import FileDivider, FilePart
from .finished_program import FinishedProgram, Method, open_program
from .size_frame import SizeFrame, SizeSource, digest_of
from .weight_owners import Owner, Owners, SourceStage

_COLUMNS = (
    "kind", "module", "name", "bytes", "share", "dtype", "shape",
    "node", "method", "backend", "delegate", "shared_with",
)  # fmt: skip
_ADVICE = "Pass the ExecutorchProgramManager that wrote it, or its ETRecord with trusted=True."


def size_table(
    program: object, *, names: object = None, method: str | None = None, trusted: bool = False
) -> pd.DataFrame:
    """Say where each byte of a program's file goes. A notebook shows the result as a treemap.

    Args:
        program: An ExecutorchProgramManager, the path of a .pte, or a Record of either.
        names: For a .pte, which has no module names, a stage of the same lowering that does: the
            manager that wrote it, its ETRecord, or its edge program.
        method: The method to itemize. What only other methods use is then one row.
        trusted: Whether to open an ETRecord or a .pt2, which can run code as it loads.

    Returns:
        A row for each part of the file, the largest first. `bytes` adds up to the file's size and
        `share` to 1. `kind` is `weight`, `state`, `delegate`, `named data`, `tables`, `padding`,
        `unused`, `trailing`, `other methods`, or `external` for a weight that is in another file.
        `module` is missing where it is not known, and `node` is the op that reads a weight. Bytes
        with several users are counted under the first, and `shared_with` lists the others.

    Raises:
        TypeError: If the program has not been through `to_executorch`.
        ValueError: If the file is damaged, or `names` is of another lowering.

    Examples:
        >>> size_table(lowered.to_executorch()).groupby("module").bytes.sum().nlargest(5)
    """
    finished = open_program(program, method, trusted, "size_table")
    parts = own_parts(finished) if names is None else named_parts(finished, names, trusted)
    if method is not None:
        parts = _for_method(parts, method)
    parts.sort(key=lambda part: -part.bytes)
    total = len(finished.methods[0].compiled.file.data)
    rows = [_row(part, total) for part in parts]
    owners: dict[tuple[Any, ...], list[Owner]] = {}
    for part, row in zip(parts, rows, strict=True):
        owners.setdefault((row["method"], row["node"], row["name"]), []).extend(part.owners)

    table = SizeFrame(rows, columns=list(_COLUMNS))
    table.attrs["notes"] = list(_notes(finished, parts, named=names is not None))
    graphs = {m.name: m.graph for m in finished.methods}
    table.made_from = SizeSource(finished.name, total, graphs, owners, _COLUMNS, digest_of(table))
    return table


def _for_method(parts: list[FilePart], method: str) -> list[FilePart]:
    method_parts, other_bytes = [], 0
    for part in parts:
        if part.owners and all(owner.method != method for owner in part.owners):
            other_bytes += part.bytes
        else:
            method_parts.append(part)
    if other_bytes:
        method_parts.append(FilePart("other methods", other_bytes, name="other methods"))
    return method_parts


def _row(part: FilePart, total: int) -> dict[str, Any]:
    first = part.owners[0] if part.owners else Owner("", part.name)
    several = len({owner.method for owner in part.owners}) > 1
    labels = dict.fromkeys(
        f"{_label(owner)} in {owner.method}" if several else _label(owner) for owner in part.owners
    )
    return {
        "kind": part.kind,
        "module": first.module,
        "name": first.name,
        "bytes": part.bytes,
        "share": part.bytes / total,
        "dtype": part.value.dtype,
        "shape": part.value.shape,
        "node": first.node,
        "method": ", ".join(dict.fromkeys(owner.method for owner in part.owners)) or None,
        "backend": part.backend,
        "delegate": part.delegate,
        "shared_with": ", ".join(list(labels)[1:]) or None,
    }


def _label(owner: Owner) -> str:
    if owner.module is not None:
        return f"{owner.module}.{owner.name}".removeprefix(".")
    return owner.name if owner.node in (None, owner.name) else f"{owner.name} of {owner.node}"


def _notes(program: FinishedProgram, parts: list[FilePart], *, named: bool) -> Iterator[str]:
    weights = [part for part in parts if part.kind in ("weight", "state")]
    if nameless := [part for part in weights if part.owners[0].module is None]:
        if named or program.methods[0].stage:
            yield f"No module is known for {_amount(nameless, 'weight')}."
        else:
            yield (
                "A .pte has no module names, so weights are listed by node. For modules, pass "
                "names= the ExecutorchProgramManager, or its ETRecord with trusted=True."
            )
    if shared := [part for part in parts if _row(part, 1)["shared_with"] and part.bytes]:
        yield (
            f"Shared, and counted once under the first user: {_amount(shared, 'row')}. "
            "In size_table, the column shared_with names the others."
        )
    if external := sum(part.kind == "external" for part in parts):
        yield f"Not in this file but in a .ptd, so 0 bytes here: {plural(external, 'weight')}."
    file = program.methods[0].compiled.file
    if sizes := [f"{k} ({plural(len(v), 'byte')})" for k, v in sorted(file.weights.files.items())]:
        yield f"The program also needs {', '.join(sizes)}."
    if file.weights.problem:
        yield f"Its .ptd files are not known: {file.weights.problem}."
    if file.bundle:
        extra = plural(file.bundle.size - len(file.data), "byte")
        yield f"This is the .pte inside a bundled program. The test cases take a further {extra}."
    delegates = (d for method in program.methods for d in method.read.delegates.values())
    for problem in dict.fromkeys(delegate.problem for delegate in delegates if delegate.problem):
        yield f"A delegate's weights are counted with the delegate or as named data: {problem}."


def _amount(parts: list[FilePart], noun: str) -> str:
    return f"{plural(len(parts), noun)} of {plural(sum(part.bytes for part in parts), 'byte')}"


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
