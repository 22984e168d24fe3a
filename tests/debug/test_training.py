"""Gradients, and models that are trained between steps."""

import copy

import pytest
import torch
from torch import nn
from torch.nn.functional import cross_entropy
from torchao.quantization.pt2e.quantize_pt2e import prepare_pt2e, prepare_qat_pt2e

import observatory_widgets as ow
from tests.cases import models
from tests.cases.pipeline import Net, export_function, stock_quantizer
from tests.debug.small import export, mlp, rows


def qat(prepare):
    torch.manual_seed(0)
    layers = nn.Conv2d(2, 3, 3), nn.BatchNorm2d(3), nn.ReLU(True), nn.Flatten(), nn.Linear(12, 3)
    samples = [ow.Sample(torch.randn(4, 2, 4, 4) * n, label=torch.arange(4) % 3) for n in (1, 2, 9)]
    module = torch.export.export(nn.Sequential(*layers), samples[0].args).module()
    return prepare(module, stock_quantizer(is_qat=True)), samples


def weights(dbg):
    return {node.target: node.id for node in dbg._session.graph if node.op == "parameter"}


def test_a_training_loop_is_followed_and_left_alone(tmp_path):
    model, samples = qat(prepare_qat_pt2e)
    optimizer, expected = torch.optim.SGD(model.parameters(), lr=0.1), []

    def training():
        for sample in samples:
            state = copy.deepcopy(model.state_dict())
            yield sample
            torch.testing.assert_close(model.state_dict(), state, rtol=0, atol=0)
            assert all(parameter.grad is None for parameter in model.parameters())
            cross_entropy(model(*sample.args), sample.label).backward()
            found = model.named_parameters()
            expected.append({name: (p.detach().clone(), p.grad.clone()) for name, p in found})
            optimizer.step(), optimizer.zero_grad()

    dbg = ow.Debugger(model, training(), loss=cross_entropy)
    dbg.watch("changed_too_much", ["4.weight", "weight"], ratio_gt=0)
    hits = dbg.run(stop_on_hit=False)
    for step, parameters in enumerate(expected):
        for name, (value, gradient) in parameters.items():
            assert torch.equal(dbg.tensor(weights(dbg)[name], step), value)
            torch.testing.assert_close(
                dbg.tensor(weights(dbg)[name], step, gradient=True), gradient
            )
    moved = [step["4.weight"][0].double() for step in expected]
    ratios = [
        float((moved[n] - moved[n - 1]).abs().sum() / moved[n - 1].abs().sum()) for n in (1, 2)
    ]
    assert list(hits.actual) == pytest.approx(ratios)


def test_a_fake_quantizer_clips_with_the_scale_of_this_step():
    model, samples = qat(prepare_pt2e)
    model(*samples[0].args)
    dbg = ow.Debugger(model, samples[2])
    dbg.watch("saturated", "input_1")
    (hit,) = dbg.run().itertuples()
    x, quantizer = samples[2].args[0], model.get_submodule(hit.node)
    error = (quantizer(x) - x).abs()
    assert hit.actual == float((error > quantizer.scale / 2).double().mean())


def in_place():
    torch.manual_seed(0)
    return nn.Sequential(nn.Linear(4, 4), nn.ReLU(True), nn.Linear(4, 2)), (torch.randn(3, 4),), {}


@pytest.mark.parametrize("case", [in_place, models.tied_weights])
def test_gradients_equal_those_of_the_eager_model(case, tmp_path):
    module, args, _ = case()
    online = ow.Debugger(torch.export.export(module, args), loss=lambda out: out.square().mean())
    dumped = ow.Debugger.open(online.dump(tmp_path, "gradient"))
    first = []
    next(module.children()).register_forward_hook(
        lambda *call: call[2].register_hook(first.append) and None
    )
    module(*args).square().mean().backward()
    for dbg in (online, dumped):
        dbg.watch("too_large", "gradient", abs_mean_gt=0)
        hits = dbg.run(stop_on_hit=False).set_index("node")
        op = next(node.id for node in dbg._session.graph if node.kind == "op")
        assert hits.actual[op] == pytest.approx(float(first[0].abs().mean()))
        for name, node in weights(dbg).items():
            if node in hits.index:
                torch.testing.assert_close(
                    dbg.tensor(node, gradient=True), module.get_parameter(name).grad
                )
        assert set(hits.category) == {"gradient"}
        assert set(weights(dbg).values()) & set(hits.index)


def test_a_bad_gradient_is_traced_to_the_backward_pass_that_made_it():
    ep = export_function(lambda x: (x * 0).sqrt() + 1, torch.ones(2))
    dbg = ow.Debugger(ep, loss=torch.sum)
    dbg.watch("nonfinite")
    hits = dbg.run(stop_on_hit=False)
    assert rows(hits, "measure", "category", "origin") == [
        ("posinf", "gradient", "sqrt"),
        ("nan", "gradient", "sqrt"),
    ]


def test_a_gradient_in_a_loop_has_the_call_of_its_value(tmp_path):
    online = ow.Debugger(export(models.while_loop_halving), loss=lambda out: out[1].sum())
    (halving,) = (node.id for node in online._session.graph if node.op == "div")
    online.run()
    for dbg in (online, ow.Debugger.open(online.dump(tmp_path, "gradient"))):
        found = [dbg.tensor(halving, gradient=True, call=call)[0] for call in (0, 1, -1)]
        assert found == [0.25, 0.5, 1]


def test_the_model_s_own_no_grad_and_output_structure_are_kept():
    def forward(_, x):
        with torch.no_grad():
            fixed = x * 3
        return {"y": x * fixed}

    x = torch.ones(2)
    dbg = ow.Debugger(torch.export.export(Net(forward), (x,)), loss=lambda out: out["y"].sum())
    with torch.inference_mode():
        dbg.run()
    assert dbg.tensor(dbg.node, gradient=True).tolist() == [3, 3]
    assert x.grad is None


@pytest.mark.parametrize("update", [lambda p: p.data.mul_(2), lambda p: setattr(p, "data", p * 2)])
def test_weights_are_followed_without_a_loss(update):
    net, x = nn.Linear(2, 2), torch.ones(2)
    dbg = ow.Debugger(torch.export.export(net, (x,)), [x, x])
    dbg.next_step()
    dbg.watch("changed_too_much", "weight")
    dbg.watch("unchanged", "weight")
    update(net.weight)
    found = rows(dbg.next_step(), "node", "condition", "actual")
    assert found == [("p_weight", "changed_too_much", 1), ("p_bias", "unchanged", 0)]


def test_a_loss_that_cannot_work_says_why():
    ep = export(models.inplace_after_linear)
    with pytest.raises(ValueError, match="sample 0 has none"):
        ow.Debugger(ep, loss=nn.CrossEntropyLoss())
    with pytest.raises(RuntimeError, match=r"one number, not shape \(8, 4\)"):
        ow.Debugger(ep, loss=lambda out: out).run()
    with pytest.raises(RuntimeError, match="prepare_qat_pt2e"):
        ow.Debugger(mlp().quantized, loss=torch.sum).run()
