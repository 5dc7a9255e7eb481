"""Outlines, pictures and documents, made once for the window and the command line."""
