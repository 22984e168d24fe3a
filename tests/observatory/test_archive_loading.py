"""What the loader refuses, and what it reads like a clean file."""

import json
import random

import pytest

import observatory_widgets as ow
from observatory_widgets._observatory.archive import file as archive
from observatory_widgets._observatory.gate import summary
from observatory_widgets._observatory.gate.limits import MEASURES, Limits
from observatory_widgets._observatory.gate.stage_pairing import pair_stages
from observatory_widgets._observatory.gate.verdicts import judge_against_first
from tests.observatory.saved_runs import VERSION_1, WITH_MEASUREMENTS, check_schema, strict

WHOLE = VERSION_1.read_bytes()


def changed(*steps, to):
    document = place = json.loads(WHOLE)
    for step in steps[:-1]:
        place = place[step]
    place[steps[-1]] = to
    return json.dumps(document).encode()


def with_block(**block):
    return changed("records", 0, "lenses", 0, "blocks", to=[block])


BAD = {
    "empty": b" \n",
    "version 2.*Upgrade": changed("version", to=2),
    "nested over": b'{"a":' + b"[" * 200_000,
    "nested over 40": changed("later", to=json.loads("[" * 50 + "]" * 50)),
    "short report": b'{"format": "observatory-report", "version": 1}',
    r"\.pte program": b"\x1c\0\0\0ET12eh00",
    "HTML page": b"<!doctype html>\n<html>",
    "zip file": b"PK\x03\x04",
    "Git LFS": b"version https://git-lfs.github.com/spec/v1",
    'no "format"': b'{"nodes": []}',
    "not valid JSON": WHOLE + WHOLE,
    "'title' twice": WHOLE.replace(b'"title":', b'"title":"","title":', 1),
    "number nan": changed("later", to=float("nan")),
    "too long": WHOLE.replace(b'"version":1', b'"version":' + b"9" * 10**6, 1),
    r"records\[1\].name must be string": changed("records", 1, "name", to=3),
    "same name": changed("records", 1, "name", to="float"),
    "no graph 99": changed("records", 1, "graph", to=99),
    "no earlier record": changed("records", 1, "reference", to=1),
    "graph 0.*no node's id": changed("graphs", 0, "nodes", -1, "inputs", to=["gone"]),
    "not as long": with_block(type="table", title="", columns=["a"], rows=[[]], notes=[]),
    "graph lacks": with_block(type="layer", name="l", options={}, columns=[], values=[["?", 1]]),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(tmp_path, cause):
    (path := tmp_path / "bad.json").write_bytes(BAD[cause])
    with pytest.raises(ValueError, match=rf"bad\.json: .*{cause}"):
        ow.load(path)


def test_an_oversized_or_missing_file_is_not_read(tmp_path):
    with (path := tmp_path / "vast.json").open("wb") as file:
        file.write(WHOLE)
        file.truncate(2**34)
    with pytest.raises(ValueError, match="too large"):
        ow.load(path)
    with pytest.raises(ValueError, match="a directory"):
        ow.load(tmp_path)
    with pytest.raises(FileNotFoundError, match=r"none\.json does not exist"):
        ow.load(tmp_path / "none.json")


def test_a_cut_anywhere_is_called_one(tmp_path):
    path = tmp_path / "cut.json"
    for size in [*range(1, 300), *random.Random(0).sample(range(300, len(WHOLE) - 1), 200)]:
        path.write_bytes(WHOLE[:size])
        with pytest.raises(ValueError, match="truncated"):
            ow.load(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_reformatted_copy_reads_like_the_original(tmp_path, encoding):
    text = json.dumps(json.loads(WHOLE), indent="\t", sort_keys=True, ensure_ascii=False)
    (path := tmp_path / "copy.json").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    for ours, theirs in zip(ow.load(VERSION_1), ow.load(path), strict=True):
        assert (ours.graph.nodes, ours.data) == (theirs.graph.nodes, theirs.data)
        assert list(ours.blocks.items()) == list(theirs.blocks.items())


def places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


JUNK = [None, True, 0, -1, 1.0, 2.5, 1e308, 2**70, "", "x", "\ud800", "table", "layer", [], {}]
JUNK += [[[]], ["x", 1], {"$float": "-inf"}, {"$int": hex(10**400)}, {"$x": 1}, {"a": None}]


def fuzz(fixture, seed, folder):
    """Damage the fixture. It must be refused with a ValueError, or else work everywhere."""
    draw, document = random.Random(seed), json.loads(fixture.read_bytes())
    for _ in range(draw.randint(1, 3)):
        found = list(places(document[draw.choice(["records", "records", "graphs"])]))
        holder, key = draw.choice(found)
        if draw.random() < 0.2:
            del holder[key]
        else:
            other, other_key = draw.choice(found)
            holder[key] = json.loads(json.dumps(draw.choice([*JUNK, *[other[other_key]] * 8])))
    (path := folder / "fuzzed.json").write_text(json.dumps(document))
    try:
        obs = ow.load(path)
    except ValueError as error:
        return "fuzzed.json" in str(error) and "refused"
    obs.to_html(folder / "page.html")
    check_schema("report", strict(obs.to_json(folder / "report.json")))
    limits = Limits(dict.fromkeys(MEASURES, 1), {each: 1 for each in MEASURES if each.bound})
    runs = {"a": archive.read(fixture), "b": obs._run, "c": obs._run}
    for order in (runs, dict(reversed(runs.items()))):
        verdict = judge_against_first(order, rows := pair_stages(order), limits)
        summary.numbers(list(order), rows, verdict)
    return "shown"


@pytest.mark.parametrize("fixture", [VERSION_1, WITH_MEASUREMENTS], ids=lambda path: path.stem)
def test_whatever_loads_is_also_shown(fixture, tmp_path):
    assert {fuzz(fixture, seed, tmp_path) for seed in range(40)} == {"refused", "shown"}
