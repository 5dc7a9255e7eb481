"""The guided window that learns a network from a table of patients."""
