"""Runs of bare graphs with blocks of every kind, which need no torch."""

from observatory_widgets._core.blocks import Drawing, Failure, Headline, Layer, Table, Text
from observatory_widgets._graph.model import Graph
from observatory_widgets._records.record import Record
from observatory_widgets._records.run import Run

OPS = ("linear", "relu", "add", "tanh")


def chain(length=8, without=(), prefix="n", ops=OPS):
    """One op after another, each in a module of its own, four to a block."""
    nodes = [{"id": "x", "kind": "input"}]
    for n in range(length):
        if n not in without:
            module, op = f"block{n // 4}.layer{n}", ops[n % len(ops)]
            nodes.append(
                {"id": f"{prefix}{n}", "op": op, "inputs": [nodes[-1]["id"]], "module": module}
            )
    return Graph.from_dict({"nodes": nodes})


def record(name, graph=None, reference=None, region=(), **blocks):
    made = Record(name, graph or chain())
    made.reference, made.region, made.blocks = reference, region, {"graph": [Drawing()], **blocks}
    return made


def score(value):
    return [Headline("SQNR", value, unit="dB", worst="low"), Text(f"It scores {value}.")]


def stages():
    """Three stages of a model, of which the second warns and the third has a failed lens."""
    first = record("float", accuracy=score(100))
    errors = {f"q{n}": 40.0 - 3 * n for n in range(8) if n != 3}
    rows = [{"node": node, "error": error} for node, error in errors.items()]
    layers = [Layer("Local SQNR", errors, worst="low"), Table(rows, title="Worst layers")]
    second = record(
        "int8",
        chain(without=[3], prefix="q"),
        first,
        ("quantize",),
        accuracy=score(12.5),
        layers=layers,
        advice=[Text("<b>Keep</b> the last layer in float.", alert=True)],
        counts=[Table([{"n": n} for n in range(300)])],
    )
    broken = [Failure("The lens 'mine' failed", "KeyError: 'k'", "Traceback: line 7")]
    third = record("tuned", second.graph, first, ("quantize",), accuracy=score(30), mine=broken)
    return Run(records=[first, second, third])


def passes(count=60):
    """A pass after another, each of which takes one op out."""
    records = []
    for n in range(count):
        graph = chain(count + 4, without=range(1, n + 1), prefix=f"p{n}_")
        records.append(record(f"pass {n}", graph, records[0] if records else None))
    return Run(records=records)
