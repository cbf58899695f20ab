// The JSON of ../../page/match3.go, for the type checker.

import type { Move, Pos, Spawn } from "./protocol.js";

/** What goes wherever a tile goes. */
export interface Worn { lock?: number; tag?: number }
export interface Cell extends Worn { tile: string; jelly?: number }
export interface Piece { name: string; layers?: number; falls?: boolean }

/** What a board of match3 has besides its tiles. */
export interface Layers {
  cells?: Cell[][];
  pieces?: Piece[];
  exits?: Pos[];
  sources?: Pos[];
  portals?: Move[];
  belts?: Pos[][];
  fuses?: boolean;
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
  flights?: Flight[];
  collected?: Hit[];
  cleared?: Hit[];
  jelly?: Pos[];
  peeled?: Pos[];
  cracked?: Spawn[];
  created?: (Spawn & Worn)[];
  moved?: (Move & Route)[];
  spawned?: (Spawn & Worn & Route)[];
  blasts?: Blast[];
  starts?: number[];
}

export interface Match3Result { move?: Move; tapped?: boolean; steps?: Step[]; shuffled?: Move[]; recolored?: Spawn[] }
