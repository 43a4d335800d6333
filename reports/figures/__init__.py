"""Drawing figures with Matplotlib."""
