"""The answer: the differential, and the views of the selected hypothesis."""
