"""A whole campaign as one file."""

from typing import Literal

from pydantic import ValidationError

from rules.campaign.annals import Annal
from rules.campaign.campaign import OWN_TABLES, Campaign
from rules.campaign.tables import TABLES
from rules.errors import InvalidInputError
from rules.figures import LARGEST_COUNT
from rules.model import Value
from rules.names import echo
from rules.shelf import RULEBOOKS
from rules.text_files import read_text

LARGEST_FILE = 10 * 2**20
_ADVICE = "Use the file from /campaign export, unchanged."


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise InvalidInputError(f"A campaign file is {LARGEST_FILE // 2**20} MiB at most.")


class Archive(Value):
    """It holds nothing of any fight that is under way."""

    kind: Literal["faro-campaign"] = "faro-campaign"
    format: Literal[1] = 1
    campaign: Campaign
    annals: tuple[Annal, ...]

    @classmethod
    def read(cls, content: bytes) -> "Archive":
        """Read one in any of JSON's encodings. Raises InvalidInputError."""
        check_size(len(content))
        try:
            archive = cls.model_validate_json(read_text(content, _ADVICE).text)
        except ValidationError as error:
            raise InvalidInputError(_explain(error)) from None
        _check_overrides(archive.campaign)
        _check_counts(archive.campaign)
        return archive


def _explain(error: ValidationError) -> str:
    faults = {fault["loc"]: fault for fault in error.errors(include_url=False)}
    if (kind := faults.get(("kind",))) and kind["input"] == "faro-posse":
        return "That is a posse and not a campaign. Use /posse import."
    version = faults[("format",)]["input"] if ("format",) in faults else None
    if isinstance(version, int) and version > 0 and not kind:
        return "That file is from a newer Faro. Ask your host to upgrade this one."
    place, fault = next(iter(faults.items()))
    where = echo(".".join(map(str, place))) or "the file"
    return f"That is not a campaign file ({where}: {fault['msg'][:200]}). {_ADVICE}"


def _check_counts(campaign: Campaign) -> None:
    """These only go up, and a campaign in which one passed the largest count would not load."""
    counts = [campaign.last_key, campaign.fights, campaign.season]
    counts += [campaign.rewind.fight] if campaign.rewind else []
    for roster in campaign.rosters + (campaign.rewind.rosters if campaign.rewind else []):
        counts += [roster.revision, roster.score.fights]
    if max(counts) > LARGEST_COUNT // 2:
        raise InvalidInputError(f"That campaign has a count that is too high to go on. {_ADVICE}")


def _check_overrides(campaign: Campaign) -> None:
    shelf = {key: book.tables for key, book in RULEBOOKS.items()} | {OWN_TABLES: TABLES}
    for scope, overrides in campaign.overrides.items():
        if scope not in shelf:
            raise InvalidInputError(
                f"That campaign changes “{echo(scope)}”, a rulebook that this Faro lacks. "
                "Ask your host to upgrade it."
            )
        shelf[scope].check(overrides)
