"""The widget of one tensor."""

from __future__ import annotations

import math
import os
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd
import traitlets

from ..._core.io.writing import Content, write_output
from ..._core.tensors.lazy_array import Array
from ..._core.tensors.read import read_tensor
from ..._core.tensors.statistics import COUNTS
from ..shared.page import BUNDLE, PageSection, write_page
from ..shared.wire import Json
from .display import NamedTensor, TensorControls
from .panel import TensorPanel, TensorPanelWidget

_BUNDLE = BUNDLE.with_name("tensor.js")


def _control(name: str) -> Any:
    """Return a TensorView property that reads and sets one of the panel's controls."""
    return property(
        lambda self: self._tensor[name],
        lambda self, value: self._publish(self._panel.choose(**{name: value})),
    )


class TensorView(TensorPanelWidget):
    """Shows a tensor's statistics and histogram, and a slice as a heat map and as numbers.

    The tensor is read in place and a piece at a time, and the browser is sent only what it shows.
    Pass a copy of a tensor that is going to be written to.

    Args:
        tensor: A torch tensor, a numpy array, a number or nested lists of numbers.
        name: The heading.
        slice: What to show, such as `"[0, :, 3:9]"`. By default, the first plane, or the
            first that holds a NaN or +inf.
        scale: For the integers of a quantized tensor, their scale: one number, one for each
            channel along `axis`, or an array with one for each block.
        zero_point: Their zero point, in the same forms.
        axis: The axis of the channels.
        against: A tensor of the same shape to show the difference from, or a dict of several by
            name, of which the first is shown.
        atol: The difference that counts as none, as in `numpy.isclose`.
        rtol: The same, as a share of the other tensor's value.
        height: The height in pixels.

    Attributes:
        slice: The slice that is shown. This and the next four follow the controls, and can be set.
        dequantized: Whether a quantized tensor is shown as real numbers.
        against: The name of the tensor that is subtracted, or None. A lone one is `"other"`.
        atol: The absolute tolerance.
        rtol: The relative tolerance.

    Examples:
        >>> view = TensorView(quantized_output, against={"float": float_output}, atol=0.01)
        >>> view.slice = "[0, :, 3:9]"
    """

    _bundle = _BUNDLE
    height = traitlets.Int(440, min=200).tag(sync=True)
    slice, dequantized, against = _control("slice"), _control("dequantized"), _control("against")
    atol, rtol = _control("atol"), _control("rtol")

    def __init__(
        self,
        tensor: Any,
        *,
        name: str = "tensor",
        slice: str | None = None,
        scale: Any = None,
        zero_point: Any = None,
        axis: int | None = None,
        against: Any = None,
        atol: float = 0.0,
        rtol: float = 0.0,
        height: int = 440,
    ) -> None:
        data = read_tensor(tensor, scale, zero_point, axis)
        if not isinstance(against, Mapping):
            against = {} if against is None else {"other": against}
        tensors = {str(key): read_tensor(value) for key, value in against.items()}
        others = {key: partial(tensors.__getitem__, key) for key in tensors}
        self._panel = TensorPanel()
        self._title = f"{str(name)!r}, {data.dtype} {list(data.raw.shape)}"
        controls = TensorControls(slice, against=next(iter(others), None), atol=atol, rtol=rtol)
        traits = self._panel.show(NamedTensor(str(name), data, others), controls)
        super().__init__(height=height, **traits)

    def __repr__(self) -> str:
        return f"TensorView({self._title})"

    @property
    def values(self) -> Array:
        """A copy of the slice as it is shown: raw, dequantized or a difference."""
        display = self._panel.shown
        return display.values[display.selection.entries].read().copy()

    @property
    def statistics(self) -> pd.DataFrame:
        """The figures that are shown, in the rows `tensor` and `slice`.

        `min`, `max`, `mean` and `std` are of the finite values, and `std` divides by n - 1, as
        `torch.std` does. `size`, `nan`, `posinf`, `neginf`, `zeros`, `negative` and `positive` are
        counts, and so is `differing`, which a comparison adds.
        Complex numbers count by their magnitude.
        """
        display = self._panel.shown
        rows = []
        for sliced in (False, True):
            summary = display.summary(sliced=sliced)
            low, high = (math.nan if e is None else e.item() for e in (summary.low, summary.high))
            row = {"size": summary.size, "min": low, "max": high, "mean": summary.mean}
            row |= {"std": summary.std} | {name: summary.counts[name] for name in COUNTS}
            if display.reference:
                row["differing"] = display.differing(sliced=sliced)
            rows.append(row)
        # An empty slice's NaN would turn the column into floats, and round the tensor's integers.
        exact = isinstance(rows[0]["min"], int) and not rows[1]["size"]
        return pd.DataFrame(rows, index=["tensor", "slice"], dtype=object if exact else None)

    def save(self, path: str | os.PathLike[str], *, sliced: bool = False) -> Path:
        """Write the values as they are shown to a .npy file, and return its path.

        Args:
            path: The file to write. Floats that numpy lacks, such as bfloat16, become float32.
            sliced: Whether to write only the slice.
        """
        return self._panel.save(path, sliced=sliced)

    def to_html(self, path: str | os.PathLike[str]) -> Path:
        """Write the view of the current slice as one file that works offline, and return its path.

        It holds up to 16,384 of the slice's numbers.
        """
        title, traits = self._panel.shown.named.name, self._panel.for_page(self._tensor)
        return write_page(path, title, [PageSection(_BUNDLE, traits | {"height": self.height})])

    def to_png(self, path: str | os.PathLike[str], *, scale: float = 2) -> Path:
        """Write a picture of the view, and return its path. It needs no browser."""
        return write_output(path, self._preview(scale), Content.PICTURE)

    def _preview(self, scale: float = 1) -> bytes:
        from .still import still

        return still(self._tensor, self._cells, scale)

    def _answer(self, request: Json) -> str:
        traits, message = self._panel.answer(request)
        self._publish(traits)
        return message

    def _release(self) -> None:
        self._panel = TensorPanel()
