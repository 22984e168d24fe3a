"""Parses an archive file as JSON, and says what a file is if it is not a supported archive."""

from __future__ import annotations

import itertools
import json
import math
from pathlib import Path

from ..._core.io.file_kinds import FileFormat, file_format, regular_file_size
from ..._core.json_data import Json
from .scrubbing import encodable

FORMAT, VERSION = "observatory-archive", 1
REPORT_FORMAT = "observatory-report"
MOST_BYTES = 256 * 2**20
MOST_DEPTH = 40

_MAKE = "An archive comes from obs.save(path) or observatory run --archive."
_AGAIN = "Copy or save it again."
_TOO_DEEP = f"it is nested over {MOST_DEPTH} deep, which no archive is."
_OTHER_FORMATS = {
    FileFormat.PTE: f"a .pte program, which GraphView and observatory show open. {_MAKE}",
    FileFormat.GIT_LFS: "a Git LFS pointer. Fetch the file: git lfs pull.",
    FileFormat.GZIP: "compressed with gzip. Unpack it first.",
    FileFormat.ZIP: f"a zip file, such as a .pt2 or an ETRecord. {_MAKE}",
}


def is_archive(path: str) -> bool:
    """Whether a file looks like an archive rather than a model, even if it is damaged."""
    is_json = path.lower().endswith(".json")
    if not Path(path).is_file():
        return is_json
    with Path(path).open("rb") as file:
        head = file.read(4096)
    if file_format(head) in (FileFormat.PTE, FileFormat.ZIP) or path.lower().endswith(".onnx"):
        return False
    return is_json or head.lstrip().lower().startswith((b"{", b"<!doctype"))


def read_bytes(path: str) -> bytes:
    """Read a file, unless its size or its first bytes show that it is not an archive."""
    size = regular_file_size(path, _MAKE, subject="it")
    with Path(path).open("rb") as file:
        head = file.read(4096)
        if (kind := file_format(head)) in _OTHER_FORMATS:
            raise ValueError(f"it is {_OTHER_FORMATS[kind]}")
        if size > MOST_BYTES:
            raise ValueError(f"it is too large: {size:,} bytes, and the limit is {MOST_BYTES:,}.")
        return head + file.read(MOST_BYTES)


def parse(data: bytes) -> Json:
    """Parse strict JSON, and check its format and version."""
    try:
        document = json.loads(data, object_pairs_hook=_parse_object, parse_int=_parse_integer)
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    except UnicodeDecodeError as error:
        if not data.lstrip().startswith((b"{", b"[")):
            raise ValueError(_not_an_archive_text(data)) from None
        if error.end >= len(error.object):
            raise ValueError(f"it is truncated. {_AGAIN}") from None
        raise ValueError(f"it is not {error.encoding} text at byte {error.start:,}.") from None
    except json.JSONDecodeError as error:
        start = error.doc[:4096].lstrip().lower()
        if not error.doc.strip():
            raise ValueError(f"it is empty. {_AGAIN}") from None
        if start.startswith(("<!doctype html", "<html")):
            raise ValueError(f"it is an HTML page, which a browser opens. {_MAKE}") from None
        if start and start[0] not in "{[":
            raise ValueError(_not_an_archive_text(data)) from None
        # What is left of a cut word, number or escape has none of JSON's punctuation.
        unparsed = error.doc[error.pos :]
        goes_on = error.msg == "Extra data" or any(sign in unparsed for sign in ',:]}"')
        if error.msg.startswith("Unterminated") or not goes_on:
            raise ValueError(f"it is truncated, after {len(data):,} bytes. {_AGAIN}") from None
        raise ValueError(f"it is not valid JSON ({error}). {_AGAIN}") from None
    _check_format(document)
    return checked(document)


def checked(value: Json, depth: int = 0) -> Json:
    """Return a copy with lone surrogates escaped. Raise for deep nesting or invalid numbers."""
    if isinstance(value, str):
        return encodable(value)
    if depth > MOST_DEPTH:
        raise ValueError(_TOO_DEEP)
    if isinstance(value, dict):
        return {encodable(key): checked(part, depth + 1) for key, part in value.items()}
    if isinstance(value, list):
        return [checked(part, depth + 1) for part in value]
    if isinstance(value, float) and not math.isfinite(value):
        raise ValueError(f"it has the number {value}, which strict JSON does not.")
    if isinstance(value, int) and value.bit_length() > 256:
        raise ValueError("it has an integer that is too long.")
    return value


def _check_format(document: Json) -> None:
    format_name = document.get("format") if isinstance(document, dict) else None
    if format_name == REPORT_FORMAT:
        raise ValueError(f"it is the short report of to_json or --json, not an archive. {_MAKE}")
    if format_name != FORMAT:
        raise ValueError(f'it is JSON, but has no "format": "{FORMAT}". {_MAKE}')
    version = document.get("version")
    if isinstance(version, int | float) and version > VERSION:
        raise ValueError(
            f"it has format version {version}, and this release reads up to {VERSION}. "
            "Upgrade observatory-widgets."
        )


def _not_an_archive_text(data: bytes) -> str:
    return f"it is not an archive: it starts with {data[:16]!r}. {_MAKE}"


def _parse_object(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    result = dict(pairs)
    if len(result) < len(pairs):
        keys = sorted(key for key, _ in pairs)
        twice = next(key for key, after in itertools.pairwise(keys) if key == after)
        raise ValueError(f"it has the key {twice[:40]!r} twice in one object. {_AGAIN}")
    return result


def _parse_integer(digits: str) -> int:
    if len(digits) > 100:  # Converting one takes quadratic time.
        raise ValueError("it has an integer that is too long.")
    return int(digits)
