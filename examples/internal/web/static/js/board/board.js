// A board on the screen: a button for each cell, and a sprite for each tile.

/** @import { Cell, Extras } from "../match3.js" */
/** @import { Move, Pos, View } from "../protocol.js" */
import { el, svg } from "../dom.js";
import { face, isGap, tileName } from "./faces.js";
import { depth, extraFaces, fixtures, isCarpet, layerNames, tagFace } from "./layers.js";
import { Motion } from "./motion.js";
import { enlarge } from "./pieces.js";
import { directionName } from "./slide.js";
import { showTimers } from "./timers.js";

/** For each game: the margin around the board, in cells; the largest cell width, in pixels; and the largest ratio of a cell's height to its width. */
const shapes = {
  match3: { margin: 0.12, widest: 78, tallest: 1 },
  link: { margin: 0.36, widest: 70, tallest: 1.3 },
  merge: { margin: 0.08, widest: 150, tallest: 1 },
  slide: { margin: 0.08, widest: 150, tallest: 1 },
};

/** @param {Pos} pos */
export const key = ({ row, col }) => `${row},${col}`;

/**
 * @param {Pos | undefined} a
 * @param {Pos} b
 */
export const same = (a, b) => a?.row === b.row && a.col === b.col;

export class Board {
  /** @type {Map<string, HTMLElement>} */
  #sprites = new Map();
  #theme;
  /** The drawings and names of what never leaves a cell, such as exits and portals.
   * @type {Map<string, { spot: HTMLElement, names: string[] }>} */
  #fixed = new Map();
  /** The cells that are drawn by a large piece in another cell.
   * @type {Pos[]} */
  #covered = [];
  #ground = el("div", { class: "ground", "aria-hidden": "true" });
  #layer = el("div", { class: "sprites", "aria-hidden": "true" });
  #ring = el("div", { class: "cursor" });

  /** The keyboard's cursor, which is the only cell that Tab stops at. */
  cursor = { row: 0, col: 0 };
  motion = new Motion();
  /** The layer for effects over the tiles. Its coordinates are pixels. */
  lines = svg("svg", { class: "lines", "aria-hidden": "true" });
  /** Whether rows are drawn as columns, to fit a wide board on a tall screen. */
  turned = false;
  cellWidth = 0;
  cellHeight = 0;

  /** @param {View} view */
  constructor(view) {
    this.#theme = view;
    this.rows = view.board.length;
    this.cols = view.board[0].length;
    this.cells = view.board.map((tiles, row) => tiles.map((tile, col) => el("button", {
      class: `cell ${tile === "_" ? "hole" : ""} ${(row + col) % 2 ? "odd" : ""}`,
      type: "button", role: "gridcell", tabindex: -1, "data-row": row, "data-col": col,
    })));
    this.grid = el("div", { class: "cells", role: "grid", "aria-label": "Board" },
      ...this.cells.map((cells) => el("div", { role: "row" }, ...cells)), this.#ground, this.#layer, this.lines, this.#ring);
    this.root = el("div", { class: `board ${view.game}` }, this.grid);
    for (const { pos, name, faces } of fixtures(view)) {
      this.#fixedAt(pos).spot.append(...faces);
      this.#fixedAt(pos).names.push(name);
    }
    this.moveCursor({ row: this.rows >> 1, col: (this.cols - 1) >> 1 });
    this.draw(view);
  }

  /** Moves the keyboard's cursor.
   * @param {Pos} pos */
  moveCursor(pos) {
    this.cell(this.cursor).tabIndex = -1;
    this.cell(pos).tabIndex = 0;
    this.cursor = pos;
    this.#ring.style.translate = this.offset(pos);
  }

  /** Every cell, in reading order. */
  get positions() {
    return this.cells.flatMap((cells, row) => cells.map((_, col) => ({ row, col })));
  }

  /**
   * Sizes the cells, in whole pixels so that their edges stay sharp.
   * @param {number} width
   * @param {number} height
   * @param {boolean} keepTurn whether the board must stay turned as it is
   */
  fit(width, height, keepTurn) {
    const { margin, widest, tallest } = shapes[this.#theme.game];
    /** @type {(across: number, down: number) => number} */
    const size = (across, down) => Math.max(4, Math.floor(Math.min(widest, width / (across + 2 * margin), height / (down + 2 * margin))));
    // A wide board can be turned if nothing on it falls or slides. A level file is always drawn as it is written.
    const { game, shift, name } = this.#theme;
    const turnable = game === "link" && !shift && name !== "file" && this.cols > this.rows;
    if (!keepTurn) this.turned = turnable && size(this.rows, this.cols) > size(this.cols, this.rows) * 1.1;
    const [across, down] = this.turned ? [this.rows, this.cols] : [this.cols, this.rows];
    const w = size(across, down);
    const h = Math.max(w, Math.floor(Math.min(w * tallest, (height - 2 * margin * w) / down)));
    [this.cellWidth, this.cellHeight] = [w, h];
    for (const [name, px] of Object.entries({ w, h, width: w * across, height: h * down, margin: Math.floor(w * margin) })) {
      this.root.style.setProperty(`--${name}`, `${px}px`);
    }
    for (const pos of this.positions) {
      this.cell(pos).style.translate = this.offset(pos);
      this.sprite(pos)?.style.setProperty("translate", this.offset(pos));
    }
    this.moveCursor(this.cursor);
  }

  /** The CSS translation of a cell.
   * @param {Pos} pos */
  offset({ row, col }) {
    return this.turned ? `${row * 100}% ${col * 100}%` : `${col * 100}% ${row * 100}%`;
  }

  /** A cell's centre, in pixels. Cells beyond the edge lie in the margin.
   * @param {Pos} pos */
  centre({ row, col }) {
    const beyond = 0.5 + shapes[this.#theme.game].margin / 2.6;
    const r = Math.min(Math.max(row, -beyond), this.rows - 1 + beyond) + 0.5;
    const c = Math.min(Math.max(col, -beyond), this.cols - 1 + beyond) + 0.5;
    return { x: (this.turned ? r : c) * this.cellWidth, y: (this.turned ? c : r) * this.cellHeight };
  }

  /** @param {Pos} pos */
  cell({ row, col }) {
    return this.cells[row][col];
  }

  /** @param {Pos} pos */
  sprite(pos) {
    return this.#sprites.get(key(pos));
  }

  /**
   * Returns the sprite that is drawn at a point of the screen.
   * @param {{ x: number, y: number }} point
   */
  spriteAt({ x, y }) {
    return [...this.#sprites.values()].find((sprite) => {
      const { left, right, top, bottom } = sprite.getBoundingClientRect();
      return left <= x && x < right && top <= y && y < bottom;
    });
  }

  /** Returns the cell of a sprite, if the sprite is on the board.
   * @param {HTMLElement | undefined} sprite */
  positionOf(sprite) {
    return sprite && this.positions.find((pos) => this.sprite(pos) === sprite);
  }

  /** @param {string} tile */
  face(tile) {
    return face(this.#theme, tile);
  }

  /**
   * Puts a new sprite on a cell, and removes the sprite that was there.
   * @param {Pos} pos
   * @param {string} tile
   * @param {Extras} [extras]
   */
  put(pos, tile, { lock, tag } = {}) {
    this.detach(pos)?.remove();
    if (isGap(tile)) return undefined;
    const sprite = el("div", { class: "sprite", "data-tile": tile, "data-lock": lock || undefined, "data-tag": tag || undefined },
      this.face(tile), ...extraFaces(this.#theme, { lock, tag }));
    enlarge(sprite, this.#theme, tile, this.#covered.some((p) => same(p, pos)));
    this.#layer.append(sprite);
    return this.#place(sprite, pos);
  }

  /** Returns the tile, lock and tag that the sprite on a cell shows.
   * @param {Pos} pos */
  shown(pos) {
    const { tile = ".", lock = 0, tag = 0 } = this.sprite(pos)?.dataset ?? {};
    return { tile, lock: Number(lock), tag: Number(tag) };
  }

  /** The layers of jelly that a cell shows.
   * @param {Pos} pos */
  jelly(pos) {
    return Number(this.cell(pos).dataset.jelly ?? 0);
  }

  /**
   * Sets the layers of jelly that a cell shows.
   * @param {Pos} pos
   * @param {number} layers
   */
  setJelly(pos, layers) {
    if (layers === this.jelly(pos)) return;
    this.cell(pos).dataset.jelly = String(layers);
    this.cell(pos).classList.toggle("jelly", layers > 0);
    this.sprite(pos)?.classList.toggle("on-jelly", layers > 0);
    const { spot } = this.#fixedAt(pos);
    spot.querySelector(".depth")?.remove();
    if (layers > 1) spot.append(depth(layers));
  }

  /**
   * Sets a cell's floor. Only carpet is drawn.
   * @param {Pos} pos
   * @param {number} floor
   */
  setFloor(pos, floor) {
    this.cell(pos).dataset.floor = String(floor);
    this.cell(pos).classList.toggle("carpet", isCarpet(this.#theme, { floor }));
  }

  /** Takes a sprite off its cell and returns it. The sprite stays on the screen.
   * @param {Pos} pos */
  detach(pos) {
    const sprite = this.sprite(pos);
    this.#sprites.delete(key(pos));
    return sprite;
  }

  /**
   * Moves sprites to other cells all at once, and returns the sprite of each move.
   * @param {Move[]} moves
   */
  relocate(moves) {
    return moves.map((m) => this.detach(m.from)).map((sprite, i) => sprite && this.#place(sprite, moves[i].to));
  }

  /**
   * Makes the board show a view, without animation. Returns how many cells had to change.
   * @param {View} view
   */
  draw(view) {
    let changed = 0;
    this.#covered = view.covered ?? [];
    for (const pos of this.positions) {
      /** @type {Cell} */
      const cell = view.cells?.[pos.row][pos.col] ?? { tile: view.board[pos.row][pos.col] };
      const { tile, jelly = 0, floor = 0, lock = 0, tag = 0 } = cell;
      const shown = this.shown(pos);
      const sameGround = this.jelly(pos) === jelly && Number(this.cell(pos).dataset.floor ?? 0) === floor;
      if (shown.tile !== (isGap(tile) ? "." : tile) || shown.lock !== lock || shown.tag !== tag || !sameGround) {
        this.setFloor(pos, floor);
        this.setJelly(pos, jelly);
        this.put(pos, tile, cell);
        changed++;
      }
      const expired = view.expired?.some((p) => same(p, pos)) ?? false;
      this.cell(pos).classList.toggle("expired", expired);
      this.#fixed.get(key(pos))?.spot.querySelector(".countdown")?.remove();
      if (expired) this.#fixedAt(pos).spot.append(tagFace(0, true));
      const bomb = view.bombs?.find((b) => same(b.pos, pos));
      this.cell(pos).classList.toggle("exploded", bomb !== undefined && bomb.in <= 0);
      const names = [tileName(view, tile), ...layerNames(view, cell), expired && "countdown ran out", bomb && "time bomb", ...(this.#fixed.get(key(pos))?.names ?? [])];
      this.cell(pos).dataset.tile = tile;
      this.cell(pos).setAttribute("aria-label", names.filter(Boolean).join(", "));
    }
    this.root.dataset.status = view.status;
    this.mark(view);
    showTimers(this, view);
    return changed;
  }

  /** Shows the selection and the hint.
   * @param {Pick<View, "selection" | "hint">} marks */
  mark({ selection, hint }) {
    if (this.#theme.game === "slide") { // its hint is a direction, not two cells
      this.root.dataset.hint = hint ? directionName(hint) : "";
      hint = undefined;
    }
    for (const pos of this.positions) {
      const selected = same(selection, pos);
      const hinted = same(hint?.from, pos) || same(hint?.to, pos);
      this.cell(pos).setAttribute("aria-selected", String(selected));
      this.cell(pos).classList.toggle("hinted", hinted);
      this.sprite(pos)?.classList.toggle("selected", selected);
      this.sprite(pos)?.classList.toggle("hinted", hinted);
    }
  }

  /** @param {Pos} pos */
  #fixedAt(pos) {
    let fixed = this.#fixed.get(key(pos));
    if (!fixed) {
      fixed = { spot: el("div", { class: "spot" }), names: [] };
      fixed.spot.style.setProperty("--row", String(pos.row));
      fixed.spot.style.setProperty("--col", String(pos.col));
      this.#ground.append(fixed.spot);
      this.#fixed.set(key(pos), fixed);
    }
    return fixed;
  }

  /**
   * @param {HTMLElement} sprite
   * @param {Pos} pos
   */
  #place(sprite, pos) {
    sprite.style.translate = this.offset(pos);
    sprite.classList.toggle("on-jelly", this.jelly(pos) > 0);
    this.#sprites.set(key(pos), sprite);
    return sprite;
  }
}
