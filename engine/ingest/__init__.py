"""A shop's file and its catalog.toml, read into a catalog."""
