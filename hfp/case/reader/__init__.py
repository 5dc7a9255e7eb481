"""The stages of reading a note: tokens, mentions, their scopes and values, and the facts."""
