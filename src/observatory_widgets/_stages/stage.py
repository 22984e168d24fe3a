"""The frozen snapshot of a model that every analysis takes. Importing it imports no torch."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol

from .._graph.model import Graph

if TYPE_CHECKING:
    from .._runtime.pte import Compiled
    from .program.program import Program
    from .pte.digests import PteDigests


class DefaultSamples(Protocol):
    """The samples that an Observatory keeps, which a table uses if it is given no inputs."""

    samples: list[Any]
    labels: Any
    truncated: bool

    def notes_for_table(self) -> list[str]:
        """Return the notes that a table must show about these samples."""


@dataclass(frozen=True, eq=False)
class FileStage:
    """One stage of a file that has been read.

    Attributes:
        path: The file.
        name: What the file calls the stage, or None to name it for what it is.
        methods: Each method as an `ExportedProgram` or a `Compiled`. A .pt2 has one, under None.
        constants: The methods that only return constants.
        digests: Set for a .pte.
        maps: An ETRecord's `debug_handle_map`, `delegate_map` and `instruction_id_to_num_outs_map`.
        main: Whether this is the stage to take where only one is asked for.
        lost_quantizers: The methods whose activation quantizers were not saved with them.
    """

    path: str
    name: str | None
    methods: Mapping[Any, Any]
    constants: frozenset[str] = frozenset()
    digests: PteDigests | None = None
    maps: Mapping[str, Any] = field(default_factory=dict)
    main: bool = True
    lost_quantizers: frozenset[str] = frozenset()


@dataclass(frozen=True)
class ObservatoryInfo:
    """What an analysis may use of an Observatory that collected a stage. Empty for other stages.

    Attributes:
        samples: The samples that the stage's model is measured on.
        worst_samples: The set of samples on which the stage was worst.
        reference_graph: The graph of the stage that it was measured against.
        model: An object that all stages of one model share. None until a lens has kept data.
    """

    samples: DefaultSamples | None = None
    worst_samples: DefaultSamples | None = None
    reference_graph: Graph | None = None
    model: object = None


@dataclass(frozen=True)
class MethodSource:
    """An artifact with several methods. Each method is read when a call first names it.

    Attributes:
        stamps: A number for each method, which changes when a pass rewrites the method.
        cache: The stages of the methods that have been read.
    """

    artifact: Any
    names: Collection[str]
    stamps: Mapping[str, int]
    cache: dict[str, Stage] = field(default_factory=dict)


@dataclass(frozen=True, eq=False, repr=False)
class Stage:
    """One method of a model, at one point between export and the device. `read_stage` builds it.

    Attributes:
        name: What tables and views call the stage.
        kind: What the stage is, such as `float`, `quantized` or `lowered`.
        program: The steps that run the stage in Python. A .pte and a bare graph have none.
        compiled: The finished program, for a stage that runs in the ExecuTorch runtime.
        recorded: Each sample's outputs, for a stage that ran elsewhere.
        artifact: What the stage was read from. Later passes may have changed that object.
        file: The file that the stage was read from.
        backend: The backend whose quantization the simulation follows.
        has_methods: Whether the artifact gives its methods names.
        method_source: Where the other methods are read from, if there are any.
        is_method_provisional: Whether `method` is only a stand-in, as the samples name the methods.
        is_archived: Whether the stage is from an archive, which holds only its graph.
        lacks_checksums: Whether the checksums of the weights have yet to be taken.
    """

    name: str
    kind: str
    graph: Graph
    method: str = "forward"
    program: Program | None = None
    compiled: Compiled | None = None
    recorded: tuple[dict[Any, Any], ...] | None = None
    artifact: Any = None
    file: FileStage | None = None
    backend: str | None = None
    has_methods: bool = False
    method_source: MethodSource | None = None
    is_method_provisional: bool = False
    is_archived: bool = False
    lacks_checksums: bool = False
    observatory: ObservatoryInfo = ObservatoryInfo()

    @property
    def can_run(self) -> bool:
        """Whether the stage runs in Python or in the ExecuTorch runtime."""
        return bool(self.program or self.compiled)

    @property
    def all_methods(self) -> list[str]:
        """The sorted names of the artifact's methods, which include this one."""
        return sorted(self.method_source.names) if self.method_source else [self.method]

    @property
    def dispatches_by_method(self) -> bool:
        """Whether it matters which method a call names. A lone `forward` serves every call."""
        return self.has_methods and self.all_methods != ["forward"]

    @property
    def why_unmeasurable(self) -> str | None:
        """Why a run would not give this stage's true numbers, with the fix. None if it would."""
        if not (self.file and self.method in self.file.lost_quantizers):
            return None
        return (
            f"Stage {self.name!r} has lost its activation quantizers, which an ETRecord does not "
            "keep after Qualcomm's passes. Measure the quantized export or the finished program."
        )

    def require_method(self) -> None:
        """Raise if the stage has several methods and the user has picked none."""
        if self.is_method_provisional:
            pick_method(None, self.all_methods, self.file)

    def require_live(self) -> None:
        """Raise if the stage is from an archive, and so cannot be run."""
        if self.is_archived:
            raise ValueError(
                f"Stage {self.name!r} is from an archive, which holds no weights and no program. "
                "What was measured is in its `data`. To measure more, pass the model itself."
            )


def pick_method(wanted: str | None, methods: Collection[str], file: FileStage | None) -> str:
    """Return the wanted method. The default is the only non-constant method, or else `forward`."""
    runnable = set(methods)
    if file and runnable - file.constants:
        runnable -= file.constants
    if wanted is None and len(runnable) == 1:
        return runnable.pop()
    if (wanted or "forward") in methods:
        return wanted or "forward"
    problem = "has several methods" if wanted is None else f"has no method {wanted!r}"
    raise ValueError(
        f"{file.path if file else 'The program'} {problem}. Pick one of {sorted(methods)}, "
        f"as in method={min(runnable, default='forward')!r}."
    )
