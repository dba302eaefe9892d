"""Heroic actions: a point of Fame to move or shoot ahead of the cards."""

from collections.abc import Iterator

from rules.books.legends_acw.events import HeroicDeclared
from rules.books.legends_acw.interrupts import HEROIC, NO
from rules.books.legends_acw.position import Activation, Heroic, LegendsPosition
from rules.books.legends_acw.shooting import shooters_among
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.engine.questions import Option, Question
from rules.figures import Role
from rules.ground.map_ground import MapGround
from rules.ground.naming import name_them

_Call = tuple[Trooper, Heroic]


def call_for_heroics(table: LegendsTable) -> None:
    position = table.position
    open_to = {seat.number: dict(_calls(table, seat.number)) for seat in position.seats_in_play()}
    questions = [_question(seat, calls) for seat, calls in open_to.items() if calls]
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
        if hero.is_hero and hero.fame and not (hero.surprised or table.foes(hero))
        if _beaten_to_it(position, hero)
    ]
    shooting = [hero for hero in heroes if shooters_among(table, _party(table, hero))]
    for heroic, able in ((Heroic.SHOOT, shooting), (Heroic.MOVE, heroes)):
        for hero in able:
            key = f"{HEROIC.topic}-{heroic}"
            yield key if hero is able[0] else f"{key}-{hero.id}", (hero, heroic)


def _beaten_to_it(position: LegendsPosition, hero: Trooper) -> bool:
    rivals = [u for u in position.waiting() if position.side_of_unit(u) != position.side_of(hero)]
    return any(rival.place < position.unit_of(hero).place for rival in rivals)


def _party(table: LegendsTable, hero: Trooper) -> list[Trooper]:
    """The hero and whoever may be near enough to follow, without asking."""
    return [hero, *(_followers(table, hero) if table.on_a_map else _able_to_follow(table, hero))]


def _able_to_follow(table: LegendsTable, hero: Trooper) -> list[Trooper]:
    friends = table.position.friends(hero)
    return [f for f in friends if not (f.surprised or table.foes(f))]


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


def _question(seat: int, calls: dict[str, _Call]) -> Question:
    labels = {Heroic.SHOOT: "Shoot first", Heroic.MOVE: "Move first"}
    options = [Option(key, f"{labels[kind]}: {hero.name}") for key, (hero, kind) in calls.items()]
    return Question(
        seat,
        HEROIC.topic,
        "Spend a point of Fame to go ahead of the cards?\nFriends near the hero may follow.",
        (Option(NO, HEROIC.usual), *options),
        interrupt=HEROIC,
    )


def _declare(table: LegendsTable, hero: Trooper, heroic: Heroic) -> None:
    position = table.position
    hero.fame -= 1
    followers = tuple(f.id for f in _followers(table, hero))
    table.tell(HeroicDeclared(figure=hero.id, heroic=heroic, followers=followers))
    for number, unit in enumerate(position.units):
        if members := [key for key in unit.members if key in (hero.id, *followers)]:
            position.activations.append(Activation(unit=number, members=members, heroic=heroic))
