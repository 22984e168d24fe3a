"""Turns token ids into the calls that a model with a KV cache takes."""

from __future__ import annotations

from typing import Any

import torch

from ..samples.sample import Calls, Sample, as_tensor


def token_calls(
    token_ids: Any, prompt_length: int = 1, *, prefill: str | None = None, decode: str | None = None
) -> Calls:
    """Return the calls that read a text: one for its prompt, and then one for each token.

    Each call is `(tokens, positions)`, with the shapes `(1, n)` and `(n,)`, as ExecuTorch's
    language models take them. Each position is labelled with the next token, for perplexity.

    Args:
        token_ids: One text's ids, as a list, an array or a tensor. The last is only a label.
        prompt_length: How many tokens the first call has.
        prefill: The method for the first call, if the program has several.
        decode: The method for the other calls.

    Examples:
        >>> sample = token_calls(tokenizer(text).input_ids, 8, prefill="prefill", decode="decode")
    """
    ids = read_token_ids(token_ids, "token_ids")
    if not isinstance(prompt_length, int) or not 0 < prompt_length < len(ids):
        raise ValueError(
            f"prompt_length must be from 1 to {len(ids) - 1}, since the last of the {len(ids)} "
            f"tokens is only a label, and not {prompt_length!r}."
        )

    def call(method: str | None, start: int, stop: int) -> Sample:
        args = (ids[None, start:stop].clone(), torch.arange(start, stop))
        return Sample(args, label=ids[None, start + 1 : stop + 1].clone(), method=method)

    later = (call(decode, at, at + 1) for at in range(prompt_length, len(ids) - 1))
    return Calls([call(prefill, 0, prompt_length), *later])


def read_token_ids(value: Any, name: str) -> torch.Tensor:
    """Return one text's ids as a vector, from any form that a tokenizer gives them in."""
    try:
        ids = as_tensor(value["input_ids"] if hasattr(value, "keys") else value)
    except (TypeError, ValueError, RuntimeError, KeyError):
        raise TypeError(
            f"{name} takes token ids, as tokenizer(text).input_ids, not {type(value).__name__}."
        ) from None
    ids = ids[0] if ids.ndim == 2 and len(ids) == 1 else ids
    if ids.ndim != 1 or not len(ids) or ids.is_floating_point():
        raise ValueError(
            f"{name} takes the integer ids of one text, and has {ids.dtype} values of the shape "
            f"{list(ids.shape)}."
        )
    return ids.long()
