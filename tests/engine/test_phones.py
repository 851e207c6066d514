from dataclasses import replace
from types import SimpleNamespace

import pytest

from kiosk.engine.phone_views import Answer, Frame, PhoneView, Refused
from kiosk.engine.phones import AN_EVENING, CODE_LENGTH, CODE_LETTERS, Phones, Site
from tests.phones.table import BALLOT, NIGHT, Desk

REST = PhoneView("Ann", "Day")


class Link:
    def __init__(self):
        self.calls = []

    def taken(self):
        calls, self.calls = self.calls, []
        return calls

    async def open(self, phones, *, by_hotspot):
        self.calls.append(("open", by_hotspot))
        return Site("http://box")

    async def close(self):
        self.calls.append("close")

    def send(self, phone, frame):
        self.calls.append((phone, frame))

    def caption(self, text):
        self.calls.append(text)

    def drop(self, phone):
        self.calls.append(("drop", phone))


@pytest.fixture
def link():
    return Link()


@pytest.fixture
def room():
    return SimpleNamespace(now=0, changes=[])


@pytest.fixture
async def phones(link, room):
    """Ann's is online at seat 1, seat 2 has none, and Cy's is offline at seat 3."""
    phones = Phones(link, lambda: room.now, lambda: room.changes.append(room.now))
    await phones.open()
    phones.assign(["ann", "", "cy"])
    phones.on_connect("ann")
    link.taken()
    room.changes.clear()
    return phones


def test_with_no_link_phones_are_forbidden():
    assert not Phones(None, float, list).are_allowed


async def test_opening_again_closes_first_and_remembers_who_came_for_an_evening(phones, link, room):
    assert (phones.seen, phones.online) == ({"ann"}, {1})
    await phones.open(by_hotspot=True)
    assert link.taken() == ["close", ("open", True)]
    assert (phones.seen, phones.online) == ({"ann"}, set())
    room.now = AN_EVENING
    assert not phones.seen


async def test_a_closed_port_is_not_closed_again_or_sent_captions(phones, link):
    phones.caption("heard")
    await phones.close()
    await phones.close()
    phones.caption("unheard")
    assert link.taken() == ["heard", "close"]
    assert phones.site is None


def test_joining_needs_the_code_and_ends_with_the_block(phones, room):
    desk = Desk(phones)
    with phones.joining(desk) as code:
        assert len(code) == CODE_LENGTH
        assert set(code) <= set(CODE_LETTERS)
        for wrong in ("", code[:-1], "\u00e9" * CODE_LENGTH):
            with pytest.raises(Refused, match="wrong_code"):
                phones.on_join(wrong, "Bo", "bo")
        phones.on_join(code.lower(), "Bo", "bo")
    assert desk.seated == {"Bo": "bo"}
    assert room.changes
    with pytest.raises(Refused, match="not_joining"):
        phones.on_knock(code)


@pytest.mark.parametrize("phone", ["stranger", ""])
def test_a_phone_with_no_seat_cannot_connect(phones, phone):
    with pytest.raises(Refused, match="unknown_token"):
        phones.on_connect(phone)


def test_a_phone_follows_its_seat_and_is_dropped_without_one(phones, link):
    phones.assign(["cy", "ann"])
    assert (phones.online, link.taken()) == ({2}, [])
    phones.assign(["cy"])
    assert (phones.online, link.taken()) == (set(), [("drop", "ann")])


def test_a_phone_that_leaves_is_offline_but_has_been_seen(phones, room):
    phones.on_disconnect("ann")
    assert (phones.online, phones.seen, room.changes) == (set(), {"ann"}, [0])


def test_a_resting_view_is_sent_when_it_changes_and_when_its_phone_comes(phones, link):
    cys = replace(REST, name="Cy")
    phones.rest({1: REST, 3: cys})
    phones.rest({1: REST, 3: cys})
    phones.on_connect("cy")
    assert link.taken() == [("ann", Frame(REST, seat=1)), ("cy", Frame(cys, seat=3))]


def test_a_question_covers_the_resting_view_until_it_ends(phones, link, room):
    with phones.asking(10) as question:
        phones.show({1: BALLOT})
        phones.rest({1: REST})
        room.now = 11
        phones.show({1: BALLOT})
    asked = [Frame(BALLOT, question.number, left, seat=1) for left in (10, 0)]
    assert link.taken() == [("ann", frame) for frame in (*asked, Frame(REST, seat=1))]


def test_picks_can_change_unless_they_are_cast(phones, link, room):
    with phones.asking() as question:
        phones.show({1: NIGHT, 3: BALLOT})
        for picks in ([2], [], [3, 1]):
            phones.on_answer("ann", question.number, Answer(tuple(picks)))
        phones.on_answer("cy", question.number, Answer((1,), is_cast=True))
        with pytest.raises(Refused, match="already_cast"):
            phones.on_answer("cy", question.number, Answer((2,), is_cast=True))
    assert question.answers == {1: Answer((3, 1)), 3: Answer((1,), is_cast=True)}
    assert link.taken()[-1][1].answer == Answer((3, 1))
    assert len(room.changes) == 4


@pytest.mark.parametrize(
    ("view", "picks"),
    [(BALLOT, [4]), (BALLOT, [1, 2]), (BALLOT, []), (NIGHT, [2, 2]), (REST, []), (None, [1])],
)
def test_only_what_is_offered_can_be_picked(phones, view, picks):
    with phones.asking() as question:
        phones.show({1: view} if view else {3: BALLOT})
        with pytest.raises(Refused, match="not_offered"):
            phones.on_answer("ann", question.number, Answer(tuple(picks), is_cast=not picks))
    assert not question.answers


def test_abstaining_casts_no_pick(phones):
    with phones.asking() as question:
        phones.show({1: replace(BALLOT, abstain="Nobody")})
        phones.on_answer("ann", question.number, Answer(is_cast=True))
    assert question.answers == {1: Answer(is_cast=True)}


def test_a_switch_and_a_look_need_their_keys(phones):
    with phones.asking() as question:
        phones.show({1: NIGHT, 3: BALLOT})
        for answer in Answer(has_looked=True), Answer(is_on=True):
            phones.on_answer("ann", question.number, answer)
            with pytest.raises(Refused, match="not_offered"):
                phones.on_answer("cy", question.number, answer)
    assert question.answers == {1: Answer(is_on=True, has_looked=True)}


def test_an_answer_is_only_for_its_own_question(phones):
    with phones.asking() as first:
        phones.show({1: NIGHT})
    phones.on_answer("ann", first.number, Answer((2,)))
    with phones.asking() as second:
        phones.show({1: NIGHT})
        phones.on_answer("ann", first.number, Answer((2,)))
    assert first.answers == second.answers == {}


def test_a_quiet_question_sends_and_changes_nothing_at_an_answer(phones, link, room):
    with phones.asking(is_quiet=True) as question:
        phones.show({1: NIGHT})
        link.taken()
        phones.on_answer("ann", question.number, Answer((2,)))
        assert (link.taken(), room.changes) == ([], [])
    assert question.answers == {1: Answer((2,))}
