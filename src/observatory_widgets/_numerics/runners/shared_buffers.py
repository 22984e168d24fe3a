"""Checks that the methods of a .pte share their buffers."""

from __future__ import annotations

from collections.abc import Collection

from ..._runtime.method import UnavailableError
from ..._runtime.pte import Compiled, PteFile
from ..._stages.pte.instructions import InstructionList
from ..._stages.pte.values import address
from ..._storage.memory_plan import lifetimes

_FIX = (
    "Give to_executorch ExecutorchBackendConfig(memory_planning_pass=MemoryPlanningPass("
    "share_mutable_buffers=True)), or call only one method"
)


def require_shared(file: PteFile, methods: Collection[str], *, stateful: bool) -> None:
    """Raise unless the methods' buffers are shared, and lie outside the working memory.

    Args:
        stateful: Whether the model is known to change buffers.
    """
    if len(methods) < 2:
        return
    names = " and ".join(map(repr, sorted(methods)))
    layouts = [_layout(file, method) for method in methods]
    working = {arena for _, arenas in layouts for arena in arenas}
    forms: dict[tuple[int, int], object] = {}
    for buffers, _ in layouts:
        for place, form in buffers.items():
            if place[0] in working or forms.setdefault(place, form) != form:
                raise UnavailableError(
                    f"its methods {names} do not share their buffers, so one would not find what "
                    f"the other has written. {_FIX}"
                )
    if stateful and not forms:
        raise UnavailableError(
            f"its buffers are not in planned memory, so nothing shows that {names} share them. "
            "Call only one method, or pass the EdgeProgramManager to simulate it in Python"
        )


def _layout(file: PteFile, method: str) -> tuple[dict[tuple[int, int], object], set[int]]:
    """Return each buffer's shape and dtype by (arena, offset), and the other tensors' arenas."""
    key = (_layout, method)
    if key not in file.derived:
        compiled = Compiled(file, method)
        listing, buffers, working = InstructionList(compiled), {}, set()
        for life in lifetimes(compiled.plan, listing):
            if place := address(value := listing.values[life.index]):
                if life.role == "state":
                    buffers[place] = (tuple(value.sizes), value.scalar_type)
                else:
                    working.add(place[0])
        file.derived[key] = (buffers, working)
    return file.derived[key]  # type: ignore[no-any-return]
