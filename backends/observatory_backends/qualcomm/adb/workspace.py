"""Follows the files that adb pushes and pulls, to know which program ran on which inputs."""

from __future__ import annotations

import contextlib
import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

_MAX_SAMPLES = 32
_FLAG = re.compile(r"""--(\w+)[ =]+["']?(?!--)([^\s"';&|]+)""")
_INPUT = re.compile(r"_input_\d+_\d+\.raw|input_list\.txt")


class FileStamp(NamedTuple):
    """A file's size and change time. `pull -a` can set the modification time, but not this one."""

    size: int
    changed: int


def file_stamps(path: Path) -> dict[Path, FileStamp]:
    """The stamp of a file, or of every file under a folder."""
    stamps = {}
    for file in path.rglob("*") if path.is_dir() else [path]:
        with contextlib.suppress(OSError):
            if file.is_file():
                status = file.stat()
                stamps[file] = FileStamp(status.st_size, status.st_ctime_ns)
    return stamps


class Transfer:
    """A push or a pull of one path. It must be created before the command runs."""

    def __init__(self, direction: str, source: str, destination: str) -> None:
        self.direction, self.source, self.destination = direction, source, destination
        self._local = Path(source if direction == "push" else destination).absolute()
        if direction == "pull" and self._local.is_dir():
            self._local /= source.rstrip("/").rpartition("/")[2]
        self._before = file_stamps(self._local) if direction == "pull" else {}

    @classmethod
    def of(cls, words: list[str]) -> Transfer | None:
        """The transfer that the arguments of adb ask for, if any."""
        plain = [word for word in words if not word.startswith("-")]
        return cls(*plain) if len(plain) == 3 and plain[0] in ("push", "pull") else None

    def moved_files(self) -> dict[Path, FileStamp]:
        """The transferred files, without those that an earlier pull left in the folder."""
        now = file_stamps(self._local)
        return {path: stamp for path, stamp in now.items() if self._before.get(path) != stamp}


class PushedProgram(NamedTuple):
    """A .pte on this machine, as it was when it was pushed."""

    path: Path
    stamp: FileStamp

    def is_intact(self) -> bool:
        """Whether the file still holds what the device got."""
        return file_stamps(self.path).get(self.path) == self.stamp


class PushedInputs(NamedTuple):
    """Copies of the first samples that were pushed, and how many there were."""

    samples: list[tuple[Any, ...]]
    total: int


class DeviceRun(NamedTuple):
    """A successful run. `program` and `inputs` are None if they were not seen being pushed."""

    program: PushedProgram | None
    method: int
    inputs: PushedInputs | None
    shapes: Any
    outputs: str
    etdump: str
    dumps_intermediates: bool


@dataclass
class Workspace:
    """What is known to be in one folder of a device."""

    folder: str
    programs: dict[str, PushedProgram] = field(default_factory=dict)
    inputs: PushedInputs | None = None
    last_run: DeviceRun | None = None

    def note_pushed(self, files: dict[Path, FileStamp]) -> None:
        """Note files that were pushed here."""
        for path, stamp in files.items():
            if path.suffix == ".pte":
                self.programs[self._resolved(path.name)] = PushedProgram(path, stamp)
            elif _INPUT.fullmatch(path.name):
                self.inputs = None

    def note_command(self, line: str, shapes: Any) -> None:
        """Note a command line that succeeded, if it has the flags of ExecuTorch's runner."""
        flags = dict(_FLAG.findall(line))
        if "model_path" not in flags or line.count("--model_path") > 1:
            return
        listed = self._resolved(flags.get("input_list_path", "input_list.txt"))
        index = flags.get("method_index", "0")
        program = self.programs.get(self._resolved(flags["model_path"]))
        self.last_run = DeviceRun(
            program=program if index.isdecimal() else None,
            method=int(index) if index.isdecimal() else 0,
            inputs=self.inputs if listed == self._resolved("input_list.txt") else None,
            shapes=shapes if "output_shape_path" in flags else None,
            outputs=self._resolved(flags.get("output_folder_path", "outputs")),
            etdump=self._resolved(flags.get("etdump_path", "etdump.etdp")),
            dumps_intermediates="--dump_intermediate_outputs" in line,
        )

    def _resolved(self, path: str) -> str:
        return posixpath.normpath(posixpath.join(self.folder, path))


def copy_inputs(inputs: Any, files: Any) -> PushedInputs | None:
    """Copy a `push`'s samples. None if they are not a list of samples, or files replace them."""
    import torch
    from torch.utils._pytree import tree_map_only

    if not isinstance(inputs, Sequence) or not isinstance(files or (), list | tuple | set):
        return None
    if any(_INPUT.fullmatch(Path(name).name) for name in files or ()):
        return None
    if not inputs or not all(isinstance(x, list | tuple) for x in inputs[:_MAX_SAMPLES]):
        return None
    first = [tuple(sample) for sample in inputs[:_MAX_SAMPLES]]
    copies = tree_map_only(torch.Tensor, lambda t: t.detach().clone(), first)
    return PushedInputs(copies, len(inputs))
