import { redirect } from "next/navigation";
import { definePage } from "@/app/_lib/define-page";
import { oidcName } from "@/app/_lib/oidc";
import { localPath } from "@/app/_lib/open-session";
import { Entrance } from "@/components/accounts/entrance";
import { ActionButton } from "@/components/shared/ui/action-button";
import { ActionForm } from "@/components/shared/ui/action-form";
import { Input } from "@/components/shared/ui/fields";
import { Notice } from "@/components/shared/ui/notice";
import { signInAction, signInWithOidcAction } from "./actions";

export const metadata = { title: "Sign in" };

const PROBLEMS = new Map([
  [
    "not_found",
    "That identity has no account here. Open your invitation link, and choose single sign-on there.",
  ],
  ["forbidden", "This account is disabled. Ask an admin."],
  [
    "conflict",
    "That link no longer works, or the identity belongs to another account. Ask an admin for a new link.",
  ],
]);

export default definePage("anyone", async ({ context: { actor }, query }) => {
  const next = localPath(query.next);
  if (actor.kind === "user") redirect(next ?? (actor.role === "annotator" ? "/annotate" : "/"));
  const provider = oidcName();
  return (
    <Entrance
      title="Sign in"
      description="No account, or a forgotten password? An admin can make you a link."
    >
      {query.error && (
        <Notice kind="error">
          {PROBLEMS.get(String(query.error)) ?? "Signing in did not work. Try again."}
        </Notice>
      )}
      <ActionForm action={signInAction} input={{ next }} submit="Sign in">
        <Input label="Name" name="name" autoComplete="username" autoCapitalize="none" required />
        <Input label="Password" name="password" type="password" autoComplete="current-password" required />
      </ActionForm>
      {provider && (
        <div className="border-t pt-4">
          <ActionButton action={signInWithOidcAction} input={{ next }}>
            Continue with {provider}
          </ActionButton>
        </div>
      )}
    </Entrance>
  );
});
