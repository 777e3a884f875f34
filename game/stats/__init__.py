"""The history and the statistics, worked out from the stored records."""
