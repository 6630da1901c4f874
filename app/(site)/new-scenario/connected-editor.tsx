"use client";

import { type ComponentProps, type ReactNode, useMemo } from "react";
import { browserMemory } from "@/app/_lib/browser-memory";
import { NewScenarioEditor } from "@/components/scenarios/editing/new-scenario-editor";

type Props = Omit<ComponentProps<typeof NewScenarioEditor>, "memory"> & { userId: string };

/** The editor, with the browser's storage to keep unsaved changes in. */
export function ConnectedEditor({ userId, ...props }: Props): ReactNode {
  const memory = useMemo(() => browserMemory(userId), [userId]);
  return <NewScenarioEditor {...props} memory={memory} />;
}
