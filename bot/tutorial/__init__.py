"""The guided fight that `/tutorial` starts: how it is set up, and what it teaches."""
