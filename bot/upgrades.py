"""Upgraders for a stored game. A fight's position has its own, in its rulebook."""

from rules.documents import Json

_NEW_KINDS = {"sharp": "delegate", "hold": "finish"}


def game_to_format_2(old: Json) -> Json:
    """Queued orders become plans."""
    queues = {
        seat: {"plans": list(map(_as_a_plan, queue["orders"]))}
        for seat, queue in old.get("queues", {}).items()
    }
    return old | {"queues": queues}


def _as_a_plan(order: Json) -> Json:
    def intent(word: str) -> Json:
        if word in ("attack", "shoot", "brawl", "advance", "aim"):
            return {"kind": word, "target": order["target"]}
        return (
            {"kind": word, "to": order["square"]}
            if word == "move"
            else {"kind": _NEW_KINDS.get(word, word)}
        )

    aimed = order.get("aimed", [])
    return {key: order[key] for key in ("card", "figures", "turn", "spoilt")} | {
        "plan": {"steps": [intent(order["first"])], "then": intent(order["then"])},
        "progress": {key: {"steps_done": 1, "aimed": key in aimed} for key in order["begun"]},
    }
