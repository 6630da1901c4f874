import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";

/** Use this for every link inside the app. It does not prefetch: a table can hold hundreds, each a database query. */
export function Link({ className = "link", ...props }: ComponentProps<typeof NextLink>): ReactNode {
  return <NextLink prefetch={false} className={className} {...props} />;
}
