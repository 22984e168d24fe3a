"""The report leads with a program's costs, and a comparison names the layers that grew."""

import json

import pytest
import torch
from torch import nn

import observatory_widgets as ow
from observatory_widgets._cli.main import main
from tests.cases import costs
from tests.cases.builders import Chain, draw


def observed(case):
    observatory = ow.Observatory(inputs=case.samples)
    observatory.collect("float", case.reference)
    observatory.collect("built", case.program)
    return observatory


def test_a_cost_leads_the_report_and_is_no_fault(tmp_path):
    observed(costs.float_table()).to_json(tmp_path / "report.json")
    report = json.loads((tmp_path / "report.json").read_text())
    (alert,) = report["alerts"]
    assert (report["status"], alert["lens"]) == ("ok", "costs")
    assert "table of 'embed' stayed in float32" in alert["text"]


@pytest.mark.since("1.5")
def test_compare_names_the_layers_behind_a_rise(tmp_path, capsys):
    def model(width, function):
        layers = {"first": nn.Linear(32, 32), "wide": nn.Linear(32, width)}
        return Chain(**layers, act=costs.Call(function), last=costs.Call(lambda x: x[:, :4] * 2))

    samples = draw(512, 32, count=1)
    for name, built in {"old": model(8, torch.relu), "new": model(512, torch.sinh)}.items():
        observed(costs.build(built, samples)).save(tmp_path / f"{name}.json")
    paths = [str(tmp_path / name) for name in ("old.json", "new.json")]
    assert main(["compare", *paths, "--max-latency-growth", "50"]) == 1
    lines = capsys.readouterr().out.splitlines()
    for measure, layer in {"file size": "wide", "planned memory": "act", "latency": "act"}.items():
        (line,) = (line for line in lines if f"{measure} rose" in line)
        assert f" {layer} (+" in line.partition("Most of the rise is in")[2]
