"""Does a dry run of a lowering, and checks its partitions and the ops left on the CPU."""

from __future__ import annotations

import contextlib
from collections.abc import Collection, Iterator
from typing import Any

import torch
from executorch.backends.qualcomm.utils.qnn_manager_lifecycle import QnnManagerContext
from executorch.exir.program import _program
from torch import fx
from torch.utils import _pytree as pytree

from ..._helpers import counted
from ..sdk import options_of, without_side_effects
from .dry_run import CompileBatch, lower_without_compiling, qnn_partitioners
from .findings import Findings, QnnFinding, Severity, error_finding, finding, skip_advice, tabulate
from .node_origins import marked_copy, op_of, origin_of
from .partitions import (
    Binding,
    DelegateArgument,
    QnnPartition,
    binary_of,
    build_partition,
    builders_for,
)

_LOWER_SEPARATELY = "or lower the methods in separate calls, to a .pte each"
_BORDER = "Keep the ops at the partition's border on the CPU."
_IGNORED_OPS = ("getitem", "executorch_call_delegate")
_REWRITE = "Write it with ops that QNN has, or name an op package for it in the compile spec."


def run_checks(
    programs: dict[str, Any], partitioners: dict[str, list[Any]], passes: dict[str, Any]
) -> Findings:
    """Check methods that are lowered together."""
    qnn = {method: qnn_partitioners(listed) for method, listed in partitioners.items()}
    specs = [p.compiler_specs_snapshot for listed in qnn.values() for p in listed]
    exported = all(program.dialect != "EDGE" for program in programs.values())
    with without_side_effects(), QnnManagerContext(dict(enumerate(specs))):
        copies = {method: marked_copy(program) for method, program in programs.items()}
        marked = {method: copied for method, (copied, _) in copies.items()}
        run = lower_without_compiling(marked, partitioners, passes)
        results = _CheckResults()
        if run.error:
            only_method = next(iter(programs)) if len(programs) == 1 else None
            failure = error_finding(run.method or only_method, run.error, delegated=False)
            results.findings.append(failure)
            results.notes.append("Lowering stopped there, so there may be more to find.")
        if exported and len(programs) > 1:
            results.check_dump_option(specs)
        for method, program in run.lowered.items():
            if qnn[method]:
                options = (results.options(p.compiler_specs_snapshot) for p in qnn[method])
                builders = {op for p in options for op in builders_for(program, p)}
                stuck = []
                if exported:  # Edge programs are already decomposed.
                    for p in partitioners[method]:
                        stuck += undecomposed_nodes(program, p)
                fallback = check_fallback_ops(method, program, qnn[method], builders, stuck)
                results.findings += fallback
        for batch in run.batches:
            results.add_batch(batch)
    delegated = {method for batch in run.batches for method in batch.partitions}
    if not run.error:
        results.notes += [f"Nothing of {m!r} goes to QNN." for m in programs if m not in delegated]
    table = tabulate(results.findings, results.contexts, results.notes)
    if len(copies) == 1:  # A view uses the digest to find the graph whose nodes the rows name.
        table.attrs["graphs"] = {"node": next(iter(copies.values()))[1].graph.digest}
    return table


class _CheckResults:
    def __init__(self) -> None:
        self.findings: list[QnnFinding] = []
        self.contexts: list[dict[str, Any]] = []
        self.notes: list[str] = []
        self._options: dict[bytes, Any] = {}
        self._numbers: dict[object, int] = {}

    def options(self, specs: list[Any]) -> Any:
        key = b"".join(bytes(spec.value) for spec in specs)
        if key not in self._options:
            self._options[key] = options_of(specs)  # Reading them starts a process.
        return self._options[key]

    def check_dump_option(self, specs: list[list[Any]]) -> None:
        if any(self.options(spec).dump_intermediate_outputs for spec in specs):
            detail = "The intermediate dump takes one method only, so lowering several raises."
            advice = "Lower one method at a time, or switch dump_intermediate_outputs off."
            self.findings.append(finding("raises", None, None, detail, advice))

    def add_batch(self, batch: CompileBatch) -> None:
        first, *later = batch.specs
        options = self.options(batch.specs[first])
        if differing := [repr(m) for m in later if self.options(batch.specs[m]) != options]:
            self.notes.append(
                f"The compile spec of {first!r} is also the one that compiles "
                f"{', '.join(differing)}, as lowering takes the first."
            )
        methods = {
            method: [build_partition(method, *entry, options) for entry in enumerate(programs)]
            for method, programs in batch.partitions.items()
        }
        self.findings += check_batch(methods, options)
        parts = [part for listed in methods.values() for part in listed]
        for part in sorted(parts, key=lambda part: part.index):
            self.findings += check_partition(part, options)
            # Partitions with the same index share a binary, unless they are precompiled.
            binary = part.binary or (id(batch), part.index, part.method if part.loaders else None)
            number = self._numbers.setdefault(binary, len(self._numbers))
            self.contexts.append({"context": number, **_context_row(part, options)})
        multi_output = sum(len(part.multi_output) for part in parts)
        if multi_output and not options.dump_intermediate_outputs:
            self.notes.append(
                f"With dump_intermediate_outputs, {counted(multi_output, 'multi-output node')} "
                "would get no debug handle."
            )


def _context_row(part: QnnPartition, options: Any) -> dict[str, Any]:
    targets = getattr(getattr(options, "target_options", None), "targets", None) or [options]
    origins = [origin.node for origin in map(origin_of, part.ops) if origin.node]
    sharing = getattr(options.backend_options.htp_options, "use_weight_sharing", False)
    socs = ", ".join(target.soc_info.soc_model.name for target in targets)
    return {
        "method": part.method,
        "partition": part.index,
        "ops": len(part.ops),
        "first_node": origins[0] if origins else None,
        "last_node": origins[-1] if origins else None,
        "precompiled": bool(part.loaders),
        # The compile spec says nothing about a binary that was made before.
        "weight_sharing": None if part.loaders else bool(sharing),
        "socs": None if part.loaders else socs,
    }


def check_partition(part: QnnPartition, options: Any) -> Iterator[QnnFinding]:
    """What is wrong with one partition."""
    yield from _check_loaders(part)
    for node in part.unbuilt:
        detail = (
            f"{op_of(node)} is in partition {part.index} and has no QNN builder, "
            "so lowering raises that it is not supported in the delegate."
        )
        advice = (
            "Write it with ops that QNN has, or name its op package in the compile spec. "
            "Methods that are lowered together are all built with the first one's spec."
        )
        yield finding("no_builder", part.method, node, detail, advice)
    yield from (error_finding(part.method, error, node) for node, error in part.failed)
    yield from _check_bindings(part)
    if not options.dump_intermediate_outputs:
        return
    for node, count in part.multi_output.items():
        detail = (
            f"{op_of(node)} makes {count} tensors. The intermediate dump maps only nodes that "
            "make one, so these values get no debug handle."
        )
        advice = "Use runtime_layer_table, which finds each of them by its tensor's name."
        yield finding("multi_output", part.method, node, detail, advice, "warning")


def check_batch(methods: dict[str, list[QnnPartition]], options: Any) -> Iterator[QnnFinding]:
    """What keeps the partitions of several methods from being compiled together."""
    counts = {method: len(parts) for method, parts in methods.items()}
    fewest = min(counts, key=counts.__getitem__)
    for method, count in counts.items():
        if count > counts[fewest]:
            sharing = getattr(options.backend_options.htp_options, "use_weight_sharing", False)
            detail = (
                f"{method!r} has {count} partitions and {fewest!r} has {counts[fewest]}. The "
                "partitions at one position in all methods become one context binary, to share "
                f"weights, so lowering raises{'' if sharing else ' even without weight sharing'}."
            )
            advice = (
                f"Remove the ops that split {method!r}, which delegation_table lists once it is "
                f"lowered alone, or skip the same ops in every method, {_LOWER_SEPARATELY}."
            )
            yield finding("partition_count", method, None, detail, advice)
    for parts in zip(*methods.values(), strict=False):
        to_compile = [repr(part.method) for part in parts if not part.loaders]
        for part in parts:
            if part.loaders and to_compile:
                detail = (
                    f"Partition {part.index} of {part.method!r} is a precompiled context binary, "
                    f"and that of {', '.join(to_compile)} is still to be compiled. They would have "
                    "to become one binary, so lowering raises "
                    "'Hybrid compilation is not supported'."
                )
                advice = f"Precompile every method, {_LOWER_SEPARATELY}."
                yield finding("mixed_contexts", part.method, part.loaders[0], detail, advice)


def _check_loaders(part: QnnPartition) -> Iterator[QnnFinding]:
    for node in part.loaders:
        if binary_of(node) is None:
            detail = (
                f"{op_of(node)} stands for a context binary but holds none, so lowering raises."
            )
            advice = (
                "Use the 'edge_program_manager' that from_context_binary returns, or put the "
                "binary in the node's meta['qnn_context_binary'] after to_edge."
            )
            yield finding("no_builder", part.method, node, detail, advice)
    if part.loaders and (extra := [node for node in part.ops if node is not part.loaders[0]]):
        ops = list(dict.fromkeys(map(op_of, extra)))
        listed = ", ".join(ops) if len(ops) <= 4 else ", ".join([*ops[:4], "…"])
        detail = (
            f"Partition {part.index} has a precompiled context binary and "
            f"{counted(len(extra), 'more op')} ({listed}). "
            "The binary alone becomes the delegate, so the rest is silently dropped."
        )
        advice = "Keep the other ops out with skip_node_op_set, or lower them on their own."
        yield finding("mixed_contexts", part.method, extra[0], detail, advice)


def _check_bindings(part: QnnPartition) -> Iterator[QnnFinding]:
    """Find the inputs and outputs for which the runtime would give QNN the wrong arguments."""
    for binding in part.bindings:
        if binding.agrees:
            yield from (
                _type_mismatch(part, binding.side, argument)
                for argument in binding.signature
                if not argument.has_same_width
            )
        else:
            yield _order_mismatch(part, binding)


def _type_mismatch(part: QnnPartition, side: str, argument: DelegateArgument) -> QnnFinding:
    node = _op_next_to(argument.node, side) if argument.node else None
    detail = (
        f"An {side} of partition {part.index} has another type in its QNN graph than in the "
        "delegate's signature. It lowers, but the runtime converts nothing, so the values are "
        f"garbled.\nQNN graph: {argument.tensor}, {argument.qnn_type}\n"
        f"Signature: {argument.name}, {argument.dtype}"
    )
    return finding("io_mismatch", part.method, node, detail, skip_advice(node) if node else _BORDER)


def _order_mismatch(part: QnnPartition, binding: Binding) -> QnnFinding:
    side, bound, signature = binding
    lacking = [arg for arg in signature if arg.tensor not in bound]
    moved = [arg for arg, name in zip(signature, bound, strict=False) if arg.tensor != name]
    culprit = next(iter(lacking or moved), None)
    node = _op_next_to(culprit.node, side) if culprit and culprit.node else None
    if len(bound) != len(signature):
        past = "reads past the argument list" if len(bound) > len(signature) else "mixes them up"
        problem = (
            f"The QNN graph of partition {part.index} binds {counted(len(bound), side)}, and the "
            f"delegate's signature has {len(signature)}. Lowering raises if it notices. If not, "
            f"the runtime, which goes by position, {past}."
        )
    else:
        problem = (
            f"The {side}s of partition {part.index} are in another order in its QNN graph than in "
            "the delegate's signature. It lowers, but the runtime binds them by position, so "
            "values land in the wrong tensors."
        )
    listed = [
        f"{arg.name} (is {arg.tensor})" if arg in moved and not lacking else arg.name
        for arg in signature
    ]
    detail = f"{problem}\nQNN graph: {', '.join(bound) or 'none'}\nSignature: {', '.join(listed)}"
    advice = skip_advice(node) if node else _BORDER
    if culprit and "mutbuf_" in culprit.name:
        advice = f"Rename {culprit.name}: the runtime skips every tensor with mutbuf_ in its name."
    elif culprit and lacking:
        verb = "reads" if side == "input" else "writes"
        advice = f"No QNN op {verb} {culprit.name}. {advice}"
    return finding("io_mismatch", part.method, node, detail, advice)


def _op_next_to(node: fx.Node, side: str) -> fx.Node | None:
    """Return the model's op that reads an input or writes an output, or None if none does."""
    op: fx.Node | None = node
    while op and (op.op == "placeholder" or _is_getitem_or_quantizer(op)):
        op = next(iter(op.users if side == "input" else op.all_input_nodes), None)
    return op if op and op.op == "call_function" else None


def _is_getitem_or_quantizer(node: fx.Node) -> bool:
    return op_of(node) == "getitem" or op_of(node).startswith("quantized_decomposed.")


def check_fallback_ops(
    method: str, program: Any, qnn: list[Any], builders: Collection[str], stuck: Collection[fx.Node]
) -> Iterator[QnnFinding]:
    """Find the ops that have no builder, and those that lowering refuses to leave on the CPU.

    Args:
        qnn: The method's `QnnPartitioner`s.
        stuck: The nodes that a partitioner kept from being decomposed and then did not take.
    """
    for node in program.graph.nodes:
        op = op_of(node)
        if node.op != "call_function" or op in _IGNORED_OPS:
            continue
        skipped = any(node.name in p.skip_node_id_set or op in p.skip_node_op_set for p in qnn)
        lacks_builder = op not in builders and not skipped
        if node in stuck:
            why = "is skipped" if skipped else "was turned down by QNN"
            if lacks_builder:
                why = "has no QNN builder"
            detail = (
                f"{op} {why}, and a partitioner kept it from being decomposed, so lowering "
                "raises that it was not decomposed or delegated."
            )
            advice = "Decompose it first with run_decompositions, or write it with simpler ops."
            yield finding("no_builder" if lacks_builder else "raises", method, node, detail, advice)
        elif lacks_builder and _makes_tensors(node):
            severity, outcome = _outcome_on_cpu(node)
            detail = f"{op} has no QNN builder, so it stays on the CPU{outcome}"
            advice = _REWRITE
            if severity == "warning":
                advice += f" To accept that, pass skip_node_op_set={{{op!r}}}."
            yield finding("no_builder", method, node, detail, advice, severity)


def _makes_tensors(node: fx.Node) -> bool:
    return any(isinstance(leaf, torch.Tensor) for leaf in pytree.tree_leaves(node.meta.get("val")))


def _outcome_on_cpu(node: fx.Node) -> tuple[Severity, str]:
    target: Any = node.target
    if not hasattr(target, "to_out_variant"):  # Control flow needs no kernel.
        return "warning", "."
    try:
        schema = target.to_out_variant()._schema
    except RuntimeError:
        return "error", ". It has no out variant, so to_executorch() raises."
    from executorch.runtime import Runtime

    kernel = f"{schema.name}.{schema.overload_name}"
    if target.namespace == "aten" and kernel not in Runtime.get().operator_registry.operator_names:
        return "error", f". ExecuTorch has no kernel {kernel}, so the program fails to load."
    return "warning", ", and may split the graph."


def undecomposed_nodes(program: Any, partitioner: Any) -> list[fx.Node]:
    """The nodes that a partitioner kept from being decomposed and then did not take.

    ExecuTorch's check raises at the first such node, so it is repeated without those found so far.
    """
    ops, applies = partitioner.ops_to_not_decompose(program)
    if not _program._can_skip_using_EDGE_DO_NOT_DECOMP(partitioner, program):
        ops = _program._remove_invalid_ops_for_not_decompose(ops)
    stuck: list[fx.Node] = []
    last_checked: list[fx.Node] = []

    def counts(node: fx.Node) -> bool:
        last_checked[:] = [node]
        return node not in stuck and (applies is None or applies(node))

    for _ in range(len(program.graph.nodes)):
        with contextlib.suppress(RuntimeError):
            _program._sanity_check_graph_for_non_decomp_ops("", program, set(ops), counts, True)
            break
        stuck += last_checked
    return stuck
