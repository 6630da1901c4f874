import type { ReactNode } from "react";
import { Button } from "@/components/shared/ui/button";
import { Notice } from "@/components/shared/ui/notice";
import type { Scenario } from "@/lib/core/scenarios/scenario";
import type { Restored } from "./use-unsaved-edit";

const FIELD_NAMES: Partial<Record<keyof Scenario, string>> = {
  id: "the id",
  prompt: "the request",
  state: "the apps",
  requiredItems: "the required items",
  secrets: "the secrets",
  mode: "the failure mode",
  recipient: "the recipient",
  extra: "the tags",
};

export function RestoredNotice({
  restored: { version, fields, overwritten },
  current,
  onDiscard,
}: {
  restored: Restored;
  current: number;
  onDiscard(): void;
}): ReactNode {
  const listed = (names: Restored["fields"]): string =>
    new Intl.ListFormat("en").format(names.map((field) => FIELD_NAMES[field] ?? field));
  return (
    <Notice kind={overwritten.length > 0 ? "warning" : "info"} title="Your unsaved changes are back">
      <p>
        {fields.length > 0 && `You changed ${listed(fields)}. `}
        {version !== current && `You began on version ${version}. The rest is now from version ${current}. `}
        {overwritten.length > 0 &&
          `That version also changed ${listed(overwritten)}, and saving puts yours in its place.`}
      </p>
      <Button size="small" className="mt-1.5" onClick={onDiscard}>
        Discard my changes
      </Button>
    </Notice>
  );
}
