"""Finding the mirror from which a Debian root is made."""

from tests.e2e.debian import first_mirror


def test_a_plain_source_is_its_own_mirror():
    assert first_mirror("http://mirror.example/debian/") == "http://mirror.example/debian/"


def test_a_list_of_mirrors_gives_its_first(tmp_path):
    mirrors = tmp_path / "apt-mirrors.txt"
    lines = [
        "# Ours",
        "",
        "http://near.example/ubuntu/\tpriority:1",
        "http://far.example/ubuntu/\tpriority:2",
    ]
    mirrors.write_text("\n".join(lines), encoding="utf-8")
    assert first_mirror(f"mirror+file:{mirrors}/") == "http://near.example/ubuntu/"
