"""The pages that are mostly words: the welcome, the hand-over, a hint, and the ending."""

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from detective_host.games.electronic_detective import words
from detective_host.games.electronic_detective.deduction.hints import Hint
from detective_host.games.electronic_detective.ending.explanation import Explanation
from detective_host.games.electronic_detective.ending.scores import Ending
from detective_host.games.electronic_detective.options import OPTIONS
from detective_host.ui.terminal import theme


def welcome() -> RenderableType:
    levels = Table.grid(padding=(0, 2))
    for level, (name, questions) in sorted(OPTIONS.levels.items()):
        levels.add_row(Text(str(level), theme.ACCENT), Text(name), Text(questions, theme.QUIET))
    example = Text.assemble(
        "For an easy game alone, type ", ("3 1 Enter", theme.ACCENT), ". The levels:"
    )
    pitch = Text("One of twenty people has been shot, and one of the others did it.")
    return theme.framed(Group(pitch, example, levels), "A new case")


def hand_over(name: str) -> RenderableType:
    lines = (
        Text(),
        Text(f"Pass the keyboard to {name}.", theme.STRONG),
        Text("The others look away whenever you peek.", theme.QUIET),
        Text(),
        Text.assemble("Press ", ("Enter", theme.ACCENT), " when you are ready."),
        Text(),
    )
    body = Text("\n", theme.stands_for("enter"), justify="center").join(lines)
    return theme.framed(body, "Next detective")


def hint_page(hint: Hint | None) -> RenderableType:
    if hint is None:
        return theme.framed(Text("A hint is private. Hold Space, or press P, to see it."), "Hint")
    advice = Text(hint.advice, theme.SECRET + theme.stands_for("g"))
    parts: list[RenderableType] = [
        theme.framed(Group(Text(hint.summary, theme.STRONG), advice), "Hint")
    ]
    if hint.cleared:
        parts.append(_reasons(hint.reasons()))
    return Group(*parts)


def ending_page(ending: Ending, share_line: str, *, is_whole: bool) -> RenderableType:
    lines = [Text(ending.headline, theme.STRONG)]
    if is_whole:
        lines += map(Text, ["", *ending.who_was_where, ""])
    lines += map(Text, ending.scores)
    if ending.seats.only_person:
        lines += map(Text, ending.certainty.values())
    lines.append(Text(share_line if is_whole and share_line else ending.share, theme.SECRET))
    footnote = "Tab: the proof" if is_whole else "Tab: the solution, the proof and par"
    return theme.framed(Group(*lines), ending.title, footnote)


def explanation_page(explanation: Explanation, title: str) -> RenderableType:
    steps = Table.grid(padding=(0, 1), expand=True)
    steps.add_column(justify="right", style=theme.ACCENT, width=2)
    steps.add_column(ratio=1)
    steps.add_column(justify="right", style=theme.SECRET, max_width=14)
    for number, (text, left) in enumerate(explanation.steps, 1):
        steps.add_row(str(number), Text(text), Text(left))
    page = theme.framed(Group(Text(explanation.summary, theme.STRONG), steps), title)
    return Group(page, _reasons(explanation.reasons)) if explanation.reasons else page


def _reasons(reasons: list[tuple[list[int], str]]) -> RenderableType:
    table = Table.grid(padding=(0, 2))
    table.add_column(justify="right", max_width=14, style=theme.ACCENT)
    for suspects, reason in reasons:
        table.add_row(Text(words.numbers(suspects)), Text(reason))
    return theme.framed(table, "Why the others are cleared")


def news(items: list[tuple[str, str]]) -> RenderableType:
    lines = (Text.assemble((f"{who} questioned ", theme.QUIET), alibi) for who, alibi in items)
    return theme.framed(Group(*lines), "Since your last turn")
