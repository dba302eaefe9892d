"""A figure that is hit in the middle of an action may carry on, or take new orders."""

from rules.books.aces_and_eights import shot
from rules.books.aces_and_eights.events import BrokeOff
from rules.books.aces_and_eights.gunplay import Gunplay
from rules.books.aces_and_eights.lines_of_fire import prospect_of
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.table import CountTable
from rules.books.aces_and_eights.tasks import Act, Task
from rules.engine.intents import Special
from rules.engine.questions import Interrupt, Option, Question
from rules.names import counted

CARRY_ON, CHANGE = "carry-on", "change"
WHEN_HIT = Interrupt("when-hit", "When hit in mid-action", "Carry on", {CHANGE: "Take new orders"})
_WORDS = {
    Act.FIRING: ("fire", "give up the shot"),
    Act.MOVING: ("arrive", "stop here"),
    Act.BRAWLING: ("strike", "give up the blow"),
    Act.CHARGING: ("strike", "give up the charge"),
}
"""For an act: what carrying on leads to, and what new orders cost."""


def think_again(table: CountTable, figure: Shootist) -> None:
    """Let a figure that has been hit give up what it is doing."""
    task = figure.task
    if task is None or task.act.helpless:
        return
    if task.act is not Act.WAITING:
        if table.ask(_question(table, figure, task)).option == CARRY_ON:
            return
        table.tell(BrokeOff(figure=figure.id, text=f"{figure.name} breaks off, for new orders."))
    table.halt(figure)
    figure.task = None


def _question(table: CountTable, figure: Shootist, task: Task) -> Question:
    gain, loss = _WORDS.get(task.act, ("finish", "leave it undone"))
    label = f"Carry on: {gain} in {counted(task.due - table.position.count, 'Count')}"
    if (chance := _chance(table, figure, task)) is not None:
        label += f" · {chance:.0%}"
    options = (
        Option(CARRY_ON, label, hits=chance or 0),
        Option(CHANGE, f"New orders: {loss}", intent=Special(name=CHANGE, target=figure.id)),
    )
    prompt = f"{figure.name} is {task.act}, due on Count {task.due}. Carry on?"
    return WHEN_HIT.question(figure.seat, prompt, options)


def _chance(table: CountTable, figure: Shootist, task: Task) -> float | None:
    """The chance that a pending shot hits, or None if there is none or its line is unstated."""
    if task.volley is None:
        return None
    play = Gunplay(table, figure, table.position.fighter(task.target), task.volley)
    if (prospect := prospect_of(table, figure, play.target, play.guns[0])) is None:
        return 0
    if prospect.line is None:
        return None
    return shot.chance_to_hit(table.tables, play.with_volley(line=prospect.line).shots(task.due)[0])
