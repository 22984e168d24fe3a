"""If two stages compute the same thing, whatever is paired must hold the same value."""

import copy

import pytest
import torch
import transformers
from hypothesis import given, settings
from hypothesis import strategies as st
from torch import nn

import observatory_widgets as ow
from observatory_widgets._graph.matching.match import match
from tests.cases import models
from tests.cases.pipeline import Net, Pipeline, edge, export_function

LAYERS = {
    "conv": lambda: nn.Conv2d(4, 4, 1),
    "conv_bn": lambda: nn.Sequential(nn.Conv2d(4, 4, 1, bias=False), shifted_norm()),
    "bn": lambda: nn.Sequential(nn.Tanh(), shifted_norm()),
    "linear": lambda: nn.Linear(4, 4),
    "relu": nn.ReLU,
    "dropout": nn.Dropout,
    "norm": lambda: nn.LayerNorm(4),
    "transpose": lambda: Net(lambda _, x: x.transpose(1, 2)),
    "halves": lambda: Net(lambda _, x: torch.cat(x.chunk(2, 1)[::-1], 1)),
}
PICK = st.integers(0, 99)
RECIPES = st.lists(st.tuples(st.sampled_from([*LAYERS, "sub"]), PICK, PICK), min_size=2, max_size=9)


def shifted_norm():
    norm = nn.BatchNorm2d(4)
    norm.running_mean.normal_()
    norm.weight.data.uniform_(2, 3)
    return norm


def random_net(recipe):
    """Every value has one shape, so only a right pairing gives equal numbers."""
    torch.manual_seed(0)

    def forward(self, x):
        values = [x]
        for (kind, first, second), layer in zip(recipe, self.layers, strict=True):
            a, b = values[first % len(values)], values[second % len(values)]
            values.append(a - b.sin() if kind == "sub" else layer(a))
        return tuple(value.cos() for value in values[1:])

    layers = nn.ModuleList(LAYERS.get(kind, nn.Identity)() for kind, _, _ in recipe)
    return Pipeline(Net(forward, layers=layers).eval(), (torch.randn(1, 4, 4, 4),))


def anonymous(module):
    module = copy.deepcopy(module)
    for node in module.graph.nodes:
        node.meta.pop("from_node", None)
        node.meta.pop("nn_module_stack", None)
    return module


def assert_equal_where_paired(reference, candidate, inputs=None):
    table = ow.layer_table(reference, candidate, inputs)
    assert not (table[["sqnr_db", "local_sqnr_db"]] < 70).any(axis=None), table
    return table


@settings(max_examples=15)
@given(RECIPES)
def test_random_models_pair_only_equal_values(recipe):
    stages = random_net(recipe)
    folded = stages.prepare(stages.export())
    for candidate in (folded, anonymous(folded), stages.export().run_decompositions()):
        table = assert_equal_where_paired(stages.float, candidate)
        lost = table[table.op.isin(["conv2d", "linear", "batch_norm"]) & table.sqnr_db.isna()]
        assert lost.note.str.startswith("folded with batch_norm").all()
        assert_equal_where_paired(candidate, stages.float, stages.args)


def llama():
    sizes = {"hidden_size": 16, "intermediate_size": 32, "num_attention_heads": 2}
    config = transformers.LlamaConfig(vocab_size=50, num_hidden_layers=2, use_cache=False, **sizes)
    net = Net(lambda self, ids: self.lm(ids).logits, lm=transformers.LlamaForCausalLM(config))
    return net, (torch.randint(0, 50, (2, 8)),)


def encoder():
    return nn.TransformerEncoderLayer(8, 2, 16), (torch.randn(3, 2, 8),)


def lstm():
    return nn.LSTM(4, 4, 2), (torch.randn(3, 2, 4),)


@pytest.mark.parametrize("make", [llama, encoder, lstm])
def test_separate_exports_of_real_architectures(make):
    torch.manual_seed(0)
    module, args = make()
    stages = Pipeline(module.eval(), args)
    for candidate in (
        edge(stages.export()),
        stages.export(strict=True),
        anonymous(stages.export().module()),
    ):
        table = assert_equal_where_paired(stages.float, candidate)
        assert table[table.op == "linear"].sqnr_db.notna().all()
        assert table.sqnr_db.iloc[-1] > 70


def test_a_norm_fused_before_export_shifts_every_name():
    torch.manual_seed(0)
    pairs = [(nn.Conv2d(4, 4, 1).eval(), shifted_norm().eval()) for _ in range(3)]
    plain = nn.Sequential(*(layer for pair in pairs for layer in (*pair, nn.ReLU())))
    fuse = nn.utils.fuse_conv_bn_eval
    fused = nn.Sequential(*(layer for pair in pairs for layer in (fuse(*pair), nn.ReLU())))
    x = (torch.randn(1, 4, 4, 4),)
    table = assert_equal_where_paired(torch.export.export(plain, x), torch.export.export(fused, x))
    assert list(table[table.op == "batch_norm"].candidate_node) == [
        "conv2d",
        "conv2d_1",
        "conv2d_2",
    ]


def test_a_dropped_scaling_is_not_mistaken_for_a_fold():
    fc, x = nn.Linear(4, 4), (torch.randn(2, 4),)
    nets = [
        Net(lambda self, x: (self.fc(x) * 3).tanh(), fc=fc),
        Net(lambda self, x: self.fc(x).tanh(), fc=fc),
    ]
    table = ow.layer_table(*(torch.export.export(net, x) for net in nets)).set_index("node")
    assert table.sqnr_db["linear"] == 100
    assert "removed" in table.note["mul"]
    assert table.local_sqnr_db["tanh"] < 20


def test_swapped_ops_are_compared_after_both():
    x, pool = torch.randn(1, 2, 4, 4), lambda x: nn.functional.max_pool2d(x, 3, 1, 1)
    first = export_function(lambda x: pool(x.sin().relu()).cos(), x)
    second = export_function(lambda x: pool(x.sin()).relu().cos(), x)
    assert assert_equal_where_paired(first, second).sqnr_db.iloc[-1] == 100


def test_counterparts_through_a_fold_and_a_delegate():
    stages = Pipeline(*models.conv_bn_folded())
    found = match(*(ow.Record(None, stage).graph for stage in (stages.float, stages.lowered)))
    inside = "executorch_call_delegate/aten_convolution_default"
    assert found.in_second("conv2d") == found.in_second("batch_norm") == (inside,)
    assert found.in_first(inside) == ("conv2d", "batch_norm")
    assert set(found.in_first("executorch_call_delegate")) == {
        "conv2d",
        "batch_norm",
        "relu",
        "conv2d_1",
    }


def test_counterparts_through_a_decomposition():
    stages = Pipeline(*models.inplace_after_linear())
    found = match(*(ow.Record(None, s).graph for s in (stages.export(), edge(stages.float))))
    assert found.in_second("linear") == ("aten_addmm_default", "aten_permute_copy_default")
    assert found.in_first("aten_permute_copy_default") == ("linear",)


def test_a_transpose_that_a_pass_adds_is_not_taken_for_a_merged_one():
    """Decomposing attention transposes the keys again, and at 4 by 4 no shape shows that."""

    def graph(*ops):
        nodes = [{"id": "x", "kind": "input"}]
        for name, op, arguments in (*ops, ("cos", "cos", {})):
            node = {"id": name, "op": op, "inputs": [nodes[-1]["id"]], "arguments": arguments}
            origin = {"graph": 1, "name": name, "op": "transpose" if arguments else op}
            nodes.append(node | {"origin": origin, "outputs": [{"shape": [4, 4, 4]}]})
        return ow.Graph.from_dict({"nodes": nodes})

    exported = graph(("keys", "transpose", {"dim0": "0", "dim1": "-2"}))
    lowered = graph(
        ("keys", "permute_copy", {"dims": "[1, 0, 2]"}),
        ("added", "permute_copy", {"dims": "[0, 2, 1]"}),
    )
    assert match(exported, lowered).same["keys"] == "keys"
