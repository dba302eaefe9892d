"""What ships as data and is the same in every rulebook."""
