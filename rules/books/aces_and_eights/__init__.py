"""Aces & Eights: gunfights in tenths of a second, with shots placed on a silhouette."""
