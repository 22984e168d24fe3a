"""Finds nodes by text.

`js/src/graph/selection/search.ts` follows the same rules, and a test compares the two.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from .model import Graph, Node
from .ops import QUANTIZERS

FIELDS = ("name", "op", "module", "shape", "dtype", "class", "target", "kind")
_DEFAULT_FIELDS = FIELDS[:6]  # What a word with no field is looked for in.
_OWN_FIELDS = FIELDS[:5]  # The class is left out, since all the ops in a block share it.
_WORD = re.compile(r'(?:"[^"]*"?|\[[^\]]*\]|\([^)]*\)|[^\s"])+')


class _Term(NamedTuple):
    field: str | None
    text: str
    wanted: bool


def search(graphs: Sequence[Graph], text: str) -> list[list[Node]]:
    """For each graph, the nodes that match every word of a query, the best first.

    Weights come last, and before them the nodes that match only by the class of a module around
    them. Nodes of one rank are in program order.

    Raises:
        ValueError: Nothing matches, and a word looks like a filter on a field that does not exist.
    """
    if not isinstance(text, str):
        raise TypeError(f"A search takes text, such as 'op:conv', not {text!r}.")
    terms = [term for term in map(_parse_term, _WORD.findall(text.lower())) if term.text]
    hits = [_ranked_hits(graph, terms) if terms else [] for graph in graphs]
    if any(hits):
        return hits
    # Names may hold colons, so an unknown field is an error only if nothing matches it as text.
    for term in terms:
        if term.field is None and (typed := re.match(r"([a-z]+):(?!:)", term.text)):
            raise ValueError(f"There is no field {typed[1]!r}. Use {', '.join(FIELDS)}.")
    return hits


def _ranked_hits(graph: Graph, terms: Sequence[_Term]) -> list[Node]:
    def passes(node: Node, fields: Sequence[str]) -> bool:
        return all(_has_term(graph, node, term, fields) == term.wanted for term in terms)

    hits = [node for node in graph if passes(node, _DEFAULT_FIELDS)]
    return sorted(hits, key=lambda n: (_holds_weight(graph, n), not passes(n, _OWN_FIELDS)))


def _holds_weight(graph: Graph, node: Node) -> bool:
    """Whether a node is a weight, or only quantizes or decodes one."""
    while node.kind in QUANTIZERS and node.inputs:
        node = graph[node.inputs[0]]
    return node.kind == "weight"


def quantized_dtypes(graph: Graph, node: Node) -> list[str]:
    """What a node's result is quantized to, and then its weights."""
    sources = [node]
    if node.kind == "op":
        users = (graph[name] for name in graph.users[node.id])
        sources += [user for user in users if user.kind in ("quantize", "observer")]
        sources += [graph[name] for name in node.inputs if _is_weight(graph, graph[name])]
    return [v.quantization.dtype for source in sources for v in source.outputs if v.quantization]


def _is_weight(graph: Graph, node: Node) -> bool:
    if node.kind in ("dequantize", "observer") and node.inputs:
        node = graph[node.inputs[0]]
    return node.kind == "weight"


def _parse_term(word: str) -> _Term:
    wanted = not word.startswith("-")
    word = word.removeprefix("-")
    field, colon, value = word.partition(":")
    field = "name" if field == "id" else field  # As the table of hits calls it.
    if colon and field in FIELDS:
        return _Term(field, value.replace('"', ""), wanted)
    return _Term(None, word.replace('"', ""), wanted)


def _has_term(graph: Graph, node: Node, term: _Term, default_fields: Sequence[str]) -> bool:
    fields = (term.field,) if term.field else default_fields
    return any(_matches(graph, node, field, term.text) for field in fields)


def _matches(graph: Graph, node: Node, field: str, text: str) -> bool:
    if field == "shape":
        # Whole sizes only, so that 64 does not find 640.
        sizes = re.sub(r"[\[\]()\s]", "", text).replace("\u00d7", "x").replace(",", "x").strip("x")
        shapes = (value.shape for value in node.outputs if value.shape is not None)
        return any(f"x{sizes}x" in f"x{'x'.join(map(str, s)) or 'scalar'}x".lower() for s in shapes)
    if field == "dtype":
        # From the start only, so that int8 does not find uint8.
        dtypes = [value.dtype or "" for value in node.outputs] + quantized_dtypes(graph, node)
        return any(dtype.lower().startswith(text) for dtype in dtypes)
    if field == "class":
        return any(text in scope.type.lower() for scope in node.scopes)
    return text in str(getattr(node, "id" if field == "name" else field)).lower()
