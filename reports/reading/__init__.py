"""Reading users' files: variants, courses, tables, rosters and workbooks.

Whatever is wrong with a file is raised as an `InputError` that gives its line and a remedy.
"""

from reports.reading.courses import FORMAT, Course, CourseLab, read_course
from reports.reading.folders import find_variants, is_litter
from reports.reading.located import Text, place_of, plain
from reports.reading.rosters import RosterEntry, read_roster
from reports.reading.validation import validate
from reports.reading.variants import load_variant
from reports.reading.workbooks import open_workbook
from reports.reading.yaml_files import read_yaml

__all__ = [
    "FORMAT",
    "Course",
    "CourseLab",
    "RosterEntry",
    "Text",
    "find_variants",
    "is_litter",
    "load_variant",
    "open_workbook",
    "place_of",
    "plain",
    "read_course",
    "read_roster",
    "read_yaml",
    "validate",
]
