from games.access.limits import SOCKETS_AN_ADDRESS, OpenSockets


def test_the_addresses_of_one_ipv6_network_share_its_sockets():
    sockets = OpenSockets()
    assert all(sockets.take(f"2001:db8::{host:x}") for host in range(SOCKETS_AN_ADDRESS))
    assert not sockets.take("2001:db8::ffff")
    assert sockets.take("2001:db8:0:1::1")

    sockets.give_back("2001:db8::1")
    assert sockets.take("2001:db8::ffff")
