"""`battleground`: the cards of Battleground: Wild Wild West, over the 2d6 gunfight."""
