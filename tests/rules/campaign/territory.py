"""A small campaign whose fights end as a test says, told in figures' names."""

from collections import deque

from rules.campaign.campaign import Campaign
from rules.campaign.county.turn import Occasion, reckon
from rules.campaign.dealings import Dealings
from rules.campaign.founding import found
from rules.campaign.muster import muster
from rules.campaign.played import summary_of_play
from rules.campaign.prices import worth
from rules.campaign.roster import Member, Person
from rules.content.tables import TABLES
from rules.engine.lobby import Lobby
from rules.engine.position import Ending, Fall, Result, Status
from rules.rulebooks import RULEBOOKS
from tests.rules.skirmish import figure

DAY = "1876-08-02"
DEAD, RECOVERS = 11, 45
HIRED_GUNS = {"hired-guns.share": 100, "hired-guns.wage": 40, "hired-guns.most": 7}
"""Pinned, so that the usual numbers can be retuned."""
PRICES = {
    "prices.greenhorn": 10,
    "prices.competent": 18,
    "prices.practised": 28,
    "prices.expert": 40,
    "prices.renowned": 60,
    "prices.b-list": 10,
    "prices.a-list": 25,
    "prices.accuracy": 20,
    "prices.proficiency": 8,
    "kit.horse": 14,
    "kit.dynamite": 5,
    "kit.remington-army": 5,
    "kit.colt-peacemaker": 6,
    "kit.henry": 16,
    "kit.winchester": 18,
    "kit.sharps": 26,
    "kit.schofield": 7,
    "kit.spencer": 22,
    "kit.coach-gun": 10,
    "kit.bow": 4,
    "kit.spear": 2,
    "kit.tomahawk": 2,
    "kit.bowie-knife": 2,
    "kit.sabre": 4,
    "kit.lance": 4,
    "skill-prices.sawbones": 8,
    "skill-prices.scout": 4,
}
"""The price list that these tests' sums are worked from, whatever the usual prices are."""
PRICE_LIST = TABLES.overridden(PRICES)


def recruit(name, *weapons, **profile):
    """A Competent figure with a Peacemaker, at $24, unless told otherwise."""
    return Member(figure=figure(name, *weapons, **profile))


def cost(figures):
    """What figures are worth at the pinned prices."""
    return worth(figures, PRICE_LIST)


class Territory:
    """Each argument is a posse: names with the leader's first, or a list of recruits."""

    def __init__(self, *posses, numbers=None, priced=True, prices=PRICES):
        overrides = {"campaign": HIRED_GUNS | prices | (numbers or {})}
        self.campaign = Campaign(name="Territory", priced=priced, overrides=overrides)
        self.annals, self.rosters = [], []
        for posse in posses:
            self.join(posse)

    def join(self, posse=()):
        if isinstance(posse, str):
            leader, *others = posse.split()
            posse = [recruit(leader, roles=["leader"]), *map(recruit, others)]
        number = len(self.rosters) + 1
        owner = Person(id=number, name=f"Player {number}")
        self.rosters.append(found(self.campaign, owner, f"Posse {number}", posse))
        return self.rosters[-1]

    def __getitem__(self, name):
        return next(m for roster in self.rosters for m in roster.members if m.name == name)

    def change(self, name, **profile):
        self[name].figure = self[name].figure.but(**profile)

    def dealings(self, posse=0):
        return Dealings(self.campaign, self.rosters[posse])

    def lobby(self, posses=None, sides=None, hired_guns=False, **options):
        lobby = Lobby(rulebook="battleground", hired_guns=hired_guns, **options)
        for seat, posse in enumerate(posses or range(len(self.rosters))):
            lobby.seat(None)
            lobby.entrants[seat].roster = self.rosters[posse].key
            lobby.entrants[seat].side = sides[seat] if sides else seat + 1
        muster(self.campaign, lobby)
        return lobby

    def fight(self, *downfalls, rolls=(), winner=1, lobby=None):
        """Run the aftermath of a fight with those downfalls, on exactly those rolls."""
        lobby = lobby or self.lobby()
        return self.settle(lobby, ended(lobby, winner, downfalls), *rolls).report

    def settle(self, lobby, position, *rolls, job=None, engaged=frozenset()):
        """Reckon a finished fight, on exactly those rolls and the same dice for any county."""
        script = deque(tuple(map(int, str(roll))) for roll in rolls)

        def roll(label, count):
            if label == "The county turns":
                return (1,) * count
            assert script and len(script[0]) == count, f"an unscripted {count}d6: {label}"
            return script.popleft()

        summary = summary_of_play(self.campaign, lobby, position)
        done = reckon(self.campaign, summary, roll, DAY, Occasion(job, engaged=engaged))
        assert not script, "scripted dice were never rolled"
        self.annals += done.annals
        return done


def ended(lobby, winner, downfalls):
    """The last position of a fight that had those downfalls."""
    position = RULEBOOKS[lobby.rulebook].set_up(lobby)
    position.result = Result(ending=Ending.TURN_LIMIT, winner=winner)
    named = {fighter.name: fighter for fighter in position.fighters}
    for order, (name, status, by) in enumerate(downfalls, 1):
        named[name].status, named[name].fall = status, Fall(turn=1, order=order)
        named[name].put_out_by = by and named[by].id
    return position


def two_posses(**options):
    """Each has three figures and $128."""
    return Territory("Doc Ada Tom", "Ike Bo Cy", **options)


def shot(name, by=None):
    return name, Status.SHOT_DOWN, by


def floored(name, by=None):
    return name, Status.KNOCKED_OUT, by


def names(figures):
    return [one.name for one in figures]
