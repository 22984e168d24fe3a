"""Names the ops of an FX graph by their modules, so that a name holds in another export."""

from __future__ import annotations

import re
from collections import defaultdict
from difflib import get_close_matches

from torch import fx

from .._graph.layer_names import OP_PREFIX
from .._stages.fx.describe import scopes_of
from .._stages.fx.places import op_name, origin_name

EVERY_OP = "*"
_PATTERN = re.compile(r"(?P<module>[^:]*):(?P<op>\w+)(?:\[(?P<index>\d+)\])?")


class LayerPatterns:
    """Finds the ops that a name stands for, and gives each op such a name.

    A name is a module's path, a node's name, `*`, or `path:op`. The last means the ops of one kind
    that a module itself calls, `path:op[1]` the second of those, and `*:op` all of that kind.
    """

    def __init__(self, graph: fx.Graph) -> None:
        self._calls = [node for node in graph.nodes if node.op == "call_function"]
        self._modules = {n: "".join(s.path for s in scopes_of(n)[-1:]) for n in self._calls}
        self._by_kind: dict[tuple[str, str], list[fx.Node]] = defaultdict(list)
        for node in self._calls:
            self._by_kind[self._modules[node], kind_of(node)].append(node)

    def name_of(self, node: fx.Node) -> str:
        """Return a name for only this op."""
        module, kind = self._modules[node], kind_of(node)
        if module and self._inside(module) == [node]:
            return module
        alike = self._by_kind[module, kind]
        if not kind or f"{module}:" == OP_PREFIX:
            return f"{OP_PREFIX}{node.name}"
        return f"{module}:{kind}[{alike.index(node)}]" if alike[1:] else f"{module}:{kind}"

    def nodes(self, name: str) -> list[fx.Node]:
        """Return the ops with a name. Raise if a name for particular ops has none."""
        if name == EVERY_OP:
            return self._calls
        if (match := _PATTERN.fullmatch(name)) and not name.startswith(OP_PREFIX):
            if match["module"] == EVERY_OP:
                return [node for node in self._calls if kind_of(node) == match["op"]]
            found = self._by_kind[match["module"], match["op"]]
            found = found[int(match["index"]) :][:1] if match["index"] else found
        else:
            plain = name.removeprefix(OP_PREFIX)
            found = self._inside(name) or [node for node in self._calls if node.name == plain]
            # Some quantizers make a new graph, whose nodes have other names.
            found = found or [node for node in self._calls if origin_name(node) == plain]
        if found:
            return found
        near = get_close_matches(name, {*(n.name for n in self._calls), *self._modules.values()})
        hint = f" Did you mean {near[0]!r}?" if near else ""
        raise ValueError(f"The model has no op or module {name!r} to adjust.{hint}")

    def _inside(self, path: str) -> list[fx.Node]:
        return [node for node in self._calls if f"{self._modules[node]}.".startswith(f"{path}.")]


def kind_of(node: fx.Node) -> str:
    """Return an op's short name, such as `add`, which is the same for its in-place form."""
    return op_name(node).partition("::")[2].removesuffix("_")
