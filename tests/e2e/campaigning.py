"""Short cuts for campaign tests. They too go through Discord."""

import json

from rules.campaign.archive import Archive
from tests.e2e.driver import text_of

ANNS = """name,class,role,weapons
Ada,Competent,leader,Peacemaker
Abe,Greenhorn,,Henry
Amy,Greenhorn,,Schofield
"""
"""$27, $30 and $21, which leaves $122."""
BOBS = ANNS.replace("Ada", "Bea").replace("Abe", "Ben").replace("Amy", "Bix")


async def found_both(town):
    await town.slash(town.ann, "posse import", file=("Aces.csv", ANNS.encode()))
    await town.slash(town.bob, "posse import", file=("Bandits.csv", BOBS.encode()))


async def attached(town, who, command, **options):
    reply = await town.slash(who, command, **options)
    (message,) = [m for m in (reply.response, *reply.followups) if m and m.attachments]
    return message.attachments[0].filename, town.file(message.attachments[0])


async def exported(town, who=None):
    return (await attached(town, who or town.ann, "campaign export"))[1]


async def campaign_of(town):
    return Archive.read(await exported(town)).campaign


async def roster(town, name):
    return next(r for r in (await campaign_of(town)).rosters if r.name == name)


async def annals_of(town):
    return json.loads(await exported(town))["annals"]


async def confirm(town, who, command, label, **options):
    return await town.press(who, label, (await town.slash(who, command, **options)).response)


async def draw_on(town, dice, actor, hands=("KS QC 9S", "7D 5D 4D")):
    """Start a fight at an own table, up to the first action of Ann's or Bob's figure."""
    dice.stack(*hands)
    await town.start()
    await town.press(town.ann if hands[0].startswith("K") else town.bob, actor)


async def shoot(town, dice, who, target, *rolls):
    """From 20 inches with a Henry, which is too far for anybody to react."""
    dice.load(*rolls)
    reply = await town.slash(who, "shoot", target=target, range=20.0)
    assert "Done" in text_of(reply)


async def gun_down(town, dice, victim, *aftermath):
    """A whole fight, in which Abe kills with his first shot and Bob concedes."""
    await town.slash(town.ann, "campaign override", number="wounds.mortal", value="8")
    await draw_on(town, dice, "Abe")
    await shoot(town, dice, town.ann, victim, 65)
    await town.press(town.bob, "Nobody")
    dice.load(*aftermath)
    await town.slash(town.bob, "game concede")
