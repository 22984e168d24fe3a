"""The short report."""

import pytest

import observatory_widgets as ow
from observatory_widgets._core.blocks import Failure
from tests.observatory.saved_runs import VERSION_1, check_schema, strict


@pytest.fixture
def report(tmp_path):
    def write(obs):
        check_schema("report", found := strict(path := obs.to_json(tmp_path / "report.json")))
        assert path.stat().st_size < 12_000
        return found

    return write


def test_it_has_each_stages_numbers(report):
    obs = ow.load(VERSION_1)
    _, quantized, lowered, runtime = report(obs)["records"]
    sqnr = obs["quantized"].data["accuracy"]["sqnr_db"]
    assert quantized["headlines"][0]["value"] == pytest.approx(sqnr)
    assert quantized["headlines"][0]["change"] == pytest.approx(sqnr - 100)
    errors = [row["local_sqnr_db"] for row in obs["quantized"].data["layer_accuracy"]["layers"]]
    listed = [row["local_sqnr_db"] for row in quantized["worst_layers"]]
    assert listed == sorted(error for error in errors if error is not None)[:5]
    assert quantized["findings"][0]["kind"] == "clipping"
    assert [row["op"] for row in lowered["delegation"]["costliest_portable"]] == [
        "native_layer_norm"
    ]
    assert runtime["size"]["bytes"] == obs["runtime"].data["size"]["bytes"]
    assert [each["lens"] for each in runtime["failed_lenses"]] == ["badge"]


def test_the_status_is_the_worst_that_holds(report):
    obs = ow.load(VERSION_1)
    obs._run.errors.append(Failure("The script failed", "x" * 10**5 + "the cause", "..."))
    assert (found := report(obs))["status"] == "failed"
    assert found["errors"][0]["error"].endswith("the cause")
    obs._run.errors.clear()
    assert report(obs)["status"] == "incomplete"
    for kept, status in ((3, "alert"), (1, "ok"), (0, "empty")):
        del obs._run.records[kept:]
        assert report(obs)["status"] == status


def test_it_names_the_first_pass_that_changed_the_output(report):
    obs = ow.load(VERSION_1)
    assert report(obs)["first_changing_pass"] is None
    for index, name in enumerate(["Tidy", "Fuse", "Fold"], 1):
        data = {"pass": name, "before": obs[index - 1].name, "sqnr_db": float("-inf"), "note": ""}
        obs[index].data["passes"] = data | {"changed": index > 1, "first": index == 2}
    expected = {"pass": "Fuse", "before": "quantized", "after": "lowered", "sqnr_db": "-inf"}
    assert report(obs)["first_changing_pass"] == expected
