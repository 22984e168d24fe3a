"""An ETRecord whose passes erased the activations' quantizers, as Qualcomm's do."""

import copy

import executorch.kernels.quantized  # noqa: F401  It has the out variants.
import pytest
import torch
from executorch.exir import to_edge, to_edge_transform_and_lower
from executorch.exir.pass_base import PassResult

import observatory_widgets as ow
from tests.debug.small import mlp


def erase_activation_quantizers(module):
    for node in list(module.graph.nodes):
        if "decomposed.quantize_per_tensor" in str(node.target):
            for dequantize in list(node.users):
                dequantize.replace_all_uses_with(node.args[0])
    module.graph.eliminate_dead_code()
    module.recompile()
    return PassResult(module, True)


def has_errors(view):
    return bool(view._pane.layers["Local SQNR"].values)


@pytest.fixture(scope="module")
def lossy(tmp_path_factory):
    path = tmp_path_factory.mktemp("lossy") / "run.etrecord"
    edge = to_edge_transform_and_lower(
        copy.deepcopy(mlp().quantized), [erase_activation_quantizers], generate_etrecord=True
    )
    edge.to_executorch().get_etrecord().save(path)
    return path


@pytest.mark.parametrize("levels", [{}, {"per_sample": True, "per_output": True}])
def test_its_row_has_no_numbers(lossy, levels):
    stages, samples = mlp(), mlp().samples[:2]
    listed = [stages.float, lossy, stages.quantized]
    table = ow.accuracy_table(listed, samples, trusted=True, **levels)
    names = table.index.get_level_values("stage")
    assert list(names.unique())[2:] == ["edge", "edge_after_transform", "quantized #2"]
    lost = table[names == "edge_after_transform"]
    assert lost.drop(columns="note").isna().all(axis=None)
    assert lost.note.str.startswith("Not measured").all()
    expected = ow.accuracy_table([stages.float, stages.quantized], samples, **levels)
    assert table.sqnr_db[names == "edge"].iloc[-1] == pytest.approx(expected.sqnr_db.iloc[-1])


def test_no_other_call_gives_it_a_figure(lossy):
    stages, sample = mlp(), mlp().samples[0]
    lost = ow.read_stages(lossy, trusted=True)[-1]
    for call in (ow.layer_table, ow.diagnose, ow.sensitivity_table):
        with pytest.raises(ValueError, match="lost its activation quantizers"):
            call(stages.float, lost, sample)

    view = ow.CompareView([stages.float, lost, stages.quantized], inputs=sample)
    assert [has_errors(pane) for pane in view.views] == [True, False, True]
    assert not has_errors(ow.CompareView([stages.float, lost], inputs=sample).views[0])

    obs = ow.Observatory(inputs=sample)
    obs.collect("float", stages.float)
    record = obs.collect("lost", lost)
    assert record.data["accuracy"]["status"] == "not_measured"
    assert "lost its activation quantizers" in record.blocks["accuracy"][-1].text
    assert not [b for each in record.blocks.values() for b in each if type(b).__name__ == "Failure"]


def test_a_model_with_only_quantized_weights_is_measured(tmp_path):
    ep = copy.deepcopy(mlp().quantized)
    erase_activation_quantizers(ep.graph_module)
    path = tmp_path / "run.etrecord"
    to_edge(ep, generate_etrecord=True).to_executorch().get_etrecord().save(path)
    sample = mlp().samples[0]
    exact, rounded = mlp().float.module()(*sample), ep.module()(*sample)
    expected = 10 * torch.log10(exact.square().sum() / (exact - rounded).square().sum())
    row = ow.accuracy_table([mlp().float, path], sample, trusted=True).loc["edge"]
    assert (row.sqnr_db, row.note) == (pytest.approx(expected.item(), abs=0.01), "")
