"""Repairs a `quantize_` config, by choosing bits and a group size for each layer."""
