"""Checks the installed service in QEMU, on a real kernel. docs/vm-test.md says what is faked.

`cards` builds the disk images, `qemu` runs one, `cabinet` works the buttons and reads the screen,
and `checks` says what must happen. The files in `guest/` run inside the virtual machine.
"""
