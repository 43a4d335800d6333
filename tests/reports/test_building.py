import os
import shutil
from pathlib import Path

import pytest
from PIL import Image

import reports
from reports import stamps
from tests.support import ROOT, labwright

CASES = ROOT / "tests/labs/discriminant/cases"


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}


def test_plain_parallel_and_cached_builds_give_the_same_bytes(tmp_path):
    source = tmp_path / "variants"
    (source / "group").mkdir(parents=True)
    for name, case in [("a", "useless"), ("b", "both-needed"), ("group/c", "both-needed")]:
        shutil.copy(CASES / f"{case}.yaml", source / f"{name}.yaml")
    options = "--format", "pdf,html", "--lang", "uk"
    labwright("build", source, "-o", tmp_path / "parallel", "--jobs", 2, *options)
    reports.build(source, tmp_path / "serial", format="pdf,html", lang="uk")
    cold = {**os.environ, "LABWRIGHT_CACHE": str(tmp_path / "empty")}
    labwright("build", source / "group", "-o", tmp_path / "alone/group", *options, env=cold)
    parallel = contents(tmp_path / "parallel")
    assert len(parallel) == 9
    assert contents(tmp_path / "serial") == parallel
    assert contents(tmp_path / "alone").items() & parallel.items() == {
        item for item in parallel.items() if item[0].parts[0] == "group"
    }


def test_one_bad_variant_does_not_stop_the_rest(tmp_path):
    shutil.copy(CASES / "useless.yaml", tmp_path / "b.yaml")
    (tmp_path / "a.yaml").write_text("lab: discriminant\n")
    with pytest.raises(reports.BatchError, match="1 of 2 failed") as error:
        reports.build(tmp_path, tmp_path / "out", doc="task", format="html")
    assert error.value.exit_status == 2
    assert (
        error.value.written == list((tmp_path / "out").iterdir()) == [tmp_path / "out/b.task.html"]
    )


def test_two_inputs_never_share_an_output(tmp_path):
    paths = [shutil.copy(CASES / "useless.yaml", tmp_path / name) for name in ("v.yaml", "V.yml")]
    with pytest.raises(reports.InputError, match="same files"):
        reports.build(paths, tmp_path / "out")


@pytest.fixture
def rebuilds(tmp_path):
    """Whether a build of a variant that uses every kind of file writes its report again."""
    home = tmp_path / "course"
    (home / "templates").mkdir(parents=True)
    (home / "group").mkdir()
    for name, text in {
        "course.yaml": "title_page: {logo: logo.png}\n",
        "group/v.yaml": "lab: nearest\ntraining: t.csv\ncontrol: t.csv\nsections: {aim: a.md}\n",
        "group/t.csv": "x1,x2,class\n1,1,A\n2,3,B\n",
        "group/a.md": "Aim.\n",
        "templates/all.html": "",
    }.items():
        (home / name).write_text(text)
    Image.new("L", (9, 9)).save(home / "logo.png")
    reports.use_labs(shutil.copytree(ROOT / "docs/own-lab", tmp_path / "labs"))
    output = tmp_path / "out/v.report.html"

    def build(**options):
        before = output.stat().st_ino if output.exists() else None
        reports.build(home / "group/v.yaml", output.parent, format="html", **options)
        return output.stat().st_ino != before

    assert build()
    yield build
    reports.use_labs()


@pytest.mark.parametrize(
    ("name", "addition"),
    [
        ("course/group/v.yaml", "variant: 2"),
        ("course/group/t.csv", "3,3,B"),
        ("course/group/a.md", "More."),
        ("course/course.yaml", "style: gost"),
        ("course/group/course.yaml", "style: gost"),
        ("course/logo.png", " "),
        ("course/templates/all.html", " "),
        ("course/templates/all.en.yaml", "variant: Option <name>"),
        ("labs/templates/labs/nearest.html", " "),
        ("labs/nearest.py", "# changed"),
        ("out/v.py", "# damaged"),
    ],
)
def test_any_change_is_rebuilt(rebuilds, tmp_path, name, addition):
    assert not rebuilds()
    with (tmp_path / name).open("a") as file:
        file.write(addition)
    stamps._code_state.cache_clear()  # as in a new process
    assert rebuilds()


def test_other_options_and_a_damaged_cache_are_rebuilt(rebuilds):
    assert rebuilds(style="gost")
    assert rebuilds()
    for entry in Path(os.environ["LABWRIGHT_CACHE"]).iterdir():
        entry.write_bytes(entry.read_bytes()[:-1])
    assert rebuilds()
    assert not rebuilds()
