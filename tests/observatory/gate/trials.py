"""Runs the gate on builds of `flows.py`, beside the truth. benchmarks/gate.py shares this."""

import contextlib
import io
import itertools
import math
import random
from dataclasses import dataclass, replace

import observatory_widgets as ow
from observatory_widgets._cli.main import main
from tests.observatory.gate.flows import Recipe, build, held_out, true_sqnr

LIMIT_DB = 1
_MARGIN_DB = 0.05  # For the order of additions. A drop that close to the limit may go either way.
_ROUNDING_DB = 80


@dataclass
class Trial:
    """One build against the baseline.

    Attributes:
        drop_db: The largest true fall of an output's SQNR in the runtime.
        fails: Whether the gate failed it.
        final_fails: Whether the gate failed it on the finished program alone.
    """

    recipe: Recipe
    has_inputs: bool
    drop_db: float
    fails: bool
    final_fails: bool
    said: str

    @property
    def is_damaged(self):
        return self.drop_db > LIMIT_DB + _MARGIN_DB

    @property
    def is_right(self):
        if self.is_damaged:
            return self.fails and self.final_fails
        if self.recipe.damage is None:
            return not (self.fails or self.final_fails)
        # Without inputs the gate also has the calibration samples, which may show more.
        is_within = self.has_inputs and self.drop_db < LIMIT_DB - _MARGIN_DB
        return not (is_within and self.final_fails)


def compare(*words):
    """The exit status and the output of `observatory compare`."""
    with contextlib.redirect_stdout(io.StringIO()) as out:
        return main(["compare", *map(str, words)]), out.getvalue()


def trials(flow, seed, folder):
    """Yield a build with no damage, and then endless ones with damage that is drawn at random."""
    draw, recipe = random.Random(f"{flow} {seed}"), Recipe(flow, seed)
    inputs = held_out(seed) if draw.random() < 0.5 else None
    baseline = _capture(recipe, inputs, folder / "a.json")
    assert min(baseline) > 10, "The baseline is ruined, so no damage could show."
    harmless = replace(recipe, float_first=flow != "float" and draw.random() < 0.5)
    for each in itertools.chain([harmless], (recipe.damaged(draw) for _ in itertools.count())):
        now = _capture(each, inputs, folder / "b.json")
        drops = [a - b if b < _ROUNDING_DB else 0 for a, b in zip(baseline, now, strict=True)]
        assert not any(map(math.isnan, drops))
        words = (folder / "a.json", folder / "b.json", "--max-drop-db", LIMIT_DB)
        status, said = compare(*words)
        final, _ = compare(*words, "--stage", "final program")
        assert {status, final} <= {0, 1}
        yield Trial(each, inputs is not None, max(drops), bool(status), bool(final), said)


def _capture(recipe, inputs, path):
    with ow.Observatory(inputs, lenses=["accuracy"]).capture() as obs:
        program, example, reference = build(recipe)
    obs.save(path)
    return true_sqnr(program, reference, inputs or [example])
