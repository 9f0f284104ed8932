interface Wall {
  width: number;
  height: number;
  count: number;
  /** A board's height over its width. */
  shape: number;
  /** The size of 1rem. */
  rem: number;
  /** The maxBoardWidth a board should get, in rem. */
  maxBoardWidth: number;
}

export interface Fit {
  columns: number;
  cardWidth: number;
  cardHeight: number;
  gap: number;
  /** Large enough for a full name and a line of status. */
  isRoomy: boolean;
  scrolls: 'x' | 'y' | null;
}

/** In pixels: room for the place badges that hang below the cards. */
export const OVERHANG = 4;

// In rem: the narrowest board of each kind of card, and the room its name, status and padding take.
const ROOMY = { isRoomy: true, minWidth: 5.75, side: 1.25, labels: 4.5, gap: 0.625 };
const SMALL = { isRoomy: false, minWidth: 1.6, side: 1.25, labels: 1.35, gap: 0.25 };
/** For a strip so low that PlayerCard leaves the name out. */
const NAMELESS = { ...SMALL, minWidth: 1.5, labels: 0.5 };
export const MAX_NAMELESS_HEIGHT = 3.5;
/** In rem: a card that is this wide has its name beside its board. */
const WIDE_CARD = 11;

/** Lays out a number of boards as large as they fit, and scrolls only when they would be too small to read. */
export function fitCards({ width, height, count, shape, rem, maxBoardWidth }: Wall): Fit {
  const small = height > MAX_NAMELESS_HEIGHT * rem ? SMALL : NAMELESS;
  for (const kind of [ROOMY, small]) {
    const [gap, side, labels] = [kind.gap * rem, kind.side * rem, kind.labels * rem];
    let best = { columns: 1, board: 0, across: 0 };
    for (let columns = count; columns >= 1; columns--) {
      const rows = Math.ceil(count / columns);
      if (Math.ceil(count / rows) !== columns) continue;
      const across = (width - gap * (columns - 1)) / columns;
      const down = (height - gap * (rows - 1)) / rows;
      const board = Math.min(across - side, (down - labels) / shape, maxBoardWidth * rem);
      // Add a row only if the boards grow by a tenth: a few full rows are easier to scan.
      if (board > best.board * 1.1) best = { columns, board, across };
    }
    if (best.board < kind.minWidth * rem) continue;
    const { columns, board, across } = best;
    // A card may be wider than its board, which leaves more of a name to read.
    const wanted = kind.isRoomy || count > columns ? 6 : WIDE_CARD;
    const cardWidth = Math.floor(Math.min(across, Math.max(board + side, wanted * rem)));
    const cardHeight = Math.floor(board * shape + labels);
    return { columns, cardWidth, cardHeight, gap, isRoomy: kind.isRoomy, scrolls: null };
  }

  const gap = SMALL.gap * rem;
  const cardHeight = 3 * rem * shape + SMALL.labels * rem;
  if (height < 2 * cardHeight) {
    // Half a card shows at the edge, which says that there are more.
    const board = Math.min(5 * rem, (height - small.labels * rem) / shape);
    const shown = Math.max(1, Math.floor(width / (board + (SMALL.side + 0.75) * rem))) + 0.5;
    return {
      columns: count,
      cardWidth: width / shown - gap,
      cardHeight: board * shape + small.labels * rem,
      gap,
      isRoomy: false,
      scrolls: 'x',
    };
  }
  const columns = Math.max(1, Math.floor(width / (5.5 * rem)));
  return {
    columns,
    cardWidth: Math.floor((width - rem) / columns - gap),
    cardHeight,
    gap,
    isRoomy: false,
    scrolls: 'y',
  };
}
