"""Every lab and command on its own."""

import shutil
from functools import partial

import reports
from reports.course.register import read_register
from reports.marking.forms import answer_form
from reports.registry import lab_names
from tests.benchmarks import inputs
from tests.benchmarks.measuring import clocked, heading, labwright, row
from tests.reports.marking.students import answers_of, filled, saved
from tests.support import ROOT

STUDENTS = 90


def labs(folder):
    columns = "solve", "Report, PDF", "HTML", "DOCX", "Key, PDF", "Task, PDF", "Peak, MB"
    heading("Each lab from a cold start, in seconds", "Lab", "Size", *columns)
    for lab in lab_names():
        for times in (1, 10, 100):
            path = inputs.variant(folder, lab, times)
            build = partial(labwright, "build", path, "-o", folder / "out")
            runs = [
                labwright("solve", path),
                build(),
                build("--format", "html"),
                build("--format", "docx"),
            ]
            runs += [build("--doc", "key"), build("--doc", "task")]
            row(lab, f"×{times}", *(r.seconds for r in runs), round(max(r.megabytes for r in runs)))


def api(folder):
    heading(
        "The Python API in a running process, in seconds",
        "Lab",
        "Size",
        "load",
        "solve",
        "PDF",
        "HTML",
    )
    for lab in lab_names():
        for _ in range(2):
            reports.build(reports.load(inputs.variant(folder, lab)), folder, format="pdf,html")
        for times in (1, 100):
            path = inputs.variant(folder, lab, times)
            variant = reports.load(path)
            calls = [partial(reports.load, path), partial(reports.solve, variant)]
            calls += [partial(reports.build, variant, folder, format=f) for f in ("pdf", "html")]
            row(lab, f"×{times}", *map(clocked, calls))


def extremes(folder):
    heading("Small and large jobs", "Work", "Seconds", "Peak, MB")
    for work, arguments in {
        "`--help`": ["--help"],
        "`labs`": ["labs"],
        "`new`": ["new", "bayes", "-o", folder / "new.yaml"],
        "Exhaustive selection among 15 features": ["solve", inputs.fifteen_features(folder / "a")],
        "A million perceptron steps": ["solve", inputs.a_million_steps(folder / "b")],
        "Regression on 10,000 rows": ["solve", inputs.variant(folder / "c", "regression", 250)],
    }.items():
        run = labwright(*arguments)
        row(work, run.seconds, round(run.megabytes))


def generators(folder):
    heading("`generate`, in seconds", "Lab", "90 variants", "1,000 variants")
    for lab in lab_names():
        command = partial(labwright, "generate", lab, "--seed", inputs.random.randint(10**6))
        row(lab, *(command("--count", n, "-o", folder / f"{lab}{n}").seconds for n in (90, 1000)))


def semester(folder):
    heading(f"A course of {STUDENTS} students and all labs", "Work", "Seconds", "Peak, MB")

    def show(work, *arguments):
        run = labwright(*arguments)
        row(work, run.seconds, round(run.megabytes))

    def course_of(students):
        course = shutil.copytree(ROOT / "inputs/course", folder / str(students))
        names = (f"Sample Student {number},{number}" for number in range(1000, 1000 + students))
        (course / "students.csv").write_text("\n".join(["Name,ID", *names]))
        (course / "course.yaml").write_text(f"lang: uk\nroster: students.csv\nlabs: {lab_names()}")
        return course

    show("`assign` for 15 students only", "assign", course_of(15))
    course = course_of(STUDENTS)
    show("`assign` as PDF", "assign", course)
    show("`assign` again, unchanged", "assign", course)
    for student in read_register(course).students:
        held = student.variants["discriminant"]
        variant = reports.load(course / "issued" / held.file)
        form = filled(
            answer_form(variant, held.id, student.name), answers_of(variant, rounding=True)
        )
        submission = saved(form, folder / "in" / f"{student.label}.xlsx")
    show("`check` of one form", "check", variant.path, submission)
    show(f"`mark` of {STUDENTS} forms, PDF feedback", "mark", course, folder / "in")
    show(
        f"`moodle` of {STUDENTS} variants", "moodle", variant.path.parent, "-o", folder / "bank.xml"
    )


def memory(folder):
    heading("Memory in a batch of PDF reports", "Reports", "Largest process, MB")
    for count in (100, 1000):
        inputs.like_the_peers(folder / str(count), count)
        run = labwright("build", folder / str(count), "-o", folder / "out")
        row(count, round(run.megabytes))
