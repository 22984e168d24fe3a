function I(t,e){let n=t[e];if(n===void 0)throw new RangeError(`No entry ${e} among ${t.length}.`);return n}function $e(t){return[...new Set(t)]}function _(t,e,n){return Math.max(e,Math.min(n,t))}var Be='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',Me=`11px ${Be}`,Ht={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},Pt={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},$t="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",Ce=$t.split(" "),F={light:{...Ht,dark:!1,categories:Ce,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...Pt,dark:!0,categories:Ce,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function We(t){return[1,3,5].map(e=>Number.parseInt(t.slice(e,e+2),16))}function Fe(t,e,n){let r=We(e);return`#${We(t).map((o,s)=>Math.round(o+(I(r,s)-o)*n)).map(o=>o.toString(16).padStart(2,"0")).join("")}`}function Ke({style:t,dataset:e},n){let{dark:r,ramp:i,categories:o,...s}=n;for(let[a,c]of Object.entries({...s,...o}))t.setProperty(`--ow-${a}`,String(c));t.setProperty("--ow-ramp",`linear-gradient(to right, ${i.join()})`),t.setProperty("--ow-sans",Be),t.setProperty("--ow-mono","ui-monospace, Menlo, Consolas, monospace"),t.colorScheme=e.owTheme=r?"dark":"light"}var Ct=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function Wt(t,e){let n=matchMedia("(prefers-color-scheme: dark)"),r=()=>{let{jpThemeLight:o,theme:s,vscodeThemeKind:a}=document.body.dataset,c=s??a;o&&(c=o==="false"?"dark":"light");let l=c?.includes("dark")??n.matches;t(l?F.dark:F.light)},i=new MutationObserver(r);i.observe(document.body,{attributeFilter:Ct}),e.addEventListener("abort",()=>i.disconnect()),n.addEventListener("change",r,{signal:e}),r()}function Ve(t,e,n){let r=F.light,i=()=>{let o=t.get("_state").theme;return o?F[o]:r};return Wt(o=>{r=o,e(i())},n),t.watch(["_state"],()=>e(i()),n),()=>{let o=i().dark?"light":"dark";t.saveState({theme:F[o]===r?void 0:o})}}var je=`/* Rules for all views but the table. Views share a document, so overrides must be more specific. */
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
`;var De=`.ow-details {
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
`;function u(t,e={},...n){let r=document.createElement(t);for(let[i,o]of Object.entries(e))r.setAttribute(i,o);for(let i of n)i&&r.append(i);return r}function G(t,e,...n){let r=u("button",{type:"button",...t},...n);return r.addEventListener("click",e),r}function qe(t,e={},...n){let r=document.createElementNS("http://www.w3.org/2000/svg",t);for(let[i,o]of Object.entries(e))r.setAttribute(i,`${o}`);for(let i of n)i&&r.append(i);return r}function Te(t){return qe("svg",{viewBox:"0 0 16 16"},qe("path",{d:t}))}function H(t,e,n){return G({class:"ow-icon",title:t,"aria-label":t},n,Te(e))}function Se(t,e){let n=u("select",{"aria-label":t,title:t});return n.addEventListener("change",()=>e(n.value)),{element:n,show:(i,o)=>{let s=i.map(a=>Array.isArray(a)?a:[a,a]);n.replaceChildren(...s.map(([a="",c])=>u("option",{value:a},c))),n.value=o}}}var te=(...t)=>u("span",{class:"ow-muted"},...t);var O={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",overlays:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",warning:"M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",notice:"M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var Ye=new WeakMap;function Xe(t,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return t?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function V(t,e){Ye.set(t,e),t.addEventListener("keydown",n=>{let r=Xe(e,n);!r||r()===!1||(n.preventDefault(),n.stopPropagation())})}function Ge(t){let{key:e}=t,[n]=t.composedPath();return t.ctrlKey||t.metaKey||t.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:n instanceof HTMLCanvasElement||e==="Enter"&&t.shiftKey?!1:n instanceof HTMLSelectElement||n instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function Ue(t,e){t.addEventListener("keydown",r=>Ge(r)&&r.stopPropagation());let n=r=>{let i=r.composedPath();if(!i.includes(t))return;let o=Ge(r)||i.some(s=>Xe(Ye.get(s),r));i[0].toggleAttribute("data-lm-suppress-shortcuts",o)};addEventListener("keydown",n,{capture:!0,signal:e})}function ne(t){let e=()=>t(1),n=()=>t(-1);return{ArrowRight:e,ArrowDown:e,ArrowLeft:n,ArrowUp:n}}var Ze=`.ow-body {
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
`;var Vt=200,Je=40;function Qe(t,e,n){let r=()=>{let i=e.get("height");t.style.height=i?`${i}px`:""};return e.watch(["height"],r,n),jt(t,i=>e.set({height:i}))}function jt(t,e){let r=u("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),i=s=>{let a=Math.max(Vt,Math.round(s));return t.style.height=`${a}px`,r.ariaValueNow=String(a),a},o=0;return r.addEventListener("pointerdown",s=>{s.preventDefault(),o=t.offsetHeight-s.clientY,r.setPointerCapture(s.pointerId)}),r.addEventListener("pointermove",s=>{r.hasPointerCapture(s.pointerId)&&i(o+s.clientY)}),r.addEventListener("lostpointercapture",()=>e(i(t.offsetHeight))),V(r,{ArrowUp:()=>e(i(t.offsetHeight-Je)),ArrowDown:()=>e(i(t.offsetHeight+Je))}),r}function et(t){t.matches(":fullscreen")?document.exitFullscreen():t.matches(".ow-full")||!document.fullscreenEnabled?t.classList.toggle("ow-full"):t.requestFullscreen().catch(()=>t.classList.add("ow-full"))}var tt=`.ow-toolbar {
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
`;var qt=new Intl.NumberFormat("en",{maximumFractionDigits:20}),Ee=(t,e)=>Number(t.toPrecision(e));function Gt(t,e){return(t<0?"\u2212":"")+(Number.isFinite(t)?e(Math.abs(t)):"\u221E")}function Yt(t,e,n){return Gt(t,r=>{let i=e;for(;r<1&&Ee(r,i)===1&&i<15;)i++;let[o,s]=Ee(r,i).toExponential().split("e"),a=Number(s);return(n===""||n==="B")&&i<=a&&a<15?`${+`${o}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(i,6)?`${o}e${a}`:qt.format(Ee(r,Math.max(i,a+1)))})}function Xt(t,e){return e==="B"?`${t.replace(/[kMGT]?$/," $&")}B`:`${t} ${e}`.trim()}var ke=t=>t.toLocaleString("en");function Ae(t,e){return`${ke(t)} ${e}${t===1?"":"s"}`}function T(t,e=3){return Xt(Yt(t,e,"B"),"B")}function re(t){return t<1e3?T(t):`${T(t)} (${Ae(t,"byte")})`}function oe(t,e){let n=100*t/(e||1);return t>0&&n<.1?"<0.1%":t<e&&n>99.9?">99.9%":`${Number(n.toFixed(1))}%`}var Ut=100;function Le(t){return u("i",{class:"ow-swatch",style:`--ow-hue: var(--ow-${t})`})}function ie(t){return u("section",{},u("p",{class:"ow-muted"},t))}function Y(t,e){let n=([i,o])=>u("tr",{},u("th",{scope:"row"},i),u("td",{},o)),r=u("tbody",{},...e.map(n));return u("section",{},u("h4",{},t),e.length>0&&u("table",{},r))}function Zt({name:t,slot:e,choose:n},r,i){let o=u("span",{class:"ow-truncate ow-tail"},u("bdi",{},t)),s=[u("b",{},r),u("b",{class:"ow-muted"},i)];return G({class:"ow-rank",title:t},n,Le(e),o,...s)}function se(t,e,n){let r=e.toSorted((a,c)=>c.bytes-a.bytes).slice(0,Ut),i=r.map(a=>Zt(a,T(a.bytes),oe(a.bytes,n))),o=e.length-r.length,s=u("p",{class:"ow-muted"},`${Ae(o,"smaller one")} in .table`);return u("section",{},u("h4",{},t),...i,o>0&&s)}var nt=`.ow-storage .ow-title {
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

.ow-storage .ow-rank span {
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
`;var X=class{constructor(e,n,r){this.store=e;this.ownsWheel=n;this.signal=r;let{element:i}=this;this.#n=e;let o=l=>{this.theme=l,Ke(i,l),this.onTheme()},s=Ve(this.#n,o,r);this.tools.append(H("Light or dark",O.theme,s),H("Fullscreen",O.fullscreen,()=>et(i)));let a=u("div",{class:"ow-pane"},this.stage);a.append(u("div",{class:"ow-footer"},this.#e));let c=u("aside",{class:"ow-details","aria-label":"Details"},this.panel);i.append(u("style",{},je+tt+Ze+De+nt),u("div",{class:"ow-toolbar"},this.heading,this.tools),u("div",{class:"ow-body"},a,c),this.#t,Qe(i,this.#n,r),this.#r),Ue(i,r)}store;ownsWheel;signal;element=u("div",{class:"ow-view ow-storage"});heading=u("div",{class:"ow-title"});tools=u("div",{class:"ow-cluster ow-buttons"});stage=u("div",{class:"ow-fill"});panel=u("div",{class:"ow-content","aria-live":"polite"});theme=F.light;onTheme=()=>{};#e=u("div",{class:"ow-legend"});#t=u("p",{class:"ow-notes"});#r=u("div",{class:"ow-tip",role:"tooltip",hidden:""});#n;#o="";select(e,n){this.#o=JSON.stringify([e,n]),this.#n.set({method:e,selected:n})}watchSelection(e){let n=()=>{let r=this.#n.get("method"),i=this.#n.get("selected")??[];this.#o!==JSON.stringify([r,i])&&(this.#o=JSON.stringify([r,i]),e(r,i))};this.#n.watch(["method","selected"],n,this.signal)}showLegend(e,n){let r=([i,o])=>u("span",{},Le(i),o);this.#e.replaceChildren(...e.map(r)),this.#t.textContent=n.join(" "),this.#t.hidden=n.length===0}hideTooltip(){this.#r.hidden=!0}showTooltip(e,n,r,i){let{stage:o,element:s}=this,a=this.#r;a.hidden=!1,a.replaceChildren(u("strong",{},r),...i.map(f=>u("div",{},f.join(": "))));let c=o.offsetTop+n+16,l=c+a.offsetHeight<s.clientHeight;a.style.left=`${_(e+12,0,s.clientWidth-a.offsetWidth-4)}px`,a.style.top=`${l?c:Math.max(0,c-26-a.offsetHeight)}px`}showDetails(e,...n){this.panel.matches(":focus-within")&&e.focus({preventScroll:!0}),this.panel.replaceChildren(...n.filter(r=>r!==!1)),this.panel.scrollTop=0}};var ae={root:()=>document.querySelector(".ow-view:not(.ow-storage)"),menu:()=>ae.root()?.querySelector("select[aria-label=Method]"),async select(t,e){let n=this.menu();n?.value&&n.value!==t&&(n.value=t,n.dispatchEvent(new Event("change")),await new Promise(requestAnimationFrame)),this.root()?.choose(0,e)}};function rt(t,e,n){let r=i=>e(i.detail);t.addEventListener("ow-select",r,{signal:n})}var le=new AbortController().signal;function ot(t){async function e({model:n,el:r}){let i=new AbortController;r.classList.add("ow-host");let o=await t(n,r,i.signal);return()=>{i.abort(),o.remove(),o.replaceChildren()}}return{render:e}}function ce(t,e,n){let r=new ResizeObserver(e);r.observe(t),n.addEventListener("abort",()=>r.disconnect())}function it(t,e,n){let r=0;return n?.addEventListener("abort",()=>clearTimeout(r)),()=>{clearTimeout(r),n?.aborted||(r=window.setTimeout(t,e))}}var U=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[n,r]of Object.entries(e))this.model.set(n,r);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,n,r){let i=!1,o=()=>{i||(i=!0,queueMicrotask(()=>{i=!1,r.aborted||n()}))};for(let s of e)this.model.on(`change:${s}`,o),r.addEventListener("abort",()=>this.model.off(`change:${s}`,o));n()}};function Qt(t,e){let n={},r=new EventTarget;return{get:i=>({...t,...n})[i],set(i,o){n[i]=o,r.dispatchEvent(new Event(`change:${String(i)}`))},on:(i,o)=>r.addEventListener(i,o),off:(i,o)=>r.removeEventListener(i,o),save_changes:()=>e(n)}}function st(t){let n=`ow${[...JSON.stringify(t)].reduce((s,a)=>s*31+a.charCodeAt(0)|0,0)}`,r={...history.state?.[n]},i=it(()=>history.replaceState({...history.state,[n]:r},""),100),o=s=>{Object.assign(r,s),i()};return new U(Qt({...t,...r},o))}function en(t){let e=atob(t),n=new Uint8Array(e.length);for(let r=0;r<e.length;r++)n[r]=e.charCodeAt(r);return new Response(new Blob([n]).stream().pipeThrough(new DecompressionStream("deflate")))}function at(t){return en(t).json()}var Z=1.3,fe=60,tn=4;function lt(t,e,n,r){nn(t,e,r);let i=o=>{let s=o.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,c]=[o.deltaX*s,o.deltaY*s];if(o.ctrlKey||o.metaKey){let l=_(c/100,-.25,.25);e.zoom(Math.exp(-l),o.offsetX,o.offsetY)}else if(!(n||t.matches(":focus"))||!e.scroll(a,c))return;o.preventDefault()};t.addEventListener("wheel",i,{passive:!1,signal:r})}function nn(t,e,n){let r,i=!1,o=l=>{l.button===0&&(r={x:l.clientX,y:l.clientY,dragging:!1},t.setPointerCapture(l.pointerId))},s=l=>{if(!r)return e.hover(l.offsetX,l.offsetY);let[f,d]=[l.clientX-r.x,l.clientY-r.y];!r.dragging&&Math.hypot(f,d)<tn||(r={x:l.clientX,y:l.clientY,dragging:!0},e.drag(f,d))},a=()=>{i=r?.dragging??!1,r=void 0},c=l=>{!i&&l.detail<2&&e.click(l.offsetX,l.offsetY,l.shiftKey)};t.addEventListener("pointerdown",o,{signal:n}),t.addEventListener("pointermove",s,{signal:n}),ze(t),t.addEventListener("click",c,{signal:n}),t.addEventListener("pointerup",a,{signal:n}),t.addEventListener("pointercancel",a,{signal:n}),t.addEventListener("pointerleave",()=>e.leave(),{signal:n})}function ze(t){t.addEventListener("mousedown",e=>{e.preventDefault(),e.stopPropagation(),t.focus({preventScroll:!0})})}function ct(t,e){return{"+":()=>e(Z),"=":()=>e(Z),"-":()=>e(1/Z),"Shift+ArrowLeft":()=>t(fe,0),"Shift+ArrowRight":()=>t(-fe,0),"Shift+ArrowUp":()=>t(0,fe),"Shift+ArrowDown":()=>t(0,-fe)}}function ft(t,e,n){return[H("Zoom out",O.zoomOut,()=>t(1/Z)),H("Zoom in",O.zoomIn,()=>t(Z)),H(e,O.fit,n)]}var Ne,ut="";function dt(t){let e=t.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}var ue=class{constructor(e,n,r,i={width:0,height:0}){this.paint=n;this.size=i;let o=()=>{let{clientWidth:a,clientHeight:c}=this.element;if(!a||!c)return;if(a===i.width&&c===i.height)return this.repaint();let l={width:i.width,height:i.height};Object.assign(i,{width:a,height:c}),e(l),this.paintNow()};ce(this.element,o,r);let s=new IntersectionObserver(()=>this.repaint());s.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:r}),r.addEventListener("abort",()=>{s.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=i.width=0})}paint;size;canvas=u("canvas",{tabindex:"0",role:"application"});element=u("div",{class:"ow-viewport"},this.canvas);context=dt(this.canvas);#e=0;clear(e){this.context.setTransform(devicePixelRatio,0,0,devicePixelRatio,0,0),Object.assign(this.context,{font:Me,textBaseline:"middle",textAlign:"left"}),this.context.lineWidth=1,this.fillRect(e,0,0,this.size.width,this.size.height)}fillRect(e,n,r,i,o){this.context.fillStyle=e,this.context.fillRect(n,r,i,o)}fillText(e,n,r,i,o="left"){Object.assign(this.context,{fillStyle:i,textAlign:o}).fillText(e,n,r)}repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.size.width&&this.paintNow()})}measure(e,n=Me){return Ne??=Object.assign(dt(u("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),ut!==n&&(Ne.font=ut=n),Ne.measureText(e).width}paintNow(){for(let e of["width","height"]){let n=Math.round(this.size[e]*devicePixelRatio);this.canvas[e]!==n&&(this.canvas[e]=n)}this.paint()}};function de(t,e){return t==null||e==null?NaN:t<e?-1:t>e?1:t>=e?0:NaN}function rn(t,e){return t==null||e==null?NaN:e<t?-1:e>t?1:e>=t?0:NaN}function ht(t){let e,n,r;t.length!==2?(e=de,n=(a,c)=>de(t(a),c),r=(a,c)=>t(a)-c):(e=t===de||t===rn?t:on,n=t,r=t);function i(a,c,l=0,f=a.length){if(l<f){if(e(c,c)!==0)return f;do{let d=l+f>>>1;n(a[d],c)<0?l=d+1:f=d}while(l<f)}return l}function o(a,c,l=0,f=a.length){if(l<f){if(e(c,c)!==0)return f;do{let d=l+f>>>1;n(a[d],c)<=0?l=d+1:f=d}while(l<f)}return l}function s(a,c,l=0,f=a.length){let d=i(a,c,l,f-1);return d>l&&r(a[d-1],c)>-r(a[d],c)?d-1:d}return{left:i,center:s,right:o}}function on(){return 0}function sn(t){return t===null?NaN:+t}var pt=ht(de),Or=pt.right,_r=pt.left,Hr=ht(sn).center;var Pr=mt(gt),$r=mt(an);function mt(t){return function(e,n,r=n){if(!((n=+n)>=0))throw new RangeError("invalid rx");if(!((r=+r)>=0))throw new RangeError("invalid ry");let{data:i,width:o,height:s}=e;if(!((o=Math.floor(o))>=0))throw new RangeError("invalid width");if(!((s=Math.floor(s!==void 0?s:i.length/o))>=0))throw new RangeError("invalid height");if(!o||!s||!n&&!r)return e;let a=n&&t(n),c=r&&t(r),l=i.slice();return a&&c?(j(a,l,i,o,s),j(a,i,l,o,s),j(a,l,i,o,s),D(c,i,l,o,s),D(c,l,i,o,s),D(c,i,l,o,s)):a?(j(a,i,l,o,s),j(a,l,i,o,s),j(a,i,l,o,s)):c&&(D(c,i,l,o,s),D(c,l,i,o,s),D(c,i,l,o,s)),e}}function j(t,e,n,r,i){for(let o=0,s=r*i;o<s;)t(e,n,o,o+=r,1)}function D(t,e,n,r,i){for(let o=0,s=r*i;o<r;++o)t(e,n,o,o+s,r)}function an(t){let e=gt(t);return(n,r,i,o,s)=>{i<<=2,o<<=2,s<<=2,e(n,r,i+0,o+0,s),e(n,r,i+1,o+1,s),e(n,r,i+2,o+2,s),e(n,r,i+3,o+3,s)}}function gt(t){let e=Math.floor(t);if(e===t)return ln(t);let n=t-e,r=2*t+1;return(i,o,s,a,c)=>{if(!((a-=c)>=s))return;let l=e*o[s],f=c*e,d=f+c;for(let p=s,g=s+f;p<g;p+=c)l+=o[Math.min(a,p)];for(let p=s,g=a;p<=g;p+=c)l+=o[Math.min(a,p+f)],i[p]=(l+n*(o[Math.max(s,p-d)]+o[Math.min(a,p+d)]))/r,l-=o[Math.max(s,p-f)]}}function ln(t){let e=2*t+1;return(n,r,i,o,s)=>{if(!((o-=s)>=i))return;let a=t*r[i],c=s*t;for(let l=i,f=i+c;l<f;l+=s)a+=r[Math.min(o,l)];for(let l=i,f=o;l<=f;l+=s)a+=r[Math.min(o,l+c)],n[l]=a/e,a-=r[Math.max(i,l-c)]}}var cn=Array.prototype,Cr=cn.slice;var fn=Math.sqrt(50),un=Math.sqrt(10),dn=Math.sqrt(2);function Re(t,e,n){let r=(e-t)/Math.max(0,n),i=Math.floor(Math.log10(r)),o=r/Math.pow(10,i),s=o>=fn?10:o>=un?5:o>=dn?2:1,a,c,l;return i<0?(l=Math.pow(10,-i)/s,a=Math.round(t*l),c=Math.round(e*l),a/l<t&&++a,c/l>e&&--c,l=-l):(l=Math.pow(10,i)*s,a=Math.round(t/l),c=Math.round(e/l),a*l<t&&++a,c*l>e&&--c),c<a&&.5<=n&&n<2?Re(t,e,n*2):[a,c,l]}function wt(t,e,n){if(e=+e,t=+t,n=+n,!(n>0))return[];if(t===e)return[t];let r=e<t,[i,o,s]=r?Re(e,t,n):Re(t,e,n);if(!(o>=i))return[];let a=o-i+1,c=new Array(a);if(r)if(s<0)for(let l=0;l<a;++l)c[l]=(o-l)/-s;else for(let l=0;l<a;++l)c[l]=(o-l)*s;else if(s<0)for(let l=0;l<a;++l)c[l]=(i+l)/-s;else for(let l=0;l<a;++l)c[l]=(i+l)*s;return c}var Wr=hn(Math.random);function hn(t){return function(n,r=0,i=n.length){let o=i-(r=+r);for(;o;){let s=t()*o--|0,a=n[o+r];n[o+r]=n[s+r],n[s+r]=a}return n}}var pn=Math.sqrt(2.5),Ie=class{constructor(e,n,r=0,i=1){this.low=e;this.high=n;this.start=r;this.end=i}low;high;start;end;get length(){return this.high-this.low}toPixel(e){return this.start+(e-this.low)/this.length*(this.end-this.start)}toValue(e){return this.low+(e-this.start)/(this.end-this.start)*this.length}ticks(e,n=0){let r=Math.max(1,Math.abs(this.end-this.start))/e/pn;return wt(this.low,this.high,Math.min(r,this.length/n))}},J=class extends Ie{constructor(n,r){super(0,n);this.whole=n;this.minLength=r}whole;minLength;pan(n){let r=this.low;return this.#t(this.toValue(this.start-n),this.length),this.low!==r}zoom(n,r=(this.start+this.end)/2){let i=_((r-this.start)/(this.end-this.start),0,1),o=this.#e(this.length/n);this.#t(this.low+i*(this.length-o),o)}fit(){this.#t(0,this.whole)}zoomTo([n,r],i=.01){let o=this.#e((r-n)*(1+2*i));this.#t((n+r-o)/2,o)}reveal(n,r){(r<=this.low||n>=this.high)&&this.#t((n+r-this.length)/2,this.length)}#e(n){return Math.min(this.whole,Math.max(this.minLength,n))}#t(n,r){this.low=_(n,0,this.whole-r),this.high=this.low+r}};var E=72,mn=14,K=24,gn=36,wn=24,Oe=3,he=class{constructor(e,n){this.arena=e;this.surface=n;let r=e.tensors.reduce((i,o)=>Math.max(i,o.offset+o.bytes),e.size);this.time=new J(e.live.length,4),this.offset=new J(r||1,64)}arena;surface;time;offset;#e=0;pan(e,n){let r=this.time.pan(e),i=this.offset.pan(n);return r||i}zoom(e,n,r){let{time:i,offset:o}=this;(n===void 0||n>=i.start)&&i.zoom(e,n),(r===void 0||r>=o.end&&r<=o.start)&&o.zoom(e,r)}fit(){this.time.fit(),this.offset.fit()}rectOf({first:e,last:n,offset:r,bytes:i}){let o=this.time.toPixel(e),s=this.offset.toPixel(r+i),a=this.time.toPixel(n+1)-o;return{x:o,y:s,width:a,height:this.offset.toPixel(r)-s}}tensorAt(e,n){if(e<E||n<this.offset.end-Oe||n>this.offset.start+Oe)return;let r,i=Oe;for(let o of this.arena.tensors){let s=this.rectOf(o),a=Math.max(s.x-e,e-s.x-s.width,s.y-n,n-s.y-s.height,0);a>i||(r=o,i=a)}return r}stepAt(e,n){if(!(e<E||e>=this.time.end||n>this.#e))return Math.floor(this.time.toValue(e))}paint(e,n,r){let{width:i,height:o}=this.surface.size;this.#e=K+_(o*.15,12,80),Object.assign(this.time,{start:E,end:i-mn}),Object.assign(this.offset,{start:o-gn,end:this.#e+wn}),this.surface.clear(e.canvas),this.#t(e),this.#a(0,()=>this.#r(e)),this.#a(this.offset.end,()=>this.#n(e,n)),r!==this.arena.peak&&this.#i(r,e.accent),this.#o(e)}#t(e){let{time:n,offset:r,arena:i,surface:o}=this,s=n.end-E;for(let a of r.ticks(36,1)){let c=Math.round(r.toPixel(a));o.fillRect(e.rule,E,c,s,1);let l=_(Math.log10(r.high/r.length)+3,3,12);o.fillText(T(a,Math.floor(l)),E-6,c,e.muted,"right")}for(let a of n.ticks(56,1).filter(c=>c+.5<=n.high)){let c=n.toPixel(a+.5);o.fillText(`${a}`,c,r.start+11,e.muted,"center")}o.fillText("instruction",E+s/2,r.start+26,e.muted,"center"),o.fillText("offset",E,r.end-9,e.muted),o.fillText("live bytes",E-6,this.#e-5,e.muted,"right"),o.fillText(T(i.size),E-6,K,e.muted,"right"),o.fillText("planned",E-6,K-13,e.muted,"right");for(let a=E;a<n.end;a+=6)o.fillRect(e.edge,a,K,3,1)}#r(e){let{time:n,arena:r}=this,{context:i}=this.surface,o=this.#e;i.beginPath(),i.moveTo(E-1,o);for(let s=Math.floor(n.low);s<Math.min(n.high,n.whole);s++){let a=o-I(r.live,s)/this.offset.whole*(o-K);i.lineTo(n.toPixel(s),a),i.lineTo(n.toPixel(s+1),a)}i.lineTo(n.end+1,o),Object.assign(i,{fillStyle:e.group,strokeStyle:e.muted}),i.fill(),i.stroke()}#n(e,n){let{time:r,offset:i,surface:o}=this,{context:s}=o,a=e.categories.map(c=>Fe(e.canvas,c,.4));for(let c of this.arena.tensors){let l=this.rectOf(c),[f,d]=[Math.max(l.x,E),Math.max(l.y,i.end)],p=Math.min(l.x+l.width,r.end)-f,g=Math.min(l.y+l.height,i.start)-d;if(p<=0||g<=0)continue;let k=I(e.categories,c.slot),v=I(a,c.slot);if(p<4||g<4){let b=Math.max(g,1);o.fillRect(k,f,d+g-b,Math.max(p,1),b);continue}o.fillRect(k,f+.5,d+.5,p-1,g-1),o.fillRect(v,f+1.5,d+1.5,p-3,g-3),p<44&&p>=15&&g>=60&&(s.save(),s.transform(0,-1,1,0,f+p/2,d+g),o.fillText(this.#s(c.name,g-10),5,0,e.text),s.restore()),!(p<44||g<18)&&(o.fillText(this.#s(c.name,p-10),f+5,d+10,e.text),g>32&&p>56&&o.fillText(T(c.bytes),f+5,d+24,e.text))}Object.assign(s,{strokeStyle:e.text,lineWidth:2});for(let{x:c,y:l,width:f,height:d}of n.map(p=>this.rectOf(p)))s.strokeRect(c,l,Math.max(f,2),Math.max(d,2))}#o(e){let{surface:n}=this,{peak:r,live:i}=this.arena,o=this.#i(r,e.error);if(o===void 0)return;let s=`peak ${T(I(i,r))}`,a=this.surface.measure(s)/2,c=_(o,E+a,this.time.end-a);n.fillText(s,c,K-13,e.error,"center")}#i(e,n){let r=Math.round(this.time.toPixel(e+.5));if(!(r<E||r>this.time.end)){for(let i=K-4;i<this.offset.start-3;i+=7)this.surface.fillRect(n,r-.5,i,1.5,4);return r}}#s(e,n){let r=s=>this.surface.measure(s)<=n,i=[...e.matchAll(/^|(?<=[./ ])/g)].map(({index:s})=>e.slice(s)),o=i.at(-1)??e;if(r(o))return i.find(r)??o;for(;o&&!r(`${o}\u2026`);)o=o.slice(0,-1);return`${o}\u2026`}#a(e,n){let{context:r}=this.surface;r.save(),r.beginPath(),r.rect(E-1,e-1,this.time.end-E+2,this.offset.start-e+3),r.clip(),n(),r.restore()}};var xt="Click the strip to see what is live at another instruction. Ctrl and the wheel zoom, a drag pans, and the arrow keys step through the tensors.";function bt({bytes:t,offset:e,first:n,last:r,facts:i}){let o=n===r?`instruction ${n}`:`instructions ${n} to ${r}`,s=re(t);return[...i,["size",s],["offset",ke(e)],["lifetime",o]]}function yt(t,e){let{store:n,signal:r}=e,i,o,s=[],a=0,c=()=>o?.paint(e.theme,s,a),l=new ue(()=>e.hideTooltip(),c,r),{canvas:f}=l,d=u("p",{class:"ow-message"}),p=u("span"),g=Se("Method",m=>n.set({method:m,selected:[]})),k=Se("Arena",m=>{n.saveState({arena:Number(m)}),v(i?.arenas.find(w=>w.id===Number(m))),z()});function v(m){o=m&&new he(m,l),a=m?.peak??0;let w=i?.arenas??[],S=w.map(({id:N,size:$})=>[`${N}`,`Arena ${N}, ${T($)}`]);k.show(S,`${m?.id}`),k.element.hidden=w.length<2,l.element.hidden=!m,d.hidden=!!m,p.textContent=m?.summary??"",f.ariaLabel=`Memory plan. ${p.textContent}. ${xt}`}function b(){if(l.repaint(),!o){e.showDetails(f);return}let{tensors:m,live:w,peak:S}=o.arena,N=(ye,ve,Ot)=>{let _t=ve.map(Pe=>({...Pe,choose:()=>z(Pe)}));return se(ye,_t,Ot)},$=a===S?"the peak":`instruction ${a}`,C=Y(`${T(I(w,a))} live at ${$}`,[["instruction",`${a}: ${i?.steps[a]}`]]),be=m.filter(({first:ye,last:ve})=>ye<=a&&a<=ve),[ee]=s,It=n.get("selected")?.length?"The selection has no tensor in the plan.":xt;e.showDetails(f,s.length>1&&N("Selected",s,o.arena.size),ee!==void 0&&s.length===1&&Y(ee.name,bt(ee)),C,N("Live tensors",be,I(w,a)),!ee&&ie(It))}function P(m){s=m;let[w]=m;w&&(o?.time.reveal(w.first,w.last+1),o?.offset.reveal(w.offset,w.offset+w.bytes)),b()}function z(m){e.select(n.get("method"),m?.node?[m.node]:[]),P(m?[m]:[])}function L(m,w){i?.method!==m&&(i=t.sheets.find(C=>C.method===m)??I(t.sheets,0),g.element.value=m,d.textContent=i.empty,e.showLegend(i.legend,i.notes),v(i.arenas.find(({id:C})=>C===n.get("_state").arena)??i.arenas[0]));let S=new Set(w),N=C=>S.has(C.node)||C.related.some(be=>S.has(be)),$=[o?.arena,...i.arenas].find(C=>C?.tensors.some(N));$&&$!==o?.arena&&v($),P($?.tensors.filter(N)??[])}function W(m,w){let S=o?.stepAt(m,w);a=S??a,S===void 0?z(o?.tensorAt(m,w)):b()}function h(m,w){let S=o?.tensorAt(m,w),N=o?.stepAt(m,w);if(f.style.cursor=S||N!==void 0?"pointer":"",o&&N!==void 0){let $=`${T(I(o.arena.live,N))} live`;e.showTooltip(m,w,$,[[`instruction ${N}`,`${i?.steps[N]}`]])}else S?e.showTooltip(m,w,S.name,bt(S)):e.hideTooltip()}function x(m){let w=o?.arena.tensors??[],S=w[s[0]?w.indexOf(s[0])+m:0];S&&z(S)}let y=()=>e.hideTooltip(),M=()=>(e.hideTooltip(),l.repaint(),o),A=(m,w)=>M()?.pan(m,w)??!1,R=(m,w)=>A(-m,-w),B=(m,w,S)=>M()?.zoom(m,w,S),q=()=>M()?.fit();lt(f,{click:W,hover:h,leave:y,drag:A,scroll:R,zoom:B},e.ownsWheel,r),V(f,{...ct(A,B),...ne(x),f:q,Home:q,Escape:()=>s.length>0&&z()});let xe=u("span",{class:"ow-divider"});e.tools.prepend(...ft(B,"Show the whole arena",q),xe);let He=t.sheets.map(({method:m})=>m).sort();g.show(He,n.get("method")),g.element.hidden=He.length<2,e.heading.append(u("strong",{},t.name),g.element,k.element,p),e.stage.append(l.element,d),e.onTheme=()=>l.repaint();let Rt=()=>o?.arena.tensors.map(m=>({node:m.node,...o?.rectOf(m),on:s.includes(m)}));Object.assign(e.element,{probe:Rt}),e.watchSelection(L)}function xn(t){var e=0,n=t.children,r=n&&n.length;if(!r)e=1;else for(;--r>=0;)e+=n[r].value;t.value=e}function bn(){return this.eachAfter(xn)}function yn(t,e){let n=-1;for(let r of this)t.call(e,r,++n,this);return this}function vn(t,e){for(var n=this,r=[n],i,o,s=-1;n=r.pop();)if(t.call(e,n,++s,this),i=n.children)for(o=i.length-1;o>=0;--o)r.push(i[o]);return this}function Mn(t,e){for(var n=this,r=[n],i=[],o,s,a,c=-1;n=r.pop();)if(i.push(n),o=n.children)for(s=0,a=o.length;s<a;++s)r.push(o[s]);for(;n=i.pop();)t.call(e,n,++c,this);return this}function Tn(t,e){let n=-1;for(let r of this)if(t.call(e,r,++n,this))return r}function Sn(t){return this.eachAfter(function(e){for(var n=+t(e.data)||0,r=e.children,i=r&&r.length;--i>=0;)n+=r[i].value;e.value=n})}function En(t){return this.eachBefore(function(e){e.children&&e.children.sort(t)})}function kn(t){for(var e=this,n=An(e,t),r=[e];e!==n;)e=e.parent,r.push(e);for(var i=r.length;t!==n;)r.splice(i,0,t),t=t.parent;return r}function An(t,e){if(t===e)return t;var n=t.ancestors(),r=e.ancestors(),i=null;for(t=n.pop(),e=r.pop();t===e;)i=t,t=n.pop(),e=r.pop();return i}function Ln(){for(var t=this,e=[t];t=t.parent;)e.push(t);return e}function zn(){return Array.from(this)}function Nn(){var t=[];return this.eachBefore(function(e){e.children||t.push(e)}),t}function Rn(){var t=this,e=[];return t.each(function(n){n!==t&&e.push({source:n.parent,target:n})}),e}function*In(){var t=this,e,n=[t],r,i,o;do for(e=n.reverse(),n=[];t=e.pop();)if(yield t,r=t.children)for(i=0,o=r.length;i<o;++i)n.push(r[i]);while(n.length)}function pe(t,e){t instanceof Map?(t=[void 0,t],e===void 0&&(e=Hn)):e===void 0&&(e=_n);for(var n=new Q(t),r,i=[n],o,s,a,c;r=i.pop();)if((s=e(r.data))&&(c=(s=Array.from(s)).length))for(r.children=s,a=c-1;a>=0;--a)i.push(o=s[a]=new Q(s[a])),o.parent=r,o.depth=r.depth+1;return n.eachBefore($n)}function On(){return pe(this).eachBefore(Pn)}function _n(t){return t.children}function Hn(t){return Array.isArray(t)?t[1]:null}function Pn(t){t.data.value!==void 0&&(t.value=t.data.value),t.data=t.data.data}function $n(t){var e=0;do t.height=e;while((t=t.parent)&&t.height<++e)}function Q(t){this.data=t,this.depth=this.height=0,this.parent=null}Q.prototype=pe.prototype={constructor:Q,count:bn,each:yn,eachAfter:Mn,eachBefore:vn,find:Tn,sum:Sn,sort:En,path:kn,ancestors:Ln,descendants:zn,leaves:Nn,links:Rn,copy:On,[Symbol.iterator]:In};function vt(t,e,n,r,i){for(var o=t.children,s,a=-1,c=o.length,l=t.value&&(r-e)/t.value;++a<c;)s=o[a],s.y0=n,s.y1=i,s.x0=e,s.x1=e+=s.value*l}function Cn(t,e){this._=t,this.parent=null,this.children=null,this.A=null,this.a=this,this.z=0,this.m=0,this.c=0,this.s=0,this.t=null,this.i=e}Cn.prototype=Object.create(Q.prototype);function Mt(t,e,n,r,i){for(var o=t.children,s,a=-1,c=o.length,l=t.value&&(i-n)/t.value;++a<c;)s=o[a],s.x0=e,s.x1=r,s.y0=n,s.y1=n+=s.value*l}var Tt=(1+Math.sqrt(5))/2;function St(t,e,n,r,i,o){for(var s=[],a=e.children,c,l,f=0,d=0,p=a.length,g,k,v=e.value,b,P,z,L,W,h,x;f<p;){g=i-n,k=o-r;do b=a[d++].value;while(!b&&d<p);for(P=z=b,h=Math.max(k/g,g/k)/(v*t),x=b*b*h,W=Math.max(z/x,x/P);d<p;++d){if(b+=l=a[d].value,l<P&&(P=l),l>z&&(z=l),x=b*b*h,L=Math.max(z/x,x/P),L>W){b-=l;break}W=L}s.push(c={value:b,dice:g<k,children:a.slice(f,d)}),c.dice?vt(c,n,r,i,v?r+=k*b/v:o):Mt(c,n,r,v?n+=g*b/v:i,o),v-=b,f=d}return s}var Et=(function t(e){function n(r,i,o,s,a){St(e,r,i,o,s,a)}return n.ratio=function(r){return t((r=+r)>1?r:1)},n})(Tt);var io=(function t(e){function n(r,i,o,s,a){if((c=r._squarify)&&c.ratio===e)for(var c,l,f,d,p=-1,g,k=c.length,v=r.value;++p<k;){for(l=c[p],f=l.children,d=l.value=0,g=f.length;d<g;++d)l.value+=f[d].value;l.dice?vt(l,i,o,s,v?o+=(a-o)*l.value/v:a):Mt(l,i,o,v?i+=(s-i)*l.value/v:s,a),v-=l.value}else r._squarify=c=St(e,r,i,o,s,a),c.ratio=e}return n.ratio=function(r){return t((r=+r)>1?r:1)},n})(Tt);var kt=`.ow-storage .ow-map {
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
`;var me=17,_e=2,ge=1,At={width:64,height:56},Bn=Et.ratio(1.2);function Fn({children:t,data:e,height:n}){let r=t?.[0]?.data.bytes??e.bytes;return n>1||r<.95*e.bytes}var we=class{element=u("div",{class:"ow-map",role:"tree",tabindex:"0"});#e=new Map;#t=new WeakMap;draw(e){let{clientWidth:n,clientHeight:r}=this.element;this.#e.clear(),this.#r(e,{x:3,y:3,width:n-5,height:r-5}),this.element.replaceChildren(...this.#e.values())}tileAt(e){let n=e.target.closest(".ow-tile");return n?this.#t.get(n):void 0}mark(e){let n=new Set(e.map(r=>r.ancestors().find(i=>this.#e.has(i))));for(let[r,i]of this.#e)i.ariaSelected=String(n.has(r))}#r(e,{x:n,y:r,width:i,height:o}){let s=e;if(!(!s.children||i<=0||o<=0)){Bn(s,n,r,n+i,r+o);for(let a of s.children){let[c,l]=[Math.round(a.x0),Math.round(a.y0)],[f,d]=[Math.round(a.x1),Math.round(a.y1)];if(f===c||d===l)continue;let[p,g]=[Math.max(1,f-c-ge),Math.max(1,d-l-ge)];this.#n(a,{x:c,y:l,width:p,height:g})}}}#n(e,{x:n,y:r,width:i,height:o}){let{name:s,path:a,bytes:c,slot:l}=e.data,f=Fn(e)&&i>=At.width&&o>=At.height,d=u("div",{class:f?"ow-tile ow-open":"ow-tile",role:"treeitem","aria-label":`${a}, ${T(c)}`,"aria-level":String(e.depth),style:`left:${n}px;top:${r}px;width:${i}px;height:${o}px;--ow-hue:var(--ow-${l})`});if(i>=30&&o>=me){let g=f&&te(T(c));d.append(u("div",{},u("strong",{},s),g)),!f&&i>=52&&o>=2*me&&d.append(u("div",{},T(c)))}if(this.#e.set(e,d),this.#t.set(d,e),!f)return;let p={width:i-2*_e+ge,height:o-me-_e+ge};this.#r(e,{x:n+_e,y:r+me,...p})}};var Lt="Double-click or Enter zooms in, Escape zooms out, and the arrow keys move.";function zt(t,e){let{store:n,signal:r}=e,i=pe(t.root).sum(h=>h.children.length?0:h.bytes),o=new we,s=i;for(let h of n.get("_state").zoomed??[])s=s.children?.[h]??s;let a=[],c=({data:h})=>[["size",re(h.bytes)],["share",`${oe(h.bytes,t.total)} of the file`],...h.facts],l=(h,x,y)=>{let M=A=>({...A.data,name:A.data[y],choose:()=>k(A)});return se(h,x.map(M),t.total)};function f(){o.mark(a);let[h=s]=a;if(a.length>1){e.showDetails(o.element,l("Selected",a,"path"));return}let x=h.leaves().sort((y,M)=>M.data.bytes-y.data.bytes);e.showDetails(o.element,Y(h.data.path,c(h)),!!h.children&&l("Inside",h.children,"name"),h.height>1&&l("Largest",x.slice(0,8),"path"),!a.length&&ie(Lt))}function d(){e.heading.matches(":focus-within")&&o.element.focus({preventScroll:!0});let h=s.ancestors().reverse(),x=R=>G({},()=>p(R),R!==i&&Te(O.into),R.data.name),{bytes:y}=s.data,M=y<t.total?` of ${T(t.total)}`:"",A=te(T(y)+M);e.heading.replaceChildren(...h.map(x),A),e.hideTooltip(),o.draw(s),o.mark(a)}function p(h){s=h.children?h:h.parent??i;let x=s.ancestors().flatMap(y=>y.parent?.children?.indexOf(y)??[]);n.saveState({zoomed:x.reverse()}),d(),f()}function g(h){a=h?[h]:[];let x=h?.leaves().map(R=>R.data.nodes)??[],y=x.flatMap(Object.keys),M=n.get("method"),A=y.includes(M)?M:y[0]??M;e.select(A,$e(x.flatMap(R=>R[A]??[]))),f()}function k(h){p(h.parent??i),g(h)}function v(h,x){let y=new Set(x),M=({data:{nodes:R,related:B}})=>[R,B].some(q=>q[h]?.some(xe=>y.has(xe)));a=i.leaves().filter(M);let A=s.ancestors().find(R=>a.every(B=>B.ancestors().includes(R)));A&&A!==s?p(A):f()}function b(h){let[x]=a,y=s.children?.[0];if(x&&x!==s){let M=x.parent?.children??[];y=M[M.indexOf(x)+h]}y&&g(y)}let P=()=>{let[h]=a;if(!h)return b(0);p(h),g(h.children?.[0]??h)},z=()=>s.parent?k(s):a.length>0&&g();V(o.element,{...ne(b),Enter:P,Escape:z,Backspace:z,Home:()=>p(i)});let{element:L}=o;L.ariaLabel=`Treemap of ${t.root.name}. ${Lt}`,ze(L),L.addEventListener("click",h=>g(o.tileAt(h))),L.addEventListener("dblclick",h=>p(o.tileAt(h)??s)),L.addEventListener("pointerleave",()=>e.hideTooltip()),L.addEventListener("pointermove",h=>{let x=o.tileAt(h),{x:y,y:M}=L.getBoundingClientRect();x?e.showTooltip(h.clientX-y,h.clientY-M,x.data.path,c(x)):e.hideTooltip()}),e.tools.prepend(H("Zoom out",O.zoomOut,()=>p(s.parent??i)),H("Zoom in",O.zoomIn,()=>p(a[0]??s.children?.[0]??s)),H("Show the whole file",O.fit,()=>p(i)),u("span",{class:"ow-divider"}));let W=u("p",{class:"ow-message"},"The table has no bytes to draw.");e.stage.append(u("style",{},kt),i.children?L:W),e.showLegend(t.legend,t.notes),ce(L,d,r),d(),e.watchSelection(v)}async function Nt(t,e){let n=await at(t.store.get("_document"));return e.append(t.element),n.kind==="size"?zt(n,t):yt(n,t),t.element.dataset.owReady="true",t.element}var No=ot((t,e,n)=>Nt(new X(new U(t),!1,n),e));async function Ro(t,e){let n=st(e);await Nt(new X(n,!0,le),t),e.linked&&Kn(n)}function Kn(t){let e="",n=(o,s)=>{let a=e;return e=JSON.stringify([o,s]),a!==e},r=({ids:[o=[]]})=>{let s=ae.menu()?.value??t.get("method");n(s,o)&&t.set({method:s,selected:o})},i=()=>{let o=t.get("selected")??[];n(t.get("method"),o)&&ae.select(t.get("method"),o)};rt(document,r,le),t.watch(["method","selected"],i,le)}export{No as default,Ro as showPage};
/*! Includes d3-array and d3-format: Copyright 2010-2026 Mike Bostock, ISC licence. */
/*! Includes d3-hierarchy: Copyright 2010-2026 Mike Bostock, ISC licence. */
