"""A file as columns of text, before anything is known of their meaning."""
