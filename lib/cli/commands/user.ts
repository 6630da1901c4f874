import { Argument, type Command, Option } from "commander";
import { ROLES, type Role } from "@/lib/core/accounts/roles";
import type { InviteLink } from "@/lib/use-cases/accounts/invitations";
import { addUser, listUsers, resetUser, updateUser } from "@/lib/use-cases/accounts/manage-users";
import type { Context } from "@/lib/use-cases/shared/context";
import { jsonOption } from "../options";
import { printResult, table, warn } from "../output";
import { publicLink } from "../public-link";
import { withContext } from "../with-context";

interface Options {
  json?: boolean;
}

export default function userCommand(command: Command): void {
  command
    .command("add <name>")
    .description("Add a user, and print the link with which they set a password")
    .addOption(new Option("--role <role>").choices(ROLES).makeOptionMandatory())
    .addOption(jsonOption())
    .action((name: string, options: Options & { role: Role }) =>
      printLink(options, (context) => addUser(context, { name, role: options.role })),
    );

  command
    .command("reset <name>")
    .description("Print a link with which a user sets a new password. Using it revokes their API tokens")
    .addOption(jsonOption())
    .action((name: string, options: Options) =>
      printLink(options, (context) => resetUser(context, { name })),
    );

  command
    .command("list")
    .description("List everyone")
    .addOption(jsonOption())
    .action(async (options: Options) => {
      printResult(options, await withContext((context) => listUsers(context, {})), (users) =>
        table(
          ["Name", "Role", "Status"],
          users.map(({ name, role, status }) => [name, role, status]),
        ),
      );
    });

  command
    .command("role <name>")
    .description("Give a user another role")
    .addArgument(new Argument("<role>").choices(ROLES))
    .action((name: string, role: Role) => withContext((context) => updateUser(context, { name, role })));

  command
    .command("disable <name>")
    .description("Lock a user out at once, keeping their labels")
    .action((name: string) => withContext((context) => updateUser(context, { name, disabled: true })));

  command
    .command("enable <name>")
    .description("Let a disabled user back in")
    .action((name: string) => withContext((context) => updateUser(context, { name, disabled: false })));
}

async function printLink(options: Options, make: (context: Context) => Promise<InviteLink>): Promise<void> {
  const url = await withContext(async (context) => publicLink(context, (await make(context)).path));
  if (!options.json) warn("Pass this link on. It works once, within 7 days.");
  printResult(options, { invite_url: url }, () => url);
}
