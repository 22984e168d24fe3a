"""The private names of torch and ExecuTorch that this package needs. Each is imported on first use.

Write `upstream.OpOverload`. If a release has dropped the name, the error says which releases work.
"""

from __future__ import annotations

import importlib.metadata
import pkgutil
from typing import Any

_TESTED = "torch 2.13 with ExecuTorch 1.4.1 or 1.5.1, or torch 2.15 with ExecuTorch 1.6.0"
_SERIALIZE = "executorch.exir._serialize"
NAMES = {
    "DataEntry": f"{_SERIALIZE}.data_serializer:DataEntry",
    "DataPayload": f"{_SERIALIZE}.data_serializer:DataPayload",
    "deserialize_pte_binary": f"{_SERIALIZE}._program:deserialize_pte_binary",
    "flatbuffer_to_program": f"{_SERIALIZE}._flatbuffer_program:_flatbuffer_to_program",
    "serialize_pte_binary": f"{_SERIALIZE}._program:serialize_pte_binary",
    "CUSTOM_OPS": "torch._library.custom_ops:OPDEFS",
    "DataLoaderIterator": "torch.utils.data.dataloader:_BaseDataLoaderIter",
    "DispatchKey": "torch._C:DispatchKey",
    "FakeTensor": "torch._subclasses.fake_tensor:FakeTensor",
    "HigherOrderOperator": "torch._ops:HigherOrderOperator",
    "OpOverload": "torch._ops:OpOverload",
    "OpOverloadPacket": "torch._ops:OpOverloadPacket",
    "call_module": "torch.nn:Module._call_impl",
    "dispatch_dump": "torch._C:_dispatch_dump",
    "dispatch_has_kernel": "torch._C:_dispatch_has_kernel",
    "flash_attention": "torch:ops.aten._scaled_dot_product_flash_attention_for_cpu.default",
    "filter_traceback_frames": "torch.fx.proxy:TracerBase._filter_traceback_frames",
    "get_decompositions": "torch._decomp:get_decompositions",
    "get_graph_attribute": "torch.fx.graph_module:_get_attr",
    "is_fake": "torch._subclasses.fake_tensor:is_fake",
    "log_guard": "torch.fx.experimental.symbolic_shapes:ShapeEnv._log_guard",
    "math_attention": "torch:ops.aten._scaled_dot_product_attention_math.default",
    "safe_softmax": "torch:ops.aten._safe_softmax.default",
    "schemas_for_operator": "torch._C:_jit_get_schemas_for_operator",
    "tree_flatten_spec": "torch.fx._pytree:tree_flatten_spec",
}


class UnsupportedVersionError(ImportError):
    """The installed torch or ExecuTorch lacks something that the tested versions have."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.missing = name

    def __str__(self) -> str:
        torch, executorch = map(importlib.metadata.version, ("torch", "executorch"))
        return (
            f"observatory_widgets needs {self.missing}, which is missing from torch {torch} with "
            f"ExecuTorch {executorch}. Install versions that it is tested on: {_TESTED}."
        )


def member(owner: Any, name: str) -> Any:
    """Return a private attribute of one of torch's objects, such as an op's `_schema`."""
    try:
        return getattr(owner, name)
    except AttributeError:
        raise UnsupportedVersionError(f"{type(owner).__name__}.{name}") from None


def set_member(owner: Any, name: str, value: Any) -> None:
    """Replace a private attribute. Assigning to one that was renamed would do nothing."""
    member(owner, name)
    setattr(owner, name, value)


def __getattr__(name: str) -> Any:
    if name not in NAMES:
        raise AttributeError(name)
    try:
        globals()[name] = value = pkgutil.resolve_name(NAMES[name])
    except (ImportError, AttributeError) as error:
        raise UnsupportedVersionError(NAMES[name].replace(":", ".")) from error
    return value
