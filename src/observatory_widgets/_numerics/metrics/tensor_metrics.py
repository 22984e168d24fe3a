"""How far one tensor is from another, as sums that merge across outputs and samples."""

from __future__ import annotations

import inspect
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import torch
from torch.utils import _pytree as pytree

from ..._core.measurement.scores import decibels
from ..._stages.fx.quantization import dtype_name
from . import device_sums

# Sums are taken in float64, a piece at a time, so that they stay in cache and need little memory.
_PIECE = 1 << 17


@dataclass(frozen=True)
class Metric:
    """A measure of your own for `accuracy_table`.

    Args:
        name: The column's name.
        function: Takes the reference's output tensor and the stage's, and returns a number. If it
            has a parameter named `label`, it gets the sample's label there. It is called for each
            float output of each sample, and the table shows the mean.
        higher_is_better: Decides which sample is the worst.
    """

    name: str
    function: Callable[..., Any]
    higher_is_better: bool = field(default=True, kw_only=True)

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not callable(self.function):
            raise TypeError(
                "Metric takes a name and a function, as in "
                "Metric('mae', lambda ref, out: (ref - out).abs().mean(), higher_is_better=False)."
            )


def takes_label(metric: Metric) -> bool:
    """Whether a metric's function asks for the sample's label."""
    try:
        return "label" in inspect.signature(metric.function).parameters
    except ValueError:  # Built-in functions such as torch.dist have no signature.
        return False


@dataclass
class ErrorSums:
    """The difference between reference and candidate values.

    Attributes:
        signal, energy, noise: The sums of squares of the reference, candidate and difference.
        product: The dot product of the reference and the candidate.
        peak, largest: The largest magnitude in the reference, and in the difference.
        unmatched: How many values are NaN or infinite on one side only. Any gives the worst scores.
        both_nan: How many are NaN on both sides. They count as equal, unless all values are NaN.
    """

    count: int = 0
    signal: float = 0.0
    energy: float = 0.0
    noise: float = 0.0
    product: float = 0.0
    peak: float = 0.0
    largest: float = 0.0
    unmatched: int = 0
    both_nan: int = 0

    def add(self, reference: torch.Tensor, candidate: torch.Tensor) -> None:
        """Add the difference between two tensors of the same shape."""
        self.count += reference.numel()
        reference, candidate = device_sums.together(reference, candidate)
        if not device_sums.on_host(reference):
            for sums in device_sums.fetch(device_sums.error_sums(reference, candidate)):
                self.add_sums(sums)
            return
        if reference.is_complex() or candidate.is_complex():
            wide = torch.complex128
            reference, candidate = reference.reshape(-1), candidate.reshape(-1)
        else:
            wide = torch.float64
            reference, candidate = _flatten(reference, candidate)
        for start in range(0, len(reference), _PIECE):
            piece = slice(start, start + _PIECE)
            self._add_piece(reference[piece], candidate[piece], wide)

    def add_sums(self, sums: list[float]) -> None:
        """Add one of the vectors that `device_sums.error_sums` returns."""
        signal, energy, noise, product, peak, largest, unmatched, both_nan = sums
        counts = int(unmatched), int(both_nan)
        self.merge(ErrorSums(0, signal, energy, noise, product, peak, largest, *counts))

    def _add_piece(
        self, reference: torch.Tensor, candidate: torch.Tensor, wide: torch.dtype
    ) -> None:
        # The candidate's copy later becomes the difference, which saves a third array.
        expected, actual = reference.to(wide), candidate.to(wide, copy=True)
        signal, energy = _dot(expected, expected), _dot(actual, actual)
        if not math.isfinite(signal + energy):
            finite = expected.isfinite() & actual.isfinite()
            both_nan = expected.isnan() & actual.isnan()
            equal = (expected == actual) | both_nan
            self.both_nan += int(both_nan.sum())
            self.unmatched += int((~finite & ~equal).sum())
            reference = expected = expected[finite]
            actual = actual[finite]
            signal, energy = _dot(expected, expected), _dot(actual, actual)
        self.signal += signal
        self.energy += energy
        self.product += _dot(expected, actual)
        difference = actual.sub_(expected)
        self.noise += _dot(difference, difference)
        self.largest = max(self.largest, _max_abs(difference))
        # Float32 values have the same peak as their wide copies, and are quicker to read.
        is_float32 = reference.dtype == torch.float32
        self.peak = max(self.peak, _max_abs(reference if is_float32 else expected))

    def merge(self, other: ErrorSums) -> None:
        """Add the sums of `other` to this object."""
        self.count += other.count
        self.signal += other.signal
        self.energy += other.energy
        self.noise += other.noise
        self.product += other.product
        self.unmatched += other.unmatched
        self.both_nan += other.both_nan
        self.peak, self.largest = max(self.peak, other.peak), max(self.largest, other.largest)

    def scores(self) -> dict[str, float]:
        """The standard metrics, which are missing if there were no values but NaNs."""
        if self.count == self.both_nan:
            return dict.fromkeys(HIGHER_IS_BETTER, math.nan)
        if self.unmatched:
            return dict(WORST_SCORES)
        mse, lengths = self.noise / self.count, math.sqrt(self.signal) * math.sqrt(self.energy)
        cosine = self.product / lengths if lengths else 0.0
        return {
            "sqnr_db": decibels(self.signal, self.noise),
            "psnr_db": decibels(self.peak * self.peak, mse),
            "cosine": 1.0 if self.noise == 0 else max(-1.0, min(cosine, 1.0)),
            "mse": mse,
            "max_abs_err": self.largest,
        }


class SqnrSums(ErrorSums):
    """Takes only the sums that the SQNR needs, in half the time. Its other scores are missing."""

    def _add_piece(
        self, reference: torch.Tensor, candidate: torch.Tensor, wide: torch.dtype
    ) -> None:
        expected = reference.to(wide)
        difference = candidate.to(wide, copy=True).sub_(expected)
        noise = _dot(difference, difference)
        if math.isfinite(noise):
            self.signal += _dot(expected, expected)
            self.noise += noise
        else:
            super()._add_piece(reference, candidate, wide)

    def scores(self) -> dict[str, float]:
        """The standard metrics, of which only the SQNR is known."""
        return dict.fromkeys(HIGHER_IS_BETTER, math.nan) | {"sqnr_db": super().scores()["sqnr_db"]}


HIGHER_IS_BETTER = {
    "sqnr_db": True,
    "psnr_db": True,
    "cosine": True,
    "mse": False,
    "max_abs_err": False,
}
WORST_SCORES = {key: -math.inf if higher else math.inf for key, higher in HIGHER_IS_BETTER.items()}
WORST_SCORES["cosine"] = -1.0


def sqnr(expected: Sequence[Sequence[Any]], outputs: Sequence[Sequence[Any]]) -> float:
    """Return the SQNR over all samples and float outputs, or -inf if the shapes do not match."""
    error = error_sums(expected, outputs)
    return -math.inf if error is None else error.scores()["sqnr_db"]


def error_sums(
    expected: Sequence[Sequence[Any]], outputs: Sequence[Sequence[Any]]
) -> ErrorSums | None:
    """Return the sums over all samples and float outputs, or None if the shapes do not match."""
    error = ErrorSums()
    for references, candidates in zip(expected, outputs, strict=True):
        if len(references) != len(candidates):
            return None
        for reference, candidate in zip(references, candidates, strict=True):
            if is_float(reference):
                if not is_float(candidate) or reference.shape != candidate.shape:
                    return None
                error.add(reference, candidate)
    return error


def is_float(value: Any) -> bool:
    """Whether a value is a real or complex floating-point tensor."""
    return isinstance(value, torch.Tensor) and (value.is_floating_point() or value.is_complex())


def cast_float(value: Any, dtype: torch.dtype | None) -> Any:
    """Give a floating-point tensor another dtype, if there is one. Anything else stays as it is."""
    return value.to(dtype) if dtype and is_float(value) else value


def _flatten(reference: torch.Tensor, candidate: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Flatten both in the reference's memory order, which saves copying transposed tensors."""
    if not reference.is_contiguous():
        order = sorted(range(reference.ndim), key=reference.stride().__getitem__, reverse=True)
        reference, candidate = reference.permute(order), candidate.permute(order)
    return reference.reshape(-1), candidate.reshape(-1)


def _max_abs(values: torch.Tensor) -> float:
    if not len(values):
        return 0.0
    low, high = torch.aminmax(values.abs() if values.is_complex() else values)
    return max(-float(low), float(high)) + 0.0


def _dot(first: torch.Tensor, second: torch.Tensor) -> float:
    return float(torch.vdot(first, second).item().real)


@dataclass
class ComparisonTotals:
    """Compares a reference's values with a candidate's.

    Integers and booleans are mostly indices and masks, where distance means nothing. They count
    as equal or not, and are scored only if all of them are equal.

    Sums of tensors on an accelerator stay there until `read_back`, or until they are asked for.

    Attributes:
        discrete: How many integer or boolean values were compared.
        unequal: How many of those differ.
        obstacle: Why the values cannot be compared, if any pair of them could not.
        pending_sums: The error sums that are still on an accelerator.
        pending_unequal: The counts of unequal values that are still there.
    """

    error: ErrorSums = field(default_factory=ErrorSums)
    discrete: int = 0
    unequal: int = 0
    obstacle: str = ""
    pending_sums: list[torch.Tensor] = field(default_factory=list)
    pending_unequal: list[torch.Tensor] = field(default_factory=list)

    def add(self, reference: Any, candidate: Any) -> None:
        """Compare one pair of results, each of which may be several tensors."""
        if isinstance(reference, torch.Tensor) and isinstance(candidate, torch.Tensor):
            self._add_tensors(reference, candidate)
            return
        expected, actual = pytree.tree_leaves(reference), pytree.tree_leaves(candidate)
        if len(expected) != len(actual):
            self.obstacle = f"has {len(expected)} results, and {len(actual)} in the candidate"
            return
        for first, second in zip(map(as_tensor, expected), map(as_tensor, actual), strict=True):
            if first is not None and second is not None:
                self._add_tensors(first, second)
            elif first is not second:
                self.obstacle = "is a tensor or number on one side only"

    def _add_tensors(self, reference: torch.Tensor, candidate: torch.Tensor) -> None:
        if reference.shape != candidate.shape:
            self.obstacle = (
                f"shape differs: {tuple(reference.shape)} in the reference, "
                f"{tuple(candidate.shape)} in the candidate"
            )
        elif is_float(reference) != is_float(candidate):
            self.obstacle = (
                f"dtype differs: {dtype_name(reference.dtype)} in the reference, "
                f"{dtype_name(candidate.dtype)} in the candidate"
            )
        elif is_float(reference):
            reference, candidate = device_sums.together(_dense(reference), _dense(candidate))
            if device_sums.on_host(reference):
                self.error.add(reference, candidate)
            else:
                self.error.count += reference.numel()
                self.pending_sums += device_sums.error_sums(reference, candidate)
        else:
            reference, candidate = device_sums.together(reference, candidate)
            self.discrete += reference.numel()
            unequal = (reference.long() != candidate.long()).sum()
            if device_sums.on_host(unequal):
                self.unequal += int(unequal)
            else:
                self.pending_unequal.append(unequal.double().reshape(1))

    def merge(self, other: ComparisonTotals) -> None:
        """Add the totals of `other` to this object."""
        if other.pending_sums or other.pending_unequal:
            read_back([other])
        self.error.merge(other.error)
        self.discrete += other.discrete
        self.unequal += other.unequal
        self.obstacle = self.obstacle or other.obstacle

    def scores(self) -> dict[str, float]:
        """Return the standard metrics. If they are NaN, `remark` says why."""
        read_back([self])
        if self.obstacle:
            return ErrorSums().scores()
        if self.error.count == 0 and self.unequal == 0:
            return ErrorSums(count=self.discrete).scores()
        return self.error.scores()

    @property
    def is_mismatch(self) -> bool:
        """Whether the values differ in shape, in dtype or as integers, which SQNR cannot show."""
        read_back([self])
        return bool(self.obstacle or self.unequal)

    def remark(self) -> str:
        """Describe any difference that the scores do not show."""
        read_back([self])
        if self.obstacle:
            return self.obstacle
        if self.error.unmatched:
            return f"{self.error.unmatched:,} values are NaN or infinite on one side only"
        if self.error.count and self.error.count == self.error.both_nan:
            return "every value is NaN on both sides"
        if self.unequal:
            return f"{self.unequal:,} of {self.discrete:,} integer or boolean values differ"
        return "" if self.error.count or self.discrete else "empty: there are no values to compare"


def read_back(all_totals: Iterable[ComparisonTotals]) -> None:
    """Fetch the sums that are still on an accelerator, all in one copy."""
    waiting = [totals for totals in all_totals if totals.pending_sums or totals.pending_unequal]
    if not waiting:
        return
    vectors = [v for totals in waiting for v in totals.pending_sums + totals.pending_unequal]
    fetched = iter(device_sums.fetch(vectors))
    for totals in waiting:
        for _ in totals.pending_sums:
            totals.error.add_sums(next(fetched))
        totals.unequal += sum(int(next(fetched)[0]) for _ in totals.pending_unequal)
        totals.pending_sums, totals.pending_unequal = [], []


def as_tensor(value: Any) -> torch.Tensor | None:
    """A tensor for a tensor or a number, and None for anything else."""
    if isinstance(value, int | float):
        return torch.tensor(value, dtype=torch.float64 if isinstance(value, float) else None)
    return value if isinstance(value, torch.Tensor) else None


def _dense(tensor: torch.Tensor) -> torch.Tensor:
    if hasattr(tensor, "qdata"):
        return tensor.dequantize()
    return tensor if tensor.layout == torch.strided else tensor.to_dense()
