"""Writes the black, silent video that keeps a phone's screen on. It needs ffmpeg."""

import subprocess

import assets

#: H.264 and AAC are what an iPhone plays. A browser counts a video as one with sound if it has the track.
_OPTIONS = """-y -loglevel error -f lavfi -i color=black:size=32x32:rate=1 -f lavfi -i anullsrc=r=8000:cl=mono
    -t 4 -c:v libx264 -profile:v baseline -pix_fmt yuv420p -bsf:v filter_units=remove_types=6 -c:a aac
    -movflags +faststart -fflags +bitexact -flags +bitexact"""


def main() -> None:
    target = assets.path("web", "awake.mp4")
    subprocess.run(["ffmpeg", *_OPTIONS.split(), target], check=True)
    print(f"Wrote {target.stat().st_size} bytes to {target}")


if __name__ == "__main__":
    main()
