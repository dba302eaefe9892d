"""Words for the end of a fight."""

from rules.engine.events import FightEnded
from rules.engine.position import Ending, Seat
from rules.names import counted
from rules.narration.narrator import Heading, Names, heading, tell
from rules.narration.text import listed

_WHY = {
    Ending.LAST_SIDE: "Nobody is left to argue.",
    Ending.FIRST_OUT: "A side dropped out, which cut the fight short.",
    Ending.TURN_LIMIT: "Time has run out.",
    Ending.ALL_BROKE: "Every posse broke at once, so it goes by who is left.",
    Ending.OBJECTIVE: "That settles what they came for.",
    Ending.CALLED_OFF: "The referee has called it off.",
}


@heading.register
def _(event: FightEnded, names: Names) -> Heading:
    return Heading("The smoke clears", event.result.winner)


@tell.register
def _(event: FightEnded, names: Names) -> str:
    seats = names.view.position.seats
    winners = [names.player(seat.number) for seat in seats if seat.side == event.result.winner]
    if winners:
        verdict = f"🏆 {listed(winners)} {'wins' if len(winners) == 1 else 'win'}!"
    elif event.result.ending is Ending.CALLED_OFF or not names.view.position.fighters:
        verdict = "🏁 The game is over."
    else:
        verdict = "🤝 It is a draw."
    quit_ = event.result.ending is Ending.LAST_SIDE and any(seat.withdrawn for seat in seats)
    return "\n".join(
        [
            f"{verdict} {'The field is theirs.' if quit_ else _WHY[event.result.ending]}",
            *(_account(seat, names) for seat in seats),
            f"\n🔓 The seed was\n`{event.seed}`",
            "Check every die with `faro verify` and the attached record.",
        ]
    )


def _account(seat: Seat, names: Names) -> str:
    position, luck = names.view.position, seat.luck
    facts = []
    if posse := position.posse(seat.number):
        left = f"{len(position.standing(seat.number))} of {len(posse)} standing"
        facts.append("Quit the field" if seat.withdrawn else left)
    if luck.shots:
        hits, shots = counted(luck.hits, names.view.book.shot_success), counted(luck.shots, "shot")
        facts.append(f"{hits} from {shots}, with {luck.expected:.1f} expected")
    return "\n".join(filter(None, [f"\n{names.banner(seat.number)}", " · ".join(facts)]))
