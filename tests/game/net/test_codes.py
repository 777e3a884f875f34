"""Codes and links, as people type and paste them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.net.codes import Link, LinkError, clean_code, find_code, link_to, new_code, parse_link

HOME = "http://192.168.1.5:8000/"
LINK = f"{HOME}#ACD347"


def test_codes_are_new_and_have_no_look_alikes():
    codes = {new_code() for _ in range(200)}
    assert len(codes) > 190 and set(map(len, codes)) == {6}
    assert not set("".join(codes)) & set("0O1IL2Z5S6G8BUV")


@pytest.mark.parametrize("typed", ["acd347", " Acd-347\n", "acd 347", "acd۳۴7", "acd๓๔๗", "\uff41cd347"])
def test_a_code_is_read_however_it_is_typed(typed):
    assert clean_code(typed) == "ACD347"


@pytest.mark.parametrize(
    "pasted",
    [
        LINK,
        f"  {LINK}\r\n",
        LINK.upper(),
        LINK.lower(),
        f"Join us: {LINK}. We start at 8:30!",
        f"Join:{LINK}, please",
        f"here{LINK}",
        f"<{LINK}>",
        f"“{LINK}”?",
        f"'{LINK}'",
        f"[our table]({LINK})",
        f"`{LINK}`",
        f"**{LINK}**",
        f'{{"url": "{LINK}"}}',
        f"بیا \u2066{LINK}\u2069؟",
        f"\u200e{LINK}\u200b",
        f"มาเล่น{LINK}นะ",
        f"{HOME}%23ACD347",
        f"{HOME}?fbclid=abc#ACD347",
        f"{HOME}index.html#ACD347",
        f"{HOME}#ACD 347",
        f"{HOME}#ACD%20347",
        f"{HOME}#acd-347",
        "192.168.1.5:8000#ACD347",
        "192.168.1.5:8000 acd347",
        "at 8:30 come to 192.168.1.5:8000/#ACD347 tonight",
        "1۹۲.1۶۸.1.5:۸000/#ACD۳۴7",
        "Join:192.168.1.5:8000/#ACD347",
    ],
)
def test_a_link_is_found_in_what_people_paste(pasted):
    assert parse_link(pasted) == Link(HOME, "ACD347")


@pytest.mark.parametrize(
    ("pasted", "link"),
    [
        ("192.168.1.5:8000", Link(HOME)),
        (f"{HOME}.", Link(HOME)),
        (f"{HOME} thanks", Link(HOME)),
        (f"{HOME} attend please", Link(HOME)),
        ("laptop:8000", Link("http://laptop:8000/")),
        ("cards.example", Link("https://cards.example/")),
        ("Cards.Example/cards", Link("https://cards.example/cards/")),
        ("cards.example:8443", Link("https://cards.example:8443/")),
        ("cards.example:8765", Link("http://cards.example:8765/")),
        ("http://cards.example", Link("http://cards.example/")),
        ("laptop.local", Link("http://laptop.local/")),
        ("192.168.1.5", Link("http://192.168.1.5/")),
        ("cards.example/uno/#ACD347", Link("https://cards.example/uno/", "ACD347")),
        ("https://cards.example/uno#ACD347", Link("https://cards.example/uno/", "ACD347")),
        ("[::1]:8000/#ACD347", Link("http://[::1]:8000/", "ACD347")),
        (str(link_to("::1", 8000, "ACD347")), Link("http://[::1]:8000/", "ACD347")),
    ],
)
def test_other_addresses(pasted, link):
    assert parse_link(pasted) == link
    assert parse_link(link.short_address).address == link.address


@pytest.mark.parametrize(
    "pasted",
    [
        "https://cards.example/uno/#ACDE3479",
        "Come! https://cards.example/uno/#acde-3479, at 8.",
        "https://cards.example/uno/#ACDE 3479 tonight",
        "cards.example/uno acde 3479",
        "Open cards.example/uno and type the code ACDE 3479.",
    ],
)
def test_a_server_s_longer_code_is_found_too(pasted):
    assert parse_link(pasted) == Link("https://cards.example/uno/", "ACDE3479")
    assert find_code(pasted) == "ACDE3479"


@pytest.mark.parametrize("pasted", ["acde 3479", "ACDE-3479", "The code is ACDE 3479, see you!"])
def test_a_code_is_found_without_a_link(pasted):
    assert find_code(pasted) == "ACDE3479"


@pytest.mark.parametrize(
    "pasted",
    [
        *("", "ACD347", "#ACD347", "see you at 8:30", "http://", "http://[", "http://a:0", "http://a:99999"),
        *("ftp://a.example/", "file:///table", "http://ada@a.example/", "ada@a.example:80", "http://a\0b/"),
    ],
)
def test_what_is_no_link_is_refused(pasted):
    with pytest.raises(LinkError, match="is not a link"):
        parse_link(pasted)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from(["http://", "a.b", ":80", "#", "/", "[", "]", " "]) | st.text(max_size=3)))
def test_any_text_gives_a_link_or_a_link_error(pieces):
    try:
        link = parse_link("".join(pieces))
    except LinkError:
        return
    assert link.address.startswith(("http://", "https://")) and link.address.endswith("/")
