"""Tells what a file is from its content, without running anything in it."""

from __future__ import annotations

import os
import re
import stat
import zipfile
from enum import Enum
from pathlib import Path
from typing import Literal

FileKind = Literal["pte", "pt2", "etrecord", "onnx"]

_ACCEPTED = "Pass a .pte, .bpte, .pt2, ETRecord or .onnx file."
_RETRY = "Copy or export it again."
_RISKS = {
    "pt2": ("a .pt2 file", "torch.export.load unpickles parts of it"),
    "etrecord": ("an ETRecord", "ExecuTorch's loader unpickles and evaluates parts of it"),
}


class FileFormat(Enum):
    """A format that a file's first bytes identify. Each value completes "The file is ..."."""

    PTE = "a .pte program"
    BPTE = "a bundled program (.bpte)"
    PTD = "a .ptd file of weights"
    ETDUMP = "an ETDump"
    ZIP = "a zip file"
    GZIP = "compressed with gzip"
    PNG = "a picture"
    GIT_LFS = "a Git LFS pointer"


# A flatbuffer starts with an offset of four bytes, and then its identifier. An ETDump may have its
# size in front of both. The test for a zero byte tells it from text that contains "ED00".
_FIRST_BYTES = {
    FileFormat.PTE: rb".{4}ET\d\d",
    FileFormat.BPTE: rb".{4}BP\d\d",
    FileFormat.PTD: rb".{4}FT\d\d",
    FileFormat.ETDUMP: rb"(?=.{0,11}\x00)(.{4}|.{8})ED\d\d",
    FileFormat.ZIP: rb"PK\x03\x04",
    FileFormat.GZIP: rb"\x1f\x8b",
    FileFormat.PNG: rb"\x89PNG",
    FileFormat.GIT_LFS: rb"version https://git-lfs",
}
_NOT_MODELS = {
    FileFormat.GIT_LFS: "a Git LFS pointer, not the model. Fetch it: git lfs pull.",
    FileFormat.PTD: "a .ptd file, which holds only weights. Open the .pte that goes with it.",
    FileFormat.ETDUMP: (
        "an ETDump, which holds the events of a run. Open the .pte or the ETRecord of that run."
    ),
}


def is_path(stage: object) -> bool:
    """Whether a stage is given as the path of a file."""
    return isinstance(stage, str | os.PathLike)


def file_kind(path: str, *, trusted: bool) -> FileKind:
    """Tell which reader a file needs.

    Raises:
        FileNotFoundError: If there is no such file.
        ValueError: If it holds no model, or if opening it could run code and it is not trusted.
    """
    kind = _detect_kind(path)
    if kind in _RISKS and trusted is not True:
        what, risk = _RISKS[kind]
        raise ValueError(
            f"{path} is {what}, and opening one can run code from the file: {risk}. If you trust "
            "whoever made it, pass trusted=True (--trusted on the command line). A .pte is always "
            "safe to show."
        )
    return kind


def file_format(head: bytes) -> FileFormat | None:
    """Return the format of a file that starts with these bytes, or None for any other file."""
    for candidate, pattern in _FIRST_BYTES.items():
        if re.match(pattern, head, re.DOTALL):
            return candidate
    return None


def describe_binary(path: Path) -> str | None:
    """Name a model, weights or an ETDump, as in "a .pte program". Other files give None."""
    with path.open("rb") as file:
        detected = file_format(file.read(64))
    if detected in (FileFormat.PTE, FileFormat.BPTE, FileFormat.PTD, FileFormat.ETDUMP):
        return str(detected.value)
    if detected is FileFormat.ZIP:
        try:
            return _RISKS[_archive_kind(str(path))][0]
        except ValueError:
            return "a zip file, such as a checkpoint"
    return "an ONNX model" if path.suffix.lower() == ".onnx" else None


def regular_file_size(path: str | Path, advice: str, *, subject: str = "") -> int:
    """Return a regular file's size. The error for anything else calls it `subject` or its path."""
    try:
        status = Path(path).stat()
    except (FileNotFoundError, NotADirectoryError):
        raise FileNotFoundError(f"{path} does not exist. {advice}") from None
    if not stat.S_ISREG(status.st_mode):  # Reading a pipe or a device might never end.
        what = "a directory" if stat.S_ISDIR(status.st_mode) else "not a regular file"
        raise ValueError(f"{subject or path} is {what}. {advice}")
    return status.st_size


def _detect_kind(path: str) -> FileKind:
    regular_file_size(path, _ACCEPTED)
    with Path(path).open("rb") as file:
        head = file.read(64)

    # ONNX has no signature, and its reader explains a bad file itself.
    is_onnx = path.lower().endswith(".onnx")
    if not head and not is_onnx:
        raise ValueError(f"{path} is empty. {_RETRY}")
    detected = file_format(head)
    if detected in _NOT_MODELS:
        raise ValueError(f"{path} is {_NOT_MODELS[detected]}")
    if head.startswith(b'{"format":"observatory'):
        raise ValueError(
            f"{path} is an Observatory's file, and no model. load(path) opens an archive."
        )
    if detected is FileFormat.ZIP:
        try:
            return _archive_kind(path)
        except ValueError:
            if not is_onnx:
                raise
    if detected in (FileFormat.PTE, FileFormat.BPTE):
        return "pte"
    if is_onnx:
        return "onnx"
    if len(head) < 8:
        raise ValueError(f"{path} is truncated, or no model: it has {len(head)} bytes. {_RETRY}")
    raise ValueError(f"{path} is no model file: it starts with {head[:16]!r}. {_ACCEPTED}")


def _archive_kind(path: str) -> FileKind:
    try:
        with zipfile.ZipFile(path) as archive:
            names = archive.namelist()
            # A truncated file can end with a nested archive, which then opens in its place.
            is_complete = any(entry.header_offset == 0 for entry in archive.infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError, OSError):
        is_complete = False
    if not is_complete:
        raise ValueError(f"{path} is a truncated or damaged zip archive. {_RETRY}")
    if "ETRECORD_V0" in names:
        return "etrecord"
    base_names = {name.rpartition("/")[2] for name in names}
    if base_names & {"archive_format", "serialized_exported_program.json"}:
        return "pt2"
    if "data.pkl" in base_names:
        raise ValueError(
            f"{path} is a checkpoint of torch.save or TorchScript, not an exported program. "
            "Export the model, and save it with torch.export.save."
        )
    raise ValueError(f"{path} is a zip archive with no model in it. {_ACCEPTED}")
