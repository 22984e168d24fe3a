"""Finds and loads the backend plug-ins that are installed."""

from __future__ import annotations

import functools
import sys
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from .interface import Backend, Kernel, QuantizerOption

_GROUP = "observatory_widgets.backends"


def backends(backend_id: str | None = None) -> list[Backend]:
    """Return the plug-ins whose SDK is imported, and those registered for a delegate's id."""
    entries = entry_points(group=_GROUP)
    conditional = {entry.value for entry in entries if "." in entry.name}

    def is_in_use(entry: EntryPoint) -> bool:
        if "." in entry.name:
            return entry.name in sys.modules
        return entry.name == backend_id or entry.value not in conditional

    return _load(filter(is_in_use, entries))


def all_backends() -> list[Backend]:
    """Every plug-in that is installed, whether it is in use or not."""
    return _load(entry_points(group=_GROUP))


def _load(entries: Iterable[EntryPoint]) -> list[Backend]:
    plugins = []
    for entry in {entry.value: entry for entry in entries}.values():  # One class has many names.
        with guarded(entry.name):
            plugins.append(entry.load()())
    return plugins


def backend_for(backend_id: str) -> Backend | None:
    """Return the plug-in for a delegate, or None. The search is slow, so cache the result."""
    for backend in backends(backend_id):
        ids = getattr(backend, "backend_id", ())
        if backend_id in ((ids,) if isinstance(ids, str) else ids):
            return backend
    return None


def library_kernel(target: str) -> tuple[str, Kernel] | None:
    """Return the backend and the `Kernel` of an op, or None if no plug-in has its namespace.

    Args:
        target: The op's qualified name, such as `cortex_m.quantized_add.out` or
            `cortex_m::quantized_add`.
    """
    namespace, _, op_and_overload = target.replace("::", ".").partition(".")
    if not op_and_overload or (kernels := _kernels_in(namespace)) is None:
        return None
    name = op_and_overload.partition(".")[0]
    return namespace, kernels.get(name) or Kernel(name)


@functools.lru_cache(maxsize=256)
def _kernels_in(namespace: str) -> Mapping[str, Kernel] | None:
    if namespace not in _entry_names():
        return None
    return getattr(backend_for(namespace), "kernels", None)


@functools.cache
def _entry_names() -> frozenset[str]:
    return frozenset(entry.name for entry in entry_points(group=_GROUP))


def backend_named(name: str) -> Backend:
    """The plug-in with a name, whether or not its SDK is imported."""
    by_name = {backend.name: backend for backend in all_backends()}
    if name not in by_name:
        raise ValueError(f"There is no backend {name!r}. The backends are {sorted(by_name)}.")
    return by_name[name]


def backend_of_quantizer(quantizer: Any) -> Backend | None:
    """Return the plug-in that knows a PT2E quantizer, or one nested in it. None if none does."""
    for backend in backends():
        if ask(backend, "quantizer_options", quantizer):
            return backend
    # torchao's ComposableQuantizer and AdjustedQuantizer hold others under this name.
    inner = map(backend_of_quantizer, getattr(quantizer, "quantizers", ()))
    return next(filter(None, inner), None)


def backend_modules() -> set[str]:
    """Return the modules whose import makes a plug-in load."""
    return {entry.name for entry in entry_points(group=_GROUP) if "." in entry.name}


@contextmanager
def guarded(name: str) -> Iterator[None]:
    """Turn a plug-in's failure into a warning, so that the caller goes on."""
    try:
        yield
    except Exception as error:  # noqa: BLE001
        warnings.warn(f"The backend plug-in {name!r} failed: {error!r}", stacklevel=3)


def ask(plugin: Backend | None, method: str, *args: Any) -> Any:
    """Call an optional method of a plug-in. Return None if the plug-in lacks it, or if it fails."""
    if plugin is not None and hasattr(plugin, method):
        with guarded(plugin.name):
            return getattr(plugin, method)(*args)
    return None


def options_for(quantizer: Any) -> dict[str, QuantizerOption]:
    """Ask every plug-in for its ways to quantize a layer better."""
    options: dict[str, QuantizerOption] = {}
    for backend in backends():
        if hasattr(backend, "quantizer_options"):
            with guarded(backend.name):
                options |= {option.name: option for option in backend.quantizer_options(quantizer)}
    return options
