"""Finds the .ptd files of a .pte among those in its folder.

A program names the keys of its weights, but not their files. ExecuTorch keys a tensor by its name
in the model, so another export of that model has the same keys with other values. XNNPACK keys its
data by a digest, so any file that has such a key has the right data.
"""

from __future__ import annotations

import io
import re
import struct
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..._runtime.ptd import ExternalWeights, PtdEntry, TensorLayout, read_entries
from ..._runtime.pte import PteFile, read_tables
from .delegates import decode_delegate
from .values import is_external

_DEFAULT_NAME = "_default_external_constant.ptd"
_PROGRAM_SUFFIXES = (".pte", ".bpte")
_DIGEST = re.compile(r"[0-9a-f]{64}$")

# The layouts in which a program reads each key. A key that only a delegate reads has none.
_NeededKeys = dict[str, set[TensorLayout]]


class _NotResolvedError(Exception):
    """The right files are missing, or cannot be told from wrong ones."""


@dataclass(frozen=True, eq=False)
class _PtdFile:
    """A .ptd file, with the entries that the program could use."""

    path: Path
    entries: dict[str, PtdEntry]
    has_other_keys: bool

    def read(self, key: str) -> bytes:
        with self.path.open("rb") as file:
            file.seek(self.entries[key].start)
            return file.read(self.entries[key].size)

    def agrees_with(self, other: _PtdFile, keys: Collection[str]) -> bool:
        return all(key in other.entries and self.read(key) == other.read(key) for key in keys)

    def is_unrelated_to(self, other: _PtdFile) -> bool:
        """Whether each file has keys that the other lacks, as with two models that share a name."""
        return self.has_other_keys and not other.entries.keys() <= self.entries.keys()


def find_weights(path: Path, file: PteFile) -> ExternalWeights:
    """Read the files that hold a program's weights, so that a later export changes nothing here."""
    path = path.absolute()
    try:
        siblings = sorted(ptd for ptd in path.parent.iterdir() if ptd.is_file())
    except OSError:  # A folder may let its files be read, and not be listed.
        siblings = [ptd for ptd in [path.with_suffix(".ptd")] if ptd.is_file()]
    if not any(ptd.suffix.lower() == ".ptd" for ptd in siblings):
        return ExternalWeights()
    try:
        sources = _PtdChooser(path, file, siblings).choose()
        files = {ptd.path.name: ptd.path.read_bytes() for ptd in dict.fromkeys(sources.values())}
    except _NotResolvedError as error:
        return ExternalWeights(problem=str(error))
    by_file = {name: read_entries(io.BytesIO(data)) for name, data in files.items()}
    entries = {key: (ptd.path.name, by_file[ptd.path.name][key]) for key, ptd in sources.items()}
    return ExternalWeights(files, entries)


def _external_tensors(file: PteFile) -> _NeededKeys:
    needed: _NeededKeys = {}
    for plan in file.plans.values():
        for tensor in (value.val for value in plan.values if is_external(value.val)):
            sizes, order = tuple(tensor.sizes), tuple(tensor.dim_order)
            layouts = needed.setdefault(tensor.extra_tensor_info.fully_qualified_name, set())
            layouts.add(TensorLayout(int(tensor.scalar_type), sizes, order))
    return needed


def _needed_keys(file: PteFile) -> tuple[_NeededKeys, bool]:
    """The keys that a program asks for, and whether those are known to be all."""
    complete = True
    try:
        needed = _external_tensors(file)
        for delegate in (each for plan in file.plans.values() for each in plan.delegates):
            _, decoded = decode_delegate(file, delegate)
            if isinstance(decoded, str):
                complete = False
                continue
            for place in (place for places in decoded.stored.values() for place in places):
                if isinstance(place, str) and place not in file.named:
                    needed.setdefault(place, set())
    except (LookupError, TypeError, AttributeError) as error:
        raise file.damaged("its tables point to data that it does not have") from error
    return needed, complete


def _needs_the_same(program: Path, needed: _NeededKeys) -> bool:
    """Whether another program needs these tensors too. A byte search rules most programs out."""
    tables = read_tables(program)
    names = (key.encode() for key in needed)
    if not all(struct.pack("<I", len(name)) + name + b"\0" in tables for name in names):
        return False
    try:
        its_tensors = _external_tensors(PteFile.open(program))
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return False  # A damaged program asks for nothing.
    return all(layouts & its_tensors.get(key, set()) for key, layouts in needed.items())


class _PtdChooser:
    """The files beside a program, and the choice among them."""

    def __init__(self, program: Path, file: PteFile, siblings: Sequence[Path]) -> None:
        self._program = program
        self._needed, self._knows_all_keys = _needed_keys(file)
        self._other_programs = [
            each
            for each in siblings
            if each.suffix.lower() in _PROGRAM_SUFFIXES and each.stem != program.stem
        ]
        self._candidates: list[_PtdFile] = []
        self._unreadable: dict[Path, str] = {}  # With the cause.
        self._other_models: dict[Path, str] = {}  # With a key whose layout differs.
        if self._needed or not self._knows_all_keys:
            for path in (each for each in siblings if each.suffix.lower() == ".ptd"):
                self._add_candidate(path)
        self._named_ptd = next((c for c in self._candidates if c.path.stem == program.stem), None)

    def choose(self) -> dict[str, _PtdFile]:
        """The file that each key is taken from."""
        for path, cause in self._unreadable.items():
            if path.stem == self._program.stem:
                raise _NotResolvedError(f"{path.name} cannot be read: {cause}. Copy it again")
        sources: dict[str, _PtdFile] = {}
        if self._named_ptd:
            self._check_own_is_current(self._named_ptd)
            sources = dict.fromkeys(self._named_ptd.entries, self._named_ptd)
        # Taking the fullest file first leaves out those that only repeat a few of its keys.
        for candidate in sorted(self._candidates, key=lambda each: -len(each.entries)):
            for key in self._usable_keys(candidate):
                source = sources.setdefault(key, candidate)
                if source in (candidate, self._named_ptd) or _DIGEST.search(key):
                    continue
                if not (candidate.is_unrelated_to(source) or source.agrees_with(candidate, [key])):
                    raise self._ambiguous_error(source, candidate, key)
        if missing := [key for key in self._needed if key not in sources]:
            raise self._missing_error(missing)
        for source in set(sources.values()) - {self._named_ptd}:
            if source.path.name == _DEFAULT_NAME:
                self._check_not_overwritten([key for key in sources if sources[key] is source])
        return sources

    def _add_candidate(self, path: Path) -> None:
        try:
            with path.open("rb") as file:
                entries = read_entries(file)
        except (OSError, ValueError) as error:
            self._unreadable[path] = getattr(error, "strerror", None) or str(error)
            return
        for key, entry in entries.items():
            if self._needed.get(key) and entry.layout and entry.layout not in self._needed[key]:
                self._other_models[path] = key
                return
        usable = {key: entry for key, entry in entries.items() if key in self._needed}
        # An undecoded delegate may need any key, so all of the program's own file is used.
        if path.stem == self._program.stem and not self._knows_all_keys:
            usable = entries
        self._candidates.append(_PtdFile(path, usable, len(usable) < len(entries)))

    def _is_for_other_program(self, candidate: _PtdFile) -> bool:
        return any(pte.stem == candidate.path.stem for pte in self._other_programs)

    def _usable_keys(self, candidate: _PtdFile) -> list[str]:
        if self._is_for_other_program(candidate):
            return [key for key in candidate.entries if _DIGEST.search(key)]
        return list(candidate.entries)

    def _check_own_is_current(self, own: _PtdFile) -> None:
        """Raise if a newer export wrote the default file, and left the program's own file stale."""
        default = next((c for c in self._candidates if c.path.name == _DEFAULT_NAME), None)
        if default is None or default.path.stat().st_mtime_ns <= own.path.stat().st_mtime_ns:
            return
        shared = [key for key in default.entries if key in own.entries and not _DIGEST.search(key)]
        others = filter(self._is_for_other_program, self._candidates)
        if any(default.agrees_with(other, shared) for other in others):
            return  # The newer export was of that other program.
        for key in shared:
            if not (default.is_unrelated_to(own) or own.agrees_with(default, [key])):
                raise self._ambiguous_error(own, default, key)

    def _check_not_overwritten(self, keys: Sequence[str]) -> None:
        """Raise if another program's export may have overwritten the default file."""
        needed = {key: self._needed[key] for key in keys if not _DIGEST.search(key)}
        stems = {candidate.path.stem for candidate in self._candidates}
        for program in self._other_programs:
            if needed and program.stem not in stems and _needs_the_same(program, needed):
                raise _NotResolvedError(
                    f"{_DEFAULT_NAME} fits both {self._program.name} and {program.name}, and each "
                    "export overwrites that file. If it has the weights of "
                    f"{self._program.name}, copy or link it as {self._program.stem}.ptd"
                )

    def _ambiguous_error(self, first: _PtdFile, second: _PtdFile, key: str) -> _NotResolvedError:
        return _NotResolvedError(
            f"{first.path.name} and {second.path.name} both fit {self._program.name}, and have "
            f"different values for {key!r}. Move the wrong .ptd file out of that folder"
        )

    def _missing_error(self, keys: Sequence[str]) -> _NotResolvedError:
        sentences = [
            f"no .ptd file beside {self._program.name} has {len(keys)} of the {len(self._needed)} "
            f"weights that it needs, such as {keys[0]!r}"
        ]
        for path, cause in self._unreadable.items():
            sentences.append(f"{path.name} cannot be read: {cause}")
        for path, key in self._other_models.items():
            sentences.append(f"{path.name} has another shape or dtype for {key!r}")
        for candidate in filter(self._is_for_other_program, self._candidates):
            if keys[0] in candidate.entries:
                sentences.append(
                    f"{candidate.path.name} is named for another program. If both use it, link it "
                    f"as {self._program.stem}.ptd"
                )
        sentences.append("Put the files that write_tensor_data_to_file wrote for it in that folder")
        return _NotResolvedError(". ".join(sentences))
