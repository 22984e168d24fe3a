"""Programs and outputs run and read as ExecuTorch's own tools write them."""

import functools
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
from executorch.devtools.bundled_program.config import MethodTestCase, MethodTestSuite
from executorch.devtools.bundled_program.core import BundledProgram
from executorch.devtools.bundled_program.serialize import (
    serialize_from_bundled_program_to_flatbuffer,
)
from executorch.exir import ExecutorchBackendConfig, to_edge
from executorch.exir.passes.external_constants_pass import (
    delegate_external_constants_pass_unlifted,
)
from torch import nn

import observatory_widgets as ow
from observatory_widgets._cli.main import main
from observatory_widgets._records.record import stage_of
from observatory_widgets._stages.program.pickling import pack, unpack
from tests.cases.pipeline import export_function
from tests.runtime.programs import finish, run, save

pytestmark = pytest.mark.since("1.5")
DEFAULT = "_default_external_constant.ptd"


@functools.cache
def mlp(seed=0, width=4):
    with torch.random.fork_rng():
        torch.manual_seed(seed)
        net = nn.Sequential(nn.Linear(3, width), nn.Linear(width, 2))
    return torch.export.export(net, (torch.ones(1, 3),))


def by_layer(node):
    return f"layer{node.name.split('_')[1]}" if node.name.startswith("p_") else None


@functools.cache
def external(seed=0, width=4, tags=True):
    config = ExecutorchBackendConfig(external_constants=tags)
    return to_edge(mlp(seed, width)).to_executorch(config)


def write(program, path, ptd=None):
    """Save as a user does. `ptd` renames the default file."""
    path.parent.mkdir(exist_ok=True)
    program.write_tensor_data_to_file(str(path.parent))
    if ptd:
        (path.parent / DEFAULT).rename(path.parent / ptd)
    return save(program, path)


def measured(path, seed=0):
    return ow.accuracy_table([mlp(seed), path]).iloc[-1]


def external_bytes(path):
    return ow.Observatory(lenses=["size"]).collect(None, path).data["size"]["external_bytes"]


def test_the_default_file_is_found_among_unrelated_ones(tmp_path):
    write(external(1, width=5), tmp_path / "model.pte", ptd="wider.ptd")
    save(external(1, width=5), tmp_path / "unsaved_weights.pte")
    same_name = nn.Sequential(nn.Linear(3, 4), nn.ReLU(), nn.Linear(4, 7))
    program = to_edge(torch.export.export(same_name, (torch.ones(1, 3),))).to_executorch(
        ExecutorchBackendConfig(external_constants=True)
    )
    write(program, tmp_path / "model.pte", ptd="unrelated.ptd")
    (tmp_path / "broken.ptd").write_bytes(b"no weights")
    path = write(external(), tmp_path / "model.pte")
    row = measured(path)
    assert row.sqnr_db == 100
    assert f"read from {DEFAULT}" in row.note
    assert external_bytes(path) == (tmp_path / DEFAULT).stat().st_size
    assert len(ow.profile(path, torch.ones(1, 3), runs=1).table())


def test_several_files_are_loaded_together(tmp_path):
    program = external(tags=by_layer)
    path = write(program, tmp_path / "model.pte")
    files = sorted(tmp_path.glob("*.ptd"))
    assert [file.name for file in files] == ["layer0.ptd", "layer1.ptd"]
    with ThreadPoolExecutor(1) as pool:
        table = ow.accuracy_table([mlp(), program, path], executor=pool)
    assert list(table.sqnr_db) == [100] * 3
    assert external_bytes(path) == sum(file.stat().st_size for file in files)
    sent = unpack(pack(stage_of(ow.Record(None, path)).compiled)).file.weights
    assert sent.get("1.bias") == mlp().state_dict["1.bias"].detach().numpy().tobytes()

    files[1].write_bytes(files[1].read_bytes()[:-8])
    with pytest.raises(RuntimeError, match=r"2 of the 4 weights.*layer1.ptd .*truncated"):
        measured(path)
    assert external_bytes(path) is None


def test_a_delegate_takes_its_weights_from_any_file_that_has_their_digests(tmp_path):
    def program(seed):
        module = mlp(seed).module()
        delegate_external_constants_pass_unlifted(module, lambda node: f"seed{seed}_{node.name}")
        return finish(torch.export.export(module, (torch.ones(1, 3),), strict=True))

    path = write(program(0), tmp_path / "model.pte")
    size = sum(file.stat().st_size for file in tmp_path.glob("*.ptd"))
    write(program(1), tmp_path / "other.pte")
    assert measured(path).sqnr_db == 100
    assert external_bytes(path) == size > 0


def test_each_program_takes_the_file_of_its_name(tmp_path):
    paths = [write(external(seed), tmp_path / f"{seed}.pte", f"{seed}.ptd") for seed in (0, 1)]
    shutil.copy(tmp_path / "1.ptd", tmp_path / DEFAULT)
    assert [measured(path, seed).sqnr_db for seed, path in enumerate(paths)] == [100, 100]
    assert paths[0].read_bytes() == paths[1].read_bytes()
    assert list(ow.diff_table(*paths).subject) == ["constant"] * 4
    (tmp_path / DEFAULT).unlink()
    (tmp_path / "0.ptd").unlink()
    with pytest.raises(RuntimeError, match=r"1\.ptd is named for another program"):
        measured(paths[0])


@pytest.mark.parametrize("stale", ["model.ptd", "backup.ptd"])
def test_a_stale_file_that_also_fits_is_refused(tmp_path, stale):
    write(external(1), tmp_path / "model.pte", ptd=stale)
    os.utime(tmp_path / stale, (0, 0))
    path = write(external(), tmp_path / "model.pte")
    with pytest.raises(RuntimeError, match=rf"{stale}.* both fit model.pte.*different values"):
        measured(path)
    assert "both fit" in repr(ow.size_table(path))


def test_a_default_file_that_a_second_export_overwrote_is_refused(tmp_path):
    first = write(external(0), tmp_path / "first.pte")
    recorded = ow.Record(None, first)
    second = write(external(1), tmp_path / "second.pte")
    with pytest.raises(RuntimeError, match=r"fits both first.pte and second.pte.* as first.ptd"):
        measured(first)
    assert "not compared" in repr(ow.diff_table(first, second))
    assert measured(recorded).sqnr_db == 100


def test_the_kernels_of_export_llm_are_loaded_for_a_file(tmp_path, monkeypatch):
    import executorch.extension.llm.custom_ops.custom_ops  # noqa: F401

    from observatory_widgets._runtime import worker_pool

    def attention(q, k, v):
        return torch.ops.llama.custom_sdpa(q, k, v, 0, None, 0.0, True)

    def by_torch(*qkv):
        heads_first = (each.transpose(1, 2) for each in qkv)
        return nn.functional.scaled_dot_product_attention(*heads_first, is_causal=True).transpose(
            1, 2
        )

    args = tuple(torch.randn(3, 1, 4, 2, 8, generator=torch.Generator().manual_seed(0)).unbind())
    args = tuple(each.clone() for each in args)
    program = to_edge(export_function(attention, *args)).to_executorch()
    reference = export_function(by_torch, *args)
    # A user who only opens the file has not imported those ops, and has no worker with them.
    with monkeypatch.context() as patch:
        patch.setattr(torch.ops, "loaded_libraries", set())
        patch.setattr(worker_pool, "_idle", [])
        table = ow.accuracy_table([reference, save(program, tmp_path / "llm.pte")])
        worker_pool._stop_idle()
    assert table.sqnr_db.min() == 100
    assert ow.accuracy_table([reference, program]).sqnr_db.min() == 100


@functools.cache
def bundle():
    class Scale(nn.Module):
        def forward(self, x, count, *, shift):
            return x * count + shift

    def sample(start):
        return torch.arange(start, start + 6.0).reshape(2, 3), 3, torch.tensor(start)

    ep = torch.export.export(Scale(), sample(0)[:2], {"shift": sample(0)[2]})
    program, samples = to_edge(ep).to_executorch(), [sample(1), sample(5)]
    cases = [MethodTestCase(list(each), [each[0] * 3 + each[2]]) for each in samples]
    bundled = BundledProgram(program, [MethodTestSuite("forward", cases)])
    return ep, program, samples, serialize_from_bundled_program_to_flatbuffer(bundled)


def test_a_bundled_program_is_a_stage_with_its_test_inputs(tmp_path):
    ep, program, samples, data = bundle()
    (path := tmp_path / "model.bpte").write_bytes(data)
    assert ow.diff_table(save(program, tmp_path / "model.pte"), path).empty
    assert ow.size_table(path).bytes.sum() == len(program.buffer)
    expected = ow.Recorded("expected", [x * count + shift for x, count, shift in samples])
    table = ow.accuracy_table([path, ep.module(), expected])
    assert list(table.sqnr_db) == [100] * 3
    assert "test inputs bundled in" in repr(table)
    assert len(ow.profile(path, runs=2).table())
    assert main(["show", str(path), "--html", str(tmp_path / "page.html")]) == 0


def test_a_bundled_program_that_is_cut_is_refused(tmp_path):
    data = bundle()[-1]
    for size in range(8, len(data.rstrip(b"\0")), 97):
        (tmp_path / "cut.bpte").write_bytes(data[:size])
        with pytest.raises(ValueError, match=r"cut\.bpte is a truncated"):
            ow.profile(tmp_path / "cut.bpte")


def _channels_last():
    x = torch.arange(120.0).reshape(1, 4, 5, 6).to(memory_format=torch.channels_last)
    return export_function(torch.neg, x)


def _permuted():
    x = torch.arange(120.0).reshape(1, 5, 6, 4)
    return export_function(lambda x: x.permute(0, 3, 1, 2).neg(), x)


@pytest.mark.parametrize(
    ("export", "layout"), [(_channels_last, "channels-last"), (_permuted, "contiguous")]
)
def test_bare_bytes_are_read_in_the_layout_of_the_runtime(tmp_path, export, layout):
    ep = export()
    args, program = ep.example_inputs[0], to_edge(ep).to_executorch()
    assert not ep.module()(*args).is_contiguous()
    (output,) = run(program, args)
    (raw := tmp_path / "output.raw").write_bytes(bytes(output.untyped_storage()))
    alone = ow.accuracy_table([ep, ow.Recorded(None, raw)]).iloc[-1]
    assert alone.sqnr_db == 100
    assert f"read as {layout}" in alone.note
    beside = ow.accuracy_table([ep, program, ow.Recorded(None, raw)]).iloc[-1]
    assert (beside.sqnr_db, beside.note) == (100, "")

    # The program tells that a device which wrote the other layout is wrong.
    other = output.permute(0, 2, 3, 1) if layout == "contiguous" else output
    raw.write_bytes(other.contiguous().numpy().tobytes())
    assert ow.accuracy_table([ep, program, ow.Recorded(None, raw)]).sqnr_db.iloc[-1] < 20
