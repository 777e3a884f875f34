"""What the Tour's stars open: card backs, tables and portraits. Stars are never spent."""

from typing import Literal, NamedTuple

#: Three for each of the twenty tables. The menu shows it without reading them.
ALL_STARS = 60

Place = Literal["garden", "harbor", "bazaar", "observatory", "volcano"]
#: A "cloth" is what players call a table: a place to play in. Profiles are stored with that word.
RewardKind = Literal["back", "cloth", "portrait"]


class Reward(NamedTuple):
    kind: RewardKind
    name: str
    stars: int


#: In the order in which they open.
REWARDS = (
    Reward("back", "garden", 2),
    Reward("portrait", "bee", 4),
    Reward("cloth", "garden", 7),
    Reward("back", "harbor", 10),
    Reward("portrait", "seal", 13),
    Reward("cloth", "harbor", 16),
    Reward("back", "bazaar", 19),
    Reward("portrait", "elephant", 22),
    Reward("cloth", "bazaar", 25),
    Reward("back", "observatory", 28),
    Reward("portrait", "robot", 32),
    Reward("cloth", "observatory", 36),
    Reward("back", "volcano", 40),
    Reward("cloth", "volcano", 45),
    Reward("portrait", "dragon", 50),
    Reward("back", "summit", ALL_STARS),
    Reward("cloth", "summit", ALL_STARS),
)


def stars_needed(kind: RewardKind, name: str) -> int:
    """Return the stars that open something, or 0 if it is free."""
    return next((reward.stars for reward in REWARDS if (reward.kind, reward.name) == (kind, name)), 0)


def opened_by(stars: int) -> tuple[Reward, ...]:
    return tuple(reward for reward in REWARDS if reward.stars <= stars)


def next_reward(stars: int) -> Reward | None:
    return next((reward for reward in REWARDS if reward.stars > stars), None)
