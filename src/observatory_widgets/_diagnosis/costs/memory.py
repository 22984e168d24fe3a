"""Finds planned memory that is set by a dynamic size's upper bound, or by one large activation."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from ..._core.numerals import size_text
from ..._core.plugins.interface import Fix
from ..._graph.model import Node
from ..._stages.pte.values import kind_of
from ..._storage.memory_plan import MemoryPlan, PlannedTensor
from ..thresholds import COST_SHARE, LEAST_ACTIVATION_BYTES, LEAST_MEMORY_BYTES, OVERSIZE_RATIO
from .suspect import CostSubject, Suspect, module_pattern, planned_bytes
from .times import time_of

_MOST_LAYERS = 4  # A large value passes through a few ops. More than these are the model's width.


def memory_suspects(
    subject: CostSubject, plan: MemoryPlan, taken: Collection[str]
) -> Iterator[Suspect]:
    """Yield the cause of a large plan, if it has one. `taken` has other causes' nodes."""
    live = set(plan.at_peak())
    planned = [t for t in plan.tensors if t.arena and t.bytes and t.role != "state"]
    planned.sort(key=lambda tensor: (-(tensor.bytes or 0), tensor.delegate is not None))
    at_peak = [t for t in planned if t in live and t.node not in taken]
    if at_peak and (
        found := _upper_bound(subject, at_peak) or _large_activation(subject, planned, at_peak)
    ):
        yield found


def _share(subject: CostSubject, tensors: Sequence[PlannedTensor]) -> float:
    """Return the share of the plan and the weights together, or 0 if it is too small to matter."""
    size, plan = _bytes(tensors), planned_bytes(subject.candidate)
    share = size / (plan + subject.file_bytes)
    return share if size >= max(LEAST_MEMORY_BYTES, plan / 2) and share >= COST_SHARE else 0


def _bytes(tensors: Sequence[PlannedTensor]) -> int:
    return sum(tensor.bytes or 0 for tensor in tensors)


def _ops(subject: CostSubject, tensors: Sequence[PlannedTensor]) -> list[Node]:
    """Return the reference's ops that make some tensors, or that read the inputs among them."""
    users = subject.match.flows[1].users
    makers = [t.node for t in tensors if t.node and t.role != "input"]
    readers = [user.id for t in tensors if t.node and t.role == "input" for user in users[t.node]]
    return subject.ops_for([*makers, *readers])


def _upper_bound(subject: CostSubject, at_peak: Sequence[PlannedTensor]) -> Suspect | None:
    dynamic = [t for t in at_peak if any(isinstance(size, str) for size in t.shape)]
    loose = list(_loose_bounds(subject))
    if not loose or not (share := _share(subject, dynamic)):
        return None
    position, axis, bound, largest = max(loose, key=lambda each: each[2] / each[3])
    inputs = [node for node in subject.reference.graph if node.kind == "input" and not node.owner]
    where = f"axis {axis} of {inputs[position].id}"
    ops = _ops(subject, dynamic)
    detail = (
        f"Memory is planned for {bound:,} along {where}, and the largest sample has {largest:,}. "
        f"At that bound, {subject.listed(ops)} set a peak of {size_text(_bytes(dynamic))}."
    )
    advice = f"Export with the lowest Dim(max=...) for {where} that your real inputs allow."
    limits: dict[int, dict[int, int]] = {}
    for position, axis, _, size in loose:
        limits.setdefault(position, {})[axis] = size
    fix = Fix(
        f"{advice} The saving is for the sizes of the samples, and larger inputs then fail.",
        code=(
            "from observatory_widgets import narrow_sizes\n"
            "# These are the sizes of the samples. Raise them to the largest that you need.\n"
            f"ep = narrow_sizes(ep, {limits})"
        ),
    )
    return Suspect("upper_bound", ops, "memory", _bytes(dynamic), share, detail, advice, fix)


def _loose_bounds(subject: CostSubject) -> Iterator[tuple[int, int, int, int]]:
    """Yield each input and axis whose bound is far above the samples, with both sizes."""
    assert subject.candidate.compiled is not None
    plan = subject.candidate.compiled.plan
    for position, index in enumerate(plan.inputs):
        value = plan.values[index].val
        shapes = [shape for sample in subject.shapes if (shape := sample[position])]
        if kind_of(value) != "Tensor" or not shapes:
            continue
        for axis, bound in enumerate(value.sizes):
            largest = max(2, *(shape[axis] for shape in shapes))  # Export would fix a size of 1.
            if bound >= OVERSIZE_RATIO * largest:
                yield position, axis, bound, largest


def _large_activation(
    subject: CostSubject, planned: Sequence[PlannedTensor], at_peak: Sequence[PlannedTensor]
) -> Suspect | None:
    largest = at_peak[0]
    if (largest.bytes or 0) < LEAST_ACTIVATION_BYTES:
        return None
    large = [t for t in planned if (t.bytes or 0) * OVERSIZE_RATIO > (largest.bytes or 0)]
    live = [tensor for tensor in at_peak if tensor in large]
    # A model that takes or returns so much data needs that memory anyway.
    if any(tensor.role != "activation" for tensor in large) or not (share := _share(subject, live)):
        return None
    ops = _ops(subject, [largest, *large])
    if len({(module_pattern(op), op.op) for op in ops}) > _MOST_LAYERS:
        return None
    shape = "×".join(map(str, largest.shape))
    detail = (
        f"A {shape} activation of {subject.listed(ops[:1])} sets the peak. With the ops around it, "
        f"it takes {size_text(_bytes(live))} of the {size_text(planned_bytes(subject.candidate))} "
        "that are planned."
    )
    advice = (
        "Compute this value in pieces, or reduce it before it grows. Inside a delegate it would "
        "leave the plan, but still need memory."
    )
    suspect = Suspect("large_activation", ops, "memory", _bytes(live), share, detail, advice)
    if (times := subject.times) is None or not times.total:
        return suspect
    # Its size is also why these ops are slow, so it ranks above their time.
    users = subject.match.flows[1].users
    makers = {tensor.node for tensor in large if tensor.node}
    nodes = makers | {user.id for name in makers for user in users[name]}
    kernels = [kernel for kernel in times.kernels if kernel.node in nodes]
    detail += f" Making and reading it takes {times.text(kernels)}."
    time = time_of(kernels)
    return replace(suspect, share=max(share, time / times.total), detail=detail, time=time)
