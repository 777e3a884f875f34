"""Records real play through SDL's mixer, and measures it with ffmpeg's loudness meter. It takes as long as
the longest of its rounds."""

import os
import re
import subprocess
import sys
import time
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
import pygame
import soundfile

import assets
from game.bots.normal import NormalBot
from game.host import starting
from game.records.lineup import Lineup
from game.records.record import Player
from game.rules import PRESETS
from scenes.table.scene import Table
from scenes.ui.music import Ambience
from scenes.ui.sound import RATE, Sound
from tests.support.driver import Driver
from tools.sounds.levels import EFFECTS
from tools.sounds.waves import Wave, share_above

#: A preset, and the place in which it is played.
_ROUNDS = {"standard": "", "day_night": "observatory", "ruthless": "volcano"}
_VOLUMES = {
    "default": {},
    "music": {"effects_volume": 0},
    "full": {"effects_volume": 100, "music_volume": 100},
}
#: The seconds that the player thinks before a move, and stays on the result.
_THINKING, _ON_RESULT = 1.5, 5
#: The targets: LUFS for the mix, LU for the music under it, how far each may be off, and dBTP.
_MIX, _MUSIC_UNDER, _TOLERANCE, _HIGHEST_PEAK = -20, 10, 2, -1
#: The LU by which these stand over the mix, and by which a dealt card stays under it.
_STAND_OUT, _OVER, _DEAL_UNDER = ("win", "ten", "turn"), 4, 6
_LEAST_TREBLE, _MOST_LAG = 1 / 3, 0.005


class Reading(NamedTuple):
    whole: float
    loudest_moment: float
    true_peak: float


class Tape:
    """The file into which SDL's disk driver writes. It rests for `delay` ms after each 32 ms of sound."""

    def __init__(self, file: Path, delay: int) -> None:
        self.file = file
        os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(file), SDL_DISKAUDIODELAY=str(delay))

    @property
    def seconds(self) -> float:
        return self.file.stat().st_size / 4 / RATE

    def wait_until(self, seconds: float) -> None:
        while self.seconds < seconds:
            time.sleep(0.004)


def _read(file: Path) -> Wave:
    return np.fromfile(file, np.int16).reshape(-1, 2) / 32768


def _meter(wave: Wave) -> Reading:
    command = f"ffmpeg -nostats -f f64le -ar {RATE} -ac 2 -i - -af ebur128=peak=true -f null -".split()
    log = subprocess.run(command, input=wave.tobytes(), capture_output=True, check=True).stderr.decode()
    whole, moments, peak = (re.findall(rf"\b{name}: *(-?[\d.]+)", log) for name in ("I", "M", "Peak"))
    return Reading(float(whole[-1]), max(map(float, moments)), float(peak[-1]))


def _record_round(folder: Path, preset: str, volumes: str, seed: int) -> Path:
    """Play a round against three bots. The game keeps the mixer's time, and draws nothing."""
    tape = Tape(folder / f"{preset}-{volumes}.raw", 32)
    game, player = Driver(folder / f"{preset}-{volumes}", seed=seed), NormalBot(Random(seed))
    game.context.change_settings(auto_call=True, **_VOLUMES[volumes])
    lineup = Lineup((Player(), *[Player(bot="normal")] * 3), PRESETS[preset])
    game.host(starting.new_match(game.app.store, lineup, seed))
    table, clock = game.table, 0.0
    table.own_cloth = _ROUNDS[preset]

    def keep_time() -> None:
        nonlocal clock
        tape.wait_until(clock := clock + game.frame)

    game.app.start_sound()
    game.frame, game.after_frame = 0.032, keep_time
    with patch.object(game.app, "_draw"):
        while game.view.winner is None:
            if not isinstance(game.scene, Table):
                game.wait(_THINKING)
                game.press(game.scene.first_focus())
            elif not table.busy and game.view.choices and not game.view.forced_move:
                game.wait(_THINKING)
                if game.view.choices:
                    game.submit(player.choose(game.view))
            game.tick()
        game.until(lambda: game.scene is not table)
        game.wait(_ON_RESULT)
    game.close()
    pygame.mixer.quit()
    return tape.file


def _open_alone(effects: float, music: float) -> Sound:
    sound = Sound()
    sound.open()
    sound.set_volumes(effects, music)
    return sound


def _record_effects(folder: Path) -> dict[str, Wave]:
    """Play each effect alone, at the default volume."""
    tape, spans = Tape(folder / "effects.raw", 2), {}
    sound = _open_alone(0.8, 0)
    for name in EFFECTS:
        start = tape.seconds
        sound.play(name, 0)
        while pygame.mixer.get_busy():
            time.sleep(0.004)
        tape.wait_until(tape.seconds + 0.6)
        sound.update(60, Ambience(), False)
        spans[name] = slice(round(start * RATE), round(tape.seconds * RATE))
    pygame.mixer.quit()
    wave = _read(tape.file)
    return {name: wave[span] for name, span in spans.items()}


def _start_in(loop: Wave, heard: Wave) -> int:
    """Return the sample of the loop at which what was heard begins. Whitening makes the match sharp."""
    cross = np.fft.rfft(loop[:, 0]) * np.fft.rfft(heard[:, 0], len(loop)).conj()
    return int(np.fft.irfft(cross / np.sqrt(np.abs(cross) + 1e-9), len(loop)).argmax())


def _layer_lag(folder: Path) -> float:
    """Return the seconds by which a layer is off, after its theme was left, taken up again and looped."""
    tape = Tape(folder / "layer.raw", 2)
    sound = _open_alone(0, 1)
    for mood, seconds in (
        (Ambience("harbor"), 20),
        (Ambience(), 1),
        (Ambience("harbor", down_to_one=True), 90),
    ):
        for _ in range(4):
            sound.update(1, mood, False)
        tape.wait_until(tape.seconds + seconds)
    pygame.mixer.quit()
    theme, layer = (
        soundfile.read(assets.path("sounds", "music", f"harbor{part}.ogg"))[0] for part in ("", "-layer")
    )
    heard = _read(tape.file)[-len(layer) :]
    lag = (_start_in(theme, heard) - _start_in(layer, heard)) % len(layer)
    return min(lag, len(layer) - lag) / RATE


def _check(met: bool, line: str) -> bool:
    print(line if met else f"{line}: MISSED")
    return met


def measure(folder: Path, seed: int) -> bool:
    # Each recording needs a mixer, and so a process, of its own.
    with ProcessPoolExecutor(
        len(_ROUNDS) * len(_VOLUMES), get_context("spawn"), max_tasks_per_child=1
    ) as pool:
        rounds = {
            (preset, volumes): pool.submit(_record_round, folder, preset, volumes, seed)
            for preset in _ROUNDS
            for volumes in _VOLUMES
        }
        alone, lag = pool.submit(_record_effects, folder), pool.submit(_layer_lag, folder)
    met, mixes = [], []
    for preset in _ROUNDS:
        waves = [_read(rounds[preset, volumes].result()) for volumes in _VOLUMES]
        mix, music, full = map(_meter, waves)
        mixes.append(mix.whole)
        under = mix.whole - music.whole
        print(f"A round of {preset}, {len(waves[0]) / RATE:.0f} s")
        met += [
            _check(abs(mix.whole - _MIX) <= _TOLERANCE, f"  Whole mix {mix.whole} LUFS"),
            _check(abs(under - _MUSIC_UNDER) <= _TOLERANCE, f"  Music {under:.1f} LU under it"),
            _check(full.true_peak < _HIGHEST_PEAK, f"  True peak at full volume {full.true_peak} dBTP"),
        ]
    effects = alone.result()
    over = {name: _meter(effects[name]).loudest_moment - np.mean(mixes) for name in (*_STAND_OUT, "deal")}
    treble, dullest = min((share_above(wave, 500), name) for name, wave in effects.items())
    met += [
        *(_check(over[name] >= _OVER, f"{name}: {over[name]:.1f} LU over the mix") for name in _STAND_OUT),
        _check(-over["deal"] >= _DEAL_UNDER, f"deal: {-over['deal']:.1f} LU under the mix"),
        _check(treble >= _LEAST_TREBLE, f"Least energy above 500 Hz: {treble:.0%}, in {dullest}"),
        _check(lag.result() <= _MOST_LAG, f"The layer is {1000 * lag.result():.1f} ms off its theme"),
    ]
    return all(met)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="chooses the deals")
    parser.add_argument(
        "--keep", type=Path, help="a new folder for the recordings, which are raw 16-bit stereo"
    )
    options = parser.parse_args()
    if options.keep:
        options.keep.mkdir(parents=True)
    with TemporaryDirectory() as folder:
        return int(not measure(options.keep or Path(folder), options.seed))


if __name__ == "__main__":
    sys.exit(main())
