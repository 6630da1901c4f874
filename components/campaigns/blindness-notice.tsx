import type { ReactNode } from "react";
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

function Warnings({ warnings }: { warnings: string[] }): ReactNode {
  return (
    <ul className="wrap-anywhere list-disc pl-4">
      {[...new Set(warnings)].map((warning) => (
        <li key={warning}>{warning}</li>
      ))}
    </ul>
  );
}
