"""Changing a posse to match a posse file, at the usual prices."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from rules.campaign.dealings import Dealings
from rules.campaign.earned import (
    HISTORY,
    TRAINING,
    Change,
    UnearnedHistory,
    as_recruit,
    describe_change,
)
from rules.campaign.files import DETAILS, Entry, PosseFile
from rules.campaign.matching import differences, has_own_ids, pair_off
from rules.campaign.roster import Member, Roster
from rules.content.catalogue import CATALOGUE
from rules.content.kit import kit_name, kit_of
from rules.content.vocabulary import weapon_words
from rules.errors import IllegalActionError
from rules.figures import Role
from rules.names import counted


@dataclass
class Update:
    """What a file does to a posse."""

    claims: UnearnedHistory
    changes: list[Change] = field(default_factory=list)
    """All that an owner could have done by command."""
    missing: list[str] = field(default_factory=list)
    """The figures that are not in the file, and are kept."""
    foreign_ids: bool = False
    """Whether the file has ids that were ignored, as not being this posse's."""

    @property
    def cost(self) -> int:
        return sum(change.cost for change in self.changes)

    @property
    def is_empty(self) -> bool:
        return not (self.changes or self.claims.kept)


def preview(dealings: Dealings, file: PosseFile, by_referee: bool) -> Update:
    """What `update` would give or raise. Nothing is changed."""
    return _Updater(dealings, by_referee).run(file)


def update(dealings: Dealings, file: PosseFile, by_referee: bool) -> Update:
    """Make all of a file's changes to a posse, or raise RulesError and make none."""
    updater = _Updater(dealings, by_referee)
    result = updater.run(file)
    dealings.roster.members, dealings.roster.cash = updater.roster.members, updater.roster.cash
    dealings.campaign.last_key = updater.dealings.campaign.last_key
    return result


@dataclass(frozen=True)
class _Edit:
    """A figure, what the file wants it to be, and the details in which those differ."""

    member: Member
    wanted: Member
    details: list[str]


class _Updater:
    """Makes a file's changes to a copy of the posse, and lists them."""

    def __init__(self, real: Dealings, by_referee: bool) -> None:
        self.roster = real.roster.working_copy()
        self.dealings = Dealings(real.campaign.model_copy(), self.roster)
        self.result = Update(UnearnedHistory(real.campaign, by_referee))

    def run(self, file: PosseFile) -> Update:
        by_id = has_own_ids(file, self.roster)
        pairs = list(zip(file.entries, pair_off(file.entries, self.roster, by_id), strict=True))
        edits = [_Edit(m, entry.member, differences(entry, m)) for entry, m in pairs if m]
        _check_up_to_date(self.roster, edits)
        present = {edit.member.key for edit in edits}
        self.result.missing = [m.name for m in self.roster.members if m.key not in present]
        self.result.foreign_ids = not by_id and any(entry.key for entry in file.entries)
        with self.dealings.on_account():
            self._rename(edits)
            for edit in edits:
                self._train(edit)
                self._equip(edit)
            with self._noting_a_replaced_leader(edits):
                self._change_roles(edits)
                self._hire([entry for entry, member in pairs if member is None])
        for edit in edits:
            self._set_at_home(edit)
            self._set_notes(edit)
            self.result.claims.settle(self.dealings, edit.member, edit.wanted, edit.details)
        return self.result

    def _rename(self, edits: Sequence[_Edit]) -> None:
        renamed = [edit for edit in edits if "name" in edit.details]
        self.result.changes += [
            Change(edit.wanted.name, f"renamed from {edit.member.name}") for edit in renamed
        ]
        self.dealings.rename({edit.member.key: edit.wanted.name for edit in renamed})

    def _train(self, edit: _Edit) -> None:
        member, wanted = edit.member, edit.wanted
        if member.fights:
            return
        values = {key: DETAILS[key].value(wanted) for key in edit.details if key in TRAINING}
        had, asked = member.figure.traits, wanted.figure.traits
        if "traits" in edit.details and (set(had) ^ set(asked)).intersection(
            CATALOGUE.traits_at_hire
        ):
            earned = (trait for trait in had if trait not in CATALOGUE.traits_at_hire)
            values["traits"] = (*earned, *as_recruit(wanted).figure.traits)
        for key, value in values.items():
            trained = member.working_copy()
            DETAILS[key].set(trained, value)
            with self._noting(member, describe_change(key, member, trained)):
                self.dealings.retrain(member, trained.figure)

    def _equip(self, edit: _Edit) -> None:
        member, outfit = edit.member, edit.member.working_copy()
        for key in {"weapons", "horse", "dynamite"}.intersection(edit.details):
            DETAILS[key].set(outfit, DETAILS[key].value(edit.wanted))
        catalogue = self.dealings.tables.catalogue
        had, wanted = Counter(kit_of(member.figure)), Counter(kit_of(outfit.figure))
        for verb, trade, items in (
            ("sold", self.dealings.sell, had - wanted),
            ("bought", self.dealings.buy, wanted - had),
        ):
            for item, count in items.items():
                what = kit_name(item, catalogue) + f" ×{count}" * (count > 1)
                with self._noting(member, f"{verb} {what}"):
                    for _ in range(count):
                        trade(member, item)
        if (weapons := outfit.figure.weapons) != member.figure.weapons:
            carried = weapon_words(catalogue).write(weapons)
            with self._noting(member, f"carries {carried}, in that order"):
                self.dealings.replace(member, member.figure.but(weapons=weapons))

    def _change_roles(self, edits: Sequence[_Edit]) -> None:
        changed = [edit for edit in edits if "role" in edit.details]
        # Billings are given up before any is taken, since a posse has only so many.
        changed.sort(key=lambda edit: edit.wanted.figure.billing is not None)
        # Put into words first, because a new leader changes the old one's roles.
        words = [describe_change("role", edit.member, edit.wanted) for edit in changed]
        for edit, what in zip(changed, words, strict=True):
            with self._noting(edit.member, what):
                self.dealings.edit(edit.member, edit.member.name, edit.wanted.figure.roles)

    def _hire(self, entries: Sequence[Entry]) -> None:
        self.dealings.check_room(len(entries))
        for entry in entries:
            recruit = as_recruit(entry.member)
            with self._noting(recruit, "hired"):
                self.dealings.hire([recruit])
            self.result.claims.settle(self.dealings, recruit, entry.member, HISTORY)

    def _set_at_home(self, edit: _Edit) -> None:
        if "at-home" in edit.details:
            with self._noting(edit.member, "stays home" if edit.wanted.at_home else "rides out"):
                edit.member.at_home = edit.wanted.at_home

    def _set_notes(self, edit: _Edit) -> None:
        if "notes" in edit.details:
            notes = edit.wanted.figure.notes
            with self._noting(edit.member, "new notes" if notes else "notes cleared"):
                edit.member.figure = edit.member.figure.but(notes=notes)

    @contextmanager
    def _noting_a_replaced_leader(self, edits: Sequence[_Edit]) -> Iterator[None]:
        """Note a leader who is replaced, though the file does not change his roles."""
        changed = {edit.member.key for edit in edits if "role" in edit.details}
        leaders = [m for m in self.roster.members if Role.LEADER in m.figure.roles]
        yield
        self.result.changes += [
            Change(member.name, "no longer leads")
            for member in leaders
            if Role.LEADER not in member.figure.roles and member.key not in changed
        ]

    @contextmanager
    def _noting(self, member: Member, what: str) -> Iterator[None]:
        """Note a change, with whatever it costs."""
        cash = self.roster.cash
        yield
        self.result.changes.append(Change(member.name, what, cash - self.roster.cash))


def _check_up_to_date(roster: Roster, edits: Sequence[_Edit]) -> None:
    for edit in edits:
        if "fights" in edit.details and edit.wanted.fights < edit.member.fights:
            raise IllegalActionError(
                f"That file is out of date: {edit.member.name} has had "
                f"{counted(edit.member.fights, 'fight')}, and it says {edit.wanted.fights}. Get "
                f"{roster.name} again with /posse export, and make your changes in that."
            )
