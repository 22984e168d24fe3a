"""Side effects of a program's ops: writes to memory, and draws of random numbers."""

from __future__ import annotations

from torch.utils import _pytree as pytree

from ..._graph.ops import never_aliases
from ..fx.quantization import quantizer_kind
from ..fx.sites import Site


def written(site: Site) -> list[Site]:
    """The arguments that a node may overwrite."""
    if site.target.writes is None:
        harmless = site.target.op == "GuardsFn" or quantizer_kind(site)
        return [] if harmless else site.inputs
    if not site.target.writes:
        return []
    args = site.named_args
    if args.get("training", args.get("use_input_stats")) is False:
        return []
    leaves = pytree.tree_leaves([args.get(name) for name in site.target.writes])
    return [leaf for leaf in leaves if isinstance(leaf, Site)]


def volatile(sites: list[Site]) -> dict[Site, list[Site]]:
    """Map each node that may share memory with something overwritten to the ops that write it."""
    writes = [(site, target) for site in sites for target in written(site)]
    if not writes:
        return {}
    sharing: dict[Site, list[Site]] = {site: [] for site in sites}
    for site in sites:
        for source in _aliased(site):
            sharing[site].append(source)
            sharing[source].append(site)
    found: dict[Site, list[Site]] = {}
    for writer, target in writes:
        writers, pending = found.get(target, []), [target]
        writers.append(writer)
        while pending:
            if (site := pending.pop()) not in found:
                found[site] = writers
                pending += sharing[site]
    return found


def _aliased(site: Site) -> list[Site]:
    if site.bodies:
        return [body[-1] for body in site.bodies]
    if not site.target.aliases or never_aliases(site.target.op):
        return []
    return written(site) or site.inputs


def is_random(site: Site) -> bool:
    """Whether a node really draws numbers; dropout in eval mode does not."""
    if site.node.op == "call_module" and site.attribute:
        return "Dropout" in site.target.op and bool(site.attribute.value.training)
    if not site.target.seeded:
        return False
    args = site.named_args
    if "attention" in site.target.op:
        return bool(args.get("dropout_p"))
    switched_off = args.get("train", args.get("training", site.target.op != "rrelu")) is False
    return not (switched_off or args.get("p", args.get("dropout")) == 0)
