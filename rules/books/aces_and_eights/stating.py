"""What a player at an own table states about a shot. It holds until either figure moves."""

from dataclasses import replace

from rules.books.aces_and_eights.gunplay import Gunplay
from rules.books.aces_and_eights.habits import SPOT, spot_field
from rules.books.aces_and_eights.light import VISIBILITY, lights
from rules.books.aces_and_eights.silhouettes import Part
from rules.engine.intents import SHOOT
from rules.engine.questions import Answer, Option, Question
from rules.forms import Form, OneOf
from rules.ground.ground import Prospect

_NO_SHOT = "no-shot"


def shot_form(play: Gunplay, prospect: Prospect) -> Form | None:
    """The ground's form, if it has one, with the spot and the light."""
    if prospect.form is None:
        return None
    seen = play.shooter.visibility.get(play.target.id, play.table.position.visibility)
    light = OneOf(VISIBILITY, "Visibility", lights(play.table.tables), str(seen))
    *measured, ticks = prospect.form.fields
    return Form(prospect.form.title, (*measured, spot_field(play.shooter), light, ticks))


def as_stated(play: Gunplay, prospect: Prospect, answer: Answer) -> Gunplay:
    shooter, target = play.shooter, play.target
    stated: dict[str, object] = {"line": play.table.ground.line(shooter, target, prospect, answer)}
    if prospect.form:
        spot, visibility = Part(answer.choice(SPOT)), int(answer.choice(VISIBILITY))
        shooter.style = shooter.style.model_copy(update={"spot": spot})
        shooter.visibility[target.id] = visibility
        stated |= {"spot": spot, "visibility": visibility}
    return replace(play, volley=play.volley.model_copy(update=stated))


def stated_afresh(play: Gunplay, prospect: Prospect) -> Gunplay | None:
    """Ask how a shot stands now that somebody has moved. None if there is no longer a shot."""
    shooter, target, count = play.shooter, play.target, play.table.position.count
    lines = [
        f"{shooter.name} is about to fire, and somebody has moved. How does the shot stand now?",
        *(f"{f.name} is {f.progress(count)}." for f in (shooter, target) if f.progress(count)),
    ]
    options = (
        Option(SHOOT, f"Fire at {target.name}", verb=SHOOT, form=shot_form(play, prospect)),
        Option(_NO_SHOT, "No shot any more"),
    )
    answer = play.table.ask(Question(shooter.seat, "line", "\n".join(lines), options, _NO_SHOT))
    return None if answer.option == _NO_SHOT else as_stated(play, prospect, answer)
