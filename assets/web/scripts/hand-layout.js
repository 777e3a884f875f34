/** Where each card of a hand lies. Every card keeps a patch that a thumb can hit. Lengths are CSS pixels. */

const THUMB = 44;
const NARROWEST_CARD = 58;
const ASPECT = 1.5;
/** How far a row lies below the one behind it, as a share of a card's width. */
const ROW_STEP = 0.68;
const MARGIN = 8;
/** How much higher the middle of a fan is than its ends. */
const ARCH = 8;
/** How far a playable card stands up. */
export const LIFT = 10;

/** @typedef {{x: number, y: number, turn: number, layer: number}} Spot */

/** @param {number} cardWidth */
const rowStep = (cardWidth) => Math.max(THUMB + LIFT, ROW_STEP * cardWidth);

/**
 * @param {number} rows
 * @param {number} height
 */
function widestCard(rows, height) {
  const room = height - LIFT - 2 * MARGIN - (rows === 1 ? ARCH : 0);
  return Math.min(room / (ASPECT + ROW_STEP * (rows - 1)), (room - (rows - 1) * (THUMB + LIFT)) / ASPECT);
}

/**
 * The fewest rows that hold the hand. If no number of rows does, it scrolls sideways.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 */
function gridFor(count, width, height) {
  const room = width - 2 * MARGIN;
  const largest = Math.min(room / 3.3, 170);
  /** @type {{rows: number, cardWidth: number, pitch: number, scrolls: boolean} | null} */
  let best = null;
  let rows = 1;
  for (; rows === 1 || widestCard(rows, height) >= NARROWEST_CARD; rows++) {
    const gaps = Math.ceil(count / rows) - 1;
    // The outer cards of a fan lean outwards, and need room for that.
    const span = rows === 1 ? room - 2 * MARGIN : room;
    const cardWidth = Math.min(largest, widestCard(rows, height), span - gaps * THUMB);
    const pitch = Math.min(
      rows === 1 ? 0.8 * cardWidth : cardWidth + 4,
      (span - cardWidth) / Math.max(1, gaps),
    );
    if (cardWidth >= NARROWEST_CARD && cardWidth > 1.15 * (best?.cardWidth ?? 0)) {
      best = { rows, cardWidth, pitch, scrolls: false };
    }
  }
  const cardWidth = Math.max(THUMB, Math.min(largest, widestCard(rows - 1, height)));
  return best ?? { rows: rows - 1, cardWidth, pitch: THUMB + 2, scrolls: true };
}

/**
 * @param {number} count
 * @param {number} width
 * @param {number} height
 */
export function layOutHand(count, width, height) {
  const { rows, cardWidth, pitch, scrolls } = gridFor(count, width, height);
  const columns = Math.ceil(count / rows);
  const top = height - MARGIN - ASPECT * cardWidth - (rows - 1) * rowStep(cardWidth);
  /** @type {Spot[]} */
  const spots = Array.from({ length: count }, (_, index) => {
    // A hand that scrolls is filled column by column, which keeps each color in one place.
    const row = scrolls ? index % rows : Math.floor(index / columns);
    const column = scrolls ? Math.floor(index / rows) : index % columns;
    const offset = column - (Math.min(columns, count - row * columns) - 1) / 2;
    const lean = rows === 1 && !scrolls ? offset / Math.max(3, (columns - 1) / 2) : 0;
    return {
      x: scrolls ? MARGIN + column * pitch : (width - cardWidth) / 2 + offset * pitch,
      y: top + row * rowStep(cardWidth) + (rows === 1 ? ARCH * (lean * lean - 1) : 0),
      turn: 4.5 * lean,
      layer: row * columns + column,
    };
  });
  return { spots, cardWidth, width: scrolls ? 2 * MARGIN + (columns - 1) * pitch + cardWidth : width };
}
