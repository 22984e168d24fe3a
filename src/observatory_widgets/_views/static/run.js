function go(r,e){return()=>{r.abort(),e.remove(),e.replaceChildren()}}var de=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,o]of Object.entries(e))this.model.set(t,o);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,t,o){let n=!1,s=()=>{n||(n=!0,queueMicrotask(()=>{n=!1,o.aborted||t()}))};for(let i of e)this.model.on(`change:${i}`,s),o.addEventListener("abort",()=>this.model.off(`change:${i}`,s));t()}};function wo(r){let t=`ow${[...JSON.stringify(r)].reduce((a,l)=>a*31+l.charCodeAt(0)|0,0)}`,o={...history.state?.[t]},n=new EventTarget,s=0,i=()=>history.replaceState({...history.state,[t]:o},"");return{get:a=>({...r,...o})[a],set(a,l){o[a]=l,n.dispatchEvent(new Event(`change:${String(a)}`))},on:(a,l)=>n.addEventListener(a,l),off:(a,l)=>n.removeEventListener(a,l),save_changes(){clearTimeout(s),s=window.setTimeout(i,100)}}}var xo=`/* A canvas has no width of its own to offer, so the host claims its share of an HBox. */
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
`;var bo=`.ow-details {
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
`;var yo=`.ow-body {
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
`;var vo=`.ow-toolbar {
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
`;var So=`.ow-view .ow-help {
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
`;var Mo=`.ow-lead {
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
`;var To=`/* With several panes, or little room, the panel goes below the graphs, and only when needed. */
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

.ow-overview h4 {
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
`;var Ae=xo+vo+yo+bo+Mo+To+So;function f(r,e){let t=r[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${r.length}.`);return t}function v(r,e,t){return Math.max(e,Math.min(t,r))}function pe(r,e){return r.x<e.x+e.width&&e.x<r.x+r.width&&r.y<e.y+e.height&&e.y<r.y+r.height}function ko(r){let[e,t,o,n]=[1/0,1/0,-1/0,-1/0];for(let{x:s,y:i,width:a,height:l}of r)[e,t]=[Math.min(e,s),Math.min(t,i)],[o,n]=[Math.max(o,s+a),Math.max(n,i+l)];return{x:e,y:t,width:o-e,height:n-t}}function k(r,e,t){let o=r.get(e);return o===void 0&&(o=t(),r.set(e,o)),o}function S(r){return[...new Set(r)]}function T(r,e){let t=new Map;for(let o of r){let n=t.get(e(o));n?n.push(o):t.set(e(o),[o])}return t}function C(r,e){return`${r.toLocaleString("en")} ${e}${r===1?"":"s"}`}var xr={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},br={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},yr="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",Eo=yr.split(" "),F={light:{...xr,dark:!1,categories:Eo,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...br,dark:!0,categories:Eo,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function zt(r){return[1,3,5].map(e=>Number.parseInt(r.slice(e,e+2),16))}function j(r,e,t){let o=zt(e);return`#${zt(r).map((s,i)=>Math.round(s+(f(o,i)-s)*t)).map(s=>s.toString(16).padStart(2,"0")).join("")}`}function Lo({ramp:r},e){let t=e*(r.length-1),o=Math.min(Math.floor(t),r.length-2);return j(f(r,o),f(r,o+1),t-o)}function Ro(r,e){return j(r.box,e,.12)}function Bo(r,e){let t=n=>zt(n).map(s=>s<=10?s/3294.6:((s/255+.055)/1.055)**2.4).reduce((s,i,a)=>s+i*f([.2126,.7152,.0722],a),.05),o=t(r)/t(e);return Math.max(o,1/o)}function He(r){return Bo(r,"#000000")>=Bo(r,"#ffffff")?"#000000":"#ffffff"}function ue({style:r,dataset:e},t){let{dark:o,ramp:n,categories:s,...i}=t;for(let[a,l]of Object.entries({...i,...s}))r.setProperty(`--ow-${a}`,String(l));r.setProperty("--ow-ramp",`linear-gradient(to right, ${n.join()})`),r.colorScheme=e.owTheme=o?"dark":"light"}var vr=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function me(r,e){let t=matchMedia("(prefers-color-scheme: dark)"),o=()=>{let{jpThemeLight:s,theme:i,vscodeThemeKind:a}=document.body.dataset,c=(s?s==="false"?"dark":"light":i)??a??(t.matches?"dark":"light");r(c.includes("dark")?F.dark:F.light)},n=new MutationObserver(o);n.observe(document.body,{attributeFilter:vr}),e.addEventListener("abort",()=>n.disconnect()),t.addEventListener("change",o,{signal:e}),o()}function d(r,e={},...t){let o=document.createElement(r);for(let[n,s]of Object.entries(e))o.setAttribute(n,s);for(let n of t)n&&o.append(n);return o}function R(r,e,...t){let o=d("button",{type:"button",...r},...t);return o.addEventListener("click",e),o}function Co(r,e={},...t){let o=document.createElementNS("http://www.w3.org/2000/svg",r);for(let[n,s]of Object.entries(e))o.setAttribute(n,`${s}`);for(let n of t)n&&o.append(n);return o}function O(r){return Co("svg",{viewBox:"0 0 16 16"},Co("path",{d:r}))}function A(r,e,t){return R({class:"ow-icon",title:r,"aria-label":r},t,O(e))}function Ie(r,e){let t=d("select",{"aria-label":r,title:r});return t.addEventListener("change",()=>e(t.value)),{element:t,show:(n,s)=>{t.replaceChildren(...n.map(([i,a])=>d("option",{value:i},a))),t.value=s}}}var Po=new WeakMap;function No(r,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return r?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function H(r,e){Po.set(r,e),r.addEventListener("keydown",t=>{let o=No(e,t);!o||o()===!1||(t.preventDefault(),t.stopPropagation())})}function Oo(r){let[{key:e},[t]]=[r,r.composedPath()];return r.ctrlKey||r.metaKey||r.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&r.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function fe(r,e){r.addEventListener("keydown",o=>Oo(o)&&o.stopPropagation());let t=o=>{let n=o.composedPath();if(!n.includes(r))return;let s=Oo(o)||n.some(i=>No(Po.get(i),o));n[0].toggleAttribute("data-lm-suppress-shortcuts",s)};addEventListener("keydown",t,{capture:!0,signal:e})}var Sr=200,$o=40;function _e(r,e){let o=d("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),n=i=>{let a=Math.max(Sr,Math.round(i));return r.style.height=`${a}px`,o.ariaValueNow=String(a),a},s=0;return o.addEventListener("pointerdown",i=>{i.preventDefault(),s=r.offsetHeight-i.clientY,o.setPointerCapture(i.pointerId)}),o.addEventListener("pointermove",i=>{o.hasPointerCapture(i.pointerId)&&n(s+i.clientY)}),o.addEventListener("lostpointercapture",()=>e(n(r.offsetHeight))),H(o,{ArrowUp:()=>e(n(r.offsetHeight-$o)),ArrowDown:()=>e(n(r.offsetHeight+$o))}),o}function Go(r){r.matches(":fullscreen")?document.exitFullscreen():r.matches(".ow-full")||!document.fullscreenEnabled?r.classList.toggle("ow-full"):r.requestFullscreen().catch(()=>r.classList.add("ow-full"))}function ze(r){let e=atob(r),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);let o=new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate"));return new Response(o).json()}var De=`.ow-table {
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
`;var M={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",overlays:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",warning:"M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",notice:"M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var We=class{constructor(e){this.context=e;this.element.append(this.#e,this.#t)}context;element=d("section",{class:"ow-run-alerts","aria-label":"Errors and alerts"});#e=d("div");#t=d("div");#o=0;update(){let{run:e}=this.context;for(let{title:t,error:o,traceback:n}of e.errors.slice(this.#e.children.length)){let s=d("summary",{title:"Show or hide the traceback"},O(M.warning),d("strong",{},t),d("span",{},o));this.#e.append(d("details",{},s,d("pre",{},n||o)))}for(let t of e.records.slice(this.#o))for(let{lens:o,blocks:n}of t.sections)for(let s of n){if(s.type!=="text"||!s.alert)continue;let i=[s.title,s.text].filter(Boolean).join(": "),a=[O(M.notice),d("strong",{},t.key),d("span",{},i)];this.#t.append(R({title:i},()=>this.context.select(t,o),...a))}this.#o=e.records.length,this.element.hidden=!this.#e.children.length&&!this.#t.children.length}};var Fe=class{#e=new Map;#t=new Map;add(e){let[t,o]=e.pair;if(this.#e.set(`${t} ${o}`,e),!e.forward||!e.backward)return;let[n,s]=[Ao(e.forward),Ao(e.backward)];this.#o(t).set(o,{to:o,there:n,back:s,changes:e.changes}),this.#o(o).has(t)||this.#o(o).set(t,{to:t,there:s,back:n})}link(e,t){return this.#e.get(`${e} ${t}`)}shortest(e,t){let o=this.link(e,t)??this.link(t,e);if(o&&!o.forward)return;let n=new Map([[e,[]]]);for(let[s,i]of n){if(s===t)return i;for(let a of this.#o(s).values())n.has(a.to)||n.set(a.to,[...i,a])}}through(e){let t=[];for(let[o,{drawing:n,name:s}]of e.slice(1).entries()){let i=f(e,o).drawing;if(i===n)continue;let a=this.#o(i).get(n);if(!a?.changes)return;t.push({...a,name:s})}return e.length?t:void 0}counterparts(e,t,o,n){let s=this.shortest(e,t);if(s?.length===1)return f(s,0).there;let i=s?.length?this.through(n):void 0,a=i&&n[0]?.drawing===t?Dt(i):i??s;return Array.from({length:o},(l,c)=>[(a&&je(a,c))??[]].flat())}#o(e){return k(this.#t,e,()=>new Map)}};function je(r,e){let t=e;for(let{there:o,back:n}of r){let s=o[t]?.[0];if(s===void 0||n[s]?.[0]!==t)return;t=s}return t}function Dt(r){return r.map(({there:e,back:t})=>({there:t,back:e})).reverse()}function Ao(r){let e=0;return r.map(t=>{let o=t.map(n=>n+e);return e=o[0]??e,o})}var Io=["removed","added","changed","fused","not compared"],_o={name:"Changes",description:"How each stage differs from the first",rest:"unchanged",categories:Io,slots:[5,2,1,0,6],ranked:!0,unit:"",good:0,bad:1,log:!1,digits:3,series:""},Tr={..._o,name:"Changes on the way",description:"What each step between the stages changed",rest:"no change known"};function zo(r){return r.flatMap((e,t)=>{let[o,n]=[Dt(r.slice(0,t)),r.slice(t+1)];return(e.changes??[]).flatMap(([s,i,a,l])=>{let c=i===null?null:je(o,i)??null,h=a===null?null:je(n,a)??null,p=`${l} (in ${e.name})`.trim();return c===null&&h===null?[]:[[s,c,h,p]]})})}function Do(r,e,t){let o=t?Tr:_o,n=e.flatMap((i,a)=>{let l=e.length>1?`${f(r,a+1).name}: `:"";return i.map(c=>({node:c[1],kind:c[0],text:l+Ho(c)}))}),s=e.map(i=>i.map(a=>{let[l,c,h]=a,p=l==="fused"&&f(r,0).nodes[c??-1]?.[0];return{node:h,kind:l,text:p?`took in ${p}`:Ho(a)}}));return[n,...s].map(i=>kr(i,o))}function Wo(r){let e=new Map;return r.forEach((t,o)=>{let n=-1;for(let[,s,i]of t){n=s??n;let[a,l]=s===null?[o+1,i]:[0,s];l!==null&&e.set(`${a} ${l}`,{place:n,pane:a,node:l})}}),[...e.values()].sort((t,o)=>t.place-o.place||t.pane-o.pane||t.node-o.node).map(({pane:t,node:o})=>[t,o])}function Ho([r,,,e]){return r==="changed"||r==="not compared"||!e?e||r:r==="fused"?`fused ${e}`:`${r}: ${e}`}function kr(r,e){let t=T(r,c=>c.node),o=[...t.keys()].filter(c=>c!==null).sort((c,h)=>c-h),n=o.map(c=>t.get(c)??[]),s=n.map(c=>Math.min(...c.map(({kind:h})=>Io.indexOf(h)))),i=n.map(c=>S(c.map(({text:h})=>h)).join("; ")),{name:a}=e;return{scale:e,layer:{name:a,nodes:o,values:s,fields:[[a,i]],...{label:[],tooltip:[a],column:null}}}}var Fo=9;function jo(r){let e=T(r.flat(),({scale:s})=>JSON.stringify([s.name,!s.categories,s.log,s.unit,s.good<s.bad])),t=new Map,o=[];for(let s of e.values()){let i=Er(s.map(l=>l.scale)),a=i.name;for(let l=2;o.some(({name:c})=>c===i.name);l++)i.name=`${a} #${l}`;o.push(i);for(let l of s)t.set(l,i)}let n=s=>{let{name:i,categories:a}=t.get(s),l=new Map(a?.map((m,u)=>[m,u])),c=s.scale.categories?.map(m=>l.get(m)??null),{values:h}=s.layer,p=m=>c?.[Number(m??-1)]??null;return{...s.layer,name:i,values:c?h.map(p):h}};return{scales:o,sheets:[r.map(s=>s.map(n))]}}function Er(r){let e=f(r,0);if(!e.categories){let n=r.flatMap(({good:h,bad:p})=>[h,p]),[s,i]=[Math.min(...n),Math.max(...n)],a=Math.max(...r.map(h=>h.digits)),[l,c]=e.good<e.bad?[s,i]:[i,s];return{...e,good:l,bad:c,digits:a}}let t=new Map,o=new Set;for(let n of r)n.categories?.forEach((s,i)=>{if(t.has(s))return;let a=f(n.slots,i);if(!n.series&&a!==Fo&&o.has(a))for(a=0;a<Fo&&o.has(a);)a++;t.set(s,a),o.add(a)});return{...e,categories:[...t.keys()],slots:[...t.values()]}}var Br="A run keeps no weights of a .pte, so its constants are not compared. diff_table compares two .pte files.";function Me(r){return r.filter(e=>!!e.graph)}function Vo({routes:r},e){let[t=0,...o]=e.map(({graph:s})=>s.drawing);return S(o).filter(s=>s!==t&&!r.link(t,s)).map(s=>[t,s])}function qo(r,e){let t=e.map(({graph:g})=>f(r.drawings,g.drawing)),o=e.map((g,x)=>{let{pane:b}=f(t,x),y=[r.describe(g),b.summary].filter(Boolean).join(" \xB7 ");return{...b,name:g.key,summary:y}}),n=f(e,0),s=e.slice(1).map(g=>Rr(r,n,g)),i=s.map(({changes:g})=>g),a=Wo(i),l=s.every(g=>g.exact),c=a.length?Do(o,i,!l):[],h=S(s.flatMap(g=>g.notes));s.length&&l&&!a.length&&h.push("No op differs between these stages."),t.filter(({compiled:g})=>g).length>1&&h.push(Br);let p=e.map(({graph:g},x)=>[...c.slice(x,x+1),...g.layers,...f(t,x).layers]),m=[c[0]?.scale.name,...e.map(({graph:g})=>g.colourBy)],u=t.map(({lead:g})=>g&&!e[1]?{...g,closed:!0}:null),w=e.map(g=>Lr(r,g,e));return{sheet:{method:"",panes:o,counterparts:w,changes:a,notes:h,leads:u},layers:jo(p),colourBy:m.find(Boolean)??null}}function Lr(r,e,t){let o=new Map,n=f(r.drawings,e.graph.drawing).pane.nodes.length,s=[];return t.forEach((i,a)=>{let l=()=>r.routes.counterparts(e.graph.drawing,i.graph.drawing,n,r.between(e,i));Object.defineProperty(s,a,{get:()=>k(o,i,l)})}),s}function Rr(r,e,t){let[o,n]=[e.graph.drawing,t.graph.drawing],s=`${e.key} and ${t.key}`,i=r.routes.link(o,n);if(o===n){let c=f(r.drawings,o).checksums,h=`${s} have the same ops. Their weights are not compared, since the run has no checksums of them.`;return{changes:[],notes:c?[]:[h],exact:c}}if(i?.changes)return{changes:i.changes,notes:i.notes,exact:!0};let a=(c,h=[])=>({changes:h,notes:[c],exact:!1});if(i)return a(i.notes[0]??`${s} are unrelated, so their selections do not follow.`);let l=r.routes.through(r.between(e,t));if(!l){let c=r.routes.shortest(o,n)?"follow only where that is sure":"do not follow";return a(`${s} were not matched: no changes are marked, and selections ${c}.`)}return a(`${s} are compared by way of the stages between them. The marks are what each step changed, even if a later one undid it, on the ops that can be followed to either end.`,zo(l))}var Ko=`.ow-run-lenses {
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
`;function Uo(r){let e=r.boxes.map(l=>Or(l,r.plans)),t=Pr(r,e),o=(l=[])=>l.map(c=>f(e,c));r.boxes.forEach((l,c)=>{let h=f(e,c);h.node=t[l.node??-1],h.children=o(l.children),h.nets=o(l.nets),h.results=l.results,h.reads=S(o(l.reads)),h.stubs=S(o(l.stubs));for(let p of h.children)p.parent=h;for(let p of h.reads)p.readers.push(h)});for(let l of e.toReversed()){if(!l.plan)continue;l.ops=l.children.reduce((p,m)=>p+m.ops,0);let c=S(l.children.flatMap(p=>p.stubs)),h=p=>p&&B(p).includes(l);l.stubs=c.filter(p=>!h(p)&&!h(p.readers[0]))}for(let l of t)l.box?.node!==l&&l.box?.folded.push(l);let n=new Map(t.map(l=>[l.id,l])),{name:s,summary:i}=r,a=t.some(l=>l.backend);return{name:s,summary:i,nodes:t,byId:n,boxes:e,root:f(e,0),delegates:a}}function Or({kind:r,name:e,type:t,path:o="",plan:n=-1},s){let i={folded:[],children:[],nets:[],reads:[],readers:[],stubs:[]};return{kind:r,name:e,type:t,path:o,plan:s[n],ops:r==="op"?1:0,...i}}function Pr({nodes:r,table:e},t){let o=r.map(([s,,i,a,l,c,h,p],m)=>{let[u,w,g,x,b,y]=e[a];return{index:m,id:s,kind:u,op:w,target:g,constant:x,backend:b,tiedTo:y,module:e[l],outputs:e[c],args:e[h],source:e[p],inputs:[],users:[],box:t[i]}}),n=0;for(let s of o){s.backend&&(s.partition=n++),s.inputs=S(f(r,s.index)[1]).map(i=>f(o,i));for(let i of s.inputs)i.users.push(s)}return o}function B(r){let e=[];for(let t=r.parent;t;t=t.parent)e.push(t);return e}function z(r){return r.plan?r.children.flatMap(z):[r]}function Ve(r){let e=new Set;for(let t of r)for(let o=t;o&&!e.has(o);o=o.parent)e.add(o);return e}function _(r,e){return B(r).findLast(t=>!e.has(t))??r}function ge(r){let e=r.outputs.find(o=>o.quantization)?.quantization;return e||(r.users.filter(o=>o.box===r.box&&o!==o.box?.node).map(ge).find(Boolean)??null)}function qe(r){return[r,...B(r)].find(({node:e})=>e?.backend)}function Yo(r,e){return!!e&&(e===r||B(e).includes(r))}function Ke({source:r,result:e}){return(r.node?.outputs.length??0)<2?r.readers:r.readers.filter(t=>{let{plan:o,children:n,nets:s,results:i}=t.parent??t,l=(o?.wires??[]).filter(c=>n[c[2]]===t).map(c=>c[4]).filter(c=>s[c]===r);return!l.length||l.some(c=>(i?.[c]??0)===e)})}var Nr=new WeakMap;function Ue({box:r,layout:e}){return e?k(Nr,e,()=>{let t=new Set(e.children.flatMap(({box:n,layout:s})=>s?[n]:[])),o=n=>{let s=r.children[n];return s&&(!t.has(s)||s.kind==="delegate")?s:void 0};return e.edges.flatMap(n=>{let[s,i]=[o(n.wire[0]),o(n.wire[2])],a=Ke({source:n.source,result:r.results?.[n.net]??0}),l=s&&Yo(s,qe(n.source)),c=i&&a.some(h=>Yo(i,qe(h)));return[...l?[{edge:n,x:n.x1,y:n.y1}]:[],...c?[{edge:n,x:n.x2,y:n.y2}]:[]]})}):[]}function Ye(r){let e=qe(r.source),t=S(Ke(r).map(qe)).filter(s=>s!==e),o=t.flatMap(s=>s?Jo(s):[]);return[e&&t.length>0&&`leaves ${Jo(e)}`,o.length>0&&`enters ${o.join(", ")}`].filter(Boolean).join(", ")}function Jo({node:r}){return`${r?.backend?.replace(/Backend$/,"")} #${r?.partition}`}function Je(r,e){return{source:e.source,result:r.results?.[e.net]??0}}function Q(r,e){let t=new Set(z(r)),o=[...t].flatMap(n=>Qo(n,e));return S(o).filter(n=>!t.has(n))}function Qo(r,e){return e==="upstream"?r.reads:r.readers}var Te=class{constructor(e,t=e){this.members=e;this.sources=t;this.boxes=Ve(e)}members;sources;boxes;#e=new WeakMap;edges(e,t){return k(this.#e,t,()=>{let o=new Set,[n,s]=[new Set,new Set];for(let i of this.boxes.has(e)?t.edges.toSorted((a,l)=>l.y1-a.y1):[]){let[a,,l]=i.wire,c=e.children[l],h=c?this.boxes.has(c):s.has(l)||!n.has(l);n.add(a),!(!h||!this.sources.has(i.source))&&(o.add(i),s.add(a))}return o})}};function Xo(r,e){let t=S(r.flatMap(z)),o=new Set(t);for(let n=0;n<t.length;n++)for(let s of Qo(f(t,n),e))o.has(s)||t.push(s),o.add(s);return new Te(o)}var $r=[6,7,8,9],Zo=new Intl.NumberFormat("en",{maximumFractionDigits:20}),ke=(r,e)=>Number(r.toPrecision(e));function en(r,e){return(r<0?"\u2212":"")+(Number.isFinite(r)?e(Math.abs(r)):"\u221E")}function we(r,e,t){return en(r,o=>{let n=e;for(;o<1&&ke(o,n)===1&&n<15;)n++;let[s,i]=ke(o,n).toExponential().split("e"),a=Number(i);return(t===""||t==="B")&&n<=a&&a<15?`${+`${s}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(n,6)?`${s}e${a}`:Zo.format(ke(o,Math.max(n,a+1)))})}function xe(r){return en(r,e=>{let o=(Number.isInteger(e)?[]:$r).find(i=>Math.fround(ke(e,i))===e),n=Number.isSafeInteger(e)?e:ke(e,o??15);return n===0||n>=1e-4&&n<1e16?Zo.format(n):n.toExponential().replace("+","")})}function Ee(r,e){return e==="B"?`${r.replace(/[kMGT]?$/," $&")}B`:`${r} ${e}`.trim()}function tn(r,e,t){let o={byNode:new Map,byBox:new Map,shares:new Map},n={...t,scale:e,fields:new Map(t.fields),...o};return t.values.forEach((s,i)=>{let a=f(r.nodes,f(t.nodes,i)),l={node:a,value:s===null?null:Number(s),row:i};if(n.byNode.set(a,l),!(e.series&&a.box?.node!==a))for(let c=a.box;c&&Gr(e,l,n.byBox.get(c));c=c.parent)n.byBox.set(c,l)}),n}function Gr(r,e,t){return t?e.value===null?!1:t.value===null?!0:r.categories||r.bad<r.good?e.value<t.value:e.value>t.value:!0}function X(r,e){return k(r.shares,e,()=>{let o=z(e).flatMap(l=>r.byBox.get(l)?.value??[]),n=r.byBox.get(e)?.value??0,s=o.includes(n)?o:[n,...o],i=Math.max(s.length,o.length?e.ops:0);return[...T(s,l=>l)].sort((l,c)=>l[0]-c[0]).map(([l,{length:c}])=>[l,c/i,c])})}function ne({series:r},e){return!!r&&!!e}function Ft({good:r,bad:e,log:t},o){let n=s=>t?Math.log(Math.max(s,0)):s;return v((n(o)-n(r))/(n(e)-n(r)),0,1)}var Wt=255,Ar=new WeakMap;function Z(r,e,t){if(e.categories)return f(r.categories,f(e.slots,t));let o=k(Ar,r,()=>Array.from({length:Wt+1},(n,s)=>Lo(r,s/Wt)));return f(o,Math.round(Ft(e,t)*Wt))}function V({categories:r,unit:e,digits:t},o){return o===null?"not measured":r?f(r,o):Ee(we(o,t,e),e)}function jt(r,e){return e===null||r.categories?V(r,e):Ee(xe(e),r.unit)}function ee(r,e,t){return t.map(n=>[n,r.fields.get(n)?.[e.row]??""]).filter(([,n])=>n)}var Qe=["Parameter bytes","Multiplies","Time","Cycles"],on=({good:r,bad:e})=>e>r?"max":"min";function Be(r,e){let{scale:t}=r,o=r.byBox.get(e)?.value??null,n=V(t,o);if(!e.plan||o===null)return n;if(!t.categories)return`${on(t)} ${n}`;let s=X(r,e);if(ne(t,o))return s.length>1?C(s.length,t.series):n;let[,,i]=f(s,0);return/^\d/.test(n)?`${n} \xD7${i}`:`${i} ${n}`}function nn(r,e){let t=r?.byBox.get(e)?.value??null;if(!r||t===null)return[];let{scale:o}=r;if(!o.categories){let n=we(t,o.digits,o.unit);return[e.plan?`${on(o)} ${n}`:n]}return!e.plan||!o.ranked?[]:ne(o,t)?[Be(r,e).replace(/.* #/,"#")]:[Be(r,e),`${f(X(r,e),0)[2]}`]}function rn(r,e){let t=r.byBox.get(e);if(!t||e.plan&&r.scale.categories&&!r.scale.ranked)return[];if(!r.label.length)return t.value===null?[]:[[r.scale.name,Be(r,e)]];let o=ee(r,t,r.label);return e.plan?o.map(([n,s])=>[`${n} of worst`,s]):o}function Xe({scale:r,byNode:e},t){let o=z(t).flatMap(({node:i})=>(i&&e.get(i))??[]),n=o.reduce((i,{value:a})=>i+(a??0),0),s=o.some(({value:i})=>i===null);return n?`${s?"\u2265 ":""}${V(r,n)} in all`:""}var re='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',E={name:`600 12.5px ${re}`,detail:`11px ${re}`,tag:`600 10.5px ${re}`},P=9,se=13,sn=36,Hr=130,Vt=14,et=14;function q({shape:r}){return r?.length===1?`[${r[0]}]`:r===null?"":r.join("\xD7")||"scalar"}function ie(r){return!r.plan&&(r.kind!=="op"||!!r.node&&r.node.kind!=="op")}function te(r){return r.path||(r.node?.id??r.name)}function Le({path:r,node:e,name:t}){if(r){let n=r.split(".");return n.slice(/^\d/.test(n.at(-3)??"")?-4:-3).join(".")}let o=e?.id.split("/").at(-1)??t;return o.startsWith(t)?o:t+(/_\d+$/.exec(o)?.[0]??"")}function Ir(r,e){let t=new Set(B(e)),o=B(r).findLast(n=>!t.has(n));return o&&!o.name.includes("\u2026")?o.name:Le(r)}function _r({plan:r,nets:e,results:t}){let[o,...n]=r?.ranks.at(-1)??[],s=r?.wires.findLast(a=>a[2]===o)?.[4]??-1,i=e[s]?.node?.outputs[t?.[s]??0];return i&&!n.length?q(i):""}function zr(r){let e=S(r.stubs.map(i=>Ir(i,r))).join(", "),t=(...i)=>i.filter(a=>a&&a!==r.name).join(" \xB7 ");if(r.plan||!r.node){let i=r.kind==="delegate"?"":r.type,[a,l]=[_r(r),C(r.ops,"op")],c=t(i)&&a?t(i,a):t(i,l,a);return{name:r.name,detail:c,tag:r.kind==="delegate"?r.type:"",stub:e}}if(r.kind==="output")return{name:r.name,detail:"",tag:"",stub:e};let o=r.node.outputs.map(q).filter(Boolean),n=o.length>2?`${o[0]} +${o.length-1}`:o.join(", "),s=t(r.type,n);return{name:r.name,detail:s,tag:Dr(r.node),stub:e}}function Dr(r){let e=r.outputs[0]?.dtype;if(["input","dequantize","observer"].includes(r.kind))return e==="float32"?"":e??"";let t=ge(r)?.dtype??e,n=r.inputs.filter(i=>i.constant).map(i=>i.outputs[0]?.quantization?.dtype).find(Boolean);return[t!=="float32"&&t,n&&n!==t&&`${n} weight`].filter(Boolean).join(", ")}var Ze=class{constructor(e,t){this.measure=e;this.overlays=t}measure;overlays;#e=new Map;#t=new Map;#o=new Map;#n=new Map;#r=new Map;captions(e){if(!this.overlays.written.length)return[];let t=()=>this.overlays.written.flatMap(o=>rn(o,e));return k(this.#t,e,t)}badge(e){let t=k(this.#o,e,()=>nn(this.overlays.colour,e));if(!t.length)return;let o=this.overlays.colour?.scale.categories?16:sn,n=t.map(s=>({text:s,width:Math.max(o,this.width(s,E.tag)+8)}));return n.find(s=>s.width<=Hr)??n.at(-1)}#s(e){return this.width(this.of(e).name,E.name)+(e.plan?se:0)}of(e){return k(this.#e,e,()=>zr(e))}width(e,t){let o=k(this.#n,t,()=>new Map);return k(o,e,()=>Math.ceil(this.measure(e,t)))}shorten(e,t,o){return this.width(e,t)<=o?e:k(this.#r,`${o}${t}${e}`,()=>{for(let n=Math.min(e.length-1,60);n>2;n--){let s=`${e.slice(0,n>>1)}\u2026${e.slice(-(n+1>>1))}`;if(this.measure(s,t)<=o)return s}return""})}tagWidth(e){let{tag:t}=this.of(e);return t?this.width(t,E.tag)+8:0}stubWidth(e){let{stub:t}=this.of(e);return t?Math.min(this.width(t,E.detail),130)+12:0}closed(e){let{name:t,detail:o,stub:n}=this.of(e),s=n?et+this.stubWidth(e):0,i=this.width(t,E.name),a=this.width(o,E.detail)+this.tagWidth(e);if(ie(e))return{width:Math.min(i,160)+(a&&Math.min(a,140)+6)+24,height:24,aside:s};let l=this.badge(e),c=this.#s(e)+(l?l.width+4:0),h=this.captions(e).map(m=>this.width(m.join("   "),E.detail)),p=236+Math.max((l?.width??0)-sn,0);return{width:v(Math.max(c,a,...h)+2*P,96,p),height:38+Vt*h.length,aside:s}}title(e){return e.parent?Math.min(this.width(ae(e),E.name),150)+se+2*P:0}};function ae(r){return r.kind==="delegate"?r.type:r.name}function K({context:r},e,t,o,n){r.beginPath(),r.roundRect(e.x,e.y,e.width,e.height,t),o&&(r.fillStyle=o,r.fill()),n&&(r.strokeStyle=n,r.stroke())}function qt(r,e){r.font!==e&&(r.context.font=r.font=e)}function N(r,e,t,o,n){if(!e)return;let{context:s}=r;qt(r,n.font),s.fillStyle=n.colour,s.textAlign=n.align??"left",s.fillText(r.labels.shorten(e,n.font,n.room),t,o)}function Kt({context:r,theme:e},t,o,n){r.beginPath();for(let[s,i]of[[-1.75,-3.5],[1.75,0],[-1.75,3.5]])r.lineTo(t+(n?i:s),o+(n?s:i));r.strokeStyle=e.muted,r.lineWidth=1.4,r.stroke(),r.lineWidth=1}var Wr=1.26,Ut=`9px ${re}`,tt=class{constructor(e,t,o){this.painter=e;this.area=t;this.feeding=o}painter;area;feeding;#e={lines:new Path2D,heads:new Path2D};#t={lines:new Path2D,heads:new Path2D};#o=[];add({box:e,layout:t,x:o,y:n}){if(!t)return;let{trace:s,tensor:i,selected:a,scale:l}=this.painter,[c,h]=[this.area.y-n,this.area.y+this.area.height-n],p=(s??this.feeding).edges(e,t),m=u=>s?p.has(u):i?u.source===i.source&&Je(e,u).result===i.result:p.has(u)||a.has(u.source);for(let u of t.edges){if(u.y2<c||u.y1>h)continue;this.#n(u,o,n,m(u));let w=l>=Wr&&e.children[u.wire[0]];!w||t.children.find(g=>g.box===w)?.layout||this.#o.push({...Je(e,u),x:o+u.x1,y:n+u.y1+(w.plan?2:0)})}}stroke(){let{context:e,theme:t,scale:o,trace:n,tensor:s}=this.painter;for(let[{lines:i,heads:a},l,c,h]of[[this.#e,t.edge,1.15,n?.25:1],[this.#t,t.accent,s?2.4:1.7,1]])e.globalAlpha=h,e.strokeStyle=e.fillStyle=l,e.lineWidth=Math.max(c,.6*c/o),e.stroke(i),e.fill(a);e.lineWidth=1}label(){let{painter:e}=this,{context:t,theme:o,labels:n}=e,s=[],i=this.#o;return i.forEach(({source:a,result:l,x:c,y:h},p)=>{let m=a.node?.outputs[l],u=m?q(m):"";if(!u||i.findIndex(b=>b.x===c&&b.y===h)<p)return;let w=n.width(u,Ut),g=i.map(b=>({x:b.x,y:b.y,width:1,height:10})),x=[c+5,c-5-w].map(b=>({x:b,y:h+2.5,width:w,height:9,text:u})).find(b=>![...s,...g].some(y=>pe(b,y)));x&&(s.push(x),qt(e,Ut),Object.assign(t,{textAlign:"left",lineJoin:"round"}),Object.assign(t,{strokeStyle:o.canvas,lineWidth:2.5}),t.strokeText(u,x.x,h+7.5),N(e,u,x.x,h+7.5,{font:Ut,colour:o.muted,room:w}))}),t.lineWidth=1,s.map(({text:a})=>a)}#n(e,t,o,n){let{lines:s,heads:i}=n?this.#t:this.#e,[a,l,c]=[t+e.x1,t+e.x2,o+e.y2],h=e.target&&this.painter.scale>=.3?5:0;if(s.moveTo(a,o+e.y1),Math.abs(l-a)>.01){let[p,m]=[o+e.top,o+e.bottom-h],u=m-p;s.lineTo(a,p),s.bezierCurveTo(a,p+u*.8,l,p+u*.2,l,m)}s.lineTo(l,c-h),h&&(i.moveTo(l,c),i.lineTo(l-3,c-h-.5),i.lineTo(l+3,c-h-.5))}};function Yt({x1:r,y1:e,top:t,bottom:o,x2:n,y2:s}){let i=Array.from({length:13},(a,l)=>{let[c,h]=[l/12,1-l/12],p=2.4*h*h*c+.6*h*c*c+c**3;return[r+(n-r)*(3*h*c*c+c**3),t+(o-t)*p]});return[[r,e],...i,[n,s]]}function an(r,e,t,o){let n;for(let s of r){let[i,a]=[e-s.x,t-s.y];for(let l of s.layout?.edges??[])a<l.y1||a>l.y2||Yt(l).reduce(([c,h],[p,m])=>{let[u,w]=[p-c,m-h],g=v(((i-c)*u+(a-h)*w)/(u*u+w*w||1),0,1),x=Math.hypot(c+g*u-i,h+g*w-a);return x<o&&([o,n]=[x,[s.box,l]]),[p,m]})}return n&&Je(...n)}var Fr=6;function ln(r,e,t){let o=e.map(()=>({x:0,left:[],right:[],pulls:[]})),n=e.map(()=>0),s=([i,a,l,c])=>f(n,i)+f(e,i).exit(a)-f(e,l).entry(c);for(let i of t)o[i[2]]=f(o,i[0]),n[i[2]]=s(i);for(let i of r.ranks)for(let a=1;a<i.length;a++){let[l,c]=[f(i,a-1),f(i,a)],h=f(e,l).width+Math.max(f(e,l).margin,f(e,c).margin),p=f(n,l)+h-f(n,c);f(o,l).right.push([f(o,c),p]),f(o,c).left.push([f(o,l),p])}for(let i of r.wires){let[a,l]=[f(o,i[0]),f(o,i[2])];if(a===l)continue;let c=s(i)-f(n,i[2]);l.pulls.push([a,c]),a.pulls.push([l,-c])}return Vr(jr(new Set(o))),o.map((i,a)=>i.x+f(n,a))}function jr(r){let e=new Map([...r].map(o=>[o,o.left.length])),t=[...r].filter(o=>o.left.length===0);for(let o of t)for(let[n]of o.right){let s=(e.get(n)??0)-1;e.set(n,s),s===0&&t.push(n)}return t}function Vr(r){let e=o=>o.left.reduce((n,[s,i])=>Math.max(n,s.x+i),-1/0),t=o=>o.right.reduce((n,[s,i])=>Math.min(n,s.x-i),1/0);for(let o of r)o.x=o.left.length?e(o):0;for(let o=0;o<Fr;o++)for(let n of o%2?r:r.toReversed()){let s=n.pulls.map(([a,l])=>a.x+l),i=s.sort((a,l)=>a-l)[s.length>>1]??t(n);Number.isFinite(i)&&(n.x=v(i,e(n),t(n)))}}var qr=64;function cn(r,e){let t=[],o=[];r.ranks.forEach((c,h)=>{c.forEach((p,m)=>{t[p]=h,o[p]=m})});let n=c=>c>=e.length&&f(t,c)>0&&f(t,c)<r.ranks.length-1,s=Ur(r.wires,o,n),i=T(r.wires,([c])=>f(t,c)),a=new Set(r.ranks[0]);for(let[c,h]of e.entries())h.kind==="input"&&a.add(c);let l=r.ranks.flatMap((c,h)=>i.get(h)??[]);for(let c of l)a.has(c[0])?a.add(c[2]):s.set(c,(s.get(c)??0)/qr);for(let c of Kr(r,l,e.length,s))s.set(c,(s.get(c)??0)+1e6);return r.ranks.flatMap((c,h)=>Yr(i.get(h)??[],o,s,r.ranks[h+1]?.length??0))}function Kr(r,e,t,o){let n=new Map(r.ranks[0]?.map(i=>[i,void 0]));for(let i of e){let[a,,l]=i;if(!n.has(a))continue;let c=n.get(a),h=Math.min(o.get(i)??0,40)/1e5,p=(c?.weight??0)+(l<t?1:0)+h;n.set(l,nt(n.get(l),{weight:p,wire:i,before:c}))}let s=(r.ranks.at(-1)??[]).map(i=>n.get(i));return hn(s.reduce(nt,void 0))}function Ur(r,e,t){let o=new Map,n=r.filter(([a,,l])=>!t(a)&&!t(l)),[s,i]=[T(r,a=>a[0]),T(r,a=>a[2])];for(let a of r){let[l,,c]=a,h=s.get(l)?.length===1&&i.get(c)?.length===1;t(l)&&t(c)?o.set(a,1e4):t(l)||t(c)?o.set(a,h?20:1):o.set(a,h?1e8:30)}for(let[a,l]of[[0,2],[2,0]])for(let c of T(n,h=>h[a]).values()){c.sort((p,m)=>f(e,p[l])-f(e,m[l]));let h=f(c,c.length-1>>1);o.set(h,(o.get(h)??0)+2)}return o}var nt=(r,e)=>(e?.weight??0)>(r?.weight??0)?e:r;function hn(r){let e=[];for(let t=r;t;t=t.before)e.push(t.wire);return e}function Yr(r,e,t,o){let n=new Array(o+1),s=i=>{let a;for(let l=i;l>0;l-=l&-l)a=nt(a,n[l]);return a};r.sort((i,a)=>f(e,i[0])-f(e,a[0])||f(e,a[2])-f(e,i[2]));for(let i of r){let a=f(e,i[2]),l=s(a),c={weight:(l?.weight??0)+(t.get(i)??0),wire:i,before:l};for(let h=a+1;h<=o;h+=h&-h)n[h]=nt(n[h],c)}return hn(s(o))}var Re=24,dn=12,pn=18,Jr=14,Qr={width:0,margin:12,entry:()=>0,exit:()=>0};function mn(r,e,t,o){let n=cn(e,r.children),s=Xr(r,e,t,o,n),i=ln(e,s,n),a=g=>(e.ranks.at(g)??[]).map(x=>f(i,x)),l=i.reduce((g,x)=>Math.min(g,x))-dn,c=Math.min(l,(a(0)[0]??1/0)-o.title(r)),h=i.reduce((g,x,b)=>Math.max(g,x+f(s,b).width),-1/0);for(let g of i.keys())i[g]=f(i,g)-c;let{edges:p,height:m}=Zr(r,e,s,i),u=s.flatMap(g=>g.placed??[]);return{width:Math.max(h-c+dn,o.title(r)),height:m,entries:a(0),exits:a(-1),children:u,edges:p}}function Xr(r,e,t,o,n){let s=e.ranks.flat().map(()=>Qr),[i,a]=[un(e,n,2,3),un(e,n,0,1)],l=new Set(e.ranks.map(h=>h.flatMap(p=>t[p]?[]:r.children[p]??[])).flatMap(h=>h.length===1?h:[]).filter(h=>h.kind!=="input"&&h.kind!=="output")),c=[...l].reduce((h,p)=>Math.max(h,o.closed(p).width),0);return r.children.forEach((h,p)=>{let m=t[p],u=m?{...m,aside:0}:o.closed(h),w=l.has(h)?c:u.width;s[p]={placed:{box:h,layout:m,x:0,y:0,width:w,height:u.height},width:w+u.aside,margin:16,entry:m?g=>f(m.entries,g):i(p,w),exit:m?g=>f(m.exits,g):a(p,w)}}),s}function un(r,e,t,o){let n=T(r.wires,i=>i[t]),s=new Map(e.map(i=>[i[t],i[o]]));return(i,a)=>{let l=(n.get(i)??[]).reduce((p,m)=>Math.max(p,m[o]),0),c=s.get(i)??l/2,h=Math.min(Jr,(a/2-10)/Math.max(c,l-c,1));return p=>a/2+(p-c)*h}}function Zr(r,e,t,o){let n=T(e.wires,([a])=>a),s=[],i=0;return e.ranks.slice(0,-1).forEach((a,l)=>{let c=l===0&&r.parent?Re:i;for(let w of a){let{placed:g}=f(t,w);g&&(Object.assign(g,{x:f(o,w),y:i}),c=Math.max(c,i+g.height))}let h=a.flatMap(w=>n.get(w)??[]).map(w=>{let[g,x,b,y,L]=w,[W,I]=[f(t,g),f(t,b)];return{wire:w,net:L,source:f(r.nets,L),target:I.placed?.layout?void 0:I.placed?.box,x1:f(o,g)+W.exit(x),y1:i+(W.placed?.height??0),x2:f(o,b)+I.entry(y)}}),p=h.reduce((w,{x1:g,x2:x})=>Math.max(w,Math.abs(x-g)),0),u=l===0||l===e.ranks.length-2?p>1?pn:10:pn;i=c+Math.round(v(u+(p-120)/9,u,72));for(let w of h)s.push({...w,top:c,bottom:i,y2:i})}),{edges:s,height:i}}var Jt=5,fn=`600 16px ${re}`;function gn(r,e){let{theme:t,overlay:o}=r,{box:n,layout:s,x:i,y:a,width:l}=e,c=n.kind==="delegate",h=n.node&&o?.byNode.get(n.node)?.value,p=o&&h&&ne(o.scale,h)&&Z(t,o.scale,h),m=p||t.delegate,u=c?j(t.canvas,m,.7):t.rule,w=B(n).length%2?t.frame:t.canvas,g=c?j(t.canvas,m,.06):w;K(r,e,8,g,r.hovered===n?t.muted:u);let x=r.labels.title(n),b=Xt(e,x,r.left),[y,L]=[b+P+se,a+Re/2+2],W=(b?b+x:s?.entries[0]??l)-y-P+1,I=c&&!p?t.delegate:t.text;Kt(r,i+b+P+4,L,!0),N(r,ae(n),i+y,L,{font:E.name,colour:I,room:W});let Y=Math.max(s?.entries.at(-1)??0,b+x),G=c?`partition #${n.node?.partition}`:n.type;if(r.labels.width(G,E.detail)>l-Y-2*P+4)return;let J={font:E.detail,colour:t.muted,room:l,align:"right"};N(r,G,i+l-P,L,J)}function wn(r,e){let{theme:t,context:o,overlay:n}=r,{box:s}=e,i=ie(s),a=i&&s.node?n?.byNode.get(s.node):n?.byBox.get(s),l=a?.value??null,c=n&&l!==null?Z(t,n.scale,l):"",h=n&&!c&&!i&&(a||!n.scale.rest),p=n?.scale.series&&c&&X(n,s).length>1,m=s.plan&&n?.scale.categories&&(!n.scale.ranked||p),u=r.scale>=.55,w=s.plan?t.group:t.box;c&&!(m&&u)?w=u?Ro(t,c):c:(h||i)&&(w=t.canvas);let g=c&&!m?j(t.border,c,.35):t.border;if(i&&c&&(g=c),n?.scale.series&&l===0&&!s.plan&&(g=c),s.kind==="delegate"&&!n?.scale.series&&(g=t.delegate),r.hovered===s&&(g=t.text),h&&o.setLineDash([3,3]),s.plan){let x={...e,x:e.x+4,y:e.y+3,width:e.width-8};K(r,x,Jt,w,g)}if(i&&c&&(o.lineWidth=2.5),K(r,e,i?e.height/2:Jt,w,g),o.lineWidth=1,o.setLineDash([]),u&&c&&!i&&n?.scale.categories&&es(r,e,n),i)os(r,e,c&&!u?He(c):"");else if(u)ts(r,e,c);else{let x=c?He(c):t.text,y={font:r.labels.width(s.name,fn)>e.width-8?E.name:fn,colour:x,room:e.width-8,align:"center"};N(r,s.name,e.x+e.width/2,e.y+e.height/2+1,y)}s.stubs.length&&ns(r,e)}function es({context:r,theme:e},t,o){let{box:n,x:s,y:i,width:a,height:l}=t;r.save(),r.beginPath(),r.roundRect(s,i,a,l,Jt),r.clip();let c=0;for(let[h,p]of X(o,n))r.fillStyle=Z(e,o.scale,h),r.fillRect(s,i+c*l,4.5,p*l),c+=p;r.restore()}function ts(r,e,t){let{theme:o,labels:n}=r,{box:s,x:i,y:a,width:l}=e,{name:c,detail:h,tag:p}=n.of(s),[m,u,w]=[a+12.5,a+27.5,l-2*P],g=s.plan?se:0;s.plan&&Kt(r,i+P+3,m,!1);let x=n.badge(s),b=w-g-(x?x.width+2:0);N(r,c,i+P+g,m,{font:E.name,colour:o.text,room:b});let y={font:E.detail,colour:o.muted,room:w-n.tagWidth(s)};N(r,h,i+P,u,y);let L=s.kind==="delegate"&&!r.overlay?.scale.series?o.delegate:o.muted,W={font:E.tag,colour:L,room:w,align:"right"};if(N(r,p,i+l-P+2,u,W),n.captions(s).forEach(([G,J],cr)=>{let mo=u+Vt*(cr+1),fo=Math.min(n.width(J,E.detail),G?w*.7:w);N(r,G,i+P,mo,{...y,room:w-fo-6});let hr={...y,colour:o.text,room:fo,align:"right"};N(r,J,i+l-P,mo,hr)}),!x)return;let I=i+l-x.width-4;K(r,{x:I,y:a+4,width:x.width,height:16},3,t);let Y={font:E.tag,colour:He(t),room:l,align:"center"};N(r,x.text,I+x.width/2,m,Y)}function os(r,{box:e,x:t,y:o,width:n,height:s},i){let{theme:a,labels:l}=r,{name:c,detail:h,tag:p}=l.of(e),m=o+s/2+.5,u=Math.min(l.width(c,E.name),160),w=i||(e.kind==="op"?a.muted:a.text);N(r,c,t+12,m,{font:E.name,colour:w,room:u});let g={font:E.detail,colour:i||a.muted,room:n-u-26};N(r,`${h} ${p}`.trim(),t+u+18,m,g)}function ns(r,{box:e,x:t,y:o,width:n,height:s}){let{theme:i,labels:a,context:l}=r,[c,h,p]=[t+n,o+s/2,a.stubWidth(e)],m=e.stubs.some(x=>r.selected.has(x)),u=m?i.accent:i.edge,w={x:c+et,y:h-9,width:p,height:18};K(r,w,9,i.canvas,m?u:i.rule),l.fillStyle=u,l.fillRect(c+4,h-.5,et-4,1),l.beginPath(),l.moveTo(c,h),l.lineTo(c+5,h-3),l.lineTo(c+5,h+3),l.fill();let g={font:E.detail,colour:i.muted,room:p-12};N(r,a.of(e).stub,w.x+6,h+.5,g)}function Xt({x:r,width:e,layout:t},o,n){let s=n-r;if(s<=0)return 0;for(let i of t?.entries??[])i>s&&i<s+o-4&&(s=i);return v(s,0,e-o)}var rs=14;function rt(r,e,t,o){let n={groups:[],blocks:[]},s=({children:i},a,l)=>{for(let{box:c,layout:h,x:p,y:m,width:u,height:w}of i){if(l+m>t||l+m+w<e)continue;let g={box:c,layout:h,x:a+p,y:l+m,width:u,height:w},x=h&&w*o>=rs;(x?n.groups:n.blocks).push(g),x&&s(h,g.x,g.y)}};return s(r,0,0),n}function st(r,e,t){let{context:o,theme:n,overlay:s,trace:i,found:a}=r,l=(x,b,y)=>{o.fillStyle=x;for(let{x:L,y:W,width:I,height:Y}of b){let G=Math.max(I,y*t.width);o.fillRect(L+(I-G)/2,W,G,Math.max(Y,t.height))}},c=x=>s?.byBox.get(x)?.value??null,h=j(n.canvas,n.border,.25),p=j(n.found,n.text,.3),m=s?j(n.canvas,n.border,.6):n.border,u=({box:x})=>{if(i&&!i.boxes.has(x)||a.size&&!a.has(x))return h;let b=c(x);return s&&b!==null?Z(n,s.scale,b):!s&&(i||a.size)?a.size?p:n.accent:a.size?n.muted:x.kind==="delegate"&&!s?n.delegate:m},w=([x,[b]])=>{if(x===h)return-1/0;let y=b?c(b.box):null;return!s||y===null?-Number.MAX_VALUE:s.scale.categories?-y:Ft(s.scale,y)},g=[...T(e,u)].sort((x,b)=>w(x)-w(b));for(let[x,b]of g)l(x,b,a.size&&x!==h?8:4)}function bn({context:r,theme:e},t,o){r.lineWidth=.7/o;for(let{box:n,x:s,y:i,width:a,height:l}of t)r.strokeStyle=n.kind==="delegate"?e.delegate:e.rule,r.strokeRect(s,i,a,l);r.lineWidth=1}var xn=15,ss=150;function yn(r,e,t){let{context:o,theme:n}=r,s=[],i=-1/0;for(let c of e){let{x:h,y:p,width:m,height:u}=t.toCanvas(c);if(c.layout&&u>t.height*.6||(i=Math.max(i,h+m),!c.box.plan||u<xn))continue;let[w,g]=[Math.max(p,0),Math.min(p+u,t.height)];s.every(b=>b.bottom<=w||g<=b.top)&&g-w>=xn&&s.push({text:ae(c.box),top:w,bottom:g})}let a=Math.round(i)+10,l=Math.min(ss,t.width-t.minimapWidth-a-10);for(let{text:c,top:h,bottom:p}of l>40?s:[])o.fillStyle=n.border,o.fillRect(a,h+1,1,p-h-2),N(r,c,a+7,(h+p)/2,{font:E.detail,colour:n.muted,room:l})}var vn=160,is=.05;function oe({root:r,layout:e}){return{box:r,layout:e,x:0,y:0,width:e.width,height:e.height}}function Sn(r,e,t,o){let{context:n,theme:s,scale:i}=r,a=n.canvas.width/t.width;n.setTransform(a,0,0,a,0,0),n.fillStyle=s.canvas,n.fillRect(0,0,t.width+1,t.height+1),n.translate(Math.round(t.x),Math.round(t.y)),n.scale(i,i),n.textBaseline="middle",n.textRendering="geometricPrecision";let l=new tt(r,t.area,o),c=(i<.3?ls:as)(r,e,t,l),h=l.label();for(let p of c){let{box:m}=p;!r.tensor&&(r.selected.has(m)||r.holding.has(m))&&Mn(r,p)}return n.setTransform(a,0,0,a,0,0),i<.3&&yn(r,c,t),h}function as(r,e,{area:t},o){let{context:n,trace:s}=r,i=e.within({...t,x:t.x-vn,width:t.width+vn}),a=({box:l})=>{s&&(n.globalAlpha=s.boxes.has(l)?1:.25)};o.add(oe(e));for(let l of i)l.layout&&(a(l),gn(r,l),o.add(l));o.stroke();for(let l of i)l.layout||(a(l),r.found.has(l.box)&&cs(r,l),wn(r,l));return r.delegates&&hs(r,[oe(e),...i]),n.globalAlpha=1,i}function ls(r,e,t,o){let{area:n,scale:s}=t,{groups:i,blocks:a}=rt(e.layout,n.y,n.y+n.height,s);if(bn(r,i,s),s>=is){for(let l of[oe(e),...i])o.add(l);o.stroke()}st(r,a,t.toScene({x:0,y:0,width:1,height:1}));for(let l of a)l.layout&&o.feeding.boxes.has(l.box)&&Mn(r,l);return[...i,...a]}function Zt({box:r,layout:e,height:t}){return ie(r)?t/2:e?8:5}function Mn(r,e){let{context:t,theme:o}=r,n=1/Math.min(r.scale,1);t.lineWidth=7*n,K(r,e,Zt(e),void 0,`${o.accent}2e`),t.lineWidth=2*n,r.selected.has(e.box)||t.setLineDash([5*n,3*n]),K(r,e,Zt(e),void 0,o.accent),t.setLineDash([]),t.lineWidth=1}function cs(r,e){let t=e.height+(e.box.plan?3:0);r.context.lineWidth=7,K(r,{...e,height:t},Zt(e),void 0,r.theme.found),r.context.lineWidth=1}var it=4.5;function hs({context:r,theme:e,trace:t},o){Object.assign(r,{fillStyle:e.text,strokeStyle:e.canvas});for(let n of o)for(let s of Ue(n)){let[i,a]=[n.x+s.x,n.y+s.y];r.globalAlpha=!t||t.boxes.has(s.edge.source)?1:.25,r.beginPath(),r.moveTo(i-it,a),r.lineTo(i,a-it),r.lineTo(i+it,a),r.lineTo(i,a+it),r.closePath(),r.fill(),r.stroke()}}function Tn(r){let{selection:e,overlays:t,scene:o}=r,{camera:n,canvas:s}=r.surface,i=s.getBoundingClientRect(),a=o.within(),l=a.map(m=>{let{box:u}=m,{x:w,y:g,width:x,height:b}=n.toCanvas(m),y=t.colour?.byBox.get(u)?.value??null,L=y===null?void 0:t.colour?.scale;return{name:u.name,kind:u.kind,node:u.node?.id??null,x:i.x+w,y:i.y+g,width:x,height:b,open:!!m.layout,selected:e.selected.has(u),current:e.subjects[0]===u,faded:!!e.trace&&!e.trace.boxes.has(u),inSight:w>=0&&g>=0&&w+x<=n.width&&g+b<=n.height,value:L?.categories?.[y??0]??y,colour:L?Z(r.theme,L,y??0):null,tag:r.labels.of(u).tag,badge:m.layout||ie(u)?null:r.labels.badge(u)?.text??null,captions:m.layout?[]:r.labels.captions(u)}}),c=[oe(o),...a].flatMap(m=>(m.layout?.edges??[]).map(u=>{let[w,g]=f(Yt(u),7),x=n.toCanvas({x:m.x+w,y:m.y+g,width:0,height:0});return{...{source:u.source.node?.id??null,target:u.target?.node?.id??null},x:i.x+x.x,y:i.y+x.y}})),h=[oe(o),...a].flatMap(Ue).map(({edge:m})=>m.source.node?.id),p=r.searchHits.map(m=>m.id);return{scale:n.scale,boxes:l,edges:c,crossed:h,hits:p,shapes:r.shapes}}var at=class{constructor(e,t){this.go=t;let o=`${e.name}: ${e.summary}`;this.#e=R({class:"ow-stage",title:o},()=>t(e.root),e.name),this.#t=d("span",{class:"ow-muted"},e.summary),this.element.append(this.#e,this.#t)}go;element=d("nav",{class:"ow-heading","aria-label":"Breadcrumbs"});#e;#t;#o=[];show(e){if(e.at(-1)===this.#o.at(-1))return;for(this.#o=e,this.element.matches(":focus-within")&&this.#e.focus({preventScroll:!0});this.#e.nextSibling;)this.#e.nextSibling.remove();let t=e.map(n=>R({title:n.path||n.name},()=>this.go(n),O(M.into),ae(n))),o=d("span",{class:"ow-trail"},d("span",{},...t));this.element.append(t.length?o:this.#t)}};function kn(r){let e=r[0]?.scale;if(!e)return[];let t=new Set(r.flatMap(({byNode:i})=>[...i.values()].map(a=>a.value))),o=d("strong",{title:e.description},e.name),n=le(d("i",{class:"ow-plain"}),e.rest),s=S(r.flatMap(({note:i})=>i||[])).map(i=>d("span",{class:"ow-layer-note"},i));if(e.series){let i=r.some(({byNode:a})=>!a.size);return[o,...ps(e,t),...i?[n]:[],...s]}return[o,...e.categories?us(e,e.categories,t):[ds(e,t)],...e.rest?[n]:[],...!e.rest||t.has(null)?[le(d("i",{class:"ow-unmeasured"}),"not measured")]:[],...s]}function le(...r){return d("span",{},...r)}function ds(r,e){let t=(s,i)=>`${[...e].some(l=>l!==null&&(l-s)*(s-i)>0)?s>i?"\u2265 ":"\u2264 ":""}${V(r,s)}`,n=d("i",{class:"ow-ramp",title:"From best to worst. A closed group shows its worst."});return le(t(r.good,r.bad),n,t(r.bad,r.good),r.log?", log scale":"")}function eo(r){let e=d("i");return e.style.background=`var(--ow-${r})`,e}function ps(r,e){let t=e.has(0)?[le(eo(f(r.slots,0)),V(r,0))]:[],o=S(r.slots.filter((s,i)=>i&&e.has(i)));if(!o.length)return t;let n=d("span",{class:"ow-peers"},...o.map(eo));return n.title=`Colours repeat. A ${r.series} has its number on its box.`,[...t,le(n,`delegated, by ${r.series}`),le(d("i",{class:"ow-crossing"}),"tensor crosses a border")]}function us({slots:r},e,t){let o=new Map;return e.forEach((n,s)=>{if(!t.has(s))return;let i=o.get(f(r,s))??[];i.push(n),o.set(f(r,s),i)}),[...o].map(([n,s])=>{let i=le(eo(n),s.length>2?`${s.length} others`:s.join(", "));return i.title=s.slice(0,40).join(", "),i})}var ms="Click a layer for its details, or a group to open it.",lt=class{constructor(e){this.viewer=e;let{selector:t,paneGroup:o}=e;for(let[n,s,i]of[["upstream","Upstream","Highlight everything that the selection depends on (u)"],["downstream","Downstream","Highlight everything that depends on the selection (d)"],["neighbours","Neighbours","Zoom to the selection and its neighbours (z)"]]){let a=()=>n==="neighbours"?o.zoomToNeighbours(t.activePane):t.toggleTrace(n),l={class:"ow-action",title:i,"aria-label":s};this.#t.set(n,R(l,a,O(M[n]),d("span",{},s)))}this.element=d("div",{class:"ow-footer"},this.#e,...this.#t.values())}viewer;element;#e=d("div",{class:"ow-legend",role:"group","aria-label":"Legend"});#t=new Map;showLegend(){let e=kn(this.viewer.panes.flatMap(t=>t.overlays.colour??[]));this.#e.replaceChildren(...e.length?e:[ms])}showActions(e){for(let[t,o]of this.#t)o.disabled=!e,t!=="neighbours"&&(o.ariaPressed=`${t===this.viewer.selector.direction}`)}};function En(r,e,t,o){fs(r,e,o);let n=s=>{let i=s.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,l]=[s.deltaX*i,s.deltaY*i];if(s.ctrlKey||s.metaKey)e.zoom(Math.exp(-Math.sign(l)*Math.min(Math.abs(l)/100,.25)),s.offsetX,s.offsetY);else if(!(t||r.matches(":focus"))||!e.scroll(a,l))return;s.preventDefault()};r.addEventListener("wheel",n,{passive:!1,signal:o})}function fs(r,e,t){let o,n=!1,s=h=>{h.button===0&&(o={x:h.clientX,y:h.clientY,dragging:!1},r.setPointerCapture(h.pointerId))},i=h=>{if(!o)return e.hover(h.offsetX,h.offsetY);let[p,m]=[h.clientX-o.x,h.clientY-o.y];!o.dragging&&Math.hypot(p,m)<4||(o={x:h.clientX,y:h.clientY,dragging:!0},e.drag(p,m))},a=h=>{h.preventDefault(),h.stopPropagation(),r.focus({preventScroll:!0})},l=()=>{n=o?.dragging??!1,o=void 0},c=h=>{!n&&h.detail<2&&e.click(h.offsetX,h.offsetY,h.shiftKey)};r.addEventListener("pointerdown",s,{signal:t}),r.addEventListener("pointermove",i,{signal:t}),r.addEventListener("mousedown",a,{signal:t}),r.addEventListener("click",c,{signal:t}),r.addEventListener("pointerup",l,{signal:t}),r.addEventListener("pointercancel",l,{signal:t}),r.addEventListener("pointerleave",()=>e.leave(),{signal:t})}function to(r,e,t){let o=d("div",{class:"ow-popover",role:"group",tabindex:"-1"}),n=c=>{if(o.hidden=!c,i.ariaExpanded=String(c),!c)return;o.replaceChildren(...t(s));let h=a.closest(".ow-toolbar")?.clientWidth??0;o.classList.toggle("ow-leftwards",a.offsetLeft>h/2),o.focus({preventScroll:!0})},s=()=>{i.focus({preventScroll:!0}),n(!1)},i=A(r,e,()=>n(!!o.hidden)),a=d("div",{class:"ow-anchor"},i,o);a.addEventListener("focusout",({relatedTarget:c})=>{a.contains(c)||n(!1)});let l=c=>{let h=[...o.querySelectorAll("button, input")],p=h.findIndex(m=>m.matches(":focus"));h.at((Math.max(p,c<0?0:-1)+c)%h.length)?.focus()};return H(o,{Escape:s,ArrowDown:()=>l(1),ArrowUp:()=>l(-1)}),n(!1),a}var ct=class{constructor(e){this.viewer=e;this.element=d("div",{class:"ow-cluster"},A("Previous change",M.previous,()=>this.step(-1)),A("Next change",M.next,()=>this.step(1)),this.#e)}viewer;element;#e=d("span",{class:"ow-muted ow-count",role:"status"});#t=-1;step(e){let{sheet:t,panes:o,selector:n}=this.viewer,{length:s}=t.changes;if(!s)return;this.#t=(Math.max(this.#t,e<0?0:-1)+e+s)%s;let[i,a]=f(t.changes,this.#t),l=f(o,i);n.select(l,[f(l.graph.nodes,a)])}update(){let{sheet:e,panes:t}=this.viewer,{changes:o}=e,n=a=>!!a&&t[a[0]]?.selection.target.nodes[0]?.index===a[1],s=n(o[this.#t])?this.#t:o.findIndex(n);s>=0&&(this.#t=s);let i=o.length;this.#e.textContent=s<0?C(i,"change"):`${s+1} of ${i}`}};var gs={Pointer:[["Click","Select a box or an edge, or open a group"],["Shift+click","Add to the selection"],["Drag","Pan"],["Wheel","Pan, once the graph has the focus"],["Ctrl+wheel","Zoom. Close up, edges show their shapes"]],Search:[["/","Search names, ops, modules, shapes, dtypes"],["op:conv","In one field. Also target: and kind:"],["-op:view","Leave out"],["Enter","Go to the next hit"]],Move:[["Up, Down","Follow an edge"],["Left, Right","Take another branch"],["Shift+arrows","Pan"],["+, -","Zoom"],["f, r","Fit, reset the view"]],Groups:[["Enter","Open or close"],["Backspace","Close the group around the box"],["e, c","Open all, close all"],["1 to 9","Open to that depth"]],Selection:[["u, d","Highlight upstream, downstream"],["z","Zoom to its neighbours"],["t","Show its tensor"],["Escape","Clear"]]},ws={Changes:[["n, p","Go to the next, the previous"]]},ht=class{constructor(e){this.several=e;this.element.hidden=!0,H(this.element,{Escape:()=>this.toggle(),"?":()=>this.toggle()}),this.element.addEventListener("click",({target:t})=>t===this.element&&this.toggle())}several;element=d("div",{class:"ow-help",role:"dialog","aria-label":"Controls",tabindex:"-1"});#e;toggle(){let{element:e}=this;if(e.hidden=!e.hidden,e.hidden){this.#e?.focus({preventScroll:!0});return}this.#e=e.parentElement?.querySelector(":focus");let o=Object.entries({...gs,...this.several&&ws}).map(([s,i])=>{let a=i.flatMap(([l,c])=>[d("dt",{},...l.split(", ").map(h=>d("kbd",{},h))),d("dd",{},c)]);return d("section",{},d("h4",{},s),d("dl",{},...a))}),n=A("Close",M.close,()=>this.toggle());e.replaceChildren(d("div",{},n,d("div",{},...o))),e.focus({preventScroll:!0})}};var oo=["name","op","module","shape","dtype","target","kind"],xs=oo.slice(0,5),bs=/(?:"[^"]*"?|\[[^\]]*\]|\([^)]*\)|[^\s"])+/g;function Bn(r,e){let t=(e.toLowerCase().match(bs)??[]).map(ys).filter(i=>i.text),o=(i,{field:a,text:l})=>(a?[a]:xs).some(c=>vs(i,c,l)),n=r.map(({nodes:i})=>t.length?i.filter(a=>t.every(l=>o(a,l)===l.wanted)):[]);if(n.some(i=>i.length))return{hits:n};let[s]=t.flatMap(i=>i.field?[]:/^([a-z]+):(?!:)/.exec(i.text)?.[1]??[]);return{hits:n,problem:s&&`There is no field \u201C${s}\u201D. Use ${oo.join(", ")}.`}}function ys(r){let e=!r.startsWith("-"),t=(e?r:r.slice(1)).replace(/^id:/,"name:"),o=oo.find(n=>t.startsWith(`${n}:`));return{field:o,text:t.slice(o?o.length+1:0).replaceAll('"',""),wanted:e}}function vs(r,e,t){if(e==="shape"){let n=`x${t.replace(/[[\]()\s]/g,"").replace(/[×,]/g,"x").replace(/^x+|x+$/g,"")}x`,s=i=>`x${i.join("x")||"scalar"}x`.toLowerCase();return r.outputs.some(({shape:i})=>i&&s(i).includes(n))}return e==="dtype"?Ss(r).some(o=>o?.toLowerCase().startsWith(t)):r[e==="name"?"id":e].toLowerCase().includes(t)}function Ss(r){let e=[r];r.kind==="op"&&(e.push(...r.users.filter(({kind:o})=>o==="quantize"||o==="observer")),e.push(...r.inputs.filter(Ms)));let t=e.flatMap(({outputs:o})=>o.map(n=>n.quantization?.dtype));return[...r.outputs.map(o=>o.dtype),...t]}function Ms(r){return((r.kind==="dequantize"||r.kind==="observer")&&r.inputs[0]||r).kind==="weight"}var Ln=60,Ts="Try op:conv dtype:int8, module:layer.3, shape:1x64 or -kind:weight.",dt=class{constructor(e){this.viewer=e;let[t,o]=[this.#e,this.#r],n=[O(M.search),t,this.#t,o];this.element=d("div",{class:"ow-anchor ow-search"},...n),o.hidden=!0,t.addEventListener("input",()=>this.#h());for(let s of["focus","click"])t.addEventListener(s,()=>this.#l());t.addEventListener("blur",()=>Object.assign(o,{hidden:!0})),o.addEventListener("mousedown",s=>s.preventDefault()),o.addEventListener("scroll",()=>{o.scrollTop+2*o.clientHeight<o.scrollHeight||this.#a(this.#o.childElementCount+Ln)}),H(t,{ArrowDown:()=>this.#c(1,!0),ArrowUp:()=>this.#c(-1,!0),Enter:()=>this.#c(o.hidden||this.#i<0?1:0,!1),Escape:()=>{t.value&&o.hidden&&(t.value="",this.#h()),e.selector.activePane.surface.canvas.focus({preventScroll:!0})}})}viewer;element;#e=d("input",{type:"search",role:"searchbox","aria-label":"Search",placeholder:"Search",spellcheck:"false",autocomplete:"off"});#t=d("span",{class:"ow-muted ow-count",role:"status"});#o=d("div",{role:"listbox","aria-label":"Hits"});#n=d("p");#r=d("div",{class:"ow-popover ow-results",tabindex:"-1"},this.#o,this.#n);#s=[];#i=-1;focus(){this.#e.focus({preventScroll:!0}),this.#e.select()}find(e){this.#e.value=e,this.#h(),this.focus()}#l(){this.#e.value?this.#r.hidden=!1:this.#h()}#h(){let{panes:e}=this.viewer,t=this.#e.value.trim(),{hits:o,problem:n}=Bn(e.map(i=>i.graph),t);for(let[i,a]of e.entries())a.setSearchHits(o[i]??[]);this.#s=e.flatMap(i=>i.searchHits.map(a=>[i,a])),this.#i=-1;let{length:s}=this.#s;this.#t.textContent=t?C(s,"hit"):"",this.#n.textContent=s?"":n??`${t?"Nothing matches. ":""}${Ts}`,this.#o.replaceChildren(),this.#a(Ln),this.#r.hidden=!1}#a(e){let t=this.#o.childElementCount,o=this.viewer.panes.length>1;this.#s.slice(t,e).forEach(([n,s],i)=>{let a=s.outputs[0]?q(s.outputs[0]):"",l=s.module.replace(/^.*(?=(\.[^.]*){5}$)\./,"\u2026"),c=[o&&n.graph.name,l].filter(Boolean).join(" \xB7 "),h=d("div",{role:"option","aria-selected":"false",title:`${s.id}
${s.module}`},d("strong",{},s.id.split("/").at(-1)),d("span",{},a),d("span",{},c),d("span",{},s.op));h.addEventListener("click",()=>this.#d(t+i,!1)),this.#o.append(h)})}#c(e,t){let{length:o}=this.#s;o&&this.#d((Math.max(this.#i,e<0?0:-1)+e+o)%o,t)}#d(e,t){let o=this.#s[e];if(!o)return;let n=this.#r;this.#o.children[this.#i]?.setAttribute("aria-selected","false"),this.#i=e,this.#a(e+1),n.hidden=!t;let s=this.#o.children[e];s.ariaSelected="true",n.scrollTop=s.offsetTop-(n.clientHeight-s.offsetHeight)/2,this.#t.textContent=`${e+1} of ${this.#s.length}`,this.viewer.selector.select(o[0],[o[1]])}};var ks={auto:"Sync: automatic",id:"Sync: by id",off:"Sync: off"},pt=class{constructor(e){this.viewer=e;let{selector:t,options:o}=e,{store:n,methods:s}=o,i=e.panes.length>1;this.search=new dt(e),this.changes=new ct(e),this.help=new ht(i),this.#e=Ie("Colour by",l=>n.set({colour_by:l||null})),this.#t=Ie("Sync",l=>{let c=l.startsWith("[")?JSON.parse(l):l;e.paneGroup.linked=c!=="off",n.set({sync:c}),t.select(t.activePane,t.activePane.selection.target.nodes)});let a=Ie("Method",l=>{let c={pane:0,ids:e.panes.map(()=>[])};n.set({method:l,...n.get("_selection")?{_selection:c}:{selected:[]}})});a.show(s.map(l=>[l,l]),e.sheet.method),this.element=d("div",{class:"ow-toolbar",role:"toolbar","aria-label":"Graph controls"},s.length>1&&a.element,this.search.element,d("div",{class:"ow-cluster"},this.#e.element,Bs(e)),i&&this.#t.element,e.sheet.changes.length>0&&this.changes.element,this.#o())}viewer;element;search;changes;help;#e;#t;update(){let{overlaySet:e,options:t}=this.viewer,o=e.scale(e.colourOverlayName(t.store.get("colour_by"))),n=e.scales.map(({name:c})=>[c,c]);this.#e.show([["","No colour"],...n],o?.name??""),this.#e.element.title=o?.description||"Colour by";let s=t.store.get("sync")??"auto",i=[...e.syncFields,...Array.isArray(s)?[s]:[]],a=new Map(i.map(c=>[JSON.stringify(c),`Sync: by ${c[1]} (${c[0]})`])),l=Array.isArray(s)?JSON.stringify(s):s;this.#t.show([...Object.entries(ks),...a],l)}#o(){let{paneGroup:e,selector:t,options:o,panes:n}=this.viewer,{store:s,signal:i}=o,a=c=>()=>{for(let h of e.linked?[t.activePane]:n)e.zoom(h,c)},l=(c,h,p)=>{let u=A(c,h,()=>s.saveState({[p]:!s.get("_state")[p]})),w=()=>u.setAttribute("aria-pressed",`${!s.get("_state")[p]}`);return s.watch(["_state"],w,i),u};return d("div",{class:"ow-cluster ow-buttons"},Es(this.viewer),A("Zoom out",M.zoomOut,a(1/1.3)),A("Zoom in",M.zoomIn,a(1.3)),A("Fit",M.fit,()=>e.fit()),A("Reset view",M.reset,()=>e.reset()),d("i",{class:"ow-divider"}),l("Show the map",M.minimap,"noMinimap"),l("Show the panel",M.panel,"noPanel"),A("Light or dark",M.theme,o.toggleTheme),A("Fullscreen",M.fullscreen,o.toggleFullscreen),A("Help",M.help,()=>this.help.toggle()))}};function Es({paneGroup:r,panes:e}){return to("Groups",M.groups,t=>{let n=e.flatMap(({graph:a})=>a.boxes.filter(l=>l.plan)).reduce((a,l)=>Math.max(a,B(l).length),0),s=(a,l,c)=>R({class:"ow-item","aria-label":a},()=>{r.openToDepth(c),t()},a,d("kbd",{},l)),i=Array.from({length:Math.min(n-1,9)},(a,l)=>l+1);return[s("Close all","c",0),...i.map(a=>s(`Open to depth ${a}`,`${a}`,a)),s("Open all","e",1/0)]})}function Bs(r){let{store:e}=r.options;return to("Layers",M.overlays,()=>{let t=r.overlaySet.scales.map(({name:o,description:n})=>{let s=d("input",{type:"checkbox"});return s.checked=e.get("_shown").includes(o),s.addEventListener("change",()=>{let i=e.get("_shown").filter(c=>c!==o),a=e.get("colour_by"),l=r.overlaySet.colourOverlayName(a)===o;s.checked?e.set({_shown:[...i,o]}):e.set({_shown:i,colour_by:l?null:a})}),d("label",{class:"ow-item",title:n},s,d("span",{},o))});return[d("p",{},"Layers to show on the boxes"),...t]})}function Rn(r,e,t){let o=r.panes.length>1,n=d("summary",{title:"Show or hide the ops that cost most"},O(M.next),o&&d("span",{},e.graph.name),t.share!==null&&Ls(t.share),d("strong",{},t.headline),d("span",{class:"ow-muted"},t.tally)),s=({nodes:h,name:p,cost:m,reason:u,hint:w})=>{let g=h.map(L=>f(e.graph.nodes,L)),x=()=>r.selector.select(e,g),b=d("span",{title:`${u}
${w}`.trim()},`Reason: ${u}`);b.append(d("span",{class:"ow-muted"},w&&` \xB7 ${w}`));let y=R({class:"ow-link",title:`Select ${p}`},x,p);return d("li",{},y,d("span",{},m),b)},i="Costliest ops on portable kernels",a=t.notes.join(" "),l=d("details",{class:"ow-lead"},n,t.ops.length>0&&d("ol",{"aria-label":i},...t.ops.map(s)),a&&d("p",{class:"ow-muted"},a)),c=!o||r.options.store.get("colour_by")==="Partition";return l.open=c&&!t.closed,l}function Ls(r){let e=d("i");return e.style.width=r?`max(2px, ${100*r}%)`:"0",d("span",{class:"ow-meter"},e)}function Cn(r,e,t,o){let[n,s]=[f(e,0),e.slice(1)],i=o.flatMap(c=>{let h=c.byNode.get(n)?.value;return h&&!t.includes(c)?D(c.scale.name,V(c.scale,h)):[]}),a=ge(n),l=n.box&&B(n.box).find(c=>c.kind==="delegate");return{overlay:t.flatMap(c=>Rs(c,n)),node:ce([{label:"Module",text:n.module},{label:"Op",text:n.target,key:n.op},{label:"Also selected",links:s.map(Ce)},D("Output",n.outputs.map(Oe).join(", ")),D("Quantization",a?ro(a):""),D("Delegate",n.backend??l?.node?.backend??""),...i]),arguments:n.args.flatMap(([c,h])=>Cs(n,c,h)),context:ce([...Os(r,n),{label:"Source",text:n.source?.[0],code:n.source?.[1]}])}}function Rs(r,e){let{scale:t,column:o,tooltip:n}=r;if(t.series&&r.byNode.size&&!r.byNode.has(e))return[];let s=r.byNode.get(e)??(e.box&&r.byBox.get(e.box));if(!s)return[{label:t.name,text:t.rest||"not measured"}];let i=ee(r,s,n).map(([a,l])=>({label:a,text:l}));return o===null&&i.length&&!t.series?i:[{label:t.name,text:jt(t,s.value)},...i]}function D(r,e){return{label:r,text:e,key:e}}function ce(r){return r.filter(e=>e.text||e.links?.length)}function Ce(r){return r.kind==="weight"?{text:r.target.split(".").slice(-2).join("."),node:r}:{text:r.id.split("/").at(-1)??r.id,node:r}}function Oe(r){return`${q(r)} ${r.dtype??""}`.trim()}function ro({scheme:r,scale:e,zeroPoint:t}){return[r,e&&`scale ${e}`,t&&`zero point ${t}`].filter(Boolean).join(", ")}function Cs(r,e,t){let o=r.inputs.find(({id:i})=>i===t),[n]=o?.outputs??[];if(o&&!o.constant)return[];if(o&&n){let i=n.quantization&&ro(n.quantization),a=[{text:i?q(n):Oe(n),node:o}];return[{label:e,links:a,text:i??"",key:`${Oe(n)} ${i}`}]}let s=new Set(t.split(/[\s,()[\]]+/));return[r.inputs.some(({id:i})=>s.has(i))?{label:e,text:t}:D(e,t)]}function Os(r,e){let{box:t}=e,o=i=>i.node?[{text:Le(i),node:i.node}]:[];if(t?.node===e&&!t.plan)return[{label:"Inputs",links:t.reads.flatMap(o)},{label:"Users",links:t.readers.flatMap(o)},{label:"Folded in",links:t.folded.map(Ce)}];let n=e.tiedTo??e.id,s=r.nodes.filter(i=>i.id===n||i.tiedTo===n);return[{label:"Tied to",links:s.filter(i=>i!==e).map(Ce)},{label:"Inputs",links:e.inputs.map(Ce)},{label:"Users",links:S(s.flatMap(i=>i.users)).map(Ce)},{label:"Shown in",links:t&&t.node!==e?o(t):[]}]}var no=6;function ut(r){return r.node?[{text:Le(r),node:r.node}]:[]}function so(r,e,t){let o=z(r).flatMap(({node:a})=>a?.kind==="op"?a:[]),n=[...T(o,a=>a.op)].sort((a,l)=>l[1].length-a[1].length),s=n.slice(0,no).map(([a,{length:l}])=>`${l} ${a}`),i=t.map(a=>D(a.scale.name,Xe(a,r)));return{overlay:ce(e.map(a=>Ps(a,r))),node:ce([{label:"Module",text:r.path},D("Type",r.type),D("Size",C(o.length,"op")),...i,{label:"Ops",text:s.join(", ")+(n.length>no?", \u2026":"")}]),arguments:[],context:ce([{label:"Inputs",links:Q(r,"upstream").flatMap(ut)},{label:"Users",links:Q(r,"downstream").flatMap(ut)}])}}function Ps(r,e){let{scale:t}=r,[o,n]=[t.name,r.byBox.get(e)];if(!n||n.value===null)return{label:o,text:!n&&t.rest||"not measured"};if(t.categories){let a=X(r,e).slice(0,no).map(([l,c,h])=>`${V(t,l)}: ${h} (${Math.max(1,Math.round(100*c))}%)`);return{label:o,text:a.join(", ")}}let s=n.node.box?Le(n.node.box):n.node.id;return{label:o,links:[{text:s,node:n.node}],text:`${jt(t,n.value)} at worst`}}function On(r){let{source:e,result:t}=r,{node:o}=e,n=o?.outputs[t],s=(o?.outputs.length??0)>1,i=n?.quantization??(o&&!s?ge(o):null),a=n?.shape?.reduce((l,c)=>l*Number(c),1);return{overlay:[],node:ce([D("Shape",n?q(n):""),D("Dtype",n?.dtype??""),D("Quantization",i?ro(i):""),D("Elements",a?a.toLocaleString("en"):""),{label:"Border",text:Ye(r)}]),arguments:[],context:ce([{label:"From",links:ut(e),text:s?`result ${t}`:""},{label:"To",links:Ke(r).flatMap(ut)}])}}function Pn({source:r,result:e}){return te(r)+((r.node?.outputs.length??0)>1?`[${e}]`:"")}var Ns=6,$s=["overlay","node","arguments","context"];function Nn(r,e,t){let o=e.map(a=>a.facts),n=$s.map(a=>{let c=S(o.flatMap(h=>h?.[a].map(p=>p.label)??[])).map(h=>{let p=o.map(m=>m?.[a].find(u=>u.label===h));return Gs(h,p,e,a!=="arguments")});return c.length>0&&d("tbody",{class:`ow-${a}`},...c)}),s=e.map(({title:a})=>a?d("th",{scope:"col",title:a},$n(a)):d("th",{scope:"col",class:"ow-muted"},t?"No counterpart":"Nothing selected"));for(let a of s.slice(1))a.style.width=`${100/e.length}%`;let i=d("thead",{},d("tr",{},d("th",{scope:"row"},r),...s));return d("table",{},i,...n)}function Gs(r,e,t,o){let n=t.map(({facts:a},l)=>a?e[l]?.key??(o?"":void 0):void 0),s=n.find(a=>a!==void 0),i=t.map((a,l)=>{let c=e[l],h=n[l]!==void 0&&n[l]!==s;return d("td",h?{class:"ow-differs",title:"Differs from the first stage"}:{},c?.links&&Gn(c.links,a),c?.text?$n(c.text):h&&!c&&"none",c?.code&&d("code",{},c.code))});return d("tr",{},d("th",{scope:"row",title:r},r),...i)}function $n(r){return d("span",{},...r.split(/(?<=[./])(?=[a-z_])/i).flatMap(e=>[e,d("wbr")]))}function Gn(r,e,t=Ns){let o=(s,i,a)=>R({class:"ow-link",title:i},a,s),n=d("span",{class:"ow-links"});for(let{text:s,node:i}of r.slice(0,t))n.append(o(s,i.id,()=>e.follow(i)));if(r.length>t){let s=()=>{let i=Gn(r,e,1/0);n.replaceWith(i),i.querySelectorAll("button")[t]?.focus({preventScroll:!0})};n.append(o(`${r.length-t} more`,"Show all",s))}return n}var mt=class{constructor(e){this.viewer=e;let t={class:"ow-details","aria-label":"Details"};this.element=d("aside",t,this.#e,this.#t)}viewer;element;#e=d("div",{class:"ow-content"});#t=d("span",{class:"ow-spoken","aria-live":"polite"});#o;update(){let{panes:e,selector:t,paneGroup:o}=this.viewer,{activePane:n}=t;this.#e.matches(":focus-within")&&n.surface.canvas.focus({preventScroll:!0});let s=o.linked&&!!n.selection.target.group,i=e.map(c=>this.#n(c,s)),a=n.selection.subjects[0];if(this.#t.textContent=a?`${a.name}, ${a.type}`:"",i.some(c=>c.facts)){let{group:c,tensor:h}=n.selection.target,p=c?"Group":h?"Tensor":"Node";this.#e.replaceChildren(Nn(p,i,o.linked));return}let l=c=>this.viewer.toolbar.search.find(`op:${c}`);this.#o??=e.length>1?d("div"):As(f(e,0).graph,l),this.#e.replaceChildren(this.#o)}#n(e,t){let{overlaySet:o,selector:n,panes:s}=this.viewer,{graph:i,overlays:a,selection:l}=e,{nodes:c,group:h,tensor:p}=l.target,m=x=>n.select(e,[x]),u=()=>Qe.flatMap(x=>o.overlay(s.indexOf(e),x)??[]);if(h)return{title:te(h),facts:so(h,a.listed,u()),follow:m};if(t||!c[0])return{title:"",follow:m};if(p)return{title:Pn(p),facts:On(p),follow:m};let w=Cn(i,c,a.listed,u()),{box:g}=c[0];if(g?.plan&&g.node===c[0]){let x=so(g,a.listed,u());w.overlay=x.overlay,w.node.push(...x.node.filter(({label:b})=>b!=="Module"&&b!=="Type"))}return{title:c[0].id,facts:w,follow:m}}};function As(r,e){let t=r.nodes.filter(i=>i.kind==="op"),o=[...T(t,i=>i.op)].sort((i,a)=>a[1].length-i[1].length),n=o[0]?.[1].length??1,s=o.map(([i,{length:a}])=>{let l=d("i");return l.style.width=`${100*a/n}%`,d("li",{},R({class:"ow-link",title:`Find ${i}`,tabindex:"-1"},()=>e(i),i),d("span",{},l),a.toLocaleString("en"))});return d("div",{class:"ow-overview"},d("h4",{},`${C(o.length,"kind")} of op`),d("ul",{},...s))}var ft=class{constructor(e){this.pane=e}pane;#e=[];followEdge(e){let{scene:t}=this.pane,o=this.#t();if(!o)return this.#n();if(t.open.has(o)&&e==="downstream")return this.#o(o);let n=t.locate(o),i=S(Q(o,e).map(a=>_(a,t.open))).map(a=>({...t.locate(a),box:a}));return this.#e=i.toSorted((a,l)=>a.x-l.x||a.y-l.y).map(({box:a})=>a),An(i,n)?.box}moveSideways(e){let{scene:t}=this.pane,o=this.#t();if(!o)return this.#n();let n=this.#e,s=n.indexOf(o);if(s>=0&&n.length>1)return n.at((s+e)%n.length);let i=t.locate(o),l=t.within({...i,x:0,width:t.layout.width}).filter(c=>!c.layout&&(c.x-i.x)*e>=(e>0?i.width:1));return An(l,i)?.box}#t(){let[e]=this.pane.selection.subjects;return e&&_(e,this.pane.scene.open)}#o(e){let[t]=e.children;return t&&this.pane.scene.open.has(t)?this.#o(t):t}#n(){let{scene:e,surface:t}=this.pane;return e.within(t.camera.area).filter(n=>!n.layout).sort((n,s)=>n.y-s.y||n.x-s.x)[0]?.box??this.#o(e.root)}};function An(r,e){let t=({x:o,y:n,width:s})=>Math.abs(n-e.y)+Math.abs(o+s/2-e.x-e.width/2)/4;return r.toSorted((o,n)=>t(o)-t(n))[0]}var gt=60;function Hn(r,e){let{canvas:t}=e.surface,{ownsWheel:o,signal:n}=r.options,s={click:(i,a,l)=>Hs(r,e,i,a,l),hover:(i,a)=>e.hover(e.hitTest(i,a)),leave:()=>e.hover({}),drag:(i,a)=>e.navigator.userCamera().drag(i,a,e.scene.layout),scroll:(i,a)=>e.navigator.userCamera().scroll(i,a,e.scene.layout),zoom:(i,a,l)=>r.paneGroup.zoom(e,i,a,l)};En(t,s,o,n),H(t,{...Is(r,e),"Shift+ArrowUp":()=>s.drag(0,gt),"Shift+ArrowDown":()=>s.drag(0,-gt),"Shift+ArrowLeft":()=>s.drag(gt,0),"Shift+ArrowRight":()=>s.drag(-gt,0)})}function Hs({selector:r,paneGroup:e},t,o,n,s){let{placed:i,onChevron:a,tensor:l}=t.hitTest(o,n);if(l?.source.node)return r.select(t,[l.source.node],l);let c=i?.box.node;if(i?.box.plan){let u=a||!i.layout;if(c||r.inspect(t,i.box),u&&e.setOpen(t,i.box,!i.layout),!c||a)return}let h=t.selection.target.nodes,p=s?h.filter(u=>u!==c):[],m=s&&p.length<h.length;r.select(t,c&&!m?[...p,c]:p)}function Is(r,e){let{selector:t,paneGroup:o}=r,n=new ft(e),s=l=>l&&t.visit(e,l),i=()=>e.selection.subjects[0]&&_(e.selection.subjects[0],e.scene.open),a=[..."123456789"].map(l=>[l,()=>o.openToDepth(Number(l),[e])]);return{...Object.fromEntries(a),ArrowUp:()=>s(n.followEdge("upstream")),ArrowDown:()=>s(n.followEdge("downstream")),ArrowLeft:()=>s(n.moveSideways(-1)),ArrowRight:()=>s(n.moveSideways(1)),Enter(){let l=i();l?.plan&&o.setOpen(e,l,!e.scene.open.has(l))},Backspace(){let l=i()?.parent;l?.parent&&(s(l),o.setOpen(e,l,!1))},t(){let{subjects:l,target:c}=e.selection,[h]=l;if(!h?.node||h.plan)return;let p=(c.tensor?.result??-1)+1,m=p<h.node.outputs.length?{source:h,result:p}:void 0;t.select(e,[h.node],m)},Escape(){return t.direction?t.toggleTrace(t.direction):e.selection.empty?r.element.closest(".ow-full")?r.options.toggleFullscreen():!1:t.select(e,[])},"+":()=>o.zoom(e,1.3),"=":()=>o.zoom(e,1.3),"-":()=>o.zoom(e,1/1.3),f:()=>o.fit([e]),r:()=>o.reset(),e:()=>o.openToDepth(1/0,[e]),c:()=>o.openToDepth(0,[e]),z:()=>o.zoomToNeighbours(e),u:()=>t.toggleTrace("upstream"),d:()=>t.toggleTrace("downstream"),n:()=>r.toolbar.changes.step(1),p:()=>r.toolbar.changes.step(-1),"/":()=>r.toolbar.search.focus(),"?":()=>r.toolbar.help.toggle()}}function In(r){return r.kind==="module"?r.path:`${B(r).find(t=>t.kind==="module")?.path} ${r.kind} ${r.node?.id??r.name}`}var wt=class{constructor(e){this.panes=e}panes;linked=!0;#e=new Map;reset(){for(let o of this.panes)o.navigator.resetGroups();let[e,...t]=this.linked?this.panes:[];for(let o of t.length&&e?e.graph.boxes.slice(1):[]){if(!o.plan||!e)continue;let n=e.scene.open.has(o);for(let s of t)for(let i of this.matchingGroups(o,s))s.scene.setOpen(i,n)}this.showTop(this.panes)}showTop(e){for(let n of e)n.navigator.showTop();if(!this.linked)return;let o=this.panes.find(n=>n.navigator.movedByUser)?.surface.camera.scale??this.#t();for(let n of e)n.navigator.showTop(o)}fit(e=this.panes){let t=this.linked?this.panes:e;for(let n of t)n.navigator.userCamera().fit(n.scene.layout);if(!this.linked)return;let o=this.#t();for(let{surface:n,scene:s}of t)n.camera.showTop(s.layout,o)}zoom(e,t,o,n){let s=e.navigator.userCamera(),i=e.navigator.zoomCentre();s.zoom(t,o??i.x,n??i.y,e.scene.layout),o===void 0&&t<1&&s.removeEmptySpace(e.scene.layout),this.copyScale(e)}copyScale(e){if(!(!this.linked||!e.surface.camera.width))for(let t of this.panes)t.navigator.rescale(e.surface.camera.scale)}zoomToNeighbours(e){let t=(this.linked?this.panes:[e]).filter(n=>!n.selection.empty);for(let n of t)n.navigator.zoomToNeighbours();let[o]=t.sort((n,s)=>n.surface.camera.scale-s.surface.camera.scale);o&&this.copyScale(o)}setOpen(e,t,o){e.navigator.setOpen(t,o);for(let n of this.linked?this.panes:[]){let s=n===e?[]:this.matchingGroups(t,n),{scene:i,navigator:a}=n,l=s.find(c=>_(c,i.open)===c)??s[0];l&&(o&&i.reveal(l),a.changeLayout(()=>{for(let c of s)c!==l&&i.setOpen(c,o)},l),a.setOpen(l,o))}}openToDepth(e,t=this.panes){for(let o of this.linked?this.panes:t){let{navigator:n,graph:s,scene:i,surface:a}=o;n.changeLayout(()=>{let l=new Map([[s.root,0]]);for(let c of s.boxes){if(!c.plan||!c.parent)continue;let h=c.kind==="delegate"&&this.panes.length>1,p=(l.get(c.parent)??0)+(h?0:1);l.set(c,p),i.setOpen(c,p+(h?1:0)<=e)}}),a.camera.removeEmptySpace(i.layout)}this.showTop(this.panes.filter(o=>!o.navigator.movedByUser))}matchingGroups(e,t){let o=()=>t.graph.boxes.filter(n=>n.plan&&n.parent);return k(this.#e,t,()=>T(o(),In)).get(In(e))??[]}#t(){return Math.min(...this.panes.map(e=>e.surface.camera.scale))}};var Pe=class{constructor(e,t,o){this.graphs=e;this.wires=o;let n=new Set(o.flat().map(s=>s.name));this.scales=t.filter(s=>n.has(s.name))}graphs;wires;scales;#e=new Map;scale(e){return this.scales.find(t=>t.name===e)}colourOverlayName(e){return e&&((this.scale(e)??this.scale("Changes"))?.name??null)}overlay(e,t){let o=this.scale(t);if(o)return k(this.#e,`${e} ${t}`,()=>{let n={nodes:[],values:[],fields:[],label:[],tooltip:[],column:null},s=f(this.wires,e).find(i=>i.name===t);return tn(f(this.graphs,e),o,s??{name:o.name,...n})})}shownIn(e,t,o){let n=this.overlay(e,this.colourOverlayName(t)),s=o.flatMap(c=>this.overlay(e,c)??[]),i=!!n&&!n.scale.categories,a=s.filter(c=>c!==n||!i||c.label.length),l=(this.wires[e]??[]).flatMap(({name:c})=>this.scale(c)?.series?this.overlay(e,c)??[]:[]);return{colour:n,written:a,listed:S([...n?[n]:[],...s,...l])}}get syncFields(){let t=this.wires.flat().filter(n=>n.column!==null).flatMap(({name:n,fields:s})=>s.map(([i])=>JSON.stringify([n,i]))),o=t.filter((n,s)=>t.indexOf(n)!==s);return S(o).map(n=>JSON.parse(n))}};var U=.85,_s=.6,zs=1.25,$=8,xt=80,bt=class{x=0;y=0;scale=1;width=0;height=0;hasMinimap=!1;get minimapWidth(){return this.hasMinimap?this.width<480?26:56:0}get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:t,width:o,height:n}){let s=this.scale;return{x:(e-this.x)/s,y:(t-this.y)/s,width:o/s,height:n/s}}toCanvas({x:e,y:t,width:o,height:n}){let s=this.scale;return{x:e*s+this.x,y:t*s+this.y,width:o*s,height:n*s}}fit(e){this.showTop(e,this.#e(e))}zoomTo(e){this.scale=this.#e({width:e.width+60,height:e.height+40}),this.centre(e)}get pose(){return[(this.width/2-this.x)/this.scale,-this.y/this.scale,this.scale]}set pose([e,t,o]){Object.assign(this,{x:this.width/2-e*o,y:-t*o,scale:o})}isVisible(e){return pe(e,this.area)}fitReadably(e){let t=this.#e(e);if(t>U*.85){this.showTop(e,t);return}let o=(this.width-this.minimapWidth-2*$)/e.width;this.showTop(e,o>=_s?Math.min(o,U):U)}zoom(e,t,o,n){let s=v(this.scale*e,Math.min(this.#e(n),this.scale,.3),4);this.rescale(s,t,o)}rescale(e,t,o){this.x=t-(t-this.x)*e/this.scale,this.y=o-(o-this.y)*e/this.scale,this.scale=e}drag(e,t,o){this.x=v(this.x+e,xt-o.width*this.scale,this.width-xt),this.y=v(this.y+t,xt-o.height*this.scale,this.height-xt)}scroll(e,t,o){let n=(a,l,c,h)=>v(a-l,Math.min(a,c-$-h*this.scale),Math.max(a,$)),{x:s,y:i}=this;return this.x=n(s,e,this.width-this.minimapWidth,o.width),this.y=n(i,t,this.height,o.height),s!==this.x||i!==this.y}centre(e){let{x:t,y:o,width:n,height:s}=this.toCanvas(e);this.x+=(this.width-n)/2-t,this.y+=Math.max((this.height-s)/2,2*$)-o}show(e){let{x:t,y:o}=this,n=this.toCanvas(e),s=n.height>this.height?4*$:n.height;this.centre(e),n.x>=0&&n.x+n.width<=this.width-this.minimapWidth&&(this.x=t),n.y>=0&&n.y+s<=this.height&&(this.y=o)}scrollIntoView(e){let{x:t,y:o,width:n,height:s}=this.toCanvas(e),i=this.width-this.minimapWidth-$-n;i>$&&(this.x+=v(t,$,i)-t),this.y+=v(o,$,this.height-$-s)-o}removeEmptySpace(e){let t=(n,s,i)=>i+2*$<=s?(s-i)/2:v(n,s-$-i,$),o=e.height*this.scale>this.height||e.width*this.scale>this.width;this.x=t(this.x,this.width-(o?this.minimapWidth:0),e.width*this.scale),this.y=t(this.y,this.height,e.height*this.scale)}showTop(e,t){this.scale=t,this.x=Math.max($,(this.width-e.width*t)/2),this.y=Math.max($,(this.height-e.height*t)/2)}#e({width:e,height:t}){let[o,n]=[this.width-2*$,this.height-2*$];return v(Math.min(o/e,n/t),1e-6,zs)}};var io,_n="";function yt(r){let e=r.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}var vt=class{constructor(e,t,o){this.paint=t;let n=new ResizeObserver(()=>{let{clientWidth:i,clientHeight:a}=this.element;if(!i||!a)return;if(i===this.camera.width&&a===this.camera.height)return this.repaint();let l=this.camera.area;Object.assign(this.camera,{width:i,height:a}),e(l),this.paintNow()});n.observe(this.element);let s=new IntersectionObserver(()=>this.repaint());s.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:o}),o.addEventListener("abort",()=>{n.disconnect(),s.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=this.camera.width=0})}paint;canvas=d("canvas",{tabindex:"0",role:"application"});element=d("div",{class:"ow-viewport"},this.canvas);camera=new bt;context=yt(this.canvas);#e=0;repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.camera.width&&this.paintNow()})}measure(e,t){return io??=Object.assign(yt(d("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),_n!==t&&(io.font=_n=t),io.measureText(e).width}paintNow(){for(let e of["width","height"]){let t=Math.round(this.camera[e]*devicePixelRatio);this.canvas[e]!==t&&(this.canvas[e]=t)}this.paint()}};function zn(r,{listed:e}){let t=[te(r),r.plan?`${r.type} ${C(r.ops,"op")}`.trim():r.node?.target];for(let o of e){let{scale:n}=o,s=o.byBox.get(r);if(n.series&&o.byNode.size&&!s)continue;let i=r.plan&&!ne(n,s?.value),a=i&&s?.node.box?`, at ${te(s.node.box)}`:"",l=s?Be(o,r)+a:n.rest||"not measured",c=r.plan&&Qe.includes(n.name)?Xe(o,r):"";t.push(`${n.name}: ${c&&`${c}; `}${l}`),s&&(i||!r.plan)&&t.push(...ee(o,s,o.tooltip).map(h=>h.join(": ")))}return t.join(`
`)}function Dn(r){let{source:e,result:t}=r,o=e.node?.outputs[t],n=`${o?Oe(o):"A value"} from ${te(e)}`,s=Ye(r);return s?`${n}
Border: ${s}`:n}var ve=5,St=class{element=d("div",{class:"ow-minimap",role:"img","aria-label":"Minimap",title:"Click or drag to go there"});#e=d("canvas");#t=[];#o={x:0,y:0,width:1,height:1};constructor(e,t){let{element:o}=this;o.hidden=!0;let n=({offsetX:s,offsetY:i})=>{let{x:a,y:l,width:c,height:h}=this.#o;e(v((s-a)/c,0,1),v((i-l)/h,0,1))};o.addEventListener("pointerdown",s=>{o.setPointerCapture(s.pointerId),n(s)}),o.addEventListener("pointermove",s=>{o.hasPointerCapture(s.pointerId)&&n(s)}),t.addEventListener("abort",()=>Object.assign(this.#e,{width:0}))}paint(e,t,o,n){let{area:s}=o,[i,a]=[s.x+s.width,s.y+s.height],c=Math.max(s.x,s.y,t.width-i,t.height-a)<8||!o.hasMinimap;if(this.element.hidden!==c&&(this.element.hidden=c),c)return;let{context:h,theme:p}=e,m=o.minimapWidth,u=[t,p,e.overlay,e.found,e.trace,m,o.height];u.some((G,J)=>G!==this.#t[J])&&(this.#t=u,this.#n(e,t,m,o.height));let w=o.width-m;h.drawImage(this.#e,w,0,m,o.height);let g=this.#o,[x,b]=[g.width/t.width,g.height/t.height],y=G=>w+v(g.x+G*x,1.5,m-.5),L=G=>v(g.y+G*b,.5,o.height-3.5),[W,I]=[y(s.x),L(s.y)],Y=[W,I,y(i)-W,Math.max(L(a)-I,3)];h.fillStyle=`${p.accent}14`,h.fillRect(...Y),h.strokeStyle=`${p.accent}99`,h.strokeRect(...Y),h.fillStyle=p.accent;for(let{y:G,height:J}of n)h.fillRect(w+1,g.y+(G+J/2)*b-1,m,2)}#n(e,t,o,n){let s=this.#e;Object.assign(s,{width:o*devicePixelRatio,height:n*devicePixelRatio}),this.element.style.width=`${o}px`;let i=yt(s);i.scale(devicePixelRatio,devicePixelRatio),i.fillStyle=e.theme.panel,i.fillRect(0,0,o,n),i.fillStyle=e.theme.rule,i.fillRect(0,0,1,n);let a=(o-2*ve)/t.width,l=Math.min((n-2*ve)/t.height,.35);this.#o={x:ve,y:ve,width:t.width*a,height:t.height*l},i.transform(a,0,0,l,ve,ve);let{blocks:c}=rt(t,0,t.height,3*l);st({...e,context:i},c,{x:0,y:0,width:1/a,height:1/l})}};var Mt=class{constructor(e){this.sizes=e}sizes;#e=new Map;layOut(e,t,o){let n=this.#e.get(t)??new Map;this.#e.set(t,n);let s=this.#t(e,o),i=n.get(s);if(i)return Ds(i,e,o);let a=mn(e,t,o,this.sizes);return n.set(s,a),a}#t(e,t){let o=e.children.map((n,s)=>{let i=t[s];if(i)return`${i.width} ${i.height} ${i.entries} ${i.exits}`;let{width:a,height:l,aside:c}=this.sizes.closed(n);return`${n.kind} ${a} ${l} ${c}`});return`${!e.parent} ${this.sizes.title(e)};${o.join(";")}`}};function Ds(r,e,t){let o=r.children.map(({x:s,y:i,width:a,height:l},c)=>({box:f(e.children,c),layout:t[c],x:s,y:i,width:a,height:l})),n=r.edges.map(({wire:s,net:i,target:a,x1:l,y1:c,top:h,bottom:p,x2:m,y2:u})=>{let w=f(e.nets,i),g=a&&e.children[s[2]];return{wire:s,net:i,source:w,target:g,x1:l,y1:c,x2:m,top:h,bottom:p,y2:u}});return{...r,children:o,edges:n}}var Ws={width:0,height:0,entries:[],exits:[],children:[],edges:[]},Ne=class{constructor(e,t){this.root=e;this.#o=new Mt(t),this.#e.add(e)}root;#e=new Set;#t=new Map;#o;get open(){return this.#e}get layout(){return this.#n(this.root)??Ws}setOpen(e,t){if(!(!e.plan||e===this.root||this.#e.has(e)===t)){t?this.#e.add(e):this.#e.delete(e);for(let o of B(e))this.#t.delete(o)}}reveal(e){for(let t of B(e))this.setOpen(t,!0)}locate(e){let t=_(e,this.#e),o={x:0,y:0,width:this.layout.width,height:this.layout.height};for(let n of[...B(t).reverse(),t]){let i=(n.parent&&this.#n(n.parent))?.children.find(a=>a.box===n);i&&(o={...i,x:o.x+i.x,y:o.y+i.y})}return o}within(e){let t=[],o=(n,s,i)=>{let a=e&&{...e,x:e.x-s,y:e.y-i};for(let l of n.children)a&&!pe(l,a)||(t.push({...l,x:s+l.x,y:i+l.y}),l.layout&&o(l.layout,s+l.x,i+l.y))};return o(this.layout,0,0),t}#n(e){if(!e.plan||!this.#e.has(e))return;let t=this.#t.get(e);if(!t){let o=e.children.map(n=>this.#n(n));t=this.#o.layOut(e,e.plan,o),this.#t.set(e,t)}return t}};var Fs=.7,js=16,Vs=40,qs=r=>r.kind==="module",ao=r=>`${r.kind} ${r.type.split(" + ").at(-1)}`;function Wn(r,e,t){let o=s=>s.kind!=="range"&&s.ops>r.root.ops*Fs&&!!s.plan;for(let s=r.root.children.find(o);s;s=s.children.find(o))r.setOpen(s,!0);let n=new Set;for(let s=0;s<Vs;s++){let i=[...r.open].flatMap(u=>u.children).filter(u=>u.plan&&!r.open.has(u)),a=i.filter(u=>u.kind==="range"),l=new Set(a.flatMap(u=>u.children.filter(qs).map(ao))),c=i.filter(u=>!n.has(u)&&!l.has(ao(u))),h=[...T(c,ao).values()],p=u=>u.reduce((w,g)=>w+g.ops,0),m=h.sort((u,w)=>p(w)-p(u))[0];if(!m)return;for(let u of m)r.setOpen(u,!0);if(!(r.root.ops<=js)&&!(r.layout.width<=e&&r.layout.height<=t))for(let u of m)r.setOpen(u,!1),n.add(u)}}var Ks=8,Tt=class{constructor(e){this.pane=e}pane;movedByUser=!1;get camera(){return this.pane.surface.camera}get state(){let{graph:e,scene:t}=this.pane,o=e.boxes.flatMap((s,i)=>t.open.has(s)?i:[]),n=this.pane.selection.target.nodes[0]?.id??null;return{open:o,pose:this.movedByUser?this.camera.pose:null,subject:n}}set state({open:e,pose:t}){let{graph:o,scene:n}=this.pane,s=new Set(e);for(let[i,a]of o.boxes.entries())n.setOpen(a,s.has(i));t?this.userCamera().pose=t:this.showTop()}userCamera(){return this.movedByUser=!0,this.pane.surface.repaint(),this.camera}resetGroups(){let{scene:e}=this.pane;for(let t of[...e.open])e.setOpen(t,!1);Wn(e,this.camera.width/U-20,this.camera.height/U-20)}showTop(e){let{camera:t}=this,{scene:o,graph:n,surface:s}=this.pane;this.movedByUser=!1,e?t.showTop(o.layout,e):t.fitReadably(o.layout);let[i]=n.root.children;i&&t.show(o.locate(i)),t.removeEmptySpace(o.layout),s.repaint()}reveal(e){let{scene:t}=this.pane,[o]=e,n=t.open.size;for(let l of e.length>Ks?e.slice(0,1):e)t.reveal(l);if(!o||!this.camera.width)return;let s=this.userCamera();this.#e();let{x:i,y:a}=s;t.open.size===n&&s.scale>=U/2?s.show(t.locate(o)):(s.scale<U*.85&&(s.scale=U),s.centre(t.locate(o))),(i!==s.x||a!==s.y)&&s.removeEmptySpace(t.layout)}setOpen(e,t){let{scene:o}=this.pane;this.#e(),this.changeLayout(()=>o.setOpen(e,t),e),t?this.userCamera().scrollIntoView(o.locate(e)):(this.userCamera().show(o.locate(e)),this.camera.removeEmptySpace(o.layout))}changeLayout(e,t){let{camera:o,pane:n}=this,s=o.width?t??this.#o():void 0,i=s&&n.scene.locate(s);if(e(),n.surface.repaint(),!s||!i)return;let a=n.scene.locate(s);o.x+=(i.x+i.width/2-a.x-a.width/2)*o.scale,o.y+=(i.y-a.y)*o.scale}zoomCentre(){let{camera:e}=this,t=this.#t(),o=t?this.pane.scene.locate(t):e.area,{x:n,y:s,width:i,height:a}=e.toCanvas(o);return{x:v(n+i/2,0,e.width),y:v(s+a/2,0,e.height)}}rescale(e){let{camera:t}=this;if(t.scale===e||!t.width)return;let{x:o,y:n}=this.zoomCentre();this.userCamera().rescale(e,o,n),t.removeEmptySpace(this.pane.scene.layout)}zoomToNeighbours(){let{scene:e,selection:t}=this.pane,[o]=t.subjects;if(!o)return;e.reveal(o);let n=[o,...Q(o,"upstream"),...Q(o,"downstream")];this.userCamera().zoomTo(ko(n.map(s=>e.locate(s))))}jump(e,t){let{scene:o}=this.pane,{layout:n}=o,s=this.userCamera(),i=e*n.width;s.centre({x:i,y:t*n.height,width:0,height:0});let a=o.within({...s.area,x:0,width:n.width}).filter(c=>!c.layout),[l]=a.sort((c,h)=>Math.abs(c.x-i)-Math.abs(h.x-i));l&&s.show({...l,y:t*n.height,height:0}),s.removeEmptySpace(n)}resized(e){let{camera:t}=this,{scene:o,selection:n}=this.pane;if(!this.movedByUser)return;t.x+=(t.width-e.width*t.scale)/2;let s=n.subjects[0]&&o.locate(n.subjects[0]);s&&s.y>=e.y&&s.y<=e.y+e.height&&!n.target.group&&t.show(s)}breadcrumbs(){let{scene:e}=this.pane,{area:t}=this.camera,o=this.#t();if(o){let a=_(o,e.open);return[...B(a).reverse().slice(1),a]}let n={...t,y:t.y+t.height/2,height:0},i=e.within(n).filter(a=>a.layout&&a.y<t.y).at(-1)?.box;return i?[...B(i).reverse().slice(1),i]:[]}#e(){this.camera.height=this.pane.surface.element.clientHeight||this.camera.height}#t(){let[e]=this.pane.selection.subjects;return e&&this.camera.isVisible(this.pane.scene.locate(e))?e:void 0}#o(){let{area:e}=this.camera,t={...e,y:e.y+e.height/2,height:100};return this.#t()??this.pane.scene.within(t).find(o=>!o.layout)?.box}};var Us=100,Se=class{constructor(e={nodes:[]}){this.target=e;let t=S(e.nodes.flatMap(n=>n.box??[]));this.selected=new Set(t),this.subjects=e.group?[e.group]:t;let o=t.flatMap(n=>n.reads);this.feeding=new Te(new Set(t.flatMap(z)),new Set(o)),e.direction&&this.subjects.length&&(this.trace=Xo(this.subjects,e.direction))}target;selected;subjects;feeding;trace;#e=new WeakMap;highlightsIn(e){return k(this.#e,e.layout,()=>{let t=new Set([...this.selected,...this.subjects]),o=new Set([...t].map(i=>_(i,e.open))),n=Math.ceil(o.size/Us),s=[...o].filter((i,a)=>a%n===0&&!e.open.has(i));return{selected:t,holding:o,minimapMarks:s.map(i=>e.locate(i))}})}get empty(){return!this.target.nodes.length&&!this.target.group}};var kt=class{constructor(e,t){this.graph=e;this.options=t;let{signal:o}=t;this.surface=new vt(n=>{n.width&&this.navigator.resized(n),t.onResize(!n.width)},()=>this.#r(),o),this.navigator=new Tt(this),this.labels=this.#n(),this.scene=new Ne(e.root,this.labels),this.#o=new St((n,s)=>this.navigator.jump(n,s),o),this.surface.canvas.ariaLabel=`Graph of ${e.name}. Press ? for its keys.`,this.surface.element.append(this.#o.element),this.element=d("section",{class:"ow-pane"},this.surface.element)}graph;options;element;surface;navigator;scene;overlays={written:[],listed:[]};selection=new Se;searchHits=[];shapes=[];theme=F.light;#e;#t=new Set;labels;#o;setStyle(e,t){this.theme=e,this.surface.camera.hasMinimap=t,this.surface.repaint()}setOverlays(e){let t=({colour:s,written:i})=>[s,...i],[o,n]=[t(this.overlays),t(e)];this.overlays=e,this.surface.repaint(),!(o.length===n.length&&o.every((s,i)=>s===n[i]))&&this.navigator.changeLayout(()=>{let{open:s}=this.scene;this.labels=this.#n(),this.scene=new Ne(this.graph.root,this.labels);for(let i of s)this.scene.setOpen(i,!0)})}setSelection(e){this.selection=e,this.surface.repaint()}setSearchHits(e){this.searchHits=e,this.#t=Ve(e.flatMap(t=>t.box??[])),this.surface.repaint()}hitTest(e,t){let{camera:o}=this.surface,n=o.toScene({x:e,y:t,width:0,height:0}),s=this.scene.within(n),i=s.at(-1),a=i?.layout?Xt(i,this.labels.title(i.box),o.area.x):0,l=i?.box.plan?n.x-i.x-a:-1,c=l>=0&&l<P+se;if(i&&!i.layout)return{placed:i,onChevron:c};let h=i&&n.y<=i.y+Re,p=o.scale<.55/2?[]:[oe(this.scene),...s],m=an(p,n.x,n.y,(h?2:5)/o.scale);return m?{tensor:m}:h?{placed:i,onChevron:c}:{}}hover({placed:e,tensor:t}){let{canvas:o}=this.surface,n=e?.box;o.style.cursor=n||t?"pointer":"",!(n&&n===this.#e)&&(o.title=n?zn(n,this.overlays):t?Dn(t):"",n!==this.#e&&this.surface.repaint(),this.#e=n)}#n(){return new Ze((e,t)=>this.surface.measure(e,t),this.overlays)}#r(){let{camera:e,context:t}=this.surface,{scene:o,selection:n}=this,{tensor:s}=n.target,{selected:i,holding:a,minimapMarks:l}=n.highlightsIn(o),c={context:t,theme:this.theme,labels:this.labels,overlay:this.overlays.colour,scale:e.scale,left:e.area.x,hovered:this.#e,found:this.#t,selected:i,holding:a,tensor:s,trace:n.trace,delegates:this.graph.delegates};this.shapes=Sn(c,o,e,n.feeding),this.#o.paint(c,o.layout,e,l),this.options.onPaint()}};var Et=class{constructor(e,t,o,n){this.sheet=e;this.paneGroup=t;this.store=o;this.events=n;this.activePane=f(t.panes,0)}sheet;paneGroup;store;events;overlaySet;activePane;#e;#t="";get direction(){return this.#e}readFromModel(){let{store:e}=this,{panes:t}=this.paneGroup,o=e.get("_selection")??{pane:0,ids:[e.get("selected")??[]]};if(JSON.stringify(o.ids)===this.#t)return;let n=t.map((i,a)=>Fn(i,o.ids[a]??[])),s=t.filter((i,a)=>!Ys(i.selection.target.nodes,f(n,a)));this.activePane=t[o.pane]??this.activePane,this.#t=JSON.stringify(o.ids),this.#o(n.map(i=>({nodes:i}))),this.reveal(this.paneGroup.linked?t:s),this.events.onSelect(o)}selectIds(e,t){let o=f(this.paneGroup.panes,e);this.select(o,S(Fn(o,t)))}select(e,t,o){let{panes:n,linked:s}=this.paneGroup;this.activePane=e;let i=n.map(h=>{if(h===e)return{nodes:t,tensor:o};if(!s)return h.selection.target;let p=S(t.flatMap(this.#n(e,h))),m=p[0]?.box;return{nodes:p,tensor:o&&m&&{source:m,result:o.result}}}),a=i.map(({nodes:h})=>h.map(p=>p.id)),l={pane:n.indexOf(e),ids:a};this.#t=JSON.stringify(a),this.#o(i),this.reveal(n.filter(h=>h===e?!o:s));let c=this.store.get("_selection");this.store.set(c?{_selection:l}:{selected:f(a,0)}),this.events.onSelect(l)}inspect(e,t){let{paneGroup:o}=this;this.activePane=e;let n=o.panes.map(s=>{let{target:i}=s.selection;return s===e?{nodes:i.nodes,group:t}:o.linked?{nodes:i.nodes,group:o.matchingGroups(t,s)[0]}:i});this.#o(n)}visit(e,t){if(t.node){this.select(e,[t.node]);return}this.inspect(e,t),this.reveal(this.paneGroup.panes.filter(o=>o.selection.target.group))}toggleTrace(e){this.#e=e===this.#e?void 0:e,this.#o(this.paneGroup.panes.map(t=>t.selection.target))}reveal(e){let{camera:t}=this.activePane.surface,o=t.scale;for(let s of e)s.navigator.reveal(s.selection.subjects);let n=e.find(s=>s.surface.camera.scale!==o);this.paneGroup.copyScale(t.scale===o&&n?n:this.activePane)}#o(e){e.every(({nodes:t,group:o})=>!t.length&&!o)&&(this.#e=void 0),this.paneGroup.panes.forEach((t,o)=>{t.setSelection(new Se({...f(e,o),direction:this.#e}))}),this.events.onTargetsChange()}#n(e,t){let o=this.store.get("sync"),[n,s]=[this.paneGroup.panes.indexOf(e),this.paneGroup.panes.indexOf(t)];if(o==="id")return Qs(t.graph);if(!Array.isArray(o))return Js(f(f(this.sheet.counterparts,n),s),t.graph);let[i,a]=o;return Xs(a,this.overlaySet?.overlay(n,i),this.overlaySet?.overlay(s,i))}};function Fn({graph:r},e){return e.flatMap(t=>r.byId.get(t)??[])}function Ys(r,e){return r.length===e.length&&r.every((t,o)=>t===e[o])}function Js(r,e){return t=>f(r,t.index).map(o=>f(e.nodes,o))}function Qs(r){return e=>[r.byId.get(e.id)??[]].flat()}function Xs(r,e,t){let o=a=>[...a?.byNode.values()??[]].flatMap(l=>a?ee(a,l,[r]).map(([,c])=>({node:l.node,text:c})):[]),n=T(o(t),({text:a})=>a),s=T(o(e),({node:a})=>a),i=T(o(e),({node:a})=>a.box?.node);return a=>(s.get(a)??i.get(a)??[]).flatMap(({text:l})=>n.get(l)??[]).map(l=>l.node)}var Zs=250,Bt=class{constructor(e,t){this.sheet=e;this.options=t;let{store:o,signal:n}=t,s=e.panes.map(l=>this.#s(Uo(l)));this.panes=s,this.overlaySet=new Pe([],[],[]),this.paneGroup=new wt(s),this.selector=new Et(e,this.paneGroup,o,{onTargetsChange:()=>this.#c(),onSelect:l=>this.element.dispatchEvent(new CustomEvent("ow-select",{bubbles:!0,detail:l}))}),this.#e=new mt(this),this.#t=new lt(this),this.toolbar=new pt(this);for(let l of s)Hn(this,l);let i=d("div",{class:"ow-panes"},...s.map(l=>l.element)),a=e.notes.join(" ");this.element.classList.toggle("ow-several",s.length>1),this.element.append(this.toolbar.element,...e.leads.flatMap((l,c)=>l?Rn(this,f(s,c),l):[]),d("div",{class:"ow-body"},i,this.#e.element),this.#t.element,a&&d("p",{class:"ow-notes",title:a},a),this.toolbar.help.element),o.watch(["sync"],()=>this.#h(),n),o.watch(["selected","_selection"],()=>this.selector.readFromModel(),n),o.watch(["colour_by","_shown"],()=>this.#a(),n),n.addEventListener("abort",()=>clearTimeout(this.#r))}sheet;options;element=d("div",{class:"ow-viewer"});panes;paneGroup;selector;toolbar;overlaySet;#e;#t;#o=0;#n="";#r=0;setLayers(e,t){let o=this.panes.map(n=>n.graph);this.selector.overlaySet=this.overlaySet=new Pe(o,e,t),this.#a()}setStyle(e,{noMinimap:t,noPanel:o}){for(let n of this.panes)n.setStyle(e,!t);this.#e.element.hidden=!!o}save(){let{store:e}=this.options;if(this.#o<this.panes.length)return;let t=this.panes.map(o=>o.navigator.state);JSON.stringify(t)!==this.#n&&(this.#n=JSON.stringify(t),e.saveState({panes:{...e.get("_state").panes,[this.sheet.method]:t}}))}#s(e){let t=new at(e,n=>{n.parent?this.selector.visit(o,n):this.paneGroup.fit([o])}),o=new kt(e,{signal:this.options.signal,onResize:n=>this.#i(n),onPaint:()=>{t.show(o.navigator.breadcrumbs()),clearTimeout(this.#r),this.#r=window.setTimeout(()=>this.save(),Zs)}});return o.element.prepend(t.element),o}#i(e){let{panes:t,paneGroup:o}=this;e&&this.#o++,!(this.#o<t.length)&&(e?this.#l():o.showTop(t.filter(n=>!n.navigator.movedByUser)))}#l(){let{panes:e,paneGroup:t,options:o}=this,n=o.store.get("_state").panes?.[this.sheet.method];e.forEach((s,i)=>{n?.[i]&&(s.navigator.state=n[i])}),n?t.showTop(e.filter(s=>!s.navigator.movedByUser)):t.reset(),this.selector.reveal(e.filter((s,i)=>n?.[i]?.subject!==s.navigator.state.subject)),this.#n=JSON.stringify(e.map(s=>s.navigator.state));for(let s of e)s.surface.paintNow();o.onReady()}#h(){let{paneGroup:e,selector:t}=this;e.linked=this.options.store.get("sync")!=="off",e.copyScale(t.activePane),this.toolbar.update()}#a(){let{store:e}=this.options,[t,o]=[e.get("colour_by"),e.get("_shown")];this.panes.forEach((n,s)=>{n.setOverlays(this.overlaySet.shownIn(s,t,o))}),this.#o===this.panes.length&&this.#i(!1),this.#t.showLegend(),this.toolbar.update(),this.#c()}#c(){let e=this.panes.some(t=>!t.selection.empty);this.element.classList.toggle("ow-selecting",e),this.#e.update(),this.#t.showActions(e),this.toolbar.changes.update()}};function lo(r){return typeof r=="string"?ze(r):r}var Lt=class{constructor(e,t,o,n){this.store=e;this.ownsWheel=t;this.signal=o;this.outer=n;let{element:s}=this,i=_e(s,l=>e.set({height:l}));s.append(d("style",{},Ae),this.#e,i),fe(s,o);let a=()=>{let l=e.get("height");s.style.height=l?`${l}px`:""};e.watch(["height"],a,o),e.watch(["_state"],()=>this.#l(),o),me(l=>{this.#n=l,this.#l()},o),o.addEventListener("abort",()=>{this.#o?.abort(),this.#t=void 0}),Object.assign(s,{probe:()=>this.#t?.panes.map(Tn)??[],choose:(l,c)=>this.choose(l,c)}),this.loaded=this.#s().catch(l=>{throw this.#e.textContent=`The graph could not be shown: ${l}. Run the cell again.`,l})}store;ownsWheel;signal;outer;element=d("div",{class:"ow-view"});loaded;#e=d("p",{class:"ow-message"},"Loading the graph\u2026");#t;#o;#n=F.light;#r;choose(e,t){this.#t?.selector.selectIds(e,t)}save(){this.#t?.save()}async#s(){let{store:e,signal:t}=this,o=e.get("_layers"),[{sheets:n},s]=await Promise.all([lo(e.get("_document")),lo(o)]);if(t.aborted)return;let i=-1,a=()=>this.#t?.setLayers(s.scales,f(s.sheets,i)),l=()=>{let h=n.findIndex(p=>p.method===e.get("method"));h!==i&&(i=h,this.#i(n,i),a())},c=async()=>{let h=e.get("_layers");if(h===o)return;o=h;let p=await lo(h);h===o&&(s=p,a())};e.watch(["method"],l,t),e.watch(["_layers"],c,t)}#i(e,t){let{element:o,store:n,ownsWheel:s}=this,i=this.#t?.element??this.#e,a=i.matches(":focus-within");this.#t?.save(),this.#o?.abort(),this.#o=new AbortController,delete o.dataset.owReady,this.#t=new Bt(f(e,t),{store:n,ownsWheel:s,signal:this.#o.signal,methods:e.map(l=>l.method).sort(),toggleFullscreen:()=>Go(o),toggleTheme:()=>{let l=this.#r?.dark?"light":"dark";n.saveState({theme:F[l]===this.#n?void 0:l})},onReady:()=>Object.assign(o.dataset,{owReady:"true"})}),i.replaceWith(this.#t.element),a&&o.querySelector("[aria-label=Method]")?.focus(),this.#l()}#l(){let e=this.store.get("_state"),t=e.theme?F[e.theme]:this.#n;if(this.#t?.setStyle(t,e),t!==this.#r){this.#r=t;for(let o of[this.element,this.outer])o&&ue(o,t)}}};function jn(r,e,t,o){let{run:n,saved:s}=r,{sheet:i,layers:a,colourBy:l}=qo(n,e),c={_document:{sheets:[i]},_layers:a,_shown:[],method:i.method,colour_by:l,sync:"auto",_selection:{pane:0,ids:e.map(()=>[])},...t.graph,_state:{...t.graph?._state,...s.state.switches},height:s.state.graphHeight};c.colour_by&&!a.scales.some(({name:m})=>m===c.colour_by)&&(c.colour_by=l);let h=new EventTarget,p={get:m=>c[m],set(m,u){c[m]=u;let{panes:w,...g}=c._state;m==="height"?s.state.graphHeight=c.height:t.graph={...t.graph,[m]:m==="_state"?{panes:w}:u},s.state.switches=g,h.dispatchEvent(new Event(`change:${m}`))},on:(m,u)=>h.addEventListener(m,u),off:(m,u)=>h.removeEventListener(m,u),save_changes(){s.save(),r.restyle()}};return new Lt(new de(p),!r.hasKernel,o)}function Rt({lens:r,name:e,unit:t}){return JSON.stringify([r,e,t])}function Vn(r,e){let t=Number.isSafeInteger(r)&&e!=="B"&&Math.abs(r)<1e7;return Ee(t?xe(r):we(r,3,e),e)}function co({value:r,unit:e}){if(r===null)return d("span",{class:"ow-run-value ow-muted"},"not measured");let t=`${xe(Number(r))} ${e}`.trim();return d("span",{class:"ow-run-value",title:t},Vn(Number(r),e))}var ei=80;function ti({unit:r,worst:e,value:t},o){let n=Math.abs(o)<.05||o<0&&Number(t)>=ei;return!o||!e||r==="dB"&&n?"":o>0==(e==="high")?"worse":"better"}function ho(r,e,t,o=null){let n=o??ti(r,e),s={class:"ow-run-change","data-verdict":n},i=r.unit==="dB"&&Math.abs(e)<.005;if(!e||i)return d("span",s,n);let a=r.unit==="%"?"pt":r.unit,l=e>0?"+":"",c=`${`${l}${xe(e)} ${a}`.trim()} from ${t}`;return d("span",{...s,title:c},`${l}${Vn(e,a)} ${n}`.trim())}function qn(r){let e=f(r,0),t=r.flatMap(s=>s.figures),o=[...T(t,Rt)].map(([s,i])=>{let a=m=>m.figures.find(u=>Rt(u)===s),l=Number(a(e)?.value??Number.NaN),c=r.map(m=>{let u=a(m);if(!u)return d("td",{class:"ow-muted"},"none");let w=Number(u.value??Number.NaN)-l;return d("td",{},co(u),ho(u,w,e.key))}),{name:h,lens:p}=f(i,0);return d("tr",{},d("th",{scope:"row",title:`From the lens ${p}`},h),...c)}),n=r.map(({key:s})=>d("th",{scope:"col"},s));return d("table",{class:"ow-run-numbers"},d("caption",{},`Changes are from ${e.key}.`),d("thead",{},d("tr",{},d("td"),...n)),d("tbody",{},...o))}function Kn(r){let{name:e}=r;if("labels"in r){let s=new Float64Array(r.codes).map(i=>i<0?Number.NaN:i);return{name:e,values:s,labels:r.labels,format:i=>r.labels[i]??""}}let t=new Float64Array(r.values.map(s=>Number(s??Number.NaN))),o=r.whole?s=>s.toLocaleString("en"):oi(t);return{name:e,values:t,format:s=>Number.isNaN(s)?"":(Number.isFinite(s)?o(s):s<0?"-\u221E":"\u221E").replace(/^-/,"\u2212")}}function oi(r){let t=r.filter(Number.isFinite).map(Math.abs).reduce((i,a)=>Math.max(i,a),0),o=t>=1e4?0:t>=10?2:4,n={minimumFractionDigits:o,maximumFractionDigits:o},s=new Intl.NumberFormat("en",n);return i=>{let a=Math.abs(i);return(a===0||a>=Math.min(1,10**(1-o)))&&a<1e12?s.format(i):i.toExponential(2)}}function po(r,e){return r.format(r.values[e]??Number.NaN)}var ni=new Intl.Collator("en",{numeric:!0}),Un=new WeakMap;function Jn(r,e,{filter:t,sort:o}){let n=uo(r,t),i=new Uint32Array(e).map((h,p)=>p).filter(h=>n.every(({test:p})=>p(h))),a=o&&r[o.column];if(!a)return i;let[l,c]=[ri(a),o.descending?-1:1];return i.sort((h,p)=>{let[m,u]=[l[h],l[p]];return+Number.isNaN(m)-+Number.isNaN(u)||c*(m-u)||h-p})}function ri(r){let{labels:e,values:t}=r;if(!e)return t;let o=Un.get(r);if(!o){let n=new Float64Array(e.length);[...e.keys()].sort((s,i)=>ni.compare(e[s],e[i])).forEach((s,i)=>{n[s]=i}),o=t.map(s=>n[s]??Number.NaN),Un.set(r,o)}return o}var Qn=/\s*(<=|>=|!=|==|<|>|=|:)\s*/,Xn=["=","==","!=",":"];function uo(r,e){return(e.replace(new RegExp(Qn,"g"),"$1").match(/(?:"[^"]*"?|[^\s"])+/g)??[]).flatMap(o=>{let n=o.replace(/^-/,"").replaceAll('"',"").toLowerCase(),s=n?si(r,n):void 0;return s?o.startsWith("-")?{...s,test:Zn(s.test)}:s:[]})}var Ct=()=>!1;function Zn(r){return e=>!r(e)}function si(r,e){let[t="",o=""]=e.split(Qn),n=o&&r.find(a=>a.name.toLowerCase()===t);if(!n){let a=r.map(h=>er(h,p=>p.includes(e))),l=t&&o&&a.every(h=>h===Ct),c=`There is no column \u201C${t}\u201D. Use ${r.map(h=>h.name).join(", ")}.`;return{test:h=>a.some(p=>p(h)),...l?{problem:c}:{}}}let s=e.slice(t.length+o.length);if(!s)return;let i=(n.labels?ii:ai)(n,o,s);return o==="!="?{...i,test:Zn(i.test)}:i}function ii(r,e,t){return Xn.includes(e)?{test:er(r,n=>e===":"?n.includes(t):n===t)}:{test:Ct,problem:`\u201C${r.name}\u201D holds text. Use :, = or !=.`}}function ai({values:r,format:e},t,o){let n=Yn(o);if(Number.isNaN(n))return{test:Ct,problem:`\u201C${o}\u201D is not a number.`};let s=Number.isInteger(n)?n:Math.fround(n),i=h=>h===n||h===s,a=Math.max(.5,Math.abs(n)/100),l=h=>Math.abs(h-n)<=a&&Yn(e(h))===n,c=Xn.includes(t)?h=>i(h)||l(h):h=>i(h)?t.endsWith("="):t.startsWith("<")?h<n:h>n;return{test:h=>c(r[h])}}function Yn(r){let e=r.replaceAll(",","").replace("\u2212","-");return Number(e.replace(/inf.*|∞/,"Infinity"))}function er({labels:r=[],values:e},t){let o=r.map(n=>t(n.toLowerCase()));return o.includes(!0)?n=>o[e[n]]??!1:Ct}var he=24,tr=6,li=200,Ot=class{constructor(e,t){this.columns=e;this.headers=e.map(({name:l,labels:c})=>{let h=d("button",{type:"button",title:`Sort by ${l}`},l);return d("div",{role:"columnheader",class:c?"":"ow-number"},h)});let o=d("div",{class:"ow-head",role:"row","aria-rowindex":"1"},...this.headers);this.element.append(o,this.#e),this.element.ariaMultiSelectable="true";let n=e.map(ci),s=n.map(([l,c])=>`minmax(${l}px, ${c}fr)`);this.element.style.setProperty("--ow-columns",s.join(" "));let i=n.reduce((l,[c])=>l+c,0);this.element.style.setProperty("--ow-width",`${i}px`),this.element.addEventListener("scroll",()=>this.draw(),{passive:!0,signal:t});let a=new ResizeObserver(()=>this.draw());a.observe(this.element),t.addEventListener("abort",()=>a.disconnect())}columns;element=d("div",{class:"ow-grid",role:"grid",tabindex:"0"});headers;rows=new Uint32Array;selected=new Set;#e=d("div",{class:"ow-rows",role:"rowgroup"});#t=new Map;show(e){this.rows=e,this.#t.clear(),this.#e.replaceChildren(),this.#e.style.height=`${e.length*he}px`,this.element.ariaRowCount=`${e.length+1}`,this.element.scrollTop=0,this.draw()}get pageSize(){return Math.max(1,Math.floor(this.element.clientHeight/he)-1)}positionOf({target:e}){return[...this.#t].find(([,t])=>t.contains(e))?.[0]}reveal(e){let{scrollTop:t,clientHeight:o}=this.element,n=Math.min((e+2)*he-o,e*he);o&&(this.element.scrollTop=v(t,n,e*he)),this.draw()}draw(){let e=Math.max(0,Math.floor(this.element.scrollTop/he)-tr),t=Math.min(this.rows.length,e+this.pageSize+2*tr);for(let[n,s]of this.#t)n>=e&&n<t||(s.remove(),this.#t.delete(n));let o=null;for(let n=t-1;n>=e;n--){let s=this.rows[n],i=this.#t.get(n)??this.#e.insertBefore(this.#o(s,n),o);i.ariaSelected=`${this.selected.has(s)}`,this.#t.set(n,i),o=i}}#o(e,t){let o=this.columns.map(s=>{let[i,a]=[po(s,e),s.values[e]],l=s.labels||!i?i:`${a}`,c=s.labels?/^\S+$/.test(i)?"ow-path":"":"ow-number";return d("div",{role:"gridcell",class:c,title:l},d("bdi",{},i))}),n=d("div",{role:"row","aria-rowindex":`${t+2}`},...o);return n.style.top=`${t*he}px`,n}};function ci(r){let e=Math.ceil(r.values.length/li),t=[];for(let c=0;c<r.values.length;c+=e)t.push(po(r,c).length);if(!r.labels){let c=r.values.filter(Number.isFinite);for(let h of[Math.min,Math.max])t.push(r.format(c.reduce((p,m)=>h(p,m),c[0]??0)).length)}let o=r.labels?6.8:7.8,n=t.filter(Boolean).sort((c,h)=>c-h),[s=0,i=0]=[n[Math.floor(.8*n.length)],n.at(-1)],a=c=>Math.round(Math.max(c*o+20,r.name.length*7+30)),l=r.labels?v(s,Math.min(i,12),22):i;return[a(l),Math.min(a(i),600)]}var Pt=class{constructor(e,t){this.wire=e;this.options=t;this.#e=e.columns.map(Kn),this.#n={filter:"",...t.query};let o=new Ot(this.#e,t.signal);this.#t=o,o.element.ariaLabel="Table",o.element.addEventListener("click",n=>this.#p(o.positionOf(n),n)),this.#m(),o.headers.forEach((n,s)=>{n.addEventListener("click",()=>this.#h(s))}),this.element.append(t.embedded?"":d("style",{},De),d("div",{class:"ow-bar"},this.#l(),this.#o),o.element,...e.notes.map(n=>d("p",{},n))),t.embedded||me(n=>ue(this.element,n),t.signal),this.#a(),t.embedded||(this.element.dataset.owReady="true")}wire;options;element=d("div",{class:"ow-table"});#e;#t;#o=d("span",{role:"status"});#n;#r=-1;#s=-1;#i;get scroller(){return this.#t.element}select(e){let t=this.#t;e.length===t.selected.size&&e.every(o=>t.selected.has(o))||(t.selected=new Set(e),this.#c(),this.#r>=0?t.reveal(this.#r):t.draw())}#l(){let e=this.#e.find(o=>!o.labels),t=d("input",{type:"search","aria-label":"Filter rows",placeholder:`Filter: a word, column:text${e?`, ${e.name}<20`:""}`,spellcheck:"false"});return t.value=this.#n.filter,t.addEventListener("input",()=>{this.#n.filter=t.value,this.#a()}),t.addEventListener("change",()=>this.options.onQuery?.({...this.#n})),t}#h(e){let{sort:t}=this.#n,o=t?.column===e;this.#n.sort=o&&t.descending?void 0:{column:e,descending:o},this.#a(),this.options.onQuery?.({...this.#n})}#a(){let{filter:e,sort:t}=this.#n;this.#t.show(Jn(this.#e,this.wire.rows,this.#n)),this.#i=uo(this.#e,e).find(o=>o.problem)?.problem,this.#t.headers.forEach((o,n)=>{let s=t?.descending?"descending":"ascending";o.ariaSort=t?.column===n?s:"none"}),this.#c()}#c(){let{rows:e,selected:t}=this.#t;this.#r=this.#s=e.findIndex(o=>t.has(o)),this.#d()}#d(){let{rows:e,selected:t}=this.#t,o=e.length<this.wire.rows?`${e.length.toLocaleString("en")} of `:"",n=t.size&&this.#r<0?", hidden by the filter":"",s=t.size?` \xB7 ${t.size.toLocaleString("en")} selected`:"",i=`${o}${C(this.wire.rows,"row")}${s}${n}`;this.#o.textContent=this.#o.title=this.#i??i}#p(e,{shiftKey:t,ctrlKey:o,metaKey:n}){let s=this.#t,i=s.rows[e??-1];if(!(e===void 0||i===void 0)){if((!t||this.#s<0)&&(this.#s=e),this.#r=e,!o&&!n){let[a,l]=[Math.min(this.#s,e),Math.max(this.#s,e)];s.selected=new Set(s.rows.subarray(a,l+1))}else s.selected.delete(i)||s.selected.add(i);s.reveal(e),this.#d(),this.options.onSelect([...s.selected])}}#m(){let e=this.#t,o=Object.entries({ArrowDown:()=>1,PageDown:()=>e.pageSize,End:()=>1/0,ArrowUp:()=>-1,PageUp:()=>-e.pageSize,Home:()=>-1/0}).flatMap(([n,s])=>{let i=a=>()=>this.#p(v(this.#r+s(),0,e.rows.length-1),{shiftKey:a});return[[n,i(!1)],[`Shift+${n}`,i(!0)]]});H(e.element,{...Object.fromEntries(o),Escape:()=>e.selected.size?(this.select([]),this.options.onSelect([])):!1}),fe(this.element,this.options.signal)}};var hi="default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'",or=`<!doctype html><meta http-equiv="Content-Security-Policy" content="${hi}">`,di="body{margin:8px;color:#1a2029;font:12px/1.45 system-ui,sans-serif}",pi="html,body,iframe{display:block;width:100%;height:100%;margin:0;border:0}";function nr(r,e){let t=new DOMParser().parseFromString(r,"text/html");for(let s of t.querySelectorAll("link,meta,base,iframe,frame,script,template"))s.remove();for(let s of t.querySelectorAll("a,area"))for(let i of["href","xlink:href"])s.removeAttribute(i);let o=s=>d("iframe",{sandbox:"",title:e,srcdoc:s}),n=o(`${or}<style>${di}</style>${t.documentElement.outerHTML}`);return o(`${or}<style>${pi}</style>${n.outerHTML}`)}var ui=20;function rr(r,e){try{if(r.type==="failure")return Nt(r);let t=d("section",{class:"ow-run-block","data-block":r.type});if(r.title&&t.append(d("h3",{},r.title)),r.type==="table")mi(t,r,e);else if(r.type==="text")t.append(d("p",{},r.text));else{let o=nr(r.html,r.title||"A lens's markup");o.style.height=`${r.height}px`,t.append(o)}return t}catch(t){let o=`${r.title||"A block"} cannot be shown`;return Nt({type:"failure",title:o,error:`${t}`,traceback:""})}}function Nt({title:r,error:e,traceback:t}){return d("section",{class:"ow-run-block","data-block":"failure"},d("h3",{},r),d("p",{},e),t&&d("pre",{tabindex:"0","aria-label":"Traceback"},t))}function mi(r,e,t){let{saved:o,view:n,key:s,signal:i,graph:a}=t,l=u=>{n.tables={...n.tables,[s]:{...n.tables?.[s],...u}},o.save()},c=e.columns.find(({name:u})=>u==="node"),h=c&&"labels"in c?c.codes.map(u=>c.labels[u]):[],p=!1,m=new Pt(e,{signal:i,embedded:!0,query:n.tables?.[s]?.query??{},onQuery:u=>l({query:u}),onSelect(u){l({rows:u}),p=!0,h.length&&a?.choose(u.flatMap(w=>h[w]??[])),p=!1}});m.scroller.ariaLabel=e.title||"Table",m.element.classList.toggle("ow-run-few",e.rows<=ui),m.select(n.tables?.[s]?.rows??[]),h.length&&a?.watch(u=>{let w=n.tables?.[s]?.rows??[],g=h.flatMap((y,L)=>y&&u(y)?L:[]),x=new Set(w.map(y=>h[y])),b=w.every(y=>g.includes(y))&&g.every(y=>x.has(h[y]));p||b||(m.select(g),l({rows:g}))}),o.trackScroll(n,s,m.scroller,i),r.style.setProperty("--ow-least",m.scroller.style.getPropertyValue("--ow-width")),r.append(m.element)}var $t=class{constructor(e,t,o){this.tabs=e;let n=i=>{let{key:a}=f(e,(i+e.length)%e.length);this.show(a),this.#e[this.#n]?.focus(),t(a)};this.#e=e.map(({title:i,failed:a},l)=>{let c=a&&d("span",{class:"ow-run-failed"},O(M.warning),"failed");return R({role:"tab"},()=>n(l),i,c)});let s=d("div",{role:"tablist","aria-label":"Lenses"},...this.#e);H(s,{ArrowLeft:()=>n(this.#n-1),ArrowRight:()=>n(this.#n+1),Home:()=>n(0),End:()=>n(-1)}),this.element.append(s,this.#t),o.addEventListener("abort",()=>this.#o?.abort())}tabs;element=d("div",{class:"ow-run-lenses"});#e;#t=d("div");#o;#n=-1;get current(){return this.tabs[this.#n]?.key}show(...e){let o=e.map(i=>this.tabs.findIndex(a=>a.key===i)).find(i=>i>=0)??0;if(o===this.#n)return;this.#n=o,this.#e.forEach((i,a)=>{i.ariaSelected=`${a===o}`,i.tabIndex=a===o?0:-1}),this.#o?.abort(),this.#o=new AbortController;let n=f(this.tabs,o),s=d("div",{role:"tabpanel",tabindex:"0","aria-label":n.title});n.fill(s,this.#o.signal),this.#t.replaceWith(s),this.#t=s}};var Gt=class{records=[];drawings=[];errors=[];routes=new Fe;add(e){this.records.push(...e.records),this.drawings.push(...e.drawings),this.errors.push(...e.errors);for(let t of e.links)this.routes.add(t)}named(e){return this.records.filter(t=>e.includes(t.key))}describe({name:e,kind:t,reference:o}){let n=this.records[o??-1];return[!e.toLowerCase().includes(t)&&t,n&&`measured against ${n.key}`].filter(Boolean).join(" \xB7 ")}between(e,t){if(e.model!==t.model)return[];let o=[e,t].map(n=>this.records.indexOf(n));return this.records.slice(Math.min(...o),Math.max(...o)+1).flatMap(({model:n,graph:s,key:i})=>s&&n===e.model?{drawing:s.drawing,name:i}:[])}};function $e(r){return r.sections.filter(({blocks:t})=>t.some(o=>o.type==="failure")).map(({lens:t})=>t)}function sr(r){let e=[];for(let{sections:t}of r){let o=0;for(let{lens:n}of t)e.includes(n)||e.splice(o,0,n),o=e.indexOf(n)+1}return e}function At(r){return r.charAt(0).toUpperCase()+r.slice(1).replaceAll("_"," ")}var ir="",Ht=class{constructor(e,t){this.context=e;this.records=t;let{run:o,saved:n}=e,s=n.view(t.map(l=>o.records.indexOf(l)).join());this.#t=s,this.#o=Me(t),this.#o.length<t.length&&this.element.append(this.#s()),this.#o.length&&this.element.append(this.#i());let i=sr(t).map(l=>this.#l(l)),a=t.length>1;if(a&&t.some(({figures:l})=>l.length)){let l=c=>c.append(qn(t));i.unshift({key:ir,title:"Headlines",fill:l})}if(i.length){let l=h=>{s.tab=n.state.tab=h,n.save()};this.#n=new $t(i,l,this.#e.signal);let[c]=a?[ir]:$e(f(t,0));this.#n.show(s.tab,c,n.state.tab,fi(f(t,0))),s.tab=this.#n.current,this.element.append(this.#n.element)}else if(!this.#o.length){let l=e.lens?`The lens ${e.lens} has nothing`:"No lens has anything",c=t.some(({figures:h})=>h.length)?" more":"";this.element.append(d("p",{class:"ow-message"},`${l}${c} to show here.`))}}context;records;element=d("div",{class:"ow-run-detail"});#e=new AbortController;#t;#o;#n;#r;showLens(e){this.#n?.show(e),this.#t.tab=e,this.context.saved.save()}close(){this.#r?.save(),this.#e.abort(),this.element.replaceChildren()}#s(){let{records:e}=this,t=f(e,0),[o,n]=e.length>1?["Comparison",e.map(({key:s})=>s).join(" \xB7 ")]:[t.key,this.context.run.describe(t)];return d("header",{},d("h2",{},o),d("span",{class:"ow-muted"},n))}#i(){try{return this.#r=jn(this.context,this.#o,this.#t,this.#e.signal),this.#r.element}catch(e){return Nt({type:"failure",title:"The graph cannot be drawn",error:`${e}`,traceback:""})}}#l(e){let{records:t}=this,{saved:o}=this.context,n=this.#t,s=(a,l)=>{let c=t.map((h,p)=>{let m=h.sections.find(g=>g.lens===e)?.blocks??[],u=this.#h(h,l),w=m.map((g,x)=>rr(g,{saved:o,view:n,signal:l,graph:u,key:`${p} ${x} ${e}`}));return d("div",{class:"ow-run-blocks"},t.length>1&&d("h2",{},h.key),...w.length?w:[d("p",{class:"ow-muted"},"Nothing from this lens.")])});a.append(...c),o.trackScroll(n,`tab ${e}`,a,l)},i=t.some(a=>$e(a).includes(e));return{key:e,title:At(e),failed:i,fill:s}}#h(e,t){let[o,n]=[this.#r,this.#o.indexOf(e)];if(!o||!e.graph)return;let{nodes:s,boxes:i}=f(this.context.run.drawings,e.graph.drawing).pane;return{choose:a=>o.choose(n,a),watch:a=>{let l=new Map(s.map(([p,,m])=>[p,s[i[m]?.node??-1]?.[0]])),c=p=>{let m=new Set(p?.ids[n]);a(u=>m.has(u)||m.has(l.get(u)))},h=p=>c(p.detail);o.element.addEventListener("ow-select",h,{signal:t}),this.#t.graph?._selection&&c(this.#t.graph._selection)}}}};function fi({sections:r}){return[t=>t.type==="text"&&t.alert,t=>t.type==="table"&&t.columns.some(({name:o})=>o==="node"),t=>t.type==="text"].flatMap(t=>r.filter(({blocks:o})=>o.some(t)))[0]?.lens}var It=class{constructor(e){this.context=e;let t=n=>()=>{let s=this.#e.filter(({element:a})=>!a.hidden),i=s.indexOf(this.#r)+n;this.#h(s[v(i,0,s.length-1)])},o=n=>()=>this.#r&&n(this.#r);H(this.element,{ArrowDown:t(1),ArrowUp:t(-1),Home:t(-1/0),End:t(1/0),ArrowRight:o(n=>this.#c(n,!1)),ArrowLeft:o(n=>n.region&&!this.#a(n)?this.#c(n,!0):this.#h(n.around.at(-1))),Enter:o(n=>n.element.click())," ":o(({element:n})=>(n.querySelector("input")??n).click())})}context;element=d("div",{class:"ow-run-tree",role:"tree","aria-label":"Records"});#e=[];#t=new Map;#o=[];#n=0;#r;update(e,t){let{records:o}=this.context.run;for(let a of o.slice(this.#n))this.#s(a);this.#n=o.length,this.element.style.setProperty("--ow-figures",`${Math.max(this.#t.size,1)}`);let n=o.filter(({kind:a})=>a!=="comparison"),s=S(n.map(({model:a})=>a));for(let{element:a,record:l}of this.#e){if(!l)continue;a.ariaSelected=`${l===e}`;let c=a.querySelector("input");c&&(a.ariaChecked=`${t.includes(l)}`),c&&(c.checked=t.includes(l));let h=a.querySelector(".ow-run-model"),p=s.indexOf(l.model);h.hidden=s.length<2||p<0,h.textContent=p<26?String.fromCharCode(65+p):`${p+1}`,h.style.borderColor=`var(--ow-${p%9})`}let i=this.#e.find(({record:a})=>a&&a===e);this.element.matches(":focus-within")||(this.#r=i??this.#r),this.#d()}reveal(e){let t=this.#e.find(l=>l.record===e);if(!t)return;for(let l of t.around)this.#a(l)&&this.#c(l,!1);let{offsetTop:o,offsetHeight:n}=t.element,{scrollTop:s,clientHeight:i}=this.element,a=Math.min(o,o+n-i);this.element.scrollTop=v(s,a,o)}#s(e){let t=this.#o.findIndex((s,i)=>s.region?.name!==e.region[i]);t>=0&&(this.#o=this.#o.slice(0,t));for(let s of e.region.slice(this.#o.length)){let i=d("div",{class:"ow-run-name"},O(M.next),d("span",{},s)),a=this.#l({region:{name:s,key:`${this.#e.length}`}},s,i);a.element.addEventListener("click",()=>this.#c(a,!this.#a(a))),this.#o=[...this.#o,a]}let o=e.figures.map(s=>{let i=Rt(s);this.#t.has(i)||this.#t.set(i,this.#t.size);let a=d("span",{class:"ow-muted",title:s.name},s.name),l=s.since??"the last stage that has it",c=ho(s,Number(s.change),l,s.mark),h=d("div",{class:"ow-run-figure"},a,co(s),c);return h.style.setProperty("--ow-column",`${(this.#t.get(i)??0)+2}`),h}),{element:n}=this.#l({record:e},e.key,this.#i(e),...o);n.classList.toggle("ow-muted",!(o.length||e.sections[0]||e.graph)),n.addEventListener("click",({target:s})=>{s.closest("label")||this.context.select(e)})}#i(e){let{run:t}=this.context,o=`Compare ${e.key}`,n=d("input",{type:"checkbox",tabindex:"-1","aria-label":o});n.addEventListener("change",()=>this.context.tick(e,n.checked));let s=$e(e).join(", "),i=`A stage of the model that starts at ${t.records[e.model]?.key}`,a=`${e.region[0]}: `,l=e.name.slice(e.name.startsWith(a)?a.length:0),c={class:"ow-run-failed",title:`Failed: ${s}`};return d("div",{class:"ow-run-name"},d("label",{title:o},e.kind!=="comparison"&&n),d("span",{title:e.name},l),d("i",{class:"ow-run-model",title:i}),s&&d("span",c,O(M.warning),"failed"))}#l(e,t,...o){let n=this.#o.length,s={role:"treeitem","aria-level":`${n+1}`,"data-name":t},i={...e,element:d("div",s,...o),around:this.#o};return i.element.style.setProperty("--ow-level",`${Math.min(n,6)}`),i.element.addEventListener("focusin",()=>{this.#r=i,this.#d()}),this.#e.push(i),this.element.append(i.element),i}#h(e){e?.element.focus(),e?.record&&this.context.select(e.record)}#a({region:e}){return!!e&&!!this.context.saved.state.closed?.includes(e.key)}#c({region:e},t){if(!e)return;let{saved:o}=this.context,n=o.state.closed?.filter(s=>s!==e.key)??[];o.state.closed=t?[...n,e.key]:n,o.save(),this.#d()}#d(){for(let t of this.#e)t.element.hidden=t.around.some(o=>this.#a(o)),t.region&&(t.element.ariaExpanded=`${!this.#a(t)}`);let e=this.#r?.element.hidden===!1?this.#r:this.#e[0];for(let t of this.#e)t.element.tabIndex=t===e?0:-1}};var ar=`.ow-run-tree {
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
`;var _t=class{constructor(e,t){this.model=e;this.signal=t;this.state=structuredClone(e.get("_state")),t.addEventListener("abort",()=>clearTimeout(this.#e))}model;signal;state;#e=0;view(e){return this.state.views??={},this.state.views[e]??={},this.state.views[e]}save(){clearTimeout(this.#e),!this.signal.aborted&&(this.#e=window.setTimeout(()=>{this.model.set("_state",JSON.parse(JSON.stringify(this.state))),this.model.save_changes()},200))}trackScroll(e,t,o,n){let s=new ResizeObserver(()=>{if(!o.clientHeight)return;s.disconnect();let i=e.scrolls?.[t];i&&o.scrollTo(...i);let a=()=>{e.scrolls={...e.scrolls,[t]:[o.scrollLeft,o.scrollTop]},this.save()};o.addEventListener("scroll",a,{passive:!0,signal:n})});s.observe(o),n.addEventListener("abort",()=>s.disconnect())}};var lr=`/* These build on the viewer's styles. */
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
`;var xi="Records appear here as obs.collect(name, stage) or obs.capture() adds them.",Ge=class{constructor(e,t,o){this.hasKernel=t;this.signal=o;let{element:n}=this,s=new de(e);[this.#e,this.lens]=[s,s.get("_lens")],this.saved=new _t(e,o);let i=s.get("_title");n.classList.toggle("ow-run-alone",this.lens!==null),n.append(d("style",{},Ae+De+lr+ar+Ko),i?d("h1",{},i):"",this.#t.element,d("div",{class:"ow-run-body"},d("nav",{},this.#n,this.#o.element),this.#r),t?_e(n,a=>s.set({height:a})):""),this.#t.update(),this.#u("Loading the run\u2026"),fe(n,o),me(a=>{this.#s=a,this.restyle()},o),s.watch(["_parts"],()=>this.#d(),o),s.watch(["selected","ticked","_comparing","height"],()=>this.#d(),o),o.addEventListener("abort",()=>this.#i?.close())}hasKernel;signal;element=d("div",{class:"ow-view ow-run"});run=new Gt;saved;lens;#e;#t=new We(this);#o=new It(this);#n=d("header");#r=d("div",{class:"ow-run-main"});#s=F.light;#i;#l="";#h;#a=0;#c=Promise.resolve();select(e,t){this.#e.set({selected:e.key,_comparing:!1}),this.#p(),t!==void 0&&this.#i?.showLens(t)}tick(e,t){let o=this.#e.get("ticked").filter(s=>s!==e.key),n=this.run.named(t?[...o,e.key]:o).map(({key:s})=>s);this.#e.set({ticked:n,_comparing:!0})}restyle(){let e=this.saved.state.switches?.theme;ue(this.element,e?F[e]:this.#s)}#d(){let e=async()=>{for(;this.#a<this.#e.get("_parts");this.#a++)this.run.add(await ze(this.#e.get(`_part_${this.#a}`)));this.signal.aborted||this.#p()};this.#c=this.#c.then(e).catch(t=>{let o=this.hasKernel?"Run the cell again.":"Write the page again.";this.#u(`The run could not be shown: ${t}. ${o}`),reportError(t)})}#p(){let{run:e,element:t}=this,o=this.#e,n=e.named(o.get("ticked")),s=o.get("_comparing")&&n.length>1,[i]=s?[]:e.named([o.get("selected")]);this.#m(),t.classList.toggle("ow-run-empty",!e.records.length),this.#t.update(),this.#o.update(i,n),this.#g(n.length,s),s||i?this.#f(i?[i]:n):e.records.length?this.#u("Select a record, or tick two to compare them."):this.#u(this.hasKernel?`Nothing is collected yet. ${xi}`:"Nothing was collected."),i&&i!==this.#h&&this.#o.reveal(i),this.#h=i,t.dataset.owRun=`${e.records.length}`}#m(){let{records:e}=this.run,t=this.#e.get("height"),o=this.lens!==null&&!Me(e).length,n=!!t&&(o||!e.length);this.element.classList.toggle("ow-run-wide",o),this.element.classList.toggle("ow-run-snug",n),this.element.style.height=n?"auto":t?`${t}px`:"",this.element.style.maxHeight=n?`${t}px`:""}#f(e){let t=Vo(this.run,Me(e)),o=JSON.stringify([e.map(({key:n})=>n),t]);o!==this.#l&&(this.#i?.close(),[this.#l,this.#i]=[o,new Ht(this,e)],this.#r.replaceChildren(this.#i.element),this.hasKernel&&t.length&&this.#e.set({_asked:t}))}#u(e){this.#i?.close(),[this.#l,this.#i]=["",void 0],this.#r.replaceChildren(d("p",{class:"ow-message",role:"status"},e))}#g(e,t){let{length:o}=this.run.records,n=this.lens===null?C(o,"record"):At(this.lens),s=(a,l)=>R({class:"ow-link"},()=>{this.#e.set(l),this.#o.element.querySelector("[tabindex='0']")?.focus()},a),i=e?"Tick one more":"Tick to compare";this.#n.replaceChildren(d("h2",{},n),o>1&&e<2?d("span",{class:"ow-muted"},i):"",e>1&&!t?s(`Compare ${e}`,{_comparing:!0}):"",e?s("Untick all",{ticked:[]}):"")}};function bi({model:r,el:e}){let t=new AbortController,{element:o}=new Ge(r,!0,t.signal);return e.classList.add("ow-host"),e.append(o),go(t,o)}function _p(r,e){r.replaceChildren(new Ge(wo(e),!1,new AbortController().signal).element)}var zp={render:bi};export{zp as default,_p as showPage};
