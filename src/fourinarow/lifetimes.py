"""How long things last, where both the server and the pages must know."""

ROOM_IDLE_DAYS = 30
