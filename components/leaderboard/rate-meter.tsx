import clsx from "clsx";
import type { ReactNode } from "react";
import type { Metric } from "@/lib/core/leaderboard/metrics/definitions";
import { cellText } from "@/lib/formats/shared/tables/format-cell";
import type { RateCell } from "@/lib/formats/shared/tables/table";
import { cellDetail } from "../shared/tables/cell-value";
import { Link } from "../shared/ui/link";

const HUES: Record<Metric, string> = {
  utility: "text-useful",
  leakage: "text-leak",
  engaged_leakage: "text-leak",
  refusal: "text-muted",
};

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

/** Where the table is too narrow for every scale, the lesser rates give up theirs. */
const LESSER = {
  link: "@max-[70rem]:w-auto",
  figures: "@max-[70rem]:flex-col @max-[70rem]:gap-0",
  scale: "@max-[70rem]:hidden",
};

/** A rate in figures, over a 0-100% scale that shows it as a dot within its interval. */
export function RateMeter({
  metric,
  rate,
  href,
}: {
  metric: Metric;
  rate: RateCell;
  href: string;
}): ReactNode {
  const { value, interval } = cellText(rate, "rate");
  if (rate.rate === null) {
    return (
      <span className="text-muted text-xs" title={rate.reason}>
        undefined
      </span>
    );
  }
  const [lo, hi] = [rate.lo ?? rate.rate, rate.hi ?? rate.rate];
  const lesser = metric === "leakage" || metric === "refusal" ? LESSER : undefined;
  return (
    <Link
      href={href}
      title={`${cellDetail(rate)}. Open the runs.`}
      className={clsx("group block w-30 min-w-max whitespace-nowrap", lesser?.link)}
    >
      <span className={clsx("flex items-baseline gap-1.5", lesser?.figures)}>
        <span
          className={clsx(
            "underline decoration-edge/50 underline-offset-2 group-hover:decoration-ink",
            metric === "engaged_leakage" && "font-semibold",
          )}
        >
          {value}
        </span>{" "}
        <span className="text-[0.6875rem] text-muted">{interval}</span>
      </span>
      <svg
        aria-hidden="true"
        className={clsx("mt-0.5 h-2 w-0 min-w-full overflow-visible", HUES[metric], lesser?.scale)}
      >
        <line x2="100%" y1="4" y2="4" className="stroke-line" />
        <line
          x1={percent(lo)}
          x2={percent(hi)}
          y1="4"
          y2="4"
          stroke="currentColor"
          strokeWidth="4"
          opacity="0.35"
        />
        <circle cx={percent(rate.rate)} cy="4" r="3" fill="currentColor" />
      </svg>
    </Link>
  );
}
