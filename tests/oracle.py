"""Per-layer errors worked out with torch's own interpreter and NumPy, and none of our code."""

import numpy as np
import torch
from torch.export import ExportedProgram
from torch.export.graph_signature import InputKind


def sqnr(references, candidates):
    signal = sum(np.sum(r.double().numpy() ** 2) for r in references)
    noise = sum(
        np.sum((r.double().numpy() - c.double().numpy()) ** 2)
        for r, c in zip(references, candidates, strict=True)
    )
    return 100.0 if noise == 0 else min(100.0, 10 * np.log10(signal / noise))


class Trace(torch.fx.Interpreter):
    """Keeps a copy of every node's value, and looks inside delegates."""

    def __init__(self, stage, args, prefix="", into=None):
        if hasattr(stage, "exported_program"):
            stage = stage.exported_program()
        self.values, self.nodes = into or ({}, {})
        self.prefix = prefix
        if isinstance(stage, ExportedProgram):
            held, given = {**stage.state_dict, **stage.constants}, iter(args)
            args = [
                next(given) if spec.kind == InputKind.USER_INPUT else held[spec.target]
                for spec in stage.graph_signature.input_specs
            ]
            stage = stage.graph_module
        super().__init__(stage)
        with torch.no_grad():
            self.result = self.run(*args, enable_io_processing=False)

    def run_node(self, node):
        name = self.prefix + node.name
        if node.name.startswith("executorch_call_delegate"):
            (lowered, *args), _ = self.fetch_args_kwargs_from_env(node)
            into = (self.values, self.nodes)
            return Trace(lowered.original_module, args, name + "/", into).result
        value = super().run_node(node)
        self.nodes[name] = node
        self.values[name] = value.clone() if isinstance(value, torch.Tensor) else value
        return value


def is_quantizer(node):
    return "quantize_per_tensor" in str(node.target)


def behind_quantizer(node):
    while is_quantizer(node):
        node = node.args[0]
    return node


def alone(trace, name, stand_ins):
    """Recompute a node from the values in `stand_ins`, given by the op before any quantizer."""
    own = behind_quantizer(trace.nodes[name])

    def value(node):
        source = behind_quantizer(node)
        if source is not own and source in stand_ins:
            return stand_ins[source].clone()
        if node.op != "call_function":
            return trace.values[node.name]
        args, kwargs = torch.fx.map_arg((node.args, node.kwargs), value)
        return node.target(*args, **kwargs)

    with torch.no_grad():
        return value(trace.nodes[name])
