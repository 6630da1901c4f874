import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { LIST_FORMAT_INFO, LIST_FORMATS } from "@/lib/formats/exports/list-formats";
import { href } from "../shared/links";
import { buttonClass } from "../shared/ui/button";

/** Every page of a filtered list as one file. */
export function ListDownloads({ list, filters }: { list: "runs" | "scenarios"; filters: object }): ReactNode {
  return (
    <div className="flex flex-wrap items-center text-muted text-xs">
      <Download aria-hidden className="mr-1 size-3.5" />
      The whole list:
      {LIST_FORMATS.map((format) => (
        <a
          key={format}
          download
          href={href(`/api/v1/lists/${list}`, { ...filters, format, bom: format === "csv" || undefined })}
          aria-label={`Download the whole list as ${LIST_FORMAT_INFO[format].name}`}
          className={buttonClass({ variant: "quiet", size: "small" })}
        >
          {LIST_FORMAT_INFO[format].name}
        </a>
      ))}
    </div>
  );
}
