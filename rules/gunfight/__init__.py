"""The 2d6 shooting, reactions, Bravery and brawling of Your Magnificent 7."""
