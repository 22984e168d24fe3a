"""Turns the sites of an FX graph into the steps of a Program."""

from __future__ import annotations

import copy
import functools
import operator
from collections.abc import Callable, Container, Iterator
from typing import Any

import torch
from torch.fx.node import map_aggregate

from ..fx.quantization import is_fake_quantizer, quantizer_kind
from ..fx.sites import Site, arguments, flatten
from . import effects
from .program import Block, Program, Slot, Step, all_steps, identity, make_block, version_of
from .signature import Signature
from .weight_decoding import by_rows, decodes_by_row


def compile_program(top: list[Site], signature: Signature, shared: Container[str] = ()) -> Program:
    """Snapshot the sites as steps. `shared` has the buffers that other methods change."""
    sites = flatten(top)
    volatile = effects.volatile(sites)
    tensors = [
        (site, site.attribute.path, site.attribute.value)
        for site in sites
        if site.attribute and isinstance(site.attribute.value, torch.Tensor)
    ]
    successors = {
        path: site.successor.id
        for site, path, _ in tensors
        if site.successor and site not in volatile
    }
    for site, path, _ in tensors:
        if path in successors or path in shared:
            volatile.setdefault(site, [])
    main = _block(top, arguments(top), volatile, None)
    return Program(
        main,
        signature,
        steps={step.id: step for step in all_steps(main)},
        volatile={site.id: tuple(w.id for w in writers) for site, writers in volatile.items()},
        state={path: site.id for site, path, _ in tensors if site in volatile},
        random=tuple(site.id for site in sites if effects.is_random(site)),
        retyped=tuple(path for site, path, tensor in tensors if _is_retyped(site, tensor)),
        _shared=[
            (site.id, tensor.detach(), version_of(tensor))
            for site, _, tensor in tensors
            if site.node.users and site not in volatile
        ],
        successors=successors,
        written_inputs={
            position: (site.successor or site).id
            for position, site in enumerate(arguments(top))
            if site.successor or volatile.get(site)
        },
    )


def _is_retyped(site: Site, tensor: torch.Tensor) -> bool:
    declared = getattr(site.node.meta.get("val"), "dtype", tensor.dtype)
    floats = declared.is_floating_point and tensor.is_floating_point()
    return site.node.op == "placeholder" and floats and declared != tensor.dtype


def _block(
    body: list[Site], variables: list[Site], volatile: Container[Site], autocast: Any
) -> Block:
    given = set(variables)
    steps = list(_steps([site for site in body if site not in given], volatile, autocast))
    return make_block([site.id for site in variables], steps)


def _steps(body: list[Site], volatile: Container[Site], autocast: Any) -> Iterator[Step]:
    for site in body:
        if site.inline:
            region = site.args[:3] if site.target.op == "wrap_with_autocast" else autocast
            yield from _steps(site.bodies[0], volatile, region)
        step = _step(site, *_call(site, volatile))
        step.autocast = autocast
        if site.bodies and not site.inline:
            step.blocks = tuple(
                _block(inner, [s for s in inner if s.loop_index is not None], volatile, autocast)
                for inner in site.bodies
            )
        yield step


def _call(site: Site, volatile: Container[Site]) -> tuple[Callable[..., Any], Any, dict[str, Any]]:
    """Choose the function and the arguments that compute a site."""
    target, held = site.target, site.attribute.value if site.attribute else None
    if site.inline:
        return identity, (site.bodies[0][-1],), {}
    if target.op == "getitem" and isinstance(site.args[0], Site) and site.args[0].inline:
        # Reading the result itself keeps one output from depending on a whole delegate.
        return identity, (site.args[0].bodies[0][-1].args[0][site.args[1]],), {}
    if site.node.op == "call_module":
        if target.op == "GuardsFn":  # The Signature checks inputs, with better messages.
            return identity, (None,), {}
        if quantizer_kind(site) and not is_fake_quantizer(held):
            return identity, site.args[:1], {}
        return functools.partial(call_copy, copy_state(held)), site.args, site.kwargs
    if site.attribute:
        if not isinstance(held, torch.Tensor):
            return functools.partial(identity, held), (), {}
        if site in volatile:
            return held.detach().clone().clone, (), {}
        return functools.partial(identity, held.detach()), (), {}
    if target.name == "memory.alloc" and _is_scratch(site):
        shape, dtype = site.args[0]
        return functools.partial(torch.empty, dtype=dtype), (shape,), {}
    if target.function is None:  # An output, a subgraph's argument, or an allocation.
        return identity, site.args[:1] or (None,), {}
    kwargs = {key: arg for key, arg in site.kwargs.items() if key not in target.out_parameters}
    if decodes_by_row(site) and not target.out_parameters:
        return functools.partial(by_rows, target.function), site.args, kwargs
    if target.out_parameters and isinstance(value := site.node.meta.get("val"), torch.Tensor):
        return functools.partial(_call_as, target.function, value.dtype), site.args, kwargs
    return target.function, site.args, kwargs


def _is_scratch(allocation: Site) -> bool:
    """Whether a kernel takes the memory as an ordinary argument, as Cortex-M's convolutions do."""
    node = allocation.node
    # The results of an op that has several are picked from their allocation.
    kernels = (user for user in node.users if user.target is not operator.getitem)
    return any(arg is node for user in kernels for arg in user.args)


def _step(site: Site, function: Callable[..., Any], args: Any, kwargs: dict[str, Any]) -> Step:
    reads: dict[str, None] = {}

    def slot(arg: Any) -> Any:
        if not isinstance(arg, Site):
            return arg
        reads[arg.id] = None
        return Slot(arg.id)

    args = map_aggregate(tuple(args), slot)
    kwargs = {key: map_aggregate(arg, slot) for key, arg in kwargs.items()}
    is_call = site.node.op.startswith("call_") and site.target.op not in ("GuardsFn", "alloc")
    writes = tuple(written.id for written in effects.written(site))
    return Step(
        site.id, site.target.op, function, args, kwargs, tuple(reads), writes, is_call=is_call
    )


def _call_as(function: Any, dtype: torch.dtype, /, *args: Any, **kwargs: Any) -> Any:
    """An out-variant takes its dtype from its `out` tensor, which the functional form lacks."""
    if any(arg.name == "dtype" and arg.kwarg_only for arg in function._schema.arguments):
        kwargs = {"dtype": dtype} | kwargs
    return function(*args, **kwargs).to(dtype)


def copy_state(module: Any) -> Any:
    """Copy a submodule's buffers and settings, and share its parameters."""
    return copy.deepcopy(module, {id(p): p for p in module.parameters()})


def call_copy(module: Any, /, *args: Any, **kwargs: Any) -> Any:
    """Call a submodule, and leave its buffers as they are."""
    return copy_state(module)(*args, **kwargs)
