"""Accumulates the comparison of one op's or one output's values, of any dtype."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import torch
from torch.utils import _pytree as pytree

from ..._stages.fx.quantization import dtype_name
from . import device_sums
from .errors import ErrorSums, is_float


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
        unread: The sums that are still on an accelerator.
    """

    error: ErrorSums = field(default_factory=ErrorSums)
    discrete: int = 0
    unequal: int = 0
    obstacle: str = ""
    unread: list[torch.Tensor] = field(default_factory=list)

    def add(self, reference: Any, candidate: Any) -> None:
        """Compare one pair of results, each of which may be several tensors."""
        if isinstance(reference, torch.Tensor) and isinstance(candidate, torch.Tensor):
            self._add(reference, candidate)
            return
        ours, theirs = pytree.tree_leaves(reference), pytree.tree_leaves(candidate)
        if len(ours) != len(theirs):
            self.obstacle = f"has {len(ours)} results, and {len(theirs)} in the candidate"
            return
        for one, other in zip(map(as_tensor, ours), map(as_tensor, theirs), strict=True):
            if one is not None and other is not None:
                self._add(one, other)
            elif one is not other:
                self.obstacle = "is a tensor or number on one side only"

    def _add(self, reference: torch.Tensor, candidate: torch.Tensor) -> None:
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
                self.unread += device_sums.error_sums(reference, candidate)
        else:
            reference, candidate = device_sums.together(reference, candidate)
            self.discrete += reference.numel()
            unequal = (reference.long() != candidate.long()).sum()
            if device_sums.on_host(unequal):
                self.unequal += int(unequal)
            else:
                self.unread.append(unequal.double().reshape(1))

    def merge(self, other: ComparisonTotals) -> None:
        """Add another's totals to these."""
        if other.unread:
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
    unread = [(totals, vector) for totals in all_totals for vector in totals.unread]
    if not unread:
        return
    for (totals, _), sums in zip(unread, device_sums.fetch([v for _, v in unread]), strict=True):
        totals.unread.clear()
        if len(sums) == 1:
            totals.unequal += int(sums[0])
        else:
            totals.error.add_sums(sums)


def as_tensor(value: Any) -> torch.Tensor | None:
    """A tensor for a tensor or a number, and None for anything else."""
    if isinstance(value, int | float):
        return torch.tensor(value, dtype=torch.float64 if isinstance(value, float) else None)
    return value if isinstance(value, torch.Tensor) else None


def _dense(tensor: torch.Tensor) -> torch.Tensor:
    if hasattr(tensor, "qdata"):
        return tensor.dequantize()
    return tensor if tensor.layout == torch.strided else tensor.to_dense()
