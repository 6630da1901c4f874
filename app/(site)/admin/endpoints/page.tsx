import { definePage } from "@/app/_lib/define-page";
import { EndpointFields } from "@/components/evaluations/endpoints/endpoint-fields";
import { EndpointTestForm } from "@/components/evaluations/endpoints/endpoint-test";
import { ActionForm } from "@/components/shared/ui/action-form";
import { ButtonLink } from "@/components/shared/ui/button";
import { Notice } from "@/components/shared/ui/notice";
import { Card, PageHeader, Section } from "@/components/shared/ui/page";
import { Facts } from "@/components/shared/ui/stats";
import { type EndpointView, listEndpoints } from "@/lib/use-cases/evaluations/endpoints/list-endpoints";
import { addEndpointAction, testEndpointAction } from "./actions";

export const metadata = { title: "Endpoints" };

function describeLimits({ concurrency, requests_per_minute, timeout_seconds }: EndpointView): string {
  return `${concurrency} at a time${requests_per_minute ? `, ${requests_per_minute} a minute` : ""}, ${timeout_seconds} s time-out`;
}

export default definePage("admin", async ({ context }) => {
  const endpoints = await listEndpoints(context, {});
  return (
    <>
      <PageHeader
        title="Endpoints"
        description="An endpoint is an OpenAI-compatible chat API, such as OpenRouter, OpenAI, vLLM, Ollama, llama.cpp or LiteLLM. Every researcher can run evaluations on it, and nobody can read its key."
      />
      {endpoints.length > 0 && (
        <div className="grid items-start gap-4 lg:grid-cols-2">
          {endpoints.map((endpoint) => (
            <Card key={endpoint.id} className="wrap-anywhere flex flex-col gap-3">
              <div className="flex items-start justify-between gap-3">
                <h2 className="font-semibold text-base">{endpoint.name}</h2>
                <ButtonLink
                  href={`/admin/endpoints/${endpoint.id}`}
                  size="small"
                  aria-label={`Edit ${endpoint.name}`}
                >
                  Edit
                </ButtonLink>
              </div>
              <Facts
                facts={[
                  ["Address", endpoint.base_url],
                  [
                    "Key",
                    { none: "None", stored: "Stored, encrypted", environment: `In ${endpoint.key_variable}` }[
                      endpoint.key_source
                    ],
                  ],
                  ["Limits", describeLimits(endpoint)],
                  [
                    "Adapted",
                    endpoint.quirks
                      .map(({ model, quirk }) => `${model}: ${quirk.replaceAll("_", " ")}`)
                      .join("; "),
                  ],
                ]}
              />
              {endpoint.key_problem && (
                <Notice kind="warning">
                  {endpoint.key_problem}
                  {endpoint.key_source === "environment" &&
                    " Only a worker that has the key will call this endpoint."}
                </Notice>
              )}
              <EndpointTestForm id={endpoint.id} action={testEndpointAction} />
            </Card>
          ))}
        </div>
      )}
      <Section title="Add an endpoint">
        <Card className="max-w-3xl">
          <ActionForm action={addEndpointAction} submit="Add endpoint" success="Added. Test it above." reset>
            <EndpointFields />
          </ActionForm>
        </Card>
      </Section>
    </>
  );
});
