"""Before the first turn: the referee sets the scene, and players place their own figures."""

from rules.content.catalogue import SkillId
from rules.engine.events import Note
from rules.engine.position import Fighter
from rules.engine.questions import Option, Question
from rules.errors import IllegalActionError
from rules.forms import Form, Typed
from rules.ground.map_ground import MapGround
from rules.ground.places import SQUARE, outlook_from
from rules.narration.text import sentence
from rules.skirmish.scenarios.deployment import stand, start_of
from rules.skirmish.scenarios.events import Deploying, Placed
from rules.skirmish.scenarios.scenario_table import ScenarioTable

SETTING_THE_SCENE, DEPLOY, DEPLOY_TO = "scene", "deploy", "deploy-to"
_READY, _BACK, _ANY = "ready", "back", "any"
_MOST_SPOTS = 12


def deploy_next(table: ScenarioTable) -> None:
    """Play one step of whoever is next to deploy."""
    position = table.position
    seat = position.seats[position.deploying[0]]
    if seat.withdrawn:
        del position.deploying[0]
    elif position.deployer != seat.number:
        position.deployer = seat.number
        table.tell(Deploying(seat=seat.number))
    elif seat.guest:
        _set_the_scene(table, seat.number)
    else:
        _place_a_figure(table, seat.number)


def _set_the_scene(table: ScenarioTable, seat: int) -> None:
    position = table.position
    prompt = "Add, place and remove any figures, and then begin."
    table.ask_all([Question(seat, SETTING_THE_SCENE, prompt, (Option(_READY, "Begin the fight"),))])
    if len(position.sides_in_play()) < 2:
        table.tell(Deploying(seat=seat))
        table.tell(Note(text="Only one side has figures. Add some to another before you begin."))
    else:
        del position.deploying[0]


def _place_a_figure(table: ScenarioTable, seat: int) -> None:
    position, ground = table.position, table.ground
    assert isinstance(ground, MapGround)
    figures = {figure.id: figure for figure in position.standing(seat) if not figure.cast}
    options = [
        Option(key, f.figure.name, ground.field.describe(ground.survey.node(f)), "Move a figure…")
        for key, f in figures.items()
    ]
    private = any(figure.hidden for figure in figures.values())
    prompt = "Move any of your figures, and then press Ready."
    question = Question(seat, DEPLOY, prompt, (Option(_READY, "Ready"), *options), private=private)
    if figure := figures.get(table.ask(question).option):
        _pick_a_square(table, ground, figure, private)
    else:
        del position.deploying[0]


def _pick_a_square(table: ScenarioTable, ground: MapGround, figure: Fighter, private: bool) -> None:
    position, field, survey = table.position, ground.field, ground.survey
    start = start_of(position, table.tables, position.side_of(figure))
    inches = table.tables.number("deployment.inches")
    inches += table.tables.number("skills.scout") * figure.figure.has(SkillId.SCOUT)
    free, enemies = survey.free(figure), position.enemies(figure)
    zone = [n for n in field.paths.reach(start, inches).costs if n in free]
    zone = [n for n in zone if all(field.apart(n, survey.node(enemy)) > 2 for enemy in enemies)]
    hint = f"Within a walk of {inches}″ from {field.names[start]}, and clear of the enemy."

    def check(typed: str) -> str:
        if (node := field.find(typed)) not in zone:
            raise IllegalActionError(
                f"Nobody can start on {field.names[node]}. Pick a free square. {hint}"
            )
        return field.names[node]

    eyes = [(enemy.name, survey.node(enemy)) for enemy in enemies]
    spots = list({field.features[node]: node for node in zone if field.features[node]}.values())
    square = Typed(SQUARE, "Which square?", check, [field.names[node] for node in zone], hint)
    options = [
        Option(_BACK, "Never mind"),
        *(
            Option(
                f"to-{n}",
                f"{sentence(field.features[n])}, {field.names[n]}",
                outlook_from(field, n, eyes),
                "Start at…",
            )
            for n in spots[:_MOST_SPOTS]
        ),
        *[Option(_ANY, "Any square…", form=Form(f"Place {figure.name}", (square,)))] * bool(zone),
    ]
    prompt = f"Where does {figure.name} start?"
    answer = table.ask(Question(figure.seat, DEPLOY_TO, prompt, tuple(options), private=private))
    picks = {f"to-{node}": node for node in spots}
    if answer.option != _BACK:
        node = field.nodes[answer.choice(SQUARE)] if answer.option == _ANY else picks[answer.option]
        stand(ground.placed, figure, node, eyes[0][1] if eyes else start)
        table.tell(Placed(figure=figure.id, place=field.describe(node)))
