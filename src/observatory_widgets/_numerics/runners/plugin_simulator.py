"""Runs a finished program in Python, with its delegates handed to the plug-ins that run them."""

from __future__ import annotations

import dataclasses
import functools
import operator
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

import torch

from ..._core.plugins.interface import Running
from ..._graph.model import Node
from ..._runtime.etdump_tensors import LoggedValues, dtype_of
from ..._stages.program.program import Block, Slot, Step, all_steps, make_block
from ..._stages.stage import Stage
from ..._storage.instructions import instruction_nodes
from ..execution.call_series import CallInputs
from ..execution.interpreter import Execution, StageError, copied, program_of


class PluginSimulator:
    """Runs a program in Python, and has plug-ins run the delegate blobs of its .pte.

    Args:
        plugins: How to run each backend. The delegates of other backends are simulated.
    """

    def __init__(self, stage: Stage, plugins: Mapping[str, Running]) -> None:
        assert stage.compiled is not None
        self._compiled, self._graph, self._plugins = stage.compiled, stage.graph, plugins
        self._source = program_of(stage)
        self._places = {name: index for index, name in instruction_nodes(stage).items()}
        self._log: dict[int, list[Any]] | None = None
        main = self._rewrite_block(self._source.main)
        steps = {step.id: step for step in all_steps(main)}
        self._program = dataclasses.replace(self._source, main=main, steps=steps)

    def outputs(self, inputs: list[Any], where: str) -> list[Any]:
        """Run one sample from fresh state."""
        if isinstance(inputs, CallInputs) and (self._source.state or inputs.method):
            raise StageError(
                f"{where} runs on a simulator that keeps no state from call to call. Pass the "
                "lowered program, from before to_executorch(), which is simulated in Python."
            )
        return Execution(self._program, inputs, seed=0, where=where).outputs()

    def logged(self, inputs: list[Any], where: str) -> LoggedValues:
        """Run one sample, and log each delegate's inputs and results as the runtime would."""
        self._log = log = defaultdict[int, list[Any]](list)
        try:
            outputs = self.outputs(inputs, where)
        finally:
            self._log = None
        return LoggedValues(dict(log), outputs)

    def _rewrite_block(self, block: Block) -> Block:
        nodes = (self._graph[step.id] for step in block.steps)
        calls = {node.id: node for node in nodes if node.backend in self._plugins}
        inside = tuple(f"{name}/" for name in calls)
        steps = []
        for step in (step for step in block.steps if not step.id.startswith(inside)):
            node = self._graph[step.id]
            if node.id in calls:
                steps.append(self._delegate_step(node))
            elif node.kind == "item" and node.inputs[0] in calls:
                args = (Slot(node.inputs[0]), node.index)
                steps.append(Step(node.id, node.op, operator.getitem, args, reads=node.inputs[:1]))
            else:
                blocks = tuple(map(self._rewrite_block, step.blocks))
                steps.append(dataclasses.replace(step, blocks=blocks))
        return make_block(block.variables, steps)

    def _delegate_step(self, node: Node) -> Step:
        if node.id not in self._places:
            raise RuntimeError(f"it is not sure which of the file's delegates {node.id} is")
        members = self._graph.members[node.id]
        args = tuple(self._source.steps[n.id].args[0] for n in members if n.kind == "input")
        reads = tuple(dict.fromkeys(arg.id for arg in args if isinstance(arg, Slot)))
        call = functools.partial(self._run_delegate, self._places[node.id])
        return Step(node.id, node.backend or node.op, call, args, reads=reads, is_call=True)

    def _run_delegate(self, index: int, *args: Any) -> list[Any]:
        plan = self._compiled.plan
        call = plan.chains[0].instructions[index].instr_args
        delegate, values = plan.delegates[call.delegate_index], [plan.values[i] for i in call.args]
        inputs = [
            _empty_tensor(value.val, x.shape).copy_(x) if torch.is_tensor(x) else x
            for value, x in zip(values, args, strict=False)
        ]
        expected = [_empty_tensor(value.val, value.val.sizes) for value in values[len(args) :]]
        run = self._plugins[delegate.id].run
        assert run is not None
        results = list(run(self._compiled.file.blob(delegate), inputs, expected))
        wanted, returned = ([(x.dtype, x.ndim) for x in side] for side in (expected, results))
        if wanted != returned:
            raise RuntimeError(f"its results have the types and ranks {returned}, and not {wanted}")
        if self._log is not None:
            self._log[index] += copied([*args, *results])
        return results


def _empty_tensor(value: Any, shape: Any) -> torch.Tensor:
    return torch.empty_permuted(tuple(shape), tuple(value.dim_order), dtype=dtype_of(value))
