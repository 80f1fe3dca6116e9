"""Puts the review into words that a casual player can follow."""

from dataclasses import dataclass

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.bots import Level
from games.rendering.text import words
from games.rendering.text.narrator import Narrator
from games.replays.review.moves import Mark, Note, chance_of_being_right
from games.replays.review.players import Form
from games.replays.review.win_probability import Moment
from games.rules import Bid, Exit, Move, Reveal
from games.scenes import Character

MARKS = {
    Mark.BLUFF: gettext_lazy("Bluff"),
    Mark.GOOD_CALL: gettext_lazy("Good call"),
    Mark.RISKY_CALL: gettext_lazy("Risky call"),
    Mark.BLUNDER: gettext_lazy("Blunder"),
}
# Each key is the lowest share of sound moves, or the lowest luck, that earns the word.
JUDGEMENT = {
    0.95: gettext_lazy("Sharp"),
    0.85: gettext_lazy("Steady"),
    0.7: gettext_lazy("Shaky"),
    0: gettext_lazy("Reckless"),
}
LUCK = {
    1.5: gettext_lazy("Very lucky"),
    0.6: gettext_lazy("Lucky"),
    -0.6: gettext_lazy("Even"),
    -1.5: gettext_lazy("Unlucky"),
    float("-inf"): gettext_lazy("Very unlucky"),
}
# The review says that Hard "does this too" if Hard makes the move at least this often.
SOMETIMES = 0.1
MISTAKES_LINKED = 3


@dataclass(frozen=True)
class MoveComment:
    note: Note
    say: Narrator

    @property
    def label(self) -> str:
        return str(MARKS[self.note.mark]) if self.note.mark else ""

    @property
    def chance(self) -> str:
        note = self.note
        if note.exact:
            mine = _("By your dice, the bid was %(chance)s likely to be exact.")
            theirs = _("By %(name)s’s dice, the bid was %(chance)s likely to be exact.")
            chance = chance_of_being_right(note.view, note.move)
        else:
            mine = _("By your dice, the bid was %(chance)s likely.")
            theirs = _("By %(name)s’s dice, the bid was %(chance)s likely.")
            chance = note.chance
        return self.say.about(note.seat, mine, theirs, chance=words.percent(chance))

    @property
    def truth(self) -> str:
        found, true = self.note.found, self.note.true
        if self.note.exact:
            verdict = _("Exact") if true else _("Not exact")
        else:
            verdict = _("True") if true else _("False")
        line = ngettext(
            "%(verdict)s: there was %(found)d.", "%(verdict)s: there were %(found)d.", found
        )
        told = line % {"verdict": verdict, "found": found}
        if found != self.note.reveal.found(self.note.bid.face):
            return told + " " + _("1s were still wild.")
        return told

    @property
    def hard(self) -> str:
        policy = self.note.ask_hard()
        favourite = max(policy, key=lambda move: policy[move])
        if favourite == self.note.move:
            return _("Hard would have done the same.")
        by_hard = self.say.players[self.note.seat].bot == Level.HARD
        if by_hard or policy.get(self.note.move, 0) >= SOMETIMES:
            return _("Hard does this too, but prefers %(move)s.") % {"move": _move(favourite)}
        return _("Hard would have played %(move)s.") % {"move": _move(favourite)}


@dataclass(frozen=True)
class PlayerComment:
    form: Form
    say: Narrator

    @property
    def character(self) -> Character:
        return self.say.players[self.form.seat]

    @property
    def name(self) -> str:
        return self.say.name(self.form.seat)

    @property
    def judgement(self) -> str:
        if not self.form.moves:
            return _("Not tested")
        share = self.form.sound_moves / self.form.moves
        return next(str(word) for least, word in JUDGEMENT.items() if share >= least)

    @property
    def soundness(self) -> str:
        form = self.form
        if not form.moves:
            return _("No move to judge.")
        line = ngettext(
            "%(sound)d of %(moves)d move was sound.",
            "%(sound)d of %(moves)d moves were sound.",
            form.moves,
        )
        return line % {"sound": form.sound_moves, "moves": form.moves}

    @property
    def luck(self) -> str:
        return next(str(word) for least, word in LUCK.items() if self.form.luck >= least)

    @property
    def rolls(self) -> str:
        if not self.form.hands:
            return _("No cup was lifted.")
        return _("Rolled %(mine)s of a kind on average. The usual is %(usual)s.") % {
            "mine": _tenths(self.form.best_set),
            "usual": _tenths(self.form.usual_set),
        }

    @property
    def marks(self) -> list[tuple[Mark, str, int]]:
        counts = self.form.marks
        return [(mark, str(label), counts[mark]) for mark, label in MARKS.items() if counts[mark]]

    @property
    def mistakes(self) -> list[tuple[int, str]]:
        """The step and the link text of each of the first few mistakes, with blunders first."""
        worst = sorted(self.form.mistakes, key=lambda note: note.mark is not Mark.BLUNDER)
        line = _("%(mark)s in round %(round)d")
        return [
            (
                note.turn,
                line % {"mark": MoveComment(note, self.say).label, "round": note.reveal.round},
            )
            for note in worst[:MISTAKES_LINKED]
        ]


@dataclass(frozen=True)
class MomentComment:
    moment: Moment
    say: Narrator

    @property
    def what(self) -> str:
        say, event = self.say, self.moment.position.event
        if isinstance(event, Reveal):
            return f"{say.challenge(event)} {say.verdict(event)} {say.outcome(event)}"
        assert isinstance(event, Exit)
        return say.leave(event, goes_on=False)

    @property
    def swing(self) -> str:
        return self.say.about(
            self.moment.seat,
            _("Your chance of winning went from %(before)s to %(after)s."),
            _("%(name)s’s chance of winning went from %(before)s to %(after)s."),
            before=words.percent(self.moment.before),
            after=words.percent(self.moment.after),
        )


def _move(move: Move) -> str:
    if isinstance(move, Bid):
        return words.bid(move)
    return words.call(move)


def _tenths(dice: float) -> str:
    return number_format(round(dice, 1))
