import re
from pathlib import Path


def test_the_screen_in_the_guide_opens_and_closes(game):
    guide = (Path(__file__).parents[2] / "docs" / "contributing.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", guide, re.DOTALL)[1], names)
    menu = game.scene
    game.app.scenes.push(names["Credits"](game.context))
    game.wait(0.5)
    assert "Open Font License" in game.text
    game.press("close")
    assert game.scene is menu
