"use client";

import { SunMoon } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button";

/** Switches between light and dark. Switching back to what the system prefers follows the system again. */
export function ThemeSwitch(): ReactNode {
  function toggle(): void {
    const { dataset } = document.documentElement;
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const next = (dataset.theme || system) === "dark" ? "light" : "dark";
    dataset.theme = next === system ? "" : next;
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP
    document.cookie = `theme=${dataset.theme}; path=/; max-age=31536000; samesite=lax`;
  }
  return (
    <Button
      variant="quiet"
      size="icon"
      aria-label="Switch between light and dark"
      title="Light or dark"
      onClick={toggle}
    >
      <SunMoon aria-hidden />
    </Button>
  );
}
