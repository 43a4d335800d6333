"""Finding labs by name: ours, and those in the folders that `--labs` names."""

import difflib
import pkgutil
import sys
from dataclasses import dataclass
from importlib import import_module, invalidate_caches, resources
from os import PathLike
from pathlib import Path
from types import ModuleType

import labs
from labs.contract import Lab
from reports.errors import InputError, Problem, raised_at

TEMPLATES = Path(str(resources.files("reports.templates")))
EXAMPLES = Path(str(resources.files("reports.inputs")))
# Own labs are imported as members of this package, so that they cannot hide another module.
_OWN = "labwright_own_labs"
_own_folders: list[Path] = []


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

    @property
    def folders(self) -> tuple[Path, ...]:
        """Of templates: the shared ones, then the lab's."""
        return tuple(dict.fromkeys([TEMPLATES, self.templates]))


def use_labs(*folders: str | PathLike[str]) -> None:
    """Make the labs in these folders, and no others, known beside ours. Their code will be run."""
    paths = [Path(folder).resolve() for folder in folders]
    for path in paths:
        if not path.is_dir():
            raise InputError(Problem("This folder does not exist.", "Check --labs.", str(path)))
    if paths != _own_folders:
        for name in [name for name in sys.modules if name.partition(".")[0] == _OWN]:
            del sys.modules[name]
        _own_folders[:] = paths
        sys.modules[_OWN] = ModuleType(_OWN)
        sys.modules[_OWN].__path__ = list(map(str, paths))
        invalidate_caches()


def own_folders() -> tuple[Path, ...]:
    return tuple(_own_folders)


def _modules() -> dict[str, tuple[str, Path | None]]:
    """Each lab's module, and the folder of an own lab."""
    found: dict[str, tuple[str, Path | None]] = {
        module.name.replace("_", "-"): (f"labs.{module.name}", None)
        for module in pkgutil.iter_modules(labs.__path__)
        if module.ispkg
    }
    for folder in _own_folders:
        for module in pkgutil.iter_modules([str(folder)]):
            name = module.name.lower().replace("_", "-")
            if name in found:
                raise InputError(
                    Problem(f"There is a lab {name!r} already.", "Rename this one.", str(folder))
                )
            if not name.startswith("-"):
                found[name] = f"{_OWN}.{module.name}", folder
    return found


def lab_names() -> list[str]:
    return sorted(_modules())


def find_lab(name: str) -> InstalledLab:
    name, known = name.strip().lower().replace("_", "-"), _modules()
    if name not in known:
        nearest = difflib.get_close_matches(name, known, n=1)
        listed = f"Choose from {', '.join(sorted(known))}, or give its folder with --labs."
        raise InputError(
            Problem(
                f"There is no lab {name!r}.", f"Did you mean {nearest[0]!r}?" if nearest else listed
            )
        )
    module, folder = known[name]
    if folder is None:
        return InstalledLab(name, import_module(module).LAB, TEMPLATES, EXAMPLES / name)
    return InstalledLab(
        name, _own_lab(module, folder), folder / "templates", folder / "inputs" / name
    )


def _own_lab(module: str, folder: Path) -> Lab:
    try:
        imported = import_module(module)
    except Exception as error:
        theirs = [place for place in raised_at(error) if place[0].startswith(str(folder))]
        file, line = theirs[-1] if theirs else (str(folder), None)
        cause = f"The lab cannot be loaded: {type(error).__name__}: {error}."
        raise InputError(Problem(cause, "", file, line)) from None
    lab = getattr(imported, "LAB", None)
    if not isinstance(lab, Lab):
        remedy = "Add it, or start the name of a helper module with an underscore."
        raise InputError(Problem("It has no LAB = Lab(...).", remedy, str(imported.__file__)))
    return lab
