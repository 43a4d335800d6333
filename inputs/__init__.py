"""Example variants and an example course."""
