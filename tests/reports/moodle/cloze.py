"""A reader of Moodle XML that shares nothing with the writer. It scans by Moodle's rules."""

import base64
import html
import re
from dataclasses import dataclass
from xml.dom import minidom

START = re.compile(r"\{(\d*):([A-Z_]+):")
NUMBER = r"-?\d+(?:\.\d+)?"


@dataclass
class Gap:
    weight: int
    kind: str
    #: Credit, answer and feedback.
    options: list

    def match(self, response):
        """The credit and the feedback of the first option that fits."""
        for credit, answer, feedback in self.options:
            if self.kind == "NUMERICAL":
                value, tolerance = map(float, answer.split(":"))
                if abs(response - value) <= tolerance + 1e-14 * max(1, abs(value)):
                    return credit, feedback
            elif response == answer:
                return credit, feedback
        return 0, ""

    @property
    def right(self):
        answer = next(answer for credit, answer, _ in self.options if credit == 1)
        return float(answer.split(":")[0]) if self.kind == "NUMERICAL" else answer

    @property
    def as_seen(self):
        listed = [answer for _, answer, _ in self.options if self.kind != "NUMERICAL"]
        width = max(len(answer.split(":")[0]) for _, answer, _ in self.options)
        return self.weight, self.kind, listed, width


@dataclass
class Question:
    category: str
    name: str
    #: With {#} for each gap.
    text: str
    gaps: list
    files: dict


def read_bank(path):
    questions, category = [], None
    for node in minidom.parse(str(path)).getElementsByTagName("question"):
        texts = [text.firstChild.data for text in node.getElementsByTagName("text")]
        if node.getAttribute("type") == "category":
            (category,) = texts
            continue
        assert node.getAttribute("type") == "cloze"
        files = {
            file.getAttribute("name"): base64.b64decode(file.firstChild.data)
            for file in node.getElementsByTagName("file")
        }
        questions.append(Question(category, texts[0], *split_gaps(texts[1]), files))
    return questions


def split_gaps(text):
    gaps = []
    while start := START.search(text):
        end = re.compile(r"(?<!\\)\}").search(text, start.end())
        options = list(map(option, text[start.end() : end.start()].split("~")))
        gaps.append(checked(Gap(int(start[1]), start[2], options)))
        text = f"{text[: start.start()]}{{#}}{text[end.end() :]}"
    return text, gaps


def option(source):
    mark = re.match(r"=|%(\d+)%|", source)
    credit = 1 if mark[0] == "=" else int(mark[1] or 0) / 100
    answer, *feedback = re.split(r"(?<!\\)#", source[mark.end() :], maxsplit=1)
    return credit, html.unescape(answer), html.unescape("".join(feedback))


def checked(gap):
    credits, answers, _ = zip(*gap.options, strict=True)
    assert gap.weight >= 1
    if gap.kind == "NUMERICAL":
        assert credits[0] == 1
        assert all(re.fullmatch(f"{NUMBER}:(?!-){NUMBER}", answer) for answer in answers)
    else:
        assert gap.kind == "MULTICHOICE"
        assert credits.count(1) == 1
        assert len(set(answers)) == len(answers) >= 2
    return gap
