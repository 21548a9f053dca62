"""Games between two devices: their rules and their rows. The stored room is the truth."""
