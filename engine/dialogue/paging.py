"""Long lists are split into pages that fit a phone."""

from engine.dialogue.screens import Paging

# A last page of one or two items costs a tap and saves nothing, so a short list stays whole.
MOST_EXTRA_ITEMS = 2


def page_of(total: int, size: int, wanted: int) -> tuple[slice, Paging]:
    if total <= size + MOST_EXTRA_ITEMS:
        return slice(0, total), Paging()
    pages = -(-total // size)
    page = min(max(wanted, 0), pages - 1)
    return slice(page * size, (page + 1) * size), Paging(page, pages)
