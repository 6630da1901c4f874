import { definePage } from "@/app/_lib/define-page";
import { historyHref, scenarioHref } from "@/components/shared/links";
import { ButtonLink } from "@/components/shared/ui/button";
import { Notice } from "@/components/shared/ui/notice";
import { PageHeader } from "@/components/shared/ui/page";
import { startEdit } from "@/lib/use-cases/scenarios/editing/start-edit";
import { userOf } from "@/lib/use-cases/shared/context";
import { editScenarioAction } from "./actions";
import { ConnectedEditor } from "./connected-editor";

export const metadata = { title: "Edit scenario" };

export default definePage<{ id: string }>("researcher", async ({ context, params: { id }, query }) => {
  const start = await startEdit(context, { ...query, id });
  const { version, latest } = start;
  return (
    <>
      <PageHeader
        title="Edit scenario"
        description={
          <span className="wrap-anywhere">
            {id}, from version {version}. Saving makes a new version, and the old one stays. Until then, this
            browser keeps your changes.
          </span>
        }
        back={{ href: scenarioHref(id, { version }), label: "Scenario" }}
        actions={<ButtonLink href={historyHref(id)}>History</ButtonLink>}
      />
      {version < latest && (
        <Notice kind="warning">
          There is a later version, {latest}. Its changes are not part of this edit.
        </Notice>
      )}
      <ConnectedEditor
        userId={userOf(context).id}
        key={`${version} ${latest}`}
        start={start}
        action={editScenarioAction}
      />
    </>
  );
});
