"""What a measurement must offer, so that any process can take a share of it."""

from __future__ import annotations

import copy
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, Protocol

from ..._core.record import Record
from ..._graph.model import Graph
from ..samples.feed import Feed

MeasureItem = Callable[[int, Any], Any]


class Job(Protocol):
    """Stages and options, which are pickled for workers in other processes. It never changes."""

    def start(self) -> AbstractContextManager[MeasureItem]:
        """Set up one thread, which then turns an index and an item into a part of the result.

        A part must not depend on which items that thread has had before.
        """


class FeedJob:
    """A job on the stages of a feed. Workers get their programs, and not what they came from."""

    def __init__(self, feed: Feed) -> None:
        self.feed = feed

    def __getstate__(self) -> dict[str, Any]:
        self.feed.read_methods()
        feed = copy.copy(self.feed)
        feed.records, feed.count = [_bare(record) for record in feed.records], 0
        del feed._samples, feed._binder
        return vars(self) | {"feed": feed}


def _bare(record: Record) -> Record:
    # Running needs the graph only to find the delegates.
    hosts = record._compiled and record._program and any(node.backend for node in record.graph)
    bare = Record(record.name, Graph(record.graph.nodes if hosts else ()))
    bare._program, bare._compiled, bare.method = record._program, record._compiled, record.method
    return bare
