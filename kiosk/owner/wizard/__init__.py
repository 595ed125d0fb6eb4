"""The wiring wizard learns how the table is wired by asking the owner to press each button.

`plan` knows which question comes next and which answers will do, `sheet` turns presses into
answers, `drawing` shows the question, and `changes` turns the finished plan into settings.
"""
