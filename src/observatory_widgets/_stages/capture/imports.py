"""Waits for modules to be imported, and imports none itself."""

from __future__ import annotations

import contextlib
import importlib.util
import sys
from collections.abc import Callable, Collection, Iterator
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from ..._core.plugins.interface import Backend
from ..._core.plugins.registry import backend_modules, backends
from .hooks import Invocation, wrapped

ImportCallback = Callable[[str, ModuleType], None]


@contextlib.contextmanager
def on_import(names: Collection[str], callback: ImportCallback) -> Iterator[None]:
    """Call `callback` for each of some modules: now if it is loaded, or else once it has been."""
    finder = _ImportFinder(names, callback)
    try:
        # The list is replaced and not changed, since a running import may be iterating over it.
        sys.meta_path = [finder, *sys.meta_path]
        for name in names:
            if module := sys.modules.get(name):
                callback(name, module)
        yield
    finally:
        finder.names = ()
        sys.meta_path = [other for other in sys.meta_path if other is not finder]


@contextlib.contextmanager
def on_backend(callback: Callable[[Backend], None]) -> Iterator[None]:
    """Call `callback` for each plug-in: now if its backend is in use, or else once it is."""
    seen_types: set[type] = set()

    def check_backends(*_: object) -> None:
        for backend in backends():
            if type(backend) not in seen_types:
                seen_types.add(type(backend))
                callback(backend)

    check_backends()
    with on_import(backend_modules() - sys.modules.keys(), check_backends):
        yield


class _ImportFinder:
    def __init__(self, names: Collection[str], callback: ImportCallback) -> None:
        self.names, self.callback = names, callback

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        finders: list[Any] = sys.meta_path
        if name not in self.names or self not in finders:
            return None
        later = (f for f in finders[finders.index(self) + 1 :] if hasattr(f, "find_spec"))
        spec: Any = next(filter(None, (f.find_spec(name, path, target) for f in later)), None)
        if spec and spec.loader is None and spec.submodule_search_locations is not None:
            # A namespace package gets its loader only later, so the loader is created now.
            spec.loader = importlib.util.module_from_spec(spec).__loader__
        if spec and hasattr(spec.loader, "exec_module"):
            spec.loader = _NotifyingLoader(spec, self)
        return spec  # type: ignore[no-any-return]


class _NotifyingLoader:
    """Wraps a module's loader, to report when the module has finished running."""

    def __init__(self, spec: Any, finder: _ImportFinder) -> None:
        self._loader, self._spec, self._finder = spec.loader, spec, finder
        self.exec_module = wrapped(spec.loader.exec_module, self._running)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    @contextlib.contextmanager
    def _running(self, call: Invocation) -> Iterator[None]:
        (module,) = call.args
        self._spec.loader = module.__loader__ = self._loader
        yield
        if self._spec.name in self._finder.names:
            self._finder.callback(self._spec.name, module)
