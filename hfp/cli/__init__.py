"""The command line: thin views over the other packages."""
