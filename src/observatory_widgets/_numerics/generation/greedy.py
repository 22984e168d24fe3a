"""Has a module, a program or a finished program continue a prompt with its likeliest tokens."""

from __future__ import annotations

import contextlib
import copy
import inspect
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

import torch
from torch import fx, nn
from torch.utils import _pytree as pytree

from ..._records.arguments import as_stage
from ..._runtime.location import find_run_location
from ..._runtime.method import RuntimeMethod
from ..._stages.program.signature import Signature
from ..._stages.pte.signature import compiled_signature, output_count
from ..._stages.reader import methods_of, stage_for_call
from ..._stages.stage import Stage
from ..execution.interpreter import Execution, State, program_of
from ..runners.runtime import require_shared

_Call = Callable[[str, list[torch.Tensor]], list[Any]]  # It takes `prefill` or `decode`.


class Generated(NamedTuple):
    """The new tokens of one stage, and where it ran."""

    tokens: list[int]
    executed_on: str


class _Decoder(NamedTuple):
    """A loaded model.

    Attributes:
        has_cache: Whether it takes only the new tokens, with their positions.
        length: How many tokens its first call must have, if that is fixed.
    """

    call: _Call
    has_cache: bool
    length: int | None
    executed_on: str


def generate(model: Any, prompt: torch.Tensor, count: int, stop: int | None) -> Generated:
    """Return up to `count` tokens. Generation ends after the token `stop`."""
    tokens = prompt.tolist()
    is_eager = isinstance(model, nn.Module) and not isinstance(model, fx.GraphModule)
    with torch.no_grad(), _eager(model) if is_eager else _exported(model) as decoder:
        if decoder.length and not decoder.has_cache and len(tokens) + count - 1 > decoder.length:
            raise ValueError(
                f"A stage takes exactly {decoder.length} tokens, and the prompt with the new ones "
                f"has {len(tokens) + count}. Lower max_new_tokens, or export a dynamic length."
            )
        fed = 0
        for _ in range(count):
            if decoder.has_cache:
                logits = _feed_new_tokens(decoder, tokens, fed)
            else:  # A causal model's logits do not depend on the padding after them.
                padded = tokens + [0] * max((decoder.length or 0) - len(tokens), 0)
                logits = _logits(decoder.call("prefill", [torch.tensor([padded])]))[len(tokens) - 1]
            fed = len(tokens)
            tokens.append(int(logits.argmax()))
            if tokens[-1] == stop:
                break
    return Generated(tokens[len(prompt) :], decoder.executed_on)


def _feed_new_tokens(decoder: _Decoder, tokens: list[int], fed: int) -> torch.Tensor:
    """Return the last logits. A first call of a fixed length needs a prompt that fills it."""
    while fed < len(tokens):
        is_first = not fed and (decoder.length or 0) <= len(tokens)
        end = (decoder.length or len(tokens)) if is_first else fed + 1
        inputs = [torch.tensor([tokens[fed:end]]), torch.arange(fed, end)]
        outputs, fed = decoder.call("prefill" if is_first else "decode", inputs), end
    return _logits(outputs)[-1]


def _logits(outputs: list[Any]) -> torch.Tensor:
    """Return the first output as a row for each token."""
    logits: torch.Tensor = outputs[0]
    return logits.reshape(-1, logits.shape[-1])


@contextlib.contextmanager
def _eager(module: nn.Module) -> Iterator[_Decoder]:
    own = copy.deepcopy(module, {id(weight): weight for weight in module.parameters()})
    parameters = inspect.signature(own.forward).parameters.values()
    required = [p for p in parameters if p.default is p.empty and p.kind is p.POSITIONAL_OR_KEYWORD]
    has_mask = len(required) == 2 and "mask" in required[1].name

    def call(_: str, inputs: list[torch.Tensor]) -> list[Any]:
        return pytree.tree_leaves(own(*inputs))

    yield _Decoder(
        _with_mask(call) if has_mask else call, len(required) == 2 and not has_mask, None, "python"
    )


def _with_mask(call: _Call) -> _Call:
    """Adapt a model whose second input is an attention mask."""
    return lambda role, inputs: call(role, [inputs[0], torch.ones_like(inputs[0])])


@contextlib.contextmanager
def _exported(model: Any) -> Iterator[_Decoder]:
    names = set(model) if isinstance(model, Mapping) else methods_of(model) or set()
    first = as_stage(model, method="prefill" if "prefill" in names else None)
    names = set(first.all_methods)
    stages = {
        "prefill": first,
        "decode": stage_for_call(first, "decode" if "decode" in names else None),
    }
    signature = _signature(first)
    if len(signature.inputs) not in (1, 2):
        raise ValueError(
            f"Stage {first.name!r} takes {len(signature.inputs)} inputs. To generate text, it must "
            "take the tokens, or the tokens and their positions."
        )
    length = signature.inputs[0].sizes[-1]
    has_mask = any("mask" in each.name for each in signature.inputs[1:])
    shape = (
        len(signature.inputs) == 2 and not has_mask,
        length if isinstance(length, int) else None,
    )
    adapted = _with_mask if has_mask else lambda call: call
    if first.compiled is None:
        yield _Decoder(adapted(_in_python(stages)), *shape, "simulation")
        return
    methods = sorted({stage.method for stage in stages.values()})
    require_shared(first.compiled.file, methods, stateful=shape[0])
    location = find_run_location(first.compiled, methods)
    with (
        contextlib.closing(RuntimeMethod(first.compiled, location)) as loaded,
        loaded.session(methods) as run,
    ):

        def call(role: str, inputs: list[torch.Tensor]) -> list[Any]:
            compiled = stages[role].compiled
            assert compiled is not None
            return run(compiled.method, inputs)[-output_count(compiled) :]

        yield _Decoder(adapted(call), *shape, location.executed_on)


def _signature(stage: Stage) -> Signature:
    if stage.compiled and not stage.program:
        return compiled_signature(stage.compiled)
    return program_of(stage).signature


def _in_python(stages: Mapping[str, Stage]) -> _Call:
    states: list[State] = [{}]
    programs = {role: program_of(stage) for role, stage in stages.items()}

    def call(role: str, inputs: list[torch.Tensor]) -> list[Any]:
        where = f"While it generated text, stage {stages[role].name!r}"
        state = states.pop()
        run = Execution(
            programs[role], inputs, seed=0, where=where, state=state, keep=states.append
        )
        return run.outputs()

    return call
