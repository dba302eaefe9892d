from rules.engine.position import Posture
from rules.gunfight.events import ShotRolled
from tests.rules.skirmish import Skirmish, figure, named


def test_a_wound_knocks_its_victim_back_and_tests_his_nerve(dice):
    fight = Skirmish(dice, [figure("Doc")], [figure("Ike")])
    fight.choose("Aim")
    # Ike fails to react, is hit, stumbles, and passes Bravery.
    fight.shoot("Ike", 12, 45, 12, 56, range=7, cover="light")
    (shot,) = fight.told(ShotRolled)
    assert named(shot.throw.modifiers) == {"effective range": 0, "light cover": -1, "aimed": 2}
    assert (fight["Ike"].wounds, fight["Ike"].posture) == (1, Posture.PRONE)
