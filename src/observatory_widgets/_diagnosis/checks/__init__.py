"""Causes other than quantizers, with a module for each kind."""
