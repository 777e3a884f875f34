"""Tools for the page that phones play on."""
