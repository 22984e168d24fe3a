"""Small graphs for the tests of views, which need no torch."""

import base64
import json
import zlib

from observatory_widgets._graph.model import Graph, Node, Scope, Value


def node(name, op, *inputs, module="", kind="op", shapes=((1, 8),)):
    parts = module.split(".") if module else []
    scopes = tuple(Scope(".".join(parts[: i + 1]), "Block") for i in range(len(parts)))
    outputs = tuple(Value(shape, "float32") for shape in shapes)
    return Node(name, kind, op, f"aten.{op}.default", inputs, outputs, scopes=scopes)


def forked(suffix="") -> Graph:
    """Two branches that meet: x → split → (left.a → left.b | right) → join → output."""
    nodes = [
        node("x", "input", kind="input", shapes=[(1, 12)]),
        node("split", "split", "x", shapes=[(1, 8), (1, 4)]),
        Node(
            "first", "item", "getitem", "getitem", ("split",), (Value((1, 8), "float32"),), index=0
        ),
        Node(
            "last", "item", "getitem", "getitem", ("split",), (Value((1, 4), "float32"),), index=1
        ),
        node(f"a{suffix}", "relu", "first", module="left.a"),
        node(f"b{suffix}", "tanh", f"a{suffix}", module="left.b"),
        node(f"c{suffix}", "neg", "last", module="right", shapes=[(1, 4)]),
        node("join", "cat", f"b{suffix}", f"c{suffix}", shapes=[(1, 12)]),
        node("output", "output", "join", kind="output", shapes=[]),
    ]
    return Graph(tuple(nodes))


def sheet(view) -> dict:
    """What the browser is sent of the first method."""
    return unpack(view.get_state()["_document"])["sheets"][0]


def sent(view, name, pane=0) -> tuple[dict, dict]:
    """A layer's scale and its values by node id, as the browser gets them."""
    layers = unpack(view.get_state()["_layers"])
    (scale,) = (scale for scale in layers["scales"] if scale["name"] == name)
    found = [layer for layer in layers["sheets"][0][pane] if layer["name"] == name]
    ids = [row[0] for row in sheet(view)["panes"][pane]["nodes"]]
    pairs = [pair for one in found for pair in zip(one["nodes"], one["values"], strict=True)]
    names = scale["categories"]
    return scale, {ids[n]: names[v] if names and v is not None else v for n, v in pairs}


def unpack(packed):
    """Decode a trait as the browser does."""
    return json.loads(zlib.decompress(base64.b64decode(packed)))
