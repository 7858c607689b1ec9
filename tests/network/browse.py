"""Prints the first Ataxx service that python-zeroconf finds, as JSON."""

import json
import queue

from zeroconf import IPVersion, ServiceBrowser, Zeroconf

SERVICE = "_ataxx._tcp.local."

names: "queue.Queue[str]" = queue.Queue()
zeroconf = Zeroconf(ip_version=IPVersion.V4Only)
ServiceBrowser(zeroconf, SERVICE, handlers=[lambda name, **_: names.put(name)])
info = zeroconf.get_service_info(SERVICE, names.get(timeout=60), timeout=60_000)
txt = {key.decode(): value.decode() for key, value in info.properties.items()}
print(json.dumps({"port": info.port, "addresses": info.parsed_addresses(), "txt": txt}))
zeroconf.close()
