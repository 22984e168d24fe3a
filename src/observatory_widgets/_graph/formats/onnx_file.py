"""Opens an ONNX model for its structure. Weights in external files are never read."""

from __future__ import annotations

import contextlib
import math
import os
from pathlib import Path
from typing import Any

from ..model import Graph

try:
    import onnx
    from google.protobuf.message import DecodeError
except ImportError as error:
    raise ImportError(
        "Reading ONNX needs the onnx package: pip install 'observatory-widgets[onnx]'"
    ) from error

from .onnx_nodes import read_nodes
from .onnx_values import drop_values

_MAX_BYTES = 2**31  # Protobuf's own limit.
_SMALL = 1 << 14  # Scales, zero points and shapes have fewer values than this.


def read_onnx(source: Any) -> Graph:
    """Read a path or a ModelProto, which stays as it is."""
    if isinstance(source, str | os.PathLike):
        model, name = _load(Path(source)), repr(os.fspath(source))
    elif isinstance(source, onnx.ModelProto):
        model, name = onnx.ModelProto(), "The model"
        model.CopyFrom(source)
    else:
        raise TypeError(f"Expected a path or an onnx.ModelProto, not {type(source).__name__}.")
    if not model.graph.output:
        raise ValueError(f"{name} holds no ONNX graph: it is empty, or of another format.")

    # Shape inference copies the model twice, and needs no weights.
    for tensor in model.graph.initializer:
        if math.prod(tensor.dims) > _SMALL:
            drop_values(tensor)
    with contextlib.suppress(onnx.shape_inference.InferenceError):  # Those shapes stay unknown.
        model = onnx.shape_inference.infer_shapes(model, data_prop=True)
    try:
        return read_nodes(model.graph)
    except ValueError as error:
        raise ValueError(f"{name} cannot be shown. {error}") from None


def _load(path: Path) -> onnx.ModelProto:
    if path.stat().st_size >= _MAX_BYTES:
        raise ValueError(f"{str(path)!r} is no ONNX model, since those are under 2 GiB.")
    try:
        return onnx.load_model_from_string(path.read_bytes())
    except DecodeError:
        raise ValueError(
            f"{str(path)!r} is not an ONNX model: it is cut short, or of another format."
        ) from None
