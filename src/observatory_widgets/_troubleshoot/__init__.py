"""Finds where a model fails between export and the runtime, and tries fixes."""
