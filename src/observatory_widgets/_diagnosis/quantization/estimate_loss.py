"""One pass that tells how much each quantizer loses, and estimates what that costs the output.

The pass runs with every quantizer switched off. Each quantizer rounds a copy of its values, which
the model does not use. With the quantizers on, the first of a chain would leave nothing for the
others to lose, and one fault would show in every later quantizer.
"""

from __future__ import annotations

import contextlib
import functools
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import torch

from ..._core.measurement.scores import decibels
from ..._numerics.metrics import device_sums
from ..._numerics.metrics.lost_outputs import OutputsBySample
from ..._numerics.metrics.tensor_metrics import is_float
from ..thresholds import ERASED_SHARE
from ..trial.patches import followed_by
from ..trial.trial import CANDIDATE, REFERENCE, Trial
from .autograd_spill import SavedTensors
from .quantizers import Quantizer, switched_off

_SAVED_SHARE = 0.05  # Tensors saved for the backward pass may take this share of the weights' size.
_LEAST_SAVED_BYTES = 8 << 20


@dataclass
class Loss:
    """What one quantizer does to the values that the float model has there.

    For weights, those are the results of their layer.

    Attributes:
        nonzero: How many values are not zero.
        erased: How many of those are rounded to zero.
        low: The lowest finite value.
        estimate: Gradient times error. It chooses what to try, and is never reported.
    """

    signal: float = 0.0
    noise: float = 0.0
    nonzero: int = 0
    erased: int = 0
    low: float = 0.0
    high: float = 0.0
    estimate: float = 0.0
    infinite: bool = False
    unread: list[torch.Tensor] = field(default_factory=list)  # Sums that are on an accelerator.

    @property
    def sqnr_db(self) -> float:
        """The SQNR of the quantizer alone."""
        return decibels(self.signal, self.noise)

    @property
    def peak(self) -> float:
        """The largest magnitude."""
        return max(-self.low, self.high)

    @property
    def erased_share(self) -> float:
        """The share of the values that are not zero, and are rounded to it."""
        return self.erased / (self.nonzero or 1)

    @property
    def erases(self) -> bool:
        """Whether it rounds far more values to zero than a fitting scale would."""
        return self.erased_share > ERASED_SHARE

    def add(self, exact: torch.Tensor, rounded: torch.Tensor) -> torch.Tensor:
        """Add one tensor to the sums, and return its error."""
        exact, rounded = exact.detach().float(), rounded.detach().float()
        if _sums_on_device(exact):
            return self._add_on_device(exact, rounded)
        error = rounded - exact
        norms = [_norm(exact), _norm(error)]
        infinite = False
        if not math.isfinite(sum(norms)):  # A mask holds infinities, or the largest float.
            infinite = bool(exact.isinf().any())
            exact = exact.nan_to_num(0, 0, 0)
            error = (rounded.nan_to_num(0, 0, 0) - exact).nan_to_num()
            norms = [_norm(exact.double()), _norm(error.double())]
        counts = [int(exact.count_nonzero()), int(rounded.count_nonzero())]
        ends = map(float, exact.aminmax()) if counts[0] else (0, 0)
        self.add_sums([*norms, *counts, *ends, infinite])
        return error

    def _add_on_device(self, exact: torch.Tensor, rounded: torch.Tensor) -> torch.Tensor:
        """Do what `add` does without reading any value, which would wait for the device."""
        infinite, exact = exact.isinf().any(), exact.nan_to_num(0, 0, 0)
        error = (rounded.nan_to_num(0, 0, 0) - exact).nan_to_num()
        norms = (torch.linalg.vector_norm(t, dtype=torch.float64) for t in (exact, error))
        sums = (*norms, exact.count_nonzero(), rounded.count_nonzero(), *exact.aminmax(), infinite)
        self.unread.append(torch.stack([each.double() for each in sums]))
        return error

    def add_sums(self, sums: list[float]) -> None:
        """Add a vector that holds either an estimate, or the sums of one tensor."""
        if len(sums) == 1:
            self.estimate += sums[0]
            return
        signal, noise, nonzero, left, low, high, infinite = sums
        self.signal, self.noise = self.signal + signal**2, self.noise + noise**2
        self.nonzero += int(nonzero)
        self.erased += max(0, int(nonzero - left))
        self.low, self.high = min(self.low, low), max(self.high, high)
        self.infinite |= bool(infinite)

    def weigh(self, error: torch.Tensor, gradient: torch.Tensor) -> None:
        """Add to the estimate. It counts errors as noise, and also as a bias, as clipping is."""
        effect = gradient * error
        if _sums_on_device(effect):
            both = torch.linalg.vector_norm(effect) ** 2 + effect.sum() ** 2
            self.unread.append(both.nan_to_num().double().reshape(1))
            return
        both = torch.tensor(_norm(effect) ** 2 + float(effect.sum()) ** 2)
        self.estimate += float(both.nan_to_num())


def measure_losses(
    trial: Trial, quantizers: Sequence[Quantizer], direction: OutputsBySample | None
) -> tuple[dict[Quantizer, Loss], OutputsBySample]:
    """Return each quantizer's loss, and the candidate's outputs without any of them.

    Args:
        direction: The error to explain, for each sample and output, or None for no estimates.
    """
    if direction is not None:
        # Some ops cannot be differentiated. The search then goes by the losses alone.
        with contextlib.suppress(RuntimeError), torch.inference_mode(False), torch.enable_grad():
            return _measure_losses(trial, quantizers, direction)
    return _measure_losses(trial, quantizers, None)


def _measure_losses(
    trial: Trial, quantizers: Sequence[Quantizer], direction: OutputsBySample | None
) -> tuple[dict[Quantizer, Loss], OutputsBySample]:
    losses = {quantizer: Loss() for quantizer in quantizers}
    patches = switched_off(quantizers)
    room = max(_SAVED_SHARE * sum(trial.programs[REFERENCE].weight_bytes), _LEAST_SAVED_BYTES)
    saved = SavedTensors(room if trial.saves_memory else math.inf)
    for quantizer, loss in losses.items():
        off = quantizer.off[0]
        watch = functools.partial(_watch, loss, saved, off.function)
        patches[off.id] = followed_by(trial.programs[CANDIDATE].steps[off.id], watch, off.reads)
    program = trial.patched_candidate(patches)

    outputs = []
    for index, run in enumerate(trial.executions(CANDIDATE, program)):
        with saved.recording():
            values = run.outputs()
            outputs.append([value.detach() if is_float(value) else value for value in values])
            pairs = zip(values, direction[index] if direction else (), strict=False)
            if wanted := [(v, d) for v, d in pairs if d is not None and v.requires_grad]:
                torch.autograd.backward([v for v, _ in wanted], [d for _, d in wanted])
        _read_back(losses.values())
    return losses, outputs


def _sums_on_device(tensor: torch.Tensor) -> bool:
    """Whether sums of a tensor are best left on its device. MPS has no float64 for them."""
    return not (device_sums.on_host(tensor) or tensor.is_mps) and tensor.numel() > 0


def _read_back(losses: Iterable[Loss]) -> None:
    unread = [(loss, vector) for loss in losses for vector in loss.unread]
    for (loss, _), sums in zip(unread, device_sums.fetch([v for _, v in unread]), strict=True):
        loss.unread.clear()
        loss.add_sums(sums)


def _watch(
    loss: Loss, saved: SavedTensors, in_float: Callable[..., Any], rounded: Any, *reads: Any
) -> Any:
    """Add a quantizer's error to its loss, and return the float value."""
    exact = in_float(*reads)
    if not (is_float(exact) and is_float(rounded)) or exact.shape != rounded.shape:
        return exact
    error = loss.add(exact, rounded)
    if not torch.is_grad_enabled():
        return exact
    # The hook needs a tensor of its own, and one that is no view of the user's input.
    own = (exact if exact.requires_grad else exact.detach().requires_grad_()).clone()
    stored = saved.store(error)
    own.register_hook(lambda gradient: loss.weigh(stored(), gradient))
    return own


def _norm(values: torch.Tensor) -> float:
    return float(torch.linalg.vector_norm(values))
