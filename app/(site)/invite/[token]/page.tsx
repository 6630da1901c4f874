import { definePage } from "@/app/_lib/define-page";
import { oidcName } from "@/app/_lib/oidc";
import { Entrance } from "@/components/accounts/entrance";
import { ActionButton } from "@/components/shared/ui/action-button";
import { ActionForm } from "@/components/shared/ui/action-form";
import { ButtonLink } from "@/components/shared/ui/button";
import { DeadEnd } from "@/components/shared/ui/error-state";
import { Input } from "@/components/shared/ui/fields";
import { viewInvitation } from "@/lib/use-cases/accounts/accept-invitation";
import { signInWithOidcAction } from "../../sign-in/actions";
import { acceptInvitationAction } from "./actions";

export const metadata = { title: "Your account" };

export default definePage<{ token: string }>("anyone", async ({ context, params: { token } }) => {
  const invitation = await viewInvitation(context, { token });
  if (invitation.kind === "ended") {
    return (
      <DeadEnd title="This link no longer works" action={<ButtonLink href="/sign-in">Sign in</ButtonLink>}>
        A link works once, within 7 days. If you have already set a password, sign in. Otherwise ask an admin
        for a new link.
      </DeadEnd>
    );
  }

  const invited = invitation.kind === "first_admin" ? null : invitation;
  const provider = invited && oidcName();
  const { title, description, submit } = !invited
    ? {
        title: "Create the first admin",
        description: "Choose a name and a password. You can then invite the others.",
        submit: "Create account",
      }
    : invited.kind === "invite"
      ? {
          title: "Welcome to Leakboard",
          description: `Your role is ${invited.role}. Choose a password to begin.`,
          submit: "Create account",
        }
      : {
          title: "Choose a new password",
          description: "This signs you out everywhere else, and revokes your API tokens.",
          submit: "Set password",
        };

  return (
    <Entrance title={title} description={description}>
      <ActionForm action={acceptInvitationAction} input={{ token }} submit={submit}>
        <Input
          label="Name"
          name="name"
          defaultValue={invited?.name}
          readOnly={invited !== null}
          autoComplete="username"
          autoCapitalize="none"
          required
        />
        <Input
          label="Password"
          name="password"
          type="password"
          autoComplete="new-password"
          minLength={8}
          hint="At least 8 characters."
          required
        />
      </ActionForm>
      {provider && (
        <div className="border-t pt-4">
          <ActionButton action={signInWithOidcAction} input={{ invitation: token }}>
            Use {provider} instead
          </ActionButton>
        </div>
      )}
    </Entrance>
  );
});
