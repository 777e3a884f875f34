/** Where each card of a hand lies. Every card keeps a patch that a thumb can hit. Lengths are CSS pixels. */

const THUMB = 44;
/** A hand closes up to this before it scrolls. A card's corner still shows. */
const NARROWEST_STRIP = 32;
/** The narrowest card that is worth another row, and the height that a leaning card gets for its width. */
const USUAL = { narrowest: 58, aspect: 1.55 };
const LARGER = { narrowest: 72, aspect: 1.1 };
const cardSize = () => (document.documentElement.classList.contains("larger") ? LARGER : USUAL);
/** A row of larger cards lies straight from edge to edge, and leaves this share of each, with its numeral, in view. */
const LARGER_ROW = { margin: 4, share: 0.7, narrowest: 56 };
/** How far a row lies below the one behind it, as a share of a card's width. */
const ROW_STEP = 0.68;
const MARGIN = 8;
const BOTTOM_MARGIN = 3;
/** How much higher the middle of a fan is than its ends. */
const ARCH = 5;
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
  const { aspect } = cardSize();
  const room = height - LIFT - MARGIN - BOTTOM_MARGIN - (rows === 1 ? ARCH : 0);
  return Math.min(room / (aspect + ROW_STEP * (rows - 1)), (room - (rows - 1) * (THUMB + LIFT)) / aspect);
}

/**
 * The fewest rows that hold the hand. If no number of rows does, it scrolls sideways.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 * @returns {{rows: number, cardWidth: number, pitch: number, scrolls: boolean}}
 */
function gridFor(count, width, height, strip = THUMB) {
  const narrowest = Math.min(cardSize().narrowest, widestCard(1, height));
  const room = width - 2 * MARGIN;
  const largest = Math.min(room / 3.3, 170);
  /** @type {{rows: number, cardWidth: number, pitch: number, scrolls: boolean} | null} */
  let best = null;
  let rows = 1;
  for (; rows === 1 || widestCard(rows, height) >= cardSize().narrowest; rows++) {
    const gaps = Math.ceil(count / rows) - 1;
    // The outer cards of a fan lean outwards, and need room for that.
    const usualSpan = rows === 1 ? room - 2 * MARGIN : room;
    const isStraight = rows === 1 && cardSize() === LARGER;
    const span = isStraight ? width - 2 * LARGER_ROW.margin : usualSpan;
    const fitting = isStraight
      ? Math.max(span / (1 + gaps * LARGER_ROW.share), ((usualSpan - gaps * THUMB) * span) / usualSpan)
      : span - gaps * strip;
    const cardWidth = Math.min(largest, widestCard(rows, height), fitting);
    const least = isStraight ? Math.min(narrowest, LARGER_ROW.narrowest) : narrowest;
    const pitch = Math.min(
      rows === 1 ? 0.8 * cardWidth : cardWidth + 4,
      (span - cardWidth) / Math.max(1, gaps),
    );
    if (cardWidth >= least && cardWidth > 1.15 * (best?.cardWidth ?? 0)) {
      best = { rows, cardWidth, pitch, scrolls: false };
    }
  }
  if (!best && strip === THUMB) return gridFor(count, width, height, NARROWEST_STRIP);
  const cardWidth = Math.max(THUMB, Math.min(largest, widestCard(rows - 1, height)));
  const pitch = Math.max(THUMB + 2, cardSize() === LARGER ? LARGER_ROW.share * cardWidth : 0);
  return best ?? { rows: rows - 1, cardWidth, pitch, scrolls: true };
}

/**
 * @param {number} count
 * @param {number} width
 * @param {number} height
 */
export function layOutHand(count, width, height) {
  const { rows, cardWidth, pitch, scrolls } = gridFor(count, width, height);
  const columns = Math.ceil(count / rows);
  // The front row shows as much of its cards as there is room for.
  const frontHeight = Math.min(USUAL.aspect * cardWidth, cardSize().aspect * widestCard(rows, height));
  const front = Math.max(frontHeight, cardSize().aspect * cardWidth);
  const top = height - BOTTOM_MARGIN - front - (rows - 1) * rowStep(cardWidth);
  /** @type {Spot[]} */
  const spots = Array.from({ length: count }, (_, index) => {
    // A hand that scrolls is filled column by column, which keeps each color in one place.
    const row = scrolls ? index % rows : Math.floor(index / columns);
    const column = scrolls ? Math.floor(index / rows) : index % columns;
    const offset = column - (Math.min(columns, count - row * columns) - 1) / 2;
    const lean = rows === 1 && !scrolls && cardSize() === USUAL ? offset / Math.max(3, (columns - 1) / 2) : 0;
    return {
      x: scrolls ? MARGIN + column * pitch : (width - cardWidth) / 2 + offset * pitch,
      y: top + row * rowStep(cardWidth) + (rows === 1 ? ARCH * (lean * lean - 1) : 0),
      turn: 4.5 * lean,
      layer: row * columns + column,
    };
  });
  return { spots, cardWidth, width: scrolls ? 2 * MARGIN + (columns - 1) * pitch + cardWidth : width };
}
