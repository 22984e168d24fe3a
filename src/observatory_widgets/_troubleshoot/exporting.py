"""The export step: it checks that every sample fits, and finds the place of a failure."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import torch
from torch import nn
from torch.export import ExportedProgram
from torch.fx.experimental.symbolic_shapes import GuardOnDataDependentSymNode
from torch.utils import _pytree as pytree

from .._diagnosis.thresholds import FLOAT32_DB
from .._numerics.metrics.tensor_metrics import is_float, sqnr
from .._numerics.samples.sample import Calls, Sample, calls_of
from .._pipeline.eager import run_each
from .._pipeline.recipe import Recipe, run_code
from .._runtime.forking import TimedOut
from .._stages.capture.tracing import SizeGuard, exact_lines, size_guards
from .._stages.fx import places
from .._stages.fx.describe import scopes_of
from .._stages.fx.places import Place
from .attempt import Subject
from .failure import PipelineFailure, error_text, shortened, signature_of, timed_out

_SIZE_ERRORS = (
    "Constraints violated",
    "Received user-specified dim hint",
    "user-specified min/max",
)


def export(recipe: Recipe) -> tuple[Subject | None, PipelineFailure | None]:
    """Run a recipe's export. There is a program and a failure if a sample does not fit."""
    names = recipe.setup.namespace()
    model = recipe.setup.model
    guards: list[SizeGuard] = []
    try:
        with contextlib.ExitStack() as stack:
            if isinstance(model, nn.Module):
                stack.enter_context(exact_lines())
                guards = stack.enter_context(size_guards(model))
            run_code(recipe.export_code(), names)
    except BaseException as error:  # noqa: BLE001  The user's model may raise anything, or exit.
        return None, read_export_error(error, model, guards, recipe.setup.samples)
    subject = Subject(names["ep"], names["samples"])
    return subject, _first_misfit(subject, names["example"], guards)


def read_export_error(
    error: BaseException,
    model: Any,
    guards: Sequence[SizeGuard] = (),
    samples: Sequence[Sample | Calls] = (),
) -> PipelineFailure:
    """Find the kind and the place of an error that export raised."""
    place, kind, message = Place(), "raises", error_text(error)
    if isinstance(model, nn.Module):
        place = places.traced_place(places.frames_of(error), model)
    if isinstance(error, TimedOut):
        return timed_out("export", (place,))
    chain = places.causes(error)
    if any(isinstance(each, GuardOnDataDependentSymNode) for each in chain):
        kind = "data_dependent"
    elif any(words in str(error) for words in _SIZE_ERRORS):
        kind = "dynamic_shape"
        calls = [call for sample in samples for call in calls_of(sample)]
        if guard := _blamed_guard(guards, calls[0], calls[1:]) if calls else None:
            place, message = guard.place, f"{_guard_text(guard)} {message}"
    return PipelineFailure("export", kind, message, signature_of(chain[0]), suspects=(place,))


def _first_misfit(
    subject: Subject, example: Sample, guards: Sequence[SizeGuard]
) -> PipelineFailure | None:
    module, seen = None, [_form(example)]
    for index, sample in enumerate(subject.samples):
        for call in (call for call in calls_of(sample) if _form(call) not in seen):
            seen.append(_form(call))
            module = module or subject.program.module()
            try:
                list(run_each(module, [call]))
                _require_same_dtypes(example, call)
            except Exception as error:  # noqa: BLE001  Guards and ops raise many types.
                message = f"The export does not take sample {index}: {shortened(str(error))}"
                kind = (
                    "dynamic_shape" if shapes_of(call) != shapes_of(example) else "fixed_argument"
                )
                violated = [g for g in guards if not g.holds(_resized(example, call))]
                if guard := _blamed_guard(violated, example, [call]):
                    place, message = guard.place, f"{_guard_text(guard)} {message}"
                else:
                    place = _first_reader(subject.program, example, call)
                signature = signature_of(error)
                return PipelineFailure("export", kind, message, signature, None, (place,), index)
    return None


def _require_same_dtypes(example: Sample, call: Sample) -> None:
    for one, other in zip(leaves_of(example), leaves_of(call), strict=True):
        if torch.is_tensor(one) and one.dtype != other.dtype:
            raise TypeError(f"an input is {other.dtype}, and was exported as {one.dtype}")


def leaves_of(call: Sample) -> list[Any]:
    """Return a call's arguments as the flat list that a program takes."""
    return pytree.tree_leaves((call.args, dict(call.kwargs)))


def _form(call: Sample) -> list[Any]:
    return [(x.shape, x.dtype) if torch.is_tensor(x) else x for x in leaves_of(call)]


def shapes_of(call: Sample) -> list[tuple[int, ...]]:
    """Return the shape of each tensor among a call's arguments."""
    return [tuple(leaf.shape) for leaf in leaves_of(call) if torch.is_tensor(leaf)]


def _resized(example: Sample, call: Sample) -> Any:
    """Return a function from a size in the example to that size in another call."""
    pairs = zip(sum(shapes_of(example), ()), sum(shapes_of(call), ()), strict=False)
    changed = {old: new for old, new in pairs if old != new}
    return lambda size: changed.get(size, size)


def _blamed_guard(
    guards: Sequence[SizeGuard], example: Sample, others: Sequence[Sample]
) -> SizeGuard | None:
    """Return the first guard that a sample breaks, or else one that nearby or large sizes break."""
    changes = [_resized(example, call) for call in others]
    changes += [lambda size: size + 1, lambda size: max(size - 1, 2), lambda size: size << 10]
    placed = [guard for guard in guards if guard.place.module is not None]
    return next((g for sizes in changes for g in placed if not g.holds(sizes)), None)


def _guard_text(guard: SizeGuard) -> str:
    symbols = sorted(guard.example, key=str)
    names = {s: type(s)("size" if len(symbols) == 1 else f"size{i}") for i, s in enumerate(symbols)}
    condition = guard.condition.xreplace(names)
    if hasattr(condition, "rel_op"):
        condition = f"{condition.lhs} {condition.rel_op} {condition.rhs}"
    return f"This line limits a dynamic size: it needs {condition}."


def _first_reader(program: ExportedProgram, example: Sample, call: Sample) -> Place:
    """Return the first op that reads an input in which two calls differ."""
    inputs = program.module().graph.find_nodes(op="placeholder")
    for node, one, other in zip(inputs, _form(example), _form(call), strict=False):
        readers = [user for user in node.users if user.op == "call_function"]
        if one != other and readers:
            return places.place_of(readers[0])
    return Place()


def export_differs(model: nn.Module, subject: Subject, index: int) -> PipelineFailure | None:
    """Return a failure if the export itself does not compute what the model does on a sample."""
    sample, program = subject.samples[index], subject.program.module(check_guards=False)
    list(run_each(model, subject.samples[:index]))  # The model may count its calls.
    torch.manual_seed(0)
    calls: list[tuple[str, list[Any]]] = []
    with _recording(model, calls):
        (wanted,) = run_each(model, [sample])
    torch.manual_seed(0)
    (got,) = run_each(program, [sample])
    pairs = (pair for runs in zip(wanted, got, strict=True) for pair in zip(*runs, strict=False))
    if all(_is_close(one, other) for one, other in pairs if torch.is_tensor(one)):
        return None

    interpreter = torch.fx.Interpreter(program, garbage_collect_values=False)
    with torch.no_grad():
        interpreter.run(*leaves_of(calls_of(sample)[0]), enable_io_processing=False)
    place = Place()
    for path, results in calls:
        inside = [n for n in interpreter.env if not path or path in (s.path for s in scopes_of(n))]
        values = [value for value in interpreter.env.values() if torch.is_tensor(value)]
        if not all(any(_is_close(result, value) for value in values) for result in results):
            ops = [node for node in inside if node.op == "call_function"]
            place = places.place_of(ops[-1])._replace(module=path) if ops else Place(None, path)
            break
    message = f"On sample {index}, the exported program already differs from the model"
    failure = PipelineFailure("compare", "export_differs", message, "export_differs")
    return replace(failure, suspects=(place,), sample=index)


@contextlib.contextmanager
def _recording(model: nn.Module, calls: list[tuple[str, list[Any]]]) -> Iterator[None]:
    """Note the tensors that each module returns, until the root module has returned once."""

    def note(path: str, result: Any) -> None:
        if not calls or calls[-1][0]:
            calls.append(
                (path, [x.clone() for x in pytree.tree_leaves(result) if torch.is_tensor(x)])
            )

    with contextlib.ExitStack() as hooks:
        for path, module in model.named_modules():
            hooks.enter_context(module.register_forward_hook(lambda _, __, r, p=path: note(p, r)))
        yield


def _is_close(one: torch.Tensor, other: Any) -> bool:
    if not torch.is_tensor(other) or (one.shape, one.dtype) != (other.shape, other.dtype):
        return False
    if not is_float(one) or one.isnan().all():
        return bool(((one == other) | (one.isnan() & other.isnan())).all())
    return sqnr([[one]], [[other]]) >= FLOAT32_DB
