"""How well anybody can see."""

from rules.books.aces_and_eights.shot import DARKEST
from rules.books.aces_and_eights.table import CountTable
from rules.engine.questions import Option, Question
from rules.forms import Choice
from rules.names import signed
from rules.tables import RuleTables

VISIBILITY = "visibility"


def lights(tables: RuleTables) -> tuple[Choice, ...]:
    """From the best to the worst, each keyed by its place."""
    rows = (tables.entries[f"{VISIBILITY}.{level}"] for level in range(1, DARKEST + 1))
    poor = (
        Choice(str(level), row.name.capitalize(), f"{signed(row.values[0])} to hit")
        for level, row in enumerate(rows, 1)
    )
    return (Choice("0", "Broad daylight"), *poor)


def name_the_light(table: CountTable) -> None:
    host = table.position.host
    if host is None or table.position.seats[host].withdrawn:
        return
    day, *poor = lights(table.tables)
    options = (
        Option(day.key, day.label),
        *(Option(light.key, light.label, light.detail, "Poor visibility…") for light in poor),
    )
    question = Question(host, VISIBILITY, "What is the light like, for everybody?", options)
    table.position.visibility = int(table.ask(question).option)
