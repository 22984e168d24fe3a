"""The runnable snapshot of a stage."""
