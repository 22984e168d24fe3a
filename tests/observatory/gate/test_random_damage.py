"""Real damage past the limit always fails the gate, and a build with no damage never does."""

import itertools

import pytest

from tests.observatory.gate.flows import FLOWS
from tests.observatory.gate.trials import trials


@pytest.mark.parametrize("flow", FLOWS)
def test_the_gate_agrees_with_the_true_error(flow, tmp_path):
    damaged = 0
    for trial in itertools.islice(trials(flow, 0, tmp_path), 12):
        assert trial.is_right, f"{trial.recipe}: {trial.drop_db:.2f} dB\n{trial.said}"
        if (damaged := damaged + trial.is_damaged) == 2:
            return
    pytest.fail("Too few draws did damage past the limit.")
