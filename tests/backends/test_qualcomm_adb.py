"""The ADB lens, with the real SimpleADB and a stand-in for the adb program."""

import os
import shutil
import subprocess
import sys
import traceback
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from torch import nn

import observatory_widgets as ow

pytestmark = pytest.mark.needs("qualcomm")

_WORKSPACE = "/data/local/tmp/job"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """A program for QNN, an ETDump of it, and outputs with a known error."""
    from executorch.backends.qualcomm.serialization.qc_schema import QcomChipset
    from executorch.backends.qualcomm.utils import utils
    from executorch.runtime import Runtime

    torch.manual_seed(0)
    folder = tmp_path_factory.mktemp("built")
    model = nn.Sequential(nn.Linear(8, 4), nn.ReLU()).eval()
    samples = [(torch.randn(2, 8),) for _ in range(3)]
    htp = utils.generate_htp_compiler_spec(use_fp16=True)
    specs = utils.generate_qnn_executorch_compiler_spec(QcomChipset.SM8650, htp)
    program = utils.to_edge_transform_and_lower_to_qnn(model, samples[0], specs).to_executorch()
    (folder / "model.pte").write_bytes(program.buffer)
    (folder / "results/outputs").mkdir(parents=True)
    loaded = Runtime.get().load_program(program.buffer, enable_etdump=True, debug_buffer_size=1024)
    method = loaded.load_method("forward")
    exact = [model(*sample).detach().numpy() for sample in samples]
    noisy = [each + np.float32(0.01 * (i + 1)) for i, each in enumerate(exact)]
    for index, sample in enumerate(samples):
        method.execute(sample)
        noisy[index].tofile(folder / f"results/outputs/output_{index}_0.raw")
    loaded.write_etdump_result_to_file(str(folder / "results/etdump.etdp"), str(folder / "debug"))
    ep = torch.export.export(model, (torch.randn(2, 8),))
    return SimpleNamespace(
        folder=folder, ep=ep, program=program, samples=samples, exact=exact, noisy=noisy
    )


@pytest.fixture
def phone(built, tmp_path, monkeypatch):
    """The stand-in is the only program on the path, so a real adb cannot be reached."""
    from executorch.backends.qualcomm.export_utils import QnnConfig, SimpleADB

    shutil.copytree(built.folder, tmp_path, dirs_exist_ok=True)
    (tmp_path / "log").write_text("999.000 I other: from before\n")
    (adb := tmp_path / "bin/adb").parent.mkdir()
    source = Path(__file__).with_name("stand_in_adb.py")
    adb.write_text(f'#!/bin/sh\nexec "{sys.executable}" -IS "{source}" "$@"\n')
    adb.chmod(0o755)
    monkeypatch.setenv("PATH", str(adb.parent))
    monkeypatch.setenv("STAND_IN_DEVICE", str(tmp_path))
    (tmp_path / "runner").write_text("runner")

    def connect(serial="phone1", error_only=False, **options):
        config = QnnConfig("SM8650", str(tmp_path), device=serial, **options)
        made = SimpleADB(config, str(tmp_path / "model.pte"), _WORKSPACE, error_only, "runner")
        made.backend_library_paths[config.backend] = []  # Those for Android are not at hand.
        return made

    return connect


def _observatory(built=None):
    obs = ow.Observatory(lenses=["accuracy"], config={"accuracy": False})
    if built:
        obs.collect("float", built.ep)
        obs.collect("final", built.program)
    return obs


def _run(adb, samples, folder):
    adb.push(inputs=samples)
    adb.execute()
    adb.pull(str(folder))


def _notes(obs):
    assert not obs._run.errors
    return " ".join(obs["adb"].data["ADB"]["notes"])


def test_a_run_is_recorded_and_its_files_become_a_stage_and_a_trace(built, phone, tmp_path):
    obs, adb = _observatory(built), phone()
    with obs.region("on the phone", {"accuracy": True}), obs.capture():
        adb.push(inputs=built.samples)
        adb.execute()
        adb.pull(str(tmp_path), callback=lambda: shutil.rmtree(tmp_path / "outputs"))
        adb.pull_etdump(str(tmp_path / "run.etdp"))

    assert [record.name for record in obs] == ["float", "final", "device", "device profile", "adb"]
    log = obs["adb"].data["ADB"]
    assert log["device"] == {
        "serial": "phone1",
        "compiled_for": "SM8650",
        "model": "Stand-in <1>",
        "soc": "SM8650",
    }
    calls = [line.split(" ", 2)[2] for line in (tmp_path / "calls").read_text().splitlines()]
    ours = ["shell getprop", "shell date +%s.%N", "logcat -d -v threadtime -v uid -T 1000.500"]
    assert [call for call in calls if call in ours] == ours
    assert [row["command"] for row in log["commands"]] == [c for c in calls if c not in ours]
    assert all(row["exit_code"] == 0 and row["seconds"] > 0 for row in log["commands"])
    (run,) = (row for row in log["commands"] if "--model_path" in row["command"])
    assert sorted(run["output"].splitlines()) == ["A warning.", "Model executed."]
    assert log["logcat"] == [{"step": run["step"], "text": "1001.000 E qnn: from this run\n"}]
    moved = {Path(row["source"]).name: (row["files"], row["bytes"]) for row in log["transfers"]}
    assert moved["model.pte"] == (1, len(built.program.buffer))
    assert moved["outputs"] == (3, 3 * 2 * 4 * 4)

    # It is measured on what was pushed, and not on the example that the other stages had.
    pairs = zip(built.exact, built.noisy, strict=True)
    errors = [np.square(exact - noisy).mean() for exact, noisy in pairs]
    measured = obs["device"].data["accuracy"]
    assert (measured["reference"], measured["samples"]) == ("float", 3)
    assert measured["mse"] == pytest.approx(np.mean(errors), rel=1e-3)
    again = ow.accuracy_table([built.ep, obs["device"]], built.samples)
    assert again.mse.iloc[-1] == pytest.approx(np.mean(errors), rel=1e-3)
    trace = obs["device profile"].artifact
    assert len(trace.runs()) == 3
    assert trace.table(by="node").node.notna().any()

    loaded = ow.load(obs.save(tmp_path / "run.json"))
    assert loaded["adb"].data["ADB"]["logcat"] == log["logcat"]
    assert obs.to_html(tmp_path / "run.html").exists()
    obs.collect("later", ow.Recorded(None, built.noisy[0]))
    assert obs["later"].reference is obs["float"]


@pytest.mark.parametrize("error_only", [False, True])
def test_the_script_prints_returns_and_raises_the_same(built, phone, tmp_path, capfd, error_only):
    from executorch.backends.qualcomm import export_utils

    def script():
        adb, seen = phone(error_only=error_only), []
        adb.push()
        adb.execute()
        adb.execute(output_callback=lambda result: seen.append(vars(result)))
        (tmp_path / "fail").write_text("--model_path")
        with pytest.raises(RuntimeError) as raised:
            adb.execute()
        (tmp_path / "fail").unlink()
        frames = [frame.name for frame in traceback.extract_tb(raised.tb)]
        return capfd.readouterr(), seen, str(raised.value), frames

    capfd.readouterr()
    plain, obs = script(), _observatory()
    assert ("Model executed." in plain[0].out) != error_only
    assert "It broke." in plain[0].err
    with obs.capture():
        assert script() == plain
    assert export_utils.subprocess is subprocess

    log = obs["adb"].data["ADB"]
    assert sum("Model executed." in row["output"] for row in log["commands"]) == 2
    last = log["commands"][-1]
    assert (last["exit_code"], last["output"]) == (134, "It broke.\n")
    assert log["logcat"][-1]["step"] == last["step"]
    ((_, _, alert),) = obs._run.alerts()
    assert "exited with 134" in alert.text


def test_long_output_is_capped_but_printed_whole(phone, capfd):
    with _observatory().capture() as obs:
        phone().execute(custom_runner_cmd="chatter")
    assert capfd.readouterr().out.count("x") >= 300_000
    kept = obs["adb"].data["ADB"]["commands"][-1]["output"]
    assert len(kept) < 8_100
    assert (kept[:5], kept[-4:]) == ("start", "end\n")
    assert f"[{300_011 - 8_000:,} bytes left out]" in kept


def test_a_terminal_stays_a_terminal(phone, monkeypatch):
    reader, writer = os.openpty()
    with os.fdopen(reader, "rb", 0) as screen, os.fdopen(writer, "w") as terminal:
        monkeypatch.setattr(sys, "__stdout__", terminal)
        with _observatory().capture() as obs:
            phone().execute(custom_runner_cmd="isatty")
        assert screen.read(100) == b"True\r\n"
    assert obs["adb"].data["ADB"]["commands"][-1]["output"] == "True\n"


def test_a_missing_adb_still_raises_and_is_recorded(phone, tmp_path):
    adb, obs = phone(), _observatory()
    (tmp_path / "bin/adb").unlink()
    with pytest.raises(FileNotFoundError), obs.capture():
        adb.push()
    (row,) = obs["adb"].data["ADB"]["commands"]
    assert row["exit_code"] is None
    assert "adb" in row["error"]


def test_a_log_that_cannot_be_read_is_a_note_and_each_device_has_a_record(phone, tmp_path):
    (tmp_path / "fail").write_text("logcat")
    with _observatory().capture() as obs:
        for serial in ("a", "b"):
            phone(serial).execute(custom_runner_cmd="true")
    assert [record.name for record in obs] == ["adb (device 1)", "adb (device 2)"]
    assert obs[1].data["ADB"]["notes"] == ["The logcat could not be read: It broke."]


def test_files_of_an_earlier_run_are_left_out(built, phone, tmp_path):
    with _observatory(built).capture() as obs:
        _run(phone(), built.samples[:2], tmp_path / "new folder")
    assert repr(obs["device"]) == "Recorded('device', 2 samples)"
    table = ow.accuracy_table(obs, built.samples[:2])  # The log is no stage.
    assert table.index.tolist() == ["float", "final", "device"]


@pytest.mark.parametrize("same", [True, False])
def test_a_change_is_shown_only_on_the_same_samples(built, phone, tmp_path, same):
    obs = ow.Observatory(built.samples[: 3 if same else 2], lenses=["accuracy"])
    obs.collect("float", built.ep)
    with obs.region("quick", {"accuracy": False}):
        obs.collect("final", built.program)
    with obs.capture():
        _run(phone(), built.samples, tmp_path)
    (figure,) = obs._run.figures()[2]
    assert (figure.headline.name, figure.change is not None) == ("SQNR", same)


def test_a_program_from_elsewhere_is_collected(built, phone, tmp_path):
    with _observatory().capture() as obs:
        _run(phone(), built.samples, tmp_path)
    assert obs["device"].reference is obs["model.pte"]


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [
        ("generator", "inputs that they came from are not known"),
        ("failed", "no successful run"),
        ("rebuilt", "model.pte has changed since it was pushed"),
        ("cut", "output_1_0.raw has 3 bytes"),
    ],
)
def test_outputs_in_doubt_are_no_stage(built, phone, tmp_path, trouble, cause):
    if trouble == "cut":
        (tmp_path / "results/outputs/output_1_0.raw").write_bytes(b"cut")
    with _observatory(built).capture() as obs:
        adb = phone()
        adb.push(inputs=iter(built.samples) if trouble == "generator" else built.samples)
        adb.execute()
        if trouble == "failed":
            (tmp_path / "fail").write_text("--model_path")
            with pytest.raises(RuntimeError):
                adb.execute()
        if trouble == "rebuilt":
            (tmp_path / "model.pte").write_bytes(b"another")
        adb.pull(str(tmp_path))
    assert cause in _notes(obs)
    assert "device" not in [record.name for record in obs]
    assert len(list((tmp_path / "root").rglob("_input_*"))) == 3


def test_a_damaged_etdump_is_a_note(phone, tmp_path):
    (tmp_path / "results/etdump.etdp").write_bytes(b"junk")
    with _observatory().capture() as obs:
        adb = phone()
        adb.execute()
        adb.pull_etdump(str(tmp_path))
    assert "is no trace" in _notes(obs)


def test_without_commands_there_is_no_record(phone):
    with _observatory().capture() as obs:
        phone(skip_push=True).push()
    assert not obs.records
