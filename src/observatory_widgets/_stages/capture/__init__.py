"""Watches the calls that make stages. Importing this package imports no torch."""
