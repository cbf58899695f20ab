// The JSON of ../../page/match3.go, for the type checker.

import type { Move, Pos, Spawn } from "./protocol.js";

/** What a board of match3 has besides its tiles. */
export interface Layers {
  jelly?: boolean[][];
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
