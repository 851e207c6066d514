"""As much of MicroPython's raw REPL as mpremote needs, on standard input and output."""

import contextlib
import errno
import io
import os
import sys
import traceback

PROMPT = b"raw REPL; CTRL-B to exit\r\n>"


def run(code, scope):
    printed, error = io.StringIO(), ""
    try:
        with contextlib.redirect_stdout(printed):
            exec(code, scope)
    except OSError as failure:
        error = (
            f"Traceback\r\nOSError: [Errno {failure.errno}] {errno.errorcode[failure.errno]}\r\n"
        )
    except Exception:
        error = traceback.format_exc()
    return f"OK{printed.getvalue()}\x04{error}\x04>".encode()


code, scope = b"", {}
while byte := os.read(sys.stdin.fileno(), 1):
    code += byte
    if code.endswith(b"\x05A\x01"):
        answer = b"R\x00"  # no raw-paste mode
    elif byte == b"\x01":
        answer = PROMPT
    elif code == b"\x04":
        answer = b"OK\r\nMPY: soft reboot\r\n" + PROMPT
    elif byte == b"\x04":
        answer = run(code[:-1], scope)
    else:
        continue
    os.write(1, answer)
    code = b""
