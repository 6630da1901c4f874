import type { ReactNode } from "react";
import { href } from "@/components/shared/links";
import type { Action } from "@/components/shared/ui/action";
import { ActionButton } from "@/components/shared/ui/action-button";
import { ButtonLink } from "@/components/shared/ui/button";
import { Link } from "@/components/shared/ui/link";
import { Section } from "@/components/shared/ui/page";
import { Pager } from "@/components/shared/ui/pager";
import { Segmented } from "@/components/shared/ui/segmented";
import { EmptyState } from "@/components/shared/ui/states";
import { Table } from "@/components/shared/ui/table";
import { REVIEW_STATES, type ReviewState } from "@/lib/core/campaigns/adjudication/decision";
import { TASK_QUESTIONS } from "@/lib/core/campaigns/tasks";
import { formatCount, plural } from "@/lib/core/shared/format";
import type { ReviewList } from "@/lib/use-cases/campaigns/adjudication/list-decisions";
import { WithheldNotice } from "../blindness-notice";

const STATES: Record<ReviewState, { name: string; none: string; when: string }> = {
  disputed: {
    name: "Disputed",
    none: "No disputes are waiting",
    when: "it has all its labels and they differ, or someone marked a missed secret",
  },
  unanimous: {
    name: "Unanimous",
    none: "No unanimous items are waiting",
    when: "every question has all its labels, and they agree",
  },
  adjudicated: {
    name: "Adjudicated",
    none: "Nothing is adjudicated yet",
    when: "you decide it, or accept it as unanimous",
  },
  incomplete: {
    name: "Incomplete",
    none: "No item is partly labelled",
    when: "it has labels, but a question has fewer than the overlap asks for",
  },
  written: {
    name: "Free text only",
    none: "No item has only free text",
    when: "it has all its answers, and none of them is a choice",
  },
};

interface Props {
  list: ReviewList;
  paged: boolean;
  acceptUnanimous: Action;
}

export function ReviewQueue({ list, paged, acceptUnanimous }: Props): ReactNode {
  const { campaign, state, counts, items, nextCursor, withheld } = list;
  const path = `/campaigns/${campaign.id}/adjudicate`;
  const onward =
    campaign.task === "verdicts"
      ? { href: `/campaigns/${campaign.id}/impact`, label: "See the effect on the ranking" }
      : { href: href("/pools/new", { campaign: campaign.id }), label: "Make a pool from the decisions" };
  return (
    <Section
      title="Adjudication"
      description="Give each item a final decision. Its labels stay as they are, and can no longer be revised. If you annotate too, your revisions of the items that you see here do not count."
      actions={
        <>
          {counts.unanimous > 0 && (
            <ActionButton action={acceptUnanimous} input={{ id: campaign.id }} variant="primary">
              Accept {plural(counts.unanimous, "unanimous item")}
            </ActionButton>
          )}
          {counts.adjudicated > 0 && TASK_QUESTIONS[campaign.task].length > 0 && (
            <ButtonLink href={onward.href}>{onward.label}</ButtonLink>
          )}
        </>
      }
    >
      <Segmented
        label="Items by state"
        options={REVIEW_STATES.filter((each) => each in counts).map((each) => ({
          href: href(path, { state: each }),
          label: `${STATES[each].name} (${formatCount(counts[each] ?? 0)})`,
          current: each === state,
        }))}
      />
      <WithheldNotice count={withheld} />
      {items.length === 0 ? (
        withheld === 0 && (
          <EmptyState title={STATES[state].none}>An item shows here when {STATES[state].when}.</EmptyState>
        )
      ) : (
        <Table label={`${STATES[state].name} items`}>
          <thead>
            <tr>
              <th scope="col">Item</th>
              <th scope="col" className="num">
                Labels
              </th>
              {state === "disputed" && (
                <th scope="col" className="text-right">
                  Disputed answers
                </th>
              )}
            </tr>
          </thead>
          <tbody>
            {items.map(({ itemId, name, prompt, labelCount, disputed, questions }) => (
              <tr key={itemId}>
                <th scope="row" className="wrap-anywhere min-w-44 font-normal">
                  <Link href={href(path, { item: itemId })}>{prompt}</Link>
                  <span className="block text-muted text-xs">{name}</span>
                </th>
                <td className="num">{labelCount}</td>
                {state === "disputed" && (
                  <td className="num">{disputed ? `${disputed} of ${questions}` : "A missed secret"}</td>
                )}
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      <Pager
        first={paged ? href(path, { state }) : null}
        next={nextCursor ? href(path, { state, cursor: nextCursor }) : null}
      />
    </Section>
  );
}
