"""Lines a QNN graph's inputs and outputs up with the arguments of its delegate call.

The runtime gives one argument, by position, to each tensor whose name starts with `input_` or
`output_` and lacks `mutbuf_`. It sorts inputs by the number in their names, and takes outputs in
the order in which the ops that write them were added.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple

import torch
from executorch.backends.qualcomm.python import PyQnnManagerAdaptor
from executorch.backends.qualcomm.utils.constants import QCOM_QUANTIZED_IO
from torch import fx


class Argument(NamedTuple):
    """An entry of the delegate's signature, with the QNN tensor that holds its value, if any.

    Attributes:
        stored: That tensor's type, such as `INT_32`.
    """

    name: str
    node: fx.Node | None
    tensor: str | None = None
    stored: str = ""

    @property
    def dtype(self) -> torch.dtype | None:
        """Its type in the program."""
        return getattr(self.node.meta.get("val"), "dtype", None) if self.node else None

    @property
    def fits(self) -> bool:
        """Whether QNN's elements are as wide as the program's. The runtime converts nothing."""
        found = re.fullmatch(r"(?:U?INT|FLOAT|BOOL)_(\d+)", self.stored)
        # With quantized inputs and outputs, a later pass gives the program its real types.
        if not (found and self.node and self.dtype) or QCOM_QUANTIZED_IO in self.node.meta:
            return True
        return int(found[1]) == 8 * self.dtype.itemsize


class Ends(NamedTuple):
    """The inputs, or the outputs, as the runtime will bind them and as the signature has them."""

    side: Literal["input", "output"]
    bound: list[str]
    signature: list[Argument]

    @property
    def agree(self) -> bool:
        """Whether each argument goes to its own tensor."""
        return self.bound == [argument.tensor for argument in self.signature]


def ends_of(program: Any, wrappers: Mapping[str, Mapping[int, Any]], ops: list[Any]) -> list[Ends]:
    """Both sides of a partition, from the tensors by node and the ops that its builders made."""
    nodes = {node.name: node for node in program.graph.nodes}

    def argument(name: Any) -> Argument:
        if not (wrapper := wrappers.get(name, {}).get(0)):
            return Argument(str(name), nodes.get(name))
        stored = PyQnnManagerAdaptor.PyQnnTensorWrapper(wrapper).GetDataType().name
        return Argument(name, nodes.get(name), _name(wrapper), stored.removeprefix("QNN_DATATYPE_"))

    # A tensor that no op reads or writes does not reach the graph.
    names = [name for name in dict.fromkeys(_tensors(ops)) if "mutbuf_" not in name]
    inputs = sorted((name for name in names if name.startswith("input_")), key=_position)
    outputs = [name for name in names if name.startswith("output_")]
    signature = program.graph_signature
    return [
        Ends("input", inputs, list(map(argument, signature.user_inputs))),
        Ends("output", outputs, list(map(argument, signature.user_outputs))),
    ]


def _tensors(ops: list[Any]) -> Iterator[str]:
    for op in ops:
        inner = op.GetOpWrapper()
        yield from map(_name, [*inner.GetInputTensors(), *inner.GetOutputTensors()])


def _name(wrapper: Any) -> str:
    return str(PyQnnManagerAdaptor.PyQnnTensorWrapper(wrapper).GetName())


def _position(name: str) -> int:
    return int(found[1]) if (found := re.match(r"input_(\d+)_", name)) else -1
