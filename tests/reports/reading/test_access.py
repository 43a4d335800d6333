import pytest

from reports.reading import load_variant, read_course

TABLE = "x\n7"


def test_paths_typed_on_windows(write, load):
    write("Мої дані/New.CSV", TABLE)
    assert load("control: .\\мої дані\\new.csv").data.given.control.rows == ((7,),)


def test_a_missing_file_gets_the_nearest_name(write, load, problems):
    write("new.csv.txt", TABLE)
    assert problems(load, "control: new.csv")[0].remedy == "Did you mean 'new.csv.txt'?"


@pytest.mark.parametrize("name", ["../new.csv", "..\\new.csv", "{root}/new.csv", "link.csv"])
def test_files_outside_the_folder_need_root(write, load, problems, tmp_path, name):
    (tmp_path / "a").mkdir()
    (tmp_path / "a/link.csv").symlink_to(write("new.csv", TABLE))
    keys = f"control: {name.format(root=tmp_path)}"
    assert "--root" in problems(load, keys, "a/v.yaml")[0].remedy
    assert load(keys, "a/v.yaml", root=tmp_path).data.given.control.rows == ((7,),)


def test_a_variant_that_links_outside_is_not_read(load, problems, tmp_path):
    (tmp_path / "sent").mkdir()
    (tmp_path / "sent/v.yaml").symlink_to(load().path)
    assert "--root" in problems(load_variant, tmp_path / "sent/v.yaml")[0].remedy


@pytest.mark.parametrize("folder", ["keys", "issued", "marks"])
def test_private_folders_are_read_only_from_inside(write, load, problems, tmp_path, folder):
    write("course.yaml", "")
    (tmp_path / "link.csv").symlink_to(write(f"{folder}/new.csv", TABLE))
    for name in (f"../{folder.upper()}/new.csv", "../link.csv"):
        for root in (None, tmp_path):
            (problem,) = problems(load, f"control: {name}", "sent/v.yaml", root=root)
            assert "the instructor's" in problem.cause
    assert load("control: ../new.csv", f"{folder}/a/v.yaml").data.given.control.rows == ((7,),)


@pytest.mark.parametrize(
    ("name", "words"),
    [("loop", "no file"), (".", "not an ordinary file"), ("x" * 300, "no file")],
)
def test_names_of_no_table(load, problems, tmp_path, name, words):
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    assert words in problems(load, f"control: {name}")[0].cause


def test_a_course_reads_text_in_its_own_code_page(write):
    write("a.md", "Łódź\r\n".encode("cp1250"))
    course = read_course(write("course.yaml", "lang: pl"))
    assert course.sources.context["read_text"]("a.md") == "Łódź\n"
