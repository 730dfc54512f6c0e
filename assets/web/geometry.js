// Squares and where ships lie. The server has the last word; this only guides the hand.

/** @typedef {{x: number, y: number, length: number, down: boolean}} Berth */

/**
 * @param {number} x
 * @param {number} y
 */
export function cellName(x, y) {
  return String.fromCharCode(65 + x) + (y + 1);
}

/**
 * @param {import('./protocol.js').Place} place
 * @param {number} length
 * @returns {Berth}
 */
export function berthOf({ cell, down }, length) {
  return { x: cell.charCodeAt(0) - 65, y: Number(cell.slice(1)) - 1, length, down };
}

/** @param {Berth} berth */
export function cellsOf({ x, y, length, down }) {
  return Array.from({ length }, (_, part) => (down ? cellName(x, y + part) : cellName(x + part, y)));
}

/** @param {Berth} berth */
function extent({ length, down }) {
  return down ? { wide: 1, high: length } : { wide: length, high: 1 };
}

/**
 * The nearest berth that is on the board, or null if the ship is too long to lie that way.
 * @param {Berth} berth
 * @param {{width: number, height: number}} board
 * @returns {Berth | null}
 */
export function onBoard(berth, { width, height }) {
  const { wide, high } = extent(berth);
  if (wide > width || high > height) return null;
  return {
    ...berth,
    x: Math.max(0, Math.min(berth.x, width - wide)),
    y: Math.max(0, Math.min(berth.y, height - high)),
  };
}

/**
 * @param {Berth} a
 * @param {Berth} b
 * @param {boolean} apart Whether ships must have water between them.
 */
export function clash(a, b, apart) {
  const [ofA, ofB, gap] = [extent(a), extent(b), Number(apart)];
  return (
    a.x < b.x + ofB.wide + gap &&
    b.x < a.x + ofA.wide + gap &&
    a.y < b.y + ofB.high + gap &&
    b.y < a.y + ofA.high + gap
  );
}
