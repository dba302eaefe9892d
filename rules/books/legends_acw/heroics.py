"""Heroic actions: a point of Fame to move or shoot ahead of the cards."""

from collections.abc import Iterator

from rules.books.legends_acw.events import HeroicDeclared
from rules.books.legends_acw.interrupts import HEROIC
from rules.books.legends_acw.position import Activation, Heroic, LegendsPosition
from rules.books.legends_acw.shooting import firepower, in_wounds, shooters_among
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.engine.intents import Special
from rules.engine.questions import Option, Question
from rules.figures import Role
from rules.ground.map_ground import MapGround
from rules.ground.naming import NO, name_them
from rules.names import counted

_Call = tuple[Trooper, Heroic]


def call_for_heroics(table: LegendsTable) -> None:
    position = table.position
    open_to = {seat.number: dict(_calls(table, seat.number)) for seat in position.seats_in_play()}
    questions = [_question(table, seat, calls) for seat, calls in open_to.items() if calls]
    answers = zip(questions, table.ask_all(questions), strict=True)
    called = [open_to[q.seat][answer.option] for q, answer in answers if answer.option != NO]
    for hero, heroic in sorted(called, key=lambda call: position.unit_of(call[0]).place):
        _declare(table, hero, heroic)


def _calls(table: LegendsTable, seat: int) -> Iterator[tuple[str, _Call]]:
    """A seat's heroic actions, by key. The first of each kind has the key of a standing order."""
    position = table.position
    heroes = [
        hero
        for hero in position.standing(seat)
        if hero.is_hero and hero.fame and _is_free(table, hero) and _beaten_to_it(position, hero)
    ]
    shooting = [hero for hero in heroes if shooters_among(table, party(table, hero))]
    for heroic, able in ((Heroic.SHOOT, shooting), (Heroic.MOVE, heroes)):
        for hero in able:
            key = f"{HEROIC.topic}-{heroic}"
            yield key if hero is able[0] else f"{key}-{hero.id}", (hero, heroic)


def _is_free(table: LegendsTable, figure: Trooper) -> bool:
    """Whether a figure could take part in a heroic action."""
    return not (figure.surprised or figure.cowed or table.foes(figure))


def _beaten_to_it(position: LegendsPosition, hero: Trooper) -> bool:
    rivals = position.rivals(position.side_of(hero))
    return any(rival.place < position.unit_of(hero).place for rival in rivals)


def party(table: LegendsTable, hero: Trooper) -> list[Trooper]:
    """The hero and whoever may be near enough to follow, without asking."""
    return [hero, *(_followers(table, hero) if table.on_a_map else _able_to_follow(table, hero))]


def _able_to_follow(table: LegendsTable, hero: Trooper) -> list[Trooper]:
    return [friend for friend in table.position.friends(hero) if _is_free(table, friend)]


def _followers(table: LegendsTable, hero: Trooper) -> list[Trooper]:
    """The friends who are near enough to follow a hero. At an own table this asks."""
    ground, able = table.ground, _able_to_follow(table, hero)
    follow, earshot, carry = map(
        table.tables.number, ("fame.follow", "fame.musician", "fame.carry")
    )
    musicians = [
        f for f in (hero, *table.position.friends(hero)) if Role.MUSICIAN in f.figure.roles
    ]
    if isinstance(ground, MapGround):
        music = any(ground.survey.apart(hero, musician) <= earshot for musician in musicians)
        return [f for f in able if ground.survey.apart(hero, f) <= (carry if music else follow)]
    prompt = f"Is anybody too far from {hero.name} to follow?\nThe limit is {follow}″"
    prompt += f", or {carry}″ with a musician within {earshot}″." if musicians else "."
    too_far = name_them(table, hero.seat, able, prompt, "Who is too far?")
    return [friend for friend in able if friend not in too_far]


def _question(table: LegendsTable, seat: int, calls: dict[str, _Call]) -> Question:
    options = [_option(table, key, *call) for key, call in calls.items()]
    return HEROIC.question(
        seat,
        "Spend a point of Fame to go ahead of the cards?\nFriends near the hero may follow.",
        (Option(NO, HEROIC.usual, "The Fame is kept"), *options),
    )


def _option(table: LegendsTable, key: str, hero: Trooper, heroic: Heroic) -> Option:
    figures = party(table, hero)
    who = counted(len(figures), "figure") if table.on_a_map else "Those near"
    detail, hits = f"{who} may {heroic} now, in place of later", 0.0
    if heroic is Heroic.SHOOT and table.on_a_map:
        shots = firepower(table, figures)
        hits = sum(shots)
        detail = f"{counted(len(shots), 'shot')} now, with {in_wounds(hits)} to expect"
    label, intent = f"{heroic.title()} first: {hero.name}", Special(name=heroic, target=hero.id)
    return Option(key, label, detail, intent=intent, hits=hits)


def _declare(table: LegendsTable, hero: Trooper, heroic: Heroic) -> None:
    position = table.position
    hero.fame -= 1
    followers = tuple(f.id for f in _followers(table, hero))
    table.tell(HeroicDeclared(figure=hero.id, heroic=heroic, followers=followers))
    for number, unit in enumerate(position.units):
        if members := [key for key in unit.members if key in (hero.id, *followers)]:
            position.activations.append(Activation(unit=number, members=members, heroic=heroic))
