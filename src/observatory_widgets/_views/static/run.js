var Mo=new AbortController().signal;function ko(r){async function e({model:t,el:o}){let n=new AbortController;o.classList.add("ow-host");let s=await r(t,o,n.signal);return()=>{n.abort(),s.remove(),s.replaceChildren()}}return{render:e}}function ze(r,e,t){let o=new ResizeObserver(e);o.observe(r),t.addEventListener("abort",()=>o.disconnect())}function he(r,e,t){let o=0;return t?.addEventListener("abort",()=>clearTimeout(o)),()=>{clearTimeout(o),t?.aborted||(o=window.setTimeout(r,e))}}function _e(r){let e=new AbortController;return r.addEventListener("abort",()=>e.abort()),()=>(e.abort(),e=new AbortController,e.signal)}var ee=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,o]of Object.entries(e))this.model.set(t,o);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,t,o){let n=!1,s=()=>{n||(n=!0,queueMicrotask(()=>{n=!1,o.aborted||t()}))};for(let i of e)this.model.on(`change:${i}`,s),o.addEventListener("abort",()=>this.model.off(`change:${i}`,s));t()}};function _t(r,e){let t={},o=new EventTarget;return{get:n=>({...r,...t})[n],set(n,s){t[n]=s,o.dispatchEvent(new Event(`change:${String(n)}`))},on:(n,s)=>o.addEventListener(n,s),off:(n,s)=>o.removeEventListener(n,s),save_changes:()=>e(t)}}function Eo(r){let t=`ow${[...JSON.stringify(r)].reduce((i,a)=>i*31+a.charCodeAt(0)|0,0)}`,o={...history.state?.[t]},n=he(()=>history.replaceState({...history.state,[t]:o},""),100),s=i=>{Object.assign(o,i),n()};return new ee(_t({...r,...o},s))}function Rr(r){let e=atob(r),t=new Uint8Array(e.length);for(let o=0;o<e.length;o++)t[o]=e.charCodeAt(o);return new Response(new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate")))}function De(r){return Rr(r).json()}var Bo=`/* Rules for all views but the table. Views share a document, so overrides must be more specific. */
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
`;var Lo=`.ow-details {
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
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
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
`;var Ro=`.ow-body {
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
`;var Co=`.ow-toolbar {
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
`;var Po=`.ow-view .ow-help {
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
`;var Oo=`.ow-lead {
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
`;var No=`.ow-viewer {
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
@container (max-width: 680px) {
  .ow-viewer .ow-details,
  .ow-action span {
    display: none;
  }
}
.ow-viewer.ow-selecting .ow-details {
  display: flex;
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
`;var Fe=Bo+Co+Ro+Lo+Oo+No+Po;var Hr=[6,7,8,9],Go=new Intl.NumberFormat("en",{maximumFractionDigits:20}),Se=(r,e)=>Number(r.toPrecision(e));function Ao(r,e){return(r<0?"\u2212":"")+(Number.isFinite(r)?e(Math.abs(r)):"\u221E")}function de(r,e,t){return Ao(r,o=>{let n=e;for(;o<1&&Se(o,n)===1&&n<15;)n++;let[s,i]=Se(o,n).toExponential().split("e"),a=Number(i);return(t===""||t==="B")&&n<=a&&a<15?`${+`${s}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(n,6)?`${s}e${a}`:Go.format(Se(o,Math.max(n,a+1)))})}function pe(r){return Ao(r,e=>{let o=(Number.isInteger(e)?[]:Hr).find(i=>Math.fround(Se(e,i))===e),n=Number.isSafeInteger(e)?e:Se(e,o??15);return n===0||n>=1e-4&&n<1e16?Go.format(n):n.toExponential().replace("+","")})}function Te(r,e){return e==="B"?`${r.replace(/[kMGT]?$/," $&")}B`:`${r} ${e}`.trim()}var W=r=>r.toLocaleString("en");function C(r,e){return`${W(r)} ${e}${r===1?"":"s"}`}function f(r,e){let t=r[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${r.length}.`);return t}var $o=r=>r.reduce((e,t)=>e+t,0),Me=r=>r.reduce((e,t)=>Math.max(e,t),-1/0),ke=r=>r.reduce((e,t)=>Math.min(e,t),1/0);function ue(r,e){return r.length===e.length&&r.every((t,o)=>t===e[o])}function te(r,e,t){return((r<0&&e<0?0:r)+e+t)%t}function k(r,e,t){let o=r.get(e);return o===void 0&&(o=t(),r.set(e,o)),o}function S(r){return[...new Set(r)]}function M(r,e){let t=new Map;for(let o of r){let n=t.get(e(o));n?n.push(o):t.set(e(o),[o])}return t}function U(r,e){return r.filter(Boolean).join(e)}var q='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',Ee=`11px ${q}`,Ir={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},zr={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},_r="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",Ho=_r.split(" "),j={light:{...Ir,dark:!1,categories:Ho,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...zr,dark:!0,categories:Ho,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function Dt(r){return[1,3,5].map(e=>Number.parseInt(r.slice(e,e+2),16))}function V(r,e,t){let o=Dt(e);return`#${Dt(r).map((s,i)=>Math.round(s+(f(o,i)-s)*t)).map(s=>s.toString(16).padStart(2,"0")).join("")}`}function zo({ramp:r},e){let t=e*(r.length-1),o=Math.min(Math.floor(t),r.length-2);return V(f(r,o),f(r,o+1),t-o)}function _o(r,e){return V(r.box,e,.12)}function Io(r,e){let t=n=>Dt(n).map(s=>s<=10?s/3294.6:((s/255+.055)/1.055)**2.4).reduce((s,i,a)=>s+i*f([.2126,.7152,.0722],a),.05),o=t(r)/t(e);return Math.max(o,1/o)}function We(r){return Io(r,"#000000")>=Io(r,"#ffffff")?"#000000":"#ffffff"}function je({style:r,dataset:e},t){let{dark:o,ramp:n,categories:s,...i}=t;for(let[a,l]of Object.entries({...i,...s}))r.setProperty(`--ow-${a}`,String(l));r.setProperty("--ow-ramp",`linear-gradient(to right, ${n.join()})`),r.setProperty("--ow-sans",q),r.setProperty("--ow-mono","ui-monospace, Menlo, Consolas, monospace"),r.colorScheme=e.owTheme=o?"dark":"light"}var Dr=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function Ft(r,e){let t=matchMedia("(prefers-color-scheme: dark)"),o=()=>{let{jpThemeLight:s,theme:i,vscodeThemeKind:a}=document.body.dataset,l=i??a;s&&(l=s==="false"?"dark":"light");let c=l?.includes("dark")??t.matches;r(c?j.dark:j.light)},n=new MutationObserver(o);n.observe(document.body,{attributeFilter:Dr}),e.addEventListener("abort",()=>n.disconnect()),t.addEventListener("change",o,{signal:e}),o()}function Do(r,e,t){let o=j.light,n=()=>{let s=r.get("_state").theme;return s?j[s]:o};return Ft(s=>{o=s,e(n())},t),r.watch(["_state"],()=>e(n()),t),()=>{let s=n().dark?"light":"dark";r.saveState({theme:j[s]===o?void 0:s})}}function p(r,e={},...t){let o=document.createElement(r);for(let[n,s]of Object.entries(e))o.setAttribute(n,s);for(let n of t)n&&o.append(n);return o}function R(r,e,...t){let o=p("button",{type:"button",...r},...t);return o.addEventListener("click",e),o}function Fo(r,e={},...t){let o=document.createElementNS("http://www.w3.org/2000/svg",r);for(let[n,s]of Object.entries(e))o.setAttribute(n,`${s}`);for(let n of t)n&&o.append(n);return o}function P(r){return Fo("svg",{viewBox:"0 0 16 16"},Fo("path",{d:r}))}function O(r,e,t){return R({class:"ow-icon",title:r,"aria-label":r},t,P(e))}function Ve(r,e){let t=p("select",{"aria-label":r,title:r});return t.addEventListener("change",()=>e(t.value)),{element:t,show:(n,s)=>{let i=n.map(a=>Array.isArray(a)?a:[a,a]);t.replaceChildren(...i.map(([a="",l])=>p("option",{value:a},l))),t.value=s}}}function Wo(r,e={}){return p("input",{...{type:"text",spellcheck:"false",autocomplete:"off"},"aria-label":r,title:r,...e})}var oe=(...r)=>p("span",{class:"ow-muted"},...r);function jo(r,{offsetTop:e,offsetHeight:t}){let o=e+t-r.clientHeight;r.scrollTop=Math.min(e,Math.max(o,r.scrollTop))}var T={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",overlays:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",warning:"M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",notice:"M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var Ko=new WeakMap;function qo(r,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return r?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function A(r,e){Ko.set(r,e),r.addEventListener("keydown",t=>{let o=qo(e,t);!o||o()===!1||(t.preventDefault(),t.stopPropagation())})}function Vo(r){let{key:e}=r,[t]=r.composedPath();return r.ctrlKey||r.metaKey||r.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&r.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function me(r,e){r.addEventListener("keydown",o=>Vo(o)&&o.stopPropagation());let t=o=>{let n=o.composedPath();if(!n.includes(r))return;let s=Vo(o)||n.some(i=>qo(Ko.get(i),o));n[0].toggleAttribute("data-lm-suppress-shortcuts",s)};addEventListener("keydown",t,{capture:!0,signal:e})}var Fr=200,Uo=40;function Yo(r,e,t){let o=()=>{let n=e.get("height");r.style.height=n?`${n}px`:""};return e.watch(["height"],o,t),Wt(r,n=>e.set({height:n}))}function Wt(r,e){let o=p("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),n=i=>{let a=Math.max(Fr,Math.round(i));return r.style.height=`${a}px`,o.ariaValueNow=String(a),a},s=0;return o.addEventListener("pointerdown",i=>{i.preventDefault(),s=r.offsetHeight-i.clientY,o.setPointerCapture(i.pointerId)}),o.addEventListener("pointermove",i=>{o.hasPointerCapture(i.pointerId)&&n(s+i.clientY)}),o.addEventListener("lostpointercapture",()=>e(n(r.offsetHeight))),A(o,{ArrowUp:()=>e(n(r.offsetHeight-Uo)),ArrowDown:()=>e(n(r.offsetHeight+Uo))}),o}function Jo(r){r.matches(":fullscreen")?document.exitFullscreen():r.matches(".ow-full")||!document.fullscreenEnabled?r.classList.toggle("ow-full"):r.requestFullscreen().catch(()=>r.classList.add("ow-full"))}var Qo=`.ow-table {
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
.ow-table .ow-path {
  direction: rtl;
  text-align: left;
}
`;var Ke=class{constructor(e){this.context=e;this.element.append(this.#e,this.#t)}context;element=p("section",{class:"ow-run-alerts","aria-label":"Errors and alerts"});#e=p("div");#t=p("div");#o=0;update(){let{run:e}=this.context;for(let{title:t,error:o,traceback:n}of e.errors.slice(this.#e.children.length)){let s=[P(T.warning),p("strong",{},t),p("span",{},o)],i=p("summary",{title:"Show or hide the traceback"},...s);this.#e.append(p("details",{},i,p("pre",{},n||o)))}for(let t of e.records.slice(this.#o))for(let{lens:o,blocks:n}of t.sections)for(let s of n){if(s.type!=="text"||!s.alert)continue;let i=[s.title,s.text].filter(Boolean).join(": "),a=[P(T.notice),p("strong",{},t.key),p("span",{},i)];this.#t.append(R({title:i},()=>this.context.select(t,o),...a))}this.#o=e.records.length,this.element.hidden=!this.#e.children.length&&!this.#t.children.length}};function Xo(r){let e=r.boxes.map(l=>jr(l,r.plans)),t=Vr(r,e),o=(l=[])=>l.map(c=>f(e,c));r.boxes.forEach((l,c)=>{let h=f(e,c);h.node=t[l.node??-1],h.children=o(l.children),h.nets=o(l.nets),h.results=l.results,h.reads=S(o(l.reads)),h.stubs=S(o(l.stubs));for(let d of h.children)d.parent=h;for(let d of h.reads)d.readers.push(h)});for(let l of e.toReversed()){if(!l.plan)continue;l.ops=l.children.reduce((d,m)=>d+m.ops,0);let c=S(l.children.flatMap(d=>d.stubs)),h=d=>d&&L(d).includes(l);l.stubs=c.filter(d=>!h(d)&&!h(d.readers[0]))}for(let l of t)l.box?.node!==l&&l.box?.folded.push(l);let n=new Map(t.map(l=>[l.id,l])),{name:s,summary:i}=r,a=t.some(l=>l.backend);return{name:s,summary:i,nodes:t,byId:n,boxes:e,root:f(e,0),delegates:a}}function jr({kind:r,name:e,type:t,path:o="",plan:n=-1},s){let i={folded:[],children:[],nets:[],reads:[],readers:[],stubs:[]};return{kind:r,name:e,type:t,path:o,plan:s[n],ops:r==="op"?1:0,...i}}function Vr({nodes:r,table:e},t){let o=r.map(([s,,i,a,l,c,h,d],m)=>{let[u,w,g,x,b,y]=e[a];return{index:m,id:s,kind:u,op:w,target:g,constant:x,backend:b,tiedTo:y,module:e[l],outputs:e[c],args:e[h],source:e[d],inputs:[],users:[],box:t[i]}}),n=0;for(let s of o){s.backend&&(s.partition=n++),s.inputs=S(f(r,s.index)[1]).map(i=>f(o,i));for(let i of s.inputs)i.users.push(s)}return o}function L(r){let e=[];for(let t=r.parent;t;t=t.parent)e.push(t);return e}function z(r){return r.plan?r.children.flatMap(z):[r]}function qe(r){let e=new Set;for(let t of r)for(let o=t;o&&!e.has(o);o=o.parent)e.add(o);return e}function D(r,e){return L(r).findLast(t=>!e.has(t))??r}function fe(r){let e=r.outputs.find(o=>o.quantization)?.quantization;return e||(r.users.filter(o=>o.box===r.box&&o!==o.box?.node).map(fe).find(Boolean)??null)}function ge(r,e){return{source:e.source,result:r.results?.[e.net]??0}}function Y(r,e){let t=new Set(z(r)),o=[...t].flatMap(n=>Zo(n,e));return S(o).filter(n=>!t.has(n))}function Zo(r,e){return e==="upstream"?r.reads:r.readers}var Be=class{constructor(e,t=e){this.members=e;this.sources=t;this.boxes=qe(e)}members;sources;boxes;#e=new WeakMap;edges(e,t){return k(this.#e,t,()=>{let o=new Set;if(!this.boxes.has(e))return o;let[n,s]=[new Set,new Set];for(let i of t.edges.toSorted((a,l)=>l.y1-a.y1)){let[a,,l]=i.wire,c=e.children[l],h=c?this.boxes.has(c):s.has(l)||!n.has(l);n.add(a),!(!h||!this.sources.has(i.source))&&(o.add(i),s.add(a))}return o})}};function en(r,e){let t=new Set(r.flatMap(z));for(let o of t)for(let n of Zo(o,e))t.add(n);return new Be(t)}function Ue(r){return[r,...L(r)].find(({node:e})=>e?.backend)}function tn(r,e){return!!e&&(e===r||L(e).includes(r))}function Ye({source:r,result:e}){return(r.node?.outputs.length??0)<2?r.readers:r.readers.filter(t=>{let{plan:o,children:n,nets:s,results:i}=t.parent??t,l=(o?.wires??[]).filter(c=>n[c[2]]===t).map(c=>c[4]).filter(c=>s[c]===r);return!l.length||l.some(c=>(i?.[c]??0)===e)})}var Kr=new WeakMap;function Je({box:r,layout:e}){return e?k(Kr,e,()=>{let t=new Set(e.children.flatMap(({box:n,layout:s})=>s?[n]:[])),o=n=>{let s=r.children[n];return s&&(!t.has(s)||s.kind==="delegate")?s:void 0};return e.edges.flatMap(n=>{let[s,i]=[o(n.wire[0]),o(n.wire[2])],a=Ye(ge(r,n)),l=s&&tn(s,Ue(n.source)),c=i&&a.some(d=>tn(i,Ue(d))),h=[];return l&&h.push({edge:n,x:n.x1,y:n.y1}),c&&h.push({edge:n,x:n.x2,y:n.y2}),h})}):[]}function jt(r){let e=Ue(r.source),t=S(Ye(r).map(Ue)).filter(s=>s!==e),o=t.flatMap(s=>s?on(s):[]),n=[];return e&&t.length&&n.push(`leaves ${on(e)}`),o.length&&n.push(`enters ${o.join(", ")}`),n.join(", ")}function on({node:r}){return`${r?.backend?.replace(/Backend$/,"")} #${r?.partition}`}function v(r,e,t){return Math.max(e,Math.min(t,r))}function we(r,e){return r.x<e.x+e.width&&e.x<r.x+r.width&&r.y<e.y+e.height&&e.y<r.y+r.height}function nn(r){let e=ke(r.map(s=>s.x)),t=ke(r.map(s=>s.y)),o=Me(r.map(s=>s.x+s.width)),n=Me(r.map(s=>s.y+s.height));return{x:e,y:t,width:o-e,height:n-t}}function qr(r,e,t){let o={byNode:new Map,byBox:new Map,shares:new Map},n={...t,scale:e,fields:new Map(t.fields),...o};return t.values.forEach((s,i)=>{let a=f(r.nodes,f(t.nodes,i)),l={node:a,value:s===null?null:Number(s),row:i};if(n.byNode.set(a,l),!(e.series&&a.box?.node!==a))for(let c=a.box;c&&Ur(e,l,n.byBox.get(c));c=c.parent)n.byBox.set(c,l)}),n}function Ur(r,e,t){return t?e.value===null?!1:t.value===null?!0:r.categories||r.bad<r.good?e.value<t.value:e.value>t.value:!0}function J(r,e){return k(r.shares,e,()=>{let o=z(e).flatMap(l=>r.byBox.get(l)?.value??[]),n=r.byBox.get(e)?.value??0,s=o.includes(n)?o:[n,...o],i=Math.max(s.length,o.length?e.ops:0);return[...M(s,l=>l)].sort((l,c)=>l[0]-c[0]).map(([l,{length:c}])=>[l,c/i,c])})}function Re({series:r},e){return!!r&&!!e}function Kt({good:r,bad:e,log:t},o){let n=s=>t?Math.log(Math.max(s,0)):s;return v((n(o)-n(r))/(n(e)-n(r)),0,1)}var Vt=255,Yr=new WeakMap;function Q(r,e,t){if(e.categories)return f(r.categories,f(e.slots,t));let o=k(Yr,r,()=>Array.from({length:Vt+1},(n,s)=>zo(r,s/Vt)));return f(o,Math.round(Kt(e,t)*Vt))}function F({categories:r,unit:e,digits:t},o){return o===null?"not measured":r?f(r,o):Te(de(o,t,e),e)}function qt(r,e){return e===null||r.categories?F(r,e):Te(pe(e),r.unit)}function ne(r,e,t){return t.map(n=>[n,r.fields.get(n)?.[e.row]??""]).filter(([,n])=>n)}var Le=class{constructor(e,t,o){this.graphs=e;this.wires=o;let n=new Set(o.flat().map(s=>s.name));this.scales=t.filter(s=>n.has(s.name))}graphs;wires;scales;#e=new Map;scale(e){return this.scales.find(t=>t.name===e)}colourOverlayName(e){return e&&((this.scale(e)??this.scale("Changes"))?.name??null)}overlay(e,t){let o=this.scale(t);if(o)return k(this.#e,`${e} ${t}`,()=>{let n={nodes:[],values:[],fields:[],label:[],tooltip:[],column:null},s=f(this.wires,e).find(i=>i.name===t);return qr(f(this.graphs,e),o,s??{name:o.name,...n})})}shownIn(e,t,o){let n=this.overlay(e,this.colourOverlayName(t)),s=o.flatMap(h=>this.overlay(e,h)??[]),i=!!n&&!n.scale.categories,a=s.filter(h=>h!==n||!i||h.label.length),l=(this.wires[e]??[]).flatMap(({name:h})=>this.scale(h)?.series?this.overlay(e,h)??[]:[]),c=S([n,...s,...l]).filter(h=>h!==void 0);return{colour:n,captioned:a,listed:c}}get syncFields(){let t=this.wires.flat().filter(n=>n.column!==null).flatMap(({name:n,fields:s})=>s.map(([i])=>JSON.stringify([n,i]))),o=t.filter((n,s)=>t.indexOf(n)!==s);return S(o).map(n=>JSON.parse(n))}};var Qe=["Parameter bytes","Multiplies","Time","Cycles"],rn=({good:r,bad:e})=>e>r?"max":"min";function Ce(r,e){let{scale:t}=r,o=r.byBox.get(e)?.value??null,n=F(t,o);if(!e.plan||o===null)return n;if(!t.categories)return`${rn(t)} ${n}`;let s=J(r,e);if(Re(t,o))return s.length>1?C(s.length,t.series):n;let[,,i]=f(s,0);return/^\d/.test(n)?`${n} \xD7${i}`:`${i} ${n}`}function sn(r,e){let t=r?.byBox.get(e)?.value??null;if(!r||t===null)return[];let{scale:o}=r;if(!o.categories){let n=de(t,o.digits,o.unit);return[e.plan?`${rn(o)} ${n}`:n]}return!e.plan||!o.ranked?[]:Re(o,t)?[Ce(r,e).replace(/.* #/,"#")]:[Ce(r,e),`${f(J(r,e),0)[2]}`]}function an(r,e){let t=r.byBox.get(e);if(!t||e.plan&&r.scale.categories&&!r.scale.ranked)return[];if(!r.label.length)return t.value===null?[]:[[r.scale.name,Ce(r,e)]];let o=ne(r,t,r.label);return e.plan?o.map(([n,s])=>[`${n} of worst`,s]):o}function Ut({scale:r,byNode:e},t){let o=z(t).flatMap(({node:i})=>(i&&e.get(i))??[]),n=o.reduce((i,{value:a})=>i+(a??0),0),s=o.some(({value:i})=>i===null);return n?`${s?"\u2265 ":""}${F(r,n)} in all`:""}var E={name:`600 12.5px ${q}`,detail:Ee,tag:`600 10.5px ${q}`},N=9,re=13,ln=36,Jr=130,Yt=14,Ze=14;function K({shape:r}){return r?.length===1?`[${r[0]}]`:r===null?"":r.join("\xD7")||"scalar"}function X(r){return!r.plan&&(r.kind!=="op"||!!r.node&&r.node.kind!=="op")}function se(r){return r.path||(r.node?.id??r.name)}function et({path:r,node:e,name:t}){if(r){let n=r.split(".");return n.slice(/^\d/.test(n.at(-3)??"")?-4:-3).join(".")}let o=e?.id.split("/").at(-1)??t;return o.startsWith(t)?o:t+(/_\d+$/.exec(o)?.[0]??"")}function Qr(r,e){let t=new Set(L(e)),o=L(r).findLast(n=>!t.has(n));return o&&!o.name.includes("\u2026")?o.name:et(r)}function Xr({plan:r,nets:e,results:t}){let[o,...n]=r?.ranks.at(-1)??[],s=r?.wires.findLast(a=>a[2]===o)?.[4]??-1,i=e[s]?.node?.outputs[t?.[s]??0];return i&&!n.length?K(i):""}function Zr(r){let e=S(r.stubs.map(i=>Qr(i,r))).join(", "),t=(...i)=>i.filter(a=>a&&a!==r.name).join(" \xB7 ");if(r.plan||!r.node){let i=r.kind==="delegate"?"":r.type,a=Xr(r),l=C(r.ops,"op"),c=t(i)&&a?t(i,a):t(i,l,a);return{name:r.name,detail:c,tag:r.kind==="delegate"?r.type:"",stub:e}}if(r.kind==="output")return{name:r.name,detail:"",tag:"",stub:e};let o=r.node.outputs.map(K).filter(Boolean),n=o.length>2?`${o[0]} +${o.length-1}`:o.join(", "),s=t(r.type,n);return{name:r.name,detail:s,tag:es(r.node),stub:e}}function es(r){let e=r.outputs[0]?.dtype;if(["input","dequantize","observer"].includes(r.kind))return e==="float32"?"":e??"";let t=fe(r)?.dtype??e,n=r.inputs.filter(i=>i.constant).map(i=>i.outputs[0]?.quantization?.dtype).find(Boolean),s=n&&n!==t&&`${n} weight`;return U([t!=="float32"&&t,s],", ")}var Xe=class{constructor(e,t){this.measure=e;this.overlays=t}measure;overlays;#e=new Map;#t=new Map;#o=new Map;#n=new Map;#r=new Map;captions(e){if(!this.overlays.captioned.length)return[];let t=()=>this.overlays.captioned.flatMap(o=>an(o,e));return k(this.#t,e,t)}badge(e){let t=k(this.#o,e,()=>sn(this.overlays.colour,e));if(!t.length)return;let o=this.overlays.colour?.scale.categories?16:ln,n=t.map(s=>({text:s,width:Math.max(o,this.width(s,E.tag)+8)}));return n.find(s=>s.width<=Jr)??n.at(-1)}of(e){return k(this.#e,e,()=>Zr(e))}width(e,t){let o=k(this.#n,t,()=>new Map);return k(o,e,()=>Math.ceil(this.measure(e,t)))}shorten(e,t,o){return this.width(e,t)<=o?e:k(this.#r,`${o}${t}${e}`,()=>{for(let n=Math.min(e.length-1,60);n>2;n--){let s=`${e.slice(0,n>>1)}\u2026${e.slice(-(n+1>>1))}`;if(this.measure(s,t)<=o)return s}return""})}tagWidth(e){let{tag:t}=this.of(e);return t?this.width(t,E.tag)+8:0}stubWidth(e){let{stub:t}=this.of(e);return t?Math.min(this.width(t,E.detail),130)+12:0}closed(e){let{name:t,detail:o,stub:n}=this.of(e),s=n?Ze+this.stubWidth(e):0,i=this.width(t,E.name),a=this.width(o,E.detail)+this.tagWidth(e);if(X(e)){let u=a?Math.min(a,140)+6:0;return{width:Math.min(i,160)+u+24,height:24,aside:s}}let l=this.badge(e),c=i+(e.plan?re:0)+(l?l.width+4:0),h=this.captions(e).map(u=>this.width(u.join("   "),E.detail)),d=236+Math.max((l?.width??0)-ln,0);return{width:v(Math.max(c,a,...h)+2*N,96,d),height:38+Yt*h.length,aside:s}}title(e){return e.parent?Math.min(this.width(ie(e),E.name),150)+re+2*N:0}};function ie(r){return r.kind==="delegate"?r.type:r.name}var tt=class{constructor(e){this.pane=e;this.context=e.surface.context,this.theme=e.theme,this.labels=e.labels,this.overlay=e.overlays.colour,this.highlights=e.selection.highlightsIn(e.scene),this.trace=e.selection.trace}pane;context;theme;labels;overlay;highlights;trace;#e="";fadeFor(e){this.trace&&(this.context.globalAlpha=this.trace.boxes.has(e)?1:.25)}roundRect({x:e,y:t,width:o,height:n},s,i,a){let{context:l}=this;l.beginPath(),l.roundRect(e,t,o,n,s),i&&(l.fillStyle=i,l.fill()),a&&(l.strokeStyle=a,l.stroke())}setText(e,t,o="left"){this.#e!==e&&(this.context.font=this.#e=e),this.context.fillStyle=t,this.context.textAlign=o}text(e,t,o,n){e&&this.context.fillText(this.labels.shorten(e,this.#e,n),t,o)}chevron(e,t,o){let{context:n}=this;n.beginPath();for(let s of[-3.5,0,3.5]){let i=s?-1.75:1.75;o==="down"?n.lineTo(e+s,t+i):n.lineTo(e+i,t+s)}n.strokeStyle=this.theme.muted,n.lineWidth=1.4,n.stroke(),n.lineWidth=1}};var ts=1.26,cn=`9px ${q}`,ot=class{constructor(e){this.painter=e}painter;#e={lines:new Path2D,heads:new Path2D};#t={lines:new Path2D,heads:new Path2D};#o=[];add({box:e,layout:t,x:o,y:n}){if(!t)return;let{trace:s,highlights:i,pane:a}=this.painter,{area:l,scale:c}=a.camera,{tensor:h}=a.selection.target,[d,m]=[l.y-n,l.y+l.height-n],u=(s??a.selection.incoming).edges(e,t),w=g=>s?u.has(g):h?g.source===h.source&&ge(e,g).result===h.result:u.has(g)||i.selected.has(g.source);for(let g of t.edges){if(g.y2<d||g.y1>m)continue;this.#n(g,o,n,w(g)?this.#t:this.#e);let x=c>=ts&&e.children[g.wire[0]];if(!x||t.children.find(y=>y.box===x)?.layout)continue;let b=n+g.y1+(x.plan?2:0);this.#o.push({...ge(e,g),x:o+g.x1,y:b})}}stroke(){let{context:e,theme:t,trace:o,pane:n}=this.painter,s=({lines:i,heads:a},l,c,h)=>{e.globalAlpha=h,e.strokeStyle=e.fillStyle=l,e.lineWidth=Math.max(c,.6*c/n.camera.scale),e.stroke(i),e.fill(a)};s(this.#e,t.edge,1.15,o?.25:1),s(this.#t,t.accent,n.selection.target.tensor?2.4:1.7,1),e.lineWidth=1}writeShapes(){let{painter:e}=this,{context:t,theme:o,labels:n}=e,s=[],i=this.#o;return i.forEach(({source:a,result:l,x:c,y:h},d)=>{let m=a.node?.outputs[l],u=m?K(m):"";if(!u||i.findIndex(b=>b.x===c&&b.y===h)<d)return;let w=n.width(u,cn),g=i.map(b=>({x:b.x,y:b.y,width:1,height:10})),x=[c+5,c-5-w].map(b=>({x:b,y:h+2.5,width:w,height:9,text:u})).find(b=>![...s,...g].some(y=>we(b,y)));x&&(s.push(x),e.setText(cn,o.muted),Object.assign(t,{strokeStyle:o.canvas,lineWidth:2.5,lineJoin:"round"}),t.strokeText(u,x.x,h+7.5),e.text(u,x.x,h+7.5,w))}),t.lineWidth=1,s.map(({text:a})=>a)}#n(e,t,o,{lines:n,heads:s}){let i=t+e.x1,a=t+e.x2,l=o+e.y2,c=e.target&&this.painter.pane.camera.scale>=.3?5:0;if(n.moveTo(i,o+e.y1),Math.abs(a-i)>.01){let[h,d]=[o+e.top,o+e.bottom-c],m=d-h;n.lineTo(i,h),n.bezierCurveTo(i,h+m*.8,a,h+m*.2,a,d)}n.lineTo(a,l-c),c&&(s.moveTo(a,l),s.lineTo(a-3,l-c-.5),s.lineTo(a+3,l-c-.5))}};function Xt({x1:r,y1:e,top:t,bottom:o,x2:n,y2:s}){let i=Array.from({length:13},(a,l)=>{let[c,h]=[l/12,1-l/12],d=2.4*h*h*c+.6*h*c*c+c**3;return[r+(n-r)*(3*h*c*c+c**3),t+(o-t)*d]});return[[r,e],...i,[n,s]]}function hn(r,e,t,o){let n;for(let s of r){let[i,a]=[e-s.x,t-s.y];for(let l of s.layout?.edges??[]){if(a<l.y1||a>l.y2)continue;let c=Xt(l);for(let[h,[d,m]]of c.slice(1).entries()){let[u,w]=f(c,h),[g,x]=[d-u,m-w],b=v(((i-u)*g+(a-w)*x)/(g*g+x*x||1),0,1),y=Math.hypot(u+b*g-i,w+b*x-a);y>=o||(o=y,n=[s.box,l])}}}return n&&ge(...n)}function dn(r){let{selection:e,overlays:t,scene:o,camera:n}=r,s=r.surface.canvas.getBoundingClientRect(),i=o.within(),a=i.map(m=>{let{box:u}=m,{x:w,y:g,width:x,height:b}=n.toCanvas(m),y=t.colour?.byBox.get(u)?.value??null,B=y===null?void 0:t.colour?.scale;return{name:u.name,kind:u.kind,node:u.node?.id??null,x:s.x+w,y:s.y+g,width:x,height:b,open:!!m.layout,selected:e.selected.has(u),current:e.subjects[0]===u,faded:!!e.trace&&!e.trace.boxes.has(u),inSight:w>=0&&g>=0&&w+x<=n.width&&g+b<=n.height,value:B?.categories?.[y??0]??y,colour:B?Q(r.theme,B,y??0):null,tag:r.labels.of(u).tag,badge:m.layout||X(u)?null:r.labels.badge(u)?.text??null,captions:m.layout?[]:r.labels.captions(u)}}),l=[o.placedRoot,...i],c=l.flatMap(m=>(m.layout?.edges??[]).map(u=>{let[w,g]=f(Xt(u),7),x=n.toCanvas({x:m.x+w,y:m.y+g,width:0,height:0});return{...{source:u.source.node?.id??null,target:u.target?.node?.id??null},x:s.x+x.x,y:s.y+x.y}})),h=l.flatMap(Je).map(({edge:m})=>m.source.node?.id),d=r.searchHits.map(m=>m.id);return{scale:n.scale,boxes:a,edges:c,crossed:h,hits:d,shapes:r.shapes}}var nt=class{constructor(e,t){this.go=t;let o=`${e.name}: ${e.summary}`;this.#e=R({class:"ow-stage",title:o},()=>t(e.root),e.name),this.#t=oe(e.summary),this.element.append(this.#e,this.#t)}go;element=p("nav",{class:"ow-heading","aria-label":"Breadcrumbs"});#e;#t;#o=[];show(e){if(e.at(-1)===this.#o.at(-1))return;for(this.#o=e,this.element.matches(":focus-within")&&this.#e.focus({preventScroll:!0});this.#e.nextSibling;)this.#e.nextSibling.remove();let t=e.map(n=>{let s=[P(T.into),ie(n)];return R({title:n.path||n.name},()=>this.go(n),...s)}),o=p("span",{class:"ow-trail"},p("span",{},...t));this.element.append(t.length?o:this.#t)}};function pn(r){let e=r[0]?.scale;if(!e)return[];let t=new Set(r.flatMap(({byNode:a})=>[...a.values()].map(l=>l.value))),n=[p("strong",{title:e.description},e.name)],s=xe(p("i",{class:"ow-plain"}),e.rest);if(e.series)n.push(...ns(e,t)),r.some(({byNode:a})=>!a.size)&&n.push(s);else{e.categories?n.push(...rs(e,e.categories,t)):n.push(os(e,t)),e.rest&&n.push(s);let a=xe(p("i",{class:"ow-unmeasured"}),"not measured");(!e.rest||t.has(null))&&n.push(a)}let i=S(r.flatMap(({note:a})=>a||[]));return[...n,...i.map(a=>p("span",{class:"ow-layer-note"},a))]}var xe=(...r)=>p("span",{},...r);function os(r,e){let t=(i,a)=>{let l=c=>c!==null&&(c-i)*(i-a)>0;return[...e].some(l)?`${i>a?"\u2265":"\u2264"} ${F(r,i)}`:F(r,i)},n=p("i",{class:"ow-ramp",title:"From best to worst. A closed group shows its worst."}),s=r.log?", log scale":"";return xe(t(r.good,r.bad),n,t(r.bad,r.good),s)}function Zt(r){return p("i",{style:`background: var(--ow-${r})`})}function ns(r,e){let t=e.has(0)?[xe(Zt(f(r.slots,0)),F(r,0))]:[],o=S(r.slots.filter((i,a)=>a&&e.has(a)));if(!o.length)return t;let n=p("span",{class:"ow-peers"},...o.map(Zt));n.title=`Colours repeat. A ${r.series} has its number on its box.`;let s=xe(p("i",{class:"ow-crossing"}),"tensor crosses a border");return[...t,xe(n,`delegated, by ${r.series}`),s]}function rs({slots:r},e,t){let o=[...e.keys()].filter(n=>t.has(n));return[...M(o,n=>f(r,n))].map(([n,s])=>{let i=s.map(l=>f(e,l)),a=i.length>2?`${i.length} others`:i.join(", ");return p("span",{title:i.slice(0,40).join(", ")},Zt(n),a)})}var ss="Click a layer for its details, or a group to open it.",rt=class{constructor(e){this.viewer=e;let{selector:t,paneGroup:o}=e;for(let[n,s,i]of[["upstream","Upstream","Highlight everything that the selection depends on (u)"],["downstream","Downstream","Highlight everything that depends on the selection (d)"],["neighbours","Neighbours","Zoom to the selection and its neighbours (z)"]]){let a=()=>n==="neighbours"?o.zoomToNeighbours(t.activePane):t.toggleTrace(n),l={class:"ow-action",title:i,"aria-label":s};this.#t.set(n,R(l,a,P(T[n]),p("span",{},s)))}this.element=p("div",{class:"ow-footer"},this.#e,...this.#t.values())}viewer;element;#e=p("div",{class:"ow-legend",role:"group","aria-label":"Legend"});#t=new Map;showLegend(){let e=pn(this.viewer.panes.flatMap(t=>t.overlays.colour??[]));this.#e.replaceChildren(...e.length?e:[ss])}showActions(e){for(let[t,o]of this.#t)o.disabled=!e,t!=="neighbours"&&(o.ariaPressed=`${t===this.viewer.selector.direction}`)}};var Pe=1.3,st=60,is=4;function un(r,e,t,o){as(r,e,o);let n=s=>{let i=s.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,l]=[s.deltaX*i,s.deltaY*i];if(s.ctrlKey||s.metaKey){let c=v(l/100,-.25,.25);e.zoom(Math.exp(-c),s.offsetX,s.offsetY)}else if(!(t||r.matches(":focus"))||!e.scroll(a,l))return;s.preventDefault()};r.addEventListener("wheel",n,{passive:!1,signal:o})}function as(r,e,t){let o,n=!1,s=c=>{c.button===0&&(o={x:c.clientX,y:c.clientY,dragging:!1},r.setPointerCapture(c.pointerId))},i=c=>{if(!o)return e.hover(c.offsetX,c.offsetY);let[h,d]=[c.clientX-o.x,c.clientY-o.y];!o.dragging&&Math.hypot(h,d)<is||(o={x:c.clientX,y:c.clientY,dragging:!0},e.drag(h,d))},a=()=>{n=o?.dragging??!1,o=void 0},l=c=>{!n&&c.detail<2&&e.click(c.offsetX,c.offsetY,c.shiftKey)};r.addEventListener("pointerdown",s,{signal:t}),r.addEventListener("pointermove",i,{signal:t}),ls(r),r.addEventListener("click",l,{signal:t}),r.addEventListener("pointerup",a,{signal:t}),r.addEventListener("pointercancel",a,{signal:t}),r.addEventListener("pointerleave",()=>e.leave(),{signal:t})}function ls(r){r.addEventListener("mousedown",e=>{e.preventDefault(),e.stopPropagation(),r.focus({preventScroll:!0})})}function mn(r,e){r.addEventListener("pointerdown",t=>{r.setPointerCapture(t.pointerId),e(t)}),r.addEventListener("pointermove",t=>{r.hasPointerCapture(t.pointerId)&&e(t)})}function fn(r,e){return{"+":()=>e(Pe),"=":()=>e(Pe),"-":()=>e(1/Pe),"Shift+ArrowLeft":()=>r(st,0),"Shift+ArrowRight":()=>r(-st,0),"Shift+ArrowUp":()=>r(0,st),"Shift+ArrowDown":()=>r(0,-st)}}function gn(r,e,t){return[O("Zoom out",T.zoomOut,()=>r(1/Pe)),O("Zoom in",T.zoomIn,()=>r(Pe)),O(e,T.fit,t)]}function eo(r,e,t){let o=p("div",{class:"ow-popover",role:"group",tabindex:"-1"}),n=c=>{if(o.hidden=!c,i.ariaExpanded=String(c),!c)return;o.replaceChildren(...t(s));let h=a.closest(".ow-toolbar")?.clientWidth??0;o.classList.toggle("ow-leftwards",a.offsetLeft>h/2),o.focus({preventScroll:!0})},s=()=>{i.focus({preventScroll:!0}),n(!1)},i=O(r,e,()=>n(!!o.hidden)),a=p("div",{class:"ow-anchor"},i,o);a.addEventListener("focusout",({relatedTarget:c})=>{a.contains(c)||n(!1)});let l=c=>{let h=[...o.querySelectorAll("button, input")],d=h.findIndex(m=>m.matches(":focus"));h[te(d,c,h.length)]?.focus()};return A(o,{Escape:s,ArrowDown:()=>l(1),ArrowUp:()=>l(-1)}),n(!1),a}var it=class{constructor(e){this.viewer=e;this.element=p("div",{class:"ow-cluster"},O("Previous change",T.previous,()=>this.step(-1)),O("Next change",T.next,()=>this.step(1)),this.#e)}viewer;element;#e=p("span",{class:"ow-muted ow-count",role:"status"});#t=-1;step(e){let{sheet:t,panes:o,selector:n}=this.viewer,{length:s}=t.changes;if(!s)return;this.#t=te(this.#t,e,s);let[i,a]=f(t.changes,this.#t),l=f(o,i);n.select(l,[f(l.graph.nodes,a)])}update(){let{sheet:e,panes:t}=this.viewer,{changes:o}=e,n=a=>!!a&&t[a[0]]?.selection.target.nodes[0]?.index===a[1],s=n(o[this.#t])?this.#t:o.findIndex(n);s>=0&&(this.#t=s);let i=o.length;this.#e.textContent=s<0?C(i,"change"):`${s+1} of ${i}`}};var cs={Pointer:[["Click","Select a box or an edge, or open a group"],["Shift+click","Add to the selection"],["Drag","Pan"],["Wheel","Pan, once the graph has the focus"],["Ctrl+wheel","Zoom. Close up, edges show their shapes"]],Search:[["/","Search names, ops, modules, shapes, dtypes"],["op:conv","In one field. Also target: and kind:"],["-op:view","Leave out"],["Enter","Go to the next hit"]],Move:[["Up, Down","Follow an edge"],["Left, Right","Take another branch"],["Shift+arrows","Pan"],["+, -","Zoom"],["f, r","Fit, reset the view"]],Groups:[["Enter","Open or close"],["Backspace","Close the group around the box"],["e, c","Open all, close all"],["1 to 9","Open to that depth"]],Selection:[["u, d","Highlight upstream, downstream"],["z","Zoom to its neighbours"],["t","Show its tensor"],["Escape","Clear"]]},hs={Changes:[["n, p","Go to the next, the previous"]]},at=class{constructor(e){this.several=e;this.element.hidden=!0,A(this.element,{Escape:()=>this.toggle(),"?":()=>this.toggle()}),this.element.addEventListener("click",({target:t})=>t===this.element&&this.toggle())}several;element=p("div",{class:"ow-help",role:"dialog","aria-label":"Controls",tabindex:"-1"});#e;toggle(){let{element:e}=this;if(e.hidden=!e.hidden,e.hidden){this.#e?.focus({preventScroll:!0});return}this.#e=e.parentElement?.querySelector(":focus");let o=Object.entries({...cs,...this.several&&hs}).map(([s,i])=>{let a=i.flatMap(([l,c])=>[p("dt",{},...l.split(", ").map(h=>p("kbd",{},h))),p("dd",{},c)]);return p("section",{},p("h4",{},s),p("dl",{},...a))}),n=O("Close",T.close,()=>this.toggle());e.replaceChildren(p("div",{},n,p("div",{},...o))),e.focus({preventScroll:!0})}};var to=["name","op","module","shape","dtype","target","kind"],ds=to.slice(0,5),ps=/(?:"[^"]*"?|\[[^\]]*\]|\([^)]*\)|[^\s"])+/g;function wn(r,e){let t=(e.toLowerCase().match(ps)??[]).map(us).filter(i=>i.text),o=(i,{field:a,text:l})=>(a?[a]:ds).some(c=>ms(i,c,l)),n=r.map(({nodes:i})=>t.length?i.filter(a=>t.every(l=>o(a,l)===l.wanted)):[]);if(n.some(i=>i.length))return{hits:n};let[s]=t.flatMap(i=>i.field?[]:/^([a-z]+):(?!:)/.exec(i.text)?.[1]??[]);return{hits:n,problem:s&&`There is no field \u201C${s}\u201D. Use ${to.join(", ")}.`}}function us(r){let e=!r.startsWith("-"),t=(e?r:r.slice(1)).replace(/^id:/,"name:"),o=to.find(n=>t.startsWith(`${n}:`));return{field:o,text:t.slice(o?o.length+1:0).replaceAll('"',""),wanted:e}}function ms(r,e,t){if(e==="shape"){let n=`x${t.replace(/[[\]()\s]/g,"").replace(/[×,]/g,"x").replace(/^x+|x+$/g,"")}x`,s=i=>`x${i.join("x")||"scalar"}x`.toLowerCase();return r.outputs.some(({shape:i})=>i&&s(i).includes(n))}return e==="dtype"?fs(r).some(o=>o?.toLowerCase().startsWith(t)):r[e==="name"?"id":e].toLowerCase().includes(t)}function fs(r){let e=[r];r.kind==="op"&&(e.push(...r.users.filter(({kind:o})=>o==="quantize"||o==="observer")),e.push(...r.inputs.filter(gs)));let t=e.flatMap(({outputs:o})=>o.map(n=>n.quantization?.dtype));return[...r.outputs.map(o=>o.dtype),...t]}function gs(r){return((r.kind==="dequantize"||r.kind==="observer")&&r.inputs[0]||r).kind==="weight"}var xn=60,bn="Try op:conv dtype:int8, module:layer.3, shape:1x64 or -kind:weight.",lt=class{constructor(e){this.viewer=e;let t=this.#e,o=this.#r,n=[P(T.search),t,this.#t,o];this.element=p("div",{class:"ow-anchor ow-search"},...n),o.hidden=!0,t.addEventListener("input",()=>this.#c());for(let s of["focus","click"])t.addEventListener(s,()=>this.#l());t.addEventListener("blur",()=>Object.assign(o,{hidden:!0})),o.addEventListener("mousedown",s=>s.preventDefault()),o.addEventListener("scroll",()=>{o.scrollTop+2*o.clientHeight<o.scrollHeight||this.#a(this.#o.childElementCount+xn)}),A(t,{ArrowDown:()=>this.#h(1),ArrowUp:()=>this.#h(-1),Enter:()=>{let s=o.hidden||this.#s<0?1:0;this.#i.length&&this.#d(te(this.#s,s,this.#i.length))},Escape:()=>{t.value&&o.hidden&&(t.value="",this.#c()),e.selector.activePane.surface.canvas.focus({preventScroll:!0})}})}viewer;element;#e=Wo("Search",{type:"search",role:"searchbox",placeholder:"Search"});#t=p("span",{class:"ow-muted ow-count",role:"status"});#o=p("div",{role:"listbox","aria-label":"Hits"});#n=p("p");#r=p("div",{class:"ow-popover ow-results",tabindex:"-1"},this.#o,this.#n);#i=[];#s=-1;focus(){this.#e.focus({preventScroll:!0}),this.#e.select()}find(e){this.#e.value=e,this.#c(),this.focus()}#l(){this.#e.value?this.#r.hidden=!1:this.#c()}#c(){let{panes:e}=this.viewer,t=this.#e.value.trim(),o=e.map(l=>l.graph),{hits:n,problem:s}=wn(o,t);for(let[l,c]of e.entries())c.setSearchHits(n[l]??[]);this.#i=e.flatMap(l=>l.searchHits.map(c=>[l,c])),this.#s=-1;let{length:i}=this.#i;this.#t.textContent=t?C(i,"hit"):"";let a=t?`Nothing matches. ${bn}`:bn;this.#n.textContent=i?"":s??a,this.#o.replaceChildren(),this.#a(xn),this.#r.hidden=!1}#a(e){let t=this.#o.childElementCount,o=this.viewer.panes.length>1;this.#i.slice(t,e).forEach(([n,s],i)=>{let a=s.outputs[0]?K(s.outputs[0]):"",l=s.module.replace(/^.*(?=(\.[^.]*){5}$)\./,"\u2026"),c=[o&&n.graph.name,l].filter(Boolean).join(" \xB7 "),h=p("div",{role:"option","aria-selected":"false",title:`${s.id}
${s.module}`},p("strong",{},s.id.split("/").at(-1)),p("span",{},a),p("span",{},c),p("span",{},s.op));h.addEventListener("click",()=>this.#d(t+i)),this.#o.append(h)})}#h(e){this.#i.length&&(this.#r.hidden=!1,this.#p(te(this.#s,e,this.#i.length)))}#d(e){this.#r.hidden=!0,this.#p(e)}#p(e){let[t,o]=f(this.#i,e),n=this.#r;this.#o.children[this.#s]?.setAttribute("aria-selected","false"),this.#s=e,this.#a(e+1);let s=this.#o.children[e];s.ariaSelected="true",n.scrollTop=s.offsetTop-(n.clientHeight-s.offsetHeight)/2,this.#t.textContent=`${e+1} of ${this.#i.length}`,this.viewer.selector.select(t,[o])}};var ws={auto:"Sync: automatic",id:"Sync: by id",off:"Sync: off"},ct=class{constructor(e){this.viewer=e;let{selector:t,options:o}=e,{store:n,methods:s}=o,i=e.panes.length>1;this.search=new lt(e),this.changes=new it(e),this.help=new at(i),this.#e=Ve("Colour by",l=>n.set({colour_by:l||null})),this.#t=Ve("Sync",l=>{let c=l.startsWith("[")?JSON.parse(l):l;e.paneGroup.linked=c!=="off",n.set({sync:c}),t.select(t.activePane,t.activePane.selection.target.nodes)});let a=Ve("Method",l=>{let c={pane:0,ids:e.panes.map(()=>[])};n.set({method:l,...n.get("_selection")?{_selection:c}:{selected:[]}})});a.show(s,e.sheet.method),this.element=p("div",{class:"ow-toolbar",role:"toolbar","aria-label":"Graph controls"},s.length>1&&a.element,this.search.element,p("div",{class:"ow-cluster"},this.#e.element,bs(e)),i&&this.#t.element,e.sheet.changes.length>0&&this.changes.element,this.#o())}viewer;element;search;changes;help;#e;#t;update(){let{overlaySet:e,options:t}=this.viewer,o=e.scale(e.colourOverlayName(t.store.get("colour_by"))),n=e.scales.map(({name:c})=>c);this.#e.show([["","No colour"],...n],o?.name??""),this.#e.element.title=o?.description||"Colour by";let s=t.store.get("sync")??"auto",i=e.syncFields;Array.isArray(s)&&i.push(s);let a=new Map(i.map(c=>[JSON.stringify(c),`Sync: by ${c[1]} (${c[0]})`])),l=Array.isArray(s)?JSON.stringify(s):s;this.#t.show([...Object.entries(ws),...a],l)}#o(){let{paneGroup:e,selector:t,options:o,panes:n}=this.viewer,{store:s,signal:i}=o,a=c=>{let h=e.linked?[t.activePane]:n;for(let d of h)e.zoom(d,c)},l=(c,h,d)=>{let u=O(c,h,()=>s.saveState({[d]:!s.get("_state")[d]})),w=()=>u.setAttribute("aria-pressed",`${!s.get("_state")[d]}`);return s.watch(["_state"],w,i),u};return p("div",{class:"ow-cluster ow-buttons"},xs(this.viewer),...gn(a,"Fit",()=>e.fit()),O("Reset view",T.reset,()=>e.reset()),p("i",{class:"ow-divider"}),l("Show the map",T.minimap,"noMinimap"),l("Show the panel",T.panel,"noPanel"),O("Light or dark",T.theme,o.toggleTheme),O("Fullscreen",T.fullscreen,o.toggleFullscreen),O("Help",T.help,()=>this.help.toggle()))}};function xs({paneGroup:r,panes:e}){return eo("Groups",T.groups,t=>{let n=e.flatMap(({graph:a})=>a.boxes.filter(l=>l.plan)).reduce((a,l)=>Math.max(a,L(l).length),0),s=(a,l,c)=>R({class:"ow-item","aria-label":a},()=>{r.openToDepth(c),t()},a,p("kbd",{},l)),i=Array.from({length:Math.min(n-1,9)},(a,l)=>l+1);return[s("Close all","c",0),...i.map(a=>s(`Open to depth ${a}`,`${a}`,a)),s("Open all","e",1/0)]})}function bs(r){let{store:e}=r.options;return eo("Layers",T.overlays,()=>{let t=r.overlaySet.scales.map(({name:o,description:n})=>{let s=p("input",{type:"checkbox"});return s.checked=e.get("_shown").includes(o),s.addEventListener("change",()=>{let i=e.get("_shown").filter(c=>c!==o),a=e.get("colour_by"),l=r.overlaySet.colourOverlayName(a)===o;s.checked?e.set({_shown:[...i,o]}):e.set({_shown:i,colour_by:l?null:a})}),p("label",{class:"ow-item",title:n},s,p("span",{},o))});return[p("p",{},"Layers to show on the boxes"),...t]})}function yn(r,e,t){let o=r.panes.length>1,n=p("summary",{title:"Show or hide the ops that cost most"},P(T.next),o&&p("span",{},e.graph.name),t.share!==null&&ys(t.share),p("strong",{},t.headline),oe(t.tally)),s=({nodes:h,name:d,cost:m,reason:u,hint:w})=>{let g=h.map(B=>f(e.graph.nodes,B)),x=()=>r.selector.select(e,g),b=p("span",{title:`${u}
${w}`.trim()},`Reason: ${u}`);b.append(oe(w&&` \xB7 ${w}`));let y=R({class:"ow-link",title:`Select ${d}`},x,d);return p("li",{},y,p("span",{},m),b)},i="Costliest ops on portable kernels",a=t.notes.join(" "),l=p("details",{class:"ow-lead"},n,t.ops.length>0&&p("ol",{"aria-label":i},...t.ops.map(s)),a&&p("p",{class:"ow-muted"},a)),c=!o||r.options.store.get("colour_by")==="Partition";return l.open=c&&!t.closed,l}function ys(r){let e=r?`max(2px, ${100*r}%)`:"0";return p("span",{class:"ow-meter"},p("i",{style:`width: ${e}`}))}function vn(r,e,t,o){let n=f(e,0),s=e.slice(1),i=o.flatMap(c=>{let h=c.byNode.get(n)?.value;return!h||t.includes(c)?[]:_(c.scale.name,F(c.scale,h))}),a=fe(n),l=n.box&&L(n.box).find(c=>c.kind==="delegate");return{overlay:t.flatMap(c=>vs(c,n)),node:ae([{label:"Module",text:n.module},{label:"Op",text:n.target,key:n.op},{label:"Also selected",links:s.map(Oe)},_("Output",n.outputs.map(ht).join(", ")),_("Quantization",a?no(a):""),_("Delegate",n.backend??l?.node?.backend??""),...i]),arguments:n.args.flatMap(([c,h])=>Ss(n,c,h)),context:ae([...Ts(r,n),{label:"Source",text:n.source?.[0],code:n.source?.[1]}])}}function vs(r,e){let{scale:t,column:o,tooltip:n}=r;if(t.series&&r.byNode.size&&!r.byNode.has(e))return[];let s=r.byNode.get(e)??(e.box&&r.byBox.get(e.box));if(!s)return[{label:t.name,text:t.rest||"not measured"}];let i=ne(r,s,n).map(([a,l])=>({label:a,text:l}));return o===null&&i.length&&!t.series?i:[{label:t.name,text:qt(t,s.value)},...i]}function _(r,e){return{label:r,text:e,key:e}}function ae(r){return r.filter(e=>e.text||e.links?.length)}function Oe(r){return r.kind==="weight"?{text:r.target.split(".").slice(-2).join("."),node:r}:{text:r.id.split("/").at(-1)??r.id,node:r}}function ht(r){return`${K(r)} ${r.dtype??""}`.trim()}function no({scheme:r,scale:e,zeroPoint:t}){let o=[r,e&&`scale ${e}`,t&&`zero point ${t}`];return U(o,", ")}function Ss(r,e,t){let o=r.inputs.find(({id:i})=>i===t),[n]=o?.outputs??[];if(o&&!o.constant)return[];if(o&&n){let i=n.quantization&&no(n.quantization),a=[{text:i?K(n):ht(n),node:o}];return[{label:e,links:a,text:i??"",key:`${ht(n)} ${i}`}]}let s=new Set(t.split(/[\s,()[\]]+/));return[r.inputs.some(({id:i})=>s.has(i))?{label:e,text:t}:_(e,t)]}function Ts(r,e){let{box:t}=e;if(t?.node===e&&!t.plan)return[{label:"Inputs",links:t.reads.flatMap(le)},{label:"Users",links:t.readers.flatMap(le)},{label:"Folded in",links:t.folded.map(Oe)}];let o=e.tiedTo??e.id,n=r.nodes.filter(s=>s.id===o||s.tiedTo===o);return[{label:"Tied to",links:n.filter(s=>s!==e).map(Oe)},{label:"Inputs",links:e.inputs.map(Oe)},{label:"Users",links:S(n.flatMap(s=>s.users)).map(Oe)},{label:"Shown in",links:t&&t.node!==e?le(t):[]}]}var oo=6;function ro(r){return[...M(r,t=>t.op)].map(([t,{length:o}])=>[t,o]).sort((t,o)=>o[1]-t[1])}function le(r){return r.node?[{text:et(r),node:r.node}]:[]}function so(r,e,t){let o=z(r).flatMap(({node:a})=>a?.kind==="op"?a:[]),n=ro(o),s=n.slice(0,oo).map(([a,l])=>`${l} ${a}`),i=t.map(a=>_(a.scale.name,Ut(a,r)));return{overlay:ae(e.map(a=>Ms(a,r))),node:ae([{label:"Module",text:r.path},_("Type",r.type),_("Size",C(o.length,"op")),...i,{label:"Ops",text:s.join(", ")+(n.length>oo?", \u2026":"")}]),arguments:[],context:ae([{label:"Inputs",links:Y(r,"upstream").flatMap(le)},{label:"Users",links:Y(r,"downstream").flatMap(le)}])}}function Ms(r,e){let{scale:t}=r,o=t.name,n=r.byBox.get(e);if(!n||n.value===null)return{label:o,text:!n&&t.rest||"not measured"};if(t.categories){let l=J(r,e).slice(0,oo).map(([c,h,d])=>`${F(t,c)}: ${d} (${Math.max(1,Math.round(100*h))}%)`);return{label:o,text:l.join(", ")}}let s=n.node.box?et(n.node.box):n.node.id,i=`${qt(t,n.value)} at worst`;return{label:o,links:[{text:s,node:n.node}],text:i}}function Sn(r){let{source:e,result:t}=r,{node:o}=e,n=o?.outputs[t],s=(o?.outputs.length??0)>1,i=n?.quantization??(o&&!s?fe(o):null),a=n?.shape?.reduce((l,c)=>l*Number(c),1);return{overlay:[],node:ae([_("Shape",n?K(n):""),_("Dtype",n?.dtype??""),_("Quantization",i?no(i):""),_("Elements",a?W(a):""),{label:"Border",text:jt(r)}]),arguments:[],context:ae([{label:"From",links:le(e),text:s?`result ${t}`:""},{label:"To",links:Ye(r).flatMap(le)}])}}function Tn({source:r,result:e}){return se(r)+((r.node?.outputs.length??0)>1?`[${e}]`:"")}function Mn(r,{listed:e}){let t=[se(r),r.plan?`${r.type} ${C(r.ops,"op")}`.trim():r.node?.target];for(let o of e){let{scale:n}=o,s=o.byBox.get(r);if(n.series&&o.byNode.size&&!s)continue;let i=r.plan&&!Re(n,s?.value),a=i&&s?.node.box?`, at ${se(s.node.box)}`:"",l=s?Ce(o,r)+a:n.rest||"not measured",c=r.plan&&Qe.includes(n.name)?Ut(o,r):"";t.push(`${n.name}: ${c&&`${c}; `}${l}`),s&&(i||!r.plan)&&t.push(...ne(o,s,o.tooltip).map(h=>h.join(": ")))}return t.join(`
`)}function kn(r){let{source:e,result:t}=r,o=e.node?.outputs[t],n=`${o?ht(o):"A value"} from ${se(e)}`,s=jt(r);return s?`${n}
Border: ${s}`:n}var dt=class{constructor(e){this.viewer=e;let t={class:"ow-details","aria-label":"Details"};this.element=p("aside",t,this.#e,this.#t)}viewer;element;#e=p("div",{class:"ow-content"});#t=p("span",{class:"ow-spoken","aria-live":"polite"});#o;update(){let{panes:e,selector:t,paneGroup:o}=this.viewer,{activePane:n}=t;this.#e.matches(":focus-within")&&n.surface.canvas.focus({preventScroll:!0});let s=o.linked&&!!n.selection.target.group,i=e.map(c=>this.#n(c,s)),a=n.selection.subjects[0];if(this.#t.textContent=a?`${a.name}, ${a.type}`:"",i.some(c=>c.facts)){let{group:c,tensor:h}=n.selection.target,d=h?"Tensor":"Node";c&&(d="Group"),this.#e.replaceChildren(Ls(d,i,o.linked));return}let l=c=>this.viewer.toolbar.search.find(`op:${c}`);this.#o??=e.length>1?p("div"):ks(f(e,0).graph,l),this.#e.replaceChildren(this.#o)}#n(e,t){let{overlaySet:o,selector:n,panes:s}=this.viewer,{graph:i,overlays:a,selection:l}=e,{nodes:c,group:h,tensor:d}=l.target,m=x=>n.select(e,[x]),u=()=>Qe.flatMap(x=>o.overlay(s.indexOf(e),x)??[]);if(h){let x=so(h,a.listed,u());return{title:se(h),facts:x,follow:m}}if(t||!c[0])return{title:"",follow:m};if(d)return{title:Tn(d),facts:Sn(d),follow:m};let w=vn(i,c,a.listed,u()),{box:g}=c[0];if(g?.plan&&g.node===c[0]){let x=so(g,a.listed,u());w.overlay=x.overlay,w.node.push(...x.node.filter(({label:b})=>b!=="Module"&&b!=="Type"))}return{title:c[0].id,facts:w,follow:m}}};function ks(r,e){let t=ro(r.nodes.filter(i=>i.kind==="op")),o=t[0]?.[1]??1,n=t.map(([i,a])=>{let l={class:"ow-link ow-truncate",title:`Find ${i}`,tabindex:"-1"},c=R(l,()=>e(i),i),h=p("i",{style:`width: ${100*a/o}%`});return p("li",{},c,p("span",{},h),W(a))}),s=p("h4",{},`${C(t.length,"kind")} of op`);return p("div",{class:"ow-overview"},s,p("ul",{},...n))}var Es=6,Bs=["overlay","node","arguments","context"];function Ls(r,e,t){let o=e.map(l=>l.facts),n=Bs.map(l=>{let h=S(o.flatMap(d=>d?.[l].map(m=>m.label)??[])).map(d=>{let m=o.map(g=>g?.[l].find(x=>x.label===d)),u=l==="arguments"?void 0:"",w=o.map((g,x)=>g&&(m[x]?.key??u));return Rs(d,m,w,e)});return h.length>0&&p("tbody",{class:`ow-${l}`},...h)}),s=t?"No counterpart":"Nothing selected",i=e.map(({title:l})=>l?p("th",{scope:"col",title:l},En(l)):p("th",{scope:"col",class:"ow-muted"},s));for(let l of i.slice(1))l.style.width=`${100/e.length}%`;let a=p("thead",{},p("tr",{},p("th",{scope:"row"},r),...i));return p("table",{},a,...n)}function Rs(r,e,t,o){let n=t.find(i=>i!==void 0),s=o.map((i,a)=>{let l=e[a],c=t[a]!==void 0&&t[a]!==n;return p("td",c?{class:"ow-differs",title:"Differs from the first stage"}:{},l?.links&&Bn(l.links,i),l?.text?En(l.text):c&&!l&&"none",l?.code&&p("code",{},l.code))});return p("tr",{},p("th",{scope:"row",title:r},r),...s)}function En(r){return p("span",{},...r.split(/(?<=[./])(?=[a-z_])/i).flatMap(e=>[e,p("wbr")]))}function Bn(r,e,t=Es){let o=(s,i,a)=>R({class:"ow-link",title:i},a,s),n=p("span",{class:"ow-links"});for(let{text:s,node:i}of r.slice(0,t))n.append(o(s,i.id,()=>e.follow(i)));if(r.length>t){let s=()=>{let i=Bn(r,e,1/0);n.replaceWith(i),i.querySelectorAll("button")[t]?.focus({preventScroll:!0})};n.append(o(`${r.length-t} more`,"Show all",s))}return n}function Rn(r,e){let{canvas:t}=e.surface,{ownsWheel:o,signal:n}=r.options,s={click:(i,a,l)=>Cs(r,e,i,a,l),hover:(i,a)=>e.hover(e.hitTest(i,a)),leave:()=>e.hover({}),drag:(i,a)=>e.navigator.userCamera().drag(i,a,e.scene.layout),scroll:(i,a)=>e.navigator.userCamera().scroll(i,a,e.scene.layout),zoom:(i,a,l)=>r.paneGroup.zoom(e,i,a,l)};un(t,s,o,n),A(t,{...Ps(r,e),...fn(s.drag,s.zoom)})}function Cs(r,e,t,o,n){let{selector:s,paneGroup:i}=r,{placed:a,onChevron:l,tensor:c}=e.hitTest(t,o);if(c?.source.node)return s.select(e,[c.source.node],c);let h=a?.box.node;if(a?.box.plan){let u=l||!a.layout;if(h||s.inspect(e,a.box),u&&i.setOpen(e,a.box,!a.layout),!h||l)return}let d=n?e.selection.target.nodes:[];if(h&&!d.includes(h))return s.select(e,[...d,h]);let m=d.filter(u=>u!==h);s.select(e,m)}function Ps(r,e){let{selector:t,paneGroup:o}=r,n=new io(e),s=a=>a&&t.visit(e,a),i=[..."123456789"].map(a=>[a,()=>o.openToDepth(Number(a),[e])]);return{...Object.fromEntries(i),ArrowUp:()=>s(n.followEdge("upstream")),ArrowDown:()=>s(n.followEdge("downstream")),ArrowLeft:()=>s(n.moveSideways(-1)),ArrowRight:()=>s(n.moveSideways(1)),Enter(){let a=n.current();a?.plan&&o.setOpen(e,a,!e.scene.open.has(a))},Backspace(){let a=n.current()?.parent;a?.parent&&(s(a),o.setOpen(e,a,!1))},t(){let{subjects:a,target:l}=e.selection,[c]=a;if(!c?.node||c.plan)return;let h=(l.tensor?.result??-1)+1,d=h<c.node.outputs.length?{source:c,result:h}:void 0;t.select(e,[c.node],d)},Escape(){return t.direction?t.toggleTrace(t.direction):e.selection.empty?r.element.closest(".ow-full")?r.options.toggleFullscreen():!1:t.select(e,[])},f:()=>o.fit([e]),r:()=>o.reset(),e:()=>o.openToDepth(1/0,[e]),c:()=>o.openToDepth(0,[e]),z:()=>o.zoomToNeighbours(e),u:()=>t.toggleTrace("upstream"),d:()=>t.toggleTrace("downstream"),n:()=>r.toolbar.changes.step(1),p:()=>r.toolbar.changes.step(-1),"/":()=>r.toolbar.search.focus(),"?":()=>r.toolbar.help.toggle()}}var io=class{constructor(e){this.pane=e}pane;#e=[];followEdge(e){let{scene:t}=this.pane,o=this.current();if(!o)return this.#o();if(t.open.has(o)&&e==="downstream")return this.#t(o);let n=t.locate(o),i=S(Y(o,e).map(a=>D(a,t.open))).map(a=>({...t.locate(a),box:a}));return this.#e=i.toSorted((a,l)=>a.x-l.x||a.y-l.y).map(({box:a})=>a),Ln(i,n)?.box}moveSideways(e){let{scene:t}=this.pane,o=this.current();if(!o)return this.#o();let n=this.#e,s=n.indexOf(o);if(s>=0&&n.length>1)return n.at((s+e)%n.length);let i=t.locate(o),l=t.closedWithin({...i,x:0,width:t.layout.width}).filter(({x:c})=>e>0?c>=i.x+i.width:c<=i.x-1);return Ln(l,i)?.box}current(){let[e]=this.pane.selection.subjects;return e&&D(e,this.pane.scene.open)}#t(e){let[t]=e.children;return t&&this.pane.scene.open.has(t)?this.#t(t):t}#o(){let{scene:e,camera:t}=this.pane;return e.closedWithin(t.area).sort((n,s)=>n.y-s.y||n.x-s.x)[0]?.box??this.#t(e.root)}};function Ln(r,e){let t=({x:o,y:n,width:s})=>Math.abs(n-e.y)+Math.abs(o+s/2-e.x-e.width/2)/4;return r.toSorted((o,n)=>t(o)-t(n))[0]}function Cn(r){return r.kind==="module"?r.path:`${L(r).find(t=>t.kind==="module")?.path} ${r.kind} ${r.node?.id??r.name}`}var Pn=({graph:r})=>r.boxes.filter(e=>e.plan&&e.parent),pt=class{constructor(e){this.panes=e}panes;linked=!0;#e=new Map;reset(){for(let o of this.panes)o.navigator.resetGroups();let[e,...t]=this.panes;if(this.linked&&e)for(let o of t)this.#t(e,o);this.showTop(this.panes)}#t(e,t){for(let o of Pn(e)){let n=e.scene.open.has(o);for(let s of this.matchingGroups(o,t))t.scene.setOpen(s,n)}}showTop(e){for(let n of e)n.navigator.showTop();if(!this.linked)return;let o=this.panes.find(n=>n.navigator.movedByUser)?.camera.scale??this.#o();for(let n of e)n.navigator.showTop(o)}fit(e=this.panes){let t=this.linked?this.panes:e;for(let n of t)n.navigator.userCamera().fit(n.scene.layout);if(!this.linked)return;let o=this.#o();for(let{camera:n,scene:s}of t)n.showTop(s.layout,o)}zoom(e,t,o,n){let s=e.navigator.userCamera(),i=e.navigator.zoomCentre();s.zoom(t,o??i.x,n??i.y,e.scene.layout),o===void 0&&t<1&&s.trimMargins(e.scene.layout),this.copyScale(e)}copyScale(e){if(!(!this.linked||!e.camera.width))for(let t of this.panes)t.navigator.rescale(e.camera.scale)}zoomToNeighbours(e){let t=(this.linked?this.panes:[e]).filter(n=>!n.selection.empty);for(let n of t)n.navigator.zoomToNeighbours();let[o]=t.sort((n,s)=>n.camera.scale-s.camera.scale);o&&this.copyScale(o)}setOpen(e,t,o){if(e.navigator.setOpen(t,o),!!this.linked)for(let n of this.panes.filter(s=>s!==e)){let s=this.matchingGroups(t,n),{scene:i,navigator:a}=n,l=s.find(c=>D(c,i.open)===c)??s[0];l&&(o&&i.reveal(l),a.changeLayout(()=>{for(let c of s)c!==l&&i.setOpen(c,o)},l),a.setOpen(l,o))}}openToDepth(e,t=this.panes){let o=this.linked?this.panes:t;for(let{navigator:n,graph:s,scene:i,camera:a}of o)n.changeLayout(()=>{let l=new Map([[s.root,0]]);for(let c of s.boxes){if(!c.plan||!c.parent)continue;let h=(l.get(c.parent)??0)+1,d=c.kind==="delegate"&&this.panes.length>1;l.set(c,d?h-1:h),i.setOpen(c,h<=e)}}),a.trimMargins(i.layout);this.showTop(this.panes.filter(n=>!n.navigator.movedByUser))}matchingGroups(e,t){return k(this.#e,t,()=>M(Pn(t),Cn)).get(Cn(e))??[]}#o(){return Math.min(...this.panes.map(e=>e.camera.scale))}};var ao,On="";function ut(r){let e=r.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}var mt=class{constructor(e,t,o,n={width:0,height:0}){this.paint=t;this.size=n;let s=()=>{let{clientWidth:a,clientHeight:l}=this.element;if(!a||!l)return;if(a===n.width&&l===n.height)return this.repaint();let c={width:n.width,height:n.height};Object.assign(n,{width:a,height:l}),e(c),this.paintNow()};ze(this.element,s,o);let i=new IntersectionObserver(()=>this.repaint());i.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:o}),o.addEventListener("abort",()=>{i.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=n.width=0})}paint;size;canvas=p("canvas",{tabindex:"0",role:"application"});element=p("div",{class:"ow-viewport"},this.canvas);context=ut(this.canvas);#e=0;clear(e){this.context.setTransform(devicePixelRatio,0,0,devicePixelRatio,0,0),Object.assign(this.context,{font:Ee,textBaseline:"middle",textAlign:"left"}),this.context.lineWidth=1,this.fillRect(e,0,0,this.size.width,this.size.height)}fillRect(e,t,o,n,s){this.context.fillStyle=e,this.context.fillRect(t,o,n,s)}fillText(e,t,o,n,s="left"){Object.assign(this.context,{fillStyle:n,textAlign:s}).fillText(e,t,o)}repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.size.width&&this.paintNow()})}measure(e,t=Ee){return ao??=Object.assign(ut(p("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),On!==t&&(ao.font=On=t),ao.measureText(e).width}paintNow(){for(let e of["width","height"]){let t=Math.round(this.size[e]*devicePixelRatio);this.canvas[e]!==t&&(this.canvas[e]=t)}this.paint()}};var Os=6;function Nn(r,e,t){let o=e.map(()=>({x:0,left:[],right:[],pulls:[]})),n=e.map(()=>0),s=([i,a,l,c])=>f(n,i)+f(e,i).exit(a)-f(e,l).entry(c);for(let i of t)o[i[2]]=f(o,i[0]),n[i[2]]=s(i);for(let i of r.ranks)for(let a=1;a<i.length;a++){let[l,c]=[f(i,a-1),f(i,a)],h=f(e,l).width+Math.max(f(e,l).margin,f(e,c).margin),d=f(n,l)+h-f(n,c);f(o,l).right.push([f(o,c),d]),f(o,c).left.push([f(o,l),d])}for(let i of r.wires){let[a,l]=[f(o,i[0]),f(o,i[2])];if(a===l)continue;let c=s(i)-f(n,i[2]);l.pulls.push([a,c]),a.pulls.push([l,-c])}return Gs(Ns(new Set(o))),o.map((i,a)=>i.x+f(n,a))}function Ns(r){let e=new Map([...r].map(o=>[o,o.left.length])),t=[...r].filter(o=>o.left.length===0);for(let o of t)for(let[n]of o.right){let s=(e.get(n)??0)-1;e.set(n,s),s===0&&t.push(n)}return t}function Gs(r){let e=o=>o.left.reduce((n,[s,i])=>Math.max(n,s.x+i),-1/0),t=o=>o.right.reduce((n,[s,i])=>Math.min(n,s.x-i),1/0);for(let o of r)o.x=o.left.length?e(o):0;for(let o=0;o<Os;o++){let n=o%2?r:r.toReversed();for(let s of n){let i=s.pulls.map(([l,c])=>l.x+c),a=i.sort((l,c)=>l-c)[i.length>>1]??t(s);Number.isFinite(a)&&(s.x=v(a,e(s),t(s)))}}}var As=64;function Gn(r,e){let t=[],o=[];r.ranks.forEach((c,h)=>{c.forEach((d,m)=>{t[d]=h,o[d]=m})});let n=c=>c>=e.length&&f(t,c)>0&&f(t,c)<r.ranks.length-1,s=Hs(r.wires,o,n),i=M(r.wires,([c])=>f(t,c)),a=new Set(r.ranks[0]);for(let[c,h]of e.entries())h.kind==="input"&&a.add(c);let l=r.ranks.flatMap((c,h)=>i.get(h)??[]);for(let c of l)a.has(c[0])?a.add(c[2]):s.set(c,(s.get(c)??0)/As);for(let c of $s(r,l,e.length,s))s.set(c,(s.get(c)??0)+1e6);return r.ranks.flatMap((c,h)=>Is(i.get(h)??[],o,s,r.ranks[h+1]?.length??0))}function $s(r,e,t,o){let n=new Map(r.ranks[0]?.map(i=>[i,void 0]));for(let i of e){let[a,,l]=i;if(!n.has(a))continue;let c=n.get(a),h=Math.min(o.get(i)??0,40)/1e5,d=(c?.weight??0)+(l<t?1:0)+h;n.set(l,ft(n.get(l),{weight:d,wire:i,before:c}))}let s=(r.ranks.at(-1)??[]).map(i=>n.get(i));return An(s.reduce(ft,void 0))}function Hs(r,e,t){let o=new Map,n=r.filter(([a,,l])=>!t(a)&&!t(l)),[s,i]=[M(r,a=>a[0]),M(r,a=>a[2])];for(let a of r){let[l,,c]=a,h=s.get(l)?.length===1&&i.get(c)?.length===1;t(l)&&t(c)?o.set(a,1e4):t(l)||t(c)?o.set(a,h?20:1):o.set(a,h?1e8:30)}for(let a of[0,2]){let l=a===0?2:0;for(let c of M(n,h=>h[a]).values()){c.sort((d,m)=>f(e,d[l])-f(e,m[l]));let h=f(c,c.length-1>>1);o.set(h,(o.get(h)??0)+2)}}return o}var ft=(r,e)=>(e?.weight??0)>(r?.weight??0)?e:r;function An(r){let e=[];for(let t=r;t;t=t.before)e.push(t.wire);return e}function Is(r,e,t,o){let n=new Array(o+1),s=i=>{let a;for(let l=i;l>0;l-=l&-l)a=ft(a,n[l]);return a};r.sort((i,a)=>f(e,i[0])-f(e,a[0])||f(e,a[2])-f(e,i[2]));for(let i of r){let a=f(e,i[2]),l=s(a),c={weight:(l?.weight??0)+(t.get(i)??0),wire:i,before:l};for(let h=a+1;h<=o;h+=h&-h)n[h]=ft(n[h],c)}return An(s(o))}var Ne=24,$n=12,zs=18,_s=14,Ds={width:0,margin:12,entry:()=>0,exit:()=>0};function In(r,e,t,o){let n=Gn(e,r.children),s=Fs(r,e,t,o,n),i=Nn(e,s,n),a=g=>(e.ranks.at(g)??[]).map(x=>f(i,x)),l=ke(i)-$n,c=Math.min(l,(a(0)[0]??1/0)-o.title(r)),h=Me(i.map((g,x)=>g+f(s,x).width));for(let g of i.keys())i[g]=f(i,g)-c;let{edges:d,height:m}=Ws(r,e,s,i),u=s.flatMap(g=>g.placed??[]);return{width:Math.max(h-c+$n,o.title(r)),height:m,entries:a(0),exits:a(-1),children:u,edges:d}}function Fs(r,e,t,o,n){let s=e.ranks.flat().map(()=>Ds),[i,a]=[Hn(e,n,2,3),Hn(e,n,0,1)],l=new Set(e.ranks.map(h=>h.flatMap(d=>t[d]?[]:r.children[d]??[])).flatMap(h=>h.length===1?h:[]).filter(h=>h.kind!=="input"&&h.kind!=="output")),c=[...l].reduce((h,d)=>Math.max(h,o.closed(d).width),0);return r.children.forEach((h,d)=>{let m=t[d],u=m?{...m,aside:0}:o.closed(h),w=l.has(h)?c:u.width;s[d]={placed:{box:h,layout:m,x:0,y:0,width:w,height:u.height},width:w+u.aside,margin:16,entry:m?g=>f(m.entries,g):i(d,w),exit:m?g=>f(m.exits,g):a(d,w)}}),s}function Hn(r,e,t,o){let n=M(r.wires,i=>i[t]),s=new Map(e.map(i=>[i[t],i[o]]));return(i,a)=>{let l=(n.get(i)??[]).reduce((d,m)=>Math.max(d,m[o]),0),c=s.get(i)??l/2,h=Math.min(_s,(a/2-10)/Math.max(c,l-c,1));return d=>a/2+(d-c)*h}}function Ws(r,e,t,o){let n=M(e.wires,([a])=>a),s=[],i=0;return e.ranks.slice(0,-1).forEach((a,l)=>{let c=l===0&&r.parent?Ne:i;for(let w of a){let{placed:g}=f(t,w);g&&(Object.assign(g,{x:f(o,w),y:i}),c=Math.max(c,i+g.height))}let h=a.flatMap(w=>n.get(w)??[]).map(w=>{let[g,x,b,y,B]=w,[$,H]=[f(t,g),f(t,b)];return{wire:w,net:B,source:f(r.nets,B),target:H.placed?.layout?void 0:H.placed?.box,x1:f(o,g)+$.exit(x),y1:i+($.placed?.height??0),x2:f(o,b)+H.entry(y)}}),d=h.reduce((w,{x1:g,x2:x})=>Math.max(w,Math.abs(x-g)),0),u=(l===0||l===e.ranks.length-2)&&d<=1?10:zs;i=c+Math.round(v(u+(d-120)/9,u,72));for(let w of h)s.push({...w,top:c,bottom:i,y2:i})}),{edges:s,height:i}}var lo=5,_n=8,zn=`600 16px ${q}`;function Ge({box:r,layout:e,height:t}){return X(r)?t/2:e?_n:lo}function Dn(r,e){let{theme:t,overlay:o,labels:n,pane:s}=r,{box:i,layout:a,x:l,y:c,width:h}=e,d=L(i).length%2?t.frame:t.canvas,m=t.rule,u=t.text,w=i.type;if(i.kind==="delegate"){let H=i.node&&o?.byNode.get(i.node)?.value,I=t.delegate;H&&o?.scale.series?I=Q(t,o.scale,H):u=I,d=V(t.canvas,I,.06),m=V(t.canvas,I,.7),w=`partition #${i.node?.partition}`}r.roundRect(e,_n,d,s.hovered===i?t.muted:m);let g=n.title(i),x=co(e,g,s.camera.area.x),b=x+N+re,y=x?x+g:a?.entries[0]??h,B=c+Ne/2+2;r.chevron(l+x+N+4,B,"down"),r.setText(E.name,u),r.text(ie(i),l+b,B,y-b-N+1);let $=Math.max(a?.entries.at(-1)??0,x+g);n.width(w,E.detail)>h-$-2*N+4||(r.setText(E.detail,t.muted,"right"),r.text(w,l+h-N,B,h))}function co({x:r,width:e,layout:t},o,n){let s=n-r;if(s<=0)return 0;for(let i of t?.entries??[])i>s&&i<s+o-4&&(s=i);return v(s,0,e-o)}function js({theme:r,overlay:e,pane:t},o){let n=X(o),s=n&&o.node?e?.byNode.get(o.node):e?.byBox.get(o),i=s?.value??null,a=e&&i!==null?Q(r,e.scale,i):"",l=e&&!a&&!n&&(s||!e.scale.rest),c=e?.scale.series&&a&&J(e,o).length>1,h=o.plan&&e?.scale.categories&&(!e.scale.ranked||c),d=o.plan?r.group:r.box;a&&t.camera.scale<.55?d=a:a&&!h?d=_o(r,a):(l||n)&&(d=r.canvas);let m=a&&!h?V(r.border,a,.35):r.border;return n&&a&&(m=a),e?.scale.series&&i===0&&!o.plan&&(m=a),o.kind==="delegate"&&!e?.scale.series&&(m=r.delegate),t.hovered===o&&(m=r.text),{colour:a,fill:d,line:m,unmeasured:l}}function Fn(r,e){let{context:t,overlay:o}=r,{box:n,x:s,y:i,width:a,height:l}=e,{colour:c,fill:h,line:d,unmeasured:m}=js(r,n);m&&t.setLineDash([3,3]),n.plan&&r.roundRect({x:s+4,y:i+3,width:a-8,height:l},lo,h,d),X(n)&&c&&(t.lineWidth=2.5),r.roundRect(e,Ge(e),h,d),t.lineWidth=1,t.setLineDash([]);let u=r.pane.camera.scale>=.55;X(n)?Us(r,e,c&&!u?We(c):""):u?(c&&o?.scale.categories&&Vs(r,e,o),qs(r,e,c)):Ks(r,e,c),n.stubs.length&&Ys(r,e)}function Vs({context:r,theme:e},t,o){let{box:n,x:s,y:i,width:a,height:l}=t;r.save(),r.beginPath(),r.roundRect(s,i,a,l,lo),r.clip();let c=0;for(let[h,d]of J(o,n))r.fillStyle=Q(e,o.scale,h),r.fillRect(s,i+c*l,4.5,d*l),c+=d;r.restore()}function Ks(r,{box:e,x:t,y:o,width:n,height:s},i){let a=r.labels.width(e.name,zn)<=n-8,l=i?We(i):r.theme.text;r.setText(a?zn:E.name,l,"center"),r.text(e.name,t+n/2,o+s/2+1,n-8)}function qs(r,{box:e,x:t,y:o,width:n},s){let{theme:i,labels:a,overlay:l}=r,{name:c,detail:h,tag:d}=a.of(e),[m,u]=[o+12.5,o+27.5],w=n-2*N,g=e.plan?re:0,x=a.badge(e);if(e.plan&&r.chevron(t+N+3,m,"right"),r.setText(E.name,i.text),r.text(c,t+N+g,m,w-g-(x?x.width+2:0)),r.setText(E.detail,i.muted),r.text(h,t+N,u,w-a.tagWidth(e)),d){let y=e.kind==="delegate"&&!l?.scale.series;r.setText(E.tag,y?i.delegate:i.muted,"right"),r.text(d,t+n-N+2,u,w)}if(a.captions(e).forEach(([y,B],$)=>{let H=u+Yt*($+1),I=Math.min(a.width(B,E.detail),y?w*.7:w);r.setText(E.detail,i.muted),r.text(y,t+N,H,w-I-6),r.setText(E.detail,i.text,"right"),r.text(B,t+n-N,H,I)}),!x)return;let b=t+n-x.width-4;r.roundRect({x:b,y:o+4,width:x.width,height:16},3,s,""),r.setText(E.tag,We(s),"center"),r.text(x.text,b+x.width/2,m,n)}function Us(r,e,t){let{theme:o,labels:n}=r,{box:s,x:i,y:a,width:l,height:c}=e,{name:h,detail:d,tag:m}=n.of(s),u=a+c/2+.5,w=Math.min(n.width(h,E.name),160);r.setText(E.name,t||(s.kind==="op"?o.muted:o.text)),r.text(h,i+12,u,w),r.setText(E.detail,t||o.muted),r.text(`${d} ${m}`.trim(),i+w+18,u,l-w-26)}function Ys(r,{box:e,x:t,y:o,width:n,height:s}){let{theme:i,labels:a,context:l}=r,c=t+n,h=o+s/2,d=e.stubs.some(w=>r.highlights.selected.has(w)),m=d?i.accent:i.edge,u={x:c+Ze,y:h-9,width:a.stubWidth(e),height:18};r.roundRect(u,9,i.canvas,d?m:i.rule),l.fillStyle=m,l.fillRect(c+4,h-.5,Ze-4,1),l.beginPath(),l.moveTo(c,h),l.lineTo(c+5,h-3),l.lineTo(c+5,h+3),l.fill(),r.setText(E.detail,i.muted),r.text(a.of(e).stub,u.x+6,h+.5,u.width-12)}var Js=14;function wt(r,e,t,o){let n=[],s=[],i=({children:a},l,c)=>{for(let{box:h,layout:d,x:m,y:u,width:w,height:g}of a){if(c+u>t||c+u+g<e)continue;let x={box:h,layout:d,x:l+m,y:c+u,width:w,height:g};d&&g*o>=Js?(n.push(x),i(d,x.x,x.y)):s.push(x)}};return i(r,0,0),{groups:n,blocks:s}}function xt(r,e,t,o){let{theme:n,overlay:s,trace:i}=r,a=r.pane.searchMatches,l=g=>s?.byBox.get(g)?.value??null,c=V(n.canvas,n.border,.25),h=V(n.found,n.text,.3),d=s?V(n.canvas,n.border,.6):n.border,m=({box:g})=>{if(i&&!i.boxes.has(g)||a.size&&!a.has(g))return c;let x=l(g);return s&&x!==null?Q(n,s.scale,x):a.size?s?n.muted:h:i&&!s?n.accent:g.kind==="delegate"&&!s?n.delegate:d},u=([g,[x]])=>{if(g===c)return-1/0;let b=x?l(x.box):null;return!s||b===null?-Number.MAX_VALUE:s.scale.categories?-b:Kt(s.scale,b)},w=[...M(t,m)].sort((g,x)=>u(g)-u(x));for(let[g,x]of w){let b=o.width*(a.size&&g!==c?8:4);e.fillStyle=g;for(let{x:y,y:B,width:$,height:H}of x){let I=Math.max($,b);e.fillRect(y+($-I)/2,B,I,Math.max(H,o.height))}}}function jn({context:r,theme:e,pane:t},o){r.lineWidth=.7/t.camera.scale;for(let{box:n,x:s,y:i,width:a,height:l}of o)r.strokeStyle=n.kind==="delegate"?e.delegate:e.rule,r.strokeRect(s,i,a,l);r.lineWidth=1}var Wn=15,Qs=150;function Vn(r,e){let{context:t,theme:o}=r,{camera:n}=r.pane,s=[],i=-1/0;for(let c of e){let{x:h,y:d,width:m,height:u}=n.toCanvas(c);if(c.layout&&u>n.height*.6||(i=Math.max(i,h+m),!c.box.plan||u<Wn))continue;let[w,g]=[Math.max(d,0),Math.min(d+u,n.height)];s.every(b=>b.bottom<=w||g<=b.top)&&g-w>=Wn&&s.push({text:ie(c.box),top:w,bottom:g})}let a=Math.round(i)+10,l=Math.min(Qs,n.width-n.minimapWidth-a-10);if(!(l<=40))for(let{text:c,top:h,bottom:d}of s)t.fillStyle=o.border,t.fillRect(a,h+1,1,d-h-2),r.setText(E.detail,o.muted),r.text(c,a+7,(h+d)/2,l)}var be=5,bt=class{element=p("div",{class:"ow-minimap",role:"img","aria-label":"Minimap",title:"Click or drag to go there"});#e=p("canvas");#t=[];#o={x:0,y:0,width:1,height:1};constructor(e,t){let{element:o}=this;o.hidden=!0,mn(o,({offsetX:n,offsetY:s})=>{let{x:i,y:a,width:l,height:c}=this.#o;e(v((n-i)/l,0,1),v((s-a)/c,0,1))}),t.addEventListener("abort",()=>Object.assign(this.#e,{width:0}))}paint(e){let{camera:t,scene:o,searchMatches:n}=e.pane,{layout:s}=o,{area:i}=t,[a,l]=[i.x+i.width,i.y+i.height],h=Math.max(i.x,i.y,s.width-a,s.height-l)<8||!t.hasMinimap;if(this.element.hidden!==h&&(this.element.hidden=h),h)return;let{context:d,theme:m,overlay:u,trace:w}=e,g=t.minimapWidth,x=[s,m,u,n,w,g,t.height];ue(x,this.#t)||(this.#t=x,this.#n(e,s,g,t.height));let b=t.width-g;d.drawImage(this.#e,b,0,g,t.height);let y=this.#o,[B,$]=[y.width/s.width,y.height/s.height],H=ve=>b+v(y.x+ve*B,1.5,g-.5),I=ve=>v(y.y+ve*$,.5,t.height-3.5),[vo,So]=[H(i.x),I(i.y)],To=[vo,So,H(a)-vo,Math.max(I(l)-So,3)];d.fillStyle=`${m.accent}14`,d.fillRect(...To),d.strokeStyle=`${m.accent}99`,d.strokeRect(...To),d.fillStyle=m.accent;for(let{y:ve,height:Lr}of e.highlights.minimapMarks)d.fillRect(b+1,y.y+(ve+Lr/2)*$-1,g,2)}#n(e,t,o,n){let s=this.#e;Object.assign(s,{width:o*devicePixelRatio,height:n*devicePixelRatio}),this.element.style.width=`${o}px`;let i=ut(s);i.scale(devicePixelRatio,devicePixelRatio),i.fillStyle=e.theme.panel,i.fillRect(0,0,o,n),i.fillStyle=e.theme.rule,i.fillRect(0,0,1,n);let a=(o-2*be)/t.width,l=Math.min((n-2*be)/t.height,.35);this.#o={x:be,y:be,width:t.width*a,height:t.height*l},i.transform(a,0,0,l,be,be);let{blocks:c}=wt(t,0,t.height,3*l);xt(e,i,c,{width:1/a,height:1/l})}};var Kn=160,Xs=.05,yt=4.5;function qn(r){let{context:e,theme:t,highlights:o}=r,{camera:n,selection:s}=r.pane,i=e.canvas.width/n.width;e.setTransform(i,0,0,i,0,0),e.fillStyle=t.canvas,e.fillRect(0,0,n.width+1,n.height+1),e.translate(Math.round(n.x),Math.round(n.y)),e.scale(n.scale,n.scale),e.textBaseline="middle",e.textRendering="geometricPrecision";let a=new ot(r),l=n.scale<.3,c=l?ei(r,a):Zs(r,a),h=a.writeShapes();for(let d of c)(o.selected.has(d.box)||o.shownAs.has(d.box))&&!s.target.tensor&&Un(r,d);return e.setTransform(i,0,0,i,0,0),l&&Vn(r,c),h}function Zs(r,e){let{scene:t,camera:o,graph:n,searchMatches:s}=r.pane,{x:i,y:a,width:l,height:c}=o.area,h=t.within({x:i-Kn,y:a,width:l+Kn,height:c});e.add(t.placedRoot);for(let d of h)d.layout&&(r.fadeFor(d.box),Dn(r,d),e.add(d));e.stroke();for(let d of h)d.layout||(r.fadeFor(d.box),s.has(d.box)&&ti(r,d),Fn(r,d));return n.delegates&&oi(r,[t.placedRoot,...h]),r.context.globalAlpha=1,h}function ei(r,e){let{scene:t,camera:o,selection:n}=r.pane,{area:s,scale:i}=o,{groups:a,blocks:l}=wt(t.layout,s.y,s.y+s.height,i);if(jn(r,a),i>=Xs){for(let c of[t.placedRoot,...a])e.add(c);e.stroke()}xt(r,r.context,l,{width:1/i,height:1/i});for(let c of l)c.layout&&n.incoming.boxes.has(c.box)&&Un(r,c);return[...a,...l]}function Un(r,e){let{context:t,theme:o}=r,n=1/Math.min(r.pane.camera.scale,1);t.lineWidth=7*n,r.roundRect(e,Ge(e),"",`${o.accent}2e`),t.lineWidth=2*n,r.highlights.selected.has(e.box)||t.setLineDash([5*n,3*n]),r.roundRect(e,Ge(e),"",o.accent),t.setLineDash([]),t.lineWidth=1}function ti(r,e){let t=e.height+(e.box.plan?3:0);r.context.lineWidth=7,r.roundRect({...e,height:t},Ge(e),"",r.theme.found),r.context.lineWidth=1}function oi(r,e){let{context:t,theme:o}=r;Object.assign(t,{fillStyle:o.text,strokeStyle:o.canvas});for(let n of e)for(let s of Je(n)){let[i,a]=[n.x+s.x,n.y+s.y];r.fadeFor(s.edge.source),t.beginPath(),t.moveTo(i-yt,a),t.lineTo(i,a-yt),t.lineTo(i+yt,a),t.lineTo(i,a+yt),t.closePath(),t.fill(),t.stroke()}}var ni={width:0,height:0,entries:[],exits:[],children:[],edges:[]},Ae=class{constructor(e,t){this.root=e;this.#o=new ho(t),this.#e.add(e)}root;#e=new Set;#t=new Map;#o;get open(){return this.#e}get layout(){return this.#n(this.root)??ni}get placedRoot(){let{root:e,layout:t}=this;return{box:e,layout:t,x:0,y:0,width:t.width,height:t.height}}setOpen(e,t){if(!(!e.plan||e===this.root||this.#e.has(e)===t)){t?this.#e.add(e):this.#e.delete(e);for(let o of L(e))this.#t.delete(o)}}reveal(e){for(let t of L(e))this.setOpen(t,!0)}locate(e){let t=D(e,this.#e),o={x:0,y:0,width:this.layout.width,height:this.layout.height};for(let n of[...L(t).reverse(),t]){let i=(n.parent&&this.#n(n.parent))?.children.find(a=>a.box===n);i&&(o={...i,x:o.x+i.x,y:o.y+i.y})}return o}within(e){let t=[],o=(n,s,i)=>{let a=e&&{...e,x:e.x-s,y:e.y-i};for(let l of n.children)a&&!we(l,a)||(t.push({...l,x:s+l.x,y:i+l.y}),l.layout&&o(l.layout,s+l.x,i+l.y))};return o(this.layout,0,0),t}closedWithin(e){return this.within(e).filter(t=>!t.layout)}#n(e){if(!e.plan||!this.#e.has(e))return;let{plan:t}=e;return k(this.#t,e,()=>{let o=e.children.map(n=>this.#n(n));return this.#o.layOut(e,t,o)})}},ho=class{constructor(e){this.sizes=e}sizes;#e=new Map;layOut(e,t,o){let n=k(this.#e,t,()=>new Map),s=this.#t(e,o),i=n.get(s);if(i)return ri(i,e,o);let a=In(e,t,o,this.sizes);return n.set(s,a),a}#t(e,t){let o=e.children.map((n,s)=>{let i=t[s];if(i)return`${i.width} ${i.height} ${i.entries} ${i.exits}`;let{width:a,height:l,aside:c}=this.sizes.closed(n);return`${n.kind} ${a} ${l} ${c}`});return`${!e.parent} ${this.sizes.title(e)};${o.join(";")}`}};function ri(r,e,t){let o=r.children.map(({x:s,y:i,width:a,height:l},c)=>({box:f(e.children,c),layout:t[c],x:s,y:i,width:a,height:l})),n=r.edges.map(({wire:s,net:i,target:a,x1:l,y1:c,top:h,bottom:d,x2:m,y2:u})=>{let w=f(e.nets,i),g=a&&e.children[s[2]];return{wire:s,net:i,source:w,target:g,x1:l,y1:c,x2:m,top:h,bottom:d,y2:u}});return{...r,children:o,edges:n}}var Z=.85,si=.6,ii=1.25,G=8,vt=80,St=class{x=0;y=0;scale=1;width=0;height=0;hasMinimap=!1;get minimapWidth(){return this.hasMinimap?this.width<480?26:56:0}get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:t,width:o,height:n}){let s=this.scale;return{x:(e-this.x)/s,y:(t-this.y)/s,width:o/s,height:n/s}}toCanvas({x:e,y:t,width:o,height:n}){let s=this.scale;return{x:e*s+this.x,y:t*s+this.y,width:o*s,height:n*s}}fit(e){this.showTop(e,this.#e(e))}zoomTo(e){this.scale=this.#e({width:e.width+60,height:e.height+40}),this.centre(e)}get pose(){return[(this.width/2-this.x)/this.scale,-this.y/this.scale,this.scale]}set pose([e,t,o]){Object.assign(this,{x:this.width/2-e*o,y:-t*o,scale:o})}isVisible(e){return we(e,this.area)}fitReadably(e){let t=this.#e(e);if(t>Z*.85){this.showTop(e,t);return}let o=(this.width-this.minimapWidth-2*G)/e.width,n=o>=si?Math.min(o,Z):Z;this.showTop(e,n)}zoom(e,t,o,n){let s=v(this.scale*e,Math.min(this.#e(n),this.scale,.3),4);this.rescale(s,t,o)}rescale(e,t,o){this.x=t-(t-this.x)*e/this.scale,this.y=o-(o-this.y)*e/this.scale,this.scale=e}drag(e,t,o){this.x=v(this.x+e,vt-o.width*this.scale,this.width-vt),this.y=v(this.y+t,vt-o.height*this.scale,this.height-vt)}scroll(e,t,o){let n=(a,l,c,h)=>v(a-l,Math.min(a,c-G-h*this.scale),Math.max(a,G)),{x:s,y:i}=this;return this.x=n(s,e,this.width-this.minimapWidth,o.width),this.y=n(i,t,this.height,o.height),s!==this.x||i!==this.y}centre(e){let{x:t,y:o,width:n,height:s}=this.toCanvas(e);this.x+=(this.width-n)/2-t,this.y+=Math.max((this.height-s)/2,2*G)-o}show(e){let{x:t,y:o}=this,n=this.toCanvas(e),s=n.height>this.height?4*G:n.height;this.centre(e),n.x>=0&&n.x+n.width<=this.width-this.minimapWidth&&(this.x=t),n.y>=0&&n.y+s<=this.height&&(this.y=o)}scrollIntoView(e){let{x:t,y:o,width:n,height:s}=this.toCanvas(e),i=this.width-this.minimapWidth-G-n;i>G&&(this.x+=v(t,G,i)-t),this.y+=v(o,G,this.height-G-s)-o}trimMargins(e){let t=(i,a,l)=>l+2*G<=a?(a-l)/2:v(i,a-G-l,G),o=e.width*this.scale,n=e.height*this.scale,s=n>this.height||o>this.width;this.x=t(this.x,this.width-(s?this.minimapWidth:0),o),this.y=t(this.y,this.height,n)}showTop(e,t){this.scale=t,this.x=Math.max(G,(this.width-e.width*t)/2),this.y=Math.max(G,(this.height-e.height*t)/2)}#e({width:e,height:t}){let[o,n]=[this.width-2*G,this.height-2*G];return v(Math.min(o/e,n/t),1e-6,ii)}};var ai=.7,li=16,ci=40,hi=r=>r.kind==="module",po=r=>`${r.kind} ${r.type.split(" + ").at(-1)}`;function Yn(r,e,t){let o=s=>s.kind!=="range"&&s.ops>r.root.ops*ai&&!!s.plan;for(let s=r.root.children.find(o);s;s=s.children.find(o))r.setOpen(s,!0);let n=new Set;for(let s=0;s<ci;s++){let i=[...r.open].flatMap(u=>u.children).filter(u=>u.plan&&!r.open.has(u)),a=i.filter(u=>u.kind==="range"),l=new Set(a.flatMap(u=>u.children.filter(hi).map(po))),c=i.filter(u=>!n.has(u)&&!l.has(po(u))),h=[...M(c,po).values()],d=u=>u.reduce((w,g)=>w+g.ops,0),m=h.sort((u,w)=>d(w)-d(u))[0];if(!m)return;for(let u of m)r.setOpen(u,!0);if(!(r.root.ops<=li)&&!(r.layout.width<=e&&r.layout.height<=t))for(let u of m)r.setOpen(u,!1),n.add(u)}}var di=8,Tt=class{constructor(e){this.pane=e}pane;movedByUser=!1;get state(){let{graph:e,scene:t}=this.pane,o=e.boxes.flatMap((s,i)=>t.open.has(s)?i:[]),n=this.pane.selection.target.nodes[0]?.id??null;return{open:o,pose:this.movedByUser?this.pane.camera.pose:null,subject:n}}set state({open:e,pose:t}){let{graph:o,scene:n}=this.pane,s=new Set(e);for(let[i,a]of o.boxes.entries())n.setOpen(a,s.has(i));t?this.userCamera().pose=t:this.showTop()}userCamera(){return this.movedByUser=!0,this.pane.surface.repaint(),this.pane.camera}resetGroups(){let{scene:e,camera:t}=this.pane;for(let n of[...e.open])e.setOpen(n,!1);let o=n=>n/Z-20;Yn(e,o(t.width),o(t.height))}showTop(e){let{camera:t,scene:o,graph:n,surface:s}=this.pane;this.movedByUser=!1,e?t.showTop(o.layout,e):t.fitReadably(o.layout);let[i]=n.root.children;i&&t.show(o.locate(i)),t.trimMargins(o.layout),s.repaint()}reveal(e){let{scene:t}=this.pane,[o]=e,n=t.open.size,s=e.length>di?e.slice(0,1):e;for(let c of s)t.reveal(c);if(!o||!this.pane.camera.width)return;let i=this.userCamera();this.#e();let{x:a,y:l}=i;t.open.size===n&&i.scale>=Z/2?i.show(t.locate(o)):(i.scale<Z*.85&&(i.scale=Z),i.centre(t.locate(o))),(a!==i.x||l!==i.y)&&i.trimMargins(t.layout)}setOpen(e,t){let{scene:o}=this.pane;this.#e(),this.changeLayout(()=>o.setOpen(e,t),e),t?this.userCamera().scrollIntoView(o.locate(e)):(this.userCamera().show(o.locate(e)),this.pane.camera.trimMargins(o.layout))}changeLayout(e,t){let{pane:o}=this,{camera:n}=o,s=n.width?t??this.#o():void 0,i=s&&o.scene.locate(s);if(e(),o.surface.repaint(),!s||!i)return;let a=o.scene.locate(s);n.x+=(i.x+i.width/2-a.x-a.width/2)*n.scale,n.y+=(i.y-a.y)*n.scale}zoomCentre(){let{camera:e}=this.pane,t=this.#t(),o=t?this.pane.scene.locate(t):e.area,{x:n,y:s,width:i,height:a}=e.toCanvas(o);return{x:v(n+i/2,0,e.width),y:v(s+a/2,0,e.height)}}rescale(e){let{camera:t}=this.pane;if(t.scale===e||!t.width)return;let{x:o,y:n}=this.zoomCentre();this.userCamera().rescale(e,o,n),t.trimMargins(this.pane.scene.layout)}zoomToNeighbours(){let{scene:e,selection:t}=this.pane,[o]=t.subjects;if(!o)return;e.reveal(o);let n=[...Y(o,"upstream"),...Y(o,"downstream")];this.userCamera().zoomTo(nn([o,...n].map(s=>e.locate(s))))}jump(e,t){let{scene:o}=this.pane,{layout:n}=o,s=this.userCamera(),i=e*n.width;s.centre({x:i,y:t*n.height,width:0,height:0});let a=o.closedWithin({...s.area,x:0,width:n.width}),[l]=a.sort((c,h)=>Math.abs(c.x-i)-Math.abs(h.x-i));l&&s.show({...l,y:t*n.height,height:0}),s.trimMargins(n)}resized(e){let{camera:t,scene:o,selection:n}=this.pane;if(!this.movedByUser)return;t.x+=(t.width-e.width*t.scale)/2;let s=n.subjects[0]&&o.locate(n.subjects[0]);s&&s.y>=e.y&&s.y<=e.y+e.height&&!n.target.group&&t.show(s)}breadcrumbs(){let{scene:e,camera:t}=this.pane,{area:o}=t,n=this.#t(),s={...o,y:o.y+o.height/2,height:0},i=n?D(n,e.open):e.within(s).findLast(a=>a.layout&&a.y<o.y)?.box;return i?[...L(i).reverse().slice(1),i]:[]}#e(){this.pane.camera.height=this.pane.surface.element.clientHeight||this.pane.camera.height}#t(){let[e]=this.pane.selection.subjects;return e&&this.pane.camera.isVisible(this.pane.scene.locate(e))?e:void 0}#o(){let{area:e}=this.pane.camera,t={...e,y:e.y+e.height/2,height:100};return this.#t()??this.pane.scene.closedWithin(t)[0]?.box}};var pi=100,ye=class{constructor(e={nodes:[]}){this.target=e;let t=S(e.nodes.flatMap(n=>n.box??[]));this.selected=new Set(t),this.subjects=e.group?[e.group]:t;let o=t.flatMap(n=>n.reads);this.incoming=new Be(new Set(t.flatMap(z)),new Set(o)),e.direction&&this.subjects.length&&(this.trace=en(this.subjects,e.direction))}target;selected;subjects;incoming;trace;#e=new WeakMap;highlightsIn(e){return k(this.#e,e.layout,()=>{let t=new Set([...this.selected,...this.subjects]),o=new Set([...t].map(i=>D(i,e.open))),n=Math.ceil(o.size/pi),s=[...o].filter((i,a)=>a%n===0&&!e.open.has(i));return{selected:t,shownAs:o,minimapMarks:s.map(i=>e.locate(i))}})}get empty(){return!this.target.nodes.length&&!this.target.group}};var Mt=class{constructor(e,t){this.graph=e;this.options=t;let{signal:o}=t,n=s=>{if(!s.width)return t.onFirstSize();this.navigator.resized(this.camera.toScene({x:0,y:0,...s})),t.onResize()};this.surface=new mt(n,()=>this.#o(),o,this.camera),this.navigator=new Tt(this),this.labels=this.#t(),this.scene=new Ae(e.root,this.labels),this.#e=new bt((s,i)=>this.navigator.jump(s,i),o),this.surface.canvas.ariaLabel=`Graph of ${e.name}. Press ? for its keys.`,this.surface.element.append(this.#e.element),this.element=p("section",{class:"ow-pane"},this.surface.element)}graph;options;element;camera=new St;surface;navigator;scene;overlays={captioned:[],listed:[]};selection=new ye;searchHits=[];shapes=[];theme=j.light;hovered;searchMatches=new Set;labels;#e;setStyle(e,t){this.theme=e,this.camera.hasMinimap=t,this.surface.repaint()}setOverlays(e){let t=({colour:n,captioned:s})=>[n,...s],o=ue(t(this.overlays),t(e));this.overlays=e,this.surface.repaint(),!o&&this.navigator.changeLayout(()=>{let{open:n}=this.scene;this.labels=this.#t(),this.scene=new Ae(this.graph.root,this.labels);for(let s of n)this.scene.setOpen(s,!0)})}setSelection(e){this.selection=e,this.surface.repaint()}setSearchHits(e){this.searchHits=e,this.searchMatches=qe(e.flatMap(t=>t.box??[])),this.surface.repaint()}hitTest(e,t){let{camera:o,scene:n}=this,s=o.toScene({x:e,y:t,width:0,height:0}),i=n.within(s),a=i.at(-1),l=a?.layout?co(a,this.labels.title(a.box),o.area.x):0,c=a?.box.plan?s.x-a.x-l:-1,h=c>=0&&c<N+re;if(a&&!a.layout)return{placed:a,onChevron:h};let d=a&&s.y<=a.y+Ne,m=o.scale<.55/2?[]:[n.placedRoot,...i],u=hn(m,s.x,s.y,(d?2:5)/o.scale);return u?{tensor:u}:d?{placed:a,onChevron:h}:{}}hover({placed:e,tensor:t}){let{canvas:o}=this.surface,n=e?.box;o.style.cursor=n||t?"pointer":"",!(n&&n===this.hovered)&&(n?o.title=Mn(n,this.overlays):o.title=t?kn(t):"",n!==this.hovered&&this.surface.repaint(),this.hovered=n)}#t(){return new Xe((e,t)=>this.surface.measure(e,t),this.overlays)}#o(){let e=new tt(this);this.shapes=qn(e),this.#e.paint(e),this.options.onPaint()}};var kt=class{constructor(e,t,o,n){this.sheet=e;this.paneGroup=t;this.store=o;this.events=n;this.activePane=f(t.panes,0)}sheet;paneGroup;store;events;overlaySet;activePane;#e;#t="";get direction(){return this.#e}readFromModel(){let{store:e}=this,{panes:t}=this.paneGroup,o=e.get("_selection")??{pane:0,ids:[e.get("selected")??[]]};if(JSON.stringify(o.ids)===this.#t)return;let n=t.map((i,a)=>Jn(i,o.ids[a]??[])),s=t.filter((i,a)=>!ue(i.selection.target.nodes,f(n,a)));this.activePane=t[o.pane]??this.activePane,this.#t=JSON.stringify(o.ids),this.#o(n.map(i=>({nodes:i}))),this.reveal(this.paneGroup.linked?t:s),this.events.onSelect(o)}selectIds(e,t){let o=f(this.paneGroup.panes,e);this.select(o,S(Jn(o,t)))}select(e,t,o){let{panes:n,linked:s}=this.paneGroup;this.activePane=e;let i=n.map(h=>{if(h===e)return{nodes:t,tensor:o};if(!s)return h.selection.target;let d=S(t.flatMap(this.#n(e,h))),m=d[0]?.box;return{nodes:d,tensor:o&&m&&{source:m,result:o.result}}}),a=i.map(({nodes:h})=>h.map(d=>d.id)),l={pane:n.indexOf(e),ids:a};this.#t=JSON.stringify(a),this.#o(i),this.reveal(n.filter(h=>h===e?!o:s));let c=this.store.get("_selection");this.store.set(c?{_selection:l}:{selected:f(a,0)}),this.events.onSelect(l)}inspect(e,t){let{paneGroup:o}=this;this.activePane=e;let n=o.panes.map(s=>{let{target:i}=s.selection;return s===e?{nodes:i.nodes,group:t}:o.linked?{nodes:i.nodes,group:o.matchingGroups(t,s)[0]}:i});this.#o(n)}visit(e,t){if(t.node){this.select(e,[t.node]);return}this.inspect(e,t),this.reveal(this.paneGroup.panes.filter(o=>o.selection.target.group))}toggleTrace(e){this.#e=e===this.#e?void 0:e,this.#o(this.paneGroup.panes.map(t=>t.selection.target))}reveal(e){let{camera:t}=this.activePane,o=t.scale;for(let s of e)s.navigator.reveal(s.selection.subjects);let n=e.find(s=>s.camera.scale!==o);this.paneGroup.copyScale(t.scale===o&&n?n:this.activePane)}#o(e){e.every(({nodes:t,group:o})=>!t.length&&!o)&&(this.#e=void 0),this.paneGroup.panes.forEach((t,o)=>{t.setSelection(new ye({...f(e,o),direction:this.#e}))}),this.events.onTargetsChange()}#n(e,t){let o=this.store.get("sync"),[n,s]=[this.paneGroup.panes.indexOf(e),this.paneGroup.panes.indexOf(t)];if(o==="id")return mi(t.graph);if(!Array.isArray(o))return ui(f(f(this.sheet.counterparts,n),s),t.graph);let[i,a]=o;return fi(a,this.overlaySet?.overlay(n,i),this.overlaySet?.overlay(s,i))}};function Jn({graph:r},e){return e.flatMap(t=>r.byId.get(t)??[])}function ui(r,e){return t=>f(r,t.index).map(o=>f(e.nodes,o))}function mi(r){return e=>[r.byId.get(e.id)??[]].flat()}function fi(r,e,t){let o=a=>a?[...a.byNode.values()].flatMap(l=>ne(a,l,[r]).map(([,c])=>({node:l.node,text:c}))):[],n=M(o(t),({text:a})=>a),s=M(o(e),({node:a})=>a),i=M(o(e),({node:a})=>a.box?.node);return a=>(s.get(a)??i.get(a)??[]).flatMap(({text:l})=>n.get(l)??[]).map(l=>l.node)}var gi=250,Et=class{constructor(e,t){this.sheet=e;this.options=t;let{store:o,signal:n}=t;this.#r=he(()=>this.save(),gi,n);let s=e.panes.map(l=>this.#i(Xo(l)));this.panes=s,this.overlaySet=new Le([],[],[]),this.paneGroup=new pt(s),this.selector=new kt(e,this.paneGroup,o,{onTargetsChange:()=>this.#h(),onSelect:l=>this.element.dispatchEvent(new CustomEvent("ow-select",{bubbles:!0,detail:l}))}),this.#e=new dt(this),this.#t=new rt(this),this.toolbar=new ct(this);for(let l of s)Rn(this,l);let i=p("div",{class:"ow-panes"},...s.map(l=>l.element)),a=e.notes.join(" ");this.element.classList.toggle("ow-several",s.length>1),this.element.append(this.toolbar.element,...e.leads.flatMap((l,c)=>l?yn(this,f(s,c),l):[]),p("div",{class:"ow-body"},i,this.#e.element),this.#t.element,a&&p("p",{class:"ow-notes",title:a},a),this.toolbar.help.element),o.watch(["sync"],()=>this.#c(),n),o.watch(["selected","_selection"],()=>this.selector.readFromModel(),n),o.watch(["colour_by","_shown"],()=>this.#a(),n)}sheet;options;element=p("div",{class:"ow-viewer ow-fill"});panes;paneGroup;selector;toolbar;overlaySet;#e;#t;#o=0;#n="";#r;setOverlays(e,t){let o=this.panes.map(n=>n.graph);this.selector.overlaySet=this.overlaySet=new Le(o,e,t),this.#a()}setStyle(e,{noMinimap:t,noPanel:o}){for(let n of this.panes)n.setStyle(e,!t);this.#e.element.hidden=!!o}save(){let{store:e}=this.options;if(this.#o<this.panes.length)return;let t=this.panes.map(o=>o.navigator.state);JSON.stringify(t)!==this.#n&&(this.#n=JSON.stringify(t),e.saveState({panes:{...e.get("_state").panes,[this.sheet.method]:t}}))}#i(e){let t=new nt(e,n=>{n.parent?this.selector.visit(o,n):this.paneGroup.fit([o])}),o=new Mt(e,{signal:this.options.signal,onFirstSize:()=>{this.#o++,this.#o===this.panes.length&&this.#l()},onResize:()=>this.#s(),onPaint:()=>{t.show(o.navigator.breadcrumbs()),this.#r()}});return o.element.prepend(t.element),o}#s(){this.#o<this.panes.length||this.paneGroup.showTop(this.panes.filter(e=>!e.navigator.movedByUser))}#l(){let{panes:e,paneGroup:t,options:o}=this,n=o.store.get("_state").panes?.[this.sheet.method];e.forEach((s,i)=>{n?.[i]&&(s.navigator.state=n[i])}),n?this.#s():t.reset(),this.selector.reveal(e.filter((s,i)=>n?.[i]?.subject!==s.navigator.state.subject)),this.#n=JSON.stringify(e.map(s=>s.navigator.state));for(let s of e)s.surface.paintNow();o.onReady()}#c(){let{paneGroup:e,selector:t}=this;e.linked=this.options.store.get("sync")!=="off",e.copyScale(t.activePane),this.toolbar.update()}#a(){let{store:e}=this.options;for(let[t,o]of this.panes.entries())o.setOverlays(this.overlaySet.shownIn(t,e.get("colour_by"),e.get("_shown")));this.#s(),this.#t.showLegend(),this.toolbar.update(),this.#h()}#h(){let e=this.panes.some(t=>!t.selection.empty);this.element.classList.toggle("ow-selecting",e),this.#e.update(),this.#t.showActions(e),this.toolbar.changes.update()}};function uo(r){return typeof r=="string"?De(r):r}var Bt=class{constructor(e,t,o,n){this.store=e;this.ownsWheel=t;this.signal=o;this.outer=n;let{element:s}=this;s.append(p("style",{},Fe),this.#e,Yo(s,e,o)),me(s,o),this.#n=Do(e,i=>this.#l(i),o),this.#r=_e(o),o.addEventListener("abort",()=>this.#t=void 0),Object.assign(s,{probe:()=>this.#t?.panes.map(dn)??[],choose:(i,a)=>this.choose(i,a)}),this.loaded=this.#i().catch(i=>{throw this.#e.textContent=`The graph could not be shown: ${i}. Run the cell again.`,i})}store;ownsWheel;signal;outer;element=p("div",{class:"ow-view"});loaded;#e=p("p",{class:"ow-message"},"Loading the graph\u2026");#t;#o;#n;#r;choose(e,t){this.#t?.selector.selectIds(e,t)}save(){this.#t?.save()}async#i(){let{store:e,signal:t}=this,o=e.get("_layers"),[{sheets:n},s]=await Promise.all([uo(e.get("_document")),uo(o)]);if(t.aborted)return;let i=-1,a=()=>this.#t?.setOverlays(s.scales,f(s.sheets,i)),l=()=>{let h=n.findIndex(d=>d.method===e.get("method"));h!==i&&(i=h,this.#s(n,i),a())},c=async()=>{let h=e.get("_layers");if(h===o)return;o=h;let d=await uo(h);h===o&&(s=d,a())};e.watch(["method"],l,t),e.watch(["_layers"],c,t)}#s(e,t){let{element:o,store:n,ownsWheel:s}=this,i=this.#t?.element??this.#e,a=i.matches(":focus-within");this.#t?.save(),delete o.dataset.owReady,this.#t=new Et(f(e,t),{store:n,ownsWheel:s,signal:this.#r(),methods:e.map(l=>l.method).sort(),toggleFullscreen:()=>Jo(o),toggleTheme:this.#n,onReady:()=>Object.assign(o.dataset,{owReady:"true"})}),i.replaceWith(this.#t.element),a&&o.querySelector("[aria-label=Method]")?.focus(),this.#o&&this.#l(this.#o)}#l(e){if(this.#t?.setStyle(e,this.store.get("_state")),e!==this.#o){this.#o=e;for(let t of[this.element,this.outer])t&&je(t,e)}}};var Lt=class{#e=new Map;#t=new Map;add(e){let[t,o]=e.pair;if(this.#e.set(`${t} ${o}`,e),!e.forward||!e.backward)return;let[n,s]=[Qn(e.forward),Qn(e.backward)];this.#o(t).set(o,{to:o,there:n,back:s,changes:e.changes}),this.#o(o).has(t)||this.#o(o).set(t,{to:t,there:s,back:n})}link(e,t){return this.#e.get(`${e} ${t}`)}shortest(e,t){let o=this.link(e,t)??this.link(t,e);if(o&&!o.forward)return;let n=new Map([[e,[]]]);for(let[s,i]of n){if(s===t)return i;for(let a of this.#o(s).values())n.has(a.to)||n.set(a.to,[...i,a])}}through(e){let t=[];for(let[o,{drawing:n,name:s}]of e.slice(1).entries()){let i=f(e,o).drawing;if(i===n)continue;let a=this.#o(i).get(n);if(!a?.changes)return;t.push({...a,name:s})}return e.length?t:void 0}counterparts(e,t,o,n){let s=this.shortest(e,t);if(s?.length===1)return f(s,0).there;let i=s?.length?this.through(n):void 0,a=i&&n[0]?.drawing===t?mo(i):i??s;return Array.from({length:o},(l,c)=>[(a&&Rt(a,c))??[]].flat())}#o(e){return k(this.#t,e,()=>new Map)}};function Rt(r,e){let t=e;for(let{there:o,back:n}of r){let s=o[t]?.[0];if(s===void 0||n[s]?.[0]!==t)return;t=s}return t}function mo(r){return r.map(({there:e,back:t})=>({there:t,back:e})).reverse()}function Qn(r){let e=0;return r.map(t=>{let o=t.map(n=>n+e);return e=o[0]??e,o})}var Zn=["removed","added","changed","fused","not compared"],fo={name:"Changes",description:"How each stage differs from the first",rest:"unchanged",categories:Zn,slots:[5,2,1,0,6],ranked:!0,unit:"",good:0,bad:1,log:!1,digits:3,series:""},er={...fo,name:"Changes on the way",description:"What each step between the stages changed",rest:"no change known"};function tr(r){return r.flatMap((e,t)=>{let[o,n]=[mo(r.slice(0,t)),r.slice(t+1)];return(e.changes??[]).flatMap(([s,i,a,l])=>{let c=i===null?null:Rt(o,i)??null,h=a===null?null:Rt(n,a)??null,d=`${l} (in ${e.name})`.trim();return c===null&&h===null?[]:[[s,c,h,d]]})})}function or(r,e,t){let o=e.flatMap((s,i)=>{let a=e.length>1?`${f(r,i+1).name}: `:"";return s.map(l=>({node:l[1],kind:l[0],text:a+Xn(l)}))}),n=e.map(s=>s.map(i=>{let[a,l,c]=i,h=a==="fused"&&f(r,0).nodes[l??-1]?.[0];return{node:c,kind:a,text:h?`took in ${h}`:Xn(i)}}));return[o,...n].map(s=>wi(s,t))}function nr(r){let e=new Map;return r.forEach((t,o)=>{let n=-1;for(let[,s,i]of t){n=s??n;let[a,l]=s===null?[o+1,i]:[0,s];l!==null&&e.set(`${a} ${l}`,{place:n,pane:a,node:l})}}),[...e.values()].sort((t,o)=>t.place-o.place||t.pane-o.pane||t.node-o.node).map(({pane:t,node:o})=>[t,o])}function Xn([r,,,e]){return r==="changed"||r==="not compared"||!e?e||r:r==="fused"?`fused ${e}`:`${r}: ${e}`}function wi(r,e){let t=M(r,c=>c.node),o=[...t.keys()].filter(c=>c!==null).sort((c,h)=>c-h),n=o.map(c=>t.get(c)??[]),s=n.map(c=>Math.min(...c.map(({kind:h})=>Zn.indexOf(h)))),i=n.map(c=>S(c.map(({text:h})=>h)).join("; ")),{name:a}=e;return{scale:e,layer:{name:a,nodes:o,values:s,fields:[[a,i]],...{label:[],tooltip:[a],column:null}}}}var rr=9;function sr(r){let e=M(r.flat(),({scale:s})=>JSON.stringify([s.name,!s.categories,s.log,s.unit,s.good<s.bad])),t=new Map,o=[];for(let s of e.values()){let i=xi(s.map(l=>l.scale)),a=i.name;for(let l=2;o.some(({name:c})=>c===i.name);l++)i.name=`${a} #${l}`;o.push(i);for(let l of s)t.set(l,i)}let n=s=>{let{name:i,categories:a}=t.get(s),l=new Map(a?.map((m,u)=>[m,u])),c=s.scale.categories?.map(m=>l.get(m)??null),{values:h}=s.layer,d=m=>c?.[Number(m??-1)]??null;return{...s.layer,name:i,values:c?h.map(d):h}};return{scales:o,sheets:[r.map(s=>s.map(n))]}}function xi(r){let e=f(r,0);if(!e.categories){let n=r.flatMap(({good:h,bad:d})=>[h,d]),[s,i]=[Math.min(...n),Math.max(...n)],a=Math.max(...r.map(h=>h.digits)),[l,c]=e.good<e.bad?[s,i]:[i,s];return{...e,good:l,bad:c,digits:a}}let t=new Map,o=new Set;for(let n of r)n.categories?.forEach((s,i)=>{if(t.has(s))return;let a=f(n.slots,i);if(!n.series&&a!==rr&&o.has(a))for(a=0;a<rr&&o.has(a);)a++;t.set(s,a),o.add(a)});return{...e,categories:[...t.keys()],slots:[...t.values()]}}function ir(r,e,t,o){let{run:n,saved:s}=r,{sheet:i,layers:a,colourBy:l}=yi(n,e),c={_document:{sheets:[i]},_layers:a,_shown:[],method:i.method,colour_by:l,sync:"auto",_selection:{pane:0,ids:e.map(()=>[])},...t.graph,_state:{...t.graph?._state,...s.state.switches},height:s.state.graphHeight};c.colour_by&&!a.scales.some(({name:d})=>d===c.colour_by)&&(c.colour_by=l);let h=_t(c,({height:d,_state:m,...u})=>{let{panes:w,...g}=m??c._state;s.state.graphHeight=d??c.height,s.state.switches=g,t.graph={...t.graph,...u,_state:{panes:w}},s.save(),r.restyle()});return new Bt(new ee(h),!r.hasKernel,o)}var bi="A run keeps no weights of a .pte, so its constants are not compared. diff_table compares two .pte files.";function $e(r){return r.filter(e=>!!e.graph)}function ar({routes:r},e){let[t=0,...o]=e.map(({graph:s})=>s.drawing);return S(o).filter(s=>s!==t&&!r.link(t,s)).map(s=>[t,s])}function yi(r,e){let t=e.map(({graph:b})=>f(r.drawings,b.drawing)),o=e.map((b,y)=>{let{pane:B}=f(t,y),$=U([r.describe(b),B.summary]," \xB7 ");return{...B,name:b.key,summary:$}}),n=f(e,0),s=e.slice(1).map(b=>Si(r,n,b)),i=s.map(({changes:b})=>b),a=nr(i),l=s.every(b=>b.exact),c=l?fo:er,h=a.length?or(o,i,c):[],d=S(s.flatMap(b=>b.notes));s.length&&l&&!a.length&&d.push("No op differs between these stages."),t.filter(({compiled:b})=>b).length>1&&d.push(bi);let m=e.map(({graph:b},y)=>[...h.slice(y,y+1),...b.layers,...f(t,y).layers]),u=[h[0]?.scale.name,...e.map(({graph:b})=>b.colourBy)],w=t.map(({lead:b})=>b&&!e[1]?{...b,closed:!0}:null),g=e.map(b=>vi(r,b,e));return{sheet:{method:"",panes:o,counterparts:g,changes:a,notes:d,leads:w},layers:sr(m),colourBy:u.find(Boolean)??null}}function vi(r,e,t){let o=new Map,n=f(r.drawings,e.graph.drawing).pane.nodes.length,s=[];return t.forEach((i,a)=>{let l=()=>r.routes.counterparts(e.graph.drawing,i.graph.drawing,n,r.between(e,i));Object.defineProperty(s,a,{get:()=>k(o,i,l)})}),s}function Si(r,e,t){let[o,n]=[e.graph.drawing,t.graph.drawing],s=`${e.key} and ${t.key}`,i=r.routes.link(o,n);if(o===n){let h=f(r.drawings,o).checksums,d=`${s} have the same ops. Their weights are not compared, since the run has no checksums of them.`;return{changes:[],notes:h?[]:[d],exact:h}}if(i?.changes)return{changes:i.changes,notes:i.notes,exact:!0};let a=h=>({changes:[],notes:[h],exact:!1});if(i)return a(i.notes[0]??`${s} are unrelated, so their selections do not follow.`);let l=r.routes.through(r.between(e,t));if(!l){let h=r.routes.shortest(o,n)?"follow only where that is sure":"do not follow";return a(`${s} were not matched: no changes are marked, and selections ${h}.`)}let c=`${s} are compared by way of the stages between them. The marks are what each step changed, even if a later one undid it, on the ops that can be followed to either end.`;return{...a(c),changes:tr(l)}}var lr=`.ow-run-lenses {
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
`;function cr(r,e,t){let o=n=>e(n.detail);r.addEventListener("ow-select",o,{signal:t})}function Ct({lens:r,name:e,unit:t}){return JSON.stringify([r,e,t])}function hr(r,e){let t=Number.isSafeInteger(r)&&e!=="B"&&Math.abs(r)<1e7;return Te(t?pe(r):de(r,3,e),e)}function go({value:r,unit:e}){if(r===null)return p("span",{class:"ow-run-value ow-muted"},"not measured");let t=`${pe(Number(r))} ${e}`.trim();return p("span",{class:"ow-run-value",title:t},hr(Number(r),e))}var Mi=80;function ki({unit:r,worst:e,value:t},o){let n=Math.abs(o)<.05||o<0&&Number(t)>=Mi;return!o||!e||r==="dB"&&n?"":(o>0?"high":"low")===e?"worse":"better"}function wo(r,e,t,o=null){let n=o??ki(r,e),s={class:"ow-run-change","data-verdict":n},i=r.unit==="dB"&&Math.abs(e)<.005;if(!e||i)return p("span",s,n);let a=r.unit==="%"?"pt":r.unit,l=e>0?"+":"",c=`${`${l}${pe(e)} ${a}`.trim()} from ${t}`,h=`${l}${hr(e,a)} ${n}`.trim();return p("span",{...s,title:c},h)}function dr(r){let e=f(r,0),t=r.flatMap(a=>a.figures),o=[...M(t,Ct)].map(([a,l])=>{let c=w=>w.figures.find(g=>Ct(g)===a),h=Number(c(e)?.value??Number.NaN),d=r.map(w=>{let g=c(w);if(!g)return p("td",{class:"ow-muted"},"none");let x=Number(g.value??Number.NaN)-h;return p("td",{},go(g),wo(g,x,e.key))}),{name:m,lens:u}=f(l,0);return p("tr",{},p("th",{scope:"row",title:`From the lens ${u}`},m),...d)}),n=r.map(({key:a})=>p("th",{scope:"col"},a)),s=p("caption",{},`Changes are from ${e.key}.`),i=p("thead",{},p("tr",{},p("td"),...n));return p("table",{class:"ow-run-numbers"},s,i,p("tbody",{},...o))}function pr(r){let{name:e}=r;if("labels"in r){let s=new Float64Array(r.codes).map(i=>i<0?Number.NaN:i);return{name:e,values:s,labels:r.labels,format:i=>r.labels[i]??""}}let t=new Float64Array(r.values.map(s=>Number(s??Number.NaN))),o=r.whole?W:Ei(t);return{name:e,values:t,format:s=>Number.isNaN(s)?"":Number.isFinite(s)?o(s).replace(/^-/,"\u2212"):s<0?"\u2212\u221E":"\u221E"}}function Ei(r){let t=r.filter(Number.isFinite).map(Math.abs).reduce((i,a)=>Math.max(i,a),0),o=4;t>=10&&(o=2),t>=1e4&&(o=0);let n={minimumFractionDigits:o,maximumFractionDigits:o},s=new Intl.NumberFormat("en",n);return i=>{let a=Math.abs(i);return(a===0||a>=Math.min(1,10**(1-o)))&&a<1e12?s.format(i):i.toExponential(2)}}function xo(r,e){return r.format(r.values[e]??Number.NaN)}var Bi=new Intl.Collator("en",{numeric:!0}),Li=new WeakMap;function mr(r,e,{filter:t,sort:o}){let n=bo(r,t),i=new Uint32Array(e).map((h,d)=>d).filter(h=>n.every(({test:d})=>d(h))),a=o&&r[o.column];if(!a)return i;let l=Ri(a),c=o.descending?-1:1;return i.sort((h,d)=>{let[m,u]=[l[h],l[d]];return Number.isNaN(m)!==Number.isNaN(u)?Number.isNaN(m)?1:-1:c*(m-u)||h-d})}function Ri(r){let{labels:e,values:t}=r;return e?k(Li,r,()=>{let o=[...e.keys()].sort((s,i)=>Bi.compare(f(e,s),f(e,i))),n=new Float64Array(e.length);for(let[s,i]of o.entries())n[i]=s;return t.map(s=>n[s]??Number.NaN)}):t}var fr=/\s*(<=|>=|!=|==|<|>|=|:)\s*/,gr=["=","==","!=",":"];function bo(r,e){return(e.replace(new RegExp(fr,"g"),"$1").match(/(?:"[^"]*"?|[^\s"])+/g)??[]).flatMap(o=>{let n=o.replace(/^-/,"").replaceAll('"',"").toLowerCase(),s=n?Ci(r,n):void 0;return s?o.startsWith("-")?{...s,test:wr(s.test)}:s:[]})}var Pt=()=>!1;function wr(r){return e=>!r(e)}function Ci(r,e){let[t="",o=""]=e.split(fr),n=o&&r.find(a=>a.name.toLowerCase()===t);if(!n){let a=r.map(d=>xr(d,m=>m.includes(e))),l=t&&o&&a.every(d=>d===Pt),c=`There is no column \u201C${t}\u201D. Use ${r.map(d=>d.name).join(", ")}.`,h=d=>a.some(m=>m(d));return l?{test:h,problem:c}:{test:h}}let s=e.slice(t.length+o.length);if(!s)return;let i=(n.labels?Pi:Oi)(n,o,s);return o==="!="?{...i,test:wr(i.test)}:i}function Pi(r,e,t){return gr.includes(e)?{test:xr(r,n=>e===":"?n.includes(t):n===t)}:{test:Pt,problem:`\u201C${r.name}\u201D holds text. Use :, = or !=.`}}function Oi({values:r,format:e},t,o){let n=ur(o);if(Number.isNaN(n))return{test:Pt,problem:`\u201C${o}\u201D is not a number.`};let s=Number.isInteger(n)?n:Math.fround(n),i=h=>h===n||h===s,a=Math.max(.5,Math.abs(n)/100),l=h=>Math.abs(h-n)<=a&&ur(e(h))===n,c=h=>gr.includes(t)?i(h)||l(h):i(h)?t.endsWith("="):t.startsWith("<")?h<n:h>n;return{test:h=>c(r[h])}}function ur(r){let e=r.replaceAll(",","").replace("\u2212","-");return Number(e.replace(/inf.*|∞/,"Infinity"))}function xr({labels:r=[],values:e},t){let o=r.map(n=>t(n.toLowerCase()));return o.includes(!0)?n=>o[e[n]]??!1:Pt}var ce=24,br=6,Ni=200,Ot=class{constructor(e,t){this.columns=e;this.headers=e.map(({name:a,labels:l})=>{let c=p("button",{type:"button",title:`Sort by ${a}`},a);return p("div",{role:"columnheader",class:l?"":"ow-number"},c)});let o=p("div",{class:"ow-head",role:"row","aria-rowindex":"1"},...this.headers);this.element.append(o,this.#e),this.element.ariaMultiSelectable="true";let n=e.map(Gi),s=n.map(([a,l])=>`minmax(${a}px, ${l}fr)`);this.element.style.setProperty("--ow-columns",s.join(" "));let i=$o(n.map(([a])=>a));this.element.style.setProperty("--ow-width",`${i}px`),this.element.addEventListener("scroll",()=>this.draw(),{passive:!0,signal:t}),ze(this.element,()=>this.draw(),t)}columns;element=p("div",{class:"ow-grid",role:"grid",tabindex:"0"});headers;rows=new Uint32Array;selected=new Set;#e=p("div",{class:"ow-rows",role:"rowgroup"});#t=new Map;show(e){this.rows=e,this.#t.clear(),this.#e.replaceChildren(),this.#e.style.height=`${e.length*ce}px`,this.element.ariaRowCount=`${e.length+1}`,this.element.scrollTop=0,this.draw()}get pageSize(){return Math.max(1,Math.floor(this.element.clientHeight/ce)-1)}positionOf({target:e}){return[...this.#t].find(([,t])=>t.contains(e))?.[0]}reveal(e){let{scrollTop:t,clientHeight:o}=this.element,n=Math.min((e+2)*ce-o,e*ce);o&&(this.element.scrollTop=v(t,n,e*ce)),this.draw()}draw(){let e=Math.max(0,Math.floor(this.element.scrollTop/ce)-br),t=Math.min(this.rows.length,e+this.pageSize+2*br);for(let[n,s]of this.#t)n>=e&&n<t||(s.remove(),this.#t.delete(n));let o=null;for(let n=t-1;n>=e;n--){let s=this.rows[n],i=this.#t.get(n)??this.#e.insertBefore(this.#o(s,n),o);i.ariaSelected=`${this.selected.has(s)}`,this.#t.set(n,i),o=i}}#o(e,t){let o=this.columns.map(s=>{let i=xo(s,e),a=s.values[e],l=s.labels||!i?i:`${a}`,c=/^\S+$/.test(i)?"ow-path":"";return s.labels||(c="ow-number"),p("div",{role:"gridcell",class:c,title:l},p("bdi",{},i))}),n=p("div",{role:"row","aria-rowindex":`${t+2}`},...o);return n.style.top=`${t*ce}px`,n}};function Gi(r){let e=Math.ceil(r.values.length/Ni),t=[];for(let c=0;c<r.values.length;c+=e)t.push(xo(r,c).length);if(!r.labels){let c=r.values.filter(Number.isFinite);for(let h of[Math.min,Math.max])t.push(r.format(c.reduce((d,m)=>h(d,m),c[0]??0)).length)}let o=r.labels?6.8:7.8,n=t.filter(Boolean).sort((c,h)=>c-h),s=n[Math.floor(.8*n.length)]??0,i=n.at(-1)??0,a=c=>Math.round(Math.max(c*o+20,r.name.length*7+30)),l=r.labels?v(s,Math.min(i,12),22):i;return[a(l),Math.min(a(i),600)]}var Nt=class{constructor(e,t){this.wire=e;this.options=t;this.#e=e.columns.map(pr),this.#n={filter:"",...t.query};let o=new Ot(this.#e,t.signal);this.#t=o,o.element.ariaLabel="Table",o.element.addEventListener("click",n=>this.#p(o.positionOf(n),n)),this.#m(),o.headers.forEach((n,s)=>{n.addEventListener("click",()=>this.#c(s))}),this.element.append(p("div",{class:"ow-bar"},this.#l(),this.#o),o.element,...e.notes.map(n=>p("p",{},n))),this.#a()}wire;options;element=p("div",{class:"ow-table"});#e;#t;#o=p("span",{role:"status"});#n;#r=-1;#i=-1;#s;get scroller(){return this.#t.element}select(e){let t=this.#t;e.length===t.selected.size&&e.every(o=>t.selected.has(o))||(t.selected=new Set(e),this.#h(),this.#r>=0?t.reveal(this.#r):t.draw())}#l(){let e=this.#e.find(o=>!o.labels),t=p("input",{type:"search","aria-label":"Filter rows",placeholder:`Filter: a word, column:text${e?`, ${e.name}<20`:""}`,spellcheck:"false"});return t.value=this.#n.filter,t.addEventListener("input",()=>{this.#n.filter=t.value,this.#a()}),t.addEventListener("change",()=>this.options.onQuery?.({...this.#n})),t}#c(e){let{sort:t}=this.#n,o=t?.column===e;this.#n.sort=o&&t.descending?void 0:{column:e,descending:o},this.#a(),this.options.onQuery?.({...this.#n})}#a(){let{filter:e,sort:t}=this.#n;this.#t.show(mr(this.#e,this.wire.rows,this.#n)),this.#s=bo(this.#e,e).find(o=>o.problem)?.problem,this.#t.headers.forEach((o,n)=>{let s=t?.descending?"descending":"ascending";o.ariaSort=t?.column===n?s:"none"}),this.#h()}#h(){let{rows:e,selected:t}=this.#t;this.#r=this.#i=e.findIndex(o=>t.has(o)),this.#d()}#d(){let{rows:e,selected:t}=this.#t,o=e.length<this.wire.rows?`${W(e.length)} of `:"",n=t.size&&this.#r<0?", hidden by the filter":"",s=t.size?` \xB7 ${W(t.size)} selected`:"",i=`${o}${C(this.wire.rows,"row")}${s}${n}`;this.#o.textContent=this.#o.title=this.#s??i}#p(e,{shiftKey:t,ctrlKey:o,metaKey:n}){let s=this.#t,i=s.rows[e??-1];if(!(e===void 0||i===void 0)){if((!t||this.#i<0)&&(this.#i=e),this.#r=e,!o&&!n){let[a,l]=[Math.min(this.#i,e),Math.max(this.#i,e)];s.selected=new Set(s.rows.subarray(a,l+1))}else s.selected.delete(i)||s.selected.add(i);s.reveal(e),this.#d(),this.options.onSelect([...s.selected])}}#m(){let e=this.#t,t={ArrowDown:()=>1,ArrowUp:()=>-1,PageDown:()=>e.pageSize,PageUp:()=>-e.pageSize,End:()=>1/0,Home:()=>-1/0},o={};for(let[n,s]of Object.entries(t)){let i=()=>v(this.#r+s(),0,e.rows.length-1);o[n]=()=>this.#p(i(),{}),o[`Shift+${n}`]=()=>this.#p(i(),{shiftKey:!0})}A(e.element,{...o,Escape:()=>e.selected.size?(this.select([]),this.options.onSelect([])):!1}),me(this.element,this.options.signal)}};var Ai="default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'",yr=`<!doctype html><meta http-equiv="Content-Security-Policy" content="${Ai}">`,$i="body{margin:8px;color:#1a2029;font:12px/1.45 system-ui,sans-serif}",Hi="html,body,iframe{display:block;width:100%;height:100%;margin:0;border:0}";function vr(r,e){let t=new DOMParser().parseFromString(r,"text/html");for(let s of t.querySelectorAll("link,meta,base,iframe,frame,script,template"))s.remove();for(let s of t.querySelectorAll("a,area"))for(let i of["href","xlink:href"])s.removeAttribute(i);let o=s=>p("iframe",{sandbox:"",title:e,srcdoc:s}),n=o(`${yr}<style>${$i}</style>${t.documentElement.outerHTML}`);return o(`${yr}<style>${Hi}</style>${n.outerHTML}`)}var Ii=20;function Sr(r,e){try{if(r.type==="failure")return Tr(r);let t=p("section",{class:"ow-run-block","data-block":r.type});if(r.title&&t.append(p("h3",{},r.title)),r.type==="table")zi(t,r,e);else if(r.type==="text")t.append(p("p",{},r.text));else{let o=vr(r.html,r.title||"A lens's markup");o.style.height=`${r.height}px`,t.append(o)}return t}catch(t){return yo(`${r.title||"A block"} cannot be shown`,t)}}function yo(r,e){return Tr({type:"failure",title:r,error:`${e}`,traceback:""})}function Tr({title:r,error:e,traceback:t}){return p("section",{class:"ow-run-block","data-block":"failure"},p("h3",{},r),p("p",{},e),t&&p("pre",{tabindex:"0","aria-label":"Traceback"},t))}function zi(r,e,t){let{saved:o,view:n,key:s,signal:i,graph:a}=t,l=u=>{n.tables={...n.tables,[s]:{...n.tables?.[s],...u}},o.save()},c=e.columns.find(({name:u})=>u==="node"),h=c&&"labels"in c?c.codes.map(u=>c.labels[u]):[],d=!1,m=new Nt(e,{signal:i,query:n.tables?.[s]?.query??{},onQuery:u=>l({query:u}),onSelect(u){l({rows:u}),d=!0,h.length&&a?.choose(u.flatMap(w=>h[w]??[])),d=!1}});m.scroller.ariaLabel=e.title||"Table",m.element.classList.toggle("ow-run-few",e.rows<=Ii),m.select(n.tables?.[s]?.rows??[]),h.length&&a?.watch(u=>{let w=n.tables?.[s]?.rows??[],g=h.flatMap((y,B)=>y&&u(y)?B:[]),x=new Set(w.map(y=>h[y])),b=w.every(y=>g.includes(y))&&g.every(y=>x.has(h[y]));d||b||(m.select(g),l({rows:g}))}),o.trackScroll(n,s,m.scroller,i),r.style.setProperty("--ow-least",m.scroller.style.getPropertyValue("--ow-width")),r.append(m.element)}var Gt=class{constructor(e,t,o){this.tabs=e;let n=i=>{let{key:a}=f(e,(i+e.length)%e.length);this.show(a),this.#e[this.#n]?.focus(),t(a)};this.#e=e.map(({title:i,failed:a},l)=>{let c=a&&p("span",{class:"ow-run-failed"},P(T.warning),"failed");return R({role:"tab"},()=>n(l),i,c)});let s=p("div",{role:"tablist","aria-label":"Lenses"},...this.#e);A(s,{ArrowLeft:()=>n(this.#n-1),ArrowRight:()=>n(this.#n+1),Home:()=>n(0),End:()=>n(-1)}),this.element.append(s,this.#t),this.#o=_e(o)}tabs;element=p("div",{class:"ow-run-lenses"});#e;#t=p("div");#o;#n=-1;get current(){return this.tabs[this.#n]?.key}show(...e){let o=e.map(i=>this.tabs.findIndex(a=>a.key===i)).find(i=>i>=0)??0;if(o===this.#n)return;this.#n=o,this.#e.forEach((i,a)=>{i.ariaSelected=`${a===o}`,i.tabIndex=a===o?0:-1});let n=f(this.tabs,o),s=p("div",{role:"tabpanel",tabindex:"0","aria-label":n.title});n.fill(s,this.#o()),this.#t.replaceWith(s),this.#t=s}};var At=class{records=[];drawings=[];errors=[];routes=new Lt;add(e){this.records.push(...e.records),this.drawings.push(...e.drawings),this.errors.push(...e.errors);for(let t of e.links)this.routes.add(t)}named(e){return this.records.filter(t=>e.includes(t.key))}describe({name:e,kind:t,reference:o}){let n=this.records[o??-1],s=!e.toLowerCase().includes(t)&&t;return U([s,n&&`measured against ${n.key}`]," \xB7 ")}between(e,t){if(e.model!==t.model)return[];let o=[e,t].map(n=>this.records.indexOf(n));return this.records.slice(Math.min(...o),Math.max(...o)+1).flatMap(({model:n,graph:s,key:i})=>s&&n===e.model?{drawing:s.drawing,name:i}:[])}};function He(r){return r.sections.filter(({blocks:t})=>t.some(o=>o.type==="failure")).map(({lens:t})=>t)}function Mr(r){let e=[];for(let{sections:t}of r){let o=0;for(let{lens:n}of t)e.includes(n)||e.splice(o,0,n),o=e.indexOf(n)+1}return e}function $t(r){return r.charAt(0).toUpperCase()+r.slice(1).replaceAll("_"," ")}var kr="",Ht=class{constructor(e,t){this.context=e;this.records=t;let{run:o,saved:n}=e,s=n.view(t.map(l=>o.records.indexOf(l)).join());this.#t=s,this.#o=$e(t),this.#o.length<t.length&&this.element.append(this.#i()),this.#o.length&&this.element.append(this.#s());let i=Mr(t).map(l=>this.#l(l)),a=t.length>1;if(a&&t.some(({figures:l})=>l.length)){let l=c=>c.append(dr(t));i.unshift({key:kr,title:"Headlines",fill:l})}if(i.length){let l=h=>{s.tab=n.state.tab=h,n.save()};this.#n=new Gt(i,l,this.#e.signal);let[c]=a?[kr]:He(f(t,0));this.#n.show(s.tab,c,n.state.tab,_i(f(t,0))),s.tab=this.#n.current,this.element.append(this.#n.element)}else if(!this.#o.length){let l=e.lens?`The lens ${e.lens} has nothing`:"No lens has anything",c=t.some(({figures:h})=>h.length)?" more":"";this.element.append(p("p",{class:"ow-message"},`${l}${c} to show here.`))}}context;records;element=p("div",{class:"ow-run-detail ow-fill"});#e=new AbortController;#t;#o;#n;#r;showLens(e){this.#n?.show(e),this.#t.tab=e,this.context.saved.save()}close(){this.#r?.save(),this.#e.abort(),this.element.replaceChildren()}#i(){let{records:e}=this,t=f(e,0),o=e.length>1,n=o?"Comparison":t.key,s=o?e.map(({key:i})=>i).join(" \xB7 "):this.context.run.describe(t);return p("header",{},p("h2",{},n),p("span",{class:"ow-muted ow-truncate"},s))}#s(){try{return this.#r=ir(this.context,this.#o,this.#t,this.#e.signal),this.#r.element}catch(e){return yo("The graph cannot be drawn",e)}}#l(e){let{records:t}=this,{saved:o}=this.context,n=this.#t,s=(a,l)=>{let c=t.map((h,d)=>{let m=h.sections.find(g=>g.lens===e)?.blocks??[],u=this.#c(h,l),w=m.map((g,x)=>Sr(g,{saved:o,view:n,signal:l,graph:u,key:`${d} ${x} ${e}`}));return p("div",{class:"ow-run-blocks"},t.length>1&&p("h2",{},h.key),...w.length?w:[p("p",{class:"ow-muted"},"Nothing from this lens.")])});a.append(...c),o.trackScroll(n,`tab ${e}`,a,l)},i=t.some(a=>He(a).includes(e));return{key:e,title:$t(e),failed:i,fill:s}}#c(e,t){let o=this.#r,n=this.#o.indexOf(e);if(!o||!e.graph)return;let{nodes:s,boxes:i}=f(this.context.run.drawings,e.graph.drawing).pane;return{choose:a=>o.choose(n,a),watch:a=>{let l=new Map(s.map(([h,,d])=>[h,s[i[d]?.node??-1]?.[0]])),c=h=>{let d=new Set(h?.ids[n]);a(m=>d.has(m)||d.has(l.get(m)))};cr(o.element,c,t),this.#t.graph?._selection&&c(this.#t.graph._selection)}}}};function _i({sections:r}){return[t=>t.type==="text"&&t.alert,t=>t.type==="table"&&t.columns.some(({name:o})=>o==="node"),t=>t.type==="text"].flatMap(t=>r.filter(({blocks:o})=>o.some(t)))[0]?.lens}var It=class{constructor(e){this.context=e;let t=n=>()=>{let s=this.#e.filter(({element:a})=>!a.hidden),i=s.indexOf(this.#r)+n;this.#c(s[v(i,0,s.length-1)])},o=n=>()=>this.#r&&n(this.#r);A(this.element,{ArrowDown:t(1),ArrowUp:t(-1),Home:t(-1/0),End:t(1/0),ArrowRight:o(n=>this.#h(n,!1)),ArrowLeft:o(n=>n.region&&!this.#a(n)?this.#h(n,!0):this.#c(n.around.at(-1))),Enter:o(n=>n.element.click())," ":o(({element:n})=>(n.querySelector("input")??n).click())})}context;element=p("div",{class:"ow-run-tree",role:"tree","aria-label":"Records"});#e=[];#t=new Map;#o=[];#n=0;#r;update(e,t){let{records:o}=this.context.run;for(let a of o.slice(this.#n))this.#i(a);this.#n=o.length,this.element.style.setProperty("--ow-figures",`${Math.max(this.#t.size,1)}`);let n=o.filter(({kind:a})=>a!=="comparison"),s=S(n.map(({model:a})=>a));for(let{element:a,record:l}of this.#e){if(!l)continue;a.ariaSelected=`${l===e}`;let c=a.querySelector("input");c&&(c.checked=t.includes(l),a.ariaChecked=`${c.checked}`);let h=a.querySelector(".ow-run-model"),d=s.indexOf(l.model);h.hidden=s.length<2||d<0,h.textContent=d<26?String.fromCharCode(65+d):`${d+1}`,h.style.borderColor=`var(--ow-${d%9})`}let i=this.#e.find(({record:a})=>a&&a===e);this.element.matches(":focus-within")||(this.#r=i??this.#r),this.#d()}reveal(e){let t=this.#e.find(o=>o.record===e);if(t){for(let o of t.around)this.#a(o)&&this.#h(o,!1);jo(this.element,t.element)}}#i(e){let t=this.#o.findIndex((s,i)=>s.region?.name!==e.region[i]);t>=0&&(this.#o=this.#o.slice(0,t));for(let s of e.region.slice(this.#o.length)){let i=p("div",{class:"ow-run-name"},P(T.next),p("span",{},s)),a=this.#l({region:{name:s,key:`${this.#e.length}`}},s,i);a.element.addEventListener("click",()=>this.#h(a,!this.#a(a))),this.#o=[...this.#o,a]}let o=e.figures.map(s=>{let i=Ct(s);this.#t.has(i)||this.#t.set(i,this.#t.size);let a=p("span",{class:"ow-muted",title:s.name},s.name),l=s.since??"the last stage that has it",c=wo(s,Number(s.change),l,s.mark),h=p("div",{class:"ow-run-figure"},a,go(s),c);return h.style.setProperty("--ow-column",`${(this.#t.get(i)??0)+2}`),h}),{element:n}=this.#l({record:e},e.key,this.#s(e),...o);n.classList.toggle("ow-muted",!(o.length||e.sections[0]||e.graph)),n.addEventListener("click",({target:s})=>{s.closest("label")||this.context.select(e)})}#s(e){let{run:t}=this.context,o=`Compare ${e.key}`,n=p("input",{type:"checkbox",tabindex:"-1","aria-label":o});n.addEventListener("change",()=>this.context.tick(e,n.checked));let s=He(e).join(", "),i=`A stage of the model that starts at ${t.records[e.model]?.key}`,a=`${e.region[0]}: `,l=e.name.startsWith(a)?e.name.slice(a.length):e.name,c={class:"ow-run-failed",title:`Failed: ${s}`};return p("div",{class:"ow-run-name"},p("label",{title:o},e.kind!=="comparison"&&n),p("span",{title:e.name},l),p("i",{class:"ow-run-model",title:i}),s&&p("span",c,P(T.warning),"failed"))}#l(e,t,...o){let n=this.#o.length,s={role:"treeitem","aria-level":`${n+1}`,"data-name":t},i={...e,element:p("div",s,...o),around:this.#o};return i.element.style.setProperty("--ow-level",`${Math.min(n,6)}`),i.element.addEventListener("focusin",()=>{this.#r=i,this.#d()}),this.#e.push(i),this.element.append(i.element),i}#c(e){e?.element.focus(),e?.record&&this.context.select(e.record)}#a({region:e}){return!!e&&!!this.context.saved.state.closed?.includes(e.key)}#h({region:e},t){if(!e)return;let{saved:o}=this.context,n=o.state.closed?.filter(s=>s!==e.key)??[];o.state.closed=t?[...n,e.key]:n,o.save(),this.#d()}#d(){for(let t of this.#e)t.element.hidden=t.around.some(o=>this.#a(o)),t.region&&(t.element.ariaExpanded=`${!this.#a(t)}`);let e=this.#r?.element.hidden===!1?this.#r:this.#e[0];for(let t of this.#e)t.element.tabIndex=t===e?0:-1}};var Er=`.ow-run-tree {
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
`;var Fi=200,zt=class{state;save;constructor(e,t){this.state=structuredClone(e.get("_state"));let o=()=>e.set({_state:JSON.parse(JSON.stringify(this.state))});this.save=he(o,Fi,t)}view(e){return this.state.views??={},this.state.views[e]??={},this.state.views[e]}trackScroll(e,t,o,n){let s=new ResizeObserver(()=>{if(!o.clientHeight)return;s.disconnect();let i=e.scrolls?.[t];i&&o.scrollTo(...i);let a=()=>{e.scrolls={...e.scrolls,[t]:[o.scrollLeft,o.scrollTop]},this.save()};o.addEventListener("scroll",a,{passive:!0,signal:n})});s.observe(o),n.addEventListener("abort",()=>s.disconnect())}};var Br=`/* These rules add to the graph's styles. */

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
`;var ji="Records appear here as obs.collect(name, stage) or obs.capture() adds them.",Ie=class{constructor(e,t,o){this.hasKernel=t;this.signal=o;let{element:n}=this;this.#e=e,this.lens=e.get("_lens"),this.saved=new zt(e,o);let s=e.get("_title");n.classList.toggle("ow-run-alone",this.lens!==null),n.append(p("style",{},Fe+Qo+Br+Er+lr),s?p("h1",{},s):"",this.#t.element,p("div",{class:"ow-run-body"},p("nav",{},this.#n,this.#o.element),this.#r),t?Wt(n,a=>e.set({height:a})):""),this.#t.update(),this.#u("Loading the run\u2026"),me(n,o),Ft(a=>{this.#i=a,this.restyle()},o);let i=["_parts","selected","ticked","_comparing","height"];e.watch([...i],()=>this.#d(),o),o.addEventListener("abort",()=>this.#s?.close())}hasKernel;signal;element=p("div",{class:"ow-view ow-run"});run=new At;saved;lens;#e;#t=new Ke(this);#o=new It(this);#n=p("header");#r=p("div",{class:"ow-run-main ow-fill"});#i=j.light;#s;#l="";#c;#a=0;#h=Promise.resolve();select(e,t){this.#e.set({selected:e.key,_comparing:!1}),this.#p(),t!==void 0&&this.#s?.showLens(t)}tick(e,t){let o=this.#e.get("ticked").filter(s=>s!==e.key),n=this.run.named(t?[...o,e.key]:o).map(({key:s})=>s);this.#e.set({ticked:n,_comparing:!0})}restyle(){let e=this.saved.state.switches?.theme;je(this.element,e?j[e]:this.#i)}#d(){let e=async()=>{for(;this.#a<this.#e.get("_parts");this.#a++)this.run.add(await De(this.#e.get(`_part_${this.#a}`)));this.signal.aborted||this.#p()};this.#h=this.#h.then(e).catch(t=>{let o=this.hasKernel?"Run the cell again.":"Write the page again.";this.#u(`The run could not be shown: ${t}. ${o}`),reportError(t)})}#p(){let{run:e,element:t}=this,o=this.#e,n=e.named(o.get("ticked")),s=o.get("_comparing")&&n.length>1,[i]=s?[]:e.named([o.get("selected")]);this.#m(),t.classList.toggle("ow-run-empty",!e.records.length),this.#t.update(),this.#o.update(i,n),this.#g(n.length,s),s||i?this.#f(i?[i]:n):e.records.length?this.#u("Select a record, or tick two to compare them."):this.hasKernel?this.#u(`Nothing is collected yet. ${ji}`):this.#u("Nothing was collected."),i&&i!==this.#c&&this.#o.reveal(i),this.#c=i,t.dataset.owRun=`${e.records.length}`}#m(){let{records:e}=this.run,t=this.#e.get("height"),o=this.lens!==null&&!$e(e).length,n=!!t&&(o||!e.length);this.element.classList.toggle("ow-run-wide",o),this.element.classList.toggle("ow-run-snug",n);let s=t?`${t}px`:"";this.element.style.height=n?"auto":s,this.element.style.maxHeight=n?s:""}#f(e){let t=ar(this.run,$e(e)),o=JSON.stringify([e.map(({key:n})=>n),t]);o!==this.#l&&(this.#s?.close(),this.#l=o,this.#s=new Ht(this,e),this.#r.replaceChildren(this.#s.element),this.hasKernel&&t.length&&this.#e.set({_asked:t}))}#u(e){this.#s?.close(),this.#l="",this.#s=void 0,this.#r.replaceChildren(p("p",{class:"ow-message",role:"status"},e))}#g(e,t){let{length:o}=this.run.records,n=this.lens===null?C(o,"record"):$t(this.lens),s=(a,l)=>R({class:"ow-link"},()=>{this.#e.set(l),this.#o.element.querySelector("[tabindex='0']")?.focus()},a),i=e?"Tick one more":"Tick to compare";this.#n.replaceChildren(p("h2",{},n),o>1&&e<2?oe(i):"",e>1&&!t?s(`Compare ${e}`,{_comparing:!0}):"",e?s("Untick all",{ticked:[]}):"")}};var lu=ko((r,e,t)=>e.appendChild(new Ie(new ee(r),!0,t).element));function cu(r,e){r.replaceChildren(new Ie(Eo(e),!1,Mo).element)}export{lu as default,cu as showPage};
