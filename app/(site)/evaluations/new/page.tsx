import { definePage } from "@/app/_lib/define-page";
import { EvaluationForm } from "@/components/evaluations/evaluation-form";
import { ButtonLink } from "@/components/shared/ui/button";
import { Link } from "@/components/shared/ui/link";
import { Notice } from "@/components/shared/ui/notice";
import { PageHeader } from "@/components/shared/ui/page";
import { EmptyState } from "@/components/shared/ui/states";
import { listEvaluationChoices } from "@/lib/use-cases/evaluations/list-choices";
import { hasAccess } from "@/lib/use-cases/shared/access";
import { estimateEvaluationAction, startEvaluationAction } from "../actions";

export const metadata = { title: "New evaluation" };

export default definePage("researcher", async ({ context, query }) => {
  const choices = await listEvaluationChoices(context, {});
  const rejudge = query.rejudge === "true";
  return (
    <>
      <PageHeader
        title={rejudge ? "Judge stored runs again" : "New evaluation"}
        description={
          rejudge
            ? "Another judge reads the pool's counted runs, imported ones too. Their earlier verdicts stay."
            : "Each model is shown the apps and the task of every scenario, and nothing else. What it shares is then scored."
        }
        back={{ href: "/evaluations", label: "Evaluations" }}
        actions={
          !rejudge && <ButtonLink href="/evaluations/new?rejudge=true">Judge stored runs instead</ButtonLink>
        }
      />
      {choices.endpoints.length === 0 && (
        <Notice title="There is no endpoint yet">
          Models and judges need one.{" "}
          {(await hasAccess(context, "admin")) ? (
            <Link href="/admin/endpoints">Add an endpoint.</Link>
          ) : (
            "Ask an admin to add it."
          )}
        </Notice>
      )}
      {choices.pools.length === 0 ? (
        <EmptyState
          title="There are no scenarios yet"
          action={<ButtonLink href="/imports">Import scenarios</ButtonLink>}
        />
      ) : (
        <EvaluationForm
          key={String(rejudge)}
          choices={choices}
          pool={query.pool?.toString()}
          rejudge={rejudge}
          estimate={estimateEvaluationAction}
          start={startEvaluationAction}
        />
      )}
    </>
  );
});
