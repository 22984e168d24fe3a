"""The findings about a partition's inputs and outputs."""

from __future__ import annotations

from collections.abc import Iterator

from torch import fx

from .binding import Argument, Ends
from .building import Partition
from .finding import Finding, counted, finding, keep_out
from .places import op_of

_BORDER = "Keep the ops at the partition's border on the CPU."


def of_borders(part: Partition) -> Iterator[Finding]:
    """Where the runtime would hand QNN the wrong arguments."""
    for ends in part.ends:
        if ends.agree:
            yield from (_misfit(part, ends.side, each) for each in ends.signature if not each.fits)
        else:
            yield _mismatch(part, ends)


def _misfit(part: Partition, side: str, argument: Argument) -> Finding:
    node = _op_at(argument.node, side) if argument.node else None
    detail = (
        f"An {side} of partition {part.index} has another type in its QNN graph than in the "
        "delegate's signature. It lowers, but the runtime converts nothing, so the values are "
        f"garbled.\nQNN graph: {argument.tensor}, {argument.stored}\n"
        f"Signature: {argument.name}, {argument.dtype}"
    )
    return finding("io_mismatch", part.method, node, detail, keep_out(node) if node else _BORDER)


def _mismatch(part: Partition, ends: Ends) -> Finding:
    side, bound, signature = ends
    lacking = [each for each in signature if each.tensor not in bound]
    moved = [each for each, name in zip(signature, bound, strict=False) if each.tensor != name]
    culprit = next(iter(lacking or moved), None)
    node = _op_at(culprit.node, side) if culprit and culprit.node else None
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
        each.name + f" (is {each.tensor})" * (each in moved and not lacking) for each in signature
    ]
    detail = f"{problem}\nQNN graph: {', '.join(bound) or 'none'}\nSignature: {', '.join(listed)}"
    advice = keep_out(node) if node else _BORDER
    if culprit and "mutbuf_" in culprit.name:
        advice = f"Rename {culprit.name}: the runtime skips every tensor with mutbuf_ in its name."
    elif culprit and lacking:
        verb = "reads" if side == "input" else "writes"
        advice = f"No QNN op {verb} {culprit.name}. {advice}"
    return finding("io_mismatch", part.method, node, detail, advice)


def _op_at(node: fx.Node, side: str) -> fx.Node | None:
    """The model's own op that reads an input, or writes an output."""
    found: fx.Node | None = node
    while found and (found.op == "placeholder" or _only_passes_on(found)):
        found = next(iter(found.users if side == "input" else found.all_input_nodes), None)
    return found if found and found.op == "call_function" else None


def _only_passes_on(node: fx.Node) -> bool:
    return op_of(node) == "getitem" or op_of(node).startswith("quantized_decomposed.")
