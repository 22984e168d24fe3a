"""Lists a method's instructions, and works out which values each one reads and writes.

A .pte file gives an instruction's values in one list, without saying which are results.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..._core import upstream
from ..._core.plugins.registry import library_kernel
from ..._runtime.pte import Compiled
from .delegates import arity, open_delegate
from .values import REFERENCES, address, byte_size, is_constant, kind_of, literal


@dataclass(frozen=True)
class ValueAccess:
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
    items: list[int] = []
    for index in indices:
        entry = values[index]
        items += [i for i in entry.items if i >= 0] if kind_of(entry) in REFERENCES else [index]
    return items


def kernel_access(operator: Any, args: Sequence[int], values: Sequence[Any]) -> ValueAccess:
    """A kernel is given its arguments, then its out-arguments, then what it returns."""
    if operator.name == "executorch_prim::et_copy_index":  # The only kernel without a result.
        return ValueAccess({"source": args[1], "index": args[2]}, args[:1])
    if operator.name == "executorch_prim::et_view":
        return ValueAccess({"self": args[0], "size": args[1]}, args[2:])
    inputs, results = list(args[:-1]), leaves(values, args[-1:])
    schemas = _schemas_of(operator.name)
    exact = [s for s in schemas if s.overload_name == (operator.overload or "")]
    if exact and len(exact[0].arguments) == len(inputs):
        pairs = [(a, i) for a, i in zip(exact[0].arguments, inputs, strict=True) if not a.is_out]
    else:
        in_place = operator.name.endswith("_")
        unclaimed = set() if in_place else set(results)
        while inputs and (out := leaves(values, inputs[-1:])) and unclaimed.issuperset(out):
            unclaimed.difference_update(out)
            inputs.pop()
        # An out-variant is often registered only in the runtime, unlike its functional form.
        overloads = {tuple(a.name for a in s.arguments): s for s in schemas if _fits(s, inputs)}
        if len(overloads) != 1:
            names = _argument_names(operator.name, len(inputs))
            dtypes = [name for name in names if name == "dtype"]
            mutated = inputs[:1] if in_place else []
            return ValueAccess(dict(zip(names, inputs, strict=True)), results, mutated, dtypes)
        pairs = list(zip(overloads.popitem()[1].arguments, inputs, strict=True))
    return ValueAccess(
        {argument.name: index for argument, index in pairs},
        results,
        leaves(values, (index for argument, index in pairs if argument.is_write)),
        [argument.name for argument, _ in pairs if "ScalarType" in str(argument.real_type)],
    )


def _argument_names(name: str, count: int) -> Sequence[str]:
    """For an op whose schema is unknown, the names that a plug-in gives, or else positions."""
    if (entry := library_kernel(name)) and len(entry[1].arguments) == count:
        return entry[1].arguments
    return [str(position) for position in range(count)]


def _schemas_of(name: str) -> list[Any]:
    parts = name.split("::")
    if len(parts) != 2 or not all(part.isidentifier() for part in parts):
        return []
    return list(upstream.schemas_for_operator(name))


def _fits(schema: Any, inputs: Sequence[int]) -> bool:
    return len(schema.arguments) == len(inputs) and not any(a.is_out for a in schema.arguments)


class ValueTracker:
    """Tracks the values that earlier instructions used, to find views and a delegate's results."""

    def __init__(self, values: Sequence[Any], inputs: Sequence[int]) -> None:
        self.values = values
        self.seen: set[int] = set()
        self._last_placeholder = max(inputs, default=-1)  # Buffers come before the inputs.
        self._last_at_address: dict[object, int] = {}
        self._unread: set[int] = set()
        self.bases: dict[int, int] = {}
        self.note(ValueAccess(results=inputs))

    def note(self, call: ValueAccess) -> None:
        """Add the next instruction. `bases` gets each view that it is the first to read."""
        for index in leaves(self.values, call.arguments.values()):
            if index not in self.seen and (place := address(self.values[index])):
                if (base := self._base(index)) is None:
                    self._last_at_address[place] = index
                else:
                    self.bases[index] = base
            self.seen.add(index)
            self._unread -= {index, self.bases.get(index)}
        for index in call.results:
            self.seen.add(index)
            self._unread.add(index)
            if place := address(self.values[index]):
                self._last_at_address[place] = index

    def _base(self, index: int) -> int | None:
        """The value that a value is a view of. A static view only shares its base's address."""
        view, base = self.values[index], self._last_at_address.get(address(self.values[index]))
        if base is None or self.values[base].scalar_type != view.scalar_type:
            return None
        return base if byte_size(self.values[base]) >= byte_size(view) else None

    def count_results(self, args: Sequence[int]) -> int:
        """How many of a delegate's arguments it writes. They are last, new and consecutive."""
        count = 1
        while count < len(args) and self._is_result(args[-count - 1], args[-count]):
            count += 1
        return min(count, len(args))

    def _is_result(self, index: int, next_index: int) -> bool:
        entry = self.values[index]
        if index in self.seen or index != next_index - 1 or index <= self._last_placeholder:
            return False
        if kind_of(entry) != "Tensor" or is_constant(entry):
            return False
        # An unread value's memory is not free, so a value at the same address is a view of it.
        base = self._base(index)
        return base not in self._unread or byte_size(self.values[base]) != byte_size(entry)


class InstructionList:
    """A method's instructions, with what must be known about all of them to build the graph.

    Attributes:
        values: The entries of the method's table of values.
        steps: The instructions of all chains.
        calls: What each of them reads and writes.
        jumps: Where each jump leads.
        bases: The value that each view of static shape shares its memory with.
        written: The values that some instruction writes.
        last_read: The last instruction that reads each value, or a view of it.
    """

    def __init__(self, compiled: Compiled) -> None:
        plan = compiled.plan
        self.values = [entry.val for entry in plan.values]
        self.steps: list[Any] = []
        self.jumps: dict[int, int] = {}
        for chain in plan.chains:
            start = len(self.steps)
            for step in (instruction.instr_args for instruction in chain.instructions):
                if kind_of(step) == "JumpFalseCall":
                    self.jumps[len(self.steps)] = start + step.destination_instruction
                self.steps.append(step)

        usage = ValueTracker(self.values, plan.inputs)
        self.calls: list[ValueAccess] = []
        for step in self.steps:
            self.calls.append(self._call(compiled, step, usage))
            usage.note(self.calls[-1])
        returned = ValueAccess({str(i): index for i, index in enumerate(plan.outputs)})
        usage.note(returned)
        self.bases = usage.bases
        self.written = {index for call in self.calls for index in call.results}
        self.last_read: dict[int, int] = {}
        for position, call in enumerate([*self.calls, returned]):
            for index in leaves(self.values, call.arguments.values()):
                self.last_read[index] = self.last_read[self.bases.get(index, index)] = position
        self._loops: dict[int, list[int]] = {}
        for position, destination in self.jumps.items():
            if destination <= position:
                self._loops.setdefault(destination, []).append(position)

    def _call(self, compiled: Compiled, step: Any, usage: ValueTracker) -> ValueAccess:
        kind, plan = kind_of(step), compiled.plan
        if kind == "KernelCall":
            return kernel_access(plan.operators[step.op_index], step.args, self.values)
        if kind == "DelegateCall":
            args = step.args
            delegate = plan.delegates[step.delegate_index]
            _, decoded = open_delegate(compiled.file, delegate, len(args))
            results = usage.count_results(args) if isinstance(decoded, str) else arity(decoded)[1]
            count = len(args) - results
            inputs = {str(i): index for i, index in enumerate(args[:count])}
            return ValueAccess(inputs, args[count:])
        if kind == "MoveCall":
            return ValueAccess({"source": step.move_from}, [step.move_to])
        if kind == "JumpFalseCall":
            return ValueAccess({"condition": step.cond_value_index})
        if kind != "FreeCall":
            raise ValueError("An instruction is of no known kind.")
        return ValueAccess()

    def loop_end(self, position: int, stop: int) -> int | None:
        """The jump back that closes the outermost loop from `position`, if it is before `stop`."""
        return max((end for end in self._loops.get(position, ()) if end < stop), default=None)

    def branches(self, position: int, stop: int) -> tuple[int, int] | None:
        """Where the second branch of a `cond` starts and ends. None if `position` is no `cond`."""
        middle = self.jumps.get(position, position)
        end = self.jumps.get(middle - 1, -1)
        if not position + 1 < middle <= end <= stop:
            return None
        # The first branch ends by jumping over the second, on a condition that is always false.
        index = self.steps[middle - 1].cond_value_index
        is_unconditional = index not in self.written and literal(self.values[index]) is False
        return (middle, end) if is_unconditional else None

    def results(self, start: int, stop: int) -> list[int]:
        """The values that are written from `start` to `stop`, and read after that."""
        calls = self.calls[start:stop]
        written = dict.fromkeys(i for call in calls for i in (*call.results, *call.mutated))
        return [index for index in written if self.last_read.get(index, -1) >= stop]
