"""Maps: reading them from TOML, and measuring sight and paths on them."""
