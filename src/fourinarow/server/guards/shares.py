"""How much of something that everybody needs one address may hold."""

THREE_CLASSES = 120  # of 35, with their teachers


def share_of(total: int) -> int:
    return max(total // 4, THREE_CLASSES)
