import pytest

from rules.engine.actions import Reply, Resume, Skip, TimeOut
from rules.engine.events import Checked, Restarted, Skipped
from rules.engine.lobby import Pace
from rules.engine.play import play
from rules.engine.questions import Answer
from rules.errors import IllegalActionError, InvalidInputError, StaleQuestionError
from rules.gunfight.events import Reacted, Reaction, ShotRolled, Targeted
from rules.tables import RuleTables
from tests.rules.skirmish import Skirmish, figure

SHOOT_OUT_OF_MISSES = (65, 12, 12, 12)


def duel(dice, **options):
    return Skirmish(dice, [figure("Doc")], [figure("Ike")], **options)


def at_a_reaction(dice, **options):
    fight = duel(dice, **options)
    fight.shoot("Ike", 65, range=5)
    return fight


def test_a_step_pauses_for_an_interrupt_and_announces_each_event_once(dice):
    fight = at_a_reaction(dice)
    assert fight.view().awaited == (1,)
    fight.choose("Dodge", 12)
    assert [len(fight.told(kind)) for kind in (Targeted, Checked, ShotRolled)] == [1, 1, 1]
    assert [draw.values for draw in fight.draws[1:]] == [(6, 5), (1, 2)]


def test_a_paused_step_shows_the_position_reached_and_stores_the_one_before(dice):
    fight = at_a_reaction(dice)
    assert fight["Doc"].spent == 1
    assert fight.fight.position["fighters"][0]["spent"] == 0


def test_playing_leaves_the_old_fight_as_it_was(dice):
    fight = at_a_reaction(dice)
    before, stored = fight.fight, fight.fight.model_dump_json()
    fight.choose("Dodge", 12)
    assert before.model_dump_json() == stored


@pytest.mark.parametrize(
    ("seat", "age", "answer", "error"),
    [
        (0, 1, Answer(option="done"), StaleQuestionError),
        (1, 0, Answer(option="done"), IllegalActionError),
        (0, 0, Answer(option="fly"), IllegalActionError),
        (0, 0, Answer(option="shoot-b0"), InvalidInputError),
        (0, 0, Answer(option="shoot-b0", values={"range": 15}), InvalidInputError),
    ],
)
def test_a_bad_reply_is_refused(dice, seat, age, answer, error):
    fight = duel(dice)
    with pytest.raises(error):
        fight.play(Reply(seat=seat, question=fight.fight.question - age, answer=answer))


def test_answers_from_several_seats_are_gathered_under_one_key(dice):
    fight = duel(dice, ready=False)
    reply = Reply(seat=1, question=fight.fight.question, answer=Answer(option="ready"))
    fight.play(reply)
    assert (fight.view().awaited, fight.fight.question) == ((0,), reply.question)
    with pytest.raises(StaleQuestionError):
        fight.play(reply)


def test_a_standing_order_answers_without_asking(dice):
    fight = duel(dice, orders={1: {"reaction": "hit-the-dirt"}})
    fight.shoot("Ike", 65, 12, range=5)
    assert fight.told(Reacted, reaction=Reaction.HIT_THE_DIRT)


def test_a_standing_order_that_is_not_possible_gives_way_to_the_default(dice):
    fight = duel(dice, orders={1: {"reaction": "charge"}})
    fight.shoot("Ike", 65, *SHOOT_OUT_OF_MISSES, range=5)
    assert fight.told(Reacted, reaction=Reaction.SHOOT_OUT)


def test_an_order_given_during_a_question_leaves_it_open(dice):
    fight = at_a_reaction(dice)
    key = fight.fight.question
    fight.order(1, "reaction", "dodge")
    assert (fight.fight.question, fight.question.topic) == (key, "reaction")


def test_by_post_neither_ready_nor_an_interrupt_waits(dice):
    fight = duel(dice, ready=False, pace=Pace.POST)
    fight.shoot("Ike", 65, *SHOOT_OUT_OF_MISSES, range=5)
    assert fight.view().awaited == (0,)


def test_a_time_out_takes_the_default_of_an_interrupt_only(dice):
    fight = at_a_reaction(dice)
    dice.load(*SHOOT_OUT_OF_MISSES)
    fight.play(TimeOut())
    assert fight.told(Skipped, seat=1, timed_out=True)
    key = fight.fight.question
    fight.play(TimeOut())
    assert fight.fight.question == key


def test_a_skip_passes_over_one_whole_activation(dice):
    posse = [figure(name) for name in "ABCDEFGHIJ"]
    fight = Skirmish(dice, posse, [figure("Ike")])
    fight.play(Skip())
    assert [group.acted for group in fight.position.groups_of(0)] == [True] + [False] * 4
    assert fight.question.topic == "group"


def test_an_upgrade_that_changes_a_paused_step_restarts_it_on_the_same_dice(dice, monkeypatch):
    fight = at_a_reaction(dice)
    old_key, topics = fight.fight.question, fight.book.tables.topics
    reactions = topics["reactions"].model_copy(deep=True)
    reactions.numbers["need"] = reactions.numbers["need"].model_copy(update={"value": 12})
    monkeypatch.setattr(fight.book, "tables", RuleTables(topics | {"reactions": reactions}))

    fight.play(Resume())
    assert fight.told(Restarted)
    assert fight.fight.question > old_key
    fight.shoot("Ike", 12, range=5)
    assert [(c.throw.dice, c.passed) for c in fight.told(Checked)] == [
        ((6, 5), True),
        ((6, 5), False),
    ]


def test_resuming_an_unchanged_fight_does_nothing(dice):
    fight = at_a_reaction(dice)
    outcome = play(fight.book, fight.fight, Resume(), "wake")
    assert (outcome.events, outcome.fight) == ([], fight.fight)
