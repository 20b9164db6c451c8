"""What several commands take."""

from typing import Annotated

import typer

CatalogArgument = Annotated[
    str | None,
    typer.Argument(
        metavar="[CATALOG]",
        help="A product file, a catalog.toml or an http(s) address. Left out, it is the demo.",
        show_default=False,
    ),
]
