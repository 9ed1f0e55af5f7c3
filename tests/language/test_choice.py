import string

import pytest

from bookmaker.language.choice import folding_hint, language_for
from bookmaker.language.loading import load_language

GREEK = set("ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ")
LATIN = set(string.ascii_uppercase)


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("", "en"),
        ("cat café 🐱", "en"),
        ("σκύλος γάτα", "el"),
        ("чай сыр", "ru"),
        ("чай їжак", "uk"),
    ],
)
def test_the_script_decides_when_no_language_is_stated(words, code):
    assert language_for(words.split(), None) is load_language(code)


@pytest.mark.parametrize("stated", [None, "en", "de", "uk"])
@pytest.mark.parametrize(
    ("words", "filler"),
    [
        ("σκύλος γάτα", GREEK),
        ("1066 3.14", set(string.digits)),
        ("կատու շուն", set("ԿԱՏՈՒՇՆ")),
    ],
)
def test_filler_is_in_the_words_own_script(words, filler, stated):
    language = language_for(words.split(), stated and load_language(stated))
    assert set(language.frequencies) == filler


def test_serbian_words_get_no_russian_filler():
    assert set(language_for(["кућа", "љубав"], None).frequencies) == set("КУЋАЉБВ")


def test_english_words_in_a_greek_book_get_english_filler_and_filter():
    language = language_for(["cat"], load_language("el"))
    assert set(language.frequencies) == LATIN
    assert tuple("FUCK") in language.offensive


def test_mixed_scripts_share_the_filler_and_the_filter():
    language = language_for(["cat", "dog", "σκύλος"], None)
    assert set(language.frequencies) == GREEK | LATIN
    assert sum(language.frequencies[cell] for cell in GREEK) == pytest.approx(0.5)
    assert {tuple("SEX"), tuple("ΣΕΞ")} <= language.offensive
    assert {tuple("FAT"), tuple("ΧΑΖΟΣ")} <= language.unkind


def test_a_letter_beyond_the_alphabet_can_be_filler_too():
    assert set(language_for(["çiçək"], None).frequencies) == LATIN | {"Ə"}


def test_stated_phrases_and_letters_carry_over_to_another_script():
    language = language_for(["ёж", "сыр"], load_language("de").with_letters({"Ё": "Е"}))
    assert language.say("answers") == "Lösungen"
    assert language.spell("ёж") == ("Е", "Ж")
    assert "Ё" not in language.frequencies
    assert "Ж" in language.frequencies


@pytest.mark.parametrize(
    ("words", "letters", "setting"),
    [
        ("æble sød blå hund", "æ ø å", "language: da or language: no"),
        ("łąka żaba kot", "ą ł ż", "language: pl"),
        ("Bär Löwe Kühe Hund", "ä ö ü", "language: de"),
        ("ılık şeker güneş", "ı ş ü", "language: tr"),
        ("niño araña león", "ñ", "language: es"),
    ],
)
def test_folded_letters_suggest_their_language(words, letters, setting):
    hint = folding_hint(words.split())
    assert f"spells {letters} as" in hint.what
    assert f"Set {setting} to" in hint.advice


@pytest.mark.parametrize(
    "words",
    [
        "café jalapeño taco",
        "jalapeño piñata " + "taco " * 18,
        "garçon leçon façade été",
        "león camión avión",
        "σκύλος γάτα чай",
    ],
)
def test_stray_or_ambiguous_accents_suggest_nothing(words):
    assert folding_hint(words.split()) is None
