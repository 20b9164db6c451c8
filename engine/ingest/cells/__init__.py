"""What the text of a cell says: numbers, units, money, lists, links."""
