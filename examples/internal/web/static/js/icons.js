// The line icons of buttons, as SVG paths in a box of 24 by 24.

import { svg } from "./dom.js";

const paths = {
  "add-time": "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16M12 8v4l3 2",
  auto: "M4 6l8 6-8 6zM13 6l8 6-8 6z",
  back: "M15 5l-7 7 7 7",
  check: "M5 13l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  daily: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  file: "M6 3h8l4 4v14H6zM14 3v4h4M9 13h6M9 17h6",
  hammer: "M13 3l8 8-4 4-8-8zM13 11l-9 9",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  kind: "M3 4h7v7H3zM14 4h7v7h-7zM3 14h7v7H3zM14 14l7 7M21 14l-7 7",
  locked: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  keys: "M3 7h18v11H3zM7 11h.01M12 11h.01M17 11h.01M8 14.5h8",
  "new-pairs": "M4 4h16v16H4zM12 8v8M8 12h8",
  pair: "M3 3h8v8H3zM13 13h8v8h-8zM15 5h1M19 8v1M5 15v1M8 19h1",
  path: "M5 20V5h14v9",
  pause: "M9 5v14M15 5v14",
  redo: "M16 4l4 4-4 4M20 8H10a6 6 0 0 0 0 12h5",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  shuffle: "M3 7h4l8 10h6M3 17h4l8-10h6M18 4l3 3-3 3M18 14l3 3-3 3",
  star: "M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  undo: "M8 4L4 8l4 4M4 8h10a6 6 0 0 1 0 12H9",
};

/**
 * @param {string} name
 * @returns {name is keyof typeof paths}
 */
export const isIcon = (name) => Object.hasOwn(paths, name);

/** @param {keyof typeof paths} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: paths[name] }));
}
