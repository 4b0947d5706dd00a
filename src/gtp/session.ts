import type { Bot, Choice } from '../bots/bot.ts';
import { emptyBoard, withCells } from '../rules/board.ts';
import type { Color } from '../rules/color.ts';
import { type Point, type Size, square } from '../rules/point.ts';
import {
  type Position,
  play,
  startPosition,
  type Terms,
  termsFor,
  withTerms,
  withTurn,
} from '../rules/position.ts';
import { unwrap } from '../rules/result.ts';
import type { RulesName } from '../rules/rule-set.ts';
import { absoluteTime, afterMove, type Reading, type TimeControl, timeLeftOf } from './engine-clock.ts';

export interface EngineSetup {
  readonly name: string;
  readonly version: string;
  readonly seed: number;
  /** If given, these rules also hold for loaded files. */
  readonly rules?: RulesName;
  readonly createBot: (seed: number) => Bot;
  /** Null if the file cannot be read. */
  readonly readFile: (path: string) => Promise<Uint8Array | null>;
  /** In milliseconds. */
  readonly now: () => number;
}

/** What an engine remembers between commands. */
export class Session {
  readonly setup: EngineSetup;
  position: Position;
  hasQuit = false;
  private control: TimeControl | null = null;
  private clocks: Partial<Record<Color, Reading>> = {};
  private bot: Bot | null = null;
  private botsMade = 0;

  constructor(setup: EngineSetup) {
    this.setup = setup;
    this.position = startPosition(termsFor(square(19), { rules: setup.rules }));
  }

  /** Starts a game, with fresh clocks and a bot that remembers nothing. */
  begin(position: Position): void {
    this.position = position;
    this.clocks = {};
    this.bot = null;
  }

  clear(size: Size): void {
    this.begin(startPosition({ ...this.position.terms, size, handicap: 0 }));
  }

  placeHandicap(stones: readonly Point[]): void {
    const terms = { ...this.position.terms, handicap: stones.length };
    this.position = startPosition(terms, withCells(emptyBoard(terms.size), stones, 'black'), 'white');
    this.bot = null;
  }

  changeTerms(changes: Partial<Omit<Terms, 'size'>>): void {
    this.position = withTerms(this.position, changes);
    this.bot = null;
  }

  /** Null is no limit. */
  setTime(control: TimeControl | null): void {
    this.control = control;
    this.clocks = {};
  }

  setClock(color: Color, reading: Reading): void {
    this.clocks[color] = reading;
  }

  /** Has the bot choose a move, and plays it. */
  async generate(color: Color, { captureDead }: { captureDead: boolean }): Promise<Choice['move']> {
    // Each game gets the next seed, or a match over one connection would be one game many times.
    this.bot ??= this.setup.createBot(this.setup.seed + this.botsMade++);
    const position = withTurn(this.position, color);
    const clock = this.clockOf(color);
    const started = this.setup.now();
    const { move } = await this.bot.choose(position, {
      captureDead,
      timeLeft: clock && timeLeftOf(...clock),
    });
    if (clock) this.clocks[color] = afterMove(...clock, (this.setup.now() - started) / 1000);
    if (move !== 'resign') this.position = unwrap(play(position, move));
    return move;
  }

  /** The move of a fresh bot, so that asking changes nothing and always gets the same answer. */
  async suggest(color: Color): Promise<Choice['move']> {
    const clock = this.clockOf(color);
    const bot = this.setup.createBot(this.setup.seed);
    const { move } = await bot.choose(withTurn(this.position, color), {
      timeLeft: clock && timeLeftOf(...clock),
    });
    return move;
  }

  private clockOf(color: Color): [TimeControl, Reading] | undefined {
    const reading = this.clocks[color];
    if (this.control) return [this.control, reading ?? { seconds: this.control.main, count: 0 }];
    // Some controllers send time_left without time_settings, and a zero when the game has no clock.
    return reading && reading.seconds > 0 ? [absoluteTime(reading.seconds), reading] : undefined;
  }
}
