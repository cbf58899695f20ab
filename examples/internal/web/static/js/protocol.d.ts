// The JSON of ../../page/protocol.go. Only the type checker reads this file.

import type { Layers, Match3Result } from "./match3.js";

export type GameName = "match3" | "link" | "merge" | "slide";
export type Status = "playing" | "won" | "out-of-time" | "out-of-moves" | "stuck" | "lost";
export type ToolOp = "hint" | "undo" | "redo" | "shuffle" | "hammer" | "swap" | "pair" | "kind" | "add-time" | "add-moves" | "auto" | "keep-going";

export interface Pos { row: number; col: number }
export interface Move { from: Pos; to: Pos }
export interface Spawn { pos: Pos; tile: string; path?: Pos[] }
export interface Daily { date: string; config: object }

export interface DailyResult { game: GameName; date: string; status: Status; score: number; save: string; verdict?: Verdict }
export interface Verdict { score: number; moves: number }

export type Request =
  | { op: "levels" | "unlock-all" | "stored"; game: GameName }
  | { op: "sent" | "dismiss"; game: GameName; save: string; verdict?: Verdict }
  | { op: "set-aside"; key: string }
  | { op: "flush" | "unsent" | "restart" | "deal" }
  | { op: "open"; game: GameName; level: string; seed?: string; date?: string; daily?: Daily; file?: { name: string; data: string } }
  | Action;

export interface Action {
  op: ToolOp | "select" | "play" | "advance" | "pause" | "refresh";
  passed?: number;
  pos?: Pos;
  move?: Move;
  longSearch?: boolean;
}

export interface Reply {
  error?: string;
  problems?: Problem[];
  levels?: Entry[];
  stored?: string;
  unsent?: DailyResult[];
  view?: View;
  lessons?: Lesson[];
  refusal?: Refusal;
  notice?: "other-tab" | "searching" | "undecided" | "unsolvable";
  earnedTime?: number;
  ticks?: LinkResult[];
  match3?: Match3Result;
  link?: LinkResult;
  merge?: MergeResult;
  slide?: SlideResult;
}

export interface Problem { key?: string; text: string }
export interface Refusal { move: Move; why: "no-match" | "locked" | "not-a-tile" | "no-path" | "mismatch" | "unequal" | "not-adjacent" | "blocked" | "same" | "other" }
export interface Lesson { title: string; art: string; text: string; new: boolean; always?: boolean; defines?: string }
export interface Goal {
  kind: "score" | "tiles" | "crates" | "jelly" | "locks" | "carpet" | "exit" | "break" | "collect" | "hit" | "clear" | "pairs" | "board" | "tile";
  art?: string;
  name?: string;
  left: number;
  total: number;
}
export interface Bomb { pos: Pos; in: number }
export interface Tool { op: ToolOp; left?: number; enabled: boolean }

export interface Entry {
  name: string;
  title: string;
  number?: number;
  tier?: string;
  locked: boolean;
  won: boolean;
  best?: number;
  bestTime?: number;
  inPlay: boolean;
  sample?: View;
  lessons?: Lesson[];
}

/** The part of a View that is needed to draw a board. */
export interface Layout extends Layers {
  game: GameName;
  board: string[][];
  groups?: string[][];
  bombs?: Bomb[];
}

export interface View extends Entry, Layout {
  seed: string;
  next?: string;
  date?: string;
  unsent?: DailyResult;
  sent: boolean;
  warnings?: string[];
  shift?: string;
  selection?: Pos;
  hint?: Move;
  nextTick?: number;
  hasBombs?: boolean;
  pairsEvery?: number;
  pairsIn?: number;
  waiting?: boolean;
  autoShuffles?: number;
  status: Status;
  score: number;
  moves: number;
  movesLeft?: number;
  elapsed: number;
  timeLeft?: number;
  timed: boolean;
  playOut: boolean;
  goals?: Goal[];
  stars: number;
  starScores?: number[];
  tools: Tool[];
  record: boolean;
  assisted: boolean;
  temporary: boolean;
  onlyCopy: boolean;
}

export interface LinkResult { move?: Move; path?: Pos[]; removed?: Pos[]; added?: Spawn[]; exploded?: Pos[]; moved?: Move[]; shuffled?: Move[]; score: number }
export interface MergeResult { move: Move; tile: string; spawn: Spawn; score: number }
export interface SlideResult { moved?: Move[]; merged?: Spawn[]; removed?: Pos[]; spawn?: Spawn; score: number; reached?: boolean }

declare global {
  /** From wasm_exec.js. */
  class Go {
    importObject: WebAssembly.Imports;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
  /** From package wasm. */
  function tilekit(request: string): string;
}
