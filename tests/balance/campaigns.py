"""Campaigns between equal players, to see whether a lead runs away or a newcomer has no chance."""

import hashlib
import itertools
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from rules.campaign import experience
from rules.campaign.campaign import Campaign
from rules.campaign.county.turn import Occasion, reckon
from rules.campaign.dealings import Dealings
from rules.campaign.founding import found
from rules.campaign.muster import muster
from rules.campaign.played import summary_of_play
from rules.campaign.roster import Member, Person
from rules.campaign.standings import standings
from rules.content.ready_made import READY_MADE
from rules.dice import seeded_dice
from rules.engine.lobby import Lobby
from rules.errors import RulesError
from rules.figures import Figure, Grade
from rules.maps.reading import SHIPPED
from rules.opponents import OPPONENTS
from rules.opponents.matches import play_out
from rules.rulebooks import RULEBOOKS

PAIRS = list(itertools.permutations(READY_MADE.values(), 2))
FAVOURITES = ["accuracy", "observant", "lightning-fast", "alertness", "response", "hardy"]
RIFLES = {"henry", "winchester", "spencer", "sharps"}


@dataclass(frozen=True)
class Saga:
    """Who won each of ten fights, by posse key. The newcomer's fight is kept apart from them."""

    winners: list
    leader: int
    newcomer_won: bool
    least_cash: int


def keep_house(campaign, roster, dice):
    """Spend as a sensible player would: advances, a full line-up, the doctor, and then rifles."""
    dealings = Dealings(campaign, roster)
    for member in roster.members:
        while picks := experience.picks(member):
            experience.advance(member, next(pick for pick in FAVOURITES + picks if pick in picks))

    def recruit(grade, weapon):
        figure = Figure(name=dealings.spare_name(), grade=grade, weapons=[weapon])
        dealings.hire([Member(figure=figure)])

    with suppress(RulesError):
        while sum(not member.laid_up for member in roster.members) < 7:
            recruit(Grade.COMPETENT if roster.cash >= 34 else Grade.GREENHORN, "henry")
    with suppress(RulesError):
        for member in roster.members:
            if "bad-eye" in member.figure.injuries:
                dealings.doctor(member, "bad-eye", dice)
        for member in sorted(roster.members, key=lambda member: -member.figure.grade.level):
            if RIFLES.isdisjoint(member.figure.weapons):
                dealings.buy(member, "winchester")
                dealings.edit(member, member.name, member.figure.roles, "winchester")
        while roster.cash >= 46:
            recruit(Grade.PRACTISED, "winchester")


def fight(campaign, rosters, seed, player, ground, cash):
    """Play one fight with its aftermath, note each purse at its lowest, and give the winner."""
    lobby = Lobby(rulebook="battleground", map=ground)
    for seat, roster in enumerate(rosters):
        keep_house(campaign, roster, seeded_dice(seed, f"doctor {seat}"))
        cash.append(roster.cash)
        lobby.seat(None, opponent=player)
        lobby.entrants[seat].roster = roster.key
    muster(campaign, lobby)
    book = RULEBOOKS[lobby.rulebook].overridden(lobby.overrides)
    (last,) = deque(play_out(book, lobby, [OPPONENTS[player]] * 2, seed), maxlen=1)
    roll = partial(last.roll_afterwards, "aftermath")
    summary = summary_of_play(campaign, lobby, last.moment.position)
    report = reckon(campaign, summary, roll, "1876-08-02", Occasion()).report
    return report.winner and rosters[report.winner - 1].key


def play_campaign(number, player="sharp", ground=SHIPPED["main-street"], overrides=None):
    def seed(what):
        return hashlib.sha256(f"campaign {number} {what}".encode()).digest()

    def join(campaign, posse):
        owner = Person(id=len(campaign.rosters) + 1, name="Player")
        members = [Member(figure=figure) for figure in posse.figures]
        return found(campaign, owner, f"Posse {owner.id}", members)

    campaign = Campaign(name="Trial", overrides={"campaign": overrides or {}})
    rivals = [join(campaign, posse) for posse in PAIRS[number % len(PAIRS)]]
    winners, cash = [], []
    for fought in range(10):
        if fought == 3:
            leader = standings(campaign)[0].roster.key
        if fought == 4:
            aside = campaign.model_copy(deep=True)
            newcomer = join(aside, list(READY_MADE.values())[number // 4 % len(READY_MADE)])
            pair = [newcomer, aside.rosters[number % 2]][:: 1 if number // 2 % 2 else -1]
            upset = fight(aside, pair, seed("newcomer"), player, ground, cash) == newcomer.key
        sides = rivals[:: 1 if (number + fought) % 2 else -1]
        winners.append(fight(campaign, sides, seed(fought), player, ground, cash))
    return Saga(winners, leader, upset, min(cash))
