import pytest

from reports.errors import InputError
from reports.reading import load_variant

TRAINING = "training: [[x, class], [1, A], [2, A], [3, B], [5, B]]\n"


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def load(write):
    """Loads a variant whose given keys start on line 2; the lab and a table are supplied."""

    def load(keys="", name="v.yaml", **options):
        training = "" if "training:" in keys else TRAINING
        return load_variant(write(name, f"lab: discriminant\n{keys}\n{training}"), **options)

    return load


@pytest.fixture
def problems():
    def problems(function, *arguments, **options):
        with pytest.raises(InputError) as caught:
            function(*arguments, **options)
        return caught.value.problems

    return problems
