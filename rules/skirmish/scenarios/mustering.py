"""Fits a lobby to its scenario: which side is which, and the seats that Faro takes."""

from rules.engine.lobby import MOST_SEATS, Lobby
from rules.errors import IllegalActionError
from rules.figures import Role
from rules.names import counted
from rules.narration.text import sentence
from rules.skirmish.scenarios.library import scenario_of

_FAROS_OPPONENT = "sharp"


def muster(lobby: Lobby) -> None:
    """Team the players up if they all play one side, and seat Faro's sides and the referee.

    Faro cannot see an own table, so there a person must take those seats.
    """
    scenario = scenario_of(lobby)
    if len(scenario.playable) == 1:
        for entrant in lobby.entrants:
            entrant.side = entrant.side if entrant.title else 1
    seated = {entrant.title for entrant in lobby.entrants if not entrant.guest}
    faros = [sentence(side.name) for side in scenario.sides if side.faro and lobby.entrants]
    unseated = [title for title in faros if title not in seated]
    with_referee = lobby.staged and not any(entrant.guest for entrant in lobby.entrants)
    if (over := len(lobby.entrants) + len(unseated) + with_referee - MOST_SEATS) > 0:
        raise IllegalActionError(
            f"A fight has {MOST_SEATS} seats, and any side that Faro or the referee plays takes "
            f"one. {counted(over, 'player')} must leave first."
        )
    for title in unseated:
        lobby.seat(None, opponent=_FAROS_OPPONENT if lobby.map else None).title = title
    if with_referee:
        lobby.seat_the_referee()


def sides_of(lobby: Lobby) -> dict[str, int]:
    """The number of each of the scenario's sides. The referee takes any that the players leave."""
    scenario = scenario_of(lobby)
    players = sorted({entrant.side for entrant in lobby.entrants if not entrant.title})
    needed = scenario.needed
    guests = [entrant.side for entrant in lobby.entrants if entrant.guest]
    spare = max(len(players) - len(needed), 0)
    optional = [side for side in scenario.playable if side.optional][:spare]
    taking_part = [side.name for side in scenario.playable if side in needed or side in optional]
    titled = {entrant.title: entrant.side for entrant in lobby.entrants if not entrant.guest}
    return dict(zip(taking_part, players + guests, strict=False)) | {
        side.name: titled[sentence(side.name)]
        for side in scenario.sides
        if side.faro and sentence(side.name) in titled
    }


def check_sides(lobby: Lobby) -> None:
    """Raises IllegalActionError unless the lobby has as many sides as its scenario takes."""
    scenario, seated = scenario_of(lobby), sides_of(lobby)
    players = {entrant.side for entrant in lobby.entrants if not entrant.title}
    most = len(scenario.playable)
    if len(players) > most and not scenario.more_sides:
        sides = "two sides" if most == 2 else counted(most, "side")
        raise IllegalActionError(f"{scenario.name} is for {sides}. Team up, or play a shootout.")
    for side in scenario.sides:
        if not side.optional and side.name not in seated:
            raise IllegalActionError(
                f"{scenario.name} needs somebody to play {side.name}. "
                "Ask a friend to press Join, or add a bot."
            )


def duellists(lobby: Lobby) -> Lobby:
    """The lobby with each posse's best figure alone, and on foot."""
    lobby = lobby.working_copy()
    for entrant in lobby.entrants:
        if posse := entrant.posse:
            best = max(entrant.own_figures, key=lambda f: (f.grade.level, Role.LEADER in f.roles))
            entrant.posse = posse.model_copy(update={"figures": (best.but(horse=False),)})
            entrant.allies = []
    return lobby
