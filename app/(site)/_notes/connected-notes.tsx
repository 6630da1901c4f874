"use client";

import { type ComponentProps, type ReactNode, useMemo } from "react";
import { browserMemory } from "@/app/_lib/browser-memory";
import { NotesPanel } from "@/components/notes/notes-panel";

type Props = Omit<ComponentProps<typeof NotesPanel>, "memory"> & { userId: string };

/** The panel, with the browser's storage to keep an unsent comment in. */
export function ConnectedNotes({ userId, ...props }: Props): ReactNode {
  const memory = useMemo(() => browserMemory(userId), [userId]);
  return <NotesPanel {...props} memory={memory} />;
}
