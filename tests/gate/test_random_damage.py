"""Real damage past the limit always fails the gate, and a build with no damage never does."""

import pytest

from tests.gate.flows import FLOWS
from tests.gate.trials import trials

_SEEDS = {"weight only": 1}  # Seed 0 draws only slight damage there.


@pytest.mark.parametrize("flow", FLOWS)
def test_the_gate_agrees_with_the_true_error(flow, tmp_path):
    found = list(trials(flow, seed=_SEEDS.get(flow, 0), damages=2, folder=tmp_path))
    for trial in found:
        assert trial.is_right, f"{trial.recipe}: {trial.drop_db:.2f} dB\n{trial.said}"
    assert any(trial.is_damaged for trial in found), "Draw again: no damage was past the limit."
