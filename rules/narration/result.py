"""Words for the end of a fight."""

from functools import singledispatch

from rules.engine.events import FightEnded
from rules.engine.position import AnyPosition, Ending, Result, Seat
from rules.names import counted
from rules.narration.narrator import Heading, Names, heading, tell
from rules.narration.text import listed

_WHY = {
    Ending.LAST_SIDE: "Nobody is left to argue.",
    Ending.FIRST_OUT: "A side dropped out, which cut the fight short.",
    Ending.TURN_LIMIT: "Time has run out.",
    Ending.ALL_BROKE: "Every posse broke at once, so it goes by who is left.",
    Ending.OBJECTIVE: "That settles what they came for.",
    Ending.DECLARED: "The referee has ruled it so.",
    Ending.CALLED_OFF: "The referee has called it off.",
}


@singledispatch
def by_the_objective(position: AnyPosition, result: Result, names: Names) -> str:
    """How a scenario's points or its clock decided a fight, or nothing if they did not."""
    return ""


@singledispatch
def objectives_met(position: AnyPosition, names: Names) -> list[str]:
    """A line for each objective of a scenario that was met."""
    return []


@heading.register
def _(event: FightEnded, names: Names) -> Heading:
    return Heading("The smoke clears", event.result.winner)


@tell.register
def _(event: FightEnded, names: Names) -> str:
    seats = names.view.position.seats
    winners = [names.player(seat.number) for seat in seats if seat.side == event.result.winner]
    if winners:
        verdict = f"🏆 {listed(winners)} {'wins' if len(winners) == 1 else 'win'}!"
    elif event.result.ending is Ending.CALLED_OFF or not names.view.book.uses_posses:
        verdict = "🏁 The game is over."
    else:
        verdict = "🤝 It is a draw."
    return "\n".join(
        [
            f"{verdict} {_WHY[event.result.ending]} {_why(event.result, names)}".strip(),
            *objectives_met(names.view.position, names),
            *(_account(seat, names) for seat in seats if seat.side in names.view.position.sides),
            f"\n🔓 The seed was\n`{event.seed}`",
            "Check every die with `faro verify` and the attached record.",
        ]
    )


def _why(result: Result, names: Names) -> str:
    """What decided the fight, in the order in which `Position.strength` weighs it."""
    position = names.view.position
    plain_enough = result.ending in (Ending.CALLED_OFF, Ending.DECLARED, Ending.OBJECTIVE)
    if plain_enough or not names.view.book.uses_posses:
        return ""
    if objective := by_the_objective(position, result, names):
        return objective
    sides = position.sides_in_play()
    sides.sort(key=lambda side: position.strength(side, result.ending), reverse=True)
    if len(sides) < 2:
        return _last_standing(sides, names)
    first, second = sides[:2]
    shares = f"{_standing(position, first)} against {_standing(position, second)}"
    if position.share_standing(first) != position.share_standing(second):
        return f"The larger share standing wins: {shares}."
    wounds = [position.hurt_of(side) for side in (first, second)]
    if result.winner is None:
        hurt = f", with {counted(wounds[0], 'wound')} each" * bool(wounds[0])
        return f"The shares standing are level, at {shares}{hurt}."
    return (
        f"The shares standing are level, at {shares}, "
        f"so the fewer wounds win: {wounds[0]} against {wounds[1]}."
    )


def _last_standing(sides: list[int], names: Names) -> str:
    position = names.view.position
    if not sides:
        return "No side has anybody standing."
    quitters = [names.player(s.number) for s in position.seats if s.withdrawn]
    rest = f"{listed(quitters)} quit the field" if quitters else "The others are down or gone"
    return f"{rest}, and the winning side has {_standing(position, sides[0])} standing."


def _standing(position: AnyPosition, side: int) -> str:
    team = position.team(side)
    return f"{sum(fighter.standing for fighter in team)} of {len(team)}"


def _account(seat: Seat, names: Names) -> str:
    position, luck = names.view.position, seat.luck
    facts = []
    posse = [figure for figure in position.posse(seat.number) if not figure.status.excused]
    if posse and names.view.book.uses_posses:
        left = f"{len(position.standing(seat.number))} of {len(posse)} standing"
        facts.append("Quit the field" if seat.withdrawn else left)
    if luck.shots:
        hits, shots = counted(luck.hits, names.view.book.shot_success), counted(luck.shots, "shot")
        facts.append(f"{hits} from {shots}, with {luck.expected:.1f} expected")
    return "\n".join(filter(None, [f"\n{names.banner(seat.number)}", " · ".join(facts)]))
