"""Follows which program ran on which inputs, so that pulled files are measured against those."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from .transfers import Stamp, stamps

MOST_SAMPLES = 32
_FLAG = re.compile(r"""--(\w+)[ =]+["']?(?!--)([^\s"';&|]+)""")
_INPUT = re.compile(r"_input_\d+_\d+\.raw|input_list\.txt")


class Sent(NamedTuple):
    """A .pte on this machine, as it was when it was pushed."""

    path: Path
    stamp: Stamp

    def is_intact(self) -> bool:
        """Whether the file still holds what the device got."""
        return stamps(self.path).get(self.path) == self.stamp


class Inputs(NamedTuple):
    """Copies of the first samples that were pushed, and how many there were."""

    samples: list[tuple[Any, ...]]
    total: int


class Execution(NamedTuple):
    """A run that ended well. `program` and `inputs` are None if they were not seen being pushed."""

    program: Sent | None
    method: int
    inputs: Inputs | None
    shapes: Any
    outputs: str
    etdump: str
    dumps: bool


@dataclass
class Workspace:
    """What is known to be in one folder of a device."""

    folder: str
    programs: dict[str, Sent] = field(default_factory=dict)
    inputs: Inputs | None = None
    last: Execution | None = None

    def received(self, files: dict[Path, Stamp]) -> None:
        """Note files that were pushed here."""
        for path, stamp in files.items():
            if path.suffix == ".pte":
                self.programs[self._resolved(path.name)] = Sent(path, stamp)
            elif _INPUT.fullmatch(path.name):
                self.inputs = None

    def ran(self, line: str, shapes: Any) -> None:
        """Note a command line that succeeded, if it has the flags of ExecuTorch's runner."""
        flags = dict(_FLAG.findall(line))
        if "model_path" not in flags or line.count("--model_path") > 1:
            return
        listed = self._resolved(flags.get("input_list_path", "input_list.txt"))
        index = flags.get("method_index", "0")
        self.last = Execution(
            self.programs.get(self._resolved(flags["model_path"])) if index.isdecimal() else None,
            int(index) if index.isdecimal() else 0,
            self.inputs if listed == self._resolved("input_list.txt") else None,
            shapes if "output_shape_path" in flags else None,
            self._resolved(flags.get("output_folder_path", "outputs")),
            self._resolved(flags.get("etdump_path", "etdump.etdp")),
            "--dump_intermediate_outputs" in line,
        )

    def _resolved(self, path: str) -> str:
        return posixpath.normpath(posixpath.join(self.folder, path))


def copied(inputs: Any, files: Any) -> Inputs | None:
    """The samples of a `push`, unless reading them would use them up, or its files replace some."""
    import torch
    from torch.utils._pytree import tree_map_only

    if not isinstance(inputs, Sequence) or not isinstance(files or (), list | tuple | set):
        return None
    if any(_INPUT.fullmatch(Path(name).name) for name in files or ()):
        return None
    if not inputs or not all(isinstance(each, list | tuple) for each in inputs[:MOST_SAMPLES]):
        return None
    first = [tuple(sample) for sample in inputs[:MOST_SAMPLES]]
    return Inputs(tree_map_only(torch.Tensor, lambda t: t.detach().clone(), first), len(inputs))
