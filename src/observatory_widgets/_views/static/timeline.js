function F(i,e){let t=i[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${i.length}.`);return t}function A(i,e,t){return Math.max(e,Math.min(t,i))}function ze(i,e){return i.x<e.x+e.width&&e.x<i.x+i.width&&i.y<e.y+e.height&&e.y<i.y+i.height}function U(i,e,t){let o=i.get(e);return o===void 0&&(o=t(),i.set(e,o)),o}function se(i){return[...new Set(i)]}function Ue(i,e){let t=new Map;for(let o of i){let n=t.get(e(o));n?n.push(o):t.set(e(o),[o])}return t}function G(i,e){return`${i.toLocaleString("en")} ${e}${i===1?"":"s"}`}var Pt={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},Ht={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},_t="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",Fe=_t.split(" "),q={light:{...Pt,dark:!1,categories:Fe,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...Ht,dark:!0,categories:Fe,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function Ge(i){return[1,3,5].map(e=>Number.parseInt(i.slice(e,e+2),16))}function Ve(i,e,t){let o=Ge(e);return`#${Ge(i).map((r,s)=>Math.round(r+(F(o,s)-r)*t)).map(r=>r.toString(16).padStart(2,"0")).join("")}`}function Ke({style:i,dataset:e},t){let{dark:o,ramp:n,categories:r,...s}=t;for(let[a,c]of Object.entries({...s,...r}))i.setProperty(`--ow-${a}`,String(c));i.setProperty("--ow-ramp",`linear-gradient(to right, ${n.join()})`),i.colorScheme=e.owTheme=o?"dark":"light"}var Dt=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function je(i,e){let t=matchMedia("(prefers-color-scheme: dark)"),o=()=>{let{jpThemeLight:r,theme:s,vscodeThemeKind:a}=document.body.dataset,l=(r?r==="false"?"dark":"light":s)??a??(t.matches?"dark":"light");i(l.includes("dark")?q.dark:q.light)},n=new MutationObserver(o);n.observe(document.body,{attributeFilter:Dt}),e.addEventListener("abort",()=>n.disconnect()),t.addEventListener("change",o,{signal:e}),o()}var qe=`/* A canvas has no width of its own to offer, so the host claims its share of an HBox. */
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
`;var Xe=`.ow-details {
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
`;function w(i,e={},...t){let o=document.createElement(i);for(let[n,r]of Object.entries(e))o.setAttribute(n,r);for(let n of t)n&&o.append(n);return o}function ae(i,e,...t){let o=w("button",{type:"button",...i},...t);return o.addEventListener("click",e),o}function Ye(i,e={},...t){let o=document.createElementNS("http://www.w3.org/2000/svg",i);for(let[n,r]of Object.entries(e))o.setAttribute(n,`${r}`);for(let n of t)n&&o.append(n);return o}function Le(i){return Ye("svg",{viewBox:"0 0 16 16"},Ye("path",{d:i}))}function _(i,e,t){return ae({class:"ow-icon",title:i,"aria-label":i},t,Le(e))}function te(i,e){let t=w("select",{"aria-label":i,title:i});return t.addEventListener("change",()=>e(t.value)),{element:t,show:(n,r)=>{t.replaceChildren(...n.map(([s,a])=>w("option",{value:s},a))),t.value=r}}}var D={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",overlays:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",warning:"M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",notice:"M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var Ze=new WeakMap;function Qe(i,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return i?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function V(i,e){Ze.set(i,e),i.addEventListener("keydown",t=>{let o=Qe(e,t);!o||o()===!1||(t.preventDefault(),t.stopPropagation())})}function Je(i){let[{key:e},[t]]=[i,i.composedPath()];return i.ctrlKey||i.metaKey||i.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&i.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function et(i,e){i.addEventListener("keydown",o=>Je(o)&&o.stopPropagation());let t=o=>{let n=o.composedPath();if(!n.includes(i))return;let r=Je(o)||n.some(s=>Qe(Ze.get(s),o));n[0].toggleAttribute("data-lm-suppress-shortcuts",r)};addEventListener("keydown",t,{capture:!0,signal:e})}var tt=`.ow-body {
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
`;var Wt=200,ot=40;function nt(i,e){let o=w("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),n=s=>{let a=Math.max(Wt,Math.round(s));return i.style.height=`${a}px`,o.ariaValueNow=String(a),a},r=0;return o.addEventListener("pointerdown",s=>{s.preventDefault(),r=i.offsetHeight-s.clientY,o.setPointerCapture(s.pointerId)}),o.addEventListener("pointermove",s=>{o.hasPointerCapture(s.pointerId)&&n(r+s.clientY)}),o.addEventListener("lostpointercapture",()=>e(n(i.offsetHeight))),V(o,{ArrowUp:()=>e(n(i.offsetHeight-ot)),ArrowDown:()=>e(n(i.offsetHeight+ot))}),o}function rt(i){i.matches(":fullscreen")?document.exitFullscreen():i.matches(".ow-full")||!document.fullscreenEnabled?i.classList.toggle("ow-full"):i.requestFullscreen().catch(()=>i.classList.add("ow-full"))}var it=`.ow-toolbar {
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
`;var st=`.ow-storage .ow-title {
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
`;var oe=class{constructor(e,t,o){this.store=e;this.ownsWheel=t;this.signal=o;let{element:n}=this,r=this.theme,s=()=>{let{theme:d}=this.kept;this.theme=d?q[d]:r,Ke(n,this.theme),this.onTheme()},a=()=>{let d=this.theme.dark?"light":"dark";e.saveState({theme:q[d]===r?void 0:d})};this.tools.append(_("Light or dark",D.theme,a),_("Fullscreen",D.fullscreen,()=>rt(n)));let c=w("div",{class:"ow-pane"},this.stage);c.append(w("div",{class:"ow-footer"},this.#e));let l=w("aside",{class:"ow-details","aria-label":"Details"},this.panel);n.append(w("style",{},qe+it+tt+Xe+st),w("div",{class:"ow-toolbar"},this.heading,this.tools),w("div",{class:"ow-body"},c,l),this.#t,nt(n,d=>e.set({height:d})),this.#o),et(n,o);let h=()=>{let d=e.get("height");n.style.height=d?`${d}px`:""};e.watch(["height"],h,o),e.watch(["_state"],s,o),je(d=>{r=d,s()},o)}store;ownsWheel;signal;element=w("div",{class:"ow-view ow-storage"});heading=w("div",{class:"ow-title"});tools=w("div",{class:"ow-cluster ow-buttons"});stage=w("div",{class:"ow-stage-area"});panel=w("div",{class:"ow-content","aria-live":"polite"});theme=q.light;onTheme=()=>{};#e=w("div",{class:"ow-legend"});#t=w("p",{class:"ow-caveats"});#o=w("div",{class:"ow-tip",role:"tooltip",hidden:""});get kept(){return this.store.get("_state")}keep(e){this.store.saveState(e)}showLegend(e,t){let o=([n,r])=>w("span",{},le(n),r);this.#e.replaceChildren(...e.map(o)),this.#t.textContent=t.join(" "),this.#t.hidden=t.length===0}showTooltip([e,...t]=[],o=0,n=0){let[r,{stage:s,element:a}]=[this.#o,this];if(r.hidden=e===void 0,r.hidden)return;r.replaceChildren(w("strong",{},e),...t.map(h=>w("div",{},h)));let c=s.offsetTop+n+16,l=c+r.offsetHeight<a.clientHeight;r.style.left=`${A(o+12,0,a.clientWidth-r.offsetWidth-4)}px`,r.style.top=`${l?c:Math.max(0,c-26-r.offsetHeight)}px`}showDetails(e,...t){this.panel.matches(":focus-within")&&e.focus({preventScroll:!0}),this.panel.replaceChildren(...t.filter(o=>o!==!1)),this.panel.scrollTop=0}};function le(i){return w("i",{class:"ow-swatch",style:`--ow-hue: var(--ow-${i})`})}function at(i,e){return()=>{i.abort(),e.remove(),e.replaceChildren()}}var ne=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,o]of Object.entries(e))this.model.set(t,o);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,t,o){let n=!1,r=()=>{n||(n=!0,queueMicrotask(()=>{n=!1,o.aborted||t()}))};for(let s of e)this.model.on(`change:${s}`,r),o.addEventListener("abort",()=>this.model.off(`change:${s}`,r));t()}};function lt(i){let t=`ow${[...JSON.stringify(i)].reduce((a,c)=>a*31+c.charCodeAt(0)|0,0)}`,o={...history.state?.[t]},n=new EventTarget,r=0,s=()=>history.replaceState({...history.state,[t]:o},"");return{get:a=>({...i,...o})[a],set(a,c){o[a]=c,n.dispatchEvent(new Event(`change:${String(a)}`))},on:(a,c)=>n.addEventListener(a,c),off:(a,c)=>n.removeEventListener(a,c),save_changes(){clearTimeout(r),r=window.setTimeout(s,100)}}}function ct(i){let e=atob(i),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);let o=new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate"));return new Response(o).json()}var ce=["network","worker","operator","kernel"];async function ht(i){let e=atob(i),t=new Uint8Array(e.length);for(let h=0;h<e.length;h++)t[h]=e.charCodeAt(h);let o=new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate")),n=new Uint8Array(await new Response(o).arrayBuffer()),r=n.length/24,s=0,a=h=>{let d=new Uint8Array(r*h);for(let p=0;p<h;p++)for(let u=p;u<d.length;u+=h)d[u]=n[s++]??0;return d.buffer},[c,l]=[new Float64Array(a(8)),new Float64Array(a(8))];for(let h=0,d=0;h<r;h++)d+=c[h]??0,c[h]=d,l[h]=d+(l[h]??0);return{start:c,end:l,label:new Int32Array(a(4)),row:new Int32Array(a(4))}}var K=({row:i,index:e})=>i.label[e]??0,P=({row:i,index:e})=>i.start[e]??0,B=({row:i,index:e})=>i.end[e]??0;function dt({tracks:i,labels:e},t,o,n){let[r,s]=typeof n=="number"?[n,1/0]:[1/0,ce.indexOf(n)],a=0;return i.flatMap((c,l)=>{let h=a;if(a+=c.count,c.unit!==o)return[];let d=new Int32Array(c.count),p=0;for(let v=h;v<a;v++)!((e.level[t.label[v]??0]??0)>s)&&(t.row[v]??0)<r&&(d[p++]=v);let u=d.subarray(0,p),{name:f,thread:x}=c;return p?{id:l,thread:x,name:f,spans:u,rows:Ft(u,t)}:[]})}function Ft(i,e){let t=[];for(let o of i){let n=e.row[o]??0;t[n]??=[],t[n].push(o)}return t.flatMap(o=>{let{length:n}=o,[r,s]=[new Float64Array(n),new Float64Array(n)],[a,c]=[new Int32Array(n),new Float64Array(n+1)];return o.forEach((l,h)=>{let[d,p]=[e.start[l]??0,e.end[l]??0];r[h]=d,s[h]=p,a[h]=e.label[l]??0,c[h+1]=(c[h]??0)+p-d}),{start:r,end:s,label:a,busy:c}})}function N(i,e,t=0){let[o,n]=[t,1];for(;o+n<=i.length&&(i[o+n-1]??0)<e;)o+=n,n*=2;let r=Math.min(o+n-1,i.length);for(;o<r;){let s=o+r>>1;(i[s]??0)<e?o=s+1:r=s}return o}function Re(i,e){let t=N(i.end,e),o=Math.max((i.start[t]??1/0)-e,0),n=e-(i.end[t-1]??-1/0);return o<=n?[t,o]:[t-1,n]}var he=10,W=4,Gt=new WeakMap;function mt(i){let e=[1,3,5].map(t=>Number.parseInt(i.slice(t,t+2),16));return new Uint32Array(new Uint8Array([...e,255]).buffer)[0]??0}function de(i){return U(Gt,i,()=>{let e=[...i.categories,i.border],t=(n,r)=>mt(Ve(i.canvas,F(e,n),r)),o=n=>t(Math.floor(n/W),.35+.09*(n%W));return{wide:Uint32Array.from(e,(n,r)=>t(r,i.dark?.5:.4)),faded:Uint32Array.from(e,()=>t(he,i.dark?.4:.24)),thin:Uint32Array.from({length:e.length*W},(n,r)=>o(r)),accent:mt(i.accent)}})}var z=128,Ie=40,me=8,Vt=8e3,pe=class{perPixel=0;#e=new Map;#t=0;#o=[];dropIfStale({axis:e,tracks:t,slots:o,found:n,marked:r},s){let a=[t,o,n,r,s];(Math.abs(this.perPixel/e.perPixel-1)>1e-4||this.#t>Vt||a.some((l,h)=>l!==this.#o[h]))&&(this.#e.clear(),[this.#t,this.#o,this.perPixel]=[0,a,e.perPixel])}get(e,t,o,n){let r=U(this.#e,o,()=>new Map);return U(r,n,()=>this.#r(e,t,o,n))}#r({slots:e,found:t,marked:o},n,r,s){let[{perPixel:a},c,l]=[this,de(n),z+2*me],[h,d]=[new Uint32Array(2*l),[]],[p,u]=[t?.countsBefore(r),o?.countsBefore(r)],f=(s*z-me+.5)*a;Ce(r,f,a,l,(v,g,m,b,S,T)=>{let L=r.label[S]??0,y=e[L]??0,M=g-v>3,E=M?g-1:g,k=Math.min(Math.floor(T*W),W-1),R=M?c.wide[y]:c.thin[y*W+k];p&&p[m]===p[b]?R=c.faded[y]:t&&!t.has(L)&&(R=c.accent);for(let O=v;O<E;O++)h[O]=R??0;u&&u[m]!==u[b]&&h.fill(c.accent,l+v,l+E);let H=(r.end[m]??0)-(r.start[m]??0);M&&H>=Ie*a&&d.push(m)}),this.#t++;let x=v=>h.subarray(v+me,v+me+z);return{fill:x(0),marks:x(l),long:d}}};function Ce(i,e,t,o,n){let{start:r,end:s,busy:a}=i,c=Math.floor(e/t),l=N(s,c*t),h=0;for(;l<r.length;){let d=Math.max(Math.floor((r[l]??0)/t)-c,h);if(d>=o)return;let p=Math.floor((s[l]??0)/t)-c;if(p-d>1){h=Math.min(p,o),n(d,h,l,l+1,l,1),l++;continue}let u=N(r,(c+d+1)*t,l+1);u-l>1&&Math.floor((s[u-1]??0)/t)-c-d>2&&u--;let f=a[l]??0,x=(a[u]??0)-f,v=u-l>1?N(a,f+x/2,l+1)-1:l;h=d+1,n(d,h,l,u,v,Math.min(x/t,1)),l=u}}function pt({scene:i,data:e}){let{axis:t,current:o,marked:n}=i,r=i.visibleLines(),s=[];for(let l of r){let[{row:h,height:d,track:p},u]=[l,i.top(l)];h&&Ce(h,t.low,t.perPixel,t.end-t.start,(f,x,v,g,m)=>{let b=h.label[m]??0;s.push({name:e.labels.name[b],node:e.labels.nodes[b]?.[0]??null,track:p.name,spans:g-v,slot:i.slots[b],x:t.start+f,y:u,width:x-f,height:d,marked:n?.has(b)??!1,current:o?.row===h&&v<=o.index&&o.index<g})})}let a=r.filter(({row:l})=>!l).map(l=>({name:l.track.name,y:i.top(l)}));return{window:[t.low/e.ticks,t.high/e.ticks],pixels:[t.start,t.end],headers:a,bars:s}}function Oe(i,e){let t=new Map(i);return se(e.flatMap(o=>t.get(o)??[]))}function ut(i,e,t){let o=()=>document.querySelector(".ow-view:not(.ow-storage)"),n=()=>o()?.querySelector("select[aria-label=Method]"),[r,s]=[!1,""],a=l=>{let h=e.find(({theirs:f})=>f===(n()?.value||f));if(r||!h)return;let[d=[]]=l.detail.ids,p=Oe(h.there,i.get("selected")??[]);if(!s&&JSON.stringify(p)===JSON.stringify(d))return;let u=Oe(h.back,d);s=JSON.stringify([h.ours,u]),i.set({method:h.ours,selected:u})},c=async()=>{let[l,h,d]=[i.get("method"),i.get("selected")??[],n()],p=e.find(({ours:u})=>u===l);!p||s===JSON.stringify([l,h])||([r,s]=[!0,""],d?.value&&d.value!==p.theirs&&(d.value=p.theirs,d.dispatchEvent(new Event("change")),await new Promise(requestAnimationFrame)),o()?.choose(0,Oe(p.there,h)),r=!1)};document.addEventListener("ow-select",a,{signal:t}),i.watch(["method","selected"],c,t)}function ft(i,e,t,o){Kt(i,e,o);let n=r=>{let s=r.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,c]=[r.deltaX*s,r.deltaY*s];if(r.ctrlKey||r.metaKey)e.zoom(Math.exp(-Math.sign(c)*Math.min(Math.abs(c)/100,.25)),r.offsetX,r.offsetY);else if(!(t||i.matches(":focus"))||!e.scroll(a,c))return;r.preventDefault()};i.addEventListener("wheel",n,{passive:!1,signal:o})}function Kt(i,e,t){let o,n=!1,r=h=>{h.button===0&&(o={x:h.clientX,y:h.clientY,dragging:!1},i.setPointerCapture(h.pointerId))},s=h=>{if(!o)return e.hover(h.offsetX,h.offsetY);let[d,p]=[h.clientX-o.x,h.clientY-o.y];!o.dragging&&Math.hypot(d,p)<4||(o={x:h.clientX,y:h.clientY,dragging:!0},e.drag(d,p))},a=h=>{h.preventDefault(),h.stopPropagation(),i.focus({preventScroll:!0})},c=()=>{n=o?.dragging??!1,o=void 0},l=h=>{!n&&h.detail<2&&e.click(h.offsetX,h.offsetY,h.shiftKey)};i.addEventListener("pointerdown",r,{signal:t}),i.addEventListener("pointermove",s,{signal:t}),i.addEventListener("mousedown",a,{signal:t}),i.addEventListener("click",l,{signal:t}),i.addEventListener("pointerup",c,{signal:t}),i.addEventListener("pointercancel",c,{signal:t}),i.addEventListener("pointerleave",()=>e.leave(),{signal:t})}var[I,X,Pe,He,Y]=[34,22,22,8,12],$=I+X,jt=3,ue=class{constructor(e){this.axis=e}axis;tracks=[];lines=[];closed=new Set;scroll=0;width=0;height=0;slots=[];range;current;found;marked;get visibleHeight(){return Math.max(this.height-$,1)}get contentHeight(){let e=this.lines.at(-1);return e?e.y+e.height+4:0}layOut(){let e=this.tracks.reduce((r,s)=>r+s.rows.length,0),t=A(Math.floor((this.visibleHeight-4-Pe*this.tracks.length)/e),18,26),o=0;this.lines=this.tracks.flatMap(r=>[void 0,...this.closed.has(r.id)?[]:r.rows].map(s=>{let a=s?t:Pe;return o+=a,{track:r,row:s,y:o-a,height:a}}));let n=this.contentHeight>this.visibleHeight?Y:He;Object.assign(this.axis,{start:He,end:Math.max(this.width-n,He+1)}),this.scrollBy(0)}scrollBy(e){let t=this.scroll;return this.scroll=A(t+e,0,this.contentHeight-this.visibleHeight),this.scroll!==t}top(e){return $+e.y-Math.round(this.scroll)}visibleLines(){let[e,t]=[this.scroll,this.scroll+this.visibleHeight];return this.lines.filter(({y:o,height:n})=>o+n>e&&o<t)}lineAt(e){return e<$?void 0:this.visibleLines().find(t=>e<this.top(t)+t.height)}spanAt(e,t){let o=this.lineAt(t);if(!o?.row)return;let[n,r]=Re(o.row,this.axis.toValue(e));return r<=jt*this.axis.perPixel?{track:o.track,row:o.row,index:n}:void 0}reveal(e,t){let[{axis:o},n,r]=[this,P(e),B(e)];this.closed.delete(e.track.id)&&this.layOut(),t&&r>n&&r-n<2*o.perPixel&&o.frame([n,r],20),o.reveal(n,r);let s=this.lines.find(({row:a})=>a===e.row);s&&(this.scroll=A(this.scroll,s.y+s.height+4-this.visibleHeight,s.y-Pe),this.scrollBy(0))}neighbour(e,t,o){let{axis:n}=this;if(e&&t){let h=e.index+t;return h>=0&&h<e.row.start.length?{...e,index:h}:void 0}let r=(e?this.lines:this.visibleLines()).filter(({row:h})=>h),s=r[e?r.findIndex(({row:h})=>h===e.row)+o:0];if(!s?.row)return;let[a,c]=e?[P(e),B(e)]:[n.low,n.high],l=(Math.max(a,n.low)+Math.min(c,n.high))/2;return{track:s.track,row:s.row,index:Re(s.row,l)[0]}}};var fe=60;function wt(i){let{scene:e}=i,t=n=>(...r)=>(i.moved(),n(...r)),o=t(n=>{let r=n.some(s=>!e.closed.has(s));for(let s of n)r?e.closed.add(s):e.closed.delete(s);e.layOut()});return{pan:t((n,r)=>[n!==0&&e.axis.pan(n),e.scrollBy(-r)].includes(!0)),zoom:t((n,r)=>e.axis.zoom(n,r)),frame:t((n,r)=>e.axis.frame(n,r)),fit:t(()=>e.axis.fit()),toggle:o,toggleAll:()=>o(e.tracks.map(({id:n})=>n))}}function gt(i,{pan:e,zoom:t,frame:o,toggle:n}){let{scene:r,frame:s,surface:a,details:c}=i,[{canvas:l},{signal:h}]=[a,s],d={mode:"pan",x:0,time:0,ranging:!1},p=(y,M,E=!1)=>M<I?"overview":M<$||E?"range":y>r.axis.end&&r.contentHeight>r.visibleHeight?"scrollbar":"pan",u=y=>A(r.axis.toValue(y),r.axis.low,r.axis.high),f=y=>{let{start:M,end:E,low:k,high:R,whole:H}=r.axis,O=(y-M)/(E-M)*H;o([O-(R-k)/2,O+(R-k)/2],0)};ft(l,{click:(y,M)=>{let[E,k]=[p(y,M),r.lineAt(M)];E==="overview"?f(y):E==="range"?i.setRange():E==="scrollbar"?e(0,r.scroll+r.visibleHeight/2-(M-$)/r.visibleHeight*r.contentHeight):k&&!k.row?n([k.track.id]):i.select(r.spanAt(y,M))},hover:(y,M)=>{let[E,k]=[p(y,M),r.lineAt(M)],R=E==="pan"?r.spanAt(y,M):void 0,H={overview:"ew-resize",range:"col-resize",scrollbar:"default"};l.style.cursor=E!=="pan"?H[E]:R||k&&!k.row?"pointer":"",s.showTooltip(R&&c.tooltipLines(R),y,M)},leave:()=>s.showTooltip(),drag:(y,M)=>{if(d.x+=y,d.mode==="pan")e(y,M);else if(d.mode==="scrollbar")e(0,-M*r.contentHeight/r.visibleHeight);else if(d.mode==="overview")f(d.x);else{let E=u(d.x);r.range=[Math.min(E,d.time),Math.max(E,d.time)],d.ranging=!0,e(0,0)}},scroll:(y,M)=>e(-y,-M),zoom:t},s.ownsWheel,h);let S=({offsetX:y,offsetY:M,shiftKey:E})=>{d={mode:p(y,M,E),x:y,time:u(y),ranging:!1}},T=()=>{d.ranging&&i.setRange(r.range),d.ranging=!1},L=({offsetX:y,offsetY:M})=>{let E=r.spanAt(y,M);E&&o([P(E),B(E)],.1)};l.addEventListener("pointerdown",S,{signal:h}),l.addEventListener("lostpointercapture",T,{signal:h}),l.addEventListener("dblclick",L,{signal:h})}function xt(i,e,t){let[{scene:o},{pan:n,zoom:r,frame:s,fit:a,toggle:c,toggleAll:l}]=[i,e],h=(g,m)=>()=>i.revealAndSelect(o.neighbour(o.current,g,m)),d=()=>o.current&&[P(o.current),B(o.current)],p=g=>()=>{let[[m,b]=[Number.NaN,0],{axis:S}]=[d(),o],T=(m+b)/2;r(g,T>=S.low&&T<=S.high?S.toPixel(T):void 0)},[u,f]=[p(1.3),p(1/1.3)],[x,v]=[()=>{n(fe,0)},()=>{n(-fe,0)}];V(i.surface.canvas,{...t,"+":u,"=":u,w:u,"-":f,s:f,f:a,Home:a,a:x,d:v,"Shift+ArrowLeft":x,"Shift+ArrowRight":v,ArrowLeft:h(-1,0),ArrowRight:h(1,0),ArrowUp:h(0,-1),ArrowDown:h(0,1),"Shift+ArrowUp":()=>{n(0,fe)},"Shift+ArrowDown":()=>{n(0,-fe)},PageUp:()=>n(0,o.visibleHeight*.9),PageDown:()=>n(0,-o.visibleHeight*.9),r:()=>s(o.axis.info.first),z:()=>s(d()??o.range??o.axis.info.first,.1),m:()=>i.setRange(d()??[o.axis.low,o.axis.high]),c:l,Enter:()=>o.current!==void 0&&c([o.current.track.id]),Escape:()=>o.marked?i.select():o.range!==void 0&&i.setRange()})}var bt=`.ow-timeline {
  --ow-10: var(--ow-border);
}
.ow-timeline.ow-bare :is(.ow-details, .ow-footer) {
  display: none;
}
.ow-view.ow-timeline .ow-title {
  flex: 0 1 auto;
  max-width: 220px;
}
.ow-timeline .ow-title strong {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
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
/* A kernel's name tells most at its front, unlike a path. */
.ow-view.ow-timeline .ow-rank .ow-front {
  direction: ltr;
}
.ow-view.ow-timeline section > .ow-lead-in {
  margin-top: -6px;
  padding-top: 0;
}
.ow-view.ow-timeline .ow-details th[scope="row"] {
  width: 76px;
}
`;var _e=.85,Xt=.6,Yt=1.25,C=8,we=80,ge=class{x=0;y=0;scale=1;width=0;height=0;hasMinimap=!1;get minimapWidth(){return this.hasMinimap?this.width<480?26:56:0}get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:t,width:o,height:n}){let r=this.scale;return{x:(e-this.x)/r,y:(t-this.y)/r,width:o/r,height:n/r}}toCanvas({x:e,y:t,width:o,height:n}){let r=this.scale;return{x:e*r+this.x,y:t*r+this.y,width:o*r,height:n*r}}fit(e){this.showTop(e,this.#e(e))}zoomTo(e){this.scale=this.#e({width:e.width+60,height:e.height+40}),this.centre(e)}get pose(){return[(this.width/2-this.x)/this.scale,-this.y/this.scale,this.scale]}set pose([e,t,o]){Object.assign(this,{x:this.width/2-e*o,y:-t*o,scale:o})}isVisible(e){return ze(e,this.area)}fitReadably(e){let t=this.#e(e);if(t>_e*.85){this.showTop(e,t);return}let o=(this.width-this.minimapWidth-2*C)/e.width;this.showTop(e,o>=Xt?Math.min(o,_e):_e)}zoom(e,t,o,n){let r=A(this.scale*e,Math.min(this.#e(n),this.scale,.3),4);this.rescale(r,t,o)}rescale(e,t,o){this.x=t-(t-this.x)*e/this.scale,this.y=o-(o-this.y)*e/this.scale,this.scale=e}drag(e,t,o){this.x=A(this.x+e,we-o.width*this.scale,this.width-we),this.y=A(this.y+t,we-o.height*this.scale,this.height-we)}scroll(e,t,o){let n=(a,c,l,h)=>A(a-c,Math.min(a,l-C-h*this.scale),Math.max(a,C)),{x:r,y:s}=this;return this.x=n(r,e,this.width-this.minimapWidth,o.width),this.y=n(s,t,this.height,o.height),r!==this.x||s!==this.y}centre(e){let{x:t,y:o,width:n,height:r}=this.toCanvas(e);this.x+=(this.width-n)/2-t,this.y+=Math.max((this.height-r)/2,2*C)-o}show(e){let{x:t,y:o}=this,n=this.toCanvas(e),r=n.height>this.height?4*C:n.height;this.centre(e),n.x>=0&&n.x+n.width<=this.width-this.minimapWidth&&(this.x=t),n.y>=0&&n.y+r<=this.height&&(this.y=o)}scrollIntoView(e){let{x:t,y:o,width:n,height:r}=this.toCanvas(e),s=this.width-this.minimapWidth-C-n;s>C&&(this.x+=A(t,C,s)-t),this.y+=A(o,C,this.height-C-r)-o}removeEmptySpace(e){let t=(n,r,s)=>s+2*C<=r?(r-s)/2:A(n,r-C-s,C),o=e.height*this.scale>this.height||e.width*this.scale>this.width;this.x=t(this.x,this.width-(o?this.minimapWidth:0),e.width*this.scale),this.y=t(this.y,this.height,e.height*this.scale)}showTop(e,t){this.scale=t,this.x=Math.max(C,(this.width-e.width*t)/2),this.y=Math.max(C,(this.height-e.height*t)/2)}#e({width:e,height:t}){let[o,n]=[this.width-2*C,this.height-2*C];return A(Math.min(o/e,n/t),1e-6,Yt)}};var De,vt="";function J(i){let e=i.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}var xe=class{constructor(e,t,o){this.paint=t;let n=new ResizeObserver(()=>{let{clientWidth:s,clientHeight:a}=this.element;if(!s||!a)return;if(s===this.camera.width&&a===this.camera.height)return this.repaint();let c=this.camera.area;Object.assign(this.camera,{width:s,height:a}),e(c),this.paintNow()});n.observe(this.element);let r=new IntersectionObserver(()=>this.repaint());r.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:o}),o.addEventListener("abort",()=>{n.disconnect(),r.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=this.camera.width=0})}paint;canvas=w("canvas",{tabindex:"0",role:"application"});element=w("div",{class:"ow-viewport"},this.canvas);camera=new ge;context=J(this.canvas);#e=0;repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.camera.width&&this.paintNow()})}measure(e,t){return De??=Object.assign(J(w("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),vt!==t&&(De.font=vt=t),De.measureText(e).width}paintNow(){for(let e of["width","height"]){let t=Math.round(this.camera[e]*devicePixelRatio);this.canvas[e]!==t&&(this.canvas[e]=t)}this.paint()}};var Jt=new Intl.NumberFormat("en",{maximumFractionDigits:20}),Ne=(i,e)=>Number(i.toPrecision(e));function Zt(i,e){return(i<0?"\u2212":"")+(Number.isFinite(i)?e(Math.abs(i)):"\u221E")}function be(i,e,t){return Zt(i,o=>{let n=e;for(;o<1&&Ne(o,n)===1&&n<15;)n++;let[r,s]=Ne(o,n).toExponential().split("e"),a=Number(s);return(t===""||t==="B")&&n<=a&&a<15?`${+`${r}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(n,6)?`${r}e${a}`:Jt.format(Ne(o,Math.max(n,a+1)))})}function yt(i,e){let t=100*i/(e||1);return i>0&&t<.1?"<0.1%":i<e&&t>99.9?">99.9%":`${Number(t.toFixed(1))}%`}function Tt(i,e){let t=([n,r])=>w("tr",{},w("th",{scope:"row"},n),w("td",{},r)),o=w("tbody",{},...e.map(t));return w("section",{},w("h4",{},i),e.length>0&&w("table",{},o))}var Qt=5e4,Mt=8;function Z({name:i,node:e,module:t,op:o,role:n},r){let[s,a=""]=[t[r],i[r]];if(n[r]!=="kernel")return n[r]==="summary"&&s||a;let c=o[r]||a;return s?s.endsWith(c)?s:`${s} \xB7 ${c}`:e[r]||a}var ve=class{constructor(e,t){this.labels=e;this.measure=t}labels;measure;#e=new Map;fit(e,t){let o=Math.min(Math.floor(t/Mt),127);return this.#e.size>Qt&&this.#e.clear(),U(this.#e,e*128+o,()=>this.#t(e,o*Mt))}#t(e,t){let{name:o,module:n,role:r}=this.labels,[s,a=""]=[r[e]==="kernel",o[e]],c=(s?Z(this.labels,e):a).slice(0,300),l=s&&n[e],h=l||c,d=[...h.matchAll(l?/(?<=\.)\D/g:/(?<=^\w+::|^aten_)/g)],p=l?"\u2026":"",u=d.map(({index:g})=>p+h.slice(g)),f=[c,h,...u].find(g=>this.measure(g)<=t);if(f!==void 0)return f;let x=h.slice(d.at(-1)?.index);if(this.measure(x)<=t)return x;let v=Math.floor(x.length*t/this.measure(x));for(;v>2&&this.measure(`${x.slice(0,v)}\u2026`)>t;)v--;return v>2?`${x.slice(0,v)}\u2026`:""}};function St(i,{start:e,end:t,label:o},n,[r,s]){let[a,c]=[new Float64Array(n.length),new Int32Array(n.length)];for(let l of eo(i,e,t)){let h=[],d=r,p=u=>{for(;h.length&&d<u;){let f=h[h.length-1]??0,[x,v]=[o[f]??0,Math.min(t[f]??0,u)];v>d&&(a[x]=(a[x]??0)+v-d,d=v),(t[f]??0)<=u&&h.pop()}d=Math.max(d,u)};for(let u of l){let f=e[u]??0,x=t[u]??0,v=o[u]??0;if(f>s)break;!(f===x?f>=r:x>r&&f<s)||n[v]==="summary"||(p(f),h.push(u),c[v]=(c[v]??0)+1)}p(s)}return{own:a,calls:c}}function eo(i,e,t){let o=(n,r)=>(e[n]??0)-(e[r]??0)||(t[r]??0)-(t[n]??0)||n-r;return[...Ue(i,({thread:n})=>n).values()].map(n=>n.length===1?F(n,0).spans:n.flatMap(({spans:r})=>[...r]).sort(o))}function kt({own:i,calls:e},{name:t,node:o,module:n,role:r}){let s=new Map,a=[...e.keys()].filter(c=>e[c]);for(let c of a.sort((l,h)=>(i[h]??0)-(i[l]??0))){let l=[r[c],t[c],o[c],n[c]].join("\0"),h=s.get(l)??{labels:[],own:0,calls:0};s.set(l,h),h.labels.push(c),h.own+=i[c]??0,h.calls+=e[c]??0}return[...s.values()].sort((c,l)=>l.own-c.own)}var $e=100;function Be(i){return w("section",{},w("p",{class:"ow-muted"},i))}var ye=class{constructor(e,t,o){this.scene=e;this.labels=t;this.columns=o}scene;labels;columns;#e;tooltipLines(e){let t=["kernel","duration","backend","note"],o=this.#t(e).filter(([n])=>t.includes(n));return[Z(this.labels,K(e)),...o.map(n=>n.join(": "))]}spanSection(e){let[{axis:t,tracks:o},n]=[this.scene,K(e)],[r,s]=[0,0];for(let c of o.flatMap(({rows:l})=>l))for(let l=c.label.indexOf(n);l>=0;l=c.label.indexOf(n,l+1))r++,s+=(c.end[l]??0)-(c.start[l]??0);let a=this.#t(e);return r>1&&a.splice(1,0,["mean",`${t.formatDuration(s/r)} in ${G(r,"call")}`]),Tt(Z(this.labels,n),a)}totalsSection(e){let{axis:t,range:o,tracks:n,slots:r}=this.scene,s=[n,o?.[0],o?.[1]];if(!this.#e?.key.every((m,b)=>m===s[b])){let m=St(n,this.columns,this.labels.role,o??[0,1/0]);this.#e={key:s,totalsSection:kt(m,this.labels)}}let{totalsSection:a}=this.#e,c=a.reduce((m,{own:b})=>m+b,0),l=({labels:m,own:b,calls:S})=>{let[T=0]=m,L=Z(this.labels,T),y=this.labels.role[T]==="scope",M=`${L}${y?", without the spans inside it":""}: ${G(S,"call")}`;return ae({class:"ow-rank",title:M},()=>e(m),le(r[T]??0),w("span",L===this.labels.name[T]?{class:"ow-front"}:{},w("bdi",{},L)),w("b",{},t.formatDuration(b)),w("b",{class:"ow-muted"},yt(b,c)))},h=o?`Range of ${t.formatDuration(o[1]-o[0])}`:"Whole trace",d=t.info.unit==="us"?"Own time":"Own cycles",p=m=>this.labels.role[this.columns.label[m]??0]!=="summary",u=n.filter(({spans:m})=>m.some(p)),f=new Set(u.map(({thread:m})=>m)).size>1?", summed over tracks":"",x=a.length?`${d} by name: ${t.formatDuration(c)}${f}`:"Nothing ran here.",v=a.length-$e,g=t.formatDuration(a.slice($e).reduce((m,{own:b})=>m+b,0));return w("section",{"aria-label":"Totals"},w("h4",{},h),w("p",{class:"ow-muted ow-lead-in"},x),...a.slice(0,$e).map(l),v>0&&w("p",{class:"ow-muted"},`${g} in ${G(v,"smaller one")}: see .totals`))}#t(e){let[{axis:t},{name:o,module:n,op:r,backend:s,nodes:a,role:c}]=[this.scene,this.labels],[l,h]=[K(e),B(e)-P(e)],[d,...p]=a[l]??[];return[["duration",t.formatDuration(h)],["start",t.formatTime(P(e),Math.min(h,t.high-t.low)/100)],["kernel",c[l]==="kernel"&&Z(this.labels,l)!==o[l]&&o[l]],["op",!n[l]&&r[l]!==o[l]&&r[l]],["backend",s[l]],["node",d&&d+(p.length?` and ${p.length} more`:"")],["track",e.track.name],["note",c[l]==="summary"&&"Not in totals: it covers time that other spans count."]].filter(f=>!!f[1])}};var Te=class{constructor(e){this.names=e}names;#e=J(w("canvas"));#t=new pe;#o=new ImageData(1,1);paint(e,t,o,n){let[{axis:r,found:s,marked:a},c]=[t,this.#t];c.dropIfStale(t,o);let[l,h]=[r.end-r.start,Math.floor(r.low/c.perPixel)],[d,p]=[Math.floor(h/z),Math.ceil(l/z)+1],u=n.flatMap(m=>{let b=m.row??(t.closed.has(m.track.id)?m.track.rows[0]:void 0);return b?{line:m,row:b}:[]}),f=this.#r(p*z,2*u.length),x=[];u.forEach(({line:m,row:b},S)=>{let T=-1;for(let L=0;L<p;L++){let{fill:y,marks:M,long:E}=c.get(t,o,b,d+L);f.set(y,(2*S*p+L)*z),a&&f.set(M,((2*S+1)*p+L)*z);for(let k of E){if(k<=T||!m.row)continue;T=k;let R=Math.max(Math.floor((b.start[k]??0)/c.perPixel)-h,0),H=Math.min(Math.floor((b.end[k]??0)/c.perPixel)-h,l);if(H-R<Ie)continue;let[O,ee]=[b.label[k]??0,t.top(m)+m.height/2];x.push([this.names.fit(O,H-R-7),R+4,ee,s?.has(O)===!1])}}}),this.#e.putImageData(this.#o,0,0),e.imageSmoothingEnabled=!1;let v=h-d*z,g=(m,b,S)=>e.drawImage(this.#e.canvas,v,m,l,1,r.start,b,l,S);u.forEach(({line:m},b)=>{let[S,T]=[t.top(m)+m.height-1,m.row?m.height-1:3];g(2*b,S-T,T),a&&g(2*b+1,S-3,3)});for(let m of[!1,!0]){e.fillStyle=m?o.muted:o.text;for(let[b,S,T,L]of x)L===m&&e.fillText(b,r.start+S,T)}}#r(e,t){return(this.#o.width!==e||this.#o.height<t)&&(this.#o=new ImageData(e,t+4),Object.assign(this.#e.canvas,{width:e,height:t+4})),new Uint32Array(this.#o.data.buffer)}};var ie=he+1,We=4,Me=class{#e=w("canvas");#t=[];picture(e,t){let{axis:o,tracks:n,slots:r,found:s,marked:a}=e,c=[o,o.end,n,r,s??a,t];return c.some((l,h)=>l!==this.#t[h])&&this.#o(e,t),this.#t=c,this.#e}#o({axis:e,tracks:t,slots:o,found:n,marked:r},s){let[a,c,l]=[e.end-e.start,I,de(s)],h=new ImageData(a,c),[d,p]=[new Uint32Array(h.data.buffer),new Float32Array(a*ie)],u=e.whole/a;for(let g of t.flatMap(({rows:m})=>m)){let m=(n??r)?.countsBefore(g),[b,S]=[0,0];for(let T=0;T<a;T++){let L=(T+1)*u,y=N(g.start,T+1<a?L:1/0,b),M=(g.busy[y]??0)-Math.max((g.end[y-1]??0)-L,0),E=Math.max(M-S,0)/u,k=N(g.busy,(S+M)/2,b)-1,R=o[g.label[Math.max(k,0)]??0]??0,[H,O]=[T*ie+R,p[T*ie+R]??0];if(p[H]=R===he?Math.max(O,E/8):O+E,m?.[b]!==m?.[y])for(let ee=0;ee<We;ee++)d[ee*a+T]=l.accent;[b,S]=[y,M]}}let f=g=>p.subarray(g*ie,(g+1)*ie),x=0;for(let g=0;g<a;g++)x=Math.max(x,f(g).reduce((m,b)=>m+b));for(let g=0;g<a;g++){let[m,b]=[0,0];f(g).forEach((S,T)=>{for(m+=S;S&&b<Math.round(m/x*(c-We-2));b++)d[(c-1-b)*a+g]=l.thin[T*W+W-1]??0})}let{runs:v}=e.info;for(let{start:g}of v.length*8<a?v.slice(1):[])for(let m=We;m<c;m++)d[m*a+Math.floor(g/u)]=0;J(Object.assign(this.#e,{width:a,height:c})).putImageData(h,0,0)}};var Q='11px Inter, system-ui, -apple-system, "Segoe UI", sans-serif';function to(i,e){let[{axis:t},o]=[i,i.lines.find(({row:a})=>a===e.row)],n=a=>A(t.toPixel(a),-8,i.width+8),[r,s]=[n(P(e)),n(B(e))];return o&&{x:r,y:i.top(o),width:s-r,height:o.height-1}}var Se=class{constructor(e,t,o){this.surface=e;this.scene=t;this.#t=new Te(new ve(o,n=>e.measure(n,Q)))}surface;scene;#e=new Me;#t;paint(e){let[{context:t},{scene:o}]=[this.surface,this],{axis:n,width:r,height:s}=o;t.setTransform(devicePixelRatio,0,0,devicePixelRatio,0,0),Object.assign(t,{font:Q,textBaseline:"middle",textAlign:"left"}),this.#n(e.canvas,0,0,r,s);let[a,c]=[o.visibleLines(),n.ticks(n.info.unit==="us"?96:120)],l=c.map(u=>Math.round(n.toPixel(u)));for(let u of l)this.#n(e.group,u,$,1,s);this.#o(e,a),this.#t.paint(t,o,e,a);let h=o.current&&to(o,o.current);Object.assign(t,{strokeStyle:e.text,lineWidth:2}),h&&t.strokeRect(h.x-.5,h.y,Math.max(h.width,2),h.height),this.#n(e.canvas,0,0,r,$),this.#n(e.rule,0,I,r,1),this.#n(e.rule,0,$-1,r,1);let d=(c[1]??1/0)-(c[0]??0),p=this.#s();c.forEach((u,f)=>{let[x,v]=[l[f]??0,n.formatTime(u,Math.min(d,u||1))];this.#n(e.border,x,I+6,1,X-6),t.fillStyle=e.muted;let g=x+4+this.surface.measure(v,Q),m=p&&g>p.from&&x<p.to;g<r&&!m&&t.fillText(v,x+4,I+X/2+1)}),this.#r(e),this.#l(e),this.#a(e)}#o(e,t){let[{context:o},{scene:n}]=[this.surface,this];Object.assign(o,{font:`600 ${Q}`,strokeStyle:e.muted,lineWidth:1.4});for(let r of t.filter(({row:s})=>!s)){let[s,a]=[n.top(r),n.closed.has(r.track.id)],c=s+r.height/2-(a?1:0);this.#n(e.panel,0,s+1,n.width,r.height-2),o.beginPath();let l=a?[[12,-4],[16,0],[12,4]]:[[10,-2],[14,2],[18,-2]];for(let[h=0,d=0]of l)o.lineTo(h,c+d);o.stroke(),o.fillStyle=e.text,o.fillText(r.track.name,24,c+.5)}o.font=Q}#r(e){let[{context:t},{axis:o,range:n}]=[this.surface,this.scene],r=c=>o.start+c/o.whole*(o.end-o.start);t.drawImage(this.#e.picture(this.scene,e),o.start,0);let[s,a]=[Math.floor(r(o.low)),Math.ceil(r(o.high))];if(this.#n(`${e.canvas}70`,o.start,4,s-o.start,I-4),this.#n(`${e.canvas}70`,a,4,o.end-a,I-4),n){let c=r(n[0]);this.#n(`${e.accent}50`,c,0,Math.max(r(n[1])-c,1),I)}Object.assign(t,{strokeStyle:e.text,lineWidth:1}),t.strokeRect(s-.5,1.5,Math.max(a-s,2)+1,I-2)}#s(){let{axis:e,range:t,width:o}=this.scene;if(!t||t[1]<e.low||t[0]>e.high)return;let[n=0,r=0]=t.map(l=>Math.round(A(e.toPixel(l),-2,o+2))),s=e.formatDuration(t[1]-t[0]),a=this.surface.measure(s,Q)+12,c=A((n+r-a)/2,0,o-a);return{left:n,right:r,text:s,x:c,from:Math.min(c,n),to:Math.max(c+a,r+1)}}#l(e){let[t,{height:o}]=[this.#s(),this.scene];if(!t)return;let{left:n,right:r,from:s,to:a}=t;this.#n(`${e.accent}1c`,n,I,r-n,o);for(let c of[n,r])this.#n(e.accent,c,I,1,o);this.#n(e.accent,s,I+3,a-s,X-5),this.surface.context.fillStyle=e.canvas,this.surface.context.fillText(t.text,t.x+6,I+X/2+1)}#a(e){let{contentHeight:t,visibleHeight:o,scroll:n,width:r}=this.scene;if(t<=o)return;let s=Math.max(o*o/t,24),a=$+n/(t-o)*(o-s);this.#n(e.canvas,r-Y,$,Y,o),this.#n(e.border,r-Y+3,a+2,Y-6,s-4)}#n(e,t,o,n,r){this.surface.context.fillStyle=e,this.surface.context.fillRect(t,o,n,r)}};var j=class i{#e;#t=new WeakMap;constructor({name:e},t){this.#e=Uint8Array.from(e,(o,n)=>Number(t(n)))}static of(e,t){let o=t.toLowerCase().split(/\s+/).filter(Boolean);if(!o.length)return;let{name:n,module:r,op:s,backend:a,nodes:c,role:l}=e;return new i(e,h=>{let d=l[h]==="kernel"?c[h]:"",p=`${n[h]} ${r[h]} ${s[h]} ${a[h]} ${d}`.toLowerCase();return o.every(u=>p.includes(u))})}has(e){return this.#e[e]===1}countsBefore(e){return U(this.#t,e,()=>{let t=new Int32Array(e.label.length+1);return e.label.forEach((o,n)=>{t[n+1]=(t[n]??0)+(this.#e[o]??0)}),t})}count(e){return e.flatMap(({rows:t})=>t).reduce((t,o)=>t+(this.countsBefore(o).at(-1)??0),0)}rank(e,t){let[o,n]=typeof t=="number"?[t]:[P(t),t],[r,s]=[0,n!==void 0];for(let a of e.flatMap(({rows:c})=>c)){a===n?.row&&(s=!1);let c=a===n?.row?n.index:N(a.start,s?o+1:o);r+=this.countsBefore(a)[c]??0}return r}at(e,t){let o=e.flatMap(c=>c.rows.map(l=>({track:c,row:l}))),n=c=>o.reduce((l,{row:h})=>l+(this.countsBefore(h)[N(h.start,c)]??0),0),[r,s]=[0,o.reduce((c,{row:l})=>Math.max(c,l.start.at(-1)??0),0)+1];for(let c=Math.floor(s/2);r<c&&c<s;)n(c)<=t?r=c:s=c,c=Math.floor((r+s)/2);let a=t-n(r);for(let{track:c,row:l}of o)for(let h=N(l.start,r);l.start[h]===r;h++)if(this.has(l.label[h]??0)&&a--===0)return{track:c,row:l,index:h}}};var ke=class{constructor(e,t){this.whole=e;this.minLength=t;this.high=e}whole;minLength;low=0;high;start=0;end=1;toPixel(e){return this.start+(e-this.low)/(this.high-this.low)*(this.end-this.start)}toValue(e){return this.low+(e-this.start)/(this.end-this.start)*(this.high-this.low)}pan(e){let t=this.low;return this.#e(this.toValue(this.start-e),this.high-this.low),this.low!==t}zoom(e,t=(this.start+this.end)/2){let o=A((t-this.start)/(this.end-this.start),0,1),n=this.high-this.low,r=Math.min(this.whole,Math.max(this.minLength,n/e));this.#e(this.low+o*(n-r),r)}fit(){this.#e(0,this.whole)}reveal(e,t){let o=this.high-this.low;(t<=this.low||e>=this.high)&&this.#e((e+t-o)/2,o)}ticks(e){let t=Math.max(1,Math.abs(this.end-this.start)),o=Math.max(1,(this.high-this.low)*e/t),n=10**Math.floor(Math.log10(o)),r=n*([1,2,5].find(c=>n*c>=o)??10),s=Math.ceil(this.low/r),a=Math.floor(this.high/r)-s+1;return Array.from({length:a},(c,l)=>(s+l)*r)}#e(e,t){this.low=A(e,0,this.whole-t),this.high=this.low+t}};var Et=[["s",1e6],["ms",1e3],["\xB5s",1]],At=[],Ee=class i extends ke{constructor(t,o){super(t.end||o,i.#e(t,o));this.info=t;this.ticksPerUnit=o}info;ticksPerUnit;static#e({unit:t,end:o},n){return Math.max(t==="cycles"?10*n:n/10,o/1e11)}get perPixel(){return(this.high-this.low)/(this.end-this.start)}frame([t,o],n=.01){let r=Math.max((o-t)*(1+2*n),i.#e(this.info,this.ticksPerUnit)),s=Math.min(r,this.whole);this.low=A((t+o-s)/2,0,this.whole-s),this.high=this.low+s}formatDuration(t){let o=t/this.ticksPerUnit;if(this.info.unit==="cycles")return`${be(o,3,"")} cycles`;let[n,r]=Et.find(([,s])=>o>=s)??["\xB5s",1];return`${be(o/r,3,n)} ${n}`}formatTime(t,o){let n=Et.find(([,l])=>this.high/this.ticksPerUnit>=2*l),[r,s]=this.info.unit==="cycles"?["cycles",1]:n??["\xB5s",1],a=s*this.ticksPerUnit,c=A(Math.ceil(-Math.log10(Math.max(o,1)/a)-1e-9),0,10);return At[c]??=new Intl.NumberFormat("en",{maximumFractionDigits:c}),`${At[c].format(t/a)} ${r}`}};var Lt="Drag on the axis, or with Shift, to select a range. Ctrl and the wheel zoom, a drag pans, and the arrow keys step through the spans.",oo="Tracks that are counted in cycles have an axis of their own, in the Axis menu.",Ae=class{constructor(e,t,o,n){this.data=e;this.columns=t;this.frame=o;this.store=n;let{signal:r}=o,{closed:s,window:[a,...c]=[]}=n.get("_state"),l=new ue(this.#r());this.scene=l,l.closed=new Set(s),a===l.axis.info.unit&&l.axis.frame(c,0);let h=!1,d=()=>{Object.assign(l,{width:p.width,height:p.height}),l.layOut(),!h&&l.current&&!a&&l.reveal(l.current,!0),h=!0};this.surface=new xe(d,()=>x.paint(o.theme),r);let{camera:p,canvas:u,element:f}=this.surface,x=new Se(this.surface,l,e.labels);this.details=new ye(l,e.labels,t),u.ariaLabel=`Timeline. ${Lt}`,o.stage.append(f,this.#e),o.onTheme=()=>this.surface.repaint(),r.addEventListener("abort",()=>clearTimeout(this.#o)),n.watch(["unit","depth"],()=>this.#s(),r),n.watch(["colour_by"],()=>this.#l(),r),n.watch(["range"],()=>this.#a(),r),n.watch(["method","selected"],()=>this.#h(),r)}data;columns;frame;store;scene;surface;details;onChange=()=>{};#e=w("p",{class:"ow-message",hidden:""});#t="";#o=0;moved(){this.frame.showTooltip(),this.surface.repaint(),clearTimeout(this.#o),this.#o=window.setTimeout(()=>{let{axis:e,closed:t}=this.scene,o=[e.info.unit,e.low,e.high];this.store.set({_state:{...this.store.get("_state"),window:o,closed:[...t]}}),this.onChange()},200)}select(e){this.scene.current=e,this.#n(e?[K(e)]:[])}revealAndSelect(e,t=!1){e&&(this.scene.reveal(e,t),this.select(e),this.moved())}setRange(e){let[t=0,o=0]=(e??[]).map(n=>Math.round(n)/this.data.ticks);this.store.set({range:t<o?[t,o]:null}),this.#a()}#r(){let{axes:e,ticks:t}=this.data,o=e.find(({unit:r})=>r===this.store.get("unit"))??F(e,0),n=new Ee(o,t);return n.frame(o.first),n}#s(){let{scene:e,store:t}=this;e.axis.info.unit!==t.get("unit")&&(e.axis=this.#r()),e.tracks=dt(this.data,this.columns,e.axis.info.unit,t.get("depth")),e.current=void 0,e.layOut(),this.#e.textContent="The trace has no spans at this level. Pick a finer one under Depth.",this.#e.hidden=e.tracks.length>0,this.surface.element.hidden=e.tracks.length===0,this.#i()}#l(){let{colours:e,notes:t,axes:o}=this.data,{slots:n=[],legend:r=[]}=e[this.store.get("colour_by")??"op"]??{};this.scene.slots=n,this.frame.showLegend(r,o.length>1?[oo,...t]:t),this.#i()}#a(){let[e,{ticks:t}]=[this.store.get("range"),this.data];this.scene.range=e?[Math.round(e[0]*t),Math.round(e[1]*t)]:void 0,this.#i()}#n(e){let{labels:t,methods:o}=this.data,n=e.find(l=>t.nodes[l]?.length),r=o.find(l=>l===t.method[n??-1])??this.store.get("method"),s=e.filter(l=>t.method[l]===r),a=[...new Set(s.flatMap(l=>t.nodes[l]??[]))],c=new Set(e);this.scene.marked=e.length?new j(t,l=>c.has(l)):void 0,this.#t=JSON.stringify([r,a]),this.store.set({method:r,selected:a}),this.#i()}#h(){let[{scene:e,store:t},{labels:o}]=[this,this.data],[n,r]=[t.get("method"),t.get("selected")??[]];if(this.#t===JSON.stringify([n,r]))return;this.#t=JSON.stringify([n,r]);let s=new Set(r),a=l=>o.method[l]===n&&!!o.nodes[l]?.some(h=>s.has(h));e.marked=r.length?new j(o,a):void 0;let c=new j(o,l=>o.role[l]==="kernel"&&a(l));e.current=r.length?this.#c(c)??this.#c(e.marked):void 0,e.current&&e.width&&(e.reveal(e.current,!0),this.moved()),this.#i()}#c(e){let{tracks:t,axis:o}=this.scene,n=e?.count(t);if(n)return e?.at(t,Math.min(e.rank(t,o.low),n-1))}#i(){let{current:e,marked:t,tracks:o}=this.scene,n=t?.count(o)===0,r=s=>{this.scene.current=void 0,this.#n(s)};this.frame.showDetails(this.surface.canvas,e!==void 0&&this.details.spanSection(e),n&&Be("No span here is known to do the selected nodes' work."),o.length>0&&this.details.totalsSection(r),!e&&Be(Lt)),this.surface.repaint(),this.onChange()}};function Rt(i,e,t){let o=w("div",{class:"ow-popover",role:"group",tabindex:"-1"}),n=l=>{if(o.hidden=!l,s.ariaExpanded=String(l),!l)return;o.replaceChildren(...t(r));let h=a.closest(".ow-toolbar")?.clientWidth??0;o.classList.toggle("ow-leftwards",a.offsetLeft>h/2),o.focus({preventScroll:!0})},r=()=>{s.focus({preventScroll:!0}),n(!1)},s=_(i,e,()=>n(!!o.hidden)),a=w("div",{class:"ow-anchor"},s,o);a.addEventListener("focusout",({relatedTarget:l})=>{a.contains(l)||n(!1)});let c=l=>{let h=[...o.querySelectorAll("button, input")],d=h.findIndex(p=>p.matches(":focus"));h.at((Math.max(d,l<0?0:-1)+l)%h.length)?.focus()};return V(o,{Escape:r,ArrowDown:()=>c(1),ArrowUp:()=>c(-1)}),n(!1),a}var no=[1,2,3,4,6,8,12,16,24,32,64,128],ro=[["Zoom","Ctrl+wheel, + and -, w and s"],["Pan","Drag, a and d, Shift+arrows"],["Select a span","Click, arrows"],["Zoom to it","Double click, z"],["Select a range","Drag on the axis, Shift+drag, m"],["Search; next, previous","/; n, p"],["Whole trace, first view","f, r"],["Close a track, or all","Click its name, c"],["Clear","Escape"]];function It(i,e,t){let{data:o,store:n,scene:r,frame:s}=i,a=e.row.reduce((f,x)=>Math.max(f,x),0)+1,c=te("Depth",f=>n.set({depth:Number(f)||f})),l=te("Colour by",f=>n.set({colour_by:f})),h=te("Axis",f=>n.set({unit:f,range:null})),d=te("Run",f=>{let x=r.axis.info.runs[Number(f)];x?t.frame([x.start,x.end]):t.fit()});h.element.hidden=o.axes.length<2,l.element.hidden=!o.labels.backend.some(Boolean)&&n.get("colour_by")==="op";let p=()=>ro.map(([f,x])=>w("div",{class:"ow-item"},f,w("kbd",{},x)));s.tools.before(w("div",{class:"ow-cluster ow-menus"},...[h,d,c,l].map(f=>f.element))),s.tools.prepend(_("Zoom out",D.zoomOut,()=>t.zoom(1/1.3)),_("Zoom in",D.zoomIn,()=>t.zoom(1.3)),_("Show the whole trace",D.fit,()=>t.fit()),_("Close or open all tracks",D.groups,()=>t.toggleAll()),w("span",{class:"ow-divider"}),Rt("Controls",D.help,p));let u="";return()=>{let[{axis:f},x]=[r,n.get("depth")],{runs:v,unit:g}=f.info,m=f.high-f.low,b=v.findIndex(({start:k,end:R})=>Math.min(R,f.high)-Math.max(k,f.low)>.9*m),S=b>=0?`${b}`:m>=f.whole?"all":"some",T=JSON.stringify([x,g,S,n.get("colour_by")]);if(T===u)return;u=T;let L=se([...no.filter(k=>k<a),...typeof x=="number"?[x]:[]]),y=ce.map(k=>[k,`Down to ${k}s`]);c.show([...y,...L.map(k=>[`${k}`,G(k,"row")])],`${x}`),l.show([["op","Colour by op"],["backend","Colour by backend"]],n.get("colour_by")??"op"),h.show([["us","Time"],["cycles","Cycles"]],g);let M=v.map(({name:k,start:R,end:H},O)=>[`${O}`,`${k}, ${f.formatDuration(H-R)}`]),E=S==="some"?[["some","Go to a run"]]:[];d.show([...E,["all","All runs"],...M],S),d.element.hidden=v.length===0}}function Ct(i){let{scene:e,data:t,surface:o}=i,r=w("input",{"aria-label":"Search",placeholder:"Search spans",spellcheck:"false"}),s=w("span",{class:"ow-count ow-muted",role:"status"}),a=()=>e.current!==void 0&&e.found?.has(K(e.current)),c=()=>{let{found:g,tracks:m,current:b}=e;if(u.hidden=!g,!g)return;let S=g.count(m),T=b&&a()&&(g.rank(m,b)+1).toLocaleString("en");s.textContent=T?`${T} of ${S.toLocaleString("en")}`:G(S,"span")},l=()=>{e.found=j.of(t.labels,r.value),o.repaint(),c()},h=g=>()=>{let{found:m,tracks:b,current:S,axis:T}=e,L=m?.count(b);if(!m||!L)return;let y=m.rank(b,S??T.low)+(g>0&&!a()?0:g);i.revealAndSelect(m.at(b,(y+L)%L),!0)},[d,p]=[h(1),h(-1)],u=w("div",{class:"ow-cluster",hidden:""},_("Previous match",D.previous,p),_("Next match",D.next,d),s),f=()=>{r.value="",l(),o.canvas.focus({preventScroll:!0})};return r.addEventListener("input",l),V(r,{Enter:d,"Shift+Enter":p,ArrowDown:d,ArrowUp:p,Escape:f}),{elements:[w("label",{class:"ow-search"},Le(D.search),r),u],keys:{"/":()=>r.focus({preventScroll:!0}),n:d,p},update:c}}var io="This trace has no spans. Check that the profiler was on while the model ran.";function so(i,e,t,o){let n=new Ae(i,e,t,o),[r,s]=[wt(n),Ct(n)];t.heading.after(...s.elements);let a=It(n,e,r);gt(n,r),xt(n,r,s.keys),n.onChange=()=>{a(),s.update()},a(),t.element.classList.remove("ow-bare"),Object.assign(t.element,{probe:()=>pt(n)})}async function Ot(i,e,t){let o=w("p",{class:"ow-message"},"Reading the trace\u2026");i.element.classList.add("ow-timeline","ow-bare"),i.element.firstElementChild?.after(w("style",{},bt)),i.showLegend([],[]),i.stage.append(o);try{let[n,r]=await Promise.all([ct(t._document),ht(t._columns)]);if(i.signal.aborted)return;i.heading.append(w("strong",{title:n.name},n.name)),i.showLegend([],n.notes),n.axes.length?(so(n,r,i,e),o.remove()):o.textContent=io}catch(n){i.stage.replaceChildren(o),o.role="alert",o.textContent=`The timeline could not be drawn (${n}). Make the view again.`}i.element.dataset.owReady="true"}function ao({model:i,el:e}){let[t,o]=[new AbortController,new ne(i)],n=new oe(o,!1,t.signal);return e.classList.add("ow-host"),e.append(n.element),Ot(n,o,{_document:o.get("_document"),_columns:o.get("_columns")}),at(t,n.element)}async function zr(i,{counterparts:e,...t},{signal:o=new AbortController().signal,ownsWheel:n=!0}={}){let r={_document:t._document.slice(-32),_columns:t._columns.slice(-32)},s=new ne(lt({...t,...r})),a=new oe(s,n,o);i.replaceChildren(a.element),await Ot(a,s,t),e&&ut(s,e,o)}var Ur={render:ao};export{Ur as default,zr as showPage};
