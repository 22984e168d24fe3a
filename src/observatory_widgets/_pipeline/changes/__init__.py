"""Changes to a float graph and its observers that make quantization more accurate or smaller."""
