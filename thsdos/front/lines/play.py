"""The loop of the lines view, and the commands that every game has."""

import re
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from thsdos.engine.keeper import Keeper
from thsdos.engine.match import AnyMatch, computers_moves
from thsdos.engine.saves import Saved
from thsdos.front import resume
from thsdos.front.game import AnyGame
from thsdos.front.lines.conversation import Conversation
from thsdos.front.lines.view import AnyWords, Command
from thsdos.front.options import Options, ViewName
from thsdos.pc import keys
from thsdos.pc.refusal import Refusal
from thsdos.pc.terminal import console
from thsdos.pc.text import shortened

if TYPE_CHECKING:
    from thsdos.front.lines.review import LinesReview

_OTHER_WORDS = {"?": "help", "q": "quit", "exit": "quit"}
_HINT = re.compile(r"hint: ([^:;.]+)", re.I)


def _without_reasons(line: str) -> str:
    """A hint may be typed back, with its full stop or even whole."""
    return hint[1] if (hint := _HINT.match(line)) else line.removesuffix(".") or line


def _parted(line: str, other_words: dict[str, str]) -> tuple[str, str]:
    """The command, and the rest of the line."""
    for words, verb in other_words.items():
        if f"{line.lower()} ".startswith(f"{words} "):
            return verb, line[len(words) :].strip()
    verb, _, rest = line.partition(" ")
    return verb.lower(), rest.strip()


def play_in_lines(game: AnyGame, options: Options, match: AnyMatch) -> int:
    return Lines(game, options, match).run()


class Lines:
    def __init__(self, game: AnyGame, options: Options, match: AnyMatch) -> None:
        self._game, self._options = game, options
        self._talk = Conversation(self._save)
        self._keeper = Keeper(match, self._talk.say)
        self._words: AnyWords = game.view_type(ViewName.LINES)(self._talk, self._keeper, options)
        self._review: LinesReview | None = None
        self._running = True

    def run(self) -> int:
        try:
            with suppress(EOFError):
                self._open()
                while self._running:
                    try:
                        self._obey(self._talk.ask())
                    except Refusal as refusal:
                        self._talk.say(str(refusal))
            self._talk.flush()
        finally:
            self._running = False
            unfiled = self._keeper.close()
        self._talk.flush()  # what went wrong in filing the last game
        for line in unfiled:
            console.complain(line)
        return 1 if unfiled else 0

    def _save(self) -> None:
        if self._running:
            self._keeper.record()
            self._keeper.filing.set_going()

    @property
    def _commands(self) -> dict[str, Command]:
        words, leaving = self._words, resume.on_leaving(self._keeper, "An unfinished game is kept.")
        return (
            words.commands
            | self._review_commands
            | {
                "board": Command(lambda _: self._board(), "board says the whole position."),
                "hint": Command(lambda _: words.hint(), "hint gives advice."),
                "undo": Command(lambda _: self._undo(), "undo takes back a move."),
                "new": Command(lambda _: self._new(), "new starts another game."),
                "help": Command(lambda _: self._help(), "help says this again."),
                "quit": Command(lambda _: self._quit(), f"quit leaves. {leaving}"),
            }
        )

    @property
    def _review_commands(self) -> dict[str, Command]:
        from thsdos.front.reviewing import takes_skill

        usage = "review goes over a finished game." * takes_skill(self._keeper.match)
        stepping = self._review.commands if self._review else {}
        return {"review": Command(self._tell_review, usage), **stepping}

    def _tell_review(self, number: str) -> None:
        from thsdos.front.lines.review import LinesReview

        if not self._review:
            self._review = LinesReview(self._talk, self._keeper, self._words_for, self._begin)
        self._review.tell(number)

    def _words_for(self, match: AnyMatch) -> AnyWords:
        return type(self._words)(self._talk, Keeper(match, self._talk.say), self._options)

    def _open(self) -> None:
        keeper, say = self._keeper, self._talk.say
        say(f"{self._game.title}. Type help for the rules and commands.")
        keeper.file_leftovers()
        if saved := self._chosen_save():
            resume.resume(self._game, keeper, self._options, saved)
            say(f"Resumed: {saved.match.description}.")
        elif keeper.saves.pass_over(keeper.match):
            say(resume.kept_notice(self._game.command))
        self._words.start(resumed=saved is not None)
        self._go_on()

    def _chosen_save(self) -> Saved[Any] | None:
        talk, options = self._talk, self._options
        if not (talk.at_terminal or options.resume):
            return None
        offered = resume.saves_to_offer(self._keeper, options)
        if not offered:
            talk.say(resume.NONE_TO_RESUME * options.resume)
            return None
        if not talk.at_terminal:
            return offered[0]
        if not options.resume:
            wanted = talk.confirm(f"Unfinished game: {resume.label(offered[0])}. Resume it?")
            return offered[0] if wanted else None
        numbered = {str(number): saved for number, saved in enumerate(offered, 1)}
        for number, saved in numbered.items():
            talk.say(f"{number}. {resume.label(saved)}")
        return numbered.get(talk.ask("Resume which game? Type its number, or new."))

    def _obey(self, typed: str) -> None:
        line = _without_reasons("".join(map(keys.plain, typed)))
        verb, rest = _parted(line, _OTHER_WORDS | self._words.other_words)
        commands, before = self._commands, self._keeper.match.position
        try:
            if not line:
                self._words.obvious()
            elif "" in commands and self._words.is_move(line):
                commands[""].run(line)
            elif verb in commands:
                commands[verb].run(rest)
            else:
                raise Refusal(f"'{shortened(verb, 30)}' is not a command. Type help for the list.")
        except Refusal as refusal:
            self._talk.say(str(refusal))
        if self._keeper.match.position is not before:
            self._review = None
            self._go_on()

    def _go_on(self) -> None:
        self._talk.flush()
        for move in computers_moves(self._keeper.match):
            self._words.tell(move)
            self._talk.flush()
        self._words.next_step()

    def _board(self) -> None:
        self._words.board()
        self._words.next_step()

    def _undo(self) -> None:
        self._talk.say(self._words.taken_back(self._keeper.match.undo()))

    def _new(self) -> None:
        if self._words.may_start_anew():
            self._begin(self._keeper.match.successor())
            self._talk.say("A new game.")

    def _begin(self, match: AnyMatch) -> None:
        self._talk.say(resume.begin(self._game.command, self._keeper, match))

    def _help(self) -> None:
        say, seed = self._talk.say, self._keeper.match.shown_seed
        say(f"{self._game.title}, by {self._game.author}.")
        say(self._words.rules)
        for command in self._commands.values():
            say(command.usage)
        say("The seed is told when the deal ends." if seed is None else f"The seed is {seed}.")

    def _quit(self) -> None:
        self._words.leave()
        self._talk.flush()
        self._running = False
