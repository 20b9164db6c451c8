"""What the workbook library does not tell: which cells are hidden, and how much they unpack to.

Both are found before the library reads a cell. It reads each sheet into a full rectangle and
copies a shared text into every cell that uses it, so a tiny file could fill the memory.
"""
