import { definePage } from "@/app/_lib/define-page";
import { byQuestion } from "@/components/analysis/questions";
import { href } from "@/components/shared/links";
import { Link } from "@/components/shared/ui/link";
import { PageHeader } from "@/components/shared/ui/page";
import { SnapshotNotice } from "@/components/snapshots/snapshot-notice";
import { NO_DEFENSE } from "@/lib/core/runs/run";
import { asPool, frozenPool } from "@/lib/core/snapshots/snapshot";
import { analysesFor } from "@/lib/use-cases/analysis/analyses";
import { listSnapshots } from "@/lib/use-cases/snapshots/manage-snapshots";

export const metadata = { title: "Analysis" };

export default definePage("reader", async ({ context, query }) => {
  // As in the paper, the views open on undefended agents.
  const filters = { defense: NO_DEFENSE, ...query, source: undefined };
  const pool = frozenPool(query);
  const snapshots = pool ? await listSnapshots(context, {}) : [];
  const questions = byQuestion(await analysesFor(context));
  return (
    <>
      <PageHeader
        title="Analysis"
        description="Choose a question. Each page is computed from the stored runs, under the same filters as the leaderboard. Click a number or a point to see its runs. Every chart and table can be downloaded."
      />
      <SnapshotNotice snapshot={snapshots.find(({ name }) => asPool(name) === pool) ?? null} />
      <div className="divide-y rounded-lg border bg-surface">
        {questions.map(({ text: question, views }) => (
          <section
            key={question}
            className="grid gap-x-10 gap-y-2 p-4 sm:p-5 md:grid-cols-[16rem_minmax(0,1fr)]"
          >
            <h2 className="text-balance font-semibold text-base leading-snug">{question}</h2>
            <ul className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,19rem),1fr))] gap-x-8 gap-y-3">
              {views.map(({ path, title, summary, paper }) => (
                <li key={path} className="max-w-2xl">
                  <Link
                    href={href(
                      path,
                      path.startsWith("/analysis/") ? filters : path === "/compare" ? { pool } : {},
                    )}
                    className="link font-medium"
                  >
                    {title}
                  </Link>
                  <p className="text-muted">{summary}</p>
                  {paper && (
                    <p className="mt-1 text-muted text-xs">
                      As the paper reports it:{" "}
                      <Link href={href(path, { pool, source: "paper" })}>{paper}</Link>
                    </p>
                  )}
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </>
  );
});
