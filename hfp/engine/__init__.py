"""Numbers only: the network as arrays, weights, path trees, search and posteriors."""
