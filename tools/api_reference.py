"""Writes docs/api.md from the docstrings of the public names."""

from __future__ import annotations

import importlib
import inspect
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import griffe

PAGE = Path(__file__).parents[1] / "docs" / "api.md"
PACKAGES = ("observatory_widgets", "observatory_backends.qualcomm")
# Calls return these, and users do not make them.
_RESULTS = ("Diagnosis", "Graph", "Repair", "Trace")
_INTERNAL = ("Graph.compiled",)
_HEADINGS = {"attributes": "Attribute", "raises": "Raises", "other parameters": "Option"}

_INTRODUCTION = """# API reference

These are all the public names. Anything else is private, and may change in any release.
[Stages and inputs](stages.md) says what counts as a stage or a sample. `make docs` writes this page
from the docstrings.
"""


def public_names() -> Iterator[tuple[str, str, Any]]:
    """Each public object, with its package and name."""
    for package in PACKAGES:
        module = importlib.import_module(package)
        for name in sorted(module.__all__, key=str.lower):
            yield package, name, getattr(module, name)


def members(owner: Any) -> Iterator[tuple[str, Any]]:
    """The public methods and properties that a class has from this project."""
    found: dict[str, Any] = {}
    for base in reversed(owner.__mro__) if inspect.isclass(owner) else ():
        if base.__module__.startswith("observatory_"):
            found |= vars(base)
    for name, member in sorted(found.items()):
        is_method = inspect.isfunction(getattr(member, "__func__", member))
        is_private = name.startswith("_") or f"{owner.__name__}.{name}" in _INTERNAL
        if not is_private and (is_method or inspect.isdatadescriptor(member)):
            yield name, getattr(owner, name)


def signature(function: Any) -> str:
    """How it is called, without `self` and annotations."""
    if getattr(function, "_is_protocol", False) or not callable(function):
        return ""
    if (is_class := inspect.isclass(function)) and function.__name__ in _RESULTS:
        return ""
    found = inspect.signature(function.__init__ if is_class else function)
    kept = [
        parameter.replace(annotation=parameter.empty)
        for parameter in found.parameters.values()
        if parameter.name != "self" and not parameter.name.startswith("_")
    ]
    return re.sub(r"<object object at \w+>|<factory>", "...", str(inspect.Signature(kept)))


def attributes(owner: Any) -> list[str]:
    """The attributes that a class's docstring promises."""
    found = (section for section in _sections(owner) if section.kind.value == "attributes")
    return [row.name for section in found for row in section.value]


def render() -> str:
    """The whole page."""
    names = list(public_names())
    titles = [name if package == PACKAGES[0] else f"{package}.{name}" for package, name, _ in names]
    anchors = [title.lower().replace(".", "") for title in titles]
    index = ", ".join(  # `Repair` and `repair` have one anchor, so the second is numbered.
        f"[`{title}`](#{anchor}{'-1' * (anchor in anchors[:at])})"
        for at, (title, anchor) in enumerate(zip(titles, anchors, strict=True))
    )
    parts = [_INTRODUCTION.rstrip(), textwrap.fill(index, 100)]
    for title, (_, name, value) in zip(titles, names, strict=True):
        parts += [f"## {title}", *_entry(name, value)]
        for member_name, member in members(value):
            if callable(member) or isinstance(member, property):
                parts += [f"### {name}.{member_name}", *_entry(member_name, member)]
    return "\n\n".join(parts) + "\n"


def _entry(name: str, value: Any) -> Iterator[str]:
    if called := signature(value):
        yield f"```text\n{textwrap.fill(name + called, 100, subsequent_indent='    ')}\n```"
    yield from map(_section, _sections(value))


def _sections(value: Any) -> list[griffe.DocstringSection]:
    docstring = griffe.Docstring(inspect.getdoc(value) or "")
    return docstring.parse("google", returns_multiple_items=False, warnings=False)


def _section(section: Any) -> str:
    kind = section.kind.value
    if kind == "text":
        return str(section.value)
    if kind == "admonition":
        return f"```pycon\n{section.value.description}\n```"
    if kind in ("returns", "yields"):
        return f"**{kind.title()}:** {section.value[0].description}"
    heading = _HEADINGS.get(kind, "Argument")
    rows = [
        f"| `{getattr(row, 'name', row.annotation)}` | {_cell(row.description)} |"
        for row in section.value
    ]
    return "\n".join([f"| {heading} | |", "|---|---|", *rows])


def _cell(text: str) -> str:
    return re.sub(r"\s+", " ", text).replace("|", r"\|")


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8")
