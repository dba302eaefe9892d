"""Words for the dice of a shot or a brawl attack, in a fight or outside one."""

from collections import Counter

from rules.content.catalogue import CATALOGUE
from rules.gunfight.events import Pool, ShotRolled, Swung
from rules.gunfight.fists import Move, Strike
from rules.gunfight.shot import Hit
from rules.names import counted
from rules.narration.narrator import faces, flavour, modifiers, recount, working
from rules.narration.text import listed

_HITS = {
    Hit.JAM: ("Double one: **the gun jams!**",),
    Hit.EMPTY: ("A double: click. **The gun is empty.**",),
    Hit.MISS: (
        "**A miss.** The horses barely look up.",
        "**A miss**, by a country mile.",
        "**A miss.**",
        "**A miss.** It kicks up dirt.",
        "**A miss.**",
        "**A miss.**",
    ),
    Hit.DUCK_BACK: ("Splinters fly: **Duck Back!**", "That parted some hair: **Duck Back!**"),
    Hit.WOUND: (
        "**A wound!** That one found meat.",
        "**A wound!**",
        "**A wound!**",
        "**A wound!** There goes a good shirt.",
    ),
    Hit.GRIEVOUS: ("Double six: **a grievous hit**, for two wounds!",),
    Hit.MORTAL: ("Dead centre: **a mortal wound.**", "Fetch the undertaker: **a mortal wound.**"),
}
_SINGLES = {Move.GRAPPLE: "grab", Move.KICK: "kick", Move.BODY_KICK: "boot", Move.PUNCH: "punch"}


@recount.register
def _(event: ShotRolled) -> str:
    return f"🎲 {weapon_name(event.weapon)}: {shot(event)}"


@recount.register
def _(event: Swung) -> str:
    return swing(event)


def shot(event: ShotRolled) -> str:
    return f"{working(event.throw)}. {verdict(event)}"


def verdict(event: ShotRolled) -> str:
    return flavour(event.throw.dice, *_HITS[event.hit])


def swing(event: Swung, attacker: str = "Attack", defender: str = "Block") -> str:
    lines = [f"🎲 {attacker}: {_pool(event.attack)}"] * (event.kept != "attack")
    if event.block and event.kept != "block":
        lines.append(f"🛡️ {defender}: {_pool(event.block)}")
    return "\n".join([*lines, f"👊 {_strike(event.strike)}"])


def short_swing(event: Swung) -> str:
    """The dice without the reasons for their number, and what lands."""
    pools = (
        f"the same {name}" if name == event.kept else faces(sorted(pool.dice, reverse=True))
        for name, pool in (("attack", event.attack), ("block", event.block))
        if pool
    )
    return f"{' against '.join(pools)}. {_strike(event.strike)}"


def weapon_name(weapon: str | None) -> str:
    return CATALOGUE.armoury[weapon].name if weapon else "dynamite"


def _pool(pool: Pool) -> str:
    dice = faces(sorted(pool.dice, reverse=True))
    return f"{dice} (dice: {modifiers(pool.parts).removeprefix('+')})" if pool.parts else dice


def _strike(strike: Strike) -> str:
    if not strike.moves:
        return "Nothing lands but hard words."
    counts = Counter(strike.moves)
    landed = [
        counted(count, _SINGLES[move], "punches" if move is Move.PUNCH else "")
        if move in _SINGLES
        else f"{'an' if move is Move.UPPER_CUT else 'a'} **{move.replace('-', ' ').title()}**"
        for move, count in counts.items()
    ]
    said = f"{listed(landed)}: **{counted(strike.blows, 'blow')}**."
    return said[0].upper() + said[1:]
