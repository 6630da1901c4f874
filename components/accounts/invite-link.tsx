import type { ReactNode } from "react";
import { CopyField } from "../shared/ui/copy-field";

export interface IssuedLink {
  name: string;
  path: string;
}

/** Drawn in the browser only, after a link was made. `origin` is the public address, if one is configured. */
export function InviteLink({ link, origin }: { link: IssuedLink; origin: string | null }): ReactNode {
  return (
    <div className="flex flex-col gap-2">
      <p>Send {link.name} this link. It works once, within 7 days, and is not shown again.</p>
      <CopyField label={`Link for ${link.name}`} value={(origin ?? location.origin) + link.path} />
    </div>
  );
}
