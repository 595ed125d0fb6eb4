"""From an edge on a wire to something happening.

Whatever is on screen gives each seat a `Prompt`: what its five buttons do now. Labels, lamps and
behaviour all come from it. The `Race` puts edges in order, the `Gate` lets a press through only if
it was meant for the prompt that it would act on, and `Holds` looks after it until it comes up.
"""
