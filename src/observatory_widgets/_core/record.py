"""One named stage of a model."""

from __future__ import annotations

import os
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from .._graph.model import Graph
from .io.file_kinds import FileStage, file_kind, is_path
from .plugins.registry import backend_named

if TYPE_CHECKING:
    from .._numerics.samples.sample_cache import CachedSamples
    from .._runtime.pte import Compiled
    from .._stages.program.program import Program
    from .blocks import Block


class Record:
    """A snapshot of one stage of a model: its graph, and a way to run it.

    The graph is read at once, so later passes over the artifact do not show in it. Weights are
    shared with the artifact, not copied, and are never written to. A checksum of each is taken, so
    a later write to one is noticed.

    Args:
        name: What tables and views call the stage. None names it for what it is: `float`,
            `prepared`, `quantized`, `edge`, `lowered` or `runtime`.
        artifact: An `ExportedProgram`, `torch.fx.GraphModule`, `EdgeProgramManager` or
            `ExecutorchProgramManager`, or the path of a .pte, .bpte, .pt2 or ETRecord file. Of
            an ETRecord's stages this takes the edge program; `read_stages` gives them all.
            A dict of exported programs, or of .pt2 files, is one stage with those methods.
            A `Graph` or an ONNX model can be shown, but not run.
        method: Which method of a program to take. Defaults to `forward`, or the only one.
        trusted: Whether to open a .pt2 or an ETRecord. Loading these can run code from the file.
        backend: The backend that a stage which is not lowered yet is meant for, such as `xnnpack`.
            Its simulation then rounds as that backend's kernels do.

    Attributes:
        name: The stage's name.
        graph: Its nodes, as plain data.
        method: The method that was taken.
        kind: What it is, whatever it is called: one of the default names.
        region: In an Observatory, the regions that it was collected in, outermost first.
        reference: There, the record that it is measured against. None for a model's first stage.
        data: There, what each lens observed, by the lens's name.
        blocks: There, what each lens shows.

    Raises:
        TypeError: If the artifact is of another type.
        ValueError: If it has no such method, or is a file that is damaged or not trusted.
        FileNotFoundError: If it is the path of no file.
    """

    name: str
    graph: Graph
    method: str
    kind: str
    region: tuple[str, ...] = ()
    reference: Record | None = None
    data: dict[str, Any]
    blocks: dict[str, list[Block]]
    _held: CachedSamples | None = None  # The samples that an Observatory measures its model on.
    _worst_held: CachedSamples | None = None  # Those, or the example inputs if it is worse on them.
    _facts: dict[str, Any]  # What the built-in lenses are told about where it was taken.
    _program: Program | None
    _artifact: Any = None  # Later passes may have changed it. A saved program is here as loaded.
    _compiled: Compiled | None = None  # Set for a stage that runs in the ExecuTorch runtime.
    _file: FileStage | None = None
    _target: str | None = None  # The name of the backend that it is meant for.
    _archived = False  # Whether it was loaded from an archive, which holds only its graph.
    _has_methods = False  # Whether it came from something that names its methods.
    _source: Any = None  # That thing, from which the other methods are read once a call names them.
    _stamps: Mapping[str, int] = {}  # What shows whether a pass has changed those since.
    _methods: dict[str, Record]  # The records of those that have been read.
    _undecided = False  # Whether any method was taken, since the samples will name theirs.
    _needs_checksums = False  # Whether it has weights that have not been read in full yet.

    def __init__(
        self,
        name: str | None,
        artifact: Any,
        *,
        method: str | None = None,
        trusted: bool = False,
        backend: str | None = None,
    ) -> None:
        self._open(name, artifact, method, trusted)
        self._take_checksums()
        if backend is not None:
            self._simulate_for(backend)

    @classmethod
    def _for_drawing(cls, artifact: Any, method: str | None) -> Record:
        """A record without checksums, which only comparing and running need."""
        record = cls.__new__(cls)
        record._open(None, artifact, method, trusted=False)
        return record

    def _take_checksums(self) -> None:
        if self._needs_checksums and self._program:
            self.graph = self._program.with_checksums(self.graph)
        self._needs_checksums = False

    def _open(self, name: str | None, artifact: Any, method: str | None, trusted: bool) -> None:
        if name is not None and not isinstance(name, str):
            raise TypeError(
                f"A stage's name must be a string, not {type(name).__name__}. "
                "The name comes first: Record('float', ep)."
            )
        self.data, self.blocks, self._facts, self._methods = {}, {}, {}, {}
        if names := _record_names(artifact):
            raise TypeError(
                f"This takes one stage, not a whole Observatory. Pick one of {names}, "
                f"as in obs[{names[-1]!r}]."
            )
        artifact = open_stage(artifact, trusted=trusted)
        if isinstance(artifact, Graph) or is_path(artifact) or _is_onnx(artifact):
            if method not in (None, "forward"):
                raise ValueError(f"A graph has no methods, so leave out method={method!r}.")
            bare = isinstance(artifact, Graph)
            self.graph = artifact if bare else Graph.from_onnx(artifact)
            self.name, self.method, self._program = "graph" if bare else "onnx", "forward", None
            self.kind = self.name
        elif not isinstance(artifact, Record):
            self._read(artifact, method)
        elif method in (None, artifact.method):
            vars(self).update(vars(artifact))
        elif artifact._file and artifact._has_methods:
            self._read(artifact._file, method)
            self.name = artifact.name
        else:
            raise ValueError(
                f"{artifact.name!r} holds the method {artifact.method!r}, not {method!r}. "
                f"Pass the program itself with method={method!r}."
            )
        if name is not None:
            self.name = name

    def _simulate_for(self, backend: str) -> None:
        plugin = backend_named(backend)
        self._target, self._methods = backend, {}
        if self._program and not self._compiled:
            from .._stages.read import rounded_as_backends

            self._program = rounded_as_backends(self.graph, self._program, plugin)

    def _read(self, artifact: Any, method: str | None) -> None:
        from .._stages.read import read, stamps

        methods = methods_of(artifact)
        self._has_methods, self._artifact = methods is not None, artifact
        if len(methods or ()) > 1:
            self._source, self._stamps = artifact, stamps(artifact)
        self._file = file = artifact if isinstance(artifact, FileStage) else None
        self.method = _pick(method, {"forward"} if methods is None else methods, file)
        if file:
            artifact = self._artifact = file.methods[self.method if methods else None]
        self.name, self.graph, self._program, self._compiled = read(artifact, self.method)
        self.kind, self._needs_checksums = self.name, True
        if isinstance(artifact, Mapping):
            self._artifact = artifact[self.method]
        if file:
            self.name = file.name or self.name
            self._artifact = file.path if self._compiled else artifact

    @property
    def artifact(self) -> Any:
        """What it was taken from, which later passes may have changed. None in a loaded archive."""
        return self._artifact

    @property
    def _first_stage(self) -> Record:
        """In an Observatory, the record that its model starts with."""
        return self.reference._first_stage if self.reference else self

    @property
    def inputs(self) -> list[Any] | None:
        """In an Observatory, copies of the samples that its model is measured on."""
        return self._held.copies() if self._held else None

    @property
    def _why_unmeasurable(self) -> str | None:
        """Why running it would not give this stage's numbers, with the fix. None if it would."""
        if not (self._file and self.method in self._file.lost_quantizers):
            return None
        return (
            f"Stage {self.name!r} has lost its activation quantizers, which an ETRecord does not "
            "keep after Qualcomm's passes. Measure the quantized export or the finished program."
        )

    @property
    def _names_calls(self) -> bool:
        """Whether it matters which method a call names. A lone `forward` serves them all."""
        return self._has_methods and (self._source is not None or self.method != "forward")

    def _for_call(self, method: str | None) -> Record:
        """The record of this stage that runs a call."""
        if method is None or method == self.method or not self._names_calls:
            return self
        if method not in self._methods:
            from .._stages.read import stamps

            if method not in (offered := methods_of(self._source) or {self.method}):
                raise ValueError(
                    f"A call names the method {method!r}, and stage {self.name!r} has only "
                    f"{sorted(offered)}."
                )
            if stamps(self._source).get(method) != self._stamps.get(method):
                raise ValueError(
                    f"The method {method!r} of stage {self.name!r} has changed since "
                    f"{self.method!r} was recorded. Pass the program itself, or record it again."
                )
            other = Record(self.name, self._source, method=method, backend=self._target)
            self._methods[method] = other
            if self._compiled and other._compiled:  # So that the tables are read once.
                other._compiled = replace(self._compiled, method=method)
        return self._methods[method]

    def _require_method(self) -> None:
        if self._undecided:
            _pick(None, methods_of(self._source) or (), self._file)

    def _require_live(self) -> None:
        if self._archived:
            raise ValueError(
                f"Stage {self.name!r} is from an archive, which holds no weights and no program. "
                "What was measured is in its `data`. To measure more, pass the model itself."
            )

    def __repr__(self) -> str:
        ops = sum(node.kind == "op" for node in self.graph)
        return f"Record({self.name!r}, {ops:,} ops, {self.graph.parameters:,} parameters)"


def open_stages(stage: Any, *, trusted: bool = False) -> list[Any]:
    """Read a file's stages, so that taking several methods reads it once. Others pass through."""
    if isinstance(stage, Mapping):
        return [_open_methods(stage, trusted)]
    if not is_path(stage) or (kind := file_kind(os.fsdecode(stage), trusted=trusted)) == "onnx":
        return [stage]
    from .._stages.read import load

    return load(os.fsdecode(stage), kind)


def _open_methods(methods: Mapping[Any, Any], trusted: bool) -> dict[str, Any]:
    if not methods or not all(isinstance(name, str) for name in methods):
        raise TypeError(
            "A dict stands for one stage if it holds the exported program of each method by name, "
            "as in {'prefill': ep, 'decode': other}."
        )
    opened = {name: open_stage(each, trusted=trusted) for name, each in methods.items()}
    return {
        name: each.methods.get(None, each) if isinstance(each, FileStage) else each
        for name, each in opened.items()
    }


def open_stage(stage: Any, *, trusted: bool = False) -> Any:
    """The same, where one stage is asked for."""
    return main_stage(open_stages(stage, trusted=trusted))


def methods_of(stage: Any) -> set[str] | None:
    """The methods that an opened stage can give, or None if it is one nameless program."""
    if isinstance(stage, Record):
        if not stage._has_methods:
            return None
        return methods_of(stage._file) if stage._file else {stage.method}
    if isinstance(stage, FileStage):
        return None if None in stage.methods else set(stage.methods)
    methods = set(stage) if isinstance(stage, Mapping) else getattr(stage, "methods", None)
    return set(methods) if isinstance(methods, set | frozenset) else None


def main_stage(stages: list[Any]) -> Any:
    """Of what `open_stages` gave, the stage to take where only one is asked for."""
    return stages[0] if len(stages) == 1 else next(stage for stage in stages if stage.main)


def _pick(method: str | None, methods: Collection[str], file: FileStage | None) -> str:
    computing = set(methods) - (file.constants if file else set()) or set(methods)
    if method is None and len(computing) == 1:
        return computing.pop()
    if (method or "forward") in methods:
        return method or "forward"
    problem = "has several methods" if method is None else f"has no method {method!r}"
    raise ValueError(
        f"{file.path if file else 'The program'} {problem}. Pick one of {sorted(methods)}, "
        f"as in method={min(computing, default='forward')!r}."
    )


def _record_names(artifact: Any) -> list[str]:
    is_run = type(artifact).__name__ == "Observatory"
    return [record.name for record in artifact] if is_run else []


def _is_onnx(artifact: Any) -> bool:
    return type(artifact).__name__ == "ModelProto"
