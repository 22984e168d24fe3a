"""Shows the text that each stage of a language model generates, side by side."""

from __future__ import annotations

import itertools
import os
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path
from typing import Any

import pandas as pd

from ..._core.io.writing import Content, write_output
from ..._core.tables import NotedFrame
from ..._numerics.execution.random_state import restored
from ..._numerics.generation.greedy import generate
from ..._numerics.generation.token_calls import read_token_ids
from ..._numerics.progress import progress
from ..shared.page import static_page

# Text inherits the notebook's colour, so the view follows its theme without a script.
_STYLE = """\
.ow-generation { display: flex; flex-wrap: wrap; border: 1px solid #8884; border-radius: 6px;
  overflow: hidden; font: 12px/1.45 Inter, system-ui, -apple-system, "Segoe UI", sans-serif }
.ow-generation > div { flex: 1 1 220px; box-shadow: 1px 0 #8884, 0 1px #8884 }
div.ow-generation > div > p { margin: 0; padding: 6px 12px; text-align: left;
  overflow-wrap: anywhere }
div.ow-generation > div > p:first-child { background: #8881 }
div.ow-generation > div > p:last-child { font-size: 13px; white-space: pre-wrap }
.ow-generation small { display: block; font-size: 11px; opacity: .8 }
.ow-generation span { opacity: .65 }
.ow-generation mark { border-radius: 3px; background: #ffd53e; color: #1a2029; font-weight: 600 }
"""
_WHERE = {"python": "in torch", "simulation": "simulated in Python", "runtime": "in the runtime"}


class GenerationView:
    """Shows what each stage generates from one prompt, and marks the first token that differs.

    Each stage takes its likeliest token. It may take `(tokens)`, `(tokens, attention_mask)`, or
    `(tokens, positions)` with a cache in its buffers. It may have the methods `prefill` and
    `decode`.

    Args:
        stages: Modules, programs or finished programs, by name or as a list. The first is the
            reference.
        prompt: Text, or token ids.
        tokenizer: An object with `encode` and `decode`, as those of transformers. Without one, the
            ids are shown.
        max_new_tokens: How many tokens to generate, unless the tokenizer's end token comes first.

    Attributes:
        table: A row per stage, with `text`, `tokens`, `first_difference` and `executed_on`. The
            difference is an index into `tokens`, and is missing if they are the reference's.
    """

    def __init__(
        self, stages: Any, prompt: Any, tokenizer: Any = None, *, max_new_tokens: int = 20
    ) -> None:
        if not isinstance(stages, Mapping | list | tuple) or not stages:
            raise TypeError("stages takes a dict such as {'float': model, 'int4': quantized}.")
        if not isinstance(max_new_tokens, int) or max_new_tokens < 1:
            raise ValueError(
                f"max_new_tokens must be a whole number from 1, not {max_new_tokens!r}."
            )
        if isinstance(prompt, str) and tokenizer is None:
            raise ValueError("The prompt is text, so pass tokenizer= too, or pass its token ids.")
        if not isinstance(stages, Mapping):
            stages = {f"stage {index}": stage for index, stage in enumerate(stages)}
        ids = read_token_ids(
            tokenizer.encode(prompt) if isinstance(prompt, str) else prompt, "prompt"
        )
        self._prompt, self._tokenizer, rows = ids.tolist(), tokenizer, {}
        stop = getattr(tokenizer, "eos_token_id", None)
        with restored(), progress("Generating", "stage", len(stages)) as bar:
            for name, stage in stages.items():
                rows[str(name)] = generate(stage, ids, max_new_tokens, stop)
                bar.update()
        reference = next(iter(rows.values())).tokens
        differences = [_first_difference(reference, row.tokens) for row in rows.values()]
        columns = {
            "text": [self._text(row.tokens) for row in rows.values()],
            "tokens": [row.tokens for row in rows.values()],
            "first_difference": pd.array(differences, "Int64"),
            "executed_on": [row.executed_on for row in rows.values()],
        }
        self.table: pd.DataFrame = NotedFrame(columns, pd.Index(rows, name="stage"))

    def __repr__(self) -> str:
        lines = []
        for index, name in enumerate(self.table.index):
            same, differing, rest = self._parts(index)
            marked = f"[{differing}]" if differing else ""
            text = f"{self._text(self._prompt)}{same}{marked}{rest}"
            lines += [f"{name} ({self._caption(index)}):", f"    {text!r}"]
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        columns = []
        for index, name in enumerate(self.table.index):
            same, differing, rest = map(escape, self._parts(index))
            marked = f"<mark>{differing}</mark>" if differing else ""
            head = f"<b>{escape(name)}</b> <small>{self._caption(index)}</small>"
            text = f"<span>{escape(self._text(self._prompt))}</span>{same}{marked}{rest}"
            columns.append(f"<div><p>{head}</p><p>{text}</p></div>")
        return f'<style>{_STYLE}</style><div class="ow-generation">{"".join(columns)}</div>'

    def to_html(self, path: str | os.PathLike[str]) -> Path:
        """Write the view as one file that works offline, and return its path."""
        page = static_page("Generated text", self._repr_html_())
        return write_output(path, page.encode(errors="replace"), Content.PAGE)

    def _text(self, tokens: Sequence[int]) -> str:
        if self._tokenizer is None:
            return "".join(f" {token}" for token in tokens)
        return str(self._tokenizer.decode(list(tokens)))

    def _parts(self, index: int) -> tuple[str, str, str]:
        """Return a stage's text before the first difference, that token's text, and the rest.

        Each is cut from the whole text, since a tokenizer spaces a token by what comes before it.
        """
        tokens, at = self.table.tokens.iloc[index], self.table.first_difference.iloc[index]
        ends = (0, len(tokens), len(tokens)) if pd.isna(at) else (0, at, at + 1)
        start, middle, end = (len(self._text(self._prompt + tokens[:each])) for each in ends)
        whole = self._text(self._prompt + tokens)
        return whole[start:middle], whole[middle:end], whole[end:]

    def _caption(self, index: int) -> str:
        row = self.table.iloc[index]
        where = _WHERE.get(row.executed_on, "on a simulator")
        if index == 0:
            return f"the reference, {where}"
        if pd.isna(row.first_difference):
            return f"the same {len(row.tokens)} tokens, {where}"
        return f"differs from token {row.first_difference + 1} on, {where}"


def _first_difference(reference: Sequence[int], tokens: Sequence[int]) -> int | None:
    pairs = enumerate(itertools.zip_longest(reference, tokens))
    return next((index for index, (one, other) in pairs if one != other), None)
