import { expect, test } from "@playwright/test";
import { freePort } from "@/lib/free-port";
import { startServer } from "../support/cli";
import { openContext } from "../support/context";
import { startHttpsProxy } from "../support/https-proxy";
import { startOidcProvider } from "../support/oidc-provider";

test("passwords, invitations and OIDC work behind an HTTPS reverse proxy", async ({ browser }) => {
  const port = await freePort();
  const proxy = await startHttpsProxy(port);
  const provider = await startOidcProvider(`${proxy.url}/api/auth/callback/oidc`);
  const { context, close } = await openContext();
  const env = { LEAKBOARD_URL: proxy.url, ...provider.env };
  const server = await startServer({ context, env, args: ["--port", String(port), "--no-starter"] });
  const visit = async (url) => {
    const page = await (await browser.newContext({ ignoreHTTPSErrors: true })).newPage();
    await page.goto(url);
    return page;
  };

  try {
    expect(server.setupLink).toContain(`${proxy.url}/invite/`);
    const admin = await visit(server.setupLink);
    await admin.getByLabel("Name").fill("synthetic-admin");
    await admin.getByLabel("Password").fill("correct horse");
    await admin.getByRole("button", { name: "Create account" }).click();
    await admin.getByRole("link", { name: "People", exact: true }).click();
    const session = (await admin.context().cookies()).find(({ name }) => name.endsWith("session-token"));
    expect(session).toMatchObject({ secure: true, httpOnly: true, sameSite: "Lax" });
    await admin.getByLabel("Name").fill("synthetic-ann");
    await admin.getByRole("button", { name: "Invite" }).click();
    const link = await admin.getByLabel("Link for synthetic-ann").inputValue();

    // An account at the provider is not enough, even under the invited name.
    provider.subject = "synthetic-ann";
    const stranger = await visit(`${proxy.url}/sign-in`);
    await stranger.getByRole("button", { name: "Continue with Campus" }).click();
    await expect(stranger.getByText("That identity has no account here.")).toBeVisible();

    provider.subject = "u-4711";
    const invited = await visit(link);
    await invited.getByRole("button", { name: "Use Campus instead" }).click();
    await expect(invited).toHaveURL(`${proxy.url}/annotate`);

    const returning = await visit(`${proxy.url}/account`);
    await returning.getByRole("button", { name: "Continue with Campus" }).click();
    await expect(returning.getByText("You are signed in as synthetic-ann")).toBeVisible();
  } finally {
    expect.soft((await server.stop()).stderr).not.toContain("Sign-in failed");
    proxy.stop();
    provider.stop();
    await close();
  }
});
