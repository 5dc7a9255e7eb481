"""Read, check, edit and save a knowledge base."""
