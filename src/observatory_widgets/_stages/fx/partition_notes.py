"""Stores on an FX node the reasons that partitioners gave for not delegating it.

Node names change from pass to pass and repeat between methods, so they cannot be the keys. The
notes go in `meta["custom"]`, which decomposing, lowering and saving carry along and a .pte omits.
"""

from __future__ import annotations

from collections.abc import Iterable

from torch import fx

from ..._graph.ops import family
from .targets import target_of

UNKNOWN = "unknown"

BackendReason = tuple[str, str]
"""A backend plug-in's name, and a reason."""

_DECOMPOSED = "observatory_widgets.decomposed"
_LEFT_OUT = "observatory_widgets.left_out"


def note_decomposed(node: fx.Node, reason: BackendReason) -> None:
    """Note why an op is not kept whole. Each op that it becomes inherits the note."""
    # The check runs again on edge ops, where a delegate's results no longer look quantized.
    if not type(node.target).__module__.startswith("executorch."):
        _store(node, _DECOMPOSED, [reason], [])


def note_left_out(node: fx.Node, reasons: Iterable[BackendReason], hints: Iterable[str]) -> None:
    """Note why a partitioner did not take an op. The reasons of earlier partitioners are kept."""
    _store(node, _LEFT_OUT, reasons, hints)


def forget(node: fx.Node) -> None:
    """Take the notes off an op that was delegated after all."""
    custom = node.meta.get("custom") or {}
    if _DECOMPOSED in custom or _LEFT_OUT in custom:
        node.meta["custom"] = {k: v for k, v in custom.items() if k not in (_DECOMPOSED, _LEFT_OUT)}
        if not node.meta["custom"]:
            del node.meta["custom"]


def verdict(node: fx.Node, op: str) -> tuple[str | None, str | None]:
    """The reason and the hint for a node. Both are None if no partitioning was recorded."""
    custom = node.meta.get("custom") or {}
    left_out, decomposed = custom.get(_LEFT_OUT), custom.get(_DECOMPOSED)
    if not left_out:
        return None, None
    # A pass may have copied the metadata from another op, whose reason does not apply.
    if family(left_out["op"]) != family(op):
        return UNKNOWN, None
    reason = _join(left_out["said"])
    if not reason and decomposed and decomposed["op"] != left_out["op"]:
        reason = (
            f"{_join(decomposed['said'])} (said of the {decomposed['op']} that this op came from)"
        )
    return reason or UNKNOWN, " ".join(left_out["hints"]) or None


def _store(node: fx.Node, key: str, reasons: Iterable[BackendReason], hints: Iterable[str]) -> None:
    custom, op = node.meta.get("custom") or {}, target_of(node, None).op
    old = custom[key] if key in custom and custom[key]["op"] == op else {"said": [], "hints": []}
    pairs = dict.fromkeys([*map(tuple, old["said"]), *reasons])
    new = {
        "op": op,
        "said": list(map(list, pairs)),
        "hints": [*dict.fromkeys([*old["hints"], *hints])],
    }
    # The dict is replaced, since copies of the node share it, including the user's own.
    node.meta["custom"] = {**custom, key: new}


def _join(reasons: list[list[str]]) -> str:
    several = len({backend for backend, _ in reasons}) > 1
    return "; ".join(f"{backend}: {reason}" if several else reason for backend, reason in reasons)
