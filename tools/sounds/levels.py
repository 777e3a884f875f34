"""How loud each file is at full volume. Loudness follows the stakes."""

#: The loudest moment of each effect, in LUFS.
_STAKES = {
    -10.0: "win triumph finale all_stars ten avalanche",
    -11.0: "turn six knockout nightfall daybreak decider reward",
    -12.0: "call catch challenge four round star jackpot skipall",
    -13.0: "skip reverse wild stack swap sweep deflect loss last danger",
    -18.0: "refuse lottery shuffle",
    -21.0: "land count",
    -23.0: "slide flip click",
    -26.0: "deal",
}
EFFECTS = {name: lufs for lufs, names in _STAKES.items() for name in names.split()}
#: The loudness of a whole theme, and of a layer.
THEME, LAYER = -21.0, -24.5
#: The highest sample of an effect, a theme and a layer, before the codec adds a little.
EFFECT_PEAK, THEME_PEAK, LAYER_PEAK = 0.72, 0.33, 0.22
#: The page plays its effects as they are, several at once, so its copies are softer by this factor.
PAGE = 0.5
