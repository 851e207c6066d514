"""The box's two typefaces."""

import re
from enum import Enum

import font_fjallaone
import font_source_sans_pro

# What both faces have, and what needs no shaping. It covers English, German and Spanish.
_SIGNS = "\u2013\u2014\u2018-\u201a\u201c-\u201e\u2022\u2026\u2212"
PLAIN = re.compile(f"[ -~\u00a0-\u00ffŁłŃńŒœŘřŠšŽž{_SIGNS}]*")


class Typeface(Enum):
    DISPLAY = "Fjalla One", str(font_fjallaone.font_files["FjallaOne"])
    TEXT = "Source Sans Pro", str(font_source_sans_pro.font_files_ttf["SourceSansProSemibold"])

    def __init__(self, family: str, file: str) -> None:
        self.family = family
        self.file = file
