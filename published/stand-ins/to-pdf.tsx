import type { SvgFile } from "@/lib/formats/shared/standalone-svg";

declare global {
  interface Window {
    leakboardToPdf?: (file: SvgFile) => Promise<Blob>;
  }
}

/** From disk there is no `import()`, so the PDF library comes as a script, when it is first asked for. */
export async function toPdf(file: SvgFile): Promise<Blob> {
  if (!window.leakboardToPdf) {
    const script = Object.assign(document.createElement("script"), { src: "assets/pdf.js" });
    await new Promise((resolve) => {
      script.onerror = script.onload = resolve;
      document.head.append(script);
    });
    script.remove();
  }
  if (!window.leakboardToPdf) throw new Error("The file assets/pdf.js is missing or damaged.");
  return window.leakboardToPdf(file);
}
