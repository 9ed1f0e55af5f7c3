"""Words in straight lines."""

from bookmaker.language.model import Language
from bookmaker.puzzles.kind import Ring
from bookmaker.puzzles.model import Direction, Placement, Recipe
from bookmaker.puzzles.sizes import longest_run
from bookmaker.puzzles.solver import faults
from bookmaker.puzzles.straight import making


class Straight:
    generate = staticmethod(making.generate)
    verify = staticmethod(faults)
    longest_word = staticmethod(longest_run)

    def rule(self, language: Language) -> str:
        return language.say("find")

    def describe(self, recipe: Recipe, language: Language) -> str:
        say = language.say
        *rest, last = (say(direction.label) for direction in recipe.directions)
        joined = f"{', '.join(rest)} {say('and')} {last}" if rest else last
        every_way = len(recipe.directions) == len(Direction)
        sentence = say("words_run_all") if every_way else say("words_run", directions=joined)
        return f"{sentence} {say('near_misses')}" if recipe.expert else sentence

    def mark(self, placement: Placement) -> Ring:
        return Ring(placement.cells)
