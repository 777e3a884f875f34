"""The player's files: matches, settings, exports and logs."""

from game.store.exports import export_folder, export_record
from game.store.files import UnreadableError, read_bytes, read_record, read_rules, write_atomically
from game.store.folder import Store
from game.store.match_file import MatchFile
from game.store.settings_file import SettingsFile

__all__ = [
    "MatchFile",
    "SettingsFile",
    "Store",
    "UnreadableError",
    "export_folder",
    "export_record",
    "read_bytes",
    "read_record",
    "read_rules",
    "write_atomically",
]
