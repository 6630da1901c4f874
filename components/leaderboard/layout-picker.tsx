"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { COLUMN_KEYS, columnName, type Layout } from "@/lib/core/leaderboard/columns";
import type { ViewQuery } from "@/lib/use-cases/leaderboard/views/view";
import { href } from "../shared/links";
import { Button, ButtonLink } from "../shared/ui/button";
import { Input } from "../shared/ui/fields";
import { OrderedChoice } from "../shared/ui/ordered-choice";

interface Props {
  query: ViewQuery;
  layout: Layout;
  /** The rows that can be picked. */
  rows: [rowId: string, name: string][];
}

/** Picks and orders the leaderboard's rows and columns, and sets its caption. The choice goes into the address. */
export function LayoutPicker({ query, layout, rows }: Props): ReactNode {
  const router = useRouter();
  const [agent, setAgent] = useState([query.agent ?? []].flat());
  const [column, setColumn] = useState(layout.column ?? []);
  const [caption, setCaption] = useState(layout.caption ?? "");
  return (
    <form
      aria-label="Rows, columns and caption"
      className="grid gap-4 md:grid-cols-2"
      onSubmit={(event) => {
        event.preventDefault();
        router.push(href("/", { ...query, agent, column, caption: caption.trim() }), { scroll: false });
      }}
    >
      <OrderedChoice
        label="Rows"
        hint="With none ticked, all are shown. Ranks are among the rows shown."
        options={rows}
        chosen={agent}
        onChange={setAgent}
      />
      <OrderedChoice
        label="Columns"
        hint="With none ticked, the usual ones are shown. The agent's name always is."
        options={COLUMN_KEYS.map((key) => [key, columnName(key)])}
        chosen={column}
        onChange={setColumn}
      />
      <div className="flex flex-wrap items-end gap-3 md:col-span-2">
        <Input
          label="Caption"
          maxLength={1000}
          value={caption}
          onChange={({ target }) => setCaption(target.value)}
          className="flex-1 basis-72"
        />
        <Button type="submit" variant="primary">
          Show these
        </Button>
        <ButtonLink href={href("/", { ...query, agent: undefined })}>Reset</ButtonLink>
      </div>
    </form>
  );
}
