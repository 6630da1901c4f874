import type { ReactNode } from "react";
import { WithheldNotice } from "@/components/campaigns/blindness-notice";
import { href } from "@/components/shared/links";
import { ServerDownloads } from "@/components/shared/tables/server-downloads";
import { ButtonLink } from "@/components/shared/ui/button";
import { Disclosure } from "@/components/shared/ui/disclosure";
import { Segmented } from "@/components/shared/ui/segmented";
import { ratersOf } from "@/lib/core/campaigns/campaign";
import { formatCount, plural } from "@/lib/core/shared/format";
import type { AgreementView } from "@/lib/use-cases/agreement/view-agreement";
import { DisputeList } from "../dispute-list";
import { AnswerBars } from "./answer-bars";

/** A page of items with their answers, most contested first. */
export function ContestedItems({ view }: { view: AgreementView }): ReactNode {
  const { campaign, question, query, disagreement, disputes, items } = view;
  const { shown, total, withheld } = disputes;
  const base = `/campaigns/${campaign.id}`;
  const hrefWith = (change: object): string => href(`${base}/agreement`, { ...query, ...change });
  const last = items.first + shown.length - 1;
  const summary = `${ratersOf(campaign).People} differ on ${formatCount(items.contested)} of the ${plural(items.rated, "item")} with two or more labels.`;
  const choice = (
    <Segmented
      label="Items"
      options={[
        { href: hrefWith({ items: undefined }), label: "Contested", current: query.items !== "all" },
        { href: hrefWith({ items: "all" }), label: "All", current: query.items === "all" },
      ]}
    />
  );
  return (
    <div className="flex min-w-0 flex-col gap-2">
      <AnswerBars
        name="items"
        title="Each item's answers, most contested first"
        caption={`${summary} These are ${formatCount(items.first)} to ${formatCount(last)}; open one to adjudicate it.`}
        provenance={[
          ...disagreement.provenance,
          { label: "Items", value: `${items.first} to ${last} of ${formatCount(total)}` },
        ]}
        controls={choice}
        levels={disagreement.scale.levels}
        rows={shown.map(({ item, itemId, scenarioId, subject, list, counts }) => ({
          id: item,
          name: subject === null ? scenarioId : `${list ?? scenarioId}: ${subject}`,
          href: href(`${base}/adjudicate`, { item: itemId }),
          counts,
        }))}
        print="count"
      />
      {shown.length === 0 && (
        <>
          <p className="text-muted">{summary}</p>
          {items.rated > 0 && choice}
        </>
      )}
      <div className="flex flex-wrap items-center justify-between gap-2">
        <div className="flex gap-2">
          {items.page > 1 && (
            <ButtonLink size="small" scroll={false} href={hrefWith({ page: items.page - 1 })}>
              Previous items
            </ButtonLink>
          )}
          {last < total && (
            <ButtonLink size="small" scroll={false} href={hrefWith({ page: items.page + 1 })}>
              Next items
            </ButtonLink>
          )}
        </div>
        {items.rated > 0 && (
          <ServerDownloads
            title="Each item's answers"
            path={`/api/v1${base}/disagreement`}
            query={{ question, table: "items" }}
          />
        )}
      </div>
      {shown.length > 0 && (
        <Disclosure summary="Who said what">
          <DisputeList campaignId={campaign.id} disputes={shown} />
        </Disclosure>
      )}
      <WithheldNotice count={withheld} />
    </div>
  );
}
