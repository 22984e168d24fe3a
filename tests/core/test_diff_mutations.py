"""Any one mutation of a graph is reported at that op, and nothing else is."""

import copy
import functools
import operator
import os
import random

import pytest
import torch
from executorch.exir.dialects._ops import ops as exir_ops
from executorch.exir.pass_base import ExportPass
from torch import fx, nn

import observatory_widgets as ow
from examples import pretrained
from tests.cases.pipeline import Net, edge, stock_quantizer

aten = torch.ops.aten
DRAWS = int(os.environ.get("DIFF_MUTATION_DRAWS", "3"))
WIDTH = 8


class Residual(nn.Module):
    def __init__(self):
        super().__init__()
        self.norm, self.layer = nn.LayerNorm(WIDTH), nn.Linear(WIDTH, WIDTH)

    def forward(self, x):
        return x - self.layer(self.norm(x * 3)).relu()


def plain_block():
    return nn.Sequential(nn.Tanh(), nn.Linear(WIDTH, WIDTH), nn.LeakyReLU(0.2))


def branches(self, x):
    left, right = self.left(x).softmax(1), self.right(x).softmax(1)
    joined = torch.cat([left * 2, right * 2 * 3], 0).to(torch.float64).sin().cos()
    return left.relu() - right.relu(), left / right, joined


def convolutions():
    layers = [nn.Conv2d(4, 4, 3, padding=1), nn.BatchNorm2d(4), nn.Hardtanh(-2, 2)]
    return nn.Sequential(*layers, nn.Conv2d(4, 4, 3, padding=1), nn.GroupNorm(2, 4))


def two_branches():
    return Net(branches, left=nn.Linear(WIDTH, WIDTH), right=nn.Linear(WIDTH, WIDTH))


MODELS = {
    "residual": (lambda: nn.Sequential(Residual(), Residual(), Residual()), (2, WIDTH)),
    "chain": (lambda: nn.Sequential(plain_block(), plain_block()), (2, WIDTH)),
    "branches": (two_branches, (2, WIDTH)),
    "convolutions": (convolutions, (1, 4, 5, 5)),
}
STAGES = [
    *((name, "float") for name in MODELS),
    ("chain", "int8"),
    ("convolutions", "int8"),
    ("residual", "edge"),
    ("branches", "edge"),
]


def export(model, x, kind):
    ep = torch.export.export(model.eval(), (x,))
    if kind == "int8":
        return torch.export.export(pretrained.quantize(ep, [(x,)], stock_quantizer()), (x,))
    return edge(ep).exported_program() if kind == "edge" else ep


@functools.cache
def stage(name, kind):
    torch.manual_seed(0)
    make, shape = MODELS[name]
    x = torch.randn(shape)
    return export(make(), x, kind), x


class Annotate(fx.Interpreter):
    @torch.no_grad()
    def run_node(self, node):
        value = node.meta["val"] = super().run_node(node)
        return value


def is_quantizer(node):
    return "quantize_per" in str(node.target)


def is_op(node):
    is_call = node.op == "call_function" and node.target is not operator.getitem
    return is_call and not is_quantizer(node) and "assert" not in str(node.target)


def ops(module):
    return [node for node in module.graph.nodes if is_op(node)]


def producer(node):
    return producer(node.args[0]) if is_quantizer(node) else node


def reader(node):
    (user,) = node.users
    return reader(user) if is_quantizer(user) else user


def tensor_type(node):
    value = node.meta.get("val")
    return (value.shape, value.dtype) if torch.is_tensor(value) else None


def varies(node):
    return node.op == "placeholder" or any(map(varies, node.all_input_nodes))


def held(module, node):
    return operator.attrgetter(node.target)(module)


def weights(module):
    return [node for node in module.graph.find_nodes(op="get_attr") if len(node.users) == 1]


# Each mutation edits a module, and returns the kind of change and the name of its op. It raises
# IndexError if the module has no place for it.


def one_weight_value(module, rng):
    node = rng.choice([n for n in weights(module) if not is_parameter_of_quantizer(n)])
    values = held(module, node).data.view(-1)
    index = rng.randrange(len(values))
    if values.is_floating_point():
        values[index] = values[index].nextafter(torch.tensor(torch.inf))
    else:
        values[index] ^= 1
    return "changed", reader(node).name


def is_parameter_of_quantizer(node):
    return any(is_quantizer(user) and user.args[0] is not node for user in node.users)


def one_channels_scale_or_zero_point(module, rng):
    node = rng.choice([n for n in weights(module) if is_parameter_of_quantizer(n)])
    values = held(module, node).data
    index = values.argsort()[rng.randrange(1, len(values) - 1)]  # Neither of the extremes.
    values[index] += 1e-9 if values.is_floating_point() else 1
    return "changed", reader(node).name


def scale_of_one_input(module, rng):
    dequantizers = [n for n in module.graph.nodes if "dequantize_per_tensor" in str(n.target)]
    node = rng.choice([node for node in dequantizers if len(node.users) == 1])
    node.update_arg(1, node.args[1] * (1 + 1e-7))
    return "changed", reader(node).name


def argument(module, rng):
    numbers = [
        (node, position)
        for node in ops(module)
        for position, value in enumerate(node.args)
        if type(value) is float or (type(value) is int and "mul" in node.name)
    ]
    node, position = rng.choice(numbers)
    node.update_arg(position, node.args[position] + 1)
    return "changed", node.name


def swapped_operands(module, rng):
    def differ(one, other):
        if one.op == other.op == "get_attr":
            return not torch.equal(held(module, one), held(module, other))
        return one is not other

    places = [
        (node, first, second)
        for node in ops(module)
        for second, other in enumerate(node.args)
        for first, one in enumerate(node.args[:second])
        if isinstance(one, fx.Node) and isinstance(other, fx.Node)
        if tensor_type(one) == tensor_type(other) and differ(one, other)
    ]
    node, first, second = rng.choice(places)
    args = list(node.args)
    args[first], args[second] = args[second], args[first]
    node.args = tuple(args)
    return "changed", node.name


def inserted_op(module, rng):
    source = rng.choice([node for node in ops(module) if tensor_type(node) and varies(node)])
    target, arguments = rng.choice([(aten.neg.default, ()), (aten.mul.Tensor, (7,))])
    users = list(source.users)
    with module.graph.inserting_after(source):
        node = module.graph.call_function(target, (source, *arguments))
    if rng.random() < 0.5:
        node.meta = dict(source.meta)
    for user in users:
        user.replace_input_with(source, node)
    return "added", node.name


def removed_op(module, rng):
    unary = [node for node in ops(module) if len(node.all_input_nodes) == 1 and varies(node)]
    node = rng.choice([n for n in unary if tensor_type(n) == tensor_type(n.all_input_nodes[0])])
    node.replace_all_uses_with(node.args[0])
    module.graph.erase_node(node)
    return "removed", node.name


def rewired_input(module, rng):
    nodes = list(module.graph.nodes)
    edges = [
        (node, old, new)
        for node in ops(module)
        for old in node.all_input_nodes
        for new in nodes[: nodes.index(node)]
        if varies(old) and varies(new) and producer(old) is not producer(new)
        if tensor_type(old) == tensor_type(new)
    ]
    node, old, new = rng.choice(edges)
    node.replace_input_with(old, new)
    return "changed", node.name


def other_dtype(module, rng):
    node = rng.choice([n for n in ops(module) if torch.float64 in (*n.args, *n.kwargs.values())])
    if "dtype" in node.kwargs:
        node.update_kwarg("dtype", torch.float16)
    else:
        node.update_arg(1, torch.float16)
    return "changed", node.name


def output_order(module, rng):
    node = module.graph.output_node()
    results = list(node.args[0])
    first = rng.choice(range(len(results) - 1))
    results[first], results[first + 1] = results[first + 1], results[first]
    node.args = (tuple(results),)
    return "changed", node.name


MUTATIONS = [
    one_weight_value,
    one_channels_scale_or_zero_point,
    scale_of_one_input,
    argument,
    swapped_operands,
    inserted_op,
    removed_op,
    rewired_input,
    other_dtype,
    output_order,
]


def reported(table):
    return [
        (row.change, row.after if row.change == "added" else row.before)
        for row in table.itertuples()
    ]


@pytest.mark.parametrize("mutate", MUTATIONS, ids=lambda mutate: mutate.__name__)
def test_one_edit_of_a_graph(mutate):
    tried = 0
    for name, kind in STAGES:
        original, x = unlifted(name, kind)
        for seed in range(DRAWS):
            rng = random.Random(f"{name} {kind} {seed}")
            module = copy.deepcopy(original)
            # The ops of one graph know their origin, and those of two copies may not.
            twin = module if seed % 2 else copy.deepcopy(original)
            before = ow.Record("before", twin)
            try:
                expected = mutate(module, rng)
            except IndexError:
                break
            Annotate(module).run(x)
            table = ow.diff_table(before, module)
            assert reported(table) == [expected], (name, kind, seed, list(table.detail))
            tried += 1
    assert tried


@functools.cache
def unlifted(name, kind):
    ep, x = stage(name, kind)
    module = copy.deepcopy(ep.module(check_guards=False))
    Annotate(module).run(x)
    return module, x


class InsertAfter(ExportPass):
    """Negates the result of one op. The new op gets that op's metadata, as is usual in a pass."""

    def __init__(self, name):
        super().__init__()
        self.name = name

    def call_operator(self, op, args, kwargs, meta):
        result = super().call_operator(op, args, kwargs, meta)
        if meta.data.get("chosen") != self.name:
            return result
        return super().call_operator(exir_ops.edge.aten.neg.default, (result,), {}, meta)


@pytest.mark.parametrize("name", MODELS)
def test_an_op_that_an_export_pass_inserts(name):
    manager = edge(stage(name, "float")[0])
    nodes = [node for node in ops(manager.exported_program()) if tensor_type(node)]
    for node in nodes:
        node.meta["chosen"] = node.name
    before = ow.Record("before", manager)
    for node in random.Random(name).sample(nodes, min(DRAWS, len(nodes))):
        table = ow.diff_table(before, manager.transform([InsertAfter(node.name)]))
        assert table[["change", "op"]].values.tolist() == [["added", "neg"]], table.to_string()


@pytest.mark.parametrize(
    ("block", "kind"),
    [(Residual, "float"), (plain_block, "float"), (Residual, "edge"), (plain_block, "int8")],
)
def test_a_block_that_is_removed_from_a_row_of_like_blocks(block, kind):
    torch.manual_seed(0)
    blocks, x = [block() for _ in range(3)], torch.randn(2, WIDTH)
    whole = ow.Record("whole", export(nn.Sequential(*blocks), x, kind))
    for index in range(3):
        rest = export(nn.Sequential(*blocks[:index], *blocks[index + 1 :]), x, kind)
        for pair, change in (((whole, rest), "removed"), ((rest, whole), "added")):
            table = ow.diff_table(*pair)
            if kind == "int8":  # Calibration gives the later blocks other scales.
                table = table[~table.detail.str.match("(output|input) (scale|zero point)")]
            assert set(table.change) == {change}, table.to_string()
            assert {path.split(".")[0] for path in table.module} == {str(index)}


def test_of_blocks_with_equal_weights_one_whole_block_is_removed():
    block, x = Residual(), torch.randn(2, WIDTH)
    rows = (nn.Sequential(*(copy.deepcopy(block) for _ in range(count))) for count in (3, 2))
    table = ow.diff_table(*(export(row, x, "float") for row in rows))
    assert list(table.change) == ["removed"] * 5
    assert len({path.split(".")[0] for path in table.module}) == 1
