"""Steps through a stage, or a dump of one, and stops where a watchpoint is hit."""
