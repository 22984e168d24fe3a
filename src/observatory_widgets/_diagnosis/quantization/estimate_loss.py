"""One pass that tells how much each quantizer loses, and estimates what that costs the output.

It runs with every quantizer switched off, and lets each round on the side. With them on, the first
quantizer of a chain would leave nothing for the others to lose, and a fault would spill onto
every quantizer after it.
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
from ..._stages.program.program import patched
from ..thresholds import ERASED_SHARE
from ..trial.patches import followed_by
from ..trial.trial import CANDIDATE, REFERENCE, Trial
from .autograd_spill import Tape
from .quantizers import Quantizer, switched_off

_TAPE_SHARE = 0.05  # Of the weights' size.
_LEAST_TAPE = 8 << 20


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
        """Take in one tensor, and return its error."""
        exact, rounded = exact.detach().float(), rounded.detach().float()
        if _stays(exact):
            return self._add_there(exact, rounded)
        error = rounded - exact
        signal, noise = _energy(exact), _energy(error)
        if not math.isfinite(signal + noise):  # A mask of infinities, or of the largest float.
            self.infinite |= bool(exact.isinf().any())
            exact = exact.nan_to_num(0, 0, 0)
            error = (rounded.nan_to_num(0, 0, 0) - exact).nan_to_num()
            signal, noise = _energy(exact.double()), _energy(error.double())
        self.signal, self.noise = self.signal + signal, self.noise + noise
        nonzero = int(torch.count_nonzero(exact))
        self.nonzero += nonzero
        self.erased += max(0, nonzero - int(torch.count_nonzero(rounded)))
        if nonzero:
            low, high = torch.aminmax(exact)
            self.low, self.high = min(self.low, float(low)), max(self.high, float(high))
        return error

    def _add_there(self, exact: torch.Tensor, rounded: torch.Tensor) -> torch.Tensor:
        """The same without a look at any value, which would wait for the device."""
        infinite, exact = exact.isinf().any(), exact.nan_to_num(0, 0, 0)
        error = (rounded.nan_to_num(0, 0, 0) - exact).nan_to_num()
        norms = (torch.linalg.vector_norm(t, dtype=torch.float64) for t in (exact, error))
        sums = (*norms, exact.count_nonzero(), rounded.count_nonzero(), *exact.aminmax(), infinite)
        self.unread.append(torch.stack([each.double() for each in sums]))
        return error

    def add_sums(self, sums: list[float]) -> None:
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
        """Count errors both as independent noise and as one push, as clipping is."""
        effect = gradient * error
        if _stays(effect):
            both = torch.linalg.vector_norm(effect) ** 2 + effect.sum() ** 2
            self.unread.append(both.nan_to_num().double().reshape(1))
            return
        self.estimate += float(
            torch.tensor(_energy(effect) + float(effect.sum()) ** 2).nan_to_num()
        )


def survey(
    trial: Trial, quantizers: Sequence[Quantizer], direction: OutputsBySample | None
) -> tuple[dict[Quantizer, Loss], OutputsBySample]:
    """Return each quantizer's loss, and the candidate's outputs without any of them.

    Args:
        direction: The error to explain, for each sample and output, or None for no estimates.
    """
    if direction is not None:
        # Some ops cannot be differentiated. The search then goes by the losses alone.
        with contextlib.suppress(RuntimeError), torch.inference_mode(False), torch.enable_grad():
            return _survey(trial, quantizers, direction)
    return _survey(trial, quantizers, None)


def _survey(
    trial: Trial, quantizers: Sequence[Quantizer], direction: OutputsBySample | None
) -> tuple[dict[Quantizer, Loss], OutputsBySample]:
    losses = {quantizer: Loss() for quantizer in quantizers}
    program, patches = trial.programs[CANDIDATE], switched_off(quantizers)
    room = max(_TAPE_SHARE * sum(trial.programs[REFERENCE].weight_bytes), _LEAST_TAPE)
    tape = Tape(room if trial.frugal else math.inf)
    for quantizer, loss in losses.items():
        off = quantizer.off[0]
        watch = functools.partial(_watch, loss, tape, off.function)
        patches[off.id] = followed_by(program.steps[off.id], watch, off.reads)
    program = patched(program, {**trial.constants, **patches})

    outputs = []
    for index, run in enumerate(trial.executions(CANDIDATE, program)):
        with tape.recording():
            values = run.outputs()
            outputs.append([value.detach() if is_float(value) else value for value in values])
            pairs = zip(values, direction[index] if direction else (), strict=False)
            if wanted := [(v, d) for v, d in pairs if d is not None and v.requires_grad]:
                torch.autograd.backward([v for v, _ in wanted], [d for _, d in wanted])
        _read_back(losses.values())
    return losses, outputs


def _stays(tensor: torch.Tensor) -> bool:
    """Whether sums of a tensor are best left on its device. MPS has no float64 for them."""
    return not (device_sums.on_host(tensor) or tensor.is_mps) and tensor.numel() > 0


def _read_back(losses: Iterable[Loss]) -> None:
    unread = [(loss, vector) for loss in losses for vector in loss.unread]
    for (loss, _), sums in zip(unread, device_sums.fetch([v for _, v in unread]), strict=True):
        loss.unread.clear()
        loss.add_sums(sums)


def _watch(
    loss: Loss, tape: Tape, switched_off: Callable[..., Any], rounded: Any, *reads: Any
) -> Any:
    exact = switched_off(*reads)
    if not (is_float(exact) and is_float(rounded)) or exact.shape != rounded.shape:
        return exact
    error = loss.add(exact, rounded)
    if not torch.is_grad_enabled():
        return exact
    # The hook needs a tensor of its own, and one that is no view of the user's input.
    own = (exact if exact.requires_grad else exact.detach().requires_grad_()).clone()
    stored = tape.store(error)
    own.register_hook(lambda gradient: loss.weigh(stored(), gradient))
    return own


def _energy(values: torch.Tensor) -> float:
    return float(torch.linalg.vector_norm(values)) ** 2
