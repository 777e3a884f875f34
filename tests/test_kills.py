"""The stress of kills notices what it looks for in the profiles."""

import msgspec
import pytest

from game.store import Store
from game.store.honors import Honors
from game.store.household import Household
from tools.stress.kills import LostProfilesError, check_profiles

STARLESS = Household().with_profile("Ada").switched_to("name:ada")
STARRED = STARLESS.awarded({STARLESS.current: Honors(frozenset({"garden/1"}))})


def test_profiles_may_gain_stars(tmp_path):
    Store(tmp_path).profiles.write_bytes(msgspec.json.encode(STARRED))
    assert check_profiles(tmp_path, STARLESS) == STARRED


@pytest.mark.parametrize(
    "stored",
    [
        msgspec.json.encode(STARRED)[:-5],
        msgspec.json.encode(STARLESS),
        msgspec.json.encode(STARRED.renamed(STARRED.current, "")),
    ],
    ids=["cut short", "a star less", "no name"],
)
def test_any_loss_from_the_profiles_is_noticed(tmp_path, stored):
    Store(tmp_path).profiles.write_bytes(stored)
    with pytest.raises(LostProfilesError):
        check_profiles(tmp_path, STARRED)
