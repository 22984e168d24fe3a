var me=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,o]of Object.entries(e))this.model.set(t,o);this.model.save_changes()}keep(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}follow(e,t,o){let n=!1,s=()=>{n||(n=!0,queueMicrotask(()=>{n=!1,o.aborted||t()}))};for(let i of e)this.model.on(`change:${i}`,s),o.addEventListener("abort",()=>this.model.off(`change:${i}`,s));t()}};function wo(r){let t=`ow${[...JSON.stringify(r)].reduce((a,l)=>a*31+l.charCodeAt(0)|0,0)}`,o={...history.state?.[t]},n=new EventTarget,s=0,i=()=>history.replaceState({...history.state,[t]:o},"");return{get:a=>({...r,...o})[a],set(a,l){o[a]=l,n.dispatchEvent(new Event(`change:${String(a)}`))},on:(a,l)=>n.addEventListener(a,l),off:(a,l)=>n.removeEventListener(a,l),save_changes(){clearTimeout(s),s=window.setTimeout(i,100)}}}function xo(r,e){return()=>{r.abort(),e.remove(),e.replaceChildren()}}function f(r,e){let t=r[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${r.length}.`);return t}function v(r,e,t){return Math.max(e,Math.min(t,r))}function ue(r,e){return r.x<e.x+e.width&&e.x<r.x+r.width&&r.y<e.y+e.height&&e.y<r.y+r.height}function bo(r){let[e,t,o,n]=[1/0,1/0,-1/0,-1/0];for(let{x:s,y:i,width:a,height:l}of r)[e,t]=[Math.min(e,s),Math.min(t,i)],[o,n]=[Math.max(o,s+a),Math.max(n,i+l)];return{x:e,y:t,width:o-e,height:n-t}}function T(r,e,t){let o=r.get(e);return o===void 0&&(o=t(),r.set(e,o)),o}function k(r){return[...new Set(r)]}function M(r,e){let t=new Map;for(let o of r){let n=t.get(e(o));n?n.push(o):t.set(e(o),[o])}return t}function $(r,e){return`${r.toLocaleString("en")} ${e}${r===1?"":"s"}`}var yr={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},vr={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},kr="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",yo=kr.split(" "),j={light:{...yr,dark:!1,categories:yo,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...vr,dark:!0,categories:yo,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function Gt(r){return[1,3,5].map(e=>Number.parseInt(r.slice(e,e+2),16))}function q(r,e,t){let o=Gt(e);return`#${Gt(r).map((s,i)=>Math.round(s+(f(o,i)-s)*t)).map(s=>s.toString(16).padStart(2,"0")).join("")}`}function ko({ramp:r},e){let t=e*(r.length-1),o=Math.min(Math.floor(t),r.length-2);return q(f(r,o),f(r,o+1),t-o)}function So(r,e){return q(r.box,e,.12)}function vo(r,e){let t=n=>Gt(n).map(s=>s<=10?s/3294.6:((s/255+.055)/1.055)**2.4).reduce((s,i,a)=>s+i*f([.2126,.7152,.0722],a),.05),o=t(r)/t(e);return Math.max(o,1/o)}function Fe(r){return vo(r,"#000000")>=vo(r,"#ffffff")?"#000000":"#ffffff"}function fe({style:r,dataset:e},t){let{dark:o,ramp:n,categories:s,...i}=t;for(let[a,l]of Object.entries({...i,...s}))r.setProperty(`--ow-${a}`,String(l));r.setProperty("--ow-ramp",`linear-gradient(to right, ${n.join()})`),r.colorScheme=e.owTheme=o?"dark":"light"}var Sr=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function ge(r,e){let t=matchMedia("(prefers-color-scheme: dark)"),o=()=>{let{jpThemeLight:s,theme:i,vscodeThemeKind:a}=document.body.dataset,c=(s?s==="false"?"dark":"light":i)??a??(t.matches?"dark":"light");r(c.includes("dark")?j.dark:j.light)},n=new MutationObserver(o);n.observe(document.body,{attributeFilter:Sr}),e.addEventListener("abort",()=>n.disconnect()),t.addEventListener("change",o,{signal:e}),o()}var Mo=`/* A canvas has no width of its own to offer, so the host claims its share of an HBox. */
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
  font:
    12px / 1.45 Inter,
    system-ui,
    -apple-system,
    "Segoe UI",
    sans-serif;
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
.ow-viewer {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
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
`;var To=`.ow-view .ow-help {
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
  font: inherit;
  font-weight: 600;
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
`;var Eo=`.ow-lead {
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
.ow-lead summary strong {
  font-weight: 600;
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
  /* Half a row shows that the list goes on. */
  max-height: 63px;
  margin: 0 0 4px;
  padding: 0 12px 0 32px;
  overflow-y: auto;
  line-height: 18px;
  font-variant-numeric: tabular-nums;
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
`;var Lo=`.ow-overview h4 {
  margin: 0;
  padding: 8px 12px 4px;
  font: inherit;
  font-weight: 600;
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
  font-variant-numeric: tabular-nums;
}
.ow-overview .ow-link {
  color: inherit;
  overflow: hidden;
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.ow-overview i {
  display: block;
  min-width: 2px;
  height: 6px;
  border-radius: 1px;
  background: var(--ow-border);
}
`;var Bo=`.ow-details {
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
  font-variant-numeric: tabular-nums;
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
  padding: 0;
  background: none;
  color: var(--ow-muted);
  font:
    11px / 1.5 ui-monospace,
    Menlo,
    Consolas,
    monospace;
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
`;var Co=`.ow-body {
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
/* Right to left, so that whole steps give way to an ellipsis at the start. */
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
.ow-legend strong {
  color: var(--ow-text);
  font-weight: 600;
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
`;var $o=`/* With several panes, or little room, the panel goes below the graphs, and only when needed. */
.ow-several .ow-body {
  flex-direction: column;
}
.ow-several .ow-details {
  display: none;
  width: auto;
  /* Fixed, so that the panes do not move from one selection to the next. */
  height: 33%;
  border-top: 1px solid var(--ow-rule);
  border-left: 0;
}
@container (max-width: 680px) {
  .ow-body {
    flex-direction: column;
  }
  .ow-viewer .ow-details {
    display: none;
    width: auto;
    height: 33%;
    border-top: 1px solid var(--ow-rule);
    border-left: 0;
  }
  .ow-action span {
    display: none;
  }
}
.ow-viewer.ow-selecting .ow-details {
  display: flex;
}
`;var Po=`.ow-toolbar {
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
  font-variant-numeric: tabular-nums;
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
.ow-search {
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
  color: var(--ow-text);
  font-size: 12px;
  font-weight: 600;
}
.ow-item:hover,
.ow-results [role="option"]:hover,
.ow-results [aria-selected="true"] {
  background: var(--ow-group);
}
`;var He=Mo+Po+Co+Bo+Eo+Lo+To+$o;var ze=`.ow-table {
  display: flex;
  flex-direction: column;
  box-sizing: border-box;
  overflow: hidden;
  border: 1px solid var(--ow-rule);
  border-radius: 6px;
  background: var(--ow-panel);
  color: var(--ow-text);
  font:
    12px / 24px Inter,
    system-ui,
    -apple-system,
    "Segoe UI",
    sans-serif;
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
`;function d(r,e={},...t){let o=document.createElement(r);for(let[n,s]of Object.entries(e))o.setAttribute(n,s);for(let n of t)n&&o.append(n);return o}function C(r,e,...t){let o=d("button",{type:"button",...r},...t);return o.addEventListener("click",e),o}function Ro(r,e={},...t){let o=document.createElementNS("http://www.w3.org/2000/svg",r);for(let[n,s]of Object.entries(e))o.setAttribute(n,`${s}`);for(let n of t)n&&o.append(n);return o}function P(r){return Ro("svg",{viewBox:"0 0 16 16"},Ro("path",{d:r}))}function F(r,e,t){return C({class:"ow-icon",title:r,"aria-label":r},t,P(e))}function Ie(r,e){let t=d("select",{"aria-label":r,title:r});return t.addEventListener("change",()=>e(t.value)),{element:t,show:(n,s)=>{t.replaceChildren(...n.map(([i,a])=>d("option",{value:i},a))),t.value=s}}}var Oo=new WeakMap;function Ao(r,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return r?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function H(r,e){Oo.set(r,e),r.addEventListener("keydown",t=>{let o=Ao(e,t);!o||o()===!1||(t.preventDefault(),t.stopPropagation())})}function No(r){let[{key:e},[t]]=[r,r.composedPath()];return r.ctrlKey||r.metaKey||r.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&r.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function we(r,e){r.addEventListener("keydown",o=>No(o)&&o.stopPropagation());let t=o=>{let n=o.composedPath();if(!n.includes(r))return;let s=No(o)||n.some(i=>Ao(Oo.get(i),o));n[0].toggleAttribute("data-lm-suppress-shortcuts",s)};addEventListener("keydown",t,{capture:!0,signal:e})}var Nr=200,Fo=40;function We(r,e){let o=d("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),n=i=>{let a=Math.max(Nr,Math.round(i));return r.style.height=`${a}px`,o.ariaValueNow=String(a),a},s=0;return o.addEventListener("pointerdown",i=>{i.preventDefault(),s=r.offsetHeight-i.clientY,o.setPointerCapture(i.pointerId)}),o.addEventListener("pointermove",i=>{o.hasPointerCapture(i.pointerId)&&n(s+i.clientY)}),o.addEventListener("lostpointercapture",()=>e(n(r.offsetHeight))),H(o,{ArrowUp:()=>e(n(r.offsetHeight-Fo)),ArrowDown:()=>e(n(r.offsetHeight+Fo))}),o}function Ho(r){r.matches(":fullscreen")?document.exitFullscreen():r.matches(".ow-full")||!document.fullscreenEnabled?r.classList.toggle("ow-full"):r.requestFullscreen().catch(()=>r.classList.add("ow-full"))}function De(r){let e=atob(r),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);let o=new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate"));return new Response(o).json()}var S={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",layers:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",warning:"M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",notice:"M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var _e=class{constructor(e){this.context=e;this.element.append(this.#e,this.#t)}context;element=d("section",{class:"ow-run-alerts","aria-label":"Errors and alerts"});#e=d("div");#t=d("div");#o=0;update(){let{run:e}=this.context;for(let{title:t,error:o,traceback:n}of e.errors.slice(this.#e.children.length)){let s=d("summary",{title:"Show or hide the traceback"},P(S.warning),d("strong",{},t),d("span",{},o));this.#e.append(d("details",{},s,d("pre",{},n||o)))}for(let t of e.records.slice(this.#o))for(let{lens:o,blocks:n}of t.sections)for(let s of n){if(s.type!=="text"||!s.alert)continue;let i=[s.title,s.text].filter(Boolean).join(": "),a=[P(S.notice),d("strong",{},t.key),d("span",{},i)];this.#t.append(C({title:i},()=>this.context.select(t,o),...a))}this.#o=e.records.length,this.element.hidden=!this.#e.children.length&&!this.#t.children.length}};var zo=`.ow-run-lenses {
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
/* Markup is written for a white page, whatever the theme. */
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
`;var je=class{#e=new Map;#t=new Map;add(e){let[t,o]=e.pair;if(this.#e.set(`${t} ${o}`,e),!e.forward||!e.backward)return;let[n,s]=[Io(e.forward),Io(e.backward)];this.#o(t).set(o,{to:o,there:n,back:s,changes:e.changes}),this.#o(o).has(t)||this.#o(o).set(t,{to:t,there:s,back:n})}link(e,t){return this.#e.get(`${e} ${t}`)}shortest(e,t){let o=this.link(e,t)??this.link(t,e);if(o&&!o.forward)return;let n=new Map([[e,[]]]);for(let[s,i]of n){if(s===t)return i;for(let a of this.#o(s).values())n.has(a.to)||n.set(a.to,[...i,a])}}through(e){let t=[];for(let[o,{drawing:n,name:s}]of e.slice(1).entries()){let i=f(e,o).drawing;if(i===n)continue;let a=this.#o(i).get(n);if(!a?.changes)return;t.push({...a,name:s})}return e.length?t:void 0}counterparts(e,t,o,n){let s=this.shortest(e,t);if(s?.length===1)return f(s,0).there;let i=s?.length?this.through(n):void 0,a=i&&n[0]?.drawing===t?Vt(i):i??s;return Array.from({length:o},(l,c)=>[(a&&Ge(a,c))??[]].flat())}#o(e){return T(this.#t,e,()=>new Map)}};function Ge(r,e){let t=e;for(let{there:o,back:n}of r){let s=o[t]?.[0];if(s===void 0||n[s]?.[0]!==t)return;t=s}return t}function Vt(r){return r.map(({there:e,back:t})=>({there:t,back:e})).reverse()}function Io(r){let e=0;return r.map(t=>{let o=t.map(n=>n+e);return e=o[0]??e,o})}var Ve=class{records=[];drawings=[];errors=[];routes=new je;add(e){this.records.push(...e.records),this.drawings.push(...e.drawings),this.errors.push(...e.errors);for(let t of e.links)this.routes.add(t)}named(e){return this.records.filter(t=>e.includes(t.key))}describe({name:e,kind:t,reference:o}){let n=this.records[o??-1];return[!e.toLowerCase().includes(t)&&t,n&&`measured against ${n.key}`].filter(Boolean).join(" \xB7 ")}between(e,t){if(e.model!==t.model)return[];let o=[e,t].map(n=>this.records.indexOf(n));return this.records.slice(Math.min(...o),Math.max(...o)+1).flatMap(({model:n,graph:s,key:i})=>s&&n===e.model?{drawing:s.drawing,name:i}:[])}};function Me(r){return r.sections.filter(({blocks:t})=>t.some(o=>o.type==="failure")).map(({lens:t})=>t)}function Wo(r){let e=[];for(let{sections:t}of r){let o=0;for(let{lens:n}of t)e.includes(n)||e.splice(o,0,n),o=e.indexOf(n)+1}return e}function qe(r){return r.charAt(0).toUpperCase()+r.slice(1).replaceAll("_"," ")}function Do(r){let{name:e}=r;if("labels"in r){let s=new Float64Array(r.codes).map(i=>i<0?Number.NaN:i);return{name:e,values:s,labels:r.labels,format:i=>r.labels[i]??""}}let t=new Float64Array(r.values.map(s=>Number(s??Number.NaN))),o=r.whole?s=>s.toLocaleString("en"):Ar(t);return{name:e,values:t,format:s=>Number.isNaN(s)?"":(Number.isFinite(s)?o(s):s<0?"-\u221E":"\u221E").replace(/^-/,"\u2212")}}function Ar(r){let t=r.filter(Number.isFinite).map(Math.abs).reduce((i,a)=>Math.max(i,a),0),o=t>=1e4?0:t>=10?2:4,n={minimumFractionDigits:o,maximumFractionDigits:o},s=new Intl.NumberFormat("en",n);return i=>{let a=Math.abs(i);return(a===0||a>=Math.min(1,10**(1-o)))&&a<1e12?s.format(i):i.toExponential(2)}}function qt(r,e){return r.format(r.values[e]??Number.NaN)}var jo=/\s*(<=|>=|!=|==|<|>|=|:)\s*/,Go=["=","==","!=",":"];function Ke(r,e){return(e.replace(new RegExp(jo,"g"),"$1").match(/(?:"[^"]*"?|[^\s"])+/g)??[]).flatMap(o=>{let n=o.replace(/^-/,"").replaceAll('"',"").toLowerCase(),s=n?Fr(r,n):void 0;return s?o.startsWith("-")?{...s,test:Vo(s.test)}:s:[]})}var Ue=()=>!1;function Vo(r){return e=>!r(e)}function Fr(r,e){let[t="",o=""]=e.split(jo),n=o&&r.find(a=>a.name.toLowerCase()===t);if(!n){let a=r.map(h=>qo(h,p=>p.includes(e))),l=t&&o&&a.every(h=>h===Ue),c=`There is no column \u201C${t}\u201D. Use ${r.map(h=>h.name).join(", ")}.`;return{test:h=>a.some(p=>p(h)),...l?{problem:c}:{}}}let s=e.slice(t.length+o.length);if(!s)return;let i=(n.labels?Hr:zr)(n,o,s);return o==="!="?{...i,test:Vo(i.test)}:i}function Hr(r,e,t){return Go.includes(e)?{test:qo(r,n=>e===":"?n.includes(t):n===t)}:{test:Ue,problem:`\u201C${r.name}\u201D holds text. Use :, = or !=.`}}function zr({values:r,format:e},t,o){let n=_o(o);if(Number.isNaN(n))return{test:Ue,problem:`\u201C${o}\u201D is not a number.`};let s=Number.isInteger(n)?n:Math.fround(n),i=h=>h===n||h===s,a=Math.max(.5,Math.abs(n)/100),l=h=>Math.abs(h-n)<=a&&_o(e(h))===n,c=Go.includes(t)?h=>i(h)||l(h):h=>i(h)?t.endsWith("="):t.startsWith("<")?h<n:h>n;return{test:h=>c(r[h])}}function _o(r){let e=r.replaceAll(",","").replace("\u2212","-");return Number(e.replace(/inf.*|∞/,"Infinity"))}function qo({labels:r=[],values:e},t){let o=r.map(n=>t(n.toLowerCase()));return o.includes(!0)?n=>o[e[n]]??!1:Ue}var re=24,Ko=6,Ir=200,Qe=class{constructor(e,t){this.columns=e;this.headers=e.map(({name:l,labels:c})=>{let h=d("button",{type:"button",title:`Sort by ${l}`},l);return d("div",{role:"columnheader",class:c?"":"ow-number"},h)});let o=d("div",{class:"ow-head",role:"row","aria-rowindex":"1"},...this.headers);this.element.append(o,this.#e),this.element.ariaMultiSelectable="true";let n=e.map(Wr),s=n.map(([l,c])=>`minmax(${l}px, ${c}fr)`);this.element.style.setProperty("--ow-columns",s.join(" "));let i=n.reduce((l,[c])=>l+c,0);this.element.style.setProperty("--ow-width",`${i}px`),this.element.addEventListener("scroll",()=>this.draw(),{passive:!0,signal:t});let a=new ResizeObserver(()=>this.draw());a.observe(this.element),t.addEventListener("abort",()=>a.disconnect())}columns;element=d("div",{class:"ow-grid",role:"grid",tabindex:"0"});headers;rows=new Uint32Array;selected=new Set;#e=d("div",{class:"ow-rows",role:"rowgroup"});#t=new Map;show(e){this.rows=e,this.#t.clear(),this.#e.replaceChildren(),this.#e.style.height=`${e.length*re}px`,this.element.ariaRowCount=`${e.length+1}`,this.element.scrollTop=0,this.draw()}get pageSize(){return Math.max(1,Math.floor(this.element.clientHeight/re)-1)}placeOf({target:e}){return[...this.#t].find(([,t])=>t.contains(e))?.[0]}reveal(e){let{scrollTop:t,clientHeight:o}=this.element,n=Math.min((e+2)*re-o,e*re);o&&(this.element.scrollTop=v(t,n,e*re)),this.draw()}draw(){let e=Math.max(0,Math.floor(this.element.scrollTop/re)-Ko),t=Math.min(this.rows.length,e+this.pageSize+2*Ko);for(let[n,s]of this.#t)n>=e&&n<t||(s.remove(),this.#t.delete(n));let o=null;for(let n=t-1;n>=e;n--){let s=this.rows[n],i=this.#t.get(n)??this.#e.insertBefore(this.#o(s,n),o);i.ariaSelected=`${this.selected.has(s)}`,this.#t.set(n,i),o=i}}#o(e,t){let o=this.columns.map(s=>{let[i,a]=[qt(s,e),s.values[e]],l=s.labels||!i?i:`${a}`,c=s.labels?/^\S+$/.test(i)?"ow-path":"":"ow-number";return d("div",{role:"gridcell",class:c,title:l},d("bdi",{},i))}),n=d("div",{role:"row","aria-rowindex":`${t+2}`},...o);return n.style.top=`${t*re}px`,n}};function Wr(r){let e=Math.ceil(r.values.length/Ir),t=[];for(let c=0;c<r.values.length;c+=e)t.push(qt(r,c).length);if(!r.labels){let c=r.values.filter(Number.isFinite);for(let h of[Math.min,Math.max])t.push(r.format(c.reduce((p,u)=>h(p,u),c[0]??0)).length)}let o=r.labels?6.8:7.8,n=t.filter(Boolean).sort((c,h)=>c-h),[s=0,i=0]=[n[Math.floor(.8*n.length)],n.at(-1)],a=c=>Math.round(Math.max(c*o+20,r.name.length*7+30)),l=r.labels?v(s,Math.min(i,12),22):i;return[a(l),Math.min(a(i),600)]}var Dr=new Intl.Collator("en",{numeric:!0}),Uo=new WeakMap;function Qo(r,e,{filter:t,sort:o}){let n=Ke(r,t),i=new Uint32Array(e).map((h,p)=>p).filter(h=>n.every(({test:p})=>p(h))),a=o&&r[o.column];if(!a)return i;let[l,c]=[_r(a),o.descending?-1:1];return i.sort((h,p)=>{let[u,m]=[l[h],l[p]];return+Number.isNaN(u)-+Number.isNaN(m)||c*(u-m)||h-p})}function _r(r){let{labels:e,values:t}=r;if(!e)return t;let o=Uo.get(r);if(!o){let n=new Float64Array(e.length);[...e.keys()].sort((s,i)=>Dr.compare(e[s],e[i])).forEach((s,i)=>{n[s]=i}),o=t.map(s=>n[s]??Number.NaN),Uo.set(r,o)}return o}var Je=class{constructor(e,t){this.wire=e;this.options=t;this.#e=e.columns.map(Do),this.#n={filter:"",...t.query};let o=new Qe(this.#e,t.signal);this.#t=o,o.element.ariaLabel="Table",o.element.addEventListener("click",n=>this.#p(o.placeOf(n),n)),this.#u(),o.headers.forEach((n,s)=>{n.addEventListener("click",()=>this.#h(s))}),this.element.append(t.embedded?"":d("style",{},ze),d("div",{class:"ow-bar"},this.#l(),this.#o),o.element,...e.notes.map(n=>d("p",{},n))),t.embedded||ge(n=>fe(this.element,n),t.signal),this.#a(),t.embedded||(this.element.dataset.owReady="true")}wire;options;element=d("div",{class:"ow-table"});#e;#t;#o=d("span",{role:"status"});#n;#r=-1;#s=-1;#i;get scroller(){return this.#t.element}select(e){let t=this.#t;e.length===t.selected.size&&e.every(o=>t.selected.has(o))||(t.selected=new Set(e),this.#c(),this.#r>=0?t.reveal(this.#r):t.draw())}#l(){let e=this.#e.find(o=>!o.labels),t=d("input",{type:"search","aria-label":"Filter rows",placeholder:`Filter: a word, column:text${e?`, ${e.name}<20`:""}`,spellcheck:"false"});return t.value=this.#n.filter,t.addEventListener("input",()=>{this.#n.filter=t.value,this.#a()}),t.addEventListener("change",()=>this.options.onQuery?.({...this.#n})),t}#h(e){let{sort:t}=this.#n,o=t?.column===e;this.#n.sort=o&&t.descending?void 0:{column:e,descending:o},this.#a(),this.options.onQuery?.({...this.#n})}#a(){let{filter:e,sort:t}=this.#n;this.#t.show(Qo(this.#e,this.wire.rows,this.#n)),this.#i=Ke(this.#e,e).find(o=>o.problem)?.problem,this.#t.headers.forEach((o,n)=>{let s=t?.descending?"descending":"ascending";o.ariaSort=t?.column===n?s:"none"}),this.#c()}#c(){let{rows:e,selected:t}=this.#t;this.#r=this.#s=e.findIndex(o=>t.has(o)),this.#d()}#d(){let{rows:e,selected:t}=this.#t,o=e.length<this.wire.rows?`${e.length.toLocaleString("en")} of `:"",n=t.size&&this.#r<0?", hidden by the filter":"",s=t.size?` \xB7 ${t.size.toLocaleString("en")} selected`:"",i=`${o}${$(this.wire.rows,"row")}${s}${n}`;this.#o.textContent=this.#o.title=this.#i??i}#p(e,{shiftKey:t,ctrlKey:o,metaKey:n}){let s=this.#t,i=s.rows[e??-1];if(!(e===void 0||i===void 0)){if((!t||this.#s<0)&&(this.#s=e),this.#r=e,!o&&!n){let[a,l]=[Math.min(this.#s,e),Math.max(this.#s,e)];s.selected=new Set(s.rows.subarray(a,l+1))}else s.selected.delete(i)||s.selected.add(i);s.reveal(e),this.#d(),this.options.onSelect([...s.selected])}}#u(){let e=this.#t,o=Object.entries({ArrowDown:()=>1,PageDown:()=>e.pageSize,End:()=>1/0,ArrowUp:()=>-1,PageUp:()=>-e.pageSize,Home:()=>-1/0}).flatMap(([n,s])=>{let i=a=>()=>this.#p(v(this.#r+s(),0,e.rows.length-1),{shiftKey:a});return[[n,i(!1)],[`Shift+${n}`,i(!0)]]});H(e.element,{...Object.fromEntries(o),Escape:()=>e.selected.size?(this.select([]),this.options.onSelect([])):!1}),we(this.element,this.options.signal)}};var jr="default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'",Jo=`<!doctype html><meta http-equiv="Content-Security-Policy" content="${jr}">`,Gr="body{margin:8px;color:#1a2029;font:12px/1.45 system-ui,sans-serif}",Vr="html,body,iframe{display:block;width:100%;height:100%;margin:0;border:0}";function Yo(r,e){let t=new DOMParser().parseFromString(r,"text/html");for(let s of t.querySelectorAll("link,meta,base,iframe,frame,script,template"))s.remove();for(let s of t.querySelectorAll("a,area"))for(let i of["href","xlink:href"])s.removeAttribute(i);let o=s=>d("iframe",{sandbox:"",title:e,srcdoc:s}),n=o(`${Jo}<style>${Gr}</style>${t.documentElement.outerHTML}`);return o(`${Jo}<style>${Vr}</style>${n.outerHTML}`)}var qr=20;function Xo(r,e){try{if(r.type==="failure")return Ye(r);let t=d("section",{class:"ow-run-block","data-block":r.type});if(r.title&&t.append(d("h3",{},r.title)),r.type==="table")Kr(t,r,e);else if(r.type==="text")t.append(d("p",{},r.text));else{let o=Yo(r.html,r.title||"A lens's markup");o.style.height=`${r.height}px`,t.append(o)}return t}catch(t){let o=`${r.title||"A block"} cannot be shown`;return Ye({type:"failure",title:o,error:`${t}`,traceback:""})}}function Ye({title:r,error:e,traceback:t}){return d("section",{class:"ow-run-block","data-block":"failure"},d("h3",{},r),d("p",{},e),t&&d("pre",{tabindex:"0","aria-label":"Traceback"},t))}function Kr(r,e,t){let{memory:o,view:n,key:s,signal:i,graph:a}=t,l=m=>{n.tables={...n.tables,[s]:{...n.tables?.[s],...m}},o.save()},c=e.columns.find(({name:m})=>m==="node"),h=c&&"labels"in c?c.codes.map(m=>c.labels[m]):[],p=!1,u=new Je(e,{signal:i,embedded:!0,query:n.tables?.[s]?.query??{},onQuery:m=>l({query:m}),onSelect(m){l({rows:m}),p=!0,h.length&&a?.choose(m.flatMap(w=>h[w]??[])),p=!1}});u.scroller.ariaLabel=e.title||"Table",u.element.classList.toggle("ow-run-few",e.rows<=qr),u.select(n.tables?.[s]?.rows??[]),h.length&&a?.watch(m=>{let w=n.tables?.[s]?.rows??[],g=h.flatMap((y,B)=>y&&m(y)?B:[]),x=new Set(w.map(y=>h[y])),b=w.every(y=>g.includes(y))&&g.every(y=>x.has(h[y]));p||b||(u.select(g),l({rows:g}))}),o.scroll(n,s,u.scroller,i),r.style.setProperty("--ow-least",u.scroller.style.getPropertyValue("--ow-width")),r.append(u.element)}var Ur=[6,7,8,9],Zo=new Intl.NumberFormat("en",{maximumFractionDigits:20}),Te=(r,e)=>Number(r.toPrecision(e));function en(r,e){return(r<0?"\u2212":"")+(Number.isFinite(r)?e(Math.abs(r)):"\u221E")}function xe(r,e,t){return en(r,o=>{let n=e;for(;o<1&&Te(o,n)===1&&n<15;)n++;let[s,i]=Te(o,n).toExponential().split("e"),a=Number(i);return(t===""||t==="B")&&n<=a&&a<15?`${+`${s}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(n,6)?`${s}e${a}`:Zo.format(Te(o,Math.max(n,a+1)))})}function be(r){return en(r,e=>{let o=(Number.isInteger(e)?[]:Ur).find(i=>Math.fround(Te(e,i))===e),n=Number.isSafeInteger(e)?e:Te(e,o??15);return n===0||n>=1e-4&&n<1e16?Zo.format(n):n.toExponential().replace("+","")})}function Ee(r,e){return e==="B"?`${r.replace(/[kMGT]?$/," $&")}B`:`${r} ${e}`.trim()}function Xe({lens:r,name:e,unit:t}){return JSON.stringify([r,e,t])}function tn(r,e){let t=Number.isSafeInteger(r)&&e!=="B"&&Math.abs(r)<1e7;return Ee(t?be(r):xe(r,3,e),e)}function Kt({value:r,unit:e}){if(r===null)return d("span",{class:"ow-run-value ow-muted"},"not measured");let t=`${be(Number(r))} ${e}`.trim();return d("span",{class:"ow-run-value",title:t},tn(Number(r),e))}var Qr=80;function Jr({unit:r,worst:e,value:t},o){let n=Math.abs(o)<.05||o<0&&Number(t)>=Qr;return!o||!e||r==="dB"&&n?"":o>0==(e==="high")?"worse":"better"}function Ut(r,e,t,o=null){let n=o??Jr(r,e),s={class:"ow-run-change","data-verdict":n},i=r.unit==="dB"&&Math.abs(e)<.005;if(!e||i)return d("span",s,n);let a=r.unit==="%"?"pt":r.unit,l=e>0?"+":"",c=`${`${l}${be(e)} ${a}`.trim()} from ${t}`;return d("span",{...s,title:c},`${l}${tn(e,a)} ${n}`.trim())}function on(r){let e=f(r,0),t=r.flatMap(s=>s.figures),o=[...M(t,Xe)].map(([s,i])=>{let a=u=>u.figures.find(m=>Xe(m)===s),l=Number(a(e)?.value??Number.NaN),c=r.map(u=>{let m=a(u);if(!m)return d("td",{class:"ow-muted"},"none");let w=Number(m.value??Number.NaN)-l;return d("td",{},Kt(m),Ut(m,w,e.key))}),{name:h,lens:p}=f(i,0);return d("tr",{},d("th",{scope:"row",title:`From the lens ${p}`},h),...c)}),n=r.map(({key:s})=>d("th",{scope:"col"},s));return d("table",{class:"ow-run-numbers"},d("caption",{},`Changes are from ${e.key}.`),d("thead",{},d("tr",{},d("td"),...n)),d("tbody",{},...o))}function nn(r){let e=r.boxes.map(l=>Yr(l,r.plans)),t=Xr(r,e),o=(l=[])=>l.map(c=>f(e,c));r.boxes.forEach((l,c)=>{let h=f(e,c);h.node=t[l.node??-1],h.children=o(l.children),h.nets=o(l.nets),h.results=l.results,h.reads=k(o(l.reads)),h.stubs=k(o(l.stubs));for(let p of h.children)p.parent=h;for(let p of h.reads)p.readers.push(h)});for(let l of e.toReversed()){if(!l.plan)continue;l.ops=l.children.reduce((p,u)=>p+u.ops,0);let c=k(l.children.flatMap(p=>p.stubs)),h=p=>p&&L(p).includes(l);l.stubs=c.filter(p=>!h(p)&&!h(p.readers[0]))}for(let l of t)l.box?.node!==l&&l.box?.folded.push(l);let n=new Map(t.map(l=>[l.id,l])),{name:s,summary:i}=r,a=t.some(l=>l.backend);return{name:s,summary:i,nodes:t,byId:n,boxes:e,root:f(e,0),delegates:a}}function Yr({kind:r,name:e,type:t,path:o="",plan:n=-1},s){let i={folded:[],children:[],nets:[],reads:[],readers:[],stubs:[]};return{kind:r,name:e,type:t,path:o,plan:s[n],ops:r==="op"?1:0,...i}}function Xr({nodes:r,table:e},t){let o=r.map(([s,,i,a,l,c,h,p],u)=>{let[m,w,g,x,b,y]=e[a];return{index:u,id:s,kind:m,op:w,target:g,constant:x,backend:b,tiedTo:y,module:e[l],outputs:e[c],args:e[h],source:e[p],inputs:[],users:[],box:t[i]}}),n=0;for(let s of o){s.backend&&(s.partition=n++),s.inputs=k(f(r,s.index)[1]).map(i=>f(o,i));for(let i of s.inputs)i.users.push(s)}return o}function L(r){let e=[];for(let t=r.parent;t;t=t.parent)e.push(t);return e}function D(r){return r.plan?r.children.flatMap(D):[r]}function Ze(r){let e=new Set;for(let t of r)for(let o=t;o&&!e.has(o);o=o.parent)e.add(o);return e}function I(r,e){return L(r).findLast(t=>!e.has(t))??r}function se(r){let e=r.outputs.find(o=>o.quantization)?.quantization;return e||(r.users.filter(o=>o.box===r.box&&o!==o.box?.node).map(se).find(Boolean)??null)}function et(r){return[r,...L(r)].find(({node:e})=>e?.backend)}function rn(r,e){return!!e&&(e===r||L(e).includes(r))}function tt({source:r,result:e}){return(r.node?.outputs.length??0)<2?r.readers:r.readers.filter(t=>{let{plan:o,children:n,nets:s,results:i}=t.parent??t,l=(o?.wires??[]).filter(c=>n[c[2]]===t).map(c=>c[4]).filter(c=>s[c]===r);return!l.length||l.some(c=>(i?.[c]??0)===e)})}var Zr=new WeakMap;function ot({box:r,frame:e}){return e?T(Zr,e,()=>{let t=new Set(e.children.flatMap(({box:n,frame:s})=>s?[n]:[])),o=n=>{let s=r.children[n];return s&&(!t.has(s)||s.kind==="delegate")?s:void 0};return e.edges.flatMap(n=>{let[s,i]=[o(n.wire[0]),o(n.wire[2])],a=tt({source:n.source,result:r.results?.[n.net]??0}),l=s&&rn(s,et(n.source)),c=i&&a.some(h=>rn(i,et(h)));return[...l?[{edge:n,x:n.x1,y:n.y1}]:[],...c?[{edge:n,x:n.x2,y:n.y2}]:[]]})}):[]}function nt(r){let e=et(r.source),t=k(tt(r).map(et)).filter(s=>s!==e),o=t.flatMap(s=>s?sn(s):[]);return[e&&t.length>0&&`leaves ${sn(e)}`,o.length>0&&`enters ${o.join(", ")}`].filter(Boolean).join(", ")}function sn({node:r}){return`${r?.backend?.replace(/Backend$/,"")} #${r?.partition}`}function rt(r,e){return{source:e.source,result:r.results?.[e.net]??0}}function Y(r,e){let t=new Set(D(r)),o=[...t].flatMap(n=>an(n,e));return k(o).filter(n=>!t.has(n))}function an(r,e){return e==="upstream"?r.reads:r.readers}var Le=class{constructor(e,t=e){this.members=e;this.sources=t;this.boxes=Ze(e)}members;sources;boxes;#e=new WeakMap;edges(e,t){return T(this.#e,t,()=>{let o=new Set,[n,s]=[new Set,new Set];for(let i of this.boxes.has(e)?t.edges.toSorted((a,l)=>l.y1-a.y1):[]){let[a,,l]=i.wire,c=e.children[l],h=c?this.boxes.has(c):s.has(l)||!n.has(l);n.add(a),!(!h||!this.sources.has(i.source))&&(o.add(i),s.add(a))}return o})}};function ln(r,e){let t=k(r.flatMap(D)),o=new Set(t);for(let n=0;n<t.length;n++)for(let s of an(f(t,n),e))o.has(s)||t.push(s),o.add(s);return new Le(o)}function K({context:r},e,t,o,n){r.beginPath(),r.roundRect(e.x,e.y,e.width,e.height,t),o&&(r.fillStyle=o,r.fill()),n&&(r.strokeStyle=n,r.stroke())}function Qt(r,e){r.font!==e&&(r.context.font=r.font=e)}function R(r,e,t,o,n){if(!e)return;let{context:s}=r;Qt(r,n.font),s.fillStyle=n.colour,s.textAlign=n.align??"left",s.fillText(r.labels.shorten(e,n.font,n.room),t,o)}function Jt({context:r,theme:e},t,o,n){r.beginPath();for(let[s,i]of[[-1.75,-3.5],[1.75,0],[-1.75,3.5]])r.lineTo(t+(n?i:s),o+(n?s:i));r.strokeStyle=e.muted,r.lineWidth=1.4,r.stroke(),r.lineWidth=1}function cn(r,e,t){let o={byNode:new Map,byBox:new Map,shares:new Map},n={...t,scale:e,fields:new Map(t.fields),...o};return t.values.forEach((s,i)=>{let a=f(r.nodes,f(t.nodes,i)),l={node:a,value:s===null?null:Number(s),row:i};if(n.byNode.set(a,l),!(e.series&&a.box?.node!==a))for(let c=a.box;c&&es(e,l,n.byBox.get(c));c=c.parent)n.byBox.set(c,l)}),n}function es(r,e,t){return t?e.value===null?!1:t.value===null?!0:r.categories||r.bad<r.good?e.value<t.value:e.value>t.value:!0}function X(r,e){return T(r.shares,e,()=>{let o=D(e).flatMap(l=>r.byBox.get(l)?.value??[]),n=r.byBox.get(e)?.value??0,s=o.includes(n)?o:[n,...o],i=Math.max(s.length,o.length?e.ops:0);return[...M(s,l=>l)].sort((l,c)=>l[0]-c[0]).map(([l,{length:c}])=>[l,c/i,c])})}function ie({series:r},e){return!!r&&!!e}function Xt({good:r,bad:e,log:t},o){let n=s=>t?Math.log(Math.max(s,0)):s;return v((n(o)-n(r))/(n(e)-n(r)),0,1)}var Yt=255,ts=new WeakMap;function Z(r,e,t){if(e.categories)return f(r.categories,f(e.slots,t));let o=T(ts,r,()=>Array.from({length:Yt+1},(n,s)=>ko(r,s/Yt)));return f(o,Math.round(Xt(e,t)*Yt))}function G({categories:r,unit:e,digits:t},o){return o===null?"not measured":r?f(r,o):Ee(xe(o,t,e),e)}function st(r,e){return e===null||r.categories?G(r,e):Ee(be(e),r.unit)}function ee(r,e,t){return t.map(n=>[n,r.fields.get(n)?.[e.row]??""]).filter(([,n])=>n)}var it=["Parameter bytes","Multiplies","Time","Cycles"],hn=({good:r,bad:e})=>e>r?"max":"min";function Be(r,e){let{scale:t}=r,o=r.byBox.get(e)?.value??null,n=G(t,o);if(!e.plan||o===null)return n;if(!t.categories)return`${hn(t)} ${n}`;let s=X(r,e);if(ie(t,o))return s.length>1?$(s.length,t.series):n;let[,,i]=f(s,0);return/^\d/.test(n)?`${n} \xD7${i}`:`${i} ${n}`}function dn(r,e){let t=r?.byBox.get(e)?.value??null;if(!r||t===null)return[];let{scale:o}=r;if(!o.categories){let n=xe(t,o.digits,o.unit);return[e.plan?`${hn(o)} ${n}`:n]}return!e.plan||!o.ranked?[]:ie(o,t)?[Be(r,e).replace(/.* #/,"#")]:[Be(r,e),`${f(X(r,e),0)[2]}`]}function pn(r,e){let t=r.byBox.get(e);if(!t||e.plan&&r.scale.categories&&!r.scale.ranked)return[];if(!r.label.length)return t.value===null?[]:[[r.scale.name,Be(r,e)]];let o=ee(r,t,r.label);return e.plan?o.map(([n,s])=>[`${n} of worst`,s]):o}function at({scale:r,byNode:e},t){let o=D(t).flatMap(({node:i})=>(i&&e.get(i))??[]),n=o.reduce((i,{value:a})=>i+(a??0),0),s=o.some(({value:i})=>i===null);return n?`${s?"\u2265 ":""}${G(r,n)} in all`:""}var ae='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',E={name:`600 12.5px ${ae}`,detail:`11px ${ae}`,tag:`600 10.5px ${ae}`},N=9,le=13,mn=36,os=130,Zt=14,ct=14;function V({shape:r}){return r?.length===1?`[${r[0]}]`:r===null?"":r.join("\xD7")||"scalar"}function ce(r){return!r.plan&&(r.kind!=="op"||!!r.node&&r.node.kind!=="op")}function te(r){return r.path||(r.node?.id??r.name)}function ye({path:r,node:e,name:t}){if(r){let n=r.split(".");return n.slice(/^\d/.test(n.at(-3)??"")?-4:-3).join(".")}let o=e?.id.split("/").at(-1)??t;return o.startsWith(t)?o:t+(/_\d+$/.exec(o)?.[0]??"")}function ns(r,e){let t=new Set(L(e)),o=L(r).findLast(n=>!t.has(n));return o&&!o.name.includes("\u2026")?o.name:ye(r)}function rs({plan:r,nets:e,results:t}){let[o,...n]=r?.ranks.at(-1)??[],s=r?.wires.findLast(a=>a[2]===o)?.[4]??-1,i=e[s]?.node?.outputs[t?.[s]??0];return i&&!n.length?V(i):""}function ss(r){let e=k(r.stubs.map(i=>ns(i,r))).join(", "),t=(...i)=>i.filter(a=>a&&a!==r.name).join(" \xB7 ");if(r.plan||!r.node){let i=r.kind==="delegate"?"":r.type,[a,l]=[rs(r),$(r.ops,"op")],c=t(i)&&a?t(i,a):t(i,l,a);return{name:r.name,detail:c,tag:r.kind==="delegate"?r.type:"",stub:e}}if(r.kind==="output")return{name:r.name,detail:"",tag:"",stub:e};let o=r.node.outputs.map(V).filter(Boolean),n=o.length>2?`${o[0]} +${o.length-1}`:o.join(", "),s=t(r.type,n);return{name:r.name,detail:s,tag:is(r.node),stub:e}}function is(r){let e=r.outputs[0]?.dtype;if(["input","dequantize","observer"].includes(r.kind))return e==="float32"?"":e??"";let t=se(r)?.dtype??e,n=r.inputs.filter(i=>i.constant).map(i=>i.outputs[0]?.quantization?.dtype).find(Boolean);return[t!=="float32"&&t,n&&n!==t&&`${n} weight`].filter(Boolean).join(", ")}var lt=class{constructor(e,t){this.measure=e;this.look=t}measure;look;#e=new Map;#t=new Map;#o=new Map;#n=new Map;#r=new Map;captions(e){if(!this.look.written.length)return[];let t=()=>this.look.written.flatMap(o=>pn(o,e));return T(this.#t,e,t)}badge(e){let t=T(this.#o,e,()=>dn(this.look.colour,e));if(!t.length)return;let o=this.look.colour?.scale.categories?16:mn,n=t.map(s=>({text:s,width:Math.max(o,this.width(s,E.tag)+8)}));return n.find(s=>s.width<=os)??n.at(-1)}#s(e){return this.width(this.of(e).name,E.name)+(e.plan?le:0)}of(e){return T(this.#e,e,()=>ss(e))}width(e,t){let o=T(this.#n,t,()=>new Map);return T(o,e,()=>Math.ceil(this.measure(e,t)))}shorten(e,t,o){return this.width(e,t)<=o?e:T(this.#r,`${o}${t}${e}`,()=>{for(let n=Math.min(e.length-1,60);n>2;n--){let s=`${e.slice(0,n>>1)}\u2026${e.slice(-(n+1>>1))}`;if(this.measure(s,t)<=o)return s}return""})}tagWidth(e){let{tag:t}=this.of(e);return t?this.width(t,E.tag)+8:0}stubWidth(e){let{stub:t}=this.of(e);return t?Math.min(this.width(t,E.detail),130)+12:0}closed(e){let{name:t,detail:o,stub:n}=this.of(e),s=n?ct+this.stubWidth(e):0,i=this.width(t,E.name),a=this.width(o,E.detail)+this.tagWidth(e);if(ce(e))return{width:Math.min(i,160)+(a&&Math.min(a,140)+6)+24,height:24,aside:s};let l=this.badge(e),c=this.#s(e)+(l?l.width+4:0),h=this.captions(e).map(u=>this.width(u.join("   "),E.detail)),p=236+Math.max((l?.width??0)-mn,0);return{width:v(Math.max(c,a,...h)+2*N,96,p),height:38+Zt*h.length,aside:s}}title(e){return e.parent?Math.min(this.width(he(e),E.name),150)+le+2*N:0}};function he(r){return r.kind==="delegate"?r.type:r.name}var as=1.26,eo=`9px ${ae}`,ht=class{constructor(e,t,o){this.brush=e;this.area=t;this.feeding=o}brush;area;feeding;#e={lines:new Path2D,heads:new Path2D};#t={lines:new Path2D,heads:new Path2D};#o=[];add({box:e,frame:t,x:o,y:n}){if(!t)return;let{trace:s,tensor:i,selected:a,scale:l}=this.brush,[c,h]=[this.area.y-n,this.area.y+this.area.height-n],p=(s??this.feeding).edges(e,t),u=m=>s?p.has(m):i?m.source===i.source&&rt(e,m).result===i.result:p.has(m)||a.has(m.source);for(let m of t.edges){if(m.y2<c||m.y1>h)continue;this.#n(m,o,n,u(m));let w=l>=as&&e.children[m.wire[0]];!w||t.children.find(g=>g.box===w)?.frame||this.#o.push({...rt(e,m),x:o+m.x1,y:n+m.y1+(w.plan?2:0)})}}stroke(){let{context:e,theme:t,scale:o,trace:n,tensor:s}=this.brush;for(let[{lines:i,heads:a},l,c,h]of[[this.#e,t.edge,1.15,n?.25:1],[this.#t,t.accent,s?2.4:1.7,1]])e.globalAlpha=h,e.strokeStyle=e.fillStyle=l,e.lineWidth=Math.max(c,.6*c/o),e.stroke(i),e.fill(a);e.lineWidth=1}label(){let{brush:e}=this,{context:t,theme:o,labels:n}=e,s=[],i=this.#o;return i.forEach(({source:a,result:l,x:c,y:h},p)=>{let u=a.node?.outputs[l],m=u?V(u):"";if(!m||i.findIndex(b=>b.x===c&&b.y===h)<p)return;let w=n.width(m,eo),g=i.map(b=>({x:b.x,y:b.y,width:1,height:10})),x=[c+5,c-5-w].map(b=>({x:b,y:h+2.5,width:w,height:9,text:m})).find(b=>![...s,...g].some(y=>ue(b,y)));x&&(s.push(x),Qt(e,eo),Object.assign(t,{textAlign:"left",lineJoin:"round"}),Object.assign(t,{strokeStyle:o.canvas,lineWidth:2.5}),t.strokeText(m,x.x,h+7.5),R(e,m,x.x,h+7.5,{font:eo,colour:o.muted,room:w}))}),t.lineWidth=1,s.map(({text:a})=>a)}#n(e,t,o,n){let{lines:s,heads:i}=n?this.#t:this.#e,[a,l,c]=[t+e.x1,t+e.x2,o+e.y2],h=e.target&&this.brush.scale>=.3?5:0;if(s.moveTo(a,o+e.y1),Math.abs(l-a)>.01){let[p,u]=[o+e.top,o+e.bottom-h],m=u-p;s.lineTo(a,p),s.bezierCurveTo(a,p+m*.8,l,p+m*.2,l,u)}s.lineTo(l,c-h),h&&(i.moveTo(l,c),i.lineTo(l-3,c-h-.5),i.lineTo(l+3,c-h-.5))}};function to({x1:r,y1:e,top:t,bottom:o,x2:n,y2:s}){let i=Array.from({length:13},(a,l)=>{let[c,h]=[l/12,1-l/12],p=2.4*h*h*c+.6*h*c*c+c**3;return[r+(n-r)*(3*h*c*c+c**3),t+(o-t)*p]});return[[r,e],...i,[n,s]]}function un(r,e,t,o){let n;for(let s of r){let[i,a]=[e-s.x,t-s.y];for(let l of s.frame?.edges??[])a<l.y1||a>l.y2||to(l).reduce(([c,h],[p,u])=>{let[m,w]=[p-c,u-h],g=v(((i-c)*m+(a-h)*w)/(m*m+w*w||1),0,1),x=Math.hypot(c+g*m-i,h+g*w-a);return x<o&&([o,n]=[x,[s.box,l]]),[p,u]})}return n&&rt(...n)}var ls=64;function fn(r,e){let t=[],o=[];r.ranks.forEach((c,h)=>{c.forEach((p,u)=>{t[p]=h,o[p]=u})});let n=c=>c>=e.length&&f(t,c)>0&&f(t,c)<r.ranks.length-1,s=hs(r.wires,o,n),i=M(r.wires,([c])=>f(t,c)),a=new Set(r.ranks[0]);for(let[c,h]of e.entries())h.kind==="input"&&a.add(c);let l=r.ranks.flatMap((c,h)=>i.get(h)??[]);for(let c of l)a.has(c[0])?a.add(c[2]):s.set(c,(s.get(c)??0)/ls);for(let c of cs(r,l,e.length,s))s.set(c,(s.get(c)??0)+1e6);return r.ranks.flatMap((c,h)=>ds(i.get(h)??[],o,s,r.ranks[h+1]?.length??0))}function cs(r,e,t,o){let n=new Map(r.ranks[0]?.map(i=>[i,void 0]));for(let i of e){let[a,,l]=i;if(!n.has(a))continue;let c=n.get(a),h=Math.min(o.get(i)??0,40)/1e5,p=(c?.weight??0)+(l<t?1:0)+h;n.set(l,pt(n.get(l),{weight:p,wire:i,before:c}))}let s=(r.ranks.at(-1)??[]).map(i=>n.get(i));return gn(s.reduce(pt,void 0))}function hs(r,e,t){let o=new Map,n=r.filter(([a,,l])=>!t(a)&&!t(l)),[s,i]=[M(r,a=>a[0]),M(r,a=>a[2])];for(let a of r){let[l,,c]=a,h=s.get(l)?.length===1&&i.get(c)?.length===1;t(l)&&t(c)?o.set(a,1e4):t(l)||t(c)?o.set(a,h?20:1):o.set(a,h?1e8:30)}for(let[a,l]of[[0,2],[2,0]])for(let c of M(n,h=>h[a]).values()){c.sort((p,u)=>f(e,p[l])-f(e,u[l]));let h=f(c,c.length-1>>1);o.set(h,(o.get(h)??0)+2)}return o}var pt=(r,e)=>(e?.weight??0)>(r?.weight??0)?e:r;function gn(r){let e=[];for(let t=r;t;t=t.before)e.push(t.wire);return e}function ds(r,e,t,o){let n=new Array(o+1),s=i=>{let a;for(let l=i;l>0;l-=l&-l)a=pt(a,n[l]);return a};r.sort((i,a)=>f(e,i[0])-f(e,a[0])||f(e,a[2])-f(e,i[2]));for(let i of r){let a=f(e,i[2]),l=s(a),c={weight:(l?.weight??0)+(t.get(i)??0),wire:i,before:l};for(let h=a+1;h<=o;h+=h&-h)n[h]=pt(n[h],c)}return gn(s(o))}var ps=6;function wn(r,e,t){let o=e.map(()=>({x:0,left:[],right:[],pulls:[]})),n=e.map(()=>0),s=([i,a,l,c])=>f(n,i)+f(e,i).exit(a)-f(e,l).entry(c);for(let i of t)o[i[2]]=f(o,i[0]),n[i[2]]=s(i);for(let i of r.ranks)for(let a=1;a<i.length;a++){let[l,c]=[f(i,a-1),f(i,a)],h=f(e,l).width+Math.max(f(e,l).margin,f(e,c).margin),p=f(n,l)+h-f(n,c);f(o,l).right.push([f(o,c),p]),f(o,c).left.push([f(o,l),p])}for(let i of r.wires){let[a,l]=[f(o,i[0]),f(o,i[2])];if(a===l)continue;let c=s(i)-f(n,i[2]);l.pulls.push([a,c]),a.pulls.push([l,-c])}return us(ms(new Set(o))),o.map((i,a)=>i.x+f(n,a))}function ms(r){let e=new Map([...r].map(o=>[o,o.left.length])),t=[...r].filter(o=>o.left.length===0);for(let o of t)for(let[n]of o.right){let s=(e.get(n)??0)-1;e.set(n,s),s===0&&t.push(n)}return t}function us(r){let e=o=>o.left.reduce((n,[s,i])=>Math.max(n,s.x+i),-1/0),t=o=>o.right.reduce((n,[s,i])=>Math.min(n,s.x-i),1/0);for(let o of r)o.x=o.left.length?e(o):0;for(let o=0;o<ps;o++)for(let n of o%2?r:r.toReversed()){let s=n.pulls.map(([a,l])=>a.x+l),i=s.sort((a,l)=>a-l)[s.length>>1]??t(n);Number.isFinite(i)&&(n.x=v(i,e(n),t(n)))}}var Ce=24,xn=12,bn=18,fs=14,gs={width:0,margin:12,entry:()=>0,exit:()=>0};function vn(r,e,t,o){let n=fn(e,r.children),s=ws(r,e,t,o,n),i=wn(e,s,n),a=g=>(e.ranks.at(g)??[]).map(x=>f(i,x)),l=i.reduce((g,x)=>Math.min(g,x))-xn,c=Math.min(l,(a(0)[0]??1/0)-o.title(r)),h=i.reduce((g,x,b)=>Math.max(g,x+f(s,b).width),-1/0);for(let g of i.keys())i[g]=f(i,g)-c;let{edges:p,height:u}=xs(r,e,s,i),m=s.flatMap(g=>g.placed??[]);return{width:Math.max(h-c+xn,o.title(r)),height:u,entries:a(0),exits:a(-1),children:m,edges:p}}function ws(r,e,t,o,n){let s=e.ranks.flat().map(()=>gs),[i,a]=[yn(e,n,2,3),yn(e,n,0,1)],l=new Set(e.ranks.map(h=>h.flatMap(p=>t[p]?[]:r.children[p]??[])).flatMap(h=>h.length===1?h:[]).filter(h=>h.kind!=="input"&&h.kind!=="output")),c=[...l].reduce((h,p)=>Math.max(h,o.closed(p).width),0);return r.children.forEach((h,p)=>{let u=t[p],m=u?{...u,aside:0}:o.closed(h),w=l.has(h)?c:m.width;s[p]={placed:{box:h,frame:u,x:0,y:0,width:w,height:m.height},width:w+m.aside,margin:16,entry:u?g=>f(u.entries,g):i(p,w),exit:u?g=>f(u.exits,g):a(p,w)}}),s}function yn(r,e,t,o){let n=M(r.wires,i=>i[t]),s=new Map(e.map(i=>[i[t],i[o]]));return(i,a)=>{let l=(n.get(i)??[]).reduce((p,u)=>Math.max(p,u[o]),0),c=s.get(i)??l/2,h=Math.min(fs,(a/2-10)/Math.max(c,l-c,1));return p=>a/2+(p-c)*h}}function xs(r,e,t,o){let n=M(e.wires,([a])=>a),s=[],i=0;return e.ranks.slice(0,-1).forEach((a,l)=>{let c=l===0&&r.parent?Ce:i;for(let w of a){let{placed:g}=f(t,w);g&&(Object.assign(g,{x:f(o,w),y:i}),c=Math.max(c,i+g.height))}let h=a.flatMap(w=>n.get(w)??[]).map(w=>{let[g,x,b,y,B]=w,[_,z]=[f(t,g),f(t,b)];return{wire:w,net:B,source:f(r.nets,B),target:z.placed?.frame?void 0:z.placed?.box,x1:f(o,g)+_.exit(x),y1:i+(_.placed?.height??0),x2:f(o,b)+z.entry(y)}}),p=h.reduce((w,{x1:g,x2:x})=>Math.max(w,Math.abs(x-g)),0),m=l===0||l===e.ranks.length-2?p>1?bn:10:bn;i=c+Math.round(v(m+(p-120)/9,m,72));for(let w of h)s.push({...w,top:c,bottom:i,y2:i})}),{edges:s,height:i}}function mt({x:r,width:e,frame:t},o,n){let s=n-r;if(s<=0)return 0;for(let i of t?.entries??[])i>s&&i<s+o-4&&(s=i);return v(s,0,e-o)}var oo=5,kn=`600 16px ${ae}`;function Sn(r,e){let{theme:t,layer:o}=r,{box:n,frame:s,x:i,y:a,width:l}=e,c=n.kind==="delegate",h=n.node&&o?.byNode.get(n.node)?.value,p=o&&h&&ie(o.scale,h)&&Z(t,o.scale,h),u=p||t.delegate,m=c?q(t.canvas,u,.7):t.rule,w=L(n).length%2?t.frame:t.canvas,g=c?q(t.canvas,u,.06):w;K(r,e,8,g,r.hovered===n?t.muted:m);let x=r.labels.title(n),b=mt(e,x,r.left),[y,B]=[b+N+le,a+Ce/2+2],_=(b?b+x:s?.entries[0]??l)-y-N+1,z=c&&!p?t.delegate:t.text;Jt(r,i+b+N+4,B,!0),R(r,he(n),i+y,B,{font:E.name,colour:z,room:_});let Q=Math.max(s?.entries.at(-1)??0,b+x),A=c?`partition #${n.node?.partition}`:n.type;if(r.labels.width(A,E.detail)>l-Q-2*N+4)return;let J={font:E.detail,colour:t.muted,room:l,align:"right"};R(r,A,i+l-N,B,J)}function Mn(r,e){let{theme:t,context:o,layer:n}=r,{box:s}=e,i=ce(s),a=i&&s.node?n?.byNode.get(s.node):n?.byBox.get(s),l=a?.value??null,c=n&&l!==null?Z(t,n.scale,l):"",h=n&&!c&&!i&&(a||!n.scale.rest),p=n?.scale.series&&c&&X(n,s).length>1,u=s.plan&&n?.scale.categories&&(!n.scale.ranked||p),m=r.scale>=.55,w=s.plan?t.group:t.box;c&&!(u&&m)?w=m?So(t,c):c:(h||i)&&(w=t.canvas);let g=c&&!u?q(t.border,c,.35):t.border;if(i&&c&&(g=c),n?.scale.series&&l===0&&!s.plan&&(g=c),s.kind==="delegate"&&!n?.scale.series&&(g=t.delegate),r.hovered===s&&(g=t.text),h&&o.setLineDash([3,3]),s.plan){let x={...e,x:e.x+4,y:e.y+3,width:e.width-8};K(r,x,oo,w,g)}if(i&&c&&(o.lineWidth=2.5),K(r,e,i?e.height/2:oo,w,g),o.lineWidth=1,o.setLineDash([]),m&&c&&!i&&n?.scale.categories&&bs(r,e,n),i)vs(r,e,c&&!m?Fe(c):"");else if(m)ys(r,e,c);else{let x=c?Fe(c):t.text,y={font:r.labels.width(s.name,kn)>e.width-8?E.name:kn,colour:x,room:e.width-8,align:"center"};R(r,s.name,e.x+e.width/2,e.y+e.height/2+1,y)}s.stubs.length&&ks(r,e)}function bs({context:r,theme:e},t,o){let{box:n,x:s,y:i,width:a,height:l}=t;r.save(),r.beginPath(),r.roundRect(s,i,a,l,oo),r.clip();let c=0;for(let[h,p]of X(o,n))r.fillStyle=Z(e,o.scale,h),r.fillRect(s,i+c*l,4.5,p*l),c+=p;r.restore()}function ys(r,e,t){let{theme:o,labels:n}=r,{box:s,x:i,y:a,width:l}=e,{name:c,detail:h,tag:p}=n.of(s),[u,m,w]=[a+12.5,a+27.5,l-2*N],g=s.plan?le:0;s.plan&&Jt(r,i+N+3,u,!1);let x=n.badge(s),b=w-g-(x?x.width+2:0);R(r,c,i+N+g,u,{font:E.name,colour:o.text,room:b});let y={font:E.detail,colour:o.muted,room:w-n.tagWidth(s)};R(r,h,i+N,m,y);let B=s.kind==="delegate"&&!r.layer?.scale.series?o.delegate:o.muted,_={font:E.tag,colour:B,room:w,align:"right"};if(R(r,p,i+l-N+2,m,_),n.captions(s).forEach(([A,J],xr)=>{let fo=m+Zt*(xr+1),go=Math.min(n.width(J,E.detail),A?w*.7:w);R(r,A,i+N,fo,{...y,room:w-go-6});let br={...y,colour:o.text,room:go,align:"right"};R(r,J,i+l-N,fo,br)}),!x)return;let z=i+l-x.width-4;K(r,{x:z,y:a+4,width:x.width,height:16},3,t);let Q={font:E.tag,colour:Fe(t),room:l,align:"center"};R(r,x.text,z+x.width/2,u,Q)}function vs(r,{box:e,x:t,y:o,width:n,height:s},i){let{theme:a,labels:l}=r,{name:c,detail:h,tag:p}=l.of(e),u=o+s/2+.5,m=Math.min(l.width(c,E.name),160),w=i||(e.kind==="op"?a.muted:a.text);R(r,c,t+12,u,{font:E.name,colour:w,room:m});let g={font:E.detail,colour:i||a.muted,room:n-m-26};R(r,`${h} ${p}`.trim(),t+m+18,u,g)}function ks(r,{box:e,x:t,y:o,width:n,height:s}){let{theme:i,labels:a,context:l}=r,[c,h,p]=[t+n,o+s/2,a.stubWidth(e)],u=e.stubs.some(x=>r.selected.has(x)),m=u?i.accent:i.edge,w={x:c+ct,y:h-9,width:p,height:18};K(r,w,9,i.canvas,u?m:i.rule),l.fillStyle=m,l.fillRect(c+4,h-.5,ct-4,1),l.beginPath(),l.moveTo(c,h),l.lineTo(c+5,h-3),l.lineTo(c+5,h+3),l.fill();let g={font:E.detail,colour:i.muted,room:p-12};R(r,a.of(e).stub,w.x+6,h+.5,g)}var ut=4.5;function Tn({context:r,theme:e,trace:t},o){Object.assign(r,{fillStyle:e.text,strokeStyle:e.canvas});for(let n of o)for(let s of ot(n)){let[i,a]=[n.x+s.x,n.y+s.y];r.globalAlpha=!t||t.boxes.has(s.edge.source)?1:.25,r.beginPath(),r.moveTo(i-ut,a),r.lineTo(i,a-ut),r.lineTo(i+ut,a),r.lineTo(i,a+ut),r.closePath(),r.fill(),r.stroke()}}var Ss=14;function ft(r,e,t,o){let n={groups:[],blocks:[]},s=({children:i},a,l)=>{for(let{box:c,frame:h,x:p,y:u,width:m,height:w}of i){if(l+u>t||l+u+w<e)continue;let g={box:c,frame:h,x:a+p,y:l+u,width:m,height:w},x=h&&w*o>=Ss;(x?n.groups:n.blocks).push(g),x&&s(h,g.x,g.y)}};return s(r,0,0),n}function gt(r,e,t){let{context:o,theme:n,layer:s,trace:i,found:a}=r,l=(x,b,y)=>{o.fillStyle=x;for(let{x:B,y:_,width:z,height:Q}of b){let A=Math.max(z,y*t.width);o.fillRect(B+(z-A)/2,_,A,Math.max(Q,t.height))}},c=x=>s?.byBox.get(x)?.value??null,h=q(n.canvas,n.border,.25),p=q(n.found,n.text,.3),u=s?q(n.canvas,n.border,.6):n.border,m=({box:x})=>{if(i&&!i.boxes.has(x)||a.size&&!a.has(x))return h;let b=c(x);return s&&b!==null?Z(n,s.scale,b):!s&&(i||a.size)?a.size?p:n.accent:a.size?n.muted:x.kind==="delegate"&&!s?n.delegate:u},w=([x,[b]])=>{if(x===h)return-1/0;let y=b?c(b.box):null;return!s||y===null?-Number.MAX_VALUE:s.scale.categories?-y:Xt(s.scale,y)},g=[...M(e,m)].sort((x,b)=>w(x)-w(b));for(let[x,b]of g)l(x,b,a.size&&x!==h?8:4)}function En({context:r,theme:e},t,o){r.lineWidth=.7/o;for(let{box:n,x:s,y:i,width:a,height:l}of t)r.strokeStyle=n.kind==="delegate"?e.delegate:e.rule,r.strokeRect(s,i,a,l);r.lineWidth=1}function ro({box:r,frame:e,height:t}){return ce(r)?t/2:e?8:5}function so(r,e){let{context:t,theme:o}=r,n=1/Math.min(r.scale,1);t.lineWidth=7*n,K(r,e,ro(e),void 0,`${o.accent}2e`),t.lineWidth=2*n,r.selected.has(e.box)||t.setLineDash([5*n,3*n]),K(r,e,ro(e),void 0,o.accent),t.setLineDash([]),t.lineWidth=1}function Ln(r,e){let t=e.height+(e.box.plan?3:0);r.context.lineWidth=7,K(r,{...e,height:t},ro(e),void 0,r.theme.found),r.context.lineWidth=1}var Bn=15,Ms=150;function Cn(r,e,t){let{context:o,theme:n}=r,s=[],i=-1/0;for(let c of e){let{x:h,y:p,width:u,height:m}=t.toCanvas(c);if(c.frame&&m>t.height*.6||(i=Math.max(i,h+u),!c.box.plan||m<Bn))continue;let[w,g]=[Math.max(p,0),Math.min(p+m,t.height)];s.every(b=>b.bottom<=w||g<=b.top)&&g-w>=Bn&&s.push({text:he(c.box),top:w,bottom:g})}let a=Math.round(i)+10,l=Math.min(Ms,t.width-t.mapWidth-a-10);for(let{text:c,top:h,bottom:p}of l>40?s:[])o.fillStyle=n.border,o.fillRect(a,h+1,1,p-h-2),R(r,c,a+7,(h+p)/2,{font:E.detail,colour:n.muted,room:l})}var $n=160,Ts=.05;function oe({root:r,frame:e}){return{box:r,frame:e,x:0,y:0,width:e.width,height:e.height}}function Pn(r,e,t,o){let{context:n,theme:s,scale:i}=r,a=n.canvas.width/t.width;n.setTransform(a,0,0,a,0,0),n.fillStyle=s.canvas,n.fillRect(0,0,t.width+1,t.height+1),n.translate(Math.round(t.x),Math.round(t.y)),n.scale(i,i),n.textBaseline="middle",n.textRendering="geometricPrecision";let l=new ht(r,t.area,o),c=(i<.3?Ls:Es)(r,e,t,l),h=l.label();for(let p of c){let{box:u}=p;!r.tensor&&(r.selected.has(u)||r.holding.has(u))&&so(r,p)}return n.setTransform(a,0,0,a,0,0),i<.3&&Cn(r,c,t),h}function Es(r,e,{area:t},o){let{context:n,trace:s}=r,i=e.within({...t,x:t.x-$n,width:t.width+$n}),a=({box:l})=>{s&&(n.globalAlpha=s.boxes.has(l)?1:.25)};o.add(oe(e));for(let l of i)l.frame&&(a(l),Sn(r,l),o.add(l));o.stroke();for(let l of i)l.frame||(a(l),r.found.has(l.box)&&Ln(r,l),Mn(r,l));return r.delegates&&Tn(r,[oe(e),...i]),n.globalAlpha=1,i}function Ls(r,e,t,o){let{area:n,scale:s}=t,{groups:i,blocks:a}=ft(e.frame,n.y,n.y+n.height,s);if(En(r,i,s),s>=Ts){for(let l of[oe(e),...i])o.add(l);o.stroke()}gt(r,a,t.toScene({x:0,y:0,width:1,height:1}));for(let l of a)l.frame&&o.feeding.boxes.has(l.box)&&so(r,l);return[...i,...a]}function Rn(r){let{focus:e,look:t,scene:o}=r,{camera:n,canvas:s}=r.viewport,i=s.getBoundingClientRect(),a=o.within(),l=a.map(u=>{let{box:m}=u,{x:w,y:g,width:x,height:b}=n.toCanvas(u),y=t.colour?.byBox.get(m)?.value??null,B=y===null?void 0:t.colour?.scale;return{name:m.name,kind:m.kind,node:m.node?.id??null,x:i.x+w,y:i.y+g,width:x,height:b,open:!!u.frame,selected:e.selected.has(m),current:e.subjects[0]===m,faded:!!e.trace&&!e.trace.boxes.has(m),inSight:w>=0&&g>=0&&w+x<=n.width&&g+b<=n.height,value:B?.categories?.[y??0]??y,colour:B?Z(r.theme,B,y??0):null,tag:r.labels.of(m).tag,badge:u.frame||ce(m)?null:r.labels.badge(m)?.text??null,captions:u.frame?[]:r.labels.captions(m)}}),c=[oe(o),...a].flatMap(u=>(u.frame?.edges??[]).map(m=>{let[w,g]=f(to(m),7),x=n.toCanvas({x:u.x+w,y:u.y+g,width:0,height:0});return{...{source:m.source.node?.id??null,target:m.target?.node?.id??null},x:i.x+x.x,y:i.y+x.y}})),h=[oe(o),...a].flatMap(ot).map(({edge:u})=>u.source.node?.id),p=r.hits.map(u=>u.id);return{scale:n.scale,boxes:l,edges:c,crossed:h,hits:p,shapes:r.shapes}}var $e=class{constructor(e,t,o){this.graphs=e;this.wires=o;let n=new Set(o.flat().map(s=>s.name));this.scales=t.filter(s=>n.has(s.name))}graphs;wires;scales;#e=new Map;scale(e){return this.scales.find(t=>t.name===e)}colouring(e){return e&&((this.scale(e)??this.scale("Changes"))?.name??null)}layer(e,t){let o=this.scale(t);if(o)return T(this.#e,`${e} ${t}`,()=>{let n={nodes:[],values:[],fields:[],label:[],tooltip:[],column:null},s=f(this.wires,e).find(i=>i.name===t);return cn(f(this.graphs,e),o,s??{name:o.name,...n})})}look(e,t,o){let n=this.layer(e,this.colouring(t)),s=o.flatMap(c=>this.layer(e,c)??[]),i=!!n&&!n.scale.categories,a=s.filter(c=>c!==n||!i||c.label.length),l=(this.wires[e]??[]).flatMap(({name:c})=>this.scale(c)?.series?this.layer(e,c)??[]:[]);return{colour:n,written:a,listed:k([...n?[n]:[],...s,...l])}}get fields(){let t=this.wires.flat().filter(n=>n.column!==null).flatMap(({name:n,fields:s})=>s.map(([i])=>JSON.stringify([n,i]))),o=t.filter((n,s)=>t.indexOf(n)!==s);return k(o).map(n=>JSON.parse(n))}};function Nn(r,e,t,o){Bs(r,e,o);let n=s=>{let i=s.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,l]=[s.deltaX*i,s.deltaY*i];if(s.ctrlKey||s.metaKey)e.zoom(Math.exp(-Math.sign(l)*Math.min(Math.abs(l)/100,.25)),s.offsetX,s.offsetY);else if(!(t||r.matches(":focus"))||!e.scroll(a,l))return;s.preventDefault()};r.addEventListener("wheel",n,{passive:!1,signal:o})}function Bs(r,e,t){let o,n=!1,s=h=>{h.button===0&&(o={x:h.clientX,y:h.clientY,dragging:!1},r.setPointerCapture(h.pointerId))},i=h=>{if(!o)return e.hover(h.offsetX,h.offsetY);let[p,u]=[h.clientX-o.x,h.clientY-o.y];!o.dragging&&Math.hypot(p,u)<4||(o={x:h.clientX,y:h.clientY,dragging:!0},e.drag(p,u))},a=h=>{h.preventDefault(),h.stopPropagation(),r.focus({preventScroll:!0})},l=()=>{n=o?.dragging??!1,o=void 0},c=h=>{!n&&h.detail<2&&e.click(h.offsetX,h.offsetY,h.shiftKey)};r.addEventListener("pointerdown",s,{signal:t}),r.addEventListener("pointermove",i,{signal:t}),r.addEventListener("mousedown",a,{signal:t}),r.addEventListener("click",c,{signal:t}),r.addEventListener("pointerup",l,{signal:t}),r.addEventListener("pointercancel",l,{signal:t}),r.addEventListener("pointerleave",()=>e.leave(),{signal:t})}var wt=class{constructor(e){this.pane=e}pane;#e=[];along(e){let{scene:t}=this.pane,o=this.#t();if(!o)return this.#n();if(t.open.has(o)&&e==="downstream")return this.#o(o);let n=t.locate(o),i=k(Y(o,e).map(a=>I(a,t.open))).map(a=>({...t.locate(a),box:a}));return this.#e=i.toSorted((a,l)=>a.x-l.x||a.y-l.y).map(({box:a})=>a),On(i,n)?.box}across(e){let{scene:t}=this.pane,o=this.#t();if(!o)return this.#n();let n=this.#e,s=n.indexOf(o);if(s>=0&&n.length>1)return n.at((s+e)%n.length);let i=t.locate(o),l=t.within({...i,x:0,width:t.frame.width}).filter(c=>!c.frame&&(c.x-i.x)*e>=(e>0?i.width:1));return On(l,i)?.box}#t(){let[e]=this.pane.focus.subjects;return e&&I(e,this.pane.scene.open)}#o(e){let[t]=e.children;return t&&this.pane.scene.open.has(t)?this.#o(t):t}#n(){let{scene:e,viewport:t}=this.pane;return e.within(t.camera.area).filter(n=>!n.frame).sort((n,s)=>n.y-s.y||n.x-s.x)[0]?.box??this.#o(e.root)}};function On(r,e){let t=({x:o,y:n,width:s})=>Math.abs(n-e.y)+Math.abs(o+s/2-e.x-e.width/2)/4;return r.toSorted((o,n)=>t(o)-t(n))[0]}var xt=60;function An(r,e){let{canvas:t}=e.viewport,{ownsWheel:o,signal:n}=r.options,s={click:(i,a,l)=>Cs(r,e,i,a,l),hover:(i,a)=>e.hover(e.hit(i,a)),leave:()=>e.hover({}),drag:(i,a)=>e.steering.steer().drag(i,a,e.scene.frame),scroll:(i,a)=>e.steering.steer().scroll(i,a,e.scene.frame),zoom:(i,a,l)=>r.ensemble.zoom(e,i,a,l)};Nn(t,s,o,n),H(t,{...$s(r,e),"Shift+ArrowUp":()=>s.drag(0,xt),"Shift+ArrowDown":()=>s.drag(0,-xt),"Shift+ArrowLeft":()=>s.drag(xt,0),"Shift+ArrowRight":()=>s.drag(-xt,0)})}function Cs({selector:r,ensemble:e},t,o,n,s){let{placed:i,onChevron:a,tensor:l}=t.hit(o,n);if(l?.source.node)return r.choose(t,[l.source.node],l);let c=i?.box.node;if(i?.box.plan){let m=a||!i.frame;if(c||r.inspect(t,i.box),m&&e.setOpen(t,i.box,!i.frame),!c||a)return}let h=t.focus.target.nodes,p=s?h.filter(m=>m!==c):[],u=s&&p.length<h.length;r.choose(t,c&&!u?[...p,c]:p)}function $s(r,e){let{selector:t,ensemble:o}=r,n=new wt(e),s=l=>l&&t.visit(e,l),i=()=>e.focus.subjects[0]&&I(e.focus.subjects[0],e.scene.open),a=[..."123456789"].map(l=>[l,()=>o.openTo(Number(l),[e])]);return{...Object.fromEntries(a),ArrowUp:()=>s(n.along("upstream")),ArrowDown:()=>s(n.along("downstream")),ArrowLeft:()=>s(n.across(-1)),ArrowRight:()=>s(n.across(1)),Enter(){let l=i();l?.plan&&o.setOpen(e,l,!e.scene.open.has(l))},Backspace(){let l=i()?.parent;l?.parent&&(s(l),o.setOpen(e,l,!1))},t(){let{subjects:l,target:c}=e.focus,[h]=l;if(!h?.node||h.plan)return;let p=(c.tensor?.result??-1)+1,u=p<h.node.outputs.length?{source:h,result:p}:void 0;t.choose(e,[h.node],u)},Escape(){return t.direction?t.toggleTrace(t.direction):e.focus.empty?r.element.closest(".ow-full")?r.options.toggleFullscreen():!1:t.choose(e,[])},"+":()=>o.zoom(e,1.3),"=":()=>o.zoom(e,1.3),"-":()=>o.zoom(e,1/1.3),f:()=>o.fit([e]),r:()=>o.reset(),e:()=>o.openTo(1/0,[e]),c:()=>o.openTo(0,[e]),z:()=>o.frameNeighbours(e),u:()=>t.toggleTrace("upstream"),d:()=>t.toggleTrace("downstream"),n:()=>r.toolbar.changes.step(1),p:()=>r.toolbar.changes.step(-1),"/":()=>r.toolbar.search.focus(),"?":()=>r.toolbar.help.toggle()}}function Fn(r){return r.kind==="module"?r.path:`${L(r).find(t=>t.kind==="module")?.path} ${r.kind} ${r.node?.id??r.name}`}var bt=class{constructor(e){this.panes=e}panes;linked=!0;#e=new Map;reset(){for(let o of this.panes)o.steering.unfold();let[e,...t]=this.linked?this.panes:[];for(let o of t.length&&e?e.graph.boxes.slice(1):[]){if(!o.plan||!e)continue;let n=e.scene.open.has(o);for(let s of t)for(let i of this.twins(o,s))s.scene.setOpen(i,n)}this.home(this.panes)}home(e){for(let n of e)n.steering.home();if(!this.linked)return;let o=this.panes.find(n=>n.steering.steered)?.viewport.camera.scale??this.#t();for(let n of e)n.steering.home(o)}fit(e=this.panes){let t=this.linked?this.panes:e;for(let n of t)n.steering.steer().fit(n.scene.frame);if(!this.linked)return;let o=this.#t();for(let{viewport:n,scene:s}of t)n.camera.showTop(s.frame,o)}zoom(e,t,o,n){let s=e.steering.steer(),i=e.steering.pivot();s.zoom(t,o??i.x,n??i.y,e.scene.frame),o===void 0&&t<1&&s.tighten(e.scene.frame),this.follow(e)}follow(e){if(!(!this.linked||!e.viewport.camera.width))for(let t of this.panes)t.steering.rescale(e.viewport.camera.scale)}frameNeighbours(e){let t=(this.linked?this.panes:[e]).filter(n=>!n.focus.empty);for(let n of t)n.steering.frameNeighbours();let[o]=t.sort((n,s)=>n.viewport.camera.scale-s.viewport.camera.scale);o&&this.follow(o)}setOpen(e,t,o){e.steering.setOpen(t,o);for(let n of this.linked?this.panes:[]){let s=n===e?[]:this.twins(t,n),{scene:i,steering:a}=n,l=s.find(c=>I(c,i.open)===c)??s[0];l&&(o&&i.reveal(l),a.keeping(()=>{for(let c of s)c!==l&&i.setOpen(c,o)},l),a.setOpen(l,o))}}openTo(e,t=this.panes){for(let o of this.linked?this.panes:t){let{steering:n,graph:s,scene:i,viewport:a}=o;n.keeping(()=>{let l=new Map([[s.root,0]]);for(let c of s.boxes){if(!c.plan||!c.parent)continue;let h=c.kind==="delegate"&&this.panes.length>1,p=(l.get(c.parent)??0)+(h?0:1);l.set(c,p),i.setOpen(c,p+(h?1:0)<=e)}}),a.camera.tighten(i.frame)}this.home(this.panes.filter(o=>!o.steering.steered))}twins(e,t){let o=()=>t.graph.boxes.filter(n=>n.plan&&n.parent);return T(this.#e,t,()=>M(o(),Fn)).get(Fn(e))??[]}#t(){return Math.min(...this.panes.map(e=>e.viewport.camera.scale))}};var Ps=100,ke=class{constructor(e={nodes:[]}){this.target=e;let t=k(e.nodes.flatMap(n=>n.box??[]));this.selected=new Set(t),this.subjects=e.group?[e.group]:t;let o=t.flatMap(n=>n.reads);this.feeding=new Le(new Set(t.flatMap(D)),new Set(o)),e.direction&&this.subjects.length&&(this.trace=ln(this.subjects,e.direction))}target;selected;subjects;feeding;trace;#e=new WeakMap;marksIn(e){return T(this.#e,e.frame,()=>{let t=new Set([...this.selected,...this.subjects]),o=new Set([...t].map(i=>I(i,e.open))),n=Math.ceil(o.size/Ps),s=[...o].filter((i,a)=>a%n===0&&!e.open.has(i));return{selected:t,holding:o,marks:s.map(i=>e.locate(i))}})}get empty(){return!this.target.nodes.length&&!this.target.group}};var yt=class{constructor(e){this.sizes=e}sizes;#e=new Map;lay(e,t,o){let n=this.#e.get(t)??new Map;this.#e.set(t,n);let s=this.#t(e,o),i=n.get(s);if(i)return Rs(i,e,o);let a=vn(e,t,o,this.sizes);return n.set(s,a),a}#t(e,t){let o=e.children.map((n,s)=>{let i=t[s];if(i)return`${i.width} ${i.height} ${i.entries} ${i.exits}`;let{width:a,height:l,aside:c}=this.sizes.closed(n);return`${n.kind} ${a} ${l} ${c}`});return`${!e.parent} ${this.sizes.title(e)};${o.join(";")}`}};function Rs(r,e,t){let o=r.children.map(({x:s,y:i,width:a,height:l},c)=>({box:f(e.children,c),frame:t[c],x:s,y:i,width:a,height:l})),n=r.edges.map(({wire:s,net:i,target:a,x1:l,y1:c,top:h,bottom:p,x2:u,y2:m})=>{let w=f(e.nets,i),g=a&&e.children[s[2]];return{wire:s,net:i,source:w,target:g,x1:l,y1:c,x2:u,top:h,bottom:p,y2:m}});return{...r,children:o,edges:n}}var Ns={width:0,height:0,entries:[],exits:[],children:[],edges:[]},Pe=class{constructor(e,t){this.root=e;this.#o=new yt(t),this.#e.add(e)}root;#e=new Set;#t=new Map;#o;get open(){return this.#e}get frame(){return this.#n(this.root)??Ns}setOpen(e,t){if(!(!e.plan||e===this.root||this.#e.has(e)===t)){t?this.#e.add(e):this.#e.delete(e);for(let o of L(e))this.#t.delete(o)}}reveal(e){for(let t of L(e))this.setOpen(t,!0)}locate(e){let t=I(e,this.#e),o={x:0,y:0,width:this.frame.width,height:this.frame.height};for(let n of[...L(t).reverse(),t]){let i=(n.parent&&this.#n(n.parent))?.children.find(a=>a.box===n);i&&(o={...i,x:o.x+i.x,y:o.y+i.y})}return o}within(e){let t=[],o=(n,s,i)=>{let a=e&&{...e,x:e.x-s,y:e.y-i};for(let l of n.children)a&&!ue(l,a)||(t.push({...l,x:s+l.x,y:i+l.y}),l.frame&&o(l.frame,s+l.x,i+l.y))};return o(this.frame,0,0),t}#n(e){if(!e.plan||!this.#e.has(e))return;let t=this.#t.get(e);if(!t){let o=e.children.map(n=>this.#n(n));t=this.#o.lay(e,e.plan,o),this.#t.set(e,t)}return t}};var U=.85,Os=.6,As=1.25,O=8,vt=80,kt=class{x=0;y=0;scale=1;width=0;height=0;mapped=!1;get mapWidth(){return this.mapped?this.width<480?26:56:0}get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:t,width:o,height:n}){let s=this.scale;return{x:(e-this.x)/s,y:(t-this.y)/s,width:o/s,height:n/s}}toCanvas({x:e,y:t,width:o,height:n}){let s=this.scale;return{x:e*s+this.x,y:t*s+this.y,width:o*s,height:n*s}}fit(e){this.showTop(e,this.#e(e))}frame(e){this.scale=this.#e({width:e.width+60,height:e.height+40}),this.centre(e)}get pose(){return[(this.width/2-this.x)/this.scale,-this.y/this.scale,this.scale]}set pose([e,t,o]){Object.assign(this,{x:this.width/2-e*o,y:-t*o,scale:o})}sees(e){return ue(e,this.area)}fitReadably(e){let t=this.#e(e);if(t>U*.85){this.showTop(e,t);return}let o=(this.width-this.mapWidth-2*O)/e.width;this.showTop(e,o>=Os?Math.min(o,U):U)}zoom(e,t,o,n){let s=v(this.scale*e,Math.min(this.#e(n),this.scale,.3),4);this.rescale(s,t,o)}rescale(e,t,o){this.x=t-(t-this.x)*e/this.scale,this.y=o-(o-this.y)*e/this.scale,this.scale=e}drag(e,t,o){this.x=v(this.x+e,vt-o.width*this.scale,this.width-vt),this.y=v(this.y+t,vt-o.height*this.scale,this.height-vt)}scroll(e,t,o){let n=(a,l,c,h)=>v(a-l,Math.min(a,c-O-h*this.scale),Math.max(a,O)),{x:s,y:i}=this;return this.x=n(s,e,this.width-this.mapWidth,o.width),this.y=n(i,t,this.height,o.height),s!==this.x||i!==this.y}centre(e){let{x:t,y:o,width:n,height:s}=this.toCanvas(e);this.x+=(this.width-n)/2-t,this.y+=Math.max((this.height-s)/2,2*O)-o}show(e){let{x:t,y:o}=this,n=this.toCanvas(e),s=n.height>this.height?4*O:n.height;this.centre(e),n.x>=0&&n.x+n.width<=this.width-this.mapWidth&&(this.x=t),n.y>=0&&n.y+s<=this.height&&(this.y=o)}nudge(e){let{x:t,y:o,width:n,height:s}=this.toCanvas(e),i=this.width-this.mapWidth-O-n;i>O&&(this.x+=v(t,O,i)-t),this.y+=v(o,O,this.height-O-s)-o}tighten(e){let t=(n,s,i)=>i+2*O<=s?(s-i)/2:v(n,s-O-i,O),o=e.height*this.scale>this.height||e.width*this.scale>this.width;this.x=t(this.x,this.width-(o?this.mapWidth:0),e.width*this.scale),this.y=t(this.y,this.height,e.height*this.scale)}showTop(e,t){this.scale=t,this.x=Math.max(O,(this.width-e.width*t)/2),this.y=Math.max(O,(this.height-e.height*t)/2)}#e({width:e,height:t}){let[o,n]=[this.width-2*O,this.height-2*O];return v(Math.min(o/e,n/t),1e-6,As)}};var io,Hn="";function St(r){let e=r.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}var Mt=class{constructor(e,t,o){this.paint=t;let n=new ResizeObserver(()=>{let{clientWidth:i,clientHeight:a}=this.element;if(!i||!a)return;if(i===this.camera.width&&a===this.camera.height)return this.repaint();let l=this.camera.area;Object.assign(this.camera,{width:i,height:a}),e(l),this.paintNow()});n.observe(this.element);let s=new IntersectionObserver(()=>this.repaint());s.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:o}),o.addEventListener("abort",()=>{n.disconnect(),s.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=this.camera.width=0})}paint;canvas=d("canvas",{tabindex:"0",role:"application"});element=d("div",{class:"ow-viewport"},this.canvas);camera=new kt;context=St(this.canvas);#e=0;repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.camera.width&&this.paintNow()})}measure(e,t){return io??=Object.assign(St(d("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),Hn!==t&&(io.font=Hn=t),io.measureText(e).width}paintNow(){for(let e of["width","height"]){let t=Math.round(this.camera[e]*devicePixelRatio);this.canvas[e]!==t&&(this.canvas[e]=t)}this.paint()}};var Se=5,Tt=class{element=d("div",{class:"ow-minimap",role:"img","aria-label":"Minimap",title:"Click or drag to go there"});#e=d("canvas");#t=[];#o={x:0,y:0,width:1,height:1};constructor(e,t){let{element:o}=this;o.hidden=!0;let n=({offsetX:s,offsetY:i})=>{let{x:a,y:l,width:c,height:h}=this.#o;e(v((s-a)/c,0,1),v((i-l)/h,0,1))};o.addEventListener("pointerdown",s=>{o.setPointerCapture(s.pointerId),n(s)}),o.addEventListener("pointermove",s=>{o.hasPointerCapture(s.pointerId)&&n(s)}),t.addEventListener("abort",()=>Object.assign(this.#e,{width:0}))}paint(e,t,o,n){let{area:s}=o,[i,a]=[s.x+s.width,s.y+s.height],c=Math.max(s.x,s.y,t.width-i,t.height-a)<8||!o.mapped;if(this.element.hidden!==c&&(this.element.hidden=c),c)return;let{context:h,theme:p}=e,u=o.mapWidth,m=[t,p,e.layer,e.found,e.trace,u,o.height];m.some((A,J)=>A!==this.#t[J])&&(this.#t=m,this.#n(e,t,u,o.height));let w=o.width-u;h.drawImage(this.#e,w,0,u,o.height);let g=this.#o,[x,b]=[g.width/t.width,g.height/t.height],y=A=>w+v(g.x+A*x,1.5,u-.5),B=A=>v(g.y+A*b,.5,o.height-3.5),[_,z]=[y(s.x),B(s.y)],Q=[_,z,y(i)-_,Math.max(B(a)-z,3)];h.fillStyle=`${p.accent}14`,h.fillRect(...Q),h.strokeStyle=`${p.accent}99`,h.strokeRect(...Q),h.fillStyle=p.accent;for(let{y:A,height:J}of n)h.fillRect(w+1,g.y+(A+J/2)*b-1,u,2)}#n(e,t,o,n){let s=this.#e;Object.assign(s,{width:o*devicePixelRatio,height:n*devicePixelRatio}),this.element.style.width=`${o}px`;let i=St(s);i.scale(devicePixelRatio,devicePixelRatio),i.fillStyle=e.theme.panel,i.fillRect(0,0,o,n),i.fillStyle=e.theme.rule,i.fillRect(0,0,1,n);let a=(o-2*Se)/t.width,l=Math.min((n-2*Se)/t.height,.35);this.#o={x:Se,y:Se,width:t.width*a,height:t.height*l},i.transform(a,0,0,l,Se,Se);let{blocks:c}=ft(t,0,t.height,3*l);gt({...e,context:i},c,{x:0,y:0,width:1/a,height:1/l})}};var Fs=.7,Hs=16,zs=40,Is=r=>r.kind==="module",ao=r=>`${r.kind} ${r.type.split(" + ").at(-1)}`;function zn(r,e,t){let o=s=>s.kind!=="range"&&s.ops>r.root.ops*Fs&&!!s.plan;for(let s=r.root.children.find(o);s;s=s.children.find(o))r.setOpen(s,!0);let n=new Set;for(let s=0;s<zs;s++){let i=[...r.open].flatMap(m=>m.children).filter(m=>m.plan&&!r.open.has(m)),a=i.filter(m=>m.kind==="range"),l=new Set(a.flatMap(m=>m.children.filter(Is).map(ao))),c=i.filter(m=>!n.has(m)&&!l.has(ao(m))),h=[...M(c,ao).values()],p=m=>m.reduce((w,g)=>w+g.ops,0),u=h.sort((m,w)=>p(w)-p(m))[0];if(!u)return;for(let m of u)r.setOpen(m,!0);if(!(r.root.ops<=Hs)&&!(r.frame.width<=e&&r.frame.height<=t))for(let m of u)r.setOpen(m,!1),n.add(m)}}var Ws=8,Et=class{constructor(e){this.pane=e}pane;steered=!1;get camera(){return this.pane.viewport.camera}get state(){let{graph:e,scene:t}=this.pane,o=e.boxes.flatMap((s,i)=>t.open.has(s)?i:[]),n=this.pane.focus.target.nodes[0]?.id??null;return{open:o,pose:this.steered?this.camera.pose:null,subject:n}}set state({open:e,pose:t}){let{graph:o,scene:n}=this.pane,s=new Set(e);for(let[i,a]of o.boxes.entries())n.setOpen(a,s.has(i));t?this.steer().pose=t:this.home()}steer(){return this.steered=!0,this.pane.viewport.repaint(),this.camera}unfold(){let{scene:e}=this.pane;for(let t of[...e.open])e.setOpen(t,!1);zn(e,this.camera.width/U-20,this.camera.height/U-20)}home(e){let{camera:t}=this,{scene:o,graph:n,viewport:s}=this.pane;this.steered=!1,e?t.showTop(o.frame,e):t.fitReadably(o.frame);let[i]=n.root.children;i&&t.show(o.locate(i)),t.tighten(o.frame),s.repaint()}reveal(e){let{scene:t}=this.pane,[o]=e,n=t.open.size;for(let l of e.length>Ws?e.slice(0,1):e)t.reveal(l);if(!o||!this.camera.width)return;let s=this.steer();this.#e();let{x:i,y:a}=s;t.open.size===n&&s.scale>=U/2?s.show(t.locate(o)):(s.scale<U*.85&&(s.scale=U),s.centre(t.locate(o))),(i!==s.x||a!==s.y)&&s.tighten(t.frame)}setOpen(e,t){let{scene:o}=this.pane;this.#e(),this.keeping(()=>o.setOpen(e,t),e),t?this.steer().nudge(o.locate(e)):(this.steer().show(o.locate(e)),this.camera.tighten(o.frame))}keeping(e,t){let{camera:o,pane:n}=this,s=o.width?t??this.#o():void 0,i=s&&n.scene.locate(s);if(e(),n.viewport.repaint(),!s||!i)return;let a=n.scene.locate(s);o.x+=(i.x+i.width/2-a.x-a.width/2)*o.scale,o.y+=(i.y-a.y)*o.scale}pivot(){let{camera:e}=this,t=this.#t(),o=t?this.pane.scene.locate(t):e.area,{x:n,y:s,width:i,height:a}=e.toCanvas(o);return{x:v(n+i/2,0,e.width),y:v(s+a/2,0,e.height)}}rescale(e){let{camera:t}=this;if(t.scale===e||!t.width)return;let{x:o,y:n}=this.pivot();this.steer().rescale(e,o,n),t.tighten(this.pane.scene.frame)}frameNeighbours(){let{scene:e,focus:t}=this.pane,[o]=t.subjects;if(!o)return;e.reveal(o);let n=[o,...Y(o,"upstream"),...Y(o,"downstream")];this.steer().frame(bo(n.map(s=>e.locate(s))))}jump(e,t){let{scene:o}=this.pane,{frame:n}=o,s=this.steer(),i=e*n.width;s.centre({x:i,y:t*n.height,width:0,height:0});let a=o.within({...s.area,x:0,width:n.width}).filter(c=>!c.frame),[l]=a.sort((c,h)=>Math.abs(c.x-i)-Math.abs(h.x-i));l&&s.show({...l,y:t*n.height,height:0}),s.tighten(n)}resized(e){let{camera:t}=this,{scene:o,focus:n}=this.pane;if(!this.steered)return;t.x+=(t.width-e.width*t.scale)/2;let s=n.subjects[0]&&o.locate(n.subjects[0]);s&&s.y>=e.y&&s.y<=e.y+e.height&&!n.target.group&&t.show(s)}trail(){let{scene:e}=this.pane,{area:t}=this.camera,o=this.#t();if(o){let a=I(o,e.open);return[...L(a).reverse().slice(1),a]}let n={...t,y:t.y+t.height/2,height:0},i=e.within(n).filter(a=>a.frame&&a.y<t.y).at(-1)?.box;return i?[...L(i).reverse().slice(1),i]:[]}#e(){this.camera.height=this.pane.viewport.element.clientHeight||this.camera.height}#t(){let[e]=this.pane.focus.subjects;return e&&this.camera.sees(this.pane.scene.locate(e))?e:void 0}#o(){let{area:e}=this.camera,t={...e,y:e.y+e.height/2,height:100};return this.#t()??this.pane.scene.within(t).find(o=>!o.frame)?.box}};function In(r,e,t,o){let[n,s]=[f(e,0),e.slice(1)],i=o.flatMap(c=>{let h=c.byNode.get(n)?.value;return h&&!t.includes(c)?W(c.scale.name,G(c.scale,h)):[]}),a=se(n),l=n.box&&L(n.box).find(c=>c.kind==="delegate");return{layer:t.flatMap(c=>Ds(c,n)),node:ne([{label:"Module",text:n.module},{label:"Op",text:n.target,key:n.op},{label:"Also selected",links:s.map(Re)},W("Output",n.outputs.map(Ne).join(", ")),W("Quantization",a?Lt(a):""),W("Delegate",n.backend??l?.node?.backend??""),...i]),arguments:n.args.flatMap(([c,h])=>_s(n,c,h)),context:ne([...js(r,n),{label:"Source",text:n.source?.[0],code:n.source?.[1]}])}}function Ds(r,e){let{scale:t,column:o,tooltip:n}=r;if(t.series&&r.byNode.size&&!r.byNode.has(e))return[];let s=r.byNode.get(e)??(e.box&&r.byBox.get(e.box));if(!s)return[{label:t.name,text:t.rest||"not measured"}];let i=ee(r,s,n).map(([a,l])=>({label:a,text:l}));return o===null&&i.length&&!t.series?i:[{label:t.name,text:st(t,s.value)},...i]}function W(r,e){return{label:r,text:e,key:e}}function ne(r){return r.filter(e=>e.text||e.links?.length)}function Re(r){return r.kind==="weight"?{text:r.target.split(".").slice(-2).join("."),node:r}:{text:r.id.split("/").at(-1)??r.id,node:r}}function Ne(r){return`${V(r)} ${r.dtype??""}`.trim()}function Lt({scheme:r,scale:e,zeroPoint:t}){return[r,e&&`scale ${e}`,t&&`zero point ${t}`].filter(Boolean).join(", ")}function _s(r,e,t){let o=r.inputs.find(({id:i})=>i===t),[n]=o?.outputs??[];if(o&&!o.constant)return[];if(o&&n){let i=n.quantization&&Lt(n.quantization),a=[{text:i?V(n):Ne(n),node:o}];return[{label:e,links:a,text:i??"",key:`${Ne(n)} ${i}`}]}let s=new Set(t.split(/[\s,()[\]]+/));return[r.inputs.some(({id:i})=>s.has(i))?{label:e,text:t}:W(e,t)]}function js(r,e){let{box:t}=e,o=i=>i.node?[{text:ye(i),node:i.node}]:[];if(t?.node===e&&!t.plan)return[{label:"Inputs",links:t.reads.flatMap(o)},{label:"Users",links:t.readers.flatMap(o)},{label:"Folded in",links:t.folded.map(Re)}];let n=e.tiedTo??e.id,s=r.nodes.filter(i=>i.id===n||i.tiedTo===n);return[{label:"Tied to",links:s.filter(i=>i!==e).map(Re)},{label:"Inputs",links:e.inputs.map(Re)},{label:"Users",links:k(s.flatMap(i=>i.users)).map(Re)},{label:"Shown in",links:t&&t.node!==e?o(t):[]}]}function Wn(r,{listed:e}){let t=[te(r),r.plan?`${r.type} ${$(r.ops,"op")}`.trim():r.node?.target];for(let o of e){let{scale:n}=o,s=o.byBox.get(r);if(n.series&&o.byNode.size&&!s)continue;let i=r.plan&&!ie(n,s?.value),a=i&&s?.node.box?`, at ${te(s.node.box)}`:"",l=s?Be(o,r)+a:n.rest||"not measured",c=r.plan&&it.includes(n.name)?at(o,r):"";t.push(`${n.name}: ${c&&`${c}; `}${l}`),s&&(i||!r.plan)&&t.push(...ee(o,s,o.tooltip).map(h=>h.join(": ")))}return t.join(`
`)}function Dn(r){let{source:e,result:t}=r,o=e.node?.outputs[t],n=`${o?Ne(o):"A value"} from ${te(e)}`,s=nt(r);return s?`${n}
Border: ${s}`:n}var Bt=class{constructor(e,t){this.graph=e;this.options=t;let{signal:o}=t;this.viewport=new Mt(n=>{n.width&&this.steering.resized(n),t.onResize(!n.width)},()=>this.#r(),o),this.steering=new Et(this),this.labels=this.#n(),this.scene=new Pe(e.root,this.labels),this.#o=new Tt((n,s)=>this.steering.jump(n,s),o),this.viewport.canvas.ariaLabel=`Graph of ${e.name}. Press ? for its keys.`,this.viewport.element.append(this.#o.element),this.element=d("section",{class:"ow-pane"},this.viewport.element)}graph;options;element;viewport;steering;scene;look={written:[],listed:[]};focus=new ke;hits=[];shapes=[];theme=j.light;#e;#t=new Set;labels;#o;setStyle(e,t){this.theme=e,this.viewport.camera.mapped=t,this.viewport.repaint()}setLook(e){let t=({colour:s,written:i})=>[s,...i],[o,n]=[t(this.look),t(e)];this.look=e,this.viewport.repaint(),!(o.length===n.length&&o.every((s,i)=>s===n[i]))&&this.steering.keeping(()=>{let{open:s}=this.scene;this.labels=this.#n(),this.scene=new Pe(this.graph.root,this.labels);for(let i of s)this.scene.setOpen(i,!0)})}setFocus(e){this.focus=e,this.viewport.repaint()}setHits(e){this.hits=e,this.#t=Ze(e.flatMap(t=>t.box??[])),this.viewport.repaint()}hit(e,t){let{camera:o}=this.viewport,n=o.toScene({x:e,y:t,width:0,height:0}),s=this.scene.within(n),i=s.at(-1),a=i?.frame?mt(i,this.labels.title(i.box),o.area.x):0,l=i?.box.plan?n.x-i.x-a:-1,c=l>=0&&l<N+le;if(i&&!i.frame)return{placed:i,onChevron:c};let h=i&&n.y<=i.y+Ce,p=o.scale<.55/2?[]:[oe(this.scene),...s],u=un(p,n.x,n.y,(h?2:5)/o.scale);return u?{tensor:u}:h?{placed:i,onChevron:c}:{}}hover({placed:e,tensor:t}){let{canvas:o}=this.viewport,n=e?.box;o.style.cursor=n||t?"pointer":"",!(n&&n===this.#e)&&(o.title=n?Wn(n,this.look):t?Dn(t):"",n!==this.#e&&this.viewport.repaint(),this.#e=n)}#n(){return new lt((e,t)=>this.viewport.measure(e,t),this.look)}#r(){let{camera:e,context:t}=this.viewport,{scene:o,focus:n}=this,{tensor:s}=n.target,{selected:i,holding:a,marks:l}=n.marksIn(o),c={context:t,theme:this.theme,labels:this.labels,layer:this.look.colour,scale:e.scale,left:e.area.x,hovered:this.#e,found:this.#t,selected:i,holding:a,tensor:s,trace:n.trace,delegates:this.graph.delegates};this.shapes=Pn(c,o,e,n.feeding),this.#o.paint(c,o.frame,e,l),this.options.onPaint()}};function _n(r,e){return t=>f(r,t.index).map(o=>f(e.nodes,o))}function jn(r){return e=>[r.byId.get(e.id)??[]].flat()}function Gn(r,e,t){let o=a=>[...a?.byNode.values()??[]].flatMap(l=>a?ee(a,l,[r]).map(([,c])=>({node:l.node,text:c})):[]),n=M(o(t),({text:a})=>a),s=M(o(e),({node:a})=>a),i=M(o(e),({node:a})=>a.box?.node);return a=>(s.get(a)??i.get(a)??[]).flatMap(({text:l})=>n.get(l)??[]).map(l=>l.node)}var Ct=class{constructor(e,t,o,n){this.sheet=e;this.ensemble=t;this.store=o;this.events=n;this.leader=f(t.panes,0)}sheet;ensemble;store;events;catalogue;leader;#e;#t="";get direction(){return this.#e}receive(){let{store:e}=this,{panes:t}=this.ensemble,o=e.get("_selection")??{pane:0,ids:[e.get("selected")??[]]};if(JSON.stringify(o.ids)===this.#t)return;let n=t.map((i,a)=>Vn(i,o.ids[a]??[])),s=t.filter((i,a)=>!Gs(i.focus.target.nodes,f(n,a)));this.leader=t[o.pane]??this.leader,this.#t=JSON.stringify(o.ids),this.#o(n.map(i=>({nodes:i}))),this.reveal(this.ensemble.linked?t:s),this.events.onSelect(o)}chooseIds(e,t){let o=f(this.ensemble.panes,e);this.choose(o,k(Vn(o,t)))}choose(e,t,o){let{panes:n,linked:s}=this.ensemble;this.leader=e;let i=n.map(h=>{if(h===e)return{nodes:t,tensor:o};if(!s)return h.focus.target;let p=k(t.flatMap(this.#n(e,h))),u=p[0]?.box;return{nodes:p,tensor:o&&u&&{source:u,result:o.result}}}),a=i.map(({nodes:h})=>h.map(p=>p.id)),l={pane:n.indexOf(e),ids:a};this.#t=JSON.stringify(a),this.#o(i),this.reveal(n.filter(h=>h===e?!o:s));let c=this.store.get("_selection");this.store.set(c?{_selection:l}:{selected:f(a,0)}),this.events.onSelect(l)}inspect(e,t){let{ensemble:o}=this;this.leader=e;let n=o.panes.map(s=>{let{target:i}=s.focus;return s===e?{nodes:i.nodes,group:t}:o.linked?{nodes:i.nodes,group:o.twins(t,s)[0]}:i});this.#o(n)}visit(e,t){if(t.node){this.choose(e,[t.node]);return}this.inspect(e,t),this.reveal(this.ensemble.panes.filter(o=>o.focus.target.group))}toggleTrace(e){this.#e=e===this.#e?void 0:e,this.#o(this.ensemble.panes.map(t=>t.focus.target))}reveal(e){let{camera:t}=this.leader.viewport,o=t.scale;for(let s of e)s.steering.reveal(s.focus.subjects);let n=e.find(s=>s.viewport.camera.scale!==o);this.ensemble.follow(t.scale===o&&n?n:this.leader)}#o(e){e.every(({nodes:t,group:o})=>!t.length&&!o)&&(this.#e=void 0),this.ensemble.panes.forEach((t,o)=>{t.setFocus(new ke({...f(e,o),direction:this.#e}))}),this.events.onFocus()}#n(e,t){let o=this.store.get("sync"),[n,s]=[this.ensemble.panes.indexOf(e),this.ensemble.panes.indexOf(t)];if(o==="id")return jn(t.graph);if(!Array.isArray(o))return _n(f(f(this.sheet.counterparts,n),s),t.graph);let[i,a]=o;return Gn(a,this.catalogue?.layer(n,i),this.catalogue?.layer(s,i))}};function Vn({graph:r},e){return e.flatMap(t=>r.byId.get(t)??[])}function Gs(r,e){return r.length===e.length&&r.every((t,o)=>t===e[o])}var $t=class{constructor(e,t){this.go=t;let o=`${e.name}: ${e.summary}`;this.#e=C({class:"ow-stage",title:o},()=>t(e.root),e.name),this.#t=d("span",{class:"ow-muted"},e.summary),this.element.append(this.#e,this.#t)}go;element=d("nav",{class:"ow-heading","aria-label":"Breadcrumbs"});#e;#t;#o=[];show(e){if(e.at(-1)===this.#o.at(-1))return;for(this.#o=e,this.element.matches(":focus-within")&&this.#e.focus({preventScroll:!0});this.#e.nextSibling;)this.#e.nextSibling.remove();let t=e.map(n=>C({title:n.path||n.name},()=>this.go(n),P(S.into),he(n))),o=d("span",{class:"ow-trail"},d("span",{},...t));this.element.append(t.length?o:this.#t)}};function qn(r){let e=r[0]?.scale;if(!e)return[];let t=new Set(r.flatMap(({byNode:i})=>[...i.values()].map(a=>a.value))),o=d("strong",{title:e.description},e.name),n=pe(d("i",{class:"ow-plain"}),e.rest),s=k(r.flatMap(({note:i})=>i||[])).map(i=>d("span",{class:"ow-layer-note"},i));if(e.series){let i=r.some(({byNode:a})=>!a.size);return[o,...qs(e,t),...i?[n]:[],...s]}return[o,...e.categories?Ks(e,e.categories,t):[Vs(e,t)],...e.rest?[n]:[],...!e.rest||t.has(null)?[pe(d("i",{class:"ow-unmeasured"}),"not measured")]:[],...s]}function pe(...r){return d("span",{},...r)}function Vs(r,e){let t=(s,i)=>`${[...e].some(l=>l!==null&&(l-s)*(s-i)>0)?s>i?"\u2265 ":"\u2264 ":""}${G(r,s)}`,n=d("i",{class:"ow-ramp",title:"From best to worst. A closed group shows its worst."});return pe(t(r.good,r.bad),n,t(r.bad,r.good),r.log?", log scale":"")}function lo(r){let e=d("i");return e.style.background=`var(--ow-${r})`,e}function qs(r,e){let t=e.has(0)?[pe(lo(f(r.slots,0)),G(r,0))]:[],o=k(r.slots.filter((s,i)=>i&&e.has(i)));if(!o.length)return t;let n=d("span",{class:"ow-peers"},...o.map(lo));return n.title=`Colours repeat. A ${r.series} has its number on its box.`,[...t,pe(n,`delegated, by ${r.series}`),pe(d("i",{class:"ow-crossing"}),"tensor crosses a border")]}function Ks({slots:r},e,t){let o=new Map;return e.forEach((n,s)=>{if(!t.has(s))return;let i=o.get(f(r,s))??[];i.push(n),o.set(f(r,s),i)}),[...o].map(([n,s])=>{let i=pe(lo(n),s.length>2?`${s.length} others`:s.join(", "));return i.title=s.slice(0,40).join(", "),i})}var Us="Click a layer for its details, or a group to open it.",Pt=class{constructor(e){this.viewer=e;let{selector:t,ensemble:o}=e;for(let[n,s,i]of[["upstream","Upstream","Highlight everything that the selection depends on (u)"],["downstream","Downstream","Highlight everything that depends on the selection (d)"],["neighbours","Neighbours","Zoom to the selection and its neighbours (z)"]]){let a=()=>n==="neighbours"?o.frameNeighbours(t.leader):t.toggleTrace(n),l={class:"ow-action",title:i,"aria-label":s};this.#t.set(n,C(l,a,P(S[n]),d("span",{},s)))}this.element=d("div",{class:"ow-footer"},this.#e,...this.#t.values())}viewer;element;#e=d("div",{class:"ow-legend",role:"group","aria-label":"Legend"});#t=new Map;showLegend(){let e=qn(this.viewer.panes.flatMap(t=>t.look.colour??[]));this.#e.replaceChildren(...e.length?e:[Us])}showActions(e){for(let[t,o]of this.#t)o.disabled=!e,t!=="neighbours"&&(o.ariaPressed=`${t===this.viewer.selector.direction}`)}};function Kn(r,e,t){let o=r.panes.length>1,n=d("summary",{title:"Show or hide the ops that cost most"},P(S.next),o&&d("span",{},e.graph.name),t.share!==null&&Qs(t.share),d("strong",{},t.headline),d("span",{class:"ow-muted"},t.tally)),s=({nodes:h,name:p,cost:u,reason:m,hint:w})=>{let g=h.map(B=>f(e.graph.nodes,B)),x=()=>r.selector.choose(e,g),b=d("span",{title:`${m}
${w}`.trim()},`Reason: ${m}`);b.append(d("span",{class:"ow-muted"},w&&` \xB7 ${w}`));let y=C({class:"ow-link",title:`Select ${p}`},x,p);return d("li",{},y,d("span",{},u),b)},i="Costliest ops on portable kernels",a=t.notes.join(" "),l=d("details",{class:"ow-lead"},n,t.ops.length>0&&d("ol",{"aria-label":i},...t.ops.map(s)),a&&d("p",{class:"ow-muted"},a)),c=!o||r.options.store.get("colour_by")==="Partition";return l.open=c&&!t.closed,l}function Qs(r){let e=d("i");return e.style.width=r?`max(2px, ${100*r}%)`:"0",d("span",{class:"ow-meter"},e)}var Js=6,Ys=["layer","node","arguments","context"];function Un(r,e,t){let o=e.map(a=>a.facts),n=Ys.map(a=>{let c=k(o.flatMap(h=>h?.[a].map(p=>p.label)??[])).map(h=>{let p=o.map(u=>u?.[a].find(m=>m.label===h));return Xs(h,p,e,a!=="arguments")});return c.length>0&&d("tbody",{class:`ow-${a}`},...c)}),s=e.map(({title:a})=>a?d("th",{scope:"col",title:a},Qn(a)):d("th",{scope:"col",class:"ow-muted"},t?"No counterpart":"Nothing selected"));for(let a of s.slice(1))a.style.width=`${100/e.length}%`;let i=d("thead",{},d("tr",{},d("th",{scope:"row"},r),...s));return d("table",{},i,...n)}function Xs(r,e,t,o){let n=t.map(({facts:a},l)=>a?e[l]?.key??(o?"":void 0):void 0),s=n.find(a=>a!==void 0),i=t.map((a,l)=>{let c=e[l],h=n[l]!==void 0&&n[l]!==s;return d("td",h?{class:"ow-differs",title:"Differs from the first stage"}:{},c?.links&&Jn(c.links,a),c?.text?Qn(c.text):h&&!c&&"none",c?.code&&d("code",{},c.code))});return d("tr",{},d("th",{scope:"row",title:r},r),...i)}function Qn(r){return d("span",{},...r.split(/(?<=[./])(?=[a-z_])/i).flatMap(e=>[e,d("wbr")]))}function Jn(r,e,t=Js){let o=(s,i,a)=>C({class:"ow-link",title:i},a,s),n=d("span",{class:"ow-links"});for(let{text:s,node:i}of r.slice(0,t))n.append(o(s,i.id,()=>e.follow(i)));if(r.length>t){let s=()=>{let i=Jn(r,e,1/0);n.replaceWith(i),i.querySelectorAll("button")[t]?.focus({preventScroll:!0})};n.append(o(`${r.length-t} more`,"Show all",s))}return n}function Yn(r,e){let t=r.nodes.filter(i=>i.kind==="op"),o=[...M(t,i=>i.op)].sort((i,a)=>a[1].length-i[1].length),n=o[0]?.[1].length??1,s=o.map(([i,{length:a}])=>{let l=d("i");return l.style.width=`${100*a/n}%`,d("li",{},C({class:"ow-link",title:`Find ${i}`,tabindex:"-1"},()=>e(i),i),d("span",{},l),a.toLocaleString("en"))});return d("div",{class:"ow-overview"},d("h4",{},`${$(o.length,"kind")} of op`),d("ul",{},...s))}var co=6;function Rt(r){return r.node?[{text:ye(r),node:r.node}]:[]}function ho(r,e,t){let o=D(r).flatMap(({node:a})=>a?.kind==="op"?a:[]),n=[...M(o,a=>a.op)].sort((a,l)=>l[1].length-a[1].length),s=n.slice(0,co).map(([a,{length:l}])=>`${l} ${a}`),i=t.map(a=>W(a.scale.name,at(a,r)));return{layer:ne(e.map(a=>Zs(a,r))),node:ne([{label:"Module",text:r.path},W("Type",r.type),W("Size",$(o.length,"op")),...i,{label:"Ops",text:s.join(", ")+(n.length>co?", \u2026":"")}]),arguments:[],context:ne([{label:"Inputs",links:Y(r,"upstream").flatMap(Rt)},{label:"Users",links:Y(r,"downstream").flatMap(Rt)}])}}function Zs(r,e){let{scale:t}=r,[o,n]=[t.name,r.byBox.get(e)];if(!n||n.value===null)return{label:o,text:!n&&t.rest||"not measured"};if(t.categories){let a=X(r,e).slice(0,co).map(([l,c,h])=>`${G(t,l)}: ${h} (${Math.max(1,Math.round(100*c))}%)`);return{label:o,text:a.join(", ")}}let s=n.node.box?ye(n.node.box):n.node.id;return{label:o,links:[{text:s,node:n.node}],text:`${st(t,n.value)} at worst`}}function Xn(r){let{source:e,result:t}=r,{node:o}=e,n=o?.outputs[t],s=(o?.outputs.length??0)>1,i=n?.quantization??(o&&!s?se(o):null),a=n?.shape?.reduce((l,c)=>l*Number(c),1);return{layer:[],node:ne([W("Shape",n?V(n):""),W("Dtype",n?.dtype??""),W("Quantization",i?Lt(i):""),W("Elements",a?a.toLocaleString("en"):""),{label:"Border",text:nt(r)}]),arguments:[],context:ne([{label:"From",links:Rt(e),text:s?`result ${t}`:""},{label:"To",links:tt(r).flatMap(Rt)}])}}function Zn({source:r,result:e}){return te(r)+((r.node?.outputs.length??0)>1?`[${e}]`:"")}var Nt=class{constructor(e){this.viewer=e;let t={class:"ow-details","aria-label":"Details"};this.element=d("aside",t,this.#e,this.#t)}viewer;element;#e=d("div",{class:"ow-content"});#t=d("span",{class:"ow-spoken","aria-live":"polite"});#o;update(){let{panes:e,selector:t,ensemble:o}=this.viewer,{leader:n}=t;this.#e.matches(":focus-within")&&n.viewport.canvas.focus({preventScroll:!0});let s=o.linked&&!!n.focus.target.group,i=e.map(c=>this.#n(c,s)),a=n.focus.subjects[0];if(this.#t.textContent=a?`${a.name}, ${a.type}`:"",i.some(c=>c.facts)){let{group:c,tensor:h}=n.focus.target,p=c?"Group":h?"Tensor":"Node";this.#e.replaceChildren(Un(p,i,o.linked));return}let l=c=>this.viewer.toolbar.search.find(`op:${c}`);this.#o??=e.length>1?d("div"):Yn(f(e,0).graph,l),this.#e.replaceChildren(this.#o)}#n(e,t){let{catalogue:o,selector:n,panes:s}=this.viewer,{graph:i,look:a,focus:l}=e,{nodes:c,group:h,tensor:p}=l.target,u=x=>n.choose(e,[x]),m=()=>it.flatMap(x=>o.layer(s.indexOf(e),x)??[]);if(h)return{title:te(h),facts:ho(h,a.listed,m()),follow:u};if(t||!c[0])return{title:"",follow:u};if(p)return{title:Zn(p),facts:Xn(p),follow:u};let w=In(i,c,a.listed,m()),{box:g}=c[0];if(g?.plan&&g.node===c[0]){let x=ho(g,a.listed,m());w.layer=x.layer,w.node.push(...x.node.filter(({label:b})=>b!=="Module"&&b!=="Type"))}return{title:c[0].id,facts:w,follow:u}}};var Ot=class{constructor(e){this.viewer=e;this.element=d("div",{class:"ow-cluster"},F("Previous change",S.previous,()=>this.step(-1)),F("Next change",S.next,()=>this.step(1)),this.#e)}viewer;element;#e=d("span",{class:"ow-muted ow-count",role:"status"});#t=-1;step(e){let{sheet:t,panes:o,selector:n}=this.viewer,{length:s}=t.changes;if(!s)return;this.#t=(Math.max(this.#t,e<0?0:-1)+e+s)%s;let[i,a]=f(t.changes,this.#t),l=f(o,i);n.choose(l,[f(l.graph.nodes,a)])}update(){let{sheet:e,panes:t}=this.viewer,{changes:o}=e,n=a=>!!a&&t[a[0]]?.focus.target.nodes[0]?.index===a[1],s=n(o[this.#t])?this.#t:o.findIndex(n);s>=0&&(this.#t=s);let i=o.length;this.#e.textContent=s<0?$(i,"change"):`${s+1} of ${i}`}};var ei={Pointer:[["Click","Select a box or an edge, or open a group"],["Shift+click","Add to the selection"],["Drag","Pan"],["Wheel","Pan, once the graph has the focus"],["Ctrl+wheel","Zoom. Close up, edges show their shapes"]],Search:[["/","Search names, ops, modules, shapes, dtypes"],["op:conv","In one field. Also target: and kind:"],["-op:view","Leave out"],["Enter","Go to the next hit"]],Move:[["Up, Down","Follow an edge"],["Left, Right","Take another branch"],["Shift+arrows","Pan"],["+, -","Zoom"],["f, r","Fit, reset the view"]],Groups:[["Enter","Open or close"],["Backspace","Close the group around the box"],["e, c","Open all, close all"],["1 to 9","Open to that depth"]],Selection:[["u, d","Highlight upstream, downstream"],["z","Zoom to its neighbours"],["t","Show its tensor"],["Escape","Clear"]]},ti={Changes:[["n, p","Go to the next, the previous"]]},At=class{constructor(e){this.several=e;this.element.hidden=!0,H(this.element,{Escape:()=>this.toggle(),"?":()=>this.toggle()}),this.element.addEventListener("click",({target:t})=>t===this.element&&this.toggle())}several;element=d("div",{class:"ow-help",role:"dialog","aria-label":"Controls",tabindex:"-1"});#e;toggle(){let{element:e}=this;if(e.hidden=!e.hidden,e.hidden){this.#e?.focus({preventScroll:!0});return}this.#e=e.parentElement?.querySelector(":focus");let o=Object.entries({...ei,...this.several&&ti}).map(([s,i])=>{let a=i.flatMap(([l,c])=>[d("dt",{},...l.split(", ").map(h=>d("kbd",{},h))),d("dd",{},c)]);return d("section",{},d("h4",{},s),d("dl",{},...a))}),n=F("Close",S.close,()=>this.toggle());e.replaceChildren(d("div",{},n,d("div",{},...o))),e.focus({preventScroll:!0})}};function po(r,e,t){let o=d("div",{class:"ow-popover",role:"group",tabindex:"-1"}),n=c=>{if(o.hidden=!c,i.ariaExpanded=String(c),!c)return;o.replaceChildren(...t(s));let h=a.closest(".ow-toolbar")?.clientWidth??0;o.classList.toggle("ow-leftwards",a.offsetLeft>h/2),o.focus({preventScroll:!0})},s=()=>{i.focus({preventScroll:!0}),n(!1)},i=F(r,e,()=>n(!!o.hidden)),a=d("div",{class:"ow-anchor"},i,o);a.addEventListener("focusout",({relatedTarget:c})=>{a.contains(c)||n(!1)});let l=c=>{let h=[...o.querySelectorAll("button, input")],p=h.findIndex(u=>u.matches(":focus"));h.at((Math.max(p,c<0?0:-1)+c)%h.length)?.focus()};return H(o,{Escape:s,ArrowDown:()=>l(1),ArrowUp:()=>l(-1)}),n(!1),a}function er({ensemble:r,panes:e}){return po("Groups",S.groups,t=>{let n=e.flatMap(({graph:a})=>a.boxes.filter(l=>l.plan)).reduce((a,l)=>Math.max(a,L(l).length),0),s=(a,l,c)=>C({class:"ow-item","aria-label":a},()=>{r.openTo(c),t()},a,d("kbd",{},l)),i=Array.from({length:Math.min(n-1,9)},(a,l)=>l+1);return[s("Close all","c",0),...i.map(a=>s(`Open to depth ${a}`,`${a}`,a)),s("Open all","e",1/0)]})}function tr(r){let{store:e}=r.options;return po("Layers",S.layers,()=>{let t=r.catalogue.scales.map(({name:o,description:n})=>{let s=d("input",{type:"checkbox"});return s.checked=e.get("_shown").includes(o),s.addEventListener("change",()=>{let i=e.get("_shown").filter(c=>c!==o),a=e.get("colour_by"),l=r.catalogue.colouring(a)===o;s.checked?e.set({_shown:[...i,o]}):e.set({_shown:i,colour_by:l?null:a})}),d("label",{class:"ow-item",title:n},s,d("span",{},o))});return[d("p",{},"Layers to show on the boxes"),...t]})}var mo=["name","op","module","shape","dtype","target","kind"],oi=mo.slice(0,5),ni=/(?:"[^"]*"?|\[[^\]]*\]|\([^)]*\)|[^\s"])+/g;function or(r,e){let t=(e.toLowerCase().match(ni)??[]).map(ri).filter(i=>i.text),o=(i,{field:a,text:l})=>(a?[a]:oi).some(c=>si(i,c,l)),n=r.map(({nodes:i})=>t.length?i.filter(a=>t.every(l=>o(a,l)===l.wanted)):[]);if(n.some(i=>i.length))return{hits:n};let[s]=t.flatMap(i=>i.field?[]:/^([a-z]+):(?!:)/.exec(i.text)?.[1]??[]);return{hits:n,problem:s&&`There is no field \u201C${s}\u201D. Use ${mo.join(", ")}.`}}function ri(r){let e=!r.startsWith("-"),t=(e?r:r.slice(1)).replace(/^id:/,"name:"),o=mo.find(n=>t.startsWith(`${n}:`));return{field:o,text:t.slice(o?o.length+1:0).replaceAll('"',""),wanted:e}}function si(r,e,t){if(e==="shape"){let n=`x${t.replace(/[[\]()\s]/g,"").replace(/[×,]/g,"x").replace(/^x+|x+$/g,"")}x`,s=i=>`x${i.join("x")||"scalar"}x`.toLowerCase();return r.outputs.some(({shape:i})=>i&&s(i).includes(n))}return e==="dtype"?ii(r).some(o=>o?.toLowerCase().startsWith(t)):r[e==="name"?"id":e].toLowerCase().includes(t)}function ii(r){let e=[r];r.kind==="op"&&(e.push(...r.users.filter(({kind:o})=>o==="quantize"||o==="observer")),e.push(...r.inputs.filter(ai)));let t=e.flatMap(({outputs:o})=>o.map(n=>n.quantization?.dtype));return[...r.outputs.map(o=>o.dtype),...t]}function ai(r){return((r.kind==="dequantize"||r.kind==="observer")&&r.inputs[0]||r).kind==="weight"}var nr=60,li="Try op:conv dtype:int8, module:layer.3, shape:1x64 or -kind:weight.",Ft=class{constructor(e){this.viewer=e;let[t,o]=[this.#e,this.#r],n=[P(S.search),t,this.#t,o];this.element=d("div",{class:"ow-anchor ow-search"},...n),o.hidden=!0,t.addEventListener("input",()=>this.#h());for(let s of["focus","click"])t.addEventListener(s,()=>this.#l());t.addEventListener("blur",()=>Object.assign(o,{hidden:!0})),o.addEventListener("mousedown",s=>s.preventDefault()),o.addEventListener("scroll",()=>{o.scrollTop+2*o.clientHeight<o.scrollHeight||this.#a(this.#o.childElementCount+nr)}),H(t,{ArrowDown:()=>this.#c(1,!0),ArrowUp:()=>this.#c(-1,!0),Enter:()=>this.#c(o.hidden||this.#i<0?1:0,!1),Escape:()=>{t.value&&o.hidden&&(t.value="",this.#h()),e.selector.leader.viewport.canvas.focus({preventScroll:!0})}})}viewer;element;#e=d("input",{type:"search",role:"searchbox","aria-label":"Search",placeholder:"Search",spellcheck:"false",autocomplete:"off"});#t=d("span",{class:"ow-muted ow-count",role:"status"});#o=d("div",{role:"listbox","aria-label":"Hits"});#n=d("p");#r=d("div",{class:"ow-popover ow-results",tabindex:"-1"},this.#o,this.#n);#s=[];#i=-1;focus(){this.#e.focus({preventScroll:!0}),this.#e.select()}find(e){this.#e.value=e,this.#h(),this.focus()}#l(){this.#e.value?this.#r.hidden=!1:this.#h()}#h(){let{panes:e}=this.viewer,t=this.#e.value.trim(),{hits:o,problem:n}=or(e.map(i=>i.graph),t);for(let[i,a]of e.entries())a.setHits(o[i]??[]);this.#s=e.flatMap(i=>i.hits.map(a=>[i,a])),this.#i=-1;let{length:s}=this.#s;this.#t.textContent=t?$(s,"hit"):"",this.#n.textContent=s?"":n??`${t?"Nothing matches. ":""}${li}`,this.#o.replaceChildren(),this.#a(nr),this.#r.hidden=!1}#a(e){let t=this.#o.childElementCount,o=this.viewer.panes.length>1;this.#s.slice(t,e).forEach(([n,s],i)=>{let a=s.outputs[0]?V(s.outputs[0]):"",l=s.module.replace(/^.*(?=(\.[^.]*){5}$)\./,"\u2026"),c=[o&&n.graph.name,l].filter(Boolean).join(" \xB7 "),h=d("div",{role:"option","aria-selected":"false",title:`${s.id}
${s.module}`},d("strong",{},s.id.split("/").at(-1)),d("span",{},a),d("span",{},c),d("span",{},s.op));h.addEventListener("click",()=>this.#d(t+i,!1)),this.#o.append(h)})}#c(e,t){let{length:o}=this.#s;o&&this.#d((Math.max(this.#i,e<0?0:-1)+e+o)%o,t)}#d(e,t){let o=this.#s[e];if(!o)return;let n=this.#r;this.#o.children[this.#i]?.setAttribute("aria-selected","false"),this.#i=e,this.#a(e+1),n.hidden=!t;let s=this.#o.children[e];s.ariaSelected="true",n.scrollTop=s.offsetTop-(n.clientHeight-s.offsetHeight)/2,this.#t.textContent=`${e+1} of ${this.#s.length}`,this.viewer.selector.choose(o[0],[o[1]])}};var ci={auto:"Sync: automatic",id:"Sync: by id",off:"Sync: off"},Ht=class{constructor(e){this.viewer=e;let{selector:t,options:o}=e,{store:n,methods:s}=o,i=e.panes.length>1;this.search=new Ft(e),this.changes=new Ot(e),this.help=new At(i),this.#e=Ie("Colour by",l=>n.set({colour_by:l||null})),this.#t=Ie("Sync",l=>{let c=l.startsWith("[")?JSON.parse(l):l;e.ensemble.linked=c!=="off",n.set({sync:c}),t.choose(t.leader,t.leader.focus.target.nodes)});let a=Ie("Method",l=>{let c={pane:0,ids:e.panes.map(()=>[])};n.set({method:l,...n.get("_selection")?{_selection:c}:{selected:[]}})});a.show(s.map(l=>[l,l]),e.sheet.method),this.element=d("div",{class:"ow-toolbar",role:"toolbar","aria-label":"Graph controls"},s.length>1&&a.element,this.search.element,d("div",{class:"ow-cluster"},this.#e.element,tr(e)),i&&this.#t.element,e.sheet.changes.length>0&&this.changes.element,this.#o())}viewer;element;search;changes;help;#e;#t;update(){let{catalogue:e,options:t}=this.viewer,o=e.scale(e.colouring(t.store.get("colour_by"))),n=e.scales.map(({name:c})=>[c,c]);this.#e.show([["","No colour"],...n],o?.name??""),this.#e.element.title=o?.description||"Colour by";let s=t.store.get("sync")??"auto",i=[...e.fields,...Array.isArray(s)?[s]:[]],a=new Map(i.map(c=>[JSON.stringify(c),`Sync: by ${c[1]} (${c[0]})`])),l=Array.isArray(s)?JSON.stringify(s):s;this.#t.show([...Object.entries(ci),...a],l)}#o(){let{ensemble:e,selector:t,options:o,panes:n}=this.viewer,{store:s,signal:i}=o,a=c=>()=>{for(let h of e.linked?[t.leader]:n)e.zoom(h,c)},l=(c,h,p)=>{let m=F(c,h,()=>s.keep({[p]:!s.get("_state")[p]})),w=()=>m.setAttribute("aria-pressed",`${!s.get("_state")[p]}`);return s.follow(["_state"],w,i),m};return d("div",{class:"ow-cluster ow-buttons"},er(this.viewer),F("Zoom out",S.zoomOut,a(1/1.3)),F("Zoom in",S.zoomIn,a(1.3)),F("Fit",S.fit,()=>e.fit()),F("Reset view",S.reset,()=>e.reset()),d("i",{class:"ow-divider"}),l("Show the map",S.minimap,"noMinimap"),l("Show the panel",S.panel,"noPanel"),F("Light or dark",S.theme,o.toggleTheme),F("Fullscreen",S.fullscreen,o.toggleFullscreen),F("Help",S.help,()=>this.help.toggle()))}};var hi=250,zt=class{constructor(e,t){this.sheet=e;this.options=t;let{store:o,signal:n}=t,s=e.panes.map(l=>this.#s(nn(l)));this.panes=s,this.catalogue=new $e([],[],[]),this.ensemble=new bt(s),this.selector=new Ct(e,this.ensemble,o,{onFocus:()=>this.#c(),onSelect:l=>this.element.dispatchEvent(new CustomEvent("ow-select",{bubbles:!0,detail:l}))}),this.#e=new Nt(this),this.#t=new Pt(this),this.toolbar=new Ht(this);for(let l of s)An(this,l);let i=d("div",{class:"ow-panes"},...s.map(l=>l.element)),a=e.notes.join(" ");this.element.classList.toggle("ow-several",s.length>1),this.element.append(this.toolbar.element,...e.leads.flatMap((l,c)=>l?Kn(this,f(s,c),l):[]),d("div",{class:"ow-body"},i,this.#e.element),this.#t.element,a&&d("p",{class:"ow-notes",title:a},a),this.toolbar.help.element),o.follow(["sync"],()=>this.#h(),n),o.follow(["selected","_selection"],()=>this.selector.receive(),n),o.follow(["colour_by","_shown"],()=>this.#a(),n),n.addEventListener("abort",()=>clearTimeout(this.#r))}sheet;options;element=d("div",{class:"ow-viewer"});panes;ensemble;selector;toolbar;catalogue;#e;#t;#o=0;#n="";#r=0;setLayers(e,t){let o=this.panes.map(n=>n.graph);this.selector.catalogue=this.catalogue=new $e(o,e,t),this.#a()}setStyle(e,{noMinimap:t,noPanel:o}){for(let n of this.panes)n.setStyle(e,!t);this.#e.element.hidden=!!o}save(){let{store:e}=this.options;if(this.#o<this.panes.length)return;let t=this.panes.map(o=>o.steering.state);JSON.stringify(t)!==this.#n&&(this.#n=JSON.stringify(t),e.keep({panes:{...e.get("_state").panes,[this.sheet.method]:t}}))}#s(e){let t=new $t(e,n=>{n.parent?this.selector.visit(o,n):this.ensemble.fit([o])}),o=new Bt(e,{signal:this.options.signal,onResize:n=>this.#i(n),onPaint:()=>{t.show(o.steering.trail()),clearTimeout(this.#r),this.#r=window.setTimeout(()=>this.save(),hi)}});return o.element.prepend(t.element),o}#i(e){let{panes:t,ensemble:o}=this;e&&this.#o++,!(this.#o<t.length)&&(e?this.#l():o.home(t.filter(n=>!n.steering.steered)))}#l(){let{panes:e,ensemble:t,options:o}=this,n=o.store.get("_state").panes?.[this.sheet.method];e.forEach((s,i)=>{n?.[i]&&(s.steering.state=n[i])}),n?t.home(e.filter(s=>!s.steering.steered)):t.reset(),this.selector.reveal(e.filter((s,i)=>n?.[i]?.subject!==s.steering.state.subject)),this.#n=JSON.stringify(e.map(s=>s.steering.state));for(let s of e)s.viewport.paintNow();o.onReady()}#h(){let{ensemble:e,selector:t}=this;e.linked=this.options.store.get("sync")!=="off",e.follow(t.leader),this.toolbar.update()}#a(){let{store:e}=this.options,[t,o]=[e.get("colour_by"),e.get("_shown")];this.panes.forEach((n,s)=>{n.setLook(this.catalogue.look(s,t,o))}),this.#o===this.panes.length&&this.#i(!1),this.#t.showLegend(),this.toolbar.update(),this.#c()}#c(){let e=this.panes.some(t=>!t.focus.empty);this.element.classList.toggle("ow-selecting",e),this.#e.update(),this.#t.showActions(e),this.toolbar.changes.update()}};function uo(r){return typeof r=="string"?De(r):r}var It=class{constructor(e,t,o,n){this.store=e;this.ownsWheel=t;this.signal=o;this.frame=n;let{element:s}=this,i=We(s,l=>e.set({height:l}));s.append(d("style",{},He),this.#e,i),we(s,o);let a=()=>{let l=e.get("height");s.style.height=l?`${l}px`:""};e.follow(["height"],a,o),e.follow(["_state"],()=>this.#l(),o),ge(l=>{this.#n=l,this.#l()},o),o.addEventListener("abort",()=>{this.#o?.abort(),this.#t=void 0}),Object.assign(s,{probe:()=>this.#t?.panes.map(Rn)??[],choose:(l,c)=>this.choose(l,c)}),this.loaded=this.#s().catch(l=>{throw this.#e.textContent=`The graph could not be shown: ${l}. Run the cell again.`,l})}store;ownsWheel;signal;frame;element=d("div",{class:"ow-view"});loaded;#e=d("p",{class:"ow-message"},"Loading the graph\u2026");#t;#o;#n=j.light;#r;choose(e,t){this.#t?.selector.chooseIds(e,t)}save(){this.#t?.save()}async#s(){let{store:e,signal:t}=this,o=e.get("_layers"),[{sheets:n},s]=await Promise.all([uo(e.get("_document")),uo(o)]);if(t.aborted)return;let i=-1,a=()=>this.#t?.setLayers(s.scales,f(s.sheets,i)),l=()=>{let h=n.findIndex(p=>p.method===e.get("method"));h!==i&&(i=h,this.#i(n,i),a())},c=async()=>{let h=e.get("_layers");if(h===o)return;o=h;let p=await uo(h);h===o&&(s=p,a())};e.follow(["method"],l,t),e.follow(["_layers"],c,t)}#i(e,t){let{element:o,store:n,ownsWheel:s}=this,i=this.#t?.element??this.#e,a=i.matches(":focus-within");this.#t?.save(),this.#o?.abort(),this.#o=new AbortController,delete o.dataset.owReady,this.#t=new zt(f(e,t),{store:n,ownsWheel:s,signal:this.#o.signal,methods:e.map(l=>l.method).sort(),toggleFullscreen:()=>Ho(o),toggleTheme:()=>{let l=this.#r?.dark?"light":"dark";n.keep({theme:j[l]===this.#n?void 0:l})},onReady:()=>Object.assign(o.dataset,{owReady:"true"})}),i.replaceWith(this.#t.element),a&&o.querySelector("[aria-label=Method]")?.focus(),this.#l()}#l(){let e=this.store.get("_state"),t=e.theme?j[e.theme]:this.#n;if(this.#t?.setStyle(t,e),t!==this.#r){this.#r=t;for(let o of[this.element,this.frame])o&&fe(o,t)}}};var sr=["removed","added","changed","fused","not compared"],ir={name:"Changes",description:"How each stage differs from the first",rest:"unchanged",categories:sr,slots:[5,2,1,0,6],ranked:!0,unit:"",good:0,bad:1,log:!1,digits:3,series:""},di={...ir,name:"Changes on the way",description:"What each step between the stages changed",rest:"no change known"};function ar(r){return r.flatMap((e,t)=>{let[o,n]=[Vt(r.slice(0,t)),r.slice(t+1)];return(e.changes??[]).flatMap(([s,i,a,l])=>{let c=i===null?null:Ge(o,i)??null,h=a===null?null:Ge(n,a)??null,p=`${l} (in ${e.name})`.trim();return c===null&&h===null?[]:[[s,c,h,p]]})})}function lr(r,e,t){let o=t?di:ir,n=e.flatMap((i,a)=>{let l=e.length>1?`${f(r,a+1).name}: `:"";return i.map(c=>({node:c[1],kind:c[0],text:l+rr(c)}))}),s=e.map(i=>i.map(a=>{let[l,c,h]=a,p=l==="fused"&&f(r,0).nodes[c??-1]?.[0];return{node:h,kind:l,text:p?`took in ${p}`:rr(a)}}));return[n,...s].map(i=>pi(i,o))}function cr(r){let e=new Map;return r.forEach((t,o)=>{let n=-1;for(let[,s,i]of t){n=s??n;let[a,l]=s===null?[o+1,i]:[0,s];l!==null&&e.set(`${a} ${l}`,{place:n,pane:a,node:l})}}),[...e.values()].sort((t,o)=>t.place-o.place||t.pane-o.pane||t.node-o.node).map(({pane:t,node:o})=>[t,o])}function rr([r,,,e]){return r==="changed"||r==="not compared"||!e?e||r:r==="fused"?`fused ${e}`:`${r}: ${e}`}function pi(r,e){let t=M(r,c=>c.node),o=[...t.keys()].filter(c=>c!==null).sort((c,h)=>c-h),n=o.map(c=>t.get(c)??[]),s=n.map(c=>Math.min(...c.map(({kind:h})=>sr.indexOf(h)))),i=n.map(c=>k(c.map(({text:h})=>h)).join("; ")),{name:a}=e;return{scale:e,layer:{name:a,nodes:o,values:s,fields:[[a,i]],...{label:[],tooltip:[a],column:null}}}}var hr=9;function dr(r){let e=M(r.flat(),({scale:s})=>JSON.stringify([s.name,!s.categories,s.log,s.unit,s.good<s.bad])),t=new Map,o=[];for(let s of e.values()){let i=mi(s.map(l=>l.scale)),a=i.name;for(let l=2;o.some(({name:c})=>c===i.name);l++)i.name=`${a} #${l}`;o.push(i);for(let l of s)t.set(l,i)}let n=s=>{let{name:i,categories:a}=t.get(s),l=new Map(a?.map((u,m)=>[u,m])),c=s.scale.categories?.map(u=>l.get(u)??null),{values:h}=s.layer,p=u=>c?.[Number(u??-1)]??null;return{...s.layer,name:i,values:c?h.map(p):h}};return{scales:o,sheets:[r.map(s=>s.map(n))]}}function mi(r){let e=f(r,0);if(!e.categories){let n=r.flatMap(({good:h,bad:p})=>[h,p]),[s,i]=[Math.min(...n),Math.max(...n)],a=Math.max(...r.map(h=>h.digits)),[l,c]=e.good<e.bad?[s,i]:[i,s];return{...e,good:l,bad:c,digits:a}}let t=new Map,o=new Set;for(let n of r)n.categories?.forEach((s,i)=>{if(t.has(s))return;let a=f(n.slots,i);if(!n.series&&a!==hr&&o.has(a))for(a=0;a<hr&&o.has(a);)a++;t.set(s,a),o.add(a)});return{...e,categories:[...t.keys()],slots:[...t.values()]}}var ui="A run keeps no weights of a .pte, so its constants are not compared. diff_table compares two .pte files.";function Oe(r){return r.filter(e=>!!e.graph)}function pr({routes:r},e){let[t=0,...o]=e.map(({graph:s})=>s.drawing);return k(o).filter(s=>s!==t&&!r.link(t,s)).map(s=>[t,s])}function mr(r,e){let t=e.map(({graph:g})=>f(r.drawings,g.drawing)),o=e.map((g,x)=>{let{pane:b}=f(t,x),y=[r.describe(g),b.summary].filter(Boolean).join(" \xB7 ");return{...b,name:g.key,summary:y}}),n=f(e,0),s=e.slice(1).map(g=>gi(r,n,g)),i=s.map(({changes:g})=>g),a=cr(i),l=s.every(g=>g.exact),c=a.length?lr(o,i,!l):[],h=k(s.flatMap(g=>g.notes));s.length&&l&&!a.length&&h.push("No op differs between these stages."),t.filter(({compiled:g})=>g).length>1&&h.push(ui);let p=e.map(({graph:g},x)=>[...c.slice(x,x+1),...g.layers,...f(t,x).layers]),u=[c[0]?.scale.name,...e.map(({graph:g})=>g.colourBy)],m=t.map(({lead:g})=>g&&!e[1]?{...g,closed:!0}:null),w=e.map(g=>fi(r,g,e));return{sheet:{method:"",panes:o,counterparts:w,changes:a,notes:h,leads:m},layers:dr(p),colourBy:u.find(Boolean)??null}}function fi(r,e,t){let o=new Map,n=f(r.drawings,e.graph.drawing).pane.nodes.length,s=[];return t.forEach((i,a)=>{let l=()=>r.routes.counterparts(e.graph.drawing,i.graph.drawing,n,r.between(e,i));Object.defineProperty(s,a,{get:()=>T(o,i,l)})}),s}function gi(r,e,t){let[o,n]=[e.graph.drawing,t.graph.drawing],s=`${e.key} and ${t.key}`,i=r.routes.link(o,n);if(o===n){let c=f(r.drawings,o).checksums,h=`${s} have the same ops. Their weights are not compared, since the run has no checksums of them.`;return{changes:[],notes:c?[]:[h],exact:c}}if(i?.changes)return{changes:i.changes,notes:i.notes,exact:!0};let a=(c,h=[])=>({changes:h,notes:[c],exact:!1});if(i)return a(i.notes[0]??`${s} are unrelated, so their selections do not follow.`);let l=r.routes.through(r.between(e,t));if(!l){let c=r.routes.shortest(o,n)?"follow only where that is sure":"do not follow";return a(`${s} were not matched: no changes are marked, and selections ${c}.`)}return a(`${s} are compared by way of the stages between them. The marks are what each step changed, even if a later one undid it, on the ops that can be followed to either end.`,ar(l))}function ur(r,e,t,o){let{run:n,memory:s}=r,{sheet:i,layers:a,colourBy:l}=mr(n,e),c={_document:{sheets:[i]},_layers:a,_shown:[],method:i.method,colour_by:l,sync:"auto",_selection:{pane:0,ids:e.map(()=>[])},...t.graph,_state:{...t.graph?._state,...s.state.switches},height:s.state.graphHeight};c.colour_by&&!a.scales.some(({name:u})=>u===c.colour_by)&&(c.colour_by=l);let h=new EventTarget,p={get:u=>c[u],set(u,m){c[u]=m;let{panes:w,...g}=c._state;u==="height"?s.state.graphHeight=c.height:t.graph={...t.graph,[u]:u==="_state"?{panes:w}:m},s.state.switches=g,h.dispatchEvent(new Event(`change:${u}`))},on:(u,m)=>h.addEventListener(u,m),off:(u,m)=>h.removeEventListener(u,m),save_changes(){s.save(),r.restyle()}};return new It(new me(p),!r.hasKernel,o)}var Wt=class{constructor(e,t,o){this.tabs=e;let n=i=>{let{key:a}=f(e,(i+e.length)%e.length);this.show(a),this.#e[this.#n]?.focus(),t(a)};this.#e=e.map(({title:i,failed:a},l)=>{let c=a&&d("span",{class:"ow-run-failed"},P(S.warning),"failed");return C({role:"tab"},()=>n(l),i,c)});let s=d("div",{role:"tablist","aria-label":"Lenses"},...this.#e);H(s,{ArrowLeft:()=>n(this.#n-1),ArrowRight:()=>n(this.#n+1),Home:()=>n(0),End:()=>n(-1)}),this.element.append(s,this.#t),o.addEventListener("abort",()=>this.#o?.abort())}tabs;element=d("div",{class:"ow-run-lenses"});#e;#t=d("div");#o;#n=-1;get current(){return this.tabs[this.#n]?.key}show(...e){let o=e.map(i=>this.tabs.findIndex(a=>a.key===i)).find(i=>i>=0)??0;if(o===this.#n)return;this.#n=o,this.#e.forEach((i,a)=>{i.ariaSelected=`${a===o}`,i.tabIndex=a===o?0:-1}),this.#o?.abort(),this.#o=new AbortController;let n=f(this.tabs,o),s=d("div",{role:"tabpanel",tabindex:"0","aria-label":n.title});n.fill(s,this.#o.signal),this.#t.replaceWith(s),this.#t=s}};var fr="",Dt=class{constructor(e,t){this.context=e;this.records=t;let{run:o,memory:n}=e,s=n.view(t.map(l=>o.records.indexOf(l)).join());this.#t=s,this.#o=Oe(t),this.#o.length<t.length&&this.element.append(this.#s()),this.#o.length&&this.element.append(this.#i());let i=Wo(t).map(l=>this.#l(l)),a=t.length>1;if(a&&t.some(({figures:l})=>l.length)){let l=c=>c.append(on(t));i.unshift({key:fr,title:"Headlines",fill:l})}if(i.length){let l=h=>{s.tab=n.state.tab=h,n.save()};this.#n=new Wt(i,l,this.#e.signal);let[c]=a?[fr]:Me(f(t,0));this.#n.show(s.tab,c,n.state.tab,wi(f(t,0))),s.tab=this.#n.current,this.element.append(this.#n.element)}else if(!this.#o.length){let l=e.lens?`The lens ${e.lens} has nothing`:"No lens has anything",c=t.some(({figures:h})=>h.length)?" more":"";this.element.append(d("p",{class:"ow-message"},`${l}${c} to show here.`))}}context;records;element=d("div",{class:"ow-run-detail"});#e=new AbortController;#t;#o;#n;#r;showLens(e){this.#n?.show(e),this.#t.tab=e,this.context.memory.save()}close(){this.#r?.save(),this.#e.abort(),this.element.replaceChildren()}#s(){let{records:e}=this,t=f(e,0),[o,n]=e.length>1?["Comparison",e.map(({key:s})=>s).join(" \xB7 ")]:[t.key,this.context.run.describe(t)];return d("header",{},d("h2",{},o),d("span",{class:"ow-muted"},n))}#i(){try{return this.#r=ur(this.context,this.#o,this.#t,this.#e.signal),this.#r.element}catch(e){return Ye({type:"failure",title:"The graph cannot be drawn",error:`${e}`,traceback:""})}}#l(e){let{records:t}=this,{memory:o}=this.context,n=this.#t,s=(a,l)=>{let c=t.map((h,p)=>{let u=h.sections.find(g=>g.lens===e)?.blocks??[],m=this.#h(h,l),w=u.map((g,x)=>Xo(g,{memory:o,view:n,signal:l,graph:m,key:`${p} ${x} ${e}`}));return d("div",{class:"ow-run-blocks"},t.length>1&&d("h2",{},h.key),...w.length?w:[d("p",{class:"ow-muted"},"Nothing from this lens.")])});a.append(...c),o.scroll(n,`tab ${e}`,a,l)},i=t.some(a=>Me(a).includes(e));return{key:e,title:qe(e),failed:i,fill:s}}#h(e,t){let[o,n]=[this.#r,this.#o.indexOf(e)];if(!o||!e.graph)return;let{nodes:s,boxes:i}=f(this.context.run.drawings,e.graph.drawing).pane;return{choose:a=>o.choose(n,a),watch:a=>{let l=new Map(s.map(([p,,u])=>[p,s[i[u]?.node??-1]?.[0]])),c=p=>{let u=new Set(p?.ids[n]);a(m=>u.has(m)||u.has(l.get(m)))},h=p=>c(p.detail);o.element.addEventListener("ow-select",h,{signal:t}),this.#t.graph?._selection&&c(this.#t.graph._selection)}}}};function wi({sections:r}){return[t=>t.type==="text"&&t.alert,t=>t.type==="table"&&t.columns.some(({name:o})=>o==="node"),t=>t.type==="text"].flatMap(t=>r.filter(({blocks:o})=>o.some(t)))[0]?.lens}var _t=class{constructor(e,t){this.model=e;this.signal=t;this.state=structuredClone(e.get("_state")),t.addEventListener("abort",()=>clearTimeout(this.#e))}model;signal;state;#e=0;view(e){return this.state.views??={},this.state.views[e]??={},this.state.views[e]}save(){clearTimeout(this.#e),!this.signal.aborted&&(this.#e=window.setTimeout(()=>{this.model.set("_state",JSON.parse(JSON.stringify(this.state))),this.model.save_changes()},200))}scroll(e,t,o,n){let s=new ResizeObserver(()=>{if(!o.clientHeight)return;s.disconnect();let i=e.scrolls?.[t];i&&o.scrollTo(...i);let a=()=>{e.scrolls={...e.scrolls,[t]:[o.scrollLeft,o.scrollTop]},this.save()};o.addEventListener("scroll",a,{passive:!0,signal:n})});s.observe(o),n.addEventListener("abort",()=>s.disconnect())}};var gr=`/* These build on the viewer's styles. */
.ow-view.ow-run {
  font-variant-numeric: tabular-nums;
}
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
  font:
    11px / 1.5 ui-monospace,
    Menlo,
    Consolas,
    monospace;
  white-space: pre;
}
.ow-run-alerts {
  flex: none;
  /* Half a row shows that the list goes on. */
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
  font-weight: 600;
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
.ow-run-detail > header span {
  overflow: hidden;
  text-overflow: ellipsis;
}
.ow-run-main,
.ow-run-detail {
  display: flex;
  flex: 1 1 auto;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}
.ow-run-detail > .ow-view {
  flex: 1 1 0;
  height: auto;
  min-height: 200px;
  border: 0;
  border-radius: 0;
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
.ow-run .ow-search {
  flex-basis: 100px;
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
`;var jt=class{constructor(e){this.context=e;let t=n=>()=>{let s=this.#e.filter(({element:a})=>!a.hidden),i=s.indexOf(this.#r)+n;this.#h(s[v(i,0,s.length-1)])},o=n=>()=>this.#r&&n(this.#r);H(this.element,{ArrowDown:t(1),ArrowUp:t(-1),Home:t(-1/0),End:t(1/0),ArrowRight:o(n=>this.#c(n,!1)),ArrowLeft:o(n=>n.region&&!this.#a(n)?this.#c(n,!0):this.#h(n.around.at(-1))),Enter:o(n=>n.element.click())," ":o(({element:n})=>(n.querySelector("input")??n).click())})}context;element=d("div",{class:"ow-run-tree",role:"tree","aria-label":"Records"});#e=[];#t=new Map;#o=[];#n=0;#r;update(e,t){let{records:o}=this.context.run;for(let a of o.slice(this.#n))this.#s(a);this.#n=o.length,this.element.style.setProperty("--ow-figures",`${Math.max(this.#t.size,1)}`);let n=o.filter(({kind:a})=>a!=="comparison"),s=k(n.map(({model:a})=>a));for(let{element:a,record:l}of this.#e){if(!l)continue;a.ariaSelected=`${l===e}`;let c=a.querySelector("input");c&&(a.ariaChecked=`${t.includes(l)}`),c&&(c.checked=t.includes(l));let h=a.querySelector(".ow-run-model"),p=s.indexOf(l.model);h.hidden=s.length<2||p<0,h.textContent=p<26?String.fromCharCode(65+p):`${p+1}`,h.style.borderColor=`var(--ow-${p%9})`}let i=this.#e.find(({record:a})=>a&&a===e);this.element.matches(":focus-within")||(this.#r=i??this.#r),this.#d()}reveal(e){let t=this.#e.find(l=>l.record===e);if(!t)return;for(let l of t.around)this.#a(l)&&this.#c(l,!1);let{offsetTop:o,offsetHeight:n}=t.element,{scrollTop:s,clientHeight:i}=this.element,a=Math.min(o,o+n-i);this.element.scrollTop=v(s,a,o)}#s(e){let t=this.#o.findIndex((s,i)=>s.region?.name!==e.region[i]);t>=0&&(this.#o=this.#o.slice(0,t));for(let s of e.region.slice(this.#o.length)){let i=d("div",{class:"ow-run-name"},P(S.next),d("span",{},s)),a=this.#l({region:{name:s,key:`${this.#e.length}`}},s,i);a.element.addEventListener("click",()=>this.#c(a,!this.#a(a))),this.#o=[...this.#o,a]}let o=e.figures.map(s=>{let i=Xe(s);this.#t.has(i)||this.#t.set(i,this.#t.size);let a=d("span",{class:"ow-muted",title:s.name},s.name),l=s.since??"the last stage that has it",c=Ut(s,Number(s.change),l,s.mark),h=d("div",{class:"ow-run-figure"},a,Kt(s),c);return h.style.setProperty("--ow-column",`${(this.#t.get(i)??0)+2}`),h}),{element:n}=this.#l({record:e},e.key,this.#i(e),...o);n.classList.toggle("ow-muted",!(o.length||e.sections[0]||e.graph)),n.addEventListener("click",({target:s})=>{s.closest("label")||this.context.select(e)})}#i(e){let{run:t}=this.context,o=`Compare ${e.key}`,n=d("input",{type:"checkbox",tabindex:"-1","aria-label":o});n.addEventListener("change",()=>this.context.tick(e,n.checked));let s=Me(e).join(", "),i=`A stage of the model that starts at ${t.records[e.model]?.key}`,a=`${e.region[0]}: `,l=e.name.slice(e.name.startsWith(a)?a.length:0),c={class:"ow-run-failed",title:`Failed: ${s}`};return d("div",{class:"ow-run-name"},d("label",{title:o},e.kind!=="comparison"&&n),d("span",{title:e.name},l),d("i",{class:"ow-run-model",title:i}),s&&d("span",c,P(S.warning),"failed"))}#l(e,t,...o){let n=this.#o.length,s={role:"treeitem","aria-level":`${n+1}`,"data-name":t},i={...e,element:d("div",s,...o),around:this.#o};return i.element.style.setProperty("--ow-level",`${Math.min(n,6)}`),i.element.addEventListener("focusin",()=>{this.#r=i,this.#d()}),this.#e.push(i),this.element.append(i.element),i}#h(e){e?.element.focus(),e?.record&&this.context.select(e.record)}#a({region:e}){return!!e&&!!this.context.memory.state.closed?.includes(e.key)}#c({region:e},t){if(!e)return;let{memory:o}=this.context,n=o.state.closed?.filter(s=>s!==e.key)??[];o.state.closed=t?[...n,e.key]:n,o.save(),this.#d()}#d(){for(let t of this.#e)t.element.hidden=t.around.some(o=>this.#a(o)),t.region&&(t.element.ariaExpanded=`${!this.#a(t)}`);let e=this.#r?.element.hidden===!1?this.#r:this.#e[0];for(let t of this.#e)t.element.tabIndex=t===e?0:-1}};var wr=`.ow-run-tree {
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
/* For a lens with no graph, or with little room, the tree goes on top. */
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
`;var yi="Records appear here as obs.collect(name, stage) or obs.capture() adds them.",Ae=class{constructor(e,t,o){this.hasKernel=t;this.signal=o;let{element:n}=this,s=new me(e);[this.#e,this.lens]=[s,s.get("_lens")],this.memory=new _t(e,o);let i=s.get("_title");n.classList.toggle("ow-run-alone",this.lens!==null),n.append(d("style",{},He+ze+gr+wr+zo),i?d("h1",{},i):"",this.#t.element,d("div",{class:"ow-run-body"},d("nav",{},this.#n,this.#o.element),this.#r),t?We(n,a=>s.set({height:a})):""),this.#t.update(),this.#m("Loading the run\u2026"),we(n,o),ge(a=>{this.#s=a,this.restyle()},o),s.follow(["_parts"],()=>this.#d(),o),s.follow(["selected","ticked","_comparing","height"],()=>this.#d(),o),o.addEventListener("abort",()=>this.#i?.close())}hasKernel;signal;element=d("div",{class:"ow-view ow-run"});run=new Ve;memory;lens;#e;#t=new _e(this);#o=new jt(this);#n=d("header");#r=d("div",{class:"ow-run-main"});#s=j.light;#i;#l="";#h;#a=0;#c=Promise.resolve();select(e,t){this.#e.set({selected:e.key,_comparing:!1}),this.#p(),t!==void 0&&this.#i?.showLens(t)}tick(e,t){let o=this.#e.get("ticked").filter(s=>s!==e.key),n=this.run.named(t?[...o,e.key]:o).map(({key:s})=>s);this.#e.set({ticked:n,_comparing:!0})}restyle(){let e=this.memory.state.switches?.theme;fe(this.element,e?j[e]:this.#s)}#d(){let e=async()=>{for(;this.#a<this.#e.get("_parts");this.#a++)this.run.add(await De(this.#e.get(`_part_${this.#a}`)));this.signal.aborted||this.#p()};this.#c=this.#c.then(e).catch(t=>{let o=this.hasKernel?"Run the cell again.":"Write the page again.";this.#m(`The run could not be shown: ${t}. ${o}`),reportError(t)})}#p(){let{run:e,element:t}=this,o=this.#e,n=e.named(o.get("ticked")),s=o.get("_comparing")&&n.length>1,[i]=s?[]:e.named([o.get("selected")]);this.#u(),t.classList.toggle("ow-run-empty",!e.records.length),this.#t.update(),this.#o.update(i,n),this.#g(n.length,s),s||i?this.#f(i?[i]:n):e.records.length?this.#m("Select a record, or tick two to compare them."):this.#m(this.hasKernel?`Nothing is collected yet. ${yi}`:"Nothing was collected."),i&&i!==this.#h&&this.#o.reveal(i),this.#h=i,t.dataset.owRun=`${e.records.length}`}#u(){let{records:e}=this.run,t=this.#e.get("height"),o=this.lens!==null&&!Oe(e).length,n=!!t&&(o||!e.length);this.element.classList.toggle("ow-run-wide",o),this.element.classList.toggle("ow-run-snug",n),this.element.style.height=n?"auto":t?`${t}px`:"",this.element.style.maxHeight=n?`${t}px`:""}#f(e){let t=pr(this.run,Oe(e)),o=JSON.stringify([e.map(({key:n})=>n),t]);o!==this.#l&&(this.#i?.close(),[this.#l,this.#i]=[o,new Dt(this,e)],this.#r.replaceChildren(this.#i.element),this.hasKernel&&t.length&&this.#e.set({_asked:t}))}#m(e){this.#i?.close(),[this.#l,this.#i]=["",void 0],this.#r.replaceChildren(d("p",{class:"ow-message",role:"status"},e))}#g(e,t){let{length:o}=this.run.records,n=this.lens===null?$(o,"record"):qe(this.lens),s=(a,l)=>C({class:"ow-link"},()=>{this.#e.set(l),this.#o.element.querySelector("[tabindex='0']")?.focus()},a),i=e?"Tick one more":"Tick to compare";this.#n.replaceChildren(d("h2",{},n),o>1&&e<2?d("span",{class:"ow-muted"},i):"",e>1&&!t?s(`Compare ${e}`,{_comparing:!0}):"",e?s("Untick all",{ticked:[]}):"")}};function vi({model:r,el:e}){let t=new AbortController,{element:o}=new Ae(r,!0,t.signal);return e.classList.add("ow-host"),e.append(o),xo(t,o)}function vm(r,e){r.replaceChildren(new Ae(wo(e),!1,new AbortController().signal).element)}var km={render:vi};export{km as default,vm as showPage};
