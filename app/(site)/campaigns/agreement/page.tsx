import { definePage } from "@/app/_lib/define-page";
import { FileAgreement } from "@/components/agreement/files/file-agreement";
import { PageHeader } from "@/components/shared/ui/page";

export const metadata = { title: "Agreement in a file" };

export default definePage("researcher", async () => (
  <>
    <PageHeader
      title="Agreement in a file"
      back={{ href: "/campaigns", label: "Campaigns" }}
      description="How far the annotators of any study agree. It needs no campaign, and the file is not stored."
    />
    <FileAgreement />
  </>
));
