"""The colors that several drawings share."""

from typing import NamedTuple

WHITE = "#FFFFFF"
CREAM = "#FFF8EA"
GOLD = ("#FFEFA8", "#FFD04D", "#F0A020")
VIOLET = ("#7B3FC4", "#54248F", "#2F1259")
NAVY = ("#3B4591", "#222A63", "#161B40")


class Suit(NamedTuple):
    light: str
    base: str
    corner: str  # The color under the index. Its contrast with the ink is at least 4.5:1.
    deep: str
    shadow: str
    ink: str


SUITS = {
    "R": Suit("#FF6B5E", "#E5383B", "#D2242F", "#A81527", "#690A1B", CREAM),
    "Y": Suit("#FFE27A", "#FFC02E", "#FBB01C", "#E88E0B", "#B86A00", "#3D2406"),
    "G": Suit("#45CB7C", "#1F9D57", "#0F8046", "#0A6439", "#053D26", CREAM),
    "B": Suit("#55A5FF", "#2473DB", "#1B63CD", "#12459F", "#0A2663", CREAM),
}
