"""Runs code around a function, under whatever name it is called.

Replacing a module's attribute would miss every earlier reference: a `from … import`, a closure, a
partial or a default argument. So the function object stays, and its `__code__` is replaced.
"""

from __future__ import annotations

import contextlib
import functools
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from types import CodeType, FunctionType
from typing import Any

# `warnings` and `logging` pass over frames with importlib's file name when they look for a caller,
# so a `stacklevel` reaches the same line as without the hook.
HIDDEN_FILENAME = "<frozen importlib._bootstrap, as observatory_widgets hooks are named>"

# The code that replaces a watched function's. It must have as many free variables as the function,
# which `if False` provides. `_Hook.code` replaces the constant "hook" with the hook itself.
_SOURCE = """
def enclosing({cells}):
    def hooked(*args, **kwargs):
        if False:
            [{cells}]
        hook = "hook"
        with hook.around(args, kwargs) as call:
            try:
                call.result = hook.function(*call.args, **call.kwargs)
            except BaseException as error:
                error.__traceback__ = error.__traceback__.tb_next
                raise
        return call.result
    return hooked
"""

_lock = threading.RLock()
_hooks: dict[FunctionType, _Hook] = {}


@dataclass
class Invocation:
    """The arguments of a call, which a watcher may replace, and its result once there is one."""

    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    result: Any = None


Watcher = Callable[[Invocation], AbstractContextManager[object]]


class _Hook:
    def __init__(self, function: Callable[..., Any], *watchers: Watcher) -> None:
        self.function, self.watchers = function, list(watchers)

    def around(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> _Around:
        return _Around(Invocation(args, kwargs), list(self.watchers))

    def code(self, cells: int) -> CodeType:
        """The replacement code for a function that has this many closure cells."""
        code = _template(cells)
        return code.replace(co_consts=tuple(self if c == "hook" else c for c in code.co_consts))


class _Around(contextlib.ExitStack):
    def __init__(self, call: Invocation, watchers: list[Watcher]) -> None:
        super().__init__()
        self._call, self._watchers = call, watchers

    def __enter__(self) -> Any:
        with contextlib.ExitStack() as entered:
            for watcher in self._watchers:
                entered.enter_context(watcher(self._call))
            self.push(entered.pop_all())
        return self._call


@contextlib.contextmanager
def watching(function: Any, watcher: Watcher) -> Iterator[None]:
    """Enter `watcher` around each call of a function, inside a `with` block. Blocks may overlap."""
    if not isinstance(function, FunctionType):
        raise TypeError(f"Only a Python function can be watched, not {type(function).__name__}.")
    try:
        with _lock:
            if function not in _hooks:
                _install(function)
            _hooks[function].watchers.append(watcher)
        yield
    finally:
        with _lock:
            if hook := _hooks.get(function):
                with contextlib.suppress(ValueError):
                    hook.watchers.remove(watcher)
                if not hook.watchers:
                    _remove(function)


def wrapped(function: Callable[..., Any], watcher: Watcher) -> Callable[..., Any]:
    """Return a wrapper that calls `function` inside `watcher`, from a hidden frame."""
    return FunctionType(_Hook(function, watcher).code(0), {})


def _install(function: FunctionType) -> None:
    code = function.__code__
    original = FunctionType(
        code, function.__globals__, None, function.__defaults__, function.__closure__
    )
    original.__kwdefaults__ = function.__kwdefaults__
    for name in functools.WRAPPER_ASSIGNMENTS:
        setattr(original, name, getattr(function, name))
    _hooks[function] = hook = _Hook(original)
    vars(function).setdefault("__wrapped__", original)  # `inspect` finds the signature and source.
    function.__code__ = hook.code(len(code.co_freevars))


def _remove(function: FunctionType) -> None:
    original = _hooks[function].function
    function.__code__ = original.__code__
    if vars(function).get("__wrapped__") is original:
        del vars(function)["__wrapped__"]
    del _hooks[function]


@functools.cache
def _template(cells: int) -> CodeType:
    names: dict[str, Any] = {}
    source = _SOURCE.format(cells=", ".join(f"cell{index}" for index in range(cells)))
    exec(compile(source, HIDDEN_FILENAME, "exec"), names)
    code: CodeType = names["enclosing"](*[None] * cells).__code__
    return code
