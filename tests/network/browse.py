"""Prints the first Ataxx service that python-zeroconf finds, as JSON."""

import json
import queue

from zeroconf import IPVersion, ServiceBrowser, ServiceInfo, Zeroconf

SERVICE = "_ataxx._tcp.local."

names: "queue.Queue[str]" = queue.Queue()
zeroconf = Zeroconf(ip_version=IPVersion.V4Only)
ServiceBrowser(zeroconf, SERVICE, handlers=[lambda name, **_: names.put(name)])
info = ServiceInfo(SERVICE, names.get(timeout=60))
# Bonjour gives a nameless advert's address only in TXT, so that look-up never completes.
for _ in range(60):
    if info.request(zeroconf, 1000) or b"at" in info.properties:
        break
txt = {key.decode(): value.decode() for key, value in info.properties.items()}
seen = {"name": info.name, "host": info.server, "port": info.port, "txt": txt}
print(json.dumps({**seen, "addresses": info.parsed_addresses()}))
zeroconf.close()
