"""Rolling to react, to a shot or to a brawl, and choosing how."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.content.catalogue import RollKind
from rules.dice import Modifier
from rules.engine.questions import Interrupt, Option
from rules.ground.ground import Cover
from rules.gunfight.events import Purpose, Reacted, Reaction
from rules.gunfight.fighter import Gunfighter
from rules.gunfight.firing import Gunplay
from rules.gunfight.shoot_out import chance_to_lead
from rules.gunfight.shot import Shot, chance_to_wound, hurts
from rules.gunfight.table import GunfightTable
from rules.skirmish.contact import Contact, approach

_LABELS = {
    Reaction.SHOOT_OUT: "Shoot it out",
    Reaction.DODGE: "Dodge",
    Reaction.HIT_THE_DIRT: "Hit the dirt",
    Reaction.CHARGE: "Charge",
    Reaction.BLOCK: "Block",
    Reaction.FIGHT: "Fight",
    Reaction.SNAPSHOT: "Snapshot and evade",
    Reaction.NONE: "No reaction",
}


class Effect(NamedTuple):
    """What a reaction does, and the wounds to expect that it gives less those that it takes."""

    words: str
    hits: float = 0


def _fixed(*reactions: Reaction) -> dict[str, str]:
    return {reaction: _LABELS[reaction] for reaction in reactions}


TO_A_SHOT = Interrupt(
    "reaction",
    "Reacting to a shot",
    "Shoot it out, or else dodge",
    _fixed(Reaction.DODGE, Reaction.HIT_THE_DIRT, Reaction.CHARGE, Reaction.NONE),
)
TO_CONTACT = Interrupt(
    "contact",
    "Reacting to a brawl",
    "Block",
    _fixed(Reaction.SNAPSHOT, Reaction.FIGHT, Reaction.NONE),
)


def react_to_shot(table: GunfightTable, play: Gunplay, answer: Gunplay | None) -> Reaction:
    """Roll for the target's reaction, and ask which. `answer` is any shot it could fire back."""
    tables, target, line = table.tables, play.target, play.line
    bands = [band for band, last in enumerate(tables.row("reactions.bands")) if line.range <= last]
    if not (target.may_react and target.token and bands) or (line.behind and bands[0] > 0):
        return Reaction.NONE
    free = target.grip is None
    rush = tables.number("reactions.charge")
    close = line.range <= rush and approach(table, target, play.shooter, rush) is not None
    possible = {
        Reaction.SHOOT_OUT: answer is not None,
        Reaction.DODGE: free,
        Reaction.HIT_THE_DIRT: free and not target.prone,
        Reaction.CHARGE: free and close and target.may_attack and not target.prone,
    }
    if not any(possible.values()):
        return Reaction.NONE
    grade = target.figure.grade
    by_class = Modifier(name=grade.title(), value=tables.row(f"reactions.{grade}")[bands[0]])
    in_view = not line.behind and line.shooter_cover is not Cover.BLIND
    others = _wariness(table, target, line.behind) | {
        "shooter-moving": play.shooter.moves > 0 and in_view,
        "concealed": line.shooter_cover is not Cover.OPEN,
    }
    modifiers = (by_class, *_modifiers(table, target, "reactions", others))
    need = tables.number("reactions.need")
    if not table.check(target, Purpose.REACT, need, modifiers, foe=play.shooter):
        return Reaction.NONE
    prompt = f"{target.name} sees {play.shooter.name}'s shot coming. What now?"
    choices = [reaction for reaction, can in possible.items() if can]
    effects = _effects_of_a_shot(table, play, answer)
    return _choose(table, target, TO_A_SHOT, prompt, [*choices, Reaction.NONE], effects)


def _effects_of_a_shot(
    table: GunfightTable, play: Gunplay, answer: Gunplay | None
) -> dict[Reaction, Effect]:
    tables, shot = table.tables, play.shot(table)

    def taking(taken: Shot, words: str) -> Effect:
        risk = chance_to_wound(tables, taken)
        return Effect(f"{risk:.0%} to be wounded; {words}", -risk)

    dodging = replace(shot, target_dodging=True)
    lying = replace(shot, target_prone=True, target_crouching=False)
    effects = {
        Reaction.DODGE: taking(dodging, f"then move {tables.number('reactions.dodge')}″"),
        Reaction.HIT_THE_DIRT: taking(lying, "end up prone"),
        Reaction.CHARGE: Effect("brawl first, and then take the shot at arm's length"),
        Reaction.NONE: taking(shot, "save this turn's reaction"),
    }
    if answer:
        first, risk = chance_to_lead(table, play, answer), chance_to_wound(tables, shot)
        hit = chance_to_wound(tables, answer.shot(table))
        # Whoever is wounded first seldom gets a shot off.
        net = hit * (1 - (1 - first) * risk) - risk * (1 - first * hit)
        words = f"{first:.0%} to fire first, at {hit:.0%} to wound; their shot is {risk:.0%}"
        effects[Reaction.SHOOT_OUT] = Effect(words, net)
    return effects


def react_to_contact(
    table: GunfightTable,
    attacker: Gunfighter,
    target: Gunfighter,
    contact: Contact,
    snapshot: Gunplay | None,
) -> Reaction:
    """Roll for the target's reaction, and ask which. `snapshot` is any shot it could get off."""
    if not target.may_react:
        return Reaction.NONE
    counts = {
        target.figure.grade.value: 1,
        **_wariness(table, target, contact.behind),
    }
    modifiers = _modifiers(table, target, "contact", counts)
    need = table.tables.number("contact.need")
    if not table.check(target, Purpose.REACT, need, modifiers, foe=attacker):
        return Reaction.NONE
    choices = [Reaction.BLOCK]
    if target.token:
        choices += [Reaction.SNAPSHOT] * bool(snapshot) + [Reaction.FIGHT, Reaction.NONE]
    prompt = f"{target.name} is ready for {attacker.name}. What now?"
    hit = chance_to_wound(table.tables, snapshot.shot(table)) if snapshot else 0
    effects = {
        Reaction.BLOCK: Effect("roll dice that cancel the attacker's"),
        Reaction.SNAPSHOT: Effect(f"{hit:.0%} to wound, and step clear of the blow"),
        Reaction.FIGHT: Effect("both strike, and neither blocks"),
        Reaction.NONE: Effect("take the blow; save this turn's reaction"),
    }
    return _choose(table, target, TO_CONTACT, prompt, choices, effects)


def _modifiers(
    table: GunfightTable, target: Gunfighter, topic: str, counts: dict[str, int]
) -> tuple[Modifier, ...]:
    traits = table.tables.trait_modifiers(target.figure, RollKind.NOTICE, topic)
    return table.tables.modifiers(topic, counts) + traits


def _wariness(table: GunfightTable, target: Gunfighter, behind: bool) -> dict[str, int]:
    return {
        "alertness": target.figure.alertness,
        **hurts(table.tables, target.felt_wounds),
        "crouching": target.crouching,
        "prone": target.prone,
        "dazed": target.dazed,
        "behind": behind,
    }


def _choose(
    table: GunfightTable,
    figure: Gunfighter,
    interrupt: Interrupt,
    prompt: str,
    choices: Sequence[Reaction],
    effects: Mapping[Reaction, Effect],
) -> Reaction:
    options = tuple(Option(c, _LABELS[c], effects[c].words, hits=effects[c].hits) for c in choices)
    question = interrupt.question(figure.seat, prompt, options, figure=figure.id)
    answer = table.ask(question)
    reaction = Reaction(answer.option)
    figure.token &= reaction is Reaction.NONE
    table.tell(Reacted(figure=figure.id, reaction=reaction))
    return reaction
