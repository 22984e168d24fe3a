"""Keeps on an FX node what partitioners said of it.

Names change from pass to pass and recur between methods, so no table by name would be safe. The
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

_WHOLE = "observatory_widgets.decomposed"
_LEFT = "observatory_widgets.left_out"


def note_decomposed(node: fx.Node, said: BackendReason) -> None:
    """Note why an op is not kept whole. Each op that it becomes inherits the note."""
    # The finished program is checked again, where a delegate's results no longer look quantized.
    if not type(node.target).__module__.startswith("executorch."):
        _note(node, _WHOLE, [said], [])


def note_left_out(node: fx.Node, said: Iterable[BackendReason], hints: Iterable[str]) -> None:
    """Note that a partitioner saw an op and left it, beside what earlier ones said."""
    _note(node, _LEFT, said, hints)


def forget(node: fx.Node) -> None:
    """Take the notes off an op that was delegated after all."""
    custom = node.meta.get("custom") or {}
    if _WHOLE in custom or _LEFT in custom:
        node.meta["custom"] = {k: v for k, v in custom.items() if k not in (_WHOLE, _LEFT)}
        if not node.meta["custom"]:
            del node.meta["custom"]


def verdict(node: fx.Node, op: str) -> tuple[str | None, str | None]:
    """The reason and the hint for a node. There is no reason if no partitioner was overheard."""
    custom = node.meta.get("custom") or {}
    left, whole = custom.get(_LEFT), custom.get(_WHOLE)
    if not left:
        return None, None
    # A pass may copy a node's metadata to another op, of which nothing was said.
    if family(left["op"]) != family(op):
        return UNKNOWN, None
    reason = _text(left["said"])
    if not reason and whole and whole["op"] != left["op"]:
        reason = f"{_text(whole['said'])} (said of the {whole['op']} that this op came from)"
    return reason or UNKNOWN, " ".join(left["hints"]) or None


def _note(node: fx.Node, key: str, said: Iterable[BackendReason], hints: Iterable[str]) -> None:
    custom, op = node.meta.get("custom") or {}, target_of(node, None).op
    old = custom[key] if key in custom and custom[key]["op"] == op else {"said": [], "hints": []}
    pairs = dict.fromkeys([*map(tuple, old["said"]), *said])
    new = {
        "op": op,
        "said": list(map(list, pairs)),
        "hints": [*dict.fromkeys([*old["hints"], *hints])],
    }
    # Copies of a node, the user's own among them, share the dict that it has now.
    node.meta["custom"] = {**custom, key: new}


def _text(said: list[list[str]]) -> str:
    several = len({backend for backend, _ in said}) > 1
    return "; ".join(f"{backend}: {reason}" if several else reason for backend, reason in said)
