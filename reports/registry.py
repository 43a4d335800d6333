"""Finding labs by name."""

import difflib
import pkgutil
from dataclasses import dataclass
from importlib import import_module, resources
from pathlib import Path

import labs
from labs.contract import Lab
from reports.errors import InputError, Problem

TEMPLATES = Path(str(resources.files("reports.templates")))
EXAMPLES = Path(str(resources.files("reports.inputs")))


@dataclass(frozen=True)
class InstalledLab:
    """A lab, and the folders that hold its files."""

    name: str
    lab: Lab
    #: Holds `labs/<name>.html` and `text/<lang>/<name>.yaml`.
    templates: Path
    #: Holds `new.yaml`, the variant that `labwright new` writes, and further examples.
    examples: Path

    @property
    def languages(self) -> list[str]:
        return sorted(path.parent.name for path in self.templates.glob(f"text/*/{self.name}.yaml"))


def lab_names() -> list[str]:
    packages = (module for module in pkgutil.iter_modules(labs.__path__) if module.ispkg)
    return sorted(package.name.replace("_", "-") for package in packages)


def find_lab(name: str) -> InstalledLab:
    name, known = name.strip().lower().replace("_", "-"), lab_names()
    if name not in known:
        nearest = difflib.get_close_matches(name, known, n=1)
        remedy = f"Did you mean {nearest[0]!r}?" if nearest else f"Choose from {', '.join(known)}."
        raise InputError(Problem(f"There is no lab {name!r}.", remedy))
    module = import_module(f"labs.{name.replace('-', '_')}")
    return InstalledLab(name, module.LAB, TEMPLATES, EXAMPLES / name)
