import json
from dataclasses import replace

import pytest

import reports
from labs.comparisons import Close
from labs.contract import Generator, LabGiven, LabVariant
from labs.fields import Model, Number
from labs.steps import Chain, answer
from reports.course.drawing import Drawer
from reports.course.freezing import frozen
from reports.course.generating import generate
from reports.errors import InputError
from reports.reading import read_yaml
from reports.registry import find_lab, lab_names
from tests.reports.course.courses import files_of, labwright
from tests.support import ROOT, write_variant


@pytest.mark.parametrize("lab", lab_names())
def test_variants_differ_are_well_posed_and_hold_every_key(lab, tmp_path):
    installed, answers = find_lab(lab).lab, set()
    for path in generate(lab, 4, "a seed of words", tmp_path):
        variant = reports.load(path)
        assert installed.generator.flaw(variant.solution()) is None
        assert set(read_yaml(path)) == {"format", "lab", "variant", *installed.variant.model_fields}
        assert variant.sources == (path,)
        assert b"a seed of words" not in path.read_bytes()
        answers.add(json.dumps(reports.solve(variant)["answers"]))
    assert len(answers) == 4


@pytest.mark.parametrize("lab", lab_names())
def test_a_student_who_rounds_every_step_gets_full_marks(lab, tmp_path):
    from reports.marking.checking import check

    for path in generate(lab, 3, "fair", tmp_path):
        variant = reports.load(path)
        rounded = variant.installed.lab.solution(variant.data, rounding=True).answers()
        (tmp_path / "answers.json").write_text(json.dumps(rounded))
        assert check(variant, tmp_path / "answers.json").score == 1


def test_the_seed_decides_and_a_larger_count_only_adds_files(tmp_path):
    generate("bayes", 2, "one", tmp_path / "a")
    first = files_of(tmp_path / "a")
    generate("bayes", 3, "one", tmp_path / "a")
    generate("bayes", 2, "two", tmp_path / "b")
    assert first.items() < files_of(tmp_path / "a").items()
    assert not set(first.values()) & set(files_of(tmp_path / "b").values())


def test_no_file_is_replaced(tmp_path):
    (tmp_path / "02.yaml").write_text("mine")
    with pytest.raises(InputError, match=r"02\.yaml: It already holds another variant"):
        generate("bayes", 3, "one", tmp_path)
    assert files_of(tmp_path) == {"02.yaml": b"mine"}


def test_the_command_takes_sizes_and_keys(tmp_path):
    options = ["--size", "items=8", "--set", "rate=0,5", "--set", "start=[1, 0, -1]"]
    run = labwright("generate", "perceptron", "--count", 1, "--seed", "s", "-o", tmp_path, *options)
    data = reports.load(run.stdout.strip()).data
    assert (len(data.training.rows), data.rate, data.start) == (8, 0.5, (1, 0, -1))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"sizes": {"item": 30}}, "Did you mean 'items'"),
        ({"sizes": {"items": 2}}, "items: .*10"),
        ({"keys": {"serach": "grid"}}, "Did you mean 'search'"),
        ({"keys": {"alpha": "5"}}, "between 0 and 1"),
    ],
)
def test_bad_settings_are_named(options, message, tmp_path):
    with pytest.raises(InputError, match=message):
        generate("discriminant", 1, "s", tmp_path, **options)


class Toy(LabVariant):
    x: Number
    given = property(lambda self: LabGiven())


class ToySolution(Chain):
    @answer(Close())
    def same(self):
        return float(self.variant.x)

    @answer(Close())
    def excess(self):
        return self.same - 1


def toy_drawer(*values, flaw=lambda s: None):
    """It draws these values in turn, and then the last for ever."""
    stream, installed = iter(values), find_lab("bayes")
    generator = Generator(Model, lambda *_: {"x": next(stream, values[-1])}, flaw)
    lab = replace(installed.lab, variant=Toy, solution=ToySolution, generator=generator)
    return Drawer(replace(installed, lab=lab), "seed", {}, {})


def test_a_draw_that_rounding_spoils_is_rejected():
    # To five digits 1.00004 is 1, and the excess of 0.00004 is lost.
    assert toy_drawer("1.00004", "3").draw(1).x == 3


def test_a_draw_with_earlier_answers_is_rejected():
    drawer = toy_drawer("3", "3.0001", "4")
    assert [drawer.draw(1).x, drawer.draw(2).x] == [3, 4]


def test_settings_that_cannot_be_met_end_with_the_commonest_reason():
    drawer = toy_drawer("2", "3", flaw=lambda s: "it is odd" if s.same % 2 else "it is even")
    with pytest.raises(InputError, match=r"most often: it is odd\."):
        drawer.draw(1)


EXAMPLES = [
    path
    for lab in lab_names()
    for folder in (find_lab(lab).examples, ROOT / "tests/labs" / lab.replace("-", "_") / "cases")
    for path in sorted(folder.glob("*.yaml"))
]


def frozen_again(path, folder):
    variant = reports.load(path)
    (folder / "copy.yaml").write_bytes(frozen(variant.lab, variant.name, variant.data))
    return variant, reports.load(folder / "copy.yaml")


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_frozen_example_has_the_same_keys(path, tmp_path):
    variant, copy = frozen_again(path, tmp_path)
    assert (copy.name, copy.data.model_dump()) == (variant.name, variant.data.model_dump())


@pytest.mark.parametrize("name", ["null", "no", "007", "1,5", "a  b", "x: #y", "'", "=1+1", "a;b"])
def test_odd_names_survive_freezing(name, tmp_path):
    rows = [["mass, kg", "x 2", "class"], [1, 2, name], [2, 1, name], [5, 5, "z"], [6, 7, "z"]]
    path = write_variant(
        tmp_path, lab="perceptron", variant=name, training=rows, class_order=["z", name]
    )
    variant, copy = frozen_again(path, tmp_path)
    assert (copy.name, copy.data.model_dump()) == (name, variant.data.model_dump())
