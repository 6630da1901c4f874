import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { type ButtonStyle, buttonClass } from "../shared/ui/button";

/** A file that the server writes. `name` is for a file that is not sent with one. */
export function DownloadLink({
  href,
  name,
  children,
  ...style
}: ButtonStyle & { href: string; name?: string; children: ReactNode }): ReactNode {
  return (
    <a href={href} download={name ?? true} className={buttonClass(style)}>
      <Download aria-hidden />
      {children}
    </a>
  );
}
