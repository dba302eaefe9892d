"""A figure's WANTED poster."""

import zlib

from bot.art.portrait import Likeness
from bot.art.poster import Poster
from bot.ui.figures import latest
from bot.ui.message import Message
from bot.ui.text import clip
from rules.campaign.prices import bounty_on
from rules.campaign.roster import Member
from rules.content.kit import kit
from rules.figures import LARGEST_COUNT, SCARRED, Figure, Grade, Role
from rules.narration.text import bold, listed, plain
from rules.tables import RuleTables

_REPUTES = {
    Grade.GREENHORN: "A greenhorn",
    Grade.COMPETENT: "A competent hand",
    Grade.PRACTISED: "A practised gun",
    Grade.EXPERT: "An expert gun",
    Grade.RENOWNED: "A gun of renown",
}
_LONGEST_LINE = 140


def likeness_of(figure: Figure) -> Likeness:
    return Likeness(
        seed=zlib.crc32(figure.name.encode()),
        scarred=SCARRED in figure.injuries,
        eye_patch="bad-eye" in figure.injuries,
        badge=Role.LEADER in figure.roles,
    )


def wanted_message(member: Member, posse: str, tables: RuleTables, dead: bool = False) -> Message:
    figure, reward = member.figure, bounty_on(member, tables)
    riding = "leading" if Role.LEADER in figure.roles else "riding with"
    traits = (tables.catalogue.traits_and_injuries[key] for key in figure.injuries + figure.traits)
    marks = listed([trait.looks for trait in traits if trait.looks][:4])
    lines = [
        f"{_REPUTES[figure.grade]}, last seen {riding} {posse}.",
        member.victims and f"For putting down {listed(latest(member.victims, 3))}.",
        marks and f"{marks.capitalize()}.",
        f"Known to have: {kit(figure, tables.catalogue)}."
        if figure.weapons
        else "Believed to be unarmed.",
    ]
    poster = Poster(
        name=figure.name,
        terms="Dead or alive" if member.victims or reward else "For questioning",
        reward=min(reward, LARGEST_COUNT),
        lines=tuple(clip(line, _LONGEST_LINE) for line in lines if line),
        likeness=likeness_of(figure),
        stamp="Deceased" if dead else "",
    )
    terms = [poster.terms, f"${reward} reward" if reward else "no reward yet", poster.stamp.lower()]
    text = [f"{bold(figure.name)}: {', '.join(filter(None, terms)).lower()}."]
    return Message(
        title="WANTED", text="\n".join([*text, *map(plain, poster.lines)]), poster=poster
    )
