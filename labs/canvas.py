"""What a lab's figures draw on. The engine supplies it, with the document's font and language."""

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Canvas(Protocol):
    """A figure as wide as the text. Margins, tick labels and the legend are the engine's job.

    Every artist with a `label` enters one legend below the panels.
    """

    def axes(self, height: float = 7.0) -> "Axes":
        """A single panel, `height` centimetres high."""

    def panels(self, rows: int, columns: int, height: float = 5.0) -> list["Axes"]:
        """A grid of panels, row by row, each `height` centimetres high."""

    def surface(self, height: float = 9.0) -> "Axes":
        """A single three-dimensional panel."""

    def say(self, key: str, **values: object) -> str:
        """The catalogue's `plot.<key>`, filled in and safe as a Matplotlib label."""

    def text(self, value: object) -> str:
        """A user's name, or a number in the document's notation, safe as a Matplotlib label."""
