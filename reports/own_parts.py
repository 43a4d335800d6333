"""What a student or a department adds to a document: Markdown, pictures and a program."""

import io
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any
from urllib.parse import unquote

from pydantic import BeforeValidator, PlainValidator, ValidationInfo

from labs.errors import Place, Refusal
from labs.fields import Model
from labs.numbers import quoted

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_MOST_PIXELS = 40_000_000
#: In pixels: over 300 to the inch on a whole page.
_LONGEST_SIDE = 3000
_MOST_PICTURES = 50
_LONGEST_TEXT = 200_000
#: Laying out a word takes time by the square of its length.
_LONGEST_WORD = 2000
_MOST_NESTING = 50
_PICTURE_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP")
_DOCUMENT_NAME = re.compile(r"[^\n]+\.(docx?|odt|rtf|pdf)", re.IGNORECASE)
# Markdown takes a path with spaces only in angle brackets, which nobody types.
_SPACED_PATH = re.compile(r"(!\[[^\[\]\n]*\]\()((?:[^<>()\n\"]|\(\d+\)){1,250}\.\w{3,4})\)")
# Formulas as LaTeX marks them. \[1\] within a line is only a citation in escaped brackets.
_LATEX_FORMULA = re.compile(
    r"(?s)(```.*?```|`[^`\n]*`)|(?<!\\)\\\(\s*([^\n]{1,500}?)\s*\\\)"
    r"|(?m:^ *\\\[(.{1,2000}?)\\\] *$)"
)


@dataclass(frozen=True)
class Image:
    name: str
    content: bytes
    media_type: str
    #: Width and height, in centimetres at the picture's own resolution.
    size: tuple[float, float]

    def width_within(self, width: float, height: float) -> float:
        return min(self.size[0], width, height * self.size[0] / self.size[1])


@dataclass(frozen=True)
class SourceFile:
    name: str
    text: str


@dataclass(frozen=True)
class Markdown:
    text: str
    start: Place
    #: By the address that the text gives them.
    images: Mapping[str, Image]

    def place(self, line: int) -> Place:
        """Of one of the text's lines, counted from 0."""
        return Place(self.start.file, (self.start.line or 1) + line)


@cache
def markdown_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    parser.disable("code")  # people indent a paragraph's first line; code goes between ```
    # Else a picture at file:// would be printed as text. Addresses are checked where they are used.
    vars(parser)["validateLink"] = lambda _: True
    return parser.use(dollarmath_plugin, allow_labels=False, allow_digits=False, double_inline=True)


def _image(name: object, info: ValidationInfo) -> Image:
    from PIL import Image as Pillow
    from PIL import ImageOps

    path, content = _context(info)["read_file"](name)
    try:
        with Pillow.open(io.BytesIO(content), formats=_PICTURE_FORMATS) as opened:
            dots = max(96.0, float(opened.info.get("dpi", [0])[0]))
            longest = max(opened.size) / dots * 2.54
            opened.draft(None, (_LONGEST_SIDE, _LONGEST_SIDE))  # a JPEG can be read smaller
            if opened.width * opened.height > _MOST_PIXELS:
                raise Pillow.DecompressionBombError
            kind = "jpeg" if opened.format in ("JPEG", "MPO") else "png"
            # Saved anew: upright, as a phone meant it, and without where it was taken.
            picture, output = ImageOps.exif_transpose(opened), io.BytesIO()
            if picture.mode.startswith("I"):  # 16 bits of grey would be clipped to white
                picture = picture.convert("I").point(lambda level: level / 257)
            picture = picture.convert("RGB" if kind == "jpeg" else "RGBA")
            picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
            picture.info.clear()
            picture.save(output, kind, quality=92)
    except (Pillow.DecompressionBombError, Pillow.DecompressionBombWarning):
        cause = f"{path.name} has more than {_MOST_PIXELS // 10**6} million pixels."
        raise Refusal(cause, "Save a smaller copy.") from None
    except (OSError, SyntaxError, ValueError):
        cause = f"{path.name} is not a picture that can be read."
        raise Refusal(cause, "Save it as PNG or JPEG.") from None
    scale = longest / max(picture.size)
    size = picture.width * scale, picture.height * scale
    return Image(path.name, output.getvalue(), f"image/{kind}", size)


def _source_file(name: Any, info: ValidationInfo) -> SourceFile:
    if str(name).strip().lower().endswith((".ipynb", ".mlx")):
        raise Refusal(f"{name} is a notebook.", "Export its code as a .py or .m file.")
    path, text = _text_file(name, info)
    lines = _within_limits(text).expandtabs(4).splitlines()
    return SourceFile(path.name, "\n".join(map(str.rstrip, lines)))


def _text_file(name: object, info: ValidationInfo) -> tuple[Path, str]:
    path, _ = _context(info)["read_file"](name)
    text = _context(info)["read_text"](name)
    if not text.strip():
        raise Refusal(f"{path.name} is empty.", "Save it in your editor, or remove this key.")
    return path, text


def _markdown(value: object, info: ValidationInfo) -> Markdown:
    # The readers import these settings, so this import has to wait.
    from reports.reading.located import Text, place_of

    if not isinstance(value, str):
        remedy = "Type | with the text indented below it, or the name of a .md file."
        raise Refusal(f"Expected text, found {quoted(value)}.", remedy)
    text, start = str(value), place_of(value)
    if _DOCUMENT_NAME.fullmatch(value):
        cause = f"Expected text or a .md file, found the document {quoted(value)}."
        raise Refusal(cause, "Save its text as a .md or .txt file.")
    if "\n" not in value.strip() and value.strip().lower().endswith((".md", ".markdown", ".txt")):
        path, text = _text_file(value, info)
        start = Place(str(path), 1)
    text = unicodedata.normalize("NFC", _within_limits(text))
    text = _LATEX_FORMULA.sub(_with_dollars, _SPACED_PATH.sub(r"\1<\2>)", text))
    images, count = {}, 0
    for block in markdown_parser().parse(text):
        if max(accumulate(t.nesting for t in block.children or ()), default=0) > _MOST_NESTING:
            cause = f"The text has more than {_MOST_NESTING} levels of nesting."
            raise Refusal(cause, r"For a star, type \*.")
        for address in (str(t.attrs["src"]) for t in block.children or () if t.type == "image"):
            try:
                if (count := count + 1) > _MOST_PICTURES:
                    cause = f"The text has more than {_MOST_PICTURES} pictures."
                    raise Refusal(cause, "Leave some out.")
                images[address] = _image(Text(unquote(address), start.file), info)
            except Refusal as refusal:
                refusal.place = Place(start.file, (start.line or 1) + (block.map or [0])[0])
                raise
    return Markdown(text, start, images)


def _with_dollars(formula: re.Match[str]) -> str:
    code, inline, displayed = formula.groups()
    return code or (f"${inline}$" if inline else f"$${displayed}$$")


def _within_limits(text: str) -> str:
    if len(text) > _LONGEST_TEXT:
        raise Refusal(f"The text is longer than {_LONGEST_TEXT:,} characters.", "Shorten it.")
    if max(map(len, text.split()), default=0) > _LONGEST_WORD:
        cause = f"The text has more than {_LONGEST_WORD:,} characters in a row without a space."
        raise Refusal(cause, "Shorten that part. A picture must be a file of its own.")
    return text


def _context(info: ValidationInfo) -> Mapping[str, Any]:
    assert info.context, "files are read only through reports.reading"
    context: Mapping[str, Any] = info.context
    return context


def _section_name(value: object) -> str:
    # Checked against the rendered report, whose subsections depend on the lab.
    if not isinstance(value, str):
        raise Refusal(f"Expected the name of a section, found {quoted(value)}.", "Such as theory.")
    return value


ImageField = Annotated[Image, PlainValidator(_image)]
SourceFileField = Annotated[SourceFile, PlainValidator(_source_file)]
MarkdownField = Annotated[Markdown, PlainValidator(_markdown)]
#: Keeps its line, for an error that is found later.
SectionName = Annotated[str, PlainValidator(_section_name)]


class OwnSection(Model):
    replace: MarkdownField | None = None
    add: MarkdownField | None = None


OwnSectionField = Annotated[
    OwnSection, BeforeValidator(lambda v: v if isinstance(v, dict) else {"replace": v})
]
