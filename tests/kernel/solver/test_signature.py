"""A change that is meant to alter the search brings a new count. Any other must keep it."""

from fourinarow import Board, Solver

SIGNATURE = 1_113_046
GAMES = [
    "34434454",
    "3444467343",
    "344444343321",
    "34444245453557",
    "344344554453633212",
    "3443445454353633276725",
    "35534554444433353512111217",
    "344445644333533556676566757711",
]


def test_the_search_visits_the_nodes_of_its_signature():
    solver, nodes = Solver(book=False, threads=1, table_mb=64), 0
    for moves in GAMES:
        solver.reset()
        solver.score(Board.parse(moves))
        nodes += solver.nodes
    assert nodes == SIGNATURE
