"""Writes the template that lists every message for a translator.

python -m tests.locale.template
"""

import io
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from kiosk.language.catalogue import TEMPLATE
from kiosk.language.messages import has_a_count

SOURCE = Path(__file__).parents[2] / "kiosk"

KEYWORDS = {"_": None, "_n": (1, 2), "_in": ((1, "c"), 2), "Plural": (1, 2)}
# Without the charset, gettext's tools drop each letter beyond ASCII. msginit fills in the rest.
HEADER = r"""msgid ""
msgstr ""
"Project-Id-Version: thing-kiosk\n"
"PO-Revision-Date: YEAR-MO-DA HO:MI+ZONE\n"
"Last-Translator: FULL NAME <EMAIL@ADDRESS>\n"
"Language-Team: LANGUAGE <LL@li.org>\n"
"Language: \n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"

"""


def template():
    catalog = Catalog()
    for _file, _line, english, _comments, context in extract_from_dir(SOURCE, keywords=KEYWORDS):
        is_counted = isinstance(english, str) and not context and has_a_count(english)
        catalog.add((english, english) if is_counted else english, context=context)
    for message in catalog:
        message.flags.discard("python-format")  # Babel takes "% of" for a field
    write_po(text := io.BytesIO(), catalog, omit_header=True)
    return HEADER + text.getvalue().decode().rstrip() + "\n"


if __name__ == "__main__":
    TEMPLATE.write_text(template())
