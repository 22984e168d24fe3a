"""`observatory run`, beside `python` on the same script."""

import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import observatory_widgets as ow
from examples import export_xnnpack
from observatory_widgets._cli.main import main

RUN = ("-m", "observatory_widgets", "run")
SCRIPT = """
import atexit, os, pickle, sys, threading, time
import neighbour

class Mine: pass

print(sys.argv, sys.path[0], __name__, __file__, __package__, sorted(globals()), input())
print("torch" in sys.modules, "executorch" in sys.modules)
atexit.register(lambda: print(len(pickle.dumps(Mine()))))
threading.Thread(target=lambda: (time.sleep(0.1), print("late"))).start()
os.chdir("tool")
"""


def python(folder, *words):
    done = subprocess.run(
        [sys.executable, *words], cwd=folder, input="typed\n", capture_output=True, text=True
    )
    theirs = [line for line in done.stderr.splitlines() if not line.startswith("observatory: ")]
    return (done.returncode, done.stdout, theirs), done.stderr


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "tool").mkdir()
    for name in ("neighbour.py", "tool/neighbour.py"):
        (tmp_path / name).touch()
    return tmp_path


@pytest.mark.parametrize(
    ("target", "ending", "error"),
    [
        (["tool/job.py"], "sys.exit(0)", None),
        (["tool/job.py"], "sys.exit(3)", "SystemExit: 3"),
        (["tool/job.py"], "def (", "SyntaxError"),
        (["tool/job.py"], "raise KeyboardInterrupt", "KeyboardInterrupt"),
        (["-m", "tool.job"], "raise OSError('full')", "OSError: full"),
    ],
)
def test_it_behaves_as_python_does(folder, target, ending, error):
    (folder / "tool/job.py").write_text(SCRIPT + ending)
    words = [*target, "--html", "theirs", "--", "--h", "-m", "x"]
    ours, _ = python(folder, *RUN, "--archive", "run.json", "--title=T", *words)
    assert ours == python(folder, *words)[0]
    run = ow.load(folder / "run.json")._run
    assert run.title == "T"
    assert [error in each.error for each in run.errors] == [True] * bool(error)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot catch it")
def test_sigterm_writes_what_can_be_written(folder):
    (folder / "gone").mkdir()
    script = "import os, signal\nos.rmdir('gone')\ntry: signal.raise_signal(15)\nfinally: print(1)"
    (folder / "job.py").write_text(script)
    ending, said = python(folder, *RUN, "--archive", "gone/a", "--json", "report.json", "job.py")
    assert ending == (-signal.SIGTERM, "", [])
    assert "could not write" in said
    assert "SIGTERM" in (folder / "report.json").read_text()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--html nowhere/a.html job.py", "a folder that exists"),
        ("--archive tool job.py", "a folder that exists"),
        ("--json a --archive a job.py", "is also the file of --archive"),
        ("--html job.py job.py", "is also the script"),
        ("--html neighbour.py job.py", "looks like a script"),
        ("missing.py", "no script 'missing.py'"),
    ],
)
def test_bad_paths_are_refused_before_the_script_runs(folder, monkeypatch, capsys, words, message):
    monkeypatch.chdir(folder)
    (folder / "job.py").write_text("open('ran', 'w')")
    assert main(["run", *words.split()]) == 2
    assert message in capsys.readouterr().err
    assert not (folder / "ran").exists()


def test_a_failed_script_keeps_its_stages_and_no_accuracy_runs_no_model(folder):
    script = """
from torch import export, nn, ones
export.export(nn.ReLU(), (ones(2),))
from observatory_widgets._stages import torch_reader
torch_reader.check_size = None
export.export(nn.ReLU(), (ones(2),))
1 / 0
"""
    (folder / "job.py").write_text(script)
    (status, *_), said = python(folder, *RUN, "--no-accuracy", "--archive", "run.json", "job.py")
    obs = ow.load(folder / "run.json")
    assert (status, obs._run.title, len(obs._run.errors)) == (1, "job.py", 2)
    assert "A stage of export was not recorded: TypeError" in said
    assert "graph" in obs["exported"].data
    assert "accuracy" not in obs["exported"].data


def test_with_no_output_named_it_writes_a_page_and_says_so(folder):
    (folder / "job.py").touch()
    _, said = python(folder, *RUN, "job.py")
    assert "goes to observatory.html" in said
    assert "job.py" in (folder / "observatory.html").read_text()


def test_the_xnnpack_example_gives_a_full_report_and_the_same_program(folder):
    outputs = ("--html", "run.html", "--archive", "run.json", "--json", "report.json")
    (status, *_), said = python(folder, *RUN, *outputs, export_xnnpack.__file__, "--quantize")
    assert status == 0, said
    export_xnnpack.build(*export_xnnpack.small(), folder / "bare.pte", quantize=True)
    assert (folder / "model.pte").read_bytes() == (folder / "bare.pte").read_bytes()

    obs = ow.load(folder / "run.json")
    assert ", ".join(record.name for record in obs) == (
        "exported, annotated, calibrated, quantized, re-exported, edge, transformed edge, "
        "delegated, final program"
    )
    blocks = [block for record in obs for each in record.blocks.values() for block in each]
    assert not obs._run.errors + [block for block in blocks if hasattr(block, "traceback")]
    assert obs["quantized"].data["layer_accuracy"]["layers"]
    assert obs["delegated"].data["delegation"]["portable"]
    final = obs["final program"].data
    assert final["size"]["bytes"] == (folder / "bare.pte").stat().st_size
    assert final["accuracy"]["executed_on"] == "runtime"
    samples = {row["inputs"]: row["samples"] for row in final["accuracy"]["rows"]}
    assert samples == {"calibration": 2, "example inputs": 1}
    assert json.loads((folder / "report.json").read_text())
    assert str(Path(export_xnnpack.__file__).parent) not in (folder / "run.html").read_text()
