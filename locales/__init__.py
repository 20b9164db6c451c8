"""One folder for each language: the messages shoppers read and the words they type."""
