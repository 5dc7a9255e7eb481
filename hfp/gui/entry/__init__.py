"""Entering a case: the box, the menus and the details of a finding."""
