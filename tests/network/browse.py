"""Prints the first Ataxx service that python-zeroconf finds, as JSON."""

import json
import queue

from zeroconf import IPVersion, ServiceBrowser, ServiceInfo, Zeroconf

SERVICE = "_ataxx._tcp.local."

names: "queue.Queue[str]" = queue.Queue()
zeroconf = Zeroconf(ip_version=IPVersion.V4Only)
ServiceBrowser(zeroconf, SERVICE, handlers=[lambda name, **_: names.put(name)])
info = ServiceInfo(SERVICE, names.get(timeout=60))
assert info.request(zeroconf, 60_000)
txt = {key.decode(): value.decode() for key, value in info.properties.items()}
seen = {"name": info.name, "host": info.server, "port": info.port, "txt": txt}
print(json.dumps({**seen, "addresses": info.parsed_addresses()}))
zeroconf.close()
