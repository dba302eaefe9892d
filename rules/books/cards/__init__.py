"""`cards`: Faro only deals and calls, for groups that bring their own charts."""
