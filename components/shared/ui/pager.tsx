import type { ReactNode } from "react";
import { ButtonLink } from "./button";

/** Under a keyset-paged list. Each address is null where there is no such page. */
export function Pager({ first, next }: { first: string | null; next: string | null }): ReactNode {
  if (!first && !next) return null;
  return (
    <div className="flex justify-end gap-2">
      {first && <ButtonLink href={first}>First page</ButtonLink>}
      {next && <ButtonLink href={next}>Next page</ButtonLink>}
    </div>
  );
}
