import { type Box, clamp, type Point } from "./geometry";

/** A cell by its indexes. The row above the first, which holds each column's summary, is -1. */
export interface Place {
  row: number;
  column: number;
}

export interface MatrixLayout {
  height: number;
  /** The stretches of columns, set one below the other like the systems of a musical score. */
  bands: { first: number; count: number; top: number }[];
  boxOf(place: Place): Box;
  placeAt(point: Point): Place | null;
}

interface MatrixSize {
  rows: number;
  columns: number;
  left: number;
  top: number;
  width: number;
  /** Of a row, which is as tall as its name. */
  rowHeight?: number;
  /** On paper, where nobody has to hit a cell, they may be far narrower. */
  forPrint?: boolean;
}

const CELL = { narrowest: 4.5, narrowestInPrint: 0.9, widest: 22 };
export const HEADING_HEIGHT = 18;
const SUMMARY_HEIGHT = 26;
const BAND_GAP = 10;

/** Fits every column into the width: in one band where the cells stay visible, and otherwise in several. */
export function layOutMatrix(size: MatrixSize): MatrixLayout {
  const { rows, columns, left, top, width, rowHeight = 14, forPrint } = size;
  const narrowest = forPrint ? CELL.narrowestInPrint : CELL.narrowest;
  const room = width - left;
  const bandCount = Math.ceil(columns / Math.max(1, Math.floor(room / narrowest)));
  const perBand = Math.ceil(columns / bandCount);
  const cellWidth = Math.min(CELL.widest, room / perBand);
  const bandHeight = HEADING_HEIGHT + SUMMARY_HEIGHT + rows * rowHeight + BAND_GAP;
  const bands = Array.from({ length: Math.ceil(columns / perBand) }, (_, band) => ({
    first: band * perBand,
    count: Math.min(perBand, columns - band * perBand),
    top: top + band * bandHeight,
  }));
  const gridTop = (band: number): number => top + band * bandHeight + HEADING_HEIGHT + SUMMARY_HEIGHT;

  return {
    height: top + bands.length * bandHeight - BAND_GAP,
    bands,
    boxOf: ({ row, column }) => ({
      x: left + (column % perBand) * cellWidth,
      y: gridTop(Math.floor(column / perBand)) + (row < 0 ? -SUMMARY_HEIGHT : row * rowHeight),
      width: cellWidth,
      height: row < 0 ? SUMMARY_HEIGHT : rowHeight,
    }),
    placeAt: ({ x, y }) => {
      const index = Math.floor((y - top) / bandHeight);
      const band = bands[index];
      const [across, down] = [Math.floor((x - left) / cellWidth), y - gridTop(index)];
      if (!band || across < 0 || across >= band.count) return null;
      if (down < -SUMMARY_HEIGHT || down >= rows * rowHeight) return null;
      return { row: clamp(Math.floor(down / rowHeight), -1, rows), column: band.first + across };
    },
  };
}
