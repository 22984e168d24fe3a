"""`check`, held against what the real lowering and the simulator do with the same programs."""

import copy
import functools
import logging
from types import SimpleNamespace

import pytest
import torch
from observatory_backends.qualcomm import check
from torch import nn

import observatory_widgets as ow

pytestmark = pytest.mark.needs("qualcomm")

_INPUTS = tuple(torch.randn(2, 2, 8, generator=torch.Generator().manual_seed(0)))


@torch.library.custom_op("check_tests::rectify", mutates_args=())
def _rectify(x: torch.Tensor) -> torch.Tensor:
    return x.relu()


_rectify.register_fake(torch.empty_like)


class _Erf(nn.Module):
    def forward(self, x):
        return torch.erfinv(x)


class _Model(nn.Module):
    def __init__(self, middle=None):
        super().__init__()
        torch.manual_seed(0)
        self.first, self.middle, self.last = nn.Linear(8, 8), middle or nn.ReLU(), nn.Linear(8, 8)

    def forward(self, x, y):
        return self.last(self.middle(self.first(x))) + y


class _Function(nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, *inputs):
        return self.function(*inputs)


class _Stateful(nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("total", torch.zeros(2, 8))

    def forward(self, x, y):
        self.total.add_(x)
        return self.total * y


def _export(model):
    model = model if isinstance(model, nn.Module) else _Function(model)
    return torch.export.export(model.eval(), _INPUTS)


@pytest.fixture(scope="module")
def qnn():
    from executorch.backends.qualcomm.partition.qnn_partitioner import QnnPartitioner
    from executorch.backends.qualcomm.serialization import qc_schema
    from executorch.backends.qualcomm.utils import utils

    def specs(socs=("SM8650",), fp16=True, sharing=False, **options):
        htp = [utils.generate_htp_compiler_spec(fp16, use_weight_sharing=sharing) for _ in socs]
        chips = [qc_schema.QcomChipset[soc] for soc in socs]
        return utils.generate_qnn_executorch_compiler_spec(chips, htp, **options)

    def lower(programs, given, **options):
        programs = copy.deepcopy(programs)
        return utils.to_edge_transform_and_lower_to_qnn(programs, None, given, **options)

    return SimpleNamespace(
        Partitioner=QnnPartitioner, schema=qc_schema, utils=utils, specs=specs, lower=lower
    )


@pytest.fixture(scope="module")
def healthy():
    return _export(_Model())


@pytest.fixture(scope="module")
def split():
    return _export(_Model(_Erf()))


def _blobs(manager, method="forward"):
    children = manager.exported_program(method).graph_module.children()
    return [bytes(child.processed_bytes) for child in children]


def _simulated(program, lowered):
    """The simulator's row of an accuracy table. A crash there does not end this process."""
    row = ow.accuracy_table([program, lowered.to_executorch()], _INPUTS).iloc[-1]
    assert row.executed_on == "simulator"
    return row


def test_a_healthy_model_has_no_findings_and_nothing_is_changed(qnn):
    class Model(nn.Module):  # Qualcomm's passes rewrite its graph and its weights.
        def __init__(self):
            super().__init__()
            self.conv, self.norm = nn.Conv1d(2, 2, 1), nn.BatchNorm1d(2)

        def forward(self, x, y):
            return nn.functional.layer_norm(self.norm(self.conv(x[None])) * 2 + y, [8]).chunk(2, 2)

    program, partitioner = _export(Model()), qnn.Partitioner(qnn.specs(use_mha2sha=True))

    def state():
        root = logging.getLogger()
        return (
            [(node.format_node(), list(node.meta), str(node.meta.get("custom"))) for node in nodes],
            {name: tensor.tolist() for name, tensor in program.state_dict.items()},
            str(program.graph_signature),
            repr(vars(partitioner)),
            (root.level, list(root.handlers), root.manager.disable),
            (torch.backends.mkldnn.enabled, torch.get_rng_state().tolist()),
        )

    nodes = program.graph.nodes
    before = state()
    with ow.Observatory().capture() as obs:
        found = check(program, partitioner=partitioner)
    assert state() == before
    assert not obs.records
    assert found.empty
    assert " ".join(found.columns) == "kind severity method node module source detail advice"
    assert repr(found).startswith("No findings.\nContext binary 0 (SM8650): forward[0]")
    assert "1 multi-output node would get no debug handle" in repr(found)


def test_an_op_without_a_builder_or_a_kernel_fails_to_load(qnn, split):
    (row,) = check(split, partitioner=qnn.Partitioner(qnn.specs())).itertuples()
    assert (row.kind, row.severity, row.method) == ("no_builder", "error", "forward")
    assert (row.node, row.module) == ("erfinv", "middle")
    line = _Erf.forward.__code__.co_firstlineno + 1
    assert row.source == f"test_qualcomm_check.py:{line}: return torch.erfinv(x)"
    with pytest.raises(RuntimeError, match="erfinv"):
        _simulated(split, qnn.lower(split, qnn.specs()))


def test_an_op_that_the_cpu_runs_is_a_warning_unless_it_was_skipped(qnn):
    program = _export(lambda x, y: torch.fmod(x + y, y))
    found = check(program, partitioner=qnn.Partitioner(qnn.specs()))
    assert found[["kind", "severity"]].to_numpy().tolist() == [["no_builder", "warning"]]
    assert "skip_node_op_set={'aten.fmod.Tensor'}" in found.advice[0]
    skipping = qnn.Partitioner(qnn.specs(), skip_node_op_set={"aten.fmod.Tensor"})
    assert check(program, partitioner=[skipping]).empty


def test_an_op_package_gives_a_builder_but_only_the_first_methods_counts(qnn, healthy):
    program = _export(lambda x, y: _rectify(x) + y)
    (row,) = check(program, partitioner=qnn.Partitioner(qnn.specs())).itertuples()
    assert (row.kind, row.severity) == ("no_builder", "error")
    assert "no out variant" in row.detail

    # QNN's own package stands in for the user's, since building one takes the whole SDK.
    package = qnn.schema.QnnExecuTorchOpPackageInfo(
        op_package_name="qti.aisw",
        custom_op_name="check_tests.rectify.default",
        qnn_op_type_name="Relu",
        platform=qnn.schema.QnnExecuTorchOpPackagePlatform.AARCH64_ANDROID,
    )
    packaged = qnn.specs(op_package_options=qnn.schema.QnnExecuTorchOpPackageOptions([package]))
    found = check(program, partitioner=qnn.Partitioner(packaged))
    assert found.empty
    assert found.contexts.ops.tolist() == [2]

    methods, specs = {"a": healthy, "b": program}, {"a": qnn.specs(), "b": packaged}
    found = check(methods, partitioner={m: qnn.Partitioner(each) for m, each in specs.items()})
    assert found[["kind", "method", "node"]].to_numpy().tolist() == [["no_builder", "b", "rectify"]]
    with pytest.raises(RuntimeError, match="is not supported in Qnn Delegate"):
        qnn.lower(methods, specs)


def test_an_input_that_qnn_drops_is_a_mismatch(qnn):
    program = _export(lambda x, y: x + torch.ones_like(y))
    (row,) = check(program, partitioner=qnn.Partitioner(qnn.specs())).itertuples()
    assert (row.kind, row.severity, row.node) == ("io_mismatch", "error", "ones_like")
    assert row.detail.endswith("QNN graph: input_1_inputs_0@0\nSignature: inputs_1, inputs_0")
    with pytest.raises(RuntimeError, match="QNN graph I/O does not match"):
        qnn.lower(program, qnn.specs())


def test_a_constant_output_that_qnn_never_writes_is_a_mismatch(qnn):
    program = _export(lambda x, y: (x + y, torch.ones(3)))
    (row,) = check(program, partitioner=qnn.Partitioner(qnn.specs())).itertuples()
    assert (row.kind, row.node) == ("io_mismatch", "ones")
    (blob,) = _blobs(qnn.lower(program, qnn.specs()))
    assert len(qnn.utils.from_context_binary(blob, "check_tests_constant")["outputs"]) == 1


def test_a_mutable_buffer_is_no_mismatch(qnn):
    found = check(_export(_Stateful()), partitioner=qnn.Partitioner(qnn.specs()))
    assert found.empty
    assert len(found.contexts) == 1


def test_swapped_outputs_lower_without_a_word(qnn):
    from executorch.backends.qualcomm.quantizer.quantizer import QnnQuantizer
    from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e

    prepared = prepare_pt2e(_export(lambda x, y: (*(x + y).topk(3),)).module(), QnnQuantizer())
    prepared(*_INPUTS)
    program, specs = torch.export.export(convert_pt2e(prepared), _INPUTS), qnn.specs(fp16=False)
    (row,) = check(program, partitioner=qnn.Partitioner(specs)).itertuples()
    assert (row.kind, row.node) == ("io_mismatch", "topk")
    assert "another order" in row.detail
    assert "skip_node_op_set={'aten.topk.default'}" in row.advice

    # Running it would write indices past the end of the values, so the binary is read instead.
    (blob,) = _blobs(qnn.lower(program, specs))
    outputs = qnn.utils.from_context_binary(blob, "check_tests_swapped")["outputs"]
    assert f"QNN graph: {', '.join(outputs)}\n" in row.detail
    assert [each.is_floating_point() for each in outputs.values()] == [False, True]
    mended = qnn.lower(program, specs, skip_node_op_set={"aten.topk.default"})
    assert _simulated(program, mended).max_abs_err < 0.1


def test_an_output_of_another_width_lowers_without_a_word(qnn):
    program, specs = _export(lambda x, y: (*(x + y).topk(3), x.argmax(1), x > y)), qnn.specs()
    (row,) = check(program, partitioner=qnn.Partitioner(specs)).itertuples()
    assert (row.kind, row.severity, row.node) == ("io_mismatch", "error", "topk")
    assert "@1, INT_32\n" in row.detail
    assert row.detail.endswith("torch.int64")
    assert "values differ" in _simulated(program, qnn.lower(program, specs)).note


def test_an_error_before_partitioning_keeps_its_cause_and_advises_no_skip(qnn, monkeypatch):
    from executorch.backends.qualcomm._passes import LayoutTransform

    def refuse(node):
        assert "relu" not in node.name, "no layout for it"

    monkeypatch.setattr(LayoutTransform, "call", lambda _, gm: list(map(refuse, gm.graph.nodes)))
    (row,) = check(_export(_Model()), partitioner=qnn.Partitioner(qnn.specs())).itertuples()
    assert (row.kind, row.module) == ("raises", "middle")
    assert "no layout for it" in row.detail
    assert "skip_node_op_set" not in row.advice


def test_methods_with_different_numbers_of_partitions(qnn, healthy, split):
    methods, specs = {"prefill": split, "decode": healthy}, qnn.specs()
    skipped = {"skip_node_op_set": {"aten.erfinv.default"}}
    (row,) = check(methods, partitioner=qnn.Partitioner(specs, **skipped)).itertuples()
    assert (row.kind, row.method) == ("partition_count", "prefill")
    assert "'prefill' has 2 partitions and 'decode' has 1" in row.detail
    assert "even without weight sharing" in row.detail
    with pytest.raises(AssertionError, match="same number of partitions"):
        qnn.lower(methods, specs, **skipped)


def test_contexts_are_those_that_lowering_shares(qnn, split):
    methods = {"<a>": split, "b": split, "idle": _export(lambda x, y: x.erfinv())}
    specs, skipped = qnn.specs(sharing=True), {"skip_node_op_set": {"aten.erfinv.default"}}
    found = check(methods, partitioner=qnn.Partitioner(specs, **skipped))
    assert found.empty
    assert "Nothing of 'idle' goes to QNN." in found.attrs["notes"]
    del methods["idle"]
    lowered, rows = qnn.lower(methods, specs, **skipped), found.contexts
    blobs = [_blobs(lowered, row.method)[row.partition] for row in rows.itertuples()]
    assert rows.context.tolist() == [list(dict.fromkeys(blobs)).index(blob) for blob in blobs]
    assert rows.first_node.tolist() == ["linear", "linear", "linear_1", "linear_1"]
    assert "Context binary 1 (SM8650; weights shared): <a>[1], b[1]" in repr(found)
    assert "&lt;a&gt;" in found._repr_html_()
    assert "<a>" not in found._repr_html_()


@pytest.fixture(scope="module")
def precompiled(qnn):
    """Makes edge programs around the op that loads a real context binary."""
    from executorch.exir import EdgeProgramManager, to_edge

    def lower(methods):
        manager = EdgeProgramManager(copy.deepcopy(methods), None, qnn.utils.qnn_edge_config())
        return manager.to_backend(qnn.Partitioner(qnn.specs()))

    fresh = to_edge(_export(torch.add)).exported_program()
    (blob,) = _blobs(lower({"forward": fresh}))
    bundle = qnn.utils.from_context_binary(blob, "check_tests_context")

    def make(after=lambda result: result):
        model = _Function(lambda *inputs: after(bundle["custom_module"](*inputs)[0]))
        exported = torch.export.export(model, tuple(bundle["inputs"].values()), strict=True)
        program = to_edge(exported).exported_program()
        for node in program.graph.nodes:
            if "check_tests_context" in str(node.target):
                node.meta["qnn_context_binary"] = blob
        return program

    return SimpleNamespace(make=make, lower=lower, fresh=fresh, blob=blob, bundle=bundle)


def test_a_precompiled_method_beside_one_still_to_compile(qnn, precompiled):
    methods = {"old": precompiled.make(), "new": precompiled.fresh}
    (row,) = check(methods, partitioner=qnn.Partitioner(qnn.specs())).itertuples()
    assert (row.kind, row.method) == ("mixed_contexts", "old")
    with pytest.raises(RuntimeError, match="Hybrid compilation is not supported"):
        precompiled.lower(methods)
    found = check(dict.fromkeys("ab", methods["old"]), partitioner=qnn.Partitioner(qnn.specs()))
    assert found.empty
    assert "Context binary 0 (precompiled): a[0], b[0]" in repr(found)


def test_ops_beside_a_precompiled_binary_are_dropped(qnn, precompiled):
    program = precompiled.make(torch.relu)
    (row,) = check(program, partitioner=qnn.Partitioner(qnn.specs())).itertuples()
    assert (row.kind, row.node) == ("mixed_contexts", "aten_relu_default")
    lowered = precompiled.lower({"forward": program})
    assert _blobs(lowered) == [precompiled.blob]
    assert "relu" not in str([node.target for node in lowered.exported_program().graph.nodes])


def test_the_export_of_a_context_binary_does_not_hold_it(qnn, precompiled):
    found = check(precompiled.bundle["exported_program"], partitioner=qnn.Partitioner(qnn.specs()))
    assert found.kind.tolist() == ["no_builder"]
    assert "holds none" in found.detail[0]


def test_the_dump_cannot_map_a_node_with_several_outputs(qnn):
    # Layer norm has three results in torch, and one in QNN.
    program = _export(lambda x, y: torch.mul(*nn.functional.layer_norm(x + y, [8]).chunk(2, 1)))
    specs = qnn.specs(dump_intermediate_outputs=True)
    (row,) = check(program, partitioner=qnn.Partitioner(specs)).itertuples()
    assert (row.kind, row.severity, row.node) == ("multi_output", "warning", "chunk")
    (delegate,) = qnn.lower(program, specs).exported_program().graph_module.children()
    mapped = " ".join(delegate.meta["debug_handle_map"])
    assert "layer_norm" in mapped
    assert "split" not in mapped


def test_an_op_that_is_neither_decomposed_nor_delegated(qnn, healthy):
    skipped = {"skip_node_id_set": {"aten_linear_default_1"}}
    (row,) = check(healthy, partitioner=qnn.Partitioner(qnn.specs(), **skipped)).itertuples()
    assert (row.kind, row.module) == ("raises", "last")
    with pytest.raises(RuntimeError, match="was not decomposed or delegated"):
        qnn.lower(healthy, qnn.specs(), **skipped)


def test_a_builder_that_raises_is_found_with_its_layer(qnn, healthy, monkeypatch):
    from executorch.backends.qualcomm.builders.node_visitor_manager import _node_visitor_dict

    def define_node(self, node, wrappers):
        raise KeyError("shape")

    monkeypatch.setattr(_node_visitor_dict["aten.relu.default"], "define_node", define_node)
    (row,) = check(healthy, partitioner=qnn.Partitioner(qnn.specs())).itertuples()
    assert (row.kind, row.method, row.module) == ("raises", "forward", "middle")
    assert "KeyError" in row.detail


def test_mha2sha_is_honoured_and_a_decomposed_op_keeps_its_place(qnn, monkeypatch):
    from executorch.backends.qualcomm._passes.convert_mha_to_sha import ConvertMhaToSha

    def refuse(node):
        assert "softmax" not in node.name, "mismatching heads"

    monkeypatch.setattr(ConvertMhaToSha, "call", lambda _, gm: list(map(refuse, gm.graph.nodes)))

    def attend(x, y):
        heads = x.view(1, 4, 2, 2)
        return nn.functional.scaled_dot_product_attention(heads, heads, y.view(1, 4, 2, 2))

    found = check(_export(attend), partitioner=qnn.Partitioner(qnn.specs(use_mha2sha=True)))
    (row,) = found.itertuples()
    assert (row.kind, row.node) == ("raises", "scaled_dot_product_attention")
    assert "ConvertMhaToSha" in row.detail
    assert "mismatching heads" in row.detail


def test_several_socs(qnn, healthy):
    found = check(healthy, partitioner=qnn.Partitioner(qnn.specs(("SM8650", "SM8750"))))
    assert found.empty
    assert found.contexts.socs.tolist() == ["SM8650, SM8750"]


def test_an_op_that_a_later_partitioner_takes_is_no_finding(qnn):
    from executorch.exir import to_edge
    from executorch.exir.backend.canonical_partitioners.all_node_partitioner import (
        AllNodePartitioner,
    )

    edge = to_edge(_export(lambda x, y: (x + y).fmod(y)))
    found = check(edge, partitioner=[qnn.Partitioner(qnn.specs()), AllNodePartitioner("Other", [])])
    assert found.empty
    assert found.contexts.ops.tolist() == [1]


def test_bad_arguments_name_the_fix(qnn, healthy, monkeypatch):
    partitioner = qnn.Partitioner(qnn.specs())
    checked = functools.partial(check, partitioner=partitioner)
    with pytest.raises(TypeError, match="must be an ExportedProgram, not _Model"):
        checked(_Model())
    with pytest.raises(ValueError, match="no methods"):
        checked({})
    with pytest.raises(ValueError, match="no method 'decode'"):
        checked(healthy, method="decode")
    with pytest.raises(ValueError, match="names no method 'decode'"):
        check(healthy, partitioner={"decode": partitioner})
    with pytest.raises(TypeError, match="Expected a partitioner, not CompileSpec"):
        check(healthy, partitioner=qnn.specs())
    with pytest.raises(TypeError, match="needs a QnnPartitioner"):
        check(healthy, partitioner=[])
    monkeypatch.delenv("QNN_SDK_ROOT")
    with pytest.raises(RuntimeError, match="set QNN_SDK_ROOT"):
        checked(healthy)
