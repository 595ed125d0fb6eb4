"""Higher or Lower, after the rules at bierstonks.nl/full-send."""

from engines.hilo.engine import HigherOrLower

ENGINE = HigherOrLower()
