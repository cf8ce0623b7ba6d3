"""`detective print`"""

from pathlib import Path
from typing import Annotated, Literal

import typer

from detective_host.games import GAMES


def print_kit(
    folder: Annotated[
        Path,
        typer.Option(
            "-o", "--output", metavar="DIR", readable=False, help="The folder for the PDFs."
        ),
    ],
    paper: Annotated[
        Literal["a4", "letter"], typer.Option(case_sensitive=False, help="The size of paper.")
    ] = "a4",
    game: Annotated[
        str | None,
        typer.Option(metavar="NAME", help=f"Only this game's kit: {GAMES.choices}."),
    ] = None,
) -> None:
    """Write the cards, sheets, rules, labels and board as PDFs, to print at actual size."""
    from detective_host.printing import kit
    from detective_host.printing.sheets import PAPERS

    games = [GAMES.named(game)] if game else GAMES
    documents = [document for each in games for document in each.parts.documents()]
    # The list comes last, so that a closed pipe cannot cut the kit short.
    print(*kit.write(documents, PAPERS[paper], folder), sep="\n")
    print("Print at actual size (100%), then measure the ruler at the foot of a sheet.")
