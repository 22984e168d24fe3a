"""Opens a delegate through its backend's plug-in, and fits its ops into the method's graph."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from ..._core.plugins.interface import DecodedBlob
from ..._core.plugins.registry import backend_for
from ..._graph.model import Node, Value
from ..._runtime.pte import PteFile
from .values import fingerprint_of, sketch_of, value_range


@dataclass(frozen=True)
class Delegate:
    """One delegate call.

    Attributes:
        id: Its node. An op of `decoded` has the id `{id}/{its own}` in the method's graph.
        index: Its place in the plan's `delegates`.
        blob: Its bytes.
        decoded: Its decoded ops, or None.
        problem: Why it could not be decoded.
    """

    id: str
    index: int
    backend: str
    blob: bytes
    decoded: DecodedBlob | None
    problem: str | None

    def __repr__(self) -> str:
        return f"Delegate({self.id!r}, {self.backend!r}, {len(self.blob):,} bytes)"


def open_delegate(file: PteFile, entry: Any, arguments: int) -> tuple[bytes, DecodedBlob | str]:
    """Like `decode_delegate`, but also check that the blob fits a call with that many arguments."""
    blob, decoded = decode_delegate(file, entry)
    if not isinstance(decoded, str) and sum(arity(decoded)) != arguments:
        return blob, f"its blob has {sum(arity(decoded))} inputs and results, not {arguments}"
    return blob, decoded


def decode_delegate(file: PteFile, entry: Any) -> tuple[bytes, DecodedBlob | str]:
    """A `BackendDelegate`'s bytes, and either the decoded blob or why it cannot be decoded."""
    key = ("delegate", entry.id, entry.processed.location, entry.processed.index)
    if key not in file.derived:
        blob = file.blob(entry)
        file.derived[key] = blob, _decode(file, entry.id, blob)
    return file.derived[key]  # type: ignore[no-any-return]


def _decode(file: PteFile, backend_id: str, blob: bytes) -> DecodedBlob | str:
    if (key := ("plug-in", backend_id)) not in file.derived:  # Finding a plug-in is slow.
        file.derived[key] = backend_for(backend_id)
    if not hasattr(backend := file.derived[key], "decode"):
        return f"no installed plug-in decodes {backend_id}"
    try:
        decoded = backend.decode(blob)
    except Exception as error:  # noqa: BLE001 - The rest of the file is still worth seeing.
        return f"the {backend.name} plug-in could not decode its blob: {error}"
    if not isinstance(decoded, DecodedBlob) or decoded.graph.nodes[-1].kind != "output":
        return f"the {backend.name} plug-in found no graph in its blob"
    return decoded


def arity(decoded: DecodedBlob) -> tuple[int, int]:
    """The number of a delegate's inputs, and of its results."""
    inputs = sum(node.kind == "input" and node.owner is None for node in decoded.graph)
    return inputs, len(decoded.graph.nodes[-1].inputs)


def weight_data(file: PteFile, delegate: Delegate, name: str) -> list[memoryview | None]:
    """The bytes of one of a delegate's weights, then its scales. None if their .ptd is missing."""
    buffers: list[memoryview | None] = []
    for location in _data_locations(delegate, name):
        if not isinstance(location, str):
            buffers.append(memoryview(delegate.blob)[location[0] : location[0] + location[1]])
        elif location in file.named:
            buffers.append(memoryview(file.data)[file.named[location]])
        else:
            buffers.append(file.weights.get(location))
    return buffers


def is_external_weight(file: PteFile, delegate: Delegate, name: str) -> bool:
    """Whether one of a delegate's weights is in a .ptd file."""
    places = _data_locations(delegate, name)
    return bool(places) and isinstance(places[0], str) and places[0] not in file.named


def _data_locations(delegate: Delegate, name: str) -> Sequence[str | tuple[int, int]]:
    return delegate.decoded.stored.get(name, ()) if delegate.decoded else ()


def inner_nodes(
    file: PteFile, delegate: Delegate, operands: Sequence[tuple[str | None, Value]]
) -> list[Node]:
    """A decoded delegate's nodes as members of its call, given each operand's node and value."""
    assert delegate.decoded is not None
    graph, unused_operands = delegate.decoded.graph, iter(operands)
    ids = {node.id: f"{delegate.id}/{node.id}" for node in graph}
    dynamic: set[str] = set()
    nodes = []
    for node in graph:
        changes: dict[str, Any] = {
            "id": ids[node.id],
            "owner": ids[node.owner] if node.owner else delegate.id,
            "inputs": tuple(ids[name] for name in node.inputs),
            "arguments": tuple(
                (name, ids[text] if text in node.inputs else text) for name, text in node.arguments
            ),
        }
        if node.kind == "input" and node.owner is None:
            source, value = next(unused_operands)
            changes["inputs"] = (source,) if source else ()
            if any(isinstance(size, str) for size in value.shape or ()):
                dynamic.add(node.id)
        elif node.kind == "weight":
            changes |= _weight_fields(file, delegate, node)
        if node.id in dynamic or dynamic.intersection(node.inputs):
            dynamic.add(node.id)
            changes["outputs"] = tuple(map(_as_upper_bounds, node.outputs))
        nodes.append(replace(node, **changes))
    return nodes


def _as_upper_bounds(value: Value) -> Value:
    """Mark sizes as upper bounds. A blob has the largest sizes, which the runtime reduces."""
    if value.shape is None:
        return value
    shape = tuple(f"≤{n}" if isinstance(n, int) and n > 1 else n for n in value.shape)
    return replace(value, shape=shape)


def _weight_fields(file: PteFile, delegate: Delegate, node: Node) -> dict[str, Any]:
    """The fields of a weight's node that need the weight's data."""
    data = weight_data(file, delegate, node.id)
    if not data or not node.outputs or not delegate.decoded:
        return {}
    fields: dict[str, Any] = {}
    if is_external_weight(file, delegate, node.id):
        fields["arguments"] = (*node.arguments, ("data", "in a .ptd file"))
    if data[0] is None:
        return fields
    value, scales = node.outputs[0], delegate.decoded.scales.get(node.id)
    if scales and value.quantization and len(data) > 1:
        scheme = replace(value.quantization, scale=value_range(data[1], scales))
        value = replace(value, quantization=scheme)
    order = delegate.decoded.orders.get(node.id)
    fields["outputs"] = (value,)
    if order is None:
        fields["fingerprint"] = fingerprint_of(data[0], value.dtype)
    if order is None or 0 in (order[0], order[-1]):
        by_column = order is not None and order[0] != 0
        fields["sketch"] = sketch_of(data[0], value.dtype, value.shape or (), by_column=by_column)
    return fields
