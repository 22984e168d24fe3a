"""Finds the view that a cell made the last time it ran, so that its successor can carry on."""

from __future__ import annotations

import sys
from collections.abc import Hashable
from itertools import count
from typing import Any, TypeVar
from weakref import WeakKeyDictionary, WeakValueDictionary

_View = TypeVar("_View")

# By cell, content and order within the cell. Neither table keeps a view alive.
_views: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()
_runs: WeakKeyDictionary[Any, str] = WeakKeyDictionary()


def replace_previous_view(view: _View, content: Hashable) -> _View | None:
    """Put a view in the place of the one with this content from the cell's previous run."""
    request = _request()
    cell, run = request.get("metadata", {}).get("cellId"), request.get("header", {}).get("msg_id")
    if not cell:
        return None
    places = ((cell, content, order) for order in count())
    place = next(p for p in places if p not in _views or _runs[_views[p]] != run)
    previous: _View | None = _views.get(place)
    _views[place], _runs[view] = view, run
    return previous


def _request() -> dict[str, Any]:
    """The message that the kernel is serving. Front ends name the cell in it."""
    ipython = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    return dict(getattr(shell, "parent_header", None) or {})
