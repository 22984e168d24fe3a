"""`observatory run` with inputs and limits, and what it does when it cannot write."""

import json
import subprocess
import sys

import numpy as np
import pytest

import observatory_widgets as ow
from observatory_widgets._cli.main import main
from tests.observatory.saved_runs import VERSION_1

SCRIPT = """
import os, sys
assert "torch" not in sys.modules
import torch
from torchao.quantization import Int8WeightOnlyConfig, quantize_

torch.manual_seed(0)
model = torch.nn.Linear(8, 5).requires_grad_(False)
x = torch.from_numpy(__import__("numpy").load("held_out.npz")["input"])[:4]
exact = model(x)
quantize_(model, Int8WeightOnlyConfig())
torch.export.export(model, (torch.randn(2, 8),))
print(float(10 * torch.log10(exact.square().sum() / (exact - model(x)).square().sum())))
"""


def run(folder, *words):
    command = [sys.executable, "-m", "observatory_widgets", "run", *map(str, words)]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_it_measures_held_out_inputs_prints_each_stage_and_fails_past_a_limit(tmp_path):
    rows = np.random.default_rng(0).normal(size=(6, 8)).astype(np.float32)
    np.savez(tmp_path / "held_out.npz", input=rows, labels=np.arange(6) % 5)
    (tmp_path / "job.py").write_text(SCRIPT)
    options = ("--inputs", "held_out.npz", "--max-samples", 2, "--min-sqnr-db", 90)
    done = run(tmp_path, "--json", "report.json", "--archive", "run.json", *options, "job.py")
    assert done.returncode == 1, done.stderr
    report, expected = json.loads((tmp_path / "report.json").read_text()), float(done.stdout)
    accuracy = report["records"][-1]["accuracy"]
    assert accuracy["sqnr_db"] == pytest.approx(expected, abs=0.01)
    assert (accuracy["samples"], accuracy["samples_given"], "top1" in accuracy) == (2, 3, True)
    assert (report["status"], accuracy["reference_kind"]) == ("alert", "before_quantize")
    assert f"exported  SQNR {expected:.1f} dB" in done.stderr
    assert "past --min-sqnr-db 90" in done.stderr
    assert main(["compare", str(tmp_path / "run.json"), "--min-sqnr-db", "20"]) == 0


@pytest.mark.parametrize(
    "words", ["--inputs missing.npz", "--no-accuracy --max-kl 1", "--stage exported"]
)
def test_bad_options_are_refused_before_the_script_runs(tmp_path, words):
    (tmp_path / "job.py").write_text("open('ran', 'w')")
    assert run(tmp_path, *words.split(), "job.py").returncode == 2
    assert [file.name for file in tmp_path.iterdir()] == ["job.py"]


@pytest.mark.parametrize("script", ["", "import os\nos._exit(0)"])
def test_a_limit_that_checks_nothing_fails(tmp_path, script):
    (tmp_path / "job.py").write_text(script)
    done = run(tmp_path, "--max-size", "25MB", "job.py")
    assert (done.returncode, "--max-size checked nothing" in done.stderr) == (1, True)


@pytest.mark.parametrize(("limit", "status"), [("0", 1), ("1MB", 0), ("0.001MiB", 1)])
def test_a_size_takes_a_unit(limit, status):
    assert 1049 < ow.load(VERSION_1)["runtime"].data["size"]["bytes"] < 10**6
    assert main(["compare", str(VERSION_1), "--max-size", limit]) == status


@pytest.mark.parametrize(
    ("script", "status"),
    [
        # No file can grow, as on a full disk.
        ("import resource\nresource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))", 2),
        ("import os\nos.kill(os.getpid(), 9)", -9),
    ],
)
def test_an_older_archive_cannot_pass_as_the_new_one(tmp_path, script, status):
    (tmp_path / "job.py").write_text(script)
    (archive := tmp_path / "run.json").write_bytes(VERSION_1.read_bytes())
    assert run(tmp_path, "--archive", "run.json", "job.py").returncode == status
    assert main(["compare", str(VERSION_1), str(archive), "--max-drop-db", "1"]) == 2
    assert (tmp_path / "run.json.previous").read_bytes() == VERSION_1.read_bytes()


def test_an_older_archive_is_replaced_and_keeps_its_permissions(tmp_path):
    (tmp_path / "job.py").touch()
    (archive := tmp_path / "run.json").write_bytes(VERSION_1.read_bytes())
    archive.chmod(0o640)
    assert run(tmp_path, "--archive", "run.json", "job.py").returncode == 0
    assert (ow.load(archive).records, archive.stat().st_mode & 0o777) == ([], 0o640)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["job.py", "run.json"]


def test_a_file_that_the_script_writes_at_an_outputs_path_is_kept(tmp_path):
    (tmp_path / "job.py").write_text("open('out.json', 'w').write('{\"mine\": 1}')")
    assert run(tmp_path, "--archive", "out.json", "job.py").returncode == 2
    assert (tmp_path / "out.json").read_text() == '{"mine": 1}'
