"""Real workers in other processes, and their deaths."""

import functools
import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import dask
import pandas as pd
import pytest
import torch
from distributed import Client, LocalCluster

import observatory_widgets as ow
from tests.numerics.parallel.cases import batches, kill_once, noisy, pair, same

# Dask's watch over itself costs more CPU than these tests do.
_IDLE = {
    "distributed.worker.profile.enabled": False,
    "distributed.admin.tick.interval": "1s",
    "distributed.admin.system-monitor.interval": "10s",
    "distributed.worker.memory.monitor-interval": "10s",
}


def fatal(flag, count, at):
    samples = [
        ow.Sample(args, label="kill" if index == at else "live")
        for index, args in enumerate(batches(count))
    ]
    return samples, ow.Metric("mae", functools.partial(kill_once, str(flag)))


def test_dask_makes_up_for_a_killed_worker(tmp_path):
    samples, metric = fatal(tmp_path / "killed", 30, at=15)
    options = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": str(tmp_path)}
    # The scheduler serves status pages even without a dashboard, by default on a fixed port.
    quiet = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        dask.config.set(_IDLE),
        LocalCluster(n_workers=2, threads_per_worker=1, scheduler_kwargs=quiet, **options) as nodes,
        Client(nodes) as client,
    ):
        with pytest.raises(TypeError, match=r"pass client\.get_executor\(\)"):
            ow.layer_table(*pair(), executor=client)
        executor = client.get_executor()
        table = ow.accuracy_table(pair(), iter(samples), metrics=metric, executor=executor)
        assert (tmp_path / "killed").exists()
        same(table, ow.accuracy_table(pair(), samples, metrics=metric))
        for call in (ow.layer_table, ow.sensitivity_table):
            same(call(*pair(), batches(4), executor=executor), call(*pair(), batches(4)))


def test_a_process_pool_that_breaks_keeps_what_was_measured(tmp_path):
    samples, metric = fatal(tmp_path / "killed", 20, at=10)
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, spawn, torch.set_num_threads, (1,)) as pool:
        for stages in (pair(), (noisy(), noisy())):
            table = ow.layer_table(*stages, batches(5), executor=pool)
            same(table, ow.layer_table(*stages, batches(5)))
        with pytest.raises(RuntimeError, match="BrokenProcessPool") as midway:
            ow.accuracy_table(pair(), samples, metrics=metric, executor=pool)
        with pytest.raises(RuntimeError, match="The executor failed") as at_once:
            ow.layer_table(*pair(), executor=pool)
    assert at_once.value.partial is None
    table = midway.value.partial
    assert "BrokenProcessPool" in table.attrs["notes"][0]
    assert (table.attrs["partial"], table.attrs["samples"]) == (True, 10)
    serial = ow.accuracy_table(pair(), samples[:10], metrics=metric)
    pd.testing.assert_frame_equal(
        *(t.drop(columns="note") for t in (table, serial)), check_exact=True
    )
