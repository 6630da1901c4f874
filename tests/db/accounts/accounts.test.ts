import { expect, test } from "vitest";
import { acceptInvitation } from "@/lib/use-cases/accounts/accept-invitation";
import { changePassword } from "@/lib/use-cases/accounts/change-password";
import { endSession, identifySession, identifyToken } from "@/lib/use-cases/accounts/identify";
import { inviteFirstAdmin, revokeInvitation } from "@/lib/use-cases/accounts/invitations";
import { addUser, resetUser, updateUser } from "@/lib/use-cases/accounts/manage-users";
import { signInWithPassword } from "@/lib/use-cases/accounts/sign-in-with-password";
import { addToken, listTokens, revokeToken } from "@/lib/use-cases/accounts/tokens";
import { listAuditEvents } from "@/lib/use-cases/system/list-audit-events";
import { runCli } from "../../support/cli";
import { asUser, asVisitor, later } from "../../support/context";
import { freshContext } from "../../support/fresh-context";

const password = "correct horse";
const tokenOf = ({ path }) => path.split("/").at(-1);
const accept = (context, link, fields) =>
  acceptInvitation(asVisitor(context), { token: tokenOf(link), password, ...fields });
const signIn = (context, name, given = password) =>
  signInWithPassword(asVisitor(context), { name, password: given, address: "test" });

test("the first admin's link works once, even for two at the same time", async () => {
  const context = await freshContext();
  const link = await inviteFirstAdmin(context, {});
  await expect(accept(context, link)).rejects.toThrow("name: is required");
  const tries = await Promise.allSettled(["a", "b"].map((name) => accept(context, link, { name })));
  expect(tries.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect(await inviteFirstAdmin(context, {})).toBeNull();

  const { name } = await context.db.user.findFirst();
  await expect(updateUser(context, { name, role: "annotator" })).rejects.toThrow(/only admin/);
  await expect(updateUser(context, { name, disabled: true })).rejects.toThrow(/only admin/);
});

test("a link ends when it expires, is replaced or is revoked", async () => {
  const context = await freshContext();
  const first = await addUser(context, { name: "Ann", role: "annotator" });
  await expect(addUser(context, { name: "ann", role: "admin" })).rejects.toThrow(/already a user/);
  await expect(accept(later(context, 8 * 24 * 60), first)).rejects.toThrow(/expired/);
  const second = await resetUser(context, { name: "Ann" });
  await expect(accept(context, first)).rejects.toThrow(/new one/);
  await revokeInvitation(context, { name: "Ann" });
  await expect(accept(context, second)).rejects.toThrow(/new one/);
});

test("a reset ends old sessions; disabling ends sessions and tokens at once; nothing secret is stored", async () => {
  const context = await freshContext();
  const link = await addUser(context, { name: "Ann", role: "annotator" });
  await accept(context, link, { name: "cannot rename" });
  const old = await signIn(context, "ann");
  await accept(context, await resetUser(context, { name: "Ann" }));
  expect(await identifySession(context, old)).toEqual({ kind: "anonymous" });

  const session = await signIn(context, "Ann");
  const { token } = await addToken(context, { name: "Ann" });
  await updateUser(context, { name: "Ann", role: "researcher" });
  expect(await identifySession(context, session)).toMatchObject({ name: "Ann", role: "researcher" });
  await updateUser(context, { name: "Ann", disabled: true });
  expect(await identifySession(context, session)).toEqual({ kind: "anonymous" });
  await expect(identifyToken(context, { token })).rejects.toMatchObject({ code: "unauthenticated" });
  await expect(signIn(context, "Ann")).rejects.toThrow(/disabled/);

  const { db } = context;
  const { events } = await listAuditEvents(context, {});
  const stored = JSON.stringify([
    events,
    await db.user.findMany(),
    await db.invitation.findMany(),
    await db.apiToken.findMany(),
  ]);
  for (const secret of [password, token, tokenOf(link)]) expect(stored).not.toContain(secret);
  expect(events.slice(0, 3).map(({ action }) => action)).toEqual([
    "user.disabled",
    "role.changed",
    "token.created",
  ]);
});

test("signing out ends that session alone, and a cookie without an id works until then", async () => {
  const context = await freshContext();
  await accept(context, await addUser(context, { name: "Ann", role: "annotator" }));
  const released = await signIn(context, "Ann");
  const [laptop, phone] = ["laptop", "phone"].map((id) => ({ ...released, id }));
  const kinds = (...keys) => Promise.all(keys.map(async (key) => (await identifySession(context, key)).kind));

  await endSession(context, laptop);
  await endSession(context, laptop);
  expect(await kinds(laptop, phone, released)).toEqual(["anonymous", "user", "user"]);
  await endSession(context, released);
  const fresh = await signIn(context, "Ann");
  await endSession(context, released);
  expect(await kinds(released, fresh)).toEqual(["anonymous", "user"]);
});

test("a reset revokes API tokens; a first password does not, and a change only if asked", async () => {
  const context = await freshContext();
  const invitation = await addUser(context, { name: "Ann", role: "annotator" });
  const ann = await asUser(context, "Ann");
  const working = async () => (await listTokens(ann, {})).length;
  await addToken(ann, {});
  await accept(context, invitation);
  await changePassword(ann, { current: password, password });
  const reset = await resetUser(context, { name: "Ann" });
  expect(await working()).toBe(1);
  await accept(context, reset);
  expect(await working()).toBe(0);

  await addToken(ann, {});
  await changePassword(ann, { current: password, password, revoke_tokens: true });
  expect(await working()).toBe(0);
});

test("people make, see and revoke only their own tokens", async () => {
  const context = await freshContext();
  const [ann, bob] = [await asUser(context, "ann"), await asUser(context, "bob", "researcher")];
  const { token } = await addToken(ann, { name: "bob" });
  expect(await identifyToken(context, { token })).toMatchObject({ name: "ann" });
  const [{ id }] = await listTokens(ann, {});
  expect(await listTokens(bob, {})).toEqual([]);
  await expect(listTokens(bob, { everyone: true })).rejects.toMatchObject({ code: "forbidden" });
  await expect(revokeToken(bob, { id })).rejects.toMatchObject({ code: "not_found" });
  await revokeToken(ann, { id });
  await expect(identifyToken(context, { token })).rejects.toThrow(/revoked/);
});

test("after ten wrong passwords, even the right one has to wait", async () => {
  const context = await freshContext();
  await accept(context, await addUser(context, { name: "ann", role: "annotator" }));
  const guesses = await Promise.all(
    Array.from({ length: 12 }, () => signIn(context, "ann", "wrong").catch(({ code }) => code)),
  );
  expect(guesses.filter((code) => code === "rate_limited")).toHaveLength(2);
  await expect(signIn(context, "ANN")).rejects.toMatchObject({ code: "rate_limited" });
  await expect(signIn(later(context, 16), "ann")).resolves.toHaveProperty("userId");
});

test("the command line prints JSON alone, and tells refusals from wrong usage", async () => {
  const context = await freshContext();
  const cli = (...args) => runCli(args, { context, env: { LEAKBOARD_URL: "https://lab.example" } });
  const added = await cli("user", "add", "ann", "--role", "annotator", "--json");
  expect(JSON.parse(added.stdout)).toEqual({
    invite_url: expect.stringMatching(/^https:\/\/lab\.example\/invite\/\S{43}$/),
  });
  expect(JSON.parse((await cli("token", "add", "ann", "--json")).stdout)).toEqual({
    token: expect.stringMatching(/^lb_/),
  });
  expect(await cli("token", "add", "bob")).toEqual({
    code: 1,
    stdout: "",
    stderr: 'error: There is no user named "bob".\n',
  });
  expect((await cli("user", "add", "bob", "--role", "king")).code).toBe(2);
});
