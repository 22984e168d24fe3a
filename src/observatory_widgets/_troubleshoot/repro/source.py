"""Writes Python objects as source, so that a script can make them again without unpickling."""

from __future__ import annotations

import ast
import base64
import contextlib
import copyreg
import dataclasses
import enum
import functools
import inspect
import logging
import math
import sys
import sysconfig
import textwrap
import types
import weakref
from collections.abc import Iterable, Mapping
from typing import Any, cast

import numpy as np
import torch
from torch import nn

from ..._core import upstream
from ..._privacy.redactor import redact

_OUR_PACKAGES = ("observatory_widgets", "observatory_backends")
_MOST_LISTED = 64  # A larger tensor is written as its bytes.
_WITH_STATE = """\
def with_state(instance, /, **attributes):
    vars(instance).update(attributes)
    return instance"""
_NEW_MODULE = """\
def new_module(kind):
    module = kind.__new__(kind)
    torch.nn.Module.__init__(module)
    return module"""


class NotWritableError(ValueError):
    """An object cannot be written as source."""


class SourceWriter:
    """Turns objects into expressions, and collects the statements that those need.

    Args:
        keeps_values: Whether tensors keep their values. Otherwise they are random, or zero if
            they hold integers, which may be indices.
    """

    def __init__(self, *, keeps_values: bool) -> None:
        self._keeps_values = keeps_values
        self.imports = {"import torch"}
        self.statements: dict[str, None] = {}
        self._names: dict[str, Any] = {}  # The script's global names, with what they stand for.
        self._open: list[int] = []

    def add(self, statement: str) -> None:
        """Add a statement to the script, unless it has that already."""
        self.statements[statement] = None

    def expression(self, value: Any) -> str:
        """Return source that makes a value."""
        if isinstance(value, enum.Enum):
            return f"{self.expression(type(value))}.{value.name}"
        if isinstance(value, float) and not math.isfinite(value):
            return f'float("{value}")'
        if type(value) is str:
            return repr(redact(value))
        if value is None or type(value) in (bool, int, float, complex, bytes, slice, range):
            return repr(value)
        if isinstance(value, torch.dtype | torch.layout | torch.memory_format | torch.qscheme):
            return str(value)
        if isinstance(value, torch.device):
            return f'torch.device("{value}")'
        if isinstance(value, torch.Tensor):
            return self._tensor(value)
        if isinstance(value, np.ndarray):
            return f"{self._tensor(torch.from_numpy(value.copy()))}.numpy()"
        if name := self._operator(value):
            return name
        if isinstance(value, types.ModuleType):
            self.imports.add(f"import {value.__name__}")
            return value.__name__
        if isinstance(value, type | types.FunctionType | types.BuiltinFunctionType):
            return self._definition(value)
        if id(value) in self._open:
            raise NotWritableError(f"a {type(value).__name__} refers to itself")
        self._open.append(id(value))
        try:
            return self._container(value) or self._instance(value)
        finally:
            self._open.pop()

    def arguments(self, args: Iterable[Any], kwargs: Mapping[str, Any]) -> str:
        """Return the arguments of a call."""
        named = (
            f"{key}={self.expression(v)}"
            if key.isidentifier()
            else f"**{self.expression({key: v})}"
            for key, v in kwargs.items()
        )
        return ", ".join([*map(self.expression, args), *named])

    def _container(self, value: Any) -> str | None:
        kind = type(value)
        if isinstance(value, dict) and kind.__module__ != "builtins" and not _vars_of(value):
            plain = self.expression(dict(value))
            factory = (
                [self.expression(value.default_factory)]
                if hasattr(value, "default_factory")
                else []
            )
            return f"{self.expression(kind)}({', '.join([*factory, plain])})"
        if kind in (dict, types.MappingProxyType):
            pairs = (f"{self.expression(k)}: {self.expression(v)}" for k, v in value.items())
            return f"{{{', '.join(pairs)}}}"
        if (
            kind in (list, tuple)
            and len(value) > 2
            and not self._keeps_values
            and all(type(x) is float for x in value)
        ):
            return repr(kind([0.5] * len(value)))  # These may be statistics of the user's data.
        if kind is list:
            return f"[{self.arguments(value, {})}]"
        if kind is tuple:
            return f"({self.arguments(value, {})}{',' if len(value) == 1 else ''})"
        if kind in (set, frozenset, torch.Size):
            return f"{self.expression(kind)}({self.expression(list(value))})"
        if kind is types.SimpleNamespace:
            return f"{self.expression(kind)}({self.arguments((), vars(value))})"
        if isinstance(value, functools.partial):
            arguments = self.arguments((value.func, *value.args), value.keywords)
            return f"{self.expression(functools.partial)}({arguments})"
        return None

    def _instance(self, value: Any) -> str:
        kind: Any = type(value)
        if isinstance(value, logging.Logger):
            return f"{self.expression(logging)}.getLogger({value.name!r})"
        if isinstance(value, weakref.ref):  # A module caches these, and makes them again.
            return "(lambda: None)"
        if isinstance(value, types.MethodType):
            return f"{self.expression(value.__self__)}.{value.__name__}"
        if isinstance(value, torch.export.Dim):
            bounds = {"min": value.min, "max": value.max}
            finite = {key: bound for key, bound in bounds.items() if isinstance(bound, int)}
            return f"torch.export.Dim({self.arguments([value.__name__], finite)})"
        if dataclasses.is_dataclass(value) and not isinstance(value, nn.Module):
            fields = {f.name: f for f in dataclasses.fields(value) if f.init}
            if fields.keys() == _vars_of(value).keys() and "__init__" in vars(kind):
                changed = {n: v for n, v in vars(value).items() if v is not fields[n].default}
                return f"{self.expression(kind)}({self.arguments((), changed)})"
        if isinstance(value, nn.Module):
            self.add(_NEW_MODULE)
            return self._with_state(f"new_module({self.expression(kind)})", nn.Module(), value)
        if kind.__new__ is not object.__new__ or not hasattr(value, "__dict__"):
            return self._reduced(value)
        try:
            return self._with_state(f"{self.expression(kind)}()", kind(), value)
        except TypeError:  # The class needs arguments.
            return self._with_state(f"object.__new__({self.expression(kind)})", None, value)

    def _with_state(self, start: str, default: Any, value: Any) -> str:
        """Return an instance as a default one with the attributes that differ."""
        defaults, unread = _vars_of(default), _unread_attributes(value)
        changed = {
            name: attribute
            for name, attribute in vars(value).items()
            if name not in unread
            and (name not in defaults or not _is_same(attribute, defaults[name]))
        }
        arguments = []
        for name, attribute in changed.items():
            # The script is run before it is kept, which shows whether an attribute is missed.
            with contextlib.suppress(NotWritableError):
                arguments.append(self.arguments((), {name: attribute}))
        if not arguments:
            return start
        self.add(_WITH_STATE)
        return f"with_state({start}, {', '.join(arguments)})"

    def _reduced(self, value: Any) -> str:
        """Write the call by which `copy` would make an object, such as a regular expression."""
        try:
            reducer = copyreg.dispatch_table.get(type(value))
            parts: Any = reducer(value) if reducer else value.__reduce_ex__(2)
        except TypeError as error:
            raise NotWritableError(f"a {type(value).__name__} cannot be copied") from error
        function, args, *others = parts
        state, *rest = others or [None]
        if any(rest) or not isinstance(state, dict | None):
            raise NotWritableError(f"a {type(value).__name__} has state of its own kind")
        call = f"{self.expression(function)}({self.arguments(args, {})})"
        if not state:
            return call
        self.add(_WITH_STATE)
        return f"with_state({call}, {self.arguments((), state)})"

    def _tensor(self, tensor: torch.Tensor) -> str:
        if hasattr(tensor, "__tensor_flatten__"):
            names, context = tensor.__tensor_flatten__()
            parts = ({name: getattr(tensor, name) for name in names}, context, tensor.shape, None)
            text = (
                f"{self.expression(type(tensor))}.__tensor_unflatten__({self.arguments(parts, {})})"
            )
        else:
            text = self._values(tensor)
            if tensor.stride() != torch.empty(tensor.shape, device="meta").stride():
                layout = f"{tuple(tensor.shape)}, {tensor.stride()}, dtype={tensor.dtype}"
                text = (
                    f"torch.empty_strided({layout}).copy_({text})" if all(tensor.stride()) else text
                )
        if isinstance(tensor, nn.Parameter):
            return f"torch.nn.Parameter({text}, requires_grad={tensor.requires_grad})"
        return text

    def _values(self, tensor: torch.Tensor) -> str:
        shape, dtype = list(tensor.shape), tensor.dtype
        if not self._keeps_values:
            if not (dtype.is_floating_point or dtype.is_complex):
                return f"torch.zeros({shape}, dtype={dtype})"
            # Scales and variances must stay positive.
            is_positive = not dtype.is_complex and bool((tensor.float() > 0).all())
            text = f"(torch.rand({shape}) + 0.5)" if is_positive else f"torch.randn({shape})"
            return text if dtype == torch.float32 else f"{text}.to({dtype})"
        if tensor.numel() <= _MOST_LISTED:
            return f"torch.tensor({self.expression(tensor.tolist())}, dtype={dtype}).view({shape})"
        data = tensor.detach().contiguous().flatten().view(torch.uint8).numpy().tobytes()
        self.imports.add("import base64")
        decoded = f"bytearray(base64.b64decode({base64.b64encode(data).decode()!r}))"
        return f"torch.frombuffer({decoded}, dtype={dtype}).view({shape})"

    def _operator(self, value: Any) -> str | None:
        if isinstance(value, upstream.HigherOrderOperator):
            return f"torch.ops.higher_order.{value.name()}"
        if isinstance(value, upstream.OpOverload | upstream.OpOverloadPacket):
            return f"torch.ops.{value}"
        if type(value).__name__ == "EdgeOpOverload":
            self.imports.add("from executorch.exir.dialects._ops import ops as exir_ops")
            return f"exir_ops.edge.{upstream.member(value, '_op')}"
        return None

    def _definition(self, value: Any) -> str:
        """Import a library's class or function. Copy the source of the user's own."""
        module, name = value.__module__ or "", value.__name__
        if module.partition(".")[0] in _OUR_PACKAGES:
            raise NotWritableError(f"it uses {name} from this package, which the script must not")
        if module == "builtins":
            return str(name)
        if module in ("_operator", "math"):  # A graph names its variables after these.
            self.imports.add(f"import {module.lstrip('_')}")
            return f"{module.lstrip('_')}.{name}"
        if module == "torch" or getattr(torch, name, None) is value:
            return f"torch.{name}"
        # A decorator without `functools.wraps` hides the name under which a function is imported.
        members = _vars_of(sys.modules.get(module)).items()
        path = next((key for key, member in members if member is value), value.__qualname__)
        top, _, inner = path.partition(".")
        if is_library(module) and "<" not in path and hasattr(sys.modules[module], top):
            if self._names.setdefault(top, module) != module:
                self.imports.add(f"import {module}")
                return f"{module}.{path}"
            self.imports.add(f"from {module} import {top}")
            return f"{top}.{inner}" if inner else top
        if name != "<lambda>" and self._names.get(name) is value:
            return str(name)
        tree = _syntax_of(value)
        if name != "<lambda>":
            self._claim(name, value)
        self._bind_names(tree, value)
        if isinstance(tree, ast.Lambda):
            return f"({ast.unparse(tree)})"
        self.add(ast.unparse(tree))
        return str(name)

    def _claim(self, name: str, value: Any) -> None:
        if self._names.setdefault(name, value) is not value:
            raise NotWritableError(f"two things are named {name}")

    def _bind_names(self, tree: ast.AST, owner: Any) -> None:
        """Define the global and enclosing variables that some source reads."""
        members = vars(owner).values() if isinstance(owner, type) else [owner]
        functions = [
            f for m in members if inspect.isfunction(f := inspect.unwrap(getattr(m, "__func__", m)))
        ]
        visible = (
            dict(vars(sys.modules[owner.__module__])) if owner.__module__ in sys.modules else {}
        )
        if isinstance(owner, type):
            visible |= {base.__name__: base for base in owner.__bases__}
        local = set[str]()
        for function in functions:
            found = inspect.getclosurevars(function)
            visible |= {**found.globals, **found.nonlocals}
            local |= {*function.__code__.co_varnames, *function.__code__.co_cellvars}
            defaults = inspect.signature(function).parameters
            local -= {n.id for n in _names_in_defaults(tree)} & defaults.keys()
        read = (
            n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)
        )
        for name in dict.fromkeys(read):
            if (
                name in visible
                and name not in local
                and self._names.get(name, self) is not visible[name]
            ):
                text = self.expression(_used_part(visible[name], name, tree))
                if text != name:
                    self._claim(name, visible[name])
                    self.add(f"{name} = {text}")


def _vars_of(value: Any) -> dict[str, Any]:
    """Return an object's attributes, or none if it has no `__dict__`."""
    return getattr(value, "__dict__", {})


def _unread_attributes(value: Any) -> set[str]:
    """Return the attributes of a module of the user's that no code in the script reads."""
    kinds = [kind for kind in type(value).__mro__ if kind not in nn.Module.__mro__]
    if (
        not isinstance(value, nn.Module)
        or not kinds
        or any(is_library(k.__module__) for k in kinds)
    ):
        return set()
    nodes = (node for kind in kinds for node in ast.walk(_syntax_of(kind)))
    read = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    return vars(value).keys() - read - vars(nn.Module()).keys()


def _used_part(value: Any, name: str, tree: ast.AST) -> Any:
    """Of a module of the user's, return only the members that some source reads."""
    if not isinstance(value, types.ModuleType) or is_library(value.__name__):
        return value
    reads = (node for node in ast.walk(tree) if isinstance(node, ast.Attribute))
    used = (node.attr for node in reads if getattr(node.value, "id", None) == name)
    return types.SimpleNamespace(**{member: getattr(value, member) for member in used})


def _names_in_defaults(tree: ast.AST) -> list[ast.Name]:
    lists = (node.defaults for node in ast.walk(tree) if isinstance(node, ast.arguments))
    return [
        n
        for each in lists
        for default in each
        for n in ast.walk(default)
        if isinstance(n, ast.Name)
    ]


def _is_same(one: Any, other: Any) -> bool:
    if one is other:
        return True
    try:
        texts = (SourceWriter(keeps_values=True).expression(each) for each in (one, other))
        return next(texts) == next(texts)
    except NotWritableError:
        return False


def is_library(module: str) -> bool:
    """Whether a module is installed, so that a reader of the script can import it too."""
    file = getattr(sys.modules.get(module), "__file__", None)
    if file is None:
        return module in sys.modules and module != "__main__"
    folders = tuple(sysconfig.get_path(kind) for kind in ("stdlib", "purelib", "platlib"))
    return file.startswith(folders) or module.partition(".")[0] in (
        "torch",
        "torchao",
        "executorch",
    )


def _syntax_of(value: Any) -> ast.AST:
    """Return the syntax tree of a class or a function, without its annotations."""
    try:
        if isinstance(value, type):
            tree: Any = _class_syntax(value)
            if issubclass(value, nn.Module):  # The script sets a module's attributes itself.
                kept = [each for each in tree.body if getattr(each, "name", "") != "__init__"]
                tree.body = kept or [ast.Pass()]
        else:
            code = inspect.unwrap(value).__code__
            tree = _function_syntax(ast.parse("".join(inspect.findsource(code)[0])), code)
    except (OSError, TypeError, SyntaxError, StopIteration) as error:
        raise NotWritableError(f"the source of {value.__qualname__} is not available") from error
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return cast(ast.AST, tree)


def _class_syntax(kind: type) -> ast.AST:
    """A notebook's class has no file, but each of its methods knows its cell."""
    method = next((m for m in vars(kind).values() if inspect.isfunction(m)), None)
    if method is None or method.__code__.co_filename.startswith("<string"):
        return ast.parse(textwrap.dedent(inspect.getsource(kind))).body[0]
    code = inspect.unwrap(method).__code__
    return next(
        node
        for node in ast.walk(ast.parse("".join(inspect.findsource(code)[0])))
        if isinstance(node, ast.ClassDef)
        and node.name == kind.__name__
        and node.lineno <= code.co_firstlineno <= (node.end_lineno or 0)
    )


def _function_syntax(file: ast.AST, code: types.CodeType) -> ast.AST:
    def first_line(node: Any) -> int:
        return int(min(each.lineno for each in (node, *getattr(node, "decorator_list", ()))))

    def bytecode(node: Any) -> Any:
        constants = compile(ast.Expression(node), "", "eval").co_consts
        return next(c for c in constants if isinstance(c, types.CodeType))

    kind = ast.Lambda if code.co_name == "<lambda>" else ast.FunctionDef
    found = [
        n for n in ast.walk(file) if isinstance(n, kind) and first_line(n) == code.co_firstlineno
    ]
    if len(found) > 1:  # Of several lambdas on one line, take the one that reads the same names.
        names = {*code.co_names, *code.co_freevars}
        found = [node for node in found if set(bytecode(node).co_names) == names]
    return next(iter(found))
