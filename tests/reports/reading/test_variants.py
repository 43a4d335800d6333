import pickle

import pytest

from reports.reading import find_variants, load_variant, read_course

TABLE = "x;клас\r\n1,5;так\r\n2;так\r\n3;ні\r\n4;ні\r\n"
COURSE = """\
lang: uk
style: gost
listing: matlab
title_page: {city: Місто, year: 2027, number: 1}
labs:
  - bayes
  - {lab: discriminant, number: 03, title: Тема, set: {alpha: 0.01, search: grid}}
"""


def test_keys_as_people_type_them(load):
    variant = load("variant: 010\nalpha: 0,05\nsearch: Golden\nlang: UK\nstudent: {group: 3.10}")
    assert (variant.name, variant.data.alpha, variant.data.search) == ("010", 0.05, "golden")
    assert (variant.settings.lang, variant.settings.student[0].group) == ("uk", "3.10")


def test_blank_keys_take_their_defaults(load):
    variant = load("variant:\nalpha:\ncontrol:\ntitle_page:\n  city:\nformat: 1", name="07.yaml")
    assert (variant.name, variant.data.alpha, variant.settings.title_page.city) == ("07", 0.05, "")


def test_all_errors_come_together(load, problems):
    found = problems(
        load,
        "serach: golden\nalpha: 5\nselection: ad\ntitle_page:\n  cty: A\nfeatures: x\nalpha: 1\n"
        "training: |\n  x class\n  1 A\n  ? B\n  3 B",
    )
    assert [(p.line, p.key, p.remedy) for p in found] == [
        (2, "serach", "Did you mean 'search'?"),
        (3, "alpha", "For 5%, type 0.05."),
        (4, "selection", "Did you mean 'add'?"),
        (6, "title_page.cty", "Did you mean 'city'?"),
        (7, "features", "Type it in brackets: [x]."),
        (8, "alpha", "Keep one of them."),
        (12, "training", "Type one such as 0.05 or -1.5."),
    ]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "Expected the key 'lab'"),
        ("lab:discriminant", 1, "space after the colon"),
        ("\nlab: discrimnant", 2, "Did you mean 'discriminant'?"),
        ("lab: discriminant", None, "'training' is missing"),
        ("lab: future\nformat: 2\nnew: 1", 2, "upgrade"),
        ("lab: discriminant\ntraining:\n  x class\n  1 A", 2, "Type | after"),
        ("lab: discriminant\ntraining: [[x, class], [1, A], [2, B]]", 2, "only one item"),
        ("lab: discriminant\ntraining:\n- [x, class]\n- [1, A]\n- [2]", 5, "Row 2, column 'class'"),
        ('lab: discriminant\ntraining: "data\\new.csv"', 2, "backslash"),
    ],
)
def test_faults(write, problems, text, line, words):
    path = write("v.yaml", text)
    (problem,) = problems(load_variant, path)
    assert (problem.file, problem.line) == (str(path), line)
    assert words in str(problem)


@pytest.mark.parametrize(
    "table",
    [
        "|\r\n  x\tclass\r\n  1,5\tno\r\n  2\tno\r\n\r\n  3\tyes\r\n  4\tyes\r\n",
        "|\n\tx\tclass\n\t1,5\tno\n\t2\tno\n\t3\tyes\n\t4\tyes",
        "[[x, class], ['1,5', no], [2, no], [3, yes], [4, yes]]",
        "[{x: 1.5, class: no}, {class: no, x: 2}, {x: 3, class: yes}, {x: 4, class: yes}]",
        "\n- x, class\n- 1.5, no\n- 2, no\n- 3, yes\n- 4, yes",
    ],
)
def test_tables_inside_the_file(load, table):
    sample = load(f"training: {table}").data.given.training
    assert (sample.x.ravel().tolist(), sample.classes) == ([1.5, 2, 3, 4], ("no", "yes"))


@pytest.mark.parametrize(
    ("encoding", "keys"),
    [
        ("utf-8", ""),
        ("utf-8-sig", "lang: pl"),
        ("utf-16", ""),
        ("cp1251", "lang: uk"),
        ("cp1251", "lang: pl\nencoding: Windows-1251"),
    ],
)
def test_encodings(write, load, encoding, keys):
    write("t.csv", TABLE.encode(encoding))
    assert load(f"training: t.csv\n{keys}", lang="pl").data.given.classes == ("ні", "так")


def test_the_code_page_follows_the_course_but_never_the_flag(write, load, problems):
    write("t.csv", TABLE.encode("cp1251"))
    assert "encoding:" in problems(load, "training: t.csv", lang="uk")[0].remedy
    write("course.yaml", "lang: ru")
    assert load("training: t.csv\nlang: en").data.given.classes == ("ні", "так")


def test_a_flag_beats_the_variant_which_beats_the_course(write, load, tmp_path):
    course = write("course.yaml", COURSE)
    keys = "lang: ru\nstyle: plain\nsearch: fibonacci\ntitle_page: {year: 2028}"
    variant = load(keys, "a/b/v.yaml", style="polish")
    settings, page = variant.settings, variant.settings.title_page
    assert (settings.lang, settings.style, settings.listing) == ("ru", "polish", "matlab")
    assert (page.city, page.year, page.number, page.topic) == ("Місто", "2028", "03", "Тема")
    assert (variant.data.alpha, variant.data.search) == (0.01, "fibonacci")
    assert (variant.course, variant.sources) == (tmp_path, (variant.path, course))


def test_the_course_is_found_above_the_working_folder(write, load, tmp_path, monkeypatch):
    write("course.yaml", "lang: pl")
    monkeypatch.chdir(load(name="a/v.yaml").path.parent)
    assert load_variant("v.yaml").settings.lang == "pl"


def test_a_file_is_found_from_the_file_that_names_it(write, load):
    write("course.yaml", "labs: [{lab: discriminant, set: {control: new.csv}}]")
    table = write("new.csv", "x\n7")
    write("a/new.csv", "x\n8")
    variant = load(name="a/v.yaml")
    assert (variant.data.given.control.rows, variant.sources[-1]) == (((7,),), table)


def test_a_fault_in_the_course_is_laid_at_its_line(write, load, problems):
    course = write("course.yaml", COURSE.replace("0.01, search", "2, serach"))
    assert [(p.file, p.line) for p in problems(load)] == [(str(course), 7)] * 2


def test_matlab_from_the_course_falls_back_but_typed_is_an_error(write, problems):
    write("course.yaml", COURSE)
    text = "lab: perceptron\ntraining: [[x, class], [1, A], [2, B]]\n"
    assert load_variant(write("v.yaml", text)).settings.listing == "python"
    (problem,) = problems(load_variant, write("v.yaml", text + "listing: Matlab"))
    assert (problem.line, problem.key) == (3, "listing")


def test_a_course_keeps_raw_keys_with_their_lines(write):
    course = pickle.loads(pickle.dumps(read_course(write("course.yaml", COURSE).parent)))
    assert [entry.lab for entry in course.labs] == ["bayes", "discriminant"]
    assert (course.carried_credit, course.student_variants) == (0.5, False)
    assert course.entry("discriminant").set["alpha"].line == 7


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("labs: [discrimnant]", "Did you mean 'discriminant'?"),
        ("labs: [bayes, Bayes]", "listed twice"),
        ("labs: [{lab: bayes, titel: A}]", "Did you mean 'title'?"),
        ("carried_credit: 50", "from 0 to 1"),
        ("encoding: base64", "name of an encoding"),
        ("student_variants: maybe", "true or false"),
    ],
)
def test_faults_of_a_course(write, problems, text, words):
    (problem,) = problems(read_course, write("course.yaml", text))
    assert problem.line == 1
    assert words in str(problem)


def test_find_variants(write, tmp_path):
    wanted = [write(name, "") for name in ["a/keys/1.yml", "v2.YAML", "v10.yaml"]]
    for name in ["course", "~$v", "._v", ".git/v", "keys/v", "handouts/v", "templates/text/v"]:
        write(f"{name}.yaml", "")
    issued = write("issued/bayes/v.yaml", "")
    assert find_variants(tmp_path) == wanted
    assert find_variants(tmp_path / "issued") == [issued]
