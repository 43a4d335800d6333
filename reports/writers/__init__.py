"""One writer for each format. Each has `write(document) -> bytes`, and is imported on use."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from reports.document.render import Document

FORMATS = ("pdf", "html", "docx")


def write(document: "Document", format: str) -> bytes:
    content: bytes = import_module(f"reports.writers.{format}").write(document)
    return content
