"""The structure of large exported models, as Graphs that need no torch to load."""

import gzip
import json
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

from observatory_widgets._graph.model import Graph, Node, Scope, Value

FOLDER = Path(__file__).with_name("graphs")
NAMES = sorted(file.name.removesuffix(".json.gz") for file in FOLDER.iterdir())
_KINDS = {"quantize_": "quantize", "dequantize_": "dequantize", "_assert": "auxiliary"}


@cache
def load(name: str) -> Graph:
    data = json.loads(gzip.decompress((FOLDER / f"{name}.json.gz").read_bytes()))
    inputs = [[] for _ in data["nodes"]]
    for source, target in data["edges"]:
        inputs[target].append(data["nodes"][source]["id"])
    return Graph(tuple(map(_node, data["nodes"], inputs)))


def _node(entry, inputs):
    op = entry["target"].split(".")[0]
    kind = next((kind for start, kind in _KINDS.items() if op.startswith(start)), entry["kind"])
    calls = [re.sub("^(L__self__)+", "", call).partition("@") for call in entry["calls"]]
    shape = entry["shape"]
    return Node(
        id=entry["id"],
        kind="item" if "getitem" in op else kind,
        op=op,
        target=entry["target"],
        inputs=tuple(inputs),
        outputs=() if shape is None else (Value(tuple(shape), "float32"),),
        scopes=tuple(Scope(path, "Module", int(call or 0)) for path, _, call in calls if path),
    )


def repeated(graph: Graph, times: int) -> Graph:
    """Copies of a graph in series, each in its own module and fed by the one before."""
    nodes, feed = [], ()
    for copy in range(times):
        home = f"copies.{copy}"
        for node in graph:
            scopes = [scope._replace(path=f"{home}.{scope.path}") for scope in node.scopes]
            inner = (node.kind == "input" and copy > 0) or (
                node.kind == "output" and copy < times - 1
            )
            inputs = tuple(f"{name}_{copy}" for name in node.inputs)
            nodes.append(
                replace(
                    node,
                    id=f"{node.id}_{copy}",
                    kind="op" if inner else node.kind,
                    inputs=feed if node.kind == "input" else inputs,
                    scopes=(Scope(home, "Copy"), *scopes),
                )
            )
        feed = (nodes[-1].id,)
    return Graph(tuple(nodes))


def without_modules(graph: Graph) -> Graph:
    return Graph(tuple(replace(node, scopes=()) for node in graph))
