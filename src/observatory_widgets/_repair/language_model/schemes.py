"""The ways in which one linear layer can be quantized, as variations of the user's config."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator
from typing import Any, NamedTuple

import torch
from torch import nn
from torchao.quantization import (
    Int8DynamicActivationIntxWeightConfig,
    IntxWeightOnlyConfig,
    PerAxis,
    PerGroup,
)

PER_CHANNEL = 0
_GROUPS = (32, 64, 128, 256, PER_CHANNEL)  # XNNPACK takes no smaller group.
# The field of each config that has the weights' granularity.
_GRANULARITY = {
    Int8DynamicActivationIntxWeightConfig: "weight_granularity",
    IntxWeightOnlyConfig: "granularity",
}


class Scheme(NamedTuple):
    """How a weight is stored.

    Attributes:
        group: How many weights of a row share a scale, or `PER_CHANNEL` for all.
        hqq: Whether scales are fitted by half-quadratic quantization, which costs no bytes.
    """

    bits: int
    group: int
    hqq: bool = False

    def __str__(self) -> str:
        return f"{self.bits} bits {f'in groups of {self.group}' if self.group else 'per channel'}"

    def fits(self, weight: torch.Tensor) -> bool:
        """Whether the groups divide a weight's rows."""
        return not self.group or weight.shape[1] % self.group == 0

    def stored_bytes(self, weight: torch.Tensor) -> int:
        """The size in a program. A group's scale takes two bytes there, and a channel's four."""
        scales = 2 * weight.numel() // self.group if self.group else 4 * len(weight)
        return weight.numel() * (4 if self.bits <= 4 else 8) // 8 + scales

    def config(self, base: Any) -> Any:
        """Return a config like another, with this scheme."""
        fields = {
            "weight_dtype": getattr(torch, f"int{self.bits}"),
            _GRANULARITY[type(base)]: PerGroup(self.group) if self.group else PerAxis(0),
        }
        if self.hqq:
            fields["intx_choose_qparams_algorithm"] = "hqq_scale_only"
        return dataclasses.replace(base, **fields)

    def code(self, base: Any, source: str) -> str:
        """Return the source of `config(base)`, given the source of the base."""
        granularity = f"PerGroup({self.group})" if self.group else "PerAxis(0)"
        fields = f"weight_dtype=torch.int{self.bits}, {_GRANULARITY[type(base)]}={granularity}"
        hqq = ', intx_choose_qparams_algorithm="hqq_scale_only"' if self.hqq else ""
        return f"replace({source}, {fields}{hqq})"


def scheme_of(config: Any) -> Scheme:
    """Return a config's own scheme. Raise if `repair` cannot vary this kind of config."""
    if type(config) not in _GRANULARITY:
        names = " or ".join(kind.__name__ for kind in _GRANULARITY)
        raise TypeError(
            f"repair chooses bits and groups for {names}, which ExecuTorch runs, and not for "
            f"{type(config).__name__}."
        )
    granularity = getattr(config, _GRANULARITY[type(config)])
    bits = int(str(config.weight_dtype).removeprefix("torch.int"))
    return Scheme(bits, getattr(granularity, "group_size", PER_CHANNEL))


def alternatives(given: Scheme, layer: nn.Linear) -> Iterator[Scheme]:
    """Yield the schemes that a layer may get."""
    narrow = [Scheme(given.bits, group) for group in _GROUPS] if given.bits < 8 else []
    if given.bits == 8:
        narrow = [Scheme(4, group) for group in _GROUPS]
    schemes = dict.fromkeys([given, *narrow, Scheme(8, PER_CHANNEL)])
    return (scheme for scheme in schemes if scheme.fits(layer.weight))
