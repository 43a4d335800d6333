"""Formulas: composed and broken into lines as TeX, then converted for each writer."""
