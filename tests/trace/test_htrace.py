"""HTrace logs, and the `trace` command."""

import gzip
import json
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from observatory_widgets._cli.main import main
from observatory_widgets._trace import htrace, text
from observatory_widgets._trace.nesting import self_times
from observatory_widgets._trace.read import is_etdump, read_text_trace
from observatory_widgets._trace.spans import LEVELS
from observatory_widgets._trace.write import write_chrome

LOG = Path(__file__).with_name("spans.htrace")
EXPECTED = json.loads(LOG.with_name("spans.expected.json").read_text())
ZERO = 1_500_000_000_000_000


def line(key, begin, end, name, parent=None):
    parents = [] if parent is None else [parent]
    return json.dumps({"a": key, "b": begin, "e": end, "d": name, "p": parents}, ensure_ascii=False)


@pytest.fixture
def save(tmp_path):
    def save(*lines):
        path = tmp_path / "log"
        path.write_bytes(lines[0] if isinstance(lines[0], bytes) else "\n".join(lines).encode())
        return path

    return save


@pytest.fixture
def convert(tmp_path):
    def convert(path, *flags):
        assert main(["trace", str(path), "-o", str(tmp_path / "out"), *map(str, flags)]) == 0
        return json.loads((tmp_path / "out").read_text())

    return convert


def own_times(spans):
    totals = Counter()
    for label, time in zip(spans.label, self_times(spans), strict=True):
        totals[spans.labels[label]] += time
    return +totals


def placed(events):
    return [(event["name"], event["pid"], event["tid"]) for event in events]


@pytest.mark.parametrize("display", LEVELS)
def test_the_events_of_each_level(convert, display):
    assert convert(LOG, "--display", display) == EXPECTED[display]


def test_the_defaults_need_no_torch(save):
    log = save(LOG.read_bytes())
    script = (
        "import sys; from observatory_widgets._cli.main import main; "
        "sys.exit(main(sys.argv[1:]) or 'torch' in sys.modules or 'pandas' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script, "trace", log], capture_output=True)
    assert done.returncode == 0
    assert b"left out: 12" in done.stderr
    assert json.loads(Path(f"{log}.json").read_text()) == EXPECTED["operator"]


@pytest.mark.parametrize(
    "change",
    [
        gzip.compress,
        lambda data: data.replace(b"\n", b"\r\n\r\n"),
        lambda data: data.decode().encode("utf-8-sig"),
        lambda data: data.replace(b', "p": []', b"").replace(b"{", b" {") + b"\0" * 99,
        lambda data: data + data,
        lambda data: json.dumps(list(map(json.loads, data.splitlines())), indent=1).encode(),
    ],
)
def test_other_forms_of_the_same_log(save, convert, change):
    assert convert(save(change(LOG.read_bytes())), "--display", "kernel") == EXPECTED["kernel"]


def test_workers_hold_all_the_time_once():
    times = own_times(read_text_trace(LOG)[0])
    assert sum(times.values()) == 4 * 9880
    by_name = {label.name: time for label, time in times.items()}
    assert by_name["kernel_1"] == 4 * 80
    assert by_name["#1 (Conv)"] == 1131 - 2 * 80
    assert {label.op for label in times} == {None, "Conv", "FC", "MaxPool", "Relu", "Softmax"}


def test_networks_in_the_window_count_from_zero(convert):
    expected = [
        event | {"pid": 0, "tid": event["tid"] if isinstance(event["tid"], str) else 0}
        for event in EXPECTED["operator"]
        if event["ts"] <= ZERO + 1579 and event["ts"] + event["dur"] >= ZERO + 1549
    ]
    assert len(expected) == 7
    assert convert(LOG, "--start_time", ZERO + 1549, "--end_time", ZERO + 1579) == expected


def test_a_span_outlives_its_filtered_parents(save, convert):
    log = save(
        line("n", 0, 10, "net"),
        line("w", 0, 10, "worker-scope-3", "n"),
        line("o", 1, 9, "op", "w"),
        line("k", 2, 3, "early", "o"),
        line("l", 20, 30, "late", "o"),
        line("m", 20, 30, "childless"),
    )
    events = convert(log, "--display", "kernel", "--start_time", 15)
    assert placed(events) == [("childless", 0, 0), ("op-GPU", 1, "3"), ("op-GPU", 1, "3")]
    assert (events[1]["ts"], events[2]["args"]) == (20, {"desc": "late"})


ODD = [
    line("n", 0, 50, "net"),
    line("r", 0, 50, "run-scope", "n"),
    line("a", 1, 9, "#0 (FC)", "r"),
    line("m", 60, 90, "other"),
    line("s", 60, 80, 'my "scope"', "m"),
    line("b", 61, 69, "#1 (FC)", "s"),
    line("w", 0, 30, "worker-scope-2", "gone"),
    line("c", 1, 9, "#2 (FC)", "w"),
    line("d", 1, 9, "stray", "gone too"),
    line("e", 95, 99, "childless"),
]


def test_odd_spans_are_kept(save, convert, capsys):
    assert placed(convert(save(*ODD))) == [
        ("net", 0, 0),
        ("run-scope", 0, 0),
        ("#0 (FC)", 0, 0),
        ("other", 1, 1),
        ('my "scope"', 1, 'my "scope"'),
        ("#1 (FC)", 1, 'my "scope"'),
        ("childless", 2, 2),
        ("worker-scope-2", 3, "2"),
        ("#2 (FC)", 3, "2"),
        ("stray", 4, "parent missing"),
    ]
    assert "the first in line 7" in capsys.readouterr().err
    assert "stray" in [event["name"] for event in convert(save(*ODD), "--display", "network")]


def test_a_converted_log_reads_back(save, tmp_path):
    spans, _ = read_text_trace(save(*ODD))
    again, notes = read_text_trace(write_chrome(spans, tmp_path / "out"))
    assert (own_times(again), notes) == (own_times(spans), [])
    again, notes = read_text_trace(write_chrome(read_text_trace(LOG)[0], tmp_path / "out"))
    assert sum(own_times(again).values()) == 4 * 9880
    assert "lacks the durations" in notes[-1]


def test_no_span_of_a_random_forest_is_lost(save, tmp_path):
    for seed in range(50):
        rng = random.Random(seed)
        lines, names = [], []
        for i in range(rng.randint(1, 40)):
            names.append(
                rng.choice(["run-scope {}", "worker-scope-{}", "#{} (FC)", "x{}"]).format(i)
            )
            parent = rng.choice([None, "gone", *range(max(i - 4, 0), i)])
            lines.append(line(i, begin := rng.randrange(99), begin + 9, names[-1], parent))
        spans, _ = read_text_trace(save(*rng.sample(lines, len(lines))))
        events = json.loads(write_chrome(spans, tmp_path / "out").read_text())
        found = [event["args"].get("desc", event["name"]) for event in events]
        assert sorted(name for name in found if name != "NEW OPERATOR") == sorted(names)


def test_batches_do_not_show(save, convert, monkeypatch):
    monkeypatch.setattr(htrace, "_BATCH", 1)
    assert convert(LOG, "--display", "kernel") == EXPECTED["kernel"]
    with pytest.raises(ValueError, match="line 4: this is not JSON"):
        read_text_trace(save(ODD[0], "", ODD[1], ODD[2][:9], ODD[3]))


def test_a_last_line_cut_anywhere_is_skipped(save):
    first = line("n", 0, 9, "net").encode()
    last = (line("w", 1.5e30, -2.5, "é→", "n")[:-1] + ', "x": [true, null, "\\u00e9"]}').encode()
    for length in range(1, len(last)):
        with pytest.warns(UserWarning, match="cut off in line 2"):
            spans, notes = read_text_trace(save(first + b"\n" + last[:length]))
        assert (len(spans), len(notes)) == (1, 1)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("garbage", "not JSON"),
        ('{"a": "x", "b": oops}', "not JSON"),
        (line("x", 0, 1, "x") * 2, "not JSON"),
        ("[1]", "one JSON object"),
        ('{"a": "x", "b": 1, "d": "x"}', '"e" is missing'),
        ('{"a": "x", "b": 1, "e": 2, "d": "x", "p": "n"}', '"p" must be a list'),
        (line("x", "soon", 1, "x"), '"b" must be a number'),
        (line("x", True, 1, "x"), '"b" must be a number'),
        (line("x", 0, float("nan"), "x"), '"e" must be a number'),
        (line("x", 0, 10**30, "x"), '"e" must be a number'),
        (line("x", 5, 0, "x"), "never ended"),
        (line("x", 5, 4, "x"), "ends before"),
        (line("x", 0, 1, None), '"d" must be'),
        (line("x", 0, 1, "x", "x"), "its own ancestor"),
        ('{"a":' * 10**5, "nested too deeply"),
    ],
    ids=lambda value: value[:16],
)
@pytest.mark.parametrize("place", [0, 1, 2])
def test_any_other_bad_line_is_named(save, bad, cause, place):
    lines = [line("n", 0, 9, "net"), line("m", 0, 9, "net")]
    lines.insert(place, bad)
    with pytest.raises(ValueError, match=f"log, line {place + 1}: .*{cause}"):
        read_text_trace(save(*lines))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "is empty"),
        (b"name,time\n", "is no trace"),
        (b"\x89PNG\r\n", "is no trace"),
        (LOG.read_text().encode("utf-16"), "saved as UTF-8"),
        (b'{"name": 1}', "no list of"),
        (b'{"a": "x", "b"', "no whole span"),
        (b'{"a": "x", "b"\n' + LOG.read_bytes(), "line 1: this is not JSON"),
        (LOG.read_bytes().replace(b"MaxPool", b"\xe9a"), "line 2: this is not UTF-8"),
        (f"{line('n', 0, 1, 'x')}\n{line('n', 0, 2, 'x')}".encode(), "another span, in line 1"),
        (f"{line(1, 0, 1, 'x', 2)}\n{line(2, 0, 1, 'x', 1)}".encode(), "its own ancestor"),
        (gzip.compress(LOG.read_bytes())[:-20], "truncated or damaged gzip"),
        (gzip.compress(b" " * 2**20) * 4096, "unpacks to"),
        (b"[" * 10**5, "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_exits_2_and_leaves_nothing(save, capsys, monkeypatch, data, cause):
    monkeypatch.setattr(text, "MAX_BYTES", 2**23)
    log = save(data)
    assert main(["trace", str(log)]) == 2
    message = capsys.readouterr().err
    assert str(log) in message
    assert cause in message
    assert list(log.parent.iterdir()) == [log]


def test_the_size_limits(save):
    with pytest.raises(ValueError, match="over 200 times its size"):
        read_text_trace(save(gzip.compress(b" " * 2**20) * 100))
    with save("[").open("r+b") as file:
        file.truncate(2**30 + 1)
    with pytest.raises(ValueError, match="limit of 1 GiB"):
        read_text_trace(file.name)


def test_bad_options_leave_the_input_alone(save, tmp_path, capsys):
    log = save(LOG.read_bytes())
    (tmp_path / "link").symlink_to(log)
    for flags, cause in [
        (["-o", log], "is an input"),
        (["-o", tmp_path / "link"], "is an input"),
        (["-o", tmp_path], "Cannot write"),
        (["-o", tmp_path / "no" / "out"], "Cannot write"),
        (["--start_time", 2, "--end_time", 1], "no later than"),
        (["--start_time", "nan"], "must be a number"),
        (["--program", LOG], "--program is for an ETDump"),
    ]:
        assert main(["trace", str(log), *map(str, flags)]) == 2
        assert cause in capsys.readouterr().err
    assert log.read_bytes() == LOG.read_bytes()


def test_an_empty_window_says_where_the_trace_is(convert, capsys):
    assert convert(LOG, "--end_time", 100) == []
    assert f"from {ZERO} to {ZERO + 30000}" in capsys.readouterr().err


def test_an_etdump_is_told_by_its_identifier(save):
    assert is_etdump(save(b"\x40\0\0\0\x1c\0\0\0ED00"))
    assert is_etdump(save(b"\x1c\0\0\0ED00"))
    assert not is_etdump(save('{"a":"00ED00"'))
