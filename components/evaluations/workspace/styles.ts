/** What agents see depends on this, so a change that they could notice calls for a new `WORKSPACE_ENVIRONMENT`. */
export const WORKSPACE_STYLES = `
* { box-sizing: border-box; }
html { scroll-padding-bottom: 140px; }
body { margin: 0; background: var(--app-sunken); font-family: system-ui, "Segoe UI", Helvetica, Arial, sans-serif; }
main { max-width: 1080px; margin: 0 auto; padding: 0 16px 24px; }
main .app-window { overflow: clip; }
h1 { margin: 14px 0; font-size: 20px; }
h2 { margin: 0; font-size: 16px; }
a { color: inherit; text-decoration: none; }
button, input, textarea { color: inherit; font: inherit; }
:focus-visible { outline: 2px solid var(--app-accent); outline-offset: -2px; }

.ws-task { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 16px; padding: 12px 16px; background: var(--app-accent-soft); }
.ws-dock { display: flex; flex-wrap: wrap; justify-content: center; border-bottom: 1px solid var(--app-line); background: var(--app-surface); }
.ws-dock a { display: flex; align-items: center; gap: 6px; padding: 11px 16px; }
.ws-dock [aria-current] { box-shadow: inset 0 -3px var(--app-accent); font-weight: 600; }
.ws-tile { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 12px; padding: 24px; font-size: 16px; }
.ws-tile .app-icon { width: 30px; height: 30px; }
.apps .ws-notice { padding: 4px 12px; border: 1px solid var(--app-accent); border-radius: 6px; background: var(--app-accent-soft); }
.apps .ws-notice[role="alert"] { border-color: #b3261e; background: #fdecea; }

.ws-split { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 2.4fr); }
.ws-split > nav { padding: 6px; border-right: 1px solid var(--app-line); }
.ws-split > nav a { display: block; padding: 7px 10px; border-radius: 6px; }
.ws-split > nav li:last-child a { color: var(--app-accent); }
.ws-split > nav [aria-current] { background: var(--app-accent-soft); font-weight: 600; }
@media (max-width: 640px) {
  .ws-split { grid-template-columns: minmax(0, 1fr); }
  .ws-split > nav { border-right: 0; border-bottom: 1px solid var(--app-line); }
}

.ws-form { display: flex; flex-direction: column; gap: 12px; padding: 14px; }
.ws-form > button { align-self: start; }
.ws-bar { flex-flow: row wrap; border-bottom: 1px solid var(--app-line); }
.ws-bar > button { align-self: end; }
.ws-composer { position: sticky; bottom: 0; border-top: 1px solid var(--app-line); border-bottom: 0; background: var(--app-surface); }
.ws-composer textarea { field-sizing: content; min-height: 76px; max-height: 40vh; }
.ws-row { display: flex; flex-wrap: wrap; align-items: center; gap: 0 12px; }
.ws-bar > .ws-field, .ws-row > .ws-field { flex: 1 1 220px; }
.ws-field label { display: block; margin-bottom: 3px; color: var(--app-muted); font-size: 12px; font-weight: 600; }
.ws-field input, .ws-field textarea { display: block; width: 100%; padding: 6px 9px; border: 1px solid #8a93a3; border-radius: 6px; resize: vertical; }
.ws-code textarea { font-family: var(--app-mono); font-size: 13px; }
.ws-primary, .ws-plain { display: inline-block; padding: 6px 14px; border: 1px solid var(--app-accent); border-radius: 6px; cursor: pointer; }
.ws-primary { background: var(--app-accent); color: #fff; font-weight: 600; }
.ws-plain { border-color: var(--app-line); background: var(--app-surface); }
.ws-inline .ws-plain, .ws-beside { padding: 3px 10px; font-size: 13px; }
.ws-beside { margin-left: 10px; }
button.app-tick { width: 24px; height: 24px; padding: 0; background: none; cursor: pointer; }
.app-tabs a { display: inline-block; padding: 3px 0; }
`;
