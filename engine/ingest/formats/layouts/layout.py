"""What is known of a sheet before its cells are read."""

from dataclasses import dataclass, field

from engine.ingest import limits

BYTES_TO_A_CELL = 32
# One emoji makes every letter of a text take this much.
BYTES_TO_A_LETTER = 4


@dataclass
class Layout:
    """A layout lists the rows and columns that are out of sight. Both count from 0.

    A filter that is switched on covers the `filtered` rows, whether it hides them or not.
    """

    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    filtered: list[range] = field(default_factory=list)
    height: int = 0
    width: int = 0


class MemoryBudget:
    """The memory that the cells of one workbook may take, all its sheets together."""

    def __init__(self, file_size: int) -> None:
        self._file_size = file_size
        self._spent = 0

    def spend(self, size: int) -> None:
        self._spent += size
        limits.check_unpacked(self._spent, self._file_size, limits.MOST_BYTES)

    def spend_on_text(self, letters: int) -> None:
        self.spend(letters * BYTES_TO_A_LETTER)

    def reach(self, layout: Layout, height: int, width: int) -> None:
        """Grows a sheet's rectangle to at least this size."""
        if height > layout.height or width > layout.width:
            before = layout.height * layout.width
            layout.height, layout.width = max(layout.height, height), max(layout.width, width)
            limits.check_shape(layout.height, layout.width)
            limits.check_size(layout.height * layout.width * BYTES_TO_A_CELL)
            self.spend((layout.height * layout.width - before) * BYTES_TO_A_CELL)
