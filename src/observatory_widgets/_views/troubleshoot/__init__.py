"""What a Troubleshooting shows. `js/src/views/troubleshoot/` draws it."""
