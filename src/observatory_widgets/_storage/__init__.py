"""Where a finished program's bytes go: in its file, and in its memory plan."""
