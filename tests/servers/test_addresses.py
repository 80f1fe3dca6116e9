"""Serving to a home network, and from behind a proxy. Every request here goes over loopback."""

import re

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.processes import wait_until
from tests.support.sites import Site
from tests.support.visitor import Visitor

# Stands in for the network cards, and keeps the listener on loopback.
A_HOME_NETWORK = """
import ifaddr
from daphne import endpoints

addresses = ["127.0.0.1", "172.17.0.1", "192.168.1.20"]
ifaddr.get_adapters = lambda: [
    ifaddr.Adapter(each, each, [ifaddr.IP(each, 24, each)]) for each in addresses
]
describe = endpoints.build_endpoint_description_strings
endpoints.build_endpoint_description_strings = lambda host, port: describe("127.0.0.1", port)
"""


def test_on_a_home_network_it_invites_phones_and_still_checks_hosts_and_origins(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(A_HOME_NETWORK)
    with Site(tmp_path, options=["--host", "0.0.0.0"], PYTHONPATH=tmp_path) as site:
        lan = f"192.168.1.20:{site.port}"
        wait_until(lambda: "█" in site.output)
        assert re.search(f"Friends on this network can open http://{lan}/", site.output)

        host = site.visitor()
        room = host.create_room()
        assert host.get(room).select_one("#room")["data-link"] == f"http://{lan}{room}"

        share = host.get("/share/")
        assert share.select_one("#embed-link")["value"].startswith(f"http://{lan}/embed/")
        assert share.select_one("iframe")["src"].startswith("/embed/")

        phone = Visitor(site.url, Host=lan, Origin=f"http://{lan}")
        phone.take_seat(room)
        assert len(host.look().select(".chairs .name")) == 2

        assert Visitor(site.url, Host="elsewhere.test").http.get("/").status_code == 400
        with pytest.raises(InvalidStatus, match="403"), host.socket(origin=f"http://{lan}"):
            pass
        site.log.write_text(site.output.replace("ERROR django.security.DisallowedHost", ""))


@pytest.mark.parametrize(("behind_proxy", "status"), [("yes", 404), ("no", 429)])
def test_forwarded_addresses_count_only_behind_a_proxy(tmp_path, behind_proxy, status):
    with Site(tmp_path, LIARSDICE_BEHIND_PROXY=behind_proxy) as site:
        for number in range(31):
            visitor = Visitor(site.url, **{"X-Forwarded-For": f"192.0.2.{number}"})
            answer = visitor.http.get("/join/?code=X")
        assert answer.status_code == status
