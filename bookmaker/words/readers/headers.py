"""What people call their columns and keys, in each language that has a data file."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

ROLES = ("word", "clue", "category", "note", "picture")
# Surest first. The "maybe" names are also everyday words, so they count for less.
_NAMES = {
    "word": """
        word words wordlist phrase phrases term terms vocabulary vocab keyword keywords headword mot
        mots parola parole palavra palavras palabra palabras wort wörter worte begriff begriffe
        vokabel vokabeln woord woorden ord ordet orden sana sanat słowo słowa wyraz wyrazy hasło
        hasła kelime kelimeler sözcük sözcükler λέξη λέξεις слово слова
    """,
    "maybe word": """
        answer answers solution name text entry entries item items spelling lemma value réponse nom
        terme risposta nome termine resposta termo respuesta nombre término antwort lösung antwoord
        naam svar namn navn vastaus nimi odpowiedź nazwa cevap isim ad απάντηση όνομα ответ название
        термин відповідь назва термін
    """,
    "clue": """
        clue clues hint hints definition definitions meaning translation description question indice
        traduction indizio suggerimento definizione significato traduzione descrizione dica dicas
        pista pistas definição significado tradução descrição definición traducción descripción
        pregunta hinweis hinweise tipp bedeutung übersetzung beschreibung erklärung frage aanwijzing
        omschrijving beschrijving definitie betekenis vertaling vraag ledtråd betydelse översättning
        beskrivning förklaring ledetråd betydning oversættelse oversettelse beskrivelse definisjon
        forklaring vihje määritelmä merkitys käännös kuvaus selitys podpowiedź wskazówka definicja
        znaczenie tłumaczenie opis ipucu tanım anlam çeviri açıklama ορισμός υπόδειξη στοιχείο
        ένδειξη σημασία μετάφραση περιγραφή подсказка определение значение перевод описание вопрос
        підказка визначення значення переклад опис питання
    """,
    "category": """
        category categories theme themes topic topics catégorie catégories categoria categorie
        categorias tema temas temi kategorie kategorien thema themen categorieën onderwerp kategori
        kategorier kategoria kategoriat teema aihe temat kategoriler konu κατηγορία κατηγορίες θέμα
        категория категории тема категорія категорії
    """,
    "maybe category": """
        group groups puzzle puzzles title list lists subject type kind section section unit lesson
        week groupe titre liste gruppo titolo lista grupo título tipo gruppe titel groep lijst grupp
        tittel emne ämne ryhmä otsikko grupa tytuł grup başlık ομάδα τίτλος группа список група
    """,
    "note": "note nota notiz notitie notat notatka σημείωση заметка примітка",
    "picture": "picture illustration illustrazione ilustración ilustração afbeelding obrazek resim",
    "other": """
        id no nr num number n index key uuid guid row rank url link image photo pdf source date
        created updated notes comment comments remark remarks status length letters count level
        difficulty language lang author version tags enabled active numéro numero nummer numer lp
        lien datum data fecha dato notas notizen bild imagen immagine niveau nivel livello poziom
        sıra αα номер
    """,
    "language": """
        english french italian portuguese spanish german dutch swedish danish norwegian finnish
        polish turkish greek russian ukrainian latin français anglais italiano inglese português
        inglês español inglés deutsch englisch nederlands engels svenska engelska dansk engelsk
        norsk suomi englanti polski angielski türkçe ingilizce ελληνικά αγγλικά русский английский
        українська англійська
    """,
    # Not headers of a role, but what a column of one theme is often called.
    "theme": """
        birds colors colours countries flowers fruits insects jobs plants sports trees vegetables
        animals fruit food fish weather space music clothing furniture transport nature ocean
        kitchen garden school sport body family christmas halloween easter spring summer autumn
        winter animaux couleurs oiseaux animali frutta colori animais frutas cores animales colores
        tiere obst farben gemüse vögel dieren kleuren djur frukt färger dyr frugt farver farger
        eläimet hedelmät värit zwierzęta owoce kolory hayvanlar meyveler renkler ζώα φρούτα χρώματα
        животные фрукты цвета тварини фрукти кольори
    """,
}
_PADDING = frozenset(["the", "name", "text", "list", "title", "hidden", "english"])


class Header(NamedTuple):
    role: str  # one of ROLES, or other, language or theme; "" when the name is unknown
    sure: bool = False
    rank: int = 0


def _tokens(name: str) -> list[str]:
    name = re.sub(r"\(.*\)", " ", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))
    letters = unicodedata.normalize("NFD", name.casefold().replace("ı", "i"))
    return re.findall(r"[^\W\d_]+", re.sub("[\u0300-\u036f]", "", letters))


_HEADERS = {
    "".join(_tokens(name)): Header(kind.removeprefix("maybe "), "maybe" not in kind, rank)
    for rank, (kind, name) in enumerate(
        (kind, name) for kind, names in _NAMES.items() for name in names.split()
    )
}


@lru_cache(maxsize=1024)
def header(name: str) -> Header:
    """Return what a column called `name` holds: "CategoryName" and "Catégorie" hold categories."""
    if len(name) > 40:
        return Header("")
    tokens = _tokens(name)
    if name in ("#", "№") or (len(tokens) > 1 and tokens[-1] in ("id", "url", "at", "count")):
        return _HEADERS["id"]
    for spelling in (tokens, [token for token in tokens if token not in _PADDING]):
        if found := _HEADERS.get("".join(spelling)):
            return found
    return _HEADERS["name"] if tokens[1:] == ["name"] else Header("")


def names_role(name: str) -> bool:
    return header(name).role in ("word", "clue", "category")


def names_words(name: str) -> bool:
    return header(name)[:2] == ("word", True)


def names_categories(name: str) -> bool:
    return header(name).role == "category" and name.isalpha()


def is_known(name: str) -> bool:
    return header(name).role not in ("", "theme")


def heads_words(first: str, second: str) -> bool:
    """Whether a lone column starts with a header, unlike "term, lesson" or "name, address"."""
    return header(first).role == "word" and (
        first.lower() in ("word", "words") or not is_known(second)
    )


def best(names: Sequence[str], role: str) -> int | None:
    """Return the index of the name that says most surely that its column has `role`."""
    fitting = [index for index, name in enumerate(names) if header(name).role == role]
    return min(fitting, key=lambda index: header(names[index]).rank, default=None)
