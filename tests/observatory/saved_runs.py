"""Runs made by hand, which need no torch, and the version-1 archive."""

import json
from pathlib import Path

import fastjsonschema

import observatory_widgets as ow
from observatory_widgets._records.run import Run

# Written by the first release. It must open in every later one, so never write it again.
VERSION_1 = Path(__file__).with_name("archive_v1.json")
# `quantize()` of gate/small.py under capture, from the release that added typed measurements.
WITH_MEASUREMENTS = Path(__file__).with_name("archive_v1_measurements.json")
PACKAGE = Path(ow.__file__).parent
NODES = [
    {"id": "x", "kind": "input"},
    {"id": "a/b", "op": "relu", "inputs": ["x"]},
    {"id": "y", "kind": "output", "inputs": ["a/b"]},
]


def record(name="float", blocks=(), data=None, nodes=NODES):
    made = ow.Record(name, ow.Graph.from_dict({"nodes": nodes}))
    made.blocks, made.data = {"mine": list(blocks)}, {} if data is None else {"mine": data}
    return made


def run_of(*records, **fields):
    return Run(records=list(records), **fields)


def strict(path):
    def refuse(word):
        raise AssertionError(f"{word} is not JSON")

    return json.loads(Path(path).read_text(encoding="utf-8"), parse_constant=refuse)


def check_schema(name, data):
    (file,) = PACKAGE.rglob(f"{name}.schema.json")
    fastjsonschema.validate(strict(file), data)


def check_archive(path):
    check_schema("archive", document := strict(path))
    for graph in document["graphs"]:
        check_schema("graph", graph)
