function q(n,e){let t=n[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${n.length}.`);return t}var V=n=>n.reduce((e,t)=>e+t,0),Fe=n=>n.reduce((e,t)=>Math.max(e,t),-1/0);function re(n,e){return n.length===e.length&&n.every((t,o)=>t===e[o])}function mt(n,e,t){return((n<0&&e<0?0:n)+e+t)%t}function U(n,e,t){let o=n.get(e);return o===void 0&&(o=t(),n.set(e,o)),o}function ve(n){return[...new Set(n)]}function pt(n,e){let t=new Map;for(let o of n){let r=t.get(e(o));r?r.push(o):t.set(e(o),[o])}return t}function R(n,e,t){return Math.max(e,Math.min(t,n))}var wt=`/* The parts that \`nameElement\` makes. The path shrinks first, and the end never does. */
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
`;var xt='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',ie=`11px ${xt}`,Hn={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},Dn={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},zn="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",gt=zn.split(" "),We={light:{...Hn,dark:!1,categories:gt,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...Dn,dark:!0,categories:gt,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function Te(n){return[1,3,5].map(e=>Number.parseInt(n.slice(e,e+2),16))}function bt(n,e,t){let o=Te(e);return`#${Te(n).map((i,c)=>Math.round(i+(q(o,c)-i)*t)).map(i=>i.toString(16).padStart(2,"0")).join("")}`}function yt({style:n,dataset:e},t){let{dark:o,ramp:r,categories:i,...c}=t;for(let[s,l]of Object.entries({...c,...i}))n.setProperty(`--ow-${s}`,String(l));n.setProperty("--ow-ramp",`linear-gradient(to right, ${r.join()})`),n.setProperty("--ow-sans",xt),n.setProperty("--ow-mono","ui-monospace, Menlo, Consolas, monospace"),n.colorScheme=e.owTheme=o?"dark":"light"}var $n=["data-jp-theme-light","data-theme","data-vscode-theme-kind","data-ow-chosen-theme"],vt="(prefers-color-scheme: dark)";function Tt(){let{jpThemeLight:n,theme:e,vscodeThemeKind:t}=document.body.dataset,o=e??t;return n&&(o=n==="false"?"dark":"light"),o?.includes("dark")??matchMedia(vt).matches?"dark":"light"}function Ve(){let n=document.body.dataset.owChosenTheme;return n==="light"||n==="dark"?n:void 0}function Bn(n){n&&(document.body.dataset.owChosenTheme??=n)}var Ue=()=>We[Ve()??Tt()];function Fn(n,e){let t=()=>n(Ue()),o=new MutationObserver(t);o.observe(document.body,{attributeFilter:$n}),e.addEventListener("abort",()=>o.disconnect()),matchMedia(vt).addEventListener("change",t,{signal:e}),t()}function Mt(n,e,t){let o=()=>{Bn(n.get("_state").theme),e(Ue())};return n.watch(["_state"],o,t),Fn(r=>{n.get("_state").theme!==Ve()&&n.saveState({theme:Ve()}),e(r)},t),()=>{let r=Ue().dark?"light":"dark";document.body.dataset.owChosenTheme=r===Tt()?"host":r}}var St=`/* Rules for all views but the table. Views share a document, so overrides must be more specific. */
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
`;var kt=`.ow-details {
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
`;function h(n,e={},...t){let o=document.createElement(n);for(let[r,i]of Object.entries(e))o.setAttribute(r,i);for(let r of t)r&&o.append(r);return o}function je(n,e,...t){let o=h("button",{type:"button",...n},...t);return o.addEventListener("click",e),o}function Et(n,e={},...t){let o=document.createElementNS("http://www.w3.org/2000/svg",n);for(let[r,i]of Object.entries(e))o.setAttribute(r,`${i}`);for(let r of t)r&&o.append(r);return o}function Ke(n){return Et("svg",{viewBox:"0 0 16 16"},Et("path",{d:n}))}function N(n,e,t){return je({class:"ow-icon",title:n,"aria-label":n},t,Ke(e))}function ue(n,e){let t=h("select",{"aria-label":n,title:n});return t.addEventListener("change",()=>e(t.value)),{element:t,show:(r,i)=>{let c=r.map(s=>Array.isArray(s)?s:[s,s]);t.replaceChildren(...c.map(([s="",l])=>h("option",{value:s},l))),t.value=i}}}var _={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",overlays:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",warning:"M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",notice:"M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var Lt=new WeakMap;function Rt(n,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return n?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function X(n,e){Lt.set(n,e),n.addEventListener("keydown",t=>{let o=Rt(e,t);!o||o()===!1||(t.preventDefault(),t.stopPropagation())})}function At(n){let{key:e}=n,[t]=n.composedPath();return n.ctrlKey||n.metaKey||n.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&n.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function Ot(n,e){n.addEventListener("keydown",o=>At(o)&&o.stopPropagation());let t=o=>{let r=o.composedPath();if(!r.includes(n))return;let i=At(o)||r.some(c=>Rt(Lt.get(c),o));r[0].toggleAttribute("data-lm-suppress-shortcuts",i)};addEventListener("keydown",t,{capture:!0,signal:e})}var It=`.ow-body {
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
`;var jn=200,Ct=40;function Pt(n,e,t){let o=()=>{let r=e.get("height");n.style.height=r?`${r}px`:""};return e.watch(["height"],o,t),Kn(n,r=>e.set({height:r}))}function Kn(n,e){let o=h("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),r=c=>{let s=Math.max(jn,Math.round(c));return n.style.height=`${s}px`,o.ariaValueNow=String(s),s},i=0;return o.addEventListener("pointerdown",c=>{c.preventDefault(),i=n.offsetHeight-c.clientY,o.setPointerCapture(c.pointerId)}),o.addEventListener("pointermove",c=>{o.hasPointerCapture(c.pointerId)&&r(i+c.clientY)}),o.addEventListener("lostpointercapture",()=>e(r(n.offsetHeight))),X(o,{ArrowUp:()=>e(r(n.offsetHeight-Ct)),ArrowDown:()=>e(r(n.offsetHeight+Ct))}),o}function Nt(n){n.matches(":fullscreen")?document.exitFullscreen():n.matches(".ow-full")||!document.fullscreenEnabled?n.classList.toggle("ow-full"):n.requestFullscreen().catch(()=>n.classList.add("ow-full"))}var _t=`.ow-toolbar {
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
`;var qn=/(([._]\d+)+|\.(default|out|[Tt]ensor\d*|Scalar|int|dim|vec|\w+_out)| · \S+| \+?\d+)$/,Xn=/^(.*([./]|::))?((aten|quantized_decomposed|dim_order_ops|torchao)_)?(?=[a-z_])/i,Yn=/^[pbc]_.*_(?=[a-z])/i;var Jn=/^(.*?[._])(\d+[._])(.+)$/,Zn=5,Qn=12;function Ht(n){let e=qn.exec(n)?.[0]??"",t=n.slice(0,n.length-e.length),o=(Yn.exec(t)??Xn.exec(t))?.[0]??"",r=o.length<Zn?"":o;return[r,t.slice(r.length),e]}function Dt(n){if(n.length<=Qn)return h("bdi",{},n);let[e,t,o]=Ht(n),r=h("span",{class:"ow-name-own"},h("span",{},t),o&&h("span",{},o));return h("span",{class:"ow-name"},...eo(e),r)}function eo(n){let e=i=>h("span",{class:"ow-name-path"},h("bdi",{},i)),[,t,o,r]=Jn.exec(n)??[];return t&&o&&r?[e(t),h("span",{class:"ow-name-block"},o),e(r)]:n?[e(n)]:[]}function zt(n,e){let[,t,o]=Ht(n),r=[n,t+o].find(e);if(r!==void 0)return r;for(let i of[o,""])for(let c=Math.min(t.length,60);c>2;c--){let s=`${t.slice(0,c)}\u2026${i}`;if(e(s))return s}return""}var to=new Intl.NumberFormat("en",{maximumFractionDigits:20}),Ge=(n,e)=>Number(n.toPrecision(e));function no(n,e){let t=e;for(;n<1&&Ge(n,t)===1&&t<15;)t++;return t}function oo(n,e){return(n<0?"\u2212":"")+(Number.isFinite(n)?e(Math.abs(n)):"\u221E")}function qe(n,e,t){return oo(n,o=>{let r=no(o,e),[i,c]=Ge(o,r).toExponential().split("e"),s=Number(c);return(t===""||t==="B")&&r<=s&&s<15?`${+`${i}e${s%3}`}${"kMGT"[Math.floor(s/3)-1]}`:s<=-4||s>=Math.max(r,6)?`${i}e${s}`:to.format(Ge(o,Math.max(r,s+1)))})}var Xe=n=>n.toLocaleString("en");function Y(n,e){return`${Xe(n)} ${e}${n===1?"":"s"}`}function Ye(n,e){let t=100*n/(e||1);return n>0&&t<.1?"<0.1%":n<e&&t>99.9?">99.9%":`${Number(t.toFixed(1))}%`}var Je=100;function Ze(n){return h("i",{class:"ow-swatch",style:`--ow-hue: var(--ow-${n})`})}function Qe(n){return h("section",{},h("p",{class:"ow-muted"},n))}function $t(n,e){let t=([r,i])=>h("tr",{},h("th",{scope:"row"},r),h("td",{},i)),o=h("tbody",{},...e.map(t));return h("section",{},h("h4",{},n),e.length>0&&h("table",{},o))}function Bt({name:n,slot:e,choose:t},o,r){let i=h("span",{class:"ow-truncate"},Dt(n)),c=[h("b",{},o),h("b",{class:"ow-muted"},r)];return je({class:"ow-rank",title:n},t,Ze(e),i,...c)}var Ft=`.ow-storage .ow-title {
  display: flex;
  flex: 1 1 200px;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 8px;
  min-width: 0;
  padding-left: 4px;
}
.ow-storage .ow-title button {
  display: flex;
  align-items: center;
  gap: 6px;
  font-weight: 600;
}
.ow-storage .ow-title button:hover {
  text-decoration: underline;
}

.ow-storage .ow-footer {
  min-height: 20px;
}
.ow-view.ow-storage .ow-notes {
  max-height: 4.4em;
}
.ow-storage .ow-tip {
  position: absolute;
  z-index: 3;
  width: max-content;
  max-width: min(420px, 85cqw);
  padding: 5px 9px;
  border: 1px solid var(--ow-border);
  border-radius: 5px;
  background: var(--ow-canvas);
  box-shadow: 0 3px 12px #0003;
  overflow-wrap: anywhere;
  pointer-events: none;
}
.ow-storage .ow-swatch {
  flex: none;
  box-sizing: border-box;
  width: 11px;
  height: 11px;
  border: 1px solid var(--ow-hue);
  border-radius: 2px;
  background: color-mix(in srgb, var(--ow-hue) 40%, var(--ow-canvas));
}
.ow-storage section {
  padding-bottom: 6px;
}
.ow-storage section + section {
  border-top: 1px solid var(--ow-rule);
}
.ow-storage section > h4,
.ow-storage section > p {
  margin: 0;
  padding: 6px 12px;
  overflow-wrap: anywhere;
}
.ow-storage .ow-details tbody {
  border: 0;
}
.ow-storage .ow-details th[scope="row"] {
  width: 88px;
}
.ow-storage .ow-rank {
  display: flex;
  align-items: center;
  gap: 6px;
  width: 100%;
  padding: 2px 12px;
  white-space: nowrap;
}
.ow-storage .ow-rank:hover {
  background: var(--ow-group);
}

.ow-storage .ow-rank > span {
  flex: 1;
  text-align: left;
}
.ow-storage .ow-rank b {
  min-width: 42px;
  font-weight: 400;
  text-align: right;
}
@container (max-width: 680px) {
  .ow-storage .ow-pane {
    min-height: 0;
  }
  .ow-view.ow-storage .ow-details {
    height: 28%;
  }
}
`;var de=class{constructor(e,t,o){this.store=e;this.ownsWheel=t;this.signal=o;let{element:r}=this;this.#o=e;let i=a=>{this.theme=a,yt(r,a),this.onTheme()},c=Mt(this.#o,i,o);this.tools.append(N("Light or dark",_.theme,c),N("Fullscreen",_.fullscreen,()=>Nt(r)));let s=h("div",{class:"ow-pane"},this.stage);s.append(h("div",{class:"ow-footer"},this.#e));let l=h("aside",{class:"ow-details","aria-label":"Details"},this.panel);r.append(h("style",{},St+wt+_t+It+kt+Ft),h("div",{class:"ow-toolbar"},this.heading,this.tools),h("div",{class:"ow-body"},s,l),this.#t,Pt(r,this.#o,o),this.#n),Ot(r,o)}store;ownsWheel;signal;element=h("div",{class:"ow-view ow-storage"});heading=h("div",{class:"ow-title"});tools=h("div",{class:"ow-cluster ow-buttons"});stage=h("div",{class:"ow-fill"});panel=h("div",{class:"ow-content","aria-live":"polite"});theme=We.light;onTheme=()=>{};#e=h("div",{class:"ow-legend"});#t=h("p",{class:"ow-notes"});#n=h("div",{class:"ow-tip",role:"tooltip",hidden:""});#o;#r="";select(e,t){this.#r=JSON.stringify([e,t]),this.#o.set({method:e,selected:t,_clicks:(this.#o.get("_clicks")??0)+1})}watchSelection(e){let t=()=>{let o=this.#o.get("method"),r=this.#o.get("selected")??[];this.#r!==JSON.stringify([o,r])&&(this.#r=JSON.stringify([o,r]),e(o,r))};this.#o.watch(["method","selected"],t,this.signal)}showLegend(e,t){let o=([r,i])=>h("span",{},Ze(r),i);this.#e.replaceChildren(...e.map(o)),this.#t.textContent=t.join(" "),this.#t.hidden=t.length===0}hideTooltip(){this.#n.hidden=!0}showTooltip(e,t,o,r){let{stage:i,element:c}=this,s=this.#n;s.hidden=!1,s.replaceChildren(h("strong",{},o),...r.map(f=>h("div",{},f.join(": "))));let l=i.offsetTop+t+16,a=l+s.offsetHeight<c.clientHeight;s.style.left=`${R(e+12,0,c.clientWidth-s.offsetWidth-4)}px`,s.style.top=`${a?l:Math.max(0,l-26-s.offsetHeight)}px`}showDetails(e,...t){this.panel.matches(":focus-within")&&e.focus({preventScroll:!0}),this.panel.replaceChildren(...t.filter(o=>o!==!1)),this.panel.scrollTop=0}};var Vt=new AbortController().signal;function Ut(n){async function e({model:t,el:o}){let r=new AbortController;o.classList.add("ow-host");let i=await n(t,o,r.signal);return()=>{r.abort(),i.remove(),i.replaceChildren()}}return{render:e}}function Wt(n,e,t){let o=new ResizeObserver(e);o.observe(n),t.addEventListener("abort",()=>o.disconnect())}function Me(n,e,t){let o=0;return t?.addEventListener("abort",()=>clearTimeout(o)),()=>{clearTimeout(o),t?.aborted||(o=window.setTimeout(n,e))}}var he=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,o]of Object.entries(e))this.model.set(t,o);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,t,o){let r=!1,i=()=>{r||(r=!0,queueMicrotask(()=>{r=!1,o.aborted||t()}))};for(let c of e)this.model.on(`change:${c}`,i),o.addEventListener("abort",()=>this.model.off(`change:${c}`,i));t()}};function io(n,e){let t={},o=new EventTarget;return{get:r=>({...n,...t})[r],set(r,i){t[r]=i,o.dispatchEvent(new Event(`change:${String(r)}`))},on:(r,i)=>o.addEventListener(r,i),off:(r,i)=>o.removeEventListener(r,i),save_changes:()=>e(t)}}function jt(n){let t=`ow${[...JSON.stringify(n)].reduce((c,s)=>c*31+s.charCodeAt(0)|0,0)}`,o={...history.state?.[t]},r=Me(()=>history.replaceState({...history.state,[t]:o},""),100),i=c=>{Object.assign(o,c),r()};return new he(io({...n,...o},i))}function et(n){let e=atob(n),t=new Uint8Array(e.length);for(let o=0;o<e.length;o++)t[o]=e.charCodeAt(o);return new Response(new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate")))}function Kt(n){return et(n).json()}var Se=["network","worker","operator","kernel"],so=24;async function Gt(n){let e=new Uint8Array(await et(n).arrayBuffer()),t=e.length/so,o=0,r=s=>{let l=new Uint8Array(t*s);for(let a=0;a<s;a++)for(let f=a;f<l.length;f+=s)l[f]=e[o++]??0;return l.buffer},[i,c]=[new Float64Array(r(8)),new Float64Array(r(8))];for(let s=0,l=0;s<t;s++)l+=i[s]??0,i[s]=l,c[s]=l+(c[s]??0);return{start:i,end:c,label:new Int32Array(r(4)),row:new Int32Array(r(4))}}var J=({row:n,index:e})=>n.label[e]??0,H=({row:n,index:e})=>n.start[e]??0,W=({row:n,index:e})=>n.end[e]??0,ee=n=>[H(n),W(n)],Z=n=>n.flatMap(e=>e.rows);function qt({tracks:n,labels:e},t,o,r){let i=typeof r=="number"?r:1/0,c=typeof r=="number"?1/0:Se.indexOf(r),s=0;return n.flatMap((l,a)=>{let f=s;if(s+=l.count,l.unit!==o)return[];let u=new Int32Array(l.count),d=0;for(let p=f;p<s;p++)(e.level[t.label[p]??0]??0)<=c&&(t.row[p]??0)<i&&(u[d++]=p);let g=u.subarray(0,d),{name:y,thread:m}=l;return d?{id:a,thread:m,name:y,spans:g,rows:ao(g,t)}:[]})}function ao(n,e){let t=[];for(let o of n){let r=e.row[o]??0;t[r]??=[],t[r].push(o)}return t.flatMap(o=>{let{length:r}=o,[i,c]=[new Float64Array(r),new Float64Array(r)],s=new Int32Array(r),l=new Float64Array(r+1);return o.forEach((a,f)=>{let[u,d]=[e.start[a]??0,e.end[a]??0];i[f]=u,c[f]=d,s[f]=e.label[a]??0,l[f+1]=(l[f]??0)+d-u}),{start:i,end:c,label:s,busy:l}})}function D(n,e,t=0){let o=t,r=1;for(;o+r<=n.length&&(n[o+r-1]??0)<e;)o+=r,r*=2;let i=Math.min(o+r-1,n.length);for(;o<i;){let c=o+i>>1;(n[c]??0)<e?o=c+1:i=c}return o}function tt(n,e){let t=D(n.end,e),o=Math.max((n.start[t]??1/0)-e,0),r=e-(n.end[t-1]??-1/0);return o<=r?[t,o]:[t-1,r]}var $=128,nt=40,ke=8,co=8e3,Ee=class{constructor(e){this.scene=e}scene;perPixel=0;#e=new Map;#t=0;#n=[];dropIfStale(e){let{axis:t,tracks:o,slots:r,searched:i,selected:c}=this.scene,s=[o,r,i,c,e];(Math.abs(this.perPixel/t.perPixel-1)>1e-4||this.#t>co||!re(s,this.#n))&&(this.#e.clear(),this.#t=0,this.#n=s,this.perPixel=t.perPixel)}get(e,t,o){let r=U(this.#e,t,()=>new Map);return U(r,o,()=>this.#o(e,t,o))}#o(e,t,o){let{slots:r,searched:i,selected:c}=this.scene,{perPixel:s}=this,l=rt(e),a=$+2*ke,f=new Uint32Array(2*a),u=[],[d,g]=[i?.countsBefore(t),c?.countsBefore(t)],y=(o*$-ke+.5)*s;ot(t,y,s,a,(p,v,A,T,b,w)=>{let x=t.label[b]??0,S=r[x]??0,k=v-p>3,E=k?v-1:v,O=Math.min(Math.floor(w*j),j-1),P=k?l.wide[S]:l.thin[S*j+O];d&&d[A]===d[T]?P=l.faded[S]:i&&!i.has(x)&&(P=l.accent);for(let I=p;I<E;I++)f[I]=P??0;g&&g[A]!==g[T]&&f.fill(l.accent,a+p,a+E);let M=(t.end[A]??0)-(t.start[A]??0);k&&M>=nt*s&&u.push(A)}),this.#t++;let m=p=>f.subarray(p+ke,p+ke+$);return{fill:m(0),marks:m(a),labelled:u}}};function ot(n,e,t,o,r){let{start:i,end:c,busy:s}=n,l=Math.floor(e/t),a=D(c,l*t),f=0;for(;a<i.length;){let u=Math.max(Math.floor((i[a]??0)/t)-l,f);if(u>=o)return;let d=Math.floor((c[a]??0)/t)-l;if(d-u>1){f=Math.min(d,o),r(u,f,a,a+1,a,1),a++;continue}let g=D(i,(l+u+1)*t,a+1);g-a>1&&Math.floor((c[g-1]??0)/t)-l-u>2&&g--;let y=s[a]??0,m=(s[g]??0)-y,p=g-a>1?D(s,y+m/2,a+1)-1:a;f=u+1,r(u,f,a,g,p,Math.min(m/t,1)),a=g}}var Ae=10,j=4,lo=new WeakMap;function Xt(n){return new Uint32Array(new Uint8Array([...Te(n),255]).buffer)[0]??0}function rt(n){return U(lo,n,()=>{let e=[...n.categories,n.border],t=(r,i)=>Xt(bt(n.canvas,q(e,r),i)),o=r=>t(Math.floor(r/j),.35+.09*(r%j));return{wide:Uint32Array.from(e,(r,i)=>t(i,n.dark?.5:.4)),faded:Uint32Array.from(e,()=>t(Ae,n.dark?.4:.24)),thin:Uint32Array.from({length:e.length*j},(r,i)=>o(i)),accent:Xt(n.accent)}})}function Yt({scene:n,data:e}){let{axis:t,current:o,selected:r}=n,i=n.visibleLines(),c=[];for(let a of i){let{row:f,height:u,track:d}=a,g=n.top(a);if(!f)continue;let y=(m,p,v,A,T)=>{let b=f.label[T]??0;c.push({name:e.labels.name[b],node:e.labels.nodes[b]?.[0]??null,track:d.name,spans:A-v,slot:n.slots[b],x:t.start+m,y:g,width:p-m,height:u,marked:r?.has(b)??!1,current:o?.row===f&&v<=o.index&&o.index<A})};ot(f,t.low,t.perPixel,t.end-t.start,y)}let s=i.filter(({row:a})=>!a).map(a=>({name:a.track.name,y:n.top(a)}));return{window:[t.low/e.ticks,t.high/e.ticks],pixels:[t.start,t.end],headers:s,bars:c}}var me={root:()=>document.querySelector(".ow-view:not(.ow-storage)"),menu:()=>me.root()?.querySelector("select[aria-label=Method]"),async select(n,e,t=0){let o=this.menu();o?.value&&o.value!==n&&(o.value=n,o.dispatchEvent(new Event("change")),await new Promise(requestAnimationFrame)),this.root()?.choose(t,e)}};function Jt(n,e,t){let o=r=>e(r.detail);n.addEventListener("ow-select",o,{signal:t})}function Zt(n,e,t,o){let r=n.get(e),i=()=>{n.get(e)!==r&&(r=n.get(e),t())};n.watch([e],i,o)}function it(n,e){let t=new Map(n);return ve(e.flatMap(o=>t.get(o)??[]))}function Qt(n,e){let{store:t,signal:o}=n,r=!1,i="",c=({ids:[l=[]]})=>{let a=me.menu()?.value,f=e.find(({theirs:g})=>!a||g===a);if(r||!f)return;let u=it(f.there,t.get("selected")??[]);if(!i&&JSON.stringify(u)===JSON.stringify(l))return;let d=it(f.back,l);i=JSON.stringify([f.ours,d]),t.set({method:f.ours,selected:d})},s=async()=>{let l=t.get("method"),a=t.get("selected")??[],f=e.find(({ours:u})=>u===l);!f||i===JSON.stringify([l,a])||(r=!0,i="",await me.select(f.theirs,it(f.there,a)),r=!1)};Jt(document,c,o),t.watch(["method","selected"],s,o),Zt(t,"_clicks",()=>me.root()?.reveal(),o)}var Q=1.3,te=60,fo=4;function en(n,e,t,o){uo(n,e,o);let r=i=>{let c=i.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[s,l]=[i.deltaX*c,i.deltaY*c];if(i.ctrlKey||i.metaKey){let a=R(l/100,-.25,.25);e.zoom(Math.exp(-a),i.offsetX,i.offsetY)}else if(!(t||n.matches(":focus"))||!e.scroll(s,l))return;i.preventDefault()};n.addEventListener("wheel",r,{passive:!1,signal:o})}function uo(n,e,t){let o,r=!1,i=a=>{a.button===0&&(o={x:a.clientX,y:a.clientY,dragging:!1},n.setPointerCapture(a.pointerId))},c=a=>{if(!o)return e.hover(a.offsetX,a.offsetY);let[f,u]=[a.clientX-o.x,a.clientY-o.y];!o.dragging&&Math.hypot(f,u)<fo||(o={x:a.clientX,y:a.clientY,dragging:!0},e.drag(f,u))},s=()=>{r=o?.dragging??!1,o=void 0},l=a=>{!r&&a.detail<2&&e.click(a.offsetX,a.offsetY,a.shiftKey)};n.addEventListener("pointerdown",i,{signal:t}),n.addEventListener("pointermove",c,{signal:t}),ho(n),n.addEventListener("click",l,{signal:t}),n.addEventListener("pointerup",s,{signal:t}),n.addEventListener("pointercancel",s,{signal:t}),n.addEventListener("pointerleave",()=>e.leave(),{signal:t})}function ho(n){n.addEventListener("mousedown",e=>{e.preventDefault(),e.stopPropagation(),n.focus({preventScroll:!0})})}function tn(n,e){return{"+":()=>e(Q),"=":()=>e(Q),"-":()=>e(1/Q),"Shift+ArrowLeft":()=>n(te,0),"Shift+ArrowRight":()=>n(-te,0),"Shift+ArrowUp":()=>n(0,te),"Shift+ArrowDown":()=>n(0,-te)}}function nn(n,e,t){return[N("Zoom out",_.zoomOut,()=>n(1/Q)),N("Zoom in",_.zoomIn,()=>n(Q)),N(e,_.fit,t)]}function K(n,e){return n==null||e==null?NaN:n<e?-1:n>e?1:n>=e?0:NaN}function mo(n,e){return n==null||e==null?NaN:e<n?-1:e>n?1:e>=n?0:NaN}function sn(n){let e,t,o;n.length!==2?(e=K,t=(s,l)=>K(n(s),l),o=(s,l)=>n(s)-l):(e=n===K||n===mo?n:po,t=n,o=n);function r(s,l,a=0,f=s.length){if(a<f){if(e(l,l)!==0)return f;do{let u=a+f>>>1;t(s[u],l)<0?a=u+1:f=u}while(a<f)}return a}function i(s,l,a=0,f=s.length){if(a<f){if(e(l,l)!==0)return f;do{let u=a+f>>>1;t(s[u],l)<=0?a=u+1:f=u}while(a<f)}return a}function c(s,l,a=0,f=s.length){let u=r(s,l,a,f-1);return u>a&&o(s[u-1],l)>-o(s[u],l)?u-1:u}return{left:r,center:c,right:i}}function po(){return 0}function wo(n){return n===null?NaN:+n}function*go(n,e){if(e===void 0)for(let t of n)t!=null&&(t=+t)>=t&&(yield t);else{let t=-1;for(let o of n)(o=e(o,++t,n))!=null&&(o=+o)>=o&&(yield o)}}var an=sn(K),si=an.right,ai=an.left,ci=sn(wo).center;var li=cn(ln),fi=cn(xo);function cn(n){return function(e,t,o=t){if(!((t=+t)>=0))throw new RangeError("invalid rx");if(!((o=+o)>=0))throw new RangeError("invalid ry");let{data:r,width:i,height:c}=e;if(!((i=Math.floor(i))>=0))throw new RangeError("invalid width");if(!((c=Math.floor(c!==void 0?c:r.length/i))>=0))throw new RangeError("invalid height");if(!i||!c||!t&&!o)return e;let s=t&&n(t),l=o&&n(o),a=r.slice();return s&&l?(se(s,a,r,i,c),se(s,r,a,i,c),se(s,a,r,i,c),ae(l,r,a,i,c),ae(l,a,r,i,c),ae(l,r,a,i,c)):s?(se(s,r,a,i,c),se(s,a,r,i,c),se(s,r,a,i,c)):l&&(ae(l,r,a,i,c),ae(l,a,r,i,c),ae(l,r,a,i,c)),e}}function se(n,e,t,o,r){for(let i=0,c=o*r;i<c;)n(e,t,i,i+=o,1)}function ae(n,e,t,o,r){for(let i=0,c=o*r;i<o;++i)n(e,t,i,i+c,o)}function xo(n){let e=ln(n);return(t,o,r,i,c)=>{r<<=2,i<<=2,c<<=2,e(t,o,r+0,i+0,c),e(t,o,r+1,i+1,c),e(t,o,r+2,i+2,c),e(t,o,r+3,i+3,c)}}function ln(n){let e=Math.floor(n);if(e===n)return bo(n);let t=n-e,o=2*n+1;return(r,i,c,s,l)=>{if(!((s-=l)>=c))return;let a=e*i[c],f=l*e,u=f+l;for(let d=c,g=c+f;d<g;d+=l)a+=i[Math.min(s,d)];for(let d=c,g=s;d<=g;d+=l)a+=i[Math.min(s,d+f)],r[d]=(a+t*(i[Math.max(c,d-u)]+i[Math.min(s,d+u)]))/o,a-=i[Math.max(c,d-f)]}}function bo(n){let e=2*n+1;return(t,o,r,i,c)=>{if(!((i-=c)>=r))return;let s=n*o[r],l=c*n;for(let a=r,f=r+l;a<f;a+=c)s+=o[Math.min(i,a)];for(let a=r,f=i;a<=f;a+=c)s+=o[Math.min(i,a+l)],t[a]=s/e,s-=o[Math.max(r,a-l)]}}function yo(n=K){if(n===K)return fn;if(typeof n!="function")throw new TypeError("compare is not a function");return(e,t)=>{let o=n(e,t);return o||o===0?o:(n(t,t)===0)-(n(e,e)===0)}}function fn(n,e){return(n==null||!(n>=n))-(e==null||!(e>=e))||(n<e?-1:n>e?1:0)}var vo=Array.prototype,ui=vo.slice;var To=Math.sqrt(50),Mo=Math.sqrt(10),So=Math.sqrt(2);function st(n,e,t){let o=(e-n)/Math.max(0,t),r=Math.floor(Math.log10(o)),i=o/Math.pow(10,r),c=i>=To?10:i>=Mo?5:i>=So?2:1,s,l,a;return r<0?(a=Math.pow(10,-r)/c,s=Math.round(n*a),l=Math.round(e*a),s/a<n&&++s,l/a>e&&--l,a=-a):(a=Math.pow(10,r)*c,s=Math.round(n/a),l=Math.round(e/a),s*a<n&&++s,l*a>e&&--l),l<s&&.5<=t&&t<2?st(n,e,t*2):[s,l,a]}function un(n,e,t){if(e=+e,n=+n,t=+t,!(t>0))return[];if(n===e)return[n];let o=e<n,[r,i,c]=o?st(e,n,t):st(n,e,t);if(!(i>=r))return[];let s=i-r+1,l=new Array(s);if(o)if(c<0)for(let a=0;a<s;++a)l[a]=(i-a)/-c;else for(let a=0;a<s;++a)l[a]=(i-a)*c;else if(c<0)for(let a=0;a<s;++a)l[a]=(r+a)/-c;else for(let a=0;a<s;++a)l[a]=(r+a)*c;return l}function on(n,e){let t;if(e===void 0)for(let o of n)o!=null&&(t<o||t===void 0&&o>=o)&&(t=o);else{let o=-1;for(let r of n)(r=e(r,++o,n))!=null&&(t<r||t===void 0&&r>=r)&&(t=r)}return t}function rn(n,e){let t;if(e===void 0)for(let o of n)o!=null&&(t>o||t===void 0&&o>=o)&&(t=o);else{let o=-1;for(let r of n)(r=e(r,++o,n))!=null&&(t>r||t===void 0&&r>=r)&&(t=r)}return t}function dn(n,e,t=0,o=1/0,r){if(e=Math.floor(e),t=Math.floor(Math.max(0,t)),o=Math.floor(Math.min(n.length-1,o)),!(t<=e&&e<=o))return n;for(r=r===void 0?fn:yo(r);o>t;){if(o-t>600){let l=o-t+1,a=e-t+1,f=Math.log(l),u=.5*Math.exp(2*f/3),d=.5*Math.sqrt(f*u*(l-u)/l)*(a-l/2<0?-1:1),g=Math.max(t,Math.floor(e-a*u/l+d)),y=Math.min(o,Math.floor(e+(l-a)*u/l+d));dn(n,e,g,y,r)}let i=n[e],c=t,s=o;for(pe(n,t,e),r(n[o],i)>0&&pe(n,t,o);c<s;){for(pe(n,c,s),++c,--s;r(n[c],i)<0;)++c;for(;r(n[s],i)>0;)--s}r(n[t],i)===0?pe(n,t,s):(++s,pe(n,s,o)),s<=e&&(t=s+1),e<=s&&(o=s-1)}return n}function pe(n,e,t){let o=n[e];n[e]=n[t],n[t]=o}function hn(n,e=K){let t,o=!1;if(e.length===1){let r;for(let i of n){let c=e(i);(o?K(c,r)>0:K(c,c)===0)&&(t=i,r=c,o=!0)}}else for(let r of n)(o?e(r,t)>0:e(r,r)===0)&&(t=r,o=!0);return t}function ko(n,e,t){if(n=Float64Array.from(go(n,t)),!(!(o=n.length)||isNaN(e=+e))){if(e<=0||o<2)return rn(n);if(e>=1)return on(n);var o,r=(o-1)*e,i=Math.floor(r),c=on(dn(n,i).subarray(0,i+1)),s=rn(n.subarray(i+1));return c+(s-c)*(r-i)}}function mn(n,e){return ko(n,.5,e)}var di=Eo(Math.random);function Eo(n){return function(t,o=0,r=t.length){let i=r-(o=+o);for(;i;){let c=n()*i--|0,s=t[i+o];t[i+o]=t[c+o],t[c+o]=s}return t}}var Ao=Math.sqrt(2.5),ne=class{constructor(e,t,o=0,r=1){this.low=e;this.high=t;this.start=o;this.end=r}low;high;start;end;get length(){return this.high-this.low}toPixel(e){return this.start+(e-this.low)/this.length*(this.end-this.start)}toValue(e){return this.low+(e-this.start)/(this.end-this.start)*this.length}ticks(e,t=0){let o=Math.max(1,Math.abs(this.end-this.start))/e/Ao;return un(this.low,this.high,Math.min(o,this.length/t))}},Le=class extends ne{constructor(t,o){super(0,t);this.whole=t;this.minLength=o}whole;minLength;pan(t){let o=this.low;return this.#t(this.toValue(this.start-t),this.length),this.low!==o}zoom(t,o=(this.start+this.end)/2){let r=R((o-this.start)/(this.end-this.start),0,1),i=this.#e(this.length/t);this.#t(this.low+r*(this.length-i),i)}fit(){this.#t(0,this.whole)}zoomTo([t,o],r=.01){let i=this.#e((o-t)*(1+2*r));this.#t((t+o-i)/2,i)}reveal(t,o){(o<=this.low||t>=this.high)&&this.#t((t+o-this.length)/2,this.length)}#e(t){return Math.min(this.whole,Math.max(this.minLength,t))}#t(t,o){this.low=R(t,0,this.whole-o),this.high=this.low+o}};var C=34,we=22,at=22,z=C+we,ct=8,ce=12,Lo=3,Re=class{constructor(e){this.axis=e}axis;tracks=[];lines=[];closed=new Set;scroll=0;width=0;height=0;slots=[];range;current;searched;selected;get visibleHeight(){return Math.max(this.height-z,1)}get contentHeight(){let e=this.lines.at(-1);return e?e.y+e.height+4:0}layOut(){let e=V(this.tracks.map(c=>c.rows.length)),t=this.visibleHeight-4-at*this.tracks.length,o=R(Math.floor(t/e),18,26),r=0;this.lines=this.tracks.flatMap(c=>[void 0,...this.closed.has(c.id)?[]:c.rows].map(s=>{let l=s?o:at;return r+=l,{track:c,row:s,y:r-l,height:l}}));let i=this.contentHeight>this.visibleHeight?ce:ct;this.axis.start=ct,this.axis.end=Math.max(this.width-i,ct+1),this.scrollBy(0)}scrollBy(e){let t=this.scroll;return this.scroll=R(t+e,0,this.contentHeight-this.visibleHeight),this.scroll!==t}top(e){return z+e.y-Math.round(this.scroll)}visibleLines(){let[e,t]=[this.scroll,this.scroll+this.visibleHeight];return this.lines.filter(({y:o,height:r})=>o+r>e&&o<t)}lineAt(e){return e<z?void 0:this.visibleLines().find(t=>e<this.top(t)+t.height)}spanAt(e,t){let o=this.lineAt(t);if(!o?.row)return;let[r,i]=tt(o.row,this.axis.toValue(e));return i<=Lo*this.axis.perPixel?{track:o.track,row:o.row,index:r}:void 0}magnify(e){let t=W(e)-H(e);t>0&&t<2*this.axis.perPixel&&this.axis.zoomTo(ee(e),20),this.reveal(e)}reveal(e){this.closed.delete(e.track.id)&&this.layOut(),this.axis.reveal(...ee(e));let t=this.lines.find(({row:r})=>r===e.row);if(!t)return;let o=t.y+t.height+4;this.scroll=R(this.scroll,o-this.visibleHeight,t.y-at),this.scrollBy(0)}neighbour(e,t,o){let{axis:r}=this;if(e&&t){let f=e.index+t;return f>=0&&f<e.row.start.length?{...e,index:f}:void 0}let i=(e?this.lines:this.visibleLines()).filter(({row:f})=>f),c=i[e?i.findIndex(({row:f})=>f===e.row)+o:0];if(!c?.row)return;let[s,l]=e?ee(e):[r.low,r.high],a=(Math.max(s,r.low)+Math.min(l,r.high))/2;return{track:c.track,row:c.row,index:tt(c.row,a)[0]}}};var Ro={overview:"ew-resize",range:"col-resize",scrollbar:"default",pan:""};function pn(n){let{scene:e,frame:t,surface:o,details:r}=n,{canvas:i}=o,{signal:c}=t,s={mode:"pan",x:0,time:0,ranging:!1},l=(w,x)=>x<C?"overview":x<z?"range":w>e.axis.end&&e.contentHeight>e.visibleHeight?"scrollbar":"pan",a=w=>R(e.axis.toValue(w),e.axis.low,e.axis.high),f=w=>{let{start:x,end:S,length:k,whole:E}=e.axis,O=new ne(0,E,x,S).toValue(w);n.zoomTo([O-k/2,O+k/2],0)},u=w=>w*e.contentHeight/e.visibleHeight;en(i,{click:(w,x)=>{let S=l(w,x),k=e.lineAt(x),E=e.scroll+e.visibleHeight/2;S==="overview"?f(w):S==="range"?n.setRange():S==="scrollbar"?n.pan(0,E-u(x-z)):k&&!k.row?n.toggleTracks([k.track]):n.select(e.spanAt(w,x))},hover:(w,x)=>{let S=l(w,x),k=S==="pan"?e.lineAt(x):void 0,E=k&&e.spanAt(w,x);i.style.cursor=E||k&&!k.row?"pointer":Ro[S],E?t.showTooltip(w,x,r.title(E),r.tooltipFacts(E)):t.hideTooltip()},leave:()=>t.hideTooltip(),drag:(w,x)=>{if(s.x+=w,s.mode==="pan")n.pan(w,x);else if(s.mode==="scrollbar")n.pan(0,-u(x));else if(s.mode==="overview")f(s.x);else{let S=a(s.x);e.range=[Math.min(S,s.time),Math.max(S,s.time)],s.ranging=!0,n.moved()}},scroll:(w,x)=>n.pan(-w,-x),zoom:(w,x)=>n.zoom(w,x)},t.ownsWheel,c);let A=({offsetX:w,offsetY:x,shiftKey:S})=>{s={mode:S&&x>=C?"range":l(w,x),x:w,time:a(w),ranging:!1}},T=()=>{s.ranging&&n.setRange(e.range),s.ranging=!1},b=({offsetX:w,offsetY:x})=>{let S=e.spanAt(w,x);S&&n.zoomTo(ee(S),.1)};i.addEventListener("pointerdown",A,{signal:c}),i.addEventListener("lostpointercapture",T,{signal:c}),i.addEventListener("dblclick",b,{signal:c})}function wn(n,e){let{scene:t}=n,o=(s,l)=>n.revealAndSelect(t.neighbour(t.current,s,l)),r=()=>t.current&&ee(t.current),i=(s,l)=>{n.pan(s,l)},c=s=>{let{axis:l,current:a}=t,f=a&&(H(a)+W(a))/2,u=f!==void 0&&f>=l.low&&f<=l.high;n.zoom(s,u?l.toPixel(f):void 0)};X(n.surface.canvas,{...e,...tn(i,c),w:()=>c(Q),s:()=>c(1/Q),a:()=>i(te,0),d:()=>i(-te,0),f:()=>n.fit(),Home:()=>n.fit(),ArrowLeft:()=>o(-1,0),ArrowRight:()=>o(1,0),ArrowUp:()=>o(0,-1),ArrowDown:()=>o(0,1),PageUp:()=>n.pan(0,t.visibleHeight*.9),PageDown:()=>n.pan(0,-t.visibleHeight*.9),r:()=>n.zoomTo(t.axis.info.first),z:()=>n.zoomTo(r()??t.range??t.axis.info.first,.1),m:()=>n.setRange(r()??[t.axis.low,t.axis.high]),c:()=>n.toggleTracks(t.tracks),Enter:()=>t.current!==void 0&&n.toggleTracks([t.current.track]),Escape(){return t.selected?n.select():t.range!==void 0&&n.setRange()}})}var gn=`.ow-timeline {
  --ow-10: var(--ow-border);
}
.ow-timeline.ow-bare :is(.ow-details, .ow-footer) {
  display: none;
}
.ow-view.ow-timeline .ow-title {
  flex: 0 1 auto;
  max-width: 220px;
}

.ow-timeline .ow-search {
  flex-basis: 110px;
  max-width: 240px;
}
.ow-timeline .ow-menus {
  flex-wrap: wrap;
  gap: 3px 2px;
}
.ow-timeline .ow-menus select {
  max-width: 190px;
}
.ow-view.ow-timeline .ow-popover {
  max-width: min(380px, 90cqw);
}
.ow-timeline .ow-item {
  cursor: default;
}
.ow-timeline .ow-legend {
  max-height: 3em;
  overflow: auto;
}

.ow-view.ow-timeline section > .ow-lead-in {
  margin-top: -6px;
  padding-top: 0;
}
.ow-view.ow-timeline .ow-details th[scope="row"] {
  width: 76px;
}
/* The totals list whole module paths, which need more room than the facts of one node. */
@container (width > 680px) {
  .ow-timeline .ow-details {
    width: clamp(290px, 34%, 460px);
  }
}
/* In a narrow view, the menus share their rows with the search box and the buttons. */
@container (max-width: 680px) {
  .ow-timeline .ow-menus {
    display: contents;
  }
}
`;var lt,xn="";function le(n){let e=n.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}function Io(n,e){return lt??=Object.assign(le(h("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),xn!==e&&(lt.font=xn=e),lt.measureText(n).width}var Oe=class{constructor(e,t,o,r={width:0,height:0}){this.paint=t;this.size=r;let i=()=>{let{clientWidth:s,clientHeight:l}=this.element;if(!s||!l)return;if(s===r.width&&l===r.height)return this.repaint();let a={width:r.width,height:r.height};Object.assign(r,{width:s,height:l}),e(a),this.paintNow()};Wt(this.element,i,o);let c=new IntersectionObserver(()=>this.repaint());c.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:o}),o.addEventListener("abort",()=>{c.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=r.width=0})}paint;size;canvas=h("canvas",{tabindex:"0",role:"application"});element=h("div",{class:"ow-viewport"},this.canvas);context=le(this.canvas);#e=0;clear(e){this.context.setTransform(devicePixelRatio,0,0,devicePixelRatio,0,0),Object.assign(this.context,{font:ie,textBaseline:"middle",textAlign:"left"}),this.context.lineWidth=1,this.fillRect(e,0,0,this.size.width,this.size.height)}fillRect(e,t,o,r,i){this.context.fillStyle=e,this.context.fillRect(t,o,r,i)}fillText(e,t,o,r,i="left"){Object.assign(this.context,{fillStyle:r,textAlign:i}).fillText(e,t,o)}repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.size.width&&this.paintNow()})}measure(e,t=ie){return Io(e,t)}paintNow(){for(let e of["width","height"]){let t=Math.round(this.size[e]*devicePixelRatio);this.canvas[e]!==t&&(this.canvas[e]=t)}this.paint()}};function oe({name:n,node:e,module:t,op:o,role:r},i){let c=t[i],s=n[i]??"";if(r[i]!=="kernel")return r[i]==="summary"&&c||s;let l=o[i]||s;return c?c.endsWith(l)?c:`${c} \xB7 ${l}`:e[i]||s}function bn(n,{start:e,end:t,label:o},r,[i,c]){let s=new Float64Array(r.length),l=new Int32Array(r.length);for(let a of Co(n,e,t)){let f=[],u=i,d=g=>{for(;f.length&&u<g;){let y=f[f.length-1]??0,m=o[y]??0,p=Math.min(t[y]??0,g);p>u&&(s[m]=(s[m]??0)+p-u,u=p),(t[y]??0)<=g&&f.pop()}u=Math.max(u,g)};for(let g of a){let y=e[g]??0,m=t[g]??0,p=o[g]??0;if(y>c)break;!(y===m?y>=i:m>i&&y<c)||r[p]==="summary"||(d(y),f.push(g),l[p]=(l[p]??0)+1)}d(c)}return{own:s,calls:l}}function Co(n,e,t){let o=(r,i)=>(e[r]??0)-(e[i]??0)||(t[i]??0)-(t[r]??0)||r-i;return[...pt(n,({thread:r})=>r).values()].map(r=>r.length===1?q(r,0).spans:r.flatMap(({spans:i})=>[...i]).sort(o))}function yn({own:n,calls:e},{name:t,node:o,module:r,role:i}){let c=new Map,s=[...e.keys()].filter(l=>e[l]);for(let l of s.sort((a,f)=>(n[f]??0)-(n[a]??0))){let a=[i[l],t[l],o[l],r[l]].join("\0"),f=c.get(a)??{labels:[],own:0,calls:0};c.set(a,f),f.labels.push(l),f.own+=n[l]??0,f.calls+=e[l]??0}return[...c.values()].sort((l,a)=>a.own-l.own)}var Po=["kernel","duration","backend","note"],No="Not in totals: it covers time that other spans count.",vn=n=>V(n.map(({own:e})=>e)),Ie=class{constructor(e,t,o){this.scene=e;this.labels=t;this.columns=o}scene;labels;columns;#e;title(e){return oe(this.labels,J(e))}tooltipFacts(e){return this.#t(e).filter(([t])=>Po.includes(t))}spanSection(e){let{axis:t,tracks:o}=this.scene,r=J(e),i=[];for(let a of Z(o))for(let f=a.label.indexOf(r);f>=0;f=a.label.indexOf(r,f+1))i.push((a.end[f]??0)-(a.start[f]??0));let c=this.#t(e),s=i.length,l=`${t.formatDuration(mn(i)??0)} in ${Y(s,"call")}`;return s>1&&c.splice(1,0,["median",l]),$t(this.title(e),c)}totalsSection(e){let{axis:t,range:o,tracks:r,slots:i}=this.scene,c=[r,o?.[0],o?.[1]];if(!this.#e||!re(this.#e.key,c)){let T=bn(r,this.columns,this.labels.role,o??[0,1/0]);this.#e={key:c,totals:yn(T,this.labels)}}let{totals:s}=this.#e,l=vn(s),a=({labels:T,own:b,calls:w})=>{let[x=0]=T,k={name:oe(this.labels,x),slot:i[x]??0,choose:()=>e(T)},E=Bt(k,t.formatDuration(b),Ye(b,l));return this.labels.role[x]==="scope"&&(E.title+=", without the spans inside it"),E.title+=`: ${Y(w,"call")}`,E},f=o?`Range of ${t.formatDuration(o[1]-o[0])}`:"Whole trace",u=t.info.unit==="us"?"Own time":"Own cycles",d=T=>this.labels.role[this.columns.label[T]??0]!=="summary",g=r.filter(({spans:T})=>T.some(d)),m=new Set(g.map(({thread:T})=>T)).size>1?", summed over tracks":"",p=s.length?`${u} by name: ${t.formatDuration(l)}${m}`:"Nothing ran here.",v=s.slice(Je),A=`${t.formatDuration(vn(v))} in ${Y(v.length,"smaller one")}`;return h("section",{"aria-label":"Totals"},h("h4",{},f),h("p",{class:"ow-muted ow-lead-in"},p),...s.slice(0,Je).map(a),v.length>0&&h("p",{class:"ow-muted"},`${A}: see .totals`))}#t(e){let{axis:t}=this.scene,{name:o,module:r,op:i,backend:c,nodes:s,role:l}=this.labels,a=J(e),f=W(e)-H(e),[u,...d]=s[a]??[];return[["duration",t.formatDuration(f)],["start",t.formatTime(H(e),Math.min(f,t.length)/100)],["kernel",l[a]==="kernel"&&this.title(e)!==o[a]&&o[a]],["op",!r[a]&&i[a]!==o[a]&&i[a]],["backend",c[a]],["node",u&&u+(d.length?` and ${d.length} more`:"")],["track",e.track.name],["note",l[a]==="summary"&&No]].filter(y=>!!y[1])}};var Ce=class{constructor(e,t){this.scene=e;this.labels=t;this.#t=new Ee(e)}scene;labels;#e=le(h("canvas"));#t;#n=new ImageData(1,1);paint(e,t,o){let{scene:r}=this,{axis:i,searched:c,selected:s}=r,l=this.#t;l.dropIfStale(t);let a=i.end-i.start,f=Math.floor(i.low/l.perPixel),u=Math.floor(f/$),d=Math.ceil(a/$)+1,g=o.flatMap(b=>{let w=b.row??(r.closed.has(b.track.id)?b.track.rows[0]:void 0);return w?{line:b,row:w}:[]}),y=this.#o(d*$,2*g.length),m=(b=0)=>Math.floor(b/l.perPixel)-f,p=[],v=[];g.forEach(({line:b,row:w},x)=>{let S=-1;for(let k=0;k<d;k++){let{fill:E,marks:O,labelled:P}=l.get(t,w,u+k);y.set(E,(2*x*d+k)*$),s&&y.set(O,((2*x+1)*d+k)*$);for(let M of P){if(M<=S||!b.row)continue;S=M;let I=Math.max(m(w.start[M]),0),L=Math.min(m(w.end[M]),a);if(L-I<nt)continue;let B=w.label[M]??0,xe=this.labels.fit(B,L-I-7);(c&&!c.has(B)?v:p).push([xe,i.start+I+4,r.top(b)+b.height/2])}}}),this.#e.putImageData(this.#n,0,0),e.imageSmoothingEnabled=!1;let A=f-u*$,T=(b,w,x)=>e.drawImage(this.#e.canvas,A,b,a,1,i.start,w,a,x);g.forEach(({line:b},w)=>{let x=r.top(b)+b.height-1,S=b.row?b.height-1:3;T(2*w,x-S,S),s&&T(2*w+1,x-3,3)}),e.fillStyle=t.text;for(let b of p)e.fillText(...b);e.fillStyle=t.muted;for(let b of v)e.fillText(...b)}#o(e,t){return(this.#n.width!==e||this.#n.height<t)&&(this.#n=new ImageData(e,t+4),Object.assign(this.#e.canvas,{width:e,height:t+4})),new Uint32Array(this.#n.data.buffer)}},_o=5e4,Tn=8,Pe=class{constructor(e,t){this.labels=e;this.measure=t}labels;measure;#e=new Map;fit(e,t){let o=Math.min(Math.floor(t/Tn),127);return this.#e.size>_o&&this.#e.clear(),U(this.#e,e*128+o,()=>this.#t(e,o*Tn))}#t(e,t){let{name:o,module:r,role:i}=this.labels,c=i[e]==="kernel",s=o[e]??"",l=(c?oe(this.labels,e):s).slice(0,300),a=c&&r[e],f=a||l,u=[...f.matchAll(a?/(?<=\.)\D/g:/(?<=^\w+::|^aten_)/g)],d=a?"\u2026":"",g=u.map(({index:p})=>d+f.slice(p)),y=[l,f,...g].find(p=>this.measure(p)<=t);if(y!==void 0)return y;let m=f.slice(u.at(-1)?.index);return zt(m,p=>this.measure(p)<=t)}};var ge=Ae+1,ft=4,Ne=class{constructor(e){this.scene=e}scene;#e=h("canvas");#t=[];picture(e){let{axis:t,tracks:o,slots:r,searched:i,selected:c}=this.scene,s=[t,t.end,o,r,i??c,e];return re(s,this.#t)||this.#n(e),this.#t=s,this.#e}#n(e){let{axis:t,tracks:o,slots:r,searched:i,selected:c}=this.scene,s=t.end-t.start,l=C,a=rt(e),f=new ImageData(s,l),u=new Uint32Array(f.data.buffer),d=new Float32Array(s*ge),g=t.whole/s;for(let v of Z(o)){let A=(i??c)?.countsBefore(v),T=0,b=0;for(let w=0;w<s;w++){let x=(w+1)*g,S=D(v.start,w+1<s?x:1/0,T),k=(v.busy[S]??0)-Math.max((v.end[S-1]??0)-x,0),E=Math.max(k-b,0)/g,O=D(v.busy,(b+k)/2,T)-1,P=r[v.label[Math.max(O,0)]??0]??0,M=w*ge+P,I=d[w*ge+P]??0;if(d[M]=P===Ae?Math.max(I,E/8):I+E,A?.[T]!==A?.[S])for(let L=0;L<ft;L++)u[L*s+w]=a.accent;T=S,b=k}}let y=v=>d.subarray(v*ge,(v+1)*ge),m=0;for(let v=0;v<s;v++)m=Math.max(m,V([...y(v)]));for(let v=0;v<s;v++){let A=0,T=0;y(v).forEach((b,w)=>{for(A+=b;b&&T<Math.round(A/m*(l-ft-2));T++)u[(l-1-T)*s+v]=a.thin[w*j+j-1]??0})}let{runs:p}=t.info;if(p.length*8<s)for(let{start:v}of p.slice(1)){let A=Math.floor(v/g);for(let T=ft;T<l;T++)u[T*s+A]=0}le(Object.assign(this.#e,{width:s,height:l})).putImageData(f,0,0)}};var Mn=C+we/2+1,Ho=new Path2D("M12 -4l4 4l-4 4"),Do=new Path2D("M10 -2l4 4l4 -4");function zo(n,e){let{axis:t}=n,o=n.lines.find(({row:s})=>s===e.row),r=s=>R(t.toPixel(s),-8,n.width+8),[i,c]=[r(H(e)),r(W(e))];return o&&{x:i,y:n.top(o),width:c-i,height:o.height-1}}var _e=class{constructor(e,t,o){this.surface=e;this.scene=t;this.#e=new Ne(t),this.#t=new Ce(t,new Pe(o,r=>e.measure(r)))}surface;scene;#e;#t;paint(e){let{surface:t,scene:o}=this,{context:r}=t,{axis:i,width:c,height:s}=o;t.clear(e.canvas);let l=o.visibleLines(),a=i.ticks(i.info.unit==="us"?96:120,1),f=a.map(y=>Math.round(i.toPixel(y)));for(let y of f)t.fillRect(e.group,y,z,1,s);this.#n(e,l),this.#t.paint(r,e,l);let u=o.current&&zo(o,o.current);Object.assign(r,{strokeStyle:e.text,lineWidth:2}),u&&r.strokeRect(u.x-.5,u.y,Math.max(u.width,2),u.height),t.fillRect(e.canvas,0,0,c,z),t.fillRect(e.rule,0,C,c,1),t.fillRect(e.rule,0,z-1,c,1);let d=(a[1]??1/0)-(a[0]??0),g=this.#r();a.forEach((y,m)=>{let p=f[m]??0,v=i.formatTime(y,Math.min(d,y||1));t.fillRect(e.border,p,C+6,1,we-6);let A=p+4+t.measure(v),T=g&&A>g.from&&p<g.to;A<c&&!T&&t.fillText(v,p+4,Mn,e.muted)}),this.#o(e),this.#a(e),this.#s(e)}#n(e,t){let{surface:o,scene:r}=this,{context:i}=o;Object.assign(i,{font:`600 ${ie}`,strokeStyle:e.muted,lineWidth:1.4});for(let c of t.filter(({row:s})=>!s)){let s=r.top(c),l=r.closed.has(c.track.id),a=s+c.height/2-(l?1:0);o.fillRect(e.panel,0,s+1,r.width,c.height-2),i.translate(0,a),i.stroke(l?Ho:Do),i.translate(0,-a),o.fillText(c.track.name,24,a+.5,e.text)}i.font=ie}#o(e){let{surface:t}=this,{context:o}=t,{axis:r,range:i}=this.scene,c=new ne(0,r.whole,r.start,r.end),s=f=>c.toPixel(f);o.drawImage(this.#e.picture(e),r.start,0);let[l,a]=[Math.floor(s(r.low)),Math.ceil(s(r.high))];if(t.fillRect(`${e.canvas}70`,r.start,4,l-r.start,C-4),t.fillRect(`${e.canvas}70`,a,4,r.end-a,C-4),i){let f=s(i[0]);t.fillRect(`${e.accent}50`,f,0,Math.max(s(i[1])-f,1),C)}Object.assign(o,{strokeStyle:e.text,lineWidth:1}),o.strokeRect(l-.5,1.5,Math.max(a-l,2)+1,C-2)}#r(){let{axis:e,range:t,width:o}=this.scene;if(!t||t[1]<e.low||t[0]>e.high)return;let[r=0,i=0]=t.map(a=>Math.round(R(e.toPixel(a),-2,o+2))),c=e.formatDuration(t[1]-t[0]),s=this.surface.measure(c)+12,l=R((r+i-s)/2,0,o-s);return{left:r,right:i,text:c,x:l,from:Math.min(l,r),to:Math.max(l+s,i+1)}}#a(e){let{surface:t}=this,{height:o}=this.scene,r=this.#r();if(!r)return;let{left:i,right:c,from:s,to:l}=r;t.fillRect(`${e.accent}1c`,i,C,c-i,o);for(let a of[i,c])t.fillRect(e.accent,a,C,1,o);t.fillRect(e.accent,s,C+3,l-s,we-5),t.fillText(r.text,r.x+6,Mn,e.canvas)}#s(e){let{surface:t}=this,{contentHeight:o,visibleHeight:r,scroll:i,width:c}=this.scene;if(o<=r)return;let s=Math.max(r*r/o,24),l=z+i/(o-r)*(r-s);t.fillRect(e.canvas,c-ce,z,ce,r),t.fillRect(e.border,c-ce+3,l+2,ce-6,s-4)}};var G=class n{#e;#t=new WeakMap;constructor({name:e},t){this.#e=Uint8Array.from(e,(o,r)=>Number(t(r)))}static of(e,t){let o=t.toLowerCase().split(/[\s…]+/).filter(Boolean);if(!o.length)return;let{name:r,node:i,module:c,op:s,backend:l,nodes:a,role:f}=e;return new n(e,u=>{let d=f[u]==="kernel"?a[u]:"",y=[oe(e,u),r[u],i[u],c[u],s[u],l[u],d].join(" ").toLowerCase();return o.every(m=>y.includes(m))})}has(e){return this.#e[e]===1}countsBefore(e){return U(this.#t,e,()=>{let t=new Int32Array(e.label.length+1);return e.label.forEach((o,r)=>{t[r+1]=(t[r]??0)+(this.#e[o]??0)}),t})}count(e){return V(Z(e).map(t=>this.countsBefore(t).at(-1)??0))}longestLabel(e){let t=new Map;for(let o of Z(e))o.label.forEach((r,i)=>{if(!this.has(r))return;let c=U(t,r,()=>({time:0,calls:0}));c.time+=(o.end[i]??0)-(o.start[i]??0),c.calls++});return hn(t,([,{time:o,calls:r}])=>o/r)?.[0]}rank(e,t){let o=typeof t=="number"?void 0:t,r=typeof t=="number"?t:H(t),i=0,c=o!==void 0;for(let s of Z(e)){s===o?.row&&(c=!1);let l=s===o?.row?o.index:D(s.start,c?r+1:r);i+=this.countsBefore(s)[l]??0}return i}at(e,t){let o=e.flatMap(l=>l.rows.map(a=>({track:l,row:a}))),r=l=>V(o.map(({row:a})=>this.countsBefore(a)[D(a.start,l)]??0)),i=0,c=Fe(o.map(({row:l})=>l.start.at(-1)??0))+1;for(let l=Math.floor(c/2);i<l&&l<c;)r(l)<=t?i=l:c=l,l=Math.floor((i+c)/2);let s=t-r(i);for(let{track:l,row:a}of o)for(let f=D(a.start,i);a.start[f]===i;f++)if(this.has(a.label[f]??0)&&s--===0)return{track:l,row:a,index:f}}};function $o(n){return Math.abs(n=Math.round(n))>=1e21?n.toLocaleString("en").replace(/,/g,""):n.toString(10)}function De(n,e){if(!isFinite(n)||n===0)return null;var t=(n=e?n.toExponential(e-1):n.toExponential()).indexOf("e"),o=n.slice(0,t);return[o.length>1?o[0]+o.slice(2):o,+n.slice(t+1)]}function Bo(n){return n=De(Math.abs(n)),n?n[1]:NaN}function Fo(n,e){return function(t,o){for(var r=t.length,i=[],c=0,s=n[0],l=0;r>0&&s>0&&(l+s+1>o&&(s=Math.max(1,o-l)),i.push(t.substring(r-=s,r+s)),!((l+=s+1)>o));)s=n[c=(c+1)%n.length];return i.reverse().join(e)}}function Vo(n){return function(e){return e.replace(/[0-9]/g,function(t){return n[+t]})}}var Uo=/^(?:(.)?([<>=^]))?([+\-( ])?([$#])?(0)?(\d+)?(,)?(\.\d+)?(~)?([a-z%])?$/i;function ut(n){if(!(e=Uo.exec(n)))throw new Error("invalid format: "+n);var e;return new dt({fill:e[1],align:e[2],sign:e[3],symbol:e[4],zero:e[5],width:e[6],comma:e[7],precision:e[8]&&e[8].slice(1),trim:e[9],type:e[10]})}ut.prototype=dt.prototype;function dt(n){this.fill=n.fill===void 0?" ":n.fill+"",this.align=n.align===void 0?">":n.align+"",this.sign=n.sign===void 0?"-":n.sign+"",this.symbol=n.symbol===void 0?"":n.symbol+"",this.zero=!!n.zero,this.width=n.width===void 0?void 0:+n.width,this.comma=!!n.comma,this.precision=n.precision===void 0?void 0:+n.precision,this.trim=!!n.trim,this.type=n.type===void 0?"":n.type+""}dt.prototype.toString=function(){return this.fill+this.align+this.sign+this.symbol+(this.zero?"0":"")+(this.width===void 0?"":Math.max(1,this.width|0))+(this.comma?",":"")+(this.precision===void 0?"":"."+Math.max(0,this.precision|0))+(this.trim?"~":"")+this.type};function Wo(n){e:for(var e=n.length,t=1,o=-1,r;t<e;++t)switch(n[t]){case".":o=r=t;break;case"0":o===0&&(o=t),r=t;break;default:if(!+n[t])break e;o>0&&(o=0);break}return o>0?n.slice(0,o)+n.slice(r+1):n}var ze;function jo(n,e){var t=De(n,e);if(!t)return ze=void 0,n.toPrecision(e);var o=t[0],r=t[1],i=r-(ze=Math.max(-8,Math.min(8,Math.floor(r/3)))*3)+1,c=o.length;return i===c?o:i>c?o+new Array(i-c+1).join("0"):i>0?o.slice(0,i)+"."+o.slice(i):"0."+new Array(1-i).join("0")+De(n,Math.max(0,e+i-1))[0]}function Sn(n,e){var t=De(n,e);if(!t)return n+"";var o=t[0],r=t[1];return r<0?"0."+new Array(-r).join("0")+o:o.length>r+1?o.slice(0,r+1)+"."+o.slice(r+1):o+new Array(r-o.length+2).join("0")}var kn={"%":(n,e)=>(n*100).toFixed(e),b:n=>Math.round(n).toString(2),c:n=>n+"",d:$o,e:(n,e)=>n.toExponential(e),f:(n,e)=>n.toFixed(e),g:(n,e)=>n.toPrecision(e),o:n=>Math.round(n).toString(8),p:(n,e)=>Sn(n*100,e),r:Sn,s:jo,X:n=>Math.round(n).toString(16).toUpperCase(),x:n=>Math.round(n).toString(16)};function En(n){return n}var An=Array.prototype.map,Ln=["y","z","a","f","p","n","\xB5","m","","k","M","G","T","P","E","Z","Y"];function Ko(n){var e=n.grouping===void 0||n.thousands===void 0?En:Fo(An.call(n.grouping,Number),n.thousands+""),t=n.currency===void 0?"":n.currency[0]+"",o=n.currency===void 0?"":n.currency[1]+"",r=n.decimal===void 0?".":n.decimal+"",i=n.numerals===void 0?En:Vo(An.call(n.numerals,String)),c=n.percent===void 0?"%":n.percent+"",s=n.minus===void 0?"\u2212":n.minus+"",l=n.nan===void 0?"NaN":n.nan+"";function a(u,d){u=ut(u);var g=u.fill,y=u.align,m=u.sign,p=u.symbol,v=u.zero,A=u.width,T=u.comma,b=u.precision,w=u.trim,x=u.type;x==="n"?(T=!0,x="g"):kn[x]||(b===void 0&&(b=12),w=!0,x="g"),(v||g==="0"&&y==="=")&&(v=!0,g="0",y="=");var S=(d&&d.prefix!==void 0?d.prefix:"")+(p==="$"?t:p==="#"&&/[boxX]/.test(x)?"0"+x.toLowerCase():""),k=(p==="$"?o:/[%p]/.test(x)?c:"")+(d&&d.suffix!==void 0?d.suffix:""),E=kn[x],O=/[defgprs%]/.test(x);b=b===void 0?6:/[gprs]/.test(x)?Math.max(1,Math.min(21,b)):Math.max(0,Math.min(20,b));function P(M){var I=S,L=k,B,xe,fe;if(x==="c")L=E(M)+L,M="";else{M=+M;var be=M<0||1/M<0;if(M=isNaN(M)?l:E(Math.abs(M),b),w&&(M=Wo(M)),be&&+M==0&&m!=="+"&&(be=!1),I=(be?m==="("?m:s:m==="-"||m==="("?"":m)+I,L=(x==="s"&&!isNaN(M)&&ze!==void 0?Ln[8+ze/3]:"")+L+(be&&m==="("?")":""),O){for(B=-1,xe=M.length;++B<xe;)if(fe=M.charCodeAt(B),48>fe||fe>57){L=(fe===46?r+M.slice(B+1):M.slice(B))+L,M=M.slice(0,B);break}}}T&&!v&&(M=e(M,1/0));var ye=I.length+M.length+L.length,F=ye<A?new Array(A-ye+1).join(g):"";switch(T&&v&&(M=e(F+M,F.length?A-L.length:1/0),F=""),y){case"<":M=I+M+L+F;break;case"=":M=I+F+M+L;break;case"^":M=F.slice(0,ye=F.length>>1)+I+M+L+F.slice(ye);break;default:M=F+I+M+L;break}return i(M)}return P.toString=function(){return u+""},P}function f(u,d){var g=Math.max(-8,Math.min(8,Math.floor(Bo(d)/3)))*3,y=Math.pow(10,-g),m=a((u=ut(u),u.type="f",u),{suffix:Ln[8+g/3]});return function(p){return m(y*p)}}return{format:a,formatPrefix:f}}var He,ht,Go;qo({thousands:",",grouping:[3],currency:["$",""]});function qo(n){return He=Ko(n),ht=He.format,Go=He.formatPrefix,He}var Rn=[["s",1e6],["ms",1e3],["\xB5s",1]],$e=class extends Le{constructor(t,o){let r=t.unit==="cycles"?10*o:o/10;super(t.end||o,Math.max(r,t.end/1e11));this.info=t;this.ticksPerUnit=o}info;ticksPerUnit;get perPixel(){return this.length/(this.end-this.start)}formatDuration(t){let o=t/this.ticksPerUnit;if(this.info.unit==="cycles")return`${qe(o,3,"")} cycles`;let[r,i]=Rn.find(([,c])=>o>=c)??["\xB5s",1];return`${qe(o/i,3,r)} ${r}`}formatTime(t,o){let r=Rn.find(([,a])=>this.high/this.ticksPerUnit>=2*a),[i,c]=this.info.unit==="cycles"?["cycles",1]:r??["\xB5s",1],s=c*this.ticksPerUnit,l=R(Math.ceil(-Math.log10(Math.max(o,1)/s)-1e-9),0,10);return`${ht(`,.${l}~f`)(t/s)} ${i}`}};var On="Drag on the axis, or with Shift, to select a range. Ctrl and the wheel zoom, a drag pans, and the arrow keys step through the spans.",Xo="Tracks that are counted in cycles have an axis of their own, in the Axis menu.",Be=class{constructor(e,t,o){this.data=e;this.columns=t;this.frame=o;let{store:r,signal:i}=o;this.store=r,this.#t=Me(()=>this.#n(),200,i);let{closed:c,window:[s,...l]=[]}=r.get("_state"),a=new Re(this.#o());this.scene=a,a.closed=new Set(c),s===a.axis.info.unit&&a.axis.zoomTo(l,0);let f=!1,u=()=>{a.layOut(),!f&&a.current&&!s&&a.magnify(a.current),f=!0};this.surface=new Oe(u,()=>y.paint(o.theme),i,a);let{canvas:d,element:g}=this.surface,y=new _e(this.surface,a,e.labels);this.details=new Ie(a,e.labels,t),d.ariaLabel=`Timeline. ${On}`,o.stage.append(g,this.#e),o.onTheme=()=>this.surface.repaint(),r.watch(["unit","depth"],()=>this.#r(),i),r.watch(["colour_by"],()=>this.#a(),i),r.watch(["range"],()=>this.#s(),i),o.watchSelection((m,p)=>this.#l(m,p))}data;columns;frame;scene;surface;details;onChange=()=>{};#e=h("p",{class:"ow-message",hidden:""});#t;store;pan(e,t){let o=e!==0&&this.scene.axis.pan(e),r=this.scene.scrollBy(-t);return this.moved(),o||r}zoom(e,t){this.scene.axis.zoom(e,t),this.moved()}zoomTo(e,t){this.scene.axis.zoomTo(e,t),this.moved()}fit(){this.zoomTo([0,this.scene.axis.whole])}toggleTracks(e){let{closed:t}=this.scene,o=e.some(({id:r})=>!t.has(r));for(let{id:r}of e)o?t.add(r):t.delete(r);this.scene.layOut(),this.moved()}moved(){this.frame.hideTooltip(),this.surface.repaint(),this.#t()}#n(){let{axis:e,closed:t}=this.scene;this.store.saveState({window:[e.info.unit,e.low,e.high],closed:[...t]}),this.onChange()}select(e){this.scene.current=e,this.#c(e?[J(e)]:[])}revealAndSelect(e){e&&(this.scene.reveal(e),this.select(e),this.moved())}setRange(e){let[t=0,o=0]=(e??[]).map(r=>Math.round(r)/this.data.ticks);this.store.set({range:t<o?[t,o]:null}),this.#s()}#o(){let{axes:e,ticks:t}=this.data,o=e.find(({unit:i})=>i===this.store.get("unit"))??q(e,0),r=new $e(o,t);return r.zoomTo(o.first),r}#r(){let{scene:e,store:t}=this;e.axis.info.unit!==t.get("unit")&&(e.axis=this.#o()),e.tracks=qt(this.data,this.columns,e.axis.info.unit,t.get("depth")),e.current=void 0,e.layOut(),this.#e.textContent="The trace has no spans at this level. Pick a finer one under Depth.",this.#e.hidden=e.tracks.length>0,this.surface.element.hidden=e.tracks.length===0,this.#i()}#a(){let{colours:e,notes:t,axes:o}=this.data,{slots:r=[],legend:i=[]}=e[this.store.get("colour_by")??"op"]??{};this.scene.slots=r,this.frame.showLegend(i,o.length>1?[Xo,...t]:t),this.#i()}#s(){let e=this.store.get("range"),{ticks:t}=this.data;this.scene.range=e?[Math.round(e[0]*t),Math.round(e[1]*t)]:void 0,this.#i()}#c(e){let{labels:t,methods:o}=this.data,r=e.find(a=>t.nodes[a]?.length),i=o.find(a=>a===t.method[r??-1])??this.store.get("method"),c=e.filter(a=>t.method[a]===i),s=ve(c.flatMap(a=>t.nodes[a]??[])),l=new Set(e);this.scene.selected=e.length?new G(t,a=>l.has(a)):void 0,this.frame.select(i,s),this.#i()}#l(e,t){let{scene:o}=this,{labels:r}=this.data,i=new Set(t),c=u=>r.method[u]===e&&!!r.nodes[u]?.some(d=>i.has(d)),s=u=>r.role[u]==="kernel"&&c(u);o.selected=t.length?new G(r,c):void 0;let a=(o.selected&&new G(r,s))?.longestLabel(o.tracks)??o.selected?.longestLabel(o.tracks),f=a===void 0?void 0:new G(r,u=>u===a);o.current=f&&this.#f(f),o.current&&o.width&&(o.magnify(o.current),this.moved()),this.#i()}#f(e){let{tracks:t,axis:o}=this.scene,r=e.count(t);if(r)return e.at(t,Math.min(e.rank(t,o.low),r-1))}#i(){let{current:e,selected:t,tracks:o}=this.scene,r=t?.count(o)===0,i=c=>{this.scene.current=void 0,this.#c(c)};this.frame.showDetails(this.surface.canvas,e!==void 0&&this.details.spanSection(e),r&&Qe("No span here is linked to the selected nodes."),o.length>0&&this.details.totalsSection(i),!e&&Qe(On)),this.surface.repaint(),this.onChange()}};function In(n,e,t){let o=h("div",{class:"ow-popover",role:"group",tabindex:"-1"}),r=a=>{if(o.hidden=!a,c.ariaExpanded=String(a),!a)return;o.replaceChildren(...t(i));let f=s.closest(".ow-toolbar")?.clientWidth??0;o.classList.toggle("ow-leftwards",s.offsetLeft>f/2),o.focus({preventScroll:!0})},i=()=>{c.focus({preventScroll:!0}),r(!1)},c=N(n,e,()=>r(!!o.hidden)),s=h("div",{class:"ow-anchor"},c,o);s.addEventListener("focusout",({relatedTarget:a})=>{s.contains(a)||r(!1)});let l=a=>{let f=[...o.querySelectorAll("button, input")],u=f.findIndex(d=>d.matches(":focus"));f[mt(u,a,f.length)]?.focus()};return X(o,{Escape:i,ArrowDown:()=>l(1),ArrowUp:()=>l(-1)}),r(!1),s}var Yo=[1,2,3,4,6,8,12,16,24,32,64,128],Jo=Object.entries({op:"Colour by op",backend:"Colour by backend"}),Zo=Object.entries({us:"Time",cycles:"Cycles"}),Qo=[["Zoom","Ctrl+wheel, + and -, w and s"],["Pan","Drag, a and d, Shift+arrows"],["Select a span","Click, arrows"],["Zoom to it","Double click, z"],["Select a range","Drag on the axis, Shift+drag, m"],["Search; next, previous","/; n, p"],["Whole trace, first view","f, r"],["Close a track, or all","Click its name, c"],["Clear","Escape"]];function Cn(n){let{data:e,columns:t,store:o,scene:r,frame:i}=n,c=t.row.reduce((m,p)=>Math.max(m,p),0)+1,s=ue("Depth",m=>o.set({depth:Number(m)||m})),l=ue("Colour by",m=>o.set({colour_by:m})),a=ue("Axis",m=>o.set({unit:m,range:null})),f=ue("Run",m=>{let p=r.axis.info.runs[Number(m)];p?n.zoomTo([p.start,p.end]):n.fit()});a.element.hidden=e.axes.length<2,l.element.hidden=!e.labels.backend.some(Boolean)&&o.get("colour_by")==="op";let u=()=>Qo.map(([m,p])=>h("div",{class:"ow-item"},m,h("kbd",{},p))),d=[a,f,s,l].map(m=>m.element);i.tools.before(h("div",{class:"ow-cluster ow-menus"},...d));let g=m=>n.zoom(m);i.tools.prepend(...nn(g,"Show the whole trace",()=>n.fit()),N("Close or open all tracks",_.groups,()=>n.toggleTracks(r.tracks)),h("span",{class:"ow-divider"}),In("Controls",_.help,u));let y="";return()=>{let{axis:m}=r,p=o.get("depth"),{runs:v,unit:A}=m.info,T=v.findIndex(({start:E,end:O})=>Math.min(O,m.high)-Math.max(E,m.low)>.9*m.length),b=m.length>=m.whole?"all":"some";T>=0&&(b=`${T}`);let w=JSON.stringify([p,A,b,o.get("colour_by")]);if(w===y)return;y=w;let x=Yo.filter(E=>E<c);typeof p=="number"&&!x.includes(p)&&x.push(p);let S=Se.map(E=>[E,`Down to ${E}s`]);for(let E of x)S.push([`${E}`,Y(E,"row")]);s.show(S,`${p}`),l.show(Jo,o.get("colour_by")??"op"),a.show(Zo,A);let k=[["all","All runs"]];b==="some"&&k.unshift(["some","Go to a run"]);for(let[E,{name:O,start:P,end:M}]of v.entries())k.push([`${E}`,`${O}, ${m.formatDuration(M-P)}`]);f.show(k,b),f.element.hidden=v.length===0}}function Pn(n){let{scene:e,data:t,surface:o}=n,i=h("input",{"aria-label":"Search",placeholder:"Search spans",spellcheck:"false"}),c=h("span",{class:"ow-count ow-muted",role:"status"}),s=()=>e.current!==void 0&&e.searched?.has(J(e.current)),l=()=>{let{searched:T,tracks:b,current:w}=e;if(m.hidden=!T,!T)return;let x=T.count(b),S=w&&s()&&(T.rank(b,w)+1).toLocaleString("en");c.textContent=S?`${S} of ${Xe(x)}`:Y(x,"span")},a=()=>{e.searched=G.of(t.labels,i.value),o.repaint(),l()},f=T=>()=>{let{searched:b,tracks:w,current:x,axis:S}=e,k=b?.count(w);if(!b||!k)return;let E=b.rank(w,x??S.low)+(T>0&&!s()?0:T),O=b.at(w,(E+k)%k);O&&e.magnify(O),n.revealAndSelect(O)},[u,d]=[f(1),f(-1)],g=N("Previous match",_.previous,d),y=N("Next match",_.next,u),m=h("div",{class:"ow-cluster",hidden:""},g,y,c),p=()=>{i.value="",a(),o.canvas.focus({preventScroll:!0})};return i.addEventListener("input",a),X(i,{Enter:u,"Shift+Enter":d,ArrowDown:u,ArrowUp:d,Escape:p}),{elements:[h("label",{class:"ow-search"},Ke(_.search),i),m],keys:{"/":()=>i.focus({preventScroll:!0}),n:u,p:d},update:l}}var er="This trace has no spans. Check that the profiler was on while the model ran.";function tr(n,e,t){let o=new Be(n,e,t),r=Pn(o);t.heading.after(...r.elements);let i=Cn(o);pn(o),wn(o,r.keys),o.onChange=()=>{i(),r.update()},i(),t.element.classList.remove("ow-bare"),Object.assign(t.element,{probe:()=>Yt(o)})}async function Nn(n,e){let t=h("p",{class:"ow-message"},"Reading the trace\u2026");n.element.classList.add("ow-timeline","ow-bare"),n.element.firstElementChild?.after(h("style",{},gn)),n.showLegend([],[]),n.stage.append(t);try{let[o,r]=await Promise.all([Kt(e._document),Gt(e._columns)]);if(n.signal.aborted)return;n.heading.append(h("strong",{class:"ow-truncate",title:o.name},o.name)),n.showLegend([],o.notes),o.axes.length?(tr(o,r,n),t.remove()):t.textContent=er}catch(o){n.stage.replaceChildren(t),t.role="alert",t.textContent=`The timeline could not be drawn (${o}). Make the view again.`}n.element.dataset.owReady="true"}var sa=Ut((n,e,t)=>{let o=new de(new he(n),!1,t);return e.append(o.element),Nn(o,{_document:n.get("_document"),_columns:n.get("_columns")}),o.element});async function aa(n,{counterparts:e,...t}){let o={_document:t._document.slice(-32),_columns:t._columns.slice(-32)},r=new de(jt({...t,...o}),!0,Vt);n.replaceChildren(r.element),await Nn(r,t),e&&Qt(r,e)}export{sa as default,aa as showPage};
/*! Includes d3-array and d3-format: Copyright 2010-2026 Mike Bostock, ISC licence. */
