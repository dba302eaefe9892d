"""Lines of fire. This sheet asks only for the range and the target's cover."""

from rules.books.fire_and_steel import forms
from rules.books.fire_and_steel.combatant import Combatant
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.engine.questions import Answer
from rules.ground.ground import Line, Prospect
from rules.ground.map_ground import MapGround


def prospect(
    table: FireAndSteelTable, shooter: Combatant, target: Combatant, reach: float
) -> Prospect | None:
    """The shot at a target, unless it is known that there is none."""
    ground = table.ground
    if isinstance(ground, MapGround):
        # A figure is seen only where it stands, and not on ground that it has just crossed.
        in_reach = ground.survey.apart(shooter, target) <= reach
        line = ground.survey.line(shooter, target) if in_reach else None
        return Prospect(line) if line else None
    if ground.is_near(shooter, target, reach) is False:
        return None
    last = ground.said.sighting(shooter, target)
    if last and last.current:
        form = forms.shot_form(target, reach, last.line)
        return Prospect(None if form.missing({}) else last.line, form)
    # Once either has moved, the old range is only a hint, and the old cover is forgotten.
    hint = Line(range=last.line.range) if last else None
    return Prospect(None, forms.shot_form(target, reach, hint))


def line_of(
    table: FireAndSteelTable, shooter: Combatant, target: Combatant, taken: Prospect, answer: Answer
) -> Line:
    """The line of a prospect that was taken."""
    ground = table.ground
    if isinstance(ground, MapGround):
        return ground.line(shooter, target, taken, answer)
    said = ground.said
    line, covered = forms.read_line(answer), said.cover.get(shooter.id)
    said.state_line(shooter, target, line)
    # The form does not ask about the shooter's own cover, so what was known of it stands.
    del said.cover[shooter.id]
    if covered is not None:
        said.cover[shooter.id] = covered
    return line
