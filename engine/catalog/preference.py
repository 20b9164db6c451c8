"""What a shopper wants of one attribute."""

from dataclasses import dataclass

Value = str | bool | float
Cell = Value | tuple[str, ...]


def values_in(cell: Cell) -> tuple[Value, ...]:
    return cell if isinstance(cell, tuple) else (cell,)


@dataclass(frozen=True)
class Preference:
    """A preference is for `any_of` some values, `all_of` them, or a range from `low` to `high`.

    `none_of` can stand beside it, and always filters; the rest filters only when `must` is set.
    Values are held as they are, never as codes, so a preference outlives a new product file.
    """

    any_of: tuple[Value, ...] = ()
    all_of: tuple[Value, ...] = ()
    low: Value | None = None
    high: Value | None = None
    none_of: tuple[Value, ...] = ()
    must: bool = False

    @property
    def is_range(self) -> bool:
        return self.low is not None or self.high is not None

    @property
    def only_excludes(self) -> bool:
        return not (self.any_of or self.all_of or self.is_range)

    @property
    def filters(self) -> bool:
        return self.must or bool(self.none_of)

    @property
    def values(self) -> tuple[Value, ...]:
        ends = (end for end in (self.low, self.high) if end is not None)
        return (*self.any_of, *self.all_of, *ends, *self.none_of)
