"""Takes the console from one game to another: starting, resuming, giving up, and looking back."""

from detective import keys
from detective.console.save_record import SavedGame
from detective_host.session.game import Game, keys_to_resume
from detective_host.session.history.play import Play, rules_of
from detective_host.session.set_up import SetUp
from detective_host.session.storage.log import Stage
from detective_host.session.table import Table


def load_saves(table: Table) -> Game | None:
    """Give a simulator the latest game of each kind. Returns the kind that was played last."""
    plays = sorted(_latest_of_each_kind(table), key=lambda play: play.log.updated)
    for play in plays:
        _load(table, play)
    return _game_of(table, plays[-1]) if plays else None


def start(table: Table, game: Game, set_up: SetUp) -> None:
    """In place of the latest of its kind, which is given up only once the new one is stored."""
    replaced = table.history.unfinished(game)[:1]
    _leave_for(table, game)
    table.recorder.wanted = set_up
    table.console.press(game.keys_to_start(set_up.case_number) + rules_of(game).keys_for(set_up))
    for play in replaced:
        give_up(table, play.log.id)


def give_up(table: Table, log_id: str) -> None:
    history = table.history
    log = history.logs[log_id]
    game = history.games.named(log.game)
    if table.recorder.play and table.recorder.play.log.id == log_id:
        to_prompt(table, game)
    history.keep(log._replace(stage=Stage.REPLACED))
    if simulator := table.console.simulator:
        simulator.firmware.record.forget(game.entry.save_id)
        for play in history.unfinished(game)[:1]:
            _load(table, play)


def resume(table: Table, game: Game, log_id: str = "") -> None:
    """That game, or else the latest of its kind."""
    plays = table.history.unfinished(game)
    play = next((each for each in plays if each.log.id == log_id), plays[0])
    if table.recorder.play and table.recorder.play.log.id == play.log.id:
        return
    # A real console keeps its saves in the order in which they were played, as the logs do.
    later = [p for p in _latest_of_each_kind(table) if p.log.updated > plays[0].log.updated]
    _leave_for(table, game)
    table.history.keep(play.log._replace(updated=table.history.now()))
    _load(table, play)
    table.console.press(keys_to_resume(0 if table.console.simulator else len(later)))


def review(table: Table, game: Game) -> None:
    """Show the last ending, with the console at its prompt unless it is still in that game."""
    log = table.history.last_finished(game)
    if log and not (table.play and table.play.log.id == log.id):
        to_prompt(table, game)
        table.recorder.leave(review=table.history.play(log))
        table.follow()


def put_first(table: Table) -> None:
    """Continue and Replace mean the game on screen, though another simulator's is later."""
    history = table.history
    for play in history.unfinished(table.game)[1:]:
        if table.play and play.log.id == table.play.log.id:
            history.keep(play.log._replace(updated=history.now()))


def to_prompt(table: Table, game: Game) -> None:
    _leave_for(table, game)
    table.console.press([keys.ON])


def _leave_for(table: Table, game: Game) -> None:
    """At once, so that no frame of the last game is drawn while a real console answers."""
    table.console.drop_keys()
    table.recorder.leave()
    table.follow()
    table.game = game


def _latest_of_each_kind(table: Table) -> list[Play]:
    return [play for game in table.history.games for play in table.history.unfinished(game)[:1]]


def _load(table: Table, play: Play) -> None:
    """As the simulator's latest save."""
    if table.console.simulator and play.log.save:
        saved = SavedGame(_game_of(table, play).entry.save_id, *play.log.save)
        table.console.simulator.firmware.record.keep(saved)


def _game_of(table: Table, play: Play) -> Game:
    return table.history.games.named(play.log.game)
