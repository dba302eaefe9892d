"""A server's maps: finding one, uploading more, and marking them."""
