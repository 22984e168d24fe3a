function R(t,e){let n=t[e];if(n===void 0)throw new RangeError(`No entry ${e} among ${t.length}.`);return n}function De(t){return[...new Set(t)]}function O(t,e,n){return Math.max(e,Math.min(n,t))}var Be=`/* The parts that \`nameElement\` makes. The path shrinks first, and the end never does. */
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
`;var Ve='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',Se=`11px ${Ve}`,jt={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},qt={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},Gt="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",Ke=Gt.split(" "),Ee={light:{...jt,dark:!1,categories:Ke,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...qt,dark:!0,categories:Ke,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function Fe(t){return[1,3,5].map(e=>Number.parseInt(t.slice(e,e+2),16))}function je(t,e,n){let o=Fe(e);return`#${Fe(t).map((i,s)=>Math.round(i+(R(o,s)-i)*n)).map(i=>i.toString(16).padStart(2,"0")).join("")}`}function qe({style:t,dataset:e},n){let{dark:o,ramp:r,categories:i,...s}=n;for(let[a,c]of Object.entries({...s,...i}))t.setProperty(`--ow-${a}`,String(c));t.setProperty("--ow-ramp",`linear-gradient(to right, ${r.join()})`),t.setProperty("--ow-sans",Ve),t.setProperty("--ow-mono","ui-monospace, Menlo, Consolas, monospace"),t.colorScheme=e.owTheme=o?"dark":"light"}var Yt=["data-jp-theme-light","data-theme","data-vscode-theme-kind","data-ow-chosen-theme"],Ge="(prefers-color-scheme: dark)";function Ye(){let{jpThemeLight:t,theme:e,vscodeThemeKind:n}=document.body.dataset,o=e??n;return t&&(o=t==="false"?"dark":"light"),o?.includes("dark")??matchMedia(Ge).matches?"dark":"light"}function Me(){let t=document.body.dataset.owChosenTheme;return t==="light"||t==="dark"?t:void 0}function Ut(t){t&&(document.body.dataset.owChosenTheme??=t)}var Te=()=>Ee[Me()??Ye()];function Xt(t,e){let n=()=>t(Te()),o=new MutationObserver(n);o.observe(document.body,{attributeFilter:Yt}),e.addEventListener("abort",()=>o.disconnect()),matchMedia(Ge).addEventListener("change",n,{signal:e}),n()}function Ue(t,e,n){let o=()=>{Ut(t.get("_state").theme),e(Te())};return t.watch(["_state"],o,n),Xt(r=>{t.get("_state").theme!==Me()&&t.saveState({theme:Me()}),e(r)},n),()=>{let r=Te().dark?"light":"dark";document.body.dataset.owChosenTheme=r===Ye()?"host":r}}var Xe=`/* Rules for all views but the table. Views share a document, so overrides must be more specific. */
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
`;var Ze=`.ow-details {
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
`;function u(t,e={},...n){let o=document.createElement(t);for(let[r,i]of Object.entries(e))o.setAttribute(r,i);for(let r of n)r&&o.append(r);return o}function q(t,e,...n){let o=u("button",{type:"button",...t},...n);return o.addEventListener("click",e),o}function Je(t,e={},...n){let o=document.createElementNS("http://www.w3.org/2000/svg",t);for(let[r,i]of Object.entries(e))o.setAttribute(r,`${i}`);for(let r of n)r&&o.append(r);return o}function ke(t){return Je("svg",{viewBox:"0 0 16 16"},Je("path",{d:t}))}function H(t,e,n){return q({class:"ow-icon",title:t,"aria-label":t},n,ke(e))}function Ae(t,e){let n=u("select",{"aria-label":t,title:t});return n.addEventListener("change",()=>e(n.value)),{element:n,show:(r,i)=>{let s=r.map(a=>Array.isArray(a)?a:[a,a]);n.replaceChildren(...s.map(([a="",c])=>u("option",{value:a},c))),n.value=i}}}var ne=(...t)=>u("span",{class:"ow-muted"},...t);var I={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",overlays:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",warning:"M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",notice:"M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var et=new WeakMap;function tt(t,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return t?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function K(t,e){et.set(t,e),t.addEventListener("keydown",n=>{let o=tt(e,n);!o||o()===!1||(n.preventDefault(),n.stopPropagation())})}function Qe(t){let{key:e}=t,[n]=t.composedPath();return t.ctrlKey||t.metaKey||t.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:n instanceof HTMLCanvasElement||e==="Enter"&&t.shiftKey?!1:n instanceof HTMLSelectElement||n instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function nt(t,e){t.addEventListener("keydown",o=>Qe(o)&&o.stopPropagation());let n=o=>{let r=o.composedPath();if(!r.includes(t))return;let i=Qe(o)||r.some(s=>tt(et.get(s),o));r[0].toggleAttribute("data-lm-suppress-shortcuts",i)};addEventListener("keydown",n,{capture:!0,signal:e})}function oe(t){let e=()=>t(1),n=()=>t(-1);return{ArrowRight:e,ArrowDown:e,ArrowLeft:n,ArrowUp:n}}var ot=`.ow-body {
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
`;var en=200,rt=40;function it(t,e,n){let o=()=>{let r=e.get("height");t.style.height=r?`${r}px`:""};return e.watch(["height"],o,n),tn(t,r=>e.set({height:r}))}function tn(t,e){let o=u("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),r=s=>{let a=Math.max(en,Math.round(s));return t.style.height=`${a}px`,o.ariaValueNow=String(a),a},i=0;return o.addEventListener("pointerdown",s=>{s.preventDefault(),i=t.offsetHeight-s.clientY,o.setPointerCapture(s.pointerId)}),o.addEventListener("pointermove",s=>{o.hasPointerCapture(s.pointerId)&&r(i+s.clientY)}),o.addEventListener("lostpointercapture",()=>e(r(t.offsetHeight))),K(o,{ArrowUp:()=>e(r(t.offsetHeight-rt)),ArrowDown:()=>e(r(t.offsetHeight+rt))}),o}function st(t){t.matches(":fullscreen")?document.exitFullscreen():t.matches(".ow-full")||!document.fullscreenEnabled?t.classList.toggle("ow-full"):t.requestFullscreen().catch(()=>t.classList.add("ow-full"))}var at=`.ow-toolbar {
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
`;var on=/(([._]\d+)+|\.(default|out|[Tt]ensor\d*|Scalar|int|dim|vec|\w+_out)| · \S+| \+?\d+)$/,rn=/^(.*([./]|::))?((aten|quantized_decomposed|dim_order_ops|torchao)_)?(?=[a-z_])/i,sn=/^[pbc]_.*_(?=[a-z])/i;var an=/^(.*?[._])(\d+[._])(.+)$/,ln=5,cn=12;function lt(t){let e=on.exec(t)?.[0]??"",n=t.slice(0,t.length-e.length),o=(sn.exec(n)??rn.exec(n))?.[0]??"",r=o.length<ln?"":o;return[r,n.slice(r.length),e]}function re(t){if(t.length<=cn)return u("bdi",{},t);let[e,n,o]=lt(t),r=u("span",{class:"ow-name-own"},u("span",{},n),o&&u("span",{},o));return u("span",{class:"ow-name"},...un(e),r)}function un(t){let e=i=>u("span",{class:"ow-name-path"},u("bdi",{},i)),[,n,o,r]=an.exec(t)??[];return n&&o&&r?[e(n),u("span",{class:"ow-name-block"},o),e(r)]:t?[e(t)]:[]}function ct(t,e){let[,n,o]=lt(t),r=[t,n+o].find(e);if(r!==void 0)return r;for(let i of[o,""])for(let s=Math.min(n.length,60);s>2;s--){let a=`${n.slice(0,s)}\u2026${i}`;if(e(a))return a}return""}var fn=new Intl.NumberFormat("en",{maximumFractionDigits:20}),Le=(t,e)=>Number(t.toPrecision(e));function dn(t,e){let n=e;for(;t<1&&Le(t,n)===1&&n<15;)n++;return n}function hn(t,e){return(t<0?"\u2212":"")+(Number.isFinite(t)?e(Math.abs(t)):"\u221E")}function pn(t,e,n){return hn(t,o=>{let r=dn(o,e),[i,s]=Le(o,r).toExponential().split("e"),a=Number(s);return(n===""||n==="B")&&r<=a&&a<15?`${+`${i}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(r,6)?`${i}e${a}`:fn.format(Le(o,Math.max(r,a+1)))})}function mn(t,e){return e==="B"?`${t.replace(/[kMGT]?$/," $&")}B`:`${t} ${e}`.trim()}var ze=t=>t.toLocaleString("en");function _e(t,e){return`${ze(t)} ${e}${t===1?"":"s"}`}function T(t,e=3){return mn(pn(t,e,"B"),"B")}function ie(t){return t<1e3?T(t):`${T(t)} (${_e(t,"byte")})`}function se(t,e){let n=100*t/(e||1);return t>0&&n<.1?"<0.1%":t<e&&n>99.9?">99.9%":`${Number(n.toFixed(1))}%`}var gn=100;function Ne(t){return u("i",{class:"ow-swatch",style:`--ow-hue: var(--ow-${t})`})}function ae(t){return u("section",{},u("p",{class:"ow-muted"},t))}function G(t,e){let n=([r,i])=>u("tr",{},u("th",{scope:"row"},r),u("td",{},i)),o=u("tbody",{},...e.map(n));return u("section",{},u("h4",{},t),e.length>0&&u("table",{},o))}function wn({name:t,slot:e,choose:n},o,r){let i=u("span",{class:"ow-truncate"},re(t)),s=[u("b",{},o),u("b",{class:"ow-muted"},r)];return q({class:"ow-rank",title:t},n,Ne(e),i,...s)}function le(t,e,n){let o=e.toSorted((a,c)=>c.bytes-a.bytes).slice(0,gn),r=o.map(a=>wn(a,T(a.bytes),se(a.bytes,n))),i=e.length-o.length,s=u("p",{class:"ow-muted"},`${_e(i,"smaller one")} in .table`);return u("section",{},u("h4",{},t),...r,i>0&&s)}var ut=`.ow-storage .ow-title {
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
`;var Y=class{constructor(e,n,o){this.store=e;this.ownsWheel=n;this.signal=o;let{element:r}=this;this.#n=e;let i=l=>{this.theme=l,qe(r,l),this.onTheme()},s=Ue(this.#n,i,o);this.tools.append(H("Light or dark",I.theme,s),H("Fullscreen",I.fullscreen,()=>st(r)));let a=u("div",{class:"ow-pane"},this.stage);a.append(u("div",{class:"ow-footer"},this.#e));let c=u("aside",{class:"ow-details","aria-label":"Details"},this.panel);r.append(u("style",{},Xe+Be+at+ot+Ze+ut),u("div",{class:"ow-toolbar"},this.heading,this.tools),u("div",{class:"ow-body"},a,c),this.#t,it(r,this.#n,o),this.#o),nt(r,o)}store;ownsWheel;signal;element=u("div",{class:"ow-view ow-storage"});heading=u("div",{class:"ow-title"});tools=u("div",{class:"ow-cluster ow-buttons"});stage=u("div",{class:"ow-fill"});panel=u("div",{class:"ow-content","aria-live":"polite"});theme=Ee.light;onTheme=()=>{};#e=u("div",{class:"ow-legend"});#t=u("p",{class:"ow-notes"});#o=u("div",{class:"ow-tip",role:"tooltip",hidden:""});#n;#r="";select(e,n){this.#r=JSON.stringify([e,n]),this.#n.set({method:e,selected:n,_clicks:(this.#n.get("_clicks")??0)+1})}watchSelection(e){let n=()=>{let o=this.#n.get("method"),r=this.#n.get("selected")??[];this.#r!==JSON.stringify([o,r])&&(this.#r=JSON.stringify([o,r]),e(o,r))};this.#n.watch(["method","selected"],n,this.signal)}showLegend(e,n){let o=([r,i])=>u("span",{},Ne(r),i);this.#e.replaceChildren(...e.map(o)),this.#t.textContent=n.join(" "),this.#t.hidden=n.length===0}hideTooltip(){this.#o.hidden=!0}showTooltip(e,n,o,r){let{stage:i,element:s}=this,a=this.#o;a.hidden=!1,a.replaceChildren(u("strong",{},o),...r.map(f=>u("div",{},f.join(": "))));let c=i.offsetTop+n+16,l=c+a.offsetHeight<s.clientHeight;a.style.left=`${O(e+12,0,s.clientWidth-a.offsetWidth-4)}px`,a.style.top=`${l?c:Math.max(0,c-26-a.offsetHeight)}px`}showDetails(e,...n){this.panel.matches(":focus-within")&&e.focus({preventScroll:!0}),this.panel.replaceChildren(...n.filter(o=>o!==!1)),this.panel.scrollTop=0}};var U={root:()=>document.querySelector(".ow-view:not(.ow-storage)"),menu:()=>U.root()?.querySelector("select[aria-label=Method]"),async select(t,e,n=0){let o=this.menu();o?.value&&o.value!==t&&(o.value=t,o.dispatchEvent(new Event("change")),await new Promise(requestAnimationFrame)),this.root()?.choose(n,e)}};function ft(t,e,n){let o=r=>e(r.detail);t.addEventListener("ow-select",o,{signal:n})}function dt(t,e,n,o){let r=t.get(e),i=()=>{t.get(e)!==r&&(r=t.get(e),n())};t.watch([e],i,o)}var X=new AbortController().signal;function ht(t){async function e({model:n,el:o}){let r=new AbortController;o.classList.add("ow-host");let i=await t(n,o,r.signal);return()=>{r.abort(),i.remove(),i.replaceChildren()}}return{render:e}}function ce(t,e,n){let o=new ResizeObserver(e);o.observe(t),n.addEventListener("abort",()=>o.disconnect())}function pt(t,e,n){let o=0;return n?.addEventListener("abort",()=>clearTimeout(o)),()=>{clearTimeout(o),n?.aborted||(o=window.setTimeout(t,e))}}var Z=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[n,o]of Object.entries(e))this.model.set(n,o);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,n,o){let r=!1,i=()=>{r||(r=!0,queueMicrotask(()=>{r=!1,o.aborted||n()}))};for(let s of e)this.model.on(`change:${s}`,i),o.addEventListener("abort",()=>this.model.off(`change:${s}`,i));n()}};function bn(t,e){let n={},o=new EventTarget;return{get:r=>({...t,...n})[r],set(r,i){n[r]=i,o.dispatchEvent(new Event(`change:${String(r)}`))},on:(r,i)=>o.addEventListener(r,i),off:(r,i)=>o.removeEventListener(r,i),save_changes:()=>e(n)}}function mt(t){let n=`ow${[...JSON.stringify(t)].reduce((s,a)=>s*31+a.charCodeAt(0)|0,0)}`,o={...history.state?.[n]},r=pt(()=>history.replaceState({...history.state,[n]:o},""),100),i=s=>{Object.assign(o,s),r()};return new Z(bn({...t,...o},i))}function yn(t){let e=atob(t),n=new Uint8Array(e.length);for(let o=0;o<e.length;o++)n[o]=e.charCodeAt(o);return new Response(new Blob([n]).stream().pipeThrough(new DecompressionStream("deflate")))}function gt(t){return yn(t).json()}var J=1.3,ue=60,vn=4;function wt(t,e,n,o){Mn(t,e,o);let r=i=>{let s=i.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,c]=[i.deltaX*s,i.deltaY*s];if(i.ctrlKey||i.metaKey){let l=O(c/100,-.25,.25);e.zoom(Math.exp(-l),i.offsetX,i.offsetY)}else if(!(n||t.matches(":focus"))||!e.scroll(a,c))return;i.preventDefault()};t.addEventListener("wheel",r,{passive:!1,signal:o})}function Mn(t,e,n){let o,r=!1,i=l=>{l.button===0&&(o={x:l.clientX,y:l.clientY,dragging:!1},t.setPointerCapture(l.pointerId))},s=l=>{if(!o)return e.hover(l.offsetX,l.offsetY);let[f,d]=[l.clientX-o.x,l.clientY-o.y];!o.dragging&&Math.hypot(f,d)<vn||(o={x:l.clientX,y:l.clientY,dragging:!0},e.drag(f,d))},a=()=>{r=o?.dragging??!1,o=void 0},c=l=>{!r&&l.detail<2&&e.click(l.offsetX,l.offsetY,l.shiftKey)};t.addEventListener("pointerdown",i,{signal:n}),t.addEventListener("pointermove",s,{signal:n}),Re(t),t.addEventListener("click",c,{signal:n}),t.addEventListener("pointerup",a,{signal:n}),t.addEventListener("pointercancel",a,{signal:n}),t.addEventListener("pointerleave",()=>e.leave(),{signal:n})}function Re(t){t.addEventListener("mousedown",e=>{e.preventDefault(),e.stopPropagation(),t.focus({preventScroll:!0})})}function xt(t,e){return{"+":()=>e(J),"=":()=>e(J),"-":()=>e(1/J),"Shift+ArrowLeft":()=>t(ue,0),"Shift+ArrowRight":()=>t(-ue,0),"Shift+ArrowUp":()=>t(0,ue),"Shift+ArrowDown":()=>t(0,-ue)}}function bt(t,e,n){return[H("Zoom out",I.zoomOut,()=>t(1/J)),H("Zoom in",I.zoomIn,()=>t(J)),H(e,I.fit,n)]}var Ie,yt="";function vt(t){let e=t.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}function Tn(t,e){return Ie??=Object.assign(vt(u("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),yt!==e&&(Ie.font=yt=e),Ie.measureText(t).width}var fe=class{constructor(e,n,o,r={width:0,height:0}){this.paint=n;this.size=r;let i=()=>{let{clientWidth:a,clientHeight:c}=this.element;if(!a||!c)return;if(a===r.width&&c===r.height)return this.repaint();let l={width:r.width,height:r.height};Object.assign(r,{width:a,height:c}),e(l),this.paintNow()};ce(this.element,i,o);let s=new IntersectionObserver(()=>this.repaint());s.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:o}),o.addEventListener("abort",()=>{s.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=r.width=0})}paint;size;canvas=u("canvas",{tabindex:"0",role:"application"});element=u("div",{class:"ow-viewport"},this.canvas);context=vt(this.canvas);#e=0;clear(e){this.context.setTransform(devicePixelRatio,0,0,devicePixelRatio,0,0),Object.assign(this.context,{font:Se,textBaseline:"middle",textAlign:"left"}),this.context.lineWidth=1,this.fillRect(e,0,0,this.size.width,this.size.height)}fillRect(e,n,o,r,i){this.context.fillStyle=e,this.context.fillRect(n,o,r,i)}fillText(e,n,o,r,i="left"){Object.assign(this.context,{fillStyle:r,textAlign:i}).fillText(e,n,o)}repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.size.width&&this.paintNow()})}measure(e,n=Se){return Tn(e,n)}paintNow(){for(let e of["width","height"]){let n=Math.round(this.size[e]*devicePixelRatio);this.canvas[e]!==n&&(this.canvas[e]=n)}this.paint()}};function de(t,e){return t==null||e==null?NaN:t<e?-1:t>e?1:t>=e?0:NaN}function Sn(t,e){return t==null||e==null?NaN:e<t?-1:e>t?1:e>=t?0:NaN}function Mt(t){let e,n,o;t.length!==2?(e=de,n=(a,c)=>de(t(a),c),o=(a,c)=>t(a)-c):(e=t===de||t===Sn?t:En,n=t,o=t);function r(a,c,l=0,f=a.length){if(l<f){if(e(c,c)!==0)return f;do{let d=l+f>>>1;n(a[d],c)<0?l=d+1:f=d}while(l<f)}return l}function i(a,c,l=0,f=a.length){if(l<f){if(e(c,c)!==0)return f;do{let d=l+f>>>1;n(a[d],c)<=0?l=d+1:f=d}while(l<f)}return l}function s(a,c,l=0,f=a.length){let d=r(a,c,l,f-1);return d>l&&o(a[d-1],c)>-o(a[d],c)?d-1:d}return{left:r,center:s,right:i}}function En(){return 0}function kn(t){return t===null?NaN:+t}var Tt=Mt(de),ir=Tt.right,sr=Tt.left,ar=Mt(kn).center;var lr=St(Et),cr=St(An);function St(t){return function(e,n,o=n){if(!((n=+n)>=0))throw new RangeError("invalid rx");if(!((o=+o)>=0))throw new RangeError("invalid ry");let{data:r,width:i,height:s}=e;if(!((i=Math.floor(i))>=0))throw new RangeError("invalid width");if(!((s=Math.floor(s!==void 0?s:r.length/i))>=0))throw new RangeError("invalid height");if(!i||!s||!n&&!o)return e;let a=n&&t(n),c=o&&t(o),l=r.slice();return a&&c?(F(a,l,r,i,s),F(a,r,l,i,s),F(a,l,r,i,s),V(c,r,l,i,s),V(c,l,r,i,s),V(c,r,l,i,s)):a?(F(a,r,l,i,s),F(a,l,r,i,s),F(a,r,l,i,s)):c&&(V(c,r,l,i,s),V(c,l,r,i,s),V(c,r,l,i,s)),e}}function F(t,e,n,o,r){for(let i=0,s=o*r;i<s;)t(e,n,i,i+=o,1)}function V(t,e,n,o,r){for(let i=0,s=o*r;i<o;++i)t(e,n,i,i+s,o)}function An(t){let e=Et(t);return(n,o,r,i,s)=>{r<<=2,i<<=2,s<<=2,e(n,o,r+0,i+0,s),e(n,o,r+1,i+1,s),e(n,o,r+2,i+2,s),e(n,o,r+3,i+3,s)}}function Et(t){let e=Math.floor(t);if(e===t)return Ln(t);let n=t-e,o=2*t+1;return(r,i,s,a,c)=>{if(!((a-=c)>=s))return;let l=e*i[s],f=c*e,d=f+c;for(let p=s,g=s+f;p<g;p+=c)l+=i[Math.min(a,p)];for(let p=s,g=a;p<=g;p+=c)l+=i[Math.min(a,p+f)],r[p]=(l+n*(i[Math.max(s,p-d)]+i[Math.min(a,p+d)]))/o,l-=i[Math.max(s,p-f)]}}function Ln(t){let e=2*t+1;return(n,o,r,i,s)=>{if(!((i-=s)>=r))return;let a=t*o[r],c=s*t;for(let l=r,f=r+c;l<f;l+=s)a+=o[Math.min(i,l)];for(let l=r,f=i;l<=f;l+=s)a+=o[Math.min(i,l+c)],n[l]=a/e,a-=o[Math.max(r,l-c)]}}var zn=Array.prototype,ur=zn.slice;var _n=Math.sqrt(50),Nn=Math.sqrt(10),Rn=Math.sqrt(2);function Oe(t,e,n){let o=(e-t)/Math.max(0,n),r=Math.floor(Math.log10(o)),i=o/Math.pow(10,r),s=i>=_n?10:i>=Nn?5:i>=Rn?2:1,a,c,l;return r<0?(l=Math.pow(10,-r)/s,a=Math.round(t*l),c=Math.round(e*l),a/l<t&&++a,c/l>e&&--c,l=-l):(l=Math.pow(10,r)*s,a=Math.round(t/l),c=Math.round(e/l),a*l<t&&++a,c*l>e&&--c),c<a&&.5<=n&&n<2?Oe(t,e,n*2):[a,c,l]}function kt(t,e,n){if(e=+e,t=+t,n=+n,!(n>0))return[];if(t===e)return[t];let o=e<t,[r,i,s]=o?Oe(e,t,n):Oe(t,e,n);if(!(i>=r))return[];let a=i-r+1,c=new Array(a);if(o)if(s<0)for(let l=0;l<a;++l)c[l]=(i-l)/-s;else for(let l=0;l<a;++l)c[l]=(i-l)*s;else if(s<0)for(let l=0;l<a;++l)c[l]=(r+l)/-s;else for(let l=0;l<a;++l)c[l]=(r+l)*s;return c}var fr=In(Math.random);function In(t){return function(n,o=0,r=n.length){let i=r-(o=+o);for(;i;){let s=t()*i--|0,a=n[i+o];n[i+o]=n[s+o],n[s+o]=a}return n}}var On=Math.sqrt(2.5),He=class{constructor(e,n,o=0,r=1){this.low=e;this.high=n;this.start=o;this.end=r}low;high;start;end;get length(){return this.high-this.low}toPixel(e){return this.start+(e-this.low)/this.length*(this.end-this.start)}toValue(e){return this.low+(e-this.start)/(this.end-this.start)*this.length}ticks(e,n=0){let o=Math.max(1,Math.abs(this.end-this.start))/e/On;return kt(this.low,this.high,Math.min(o,this.length/n))}},Q=class extends He{constructor(n,o){super(0,n);this.whole=n;this.minLength=o}whole;minLength;pan(n){let o=this.low;return this.#t(this.toValue(this.start-n),this.length),this.low!==o}zoom(n,o=(this.start+this.end)/2){let r=O((o-this.start)/(this.end-this.start),0,1),i=this.#e(this.length/n);this.#t(this.low+r*(this.length-i),i)}fit(){this.#t(0,this.whole)}zoomTo([n,o],r=.01){let i=this.#e((o-n)*(1+2*r));this.#t((n+o-i)/2,i)}reveal(n,o){(o<=this.low||n>=this.high)&&this.#t((n+o-this.length)/2,this.length)}#e(n){return Math.min(this.whole,Math.max(this.minLength,n))}#t(n,o){this.low=O(n,0,this.whole-o),this.high=this.low+o}};var E=72,Hn=14,B=24,Pn=36,$n=24,Pe=3,he=class{constructor(e,n){this.arena=e;this.surface=n;let o=e.tensors.reduce((r,i)=>Math.max(r,i.offset+i.bytes),e.size);this.time=new Q(e.live.length,4),this.offset=new Q(o||1,64)}arena;surface;time;offset;#e=0;pan(e,n){let o=this.time.pan(e),r=this.offset.pan(n);return o||r}zoom(e,n,o){let{time:r,offset:i}=this;(n===void 0||n>=r.start)&&r.zoom(e,n),(o===void 0||o>=i.end&&o<=i.start)&&i.zoom(e,o)}fit(){this.time.fit(),this.offset.fit()}rectOf({first:e,last:n,offset:o,bytes:r}){let i=this.time.toPixel(e),s=this.offset.toPixel(o+r),a=this.time.toPixel(n+1)-i;return{x:i,y:s,width:a,height:this.offset.toPixel(o)-s}}tensorAt(e,n){if(e<E||n<this.offset.end-Pe||n>this.offset.start+Pe)return;let o,r=Pe;for(let i of this.arena.tensors){let s=this.rectOf(i),a=Math.max(s.x-e,e-s.x-s.width,s.y-n,n-s.y-s.height,0);a>r||(o=i,r=a)}return o}stepAt(e,n){if(!(e<E||e>=this.time.end||n>this.#e))return Math.floor(this.time.toValue(e))}paint(e,n,o){let{width:r,height:i}=this.surface.size;this.#e=B+O(i*.15,12,80),Object.assign(this.time,{start:E,end:r-Hn}),Object.assign(this.offset,{start:i-Pn,end:this.#e+$n}),this.surface.clear(e.canvas),this.#t(e),this.#a(0,()=>this.#o(e)),this.#a(this.offset.end,()=>this.#n(e,n)),o!==this.arena.peak&&this.#i(o,e.accent),this.#r(e)}#t(e){let{time:n,offset:o,arena:r,surface:i}=this,s=n.end-E;for(let a of o.ticks(36,1)){let c=Math.round(o.toPixel(a));i.fillRect(e.rule,E,c,s,1);let l=O(Math.log10(o.high/o.length)+3,3,12);i.fillText(T(a,Math.floor(l)),E-6,c,e.muted,"right")}for(let a of n.ticks(56,1).filter(c=>c+.5<=n.high)){let c=n.toPixel(a+.5);i.fillText(`${a}`,c,o.start+11,e.muted,"center")}i.fillText("instruction",E+s/2,o.start+26,e.muted,"center"),i.fillText("offset",E,o.end-9,e.muted),i.fillText("live bytes",E-6,this.#e-5,e.muted,"right"),i.fillText(T(r.size),E-6,B,e.muted,"right"),i.fillText("planned",E-6,B-13,e.muted,"right");for(let a=E;a<n.end;a+=6)i.fillRect(e.edge,a,B,3,1)}#o(e){let{time:n,arena:o}=this,{context:r}=this.surface,i=this.#e;r.beginPath(),r.moveTo(E-1,i);for(let s=Math.floor(n.low);s<Math.min(n.high,n.whole);s++){let a=i-R(o.live,s)/this.offset.whole*(i-B);r.lineTo(n.toPixel(s),a),r.lineTo(n.toPixel(s+1),a)}r.lineTo(n.end+1,i),Object.assign(r,{fillStyle:e.group,strokeStyle:e.muted}),r.fill(),r.stroke()}#n(e,n){let{time:o,offset:r,surface:i}=this,{context:s}=i,a=e.categories.map(c=>je(e.canvas,c,.4));for(let c of this.arena.tensors){let l=this.rectOf(c),[f,d]=[Math.max(l.x,E),Math.max(l.y,r.end)],p=Math.min(l.x+l.width,o.end)-f,g=Math.min(l.y+l.height,r.start)-d;if(p<=0||g<=0)continue;let k=R(e.categories,c.slot),v=R(a,c.slot);if(p<4||g<4){let b=Math.max(g,1);i.fillRect(k,f,d+g-b,Math.max(p,1),b);continue}i.fillRect(k,f+.5,d+.5,p-1,g-1),i.fillRect(v,f+1.5,d+1.5,p-3,g-3),p<44&&p>=15&&g>=60&&(s.save(),s.transform(0,-1,1,0,f+p/2,d+g),i.fillText(this.#s(c.name,g-10),5,0,e.text),s.restore()),!(p<44||g<18)&&(i.fillText(this.#s(c.name,p-10),f+5,d+10,e.text),g>32&&p>56&&i.fillText(T(c.bytes),f+5,d+24,e.text))}Object.assign(s,{strokeStyle:e.text,lineWidth:2});for(let{x:c,y:l,width:f,height:d}of n.map(p=>this.rectOf(p)))s.strokeRect(c,l,Math.max(f,2),Math.max(d,2))}#r(e){let{surface:n}=this,{peak:o,live:r}=this.arena,i=this.#i(o,e.error);if(i===void 0)return;let s=`peak ${T(R(r,o))}`,a=this.surface.measure(s)/2,c=O(i,E+a,this.time.end-a);n.fillText(s,c,B-13,e.error,"center")}#i(e,n){let o=Math.round(this.time.toPixel(e+.5));if(!(o<E||o>this.time.end)){for(let r=B-4;r<this.offset.start-3;r+=7)this.surface.fillRect(n,o-.5,r,1.5,4);return o}}#s(e,n){let o=i=>this.surface.measure(i)<=n,r=[...e.matchAll(/^|(?<=[./ ])/g)].map(({index:i})=>e.slice(i));return r.find(o)??ct(r.at(-1)??e,o)}#a(e,n){let{context:o}=this.surface;o.save(),o.beginPath(),o.rect(E-1,e-1,this.time.end-E+2,this.offset.start-e+3),o.clip(),n(),o.restore()}};var At="Click the strip to see what is live at another instruction. Ctrl and the wheel zoom, a drag pans, and the arrow keys step through the tensors.";function Lt({bytes:t,offset:e,first:n,last:o,facts:r}){let i=n===o?`instruction ${n}`:`instructions ${n} to ${o}`,s=ie(t);return[...r,["size",s],["offset",ze(e)],["lifetime",i]]}function zt(t,e){let{store:n,signal:o}=e,r,i,s=[],a=0,c=()=>i?.paint(e.theme,s,a),l=new fe(()=>e.hideTooltip(),c,o),{canvas:f}=l,d=u("p",{class:"ow-message"}),p=u("span"),g=Ae("Method",m=>n.set({method:m,selected:[]})),k=Ae("Arena",m=>{n.saveState({arena:Number(m)}),v(r?.arenas.find(w=>w.id===Number(m))),z()});function v(m){i=m&&new he(m,l),a=m?.peak??0;let w=r?.arenas??[],S=w.map(({id:_,size:$})=>[`${_}`,`Arena ${_}, ${T($)}`]);k.show(S,`${m?.id}`),k.element.hidden=w.length<2,l.element.hidden=!m,d.hidden=!!m,p.textContent=m?.summary??"",f.ariaLabel=`Memory plan. ${p.textContent}. ${At}`}function b(){if(l.repaint(),!i){e.showDetails(f);return}let{tensors:m,live:w,peak:S}=i.arena,_=(ye,ve,Kt)=>{let Ft=ve.map(We=>({...We,choose:()=>z(We)}));return le(ye,Ft,Kt)},$=a===S?"the peak":`instruction ${a}`,C=G(`${T(R(w,a))} live at ${$}`,[["instruction",`${a}: ${r?.steps[a]}`]]),be=m.filter(({first:ye,last:ve})=>ye<=a&&a<=ve),[te]=s,Bt=n.get("selected")?.length?"The selection has no tensor in the plan.":At;e.showDetails(f,s.length>1&&_("Selected",s,i.arena.size),te!==void 0&&s.length===1&&G(te.name,Lt(te)),C,_("Live tensors",be,R(w,a)),!te&&ae(Bt))}function P(m){s=m;let[w]=m;w&&(i?.time.reveal(w.first,w.last+1),i?.offset.reveal(w.offset,w.offset+w.bytes)),b()}function z(m){e.select(n.get("method"),m?.node?[m.node]:[]),P(m?[m]:[])}function L(m,w){r?.method!==m&&(r=t.sheets.find(C=>C.method===m)??R(t.sheets,0),g.element.value=m,d.textContent=r.empty,e.showLegend(r.legend,r.notes),v(r.arenas.find(({id:C})=>C===n.get("_state").arena)??r.arenas[0]));let S=new Set(w),_=C=>S.has(C.node)||C.related.some(be=>S.has(be)),$=[i?.arena,...r.arenas].find(C=>C?.tensors.some(_));$&&$!==i?.arena&&v($),P($?.tensors.filter(_)??[])}function W(m,w){let S=i?.stepAt(m,w);a=S??a,S===void 0?z(i?.tensorAt(m,w)):b()}function h(m,w){let S=i?.tensorAt(m,w),_=i?.stepAt(m,w);if(f.style.cursor=S||_!==void 0?"pointer":"",i&&_!==void 0){let $=`${T(R(i.arena.live,_))} live`;e.showTooltip(m,w,$,[[`instruction ${_}`,`${r?.steps[_]}`]])}else S?e.showTooltip(m,w,S.name,Lt(S)):e.hideTooltip()}function x(m){let w=i?.arena.tensors??[],S=w[s[0]?w.indexOf(s[0])+m:0];S&&z(S)}let y=()=>e.hideTooltip(),M=()=>(e.hideTooltip(),l.repaint(),i),A=(m,w)=>M()?.pan(m,w)??!1,N=(m,w)=>A(-m,-w),D=(m,w,S)=>M()?.zoom(m,w,S),j=()=>M()?.fit();wt(f,{click:W,hover:h,leave:y,drag:A,scroll:N,zoom:D},e.ownsWheel,o),K(f,{...xt(A,D),...oe(x),f:j,Home:j,Escape:()=>s.length>0&&z()});let xe=u("span",{class:"ow-divider"});e.tools.prepend(...bt(D,"Show the whole arena",j),xe);let Ce=t.sheets.map(({method:m})=>m).sort();g.show(Ce,n.get("method")),g.element.hidden=Ce.length<2,e.heading.append(u("strong",{},t.name),g.element,k.element,p),e.stage.append(l.element,d),e.onTheme=()=>l.repaint();let Dt=()=>i?.arena.tensors.map(m=>({node:m.node,...i?.rectOf(m),on:s.includes(m)}));Object.assign(e.element,{probe:Dt}),e.watchSelection(L)}function Cn(t){var e=0,n=t.children,o=n&&n.length;if(!o)e=1;else for(;--o>=0;)e+=n[o].value;t.value=e}function Wn(){return this.eachAfter(Cn)}function Dn(t,e){let n=-1;for(let o of this)t.call(e,o,++n,this);return this}function Bn(t,e){for(var n=this,o=[n],r,i,s=-1;n=o.pop();)if(t.call(e,n,++s,this),r=n.children)for(i=r.length-1;i>=0;--i)o.push(r[i]);return this}function Kn(t,e){for(var n=this,o=[n],r=[],i,s,a,c=-1;n=o.pop();)if(r.push(n),i=n.children)for(s=0,a=i.length;s<a;++s)o.push(i[s]);for(;n=r.pop();)t.call(e,n,++c,this);return this}function Fn(t,e){let n=-1;for(let o of this)if(t.call(e,o,++n,this))return o}function Vn(t){return this.eachAfter(function(e){for(var n=+t(e.data)||0,o=e.children,r=o&&o.length;--r>=0;)n+=o[r].value;e.value=n})}function jn(t){return this.eachBefore(function(e){e.children&&e.children.sort(t)})}function qn(t){for(var e=this,n=Gn(e,t),o=[e];e!==n;)e=e.parent,o.push(e);for(var r=o.length;t!==n;)o.splice(r,0,t),t=t.parent;return o}function Gn(t,e){if(t===e)return t;var n=t.ancestors(),o=e.ancestors(),r=null;for(t=n.pop(),e=o.pop();t===e;)r=t,t=n.pop(),e=o.pop();return r}function Yn(){for(var t=this,e=[t];t=t.parent;)e.push(t);return e}function Un(){return Array.from(this)}function Xn(){var t=[];return this.eachBefore(function(e){e.children||t.push(e)}),t}function Zn(){var t=this,e=[];return t.each(function(n){n!==t&&e.push({source:n.parent,target:n})}),e}function*Jn(){var t=this,e,n=[t],o,r,i;do for(e=n.reverse(),n=[];t=e.pop();)if(yield t,o=t.children)for(r=0,i=o.length;r<i;++r)n.push(o[r]);while(n.length)}function pe(t,e){t instanceof Map?(t=[void 0,t],e===void 0&&(e=to)):e===void 0&&(e=eo);for(var n=new ee(t),o,r=[n],i,s,a,c;o=r.pop();)if((s=e(o.data))&&(c=(s=Array.from(s)).length))for(o.children=s,a=c-1;a>=0;--a)r.push(i=s[a]=new ee(s[a])),i.parent=o,i.depth=o.depth+1;return n.eachBefore(oo)}function Qn(){return pe(this).eachBefore(no)}function eo(t){return t.children}function to(t){return Array.isArray(t)?t[1]:null}function no(t){t.data.value!==void 0&&(t.value=t.data.value),t.data=t.data.data}function oo(t){var e=0;do t.height=e;while((t=t.parent)&&t.height<++e)}function ee(t){this.data=t,this.depth=this.height=0,this.parent=null}ee.prototype=pe.prototype={constructor:ee,count:Wn,each:Dn,eachAfter:Kn,eachBefore:Bn,find:Fn,sum:Vn,sort:jn,path:qn,ancestors:Yn,descendants:Un,leaves:Xn,links:Zn,copy:Qn,[Symbol.iterator]:Jn};function _t(t,e,n,o,r){for(var i=t.children,s,a=-1,c=i.length,l=t.value&&(o-e)/t.value;++a<c;)s=i[a],s.y0=n,s.y1=r,s.x0=e,s.x1=e+=s.value*l}function ro(t,e){this._=t,this.parent=null,this.children=null,this.A=null,this.a=this,this.z=0,this.m=0,this.c=0,this.s=0,this.t=null,this.i=e}ro.prototype=Object.create(ee.prototype);function Nt(t,e,n,o,r){for(var i=t.children,s,a=-1,c=i.length,l=t.value&&(r-n)/t.value;++a<c;)s=i[a],s.x0=e,s.x1=o,s.y0=n,s.y1=n+=s.value*l}var Rt=(1+Math.sqrt(5))/2;function It(t,e,n,o,r,i){for(var s=[],a=e.children,c,l,f=0,d=0,p=a.length,g,k,v=e.value,b,P,z,L,W,h,x;f<p;){g=r-n,k=i-o;do b=a[d++].value;while(!b&&d<p);for(P=z=b,h=Math.max(k/g,g/k)/(v*t),x=b*b*h,W=Math.max(z/x,x/P);d<p;++d){if(b+=l=a[d].value,l<P&&(P=l),l>z&&(z=l),x=b*b*h,L=Math.max(z/x,x/P),L>W){b-=l;break}W=L}s.push(c={value:b,dice:g<k,children:a.slice(f,d)}),c.dice?_t(c,n,o,r,v?o+=k*b/v:i):Nt(c,n,o,v?n+=g*b/v:r,i),v-=b,f=d}return s}var Ot=(function t(e){function n(o,r,i,s,a){It(e,o,r,i,s,a)}return n.ratio=function(o){return t((o=+o)>1?o:1)},n})(Rt);var Rr=(function t(e){function n(o,r,i,s,a){if((c=o._squarify)&&c.ratio===e)for(var c,l,f,d,p=-1,g,k=c.length,v=o.value;++p<k;){for(l=c[p],f=l.children,d=l.value=0,g=f.length;d<g;++d)l.value+=f[d].value;l.dice?_t(l,r,i,s,v?i+=(a-i)*l.value/v:a):Nt(l,r,i,v?r+=(s-r)*l.value/v:s,a),v-=l.value}else o._squarify=c=It(e,o,r,i,s,a),c.ratio=e}return n.ratio=function(o){return t((o=+o)>1?o:1)},n})(Rt);var Ht=`.ow-storage .ow-map {
  position: relative;
  flex: 1;
  overflow: hidden;
  font-size: 11px;
  line-height: 15px;
  cursor: pointer;
  user-select: none;
}
.ow-view.ow-storage .ow-map:focus {
  outline: 1px solid color-mix(in srgb, var(--ow-accent) 45%, transparent);
  outline-offset: -1px;
}
.ow-storage .ow-tile {
  position: absolute;
  overflow: hidden;
  background: color-mix(in srgb, var(--ow-hue) 40%, var(--ow-canvas));
}
.ow-storage .ow-tile.ow-open {
  border-radius: 3px;
  background: var(--ow-frame);
  box-shadow: inset 0 0 0 1px var(--ow-rule);
}
/* A size that does not fit wraps onto a hidden line, since part of a number would mislead. */
.ow-storage .ow-tile > div {
  display: flex;
  flex-wrap: wrap;
  gap: 0 4px;
  height: 15px;
  overflow: hidden;
  padding: 0 4px;
  white-space: nowrap;
}
.ow-storage .ow-tile > div:first-child {
  margin-top: 1px;
}
.ow-storage .ow-tile strong {
  overflow: hidden;
  text-overflow: ellipsis;
}
.ow-storage .ow-tile:hover {
  outline: 1px solid var(--ow-muted);
  outline-offset: -1px;
}
.ow-storage .ow-tile[aria-selected="true"] {
  outline: 2px solid var(--ow-text);
  outline-offset: -2px;
}
`;var me=17,$e=2,ge=1,Pt={width:64,height:56},so=Ot.ratio(1.2);function ao({children:t,data:e,height:n}){let o=t?.[0]?.data.bytes??e.bytes;return n>1||o<.95*e.bytes}var we=class{element=u("div",{class:"ow-map",role:"tree",tabindex:"0"});#e=new Map;#t=new WeakMap;draw(e){let{clientWidth:n,clientHeight:o}=this.element;this.#e.clear(),this.#o(e,{x:3,y:3,width:n-5,height:o-5}),this.element.replaceChildren(...this.#e.values())}tileAt(e){let n=e.target.closest(".ow-tile");return n?this.#t.get(n):void 0}mark(e){let n=new Set(e.map(o=>o.ancestors().find(r=>this.#e.has(r))));for(let[o,r]of this.#e)r.ariaSelected=String(n.has(o))}#o(e,{x:n,y:o,width:r,height:i}){let s=e;if(!(!s.children||r<=0||i<=0)){so(s,n,o,n+r,o+i);for(let a of s.children){let[c,l]=[Math.round(a.x0),Math.round(a.y0)],[f,d]=[Math.round(a.x1),Math.round(a.y1)];if(f===c||d===l)continue;let[p,g]=[Math.max(1,f-c-ge),Math.max(1,d-l-ge)];this.#n(a,{x:c,y:l,width:p,height:g})}}}#n(e,{x:n,y:o,width:r,height:i}){let{name:s,path:a,bytes:c,slot:l}=e.data,f=ao(e)&&r>=Pt.width&&i>=Pt.height,d=u("div",{class:f?"ow-tile ow-open":"ow-tile",role:"treeitem","aria-label":`${a}, ${T(c)}`,"aria-level":String(e.depth),style:`left:${n}px;top:${o}px;width:${r}px;height:${i}px;--ow-hue:var(--ow-${l})`});if(r>=30&&i>=me){let g=f&&ne(T(c));d.append(u("div",{},u("strong",{},re(s)),g)),!f&&r>=52&&i>=2*me&&d.append(u("div",{},T(c)))}if(this.#e.set(e,d),this.#t.set(d,e),!f)return;let p={width:r-2*$e+ge,height:i-me-$e+ge};this.#o(e,{x:n+$e,y:o+me,...p})}};var $t="Double-click or Enter zooms in, Escape zooms out, and the arrow keys move.";function Ct(t,e){let{store:n,signal:o}=e,r=pe(t.root).sum(h=>h.children.length?0:h.bytes),i=new we,s=r;for(let h of n.get("_state").zoomed??[])s=s.children?.[h]??s;let a=[],c=({data:h})=>[["size",ie(h.bytes)],["share",`${se(h.bytes,t.total)} of the file`],...h.facts],l=(h,x,y)=>{let M=A=>({...A.data,name:A.data[y],choose:()=>k(A)});return le(h,x.map(M),t.total)};function f(){i.mark(a);let[h=s]=a;if(a.length>1){e.showDetails(i.element,l("Selected",a,"path"));return}let x=h.leaves().sort((y,M)=>M.data.bytes-y.data.bytes);e.showDetails(i.element,G(h.data.path,c(h)),!!h.children&&l("Inside",h.children,"name"),h.height>1&&l("Largest",x.slice(0,8),"path"),!a.length&&ae($t))}function d(){e.heading.matches(":focus-within")&&i.element.focus({preventScroll:!0});let h=s.ancestors().reverse(),x=N=>q({},()=>p(N),N!==r&&ke(I.into),N.data.name),{bytes:y}=s.data,M=y<t.total?` of ${T(t.total)}`:"",A=ne(T(y)+M);e.heading.replaceChildren(...h.map(x),A),e.hideTooltip(),i.draw(s),i.mark(a)}function p(h){s=h.children?h:h.parent??r;let x=s.ancestors().flatMap(y=>y.parent?.children?.indexOf(y)??[]);n.saveState({zoomed:x.reverse()}),d(),f()}function g(h){a=h?[h]:[];let x=h?.leaves().map(N=>N.data.nodes)??[],y=x.flatMap(Object.keys),M=n.get("method"),A=y.includes(M)?M:y[0]??M;e.select(A,De(x.flatMap(N=>N[A]??[]))),f()}function k(h){p(h.parent??r),g(h)}function v(h,x){let y=new Set(x),M=({data:{nodes:N,related:D}})=>[N,D].some(j=>j[h]?.some(xe=>y.has(xe)));a=r.leaves().filter(M);let A=s.ancestors().find(N=>a.every(D=>D.ancestors().includes(N)));A&&A!==s?p(A):f()}function b(h){let[x]=a,y=s.children?.[0];if(x&&x!==s){let M=x.parent?.children??[];y=M[M.indexOf(x)+h]}y&&g(y)}let P=()=>{let[h]=a;if(!h)return b(0);p(h),g(h.children?.[0]??h)},z=()=>s.parent?k(s):a.length>0&&g();K(i.element,{...oe(b),Enter:P,Escape:z,Backspace:z,Home:()=>p(r)});let{element:L}=i;L.ariaLabel=`Treemap of ${t.root.name}. ${$t}`,Re(L),L.addEventListener("click",h=>g(i.tileAt(h))),L.addEventListener("dblclick",h=>p(i.tileAt(h)??s)),L.addEventListener("pointerleave",()=>e.hideTooltip()),L.addEventListener("pointermove",h=>{let x=i.tileAt(h),{x:y,y:M}=L.getBoundingClientRect();x?e.showTooltip(h.clientX-y,h.clientY-M,x.data.path,c(x)):e.hideTooltip()}),e.tools.prepend(H("Zoom out",I.zoomOut,()=>p(s.parent??r)),H("Zoom in",I.zoomIn,()=>p(a[0]??s.children?.[0]??s)),H("Show the whole file",I.fit,()=>p(r)),u("span",{class:"ow-divider"}));let W=u("p",{class:"ow-message"},"The table has no bytes to draw.");e.stage.append(u("style",{},Ht),r.children?L:W),e.showLegend(t.legend,t.notes),ce(L,d,o),d(),e.watchSelection(v)}async function Wt(t,e){let n=await gt(t.store.get("_document"));return e.append(t.element),n.kind==="size"?Ct(n,t):zt(n,t),t.element.dataset.owReady="true",t.element}var oi=ht((t,e,n)=>Wt(new Y(new Z(t),!1,n),e));async function ri(t,e){let n=mt(e);await Wt(new Y(n,!0,X),t),e.linked&&lo(n)}function lo(t){let e="",n=(i,s)=>{let a=e;return e=JSON.stringify([i,s]),a!==e},o=({ids:[i=[]]})=>{let s=U.menu()?.value??t.get("method");n(s,i)&&t.set({method:s,selected:i})},r=()=>{let i=t.get("selected")??[];n(t.get("method"),i)&&U.select(t.get("method"),i)};ft(document,o,X),t.watch(["method","selected"],r,X),dt(t,"_clicks",()=>U.root()?.reveal(),X)}export{oi as default,ri as showPage};
/*! Includes d3-array and d3-format: Copyright 2010-2026 Mike Bostock, ISC licence. */
/*! Includes d3-hierarchy: Copyright 2010-2026 Mike Bostock, ISC licence. */
