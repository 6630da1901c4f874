import type { Command } from "commander";
import { addToken, listTokens, revokeToken } from "@/lib/use-cases/accounts/tokens";
import { jsonOption } from "../options";
import { printResult, table } from "../output";
import { withContext } from "../with-context";

interface Options {
  json?: boolean;
  label?: string;
}

export default function tokenCommand(command: Command): void {
  command
    .command("add <name>")
    .description("Print a new token that acts as this user. It is shown only once")
    .option("--label <text>", "what the token is for")
    .addOption(jsonOption())
    .action(async (name: string, options: Options) => {
      const result = await withContext((context) => addToken(context, { name, label: options.label }));
      printResult(options, result, ({ token }) => token);
    });

  command
    .command("list")
    .description("List the tokens that work")
    .addOption(jsonOption())
    .action(async (options: Options) => {
      printResult(
        options,
        await withContext((context) => listTokens(context, { everyone: true })),
        (tokens) =>
          table(
            ["User", "Label", "Id"],
            tokens.map(({ user, label, id }) => [user, label, id]),
          ),
      );
    });

  command
    .command("revoke <id>")
    .description("Stop a token from working")
    .action((id: string) => withContext((context) => revokeToken(context, { id })));
}
