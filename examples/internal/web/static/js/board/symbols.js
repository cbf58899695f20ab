// The shapes on tiles, as SVG paths in a box of 24 by 24. Parts that overlap run
// clockwise, and holes run the other way.

/**
 * @param {number} x
 * @param {number} y
 * @param {number} r
 * @param {0 | 1} [clockwise]
 */
export const disc = (x, y, r, clockwise = 1) =>
  `M${x - r} ${y}a${r} ${r} 0 1 ${clockwise} ${2 * r} 0a${r} ${r} 0 1 ${clockwise} ${-2 * r} 0z`;

/**
 * Returns n points around the centre, clockwise from the top, using the radii in turn.
 * @param {number} n
 * @param {number[]} radii
 */
const around = (n, ...radii) => Array.from({ length: n }, (_, i) => {
  const angle = (2 * Math.PI * i) / n;
  const r = radii[i % radii.length];
  return [12 + r * Math.sin(angle), 12 - r * Math.cos(angle)].map((v) => Math.round(v * 100) / 100);
});

/** @param {number[][]} points */
const polygon = (points) => `M${points.join("L")}z`;

export const burst = polygon(around(24, 13.5, 10.5));

/** In the order of the kinds of link. The first nine are the colours of match3. */
export const symbols = Object.entries({
  heart: "M12 21.5C5 16 2 12.5 2 8.5a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2c0 4-3 7.5-10 13z",
  diamond: "M12 1.5L21.5 12 12 22.5 2.5 12z",
  square: "M6 3.5h12A2.5 2.5 0 0 1 20.5 6v12a2.5 2.5 0 0 1-2.5 2.5H6A2.5 2.5 0 0 1 3.5 18V6A2.5 2.5 0 0 1 6 3.5z",
  star: polygon(around(10, 11, 5.6).map(([x, y]) => [x, y + 1])),
  circle: disc(12, 12, 9.5),
  triangle: "M12 3l10 17.5H2z",
  drop: "M12 1.5c4 5 7.5 8.5 7.5 13a7.5 7.5 0 0 1-15 0c0-4.5 3.5-8 7.5-13z",
  flower: around(5, 6.2).map(([x, y]) => disc(x, y + 0.5, 4.2)).join(""),
  moon: "M11 2.5A7.8 7.8 0 0 0 21.5 14 9.8 9.8 0 1 1 11 2.5z",
  bolt: "M15 1.5l-2 8.5h7L9 22.5l2-8.5H4z",
  fish: `M1.5 12C5 5 13 4.5 17.5 10L22.5 6v12l-5-4C13 19.5 5 19 1.5 12z${disc(7, 11, 1.5, 0)}`,
  tree: "M12 1.5L18 9h-3l6 9h-7v4.5h-4V18H3l6-9H6z",
  crown: "M2 6l5.5 5L12 3.5l4.5 7.5L22 6l-2 14H4z",
  key: `${disc(7, 12, 5.5)}${disc(6.5, 12, 2.4, 0)}M11 10.5h11.5V18H20v-4.5h-1.5V17H16v-3.5h-5z`,
  house: "M12 2l10.5 10H19.5v9.5H14.5V15h-5v6.5h-5V12H1.5z",
  cloud: `${disc(6, 15, 4.5)}${disc(12, 10.5, 6)}${disc(18, 15, 4.5)}M6 14h12v5.5H6z`,
  note: `${disc(6, 18.5, 3.6)}${disc(17.5, 16.5, 3.6)}M7.6 4.5L21.1 2v14.5h-2V7L9.6 8.8v9.7h-2z`,
  cross: "M9 2.5h6V9h6.5v6H15v6.5H9V15H2.5V9H9z",
  umbrella: "M2 12.5a10 10 0 0 1 20 0zM11 12h2v7a3.3 3.3 0 0 1-6.6 0h2a1.3 1.3 0 0 0 2.6 0z",
  hourglass: "M4.5 2.5h15c0 5-3 7.5-6 9.5 3 2 6 4.5 6 9.5h-15c0-5 3-7.5 6-9.5-3-2-6-4.5-6-9.5z",
  flag: "M4 2h2.2v1.5H21l-4 5 4 5H6.2v9H4z",
  sun: disc(12, 12, 5.2) + around(8, 9.2).map(([x, y]) => disc(x, y, 1.7)).join(""),
  bell: `M12 2.5c4.5 0 6.5 3.5 6.5 7.5 0 4 1 6 3 7.5h-19c2-1.5 3-3.5 3-7.5 0-4 2-7.5 6.5-7.5zM9 19.5h6a3 3 0 0 1-6 0z`,
  boat: "M13 1.5L20.5 15H13zM10.5 6v9H4zM2 17h20l-3.5 5h-13z",
  eye: `M1 12C6 3 18 3 23 12 18 21 6 21 1 12z${disc(12, 12, 4.6, 0)}${disc(12, 12, 2)}`,
  arrow: "M12 2l9.5 10.5h-6V22h-7v-9.5h-6z",
  ring: disc(12, 12, 9.5) + disc(12, 12, 5.2, 0),
  leaf: "M21.5 2.5c.5 11-4 17-13.5 16L4 22.5 2.5 21l11-11.5L6 16C4.5 7 11 2 21.5 2.5z",
  cup: `M3 5h14v9a6 6 0 0 1-6 6H9a6 6 0 0 1-6-6z${disc(18.5, 11, 4)}${disc(19, 11, 1.9, 0)}`,
  spade: "M12 2c5 5 9.5 7.5 9.5 11.5a4.5 4.5 0 0 1-8.3 2.4L15.5 22h-7l2.3-6.1a4.5 4.5 0 0 1-8.3-2.4C2.5 9.5 7 7 12 2z",
}).map(([name, path]) => ({ name, path }));
