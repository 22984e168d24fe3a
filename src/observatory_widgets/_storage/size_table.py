"""Attributes the bytes of a .pte file to weights, delegates and the rest."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import pandas as pd

from .._core.numerals import plural
from .file_parts import FilePart
from .finished_program import FinishedProgram, open_program
from .module_names import named_parts, own_parts
from .size_frame import SizeFrame, SizeSource, digest_of
from .weight_owners import Owner

_COLUMNS = (
    "kind", "module", "name", "bytes", "share", "dtype", "shape",
    "node", "method", "backend", "delegate", "shared_with",
)  # fmt: skip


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
