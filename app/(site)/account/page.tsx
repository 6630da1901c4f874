import { definePage } from "@/app/_lib/define-page";
import { TokenForm } from "@/components/accounts/token-form";
import { TokenTable } from "@/components/accounts/token-table";
import { ActionForm } from "@/components/shared/ui/action-form";
import { Choice, Input } from "@/components/shared/ui/fields";
import { Notice } from "@/components/shared/ui/notice";
import { Card, PageHeader, Section } from "@/components/shared/ui/page";
import { listTokens } from "@/lib/use-cases/accounts/tokens";
import { userOf } from "@/lib/use-cases/shared/context";
import { addTokenAction, changePasswordAction, revokeTokenAction } from "./actions";

export const metadata = { title: "Your account" };

export default definePage("member", async ({ context, query }) => {
  const { name, role } = userOf(context);
  const tokens = await listTokens(context, {});
  return (
    <div className="flex max-w-3xl flex-col gap-5">
      <PageHeader title="Your account" description={`You are signed in as ${name}, with the role ${role}.`} />
      <Section
        title="Password"
        description="Changing it signs you out everywhere else. Your API tokens keep working, unless you revoke them."
      >
        {query.password === "changed" ? (
          <Notice kind="success">Your password is changed.</Notice>
        ) : (
          <Card>
            <ActionForm action={changePasswordAction} submit="Change password" inline>
              <Input
                label="Current password"
                name="current"
                type="password"
                autoComplete="current-password"
                required
              />
              <Input
                label="New password"
                name="password"
                type="password"
                autoComplete="new-password"
                minLength={8}
                required
              />
              {tokens.length > 0 && (
                <Choice name="revoke_tokens" label="Revoke my API tokens too" className="mb-1" />
              )}
            </ActionForm>
          </Card>
        )}
      </Section>
      <Section
        title="API tokens"
        description={
          <>
            A token lets a script act as you. Send it as <code>Authorization: Bearer TOKEN</code> to the
            routes in the{" "}
            <a href="/api/v1/openapi.json" className="link">
              OpenAPI document
            </a>
            .
          </>
        }
      >
        <Card>
          <TokenForm addToken={addTokenAction} />
        </Card>
        <TokenTable tokens={tokens} revoke={revokeTokenAction} />
      </Section>
    </div>
  );
});
