"""Variants as Moodle cloze questions."""
