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
    nodes = [_to_json(node) for node in graph]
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


def _to_json(value: Any) -> Any:
    if is_dataclass(value):
        values = ((field, getattr(value, field.name)) for field in fields(value))
        return {field.name: _to_json(part) for field, part in values if part != field.default}
    if isinstance(value, Scope | Source | Origin):
        return value._asdict()
    if isinstance(value, tuple):
        return [_to_json(part) for part in value]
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
        schema_validator(SCHEMA)(dict(data))
    except fastjsonschema.JsonSchemaValueException as error:
        raise ValueError(f"The graph does not follow the schema: {error.message}.") from None
    return assemble([_read_node(entry) for entry in data["nodes"]])


@functools.cache
def schema_validator(path: Path, definition: str | None = None) -> Callable[[Any], Any]:
    """Return a function that checks data against a JSON schema, or one of its definitions."""
    schema = json.loads(path.read_text(encoding="utf-8"))
    if definition:
        schema["$ref"] = f"#/definitions/{definition}"
    return fastjsonschema.compile(schema)  # type: ignore[no-any-return]


def _read_node(entry: Mapping[str, Any]) -> Node:
    attrs = dict(entry)
    kind, module = attrs.setdefault("kind", "op"), attrs.pop("module", "")
    attrs.setdefault("op", attrs["id"] if kind == "op" else kind)
    attrs.setdefault("target", attrs["op"])
    attrs["inputs"] = tuple(attrs.get("inputs", ()))
    attrs["sketch"] = tuple(map(float, attrs.get("sketch", ())))
    attrs["outputs"] = tuple(map(_read_value, attrs.get("outputs", ())))
    arguments = dict(attrs.get("arguments", ()))  # As pairs, their order survives any JSON tool.
    attrs["arguments"] = tuple((str(k), str(v)) for k, v in arguments.items())
    attrs["details"] = tuple(attrs.get("details", {}).items())
    scopes = tuple(Scope(**{"type": ""} | scope) for scope in attrs.get("scopes", ()))
    attrs["scopes"] = scopes or scopes_along(module.split("."))
    for name, kind in (("source", Source), ("origin", Origin)):
        if name in attrs:
            attrs[name] = kind(**attrs[name])
    # JSON has one kind of number, so 1.0 passes for an integer.
    attrs |= {
        key: int(attrs[key]) for key in ("index", "parameters", "fingerprint") if key in attrs
    }
    return Node(**attrs)


def _read_value(entry: Mapping[str, Any]) -> Value:
    shape, quantization = entry.get("shape"), entry.get("quantization")
    if shape is not None:
        shape = tuple(size if isinstance(size, str) else int(size) for size in shape)
    if quantization is not None:
        spans = {"scale": float, "zero_point": int, "limits": int, "block_size": int}
        ends = {k: tuple(map(spans[k], v)) for k, v in quantization.items() if k in spans}
        quantization = Quantization(**quantization | ends)
    return Value(shape, entry.get("dtype"), quantization)
