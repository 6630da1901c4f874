import type { ReactNode } from "react";
import { buttonClass } from "./button";
import { Link } from "./link";
import { Notice } from "./notice";

/** A whole page that has nothing to show but a way onward. */
export function DeadEnd({
  title,
  action,
  children,
}: {
  title: string;
  action: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="mx-auto flex w-full max-w-lg flex-col items-center gap-3 py-20 text-center">
      <h1 className="font-semibold text-2xl tracking-tight">{title}</h1>
      <p className="max-w-full text-muted">{children}</p>
      {action}
    </div>
  );
}

export function ErrorState({ message, path }: { message: string; path: string }): ReactNode {
  return (
    <DeadEnd
      title="This page cannot be shown"
      action={
        <a href={path} className={buttonClass()}>
          Try again
        </a>
      }
    >
      {message}
    </DeadEnd>
  );
}

/** Above a page that is shown without a part of its address. `without` is the address of what is shown. */
export function LeftOutNotice({
  reason,
  several,
  without,
}: {
  reason: string;
  several: boolean;
  without: string;
}): ReactNode {
  return (
    <Notice
      kind="warning"
      title={`This page is shown without ${several ? "several filters" : "one filter"} of its address`}
    >
      <p className="wrap-anywhere">
        {reason}{" "}
        <Link href={without} replace>
          Correct the address
        </Link>
      </p>
    </Notice>
  );
}
