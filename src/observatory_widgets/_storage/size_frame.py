"""The DataFrame that `size_table` returns. It displays as a treemap until it is changed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import pandas as pd

from .._core.saved_output import SavedWithPicture
from .._core.tables import NotedFrame
from .._graph.model import Graph

if TYPE_CHECKING:
    from .weight_owners import Owner


@dataclass(frozen=True, eq=False)
class SizeSource:
    """What a table was made from. It holds no weights.

    Attributes:
        graphs: Each method's graph, the one to start with first.
        owners: The users of a row's bytes, by the row's method, node and name.
        digest: The table's checksum when it was made.
    """

    name: str
    bytes: int
    graphs: Mapping[str, Graph]
    owners: Mapping[tuple[Any, ...], Sequence[Owner]]
    columns: Sequence[str]
    digest: int


def digest_of(frame: pd.DataFrame) -> int:
    """A checksum of some rows, in whatever order."""
    return int(pd.util.hash_pandas_object(frame.astype(str), index=False).sum())


class SizeFrame(SavedWithPicture, NotedFrame):
    """The result of `size_table`."""

    _metadata = ["made_from"]  # noqa: RUF012 - pandas copies these to derived frames.
    made_from: SizeSource | None = None

    @property
    def _constructor(self) -> type[SizeFrame]:
        return SizeFrame

    def _is_whole(self) -> bool:
        origin = self.made_from
        if origin is None or not self.columns.is_unique or set(origin.columns) - set(self.columns):
            return False
        return digest_of(self[list(origin.columns)]) == origin.digest

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """The treemap over the rows. A filtered, grouped or changed table shows only its rows."""
        if not self._is_whole():
            return None
        from .._views.size.view import mime_bundle

        return mime_bundle(self, **options)
