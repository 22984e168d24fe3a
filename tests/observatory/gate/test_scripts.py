"""The scripts of cases/regressions.py, each in a good and a bad version."""

import json

import pytest
import torch

import observatory_widgets as ow
from tests.cases import regressions
from tests.observatory.gate.trials import compare

GATE = ("--max-drop-db", 1)
FAILURES = {
    "quantized_before_export": "SQNR fell from",
    "nan_checkpoint": "The first op with NaN is linear_1 (2), which reads it from the weight 2.w",
    "miscalibrated": "SQNR on the example inputs fell from",
    "wiped_scores": "Output 0 is wiped out at 4 to 13 on axis 1",
    "float_lowered_first": "final program: SQNR on the calibration fell from",
}


def run(case, bad, path):
    """Capture a script, and return its true SQNR and its Observatory."""
    torch.manual_seed(0)
    with torch.no_grad(), ow.Observatory(lenses=["accuracy", "size"]).capture() as obs:
        program, x, want = getattr(regressions, case)(bad)
    obs.save(path)
    return regressions.true_sqnr(program, x, want), obs


@pytest.mark.parametrize("case", FAILURES)
def test_a_bad_version_fails_and_a_second_good_run_passes(case, tmp_path):
    good, again, bad = (tmp_path / f"{name}.json" for name in ("good", "again", "bad"))
    sqnr_db, obs = run(case, False, good)
    rows = obs[-1].data["accuracy"]["rows"]
    (on_example,) = (row["sqnr_db"] for row in rows if row["inputs"] == "example inputs")
    assert on_example == pytest.approx(min(sqnr_db, 100), abs=0.01)
    run(case, False, again)
    assert compare(good, again, *GATE)[0] == 0
    _, obs = run(case, True, bad)
    for stage in ((), ("--stage", "final program")):
        status, said = compare(good, bad, *GATE, *stage)
        failures = said.partition("Failures")[2].partition("\n\n")[0]
        assert (status, FAILURES[case] in failures) == (1, True), said
    if case in ("nan_checkpoint", "miscalibrated", "wiped_scores"):
        assert json.loads(obs.to_json(tmp_path / "report.json").read_text())["status"] == "alert"
        assert compare(bad, "--min-sqnr-db", 20)[0] == 1
        assert compare(good, "--min-sqnr-db", 20)[0] == 0
    if case in ("nan_checkpoint", "wiped_scores"):  # A ruined baseline excuses neither.
        assert compare(bad, bad, *GATE)[0] == 1
