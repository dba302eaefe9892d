"""The plans that a question offers, laid out as buttons and menus."""

from collections.abc import Iterator
from dataclasses import replace

from rules.engine.intents import Advance, Attack, Finish, Intent, Move, Shoot, TakeCover
from rules.engine.plans import Offer, Offers, Plan
from rules.engine.questions import MORE, SHOOT_AT
from rules.ground.map_ground import MapGround
from rules.skirmish.actions import ACTION
from rules.skirmish.planner import any_square, own_table
from rules.skirmish.planner.courses import Course, Planner
from rules.skirmish.planner.estimates import AnyEstimates
from rules.skirmish.planner.listing import list_courses
from rules.skirmish.planner.offering import GO_TO, Offering
from rules.skirmish.planner.wording import Wording


def offers_for(estimates: AnyEstimates) -> Offers | None:
    """The plans for a question, or None if it is not about a figure's orders."""
    opening, groups = estimates.opening(), estimates.question.options
    estimates = opening or estimates
    question = estimates.question
    if question.topic != ACTION or not (question.options_to(Finish) and estimates.has_plans):
        return None
    offering = Offering(estimates, activates=opening is not None)
    if isinstance(estimates.table.ground, MapGround):
        offers = _on_a_map(offering)
    else:
        offers = Offers(question.figure, question.prompt, tuple(own_table.offers(offering)))
    group = next((o.answer() for o in groups if opening and question.figure in o.figures), None)
    return replace(offers, listed=(*offers.listed, offering.done()), opening=group)


def _on_a_map(offering: Offering) -> Offers:
    estimates = offering.estimates
    planner = Planner(estimates)
    listing, wording = list_courses(planner), Wording(planner)

    def offer(course: Course, menu: str = "") -> Offer:
        label, detail = wording.label(course), wording.detail(course)
        return offering.offer(course.plan, label, detail, menu, _intent_of(course))

    group = estimates.group()
    crowd = (
        len(group) >= estimates.crowd and not estimates.figure.spent and estimates.group_is_fresh
    )
    listed = [
        *(_group_orders(offering, planner, "" if crowd else MORE) if len(group) > 1 else ()),
        *(offer(course) for course in listing.buttons if not crowd),
    ]
    places = [offer(course, GO_TO) for course in listing.places]
    listed += [offer(course, SHOOT_AT) for course in listing.attacks]
    listed += [*places, *any_square.offers(offering, planner)]
    listed += [offer(course, MORE) for course in listing.others]
    names, appraisal = planner.field.names, planner.appraisal
    targets = (course.fire.target.id for course in listing.courses if course.fire)
    return Offers(
        estimates.figure.id,
        estimates.question.prompt,
        tuple(listed),
        pins=tuple(names[node] for node in wording.pins),
        targets=tuple(dict.fromkeys(targets)),
        reach=tuple(dict.fromkeys(names[node] for node in appraisal.nodes[appraisal.moved])),
    )


def _intent_of(course: Course) -> Intent | None:
    """What a course is mainly for, by which a slash command finds it."""
    if course.errand:
        return course.errand.steps[-1]
    if course.fire:
        return Shoot(target=course.fire.target.id)
    return next((step for step in reversed(course.plan.steps) if isinstance(step, Move)), None)


def _group_orders(offering: Offering, planner: Planner, menu: str) -> Iterator[Offer]:
    """One order for the acting figure and all who have yet to act with it."""
    estimates = offering.estimates
    group, who = estimates.group(), f"All {len(estimates.group())}"

    def order(words: str, detail: str, first: tuple[Intent, ...], then: Intent) -> Offer:
        return offering.order(Plan(steps=first, then=then), group, f"{who}: {words}", detail, menu)

    yield order("fire at will", "Take any fair shot; else reload, brawl or close in", (), Attack())
    if planner.appraisal.moved.any():
        for enemy in planner.appraisal.enemies[:1]:
            name, first = estimates.names[enemy.id], (Advance(target=enemy.id),)
            yield order(f"advance on {name}", "Then attack", first, Attack(target=enemy.id))
        yield order("take cover", "Then fire, if there is a shot", (TakeCover(),), Shoot())
    yield order("hold", "Do nothing", (), Finish())
