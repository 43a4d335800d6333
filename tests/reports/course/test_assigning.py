import io
import json
import re
import shutil
import zipfile
from pathlib import PureWindowsPath

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

import reports
from reports import batch
from reports.course.assigning import AssignError, assign
from reports.course.register import issued_variant, read_register
from reports.errors import InputError
from reports.registry import find_lab, lab_names
from tests.reports.course.courses import cells, files_of, numbers, write_course
from tests.support import ROOT, table_of, text_of, write_variant

ONE = "handouts/01 Sample One"


def html(folder, **options):
    return assign(folder, format="html", **options)


def issued(folder):
    return files_of(folder / "issued", "*.yaml")


@pytest.fixture(scope="module")
def every_lab(tmp_path_factory):
    folder = write_course(tmp_path_factory.mktemp("course"), ["Sample One"], lab_names())
    assign(folder)
    return folder


def all_text(name, content):
    """With metadata and hidden sheets."""
    if name.endswith(".xlsx"):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return " ".join(archive.read(part).decode() for part in archive.namelist())
    pdf = PdfReader(io.BytesIO(content))
    assert not pdf.attachments
    return " ".join([str(pdf.metadata), *(page.extract_text() for page in pdf.pages)])


@pytest.mark.parametrize("lab", lab_names())
def test_the_key_has_results_and_no_handout_has_any(lab, every_lab):
    variant = every_lab / "issued" / lab / "01.yaml"
    numbers = re.findall(r"\d+\.\d{6,}", json.dumps(reports.solve(variant)))
    rounded = {f"{float(number):.5g}" for number in numbers}
    telling = {n for n in rounded if len(n.lstrip("0.")) >= 5 and n not in variant.read_text()}
    key = all_text("key.pdf", (every_lab / "keys" / lab / f"{lab}-01.key.pdf").read_bytes())
    assert not telling or any(number in key for number in telling)
    handouts = files_of(every_lab / "handouts", f"{lab}*")
    assert {name.partition(".")[2] for name in handouts} - {"data.xlsx"} == {
        "task.pdf",
        "answers.xlsx",
        "print.pdf",
    }
    for name, content in handouts.items():
        text = all_text(name, content)
        assert read_register(every_lab).seed not in text
        assert not (telling | set(numbers)) & set(re.findall(r"\d+\.\d+", text)), name


def test_handouts_do_not_depend_on_hidden_classes_or_laws(tmp_path):
    """The strongest test of a leak: change only what is hidden, and compare every byte."""
    made = []
    for mean, truth in ((0, "K1"), (1, "K2")):
        folder = write_course(tmp_path / truth, ["Sample One"], [{"lab": "bayes", "variants": "v"}])
        if made:
            shutil.copytree(tmp_path / "K1/issued", folder / "issued")
            register = json.loads((folder / "issued/register.json").read_text())
            (folder / "issued/register.json").write_text(json.dumps(register | {"students": []}))
            shutil.rmtree(folder / "issued/bayes")
        laws = [
            {"name": f"K{k}", "prior": 0.5, "features": [{"law": "normal", "mean": m, "sd": 1}]}
            for k, m in ((1, mean), (2, 5))
        ]
        training, control = table_of([[0], [1], [3]], [[4], [6]]), [["x1", "class"], [2, truth]]
        write_variant(folder / "v", lab="bayes", training=training, control=control, classes=laws)
        html(folder)
        made.append(files_of(folder / "handouts"))
    assert len(made[0]) == 4
    assert made[0] == made[1]
    assert issued(tmp_path / "K1") != issued(tmp_path / "K2")


def test_the_spreadsheets_hold_the_data_and_the_answers(tmp_path):
    folder = write_course(tmp_path, ["Sample One"], [{"lab": "bayes", "variants": "v"}], lang="uk")
    training = table_of([["1.50"], ["2.5"]], [[4], [6], [8]], names=["01", "=1+1"])
    write_variant(folder / "v", "А", lab="bayes", training=training)
    html(folder)
    assert cells(folder / ONE / "bayes-01.data.xlsx", "Навчальна вибірка") == [
        ["x1", "class"],
        *([x, "01"] for x in (1.5, 2.5)),
        *([x, "=1+1"] for x in (4, 6, 8)),
    ]
    row = cells(folder / "keys/answers.xlsx", "bayes")[1]
    assert row[:6] == [1, "Sample One", "А", "0,4; 0,6", "2\n6", "0,5\n4"]


def test_each_student_starts_on_an_odd_page_of_the_print_file(tmp_path):
    from pypdf import PdfWriter

    from reports.course import printing

    sheets = []
    for width, pages in ((100, 1), (200, 2), (300, 3), (400, 1)):
        writer = PdfWriter()
        for _ in range(pages):
            writer.add_blank_page(width, 100)
        writer.write(tmp_path / f"{width}.pdf")
        sheets.append((f"Student {width}", tmp_path / f"{width}.pdf"))
    printing.make(printing.PrintFile(tmp_path, "lab", "pdf", sheets))
    joined = PdfReader(tmp_path / "handouts/lab.print.pdf")
    assert [page.mediabox.width / 100 for page in joined.pages] == [1, 1, 2, 2, 3, 3, 3, 3, 4]
    assert [joined.get_destination_page_number(mark) for mark in joined.outline] == [0, 2, 4, 8]


def test_a_second_run_touches_nothing(every_lab):
    def times():
        paths = (path for name in ("handouts", "keys") for path in (every_lab / name).rglob("*"))
        return {path: path.stat().st_mtime_ns for path in paths}

    before, done = times(), assign(every_lab)
    assert (done.variants_issued, done.handouts_made, done.notes) == (0, 0, [])
    assert times() == before


def test_each_course_has_a_secret_of_its_own(tmp_path):
    for name in "ab":
        html(write_course(tmp_path / name, labs=["bayes"]))
    assert not set(issued(tmp_path / "a").values()) & set(issued(tmp_path / "b").values())


def test_changes_to_the_roster_and_the_course_change_nobody_s_variant(tmp_path):
    html(write_course(tmp_path))
    before, two = issued(tmp_path), read_register(tmp_path).students[1]
    answers = issued_variant(tmp_path, two, "perceptron").solution().answers()
    lab = {"lab": "perceptron", "set": {"rate": 2, "start": [1, 1, 1]}}
    done = html(write_course(tmp_path, ["Another Person", "Sample Two"], [lab]))
    assert (done.variants_issued, done.handouts_made, done.handouts_unchanged) == (1, 1, 1)
    assert before.items() < issued(tmp_path).items()
    assert issued_variant(tmp_path, two, "perceptron").solution().answers() == answers
    assert reports.load(tmp_path / "issued/perceptron/03.yaml").data.start == (1, 1, 1)
    printed = (tmp_path / "handouts/perceptron.print.html").read_text(encoding="utf-8")
    assert re.findall("Another Person|Sample \\w+", printed) == ["Another Person", "Sample Two"]
    assert (tmp_path / ONE / "perceptron-01.answers.xlsx").exists()


def test_a_new_name_and_language_renew_the_handouts_but_not_a_filled_form(tmp_path):
    html(write_course(tmp_path, [("Sample One", "", "1"), ("Sample Two", "", "2")]))
    workbook = load_workbook(tmp_path / ONE / "perceptron-01.answers.xlsx")
    workbook.worksheets[0]["C20"] = "42"
    workbook.save(tmp_path / ONE / "perceptron-01.answers.xlsx")
    filled = (tmp_path / ONE / "perceptron-01.answers.xlsx").read_bytes()
    done = html(
        write_course(tmp_path, [("Нове Ім'я", "", "1"), ("Sample Two", "", "2")], lang="uk")
    )
    moved = tmp_path / "handouts/01 Нове Ім'я"
    assert not (tmp_path / ONE).exists()
    assert "Варіант 01 · Нове Ім'я" in text_of(
        (moved / "perceptron-01.task.html").read_text("utf-8")
    )
    assert f"Edited, so left as it is: {moved / 'perceptron-01.answers.xlsx'}" in done.notes
    blank = tmp_path / "handouts/02 Sample Two/perceptron-02.answers.xlsx"
    assert load_workbook(blank).sheetnames == ["Відповіді"]
    shutil.rmtree(tmp_path / "keys")
    html(tmp_path)
    assert (moved / "perceptron-01.answers.xlsx").read_bytes() == filled


def test_a_deleted_handout_is_made_again(tmp_path):
    html(write_course(tmp_path))
    before = files_of(tmp_path)
    (tmp_path / ONE / "perceptron-01.answers.xlsx").unlink()
    assert html(tmp_path).handouts_made == 1
    assert files_of(tmp_path) == before


def test_variant_files_go_to_students_only_while_the_course_says_so(tmp_path):
    folder = write_course(tmp_path / "course", student_variants=True, lang="pl")
    html(folder)
    own = reports.load(shutil.copy(folder / ONE / "perceptron-01.yaml", tmp_path))
    assert (own.settings.lang, own.settings.student[0].name) == ("pl", "Sample One")
    assert reports.solve(own) == reports.solve(folder / "issued/perceptron/01.yaml")
    html(write_course(folder))
    assert files_of(folder / "handouts", "*.yaml") == {}


ODD_NAMES = [
    "../x",
    "=1+1",
    "CON",
    "<b>",
    "}",
    "{{ 7*7 }}",
    "a:b?. ",
    "ann lee",
    "Ann Lee",
    "Я" * 300,
]


def test_odd_names_stay_text_and_give_distinct_safe_folders(tmp_path):
    folder = write_course(tmp_path / "course", ODD_NAMES)
    html(folder)
    assert [path.name for path in tmp_path.iterdir()] == ["course"]
    folders = sorted(path for path in (folder / "handouts").iterdir() if path.is_dir())
    assert len({path.name.casefold() for path in folders}) == len(ODD_NAMES)
    table = load_workbook(folder / "keys/answers.xlsx")["perceptron"]
    for name, path, cell in zip(ODD_NAMES, folders, table["B"][1:], strict=True):
        assert re.fullmatch(r"\d\d( \w+)*", path.name) and len(path.name.encode()) < 255
        assert len(PureWindowsPath(path.name).parts) == 1
        assert name.strip() in text_of(next(path.glob("*.html")).read_text(encoding="utf-8"))
        assert (cell.value, cell.data_type) == (name.strip(), "s")


def own_variants(folder, count):
    for k in range(1, count + 1):
        write_variant(folder / "v", f"v{k}", lab="perceptron", training=f"{k}.csv")
        (folder / f"v/{k}.csv").write_text(f"x1;class\n{k},5;A\n-1;B\n")


def test_own_variants_are_copied_with_their_tables_and_shared_evenly(tmp_path):
    labs = [{"lab": "perceptron", "variants": "v", "set": {"rate": 3}}]
    own_variants(tmp_path, 2)
    html(write_course(tmp_path, ["Student 1"], labs))
    done = html(write_course(tmp_path, [f"Student {k}" for k in range(1, 5)], labs))
    assert "some students share" in done.notes[-1]
    shutil.rmtree(tmp_path / "v")
    variants = [reports.load(tmp_path / f"issued/perceptron/0{k}.yaml") for k in range(1, 5)]
    found = [(v.name, v.data.given.training.x[0, 0], v.data.rate) for v in variants]
    assert found == [("v1", 1.5, 3), ("v2", 2.5, 3)] * 2
    assert html(tmp_path).handouts_unchanged == 4


def test_a_faulty_variant_stops_only_its_own_student(tmp_path):
    students = [f"Student {k}" for k in range(1, 4)]
    write_course(tmp_path, students, [{"lab": "perceptron", "variants": "v"}])
    own_variants(tmp_path, 3)
    (tmp_path / "v/2.csv").write_text("x1;class\n2;A\nword;B\n")
    with pytest.raises(AssignError, match=r"2\.csv, line 3") as raised:
        html(tmp_path)
    assert (raised.value.exit_status, raised.value.done.handouts_made) == (2, 2)
    own_variants(tmp_path, 3)
    html(tmp_path)
    held = [s.variants["perceptron"].source for s in read_register(tmp_path).students]
    assert held == ["v1.yaml", "v2.yaml", "v3.yaml"]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"generate": {"item": 20}}, "Did you mean 'items'"),
        ({"set": {"serach": "grid"}}, "Did you mean 'search'"),
        ({"set": {"alpha": 5}}, "between 0 and 1"),
        ({"variants": "nowhere"}, "There is no file 'nowhere'"),
        ({"variants": ".", "generate": {"items": 20}}, "both variants and generate"),
    ],
)
def test_a_faulty_lab_does_not_stop_the_others(entry, message, tmp_path):
    write_course(tmp_path, ["Sample One"], [{"lab": "discriminant", **entry}, "perceptron"])
    with pytest.raises(AssignError, match=rf"course\.yaml, line 1.*{message}"):
        html(tmp_path)
    assert list(issued(tmp_path)) == ["perceptron/01.yaml"]


def test_a_lost_variant_or_register_is_never_made_anew(tmp_path):
    html(write_course(tmp_path))
    (tmp_path / "issued/perceptron/01.yaml").unlink()
    with pytest.raises(AssignError, match="issued to Sample One, but the file is gone"):
        html(tmp_path)
    (tmp_path / "issued/register.json").unlink()
    with pytest.raises(InputError, match="restore the file from a backup"):
        html(tmp_path)
    assert list(issued(tmp_path)) == ["perceptron/02.yaml"]


@pytest.mark.parametrize(
    ("content", "message"), [('{"format": 2}', "upgrade Labwright"), ('{"form', "is damaged")]
)
def test_an_unreadable_register_is_left_alone(content, message, tmp_path):
    (write_course(tmp_path) / "issued").mkdir()
    (tmp_path / "issued/register.json").write_text(content)
    with pytest.raises(InputError, match=message):
        html(tmp_path)
    assert (tmp_path / "issued/register.json").read_text() == content


def test_workers_that_start_by_spawn_do_the_same(tmp_path, monkeypatch):
    monkeypatch.setattr(batch, "START_METHOD", "spawn")
    write_course(tmp_path / "курс 1", labs=["perceptron", "bayes", "regression"])
    assert html(tmp_path / "курс 1", jobs=2).handouts_made == 6
    assert html(tmp_path / "курс 1").handouts_unchanged == 6


def test_the_example_course_has_every_lab_and_can_be_assigned(tmp_path):
    folder = shutil.copytree(ROOT / "inputs/course", tmp_path / "course")
    assert not (folder / "issued").exists()
    assert html(folder).handouts_made == 3 * len(lab_names())
    assert list(numbers(folder).values()) == [1, 2, 3]


def test_the_guide_lists_every_size():
    guide = (ROOT / "docs/instructors.md").read_text(encoding="utf-8")
    for lab in lab_names():
        row = next(line for line in guide.splitlines() if line.startswith(f"| {lab} |"))
        defaults = find_lab(lab).lab.generator.sizes().model_dump().items()
        listed = {key if v is None else f"{key}: {str(v).lower()}" for key, v in defaults}
        assert set(re.findall("`(.*?)`", row)) == listed
