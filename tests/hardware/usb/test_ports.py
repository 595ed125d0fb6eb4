from pathlib import Path

from hardware.usb.ports import port_of_node

PORT = "usb-xhci-hcd.0-1.2/input0"


def plug(root, node, device, uevent):
    """Lay out a device as the kernel does under /sys, and give its port."""
    (root / device).mkdir(parents=True)
    (root / device / "uevent").write_text(uevent)
    (root / node).mkdir(parents=True)
    (root / node / "device").symlink_to(root / device)
    return port_of_node(Path("/dev", Path(node).name), root)


def test_an_event_device_is_known_by_its_socket(tmp_path):
    uevent = f'NAME="Encoder"\nPHYS="{PORT}"\nUNIQ=""\n'
    assert plug(tmp_path, "input/event4", "hid/input/input7", uevent) == PORT


def test_so_is_a_gamepad_that_sdl_reads_raw(tmp_path):
    assert plug(tmp_path, "hidraw/hidraw0", "hid", f"HID_NAME=Pad\nHID_PHYS={PORT}\n") == PORT


def test_the_halves_of_a_two_player_encoder_have_a_port_each(tmp_path):
    plug(tmp_path, "input/event5", "hid/input/input9", f'PHYS="{PORT}"\n')
    assert plug(tmp_path, "input/event2", "hid/input/input10", f'PHYS="{PORT}"\n') == f"{PORT}#2"
    assert port_of_node(Path("/dev/input/event5"), tmp_path) == PORT


def test_a_bluetooth_pad_is_known_by_its_own_address_and_not_by_the_pis(tmp_path):
    uevent = 'PHYS="dc:a6:32:00:00:01"\nUNIQ="e4:17:d8:00:00:02"\n'
    assert plug(tmp_path, "input/event4", "hid/input/input7", uevent) == "id-e4:17:d8:00:00:02"


def test_a_pad_with_neither_a_socket_nor_an_address_has_no_port(tmp_path):
    assert plug(tmp_path, "input/event4", "hid/input/input7", 'PHYS="dc:a6:32:00:00:01"\n') is None


def test_a_device_that_has_gone_has_no_port(tmp_path):
    assert port_of_node(Path("/dev/input/event4"), tmp_path) is None
