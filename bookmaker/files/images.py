"""Opens a user's picture, for a shape or a cover."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image, ImageOps

from bookmaker.problems import InputError, Where

MOST_PIXELS = 64_000_000
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "PPM")


@contextmanager
def opened_picture(
    data: bytes, where: Where, unreadable: InputError, *, enough: int | None = None
) -> Iterator[Image.Image]:
    """Yield the picture upright. Convert it inside the block, since damage shows only then.

    A JPEG may be decoded smaller, but to no less than `enough` pixels a side.
    """
    too_big = InputError(
        f"this picture has over {MOST_PIXELS // 10**6} million pixels.", "Scale it down.", where
    )
    try:
        with warnings.catch_warnings(action="ignore"):  # about odd metadata, and size
            picture: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if picture.width * picture.height > MOST_PIXELS:
                raise too_big
            if enough:
                picture.draft(None, (enough, enough))
            picture = ImageOps.exif_transpose(picture)
            if picture.mode.startswith("I"):  # 16 bits, which converting would clip to white
                picture = picture.convert("I").point(lambda value: value / 257)
            yield picture
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise too_big from None
    except Exception:  # Pillow's decoders raise nearly every kind on a damaged file
        raise unreadable.at(where) from None
