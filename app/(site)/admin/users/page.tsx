import { definePage } from "@/app/_lib/define-page";
import { publicUrl } from "@/app/_lib/public-url";
import { InviteForm } from "@/components/accounts/invite-form";
import { TokenTable } from "@/components/accounts/token-table";
import { UserRow } from "@/components/accounts/user-row";
import { Card, PageHeader, Section } from "@/components/shared/ui/page";
import { Facts } from "@/components/shared/ui/stats";
import { ROLE_DESCRIPTIONS } from "@/lib/core/accounts/roles";
import { listUsers } from "@/lib/use-cases/accounts/manage-users";
import { listTokens } from "@/lib/use-cases/accounts/tokens";
import { revokeTokenAction } from "../../account/actions";
import { addUserAction, resetUserAction, revokeInvitationAction, updateUserAction } from "./actions";

export const metadata = { title: "People" };

export default definePage("admin", async ({ context }) => {
  const [users, tokens] = await Promise.all([
    listUsers(context, {}),
    listTokens(context, { everyone: true }),
  ]);
  const origin = publicUrl()?.origin ?? null;
  const actions = { update: updateUserAction, reset: resetUserAction, revoke: revokeInvitationAction };
  return (
    <div className="flex max-w-4xl flex-col gap-5">
      <PageHeader
        title="People"
        description="Leakboard sends no mail. Inviting someone gives you a link to pass on, with which they choose a password."
      />
      <Card className="flex flex-col gap-4">
        <InviteForm addUser={addUserAction} origin={origin} />
        <div className="text-xs">
          <Facts facts={Object.entries(ROLE_DESCRIPTIONS)} />
        </div>
      </Card>
      <Section
        title="Everyone"
        description="Disabling someone locks them out at once, and keeps their labels."
      >
        <ul className="divide-y rounded-lg border bg-surface">
          {users.map((user) => (
            <UserRow key={user.name} user={user} origin={origin} actions={actions} />
          ))}
        </ul>
      </Section>
      <Section title="API tokens" description="People make their own, on their account page.">
        <TokenTable tokens={tokens} revoke={revokeTokenAction} />
      </Section>
    </div>
  );
});
