"""The stress of kills notices what it looks for in the profiles."""

import msgspec
import pytest

from game.progress.profiles.honors import Honors
from game.progress.profiles.household import Household
from game.store import Store
from tools.stress.kills import LostProfilesError, check_profiles

ADA = Household(home="here").with_profile("Ada")
BEFORE = ADA.switched_to(ADA.id_for("Ada"))
AFTER = BEFORE.awarded(BEFORE.current, Honors(achievements=frozenset({"catch"})))


def test_profiles_may_gain_achievements(tmp_path):
    Store(tmp_path).profiles.write_bytes(msgspec.json.encode(AFTER))
    assert check_profiles(tmp_path, BEFORE) == AFTER


@pytest.mark.parametrize(
    "stored",
    [
        msgspec.json.encode(AFTER)[:-5],
        msgspec.json.encode(BEFORE),
        msgspec.json.encode(AFTER.renamed(AFTER.current, "")),
    ],
    ids=["cut short", "an achievement less", "no name"],
)
def test_any_loss_from_the_profiles_is_noticed(tmp_path, stored):
    Store(tmp_path).profiles.write_bytes(stored)
    with pytest.raises(LostProfilesError):
        check_profiles(tmp_path, AFTER)
