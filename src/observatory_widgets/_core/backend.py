"""The interface of backend plug-ins. It is provisional: a second backend may still change it."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from importlib.metadata import entry_points
from typing import Any, Literal, Protocol

_GROUP = "observatory_widgets.backends"


@dataclass(frozen=True)
class QuantizerOption:
    """A more accurate way to quantize a layer, which costs less than float. Provisional.

    Attributes:
        name: Its keyword in `AdjustedQuantizer`, such as `per_channel`.
        mends: Whether it helps with the error of weights or of activations.
        targets: The ops that it applies to, such as `aten.linear.default`.
        rewrite: Takes such an op's FX node and its `QuantizationAnnotation`, which it must not
            change, and returns the annotation to use.
    """

    name: str
    mends: Literal["weight", "activation"]
    targets: Collection[str]
    rewrite: Callable[[Any, Any], Any]


class Backend(Protocol):
    """A backend plug-in. Provisional.

    Register a class that takes no arguments in the entry-point group
    `observatory_widgets.backends`. Every plug-in is loaded, so it must not import its SDK early.
    """

    name: str

    def quantizer_options(self, quantizer: Any) -> Sequence[QuantizerOption]:
        """The options for a PT2E quantizer, the cheapest first, or none if it is another's."""


def options_for(quantizer: Any) -> dict[str, QuantizerOption]:
    """Ask every installed plug-in, and warn of any that fails."""
    found: dict[str, QuantizerOption] = {}
    for entry in entry_points(group=_GROUP):
        try:
            backend: Backend = entry.load()()
            found |= {option.name: option for option in backend.quantizer_options(quantizer)}
        except Exception as error:  # noqa: BLE001  One broken plug-in must not stop the rest.
            warnings.warn(f"The backend plug-in {entry.name!r} failed: {error!r}", stacklevel=2)
    return found
