"""Asks a window to close, as its title bar's button would."""

import sys

from Xlib import X, display
from Xlib.protocol.event import ClientMessage

screen = display.Display()
window = screen.create_resource_object("window", int(sys.argv[1]))
protocols, delete = map(screen.intern_atom, ["WM_PROTOCOLS", "WM_DELETE_WINDOW"])
data = (32, [delete, X.CurrentTime, 0, 0, 0])
window.send_event(ClientMessage(window=window, client_type=protocols, data=data))
screen.sync()
