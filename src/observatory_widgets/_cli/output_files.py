"""The files that `observatory run` writes."""

from __future__ import annotations

import argparse
import itertools
import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from .._core.io.atomic import inherit_access
from .._core.io.overwriting import Content, check_output, is_stream

if TYPE_CHECKING:
    from .._observatory.observatory import Observatory

DEFAULT = Path("observatory.html")
# The archive is written first, since the other files can be made again from it.
KINDS = {
    "archive": ("save", Content.ARCHIVE),
    "json": ("to_json", Content.REPORT),
    "html": ("to_html", Content.PAGE),
}


@dataclass
class OutputFile:
    """One file to write.

    Attributes:
        kind: The name of the option that asks for the file.
        earlier: Where the file that an earlier run wrote at this path is now.
    """

    kind: str
    path: Path
    earlier: Path | None = None

    def set_earlier_aside(self) -> None:
        """Rename an earlier run's file, so that it is not taken for the result of a crashed run."""
        if is_stream(self.path) or not self.path.is_file():
            return
        numbers = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
        names = (self.path.with_name(f"{self.path.name}.previous{n}") for n in numbers)
        self.earlier = self.path.rename(next(name for name in names if not os.path.lexists(name)))

    def write(self, obs: Observatory) -> None:
        """Write the file, and then delete the earlier run's file."""
        writer, content = KINDS[self.kind]
        if not is_stream(self.path):  # The script may have written its own file there.
            check_output(self.path, content, f"--{self.kind}")
        getattr(obs, writer)(self.path)
        if self.earlier and self.earlier.exists():
            with self.path.open("rb") as file:
                inherit_access(file, self.earlier.stat())
            self.earlier.unlink()


def checked_outputs(options: argparse.Namespace) -> list[OutputFile]:
    """Return the files to write. Paths are absolute, since the script may change directory.

    Raises:
        ValueError: If one cannot be written, or is named twice.
        FileExistsError: If one would replace a file of another kind.
    """
    given = {kind: path for kind in KINDS if (path := getattr(options, kind))}
    taken = {Path(options.script).resolve(): "the script"} if options.script else {}
    outputs = []
    for kind, path in (given or {"html": DEFAULT}).items():
        if is_stream(path):
            outputs.append(OutputFile(kind, path))
            continue
        whole = path.resolve()
        if whole.is_dir() or not whole.parent.is_dir():
            raise ValueError(f"Cannot write {path}: --{kind} takes a file in a folder that exists.")
        if not os.access(whole.parent, os.W_OK):
            raise ValueError(f"Cannot write {path}: its folder is read-only.")
        if whole in taken:
            raise ValueError(f"{path} is also {taken[whole]}. Give --{kind} another name.")
        if whole.suffix == ".py":
            raise ValueError(f"{path} looks like a script. --{kind} takes the file to write.")
        check_output(path, KINDS[kind][1], f"--{kind}", [options.script, options.inputs])
        taken[whole] = f"the file of --{kind}"
        outputs.append(OutputFile(kind, whole))
    return outputs
