"""How the proofreader looks for a straight word."""

from collections.abc import Iterator

from bookmaker.puzzles import solver
from bookmaker.puzzles.model import Letters, Placement, Puzzle, Recipe


def faults(puzzle: Puzzle, recipe: Recipe) -> list[str]:
    return solver.faults(puzzle, recipe, readings, path_fault)


def readings(reader: solver.Reader, letters: Letters) -> Iterator[solver.Path]:
    for stretch in reader.find("".join(letters)):
        if reader.seen[stretch] == letters:
            yield tuple(reader.route[stretch])


def path_fault(placed: Placement, recipe: Recipe) -> str | None:
    if (direction := placed.direction) is None:
        return solver.MISPLACED
    if direction not in recipe.directions:
        return f"runs {direction.label}, which is not allowed"
    return None
