// The JSON of ../../page/protocol.go. Only the type checker reads this file.

import type { Layers, Match3Result } from "./match3.js";

export type GameName = "match3" | "link" | "merge" | "slide";
export type Status = "playing" | "won" | "out-of-time" | "out-of-moves" | "stuck" | "lost";
export type ToolOp = "hint" | "undo" | "redo" | "shuffle" | "hammer" | "swap" | "add-time" | "add-moves" | "auto" | "keep-going";

export interface Pos { row: number; col: number }
export interface Move { from: Pos; to: Pos }
export interface Spawn { pos: Pos; tile: string; path?: Pos[] }
export interface Daily { date: string; config: object }

export interface DailyResult { game: GameName; date: string; status: Status; score: number; save: string }

export type Request =
  | { op: "levels" | "unlock-all" | "stored"; game: GameName }
  | { op: "sent" | "discard"; game: GameName; save: string }
  | { op: "set-aside"; key: string }
  | { op: "flush" | "unsent" | "restart" | "deal" }
  | { op: "open"; game: GameName; level: string; seed?: string; date?: string; daily?: Daily; file?: { name: string; data: string } }
  | Action;

export interface Action {
  op: ToolOp | "select" | "play" | "tick" | "pause" | "refresh";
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
  match3?: Match3Result;
  link?: LinkResult;
  merge?: MergeResult;
  slide?: SlideResult;
}

export interface Problem { key?: string; text: string }
export interface Refusal { move: Move; why: "no-match" | "locked" | "not-a-tile" | "no-path" | "mismatch" | "unequal" | "not-adjacent" | "blocked" | "same" | "other" }
export interface Lesson { title: string; art: string; text: string; new: boolean; defines?: string }
export interface Goal {
  kind: "score" | "tiles" | "crates" | "jelly" | "locks" | "carpet" | "exit" | "break" | "collect" | "hit" | "clear" | "pairs" | "tile";
  art?: string;
  name?: string;
  left: number;
  total: number;
}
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
  status: Status;
  score: number;
  moves: number;
  movesLeft?: number;
  elapsed: number;
  timeLeft?: number;
  timed: boolean;
  goals?: Goal[];
  stars?: number[];
  tools: Tool[];
  record: boolean;
  assisted: boolean;
  temporary: boolean;
}

export interface LinkResult { move?: Move; path?: Pos[]; moved?: Move[]; shuffled?: Move[]; score: number }
export interface MergeResult { move: Move; tile: string; spawn: Spawn; score: number }
export interface SlideResult { moved?: Move[]; merged?: Spawn[]; spawn: Spawn; score: number; reached?: boolean }

declare global {
  /** From wasm_exec.js. */
  class Go {
    importObject: WebAssembly.Imports;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
  /** From package wasm. */
  function tilekit(request: string): string;
}
