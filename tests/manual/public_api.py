"""Lists the package's public names, with their members and signatures."""

import importlib
import inspect
import re

import griffe

PACKAGES = ("observatory_widgets", "observatory_backends.qualcomm")
# Functions return these classes and users never construct them, so their arguments are private.
RESULT_CLASSES = ("Diagnosis", "Graph", "Repair", "Trace", "Troubleshooting")
INTERNAL_MEMBERS = ("Graph.compiled",)


def names():
    """Yield the package, the name and the value of each public object."""
    for package in PACKAGES:
        module = importlib.import_module(package)
        for name in sorted(module.__all__, key=str.lower):
            yield package, name, getattr(module, name)


def members(owner):
    """Yield the public methods and properties that this project defines for a class."""
    if not inspect.isclass(owner):
        return
    found = {}
    for base in reversed(owner.__mro__):
        if base.__module__.startswith("observatory_"):
            found |= vars(base)
    for name, member in sorted(found.items()):
        is_method = inspect.isfunction(getattr(member, "__func__", member))
        is_private = name.startswith("_") or f"{owner.__name__}.{name}" in INTERNAL_MEMBERS
        if not is_private and (is_method or inspect.isdatadescriptor(member)):
            yield name, getattr(owner, name)


def attributes(owner):
    """Return the names in the Attributes section of a docstring."""
    sections = griffe.Docstring(inspect.getdoc(owner) or "").parse("google", warnings=False)
    found = (section for section in sections if section.kind.value == "attributes")
    return [row.name for section in found for row in section.value]


def signature(value):
    """Return the public parameters as text, or "" if users do not call the value."""
    if getattr(value, "_is_protocol", False) or not callable(value):
        return ""
    if inspect.isclass(value):
        if value.__name__ in RESULT_CLASSES:
            return ""
        value = value.__init__
    public = [
        parameter.replace(annotation=parameter.empty)
        for parameter in inspect.signature(value).parameters.values()
        if parameter.name != "self" and not parameter.name.startswith("_")
    ]
    return re.sub(r"<object object at \w+>|<factory>", "...", str(inspect.Signature(public)))
