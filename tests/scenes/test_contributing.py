import re
import sys
from pathlib import Path
from textwrap import indent
from types import ModuleType

from scenes.screens import routes
from scenes.shell import navigator

GUIDE = Path(__file__).parents[2] / "docs" / "developers" / "contributing.md"


def test_the_screen_in_the_guide_opens_by_its_route_and_closes(game, monkeypatch):
    route, screen, case = re.findall(r"```python\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)

    # Each example runs with the names of the file that the guide puts it in.
    names = dict(vars(routes))
    exec(route, names)
    monkeypatch.setattr(routes, "ShowCredits", names["ShowCredits"], raising=False)

    module = ModuleType("scenes.screens.credits")
    exec(screen, vars(module))
    monkeypatch.setitem(sys.modules, module.__name__, module)

    names = dict(vars(navigator))
    exec("def _screen_for(route, context):\n    match route:\n" + indent(case, " " * 8), names)
    monkeypatch.setattr(navigator, "_screen_for", names["_screen_for"])

    menu = game.scene
    menu.open(routes.ShowCredits())
    game.wait(0.5)
    assert "Open Font License" in game.text
    game.press("close")
    assert game.scene is menu
