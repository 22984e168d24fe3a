"""The types that every view and analysis shares: measurements, blocks, files and plug-ins."""
