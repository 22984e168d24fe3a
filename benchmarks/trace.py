"""Converting a large HTrace log, against parsing its lines and dumping the result.

Run: python -m benchmarks.trace [SPANS]. Exits 1 if a target is missed.
Times are CPU time, which other work on the machine changes least.
"""

import json
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from pathlib import Path

from observatory_widgets._trace.read import read_text_trace
from observatory_widgets._trace.write import write_chrome

MOST_OVER_BARE, MOST_FOR_TEN_TIMES = 2, 12
ROUNDS = 3


def log_lines(count: int) -> Iterator[str]:
    """Networks of four workers and 500 operators, half with two kernels, children first."""
    rng = random.Random(0)

    def span(name: str, begin: int, end: int, parent: str | None, key: str) -> str:
        parents = [parent] if parent else []
        return json.dumps({"a": key, "b": begin, "e": end, "d": name, "r": "net", "p": parents})

    def new() -> str:
        return f"{rng.getrandbits(128):032x}"

    for network in range(count // 1000 + 1):
        zero, root = 1_500_000_000_000_000 + network * 200_000, new()
        for number in range(4):
            worker = new()
            for index in range(125):
                begin, operator = zero + 1000 * (index + 1), new()
                for k in range(index % 2 * 2):
                    at = begin + 100 * (k + 1)
                    yield span(f"kernel_{k}", at, at + 80, operator, new())
                name = f"#{number * 125 + index} (Conv)"
                yield span(name, begin, begin + rng.randrange(300, 990), worker, operator)
            yield span(f"worker-scope-{number}", zero + 20, zero + 150_000, root, worker)
        yield span("run-scope", zero + 10, zero + 150_010, root, new())
        yield span("predict_net", zero, zero + 150_020, None, root)


def convert(log: Path, display: str) -> float:
    start = time.process_time()
    write_chrome(read_text_trace(log)[0], log.with_suffix(".json"), display=display)
    return time.process_time() - start


def bare(log: Path) -> float:
    start = time.process_time()
    with log.open() as lines:
        for line in lines:  # Nothing is kept, which spares the rival the collector's work.
            json.loads(line)
    parsing = time.process_time() - start
    events = json.loads(log.with_suffix(".json").read_text())
    start = time.process_time()
    json.dumps(events)
    return parsing + time.process_time() - start


def alone(run: Callable[..., float], *args: object) -> float:
    """Run in a new process, as the command does. A second run would find its memory ready."""
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(run, *args).result()


def main(count: int) -> int:
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small.htrace"), Path(folder, "large.htrace")
        for log, size in ((small, count // 10), (large, count)):
            with log.open("w") as file:
                file.writelines(f"{line}\n" for line in islice(log_lines(size), size))
        for display in ("operator", "kernel"):
            rounds = [
                (
                    statistics.mean(alone(convert, small, display) for _ in range(3)),
                    alone(convert, large, display),
                    alone(bare, large),
                )
                for _ in range(ROUNDS)
            ]
            tenth, ours, rival = map(statistics.median, zip(*rounds, strict=True))
            print(
                f"{display}: {count:,} spans in {ours:.2f} s, {ours / rival:.2f} times bare JSON "
                f"({rival:.2f} s) and {ours / tenth:.1f} times a tenth of them ({tenth:.2f} s)",
                flush=True,
            )
            missed |= ours > MOST_OVER_BARE * rival or ours > MOST_FOR_TEN_TIMES * tenth
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000))
