import ast
from pathlib import Path

import kiosk
from kiosk.controls.prompt import Action, Verb


def test_an_action_with_no_id_goes_by_its_label():
    assert Action("Say 2", list).id == "Say 2"


def test_a_verb_gives_an_action_its_id_and_label():
    action = Verb("buy", "Kaufen").action(list, costly=True)
    assert (action.id, action.label, action.costly) == ("buy", "Kaufen", True)


def test_every_action_of_the_kiosks_own_has_an_id():
    without = [
        f"{path.name}, line {node.lineno}"
        for path in Path(kiosk.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") == "Action"
        and "id" not in [keyword.arg for keyword in node.keywords]
    ]
    assert without == []
