"""Why and why not, what must not be missed, what to test next, and what therapy would do."""
