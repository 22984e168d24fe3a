var ut=new Intl.NumberFormat("en",{maximumFractionDigits:20}),de=(o,e)=>Number(o.toPrecision(e));function pt(o,e){return(o<0?"\u2212":"")+(Number.isFinite(o)?e(Math.abs(o)):"\u221E")}function Y(o,e,t){return pt(o,n=>{let r=e;for(;n<1&&de(n,r)===1&&r<15;)r++;let[i,s]=de(n,r).toExponential().split("e"),a=Number(s);return(t===""||t==="B")&&r<=a&&a<15?`${+`${i}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(r,6)?`${i}e${a}`:ut.format(de(n,Math.max(r,a+1)))})}function X(o,e){return e==="B"?`${o.replace(/[kMGT]?$/," $&")}B`:`${o} ${e}`.trim()}function d(o,e={},...t){let n=document.createElement(o);for(let[r,i]of Object.entries(e))n.setAttribute(r,i);for(let r of t)r&&n.append(r);return n}function D(o,e,...t){let n=d("button",{type:"button",...o},...t);return n.addEventListener("click",e),n}function Te(o,e={},...t){let n=document.createElementNS("http://www.w3.org/2000/svg",o);for(let[r,i]of Object.entries(e))n.setAttribute(r,`${i}`);for(let r of t)r&&n.append(r);return n}function ue(o){return Te("svg",{viewBox:"0 0 16 16"},Te("path",{d:o}))}function C(o,e,t){return D({class:"ow-icon",title:o,"aria-label":o},t,ue(e))}function pe(o,e){let t=d("select",{"aria-label":o,title:o});return t.addEventListener("change",()=>e(t.value)),{element:t,show:(r,i)=>{t.replaceChildren(...r.map(([s,a])=>d("option",{value:s},a))),t.value=i}}}function N(o,e){let t=o[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${o.length}.`);return t}function E(o,e,t){return Math.max(e,Math.min(t,o))}function ke(o,e){return o.x<e.x+e.width&&e.x<o.x+o.width&&o.y<e.y+e.height&&e.y<o.y+o.height}function Ee(o){return[...new Set(o)]}function fe(o,e){return`${o.toLocaleString("en")} ${e}${o===1?"":"s"}`}var ft={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},mt={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},gt="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",Se=gt.split(" "),K={light:{...ft,dark:!1,categories:Se,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...mt,dark:!0,categories:Se,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function Ae(o){return[1,3,5].map(e=>Number.parseInt(o.slice(e,e+2),16))}function ze(o,e,t){let n=Ae(e);return`#${Ae(o).map((i,s)=>Math.round(i+(N(n,s)-i)*t)).map(i=>i.toString(16).padStart(2,"0")).join("")}`}function Le({style:o,dataset:e},t){let{dark:n,ramp:r,categories:i,...s}=t;for(let[a,l]of Object.entries({...s,...i}))o.setProperty(`--ow-${a}`,String(l));o.setProperty("--ow-ramp",`linear-gradient(to right, ${r.join()})`),o.colorScheme=e.owTheme=n?"dark":"light"}var wt=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function Re(o,e){let t=matchMedia("(prefers-color-scheme: dark)"),n=()=>{let{jpThemeLight:i,theme:s,vscodeThemeKind:a}=document.body.dataset,c=(i?i==="false"?"dark":"light":s)??a??(t.matches?"dark":"light");o(c.includes("dark")?K.dark:K.light)},r=new MutationObserver(n);r.observe(document.body,{attributeFilter:wt}),e.addEventListener("abort",()=>r.disconnect()),t.addEventListener("change",n,{signal:e}),n()}var Oe=`/* A canvas has no width of its own to offer, so the host claims its share of an HBox. */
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
`;var $e=`.ow-details {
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
`;var _e=`.ow-body {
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
`;var Ie=`.ow-toolbar {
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
`;var H={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",layers:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var He=new WeakMap;function Ce(o,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return o?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function B(o,e){He.set(o,e),o.addEventListener("keydown",t=>{let n=Ce(e,t);!n||n()===!1||(t.preventDefault(),t.stopPropagation())})}function Ne(o){let[{key:e},[t]]=[o,o.composedPath()];return o.ctrlKey||o.metaKey||o.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&o.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function Pe(o,e){o.addEventListener("keydown",n=>Ne(n)&&n.stopPropagation());let t=n=>{let r=n.composedPath();if(!r.includes(o))return;let i=Ne(n)||r.some(s=>Ce(He.get(s),n));r[0].toggleAttribute("data-lm-suppress-shortcuts",i)};addEventListener("keydown",t,{capture:!0,signal:e})}var Mt=200,We=40;function Ke(o,e){let n=d("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),r=s=>{let a=Math.max(Mt,Math.round(s));return o.style.height=`${a}px`,n.ariaValueNow=String(a),a},i=0;return n.addEventListener("pointerdown",s=>{s.preventDefault(),i=o.offsetHeight-s.clientY,n.setPointerCapture(s.pointerId)}),n.addEventListener("pointermove",s=>{n.hasPointerCapture(s.pointerId)&&r(i+s.clientY)}),n.addEventListener("lostpointercapture",()=>e(r(o.offsetHeight))),B(n,{ArrowUp:()=>e(r(o.offsetHeight-We)),ArrowDown:()=>e(r(o.offsetHeight+We))}),n}function Be(o){o.matches(":fullscreen")?document.exitFullscreen():o.matches(".ow-full")||!document.fullscreenEnabled?o.classList.toggle("ow-full"):o.requestFullscreen().catch(()=>o.classList.add("ow-full"))}var Fe=`.ow-storage .ow-title {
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
.ow-storage .ow-stage-area {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
.ow-storage .ow-footer {
  min-height: 20px;
}
.ow-storage .ow-caveats {
  flex: none;
  max-height: 4.4em;
  overflow: auto;
  margin: 0;
  padding: 3px 12px;
  border-top: 1px solid var(--ow-rule);
  color: var(--ow-muted);
  font-size: 11px;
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
  font: inherit;
  overflow-wrap: anywhere;
}
.ow-storage section > h4 {
  font-weight: 600;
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
/* Right to left, since the end of a path tells most. */
.ow-storage .ow-rank span {
  flex: 1;
  overflow: hidden;
  direction: rtl;
  text-align: left;
  text-overflow: ellipsis;
}
.ow-storage .ow-rank b {
  min-width: 42px;
  font-weight: 400;
  font-variant-numeric: tabular-nums;
  text-align: right;
}
.ow-storage .ow-map {
  position: relative;
  flex: 1;
  overflow: hidden;
  font-size: 11px;
  line-height: 15px;
  cursor: pointer;
  user-select: none;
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
.ow-storage .ow-tile > div {
  overflow: hidden;
  padding: 0 4px;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.ow-storage .ow-tile > div:first-child {
  padding-top: 1px;
}
.ow-storage .ow-tile strong {
  font-weight: 600;
}
.ow-storage .ow-tile:hover {
  outline: 1px solid var(--ow-muted);
  outline-offset: -1px;
}
.ow-storage .ow-tile[aria-selected="true"] {
  outline: 2px solid var(--ow-text);
  outline-offset: -2px;
}
@container (max-width: 680px) {
  .ow-storage .ow-body {
    flex-direction: column;
  }
  .ow-storage .ow-pane {
    min-height: 0;
  }
  .ow-storage .ow-details {
    width: auto;
    height: 28%;
    border-top: 1px solid var(--ow-rule);
    border-left: 0;
  }
}
`;var J=class{constructor(e,t,n){this.store=e;this.ownsWheel=t;this.signal=n;let{element:r}=this,i=this.theme,s=()=>{let{theme:p}=this.kept;this.theme=p?K[p]:i,Le(r,this.theme),this.onTheme()},a=()=>{let p=this.theme.dark?"light":"dark";e.keep({theme:K[p]===i?void 0:p})};this.tools.append(C("Light or dark",H.theme,a),C("Fullscreen",H.fullscreen,()=>Be(r)));let l=d("div",{class:"ow-pane"},this.stage);l.append(d("div",{class:"ow-footer"},this.#e));let c=d("aside",{class:"ow-details","aria-label":"Details"},this.panel);r.append(d("style",{},Oe+Ie+_e+$e+Fe),d("div",{class:"ow-toolbar"},this.heading,this.tools),d("div",{class:"ow-body"},l,c),this.#n,Ke(r,p=>e.set({height:p})),this.#o),Pe(r,n);let u=()=>{let p=e.get("height");r.style.height=p?`${p}px`:""};e.follow(["height"],u,n),e.follow(["_state"],s,n),Re(p=>{i=p,s()},n)}store;ownsWheel;signal;element=d("div",{class:"ow-view ow-storage"});heading=d("div",{class:"ow-title"});tools=d("div",{class:"ow-cluster ow-buttons"});stage=d("div",{class:"ow-stage-area"});panel=d("div",{class:"ow-content","aria-live":"polite"});theme=K.light;onTheme=()=>{};#e=d("div",{class:"ow-legend"});#n=d("p",{class:"ow-caveats"});#o=d("div",{class:"ow-tip",role:"tooltip",hidden:""});get kept(){return this.store.get("_state")}keep(e){this.store.keep(e)}explain(e,t){let n=([r,i])=>d("span",{},me(r),i);this.#e.replaceChildren(...e.map(n)),this.#n.textContent=t.join(" "),this.#n.hidden=t.length===0}tip([e,...t]=[],n=0,r=0){let[i,{stage:s,element:a}]=[this.#o,this];if(i.hidden=e===void 0,i.hidden)return;i.replaceChildren(d("strong",{},e),...t.map(u=>d("div",{},u)));let l=s.offsetTop+r+16,c=l+i.offsetHeight<a.clientHeight;i.style.left=`${E(n+12,0,a.clientWidth-i.offsetWidth-4)}px`,i.style.top=`${c?l:Math.max(0,l-26-i.offsetHeight)}px`}describe(e,...t){this.panel.matches(":focus-within")&&e.focus({preventScroll:!0}),this.panel.replaceChildren(...t.filter(n=>n!==!1)),this.panel.scrollTop=0}};function me(o){return d("i",{class:"ow-swatch",style:`--ow-hue: var(--ow-${o})`})}var De=100,S=o=>X(Y(o,3,"B"),"B"),Z=o=>o<1e3?S(o):`${S(o)} (${fe(o,"byte")})`;function ge(o,e){let t=100*o/(e||1);return o>0&&t<.1?"<0.1%":o<e&&t>99.9?">99.9%":`${Number(t.toFixed(1))}%`}function q(o,e){let t=([r,i])=>d("tr",{},d("th",{scope:"row"},r),d("td",{},i)),n=d("tbody",{},...e.map(t));return d("section",{},d("h4",{},o),e.length>0&&d("table",{},n))}function Q(o,e,t){let n=[...e].sort((s,a)=>a.bytes-s.bytes),r=({name:s,bytes:a,slot:l,choose:c})=>D({class:"ow-rank",title:s},c,me(l),d("span",{},d("bdi",{},s)),d("b",{},S(a)),d("b",{class:"ow-muted"},ge(a,t))),i=n.length-De;return d("section",{},d("h4",{},o),...n.slice(0,De).map(r),i>0&&d("p",{class:"ow-muted"},`${fe(i,"smaller one")} in .table`))}var we=.85,kt=.6,Et=1.25,z=8,ee=80,te=class{x=0;y=0;scale=1;width=0;height=0;mapped=!1;get mapWidth(){return this.mapped?this.width<480?26:56:0}get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:t,width:n,height:r}){let i=this.scale;return{x:(e-this.x)/i,y:(t-this.y)/i,width:n/i,height:r/i}}toCanvas({x:e,y:t,width:n,height:r}){let i=this.scale;return{x:e*i+this.x,y:t*i+this.y,width:n*i,height:r*i}}fit(e){this.showTop(e,this.#e(e))}frame(e){this.scale=this.#e({width:e.width+60,height:e.height+40}),this.centre(e)}get pose(){return[(this.width/2-this.x)/this.scale,-this.y/this.scale,this.scale]}set pose([e,t,n]){Object.assign(this,{x:this.width/2-e*n,y:-t*n,scale:n})}sees(e){return ke(e,this.area)}fitReadably(e){let t=this.#e(e);if(t>we*.85){this.showTop(e,t);return}let n=(this.width-this.mapWidth-2*z)/e.width;this.showTop(e,n>=kt?Math.min(n,we):we)}zoom(e,t,n,r){let i=E(this.scale*e,Math.min(this.#e(r),this.scale,.3),4);this.rescale(i,t,n)}rescale(e,t,n){this.x=t-(t-this.x)*e/this.scale,this.y=n-(n-this.y)*e/this.scale,this.scale=e}drag(e,t,n){this.x=E(this.x+e,ee-n.width*this.scale,this.width-ee),this.y=E(this.y+t,ee-n.height*this.scale,this.height-ee)}scroll(e,t,n){let r=(a,l,c,u)=>E(a-l,Math.min(a,c-z-u*this.scale),Math.max(a,z)),{x:i,y:s}=this;return this.x=r(i,e,this.width-this.mapWidth,n.width),this.y=r(s,t,this.height,n.height),i!==this.x||s!==this.y}centre(e){let{x:t,y:n,width:r,height:i}=this.toCanvas(e);this.x+=(this.width-r)/2-t,this.y+=Math.max((this.height-i)/2,2*z)-n}show(e){let{x:t,y:n}=this,r=this.toCanvas(e),i=r.height>this.height?4*z:r.height;this.centre(e),r.x>=0&&r.x+r.width<=this.width-this.mapWidth&&(this.x=t),r.y>=0&&r.y+i<=this.height&&(this.y=n)}nudge(e){let{x:t,y:n,width:r,height:i}=this.toCanvas(e),s=this.width-this.mapWidth-z-r;s>z&&(this.x+=E(t,z,s)-t),this.y+=E(n,z,this.height-z-i)-n}tighten(e){let t=(r,i,s)=>s+2*z<=i?(i-s)/2:E(r,i-z-s,z),n=e.height*this.scale>this.height||e.width*this.scale>this.width;this.x=t(this.x,this.width-(n?this.mapWidth:0),e.width*this.scale),this.y=t(this.y,this.height,e.height*this.scale)}showTop(e,t){this.scale=t,this.x=Math.max(z,(this.width-e.width*t)/2),this.y=Math.max(z,(this.height-e.height*t)/2)}#e({width:e,height:t}){let[n,r]=[this.width-2*z,this.height-2*z];return E(Math.min(n/e,r/t),1e-6,Et)}};var xe,qe="";function je(o){let e=o.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}var ne=class{constructor(e,t,n){this.paint=t;let r=new ResizeObserver(()=>{let{clientWidth:s,clientHeight:a}=this.element;if(!s||!a)return;if(s===this.camera.width&&a===this.camera.height)return this.repaint();let l=this.camera.area;Object.assign(this.camera,{width:s,height:a}),e(l),this.paintNow()});r.observe(this.element);let i=new IntersectionObserver(()=>this.repaint());i.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:n}),n.addEventListener("abort",()=>{r.disconnect(),i.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=this.camera.width=0})}paint;canvas=d("canvas",{tabindex:"0",role:"application"});element=d("div",{class:"ow-viewport"},this.canvas);camera=new te;context=je(this.canvas);#e=0;repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.camera.width&&this.paintNow()})}measure(e,t){return xe??=Object.assign(je(d("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),qe!==t&&(xe.font=qe=t),xe.measureText(e).width}paintNow(){for(let e of["width","height"]){let t=Math.round(this.camera[e]*devicePixelRatio);this.canvas[e]!==t&&(this.canvas[e]=t)}this.paint()}};var j=class{constructor(e,t){this.whole=e;this.least=t;this.high=e}whole;least;low=0;high;start=0;end=1;place(e){return this.start+(e-this.low)/(this.high-this.low)*(this.end-this.start)}valueAt(e){return this.low+(e-this.start)/(this.end-this.start)*(this.high-this.low)}pan(e){let t=this.low;return this.#e(this.valueAt(this.start-e),this.high-this.low),this.low!==t}zoom(e,t=(this.start+this.end)/2){let n=E((t-this.start)/(this.end-this.start),0,1),r=this.high-this.low,i=Math.min(this.whole,Math.max(this.least,r/e));this.#e(this.low+n*(r-i),i)}fit(){this.#e(0,this.whole)}reveal(e,t){let n=this.high-this.low;(t<=this.low||e>=this.high)&&this.#e((e+t-n)/2,n)}ticks(e){let t=Math.max(1,Math.abs(this.end-this.start)),n=Math.max(1,(this.high-this.low)*e/t),r=10**Math.floor(Math.log10(n)),i=r*([1,2,5].find(l=>r*l>=n)??10),s=Math.ceil(this.low/i),a=Math.floor(this.high/i)-s+1;return Array.from({length:a},(l,c)=>(s+c)*i)}#e(e,t){this.low=E(e,0,this.whole-t),this.high=this.low+t}};var[A,St,W,At,zt]=[72,14,24,36,24],ve='11px Inter, system-ui, -apple-system, "Segoe UI", sans-serif',be=3,oe=class{constructor(e,t){this.arena=e;this.viewport=t;let n=e.tensors.reduce((r,i)=>Math.max(r,i.offset+i.bytes),e.size);this.time=new j(e.live.length,4),this.offset=new j(n||1,64)}arena;viewport;time;offset;#e=0;rectOf({first:e,last:t,offset:n,bytes:r}){let[i,s]=[this.time.place(e),this.offset.place(n+r)];return{x:i,y:s,width:this.time.place(t+1)-i,height:this.offset.place(n)-s}}tensorAt(e,t){if(e<A||t<this.offset.end-be||t>this.offset.start+be)return;let[n,r]=[void 0,be];for(let i of this.arena.tensors){let s=this.rectOf(i),a=Math.max(s.x-e,e-s.x-s.width,s.y-t,t-s.y-s.height,0);a<=r&&([n,r]=[i,a])}return n}stepAt(e,t){if(!(e<A||e>=this.time.end||t>this.#e))return Math.floor(this.time.valueAt(e))}paint(e,t,n){let{context:r,camera:i}=this.viewport,{width:s,height:a}=i;this.#e=W+E(a*.15,12,80),Object.assign(this.time,{start:A,end:s-St}),Object.assign(this.offset,{start:a-At,end:this.#e+zt}),r.setTransform(devicePixelRatio,0,0,devicePixelRatio,0,0),Object.assign(r,{font:ve,textBaseline:"middle",lineWidth:1}),this.#r(e.canvas,0,0,s,a),this.#n(e),this.#a(0,()=>this.#o(e)),this.#a(this.offset.end,()=>this.#i(e,t)),n!==this.arena.peak&&this.#s(n,e.accent),this.#l(e)}#n(e){let{time:t,offset:n,arena:r}=this,i=t.end-A;for(let s of n.ticks(36)){let a=Math.round(n.place(s));this.#r(e.rule,A,a,i,1);let l=E(Math.log10(n.high/(n.high-n.low))+3,3,12),c=X(Y(s,Math.floor(l),"B"),"B");this.#t(c,A-6,a,e.muted,"right")}for(let s of t.ticks(56).filter(a=>a+.5<=t.high))this.#t(`${s}`,t.place(s+.5),n.start+11,e.muted,"center");this.#t("instruction",A+i/2,n.start+26,e.muted,"center"),this.#t("offset",A,n.end-9,e.muted,"left"),this.#t("live bytes",A-6,this.#e-5,e.muted,"right"),this.#t(S(r.size),A-6,W,e.muted,"right"),this.#t("planned",A-6,W-13,e.muted,"right");for(let s=A;s<t.end;s+=6)this.#r(e.edge,s,W,3,1)}#o(e){let[{context:t},{time:n,arena:r},i]=[this.viewport,this,this.#e];t.beginPath(),t.moveTo(A-1,i);for(let s=Math.floor(n.low);s<Math.min(n.high,n.whole);s++){let a=i-N(r.live,s)/this.offset.whole*(i-W);t.lineTo(n.place(s),a),t.lineTo(n.place(s+1),a)}t.lineTo(n.end+1,i),Object.assign(t,{fillStyle:e.group,strokeStyle:e.muted}),t.fill(),t.stroke()}#i(e,t){let[{context:n},{time:r,offset:i}]=[this.viewport,this],s=e.categories.map(a=>ze(e.canvas,a,.4));for(let a of this.arena.tensors){let l=this.rectOf(a),[c,u]=[Math.max(l.x,A),Math.max(l.y,i.end)],p=Math.min(l.x+l.width,r.end)-c,g=Math.min(l.y+l.height,i.start)-u;if(p<=0||g<=0)continue;let[w,y]=[N(e.categories,a.slot),N(s,a.slot)];if(p<4||g<4){this.#r(w,c,u-(g<1?1-g:0),Math.max(p,1),Math.max(g,1));continue}this.#r(w,c+.5,u+.5,p-1,g-1),this.#r(y,c+1.5,u+1.5,p-3,g-3),!(p<44||g<18)&&(this.#t(this.#c(a.name,p-10),c+5,u+10,e.text,"left"),g>32&&p>56&&this.#t(S(a.bytes),c+5,u+24,e.text,"left"))}Object.assign(n,{strokeStyle:e.text,lineWidth:2});for(let{x:a,y:l,width:c,height:u}of t.map(p=>this.rectOf(p)))n.strokeRect(a,l,Math.max(c,2),Math.max(u,2))}#l(e){let{peak:t,live:n}=this.arena,r=this.#s(t,e.error);if(r===void 0)return;let i=`peak ${S(N(n,t))}`,s=this.viewport.measure(i,ve)/2;this.#t(i,E(r,A+s,this.time.end-s),W-13,e.error,"center")}#s(e,t){let n=Math.round(this.time.place(e+.5));if(!(n<A||n>this.time.end)){for(let r=W-4;r<this.offset.start-3;r+=7)this.#r(t,n-.5,r,1.5,4);return n}}#c(e,t){let n=this.viewport.measure(e,ve);return n<=t?e:`\u2026${e.slice(-Math.max(1,Math.floor(e.length*t/n)-2))}`}#a(e,t){let{context:n}=this.viewport;n.save(),n.beginPath(),n.rect(A-1,e-1,this.time.end-A+2,this.offset.start-e+3),n.clip(),t(),n.restore()}#r(e,t,n,r,i){this.viewport.context.fillStyle=e,this.viewport.context.fillRect(t,n,r,i)}#t(e,t,n,r,i){Object.assign(this.viewport.context,{fillStyle:r,textAlign:i}).fillText(e,t,n)}};function Ge(o,e,t,n){Lt(o,e,n);let r=i=>{let s=i.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,l]=[i.deltaX*s,i.deltaY*s];if(i.ctrlKey||i.metaKey)e.zoom(Math.exp(-Math.sign(l)*Math.min(Math.abs(l)/100,.25)),i.offsetX,i.offsetY);else if(!(t||o.matches(":focus"))||!e.scroll(a,l))return;i.preventDefault()};o.addEventListener("wheel",r,{passive:!1,signal:n})}function Lt(o,e,t){let n,r=!1,i=u=>{u.button===0&&(n={x:u.clientX,y:u.clientY,dragging:!1},o.setPointerCapture(u.pointerId))},s=u=>{if(!n)return e.hover(u.offsetX,u.offsetY);let[p,g]=[u.clientX-n.x,u.clientY-n.y];!n.dragging&&Math.hypot(p,g)<4||(n={x:u.clientX,y:u.clientY,dragging:!0},e.drag(p,g))},a=u=>{u.preventDefault(),u.stopPropagation(),o.focus({preventScroll:!0})},l=()=>{r=n?.dragging??!1,n=void 0},c=u=>{!r&&u.detail<2&&e.click(u.offsetX,u.offsetY,u.shiftKey)};o.addEventListener("pointerdown",i,{signal:t}),o.addEventListener("pointermove",s,{signal:t}),o.addEventListener("mousedown",a,{signal:t}),o.addEventListener("click",c,{signal:t}),o.addEventListener("pointerup",l,{signal:t}),o.addEventListener("pointercancel",l,{signal:t}),o.addEventListener("pointerleave",()=>e.leave(),{signal:t})}var re=60;function Ue(o,e,t,n){let r=g=>{let w=t();return o.tip(),e.repaint(),w&&g(w)},i=(g,w)=>r(({time:y,offset:M})=>[y.pan(g),M.pan(w)].includes(!0))??!1,s=(g,w,y)=>r(({time:M,offset:T})=>{let[L,_]=[w!==void 0&&w<M.start,(y??0)>T.start],O=y!==void 0&&y<T.end;L||M.zoom(g,w),!_&&!O&&T.zoom(g,y)}),a=()=>r(({time:g,offset:w})=>[g.fit(),w.fit()]),[l,c]=[()=>s(1.3),()=>s(1/1.3)],p={...n,...{drag:i,scroll:(g,w)=>i(-g,-w),zoom:s},leave:()=>o.tip()};return Ge(e.canvas,p,o.ownsWheel,o.signal),o.tools.prepend(C("Zoom out",H.zoomOut,c),C("Zoom in",H.zoomIn,l),C("Show the whole arena",H.fit,a),d("span",{class:"ow-divider"})),{"+":l,"=":l,"-":c,f:a,Home:a,"Shift+ArrowLeft":()=>i(re,0),"Shift+ArrowRight":()=>i(-re,0),"Shift+ArrowUp":()=>i(0,re),"Shift+ArrowDown":()=>i(0,-re)}}var Ye="Click the strip to see what is live at another instruction. Ctrl and the wheel zoom, a drag pans, and the arrow keys step through the tensors.";function Xe({bytes:o,offset:e,first:t,last:n,facts:r}){let i=t===n?`instruction ${t}`:`instructions ${t} to ${n}`,s=e.toLocaleString("en");return[...r,["size",Z(o)],["offset",s],["lifetime",i]]}function Je(o,e){let{store:t,signal:n}=e,r,i,s=[],a=0,l="",c=()=>i?.paint(e.theme,s,a),u=new ne(()=>e.tip(),c,n),{canvas:p}=u,g=d("p",{class:"ow-message"}),w=d("span"),y=pe("Method",h=>t.set({method:h,selected:[]})),M=pe("Arena",h=>{e.keep({arena:Number(h)}),T(r?.arenas.find(m=>m.id===Number(h))),O()});function T(h){i=h&&new oe(h,u),a=h?.peak??0;let m=r?.arenas??[];M.show(m.map(({id:x,size:b})=>[`${x}`,`Arena ${x}, ${S(b)}`]),`${h?.id}`),M.element.hidden=m.length<2,u.element.hidden=!h,g.hidden=!!h,w.textContent=h?.summary??"",p.ariaLabel=`Memory plan. ${w.textContent}. ${Ye}`}function L(){if(u.repaint(),!i){e.describe(p);return}let{tensors:h,live:m,peak:x}=i.arena,b=(ce,he,ht)=>{let dt=he.map(Me=>({...Me,choose:()=>O(Me)}));return Q(ce,dt,ht)},k=a===x?"the peak":`instruction ${a}`,I=q(`${S(N(m,a))} live at ${k}`,[["instruction",`${a}: ${r?.steps[a]}`]]),F=h.filter(({first:ce,last:he})=>ce<=a&&a<=he),[U]=s,ct=t.get("selected")?.length?"The selection has no tensor in the plan.":Ye;e.describe(p,s.length>1&&b("Selected",s,i.arena.size),U!==void 0&&s.length===1&&q(U.name,Xe(U)),I,b("Live tensors",F,N(m,a)),!U&&d("section",{},d("p",{class:"ow-muted"},ct)))}function _(h){s=h;let[m]=h;m&&(i?.time.reveal(m.first,m.last+1),i?.offset.reveal(m.offset,m.offset+m.bytes)),L()}function O(h){let m=h?.node?[h.node]:[];l=JSON.stringify([t.get("method"),m]),t.set({selected:m}),_(h?[h]:[])}function R(){let[h,m]=[t.get("method"),t.get("selected")??[]];if(l===JSON.stringify([h,m]))return;l=JSON.stringify([h,m]),r?.method!==h&&(r=o.sheets.find(I=>I.method===h)??N(o.sheets,0),y.element.value=h,g.textContent=r.empty,e.explain(r.legend,r.notes),T(r.arenas.find(({id:I})=>I===e.kept.arena)??r.arenas[0]));let x=new Set(m),b=I=>x.has(I.node)||I.related.some(F=>x.has(F)),k=[i?.arena,...r.arenas].find(I=>I?.tensors.some(b));k&&k!==i?.arena&&T(k),_(k?.tensors.filter(b)??[])}let P=Ue(e,u,()=>i,{click(h,m){let x=i?.stepAt(h,m);a=x??a,x===void 0?O(i?.tensorAt(h,m)):L()},hover(h,m){let[x,b]=[i?.tensorAt(h,m),i?.stepAt(h,m)];if(p.style.cursor=x||b!==void 0?"pointer":"",i&&b!==void 0){let k=`${S(N(i.arena.live,b))} live`;return e.tip([k,`instruction ${b}: ${r?.steps[b]}`],h,m)}e.tip(x&&[x.name,...Xe(x).map(k=>k.join(": "))],h,m)}}),$=h=>()=>{let[m,[x]]=[i?.arena.tensors??[],s],b=m[x?m.indexOf(x)+h:0];b&&O(b)};B(p,{...P,ArrowRight:$(1),ArrowDown:$(1),ArrowLeft:$(-1),ArrowUp:$(-1),Escape:()=>s.length>0&&O()});let f=o.sheets.map(({method:h})=>h).sort();y.show(f.map(h=>[h,h]),t.get("method")),y.element.hidden=f.length<2,e.heading.append(d("strong",{},o.name),y.element,M.element,w),e.stage.append(u.element,g),e.onTheme=()=>u.repaint();let v=()=>i?.arena.tensors.map(h=>({node:h.node,...i?.rectOf(h),on:s.includes(h)}));Object.assign(e.element,{probe:v}),t.follow(["method","selected"],R,n)}function Rt(o){var e=0,t=o.children,n=t&&t.length;if(!n)e=1;else for(;--n>=0;)e+=t[n].value;o.value=e}function Ot(){return this.eachAfter(Rt)}function $t(o,e){let t=-1;for(let n of this)o.call(e,n,++t,this);return this}function _t(o,e){for(var t=this,n=[t],r,i,s=-1;t=n.pop();)if(o.call(e,t,++s,this),r=t.children)for(i=r.length-1;i>=0;--i)n.push(r[i]);return this}function It(o,e){for(var t=this,n=[t],r=[],i,s,a,l=-1;t=n.pop();)if(r.push(t),i=t.children)for(s=0,a=i.length;s<a;++s)n.push(i[s]);for(;t=r.pop();)o.call(e,t,++l,this);return this}function Nt(o,e){let t=-1;for(let n of this)if(o.call(e,n,++t,this))return n}function Ht(o){return this.eachAfter(function(e){for(var t=+o(e.data)||0,n=e.children,r=n&&n.length;--r>=0;)t+=n[r].value;e.value=t})}function Ct(o){return this.eachBefore(function(e){e.children&&e.children.sort(o)})}function Pt(o){for(var e=this,t=Wt(e,o),n=[e];e!==t;)e=e.parent,n.push(e);for(var r=n.length;o!==t;)n.splice(r,0,o),o=o.parent;return n}function Wt(o,e){if(o===e)return o;var t=o.ancestors(),n=e.ancestors(),r=null;for(o=t.pop(),e=n.pop();o===e;)r=o,o=t.pop(),e=n.pop();return r}function Kt(){for(var o=this,e=[o];o=o.parent;)e.push(o);return e}function Bt(){return Array.from(this)}function Ft(){var o=[];return this.eachBefore(function(e){e.children||o.push(e)}),o}function Dt(){var o=this,e=[];return o.each(function(t){t!==o&&e.push({source:t.parent,target:t})}),e}function*qt(){var o=this,e,t=[o],n,r,i;do for(e=t.reverse(),t=[];o=e.pop();)if(yield o,n=o.children)for(r=0,i=n.length;r<i;++r)t.push(n[r]);while(t.length)}function ie(o,e){o instanceof Map?(o=[void 0,o],e===void 0&&(e=Vt)):e===void 0&&(e=Gt);for(var t=new G(o),n,r=[t],i,s,a,l;n=r.pop();)if((s=e(n.data))&&(l=(s=Array.from(s)).length))for(n.children=s,a=l-1;a>=0;--a)r.push(i=s[a]=new G(s[a])),i.parent=n,i.depth=n.depth+1;return t.eachBefore(Yt)}function jt(){return ie(this).eachBefore(Ut)}function Gt(o){return o.children}function Vt(o){return Array.isArray(o)?o[1]:null}function Ut(o){o.data.value!==void 0&&(o.value=o.data.value),o.data=o.data.data}function Yt(o){var e=0;do o.height=e;while((o=o.parent)&&o.height<++e)}function G(o){this.data=o,this.depth=this.height=0,this.parent=null}G.prototype=ie.prototype={constructor:G,count:Ot,each:$t,eachAfter:It,eachBefore:_t,find:Nt,sum:Ht,sort:Ct,path:Pt,ancestors:Kt,descendants:Bt,leaves:Ft,links:Dt,copy:jt,[Symbol.iterator]:qt};function Ze(o,e,t,n,r){for(var i=o.children,s,a=-1,l=i.length,c=o.value&&(n-e)/o.value;++a<l;)s=i[a],s.y0=t,s.y1=r,s.x0=e,s.x1=e+=s.value*c}function Xt(o,e){this._=o,this.parent=null,this.children=null,this.A=null,this.a=this,this.z=0,this.m=0,this.c=0,this.s=0,this.t=null,this.i=e}Xt.prototype=Object.create(G.prototype);function Qe(o,e,t,n,r){for(var i=o.children,s,a=-1,l=i.length,c=o.value&&(r-t)/o.value;++a<l;)s=i[a],s.x0=e,s.x1=n,s.y0=t,s.y1=t+=s.value*c}var et=(1+Math.sqrt(5))/2;function tt(o,e,t,n,r,i){for(var s=[],a=e.children,l,c,u=0,p=0,g=a.length,w,y,M=e.value,T,L,_,O,R,P,$;u<g;){w=r-t,y=i-n;do T=a[p++].value;while(!T&&p<g);for(L=_=T,P=Math.max(y/w,w/y)/(M*o),$=T*T*P,R=Math.max(_/$,$/L);p<g;++p){if(T+=c=a[p].value,c<L&&(L=c),c>_&&(_=c),$=T*T*P,O=Math.max(_/$,$/L),O>R){T-=c;break}R=O}s.push(l={value:T,dice:w<y,children:a.slice(u,p)}),l.dice?Ze(l,t,n,r,M?n+=y*T/M:i):Qe(l,t,n,M?t+=w*T/M:r,i),M-=T,u=p}return s}var nt=(function o(e){function t(n,r,i,s,a){tt(e,n,r,i,s,a)}return t.ratio=function(n){return o((n=+n)>1?n:1)},t})(et);var io=(function o(e){function t(n,r,i,s,a){if((l=n._squarify)&&l.ratio===e)for(var l,c,u,p,g=-1,w,y=l.length,M=n.value;++g<y;){for(c=l[g],u=c.children,p=c.value=0,w=u.length;p<w;++p)c.value+=u[p].value;c.dice?Ze(c,r,i,s,M?i+=(a-i)*c.value/M:a):Qe(c,r,i,M?r+=(s-r)*c.value/M:s,a),M-=c.value}else n._squarify=l=tt(e,n,r,i,s,a),l.ratio=e}return t.ratio=function(n){return o((n=+n)>1?n:1)},t})(et);var[se,ye,ae]=[17,2,1],ot={width:64,height:56},Jt=nt.ratio(1.2),le=class{element=d("div",{class:"ow-map",role:"tree",tabindex:"0"});#e=new Map;#n=new WeakMap;draw(e){let{clientWidth:t,clientHeight:n}=this.element;this.#e.clear(),this.#o(e,{x:3,y:3,width:t-5,height:n-5}),this.element.replaceChildren(...this.#e.values())}tileAt(e){let t=e.target.closest(".ow-tile");return t?this.#n.get(t):void 0}mark(e){let t=new Set(e.map(n=>n.ancestors().find(r=>this.#e.has(r))));for(let[n,r]of this.#e)r.ariaSelected=String(t.has(n))}#o(e,{x:t,y:n,width:r,height:i}){let s=e;if(!(!s.children||r<=0||i<=0)){Jt(s,t,n,t+r,n+i);for(let a of s.children){let[l,c]=[Math.round(a.x0),Math.round(a.y0)],[u,p]=[Math.round(a.x1),Math.round(a.y1)];if(u===l||p===c)continue;let[g,w]=[Math.max(1,u-l-ae),Math.max(1,p-c-ae)];this.#i(a,{x:l,y:c,width:g,height:w})}}}#i(e,{x:t,y:n,width:r,height:i}){let{name:s,path:a,bytes:l,slot:c}=e.data,u=!!e.children&&r>=ot.width&&i>=ot.height,p=d("div",{class:u?"ow-tile ow-open":"ow-tile",role:"treeitem","aria-label":`${a}, ${S(l)}`,"aria-level":String(e.depth),style:`left:${t}px;top:${n}px;width:${r}px;height:${i}px;--ow-hue:var(--ow-${c})`});if(r>=30&&i>=se){let w=u&&d("span",{class:"ow-muted"},` ${S(l)}`);p.append(d("div",{},d("strong",{},s),w)),!u&&r>=52&&i>=2*se&&p.append(d("div",{},S(l)))}if(this.#e.set(e,p),this.#n.set(p,e),!u)return;let g={width:r-2*ye+ae,height:i-se-ye+ae};this.#o(e,{x:t+ye,y:n+se,...g})}};var rt="Double-click or Enter zooms in, Escape zooms out, and the arrow keys move.";function it(o,e){let{store:t,signal:n}=e,r=ie(o.root).sum(f=>f.children.length?0:f.bytes),i=new le,s=(e.kept.zoomed??[]).reduce((f,v)=>f.children?.[v]??f,r),a=[],l="",c=({data:f})=>[["size",Z(f.bytes)],["share",`${ge(f.bytes,o.total)} of the file`],...f.facts],u=(f,v,h)=>{let m=x=>({...x.data,name:x.data[h],choose:()=>M(x)});return Q(f,v.map(m),o.total)};function p(){i.mark(a);let[f=s]=a;if(a.length>1)e.describe(i.element,u("Selected",a,"path"));else{let v=f.children?u("Inside",f.children,"name"):!1,h=!a.length&&d("section",{},d("p",{class:"ow-muted"},rt));e.describe(i.element,q(f.data.path,c(f)),v,h)}}function g(){e.heading.matches(":focus-within")&&i.element.focus({preventScroll:!0});let f=s.ancestors().reverse(),v=b=>D({},()=>w(b),b!==r&&ue(H.into),b.data.name),{bytes:h}=s.data,m=h<o.total?` of ${S(o.total)}`:"",x=d("span",{class:"ow-muted"},S(h)+m);e.heading.replaceChildren(...f.map(v),x),e.tip(),i.draw(s),i.mark(a)}function w(f){s=f.children?f:f.parent??r;let v=s.ancestors().flatMap(h=>h.parent?.children?.indexOf(h)??[]);e.keep({zoomed:v.reverse()}),g(),p()}function y(f){a=f?[f]:[];let v=f?.leaves().map(k=>k.data.nodes)??[],h=v.flatMap(Object.keys),m=t.get("method"),x=h.includes(m)?m:h[0]??m,b=Ee(v.flatMap(k=>k[x]??[]));l=JSON.stringify([x,b]),t.set({method:x,selected:b}),p()}function M(f){w(f.parent??r),y(f)}function T(){let[f,v]=[t.get("method"),t.get("selected")??[]];if(l===JSON.stringify([f,v]))return;l=JSON.stringify([f,v]);let h=new Set(v),m=({data:{nodes:b,related:k}})=>[b,k].some(I=>I[f]?.some(F=>h.has(F)));a=r.leaves().filter(m);let x=s.ancestors().find(b=>a.every(k=>k.ancestors().includes(b)));x&&x!==s?w(x):p()}let L=f=>()=>{let[v]=a,h=(v&&v!==s?v.parent:s)?.children??[],m=v&&v!==s?h[h.indexOf(v)+f]:h[0];m&&y(m)},_=()=>{let[f]=a;if(!f)return L(0)();w(f),y(f.children?.[0]??f)},O=()=>s.parent?M(s):a.length>0&&y();B(i.element,{ArrowRight:L(1),ArrowDown:L(1),ArrowLeft:L(-1),ArrowUp:L(-1),Enter:_,Escape:O,Backspace:O,Home:()=>w(r)});let{element:R}=i;R.ariaLabel=`Treemap of ${o.root.name}. ${rt}`,R.addEventListener("mousedown",f=>{f.preventDefault(),f.stopPropagation(),R.focus({preventScroll:!0})}),R.addEventListener("click",f=>y(i.tileAt(f))),R.addEventListener("dblclick",f=>w(i.tileAt(f)??s)),R.addEventListener("pointerleave",()=>e.tip()),R.addEventListener("pointermove",f=>{let[v,{x:h,y:m}]=[i.tileAt(f),R.getBoundingClientRect()],x=v&&[v.data.path,...c(v).map(b=>b.join(": "))];e.tip(x,f.clientX-h,f.clientY-m)}),e.tools.prepend(C("Zoom out",H.zoomOut,()=>w(s.parent??r)),C("Zoom in",H.zoomIn,()=>w(a[0]??s.children?.[0]??s)),C("Show the whole file",H.fit,()=>w(r)),d("span",{class:"ow-divider"}));let P=d("p",{class:"ow-message"},"The table has no bytes to draw.");e.stage.append(r.children?R:P),e.explain(o.legend,o.notes);let $=new ResizeObserver(g);$.observe(R),n.addEventListener("abort",()=>$.disconnect()),g(),t.follow(["method","selected"],T,n)}var V=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,n]of Object.entries(e))this.model.set(t,n);this.model.save_changes()}keep(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}follow(e,t,n){let r=!1,i=()=>{r||(r=!0,queueMicrotask(()=>{r=!1,n.aborted||t()}))};for(let s of e)this.model.on(`change:${s}`,i),n.addEventListener("abort",()=>this.model.off(`change:${s}`,i));t()}};function st(o){let t=`ow${[...JSON.stringify(o)].reduce((a,l)=>a*31+l.charCodeAt(0)|0,0)}`,n={...history.state?.[t]},r=new EventTarget,i=0,s=()=>history.replaceState({...history.state,[t]:n},"");return{get:a=>({...o,...n})[a],set(a,l){n[a]=l,r.dispatchEvent(new Event(`change:${String(a)}`))},on:(a,l)=>r.addEventListener(a,l),off:(a,l)=>r.removeEventListener(a,l),save_changes(){clearTimeout(i),i=window.setTimeout(s,100)}}}function at(o){let e=atob(o),t=new Uint8Array(e.length);for(let r=0;r<e.length;r++)t[r]=e.charCodeAt(r);let n=new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate"));return new Response(n).json()}async function lt(o,e,t,n){let r=await at(o.get("_document")),i=new J(o,t,n);return e.append(i.element),r.kind==="size"?it(r,i):Je(r,i),i.element.dataset.owReady="true",i.element}async function Zt({model:o,el:e}){let t=new AbortController;e.classList.add("ow-host");let n=await lt(new V(o),e,!1,t.signal);return()=>{t.abort(),n.remove(),n.replaceChildren()}}async function Ao(o,e){let t=new V(st(e)),{signal:n}=new AbortController;await lt(t,o,!0,n),e.linked&&Qt(t,n)}function Qt(o,e){let t=()=>document.querySelector(".ow-view:not(.ow-storage)"),n=()=>t()?.querySelector("select[aria-label=Method]"),r="",i=(a,l)=>{let c=r;return r=JSON.stringify([a,l]),c!==r};document.addEventListener("ow-select",a=>{let[l=[]]=a.detail.ids,c=n()?.value??o.get("method");i(c,l)&&o.set({method:c,selected:l})});let s=async()=>{let[a,l,c]=[o.get("method"),o.get("selected")??[],n()];i(a,l)&&(c&&c.value!==a&&(c.value=a,c.dispatchEvent(new Event("change")),await new Promise(requestAnimationFrame)),t()?.choose(0,l))};o.follow(["method","selected"],s,e)}var zo={render:Zt};export{zo as default,Ao as showPage};
/*! Includes d3-hierarchy: Copyright 2010-2026 Mike Bostock, ISC licence. */
