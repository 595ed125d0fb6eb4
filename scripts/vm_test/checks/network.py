"""Checks of install-pi's options for phones. Every address here is inside the virtual machine."""

import tomllib

from scripts.vm_test import cards
from scripts.vm_test.cabinet import CABINET_FILE, Cabinet
from scripts.vm_test.qemu import PATIENCE, expect, until

#: Runs a command as the phone, which is a second radio in a network namespace of its own.
_PHONE = "ip netns exec phone"
#: The Pi's address on a pretend cable, and another machine's.
_PI_ON_CABLE, _NEIGHBOUR = "192.168.77.1", "192.168.77.2"


def phones(cabinet: Cabinet) -> None:
    """No port is open until install-pi --phones, and none is after --no-phones."""
    cabinet.wired()
    guest = cabinet.guest
    _lay_cable(cabinet)
    expect(not _listening(cabinet), "the shipped service has a port open")
    guest.run(f"printf '\\n[phones]\\naddress = \"{_PI_ON_CABLE}\"\\n' >>{CABINET_FILE}")
    _install(cabinet, "--phones")
    _wait_for_page(cabinet, "ip netns exec neighbour", _PI_ON_CABLE)
    _install(cabinet, "--no-phones")
    expect(not _listening(cabinet), "a port is still open")
    expect("0.0.0.0/0" in cabinet.service("IPAddressDeny"), "it may still use the network")


def hotspot(cabinet: Cabinet) -> None:
    """After install-pi --hotspot, a phone joins the Wi-Fi, and reaches only the table."""
    cabinet.wired()
    guest = cabinet.guest
    _lay_cable(cabinet)
    guest.run("modprobe mac80211_hwsim radios=2; udevadm settle; ip netns add phone")
    guest.run("iw phy $(cat /sys/class/net/wlan1/phy80211/name) set netns name phone")
    status, refusal = guest.attempt(f"{cards.SOURCE}/scripts/install-pi --force --hotspot")
    expect(status == 2 and "no country" in refusal, f"with no country, it said: {refusal[-500:]}")
    guest.run("iw reg set GB")
    _install(cabinet, "--hotspot")
    settings = tomllib.loads(guest.read(CABINET_FILE))["phones"]
    network = f'network={{\nssid="{settings["wifi_name"]}"\npsk="{settings["wifi_password"]}"\n}}\n'
    guest.write("/run/phone.conf", network.encode())
    guest.run(f"systemd-run --unit=phone {_PHONE} wpa_supplicant -i wlan1 -c /run/phone.conf")
    until("the phone to join", lambda: "Connected" in guest.run(f"{_PHONE} iw wlan1 link"))
    guest.run(f"systemd-run --unit=lease {_PHONE} dhcpcd -4 -B -A --script /bin/true wlan1")
    _wait_for_page(cabinet, _PHONE, settings["address"])
    ping = f"ping -c 1 -W 20 {_NEIGHBOUR}"
    guest.run(ping)
    expect(guest.attempt(f"{_PHONE} {ping}")[0], "a phone can reach the wired network")
    guest.run("systemctl stop lease phone")
    _install(cabinet, "--no-phones")
    until("the Wi-Fi to end", lambda: "type AP" not in guest.run("iw wlan0 info"))


def _lay_cable(cabinet: Cabinet) -> None:
    cabinet.guest.run(f"""
        [ ! -e /run/netns/neighbour ] || exit 0
        ip netns add neighbour
        ip link add cable type veth peer name cable netns neighbour
        ip address add {_PI_ON_CABLE}/24 dev cable; ip link set cable up
        ip -n neighbour address add {_NEIGHBOUR}/24 dev cable; ip -n neighbour link set cable up
        ip -n neighbour route add default via {_PI_ON_CABLE}
    """)


def _install(cabinet: Cabinet, option: str) -> None:
    cabinet.guest.run(f"{cards.SOURCE}/scripts/install-pi --force {option}", 4 * PATIENCE)
    cabinet.wait_for_kiosk()


def _listening(cabinet: Cabinet) -> bool:
    pid = cabinet.wait_for_kiosk().pid
    return f"pid={pid}," in cabinet.guest.run("ss --listening --tcp --udp --processes --numeric")


def _wait_for_page(cabinet: Cabinet, where: str, host: str) -> None:
    get = f"{where} curl -s -m 60 -o /dev/null -w '%{{http_code}}' http://{host}:8086/"
    until(f"the page at {host}", lambda: cabinet.guest.attempt(get)[1] == "200")
