"""`python -m kiosk` is `lastcall`."""

import sys

from kiosk.cli import main

sys.exit(main())
