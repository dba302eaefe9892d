from bot.ui.choices import option_rows
from bot.ui.message import Menu
from bot.ui.routes import Route, Verb
from rules.engine.intents import Brawl, Move, Shoot
from rules.engine.questions import MORE, Option


def test_when_rows_run_short_the_attacks_share_a_menu_and_moving_keeps_its_own():
    options = [
        Option("shoot-b0", "Ike", menu="Shoot at…", intent=Shoot(target="b0")),
        Option("move-A1", "Fall back", menu="Move to…", intent=Move(to="A1")),
        Option("brawl-b0", "Ike", menu="Charge…", intent=Brawl(target="b0")),
        Option("done", "Done"),
        Option("prone", "Lie down", menu=MORE),
    ]
    rows = option_rows(options, Route(Verb.ANSWER, 1), rows=4)
    assert {r.placeholder: [i.label for i in r.items] for r in rows if isinstance(r, Menu)} == {
        "Shoot or charge…": ["Ike", "Brawl: Ike"],
        "Move to…": ["Fall back"],
        MORE: ["Lie down"],
    }
