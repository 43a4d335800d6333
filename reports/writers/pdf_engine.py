"""WeasyPrint, set up once: our fonts, no way to the network or the disk, and no silent faults."""

import hashlib
import io
import logging
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from matplotlib import get_data_path

from reports.errors import LabwrightError

try:
    # Without Pango it prints its own advice before it fails.
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        import weasyprint
        from weasyprint.text.fonts import FontConfiguration
        from weasyprint.urls import URLFetcher, URLFetcherResponse
except OSError:
    raise LabwrightError(
        "PDF needs the Pango library, which is not installed.\n"
        "  Windows: install MSYS2 (https://www.msys2.org), and in its UCRT64 window run\n"
        "           pacman -S mingw-w64-ucrt-x86_64-pango\n"
        "  macOS:   brew install pango\n"
        "  Debian, Ubuntu: sudo apt install libpango-1.0-0 libpangoft2-1.0-0\n"
        "Or use --format html, which needs nothing more: open the file in a browser and print it."
    ) from None

_DATE = "SOURCE_DATE_EPOCH"
# The faces that Matplotlib ships, so that text and figures share them on every machine.
_FACES = {
    "STIXGeneral": ("STIXGeneral", "normal", "normal"),
    "STIXGeneralItalic": ("STIXGeneral", "normal", "italic"),
    "STIXGeneralBol": ("STIXGeneral", "bold", "normal"),
    "STIXGeneralBolIta": ("STIXGeneral", "bold", "italic"),
    "DejaVuSerif": ("DejaVu Serif", "normal", "normal"),
    "DejaVuSansMono": ("DejaVu Sans Mono", "normal", "normal"),
}


class Resources(URLFetcher):  # type: ignore[misc]
    """Serves what was put into it, and refuses every other address."""

    def __init__(self) -> None:
        super().__init__(allowed_protocols=())
        self._contents: dict[str, tuple[bytes, str]] = {}

    def address(self, content: bytes, kind: str = "image/svg+xml") -> str:
        url = f"resource:{hashlib.sha1(content).hexdigest()}"
        self._contents[url] = content, kind
        return url

    def fetch(self, url: str, headers: object = None) -> Any:
        if url not in self._contents:
            raise ValueError("a document may use only its own pictures")
        content, kind = self._contents[url]
        return URLFetcherResponse(url, content, {"Content-Type": kind})


class _Complaints(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: dict[str, None] = {}

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if message.startswith(".notdef"):
            character = message.rpartition("fonts: ")[2]
            self.messages[f"No font has the character {character}. Type another in its place."] = (
                None
            )
        elif "instead of HarfBuzz-Subset" not in message:  # slower, but the same PDF
            self.messages[message] = None


@contextmanager
def _strictly() -> Iterator[None]:
    """WeasyPrint logs a missing picture or glyph and carries on. Here that is an error."""
    logger, complaints = logging.getLogger("weasyprint"), _Complaints()
    logger.propagate = False
    logger.addHandler(complaints)
    try:
        yield
    finally:
        logger.removeHandler(complaints)
    if complaints.messages:
        raise LabwrightError("The PDF would be faulty. " + " ".join(complaints.messages))


@cache
def _fonts() -> Any:
    fonts, resources = FontConfiguration(), Resources()
    folder = Path(get_data_path(), "fonts", "ttf")
    for file, (family, weight, slant) in _FACES.items():
        url = resources.address((folder / f"{file}.ttf").read_bytes(), "font/ttf")
        face = f'font-family: "{family}"; font-weight: {weight}; font-style: {slant}'
        css = f'@font-face {{ {face}; src: url("{url}") }}'
        weasyprint.CSS(string=css, font_config=fonts, url_fetcher=resources)
    return fonts


@lru_cache(64)
def _parsed(css: str) -> Any:
    return weasyprint.CSS(string=css, font_config=_fonts(), url_fetcher=Resources())


def lay_out(html: str, stylesheets: list[str], resources: Resources) -> Any:
    """A `weasyprint.Document`."""
    source = weasyprint.HTML(string=html, url_fetcher=resources)
    with _strictly():
        return source.render(font_config=_fonts(), stylesheets=list(map(_parsed, stylesheets)))


def as_bytes(laid_out: Any) -> bytes:
    # Without HarfBuzz's subsetter, fontTools would stamp each font with the time of day.
    date_was_set = _DATE in os.environ
    os.environ.setdefault(_DATE, "0")
    try:
        with _strictly():
            content: bytes = laid_out.write_pdf(finisher=_compress)
        return content
    finally:
        if not date_was_set:
            del os.environ[_DATE]


def _compress(_: Any, pdf: Any) -> None:
    """WeasyPrint's own level of compression takes three times as long, to save half a percent."""
    for stream in pdf.objects:
        if getattr(stream, "compress", False):
            stream.compress = False
            content = stream.data.partition(b"\nstream\n")[2].removesuffix(b"\nendstream")
            stream.stream = [zlib.compress(content)]
            stream.extra["Filter"] = "/FlateDecode"
