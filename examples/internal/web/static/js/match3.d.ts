// The JSON of ../../page/match3_view.go. Only the type checker reads this file.

import type { Goal, Move, Pos, Spawn } from "./protocol.js";

/** The parts of a cell that move with its tile. */
export interface Extras { lock?: number; tag?: number }
export interface Cell extends Extras { tile: string; jelly?: number; floor?: number }
export interface Piece { name: string; layers?: number; falls?: boolean; rows?: number; cols?: number; color?: number; stops_blasts?: boolean; endless?: boolean }

/** What a board of match3 has besides its tiles. */
export interface Layers {
  cells?: Cell[][];
  pieces?: Piece[];
  exits?: Pos[];
  sources?: Pos[];
  portals?: Move[];
  conveyors?: Pos[][];
  countdown?: boolean;
  carpet?: boolean;
  covered?: Pos[];
  expired?: Pos[];
}

export interface Hit { pos: Pos; tile: string; cause: string; by: Pos }
export interface Change { mechanic: string; moves?: Move[]; pos: Pos; cell: Cell }
export interface Flight extends Move { carries?: string }
export interface Blast { center: Pos; cause: string; first: Pos; last: Pos }
export interface Route { path?: Pos[]; jumps?: number[] }

export interface Step {
  round: number;
  score: number;
  transformed?: Spawn[];
  changed?: Change[];
  floors?: { pos: Pos; floor: number }[];
  flights?: Flight[];
  collected?: Hit[];
  cleared?: Hit[];
  jelly?: Pos[];
  peeled?: Pos[];
  cracked?: Spawn[];
  created?: (Spawn & Extras)[];
  moved?: (Move & Route)[];
  spawned?: (Spawn & Extras & Route)[];
  blasts?: Blast[];
  starts?: number[];
  events?: { name: string; pos: Pos; n: number }[];
  goals?: Pick<Goal, "left">[];
}

export interface Match3Result { move?: Move; tapped?: boolean; steps?: Step[]; shuffled?: Move[]; recolored?: Spawn[] }
