"""Keeps eager modules as they were before `quantize_`, and rebuilds the float model from them."""

from __future__ import annotations

import copy
import functools
import weakref
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from types import MethodType
from typing import Any

import torch
from torch import nn
from torch.utils import _pytree as pytree
from torch.utils.weak import WeakIdKeyDictionary

from ..._core import upstream
from ..fx.quantization import is_fake_quantizer
from ..fx.values import checksum, fingerprint, is_plain

_Checksums = tuple[tuple[int, int], ...]  # The size in bytes and the checksum of each tensor.
_Memo = dict[int, Any]  # As in `copy.deepcopy`: the copy of each object, by the object's id.


@dataclass
class _Original:
    """What one of the user's modules was before it was first quantized.

    Attributes:
        module: The copy, on the CPU. Its submodules are the copies of the user's submodules.
        trained: Whether fake quantization was taken out of the model that was copied.
        quantized: Whether the call changed this module's own tensors or its class.
        checksums: Checksums of the quantized values that the call left in the module.
    """

    module: nn.Module
    trained: bool
    quantized: bool = False
    checksums: _Checksums = ()


class Originals:
    """The float original of each quantized module. Each is freed with the user's module."""

    def __init__(self) -> None:
        self._originals: Any = WeakIdKeyDictionary()
        self._matrices: dict[object, list[weakref.ref[torch.Tensor]]] = {}

    def before_quantizing(self, model: nn.Module) -> Callable[[], None]:
        """Copy the modules that have no original yet. Return a callback for after quantization."""
        trained = has_fake_quantization(model)
        if trained:
            self._forget_trainable(model)
        modules = _reachable(model)
        memo: _Memo = {id(m): self._originals[m].module for m in modules if m in self._originals}
        with torch.inference_mode(False):
            float_copy(model, memo, functools.partial(self._copy_weight, {}))
        for module in modules:
            if id(module) in memo and module not in self._originals:
                self._originals[module] = _Original(memo[id(module)], trained)
        by_path = {
            path: self._originals[module]
            for path, module in model.named_modules(remove_duplicate=False)
            if module in self._originals
        }
        return functools.partial(self._after_quantizing, model, by_path, trained)

    def _after_quantizing(
        self, model: nn.Module, by_path: dict[str, _Original], trained: bool
    ) -> None:
        changed = False
        for path, module in model.named_modules(remove_duplicate=False):
            if path in by_path:  # The call may have put another module at this path.
                original = self._originals[module] = by_path[path]
                if not original.quantized and _was_quantized(module, original.module):
                    changed = True
                    original.quantized = True
                    original.checksums = _quantized_checksums(module)
        if not changed and (trained or has_fake_quantization(model)):
            # The call only added or removed fake quantization, and training may follow.
            self._forget_trainable(model)

    def follow(self, copy: nn.Module, module: nn.Module) -> None:
        """Record that the copy of a module has the same original as the module."""
        # A parametrized submodule copies itself in a way that is not watched.
        copies, originals = (upstream.member(each, "_modules") for each in (copy, module))
        children = [(copies.get(name), child) for name, child in originals.items()]
        for new, old in [(copy, module), *children]:
            if new is not None and old is not None and old in self._originals:
                self._originals[new] = replace(self._originals[old])

    def covers(self, model: nn.Module) -> bool:
        """Whether any part of a model has an original, or has fake quantization to switch off."""
        return any(m in self._originals or _fake_quantizes(m) for m in _reachable(model))

    def is_trained(self, model: nn.Module) -> bool:
        """Whether a model has fake quantization, or had it when it was quantized."""
        return has_fake_quantization(model) or any(o.trained for _, o in self._tracked(model))

    def is_overwritten(self, model: nn.Module) -> bool:
        """Whether a model's quantized weights were loaded, and not made from its originals.

        That is so if most layers have new values of the same size. New values in a few layers are
        an edit, which is measured. Values of another size were only repacked for a kernel.
        """
        layers = [(m, o.checksums) for m, o in self._tracked(model) if o.checksums]
        overwritten = 0
        for module, before in layers:
            now = _quantized_checksums(module)
            if now != before and [size for size, _ in now] == [size for size, _ in before]:
                overwritten += 1
        return overwritten > len(layers) / 2

    def float_models(
        self, model: nn.Module, state: Collection[str], device: torch.device | None
    ) -> Iterator[nn.Module]:
        """The float model to export in a model's place, and a second one to try if that fails.

        The first has the layers and settings from before the call. A script may also make changes
        after the call that the export needs, such as adding a cache. So the second is the model as
        it is now, with the weights from before the call. Neither copies a weight on the CPU.

        Args:
            state: The paths of the buffers that the model writes to. These keep their present
                values, since the script may have run or reset the model since the call.
            device: Where the model is now.
        """
        if has_fake_quantization(model):
            self._forget_trainable(model)
        buffers = model.named_buffers(remove_duplicate=False)
        written = {id(buffer) for path, buffer in buffers if path in state}
        pairs = self._tracked(model)
        yield _rebuild(model, pairs, pairs, written, device)
        quantized = [(module, original) for module, original in pairs if original.quantized]
        if len(quantized) < len(pairs):
            yield _rebuild(model, pairs, quantized, written, device)

    def _tracked(self, model: nn.Module) -> list[tuple[nn.Module, _Original]]:
        return [(m, self._originals[m]) for m in _reachable(model) if m in self._originals]

    def _forget_trainable(self, model: nn.Module) -> None:
        """Training makes the originals out of date, except those of layers that are quantized."""
        for module, original in self._tracked(model):
            if not original.quantized:
                del self._originals[module]

    def _copy_weight(
        self, copies: dict[object, torch.Tensor], tensor: torch.Tensor
    ) -> torch.Tensor:
        """Copy a tensor, unless this call or an earlier one has copied the same weight."""
        if not is_plain(tensor):
            return tensor
        if tensor.is_meta:
            return _wrap_like(tensor, tensor.detach())
        layout = (type(tensor), tensor.dtype, tensor.shape, tensor.stride())
        key = (tensor.device, tensor.data_ptr(), layout)
        if key not in copies:
            copy_refs = []
            if isinstance(tensor, nn.Parameter) and tensor.ndim > 1:
                copy_refs = self._matrices.setdefault((fingerprint(tensor), layout), [])
            for reference in copy_refs:
                old_copy = reference()
                # Two layers with equal weights must not become tied.
                if old_copy is None or any(old_copy is used for used in copies.values()):
                    continue
                if torch.equal(old_copy, tensor.cpu()):
                    copies[key] = old_copy
                    break
            else:
                copies[key] = _wrap_like(tensor, tensor.detach().to("cpu", copy=True))
                copy_refs.append(weakref.ref(copies[key]))
        return copies[key]


def has_fake_quantization(model: nn.Module) -> bool:
    """Whether a model is prepared for quantization-aware training."""
    return any(map(_fake_quantizes, _reachable(model)))


def _wrap_like(tensor: torch.Tensor, data: torch.Tensor) -> torch.Tensor:
    return nn.Parameter(data, tensor.requires_grad) if isinstance(tensor, nn.Parameter) else data


def _was_quantized(module: nn.Module, original: nn.Module) -> bool:
    if _fake_quantizes(module) and not isinstance(module, nn.Linear):
        return False
    # QAT exchanges a layer for a subclass with the same weights, and back.
    if not (isinstance(module, type(original)) or isinstance(original, type(module))):
        return True
    current, before = _own_tensors(module), _own_tensors(original)
    same_names = current.keys() == before.keys()
    return not (same_names and all(_is_same(current[n], before[n]) for n in current))


def _is_same(tensor: torch.Tensor, original: torch.Tensor) -> bool:
    if not (is_plain(tensor) and is_plain(original)):
        return tensor is original
    if tensor.is_meta or original.is_meta:
        return tensor.is_meta == original.is_meta
    return tensor.dtype == original.dtype and torch.equal(tensor.cpu(), original)


def _quantized_checksums(module: nn.Module) -> _Checksums:
    """Checksum a layer's quantized tensors. Scales are left out, since a cast changes them."""
    pending: list[Any] = [*module.parameters(), *module.buffers()]
    checksums = []
    while pending:
        tensor = pending.pop()
        if hasattr(tensor, "__tensor_flatten__"):
            pending += [getattr(tensor, name) for name in tensor.__tensor_flatten__()[0]]
        elif not tensor.is_floating_point() or tensor.element_size() == 1:
            checksums.append((tensor.nbytes, 0 if tensor.is_meta else checksum(tensor.cpu()) or 0))
    return tuple(sorted(checksums))


def _rebuild(
    model: nn.Module,
    pairs: list[tuple[nn.Module, _Original]],
    replaced: list[tuple[nn.Module, _Original]],
    written_ids: set[int],
    device: torch.device | None,
) -> nn.Module:
    """Copy a model, with originals for the `replaced` modules and the original weights in all."""

    def on_device(tensor: torch.Tensor) -> torch.Tensor:
        if device in (None, tensor.device) or tensor.is_meta or not tensor.ndim:
            return tensor
        return _wrap_like(tensor, tensor.detach().to(device))

    memo: _Memo = {}
    casts: dict[torch.dtype, torch.dtype] = {}
    for module, original in pairs:
        current_tensors = _own_tensors(module)
        for name, saved in _own_tensors(original.module).items():
            tensor = current_tensors.get(name)
            if tensor is None or tensor.shape != saved.shape:
                continue
            # A loader may quantize a layer's weight before it has read the bias.
            loaded = saved.is_meta and is_plain(tensor) and tensor.is_floating_point()
            if id(tensor) in written_ids or loaded:
                memo[id(saved)] = tensor.to(saved.dtype)
            elif id(saved) not in memo:
                memo[id(saved)] = on_device(saved)
            memo.setdefault(id(tensor), memo[id(saved)])
            both_float = tensor.is_floating_point() and saved.is_floating_point()
            if both_float and tensor.dtype != saved.dtype and isinstance(saved, nn.Parameter):
                casts[tensor.dtype] = saved.dtype
    for module, original in replaced:
        memo[id(module)] = float_copy(original.module, memo, on_device)
    rebuilt = float_copy(model, memo, lambda tensor: tensor)
    for module, _ in replaced:  # Parents come first, so each submodule ends in its own mode.
        _copy_call_settings(module, memo)
    if casts:
        _add_casts(rebuilt, [memo[id(module)] for module, _ in pairs if id(module) in memo], casts)
    return rebuilt


def _copy_call_settings(module: nn.Module, memo: _Memo) -> None:
    """Give a module's original the module's present mode, `forward` and forward hooks."""
    rebuilt: Any = memo[id(module)]
    for inner in rebuilt.modules():
        inner.training = module.training
    if not isinstance(module, type(rebuilt)):
        return
    rebuilt.__dict__.pop("forward", None)
    if "forward" in vars(module):  # Scripts export a second method by assigning it to `forward`.
        rebuilt.forward = _copy_attribute(module.forward, memo)
    for kind in ("_forward_hooks", "_forward_pre_hooks"):
        hooks = getattr(rebuilt, kind)
        for removed in hooks.keys() - getattr(module, kind).keys():
            del hooks[removed]


def _add_casts(
    rebuilt: nn.Module, originals: list[nn.Module], casts: dict[torch.dtype, torch.dtype]
) -> None:
    """Cast the originals' inputs and outputs, since the script cast the model after `quantize_`.

    Casting the weights would copy them again, and would hide what the cast costs.
    """
    reverse_casts = {old: new for new, old in casts.items()}
    child_ids = {id(child) for module in originals for child in module.children()}
    for module in originals:
        module.register_forward_pre_hook(
            lambda _, args, kwargs: _cast((args, kwargs), casts), with_kwargs=True
        )
        if module is not rebuilt and id(module) not in child_ids:
            module.register_forward_hook(lambda _, args, result: _cast(result, reverse_casts))


def _cast(values: Any, casts: dict[torch.dtype, torch.dtype]) -> Any:
    def cast(tensor: torch.Tensor) -> torch.Tensor:
        return tensor.to(casts[tensor.dtype]) if tensor.dtype in casts else tensor

    return pytree.tree_map_only(torch.Tensor, cast, values)


def _reachable(root: nn.Module, stop: Callable[[nn.Module], bool] | None = None) -> list[nn.Module]:
    """A module and every module inside it, parents first. The search ends where `stop` is true.

    A wrapper may hold only a bound method of the model, so plain attributes are searched too.
    """
    modules: dict[int, nn.Module] = {}
    pending = [root]
    while pending:
        module = pending.pop()
        if id(module) not in modules:
            modules[id(module)] = module
            if stop is None or not stop(module):
                for value in vars(module).values():
                    pending.extend(_modules_in(value))
    return list(modules.values())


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


def _own_tensors(module: nn.Module) -> dict[str, torch.Tensor]:
    """A module's parameters, buffers and tensor attributes, without those of its submodules."""
    attributes = vars(module) | upstream.member(module, "_buffers")
    attributes |= upstream.member(module, "_parameters")
    return {name: value for name, value in attributes.items() if isinstance(value, torch.Tensor)}


def _fake_quantizes(module: nn.Module) -> bool:
    """Whether a module is a fake quantizer, or a layer with fake quantization built in."""
    if isinstance(module, nn.Linear | nn.Embedding):
        return is_fake_quantizer(module) and ".prototype." in type(module).__module__
    return is_fake_quantizer(module) and not hasattr(module, "weight")


def float_copy(
    root: nn.Module, memo: _Memo, copy_tensor: Callable[[torch.Tensor], torch.Tensor]
) -> nn.Module:
    """Copy a module without its fake quantization. Objects that are in `memo` are not copied.

    `copy.deepcopy` fails if a single attribute cannot be copied, such as a lock. This function lets
    the copy share such an attribute.
    """
    modules = [m for m in _reachable(root, lambda m: id(m) in memo) if id(m) not in memo]
    to_fill = []
    for module in modules:
        if not _fake_quantizes(module):
            memo[id(module)] = object.__new__(type(module))
        elif isinstance(module, nn.Linear):
            memo[id(module)] = object.__new__(nn.Linear)
        else:
            memo[id(module)] = nn.Identity()
            continue
        to_fill.append(module)
        for tensor in _own_tensors(module).values():
            if id(tensor) not in memo:
                memo[id(tensor)] = copy_tensor(tensor)
    for module in to_fill:
        state = memo[id(module)].__dict__
        for name, value in vars(module).items():
            if name != "_compiled_call_impl":  # It would call the original module.
                state[name] = _copy_attribute(value, memo)
    copied: nn.Module = memo[id(root)]
    return copied


def _copy_attribute(value: Any, memo: _Memo) -> Any:
    """A deep copy, or the value itself if it cannot be copied."""
    try:
        return copy.deepcopy(value, memo)
    except Exception:  # noqa: BLE001  A class may refuse with any error.
        return copy.copy(value) if isinstance(value, dict | list) else value
