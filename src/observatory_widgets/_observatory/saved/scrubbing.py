"""Takes out of text what must not leave the machine: paths, addresses and printed tensors."""

from __future__ import annotations

import os
import re
from collections.abc import Collection
from pathlib import Path

_LETTER = r"""[^\s/\\"'`<>|*?:;,=()\[\]{}&]"""
_WORD = rf"{_LETTER}+"
# Outside quotes, a space is part of a folder's name only as in `Jane Doe` or `Program Files (x86)`.
_FOLDER = rf"{_WORD}(?: (?:- )?(?:(?=[A-Z0-9]){_WORD}|\(\w+\))){{0,3}}"
_DRIVE = r"(?:\\\\\?\\)?[A-Za-z]:(?:\\+|/(?!/))|\\{2,4}(?=[\w.$-]{2,}\\+[\w$]{2})"
_START = rf"(?:/(?![/\s])|{_DRIVE})"
_FOUND = (
    r"(?P<kept>\b(?!file:)[a-z][a-z0-9+]{1,15}://[^\s\"'<>]*|\bdata:[\w/+.;=-]{0,80},[^\s\"'<>]*)"
    rf"|(?<=[\"'`])(?P<quoted>{_START}[^\"'`<>\n:;,]{{1,1024}})(?=[\"'`])"
    rf"|\A(?P<whole>{_START}(?:[^\"'`<>\n:;,/\\.]+[/\\]+)+[^\"'`<>\n:;,/\\]+\.\w{{1,8}})\Z"
    r"|(?:\bfile://(?:localhost)?(?:/(?=[A-Za-z]:))?|(?<![\w./\\…~)\]}*%+])|(?<=\s-[IL])|(?<=\\n))"
    rf"(?:(?:{{known}})(?!{_LETTER})(?:/+(?:{_FOLDER}/+)*{_LETTER}*)?"
    rf"|/(?:{_FOLDER}/+)+{_LETTER}*|(?:{_DRIVE})(?:{_FOLDER}[/\\]+)*{_WORD})"
)
_HOME = re.compile(r"(?:^|.*?/)(?:home|Users)/[^/]+|^root(?=/|$)", re.IGNORECASE)
_ROOTS = re.compile(
    r"(?:content|data|etc|mnt|opt|private|scratch|srv|tmp|usr|var|Volumes|work\w*)/"
)
_LIBRARY = re.compile(r".*/(?:(?:site|dist)-packages|lib/python[\d.]+)/")
_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]{6,16}\b")
# With a dot in front it is a line of code, not a value that was printed.
_TENSOR = re.compile(r"(?<![\w.])(tensor|array)\(\[(?:[-+\d\s.,\[\]ej]|nan|inf|True|False)*")
# As NumPy prints an array in an f-string: with no name in front, and no commas.
_BARE = re.compile(
    r"(?<![\w\[])\[+ *-?\d[\d.]*(?:e[-+]\d+)? +-?\d(?:\s*(?:[-\d.\[\]]|e[-+]\d|nan|inf))*"
)


class Scrubber:
    """Cleans the texts of one run. Cleaning a text again changes nothing.

    Args:
        absolute_paths: Whether paths stay as they are.
        names: Node ids, which in an ONNX model look like paths.
    """

    def __init__(self, *, absolute_paths: bool, names: Collection[str] = ()) -> None:
        self._keeps_paths, self._names = absolute_paths, names
        self._done: dict[str, str] = {}
        # These two are found whatever characters they have.
        self._home = os.path.expanduser("~").rstrip("/")  # noqa: PTH111  Path.home() may raise.
        known = sorted({self._home, _working_folder()} - {"", "/", "~"}, key=len, reverse=True)
        self._pattern = re.compile(
            _FOUND.replace("{known}", "|".join(map(re.escape, known)) or "$^")
        )

    def __call__(self, text: str) -> str:
        if text not in self._done:
            clean = _TENSOR.sub(_without_values, _ADDRESS.sub("", encodable(text)))
            clean = _BARE.sub(lambda found: "[…]" if "]" in found[0] else found[0], clean)
            if not self._keeps_paths and ("/" in clean or "\\" in clean):
                clean = text if text in self._names else self._pattern.sub(self._shortened, clean)
            self._done[text] = encodable(clean)
        return self._done[text]

    def _shortened(self, found: re.Match[str]) -> str:
        text = found[0]
        if found["kept"] or text in self._names or text.rstrip(".") in self._names:
            return text
        path = re.sub(r"[/\\]+", "/", re.sub(r"^file://(localhost)?", "", text))
        rest = re.sub(r"^/?(\?/)?([A-Za-z]:/)?", "", path)
        home = self._home.replace("\\", "/")
        if library := _LIBRARY.match(rest):
            tail = rest[library.end() :]
        elif home and f"{path}/".startswith(f"{home}/"):
            tail = _last_two(path[len(home) :])
        elif user := _HOME.match(rest):
            tail = _last_two(rest[user.end() :])
        elif text[0] != "/" or _is_likely(rest):
            tail = _last_two(rest.partition("/")[2] or rest)
        else:
            return text
        # Quotes may hold a sentence that only starts with a path.
        return self._pattern.sub(self._shortened, f"…/{tail}") if tail else "…"


def encodable(text: str) -> str:
    """Spell out lone surrogates, as a file name may have, which no UTF-8 file can hold."""
    return text if text.isascii() else text.encode(errors="backslashreplace").decode()


def _is_likely(rest: str) -> bool:
    """Whether what follows a slash is a path, and not a division or a unit."""
    if "/" not in rest or not re.search(r"[^\W\d]", rest):
        return False
    return bool(_ROOTS.match(rest) or rest.count("/") > 1 or re.search(r"\.[A-Za-z]\w*\.?$", rest))


def _last_two(path: str) -> str:
    return "/".join(path.strip("/").split("/")[-2:])


def _without_values(found: re.Match[str]) -> str:
    return f"{found[1]}(…{', ' * found[0].rstrip().endswith(',')}"


def _working_folder() -> str:
    try:
        return str(Path.cwd())
    except OSError:  # It has been deleted.
        return ""
