import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { TABLE_FORMAT_INFO, TABLE_FORMATS, type TableFormat } from "@/lib/formats/shared/tables/formats";
import { buttonClass } from "../ui/button";

interface ControlProps {
  className: string;
  "aria-label": string;
  children: string;
}

/** One control for each table format: a button where the browser writes the file, a link where the server does. */
export function DownloadBar({
  title,
  control,
  children,
}: {
  title: string;
  control(format: TableFormat, props: ControlProps): ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="flex flex-wrap items-center text-muted">
      {children && <span className="mr-2 text-xs">{children}</span>}
      <Download aria-hidden className="mr-0.5 size-3.5" />
      {TABLE_FORMATS.map((format) => {
        const { name } = TABLE_FORMAT_INFO[format];
        const className = buttonClass({ variant: "quiet", size: "small" });
        return control(format, { className, "aria-label": `Download ${title} as ${name}`, children: name });
      })}
    </div>
  );
}
