import {
  BookOpen,
  ChartScatter,
  ClipboardCheck,
  FileText,
  GitCompareArrows,
  Inbox,
  Layers,
  ListChecks,
  type LucideIcon,
  MessagesSquare,
  Play,
  Plug,
  ScrollText,
  Settings,
  Sprout,
  Trophy,
  Upload,
  Users,
} from "lucide-react";

export type Audience = "anyone" | "reader" | "member" | "researcher" | "admin";

export interface Section {
  title: string;
  links: { href: string; label: string; Icon: LucideIcon; audience: Audience }[];
}

/** The navigation. `audience` only hides a link; the page behind it does its own check. */
export const SECTIONS: Section[] = [
  {
    title: "Results",
    links: [
      { href: "/", label: "Leaderboard", Icon: Trophy, audience: "anyone" },
      { href: "/analysis", label: "Analysis", Icon: ChartScatter, audience: "reader" },
      { href: "/compare", label: "Compare", Icon: GitCompareArrows, audience: "reader" },
      { href: "/runs", label: "Runs", Icon: MessagesSquare, audience: "reader" },
      { href: "/paper", label: "The paper", Icon: BookOpen, audience: "anyone" },
    ],
  },
  {
    title: "Benchmark",
    links: [
      { href: "/scenarios", label: "Scenarios", Icon: FileText, audience: "reader" },
      { href: "/pools", label: "Pools", Icon: Layers, audience: "reader" },
      { href: "/imports", label: "Import", Icon: Upload, audience: "researcher" },
      { href: "/evaluations", label: "Evaluate", Icon: Play, audience: "researcher" },
      { href: "/generations", label: "Generate", Icon: Sprout, audience: "researcher" },
    ],
  },
  {
    title: "Validation",
    links: [
      { href: "/checks", label: "Checks", Icon: ListChecks, audience: "reader" },
      { href: "/campaigns", label: "Campaigns", Icon: ClipboardCheck, audience: "researcher" },
      { href: "/annotate", label: "My queue", Icon: Inbox, audience: "member" },
    ],
  },
  {
    title: "Admin",
    links: [
      { href: "/admin/users", label: "People", Icon: Users, audience: "admin" },
      { href: "/admin/endpoints", label: "Endpoints", Icon: Plug, audience: "admin" },
      { href: "/admin/settings", label: "Settings", Icon: Settings, audience: "admin" },
      { href: "/admin/audit", label: "Audit log", Icon: ScrollText, audience: "admin" },
    ],
  },
];
