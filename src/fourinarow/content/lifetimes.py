"""How long things last, where both the server and the pages must know."""

ROOM_IDLE_DAYS = 30
VOTE_OPEN_MINUTES, VOTE_KEPT_MINUTES = 10, 60  # of a class's vote, from when it was asked
BACKUP_DAYS = 7
REQUEST_LOG_DAYS = 7
LOG_DAYS = 365  # of moderators' actions
DEVICE_DAYS = 90  # of the random id under which a device last exchanged an account's records
KNOWN_DEVICE_DAYS = 365  # of the cookie that tells a player's own device from a guesser's
