"""The findings about partitions: each alone, and those that are compiled together."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from .borders import of_borders
from .building import Partition, binary_of
from .finding import Finding, counted, finding, raised
from .places import op_of

_APART = "or lower the methods in separate calls, to a .pte each"


def of_partition(part: Partition, options: Any) -> Iterator[Finding]:
    """What is wrong with one partition."""
    yield from _loaders(part)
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
    yield from (raised(part.method, error, node) for node, error in part.failed)
    yield from of_borders(part)
    for node, count in part.several.items() if options.dump_intermediate_outputs else ():
        detail = (
            f"{op_of(node)} makes {count} tensors. The intermediate dump maps only nodes that "
            "make one, so these values get no debug handle."
        )
        advice = "Use runtime_layer_table, which finds each of them by its tensor's name."
        yield finding("multi_output", part.method, node, detail, advice, "warning")


def of_batch(methods: dict[str, list[Partition]], options: Any) -> Iterator[Finding]:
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
                f"lowered alone, or skip the same ops in every method, {_APART}."
            )
            yield finding("partition_count", method, None, detail, advice)
    for parts in zip(*methods.values(), strict=False):
        fresh = [repr(part.method) for part in parts if not part.loaders]
        for part in parts:
            if part.loaders and fresh:
                detail = (
                    f"Partition {part.index} of {part.method!r} is a precompiled context binary, "
                    f"and that of {', '.join(fresh)} is still to be compiled. They would have to "
                    "become one binary, so lowering raises 'Hybrid compilation is not supported'."
                )
                advice = f"Precompile every method, {_APART}."
                yield finding("mixed_contexts", part.method, part.loaders[0], detail, advice)


def _loaders(part: Partition) -> Iterator[Finding]:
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
    if part.loaders and (others := [node for node in part.ops if node is not part.loaders[0]]):
        ops = list(dict.fromkeys(map(op_of, others)))
        detail = (
            f"Partition {part.index} has a precompiled context binary and "
            f"{counted(len(others), 'more op')} ({', '.join(ops[:4])}{', …' * (len(ops) > 4)}). "
            "The binary alone becomes the delegate, so the rest is dropped without a word."
        )
        advice = "Keep the other ops out with skip_node_op_set, or lower them on their own."
        yield finding("mixed_contexts", part.method, others[0], detail, advice)
