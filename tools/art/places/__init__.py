"""The places of the Tour: each as a scene by day and by night, what moves in it, and its card back."""

from tools.art.places import backs, bazaar, garden, harbor, life, observatory, summit, volcano
from tools.art.places.painting import Painting
from tools.art.tables import pool

_PLACES = {
    "garden": garden,
    "harbor": harbor,
    "bazaar": bazaar,
    "observatory": observatory,
    "volcano": volcano,
    "summit": summit,
}


def drawings() -> dict[str, str]:
    files = {f"life/{name}": text for name, text in life.drawings().items()}
    files |= {f"backs/{name}": text for name, text in backs.drawings().items()}
    for name, place in _PLACES.items():
        files[f"tables/{name}"] = pool(place.TABLE)
        for night in (False, True):
            place.paint(painting := Painting(night))
            files[f"places/{name}{'-night' if night else ''}"] = painting.document()
    return files
