"""Reads the files of the ExecuTorch runtime, and runs programs in it in a separate process."""
