export type Phase = 'ready' | 'playing' | 'paused' | 'over';

export type Control = 'up' | 'down' | 'left' | 'right' | 'action' | 'hint' | 'undo' | 'restart' | 'map';

/** A finished round. */
export interface Result {
  game: string;
  outcome: 'won' | 'lost' | 'draw' | 'finished';
  score: number;
  scores: number[];
  /** What it counts for in a top ten, or null if it does not rank. */
  points: number | null;
  stars: number;
  livesLost: number;
  seconds: number;
  hadHelp: boolean;
  replay?: string;
}

/** The attributes. Each is a property too, and null removes it. */
export interface GemcadeAttributes {
  /** The game; the gem game by default. */
  game: 'gems' | 'moles' | 'match3' | 'connect4' | 'maze' | null;
  /** The colours. */
  theme: 'dark' | 'light' | 'high-contrast' | null;
  /** Whether it makes sound. */
  sound: boolean;
  /** Whether the gem game plays itself until a key or tap. */
  attract: boolean;
  /** The address of a pack of gem levels: a zip, or a folder's pack.ini. */
  pack: string | null;
  /** A gem level's share code. */
  code: string | null;
  /** The level to play. It reads as the number of the one on show, or 0. */
  level: number | string | null;
  /** Lives in the gem game, or 'own'. */
  lives: number | string | null;
  /** Seconds, or a time such as '1:30'. The gem game also takes 'own' and 'none'. */
  time: number | string | null;
  /** People at the keyboard: 1 or 2. */
  players: number | string | null;
  /** The way to play, such as descent, arcade, goals or puzzle. */
  mode: string | null;
  /** A number for the same round every time, or 'random'. */
  seed: number | string | null;
  /** Holes or pieces along each side. */
  size: number | string | null;
  /** Milliseconds from one mole to the next. */
  interval: number | string | null;
  /** Another name for time, in whack-a-mole and match-3. */
  seconds: number | string | null;
  /** Connect Four's second player. */
  computer: 'easy' | 'medium' | 'hard' | 'none' | null;
  /** The maze's bots; in Connect Four, another name for computer. */
  skill: 'easy' | 'medium' | 'hard' | null;
  /** Player one's name in Connect Four. */
  name1: string | null;
  /** Player two's name in Connect Four. */
  name2: string | null;
  /** The player who starts Connect Four. */
  first: number | string | null;
  /** Connect Four's rows. */
  rows: number | string | null;
  /** Connect Four's columns. */
  columns: number | string | null;
  /** Whether Connect Four starts with its analysis on. */
  analysis: boolean;
  /** Rivals in the maze. */
  bots: number | string | null;
  /** Whether the maze is the demo. */
  demo: boolean;
  /** Whether the demo shows where portals lead. */
  revealed: boolean;
  /** Whether the maze marks the portals that the player has tried. */
  marks: boolean;
}

/** Each event's detail. */
export interface GemcadeEvents {
  score: {score: number; scores: number[]};
  phase: {phase: Phase};
  level: {level: number};
  progress: {progress: string};
  table: {table: string | null};
  loaded: {error: string | null};
  'game-over': Result;
}

export interface GemcadeGame extends HTMLElement, Omit<GemcadeAttributes, 'level'> {
  get level(): number;
  set level(level: number | string | null);
  /** The player's progress, as text to keep and set again. */
  progress: string;
  /** The round under way, as text to keep. Setting it resumes the round, paused. */
  savedRound: string | null;
  /** Where the round stands. */
  readonly phase: Phase;
  /** Player one's score. */
  readonly score: number;
  /** The gem level where the progress left off, or 0. */
  readonly leftOff: number;
  /** Whether next() has a level to go on to. */
  readonly hasNext: boolean;
  /** Whether a pack or a share code's level is on its way. */
  readonly loading: boolean;
  /** The key under which rounds of this game compare, or null if they do not rank. */
  readonly table: string | null;
  /** Why there is no game, or null. */
  readonly error: string | null;
  /** Starts, resumes, or plays again after a result. */
  start(): void;
  /** Pauses. */
  pause(): void;
  /** Starts a new round at once. */
  restart(): void;
  /** Goes on after a win, and tells whether it did. */
  next(): boolean;
  /** Taps a control, for a page's own buttons. */
  press(control: Control): void;

  addEventListener<K extends keyof GemcadeEvents>(
    type: K, listener: (event: CustomEvent<GemcadeEvents[K]>) => void, options?: boolean | AddEventListenerOptions): void;
  addEventListener<K extends keyof HTMLElementEventMap>(
    type: K, listener: (event: HTMLElementEventMap[K]) => void, options?: boolean | AddEventListenerOptions): void;
  addEventListener(
    type: string, listener: EventListenerOrEventListenerObject, options?: boolean | AddEventListenerOptions): void;
  removeEventListener<K extends keyof GemcadeEvents>(
    type: K, listener: (event: CustomEvent<GemcadeEvents[K]>) => void, options?: boolean | EventListenerOptions): void;
  removeEventListener(
    type: string, listener: EventListenerOrEventListenerObject, options?: boolean | EventListenerOptions): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'gemcade-game': GemcadeGame;
  }
}
