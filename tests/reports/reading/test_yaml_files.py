import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from reports.errors import InputError
from reports.reading import plain, read_yaml


def test_scalars_are_the_text_that_was_typed_with_its_line(write):
    value = read_yaml(write("a.yaml", "a: 010\n\nb: [3.10, 1:3, no, 2027-01-04, null, 'null']"))
    assert value == {"a": "010", "b": ["3.10", "1:3", "no", "2027-01-04", None, "null"]}
    assert (value["a"].line, value["b"][0].line) == (1, 3)


@pytest.mark.parametrize(
    "content",
    [
        "a:\r\n  b: ї\r\n  c: 2\r\n".encode("utf-8-sig"),
        "a:\n  b: ї\n  c: 2".encode("utf-16"),
        "a:\n\tb: ї\n\tc: 2",
        "a:\n  b: ї\n\tc: 2",
        "a:\n\xa0\xa0b:\xa0ї\n\xa0 c: 2",
        "```yaml\na: {b: і\u0308, c: 2}\n```",
        "---\na: {<<: {b: ї, c: 1}, c: 2}\n---\n",
        '{\n\t"a":{"b":"\\u0457","c":2}\n}',
    ],
)
def test_ways_of_saving(write, content):
    assert read_yaml(write("a.yaml", content)) == {"a": {"b": "ї", "c": "2"}}


@pytest.mark.parametrize(
    "typed",
    ["[0,1]", "[1,2,3]", "[[0,3],[1,0]]", "[[0,3], [1,0]]", "[1,2,3,\n 4,5,6]", "[0.5,1, 2]"],
)
def test_lists_without_spaces_are_whole_numbers(write, typed):
    expected = json.loads(typed, parse_int=str, parse_float=str)
    assert read_yaml(write("a.yaml", f"a: {typed}")) == {"a": expected}


@pytest.mark.parametrize(
    ("typed", "remedy"),
    [
        ("[83,9, 84,3]", "83.9"),
        ("[83,9; 84,3]", "83.9"),
        ("[83,9 84,3]", "84.3"),
        ("[83, -84,3]", "-84.3"),
        ("[0,05]", "0.05"),
        ("[[1,5, K1]]", "1.5"),
        ("{base: 0,3}", "0.3"),
        ("{base: 0,5, step: 1,5}", "1.5"),
    ],
)
def test_a_decimal_comma_in_brackets_is_named(write, problems, typed, remedy):
    found = problems(read_yaml, write("a.yaml", f"\ncentre: {typed}"))
    assert all("decimal comma" in p.cause and (p.line, p.key) == (2, "centre") for p in found)
    assert any(p.remedy.startswith(f"Type {remedy},") for p in found)


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("a: 1\nb: 2\na: 3", 3, "on lines 1 and 3"),
        ("a: 1\nb: ї".encode("cp1251"), 2, "Save it as UTF-8"),
        ("a: ї\nb: \x07", 2, "control character U+0007"),
        ('a: "tables\\a.csv"', 1, "backslash"),
        ('a: "tables\\my.csv"', 1, "backslash"),
        ("a: 1\nb: [1, 2\nc: 3", 2, "Close each ["),
        ("a: 1\nb: 'x\nc: 3", 2, "Close the quotation mark"),
        ("a: Topic: one", 1, "holds a colon in quotes"),
        ("a: 1\nb:2\nc: 3", 2, "space after each key's colon"),
        ("a: {{ 7*7 }}", 1, "in quotes"),
        ("a: !!python/name:math.pi", 1, "not allowed"),
        ("a: &x [*x]", 1, "no finished &x"),
        ("a: 1\n---\nb: 2", 3, "second YAML document"),
    ],
)
def test_faults(write, problems, content, line, words):
    (problem,) = problems(read_yaml, write("a.yaml", content))
    assert problem.line == line
    assert words in str(problem)


def test_fifty_levels_of_nesting_are_the_limit(write, problems):
    assert read_yaml(write("a.yaml", "[" * 50 + "]" * 50))
    assert "50 levels" in problems(read_yaml, write("a.yaml", "[" * 51 + "]" * 51))[0].cause
    through_aliases = f"- &a {'[' * 30}{']' * 30}\n- {'[' * 30}*a{']' * 30}"
    assert "50 levels" in problems(read_yaml, write("a.yaml", through_aliases))[0].cause


WORDS = st.text("ab01,.:-#'\" \nї[{", min_size=1, max_size=6)
VALUES = st.recursive(WORDS, lambda v: st.lists(v) | st.dictionaries(WORDS, v), max_leaves=12)
PIECES = [*"a1,:-[]{}|>'\"\\#?\t\n \xa0\x85", ": ", "- ", "&a ", "*a", "<<: ", "\n  ", "0,5", "~"]


@given(value=VALUES, flow=st.sampled_from([True, False, None]))
def test_what_pyyaml_writes_reads_back(write, value, flow):
    text = yaml.safe_dump(value, default_flow_style=flow, allow_unicode=True)
    assert plain(read_yaml(write("a.yaml", text))) == value


@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join) | st.binary(max_size=20))
def test_any_file_is_read_or_refused_with_a_line_and_a_remedy(write, content):
    try:
        read_yaml(write("a.yaml", content))
    except InputError as error:
        assert all(problem.line and problem.remedy for problem in error.problems)
