"""A memory plan as plain JSON. `js/src/views/memory/wire.ts` has the types."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._core.numerals import plural, size_text
from ..shared.wire import Json

if TYPE_CHECKING:
    from ..._storage.memory_plan import Arena, MemoryPlan, PlannedTensor

# Places in the theme's categories.
_SLOTS = {"input": 2, "activation": 0, "delegate's result": 6, "output": 1, "state": 3}
_EMPTY = (
    "This method has no planned memory: it has no tensors, or the caller provides all of them. "
    "The view's .table lists those."
)


def encode_plan(method: str, plan: MemoryPlan) -> Json:
    """Encode one method's memory plan."""
    in_use = {_category(tensor) for tensor in plan.tensors if tensor.arena is not None}
    return {
        "method": method,
        "steps": plan.steps,
        "arenas": [_encode_arena(arena, plan.tensors) for arena in plan.arenas],
        "legend": [[slot, label] for label, slot in _SLOTS.items() if label in in_use],
        "notes": plan.notes,
        "empty": "" if plan.arenas else _EMPTY,
    }


def _encode_arena(arena: Arena, tensors: list[PlannedTensor]) -> Json:
    encoded = [_encode_tensor(tensor) for tensor in tensors if tensor.arena == arena.id]
    sizes = f"{size_text(arena.size)} planned, {size_text(max(arena.live))} live at the peak"
    return {
        "id": arena.id,
        "size": arena.size,
        "live": arena.live,
        "peak": arena.peak,
        "summary": f"{sizes}, {plural(len(encoded), 'tensor')}",
        "tensors": encoded,
    }


def _encode_tensor(tensor: PlannedTensor) -> Json:
    facts = {
        "node": tensor.node or "not known",
        "module": tensor.module,
        "op": tensor.op,
        "role": _category(tensor),
        "shape": "×".join(map(str, tensor.shape)) or "scalar",
        "dtype": tensor.dtype,
    }
    return {
        "name": f"{tensor.module}: {tensor.op}" if tensor.module else facts["node"],
        "node": tensor.node,
        "related": list(tensor.related),
        "offset": tensor.offset,
        "bytes": tensor.bytes or 0,
        "first": tensor.first,
        "last": tensor.last,
        "slot": _SLOTS[_category(tensor)],
        "facts": [[name, text] for name, text in facts.items() if text],
    }


def _category(tensor: PlannedTensor) -> str:
    return "delegate's result" if tensor.delegate and tensor.role == "activation" else tensor.role
