"""Finds the quantizers that cause an error, and explains them."""
