from rules.calling.events import Played
from rules.cards import DECK
from rules.content.ready_made import READY_MADE
from rules.dice import seeded_dice
from rules.engine.intents import Shoot, Special
from rules.engine.lobby import Lobby
from rules.engine.view import look
from rules.maps.reading import SHIPPED
from rules.opponents import OPPONENTS
from rules.opponents.matches import Series, play_bout, play_out, tally
from rules.rulebooks import RULEBOOKS
from tests.rules.maps.sketch import line, sketch
from tests.rules.skirmish import Skirmish, figure

SHARP = OPPONENTS["sharp"]


def choice(fight):
    return SHARP(fight.view(0), None)


def steps(fight):
    return choice(fight).assignment.plan.steps


def test_sharp_takes_the_better_shot(dice):
    fight = sketch(dice, "A . . . . . . . g B\n" + ".\n" * 8 + "D")
    assert {step.target for step in steps(fight) if isinstance(step, Shoot)} == {fight["D"].id}


def test_outranged_by_a_rifle_sharp_closes_in_behind_cover(dice):
    fight = sketch(dice, "A" + " ." * 10 + " g" + " ." * 8 + " B", A=figure("A", "remington-army"))
    dice.strict = False
    while not fight.told(Played, seat=1):
        fight.play(SHARP(fight.view(fight.view().awaited[0]), None))
    assert (line(fight).range, line(fight).shooter_cover) == (10, "heavy")


def test_sharp_names_an_ace_to_heal_a_wound(dice):
    fight = Skirmish(
        dice, [figure("A")], [figure("B")], hands=["AS", "8D"], map=SHIPPED["farm"], ready=False
    )
    fight.set("A", wounds=1)
    fight.play(choice(fight))
    assert fight.view(0).hand.cards[0].title == "Plays as Queen of Hearts"
    assert choice(fight).answer.option == "ready"


def test_sharp_buys_an_action_for_a_good_shot(dice):
    fight = sketch(dice, "A . . . . . . . B", A=figure("A", "winchester", roles=["a-list"]))
    fight.set("A", spent=2)
    assert steps(fight) == (Special(name="hero-action"),)


def test_sharp_calls_a_showdown_on_a_poor_shot_who_is_behind_a_wall(dice):
    fight = sketch(dice, "A . . . . . w B", B=figure("B", "remington-army", accuracy=0))
    assert steps(fight) == (Special(name="showdown", target=fight["B"].id),)


def test_sharp_throws_dynamite_into_a_huddle_that_has_had_its_turn(dice):
    fight = sketch(
        dice, "A w . . . w B\n. . . . . w D", A=figure("A", grade="greenhorn", dynamite=1)
    )
    with fight.rigged() as position:
        for group in position.groups_of(1):
            group.acted = True
        position.fighter("a0").spent = 1
    assert steps(fight)[0].kind == "dynamite"


def test_sharp_marks_a_figure_for_fanning_when_an_enemy_is_near(dice):
    fight = Skirmish(
        dice, [figure("A")], [figure("B")], map=SHIPPED["farm"], scenario="high-noon", ready=False
    )
    fight.play(choice(fight))
    fight.ready()
    assert fight["A"].special_fire == "fanning"


def test_sharp_goes_for_the_loot_and_gets_it_away(dice):
    unarmed = figure("B", "sabre")
    fight = Skirmish(
        dice, [figure("A", "sabre")], [unarmed], scenario="bank-job", map=SHIPPED["main-street"]
    )
    while not fight.fight.over:
        dice.stack("KS", "8D")
        if 0 in fight.view().awaited:
            fight.play(choice(fight))
        else:
            fight.choose(fight.question.default_answer().option)
    assert (fight.position.result.ending, fight.position.result.winner) == ("objective", 1)


def test_the_other_players_hidden_cards_never_change_a_bots_choice():
    def decide(view):
        names = ("tenderfoot", "sharp", "deadeye")
        return {name: OPPONENTS[name](view, seeded_dice(b"", "whims")) for name in names}

    book, lobby = RULEBOOKS["battleground"], Lobby(rulebook="battleground", map=SHIPPED["corral"])
    for posse in list(READY_MADE.values())[:2]:
        lobby.seat(posse)
    compared = 0
    for outcome in play_out(book, lobby, [SHARP, SHARP], bytes(32)):
        if 0 in outcome.view(None).awaited:
            fight = outcome.fight.model_copy(deep=True)
            hands = fight.position["call"]["hands"]
            dealt = {code for hand in hands for code in hand["held"] + hand["played"]}
            others = [card.code for card in DECK if card.code not in dealt]
            hands[1]["held"] = others[: hands[1]["count"]]
            assert decide(look(book, fight, 0)) == decide(outcome.view(0))
            compared += bool(hands[1]["held"])
    assert compared > 10


def test_sharp_beats_random():
    series = Series("battleground", ["sharp", "random"], map=SHIPPED["main-street"])
    assert tally(play_bout(series, game) for game in range(4)).wins == (4, 0)


def test_deadeye_dodges_where_sharp_would_shoot_it_out_at_hopeless_odds(dice):
    fight = sketch(dice, "A w . . . . . . . . B", B=figure("B", "remington-army"))
    fight.shoot("B", 66)
    reactions = (
        OPPONENTS[name](fight.view(1), None).answer.option for name in ("sharp", "deadeye")
    )
    assert list(reactions) == ["shoot-out", "dodge"]
