"""Running pandoc so that a document can make it open no file and no address."""

import subprocess
import tempfile

from reports.errors import LabwrightError
from reports.files import find_program

_INSTALLING = (
    "  Windows: winget install --exact --id JohnMacFarlane.Pandoc\n"
    "  macOS:   brew install pandoc\n"
    "  Debian, Ubuntu: sudo apt install pandoc\n"
    "Or take the installer from https://pandoc.org/installing.html. Then open a new terminal."
)
_UNKNOWN_OPTION = 6
_SECONDS = 300


def find() -> str:
    program = find_program("pandoc")
    if program is None:
        raise LabwrightError(
            f"DOCX needs the program pandoc, which is not installed.\n{_INSTALLING}"
        )
    return program


def convert(program: str, html: str) -> bytes:
    # Debian's pandoc cannot write DOCX in its sandbox, so only the reading is done there. What
    # the writer would fetch is images, and ours are put in afterwards.
    tree = _run(program, html.encode(), "--sandbox", "--from=html", "--to=json")
    if b'"t":"Image"' in tree:
        raise LabwrightError("The DOCX would be faulty. A document may use only its own pictures.")
    return _run(program, tree, "--from=json", "--to=docx", "--output=-")


def _run(program: str, content: bytes, *options: str) -> bytes:
    try:
        # An empty data folder keeps out the user's own reference.docx.
        with tempfile.TemporaryDirectory() as empty:
            command = [program, f"--data-dir={empty}", "--fail-if-warnings", *options]
            done = subprocess.run(command, input=content, capture_output=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired:
        raise LabwrightError(f"Pandoc did not finish in {_SECONDS} seconds.") from None
    except OSError as error:
        raise LabwrightError(f"Cannot run {program}: {error.strerror}.") from None
    if done.returncode == _UNKNOWN_OPTION:
        raise LabwrightError(f"DOCX needs pandoc 2.17 or later: {program} is older.\n{_INSTALLING}")
    if done.returncode:
        complaint = done.stderr.decode(errors="replace").strip()
        raise LabwrightError(f"The DOCX would be faulty. Pandoc says: {complaint}")
    return done.stdout
