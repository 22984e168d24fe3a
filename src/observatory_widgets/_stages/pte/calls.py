"""Which values each instruction reads and writes. The file lists them without telling which."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import torch

from ..._core.plugins.backend import library_kernel
from .values import REFERENCES, address, byte_size, is_constant, kind_of


@dataclass(frozen=True)
class Call:
    """One instruction's use of the method's values, which are given by index.

    Attributes:
        arguments: What it is given, by name, or by position where the op's schema is unknown.
        results: What it yields.
        mutated: The arguments that it overwrites.
        dtypes: The names of the arguments that are scalar types.
    """

    arguments: dict[str, int] = field(default_factory=dict)
    results: Sequence[int] = ()
    mutated: Sequence[int] = ()
    dtypes: Sequence[str] = ()


def leaves(values: Sequence[Any], indices: Iterable[int]) -> list[int]:
    """Replace each list by its items."""
    found: list[int] = []
    for index in indices:
        entry = values[index]
        found += [i for i in entry.items if i >= 0] if kind_of(entry) in REFERENCES else [index]
    return found


def kernel_call(operator: Any, args: Sequence[int], values: Sequence[Any]) -> Call:
    """A kernel is given its arguments, then its out-arguments, then what it returns."""
    if operator.name == "executorch_prim::et_copy_index":  # It alone returns nothing.
        return Call({"source": args[1], "index": args[2]}, args[:1])
    if operator.name == "executorch_prim::et_view":
        return Call({"self": args[0], "size": args[1]}, args[2:])
    given, results = list(args[:-1]), leaves(values, args[-1:])
    schemas = torch._C._jit_get_schemas_for_operator(operator.name) if _is_name(operator) else []
    exact = [s for s in schemas if s.overload_name == (operator.overload or "")]
    if exact and len(exact[0].arguments) == len(given):
        pairs = [(a, i) for a, i in zip(exact[0].arguments, given, strict=True) if not a.is_out]
    else:
        in_place = operator.name.endswith("_")
        unclaimed = set() if in_place else set(results)
        while given and (out := leaves(values, given[-1:])) and unclaimed.issuperset(out):
            unclaimed.difference_update(out)
            given.pop()
        # An out-variant is often registered only in the runtime, unlike its functional form.
        fitting = {tuple(a.name for a in s.arguments): s for s in schemas if _fits(s, given)}
        if len(fitting) != 1:
            names = _argument_names(operator.name, len(given))
            dtypes = [name for name in names if name == "dtype"]
            return Call(dict(zip(names, given, strict=True)), results, given[:in_place], dtypes)
        pairs = list(zip(fitting.popitem()[1].arguments, given, strict=True))
    return Call(
        {argument.name: index for argument, index in pairs},
        results,
        leaves(values, (index for argument, index in pairs if argument.is_write)),
        [argument.name for argument, _ in pairs if "ScalarType" in str(argument.real_type)],
    )


def _argument_names(name: str, count: int) -> Sequence[str]:
    """For an op whose schema is unknown, the names that a plug-in gives, or else positions."""
    if (found := library_kernel(name)) and len(found[1].arguments) == count:
        return found[1].arguments
    return [str(position) for position in range(count)]


def _is_name(operator: Any) -> bool:
    parts = operator.name.split("::")
    return len(parts) == 2 and all(part.isidentifier() for part in parts)


def _fits(schema: Any, given: Sequence[int]) -> bool:
    return len(schema.arguments) == len(given) and not any(a.is_out for a in schema.arguments)


class Usage:
    """What the instructions so far have done with the values, to make sense of the next one."""

    def __init__(self, values: Sequence[Any], inputs: Sequence[int]) -> None:
        self.values = values
        self.seen: set[int] = set()
        self._last_placeholder = max(inputs, default=-1)  # Buffers come before the inputs.
        self._occupant: dict[object, int] = {}
        self._unread: set[int] = set()
        self.bases: dict[int, int] = {}
        self.note(Call(results=inputs))

    def note(self, call: Call) -> None:
        """Take in one more instruction. `bases` gains each view that it is the first to read."""
        for index in leaves(self.values, call.arguments.values()):
            if index not in self.seen and (place := address(self.values[index])):
                if (base := self._base(index)) is None:
                    self._occupant[place] = index
                else:
                    self.bases[index] = base
            self.seen.add(index)
            self._unread -= {index, self.bases.get(index)}
        for index in call.results:
            self.seen.add(index)
            self._unread.add(index)
            if place := address(self.values[index]):
                self._occupant[place] = index

    def _base(self, index: int) -> int | None:
        """A view of static shape has no instruction: it is just planned where its base is."""
        view, base = self.values[index], self._occupant.get(address(self.values[index]))
        if base is None or self.values[base].scalar_type != view.scalar_type:
            return None
        return base if byte_size(self.values[base]) >= byte_size(view) else None

    def count_results(self, args: Sequence[int]) -> int:
        """How many of a delegate's arguments it writes. They are last, new and consecutive."""
        count = 1
        while count < len(args) and self._is_result(args[-count - 1], args[-count]):
            count += 1
        return min(count, len(args))

    def _is_result(self, index: int, following: int) -> bool:
        entry = self.values[index]
        if index in self.seen or index != following - 1 or index <= self._last_placeholder:
            return False
        if kind_of(entry) != "Tensor" or is_constant(entry):
            return False
        # Memory that holds a value nobody has read yet cannot be free, so this is a view of it.
        base = self._base(index)
        return base not in self._unread or byte_size(self.values[base]) != byte_size(entry)
