"""The forms on which a referee records a fight, and what each does to the recording."""

from collections.abc import Sequence

from bot.campaign import OpenCampaign
from bot.ui.message import MENU_LENGTH
from rules.campaign.campaign import Campaign
from rules.campaign.recording import Contingent, Outsider, Recording
from rules.campaign.roster import Member, Roster
from rules.campaign.summary import Combatant, FightSummary
from rules.engine.position import Status
from rules.errors import IllegalActionError, InvalidInputError
from rules.figures import LONGEST_NAME, MOST_FIGURES, read_name
from rules.forms import MOST_FIELDS, Choice, Field, Form, Number, OneOf, Several, Typed, Values

FIRST_SIDES, MORE_SIDES = range(1, 4), range(4, 4 + MOST_FIELDS)
_OUTSIDER, _TITLE, _FALLEN, _HOME = "outsider", "title", "fallen", "home"
_OUTS = {
    Status.SHOT_DOWN: ("Who was shot down?", "Each rolls to recover, and may die."),
    Status.KNOCKED_OUT: ("Who was knocked out?", "They come round afterwards."),
    Status.FLED: ("Who fled?", "They come back afterwards."),
}
_NOBODY = Choice("nobody", "Nobody knows", synonyms=("unknown", "none"))


class SidesForm:
    """Who was on some of the sides. The first such form also names the fight and any outsider."""

    def __init__(self, campaign: OpenCampaign, recording: Recording, sides: range) -> None:
        self.campaign, self.recording = campaign, recording
        self.posses = posses_on_offer(campaign.state, recording)
        self.sides = [side for side in sides if side <= len(self.posses) or side in recording.teams]
        self.first = sides == FIRST_SIDES

    @property
    def form(self) -> Form:
        choices = tuple(Choice(f"#{r.key}", r.name, r.owner.name) for r in self.posses)
        teams, hint = self.recording.teams, "Posses on one side are a team."
        fields: list[Field] = [
            Several(
                f"side-{side}",
                f"Side {side}" + ", if there was one" * (side > 2),
                choices,
                tuple(f"#{r.key}" for r in self.posses if r.key in teams.get(side, ())),
                hint=hint,
            )
            for side in self.sides
        ]
        if self.first:
            fields += [
                _name(_OUTSIDER, "An opponent from outside the campaign", self._outsider),
                _name(_TITLE, "What was the fight called?", self.recording.title),
            ]
        return Form("Who fought?", tuple(fields))

    @property
    def _outsider(self) -> str:
        return next((outsider.name for outsider in self.recording.outsiders), "")

    def apply(self, chosen: Values) -> None:
        picked = {side: _keys(chosen.several(f"side-{side}")) for side in self.sides}
        for roster in self.posses:
            if roster.key in self.campaign.engaged and any(
                roster.key in t for t in picked.values()
            ):
                raise IllegalActionError(
                    f"{roster.name} is in a fight. Wait until that is over, or leave it out."
                )
        outsider = chosen.choice(_OUTSIDER) if self.first else self._outsider
        self.recording.draw_up(self.campaign.state, self.recording.teams | picked, outsider)
        if self.first:
            self.recording.title = chosen.choice(_TITLE)


class CasualtiesForm:
    """What became of as many of a posse's figures as one menu holds."""

    def __init__(self, contingent: Contingent, roster: Roster, start: int) -> None:
        self.riders, self.roster = contingent.riders, roster
        self.members = roster.members[start : start + MENU_LENGTH]
        if not self.members:
            raise InvalidInputError(f"{roster.name} is smaller now. Use /campaign record again.")

    @property
    def form(self) -> Form:
        choices = tuple(Choice(f"#{m.key}", m.name, "Laid up" * m.laid_up) for m in self.members)

        def those(status: Status | None) -> tuple[str, ...]:
            return tuple(f"#{m.key}" for m in self.members if self.riders.get(m.key) is status)

        fields = [
            Several(out.name.lower(), label, choices, those(out), hint=hint)
            for out, (label, hint) in _OUTS.items()
        ]
        fields.append(Several(_HOME, "Who stayed at home?", choices, those(None)))
        return Form(self.roster.name, tuple(fields))

    def apply(self, chosen: Values) -> None:
        for member in self.members:
            if status := self._status(member, chosen):
                self.riders[member.key] = status
            else:
                self.riders.pop(member.key, None)

    def _status(self, member: Member, chosen: Values) -> Status | None:
        """What became of a figure, or None if it stayed at home."""
        ticked: list[Status | None] = [
            out for out in _OUTS if member.key in _keys(chosen.several(out.name.lower()))
        ]
        ticked += [None] * (member.key in _keys(chosen.several(_HOME)))
        if len(ticked) > 1:
            first, second = (status or "at home" for status in ticked[:2])
            raise InvalidInputError(f"{member.name} is ticked as {first} and {second}. Untick one.")
        return ticked[0] if ticked else Status.STANDING


class OutsidersForm:
    """How many fell of an opponent from outside the campaign."""

    def __init__(self, outsider: Outsider) -> None:
        self.outsider = outsider

    @property
    def form(self) -> Form:
        hint = "You can then say who put each down, and so earned the points."
        count = Number(
            _FALLEN, "How many of them fell?", 0, MOST_FIGURES, self.outsider.fallen, True, hint
        )
        return Form(self.outsider.name, (count,))

    def apply(self, chosen: Values) -> None:
        self.outsider.fallen = chosen.whole(_FALLEN)


class CulpritsForm:
    """Who put down each of a few of the fallen."""

    def __init__(self, recording: Recording, summary: FightSummary, start: int) -> None:
        self.recording, self.summary = recording, summary
        self.fallen = summary.fallen[start : start + MOST_FIELDS]
        if not self.fallen:
            raise InvalidInputError("Fewer have fallen now. Use /campaign record again.")

    @property
    def form(self) -> Form:
        return Form("Who put them down?", tuple(map(self._field, self.fallen)))

    def _field(self, victim: Combatant) -> OneOf:
        enemies = [
            Choice(
                one.id,
                party.name if party.unknown else f"{one.figure.name} of {party.name}",
                synonyms=(one.figure.name,),
            )
            for party in self.summary.parties
            for one in party.combatants[: 1 if party.unknown else None]
            if party.side != victim.side
        ]
        said = next((e.key for e in enemies if e.key == victim.put_out_by), _NOBODY.key)
        hint = f"Of {self.summary.party_of[victim.id].name}; {victim.status}."
        return OneOf(victim.id, victim.figure.name, (_NOBODY, *enemies), said, hint)

    def apply(self, chosen: Values) -> None:
        for victim in self.fallen:
            self.recording.culprits.pop(victim.id, None)
            if (culprit := chosen.choice(victim.id)) != _NOBODY.key:
                self.recording.culprits[victim.id] = culprit


RecordingForm = SidesForm | CasualtiesForm | OutsidersForm | CulpritsForm


def posses_on_offer(campaign: Campaign, recording: Recording) -> list[Roster]:
    """Those that could have fought, and any that are on a side already, by name."""
    here = {contingent.roster for contingent in recording.contingents}
    posses = (r for r in campaign.rosters if r.key in here or (r.members and not r.retired))
    return sorted(posses, key=lambda roster: roster.name.casefold())


def _name(key: str, label: str, now: str) -> Typed:
    def check(typed: str) -> str:
        return typed.strip() and read_name(typed)

    return Typed(key, label, check, default=now, longest=LONGEST_NAME, optional=True)


def _keys(ticked: Sequence[str]) -> list[int]:
    return [int(key.removeprefix("#")) for key in ticked]
