import clsx from "clsx";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { TONE_CLASSES } from "./badge";

const KINDS = {
  info: { Icon: Info, tone: "neutral", role: undefined },
  success: { Icon: CircleCheck, tone: "useful", role: "status" },
  warning: { Icon: TriangleAlert, tone: "warn", role: undefined },
  error: { Icon: CircleAlert, tone: "leak", role: "alert" },
} as const;

interface Props {
  kind?: keyof typeof KINDS;
  title?: string;
  className?: string;
  children?: ReactNode;
}

export function Notice({ kind = "info", title, className, children }: Props): ReactNode {
  const { Icon, tone, role } = KINDS[kind];
  return (
    <div role={role} className={clsx("flex gap-2.5 rounded-md px-3 py-2.5", TONE_CLASSES[tone], className)}>
      <Icon aria-hidden className="mt-0.75 size-4 shrink-0" />
      <div className="min-w-0 flex-1 text-ink">
        {title && <p className="font-medium">{title}</p>}
        {children}
      </div>
    </div>
  );
}
