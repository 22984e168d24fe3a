import math

import numpy as np
import pytest
import torch
from torch import nn

import observatory_widgets as ow
from examples.pretrained import lower
from tests import oracle
from tests.cases import models
from tests.cases.pipeline import Net, Pipeline, edge, export_function

INF, NAN = math.inf, math.nan


def given(reference, candidate, **options):
    """The candidate's row, for stages that return the given tensors as they are."""
    sample = (torch.as_tensor(reference), torch.as_tensor(candidate))
    stages = [export_function(pick, *sample) for pick in (lambda a, b: a * 1, lambda a, b: b * 1)]
    return ow.accuracy_table(stages, sample, **options).iloc[1]


@pytest.fixture(scope="module")
def two_outputs():
    x = torch.ones(3, 4)
    stages = {
        "exact": export_function(lambda x: (x * 100, x.sin(), x > 0), x),
        "off": export_function(lambda x: (x * 101, x.sin() + 0.5, x > 0), x),
    }
    generator = torch.Generator().manual_seed(0)
    return stages, [torch.randn(3, 4, generator=generator) * scale for scale in (1, 0.01, 5)]


def test_metrics_pool_samples_and_float_outputs(two_outputs):
    stages, samples = two_outputs
    ours, theirs = (
        np.stack([torch.cat(stage.module()(x)[:2]).double().ravel() for x in samples])
        for stage in stages.values()
    )
    error = theirs - ours
    each = 10 * np.log10((ours**2).sum(1) / (error**2).sum(1))
    table = ow.accuracy_table(stages, iter(samples))
    expected = {
        "sqnr_db": 10 * np.log10((ours**2).sum() / (error**2).sum()),
        "psnr_db": 10 * np.log10(np.abs(ours).max() ** 2 / (error**2).mean()),
        "cosine": (ours * theirs).sum() / np.linalg.norm(ours) / np.linalg.norm(theirs),
        "mse": (error**2).mean(),
        "max_abs_err": np.abs(error).max(),
        "worst_sample": 1,
        "sqnr_db_min": each.min(),
        "sqnr_db_max": each.max(),
        "mse_worst_sample": 2,
    }
    assert list(table.index) == ["exact", "off"]
    assert table.loc["off", list(expected)].to_dict() == pytest.approx(expected)
    assert table.loc["exact", ["sqnr_db", "mse", "executed_on"]].tolist() == [100, 0, "simulation"]


def test_rows_break_down_by_output_and_sample(two_outputs):
    stages, samples = two_outputs
    by_output = ow.accuracy_table(stages, samples, per_output=True).loc["off"]
    assert by_output.sqnr_db[0] == pytest.approx(40, abs=0.001)
    assert (by_output.mse[1], by_output.sqnr_db[2]) == pytest.approx((0.25, 100))
    both = ow.accuracy_table(stages, samples, per_output=True, per_sample=True)
    assert (both.index.names, len(both)) == (["stage", "output", "sample"], 18)
    assert "sqnr_db_min" not in both
    by_sample = ow.accuracy_table(stages, samples, per_sample=True)
    alone = ow.accuracy_table(stages, samples[2])
    assert by_sample.sqnr_db["off", 2] == alone.sqnr_db["off"]


def test_named_outputs_are_paired_by_name():
    x = torch.randn(2, 3)
    first = export_function(lambda x: {"hidden": x.sin(), "logits": x.cos()}, x)
    second = export_function(lambda x: {"logits": x.cos(), "hidden": x.sin()}, x)
    table = ow.accuracy_table([first, second], per_output=True).loc["float #2"]
    assert table.sqnr_db.to_dict() == {"hidden": 100, "logits": 100}
    assert table.top1_agreement.dropna().to_dict() == {"logits": 1}


@pytest.mark.parametrize(
    ("reference", "candidate", "sqnr"),
    [
        ([1.0, NAN, INF, -INF], [1.0, NAN, INF, -INF], 100),
        ([1.0, -INF], [1.1, -INF], 20),
        ([1.0, 2.0], [1.0, NAN], -INF),
        ([1.0, NAN], [1.0, 2.0], -INF),
        ([1.0, INF], [1.0, -INF], -INF),
        ([0.0, 0.0], [0.0, 0.0], 100),
        ([0.0, 0.0], [0.0, 1.0], -INF),
        ([3e38, -3e38], [2.7e38, -2.7e38], 20),
        ([1e-30, 1e-30], [1.1e-30, 1.1e-30], 20),
        ([1 + 1j], [1 - 1j], -3.0103),
    ],
)
def test_extreme_values(reference, candidate, sqnr):
    assert given(reference, candidate).sqnr_db == pytest.approx(sqnr, abs=0.001)


def test_integer_outputs_are_only_equal_or_not():
    assert given([1, 2], [1, 2]).sqnr_db == 100
    row = given([1, 2], [1, 3])
    assert math.isnan(row.sqnr_db)
    assert "1 of 2 integer" in row.note


def test_classification_scores():
    reference = torch.arange(8.0).repeat(4, 1)
    candidate = reference.clone()
    candidate[0] *= -1
    candidate[1, 7] = NAN
    row = given(reference, candidate, labels=[torch.tensor([0, 7, 3, 2])])
    assert row[["top1_agreement", "top1", "top5"]].tolist() == [0.5, 0.25, 0.5]
    assert "top1_agreement" not in given(torch.ones(1, 2, 3, 3), torch.ones(1, 2, 3, 3))


def test_masked_tokens_are_skipped():
    logits = nn.functional.one_hot(torch.tensor([[0, 1, 2], [2, 1, 0]])).float()
    row = given(logits, logits, labels=torch.tensor([[0, -100, 1], [-100, 1, 0]]))
    assert row.masked_token_accuracy == 0.75
    assert "top1" not in row


def test_labels_in_every_form():
    x = torch.eye(3)[[0, 1, 2, 2]]
    stages, batches, y = (
        [export_function(torch.relu, x[:2])],
        list(x.split(2)),
        torch.tensor([0, 1, 2, 0]),
    )
    loader = torch.utils.data.DataLoader(torch.utils.data.TensorDataset(x, y), batch_size=2)
    tables = [
        *(
            ow.accuracy_table(stages, batches, labels=form)
            for form in (y, y.split(2), y.tolist(), y.numpy())
        ),
        ow.accuracy_table(stages, loader),
        ow.accuracy_table(stages, [ow.Sample(*pair[:1], label=pair[1]) for pair in loader]),
    ]
    assert [(t.top1.item(), t.top1_worst_sample.item()) for t in tables] == [(0.75, 1)] * 6
    for labels, message in [
        (y[:3], "run out at sample 1"),
        ([*y, y[0]], "more labels"),
        ([y[:2], y[:3]], r"label of sample 1 has shape \(3,\)"),
        (y + 1, "sample 1 holds 3, but the logits have 3 classes"),
    ]:
        with pytest.raises(ValueError, match=message):
            ow.accuracy_table(stages, batches, labels=labels)


def test_metrics_of_your_own():
    stages = [export_function(lambda x, k=k: x * k, torch.ones(2)) for k in (1, 2)]
    samples = [ow.Sample(torch.ones(2) * n, label=0.5) for n in (1, 3, 2)]
    mae = ow.Metric("mae", lambda ref, out: out.sub_(ref).abs().mean(), higher_is_better=False)
    miss = ow.Metric("miss", lambda ref, out, label: out.mean() - label)
    row = ow.accuracy_table(stages, samples, metrics=[mae, miss]).iloc[1]
    assert row[["mae", "mae_max", "mae_worst_sample", "miss", "miss_worst_sample"]].tolist() == [
        2,
        3,
        1,
        3.5,
        0,
    ]
    with pytest.raises(ValueError, match="already has a column 'mse'"):
        ow.accuracy_table(stages, metrics=[ow.Metric("mse", torch.dist)])
    with pytest.raises(ValueError, match=r"sample 0.*metric 'many'"):
        ow.accuracy_table(stages, metrics=[ow.Metric("many", torch.sub)])


@pytest.mark.parametrize(
    ("case", "options", "sqnr"),
    [
        (models.conv_bn_folded, {}, 38),
        (models.mask_minus_1e4, {}, 2.3),
        (models.left_in_train_mode, {}, 1),
        (models.never_calibrated, {"calibration": []}, 0),
        (models.depthwise_per_tensor, {"per_channel": False}, 3),
        (models.boxes_and_scores, {}, 50),
    ],
)
def test_cases_read_as_their_docstrings_say(case, options, sqnr):
    stages = Pipeline(*case(), **options)
    table = ow.accuracy_table([stages.float, stages.converted])
    assert table.sqnr_db["quantized"] == pytest.approx(sqnr, abs=0.7)
    assert table.equals(ow.accuracy_table([stages.float, stages.converted]))


@pytest.mark.parametrize(
    "case", [models.multi_output_ops, models.nonfinite_arguments, models.dynamic_batch]
)
def test_the_runtime_agrees_where_it_is_right(case):
    stages = Pipeline(*case())
    table = ow.accuracy_table([stages.float, lower(stages.float).to_executorch()])
    assert table.loc["runtime", ["sqnr_db", "executed_on", "note"]].tolist() == [100, "runtime", ""]


def test_the_runtime_is_not_a_simulation():
    stages = Pipeline(*models.autocast_region())
    lowered = ow.Record("lowered", manager := lower(stages.float))
    program = manager.to_executorch()
    from executorch.runtime import Runtime

    (real,) = Runtime.get().load_program(program.buffer).load_method("forward").execute(stages.args)
    expected = oracle.sqnr([stages.module(*stages.args).detach()], [real])
    table = ow.accuracy_table([stages.float, lowered, program])
    assert table.sqnr_db["runtime"] == pytest.approx(expected)
    assert list(table.executed_on) == ["simulation", "simulation", "runtime"]


def test_each_sample_starts_from_the_initial_state():
    net = Net(lambda self, x: x + self.total.add_(1), total=torch.full((2,), 5.0))
    ep = torch.export.export(net, (torch.ones(2),))
    stateless = export_function(lambda x: x + 6, torch.ones(2))
    table = ow.accuracy_table([stateless, ep, ep.module(), edge(ep)], [torch.ones(2)] * 3)
    assert (table.sqnr_db_min == 100).all()


def test_a_finished_program_with_state_keeps_all_of_its_outputs():
    def program(gain):
        net = Net(lambda self, x: (self.total.add_(x).mul(0) + x * gain, x), total=torch.zeros(4))
        return torch.export.export(net, (torch.ones(4),))

    lowered = edge(program(3))
    table = ow.accuracy_table([program(1), lowered.to_executorch(), lowered])
    assert list(table.sqnr_db[1:]) == pytest.approx([10 * math.log10(2 / 4)] * 2)


def test_the_output_to_classify_by_is_named_or_can_be_picked():
    x, labels = torch.eye(3), torch.arange(3)

    def table(wrap, **options):
        stages = [export_function(lambda x, s=s: wrap(x.flip(0), x * s), x) for s in (1, -1)]
        return ow.accuracy_table(stages, x, labels=labels, **options)

    assert "read from output 0; pick another with logits=" in table(lambda *y: y).note.iloc[0]
    for found in (
        table(lambda *y: y, logits=1),
        table(lambda a, b: {"features": a, "class_logits": b}),
        table(lambda a, b: {"features": a, "scores": b}, logits="scores"),
    ):
        assert (list(found.top1), list(found.note)) == ([1, 0], ["", ""])
    with pytest.raises(ValueError, match=r"logits=2 must name a float output.*are \[0, 1\]"):
        table(lambda *y: y, logits=2)


def test_a_sample_that_gets_no_score_for_being_wrong_is_the_worst():
    x = torch.eye(3)
    stages = [export_function(pick, x) for pick in (torch.argmax, torch.argmin)]
    broken = ow.Metric("broken", lambda ours, theirs: 0 if ours == theirs else NAN)
    row = ow.accuracy_table(stages, [x * 0, x], metrics=broken).iloc[1]
    assert (row.worst_sample, row.broken_worst_sample) == (1, 1)
    assert row[["sqnr_db_min", "max_abs_err_max", "broken_min"]].isna().all()


def test_samples_without_a_label_are_counted():
    x = torch.eye(3)
    table = ow.accuracy_table([export_function(torch.relu, x)], [ow.Sample(x, label=[0, 1, 2]), x])
    assert table.note.iloc[0] == "only 1 of 2 samples have a label"


def test_weights_that_changed_under_a_stage_are_refused():
    net, x = nn.Linear(4, 4), torch.ones(1, 4)
    ep = torch.export.export(net, (x,))
    record = ow.Record("before", ep)
    net.weight.data.mul_(3)
    with pytest.raises(ValueError, match="'before' were changed in place"):
        ow.accuracy_table([record, ep])
    with pytest.raises(ValueError, match=r"model\.half\(\).*deepcopy"):
        ow.accuracy_table([ep, torch.export.export(net.half(), (x.half(),))])
