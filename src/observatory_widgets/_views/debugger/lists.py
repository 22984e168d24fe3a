"""The debugger's paged lists of hits and of differences between ranks, and its graph layer."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

import pandas as pd

from ..._debug.control.session import DebugSession
from ..._debug.watch.watchpoints import Hit
from ..graph.overlays.layers import ColourRule, OverlayLayer
from ..shared.wire import Json
from .wire import PAGE, number_in_text, paged

LAYER = "Debugger"
_SAVED_HITS = 1000
_RULE = ColourRule(
    categorical=True,
    categories=("current", "origin", "hit", "outdated", "no hit"),
    slots=(0, 6, 5, 9, 2),
    description="The node that ran last, the ops that made a NaN or an infinity, and the hits.",
    no_value_label="not checked",
)
_GROUPINGS: dict[str, Callable[[Hit], str]] = {
    "node": lambda hit: hit.node,
    "module": lambda hit: hit.module or "(no module)",
    "watchpoint": lambda hit: f"{hit.watchpoint}. {hit.condition}",
    "step": lambda hit: f"step {hit.step}",
    "origin": lambda hit: hit.origin or "(no NaN or infinity traced)",
}


class HitList:
    """The page of hits that the browser shows. `chosen` is the hit whose tensor is shown."""

    def __init__(self, session: DebugSession) -> None:
        self._session = session
        self._grouping = "none"
        self._page = 0
        self._opened: str | None = None
        self.chosen: Hit | None = None

    def turn(self, request: Json) -> None:
        """Go to another grouping, group or page."""
        if "by" in request:
            self._grouping = request["by"]
            self._opened = None
        self._opened = request.get("opened", self._opened)
        self._page = request.get("page", 0)

    def reveal(self, index: int) -> None:
        """Choose a hit, and turn to its page if the hits are not grouped."""
        self.chosen = self._session.hits[index]
        if self._grouping not in _GROUPINGS:
            self._page = index // PAGE

    def for_page(self) -> Json:
        """Encode the first hits in run order, for a saved page that has no kernel."""
        ungrouped = HitList(self._session)
        ungrouped.chosen = self.chosen
        return ungrouped.encode(_SAVED_HITS) | {"groupings": ["none"]}

    def encode(self, size: int = PAGE) -> Json:
        """Encode the page that is shown."""
        hits, key = list(self._session.hits), _GROUPINGS.get(self._grouping)
        in_group = [n for n, hit in enumerate(hits) if key(hit) == self._opened] if key else []
        if key and not in_group:
            self._opened = None
            outdated = {key(hit) for hit in hits if self._session.is_outdated(hit)}
            groups, page = paged(list(Counter(map(key, hits)).items()), self._page)
            rows = [{"group": name, "count": n, "outdated": name in outdated} for name, n in groups]
            selected = None
        else:
            indices, page = paged(in_group if key else range(len(hits)), self._page, size)
            rows = [self._encode_hit(index, hits[index]) for index in indices]
            selected = next((index for index in indices if hits[index] is self.chosen), None)
        state = {"by": self._grouping, "groupings": ["none", *_GROUPINGS], "opened": self._opened}
        return page | state | {"rows": rows, "chosen": selected}

    def _encode_hit(self, index: int, hit: Hit) -> Json:
        names = ("step", "node", "module", "category", "origin", "note")
        row = {name: getattr(hit, name) for name in names}
        outdated = self._session.is_outdated(hit)
        return row | {"index": index, "what": describe_hit(hit), "outdated": outdated}


def describe_hit(hit: Hit) -> str:
    """Return a hit's watchpoint and numbers in words."""
    # Use enough digits that the value differs from the threshold.
    write = number_in_text
    digits = next((n for n in range(4, 18) if write(hit.actual, n) != write(hit.threshold, n)), 4)
    actual, threshold = number_in_text(hit.actual, digits), number_in_text(hit.threshold, digits)
    words = f"{hit.watchpoint}. {hit.condition}"
    if hit.condition == "nonfinite":
        return f"{words}: {actual} NaN or infinite"
    if threshold != "NaN":
        return f"{words}: {actual} ({hit.measure or 'threshold'} {threshold})"
    return words if actual == "NaN" else f"{words}: {actual}"


def hit_layer(session: DebugSession, hosts: Mapping[str, str]) -> OverlayLayer:
    """Return the layer that marks the current node, NaN origins, hits and checked nodes.

    `hosts` gives the node in whose box each folded weight or quantizer is drawn.
    """
    hits = list(session.hits)
    current_hits = [hit for hit in hits if not session.is_outdated(hit)]
    checked = session.checker.checked_nodes()
    # A box takes the value of what is folded into it, and a checked weight must not clear its op.
    values = {node: "no hit" for node in sorted(checked) if hosts.get(node, node) in checked}
    values |= dict.fromkeys((hit.node for hit in hits), "outdated")
    values |= dict.fromkeys((hit.node for hit in current_hits), "hit")
    values |= dict.fromkeys((hit.origin for hit in current_hits if hit.origin), "origin")
    if session.node is not None and session.status not in ("finished", "terminated"):
        values[session.node] = "current"
    values = {node: value for node, value in values.items() if node in session.graph}
    counts = {node: f"{n:,}" for node, n in Counter(hit.node for hit in hits).items()}
    return OverlayLayer(LAYER, _RULE, values, {"hits": counts}, tooltip=("hits",))


class RankList:
    """A page of the result of `compare_ranks`."""

    def __init__(self, table: pd.DataFrame) -> None:
        self.table = table
        self.page = 0
        self.chosen: int | None = None

    def row(self, index: int) -> dict[Any, Any]:
        """Return one row, in Python's own types."""
        return self.table.iloc[[index]].to_dict("records")[0]

    def encode(self) -> Json:
        """Return the page that is shown."""
        indices, page = paged(range(len(self.table)), self.page)
        rows = [_encode_difference(index, self.row(index)) for index in indices]
        return page | {"rows": rows, "notes": self.table.attrs["notes"], "chosen": self.chosen}


def _encode_difference(index: int, row: dict[Any, Any]) -> Json:
    facts = [f"{number_in_text(row['nonfinite'])} not finite"] if row["nonfinite"] else []
    if math.isfinite(row["sqnr_db"]):
        facts.append(f"{row['sqnr_db']:.1f} dB")
    if math.isfinite(row["max_abs_err"]):
        facts.append(f"off by up to {number_in_text(row['max_abs_err'])}")
    whose = "gradient, rank" if row["category"] == "gradient" else "rank"
    what = f"{whose} {row['rank']} against {row['against']}: {', '.join(facts) or row['note']}"
    return {"index": index, "what": what} | {key: row[key] for key in ("node", "module", "step")}
