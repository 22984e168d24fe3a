"""Lists the tensors that go into a node and come out of it, and shows one on the panel."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ..._core.numerals import significant
from ..._core.tensors.lazy_array import combine
from ..._core.tensors.read import TensorData, by_block, dequantized, read_tensor
from ..._debug.control.session import DebugSession
from ..._debug.steps.entries import Port, TensorEntry
from ..shared.wire import Json
from ..tensor.display import NamedTensor
from ..tensor.panel import TensorPanel, error_text

_MOST_PORTS = 64  # A `cat` or an optimizer's op may have thousands.


@dataclass(frozen=True)
class PortFocus:
    """The node, step and tensor that the user is looking at.

    Attributes:
        step: The step, or None for the run's current step.
        port: The role, node and output of the tensor. By default, the node's first output.
    """

    node: str | None = None
    step: int | None = None
    call: int = -1
    port: tuple[str, str, int] | None = None


class PortList:
    """Puts a node's tensors in a list, and one of them on a panel."""

    def __init__(self, session: DebugSession, host: Callable[[], Mapping[str, str]]) -> None:
        self._session, self._host = session, host
        self.panel = TensorPanel()
        self.listed: list[tuple[str, str, int]] = []
        self._shown: TensorEntry | None = None

    def clear(self, message: str) -> Json:
        """Return the traits that show a message in place of a tensor."""
        self._shown = None
        return self.panel.clear(message)

    def show(self, focus: PortFocus, against: str | None = None) -> Json:
        """Return the traits that change for a focus. `against` names a comparison."""
        session, node = self._session, focus.node
        if node is None:
            hint = "Click a node or a hit to see its inputs and outputs."
            return {"_ports": None} | self.clear(hint)
        ports, why = [], "This node has no tensors."
        try:
            ports = self._ports_of(node, focus)
        except (LookupError, OSError, ValueError) as error:
            why = error_text(error)
        self.listed = [(port.role, port.node, port.output) for port in ports]
        shown = self._index_to_show(ports, focus)
        step = (session.step or 0) if focus.step is None else focus.step
        last = session.step if session.live or not session.total else session.total - 1
        listing: Json = {"node": node, "module": session.graph[node].module, "chosen": shown}
        listing |= {"step": step, "lastStep": last or 0, "ports": [_encode(p, node) for p in ports]}
        traits = self.clear(why) if shown is None else self._show_port(ports[shown], against)
        return traits | {"_ports": listing}

    def _ports_of(self, node: str, focus: PortFocus) -> list[Port]:
        """Return the node's own ports, and the integers of a quantizer folded into it."""
        session, graph = self._session, self._session.graph
        ports = session.around(node, focus.step, focus.call)
        inputs = [port for port in ports if port.role == "input"]
        results = [port for port in ports if port.role != "input"]
        ports = inputs[:_MOST_PORTS] + results[:_MOST_PORTS]
        # For a quantized op in a delegate, an ETDump has only the last dequantizer's result.
        has_no_output = not any(port.entry for port in ports if port.role == "output")
        for folded, host in self._host().items():
            if host != node or graph.position[folded] <= graph.position[node]:
                continue
            quantizes_node = graph[folded].kind == "quantize" and node in graph[folded].inputs
            if quantizes_node or has_no_output:
                extra = session.around(folded, focus.step, focus.call)
                ports += [p for p in extra if p.role == "output" and (quantizes_node or p.entry)]
        return ports

    def _index_to_show(self, ports: list[Port], focus: PortFocus) -> int | None:
        """Return the index of the focused port, or else of the first output with a value."""
        if focus.port in self.listed:
            return self.listed.index(focus.port)
        keys = [(port.entry is None, port.role != "output") for port in ports]
        return keys.index(min(keys)) if keys else None

    def _show_port(self, port: Port, against: str | None) -> Json:
        entry = port.entry
        if entry is None:
            return self.clear(port.why)
        if entry is self._shown and against is None and self.panel.display and not entry.dropped:
            return {}
        name = f"gradient of {port.node}" if entry.gradient else port.node
        if port.output:
            name += f"[{port.output}]"
        try:
            named = NamedTensor(name, read_entry(entry), self._comparison_loaders(entry))
            traits = self.panel.follow(named, against)
        except Exception as error:  # noqa: BLE001 - A tensor that cannot be shown must not end a run.
            return self.clear(error_text(error) + _dropped_statistics(entry))
        self._shown = entry
        traits["_tensor"]["note"] = f"{port.why} {traits['_tensor'].get('note', '')}".strip()
        return traits

    def _comparison_loaders(self, entry: TensorEntry) -> dict[str, Callable[[], TensorData]]:
        session = self._session

        def reference() -> TensorEntry:
            node, counterpart = session.graph[entry.node], entry.reference
            if counterpart is None and node.kind == "quantize" and not entry.gradient:
                # A quantizer's integers stand for the value that it read.
                source, *_ = session.around(node.id, entry.step, entry.call)
                if source.role == "input" and source.entry:
                    counterpart = source.entry.reference
            if counterpart is None:
                raise LookupError(f"The stage {session.reference_name!r} has no matching value.")
            return counterpart

        finders: dict[str, Callable[[], TensorEntry]] = {}
        finders["previous step"] = partial(session.previous, entry)
        if session.reference_name is not None:
            finders[session.reference_name] = reference
        for rank in session.ranks:
            if rank != session.rank:
                finders[f"rank {rank}"] = partial(session.on_rank, entry, rank)
        return {name: partial(_find_and_read, find) for name, find in finders.items()}


def _find_and_read(find: Callable[[], TensorEntry]) -> TensorData:
    return read_entry(find())


def _dropped_statistics(entry: TensorEntry) -> str:
    """Return a sentence with the statistics of a dropped value, if they were measured."""
    try:
        stats = entry.statistics() if entry.dropped else None
    except LookupError:
        return ""
    if stats is None:
        return ""
    low, high, mean = (significant(value, 5) for value in (stats.min, stats.max, stats.mean))
    return (
        f" Its finite values ran from {low} to {high}, with a mean of {mean}. "
        f"{stats.nan:,} were NaN and {stats.posinf + stats.neginf:,} infinite."
    )


def _encode(port: Port, node: str) -> Json:
    entry = port.entry
    about = "no value"
    nonfinite = False
    if entry is not None:
        with contextlib.suppress(LookupError, OSError, ValueError):  # The panel shows the error.
            nonfinite = any(entry.nonfinite())
        about = f"{entry.dtype} {'×'.join(map(str, entry.shape)) or 'scalar'}"
        if entry.dropped:
            about += ", dropped"
    has_value = entry is not None and not entry.dropped
    role = f"{port.role} {port.output}" if port.output and port.role != "input" else port.role
    role = "quantized" if port.role == "output" and port.node != node else role
    row = {"role": role, "node": port.node, "about": about, "why": port.why}
    return row | {"present": has_value, "nonfinite": nonfinite}


def read_entry(entry: TensorEntry) -> TensorData:
    """Return an entry's value, with both its forms if it is quantized."""
    value, affine = entry.load(), entry.affine
    tensor = read_tensor(value)
    if affine is None:
        return tensor
    scales, zeros = (
        by_block(read_tensor(numbers).raw.read(), tensor.raw.shape, affine.block)
        for numbers in (affine.scale, affine.zero_point)
    )
    if affine.applies_to(value):
        real = dequantized(tensor.raw, scales, zeros)
        return replace(tensor, real=real, scheme=affine.describe())
    # The integers can be recovered from a dequantizer's result, if float32 is precise enough.
    if tensor.dtype != "float32" or max(map(abs, affine.limits)) > 2**16:
        return tensor
    steps = combine(lambda real, scale: np.rint(real / scale), tensor.raw, scales)
    codes = combine(lambda step, zero: (step + zero).astype(np.int32), steps, zeros)
    close = partial(np.isclose, rtol=1e-6, atol=0)
    fits = combine(close, dequantized(codes, scales, zeros), tensor.raw)
    if not all(piece.all() for _, piece in fits.pieces()):
        return tensor
    return TensorData(codes, tensor.dtype, tensor.raw, affine.describe())
