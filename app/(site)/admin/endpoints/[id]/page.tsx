import { notFound } from "next/navigation";
import { definePage } from "@/app/_lib/define-page";
import { EndpointFields } from "@/components/evaluations/endpoints/endpoint-fields";
import { ActionButton } from "@/components/shared/ui/action-button";
import { ActionForm } from "@/components/shared/ui/action-form";
import { Card, PageHeader } from "@/components/shared/ui/page";
import { listEndpoints } from "@/lib/use-cases/evaluations/endpoints/list-endpoints";
import { changeEndpointAction, deleteEndpointAction } from "../actions";

export const metadata = { title: "Edit endpoint" };

export default definePage<{ id: string }>("admin", async ({ context, params: { id } }) => {
  const endpoint =
    (await listEndpoints(context, {})).find((candidate) => String(candidate.id) === id) ?? notFound();
  return (
    <>
      <PageHeader
        title={endpoint.name}
        back={{ href: "/admin/endpoints", label: "Endpoints" }}
        actions={
          <ActionButton
            action={deleteEndpointAction}
            input={{ id }}
            variant="danger"
            confirm="Delete this endpoint and its key? Its runs stay."
          >
            Delete
          </ActionButton>
        }
      />
      <Card className="max-w-3xl">
        <ActionForm action={changeEndpointAction} input={{ id }} submit="Save">
          <EndpointFields endpoint={endpoint} />
        </ActionForm>
      </Card>
    </>
  );
});
