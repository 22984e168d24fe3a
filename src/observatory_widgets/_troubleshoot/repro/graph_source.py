"""Writes an exported graph as the source of an ordinary module."""

from __future__ import annotations

import operator
from typing import Any

import torch
from torch import fx, nn
from torch.utils import _pytree as pytree

from ..._core import upstream
from ..._stages.program.pickling import defining_modules
from .source import SourceWriter, is_library


class _Variable:
    def __init__(self, name: str) -> None:
        self.name = name


class GraphWriter(SourceWriter):
    """A writer that can also write FX graphs, and the custom ops in them."""

    def expression(self, value: Any) -> str:
        if isinstance(value, _Variable):
            return value.name
        if isinstance(value, fx.GraphModule):
            return self._graph(value)
        if isinstance(value, fx.immutable_collections.immutable_list):
            return super().expression(list(value))
        return super().expression(value)

    def _graph(self, module: fx.GraphModule) -> str:
        """Add a class whose arguments are the graph's flat inputs, and return an instance."""
        setup, body, inputs = ["super().__init__()"], [], ["self"]
        variables: dict[fx.Node, Any] = {}
        for node in module.graph.nodes:
            variables[node] = _Variable(node.name)
            args, kwargs = fx.node.map_arg((node.args, node.kwargs), variables.__getitem__)
            if node.op == "placeholder":
                inputs.append(node.name)
            elif node.op == "get_attr" and node.users:
                value = operator.attrgetter(node.target)(module)
                text = self.expression(value)
                if torch.is_tensor(value) and not isinstance(value, nn.Parameter):
                    setup.append(f'self.register_buffer("{node.name}", {text})')
                else:
                    setup.append(f"self.{node.name} = {text}")
                variables[node] = _Variable(f"self.{node.name}")
            elif node.op == "call_function":
                self._register(node)
                call = f"{self.expression(node.target)}({self.arguments(args, kwargs)})"
                body.append(f"{node.name} = {call}" if node.users else call)
            elif node.op == "output":
                body.append(f"return {self.expression(args[0])}")
        name = f"Model{sum(each.startswith('class Model') for each in self.statements) or ''}"
        lines = [
            f"class {name}(torch.nn.Module):",
            "    def __init__(self):",
            *(f"        {line}" for line in setup),
            "",
            f"    def forward({', '.join(inputs)}):",
            *(f"        {line}" for line in body),
        ]
        self.add("\n".join(lines))
        return f"{name}()"

    def _register(self, node: fx.Node) -> None:
        """Import the library of an op. Define the user's own op with only its results' shapes."""
        op = node.target
        if not isinstance(op, upstream.OpOverload) or op.namespace in ("aten", "prims"):
            return
        modules = defining_modules(op)
        if all(map(is_library, modules)):
            self.imports |= {f"import {module}" for module in modules}
            return
        if any(f'define("{op.name()}"' in each for each in self.statements):
            return
        zeros = pytree.tree_map_only(
            torch.Tensor,
            lambda each: _Variable(
                f"like.new_zeros({list(map(int, each.shape))}, dtype={each.dtype})"
            ),
            node.meta["val"],
        )
        schema = str(upstream.member(op, "_schema"))
        kernel = f"lambda like, *_, **__: {self.expression(zeros)}"
        self.add(
            f'torch.library.define("{op.name()}", {schema[schema.index("(") :]!r})\n'
            f'torch.library.impl("{op.name()}", "default", {kernel})'
        )
