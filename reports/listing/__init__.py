"""The program that goes with a report."""
