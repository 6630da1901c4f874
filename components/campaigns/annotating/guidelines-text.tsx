import type { ReactNode } from "react";
import { guidelineBlocks } from "@/lib/core/campaigns/guidelines";

export function GuidelinesText({ text }: { text: string }): ReactNode {
  return (
    <div className="wrap-anywhere flex max-w-3xl flex-col gap-2">
      {[...guidelineBlocks(text).entries()].map(([place, block]) =>
        "paragraph" in block ? (
          <p key={place}>{block.paragraph}</p>
        ) : (
          <ul key={place} className="list-disc space-y-0.5 pl-5">
            {[...block.bullets.entries()].map(([line, bullet]) => (
              <li key={line}>{bullet}</li>
            ))}
          </ul>
        ),
      )}
    </div>
  );
}
