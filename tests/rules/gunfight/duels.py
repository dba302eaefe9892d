"""Doc against Ike, and the rolls that keep a fight from going further than a test needs."""

from rules.dice import total_of
from rules.engine.events import Checked
from rules.gunfight.events import Purpose, ShotRolled
from tests.rules.skirmish import Skirmish, figure

JAM = 11
"""A shot that ends at once, whatever its modifiers."""
FAIL = 11
PASS = 56


def duel(dice, doc=None, ike=None):
    """Doc is up. Each dict mixes a figure's profile with the state that it starts in."""
    return crowd(dice, {"Doc": doc or {}}, {"Ike": ike or {}})


def crowd(dice, *posses):
    """Like `duel`, with a dict of names for each posse. The first name is up."""
    profile = type(figure("Anyone")).model_fields

    def enlist(name, given):
        traits = {k: v for k, v in given.items() if k in profile and k != "weapons"}
        return figure(name, *given.get("weapons", ()), **traits)

    fight = Skirmish(dice, *([enlist(*one) for one in posse.items()] for posse in posses))
    if len(posses[0]) > 1:
        activate(fight, next(iter(posses[0])))
    for posse in posses:
        for name, given in posse.items():
            if state := {k: v for k, v in given.items() if k not in profile}:
                fight.set(name, **state)
    return fight


def activate(fight, name):
    fight.choose(next(label for label in fight.labels() if name in label))


def sitting_duck(dice, doc=None, ike=None):
    """A duel in which Ike has no Ready token, and so never reacts to a shot."""
    return duel(dice, doc, {"token": False, **(ike or {})})


def bonus(throw):
    return total_of(throw.modifiers)


def shot_bonus(fight):
    return bonus(fight.told(ShotRolled)[-1].throw)


def shooters(fight):
    return [fight.position.fighter(shot.figure).name for shot in fight.told(ShotRolled)]


def reaction_rolls(fight):
    return fight.told(Checked, purpose=Purpose.REACT)


def option(fight, label, menu=""):
    return next(o for o in fight.question.options if o.label == label and o.menu.startswith(menu))


def attack(*faces, dice=5):
    """Brawling dice that show some faces and otherwise 1s. Five is a fresh Competent's pool."""
    return (*faces, *[1] * (dice - len(faces)))
