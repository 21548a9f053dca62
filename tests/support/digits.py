"""A code or a game as other keyboards type it."""

ZEROS = {"Arabic": 0x660, "Persian": 0x6F0, "Devanagari": 0x966}
TO_FULL_WIDTH = 0xFEE0


def typings(text):
    tables = ({ord("0") + digit: zero + digit for digit in range(10)} for zero in ZEROS.values())
    return [*map(text.translate, tables), "".join(chr(ord(each) + TO_FULL_WIDTH) for each in text)]
