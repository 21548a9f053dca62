def test_a_bot_is_shown_in_the_standings_the_bracket_the_boards_and_its_room(event):
    cup = event("knockout", ["Ann"])
    assert cup.post("players", "mybot", nickname="mybot", bot=True).status_code == 201
    assert cup.join("mybot").status_code == 200  # A repeat cannot take the tag off.
    view = cup.start().view(boards=1)
    (board,), ((match,),) = view["boards"], view["bracket"]
    room, expected = cup.room(board["room"]), {"Ann": False, "mybot": True}
    assert cup.column("bot") == expected
    assert dict(zip(match["nicknames"], match["bots"], strict=True)) == expected
    assert dict(zip(board["nicknames"], board["bots"], strict=True)) == expected
    assert dict(zip(room["names"], room["bots"], strict=True)) == expected
