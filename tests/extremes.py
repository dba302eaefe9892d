"""The heaviest input of each kind that Faro accepts, and the costliest that it must refuse."""

import json

from rules.campaign.annals import Grave, Report
from rules.campaign.archive import MOST_MENTIONS_IN_ALL, Archive
from rules.campaign.campaign import MOST_POSSES, Campaign
from rules.campaign.roster import Member, Mention, Person, Roster
from rules.content.ready_made import READY_MADE
from rules.figures import MOST_FIGURES
from rules.maps.readers.toml_schema import LARGEST, MOST_BUILDINGS, MOST_PIECES
from rules.maps.squares import Square
from tests.rules.campaign.territory import DEAD, shot, two_posses

MIB = 2**20
_HANDS = [figure.but(roles=()) for posse in READY_MADE.values() for figure in posse.figures]


def heaviest_map():
    """The largest, with every building, each with all its openings, and every piece."""
    lines = [f'name = "Labyrinth"\nwidth = {LARGEST}\nheight = {LARGEST}']
    lines.append('[landmarks]\nwest = "A18"\neast = "BL18"')
    for number in range(MOST_BUILDINGS):
        x, y = 2 + 8 * (number % 5), 2 + 8 * (number // 5)
        walls = [(x + n, y + edge) for edge in (0, 5) for n in range(1, 5)]
        walls += [(x + edge, y + n) for edge in (0, 5) for n in range(1, 5)]
        doors, windows = _names(walls[::4]), _names(w for w in walls if w not in walls[::4])
        lines.append(
            f'[[buildings]]\nname = "House {number}"\nat = "{Square(x, y)}:{Square(x + 5, y + 5)}"'
            f"\ndoors = {doors}\nwindows = {windows}\nladders = {_names([(x - 1, y)])}"
        )
    streets = [(x, y) for x in range(LARGEST) for y in range(LARGEST) if 0 in (x % 8, y % 8)]
    spots = [spot for spot in streets if spot != (0, 17)][::3][:MOST_PIECES]
    lines.append(f"[pieces]\nbarrel = {_names(spots[::2])}\nwoods = {_names(spots[1::2])}")
    return "\n".join(lines)


def _names(spots):
    return json.dumps([str(Square(*spot)) for spot in spots])


def largest_campaign(owners):
    """Every posse is full, every history is, and annals fill the rest of the largest file."""
    keys = iter(range(1, 10**6))
    victims = [Mention(name="Some Poor Soul")] * (
        MOST_MENTIONS_IN_ALL // MOST_POSSES // MOST_FIGURES
    )

    def member(hand):
        key = next(keys)
        return Member(figure=hand.but(name=f"Mister {key} McMasters", key=key), victims=victims)

    rosters = [
        Roster(
            key=next(keys),
            name=f"Posse {number}",
            owner=Person(id=owners[number % len(owners)], name="Owner"),
            cash=1000,
            members=[member(_HANDS[place % len(_HANDS)]) for place in range(MOST_FIGURES)],
        )
        for number in range(MOST_POSSES)
    ]
    campaign = Campaign(
        name="Sprawl",
        referees=[rosters[0].owner],
        overrides={"campaign": {"posses.roster": MOST_FIGURES, "posses.fielded": MOST_FIGURES}},
        rosters=rosters,
        last_key=next(keys),
        fights=1,
    )
    report, grave = _one_fight()
    room = 10 * MIB - len(Archive(campaign=campaign, annals=[report]).write())
    graves = [grave] * (room // (len(grave.model_dump_json()) + 1))
    return Archive(campaign=campaign, annals=[report, *graves]).write().encode()


def _one_fight():
    land = two_posses()
    land.fight(shot("Ike", "Doc"), rolls=[DEAD])
    return (next(a for a in land.annals if isinstance(a, kind)) for kind in (Report, Grave))


def _file(campaign="", annals=""):
    return f'{{"campaign":{{"name":"x"{campaign}}},"annals":[{annals}]}}'.encode()


def _many(value, mebibytes=9.9):
    return ",".join([value] * int(mebibytes * MIB // (len(value) + 1)))


def _posse_of(members):
    owner = '"owner":{"id":"1","name":"Ann"}'
    return _file(f',"last_key":2,"rosters":[{{"key":1,"name":"x",{owner},"members":[{members}]}}]')


def _killer_of(victims):
    return _posse_of(f'{{"figure":{{"name":"x","key":2}},"victims":[{victims}]}}')


COSTLY_CAMPAIGNS = {
    "1 MiB of zeroes for annals": lambda: _file(annals=_many("0", 1)),
    "10 MiB of zeroes for annals": lambda: _file(annals=_many("0")),
    "empty annals": lambda: _file(annals=_many("{       }")),
    "30,000 bad annals": lambda: _file(annals=",".join(['{"kind":"fight"}'] * 30_000)),
    "800,000 victims": lambda: _killer_of(_many('{"name":"x"}')),
    "300,000 victims": lambda: _killer_of(_many('{"name":"x"}', 3.8)),
    "a million figures": lambda: _posse_of(_many("{       }")),
    "a million fields": lambda: _file("".join(f',"{n}":0' for n in range(900_000))),
    "fields that are objects": lambda: _file("".join(f',"{n}":{{}}' for n in range(340_000))),
    "a name of 10 MiB": lambda: _file(f',"x":"{"m" * (10 * MIB - 99)}"'),
    "a number of 10 MiB": lambda: _file(f',"fights":{"9" * (10 * MIB - 99)}'),
    "lists in lists": lambda: _file(annals="[" * MIB),
    "Latin-1": lambda: b"\xe9" * 10 * MIB,
}
"""Each makes a file that is within the size of a campaign's."""
