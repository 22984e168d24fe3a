"""Where an FX node came from: its modules, its source line and its op in the first export."""

from __future__ import annotations

import functools
import re

from torch import fx

from ..._graph.model import Origin, Scope, Source

_FRAME = re.compile(r'File "(?P<file>[^"]+)", line (?P<line>\d+)[^\n]*(?:\n {4}(?P<code>[^\n]*))?')
_LIBRARY = re.compile(r"(?:^|-packages[\\/])(?:torch|torchao|executorch)[\\/](?!examples)")
_TORCH_NN = re.compile(r"[\\/]torch[\\/]nn[\\/]modules[\\/](?!module\.py)")
_OPERATOR = re.compile(r"\w+\.(\w+)\.\w+")
_CALL = re.compile(r"@(\d+)$")
_TRACER_NOISE = re.compile(r"^L\['self'\]\.?|^_export_root\.?|\b_modules\.?|slice\([^)]*\)\.?")
_SUBSCRIPT = re.compile(r"\.?\['?([^\]']*)'?\]")


def scopes_of(node: fx.Node) -> tuple[Scope, ...]:
    """The module calls around a node, outermost first."""
    stack = node.meta.get("nn_module_stack") or {}
    found = (_scope(key, *entry) for key, entry in stack.items())
    return tuple(scope for scope in found if scope.path)


@functools.lru_cache(maxsize=8192)
def _scope(key: str, path: str, kind: object) -> Scope:
    if path.startswith("_empty_nn_module_stack"):
        path = ""
    path = _SUBSCRIPT.sub(r".\1", _TRACER_NOISE.sub("", path)).strip(".")
    call = _CALL.search(key)
    name = getattr(kind, "__name__", str(kind)).rpartition(".")[2]
    return Scope(path, name, int(call[1]) if call else 0)


def source_of(node: fx.Node) -> Source | None:
    """The innermost line of the user's code, or of `torch.nn` for a model that has no other."""
    trace = node.meta.get("stack_trace")
    return _source(trace) if trace else None


@functools.lru_cache(maxsize=2048)
def _source(trace: str) -> Source | None:
    frames = [
        Source(frame["file"], int(frame["line"]), (frame["code"] or "").strip())
        for frame in _FRAME.finditer(trace)
        if not frame["file"].startswith("<eval_with_key>")
    ]
    own = [frame for frame in frames if not _LIBRARY.search(frame.file)]
    layers = [frame for frame in frames if _TORCH_NN.search(frame.file)]
    preferred = own or layers
    return preferred[-1] if preferred else None


def origin_of(node: fx.Node, op: str) -> Origin:
    """The earliest operator in the node's `from_node` chain, or else the node itself."""
    origin = Origin(id(node.graph), node.name, op)
    sources = node.meta.get("from_node")
    while sources:
        source = sources[0]
        # A strict export's chain goes on to Python-level calls, which other exports lack.
        if found := _OPERATOR.fullmatch(source.target):
            origin = Origin(source.graph_id, source.name, found[1])
        elif source.target in (op, str(node.target)):
            origin = Origin(source.graph_id, source.name, op)
        sources = source.from_node
    return origin
