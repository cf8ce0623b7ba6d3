"""`detective case`"""

from typing import Annotated

import typer

from detective_host.cli.case_numbers import CaseRangeArgument


def case(
    numbers: CaseRangeArgument,
    as_json: Annotated[bool, typer.Option("--json", help="One case file a line.")] = False,
) -> None:
    """Print the solutions of Electronic Detective cases."""
    from detective_host.games.electronic_detective.cases import commands

    for number in numbers:
        print(commands.describe(number, as_json))
