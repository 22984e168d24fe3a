var Oo=new AbortController().signal;function Go(n){async function e({model:t,el:o}){let r=new AbortController;o.classList.add("ow-host");let s=await n(t,o,r.signal);return()=>{r.abort(),s.remove(),s.replaceChildren()}}return{render:e}}function he(n,e,t){let o=new ResizeObserver(e);o.observe(n),t.addEventListener("abort",()=>o.disconnect())}function de(n,e,t){let o=0;return t?.addEventListener("abort",()=>clearTimeout(o)),()=>{clearTimeout(o),t?.aborted||(o=window.setTimeout(n,e))}}function We(n){let e=new AbortController;return n.addEventListener("abort",()=>e.abort()),()=>(e.abort(),e=new AbortController,e.signal)}var ee=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,o]of Object.entries(e))this.model.set(t,o);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,t,o){let r=!1,s=()=>{r||(r=!0,queueMicrotask(()=>{r=!1,o.aborted||t()}))};for(let i of e)this.model.on(`change:${i}`,s),o.addEventListener("abort",()=>this.model.off(`change:${i}`,s));t()}};function Vt(n,e){let t={},o=new EventTarget;return{get:r=>({...n,...t})[r],set(r,s){t[r]=s,o.dispatchEvent(new Event(`change:${String(r)}`))},on:(r,s)=>o.addEventListener(r,s),off:(r,s)=>o.removeEventListener(r,s),save_changes:()=>e(t)}}function Ao(n){let t=`ow${[...JSON.stringify(n)].reduce((i,a)=>i*31+a.charCodeAt(0)|0,0)}`,o={...history.state?.[t]},r=de(()=>history.replaceState({...history.state,[t]:o},""),100),s=i=>{Object.assign(o,i),r()};return new ee(Vt({...n,...o},s))}function Kr(n){let e=atob(n),t=new Uint8Array(e.length);for(let o=0;o<e.length;o++)t[o]=e.charCodeAt(o);return new Response(new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate")))}function Fe(n){return Kr(n).json()}var $o=`/* The parts that \`nameElement\` makes. The path shrinks first, and the end never does. */
.ow-name,
.ow-name-own {
  display: flex;
  min-width: 0;
  white-space: pre;
}
.ow-name-path,
.ow-name-own > :first-child {
  overflow: hidden;
  text-overflow: ellipsis;
}
.ow-name-path {
  direction: rtl;
}
.ow-name-path + .ow-name-own {
  flex: none;
  max-width: calc(100% - 1.1em);
}
.ow-name-block {
  flex: none;
}
.ow-name-path:has(+ .ow-name-block),
.ow-name-block + .ow-name-path {
  min-width: 1em;
}
/* What comes before a block's number is the same in every block, so it is cut first. */
.ow-name-path:has(+ .ow-name-block) {
  flex-shrink: 100000;
}
.ow-name-block ~ .ow-name-path + .ow-name-own {
  max-width: calc(100% - 4em);
}
`;var Ho=`/* Rules for all views but the table. Views share a document, so overrides must be more specific. */
/* A canvas has no width of its own, so the host element must claim its width in an HBox. */
.ow-host {
  width: 100%;
  min-width: 0;
}
.ow-view {
  container-type: inline-size;
  display: flex;
  flex-direction: column;
  box-sizing: border-box;
  position: relative;
  height: 100%;
  text-align: left;
  overflow: hidden;
  border: 1px solid var(--ow-rule);
  border-radius: 6px;
  background: var(--ow-panel);
  color: var(--ow-text);
  font: 12px / 1.45 var(--ow-sans);
  font-variant-numeric: tabular-nums;
}

.ow-view strong {
  color: var(--ow-text);
  font-weight: 600;
}
.ow-view h4 {
  font: inherit;
  font-weight: 600;
}
.ow-view .ow-failed {
  color: var(--ow-error);
  overflow-wrap: anywhere;
}
.ow-truncate {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
/* Paths differ at their ends, so this truncates a text at its start. */
.ow-tail {
  direction: rtl;
  text-align: left;
}
.ow-view :focus-visible {
  outline: 2px solid var(--ow-accent);
  outline-offset: -2px;
}
.ow-view .ow-muted {
  color: var(--ow-muted);
  font-weight: 400;
}
.ow-view [hidden] {
  /* biome-ignore lint/complexity/noImportantStyles: hiding must win over every layout rule. */
  display: none !important;
}
.ow-view.ow-full {
  position: fixed;
  inset: 0;
  z-index: 10000;
  min-height: 100vh;
  max-height: 100vh;
}
.ow-view svg {
  flex: none;
  width: 16px;
  height: 16px;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.4;
  stroke-linecap: round;
  stroke-linejoin: round;
}
:where(.ow-view) button {
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  cursor: pointer;
}
.ow-view code {
  padding: 0;
  background: none;
  color: var(--ow-muted);
  font: 11px / 1.5 var(--ow-mono);
}
.ow-view kbd {
  padding: 0 5px;
  border: 1px solid var(--ow-rule);
  border-radius: 3px;
  background: var(--ow-panel);
  color: var(--ow-muted);
  font: inherit;
  font-size: 11px;
  white-space: nowrap;
}
.ow-fill {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}
.ow-message {
  flex: 1;
  margin: 16px;
  color: var(--ow-muted);
}
.ow-grip {
  flex: none;
  height: 7px;
  border-top: 1px solid var(--ow-rule);
  background: linear-gradient(var(--ow-border) 0 0) center / 32px 2px no-repeat;
  cursor: ns-resize;
  touch-action: none;
}
.ow-grip:hover {
  background-color: var(--ow-rule);
}
.ow-full .ow-grip,
.ow-view:fullscreen .ow-grip {
  display: none;
}
.ow-spoken {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}
`;var _o=`.ow-details {
  position: relative;
  display: flex;
  flex: none;
  flex-direction: column;
  width: clamp(290px, 26%, 380px);
  border-left: 1px solid var(--ow-rule);
}
.ow-content {
  flex: 1;
  overflow: auto;
}
.ow-view .ow-notes {
  flex: none;
  max-height: 3em;
  overflow: auto;
  margin: 0;
  padding: 3px 12px;
  color: var(--ow-muted);
  border-top: 1px solid var(--ow-rule);
  font-size: 11px;
}
.ow-details table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
  font: inherit;
}
.ow-details tbody {
  border-top: 1px solid var(--ow-rule);
}
.ow-details th,
.ow-details td {
  padding: 2px 8px;
  text-align: left;
  vertical-align: top;
  overflow-wrap: anywhere;
}
.ow-details th[scope="row"] {
  box-sizing: border-box;
  width: 110px;
  padding: 2px 0 2px 12px;
  color: var(--ow-muted);
  font-weight: 400;
}
.ow-details thead tr > th[scope] {
  position: sticky;
  top: 0;
  padding-block: 6px;
  background: var(--ow-panel);
}
.ow-details th[scope="col"] {
  box-sizing: border-box;
  font-weight: 600;
}
.ow-details td + td,
.ow-details th[scope="col"] + th {
  padding-left: 12px;
  border-left: 1px solid var(--ow-rule);
}
.ow-details code {
  display: block;
}
.ow-differs {
  background: var(--ow-differs);
}
.ow-link {
  margin-right: 10px;
  color: var(--ow-accent);
  text-align: left;
  overflow-wrap: anywhere;
  cursor: pointer;
}
.ow-link:hover {
  text-decoration: underline;
}

/* In a narrow view, the panel goes below the main area. */
@container (max-width: 680px) {
  .ow-body {
    flex-direction: column;
  }
  .ow-view .ow-details {
    width: auto;
    height: 33%;
    border-top: 1px solid var(--ow-rule);
    border-left: 0;
  }
}
`;var Io=`.ow-body {
  display: flex;
  flex: 1;
  min-height: 0;
}
.ow-panes {
  display: flex;
  flex: 1;
  gap: 1px;
  min-width: 0;
  min-height: 0;
  overflow-x: auto;
  background: var(--ow-rule);
}
.ow-pane {
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  min-width: 180px;
  background: var(--ow-canvas);
}
.ow-viewport {
  position: relative;
  flex: 1;
  min-height: 0;
}
.ow-view .ow-viewport canvas {
  position: absolute;
  width: 100%;
  height: 100%;
  outline: none;
  cursor: grab;
  touch-action: none;
}
.ow-viewport:focus-within::after {
  position: absolute;
  inset: 0;
  border: 1px solid var(--ow-accent);
  opacity: 0.45;
  content: "";
  pointer-events: none;
}
.ow-minimap {
  position: absolute;
  inset: 0 0 0 auto;
  cursor: pointer;
  touch-action: none;
}
.ow-heading {
  display: flex;
  flex: none;
  align-items: center;
  gap: 8px;
  height: 26px;
  padding: 0 12px;
  border-bottom: 1px solid var(--ow-rule);
  white-space: nowrap;
}
.ow-heading > * {
  overflow: hidden;
  text-overflow: ellipsis;
}
.ow-stage {
  flex: none;
  max-width: 60%;
  font-size: 13px;
  font-weight: 600;
}
/* The direction is right to left, so that the ellipsis replaces the start of the path. */
.ow-trail {
  margin-left: -4px;
  color: var(--ow-muted);
  direction: rtl;
}
.ow-trail > span {
  direction: ltr;
  unicode-bidi: isolate;
}
.ow-trail button {
  display: inline-flex;
  align-items: center;
  gap: 1px;
  color: inherit;
  vertical-align: top;
}
.ow-view .ow-trail svg {
  width: 12px;
  height: 12px;
}
.ow-trail button:last-child,
.ow-heading button:hover {
  color: var(--ow-text);
}
.ow-heading button:hover {
  text-decoration: underline;
}
.ow-footer {
  display: flex;
  flex: none;
  align-items: center;
  gap: 2px;
  padding: 2px 6px 2px 12px;
  border-top: 1px solid var(--ow-rule);
}
.ow-legend {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 0 12px;
  min-width: 0;
  color: var(--ow-muted);
  font-size: 11px;
  overflow-wrap: anywhere;
}

.ow-legend span {
  display: flex;
  align-items: center;
  gap: 5px;
}
.ow-legend .ow-layer-note {
  color: var(--ow-text);
}
.ow-legend i {
  box-sizing: border-box;
  width: 11px;
  height: 11px;
  border-radius: 2px;
}
.ow-legend .ow-ramp {
  width: 110px;
  height: 9px;
  background: var(--ow-ramp);
}
.ow-plain,
.ow-unmeasured {
  border: 1px solid var(--ow-border);
  background: var(--ow-box);
}
.ow-unmeasured {
  border: 1px dashed var(--ow-edge);
  background: var(--ow-canvas);
}
`;var zo=`.ow-toolbar {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 3px 8px;
  padding: 4px 6px 4px 8px;
  border-bottom: 1px solid var(--ow-rule);
}
.ow-cluster {
  display: flex;
  align-items: center;
}
.ow-buttons {
  margin-left: auto;
}
.ow-divider {
  height: 16px;
  margin: 0 4px;
  border-left: 1px solid var(--ow-rule);
}
.ow-count {
  font-size: 11px;
  white-space: nowrap;
}
.ow-cluster .ow-count {
  min-width: 68px;
  margin-left: 2px;
}
.ow-icon,
.ow-action {
  display: flex;
  align-items: center;
  gap: 3px;
  padding: 4px;
  border-radius: 4px;
  color: var(--ow-muted);
}
.ow-action {
  padding: 2px 6px 2px 3px;
  font-size: 11px;
}
.ow-icon:hover,
.ow-action:hover,
.ow-icon[aria-expanded="true"] {
  background: var(--ow-rule);
  color: var(--ow-text);
}
.ow-icon[aria-pressed="false"] svg {
  opacity: 0.5;
}
.ow-action:disabled {
  opacity: 0.5;
  pointer-events: none;
}
.ow-action[aria-pressed="true"] {
  background: var(--ow-accent);
  color: var(--ow-canvas);
}
.ow-toolbar select,
.ow-search,
.ow-button,
.ow-view :is(.ow-slice, .ow-short, .ow-wide) {
  box-sizing: border-box;
  height: 24px;
  padding: 0 4px;
  border: 1px solid var(--ow-rule);
  border-radius: 4px;
  background: var(--ow-canvas);
  color: inherit;
  font: inherit;
}
.ow-toolbar select {
  max-width: 140px;
  margin-right: 2px;
  text-overflow: ellipsis;
}
.ow-anchor {
  position: relative;
}
.ow-search {
  display: flex;
  flex: 1 1 130px;
  align-items: center;
  gap: 4px;
  max-width: 320px;
  color: var(--ow-muted);
}

.ow-search:focus-within {
  border-color: var(--ow-accent);
}
.ow-view .ow-search input {
  flex: 1;
  width: 0;
  padding: 0;
  border: 0;
  outline: none;
  background: none;
  color: var(--ow-text);
  font: inherit;
}
.ow-view .ow-popover {
  position: absolute;
  top: calc(100% + 4px);
  left: 0;
  z-index: 2;
  width: max-content;
  max-width: min(320px, 90cqw);
  max-height: 300px;
  overflow: auto;
  padding: 4px 0;
  border: 1px solid var(--ow-rule);
  border-radius: 6px;
  outline: none;
  background: var(--ow-canvas);
  box-shadow: 0 4px 16px #0003;
  color: var(--ow-text);
}
.ow-view .ow-leftwards {
  right: 0;
  left: auto;
}
.ow-popover p {
  margin: 0;
  padding: 3px 10px;
  color: var(--ow-muted);
}
.ow-popover p:empty {
  display: none;
}
.ow-item {
  display: flex;
  box-sizing: border-box;
  align-items: center;
  gap: 8px;
  width: 100%;
  padding: 3px 10px;
  cursor: pointer;
}
.ow-item kbd {
  margin-left: auto;
}
.ow-view .ow-item input {
  margin: 0;
  accent-color: var(--ow-accent);
}
.ow-view .ow-results {
  width: 320px;
  max-height: 210px;
}
.ow-results [role="option"] {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 0 10px;
  padding: 3px 10px;
  color: var(--ow-muted);
  font-size: 11px;
  cursor: pointer;
}
.ow-results [role="option"] > * {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.ow-results [role="option"] > :nth-child(even) {
  max-width: 120px;
  text-align: right;
}
.ow-results strong {
  font-size: 12px;
}
.ow-item:hover,
.ow-results [role="option"]:hover,
.ow-results [aria-selected="true"] {
  background: var(--ow-group);
}

.ow-choices {
  display: flex;
  gap: 2px;
}
.ow-choices button {
  padding: 1px 8px;
  border-radius: 4px;
  color: var(--ow-muted);
  white-space: nowrap;
}
.ow-choices [aria-pressed="true"] {
  background: color-mix(in srgb, var(--ow-accent) 12%, transparent);
  color: var(--ow-accent);
}
`;var Do=`.ow-view .ow-help {
  position: absolute;
  inset: 0;
  z-index: 3;
  display: flex;
  align-items: center;
  justify-content: center;
  padding: 12px;
  outline: none;
  background: #0005;
}
.ow-help > div {
  position: relative;
  box-sizing: border-box;
  width: 780px;
  max-height: 100%;
  overflow: auto;
  padding: 16px 20px 6px;
  border: 1px solid var(--ow-rule);
  border-radius: 8px;
  background: var(--ow-canvas);
}
.ow-help > div > div {
  columns: 2 320px;
}
.ow-help .ow-icon {
  position: absolute;
  top: 8px;
  right: 8px;
}
.ow-help section {
  padding-bottom: 12px;
  break-inside: avoid;
}
.ow-help h4 {
  margin: 0 0 4px;
}
.ow-help dl {
  display: grid;
  grid-template-columns: 92px 1fr;
  align-items: baseline;
  gap: 3px 8px;
  margin: 0;
}
.ow-help dt {
  display: flex;
  gap: 3px;
}
.ow-help dd {
  margin: 0;
}
`;var Wo=`.ow-lead {
  flex: none;
  border-bottom: 1px solid var(--ow-rule);
}
.ow-view .ow-lead summary {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 4px 12px 4px 8px;
  white-space: nowrap;
  cursor: pointer;
}

.ow-lead summary > *,
.ow-lead li > * {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.ow-lead summary .ow-muted {
  flex: 1;
}
.ow-lead:not([open]) summary svg {
  rotate: -90deg;
}
.ow-meter {
  display: flex;
  flex: none;
  width: 64px;
  height: 8px;
  border-radius: 2px;
  background: var(--ow-rule);
}
.ow-meter i {
  background: var(--ow-5);
}
.ow-view .ow-lead ol {
  display: grid;
  grid-template-columns: fit-content(40%) max-content minmax(0, 1fr);
  gap: 0 14px;
  /* The list ends in half a row, which shows that it scrolls. */
  max-height: 63px;
  margin: 0 0 4px;
  padding: 0 12px 0 32px;
  overflow-y: auto;
  line-height: 18px;
  grid-auto-rows: 18px;
}
.ow-lead li {
  display: contents;
}
.ow-lead li > :nth-child(2) {
  text-align: right;
}
.ow-view .ow-lead p {
  margin: 0;
  padding: 0 12px 4px 32px;
  font-size: 11px;
}
/* In a narrow view, the tally and each op's reason get a line of their own. */
@container (max-width: 760px) {
  .ow-view .ow-lead summary {
    flex-wrap: wrap;
    row-gap: 0;
  }
  .ow-lead summary > strong {
    flex: 1 1 0;
    white-space: normal;
  }
  .ow-lead summary .ow-muted {
    flex-basis: 100%;
    padding-left: 24px;
    white-space: normal;
  }
}
@container (max-width: 560px) {
  .ow-view .ow-lead ol {
    grid-template-columns: minmax(0, 1fr) max-content;
  }
  .ow-lead li > :nth-child(3) {
    grid-column: 1 / -1;
  }
}
.ow-legend .ow-peers {
  gap: 1px;
}
.ow-legend .ow-crossing {
  width: 7px;
  height: 7px;
  border-radius: 0;
  background: var(--ow-text);
  rotate: 45deg;
}
`;var Fo=`.ow-viewer {
  position: relative;
}

/* With several panes, the panel goes below the graphs. There, it shows only with a selection. */
.ow-several .ow-body {
  flex-direction: column;
}
.ow-several .ow-details {
  display: none;
  width: auto;
  /* The height is fixed, so that the panes do not move when the selection changes. */
  height: 33%;
  border-top: 1px solid var(--ow-rule);
  border-left: 0;
}
/* Each column starts under its pane. The first is narrower, to leave room for the labels. */
.ow-several .ow-details th[scope="col"] + th {
  width: calc(100% / var(--ow-stages));
}
@container (max-width: 760px) {
  .ow-viewer .ow-body {
    flex-direction: column;
  }
  .ow-viewer .ow-details {
    display: none;
    width: auto;
    height: 33%;
    border-top: 1px solid var(--ow-rule);
    border-left: 0;
  }
  /* A column under its pane would leave the first no room, so all columns are equal. */
  .ow-several .ow-details th[scope="col"] + th {
    width: auto;
  }
  .ow-several .ow-details th[scope="row"] {
    width: 84px;
  }
  .ow-view .ow-viewer .ow-search {
    flex-basis: 80px;
  }
}
@container (max-width: 680px) {
  .ow-action span {
    display: none;
  }
}
/* The toolbar keeps to two rows. */
@container (max-width: 480px) {
  .ow-viewer .ow-toolbar {
    column-gap: 4px;
  }
  .ow-viewer .ow-cluster > select {
    max-width: 110px;
  }
  .ow-viewer .ow-icon {
    padding-inline: 3px;
  }
}
.ow-viewer.ow-selecting .ow-details {
  display: flex;
}

/* Stages that do not fit side by side lie on top of each other, so that each keeps its size. */
.ow-one-stage .ow-panes {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}
.ow-one-stage .ow-pane {
  grid-area: 1 / 1;
}
.ow-one-stage .ow-behind {
  visibility: hidden;
}
.ow-one-stage .ow-details tr:has(.ow-active:empty),
.ow-one-stage .ow-details :is(td, th[scope="col"]):not(.ow-active) {
  display: none;
}
.ow-stages {
  flex: none;
  padding: 3px 6px;
  border-bottom: 1px solid var(--ow-rule);
}
.ow-stages button {
  flex: 1 1 auto;
}

.ow-overview h4 {
  margin: 0;
  padding: 8px 12px 4px;
}
.ow-overview ul {
  margin: 0;
  padding: 0 12px 8px;
}
.ow-overview li {
  display: grid;
  grid-template-columns: 1fr 70px 36px;
  align-items: center;
  gap: 6px;
  padding: 2px 0;
  text-align: right;
}
.ow-overview .ow-link {
  color: inherit;
}
.ow-overview i {
  display: block;
  min-width: 2px;
  height: 6px;
  border-radius: 1px;
  background: var(--ow-border);
}

/* A graph inside a larger view has no frame of its own. */
.ow-view .ow-view {
  border: 0;
  border-radius: 0;
}
.ow-view .ow-view .ow-search {
  flex-basis: 100px;
}

/* The diagnosis and the debugger put a list beside their graph, or above it in a narrow view. */
.ow-beside-graph {
  display: flex;
}
.ow-beside-graph > .ow-view {
  flex: 1;
}
.ow-beside-graph > :not(.ow-view) {
  position: relative;
  width: var(--ow-list-width);
  border-right: 1px solid var(--ow-rule);
}
@container (max-width: 640px) {
  .ow-beside-graph {
    flex-direction: column;
  }
  .ow-beside-graph > .ow-view {
    flex: 1 0 auto;
  }
  .ow-beside-graph > :not(.ow-view) {
    width: auto;
    border-right: 0;
    border-bottom: 1px solid var(--ow-rule);
  }
}
`;var je=Ho+$o+zo+Io+_o+Wo+Fo+Do;var jo=new Intl.NumberFormat("en",{maximumFractionDigits:20}),Te=(n,e)=>Number(n.toPrecision(e));function ts(n,e){return Math.abs(n)>=10**e?Math.round(n):Te(n,e)}function Vo(n,e){let t=e;for(;n<1&&Te(n,t)===1&&t<15;)t++;return t}function Ko(n,e){return(n<0?"\u2212":"")+(Number.isFinite(n)?e(Math.abs(n)):"\u221E")}function pe(n,e,t){return Ko(n,o=>{let r=Vo(o,e),[s,i]=Te(o,r).toExponential().split("e"),a=Number(i);return(t===""||t==="B")&&r<=a&&a<15?`${+`${s}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(r,6)?`${s}e${a}`:jo.format(Te(o,Math.max(r,a+1)))})}function q(n){return Ko(n,e=>{let t=ts(e,Vo(e,6));return t===0||t>=1e-4&&t<1e16?jo.format(t):Te(e,6).toExponential().replace("+","")})}function qo(n){return n.replace(/(?<![\w.])\d+\.\d{7,}(e[+-]?\d+)?(?![\w.])/g,e=>q(Number(e)).replaceAll(",",""))}function Me(n,e){return e==="B"?`${n.replace(/[kMGT]?$/," $&")}B`:`${n} ${e}`.trim()}var j=n=>n.toLocaleString("en");function C(n,e){return`${j(n)} ${e}${n===1?"":"s"}`}function f(n,e){let t=n[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${n.length}.`);return t}var Uo=n=>n.reduce((e,t)=>e+t,0),ke=n=>n.reduce((e,t)=>Math.max(e,t),-1/0),Ee=n=>n.reduce((e,t)=>Math.min(e,t),1/0);function ue(n,e){return n.length===e.length&&n.every((t,o)=>t===e[o])}function te(n,e,t){return((n<0&&e<0?0:n)+e+t)%t}function k(n,e,t){let o=n.get(e);return o===void 0&&(o=t(),n.set(e,o)),o}function S(n){return[...new Set(n)]}function M(n,e){let t=new Map;for(let o of n){let r=t.get(e(o));r?r.push(o):t.set(e(o),[o])}return t}function U(n,e){return n.filter(Boolean).join(e)}var I='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',Be=`11px ${I}`,os={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},ns={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},rs="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",Yo=rs.split(" "),Yt={light:{...os,dark:!1,categories:Yo,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...ns,dark:!0,categories:Yo,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function Kt(n){return[1,3,5].map(e=>Number.parseInt(n.slice(e,e+2),16))}function V(n,e,t){let o=Kt(e);return`#${Kt(n).map((s,i)=>Math.round(s+(f(o,i)-s)*t)).map(s=>s.toString(16).padStart(2,"0")).join("")}`}function Jo({ramp:n},e){let t=e*(n.length-1),o=Math.min(Math.floor(t),n.length-2);return V(f(n,o),f(n,o+1),t-o)}function Xo(n,e){return V(n.box,e,.12)}function Qo(n,e){let t=r=>Kt(r).map(s=>s<=10?s/3294.6:((s/255+.055)/1.055)**2.4).reduce((s,i,a)=>s+i*f([.2126,.7152,.0722],a),.05),o=t(n)/t(e);return Math.max(o,1/o)}function Ve(n){return Qo(n,"#000000")>=Qo(n,"#ffffff")?"#000000":"#ffffff"}function Ke({style:n,dataset:e},t){let{dark:o,ramp:r,categories:s,...i}=t;for(let[a,l]of Object.entries({...i,...s}))n.setProperty(`--ow-${a}`,String(l));n.setProperty("--ow-ramp",`linear-gradient(to right, ${r.join()})`),n.setProperty("--ow-sans",I),n.setProperty("--ow-mono","ui-monospace, Menlo, Consolas, monospace"),n.colorScheme=e.owTheme=o?"dark":"light"}var ss=["data-jp-theme-light","data-theme","data-vscode-theme-kind","data-ow-chosen-theme"],Zo="(prefers-color-scheme: dark)";function en(){let{jpThemeLight:n,theme:e,vscodeThemeKind:t}=document.body.dataset,o=e??t;return n&&(o=n==="false"?"dark":"light"),o?.includes("dark")??matchMedia(Zo).matches?"dark":"light"}function qt(){let n=document.body.dataset.owChosenTheme;return n==="light"||n==="dark"?n:void 0}function Qt(n){n&&(document.body.dataset.owChosenTheme??=n)}var Ut=()=>Yt[qt()??en()];function Jt(n,e){let t=()=>n(Ut()),o=new MutationObserver(t);o.observe(document.body,{attributeFilter:ss}),e.addEventListener("abort",()=>o.disconnect()),matchMedia(Zo).addEventListener("change",t,{signal:e}),t()}function tn(n,e,t){let o=()=>{Qt(n.get("_state").theme),e(Ut())};return n.watch(["_state"],o,t),Jt(r=>{n.get("_state").theme!==qt()&&n.saveState({theme:qt()}),e(r)},t),()=>{let r=Ut().dark?"light":"dark";document.body.dataset.owChosenTheme=r===en()?"host":r}}function p(n,e={},...t){let o=document.createElement(n);for(let[r,s]of Object.entries(e))o.setAttribute(r,s);for(let r of t)r&&o.append(r);return o}function R(n,e,...t){let o=p("button",{type:"button",...n},...t);return o.addEventListener("click",e),o}function on(n,e={},...t){let o=document.createElementNS("http://www.w3.org/2000/svg",n);for(let[r,s]of Object.entries(e))o.setAttribute(r,`${s}`);for(let r of t)r&&o.append(r);return o}function P(n){return on("svg",{viewBox:"0 0 16 16"},on("path",{d:n}))}function N(n,e,t){return R({class:"ow-icon",title:n,"aria-label":n},t,P(e))}function qe(n,e){let t=p("select",{"aria-label":n,title:n});return t.addEventListener("change",()=>e(t.value)),{element:t,show:(r,s)=>{let i=r.map(a=>Array.isArray(a)?a:[a,a]);t.replaceChildren(...i.map(([a="",l])=>p("option",{value:a},l))),t.value=s}}}function nn(n,e={}){return p("input",{...{type:"text",spellcheck:"false",autocomplete:"off"},"aria-label":n,title:n,...e})}var oe=(...n)=>p("span",{class:"ow-muted"},...n);function rn(n,{offsetTop:e,offsetHeight:t}){let o=e+t-n.clientHeight;n.scrollTop=Math.min(e,Math.max(o,n.scrollTop))}var T={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",overlays:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",warning:"M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",notice:"M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var an=new WeakMap;function ln(n,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return n?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function $(n,e){an.set(n,e),n.addEventListener("keydown",t=>{let o=ln(e,t);!o||o()===!1||(t.preventDefault(),t.stopPropagation())})}function sn(n){let{key:e}=n,[t]=n.composedPath();return n.ctrlKey||n.metaKey||n.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&n.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function me(n,e){n.addEventListener("keydown",o=>sn(o)&&o.stopPropagation());let t=o=>{let r=o.composedPath();if(!r.includes(n))return;let s=sn(o)||r.some(i=>ln(an.get(i),o));r[0].toggleAttribute("data-lm-suppress-shortcuts",s)};addEventListener("keydown",t,{capture:!0,signal:e})}var is=200,cn=40;function hn(n,e,t){let o=()=>{let r=e.get("height");n.style.height=r?`${r}px`:""};return e.watch(["height"],o,t),Xt(n,r=>e.set({height:r}))}function Xt(n,e){let o=p("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),r=i=>{let a=Math.max(is,Math.round(i));return n.style.height=`${a}px`,o.ariaValueNow=String(a),a},s=0;return o.addEventListener("pointerdown",i=>{i.preventDefault(),s=n.offsetHeight-i.clientY,o.setPointerCapture(i.pointerId)}),o.addEventListener("pointermove",i=>{o.hasPointerCapture(i.pointerId)&&r(s+i.clientY)}),o.addEventListener("lostpointercapture",()=>e(r(n.offsetHeight))),$(o,{ArrowUp:()=>e(r(n.offsetHeight-cn)),ArrowDown:()=>e(r(n.offsetHeight+cn))}),o}function dn(n){n.matches(":fullscreen")?document.exitFullscreen():n.matches(".ow-full")||!document.fullscreenEnabled?n.classList.toggle("ow-full"):n.requestFullscreen().catch(()=>n.classList.add("ow-full"))}var pn=`.ow-table {
  display: flex;
  flex-direction: column;
  box-sizing: border-box;
  overflow: hidden;
  border: 1px solid var(--ow-rule);
  border-radius: 6px;
  background: var(--ow-panel);
  color: var(--ow-text);
  font: 12px / 24px var(--ow-sans);
}
.ow-table :focus-visible {
  outline: 2px solid var(--ow-accent);
  outline-offset: -2px;
}
.ow-table > p {
  margin: 0;
  padding: 0 10px;
  border-top: 1px solid var(--ow-rule);
  color: var(--ow-muted);
  font-size: 11px;
}
.ow-table .ow-bar {
  display: flex;
  align-items: center;
  gap: 12px;
  padding: 4px 10px 4px 4px;
  color: var(--ow-muted);
  white-space: nowrap;
}
.ow-table [role="status"] {
  flex: 1 1 140px;
  overflow: hidden;
  text-overflow: ellipsis;
}
.ow-table input {
  flex: 0 1 320px;
  min-width: 0;
  height: 24px;
  box-sizing: border-box;
  padding: 0 6px;
  border: 1px solid var(--ow-rule);
  border-radius: 4px;
  background: var(--ow-canvas);
  color: var(--ow-text);
  font: inherit;
  text-overflow: ellipsis;
}
.ow-table .ow-grid {
  flex: 1 1 auto;
  min-height: 0;
  overflow: auto;
  border-top: 1px solid var(--ow-rule);
  background: var(--ow-canvas);
  user-select: none;
}
.ow-table .ow-rows {
  position: relative;
  min-width: var(--ow-width);
}
.ow-table [role="row"] {
  display: grid;
  grid-template-columns: var(--ow-columns);
  width: 100%;
  min-width: var(--ow-width);
  height: 24px;
  box-shadow: inset 0 -1px var(--ow-rule);
}
.ow-table .ow-head {
  position: sticky;
  top: 0;
  z-index: 1;
  background: var(--ow-panel);
}
.ow-table .ow-rows > * {
  position: absolute;
  cursor: pointer;
}
.ow-table .ow-rows > :hover {
  background: var(--ow-panel);
}
.ow-table .ow-rows > [aria-selected="true"] {
  background: color-mix(in srgb, var(--ow-accent) 16%, transparent);
  box-shadow:
    inset 3px 0 var(--ow-accent),
    inset 0 -1px var(--ow-rule);
}
.ow-table [role="gridcell"],
.ow-table button {
  overflow: hidden;
  padding: 0 10px;
  text-overflow: ellipsis;
  /* The widths of the columns are measured in this way. */
  text-rendering: geometricPrecision;
  white-space: nowrap;
}
.ow-table button {
  display: block;
  width: 100%;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  font-weight: 600;
  text-align: inherit;
  cursor: pointer;
}
.ow-table [aria-sort$="ending"] button {
  color: var(--ow-accent);
}
.ow-table [aria-sort$="ending"] button::after {
  content: "";
  display: inline-block;
  width: 7px;
  height: 5px;
  margin: 0 0 2px 3px;
  background: currentColor;
  clip-path: polygon(50% 0, 100% 100%, 0 100%);
}
.ow-table [aria-sort="descending"] button::after {
  rotate: 180deg;
}
.ow-table .ow-number {
  font-variant-numeric: tabular-nums;
  text-align: right;
}
`;var Ue=class{constructor(e){this.context=e;this.element.append(this.#e,this.#t)}context;element=p("section",{class:"ow-run-alerts","aria-label":"Errors and alerts"});#e=p("div");#t=p("div");#o=0;update(){let{run:e}=this.context;for(let{title:t,error:o,traceback:r}of e.errors.slice(this.#e.children.length)){let s=[P(T.warning),p("strong",{},t),p("span",{},o)],i=p("summary",{title:"Show or hide the traceback"},...s);this.#e.append(p("details",{},i,p("pre",{},r||o)))}for(let t of e.records.slice(this.#o))for(let{lens:o,blocks:r}of t.sections)for(let s of r){if(s.type!=="text"||!s.alert)continue;let i=[s.title,s.text].filter(Boolean).join(": "),a=[P(T.notice),p("strong",{},t.key),p("span",{},i)];this.#t.append(R({title:i},()=>this.context.select(t,o),...a))}this.#o=e.records.length,this.element.hidden=!this.#e.children.length&&!this.#t.children.length}};function un(n){let e=n.boxes.map(l=>ls(l,n.plans)),t=cs(n,e),o=(l=[])=>l.map(c=>f(e,c));n.boxes.forEach((l,c)=>{let h=f(e,c);h.node=t[l.node??-1],h.children=o(l.children),h.nets=o(l.nets),h.results=l.results,h.reads=S(o(l.reads)),h.stubs=S(o(l.stubs));for(let d of h.children)d.parent=h;for(let d of h.reads)d.readers.push(h)});for(let l of e.toReversed()){if(!l.plan)continue;l.ops=l.children.reduce((d,u)=>d+u.ops,0);let c=S(l.children.flatMap(d=>d.stubs)),h=d=>d&&L(d).includes(l);l.stubs=c.filter(d=>!h(d)&&!h(d.readers[0]))}for(let l of t)l.box?.node!==l&&l.box?.folded.push(l);let r=new Map(t.map(l=>[l.id,l])),{name:s,summary:i}=n,a=t.some(l=>l.backend);return{name:s,summary:i,nodes:t,byId:r,boxes:e,root:f(e,0),delegates:a}}function ls({kind:n,name:e,type:t,path:o="",plan:r=-1},s){let i={folded:[],children:[],nets:[],reads:[],readers:[],stubs:[]};return{kind:n,name:e,type:t,path:o,plan:s[r],ops:n==="op"?1:0,...i}}function cs({nodes:n,table:e},t){let o=n.map(([s,,i,a,l,c,h,d,u],m)=>{let[w,g,x,b,y,E,A]=e[a];return{index:m,id:s,kind:w,op:g,target:x,constant:b,backend:y,tiedTo:E,inline:A,module:e[l],classes:e[u],outputs:e[c],args:e[h],source:e[d],inputs:[],users:[],box:t[i]}}),r=0;for(let s of o){s.backend&&(s.partition=r++),s.inputs=S(f(n,s.index)[1]).map(i=>f(o,i));for(let i of s.inputs)i.users.push(s)}return o}function L(n){let e=[];for(let t=n.parent;t;t=t.parent)e.push(t);return e}function z(n){return n.plan?n.children.flatMap(z):[n]}function Le(n){return n.kind==="op"&&!n.inline}function Re(n){return z(n).flatMap(({node:e})=>e&&Le(e)?e:[])}function Ye(n){let e=new Set;for(let t of n)for(let o=t;o&&!e.has(o);o=o.parent)e.add(o);return e}function D(n,e){return L(n).findLast(t=>!e.has(t))??n}function fe(n){let e=n.outputs.find(o=>o.quantization)?.quantization;return e||(n.users.filter(o=>o.box===n.box&&o!==o.box?.node).map(fe).find(Boolean)??null)}function ge(n,e){return{source:e.source,result:n.results?.[e.net]??0}}function Y(n,e){let t=new Set(z(n)),o=[...t].flatMap(r=>mn(r,e));return S(o).filter(r=>!t.has(r))}function mn(n,e){return e==="upstream"?n.reads:n.readers}var Ce=class{constructor(e,t=e){this.members=e;this.sources=t;this.boxes=Ye(e)}members;sources;boxes;#e=new WeakMap;edges(e,t){return k(this.#e,t,()=>{let o=new Set;if(!this.boxes.has(e))return o;let[r,s]=[new Set,new Set];for(let i of t.edges.toSorted((a,l)=>l.y1-a.y1)){let[a,,l]=i.wire,c=e.children[l],h=c?this.boxes.has(c):s.has(l)||!r.has(l);r.add(a),!(!h||!this.sources.has(i.source))&&(o.add(i),s.add(a))}return o})}};function fn(n,e){let t=new Set(n.flatMap(z));for(let o of t)for(let r of mn(o,e))t.add(r);return new Ce(t)}function Qe(n){return[n,...L(n)].find(({node:e})=>e?.backend)}function gn(n,e){return!!e&&(e===n||L(e).includes(n))}function Je({source:n,result:e}){return(n.node?.outputs.length??0)<2?n.readers:n.readers.filter(t=>{let{plan:o,children:r,nets:s,results:i}=t.parent??t,l=(o?.wires??[]).filter(c=>r[c[2]]===t).map(c=>c[4]).filter(c=>s[c]===n);return!l.length||l.some(c=>(i?.[c]??0)===e)})}var hs=new WeakMap;function Xe({box:n,layout:e}){return e?k(hs,e,()=>{let t=new Set(e.children.flatMap(({box:r,layout:s})=>s?[r]:[])),o=r=>{let s=n.children[r];return s&&(!t.has(s)||s.kind==="delegate")?s:void 0};return e.edges.flatMap(r=>{let[s,i]=[o(r.wire[0]),o(r.wire[2])],a=Je(ge(n,r)),l=s&&gn(s,Qe(r.source)),c=i&&a.some(d=>gn(i,Qe(d))),h=[];return l&&h.push({edge:r,x:r.x1,y:r.y1}),c&&h.push({edge:r,x:r.x2,y:r.y2}),h})}):[]}function Zt(n){let e=Qe(n.source),t=S(Je(n).map(Qe)).filter(s=>s!==e),o=t.flatMap(s=>s?wn(s):[]),r=[];return e&&t.length&&r.push(`leaves ${wn(e)}`),o.length&&r.push(`enters ${o.join(", ")}`),r.join(", ")}function wn({node:n}){return`${n?.backend?.replace(/Backend$/,"")} #${n?.partition}`}function v(n,e,t){return Math.max(e,Math.min(t,n))}function we(n,e){return n.x<e.x+e.width&&e.x<n.x+n.width&&n.y<e.y+e.height&&e.y<n.y+n.height}function xn(n){let e=Ee(n.map(s=>s.x)),t=Ee(n.map(s=>s.y)),o=ke(n.map(s=>s.x+s.width)),r=ke(n.map(s=>s.y+s.height));return{x:e,y:t,width:o-e,height:r-t}}var ds=/(([._]\d+)+|\.(default|out|[Tt]ensor\d*|Scalar|int|dim|vec|\w+_out)| · \S+| \+?\d+)$/,ps=/^(.*([./]|::))?((aten|quantized_decomposed|dim_order_ops|torchao)_)?(?=[a-z_])/i,us=/^[pbc]_.*_(?=[a-z])/i,ms=/^(\S*\/)?(aten|quantized_decomposed|dim_order_ops|torchao)(_|\.|::)/,fs=/^(.*?[._])(\d+[._])(.+)$/,gs=5,ws=12;function xs(n){let e=ds.exec(n)?.[0]??"",t=n.slice(0,n.length-e.length),o=(us.exec(t)??ps.exec(t))?.[0]??"",r=o.length<gs?"":o;return[r,t.slice(r.length),e]}function bn(n){return n.replace(ms,"")}function xe(n){if(n.length<=ws)return p("bdi",{},n);let[e,t,o]=xs(n),r=p("span",{class:"ow-name-own"},p("span",{},t),o&&p("span",{},o));return p("span",{class:"ow-name"},...bs(e),r)}function bs(n){let e=s=>p("span",{class:"ow-name-path"},p("bdi",{},s)),[,t,o,r]=fs.exec(n)??[];return t&&o&&r?[e(t),p("span",{class:"ow-name-block"},o),e(r)]:n?[e(n)]:[]}function ys(n,e,t){let o={byNode:new Map,byBox:new Map,shares:new Map},r={...t,scale:e,fields:new Map(t.fields),...o};return t.values.forEach((s,i)=>{let a=f(n.nodes,f(t.nodes,i)),l={node:a,value:s===null?null:Number(s),row:i};if(r.byNode.set(a,l),!(e.series&&a.box?.node!==a))for(let c=a.box;c&&vs(e,l,r.byBox.get(c));c=c.parent)r.byBox.set(c,l)}),r}function vs(n,e,t){return t?e.value===null?!1:t.value===null?!0:n.categories||n.bad<n.good?e.value<t.value:e.value>t.value:!0}function Q(n,e){return k(n.shares,e,()=>{let o=z(e).flatMap(l=>n.byBox.get(l)?.value??[]),r=n.byBox.get(e)?.value??0,s=o.includes(r)?o:[r,...o],i=Math.max(s.length,o.length?e.ops:0);return[...M(s,l=>l)].sort((l,c)=>l[0]-c[0]).map(([l,{length:c}])=>[l,c/i,c])})}function Ne({series:n},e){return!!n&&!!e}function to({good:n,bad:e,log:t},o){let r=s=>t?Math.log(Math.max(s,0)):s;return v((r(o)-r(n))/(r(e)-r(n)),0,1)}var eo=255,Ss=new WeakMap;function J(n,e,t){if(e.categories)return f(n.categories,f(e.slots,t));let o=k(Ss,n,()=>Array.from({length:eo+1},(r,s)=>Jo(n,s/eo)));return f(o,Math.round(to(e,t)*eo))}function W({categories:n,unit:e,digits:t},o){return o===null?"not measured":n?f(n,o):Me(pe(o,t,e),e)}function oo(n,e){return e===null||n.categories||!Number.isInteger(e)?W(n,e):Me(q(e),n.unit)}function ne(n,e,t){return t.map(r=>[r,n.fields.get(r)?.[e.row]??""]).filter(([,r])=>r)}var Ts=["Changes","Changes on the way"],Pe=class{constructor(e,t,o){this.graphs=e;this.wires=o;let r=new Set(o.flat().map(s=>s.name));this.scales=t.filter(s=>r.has(s.name))}graphs;wires;scales;#e=new Map;scale(e){return this.scales.find(t=>t.name===e)}colourOverlayName(e){return e&&((this.scale(e)??this.scale("Changes"))?.name??null)}overlay(e,t){let o=this.scale(t);if(o)return k(this.#e,`${e} ${t}`,()=>{let r={nodes:[],values:[],fields:[],label:[],tooltip:[],column:null},s=f(this.wires,e).find(i=>i.name===t);return ys(f(this.graphs,e),o,s??{name:o.name,...r})})}shownIn(e,t,o){let r=this.overlay(e,this.colourOverlayName(t)),s=o.flatMap(u=>this.overlay(e,u)??[]),i=!!r&&!r.scale.categories,a=s.filter(u=>u!==r||!i||u.label.length),l=u=>(this.wires[e]??[]).flatMap(({name:m})=>u(m)?this.overlay(e,m):[]),c=l(u=>Ts.includes(u)),h=l(u=>this.scale(u)?.series),d=S([...c,r,...s,...h]).filter(u=>u!==void 0);return{colour:r,captioned:a,listed:d}}get syncFields(){let t=this.wires.flat().filter(r=>r.column!==null).flatMap(({name:r,fields:s})=>s.map(([i])=>JSON.stringify([r,i]))),o=t.filter((r,s)=>t.indexOf(r)!==s);return S(o).map(r=>JSON.parse(r))}};var Ze=["Parameter bytes","Multiplies","Time","Cycles"],yn=({good:n,bad:e})=>e>n?"max":"min";function Oe(n,e){let{scale:t}=n,o=n.byBox.get(e)?.value??null,r=W(t,o);if(!e.plan||o===null)return r;if(!t.categories)return`${yn(t)} ${r}`;let s=Q(n,e);if(Ne(t,o))return s.length>1?C(s.length,t.series):r;let[,,i]=f(s,0);return/^\d/.test(r)?`${r} \xD7${i}`:`${i} ${r}`}function vn(n,e){let t=n?.byBox.get(e)?.value??null;if(!n||t===null)return[];let{scale:o}=n;if(!o.categories){let r=pe(t,o.digits,o.unit);return[e.plan?`${yn(o)} ${r}`:r]}return!e.plan||!o.ranked?[]:Ne(o,t)?[Oe(n,e).replace(/.* #/,"#")]:[Oe(n,e),`${f(Q(n,e),0)[2]}`]}function Sn(n,e){let t=n.byBox.get(e);if(!t||e.plan&&n.scale.categories&&!n.scale.ranked)return[];if(!n.label.length)return t.value===null?[]:[[n.scale.name,Oe(n,e)]];let o=ne(n,t,n.label);return e.plan?o.map(([r,s])=>[`${r} of worst`,s]):o}function no({scale:n,byNode:e},t){let o=z(t).flatMap(({node:i})=>(i&&e.get(i))??[]),r=o.reduce((i,{value:a})=>i+(a??0),0),s=o.some(({value:i})=>i===null);return r?`${s?"\u2265 ":""}${W(n,r)} in all`:""}var B={name:`600 12.5px ${I}`,detail:Be,tag:`600 10.5px ${I}`},O=9,re=13,Tn=36,Ms=130,ro=14,tt=14;function K({shape:n}){return n?.length===1?`[${n[0]}]`:n===null?"":n.join("\xD7")||"scalar"}function X(n){return!n.plan&&(n.kind!=="op"||!!n.node&&n.node.kind!=="op")}function se(n){return n.path||(n.node?.id??n.name)}function ot({path:n,node:e,name:t}){if(n){let r=n.split(".");return r.slice(/^\d/.test(r.at(-3)??"")?-4:-3).join(".")}let o=e?.id.split("/").at(-1)??t;return o.startsWith(t)?o:t+(/_\d+$/.exec(o)?.[0]??"")}function ks(n,e){let t=new Set(L(e)),o=L(n).findLast(r=>!t.has(r));return o&&!o.name.includes("\u2026")?o.name:ot(n)}function Es({plan:n,nets:e,results:t}){let[o,...r]=n?.ranks.at(-1)??[],s=n?.wires.findLast(a=>a[2]===o)?.[4]??-1,i=e[s]?.node?.outputs[t?.[s]??0];return i&&!r.length?K(i):""}function Bs(n){let e=S(n.stubs.map(i=>ks(i,n))).join(", "),t=(...i)=>i.filter(a=>a&&a!==n.name).join(" \xB7 ");if(n.plan||!n.node){let i=n.kind==="delegate"?"":n.type,a=Es(n),l=C(Re(n).length,"op"),c=t(i)&&a?t(i,a):t(i,l,a);return{name:n.name,detail:c,tag:n.kind==="delegate"?n.type:"",stub:e}}if(n.kind==="output")return{name:n.name,detail:"",tag:"",stub:e};let o=n.node.outputs.map(K).filter(Boolean),r=o.length>2?`${o[0]} +${o.length-1}`:o.join(", "),s=t(n.type,r);return{name:n.name,detail:s,tag:Ls(n.node),stub:e}}function Ls(n){let e=n.outputs[0]?.dtype;if(["input","dequantize","observer"].includes(n.kind))return e==="float32"?"":e??"";let t=fe(n)?.dtype??e,r=n.inputs.filter(i=>i.constant).map(i=>i.outputs[0]?.quantization?.dtype).find(Boolean),s=r&&r!==t&&`${r} weight`;return U([t!=="float32"&&t,s],", ")}var et=class{constructor(e,t){this.measure=e;this.overlays=t}measure;overlays;#e=new Map;#t=new Map;#o=new Map;#n=new Map;#r=new Map;captions(e){if(!this.overlays.captioned.length)return[];let t=()=>this.overlays.captioned.flatMap(o=>Sn(o,e));return k(this.#t,e,t)}badge(e){let t=k(this.#o,e,()=>vn(this.overlays.colour,e));if(!t.length)return;let o=this.overlays.colour?.scale.categories?16:Tn,r=t.map(s=>({text:s,width:Math.max(o,this.width(s,B.tag)+8)}));return r.find(s=>s.width<=Ms)??r.at(-1)}of(e){return k(this.#e,e,()=>Bs(e))}width(e,t){let o=k(this.#n,t,()=>new Map);return k(o,e,()=>Math.ceil(this.measure(e,t)))}shorten(e,t,o){return this.width(e,t)<=o?e:k(this.#r,`${o}${t}${e}`,()=>{let r=bn(e);if(this.measure(r,t)<=o)return r;for(let s=Math.min(r.length-1,60);s>2;s--){let i=`${r.slice(0,s>>1)}\u2026${r.slice(-(s+1>>1))}`;if(this.measure(i,t)<=o)return i}return""})}tagWidth(e){let{tag:t}=this.of(e);return t?this.width(t,B.tag)+8:0}stubWidth(e){let{stub:t}=this.of(e);return t?Math.min(this.width(t,B.detail),130)+12:0}closed(e){let{name:t,detail:o,stub:r}=this.of(e),s=r?tt+this.stubWidth(e):0,i=this.width(t,B.name),a=this.width(o,B.detail)+this.tagWidth(e);if(X(e)){let m=a?Math.min(a,140)+6:0;return{width:Math.min(i,160)+m+24,height:24,aside:s}}let l=this.badge(e),c=i+(e.plan?re:0)+(l?l.width+4:0),h=this.captions(e).map(m=>this.width(m.join("   "),B.detail)),d=236+Math.max((l?.width??0)-Tn,0);return{width:v(Math.max(c,a,...h)+2*O,96,d),height:38+ro*h.length,aside:s}}title(e){return e.parent?Math.min(this.width(ie(e),B.name),150)+re+2*O:0}};function ie(n){return n.kind==="delegate"?n.type:n.name}var nt=class{constructor(e){this.pane=e;this.context=e.surface.context,this.theme=e.theme,this.labels=e.labels,this.overlay=e.overlays.colour,this.highlights=e.selection.highlightsIn(e.scene),this.trace=e.selection.trace}pane;context;theme;labels;overlay;highlights;trace;#e="";fadeFor(e){this.trace&&(this.context.globalAlpha=this.trace.boxes.has(e)?1:.25)}roundRect({x:e,y:t,width:o,height:r},s,i,a){let{context:l}=this;l.beginPath(),l.roundRect(e,t,o,r,s),i&&(l.fillStyle=i,l.fill()),a&&(l.strokeStyle=a,l.stroke())}setText(e,t,o="left"){this.#e!==e&&(this.context.font=this.#e=e),this.context.fillStyle=t,this.context.textAlign=o}text(e,t,o,r){e&&this.context.fillText(this.labels.shorten(e,this.#e,r),t,o)}chevron(e,t,o){let{context:r}=this;r.beginPath();for(let s of[-3.5,0,3.5]){let i=s?-1.75:1.75;o==="down"?r.lineTo(e+s,t+i):r.lineTo(e+i,t+s)}r.strokeStyle=this.theme.muted,r.lineWidth=1.4,r.stroke(),r.lineWidth=1}};var Rs=1.26,Mn=`9px ${I}`,rt=class{constructor(e){this.painter=e}painter;#e={lines:new Path2D,heads:new Path2D};#t={lines:new Path2D,heads:new Path2D};#o=[];add({box:e,layout:t,x:o,y:r}){if(!t)return;let{trace:s,highlights:i,pane:a}=this.painter,{area:l,scale:c}=a.camera,{tensor:h}=a.selection.target,[d,u]=[l.y-r,l.y+l.height-r],m=(s??a.selection.incoming).edges(e,t),w=g=>s?m.has(g):h?g.source===h.source&&ge(e,g).result===h.result:m.has(g)||i.selected.has(g.source);for(let g of t.edges){if(g.y2<d||g.y1>u)continue;this.#n(g,o,r,w(g)?this.#t:this.#e);let x=c>=Rs&&e.children[g.wire[0]];if(!x||t.children.find(y=>y.box===x)?.layout)continue;let b=r+g.y1+(x.plan?2:0);this.#o.push({...ge(e,g),x:o+g.x1,y:b})}}stroke(){let{context:e,theme:t,trace:o,pane:r}=this.painter,s=({lines:i,heads:a},l,c,h)=>{e.globalAlpha=h,e.strokeStyle=e.fillStyle=l,e.lineWidth=Math.max(c,.6*c/r.camera.scale),e.stroke(i),e.fill(a)};s(this.#e,t.edge,1.15,o?.25:1),s(this.#t,t.accent,r.selection.target.tensor?2.4:1.7,1),e.lineWidth=1}writeShapes(){let{painter:e}=this,{context:t,theme:o,labels:r}=e,s=[],i=this.#o;return i.forEach(({source:a,result:l,x:c,y:h},d)=>{let u=a.node?.outputs[l],m=u?K(u):"";if(!m||i.findIndex(b=>b.x===c&&b.y===h)<d)return;let w=r.width(m,Mn),g=i.map(b=>({x:b.x,y:b.y,width:1,height:10})),x=[c+5,c-5-w].map(b=>({x:b,y:h+2.5,width:w,height:9,text:m})).find(b=>![...s,...g].some(y=>we(b,y)));x&&(s.push(x),e.setText(Mn,o.muted),Object.assign(t,{strokeStyle:o.canvas,lineWidth:2.5,lineJoin:"round"}),t.strokeText(m,x.x,h+7.5),e.text(m,x.x,h+7.5,w))}),t.lineWidth=1,s.map(({text:a})=>a)}#n(e,t,o,{lines:r,heads:s}){let i=t+e.x1,a=t+e.x2,l=o+e.y2,c=e.target&&this.painter.pane.camera.scale>=.3?5:0;if(r.moveTo(i,o+e.y1),Math.abs(a-i)>.01){let[h,d]=[o+e.top,o+e.bottom-c],u=d-h;r.lineTo(i,h),r.bezierCurveTo(i,h+u*.8,a,h+u*.2,a,d)}r.lineTo(a,l-c),c&&(s.moveTo(a,l),s.lineTo(a-3,l-c-.5),s.lineTo(a+3,l-c-.5))}};function ao({x1:n,y1:e,top:t,bottom:o,x2:r,y2:s}){let i=Array.from({length:13},(a,l)=>{let[c,h]=[l/12,1-l/12],d=2.4*h*h*c+.6*h*c*c+c**3;return[n+(r-n)*(3*h*c*c+c**3),t+(o-t)*d]});return[[n,e],...i,[r,s]]}function kn(n,e,t,o){let r;for(let s of n){let[i,a]=[e-s.x,t-s.y];for(let l of s.layout?.edges??[]){if(a<l.y1||a>l.y2)continue;let c=ao(l);for(let[h,[d,u]]of c.slice(1).entries()){let[m,w]=f(c,h),[g,x]=[d-m,u-w],b=v(((i-m)*g+(a-w)*x)/(g*g+x*x||1),0,1),y=Math.hypot(m+b*g-i,w+b*x-a);y>=o||(o=y,r=[s.box,l])}}}return r&&ge(...r)}function En(n){let{selection:e,overlays:t,scene:o,camera:r}=n,s=n.surface.canvas.getBoundingClientRect(),i=o.within(),a=i.map(u=>{let{box:m}=u,{x:w,y:g,width:x,height:b}=r.toCanvas(u),y=t.colour?.byBox.get(m)?.value??null,E=y===null?void 0:t.colour?.scale;return{name:m.name,kind:m.kind,node:m.node?.id??null,x:s.x+w,y:s.y+g,width:x,height:b,open:!!u.layout,selected:e.selected.has(m),current:e.subjects[0]===m,faded:!!e.trace&&!e.trace.boxes.has(m),inSight:w>=0&&g>=0&&w+x<=r.width&&g+b<=r.height,value:E?.categories?.[y??0]??y,colour:E?J(n.theme,E,y??0):null,tag:n.labels.of(m).tag,badge:u.layout||X(m)?null:n.labels.badge(m)?.text??null,captions:u.layout?[]:n.labels.captions(m)}}),l=[o.placedRoot,...i],c=l.flatMap(u=>(u.layout?.edges??[]).map(m=>{let[w,g]=f(ao(m),7),x=r.toCanvas({x:u.x+w,y:u.y+g,width:0,height:0});return{...{source:m.source.node?.id??null,target:m.target?.node?.id??null},x:s.x+x.x,y:s.y+x.y}})),h=l.flatMap(Xe).map(({edge:u})=>u.source.node?.id),d=n.searchHits.map(u=>u.id);return{scale:r.scale,boxes:a,edges:c,crossed:h,hits:d,shapes:n.shapes}}function Bn(n,e,t){let o=r=>e(r.detail);n.addEventListener("ow-select",o,{signal:t})}function Ln(n,e,t,o){let r=n.get(e),s=()=>{n.get(e)!==r&&(r=n.get(e),t())};n.watch([e],s,o)}var st=class{constructor(e,t){this.go=t;let o=`${e.name}: ${e.summary}`;this.#e=R({class:"ow-stage",title:o},()=>t(e.root),e.name),this.#t=oe(e.summary),this.element.append(this.#e,this.#t)}go;element=p("nav",{class:"ow-heading","aria-label":"Breadcrumbs"});#e;#t;#o=[];show(e){if(e.at(-1)===this.#o.at(-1))return;for(this.#o=e,this.element.matches(":focus-within")&&this.#e.focus({preventScroll:!0});this.#e.nextSibling;)this.#e.nextSibling.remove();let t=e.map(r=>{let s=[P(T.into),ie(r)];return R({title:r.path||r.name},()=>this.go(r),...s)}),o=p("span",{class:"ow-trail"},p("span",{},...t));this.element.append(t.length?o:this.#t)}};function Rn(n){let e=n[0]?.scale;if(!e)return[];let t=new Set(n.flatMap(({byNode:a})=>[...a.values()].map(l=>l.value))),r=[p("strong",{title:e.description},e.name)],s=be(p("i",{class:"ow-plain"}),e.rest);if(e.series)r.push(...Ps(e,t)),n.some(({byNode:a})=>!a.size)&&r.push(s);else{e.categories?r.push(...Ns(e,e.categories,t)):r.push(Cs(e,t)),e.rest&&r.push(s);let a=be(p("i",{class:"ow-unmeasured"}),"not measured");(!e.rest||t.has(null))&&r.push(a)}let i=S(n.flatMap(({note:a})=>a||[]));return[...r,...i.map(a=>p("span",{class:"ow-layer-note"},a))]}var be=(...n)=>p("span",{},...n);function Cs(n,e){let t=(i,a)=>{let l=c=>c!==null&&(c-i)*(i-a)>0;return[...e].some(l)?`${i>a?"\u2265":"\u2264"} ${W(n,i)}`:W(n,i)},r=p("i",{class:"ow-ramp",title:"From best to worst. A closed group shows its worst."}),s=n.log?", log scale":"";return be(t(n.good,n.bad),r,t(n.bad,n.good),s)}function lo(n){return p("i",{style:`background: var(--ow-${n})`})}function Ps(n,e){let t=e.has(0)?[be(lo(f(n.slots,0)),W(n,0))]:[],o=S(n.slots.filter((i,a)=>a&&e.has(a)));if(!o.length)return t;let r=p("span",{class:"ow-peers"},...o.map(lo));r.title=`Colours repeat. A ${n.series} has its number on its box.`;let s=be(p("i",{class:"ow-crossing"}),"tensor crosses a border");return[...t,be(r,`delegated, by ${n.series}`),s]}function Ns({slots:n},e,t){let o=[...e.keys()].filter(r=>t.has(r));return[...M(o,r=>f(n,r))].map(([r,s])=>{let i=s.map(l=>f(e,l)),a=i.length>2?`${i.length} others`:i.join(", ");return p("span",{title:i.slice(0,40).join(", ")},lo(r),a)})}var Os="Click a layer for its details, or a group to open it.",it=class{constructor(e){this.viewer=e;let{selector:t,paneGroup:o}=e;for(let[r,s,i]of[["upstream","Upstream","Highlight everything that the selection depends on (u)"],["downstream","Downstream","Highlight everything that depends on the selection (d)"],["neighbours","Neighbours","Zoom to the selection and its neighbours (z)"]]){let a=()=>r==="neighbours"?o.zoomToNeighbours(t.activePane):t.toggleTrace(r),l={class:"ow-action",title:i,"aria-label":s};this.#t.set(r,R(l,a,P(T[r]),p("span",{},s)))}this.element=p("div",{class:"ow-footer"},this.#e,...this.#t.values())}viewer;element;#e=p("div",{class:"ow-legend",role:"group","aria-label":"Legend"});#t=new Map;showLegend(){let e=Rn(this.viewer.panes.flatMap(t=>t.overlays.colour??[]));this.#e.replaceChildren(...e.length?e:[Os])}showActions(e){for(let[t,o]of this.#t)o.disabled=!e,t!=="neighbours"&&(o.ariaPressed=`${t===this.viewer.selector.direction}`)}};var Gs=230,As=760,at=class{constructor(e){this.viewer=e;let t=o=>{let{name:r}=o.graph,s=()=>e.showPane(o);return R({class:"ow-truncate",title:`Show ${r}`},s,r)};this.#e=new Map(e.panes.map(o=>[o,t(o)])),this.element.append(...this.#e.values()),Object.assign(this.element,{ariaLabel:"Stage shown",hidden:!0})}viewer;element=p("div",{class:"ow-choices ow-stages",role:"group"});#e;fitTo(e){if(!e)return;let{length:t}=this.viewer.panes,o=t>1&&e<Math.min(t*Gs,As);this.element.hidden=!o,this.viewer.element.classList.toggle("ow-one-stage",o)}update(){let{panes:e,selector:t}=this.viewer,{activePane:o}=t,r=e.find(s=>s.element.matches(":focus-within"));for(let[s,i]of this.#e)i.ariaPressed=`${s===o}`,s.element.classList.toggle("ow-behind",s!==o);!this.element.hidden&&r&&r!==o&&o.surface.canvas.focus({preventScroll:!0})}};var Ge=1.3,lt=60,$s=4;function Cn(n,e,t,o){Hs(n,e,o);let r=s=>{let i=s.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,l]=[s.deltaX*i,s.deltaY*i];if(s.ctrlKey||s.metaKey){let c=v(l/100,-.25,.25);e.zoom(Math.exp(-c),s.offsetX,s.offsetY)}else if(!(t||n.matches(":focus"))||!e.scroll(a,l))return;s.preventDefault()};n.addEventListener("wheel",r,{passive:!1,signal:o})}function Hs(n,e,t){let o,r=!1,s=c=>{c.button===0&&(o={x:c.clientX,y:c.clientY,dragging:!1},n.setPointerCapture(c.pointerId))},i=c=>{if(!o)return e.hover(c.offsetX,c.offsetY);let[h,d]=[c.clientX-o.x,c.clientY-o.y];!o.dragging&&Math.hypot(h,d)<$s||(o={x:c.clientX,y:c.clientY,dragging:!0},e.drag(h,d))},a=()=>{r=o?.dragging??!1,o=void 0},l=c=>{!r&&c.detail<2&&e.click(c.offsetX,c.offsetY,c.shiftKey)};n.addEventListener("pointerdown",s,{signal:t}),n.addEventListener("pointermove",i,{signal:t}),_s(n),n.addEventListener("click",l,{signal:t}),n.addEventListener("pointerup",a,{signal:t}),n.addEventListener("pointercancel",a,{signal:t}),n.addEventListener("pointerleave",()=>e.leave(),{signal:t})}function _s(n){n.addEventListener("mousedown",e=>{e.preventDefault(),e.stopPropagation(),n.focus({preventScroll:!0})})}function Pn(n,e){n.addEventListener("pointerdown",t=>{n.setPointerCapture(t.pointerId),e(t)}),n.addEventListener("pointermove",t=>{n.hasPointerCapture(t.pointerId)&&e(t)})}function Nn(n,e){return{"+":()=>e(Ge),"=":()=>e(Ge),"-":()=>e(1/Ge),"Shift+ArrowLeft":()=>n(lt,0),"Shift+ArrowRight":()=>n(-lt,0),"Shift+ArrowUp":()=>n(0,lt),"Shift+ArrowDown":()=>n(0,-lt)}}function On(n,e,t){return[N("Zoom out",T.zoomOut,()=>n(1/Ge)),N("Zoom in",T.zoomIn,()=>n(Ge)),N(e,T.fit,t)]}function co(n,e,t){let o=p("div",{class:"ow-popover",role:"group",tabindex:"-1"}),r=c=>{if(o.hidden=!c,i.ariaExpanded=String(c),!c)return;o.replaceChildren(...t(s));let h=a.closest(".ow-toolbar")?.clientWidth??0;o.classList.toggle("ow-leftwards",a.offsetLeft>h/2),o.focus({preventScroll:!0})},s=()=>{i.focus({preventScroll:!0}),r(!1)},i=N(n,e,()=>r(!!o.hidden)),a=p("div",{class:"ow-anchor"},i,o);a.addEventListener("focusout",({relatedTarget:c})=>{a.contains(c)||r(!1)});let l=c=>{let h=[...o.querySelectorAll("button, input")],d=h.findIndex(u=>u.matches(":focus"));h[te(d,c,h.length)]?.focus()};return $(o,{Escape:s,ArrowDown:()=>l(1),ArrowUp:()=>l(-1)}),r(!1),a}var ct=class{constructor(e){this.viewer=e;this.element=p("div",{class:"ow-cluster"},N("Previous change",T.previous,()=>this.step(-1)),N("Next change",T.next,()=>this.step(1)),this.#e)}viewer;element;#e=p("span",{class:"ow-muted ow-count",role:"status"});#t=-1;step(e){let{sheet:t,panes:o,selector:r}=this.viewer,{length:s}=t.changes;if(!s)return;this.#t=te(this.#t,e,s);let[i,a]=f(t.changes,this.#t),l=f(o,i);r.select(l,[f(l.graph.nodes,a)])}update(){let{sheet:e,panes:t}=this.viewer,{changes:o}=e,r=a=>!!a&&t[a[0]]?.selection.target.nodes[0]?.index===a[1],s=r(o[this.#t])?this.#t:o.findIndex(r);s>=0&&(this.#t=s);let i=o.length;this.#e.textContent=s<0?C(i,"change"):`${s+1} of ${i}`}};var Is={Pointer:[["Click","Select a box or an edge, or open a group"],["Shift+click","Add to the selection"],["Drag","Pan"],["Wheel","Pan, once the graph has the focus"],["Ctrl+wheel","Zoom. Close up, edges show their shapes"]],Search:[["/","Search names, ops, modules, classes, shapes, dtypes"],["op:conv","In one field. Also class:, target: and kind:"],["-op:view","Leave out"],["Enter","Go to the next hit"]],Move:[["Up, Down","Follow an edge"],["Left, Right","Take another branch"],["Shift+arrows","Pan"],["+, -","Zoom"],["f, r","Fit, reset the view"]],Groups:[["Enter","Open or close"],["Backspace","Close the group around the box"],["e, c","Open all, close all"],["1 to 9","Open to that depth"]],Selection:[["u, d","Highlight upstream, downstream"],["z","Zoom to its neighbours"],["t","Show its tensor"],["Escape","Clear"]]},zs={Changes:[["n, p","Go to the next, the previous"]]},ht=class{constructor(e){this.several=e;this.element.hidden=!0,$(this.element,{Escape:()=>this.toggle(),"?":()=>this.toggle()}),this.element.addEventListener("click",({target:t})=>t===this.element&&this.toggle())}several;element=p("div",{class:"ow-help",role:"dialog","aria-label":"Controls",tabindex:"-1"});#e;toggle(){let{element:e}=this;if(e.hidden=!e.hidden,e.hidden){this.#e?.focus({preventScroll:!0});return}this.#e=e.parentElement?.querySelector(":focus");let o=Object.entries({...Is,...this.several&&zs}).map(([s,i])=>{let a=i.flatMap(([l,c])=>[p("dt",{},...l.split(", ").map(h=>p("kbd",{},h))),p("dd",{},c)]);return p("section",{},p("h4",{},s),p("dl",{},...a))}),r=N("Close",T.close,()=>this.toggle());e.replaceChildren(p("div",{},r,p("div",{},...o))),e.focus({preventScroll:!0})}};var dt=["name","op","module","shape","dtype","class","target","kind"],Ds=dt.slice(0,6),Ws=dt.slice(0,5),Fs=["quantize","dequantize","observer"],js=/(?:"[^"]*"?|\[[^\]]*\]|\([^)]*\)|[^\s"])+/g;function Gn(n,e){let t=(e.toLowerCase().match(js)??[]).map(Ks).filter(s=>s.text),o=n.map(({nodes:s})=>t.length?Vs(s,t):[]);if(o.some(s=>s.length))return{hits:o};let[r]=t.flatMap(s=>s.field?[]:/^([a-z]+):(?!:)/.exec(s.text)?.[1]??[]);return{hits:o,problem:r&&`There is no field \u201C${r}\u201D. Use ${dt.join(", ")}.`}}function Vs(n,e){let t=(r,s)=>e.every(({field:i,text:a,wanted:l})=>(i?[i]:s).some(c=>qs(r,c,a))===l),o=r=>(An(r)?2:0)+(t(r,Ws)?0:1);return n.filter(r=>t(r,Ds)).map(r=>({node:r,rank:o(r)})).sort((r,s)=>r.rank-s.rank).map(({node:r})=>r)}function An({kind:n,inputs:[e]}){return Fs.includes(n)&&e?An(e):n==="weight"}function Ks(n){let e=!n.startsWith("-"),t=(e?n:n.slice(1)).replace(/^id:/,"name:"),o=dt.find(r=>t.startsWith(`${r}:`));return{field:o,text:t.slice(o?o.length+1:0).replaceAll('"',""),wanted:e}}function qs(n,e,t){if(e==="shape"){let r=`x${t.replace(/[[\]()\s]/g,"").replace(/[×,]/g,"x").replace(/^x+|x+$/g,"")}x`,s=i=>`x${i.join("x")||"scalar"}x`.toLowerCase();return n.outputs.some(({shape:i})=>i&&s(i).includes(r))}return e==="dtype"?Us(n).some(o=>o?.toLowerCase().startsWith(t)):e==="class"?n.classes.some(o=>o.toLowerCase().includes(t)):n[e==="name"?"id":e].toLowerCase().includes(t)}function Us(n){let e=[n];n.kind==="op"&&(e.push(...n.users.filter(({kind:o})=>o==="quantize"||o==="observer")),e.push(...n.inputs.filter(Ys)));let t=e.flatMap(({outputs:o})=>o.map(r=>r.quantization?.dtype));return[...n.outputs.map(o=>o.dtype),...t]}function Ys(n){return((n.kind==="dequantize"||n.kind==="observer")&&n.inputs[0]||n).kind==="weight"}var $n=60,Hn="Try op:conv dtype:int8, module:layer.3, shape:1x64 or -kind:weight.",pt=class{constructor(e){this.viewer=e;let t=this.#e,o=this.#r,r=[P(T.search),t,this.#t,o];this.element=p("div",{class:"ow-anchor ow-search"},...r),o.hidden=!0,t.addEventListener("input",()=>this.#c());for(let s of["focus","click"])t.addEventListener(s,()=>this.#a());t.addEventListener("blur",()=>Object.assign(o,{hidden:!0})),o.addEventListener("mousedown",s=>s.preventDefault()),o.addEventListener("scroll",()=>{o.scrollTop+2*o.clientHeight<o.scrollHeight||this.#l(this.#o.childElementCount+$n)}),$(t,{ArrowDown:()=>this.#d(1),ArrowUp:()=>this.#d(-1),Enter:()=>{let s=o.hidden||this.#i<0?1:0;this.#s.length&&this.#h(te(this.#i,s,this.#s.length))},Escape:()=>{t.value&&o.hidden&&(t.value="",this.#c()),e.selector.activePane.surface.canvas.focus({preventScroll:!0})}})}viewer;element;#e=nn("Search",{type:"search",role:"searchbox",placeholder:"Search"});#t=p("span",{class:"ow-muted ow-count",role:"status"});#o=p("div",{role:"listbox","aria-label":"Hits"});#n=p("p");#r=p("div",{class:"ow-popover ow-results",tabindex:"-1"},this.#o,this.#n);#s=[];#i=-1;focus(){this.#e.focus({preventScroll:!0}),this.#e.select()}find(e){this.#e.value=e,this.#c(),this.focus()}#a(){this.#e.value?this.#r.hidden=!1:this.#c()}#c(){let{panes:e}=this.viewer,t=this.#e.value.trim(),o=e.map(l=>l.graph),{hits:r,problem:s}=Gn(o,t);for(let[l,c]of e.entries())c.setSearchHits(r[l]??[]);this.#s=e.flatMap(l=>l.searchHits.map(c=>[l,c])),this.#i=-1;let{length:i}=this.#s;this.#t.textContent=t?C(i,"hit"):"";let a=t?`Nothing matches. ${Hn}`:Hn;this.#n.textContent=i?"":s??a,this.#o.replaceChildren(),this.#l($n),this.#r.hidden=!1}#l(e){let t=this.#o.childElementCount,o=this.viewer.panes.length>1;this.#s.slice(t,e).forEach(([r,s],i)=>{let a=s.outputs[0]?K(s.outputs[0]):"",l=s.module.replace(/^.*(?=(\.[^.]*){5}$)\./,"\u2026"),c=[o&&r.graph.name,l].filter(Boolean).join(" \xB7 "),h=p("div",{role:"option","aria-selected":"false",title:`${s.id}
${s.module}`},p("strong",{},xe(s.id.split("/").at(-1)??"")),p("span",{},a),p("span",{},c),p("span",{},s.op));h.addEventListener("click",()=>this.#h(t+i)),this.#o.append(h)})}#d(e){this.#s.length&&(this.#r.hidden=!1,this.#p(te(this.#i,e,this.#s.length)))}#h(e){this.#r.hidden=!0,this.#p(e)}#p(e){let[t,o]=f(this.#s,e),r=this.#r;this.#o.children[this.#i]?.setAttribute("aria-selected","false"),this.#i=e,this.#l(e+1);let s=this.#o.children[e];s.ariaSelected="true",r.scrollTop=s.offsetTop-(r.clientHeight-s.offsetHeight)/2,this.#t.textContent=`${e+1} of ${this.#s.length}`,this.viewer.selector.select(t,[o])}};var Qs={auto:"Sync: automatic",id:"Sync: by id",off:"Sync: off"},ut=class{constructor(e){this.viewer=e;let{selector:t,options:o}=e,{store:r,methods:s}=o,i=e.panes.length>1;this.search=new pt(e),this.changes=new ct(e),this.help=new ht(i),this.#e=qe("Colour by",l=>r.set({colour_by:l||null})),this.#t=qe("Sync",l=>{let c=l.startsWith("[")?JSON.parse(l):l;e.paneGroup.linked=c!=="off",r.set({sync:c}),t.select(t.activePane,t.activePane.selection.target.nodes)});let a=qe("Method",l=>{let c={pane:0,ids:e.panes.map(()=>[])};r.set({method:l,...r.get("_selection")?{_selection:c}:{selected:[]}})});a.show(s,e.sheet.method),this.element=p("div",{class:"ow-toolbar",role:"toolbar","aria-label":"Graph controls"},s.length>1&&a.element,this.search.element,p("div",{class:"ow-cluster"},this.#e.element,Xs(e)),i&&this.#t.element,e.sheet.changes.length>0&&this.changes.element,this.#o())}viewer;element;search;changes;help;#e;#t;update(){let{overlaySet:e,options:t}=this.viewer,o=e.scale(e.colourOverlayName(t.store.get("colour_by"))),r=e.scales.map(({name:c})=>c);this.#e.show([["","No colour"],...r],o?.name??""),this.#e.element.title=o?.description||"Colour by";let s=t.store.get("sync")??"auto",i=e.syncFields;Array.isArray(s)&&i.push(s);let a=new Map(i.map(c=>[JSON.stringify(c),`Sync: by ${c[1]} (${c[0]})`])),l=Array.isArray(s)?JSON.stringify(s):s;this.#t.show([...Object.entries(Qs),...a],l)}#o(){let{paneGroup:e,selector:t,options:o,panes:r}=this.viewer,{store:s,signal:i}=o,a=c=>{let h=e.linked?[t.activePane]:r;for(let d of h)e.zoom(d,c)},l=(c,h,d)=>{let m=N(c,h,()=>s.saveState({[d]:!s.get("_state")[d]})),w=()=>m.setAttribute("aria-pressed",`${!s.get("_state")[d]}`);return s.watch(["_state"],w,i),m};return p("div",{class:"ow-cluster ow-buttons"},Js(this.viewer),...On(a,"Fit",()=>e.fit()),N("Reset view",T.reset,()=>e.reset()),p("i",{class:"ow-divider"}),l("Show the map",T.minimap,"noMinimap"),l("Show the panel",T.panel,"noPanel"),N("Light or dark",T.theme,o.toggleTheme),N("Fullscreen",T.fullscreen,o.toggleFullscreen),N("Help",T.help,()=>this.help.toggle()))}};function Js({paneGroup:n,panes:e}){return co("Groups",T.groups,t=>{let r=e.flatMap(({graph:a})=>a.boxes.filter(l=>l.plan)).reduce((a,l)=>Math.max(a,L(l).length),0),s=(a,l,c)=>R({class:"ow-item","aria-label":a},()=>{n.openToDepth(c),t()},a,p("kbd",{},l)),i=Array.from({length:Math.min(r-1,9)},(a,l)=>l+1);return[s("Close all","c",0),...i.map(a=>s(`Open to depth ${a}`,`${a}`,a)),s("Open all","e",1/0)]})}function Xs(n){let{store:e}=n.options;return co("Layers",T.overlays,()=>{let t=n.overlaySet.scales.map(({name:o,description:r})=>{let s=p("input",{type:"checkbox"});return s.checked=e.get("_shown").includes(o),s.addEventListener("change",()=>{let i=e.get("_shown").filter(c=>c!==o),a=e.get("colour_by"),l=n.overlaySet.colourOverlayName(a)===o;s.checked?e.set({_shown:[...i,o]}):e.set({_shown:i,colour_by:l?null:a})}),p("label",{class:"ow-item",title:r},s,p("span",{},o))});return[p("p",{},"Layers to show on the boxes"),...t]})}function _n(n,e,t){let o=n.panes.length>1,r=p("summary",{title:"Show or hide the ops that cost most"},P(T.next),o&&p("span",{},e.graph.name),t.share!==null&&Zs(t.share),p("strong",{},t.headline),oe(t.tally)),s=({nodes:h,name:d,cost:u,reason:m,hint:w})=>{let g=h.map(E=>f(e.graph.nodes,E)),x=()=>n.selector.select(e,g),b=p("span",{title:`${m}
${w}`.trim()},`Reason: ${m}`);b.append(oe(w&&` \xB7 ${w}`));let y=R({class:"ow-link",title:`Select ${d}`},x,d);return p("li",{},y,p("span",{},u),b)},i="Costliest ops on portable kernels",a=t.notes.join(" "),l=p("details",{class:"ow-lead"},r,t.ops.length>0&&p("ol",{"aria-label":i},...t.ops.map(s)),a&&p("p",{class:"ow-muted"},a)),c=!o||n.options.store.get("colour_by")==="Partition";return l.open=c&&!t.closed,l}function Zs(n){let e=n?`max(2px, ${100*n}%)`:"0";return p("span",{class:"ow-meter"},p("i",{style:`width: ${e}`}))}function In(n,e,t,o){let r=f(e,0),s=e.slice(1),i=o.flatMap(c=>{let h=c.byNode.get(r)?.value;return!h||t.includes(c)?[]:F(c.scale.name,W(c.scale,h))}),a=fe(r),l=r.box&&L(r.box).find(c=>c.kind==="delegate");return{overlay:t.flatMap(c=>ei(c,r)),node:ae([{label:"Module",text:r.module},{label:"Op",text:r.target,key:r.op},{label:"Also selected",links:s.map(Ae)},F("Output",r.outputs.map(mt).join(", ")),F("Quantization",a?po(a):""),F("Delegate",r.backend??l?.node?.backend??""),...i]),arguments:r.args.flatMap(([c,h])=>ti(r,c,h)),context:ae([...oi(n,r),{label:"Source",text:r.source?.[0],code:r.source?.[1]}])}}function ei(n,e){let{scale:t,column:o,tooltip:r}=n;if(t.series&&n.byNode.size&&!n.byNode.has(e))return[];let s=n.byNode.get(e)??(e.box&&n.byBox.get(e.box));if(!s)return[{label:t.name,text:t.rest||"not measured"}];let i=ne(n,s,r).map(([a,l])=>({label:a,text:l}));return o===null&&i.length&&!t.series?i:[{label:t.name,text:oo(t,s.value)},...i]}function F(n,e){return{label:n,text:e,key:e}}function ae(n){return n.filter(e=>e.text||e.links?.length)}function Ae(n){return n.kind==="weight"?{text:n.target.split(".").slice(-2).join("."),node:n}:{text:n.id.split("/").at(-1)??n.id,node:n}}function mt(n){return`${K(n)} ${n.dtype??""}`.trim()}function po({scheme:n,scale:e,zeroPoint:t}){let o=[n,e&&`scale ${e}`,t&&`zero point ${t}`];return U(o,", ")}function ti(n,e,t){let o=n.inputs.find(({id:a})=>a===t),[r]=o?.outputs??[];if(o&&!o.constant)return[];if(o&&r){let a=r.quantization&&po(r.quantization),l=[{text:a?K(r):mt(r),node:o}];return[{label:e,links:l,text:a??"",key:`${mt(r)} ${a}`}]}let s=new Set(t.split(/[\s,()[\]]+/)),i=n.inputs.some(({id:a})=>s.has(a))?void 0:t;return[{label:e,text:qo(t),key:i}]}function oi(n,e){let{box:t}=e;if(t?.node===e&&!t.plan)return[{label:"Inputs",links:t.reads.flatMap(le)},{label:"Users",links:t.readers.flatMap(le)},{label:"Folded in",links:t.folded.map(Ae)}];let o=e.tiedTo??e.id,r=n.nodes.filter(s=>s.id===o||s.tiedTo===o);return[{label:"Tied to",links:r.filter(s=>s!==e).map(Ae)},{label:"Inputs",links:e.inputs.map(Ae)},{label:"Users",links:S(r.flatMap(s=>s.users)).map(Ae)},{label:"Shown in",links:t&&t.node!==e?le(t):[]}]}var ho=6;function uo(n){return[...M(n,t=>t.op)].map(([t,{length:o}])=>[t,o]).sort((t,o)=>o[1]-t[1])}function le(n){return n.node?[{text:ot(n),node:n.node}]:[]}function mo(n,e,t,o){let r=Re(e),s=uo(r),i=s.slice(0,ho).map(([l,c])=>`${c} ${l}`),a=o.map(l=>F(l.scale.name,no(l,e)));return{overlay:ae(t.map(l=>ri(l,e))),node:ae([{label:"Module",text:e.path},F("Type",e.type),F("Size",C(r.length,"op")),{label:"Elsewhere",text:ni(n,e,r)},...a,{label:"Ops",text:i.join(", ")+(s.length>ho?", \u2026":"")}]),arguments:[],context:ae([{label:"Inputs",links:Y(e,"upstream").flatMap(le)},{label:"Users",links:Y(e,"downstream").flatMap(le)}])}}function ni(n,{path:e},t){if(!e)return"";let o=new Set(t),r=n.nodes.filter(s=>Le(s)&&!o.has(s)&&`${s.module}.`.startsWith(`${e}.`));return r.length?`${C(r.length,"more op")} of this module, which these figures leave out`:""}function ri(n,e){let{scale:t}=n,o=t.name,r=n.byBox.get(e);if(!r||r.value===null)return{label:o,text:!r&&t.rest||"not measured"};if(t.categories){let l=Q(n,e).slice(0,ho).map(([c,h,d])=>`${W(t,c)}: ${d} (${Math.max(1,Math.round(100*h))}%)`);return{label:o,text:l.join(", ")}}let s=r.node.box?ot(r.node.box):r.node.id,i=`${oo(t,r.value)} at worst`;return{label:o,links:[{text:s,node:r.node}],text:i}}function zn(n){let{source:e,result:t}=n,{node:o}=e,r=o?.outputs[t],s=(o?.outputs.length??0)>1,i=r?.quantization??(o&&!s?fe(o):null),a=r?.shape?.reduce((l,c)=>l*Number(c),1);return{overlay:[],node:ae([F("Shape",r?K(r):""),F("Dtype",r?.dtype??""),F("Quantization",i?po(i):""),F("Elements",a?j(a):""),{label:"Border",text:Zt(n)}]),arguments:[],context:ae([{label:"From",links:le(e),text:s?`result ${t}`:""},{label:"To",links:Je(n).flatMap(le)}])}}function Dn({source:n,result:e}){return se(n)+((n.node?.outputs.length??0)>1?`[${e}]`:"")}function Wn(n,{listed:e}){let t=[se(n),n.plan?`${n.type} ${C(Re(n).length,"op")}`.trim():n.node?.target];for(let o of e){let{scale:r}=o,s=o.byBox.get(n);if(r.series&&o.byNode.size&&!s)continue;let i=n.plan&&!Ne(r,s?.value),a=i&&s?.node.box?`, at ${se(s.node.box)}`:"",l=s?Oe(o,n)+a:r.rest||"not measured",c=n.plan&&Ze.includes(r.name)?no(o,n):"";t.push(`${r.name}: ${c&&`${c}; `}${l}`),s&&(i||!n.plan)&&t.push(...ne(o,s,o.tooltip).map(h=>h.join(": ")))}return t.join(`
`)}function Fn(n){let{source:e,result:t}=n,o=e.node?.outputs[t],r=`${o?mt(o):"A value"} from ${se(e)}`,s=Zt(n);return s?`${r}
Border: ${s}`:r}var ft=class{constructor(e){this.viewer=e;let t={class:"ow-details","aria-label":"Details"};this.element=p("aside",t,this.#e,this.#t)}viewer;element;#e=p("div",{class:"ow-content"});#t=p("span",{class:"ow-spoken","aria-live":"polite"});#o;update(){let{panes:e,selector:t,paneGroup:o}=this.viewer,{activePane:r}=t;this.#e.matches(":focus-within")&&r.surface.canvas.focus({preventScroll:!0});let s=o.linked&&!!r.selection.target.group,i=e.map(c=>this.#n(c,s)),a=r.selection.subjects[0];if(this.#t.textContent=a?`${a.name}, ${a.type}`:"",i.some(c=>c.facts)){let{group:c,tensor:h}=r.selection.target,d=h?"Tensor":"Node";c&&(d="Group");let u=li(d,i,o.linked);for(let{cells:m}of u.rows)m[e.indexOf(r)+1]?.classList.add("ow-active");this.#e.replaceChildren(u);return}let l=c=>this.viewer.toolbar.search.find(`op:${c}`);this.#o??=e.length>1?p("div"):si(f(e,0).graph,l),this.#e.replaceChildren(this.#o)}#n(e,t){let{overlaySet:o,selector:r,panes:s}=this.viewer,{graph:i,overlays:a,selection:l}=e,{nodes:c,group:h,tensor:d}=l.target,u=x=>r.select(e,[x]),m=()=>Ze.flatMap(x=>o.overlay(s.indexOf(e),x)??[]);if(h){let x=mo(i,h,a.listed,m());return{title:se(h),facts:x,follow:u}}if(t||!c[0])return{title:"",follow:u};if(d)return{title:Dn(d),facts:zn(d),follow:u};let w=In(i,c,a.listed,m()),{box:g}=c[0];if(g?.plan&&g.node===c[0]){let x=mo(i,g,a.listed,m());w.overlay=x.overlay,w.node.push(...x.node.filter(({label:b})=>b!=="Module"&&b!=="Type"))}return{title:c[0].id,facts:w,follow:u}}};function si(n,e){let t=uo(n.nodes.filter(Le)),o=t[0]?.[1]??1,r=t.map(([i,a])=>{let l={class:"ow-link ow-truncate",title:`Find ${i}`,tabindex:"-1"},c=R(l,()=>e(i),i),h=p("i",{style:`width: ${100*a/o}%`});return p("li",{},c,p("span",{},h),j(a))}),s=p("h4",{},`${C(t.length,"kind")} of op`);return p("div",{class:"ow-overview"},s,p("ul",{},...r))}var ii=6,ai=["overlay","node","arguments","context"];function li(n,e,t){let o=e.map(c=>c.facts),r=ai.map(c=>{let d=S(o.flatMap(u=>u?.[c].map(m=>m.label)??[])).map(u=>{let m=o.map(x=>x?.[c].find(b=>b.label===u)),w=c==="arguments"?void 0:"",g=o.map((x,b)=>x&&(m[b]?.key??w));return ci(u,m,g,e)});return d.length>0&&p("tbody",{class:`ow-${c}`},...d)}),s=t?"No counterpart":"Nothing selected",i=e.length>1?xe:fo,a=e.map(({title:c})=>c?p("th",{scope:"col",title:c},i(c)):p("th",{scope:"col",class:"ow-muted"},s)),l=p("thead",{},p("tr",{},p("th",{scope:"row"},n),...a));return p("table",{style:`--ow-stages: ${e.length}`},l,...r)}function ci(n,e,t,o){let r=t.find(i=>i!==void 0),s=o.map((i,a)=>{let l=e[a],c=t[a]!==void 0&&t[a]!==r;return p("td",c?{class:"ow-differs",title:"Differs from the first stage"}:{},l?.links&&jn(l.links,i),l?.text?fo(l.text):c&&!l&&"none",l?.code&&p("code",{},l.code))});return p("tr",{},p("th",{scope:"row",title:n},fo(n)),...s)}function fo(n){let e=n.includes(" ")?/(?<=[./])(?=[a-z_])/i:/(?<=[./]|[a-z\d]_)(?=[a-z_])/i;return p("span",{},...n.split(e).flatMap(t=>[t,p("wbr")]))}function jn(n,e,t=ii){let o=(s,i,a)=>R({class:"ow-link",title:i},a,s),r=p("span",{class:"ow-links"});for(let{text:s,node:i}of n.slice(0,t))r.append(o(s,i.id,()=>e.follow(i)));if(n.length>t){let s=()=>{let i=jn(n,e,1/0);r.replaceWith(i),i.querySelectorAll("button")[t]?.focus({preventScroll:!0})};r.append(o(`${n.length-t} more`,"Show all",s))}return r}function Kn(n,e){let{canvas:t}=e.surface,{ownsWheel:o,signal:r}=n.options,s={click:(i,a,l)=>hi(n,e,i,a,l),hover:(i,a)=>e.hover(e.hitTest(i,a)),leave:()=>e.hover({}),drag:(i,a)=>e.navigator.userCamera().drag(i,a,e.scene.layout),scroll:(i,a)=>e.navigator.userCamera().scroll(i,a,e.scene.layout),zoom:(i,a,l)=>n.paneGroup.zoom(e,i,a,l)};Cn(t,s,o,r),$(t,{...di(n,e),...Nn(s.drag,s.zoom)})}function hi(n,e,t,o,r){let{selector:s,paneGroup:i}=n,{placed:a,onChevron:l,tensor:c}=e.hitTest(t,o);if(c?.source.node)return s.select(e,[c.source.node],c);let h=a?.box.node;if(a?.box.plan){let m=l||!a.layout;if(h||s.inspect(e,a.box),m&&i.setOpen(e,a.box,!a.layout),!h||l)return}let d=r?e.selection.target.nodes:[];if(h&&!d.includes(h))return s.select(e,[...d,h]);let u=d.filter(m=>m!==h);s.select(e,u)}function di(n,e){let{selector:t,paneGroup:o}=n,r=new go(e),s=a=>a&&t.visit(e,a),i=[..."123456789"].map(a=>[a,()=>o.openToDepth(Number(a),[e])]);return{...Object.fromEntries(i),ArrowUp:()=>s(r.followEdge("upstream")),ArrowDown:()=>s(r.followEdge("downstream")),ArrowLeft:()=>s(r.moveSideways(-1)),ArrowRight:()=>s(r.moveSideways(1)),Enter(){let a=r.current();a?.plan&&o.setOpen(e,a,!e.scene.open.has(a))},Backspace(){let a=r.current()?.parent;a?.parent&&(s(a),o.setOpen(e,a,!1))},t(){let{subjects:a,target:l}=e.selection,[c]=a;if(!c?.node||c.plan)return;let h=(l.tensor?.result??-1)+1,d=h<c.node.outputs.length?{source:c,result:h}:void 0;t.select(e,[c.node],d)},Escape(){return t.direction?t.toggleTrace(t.direction):e.selection.empty?n.element.closest(".ow-full")?n.options.toggleFullscreen():!1:t.select(e,[])},f:()=>o.fit([e]),r:()=>o.reset(),e:()=>o.openToDepth(1/0,[e]),c:()=>o.openToDepth(0,[e]),z:()=>o.zoomToNeighbours(e),u:()=>t.toggleTrace("upstream"),d:()=>t.toggleTrace("downstream"),n:()=>n.toolbar.changes.step(1),p:()=>n.toolbar.changes.step(-1),"/":()=>n.toolbar.search.focus(),"?":()=>n.toolbar.help.toggle()}}var go=class{constructor(e){this.pane=e}pane;#e=[];followEdge(e){let{scene:t}=this.pane,o=this.current();if(!o)return this.#o();if(t.open.has(o)&&e==="downstream")return this.#t(o);let r=t.locate(o),i=S(Y(o,e).map(a=>D(a,t.open))).map(a=>({...t.locate(a),box:a}));return this.#e=i.toSorted((a,l)=>a.x-l.x||a.y-l.y).map(({box:a})=>a),Vn(i,r)?.box}moveSideways(e){let{scene:t}=this.pane,o=this.current();if(!o)return this.#o();let r=this.#e,s=r.indexOf(o);if(s>=0&&r.length>1)return r.at((s+e)%r.length);let i=t.locate(o),l=t.closedWithin({...i,x:0,width:t.layout.width}).filter(({x:c})=>e>0?c>=i.x+i.width:c<=i.x-1);return Vn(l,i)?.box}current(){let[e]=this.pane.selection.subjects;return e&&D(e,this.pane.scene.open)}#t(e){let[t]=e.children;return t&&this.pane.scene.open.has(t)?this.#t(t):t}#o(){let{scene:e,camera:t}=this.pane;return e.closedWithin(t.area).sort((r,s)=>r.y-s.y||r.x-s.x)[0]?.box??this.#t(e.root)}};function Vn(n,e){let t=({x:o,y:r,width:s})=>Math.abs(r-e.y)+Math.abs(o+s/2-e.x-e.width/2)/4;return n.toSorted((o,r)=>t(o)-t(r))[0]}function qn(n){return n.kind==="module"?n.path:`${L(n).find(t=>t.kind==="module")?.path} ${n.kind} ${n.node?.id??n.name}`}var Un=({graph:n})=>n.boxes.filter(e=>e.plan&&e.parent),gt=class{constructor(e){this.panes=e}panes;linked=!0;#e=new Map;reset(){for(let o of this.panes)o.navigator.resetGroups();let[e,...t]=this.panes;if(this.linked&&e)for(let o of t)this.#t(e,o);this.showTop(this.panes)}#t(e,t){for(let o of Un(e)){let r=e.scene.open.has(o);for(let s of this.matchingGroups(o,t))t.scene.setOpen(s,r)}}showTop(e){for(let r of e)r.navigator.showTop();if(!this.linked)return;let o=this.panes.find(r=>r.navigator.movedByUser)?.camera.scale??this.#o();for(let r of e)r.navigator.showTop(o)}fit(e=this.panes){let t=this.linked?this.panes:e;for(let r of t)r.navigator.userCamera().fit(r.scene.layout);if(!this.linked)return;let o=this.#o();for(let{camera:r,scene:s}of t)r.showTop(s.layout,o)}zoom(e,t,o,r){let s=e.navigator.userCamera(),i=e.navigator.zoomCentre();s.zoom(t,o??i.x,r??i.y,e.scene.layout),o===void 0&&t<1&&s.trimMargins(e.scene.layout),this.copyScale(e)}copyScale(e){if(!(!this.linked||!e.camera.width))for(let t of this.panes)t.navigator.rescale(e.camera.scale)}zoomToNeighbours(e){let t=(this.linked?this.panes:[e]).filter(r=>!r.selection.empty);for(let r of t)r.navigator.zoomToNeighbours();let[o]=t.sort((r,s)=>r.camera.scale-s.camera.scale);o&&this.copyScale(o)}setOpen(e,t,o){if(e.navigator.setOpen(t,o),!!this.linked)for(let r of this.panes.filter(s=>s!==e)){let s=this.matchingGroups(t,r),{scene:i,navigator:a}=r,l=s.find(c=>D(c,i.open)===c)??s[0];l&&(o&&i.reveal(l),a.changeLayout(()=>{for(let c of s)c!==l&&i.setOpen(c,o)},l),a.setOpen(l,o))}}openToDepth(e,t=this.panes){let o=this.linked?this.panes:t;for(let{navigator:r,graph:s,scene:i,camera:a}of o)r.changeLayout(()=>{let l=new Map([[s.root,0]]);for(let c of s.boxes){if(!c.plan||!c.parent)continue;let h=(l.get(c.parent)??0)+1,d=c.kind==="delegate"&&this.panes.length>1;l.set(c,d?h-1:h),i.setOpen(c,h<=e)}}),a.trimMargins(i.layout);this.showTop(this.panes.filter(r=>!r.navigator.movedByUser))}matchingGroups(e,t){return k(this.#e,t,()=>M(Un(t),qn)).get(qn(e))??[]}#o(){return Math.min(...this.panes.map(e=>e.camera.scale))}};var wo,Yn="";function xt(n){let e=n.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}function bt(n,e){return wo??=Object.assign(xt(p("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),Yn!==e&&(wo.font=Yn=e),wo.measureText(n).width}var wt=class{constructor(e,t,o,r={width:0,height:0}){this.paint=t;this.size=r;let s=()=>{let{clientWidth:a,clientHeight:l}=this.element;if(!a||!l)return;if(a===r.width&&l===r.height)return this.repaint();let c={width:r.width,height:r.height};Object.assign(r,{width:a,height:l}),e(c),this.paintNow()};he(this.element,s,o);let i=new IntersectionObserver(()=>this.repaint());i.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:o}),o.addEventListener("abort",()=>{i.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=r.width=0})}paint;size;canvas=p("canvas",{tabindex:"0",role:"application"});element=p("div",{class:"ow-viewport"},this.canvas);context=xt(this.canvas);#e=0;clear(e){this.context.setTransform(devicePixelRatio,0,0,devicePixelRatio,0,0),Object.assign(this.context,{font:Be,textBaseline:"middle",textAlign:"left"}),this.context.lineWidth=1,this.fillRect(e,0,0,this.size.width,this.size.height)}fillRect(e,t,o,r,s){this.context.fillStyle=e,this.context.fillRect(t,o,r,s)}fillText(e,t,o,r,s="left"){Object.assign(this.context,{fillStyle:r,textAlign:s}).fillText(e,t,o)}repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.size.width&&this.paintNow()})}measure(e,t=Be){return bt(e,t)}paintNow(){for(let e of["width","height"]){let t=Math.round(this.size[e]*devicePixelRatio);this.canvas[e]!==t&&(this.canvas[e]=t)}this.paint()}};var pi=6;function Qn(n,e,t){let o=e.map(()=>({x:0,left:[],right:[],pulls:[]})),r=e.map(()=>0),s=([i,a,l,c])=>f(r,i)+f(e,i).exit(a)-f(e,l).entry(c);for(let i of t)o[i[2]]=f(o,i[0]),r[i[2]]=s(i);for(let i of n.ranks)for(let a=1;a<i.length;a++){let[l,c]=[f(i,a-1),f(i,a)],h=f(e,l).width+Math.max(f(e,l).margin,f(e,c).margin),d=f(r,l)+h-f(r,c);f(o,l).right.push([f(o,c),d]),f(o,c).left.push([f(o,l),d])}for(let i of n.wires){let[a,l]=[f(o,i[0]),f(o,i[2])];if(a===l)continue;let c=s(i)-f(r,i[2]);l.pulls.push([a,c]),a.pulls.push([l,-c])}return mi(ui(new Set(o))),o.map((i,a)=>i.x+f(r,a))}function ui(n){let e=new Map([...n].map(o=>[o,o.left.length])),t=[...n].filter(o=>o.left.length===0);for(let o of t)for(let[r]of o.right){let s=(e.get(r)??0)-1;e.set(r,s),s===0&&t.push(r)}return t}function mi(n){let e=o=>o.left.reduce((r,[s,i])=>Math.max(r,s.x+i),-1/0),t=o=>o.right.reduce((r,[s,i])=>Math.min(r,s.x-i),1/0);for(let o of n)o.x=o.left.length?e(o):0;for(let o=0;o<pi;o++){let r=o%2?n:n.toReversed();for(let s of r){let i=s.pulls.map(([l,c])=>l.x+c),a=i.sort((l,c)=>l-c)[i.length>>1]??t(s);Number.isFinite(a)&&(s.x=v(a,e(s),t(s)))}}}var fi=64;function Jn(n,e){let t=[],o=[];n.ranks.forEach((c,h)=>{c.forEach((d,u)=>{t[d]=h,o[d]=u})});let r=c=>c>=e.length&&f(t,c)>0&&f(t,c)<n.ranks.length-1,s=wi(n.wires,o,r),i=M(n.wires,([c])=>f(t,c)),a=new Set(n.ranks[0]);for(let[c,h]of e.entries())h.kind==="input"&&a.add(c);let l=n.ranks.flatMap((c,h)=>i.get(h)??[]);for(let c of l)a.has(c[0])?a.add(c[2]):s.set(c,(s.get(c)??0)/fi);for(let c of gi(n,l,e.length,s))s.set(c,(s.get(c)??0)+1e6);return n.ranks.flatMap((c,h)=>xi(i.get(h)??[],o,s,n.ranks[h+1]?.length??0))}function gi(n,e,t,o){let r=new Map(n.ranks[0]?.map(i=>[i,void 0]));for(let i of e){let[a,,l]=i;if(!r.has(a))continue;let c=r.get(a),h=Math.min(o.get(i)??0,40)/1e5,d=(c?.weight??0)+(l<t?1:0)+h;r.set(l,yt(r.get(l),{weight:d,wire:i,before:c}))}let s=(n.ranks.at(-1)??[]).map(i=>r.get(i));return Xn(s.reduce(yt,void 0))}function wi(n,e,t){let o=new Map,r=n.filter(([a,,l])=>!t(a)&&!t(l)),[s,i]=[M(n,a=>a[0]),M(n,a=>a[2])];for(let a of n){let[l,,c]=a,h=s.get(l)?.length===1&&i.get(c)?.length===1;t(l)&&t(c)?o.set(a,1e4):t(l)||t(c)?o.set(a,h?20:1):o.set(a,h?1e8:30)}for(let a of[0,2]){let l=a===0?2:0;for(let c of M(r,h=>h[a]).values()){c.sort((d,u)=>f(e,d[l])-f(e,u[l]));let h=f(c,c.length-1>>1);o.set(h,(o.get(h)??0)+2)}}return o}var yt=(n,e)=>(e?.weight??0)>(n?.weight??0)?e:n;function Xn(n){let e=[];for(let t=n;t;t=t.before)e.push(t.wire);return e}function xi(n,e,t,o){let r=new Array(o+1),s=i=>{let a;for(let l=i;l>0;l-=l&-l)a=yt(a,r[l]);return a};n.sort((i,a)=>f(e,i[0])-f(e,a[0])||f(e,a[2])-f(e,i[2]));for(let i of n){let a=f(e,i[2]),l=s(a),c={weight:(l?.weight??0)+(t.get(i)??0),wire:i,before:l};for(let h=a+1;h<=o;h+=h&-h)r[h]=yt(r[h],c)}return Xn(s(o))}var $e=24,Zn=12,bi=18,yi=14,vi={width:0,margin:12,entry:()=>0,exit:()=>0};function tr(n,e,t,o){let r=Jn(e,n.children),s=Si(n,e,t,o,r),i=Qn(e,s,r),a=g=>(e.ranks.at(g)??[]).map(x=>f(i,x)),l=Ee(i)-Zn,c=Math.min(l,(a(0)[0]??1/0)-o.title(n)),h=ke(i.map((g,x)=>g+f(s,x).width));for(let g of i.keys())i[g]=f(i,g)-c;let{edges:d,height:u}=Ti(n,e,s,i),m=s.flatMap(g=>g.placed??[]);return{width:Math.max(h-c+Zn,o.title(n)),height:u,entries:a(0),exits:a(-1),children:m,edges:d}}function Si(n,e,t,o,r){let s=e.ranks.flat().map(()=>vi),[i,a]=[er(e,r,2,3),er(e,r,0,1)],l=new Set(e.ranks.map(h=>h.flatMap(d=>t[d]?[]:n.children[d]??[])).flatMap(h=>h.length===1?h:[]).filter(h=>h.kind!=="input"&&h.kind!=="output")),c=[...l].reduce((h,d)=>Math.max(h,o.closed(d).width),0);return n.children.forEach((h,d)=>{let u=t[d],m=u?{...u,aside:0}:o.closed(h),w=l.has(h)?c:m.width;s[d]={placed:{box:h,layout:u,x:0,y:0,width:w,height:m.height},width:w+m.aside,margin:16,entry:u?g=>f(u.entries,g):i(d,w),exit:u?g=>f(u.exits,g):a(d,w)}}),s}function er(n,e,t,o){let r=M(n.wires,i=>i[t]),s=new Map(e.map(i=>[i[t],i[o]]));return(i,a)=>{let l=(r.get(i)??[]).reduce((d,u)=>Math.max(d,u[o]),0),c=s.get(i)??l/2,h=Math.min(yi,(a/2-10)/Math.max(c,l-c,1));return d=>a/2+(d-c)*h}}function Ti(n,e,t,o){let r=M(e.wires,([a])=>a),s=[],i=0;return e.ranks.slice(0,-1).forEach((a,l)=>{let c=l===0&&n.parent?$e:i;for(let w of a){let{placed:g}=f(t,w);g&&(Object.assign(g,{x:f(o,w),y:i}),c=Math.max(c,i+g.height))}let h=a.flatMap(w=>r.get(w)??[]).map(w=>{let[g,x,b,y,E]=w,[A,H]=[f(t,g),f(t,b)];return{wire:w,net:E,source:f(n.nets,E),target:H.placed?.layout?void 0:H.placed?.box,x1:f(o,g)+A.exit(x),y1:i+(A.placed?.height??0),x2:f(o,b)+H.entry(y)}}),d=h.reduce((w,{x1:g,x2:x})=>Math.max(w,Math.abs(x-g)),0),m=(l===0||l===e.ranks.length-2)&&d<=1?10:bi;i=c+Math.round(v(m+(d-120)/9,m,72));for(let w of h)s.push({...w,top:c,bottom:i,y2:i})}),{edges:s,height:i}}var xo=5,nr=8,or=`600 16px ${I}`;function He({box:n,layout:e,height:t}){return X(n)?t/2:e?nr:xo}function rr(n,e){let{theme:t,overlay:o,labels:r,pane:s}=n,{box:i,layout:a,x:l,y:c,width:h}=e,d=L(i).length%2?t.frame:t.canvas,u=t.rule,m=t.text,w=i.type;if(i.kind==="delegate"){let H=i.node&&o?.byNode.get(i.node)?.value,_=t.delegate;H&&o?.scale.series?_=J(t,o.scale,H):m=_,d=V(t.canvas,_,.06),u=V(t.canvas,_,.7),w=`partition #${i.node?.partition}`}n.roundRect(e,nr,d,s.hovered===i?t.muted:u);let g=r.title(i),x=bo(e,g,s.camera.area.x),b=x+O+re,y=x?x+g:a?.entries[0]??h,E=c+$e/2+2;n.chevron(l+x+O+4,E,"down"),n.setText(B.name,m),n.text(ie(i),l+b,E,y-b-O+1);let A=Math.max(a?.entries.at(-1)??0,x+g);r.width(w,B.detail)>h-A-2*O+4||(n.setText(B.detail,t.muted,"right"),n.text(w,l+h-O,E,h))}function bo({x:n,width:e,layout:t},o,r){let s=r-n;if(s<=0)return 0;for(let i of t?.entries??[])i>s&&i<s+o-4&&(s=i);return v(s,0,e-o)}function Mi({theme:n,overlay:e,pane:t},o){let r=X(o),s=r&&o.node?e?.byNode.get(o.node):e?.byBox.get(o),i=s?.value??null,a=e&&i!==null?J(n,e.scale,i):"",l=e&&!a&&!r&&(s||!e.scale.rest),c=e?.scale.series&&a&&Q(e,o).length>1,h=o.plan&&e?.scale.categories&&(!e.scale.ranked||c),d=o.plan?n.group:n.box;a&&t.camera.scale<.55?d=a:a&&!h?d=Xo(n,a):(l||r)&&(d=n.canvas);let u=a&&!h?V(n.border,a,.35):n.border;return r&&a&&(u=a),e?.scale.series&&i===0&&!o.plan&&(u=a),o.kind==="delegate"&&!e?.scale.series&&(u=n.delegate),t.hovered===o&&(u=n.text),{colour:a,fill:d,line:u,unmeasured:l}}function sr(n,e){let{context:t,overlay:o}=n,{box:r,x:s,y:i,width:a,height:l}=e,{colour:c,fill:h,line:d,unmeasured:u}=Mi(n,r);u&&t.setLineDash([3,3]),r.plan&&n.roundRect({x:s+4,y:i+3,width:a-8,height:l},xo,h,d),X(r)&&c&&(t.lineWidth=2.5),n.roundRect(e,He(e),h,d),t.lineWidth=1,t.setLineDash([]);let m=n.pane.camera.scale>=.55;X(r)?Li(n,e,c&&!m?Ve(c):""):m?(c&&o?.scale.categories&&ki(n,e,o),Bi(n,e,c)):Ei(n,e,c),r.stubs.length&&Ri(n,e)}function ki({context:n,theme:e},t,o){let{box:r,x:s,y:i,width:a,height:l}=t;n.save(),n.beginPath(),n.roundRect(s,i,a,l,xo),n.clip();let c=0;for(let[h,d]of Q(o,r))n.fillStyle=J(e,o.scale,h),n.fillRect(s,i+c*l,4.5,d*l),c+=d;n.restore()}function Ei(n,{box:e,x:t,y:o,width:r,height:s},i){let a=n.labels.width(e.name,or)<=r-8,l=i?Ve(i):n.theme.text;n.setText(a?or:B.name,l,"center"),n.text(e.name,t+r/2,o+s/2+1,r-8)}function Bi(n,{box:e,x:t,y:o,width:r},s){let{theme:i,labels:a,overlay:l}=n,{name:c,detail:h,tag:d}=a.of(e),[u,m]=[o+12.5,o+27.5],w=r-2*O,g=e.plan?re:0,x=a.badge(e);if(e.plan&&n.chevron(t+O+3,u,"right"),n.setText(B.name,i.text),n.text(c,t+O+g,u,w-g-(x?x.width+2:0)),n.setText(B.detail,i.muted),n.text(h,t+O,m,w-a.tagWidth(e)),d){let y=e.kind==="delegate"&&!l?.scale.series;n.setText(B.tag,y?i.delegate:i.muted,"right"),n.text(d,t+r-O+2,m,w)}if(a.captions(e).forEach(([y,E],A)=>{let H=m+ro*(A+1),_=Math.min(a.width(E,B.detail),y?w*.7:w);n.setText(B.detail,i.muted),n.text(y,t+O,H,w-_-6),n.setText(B.detail,i.text,"right"),n.text(E,t+r-O,H,_)}),!x)return;let b=t+r-x.width-4;n.roundRect({x:b,y:o+4,width:x.width,height:16},3,s,""),n.setText(B.tag,Ve(s),"center"),n.text(x.text,b+x.width/2,u,r)}function Li(n,e,t){let{theme:o,labels:r}=n,{box:s,x:i,y:a,width:l,height:c}=e,{name:h,detail:d,tag:u}=r.of(s),m=a+c/2+.5,w=Math.min(r.width(h,B.name),160);n.setText(B.name,t||(s.kind==="op"?o.muted:o.text)),n.text(h,i+12,m,w),n.setText(B.detail,t||o.muted),n.text(`${d} ${u}`.trim(),i+w+18,m,l-w-26)}function Ri(n,{box:e,x:t,y:o,width:r,height:s}){let{theme:i,labels:a,context:l}=n,c=t+r,h=o+s/2,d=e.stubs.some(w=>n.highlights.selected.has(w)),u=d?i.accent:i.edge,m={x:c+tt,y:h-9,width:a.stubWidth(e),height:18};n.roundRect(m,9,i.canvas,d?u:i.rule),l.fillStyle=u,l.fillRect(c+4,h-.5,tt-4,1),l.beginPath(),l.moveTo(c,h),l.lineTo(c+5,h-3),l.lineTo(c+5,h+3),l.fill(),n.setText(B.detail,i.muted),n.text(a.of(e).stub,m.x+6,h+.5,m.width-12)}var Ci=14;function St(n,e,t,o){let r=[],s=[],i=({children:a},l,c)=>{for(let{box:h,layout:d,x:u,y:m,width:w,height:g}of a){if(c+m>t||c+m+g<e)continue;let x={box:h,layout:d,x:l+u,y:c+m,width:w,height:g};d&&g*o>=Ci?(r.push(x),i(d,x.x,x.y)):s.push(x)}};return i(n,0,0),{groups:r,blocks:s}}function Tt(n,e,t,o){let{theme:r,overlay:s,trace:i}=n,a=n.pane.searchMatches,l=g=>s?.byBox.get(g)?.value??null,c=V(r.canvas,r.border,.25),h=V(r.found,r.text,.3),d=s?V(r.canvas,r.border,.6):r.border,u=({box:g})=>{if(i&&!i.boxes.has(g)||a.size&&!a.has(g))return c;let x=l(g);return s&&x!==null?J(r,s.scale,x):a.size?s?r.muted:h:i&&!s?r.accent:g.kind==="delegate"&&!s?r.delegate:d},m=([g,[x]])=>{if(g===c)return-1/0;let b=x?l(x.box):null;return!s||b===null?-Number.MAX_VALUE:s.scale.categories?-b:to(s.scale,b)},w=[...M(t,u)].sort((g,x)=>m(g)-m(x));for(let[g,x]of w){let b=o.width*(a.size&&g!==c?8:4);e.fillStyle=g;for(let{x:y,y:E,width:A,height:H}of x){let _=Math.max(A,b);e.fillRect(y+(A-_)/2,E,_,Math.max(H,o.height))}}}function ar({context:n,theme:e,pane:t},o){n.lineWidth=.7/t.camera.scale;for(let{box:r,x:s,y:i,width:a,height:l}of o)n.strokeStyle=r.kind==="delegate"?e.delegate:e.rule,n.strokeRect(s,i,a,l);n.lineWidth=1}var ir=15,Pi=150;function lr(n,e){let{context:t,theme:o}=n,{camera:r}=n.pane,s=[],i=-1/0;for(let c of e){let{x:h,y:d,width:u,height:m}=r.toCanvas(c);if(c.layout&&m>r.height*.6||(i=Math.max(i,h+u),!c.box.plan||m<ir))continue;let[w,g]=[Math.max(d,0),Math.min(d+m,r.height)];s.every(b=>b.bottom<=w||g<=b.top)&&g-w>=ir&&s.push({text:ie(c.box),top:w,bottom:g})}let a=Math.round(i)+10,l=Math.min(Pi,r.width-r.minimapWidth-a-10);if(!(l<=40))for(let{text:c,top:h,bottom:d}of s)t.fillStyle=o.border,t.fillRect(a,h+1,1,d-h-2),n.setText(B.detail,o.muted),n.text(c,a+7,(h+d)/2,l)}var ye=5,Mt=class{element=p("div",{class:"ow-minimap",role:"img","aria-label":"Minimap",title:"Click or drag to go there"});#e=p("canvas");#t=[];#o={x:0,y:0,width:1,height:1};constructor(e,t){let{element:o}=this;o.hidden=!0,Pn(o,({offsetX:r,offsetY:s})=>{let{x:i,y:a,width:l,height:c}=this.#o;e(v((r-i)/l,0,1),v((s-a)/c,0,1))}),t.addEventListener("abort",()=>Object.assign(this.#e,{width:0}))}paint(e){let{camera:t,scene:o,searchMatches:r}=e.pane,{layout:s}=o,{area:i}=t,[a,l]=[i.x+i.width,i.y+i.height],h=Math.max(i.x,i.y,s.width-a,s.height-l)<8||!t.hasMinimap;if(this.element.hidden!==h&&(this.element.hidden=h),h)return;let{context:d,theme:u,overlay:m,trace:w}=e,g=t.minimapWidth,x=[s,u,m,r,w,g,t.height];ue(x,this.#t)||(this.#t=x,this.#n(e,s,g,t.height));let b=t.width-g;d.drawImage(this.#e,b,0,g,t.height);let y=this.#o,[E,A]=[y.width/s.width,y.height/s.height],H=Se=>b+v(y.x+Se*E,1.5,g-.5),_=Se=>v(y.y+Se*A,.5,t.height-3.5),[Co,Po]=[H(i.x),_(i.y)],No=[Co,Po,H(a)-Co,Math.max(_(l)-Po,3)];d.fillStyle=`${u.accent}14`,d.fillRect(...No),d.strokeStyle=`${u.accent}99`,d.strokeRect(...No),d.fillStyle=u.accent;for(let{y:Se,height:Vr}of e.highlights.minimapMarks)d.fillRect(b+1,y.y+(Se+Vr/2)*A-1,g,2)}#n(e,t,o,r){let s=this.#e;Object.assign(s,{width:o*devicePixelRatio,height:r*devicePixelRatio}),this.element.style.width=`${o}px`;let i=xt(s);i.scale(devicePixelRatio,devicePixelRatio),i.fillStyle=e.theme.panel,i.fillRect(0,0,o,r),i.fillStyle=e.theme.rule,i.fillRect(0,0,1,r);let a=(o-2*ye)/t.width,l=Math.min((r-2*ye)/t.height,.35);this.#o={x:ye,y:ye,width:t.width*a,height:t.height*l},i.transform(a,0,0,l,ye,ye);let{blocks:c}=St(t,0,t.height,3*l);Tt(e,i,c,{width:1/a,height:1/l})}};var cr=160,Ni=.05,kt=4.5;function hr(n){let{context:e,theme:t,highlights:o}=n,{camera:r,selection:s}=n.pane,i=e.canvas.width/r.width;e.setTransform(i,0,0,i,0,0),e.fillStyle=t.canvas,e.fillRect(0,0,r.width+1,r.height+1),e.translate(Math.round(r.x),Math.round(r.y)),e.scale(r.scale,r.scale),e.textBaseline="middle",e.textRendering="geometricPrecision";let a=new rt(n),l=r.scale<.3,c=l?Gi(n,a):Oi(n,a),h=a.writeShapes();for(let d of c)(o.selected.has(d.box)||o.shownAs.has(d.box))&&!s.target.tensor&&dr(n,d);return e.setTransform(i,0,0,i,0,0),l&&lr(n,c),h}function Oi(n,e){let{scene:t,camera:o,graph:r,searchMatches:s}=n.pane,{x:i,y:a,width:l,height:c}=o.area,h=t.within({x:i-cr,y:a,width:l+cr,height:c});e.add(t.placedRoot);for(let d of h)d.layout&&(n.fadeFor(d.box),rr(n,d),e.add(d));e.stroke();for(let d of h)d.layout||(n.fadeFor(d.box),s.has(d.box)&&Ai(n,d),sr(n,d));return r.delegates&&$i(n,[t.placedRoot,...h]),n.context.globalAlpha=1,h}function Gi(n,e){let{scene:t,camera:o,selection:r}=n.pane,{area:s,scale:i}=o,{groups:a,blocks:l}=St(t.layout,s.y,s.y+s.height,i);if(ar(n,a),i>=Ni){for(let c of[t.placedRoot,...a])e.add(c);e.stroke()}Tt(n,n.context,l,{width:1/i,height:1/i});for(let c of l)c.layout&&r.incoming.boxes.has(c.box)&&dr(n,c);return[...a,...l]}function dr(n,e){let{context:t,theme:o}=n,r=1/Math.min(n.pane.camera.scale,1);t.lineWidth=7*r,n.roundRect(e,He(e),"",`${o.accent}2e`),t.lineWidth=2*r,n.highlights.selected.has(e.box)||t.setLineDash([5*r,3*r]),n.roundRect(e,He(e),"",o.accent),t.setLineDash([]),t.lineWidth=1}function Ai(n,e){let t=e.height+(e.box.plan?3:0);n.context.lineWidth=7,n.roundRect({...e,height:t},He(e),"",n.theme.found),n.context.lineWidth=1}function $i(n,e){let{context:t,theme:o}=n;Object.assign(t,{fillStyle:o.text,strokeStyle:o.canvas});for(let r of e)for(let s of Xe(r)){let[i,a]=[r.x+s.x,r.y+s.y];n.fadeFor(s.edge.source),t.beginPath(),t.moveTo(i-kt,a),t.lineTo(i,a-kt),t.lineTo(i+kt,a),t.lineTo(i,a+kt),t.closePath(),t.fill(),t.stroke()}}var Hi={width:0,height:0,entries:[],exits:[],children:[],edges:[]},_e=class{constructor(e,t){this.root=e;this.#o=new yo(t),this.#e.add(e)}root;#e=new Set;#t=new Map;#o;get open(){return this.#e}get layout(){return this.#n(this.root)??Hi}get placedRoot(){let{root:e,layout:t}=this;return{box:e,layout:t,x:0,y:0,width:t.width,height:t.height}}setOpen(e,t){if(!(!e.plan||e===this.root||this.#e.has(e)===t)){t?this.#e.add(e):this.#e.delete(e);for(let o of L(e))this.#t.delete(o)}}reveal(e){for(let t of L(e))this.setOpen(t,!0)}locate(e){let t=D(e,this.#e),o={x:0,y:0,width:this.layout.width,height:this.layout.height};for(let r of[...L(t).reverse(),t]){let i=(r.parent&&this.#n(r.parent))?.children.find(a=>a.box===r);i&&(o={...i,x:o.x+i.x,y:o.y+i.y})}return o}within(e){let t=[],o=(r,s,i)=>{let a=e&&{...e,x:e.x-s,y:e.y-i};for(let l of r.children)a&&!we(l,a)||(t.push({...l,x:s+l.x,y:i+l.y}),l.layout&&o(l.layout,s+l.x,i+l.y))};return o(this.layout,0,0),t}closedWithin(e){return this.within(e).filter(t=>!t.layout)}#n(e){if(!e.plan||!this.#e.has(e))return;let{plan:t}=e;return k(this.#t,e,()=>{let o=e.children.map(r=>this.#n(r));return this.#o.layOut(e,t,o)})}},yo=class{constructor(e){this.sizes=e}sizes;#e=new Map;layOut(e,t,o){let r=k(this.#e,t,()=>new Map),s=this.#t(e,o),i=r.get(s);if(i)return _i(i,e,o);let a=tr(e,t,o,this.sizes);return r.set(s,a),a}#t(e,t){let o=e.children.map((r,s)=>{let i=t[s];if(i)return`${i.width} ${i.height} ${i.entries} ${i.exits}`;let{width:a,height:l,aside:c}=this.sizes.closed(r);return`${r.kind} ${a} ${l} ${c}`});return`${!e.parent} ${this.sizes.title(e)};${o.join(";")}`}};function _i(n,e,t){let o=n.children.map(({x:s,y:i,width:a,height:l},c)=>({box:f(e.children,c),layout:t[c],x:s,y:i,width:a,height:l})),r=n.edges.map(({wire:s,net:i,target:a,x1:l,y1:c,top:h,bottom:d,x2:u,y2:m})=>{let w=f(e.nets,i),g=a&&e.children[s[2]];return{wire:s,net:i,source:w,target:g,x1:l,y1:c,x2:u,top:h,bottom:d,y2:m}});return{...n,children:o,edges:r}}var Z=.85,Ii=.6,zi=1.25,G=8,Et=80,Bt=class{x=0;y=0;scale=1;width=0;height=0;hasMinimap=!1;get minimapWidth(){return this.hasMinimap?this.width<480?26:56:0}get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:t,width:o,height:r}){let s=this.scale;return{x:(e-this.x)/s,y:(t-this.y)/s,width:o/s,height:r/s}}toCanvas({x:e,y:t,width:o,height:r}){let s=this.scale;return{x:e*s+this.x,y:t*s+this.y,width:o*s,height:r*s}}fit(e){this.showTop(e,this.#e(e))}zoomTo(e){this.scale=this.#e({width:e.width+60,height:e.height+40}),this.centre(e)}get pose(){return[(this.width/2-this.x)/this.scale,-this.y/this.scale,this.scale]}set pose([e,t,o]){Object.assign(this,{x:this.width/2-e*o,y:-t*o,scale:o})}isVisible(e){return we(e,this.area)}fitReadably(e){let t=this.#e(e);if(t>Z*.85){this.showTop(e,t);return}let o=(this.width-this.minimapWidth-2*G)/e.width,r=o>=Ii?Math.min(o,Z):Z;this.showTop(e,r)}zoom(e,t,o,r){let s=v(this.scale*e,Math.min(this.#e(r),this.scale,.3),4);this.rescale(s,t,o)}rescale(e,t,o){this.x=t-(t-this.x)*e/this.scale,this.y=o-(o-this.y)*e/this.scale,this.scale=e}drag(e,t,o){this.x=v(this.x+e,Et-o.width*this.scale,this.width-Et),this.y=v(this.y+t,Et-o.height*this.scale,this.height-Et)}scroll(e,t,o){let r=(a,l,c,h)=>v(a-l,Math.min(a,c-G-h*this.scale),Math.max(a,G)),{x:s,y:i}=this;return this.x=r(s,e,this.width-this.minimapWidth,o.width),this.y=r(i,t,this.height,o.height),s!==this.x||i!==this.y}centre(e){let{x:t,y:o,width:r,height:s}=this.toCanvas(e);this.x+=(this.width-r)/2-t,this.y+=Math.max((this.height-s)/2,2*G)-o}show(e){let{x:t,y:o}=this,r=this.toCanvas(e),s=r.height>this.height?4*G:r.height;this.centre(e),r.x>=0&&r.x+r.width<=this.width-this.minimapWidth&&(this.x=t),r.y>=0&&r.y+s<=this.height&&(this.y=o)}scrollIntoView(e){let{x:t,y:o,width:r,height:s}=this.toCanvas(e),i=this.width-this.minimapWidth-G-r;i>G&&(this.x+=v(t,G,i)-t),this.y+=v(o,G,this.height-G-s)-o}trimMargins(e){let t=(i,a,l)=>l+2*G<=a?(a-l)/2:v(i,a-G-l,G),o=e.width*this.scale,r=e.height*this.scale,s=r>this.height||o>this.width;this.x=t(this.x,this.width-(s?this.minimapWidth:0),o),this.y=t(this.y,this.height,r)}showTop(e,t){this.scale=t,this.x=Math.max(G,(this.width-e.width*t)/2),this.y=Math.max(G,(this.height-e.height*t)/2)}#e({width:e,height:t}){let[o,r]=[this.width-2*G,this.height-2*G];return v(Math.min(o/e,r/t),1e-6,zi)}};var Di=.7,Wi=16,Fi=40,ji=n=>n.kind==="module",vo=n=>`${n.kind} ${n.type.split(" + ").at(-1)}`;function pr(n,e,t){let o=s=>s.kind!=="range"&&s.ops>n.root.ops*Di&&!!s.plan;for(let s=n.root.children.find(o);s;s=s.children.find(o))n.setOpen(s,!0);let r=new Set;for(let s=0;s<Fi;s++){let i=[...n.open].flatMap(m=>m.children).filter(m=>m.plan&&!n.open.has(m)),a=i.filter(m=>m.kind==="range"),l=new Set(a.flatMap(m=>m.children.filter(ji).map(vo))),c=i.filter(m=>!r.has(m)&&!l.has(vo(m))),h=[...M(c,vo).values()],d=m=>m.reduce((w,g)=>w+g.ops,0),u=h.sort((m,w)=>d(w)-d(m))[0];if(!u)return;for(let m of u)n.setOpen(m,!0);if(!(n.root.ops<=Wi)&&!(n.layout.width<=e&&n.layout.height<=t))for(let m of u)n.setOpen(m,!1),r.add(m)}}var Vi=8,Lt=class{constructor(e){this.pane=e}pane;movedByUser=!1;get state(){let{graph:e,scene:t}=this.pane,o=e.boxes.flatMap((s,i)=>t.open.has(s)?i:[]),r=this.pane.selection.target.nodes[0]?.id??null;return{open:o,pose:this.movedByUser?this.pane.camera.pose:null,subject:r}}set state({open:e,pose:t}){let{graph:o,scene:r}=this.pane,s=new Set(e);for(let[i,a]of o.boxes.entries())r.setOpen(a,s.has(i));t?this.userCamera().pose=t:this.showTop()}userCamera(){return this.movedByUser=!0,this.pane.surface.repaint(),this.pane.camera}resetGroups(){let{scene:e,camera:t}=this.pane;for(let r of[...e.open])e.setOpen(r,!1);let o=r=>r/Z-20;pr(e,o(t.width),o(t.height))}showTop(e){let{camera:t,scene:o,graph:r,surface:s}=this.pane;this.movedByUser=!1,e?t.showTop(o.layout,e):t.fitReadably(o.layout);let[i]=r.root.children;i&&t.show(o.locate(i)),t.trimMargins(o.layout),s.repaint()}reveal(e){let{scene:t}=this.pane,[o]=e,r=t.open.size,s=e.length>Vi?e.slice(0,1):e;for(let c of s)t.reveal(c);if(!o||!this.pane.camera.width)return;let i=this.userCamera();this.#e();let{x:a,y:l}=i;t.open.size===r&&i.scale>=Z/2?i.show(t.locate(o)):(i.scale<Z*.85&&(i.scale=Z),i.centre(t.locate(o))),(a!==i.x||l!==i.y)&&i.trimMargins(t.layout)}setOpen(e,t){let{scene:o}=this.pane;this.#e(),this.changeLayout(()=>o.setOpen(e,t),e),t?this.userCamera().scrollIntoView(o.locate(e)):(this.userCamera().show(o.locate(e)),this.pane.camera.trimMargins(o.layout))}changeLayout(e,t){let{pane:o}=this,{camera:r}=o,s=r.width?t??this.#o():void 0,i=s&&o.scene.locate(s);if(e(),o.surface.repaint(),!s||!i)return;let a=o.scene.locate(s);r.x+=(i.x+i.width/2-a.x-a.width/2)*r.scale,r.y+=(i.y-a.y)*r.scale}zoomCentre(){let{camera:e}=this.pane,t=this.#t(),o=t?this.pane.scene.locate(t):e.area,{x:r,y:s,width:i,height:a}=e.toCanvas(o);return{x:v(r+i/2,0,e.width),y:v(s+a/2,0,e.height)}}rescale(e){let{camera:t}=this.pane;if(t.scale===e||!t.width)return;let{x:o,y:r}=this.zoomCentre();this.userCamera().rescale(e,o,r),t.trimMargins(this.pane.scene.layout)}zoomToNeighbours(){let{scene:e,selection:t}=this.pane,[o]=t.subjects;if(!o)return;e.reveal(o);let r=[...Y(o,"upstream"),...Y(o,"downstream")];this.userCamera().zoomTo(xn([o,...r].map(s=>e.locate(s))))}jump(e,t){let{scene:o}=this.pane,{layout:r}=o,s=this.userCamera(),i=e*r.width;s.centre({x:i,y:t*r.height,width:0,height:0});let a=o.closedWithin({...s.area,x:0,width:r.width}),[l]=a.sort((c,h)=>Math.abs(c.x-i)-Math.abs(h.x-i));l&&s.show({...l,y:t*r.height,height:0}),s.trimMargins(r)}resized(e){let{camera:t,scene:o,selection:r}=this.pane;if(!this.movedByUser)return;t.x+=(t.width-e.width*t.scale)/2;let s=r.subjects[0]&&o.locate(r.subjects[0]);s&&s.y>=e.y&&s.y<=e.y+e.height&&!r.target.group&&t.show(s)}breadcrumbs(){let{scene:e,camera:t}=this.pane,{area:o}=t,r=this.#t(),s={...o,y:o.y+o.height/2,height:0},i=r?D(r,e.open):e.within(s).findLast(a=>a.layout&&a.y<o.y)?.box;return i?[...L(i).reverse().slice(1),i]:[]}#e(){this.pane.camera.height=this.pane.surface.element.clientHeight||this.pane.camera.height}#t(){let[e]=this.pane.selection.subjects;return e&&this.pane.camera.isVisible(this.pane.scene.locate(e))?e:void 0}#o(){let{area:e}=this.pane.camera,t={...e,y:e.y+e.height/2,height:100};return this.#t()??this.pane.scene.closedWithin(t)[0]?.box}};var Ki=100,ve=class{constructor(e={nodes:[]}){this.target=e;let t=S(e.nodes.flatMap(r=>r.box??[]));this.selected=new Set(t),this.subjects=e.group?[e.group]:t;let o=t.flatMap(r=>r.reads);this.incoming=new Ce(new Set(t.flatMap(z)),new Set(o)),e.direction&&this.subjects.length&&(this.trace=fn(this.subjects,e.direction))}target;selected;subjects;incoming;trace;#e=new WeakMap;highlightsIn(e){return k(this.#e,e.layout,()=>{let t=new Set([...this.selected,...this.subjects]),o=new Set([...t].map(i=>D(i,e.open))),r=Math.ceil(o.size/Ki),s=[...o].filter((i,a)=>a%r===0&&!e.open.has(i));return{selected:t,shownAs:o,minimapMarks:s.map(i=>e.locate(i))}})}get empty(){return!this.target.nodes.length&&!this.target.group}};var Rt=class{constructor(e,t){this.graph=e;this.options=t;let{signal:o}=t,r=s=>{if(!s.width)return t.onFirstSize();this.navigator.resized(this.camera.toScene({x:0,y:0,...s})),t.onResize()};this.surface=new wt(r,()=>this.#o(),o,this.camera),this.navigator=new Lt(this),this.labels=this.#t(),this.scene=new _e(e.root,this.labels),this.#e=new Mt((s,i)=>this.navigator.jump(s,i),o),this.surface.canvas.ariaLabel=`Graph of ${e.name}. Press ? for its keys.`,this.surface.element.append(this.#e.element),this.element=p("section",{class:"ow-pane"},this.surface.element)}graph;options;element;camera=new Bt;surface;navigator;scene;overlays={captioned:[],listed:[]};selection=new ve;searchHits=[];shapes=[];theme=Yt.light;hovered;searchMatches=new Set;labels;#e;setStyle(e,t){this.theme=e,this.camera.hasMinimap=t,this.surface.repaint()}setOverlays(e){let t=({colour:r,captioned:s})=>[r,...s],o=ue(t(this.overlays),t(e));this.overlays=e,this.surface.repaint(),!o&&this.navigator.changeLayout(()=>{let{open:r}=this.scene;this.labels=this.#t(),this.scene=new _e(this.graph.root,this.labels);for(let s of r)this.scene.setOpen(s,!0)})}setSelection(e){this.selection=e,this.surface.repaint()}setSearchHits(e){this.searchHits=e,this.searchMatches=Ye(e.flatMap(t=>t.box??[])),this.surface.repaint()}hitTest(e,t){let{camera:o,scene:r}=this,s=o.toScene({x:e,y:t,width:0,height:0}),i=r.within(s),a=i.at(-1),l=a?.layout?bo(a,this.labels.title(a.box),o.area.x):0,c=a?.box.plan?s.x-a.x-l:-1,h=c>=0&&c<O+re;if(a&&!a.layout)return{placed:a,onChevron:h};let d=a&&s.y<=a.y+$e,u=o.scale<.55/2?[]:[r.placedRoot,...i],m=kn(u,s.x,s.y,(d?2:5)/o.scale);return m?{tensor:m}:d?{placed:a,onChevron:h}:{}}hover({placed:e,tensor:t}){let{canvas:o}=this.surface,r=e?.box;o.style.cursor=r||t?"pointer":"",!(r&&r===this.hovered)&&(r?o.title=Wn(r,this.overlays):o.title=t?Fn(t):"",r!==this.hovered&&this.surface.repaint(),this.hovered=r)}#t(){return new et((e,t)=>this.surface.measure(e,t),this.overlays)}#o(){let e=new nt(this);this.shapes=hr(e),this.#e.paint(e),this.options.onPaint()}};var Ct=class{constructor(e,t,o,r){this.sheet=e;this.paneGroup=t;this.store=o;this.events=r;this.activePane=f(t.panes,0)}sheet;paneGroup;store;events;overlaySet;activePane;#e;#t="";get direction(){return this.#e}get selection(){let{panes:e}=this.paneGroup,t=e.map(o=>o.selection.target.nodes.map(r=>r.id));return{pane:e.indexOf(this.activePane),ids:t}}readFromModel(){let{store:e}=this,{panes:t}=this.paneGroup,o=e.get("_selection")??{pane:0,ids:[e.get("selected")??[]]};if(JSON.stringify(o.ids)===this.#t)return;let r=t.map((i,a)=>ur(i,o.ids[a]??[])),s=t.filter((i,a)=>!ue(i.selection.target.nodes,f(r,a)));this.activePane=t[o.pane]??this.activePane,this.#t=JSON.stringify(o.ids),this.#o(r.map(i=>({nodes:i}))),this.reveal(this.paneGroup.linked?t:s),this.events.onSelect(o)}selectIds(e,t){let o=f(this.paneGroup.panes,e);this.select(o,S(ur(o,t)))}select(e,t,o){let{panes:r,linked:s}=this.paneGroup;this.activePane=e;let i=r.map(h=>{if(h===e)return{nodes:t,tensor:o};if(!s)return h.selection.target;let d=S(t.flatMap(this.#n(e,h))),u=d[0]?.box;return{nodes:d,tensor:o&&u&&{source:u,result:o.result}}}),a=i.map(({nodes:h})=>h.map(d=>d.id)),l={pane:r.indexOf(e),ids:a};this.#t=JSON.stringify(a),this.#o(i),this.reveal(r.filter(h=>h===e?!o:s));let c=this.store.get("_selection");this.store.set(c?{_selection:l}:{selected:f(a,0)}),this.events.onSelect(l)}inspect(e,t){let{paneGroup:o}=this;this.activePane=e;let r=o.panes.map(s=>{let{target:i}=s.selection;return s===e?{nodes:i.nodes,group:t}:o.linked?{nodes:i.nodes,group:o.matchingGroups(t,s)[0]}:i});this.#o(r)}visit(e,t){if(t.node){this.select(e,[t.node]);return}this.inspect(e,t),this.reveal(this.paneGroup.panes.filter(o=>o.selection.target.group))}toggleTrace(e){this.#e=e===this.#e?void 0:e,this.#o(this.paneGroup.panes.map(t=>t.selection.target))}revealNodes(){let{panes:e}=this.paneGroup;this.#o(e.map(t=>({nodes:t.selection.target.nodes}))),this.reveal(e)}reveal(e){let{camera:t}=this.activePane,o=t.scale;for(let s of e)s.navigator.reveal(s.selection.subjects);let r=e.find(s=>s.camera.scale!==o);this.paneGroup.copyScale(t.scale===o&&r?r:this.activePane)}#o(e){e.every(({nodes:t,group:o})=>!t.length&&!o)&&(this.#e=void 0),this.paneGroup.panes.forEach((t,o)=>{t.setSelection(new ve({...f(e,o),direction:this.#e}))}),this.events.onTargetsChange()}#n(e,t){let o=this.store.get("sync"),[r,s]=[this.paneGroup.panes.indexOf(e),this.paneGroup.panes.indexOf(t)];if(o==="id")return Ui(t.graph);if(!Array.isArray(o))return qi(f(f(this.sheet.counterparts,r),s),t.graph);let[i,a]=o;return Yi(a,this.overlaySet?.overlay(r,i),this.overlaySet?.overlay(s,i))}};function ur({graph:n},e){return e.flatMap(t=>n.byId.get(t)??[])}function qi(n,e){return t=>f(n,t.index).map(o=>f(e.nodes,o))}function Ui(n){return e=>[n.byId.get(e.id)??[]].flat()}function Yi(n,e,t){let o=a=>a?[...a.byNode.values()].flatMap(l=>ne(a,l,[n]).map(([,c])=>({node:l.node,text:c}))):[],r=M(o(t),({text:a})=>a),s=M(o(e),({node:a})=>a),i=M(o(e),({node:a})=>a.box?.node);return a=>(s.get(a)??i.get(a)??[]).flatMap(({text:l})=>r.get(l)??[]).map(l=>l.node)}var Qi=250,Pt=class{constructor(e,t){this.sheet=e;this.options=t;let{store:o,signal:r}=t;this.#s=de(()=>this.save(),Qi,r),he(this.element,()=>this.#o.fitTo(this.element.clientWidth),r);let s=e.panes.map(l=>this.#i(un(l)));this.panes=s,this.overlaySet=new Pe([],[],[]),this.paneGroup=new gt(s),this.selector=new Ct(e,this.paneGroup,o,{onTargetsChange:()=>this.#h(),onSelect:l=>this.element.dispatchEvent(new CustomEvent("ow-select",{bubbles:!0,detail:l}))}),this.#e=new ft(this),this.#t=new it(this),this.#o=new at(this),this.toolbar=new ut(this);for(let l of s)Kn(this,l);let i=p("div",{class:"ow-panes"},...s.map(l=>l.element)),a=e.notes.join(" ");this.element.classList.toggle("ow-several",s.length>1),this.element.append(this.toolbar.element,...e.leads.flatMap((l,c)=>l?_n(this,f(s,c),l):[]),this.#o.element,p("div",{class:"ow-body"},i,this.#e.element),this.#t.element,a&&p("p",{class:"ow-notes",title:a},a),this.toolbar.help.element),o.watch(["sync"],()=>this.#l(),r),o.watch(["selected","_selection"],()=>this.selector.readFromModel(),r),Ln(o,"_reveals",()=>this.selector.revealNodes(),r),o.watch(["colour_by","_shown"],()=>this.#d(),r)}sheet;options;element=p("div",{class:"ow-viewer ow-fill"});panes;paneGroup;selector;toolbar;overlaySet;#e;#t;#o;#n=0;#r="";#s;setOverlays(e,t){let o=this.panes.map(r=>r.graph);this.selector.overlaySet=this.overlaySet=new Pe(o,e,t),this.#d()}setStyle(e,{noMinimap:t,noPanel:o}){for(let r of this.panes)r.setStyle(e,!t);this.#e.element.hidden=!!o}showPane(e){this.selector.activePane=e,this.#h()}save(){let{store:e}=this.options;if(this.#n<this.panes.length)return;let t=this.panes.map(o=>o.navigator.state);JSON.stringify(t)!==this.#r&&(this.#r=JSON.stringify(t),e.saveState({panes:{...e.get("_state").panes,[this.sheet.method]:t}}))}#i(e){let t=new st(e,r=>{r.parent?this.selector.visit(o,r):this.paneGroup.fit([o])}),o=new Rt(e,{signal:this.options.signal,onFirstSize:()=>{this.#n++,this.#n===this.panes.length&&this.#c()},onResize:()=>this.#a(),onPaint:()=>{t.show(o.navigator.breadcrumbs()),this.#s()}});return o.element.prepend(t.element),o}#a(){this.#n<this.panes.length||this.paneGroup.showTop(this.panes.filter(e=>!e.navigator.movedByUser))}#c(){let{panes:e,paneGroup:t,options:o}=this,r=o.store.get("_state").panes?.[this.sheet.method];e.forEach((s,i)=>{r?.[i]&&(s.navigator.state=r[i])}),r?this.#a():t.reset(),this.selector.reveal(e.filter((s,i)=>r?.[i]?.subject!==s.navigator.state.subject)),this.#r=JSON.stringify(e.map(s=>s.navigator.state));for(let s of e)s.surface.paintNow();o.onReady()}#l(){let{paneGroup:e,selector:t}=this;e.linked=this.options.store.get("sync")!=="off",e.copyScale(t.activePane),this.toolbar.update()}#d(){let{store:e}=this.options;for(let[t,o]of this.panes.entries())o.setOverlays(this.overlaySet.shownIn(t,e.get("colour_by"),e.get("_shown")));this.#a(),this.#t.showLegend(),this.toolbar.update(),this.#h()}#h(){let e=this.panes.some(t=>!t.selection.empty);this.element.classList.toggle("ow-selecting",e),this.#o.update(),this.#e.update(),this.#t.showActions(e),this.toolbar.changes.update()}};function So(n){return typeof n=="string"?Fe(n):n}var Nt=class{constructor(e,t,o,r){this.store=e;this.ownsWheel=t;this.signal=o;this.outer=r;let{element:s}=this;s.append(p("style",{},je),this.#e,hn(s,e,o)),me(s,o),this.#n=tn(e,i=>this.#a(i),o),this.#r=We(o),o.addEventListener("abort",()=>this.#t=void 0),Object.assign(s,{probe:()=>this.#t?.panes.map(En)??[],choose:(i,a)=>this.choose(i,a),reveal:()=>this.#t?.selector.revealNodes(),selection:()=>this.#t?.selector.selection}),this.loaded=this.#s().catch(i=>{throw this.#e.textContent=`The graph could not be shown: ${i}. Run the cell again.`,i})}store;ownsWheel;signal;outer;element=p("div",{class:"ow-view"});loaded;#e=p("p",{class:"ow-message"},"Loading the graph\u2026");#t;#o;#n;#r;choose(e,t){this.#t?.selector.selectIds(e,t)}save(){this.#t?.save()}async#s(){let{store:e,signal:t}=this,o=e.get("_layers"),[{sheets:r},s]=await Promise.all([So(e.get("_document")),So(o)]);if(t.aborted)return;let i=-1,a=()=>this.#t?.setOverlays(s.scales,f(s.sheets,i)),l=()=>{let h=r.findIndex(d=>d.method===e.get("method"));h!==i&&(i=h,this.#i(r,i),a())},c=async()=>{let h=e.get("_layers");if(h===o)return;o=h;let d=await So(h);h===o&&(s=d,a())};e.watch(["method"],l,t),e.watch(["_layers"],c,t)}#i(e,t){let{element:o,store:r,ownsWheel:s}=this,i=this.#t?.element??this.#e,a=i.matches(":focus-within");this.#t?.save(),delete o.dataset.owReady,this.#t=new Pt(f(e,t),{store:r,ownsWheel:s,signal:this.#r(),methods:e.map(l=>l.method).sort(),toggleFullscreen:()=>dn(o),toggleTheme:this.#n,onReady:()=>Object.assign(o.dataset,{owReady:"true"})}),i.replaceWith(this.#t.element),a&&o.querySelector("[aria-label=Method]")?.focus(),this.#o&&this.#a(this.#o)}#a(e){if(this.#t?.setStyle(e,this.store.get("_state")),e!==this.#o){this.#o=e;for(let t of[this.element,this.outer])t&&Ke(t,e)}}};var Ot=class{#e=new Map;#t=new Map;add(e){let[t,o]=e.pair;if(this.#e.set(`${t} ${o}`,e),!e.forward||!e.backward)return;let[r,s]=[mr(e.forward),mr(e.backward)];this.#o(t).set(o,{to:o,there:r,back:s,changes:e.changes}),this.#o(o).has(t)||this.#o(o).set(t,{to:t,there:s,back:r})}link(e,t){return this.#e.get(`${e} ${t}`)}shortest(e,t){let o=this.link(e,t)??this.link(t,e);if(o&&!o.forward)return;let r=new Map([[e,[]]]);for(let[s,i]of r){if(s===t)return i;for(let a of this.#o(s).values())r.has(a.to)||r.set(a.to,[...i,a])}}through(e){let t=[];for(let[o,{drawing:r,name:s}]of e.slice(1).entries()){let i=f(e,o).drawing;if(i===r)continue;let a=this.#o(i).get(r);if(!a?.changes)return;t.push({...a,name:s})}return e.length?t:void 0}counterparts(e,t,o,r){let s=this.shortest(e,t);if(s?.length===1)return f(s,0).there;let i=s?.length?this.through(r):void 0,a=i&&r[0]?.drawing===t?To(i):i??s;return Array.from({length:o},(l,c)=>[(a&&Gt(a,c))??[]].flat())}#o(e){return k(this.#t,e,()=>new Map)}};function Gt(n,e){let t=e;for(let{there:o,back:r}of n){let s=o[t]?.[0];if(s===void 0||r[s]?.[0]!==t)return;t=s}return t}function To(n){return n.map(({there:e,back:t})=>({there:t,back:e})).reverse()}function mr(n){let e=0;return n.map(t=>{let o=t.map(r=>r+e);return e=o[0]??e,o})}var gr=["removed","added","changed","fused","not compared"],Mo={name:"Changes",description:"How each stage differs from the first",rest:"unchanged",categories:gr,slots:[5,2,1,0,6],ranked:!0,unit:"",good:0,bad:1,log:!1,digits:3,series:""},wr={...Mo,name:"Changes on the way",description:"What each step between the stages changed",rest:"no change known"};function xr(n){return n.flatMap((e,t)=>{let[o,r]=[To(n.slice(0,t)),n.slice(t+1)];return(e.changes??[]).flatMap(([s,i,a,l])=>{let c=i===null?null:Gt(o,i)??null,h=a===null?null:Gt(r,a)??null,d=`${l} (in ${e.name})`.trim();return c===null&&h===null?[]:[[s,c,h,d]]})})}function br(n,e,t){let o=e.flatMap((s,i)=>{let a=e.length>1?`${f(n,i+1).name}: `:"";return s.map(l=>({node:l[1],kind:l[0],text:a+fr(l)}))}),r=e.map(s=>s.map(i=>{let[a,l,c]=i,h=a==="fused"&&f(n,0).nodes[l??-1]?.[0];return{node:c,kind:a,text:h?`took in ${h}`:fr(i)}}));return[o,...r].map(s=>Ji(s,t))}function yr(n){let e=new Map;return n.forEach((t,o)=>{let r=-1;for(let[,s,i]of t){r=s??r;let[a,l]=s===null?[o+1,i]:[0,s];l!==null&&e.set(`${a} ${l}`,{place:r,pane:a,node:l})}}),[...e.values()].sort((t,o)=>t.place-o.place||t.pane-o.pane||t.node-o.node).map(({pane:t,node:o})=>[t,o])}function fr([n,,,e]){return n==="changed"||n==="not compared"||!e?e||n:n==="fused"?`fused ${e}`:`${n}: ${e}`}function Ji(n,e){let t=M(n,c=>c.node),o=[...t.keys()].filter(c=>c!==null).sort((c,h)=>c-h),r=o.map(c=>t.get(c)??[]),s=r.map(c=>Math.min(...c.map(({kind:h})=>gr.indexOf(h)))),i=r.map(c=>S(c.map(({text:h})=>h)).join("; ")),{name:a}=e;return{scale:e,layer:{name:a,nodes:o,values:s,fields:[[a,i]],...{label:[],tooltip:[a],column:null}}}}var vr=9;function Sr(n){let e=M(n.flat(),({scale:s})=>JSON.stringify([s.name,!s.categories,s.log,s.unit,s.good<s.bad])),t=new Map,o=[];for(let s of e.values()){let i=Xi(s.map(l=>l.scale)),a=i.name;for(let l=2;o.some(({name:c})=>c===i.name);l++)i.name=`${a} #${l}`;o.push(i);for(let l of s)t.set(l,i)}let r=s=>{let{name:i,categories:a}=t.get(s),l=new Map(a?.map((u,m)=>[u,m])),c=s.scale.categories?.map(u=>l.get(u)??null),{values:h}=s.layer,d=u=>c?.[Number(u??-1)]??null;return{...s.layer,name:i,values:c?h.map(d):h}};return{scales:o,sheets:[n.map(s=>s.map(r))]}}function Xi(n){let e=f(n,0);if(!e.categories){let r=n.flatMap(({good:h,bad:d})=>[h,d]),[s,i]=[Math.min(...r),Math.max(...r)],a=Math.max(...n.map(h=>h.digits)),[l,c]=e.good<e.bad?[s,i]:[i,s];return{...e,good:l,bad:c,digits:a}}let t=new Map,o=new Set;for(let r of n)r.categories?.forEach((s,i)=>{if(t.has(s))return;let a=f(r.slots,i);if(!r.series&&a!==vr&&o.has(a))for(a=0;a<vr&&o.has(a);)a++;t.set(s,a),o.add(a)});return{...e,categories:[...t.keys()],slots:[...t.values()]}}function Tr(n,e,t,o){let{run:r,saved:s}=n,{sheet:i,layers:a,colourBy:l}=ea(r,e),c={_document:{sheets:[i]},_layers:a,_shown:[],method:i.method,colour_by:l,sync:"auto",_selection:{pane:0,ids:e.map(()=>[])},...t.graph,_state:{...t.graph?._state,...s.state.switches},height:s.state.graphHeight};c.colour_by&&!a.scales.some(({name:d})=>d===c.colour_by)&&(c.colour_by=l);let h=Vt(c,({height:d,_state:u,...m})=>{let{panes:w,...g}=u??c._state;s.state.graphHeight=d??c.height,s.state.switches=g,t.graph={...t.graph,...m,_state:{panes:w}},s.save()});return new Nt(new ee(h),!n.hasKernel,o)}var Zi="A run keeps no weights of a .pte, so its constants are not compared. diff_table compares two .pte files.";function Ie(n){return n.filter(e=>!!e.graph)}function Mr({routes:n},e){let[t=0,...o]=e.map(({graph:s})=>s.drawing);return S(o).filter(s=>s!==t&&!n.link(t,s)).map(s=>[t,s])}function ea(n,e){let t=e.map(({graph:b})=>f(n.drawings,b.drawing)),o=e.map((b,y)=>{let{pane:E}=f(t,y),A=U([n.describe(b),E.summary]," \xB7 ");return{...E,name:b.key,summary:A}}),r=f(e,0),s=e.slice(1).map(b=>oa(n,r,b)),i=s.map(({changes:b})=>b),a=yr(i),l=s.every(b=>b.exact),c=l?Mo:wr,h=a.length?br(o,i,c):[],d=S(s.flatMap(b=>b.notes));s.length&&l&&!a.length&&d.push("No op differs between these stages."),t.filter(({compiled:b})=>b).length>1&&d.push(Zi);let u=e.map(({graph:b},y)=>[...h.slice(y,y+1),...b.layers,...f(t,y).layers]),m=[h[0]?.scale.name,...e.map(({graph:b})=>b.colourBy)],w=t.map(({lead:b})=>b&&!e[1]?{...b,closed:!0}:null),g=e.map(b=>ta(n,b,e));return{sheet:{method:"",panes:o,counterparts:g,changes:a,notes:d,leads:w},layers:Sr(u),colourBy:m.find(Boolean)??null}}function ta(n,e,t){let o=new Map,r=f(n.drawings,e.graph.drawing).pane.nodes.length,s=[];return t.forEach((i,a)=>{let l=()=>n.routes.counterparts(e.graph.drawing,i.graph.drawing,r,n.between(e,i));Object.defineProperty(s,a,{get:()=>k(o,i,l)})}),s}function oa(n,e,t){let[o,r]=[e.graph.drawing,t.graph.drawing],s=`${e.key} and ${t.key}`,i=n.routes.link(o,r);if(o===r){let h=f(n.drawings,o).checksums,d=`${s} have the same ops. Their weights are not compared, since the run has no checksums of them.`;return{changes:[],notes:h?[]:[d],exact:h}}if(i?.changes)return{changes:i.changes,notes:i.notes,exact:!0};let a=h=>({changes:[],notes:[h],exact:!1});if(i)return a(i.notes[0]??`${s} are unrelated, so their selections do not follow.`);let l=n.routes.through(n.between(e,t));if(!l){let h=n.routes.shortest(o,r)?"follow only where that is sure":"do not follow";return a(`${s} were not matched: no changes are marked, and selections ${h}.`)}let c=`${s} are compared by way of the stages between them. The marks are what each step changed, even if a later one undid it, on the ops that can be followed to either end.`;return{...a(c),changes:xr(l)}}var kr=`.ow-run-lenses {
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  min-height: 90px;
}
.ow-run-lenses [role="tablist"] {
  display: flex;
  flex: none;
  overflow-x: auto;
  padding: 0 4px;
  box-shadow: inset 0 -1px var(--ow-rule);
  scrollbar-width: thin;
}
.ow-run-alone [role="tablist"]:has(> :only-child) {
  display: none;
}
.ow-run-lenses [role="tab"] {
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 5px 9px;
  color: var(--ow-muted);
  white-space: nowrap;
}
.ow-run-lenses [role="tab"]:hover {
  color: var(--ow-text);
}
.ow-run-lenses [role="tab"][aria-selected="true"] {
  color: var(--ow-accent);
  box-shadow: inset 0 -2px var(--ow-accent);
}
.ow-run-lenses [role="tabpanel"] {
  container-type: size;
  display: flex;
  flex: 1 1 auto;
  align-items: flex-start;
  min-height: 0;
  overflow: auto;
  background: var(--ow-canvas);
}
.ow-run-snug .ow-run-lenses {
  flex-basis: auto;
  min-height: 0;
}
.ow-run-snug .ow-run-lenses [role="tabpanel"] {
  container-type: inline-size;
}
.ow-run-blocks {
  display: flex;
  box-sizing: border-box;
  flex: 1 1 0;
  flex-wrap: wrap;
  gap: 8px 16px;
  min-width: min(280px, 100%);
  padding: 8px 12px;
}
.ow-run-blocks > * {
  flex: 1 1 100%;
  min-width: 0;
}
.ow-run .ow-run-blocks > p,
.ow-run .ow-run-block > p {
  max-width: 130ch;
  margin: 0;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.ow-run .ow-run-blocks > h2 {
  padding-bottom: 2px;
  border-bottom: 1px solid var(--ow-rule);
}
.ow-run .ow-run-block h3 {
  margin-bottom: 3px;
}
.ow-run-block[data-block="table"] {
  flex-basis: var(--ow-least);
  max-width: max(560px, 2.5 * var(--ow-least));
}
/* A long table scrolls inside the panel, so that its header stays in sight. */
.ow-run .ow-run-block .ow-table {
  max-height: max(144px, 100cqh - 38px);
}
.ow-run-snug .ow-run-block .ow-table {
  max-height: 420px;
}
.ow-run .ow-run-few .ow-bar {
  display: none;
}
.ow-run .ow-run-few .ow-grid {
  border-top: 0;
}
.ow-run .ow-table > p {
  padding-block: 3px;
  line-height: 1.45;
}
/* A lens's HTML assumes a white page in either theme. */
.ow-run-block iframe {
  display: block;
  box-sizing: border-box;
  width: 100%;
  border: 1px solid var(--ow-rule);
  border-radius: 6px;
  background: #fff;
  color-scheme: light;
}
.ow-run-block[data-block="failure"] {
  padding-left: 10px;
  border-left: 3px solid var(--ow-error);
}
.ow-run-block[data-block="failure"] h3 {
  color: var(--ow-error);
}
.ow-view.ow-run .ow-run-block pre {
  margin-top: 6px;
  border-radius: 4px;
  background: var(--ow-panel);
}
.ow-run-numbers {
  margin: 4px 12px 8px;
  border-collapse: collapse;
  font: inherit;
  white-space: nowrap;
}
.ow-run-numbers caption {
  padding-top: 4px;
  color: var(--ow-muted);
  font-size: 11px;
  text-align: left;
  caption-side: bottom;
}
.ow-run-numbers :is(th, td) {
  padding: 3px 36px 3px 0;
  border-bottom: 1px solid var(--ow-rule);
  text-align: left;
}
.ow-run-numbers th[scope="row"] {
  color: var(--ow-muted);
  font-weight: 400;
}
.ow-run-numbers th[scope="col"] {
  font-weight: 600;
}
.ow-run-numbers .ow-run-value {
  display: inline-block;
  min-width: 64px;
  padding-right: 8px;
}
`;function At({lens:n,name:e,unit:t}){return JSON.stringify([n,e,t])}function Er(n,e){let t=Number.isSafeInteger(n)&&e!=="B"&&Math.abs(n)<1e7;return Me(t?q(n):pe(n,3,e),e)}function ko({value:n,unit:e}){if(n===null)return p("span",{class:"ow-run-value ow-muted"},"not measured");let t=`${q(Number(n))} ${e}`.trim();return p("span",{class:"ow-run-value",title:t},Er(Number(n),e))}var ra=80;function sa({unit:n,worst:e,value:t},o){let r=Math.abs(o)<.05||o<0&&Number(t)>=ra;return!o||!e||n==="dB"&&r?"":(o>0?"high":"low")===e?"worse":"better"}function Eo(n,e,t,o=null){let r=o??sa(n,e),s={class:"ow-run-change","data-verdict":r},i=n.unit==="dB"&&Math.abs(e)<.005;if(!e||i)return p("span",s,r);let a=n.unit==="%"?"pt":n.unit,l=e>0?"+":"",c=`${`${l}${q(e)} ${a}`.trim()} from ${t}`,h=`${l}${Er(e,a)} ${r}`.trim();return p("span",{...s,title:c},h)}function Br(n){let e=f(n,0),t=n.flatMap(a=>a.figures),o=[...M(t,At)].map(([a,l])=>{let c=w=>w.figures.find(g=>At(g)===a),h=Number(c(e)?.value??Number.NaN),d=n.map(w=>{let g=c(w);if(!g)return p("td",{class:"ow-muted"},"none");let x=Number(g.value??Number.NaN)-h;return p("td",{},ko(g),Eo(g,x,e.key))}),{name:u,lens:m}=f(l,0);return p("tr",{},p("th",{scope:"row",title:`From the lens ${m}`},u),...d)}),r=n.map(({key:a})=>p("th",{scope:"col"},a)),s=p("caption",{},`Changes are from ${e.key}.`),i=p("thead",{},p("tr",{},p("td"),...r));return p("table",{class:"ow-run-numbers"},s,i,p("tbody",{},...o))}function Lr(n){let{name:e}=n;if("labels"in n){let s=new Float64Array(n.codes).map(i=>i<0?Number.NaN:i);return{name:e,values:s,labels:n.labels,format:i=>n.labels[i]??""}}let t=new Float64Array(n.values.map(s=>Number(s??Number.NaN))),o=n.whole?j:ia(t);return{name:e,values:t,format:s=>Number.isNaN(s)?"":Number.isFinite(s)?o(s).replace(/^-/,"\u2212"):s<0?"\u2212\u221E":"\u221E"}}function ia(n){let t=n.filter(Number.isFinite).map(Math.abs).reduce((i,a)=>Math.max(i,a),0),o=4;t>=10&&(o=2),t>=1e4&&(o=0);let r={minimumFractionDigits:o,maximumFractionDigits:o},s=new Intl.NumberFormat("en",r);return i=>{let a=Math.abs(i);return(a===0||a>=Math.min(1,10**(1-o)))&&a<1e12?s.format(i):i.toExponential(2)}}function Bo(n,e){return n.format(n.values[e]??Number.NaN)}var aa=new Intl.Collator("en",{numeric:!0}),la=new WeakMap;function Cr(n,e,{filter:t,sort:o}){let r=Lo(n,t),i=new Uint32Array(e).map((h,d)=>d).filter(h=>r.every(({test:d})=>d(h))),a=o&&n[o.column];if(!a)return i;let l=ca(a),c=o.descending?-1:1;return i.sort((h,d)=>{let[u,m]=[l[h],l[d]];return Number.isNaN(u)!==Number.isNaN(m)?Number.isNaN(u)?1:-1:c*(u-m)||h-d})}function ca(n){let{labels:e,values:t}=n;return e?k(la,n,()=>{let o=[...e.keys()].sort((s,i)=>aa.compare(f(e,s),f(e,i))),r=new Float64Array(e.length);for(let[s,i]of o.entries())r[i]=s;return t.map(s=>r[s]??Number.NaN)}):t}var Pr=/\s*(<=|>=|!=|==|<|>|=|:)\s*/,Nr=["=","==","!=",":"];function Lo(n,e){return(e.replace(new RegExp(Pr,"g"),"$1").match(/(?:"[^"]*"?|[^\s"])+/g)??[]).flatMap(o=>{let r=o.replace(/^-/,"").replaceAll('"',"").toLowerCase(),s=r?ha(n,r):void 0;return s?o.startsWith("-")?{...s,test:Or(s.test)}:s:[]})}var $t=()=>!1;function Or(n){return e=>!n(e)}function ha(n,e){let[t="",o=""]=e.split(Pr),r=o&&n.find(a=>a.name.toLowerCase()===t);if(!r){let a=n.map(d=>Gr(d,u=>u.includes(e))),l=t&&o&&a.every(d=>d===$t),c=`There is no column \u201C${t}\u201D. Use ${n.map(d=>d.name).join(", ")}.`,h=d=>a.some(u=>u(d));return l?{test:h,problem:c}:{test:h}}let s=e.slice(t.length+o.length);if(!s)return;let i=(r.labels?da:pa)(r,o,s);return o==="!="?{...i,test:Or(i.test)}:i}function da(n,e,t){return Nr.includes(e)?{test:Gr(n,r=>e===":"?r.includes(t):r===t)}:{test:$t,problem:`\u201C${n.name}\u201D holds text. Use :, = or !=.`}}function pa({values:n,format:e},t,o){let r=Rr(o);if(Number.isNaN(r))return{test:$t,problem:`\u201C${o}\u201D is not a number.`};let s=Number.isInteger(r)?r:Math.fround(r),i=h=>h===r||h===s,a=Math.max(.5,Math.abs(r)/100),l=h=>Math.abs(h-r)<=a&&Rr(e(h))===r,c=h=>Nr.includes(t)?i(h)||l(h):i(h)?t.endsWith("="):t.startsWith("<")?h<r:h>r;return{test:h=>c(n[h])}}function Rr(n){let e=n.replaceAll(",","").replace("\u2212","-");return Number(e.replace(/inf.*|∞/,"Infinity"))}function Gr({labels:n=[],values:e},t){let o=n.map(r=>t(r.toLowerCase()));return o.includes(!0)?r=>o[e[r]]??!1:$t}var ce=24,Ar=6,ua=200,$r=`12px ${I}`,ma=`600 ${$r}`,fa=7.8,ga=20,wa=12,Ht=class{constructor(e,t){this.columns=e;this.headers=e.map(({name:a,labels:l})=>{let c=p("button",{type:"button",title:`Sort by ${a}`},a);return p("div",{role:"columnheader",class:l?"":"ow-number"},c)});let o=p("div",{class:"ow-head",role:"row","aria-rowindex":"1"},...this.headers);this.element.append(o,this.#e),this.element.ariaMultiSelectable="true";let r=e.map(xa),s=r.map(([a,l])=>`minmax(${a}px, ${l}fr)`);this.element.style.setProperty("--ow-columns",s.join(" "));let i=Uo(r.map(([a])=>a));this.element.style.setProperty("--ow-width",`${i}px`),this.element.addEventListener("scroll",()=>this.draw(),{passive:!0,signal:t}),he(this.element,()=>this.draw(),t)}columns;element=p("div",{class:"ow-grid",role:"grid",tabindex:"0"});headers;rows=new Uint32Array;selected=new Set;#e=p("div",{class:"ow-rows",role:"rowgroup"});#t=new Map;show(e){this.rows=e,this.#t.clear(),this.#e.replaceChildren(),this.#e.style.height=`${e.length*ce}px`,this.element.ariaRowCount=`${e.length+1}`,this.element.scrollTop=0,this.draw()}get pageSize(){return Math.max(1,Math.floor(this.element.clientHeight/ce)-1)}positionOf({target:e}){return[...this.#t].find(([,t])=>t.contains(e))?.[0]}reveal(e){let{scrollTop:t,clientHeight:o}=this.element,r=Math.min((e+2)*ce-o,e*ce);o&&(this.element.scrollTop=v(t,r,e*ce)),this.draw()}draw(){let e=Math.max(0,Math.floor(this.element.scrollTop/ce)-Ar),t=Math.min(this.rows.length,e+this.pageSize+2*Ar);for(let[r,s]of this.#t)r>=e&&r<t||(s.remove(),this.#t.delete(r));let o=null;for(let r=t-1;r>=e;r--){let s=this.rows[r],i=this.#t.get(r)??this.#e.insertBefore(this.#o(s,r),o);i.ariaSelected=`${this.selected.has(s)}`,this.#t.set(r,i),o=i}}#o(e,t){let o=this.columns.map(s=>{let i=Bo(s,e);if(!s.labels){let l=i&&q(s.values[e]??0);return p("div",{role:"gridcell",class:"ow-number",title:l},p("bdi",{},i))}let a=/^\S+$/.test(i)?xe(i):p("bdi",{},i);return p("div",{role:"gridcell",title:i},a)}),r=p("div",{role:"row","aria-rowindex":`${t+2}`},...o);return r.style.top=`${t*ce}px`,r}};function xa(n){let e=Math.ceil(n.values.length/ua),t=[];for(let h=0;h<n.values.length;h+=e)t.push(Bo(n,h));if(!n.labels){let h=n.values.filter(Number.isFinite);for(let d of[Math.min,Math.max])t.push(n.format(h.reduce((u,m)=>d(u,m),h[0]??0)))}let o=h=>n.labels?bt(h.slice(0,200),$r)+1:h.length*fa,r=t.filter(Boolean).map(o).sort((h,d)=>h-d),s=r[Math.floor(.8*r.length)]??0,i=r.at(-1)??0,a=bt(n.name,ma)+wa,l=h=>Math.ceil(Math.max(h,a))+ga,c=n.labels?Math.min(i,v(1.2*s,82,170)):i;return[l(c),Math.min(l((s+i)/2),600)]}var _t=class{constructor(e,t){this.wire=e;this.options=t;this.#e=e.columns.map(Lr),this.#n={filter:"",...t.query};let o=new Ht(this.#e,t.signal);this.#t=o,o.element.ariaLabel="Table",o.element.addEventListener("click",r=>this.#p(o.positionOf(r),r)),this.#m(),o.headers.forEach((r,s)=>{r.addEventListener("click",()=>this.#c(s))}),this.element.append(p("div",{class:"ow-bar"},this.#a(),this.#o),o.element,...e.notes.map(r=>p("p",{},r))),this.#l()}wire;options;element=p("div",{class:"ow-table"});#e;#t;#o=p("span",{role:"status"});#n;#r=-1;#s=-1;#i;get scroller(){return this.#t.element}select(e){let t=this.#t;e.length===t.selected.size&&e.every(o=>t.selected.has(o))||(t.selected=new Set(e),this.#d(),this.#r>=0?t.reveal(this.#r):t.draw())}#a(){let e=this.#e.find(o=>!o.labels),t=p("input",{type:"search","aria-label":"Filter rows",placeholder:`Filter: a word, column:text${e?`, ${e.name}<20`:""}`,spellcheck:"false"});return t.value=this.#n.filter,t.addEventListener("input",()=>{this.#n.filter=t.value,this.#l()}),t.addEventListener("change",()=>this.options.onQuery?.({...this.#n})),t}#c(e){let{sort:t}=this.#n,o=t?.column===e;this.#n.sort=o&&t.descending?void 0:{column:e,descending:o},this.#l(),this.options.onQuery?.({...this.#n})}#l(){let{filter:e,sort:t}=this.#n;this.#t.show(Cr(this.#e,this.wire.rows,this.#n)),this.#i=Lo(this.#e,e).find(o=>o.problem)?.problem,this.#t.headers.forEach((o,r)=>{let s=t?.descending?"descending":"ascending";o.ariaSort=t?.column===r?s:"none"}),this.#d()}#d(){let{rows:e,selected:t}=this.#t;this.#r=this.#s=e.findIndex(o=>t.has(o)),this.#h()}#h(){let{rows:e,selected:t}=this.#t,o=e.length<this.wire.rows?`${j(e.length)} of `:"",r=t.size&&this.#r<0?", hidden by the filter":"",s=t.size?` \xB7 ${j(t.size)} selected`:"",i=`${o}${C(this.wire.rows,"row")}${s}${r}`;this.#o.textContent=this.#o.title=this.#i??i}#p(e,{shiftKey:t,ctrlKey:o,metaKey:r}){let s=this.#t,i=s.rows[e??-1];if(!(e===void 0||i===void 0)){if((!t||this.#s<0)&&(this.#s=e),this.#r=e,!o&&!r){let[a,l]=[Math.min(this.#s,e),Math.max(this.#s,e)];s.selected=new Set(s.rows.subarray(a,l+1))}else s.selected.delete(i)||s.selected.add(i);s.reveal(e),this.#h(),this.options.onSelect([...s.selected])}}#m(){let e=this.#t,t={ArrowDown:()=>1,ArrowUp:()=>-1,PageDown:()=>e.pageSize,PageUp:()=>-e.pageSize,End:()=>1/0,Home:()=>-1/0},o={};for(let[r,s]of Object.entries(t)){let i=()=>v(this.#r+s(),0,e.rows.length-1);o[r]=()=>this.#p(i(),{}),o[`Shift+${r}`]=()=>this.#p(i(),{shiftKey:!0})}$(e.element,{...o,Escape:()=>e.selected.size?(this.select([]),this.options.onSelect([])):!1}),me(this.element,this.options.signal)}};var ba="default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'",Hr=`<!doctype html><meta http-equiv="Content-Security-Policy" content="${ba}">`,ya="body{margin:8px;color:#1a2029;font:12px/1.45 system-ui,sans-serif}",va="html,body,iframe{display:block;width:100%;height:100%;margin:0;border:0}";function _r(n,e){let t=new DOMParser().parseFromString(n,"text/html");for(let s of t.querySelectorAll("link,meta,base,iframe,frame,script,template"))s.remove();for(let s of t.querySelectorAll("a,area"))for(let i of["href","xlink:href"])s.removeAttribute(i);let o=s=>p("iframe",{sandbox:"",title:e,srcdoc:s}),r=o(`${Hr}<style>${ya}</style>${t.documentElement.outerHTML}`);return o(`${Hr}<style>${va}</style>${r.outerHTML}`)}var Sa=20;function Ir(n,e){try{if(n.type==="failure")return zr(n);let t=p("section",{class:"ow-run-block","data-block":n.type});if(n.title&&t.append(p("h3",{},n.title)),n.type==="table")Ta(t,n,e);else if(n.type==="text")t.append(p("p",{},n.text));else{let o=_r(n.html,n.title||"A lens's markup");o.style.height=`${n.height}px`,t.append(o)}return t}catch(t){return Ro(`${n.title||"A block"} cannot be shown`,t)}}function Ro(n,e){return zr({type:"failure",title:n,error:`${e}`,traceback:""})}function zr({title:n,error:e,traceback:t}){return p("section",{class:"ow-run-block","data-block":"failure"},p("h3",{},n),p("p",{},e),t&&p("pre",{tabindex:"0","aria-label":"Traceback"},t))}function Ta(n,e,t){let{saved:o,view:r,key:s,signal:i,graph:a}=t,l=m=>{r.tables={...r.tables,[s]:{...r.tables?.[s],...m}},o.save()},c=e.columns.find(({name:m})=>m==="node"),h=c&&"labels"in c?c.codes.map(m=>c.labels[m]):[],d=!1,u=new _t(e,{signal:i,query:r.tables?.[s]?.query??{},onQuery:m=>l({query:m}),onSelect(m){l({rows:m}),d=!0,h.length&&a?.choose(m.flatMap(w=>h[w]??[])),d=!1}});u.scroller.ariaLabel=e.title||"Table",u.element.classList.toggle("ow-run-few",e.rows<=Sa),u.select(r.tables?.[s]?.rows??[]),h.length&&a?.watch(m=>{let w=r.tables?.[s]?.rows??[],g=h.flatMap((y,E)=>y&&m(y)?E:[]),x=new Set(w.map(y=>h[y])),b=w.every(y=>g.includes(y))&&g.every(y=>x.has(h[y]));d||b||(u.select(g),l({rows:g}))}),o.trackScroll(r,s,u.scroller,i),n.style.setProperty("--ow-least",u.scroller.style.getPropertyValue("--ow-width")),n.append(u.element)}var It=class{constructor(e,t,o){this.tabs=e;let r=i=>{let{key:a}=f(e,(i+e.length)%e.length);this.show(a),this.#e[this.#n]?.focus(),t(a)};this.#e=e.map(({title:i,failed:a},l)=>{let c=a&&p("span",{class:"ow-run-failed"},P(T.warning),"failed");return R({role:"tab"},()=>r(l),i,c)});let s=p("div",{role:"tablist","aria-label":"Lenses"},...this.#e);$(s,{ArrowLeft:()=>r(this.#n-1),ArrowRight:()=>r(this.#n+1),Home:()=>r(0),End:()=>r(-1)}),this.element.append(s,this.#t),this.#o=We(o)}tabs;element=p("div",{class:"ow-run-lenses"});#e;#t=p("div");#o;#n=-1;get current(){return this.tabs[this.#n]?.key}show(...e){let o=e.map(i=>this.tabs.findIndex(a=>a.key===i)).find(i=>i>=0)??0;if(o===this.#n)return;this.#n=o,this.#e.forEach((i,a)=>{i.ariaSelected=`${a===o}`,i.tabIndex=a===o?0:-1});let r=f(this.tabs,o),s=p("div",{role:"tabpanel",tabindex:"0","aria-label":r.title});r.fill(s,this.#o()),this.#t.replaceWith(s),this.#t=s}};var zt=class{records=[];drawings=[];errors=[];routes=new Ot;add(e){this.records.push(...e.records),this.drawings.push(...e.drawings),this.errors.push(...e.errors);for(let t of e.links)this.routes.add(t)}named(e){return this.records.filter(t=>e.includes(t.key))}describe({name:e,kind:t,reference:o}){let r=this.records[o??-1],s=!e.toLowerCase().includes(t)&&t;return U([s,r&&`measured against ${r.key}`]," \xB7 ")}between(e,t){if(e.model!==t.model)return[];let o=[e,t].map(r=>this.records.indexOf(r));return this.records.slice(Math.min(...o),Math.max(...o)+1).flatMap(({model:r,graph:s,key:i})=>s&&r===e.model?{drawing:s.drawing,name:i}:[])}};function ze(n){return n.sections.filter(({blocks:t})=>t.some(o=>o.type==="failure")).map(({lens:t})=>t)}function Dr(n){let e=[];for(let{sections:t}of n){let o=0;for(let{lens:r}of t)e.includes(r)||e.splice(o,0,r),o=e.indexOf(r)+1}return e}function Dt(n){return n.charAt(0).toUpperCase()+n.slice(1).replaceAll("_"," ")}var Wr="",Wt=class{constructor(e,t){this.context=e;this.records=t;let{run:o,saved:r}=e,s=r.view(t.map(l=>o.records.indexOf(l)).join());this.#t=s,this.#o=Ie(t),this.#o.length<t.length&&this.element.append(this.#s()),this.#o.length&&this.element.append(this.#i());let i=Dr(t).map(l=>this.#a(l)),a=t.length>1;if(a&&t.some(({figures:l})=>l.length)){let l=c=>c.append(Br(t));i.unshift({key:Wr,title:"Headlines",fill:l})}if(i.length){let l=h=>{s.tab=r.state.tab=h,r.save()};this.#n=new It(i,l,this.#e.signal);let[c]=a?[Wr]:ze(f(t,0));this.#n.show(s.tab,c,r.state.tab,Ma(f(t,0))),s.tab=this.#n.current,this.element.append(this.#n.element)}else if(!this.#o.length){let l=e.lens?`The lens ${e.lens} has nothing`:"No lens has anything",c=t.some(({figures:h})=>h.length)?" more":"";this.element.append(p("p",{class:"ow-message"},`${l}${c} to show here.`))}}context;records;element=p("div",{class:"ow-run-detail ow-fill"});#e=new AbortController;#t;#o;#n;#r;showLens(e){this.#n?.show(e),this.#t.tab=e,this.context.saved.save()}close(){this.#r?.save(),this.#e.abort(),this.element.replaceChildren()}#s(){let{records:e}=this,t=f(e,0),o=e.length>1,r=o?"Comparison":t.key,s=o?e.map(({key:i})=>i).join(" \xB7 "):this.context.run.describe(t);return p("header",{},p("h2",{},r),p("span",{class:"ow-muted ow-truncate"},s))}#i(){try{return this.#r=Tr(this.context,this.#o,this.#t,this.#e.signal),this.#r.element}catch(e){return Ro("The graph cannot be drawn",e)}}#a(e){let{records:t}=this,{saved:o}=this.context,r=this.#t,s=(a,l)=>{let c=t.map((h,d)=>{let u=h.sections.find(g=>g.lens===e)?.blocks??[],m=this.#c(h,l),w=u.map((g,x)=>Ir(g,{saved:o,view:r,signal:l,graph:m,key:`${d} ${x} ${e}`}));return p("div",{class:"ow-run-blocks"},t.length>1&&p("h2",{},h.key),...w.length?w:[p("p",{class:"ow-muted"},"Nothing from this lens.")])});a.append(...c),o.trackScroll(r,`tab ${e}`,a,l)},i=t.some(a=>ze(a).includes(e));return{key:e,title:Dt(e),failed:i,fill:s}}#c(e,t){let o=this.#r,r=this.#o.indexOf(e);if(!o||!e.graph)return;let{nodes:s,boxes:i}=f(this.context.run.drawings,e.graph.drawing).pane;return{choose:a=>o.choose(r,a),watch:a=>{let l=new Map(s.map(([h,,d])=>[h,s[i[d]?.node??-1]?.[0]])),c=h=>{let d=new Set(h?.ids[r]);a(u=>d.has(u)||d.has(l.get(u)))};Bn(o.element,c,t),this.#t.graph?._selection&&c(this.#t.graph._selection)}}}};function Ma({sections:n}){return[t=>t.type==="text"&&t.alert,t=>t.type==="table"&&t.columns.some(({name:o})=>o==="node"),t=>t.type==="text"].flatMap(t=>n.filter(({blocks:o})=>o.some(t)))[0]?.lens}var Ft=class{constructor(e){this.context=e;let t=r=>()=>{let s=this.#e.filter(({element:a})=>!a.hidden),i=s.indexOf(this.#r)+r;this.#c(s[v(i,0,s.length-1)])},o=r=>()=>this.#r&&r(this.#r);$(this.element,{ArrowDown:t(1),ArrowUp:t(-1),Home:t(-1/0),End:t(1/0),ArrowRight:o(r=>this.#d(r,!1)),ArrowLeft:o(r=>r.region&&!this.#l(r)?this.#d(r,!0):this.#c(r.around.at(-1))),Enter:o(r=>r.element.click())," ":o(({element:r})=>(r.querySelector("input")??r).click())})}context;element=p("div",{class:"ow-run-tree",role:"tree","aria-label":"Records"});#e=[];#t=new Map;#o=[];#n=0;#r;update(e,t){let{records:o}=this.context.run;for(let a of o.slice(this.#n))this.#s(a);this.#n=o.length,this.element.style.setProperty("--ow-figures",`${Math.max(this.#t.size,1)}`);let r=o.filter(({kind:a})=>a!=="comparison"),s=S(r.map(({model:a})=>a));for(let{element:a,record:l}of this.#e){if(!l)continue;a.ariaSelected=`${l===e}`;let c=a.querySelector("input");c&&(c.checked=t.includes(l),a.ariaChecked=`${c.checked}`);let h=a.querySelector(".ow-run-model"),d=s.indexOf(l.model);h.hidden=s.length<2||d<0,h.textContent=d<26?String.fromCharCode(65+d):`${d+1}`,h.style.borderColor=`var(--ow-${d%9})`}let i=this.#e.find(({record:a})=>a&&a===e);this.element.matches(":focus-within")||(this.#r=i??this.#r),this.#h()}reveal(e){let t=this.#e.find(o=>o.record===e);if(t){for(let o of t.around)this.#l(o)&&this.#d(o,!1);rn(this.element,t.element)}}#s(e){let t=this.#o.findIndex((s,i)=>s.region?.name!==e.region[i]);t>=0&&(this.#o=this.#o.slice(0,t));for(let s of e.region.slice(this.#o.length)){let i=p("div",{class:"ow-run-name"},P(T.next),p("span",{},s)),a=this.#a({region:{name:s,key:`${this.#e.length}`}},s,i);a.element.addEventListener("click",()=>this.#d(a,!this.#l(a))),this.#o=[...this.#o,a]}let o=e.figures.map(s=>{let i=At(s);this.#t.has(i)||this.#t.set(i,this.#t.size);let a=p("span",{class:"ow-muted",title:s.name},s.name),l=s.since??"the last stage that has it",c=Eo(s,Number(s.change),l,s.mark),h=p("div",{class:"ow-run-figure"},a,ko(s),c);return h.style.setProperty("--ow-column",`${(this.#t.get(i)??0)+2}`),h}),{element:r}=this.#a({record:e},e.key,this.#i(e),...o);r.classList.toggle("ow-muted",!(o.length||e.sections[0]||e.graph)),r.addEventListener("click",({target:s})=>{s.closest("label")||this.context.select(e)})}#i(e){let{run:t}=this.context,o=`Compare ${e.key}`,r=p("input",{type:"checkbox",tabindex:"-1","aria-label":o});r.addEventListener("change",()=>this.context.tick(e,r.checked));let s=ze(e).join(", "),i=`A stage of the model that starts at ${t.records[e.model]?.key}`,a=`${e.region[0]}: `,l=e.name.startsWith(a)?e.name.slice(a.length):e.name,c={class:"ow-run-failed",title:`Failed: ${s}`};return p("div",{class:"ow-run-name"},p("label",{title:o},e.kind!=="comparison"&&r),p("span",{title:e.name},l),p("i",{class:"ow-run-model",title:i}),s&&p("span",c,P(T.warning),"failed"))}#a(e,t,...o){let r=this.#o.length,s={role:"treeitem","aria-level":`${r+1}`,"data-name":t},i={...e,element:p("div",s,...o),around:this.#o};return i.element.style.setProperty("--ow-level",`${Math.min(r,6)}`),i.element.addEventListener("focusin",()=>{this.#r=i,this.#h()}),this.#e.push(i),this.element.append(i.element),i}#c(e){e?.element.focus(),e?.record&&this.context.select(e.record)}#l({region:e}){return!!e&&!!this.context.saved.state.closed?.includes(e.key)}#d({region:e},t){if(!e)return;let{saved:o}=this.context,r=o.state.closed?.filter(s=>s!==e.key)??[];o.state.closed=t?[...r,e.key]:r,o.save(),this.#h()}#h(){for(let t of this.#e)t.element.hidden=t.around.some(o=>this.#l(o)),t.region&&(t.element.ariaExpanded=`${!this.#l(t)}`);let e=this.#r?.element.hidden===!1?this.#r:this.#e[0];for(let t of this.#e)t.element.tabIndex=t===e?0:-1}};var Fr=`.ow-run-tree {
  position: relative;
  flex: 1 1 auto;
  min-height: 0;
  overflow: auto;
}
.ow-run-tree > * {
  --ow-indent: calc(6px + 12px * var(--ow-level));
  padding: 3px 10px 4px var(--ow-indent);
  border-bottom: 1px solid var(--ow-rule);
  background: var(--ow-canvas);
  cursor: pointer;
}
.ow-run-tree > :is([aria-expanded], :hover) {
  background: var(--ow-panel);
}
.ow-run-tree > [aria-expanded] {
  color: var(--ow-muted);
}
.ow-run-tree > [aria-expanded="false"] svg {
  rotate: -90deg;
}
.ow-run-tree > [aria-selected="true"] {
  background: color-mix(in srgb, var(--ow-accent) 10%, var(--ow-canvas));
  box-shadow: inset 3px 0 var(--ow-accent);
}
.ow-run-name {
  display: flex;
  align-items: center;
  gap: 4px;
  min-width: 0;
  height: 20px;
  font-weight: 600;
  white-space: nowrap;
}
.ow-run-tree > .ow-muted .ow-run-name {
  font-weight: 400;
}
.ow-run .ow-run-name > svg {
  margin: 0 3px;
}
.ow-run-name > span,
.ow-run-figure > :first-child {
  overflow: hidden;
  text-overflow: ellipsis;
}
.ow-run-name label {
  display: grid;
  flex: none;
  place-items: center;
  width: 22px;
  height: 24px;
  cursor: pointer;
}
.ow-run-name input {
  margin: 0;
  accent-color: var(--ow-accent);
  cursor: pointer;
}
.ow-run-model {
  flex: none;
  padding: 0 4px;
  border: 1.5px solid;
  border-radius: 4px;
  font-size: 10px;
  font-style: normal;
  line-height: 12px;
}
.ow-run-figure {
  display: flex;
  gap: 6px;
  padding-left: 26px;
  font-size: 11px;
  white-space: nowrap;
}
.ow-run-figure > :first-child {
  min-width: 42px;
}
.ow-run-change {
  color: var(--ow-muted);
}
.ow-run-figure .ow-run-change {
  margin-left: auto;
}
.ow-run-change:is([data-verdict="worse"], [data-verdict="failed"]) {
  color: var(--ow-error);
  font-weight: 600;
}
.ow-run-change[data-verdict="better"] {
  color: var(--ow-delegate);
}
/* If the lens has no graph, or the view is narrow, the tree goes on top. */
.ow-run-wide .ow-run-body {
  flex-direction: column;
}
.ow-run-wide .ow-run-body > nav {
  width: auto;
  max-height: 34%;
  border-right: 0;
  border-bottom: 2px solid var(--ow-rule);
}
.ow-run-wide.ow-run-snug .ow-run-body > nav {
  max-height: 380px;
}
@container (min-width: 560px) {
  .ow-run-wide .ow-run-tree {
    display: grid;
    grid-template-columns: fit-content(40%) repeat(var(--ow-figures), max-content) 1fr;
    align-content: start;
  }
  .ow-run-wide .ow-run-tree > * {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    padding-block: 2px;
  }
  .ow-run-wide .ow-run-figure {
    grid-area: 1 / var(--ow-column);
    gap: 10px;
    padding-left: 32px;
    font-size: 12px;
  }
  .ow-run-wide .ow-run-figure .ow-run-value {
    min-width: 56px;
    font-weight: 600;
    text-align: right;
  }
  .ow-run-wide .ow-run-figure .ow-run-change {
    margin-left: 0;
  }
}
@container (max-width: 720px) {
  .ow-run-body {
    flex-direction: column;
  }
  .ow-run-body > nav {
    width: auto;
    max-height: 24%;
    border-right: 0;
    border-bottom: 2px solid var(--ow-rule);
  }
}
`;var Ea=200,jt=class{state;save;constructor(e,t){this.state=structuredClone(e.get("_state"));let o=()=>e.set({_state:JSON.parse(JSON.stringify(this.state))});this.save=de(o,Ea,t)}view(e){return this.state.views??={},this.state.views[e]??={},this.state.views[e]}trackScroll(e,t,o,r){let s=new ResizeObserver(()=>{if(!o.clientHeight)return;s.disconnect();let i=e.scrolls?.[t];i&&o.scrollTo(...i);let a=()=>{e.scrolls={...e.scrolls,[t]:[o.scrollLeft,o.scrollTop]},this.save()};o.addEventListener("scroll",a,{passive:!0,signal:r})});s.observe(o),r.addEventListener("abort",()=>s.disconnect())}};var jr=`/* These rules add to the graph's styles. */

.ow-run :is(h1, h2, h3) {
  overflow: hidden;
  margin: 0;
  font: inherit;
  font-weight: 600;
  text-overflow: ellipsis;
}
.ow-run > h1 {
  flex: none;
  padding: 7px 12px;
  border-bottom: 1px solid var(--ow-rule);
  font-size: 15px;
  white-space: nowrap;
}
.ow-view.ow-run pre {
  overflow: auto;
  margin: 0;
  padding: 6px 10px;
  background: var(--ow-canvas);
  color: var(--ow-text);
  font: 11px / 1.5 var(--ow-mono);
  white-space: pre;
}
.ow-run-alerts {
  flex: none;
  /* The list ends in half a row, which shows that it scrolls. */
  max-height: 98px;
  overflow-y: auto;
  border-bottom: 1px solid var(--ow-rule);
}
.ow-run-alerts:has([open]) {
  max-height: 320px;
}
.ow-run .ow-run-alerts :is(summary, button) {
  display: flex;
  box-sizing: border-box;
  gap: 8px;
  width: 100%;
  padding: 5px 12px;
  background: var(--ow-differs);
  text-align: left;
  cursor: pointer;
}
.ow-run .ow-run-alerts summary {
  background: color-mix(in srgb, var(--ow-error) 16%, var(--ow-canvas));
}
.ow-run-alerts summary svg {
  color: var(--ow-error);
}
.ow-run-alerts strong {
  flex: none;
  max-width: 40%;
  overflow-wrap: anywhere;
}
.ow-run-alerts :is(summary, button):hover strong {
  text-decoration: underline;
}
.ow-run-alerts span {
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.ow-run-body {
  display: flex;
  flex: 1 1 auto;
  min-height: 0;
}
.ow-run-body > nav {
  display: flex;
  flex: none;
  flex-direction: column;
  width: clamp(250px, 22%, 320px);
  border-right: 1px solid var(--ow-rule);
}
.ow-run-empty nav,
.ow-run-empty > .ow-grip {
  display: none;
}
.ow-run :is(nav, .ow-run-detail) > header {
  display: flex;
  flex: none;
  align-items: center;
  gap: 10px;
  height: 32px;
  padding: 0 12px;
  border-bottom: 1px solid var(--ow-rule);
  white-space: nowrap;
}
.ow-run nav > header h2 {
  flex: 1;
}
.ow-run nav > header .ow-link {
  margin: 0;
}
.ow-run .ow-run-detail > header h2 {
  flex: none;
  max-width: 70%;
  font-size: 13px;
}

.ow-run :is(.ow-run-main, .ow-run-detail) {
  flex-basis: auto;
}
.ow-run-detail > .ow-view {
  flex: 1 1 0;
  height: auto;
  min-height: 200px;
}
/* The graph's grip moves the border between it and the tabs. */
.ow-run-detail > .ow-view:not(:last-child) {
  flex-grow: 2;
}
.ow-run-detail > .ow-view[style*="height"]:not(:last-child) {
  flex: 0 1 auto;
}
.ow-run-detail > .ow-view:last-child > .ow-grip {
  display: none;
}

.ow-run-failed {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 2px;
  color: var(--ow-error);
  font-size: 11px;
  font-weight: 600;
}
.ow-run .ow-run-failed svg {
  width: 13px;
  height: 13px;
}
`;var La="Records appear here as obs.collect(name, stage) or obs.capture() adds them.",De=class{constructor(e,t,o){this.hasKernel=t;this.signal=o;let{element:r}=this;this.#e=e,this.lens=e.get("_lens"),this.saved=new jt(e,o);let s=e.get("_title");r.classList.toggle("ow-run-alone",this.lens!==null),r.append(p("style",{},je+pn+jr+Fr+kr),s?p("h1",{},s):"",this.#t.element,p("div",{class:"ow-run-body"},p("nav",{},this.#n,this.#o.element),this.#r),t?Xt(r,a=>e.set({height:a})):""),this.#t.update(),this.#u("Loading the run\u2026"),me(r,o),Qt(this.saved.state.switches?.theme),Jt(a=>Ke(r,a),o);let i=["_parts","selected","ticked","_comparing","height"];e.watch([...i],()=>this.#d(),o),o.addEventListener("abort",()=>this.#s?.close())}hasKernel;signal;element=p("div",{class:"ow-view ow-run"});run=new zt;saved;lens;#e;#t=new Ue(this);#o=new Ft(this);#n=p("header");#r=p("div",{class:"ow-run-main ow-fill"});#s;#i="";#a;#c=0;#l=Promise.resolve();select(e,t){this.#e.set({selected:e.key,_comparing:!1}),this.#h(),t!==void 0&&this.#s?.showLens(t)}tick(e,t){let o=this.#e.get("ticked").filter(s=>s!==e.key),r=this.run.named(t?[...o,e.key]:o).map(({key:s})=>s);this.#e.set({ticked:r,_comparing:!0})}#d(){let e=async()=>{for(;this.#c<this.#e.get("_parts");this.#c++)this.run.add(await Fe(this.#e.get(`_part_${this.#c}`)));this.signal.aborted||this.#h()};this.#l=this.#l.then(e).catch(t=>{let o=this.hasKernel?"Run the cell again.":"Write the page again.";this.#u(`The run could not be shown: ${t}. ${o}`),reportError(t)})}#h(){let{run:e,element:t}=this,o=this.#e,r=e.named(o.get("ticked")),s=o.get("_comparing")&&r.length>1,[i]=s?[]:e.named([o.get("selected")]);this.#p(),t.classList.toggle("ow-run-empty",!e.records.length),this.#t.update(),this.#o.update(i,r),this.#f(r.length,s),s||i?this.#m(i?[i]:r):e.records.length?this.#u("Select a record, or tick two to compare them."):this.hasKernel?this.#u(`Nothing is collected yet. ${La}`):this.#u("Nothing was collected."),i&&i!==this.#a&&this.#o.reveal(i),this.#a=i,t.dataset.owRun=`${e.records.length}`}#p(){let{records:e}=this.run,t=this.#e.get("height"),o=this.lens!==null&&!Ie(e).length,r=!!t&&(o||!e.length);this.element.classList.toggle("ow-run-wide",o),this.element.classList.toggle("ow-run-snug",r);let s=t?`${t}px`:"";this.element.style.height=r?"auto":s,this.element.style.maxHeight=r?s:""}#m(e){let t=Mr(this.run,Ie(e)),o=JSON.stringify([e.map(({key:r})=>r),t]);o!==this.#i&&(this.#s?.close(),this.#i=o,this.#s=new Wt(this,e),this.#r.replaceChildren(this.#s.element),this.hasKernel&&t.length&&this.#e.set({_asked:t}))}#u(e){this.#s?.close(),this.#i="",this.#s=void 0,this.#r.replaceChildren(p("p",{class:"ow-message",role:"status"},e))}#f(e,t){let{length:o}=this.run.records,r=this.lens===null?C(o,"record"):Dt(this.lens),s=(a,l)=>R({class:"ow-link"},()=>{this.#e.set(l),this.#o.element.querySelector("[tabindex='0']")?.focus()},a),i=e?"Tick one more":"Tick to compare";this.#n.replaceChildren(p("h2",{},r),o>1&&e<2?oe(i):"",e>1&&!t?s(`Compare ${e}`,{_comparing:!0}):"",e?s("Untick all",{ticked:[]}):"")}};var lm=Go((n,e,t)=>e.appendChild(new De(new ee(n),!0,t).element));function cm(n,e){n.replaceChildren(new De(Ao(e),!1,Oo).element)}export{lm as default,cm as showPage};
