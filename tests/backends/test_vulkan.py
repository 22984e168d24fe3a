"""Vulkan lowers here and does not run. Its blob is read without its package."""

import contextlib
import logging
import re
import sys
import types

import pytest
import torch
from executorch.exir import to_edge_transform_and_lower
from hypothesis import given, settings
from hypothesis import strategies as st
from observatory_backends.vulkan.blob import decode
from torch import nn

import observatory_widgets as ow
from tests.cases.pipeline import Net
from tests.profiling.etdumps import Run, dump, event, instructions


@pytest.fixture(scope="module")
def vulkan(tmp_path_factory):
    level = logging.root.level
    from executorch.backends.vulkan import VulkanPartitioner

    logging.root.setLevel(level)  # The import has changed it.
    torch.manual_seed(0)

    def model(s, x):
        x = s.up(s.conv(x).relu())
        pooled, _ = nn.functional.max_pool2d(s.blocked(x) + s.act(x), 2, return_indices=True)
        return s.head(torch.cat([pooled, pooled], 1).flatten(1)).erf()

    net = Net(
        model,
        conv=nn.Conv2d(3, 4, 3),
        up=nn.ConvTranspose2d(4, 2, 3),
        blocked=nn.Tanh(),
        act=nn.Sigmoid(),
        head=nn.Linear(64, 5),
    )
    obs = ow.Observatory(lenses=["accuracy"])
    with obs.capture():
        ep = torch.export.export(net, (torch.randn(1, 3, 8, 8),))
        partitioner = VulkanPartitioner(nn_module_blocklist=["torch.nn.modules.activation.Tanh"])
        program = to_edge_transform_and_lower(ep, partitioner=[partitioner]).to_executorch()
    assert logging.root.level == level
    path = tmp_path_factory.mktemp("vulkan") / "model.pte"
    path.write_bytes(program.buffer)
    held = program.exported_program().graph_module.children()
    blobs = [module.processed_bytes for module in held]
    return types.SimpleNamespace(**locals())


@pytest.fixture
def unimportable(vulkan, monkeypatch):
    for name in [name for name in sys.modules if name.startswith("executorch.backends.vulkan")]:
        monkeypatch.setitem(sys.modules, name, None)


def test_reasons_are_on_their_own_nodes(vulkan):
    table = ow.delegation_table(vulkan.program)
    assert table.set_index("op").reason.dropna().to_dict() == {
        "tanh": "source nn.Module is in blocklist",
        "erf": "no operator implementation",
    }
    assert set(table.backend.dropna()) == {"VulkanBackend"}


def test_the_blob_has_the_ops_that_upstream_reads(vulkan):
    from executorch.backends.vulkan.serialization import vulkan_graph_serialize as upstream

    for blob in vulkan.blobs:
        theirs = upstream.flatbuffer_to_vk_graph(upstream.extract_vk_flatbuffer(blob))
        calls = [call for call in theirs.chain if "prepack" not in call.name]
        ours = [n for n in decode(blob).graph.to_dict()["nodes"] if n.get("kind", "op") == "op"]
        assert [node["target"] for node in ours] == [call.name for call in calls]
        for node, call in zip(ours, calls, strict=True):
            if dims := getattr(theirs.values[call.args[-1]].value, "dims", None):
                assert list(node["outputs"][0]["shape"]) == dims


@pytest.mark.usefixtures("unimportable")
def test_a_file_shows_its_ops_and_weights_without_vulkans_package(vulkan):
    table = ow.delegation_table(vulkan.path)
    assert sorted(table.macs[table.macs > 0]) == [64 * 5, 36 * 4 * 2 * 9, 36 * 4 * 27]
    expected = {name: p.nbytes for name, p in vulkan.net.named_parameters()}
    sizes = ow.size_table(vulkan.path)
    assert sizes.bytes.sum() == vulkan.path.stat().st_size
    assert sorted(sizes[sizes.kind == "weight"].bytes) == sorted(expected.values())
    named = ow.size_table(vulkan.program).query("kind == 'weight'")
    assert dict(zip(named.module + "." + named.name, named.bytes, strict=True)) == expected


@pytest.mark.usefixtures("unimportable")
def test_accuracy_is_marked_as_simulation(vulkan):
    row = vulkan.obs["final program"].data["accuracy"]
    assert (row["executed_on"], row["sqnr_db"] > 80) == ("simulation", True)
    assert "VulkanBackend cannot run here" in row["note"]
    with pytest.raises(RuntimeError, match="EXECUTORCH_BUILD_VULKAN"):
        ow.accuracy_table([vulkan.ep, vulkan.path])


@settings(max_examples=40)
@given(st.data())
def test_a_damaged_blob_is_decoded_or_refused(vulkan, data):
    blob = bytearray(max(vulkan.blobs, key=len))
    for _ in range(3):
        blob[data.draw(st.integers(0, len(blob) - 1))] = data.draw(st.integers(0, 255))
    with contextlib.suppress(ValueError):
        assert decode(bytes(blob)).graph.to_dict()["nodes"][-1]["kind"] == "output"


def vulkan_etdump(vulkan, path, *, node_ids=True, slowdown=1):
    """Two runs as VulkanBackend.cpp logs them. Returns the GPU's time in a run, by op, in ms."""
    from executorch.backends.vulkan.serialization import vulkan_graph_serialize as upstream

    graphs = [
        upstream.flatbuffer_to_vk_graph(upstream.extract_vk_flatbuffer(b)) for b in vulkan.blobs
    ]
    runs, took = [], {}
    for number in range(2):
        run, chains = Run(5_000_000 * number), iter(graph.chain for graph in graphs)
        gpu, built, operator = 7 * 10**15 + 9_000_000 * number, 40, ""
        for at, name in enumerate(instructions(vulkan.program.buffer)):
            if name:
                run.kernel(at, name, 30_000)
                continue
            # A staging shader carries the text of whichever op was built last.
            shaders = [(operator, "nchw_to_image_texture3d_float", built, 1000)]
            for call in next(chains):
                node = f'"delegate_node_id": {call.node_id}, ' if node_ids else ""
                operator = (
                    f'"operator": {{"name": "{call.name}", {node}"args": [{{"value": inf}}]}}, '
                )
                built += 1
                if "prepack" not in call.name:
                    took[at, call.node_id, call.name] = 2000 * (built - 40)
                    shaders.append((operator, f"shader{built}", built, 2000 * (built - 40)))
            built += 1
            shaders.append((operator, "image_to_nchw_texture3d_float", built, 1000))
            run.log(None, run.now + 100, run.now + 20_000, at, "ETVK_COPY_INPUTS")
            run.log(None, run.now + 21_000, run.now + 261_000, at, "ETVK_COMPUTE_GRAPH_EXECUTE")
            for dispatch, (text, kernel, count, ticks) in enumerate(shaders):
                text += f'"kernel_name": "{kernel}", "operator_id": {count}'
                name = f'{{{text}, "dispatch_id": {dispatch}}}'
                run.events.append(event(None, gpu, gpu + ticks * slowdown, name, at))
                gpu += ticks * slowdown + 300
            run.log(None, run.now + 262_000, run.now + 290_000, at, "ETVK_COPY_OUTPUTS")
            run.log(None, run.now + 50, run.now + 295_000, at, "ETVK_EXECUTE")
            run.delegate(at, 300_000)
        runs.append(run.finish())
    dump(path, *runs)
    return {key: ticks / 1e6 for key, ticks in took.items()}


@pytest.mark.parametrize("node_ids", [True, False], ids=["new", "1.4"])
def test_shaders_have_a_track_and_their_layers_and_count_once(vulkan, node_ids, tmp_path):
    path = tmp_path / "m.etdump"
    took = vulkan_etdump(vulkan, path, node_ids=node_ids)
    for program in (vulkan.program, vulkan.path, None):
        trace = ow.load_trace(path, program)
        table = trace.table()
        shaders = table[table.name.str.startswith("shader")]
        assert sorted(shaders.mean_ms) == pytest.approx(sorted(took.values()))
        assert shaders.node.notna().any() == (program is not None)
        assert table.node[table.name.str.contains("nchw")].isna().all()
        assert table.total_ms.sum() == pytest.approx(trace.runs().ms.sum())
        assert not any("do not fit" in note or "left out" in note for note in trace.notes)
        view = ow.TimelineView(trace)
        assert "ExecuTorch · Vulkan GPU" in [track["name"] for track in view._data["tracks"]]
        assert view.totals.own_ms.sum() == pytest.approx(trace.runs().ms.sum())

    trace = ow.load_trace(path, vulkan.program)
    modules = trace.table("module").set_index("name").mean_ms
    # Upstream's debug map gives the convolutions the handles of the sigmoid and the add.
    layers = [ms for (*_, name), ms in took.items() if re.search("conv|sigmoid|linear", name)]
    assert list(modules[["conv", "up", "act", "head"]]) == pytest.approx(layers)
    again = ow.load_trace(trace.to_chrome(tmp_path / "t.json"))
    assert list(again.table().total_ms) == pytest.approx(list(trace.table().total_ms))


def test_shaders_that_outlast_their_call_are_not_counted(vulkan, tmp_path):
    vulkan_etdump(vulkan, tmp_path / "m.etdump", slowdown=1000)
    trace = ow.load_trace(tmp_path / "m.etdump", vulkan.program)
    assert trace.table().total_ms.sum() == pytest.approx(trace.runs().ms.sum())
    assert any("one of the two clocks is wrong" in note for note in trace.notes)
