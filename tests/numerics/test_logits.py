"""Which outputs are taken for logits, and on which axis."""

import copy

import pytest
import torch
from torch import nn

import observatory_widgets as ow
from tests.cases import misjudged
from tests.cases.pipeline import Net, export_function


def agreement(stages, sample, axis):
    one, other = (stage.module()(*sample).argmax(axis) for stage in stages)
    return float((one == other).float().mean())


def pair(net, *args):
    other = copy.deepcopy(net)
    for weight in other.parameters():
        weight.data += 0.1 * torch.randn_like(weight)
    return [torch.export.export(each, args) for each in (net, other)]


def test_a_shape_alone_makes_no_logits():
    stages = pair(Net(lambda s, x: s.dense(x), dense=nn.Linear(8, 8)), torch.randn(4, 8))
    assert not {"top1_agreement", "kl_divergence"} & set(ow.accuracy_table(stages))
    assert "kl_divergence" in ow.accuracy_table(stages, logits=0)


def test_the_classes_of_a_convolution_come_before_time():
    *stages, samples = misjudged.classes_before_time()
    expected = pytest.approx(agreement(stages, samples[0], 1))
    assert "top1_agreement" not in ow.accuracy_table(stages, samples)
    labels = [stages[0].module()(*samples[0]).argmax(1)]
    for options in ({"logits": 0}, {"logits": (0, 1)}, {"labels": labels}):
        assert ow.accuracy_table(stages, samples, **options).top1_agreement.iloc[1] == expected


@pytest.mark.parametrize(
    ("forward", "layer", "shape", "axis"),
    [
        (lambda s, x: s.classifier(x).flatten(1), nn.Conv2d(4, 6, 3), (9, 4, 3, 3), 1),
        (lambda s, x: s.classifier(x).transpose(1, 2), nn.Linear(4, 6), (3, 6, 4), 1),
        (lambda s, x: s.classifier(x).permute(0, 2, 3, 1), nn.Conv2d(4, 5, 1), (1, 4, 5, 5), 3),
        (
            lambda s, x: nn.functional.interpolate(s.classifier(x), scale_factor=2),
            nn.Conv2d(4, 6, 1),
            (1, 4, 3, 3),
            1,
        ),
    ],
    ids=["flattened", "transposed", "permuted", "upsampled"],
)
def test_a_module_s_name_tells_and_its_axis_is_followed(forward, layer, shape, axis):
    torch.manual_seed(0)
    stages = pair(Net(forward, classifier=layer), sample := torch.randn(shape))
    found = ow.accuracy_table(stages).top1_agreement.iloc[1]
    assert found == pytest.approx(agreement(stages, (sample,), axis))
    assert "top1_agreement" not in ow.accuracy_table(stages, logits=False)


def test_a_score_for_each_token_is_logits_and_an_embedding_is_not():
    for width, is_logits in ((40, True), (8, False)):
        net = nn.Sequential(nn.Embedding(40, 8), nn.Linear(8, width))
        table = ow.accuracy_table(pair(net, torch.arange(5)[None]))
        assert ("kl_divergence" in table) == is_logits


def test_labels_tell_the_axis_where_the_graph_does_not():
    x = torch.randn(2, 5, 7)
    stages = [export_function(torch.neg, x)] * 2
    table = ow.accuracy_table(stages, x, labels=[x.argmin(1)])
    assert list(table.masked_token_accuracy) == [1, 1]
    with pytest.raises(ValueError, match=r"class axis 3, and output 0 has the shape \(2, 5, 7\)"):
        ow.accuracy_table(stages, logits=(0, 3))


@pytest.mark.parametrize(
    ("forward", "is_logits"),
    [
        (lambda s, x: (None, s.lm_head(x)), True),
        (lambda s, x: torch.where(x > 9, -1e9, s.lm_head(x)), True),
        (lambda s, x: s.lm_head(x).softmax(-1) * x, False),
        (lambda s, x: (s.lm_head(x) @ x.T).softmax(-1), False),
    ],
    ids=["beside None", "masked", "gate", "attention"],
)
def test_what_follows_a_head(forward, is_logits):
    stages = pair(Net(forward, lm_head=nn.Linear(4, 4)), torch.randn(3, 4))
    assert ("kl_divergence" in ow.accuracy_table(stages)) == is_logits


def test_padding_and_probabilities_that_round_to_zero_do_not_diverge():
    x = torch.randn(6, 50) * 8
    exact, half = (export_function(lambda x: x.softmax(-1), each) for each in (x, x.half()))
    assert (half.module()(x.half()) == 0).any()
    assert ow.accuracy_table([exact, half], logits=0).kl_divergence.iloc[1] < 1e-3
    assert ow.diagnose(exact, half, logits=0).findings.empty
    padded = export_function(lambda x: x.index_fill(0, torch.tensor([0]), -torch.inf), x)
    assert ow.diagnose(padded, padded, logits=0).findings.empty
