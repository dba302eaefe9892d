"""What a mortal wound teaches: a proficiency, and at some levels a class and a trait."""

from collections.abc import Mapping

from rules.books.magnificent_seven.events import Learned, Rose
from rules.books.magnificent_seven.position import Character
from rules.books.magnificent_seven.table import SevenTable
from rules.content.catalogue import CATALOGUE
from rules.content.grades import next_grade
from rules.engine.questions import Interrupt, Option
from rules.figures import MOST_PROFICIENCY, PROFICIENCIES, title_of

PROFICIENCY = Interrupt(
    "proficiency",
    "Placing a proficiency point",
    "Accuracy, or else the next with room",
    {skill: title_of(skill) for skill in PROFICIENCIES[1:]},
)
TRAIT = Interrupt(
    "trait",
    "Picking a trait",
    "Lightning-Fast, or else the next one left",
    {trait: title_of(trait) for trait in CATALOGUE.traits_by_advance[1:]},
)


def advance(table: SevenTable, killer: Character) -> None:
    """Give a figure the rewards for one mortal wound, if it has lived to enjoy them."""
    if not killer.standing:
        return
    for _ in range(table.tables.number("advancement.proficiency")):
        _practise(table, killer)
    if grade := next_grade(killer.figure, table.tables):
        killer.figure = killer.figure.but(grade=grade)
        table.tell(Rose(figure=killer.id, grade=grade))
        _gain_a_trait(table, killer)


def _practise(table: SevenTable, killer: Character) -> None:
    levels = {skill: getattr(killer.figure, skill) + 1 for skill in PROFICIENCIES}
    labels = {s: f"{title_of(s)} {n}" for s, n in levels.items() if n <= MOST_PROFICIENCY}
    if labels:
        prompt = f"Where does {killer.name} put the proficiency point?"
        skill = _pick(table, killer, PROFICIENCY, prompt, labels)
        killer.figure = killer.figure.but(**{skill: levels[skill]})
        table.tell(Learned(figure=killer.id, quality=skill, level=levels[skill]))


def _gain_a_trait(table: SevenTable, killer: Character) -> None:
    catalogue = table.tables.catalogue
    unlearned = [key for key in catalogue.traits_by_advance if key not in killer.figure.traits]
    if labels := {key: catalogue.traits[key].name for key in unlearned}:
        trait = _pick(table, killer, TRAIT, f"Which trait does {killer.name} gain?", labels)
        killer.figure = killer.figure.with_trait(trait)
        table.tell(Learned(figure=killer.id, quality=trait))


def _pick(
    table: SevenTable, who: Character, interrupt: Interrupt, prompt: str, labels: Mapping[str, str]
) -> str:
    options = tuple(Option(key, label) for key, label in labels.items())
    question = interrupt.question(who.seat, prompt, options)
    return table.ask(question).option
