"""One row of what `check` returns."""

from __future__ import annotations

import re
from typing import Literal, NamedTuple

from torch import fx

from .places import node_at, op_of, place_of

Kind = Literal[
    "no_builder", "io_mismatch", "partition_count", "mixed_contexts", "multi_output", "raises"
]
Severity = Literal["error", "warning"]
_MOST_LETTERS = 400
_EARLIER_PASSES = re.compile(r" after the following passes: \[.*?\]")


class Finding(NamedTuple):
    """An error stops the lowering or spoils the run. With a warning, the program still works."""

    kind: Kind
    severity: Severity
    method: str | None
    node: str | None
    module: str | None
    source: str | None
    detail: str
    advice: str


def finding(
    kind: Kind,
    method: str | None,
    node: fx.Node | None,
    detail: str,
    advice: str,
    severity: Severity = "error",
) -> Finding:
    """A finding at the op of the user's program that a lowered node came from."""
    return Finding(kind, severity, method, *place_of(node), detail, advice)


def raised(
    method: str | None, error: Exception, node: fx.Node | None = None, *, delegated: bool = True
) -> Finding:
    """A finding for an error that has no kind of its own.

    Args:
        delegated: Whether it arose in a partition. Before that, skipping the op is no sure cure.
    """
    cause = error.__cause__  # A pass manager names the pass, and hides what it raised.
    node = node or node_at(cause or error)
    told = _EARLIER_PASSES.sub("", str(error))
    words = " ".join((f"{told}, from {cause!r}" if cause else told).split())
    words = words if len(words) <= _MOST_LETTERS else f"{words[:_MOST_LETTERS]} …"
    where = f" at {op_of(node)} ({node.name})" if node else ""
    advice = "Lower the program to see the whole traceback."
    if node:
        advice = keep_out(node) if delegated else f"Write it with other ops. {advice}"
    detail = f"Lowering raises {type(error).__name__}{where}: {words}"
    return finding("raises", method, node, detail, advice)


def keep_out(node: fx.Node) -> str:
    """The advice to leave an op on the CPU."""
    return f"Keep the op on the CPU with skip_node_op_set={{{op_of(node)!r}}}."


def counted(count: int, noun: str) -> str:
    """Such as `1 input` and `2 inputs`."""
    return f"{count:,} {noun}{'s' * (count != 1)}"
