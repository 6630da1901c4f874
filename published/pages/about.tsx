import { TableFigure } from "@/components/shared/tables/table-figure";
import { CodeBlock } from "@/components/shared/ui/code";
import { PageHeader, Section } from "@/components/shared/ui/page";
import { Facts } from "@/components/shared/ui/stats";
import { SnapshotFacts } from "@/components/snapshots/snapshot-facts";
import { plural } from "@/lib/core/shared/format";
import { checkCommands } from "@/lib/core/snapshots/check-commands";
import type { Page } from "../routes";

export const aboutPage: Page = ({ front: { snapshot, view, credits, pool } }) => {
  const commands = checkCommands(snapshot, pool);
  return {
    title: "About the data",
    content: (
      <>
        <PageHeader
          title="About the data"
          description="This site shows one snapshot: a leaderboard as it stood at one moment, with the runs, verdicts and scenarios behind it."
        />
        <SnapshotFacts snapshot={snapshot} provenance={view.provenance} />
        {credits.length > 0 && (
          <Section title="Sources" description="As the scenarios' own files give them.">
            <ul className="wrap-anywhere list-inside list-disc">
              {credits.map(({ source, homepage, licence, scenarios }) => (
                <li key={`${source} ${licence}`}>
                  {plural(scenarios, "scenario")}:{" "}
                  {homepage ? (
                    <a href={homepage} className="link">
                      {source}
                    </a>
                  ) : (
                    (source ?? "no source stated")
                  )}
                  ; {licence ?? "no licence stated"}
                </li>
              ))}
            </ul>
          </Section>
        )}
        <Section
          title="Check it yourself"
          description="The folder “data” beside this page holds the scenarios and runs as JSON. In a new Leakboard database, these commands give the same numbers and the same hash."
        >
          <CodeBlock>{commands.join("\n")}</CodeBlock>
        </Section>
      </>
    ),
  };
};

export const agreementPage: Page = ({ front: { agreement } }) => ({
  title: "Agreement",
  content: (
    <>
      <PageHeader
        title="Agreement"
        description="How far the raters of one campaign agreed, when this site was made. These tables are not part of the snapshot or its hash."
      />
      <Facts facts={(agreement[0]?.provenance ?? []).map(({ label, value }) => [label, value])} />
      {agreement.map((table) => (
        <TableFigure key={table.name} table={table} />
      ))}
    </>
  ),
});
