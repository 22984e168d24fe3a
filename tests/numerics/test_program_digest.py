"""A stage is spared its run only if it could not have given anything else."""

import pytest
import torch

import observatory_widgets as ow
from observatory_widgets._numerics.execution.program_digest import digest_of
from observatory_widgets._records.record import stage_of
from tests.cases.pipeline import Net, edge, export_function, pretrained

X = torch.linspace(-1, 1, 8).view(2, 4)


def digest(stage):
    return digest_of(stage_of(ow.Record(None, stage)).program)


def written(which, *, early=False):
    def function(x):
        copies = [x.clone(), x.clone()]
        before = copies[0].sin() if early else None
        copies[which].add_(1)
        return before if early else copies[0].sin()

    return function


def test_renaming_and_regrouping_keep_the_digest():
    ep = torch.export.export(Net(lambda m, x: (x * m.w).relu_(), w=X + 1), (X,))
    assert digest(ep) == digest(ep.module()) is not None
    assert digest(edge(ep)) == digest(pretrained.lower(ep)) is not None


def test_any_other_difference_changes_it():
    functions = [
        lambda x: x + 1,
        lambda x: x + 1.5,
        lambda x: (x + 1, x.sin()),
        lambda x: (x.sin(), x + 1),
        written(0),
        written(1),
        written(0, early=True),
    ]
    assert len({digest(export_function(function, X)) for function in functions} - {None}) == 7
    assert digest(export_function(torch.rand_like, X)) is None


def test_a_write_to_one_element_of_a_shared_weight_is_measured():
    reference, model = (Net(lambda m, x: x * m.w.sum(), w=torch.ones(999)) for _ in range(2))
    obs, ep = ow.Observatory(lenses=["accuracy"]), torch.export.export(model, (X,))
    first = obs.collect("reference", torch.export.export(reference, (X,)))
    assert obs.collect("same", ep, reference=first).data["accuracy"]["max_abs_err"] == 0
    model.w.data[1] += 2
    changed = obs.collect("changed", ep, reference=first)
    assert changed.data["accuracy"]["max_abs_err"] == pytest.approx(2)
