"""Ways in which a file gets damaged, for Hypothesis to draw."""

import os
import re
import sqlite3
from contextlib import closing

from hypothesis import strategies as st

EXAMPLES = int(os.environ.get("DAMAGE_EXAMPLES", 20))
IN_PLACE = ("byte", "byte", "byte", "header", "text", "page")
OF_ANY_FILE = (*IN_PLACE, "length", "file")


@st.composite
def damages(draw, kinds=(*OF_ANY_FILE, "row")):
    """Each is a function that damages the file at a path."""
    kind = draw(st.sampled_from(kinds))
    place, byte = draw(st.randoms(use_true_random=True)).random(), draw(st.integers(0, 255))
    table = draw(st.integers(0, 99))

    def damage(path):
        data = bytearray(path.read_bytes())
        used = {
            "byte": [at for at, value in enumerate(data) if value],
            "header": range(120),
            "text": [found.start() for found in re.finditer(rb'(?<=[ "])\w', data)],
        }
        if kind in used:
            at = used[kind][int(place * len(used[kind]))]
            data[at] = b"123456aZ"[byte % 8] if kind == "text" else byte
        elif kind == "length":
            del data[int(place * len(data)) :]
        elif kind == "page":
            page = int(place * len(data)) // 4096 * 4096
            data[page : page + 4096] = bytes([byte]) * 4096
        path.write_bytes(data)
        if kind == "file":
            path.write_bytes(bytes([byte]) * 9000) if byte % 2 else path.unlink()
        elif kind == "row":
            with closing(sqlite3.connect(path)) as db, db:
                listed = db.execute(
                    "SELECT name FROM sqlite_schema WHERE type = 'table'"
                ).fetchall()
                full = [one for (one,) in listed if db.execute(f"SELECT 1 FROM {one}").fetchone()]
                name = full[table % len(full)]
                found = db.execute(f"SELECT * FROM {name}")
                names, rows = [column[0] for column in found.description], found.fetchall()
                where = " AND ".join(f"{column} = ?" for column in names)
                db.execute(f"DELETE FROM {name} WHERE {where}", rows[int(place * len(rows))])

    damage.__qualname__ = f"{kind} at {place} with {byte} in {table}"
    return damage
