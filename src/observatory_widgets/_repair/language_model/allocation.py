"""Chooses a scheme for each layer, for the least cost within a number of bytes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

_Choice = TypeVar("_Choice")


class Price(NamedTuple):
    """What one choice for one layer takes and loses."""

    size: int
    cost: float


def allocate(
    prices: Mapping[str, Mapping[_Choice, Price]], most_bytes: float
) -> dict[str, _Choice]:
    """Return a choice for each layer. If even the smallest do not fit, it is those.

    From the smallest choices, it always takes the upgrade that gains most per byte and still fits.
    """
    chosen = {layer: min(own, key=own.__getitem__) for layer, own in prices.items()}
    room = most_bytes - sum(prices[layer][choice].size for layer, choice in chosen.items())
    while upgrades := _upgrades(prices, chosen, room):
        _, layer, choice, extra = max(upgrades, key=lambda upgrade: upgrade[0])
        chosen[layer], room = choice, room - extra
    return chosen


def _upgrades(
    prices: Mapping[str, Mapping[_Choice, Price]], chosen: Mapping[str, _Choice], room: float
) -> Sequence[tuple[float, str, _Choice, int]]:
    """Return each better choice that fits, with its gain per byte and its extra bytes."""
    upgrades = []
    for layer, own in prices.items():
        now = own[chosen[layer]]
        for choice, price in own.items():
            extra = price.size - now.size
            if price.cost < now.cost and extra <= room:
                upgrades.append(((now.cost - price.cost) / max(extra, 1), layer, choice, extra))
    return upgrades
