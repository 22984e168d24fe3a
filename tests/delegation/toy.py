"""A second backend, which takes some ops and says why it leaves others in one of several ways."""

import logging

from executorch.exir.backend.backend_details import BackendDetails, PreprocessResult
from executorch.exir.backend.partitioner import DelegationSpec, Partitioner, PartitionResult


class ToyBackend(BackendDetails):
    @staticmethod
    def preprocess(edge_program, compile_specs):
        return PreprocessResult(b"toy")


class ToyPartitioner(Partitioner):
    """`takes` picks the nodes, each for a delegate of its own. `say` is told of the others."""

    def __init__(self, takes, say=lambda node: None):
        super().__init__()
        self.takes, self.say = takes, say

    def partition(self, exported_program):
        tags = {}
        for module in exported_program.graph_module.modules():
            for node in module.graph.nodes if hasattr(module, "graph") else ():
                if not hasattr(node.target, "_op"):
                    continue
                if self.takes(node):
                    node.meta["delegation_tag"] = tag = f"toy{len(tags)}"
                    tags[tag] = DelegationSpec("ToyBackend", [])
                else:
                    self.say(node)
        return PartitionResult(exported_program, tags)


class ToyPlugin:
    name = "toy"
    partition_loggers = ("toy", "root", "<stdout>")

    def read_rejections(self, record: logging.LogRecord):
        lines = [line.split(" | ") for line in record.getMessage().splitlines()]
        return [(line[1], line[2]) for line in lines if line[0] == "skip"]
