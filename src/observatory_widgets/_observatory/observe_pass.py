"""Wraps a pass, so that the program is collected before and after it runs."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable, Mapping
from typing import Any

from torch import fx

from .._records.record import CaptureInfo, Record
from .._records.run import failure
from .._stages.fx.find_parent_program import find_parent_program, is_program, with_parent_program
from .collector import Collector, is_collecting


def observed(collector: Collector, transform: Any, name: str | None) -> Any:
    """Return a wrapper of the same type, since a pass manager calls a pass by its type."""
    if isinstance(transform, list | tuple | Mapping):
        if name is not None:
            raise ValueError("name= is for one pass. To group several, use a region.")
        if isinstance(transform, Mapping):  # Lists by method, as `transform` takes.
            return {key: observed(collector, item, None) for key, item in transform.items()}
        return type(transform)(observed(collector, item, None) for item in transform)
    is_class = isinstance(transform, type)
    types = transform.__mro__ if is_class else type(transform).__mro__
    if not any("__call__" in vars(item) for item in types):
        raise TypeError(
            f"observe_pass takes a pass instance, class or function, or a list, not {transform!r}."
        )
    label = name or _name_of(transform)

    if is_class:

        def call(self: Any, /, *args: Any, **kwargs: Any) -> Any:
            bound_call = functools.partial(transform.__call__, self)
            return _run_observed(collector, label, self, bound_call, args, kwargs)

        return _subclass(transform, call)

    def run(*args: Any, **kwargs: Any) -> Any:
        return _run_observed(collector, label, transform, transform, args, kwargs)

    plain = inspect.isroutine(transform) or isinstance(transform, functools.partial)
    if plain or not hasattr(transform, "__dict__"):
        return functools.wraps(transform)(run)
    wrapper = object.__new__(_subclass(type(transform), lambda _, /, *a, **k: run(*a, **k)))
    object.__setattr__(wrapper, "__dict__", vars(transform))
    return wrapper


def _subclass(base: type, call: Callable[..., Any]) -> Any:
    members = {"__call__": call, "__module__": base.__module__, "__doc__": base.__doc__}
    return type(base)(base.__name__, (base,), members | {"__qualname__": base.__qualname__})


def _name_of(transform: Any) -> str:
    while isinstance(transform, functools.partial):
        transform = transform.func
    return str(getattr(transform, "__name__", type(transform).__name__))


def _run_observed(
    collector: Collector,
    label: str,
    owner: Any,
    call: Callable[..., Any],
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
) -> Any:
    if is_collecting.get():
        return call(*args, **kwargs)
    program = next(filter(is_program, [*args, *kwargs.values()]), None)
    owners = [*getattr(owner, "__dict__", {}).values()]
    owners += [record.artifact for record in reversed(collector.run.records)]
    parent = find_parent_program(program, owners) if isinstance(program, fx.GraphModule) else None

    def collect(when: str, stage: Any, before: Record | None = None) -> list[Record]:
        try:
            if isinstance(stage, fx.GraphModule):
                stage = with_parent_program(stage, parent)
            return collector.collect(
                f"{when} {label}",
                stage,
                reference=before and (before.reference or before),
                method=before.method if before and len(befores) > 1 else None,
                capture=CaptureInfo(pass_name=label, before_pass=before),
            )
        except Exception as error:  # noqa: BLE001  A failure here must not stop the user's pipeline.
            collector.run.add(failure(f"The program {when} {label} could not be collected", error))
            return []

    with collector.region(label, {}):
        befores = collect("before", next(iter(args), None) if program is None else program)
        result = call(*args, **kwargs)
        for before in befores:
            collect("after", _program_after(result, program), before)
    return result


def _program_after(result: Any, program: Any) -> Any:
    """Return the program in a pass's result, or else the one that it changed in place."""
    parts = [result, *(getattr(result, key, None) for key in ("graph_module", "exported_program"))]
    if type(result) is tuple:
        parts += result
    return next(filter(is_program, parts), program)
