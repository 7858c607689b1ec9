"""A window from which one file can be dragged, as from a file manager."""

import sys
from pathlib import Path

import gi

gi.require_version("Gtk", "3.0")
gi.require_version("Gdk", "3.0")
from gi.repository import Gdk, Gtk

window = Gtk.Window(title="Files")
button = Gtk.Button(label="file")
button.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
button.drag_source_add_uri_targets()
button.connect("drag-data-get", lambda _, __, data, *rest: data.set_uris([Path(sys.argv[1]).as_uri()]))
button.connect("drag-end", Gtk.main_quit)
window.add(button)
window.set_default_size(200, 200)
window.move(1000, 100)
window.show_all()
Gtk.main()
