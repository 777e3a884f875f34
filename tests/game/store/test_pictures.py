"""Rasterized art is kept between launches, and nothing that happens to its files does any harm."""

import os

import pytest

from game.store.pictures import PictureFolder


def launch_and_fetch(folder, made, recipe="art", name="cards/R5-168", room=1000):
    pictures = PictureFolder(folder, room)
    picture = pictures.fetch(name, recipe, lambda: made)
    assert pictures.writer.close()
    return picture


def test_a_later_launch_finds_the_picture_until_its_recipe_changes(tmp_path):
    assert launch_and_fetch(tmp_path, b"first") == b"first"
    assert launch_and_fetch(tmp_path, b"second") == b"first"
    assert launch_and_fetch(tmp_path, b"third", "new art") == b"third"
    assert launch_and_fetch(tmp_path, b"fourth", "new art") == b"third"


@pytest.mark.parametrize("damage", [lambda _: b"", lambda kept: kept[:-1], bytes.upper, lambda _: bytes(9)])
def test_a_damaged_picture_is_made_and_kept_again(tmp_path, damage):
    launch_and_fetch(tmp_path, b"first")
    (path,) = tmp_path.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert launch_and_fetch(tmp_path, b"second") == b"second"
    assert launch_and_fetch(tmp_path, b"third") == b"second"


def test_a_folder_that_cannot_be_made_is_done_without(tmp_path):
    (tmp_path / "taken").write_text("mine")
    assert launch_and_fetch(tmp_path / "taken", b"first") == b"first"
    assert (tmp_path / "taken").read_text() == "mine"


def test_a_full_folder_loses_its_oldest_pictures_and_nothing_else(tmp_path):
    (tmp_path / "notes.txt").write_bytes(bytes(2000))
    for age, name in enumerate("abc"):
        launch_and_fetch(tmp_path, bytes(400), name=name)
        os.utime(tmp_path / f"{name}.picture", (age, age))
    assert {path.stem for path in tmp_path.iterdir()} == {"notes", "b", "c"}
