"""Graphs as strict JSON data, in the form that graph.schema.json describes."""

from __future__ import annotations

import functools
import json
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any

import fastjsonschema

from ..._privacy.redactor import Redactor
from ..limits import check_size
from ..node import Node, Origin, Quantization, Scope, Source, Value
from .assembly import assemble, scopes_along

VERSION = 1
SCHEMA = Path(__file__).with_name("graph.schema.json")


def write_dict(graph: Iterable[Node]) -> dict[str, Any]:
    """Write a graph, leaving out whatever has its default value."""
    nodes = [_write(node) for node in graph]
    for entry in nodes:
        entry |= {key: dict(entry[key]) for key in ("arguments", "details") if key in entry}
    return {"version": VERSION, "nodes": nodes}


def write_shared_dict(graph: Sequence[Node], *, absolute_paths: bool) -> dict[str, Any]:
    """Write a graph without the credentials, and by default the paths, that its texts hold."""
    document = write_dict(graph)
    clean = Redactor(absolute_paths=absolute_paths, names={node.id for node in graph})
    for entry in document["nodes"]:
        for key in entry.keys() & {"source", "arguments", "details", "reason", "hint", "target"}:
            entry[key] = clean.data(entry[key])
    return document


def _write(value: Any) -> Any:
    if is_dataclass(value):
        given = ((field, getattr(value, field.name)) for field in fields(value))
        return {field.name: _write(part) for field, part in given if part != field.default}
    if isinstance(value, Scope | Source | Origin):
        return value._asdict()
    if isinstance(value, tuple):
        return [_write(part) for part in value]
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


def read_dict(data: Mapping[str, Any]) -> tuple[Node, ...]:
    """Check data against the schema, and return its nodes in program order."""
    if not isinstance(data, Mapping):
        raise TypeError(
            f"Graph.from_dict takes a dict with a 'nodes' list, not {type(data).__name__}. "
            "Read a file with json.load first."
        )
    version, entries = data.get("version"), data.get("nodes")
    if isinstance(version, int) and version > VERSION:
        raise ValueError(
            f"The graph has format version {version}, and this release reads up to {VERSION}. "
            "Upgrade observatory-widgets."
        )
    if isinstance(entries, list | tuple):
        check_size(len(entries))
    try:
        _validator()(dict(data))
    except fastjsonschema.JsonSchemaValueException as error:
        raise ValueError(f"The graph does not follow the schema: {error.message}.") from None
    return assemble([_node(entry) for entry in data["nodes"]])


@functools.cache
def _validator() -> Callable[[Any], Any]:
    schema = json.loads(SCHEMA.read_text(encoding="utf-8"))
    return fastjsonschema.compile(schema)  # type: ignore[no-any-return]


def _node(entry: Mapping[str, Any]) -> Node:
    given = dict(entry)
    kind, module = given.setdefault("kind", "op"), given.pop("module", "")
    given.setdefault("op", given["id"] if kind == "op" else kind)
    given.setdefault("target", given["op"])
    given["inputs"] = tuple(given.get("inputs", ()))
    given["sketch"] = tuple(map(float, given.get("sketch", ())))
    given["outputs"] = tuple(map(_value, given.get("outputs", ())))
    arguments = dict(given.get("arguments", ()))  # As pairs, their order survives any JSON tool.
    given["arguments"] = tuple((str(k), str(v)) for k, v in arguments.items())
    given["details"] = tuple(given.get("details", {}).items())
    scopes = tuple(Scope(**{"type": ""} | scope) for scope in given.get("scopes", ()))
    given["scopes"] = scopes or scopes_along(module.split("."))
    for name, kind in (("source", Source), ("origin", Origin)):
        if name in given:
            given[name] = kind(**given[name])
    # JSON has one kind of number, so 1.0 passes for an integer.
    given |= {
        key: int(given[key]) for key in ("index", "parameters", "fingerprint") if key in given
    }
    return Node(**given)


def _value(entry: Mapping[str, Any]) -> Value:
    shape, quantization = entry.get("shape"), entry.get("quantization")
    if shape is not None:
        shape = tuple(size if isinstance(size, str) else int(size) for size in shape)
    if quantization is not None:
        spans = {"scale": float, "zero_point": int, "limits": int, "block_size": int}
        ends = {k: tuple(map(spans[k], v)) for k, v in quantization.items() if k in spans}
        quantization = Quantization(**quantization | ends)
    return Value(shape, entry.get("dtype"), quantization)
