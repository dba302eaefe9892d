"""Run by test_extensions.py, once trait.toml is in the catalogue."""

from rules.engine.intents import Shoot
from rules.engine.lobby import Lobby
from rules.figures import Figure, Posse
from rules.maps.reading import SHIPPED
from rules.opponents import OPPONENTS
from rules.opponents.matches import play_out
from rules.rulebooks import RULEBOOKS
from tests.extensions.duel import each_book, found_posses, play_until_ada_fires


@each_book
async def test_it_is_named_among_the_modifiers_of_a_shot(town, book):
    await found_posses(town, adas_traits="hawk-eyed")
    await play_until_ada_fires(town, book)
    assert "Hawk-eyed" in town.story


@each_book
def test_it_makes_the_same_shot_likelier_to_hit(book):
    def first_chance(traits):
        lobby = Lobby(rulebook=book, map=SHIPPED["main-street"], scenario="high-noon")
        for name in ("Ada", "Bea"):
            figure = Figure(name=name, weapons=["colt-peacemaker"], traits=traits)
            lobby.seat(Posse(name=name, figures=[figure]), opponent="sharp")
        for outcome in play_out(RULEBOOKS[book], lobby, [OPPONENTS["sharp"]] * 2, bytes(32)):
            for question in outcome.moment.questions:
                if shots := question.options_to(Shoot):
                    return shots[0].hits
        raise AssertionError("nobody was offered a shot")

    assert first_chance(["hawk-eyed"]) > first_chance([])
