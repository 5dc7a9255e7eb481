"""The window: thin views of a workspace."""
