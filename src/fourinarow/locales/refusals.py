"""The words for each code that the server answers with. A code never changes its meaning.

Values are numbers or identifiers. `wait` is seconds on the wire, and is shown as a time from now,
such as "in 5 minutes".
"""

from . import N_, Message, Plural

LATER_REFUSALS: dict[str, Message] = {
    # Signing up and in
    "name_taken": N_("That name is taken. Choose another."),
    "name_refused": N_("That name is not allowed here. Choose another."),
    "sign_up_closed": N_("This site is not taking new accounts."),
    "join_code_needed": N_("You need a join code too. Ask whoever runs this site."),
    "join_code_empty": N_("Type a join code, with letters or digits in it."),
    "too_many_words": Plural(
        "The list can have up to {count} character.", "The list can have up to {count} characters."
    ),
    "wrong_join_code": N_("That is not the join code. Ask whoever runs this site."),
    "password_length": Plural(
        "A password must have from {least} to {count} character.",
        "A password must have from {least} to {count} characters.",
    ),
    "password_common": N_("That password is too common. Try three or four unrelated words."),
    "wrong_password": N_("The password is wrong."),
    "wrong_name_or_password": N_("The name or the password is wrong."),
    "wrong_recovery_code": N_("The name or the recovery code is wrong."),
    "too_many_passwords": N_("There have been too many wrong passwords. Try again {wait}."),
    "too_many_accounts": N_(
        "Too many accounts have been made from this address. Try again {wait}."
    ),
    "sign_in_busy": N_("The server is busy signing people in. Try again in a moment."),
    # In a room
    "seat_taken": N_("Somebody else has taken the seat. You can watch."),
    "watching": N_("You are watching, so you cannot play."),
    "not_accepted": N_("Your friend has not accepted yet."),
    "other_game": N_("That was for another game."),
    "game_over": N_("The game is over."),
    "cannot_claim": N_("You can only claim a win when the other player has been gone a while."),
    "cannot_call_off": N_("The other player is here, so the game goes on."),
    "no_rematch": N_("There are no rematches in a tournament."),
    "game_not_over": N_("Finish this game first."),
    "not_your_turn": N_("It is not your turn."),
    "must_choose": N_("Pick your colour first."),
    "cannot_choose": N_("There is no colour to pick now."),
    "wrong_move_number": N_("That was move {number}, but the next move is {next}."),
    "column_unavailable": N_("Column {column} is full, or there is no such column."),
    "too_many_watchers": N_("This game has as many watchers as it can take."),
    "too_many_tabs": N_("This game is open in too many tabs."),
    "too_many_messages": N_("Too many messages, too quickly."),
    # Tournaments
    "tournament_not_found": N_(
        "There is no tournament with that code. "
        "It may be mistyped, or it has expired or been deleted."
    ),
    "too_many_tournaments": N_(
        "Too many tournaments have been made from this address. Try again {wait}."
    ),
    "tournaments_full": N_("This server has as many tournaments as it can hold."),
    "tournament_full": Plural(
        "This tournament is full. It has room for {count} player.",
        "This tournament is full. It has room for {count} players.",
    ),
    "too_many_players": N_("Too many players have joined this tournament from this address."),
    "joining_closed": N_("This tournament is not taking new players. You can watch."),
    "too_late_to_join": N_("It is too late to let new players in."),
    "too_few_players": N_("A tournament needs at least two players."),
    "not_the_organiser": N_("Only the organiser can do that."),
    "not_a_player": N_("You have not joined this tournament."),
    "player_removed": N_("The organiser has taken you out of this tournament."),
    "player_not_found": N_("That player is not in this tournament."),
    "knockout_cannot_pause": N_("You cannot take a break in a knockout."),
    "tournament_over": N_("This tournament is over."),
    "round_not_over": N_("Some games are not finished. Wait for them, or enter their results."),
    "round_over": N_("That round is over."),
    "too_many_tables": N_("This tournament has all the tables it can use."),
    "not_this_table": N_("This tablet is not that table any more."),
    "not_called_here": N_("That game is not at this table any more."),
    "class_only": N_("This is only for one class. Sign in to your class first."),
    "class_tournaments_full": N_("This class has as many tournaments as it can hold."),
    # Classes
    "class_not_found": N_("There is no class with that code. Check it with your teacher."),
    "pupil_not_found": N_("That pupil is not in this class."),
    "teacher_not_found": N_("There is no account with that name. They need to sign up first."),
    "not_the_teacher": N_("Only this class’s teachers can do that."),
    "not_a_pupil": N_("You are not in a class."),
    "not_for_pupils": N_("Pupils cannot do that. Ask your teacher."),
    "classmates_only": N_("Pupils can only play with others in their class."),
    "wrong_pictures": N_("Those are not your pictures. Look at your card, and try again."),
    "wrong_card": N_("That card does not work any more. Ask your teacher for a new one."),
    "too_many_pictures": N_("Too many wrong pictures. Scan your card, or try again {wait}."),
    "too_many_games": N_("You have started a lot of games. Try again {wait}."),
    "vote_closed": N_("That vote is over."),
    "last_teacher": N_("A class needs a teacher. Add another one first, or delete the class."),
    "classes_full": N_("This server has as many classes as it can hold."),
    "too_many_new_classes": N_(
        "Too many classes have been made from this address. Try again {wait}."
    ),
    "too_many_classes": Plural(
        "A teacher can have up to {count} class.", "A teacher can have up to {count} classes."
    ),
    "too_many_pupils": Plural(
        "A teacher can have up to {count} pupil in all.",
        "A teacher can have up to {count} pupils in all.",
    ),
    "class_full": Plural(
        "A class can have up to {count} pupil.", "A class can have up to {count} pupils."
    ),
    "too_many_teachers": Plural(
        "A class can have up to {count} teacher.", "A class can have up to {count} teachers."
    ),
    "line_too_long": Plural(
        "The name on line {line} is too long. Shorten it to {count} character.",
        "The name on line {line} is too long. Shorten it to {count} characters.",
    ),
    "line_unreadable": N_("The name on line {line} cannot be read. Type it again."),
    # Moderation
    "not_a_moderator": N_("Only a moderator can do that."),
    "password_needed": N_("Type your password again to moderate."),
    "account_protected": N_("Only whoever runs this site can change a moderator’s account."),
    "account_not_found": N_("There is no such player."),
    "result_not_found": N_("That player has no such game."),
}
"""Home and a game on one screen meet none of these, and so do not fetch their translations."""

REFUSALS: dict[str, Message] = {
    # Accounts
    "signed_out": N_("You are not signed in."),
    "nickname_refused": N_(
        "Your name is not allowed here. To change it, go to the first page and tap your picture."
    ),
    "rules_unreadable": N_(
        "Some of that is not text. Type it again, or paste it from a text file."
    ),
    "account_suspended": N_(
        "This account is suspended, so it cannot be used for now. Nothing is lost. "
        "Ask whoever runs this site."
    ),
    "name_invisible": N_("A name cannot have invisible or control characters."),
    "name_length": Plural(
        "A name must have {count} character.", "A name must have from 1 to {count} characters."
    ),
    "plain_http": N_(
        "This connection is not private, so other people could read a password that you type. "
        "Whoever runs this site can change that."
    ),
    "too_many_names": N_("Too many names have been tried from this address. Try again {wait}."),
    "too_many_records": N_("Progress has been sent too often. Try again {wait}."),
    "too_many_syncs": N_("Progress has been sent too often. Try again {wait}."),
    # Ranked games
    "lists_private": N_("On this site, only players who are signed in can see the leaderboard."),
    "seed_used": N_("You have already sent a different game with this level and seed."),
    "game_taken": N_("Another player already has the points for this game."),
    "result_removed": N_("A moderator removed this game."),
    "unknown_level": N_("This server does not know that opponent yet. Send the game again later."),
    "unknown_revision": N_(
        "This server does not know revision {revision} of that opponent yet. "
        "Send the game again later."
    ),
    "too_many_points": N_("You have reached the daily limit of points. Try again {wait}."),
    "too_many_results": N_("You have sent too many games today. Try again {wait}."),
    # Rooms
    "room_not_found": Plural(
        "There is no game with that code. It may be mistyped, "
        "or it has expired after {count} day without a move.",
        "There is no game with that code. It may be mistyped, "
        "or it has expired after {count} days without a move.",
    ),
    "too_many_codes": N_(
        "Too many wrong codes have been tried from this address. Try again {wait}."
    ),
    "too_many_rooms": N_("Too many games have been started from this address. Try again {wait}."),
    "rooms_full": N_("This server has as many games as it can hold."),
    "pairing_off": N_("“Find an opponent” is turned off here. You can still invite a friend."),
    "strangers_off": N_(
        "A parent has turned off games with strangers. You can still invite a friend."
    ),
    "already_playing": N_("You are already in a game. Finish that one first."),
    **LATER_REFUSALS,
    # Connections
    "too_many_connections": N_("There are too many connections from this address."),
    "connections_full": N_("The server has too many connections. Trying again shortly."),
    "cross_origin": N_("This request came from another site, so it was refused."),
    "database_down": N_("The server cannot reach its database. Try again shortly."),
}

CAVEATS: dict[str, Message] = {
    "same_network": N_("Everyone must be on the same Wi-Fi or home network."),
    "only_this_computer": N_(
        "This link works only on this computer, so other tablets and phones cannot join yet. "
        "Ask whoever set the game up for help, and show them this: --host 0.0.0.0"
    ),
    "no_network": N_("This link works only on this computer, because it is not on a network."),
}
"""Who cannot use an invitation's link, and why."""
