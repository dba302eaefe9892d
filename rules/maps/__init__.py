"""Maps: compiling them from their files, and measuring sight and paths on them."""
