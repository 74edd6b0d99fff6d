"""Cuts the fallback fonts out of Debian's Noto fonts. Run it after a change to text/zh-Hant.toml.

    sudo apt-get install python3-fonttools fonts-noto-core fonts-noto-cjk
    /usr/bin/python3 assets/font/make_fonts.py
"""
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont

HERE = Path(__file__).parent
PLAY = TTFont(HERE / "Play-Bold.ttf")


def cut(font, characters, name):
    subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=[], desubroutinize="spare" not in name))
    subsetter.populate(unicodes=set(characters) - set(PLAY.getBestCmap()))
    subsetter.subset(font)
    font.recalcTimestamp = False
    font.save(HERE / name)


# For names: the Latin letters that Play lacks, such as Vietnamese and African ones, and loose accents.
LATIN = [*range(0x180, 0x2B0), *range(0x2B9, 0x2C0), *range(0x300, 0x334), *range(0x1E00, 0x1F00)]
cut(TTFont("/usr/share/fonts/truetype/noto/NotoSans-Bold.ttf"), LATIN, "Noto-Latin.ttf")


def chinese():
    collection = TTCollection("/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc", lazy=True)
    return next(font for font in collection if font["name"].getDebugName(1) == "Noto Sans CJK TC")


def between(encoding, first, last):
    """The characters in a range of one of the old two-byte encodings, which list the common ones first."""
    texts = (code.to_bytes(2, "big").decode(encoding, "ignore") for code in range(first, last + 1))
    return {ord(text) for text in texts if len(text) == 1 and ord(text) >= 0x3000}


# For names, and downloaded only when one needs it: the common Chinese, Japanese and Korean characters.
COMMON = (between("big5", 0xA440, 0xC67E) | between("gb2312", 0xB0A1, 0xF7FE)
          | between("euc_jp", 0xA1A1, 0xCFD3) | between("euc_kr", 0xB0A1, 0xC8FE))
cut(chinese(), COMMON, "spare/Noto-CJK.otf")
cut(chinese(), map(ord, (HERE.parent / "text/zh-Hant.toml").read_text("utf-8")), "Noto-TC.otf")
