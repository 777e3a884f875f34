"""The presets and every option, one press behind the setup."""

from functools import lru_cache, partial

from pygame import FRect

from game.rules import OPTIONS, PRESETS, Rules
from game.wording.language import Language
from game.wording.options import (
    OPTION_STEPS,
    describe_options,
    describe_preset,
    long_rounds_warning,
    preset_of,
    value_name,
    why_unused,
)
from game.wording.text import isolated
from scenes.screens.setup.draft import Draft
from scenes.screens.setup.naming_rules import NameRules
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.context import Context
from scenes.ui.fields import Choice, Switch, TextField, Unused
from scenes.ui.scene import Dialog
from scenes.ui.translation import _, language
from scenes.ui.widgets import Button, Label, Widget, draw_panel, row_of

_HOME_RULES = {"fa": "persian", "th": "thai"}
_CONTROL_WIDTH = 340


def _no_jumping() -> str:
    return _("With several people nobody jumps in, as waiting hands lie face down.")


def caveat(draft: Draft) -> str:
    """What the player would not expect of these rules."""
    no_jumping = _no_jumping() if draft.shares_screen and draft.rules.jump_in else ""
    return long_rounds_warning(language(), draft.rules) or no_jumping


def suggestion(draft: Draft, rect: FRect) -> list[Widget]:
    """A button for the rules that are usual where the chosen language is spoken."""
    name = _HOME_RULES.get(language().code)
    if name is None or preset_of(draft.rules) == name:
        return []
    label = _("Try the Persian rules") if name == "persian" else _("Try the Thai rules")
    return [Button("suggestion", rect, label, partial(draft.choose, draft.fitted(PRESETS[name])))]


@lru_cache(maxsize=1)
def _every_detail(language: Language) -> dict[str, list[str]]:
    """All that each option's row can say. Of a number, only the ends of its range are tried."""
    every = list(PRESETS.values())
    for option, values in OPTIONS.items():
        steps = OPTION_STEPS.get(option, values)
        tried = steps if isinstance(steps[0], str) else (steps[0], steps[-1])
        every += [Rules().giving_way_to(option, value) for value in tried]
    details: dict[str, set[str]] = {option: set() for option in OPTIONS}
    for rules in every:
        for option, described in describe_options(language, rules).items():
            details[option] |= {described.meaning, why_unused(language, rules, option)}
    return {option: sorted(texts) for option, texts in details.items()}


class HouseRules(Dialog):
    darkness = 0.7

    def __init__(self, context: Context, draft: Draft) -> None:
        super().__init__(context)
        self._draft = draft

    @property
    def title(self) -> str:
        return _("House rules")

    def build(self) -> list[Widget]:
        self.panel = panel = centered(self.area.center, 1500, min(self.area.h - 44, 1300))
        presets = self._presets(FRect(panel.x + 40, panel.y + 112, panel.w - 88, 0))
        presets.rect.h = presets.natural_height(self.context.canvas)
        viewport = FRect(presets.rect.x, presets.rect.bottom + 26, presets.rect.w, 0)
        viewport.h = panel.bottom - 160 - viewport.y
        seed = [self._seed()] if self._draft.is_local else []
        rows = self.scroll.stack(self.context.canvas, viewport, [*self._options(), *seed])
        buttons = [Button("close", FRect(), _("Done"), self.back, primary=True)]
        if self._draft.may_change:
            buttons.insert(0, Button("name rules", FRect(), _("Name these rules…"), self._name_rules))
        strip = FRect(panel.x, panel.bottom - 104, panel.w, 84)
        for button, place in zip(buttons, row_of(strip, len(buttons), 440), strict=True):
            button.rect = place
        widgets = [presets, *rows, *buttons]
        if warning := caveat(self._draft):
            line = FRect(viewport.x, viewport.bottom + 2, viewport.w, 52)
            style = theme.NOTE.inked(theme.GOLD)
            widgets.append(Label("caveat", line, warning, style=style, align="center", focusable=False))
        return widgets

    def _presets(self, rect: FRect) -> Choice:
        """Each value is a title, and the rules that go by it."""
        draft = self._draft
        described = {name: describe_preset(language(), name) for name in (*PRESETS, None)}
        described[None] = described[None]._replace(title=_("Your own mix"))
        ours = [(described[name].title, draft.fitted(rules)) for name, rules in PRESETS.items()]
        theirs = list(draft.named_rules.items())
        mix = [(described[None].title, draft.mix)] if draft.mix else []
        current = described[preset_of(draft.rules)]
        choice = Choice(
            "preset",
            rect,
            _("Rules"),
            detail=current.meaning,
            other_details=[preset.meaning for preset in described.values()],
            values=ours + [named for named in theirs + mix if named not in ours],
            value=(draft.house_name or current.title, draft.rules),
            show=lambda named: isolated(language(), named[0]) if named in theirs else named[0],
            change=lambda named: draft.choose(named[1], named[0] if named in theirs else None),
            control_width=440,
        )
        choice.fixed = not draft.may_change
        return choice

    def _options(self) -> list[Widget]:
        draft = self._draft
        rows: list[Widget] = []
        for option, (title, meaning) in describe_options(language(), draft.rules).items():
            value, change = getattr(draft.rules, option), partial(draft.set_option, option)
            unused = why_unused(language(), draft.rules, option)
            if option == "jump_in" and draft.shares_screen:
                unused = _no_jumping()
            row: Unused | Switch | Choice
            if unused:
                row = Unused(option, FRect(), title, detail=unused)
            elif isinstance(value, bool):
                row = Switch(option, FRect(), title, detail=meaning, value=value, change=change)
            else:
                values, show = (
                    OPTION_STEPS.get(option, OPTIONS[option]),
                    partial(value_name, language(), option),
                )
                row = Choice(
                    option,
                    FRect(),
                    title,
                    detail=meaning,
                    values=values,
                    value=value,
                    show=show,
                    change=change,
                )
            row.control_width, row.other_details = _CONTROL_WIDTH, _every_detail(language())[option]
            row.fixed = not draft.may_change
            rows.append(row)
        return rows

    def _seed(self) -> Widget:
        return TextField(
            "seed",
            FRect(),
            _("Seed"),
            detail=_("The same seed, players and hand size give the same deal."),
            box=self._draft.seed,
            placeholder=_("Random"),
        )

    def _name_rules(self) -> None:
        draft = self._draft
        self.open_dialog(
            NameRules(self.context, draft.rules, draft.house_name or "", partial(draft.choose, draft.rules))
        )

    def paint(self, canvas: Canvas) -> None:
        panel, viewport = self.panel, self.scroll.viewport
        draw_panel(canvas, panel)
        canvas.text(self.title, FRect(panel.x + 40, panel.y + 14, panel.w - 80, 88), theme.TITLE)
        canvas.box(FRect(viewport.x, viewport.y - 14, viewport.w, 2), theme.EDGE)
