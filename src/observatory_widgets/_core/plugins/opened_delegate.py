"""How a backend plug-in gives the values inside a delegate."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class OpenedDelegate:
    """A delegate that logs the results of its ops. Provisional.

    Attributes:
        read: Takes the tensors that one call logged, by their ids, and returns by the name of
            each node of `original_module` its value as torch would have it, or else why there is
            none, as text.
        logged_bytes: The most that one call logs, which the debug buffer needs room for.
        blob: If the delegate logs nothing as it is, the bytes of a copy that does.
        compile_specs: The compile specs of that copy.
    """

    read: Callable[[Mapping[str | int, Any]], Mapping[str, Any]]
    logged_bytes: int = 0
    blob: bytes | None = None
    compile_specs: Sequence[Any] = ()
