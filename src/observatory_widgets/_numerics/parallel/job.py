"""The interface of a measurement whose samples can be spread over threads and processes."""

from __future__ import annotations

import copy
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, Protocol

from ..._graph.model import Graph
from ..._stages.stage import Stage
from ..samples.feed import Feed

MeasureItem = Callable[[int, Any], Any]


class Job(Protocol):
    """The stages and options of a measurement. A job is immutable, and is pickled for workers."""

    def start(self) -> AbstractContextManager[MeasureItem]:
        """Set up one thread, which then turns an index and an item into a part of the result.

        A part must not depend on which items that thread has had before.
        """


class FeedJob:
    """A job on the stages of a feed. It is pickled without the samples and the source artifacts."""

    def __init__(self, feed: Feed) -> None:
        self.feed = feed

    def __getstate__(self) -> dict[str, Any]:
        self.feed.read_methods()
        feed = copy.copy(self.feed)
        feed.records, feed.count = [_bare(record) for record in feed.records], 0
        del feed.samples, feed.binder
        return vars(self) | {"feed": feed}


def _bare(record: Stage) -> Stage:
    # Running needs the graph only to find the delegates.
    hosts = record.compiled and record.program and any(node.backend for node in record.graph)
    return Stage(
        record.name,
        record.kind,
        Graph(record.graph.nodes if hosts else ()),
        record.method,
        record.program,
        record.compiled,
        recorded=None if record.recorded is None else (),  # Each sample brings its own outputs.
    )
