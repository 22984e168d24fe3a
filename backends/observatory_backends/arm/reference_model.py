"""Runs one TOSA delegate on Arm's reference model."""

from __future__ import annotations

import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import torch

from .tool_process import run_module

# NumPy lacks these dtypes, so the reference model takes their bits as integers.
_AS_BITS = {
    torch.bfloat16: torch.uint16,
    torch.float8_e4m3fn: torch.uint8,
    torch.float8_e5m2: torch.uint8,
}


def run(blob: bytes, inputs: list[Any], results: list[torch.Tensor]) -> list[torch.Tensor]:
    """Run a delegate. TOSA has no strides, so each tensor is passed in the order of its memory.

    Raises:
        RuntimeError: If the model refuses the graph or the values.
    """
    input_shapes, output_shapes = _declared_shapes(blob)
    arrays = []
    for value, shape in zip(map(torch.as_tensor, inputs), input_shapes, strict=True):
        stored = _in_memory_order(value, shape).detach()
        arrays.append(stored.reshape(shape).view(_AS_BITS.get(value.dtype, value.dtype)).numpy())
    with tempfile.TemporaryDirectory(prefix="observatory-") as folder:
        Path(folder, "graph.tosa").write_bytes(blob)
        np.savez(Path(folder, "inputs.npz"), *arrays)
        run_module("The TOSA reference model", f"{__package__}.reference_model_process", folder)
        with np.load(Path(folder, "outputs.npz")) as saved:
            outputs = [torch.from_numpy(saved[name]) for name in saved.files]
    for result, shape, data in zip(results, output_shapes, outputs, strict=True):
        stored = _in_memory_order(result, shape)
        stored.copy_(data.view(result.dtype).reshape(stored.shape))
    return results


def _in_memory_order(tensor: torch.Tensor, declared: tuple[int, ...]) -> torch.Tensor:
    stored = tensor.permute(tensor.dim_order())
    # Axes of size 1 are ignored. Strides do not show their position, which does not matter.
    if [n for n in stored.shape if n != 1] != [n for n in declared if n != 1]:
        raise RuntimeError(
            f"its TOSA graph has a tensor of shape {declared}, where the program has "
            f"{tuple(stored.shape)}. Pass the EdgeProgramManager to simulate it in Python"
        )
    return stored


def _declared_shapes(blob: bytes) -> tuple[list[tuple[int, ...]], list[tuple[int, ...]]]:
    """The shapes of the graph's inputs, and of its outputs."""
    from tosa.TosaGraph import TosaGraph

    block = TosaGraph.GetRootAs(blob).Regions(0).Blocks(0)
    tensors = {t.Name(): t for t in map(block.Tensors, range(block.TensorsLength()))}

    def shape(name: bytes) -> tuple[int, ...]:
        return tuple(map(tensors[name].Shape, range(tensors[name].ShapeLength())))

    return (
        [shape(block.Inputs(i)) for i in range(block.InputsLength())],
        [shape(block.Outputs(i)) for i in range(block.OutputsLength())],
    )
