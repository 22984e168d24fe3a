"""The time of `diagnose` on DistilBERT, beside switching off each quantizer in turn.

Times are CPU times, which other processes on the machine disturb less than wall times.

Run from the repository's root: OMP_NUM_THREADS=1 python -m benchmarks.diagnose
"""

import time

import torch

import observatory_widgets as ow
from benchmarks.timing import quiet
from examples import pretrained

if __name__ == "__main__":
    quiet()
    model = pretrained.distilbert()
    ep = torch.export.export(model.module, model.calibration[0])
    converted, sample = pretrained.quantize(ep, model.calibration), model.held_out[0]
    ow.layer_table(ep, converted, sample)  # Warms up.

    start = time.process_time()
    first = ow.diagnose(ep, converted, sample).findings.iloc[0]
    middle = time.process_time()
    table = ow.sensitivity_table(ep, converted, sample)
    ours, each = middle - start, time.process_time() - middle
    print(f"diagnose{ours:19.1f} s  {first.kind} at {first.module}, {first.impact_db:+.1f} dB")
    print(f"{len(table)} quantizers in turn{each:5.1f} s  {each / ours:.1f} times as long")
    print(f"The best single quantizer regains {table.impact_db.max():.1f} dB.")
