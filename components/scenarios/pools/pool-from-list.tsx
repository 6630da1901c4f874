"use client";

import { type ReactNode, useState } from "react";
import { href } from "@/components/shared/links";
import type { Action } from "@/components/shared/ui/action";
import { ActionButton } from "@/components/shared/ui/action-button";
import { ActionForm } from "@/components/shared/ui/action-form";
import { Button } from "@/components/shared/ui/button";
import { Disclosure } from "@/components/shared/ui/disclosure";
import { Input, Select } from "@/components/shared/ui/fields";
import { Link } from "@/components/shared/ui/link";
import { Card } from "@/components/shared/ui/page";
import { formatCount, plural } from "@/lib/core/shared/format";
import { usePicks } from "./picks";

type Made = { name: string; size: number };

interface Props {
  /** The whole list, as input to the actions and in words. */
  list: { scenario_filters: object } | { run_filters: object };
  whole: string;
  /** The pools that can be changed, and the one that the list is filtered by. */
  pools: string[];
  shown?: string;
  actions: { make: Action<Made>; add: Action<Made>; take: Action<Made> };
}

/** Puts a whole list, or the scenarios that are ticked, into a new pool or one that can be changed. */
export function PoolFromList({ list, whole, pools, shown, actions }: Props): ReactNode {
  const { picked, setPicked } = usePicks();
  const [into, setInto] = useState("");
  const ticked = picked ?? [];
  const hasTicks = ticked.length > 0;
  const existing = pools.find((name) => name === into);
  const send: Action<Made> = async (input) => {
    const outcome = await (existing ? actions.add({ ...input, name: existing }) : actions.make(input));
    if (outcome.ok && hasTicks) setPicked([]);
    // A second press must not add the whole list, now that the ticks are gone.
    if (outcome.ok) setInto("");
    return outcome;
  };
  return (
    <Disclosure
      summary={hasTicks ? `Make a pool of the ${formatCount(ticked.length)} ticked` : "Make a pool"}
    >
      <Card className="flex flex-col gap-3">
        <p className="text-muted">
          {hasTicks
            ? `It takes ${plural(ticked.length, "ticked scenario")}, on whichever page or under whichever filter.`
            : `It takes ${whole}${picked ? ", unless you tick some" : ""}. The pool does not follow the filters afterwards.`}
        </p>
        <ActionForm
          action={send}
          input={hasTicks ? { scenarios: ticked } : list}
          submit={existing ? "Add to the pool" : "Make the pool"}
          inline
          reset
          success={({ name, size }) => (
            <span className="wrap-anywhere">
              <Link href={href("/scenarios", { pool: name })}>{name}</Link> holds {plural(size, "scenario")}.{" "}
              <Link href={href("/", { pool: name })}>See its leaderboard</Link>.
            </span>
          )}
        >
          {pools.length > 0 && (
            <Select
              label="Into"
              value={existing ?? ""}
              onChange={({ target }) => setInto(target.value)}
              className="max-w-64"
            >
              <option value="">A new pool</option>
              {pools.map((name) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
            </Select>
          )}
          {!existing && <Input label="Name" name="name" required />}
        </ActionForm>
        {hasTicks && (
          <div className="flex flex-wrap items-start gap-2">
            <Button size="small" onClick={() => setPicked([])}>
              Clear the ticks
            </Button>
            {shown && pools.includes(shown) && (
              <ActionButton
                size="small"
                variant="danger"
                action={actions.take}
                input={{ name: shown, scenarios: ticked.map(({ id }) => id) }}
                onSuccess={() => setPicked([])}
              >
                Take the ticked out of the listed pool
              </ActionButton>
            )}
          </div>
        )}
      </Card>
    </Disclosure>
  );
}
