"""Readers that turn torch and ExecuTorch objects into a Graph and a way to run it."""
