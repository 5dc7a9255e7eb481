"""What is open: undo, background work and its cancelling, recovery. No Qt."""
