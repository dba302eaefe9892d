"""Posses between fights: rosters, money, the aftermath, standings and files."""
