import type { ReactNode } from "react";
import { formatCount, plural } from "@/lib/core/shared/format";
import { Disclosure } from "../shared/ui/disclosure";
import { Notice } from "../shared/ui/notice";

const SHOWN = 5;

export function BlindnessNotice({ warnings }: { warnings: string[] }): ReactNode {
  if (warnings.length === 0) return null;
  return (
    <Notice kind="warning" title="Blindness is at risk">
      <Warnings warnings={warnings.slice(0, SHOWN)} />
      {warnings.length > SHOWN && (
        <Disclosure summary={`${warnings.length - SHOWN} more`}>
          <Warnings warnings={warnings.slice(SHOWN)} />
        </Disclosure>
      )}
    </Notice>
  );
}

/** Downloads of labels. Someone who would lose items of their own queue by them is told so first. */
export function QueueGuard({ atStake, children }: { atStake: number; children: ReactNode }): ReactNode {
  if (atStake === 0) return children;
  return (
    <Notice kind="warning" title={`Downloading takes ${plural(atStake, "item")} out of your own queue`}>
      <p>
        You annotate in this campaign, and the download holds the others' answers. After it you could not
        label those items, nor revise what you have answered. Finish your queue first.
      </p>
      <Disclosure summary="Download anyway">{children}</Disclosure>
    </Notice>
  );
}

/** Under a list of single items. */
export function WithheldNotice({ count }: { count: number }): ReactNode {
  if (count === 0) return null;
  return (
    <Notice>
      Not shown: {formatCount(count)} more, which would give away the answers to items in your own queue.
    </Notice>
  );
}

function Warnings({ warnings }: { warnings: string[] }): ReactNode {
  return (
    <ul className="wrap-anywhere list-disc pl-4">
      {[...new Set(warnings)].map((warning) => (
        <li key={warning}>{warning}</li>
      ))}
    </ul>
  );
}
