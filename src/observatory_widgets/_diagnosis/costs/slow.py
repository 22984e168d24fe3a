"""Finds the kernels that take time which the model's own work does not need."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial

from ..._core.numerals import plural
from ..._core.plugins.interface import Fix
from ..._delegation.placement import delegate_of
from ..._graph import ops as op_classes
from ..._graph.costs import multiplies
from ..._graph.model import Node
from ..._graph.precision import parameters_of
from ..finding import Finding, Kind
from ..thresholds import (
    COST_SHARE,
    LEAST_MS,
    LEAST_PORTABLE_MS,
    LEAST_UNDELEGATED_MS,
    MANY_PARTITIONS,
    PORTABLE_SHARE,
)
from .suspect import CostSubject, Suspect, large_groups, module_pattern
from .times import KernelTime, time_of

_NEAR = 0.75  # Repeated blocks differ by less, and their order should not depend on noise.
_ATTENTION = ("scaled_dot_product_attention", "matmul")
_ADDED = {"any", "eq", "expand_copy", "full_like", "logical_not", "mul", "where"}
_SIMPLIFY = Fix(
    "Call simplify_attention before lowering. A row that is wholly masked then attends to all "
    "positions alike, and no longer gives zeros.",
    code=(
        "from observatory_widgets import simplify_attention\n"
        "ep = simplify_attention(ep)  # A wholly masked row no longer gives zeros."
    ),
)
_FOLD = Fix(
    "Call fold_constants before lowering, or compute this in __init__ and keep it in a buffer.",
    code="from observatory_widgets import fold_constants\nep = fold_constants(ep)",
)
_FUSE = Fix(
    "Turn on do_quant_fusion_and_const_prop, which fuses the decoding into the op that reads it.",
    code="import executorch.kernels.quantized",
    before="finish",
    backend_config={"do_quant_fusion_and_const_prop": "True"},
)
DEFAULT_PARTITIONER = Fix(
    "Lower with to_edge_transform_and_lower and the partitioner's defaults, which join these ops."
)


class SlowKernels:
    """Gives each kernel to at most one suspect.

    Args:
        taken: The candidate's nodes whose time another suspect already has.
    """

    def __init__(self, subject: CostSubject, taken: Collection[str]) -> None:
        assert subject.times is not None
        self._subject, self._times = subject, subject.times
        self._graph, self._flow = subject.candidate.graph, subject.match.flows[1]
        self._calls = delegate_of(self._graph)
        free = (kernel for kernel in subject.times.kernels if kernel.node not in taken)
        self._left = sorted(free, key=lambda kernel: -kernel.time)

    def suspects(self, fallback: Finding | None) -> Iterator[Suspect]:
        """Yield the suspects. `fallback` is the finding on multiplies that were not delegated."""
        if fallback:
            yield self._multiplies(fallback)
        yield from self._constants()
        yield from self._borders()
        has_backend = self._calls or any(node.reason or node.library for node in self._graph)
        if has_backend:
            yield from self._attention()
            yield from self._portable()
        elif not fallback:
            yield from self._nothing_delegated()

    def _is_slow(self, kernels: Sequence[KernelTime]) -> bool:
        return self._times.exceeds(kernels, COST_SHARE, LEAST_MS)

    def _take(
        self,
        kind: Kind,
        kernels: Sequence[KernelTime],
        detail: str,
        advice: str,
        ops: Sequence[Node] | None = None,
    ) -> Suspect:
        """Make a suspect. `detail` may have the fields `names` and `time`."""
        taken = set(kernels)
        self._left = [kernel for kernel in self._left if kernel not in taken]
        ops, time = ops or self._ranked_ops(kernels), time_of(kernels)
        detail = detail.format(names=self._subject.listed(ops), time=self._times.text(kernels))
        return Suspect(kind, ops, "time", time, time / self._times.total, detail, advice)

    def _ranked_ops(self, kernels: Sequence[KernelTime]) -> list[Node]:
        """Return the reference's ops. Those near the costliest come first, in the model's order."""
        times: dict[str, float] = defaultdict(float)
        for kernel in kernels:
            if op := self._subject.op_for(kernel.node):
                times[op.id] += kernel.time
        near, position = (
            _NEAR * max(times.values(), default=0),
            self._subject.reference.graph.position,
        )
        ops = self._subject.ops_for(kernel.node for kernel in kernels)
        return sorted(ops, key=lambda op: (-min(times[op.id], near), position[op.id]))

    def _constants(self) -> Iterator[Suspect]:
        fixed = self._subject.constant_nodes
        kernels = [kernel for kernel in self._left if kernel.node in fixed]
        decoding = [k for k in kernels if self._graph[k.node].kind == "dequantize"]
        if self._is_slow(decoding):
            detail = "The quantized weights of {names} are decoded whole on every call: {time}."
            advice = "Quantize these layers in a way that the backend takes, or keep them in float."
            yield replace(self._take("recomputed_constant", decoding, detail, advice), fix=_FUSE)
        if self._is_slow(others := [kernel for kernel in kernels if kernel not in decoding]):
            detail = (
                "The results of {names} depend on no input, yet every call computes them: {time}."
            )
            advice = "Compute this once in __init__, and keep it in a buffer."
            yield replace(self._take("recomputed_constant", others, detail, advice), fix=_FOLD)

    def _multiplies(self, fallback: Finding) -> Suspect:
        counts = multiplies(self._graph)
        kernels = [k for k in self._left if k.is_portable and counts.get(k.node, 0) != 0]
        multiplying = {node for node, count in counts.items() if count and node not in self._calls}
        in_branch = {node for node in multiplying if self._graph[node].branch}
        if not kernels or in_branch - {kernel.node for kernel in self._times.kernels}:
            return untimed(fallback)
        operands = {n.id for k in kernels for n in self._flow.operands(self._graph[k.node])}
        transposes = [k for k in self._left if k.node in operands and self._is_added(k.node)]
        taken = kernels + transposes
        suspect = self._take("not_delegated", taken, "They take {time}.", fallback.advice)
        detail = f"{fallback.detail} {suspect.detail}"
        return replace(suspect, ops=[fallback.node], detail=detail, fix=self._fix_for(kernels))

    def _is_added(self, name: str) -> bool:
        """Whether a node is the transpose that lowering puts on the weight of a portable linear."""
        if name not in self._subject.constant_nodes or "permute" not in self._graph[name].op:
            return False
        op = self._subject.op_for(name)
        return op is not None and op.op == "linear"

    def _fix_for(self, kernels: Sequence[KernelTime]) -> Fix | None:
        """Return the fix for a weight that is computed, as by weight_norm. Backends refuse it."""
        node = self._graph[kernels[0].node]
        constants = [n for n in self._flow.operands(node) if n.id in self._subject.constant_nodes]
        sources = [self._flow.operands(n)[0] if self._is_added(n.id) else n for n in constants]
        is_computed = any(each.kind != "weight" for each in sources)
        return _FOLD if is_computed and op_classes.multiplies_by_weight(node.op) else None

    def _borders(self) -> Iterator[Suspect]:
        partitions = len(set(self._calls.values()))
        kernels = list(filter(self._is_at_border, self._left))
        if partitions < MANY_PARTITIONS or not self._is_slow(kernels):
            return
        steps = {
            "layout transposes"
            if k.op in op_classes.LAYOUT_CONVERSIONS
            else "quantize and dequantize steps"
            for k in kernels
        }
        detail = (
            f"The model is cut into {plural(partitions, 'partition')}, and the "
            f"{' and the '.join(sorted(steps))} at their borders take {{time}}."
        )
        suspect = self._take("partition_borders", kernels, detail, DEFAULT_PARTITIONER.advice)
        if not (between := self._ops_between_partitions()):
            yield replace(suspect, fix=DEFAULT_PARTITIONER)
            return
        ops = self._subject.ops_for(node.id for node in between)
        names = self._subject.listed(ops)
        yield replace(
            suspect,
            ops=ops,
            detail=f"{suspect.detail} Most cuts are at a portable {between[0].op}.",
            advice=f"Write {names} with ops that the backend takes, so that the partitions join.",
            fix=DEFAULT_PARTITIONER,
            portable=between[0],
        )

    def _is_at_border(self, kernel: KernelTime) -> bool:
        """Whether a kernel converts a value that enters or leaves a delegate."""
        node, call = self._graph[kernel.node], self._calls.get(kernel.node)
        if (scheme := parameters_of(node)) and scheme.dynamic:
            return False
        is_quantize = kernel.op.startswith("quantize") and node.kind == "quantize"
        is_dequantize = kernel.op.startswith("dequantize")
        if call is None:
            return (is_quantize or is_dequantize) and node.id not in self._flow.constant
        if is_quantize or kernel.op == "to_nhwc":
            neighbours = [n for n in self._flow.operands(node) if n.id not in self._flow.constant]
        elif is_dequantize or kernel.op == "to_nchw":
            neighbours = self._readers(node)
        else:
            return False
        return any(self._calls.get(each.id) != call for each in neighbours)

    def _readers(self, node: Node) -> list[Node]:
        """Return the ops that read a result, past its quantizers and its fused activation."""
        readers, pending = [], list(self._flow.users[node.id])
        while pending:
            user = pending.pop()
            is_fused = user.owner == node.owner and op_classes.family(user.op) in op_classes.CLAMPS
            is_conversion = user.op in op_classes.LAYOUT_CONVERSIONS
            if user.kind in (*op_classes.QUANTIZERS, "item") or is_fused or is_conversion:
                pending += self._flow.users[user.id]
            else:
                readers.append(user)
        return readers

    def _ops_between_partitions(self) -> list[Node]:
        """Return the commonest kind of portable op among those that read a delegate's result."""
        after = [
            node
            for node in self._graph
            if node.kind == "op"
            and node.id not in self._calls
            and not node.target.startswith("memory.")
            and any(each.id in self._calls for each in self._flow.operands(node))
        ]
        counts = Counter(node.op for node in after)
        commonest = max(counts, key=counts.__getitem__, default=None)
        return [node for node in after if node.op == commonest]

    def _attention(self) -> Iterator[Suspect]:
        counts = multiplies(self._graph)
        layers = [node for node in self._subject.reference.graph if node.op == _ATTENTION[0]]
        # A file's ops are matched by their shapes, which does not always place these.
        is_unsure = self._graph.compiled and bool(layers)

        def is_added(kernel: KernelTime) -> bool:
            op = self._subject.op_for(kernel.node)
            if is_unsure and kernel.op in _ADDED and not (op and kernel.op.startswith(op.op)):
                return True
            return bool(op and op.op in _ATTENTION) and counts.get(kernel.node, 0) == 0

        kernels = [kernel for kernel in self._left if kernel.is_portable and is_added(kernel)]
        if self._times.exceeds(kernels, COST_SHARE, LEAST_PORTABLE_MS):
            detail = f"Lowering adds portable {_op_list(kernels)} ops to {{names}}: {{time}}."
            advice = (
                "Write attention as softmax(q @ k.mT * scale + mask) @ v. In transformers, that is "
                'attn_implementation="eager".'
            )
            ops = layers if is_unsure else None
            suspect = self._take("not_delegated", kernels, detail, advice, ops)
            yield replace(suspect, fix=_SIMPLIFY, portable=self._graph[kernels[0].node])

    def _portable(self) -> Iterator[Suspect]:
        kernels = [k for k in self._left if k.is_portable and not self._graph[k.node].library]
        ops = {k: self._subject.op_for(k.node) or self._graph[k.node] for k in kernels}
        keys = (lambda k: ops[k].op, lambda k: module_pattern(ops[k]))
        is_slow = partial(self._times.exceeds, share=PORTABLE_SHARE, least_ms=LEAST_PORTABLE_MS)
        groups = list(large_groups(kernels, keys, is_slow))
        others = [kernel for kernel in kernels if not any(kernel in group for group in groups)]
        if self._times.exceeds(others, 2 * PORTABLE_SHARE, LEAST_PORTABLE_MS):
            groups.append(others)
        for group in groups:
            detail = f"Portable {_op_list(group)} kernels run {{names}}: {{time}}."
            advice = (
                "Write this with ops that the backend takes, or move it to where the tensor is "
                "smaller. On a device, an optimized kernel library may have a faster kernel."
            )
            suspect = self._take("not_delegated", group, detail, advice)
            yield replace(suspect, portable=self._graph[group[0].node], fix=self._fix_for(group))

    def _nothing_delegated(self) -> Iterator[Suspect]:
        kernels = [kernel for kernel in self._left if kernel.is_portable]
        if self._times.unit == "ms" and time_of(kernels) >= LEAST_UNDELEGATED_MS:
            detail = "Nothing was delegated, and the portable kernels take {time}."
            advice = (
                "Lower with a partitioner, such as XnnpackPartitioner(). If you did, lower inside "
                "`with partition_reasons():` to see why it took no op."
            )
            yield self._take("not_delegated", kernels, detail, advice)


def untimed(fallback: Finding) -> Suspect:
    """Return the suspect for multiplies that were not delegated, where their time is not known."""
    text = (fallback.detail, fallback.advice)
    return Suspect("not_delegated", [fallback.node], "time", math.nan, 0, *text)


def _op_list(kernels: Sequence[KernelTime]) -> str:
    """Return the names of the costliest ops among some kernels."""
    times: dict[str, float] = defaultdict(float)
    for kernel in kernels:
        times[kernel.op] += kernel.time
    *first, last = sorted(times, key=lambda op: -times[op])[:3]
    return f"{', '.join(first)} and {last}" if first else last
