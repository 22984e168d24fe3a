"""One process of a data-parallel run, in which rank 1 has a fault: rank.py RANK FOLDER."""

import datetime
import sys
from pathlib import Path

import torch
import torch.distributed as dist

import observatory_widgets as ow

rank, folder = int(sys.argv[1]), Path(sys.argv[2])
patience = datetime.timedelta(minutes=5)
dist.init_process_group("gloo", (folder / "store").as_uri(), patience, world_size=2, rank=rank)
torch.manual_seed(rank)
net = torch.nn.Sequential(torch.nn.Linear(4, 4), torch.nn.ReLU(), torch.nn.Linear(4, 2))
for parameter in net.parameters():
    dist.broadcast(parameter.data, 0)


def batches():
    for step in range(3):
        dist.barrier()
        if (rank, step) == (1, 1):
            net[2].weight.data[0, 0] = torch.nan
        yield torch.randn(3, 4)


ow.Debugger(torch.export.export(net, (torch.ones(3, 4),)), batches()).dump(
    folder / "dump", rank=rank
)
dist.destroy_process_group()
