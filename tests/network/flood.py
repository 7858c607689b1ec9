"""Floods 192.168.7.1 with silent connections and with junk, from 192.168.7.100 to 199."""

import collections
import itertools
import os
import random
import socket
import time

random.seed(1)
held: "collections.deque[socket.socket]" = collections.deque()
test, deadline = os.getppid(), time.monotonic() + 300
for count in itertools.count():
    # A test that is killed can't end it.
    if os.getppid() != test or time.monotonic() > deadline:
        break
    caller = socket.socket()
    caller.settimeout(0.2)
    try:
        caller.bind((f"192.168.7.{100 + count % 100}", 0))
        caller.connect(("192.168.7.1", 28299))
        # Nothing, noise, or the first message of a handshake that never goes on.
        caller.send([b"", random.randbytes(500), b"\0\x20" + random.randbytes(32)][count % 3])
    except OSError:
        pass
    held.append(caller)
    if len(held) > 500:
        held.popleft().close()
    if count == 1000:
        print("flooding", flush=True)
