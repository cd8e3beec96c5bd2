"""Synthesise the app's sounds into resources/common/sounds/.

Run ``python packaging/make_sounds.py`` after changing a recipe, and commit the WAV files with it.
The noise is seeded, so an unchanged recipe gives an unchanged file.
"""

import math
import random
import struct
import wave
from collections.abc import Callable
from pathlib import Path

RATE = 22_050
PEAK_DBFS = -10.0
FADE_IN = 0.002
FADE_OUT = 0.02
FOLDER = Path(__file__).resolve().parent.parent / "resources" / "common" / "sounds"

C5, E5, G5, A5, C6, E6 = 523.25, 659.26, 783.99, 880.0, 1046.5, 1318.51

Samples = list[float]
# Each partial is (frequency ratio, level, how many times faster than the fundamental it dies away).
Timbre = tuple[tuple[float, float, float], ...]

BELL: Timbre = ((1, 1, 1), (2, 0.3, 1.6), (3.01, 0.1, 2.5), (4.2, 0.04, 4))
MALLET: Timbre = ((1, 1, 1), (2, 0.12, 2), (3.9, 0.08, 4))
WOOD: Timbre = ((1, 1, 1), (1.58, 0.6, 1.3), (2.43, 0.4, 1.8), (3.87, 0.2, 2.6))


def times(seconds: float) -> list[float]:
    """Return the time of every sample in a sound of this length."""
    return [index / RATE for index in range(round(seconds * RATE))]


def faded(samples: Samples, fade_in: float = FADE_IN, fade_out: float = FADE_OUT) -> Samples:
    """Ramp both ends to zero, so that nothing clicks."""
    last = len(samples) - 1
    return [
        value * min(1.0, index / (fade_in * RATE), (last - index) / (fade_out * RATE))
        for index, value in enumerate(samples)
    ]


def strike(pitch: float, seconds: float, timbre: Timbre) -> Samples:
    """Return a struck note that has all but died away after `seconds`."""
    return faded(
        [
            sum(
                level * math.sin(math.tau * pitch * ratio * t) * math.exp(-5 * decay * t / seconds)
                for ratio, level, decay in timbre
            )
            for t in times(seconds)
        ]
    )


def glide(start: float, end: float, seconds: float, decay: float = 4.0, vibrato: float = 0.0) -> Samples:
    """Return a whistle that slides between two pitches; a short rising one is a bubble."""
    samples = []
    phase = 0.0
    for t in times(seconds):
        pitch = start * (end / start) ** (t / seconds) * (1 + vibrato * math.sin(math.tau * 14 * t))
        phase += math.tau * pitch / RATE
        samples.append((math.sin(phase) + 0.12 * math.sin(2 * phase)) * math.exp(-decay * t / seconds))
    return faded(samples, fade_in=seconds / 12)


def puff(rng: random.Random, cutoff: float, seconds: float) -> Samples:
    """Return a swell of noise, low-passed twice at `cutoff` Hz."""
    samples = []
    pull = 1 - math.exp(-math.tau * cutoff / RATE)
    first = second = 0.0
    for t in times(seconds):
        first += pull * (rng.uniform(-1, 1) - first)
        second += pull * (first - second)
        samples.append(second * math.sin(math.pi * t / seconds) ** 2)
    return samples


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Add up parts, each given as (start in seconds, level, samples)."""
    total = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, level, samples in parts:
        for index, value in enumerate(samples, round(start * RATE)):
            total[index] += level * value
    return total


def rap(rng: random.Random, pitch: float, seconds: float) -> Samples:
    """Return one hit on wood."""
    return mix((0, 1, strike(pitch, seconds, WOOD)), (0, 1.2, puff(rng, 2500, 0.008)))


def tap(rng: random.Random) -> Samples:
    """A fingertip on a wooden piece."""
    return rap(rng, 620, 0.06)


def move(rng: random.Random) -> Samples:
    """Four soft wingbeats."""
    levels = (0.7, 1.0, 0.75, 0.4)
    return mix(
        *((0.07 * beat, level, puff(rng, 700 + 130 * beat, 0.08)) for beat, level in enumerate(levels))
    )


def roll(rng: random.Random) -> Samples:
    """A die whose bounces come faster and softer until it settles."""
    starts = (0, 0.085, 0.155, 0.215, 0.262, 0.3, 0.328, 0.35)
    return mix(*((start, 1 - 2 * start, rap(rng, rng.uniform(560, 940), 0.05)) for start in starts))


def gain(_rng: random.Random) -> Samples:
    """A rising chime."""
    return mix(
        (0, 0.7, strike(E5, 0.35, BELL)),
        (0.08, 0.8, strike(G5, 0.35, BELL)),
        (0.16, 1, strike(C6, 0.45, BELL)),
    )


def miss(_rng: random.Random) -> Samples:
    """A gentle falling pair."""
    return mix((0, 1, strike(G5 / 2, 0.3, MALLET)), (0.16, 0.9, strike(E5 / 2, 0.38, MALLET)))


def steal(_rng: random.Random) -> Samples:
    """A slide whistle that dips, then makes off upwards."""
    return mix(
        (0, 0.7, glide(520, 340, 0.16, decay=0.8)),
        (0.14, 1, glide(340, 900, 0.26, decay=1.2, vibrato=0.025)),
        (0.4, 0.5, strike(C6, 0.12, MALLET)),
    )


def refuse(_rng: random.Random) -> Samples:
    """A soft low bonk, with enough overtone to carry on a laptop's speakers."""
    return mix((0, 1, glide(230, 150, 0.2)), (0, 0.4, strike(310, 0.1, WOOD)))


def turn(_rng: random.Random) -> Samples:
    """One soft bell."""
    return strike(A5, 0.7, BELL)


def win(rng: random.Random) -> Samples:
    """A fanfare that ends on a chord, over a bubbling pot."""
    tune = ((0, G5 / 2), (0.11, C5), (0.22, E5), (0.33, G5), (0.52, E5))
    parts = [(start, 0.8, strike(pitch, 0.4, BELL)) for start, pitch in tune]
    parts += [(0.65, 0.45, strike(pitch, 0.85, BELL)) for pitch in (C5, G5, C6, E6)]
    for bubble in range(16):
        pitch = rng.uniform(300, 600) + 25 * bubble
        parts.append((0.08 * bubble + rng.uniform(0, 0.05), 0.3, glide(pitch, 2 * pitch, 0.06)))
    return mix(*parts)


def chat(_rng: random.Random) -> Samples:
    """A pop."""
    return glide(380, 1100, 0.09)


def knock(rng: random.Random) -> Samples:
    """Two knocks on a door."""
    return mix((0, 1, rap(rng, 210, 0.12)), (0.18, 0.9, rap(rng, 195, 0.14)))


def step(rng: random.Random) -> Samples:
    """A footstep on sand, short and dull enough to be heard many times a second."""
    return mix((0, 1, glide(260, 170, 0.045, decay=6)), (0, 1.6, puff(rng, 900, 0.03)))


def tick(rng: random.Random) -> Samples:
    """One soft tick of a clock."""
    return mix((0, 1, strike(1150, 0.04, MALLET)), (0, 0.4, rap(rng, 480, 0.05)))


def magic(rng: random.Random) -> Samples:
    """A shimmer of small bells over a rising whistle."""
    pitches = (G5, A5, C6, E6, 2 * G5, 2 * A5, 2 * C6)
    parts = [(0.045 * note, 1 - 0.08 * note, strike(pitch, 0.3, BELL)) for note, pitch in enumerate(pitches)]
    return mix(*parts, (0, 0.4, glide(C5, E6, 0.4, decay=2, vibrato=0.02)), (0, 0.3, puff(rng, 4000, 0.45)))


def flick(rng: random.Random) -> Samples:
    """A fingernail on a disc, and the swish as it sets off."""
    return mix((0, 1, rap(rng, 620, 0.05)), (0.01, 0.7, puff(rng, 2400, 0.16)))


def click(rng: random.Random) -> Samples:
    """A disc against a wooden wall."""
    return rap(rng, 840, 0.045)


def clack(rng: random.Random) -> Samples:
    """One disc against another."""
    return mix((0, 1, rap(rng, 1380, 0.04)), (0, 0.5, strike(1900, 0.05, MALLET)))


def boing(rng: random.Random) -> Samples:
    """A disc against a bumper: a spring that wobbles upwards."""
    return mix((0, 0.35, rap(rng, 420, 0.03)), (0, 1, glide(210, 430, 0.34, decay=3.2, vibrato=0.16)))


def whoosh(rng: random.Random) -> Samples:
    """A booster: a rush of air that grows brighter."""
    gusts = [(0.045 * gust, 1 - 0.17 * gust, puff(rng, 700 * 1.5**gust, 0.18)) for gust in range(5)]
    return mix(*gusts, (0.02, 0.07, glide(300, 1300, 0.3, decay=2)))


def plop(rng: random.Random) -> Samples:
    """A disc that drops into a gap, and two bubbles after it."""
    return mix(
        (0, 0.6, glide(330, 140, 0.06)),
        (0, 0.5, puff(rng, 1400, 0.05)),
        (0.04, 1, glide(220, 760, 0.13, decay=3)),
        (0.2, 0.25, glide(520, 1050, 0.06)),
        (0.29, 0.14, glide(680, 1350, 0.05)),
    )


def drum(rng: random.Random) -> Samples:
    """A drum roll that swells."""
    beats = range(26)
    return mix(
        *((0.046 * beat, 0.25 + beat / 30, puff(rng, 3200, 0.04)) for beat in beats),
        *((0.046 * beat, 0.08 + beat / 130, rap(rng, 185 + 12 * (beat % 2), 0.06)) for beat in beats),
    )


def cheer(rng: random.Random) -> Samples:
    """Ta-da, and a room full of clapping that dies away."""
    parts = [(0.0, 0.6, strike(pitch, 0.2, BELL)) for pitch in (C5, G5)]
    parts += [(0.14, 0.5, strike(pitch, 1.0, BELL)) for pitch in (C5, E5, G5, C6)]
    for _ in range(110):
        start = rng.triangular(0.2, 1.9, 0.5)
        parts.append((start, 0.9 - 0.35 * start, puff(rng, rng.uniform(1500, 3800), 0.014)))
    return mix(*parts)


RECIPES: tuple[Callable[[random.Random], Samples], ...] = (
    tap,
    move,
    roll,
    gain,
    miss,
    steal,
    refuse,
    turn,
    win,
    chat,
    knock,
    step,
    tick,
    magic,
    flick,
    click,
    clack,
    boing,
    whoosh,
    plop,
    drum,
    cheer,
)


def write(path: Path, samples: Samples) -> None:
    """Write 16-bit mono, faded and scaled to the common peak."""
    samples = faded(samples)
    scale = 32_767 * 10 ** (PEAK_DBFS / 20) / max(map(abs, samples))
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"={len(samples)}h", *(round(value * scale) for value in samples)))


def main() -> None:
    """Write every sound, each from its own seed so that editing one leaves the others alone."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    for recipe in RECIPES:
        write(FOLDER / f"{recipe.__name__}.wav", recipe(random.Random(recipe.__name__)))


if __name__ == "__main__":
    main()
