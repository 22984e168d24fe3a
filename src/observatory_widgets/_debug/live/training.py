"""Debugging during training: the loss's gradients, and the history of the weights."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch.autograd.graph import GradientEdge

from ..._stages.program.live_weights import LiveProgram


class WeightHistory:
    """Numbers the states of a model's weights, and remembers the state that each step ran with."""

    def __init__(self, model: LiveProgram) -> None:
        self._model = model
        self._unchanged = model.watch()
        self._version = 0
        self._versions: dict[int, int] = {}

    def record(self, step: int) -> None:
        """Note that a step is running. If it has run before, its first run counts."""
        self._versions.setdefault(step, self._current_version())

    def forget(self, since: int) -> None:
        """Treat the steps from `since` on as if they had never run."""
        self._versions = {step: version for step, version in self._versions.items() if step < since}

    def is_trained_past(self, step: int) -> bool:
        """Return whether a step has run, and the weights have changed since."""
        return step in self._versions and self._versions[step] != self._current_version()

    def trained_past(self) -> list[int]:
        """Return all steps that have run with other weights than the current weights."""
        current = self._current_version()
        return [step for step, version in self._versions.items() if version != current]

    def _current_version(self) -> int:
        if not self._unchanged():
            self._unchanged = self._model.watch()
            self._version += 1
        return self._version


class LossFunction:
    """A function of the model's output and, if it takes one, the sample's label."""

    def __init__(self, function: Callable[..., Any]) -> None:
        if not callable(function):
            raise TypeError(
                f"loss must be a function, not {type(function).__name__}. For example: "
                "loss=lambda output, label: F.cross_entropy(output, label)."
            )
        self._function = function
        called = function.forward if isinstance(function, torch.nn.Module) else function
        self._takes_label, self._needs_label = _accepts(called, 2), _accepts(called, 1) is False

    def check(self, step: int, label: Any) -> None:
        """Refuse a sample that lacks a label, before anything is run."""
        if self._needs_label and label is None:
            raise ValueError(
                f"The loss takes a label, and sample {step} has none. Pass "
                "Sample(args, label=...), or a DataLoader whose batches end with the label."
            )

    def gradients(
        self, output: Any, label: Any, edges: Sequence[GradientEdge]
    ) -> Sequence[torch.Tensor | None]:
        """Return the gradient at each edge, or None where the loss does not depend on it."""
        labelled = label is not None and self._takes_label
        with torch.random.fork_rng(devices=[]):
            loss = self._function(output, label) if labelled else self._function(output)
        if not isinstance(loss, torch.Tensor) or loss.numel() != 1:
            what = f"shape {tuple(loss.shape)}" if torch.is_tensor(loss) else type(loss).__name__
            raise ValueError(f"It must return a tensor with one number, not {what}.")
        if not loss.requires_grad:
            raise ValueError(
                "It has no gradient. Gradients stop at detach(), at integers and so at real "
                "quantize ops: debug the model that prepare_qat_pt2e returns."
            )
        return torch.autograd.grad(loss, list(edges), allow_unused=True)


def _accepts(function: Callable[..., Any], count: int) -> bool | None:
    """Return whether a function accepts `count` positional arguments, or None if unknown."""
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # Built-in functions such as torch.sum have no signature.
        return None
    return True
