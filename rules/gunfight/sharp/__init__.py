"""How `sharp` weighs the 2d6 gunfight."""
