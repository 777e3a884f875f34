"""Writes every drawing to `assets/art/`, and removes those that are drawn no more."""

from tools.art.catalogue import ART_DIR, drawings


def main() -> None:
    files = drawings()
    for name, text in files.items():
        target = ART_DIR / name
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text, encoding="utf-8", newline="\n")
    for file in ART_DIR.rglob("*.svg"):
        if file.relative_to(ART_DIR).as_posix() not in files:
            file.unlink()
    print(f"Wrote {len(files)} files to {ART_DIR}")


if __name__ == "__main__":
    main()
