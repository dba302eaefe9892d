"""How clauses fold into lines, and the reasons that the story gives."""

import pytest

from rules.books.battleground.position import SpecialFire
from rules.books.fire_and_steel import events as steel
from rules.dice import Modifier, Throw
from rules.engine.events import Checked, FightEnded, TurnBegan
from rules.engine.lobby import Lobby
from rules.engine.position import Ending, Status
from rules.engine.table import Table
from rules.engine.view import look_ahead
from rules.figures import Figure, Posse
from rules.ground.events import Moved, Went
from rules.ground.ground import Cover, Shift
from rules.gunfight import events
from rules.gunfight.events import Chore, Nerve, Purpose, Reaction
from rules.gunfight.fists import Strike
from rules.gunfight.shot import Hit
from rules.maps.reading import SHIPPED
from rules.narration.folding import LONGEST_LINE, Clause, Line, alone
from rules.narration.narrator import Names, parts_of
from rules.rulebooks import RULEBOOKS
from rules.skirmish.scenarios.objective import Happening

KATE, LEM, FINN, HALE, PIKE = "a0", "a1", "a2", "b0", "b1"
AIM = events.ChoreDone(figure=KATE, chore=Chore.AIM)
BEAD = events.Targeted(figure=KATE, target=HALE, weapon="winchester", range=9, cover=Cover.OPEN)
MISS = events.ShotRolled(
    figure=KATE,
    target=HALE,
    weapon="winchester",
    throw=Throw(
        dice=(2, 1),
        modifiers=(Modifier(name="effective range", value=0), Modifier(name="aimed", value=2)),
    ),
    hit=Hit.MISS,
)
MISSED = "`2` `1` +2 aimed = **5**. **A miss.**"


def cast(rulebook="battleground", on_a_map=True, scenario="shootout"):
    lobby = Lobby(rulebook=rulebook, map=SHIPPED["main-street"] if on_a_map else None)
    lobby.scenario = scenario
    for posse in (("Kate", "Lem", "Finn"), ("Hale", "Pike", "Wes")):
        lobby.seat(Posse(name=posse[0], figures=[Figure(name=name) for name in posse]))
    return Names(look_ahead(RULEBOOKS[rulebook], lobby, None), ["Ann", "Bob"])


def told(*run, names=None):
    names, lines = names or cast(), []
    for part in (part for event in run for part in parts_of(event, names)):
        if isinstance(part, str):
            lines.append(part)
        elif lines and isinstance(lines[-1], Line) and (line := lines[-1].joined(part)):
            lines[-1] = line
        else:
            lines.append(Line(clauses=(part,)))
    return [line if isinstance(line, str) else line.words for line in lines]


def reacting(*dice):
    return Checked(figure=HALE, purpose=Purpose.REACT, throw=Throw(dice=dice), need=7)


def bravery(figure, *dice, nerve=Nerve.JUST_DANDY, fallen=""):
    return events.BraveryRolled(figure=figure, throw=Throw(dice=dice), nerve=nerve, fallen=fallen)


def test_a_whole_move_is_one_line_and_stepping_up_is_none():
    moves = (Went(figure=KATE, place=place) for place in ("C3", "F3", "H4, by the wall"))
    assert told(events.Activated(figure=KATE, actions=3), *moves) == [
        "👣 Kate moves to H4, by the wall."
    ]


def test_aiming_a_failed_reaction_and_the_shot_are_one_line():
    assert told(AIM, BEAD, reacting(1, 4), MISS) == [
        f"💥 Kate shoots at Hale (no reaction: 5): {MISSED}"
    ]


def test_a_second_shot_never_takes_the_place_of_the_first():
    assert told(BEAD, MISS, BEAD, MISS) == [f"💥 Kate shoots at Hale: {MISSED}"] * 2


def test_a_shot_that_is_cut_in_two_names_its_target_in_both_halves():
    dodge = events.Reacted(figure=HALE, reaction=Reaction.DODGE)
    assert told(AIM, BEAD, reacting(4, 5)) == [
        "💥 Kate draws a bead on Hale.",
        "⚡ Hale reacts (9).",
    ]
    assert told(dodge, Went(figure=HALE, place="D4", how=Shift.ASIDE), MISS) == [
        "👣 Hale dives to D4.",
        f"💥 Kate shoots at Hale: {MISSED}",
    ]


def test_rolls_that_change_nothing_share_a_line():
    rolls = bravery(KATE, 4, 5), bravery(LEM, 2, 6), bravery(FINN, 5, 6)
    assert told(*rolls) == ["🎲 Kate, Lem and Finn hold their nerve (9, 8, 11)."]


def test_a_roll_that_changes_something_has_its_own_line_and_says_why():
    run = bravery(KATE, 4, 5), bravery(LEM, 1, 3, nerve=Nerve.LICKETY_SPLIT, fallen=FINN)
    assert told(*run)[1] == "😨 Lem loses nerve at the fall of Finn (4: **Lickety Split!**)."


def test_an_own_table_keeps_the_stated_line_and_every_instruction():
    move = Moved(figure=KATE, inches=6, may_advance=True)
    assert told(move, move, BEAD, MISS, names=cast(on_a_map=False)) == [
        "👣 Move Kate up to 6″ (half in difficult ground), twice.",
        f"💥 Kate shoots at Hale (9″, in the open): {MISSED}",
    ]


def test_a_line_stops_growing_and_keeps_braces_in_names():
    line, clauses = Line(), (Clause(who=f"{{}} {n}", does="x", shared="{} go") for n in range(99))
    for clause in clauses:
        line = line.joined(clause) or line
    assert line.words.startswith("🎲 {} 0, {} 1, ")
    assert LONGEST_LINE - 10 < len(line.words) <= LONGEST_LINE


def test_a_figure_that_a_heading_names_is_not_named_again():
    clause = Clause(icon="⏳", figure=KATE, who="Kate", does="is reloading")
    assert Line(understood=KATE).joined(clause).words == "⏳ Reloading."
    assert Line(understood=LEM).joined(clause).words == alone(clause) == "⏳ Kate is reloading."


def test_a_figure_with_no_actions_says_why():
    names = cast()
    kate = names.view.position.fighter(KATE)
    kate.special_fire = SpecialFire.OPPORTUNITY
    assert told(events.Activated(figure=KATE, actions=0, why=kate.why_idle), names=names) == [
        "✋ Kate has no actions: they went on opportunity fire."
    ]


@pytest.mark.parametrize(
    ("cause", "words"),
    [
        ({"seen_by": HALE}, "Hale spots **Kate** under Counter 1a"),
        ({"why": steel.Giveaway.FIRED}, "Counter 1a breaks cover to fire: **Kate**"),
        ({}, "Counter 1a is in plain view: **Kate**"),
    ],
)
def test_a_counter_that_is_turned_up_says_why(cause, words):
    revealed = steel.Revealed(figure=KATE, **cause)
    assert told(revealed, names=cast("fire-and-steel")) == [f"👁️ {words}."]


def test_only_the_last_turn_is_announced():
    assert told(TurnBegan(turn=7, limit=8)) == []
    assert told(TurnBegan(turn=8, limit=8)) == ["⌛ **This is the last turn.**"]


def verdict(ending, out=(), wounded=(), scenario="shootout"):
    names = cast(scenario=scenario)
    position = names.view.position
    for key in out:
        position.fighter(key).status = Status.FLED
    for key in wounded:
        position.fighter(key).wounds += 1
    Table(position, names.view.book.tables).finish(ending)
    return told(FightEnded(result=position.result, seed=""), names=names)[0].split("\n")[0]


@pytest.mark.parametrize(
    ("state", "winner", "why"),
    [
        ({"out": [KATE]}, "**Bob** wins", "The larger share standing wins: 3 of 3 against 2 of 3."),
        ({"wounded": [KATE, HALE, PIKE]}, "**Ann** wins", "the fewer wounds win: 1 against 2."),
        ({"wounded": [KATE, HALE]}, "a draw", "at 3 of 3 against 3 of 3, with 1 wound each."),
        (
            {"out": [HALE], "scenario": "bank-job"},
            "**Bob** wins",
            "That was all that the law needed.",
        ),
    ],
)
def test_the_result_says_what_decided_it_when_time_runs_out(state, winner, why):
    said = verdict(Ending.TURN_LIMIT, **state)
    assert winner in said and said.endswith(why)


def test_the_last_side_standing_is_counted():
    said = verdict(Ending.LAST_SIDE, out=[KATE, LEM, FINN, HALE])
    assert said.endswith("The others are down or gone, and the winning side has 2 of 3 standing.")


def test_a_getaway_names_who_made_it():
    names = cast(scenario="bank-job")
    position = names.view.position
    position.objective.history.append(Happening(event=0, turn=1, side=1, figure=LEM))
    position.conclude(Ending.OBJECTIVE, 1)
    (said,) = told(FightEnded(result=position.result, seed=""), names=names)
    assert "get away at the way out with the loot. It was Lem." in said
    assert "standing wins" not in said


@pytest.mark.parametrize(
    ("kept", "dice"),
    [("block", "`6` `4` against the same block"), ("attack", "the same attack against `5` `1`")],
)
def test_a_rerolled_swing_does_not_show_the_dice_that_stand_a_second_time(kept, dice):
    swung = events.Swung(
        figure=KATE,
        target=HALE,
        attack=events.Pool(dice=(4, 6)),
        block=events.Pool(dice=(1, 5)),
        strike=Strike(moves=(), blows=0, push=0),
        kept=kept,
    )
    (clause,) = parts_of(swung, cast())
    assert clause.then.startswith(f": {dice}.")
    assert clause.working.count("`") == 4
