"""Asking what a posse does next: one action for all of its figures, or one for each."""

from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from itertools import chain

from rules.books.legends_acw.charges import charges
from rules.books.legends_acw.errands import errands, getaways, posse_errands
from rules.books.legends_acw.events import StoodFast
from rules.books.legends_acw.isolation import report_isolation
from rules.books.legends_acw.majors import keep_up, swaps
from rules.books.legends_acw.moves import moves
from rules.books.legends_acw.position import Activation, Heroic, Stage
from rules.books.legends_acw.postures import postures
from rules.books.legends_acw.shooting import shooters_among, shots
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.books.legends_acw.volleys import Volley
from rules.engine.intents import BRAWL, MOVE, SHOOT, Activate, Special
from rules.engine.questions import MORE, Answer, Option
from rules.skirmish.actions import DONE, FigureAction, finishing, perform

EACH_MOVES, EACH_SHOOTS = Special(name="each-moves"), Special(name="each-shoots")


class ActionMenu:
    """One question of an activation. Actions are listed lazily, so that a replay lists few."""

    def __init__(self, table: LegendsTable, activation: Activation) -> None:
        self._table, self._activation = table, activation
        self._unit = table.position.units[activation.unit]
        self._members = table.position.present(activation.members)
        self.free = [f for f in self._members if not (f.joined or table.foes(f))]
        self._moving = activation.stage is Stage.MOVE
        self._armed = [
            figure
            for figure in self.free
            if activation.heroic is not Heroic.MOVE and figure.id not in activation.holding_fire
        ]
        self.movers = [
            figure
            for figure in self.free
            if self._moving and figure.inches_left(table.tables)
            if figure.id not in activation.staying
        ]

    @cached_property
    def _shooters(self) -> list[Trooper]:
        return shooters_among(self._table, self._armed)

    @cached_property
    def _getaways(self) -> list[FigureAction]:
        return list(getaways(self._table, self.free, named=len(self._members) > 1))

    @property
    def _at_the_way_out(self) -> bool:
        """Whether the carrier is known to be there. At an own table only the players know."""
        return bool(self._getaways) and self._table.on_a_map

    def shots(self) -> Iterable[FigureAction]:
        """The volleys of the posse, or the shots of a figure that is asked by itself."""
        table, activation = self._table, self._activation
        if activation.singly:
            figure = table.position.fighter(activation.singly[0])
            return () if self._moving else shots(table, activation, figure)
        if len(self._members) > 1:
            return Volley(table, activation, self._shooters).actions()
        return shots(table, activation, self._members[0]) if self._shooters else ()

    def ask(self) -> None:
        activation = self._activation
        if activation.singly:
            self._ask_singly(self._table.position.fighter(activation.singly[0]))
        elif not self._anything_to_do():
            self._finish()
        elif len(self._members) == 1:
            self._ask_alone(self._members[0])
        else:
            self._ask_the_posse()
        keep_up(self._table, activation)

    def _finish(self) -> None:
        self._activation.stage = Stage.RELOAD
        if self.free and not self._activation.begun:
            self._table.tell(StoodFast())

    def _anything_to_do(self) -> bool:
        posing = self._moving and any(postures(self._table, self.free))
        others = chain(self._getaways, self._errands(), self._swaps())
        return bool(self.movers or posing or self._shooters or any(others))

    def _swaps(self) -> Iterator[FigureAction]:
        return swaps(self._table, self._activation, self._unit.seat)

    def _errands(self) -> Iterator[FigureAction]:
        return posse_errands(self._table, self._armed)

    def _ask_the_posse(self) -> None:
        movers, shooters = len(self.movers), len(self._shooters)
        state = f"{movers or 'None'} can move, and {shooters or 'none'} can shoot."
        state += " The first shot ends the moving." * bool(movers and shooters)
        if self._at_the_way_out:
            state = "The carrier is at the way out. Get away to win."
        elif not (movers or shooters):
            state = "Nobody can move or shoot. Press Done, or see what else is left."
        self._perform(
            self._members[0],
            f"Orders for {self._unit.name}?\n{state}",
            self.movers,
            self._posse_actions(),
        )

    def _posse_actions(self) -> Iterator[FigureAction]:
        activation = self._activation

        def single_out(figures: list[Trooper], stage: Stage, _: Answer) -> None:
            activation.singly, activation.stage = [figure.id for figure in figures], stage
            activation.staying = [key for key in activation.staying if key not in activation.singly]

        yield from self._begun(self._errands())
        if self.movers:
            option = Option(EACH_MOVES.name, "Move one by one", intent=EACH_MOVES)
            yield FigureAction(option, 0, partial(single_out, self.movers, Stage.MOVE))
        if self._shooters:
            option = Option(EACH_SHOOTS.name, "Shoot one by one", intent=EACH_SHOOTS)
            yield FigureAction(option, 0, partial(single_out, self._shooters, Stage.SHOOT))
        yield from self._closing()
        for figure in filter(self._can_act, self.free):
            label, detail = f"Just {figure.name}", ", ".join(figure.condition())
            option = Option(
                f"just-{figure.id}", label, detail, MORE, Activate(figures=(figure.id,))
            )
            yield FigureAction(option, 0, partial(single_out, [figure], activation.stage))

    def _closing(self) -> Iterator[FigureAction]:
        yield finishing(self._finish)
        yield from self._swaps()
        yield from report_isolation(self._table, self._activation)
        if self._moving:
            yield from self._begun(postures(self._table, self.free))

    def _ask_alone(self, figure: Trooper) -> None:
        """Ask about a posse of one, which has all its choices at once."""

        def others() -> Iterator[FigureAction]:
            yield from self._begun(self._own_errands(figure))
            yield from self._closing()
            yield from self._table.measuring_again(figure)

        self._perform(figure, self._prompt(figure, "Orders for"), self.movers, others())

    def _ask_singly(self, figure: Trooper) -> None:
        activation = self._activation

        def next_figure() -> None:
            activation.singly = activation.singly[1:]

        def pass_on() -> None:
            (activation.staying if self._moving else activation.holding_fire).append(figure.id)
            next_figure()

        def others() -> Iterator[FigureAction]:
            yield from self._begun(self._own_errands(figure))
            yield finishing(pass_on, "Stay put" if self._moving else "Hold fire")
            if len(activation.singly) > 1:
                option = Option("together", "The rest together")
                yield FigureAction(option, 0, lambda _: activation.singly.clear())
            if self._moving:
                yield from self._begun(postures(self._table, [figure]))
            yield from self._table.measuring_again(figure)

        if not self._can_act(figure):
            return next_figure()
        prompt = self._prompt(figure, "A move for" if self._moving else "A shot for")
        was_prone = figure.prone
        self._perform(figure, prompt, [figure] if figure in self.movers else [], others())
        finished = figure.halted or (figure.prone and not was_prone)
        if self._moving and finished and activation.singly[:1] == [figure.id]:
            next_figure()
        return None

    def _can_act(self, figure: Trooper) -> bool:
        if figure not in self.free:
            return False
        if self._moving:
            return bool(figure.inches_left(self._table.tables)) or any(
                (*postures(self._table, [figure]), *self._own_errands(figure))
            )
        return figure in self._shooters or any(self._own_errands(figure))

    def _own_errands(self, figure: Trooper) -> Iterable[FigureAction]:
        return errands(self._table, figure) if figure in self._armed else ()

    def _prompt(self, figure: Trooper, opening: str) -> str:
        return f"{opening} {figure.name}?\n{', '.join(figure.condition())}"

    def _perform(
        self, figure: Trooper, prompt: str, movers: list[Trooper], others: Iterable[FigureAction]
    ) -> None:
        as_one = len(self._members) > 1 and not self._activation.singly
        actions = {
            SHOOT: self._begun(self.shots()),
            BRAWL: self._begun(charges(self._table, movers) if movers else ()),
            MOVE: self._begun(moves(self._table, movers, as_one) if movers else ()),
            "": chain(self._getaways, others),
        }
        default = self._getaways[0].option.key if self._at_the_way_out else DONE
        perform(self._table, figure, prompt, actions, default)

    def _begun(self, actions: Iterable[FigureAction]) -> Iterator[FigureAction]:
        """Some actions, each of which also ends the chance to swap the posse's card."""
        return (action.then(self._activation.begin) for action in actions)
