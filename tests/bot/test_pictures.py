import io
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat

from bot.art import newspaper, poster
from bot.art.ink import DASH, Face, capitals, face_for, font, printable, wrap
from bot.art.looks import Looks
from bot.art.newspaper import FrontPage, draw_front_page
from bot.art.portrait import Likeness, engrave
from bot.art.poster import Poster, draw_poster
from bot.art.typeset import display, prose

WIDEST = "W" * 40
AWKWARD = [WIDEST, "j", "“Zoë” Dvořák-Ångström", "Иван 李 🤠", "\u200d\u0301\x00", "a\nb", " ", ""]
SENTENCE = "Calamity Jane put down three of the enemy and walked away without a scratch. "

JANE = Poster(
    name="Calamity Jane",
    terms="Dead or alive",
    reward=2500,
    lines=("Robbed the Tombstone stage.",),
    likeness=Likeness(seed=5),
)
EPITAPH = FrontPage(
    masthead="The Tombstone Epitaph",
    dateline="October 26, 1881",
    headline="Bloody affray at the corral",
    deck="Three hurled into eternity",
    story=(SENTENCE * 3, SENTENCE * 3),
    notices=(("Died", "Billy Clanton."), ("Reward", "$500."), ("Physician", SENTENCE * 3)),
    likeness=Likeness(seed=3),
    caption="Calamity Jane",
)


def opened(jpeg):
    return Image.open(io.BytesIO(jpeg), formats=["JPEG"])


def changed(value, **fields):
    return value.model_copy(update=fields)


def has_blank_margins(image, width, outer, inner):
    """Whether a strip down each side has no ink, leaving aside the nails at its ends."""
    page = ImageOps.scale(image.convert("L"), width / image.width)
    strips = [
        side.crop((outer, 90, inner, page.height - 90)) for side in (page, ImageOps.mirror(page))
    ]
    return all(strip.getextrema()[0] > 110 for strip in strips)


def red_pixels(jpeg):
    red, green, _ = opened(jpeg).split()
    return sum(ImageChops.subtract(red, green).histogram()[110:])


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("“Zoë” O’Brien", "“Zoë” O’Brien"),
        ("Zoe\u0308", "Zoë"),
        ("Nguyễn O\u2011Neil", "Nguyen O-Neil"),
        ("Tex 🤠\ufe0f Ritter", "Tex Ritter"),
        ("李小龙 shot 김철수", "Li Xiao Long shot Gim Cheol Su"),
        ("علي", "‘ly"),
        ("🤠", DASH),
        ("two\nlines", "two lines"),
        (" ", ""),
    ],
)
@pytest.mark.parametrize("face", [Face.POSTER, Face.TEXT])
def test_text_is_respelt_in_letters_that_the_font_has(text, printed, face):
    assert printable(text, face) == printed


@pytest.mark.parametrize("name", ["Иван Грозный", "Ґалаґан Їжак", "Γιώργος Ψαράς"])
def test_greek_and_cyrillic_are_printed_in_their_own_letters(name):
    for text in (name, capitals(name)):
        assert printable(text, face_for(text, Face.POSTER)) == text


def test_a_script_without_capitals_is_given_them():
    assert capitals("李小龙") == "LI XIAO LONG"


def test_an_accent_is_dropped_only_by_the_face_that_lacks_it():
    assert printable("Erdős", Face.TEXT) == "Erdős"
    assert printable("Erdős", Face.POSTER) == "Erdos"


def test_wrapping_breaks_only_a_word_that_is_wider_than_the_line():
    face = font(Face.TEXT, 40)
    lines = wrap(f"Then {WIDEST} rode away", face, 400)
    assert lines == ["Then", *["W" * 10] * 4, "rode away"]
    assert wrap("WW", face, 1) == ["W", "W"]


@pytest.mark.parametrize("text", [WIDEST, "J" * 40, "f" * 90, SENTENCE])
@pytest.mark.parametrize("face", Face)
def test_display_type_is_not_cut_off_at_the_sides(text, face):
    left, _, right, _ = display(text, face, 500, (40, 120)).getbbox()
    assert 0 < left < right < 500


def test_prose_runs_around_a_picture_and_then_under_it():
    column = prose([SENTENCE * 4, WIDEST], 40, 900, Image.new("L", (300, 200), 1))
    assert column.crop((600, 0, 900, 200)).getextrema() == (1, 1)
    assert column.crop((580, 0, 600, 200)).getbbox() is None
    assert column.crop((600, 200, 900, column.height)).getbbox()


def test_a_seed_means_the_same_on_every_python():
    assert [Looks(seed).pick("hat", range(1000)) for seed in (0, 1, 2**70)] == [199, 428, 410]


def test_a_dozen_seeds_make_a_dozen_people():
    thumbnails = [engrave(Likeness(seed=seed), 240).reduce(8) for seed in range(12)]
    for one, other in combinations(thumbnails, 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 12


@pytest.mark.parametrize("mark", ["scarred", "eye_patch", "badge"])
def test_a_mark_always_shows_and_leaves_the_rest_of_the_portrait_alone(mark):
    for seed in range(12):
        plain = Likeness(seed=seed)
        marked = changed(plain, **{mark: True})
        left, top, right, bottom = ImageChops.difference(
            engrave(plain, 240), engrave(marked, 240)
        ).getbbox()
        assert 100 < (right - left) * (bottom - top) < 240 * 240 / 8


@pytest.mark.parametrize(("draw", "subject"), [(draw_poster, JANE), (draw_front_page, EPITAPH)])
def test_a_picture_is_the_same_after_it_has_been_stored(draw, subject):
    assert draw(type(subject).model_validate_json(subject.model_dump_json())) == draw(subject)


def test_only_a_stamped_poster_has_red_ink():
    assert red_pixels(draw_poster(JANE)) == 0
    assert red_pixels(draw_poster(changed(JANE, stamp="Deceased"))) > 10_000


def test_a_name_that_cannot_be_spelt_is_withheld():
    unspelt, withheld = (draw_poster(changed(JANE, name=name)) for name in ("🤠", "Name withheld"))
    difference = ImageChops.difference(opened(unspelt).convert("L"), opened(withheld).convert("L"))
    assert opened(unspelt).size == opened(withheld).size
    assert difference.crop((40, 40, 920, difference.height - 40)).getextrema()[1] < 128


@pytest.mark.parametrize(("text", "reward"), [(WIDEST, 0), *((t, 999_999_999) for t in AWKWARD)])
def test_a_poster_keeps_its_margins_whatever_it_says(text, reward):
    lines = (f"{text} {SENTENCE * 2}"[:140],) * 5
    jpeg = draw_poster(changed(JANE, name=text, terms=text, reward=reward, lines=lines, stamp=text))
    image = opened(jpeg)
    assert len(jpeg) < 400_000
    assert has_blank_margins(image, poster.WIDTH, 60, 76)


@pytest.mark.parametrize("text", AWKWARD)
def test_a_front_page_keeps_its_margins_whatever_it_says(text):
    fields = dict.fromkeys(("masthead", "dateline", "headline", "deck", "caption"), text)
    image = opened(
        draw_front_page(changed(EPITAPH, **fields, story=(text,) * 2, notices=((text, text),) * 3))
    )
    assert has_blank_margins(image, newspaper.WIDTH, 28, 44)


def test_a_front_page_is_as_long_as_its_news():
    bare = changed(EPITAPH, story=(SENTENCE,), notices=(), likeness=None)
    full = changed(EPITAPH, story=(SENTENCE * 6,) * 3, notices=(("Notice", SENTENCE * 3),) * 3)
    short, usual, long = (opened(draw_front_page(page)) for page in (bare, EPITAPH, full))
    assert short.height < usual.height < long.height
    assert long.width >= 800


def test_the_longest_front_page_is_still_quick_to_send():
    page = changed(EPITAPH, story=(f"{WIDEST} " * 32,), notices=((WIDEST, f"{WIDEST} " * 6),) * 3)
    assert len(draw_front_page(page)) < 400_000
