"""Where Battleground's gunfight differs from the sheet's: markers, drink and Hero Points."""

from collections.abc import Iterator, Sequence

from rules.books.battleground import interrupts
from rules.books.battleground.events import (
    Befell,
    Fortune,
    Marked,
    PointSpent,
    Purchase,
    SwungAgain,
    Unmarked,
)
from rules.books.battleground.interrupts import KEEP
from rules.books.battleground.opportunity import offer_opportunity_fire
from rules.books.battleground.position import BattlegroundPosition, Character, Marker
from rules.calling.call import Hand
from rules.calling.specials import SpecialCard
from rules.content.catalogue import RollKind
from rules.dice import Modifier
from rules.engine.intents import Move
from rules.engine.position import Fighter
from rules.engine.questions import DEFAULT, MORE, Answer, Interrupt, Option
from rules.ground.declared_ground import DeclaredGround
from rules.ground.events import Moved
from rules.ground.ground import AreaKind
from rules.gunfight.fighter import Gunfighter
from rules.gunfight.fists import Strike
from rules.gunfight.rerolls import REROLL, Reroll, Setback, Stakes
from rules.gunfight.table import GunfightTable
from rules.names import counted
from rules.skirmish.actions import FigureAction


class BattlegroundTable(GunfightTable):
    position: BattlegroundPosition

    def mark(self, figure: Character, marker: Marker) -> None:
        if not (figure.drunk or figure.flushed or marker in figure.markers):
            figure.markers.append(marker)
            self.tell(Marked(figure=figure.id, marker=marker))

    def unmark(self, figure: Character, markers: Sequence[Marker] = tuple(Marker)) -> None:
        if lost := tuple(marker for marker in figure.markers if marker in markers):
            figure.markers = [marker for marker in figure.markers if marker not in lost]
            self.tell(Unmarked(figure=figure.id, markers=lost))

    def welcome(self, figures: Sequence[Fighter]) -> None:
        """Give an empty hand to a seat that has joined since the deal."""
        if hands := self.position.call.hands:
            hands += [Hand() for _ in self.position.seats[len(hands) :]]

    def recover_nerve(self, figure: Fighter) -> None:
        super().recover_nerve(figure)
        self.unmark(self.position.fighter(figure.id))

    def left_to_faro(self, seat: int, choice: Interrupt) -> bool:
        """Whether a standing order settles a choice that is otherwise waited for, even by post."""
        order = self.order(seat, choice.topic)
        return order is not None and order.option == DEFAULT

    def spend_point(
        self, hero: Character, purchase: Purchase, target: str | None = None, modifier: int = 0
    ) -> None:
        hero.hero_points -= 1
        self.tell(
            PointSpent(
                figure=hero.id,
                purchase=purchase,
                left=hero.hero_points,
                target=target,
                modifier=modifier,
            )
        )

    def extras(self, figure: Gunfighter, roll: RollKind) -> tuple[Modifier, ...]:
        character = self.position.fighter(figure.id)
        handicaps = super().extras(figure, roll)
        handicaps += self.tables.modifiers("drunks", {"drunk": character.drunk})
        if roll is not RollKind.SHOOT:
            return handicaps
        jack = character.boon is SpecialCard.ONE_EYED_JACK
        return (
            self.tables.modifiers("battleground", {character.figure.grade: 1})
            + self.tables.modifiers("special-cards", {"jack": jack})
            + handicaps
        )

    def take_edge(self, figure: Gunfighter) -> tuple[Modifier, ...]:
        character = self.position.fighter(figure.id)
        edge, character.edge = character.edge, 0
        return (Modifier(name="Hero Point", value=edge),) if edge else ()

    def second_chance(self, setbacks: Sequence[Setback], *rerolls: Reroll) -> str | None:
        asked = set()
        for setback in setbacks:
            hero = self.position.fighter(setback.figure.id)
            if hero.hero_points and hero.standing and hero.id not in asked:
                asked.add(hero.id)
                if (chosen := self._offer_reroll(hero, setback, rerolls)) != KEEP:
                    self.spend_point(hero, Purchase.REROLL)
                    return chosen
        return None

    def _offer_reroll(self, hero: Character, setback: Setback, rerolls: Sequence[Reroll]) -> str:
        options = (Option(each.key, each.label, each.odds()) for each in rerolls)
        interrupt = interrupts.REROLLS[setback.stakes]
        offer = f"Spend one to re-roll {setback.roll}".strip()
        question = interrupt.question(
            hero.seat,
            f"{hero.name} has {counted(hero.hero_points, 'Hero Point')}. {offer}?",
            (*options, Option(KEEP, "Let it stand")),
            default=REROLL if setback.stakes is Stakes.HARM else KEEP,
        )
        return self.ask(question).option

    def swings_again(self, figure: Gunfighter, strike: Strike) -> bool:
        character = self.position.fighter(figure.id)
        if character.boon is not SpecialCard.SUICIDE_SAM:
            return False
        question = interrupts.SUICIDE_SAM.question(
            figure.seat,
            f"Suicide Sam lets {figure.name} roll that attack again. Take it?",
            (Option(REROLL, "Re-roll"), Option(KEEP, "Let it stand")),
            default=KEEP if strike.blows else REROLL,
        )
        if again := self.ask(question).option == REROLL:
            character.boon = None
            self.tell(SwungAgain(figure=figure.id))
        return again

    def after_ducking(self, figure: Gunfighter) -> None:
        self.mark(self.position.fighter(figure.id), Marker.SUPPRESSED)

    def loses_nerve(self, figure: Gunfighter, leaving: bool = False) -> bool:
        character = self.position.fighter(figure.id)
        if self.ground.is_in(character, AreaKind.SALOON):
            character.drunk = True
            self.tell(Befell(figure=figure.id, fortune=Fortune.DRUNK))
            return False
        if not leaving:
            self.mark(character, Marker.SHAKEN)
        return True

    def other_moves(self, figure: Gunfighter, inches: float) -> Iterator[FigureAction]:
        """At an own table, players say who goes into a saloon or comes out."""
        ground = self.ground
        if not isinstance(ground, DeclaredGround):
            return
        entering = not ground.is_in(figure, AreaKind.SALOON)

        def move(_: Answer) -> None:
            ground.said.state_saloon(figure, entering)
            ground.forget(figure)
            advancing = figure.may_attack
            self.tell(
                Moved(figure=figure.id, inches=inches, may_advance=advancing, saloon=entering)
            )

        label = "Move into a saloon" if entering else "Move out of the saloon"
        option = Option(
            "move-saloon", label, "Failed Bravery in a saloon ends in drink", MORE, Move()
        )
        yield FigureAction(option, 1, move)

    def after_moving(self, figure: Gunfighter) -> None:
        offer_opportunity_fire(self, self.position.enemies(figure), figure)
