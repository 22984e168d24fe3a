import numpy as np
import onnx
import pytest
from huggingface_hub import hf_hub_download
from onnx import TensorProto, helper, numpy_helper

import observatory_widgets as ow
from observatory_widgets._graph.costs import multiplies


def tensor(name, *shape, dtype=TensorProto.FLOAT):
    return helper.make_tensor_value_info(name, dtype, shape)


def weight(name, values, dtype):
    return numpy_helper.from_array(np.array(values, dtype), name)


@pytest.fixture
def model():
    def branch(op):
        return helper.make_graph([helper.make_node(op, ["b"], [op])], op, [], [tensor(op, "n", 1)])

    nodes = [
        helper.make_node("DequantizeLinear", ["w", "scale"], ["real"], axis=1),
        helper.make_node("MatMul", ["x", "real"], ["h"], "/layer1/layer1.0/fc/MatMul"),
        helper.make_node("Split", ["h"], ["a", "b"], axis=1, num_outputs=2),
        helper.make_node(
            "If", ["flag"], ["y"], then_branch=branch("Sin"), else_branch=branch("Cos")
        ),
    ]
    inputs = [tensor("x", "n", 3), tensor("flag", dtype=TensorProto.BOOL)]
    weights = [weight("w", np.ones((3, 2)), np.int8), weight("scale", [0.5, 2], np.float32)]
    graph = helper.make_graph(nodes, "g", inputs, [tensor("y", "n", 1)], weights)
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 21)])


def test_shapes_modules_scales_and_subgraphs_are_read(model):
    before = model.SerializeToString()
    graph = ow.Graph.from_onnx(model)
    assert model.SerializeToString() == before
    table = ow.GraphView(graph).nodes.set_index("id")
    assert tuple(table.loc["/layer1/layer1.0/fc/MatMul", ["module", "shape", "dtype"]]) == (
        "layer1.0.fc",
        ("n", 2),
        "float32",
    )
    assert (graph["Sin"].owner, graph["Sin"].branch, graph["Sin"].inputs) == (
        "If",
        "true",
        ("Split:1",),
    )
    found = graph["w"].outputs[0].quantization
    assert (found.scheme, found.scale) == ("int8 per channel (axis 1)", (0.5, 2))
    assert graph.parameters == 6


def test_other_values_are_a_change(model):
    other = onnx.ModelProto()
    other.CopyFrom(model)
    other.graph.initializer[0].CopyFrom(weight("w", np.eye(3, 2), np.int8))
    assert list(ow.diff_table(model, other).detail) == ["weight has other values"]


def test_a_file_opens_without_its_external_weights(model, tmp_path):
    onnx.save(
        model, tmp_path / "m.onnx", save_as_external_data=True, location="w", size_threshold=0
    )
    (tmp_path / "w").unlink()
    view = ow.GraphView(tmp_path / "m.onnx")
    assert repr(view) == "GraphView('onnx', 5 ops, 6 parameters)"
    assert view.record.graph["w"].outputs[0].quantization.scale is None
    with pytest.raises(ValueError, match="cannot be run"):
        ow.accuracy_table([view.record])


@pytest.mark.parametrize("keep", [0, 0.5, None])
def test_an_empty_cut_or_foreign_file_is_named(model, tmp_path, keep):
    data = model.SerializeToString()
    file = tmp_path / "m.onnx"
    file.write_bytes(b"PK\x03\x04 a zip" if keep is None else data[: int(len(data) * keep)])
    with pytest.raises(ValueError, match=r"m\.onnx.*another format"):
        ow.GraphView(str(file))


def test_a_published_model():
    path = hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx")
    view, original = ow.GraphView(path), onnx.load(path).graph
    assert {node.name for node in original.node} <= set(view.nodes.id)
    graph = view.record.graph
    floats = [t for t in original.initializer if t.data_type == TensorProto.FLOAT]
    assert graph.parameters == sum(np.prod(tensor.dims) for tensor in floats)
    query = "/encoder/layer.5/attention/self/query/MatMul"
    assert graph[query].module == "encoder.layer.5.attention.self.query"
    assert multiplies(graph)[query] is None  # Its batch and length are symbolic.
