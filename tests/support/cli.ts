import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { NODE_FLAGS, TEST_SECRET } from "./context";

const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** Starts the built command. `finished` gives `{ code, stdout, stderr }`; `printed` waits for a pattern in either stream. */
export function startCli(
  args,
  { context, env = {}, cwd, program = [process.execPath, ...NODE_FLAGS, MAIN], ...options } = {},
) {
  const child = spawn(program[0], [...program.slice(1), ...args], {
    cwd,
    env: { ...process.env, DATABASE_URL: context?.databaseUrl ?? "", LEAKBOARD_SECRET: TEST_SECRET, ...env },
    ...options,
  });
  // A test that times out never reaches its own clean-up.
  const interrupt = () => child.kill("SIGINT");
  process.once("exit", interrupt);
  child.once("close", () => process.off("exit", interrupt));

  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
      child.emit("output");
    });
  }
  const finished = once(child, "close").then(([code]) => ({ code, ...output }));

  const printed = (pattern) =>
    new Promise((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(output.stdout + output.stderr);
        if (match) resolve(match);
      };
      child.on("output", look);
      look();
      finished.then(() =>
        reject(new Error(`It ended without printing ${pattern}:\n${output.stdout}${output.stderr}`)),
      );
    });
  return { child, output, finished, printed };
}

/** Runs the built command to its end. Pass `{ context }` to give it that test's database. */
export const runCli = (args, options) => startCli(args, options).finished;

/** Starts `leakboard serve` on a free port. `setupLink` creates the first admin, where there is none yet. */
export async function startServer({ args = [], ...options }) {
  const server = startCli(["serve", "--port", "0", ...args], options);
  const [banner, url] = await server.printed(/running at (\S+)[\s\S]*Ctrl-C/);
  const stop = (signal = "SIGINT") => {
    server.child.kill(signal);
    return server.finished;
  };
  return { ...server, url, setupLink: /\S+\/invite\/\S+/.exec(banner)?.[0], stop };
}
