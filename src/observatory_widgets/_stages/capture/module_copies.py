"""Copies eager modules, with a choice of which tensors and submodules the copy shares."""

from __future__ import annotations

import copy
import functools
from collections.abc import Callable, Iterator
from types import MethodType
from typing import Any

import torch
from torch import nn

from ..fx.quantization import is_fake_quantizer

Memo = dict[int, Any]  # As in `copy.deepcopy`: the copy of each object, by the object's id.


def reachable(root: nn.Module, stop: Callable[[nn.Module], bool] | None = None) -> list[nn.Module]:
    """A module and every module inside it, parents first. The search does not enter `stop` ones.

    A wrapper may hold only a bound method of the model, so plain attributes are searched too.
    """
    found: dict[int, nn.Module] = {}
    waiting = [root]
    while waiting:
        module = waiting.pop()
        if id(module) not in found:
            found[id(module)] = module
            if stop is None or not stop(module):
                for value in vars(module).values():
                    waiting.extend(_modules_in(value))
    return list(found.values())


def _modules_in(value: Any, depth: int = 3) -> Iterator[nn.Module]:
    parts: Any = ()
    if isinstance(value, nn.Module):
        yield value
    elif isinstance(value, MethodType):
        parts = [value.__self__]
    elif isinstance(value, functools.partial):
        parts = [value.func, *value.args, *value.keywords.values()]
    elif isinstance(value, dict):
        parts = value.values()
    elif isinstance(value, list | tuple):
        parts = value
    if depth:
        for part in parts:
            yield from _modules_in(part, depth - 1)


def own_tensors(module: nn.Module) -> dict[str, torch.Tensor]:
    """A module's parameters, buffers and tensor attributes, without those of its submodules."""
    attributes = {**vars(module), **module._buffers, **module._parameters}  # noqa: SLF001
    return {name: value for name, value in attributes.items() if isinstance(value, torch.Tensor)}


def fake_quantizes(module: nn.Module) -> bool:
    """Whether a module is a fake quantizer, or a layer with fake quantization built in."""
    if isinstance(module, nn.Linear | nn.Embedding):
        return is_fake_quantizer(module) and ".prototype." in type(module).__module__
    return is_fake_quantizer(module) and not hasattr(module, "weight")


def float_copy(
    root: nn.Module, memo: Memo, copy_tensor: Callable[[torch.Tensor], torch.Tensor]
) -> nn.Module:
    """Copy a module without its fake quantization. Objects that are in `memo` are not copied.

    `copy.deepcopy` fails if a single attribute cannot be copied, such as a lock. This function lets
    the copy share such an attribute.
    """
    modules = [m for m in reachable(root, lambda m: id(m) in memo) if id(m) not in memo]
    to_fill = []
    for module in modules:
        if not fake_quantizes(module):
            memo[id(module)] = object.__new__(type(module))
        elif isinstance(module, nn.Linear):
            memo[id(module)] = object.__new__(nn.Linear)
        else:
            memo[id(module)] = nn.Identity()
            continue
        to_fill.append(module)
        for tensor in own_tensors(module).values():
            if id(tensor) not in memo:
                memo[id(tensor)] = copy_tensor(tensor)
    for module in to_fill:
        state = memo[id(module)].__dict__
        for name, value in vars(module).items():
            if name != "_compiled_call_impl":  # It would call the original module.
                state[name] = copy_attribute(value, memo)
    copied: nn.Module = memo[id(root)]
    return copied


def copy_attribute(value: Any, memo: Memo) -> Any:
    """A deep copy, or the value itself if it cannot be copied."""
    try:
        return copy.deepcopy(value, memo)
    except Exception:  # noqa: BLE001  A class may refuse with any error.
        return copy.copy(value) if isinstance(value, dict | list) else value
