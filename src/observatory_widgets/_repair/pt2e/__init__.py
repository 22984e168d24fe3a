"""Repairs a PT2E quantizer."""
