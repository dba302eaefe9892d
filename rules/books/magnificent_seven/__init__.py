"""Your Magnificent 7: a gunfight shot as a film, in scenes by class, with extras on the set."""
