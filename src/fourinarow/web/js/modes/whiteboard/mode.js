/** The whiteboard: a question for the whole class, then its votes, and then the answer. */

import { isInRatedGame, noHelp } from "../../account/rated-games.js";
import { CLASSIC, colourName } from "../../engine/colours.js";
import { Position } from "../../engine/position.js";
import { CLASSIC_SIZE } from "../../engine/sizes.js";
import { parameter, setAddress } from "../../platform/address.js";
import { asApiError } from "../../platform/api.js";
import { pageUrl } from "../../platform/config.js";
import { find } from "../../platform/dom.js";
import { formatNumber, sentences, t, tn } from "../../platform/messages.js";
import { showNotice } from "../../platform/notice.js";
import { setProjected } from "../../platform/projector.js";
import { Task } from "../../platform/task.js";
import { keepAwake } from "../../platform/wake-lock.js";
import { sizeInAddress } from "../../screen/start.js";
import { offerRetry } from "../../screen/thinking.js";
import { drawStatus } from "../actions.js";
import { connectChooser } from "./chooser.js";
import { ClassVote } from "./class-vote.js";
import { positionQuestion, questionAt } from "./questions.js";

/** @import { GameScreen } from "../../screen/game-screen.js" */
/** @import { Action, ColumnNote, Mode, Scene } from "../../screen/scene.js" */
/** @import { Address, Answer, Question, View } from "./questions.js" */

/** @param {number} count */
const votesText = (count) => tn("{count} vote", "{count} votes", { count });

/** A board that the teacher has played on, with no word on whether that was good. @param {Position} position @returns {View} */
function tried(position) {
  const { isOver, winner } = position;
  if (winner === null) return { position, status: isOver ? drawStatus() : t("What happens now?") };
  return { position, status: t("{name} wins!", { name: colourName(CLASSIC[winner]) }) };
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

/** @implements {Mode} */
export class WhiteboardMode {
  #code = parameter("code") ?? "";
  /** A page coaches on one size of board. */
  #size = sizeInAddress();
  /** What was chosen. */
  #question = positionQuestion(new Position(this.#size));
  /** What the vote and the answer are about: that, or a position that the teacher went on to. */
  #asked = this.#question;
  /** @type {Answer | null} */
  #answer = null;
  #wantsAnswer = false;
  /** After each of the teacher's discs. @type {View[]} */
  #tries = [];
  #loading = new Task();
  #solving = new Task();
  #judging = new Task();
  #sending = new Task();
  #choose = connectChooser((address) => this.#open(address));
  #screen;
  #vote;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    this.#vote = new ClassVote(this.#code, () => screen.update());
  }

  start() {
    find("#home", HTMLAnchorElement).search = `code=${encodeURIComponent(this.#code)}`;
    keepAwake("whiteboard", true);
    setProjected(true);
    const address = Object.fromEntries(new URLSearchParams(location.search));
    this.#open({ ...address, size: this.#size }, () => {
      if (this.#code) this.#vote.resume((vote) => this.#takeUp(vote, address.try));
    });
  }

  /** @param {{moves: string, size: string}} vote @param {string} [onward] The address's, for a vote on the teacher's own discs. */
  #takeUp({ moves, size }, onward) {
    const start = this.#question.view.position;
    if (size !== start.size || !moves.startsWith(start.moves)) return false;
    if (moves === start.moves) return this.#asked === this.#question;
    const position = moves === onward && Position.from(moves, size);
    if (!position) return false;
    const added = position.discs.slice(start.discs.length);
    this.#tries = added.map((_, at) => tried(position.after(start.discs.length + at + 1)));
    this.#turnTo(positionQuestion(position));
    return true;
  }

  /** @param {Address} address */
  #urlOf(address) {
    return pageUrl("class/whiteboard/", { code: this.#code, ...address });
  }

  /** @param {Address} address @param {() => void} [then] */
  #open(address, then) {
    if ((address.size ?? CLASSIC_SIZE) !== this.#size) return location.assign(this.#urlOf(address));
    this.#loading.run(
      async (signal) => {
        const question = await questionAt(address, signal);
        signal.throwIfAborted();
        if (question) [this.#question, this.#tries] = [question, []];
        this.#judging.cancel();
        this.#turnTo(this.#question);
        if (!question) this.#choose();
        then?.();
      },
      (error, signal) => {
        console.warn(error);
        const retry = () => this.#open(address, then);
        showNotice(t("The puzzle did not load. This needs the internet once."), { retry, signal });
      },
    );
  }

  /** @param {Question} asked */
  #turnTo(asked) {
    this.#sending.cancel();
    this.#vote.close();
    [this.#asked, this.#answer, this.#wantsAnswer] = [asked, null, false];
    const onward = asked === this.#question ? {} : { try: asked.view.position.moves };
    setAddress({ url: this.#urlOf({ ...this.#question.address, ...onward }) });
    this.#solve();
    this.#screen.update();
  }

  /** At once, so that the answer is there when it is wanted, even if the connection has gone. */
  #solve() {
    this.#solving.run(
      async (signal) => {
        const answer = await this.#asked.answer(signal);
        signal.throwIfAborted();
        this.#answer = answer;
        this.#screen.update();
      },
      offerRetry(() => this.#solve()),
    );
  }

  get #position() {
    return (this.#tries.at(-1) ?? this.#question.view).position;
  }

  get #isOnAsked() {
    return this.#position.moves === this.#asked.view.position.moves;
  }

  get #questionOnBoard() {
    const known = [this.#asked, this.#question];
    const position = this.#position;
    return (
      known.find(({ view }) => view.position.moves === position.moves) ?? positionQuestion(position)
    );
  }

  /** The coach speaks of a disc only once the answer is out. @param {number} column */
  drop(column) {
    const [question, before] = [this.#questionOnBoard, this.#position];
    const index = this.#tries.push(tried(before.play(column))) - 1;
    this.#screen.update();
    this.#judging.run(async (signal) => {
      if (!this.#wantsAnswer || before.turn !== this.#asked.view.position.turn) return;
      this.#tries[index] = (await question.judge(column, signal)) ?? this.#tries[index];
      this.#screen.update();
    }, console.warn);
  }

  /** @param {number} kept How many of the teacher's discs stay. */
  #takeBack(kept) {
    this.#judging.cancel();
    this.#tries.length = kept;
    this.#screen.update();
  }

  /** A vote that has begun is about its own position, whatever has been tried since. */
  #returnToAsked() {
    const { position } = this.#asked.view;
    const kept = this.#tries.findIndex((each) => each.position.moves === position.moves) + 1;
    this.#takeBack(kept);
    if (!this.#isOnAsked) this.#tries.push(tried(position));
  }

  /** @param {(signal: AbortSignal) => Promise<void>} request */
  #send(request) {
    this.#sending.run(request, (error, signal) => {
      showNotice(asApiError(error).message, { retry: () => this.#send(request), signal });
    });
  }

  #ask() {
    if (!this.#isOnAsked || this.#wantsAnswer) this.#turnTo(this.#questionOnBoard);
    this.#send((signal) => this.#vote.open(this.#asked.view.position, signal));
  }

  #showVotes() {
    this.#returnToAsked();
    this.#send((signal) => this.#vote.reveal(signal));
  }

  #showAnswer() {
    const vote = this.#vote.state;
    if (vote) this.#returnToAsked();
    else if (!this.#isOnAsked) this.#turnTo(this.#questionOnBoard);
    if (vote && !vote.tally) this.#showVotes();
    else this.#sending.cancel();
    this.#wantsAnswer = true;
    this.#screen.update();
  }

  /** @returns {View} */
  get #view() {
    if (!this.#isOnAsked) return this.#tries.at(-1) ?? this.#question.view;
    const { view } = this.#asked;
    if (!this.#wantsAnswer) return view;
    if (isInRatedGame(view.position)) return { ...view, ...noHelp() };
    return this.#answer ?? { ...view, text: t("Looking…") };
  }

  /** @param {View} view @returns {ColumnNote[]} */
  #columnNotes(view) {
    const tally = this.#vote.state?.tally;
    const right = view === this.#answer ? this.#answer.right : [];
    // The bars stay while the teacher tries the class's ideas.
    return view.position.columns.map((column) => {
      const [count, isBest] = [tally?.[column] ?? 0, right.includes(column)];
      return {
        text: count ? formatNumber(count) : "",
        spoken: sentences(isBest && t("Right!"), Boolean(tally) && votesText(count)),
        tone: "",
        isBest,
        share: count && count / Math.max(...(tally ?? [])),
      };
    });
  }

  get #note() {
    const { state, trouble } = this.#vote;
    if (!state || this.#wantsAnswer) return [];
    if (trouble) return [trouble];
    const { is_open, count } = state;
    if (!is_open) return [votesText(count)];
    const soFar = tn("{count} vote so far", "{count} votes so far", { count });
    return [`${t("Vote on your tablets!")}\n${soFar}`];
  }

  /** The step that comes next is last, and filled. @returns {Action[]} */
  get #actions() {
    const [vote, { next }, { isOver }] = [this.#vote.state, this.#question, this.#position];
    const ask = {
      id: "ask",
      label: t("Ask the class"),
      icon: "players",
      disabled: isOver,
      run: () => this.#ask(),
    };
    const votes = {
      id: "show-votes",
      label: t("Show the votes"),
      icon: "chart",
      run: () => this.#showVotes(),
    };
    const answer = {
      id: "show-answer",
      label: t("Show the answer"),
      icon: "eye",
      disabled: isOver && !vote,
      run: () => this.#showAnswer(),
    };
    const onward = {
      id: "next",
      label: t("Next"),
      icon: "forward",
      run: () => (next ? this.#open(next) : this.#choose()),
    };
    const undo = {
      id: "undo",
      label: t("Undo"),
      icon: "undo",
      disabled: !this.#tries.length,
      run: () => this.#takeBack(this.#tries.length - 1),
    };
    const steps = () => {
      if (this.#wantsAnswer) return this.#code ? [ask, onward] : [onward];
      if (vote) return vote.tally ? [answer] : [answer, votes];
      return this.#code ? [onward, answer, ask] : [onward, answer];
    };
    return [undo, ...steps()].map((each, at, all) => ({ ...each, primary: at === all.length - 1 }));
  }

  /** @returns {Action[]} */
  get #tools() {
    const { previous } = this.#question;
    const isVoting = this.#vote.state?.is_open;
    return [
      {
        id: "previous",
        label: t("Previous"),
        icon: "back",
        disabled: !previous || isVoting,
        run: () => previous && this.#open(previous),
      },
      { id: "choose", label: t("Choose"), icon: "sets", run: this.#choose },
      ...(document.fullscreenEnabled
        ? [
            {
              id: "full-screen",
              label: t("Full screen"),
              icon: "full-screen",
              run: toggleFullScreen,
            },
          ]
        : []),
    ];
  }

  /** @returns {Scene} */
  get scene() {
    const view = this.#view;
    const { turn, isOver } = view.position;
    return {
      ...view,
      title: this.#question.title,
      colours: CLASSIC,
      caption: isOver ? "" : t("{name} to move.", { name: colourName(CLASSIC[turn]) }),
      captionSide: isOver ? undefined : turn,
      open: !isOver,
      columnNotes: this.#columnNotes(view),
      note: this.#note,
      actions: this.#actions,
      tools: this.#tools,
    };
  }
}
