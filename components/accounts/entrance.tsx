import type { ReactNode } from "react";
import { Card, PageHeader } from "../shared/ui/page";

/** The narrow column of the pages through which people come in. */
export function Entrance({
  title,
  description,
  children,
}: {
  title: string;
  description: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="mx-auto flex w-full max-w-sm flex-col gap-5 pt-[8vh]">
      <PageHeader title={title} description={description} />
      <Card className="flex flex-col gap-4">{children}</Card>
    </div>
  );
}
