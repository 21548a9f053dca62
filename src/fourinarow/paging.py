"""How long lists are cut into pages, for the server and for the pages that number their rows."""

PAGE_SIZE = 25
