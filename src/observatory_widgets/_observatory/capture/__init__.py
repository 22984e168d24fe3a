"""Collects the stages that a script makes."""
