"""The interface of a measurement whose samples can be spread over threads and processes."""

from __future__ import annotations

import abc
import copy
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

from ..._graph.model import Graph
from ..._stages.stage import Stage
from ..samples.feed import Feed

MeasureItem = Callable[[int, Any], Any]


class FeedJob(abc.ABC):
    """The stages and options of a measurement, which never change.

    A job is pickled for workers without its samples and the artifacts that its stages came from.
    """

    def __init__(self, feed: Feed) -> None:
        self.feed = feed

    @abc.abstractmethod
    def start(self) -> AbstractContextManager[MeasureItem]:
        """Set up one thread, and yield its function from an index and an item to a result.

        A result must not depend on which items the thread has measured before.
        """

    def __getstate__(self) -> dict[str, Any]:
        self.feed.read_methods()
        feed = copy.copy(self.feed)
        feed.stages, feed.count = [_strip_for_worker(stage) for stage in feed.stages], 0
        del feed.samples, feed.binder
        return vars(self) | {"feed": feed}


def _strip_for_worker(stage: Stage) -> Stage:
    # Running needs the graph only to find the delegates.
    has_delegates = stage.compiled and stage.program and any(n.backend for n in stage.graph)
    return Stage(
        stage.name,
        stage.kind,
        Graph(stage.graph.nodes if has_delegates else ()),
        stage.method,
        stage.program,
        stage.compiled,
        recorded=None if stage.recorded is None else (),  # Each sample brings its own outputs.
    )
