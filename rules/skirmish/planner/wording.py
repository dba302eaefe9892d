"""Labels for plans: what each does, and the facts about it, short enough for a phone."""

from rules.ground.ground import Cover
from rules.maps.sight import HIDDEN
from rules.narration.text import listed, sentence
from rules.skirmish.planner.courses import Course, Fire, Planner
from rules.skirmish.planner.estimates import Salvo

_NAMED = 3
"""The most enemies that are named as able to shoot back."""


def pin(number: int) -> str:
    """A pin's number, from 0, as a figure in a ring."""
    return chr(ord("①") + number)


def chance_in_words(chance: float) -> str:
    """An attack that cannot wound may still be worth making, to shake its target."""
    return f"{max(chance, 0.01):.0%}" if chance else "cannot wound"


def chance_of(salvo: Salvo, chance: float) -> str:
    times = f"×{len(salvo.shots)}" if len(salvo.shots) > 1 else ""
    return " ".join(filter(None, (chance_in_words(chance), times, salvo.timing)))


class Wording:
    """Labels a planner's courses. Each node that a label numbers is added to `pins`."""

    def __init__(self, planner: Planner) -> None:
        self.planner, self.appraisal = planner, planner.appraisal
        self.names = planner.estimates.names
        self.pins: list[int] = []

    def label(self, course: Course) -> str:
        if course.errand:
            return course.errand.label
        fire, stretch = course.fire, self.appraisal.stretches[course.place]
        if not self.appraisal.moved[course.place]:
            return sentence(
                ", ".join(filter(None, (stretch.words, self._fire(fire) if fire else "")))
            )
        number, where = self._pin(course), self._where(course)
        number += f" {sentence(stretch.words)}." if stretch.first and stretch.words else ""
        if fire and fire.parting:
            shot = f"{fire.salvo.words} {self.names[fire.target.id]}"
            return f"{sentence(shot)}, then {number} {where} · {self._stakes(fire)}"
        if fire:
            return f"{number} {sentence(where)}, {self._fire(fire)}"
        return f"{number} {self._run(course, where)} · {self._shelter(course.place)}"

    def detail(self, course: Course) -> str:
        """The square, the line of any shot, and who can shoot back."""
        if course.errand:
            return course.errand.detail
        place, line = course.place, course.fire and course.fire.line
        facts = [
            self.appraisal.moved[place] and self._square(place),
            line and f"Target at {self.planner.estimates.span(line.range)}, {line.cover.phrase}",
            self._return_fire(place),
        ]
        return ". ".join(fact for fact in facts if isinstance(fact, str) and fact)

    def _square(self, place: int) -> str:
        node = int(self.appraisal.nodes[place])
        journey = self.planner.estimates.journey(self.appraisal.stretches[place], node)
        return ", ".join(filter(None, (self.planner.field.names[node], journey)))

    def _fire(self, fire: Fire) -> str:
        target = self.names[fire.target.id]
        return f"{fire.salvo.words} {target} · {self._stakes(fire)}"

    def _stakes(self, fire: Fire) -> str:
        """The chance of a shot, and a warning of anybody else whom it may hit."""
        chance = chance_of(fire.salvo, fire.chance)
        others = self.planner.estimates.endangered(fire.salvo, fire.target)
        who = self.names[others[0].id] if len(others) == 1 else f"{len(others)} others"
        return f"{chance} · may hit {who}" if others else chance

    def _pin(self, course: Course) -> str:
        if (node := int(self.appraisal.nodes[course.place])) not in self.pins:
            self.pins.append(node)
        return pin(self.pins.index(node))

    def _where(self, course: Course) -> str:
        field, node = self.planner.field, int(self.appraisal.nodes[course.place])
        return field.spot_name(node) or field.names[node]

    def _run(self, course: Course, where: str) -> str:
        field, goal = self.planner.field, self.appraisal.goal
        node, walk = int(self.appraisal.nodes[course.place]), field.paths.distances(goal.node)
        arrived = self.appraisal.stretches[course.place].after
        if goal.task in course.plan.steps and self.planner.estimates.can_act(arrived):
            return goal.deed
        if goal.prize and walk[node] < walk[self.appraisal.here]:
            return f"{'To' if node in goal.there else 'Toward'} {goal.prize}"
        if field.spot_name(node):
            return f"To the {where}"
        return f"{'Advance' if walk[node] < walk[self.appraisal.here] else 'Back'} to {where}"

    def _shelter(self, place: int) -> str:
        survey, node = self.planner.survey, int(self.appraisal.nodes[place])
        (share,) = survey.hidden_from(list(map(survey.node, self.appraisal.enemies)), [node])
        if share == HIDDEN:
            return "hidden"
        return "open" if (cover := Cover.hiding(share)) is Cover.OPEN else f"{cover} cover"

    def _return_fire(self, place: int) -> str:
        threats = self.appraisal.threats[:, place] * self.appraisal.seen[:, place]
        able = sorted(zip(threats, self.appraisal.enemies, strict=True), key=lambda t: -t[0])
        names = [self.names[enemy.id] for threat, enemy in able if threat > 0]
        if len(names) > _NAMED:
            names[_NAMED - 1 :] = [f"{len(names) - _NAMED + 1} others"]
        return f"{listed(names)} can shoot back" if names else "Nobody has a shot back"
