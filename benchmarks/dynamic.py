"""How far the simulation of dynamic int8 is from XNNPACK's runtime, with and without its plug-in.

Run from the repository's root: python -m benchmarks.dynamic [MODEL ...]
"""

import sys

import observatory_widgets as ow
from benchmarks import models
from benchmarks.timing import quiet
from examples import pretrained

if __name__ == "__main__":
    quiet()
    for name in sys.argv[1:] or ["minilm", "dinov2", "distilbert"]:
        model = models.MODELS[name]()
        ep = models.export(model.module, model)
        converted = pretrained.quantize(ep, model.calibration[:1], models.dynamic_quantizer())
        plain = ow.Record("reference ops", converted)
        lowered = pretrained.lower(models.export(converted, model))
        stages = [ep, plain, ow.Record("simulated", lowered), lowered.to_executorch()]
        scores = ow.accuracy_table(stages, model.held_out).sqnr_db.iloc[1:]
        found = ow.diagnose(ep, stages[2], model.held_out).findings
        figures = ", ".join(f"{stage} {score:.1f} dB" for stage, score in scores.items())
        print(f"{name}: {figures}. Findings: {list(found.kind)}", flush=True)
