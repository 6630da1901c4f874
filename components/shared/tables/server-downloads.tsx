import type { ReactNode } from "react";
import { href } from "../links";
import { DownloadBar } from "./download-bar";

/** For a table that is too long to send with the page: links to an API route that takes `format`. */
export function ServerDownloads({
  title,
  path,
  query,
  children,
}: {
  title: string;
  path: string;
  query: Record<string, string | string[] | number | boolean | undefined>;
  /** Says what the table is, where the page does not show it. */
  children?: ReactNode;
}): ReactNode {
  return (
    <DownloadBar
      title={title}
      control={(format, props) => (
        <a
          key={format}
          href={href(path, { ...query, format, bom: format === "csv" || undefined })}
          download
          {...props}
        />
      )}
    >
      {children}
    </DownloadBar>
  );
}
