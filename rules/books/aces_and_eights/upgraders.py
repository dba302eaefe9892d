"""Bringing a stored position up to date."""

from rules.documents import Json, renamed
from rules.skirmish.position import skirmish_to_format_2

_DIRECTED = ("swinging", "charging", "lighting dynamite", "drawing a bead")


def to_format_2(old: Json) -> Json:
    """A position in which guns are `arms`, and a task names its `target`."""
    position = renamed(old, stung="interrupted", mourned="losses_tested")
    return skirmish_to_format_2(position, _fighter)


def _fighter(old: Json) -> Json:
    fighter = dict(old)
    fighter["arms"] = [_arm(gun) for gun in fighter.pop("guns")]
    fighter["task"] = old["task"] and _task(old["task"])
    return fighter


def _arm(gun: Json) -> Json:
    arm = renamed(gun, id="weapon")
    target = arm.pop("thrown_at")
    return arm | {"readiness": "thrown", "lies": target} if target else arm


def _task(old: Json) -> Json:
    task = renamed(old, order="answer")
    if volley := old["volley"]:
        task["target"] = volley["target"]
        task["volley"] = {field: volley[field] for field in ("guns", "manner", "shots", "line")}
    elif old["act"] in _DIRECTED:
        # Format 1 has the target only in the key that was chosen, such as `brawl-b0-bare`.
        task["target"] = old["order"]["option"].split("-")[1]
    return task
