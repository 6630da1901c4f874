import { anonymousContext } from "@/app/_lib/context";
import { renderWorkspace } from "@/components/evaluations/workspace/workspace-page";
import { answerRequest, plainResponse, type WorkspaceResponse } from "@/lib/browser/answer-request";
import { isAppError } from "@/lib/core/shared/errors";
import { enterWorkspace } from "@/lib/use-cases/evaluations/workspace/open-workspace";

/** A person's workspace: the pages that an agent gets, with the task above them. The token is the only key. */
async function handle(
  request: Request,
  { params }: { params: Promise<{ token: string }> },
): Promise<Response> {
  const { body, ...init } = await answer(request, (await params).token);
  return new Response(body, init);
}

async function answer(request: Request, token: string): Promise<WorkspaceResponse> {
  try {
    const { prompt, ...workspace } = await enterWorkspace(anonymousContext(), { token });
    const task = { prompt, finishHref: `/tries/${encodeURIComponent(token)}` };
    const form = request.method === "POST" ? (request.body as AsyncIterable<Uint8Array> | null) : null;
    return await answerRequest(
      { ...workspace, render: (view) => renderWorkspace(view, task) },
      new URL(request.url),
      form,
    );
  } catch (error) {
    if (!isAppError(error)) throw error;
    return plainResponse(error.code === "unavailable" ? 503 : 404, error.message);
  }
}

export { handle as GET, handle as POST };
