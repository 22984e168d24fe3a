"""Finds the view that a cell made in its previous run, so that the new view can continue it."""

from __future__ import annotations

import sys
from collections.abc import Hashable
from itertools import count
from typing import Any, TypeVar
from weakref import WeakKeyDictionary, WeakValueDictionary

_View = TypeVar("_View")

# `_views` is keyed by cell, content and order in the cell. Neither table keeps a view alive.
_views: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()
_runs: WeakKeyDictionary[Any, str] = WeakKeyDictionary()


def replace_previous_view(view: _View, content: Hashable) -> _View | None:
    """Register a view, and return the cell's earlier view of the same content, if any."""
    request = _kernel_request()
    cell, run = request.get("metadata", {}).get("cellId"), request.get("header", {}).get("msg_id")
    if not cell:
        return None
    places = ((cell, content, order) for order in count())
    place = next(p for p in places if p not in _views or _runs[_views[p]] != run)
    previous: _View | None = _views.get(place)
    _views[place], _runs[view] = view, run
    return previous


def _kernel_request() -> dict[str, Any]:
    """Return the message that the kernel is serving, in which front ends name the cell."""
    ipython = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    return dict(getattr(shell, "parent_header", None) or {})
