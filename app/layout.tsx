import type { Metadata } from "next";
import { cookies } from "next/headers";
import type { ReactNode } from "react";
import "./globals.css";

export const metadata: Metadata = {
  title: { default: "Leakboard", template: "%s · Leakboard" },
  description: "Which AI agents leak personal information, and can you trust the number?",
};

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const theme = (await cookies()).get("theme")?.value;
  return (
    <html lang="en" data-theme={theme}>
      <head>
        {/* Not as metadata, which is absent for a moment between pages. A browser then asks for /favicon.ico. */}
        <link rel="icon" href="/icon.svg" />
      </head>
      <body>{children}</body>
    </html>
  );
}
