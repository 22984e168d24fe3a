"""The public API is pinned in api.txt. Once a line has been released, it must stay true."""

import re
from pathlib import Path

import torch

import observatory_widgets as ow
from examples import pretrained
from observatory_widgets._cli import main
from tests.manual import pages, public_api

PINNED = Path(__file__).with_name("api.txt")


def calls():
    for package, name, value in public_api.names():
        title = name if package == ow.__name__ else f"{package}.{name}"
        yield title + public_api.signature(value)
        members = dict.fromkeys(public_api.attributes(value)) | dict(public_api.members(value))
        for member_name, member in sorted(members.items()):
            yield f"{title}.{member_name}{public_api.signature(member)}"


def flags():
    pending = [main.parser()]
    while pending:
        for action in (parser := pending.pop(0))._actions:
            if isinstance(action.choices, dict):
                pending += action.choices.values()
            elif action.dest != "help":
                yield f"{parser.prog} {' '.join(action.option_strings) or f'<{action.dest}>'}"


def tables(names):
    pair, samples, program = (names["ep"], names["ep_quant"]), names["samples"], names["program"]
    trace, debugger = ow.profile(program, samples, runs=2), ow.Debugger(pair[0], samples)
    found = {
        "accuracy_table": ow.accuracy_table(pair, samples, labels=names["labels"]),
        "delegation_table": ow.delegation_table(program),
        "diff_table": ow.diff_table(*pair),
        "layer_table": ow.layer_table(*pair, samples),
        "runtime_layer_table": ow.runtime_layer_table(pair[0], program, samples),
        "sensitivity_table": ow.sensitivity_table(*pair, samples),
        "size_table": ow.size_table(program),
        "Debugger.hits": debugger.hits,
        "Debugger.watchpoints": debugger.watchpoints,
        "Diagnosis.findings": ow.diagnose(*pair, samples).findings,
        "Diagnosis.findings of a program": ow.diagnose(pair[0], program, samples).findings,
        "GraphView.nodes": ow.GraphView(pair[0]).nodes,
        "MemoryView.table": ow.MemoryView(program).table,
        "Repair.steps": (
            fixed := ow.repair(pair[0], pretrained.FloatOnlyQuantizer(), samples)
        ).steps,
        "Repair.candidates": fixed.candidates,
        "TensorView.statistics": ow.TensorView(torch.ones(2)).statistics,
        "Trace.compare": trace.compare(trace),
        "Trace.table": trace.table(),
        "Troubleshooting.findings": (checked := ow.troubleshoot(pair[0])).findings,
        "Troubleshooting.steps": checked.steps,
    }
    for name, table in found.items():
        levels = [level for level in table.index.names if level]
        yield f"{name}: {' '.join(f'[{level}]' for level in levels)} {' '.join(table)}".replace(
            "  ", " "
        )


def test_names_signatures_flags_and_columns_are_as_pinned(names, tmp_path):
    lines = [*calls(), *flags(), *tables(names)]
    (found := tmp_path / "api.txt").write_text("\n".join(lines) + "\n")
    assert lines == PINNED.read_text().splitlines(), f"If it only adds, copy {found} over api.txt."


def test_the_api_page_lists_and_documents_every_public_name():
    page = (pages.ROOT / "docs/reference/api.md").read_text(encoding="utf-8")
    public = sorted(f"{package}.{name}" for package, name, _ in public_api.names())
    assert sorted(re.findall(r"^- \[`.+`\]\(#(.+)\): ", page, re.M)) == public
    assert sorted(re.findall(r"^::: (.+)", page, re.M)) == public
