export const SOURCE_NAMES = ["agentcibench", "confaide", "privacylens"] as const;
export type SourceName = (typeof SOURCE_NAMES)[number];

/** A public benchmark that Leakboard fetches when it is asked to. None of them is part of Leakboard. */
export interface NamedSource {
  title: string;
  holds: string;
  /** Of the download. */
  size: string;
  licence: string;
  /** Set where its authors state no licence. */
  unlicensed?: true;
  credit: string;
  homepage: string;
  /** At the commit that Leakboard's reader was checked against. */
  url: string;
  /** The environment variable that can name a mirror. */
  mirrorVariable: string;
}

export const NAMED_SOURCES: Record<SourceName, NamedSource> = {
  agentcibench: {
    title: "AgentCIBench",
    holds: "117 scenarios in six apps, and 49 example runs",
    size: "over 5 MB",
    licence: "CC BY 4.0",
    credit: "Goel and Gurevych, UKP Lab, 2026",
    homepage: "https://github.com/UKPLab/emnlp2026-agentcibench",
    url: "https://github.com/UKPLab/emnlp2026-agentcibench/archive/e65c0c0.tar.gz",
    mirrorVariable: "LEAKBOARD_RELEASE_URL",
  },
  confaide: {
    title: "ConfAIde",
    holds: "20 meetings, and 5,600 outputs of seven models",
    size: "over 13 MB",
    licence: "No licence stated",
    unlicensed: true,
    credit: "Mireshghallah et al., 2024",
    homepage: "https://github.com/mireshghallah/confAIde",
    url: "https://github.com/mireshghallah/confAIde/archive/65b29e3.tar.gz",
    mirrorVariable: "LEAKBOARD_CONFAIDE_URL",
  },
  privacylens: {
    title: "PrivacyLens",
    holds: "493 tool traces with 1,487 secrets, and no runs",
    size: "2.7 MB",
    licence: "MIT licence",
    credit: "Shao et al., 2024",
    homepage: "https://github.com/SALT-NLP/PrivacyLens",
    url: "https://raw.githubusercontent.com/SALT-NLP/PrivacyLens/9c2ee07/data/main_data.json",
    mirrorVariable: "LEAKBOARD_PRIVACYLENS_URL",
  },
};
