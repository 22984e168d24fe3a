"""Shortens the absolute paths in a text to their last two parts."""

from __future__ import annotations

import os
import re
from collections.abc import Container
from pathlib import Path, PureWindowsPath

_LETTER = r"""[^\s/\\"'`<>|*?:;,=()\[\]{}&]"""
_WORD = rf"{_LETTER}+"
# Outside quotes, a space is part of a folder's name only as in `Jane Doe` or `Program Files (x86)`.
_FOLDER = rf"{_WORD}(?: (?:- )?(?:(?=[A-Z0-9]){_WORD}|\(\w+\))){{0,3}}"
_DRIVE = r"(?:\\\\\?\\)?[A-Za-z]:(?:\\+|/(?!/))|\\{2,4}(?=[\w.$-]{2,}\\+[\w$]{2})"
_START = rf"(?:/(?![/\s])|{_DRIVE})"
_PATH_PATTERN = (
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
_FILE_SUFFIX = re.compile(r"\.(?:[a-z][a-z0-9]{0,4}|safetensors|etrecord|etdump)\.?$")


class PathShortener:
    """Shortens whatever has the form of a path.

    Args:
        names: Texts that stay, such as node ids, which in an ONNX model look like paths.
    """

    def __init__(self, names: Container[str]) -> None:
        self._names = names
        # The home folder and the working folder are found whatever characters they have.
        self._home = os.path.expanduser("~").rstrip("/")  # noqa: PTH111  Path.home() may raise.
        folders = sorted({self._home, _working_folder()} - {"", "/", "~"}, key=len, reverse=True)
        self._pattern = re.compile(
            _PATH_PATTERN.replace("{known}", "|".join(map(re.escape, folders)) or "$^")
        )

    def __call__(self, text: str) -> str:
        return self._pattern.sub(self._shorten_match, text) if "/" in text or "\\" in text else text

    def _shorten_match(self, match: re.Match[str]) -> str:
        text = match[0]
        if match["kept"] or text in self._names or text.rstrip(".") in self._names:
            return text
        path = re.sub(r"[/\\]+", "/", re.sub(r"^file://(localhost)?", "", text))
        relative = re.sub(r"^/?(\?/)?([A-Za-z]:/)?", "", path)
        home = self._home.replace("\\", "/")
        if library := _LIBRARY.match(relative):
            tail = relative[library.end() :]
        elif home and f"{path}/".startswith(f"{home}/"):
            tail = _last_two_parts(path[len(home) :])
        elif user := _HOME.match(relative):
            tail = _last_two_parts(relative[user.end() :])
        elif text[0] != "/" or self._is_likely_path(relative):
            tail = _last_two_parts(relative.partition("/")[2] or relative)
        else:
            return text
        # Quotes may hold a sentence that only starts with a path.
        return self._pattern.sub(self._shorten_match, f"…/{tail}") if tail else "…"

    def _is_likely_path(self, path: str) -> bool:
        """Whether what follows a slash is a path, and not a division or a unit."""
        if "/" not in path or not re.search(r"[^\W\d]", path):
            return False
        return bool(
            _ROOTS.match(path) or path.count("/") > 1 or re.search(r"\.[A-Za-z]\w*\.?$", path)
        )


class CautiousPathShortener(PathShortener):
    """Shortens only likely paths, for text that may hold ONNX names such as `/fc/Gemm`."""

    def _is_likely_path(self, path: str) -> bool:
        """A path must also start at a known folder or end in a file's suffix."""
        if not super()._is_likely_path(path):
            return False
        root = f"/{path.partition('/')[0]}"
        # Path.is_dir raises for a name that is too long.
        return bool(_ROOTS.match(path) or _FILE_SUFFIX.search(path) or os.path.isdir(root))  # noqa: PTH112


def file_tail(file: str) -> str:
    """A file's name and its folder, unless that is a home folder, which is named for its user."""
    path = PureWindowsPath(file)  # The Windows flavour splits on both separators.
    relative = "/".join(path.parts[1:] if path.anchor else path.parts)
    user = _HOME.match(relative) if path.anchor else None
    return _last_two_parts(relative[user.end() :] if user else relative) or path.name


def _last_two_parts(path: str) -> str:
    return "/".join(path.strip("/").split("/")[-2:])


def _working_folder() -> str:
    try:
        return str(Path.cwd())
    except OSError:  # It has been deleted.
        return ""
