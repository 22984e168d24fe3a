"""The files and functions that `observatory run --inputs` reads."""

import functools
import io
import pickle
import subprocess
import sys
import zipfile

import numpy as np
import pytest
import safetensors.torch
import torch

import observatory_widgets as ow
from observatory_widgets._numerics.samples import array_files, command_line_inputs
from observatory_widgets._numerics.samples.command_line_inputs import read_inputs
from observatory_widgets._numerics.samples.sample_cache import cache_samples, fit_to_model
from observatory_widgets._records.record import stage_of

A = np.arange(28, dtype="float32").reshape(7, 4) ** 2 % 11
B, LABELS = A[::-1] * 2, np.arange(7) % 4


class Subtract(torch.nn.Module):
    def forward(self, b, a):
        return b - a


@functools.cache
def model(rows=2, dynamic=False):
    shapes = [{0: torch.export.Dim("n", max=4)}] * 2 if dynamic else None
    example = torch.ones(rows, 4), torch.ones(rows, 4)
    program = torch.export.export(Subtract(), example, dynamic_shapes=shapes)
    return stage_of(ow.Record("float", program))


def npz(*args, save=np.savez, **arrays):
    save(data := io.BytesIO(), *args, **arrays)
    return data.getvalue()


def tensors(**arrays):
    return safetensors.torch.save({k: torch.tensor(v.copy()) for k, v in arrays.items()})


def zipped(name, data):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(name, data)
    return file.getvalue()


@pytest.fixture
def without_child(monkeypatch):
    """The child's part runs in this process, since starting one takes seconds."""

    def run(command, **_):
        command_line_inputs._answer(command[4], int(command[5]), command[6])
        return subprocess.CompletedProcess(command, 0)

    monkeypatch.setattr(subprocess, "run", run)


@pytest.fixture
def read(tmp_path, without_child):
    def read(data, most=32):
        (path := tmp_path / "held out.data").write_bytes(data)
        return read_inputs(str(path), most)()

    return read


def stacked(array):
    return array[:6].reshape(3, 2, *array.shape[1:])


@pytest.mark.parametrize(
    "data",
    [
        npz(a=A[:6], b=B[:6], labels=LABELS[:6]),
        npz(B[:6], A[:6], LABELS[:6]),
        npz(B[:6], A[:6], y=LABELS[:6], save=np.savez_compressed),
        npz(a=np.asfortranarray(A[:6]), b=B[:6].astype(">f8"), label=LABELS[:6].astype("uint16")),
        tensors(a=A[:6], b=B[:6], labels=LABELS[:6], ids=LABELS[:6]),
        tensors(arr_1=stacked(A), arr_0=stacked(B), labels=stacked(LABELS)),
    ],
    ids=range(6),
)
def test_a_file_gives_the_batches_that_were_saved(read, data):
    held = fit_to_model(read(data), model())
    found = ow.read_samples(model().artifact, held.samples)
    assert (held.given, held.truncated) == (3, False)
    assert [[part.tolist() for part in (*s.args, s.label)] for s in found] == [
        [stacked(array)[index].tolist() for array in (B, A, LABELS)] for index in range(3)
    ]
    plain = [
        (torch.tensor(b), torch.tensor(a)) for b, a in zip(stacked(B), stacked(A), strict=True)
    ]
    assert held.digest == cache_samples(plain, None, 3).digest
    right = (B - A).argmax(1) == LABELS
    assert ow.accuracy_table([model()], held.samples).top1.item() == right[:6].mean()


def test_rows_are_cut_for_each_model(read):
    given = read(npz(a=A, b=B))
    static, dynamic = fit_to_model(given, model()), fit_to_model(given, model(3, dynamic=True))
    assert (len(static.samples), static.given) == (3, 4)
    assert "its batch size is 1" in static.left_out
    assert [len(sample.kwargs["a"]) for sample in dynamic.samples] == [3, 3, 1]
    first = fit_to_model(read(npz(a=A, b=B), most=2), model())
    assert (len(first.samples), first.given, first.truncated) == (2, 4, True)


def test_only_the_rows_that_are_needed_are_read(read, monkeypatch, tmp_path):
    monkeypatch.setattr(array_files, "_LIKELY_BYTES", 1)
    late = np.where(np.arange(7)[:, None] == 6, np.nan, A)
    for save in (npz, tensors):
        held = fit_to_model(read(save(a=late, b=B), most=2), model())
        assert held.samples[1].kwargs["a"].tolist() == A[2:4].tolist()
    given = read(npz(a=A, b=B), most=2)
    (tmp_path / "held out.data").write_bytes(npz(a=A))
    with pytest.raises(ValueError, match="was changed during the run"):
        fit_to_model(given, model())


@pytest.mark.parametrize(
    ("arrays", "message"),
    [
        ({"p": A, "q": B}, "'p' is unknown. It takes .b, a."),
        ({"a": A, "b": B[:, 0]}, "has 1 axes"),
        ({"a": A[:, :3], "b": B}, r"a has shape \(2, 3\)"),
        ({"a": A[:1], "b": B[:1]}, r"b has shape \(1, 4\)"),
        ({"a": stacked(A), "b": B[:3]}, "batch sizes differ"),
        ({"arr_0": A, "arr_1": B, "arr_2": B}, "ambiguous"),
    ],
)
def test_a_file_that_does_not_fit_is_an_error(read, arrays, message):
    with pytest.raises(ValueError, match=message):
        fit_to_model(read(tensors(**arrays)), model())


BAD = {
    "is empty": b"",
    "truncated or damaged zip": npz(a=A)[:-30],
    "truncated or damaged safetensors": tensors(a=A)[:-3],
    "'a' in .* is truncated": zipped("a.npy", npz(A, save=np.save)[:-3]),
    "damaged zip archive .*Invalid": npz(a=A)[:-3] + b"\x7f\0\0",
    "Bad CRC": npz(a=A).replace(A.tobytes(), B.tobytes()),
    "Python objects": npz(a=np.array([[1], [1, 2]], dtype=object)),
    "is a pickle": pickle.dumps(A),
    "as torch.save writes": npz(save=lambda file: torch.save(torch.ones(2), file)),
    "Git LFS pointer": b"version https://git-lfs.github.com/spec/v1\n",
    "not a .safetensors or .npz": b"a,b\n1,2\n",
    "not a NumPy array": zipped("a.txt", b"1 2 3"),
    "holds no arrays": npz(),
    "no arrays": tensors(),
    "only labels": npz(labels=LABELS),
    "differ in length": tensors(a=A, labels=LABELS[:3]),
    "holds text": npz(a=np.array(["a cat"])),
    "NaN in row 1 of 'a'": npz(a=np.array([1, np.nan])),
    r"shape \(0, 4\)": npz(a=A[:0]),
    r"shape \(\)": npz(a=3),
    "has no arr_1": npz(arr_0=A, arr_2=A),
    "unpacks to more than": npz(a=np.zeros((2000, 1)), save=np.savez_compressed),
    "take more than the limit": tensors(a=np.zeros((2, 2000))),
}


@pytest.mark.parametrize("message", BAD)
def test_a_bad_file_is_refused_with_the_cause(read, monkeypatch, message):
    monkeypatch.setattr(array_files, "MOST_BYTES", 10_000)
    with pytest.raises(ValueError, match=message):
        read(BAD[message])


def test_what_is_no_file_is_refused(tmp_path, without_child):
    for spec, message in [
        (tmp_path / "none.npz", "does not exist"),
        (tmp_path, "not a regular file"),
        ("data.py", "data.py:samples"),
    ]:
        with pytest.raises((OSError, ValueError), match=message):
            read_inputs(str(spec), 1)


DATA = """
import collections, sys, torch
torch.manual_seed(5)
print("imported")
Pair = collections.namedtuple("Pair", "inputs label")
class Image(torch.Tensor): ...

def samples():
    for n in range(3):
        yield Pair((torch.full((2, 4), n + 0.0).as_subclass(Image), torch.ones(2, 4)), [0, 1])
def raises(): raise KeyError("no data")
def exits(): sys.exit(3)
def nothing(): yield from ()
def none(): pass
def text(): return ["a cat"]
def nan(): return torch.full((2, 4), torch.nan)
def own(): return [(torch.ones(2), Own())]
class Own: ...
"""
CALLER = """
import pathlib, random, sys
from observatory_widgets._numerics.samples.command_line_inputs import read_inputs
state, path = random.getstate(), list(sys.path)
load = read_inputs("held_out:samples", 2)
assert not {"torch", "numpy"} & set(sys.modules)
assert (state, path) == (random.getstate(), sys.path)
held = load()
assert "held_out" not in sys.modules
print(held.given, held.truncated, [sample[0][0].sum().item() for sample in held.samples])
"""


def test_a_function_leaves_no_trace(tmp_path):
    (tmp_path / "held_out.py").write_text(DATA)
    done = subprocess.run(
        [sys.executable, "-c", CALLER], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.stdout, done.returncode) == ("None True [0.0, 8.0]\n", 0), done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["held_out.py"]


@pytest.mark.parametrize(
    ("spec", "error", "message"),
    [
        ("held_out.py:absent", ImportError, "has no function 'absent'"),
        ("no_such_module:samples", ImportError, "No module named 'no_such_module'"),
        ("absent.py:samples", FileNotFoundError, "does not exist"),
        ("held_out.py:raises", ValueError, r"KeyError: 'no data' \(held_out.py, line 11\)"),
        ("held_out.py:exits", ValueError, "SystemExit: 3"),
        ("held_out.py:nothing", ValueError, "inputs are empty"),
        ("held_out.py:none", ValueError, "returned None"),
        ("held_out.py:text", ValueError, "is of type str"),
        ("held_out.py:nan", ValueError, "holds NaN"),
        ("held_out.py:own", ValueError, "hold a Own"),
    ],
)
@pytest.mark.usefixtures("without_child")
def test_a_bad_function_is_refused_with_the_cause(tmp_path, monkeypatch, spec, error, message):
    (tmp_path / "held_out.py").write_text(DATA)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(sys, "argv", [])
    monkeypatch.setitem(sys.modules, "held_out", None)
    with torch.random.fork_rng(), pytest.raises(error, match=message):
        read_inputs(spec, 2)
