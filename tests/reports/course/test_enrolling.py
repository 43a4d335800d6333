import pytest
from hypothesis import given
from hypothesis import strategies as st

from reports.course.enrolling import Enrolment
from reports.course.register import Register
from reports.errors import InputError
from reports.reading import RosterEntry as Entry


def enrol(register, *roster, **options):
    """The numbers in the roster's order, and the doubts."""
    entries = [Entry(entry) if isinstance(entry, str) else entry for entry in roster]
    doubts = Enrolment(register, entries, **options).doubts
    return [student.number for student in register.enrolled], " ".join(map(str, doubts))


def after(*roster):
    register = Register()
    enrol(register, *roster)
    return register


PEOPLE = [
    Entry("Sample Name"),
    Entry("SAMPLE NAME", group="B"),
    Entry("Same Name", id="7"),
    Entry("Same Name", id="8"),
    Entry("Other Person", email="a@example.org"),
    Entry("Student 1"),
    Entry("Student 2"),
]


@given(st.lists(st.lists(st.sampled_from(PEOPLE), unique=True, min_size=1), max_size=5))
def test_no_order_of_joining_and_leaving_changes_a_number(rosters):
    register = after(*PEOPLE)
    for roster in rosters:
        assert enrol(register, *roster) == ([PEOPLE.index(p) + 1 for p in roster], "")


@pytest.mark.parametrize(
    ("before", "now"),
    [
        (Entry("Прізвище Ім'я", id="007"), Entry("Інше Прізвище", id="7")),
        (Entry("Old Name", email="a@example.org"), Entry("New Name", email="A@example.org")),
        (Entry("Прізвище Ім'я"), Entry("ІМ’Я ПРІЗВИЩЕ")),
        (Entry("Прізвище Ім'я"), Entry("Прізвище Ім'я По-батькові")),
        (Entry("Sample Name", group="A"), Entry("Sample Name", group="B", id="5")),
        (Entry("Same Name", "1", email="a@b.example"), Entry("Same Name", "2", "", "a@b.example")),
    ],
)
def test_a_corrected_entry_keeps_its_number(before, now):
    register = after("Somebody Else", before)
    assert enrol(register, now, "Somebody Else") == ([2, 1], "")
    assert register.students[0].name == now.name


def test_a_leaver_s_number_is_not_reused():
    assert enrol(after("Student 1", "Student 2"), "Student 1", "Student 3") == ([1, 3], "")


def test_names_that_differ_only_by_case_keep_their_numbers_in_any_order():
    assert enrol(after("ann lee", "Ann Lee"), "Ann Lee", "ann lee") == ([2, 1], "")


def test_ids_that_only_count_the_rows_do_not_move_variants():
    register = after(Entry("Aa Aa", "1"), Entry("Bb Bb", "2"), Entry("Cc Cc", "3"))
    roster = Entry("Bb Bb", "1"), Entry("Cc Cc", "2"), Entry("Dd Dd", "3")
    assert enrol(register, *roster) == ([2, 3, 4], "")


def test_a_roster_with_another_kind_of_id_is_matched_by_names():
    register = after(Entry("Aa Aa", "login-a"), Entry("Bb Bb", "login-b"))
    assert enrol(register, Entry("Bb Bb", "202"), Entry("Aa Aa", "201")) == ([2, 1], "")


def test_a_shared_address_identifies_nobody():
    first, second, third = (Entry(f"{n} {n}", email="group@example.org") for n in ("Aa", "Bb", "C"))
    assert enrol(after(first, second), third, second) == ([3, 2], "")


@pytest.mark.parametrize(
    ("answer", "number"),
    [({"renamed": {1: "Sample Surname"}}, 1), ({"new": ["Sample Surname"]}, 2)],
)
def test_a_near_name_is_asked_about(answer, number):
    register = after("Sample Surnmae")
    _, doubt = enrol(register, "Sample Surname")
    assert '--rename "01=Sample Surname"' in doubt
    assert [student.name for student in register.students] == ["Sample Surnmae"]
    assert enrol(register, "Sample Surname", **answer) == ([number], "")
    assert enrol(register, "Sample Surname") == ([number], "")


def test_a_namesake_with_another_id_is_asked_about():
    _, doubt = enrol(after(Entry("Same Name", "1")), Entry("Same Name", "2"))
    assert "Is Same Name (2) student 01, Same Name (1)?" in doubt


def test_which_namesake_has_left_is_asked():
    register = after("Same Name", "Same Name")
    assert enrol(register, "Same Name", "Same Name") == ([1, 2], "")
    assert "Students 01, 02 are all called Same Name" in enrol(register, "Same Name")[1]
    assert enrol(register, "Same Name", renamed={2: "Same Name"}) == ([2], "")
    assert enrol(register, "Same Name") == ([2], "")


def test_a_new_surname_can_get_its_variant_back_later():
    register = after("Maiden Name")
    assert enrol(register, "Wedded Name") == ([2], "")
    assert enrol(register, "Wedded Name", renamed={1: "Wedded Name"}) == ([1], "")
    assert enrol(register, "Wedded Name") == ([1], "")


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ({"renamed": {9: "Aa"}}, "No student has the number 9"),
        ({"renamed": {1: "Bb"}}, "The roster has no 'Bb'"),
        ({"new": ["Bb"]}, "The roster has no 'Bb'"),
    ],
)
def test_a_wrong_answer_is_refused(answer, message):
    with pytest.raises(InputError, match=message):
        enrol(after("Aa"), "Aa", **answer)
