"""The interface of backend plug-ins: `Backend`, and the types that its methods use."""

from __future__ import annotations

import logging
import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, Protocol, TypeVar

from ..._graph.model import Graph

_Closable = TypeVar("_Closable")
_PLACES = ("runtime", "simulator", "simulation")


@dataclass(frozen=True)
class Kernel:
    """An op that a backend puts into the program itself, outside any delegate. Provisional.

    Attributes:
        op: Torch's name for what it computes, such as `conv2d` or `quantize_per_tensor`. The op is
            drawn, matched and counted under that name.
        arguments: The names of its arguments, without `out`. A .pte does not store them, and a
            quantize or dequantize op needs them to show its scale.
        weight_layout: The axes of a convolution's weight, such as `OHWI`, where they are not in
            torch's order. `O` stands for the output channels and `I` for the input channels.
    """

    op: str
    _: KW_ONLY
    arguments: Sequence[str] = ()
    weight_layout: str | None = None


@dataclass(frozen=True)
class DecodedBlob:
    """The inside of a delegate. Provisional.

    Attributes:
        graph: Its ops. The inputs, and those of the output node, are in the order of the call.
            Give an op torch's name where there is one, so that its multiplies are counted.
        handles: The debug handle of each op that has one.
        stored: Where each weight's bytes are, with its scales: a key of the program's named data,
            or an offset and a size in the blob. The values come first.
        scales: The dtype of a weight's scales, where they are the second entry of `stored`.
        orders: The axes of a weight from the slowest to the fastest, where that is not their order.
    """

    graph: Graph
    handles: Mapping[str, int] = field(default_factory=dict)
    stored: Mapping[str, Sequence[str | tuple[int, int]]] = field(default_factory=dict)
    scales: Mapping[str, str] = field(default_factory=dict)
    orders: Mapping[str, Sequence[int]] = field(default_factory=dict)


@dataclass(frozen=True)
class DelegateEvent:
    """The meaning of an event in an ETDump. Provisional.

    Attributes:
        name: What tables and the timeline call it.
        op: The op that it is for, which is shown if no node is found.
        track: The name of a track of its own. Give one if the event's times are nanoseconds on
            another clock than the runtime's, such as a GPU's.
        waits: Whether the runtime waits in this event while those on the other clock run.
        note: A sentence that a reader of these times must know.
    """

    name: str
    _: KW_ONLY
    op: str | None = None
    track: str | None = None
    waits: bool = False
    note: str = ""


@dataclass(frozen=True)
class OpenedDelegate:
    """A delegate that logs the results of its ops. Provisional.

    Attributes:
        read: Takes the tensors that one call logged, by their ids, and returns by the name of
            each node of `original_module` its value as torch would have it, or else why there is
            none, as text.
        logged_bytes: The most that one call logs, which the debug buffer needs room for.
        blob: If the delegate logs nothing as it is, the bytes of a copy that does.
        compile_specs: The compile specs of that copy.
    """

    read: Callable[[Mapping[str | int, Any]], Mapping[str, Any]]
    logged_bytes: int = 0
    blob: bytes | None = None
    compile_specs: Sequence[Any] = ()


@dataclass(frozen=True)
class Running:
    """How a backend's delegate runs on this machine. Provisional.

    Attributes:
        executed_on: `runtime` if it computes on the hardware that it is meant for, `simulator` if
            on the vendor's model of that, or `simulation` if it cannot run. Its ops then run in
            Python, as they also do if the ExecuTorch runtime turns out to lack the backend.
        note: For a simulator, its name, such as `the TOSA reference model`. For `simulation`, why
            it cannot run, as a clause.
        advice: What to do where it cannot run, such as an install step, as a sentence.
        environment: Variables to set for the runtime, which has a process of its own.
        run: Runs one delegate, for a backend that the runtime does not have. It takes the blob,
            the inputs, and an empty tensor like each result, and returns the results. Each tensor
            has the memory layout that the program gives it. All other ops then run in Python.
            A program with dynamic sizes is simulated instead.
    """

    executed_on: Literal["runtime", "simulator", "simulation"]
    note: str = ""
    _: KW_ONLY
    advice: str = ""
    environment: Mapping[str, str] = field(default_factory=dict)
    run: Callable[[bytes, list[Any], list[Any]], list[Any]] | None = None

    def __post_init__(self) -> None:
        if self.executed_on not in _PLACES:
            raise ValueError(f"executed_on must be one of {_PLACES}, not {self.executed_on!r}.")
        if self.executed_on != "runtime" and not self.note:
            raise ValueError(f"With {self.executed_on!r}, a note must say what runs, or why not.")
        if self.run and self.executed_on != "simulator":
            raise ValueError("What a plug-in runs itself is a 'simulator'.")


@dataclass(frozen=True)
class QuantizerOption:
    """A more accurate way to quantize a layer, which costs less than float. Provisional.

    Attributes:
        name: Its keyword in `AdjustedQuantizer`, such as `per_channel`.
        mends: Whether it helps with the error of weights or of activations.
        targets: The ops that it applies to, such as `aten.linear.default`.
        rewrite: Takes such an op's FX node and its `QuantizationAnnotation`, which it must not
            change, and returns the annotation to use.
        whole: Whether it improves an op's result as well as its inputs, so that the op need not go
            to float when its neighbour is changed.
    """

    name: str
    mends: Literal["weight", "activation"]
    targets: Collection[str]
    rewrite: Callable[[Any, Any], Any]
    whole: bool = False


@dataclass(frozen=True)
class Fix:
    """A change to the pipeline that `troubleshoot` can try. Provisional.

    A layer is the name of an op in the float export, as `StepFailure.nodes` has them.

    Attributes:
        advice: What the user should do, as a sentence.
        code: Lines of Python to run, with their imports. They may rebind `samples`, `example` and
            `dynamic_shapes` before export, and `ep`, `quantizer` and `partitioner` later.
        before: The step that those lines come before.
        quantizer: The keyword arguments of an `AdjustedQuantizer` to wrap the quantizer in.
        keep_portable: Layers to keep out of the delegates.
        edge_config: Fields of the `EdgeCompileConfig`, each as Python source or a list of such.
        backend_config: The same for the `ExecutorchBackendConfig`.
    """

    advice: str
    _: KW_ONLY
    code: str = ""
    before: Literal["export", "quantize", "lower", "finish"] = "lower"
    quantizer: Mapping[str, Sequence[str]] | None = None
    keep_portable: Sequence[str] = ()
    edge_config: Mapping[str, str | Sequence[str]] = field(default_factory=dict)
    backend_config: Mapping[str, str | Sequence[str]] = field(default_factory=dict)


@dataclass(frozen=True)
class StepFailure:
    """A failure that `troubleshoot` has found. Provisional.

    Attributes:
        step: `quantize`, `lower`, `finish`, `load`, `run` or `compare`.
        kind: As in `troubleshoot`'s findings.
        error: The error's message, with the end of the native log.
        nodes: The FX nodes of the float export that fail. Do not change them.
        quantizer: The user's quantizer, or None.
        partitioner: The user's partitioner, a list of them, or None.
    """

    step: str
    kind: str
    error: str
    nodes: Sequence[Any]
    quantizer: Any
    partitioner: Any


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

    def shared(self, factory: Callable[[Any], _Closable]) -> _Closable:
        """Return what `factory` makes, once for each capture, and call its `close` at the end.

        The factory is given a `DeviceRecorder`, which adds what happened on a device to the run.
        """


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
        """The options for a PT2E quantizer, the cheapest first, or none for another backend's."""

    def partitioner(self, quantizer: Any) -> Any:
        """The partitioner that `repair` lowers with, or None if the user must give one.

        `quantizer` is a PT2E quantizer of this backend, or None for a `quantize_` config.
        """

    def dynamic_quantizer(self, op: str, weight: str) -> Callable[[Any], Any] | None:
        """How its kernel for `linear` or `convolution` quantizes a dynamically quantized input.

        `weight` is the granularity of the op's weight, such as `per_channel`. Return a function
        from the float tensor to the rounded one, or None if the backend does not take the op. A
        simulation calls it in the place of PT2E's reference ops, which have one scale per tensor.
        """

    def finer_activation(
        self, op: str, dtype: str, dynamic: bool
    ) -> tuple[str, Callable[[Any], Any]] | None:
        """A more accurate way for an op, such as `linear`, to read a quantized activation.

        `dtype` and `dynamic` say how it is quantized now. Return words that can follow "quantize
        this layer", such as `dynamically`, and a function that fake-quantizes a float tensor so.
        `diagnose` tries the function, and gives the advice only if it helps.
        """

    def fixes(self, failure: StepFailure) -> Iterable[Fix]:
        """Changes that may fix a failure. `troubleshoot` tries them before its own."""

    def explain_dtype(self, dtype: str) -> str | None:
        """A sentence, if its partitioner by default takes no op of a dtype such as `bfloat16`."""

    def running(self, backend_id: str) -> Running | None:
        """How such a delegate runs on this machine. None leaves it to the runtime."""

    def decode(self, blob: bytes) -> DecodedBlob | None:
        """The ops in one of its delegates, from the bytes that a .pte holds for it."""

    def align_kernels(self, decoded: DecodedBlob, kernels: Sequence[str]) -> Sequence[str | None]:
        """For the events that one call of a delegate logged, in order, the id of each one's op.

        For a fused kernel, give its most costly op. Give None where the op is not certain.
        """

    def op_of_event(self, event: str | int) -> str | None:
        """Where the blob cannot be decoded: the name of the op that a profile event is for.

        Its time goes to the node of that name in the delegate's `original_module`, if there is one.
        """

    def read_event(self, event: str | int) -> DelegateEvent | None:
        """What a profile event of one of its delegates means, or None to take it as it is."""

    def backend_of_event(self, event: str) -> str | None:
        """For an ETDump without its program: its backend id, if it logs events of this name."""

    def profiling_specs(self, compile_specs: Sequence[Any]) -> Sequence[Any] | None:
        """The compile specs with which a delegate reports each op, or None for no change."""

    def open_delegate(self, lowered: Any, method: str, may_compile: bool) -> OpenedDelegate:
        """How to read the values inside a `LoweredBackendModule`, which it must not change.

        `may_compile` is false for a run that was recorded already. If there is no way, raise an
        error whose message is a clause for the user.
        """

    def folded_quantizer(self, node: Any, reader: Any) -> tuple[float, int, int, int] | None:
        """A quantizer that its passes took out of the graph, and keep in an FX node's metadata.

        It quantizes the node's result. With a `reader`, it is a second quantizer before the reader.
        Return its scale, its zero point, and its lowest and highest integer.
        """

    def estimate(self, lowered: Any) -> Any:
        """What its compiler expects a `LoweredBackendModule` to cost, as a DataFrame, or None.

        A row per kernel has `node` (a name in `original_module`, or None), `kernel`, `cycles`,
        `sram_bytes` and `note`. `attrs` has `estimated_by`, the peak `sram_bytes`, and `notes`.
        """

    def read_rejections(self, record: logging.LogRecord) -> Iterable[tuple[Any, str]]:
        """The ops that a log record rejects, each with its reason.

        An op is its FX node if the record has it, or else the node's name, or else the operator's,
        such as `aten.add.Tensor`. It is called as the record is logged.
        """

    def without_nodes(self, partitioner: Any, nodes: Sequence[Any]) -> Any:
        """A copy of a partitioner that does not look at some FX nodes, or None for another's.

        `AdjustedPartitioner` needs this only if checking such a node can raise.
        """

    def ask_partitioner(self, partitioner: Any, node: Any) -> str | None:
        """A partitioner's reason for an FX node that it left out, if its log names no nodes."""

    def explain_fallback(self, partitioner: Any, node: Any) -> str | None:
        """A sentence on an FX node that a partitioner left out, or None for another backend's."""
