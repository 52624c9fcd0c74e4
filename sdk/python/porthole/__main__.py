"""Runs the binary, for `porthole-browser` and `python -m porthole`."""

import os
import signal
import subprocess
import sys

from ._binary import find_binary


def main() -> None:
    try:
        command = [find_binary(), *sys.argv[1:]]
    except FileNotFoundError as missing:
        sys.exit(str(missing))
    if sys.platform == "win32":
        # There a process cannot be replaced. The console's Ctrl+C reaches the binary, which decides when to end.
        signal.signal(signal.SIGINT, lambda _number, _frame: None)
        sys.exit(subprocess.call(command))
    os.execvp(command[0], command)


if __name__ == "__main__":
    main()
