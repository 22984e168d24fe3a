"""Errors and classification scores, as sums that merge across samples."""
