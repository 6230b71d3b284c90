"""Text or a picture in a document. The picture is its file, in Base64."""

import msgspec

from explorer.domains.slide import Slide, check_picture


class Stored(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    text: str = ""
    picture: bytes = b""


def store(slide: Slide) -> Stored:
    return Stored(slide.text, slide.picture)


def restore(stored: Stored) -> Slide:
    if stored.picture:
        check_picture(stored.picture)
    return Slide(stored.text, stored.picture)
