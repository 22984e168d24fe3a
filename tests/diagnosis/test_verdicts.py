""" "No findings" means that the model is fine."""

import copy

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from torch import nn
from torchao import quantization as ao

import observatory_widgets as ow
from tests import oracle
from tests.cases.builders import Chain, draw, int8, pt2e
from tests.cases.pipeline import Net, export_function


class Block(nn.Module):
    """A feed-forward block with one loud hidden channel, which `down` ignores."""

    def __init__(self, loudness):
        super().__init__()
        self.up, self.down = nn.Linear(16, 32), nn.Linear(32, 16)
        self.up.bias.data[3], self.down.weight.data[:, 3] = loudness, 0
        self.down.weight.data *= 2

    def forward(self, x):
        return x + self.down(self.up(x))


@pytest.fixture(scope="module")
def spread():
    torch.manual_seed(0)
    model, samples = Chain(blocks=nn.Sequential(*(Block(200) for _ in range(6)))), draw(32, 16)
    ep = torch.export.export(model, samples[0])
    return ep, pt2e(ep, samples, int8(is_per_channel=True)), samples


def test_layers_that_share_a_cause_are_one_finding_whose_fix_works(spread):
    ep, _, samples = spread
    assert ow.sensitivity_table(*spread).group_impact_db.max() < 3
    (row,) = ow.diagnose(*spread).findings.itertuples()
    assert (row.kind, len(row.nodes), "'blocks.{0..5}.up'" in row.detail) == ("outlier", 6, True)
    quantizer = ow.AdjustedQuantizer(int8(is_per_channel=True), keep_float=row.keep_float)
    fixed = pt2e(ep, samples, quantizer).module()
    real = oracle.sqnr([ep.module()(*s) for s in samples], [fixed(*s) for s in samples])
    assert real >= row.sqnr_after_db - 1 > 20


def test_dynamic_quantization_is_advised_for_linear_layers_where_it_helps():
    torch.manual_seed(0)
    x = torch.randn(64, 16, 1)
    x[0] *= 500
    for layer, sample in ((nn.Linear(16, 16), x[..., 0]), (nn.Conv1d(16, 16, 1), x)):
        ep = torch.export.export(Net(lambda s, x: s.fc(x).tanh(), fc=layer), (sample,))
        advice = " ".join(ow.diagnose(ep, pt2e(ep, [(sample,)], int8())).findings.advice)
        assert "'fc' in float" in advice
        assert ("quantized dynamically" in advice) == isinstance(layer, nn.Linear)
        assert "16" not in advice


def test_a_small_output_counts_as_much_as_a_large_one():
    torch.manual_seed(0)
    net = Net(
        lambda s, x: (s.big(x) * 1e4, s.small(x)), big=nn.Linear(32, 8), small=nn.Linear(32, 8)
    )
    other, args = copy.deepcopy(net), (torch.randn(8, 32),)
    other.small.bias.data += 0.3
    diagnosis = ow.diagnose(*(torch.export.export(each, args) for each in (net, other)))
    assert diagnosis.sqnr_db > 80
    assert list(diagnosis.findings.module) == ["small"]


def test_bad_outputs_with_no_cause_are_a_finding():
    x = torch.randn(16, 8)
    reference = export_function(lambda x: (x.sin(), x.argsort(1)), x)
    candidate = reference.module()
    sort = next(node for node in candidate.graph.nodes if "argsort" in node.name)
    sort.args = (*sort.args[:2], True)
    candidate.recompile()
    assert not ow.diagnose(reference, candidate, x).findings.empty


def test_a_metric_adds_its_impact(spread):
    ep, quantized, samples = spread
    mae = ow.Metric("mae", lambda ref, out: (ref - out).abs().mean(), higher_is_better=False)
    before = torch.stack([mae.function(ep.module()(*s), quantized.module()(*s)) for s in samples])
    (row,) = ow.diagnose(*spread, metric=mae).findings.itertuples()
    assert 0 < row.mae_after == pytest.approx(float(before.mean()) - row.impact_mae)
    labels = [ep.module()(*sample).argmax(1) for sample in samples]
    right = [quantized.module()(*s).argmax(1) == y for s, y in zip(samples, labels, strict=True)]
    diagnosis = ow.diagnose(*spread, metric="top1", labels=labels)
    row = diagnosis.findings.iloc[0]
    assert row.top1_after - row.impact_top1 == pytest.approx(float(torch.cat(right).float().mean()))
    assert diagnosis.what_if(keep_float=["blocks"], metric="top1") == 1
    table = ow.sensitivity_table(ep, quantized, samples[0], metric="mse")
    assert table.group_impact_mse.is_monotonic_decreasing


@pytest.mark.parametrize(
    ("metric", "message"), [("top1", "needs labels"), ("bleu", "one of .*kl_divergence")]
)
def test_a_metric_that_cannot_be_computed_is_an_error(spread, metric, message):
    with pytest.raises(ValueError, match=message):
        ow.diagnose(*spread, metric=metric)


@settings(max_examples=12)
@given(st.integers(0, 1000), st.sampled_from([2, 3, 4, 8]), st.integers(1, 5), st.booleans())
def test_there_is_a_finding_for_bad_outputs_and_none_for_good_ones(seed, bits, depth, is_head):
    torch.manual_seed(seed)
    last = {"lm_head" if is_head else "project": nn.Linear(32, 64)}
    model = Chain(body=nn.Sequential(*(nn.Linear(32, 32) for _ in range(depth))), **last)
    for weight in model.parameters():
        weight *= 2
    other, args = copy.deepcopy(model), (torch.randn(16, 32),)
    ao.quantize_(other, ao.IntxWeightOnlyConfig(getattr(torch, f"int{bits}"), ao.PerAxis(0)))
    expected, output = model(*args), other(*args)
    sqnr_db = oracle.sqnr([expected], [output])
    p, q = expected.log_softmax(-1), output.log_softmax(-1)
    divergence = float((p.exp() * (p - q)).sum(-1).mean()) if is_head else 0
    findings = ow.diagnose(*(torch.export.export(m, args) for m in (model, other))).findings
    if sqnr_db < 19.5 or divergence > 0.1:
        assert set(findings.kind) == {"rounding"}
        assert findings.sqnr_after_db.iloc[-1] >= 20
    elif bits == 8:
        assert findings.empty


def test_an_error_that_a_few_classes_share_is_damage():
    torch.manual_seed(0)
    model, samples = Chain(classifier=nn.Linear(64, 6)), draw(32, 64)
    model.classifier.weight[:] = model.classifier.weight[0].clone()
    ep = torch.export.export(model, samples[0])
    clipped = pt2e(ep, [(x * 0.3,) for (x,) in samples], int8(is_per_channel=True))
    assert "clipping" in set(ow.diagnose(ep, clipped, samples).findings.kind)


def test_a_sparse_mask_that_is_lost_is_damage():
    x = torch.linspace(0, 1, 1000)
    stages = (export_function(lambda x, at=at: (x.sin(), x > at), x) for at in (0.96, 2.0))
    assert not ow.diagnose(*stages).findings.empty


def test_loud_samples_do_not_hide_quiet_ones_nor_an_offset_a_coarse_output():
    torch.manual_seed(0)
    x = torch.randn(16, 16)
    uneven = x * torch.tensor([200.0] * 4 + [1.0] * 12)[:, None]
    plain, offset = Chain(fc=nn.Linear(16, 8, bias=False)), Chain(fc=nn.Linear(16, 8))
    offset.fc.bias += 200
    for model, sample in ((plain, uneven), (offset, x)):
        ep = torch.export.export(model, (sample,))
        diagnosis = ow.diagnose(ep, pt2e(ep, [(sample,)], int8(is_per_channel=True)))
        assert diagnosis.sqnr_db > 30
        assert diagnosis.findings.keep_float[0] == ["fc"]


def test_neighbours_that_change_places_in_a_ranking_are_no_damage():
    torch.manual_seed(0)
    net, args = Net(lambda s, x: s.fc(x).topk(50), fc=nn.Linear(16, 500)), (torch.randn(8, 16),)
    ep = torch.export.export(net, args)
    quantized = pt2e(ep, [args], int8(is_per_channel=True))
    assert (quantized.module()(*args)[1] != net(*args)[1]).float().mean() > 0.2
    assert ow.diagnose(ep, quantized).findings.empty


def test_a_module_that_is_called_again_is_one_finding_under_its_path():
    torch.manual_seed(0)
    net = Net(lambda s, x: s.cell(s.cell(s.cell(x))), cell=nn.Linear(32, 32, bias=False))
    other, args = copy.deepcopy(net), (torch.randn(8, 32),)
    ao.quantize_(other, ao.IntxWeightOnlyConfig(torch.int2, ao.PerAxis(0)))
    findings = ow.diagnose(*(torch.export.export(m, args) for m in (net, other))).findings
    assert list(findings.keep_float) == [["cell"]]
