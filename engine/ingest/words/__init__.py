"""The words by which a file is understood, read from locales/<language>/columns.toml."""
