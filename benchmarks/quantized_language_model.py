"""`observatory run` on a script that quantizes SmolLM2-135M with `quantize_` and lowers it.

The script runs bare and under the command, each in a process of its own. The report's SQNR and KL
divergence are printed beside those of the .pte against the eager float model, in plain torch.
Times cover the whole command. Peak memory is that of its largest process.

Run from the repository's root: python -m benchmarks.quantized_language_model [LAYERS]
"""

import filecmp
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

SCRIPT = "examples/quantize_language_model.py"


class Cost(NamedTuple):
    wall: float
    cpu: float
    peak_mb: float


def run(*words: object, log: Path) -> Cost:
    start = time.perf_counter()
    with log.open("w") as output:
        command = [sys.executable, *map(str, words)]
        process = subprocess.Popen(command, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{log.read_text()[-3000:]}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak / 1e6)


def independent(program: Path, layers: int | None) -> tuple[float, float, float]:
    """The SQNR and KL divergence of a .pte, and the megabytes of the model's float weights."""
    from executorch.runtime import Runtime

    from examples.quantize_language_model import load

    model, tokens = load(layers)
    loaded = Runtime.get().load_program(program)
    got = loaded.load_method("forward").execute((tokens,))[0].double()
    want = model(tokens).double()
    sqnr = 10 * (want.square().sum() / (want - got).square().sum()).log10()
    kl = (want.softmax(-1) * (want.log_softmax(-1) - got.log_softmax(-1))).sum(-1).mean()
    return sqnr.item(), kl.item(), sum(weight.nbytes for weight in model.parameters()) / 1e6


def main(layers: int | None) -> None:
    script = [SCRIPT, "--layers", layers] if layers else [SCRIPT]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        bare, watched, archive, log = (folder / n for n in ("a.pte", "b.pte", "run.json", "log"))
        command = ["-m", "observatory_widgets", "run", "--archive", archive]
        command += ["--html", folder / "report.html"]
        costs = {"bare": run(*script, "-o", bare, log=log)}
        costs["observatory run"] = run(*command, *script, "-o", watched, log=log)
        # A child's peak memory starts at its parent's, so the large imports come after the runs.
        from observatory_widgets import load

        for record in load(archive):
            found, against = record.data["accuracy"], (record.reference or record).name
            figures = f"{found['sqnr_db']:7.2f} dB   KL {found['kl_divergence']:.5f}"
            print(f"{record.name:<18}{figures}   against {against}, in the {found['executed_on']}")
        sqnr, kl, weights = independent(bare, layers)
        print(f"{'plain torch':<18}{sqnr:7.2f} dB   KL {kl:.5f}")
        same = filecmp.cmp(bare, watched, shallow=False)
        print(f"The .pte is {'the same' if same else 'NOT the same'}.")
    print(f"The float weights take {weights:,.0f} MB.")
    for title, (wall, cpu, peak) in costs.items():
        print(f"{title:<18}wall {wall:6.1f} s   cpu {cpu:6.1f} s   peak {peak:6,.0f} MB")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else None)
