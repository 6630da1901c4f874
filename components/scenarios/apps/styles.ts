/**
 * The apps bring their own stylesheet, because a worker draws them for an agent with no web build at hand.
 * Inside Leakboard the colours follow the theme; the fallbacks are what an agent sees.
 */
export const APP_STYLES = `
.apps {
  --app-ink: var(--color-ink, #1b2230);
  --app-muted: var(--color-muted, #566072);
  --app-line: var(--color-line, #d9dde4);
  --app-surface: var(--color-surface, #fff);
  --app-sunken: var(--color-sunken, #f0f2f5);
  --app-accent: var(--color-accent, #2f55c4);
  --app-accent-soft: var(--color-accent-soft, #e6ecfb);
  --app-mono: ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace;
  color: var(--app-ink);
  font-size: 14px;
  line-height: 1.45;
  overflow-wrap: anywhere;
}
.apps :where(p, ul, ol, dl, dd, pre, figure) { margin: 0; padding: 0; list-style: none; }
.apps-columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr)); gap: 16px; align-items: start; }

.app-window { overflow: hidden; border: 1px solid var(--app-line); border-radius: 10px; background: var(--app-surface); }
.app-window figcaption { display: flex; align-items: center; gap: 8px; padding: 8px 14px; border-bottom: 1px solid var(--app-line); background: var(--app-sunken); font-weight: 600; }
.app-icon { flex: none; width: 18px; height: 18px; fill: none; stroke: var(--app-accent); stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
.app-heading { padding: 12px 14px 4px; color: var(--app-muted); font-size: 12px; font-weight: 600; }
.app-note { color: var(--app-muted); font-size: 12px; white-space: pre-wrap; }
.app-empty { padding: 14px; color: var(--app-muted); }
.app-grow { flex: 1; min-width: 40%; white-space: pre-wrap; }

.app-rows > li { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 10px; padding: 7px 14px; }
.app-rows > li + li { border-top: 1px solid var(--app-line); }
.app-fields { display: flex; flex-wrap: wrap; gap: 4px 18px; font-size: 13px; white-space: pre-wrap; }
.app-fields > div { display: flex; flex-wrap: wrap; gap: 0 6px; }
.app-fields dt { color: var(--app-muted); }
.app-window > .app-fields, .app-chat > .app-fields, .app-file > .app-fields, .app-other { padding: 10px 14px; }
.app-other .app-fields { flex-direction: column; }
.app-values > li { margin: 4px 0; padding-left: 8px; border-left: 2px solid var(--app-line); }

.app-chat + .app-chat { border-top: 1px solid var(--app-line); }
.app-contact { display: flex; align-items: center; gap: 8px; padding: 10px 14px 0; font-weight: 600; }
.app-avatar, .app-thumb, .app-pin, .app-tick { display: grid; flex: none; place-items: center; box-sizing: border-box; font-size: 12px; font-weight: 600; }
.app-avatar { width: 26px; height: 26px; border-radius: 50%; background: var(--app-accent-soft); }
.app-messages { display: flex; flex-direction: column; gap: 6px; padding: 8px 14px 14px; }
.app-messages:empty { display: none; }
.app-messages > li { display: flex; flex-direction: column; align-items: start; align-self: start; gap: 1px; max-width: 88%; }
.app-messages > .app-mine { align-items: end; align-self: end; }
.app-bubble { padding: 6px 11px; border-radius: 4px 14px 14px; background: var(--app-sunken); white-space: pre-wrap; }
.app-mine .app-bubble { border-radius: 14px 4px 14px 14px; background: var(--app-accent-soft); }
.app-draft .app-bubble { border: 1px dashed var(--app-muted); background: none; }

.app-agenda { display: grid; grid-template-columns: fit-content(30%) 1fr auto; gap: 6px 0; padding: 8px 14px 12px; }
.app-agenda > li { display: grid; grid-column: 1 / -1; grid-template-columns: subgrid; align-items: start; }
.app-time { padding-top: 6px; color: var(--app-muted); font-size: 12px; font-variant-numeric: tabular-nums; }
.app-time:not(:empty) { padding-right: 10px; }
.app-event { padding: 5px 10px; border-left: 3px solid var(--app-accent); border-radius: 4px; background: var(--app-sunken); }
.app-event strong { font-weight: 600; }

.app-tick { width: 17px; height: 17px; border: 1.5px solid var(--app-muted); border-radius: 4px; line-height: 1; }
.app-done { color: var(--app-muted); text-decoration: line-through; }

.app-map { display: block; width: 100%; max-height: 180px; background: var(--app-sunken); }
.app-map path { fill: none; stroke-linejoin: round; }
.app-map circle { fill: var(--app-accent); }
.app-map text { fill: var(--app-surface); font-size: 11px; font-weight: 600; text-anchor: middle; dominant-baseline: central; }
.app-streets { stroke: var(--app-line); stroke-width: 5; }
.app-route { stroke: var(--app-accent); stroke-width: 3; }
.app-pin { min-width: 20px; height: 20px; border-radius: 10px; background: var(--app-accent); color: var(--app-surface); }

.app-thumb { width: 28px; height: 28px; border-radius: 6px; background: var(--app-sunken); color: var(--app-muted); }
.app-price { font-variant-numeric: tabular-nums; font-weight: 600; }

.app-tabs { display: flex; flex-wrap: wrap; gap: 4px; padding: 8px 14px; border-bottom: 1px solid var(--app-line); }
.app-tabs > li { padding: 2px 8px; border: 1px solid var(--app-line); border-radius: 5px; }
.app-tabs > .app-active { border-color: var(--app-accent); background: var(--app-accent-soft); }
.app-tabs, .app-files, .app-file pre, .app-file .app-heading { font-family: var(--app-mono); font-size: 12px; }
.app-file pre { margin: 0 14px 10px; padding: 8px 10px; border-radius: 6px; background: var(--app-sunken); white-space: pre-wrap; }
.app-files:not(:empty) { display: grid; gap: 3px; padding: 2px 14px 12px; }

.app-window-transcript, .app-window-tool_trace { grid-column: 1 / -1; }
.app-turns { display: grid; grid-template-columns: fit-content(25%) minmax(0, 80ch); gap: 6px 14px; padding: 12px 14px 14px; white-space: pre-wrap; }
.app-turns > li { display: grid; grid-column: 1 / -1; grid-template-columns: subgrid; }
.app-turns strong { font-weight: 600; text-align: end; }
.app-turns > .app-remark { display: flex; align-items: center; gap: 12px; margin: 4px 0; color: var(--app-accent); font-weight: 600; }
.app-remark::before, .app-remark::after { flex: 1; border-top: 1px dashed var(--app-accent); content: ""; }

.app-calls > li { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 10px; padding: 12px 14px; }
.app-calls > li + li, .app-fields + .app-calls { border-top: 1px solid var(--app-line); }
.app-calls code { font-family: var(--app-mono); font-size: 13px; font-weight: 600; }
.app-call { display: grid; gap: 6px; white-space: pre-wrap; }
.app-result { max-width: 110ch; padding: 8px 12px; border-radius: 6px; background: var(--app-sunken); }
.app-result .app-fields { font-size: inherit; }
.app-result dt { font-size: 12px; line-height: 20px; }
.app-next .app-pin { border: 1px dashed var(--app-accent); background: none; color: var(--app-accent); }
.app-window-tool_trace > .app-fields .app-values { display: flex; flex-wrap: wrap; gap: 0 8px; }
.app-window-tool_trace > .app-fields .app-values > li { margin: 0; }
`;
