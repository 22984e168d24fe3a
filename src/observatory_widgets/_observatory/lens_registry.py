"""Finds lenses by name, overrides their options, and runs a lens with its errors caught."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Iterator, Mapping, Sequence
from importlib.metadata import entry_points
from typing import Any

from .._core.blocks import Block, Layer
from .._core.interrupts import all_or_nothing
from .._core.json_data import plain
from .._lenses import BUILT_IN
from .._records.lens import Lens
from .._records.record import Record
from .._records.run import Run, failure

Config = Mapping[str, Mapping[str, Any] | bool]

_GROUP = "observatory_widgets.lenses"


def read_lenses(entries: Any, run: Run) -> dict[str, Lens]:
    """Check the `lenses` argument. A registered lens that does not load is an error of the run."""
    if entries is None:
        entries = ["default"]
    elif isinstance(entries, str | type) or not isinstance(entries, Iterable):
        entries = [entries]
    by_name: dict[str, Lens] = {}
    for entry in entries:
        if not isinstance(entry, str):
            lenses = [_as_lens(entry)]
        elif entry == "default":
            lenses = [*map(_as_lens, BUILT_IN), *_load_registered(run)]
        else:
            lenses = [_lens_named(entry, run)]
        by_name |= {lens.name: lens for lens in lenses}
    return by_name


def configured(
    lenses: Mapping[str, Lens], off: frozenset[str], config: Config
) -> tuple[dict[str, Lens], frozenset[str]]:
    """Return the lenses with a region's options, and the names of those that are switched off."""
    if not isinstance(config, Mapping):
        raise TypeError(f"config must be a dict by lens name, not {type(config).__name__}.")
    changed, disabled = dict(lenses), set(off)
    for name, options in config.items():
        if name not in lenses:
            raise ValueError(f"config names no lens {name!r}. The lenses are {list(lenses)}.")
        if isinstance(options, bool):
            disabled = disabled - {name} if options else disabled | {name}
        elif isinstance(options, Mapping):
            changed[name] = _with_options(lenses[name], options)
        else:
            raise TypeError(f"config[{name!r}] must be a dict of options, True or False.")
    return changed, frozenset(disabled)


@all_or_nothing()
def apply_lens(lens: Lens, record: Record, records: Sequence[Record]) -> None:
    """Put a lens's data and blocks on a record, or else its failure."""
    try:
        if (data := lens.observe(record, records)) is not None:
            saved = plain(data)
            record.data[lens.name] = plain(saved)
            try:
                record.blocks[lens.name] = _check_blocks(lens.present(record, records), record)
            finally:  # `present` got a copy, since it may add values that cannot be saved.
                record.data[lens.name] = saved
    except (Exception, SystemExit) as error:  # noqa: BLE001  A lens may raise anything.
        record.blocks[lens.name] = [failure(f"The lens {lens.name!r} failed", error)]


def _check_blocks(presented: Any, record: Record) -> list[Block]:
    blocks = [presented] if isinstance(presented, Block) else list(presented or ())
    for block in blocks:
        if not isinstance(block, Block):
            raise TypeError(
                "present must give Table, Layer, Text, Html or Headline blocks, "
                f"not {type(block).__name__}."
            )
        if isinstance(block, Layer):
            for node in block.values:
                if node not in record.graph:
                    raise ValueError(
                        f"A layer names the node {node!r}, which {record.name!r} lacks."
                    )
    return blocks


def _as_lens(entry: Any) -> Lens:
    lens = entry() if isinstance(entry, type) else entry
    if not (isinstance(lens, Lens) and isinstance(lens.name, str) and lens.name):
        raise TypeError(
            f"{type(lens).__name__} is not a lens: it needs a name, observe and present."
        )
    return lens


def _load_registered(run: Run) -> Iterator[Lens]:
    for entry in entry_points(group=_GROUP):
        try:
            yield _as_lens(entry.load())
        except Exception as error:  # noqa: BLE001  One broken plug-in must not stop the rest.
            run.add(failure(f"The lens {entry.name!r} did not load", error))


def _lens_named(name: str, run: Run) -> Lens:
    by_name = {lens.name: lens for lens in map(_as_lens, BUILT_IN)}
    if name not in by_name:
        by_name |= {lens.name: lens for lens in _load_registered(run)}
    if name not in by_name:
        raise ValueError(f"There is no lens {name!r}. The lenses are {list(by_name)}.")
    return by_name[name]


def _with_options(lens: Any, options: Mapping[str, Any]) -> Any:
    fields = dataclasses.fields(lens) if dataclasses.is_dataclass(lens) else ()
    names = [field.name for field in fields if field.init and field.name != "name"]
    if unknown := [option for option in options if option not in names]:
        has = f"It has {', '.join(names)}." if names else "It is not a dataclass with options."
        raise ValueError(f"The lens {lens.name!r} has no option {unknown[0]!r}. {has}")
    return dataclasses.replace(lens, **options) if options else lens
