import { Download } from "lucide-react";
import type { ReactNode } from "react";
import type { IntervalUnit } from "@/lib/core/agreement/clusters";
import { QueueGuard } from "../campaigns/blindness-notice";
import { href } from "../shared/links";
import { type ButtonStyle, buttonClass } from "../shared/ui/button";

/** A file that the server writes; if CSV, so that Excel reads it. `name` is for a file that is not sent with one. */
export function DownloadLink({
  href,
  name,
  children,
  ...style
}: ButtonStyle & { href: string; name?: string; children: ReactNode }): ReactNode {
  return (
    <a
      href={`${href}${href.includes("?") ? "&" : "?"}bom=true`}
      download={name ?? true}
      className={buttonClass(style)}
    >
      <Download aria-hidden />
      {children}
    </a>
  );
}

/** A campaign's statistics and raw labels. */
export function DataDownloads({
  campaignId,
  atStake,
  interval,
}: {
  campaignId: number;
  atStake: number;
  interval?: IntervalUnit;
}): ReactNode {
  const api = `/api/v1/campaigns/${campaignId}`;
  return (
    <div className="flex flex-wrap items-start gap-2">
      <DownloadLink size="small" href={href(`${api}/agreement`, { format: "csv", interval })}>
        Statistics as CSV
      </DownloadLink>
      <DownloadLink
        size="small"
        href={href(`${api}/agreement`, { interval })}
        name={`campaign-${campaignId}-agreement.json`}
      >
        Statistics as JSON
      </DownloadLink>
      <QueueGuard atStake={atStake}>
        <div className="flex flex-wrap gap-2">
          <DownloadLink size="small" href={`${api}/labels`}>
            Labels as CSV
          </DownloadLink>
          <DownloadLink size="small" href={`${api}/labels?format=json`}>
            Labels as JSON
          </DownloadLink>
        </div>
      </QueueGuard>
    </div>
  );
}
