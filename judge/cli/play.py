"""`judge play`."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli.app import Rulesets, app, complain, say, terminal
from judge.cli.cards import Cards
from judge.cli.table import Which, situation
from judge.rulebook.errors import InputError, Place

if TYPE_CHECKING:
    from judge.questions.session import Session

_HELP = "Type a number, or: p pass, f pass until nothing is pending, u undo, w why not, b board, s FILE save, q quit."


@app.command()
def play(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A scenario file. Its plays are made first.")],
    ruleset: Rulesets = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="On leaving, save the line as a new scenario file.")
    ] = None,
    which: Which = None,
    cards: Cards = None,
) -> None:
    """Step through a board, choosing from the legal plays, with undo. Save it as a scenario with its expect filled in.

    Example: judge play duel.yaml --save ruling.yaml
    """
    from judge.questions.session import Session

    if file == "-" or len(ruleset or ()) > 1:
        raise typer.BadParameter("play takes one ruleset and a named file, since it reads your moves from the input.")
    if save:
        _must_be_new(save)
    scenario, games = situation(file, which, ruleset, cards)
    table = _Table(Session(games[0], scenario.data))
    say(f"Playing under {games[0].name}.")
    try:
        table.play()
    finally:
        table.leave(save)


def _must_be_new(path: Path) -> None:
    if os.path.lexists(path):
        raise InputError(Place(str(path)), "it exists already. Give another name.")


class _Table:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.told = 0
        self.saved = session.position
        self.own_files: set[Path] = set()
        self.wrap = terminal().filters["wrap"]

    def play(self) -> None:
        self.show_board()
        say(_HELP)
        self.show()
        while True:
            try:
                word, _, rest = input("> ").strip().partition(" ")
            except (EOFError, UnicodeDecodeError):
                say()
                return
            if word in ("q", "quit"):
                return
            try:
                self.obey(word, rest.strip())
            except InputError as error:
                complain(error)

    def obey(self, word: str, rest: str) -> None:
        session = self.session
        numbered = {str(number): move for number, move in enumerate(session.moves, 1)}
        passes = dict.fromkeys(("p", "pass"), session.moves[-1]) if session.moves else {}
        if word in ("b", "board"):
            self.show_board()
        elif word in ("w", "why"):
            self.show_refusals()
        elif word in ("s", "save") and rest:
            self.save(Path(os.path.expanduser(rest)))
        elif word in ("u", "undo"):
            last = session.taken[-1:]
            session.undo()
            self.told = len(session.duel.steps)
            say(f"Taken back: {last[0].text}" if last else "There is nothing to take back.")
            self.show()
        elif word in ("f", "finish"):
            while session.moves and not session.at_rest and session.moves[-1].kind == "pass":
                session.take(session.moves[-1])
            self.show()
        elif not rest and (word in numbered or (word in passes and passes[word].kind == "pass")):
            session.take(numbered.get(word) or passes[word])
            self.show()
        else:
            say(_HELP)

    def show(self) -> None:
        """What has happened since the last time, and the moves."""
        from judge.wording.sentences import Narrator

        session, duel = self.session, self.session.duel
        narrator, cited = Narrator(session.game, duel), terminal().filters["cited"]
        for step in duel.steps[self.told :]:
            print(self.wrap(narrator.step(step), 2, 4))
            print(cited(session.game.ruleset.cite(step.cites, step.point, step.within, duel.readings), 4))
        self.told = len(duel.steps)
        if session.stop:
            print(self.wrap(narrator.stopped(session.stop.why, session.stop.play)))
        elif session.over:
            say("The duel is over.")
        else:
            where = duel.node.point.title if duel.node else "Start"
            say(f"\n{where}: {'nothing is pending' if session.at_rest else f'{session.player} to decide'}.")
        for number, move in enumerate(session.moves, 1):
            print(self.wrap(f"{number:3}. {move.text}", 0, 5))

    def show_board(self) -> None:
        from judge.wording.tables import board_lines

        for line in board_lines(self.session.board()):
            print(self.wrap(line, 0, 4))

    def show_refusals(self) -> None:
        from judge.wording.plays import cannot
        from judge.wording.sentences import Narrator

        narrator = Narrator(self.session.game, self.session.duel)
        lines = [f"{cannot(act)}: {narrator.because(why)}." for act, why in self.session.refusals()]
        for line in dict.fromkeys(lines or ["No play is refused here."]):
            print(self.wrap(line, 2, 4))

    def save(self, path: Path) -> None:
        """The scenario's texts told of another line, so they are left out."""
        from judge.regression import expectations, offers, saving, yamltext
        from judge.scenario.board import board_key
        from judge.scenario.reader import TEXTS, from_data
        from judge.scenario.ruling import rule
        from judge.wording.rulings import reason

        session = self.session
        if path not in self.own_files:
            _must_be_new(path)
        data = {key: value for key, value in session.scenario().items() if key not in (*TEXTS, "tags", "ruleset")}
        ruling = rule(from_data(data), session.game)
        if ruling.error:
            raise ruling.error
        ruleset = offers.reference(session.game) or session.game.name
        if ruleset != session.game.name:
            ruleset = "./" + Path(os.path.relpath(ruleset, path.parent.resolve())).as_posix()
        with saving.replacing(path) as stream:
            stream.write(yamltext.document({"ruleset": ruleset, **data, "expect": expectations.whole(ruling)}).encode())
        self.own_files.add(path)
        self.saved = session.position
        say(f"Saved as {path}.")
        if ruling.verdict != "legal":
            print(self.wrap(f"It expects the verdict {ruling.verdict}. {reason(ruling)}"))
        elif ruling.final and board_key(ruling.final) != board_key(session.board()):
            say("A scenario takes each play as soon as it can, and then both pass. It expects the board that follows.")

    def leave(self, path: Path | None) -> None:
        """Moves that were not saved are printed, so that they are not lost."""
        from judge.regression.yamltext import document

        try:
            if path:
                self.save(path)
        finally:
            if self.session.position != self.saved and self.session.taken:
                say("# The line was not saved. These are its plays:")
                say(document({"play": self.session.plays()}).rstrip())
