"""The built-in designs, by the names in `config.cover.DESIGNS`."""

from bookmaker.pages.cover.designs import bold, classic, kids, magnifier, pattern

DESIGNS = {
    "classic": classic.DESIGN,
    "bold": bold.DESIGN,
    "pattern": pattern.DESIGN,
    "magnifier": magnifier.DESIGN,
    "kids": kids.DESIGN,
}
