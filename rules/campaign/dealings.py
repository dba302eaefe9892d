"""What an owner does to a posse between fights: hiring, kit, roles and the doctor."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from rules.campaign.campaign import Campaign
from rules.campaign.prices import for_sale, kit_price, price, resale
from rules.campaign.roster import Member, Roster, read_roles
from rules.content.catalogue import DYNAMITE, HORSE
from rules.content.county.library import RARE_GUN
from rules.content.county.schema import Favour
from rules.content.grades import seasoned
from rules.content.kit import kit_name, kit_of
from rules.content.tables import fresh_name
from rules.dice import Dice
from rules.errors import IllegalActionError
from rules.figures import MOST_DYNAMITE, MOST_WEAPONS, Figure, Role, read_name, title_of
from rules.names import counted, fold

_RAISE_THE_LIMIT = "or ask the referee to raise the limit in /campaign settings"


class Dealings:
    """The changes that an owner can make to one posse, at the campaign's prices and limits.

    A method that raises RulesError may have changed the roster, so work on a copy.
    """

    def __init__(self, campaign: Campaign, roster: Roster) -> None:
        self.campaign = campaign
        self.roster = roster
        self.tables = campaign.tables
        self._on_account = False

    @contextmanager
    def on_account(self) -> Iterator[None]:
        """Check the purse only when the block ends, so that its sales can pay for its purchases."""
        cash, self._on_account = self.roster.cash, True
        try:
            yield
        finally:
            self._on_account = False
        if self.roster.cash < 0:
            raise self._too_dear("All that", cash - self.roster.cash, cash)

    def spare_name(self) -> str:
        everyone = (m.name for r in (self.roster, *self.campaign.rosters) for m in r.members)
        return fresh_name(self.campaign.last_key, everyone)

    def discount(self, favour: Favour) -> int:
        """In per cent, for a favour that makes something cheaper."""
        return self.tables.number(f"favours.{favour}") * self.campaign.enjoys(self.roster, favour)

    def cost_of(self, item: str) -> int:
        dollars = kit_price(item, self.tables)
        return dollars if item == HORSE else self._less(dollars, Favour.GUNS)

    def can_get(self, item: str) -> bool:
        return item != RARE_GUN or self.campaign.enjoys(self.roster, Favour.GUNS)

    def check_room(self, recruits: int) -> None:
        most, size = self.tables.number("posses.roster"), len(self.roster.members) + recruits
        if recruits and size > most:
            raise IllegalActionError(
                f"A roster holds {counted(most, 'figure')}, and that would make {size}. "
                f"Let some go, {_RAISE_THE_LIMIT}."
            )

    def hire(self, recruits: Sequence[Member]) -> None:
        self.check_room(len(recruits))
        for recruit in recruits:
            self._check_billing(recruit.figure)
            self._check_for_sale(recruit.figure.weapons)
            dollars = self._less(price(recruit.figure, self.tables), Favour.RECRUITS)
            self._spend(recruit, dollars, recruit.name)
            self.enrol(recruit)

    def enrol(self, recruit: Member) -> None:
        """Put a figure on the roster, free and whatever the limits."""
        self.roster.members.append(recruit)
        self.replace(recruit, recruit.figure.but(key=self.campaign.next_key()))

    def replace(self, member: Member, figure: Figure) -> None:
        """Change a figure. Names stay distinct, and a new leader takes over from the old."""
        others = [other for other in self.roster.members if other is not member]
        if any(fold(other.name) == fold(figure.name) for other in others):
            raise IllegalActionError(f"{self.roster.name} has a {figure.name}. Pick another name.")
        for other in others if Role.LEADER in figure.roles else ():
            roles = tuple(role for role in other.figure.roles if role is not Role.LEADER)
            other.figure = other.figure.but(roles=roles)
        member.figure = seasoned(figure, self.tables)

    def rename(self, names: Mapping[int, str]) -> None:
        """Rename figures, by their keys, all at once, so that two can swap names."""
        members = [self.roster.member(key) for key in names]
        for member in members:
            member.figure = member.figure.but(name=read_name(names[member.key]))
        for member in members:
            self.replace(member, member.figure)

    def retrain(self, member: Member, figure: Figure) -> None:
        """Change what a recruit was hired as. No more comes back than has been spent on it."""
        old = member.figure
        dollars = price(figure, self.tables) - price(old, self.tables)
        self._spend(member, max(dollars, -member.deposit), "That training")
        only_its_class = old.points <= seasoned(old.but(points=0), self.tables).points
        self.replace(member, figure.but(points=0) if only_its_class else figure)

    def teach(self, member: Member, skills: Collection[str]) -> None:
        """Set the skills of a figure that has yet to fight, and pay the difference."""
        if set(skills) == set(member.figure.skills):
            return
        if member.fights:
            raise IllegalActionError(f"{member.name} has fought, and now learns by advances.")
        self.retrain(member, member.figure.but(skills=tuple(skills)))

    def edit(self, member: Member, name: str, roles: Iterable[str], in_hand: str = "") -> None:
        """Set a figure's name, roles and first weapon.

        A better billing costs the difference, and a lesser one gives nothing back.
        """
        old = member.figure
        weapons = tuple(sorted(old.weapons, key=lambda weapon: weapon != in_hand))
        new = old.but(name=read_name(name), roles=read_roles(roles), weapons=weapons)
        if not old.billing:
            self._check_billing(new)
        self._spend(member, max(price(new, self.tables) - price(old, self.tables), 0), "That role")
        self.replace(member, new)

    def buy(self, member: Member, item: str) -> None:
        self._check_for_sale([item])
        if not can_carry(member.figure, item):
            raise IllegalActionError(
                f"A figure has at most {MOST_WEAPONS} weapons, {MOST_DYNAMITE} sticks of dynamite "
                "and one horse. Sell something first."
            )
        self._spend(member, self.cost_of(item), kit_name(item, self.tables.catalogue))
        member.figure = with_kit(member.figure, [*kit_of(member.figure), item])

    def sell(self, member: Member, item: str) -> None:
        kit = kit_of(member.figure)
        if item not in kit:
            name = kit_name(item, self.tables.catalogue)
            raise IllegalActionError(f"{member.name} has no {name}. See /posse show.")
        kit.remove(item)
        member.figure = with_kit(member.figure, kit)
        dollars = resale(item, self.tables) * self.campaign.priced
        self.roster.earn(dollars)
        member.deposit = max(member.deposit - dollars, 0)

    def refund(self, member: Member) -> int:
        """What dismissing a figure would bring in."""
        kit = sum(resale(item, self.tables) for item in kit_of(member.figure))
        return max(member.deposit, kit * self.campaign.priced)

    def dismiss(self, member: Member) -> None:
        self.roster.earn(self.refund(member))
        self.roster.members.remove(member)

    def doctor(self, member: Member, injury: str, dice: Dice) -> int:
        """Pay for a try at one injury, and give the doctor's roll."""
        injuries = member.figure.injuries
        if injury not in injuries:
            raise IllegalActionError(f"{member.name} has no such injury. See /posse show.")
        self._pay(self.tables.number("lasting-injuries.fee"), "The doctor")
        if (roll := dice.roll(6)) >= self.tables.number("lasting-injuries.cure"):
            left = tuple(other for other in injuries if other != injury)
            member.figure = member.figure.but(injuries=left)
        return roll

    def _less(self, dollars: int, favour: Favour) -> int:
        return dollars - dollars * self.discount(favour) // 100

    def _check_for_sale(self, items: Collection[str]) -> None:
        if not all(map(self.can_get, items)):
            raise IllegalActionError("Only the gunsmith's holder can buy that. Pick another.")
        if not set(items).issubset(for_sale(self.tables.catalogue)):
            raise IllegalActionError("The referee has removed that weapon. Pick another.")

    def _check_billing(self, figure: Figure) -> None:
        most = self.tables.number("posses.leads")
        if figure.billing and sum(bool(other.billing) for other in self.roster.figures) >= most:
            raise IllegalActionError(
                f"A posse has {counted(most, 'Leading Character')} at most, so {figure.name} "
                f"cannot be {title_of(figure.billing)}. Drop a billing, {_RAISE_THE_LIMIT}."
            )

    def _spend(self, member: Member, dollars: int, what: str) -> None:
        member.deposit += self._pay(dollars, what) * (not member.fights)

    def _pay(self, dollars: int, what: str) -> int:
        dollars *= self.campaign.priced
        if dollars > self.roster.cash and not self._on_account:
            raise self._too_dear(what, dollars, self.roster.cash)
        self.roster.earn(-dollars)
        return dollars

    def _too_dear(self, what: str, dollars: int, cash: int) -> IllegalActionError:
        return IllegalActionError(
            f"{what} costs ${dollars}, and {self.roster.name} has ${cash}. "
            "Sell some kit, or earn it in a fight."
        )


def can_carry(figure: Figure, item: str) -> bool:
    room = {HORSE: not figure.horse, DYNAMITE: figure.dynamite < MOST_DYNAMITE}
    return room.get(item, len(figure.weapons) < MOST_WEAPONS)


def with_kit(figure: Figure, kit: list[str]) -> Figure:
    weapons = tuple(item for item in kit if item not in (HORSE, DYNAMITE))
    return figure.but(weapons=weapons, horse=HORSE in kit, dynamite=kit.count(DYNAMITE))
