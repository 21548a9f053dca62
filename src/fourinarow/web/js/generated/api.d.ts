// Generated from the server's models by `python -m tools.generate_types`. Do not edit.

export type Model =
  | AccountData
  | AccountIds
  | AccountState
  | AccountStates
  | Alias
  | Awaited
  | Away
  | Ballot
  | BestResult
  | BracketMatch
  | CallOffAction
  | CalledPairing
  | CardPictures
  | CarryOnAction
  | ChooseAction
  | ClaimAction
  | ClassData
  | ClassMember
  | ClassNames
  | ClassProgress
  | ClassTournament
  | ClassTournamentPlan
  | Classmate
  | ClassmatesRoom
  | ClientMessage
  | ClosedMessage
  | Credentials
  | CurrentTournament
  | DailyRecord
  | EntrantStanding
  | GameRecord
  | GameResult
  | GivenName
  | GuestSeat
  | GuestsPlace
  | GuestsPlaces
  | HeldSeat
  | HeldSeats
  | Hello
  | Hiding
  | History
  | Invitation
  | JoinedPlayer
  | Joining
  | LateNames
  | LatestVote
  | Leaderboard
  | LeaderboardEntry
  | LevelSeat
  | ListedClass
  | ListedClasses
  | ListedPlayer
  | ListedPlayers
  | ListedResult
  | ListedTournament
  | ListedTournaments
  | LiveBoard
  | LogEntry
  | MadeTournament
  | ModerationLog
  | MostMissed
  | MoveAction
  | NewAccount
  | NewClass
  | NewName
  | NewPassword
  | NewPlayer
  | NewPractice
  | NewRoom
  | NewSession
  | NewTournament
  | Nickname
  | OfferedName
  | OpenVote
  | OutOfTimeAction
  | OwnRating
  | OwnSeat
  | OwnTournament
  | Password
  | PasswordChange
  | PastResult
  | PastRoomGame
  | PastedPupils
  | Pause
  | PersonIds
  | PersonName
  | PersonNames
  | PersonSeat
  | Ping
  | PlayerWithResults
  | Points
  | Pong
  | PracticeCell
  | PracticeColumn
  | PracticeResults
  | Problem
  | ProgressChanges
  | ProgressRecord
  | ProgressSent
  | Proof
  | Room
  | PupilCredentials
  | PupilData
  | PupilProgress
  | PupilSession
  | PupilWithCard
  | PupilsView
  | PuzzleRecord
  | QuickGamesOffered
  | RatedPlayer
  | RatingList
  | RatingPoint
  | React
  | Reaction
  | RecordHelp
  | RecordRefusal
  | RecordResult
  | RecordSeat
  | Recovery
  | RecoveryCode
  | RecoveryState
  | RefusedMessage
  | RematchAction
  | ResignAction
  | ResultByHand
  | ReviewRecord
  | RoomClock
  | RoomWithInvitation
  | RoundPairing
  | Rules
  | RulesInForce
  | SearchResult
  | SearchSecret
  | SearchWithHints
  | SeatRating
  | SeatReport
  | SeatReports
  | SentRecord
  | SentResult
  | ServerMessage
  | Session
  | SessionWithCode
  | SignUpRule
  | Sitter
  | StateMessage
  | TableNumber
  | TableSecret
  | TeachersView
  | TeachersVote
  | Term
  | TermStanding
  | TimeControl
  | TournamentView
  | TryRecord
  | Uncounted
  | ViewAfterPaste
  | VoteQuestion
  | WithSecret
  | WorkRecord;
export type ClientMessage =
  | Hello
  | Ping
  | Away
  | React
  | MoveAction
  | ChooseAction
  | ResignAction
  | OutOfTimeAction
  | RematchAction
  | ClaimAction
  | CallOffAction
  | CarryOnAction;
export type RecordSeat = OwnSeat | LevelSeat | PersonSeat | GuestSeat;
export type ServerMessage = StateMessage | Reaction | Pong | RefusedMessage | ClosedMessage;

export interface AccountData {
  /**
   * Null when nobody is signed in.
   */
  name: string | null;
  points: number;
  /**
   * The account's for ever, and never another's.
   */
  id: string | null;
  created_at: string;
  /**
   * Whether the account that the header names was deleted.
   */
  deleted: boolean;
  moderator?: boolean;
  /**
   * Null unless it is a pupil's.
   */
  class_id?: string | null;
  games: PastResult[];
  progress: {
    [k: string]: ProgressRecord;
  };
  rating: OwnRating;
  hidden: boolean;
}
/**
 * A game without its seed: with that, anybody could send the same win.
 */
export interface PastResult {
  level: string;
  revision: number;
  side: "first" | "second";
  moves: string;
  outcome: "win" | "draw" | "loss";
  points: number;
  finished_at: string;
}
export interface ProgressRecord {
  at: number;
  order: number;
  data: unknown;
  uncounted?: Uncounted;
}
/**
 * Why a ranked game earned nothing.
 */
export interface Uncounted {
  code: string;
  values: {
    [k: string]: number | string;
  };
}
export interface OwnRating {
  /**
   * Null before the first rated game.
   */
  rating: number | null;
  uncertain: boolean;
  games: number;
  /**
   * The rating after each game, oldest first.
   */
  history: RatingPoint[];
}
export interface RatingPoint {
  at: string;
  rating: number;
}
export interface AccountIds {
  /**
   * @maxItems 200
   */
  ids: string[];
}
/**
 * `unknown` is an id that this database never had, as after a backup is restored.
 */
export interface AccountState {
  id: string;
  name: string | null;
  state: "in" | "out" | "deleted" | "unknown";
  moderator: boolean;
  class_id: string | null;
  points?: number;
  created_at?: string;
}
export interface AccountStates {
  accounts: AccountState[];
}
/**
 * A made-up name, which each page says in its own language.
 */
export interface Alias {
  picture: string;
  number: number;
}
/**
 * To `place` one of a swap's discs and to `move` are both the message `move`.
 */
export interface Awaited {
  seat: number;
  to: "place" | "choose" | "move";
}
/**
 * Whether the sender counts as gone, though connected. The answer is the state.
 */
export interface Away {
  type: "away";
  away: boolean;
}
export interface Ballot {
  /**
   * From 1.
   */
  column: number;
  /**
   * For whoever shares the tablet.
   */
  is_partner?: boolean;
}
export interface BestResult {
  level: string;
  side: "first" | "second";
  /**
   * How many the winner played.
   */
  discs: number;
  moves: string;
}
/**
 * A player is null while unknown, opposite a bye, and once removed.
 */
export interface BracketMatch {
  players: (number | null)[];
  nicknames: (string | null)[];
  bots: boolean[];
  guests: boolean[];
  winner: number | null;
  bye: boolean;
  playing: boolean;
}
/**
 * End the game with no loser: a friend's who has left, or a rated one before it has begun.
 */
export interface CallOffAction {
  type: "call_off";
  game: number;
}
export interface CalledPairing {
  /**
   * Random, and made by the caller, so that a lost answer cannot lose the seat.
   */
  secret: string;
  pairing: number;
}
export interface CardPictures {
  /**
   * By each pupil's id, their card's QR code in SVG.
   */
  cards: {
    [k: string]: string;
  };
}
/**
 * Bring back a game that a friend called off, as the room's next game.
 */
export interface CarryOnAction {
  type: "carry_on";
  game: number;
}
/**
 * Take a side, once the other seat has placed the discs of a swap.
 */
export interface ChooseAction {
  type: "choose";
  game: number;
  side: "first" | "second";
  /**
   * At a table: the turn's milliseconds.
   */
  took?: number | null;
}
/**
 * Win against an opponent who has gone, once `claim_in` is 0.
 */
export interface ClaimAction {
  type: "claim";
  game: number;
}
export interface ClassData {
  id: string;
  name: string;
  teachers: ClassMember[];
  pupils: PupilData[];
  grid: PracticeResults;
  results: Term;
}
export interface ClassMember {
  id: string;
  name: string;
}
export interface PupilData {
  id: string;
  name: string;
  progress: {
    [k: string]: ProgressRecord;
  };
}
export interface PracticeResults {
  practice: PracticeColumn[];
  pupils: PupilProgress[];
  most_missed: MostMissed | null;
}
export interface PracticeColumn {
  id: string;
  kind: "lesson" | "puzzles" | "opponent";
  subject: string;
  /**
   * The steps, puzzles or wins that finish it.
   */
  count: number;
  set_at: number;
}
export interface PupilProgress {
  id: string;
  name: string;
  /**
   * One for each practice.
   */
  cells: PracticeCell[];
}
export interface PracticeCell {
  state: "not_started" | "working" | "stuck" | "done";
  done: number;
  /**
   * Of those done: after a miss, or with a hint, Undo or Rings.
   */
  helped: number;
  misses: number;
  /**
   * The latest: moves to the wrong disc, or a lost game.
   */
  missed: string | null;
}
export interface MostMissed {
  kind: "lesson" | "puzzles" | "opponent";
  subject: string;
  pupils: number;
}
export interface Term {
  /**
   * The oldest first.
   */
  tournaments: ClassTournament[];
  term: TermStanding[];
}
export interface ClassTournament {
  /**
   * Columns x rows.
   */
  size?: string;
  opening?: "free" | "swap" | "dealt";
  code: string;
  name: string;
  state: "waiting" | "running" | "finished";
  created_at: string;
  format: "arena" | "knockout" | "swiss";
  played_on: "devices" | "tables" | "boards";
  rounds: number | null;
  minutes: number | null;
  /**
   * On each player's clock. 0 if there is none.
   */
  seconds: number;
  increment: number;
}
/**
 * Pupils who are level on points share a rank.
 */
export interface TermStanding {
  id: string;
  name: string;
  rank?: number;
  points?: number;
  wins?: number;
  draws?: number;
  losses?: number;
  byes?: number;
  /**
   * The points from each of `tournaments`. Null without a game or a bye.
   */
  weeks: (number | null)[];
}
export interface ClassNames {
  name: string;
  pupils: ClassMember[];
}
export interface ClassProgress {
  practice: PracticeColumn[];
  pupils: PupilProgress[];
  most_missed: MostMissed | null;
  /**
   * Whether the next page has any practice.
   */
  has_earlier: boolean;
  /**
   * What setting one more would end.
   */
  next_to_close: PracticeColumn | null;
}
/**
 * A Swiss is played at tables, unless `played_on` is given.
 */
export interface ClassTournamentPlan {
  /**
   * Columns x rows.
   */
  size?: string;
  opening?: "free" | "swap" | "dealt";
  /**
   * If empty, the class's.
   */
  name?: string;
  format?: "arena" | "knockout" | "swiss";
  /**
   * Of an arena: 20 if null.
   */
  minutes?: number | null;
  /**
   * Of a Swiss: 5 if null.
   */
  rounds?: number | null;
  /**
   * If null, a Swiss has none, and others 180 seconds and 2 a move.
   */
  clock?: TimeControl | null;
  played_on?: "devices" | "tables" | "boards";
  /**
   * Take the rest from the class's latest tournament.
   */
  again?: boolean;
}
export interface TimeControl {
  /**
   * For each side.
   */
  seconds: number;
  /**
   * Added by a move.
   */
  increment?: number;
}
export interface Classmate {
  pupil: string;
}
export interface ClassmatesRoom {
  code: string;
}
/**
 * The first message. A sender whose secret and account hold no seat watches.
 */
export interface Hello {
  type: "hello";
  secret?: string | null;
  /**
   * In place of the header `Fourinarow-Account`.
   */
  account?: string | null;
}
export interface Ping {
  type: "ping";
}
export interface React {
  type: "react";
  reaction: string;
}
export interface MoveAction {
  type: "move";
  game: number;
  /**
   * Of this disc in the game, from 1.
   */
  number: number;
  /**
   * From 1.
   */
  column: number;
  /**
   * At a table: the turn's milliseconds.
   */
  took?: number | null;
}
export interface ResignAction {
  type: "resign";
  game: number;
  /**
   * At a table: who resigns.
   */
  seat?: (0 | 1) | null;
}
/**
 * A table keeps its own time, and says when a seat's has run out.
 */
export interface OutOfTimeAction {
  type: "out_of_time";
  game: number;
  seat: 0 | 1;
}
export interface RematchAction {
  type: "rematch";
  game: number;
}
/**
 * The last message. Connect again unless the status is 404 or 409.
 */
export interface ClosedMessage {
  code: string;
  values: {
    [k: string]: number | string;
  };
  detail: string;
  type: "closed";
  status: number;
}
export interface Credentials {
  password: string;
  name: string;
}
export interface CurrentTournament {
  code: string;
  name: string;
  at_tables: boolean;
}
export interface DailyRecord {
  misses: number;
  hints: number;
  late?: true;
}
/**
 * Players who are level share a rank. The nickname is empty if its account was deleted.
 *
 * Only a Swiss has a `tiebreak`, which is the sum of the opponents' points.
 */
export interface EntrantStanding {
  id: number;
  rank: number;
  nickname: string;
  bot: boolean;
  guest: boolean;
  points: number;
  tiebreak: number;
  games: number;
  paused: boolean;
  paused_by: ("player" | "organiser" | "absence") | null;
  playing: boolean;
  out: boolean;
  no_show: boolean;
  present: boolean;
}
/**
 * `seats` has the first player and then the second. `played_at` is only ever shown.
 */
export interface GameRecord {
  mode: "computer" | "local" | "online";
  moves: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  seats: [RecordSeat, RecordSeat];
  result: RecordResult | null;
  played_at: number;
  start?: string;
  helped?: boolean;
  fair?: RecordHelp;
  colours?: string;
  room?: string;
  match?: string;
  size?: string;
  opening?: "free" | "swap" | "dealt";
}
export interface OwnSeat {
  is: "me";
}
export interface LevelSeat {
  is: "level";
  level: string;
  revision?: number;
  seed?: number;
}
export interface PersonSeat {
  is: "person";
  id?: string;
}
export interface GuestSeat {
  is: "guest";
  number: 0 | 1;
}
export interface RecordResult {
  winner: ("first" | "second") | null;
  by: "four" | "full" | "resignation" | "time" | "absence" | "removal" | "aborted";
}
/**
 * What "Make it fair" gave one side. `hinted` has the discs on the board at each hint.
 */
export interface RecordHelp {
  side: "first" | "second";
  step: number;
  /**
   * @maxItems 81
   */
  hinted: number[];
}
export interface GameResult {
  winner: number | null;
  by: "four" | "full" | "resignation" | "time" | "absence" | "removal" | "aborted";
}
export interface GivenName {
  name: string;
}
export interface GuestsPlace {
  code: string;
  /**
   * Random, and made by the caller, so that a lost answer cannot lose the seat.
   */
  secret: string;
}
export interface GuestsPlaces {
  /**
   * @maxItems 50
   */
  seats?: GuestsPlace[];
  /**
   * @maxItems 50
   */
  tournaments?: GuestsPlace[];
}
export interface HeldSeat {
  /**
   * Needed unless the caller is signed in.
   */
  secret?: string | null;
  code: string;
}
export interface HeldSeats {
  /**
   * @maxItems 50
   */
  seats?: HeldSeat[];
}
export interface Hiding {
  /**
   * From every leaderboard.
   */
  hidden: boolean;
}
export interface History {
  page: number;
  pages: number;
  /**
   * Games by level and outcome.
   */
  tally: {
    [k: string]: {
      [k: string]: number;
    };
  };
  games: PastResult[];
}
export interface Invitation {
  code: string;
  link: string;
  /**
   * Who cannot use the link, and why.
   */
  caveat_code: string | null;
}
export interface JoinedPlayer {
  id: number;
  nickname: string;
}
export interface Joining {
  /**
   * Needed unless the caller is signed in.
   */
  secret?: string | null;
  open: boolean;
}
export interface LateNames {
  /**
   * Needed unless the caller is signed in.
   */
  secret?: string | null;
  /**
   * Names, as they were pasted. Only at tables or boards.
   *
   * @maxItems 5000
   */
  players: string[];
}
export interface LatestVote {
  vote: TeachersVote | null;
}
export interface TeachersVote {
  id: string;
  moves: string;
  size: string;
  is_open: boolean;
  count: number;
  /**
   * By column, once the votes are revealed.
   */
  tally: number[] | null;
}
export interface Leaderboard {
  page: number;
  pages: number;
  /**
   * Whether a guest may read it too.
   */
  public?: boolean;
  entries: LeaderboardEntry[];
  /**
   * The caller's own row, on whichever page it falls.
   */
  you: LeaderboardEntry | null;
}
export interface LeaderboardEntry {
  /**
   * Null only in `you`, if hidden or with no win.
   */
  rank: number | null;
  name: string;
  points: number;
  best: BestResult | null;
}
export interface ListedClass {
  id: string;
  code: string;
  name: string;
  /**
   * Unless it is used before then.
   */
  deletes_at: string;
  is_expiring: boolean;
  pupils: number;
}
export interface ListedClasses {
  classes: ListedClass[];
}
export interface ListedPlayer {
  id: string;
  name: string;
  created_at: string;
  points: number;
  moderator: boolean;
  suspended: boolean;
  teaches: boolean;
}
export interface ListedPlayers {
  page: number;
  pages: number;
  entries: ListedPlayer[];
}
export interface ListedResult {
  id: number;
  level: string;
  side: "first" | "second";
  moves: string;
  outcome: "win" | "draw" | "loss";
  points: number;
  finished_at: string;
}
export interface ListedTournament {
  code: string;
  name: string;
  format: "arena" | "knockout" | "swiss";
  state: "waiting" | "running" | "finished";
  players: number;
}
export interface ListedTournaments {
  page: number;
  pages: number;
  entries: ListedTournament[];
}
/**
 * The first nickname is of the player who holds the first side.
 */
export interface LiveBoard {
  room: string;
  nicknames: string[];
  bots: boolean[];
  guests: boolean[];
  moves: string;
}
export interface LogEntry {
  at: string;
  /**
   * Whether it was done at the command line.
   */
  by_host: boolean;
  /**
   * Their name now. Null if deleted, or for the host.
   */
  moderator: string | null;
  action:
    | "promote"
    | "demote"
    | "rename"
    | "suspend"
    | "lift_suspension"
    | "reset_password"
    | "remove_player"
    | "remove_result"
    | "end_tournament"
    | "delete_tournament"
    | "set_rules";
  /**
   * The tournament's name, or the player's name now. Null if they were deleted.
   */
  subject: string | null;
  details: {
    [k: string]: string | number;
  };
}
export interface MadeTournament {
  code: string;
  link: string;
  /**
   * Who cannot use the link, and why.
   */
  caveat_code: string | null;
  /**
   * The names that were read from the pasted lines.
   */
  players: string[];
  /**
   * Lines that were taken for headings.
   */
  left_out: string[];
}
export interface ModerationLog {
  page: number;
  pages: number;
  entries: LogEntry[];
}
export interface NewAccount {
  password: string;
  name: string;
  /**
   * If `GET /sign-up` says that one is needed.
   */
  join_code?: string;
}
export interface NewClass {
  /**
   * The lines, as they were pasted.
   *
   * @maxItems 5000
   */
  pupils: string[];
  name: string;
}
export interface NewName {
  name: string;
}
export interface NewPassword {
  password: string;
}
export interface NewPlayer {
  /**
   * Needed unless the caller is signed in.
   */
  secret?: string | null;
  nickname: string;
  /**
   * Show everyone that a program plays.
   */
  bot?: boolean;
}
export interface NewPractice {
  kind: "lesson" | "puzzles" | "opponent";
  /**
   * The name of a lesson, an idea or a level.
   */
  subject: string;
  /**
   * Of puzzles. The other kinds ignore it.
   */
  count?: number;
}
export interface NewRoom {
  /**
   * Needed unless the caller is signed in.
   */
  secret?: string | null;
  /**
   * Unless the caller is signed in.
   */
  name?: string | null;
  /**
   * Show everyone that a program plays.
   */
  bot?: boolean;
  /**
   * Columns x rows.
   */
  size?: string;
  opening?: "free" | "swap" | "dealt";
  starter?: "host" | "guest";
  clock?: TimeControl | null;
}
export interface NewSession {
  /**
   * Null when nobody is signed in.
   */
  name: string | null;
  points: number;
  /**
   * The account's for ever, and never another's.
   */
  id: string | null;
  created_at: string | null;
  /**
   * Whether the account that the header names was deleted.
   */
  deleted: boolean;
  moderator?: boolean;
  /**
   * Null unless it is a pupil's.
   */
  class_id?: string | null;
  /**
   * Only there if the name that was given is a former one.
   */
  renamed?: boolean;
}
export interface NewTournament {
  /**
   * Columns x rows.
   */
  size?: string;
  opening?: "free" | "swap" | "dealt";
  name: string;
  format: "arena" | "knockout" | "swiss";
  /**
   * Of an arena: 20 if null.
   */
  minutes?: number | null;
  /**
   * Of a Swiss: 5 if null.
   */
  rounds?: number | null;
  /**
   * If null, a Swiss has none, and others 180 seconds and 2 a move.
   */
  clock?: TimeControl | null;
  played_on?: "devices" | "tables" | "boards";
  /**
   * Needed unless the caller is signed in.
   */
  secret?: string | null;
  /**
   * Names, as they were pasted. Only at tables or boards.
   *
   * @maxItems 5000
   */
  players?: string[];
}
export interface Nickname {
  /**
   * Needed unless the caller is signed in.
   */
  secret?: string | null;
  nickname: string;
}
export interface OfferedName {
  /**
   * Null if the site's refused words leave none.
   */
  name: string | null;
}
export interface OpenVote {
  id: string;
  moves: string;
  size: string;
}
export interface OwnTournament {
  code: string;
  name: string;
  state: "waiting" | "running" | "finished";
}
export interface Password {
  password: string;
}
export interface PasswordChange {
  password: string;
  new_password: string;
}
export interface PastRoomGame {
  number: number;
  starter: number;
  moves: string;
  opening_discs: number;
  choice: ("first" | "second") | null;
  result: GameResult;
  finished_at: string;
}
export interface PastedPupils {
  /**
   * The lines, as they were pasted.
   *
   * @maxItems 5000
   */
  pupils: string[];
}
export interface Pause {
  /**
   * Needed unless the caller is signed in.
   */
  secret?: string | null;
  paused: boolean;
}
export interface PersonIds {
  /**
   * @maxItems 200
   */
  ids: string[];
}
/**
 * The name is null for a guest who gave none. With an `alias`, it is that in English.
 */
export interface PersonName {
  name: string | null;
  alias?: Alias | null;
  guest?: boolean;
}
export interface PersonNames {
  names: {
    [k: string]: PersonName | null;
  };
}
export interface PlayerWithResults {
  page: number;
  pages: number;
  player: ListedPlayer;
  entries: ListedResult[];
}
export interface Points {
  /**
   * For this game.
   */
  points: number;
  total: number;
}
export interface Pong {
  type: "pong";
}
/**
 * Why something was refused: a stable code, its named values, and a sentence in English.
 */
export interface Problem {
  code: string;
  values: {
    [k: string]: number | string;
  };
  detail: string;
}
export interface ProgressChanges {
  /**
   * The next `since`.
   */
  cursor: number;
  /**
   * Whether another page is waiting.
   */
  more: boolean;
  /**
   * The server has lost changes: send every record again.
   */
  reset: boolean;
  turn: number;
  records: {
    [k: string]: ProgressRecord;
  };
  refused: {
    [k: string]: RecordRefusal;
  };
  /**
   * Games that the account has under other keys.
   */
  merged: string[];
}
/**
 * With `wait`, send the record again after that many seconds.
 */
export interface RecordRefusal {
  code: string;
  values: {
    [k: string]: number | string;
  };
  wait?: number;
}
export interface ProgressSent {
  /**
   * The last `cursor`, or 0.
   */
  since: number;
  records: {
    [k: string]: SentRecord;
  };
  /**
   * Random, and kept.
   */
  device?: string | null;
  /**
   * The last that this device was given.
   */
  turn?: number;
}
/**
 * `at` is the record's version, and `order` its place in the person's history.
 */
export interface SentRecord {
  at: number;
  data:
    | GameRecord
    | ReviewRecord
    | PuzzleRecord
    | TryRecord
    | DailyRecord
    | WorkRecord
    | true
    | string;
  order?: number;
}
export interface ReviewRecord {
  right: number;
  choices: number;
  /**
   * @maxItems 41
   */
  faults: string[];
  finished_at: number;
}
export interface PuzzleRecord {
  solved_at: number;
  idea?: string;
}
export interface TryRecord {
  clean: boolean;
  day: number;
  rating?: number;
  start?: number;
  by?: "miss" | "hint";
}
/**
 * On a teacher's practice. A miss's `moves` end with the wrong disc, or are a lost game.
 */
export interface WorkRecord {
  outcome: "begun" | "hint" | "miss" | "right";
  moves: string;
  helped?: boolean;
  idea?: string;
}
export interface Proof {
  /**
   * The bearer token for the other routes of moderation.
   */
  proof: string;
}
/**
 * What anybody with the code may see. Lists are by seat, and `rematch` is a seat.
 */
export interface Room {
  code: string;
  version: number;
  game: number;
  size: string;
  opening: "free" | "swap" | "dealt";
  starter: number;
  moves: string;
  opening_discs: number;
  choice: ("first" | "second") | null;
  awaited: Awaited | null;
  rematch: number | null;
  accepted: boolean;
  names: (string | null)[];
  people: (string | null)[];
  guests: boolean[];
  wins: number[];
  result: GameResult | null;
  kind: "friends" | "quick" | "tournament";
  tournament: string | null;
  rated: boolean;
  clock: RoomClock | null;
  abort_in: number | null;
  waiting: boolean;
  called_off_by: number | null;
  aliases: (Alias | null)[];
  ratings: (SeatRating | null)[];
  bots: boolean[];
}
/**
 * `left` is in milliseconds, and `running` is the seat whose time is going down.
 */
export interface RoomClock {
  seconds: number;
  increment: number;
  left: number[];
  running: number | null;
}
export interface SeatRating {
  rating: number;
  uncertain: boolean;
  change: number | null;
}
export interface PupilCredentials {
  pupil?: string | null;
  pictures?:
    | []
    | [string]
    | [string, string]
    | [string, string, string]
    | [string, string, string, string]
    | [string, string, string, string, string]
    | [string, string, string, string, string, string]
    | [string, string, string, string, string, string, string]
    | [string, string, string, string, string, string, string, string]
    | [string, string, string, string, string, string, string, string, string]
    | [string, string, string, string, string, string, string, string, string, string]
    | [string, string, string, string, string, string, string, string, string, string, string]
    | [
        string,
        string,
        string,
        string,
        string,
        string,
        string,
        string,
        string,
        string,
        string,
        string,
      ]
    | null;
  /**
   * The token of a card's link, in place of both.
   */
  card?: string | null;
}
export interface PupilSession {
  /**
   * Null when nobody is signed in.
   */
  name: string | null;
  points: number;
  /**
   * The account's for ever, and never another's.
   */
  id: string | null;
  created_at: string | null;
  /**
   * Whether the account that the header names was deleted.
   */
  deleted: boolean;
  moderator?: boolean;
  /**
   * Null unless it is a pupil's.
   */
  class_id?: string | null;
  /**
   * So that the device can let them in offline.
   */
  pictures: string[];
}
export interface PupilWithCard {
  id: string;
  name: string;
  /**
   * Three, in order.
   */
  pictures: string[];
  /**
   * A link that signs them in.
   */
  card: string;
}
export interface PupilsView {
  name: string;
  pupils: ClassMember[];
  id: string;
  code: string;
  vote: OpenVote | null;
  /**
   * When it differs, `POST /seats` has news.
   */
  rooms_changed_at: number | null;
  practice: PracticeColumn[];
  tournament: CurrentTournament | null;
}
export interface QuickGamesOffered {
  enabled: boolean;
}
export interface RatedPlayer {
  /**
   * Null only in `you`, if hidden.
   */
  rank: number | null;
  name: string;
  rating: number;
  uncertain: boolean;
  games: number;
}
export interface RatingList {
  page: number;
  pages: number;
  /**
   * Whether a guest may read it too.
   */
  public?: boolean;
  entries: RatedPlayer[];
  /**
   * The caller's own row, if they have a rating.
   */
  you: RatedPlayer | null;
}
export interface Reaction {
  type: "reaction";
  seat: number;
  reaction: string;
}
export interface Recovery {
  name: string;
  recovery_code: string;
  new_password: string;
}
export interface RecoveryCode {
  /**
   * It replaces any earlier one, and is not shown again.
   */
  recovery_code: string;
}
export interface RecoveryState {
  has_code: boolean;
}
/**
 * One message was refused, and the connection stays open.
 */
export interface RefusedMessage {
  code: string;
  values: {
    [k: string]: number | string;
  };
  detail: string;
  type: "refused";
  status: number;
}
export interface ResultByHand {
  /**
   * Needed unless the caller is signed in.
   */
  secret?: string | null;
  /**
   * Null takes back a result of the current round.
   */
  result: ("first" | "second" | "draw" | "none") | null;
}
export interface RoomWithInvitation {
  code: string;
  version: number;
  game: number;
  size: string;
  opening: "free" | "swap" | "dealt";
  starter: number;
  moves: string;
  opening_discs: number;
  choice: ("first" | "second") | null;
  awaited: Awaited | null;
  rematch: number | null;
  accepted: boolean;
  names: (string | null)[];
  people: (string | null)[];
  guests: boolean[];
  wins: number[];
  result: GameResult | null;
  kind: "friends" | "quick" | "tournament";
  tournament: string | null;
  rated: boolean;
  clock: RoomClock | null;
  abort_in: number | null;
  waiting: boolean;
  called_off_by: number | null;
  aliases: (Alias | null)[];
  ratings: (SeatRating | null)[];
  bots: boolean[];
  invitation: Invitation;
}
/**
 * The first player begins, and a bye has no second. The nickname of one who has gone is empty.
 *
 * A `forfeit` was decided by who was away.
 */
export interface RoundPairing {
  id: number;
  players: (number | null)[];
  nicknames: (string | null)[];
  table: number | null;
  state: "queued" | "called" | "playing" | "done";
  result: ("first" | "second" | "draw" | "bye" | "none") | null;
  by_hand: boolean;
  forfeit: boolean;
}
export interface Rules {
  sign_up: "open" | "code" | "closed";
  /**
   * Needed if `sign_up` is `code`.
   */
  join_code?: string;
  /**
   * Besides the host's file.
   */
  refused_words?: string;
}
export interface RulesInForce {
  sign_up: "open" | "code" | "closed";
  /**
   * Needed if `sign_up` is `code`.
   */
  join_code?: string;
  /**
   * Besides the host's file.
   */
  refused_words?: string;
  /**
   * Whether the host has a file of words too.
   */
  host_refuses_words: boolean;
}
export interface SearchResult {
  /**
   * The code of the game, in which the secret holds a seat.
   */
  room: string | null;
}
export interface SearchSecret {
  /**
   * Random, and made by the caller, so that a lost answer cannot lose the seat.
   */
  secret: string;
}
export interface SearchWithHints {
  /**
   * Random, and made by the caller, so that a lost answer cannot lose the seat.
   */
  secret: string;
  /**
   * A guest's games moved first, less those second.
   */
  lead?: number;
  /**
   * On the ladder's scale, for someone with no rating.
   */
  strength?: number | null;
  /**
   * Show everyone that a program plays.
   */
  bot?: boolean;
}
/**
 * An expired room, an unknown one and a wrong secret all look the same.
 */
export interface SeatReport {
  code: string;
  seat: number | null;
  room: Room | null;
  games: PastRoomGame[];
}
export interface SeatReports {
  /**
   * One for each that was sent.
   */
  seats: SeatReport[];
  /**
   * The account's other rooms with a game in play, or one that its records lack.
   */
  own: SeatReport[];
  /**
   * That it organises or plays in.
   */
  tournaments: OwnTournament[];
}
export interface SentResult {
  level: string;
  revision: number;
  seed: number;
  /**
   * The person's.
   */
  side: "first" | "second";
  /**
   * Columns from 1.
   */
  moves: string;
  /**
   * UTC if no zone; capped at receipt.
   */
  finished_at?: string | null;
}
/**
 * The whole room, which seats are connected, and the receiver's seat (null for a watcher).
 */
export interface StateMessage {
  type: "state";
  room: Room;
  present: boolean[];
  seat: number | null;
  /**
   * The receiver acts for both seats, and `seat` is the awaited one.
   */
  at_table: boolean;
  /**
   * Milliseconds until the receiver may send `claim`.
   */
  claim_in: number | null;
}
export interface Session {
  /**
   * Null when nobody is signed in.
   */
  name: string | null;
  points: number;
  /**
   * The account's for ever, and never another's.
   */
  id: string | null;
  created_at: string | null;
  /**
   * Whether the account that the header names was deleted.
   */
  deleted: boolean;
  moderator?: boolean;
  /**
   * Null unless it is a pupil's.
   */
  class_id?: string | null;
}
export interface SessionWithCode {
  /**
   * It replaces any earlier one, and is not shown again.
   */
  recovery_code: string;
  /**
   * Null when nobody is signed in.
   */
  name: string | null;
  points: number;
  /**
   * The account's for ever, and never another's.
   */
  id: string | null;
  created_at: string | null;
  /**
   * Whether the account that the header names was deleted.
   */
  deleted: boolean;
  moderator?: boolean;
  /**
   * Null unless it is a pupil's.
   */
  class_id?: string | null;
}
export interface SignUpRule {
  sign_up: "open" | "code" | "closed";
  /**
   * False over plain HTTP from another machine.
   */
  takes_passwords: boolean;
}
export interface Sitter {
  /**
   * Needed unless the caller is signed in.
   */
  secret?: string | null;
  /**
   * Unless the caller is signed in.
   */
  name?: string | null;
  /**
   * Show everyone that a program plays.
   */
  bot?: boolean;
}
export interface TableNumber {
  number: number;
}
export interface TableSecret {
  /**
   * Random, and made by the caller, so that a lost answer cannot lose the seat.
   */
  secret: string;
}
export interface TeachersView {
  id: string;
  code: string;
  name: string;
  /**
   * Unless it is used before then.
   */
  deletes_at: string;
  is_expiring: boolean;
  link: string;
  /**
   * Who cannot use the links, and why.
   */
  caveat_code: string | null;
  teachers: ClassMember[];
  pupils: PupilWithCard[];
}
/**
 * `room` is the caller's game in play. Only a knockout has a `bracket`.
 *
 * A Swiss that has `all_have_met` ended early, since no further round could be paired.
 * `silent_tables` are those of the `tables` that have not been heard from lately.
 * `placed` counts the `players` who have taken part so far.
 * Only the class's teachers are given its `class_code`.
 */
export interface TournamentView {
  code: string;
  name: string;
  format: "arena" | "knockout" | "swiss";
  state: "waiting" | "running" | "finished";
  minutes: number | null;
  clock: TimeControl | null;
  rounds: number | null;
  round: number;
  all_have_met: boolean;
  played_on: "devices" | "tables" | "boards";
  has_class: boolean;
  class_code: string | null;
  tables: number[];
  silent_tables: number[];
  your_table: number | null;
  pairings: RoundPairing[];
  size: string;
  opening: "free" | "swap" | "dealt";
  link: string;
  caveat_code: string | null;
  ends_in: number | null;
  joining: boolean;
  players: number;
  placed: number;
  is_organiser: boolean;
  removed: boolean;
  room: string | null;
  you: EntrantStanding | null;
  standings: EntrantStanding[];
  boards?: LiveBoard[];
  bracket?: BracketMatch[][];
}
export interface ViewAfterPaste {
  id: string;
  code: string;
  name: string;
  /**
   * Unless it is used before then.
   */
  deletes_at: string;
  is_expiring: boolean;
  link: string;
  /**
   * Who cannot use the links, and why.
   */
  caveat_code: string | null;
  teachers: ClassMember[];
  pupils: PupilWithCard[];
  /**
   * The lines that were taken for a title or a heading.
   */
  left_out: string[];
}
export interface VoteQuestion {
  moves: string;
  /**
   * Columns x rows.
   */
  size?: string;
}
export interface WithSecret {
  /**
   * Needed unless the caller is signed in.
   */
  secret?: string | null;
}
