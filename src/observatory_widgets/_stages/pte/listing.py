"""A method's instructions in one list, each with what it reads and writes."""

from __future__ import annotations

from typing import Any

from ..._runtime.pte import Compiled
from .calls import Call, Usage, kernel_call, leaves
from .delegates import arity, open_delegate
from .values import kind_of, literal


class Listing:
    """What must be known about all instructions before the first one becomes a node.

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

        usage = Usage(self.values, plan.inputs)
        self.calls: list[Call] = []
        for step in self.steps:
            self.calls.append(self._call(compiled, step, usage))
            usage.note(self.calls[-1])
        returned = Call({str(i): index for i, index in enumerate(plan.outputs)})
        usage.note(returned)
        self.bases = usage.bases
        self.written = {index for call in self.calls for index in call.results}
        self.last_read: dict[int, int] = {}
        for at, call in enumerate([*self.calls, returned]):
            for index in leaves(self.values, call.arguments.values()):
                self.last_read[index] = self.last_read[self.bases.get(index, index)] = at
        self._loops: dict[int, list[int]] = {}
        for at, to in self.jumps.items():
            if to <= at:
                self._loops.setdefault(to, []).append(at)

    def _call(self, compiled: Compiled, step: Any, usage: Usage) -> Call:
        kind, plan = kind_of(step), compiled.plan
        if kind == "KernelCall":
            return kernel_call(plan.operators[step.op_index], step.args, self.values)
        if kind == "DelegateCall":
            args = step.args
            _, decoded = open_delegate(
                compiled.file, plan.delegates[step.delegate_index], len(args)
            )
            results = usage.count_results(args) if isinstance(decoded, str) else arity(decoded)[1]
            count = len(args) - results
            return Call({str(i): index for i, index in enumerate(args[:count])}, args[count:])
        if kind == "MoveCall":
            return Call({"source": step.move_from}, [step.move_to])
        if kind == "JumpFalseCall":
            return Call({"condition": step.cond_value_index})
        if kind != "FreeCall":
            raise ValueError("An instruction is of no known kind.")
        return Call()

    def loop_end(self, at: int, stop: int) -> int | None:
        """The jump back that closes the outermost loop from `at`, if there is one before `stop`."""
        return max((end for end in self._loops.get(at, ()) if end < stop), default=None)

    def branches(self, at: int, stop: int) -> tuple[int, int] | None:
        """Where the second branch of a `cond` starts and ends, if one starts at `at`."""
        middle = self.jumps.get(at, at)
        end = self.jumps.get(middle - 1, -1)
        if not at + 1 < middle <= end <= stop:
            return None
        # The first branch ends by jumping over the second, on a condition that is always false.
        index = self.steps[middle - 1].cond_value_index
        always = index not in self.written and literal(self.values[index]) is False
        return (middle, end) if always else None

    def results(self, start: int, stop: int) -> list[int]:
        """The values that some instructions write for later ones."""
        calls = self.calls[start:stop]
        written = dict.fromkeys(i for call in calls for i in (*call.results, *call.mutated))
        return [index for index in written if self.last_read.get(index, -1) >= stop]
