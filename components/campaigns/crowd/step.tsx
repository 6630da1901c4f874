import type { ReactNode } from "react";
import { buttonClass } from "@/components/shared/ui/button";
import { CopyField } from "@/components/shared/ui/copy-field";
import { Card } from "@/components/shared/ui/page";
import type { Handover } from "@/lib/core/campaigns/crowd/crowd";

/** One of the pages that a participant meets before and after the work. */
export function Step({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Card className="mx-auto flex w-full max-w-2xl flex-col gap-4 sm:mt-8 sm:p-6">
      <h1 className="wrap-anywhere font-semibold text-2xl tracking-tight">{title}</h1>
      {children}
    </Card>
  );
}

/** The code is shown as well as sent, in case the platform's page fails. */
export function CodeHandover({ handover: { code, redirect } }: { handover: Handover }): ReactNode {
  return (
    <div className="flex flex-col gap-3">
      <p>
        Your code is <strong className="wrap-anywhere font-mono">{code}</strong>.{" "}
        {redirect ? "This button hands it in for you." : "Enter it where you found this study."}
      </p>
      {redirect ? (
        <a href={redirect} className={`${buttonClass({ variant: "primary" })} self-start`}>
          Return to {new URL(redirect).hostname}
        </a>
      ) : (
        <CopyField label="Your code" value={code} />
      )}
    </div>
  );
}
