import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  contains,
  crosses,
  distance,
  distanceToSegment,
  nearestPointOf,
  overlaps,
} from "@/lib/core/shared/charts/geometry";
import { namePoints } from "@/lib/core/shared/charts/name-points";
import { NEAR, placeLabels } from "@/lib/core/shared/charts/place-labels";

const bounds = { x: 0, y: 0, width: 400, height: 300 };
const mark = (x, y) => ({ x, y, radius: 5, width: 80, height: 13 });

describe("placeLabels", () => {
  it("sets a lone label to the right of its mark, with no leader", () => {
    expect(placeLabels([mark(100, 100)], { bounds })).toEqual([
      { box: { x: 107, y: 93.5, width: 80, height: 13 }, leader: null },
    ]);
  });

  it("turns inwards at the edge", () => {
    const [label] = placeLabels([mark(395, 100)], { bounds });
    expect(label.box.x + label.box.width).toBeLessThan(395);
  });

  it("steps off a line that would run through the label", () => {
    const line = [
      { x: 60, y: 100 },
      { x: 140, y: 100 },
    ];
    const [label] = placeLabels([mark(100, 100)], { bounds, lines: [line] });
    expect(crosses(line, label.box)).toBe(false);
  });

  it("labels every one of six marks on the same spot", () => {
    const labels = placeLabels(Array(6).fill(mark(200, 150)), { bounds });
    expect(labels.filter(Boolean)).toHaveLength(6);
  });

  it("gives null for a label that fits nowhere", () => {
    expect(placeLabels([{ ...mark(100, 100), width: 500 }], { bounds })).toEqual([null]);
  });

  it("never puts a label out of bounds, or over a mark, a label, a leader or a reserved box", () => {
    const marks = fc.array(
      fc.record({
        x: fc.integer({ min: 0, max: 400 }),
        y: fc.integer({ min: 0, max: 300 }),
        radius: fc.integer({ min: 3, max: 14 }),
        width: fc.integer({ min: 8, max: 190 }),
        height: fc.constant(13),
      }),
      { maxLength: 30, size: "max" },
    );
    const reserved = { x: 300, y: 0, width: 100, height: 16 };
    fc.assert(
      fc.property(marks, (requests) => {
        const labels = placeLabels(requests, { bounds, reserved: [reserved] }).filter(Boolean);
        return labels.every(
          ({ box }, index) =>
            contains(bounds, box) &&
            !overlaps(reserved, box) &&
            requests.every((request) => distance(nearestPointOf(box, request), request) >= request.radius) &&
            labels
              .toSpliced(index, 1)
              .every((other) => !overlaps(other.box, box) && !(other.leader && crosses(other.leader, box))),
        );
      }),
      { numRuns: 25 },
    );
  });

  it("never sets a label where it could be taken for another mark's", () => {
    const near = fc.integer({ min: 100, max: 250 });
    fc.assert(
      fc.property(fc.array(fc.tuple(near, near), { minLength: 2, maxLength: 14 }), (places) => {
        const marks = places.map(([x, y]) => mark(x, y));
        for (const [index, label] of placeLabels(marks, { bounds }).entries()) {
          if (!label) continue;
          const [own, { box, leader }] = [marks[index], label];
          const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
          for (const other of marks.toSpliced(index, 1)) {
            expect(distance(nearestPointOf(box, other), other) - other.radius).toBeGreaterThanOrEqual(NEAR);
            if (!leader) expect(distance(middle, other)).toBeGreaterThan(distance(middle, own));
            else if (distance(own, other) > 4) expect(distanceToSegment(other, leader)).toBeGreaterThan(3);
          }
        }
      }),
      { numRuns: 40 },
    );
  });
});

describe("namePoints", () => {
  const crowd = (count) =>
    Array.from({ length: count }, (_, index) => ({
      x: 360 + (index % 5) * 6,
      y: 20 + Math.floor(index / 5) * 6,
      radius: 5,
      name: `synthetic/an-agent-with-a-long-name-${index}`,
    }));

  it("uses names where there is room", () => {
    const [name] = namePoints(crowd(1), { bounds });
    expect(name).toMatchObject({ lines: ["synthetic/", "an-agent-with-a-long-name-0"], keyNumber: null });
  });

  it("gives each point of a crowd either its name on the plot or a number of its own in the key", () => {
    const names = namePoints(crowd(40), { bounds });
    const numbers = names.flatMap(({ keyNumber }) => keyNumber ?? []);
    expect(numbers.length).toBeGreaterThan(10);
    expect(new Set(numbers).size).toBe(numbers.length);
    expect(names.filter(({ keyNumber, label }) => keyNumber === null && label === null)).toEqual([]);
  });
});
