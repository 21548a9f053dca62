"""Games between two devices. The stored room is the truth; everything else only passes it on."""
