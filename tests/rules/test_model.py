from rules.campaign.roster import Member, Mention, Person, Roster
from rules.figures import Figure


def test_a_working_copy_can_be_changed_at_any_depth_and_spares_its_original():
    doc = Member(figure=Figure(name="Doc"))
    roster = Roster(key=1, name="Earps", owner=Person(id=1, name="Ann"), members=[doc])
    before, copy = roster.model_dump_json(), roster.working_copy()
    assert copy == roster
    copy.score.won += 1
    copy.members[0].victims.append(Mention(name="Ike"))
    copy.members.clear()
    assert roster.model_dump_json() == before
