"""Detects programs that make the same calls on the same weights.

Re-exporting, an idle pass and delegating only rename and regroup steps, so a run can be spared.
"""

from __future__ import annotations

import hashlib
import operator
import zlib
from typing import Any

import torch
from torch.fx.node import map_aggregate

from ..._core import upstream
from ..._stages.program.program import Program, Slot, Step, identity
from ..._stages.program.quantize_ops import original_op

_PLAIN = (bool, int, float, str, type(None), torch.dtype, torch.device, torch.layout)


class _OpaqueError(Exception):
    """A step does something that cannot be compared."""


def digest_of(program: Program) -> str | None:
    """Return a hash that only programs with equal outputs share, or None if that is not certain."""
    if program.random or program.state:
        return None
    inputs = program.signature.inputs
    hashes = {name: f"input {index}" for index, name in enumerate(program.main.variables)}
    calls, writes, overwritable = set(), "", 0
    try:
        for step in program.main.steps:
            if step.function is identity and not isinstance(step.args[0], tuple | list):
                hashes[step.id] = _args_text(step.args[0], hashes)
                continue
            text = _step_text(step, hashes)
            # Two equal tensors differ once one is written to, and a read depends on earlier writes.
            if step.id in program.volatile:
                overwritable += 1
                text += f" number {overwritable}"
            if any(name in program.volatile for name in step.reads):
                text += f" after {writes}"
            hashes[step.id] = _hash_text(text)
            writes = hashes[step.id] if step.writes else writes
            if step.is_call and step.function not in (identity, operator.getitem):
                calls.add(hashes[step.id])  # A call whose result is unused may still raise.
    except _OpaqueError:
        return None
    result = hashes[program.main.steps[-1].id]
    return _hash_text(repr([[(leaf.name, leaf.dtype) for leaf in inputs], result, sorted(calls)]))


def _step_text(step: Step, hashes: dict[str, str]) -> str:
    function = original_op(step.function)
    if getattr(function, "func", None) is identity:  # A weight.
        return _weight_text(function())
    is_op = isinstance(function, upstream.OpOverload)
    if step.blocks or not (is_op or function in (identity, operator.getitem)):
        raise _OpaqueError
    arguments = _args_text((step.args, sorted(step.kwargs.items())), hashes)
    return f"{function} {arguments} {step.autocast}"


def _args_text(arguments: Any, hashes: dict[str, str]) -> str:
    def leaf(value: Any) -> str:
        if isinstance(value, Slot):
            return hashes[value.id]
        if not isinstance(value, (*_PLAIN, torch.memory_format)):
            raise _OpaqueError
        return repr(value)

    return str(map_aggregate(arguments, leaf))


def _weight_text(value: Any) -> str:
    if not isinstance(value, torch.Tensor):  # A subgraph, which only an opaque step can call.
        return _args_text(value, {}) if isinstance(value, _PLAIN) else f"object {id(value)}"
    plain = type(value) is torch.Tensor and value.layout == torch.strided and value.is_cpu
    if not plain or value.is_quantized or value.is_complex():
        raise _OpaqueError
    # Every byte is hashed, since a pass may write to a shared weight.
    flat = value.new_empty(value.shape).copy_(value).flatten()
    data = flat.view(torch.uint8).numpy().data if value.numel() else b""
    return f"{value.dtype} {value.shape} {value.stride()} {zlib.crc32(data)}"


def _hash_text(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=16).hexdigest()
