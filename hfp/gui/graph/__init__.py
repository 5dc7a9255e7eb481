"""Views of a hypothesis: its graph, its outline, and how it compares with its rivals."""
