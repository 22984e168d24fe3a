"""What a Repair shows, which needs neither scripts nor a kernel."""
