"""Announces a service under the name in the first argument, without asking whether it is taken."""

import sys
import time

from zeroconf import ServiceInfo, Zeroconf

SERVICE = "_ataxx._tcp.local."

zeroconf = Zeroconf()
name = f"{sys.argv[1]}.{SERVICE}"
claim = ServiceInfo(SERVICE, name, port=9, server="thief.local.", parsed_addresses=["192.168.7.3"])
time.sleep(2)
zeroconf.register_service(claim, cooperating_responders=True)
time.sleep(3)
zeroconf.close()
