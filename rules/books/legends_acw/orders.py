"""Asking for a posse's orders: one for all of its figures, or one for each."""

from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from itertools import chain

from rules.books.legends_acw.chores import errands, getaways, posse_errands, postures
from rules.books.legends_acw.events import StoodFast
from rules.books.legends_acw.majors import keep_up, swaps
from rules.books.legends_acw.pluck import report_isolation
from rules.books.legends_acw.position import Activation, Heroic, Stage
from rules.books.legends_acw.shooting import shooters_among, shots
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.books.legends_acw.volleys import Volley
from rules.engine.intents import BRAWL, MOVE, SHOOT
from rules.engine.questions import MORE, Answer, Option
from rules.skirmish.actions import DONE, FigureAction, perform

EACH_MOVES, EACH_SHOOTS, TOGETHER = "each-moves", "each-shoots", "together"


class Orders:
    """One question of an activation. Deeds are listed lazily, so that a replay lists few."""

    def __init__(self, table: LegendsTable, activation: Activation) -> None:
        self._table, self._activation = table, activation
        self._field = table.battlefield
        self._unit = table.position.units[activation.unit]
        self._members = table.position.present(activation.members)
        self._free = [f for f in self._members if not (f.joined or self._field.foes(f))]
        self._moving = activation.stage is Stage.MOVE
        self._armed = [
            figure
            for figure in self._free
            if activation.heroic is not Heroic.MOVE and figure.id not in activation.holding_fire
        ]
        self._movers = [
            figure
            for figure in self._free
            if self._moving and figure.inches_left(table.tables)
            if figure.id not in activation.staying
        ]

    @cached_property
    def _shooters(self) -> list[Trooper]:
        return shooters_among(self._table, self._armed)

    @cached_property
    def _getaways(self) -> list[FigureAction]:
        return list(getaways(self._table, self._free, named=len(self._members) > 1))

    @property
    def _at_the_way_out(self) -> bool:
        """Whether the carrier is known to be there. At an own table only the players know."""
        return bool(self._getaways) and self._field.measures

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
        if self._free and not self._activation.begun:
            self._table.tell(StoodFast())

    def _anything_to_do(self) -> bool:
        chores = self._moving and any(postures(self._table, self._free))
        rarities = chain(self._getaways, self._errands(), self._swaps())
        return bool(self._movers or chores or self._shooters or any(rarities))

    def _swaps(self) -> Iterator[FigureAction]:
        return swaps(self._table, self._activation, self._unit.seat)

    def _errands(self) -> Iterator[FigureAction]:
        return posse_errands(self._table, self._armed)

    def _ask_the_posse(self) -> None:
        movers, shooters = len(self._movers), len(self._shooters)
        state = f"{movers or 'None'} can move, and {shooters or 'none'} can shoot."
        state += " The first shot ends the moving." * bool(movers and shooters)
        if self._at_the_way_out:
            state = "The carrier is at the way out. Get away to win."
        elif not (movers or shooters):
            state = "Nobody can move or shoot. Press Done, or see what else is left."
        self._perform(
            self._members[0],
            f"Orders for {self._unit.name}?\n{state}",
            Volley(self._table, self._activation, self._shooters).deeds(),
            self._movers,
            self._posse_deeds(),
        )

    def _posse_deeds(self) -> Iterator[FigureAction]:
        activation = self._activation

        def single_out(figures: list[Trooper], stage: Stage, _: Answer) -> None:
            activation.singly, activation.stage = [figure.id for figure in figures], stage
            activation.staying = [key for key in activation.staying if key not in activation.singly]

        yield from self._begun(self._errands())
        if self._movers:
            option = Option(EACH_MOVES, "Move one by one")
            yield FigureAction(option, 0, partial(single_out, self._movers, Stage.MOVE))
        if self._shooters:
            option = Option(EACH_SHOOTS, "Shoot one by one")
            yield FigureAction(option, 0, partial(single_out, self._shooters, Stage.SHOOT))
        yield from self._closing()
        for figure in filter(self._has_business, self._free):
            label, detail = f"Just {figure.name}", ", ".join(figure.condition())
            option = Option(f"just-{figure.id}", label, detail, MORE, figures=(figure.id,))
            yield FigureAction(option, 0, partial(single_out, [figure], activation.stage))

    def _closing(self) -> Iterator[FigureAction]:
        yield FigureAction(Option(DONE, "Done"), 0, lambda _: self._finish())
        yield from self._swaps()
        yield from report_isolation(self._table, self._activation)
        if self._moving:
            yield from self._begun(postures(self._table, self._free))

    def _ask_alone(self, figure: Trooper) -> None:
        """A posse of one has all its choices at once."""

        def others() -> Iterator[FigureAction]:
            yield from self._begun(self._own_errands(figure))
            yield from self._closing()
            yield from self._table.upkeep(figure)

        aimed = shots(self._table, self._activation, figure) if self._shooters else ()
        self._perform(figure, self._prompt(figure, "Orders for"), aimed, self._movers, others())

    def _ask_singly(self, figure: Trooper) -> None:
        activation = self._activation

        def next_please(_: object = None) -> None:
            activation.singly = activation.singly[1:]

        def pass_on(_: Answer) -> None:
            (activation.staying if self._moving else activation.holding_fire).append(figure.id)
            next_please()

        def others() -> Iterator[FigureAction]:
            yield from self._begun(self._own_errands(figure))
            yield FigureAction(
                Option(DONE, "Stay put" if self._moving else "Hold fire"), 0, pass_on
            )
            if len(activation.singly) > 1:
                option = Option(TOGETHER, "The rest together")
                yield FigureAction(option, 0, lambda _: activation.singly.clear())
            if self._moving:
                yield from self._begun(postures(self._table, [figure]))
            yield from self._table.upkeep(figure)

        if not self._has_business(figure):
            return next_please()
        aimed = () if self._moving else shots(self._table, activation, figure)
        prompt = self._prompt(figure, "A move for" if self._moving else "A shot for")
        was_prone = figure.prone
        self._perform(figure, prompt, aimed, [f for f in self._movers if f is figure], others())
        finished = figure.halted or (figure.prone and not was_prone)
        if self._moving and finished and activation.singly[:1] == [figure.id]:
            next_please()
        return None

    def _has_business(self, figure: Trooper) -> bool:
        if not any(figure is free for free in self._free):
            return False
        if self._moving:
            return bool(figure.inches_left(self._table.tables)) or any(
                (*postures(self._table, [figure]), *self._own_errands(figure))
            )
        return any(figure is f for f in self._shooters) or any(self._own_errands(figure))

    def _own_errands(self, figure: Trooper) -> Iterable[FigureAction]:
        return errands(self._table, figure) if any(figure is f for f in self._armed) else ()

    def _prompt(self, figure: Trooper, opening: str) -> str:
        return f"{opening} {figure.name}?\n{', '.join(figure.condition())}"

    def _perform(
        self,
        figure: Trooper,
        prompt: str,
        aimed: Iterable[FigureAction],
        movers: list[Trooper],
        others: Iterable[FigureAction],
    ) -> None:
        as_one = len(self._members) > 1 and not self._activation.singly
        deeds = {
            SHOOT: self._begun(aimed),
            BRAWL: self._begun(self._field.charges(movers) if movers else ()),
            MOVE: self._begun(self._field.moves(movers, as_one) if movers else ()),
            "": chain(self._getaways, others),
        }
        default = self._getaways[0].option.key if self._at_the_way_out else DONE
        perform(self._table, figure, prompt, deeds, default)

    def _begun(self, deeds: Iterable[FigureAction]) -> Iterator[FigureAction]:
        """Once any of these is done, the posse's card can no longer be swapped."""
        return (deed.then(self._activation.begin) for deed in deeds)
