// Builds the SVG drawings of tiles, in a box of 24 by 24.

import { el, svg } from "../dom.js";

/** The number of hue classes in faces.css. */
export const hues = 9;

/**
 * @param {string} classes
 * @param {(SVGElement | false)[]} parts
 */
export const art = (classes, ...parts) => el("span", { class: `face ${classes}` }, svg("svg", { viewBox: "0 0 24 24" }, ...parts));

/**
 * @param {string} classes
 * @param {string} d
 */
export const shape = (classes, d) => svg("path", { class: classes, d });

/** @type {(fill: string, d: string) => SVGElement} */
export const paint = (fill, d) => svg("path", { fill, d });

/** @type {(stroke: string, d: string, width?: number) => SVGElement} */
export const line = (stroke, d, width = 1.4) => svg("path", { fill: "none", stroke, d, "stroke-width": width, "stroke-linecap": "round" });

/** @param {string} text */
export const label = (text, x = 12, y = 12, size = Math.min(12, 29 / text.length)) => svg("text", { x, y, dy: ".35em", "font-size": size }, text);
