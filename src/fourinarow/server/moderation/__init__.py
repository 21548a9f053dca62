"""What moderators see and do. The page and the command line both come through here."""
