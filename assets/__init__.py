"""Art, fonts, sounds and translations, and the one function that finds them."""

from pathlib import Path

_ROOT = Path(__file__).parent


def path(*parts: str) -> Path:
    """Where an asset lies, in a checkout, an installed wheel and a packaged build alike."""
    return _ROOT.joinpath(*parts)
