"""Core ML lowers here and does not run. It logs each reason once, by op type."""

import sys

import pytest
import torch
from executorch.exir import to_edge_transform_and_lower

import observatory_widgets as ow
from tests.stages import export_function


@pytest.fixture(scope="module")
def obs():
    from executorch.backends.apple.coreml.partition import CoreMLPartitioner

    def model(x):
        scaled = torch.add(torch.add(x, x, alpha=2), x, alpha=3)
        return (scaled + x).relu().tanh(), x.argmax(), x.argmax(0)

    obs = ow.Observatory(lenses=["accuracy"])
    with obs.capture():
        partitioner = CoreMLPartitioner(skip_ops_for_coreml_delegation=["aten.tanh.default"])
        ep = export_function(model, torch.linspace(-1, 1, 6).reshape(2, 3))
        to_edge_transform_and_lower(ep, partitioner=[partitioner]).to_executorch()
    return obs


def test_each_op_has_the_reason_that_is_about_it(obs):
    table = ow.delegation_table(obs["final program"])
    left = table[table.backend.isna()]
    assert sorted(left.op) == ["add", "add", "argmax", "tanh"]
    about = {"add": "alpha != 1", "argmax": "dim=None", "tanh": "skip_ops_for_coreml_delegation"}
    assert all(about[row.op] in row.reason for row in left.itertuples())
    taken = table[table.backend == "CoreMLBackend"]
    assert sorted(taken.op) == ["add", "argmax", "relu"]
    assert taken.reason.isna().all()


@pytest.mark.skipif(sys.platform == "darwin", reason="Core ML runs on a Mac")
def test_accuracy_is_marked_as_simulation(obs, tmp_path):
    row = obs["final program"].data["accuracy"]
    assert (row["executed_on"], row["sqnr_db"]) == ("simulation", 100)
    assert "Core ML needs macOS" in row["note"]
    (tmp_path / "model.pte").write_bytes(obs["final program"].artifact.buffer)
    with pytest.raises(RuntimeError, match=r"Core ML needs macOS\. To run it, use a Mac"):
        ow.accuracy_table([obs["exported"], tmp_path / "model.pte"])
