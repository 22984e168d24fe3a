"""What an FX node calls: its names, and what the call does to its arguments."""

from __future__ import annotations

import functools
import operator
from dataclasses import dataclass
from typing import Any

import torch
from torch import fx

from ..._core import upstream
from ..._core.plugins.registry import library_kernel

# These update running statistics in training mode, and their schemas do not say so.
_STATISTICS = {"batch_norm", "native_batch_norm", "instance_norm", "_batch_norm_impl_index"}
_PURE_MODULES = {"operator", "math", "builtins"}


@dataclass(frozen=True)
class OpTarget:
    """The function, method or module that a node calls.

    Attributes:
        op: The short name, such as `conv2d`.
        name: The qualified name, such as `aten.conv2d.default`.
        function: What to call in Python; the functional form of an out-variant.
        parameters: The names of its arguments, where it has a schema.
        out_parameters: The arguments that only receive results.
        writes: The arguments that it may overwrite, or None if that could be any of them.
        aliases: Whether a result may share memory with an argument.
        seeded: Whether it can draw random numbers.
    """

    op: str
    name: str
    function: Any = None
    parameters: tuple[str, ...] = ()
    out_parameters: tuple[str, ...] = ()
    writes: tuple[str, ...] | None = ()
    aliases: bool = True
    seeded: bool = False
    higher_order: bool = False


def target_of(node: fx.Node, attribute: Any) -> OpTarget:
    """Describe a node's callee. `attribute` is the submodule, for a node that calls one."""
    if node.op == "call_function":
        # An edge op wraps the ATen op that it stands for.
        is_edge = type(node.target).__module__.startswith("executorch.exir.dialects")
        return _function_target(getattr(node.target, "_op", None) if is_edge else node.target)
    if node.op == "call_module":
        kind = type(attribute)
        return OpTarget(kind.__name__, f"{kind.__module__}.{kind.__name__}", writes=None)
    if node.op == "call_method":
        name = str(node.target)
        method = functools.partial(_call_method, name)
        return OpTarget(name, f"Tensor.{name}", method, writes=None if name.endswith("_") else ())
    return OpTarget(node.op, str(node.target))


def _call_method(name: str, receiver: Any, /, *args: Any, **kwargs: Any) -> Any:
    return getattr(receiver, name)(*args, **kwargs)


@functools.lru_cache(maxsize=4096)
def _function_target(function: Any) -> OpTarget:
    if isinstance(function, upstream.OpOverload):
        return _operator_target(function)
    # Torchao's affine observers convert to calls that name no overload.
    if isinstance(function, upstream.OpOverloadPacket) and function.overloads() == ["default"]:
        return _operator_target(function.default)
    name = getattr(function, "__name__", type(function).__name__)
    if isinstance(function, upstream.HigherOrderOperator):
        return OpTarget(name, f"higher_order.{name}", function, higher_order=True)
    module = (getattr(function, "__module__", None) or "torch").lstrip("_")
    if module == "executorch.exir.memory":
        # Planned memory means nothing in Python: out-variants run in their functional form.
        replacement = torch.reshape if name == "view" else function
        return OpTarget(name, f"memory.{name}", None if name in ("alloc", "free") else replacement)
    in_place = module == "operator" and (name == "setitem" or hasattr(operator, name[1:]))
    pure = (module in _PURE_MODULES and not in_place) or name.startswith("sym_")
    return OpTarget(name, f"{module}.{name}", function, writes=() if pure else None)


def _operator_target(overload: Any) -> OpTarget:
    schema = _schema_of(overload)
    op = schema.name.partition("::")[2]
    outs = tuple(arg.name for arg in schema.arguments if arg.is_out)
    functional = _functional_form(overload) if outs else overload
    writes = tuple(
        arg.name
        for arg in schema.arguments
        if (arg.is_write and not arg.is_out)
        or (op in _STATISTICS and arg.name.startswith("running_"))
    )
    # Composite ops such as dropout may return their input without declaring it.
    composite = upstream.dispatch_has_kernel(overload.name()) and (
        overload.has_kernel_for_dispatch_key(upstream.DispatchKey.CompositeImplicitAutograd)
    )
    # An out-variant's own results alias `out`.
    returns = _schema_of(functional or overload).returns
    return OpTarget(
        op,
        str(overload),
        functional or overload,
        parameters=tuple(arg.name for arg in schema.arguments),
        out_parameters=outs if functional else (),
        writes=writes if functional else writes + outs,
        aliases=composite or any(result.alias_info for result in returns),
        seeded=torch.Tag.nondeterministic_seeded in overload.tags,
    )


def _schema_of(overload: Any) -> Any:
    return upstream.member(overload, "_schema")


def _functional_form(out_variant: Any) -> Any:
    """Find the overload that has the same arguments but no `out` tensors, or return None."""

    def signature(overload: Any) -> list[tuple[str, str]]:
        return [
            (arg.name, str(arg.type)) for arg in _schema_of(overload).arguments if not arg.is_out
        ]

    packet, inputs = out_variant.overloadpacket, signature(out_variant)
    for name in packet.overloads():
        overload = getattr(packet, name)
        options = {"dtype", "layout", "device", "pin_memory"} - {name for name, _ in inputs}
        overload_inputs = [entry for entry in signature(overload) if entry[0] not in options]
        if overload_inputs == inputs and not any(
            arg.is_out for arg in _schema_of(overload).arguments
        ):
            return overload
    return None


def library_fields(target: str) -> dict[str, Any]:
    """The Node fields for an op from a backend's kernel library. Any other op has none."""
    if (entry := library_kernel(target)) is None:
        return {}
    library, kernel = entry
    return {"op": kernel.op, "library": library, "weight_layout": kernel.weight_layout}
