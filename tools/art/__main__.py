"""Writes every drawing to `assets/art/`."""

from tools.art.catalogue import ART_DIR, drawings


def main() -> None:
    files = drawings()
    for name, text in files.items():
        target = ART_DIR / name
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {len(files)} files to {ART_DIR}")


if __name__ == "__main__":
    main()
