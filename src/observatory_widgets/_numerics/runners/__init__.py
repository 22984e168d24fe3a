"""Gets outputs from Python, the runtime, a simulator or a recording."""
