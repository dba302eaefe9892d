"""Asking the players at an own table who is isolated, in one question for the whole posse."""

from collections.abc import Sequence

from rules.books.legends_acw.battlefield.battlefield import Straggler
from rules.books.legends_acw.battlefield.forms import WHO, names, picked
from rules.books.legends_acw.colours import flags_for, heroes_for
from rules.books.legends_acw.interrupts import NO, YES
from rules.books.legends_acw.perils import PerilTable
from rules.books.legends_acw.trooper import Trooper
from rules.engine.questions import Option, Question
from rules.figures import title_of
from rules.forms import Form

TOPIC, FRIENDS, ENEMY = "isolation", "friends", "enemy"


def call_the_roll(table: PerilTable, henchmen: Sequence[Trooper]) -> list[Straggler]:
    position, number, first = table.position, table.tables.number, henchmen[0]
    near, flags = number("isolation.near"), flags_for(position, table.tables, first)
    led = bool(heroes_for(position, first))
    enough = len(position.friends(first)) >= number("isolation.company")

    # With no hero left they are all isolated, and are most likely still together.
    label = f"Who has {number('isolation.company')} friends within {near}″?"
    fields = [
        *[names(WHO, "Who is isolated?", henchmen)] * led,
        *[names(FRIENDS, label, henchmen, ticked=not led)] * enough,
        names(ENEMY, f"Who has an enemy within {near}″?", henchmen),
    ]
    for flag in flags:
        label = f"Who is within {flag.reach}″ of a {title_of(flag.role).lower()}?"
        fields.append(names(flag.role, label, henchmen, ticked=not led))
    form = Form("Isolated figures", tuple(fields))
    options = (
        Option(NO, "Nobody" if led else "Together, no enemy near"),
        Option(YES, "Name them" if led else "Otherwise…", form=form),
    )
    answer = table.ask(Question(first.seat, TOPIC, _prompt(table, led), options))
    if answer.option == NO:
        answer = options[1].answer()

    isolated = picked(answer, WHO, henchmen) if led else henchmen
    position.unit_of(first).formed = not isolated

    def straggler(figure: Trooper) -> Straggler:
        served = (
            flag.role
            for flag in flags
            if figure.id in answer.several(flag.role) or flag.role in figure.figure.roles
        )
        friends, enemy = (figure.id in answer.several(key) for key in (FRIENDS, ENEMY))
        return Straggler(figure, friends, enemy, next(served, None))

    return list(map(straggler, isolated))


def _prompt(table: PerilTable, led: bool) -> str:
    if not led:
        return "With no hero to look to, every henchman is isolated. How do they stand?"
    link, officer, major = (table.tables.number(f"pluck.{k}") for k in ("link", "officer", "major"))
    return (
        "Is any henchman isolated?\n"
        f"He is not if {link}″ links join him to a hero of his posse, or if a Sergeant or "
        f"Lieutenant is within {officer}″, or a Major within {major}″."
    )
