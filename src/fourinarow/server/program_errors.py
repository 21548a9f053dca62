"""Refusals that only a program can meet. They stay in English, outside the catalogue."""

PROGRAM_ERRORS = {
    "bad_request": "The request could not be read.",
    "unknown_route": "There is no such route. /api/v1/openapi.json lists them.",
    "method_not_allowed": "This route does not take that method.",
    "body_too_large": "The request is too large: the limit is {bytes} bytes.",
    "body_not_json": "The body must be a JSON object, sent as application/json.",
    "bad_field": "The field '{field}' is wrong: {cause}.",
    "level_not_ranked": "The level must be a ranked one: {levels}.",
    "illegal_game": "The game is illegal: {cause}.",
    "unfinished_game": "The game is not finished.",
    "not_the_levels_move": "Move {number} is not the move that {level} would have made.",
    "hello_expected": "The first message must be a hello.",
    "bad_message": "That message was not understood.",
    "unknown_reaction": "The reactions are: {reactions}.",
}
