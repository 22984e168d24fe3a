import os
import signal
import threading

import numpy as np
import pytest
import torch
from executorch.exir import ExecutorchBackendConfig
from executorch.exir.passes import MemoryPlanningPass
from executorch.exir.passes.init_mutable_pass import InitializedMutableBufferPass

import observatory_widgets as ow
from observatory_widgets._runtime import worker_pool
from tests import oracle
from tests.cases import models
from tests.cases.pipeline import Net, Pipeline, edge, export_function
from tests.runtime.programs import convnet, counter, finish, record, run, save, two_methods


def test_a_file_gives_what_an_independent_run_of_it_gives(tmp_path, capfd):
    stages = convnet()
    path = save(stages.program, tmp_path / "net.pte")
    table = ow.accuracy_table([stages.float, stages.program, path, str(path)], stages.samples)
    assert "cpuinfo" not in capfd.readouterr().err
    expected = [stages.module(*sample).detach() for sample in stages.samples]
    sqnr = oracle.sqnr(expected, [run(stages.program, sample)[0] for sample in stages.samples])
    assert list(table.sqnr_db[1:]) == pytest.approx([sqnr] * 3)
    assert list(table.executed_on) == ["simulation", *["runtime"] * 3]
    assert set(table.note) == {""}
    assert list(ow.accuracy_table([path, stages.program], stages.samples).sqnr_db) == [100, 100]


def test_methods_keywords_and_named_outputs_of_a_file(tmp_path):
    eps, program, module = two_methods()
    path, x = save(program, tmp_path / "two.pte"), torch.randn(3, 6)
    assert ow.accuracy_table([eps["heads"], path], method="heads").sqnr_db.min() == 100
    swapped = torch.export.export(module, (x,), {"shift": x - 2, "gain": x + 1})
    table = ow.accuracy_table([swapped, path], method="scale", per_output=True)
    assert table.sqnr_db["runtime"].to_dict() == {"scaled": 100, "same": 100}
    with pytest.raises(ValueError, match=r"several methods.*'heads', 'scale'"):
        ow.accuracy_table([eps["heads"], path])


def test_a_file_takes_dynamic_sizes_up_to_its_bounds(tmp_path):
    rows = {"args": ({0: torch.export.Dim("rows", max=8)},)}
    net = Net(lambda self, x: self.fc(x.mul_(2)), fc=torch.nn.Linear(3, 2))
    ep = torch.export.export(net, (torch.ones(4, 3),), dynamic_shapes=rows)
    path = save(finish(ep), tmp_path / "rows.pte")
    assert ow.accuracy_table([ep, path], [torch.randn(n, 3) for n in (2, 8)]).sqnr_db.min() == 100
    with pytest.raises(ValueError, match="size 0 from 0 to 8"):
        ow.accuracy_table([path], torch.ones(9, 3))


def test_a_channels_last_input_is_laid_out_again(tmp_path):
    stages = Pipeline(*models.channels_last_input())
    program = finish(stages.float)
    sample = stages.args[0].to(memory_format=torch.channels_last)
    table = ow.accuracy_table([stages.float, program, save(program, tmp_path / "m.pte")], sample)
    assert (table.sqnr_db == 100).all()
    assert all("memory layout" in note for note in table.note[1:])


def test_state_is_fresh_for_each_sample_and_a_lost_value_is_named(tmp_path):
    keep = ExecutorchBackendConfig(passes=[InitializedMutableBufferPass(["total"])])
    kept, lost = finish(counter(), keep), finish(counter())
    files = [save(kept, tmp_path / "kept.pte"), save(lost, tmp_path / "lost.pte")]
    table = ow.accuracy_table([counter(), kept, lost, *files], [torch.ones(2)] * 3)
    wrong = 20 * np.log10(7 / 5)
    assert list(table.sqnr_db_min) == pytest.approx([100, 100, wrong, 100, wrong])
    assert list(table.sqnr_db_max) == list(table.sqnr_db_min)
    assert ["buffer total" in note for note in table.note] == [False, False, True, False, True]


@pytest.mark.since("1.5")
def test_weights_in_a_file_of_their_own(tmp_path):
    ep = torch.export.export(torch.nn.Linear(3, 2), (torch.ones(1, 3),))
    program = edge(ep).to_executorch(ExecutorchBackendConfig(external_constants=True))
    path = save(program, tmp_path / "net.pte")
    with pytest.raises(RuntimeError, match=r"\.ptd file"):
        ow.accuracy_table([ep, path])
    program.write_tensor_data_to_file(str(tmp_path))
    next(tmp_path.glob("*.ptd")).rename(tmp_path / "net.ptd")
    assert list(ow.accuracy_table([ep, program, path]).sqnr_db) == [100] * 3


def test_a_missing_kernel_or_backend_is_named(tmp_path):
    ep = export_function(torch.lgamma, torch.ones(2))
    with pytest.raises(RuntimeError, match=r"sample 0, stage 'runtime'.*no kernel aten::lgamma"):
        ow.accuracy_table([ep, edge(ep).to_executorch()])
    path = tmp_path / "other.pte"
    path.write_bytes(convnet().program.buffer.replace(b"XnnpackBackend", b"UnheardBackend"))
    with pytest.raises(RuntimeError, match="no backend UnheardBackend"):
        ow.accuracy_table([convnet().float, path])


def test_a_failing_kernel_is_quoted():
    ep = torch.export.export(torch.nn.Embedding(4, 2), (torch.tensor([1]),))
    with pytest.raises(RuntimeError, match=r"sample 1, .*failed in the runtime.*weight.size\(0\)"):
        ow.accuracy_table([finish(ep)], [torch.tensor([1]), torch.tensor([9])])


def test_the_log_of_an_earlier_call_leaves_nothing_in_an_error():
    with pytest.raises(RuntimeError) as raised, worker_pool.worker() as worker:  # noqa: PT012
        os.write(worker._log.fileno(), b"earlier")
        worker.call("run", "missing.pte", None, [[]], [("forward", 0, None)])
    assert "earlier" not in str(raised.value)
    assert "\0" not in str(raised.value)


def test_a_crash_is_an_error_and_the_next_call_works():
    # The buffer is left for the caller to allocate, so the runtime follows a null pointer.
    planner = MemoryPlanningPass(alloc_mutable_buffers=False)
    config = ExecutorchBackendConfig(memory_planning_pass=planner, emit_mutable_buffer_names=True)
    with pytest.raises(RuntimeError, match=r"sample 0, stage 'runtime'.*crashed with SIG"):
        ow.accuracy_table([counter(), edge(counter()).to_executorch(config)])
    assert ow.accuracy_table([counter(0.0), finish(counter(0.0))]).sqnr_db.min() == 100


def test_an_interrupt_stops_the_worker():
    with worker_pool.worker() as worker:
        pass
    os.kill(worker._process.pid, signal.SIGSTOP)  # It now hangs, as in an endless loop.
    threading.Timer(0.3, signal.pthread_kill, [threading.get_ident(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt), worker_pool.worker() as same:
        same.call("available")
    assert same is worker
    assert not worker.alive


@pytest.mark.since("1.5")
def test_recorded_outputs_are_a_stage(tmp_path):
    stages = convnet()
    outputs = [run(stages.program, sample)[0] for sample in stages.samples]
    for index, output in enumerate(outputs):
        output.numpy().tofile(tmp_path / f"{index}.raw")
        np.save(tmp_path / f"{index}.npy", np.asfortranarray(output.numpy().astype(">f4")))
    records = {
        "float": stages.float,
        "runtime": stages.program,
        "tensors": outputs,
        "arrays": ow.Recorded(None, (output.numpy() for output in outputs)),
        "raw": ow.Recorded(None, sorted(tmp_path.glob("*.raw"))),
        "npy": ow.Recorded(None, sorted(tmp_path.glob("*.npy"))),
        "dump": ow.Recorded.from_etdump(None, **record(stages.program, stages.samples, tmp_path)),
    }
    table = ow.accuracy_table(records, stages.samples)
    assert list(table.sqnr_db[2:]) == [table.sqnr_db["runtime"]] * 5
    assert set(table.executed_on[2:]) == {"device"}
    assert list(ow.accuracy_table([records["npy"], records["dump"]]).sqnr_db) == [100, 100]


@pytest.mark.parametrize(
    ("outputs", "problem"),
    [
        ([torch.ones(2)], "outputs of 1 samples, and the inputs have at least 2"),
        ([torch.ones(2)] * 3, "outputs of 3 samples, and the inputs have 2"),
        ([torch.ones(3)] * 2, r"shape \(3,\), and the reference \(2,\)"),
        ([torch.ones(2, dtype=torch.int8)] * 2, "dtype differs"),
        (
            [__file__] * 2,
            r"test_outputs.py has .* bytes, but a float32 output of shape \(2,\) has 8",
        ),
    ],
)
def test_recorded_outputs_that_do_not_fit(outputs, problem):
    ep = export_function(torch.relu, torch.ones(2))
    with pytest.raises(ValueError, match=problem):
        ow.accuracy_table([ep, ow.Recorded("phone", outputs)], [torch.ones(2)] * 2)
