"""The tensors that go into one node and come out of it, and the one that the panel shows."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from ..._core.numerals import significant
from ..graph.wire import Json
from ..tensor.panel import Panel, complaint
from ..tensor.reading import Tensor
from ..tensor.sight import Subject
from .reading import read_entry

if TYPE_CHECKING:
    from ..._debug.control.session import Session
    from ..._debug.steps.entries import Entry
    from ..._debug.steps.lookup import Port

_MOST_PORTS = 64  # A `cat` or an optimizer's op may have thousands.


@dataclass(frozen=True)
class Focus:
    """What the user is looking at.

    Attributes:
        step: None follows the run.
        port: Its role, node and output. By default, the node's first output.
    """

    node: str | None = None
    step: int | None = None
    call: int = -1
    port: tuple[str, str, int] | None = None


class Ports:
    """Puts a node's tensors in a list, and one of them on a panel."""

    def __init__(self, session: Session, host: Callable[[], Mapping[str, str]]) -> None:
        self._session, self._host = session, host
        self.panel = Panel()
        self.listed: list[tuple[str, str, int]] = []
        self._shown: Entry | None = None

    def clear(self, message: str) -> Json:
        """The traits for when there is no tensor to show."""
        self._shown = None
        return self.panel.clear(message)

    def show(self, focus: Focus, against: str | None = None) -> Json:
        """The traits that change for a focus. `against` picks the comparison too."""
        session, node = self._session, focus.node
        if node is None:
            hint = "Click a node or a hit to see its inputs and outputs."
            return {"_ports": None} | self.clear(hint)
        ports, why = [], "This node has no tensors."
        try:
            ports = self._around(node, focus)
        except (LookupError, OSError, ValueError) as error:
            why = complaint(error)
        self.listed = [(port.role, port.node, port.output) for port in ports]
        chosen = self._choose(ports, focus)
        step = session.step or 0 if focus.step is None else focus.step
        last = session.step if session.live or not session.total else session.total - 1
        listing: Json = {"node": node, "module": session.graph[node].module, "chosen": chosen}
        listing |= {"step": step, "lastStep": last or 0, "ports": [_encode(p, node) for p in ports]}
        traits = self.clear(why) if chosen is None else self._put(ports[chosen], against)
        return traits | {"_ports": listing}

    def _around(self, node: str, focus: Focus) -> list[Port]:
        """The node's own, and the integers of a quantizer that is drawn as part of it."""
        session, graph = self._session, self._session.graph
        ports = session.around(node, focus.step, focus.call)
        inputs = [port for port in ports if port.role == "input"]
        ports = (
            inputs[:_MOST_PORTS] + [port for port in ports if port.role != "input"][:_MOST_PORTS]
        )
        # Of a quantized op in a delegate, an ETDump has only what the last dequantizer gave.
        lacking = not any(port.entry for port in ports if port.role == "output")
        for other, host in self._host().items():
            if host != node or graph.position[other] <= graph.position[node]:
                continue
            stores = graph[other].kind == "quantize" and node in graph[other].inputs
            found = session.around(other, focus.step, focus.call) if stores or lacking else []
            ports += [port for port in found if port.role == "output" and (stores or port.entry)]
        return ports

    def _choose(self, ports: list[Port], focus: Focus) -> int | None:
        if focus.port in self.listed:
            return self.listed.index(focus.port)
        ranked = sorted(
            range(len(ports)), key=lambda n: (ports[n].entry is None, ports[n].role != "output")
        )
        return next(iter(ranked), None)

    def _put(self, port: Port, against: str | None) -> Json:
        entry = port.entry
        if entry is None:
            return self.clear(port.why)
        if entry is self._shown and against is None and self.panel.sight and not entry.dropped:
            return {}
        name = f"gradient of {port.node}" if entry.gradient else port.node
        name += f"[{port.output}]" * bool(port.output)
        try:
            traits = self.panel.follow(
                Subject(name, read_entry(entry), self._others(entry)), against
            )
        except Exception as error:  # noqa: BLE001 - A tensor that cannot be shown must not end a run.
            return self.clear(complaint(error) + _remembered(entry))
        self._shown = entry
        traits["_tensor"]["note"] = f"{port.why} {traits['_tensor'].get('note', '')}".strip()
        return traits

    def _others(self, entry: Entry) -> dict[str, Callable[[], Tensor]]:
        session = self._session

        def reference() -> Entry:
            node, found = session.graph[entry.node], entry.reference
            if found is None and node.kind == "quantize" and not entry.gradient:
                # A quantizer's integers stand for the value that it read.
                source, *_ = session.around(node.id, entry.step, entry.call)
                found = source.entry.reference if source.role == "input" and source.entry else None
            if found is None:
                raise LookupError(f"The stage {session.reference_name!r} has no matching value.")
            return found

        finders: dict[str, Callable[[], Entry]] = {
            "previous step": partial(session.previous, entry)
        }
        if session.reference_name is not None:
            finders[session.reference_name] = reference
        for rank in session.ranks:
            if rank != session.rank:
                finders[f"rank {rank}"] = partial(session.on_rank, entry, rank)
        return {name: partial(_found, find) for name, find in finders.items()}


def _found(find: Callable[[], Entry]) -> Tensor:
    return read_entry(find())


def _remembered(entry: Entry) -> str:
    """The statistics of a value may outlive it."""
    try:
        found = entry.statistics() if entry.dropped else None
    except LookupError:
        return ""
    if found is None:
        return ""
    low, high, mean = (significant(value, 5) for value in (found.min, found.max, found.mean))
    return (
        f" Its finite values ran from {low} to {high}, with a mean of {mean}. "
        f"{found.nan:,} were NaN and {found.posinf + found.neginf:,} infinite."
    )


def _encode(port: Port, node: str) -> Json:
    entry, about, nonfinite = port.entry, "no value", False
    if entry is not None:
        with contextlib.suppress(LookupError, OSError, ValueError):  # The panel says why.
            nonfinite = any(entry.faults())
        about = f"{entry.dtype} {'×'.join(map(str, entry.shape)) or 'scalar'}"
        about += ", dropped" * bool(entry.dropped)
    present = entry is not None and not entry.dropped
    role = f"{port.role} {port.output}" if port.output and port.role != "input" else port.role
    role = "quantized" if port.role == "output" and port.node != node else role
    row = {"role": role, "node": port.node, "about": about, "why": port.why}
    return row | {"present": present, "nonfinite": nonfinite}
