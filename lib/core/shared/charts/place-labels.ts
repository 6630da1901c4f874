import { sumOf } from "../statistics/arithmetic";
import {
  type Box,
  contains,
  crosses,
  distance,
  distanceToSegment,
  intersect,
  nearestPointOf,
  overlaps,
  type Point,
  type Segment,
} from "./geometry";

/** A round mark, and the size of the label that it wants. */
export interface LabelRequest extends Point {
  radius: number;
  width: number;
  height: number;
}

export interface PlacedLabel {
  box: Box;
  /** Joins the label to its mark, where the two are apart or another mark is as near. Among marks that touch, it starts at the centre. */
  leader: Segment | null;
}

export interface LabelSpace {
  bounds: Box;
  /** No label or leader covers these. */
  reserved?: readonly Box[];
  /** A label crosses these only where that saves it a long way. */
  lines?: readonly Segment[];
}

const GAPS = [2, 10, 17, 27, 40, 56, 76];
const DIRECTIONS = Array.from({ length: 16 }, (_, step) => ({
  x: Math.cos((step * Math.PI) / 8),
  y: Math.sin((step * Math.PI) / 8),
}));

/** In pixels of extra distance that a label would go to avoid each. */
const COST = {
  leader: 6,
  crossedLine: 5,
  crossedMark: 30,
  nearerOtherMark: 18,
  likeWhisker: 8,
  unplaced: 1000,
};

/** For each attempt, how far labels stand off from a crowd. Close ones would shut the others in. */
const STANDOFFS = [0, 0, 0, 17, 17, 27, 40];

/** A label this close to another mark could be read as that mark's. */
export const NEAR = 9;
/** A leader that passes this close to the centre of another mark could be read as ending there. */
const THROUGH = 3.5;
/** Between one label and the next below it, so that they do not read as two lines of one name. */
const APART = 4;
/** Bounds the work of `improve`, for any number of labels. */
const MOST_TRIALS = 600;

interface Candidate extends PlacedLabel {
  gap: number;
  cost: number;
}

function squareAround({ x, y, radius }: LabelRequest): Box {
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

function gapBetween(box: Box, mark: LabelRequest): number {
  return distance(nearestPointOf(box, mark), mark) - mark.radius;
}

/** Every place that suits a label if it were the only one, best first. */
function candidatesFor(mark: LabelRequest, otherMarks: LabelRequest[], space: LabelSpace): Candidate[] {
  const { width, height, radius } = mark;
  const reach = radius + Math.max(...GAPS) + Math.hypot(width, height) + NEAR;
  const others = otherMarks.filter((other) => distance(other, mark) - other.radius <= reach);
  const slide = (component: number): number => (1 - Math.max(-1, Math.min(1, component * 2))) / 2;
  const touched = others.filter((other) => distance(other, mark) < other.radius + radius);
  const otherSquares = others.filter((other) => !touched.includes(other)).map(squareAround);
  const elsewhere = others.filter((other) => distance(other, mark) > THROUGH);
  const candidates: Candidate[] = [];
  for (const gap of GAPS) {
    for (const direction of DIRECTIONS) {
      const along = (length: number): Point => ({
        x: mark.x + direction.x * length,
        y: mark.y + direction.y * length,
      });
      const tip = along(radius + gap);
      const box = {
        x: tip.x - width * slide(direction.x),
        y: tip.y - height * slide(direction.y),
        width,
        height,
      };
      if (!contains(space.bounds, box) || space.reserved?.some((taken) => overlaps(taken, box))) continue;
      const nearestOther = Math.min(...others.map((other) => gapBetween(box, other)));
      const adjacent = gap === GAPS[0];
      if (nearestOther < NEAR || gapBetween(box, mark) < 0) continue;
      const middle = { x: box.x + width / 2, y: box.y + height / 2 };
      const nearerOther = others.some((other) => distance(other, middle) <= distance(mark, middle));
      if (adjacent && (nearerOther || touched.length > 0)) continue;

      const leader: Segment | null = adjacent ? null : [along(touched.length > 0 ? 0 : radius), tip];
      if (leader && elsewhere.some((other) => distanceToSegment(other, leader) < THROUGH)) continue;
      if (leader && space.reserved?.some((taken) => crosses(leader, taken))) continue;
      const crossedLines = space.lines?.filter((line) => crosses(line, box)).length ?? 0;
      const crossedMarks = leader ? otherSquares.filter((square) => crosses(leader, square)).length : 0;
      const cost =
        gap +
        (leader ? COST.leader : 0) +
        crossedLines * COST.crossedLine +
        crossedMarks * COST.crossedMark +
        (nearestOther < gap ? COST.nearerOtherMark : 0) +
        (leader && Math.abs(direction.x * direction.y) < 0.01 ? COST.likeWhisker : 0) +
        (1 - direction.x);
      candidates.push({ box, leader, gap, cost });
    }
  }
  return candidates.sort((a, b) => a.cost - b.cost);
}

function collide(a: PlacedLabel, b: PlacedLabel): boolean {
  return (
    overlaps({ ...a.box, y: a.box.y - APART, height: a.box.height + 2 * APART }, b.box) ||
    (a.leader !== null && crosses(a.leader, b.box)) ||
    (b.leader !== null && crosses(b.leader, a.box)) ||
    (a.leader !== null && b.leader !== null && intersect(a.leader, b.leader))
  );
}

type Placement = (Candidate | null)[];

function costOf(placement: Placement): number {
  return sumOf(placement, (choice) => choice?.cost ?? COST.unplaced);
}

function firstFree(candidates: Candidate[], placement: Placement): Candidate | null {
  return candidates.find((place) => !placement.some((other) => other && collide(place, other))) ?? null;
}

/** Labels choose in turn. Those that fared worst choose first in the next attempt, and the cheapest attempt wins. */
function placeGreedily(options: Candidate[][]): Placement {
  const labels = options.map((candidates, index) => ({ index, candidates, regret: 0 }));
  const attempts = STANDOFFS.map((standoff) => {
    labels.sort((a, b) => b.regret - a.regret || a.candidates.length - b.candidates.length);
    const placement: Placement = options.map(() => null);
    for (const label of labels) {
      const [best] = label.candidates;
      const allowed = label.candidates.filter(({ gap }) => !best?.leader || gap >= standoff);
      const choice = firstFree(allowed, placement);
      placement[label.index] = choice;
      if (best) label.regret += (choice?.cost ?? COST.unplaced) - best.cost;
    }
    return placement;
  });
  return attempts.reduce((cheapest, attempt) => (costOf(attempt) < costOf(cheapest) ? attempt : cheapest));
}

/** Moves each label to a better place wherever the one or two labels in its way lose less than it gains. */
function improve(options: Candidate[][], start: Placement): Placement {
  let placement = start;
  for (const [index, candidates] of options.entries()) {
    for (const place of candidates.slice(0, MOST_TRIALS / options.length)) {
      if (place.cost >= (placement[index]?.cost ?? COST.unplaced)) break;
      const inTheWay = placement.flatMap((other, at) =>
        at !== index && other && collide(place, other) ? [at] : [],
      );
      if (inTheWay.length > 2) continue;
      const trial = placement.map((other, at) => (inTheWay.includes(at) ? null : other)).with(index, place);
      for (const at of inTheWay) trial[at] = firstFree(options[at] ?? [], trial);
      if (costOf(trial) < costOf(placement)) placement = trial;
    }
  }
  return placement;
}

/**
 * Puts each label near its mark, inside the bounds, and over no mark, label or leader line. It keeps
 * clear of every other mark, and has a leader unless its own is the nearest both to its edge and to its
 * middle. A label for which no such place is found is null.
 */
export function placeLabels(marks: readonly LabelRequest[], space: LabelSpace): (PlacedLabel | null)[] {
  const options = marks.map((mark, index) => candidatesFor(mark, marks.toSpliced(index, 1), space));
  const placement = improve(options, improve(options, placeGreedily(options)));
  return placement.map((choice) => choice && { box: choice.box, leader: choice.leader });
}
