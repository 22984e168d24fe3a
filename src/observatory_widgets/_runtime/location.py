"""Works out where a finished program really runs on this machine, by asking the plug-ins."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from .._core.plugins.interface import Running
from .._core.plugins.registry import backend_for, guarded, library_kernel
from .pte import Compiled
from .worker_pool import worker


@dataclass(frozen=True)
class RunLocation:
    """Where a method runs.

    Attributes:
        executed_on: `runtime`, `simulator`, or `simulation` if a delegate cannot run here.
        note: A clause that names the simulator, or says why a delegate cannot run.
        advice: Sentences on what to do about that.
        environment: The variables that the runtime needs.
        plugin_runners: By backend, the plug-ins that run delegates without the runtime.
    """

    executed_on: str = "runtime"
    note: str = ""
    advice: str = ""
    environment: Mapping[str, str] = field(default_factory=dict)
    plugin_runners: Mapping[str, Running] = field(default_factory=dict)

    @property
    def obstacle(self) -> str:
        """Why the ExecuTorch runtime cannot load the method and what to do, or an empty string."""
        if self.plugin_runners:
            simulators = _join_names(running.note for running in self.plugin_runners.values())
            return (
                f"{_join_names(self.plugin_runners)} runs on {simulators}, "
                "outside the runtime. To measure its accuracy there, pass the result of "
                "to_executorch() and not a file"
            )
        if self.executed_on != "simulation":
            return ""
        cause = f"{self.note}. {self.advice}".rstrip()
        return (
            f"{cause} Pass outputs from a device as Recorded(name, outputs), or the result of "
            "to_executorch() to simulate its accuracy in Python"
        )


def find_run_location(compiled: Compiled, others: Iterable[str] = ()) -> RunLocation:
    """Ask each backend's plug-in where a method runs. Without a plug-in, the runtime is used.

    Args:
        others: Other methods that run on the same load.
    """
    plans = [compiled.plan, *(compiled.file.plans[method] for method in others)]
    names = sorted({delegate.id for plan in plans for delegate in plan.delegates})
    kernels = (library_kernel(operator.name) for plan in plans for operator in plan.operators)
    libraries = sorted({kernel[0] for kernel in kernels if kernel})
    replies = {name: running for name in (*names, *libraries) if (running := _ask_plugin(name))}
    plugin_runners = {name: running for name, running in replies.items() if running.run}
    environment = {k: v for running in replies.values() for k, v in running.environment.items()}
    blocked = {name: r.note for name, r in replies.items() if r.executed_on == "simulation"}
    blocked |= {
        name: f"its sizes are dynamic, and {plugin_runners[name].note} needs fixed ones"
        for plan in plans
        for name in plugin_runners.keys() & _dynamic_backends(plan)
    }
    if replies and not blocked and not plugin_runners:
        # Vendors' libraries clash in one process, as OpenVINO's do with Qualcomm's.
        environment["OBSERVATORY_BACKENDS"] = " ".join(replies)
        with worker(environment) as process:
            available = process.call("available", names)[1]
        blocked = {
            name: "this build of the runtime lacks it, or cannot load its libraries"
            for name in replies
            if name not in available and name not in libraries
        }
    if blocked:
        note = "; ".join(f"{name} cannot run here: {why}" for name, why in blocked.items())
        advice = " ".join(dict.fromkeys(filter(None, (replies[name].advice for name in blocked))))
        return RunLocation("simulation", note, advice)
    simulators = {
        name: running.note
        for name, running in (plugin_runners or replies).items()
        if running.executed_on == "simulator"
    }
    note = " and ".join(f"{name} ran on {simulator}" for name, simulator in simulators.items())
    if plugin_runners:
        note += ", and all else in Python"
    executed_on = "simulator" if simulators else "runtime"
    return RunLocation(executed_on, note, environment=environment, plugin_runners=plugin_runners)


def _dynamic_backends(plan: Any) -> set[str]:
    """The backends whose delegates take or return a tensor of no fixed size."""
    calls = (each.instr_args for chain in plan.chains for each in chain.instructions)
    return {
        plan.delegates[call.delegate_index].id
        for call in calls
        if hasattr(call, "delegate_index")
        and any(getattr(plan.values[index].val, "shape_dynamism", 0) for index in call.args)
    }


def _ask_plugin(backend_id: str) -> Running | None:
    backend = backend_for(backend_id)
    if backend is None or not hasattr(backend, "running"):
        return None
    with guarded(backend.name):
        if not isinstance(running := backend.running(backend_id), Running | None):
            raise TypeError(f"running returned {type(running).__name__}, and not a Running.")
        return running
    # The delegate is not run, since a simulator's results could be mistaken for a device's.
    return Running("simulation", f"the {backend.name} plug-in failed")


def _join_names(names: Iterable[str]) -> str:
    return " and ".join(dict.fromkeys(names))
