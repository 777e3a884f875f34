"""The dialogs that open over the table."""
