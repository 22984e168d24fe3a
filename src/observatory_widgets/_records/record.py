"""`Record`, the public face of a `Stage` and of the `Entry` that an Observatory keeps about it."""

from __future__ import annotations

import copy
import itertools
from collections.abc import Container
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from .._core.measurement.model import ReferenceKind
from .._graph.model import Graph, op_count
from .._stages.reader import read_stage, with_checksums
from .._stages.stage import Stage

if TYPE_CHECKING:  # These import torch or pandas.
    from .._core.blocks import Block
    from .._numerics.samples.sample_cache import CachedSamples
    from .._profiling.trace import Trace


@dataclass
class CaptureInfo:
    """What `capture` or `observe_pass` saw of how a stage was made.

    Attributes:
        starts_model: Whether the stage is the first of a model, whatever came before it.
        float_reference: How the float model of a first stage was obtained.
        no_float_reference: Why a first stage is not the float model, with the fix.
        backend: The backend that the model's later stages are simulated for.
        is_for_qat: Whether quantization-aware training follows this export.
        samples_from: The record of another model, whose samples this model takes over.
        device_samples: The samples that a device has already run the stage on.
        pass_name: The pass that the stage was collected before or after.
        before_pass: For the stage after a pass, the record from before the pass.
    """

    starts_model: bool = False
    float_reference: ReferenceKind = ReferenceKind.FLOAT
    no_float_reference: str = ""
    backend: str | None = None
    is_for_qat: bool = False
    samples_from: Record | None = None
    device_samples: CachedSamples | None = None
    pass_name: str | None = None
    before_pass: Record | None = None


@dataclass
class Entry:
    """A stage's place in an Observatory, and what the lenses said about it.

    The first four fields are public through `Record`, and are all that an archive keeps.

    Attributes:
        why_separate: Why the stage starts a model, although it resembles an earlier one.
        sample_sets: The sets of samples that the stage is measured on.
        samples: The main set. A first stage also takes over the set of a later stage.
        worst_samples: The set on which the accuracy lens found the stage worst.
        input_error: Why the inputs that the user gave do not fit the stage.
        logits: The accuracy lens's `logits` option, which the diagnosis lens uses too.
        trace: The latency lens's profile, which later stages are compared with.
        estimates: The compilers' estimates by delegate, which later stages use again.
        outputs_before_pass: The stage's outputs on each set of samples, or why there are none.
    """

    region: tuple[str, ...] = ()
    reference: Record | None = None
    data: dict[str, Any] = field(default_factory=dict)
    blocks: dict[str, list[Block]] = field(default_factory=dict)

    capture: CaptureInfo = field(default_factory=CaptureInfo)
    why_separate: str = ""
    sample_sets: list[CachedSamples] = field(default_factory=list)
    samples: CachedSamples | None = None
    worst_samples: CachedSamples | None = None
    input_error: str = ""

    logits: Any = None
    trace: Trace | None = None
    estimates: dict[bytes, Any] = field(default_factory=dict)
    outputs_before_pass: list[Record] | str | None = None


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
            Its simulation then quantizes as that backend's kernels do.

    Raises:
        TypeError: If the artifact is of another type.
        ValueError: If it has no such method, or is a file that is damaged or not trusted.
        FileNotFoundError: If it is the path of no file.
    """

    def __init__(
        self,
        name: str | None,
        artifact: Any,
        *,
        method: str | None = None,
        trusted: bool = False,
        backend: str | None = None,
    ) -> None:
        self._entry: Entry = Entry()
        if isinstance(artifact, Record):
            if method in (None, artifact.method):
                self._entry = copy.copy(artifact._entry)
            artifact = artifact._stage
        self._stage: Stage = read_stage(
            artifact, name=name, method=method, trusted=trusted, backend=backend
        )

    @property
    def name(self) -> str:
        """The stage's name."""
        return self._stage.name

    @name.setter
    def name(self, name: str) -> None:
        self._stage = replace(self._stage, name=name)

    @property
    def graph(self) -> Graph:
        """The stage's nodes, as plain data."""
        return self._stage.graph

    @graph.setter
    def graph(self, graph: Graph) -> None:
        self._stage = replace(self._stage, graph=graph)

    @property
    def method(self) -> str:
        """The method that was taken."""
        return self._stage.method

    @method.setter
    def method(self, method: str) -> None:
        self._stage = replace(self._stage, method=method)

    @property
    def kind(self) -> str:
        """What the stage is, whatever it is called: one of the default names."""
        return self._stage.kind

    @property
    def artifact(self) -> Any:
        """What the stage was taken from, which later passes may have changed. None if archived."""
        return self._stage.artifact

    @property
    def region(self) -> tuple[str, ...]:
        """In an Observatory, the regions that the stage was collected in, outermost first."""
        return self._entry.region

    @region.setter
    def region(self, region: tuple[str, ...]) -> None:
        self._entry.region = region

    @property
    def reference(self) -> Record | None:
        """In an Observatory, the record that this is measured against. None for a first stage."""
        return self._entry.reference

    @reference.setter
    def reference(self, reference: Record | None) -> None:
        self._entry.reference = reference

    @property
    def data(self) -> dict[str, Any]:
        """In an Observatory, what each lens observed, by the lens's name."""
        return self._entry.data

    @data.setter
    def data(self, data: dict[str, Any]) -> None:
        self._entry.data = data

    @property
    def blocks(self) -> dict[str, list[Block]]:
        """In an Observatory, what each lens shows, by the lens's name."""
        return self._entry.blocks

    @blocks.setter
    def blocks(self, blocks: dict[str, list[Block]]) -> None:
        self._entry.blocks = blocks

    @property
    def inputs(self) -> list[Any] | None:
        """In an Observatory, copies of the samples that the stage's model is measured on."""
        return self._entry.samples.copies() if self._entry.samples else None

    def __copy__(self) -> Record:
        """Return a record of the same class, with the same stage and an entry of its own."""
        duplicate = object.__new__(type(self))
        vars(duplicate).update(vars(self), _entry=copy.copy(self._entry))
        return duplicate

    def __repr__(self) -> str:
        ops = op_count(self.graph)
        return f"Record({self.name!r}, {ops:,} ops, {self.graph.parameters:,} parameters)"


# The rest of the package reaches inside a Record only through the functions below.


def stage_of(record: Record) -> Stage:
    return record._stage


def entry_of(record: Record) -> Entry:
    return record._entry


def replace_entry(record: Record, entry: Entry) -> None:
    """Give a record a new entry, as an Observatory does when it collects the record."""
    record._entry = entry


def record_of(stage: Stage) -> Record:
    """Return a record of a stage as it is. Unlike `Record(None, stage)`, this takes no checksum."""
    record = object.__new__(Record)
    record._stage, record._entry = stage, Entry()
    return record


def take_checksums(record: Record) -> None:
    """Take the checksums of a record's weights, if it was read without them."""
    record._stage = with_checksums(record._stage)


def first_record(record: Record) -> Record:
    """Return the record that a record's model starts with in an Observatory."""
    return first_record(record.reference) if record.reference else record


def distinct(name: str, taken: Container[str]) -> str:
    """Return the name, with a suffix such as ` #2` if it is taken."""
    if name not in taken:
        return name
    return next(found for n in itertools.count(2) if (found := f"{name} #{n}") not in taken)
