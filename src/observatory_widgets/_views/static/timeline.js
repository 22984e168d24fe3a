function W(n,e){let t=n[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${n.length}.`);return t}var V=n=>n.reduce((e,t)=>e+t,0),Fe=n=>n.reduce((e,t)=>Math.max(e,t),-1/0);function oe(n,e){return n.length===e.length&&n.every((t,o)=>t===e[o])}function ut(n,e,t){return((n<0&&e<0?0:n)+e+t)%t}function K(n,e,t){let o=n.get(e);return o===void 0&&(o=t(),n.set(e,o)),o}function xe(n){return[...new Set(n)]}function dt(n,e){let t=new Map;for(let o of n){let r=t.get(e(o));r?r.push(o):t.set(e(o),[o])}return t}function R(n,e,t){return Math.max(e,Math.min(t,n))}var mt='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',re=`11px ${mt}`,bn={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},yn={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},vn="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",ht=vn.split(" "),Z={light:{...bn,dark:!1,categories:ht,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...yn,dark:!0,categories:ht,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function be(n){return[1,3,5].map(e=>Number.parseInt(n.slice(e,e+2),16))}function pt(n,e,t){let o=be(e);return`#${be(n).map((i,l)=>Math.round(i+(W(o,l)-i)*t)).map(i=>i.toString(16).padStart(2,"0")).join("")}`}function wt({style:n,dataset:e},t){let{dark:o,ramp:r,categories:i,...l}=t;for(let[a,c]of Object.entries({...l,...i}))n.setProperty(`--ow-${a}`,String(c));n.setProperty("--ow-ramp",`linear-gradient(to right, ${r.join()})`),n.setProperty("--ow-sans",mt),n.setProperty("--ow-mono","ui-monospace, Menlo, Consolas, monospace"),n.colorScheme=e.owTheme=o?"dark":"light"}var Tn=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function Mn(n,e){let t=matchMedia("(prefers-color-scheme: dark)"),o=()=>{let{jpThemeLight:i,theme:l,vscodeThemeKind:a}=document.body.dataset,c=l??a;i&&(c=i==="false"?"dark":"light");let s=c?.includes("dark")??t.matches;n(s?Z.dark:Z.light)},r=new MutationObserver(o);r.observe(document.body,{attributeFilter:Tn}),e.addEventListener("abort",()=>r.disconnect()),t.addEventListener("change",o,{signal:e}),o()}function gt(n,e,t){let o=Z.light,r=()=>{let i=n.get("_state").theme;return i?Z[i]:o};return Mn(i=>{o=i,e(r())},t),n.watch(["_state"],()=>e(r()),t),()=>{let i=r().dark?"light":"dark";n.saveState({theme:Z[i]===o?void 0:i})}}var xt=`/* Rules for all views but the table. Views share a document, so overrides must be more specific. */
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
`;var bt=`.ow-details {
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
`;function m(n,e={},...t){let o=document.createElement(n);for(let[r,i]of Object.entries(e))o.setAttribute(r,i);for(let r of t)r&&o.append(r);return o}function Ve(n,e,...t){let o=m("button",{type:"button",...n},...t);return o.addEventListener("click",e),o}function yt(n,e={},...t){let o=document.createElementNS("http://www.w3.org/2000/svg",n);for(let[r,i]of Object.entries(e))o.setAttribute(r,`${i}`);for(let r of t)r&&o.append(r);return o}function Ue(n){return yt("svg",{viewBox:"0 0 16 16"},yt("path",{d:n}))}function N(n,e,t){return Ve({class:"ow-icon",title:n,"aria-label":n},t,Ue(e))}function fe(n,e){let t=m("select",{"aria-label":n,title:n});return t.addEventListener("change",()=>e(t.value)),{element:t,show:(r,i)=>{let l=r.map(a=>Array.isArray(a)?a:[a,a]);t.replaceChildren(...l.map(([a="",c])=>m("option",{value:a},c))),t.value=i}}}var H={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",overlays:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",warning:"M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",notice:"M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var Tt=new WeakMap;function Mt(n,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return n?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function G(n,e){Tt.set(n,e),n.addEventListener("keydown",t=>{let o=Mt(e,t);!o||o()===!1||(t.preventDefault(),t.stopPropagation())})}function vt(n){let{key:e}=n,[t]=n.composedPath();return n.ctrlKey||n.metaKey||n.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&n.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function St(n,e){n.addEventListener("keydown",o=>vt(o)&&o.stopPropagation());let t=o=>{let r=o.composedPath();if(!r.includes(n))return;let i=vt(o)||r.some(l=>Mt(Tt.get(l),o));r[0].toggleAttribute("data-lm-suppress-shortcuts",i)};addEventListener("keydown",t,{capture:!0,signal:e})}var kt=`.ow-body {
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
`;var An=200,Et=40;function At(n,e,t){let o=()=>{let r=e.get("height");n.style.height=r?`${r}px`:""};return e.watch(["height"],o,t),Ln(n,r=>e.set({height:r}))}function Ln(n,e){let o=m("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),r=l=>{let a=Math.max(An,Math.round(l));return n.style.height=`${a}px`,o.ariaValueNow=String(a),a},i=0;return o.addEventListener("pointerdown",l=>{l.preventDefault(),i=n.offsetHeight-l.clientY,o.setPointerCapture(l.pointerId)}),o.addEventListener("pointermove",l=>{o.hasPointerCapture(l.pointerId)&&r(i+l.clientY)}),o.addEventListener("lostpointercapture",()=>e(r(n.offsetHeight))),G(o,{ArrowUp:()=>e(r(n.offsetHeight-Et)),ArrowDown:()=>e(r(n.offsetHeight+Et))}),o}function Lt(n){n.matches(":fullscreen")?document.exitFullscreen():n.matches(".ow-full")||!document.fullscreenEnabled?n.classList.toggle("ow-full"):n.requestFullscreen().catch(()=>n.classList.add("ow-full"))}var Rt=`.ow-toolbar {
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
`;var On=new Intl.NumberFormat("en",{maximumFractionDigits:20}),je=(n,e)=>Number(n.toPrecision(e));function In(n,e){return(n<0?"\u2212":"")+(Number.isFinite(n)?e(Math.abs(n)):"\u221E")}function We(n,e,t){return In(n,o=>{let r=e;for(;o<1&&je(o,r)===1&&r<15;)r++;let[i,l]=je(o,r).toExponential().split("e"),a=Number(l);return(t===""||t==="B")&&r<=a&&a<15?`${+`${i}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(r,6)?`${i}e${a}`:On.format(je(o,Math.max(r,a+1)))})}var Ke=n=>n.toLocaleString("en");function q(n,e){return`${Ke(n)} ${e}${n===1?"":"s"}`}function Ge(n,e){let t=100*n/(e||1);return n>0&&t<.1?"<0.1%":n<e&&t>99.9?">99.9%":`${Number(t.toFixed(1))}%`}var qe=100;function Xe(n){return m("i",{class:"ow-swatch",style:`--ow-hue: var(--ow-${n})`})}function Ye(n){return m("section",{},m("p",{class:"ow-muted"},n))}function Ot(n,e){let t=([r,i])=>m("tr",{},m("th",{scope:"row"},r),m("td",{},i)),o=m("tbody",{},...e.map(t));return m("section",{},m("h4",{},n),e.length>0&&m("table",{},o))}function It({name:n,slot:e,choose:t},o,r){let i=m("span",{class:"ow-truncate ow-tail"},m("bdi",{},n)),l=[m("b",{},o),m("b",{class:"ow-muted"},r)];return Ve({class:"ow-rank",title:n},t,Xe(e),i,...l)}var Ct=`.ow-storage .ow-title {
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
`;var ue=class{constructor(e,t,o){this.store=e;this.ownsWheel=t;this.signal=o;let{element:r}=this;this.#o=e;let i=s=>{this.theme=s,wt(r,s),this.onTheme()},l=gt(this.#o,i,o);this.tools.append(N("Light or dark",H.theme,l),N("Fullscreen",H.fullscreen,()=>Lt(r)));let a=m("div",{class:"ow-pane"},this.stage);a.append(m("div",{class:"ow-footer"},this.#e));let c=m("aside",{class:"ow-details","aria-label":"Details"},this.panel);r.append(m("style",{},xt+Rt+kt+bt+Ct),m("div",{class:"ow-toolbar"},this.heading,this.tools),m("div",{class:"ow-body"},a,c),this.#t,At(r,this.#o,o),this.#n),St(r,o)}store;ownsWheel;signal;element=m("div",{class:"ow-view ow-storage"});heading=m("div",{class:"ow-title"});tools=m("div",{class:"ow-cluster ow-buttons"});stage=m("div",{class:"ow-fill"});panel=m("div",{class:"ow-content","aria-live":"polite"});theme=Z.light;onTheme=()=>{};#e=m("div",{class:"ow-legend"});#t=m("p",{class:"ow-notes"});#n=m("div",{class:"ow-tip",role:"tooltip",hidden:""});#o;#r="";select(e,t){this.#r=JSON.stringify([e,t]),this.#o.set({method:e,selected:t})}watchSelection(e){let t=()=>{let o=this.#o.get("method"),r=this.#o.get("selected")??[];this.#r!==JSON.stringify([o,r])&&(this.#r=JSON.stringify([o,r]),e(o,r))};this.#o.watch(["method","selected"],t,this.signal)}showLegend(e,t){let o=([r,i])=>m("span",{},Xe(r),i);this.#e.replaceChildren(...e.map(o)),this.#t.textContent=t.join(" "),this.#t.hidden=t.length===0}hideTooltip(){this.#n.hidden=!0}showTooltip(e,t,o,r){let{stage:i,element:l}=this,a=this.#n;a.hidden=!1,a.replaceChildren(m("strong",{},o),...r.map(f=>m("div",{},f.join(": "))));let c=i.offsetTop+t+16,s=c+a.offsetHeight<l.clientHeight;a.style.left=`${R(e+12,0,l.clientWidth-a.offsetWidth-4)}px`,a.style.top=`${s?c:Math.max(0,c-26-a.offsetHeight)}px`}showDetails(e,...t){this.panel.matches(":focus-within")&&e.focus({preventScroll:!0}),this.panel.replaceChildren(...t.filter(o=>o!==!1)),this.panel.scrollTop=0}};var Pt=new AbortController().signal;function Nt(n){async function e({model:t,el:o}){let r=new AbortController;o.classList.add("ow-host");let i=await n(t,o,r.signal);return()=>{r.abort(),i.remove(),i.replaceChildren()}}return{render:e}}function Ht(n,e,t){let o=new ResizeObserver(e);o.observe(n),t.addEventListener("abort",()=>o.disconnect())}function ye(n,e,t){let o=0;return t?.addEventListener("abort",()=>clearTimeout(o)),()=>{clearTimeout(o),t?.aborted||(o=window.setTimeout(n,e))}}var de=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,o]of Object.entries(e))this.model.set(t,o);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,t,o){let r=!1,i=()=>{r||(r=!0,queueMicrotask(()=>{r=!1,o.aborted||t()}))};for(let l of e)this.model.on(`change:${l}`,i),o.addEventListener("abort",()=>this.model.off(`change:${l}`,i));t()}};function Pn(n,e){let t={},o=new EventTarget;return{get:r=>({...n,...t})[r],set(r,i){t[r]=i,o.dispatchEvent(new Event(`change:${String(r)}`))},on:(r,i)=>o.addEventListener(r,i),off:(r,i)=>o.removeEventListener(r,i),save_changes:()=>e(t)}}function _t(n){let t=`ow${[...JSON.stringify(n)].reduce((l,a)=>l*31+a.charCodeAt(0)|0,0)}`,o={...history.state?.[t]},r=ye(()=>history.replaceState({...history.state,[t]:o},""),100),i=l=>{Object.assign(o,l),r()};return new de(Pn({...n,...o},i))}function Je(n){let e=atob(n),t=new Uint8Array(e.length);for(let o=0;o<e.length;o++)t[o]=e.charCodeAt(o);return new Response(new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate")))}function Dt(n){return Je(n).json()}var ve=["network","worker","operator","kernel"],Nn=24;async function $t(n){let e=new Uint8Array(await Je(n).arrayBuffer()),t=e.length/Nn,o=0,r=a=>{let c=new Uint8Array(t*a);for(let s=0;s<a;s++)for(let f=s;f<c.length;f+=a)c[f]=e[o++]??0;return c.buffer},[i,l]=[new Float64Array(r(8)),new Float64Array(r(8))];for(let a=0,c=0;a<t;a++)c+=i[a]??0,i[a]=c,l[a]=c+(l[a]??0);return{start:i,end:l,label:new Int32Array(r(4)),row:new Int32Array(r(4))}}var X=({row:n,index:e})=>n.label[e]??0,_=({row:n,index:e})=>n.start[e]??0,U=({row:n,index:e})=>n.end[e]??0,Q=n=>[_(n),U(n)],ee=n=>n.flatMap(e=>e.rows);function zt({tracks:n,labels:e},t,o,r){let i=typeof r=="number"?r:1/0,l=typeof r=="number"?1/0:ve.indexOf(r),a=0;return n.flatMap((c,s)=>{let f=a;if(a+=c.count,c.unit!==o)return[];let u=new Int32Array(c.count),h=0;for(let p=f;p<a;p++)(e.level[t.label[p]??0]??0)<=l&&(t.row[p]??0)<i&&(u[h++]=p);let x=u.subarray(0,h),{name:v,thread:d}=c;return h?{id:s,thread:d,name:v,spans:x,rows:Hn(x,t)}:[]})}function Hn(n,e){let t=[];for(let o of n){let r=e.row[o]??0;t[r]??=[],t[r].push(o)}return t.flatMap(o=>{let{length:r}=o,[i,l]=[new Float64Array(r),new Float64Array(r)],a=new Int32Array(r),c=new Float64Array(r+1);return o.forEach((s,f)=>{let[u,h]=[e.start[s]??0,e.end[s]??0];i[f]=u,l[f]=h,a[f]=e.label[s]??0,c[f+1]=(c[f]??0)+h-u}),{start:i,end:l,label:a,busy:c}})}function D(n,e,t=0){let o=t,r=1;for(;o+r<=n.length&&(n[o+r-1]??0)<e;)o+=r,r*=2;let i=Math.min(o+r-1,n.length);for(;o<i;){let l=o+i>>1;(n[l]??0)<e?o=l+1:i=l}return o}function Ze(n,e){let t=D(n.end,e),o=Math.max((n.start[t]??1/0)-e,0),r=e-(n.end[t-1]??-1/0);return o<=r?[t,o]:[t-1,r]}var z=128,Qe=40,Te=8,_n=8e3,Me=class{constructor(e){this.scene=e}scene;perPixel=0;#e=new Map;#t=0;#n=[];dropIfStale(e){let{axis:t,tracks:o,slots:r,searched:i,selected:l}=this.scene,a=[o,r,i,l,e];(Math.abs(this.perPixel/t.perPixel-1)>1e-4||this.#t>_n||!oe(a,this.#n))&&(this.#e.clear(),this.#t=0,this.#n=a,this.perPixel=t.perPixel)}get(e,t,o){let r=K(this.#e,t,()=>new Map);return K(r,o,()=>this.#o(e,t,o))}#o(e,t,o){let{slots:r,searched:i,selected:l}=this.scene,{perPixel:a}=this,c=tt(e),s=z+2*Te,f=new Uint32Array(2*s),u=[],[h,x]=[i?.countsBefore(t),l?.countsBefore(t)],v=(o*z-Te+.5)*a;et(t,v,a,s,(p,y,A,T,b,w)=>{let g=t.label[b]??0,S=r[g]??0,E=y-p>3,k=E?y-1:y,O=Math.min(Math.floor(w*j),j-1),P=E?c.wide[S]:c.thin[S*j+O];h&&h[A]===h[T]?P=c.faded[S]:i&&!i.has(g)&&(P=c.accent);for(let I=p;I<k;I++)f[I]=P??0;x&&x[A]!==x[T]&&f.fill(c.accent,s+p,s+k);let M=(t.end[A]??0)-(t.start[A]??0);E&&M>=Qe*a&&u.push(A)}),this.#t++;let d=p=>f.subarray(p+Te,p+Te+z);return{fill:d(0),marks:d(s),labelled:u}}};function et(n,e,t,o,r){let{start:i,end:l,busy:a}=n,c=Math.floor(e/t),s=D(l,c*t),f=0;for(;s<i.length;){let u=Math.max(Math.floor((i[s]??0)/t)-c,f);if(u>=o)return;let h=Math.floor((l[s]??0)/t)-c;if(h-u>1){f=Math.min(h,o),r(u,f,s,s+1,s,1),s++;continue}let x=D(i,(c+u+1)*t,s+1);x-s>1&&Math.floor((l[x-1]??0)/t)-c-u>2&&x--;let v=a[s]??0,d=(a[x]??0)-v,p=x-s>1?D(a,v+d/2,s+1)-1:s;f=u+1,r(u,f,s,x,p,Math.min(d/t,1)),s=x}}var Se=10,j=4,Dn=new WeakMap;function Bt(n){return new Uint32Array(new Uint8Array([...be(n),255]).buffer)[0]??0}function tt(n){return K(Dn,n,()=>{let e=[...n.categories,n.border],t=(r,i)=>Bt(pt(n.canvas,W(e,r),i)),o=r=>t(Math.floor(r/j),.35+.09*(r%j));return{wide:Uint32Array.from(e,(r,i)=>t(i,n.dark?.5:.4)),faded:Uint32Array.from(e,()=>t(Se,n.dark?.4:.24)),thin:Uint32Array.from({length:e.length*j},(r,i)=>o(i)),accent:Bt(n.accent)}})}function Ft({scene:n,data:e}){let{axis:t,current:o,selected:r}=n,i=n.visibleLines(),l=[];for(let s of i){let{row:f,height:u,track:h}=s,x=n.top(s);if(!f)continue;let v=(d,p,y,A,T)=>{let b=f.label[T]??0;l.push({name:e.labels.name[b],node:e.labels.nodes[b]?.[0]??null,track:h.name,spans:A-y,slot:n.slots[b],x:t.start+d,y:x,width:p-d,height:u,marked:r?.has(b)??!1,current:o?.row===f&&y<=o.index&&o.index<A})};et(f,t.low,t.perPixel,t.end-t.start,v)}let a=i.filter(({row:s})=>!s).map(s=>({name:s.track.name,y:n.top(s)}));return{window:[t.low/e.ticks,t.high/e.ticks],pixels:[t.start,t.end],headers:a,bars:l}}var ke={root:()=>document.querySelector(".ow-view:not(.ow-storage)"),menu:()=>ke.root()?.querySelector("select[aria-label=Method]"),async select(n,e){let t=this.menu();t?.value&&t.value!==n&&(t.value=n,t.dispatchEvent(new Event("change")),await new Promise(requestAnimationFrame)),this.root()?.choose(0,e)}};function Vt(n,e,t){let o=r=>e(r.detail);n.addEventListener("ow-select",o,{signal:t})}function nt(n,e){let t=new Map(n);return xe(e.flatMap(o=>t.get(o)??[]))}function Ut(n,e){let{store:t,signal:o}=n,r=!1,i="",l=({ids:[c=[]]})=>{let s=ke.menu()?.value,f=e.find(({theirs:x})=>!s||x===s);if(r||!f)return;let u=nt(f.there,t.get("selected")??[]);if(!i&&JSON.stringify(u)===JSON.stringify(c))return;let h=nt(f.back,c);i=JSON.stringify([f.ours,h]),t.set({method:f.ours,selected:h})},a=async()=>{let c=t.get("method"),s=t.get("selected")??[],f=e.find(({ours:u})=>u===c);!f||i===JSON.stringify([c,s])||(r=!0,i="",await ke.select(f.theirs,nt(f.there,s)),r=!1)};Vt(document,l,o),t.watch(["method","selected"],a,o)}var Y=1.3,te=60,$n=4;function jt(n,e,t,o){zn(n,e,o);let r=i=>{let l=i.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,c]=[i.deltaX*l,i.deltaY*l];if(i.ctrlKey||i.metaKey){let s=R(c/100,-.25,.25);e.zoom(Math.exp(-s),i.offsetX,i.offsetY)}else if(!(t||n.matches(":focus"))||!e.scroll(a,c))return;i.preventDefault()};n.addEventListener("wheel",r,{passive:!1,signal:o})}function zn(n,e,t){let o,r=!1,i=s=>{s.button===0&&(o={x:s.clientX,y:s.clientY,dragging:!1},n.setPointerCapture(s.pointerId))},l=s=>{if(!o)return e.hover(s.offsetX,s.offsetY);let[f,u]=[s.clientX-o.x,s.clientY-o.y];!o.dragging&&Math.hypot(f,u)<$n||(o={x:s.clientX,y:s.clientY,dragging:!0},e.drag(f,u))},a=()=>{r=o?.dragging??!1,o=void 0},c=s=>{!r&&s.detail<2&&e.click(s.offsetX,s.offsetY,s.shiftKey)};n.addEventListener("pointerdown",i,{signal:t}),n.addEventListener("pointermove",l,{signal:t}),Bn(n),n.addEventListener("click",c,{signal:t}),n.addEventListener("pointerup",a,{signal:t}),n.addEventListener("pointercancel",a,{signal:t}),n.addEventListener("pointerleave",()=>e.leave(),{signal:t})}function Bn(n){n.addEventListener("mousedown",e=>{e.preventDefault(),e.stopPropagation(),n.focus({preventScroll:!0})})}function Wt(n,e){return{"+":()=>e(Y),"=":()=>e(Y),"-":()=>e(1/Y),"Shift+ArrowLeft":()=>n(te,0),"Shift+ArrowRight":()=>n(-te,0),"Shift+ArrowUp":()=>n(0,te),"Shift+ArrowDown":()=>n(0,-te)}}function Kt(n,e,t){return[N("Zoom out",H.zoomOut,()=>n(1/Y)),N("Zoom in",H.zoomIn,()=>n(Y)),N(e,H.fit,t)]}function Ee(n,e){return n==null||e==null?NaN:n<e?-1:n>e?1:n>=e?0:NaN}function Fn(n,e){return n==null||e==null?NaN:e<n?-1:e>n?1:e>=n?0:NaN}function Gt(n){let e,t,o;n.length!==2?(e=Ee,t=(a,c)=>Ee(n(a),c),o=(a,c)=>n(a)-c):(e=n===Ee||n===Fn?n:Vn,t=n,o=n);function r(a,c,s=0,f=a.length){if(s<f){if(e(c,c)!==0)return f;do{let u=s+f>>>1;t(a[u],c)<0?s=u+1:f=u}while(s<f)}return s}function i(a,c,s=0,f=a.length){if(s<f){if(e(c,c)!==0)return f;do{let u=s+f>>>1;t(a[u],c)<=0?s=u+1:f=u}while(s<f)}return s}function l(a,c,s=0,f=a.length){let u=r(a,c,s,f-1);return u>s&&o(a[u-1],c)>-o(a[u],c)?u-1:u}return{left:r,center:l,right:i}}function Vn(){return 0}function Un(n){return n===null?NaN:+n}var qt=Gt(Ee),kr=qt.right,Er=qt.left,Ar=Gt(Un).center;var Lr=Xt(Yt),Rr=Xt(jn);function Xt(n){return function(e,t,o=t){if(!((t=+t)>=0))throw new RangeError("invalid rx");if(!((o=+o)>=0))throw new RangeError("invalid ry");let{data:r,width:i,height:l}=e;if(!((i=Math.floor(i))>=0))throw new RangeError("invalid width");if(!((l=Math.floor(l!==void 0?l:r.length/i))>=0))throw new RangeError("invalid height");if(!i||!l||!t&&!o)return e;let a=t&&n(t),c=o&&n(o),s=r.slice();return a&&c?(ie(a,s,r,i,l),ie(a,r,s,i,l),ie(a,s,r,i,l),se(c,r,s,i,l),se(c,s,r,i,l),se(c,r,s,i,l)):a?(ie(a,r,s,i,l),ie(a,s,r,i,l),ie(a,r,s,i,l)):c&&(se(c,r,s,i,l),se(c,s,r,i,l),se(c,r,s,i,l)),e}}function ie(n,e,t,o,r){for(let i=0,l=o*r;i<l;)n(e,t,i,i+=o,1)}function se(n,e,t,o,r){for(let i=0,l=o*r;i<o;++i)n(e,t,i,i+l,o)}function jn(n){let e=Yt(n);return(t,o,r,i,l)=>{r<<=2,i<<=2,l<<=2,e(t,o,r+0,i+0,l),e(t,o,r+1,i+1,l),e(t,o,r+2,i+2,l),e(t,o,r+3,i+3,l)}}function Yt(n){let e=Math.floor(n);if(e===n)return Wn(n);let t=n-e,o=2*n+1;return(r,i,l,a,c)=>{if(!((a-=c)>=l))return;let s=e*i[l],f=c*e,u=f+c;for(let h=l,x=l+f;h<x;h+=c)s+=i[Math.min(a,h)];for(let h=l,x=a;h<=x;h+=c)s+=i[Math.min(a,h+f)],r[h]=(s+t*(i[Math.max(l,h-u)]+i[Math.min(a,h+u)]))/o,s-=i[Math.max(l,h-f)]}}function Wn(n){let e=2*n+1;return(t,o,r,i,l)=>{if(!((i-=l)>=r))return;let a=n*o[r],c=l*n;for(let s=r,f=r+c;s<f;s+=l)a+=o[Math.min(i,s)];for(let s=r,f=i;s<=f;s+=l)a+=o[Math.min(i,s+c)],t[s]=a/e,a-=o[Math.max(r,s-c)]}}var Kn=Array.prototype,Or=Kn.slice;var Gn=Math.sqrt(50),qn=Math.sqrt(10),Xn=Math.sqrt(2);function ot(n,e,t){let o=(e-n)/Math.max(0,t),r=Math.floor(Math.log10(o)),i=o/Math.pow(10,r),l=i>=Gn?10:i>=qn?5:i>=Xn?2:1,a,c,s;return r<0?(s=Math.pow(10,-r)/l,a=Math.round(n*s),c=Math.round(e*s),a/s<n&&++a,c/s>e&&--c,s=-s):(s=Math.pow(10,r)*l,a=Math.round(n/s),c=Math.round(e/s),a*s<n&&++a,c*s>e&&--c),c<a&&.5<=t&&t<2?ot(n,e,t*2):[a,c,s]}function Jt(n,e,t){if(e=+e,n=+n,t=+t,!(t>0))return[];if(n===e)return[n];let o=e<n,[r,i,l]=o?ot(e,n,t):ot(n,e,t);if(!(i>=r))return[];let a=i-r+1,c=new Array(a);if(o)if(l<0)for(let s=0;s<a;++s)c[s]=(i-s)/-l;else for(let s=0;s<a;++s)c[s]=(i-s)*l;else if(l<0)for(let s=0;s<a;++s)c[s]=(r+s)/-l;else for(let s=0;s<a;++s)c[s]=(r+s)*l;return c}var Ir=Yn(Math.random);function Yn(n){return function(t,o=0,r=t.length){let i=r-(o=+o);for(;i;){let l=n()*i--|0,a=t[i+o];t[i+o]=t[l+o],t[l+o]=a}return t}}var Jn=Math.sqrt(2.5),ne=class{constructor(e,t,o=0,r=1){this.low=e;this.high=t;this.start=o;this.end=r}low;high;start;end;get length(){return this.high-this.low}toPixel(e){return this.start+(e-this.low)/this.length*(this.end-this.start)}toValue(e){return this.low+(e-this.start)/(this.end-this.start)*this.length}ticks(e,t=0){let o=Math.max(1,Math.abs(this.end-this.start))/e/Jn;return Jt(this.low,this.high,Math.min(o,this.length/t))}},Ae=class extends ne{constructor(t,o){super(0,t);this.whole=t;this.minLength=o}whole;minLength;pan(t){let o=this.low;return this.#t(this.toValue(this.start-t),this.length),this.low!==o}zoom(t,o=(this.start+this.end)/2){let r=R((o-this.start)/(this.end-this.start),0,1),i=this.#e(this.length/t);this.#t(this.low+r*(this.length-i),i)}fit(){this.#t(0,this.whole)}zoomTo([t,o],r=.01){let i=this.#e((o-t)*(1+2*r));this.#t((t+o-i)/2,i)}reveal(t,o){(o<=this.low||t>=this.high)&&this.#t((t+o-this.length)/2,this.length)}#e(t){return Math.min(this.whole,Math.max(this.minLength,t))}#t(t,o){this.low=R(t,0,this.whole-o),this.high=this.low+o}};var C=34,he=22,rt=22,$=C+he,it=8,ae=12,Zn=3,Le=class{constructor(e){this.axis=e}axis;tracks=[];lines=[];closed=new Set;scroll=0;width=0;height=0;slots=[];range;current;searched;selected;get visibleHeight(){return Math.max(this.height-$,1)}get contentHeight(){let e=this.lines.at(-1);return e?e.y+e.height+4:0}layOut(){let e=V(this.tracks.map(l=>l.rows.length)),t=this.visibleHeight-4-rt*this.tracks.length,o=R(Math.floor(t/e),18,26),r=0;this.lines=this.tracks.flatMap(l=>[void 0,...this.closed.has(l.id)?[]:l.rows].map(a=>{let c=a?o:rt;return r+=c,{track:l,row:a,y:r-c,height:c}}));let i=this.contentHeight>this.visibleHeight?ae:it;this.axis.start=it,this.axis.end=Math.max(this.width-i,it+1),this.scrollBy(0)}scrollBy(e){let t=this.scroll;return this.scroll=R(t+e,0,this.contentHeight-this.visibleHeight),this.scroll!==t}top(e){return $+e.y-Math.round(this.scroll)}visibleLines(){let[e,t]=[this.scroll,this.scroll+this.visibleHeight];return this.lines.filter(({y:o,height:r})=>o+r>e&&o<t)}lineAt(e){return e<$?void 0:this.visibleLines().find(t=>e<this.top(t)+t.height)}spanAt(e,t){let o=this.lineAt(t);if(!o?.row)return;let[r,i]=Ze(o.row,this.axis.toValue(e));return i<=Zn*this.axis.perPixel?{track:o.track,row:o.row,index:r}:void 0}magnify(e){let t=U(e)-_(e);t>0&&t<2*this.axis.perPixel&&this.axis.zoomTo(Q(e),20),this.reveal(e)}reveal(e){this.closed.delete(e.track.id)&&this.layOut(),this.axis.reveal(...Q(e));let t=this.lines.find(({row:r})=>r===e.row);if(!t)return;let o=t.y+t.height+4;this.scroll=R(this.scroll,o-this.visibleHeight,t.y-rt),this.scrollBy(0)}neighbour(e,t,o){let{axis:r}=this;if(e&&t){let f=e.index+t;return f>=0&&f<e.row.start.length?{...e,index:f}:void 0}let i=(e?this.lines:this.visibleLines()).filter(({row:f})=>f),l=i[e?i.findIndex(({row:f})=>f===e.row)+o:0];if(!l?.row)return;let[a,c]=e?Q(e):[r.low,r.high],s=(Math.max(a,r.low)+Math.min(c,r.high))/2;return{track:l.track,row:l.row,index:Ze(l.row,s)[0]}}};var Qn={overview:"ew-resize",range:"col-resize",scrollbar:"default",pan:""};function Zt(n){let{scene:e,frame:t,surface:o,details:r}=n,{canvas:i}=o,{signal:l}=t,a={mode:"pan",x:0,time:0,ranging:!1},c=(w,g)=>g<C?"overview":g<$?"range":w>e.axis.end&&e.contentHeight>e.visibleHeight?"scrollbar":"pan",s=w=>R(e.axis.toValue(w),e.axis.low,e.axis.high),f=w=>{let{start:g,end:S,length:E,whole:k}=e.axis,O=new ne(0,k,g,S).toValue(w);n.zoomTo([O-E/2,O+E/2],0)},u=w=>w*e.contentHeight/e.visibleHeight;jt(i,{click:(w,g)=>{let S=c(w,g),E=e.lineAt(g),k=e.scroll+e.visibleHeight/2;S==="overview"?f(w):S==="range"?n.setRange():S==="scrollbar"?n.pan(0,k-u(g-$)):E&&!E.row?n.toggleTracks([E.track]):n.select(e.spanAt(w,g))},hover:(w,g)=>{let S=c(w,g),E=S==="pan"?e.lineAt(g):void 0,k=E&&e.spanAt(w,g);i.style.cursor=k||E&&!E.row?"pointer":Qn[S],k?t.showTooltip(w,g,r.title(k),r.tooltipFacts(k)):t.hideTooltip()},leave:()=>t.hideTooltip(),drag:(w,g)=>{if(a.x+=w,a.mode==="pan")n.pan(w,g);else if(a.mode==="scrollbar")n.pan(0,-u(g));else if(a.mode==="overview")f(a.x);else{let S=s(a.x);e.range=[Math.min(S,a.time),Math.max(S,a.time)],a.ranging=!0,n.moved()}},scroll:(w,g)=>n.pan(-w,-g),zoom:(w,g)=>n.zoom(w,g)},t.ownsWheel,l);let A=({offsetX:w,offsetY:g,shiftKey:S})=>{a={mode:S&&g>=C?"range":c(w,g),x:w,time:s(w),ranging:!1}},T=()=>{a.ranging&&n.setRange(e.range),a.ranging=!1},b=({offsetX:w,offsetY:g})=>{let S=e.spanAt(w,g);S&&n.zoomTo(Q(S),.1)};i.addEventListener("pointerdown",A,{signal:l}),i.addEventListener("lostpointercapture",T,{signal:l}),i.addEventListener("dblclick",b,{signal:l})}function Qt(n,e){let{scene:t}=n,o=(a,c)=>n.revealAndSelect(t.neighbour(t.current,a,c)),r=()=>t.current&&Q(t.current),i=(a,c)=>{n.pan(a,c)},l=a=>{let{axis:c,current:s}=t,f=s&&(_(s)+U(s))/2,u=f!==void 0&&f>=c.low&&f<=c.high;n.zoom(a,u?c.toPixel(f):void 0)};G(n.surface.canvas,{...e,...Wt(i,l),w:()=>l(Y),s:()=>l(1/Y),a:()=>i(te,0),d:()=>i(-te,0),f:()=>n.fit(),Home:()=>n.fit(),ArrowLeft:()=>o(-1,0),ArrowRight:()=>o(1,0),ArrowUp:()=>o(0,-1),ArrowDown:()=>o(0,1),PageUp:()=>n.pan(0,t.visibleHeight*.9),PageDown:()=>n.pan(0,-t.visibleHeight*.9),r:()=>n.zoomTo(t.axis.info.first),z:()=>n.zoomTo(r()??t.range??t.axis.info.first,.1),m:()=>n.setRange(r()??[t.axis.low,t.axis.high]),c:()=>n.toggleTracks(t.tracks),Enter:()=>t.current!==void 0&&n.toggleTracks([t.current.track]),Escape(){return t.selected?n.select():t.range!==void 0&&n.setRange()}})}var en=`.ow-timeline {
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
`;var st,tn="";function le(n){let e=n.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}var Re=class{constructor(e,t,o,r={width:0,height:0}){this.paint=t;this.size=r;let i=()=>{let{clientWidth:a,clientHeight:c}=this.element;if(!a||!c)return;if(a===r.width&&c===r.height)return this.repaint();let s={width:r.width,height:r.height};Object.assign(r,{width:a,height:c}),e(s),this.paintNow()};Ht(this.element,i,o);let l=new IntersectionObserver(()=>this.repaint());l.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:o}),o.addEventListener("abort",()=>{l.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=r.width=0})}paint;size;canvas=m("canvas",{tabindex:"0",role:"application"});element=m("div",{class:"ow-viewport"},this.canvas);context=le(this.canvas);#e=0;clear(e){this.context.setTransform(devicePixelRatio,0,0,devicePixelRatio,0,0),Object.assign(this.context,{font:re,textBaseline:"middle",textAlign:"left"}),this.context.lineWidth=1,this.fillRect(e,0,0,this.size.width,this.size.height)}fillRect(e,t,o,r,i){this.context.fillStyle=e,this.context.fillRect(t,o,r,i)}fillText(e,t,o,r,i="left"){Object.assign(this.context,{fillStyle:r,textAlign:i}).fillText(e,t,o)}repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.size.width&&this.paintNow()})}measure(e,t=re){return st??=Object.assign(le(m("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),tn!==t&&(st.font=tn=t),st.measureText(e).width}paintNow(){for(let e of["width","height"]){let t=Math.round(this.size[e]*devicePixelRatio);this.canvas[e]!==t&&(this.canvas[e]=t)}this.paint()}};var Oe=class{constructor(e,t){this.scene=e;this.labels=t;this.#t=new Me(e)}scene;labels;#e=le(m("canvas"));#t;#n=new ImageData(1,1);paint(e,t,o){let{scene:r}=this,{axis:i,searched:l,selected:a}=r,c=this.#t;c.dropIfStale(t);let s=i.end-i.start,f=Math.floor(i.low/c.perPixel),u=Math.floor(f/z),h=Math.ceil(s/z)+1,x=o.flatMap(b=>{let w=b.row??(r.closed.has(b.track.id)?b.track.rows[0]:void 0);return w?{line:b,row:w}:[]}),v=this.#o(h*z,2*x.length),d=(b=0)=>Math.floor(b/c.perPixel)-f,p=[],y=[];x.forEach(({line:b,row:w},g)=>{let S=-1;for(let E=0;E<h;E++){let{fill:k,marks:O,labelled:P}=c.get(t,w,u+E);v.set(k,(2*g*h+E)*z),a&&v.set(O,((2*g+1)*h+E)*z);for(let M of P){if(M<=S||!b.row)continue;S=M;let I=Math.max(d(w.start[M]),0),L=Math.min(d(w.end[M]),s);if(L-I<Qe)continue;let B=w.label[M]??0,pe=this.labels.fit(B,L-I-7);(l&&!l.has(B)?y:p).push([pe,i.start+I+4,r.top(b)+b.height/2])}}}),this.#e.putImageData(this.#n,0,0),e.imageSmoothingEnabled=!1;let A=f-u*z,T=(b,w,g)=>e.drawImage(this.#e.canvas,A,b,s,1,i.start,w,s,g);x.forEach(({line:b},w)=>{let g=r.top(b)+b.height-1,S=b.row?b.height-1:3;T(2*w,g-S,S),a&&T(2*w+1,g-3,3)}),e.fillStyle=t.text;for(let b of p)e.fillText(...b);e.fillStyle=t.muted;for(let b of y)e.fillText(...b)}#o(e,t){return(this.#n.width!==e||this.#n.height<t)&&(this.#n=new ImageData(e,t+4),Object.assign(this.#e.canvas,{width:e,height:t+4})),new Uint32Array(this.#n.data.buffer)}},to=5e4,nn=8;function Ce({name:n,node:e,module:t,op:o,role:r},i){let l=t[i],a=n[i]??"";if(r[i]!=="kernel")return r[i]==="summary"&&l||a;let c=o[i]||a;return l?l.endsWith(c)?l:`${l} \xB7 ${c}`:e[i]||a}var Ie=class{constructor(e,t){this.labels=e;this.measure=t}labels;measure;#e=new Map;fit(e,t){let o=Math.min(Math.floor(t/nn),127);return this.#e.size>to&&this.#e.clear(),K(this.#e,e*128+o,()=>this.#t(e,o*nn))}#t(e,t){let{name:o,module:r,role:i}=this.labels,l=i[e]==="kernel",a=o[e]??"",c=(l?Ce(this.labels,e):a).slice(0,300),s=l&&r[e],f=s||c,u=[...f.matchAll(s?/(?<=\.)\D/g:/(?<=^\w+::|^aten_)/g)],h=s?"\u2026":"",x=u.map(({index:y})=>h+f.slice(y)),v=[c,f,...x].find(y=>this.measure(y)<=t);if(v!==void 0)return v;let d=f.slice(u.at(-1)?.index);if(this.measure(d)<=t)return d;let p=Math.floor(d.length*t/this.measure(d));for(;p>2&&this.measure(`${d.slice(0,p)}\u2026`)>t;)p--;return p>2?`${d.slice(0,p)}\u2026`:""}};function on(n,{start:e,end:t,label:o},r,[i,l]){let a=new Float64Array(r.length),c=new Int32Array(r.length);for(let s of no(n,e,t)){let f=[],u=i,h=x=>{for(;f.length&&u<x;){let v=f[f.length-1]??0,d=o[v]??0,p=Math.min(t[v]??0,x);p>u&&(a[d]=(a[d]??0)+p-u,u=p),(t[v]??0)<=x&&f.pop()}u=Math.max(u,x)};for(let x of s){let v=e[x]??0,d=t[x]??0,p=o[x]??0;if(v>l)break;!(v===d?v>=i:d>i&&v<l)||r[p]==="summary"||(h(v),f.push(x),c[p]=(c[p]??0)+1)}h(l)}return{own:a,calls:c}}function no(n,e,t){let o=(r,i)=>(e[r]??0)-(e[i]??0)||(t[i]??0)-(t[r]??0)||r-i;return[...dt(n,({thread:r})=>r).values()].map(r=>r.length===1?W(r,0).spans:r.flatMap(({spans:i})=>[...i]).sort(o))}function rn({own:n,calls:e},{name:t,node:o,module:r,role:i}){let l=new Map,a=[...e.keys()].filter(c=>e[c]);for(let c of a.sort((s,f)=>(n[f]??0)-(n[s]??0))){let s=[i[c],t[c],o[c],r[c]].join("\0"),f=l.get(s)??{labels:[],own:0,calls:0};l.set(s,f),f.labels.push(c),f.own+=n[c]??0,f.calls+=e[c]??0}return[...l.values()].sort((c,s)=>s.own-c.own)}var oo=["kernel","duration","backend","note"],ro="Not in totals: it covers time that other spans count.",sn=n=>V(n.map(({own:e})=>e)),Pe=class{constructor(e,t,o){this.scene=e;this.labels=t;this.columns=o}scene;labels;columns;#e;title(e){return Ce(this.labels,X(e))}tooltipFacts(e){return this.#t(e).filter(([t])=>oo.includes(t))}spanSection(e){let{axis:t,tracks:o}=this.scene,r=X(e),i=0,l=0;for(let s of ee(o))for(let f=s.label.indexOf(r);f>=0;f=s.label.indexOf(r,f+1))i++,l+=(s.end[f]??0)-(s.start[f]??0);let a=this.#t(e),c=`${t.formatDuration(l/i)} in ${q(i,"call")}`;return i>1&&a.splice(1,0,["mean",c]),Ot(this.title(e),a)}totalsSection(e){let{axis:t,range:o,tracks:r,slots:i}=this.scene,l=[r,o?.[0],o?.[1]];if(!this.#e||!oe(this.#e.key,l)){let T=on(r,this.columns,this.labels.role,o??[0,1/0]);this.#e={key:l,totals:rn(T,this.labels)}}let{totals:a}=this.#e,c=sn(a),s=({labels:T,own:b,calls:w})=>{let[g=0]=T,S=Ce(this.labels,g),E={name:S,slot:i[g]??0,choose:()=>e(T)},k=It(E,t.formatDuration(b),Ge(b,c));return this.labels.role[g]==="scope"&&(k.title+=", without the spans inside it"),k.title+=`: ${q(w,"call")}`,S===this.labels.name[g]&&k.querySelector("span")?.classList.remove("ow-tail"),k},f=o?`Range of ${t.formatDuration(o[1]-o[0])}`:"Whole trace",u=t.info.unit==="us"?"Own time":"Own cycles",h=T=>this.labels.role[this.columns.label[T]??0]!=="summary",x=r.filter(({spans:T})=>T.some(h)),d=new Set(x.map(({thread:T})=>T)).size>1?", summed over tracks":"",p=a.length?`${u} by name: ${t.formatDuration(c)}${d}`:"Nothing ran here.",y=a.slice(qe),A=`${t.formatDuration(sn(y))} in ${q(y.length,"smaller one")}`;return m("section",{"aria-label":"Totals"},m("h4",{},f),m("p",{class:"ow-muted ow-lead-in"},p),...a.slice(0,qe).map(s),y.length>0&&m("p",{class:"ow-muted"},`${A}: see .totals`))}#t(e){let{axis:t}=this.scene,{name:o,module:r,op:i,backend:l,nodes:a,role:c}=this.labels,s=X(e),f=U(e)-_(e),[u,...h]=a[s]??[];return[["duration",t.formatDuration(f)],["start",t.formatTime(_(e),Math.min(f,t.length)/100)],["kernel",c[s]==="kernel"&&this.title(e)!==o[s]&&o[s]],["op",!r[s]&&i[s]!==o[s]&&i[s]],["backend",l[s]],["node",u&&u+(h.length?` and ${h.length} more`:"")],["track",e.track.name],["note",c[s]==="summary"&&ro]].filter(v=>!!v[1])}};var me=Se+1,at=4,Ne=class{constructor(e){this.scene=e}scene;#e=m("canvas");#t=[];picture(e){let{axis:t,tracks:o,slots:r,searched:i,selected:l}=this.scene,a=[t,t.end,o,r,i??l,e];return oe(a,this.#t)||this.#n(e),this.#t=a,this.#e}#n(e){let{axis:t,tracks:o,slots:r,searched:i,selected:l}=this.scene,a=t.end-t.start,c=C,s=tt(e),f=new ImageData(a,c),u=new Uint32Array(f.data.buffer),h=new Float32Array(a*me),x=t.whole/a;for(let y of ee(o)){let A=(i??l)?.countsBefore(y),T=0,b=0;for(let w=0;w<a;w++){let g=(w+1)*x,S=D(y.start,w+1<a?g:1/0,T),E=(y.busy[S]??0)-Math.max((y.end[S-1]??0)-g,0),k=Math.max(E-b,0)/x,O=D(y.busy,(b+E)/2,T)-1,P=r[y.label[Math.max(O,0)]??0]??0,M=w*me+P,I=h[w*me+P]??0;if(h[M]=P===Se?Math.max(I,k/8):I+k,A?.[T]!==A?.[S])for(let L=0;L<at;L++)u[L*a+w]=s.accent;T=S,b=E}}let v=y=>h.subarray(y*me,(y+1)*me),d=0;for(let y=0;y<a;y++)d=Math.max(d,V([...v(y)]));for(let y=0;y<a;y++){let A=0,T=0;v(y).forEach((b,w)=>{for(A+=b;b&&T<Math.round(A/d*(c-at-2));T++)u[(c-1-T)*a+y]=s.thin[w*j+j-1]??0})}let{runs:p}=t.info;if(p.length*8<a)for(let{start:y}of p.slice(1)){let A=Math.floor(y/x);for(let T=at;T<c;T++)u[T*a+A]=0}le(Object.assign(this.#e,{width:a,height:c})).putImageData(f,0,0)}};var an=C+he/2+1,io=new Path2D("M12 -4l4 4l-4 4"),so=new Path2D("M10 -2l4 4l4 -4");function ao(n,e){let{axis:t}=n,o=n.lines.find(({row:a})=>a===e.row),r=a=>R(t.toPixel(a),-8,n.width+8),[i,l]=[r(_(e)),r(U(e))];return o&&{x:i,y:n.top(o),width:l-i,height:o.height-1}}var He=class{constructor(e,t,o){this.surface=e;this.scene=t;this.#e=new Ne(t),this.#t=new Oe(t,new Ie(o,r=>e.measure(r)))}surface;scene;#e;#t;paint(e){let{surface:t,scene:o}=this,{context:r}=t,{axis:i,width:l,height:a}=o;t.clear(e.canvas);let c=o.visibleLines(),s=i.ticks(i.info.unit==="us"?96:120,1),f=s.map(v=>Math.round(i.toPixel(v)));for(let v of f)t.fillRect(e.group,v,$,1,a);this.#n(e,c),this.#t.paint(r,e,c);let u=o.current&&ao(o,o.current);Object.assign(r,{strokeStyle:e.text,lineWidth:2}),u&&r.strokeRect(u.x-.5,u.y,Math.max(u.width,2),u.height),t.fillRect(e.canvas,0,0,l,$),t.fillRect(e.rule,0,C,l,1),t.fillRect(e.rule,0,$-1,l,1);let h=(s[1]??1/0)-(s[0]??0),x=this.#r();s.forEach((v,d)=>{let p=f[d]??0,y=i.formatTime(v,Math.min(h,v||1));t.fillRect(e.border,p,C+6,1,he-6);let A=p+4+t.measure(y),T=x&&A>x.from&&p<x.to;A<l&&!T&&t.fillText(y,p+4,an,e.muted)}),this.#o(e),this.#a(e),this.#s(e)}#n(e,t){let{surface:o,scene:r}=this,{context:i}=o;Object.assign(i,{font:`600 ${re}`,strokeStyle:e.muted,lineWidth:1.4});for(let l of t.filter(({row:a})=>!a)){let a=r.top(l),c=r.closed.has(l.track.id),s=a+l.height/2-(c?1:0);o.fillRect(e.panel,0,a+1,r.width,l.height-2),i.translate(0,s),i.stroke(c?io:so),i.translate(0,-s),o.fillText(l.track.name,24,s+.5,e.text)}i.font=re}#o(e){let{surface:t}=this,{context:o}=t,{axis:r,range:i}=this.scene,l=new ne(0,r.whole,r.start,r.end),a=f=>l.toPixel(f);o.drawImage(this.#e.picture(e),r.start,0);let[c,s]=[Math.floor(a(r.low)),Math.ceil(a(r.high))];if(t.fillRect(`${e.canvas}70`,r.start,4,c-r.start,C-4),t.fillRect(`${e.canvas}70`,s,4,r.end-s,C-4),i){let f=a(i[0]);t.fillRect(`${e.accent}50`,f,0,Math.max(a(i[1])-f,1),C)}Object.assign(o,{strokeStyle:e.text,lineWidth:1}),o.strokeRect(c-.5,1.5,Math.max(s-c,2)+1,C-2)}#r(){let{axis:e,range:t,width:o}=this.scene;if(!t||t[1]<e.low||t[0]>e.high)return;let[r=0,i=0]=t.map(s=>Math.round(R(e.toPixel(s),-2,o+2))),l=e.formatDuration(t[1]-t[0]),a=this.surface.measure(l)+12,c=R((r+i-a)/2,0,o-a);return{left:r,right:i,text:l,x:c,from:Math.min(c,r),to:Math.max(c+a,i+1)}}#a(e){let{surface:t}=this,{height:o}=this.scene,r=this.#r();if(!r)return;let{left:i,right:l,from:a,to:c}=r;t.fillRect(`${e.accent}1c`,i,C,l-i,o);for(let s of[i,l])t.fillRect(e.accent,s,C,1,o);t.fillRect(e.accent,a,C+3,c-a,he-5),t.fillText(r.text,r.x+6,an,e.canvas)}#s(e){let{surface:t}=this,{contentHeight:o,visibleHeight:r,scroll:i,width:l}=this.scene;if(o<=r)return;let a=Math.max(r*r/o,24),c=$+i/(o-r)*(r-a);t.fillRect(e.canvas,l-ae,$,ae,r),t.fillRect(e.border,l-ae+3,c+2,ae-6,a-4)}};var J=class n{#e;#t=new WeakMap;constructor({name:e},t){this.#e=Uint8Array.from(e,(o,r)=>Number(t(r)))}static of(e,t){let o=t.toLowerCase().split(/\s+/).filter(Boolean);if(!o.length)return;let{name:r,module:i,op:l,backend:a,nodes:c,role:s}=e;return new n(e,f=>{let u=s[f]==="kernel"?c[f]:"",h=`${r[f]} ${i[f]} ${l[f]} ${a[f]} ${u}`.toLowerCase();return o.every(x=>h.includes(x))})}has(e){return this.#e[e]===1}countsBefore(e){return K(this.#t,e,()=>{let t=new Int32Array(e.label.length+1);return e.label.forEach((o,r)=>{t[r+1]=(t[r]??0)+(this.#e[o]??0)}),t})}count(e){return V(ee(e).map(t=>this.countsBefore(t).at(-1)??0))}rank(e,t){let o=typeof t=="number"?void 0:t,r=typeof t=="number"?t:_(t),i=0,l=o!==void 0;for(let a of ee(e)){a===o?.row&&(l=!1);let c=a===o?.row?o.index:D(a.start,l?r+1:r);i+=this.countsBefore(a)[c]??0}return i}at(e,t){let o=e.flatMap(c=>c.rows.map(s=>({track:c,row:s}))),r=c=>V(o.map(({row:s})=>this.countsBefore(s)[D(s.start,c)]??0)),i=0,l=Fe(o.map(({row:c})=>c.start.at(-1)??0))+1;for(let c=Math.floor(l/2);i<c&&c<l;)r(c)<=t?i=c:l=c,c=Math.floor((i+l)/2);let a=t-r(i);for(let{track:c,row:s}of o)for(let f=D(s.start,i);s.start[f]===i;f++)if(this.has(s.label[f]??0)&&a--===0)return{track:c,row:s,index:f}}};function lo(n){return Math.abs(n=Math.round(n))>=1e21?n.toLocaleString("en").replace(/,/g,""):n.toString(10)}function De(n,e){if(!isFinite(n)||n===0)return null;var t=(n=e?n.toExponential(e-1):n.toExponential()).indexOf("e"),o=n.slice(0,t);return[o.length>1?o[0]+o.slice(2):o,+n.slice(t+1)]}function co(n){return n=De(Math.abs(n)),n?n[1]:NaN}function fo(n,e){return function(t,o){for(var r=t.length,i=[],l=0,a=n[0],c=0;r>0&&a>0&&(c+a+1>o&&(a=Math.max(1,o-c)),i.push(t.substring(r-=a,r+a)),!((c+=a+1)>o));)a=n[l=(l+1)%n.length];return i.reverse().join(e)}}function uo(n){return function(e){return e.replace(/[0-9]/g,function(t){return n[+t]})}}var ho=/^(?:(.)?([<>=^]))?([+\-( ])?([$#])?(0)?(\d+)?(,)?(\.\d+)?(~)?([a-z%])?$/i;function lt(n){if(!(e=ho.exec(n)))throw new Error("invalid format: "+n);var e;return new ct({fill:e[1],align:e[2],sign:e[3],symbol:e[4],zero:e[5],width:e[6],comma:e[7],precision:e[8]&&e[8].slice(1),trim:e[9],type:e[10]})}lt.prototype=ct.prototype;function ct(n){this.fill=n.fill===void 0?" ":n.fill+"",this.align=n.align===void 0?">":n.align+"",this.sign=n.sign===void 0?"-":n.sign+"",this.symbol=n.symbol===void 0?"":n.symbol+"",this.zero=!!n.zero,this.width=n.width===void 0?void 0:+n.width,this.comma=!!n.comma,this.precision=n.precision===void 0?void 0:+n.precision,this.trim=!!n.trim,this.type=n.type===void 0?"":n.type+""}ct.prototype.toString=function(){return this.fill+this.align+this.sign+this.symbol+(this.zero?"0":"")+(this.width===void 0?"":Math.max(1,this.width|0))+(this.comma?",":"")+(this.precision===void 0?"":"."+Math.max(0,this.precision|0))+(this.trim?"~":"")+this.type};function mo(n){e:for(var e=n.length,t=1,o=-1,r;t<e;++t)switch(n[t]){case".":o=r=t;break;case"0":o===0&&(o=t),r=t;break;default:if(!+n[t])break e;o>0&&(o=0);break}return o>0?n.slice(0,o)+n.slice(r+1):n}var $e;function po(n,e){var t=De(n,e);if(!t)return $e=void 0,n.toPrecision(e);var o=t[0],r=t[1],i=r-($e=Math.max(-8,Math.min(8,Math.floor(r/3)))*3)+1,l=o.length;return i===l?o:i>l?o+new Array(i-l+1).join("0"):i>0?o.slice(0,i)+"."+o.slice(i):"0."+new Array(1-i).join("0")+De(n,Math.max(0,e+i-1))[0]}function ln(n,e){var t=De(n,e);if(!t)return n+"";var o=t[0],r=t[1];return r<0?"0."+new Array(-r).join("0")+o:o.length>r+1?o.slice(0,r+1)+"."+o.slice(r+1):o+new Array(r-o.length+2).join("0")}var cn={"%":(n,e)=>(n*100).toFixed(e),b:n=>Math.round(n).toString(2),c:n=>n+"",d:lo,e:(n,e)=>n.toExponential(e),f:(n,e)=>n.toFixed(e),g:(n,e)=>n.toPrecision(e),o:n=>Math.round(n).toString(8),p:(n,e)=>ln(n*100,e),r:ln,s:po,X:n=>Math.round(n).toString(16).toUpperCase(),x:n=>Math.round(n).toString(16)};function fn(n){return n}var un=Array.prototype.map,dn=["y","z","a","f","p","n","\xB5","m","","k","M","G","T","P","E","Z","Y"];function wo(n){var e=n.grouping===void 0||n.thousands===void 0?fn:fo(un.call(n.grouping,Number),n.thousands+""),t=n.currency===void 0?"":n.currency[0]+"",o=n.currency===void 0?"":n.currency[1]+"",r=n.decimal===void 0?".":n.decimal+"",i=n.numerals===void 0?fn:uo(un.call(n.numerals,String)),l=n.percent===void 0?"%":n.percent+"",a=n.minus===void 0?"\u2212":n.minus+"",c=n.nan===void 0?"NaN":n.nan+"";function s(u,h){u=lt(u);var x=u.fill,v=u.align,d=u.sign,p=u.symbol,y=u.zero,A=u.width,T=u.comma,b=u.precision,w=u.trim,g=u.type;g==="n"?(T=!0,g="g"):cn[g]||(b===void 0&&(b=12),w=!0,g="g"),(y||x==="0"&&v==="=")&&(y=!0,x="0",v="=");var S=(h&&h.prefix!==void 0?h.prefix:"")+(p==="$"?t:p==="#"&&/[boxX]/.test(g)?"0"+g.toLowerCase():""),E=(p==="$"?o:/[%p]/.test(g)?l:"")+(h&&h.suffix!==void 0?h.suffix:""),k=cn[g],O=/[defgprs%]/.test(g);b=b===void 0?6:/[gprs]/.test(g)?Math.max(1,Math.min(21,b)):Math.max(0,Math.min(20,b));function P(M){var I=S,L=E,B,pe,ce;if(g==="c")L=k(M)+L,M="";else{M=+M;var we=M<0||1/M<0;if(M=isNaN(M)?c:k(Math.abs(M),b),w&&(M=mo(M)),we&&+M==0&&d!=="+"&&(we=!1),I=(we?d==="("?d:a:d==="-"||d==="("?"":d)+I,L=(g==="s"&&!isNaN(M)&&$e!==void 0?dn[8+$e/3]:"")+L+(we&&d==="("?")":""),O){for(B=-1,pe=M.length;++B<pe;)if(ce=M.charCodeAt(B),48>ce||ce>57){L=(ce===46?r+M.slice(B+1):M.slice(B))+L,M=M.slice(0,B);break}}}T&&!y&&(M=e(M,1/0));var ge=I.length+M.length+L.length,F=ge<A?new Array(A-ge+1).join(x):"";switch(T&&y&&(M=e(F+M,F.length?A-L.length:1/0),F=""),v){case"<":M=I+M+L+F;break;case"=":M=I+F+M+L;break;case"^":M=F.slice(0,ge=F.length>>1)+I+M+L+F.slice(ge);break;default:M=F+I+M+L;break}return i(M)}return P.toString=function(){return u+""},P}function f(u,h){var x=Math.max(-8,Math.min(8,Math.floor(co(h)/3)))*3,v=Math.pow(10,-x),d=s((u=lt(u),u.type="f",u),{suffix:dn[8+x/3]});return function(p){return d(v*p)}}return{format:s,formatPrefix:f}}var _e,ft,go;xo({thousands:",",grouping:[3],currency:["$",""]});function xo(n){return _e=wo(n),ft=_e.format,go=_e.formatPrefix,_e}var hn=[["s",1e6],["ms",1e3],["\xB5s",1]],ze=class extends Ae{constructor(t,o){let r=t.unit==="cycles"?10*o:o/10;super(t.end||o,Math.max(r,t.end/1e11));this.info=t;this.ticksPerUnit=o}info;ticksPerUnit;get perPixel(){return this.length/(this.end-this.start)}formatDuration(t){let o=t/this.ticksPerUnit;if(this.info.unit==="cycles")return`${We(o,3,"")} cycles`;let[r,i]=hn.find(([,l])=>o>=l)??["\xB5s",1];return`${We(o/i,3,r)} ${r}`}formatTime(t,o){let r=hn.find(([,s])=>this.high/this.ticksPerUnit>=2*s),[i,l]=this.info.unit==="cycles"?["cycles",1]:r??["\xB5s",1],a=l*this.ticksPerUnit,c=R(Math.ceil(-Math.log10(Math.max(o,1)/a)-1e-9),0,10);return`${ft(`,.${c}~f`)(t/a)} ${i}`}};var mn="Drag on the axis, or with Shift, to select a range. Ctrl and the wheel zoom, a drag pans, and the arrow keys step through the spans.",bo="Tracks that are counted in cycles have an axis of their own, in the Axis menu.",Be=class{constructor(e,t,o){this.data=e;this.columns=t;this.frame=o;let{store:r,signal:i}=o;this.store=r,this.#t=ye(()=>this.#n(),200,i);let{closed:l,window:[a,...c]=[]}=r.get("_state"),s=new Le(this.#o());this.scene=s,s.closed=new Set(l),a===s.axis.info.unit&&s.axis.zoomTo(c,0);let f=!1,u=()=>{s.layOut(),!f&&s.current&&!a&&s.magnify(s.current),f=!0};this.surface=new Re(u,()=>v.paint(o.theme),i,s);let{canvas:h,element:x}=this.surface,v=new He(this.surface,s,e.labels);this.details=new Pe(s,e.labels,t),h.ariaLabel=`Timeline. ${mn}`,o.stage.append(x,this.#e),o.onTheme=()=>this.surface.repaint(),r.watch(["unit","depth"],()=>this.#r(),i),r.watch(["colour_by"],()=>this.#a(),i),r.watch(["range"],()=>this.#s(),i),o.watchSelection((d,p)=>this.#f(d,p))}data;columns;frame;scene;surface;details;onChange=()=>{};#e=m("p",{class:"ow-message",hidden:""});#t;store;pan(e,t){let o=e!==0&&this.scene.axis.pan(e),r=this.scene.scrollBy(-t);return this.moved(),o||r}zoom(e,t){this.scene.axis.zoom(e,t),this.moved()}zoomTo(e,t){this.scene.axis.zoomTo(e,t),this.moved()}fit(){this.zoomTo([0,this.scene.axis.whole])}toggleTracks(e){let{closed:t}=this.scene,o=e.some(({id:r})=>!t.has(r));for(let{id:r}of e)o?t.add(r):t.delete(r);this.scene.layOut(),this.moved()}moved(){this.frame.hideTooltip(),this.surface.repaint(),this.#t()}#n(){let{axis:e,closed:t}=this.scene;this.store.saveState({window:[e.info.unit,e.low,e.high],closed:[...t]}),this.onChange()}select(e){this.scene.current=e,this.#l(e?[X(e)]:[])}revealAndSelect(e){e&&(this.scene.reveal(e),this.select(e),this.moved())}setRange(e){let[t=0,o=0]=(e??[]).map(r=>Math.round(r)/this.data.ticks);this.store.set({range:t<o?[t,o]:null}),this.#s()}#o(){let{axes:e,ticks:t}=this.data,o=e.find(({unit:i})=>i===this.store.get("unit"))??W(e,0),r=new ze(o,t);return r.zoomTo(o.first),r}#r(){let{scene:e,store:t}=this;e.axis.info.unit!==t.get("unit")&&(e.axis=this.#o()),e.tracks=zt(this.data,this.columns,e.axis.info.unit,t.get("depth")),e.current=void 0,e.layOut(),this.#e.textContent="The trace has no spans at this level. Pick a finer one under Depth.",this.#e.hidden=e.tracks.length>0,this.surface.element.hidden=e.tracks.length===0,this.#i()}#a(){let{colours:e,notes:t,axes:o}=this.data,{slots:r=[],legend:i=[]}=e[this.store.get("colour_by")??"op"]??{};this.scene.slots=r,this.frame.showLegend(i,o.length>1?[bo,...t]:t),this.#i()}#s(){let e=this.store.get("range"),{ticks:t}=this.data;this.scene.range=e?[Math.round(e[0]*t),Math.round(e[1]*t)]:void 0,this.#i()}#l(e){let{labels:t,methods:o}=this.data,r=e.find(s=>t.nodes[s]?.length),i=o.find(s=>s===t.method[r??-1])??this.store.get("method"),l=e.filter(s=>t.method[s]===i),a=xe(l.flatMap(s=>t.nodes[s]??[])),c=new Set(e);this.scene.selected=e.length?new J(t,s=>c.has(s)):void 0,this.frame.select(i,a),this.#i()}#f(e,t){let{scene:o}=this,{labels:r}=this.data,i=new Set(t),l=s=>r.method[s]===e&&!!r.nodes[s]?.some(f=>i.has(f)),a=s=>r.role[s]==="kernel"&&l(s);o.selected=t.length?new J(r,l):void 0;let c=o.selected&&new J(r,a);o.current=this.#c(c)??this.#c(o.selected),o.current&&o.width&&(o.magnify(o.current),this.moved()),this.#i()}#c(e){let{tracks:t,axis:o}=this.scene,r=e?.count(t);if(r)return e?.at(t,Math.min(e.rank(t,o.low),r-1))}#i(){let{current:e,selected:t,tracks:o}=this.scene,r=t?.count(o)===0,i=l=>{this.scene.current=void 0,this.#l(l)};this.frame.showDetails(this.surface.canvas,e!==void 0&&this.details.spanSection(e),r&&Ye("No span here is linked to the selected nodes."),o.length>0&&this.details.totalsSection(i),!e&&Ye(mn)),this.surface.repaint(),this.onChange()}};function pn(n,e,t){let o=m("div",{class:"ow-popover",role:"group",tabindex:"-1"}),r=s=>{if(o.hidden=!s,l.ariaExpanded=String(s),!s)return;o.replaceChildren(...t(i));let f=a.closest(".ow-toolbar")?.clientWidth??0;o.classList.toggle("ow-leftwards",a.offsetLeft>f/2),o.focus({preventScroll:!0})},i=()=>{l.focus({preventScroll:!0}),r(!1)},l=N(n,e,()=>r(!!o.hidden)),a=m("div",{class:"ow-anchor"},l,o);a.addEventListener("focusout",({relatedTarget:s})=>{a.contains(s)||r(!1)});let c=s=>{let f=[...o.querySelectorAll("button, input")],u=f.findIndex(h=>h.matches(":focus"));f[ut(u,s,f.length)]?.focus()};return G(o,{Escape:i,ArrowDown:()=>c(1),ArrowUp:()=>c(-1)}),r(!1),a}var yo=[1,2,3,4,6,8,12,16,24,32,64,128],vo=Object.entries({op:"Colour by op",backend:"Colour by backend"}),To=Object.entries({us:"Time",cycles:"Cycles"}),Mo=[["Zoom","Ctrl+wheel, + and -, w and s"],["Pan","Drag, a and d, Shift+arrows"],["Select a span","Click, arrows"],["Zoom to it","Double click, z"],["Select a range","Drag on the axis, Shift+drag, m"],["Search; next, previous","/; n, p"],["Whole trace, first view","f, r"],["Close a track, or all","Click its name, c"],["Clear","Escape"]];function wn(n){let{data:e,columns:t,store:o,scene:r,frame:i}=n,l=t.row.reduce((d,p)=>Math.max(d,p),0)+1,a=fe("Depth",d=>o.set({depth:Number(d)||d})),c=fe("Colour by",d=>o.set({colour_by:d})),s=fe("Axis",d=>o.set({unit:d,range:null})),f=fe("Run",d=>{let p=r.axis.info.runs[Number(d)];p?n.zoomTo([p.start,p.end]):n.fit()});s.element.hidden=e.axes.length<2,c.element.hidden=!e.labels.backend.some(Boolean)&&o.get("colour_by")==="op";let u=()=>Mo.map(([d,p])=>m("div",{class:"ow-item"},d,m("kbd",{},p))),h=[s,f,a,c].map(d=>d.element);i.tools.before(m("div",{class:"ow-cluster ow-menus"},...h));let x=d=>n.zoom(d);i.tools.prepend(...Kt(x,"Show the whole trace",()=>n.fit()),N("Close or open all tracks",H.groups,()=>n.toggleTracks(r.tracks)),m("span",{class:"ow-divider"}),pn("Controls",H.help,u));let v="";return()=>{let{axis:d}=r,p=o.get("depth"),{runs:y,unit:A}=d.info,T=y.findIndex(({start:k,end:O})=>Math.min(O,d.high)-Math.max(k,d.low)>.9*d.length),b=d.length>=d.whole?"all":"some";T>=0&&(b=`${T}`);let w=JSON.stringify([p,A,b,o.get("colour_by")]);if(w===v)return;v=w;let g=yo.filter(k=>k<l);typeof p=="number"&&!g.includes(p)&&g.push(p);let S=ve.map(k=>[k,`Down to ${k}s`]);for(let k of g)S.push([`${k}`,q(k,"row")]);a.show(S,`${p}`),c.show(vo,o.get("colour_by")??"op"),s.show(To,A);let E=[["all","All runs"]];b==="some"&&E.unshift(["some","Go to a run"]);for(let[k,{name:O,start:P,end:M}]of y.entries())E.push([`${k}`,`${O}, ${d.formatDuration(M-P)}`]);f.show(E,b),f.element.hidden=y.length===0}}function gn(n){let{scene:e,data:t,surface:o}=n,i=m("input",{"aria-label":"Search",placeholder:"Search spans",spellcheck:"false"}),l=m("span",{class:"ow-count ow-muted",role:"status"}),a=()=>e.current!==void 0&&e.searched?.has(X(e.current)),c=()=>{let{searched:T,tracks:b,current:w}=e;if(d.hidden=!T,!T)return;let g=T.count(b),S=w&&a()&&(T.rank(b,w)+1).toLocaleString("en");l.textContent=S?`${S} of ${Ke(g)}`:q(g,"span")},s=()=>{e.searched=J.of(t.labels,i.value),o.repaint(),c()},f=T=>()=>{let{searched:b,tracks:w,current:g,axis:S}=e,E=b?.count(w);if(!b||!E)return;let k=b.rank(w,g??S.low)+(T>0&&!a()?0:T),O=b.at(w,(k+E)%E);O&&e.magnify(O),n.revealAndSelect(O)},[u,h]=[f(1),f(-1)],x=N("Previous match",H.previous,h),v=N("Next match",H.next,u),d=m("div",{class:"ow-cluster",hidden:""},x,v,l),p=()=>{i.value="",s(),o.canvas.focus({preventScroll:!0})};return i.addEventListener("input",s),G(i,{Enter:u,"Shift+Enter":h,ArrowDown:u,ArrowUp:h,Escape:p}),{elements:[m("label",{class:"ow-search"},Ue(H.search),i),d],keys:{"/":()=>i.focus({preventScroll:!0}),n:u,p:h},update:c}}var So="This trace has no spans. Check that the profiler was on while the model ran.";function ko(n,e,t){let o=new Be(n,e,t),r=gn(o);t.heading.after(...r.elements);let i=wn(o);Zt(o),Qt(o,r.keys),o.onChange=()=>{i(),r.update()},i(),t.element.classList.remove("ow-bare"),Object.assign(t.element,{probe:()=>Ft(o)})}async function xn(n,e){let t=m("p",{class:"ow-message"},"Reading the trace\u2026");n.element.classList.add("ow-timeline","ow-bare"),n.element.firstElementChild?.after(m("style",{},en)),n.showLegend([],[]),n.stage.append(t);try{let[o,r]=await Promise.all([Dt(e._document),$t(e._columns)]);if(n.signal.aborted)return;n.heading.append(m("strong",{class:"ow-truncate",title:o.name},o.name)),n.showLegend([],o.notes),o.axes.length?(ko(o,r,n),t.remove()):t.textContent=So}catch(o){n.stage.replaceChildren(t),t.role="alert",t.textContent=`The timeline could not be drawn (${o}). Make the view again.`}n.element.dataset.owReady="true"}var bs=Nt((n,e,t)=>{let o=new ue(new de(n),!1,t);return e.append(o.element),xn(o,{_document:n.get("_document"),_columns:n.get("_columns")}),o.element});async function ys(n,{counterparts:e,...t}){let o={_document:t._document.slice(-32),_columns:t._columns.slice(-32)},r=new ue(_t({...t,...o}),!0,Pt);n.replaceChildren(r.element),await xn(r,t),e&&Ut(r,e)}export{bs as default,ys as showPage};
/*! Includes d3-array and d3-format: Copyright 2010-2026 Mike Bostock, ISC licence. */
