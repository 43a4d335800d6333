"""The labs, one subpackage each, and the modules that they share.

Nothing here reads a file or the clock, words a sentence of a report, or imports `reports`.
"""
