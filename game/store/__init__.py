"""The player's files: matches, settings, exports and logs."""

from game.store.exports import export_folder, export_record
from game.store.files import UnreadableError, read_bytes, read_record, read_rules, write_atomically
from game.store.folder import Stamp, Store, original_name
from game.store.match_file import MatchFile
from game.store.settings_file import SettingsFile

__all__ = [
    "MatchFile",
    "SettingsFile",
    "Stamp",
    "Store",
    "UnreadableError",
    "export_folder",
    "export_record",
    "original_name",
    "read_bytes",
    "read_record",
    "read_rules",
    "write_atomically",
]
