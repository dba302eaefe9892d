import pytest

from rules.engine.actions import CallOff, Concede, Correct, Undo
from rules.engine.events import Corrected, FightEnded, Undone
from rules.engine.position import Ending, Result, Status
from rules.engine.questions import Answer
from rules.engine.view import UndoTerms
from rules.errors import IllegalActionError, RulesError
from rules.gunfight.events import ShotRolled
from tests.rules.skirmish import Skirmish, figure


@pytest.fixture
def fight(dice):
    return Skirmish(dice, [figure("Doc")], [figure("Ike"), figure("Bo"), figure("Cy")])


def correction(key, change):
    return Correct(answer=Answer(option=key, values={"change": change}))


def test_a_decision_that_revealed_nothing_is_its_makers_to_undo(fight):
    fight.choose("Aim")
    assert [fight.view(seat).undo for seat in (0, 1)] == [UndoTerms.FREE, UndoTerms.NEEDS_CONSENT]
    fight.play(Undo())
    assert not fight["Doc"].aimed


def test_undo_needs_consent_after_a_roll(fight):
    fight.shoot("Ike", 12, 12, range=5)
    assert fight.view(0).undo is UndoTerms.NEEDS_CONSENT


def test_undo_needs_consent_after_a_card_is_shown(fight):
    fight.choose("Done")
    assert fight.view(0).undo is UndoTerms.NEEDS_CONSENT


def test_undo_never_reuses_a_question_key_or_a_draw(fight):
    first_key = fight.fight.question
    fight.shoot("Ike", 12, 12, range=5)
    fight.play(Undo())
    assert fight.fight.question == first_key + 2
    assert fight.told(Undone, draws=2)
    fight.shoot("Ike", 12, 13, range=5)
    fight.play(CallOff())
    record = fight.fight.record(fight.draws)
    assert [(d.counter, d.undone) for d in record.draws] == list(
        enumerate([False, True, True, False, False])
    )


def test_undo_in_mid_step_cancels_that_step_and_forgets_its_range(fight):
    fight.shoot("Ike", 65, range=5)
    fight.play(Undo())
    assert fight["Doc"].spent == 0
    assert fight.question.option("shoot-b0").needs_form


def test_undo_can_be_repeated_until_there_is_nothing_left(fight):
    fight.choose("Aim")
    fight.play(Undo())
    fight.play(Undo())
    assert fight.question.topic == "ready"
    with pytest.raises(IllegalActionError, match="nothing to undo"):
        fight.play(Undo())


def test_a_correction_is_announced_and_can_be_undone(fight):
    fight.play(correction("b0", "wounds-2"))
    assert fight["Ike"].wounds == 2
    assert fight.told(Corrected, figure="b0", change="2 wounds")
    fight.play(Undo())
    assert fight["Ike"].wounds == 0


def test_a_correction_first_finishes_a_step_that_has_rolled_dice(fight, dice):
    fight.shoot("Ike", 65, range=5)
    dice.load(65, 12, 12, 12)
    fight.play(correction("b1", "drunk"))
    assert len(fight.told(ShotRolled)) == 2
    assert fight["Bo"].drunk


def test_a_correction_that_the_paused_step_overtakes_is_refused_plainly(fight, dice):
    fight.shoot("Ike", 65, range=2)
    dice.load(65, 12, 65)
    with pytest.raises(IllegalActionError, match="Let it finish"):
        fight.play(correction("b0", "drunk"))


def test_correcting_the_acting_figure_out_moves_play_on(fight):
    fight.choose("Done")
    fight.choose("Ike")
    fight.play(correction("b0", "shot-down"))
    assert (fight["Ike"].status, fight.labels()) == (Status.SHOT_DOWN, ["Bo", "Cy"])


@pytest.mark.parametrize(
    ("key", "change"), [("z9", "drunk"), ("b0", "winged"), ("turn-limit", "0")]
)
def test_an_impossible_correction_is_refused(fight, key, change):
    with pytest.raises(RulesError):
        fight.play(correction(key, change))


def test_conceding_gives_the_other_side_the_fight_and_ends_undo(fight):
    fight.play(Concede(seat=1))
    assert fight.told(FightEnded, result=Result(ending=Ending.LAST_SIDE, winner=1))
    with pytest.raises(IllegalActionError, match="over"):
        fight.play(Undo())


def test_a_fight_that_is_called_off_has_no_winner(fight):
    fight.play(CallOff())
    assert fight.position.result == Result(ending=Ending.CALLED_OFF, winner=None)
