"""Distance, sight and cover, whoever supplies them."""
