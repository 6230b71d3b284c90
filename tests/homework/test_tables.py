"""Class lists and answers, as spreadsheets, forms and course systems save them."""

import pytest

from explorer import InputError
from explorer.homework.roster import Student, read_roster, with_files
from explorer.homework.submissions import by_student, read_submissions

CLASS = [("007", "Ana Lima"), ("012", "Bo Chen")]
LISTS = {
    "plain": "id,name\n007,Ana Lima\n012,Bo Chen\n",
    "titled": 'Course;ID: CS1;\n\n;Name;Student ID\n;Ana Lima;\'007\n;;\n;Bo Chen;="012"\n',
    "pasted": "```\nid,name\n007,Ana\0Lima\n012,Bo Chen\n```\n",
    "twice": "ID\tName\n007\tAna Lima\n012\tBo Chen\n007\tAna Lima\n",
    "moodle": '"First name","Last name","ID number",Institution,"Email address"\n'
    "Ana,Lima,007,,a@x.edu\nBo,Chen,012,,b@x.edu\n",
    "canvas": "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1)\n,,,,,Manual Posting\n"
    "    Points Possible,,,,,10\nAna Lima,007,1,al,A,\nBo Chen,012,2,bc,A,\n"
    '"Student, Test",9,,f,A,\n',
    "blackboard": '"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Last Access"\n'
    '"Lima"\t"Ana"\t"al"\t"007"\t""\n"Chen"\t"Bo"\t"bc"\t"012"\t""\n',
    "brightspace": "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n"
    "#007,#al,Lima,Ana,#\n#012,#bc,Chen,Bo,#\n",
    "classroom": "Last Name,First Name,Email Address,Essay\nDate,,,1 May\nPoints,,,100\n"
    "Lima,Ana,007,\nChen,Bo,012,\n",
    "portuguese": "Nome;Sobrenome;Matrícula\nAna;Lima;007\nBo;Chen;012\n",
    "german": "Matrikelnummer;Nachname;Vorname\n007;Lima;Ana\n012;Chen;Bo\n",
    "sections": "Student No.,Name of student\nSection 1,\n007,Ana Lima\n,Group B\n012,Bo Chen\n"
    "Total: 2,\n",
    "chinese": "學號,姓名\n００７,Ana Lima\n012,Bo Chen\n",
}


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "table.csv").write_text(text, encoding)
        return tmp_path / "table.csv"

    return save


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", LISTS)
def test_class_lists(saved, name, encoding):
    students = read_roster(saved(LISTS[name], encoding), {}).students
    assert [(each.id, each.name) for each in students] == CLASS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("id,name\n", "1 to 5,000 students"),
        ("1,Ana\n2,Bo\n", "No column of ids"),
        ("id,name\n1,Ana\n1,Bo\n", "Line 3: The id “1” is also on line 2"),
        ("id,name\nab,Ana\nAB,Bo\n", "Line 3: The id “AB” differs only by case"),
        ("id,name\n1,Ana\n,Bo\n", "Line 3: “Bo” has no id"),
        ("id,name\n2.02E+11,Ana\n", "Line 2: A spreadsheet has rounded"),
        ('id,name\n1,"Ana\n2,Bo\n', "not closed"),
    ],
)
def test_a_doubtful_list_is_refused(saved, text, cause):
    with pytest.raises(InputError, match=f"table.csv: .*{cause}"):
        read_roster(saved(text), {})


def test_files_are_safe_and_distinct():
    ids = "a/b", "a_b", "../x", "CON", "a:b", "007", "王.1"
    files = [each.file for each in with_files(map(Student, ids), [])]
    assert files == ["a_b-2", "a_b", "___x", "_CON", "a_b-3", "007", "王.1"]


STUDENTS = [Student("007", "Ana", ("a@x.edu",)), Student("ab", "Bo"), Student("1"), Student("01")]


def last_answers(path):
    own, unknown = by_student(read_submissions(path, {}), STUDENTS)
    return {name: each[-1].answer for name, each in own.items()}, [each.ids for each in unknown]


@pytest.mark.parametrize(
    "text",
    [
        "id,answer\n007,S, A, G\nab,SG\n",
        'Answer;ID\n"S, A, G";7.0\nSG; AB \n',
        'Timestamp,Email Address,Your order\n1/2/2026 1:00:00 PM,a@x.edu,"S, A, G"\n'
        "1/2/2026 11:00:00 AM,A@x.edu,old\n1/2/2026 12:10:00 AM,ab@x.edu,SG\n",
        "ID,Start time,Completion time,Email,Name,Which nodes?\n"
        '1,,2026-01-02 10:00,a@x.edu,Ana,"S, A, G"\n2,,2026-01-02 11:00,ab@x.edu,Bo,SG\n',
        "Last name,Email address,Question 1,Response 1,Right answer 1\n"
        'Lima,a@x.edu,Q,"S, A, G",x\nChen,ab@x.edu,Q,SG,x\n',
    ],
)
def test_answers(saved, text):
    assert last_answers(saved(text)) == ({"007": "S, A, G", "ab": "SG"}, [])


def test_an_id_that_fits_two_students_is_unknown(saved):
    found = last_answers(saved("id,answer\n01,a\n001,b\nzz,c\n"))
    assert found == ({"01": "a"}, [("001",), ("zz",)])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("id,one,two\n1,a,b\n", "--answer-column one, --answer-column two"),
        ("id,name\n1,a\n", "No column of answers"),
        ("id,date,answer\n1,2/3/26,a\n1,3/1/26,b\n1,1/4/26,c\n", "day/month or month/day"),
    ],
)
def test_doubtful_answers_are_refused(saved, text, cause):
    with pytest.raises(InputError, match=cause):
        last_answers(saved(text))
