"""ETDumps with known times, in upstream's schema and in the order that its runtime writes."""

from executorch.devtools.etdump import schema_flatcc as schema
from executorch.devtools.etdump.serialize import serialize_to_etdump_flatcc
from executorch.exir._serialize._program import deserialize_pte_binary


def event(name, start, end, inner=None, at=0):
    return schema.Event(schema.ProfileEvent(name, 0, at, -1, inner, None, start, end), None, None)


def dump(path, *runs):
    blocks = [schema.RunData("Execute", -1, [], events) for events in runs]
    path.write_bytes(serialize_to_etdump_flatcc(schema.ETDumpFlatCC(0, blocks)))
    return path


def instructions(pte_bytes):
    """The kernel that each instruction calls, such as `add.out`, or None for a delegate."""
    plan = deserialize_pte_binary(pte_bytes).program.execution_plan[0]
    calls = [each.instr_args for each in plan.chains[0].instructions]
    operators = [plan.operators[c.op_index] if hasattr(c, "op_index") else None for c in calls]
    return [op and f"{op.name.partition('::')[2]}.{op.overload}" for op in operators]


class Run:
    """One execution. An event is stored when it ends, and 100 ticks pass between two calls."""

    GAP = 100

    def __init__(self, start=0, bits=64):
        self.start, self.now, self.period, self.events = start, start + self.GAP, 1 << bits, []

    def log(self, name, start, end, at, inner=None):
        self.events.append(event(name, start % self.period, end % self.period, inner, at))

    def kernel(self, at, name, ticks):
        self.log(f"native_call_{name}", self.now, self.now + ticks, at)
        self._call("OPERATOR_CALL", at, ticks)

    def delegate(self, at, ticks):
        self._call("DELEGATE_CALL", at, ticks)

    def finish(self):
        self.log("Method::execute", self.start, self.now, 0)
        return self.events

    def _call(self, name, at, ticks):
        self.log(name, self.now, self.now + ticks, at)
        self.now += ticks + self.GAP
