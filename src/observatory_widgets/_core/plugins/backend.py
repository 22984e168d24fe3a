"""The interface of backend plug-ins. It is provisional: a second backend may still change it."""

from __future__ import annotations

import functools
import logging
import re
import sys
import warnings
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass
from importlib.metadata import EntryPoint, entry_points
from typing import Any, Literal, Protocol, TypeVar

from .decoded_blob import DecodedBlob
from .delegate_event import DelegateEvent
from .device_records import DeviceRecords
from .kernel import Kernel
from .opened_delegate import OpenedDelegate
from .running import Running

_GROUP = "observatory_widgets.backends"
_Closable = TypeVar("_Closable")


@dataclass(frozen=True)
class QuantizerOption:
    """A more accurate way to quantize a layer, which costs less than float. Provisional.

    Attributes:
        name: Its keyword in `AdjustedQuantizer`, such as `per_channel`.
        mends: Whether it helps with the error of weights or of activations.
        targets: The ops that it applies to, such as `aten.linear.default`.
        rewrite: Takes such an op's FX node and its `QuantizationAnnotation`, which it must not
            change, and returns the annotation to use.
        whole: Whether it mends an op's result as well as its inputs, so that the op need not go
            to float when its neighbour is mended.
    """

    name: str
    mends: Literal["weight", "activation"]
    targets: Collection[str]
    rewrite: Callable[[Any, Any], Any]
    whole: bool = False


class CapturedCall(Protocol):
    """One call of a function that `Observatory.capture` watches. Provisional.

    Attributes:
        args: Its positional arguments, with `self` first for a method. Do not change them.
        kwargs: Its keyword arguments.
        result: What it returned, or None before it has.
    """

    args: tuple[Any, ...]
    kwargs: Mapping[str, Any]
    result: Any

    def argument(self, position: int, name: str) -> Any:
        """An argument, however it was passed, or None if it was left out."""

    def collect(self, name: str, artifact: Any, *, source: Any = None) -> None:
        """Add a record for each method of a stage, as a stage of the same model as `source`."""

    def link(self, artifact: Any, source: Any) -> None:
        """Note that an artifact is of the same model as `source`, and add no record."""

    def offer(self, inputs: Sequence[Any], labels: Any = None) -> None:
        """Measure on copies of the first of these samples, unless the user gave some."""

    def afterwards(self, listener: Callable[[BaseException | None], None]) -> None:
        """From `before`: call this once the call has ended, with what it raised, if anything."""

    def shared(self, factory: Callable[[DeviceRecords], _Closable]) -> _Closable:
        """What `factory` makes, once for each capture. Its `close` is called as that ends."""


@dataclass(frozen=True)
class CapturePoint:
    """A function that `Observatory.capture` watches, from when its module is imported. Provisional.

    Attributes:
        target: Where it is defined, as `package.module:function` or `package.module:Class.method`.
            One in `__main__` is watched from the first captured call after the script defines it.
        before: Called before it runs.
        after: Called once it has returned.
        helper: Whether it exports or lowers for the user, so that the capture points which its
            own module calls meanwhile count as the user's calls.
        anywhere: Whether calls that libraries make count too, as for a pass deep inside lowering.
    """

    target: str
    _: KW_ONLY
    before: Callable[[CapturedCall], None] | None = None
    after: Callable[[CapturedCall], None] | None = None
    helper: bool = False
    anywhere: bool = False

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[\w.]+:[\w.]+", self.target):
            raise ValueError(f"target must read 'package.module:function', not {self.target!r}.")


class Backend(Protocol):
    """A backend plug-in. Provisional.

    Register a class that takes no arguments in the entry-point group
    `observatory_widgets.backends`. An entry's name says when the class is loaded: a dotted one once
    that module is imported, and any other once a program has a delegate with that id or an op in
    that namespace. A class with no dotted entry is always loaded, and every class is loaded for an
    ETDump that comes without its program. It may be loaded without its SDK, so import that late.
    Only `name` is required: leave out whatever the backend cannot do.

    Attributes:
        backend_id: What its delegates are called in a program, such as `XnnpackBackend`, or a
            tuple of such ids. For a backend with `kernels`, it is the namespace of those ops.
        partition_loggers: The loggers on which its partitioner says why it leaves an op out.
            Each includes those below it. `root` is the root logger alone, and `<stdout>` is what
            the partitioner prints, a line at a time.
        capture_points: The functions of its own flow that `Observatory.capture` should watch.
        kernels: For a backend that replaces ops with its own and makes no delegate, what each of
            those computes, by its name without the namespace.
        clock_units: What the runtime's clock may count where this backend runs, such as `ns` or
            `cycles`. If that leaves more than one unit for an ETDump, the user is asked.
    """

    name: str
    backend_id: str | tuple[str, ...]
    partition_loggers: Sequence[str]
    capture_points: Sequence[CapturePoint]
    kernels: Mapping[str, Kernel]
    clock_units: Sequence[str]

    def quantizer_options(self, quantizer: Any) -> Sequence[QuantizerOption]:
        """The options for a PT2E quantizer, the cheapest first, or none if it is another's."""

    def dynamic_quantizer(self, op: str, weight: str) -> Callable[[Any], Any] | None:
        """How its kernel for `linear` or `convolution` rounds a dynamically quantized input.

        `weight` is the granularity of the op's weight, such as `per_channel`. Return a function
        from the float tensor to the rounded one, or None if the backend does not take the op. A
        simulation calls it in the place of PT2E's reference ops, which have one scale per tensor.
        """

    def finer_activation(
        self, op: str, dtype: str, dynamic: bool
    ) -> tuple[str, Callable[[Any], Any]] | None:
        """A more accurate way for an op, such as `linear`, to read a quantized activation.

        `dtype` and `dynamic` say how it is quantized now. Return words that can follow "quantize
        this layer", such as `dynamically`, and a function that rounds a float tensor in that way.
        `diagnose` tries the function, and gives the advice only if it helps.
        """

    def explain_dtype(self, dtype: str) -> str | None:
        """A sentence, if its partitioner by default takes no op of a dtype such as `bfloat16`."""

    def running(self, backend_id: str) -> Running | None:
        """What it is to run such a delegate on this machine. None leaves it to the runtime."""

    def decode(self, blob: bytes) -> DecodedBlob | None:
        """The ops in one of its delegates, from the bytes that a .pte holds for it."""

    def align_kernels(self, decoded: DecodedBlob, kernels: Sequence[str]) -> Sequence[str | None]:
        """For the events that one call of a delegate logged, in order, the id of each one's op.

        That of a fused kernel is its heaviest op. Give None where it is not sure.
        """

    def op_of_event(self, event: str | int) -> str | None:
        """Where the blob cannot be decoded: the name of the op that a profile event is for.

        It is charged to the node of that name in the delegate's `original_module`, if there is one.
        """

    def read_event(self, event: str | int) -> DelegateEvent | None:
        """What a profile event of one of its delegates means, or None to take it as it is."""

    def backend_of_event(self, event: str) -> str | None:
        """For an ETDump without its program: its backend id, if it logs events of this name."""

    def profiling_specs(self, compile_specs: Sequence[Any]) -> Sequence[Any] | None:
        """The compile specs with which a delegate reports each op, or None to keep these."""

    def open_delegate(self, lowered: Any, method: str, may_compile: bool) -> OpenedDelegate:
        """How to read the values inside a `LoweredBackendModule`, which it must not change.

        `may_compile` is false for a run that was recorded already. If there is no way, raise an
        error whose message is a clause for the user.
        """

    def folded_quantizer(self, node: Any, reader: Any) -> tuple[float, int, int, int] | None:
        """A quantizer that its passes took out of the graph, and keep in an FX node's metadata.

        That is the one on the node's result, or given a `reader`, a further one on the way there.
        Return its scale, its zero point, and its lowest and highest integer.
        """

    def estimate(self, lowered: Any) -> Any:
        """What its compiler expects a `LoweredBackendModule` to cost, as a DataFrame, or None.

        A row per kernel has `node` (a name in `original_module`, or None), `kernel`, `cycles`,
        `sram_bytes` and `note`. `attrs` has `estimated_by`, the peak `sram_bytes`, and `notes`.
        """

    def read_rejections(self, record: logging.LogRecord) -> Iterable[tuple[Any, str]]:
        """What a log record turns down, each with its reason.

        That is the FX node if the record has it, or else the node's name, or else the operator's,
        such as `aten.add.Tensor`. It is called as the record is logged.
        """

    def ask_partitioner(self, partitioner: Any, node: Any) -> str | None:
        """A partitioner's reason for an FX node that it left out, if its log names no nodes."""

    def explain_fallback(self, partitioner: Any, node: Any) -> str | None:
        """A sentence on an FX node that a partitioner left out, or None if it is another's."""


def backends(backend_id: str | None = None) -> list[Backend]:
    """The plug-ins that are in use, with those that are registered for a delegate's id."""
    entries = entry_points(group=_GROUP)
    waiting = {entry.value for entry in entries if "." in entry.name}
    due = {
        entry.value: entry
        for entry in entries
        if entry.value not in waiting
        or (entry.name in sys.modules if "." in entry.name else entry.name == backend_id)
    }
    return _load(due.values())


def all_backends() -> list[Backend]:
    """Every plug-in that is installed, whether it is in use or not."""
    return _load({entry.value: entry for entry in entry_points(group=_GROUP)}.values())


def _load(entries: Iterable[EntryPoint]) -> list[Backend]:
    found = []
    for entry in entries:
        with guarded(entry.name):
            found.append(entry.load()())
    return found


def backend_for(backend_id: str) -> Backend | None:
    """The plug-in for a delegate. Finding it takes milliseconds, so keep the answer."""
    for backend in backends(backend_id):
        ids = getattr(backend, "backend_id", ())
        if backend_id in ((ids,) if isinstance(ids, str) else ids):
            return backend
    return None


def library_kernel(target: str) -> tuple[str, Kernel] | None:
    """The backend that has an op in its own library of kernels, and what the op computes.

    Args:
        target: The op's qualified name, such as `cortex_m.quantized_add.out` or
            `cortex_m::quantized_add`.
    """
    namespace, _, rest = target.replace("::", ".").partition(".")
    if not rest or (kernels := _kernels_in(namespace)) is None:
        return None
    name = rest.partition(".")[0]
    return namespace, kernels.get(name) or Kernel(name)


@functools.lru_cache(maxsize=256)
def _kernels_in(namespace: str) -> Mapping[str, Kernel] | None:
    if namespace not in _entry_names():
        return None
    return getattr(backend_for(namespace), "kernels", None)


@functools.cache
def _entry_names() -> frozenset[str]:
    return frozenset(entry.name for entry in entry_points(group=_GROUP))


def backend_named(name: str) -> Backend:
    """The plug-in with a name, whether or not its SDK is imported."""
    known = {backend.name: backend for backend in all_backends()}
    if name not in known:
        raise ValueError(f"There is no backend {name!r}. The backends are {sorted(known)}.")
    return known[name]


def backend_of_quantizer(quantizer: Any) -> Backend | None:
    """The plug-in whose PT2E quantizer this is, or is made of."""
    for backend in backends():
        if hasattr(backend, "quantizer_options"):
            with guarded(backend.name):
                if backend.quantizer_options(quantizer):
                    return backend
    # torchao's ComposableQuantizer and AdjustedQuantizer hold others under this name.
    inner = map(backend_of_quantizer, getattr(quantizer, "quantizers", ()))
    return next(filter(None, inner), None)


def backend_modules() -> set[str]:
    """The modules whose import puts a plug-in to use."""
    return {entry.name for entry in entry_points(group=_GROUP) if "." in entry.name}


@contextmanager
def guarded(name: str) -> Iterator[None]:
    """Turn a plug-in's failure into a warning, so that it does not stop the rest."""
    try:
        yield
    except Exception as error:  # noqa: BLE001
        warnings.warn(f"The backend plug-in {name!r} failed: {error!r}", stacklevel=3)


def options_for(quantizer: Any) -> dict[str, QuantizerOption]:
    """Ask every plug-in for its ways to quantize a layer better."""
    found: dict[str, QuantizerOption] = {}
    for backend in backends():
        if hasattr(backend, "quantizer_options"):
            with guarded(backend.name):
                found |= {option.name: option for option in backend.quantizer_options(quantizer)}
    return found
