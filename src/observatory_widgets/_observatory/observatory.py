"""The object that collects the stages of a run."""

from __future__ import annotations

import contextlib
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from .._core.saved_output import SavedWithPicture
from .._records.lens import Lens
from .._records.record import Record
from .._records.run import Run, failure, is_failure
from .collector import Collector, LatestStages
from .lens_registry import Config, read_lenses

if TYPE_CHECKING:
    from .._views.run.view import RunView

_Pass = TypeVar("_Pass")
_Path = str | os.PathLike[str]


class Observatory(SavedWithPicture):
    """Collects the stages of a model, looks at each through lenses, and shows or saves them all.

    Args:
        inputs: One sample or an iterable of them, which is read at once. By default they come from
            each model's export and, under `capture`, its calibration.
        labels: The right classes, as for `accuracy_table`.
        lenses: Lenses, or the names of built-in and registered ones. `"default"` stands for all of
            those, which is the default. A later lens replaces an earlier one of its name.
        config: Options by lens name, as for `region`.
        max_samples: How many of `inputs` are held and used.

    Examples:
        >>> obs = Observatory(inputs=samples)
        >>> obs.collect("float", ep_float)
        >>> obs.collect("int8", ep_quant)
        >>> obs.to_html("report.html")
    """

    def __init__(
        self,
        inputs: Any = None,
        labels: Any = None,
        lenses: Iterable[Lens | type[Lens] | str] | None = None,
        *,
        config: Config | None = None,
        max_samples: int = 32,
    ) -> None:
        self._run = Run()
        by_name = read_lenses(lenses, self._run)
        self._collector = Collector(self._run, by_name, config or {}, inputs, labels, max_samples)
        self._view: RunView | None = None

    @property
    def records(self) -> list[Record]:
        """The records, in the order in which they were collected."""
        return list(self._run.records)

    def __iter__(self) -> Iterator[Record]:
        return iter(self.records)

    def __getitem__(self, key: str | int) -> Record:
        if not isinstance(key, str):
            return self._run.records[key]
        named = {record.name: record for record in self._run.records}
        if key not in named:
            raise KeyError(f"There is no record {key!r}. The records are {list(named)}.")
        return named[key]

    def __repr__(self) -> str:
        return f"Observatory({', '.join(repr(record.name) for record in self._run.records)})"

    def collect(
        self,
        name: str | None,
        artifact: Any,
        *,
        reference: Record | str | None = None,
        method: str | None = None,
        trusted: bool = False,
    ) -> Record:
        """Take a snapshot of a stage, and run every lens on it.

        Args:
            name: What to call it. A repeat gets ` #2`, and None names it for what it is.
            artifact: Anything that `Record` takes.
            reference: The record to measure it against. By default, the first of the same model.
            method: The method to take. By default each gets a record, as in `name (decode)`.
            trusted: Whether to open a .pt2 or an ETRecord, which can run code as it loads.

        Returns:
            The record. Of several methods or an ETRecord's stages, it is the last.
        """
        against = self[reference] if isinstance(reference, str) else reference
        if against is not None and not any(against is record for record in self._run.records):
            raise ValueError("reference must be one of this Observatory's records, or its name.")
        collect = self._collector.collect
        return collect(name, artifact, reference=against, method=method, trusted=trusted)[-1]

    @contextlib.contextmanager
    def region(self, name: str, config: Config | None = None) -> Iterator[Observatory]:
        """Group the records that are collected in a block. Regions nest.

        Args:
            name: The group's name.
            config: For each lens by name, a dict of options to override in the block, or False to
                switch it off there, or True to switch it on again.

        Raises:
            ValueError: If there is no such lens or option.
        """
        with self._collector.region(name, config or {}):
            yield self

    def observe_pass(self, transform: _Pass, *, name: str | None = None) -> _Pass:
        """Wrap a pass so that the program is collected before and after it. Also a decorator.

        Args:
            transform: A pass instance, class or function, or a list of them. The report names the
                first that changes the output.
            name: What to call it, if not by its own name.

        Returns:
            Something of the same kind, to use in its place. The original stays as it is.
        """
        from .observe_pass import observed

        return observed(self._collector, transform, name)  # type: ignore[no-any-return]

    @contextlib.contextmanager
    def capture(self) -> Iterator[Observatory]:
        """Collect each stage that the code in a block exports, quantizes, lowers or finishes.

        An exception that ends the block is raised as it is, and is also an error of the run. If
        a step of the pipeline raised it, the run and the console also name the layer and the line.
        """
        from .capture.failed_step import add_failed_step
        from .capture.points import POINTS
        from .capture.session import capturing

        try:
            with capturing(self._collector, POINTS):
                yield self
        except BaseException as error:
            if found := add_failed_step(self._collector, error):
                print(f"observatory: {found.title}: {found.error.splitlines()[0]}", file=sys.stderr)
            entry = failure("The captured code failed", error)
            last = [(old.title, old.error) for old in self._run.errors[-1:]]
            if is_failure(error) and (entry.title, entry.error) not in last:  # Blocks may nest.
                self._run.add(entry)
            raise
        finally:
            self._collector.latest = LatestStages()

    def view(self, lens: str | None = None) -> RunView:
        """Return a widget of the whole run, or of one lens. It updates as more is collected."""
        from .._views.run.view import RunView
        from .archive.file import as_saved

        shown = (name for record in self._run.records for name in record.blocks)
        names = list(dict.fromkeys([*self._collector.lenses, *shown]))
        if lens is not None and lens not in names:
            raise ValueError(f"There is no lens {lens!r}. The lenses are {names}.")
        return RunView(self._run, lens=lens, scrub=as_saved)

    def _repr_mimebundle_(self, **kwargs: Any) -> Mapping[str, Any] | tuple[Any, Any] | None:
        if self._view is None or self._view.comm is None:
            self._view = self.view()
        return self._view._repr_mimebundle_(**kwargs)

    def save(self, path: _Path, *, absolute_paths: bool = False) -> Path:
        """Write an archive, which `load` opens. It has no weights and no samples.

        Args:
            path: The JSON file to write. An earlier one is replaced only once this is whole.
            absolute_paths: Whether to keep this machine's paths, in source lines and tracebacks.

        Returns:
            The path that was written.
        """
        from .archive.file import save

        return save(self._run, path, absolute_paths=absolute_paths)

    def to_html(
        self, path: _Path, title: str | None = None, *, absolute_paths: bool = False
    ) -> Path:
        """Write the widget as one file that works offline, with what `save` would keep."""
        from .._views.run.encoder import write_run
        from .archive.file import as_saved

        return write_run(as_saved(self._run, absolute_paths=absolute_paths), path, title)

    def to_json(self, path: _Path, *, absolute_paths: bool = False) -> Path:
        """Write a short report for CI and language models: headlines, worst layers and findings."""
        from .json_report import write_report

        return write_report(self._run, path, absolute_paths=absolute_paths)


def load(path: _Path) -> Observatory:
    """Open an archive. This needs no torch, no model and no lens, and runs nothing from the file.

    Raises:
        ValueError: If the file is no archive, or is cut short, too new, too large or too deep.
    """
    from .archive.file import read

    run = read(path)
    loaded = Observatory(lenses=[])
    target = collector_of(loaded).run
    target.title, target.records, target.errors = run.title, run.records, run.errors
    return loaded


def collector_of(obs: Observatory) -> Collector:
    """Return the internal object that holds an Observatory's run and samples."""
    return obs._collector
