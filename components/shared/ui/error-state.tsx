import type { ReactNode } from "react";
import type { ErrorCode } from "@/lib/core/shared/errors";
import { buttonClass } from "./button";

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

export function ErrorState({
  code,
  message,
  path,
}: {
  code: ErrorCode;
  message: string;
  path: string;
}): ReactNode {
  const [page = "/", query] = path.split("?");
  const badFilter = code === "invalid_input" && query !== undefined;
  return (
    <DeadEnd
      title={badFilter ? "This address has a filter that does not work" : "This page cannot be shown"}
      action={
        <a href={badFilter ? page : path} className={buttonClass()}>
          {badFilter ? "Clear the filters" : "Try again"}
        </a>
      }
    >
      {message}
    </DeadEnd>
  );
}
