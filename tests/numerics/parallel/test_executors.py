"""Any executor gives the serial result."""

import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch

import observatory_widgets as ow
from observatory_widgets._numerics.parallel import worker
from observatory_widgets._stages.program.pickling import pack, unpack
from tests.cases import models
from tests.cases.pipeline import Net, edge, export_function
from tests.numerics.parallel.cases import Elsewhere, batches, noisy, pair, pipeline, same


@pytest.fixture(params=["threads", "elsewhere"])
def executor(request, threads):
    return threads if request.param == "threads" else Elsewhere()


@pytest.mark.parametrize("options", [{}, {"per_sample": True, "per_output": True}])
def test_accuracy_with_labels_by_row_and_a_metric(executor, options):
    samples = [*batches(5), *batches(1, rows=1), *batches(3, rows=5)]
    options = options | {
        "labels": [row % 6 for row in range(31)],
        "metrics": ow.Metric("picked", lambda _, out, label: out[0, label].sum()),
    }
    table = ow.accuracy_table(pair(), iter(samples), executor=executor, **options)
    same(table, ow.accuracy_table(pair(), samples, **options))
    assert table.attrs["partial"] is False
    if "per_sample" not in options:
        outputs = torch.cat([pipeline().module(*sample) for sample in samples])
        hits = outputs.argmax(-1) == torch.tensor(options["labels"])
        assert table.loc["float", "top1"] == pytest.approx(float(hits.double().mean()))


def test_layers_and_sensitivity(executor):
    for table in (ow.layer_table, ow.sensitivity_table):
        same(table(*pair(), batches(7), executor=executor), table(*pair(), batches(7)))


def test_recorded_files_travel(executor, tmp_path):
    samples, paths = batches(6), []
    for index, sample in enumerate(samples):
        paths.append(tmp_path / f"{index}.raw")
        (pipeline().module(*sample).detach().numpy() + np.float32(index)).tofile(paths[-1])
    stages = [pair()[0], ow.Recorded("phone", paths)]
    table = ow.accuracy_table(stages, samples, executor=executor)
    same(table, ow.accuracy_table(stages, samples))
    assert table.loc["phone", "mse_worst_sample"] == 5
    assert not any(str(tmp_path).encode() in r.item for r in getattr(executor, "requests", ()))
    for wrong in (samples[:5], samples * 2):
        with pytest.raises(ValueError, match="has the outputs of 6 samples"):
            ow.accuracy_table(stages, wrong, executor=executor)


def test_runtime_stages(executor, tmp_path):
    program = pipeline().lowered.to_executorch()
    (tmp_path / "model.pte").write_bytes(program.buffer)
    stages = [pair()[0], pipeline().lowered, program, tmp_path / "model.pte"]
    transposed = [(torch.ones(8, 3).T,), *batches(4)]
    for samples in (transposed, batches(5)):  # The first call's note must not stay in a worker.
        table = ow.accuracy_table(stages, samples, executor=executor)
        same(table, ow.accuracy_table(stages, samples))
        assert ("memory layout" in table["note"].iloc[-1]) == (samples is transposed)
    assert list(table["executed_on"]) == ["simulation"] * 2 + ["runtime"] * 2


def test_external_weights_travel():
    from executorch.exir import ExecutorchBackendConfig

    program = edge(pair()[0]).to_executorch(ExecutorchBackendConfig(external_constants=True))
    table = ow.accuracy_table([pair()[0], program], batches(2), executor=Elsewhere())
    assert table["sqnr_db"].iloc[1] > 90


@pytest.mark.parametrize(
    "case",
    [
        models.nested_cond,
        models.while_loop_halving,
        models.autocast_region,
        models.awkward_inputs,
        models.odd_dtypes,
        models.custom_op,
        models.int4_subclass_weights,
        models.inplace_after_linear,
        models.channels_last_input,
    ],
)
def test_awkward_models_travel(case):
    module, args, extra = case()
    ep = torch.export.export(module, args, **extra)
    same(ow.layer_table(ep, ep, executor=Elsewhere()), ow.layer_table(ep, ep))


def test_a_subgraph_that_is_called_whole_travels():
    def scanned(x):
        return torch._higher_order_ops.scan(lambda c, row: (c + row, c * row), x[0] * 0, x)

    ep = export_function(scanned, torch.randn(3, 8))
    same(ow.layer_table(ep, ep, executor=Elsewhere()), ow.layer_table(ep, ep))


def test_random_ops_are_seeded_alike_and_leave_the_generator(executor):
    def drawn():
        return ((torch.randn(3, 8),) for _ in range(30))

    before = torch.get_rng_state()
    table = ow.accuracy_table([noisy(), noisy()], drawn(), per_sample=True, executor=executor)
    assert torch.equal(torch.get_rng_state(), before)
    same(table, ow.accuracy_table([noisy(), noisy()], drawn(), per_sample=True))


def test_a_refilled_tensor_is_sent_as_it_was(executor):
    def refilled():
        tensor = torch.empty(3, 8)
        return (tensor.copy_(sample[0]) for sample in batches(9))

    table = ow.layer_table(*pair(), refilled(), executor=executor)
    same(table, ow.layer_table(*pair(), batches(9)))


def test_stages_load_once_per_worker_and_few_are_kept(monkeypatch):
    loads, load, executor = [], worker._unpack_job, Elsewhere(3)
    monkeypatch.setattr(worker, "_unpack_job", lambda *args: loads.append(1) or load(*args))
    ow.layer_table(*pair(), batches(40), executor=executor)
    sent = executor.jobs_sent
    assert len(loads) == 3 <= sent < 10
    ow.layer_table(*pair(), batches(20, rows=2), executor=executor)
    assert executor.jobs_sent == sent

    for scale in (1, 2, 3):  # Only the weights differ.
        ep = torch.export.export(Net(lambda m, x: x * m.w, w=torch.ones(8) * scale), batches(1)[0])
        stages = [export_function(torch.clone, *batches(1)[0]), ep]
        table = ow.accuracy_table(stages, [torch.ones(3, 8)] * 9, executor=executor)
        assert table["max_abs_err"].iloc[1] == scale - 1
    assert [len(process.sent) for process in executor.processes] == [2] * 3


def test_few_samples_are_read_ahead(threads):
    scored, ahead, alive = [], [], []

    def samples():
        for index in range(60):
            ahead.append((index - len(scored), sum(ref() is not None for ref in alive)))
            alive.append(weakref.ref(tensor := torch.ones(3, 8)))
            yield tensor

    metric = ow.Metric("count", lambda *_: scored.append(1) or 0)
    ow.accuracy_table([pair()[0]], samples(), metrics=metric, executor=threads)
    assert np.max(ahead) <= 8


def test_every_thread_gets_work():
    seen, crowd = set(), threading.Event()

    def metric(*_):
        seen.add(threading.get_ident())
        crowd.set() if len(seen) == 12 else crowd.wait(0.2)
        return 0

    with ThreadPoolExecutor(12) as executor:
        ow.accuracy_table(pair(), batches(60), metrics=ow.Metric("m", metric), executor=executor)
    assert len(seen) == 12


def test_the_first_error_is_raised_and_names_its_sample(executor):
    ep = export_function(lambda i: torch.arange(4.0)[i], torch.tensor([0]))
    samples = [torch.tensor([index]) for index in (0, 1, 9, 8)] + [torch.ones(2)]
    with pytest.raises(RuntimeError, match=r"On sample 2, stage 'float' raised at node") as caught:
        ow.layer_table(ep, ep, samples, executor=executor)
    assert "IndexError" in str(caught.value.__cause__)
    with pytest.raises(TypeError, match="Sample 1 does not fit"):
        ow.accuracy_table([ep], [samples[0], samples[-1]], executor=executor)


def test_labels_are_not_dealt_by_a_wrong_guess(executor):
    ep = export_function(lambda x: x[x[:, 0] > 0], torch.ones(3, 8))
    samples = [torch.ones(3, 8), torch.tensor([[1.0], [1], [-1]]).expand(3, 8)]
    with pytest.raises(ValueError, match="logits of sample 1 depends on its values"):
        ow.accuracy_table([ep], samples, labels=[0] * 6, executor=executor)


def test_what_cannot_travel_is_named(threads):
    lock = threading.Lock()
    metric = ow.Metric("locked", lambda *_: lock.locked())
    with pytest.raises(TypeError, match="The stages and metrics cannot be sent"):
        ow.accuracy_table(pair(), metrics=metric, executor=Elsewhere())
    assert ow.accuracy_table(pair(), metrics=metric, executor=threads)["locked"].sum() == 0


def test_an_unfit_worker_is_named(monkeypatch):
    with torch.library._scoped_library("only_here", "DEF") as library:
        library.define("twice(Tensor x) -> Tensor")
        for key in ("CPU", "Meta"):
            library.impl("twice", lambda x: x * 2, key)
        request = worker.WorkRequest(
            "run", 0, 0, b"", "hash", pack(torch.ops.only_here.twice.default), (), worker.versions()
        )
    error, _ = unpack(worker.work(request).error)
    assert "could not load the stages and metrics: the op only_here.twice.default" in str(error)

    monkeypatch.setattr(worker, "versions", lambda: "torch 1.0")
    with pytest.raises(RuntimeError, match=r"A worker has torch 1\.0, and this process has"):
        ow.layer_table(*pair(), executor=Elsewhere())


@pytest.mark.parametrize("wrong", [4, ThreadPoolExecutor])
def test_only_an_executor_will_do(wrong):
    with pytest.raises(TypeError, match=r"must be a concurrent\.futures\.Executor"):
        ow.layer_table(*pair(), executor=wrong)


def test_tensors_keep_their_layout_and_travel_alone():
    whole = torch.randn(100, 4, 5, 6)
    views = [
        whole[7],
        whole[:2, :, ::2].permute(3, 0, 2, 1),
        whole[0, 0, :1].expand(1000, 6),
        whole[:2].contiguous(memory_format=torch.channels_last),
        whole[0, 0, 0].unfold(0, 3, 1),
        whole[:0],
        whole[0, 0, 0, 0],
        whole[0].bfloat16(),
        whole[0] > 0,
        whole[0].cfloat().mul(1j).conj(),
    ]
    for view, back in zip(views, unpack(data := pack(views)), strict=True):
        assert torch.equal(view, back)
        assert (view.stride(), view.dtype) == (back.stride(), back.dtype)
    assert len(data) < whole.nbytes / 4
    assert len(pack([whole, whole.detach()])) < whole.nbytes * 1.1
