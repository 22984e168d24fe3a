"""Fits a sample, or each of its calls, to every stage's inputs, or says why it does not fit."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch
from torch.utils import _pytree as pytree

from ..._stages.fx.quantization import dtype_name
from ..._stages.program.program import Program
from ..._stages.program.signature import Input, Signature
from ..._stages.reader import stage_for_call
from ..._stages.stage import Stage
from ..execution.call_series import CallSeries
from ..execution.interpreter import copied
from ..metrics.tensor_metrics import is_float
from .sample import Calls, Sample


class MethodBinder:
    """Turns samples into each stage's inputs: a list, or for `Calls` a series of lists.

    Args:
        programs: Gives every stage's program for a method, with None for the stages' own.
        method: The method that the user asked for, if any.
        every_method: Whether, if none was asked for, calls of all methods are measured.

    Attributes:
        method: The method whose calls are measured, or None if all are.
        runs: How many calls to measure the samples so far have. A plain sample has one.
        others: The methods that have run only for the state that they leave.
    """

    def __init__(
        self,
        stages: Sequence[Stage],
        programs: Callable[[str | None], list[Program]],
        method: str | None,
        *,
        every_method: bool,
    ) -> None:
        self._stages, self._programs, self._every_method = stages, programs, every_method
        self.method = method or None
        if not method and not every_method:
            self.method = next((each.method for each in stages if each.dispatches_by_method), None)
        self.runs, self.others = 0, dict[str, None]()
        self._binders: dict[str | None, Binder] = {}
        self._unshared_notes: dict[int, str] = {}

    def bind(self, index: int, sample: Sample | Calls) -> list[Any]:
        """Return each stage's inputs for one sample."""
        if not isinstance(sample, Calls):
            self.runs += 1
            return self._binder(None).bind(index, sample)
        calls: list[list[Any]] = [[] for _ in self._stages]
        for position, call in enumerate(sample):
            is_measured = None in (self.method, call.method) or call.method == self.method
            if is_measured:
                self.runs += 1
            else:
                self.others[str(call.method)] = None
            bound = self._binder(call.method).bind(f"{index}, call {position},", call)
            for stage, inputs, series in zip(self._stages, bound, calls, strict=True):
                is_other = stage.dispatches_by_method and call.method not in (None, stage.method)
                if is_other and is_measured and not self._every_method:
                    raise ValueError(
                        f"Stage {stage.name!r} holds the method {stage.method!r}, and another "
                        f"stage {self.method!r}. Pass stages of one method."
                    )
                series.append((copied(inputs), call.method if is_other else None, is_measured))
        self._check_state({call.method for call in sample})
        return [CallSeries(index, series) for series in calls]

    def check_runs(self) -> None:
        """Raise if the samples so far have no call to measure."""
        if not self.runs:
            raise ValueError(
                f"No call is of the method {self.method!r}: the samples call only "
                f"{list(self.others)}. Pick one of those with method=."
            )

    def remarks(self, stage_index: int) -> list[str]:
        """Return notes on how a stage's inputs were converted, and on unshared buffers."""
        notes = [note for binder in self._binders.values() for note in binder.notes[stage_index]]
        return list(dict.fromkeys(filter(None, [*notes, self._unshared_notes.get(stage_index)])))

    def _binder(self, method: str | None) -> Binder:
        if method not in self._binders:
            if method is None:
                for stage in self._stages:
                    stage.require_method()
            stages = zip(self._stages, self._programs(method), strict=True)
            self._binders[method] = Binder([(r.name, p.signature) for r, p in stages])
        return self._binders[method]

    def _check_state(self, methods: set[str | None]) -> None:
        """Note if the methods share no buffer, and raise if they disagree on a buffer's shape."""
        for stage_index, stage in enumerate(self._stages):
            programs = [self._programs(method)[stage_index] for method in methods]
            paths = [set(program.state) for program in programs if program.state]
            if len(paths) > 1 and len(set.union(*paths)) == sum(map(len, paths)):
                first, second = (min(each) for each in paths[:2])
                self._unshared_notes[stage_index] = (
                    f"the methods have no buffer in common ({first} is not {second}), so none "
                    "sees what another has written"
                )
            forms: dict[str, Any] = {}
            for method, program in zip(methods, programs, strict=True):
                graph = stage_for_call(stage, method).graph
                for path, name in program.state.items():
                    form = [(value.shape, value.dtype) for value in graph[name].outputs]
                    if forms.setdefault(path, form) != form:
                        raise ValueError(
                            f"In stage {stage.name!r}, buffer {path} is {forms[path][0]} in one "
                            f"method and {form[0]} in another, so they cannot share it. "
                            "Export all methods from one model."
                        )


class Binder:
    """Turns samples into the flat inputs of several stages, the first being the reference.

    Attributes:
        notes: For each stage, what had to be done to its inputs.
    """

    def __init__(self, stages: Sequence[tuple[str, Signature]]) -> None:
        self._stages = stages
        self.notes: list[dict[str, None]] = [{} for _ in stages]

    def bind(self, index: int | str, sample: Sample) -> list[list[Any]]:
        """Return each stage's inputs for one sample."""
        bound: list[list[Any]] = []
        arguments: dict[str, Any] = {}
        for number, (name, signature) in enumerate(self._stages):
            where = f"Sample {index} does not fit stage {name!r}"
            if number == 0:
                arguments = _bind_arguments(sample, signature, where)
            if arguments.keys() == signature.parameters.keys():
                leaves = _flatten_arguments(arguments, signature, where)
            elif len(signature.inputs) == len(bound[0]):
                leaves = _reordered(bound[0], self._stages[0][1], signature)
            else:
                raise ValueError(
                    f"{where}, which takes {len(signature.inputs)} inputs where "
                    f"{self._stages[0][0]!r} takes {len(bound[0])}. Are they stages of one model?"
                )
            sizes: dict[Any, int] = {}
            bound.append([])
            for value, expected in zip(leaves, signature.inputs, strict=True):
                if expected.encoding and is_float(value):
                    assert expected.dtype is not None
                    note = f"input {expected.name} was quantized to {dtype_name(expected.dtype)}"
                    self.notes[number][note] = None
                    value = expected.encoding.quantize(value, expected.dtype)
                _check_type(value, expected, where, may_cast=number > 0)
                if expected.kind == "tensor":
                    _check_shape(value, expected, signature.ranges, sizes, where, number > 0)
                    if value.dtype != expected.dtype:
                        note = f"input {expected.name} was cast to {dtype_name(expected.dtype)}"
                        self.notes[number][note] = None
                        value = value.to(expected.dtype)
                    if expected.device not in (None, value.device):
                        note = f"input {expected.name} was moved to {expected.device}"
                        self.notes[number][note] = None
                        value = _move_to_device(value, expected, where)
                bound[-1].append(value.detach() if isinstance(value, torch.Tensor) else value)
        return bound


def _move_to_device(value: torch.Tensor, expected: Input, where: str) -> torch.Tensor:
    try:
        return value.to(expected.device)
    except (RuntimeError, AssertionError) as error:  # A build without CUDA asserts.
        raise ValueError(
            f"{where}: {expected.name} is on {value.device}, and cannot be moved to "
            f"{expected.device}, where the stage is. {error}"
        ) from None


def _bind_arguments(sample: Sample, signature: Signature, where: str) -> dict[str, Any]:
    names = list(signature.parameters)
    takes = f"It takes ({', '.join(names)})."
    if len(sample.args) > len(names):
        raise ValueError(
            f"{where}: it has {len(sample.args)} arguments, and the stage takes {len(names)} "
            f"({', '.join(names)}). A tuple is one sample's arguments: put several samples in a "
            "list. One more entry at its end is read as the label."
        )
    arguments = dict(zip(names, sample.args, strict=False))
    for key in sample.kwargs:
        if key in arguments or key not in names:
            problem = "is given twice" if key in arguments else "is unknown"
            raise ValueError(
                f"{where}: the argument {key!r} {problem}. {takes} "
                "Use those names, or give the arguments in that order without names."
            )
    arguments = {**signature.defaults, **arguments, **sample.kwargs}
    if missing := [name for name in names if name not in arguments]:
        raise ValueError(
            f"{where}: it has {len(arguments)} of {len(names)} arguments, and lacks "
            f"{', '.join(missing)}. Put all of one sample's arguments in a tuple."
        )
    return arguments


def _reordered(leaves: list[Any], reference: Signature, signature: Signature) -> list[Any]:
    """Reorder the inputs by the names that both stages have. A .pte names only keywords."""
    stream = iter(leaves)
    named = {
        name: list(itertools.islice(stream, structure.num_leaves))
        for name, structure in reference.parameters.items()
    }
    extra = (leaf for name in named if name not in signature.parameters for leaf in named[name])
    ordered = [
        leaf
        for name, structure in signature.parameters.items()
        for leaf in named.get(name, itertools.islice(extra, structure.num_leaves))
    ]
    return ordered if len(ordered) == len(leaves) else leaves


def _flatten_arguments(arguments: Mapping[str, Any], signature: Signature, where: str) -> list[Any]:
    leaves = []
    for name, structure in signature.parameters.items():
        try:
            leaves += structure.flatten_up_to(arguments[name])
        except ValueError as error:
            wanted = pytree.treespec_pprint(structure)
            raise ValueError(f"{where}: {name} must have the structure {wanted}. {error}") from None
    return leaves


def _check_type(value: Any, expected: Input, where: str, *, may_cast: bool) -> None:
    if expected.kind == "constant":
        constant = expected.constant
        comparable = value is None or isinstance(value, int | float | str)
        if not comparable or (value != constant and repr(value) != repr(constant)):  # NaN
            shown = repr(value) if comparable else f"a {type(value).__name__}"
            raise ValueError(
                f"{where}: {expected.name} is {shown}, but export fixed it at {constant!r}. "
                "Pass that value, or export again."
            )
    elif expected.kind == "tensor" and expected.dtype is not None:
        if not isinstance(value, torch.Tensor):
            raise TypeError(
                f"{where}: {expected.name} must be a tensor or a NumPy array, "
                f"not {type(value).__name__}."
            )
        floating = value.is_floating_point() and expected.dtype.is_floating_point
        if value.dtype != expected.dtype and not (may_cast and floating):
            raise TypeError(
                f"{where}: {expected.name} has dtype {dtype_name(value.dtype)}, but must be "
                f"{dtype_name(expected.dtype)}. Convert it with .to({expected.dtype})."
            )


def _check_shape(
    value: torch.Tensor,
    expected: Input,
    ranges: Mapping[Any, tuple[float, float]],
    sizes: dict[Any, int],
    where: str,
    later_stage: bool,
) -> None:
    problem = _shape_problem(tuple(value.shape), expected, ranges, sizes)
    if problem is not None:
        fix = _LATER if later_stage else _batch_fix(value.shape, expected.shape) or _RESHAPE
        shape = str(tuple(expected.shape)).replace("'", "")
        raise ValueError(
            f"{where}: {expected.name} has shape {tuple(value.shape)}, "
            f"but must have shape {shape}{problem}. {fix}"
        )


_LATER = "Are they stages of one model, exported with the same dynamic_shapes?"
_RESHAPE = "Reshape it, or export with dynamic_shapes that allow it."


def _batch_fix(shape: Sequence[int], expected: Sequence[int | str]) -> str:
    """Return advice if only a tensor's batch dimension is wrong."""
    if tuple(shape) == tuple(expected[1:]):
        if isinstance(expected[0], int) and expected[0] > 1:
            return f"It lacks the batch dimension. Use a DataLoader with batch_size={expected[0]}."
        return "It lacks the batch dimension, which .unsqueeze(0) adds."
    if shape and expected and tuple(shape[1:]) == tuple(expected[1:]):
        rows = expected[0]
        if isinstance(rows, int) and 0 < rows < shape[0] and shape[0] % rows == 0:
            return f"If it holds several samples, pass list(tensor.split({rows}))."
        if isinstance(rows, int) and len(shape) > 1 and shape[0] < rows:
            return f"If it is a DataLoader's last batch, pass drop_last=True. {_RESHAPE}"
    return ""


def _shape_problem(
    shape: tuple[int, ...],
    expected: Input,
    ranges: Mapping[Any, tuple[float, float]],
    sizes: dict[Any, int],
) -> str | None:
    """Return None if the shape fits, else what to add to the expected shape to explain why not."""
    if len(shape) != len(expected.sizes):
        return ""
    for actual, size, name in zip(shape, expected.sizes, expected.shape, strict=True):
        fixed = size if isinstance(size, int) else size.xreplace(sizes)
        if isinstance(fixed, int) or fixed.is_number:
            if actual != fixed:
                return "" if isinstance(name, int) else f", where {name} is {fixed} in this sample"
            continue
        sizes[size] = actual
        low, high = ranges.get(size, (0, float("inf")))
        # Export assumes that a size is at least 2, and lets 0 and 1 through all the same.
        if actual > high or (actual < low and low > 2):
            return f", with {name} from {low:g} to {high:g}"
    return None
