"""A whole campaign as one file."""

from collections.abc import Container, Iterable, Iterator
from itertools import chain
from typing import Annotated, Any, Literal

from pydantic import FailFast, ValidationError

from rules import toml_files
from rules.campaign import gunsmith
from rules.campaign.annals import Annal, Grave, Report, load_annal
from rules.campaign.campaign import CAMPAIGN_SCOPE, Campaign
from rules.campaign.county.importing import check_county
from rules.campaign.roster import MOST_MENTIONS, Mention, Roster
from rules.content.catalogue import DYNAMITE
from rules.content.tables import TABLES
from rules.documents import Document, Json
from rules.errors import InvalidInputError
from rules.figures import LARGEST_COUNT
from rules.json_files import JsonFile
from rules.model import Value
from rules.names import echo
from rules.rulebooks import RULEBOOKS

MOST_ANNALS = 30_000
MOST_MENTIONS_IN_ALL = 50_000
"""In the histories of the living, which every command in a campaign loads."""
_MOST_IN_A_FIGHT = 1000

FILE = JsonFile(
    noun="campaign file",
    advice="Use the file from /campaign export, unchanged.",
    largest=10 * 2**20,
    long_lists={
        "annals": MOST_ANNALS,
        **dict.fromkeys(("victims", "felled_by"), MOST_MENTIONS),
        **dict.fromkeys(("downfalls", "claims"), _MOST_IN_A_FIGHT),
        **dict.fromkeys(("outcome", "elsewhere"), _MOST_IN_A_FIGHT),
    },
    long_texts={"script": toml_files.LARGEST_FILE},
)


def _to_format_2(old: Json) -> Json:
    """Change only the number: annals in format 2 have fields that an older Faro would refuse."""
    return old


class Archive(Document, Value):
    """A campaign with its annals, as it is exported. It holds no fight that is under way."""

    upgraders = (_to_format_2,)

    format: Literal[2] = 2
    kind: Literal["faro-campaign"] = "faro-campaign"
    campaign: Campaign
    annals: Annotated[tuple[Annal, ...], FailFast()]

    @classmethod
    def read(cls, content: bytes) -> "Archive":
        """The archive in an uploaded file. Raises InvalidInputError."""
        fields = FILE.parse(content)
        _check_kind(fields)
        if isinstance(fields.get("annals"), list):
            # One at a time, since no other thread runs during a validation.
            fields["annals"] = [_read_annal(*each) for each in enumerate(fields["annals"])]
        try:
            archive = cls.load(fields)
        except ValidationError as error:
            raise FILE.invalid(error) from None
        check_histories(archive.campaign)
        _check_overrides(archive.campaign)
        _check_counts(archive.campaign)
        gunsmith.check(archive.campaign.weapons)
        _check_ids(archive)
        check_county(archive.campaign, archive.annals)
        return archive

    def write(self) -> str:
        """As `model_dump_json` would, but an annal at a time."""
        outline = self.model_copy(update={"annals": ()}).model_dump_json().removesuffix("]}")
        return outline + ",".join(annal.model_dump_json() for annal in self.annals) + "]}"

    def shorten_histories(self) -> bool:
        """Drop the oldest names from histories too long to import. True if there were any."""
        living, most = list(_histories(self.campaign)), MOST_MENTIONS
        while sum(min(len(names), most) for names in living) > MOST_MENTIONS_IN_ALL:
            most //= 2
        dead = [annal.member for annal in self.annals if isinstance(annal, Grave)]
        bounded = [(names, most) for names in living]
        bounded += [(names, MOST_MENTIONS) for m in dead for names in (m.victims, m.felled_by)]
        too_long = [(names, kept) for names, kept in bounded if len(names) > kept]
        for names, kept in too_long:
            del names[:-kept]
        return bool(too_long)


def mentions_in(campaign: Campaign) -> int:
    """How many victims and enemies the living figures' histories name in all."""
    return sum(map(len, _histories(campaign)))


def check_histories(campaign: Campaign) -> None:
    if mentions_in(campaign) > MOST_MENTIONS_IN_ALL:
        raise InvalidInputError(
            f"The figures of a campaign remember {MOST_MENTIONS_IN_ALL:,} victims and enemies at "
            "most. Shorten those lists in the file."
        )


def _all_rosters(campaign: Campaign) -> list[Roster]:
    """The posses, and the copies of them that are kept for taking back the last fight."""
    return campaign.rosters + (campaign.rewind.rosters if campaign.rewind else [])


def _histories(campaign: Campaign) -> Iterator[list[Mention]]:
    for roster in _all_rosters(campaign):
        for member in roster.members:
            yield from (member.victims, member.felled_by)


def _read_annal(number: int, fields: object) -> Annal:
    if not isinstance(fields, dict):
        raise FILE.refusal(f"annals.{number}", "it should be an object")
    try:
        return load_annal(fields)
    except ValidationError as error:
        raise FILE.invalid(error, "annals", number) from None


def _check_kind(fields: dict[str, Any]) -> None:
    kind, version = fields.get("kind", "faro-campaign"), fields.get("format")
    if kind == "faro-posse":
        raise InvalidInputError("That is a posse and not a campaign. Use /posse import.")
    if (
        kind == "faro-campaign"
        and isinstance(version, int)
        and version > len(Archive.upgraders) + 1
    ):
        raise InvalidInputError("That file is from a newer Faro. Ask your host to upgrade.")


def _check_counts(campaign: Campaign) -> None:
    """Refuse counters near the largest count. They only go up, and past it would not load."""
    counts = [campaign.last_key, campaign.fights, campaign.season]
    counts += [campaign.rewind.fight] if campaign.rewind else []
    for roster in _all_rosters(campaign):
        counts += [roster.revision, roster.score.fights]
    if max(counts) > LARGEST_COUNT // 2:
        raise InvalidInputError(
            f"That campaign has a count that is too high to go on. {FILE.advice}"
        )


def _check_overrides(campaign: Campaign) -> None:
    tables = {key: book.tables for key, book in RULEBOOKS.items()} | {CAMPAIGN_SCOPE: TABLES}
    for scope, overrides in campaign.overrides.items():
        if scope not in tables:
            raise InvalidInputError(
                f"That campaign changes “{echo(scope)}”, a rulebook that this Faro lacks. "
                "Ask your host to upgrade it."
            )
        tables[scope].check(overrides)


def _check_ids(archive: Archive) -> None:
    """Raises InvalidInputError at a weapon, trait, skill or injury that is not known."""
    catalogue = archive.campaign.catalogue
    reports = [annal for annal in archive.annals if isinstance(annal, Report)]
    living = [member for roster in _all_rosters(archive.campaign) for member in roster.members]
    for member in living:
        _check_known(member.name, "weapon", member.figure.weapons, catalogue.armoury)
        _check_known(member.name, "skill", chain(*member.skills_offered.values()), catalogue.skills)
    figures = [member.figure for member in living]
    figures += [annal.member.figure for annal in archive.annals if isinstance(annal, Grave)]
    figures += [report.face for report in reports if report.face]
    ever_carried = catalogue.weapons.keys() - {DYNAMITE}
    for figure in figures:
        _check_known(figure.name, "weapon", figure.weapons, ever_carried)
        _check_known(figure.name, "skill", figure.skills, catalogue.skills)
        _check_known(figure.name, "trait", figure.traits, catalogue.traits)
        _check_known(figure.name, "injury", figure.injuries, catalogue.injuries)
    for casualty in (c for report in reports for each in report.accounts for c in each.casualties):
        if casualty.injury is not None:
            _check_known(casualty.figure.name, "injury", [casualty.injury], catalogue.injuries)


def _check_known(figure: str, noun: str, ids: Iterable[str], known: Container[str]) -> None:
    for key in ids:
        if key not in known:
            raise FILE.refusal(figure, f"this Faro has no {noun} called “{echo(key)}”")
