"""What a table means: which column plays which role, and what to ask."""
