import copy
import functools
import math

import pytest
import torch
from torch import nn
from torchao.quantization import Int8WeightOnlyConfig, quantize_
from torchao.quantization.pt2e import move_exported_model_to_eval
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_qat_pt2e

import observatory_widgets as ow
from examples.pretrained import lower, quantize, xnnpack
from tests import oracle
from tests.cases import models
from tests.cases.pipeline import Net, Pipeline, edge, export_function

NUMBERS = ["sqnr_db", "local_sqnr_db", "psnr_db", "cosine", "mse", "max_abs_err"]


def rows(*args):
    return ow.layer_table(*args).set_index("node")


@pytest.mark.parametrize("case", models.HARD_TO_DRAW + models.HEALTHY, ids=lambda c: c.__name__)
def test_stages_that_compute_the_same_show_no_error(case):
    stages = Pipeline(*(case(12) if case is models.deep_shared_mask else case()))
    for candidate in (stages.export(), stages.float.module(), edge(stages.float)):
        table = ow.layer_table(stages.float, candidate)
        assert list(table) == ["node", "module", "op", "candidate_node", *NUMBERS, "note"]
        measured = table.dropna(subset="sqnr_db")
        assert len(measured) >= 2
        assert (measured[["sqnr_db", "local_sqnr_db"]] == 100).all(axis=None)
        assert table.drop(measured.index).note.all()


@pytest.mark.parametrize("case", models.HEALTHY, ids=lambda case: case.__name__)
def test_healthy_models_raise_no_alarm(case):
    stages = Pipeline(*case())
    for candidate in (
        stages.converted,
        stages.edge,
        stages.lowered,
        lower(stages.quantized).to_executorch(),
    ):
        assert ow.layer_table(stages.float, candidate)[NUMBERS[:2]].min(axis=None) > 35


def test_rows_follow_the_program():
    stages = Pipeline(*models.multi_output_ops())
    calls = [node.name for node in stages.float.graph.nodes if node.op == "call_function"]
    assert list(ow.layer_table(stages.float, stages.edge).node) == calls


def test_a_folded_convolution_is_compared_as_its_batch_norm():
    stages = Pipeline(*models.conv_bn_folded())
    table = rows(stages.float, stages.converted)
    assert table.loc["conv2d", NUMBERS].isna().all()
    assert "batch_norm" in table.note["conv2d"]
    assert table.candidate_node["batch_norm"] == "conv2d"
    assert table.sqnr_db["conv2d_1"] == pytest.approx(38, abs=0.5)


def test_a_value_is_compared_before_it_is_overwritten():
    stages = Pipeline(*models.inplace_after_linear())
    ours, theirs = (
        oracle.Trace(s, stages.args).values["linear"] for s in (stages.float, stages.converted)
    )
    assert ours.min() < 0
    for candidate in (stages.converted, stages.lowered):
        assert rows(stages.float, candidate).sqnr_db["linear"] == pytest.approx(
            oracle.sqnr([ours], [theirs])
        )


def test_writes_through_views_and_to_buffers_raise_no_alarm():
    def forward(self, x):
        self.count.add_(1)
        self.cache[0] = self.fc(x)
        scratch = torch.zeros(4, 4)
        scratch[:, 1] += x[:, 0]
        square = x.sin()
        square.t().mul_(x)
        return (self.cache.sum(0) * self.count + scratch) @ square

    net = Net(forward, fc=nn.Linear(4, 4), cache=torch.randn(2, 4, 4), count=torch.ones(4))
    stages = Pipeline(net.requires_grad_(False), (torch.randn(4, 4),))
    functional = edge(stages.float)
    for pair in [
        (stages.float, functional),
        (functional, stages.float),
        (stages.float, stages.export()),
    ]:
        table = ow.layer_table(*pair, [stages.args] * 2)
        assert table[NUMBERS[:2]].min(axis=None) == 100
        assert table.sqnr_db.iloc[-1] == 100


def test_a_branch_that_did_not_run_has_no_numbers():
    stages = Pipeline(*models.nested_cond())
    table = ow.layer_table(stages.float, edge(stages.float)).set_index("module")
    assert table.sqnr_db["up"] == 100
    assert table.loc["down", NUMBERS].isna().all()
    assert table.note["down"] == "branch not taken"


def test_stages_that_take_different_branches():
    def branching(limit):
        return export_function(
            lambda x: torch.cond(x.sum() > limit, torch.sin, torch.cos, (x,)), torch.ones(2)
        )

    note = ow.layer_table(branching(0), branching(3), torch.ones(2)).set_index("op").note
    assert note["sin"] == "branch not taken by the candidate"
    table = ow.layer_table(
        branching(0), branching(3), [torch.ones(2), torch.ones(2) * 2]
    ).set_index("op")
    assert (table.sqnr_db["sin"], table.note["sin"][:26]) == (100, "compared on 1 of 2 samples")


def test_loops_of_different_lengths_are_not_compared():
    def halving(limit):
        def loop(x):
            return torch.while_loop(lambda t: t.max() > limit, lambda t: (t / 2,), (x,))

        return export_function(loop, torch.full((2,), 8.0))

    row = ow.layer_table(halving(1), halving(2)).set_index("op").loc["div"]
    assert row[NUMBERS].isna().all()
    assert row.note == "ran 3 times in the reference and 2 in the candidate"


def test_a_different_shape_is_never_scored():
    def mlp(width):
        net = nn.Sequential(nn.Linear(4, width), nn.ReLU(), nn.Linear(width, 2))
        return torch.export.export(net, (torch.randn(3, 4),))

    table = rows(mlp(8), mlp(1))  # These would broadcast.
    assert table.loc["linear", NUMBERS].isna().all()
    assert table.note["linear"] == "shape differs: (3, 8) in the reference, (3, 1) in the candidate"
    assert math.isnan(table.local_sqnr_db["linear_1"])
    assert math.isfinite(table.sqnr_db["linear_1"])


def test_a_nan_on_one_side_is_the_worst_and_is_local_to_its_maker():
    x = torch.tensor([1.0, -1.0])
    table = rows(
        export_function(lambda x: (x * 2).abs() + 1, x),
        export_function(lambda x: (x * 2).log() + 1, x),
    )
    assert list(table.sqnr_db) == [100, -math.inf, -math.inf]
    assert list(table.local_sqnr_db) == [100, -math.inf, 100]
    assert "NaN or infinite" in table.note["abs_1"]


def test_indices_that_differ_are_counted_and_not_scored():
    x = torch.tensor([[1.0, 2.0], [2.0, 1.0], [3.0, 3.0]])
    table = rows(*(export_function(lambda x, k=k: (x * k).argmax(1), x) for k in (1.0, -1.0)))
    assert math.isnan(table.sqnr_db["argmax"])
    assert table.note["argmax"] == "2 of 3 integer or boolean values differ"


@pytest.mark.parametrize("which", range(4))
def test_a_planted_scale_has_the_worst_local_error(which):
    torch.manual_seed(0)
    net = nn.Sequential(*(nn.Linear(16, 16) for _ in range(4)))
    stages = Pipeline(net, (torch.randn(32, 16),))
    faulty = [n for n in stages.converted.graph.nodes if n.name.startswith("linear")][which]
    (quantizer,) = faulty.users
    for node in (quantizer, *quantizer.users):
        node.update_arg(1, node.args[1] / 20)
    local = rows(stages.float, stages.converted).local_sqnr_db
    assert local[faulty.name] < 6
    assert local.drop(faulty.name).min() > 35


def test_the_broken_cases_read_as_their_docstrings_say():
    stages = Pipeline(*models.mask_minus_1e4())
    table = rows(stages.float, stages.converted)
    assert list(table.sqnr_db[["add", "linear_3"]]) == pytest.approx([72.5, 2.3], abs=0.5)

    stages = Pipeline(*models.depthwise_per_tensor(), per_channel=False)
    assert rows(stages.float, stages.converted).local_sqnr_db.idxmin() == "conv2d_1"

    stages = Pipeline(*models.left_in_train_mode())
    table = rows(stages.float, stages.converted)
    assert table.local_sqnr_db.idxmin() == "dropout"
    assert "without eval()" in repr(table)


@pytest.mark.before("1.6")
def test_a_candidate_that_raises_is_named_with_its_node():
    stages = Pipeline(*models.integer_positions())
    stages.quantizer = xnnpack.XNNPACKQuantizer().set_global(
        xnnpack.get_symmetric_quantization_config()
    )
    with pytest.raises(
        RuntimeError, match="On sample 0, stage 'prepared' raised at node 'embedding'"
    ):
        ow.layer_table(stages.float, stages.prepare())


def test_dynamic_quantization_is_charged_to_the_op_that_it_serves():
    stages = Pipeline(*models.inplace_after_linear())
    config = xnnpack.get_symmetric_quantization_config(is_dynamic=True, is_per_channel=True)
    dynamic = quantize(stages.float, [stages.args], xnnpack.XNNPACKQuantizer().set_global(config))
    local = rows(stages.float, dynamic).local_sqnr_db
    assert list(local < 100) == [True, False, False, True]


def test_weights_quantized_in_the_module_and_half_precision():
    module, args, _ = models.inplace_after_linear()
    reference, int8 = torch.export.export(module, args), copy.deepcopy(module)
    quantize_(int8, Int8WeightOnlyConfig())
    table = rows(reference, torch.export.export(int8, args))
    with torch.no_grad():
        expected = oracle.sqnr([module.fc(*args)], [int8.fc(*args)])
    assert table.sqnr_db["linear"] == pytest.approx(expected, abs=0.01)

    half = rows(reference, torch.export.export(copy.deepcopy(module).half(), (args[0].half(),)))
    assert half.local_sqnr_db.between(60, 80).all()
    assert "cast to float16" in repr(half)


def test_quantization_aware_training_rescales_its_convolution():
    module, args, _ = models.conv_bn_folded()
    config = xnnpack.get_symmetric_quantization_config(is_qat=True, is_per_channel=True)
    trained = torch.export.export(copy.deepcopy(module), args).module()
    prepared = prepare_qat_pt2e(trained, xnnpack.XNNPACKQuantizer().set_global(config))
    move_exported_model_to_eval(prepared)(*args)
    assert ow.layer_table(torch.export.export(module, args), prepared).sqnr_db.between(30, 60).all()


def test_two_quantized_stages_are_compared_node_for_node():
    stages = Pipeline(*models.conv_bn_folded())
    table = ow.layer_table(stages.quantized, stages.lowered)
    assert (table[NUMBERS[:2]] == 100).all(axis=None)
    assert table.attrs["executed_on"] == "simulation"
    assert "simulated in Python" in table._repr_html_()


def test_unrelated_models_are_refused():
    x = (torch.randn(2, 16),)
    first = nn.Sequential(nn.Linear(16, 32), nn.ReLU(), nn.Linear(32, 8))
    second = nn.Sequential(nn.Linear(16, 8), nn.Tanh())
    with pytest.raises(ValueError, match="unrelated models"):
        ow.layer_table(torch.export.export(first, x), torch.export.export(second, x))


def test_a_prepared_qat_model_with_several_batch_norms_raises_no_false_alarm():
    torch.manual_seed(0)
    norm = functools.partial(nn.BatchNorm2d, momentum=1.0)
    block = nn.Sequential(nn.Conv2d(4, 8, 1), norm(8), nn.ReLU(), nn.Conv2d(8, 4, 1), norm(4))
    net, args = Net(lambda self, x: x + self.block(x), block=block), (torch.randn(8, 4, 6, 6),)
    net(*args)
    ep = torch.export.export(copy.deepcopy(net).eval(), args)
    config = xnnpack.get_symmetric_quantization_config(is_per_channel=True, is_qat=True)
    quantizer = xnnpack.XNNPACKQuantizer().set_global(config)
    prepared = prepare_qat_pt2e(torch.export.export(net, args).module(), quantizer)
    prepared(*args)
    before = ow.Record("prepared", move_exported_model_to_eval(prepared))
    for pair in ((ep, before), (before, convert_pt2e(prepared))):
        table = ow.layer_table(*pair, args)
        assert table[["sqnr_db", "local_sqnr_db"]].min().min() > 30
        assert table[table.op == "batch_norm"].sqnr_db.count() == 2
    with pytest.raises(ValueError, match=r"Record\('prepared', prepared\) before converting"):
        ow.GraphView(prepared)


def test_a_buffer_written_through_a_view_is_not_called_constant():
    def forward(self, x):
        self.cache[1:2] = x
        return x @ self.cache.transpose(0, 1)

    ep = torch.export.export(Net(forward, cache=torch.ones(3, 4)), (torch.ones(1, 4),))
    assert "changed in place" in rows(ep, edge(ep)).note["transpose"]
