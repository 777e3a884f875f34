"""What Windows reads from the game's program: its manifest and its version data."""

from pathlib import Path

from installers.project import COPYRIGHT, PUBLISHER, TITLE, VERSION, version_numbers

MANIFEST = Path(__file__).with_name("manifest.xml")


def write_version_data(path: Path, name: str) -> Path:
    """For the program of that name, in the notation that PyInstaller reads."""
    fields = {
        "CompanyName": PUBLISHER,
        "FileDescription": TITLE,
        "FileVersion": VERSION,
        "InternalName": name,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{name}.exe",
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    strings = ", ".join(f"StringStruct({key!r}, {value!r})" for key, value in fields.items())
    numbers = version_numbers(4)
    # 0409 is US English, and 04B0 is Unicode.
    path.write_text(
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=["
        f"StringFileInfo([StringTable('040904B0', [{strings}])]), "
        "VarFileInfo([VarStruct('Translation', [0x0409, 0x04B0])])])",
        encoding="utf-8",
    )
    return path
