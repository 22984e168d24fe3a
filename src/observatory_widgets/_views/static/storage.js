function N(o,e){let t=o[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${o.length}.`);return t}function E(o,e,t){return Math.max(e,Math.min(t,o))}function Te(o,e){return o.x<e.x+e.width&&e.x<o.x+o.width&&o.y<e.y+e.height&&e.y<o.y+o.height}function ke(o){return[...new Set(o)]}function de(o,e){return`${o.toLocaleString("en")} ${e}${o===1?"":"s"}`}var ut={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},ft={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},pt="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",Ee=pt.split(" "),B={light:{...ut,dark:!1,categories:Ee,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...ft,dark:!0,categories:Ee,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function Se(o){return[1,3,5].map(e=>Number.parseInt(o.slice(e,e+2),16))}function Ae(o,e,t){let n=Se(e);return`#${Se(o).map((r,s)=>Math.round(r+(N(n,s)-r)*t)).map(r=>r.toString(16).padStart(2,"0")).join("")}`}function Le({style:o,dataset:e},t){let{dark:n,ramp:i,categories:r,...s}=t;for(let[a,l]of Object.entries({...s,...r}))o.setProperty(`--ow-${a}`,String(l));o.setProperty("--ow-ramp",`linear-gradient(to right, ${i.join()})`),o.colorScheme=e.owTheme=n?"dark":"light"}var mt=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function Re(o,e){let t=matchMedia("(prefers-color-scheme: dark)"),n=()=>{let{jpThemeLight:r,theme:s,vscodeThemeKind:a}=document.body.dataset,c=(r?r==="false"?"dark":"light":s)??a??(t.matches?"dark":"light");o(c.includes("dark")?B.dark:B.light)},i=new MutationObserver(n);i.observe(document.body,{attributeFilter:mt}),e.addEventListener("abort",()=>i.disconnect()),t.addEventListener("change",n,{signal:e}),n()}var ze=`/* A canvas has no width of its own to offer, so the host claims its share of an HBox. */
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
`;var _e=`.ow-details {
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
`;function u(o,e={},...t){let n=document.createElement(o);for(let[i,r]of Object.entries(e))n.setAttribute(i,r);for(let i of t)i&&n.append(i);return n}function K(o,e,...t){let n=u("button",{type:"button",...o},...t);return n.addEventListener("click",e),n}function Oe(o,e={},...t){let n=document.createElementNS("http://www.w3.org/2000/svg",o);for(let[i,r]of Object.entries(e))n.setAttribute(i,`${r}`);for(let i of t)i&&n.append(i);return n}function ue(o){return Oe("svg",{viewBox:"0 0 16 16"},Oe("path",{d:o}))}function C(o,e,t){return K({class:"ow-icon",title:o,"aria-label":o},t,ue(e))}function fe(o,e){let t=u("select",{"aria-label":o,title:o});return t.addEventListener("change",()=>e(t.value)),{element:t,show:(i,r)=>{t.replaceChildren(...i.map(([s,a])=>u("option",{value:s},a))),t.value=r}}}var H={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",overlays:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",warning:"M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",notice:"M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var $e=new WeakMap;function Ne(o,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return o?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function D(o,e){$e.set(o,e),o.addEventListener("keydown",t=>{let n=Ne(e,t);!n||n()===!1||(t.preventDefault(),t.stopPropagation())})}function Ie(o){let[{key:e},[t]]=[o,o.composedPath()];return o.ctrlKey||o.metaKey||o.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&o.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function He(o,e){o.addEventListener("keydown",n=>Ie(n)&&n.stopPropagation());let t=n=>{let i=n.composedPath();if(!i.includes(o))return;let r=Ie(n)||i.some(s=>Ne($e.get(s),n));i[0].toggleAttribute("data-lm-suppress-shortcuts",r)};addEventListener("keydown",t,{capture:!0,signal:e})}var Ce=`.ow-body {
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
`;var vt=200,Pe=40;function We(o,e){let n=u("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),i=s=>{let a=Math.max(vt,Math.round(s));return o.style.height=`${a}px`,n.ariaValueNow=String(a),a},r=0;return n.addEventListener("pointerdown",s=>{s.preventDefault(),r=o.offsetHeight-s.clientY,n.setPointerCapture(s.pointerId)}),n.addEventListener("pointermove",s=>{n.hasPointerCapture(s.pointerId)&&i(r+s.clientY)}),n.addEventListener("lostpointercapture",()=>e(i(o.offsetHeight))),D(n,{ArrowUp:()=>e(i(o.offsetHeight-Pe)),ArrowDown:()=>e(i(o.offsetHeight+Pe))}),n}function Be(o){o.matches(":fullscreen")?document.exitFullscreen():o.matches(".ow-full")||!document.fullscreenEnabled?o.classList.toggle("ow-full"):o.requestFullscreen().catch(()=>o.classList.add("ow-full"))}var De=`.ow-toolbar {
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
`;var Ge=`.ow-storage .ow-title {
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
/* A size that does not fit wraps out of sight, since a part of a number would mislead. */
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
`;var U=class{constructor(e,t,n){this.store=e;this.ownsWheel=t;this.signal=n;let{element:i}=this,r=this.theme,s=()=>{let{theme:f}=this.kept;this.theme=f?B[f]:r,Le(i,this.theme),this.onTheme()},a=()=>{let f=this.theme.dark?"light":"dark";e.saveState({theme:B[f]===r?void 0:f})};this.tools.append(C("Light or dark",H.theme,a),C("Fullscreen",H.fullscreen,()=>Be(i)));let l=u("div",{class:"ow-pane"},this.stage);l.append(u("div",{class:"ow-footer"},this.#e));let c=u("aside",{class:"ow-details","aria-label":"Details"},this.panel);i.append(u("style",{},ze+De+Ce+_e+Ge),u("div",{class:"ow-toolbar"},this.heading,this.tools),u("div",{class:"ow-body"},l,c),this.#n,We(i,f=>e.set({height:f})),this.#o),He(i,n);let d=()=>{let f=e.get("height");i.style.height=f?`${f}px`:""};e.watch(["height"],d,n),e.watch(["_state"],s,n),Re(f=>{r=f,s()},n)}store;ownsWheel;signal;element=u("div",{class:"ow-view ow-storage"});heading=u("div",{class:"ow-title"});tools=u("div",{class:"ow-cluster ow-buttons"});stage=u("div",{class:"ow-stage-area"});panel=u("div",{class:"ow-content","aria-live":"polite"});theme=B.light;onTheme=()=>{};#e=u("div",{class:"ow-legend"});#n=u("p",{class:"ow-caveats"});#o=u("div",{class:"ow-tip",role:"tooltip",hidden:""});get kept(){return this.store.get("_state")}keep(e){this.store.saveState(e)}showLegend(e,t){let n=([i,r])=>u("span",{},pe(i),r);this.#e.replaceChildren(...e.map(n)),this.#n.textContent=t.join(" "),this.#n.hidden=t.length===0}showTooltip([e,...t]=[],n=0,i=0){let[r,{stage:s,element:a}]=[this.#o,this];if(r.hidden=e===void 0,r.hidden)return;r.replaceChildren(u("strong",{},e),...t.map(d=>u("div",{},d)));let l=s.offsetTop+i+16,c=l+r.offsetHeight<a.clientHeight;r.style.left=`${E(n+12,0,a.clientWidth-r.offsetWidth-4)}px`,r.style.top=`${c?l:Math.max(0,l-26-r.offsetHeight)}px`}showDetails(e,...t){this.panel.matches(":focus-within")&&e.focus({preventScroll:!0}),this.panel.replaceChildren(...t.filter(n=>n!==!1)),this.panel.scrollTop=0}};function pe(o){return u("i",{class:"ow-swatch",style:`--ow-hue: var(--ow-${o})`})}function Ke(o,e){return()=>{o.abort(),e.remove(),e.replaceChildren()}}var F=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,n]of Object.entries(e))this.model.set(t,n);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,t,n){let i=!1,r=()=>{i||(i=!0,queueMicrotask(()=>{i=!1,n.aborted||t()}))};for(let s of e)this.model.on(`change:${s}`,r),n.addEventListener("abort",()=>this.model.off(`change:${s}`,r));t()}};function Fe(o){let t=`ow${[...JSON.stringify(o)].reduce((a,l)=>a*31+l.charCodeAt(0)|0,0)}`,n={...history.state?.[t]},i=new EventTarget,r=0,s=()=>history.replaceState({...history.state,[t]:n},"");return{get:a=>({...o,...n})[a],set(a,l){n[a]=l,i.dispatchEvent(new Event(`change:${String(a)}`))},on:(a,l)=>i.addEventListener(a,l),off:(a,l)=>i.removeEventListener(a,l),save_changes(){clearTimeout(r),r=window.setTimeout(s,100)}}}function Ve(o){let e=atob(o),t=new Uint8Array(e.length);for(let i=0;i<e.length;i++)t[i]=e.charCodeAt(i);let n=new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate"));return new Response(n).json()}function qe(o,e,t,n){Mt(o,e,n);let i=r=>{let s=r.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,l]=[r.deltaX*s,r.deltaY*s];if(r.ctrlKey||r.metaKey)e.zoom(Math.exp(-Math.sign(l)*Math.min(Math.abs(l)/100,.25)),r.offsetX,r.offsetY);else if(!(t||o.matches(":focus"))||!e.scroll(a,l))return;r.preventDefault()};o.addEventListener("wheel",i,{passive:!1,signal:n})}function Mt(o,e,t){let n,i=!1,r=d=>{d.button===0&&(n={x:d.clientX,y:d.clientY,dragging:!1},o.setPointerCapture(d.pointerId))},s=d=>{if(!n)return e.hover(d.offsetX,d.offsetY);let[f,g]=[d.clientX-n.x,d.clientY-n.y];!n.dragging&&Math.hypot(f,g)<4||(n={x:d.clientX,y:d.clientY,dragging:!0},e.drag(f,g))},a=d=>{d.preventDefault(),d.stopPropagation(),o.focus({preventScroll:!0})},l=()=>{i=n?.dragging??!1,n=void 0},c=d=>{!i&&d.detail<2&&e.click(d.offsetX,d.offsetY,d.shiftKey)};o.addEventListener("pointerdown",r,{signal:t}),o.addEventListener("pointermove",s,{signal:t}),o.addEventListener("mousedown",a,{signal:t}),o.addEventListener("click",c,{signal:t}),o.addEventListener("pointerup",l,{signal:t}),o.addEventListener("pointercancel",l,{signal:t}),o.addEventListener("pointerleave",()=>e.leave(),{signal:t})}var me=.85,Tt=.6,kt=1.25,L=8,Y=80,Z=class{x=0;y=0;scale=1;width=0;height=0;hasMinimap=!1;get minimapWidth(){return this.hasMinimap?this.width<480?26:56:0}get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:t,width:n,height:i}){let r=this.scale;return{x:(e-this.x)/r,y:(t-this.y)/r,width:n/r,height:i/r}}toCanvas({x:e,y:t,width:n,height:i}){let r=this.scale;return{x:e*r+this.x,y:t*r+this.y,width:n*r,height:i*r}}fit(e){this.showTop(e,this.#e(e))}zoomTo(e){this.scale=this.#e({width:e.width+60,height:e.height+40}),this.centre(e)}get pose(){return[(this.width/2-this.x)/this.scale,-this.y/this.scale,this.scale]}set pose([e,t,n]){Object.assign(this,{x:this.width/2-e*n,y:-t*n,scale:n})}isVisible(e){return Te(e,this.area)}fitReadably(e){let t=this.#e(e);if(t>me*.85){this.showTop(e,t);return}let n=(this.width-this.minimapWidth-2*L)/e.width;this.showTop(e,n>=Tt?Math.min(n,me):me)}zoom(e,t,n,i){let r=E(this.scale*e,Math.min(this.#e(i),this.scale,.3),4);this.rescale(r,t,n)}rescale(e,t,n){this.x=t-(t-this.x)*e/this.scale,this.y=n-(n-this.y)*e/this.scale,this.scale=e}drag(e,t,n){this.x=E(this.x+e,Y-n.width*this.scale,this.width-Y),this.y=E(this.y+t,Y-n.height*this.scale,this.height-Y)}scroll(e,t,n){let i=(a,l,c,d)=>E(a-l,Math.min(a,c-L-d*this.scale),Math.max(a,L)),{x:r,y:s}=this;return this.x=i(r,e,this.width-this.minimapWidth,n.width),this.y=i(s,t,this.height,n.height),r!==this.x||s!==this.y}centre(e){let{x:t,y:n,width:i,height:r}=this.toCanvas(e);this.x+=(this.width-i)/2-t,this.y+=Math.max((this.height-r)/2,2*L)-n}show(e){let{x:t,y:n}=this,i=this.toCanvas(e),r=i.height>this.height?4*L:i.height;this.centre(e),i.x>=0&&i.x+i.width<=this.width-this.minimapWidth&&(this.x=t),i.y>=0&&i.y+r<=this.height&&(this.y=n)}scrollIntoView(e){let{x:t,y:n,width:i,height:r}=this.toCanvas(e),s=this.width-this.minimapWidth-L-i;s>L&&(this.x+=E(t,L,s)-t),this.y+=E(n,L,this.height-L-r)-n}removeEmptySpace(e){let t=(i,r,s)=>s+2*L<=r?(r-s)/2:E(i,r-L-s,L),n=e.height*this.scale>this.height||e.width*this.scale>this.width;this.x=t(this.x,this.width-(n?this.minimapWidth:0),e.width*this.scale),this.y=t(this.y,this.height,e.height*this.scale)}showTop(e,t){this.scale=t,this.x=Math.max(L,(this.width-e.width*t)/2),this.y=Math.max(L,(this.height-e.height*t)/2)}#e({width:e,height:t}){let[n,i]=[this.width-2*L,this.height-2*L];return E(Math.min(n/e,i/t),1e-6,kt)}};var ge,je="";function Xe(o){let e=o.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}var J=class{constructor(e,t,n){this.paint=t;let i=new ResizeObserver(()=>{let{clientWidth:s,clientHeight:a}=this.element;if(!s||!a)return;if(s===this.camera.width&&a===this.camera.height)return this.repaint();let l=this.camera.area;Object.assign(this.camera,{width:s,height:a}),e(l),this.paintNow()});i.observe(this.element);let r=new IntersectionObserver(()=>this.repaint());r.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:n}),n.addEventListener("abort",()=>{i.disconnect(),r.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=this.camera.width=0})}paint;canvas=u("canvas",{tabindex:"0",role:"application"});element=u("div",{class:"ow-viewport"},this.canvas);camera=new Z;context=Xe(this.canvas);#e=0;repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.camera.width&&this.paintNow()})}measure(e,t){return ge??=Object.assign(Xe(u("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),je!==t&&(ge.font=je=t),ge.measureText(e).width}paintNow(){for(let e of["width","height"]){let t=Math.round(this.camera[e]*devicePixelRatio);this.canvas[e]!==t&&(this.canvas[e]=t)}this.paint()}};var Et=new Intl.NumberFormat("en",{maximumFractionDigits:20}),we=(o,e)=>Number(o.toPrecision(e));function St(o,e){return(o<0?"\u2212":"")+(Number.isFinite(o)?e(Math.abs(o)):"\u221E")}function Q(o,e,t){return St(o,n=>{let i=e;for(;n<1&&we(n,i)===1&&i<15;)i++;let[r,s]=we(n,i).toExponential().split("e"),a=Number(s);return(t===""||t==="B")&&i<=a&&a<15?`${+`${r}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(i,6)?`${r}e${a}`:Et.format(we(n,Math.max(i,a+1)))})}function ee(o,e){return e==="B"?`${o.replace(/[kMGT]?$/," $&")}B`:`${o} ${e}`.trim()}var Ue=100,S=o=>ee(Q(o,3,"B"),"B"),te=o=>o<1e3?S(o):`${S(o)} (${de(o,"byte")})`;function xe(o,e){let t=100*o/(e||1);return o>0&&t<.1?"<0.1%":o<e&&t>99.9?">99.9%":`${Number(t.toFixed(1))}%`}function V(o,e){let t=([i,r])=>u("tr",{},u("th",{scope:"row"},i),u("td",{},r)),n=u("tbody",{},...e.map(t));return u("section",{},u("h4",{},o),e.length>0&&u("table",{},n))}function ne(o,e,t){let n=[...e].sort((s,a)=>a.bytes-s.bytes),i=({name:s,bytes:a,slot:l,choose:c})=>K({class:"ow-rank",title:s},c,pe(l),u("span",{},u("bdi",{},s)),u("b",{},S(a)),u("b",{class:"ow-muted"},xe(a,t))),r=n.length-Ue;return u("section",{},u("h4",{},o),...n.slice(0,Ue).map(i),r>0&&u("p",{class:"ow-muted"},`${de(r,"smaller one")} in .table`))}var q=class{constructor(e,t){this.whole=e;this.minLength=t;this.high=e}whole;minLength;low=0;high;start=0;end=1;toPixel(e){return this.start+(e-this.low)/(this.high-this.low)*(this.end-this.start)}toValue(e){return this.low+(e-this.start)/(this.end-this.start)*(this.high-this.low)}pan(e){let t=this.low;return this.#e(this.toValue(this.start-e),this.high-this.low),this.low!==t}zoom(e,t=(this.start+this.end)/2){let n=E((t-this.start)/(this.end-this.start),0,1),i=this.high-this.low,r=Math.min(this.whole,Math.max(this.minLength,i/e));this.#e(this.low+n*(i-r),r)}fit(){this.#e(0,this.whole)}reveal(e,t){let n=this.high-this.low;(t<=this.low||e>=this.high)&&this.#e((e+t-n)/2,n)}ticks(e){let t=Math.max(1,Math.abs(this.end-this.start)),n=Math.max(1,(this.high-this.low)*e/t),i=10**Math.floor(Math.log10(n)),r=i*([1,2,5].find(l=>i*l>=n)??10),s=Math.ceil(this.low/r),a=Math.floor(this.high/r)-s+1;return Array.from({length:a},(l,c)=>(s+c)*r)}#e(e,t){this.low=E(e,0,this.whole-t),this.high=this.low+t}};var[A,At,W,Lt,Rt]=[72,14,24,36,24],ve='11px Inter, system-ui, -apple-system, "Segoe UI", sans-serif',ye=3,oe=class{constructor(e,t){this.arena=e;this.surface=t;let n=e.tensors.reduce((i,r)=>Math.max(i,r.offset+r.bytes),e.size);this.time=new q(e.live.length,4),this.offset=new q(n||1,64)}arena;surface;time;offset;#e=0;rectOf({first:e,last:t,offset:n,bytes:i}){let[r,s]=[this.time.toPixel(e),this.offset.toPixel(n+i)];return{x:r,y:s,width:this.time.toPixel(t+1)-r,height:this.offset.toPixel(n)-s}}tensorAt(e,t){if(e<A||t<this.offset.end-ye||t>this.offset.start+ye)return;let[n,i]=[void 0,ye];for(let r of this.arena.tensors){let s=this.rectOf(r),a=Math.max(s.x-e,e-s.x-s.width,s.y-t,t-s.y-s.height,0);a<=i&&([n,i]=[r,a])}return n}stepAt(e,t){if(!(e<A||e>=this.time.end||t>this.#e))return Math.floor(this.time.toValue(e))}paint(e,t,n){let{context:i,camera:r}=this.surface,{width:s,height:a}=r;this.#e=W+E(a*.15,12,80),Object.assign(this.time,{start:A,end:s-At}),Object.assign(this.offset,{start:a-Lt,end:this.#e+Rt}),i.setTransform(devicePixelRatio,0,0,devicePixelRatio,0,0),Object.assign(i,{font:ve,textBaseline:"middle",lineWidth:1}),this.#r(e.canvas,0,0,s,a),this.#n(e),this.#l(0,()=>this.#o(e)),this.#l(this.offset.end,()=>this.#i(e,t)),n!==this.arena.peak&&this.#s(n,e.accent),this.#c(e)}#n(e){let{time:t,offset:n,arena:i}=this,r=t.end-A;for(let s of n.ticks(36)){let a=Math.round(n.toPixel(s));this.#r(e.rule,A,a,r,1);let l=E(Math.log10(n.high/(n.high-n.low))+3,3,12),c=ee(Q(s,Math.floor(l),"B"),"B");this.#t(c,A-6,a,e.muted,"right")}for(let s of t.ticks(56).filter(a=>a+.5<=t.high))this.#t(`${s}`,t.toPixel(s+.5),n.start+11,e.muted,"center");this.#t("instruction",A+r/2,n.start+26,e.muted,"center"),this.#t("offset",A,n.end-9,e.muted,"left"),this.#t("live bytes",A-6,this.#e-5,e.muted,"right"),this.#t(S(i.size),A-6,W,e.muted,"right"),this.#t("planned",A-6,W-13,e.muted,"right");for(let s=A;s<t.end;s+=6)this.#r(e.edge,s,W,3,1)}#o(e){let[{context:t},{time:n,arena:i},r]=[this.surface,this,this.#e];t.beginPath(),t.moveTo(A-1,r);for(let s=Math.floor(n.low);s<Math.min(n.high,n.whole);s++){let a=r-N(i.live,s)/this.offset.whole*(r-W);t.lineTo(n.toPixel(s),a),t.lineTo(n.toPixel(s+1),a)}t.lineTo(n.end+1,r),Object.assign(t,{fillStyle:e.group,strokeStyle:e.muted}),t.fill(),t.stroke()}#i(e,t){let[{context:n},{time:i,offset:r}]=[this.surface,this],s=e.categories.map(a=>Ae(e.canvas,a,.4));for(let a of this.arena.tensors){let l=this.rectOf(a),[c,d]=[Math.max(l.x,A),Math.max(l.y,r.end)],f=Math.min(l.x+l.width,i.end)-c,g=Math.min(l.y+l.height,r.start)-d;if(f<=0||g<=0)continue;let[w,b]=[N(e.categories,a.slot),N(s,a.slot)];if(f<4||g<4){this.#r(w,c,d-(g<1?1-g:0),Math.max(f,1),Math.max(g,1));continue}this.#r(w,c+.5,d+.5,f-1,g-1),this.#r(b,c+1.5,d+1.5,f-3,g-3),f<44&&f>=15&&g>=60&&(n.save(),n.transform(0,-1,1,0,c+f/2,d+g),this.#t(this.#a(a.name,g-10),5,0,e.text,"left"),n.restore()),!(f<44||g<18)&&(this.#t(this.#a(a.name,f-10),c+5,d+10,e.text,"left"),g>32&&f>56&&this.#t(S(a.bytes),c+5,d+24,e.text,"left"))}Object.assign(n,{strokeStyle:e.text,lineWidth:2});for(let{x:a,y:l,width:c,height:d}of t.map(f=>this.rectOf(f)))n.strokeRect(a,l,Math.max(c,2),Math.max(d,2))}#c(e){let{peak:t,live:n}=this.arena,i=this.#s(t,e.error);if(i===void 0)return;let r=`peak ${S(N(n,t))}`,s=this.surface.measure(r,ve)/2;this.#t(r,E(i,A+s,this.time.end-s),W-13,e.error,"center")}#s(e,t){let n=Math.round(this.time.toPixel(e+.5));if(!(n<A||n>this.time.end)){for(let i=W-4;i<this.offset.start-3;i+=7)this.#r(t,n-.5,i,1.5,4);return n}}#a(e,t){let n=s=>this.surface.measure(s,ve)<=t,i=[...e.matchAll(/^|(?<=[./ ])/g)].map(({index:s})=>e.slice(s)),r=i.at(-1)??e;if(n(r))return i.find(n)??r;for(;r&&!n(`${r}\u2026`);)r=r.slice(0,-1);return`${r}\u2026`}#l(e,t){let{context:n}=this.surface;n.save(),n.beginPath(),n.rect(A-1,e-1,this.time.end-A+2,this.offset.start-e+3),n.clip(),t(),n.restore()}#r(e,t,n,i,r){this.surface.context.fillStyle=e,this.surface.context.fillRect(t,n,i,r)}#t(e,t,n,i,r){Object.assign(this.surface.context,{fillStyle:i,textAlign:r}).fillText(e,t,n)}};var Ze="Click the strip to see what is live at another instruction. Ctrl and the wheel zoom, a drag pans, and the arrow keys step through the tensors.";function Je({bytes:o,offset:e,first:t,last:n,facts:i}){let r=t===n?`instruction ${t}`:`instructions ${t} to ${n}`,s=e.toLocaleString("en");return[...i,["size",te(o)],["offset",s],["lifetime",r]]}function Qe(o,e){let{store:t,signal:n}=e,i,r,s=[],a=0,l="",c=()=>r?.paint(e.theme,s,a),d=new J(()=>e.showTooltip(),c,n),{canvas:f}=d,g=u("p",{class:"ow-message"}),w=u("span"),b=fe("Method",h=>t.set({method:h,selected:[]})),M=fe("Arena",h=>{e.keep({arena:Number(h)}),T(i?.arenas.find(m=>m.id===Number(h))),_()});function T(h){r=h&&new oe(h,d),a=h?.peak??0;let m=i?.arenas??[];M.show(m.map(({id:x,size:v})=>[`${x}`,`Arena ${x}, ${S(v)}`]),`${h?.id}`),M.element.hidden=m.length<2,d.element.hidden=!h,g.hidden=!!h,w.textContent=h?.summary??"",f.ariaLabel=`Memory plan. ${w.textContent}. ${Ze}`}function R(){if(d.repaint(),!r){e.showDetails(f);return}let{tensors:h,live:m,peak:x}=r.arena,v=(ce,he,ht)=>{let dt=he.map(Me=>({...Me,choose:()=>_(Me)}));return ne(ce,dt,ht)},k=a===x?"the peak":`instruction ${a}`,$=V(`${S(N(m,a))} live at ${k}`,[["instruction",`${a}: ${i?.steps[a]}`]]),G=h.filter(({first:ce,last:he})=>ce<=a&&a<=he),[X]=s,ct=t.get("selected")?.length?"The selection has no tensor in the plan.":Ze;e.showDetails(f,s.length>1&&v("Selected",s,r.arena.size),X!==void 0&&s.length===1&&V(X.name,Je(X)),$,v("Live tensors",G,N(m,a)),!X&&u("section",{},u("p",{class:"ow-muted"},ct)))}function I(h){s=h;let[m]=h;m&&(r?.time.reveal(m.first,m.last+1),r?.offset.reveal(m.offset,m.offset+m.bytes)),R()}function _(h){let m=h?.node?[h.node]:[];l=JSON.stringify([t.get("method"),m]),t.set({selected:m}),I(h?[h]:[])}function z(){let[h,m]=[t.get("method"),t.get("selected")??[]];if(l===JSON.stringify([h,m]))return;l=JSON.stringify([h,m]),i?.method!==h&&(i=o.sheets.find($=>$.method===h)??N(o.sheets,0),b.element.value=h,g.textContent=i.empty,e.showLegend(i.legend,i.notes),T(i.arenas.find(({id:$})=>$===e.kept.arena)??i.arenas[0]));let x=new Set(m),v=$=>x.has($.node)||$.related.some(G=>x.has(G)),k=[r?.arena,...i.arenas].find($=>$?.tensors.some(v));k&&k!==r?.arena&&T(k),I(k?.tensors.filter(v)??[])}let P=zt(e,d,()=>r,{click(h,m){let x=r?.stepAt(h,m);a=x??a,x===void 0?_(r?.tensorAt(h,m)):R()},hover(h,m){let[x,v]=[r?.tensorAt(h,m),r?.stepAt(h,m)];if(f.style.cursor=x||v!==void 0?"pointer":"",r&&v!==void 0){let k=`${S(N(r.arena.live,v))} live`;return e.showTooltip([k,`instruction ${v}: ${i?.steps[v]}`],h,m)}e.showTooltip(x&&[x.name,...Je(x).map(k=>k.join(": "))],h,m)}}),O=h=>()=>{let[m,[x]]=[r?.arena.tensors??[],s],v=m[x?m.indexOf(x)+h:0];v&&_(v)};D(f,{...P,ArrowRight:O(1),ArrowDown:O(1),ArrowLeft:O(-1),ArrowUp:O(-1),Escape:()=>s.length>0&&_()});let p=o.sheets.map(({method:h})=>h).sort();b.show(p.map(h=>[h,h]),t.get("method")),b.element.hidden=p.length<2,e.heading.append(u("strong",{},o.name),b.element,M.element,w),e.stage.append(d.element,g),e.onTheme=()=>d.repaint();let y=()=>r?.arena.tensors.map(h=>({node:h.node,...r?.rectOf(h),on:s.includes(h)}));Object.assign(e.element,{probe:y}),t.watch(["method","selected"],z,n)}var re=60;function zt(o,e,t,n){let i=g=>{let w=t();return o.showTooltip(),e.repaint(),w&&g(w)},r=(g,w)=>i(({time:b,offset:M})=>[b.pan(g),M.pan(w)].includes(!0))??!1,s=(g,w,b)=>i(({time:M,offset:T})=>{let[R,I]=[w!==void 0&&w<M.start,(b??0)>T.start],_=b!==void 0&&b<T.end;R||M.zoom(g,w),!I&&!_&&T.zoom(g,b)}),a=()=>i(({time:g,offset:w})=>[g.fit(),w.fit()]),[l,c]=[()=>s(1.3),()=>s(1/1.3)],f={...n,...{drag:r,scroll:(g,w)=>r(-g,-w),zoom:s},leave:()=>o.showTooltip()};return qe(e.canvas,f,o.ownsWheel,o.signal),o.tools.prepend(C("Zoom out",H.zoomOut,c),C("Zoom in",H.zoomIn,l),C("Show the whole arena",H.fit,a),u("span",{class:"ow-divider"})),{"+":l,"=":l,"-":c,f:a,Home:a,"Shift+ArrowLeft":()=>r(re,0),"Shift+ArrowRight":()=>r(-re,0),"Shift+ArrowUp":()=>r(0,re),"Shift+ArrowDown":()=>r(0,-re)}}function _t(o){var e=0,t=o.children,n=t&&t.length;if(!n)e=1;else for(;--n>=0;)e+=t[n].value;o.value=e}function Ot(){return this.eachAfter(_t)}function It(o,e){let t=-1;for(let n of this)o.call(e,n,++t,this);return this}function $t(o,e){for(var t=this,n=[t],i,r,s=-1;t=n.pop();)if(o.call(e,t,++s,this),i=t.children)for(r=i.length-1;r>=0;--r)n.push(i[r]);return this}function Nt(o,e){for(var t=this,n=[t],i=[],r,s,a,l=-1;t=n.pop();)if(i.push(t),r=t.children)for(s=0,a=r.length;s<a;++s)n.push(r[s]);for(;t=i.pop();)o.call(e,t,++l,this);return this}function Ht(o,e){let t=-1;for(let n of this)if(o.call(e,n,++t,this))return n}function Ct(o){return this.eachAfter(function(e){for(var t=+o(e.data)||0,n=e.children,i=n&&n.length;--i>=0;)t+=n[i].value;e.value=t})}function Pt(o){return this.eachBefore(function(e){e.children&&e.children.sort(o)})}function Wt(o){for(var e=this,t=Bt(e,o),n=[e];e!==t;)e=e.parent,n.push(e);for(var i=n.length;o!==t;)n.splice(i,0,o),o=o.parent;return n}function Bt(o,e){if(o===e)return o;var t=o.ancestors(),n=e.ancestors(),i=null;for(o=t.pop(),e=n.pop();o===e;)i=o,o=t.pop(),e=n.pop();return i}function Dt(){for(var o=this,e=[o];o=o.parent;)e.push(o);return e}function Gt(){return Array.from(this)}function Kt(){var o=[];return this.eachBefore(function(e){e.children||o.push(e)}),o}function Ft(){var o=this,e=[];return o.each(function(t){t!==o&&e.push({source:t.parent,target:t})}),e}function*Vt(){var o=this,e,t=[o],n,i,r;do for(e=t.reverse(),t=[];o=e.pop();)if(yield o,n=o.children)for(i=0,r=n.length;i<r;++i)t.push(n[i]);while(t.length)}function ie(o,e){o instanceof Map?(o=[void 0,o],e===void 0&&(e=Xt)):e===void 0&&(e=jt);for(var t=new j(o),n,i=[t],r,s,a,l;n=i.pop();)if((s=e(n.data))&&(l=(s=Array.from(s)).length))for(n.children=s,a=l-1;a>=0;--a)i.push(r=s[a]=new j(s[a])),r.parent=n,r.depth=n.depth+1;return t.eachBefore(Yt)}function qt(){return ie(this).eachBefore(Ut)}function jt(o){return o.children}function Xt(o){return Array.isArray(o)?o[1]:null}function Ut(o){o.data.value!==void 0&&(o.value=o.data.value),o.data=o.data.data}function Yt(o){var e=0;do o.height=e;while((o=o.parent)&&o.height<++e)}function j(o){this.data=o,this.depth=this.height=0,this.parent=null}j.prototype=ie.prototype={constructor:j,count:Ot,each:It,eachAfter:Nt,eachBefore:$t,find:Ht,sum:Ct,sort:Pt,path:Wt,ancestors:Dt,descendants:Gt,leaves:Kt,links:Ft,copy:qt,[Symbol.iterator]:Vt};function et(o,e,t,n,i){for(var r=o.children,s,a=-1,l=r.length,c=o.value&&(n-e)/o.value;++a<l;)s=r[a],s.y0=t,s.y1=i,s.x0=e,s.x1=e+=s.value*c}function Zt(o,e){this._=o,this.parent=null,this.children=null,this.A=null,this.a=this,this.z=0,this.m=0,this.c=0,this.s=0,this.t=null,this.i=e}Zt.prototype=Object.create(j.prototype);function tt(o,e,t,n,i){for(var r=o.children,s,a=-1,l=r.length,c=o.value&&(i-t)/o.value;++a<l;)s=r[a],s.x0=e,s.x1=n,s.y0=t,s.y1=t+=s.value*c}var nt=(1+Math.sqrt(5))/2;function ot(o,e,t,n,i,r){for(var s=[],a=e.children,l,c,d=0,f=0,g=a.length,w,b,M=e.value,T,R,I,_,z,P,O;d<g;){w=i-t,b=r-n;do T=a[f++].value;while(!T&&f<g);for(R=I=T,P=Math.max(b/w,w/b)/(M*o),O=T*T*P,z=Math.max(I/O,O/R);f<g;++f){if(T+=c=a[f].value,c<R&&(R=c),c>I&&(I=c),O=T*T*P,_=Math.max(I/O,O/R),_>z){T-=c;break}z=_}s.push(l={value:T,dice:w<b,children:a.slice(d,f)}),l.dice?et(l,t,n,i,M?n+=b*T/M:r):tt(l,t,n,M?t+=w*T/M:i,r),M-=T,d=f}return s}var rt=(function o(e){function t(n,i,r,s,a){ot(e,n,i,r,s,a)}return t.ratio=function(n){return o((n=+n)>1?n:1)},t})(nt);var ao=(function o(e){function t(n,i,r,s,a){if((l=n._squarify)&&l.ratio===e)for(var l,c,d,f,g=-1,w,b=l.length,M=n.value;++g<b;){for(c=l[g],d=c.children,f=c.value=0,w=d.length;f<w;++f)c.value+=d[f].value;c.dice?et(c,i,r,s,M?r+=(a-r)*c.value/M:a):tt(c,i,r,M?i+=(s-i)*c.value/M:s,a),M-=c.value}else n._squarify=l=ot(e,n,i,r,s,a),l.ratio=e}return t.ratio=function(n){return o((n=+n)>1?n:1)},t})(nt);var[se,be,ae]=[17,2,1],it={width:64,height:56},Jt=rt.ratio(1.2);function Qt({children:o,data:e,height:t}){let n=o?.[0]?.data.bytes??e.bytes;return t>1||n<.95*e.bytes}var le=class{element=u("div",{class:"ow-map",role:"tree",tabindex:"0"});#e=new Map;#n=new WeakMap;draw(e){let{clientWidth:t,clientHeight:n}=this.element;this.#e.clear(),this.#o(e,{x:3,y:3,width:t-5,height:n-5}),this.element.replaceChildren(...this.#e.values())}tileAt(e){let t=e.target.closest(".ow-tile");return t?this.#n.get(t):void 0}mark(e){let t=new Set(e.map(n=>n.ancestors().find(i=>this.#e.has(i))));for(let[n,i]of this.#e)i.ariaSelected=String(t.has(n))}#o(e,{x:t,y:n,width:i,height:r}){let s=e;if(!(!s.children||i<=0||r<=0)){Jt(s,t,n,t+i,n+r);for(let a of s.children){let[l,c]=[Math.round(a.x0),Math.round(a.y0)],[d,f]=[Math.round(a.x1),Math.round(a.y1)];if(d===l||f===c)continue;let[g,w]=[Math.max(1,d-l-ae),Math.max(1,f-c-ae)];this.#i(a,{x:l,y:c,width:g,height:w})}}}#i(e,{x:t,y:n,width:i,height:r}){let{name:s,path:a,bytes:l,slot:c}=e.data,d=Qt(e)&&i>=it.width&&r>=it.height,f=u("div",{class:d?"ow-tile ow-open":"ow-tile",role:"treeitem","aria-label":`${a}, ${S(l)}`,"aria-level":String(e.depth),style:`left:${t}px;top:${n}px;width:${i}px;height:${r}px;--ow-hue:var(--ow-${c})`});if(i>=30&&r>=se){let w=d&&u("span",{class:"ow-muted"},S(l));f.append(u("div",{},u("strong",{},s),w)),!d&&i>=52&&r>=2*se&&f.append(u("div",{},S(l)))}if(this.#e.set(e,f),this.#n.set(f,e),!d)return;let g={width:i-2*be+ae,height:r-se-be+ae};this.#o(e,{x:t+be,y:n+se,...g})}};var st="Double-click or Enter zooms in, Escape zooms out, and the arrow keys move.";function at(o,e){let{store:t,signal:n}=e,i=ie(o.root).sum(p=>p.children.length?0:p.bytes),r=new le,s=(e.kept.zoomed??[]).reduce((p,y)=>p.children?.[y]??p,i),a=[],l="",c=({data:p})=>[["size",te(p.bytes)],["share",`${xe(p.bytes,o.total)} of the file`],...p.facts],d=(p,y,h)=>{let m=x=>({...x.data,name:x.data[h],choose:()=>M(x)});return ne(p,y.map(m),o.total)};function f(){r.mark(a);let[p=s]=a;if(a.length>1)e.showDetails(r.element,d("Selected",a,"path"));else{let y=p.children?d("Inside",p.children,"name"):!1,h=p.leaves().sort((v,k)=>k.data.bytes-v.data.bytes),m=p.height>1&&d("Largest",h.slice(0,8),"path"),x=!a.length&&u("section",{},u("p",{class:"ow-muted"},st));e.showDetails(r.element,V(p.data.path,c(p)),y,m,x)}}function g(){e.heading.matches(":focus-within")&&r.element.focus({preventScroll:!0});let p=s.ancestors().reverse(),y=v=>K({},()=>w(v),v!==i&&ue(H.into),v.data.name),{bytes:h}=s.data,m=h<o.total?` of ${S(o.total)}`:"",x=u("span",{class:"ow-muted"},S(h)+m);e.heading.replaceChildren(...p.map(y),x),e.showTooltip(),r.draw(s),r.mark(a)}function w(p){s=p.children?p:p.parent??i;let y=s.ancestors().flatMap(h=>h.parent?.children?.indexOf(h)??[]);e.keep({zoomed:y.reverse()}),g(),f()}function b(p){a=p?[p]:[];let y=p?.leaves().map(k=>k.data.nodes)??[],h=y.flatMap(Object.keys),m=t.get("method"),x=h.includes(m)?m:h[0]??m,v=ke(y.flatMap(k=>k[x]??[]));l=JSON.stringify([x,v]),t.set({method:x,selected:v}),f()}function M(p){w(p.parent??i),b(p)}function T(){let[p,y]=[t.get("method"),t.get("selected")??[]];if(l===JSON.stringify([p,y]))return;l=JSON.stringify([p,y]);let h=new Set(y),m=({data:{nodes:v,related:k}})=>[v,k].some($=>$[p]?.some(G=>h.has(G)));a=i.leaves().filter(m);let x=s.ancestors().find(v=>a.every(k=>k.ancestors().includes(v)));x&&x!==s?w(x):f()}let R=p=>()=>{let[y]=a,h=(y&&y!==s?y.parent:s)?.children??[],m=y&&y!==s?h[h.indexOf(y)+p]:h[0];m&&b(m)},I=()=>{let[p]=a;if(!p)return R(0)();w(p),b(p.children?.[0]??p)},_=()=>s.parent?M(s):a.length>0&&b();D(r.element,{ArrowRight:R(1),ArrowDown:R(1),ArrowLeft:R(-1),ArrowUp:R(-1),Enter:I,Escape:_,Backspace:_,Home:()=>w(i)});let{element:z}=r;z.ariaLabel=`Treemap of ${o.root.name}. ${st}`,z.addEventListener("mousedown",p=>{p.preventDefault(),p.stopPropagation(),z.focus({preventScroll:!0})}),z.addEventListener("click",p=>b(r.tileAt(p))),z.addEventListener("dblclick",p=>w(r.tileAt(p)??s)),z.addEventListener("pointerleave",()=>e.showTooltip()),z.addEventListener("pointermove",p=>{let[y,{x:h,y:m}]=[r.tileAt(p),z.getBoundingClientRect()],x=y&&[y.data.path,...c(y).map(v=>v.join(": "))];e.showTooltip(x,p.clientX-h,p.clientY-m)}),e.tools.prepend(C("Zoom out",H.zoomOut,()=>w(s.parent??i)),C("Zoom in",H.zoomIn,()=>w(a[0]??s.children?.[0]??s)),C("Show the whole file",H.fit,()=>w(i)),u("span",{class:"ow-divider"}));let P=u("p",{class:"ow-message"},"The table has no bytes to draw.");e.stage.append(i.children?z:P),e.showLegend(o.legend,o.notes);let O=new ResizeObserver(g);O.observe(z),n.addEventListener("abort",()=>O.disconnect()),g(),t.watch(["method","selected"],T,n)}async function lt(o,e,t,n){let i=await Ve(o.get("_document")),r=new U(o,t,n);return e.append(r.element),i.kind==="size"?at(i,r):Qe(i,r),r.element.dataset.owReady="true",r.element}async function en({model:o,el:e}){let t=new AbortController;e.classList.add("ow-host");let n=await lt(new F(o),e,!1,t.signal);return Ke(t,n)}async function Lo(o,e){let t=new F(Fe(e)),{signal:n}=new AbortController;await lt(t,o,!0,n),e.linked&&tn(t,n)}function tn(o,e){let t=()=>document.querySelector(".ow-view:not(.ow-storage)"),n=()=>t()?.querySelector("select[aria-label=Method]"),i="",r=(a,l)=>{let c=i;return i=JSON.stringify([a,l]),c!==i};document.addEventListener("ow-select",a=>{let[l=[]]=a.detail.ids,c=n()?.value??o.get("method");r(c,l)&&o.set({method:c,selected:l})});let s=async()=>{let[a,l,c]=[o.get("method"),o.get("selected")??[],n()];r(a,l)&&(c&&c.value!==a&&(c.value=a,c.dispatchEvent(new Event("change")),await new Promise(requestAnimationFrame)),t()?.choose(0,l))};o.watch(["method","selected"],s,e)}var Ro={render:en};export{Ro as default,Lo as showPage};
/*! Includes d3-hierarchy: Copyright 2010-2026 Mike Bostock, ISC licence. */
