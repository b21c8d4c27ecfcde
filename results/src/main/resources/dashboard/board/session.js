import { Problem } from "../shell/http.js";
import { makeMove } from "./server.js";

/** @import { Move, Turn } from "./server.js" */

const STORAGE_KEY = "nonet.board";

/** Sends moves one at a time, each on the game that the last one left, and keeps the game across reloads. */
export class Session {
  /** @type {string | null} */
  game = recall();

  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;
  #listener;

  /** @param {{turn(turn: Turn): void, failure(message: string): void, busy(busy: boolean): void}} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** Shows the game that was kept, or an empty board if that cannot be read. */
  resume() {
    return this.enqueue(async () => {
      try {
        await this.send({ move: "resume" });
      } catch (failure) {
        if (!(failure instanceof Problem) || ![400, 413].includes(failure.status)) throw failure;
        this.game = null;
        await this.send({ move: "resume" });
        throw new Error(`The game kept in this browser could not be read. ${failure.message}`, { cause: failure });
      }
    });
  }

  /** @param {Move} move */
  play(move) {
    return this.enqueue(() => this.send(move));
  }

  /**
   * Runs a task after all earlier ones, and reports its failure.
   * @param {() => Promise<void>} task
   */
  enqueue(task) {
    this.#listener.busy(++this.#waiting > 0);
    this.#queue = this.#queue
      .then(task)
      .catch((failure) => this.#listener.failure(failure.message))
      .finally(() => this.#listener.busy(--this.#waiting > 0));
    return this.#queue;
  }

  /**
   * For use inside a task.
   * @param {Move} move
   */
  async send(move) {
    const turn = await makeMove(this.game, move);
    this.game = turn.game;
    remember(turn.game);
    this.#listener.turn(turn);
  }
}

function recall() {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    return null;
  }
}

/** @param {string} game */
function remember(game) {
  try {
    localStorage.setItem(STORAGE_KEY, game);
  } catch {
    // Storage is switched off or full. The game goes on, and only a reload would lose it.
  }
}
