"""All task sheets of a lab in one file, joined from the pages that are already laid out."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from reports.course.receipts import HANDOUTS, Receipt, digest_of


@dataclass(frozen=True)
class PrintFile:
    course_folder: Path
    lab: str
    format: str
    #: Each student's name and task sheet.
    sheets: Sequence[tuple[str, Path]]

    def __str__(self) -> str:
        return f"{self.lab}.print.{self.format}"


def make(file: PrintFile) -> None:
    inputs = [(name, digest_of(path)) for name, path in file.sheets]
    folders = {HANDOUTS: file.course_folder / HANDOUTS}
    receipt = Receipt(file.course_folder, file.lab, inputs, folders)
    if not receipt.is_current:
        join = _joined_pdf if file.format == "pdf" else _joined_html
        receipt.write({f"{HANDOUTS}/{file}": join(file.sheets)})


def _joined_pdf(sheets: Sequence[tuple[str, Path]]) -> bytes:
    """Each student starts on an odd page, so that two-sided sheets can be handed out."""
    from pypdf import PdfReader, PdfWriter

    writer, output = PdfWriter(), io.BytesIO()
    for name, path in sheets:
        if len(writer.pages) % 2:
            writer.add_blank_page()
        start, reader = len(writer.pages), PdfReader(path)
        for page in reader.pages:
            # Links within a sheet would all lead to the first student's tables.
            writer.add_page(page, excluded_keys=["/Annots"])
        writer.add_outline_item(title=name, page_number=start)
        writer.reset_translation(reader)  # or the writer keeps every reader alive
    writer.write(output)
    return output.getvalue()


def _joined_html(sheets: Sequence[tuple[str, Path]]) -> bytes:
    head = sheets[0][1].read_bytes().partition(b"<body>")[0]
    bodies = (
        path.read_bytes().partition(b"<body>")[2].rpartition(b"</body>")[0] for _, path in sheets
    )
    sections = (
        b'<section style="break-after: right; margin-bottom: 4em">%b</section>\n' % body
        for body in bodies
    )
    return head + b"<body>\n" + b"".join(sections) + b"</body>\n</html>\n"
