"""A good player's choices that are not one figure's: for a posse, for Fame, and for a Major."""

from rules.books.legends_acw import interrupts
from rules.books.legends_acw.action_menu import EACH_MOVES, EACH_SHOOTS
from rules.books.legends_acw.estimates import LegendsEstimates
from rules.books.legends_acw.heroics import party
from rules.books.legends_acw.interrupts import FAME, SPEND, Stakes
from rules.books.legends_acw.majors import Swap, open_swaps
from rules.books.legends_acw.position import Heroic, Stage, Unit
from rules.books.legends_acw.posse_plans import pressing_errands
from rules.books.legends_acw.shooting import firepower
from rules.books.legends_acw.trooper import Trooper
from rules.engine.actions import SetOrder
from rules.engine.intents import Special
from rules.engine.questions import ASK, Answer, Option
from rules.engine.view import View
from rules.skirmish.actions import ACTION
from rules.skirmish.planner.goals import goal_of
from rules.skirmish.skills import is_a_skill

_FIRST_BLOOD = 0.4
"""What firing first adds to a volley's worth: none of it is shot first, and less is fired back."""
_A_POINT, _THE_LAST_POINT = 0.15, 0.3
"""The wounds that a point of Fame would make if it were kept for the dice."""
_A_MAJORS_MOVE = 0.1


class AdvisedEstimates(LegendsEstimates):
    def routine(self) -> Answer | None:
        """A bot does what the scenario calls for, and takes a posse's figures one by one.

        Each then weighs its skills against its shot. Whoever is left with no shot uses any skill.
        """
        if not self.about_a_posse:
            return None
        tasks = [errand.steps[0] for errand in pressing_errands(self)]
        options = self.question.options
        skills = [option.intent for option in options if is_a_skill(option.intent)]
        wanted = (
            o
            for intent in (*tasks, EACH_MOVES, EACH_SHOOTS, *skills)
            for o in options
            if o.intent == intent
        )
        return next((option.answer() for option in wanted), self.question.default_answer())

    def advice(self, view: View, keen: bool) -> Answer | SetOrder | None:
        question, trifle = self.question, FAME[Stakes.TRIFLE]
        if keen and trifle.topic not in view.orders:
            return SetOrder(seat=question.seat, topic=trifle.topic, answer=Answer(option=ASK))
        if question.interrupt is trifle:
            return self._fame_to_hit()
        if question.interrupt is interrupts.HEROIC:
            return max(question.options, key=self._heroic_gain).answer()
        if question.interrupt is interrupts.SWAP or question.topic == ACTION:
            swaps = open_swaps(self.table, self.activation, question.seat)
            offered = (swap for swap in swaps if question.offers(swap.option.key))
            best = max(offered, key=self._swap_gain, default=None)
            return best.option.answer() if best and self._swap_gain(best) > 0 else None
        return None

    def _price_of_fame(self, hero: Trooper) -> float:
        """What a point of Fame is worth, which falls as the turns in which to spend it run out."""
        turns_left = self.position.turn_limit - self.position.turn + 1
        return (_A_POINT if hero.fame > 1 else _THE_LAST_POINT) * min(turns_left / 3, 1)

    def _fame_to_hit(self) -> Answer | None:
        """One point to keep a shot going, unless it is better kept for a roll to wound."""
        acting = self.position.acting(self.tables)
        shooting = acting and self.activation.stage is Stage.SHOOT
        cheap = acting and self._price_of_fame(acting[0]) < _THE_LAST_POINT
        one_point = self.question.option(SPEND).cost == 1
        return Answer(option=SPEND) if shooting and cheap and one_point else None

    def _heroic_gain(self, option: Option) -> float:
        if not isinstance(option.intent, Special):
            return 0
        hero = self.position.fighter(option.target)
        if option.intent.name == Heroic.SHOOT:
            return _FIRST_BLOOD * option.hits - self._price_of_fame(hero)
        return self._gain_of_moving_first(party(self.table, hero)) - self._price_of_fame(hero)

    def _gain_of_moving_first(self, figures: list[Trooper]) -> float:
        """What a heroic move gains: a carrier's getaway, or escape from a heavier volley."""
        survey = self.survey
        for carrier in filter(self.position.is_prized, figures):
            goal = goal_of(self.position, survey, carrier, reach=0)
            walk = survey.field.paths.distances(goal.node)[survey.node(carrier)]
            if goal.is_the_way_out and walk <= carrier.inches_left(self.tables) + 1:
                return self.worth(carrier)
        enemies = self.position.enemies(figures[0])
        theirs = sum(hits for enemy in enemies for hits in firepower(self.table, [enemy]))
        return _FIRST_BLOOD * theirs / 3 - sum(firepower(self.table, figures))

    def _swap_gain(self, swap: Swap) -> float:
        """The gain in putting the heavier volley ahead of an enemy, less the Major's own go."""
        rivals = self.position.rivals(self.position.side_of(swap.major))
        if not any(swap.earlier.place < unit.place < swap.later.place for unit in rivals):
            return 0
        gain = _FIRST_BLOOD * (self._volley(swap.later) - self._volley(swap.earlier))
        return gain - sum(firepower(self.table, [swap.major])) - _A_MAJORS_MOVE

    def _volley(self, unit: Unit) -> float:
        return sum(firepower(self.table, self.position.present(unit.members)))
