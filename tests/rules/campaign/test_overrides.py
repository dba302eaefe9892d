"""Whatever numbers a referee is allowed to set, they reach the fight and it can be played."""

import hashlib
import random
from functools import partial

import pytest

from rules.campaign.archive import Archive
from rules.campaign.campaign import Campaign
from rules.campaign.county.turn import Occasion, reckon
from rules.campaign.dealings import Dealings
from rules.campaign.founding import found
from rules.campaign.muster import muster
from rules.campaign.overrides import override
from rules.campaign.played import summary_of_play
from rules.campaign.prices import for_sale
from rules.campaign.roster import Member, Person
from rules.campaign.standings import standings
from rules.content.catalogue import CATALOGUE
from rules.content.ready_made import READY_MADE
from rules.content.tables import TABLES
from rules.engine.events import Restarted
from rules.engine.lobby import Lobby
from rules.errors import InvalidInputError, RulesError
from rules.maps.reading import SHIPPED
from rules.opponents import OPPONENTS
from rules.opponents.matches import play_out
from rules.rulebooks import POSSE_RULEBOOKS, RULEBOOKS
from rules.skirmish.scenarios.library import (
    SCENARIOS,
)
from rules.skirmish.scenarios.vetting import lacks
from tests.rules.maps.sketch import line, walk, where
from tests.rules.skirmish import Skirmish, figure
from tests.sweeping import seeds

BOOK = RULEBOOKS["battleground"]
each_book = pytest.mark.parametrize("book", POSSE_RULEBOOKS.values(), ids=lambda book: book.id)
PLAYS = [("random", False), ("random", True), ("sharp", True)]


def wild_overrides(chance, book):
    """Some share of all the numbers, mostly at one of their limits."""
    share, overrides = chance.choice([0.1, 0.3, 1]), {}
    for heading, topic in book.tables.topics.items():
        values = {key: entry.values for key, entry in topic.entries.items()}
        for key, usual in values.items():
            least, most = topic.limits_of(key)
            if chance.random() < share:
                between = chance.randint(least, most)
                row = [chance.choice([least, least, most, most, between]) for _ in usual]
                values[key] = tuple(sorted(row) if topic.bands and key in topic.numbers else row)
        for run in topic.rising:
            values.update(zip(run, sorted(values[key] for key in run), strict=True))
        for key, entry in topic.entries.items():
            if (row := values[key]) != entry.values:
                overrides[f"{heading}.{key}"] = row[0] if isinstance(entry.value, int) else row
    book.tables.check(overrides)
    return overrides


def wild_campaign(chance, book):
    """Two or three posses with odd kit and injuries, founded before the numbers were changed."""
    campaign = Campaign(name="Trial")
    for number in range(1, min(chance.choice([2, 2, 2, 3]), book.most_sides) + 1):
        figures = chance.choice(list(READY_MADE.values())).figures[: chance.randint(2, 4)]
        members = [Member(figure=figure) for figure in figures]
        roster = found(campaign, Person(id=number, name="Player"), f"Posse {number}", members)
        roster.cash += 200
        for member in members:
            item = chance.choice([*for_sale(CATALOGUE), *["dynamite"] * 6])
            if not (item == "horse" and member.figure.horse):
                Dealings(campaign, roster).buy(member, item)
            member.figure = member.figure.but(
                injuries=tuple(chance.sample(list(CATALOGUE.injuries), 2))
            )
    overrides = wild_overrides(chance, book)
    own = TABLES.own(overrides)
    rest = {path: value for path, value in overrides.items() if path not in own}
    campaign.overrides = {"campaign": own, book.id: rest}
    return campaign


def fight_under_wild_numbers(book, number, player, on_a_map):
    chance = random.Random(f"{number} {player} {on_a_map}")
    campaign = wild_campaign(chance, book)
    lobby = Lobby(rulebook=book.id, turn_limit=3, hired_guns=chance.random() < 0.2)
    lobby.map = chance.choice(list(SHIPPED.values())) if on_a_map else None
    suited = [key for key, s in SCENARIOS.items() if not (lobby.map and lacks(s, lobby.map))]
    lobby.scenario = chance.choice(suited) if len(campaign.rosters) == 2 else "shootout"
    for roster in campaign.rosters:
        lobby.seat(None, opponent=player if player == "sharp" else None)
        lobby.entrants[-1].roster = roster.key
    muster(campaign, lobby)
    book, seed = book.overridden(lobby.overrides), hashlib.sha256(b"%d" % number).digest()
    book.muster(lobby)
    for last in play_out(book, lobby, [OPPONENTS[player]] * len(campaign.rosters), seed):
        assert last.fight.over or last.moment.questions, "a dead end"
        assert not any(isinstance(event, Restarted) for event in last.events)
    assert last.fight.over, "the fight does not end"
    roll = partial(last.roll_afterwards, "aftermath")
    summary = summary_of_play(campaign, lobby, last.moment.position)
    done = reckon(campaign, summary, roll, "1876-08-02", Occasion())
    archive = Archive(campaign=campaign, annals=tuple(done.annals))
    assert Archive.read(archive.model_dump_json().encode()) == archive
    assert len(standings(campaign)) == len(campaign.rosters)
    muster(campaign, lobby)
    assert all(entrant.figures for entrant in lobby.entrants if entrant.roster)


@each_book
@pytest.mark.parametrize(("player", "on_a_map"), PLAYS)
@pytest.mark.parametrize("number", seeds(42, quick=1))
def test_any_accepted_numbers_let_a_fight_and_its_aftermath_run(book, number, player, on_a_map):
    fight_under_wild_numbers(book, number, player, on_a_map)


FIELD = """
name = "Field"
width = 26
height = 20
landmarks = { west = "A20", east = "H20" }
pieces.fence = ["F1:F12"]
"""


def ruled(dice, numbers, squares=None, **options):
    """A against B on a map, under numbers that a referee has typed."""
    campaign = Campaign(name="Trial")
    for path, typed in numbers.items():
        override(campaign, BOOK, path, typed)
    overrides = campaign.overrides_for(BOOK.id)
    posses = [figure("A", "winchester")], [figure("B", "winchester")]
    fight = Skirmish(dice, *posses, ready=False, overrides=overrides, **options)
    fight.book = BOOK.overridden(overrides)
    with fight.rigged() as position:
        for fighter, square in zip(position.fighters, squares or (), strict=False):
            position.ground.stands[fighter.id].square = square
    fight.ready()
    return fight


@pytest.mark.parametrize(("typed", "cover"), [("0", "open"), ("usual", "light"), ("80", "heavy")])
def test_a_campaigns_cover_reaches_the_map(dice, typed, cover):
    fight = ruled(dice, {"low-cover.fence": typed}, ("A3", "G3"), map=FIELD)
    assert line(fight).cover == cover


@pytest.mark.parametrize(
    ("numbers", "farthest", "too_far"),
    [
        ({}, "I3", "J3"),
        ({"terrain.climb": "0"}, "K3", "L3"),
        ({"terrain.climb": "4"}, "G3", "H3"),
        ({"actions.upright": "10"}, "M3", "N3"),
    ],
)
def test_a_campaigns_movement_reaches_the_map(dice, numbers, farthest, too_far):
    fight = ruled(dice, numbers, ("E3", "Z20"), map=FIELD)
    with pytest.raises(RulesError, match="shortest way"):
        walk(fight, too_far)
    walk(fight, farthest)
    assert where(fight, "A") == farthest


@pytest.mark.parametrize("inches", [4, 16])
def test_a_campaigns_duelling_distance_reaches_the_map(dice, inches):
    numbers = {"high-noon.apart": str(inches)}
    fight = ruled(dice, numbers, scenario="high-noon", map=SHIPPED["main-street"])
    assert line(fight).range == inches


def test_a_campaigns_lock_reaches_the_jail(dice):
    numbers, street = {"jailbreak.lock": "3"}, SHIPPED["main-street"]
    fight = ruled(dice, numbers, scenario="jailbreak", map=street)
    with fight.rigged() as position:
        position.ground.stands[fight["A"].id].square = position.ground.pins["the cell"]
    fight.choose("Force the lock", 12)
    assert fight["Jailbird Jack"].standing


@pytest.mark.parametrize(
    ("path", "typed"),
    [
        ("actions.upright", "0"),
        ("hired-guns.wage", "0"),
        ("casualties.dead", "6"),
        ("revolvers.schofield", "1 2 3"),
        ("revolvers.schofield", "5 4 3 2 1"),
        ("pay.posse", "1 2"),
        ("pay.posse", "lots"),
    ],
)
def test_a_number_that_could_not_be_played_is_refused_and_changes_nothing(path, typed):
    campaign = Campaign(name="Trial")
    with pytest.raises(InvalidInputError):
        override(campaign, BOOK, path, typed)
    assert campaign.overrides == {}
