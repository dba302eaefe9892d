import json

import pytest

from rules.engine.record import Record
from rules.errors import InvalidInputError
from tests.rules.random_fights import fight_at_random


@pytest.fixture(scope="module")
def record():
    outcomes = list(fight_at_random(0))
    return outcomes[-1].fight.record(d for outcome in outcomes for d in outcome.draws)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_fights_record_verifies(record, encoding):
    assert len(record.draws) > 20
    assert Record.read(record.model_dump_json(indent=1).encode(encoding)).faults() == []


@pytest.mark.parametrize(
    ("tamper", "fault"),
    [
        (lambda r: r.update(seed="1" * 64), "not the one that was sealed"),
        (lambda r: r["draws"][0]["values"].reverse(), "Draw 0 does not"),
        (lambda r: r["draws"][0].update(cause="other"), "Draw 0 does not"),
        (lambda r: r["draws"][3].update(values=[]), "Draw 3 does not"),
        (lambda r: r["draws"].pop(4), "missing"),
        (lambda r: r["draws"].pop(), "missing"),
    ],
)
def test_tampering_is_found(record, tamper, fault):
    changed = record.model_dump(mode="json")
    tamper(changed)
    assert fault in Record.read(json.dumps(changed).encode()).faults()[0]


@pytest.mark.parametrize(
    "content", [b"", b"[]", b"{}", b"\x89PNG\r\n", b"[" * 100_000, b" " * 2**25], ids=len
)
def test_what_is_not_a_record_is_refused(content):
    with pytest.raises(InvalidInputError, match="attached to the fight's result"):
        Record.read(content)


def test_a_refusal_does_not_quote_a_long_key_in_full(record):
    with pytest.raises(InvalidInputError) as refusal:
        Record.read(json.dumps(record.model_dump(mode="json") | {"x" * 3000: 1}).encode())
    assert len(str(refusal.value)) < 300
