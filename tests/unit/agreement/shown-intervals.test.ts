import { expect, test } from "vitest";
import { agreementOf } from "@/lib/core/agreement/agreement";
import { cohenKappa } from "@/lib/core/agreement/cohen-kappa";
import { readingOf } from "@/lib/core/agreement/reading";
import { formatCell } from "@/lib/formats/shared/tables/format-cell";

const agreementOn = (...items) =>
  agreementOf(
    items.flatMap((labels, item) =>
      [...labels].map((label, rater) => ({ item: `i${item}`, annotator: `r${rater}`, label })),
    ),
  );

test("an interval is printed from −1, and kept as computed", () => {
  const agreement = agreementOn("yy", "nn", "ny");
  expect(agreement.krippendorff_alpha_nominal.lo).toBeCloseTo(-2.424, 3);
  expect(formatCell(agreement.krippendorff_alpha_nominal, "coefficient")).toBe("0.444 [−1.000, 1.000]");
  expect(readingOf(agreement).detail).toContain("0.44 [−1.00, 1.00]");
});

test("an interval without width is not printed as certainty", () => {
  const kappa = cohenKappa([..."yyn"].map((a) => ({ a, b: "y" })));
  expect(formatCell(kappa, "coefficient")).toBe("0.000");
  const perfect = agreementOn(...Array(6).fill(["yy", "nn"]).flat());
  expect(readingOf(perfect).detail).toMatch(/α is 1\.00, .* More items could change this reading\.$/);
  const { value: rate, lo, hi } = perfect.percent_agreement;
  expect(formatCell({ rate, lo, hi }, "rate")).toBe("100.0%");
});
