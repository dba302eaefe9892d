"""What players read and press. Nothing here sends anything."""
