"""No house rule or reading may be shown to players as printed."""

import pytest

from rules.tables import read_toml

TOPICS = read_toml("rules.gunfight", "tables.toml")

HOUSE = """
    actions.each actions.free actions.ground actions.upright actions.mounted actions.crouching
    actions.prone actions.breath shooting.bows revolvers.borrowed rifles.borrowed shotguns.borrowed
    knock-back.grievous strays.wild strays.doubles strays.near-miss strays.inches reactions.token
    shoot-outs.order bravery.when bravery.doubles bravery.friend-inches bravery.yellow-belly
    contact.token contact.evade brawling.least brawling.critical blocking.cancel blocking.critical
    blows.best blows.holds blows.break-free knock-outs.roll knock-outs.margin
"""
READINGS = """
    shooting.replace cover.crouch revolvers.bands shotguns.barrels missiles.range wounds.mortal
    knock-back.stumble reactions.arc shoot-outs.holstered bravery.just-dandy bravery.scoot
    bravery.lickety-split contact.need contact.fight brawling.skullduggery brawling.brawn
"""
UNSIGNED = """
    brawling.charge brawling.fresh brawling.legendary
    blocking.fresh blocking.legendary blocking.agility blocking.hardy
"""


def marks(entries):
    found = {}
    for entry in entries.split():
        topic, key = entry.split(".")
        parts = (TOPICS[topic].get(part, {}) for part in ("rules", "numbers", "modifiers"))
        found[entry] = next(part[key]["mark"] for part in parts if key in part)
    return found


@pytest.mark.parametrize(
    ("entries", "mark"),
    [
        pytest.param(HOUSE, "H", id="house rules"),
        pytest.param(READINGS, "R", id="readings"),
        pytest.param(UNSIGNED, "R", id="modifiers printed without a sign"),
    ],
)
def test_what_the_sheet_does_not_plainly_print_is_marked_so(entries, mark):
    assert marks(entries) == dict.fromkeys(entries.split(), mark)
