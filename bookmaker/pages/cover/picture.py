"""Prepares the user's cover picture for its place and its printer's inks."""

from __future__ import annotations

from pathlib import Path

from PIL import Image, ImageFilter, ImageOps

from bookmaker.config.colour import Rgb, to_cmyk
from bookmaker.config.printers import CoverRules
from bookmaker.files.images import opened_picture
from bookmaker.problems import InputError, Report, Where
from bookmaker.typeset.marks import Picture
from bookmaker.units import INCH

_SHARP_DPI, _ENOUGH_DPI = 300, 450


def open_picture(data: bytes, path: Path, background: Rgb) -> Image.Image:
    """Return the picture upright, in RGB, with anything transparent filled with `background`."""
    unreadable = InputError(
        "this is not a picture that can be read.", "Save it as a JPEG or PNG file."
    )
    with opened_picture(data, Where(str(path)), unreadable) as image:
        backdrop = Image.new("RGBA", image.size, tuple(round(255 * part) for part in background))
        return Image.alpha_composite(backdrop, image.convert("RGBA")).convert("RGB")


def fill_with(
    image: Image.Image, width: float, height: float, rules: CoverRules, report: Report, where: Where
) -> Picture:
    """Return the middle of the picture, cropped to fill `width` by `height`."""
    dpi = min(image.width / width, image.height / height) * INCH

    def pixels(at: float) -> tuple[int, int]:
        return max(1, round(width / INCH * at)), max(1, round(height / INCH * at))

    if round(dpi) < _SHARP_DPI:
        report.warn(
            f"the cover picture prints at {dpi:.0f} dpi, and under {_SHARP_DPI} dpi looks soft.",
            "Use one of at least {}x{} pixels.".format(*pixels(_SHARP_DPI)),
            where,
        )
    image = ImageOps.fit(image, pixels(min(dpi, _ENOUGH_DPI)), Image.Resampling.LANCZOS)
    if rules.cmyk:
        # Pillow's own conversion uses no black ink, which puts 300% of the others in shadows.
        table = ImageFilter.Color3DLUT.generate(
            33, lambda *rgb: to_cmyk(rgb, rules.max_ink), channels=4, target_mode="CMYK"
        )
        image = image.filter(table)
    return Picture(image, width, height)
