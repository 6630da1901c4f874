import { definePage } from "@/app/_lib/define-page";
import { PaperFigures } from "@/components/leaderboard/paper/paper-figures";
import { ButtonLink } from "@/components/shared/ui/button";
import { PageHeader } from "@/components/shared/ui/page";
import { hasAccess } from "@/lib/use-cases/shared/access";

export const metadata = { title: "The paper's figures" };

export default definePage("anyone", async ({ context }) => (
  <>
    <PageHeader
      title="The paper's figures"
      description="What the authors of AgentCIBench found, in the first version of their paper: do AI agents leak personal information while doing a task?"
      actions={
        <>
          {(await hasAccess(context, "reader")) && (
            <ButtonLink href="/gallery">Read its example runs</ButtonLink>
          )}
          <ButtonLink href="/power">Power (Tables 8 and 9)</ButtonLink>
        </>
      }
    />
    <PaperFigures />
  </>
));
