"""The sums behind the metrics, against plain calculations."""

import math

import pytest
import torch

from observatory_widgets._numerics.metrics.tensor_metrics import ErrorSums, SqnrSums
from tests import oracle


@pytest.mark.parametrize("kind", [ErrorSums, SqnrSums])
@pytest.mark.parametrize("dtype", [torch.float16, torch.float32, torch.float64])
@pytest.mark.parametrize("shared", [0.0, -math.inf, math.nan])
def test_sqnr_is_of_the_finite_values_and_the_tensors_stay(kind, dtype, shared):
    torch.manual_seed(0)
    reference = torch.randn(200_000).to(dtype)
    candidate = reference + torch.randn(200_000).to(dtype) / 8
    reference[0] = candidate[0] = shared
    expected = oracle.sqnr([reference[1:]], [candidate[1:]])
    sums = kind()
    sums.add(reference, candidate)
    assert sums.scores()["sqnr_db"] == pytest.approx(expected, abs=1e-9)
    assert oracle.sqnr([reference[1:]], [candidate[1:]]) == expected


def test_sqnr_sums_count_one_sided_values_and_give_no_other_score():
    sums = SqnrSums()
    sums.add(torch.ones(3), torch.tensor([1, math.inf, 2]))
    scores = sums.scores()
    assert (sums.unmatched, scores.pop("sqnr_db")) == (1, -math.inf)
    assert all(map(math.isnan, scores.values()))
