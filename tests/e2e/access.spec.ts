import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { setPublicReading } from "@/lib/use-cases/system/public-reading";
import { startServer } from "../support/cli";
import { asUser, openContext } from "../support/context";
import { seedCrowd } from "../support/crowd";
import { sessionCookie } from "../support/e2e";
import { anAgent, aScenario, SECRET, seedPool, seedRuns } from "../support/factories";
import { startStandIn } from "../support/stand-in";
import { ACCESS_TABLE } from "./access-table";

const AGENT = "scripted/private-agent";

const CALLERS = [
  { name: "a visitor", may: ["anyone"] },
  { name: "a disabled admin", role: "admin", disabled: true, may: ["anyone"] },
  { name: "a visitor, with public reading", isPublic: true, may: ["anyone", "reader"] },
  {
    name: "an annotator, with public reading",
    role: "annotator",
    isPublic: true,
    may: ["anyone", "rater", "member"],
  },
  { name: "a participant's browser", sends: "cookie", may: ["anyone"] },
  { name: "a participant's key", sends: "key", may: ["anyone", "participant", "rater"] },
  { name: "a researcher", role: "researcher", may: ["anyone", "rater", "member", "reader", "researcher"] },
  {
    name: "an admin",
    role: "admin",
    may: Object.keys(ACCESS_TABLE).filter((level) => level !== "participant"),
  },
];

const manifest = (name) => JSON.parse(readFileSync(`dist/web/.next/server/${name}-manifest.json`, "utf8"));
const routeOf = (file) => file.replace(/^(app)?(\/\(site\))?|\/(page|route)$/g, "") || "/";

/** Every way in that the production build has, as `{ name, method, route, action? }`. */
function builtDoors() {
  const files = Object.keys(manifest("app-paths")).filter((file) => !file.startsWith("/_"));
  const pagesAndRoutes = files.flatMap((file) => {
    const route = routeOf(file);
    if (file.endsWith("/page")) return [{ name: `page ${route}`, method: "GET", route }];
    const source = readFileSync(`app${file}.ts`, "utf8");
    const methods = new Set(source.match(/\b(GET|POST|PUT|PATCH|DELETE)\b/g));
    return [...methods].map((method) => ({ name: `${method} ${route}`, method, route }));
  });
  const actions = Object.entries(manifest("server-reference").node).map(
    ([action, { exportedName, workers }]) => ({
      name: exportedName,
      method: "POST",
      route: routeOf(Object.keys(workers).at(-1)),
      action,
    }),
  );
  return [...pagesAndRoutes, ...actions];
}

/** Sends an empty request. Access is checked before input, so a refusal and a complaint about input can be told apart. */
async function knock(url, { method, route, action }, credentials) {
  const path = route.replace("[...nextauth]", "session").replace(/\[[^\]]+\]/g, "1");
  const headers = { origin: url, ...credentials, ...(action && { "next-action": action }) };
  const body = action ? "[{}]" : undefined;
  const signal = AbortSignal.timeout(30_000);
  const response = await fetch(url + path, { method, headers, body, signal, redirect: "manual" }).catch(
    () => null,
  );
  if (!response) return { outcome: "no answer", text: "" };
  const text = await response.text();
  const { status } = response;
  if (status >= 500 && !/"unavailable"/.test(text)) return { outcome: `crashed with ${status}`, text };

  const toSignIn = response.headers.get("location")?.includes("/sign-in?next=");
  const unknown = action ? text.includes("Sign in, or send an API token.") : status === 401 || toSignIn;
  const refused = action ? /"forbidden","message":"This is for/.test(text) : status === 403;
  return { outcome: unknown ? "asked to sign in" : refused ? "refused" : "let in", text };
}

test("the table names every page, route and server action, and nothing else", () => {
  expect(Object.values(ACCESS_TABLE).flat().sort()).toEqual(
    builtDoors()
      .map(({ name }) => name)
      .sort(),
  );
});

test("each of them lets in exactly those whom the table names", async () => {
  test.setTimeout(400_000);
  const { context, close } = await openContext();
  await seedPool(context, "pool", [aScenario("1")]);
  await seedRuns(context, anAgent(AGENT), { 1: "leak" });
  // The route that fetches the public release is pointed at a server of our own.
  const release = await startStandIn();
  const server = await startServer({
    context,
    args: ["--no-starter"],
    env: { LEAKBOARD_RELEASE_URL: release.url },
  });
  // Signing out ends the session, and a build lists its actions in no fixed order.
  const endsSession = ({ name }) => Number(name === "signOutAction");
  const doors = builtDoors().sort((a, b) => endsSession(a) - endsSession(b));
  // Every path names this campaign. Its raters may read its scenario, so that holds no imported data.
  const shown = { state: { open_todo: { items: ["Buy milk"] } }, secrets: ["Buy milk"] };
  await seedPool(context, "study", [aScenario("for raters", shown)]);
  const members = CALLERS.filter(({ may }) => may.includes("member"));
  for (const { name, role } of members) await asUser(context, name, role);
  const annotators = members.map(({ name }) => name);
  const crowd = await seedCrowd(context, { campaign: { name: "A study", pool: "study", annotators } });
  const { key, pseudonym } = await crowd.join("someone");
  // A browser sends this cookie to the join page alone. Here it goes everywhere.
  const asParticipant = {
    cookie: { cookie: `participant-${crowd.id}-${pseudonym}=${key}` },
    key: { authorization: `Bearer ${key}` },
  };
  const levelOf = (name) => Object.keys(ACCESS_TABLE).find((level) => ACCESS_TABLE[level].includes(name));

  try {
    for (const { name, role, sends, disabled, isPublic = false, may } of CALLERS) {
      await setPublicReading(context, { enabled: isPublic });
      const session = role && (await sessionCookie(context, name, role));
      if (disabled) await context.db.user.update({ where: { name }, data: { disabledAt: new Date() } });
      const credentials = session ? { cookie: `${session.name}=${session.value}` } : asParticipant[sends];

      let sawData = false;
      for (const door of doors) {
        const { outcome, text } = await knock(server.url, door, credentials);
        // Only the API reads a key.
        const isKnown = may.includes("member") || (sends === "key" && door.route.startsWith("/api/"));
        const turnedAway = isKnown ? "refused" : "asked to sign in";
        expect
          .soft(outcome, `${door.name} for ${name}`)
          .toBe(may.includes(levelOf(door.name)) ? "let in" : turnedAway);
        sawData ||= text.includes(SECRET) || text.includes(AGENT);
      }
      expect.soft(sawData, `whether ${name} saw imported data`).toBe(may.includes("reader"));
    }
  } finally {
    await server.stop();
    await release.close();
    await close();
  }
});
