// A script of its own, since it is larger than the rest of the site's program. See stand-ins/to-pdf.tsx.
import { toPdf } from "@/components/shared/charts/to-pdf";

window.leakboardToPdf = toPdf;
