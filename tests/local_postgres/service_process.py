"""A service cut down to its use of the database: it prints the URL and stays until stdin ends.

Arguments: the user to become, the data directory, and optionally the programs' folder.
"""

import os
import pwd
import select
import signal
import sys
from pathlib import Path

# Loaded before changing user, who may be unable to read this Python's files.
import degoya.local_postgres.shared_server  # noqa: F401
from degoya.local_postgres import LocalDatabaseError, local_database

if __name__ == "__main__":
    # As in a terminal, even if the tests were started with these ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    user = pwd.getpwnam(sys.argv[1])
    if user.pw_uid != os.geteuid():
        os.setgroups([])
        os.setgid(user.pw_gid)
        os.setuid(user.pw_uid)
    try:
        with local_database(*map(Path, sys.argv[2:])) as url:
            print(url, flush=True)
            # A signal that came just before a read with no deadline would never be handled.
            while not select.select([sys.stdin], [], [], 0.1)[0]:
                pass
    except LocalDatabaseError as error:
        sys.exit(f"refused: {error}")
