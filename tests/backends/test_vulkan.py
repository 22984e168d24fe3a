"""Vulkan lowers here and does not run. Its blob is read without its package."""

import contextlib
import logging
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
from tests.stages import Net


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
