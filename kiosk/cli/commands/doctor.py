"""`lastcall doctor` reports what stops this machine from running a table, and how to mend it."""

from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from kiosk.base.folders import config, state_dir
from kiosk.cli.checkup import devices, folders, wiring
from kiosk.cli.checkup.finding import Finding

_UNCHECKED = (Finding("warn", "Not checked.", "Mend the cabinet file first."),)


def run(args: Namespace, root: Path = Path("/")) -> int:
    failures = 0
    for topic, findings in _checks(root, config(args.config), state_dir(args.state_dir)).items():
        for finding in findings:
            _show(topic, finding)
            failures += finding.verdict == "FAIL"
    print(f"\n{failures} to mend." if failures else "\nThe table has all that it needs.")
    return 1 if failures else 0


def _checks(root: Path, file: Path, state: Path) -> dict[str, Iterable[Finding]]:
    cabinet, about_the_file = folders.cabinet_file(file)
    return {
        "Display": devices.display(root),
        "Sound": devices.sound(root),
        "Permissions": devices.permissions(root),
        "Cabinet file": about_the_file,
        "GPIO": wiring.gpio(root, cabinet) if cabinet else _UNCHECKED,
        "Ports": wiring.ports(root, cabinet) if cabinet else _UNCHECKED,
        "State folder": folders.state_folder(root, state),
    }


def _show(topic: str, finding: Finding) -> None:
    print(f"{finding.verdict:<6}{topic:<14}{finding.text}")
    if finding.mend:
        print(f"{'':<20}{finding.mend}")
