"""Which ops a delegate runs, which fell back to portable kernels, and why."""
