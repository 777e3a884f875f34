"""The table: its input, its motion, its drawing and its dialogs."""
