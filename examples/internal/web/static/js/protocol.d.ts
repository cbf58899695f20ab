// The JSON of ../../page/protocol.go, for the type checker. Browsers never load it.

export type GameName = "match3" | "link" | "merge";
export type Status = "playing" | "won" | "out-of-time" | "out-of-moves" | "stuck";
export type ToolOp = "hint" | "undo" | "redo" | "shuffle" | "hammer" | "add-time" | "add-moves" | "auto";

export interface Pos { row: number; col: number }
export interface Move { from: Pos; to: Pos }
export interface Spawn { pos: Pos; tile: string; path?: Pos[] }

export type Request =
  | { op: "levels" | "unlock-all"; game: GameName }
  | { op: "set-aside"; key: string }
  | { op: "open"; game: GameName; level: string; seed?: string; fresh?: boolean; daily?: object }
  | Action;

export interface Action {
  op: ToolOp | "select" | "play" | "tick" | "pause" | "resume" | "export";
  passed?: number;
  pos?: Pos;
  move?: Move;
}

export interface Reply {
  error?: string;
  problems?: Problem[];
  levels?: Entry[];
  view?: View;
  save?: string;
  refusal?: Refusal;
  match3?: Match3Result;
  link?: LinkResult;
  merge?: MergeResult;
}

export interface Problem { key?: string; text: string }
export interface Refusal { move: Move; why: "no-run" | "no-path" | "mismatch" | "other" }
export interface Goal { kind: "score" | "tiles" | "crates" | "jelly" | "pairs"; tile?: string; left: number; total: number }
export interface Tool { op: ToolOp; left?: number; enabled: boolean }

export interface Entry {
  name: string;
  title: string;
  tier?: string;
  locked: boolean;
  won: boolean;
  best?: number;
  inPlay: boolean;
  sample?: View;
}

/** The part of a View that it takes to draw a board. */
export interface Layout {
  game: GameName;
  board: string[][];
  jelly?: boolean[][];
  groups?: string[][];
}

export interface View extends Entry, Layout {
  seed: string;
  date?: string;
  next?: string;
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
  tools: Tool[];
  record: boolean;
  assisted: boolean;
  guest: boolean;
}

export interface Hit { pos: Pos; tile: string; cause: string; by: Pos }

export interface Step {
  round: number;
  score: number;
  transformed?: Spawn[];
  cleared?: Hit[];
  jelly?: Pos[];
  cracked?: Spawn[];
  created?: Spawn[];
  moved?: (Move & { path: Pos[] })[];
  spawned?: Spawn[];
}

export interface Match3Result { move?: Move; steps?: Step[]; shuffled?: Move[]; recolored?: Spawn[] }
export interface LinkResult { move?: Move; path?: Pos[]; moved?: Move[]; shuffled?: Move[]; score: number }
export interface MergeResult { move: Move; tile: string; spawn: Spawn; score: number }

declare global {
  /** From wasm_exec.js. */
  class Go {
    importObject: WebAssembly.Imports;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
  /** From package wasm. */
  function tilekit(request: string): string;
}
