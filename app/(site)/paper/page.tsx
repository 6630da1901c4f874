import { definePage } from "@/app/_lib/define-page";
import { PaperFigures } from "@/components/leaderboard/paper/paper-figures";
import { ButtonLink } from "@/components/shared/ui/button";
import { PageHeader } from "@/components/shared/ui/page";

export const metadata = { title: "The paper's figures" };

export default definePage("anyone", async () => (
  <>
    <PageHeader
      title="The paper's figures"
      description="What the authors of AgentCIBench found: do AI agents leak personal information while doing a task?"
      actions={<ButtonLink href="/power">Power (Tables 8 and 9)</ButtonLink>}
    />
    <PaperFigures />
  </>
));
