"""Recording a fight that was settled away from Faro, and running its aftermath."""

import asyncio
import zlib
from dataclasses import dataclass

from bot.campaign import OpenCampaign
from bot.handlers.request import Request
from bot.refusals import RefusalError
from bot.services.campaign_effects import news_of
from bot.store import recordings
from bot.ui import recording_forms as forms
from bot.ui.message import MENU_LENGTH
from bot.ui.paging import page_named
from bot.ui.recording import MORE, OUTSIDE, RecordingKey, recording_panel, waiting_panel
from bot.ui.routes import Route, Verb
from rules.campaign.campaign import Campaign
from rules.campaign.county.turn import Occasion, reckon
from rules.campaign.recording import Recording
from rules.dice import secure_dice
from rules.errors import InvalidInputError
from rules.forms import Form, OneOf, Several

_CHANGED = "Something has changed since that was shown. Check this, and then do it again."


@dataclass(slots=True)
class _Draft:
    """A recording that a request is about. Until it is first stored, its key has no id."""

    campaign: OpenCampaign
    recording: Recording
    key: RecordingKey

    def stamp(self, campaign: Campaign) -> int:
        """A hash that changes with the recording, and with any of its posses."""
        revisions = [roster.revision for roster in self.recording.rosters(campaign)]
        return zlib.crc32(f"{self.recording.model_dump_json()}{revisions}".encode())

    @property
    def is_as_shown(self) -> bool:
        return self.key.stamp == self.stamp(self.campaign.state)


async def begin(request: Request) -> None:
    """`/campaign record`, which first offers any recordings that are unfinished."""
    campaign = await request.campaign()
    campaign.require_referee(request.actor)
    async with request.service.database.reading() as db:
        waiting = await recordings.waiting(db, campaign.id, MENU_LENGTH)
    if waiting:
        await request.show_panel(waiting_panel, campaign, waiting)
    else:
        await sides(request)


async def show(request: Request) -> None:
    draft = await _load(request, RecordingKey.parse(request.key or request.picked))
    if (page := page_named(request.item)) is not None:
        draft.key = draft.key._replace(page=page)
    await _show(request, draft)


async def sides(request: Request) -> None:
    if (key := RecordingKey.parse(request.key)).recording:
        draft = await _load(request)
    else:
        draft = _Draft(await request.campaign(), Recording(), key)
        draft.campaign.require_referee(request.actor)
    numbers = forms.MORE_SIDES if request.item == MORE else forms.FIRST_SIDES
    form = forms.SidesForm(draft.campaign, draft.recording, numbers)
    if not form.sides:
        raise RefusalError("There are too few posses for that. Found one with /posse create.")
    await _fill(request, draft, Verb.RECORD_SIDES, form)


async def winner(request: Request) -> None:
    draft = await _load(request)
    if not draft.is_as_shown:
        # The sides may have other numbers by now.
        await _show(request, draft, _CHANGED)
        return
    draft.recording.winner = int(request.picked)
    await _save(request, draft)


async def fallen(request: Request) -> None:
    draft = await _load(request)
    recording, (whose, _, number) = draft.recording, request.item.partition(".")
    form: forms.RecordingForm
    if whose != OUTSIDE:
        roster = draft.campaign.state.roster(int(whose))
        form = forms.CasualtiesForm(recording.contingent(roster.key), roster, int(number))
    elif int(number) < len(recording.outsiders):
        form = forms.OutsidersForm(recording.outsiders[int(number)])
    else:
        await _show(request, draft, _CHANGED)
        return
    await _fill(request, draft, Verb.RECORD_FALLEN, form)


async def culprits(request: Request) -> None:
    draft = await _load(request)
    summary = draft.recording.summary(draft.campaign.state)
    form = forms.CulpritsForm(draft.recording, summary, int(request.item))
    await _fill(request, draft, Verb.RECORD_CULPRITS, form)


async def finish(request: Request) -> None:
    """Run the aftermath. Its commit deletes the recording, which is why it runs exactly once."""
    draft = await _load(request)
    if not draft.is_as_shown:
        await _show(request, draft, _CHANGED)
        return
    recording, dice = draft.recording, secure_dice()
    recording.check_complete(draft.campaign.state)

    def roll(_: str, count: int) -> tuple[int, ...]:
        return tuple(dice.roll(6) for _ in range(count))

    async with request.changing_campaign() as change:
        campaign, state = change.campaign, change.campaign.state
        if draft.stamp(state) != draft.key.stamp:
            raise RefusalError(
                "Its posses have just changed. See /campaign history, and try again."
            )
        for roster in recording.rosters(state):
            campaign.require_idle(roster)
        occasion = Occasion(engaged=campaign.engaged)
        reckoning = await asyncio.to_thread(
            lambda: reckon(state, recording.summary(state), roll, change.day, occasion)
        )
        change.add_ruling(f"recorded the result of fight {reckoning.report.fight}")
        change.annals += reckoning.annals
        change.messages += await asyncio.to_thread(news_of, campaign, reckoning)
        change.recording_to_delete = draft.key.recording
    request.done("It is recorded. `/campaign takeback` strikes it out again.")


async def discard(request: Request) -> None:
    draft = await _load(request)
    if not await request.confirmed("Discard this fight? It will leave no mark.", "Yes, discard it"):
        return
    async with request.changing_campaign() as change:
        change.recording_to_delete = draft.key.recording
        if draft.recording.rulebook:
            change.add_ruling("ruled that a finished game leaves no mark")
    request.done("It is discarded.")


async def _load(request: Request, key: RecordingKey | None = None) -> _Draft:
    """The recording, if the actor referees its campaign or refereed the game that it comes from."""
    campaign, key = await request.campaign(), key or RecordingKey.parse(request.key)
    async with request.service.database.reading() as db:
        recording = await recordings.load(db, campaign.id, key.recording)
        referee = await recordings.referee_of(db, key.recording)
    if recording is None:
        raise RefusalError("That fight has been recorded or discarded. See /campaign history.")
    if referee != request.actor.user_id:
        campaign.require_referee(request.actor)
    return _Draft(campaign, recording, key)


async def _fill(request: Request, draft: _Draft, verb: Verb, part: forms.RecordingForm) -> None:
    """Open a form, or take it in if it has been submitted."""
    form = part.form
    stamp = _stamp_of(form)
    if request.filled is not None and draft.key.stamp != stamp:
        raise InvalidInputError("The choices changed while that form was open. Check it again.")
    route = Route(verb, draft.campaign.id, str(draft.key._replace(stamp=stamp)), request.item)
    if (chosen := await request.ask_form(form, route)) is not None:
        part.apply(chosen)
        request.drop_draft()
        await _save(request, draft)


def _stamp_of(form: Form) -> int:
    """A hash of what a form asks about, whatever is ticked on it."""
    asked = [
        (field.key, [choice.key for choice in field.choices])
        for field in form.fields
        if isinstance(field, OneOf | Several)
    ]
    return zlib.crc32(str(asked).encode())


async def _save(request: Request, draft: _Draft) -> None:
    async with request.service.database.transaction() as db:
        if draft.key.recording:
            await recordings.update(db, draft.key.recording, draft.recording)
        else:
            draft.key = RecordingKey(request.interaction.id)
            await recordings.add(db, draft.campaign.id, draft.key.recording, draft.recording)
    await _show(request, draft)


async def _show(request: Request, draft: _Draft, note: str = "") -> None:
    key = draft.key._replace(stamp=draft.stamp(draft.campaign.state))
    await request.show_panel(recording_panel, draft.campaign, draft.recording, key, note)
