"""Finds a node's tensors in a step, or says why they are not there."""

from __future__ import annotations

from typing import Literal, NamedTuple

from .entries import Entry, Frame, Missing
from .node_selection import NO_GRADIENTS
from .tensor_index import Key, Wiring


class Port(NamedTuple):
    """A tensor that a node reads or makes. `why` says why it has no entry, or is a caveat."""

    role: Literal["input", "output", "gradient"]
    node: str
    output: int
    entry: Entry | None
    why: str = ""


def find_in(
    wiring: Wiring, frame: Frame, node: str, output: int, gradient: bool, call: int
) -> Entry:
    """The entry of one result of a node."""
    key = wiring.key(node, output)._replace(gradient=gradient)
    if (entry := frame.get(key, call)) is None:
        raise Missing(_why(wiring, frame, key))
    return entry


def results_in(wiring: Wiring, frame: Frame, node: str) -> list[Key]:
    """A node's results. A traced graph does not declare how many there are."""
    keys = wiring.results(node)
    while node in wiring.owners and frame.calls(Key(node, len(keys))):
        keys.append(Key(node, len(keys)))
    return keys


def ports(wiring: Wiring, frame: Frame, node: str, call: int) -> list[Port]:
    """What a node read in one of its calls, what it made, and the gradients of that."""

    def port(role: Literal["output", "gradient"], output: int, key: Key) -> Port:
        entry = frame.get(key, call)
        return Port(role, node, output, entry, "" if entry else _why(wiring, frame, key))

    results = list(enumerate(results_in(wiring, frame, node)))
    made = [port("output", output, key) for output, key in results]
    first = next((each.entry for each in made if each.entry), None)
    position = first.position if first and node in wiring.owners else len(frame.entries)
    read = []
    for key in wiring.operands(node):
        source, entry = wiring.graph[key.node], frame.before(key, position)
        if entry:
            writers = frame.overwrites(entry, position)
            why = f"{writers[0].node} overwrote it before it was read." if writers else ""
            read.append(Port("input", key.node, key.output, entry, why))
        elif source.kind != "auxiliary":
            read.append(Port("input", key.node, key.output, None, _why(wiring, frame, key)))
    gradients = [
        port("gradient", output, key._replace(gradient=True))
        for output, key in results
        if key.node in wiring.gradients
    ]
    return read + made + gradients


def _why(wiring: Wiring, frame: Frame, key: Key) -> str:
    node, step = wiring.graph[key.node], frame.step
    if (calls := frame.calls(key)) and not key.gradient:
        return f"{node.id} ran {len(calls)} times in step {step}, so call must be below that."
    if key.output and frame.calls(Key(node.id, 0, key.gradient)):
        return f"{node.id} has no tensor as its result {key.output}."
    if key.gradient and not wiring.gradients:
        return NO_GRADIENTS
    if not frame.complete:
        return f"{key} was not recorded in step {step}."
    if key.gradient:
        if any(entry.gradient for entry in frame.entries[-1:]):
            return f"{key} has not been reached in step {step}, or the loss does not depend on it."
        return f"The backward pass of step {step} has not run."
    if frame.reached < wiring.graph.position[node.id]:
        return f"{node.id} has not run in step {step}."
    if node.owner and node.kind != "auxiliary":
        return f"{node.id} did not run in step {step}: it is in a subgraph that was not entered."
    return f"{node.id} gave no tensor in step {step}."
