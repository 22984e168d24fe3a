function V(i,e){let o=i[e];if(o===void 0)throw new RangeError(`No entry ${e} among ${i.length}.`);return o}function T(i,e,o){return Math.max(e,Math.min(o,i))}function De(i,e){return i.x<e.x+e.width&&e.x<i.x+i.width&&i.y<e.y+e.height&&e.y<i.y+i.height}function j(i,e,o){let t=i.get(e);return t===void 0&&(t=o(),i.set(e,t)),t}function re(i){return[...new Set(i)]}function z(i,e){return`${i.toLocaleString("en")} ${e}${i===1?"":"s"}`}var It={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},Rt={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},Pt="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",ze=Pt.split(" "),G={light:{...It,dark:!1,categories:ze,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...Rt,dark:!0,categories:ze,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function Fe(i){return[1,3,5].map(e=>Number.parseInt(i.slice(e,e+2),16))}function Ke(i,e,o){let t=Fe(e);return`#${Fe(i).map((r,s)=>Math.round(r+(V(t,s)-r)*o)).map(r=>r.toString(16).padStart(2,"0")).join("")}`}function We({style:i,dataset:e},o){let{dark:t,ramp:n,categories:r,...s}=o;for(let[a,c]of Object.entries({...s,...r}))i.setProperty(`--ow-${a}`,String(c));i.setProperty("--ow-ramp",`linear-gradient(to right, ${n.join()})`),i.colorScheme=e.owTheme=t?"dark":"light"}var $t=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function Ue(i,e){let o=matchMedia("(prefers-color-scheme: dark)"),t=()=>{let{jpThemeLight:r,theme:s,vscodeThemeKind:a}=document.body.dataset,l=(r?r==="false"?"dark":"light":s)??a??(o.matches?"dark":"light");i(l.includes("dark")?G.dark:G.light)},n=new MutationObserver(t);n.observe(document.body,{attributeFilter:$t}),e.addEventListener("abort",()=>n.disconnect()),o.addEventListener("change",t,{signal:e}),t()}var Be=`/* A canvas has no width of its own to offer, so the host claims its share of an HBox. */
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
`;var Ve=`.ow-details {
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
`;var je=`.ow-body {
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
`;var Ge=`.ow-toolbar {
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
`;function u(i,e={},...o){let t=document.createElement(i);for(let[n,r]of Object.entries(e))t.setAttribute(n,r);for(let n of o)n&&t.append(n);return t}function ie(i,e,...o){let t=u("button",{type:"button",...i},...o);return t.addEventListener("click",e),t}function qe(i,e={},...o){let t=document.createElementNS("http://www.w3.org/2000/svg",i);for(let[n,r]of Object.entries(e))t.setAttribute(n,`${r}`);for(let n of o)n&&t.append(n);return t}function Ae(i){return qe("svg",{viewBox:"0 0 16 16"},qe("path",{d:i}))}function R(i,e,o){return ie({class:"ow-icon",title:i,"aria-label":i},o,Ae(e))}function Q(i,e){let o=u("select",{"aria-label":i,title:i});return o.addEventListener("change",()=>e(o.value)),{element:o,show:(n,r)=>{o.replaceChildren(...n.map(([s,a])=>u("option",{value:s},a))),o.value=r}}}var P={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",layers:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var Je=new WeakMap;function Xe(i,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return i?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function K(i,e){Je.set(i,e),i.addEventListener("keydown",o=>{let t=Xe(e,o);!t||t()===!1||(o.preventDefault(),o.stopPropagation())})}function Ye(i){let[{key:e},[o]]=[i,i.composedPath()];return i.ctrlKey||i.metaKey||i.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:o instanceof HTMLCanvasElement||e==="Enter"&&i.shiftKey?!1:o instanceof HTMLSelectElement||o instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function Ze(i,e){i.addEventListener("keydown",t=>Ye(t)&&t.stopPropagation());let o=t=>{let n=t.composedPath();if(!n.includes(i))return;let r=Ye(t)||n.some(s=>Xe(Je.get(s),t));n[0].toggleAttribute("data-lm-suppress-shortcuts",r)};addEventListener("keydown",o,{capture:!0,signal:e})}var zt=200,Qe=40;function et(i,e){let t=u("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),n=s=>{let a=Math.max(zt,Math.round(s));return i.style.height=`${a}px`,t.ariaValueNow=String(a),a},r=0;return t.addEventListener("pointerdown",s=>{s.preventDefault(),r=i.offsetHeight-s.clientY,t.setPointerCapture(s.pointerId)}),t.addEventListener("pointermove",s=>{t.hasPointerCapture(s.pointerId)&&n(r+s.clientY)}),t.addEventListener("lostpointercapture",()=>e(n(i.offsetHeight))),K(t,{ArrowUp:()=>e(n(i.offsetHeight-Qe)),ArrowDown:()=>e(n(i.offsetHeight+Qe))}),t}function tt(i){i.matches(":fullscreen")?document.exitFullscreen():i.matches(".ow-full")||!document.fullscreenEnabled?i.classList.toggle("ow-full"):i.requestFullscreen().catch(()=>i.classList.add("ow-full"))}var ot=`.ow-storage .ow-title {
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
`;var ee=class{constructor(e,o,t){this.store=e;this.ownsWheel=o;this.signal=t;let{element:n}=this,r=this.theme,s=()=>{let{theme:d}=this.kept;this.theme=d?G[d]:r,We(n,this.theme),this.onTheme()},a=()=>{let d=this.theme.dark?"light":"dark";e.keep({theme:G[d]===r?void 0:d})};this.tools.append(R("Light or dark",P.theme,a),R("Fullscreen",P.fullscreen,()=>tt(n)));let c=u("div",{class:"ow-pane"},this.stage);c.append(u("div",{class:"ow-footer"},this.#e));let l=u("aside",{class:"ow-details","aria-label":"Details"},this.panel);n.append(u("style",{},Be+Ge+je+Ve+ot),u("div",{class:"ow-toolbar"},this.heading,this.tools),u("div",{class:"ow-body"},c,l),this.#t,et(n,d=>e.set({height:d})),this.#n),Ze(n,t);let h=()=>{let d=e.get("height");n.style.height=d?`${d}px`:""};e.follow(["height"],h,t),e.follow(["_state"],s,t),Ue(d=>{r=d,s()},t)}store;ownsWheel;signal;element=u("div",{class:"ow-view ow-storage"});heading=u("div",{class:"ow-title"});tools=u("div",{class:"ow-cluster ow-buttons"});stage=u("div",{class:"ow-stage-area"});panel=u("div",{class:"ow-content","aria-live":"polite"});theme=G.light;onTheme=()=>{};#e=u("div",{class:"ow-legend"});#t=u("p",{class:"ow-caveats"});#n=u("div",{class:"ow-tip",role:"tooltip",hidden:""});get kept(){return this.store.get("_state")}keep(e){this.store.keep(e)}explain(e,o){let t=([n,r])=>u("span",{},se(n),r);this.#e.replaceChildren(...e.map(t)),this.#t.textContent=o.join(" "),this.#t.hidden=o.length===0}tip([e,...o]=[],t=0,n=0){let[r,{stage:s,element:a}]=[this.#n,this];if(r.hidden=e===void 0,r.hidden)return;r.replaceChildren(u("strong",{},e),...o.map(h=>u("div",{},h)));let c=s.offsetTop+n+16,l=c+r.offsetHeight<a.clientHeight;r.style.left=`${T(t+12,0,a.clientWidth-r.offsetWidth-4)}px`,r.style.top=`${l?c:Math.max(0,c-26-r.offsetHeight)}px`}describe(e,...o){this.panel.matches(":focus-within")&&e.focus({preventScroll:!0}),this.panel.replaceChildren(...o.filter(t=>t!==!1)),this.panel.scrollTop=0}};function se(i){return u("i",{class:"ow-swatch",style:`--ow-hue: var(--ow-${i})`})}var te=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[o,t]of Object.entries(e))this.model.set(o,t);this.model.save_changes()}keep(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}follow(e,o,t){let n=!1,r=()=>{n||(n=!0,queueMicrotask(()=>{n=!1,t.aborted||o()}))};for(let s of e)this.model.on(`change:${s}`,r),t.addEventListener("abort",()=>this.model.off(`change:${s}`,r));o()}};function nt(i){let o=`ow${[...JSON.stringify(i)].reduce((a,c)=>a*31+c.charCodeAt(0)|0,0)}`,t={...history.state?.[o]},n=new EventTarget,r=0,s=()=>history.replaceState({...history.state,[o]:t},"");return{get:a=>({...i,...t})[a],set(a,c){t[a]=c,n.dispatchEvent(new Event(`change:${String(a)}`))},on:(a,c)=>n.addEventListener(a,c),off:(a,c)=>n.removeEventListener(a,c),save_changes(){clearTimeout(r),r=window.setTimeout(s,100)}}}function rt(i){let e=atob(i),o=new Uint8Array(e.length);for(let n=0;n<e.length;n++)o[n]=e.charCodeAt(n);let t=new Blob([o]).stream().pipeThrough(new DecompressionStream("deflate"));return new Response(t).json()}function Le(i,e){let o=new Map(i);return re(e.flatMap(t=>o.get(t)??[]))}function it(i,e,o){let t=()=>document.querySelector(".ow-view:not(.ow-storage)"),n=()=>t()?.querySelector("select[aria-label=Method]"),[r,s]=[!1,""],a=l=>{let h=e.find(({theirs:p})=>p===(n()?.value||p));if(r||!h)return;let[d=[]]=l.detail.ids,f=Le(h.there,i.get("selected")??[]);if(!s&&JSON.stringify(f)===JSON.stringify(d))return;let w=Le(h.back,d);s=JSON.stringify([h.ours,w]),i.set({method:h.ours,selected:w})},c=async()=>{let[l,h,d]=[i.get("method"),i.get("selected")??[],n()],f=e.find(({ours:w})=>w===l);!f||s===JSON.stringify([l,h])||([r,s]=[!0,""],d?.value&&d.value!==f.theirs&&(d.value=f.theirs,d.dispatchEvent(new Event("change")),await new Promise(requestAnimationFrame)),t()?.choose(0,Le(f.there,h)),r=!1)};document.addEventListener("ow-select",a,{signal:o}),i.follow(["method","selected"],c,o)}var ae=["network","worker","operator","kernel"];async function st(i){let e=atob(i),o=new Uint8Array(e.length);for(let h=0;h<e.length;h++)o[h]=e.charCodeAt(h);let t=new Blob([o]).stream().pipeThrough(new DecompressionStream("deflate")),n=new Uint8Array(await new Response(t).arrayBuffer()),r=n.length/24,s=0,a=h=>{let d=new Uint8Array(r*h);for(let f=0;f<h;f++)for(let w=f;w<d.length;w+=h)d[w]=n[s++]??0;return d.buffer},[c,l]=[new Float64Array(a(8)),new Float64Array(a(8))];for(let h=0,d=0;h<r;h++)d+=c[h]??0,c[h]=d,l[h]=d+(l[h]??0);return{start:c,end:l,label:new Int32Array(a(4)),row:new Int32Array(a(4))}}var W=({row:i,index:e})=>i.label[e]??0,$=({row:i,index:e})=>i.start[e]??0,_=({row:i,index:e})=>i.end[e]??0;function at({tracks:i,labels:e},o,t,n){let[r,s]=typeof n=="number"?[n,1/0]:[1/0,ae.indexOf(n)],a=0;return i.flatMap((c,l)=>{let h=a;if(a+=c.count,c.unit!==t)return[];let d=new Int32Array(c.count),f=0;for(let p=h;p<a;p++)!((e.level[o.label[p]??0]??0)>s)&&(o.row[p]??0)<r&&(d[f++]=p);let w=d.subarray(0,f);return f?{id:l,name:c.name,spans:w,rows:Kt(w,o)}:[]})}function Kt(i,e){let o=[];for(let t of i){let n=e.row[t]??0;o[n]??=[],o[n].push(t)}return o.flatMap(t=>{let{length:n}=t,[r,s]=[new Float64Array(n),new Float64Array(n)],[a,c]=[new Int32Array(n),new Float64Array(n+1)];return t.forEach((l,h)=>{let[d,f]=[e.start[l]??0,e.end[l]??0];r[h]=d,s[h]=f,a[h]=e.label[l]??0,c[h+1]=(c[h]??0)+f-d}),{start:r,end:s,label:a,busy:c}})}function F(i,e,o=0){let[t,n]=[o,1];for(;t+n<=i.length&&(i[t+n-1]??0)<e;)t+=n,n*=2;let r=Math.min(t+n-1,i.length);for(;t<r;){let s=t+r>>1;(i[s]??0)<e?t=s+1:r=s}return t}function Oe(i,e){let o=F(i.end,e),t=Math.max((i.start[o]??1/0)-e,0),n=e-(i.end[o-1]??-1/0);return t<=n?[o,t]:[o-1,n]}function q(i,e,o,t,n){let{start:r,end:s,busy:a}=i,c=Math.floor(e/o),l=F(s,c*o),h=0;for(;l<r.length;){let d=Math.max(Math.floor((r[l]??0)/o)-c,h);if(d>=t)return;let f=Math.floor((s[l]??0)/o)-c;if(f-d>1){h=Math.min(f,t),n(d,h,l,l+1,l,1),l++;continue}let w=F(r,(c+d+1)*o,l+1);w-l>1&&Math.floor((s[w-1]??0)/o)-c-d>2&&w--;let p=a[l]??0,m=(a[w]??0)-p,g=w-l>1?F(a,p+m/2,l+1)-1:l;h=d+1,n(d,h,l,w,g,Math.min(m/o,1)),l=w}}function lt({scene:i,data:e}){let{clock:o,current:t,marked:n}=i,r=i.inSight(),s=[];for(let l of r){let[{row:h,height:d,track:f},w]=[l,i.top(l)];h&&q(h,o.low,o.perPixel,o.end-o.start,(p,m,g,x,y)=>{let k=h.label[y]??0;s.push({name:e.labels.name[k],node:e.labels.nodes[k]?.[0]??null,track:f.name,spans:x-g,slot:i.slots[k],x:o.start+p,y:w,width:m-p,height:d,marked:n?.has(k)??!1,current:t?.row===h&&g<=t.index&&t.index<x})})}let a=r.filter(({row:l})=>!l).map(l=>({name:l.track.name,y:i.top(l)}));return{window:[o.low/e.ticks,o.high/e.ticks],pixels:[o.start,o.end],headers:a,bars:s}}var U=class i{#e;#t=new WeakMap;constructor({name:e},o){this.#e=Uint8Array.from(e,(t,n)=>Number(o(n)))}static of(e,o){let t=o.toLowerCase().split(/\s+/).filter(Boolean);if(!t.length)return;let{name:n,module:r,op:s,backend:a,nodes:c}=e;return new i(e,l=>{let h=`${n[l]} ${r[l]} ${s[l]} ${a[l]} ${c[l]}`.toLowerCase();return t.every(d=>h.includes(d))})}has(e){return this.#e[e]===1}before(e){return j(this.#t,e,()=>{let o=new Int32Array(e.label.length+1);return e.label.forEach((t,n)=>{o[n+1]=(o[n]??0)+(this.#e[t]??0)}),o})}count(e){return e.flatMap(({rows:o})=>o).reduce((o,t)=>o+(this.before(t).at(-1)??0),0)}rank(e,o){let[t,n]=typeof o=="number"?[o]:[$(o),o],[r,s]=[0,n!==void 0];for(let a of e.flatMap(({rows:c})=>c)){a===n?.row&&(s=!1);let c=a===n?.row?n.index:F(a.start,s?t+1:t);r+=this.before(a)[c]??0}return r}at(e,o){let t=e.flatMap(c=>c.rows.map(l=>({track:c,row:l}))),n=c=>t.reduce((l,{row:h})=>l+(this.before(h)[F(h.start,c)]??0),0),[r,s]=[0,t.reduce((c,{row:l})=>Math.max(c,l.start.at(-1)??0),0)+1];for(let c=Math.floor(s/2);r<c&&c<s;)n(c)<=o?r=c:s=c,c=Math.floor((r+s)/2);let a=o-n(r);for(let{track:c,row:l}of t)for(let h=F(l.start,r);l.start[h]===r;h++)if(this.has(l.label[h]??0)&&a--===0)return{track:c,row:l,index:h}}};function ct(i){let{scene:e,data:o,viewport:t}=i,r=u("input",{"aria-label":"Search",placeholder:"Search spans",spellcheck:"false"}),s=u("span",{class:"ow-count ow-muted",role:"status"}),a=()=>e.current!==void 0&&e.found?.has(W(e.current)),c=()=>{let{found:x,tracks:y,current:k}=e;if(w.hidden=!x,!x)return;let A=x.count(y),E=k&&a()&&(x.rank(y,k)+1).toLocaleString("en");s.textContent=E?`${E} of ${A.toLocaleString("en")}`:z(A,"span")},l=()=>{e.found=U.of(o.labels,r.value),t.repaint(),c()},h=x=>()=>{let{found:y,tracks:k,current:A,clock:E}=e,O=y?.count(k);if(!y||!O)return;let b=y.rank(k,A??E.low)+(x>0&&!a()?0:x);i.visit(y.at(k,(b+O)%O),!0)},[d,f]=[h(1),h(-1)],w=u("div",{class:"ow-cluster",hidden:""},R("Previous match",P.previous,f),R("Next match",P.next,d),s),p=()=>{r.value="",l(),t.canvas.focus({preventScroll:!0})};return r.addEventListener("input",l),K(r,{Enter:d,"Shift+Enter":f,ArrowDown:d,ArrowUp:f,Escape:p}),{elements:[u("label",{class:"ow-search"},Ae(P.search),r),w],keys:{"/":()=>r.focus({preventScroll:!0}),n:d,p:f},update:c}}function ht(i,e,o,t){Wt(i,e,t);let n=r=>{let s=r.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,c]=[r.deltaX*s,r.deltaY*s];if(r.ctrlKey||r.metaKey)e.zoom(Math.exp(-Math.sign(c)*Math.min(Math.abs(c)/100,.25)),r.offsetX,r.offsetY);else if(!(o||i.matches(":focus"))||!e.scroll(a,c))return;r.preventDefault()};i.addEventListener("wheel",n,{passive:!1,signal:t})}function Wt(i,e,o){let t,n=!1,r=h=>{h.button===0&&(t={x:h.clientX,y:h.clientY,dragging:!1},i.setPointerCapture(h.pointerId))},s=h=>{if(!t)return e.hover(h.offsetX,h.offsetY);let[d,f]=[h.clientX-t.x,h.clientY-t.y];!t.dragging&&Math.hypot(d,f)<4||(t={x:h.clientX,y:h.clientY,dragging:!0},e.drag(d,f))},a=h=>{h.preventDefault(),h.stopPropagation(),i.focus({preventScroll:!0})},c=()=>{n=t?.dragging??!1,t=void 0},l=h=>{!n&&h.detail<2&&e.click(h.offsetX,h.offsetY,h.shiftKey)};i.addEventListener("pointerdown",r,{signal:o}),i.addEventListener("pointermove",s,{signal:o}),i.addEventListener("mousedown",a,{signal:o}),i.addEventListener("click",l,{signal:o}),i.addEventListener("pointerup",c,{signal:o}),i.addEventListener("pointercancel",c,{signal:o}),i.addEventListener("pointerleave",()=>e.leave(),{signal:o})}var[C,Y,Ce,Ie,J]=[34,22,22,8,12],N=C+Y,Ut=3,le=class{constructor(e){this.clock=e}clock;tracks=[];lines=[];closed=new Set;scroll=0;width=0;height=0;slots=[];range;current;found;marked;get room(){return Math.max(this.height-N,1)}get extent(){let e=this.lines.at(-1);return e?e.y+e.height+4:0}layOut(){let e=this.tracks.reduce((r,s)=>r+s.rows.length,0),o=T(Math.floor((this.room-4-Ce*this.tracks.length)/e),18,30),t=0;this.lines=this.tracks.flatMap(r=>[void 0,...this.closed.has(r.id)?[]:r.rows].map(s=>{let a=s?o:Ce;return t+=a,{track:r,row:s,y:t-a,height:a}}));let n=this.extent>this.room?J:Ie;Object.assign(this.clock,{start:Ie,end:Math.max(this.width-n,Ie+1)}),this.scrollBy(0)}scrollBy(e){let o=this.scroll;return this.scroll=T(o+e,0,this.extent-this.room),this.scroll!==o}top(e){return N+e.y-Math.round(this.scroll)}inSight(){let[e,o]=[this.scroll,this.scroll+this.room];return this.lines.filter(({y:t,height:n})=>t+n>e&&t<o)}lineAt(e){return e<N?void 0:this.inSight().find(o=>e<this.top(o)+o.height)}spotAt(e,o){let t=this.lineAt(o);if(!t?.row)return;let[n,r]=Oe(t.row,this.clock.valueAt(e));return r<=Ut*this.clock.perPixel?{track:t.track,row:t.row,index:n}:void 0}reveal(e,o){let[{clock:t},n,r]=[this,$(e),_(e)];this.closed.delete(e.track.id)&&this.layOut(),o&&r>n&&r-n<2*t.perPixel&&t.frame([n,r],20),t.reveal(n,r);let s=this.lines.find(({row:a})=>a===e.row);s&&(this.scroll=T(this.scroll,s.y+s.height+4-this.room,s.y-Ce),this.scrollBy(0))}neighbour(e,o,t){let{clock:n}=this;if(e&&o){let h=e.index+o;return h>=0&&h<e.row.start.length?{...e,index:h}:void 0}let r=(e?this.lines:this.inSight()).filter(({row:h})=>h),s=r[e?r.findIndex(({row:h})=>h===e.row)+t:0];if(!s?.row)return;let[a,c]=e?[$(e),_(e)]:[n.low,n.high],l=(Math.max(a,n.low)+Math.min(c,n.high))/2;return{track:s.track,row:s.row,index:Oe(s.row,l)[0]}}};var ce=60;function dt(i){let{scene:e}=i,o=n=>(...r)=>(i.moved(),n(...r)),t=o(n=>{let r=n.some(s=>!e.closed.has(s));for(let s of n)r?e.closed.add(s):e.closed.delete(s);e.layOut()});return{pan:o((n,r)=>[n!==0&&e.clock.pan(n),e.scrollBy(-r)].includes(!0)),zoom:o((n,r)=>e.clock.zoom(n,r)),frame:o((n,r)=>e.clock.frame(n,r)),fit:o(()=>e.clock.fit()),toggle:t,toggleAll:()=>t(e.tracks.map(({id:n})=>n))}}function pt(i,{pan:e,zoom:o,frame:t,toggle:n}){let{scene:r,frame:s,viewport:a,details:c}=i,[{canvas:l},{signal:h}]=[a,s],d={mode:"pan",x:0,time:0,ranging:!1},f=(b,v,M=!1)=>v<C?"overview":v<N||M?"range":b>r.clock.end&&r.extent>r.room?"scrollbar":"pan",w=b=>T(r.clock.valueAt(b),r.clock.low,r.clock.high),p=b=>{let{start:v,end:M,low:S,high:L,whole:D}=r.clock,B=(b-v)/(M-v)*D;t([B-(L-S)/2,B+(L-S)/2],0)};ht(l,{click:(b,v)=>{let[M,S]=[f(b,v),r.lineAt(v)];M==="overview"?p(b):M==="range"?i.setRange():M==="scrollbar"?e(0,r.scroll+r.room/2-(v-N)/r.room*r.extent):S&&!S.row?n([S.track.id]):i.choose(r.spotAt(b,v))},hover:(b,v)=>{let[M,S]=[f(b,v),r.lineAt(v)],L=M==="pan"?r.spotAt(b,v):void 0,D={overview:"ew-resize",range:"col-resize",scrollbar:"default"};l.style.cursor=M!=="pan"?D[M]:L||S&&!S.row?"pointer":"",s.tip(L&&c.tip(L),b,v)},leave:()=>s.tip(),drag:(b,v)=>{if(d.x+=b,d.mode==="pan")e(b,v);else if(d.mode==="scrollbar")e(0,-v*r.extent/r.room);else if(d.mode==="overview")p(d.x);else{let M=w(d.x);r.range=[Math.min(M,d.time),Math.max(M,d.time)],d.ranging=!0,e(0,0)}},scroll:(b,v)=>e(-b,-v),zoom:o},s.ownsWheel,h);let A=({offsetX:b,offsetY:v,shiftKey:M})=>{d={mode:f(b,v,M),x:b,time:w(b),ranging:!1}},E=()=>{d.ranging&&i.setRange(r.range),d.ranging=!1},O=({offsetX:b,offsetY:v})=>{let M=r.spotAt(b,v);M&&t([$(M),_(M)],.1)};l.addEventListener("pointerdown",A,{signal:h}),l.addEventListener("lostpointercapture",E,{signal:h}),l.addEventListener("dblclick",O,{signal:h})}function mt(i,e,o){let[{scene:t},{pan:n,zoom:r,frame:s,fit:a,toggle:c,toggleAll:l}]=[i,e],h=(x,y)=>()=>i.visit(t.neighbour(t.current,x,y)),d=()=>t.current&&[$(t.current),_(t.current)],f=x=>()=>{let[[y,k]=[Number.NaN,0],{clock:A}]=[d(),t],E=(y+k)/2;r(x,E>=A.low&&E<=A.high?A.place(E):void 0)},[w,p]=[f(1.3),f(1/1.3)],[m,g]=[()=>{n(ce,0)},()=>{n(-ce,0)}];K(i.viewport.canvas,{...o,"+":w,"=":w,w,"-":p,s:p,f:a,Home:a,a:m,d:g,"Shift+ArrowLeft":m,"Shift+ArrowRight":g,ArrowLeft:h(-1,0),ArrowRight:h(1,0),ArrowUp:h(0,-1),ArrowDown:h(0,1),"Shift+ArrowUp":()=>{n(0,ce)},"Shift+ArrowDown":()=>{n(0,-ce)},PageUp:()=>n(0,t.room*.9),PageDown:()=>n(0,-t.room*.9),r:()=>s(t.clock.axis.first),z:()=>s(d()??t.range??t.clock.axis.first,.1),m:()=>i.setRange(d()??[t.clock.low,t.clock.high]),c:l,Enter:()=>t.current!==void 0&&c([t.current.track.id]),Escape:()=>t.marked?i.choose():t.range!==void 0&&i.setRange()})}var ut=`.ow-timeline {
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
.ow-view.ow-timeline .ow-rank span {
  direction: ltr;
}
.ow-view.ow-timeline section > .ow-lead-in {
  margin-top: -6px;
  padding-top: 0;
}
.ow-view.ow-timeline .ow-details th[scope="row"] {
  width: 76px;
}
`;var Re=.85,Vt=.6,jt=1.25,I=8,he=80,de=class{x=0;y=0;scale=1;width=0;height=0;mapped=!1;get mapWidth(){return this.mapped?this.width<480?26:56:0}get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:o,width:t,height:n}){let r=this.scale;return{x:(e-this.x)/r,y:(o-this.y)/r,width:t/r,height:n/r}}toCanvas({x:e,y:o,width:t,height:n}){let r=this.scale;return{x:e*r+this.x,y:o*r+this.y,width:t*r,height:n*r}}fit(e){this.showTop(e,this.#e(e))}frame(e){this.scale=this.#e({width:e.width+60,height:e.height+40}),this.centre(e)}get pose(){return[(this.width/2-this.x)/this.scale,-this.y/this.scale,this.scale]}set pose([e,o,t]){Object.assign(this,{x:this.width/2-e*t,y:-o*t,scale:t})}sees(e){return De(e,this.area)}fitReadably(e){let o=this.#e(e);if(o>Re*.85){this.showTop(e,o);return}let t=(this.width-this.mapWidth-2*I)/e.width;this.showTop(e,t>=Vt?Math.min(t,Re):Re)}zoom(e,o,t,n){let r=T(this.scale*e,Math.min(this.#e(n),this.scale,.3),4);this.rescale(r,o,t)}rescale(e,o,t){this.x=o-(o-this.x)*e/this.scale,this.y=t-(t-this.y)*e/this.scale,this.scale=e}drag(e,o,t){this.x=T(this.x+e,he-t.width*this.scale,this.width-he),this.y=T(this.y+o,he-t.height*this.scale,this.height-he)}scroll(e,o,t){let n=(a,c,l,h)=>T(a-c,Math.min(a,l-I-h*this.scale),Math.max(a,I)),{x:r,y:s}=this;return this.x=n(r,e,this.width-this.mapWidth,t.width),this.y=n(s,o,this.height,t.height),r!==this.x||s!==this.y}centre(e){let{x:o,y:t,width:n,height:r}=this.toCanvas(e);this.x+=(this.width-n)/2-o,this.y+=Math.max((this.height-r)/2,2*I)-t}show(e){let{x:o,y:t}=this,n=this.toCanvas(e),r=n.height>this.height?4*I:n.height;this.centre(e),n.x>=0&&n.x+n.width<=this.width-this.mapWidth&&(this.x=o),n.y>=0&&n.y+r<=this.height&&(this.y=t)}nudge(e){let{x:o,y:t,width:n,height:r}=this.toCanvas(e),s=this.width-this.mapWidth-I-n;s>I&&(this.x+=T(o,I,s)-o),this.y+=T(t,I,this.height-I-r)-t}tighten(e){let o=(n,r,s)=>s+2*I<=r?(r-s)/2:T(n,r-I-s,I),t=e.height*this.scale>this.height||e.width*this.scale>this.width;this.x=o(this.x,this.width-(t?this.mapWidth:0),e.width*this.scale),this.y=o(this.y,this.height,e.height*this.scale)}showTop(e,o){this.scale=o,this.x=Math.max(I,(this.width-e.width*o)/2),this.y=Math.max(I,(this.height-e.height*o)/2)}#e({width:e,height:o}){let[t,n]=[this.width-2*I,this.height-2*I];return T(Math.min(t/e,n/o),1e-6,jt)}};var Pe,ft="";function X(i){let e=i.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}var pe=class{constructor(e,o,t){this.paint=o;let n=new ResizeObserver(()=>{let{clientWidth:s,clientHeight:a}=this.element;if(!s||!a)return;if(s===this.camera.width&&a===this.camera.height)return this.repaint();let c=this.camera.area;Object.assign(this.camera,{width:s,height:a}),e(c),this.paintNow()});n.observe(this.element);let r=new IntersectionObserver(()=>this.repaint());r.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:t}),t.addEventListener("abort",()=>{n.disconnect(),r.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=this.camera.width=0})}paint;canvas=u("canvas",{tabindex:"0",role:"application"});element=u("div",{class:"ow-viewport"},this.canvas);camera=new de;context=X(this.canvas);#e=0;repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.camera.width&&this.paintNow()})}measure(e,o){return Pe??=Object.assign(X(u("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),ft!==o&&(Pe.font=ft=o),Pe.measureText(e).width}paintNow(){for(let e of["width","height"]){let o=Math.round(this.camera[e]*devicePixelRatio);this.canvas[e]!==o&&(this.canvas[e]=o)}this.paint()}};var me=class{constructor(e,o){this.whole=e;this.least=o;this.high=e}whole;least;low=0;high;start=0;end=1;place(e){return this.start+(e-this.low)/(this.high-this.low)*(this.end-this.start)}valueAt(e){return this.low+(e-this.start)/(this.end-this.start)*(this.high-this.low)}pan(e){let o=this.low;return this.#e(this.valueAt(this.start-e),this.high-this.low),this.low!==o}zoom(e,o=(this.start+this.end)/2){let t=T((o-this.start)/(this.end-this.start),0,1),n=this.high-this.low,r=Math.min(this.whole,Math.max(this.least,n/e));this.#e(this.low+t*(n-r),r)}fit(){this.#e(0,this.whole)}reveal(e,o){let t=this.high-this.low;(o<=this.low||e>=this.high)&&this.#e((e+o-t)/2,t)}ticks(e){let o=Math.max(1,Math.abs(this.end-this.start)),t=Math.max(1,(this.high-this.low)*e/o),n=10**Math.floor(Math.log10(t)),r=n*([1,2,5].find(c=>n*c>=t)??10),s=Math.ceil(this.low/r),a=Math.floor(this.high/r)-s+1;return Array.from({length:a},(c,l)=>(s+l)*r)}#e(e,o){this.low=T(e,0,this.whole-o),this.high=this.low+o}};var Gt=new Intl.NumberFormat("en",{maximumFractionDigits:20}),$e=(i,e)=>Number(i.toPrecision(e));function qt(i,e){return(i<0?"\u2212":"")+(Number.isFinite(i)?e(Math.abs(i)):"\u221E")}function ue(i,e,o){return qt(i,t=>{let n=e;for(;t<1&&$e(t,n)===1&&n<15;)n++;let[r,s]=$e(t,n).toExponential().split("e"),a=Number(s);return(o===""||o==="B")&&n<=a&&a<15?`${+`${r}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(n,6)?`${r}e${a}`:Gt.format($e(t,Math.max(n,a+1)))})}var wt=[["s",1e6],["ms",1e3],["\xB5s",1]],gt=[],fe=class i extends me{constructor(o,t){super(o.end||t,i.#e(o,t));this.axis=o;this.ticksPerUnit=t}axis;ticksPerUnit;static#e({unit:o,end:t},n){return Math.max(o==="cycles"?10*n:n/10,t/1e11)}get perPixel(){return(this.high-this.low)/(this.end-this.start)}frame([o,t],n=.01){let r=Math.max((t-o)*(1+2*n),i.#e(this.axis,this.ticksPerUnit)),s=Math.min(r,this.whole);this.low=T((o+t-s)/2,0,this.whole-s),this.high=this.low+s}length(o){let t=o/this.ticksPerUnit;if(this.axis.unit==="cycles")return`${ue(t,3,"")} cycles`;let[n,r]=wt.find(([,s])=>t>=s*.9995)??["\xB5s",1];return`${ue(t/r,3,n)} ${n}`}moment(o,t){let n=wt.find(([,l])=>this.high/this.ticksPerUnit>=2*l),[r,s]=this.axis.unit==="cycles"?["cycles",1]:n??["\xB5s",1],a=s*this.ticksPerUnit,c=T(Math.ceil(-Math.log10(Math.max(t,1)/a)-1e-9),0,10);return gt[c]??=new Intl.NumberFormat("en",{maximumFractionDigits:c}),`${gt[c].format(o/a)} ${r}`}};function xt(i,e){let o=100*i/(e||1);return i>0&&o<.1?"<0.1%":i<e&&o>99.9?">99.9%":`${Number(o.toFixed(1))}%`}function bt(i,e){let o=([n,r])=>u("tr",{},u("th",{scope:"row"},n),u("td",{},r)),t=u("tbody",{},...e.map(o));return u("section",{},u("h4",{},i),e.length>0&&u("table",{},t))}var Yt=5e4,vt=8;function ge({name:i,module:e,op:o},t){return e[t]?`${e[t]} \xB7 ${o[t]||i[t]}`:i[t]??""}var we=class{constructor(e,o){this.labels=e;this.measure=o}labels;measure;#e=new Map;fit(e,o){let t=Math.min(Math.floor(o/vt),127);return this.#e.size>Yt&&this.#e.clear(),j(this.#e,e*128+t,()=>this.#t(e,t*vt))}#t(e,o){let t=ge(this.labels,e).slice(0,300),n=this.labels.module[e]||t,r=[...n.matchAll(this.labels.module[e]?/(?<=\.)\D/g:/(?<=^\w+::)/g)],s=r.map(({index:h})=>`\u2026${n.slice(h)}`),a=[t,n,...s].find(h=>this.measure(h)<=o);if(a!==void 0)return a;let c=n.slice(r.at(-1)?.index);if(this.measure(c)<=o)return c;let l=Math.floor(c.length*o/this.measure(c));for(;l>2&&this.measure(`${c.slice(0,l)}\u2026`)>o;)l--;return l>2?`${c.slice(0,l)}\u2026`:""}};function yt(i,{start:e,end:o,label:t},n,[r,s]){let[a,c]=[new Float64Array(n.length),new Int32Array(n.length)];for(let{spans:l}of i){let h=[],d=r,f=w=>{for(;h.length&&d<w;){let p=h[h.length-1]??0,[m,g]=[t[p]??0,Math.min(o[p]??0,w)];g>d&&(a[m]=(a[m]??0)+g-d,d=g),(o[p]??0)<=w&&h.pop()}d=Math.max(d,w)};for(let w of l){let p=e[w]??0,m=o[w]??0,g=t[w]??0;if(p>s)break;!(p===m?p>=r:m>r&&p<s)||n[g]==="summary"||(f(p),h.push(w),c[g]=(c[g]??0)+1)}f(s)}return{own:a,calls:c}}function kt({own:i,calls:e},{name:o,role:t}){let n=new Map,r=[...e.keys()].filter(s=>e[s]);for(let s of r.sort((a,c)=>(i[c]??0)-(i[a]??0))){let a=`${t[s]} ${o[s]}`,c=n.get(a)??{labels:[],own:0,calls:0};n.set(a,c),c.labels.push(s),c.own+=i[s]??0,c.calls+=e[s]??0}return[...n.values()].sort((s,a)=>a.own-s.own)}var Tt=100;function Ne(i){return u("section",{},u("p",{class:"ow-muted"},i))}var xe=class{constructor(e,o,t){this.scene=e;this.labels=o;this.columns=t}scene;labels;columns;#e;tip(e){let o=["kernel","duration","backend","note"],t=this.#t(e).filter(([n])=>o.includes(n));return[ge(this.labels,W(e)),...t.map(n=>n.join(": "))]}span(e){let[{clock:o,tracks:t},n]=[this.scene,W(e)],[r,s]=[0,0];for(let c of t.flatMap(({rows:l})=>l))for(let l=c.label.indexOf(n);l>=0;l=c.label.indexOf(n,l+1))r++,s+=(c.end[l]??0)-(c.start[l]??0);let a=this.#t(e);return r>1&&a.splice(1,0,["mean",`${o.length(s/r)} in ${z(r,"call")}`]),bt(ge(this.labels,n),a)}totals(e){let{clock:o,range:t,tracks:n,slots:r}=this.scene,s=[n,t?.[0],t?.[1]];if(!this.#e?.key.every((m,g)=>m===s[g])){let m=yt(n,this.columns,this.labels.role,t??[0,1/0]);this.#e={key:s,tally:m,totals:kt(m,this.labels)}}let{totals:a}=this.#e,c=a.reduce((m,{own:g})=>m+g,0),l=({labels:m,own:g,calls:x})=>{let[y=0]=m,k=this.labels.name[y]??"",A=this.labels.role[y]==="scope",E=`${k}${A?", without the spans inside it":""}: ${z(x,"call")}`;return ie({class:"ow-rank",title:E},()=>e(m),se(r[y]??0),u("span",{},k),u("b",{},o.length(g)),u("b",{class:"ow-muted"},xt(g,c)))},h=t?`Range of ${o.length(t[1]-t[0])}`:"Whole trace",d=o.axis.unit==="us"?"Own time":"Own cycles",f=n.length>1?", summed over tracks":"",w=a.length?`${d} by name: ${o.length(c)}${f}`:"Nothing ran here.",p=a.length-Tt;return u("section",{"aria-label":"Totals"},u("h4",{},h),u("p",{class:"ow-muted ow-lead-in"},w),...a.slice(0,Tt).map(l),p>0&&u("p",{class:"ow-muted"},`${z(p,"smaller one")} in .totals`))}#t(e){let[{clock:o},{name:t,module:n,op:r,backend:s,nodes:a,role:c}]=[this.scene,this.labels],[l,h]=[W(e),_(e)-$(e)],[d,...f]=a[l]??[];return[["duration",o.length(h)],["start",o.moment($(e),Math.min(h,o.high-o.low)/100)],["kernel",!!n[l]&&t[l]],["op",!n[l]&&r[l]!==t[l]&&r[l]],["backend",s[l]],["node",d&&d+(f.length?` and ${f.length} more`:"")],["track",e.track.name],["note",c[l]==="summary"&&"Not in totals: it covers time that other spans count."]].filter(p=>!!p[1])}};var be=10,H=4,Jt=new WeakMap;function Mt(i){let e=[1,3,5].map(o=>Number.parseInt(i.slice(o,o+2),16));return new Uint32Array(new Uint8Array([...e,255]).buffer)[0]??0}function ve(i){return j(Jt,i,()=>{let e=[...i.categories,i.border],o=(n,r)=>Mt(Ke(i.canvas,V(e,n),r)),t=n=>o(Math.floor(n/H),.35+.09*(n%H));return{wide:Uint32Array.from(e,(n,r)=>o(r,i.dark?.5:.4)),faded:Uint32Array.from(e,()=>o(be,.18)),thin:Uint32Array.from({length:e.length*H},(n,r)=>t(r)),accent:Mt(i.accent)}})}var Xt=40,ye=class{constructor(e){this.names=e}names;#e=X(u("canvas"));#t=new ImageData(1,1);paint(e,o,t,n){let{clock:r,slots:s,found:a,marked:c}=o,[l,h]=[r.end-r.start,ve(t)];(this.#t.width!==l||this.#t.height<2*n.length)&&(this.#t=new ImageData(l,2*n.length+8),Object.assign(this.#e.canvas,{width:l,height:this.#t.height}));let d=new Uint32Array(this.#t.data.buffer).fill(0),f=[];n.forEach((p,m)=>{let g=p.row??(o.closed.has(p.track.id)?p.track.rows[0]:void 0);if(!g)return;let[x,y]=[a?.before(g),c?.before(g)],[k,A]=[2*m*l,o.top(p)+p.height/2];q(g,r.low,r.perPixel,l,(E,O,b,v,M,S)=>{let L=g.label[M]??0,D=s[L]??0,B=x!==void 0&&x[b]===x[v],_e=O-E>3,He=_e&&O<l?O-1:O,Ct=Math.min(Math.floor(S*H),H-1),Se=_e?h.wide[D]:h.thin[D*H+Ct];B?Se=h.faded[D]:a&&!a.has(L)&&(Se=h.accent);for(let Ee=k+E;Ee<k+He;Ee++)d[Ee]=Se??0;y!==void 0&&y[b]!==y[v]&&d.fill(h.accent,k+l+E,k+l+He),O-E>=Xt&&p.row&&f.push([this.names.fit(L,O-E-7),E+4,A,B])})}),this.#e.putImageData(this.#t,0,0),e.imageSmoothingEnabled=!1;let w=(p,m,g)=>e.drawImage(this.#e.canvas,0,p,l,1,r.start,m,l,g);n.forEach((p,m)=>{let g=o.top(p)+p.height-1;p.row?w(2*m,g-p.height+1,p.height-1):o.closed.has(p.track.id)&&w(2*m,g-3,3),c&&w(2*m+1,g-3,3)});for(let p of[!1,!0]){e.fillStyle=p?t.muted:t.text;for(let[m,g,x,y]of f)y===p&&e.fillText(m,r.start+g,x)}}};var ne=be+1,St=4,ke=class{#e=u("canvas");#t=[];picture(e,o){let{clock:t,tracks:n,slots:r,found:s,marked:a}=e,c=[t,t.end,n,r,s??a,o];return c.some((l,h)=>l!==this.#t[h])&&this.#n(e,o),this.#t=c,this.#e}#n({clock:e,tracks:o,slots:t,found:n,marked:r},s){let[a,c,l]=[e.end-e.start,C,ve(s)],h=new ImageData(a,c),[d,f]=[new Uint32Array(h.data.buffer),new Float32Array(a*ne)];for(let m of o.flatMap(({rows:g})=>g)){let g=(n??r)?.before(m);q(m,0,e.whole/a,a,(x,y,k,A,E,O)=>{let b=t[m.label[E]??0]??0;for(let v=x;v<y;v++){let[M,S]=[v*ne+b,f[v*ne+b]??0];if(f[M]=b===be?Math.max(S,O/5):S+O,g?.[k]!==g?.[A])for(let L=0;L<St;L++)d[L*a+v]=l.accent}})}let w=m=>f.subarray(m*ne,(m+1)*ne),p=0;for(let m=0;m<a;m++)p=Math.max(p,w(m).reduce((g,x)=>g+x));for(let m=0;m<a;m++){let[g,x]=[0,0];w(m).forEach((y,k)=>{for(g+=y;y&&x<Math.round(g/p*(c-St-2));x++)d[(c-1-x)*a+m]=l.thin[k*H+H-1]??0})}X(Object.assign(this.#e,{width:a,height:c})).putImageData(h,0,0)}};var Z='11px Inter, system-ui, -apple-system, "Segoe UI", sans-serif';function Zt(i,e){let[{clock:o},t]=[i,i.lines.find(({row:a})=>a===e.row)],n=a=>T(o.place(a),-8,i.width+8),[r,s]=[n($(e)),n(_(e))];return t&&{x:r,y:i.top(t),width:s-r,height:t.height-1}}var Te=class{constructor(e,o,t){this.viewport=e;this.scene=o;this.#t=new ye(new we(t,n=>e.measure(n,Z)))}viewport;scene;#e=new ke;#t;paint(e){let[{context:o},{scene:t}]=[this.viewport,this],{clock:n,width:r,height:s}=t;o.setTransform(devicePixelRatio,0,0,devicePixelRatio,0,0),Object.assign(o,{font:Z,textBaseline:"middle",textAlign:"left"}),this.#o(e.canvas,0,0,r,s);let[a,c]=[t.inSight(),n.ticks(n.axis.unit==="us"?96:120)],l=c.map(f=>Math.round(n.place(f)));for(let f of l)this.#o(e.group,f,N,1,s);this.#n(e,a),this.#t.paint(o,t,e,a);let h=t.current&&Zt(t,t.current);Object.assign(o,{strokeStyle:e.text,lineWidth:2}),h&&o.strokeRect(h.x-.5,h.y,Math.max(h.width,2),h.height),this.#o(e.canvas,0,0,r,N),this.#o(e.rule,0,C,r,1),this.#o(e.rule,0,N-1,r,1);let d=(c[1]??1/0)-(c[0]??0);c.forEach((f,w)=>{let[p,m]=[l[w]??0,n.moment(f,Math.min(d,f||1))];this.#o(e.border,p,C+6,1,Y-6),o.fillStyle=e.muted,(p+130<r||p+4+this.viewport.measure(m,Z)<r)&&o.fillText(m,p+4,C+Y/2+1)}),this.#i(e),this.#s(e),this.#a(e)}#n(e,o){let[{context:t},{scene:n}]=[this.viewport,this];Object.assign(t,{font:`600 ${Z}`,strokeStyle:e.muted,lineWidth:1.4});for(let r of o.filter(({row:s})=>!s)){let[s,a]=[n.top(r),n.closed.has(r.track.id)],c=s+r.height/2-(a?1:0);this.#o(e.panel,0,s+1,n.width,r.height-2),t.beginPath();let l=a?[[12,-4],[16,0],[12,4]]:[[10,-2],[14,2],[18,-2]];for(let[h=0,d=0]of l)t.lineTo(h,c+d);t.stroke(),t.fillStyle=e.text,t.fillText(r.track.name,24,c+.5)}t.font=Z}#i(e){let[{context:o},{clock:t,range:n}]=[this.viewport,this.scene],r=c=>t.start+c/t.whole*(t.end-t.start);o.drawImage(this.#e.picture(this.scene,e),t.start,0);let[s,a]=[Math.floor(r(t.low)),Math.ceil(r(t.high))];if(this.#o(`${e.canvas}70`,t.start,4,s-t.start,C-4),this.#o(`${e.canvas}70`,a,4,t.end-a,C-4),n){let c=r(n[0]);this.#o(`${e.accent}50`,c,0,Math.max(r(n[1])-c,1),C)}Object.assign(o,{strokeStyle:e.text,lineWidth:1}),o.strokeRect(s-.5,1.5,Math.max(a-s,2)+1,C-2)}#s(e){let{clock:o,range:t,width:n,height:r}=this.scene;if(!t||t[1]<o.low||t[0]>o.high)return;let[s=0,a=0]=t.map(d=>Math.round(T(o.place(d),-2,n+2)));this.#o(`${e.accent}1c`,s,C,a-s,r);for(let d of[s,a])this.#o(e.accent,d,C,1,r);let c=o.length(t[1]-t[0]),l=this.viewport.measure(c,Z)+12,h=T((s+a-l)/2,0,n-l);this.#o(e.accent,Math.min(h,s),C+3,Math.max(l,a-s),Y-5),this.viewport.context.fillStyle=e.canvas,this.viewport.context.fillText(c,h+6,C+Y/2+1)}#a(e){let{extent:o,room:t,scroll:n,width:r}=this.scene;if(o<=t)return;let s=Math.max(t*t/o,24),a=N+n/(o-t)*(t-s);this.#o(e.canvas,r-J,N,J,t),this.#o(e.border,r-J+3,a+2,J-6,s-4)}#o(e,o,t,n,r){this.viewport.context.fillStyle=e,this.viewport.context.fillRect(o,t,n,r)}};var Et="Drag on the axis, or with Shift, to select a range. Ctrl and the wheel zoom, a drag pans, and the arrow keys step through the spans.",Qt="Tracks that are counted in cycles have an axis of their own, in the Axis menu.",Me=class{constructor(e,o,t,n){this.data=e;this.columns=o;this.frame=t;this.store=n;let{signal:r}=t,{closed:s,window:[a,...c]=[]}=n.get("_state"),l=new le(this.#i());this.scene=l,l.closed=new Set(s),a===l.clock.axis.unit&&l.clock.frame(c,0);let h=!1,d=()=>{Object.assign(l,{width:f.width,height:f.height}),l.layOut(),!h&&l.current&&!a&&l.reveal(l.current,!0),h=!0};this.viewport=new pe(d,()=>m.paint(t.theme),r);let{camera:f,canvas:w,element:p}=this.viewport,m=new Te(this.viewport,l,e.labels);this.details=new xe(l,e.labels,o),w.ariaLabel=`Timeline. ${Et}`,t.stage.append(p,this.#e),t.onTheme=()=>this.viewport.repaint(),r.addEventListener("abort",()=>clearTimeout(this.#n)),n.follow(["unit","depth"],()=>this.#s(),r),n.follow(["colour_by"],()=>this.#a(),r),n.follow(["range"],()=>this.#o(),r),n.follow(["method","selected"],()=>this.#h(),r)}data;columns;frame;store;scene;viewport;details;onChange=()=>{};#e=u("p",{class:"ow-message",hidden:""});#t="";#n=0;moved(){this.frame.tip(),this.viewport.repaint(),clearTimeout(this.#n),this.#n=window.setTimeout(()=>{let{clock:e,closed:o}=this.scene,t=[e.axis.unit,e.low,e.high];this.store.set({_state:{...this.store.get("_state"),window:t,closed:[...o]}}),this.onChange()},200)}choose(e){this.scene.current=e,this.#l(e?[W(e)]:[])}visit(e,o=!1){e&&(this.scene.reveal(e,o),this.choose(e),this.moved())}setRange(e){let[o=0,t=0]=(e??[]).map(n=>Math.round(n)/this.data.ticks);this.store.set({range:o<t?[o,t]:null}),this.#o()}#i(){let{axes:e,ticks:o}=this.data,t=e.find(({unit:r})=>r===this.store.get("unit"))??V(e,0),n=new fe(t,o);return n.frame(t.first),n}#s(){let{scene:e,store:o}=this;e.clock.axis.unit!==o.get("unit")&&(e.clock=this.#i()),e.tracks=at(this.data,this.columns,e.clock.axis.unit,o.get("depth")),e.current=void 0,e.layOut(),this.#e.textContent="The trace has no spans at this level. Pick a finer one under Depth.",this.#e.hidden=e.tracks.length>0,this.viewport.element.hidden=e.tracks.length===0,this.#r()}#a(){let{colours:e,notes:o,axes:t}=this.data,{slots:n=[],legend:r=[]}=e[this.store.get("colour_by")??"op"]??{};this.scene.slots=n,this.frame.explain(r,t.length>1?[Qt,...o]:o),this.#r()}#o(){let[e,{ticks:o}]=[this.store.get("range"),this.data];this.scene.range=e?[Math.round(e[0]*o),Math.round(e[1]*o)]:void 0,this.#r()}#l(e){let{labels:o,methods:t}=this.data,n=e.find(l=>o.nodes[l]?.length),r=t.find(l=>l===o.method[n??-1])??this.store.get("method"),s=e.filter(l=>o.method[l]===r),a=[...new Set(s.flatMap(l=>o.nodes[l]??[]))],c=new Set(e);this.scene.marked=e.length?new U(o,l=>c.has(l)):void 0,this.#t=JSON.stringify([r,a]),this.store.set({method:r,selected:a}),this.#r()}#h(){let[{scene:e,store:o},{labels:t}]=[this,this.data],[n,r]=[o.get("method"),o.get("selected")??[]];if(this.#t===JSON.stringify([n,r]))return;this.#t=JSON.stringify([n,r]);let s=new Set(r),a=l=>t.method[l]===n&&!!t.nodes[l]?.some(h=>s.has(h));e.marked=r.length?new U(t,a):void 0;let c=new U(t,l=>t.role[l]==="kernel"&&a(l));e.current=r.length?this.#c(c)??this.#c(e.marked):void 0,e.current&&e.width&&(e.reveal(e.current,!0),this.moved()),this.#r()}#c(e){let{tracks:o,clock:t}=this.scene,n=e?.count(o);if(n)return e?.at(o,Math.min(e.rank(o,t.low),n-1))}#r(){let{current:e,marked:o,tracks:t}=this.scene,n=o?.count(t)===0,r=s=>{this.scene.current=void 0,this.#l(s)};this.frame.describe(this.viewport.canvas,e!==void 0&&this.details.span(e),n&&Ne("No span here is known to do the selected nodes' work."),t.length>0&&this.details.totals(r),!e&&Ne(Et)),this.viewport.repaint(),this.onChange()}};function At(i,e,o){let t=u("div",{class:"ow-popover",role:"group",tabindex:"-1"}),n=l=>{if(t.hidden=!l,s.ariaExpanded=String(l),!l)return;t.replaceChildren(...o(r));let h=a.closest(".ow-toolbar")?.clientWidth??0;t.classList.toggle("ow-leftwards",a.offsetLeft>h/2),t.focus({preventScroll:!0})},r=()=>{s.focus({preventScroll:!0}),n(!1)},s=R(i,e,()=>n(!!t.hidden)),a=u("div",{class:"ow-anchor"},s,t);a.addEventListener("focusout",({relatedTarget:l})=>{a.contains(l)||n(!1)});let c=l=>{let h=[...t.querySelectorAll("button, input")],d=h.findIndex(f=>f.matches(":focus"));h.at((Math.max(d,l<0?0:-1)+l)%h.length)?.focus()};return K(t,{Escape:r,ArrowDown:()=>c(1),ArrowUp:()=>c(-1)}),n(!1),a}var eo=[1,2,3,4,6,8,12,16,24,32,64,128],to=[["Zoom","Ctrl+wheel, + and -, w and s"],["Pan","Drag, a and d, Shift+arrows"],["Select a span","Click, arrows"],["Zoom to it","Double click, z"],["Select a range","Drag on the axis, Shift+drag, m"],["Search; next, previous","/; n, p"],["Whole trace, first view","f, r"],["Close a track, or all","Click its name, c"],["Clear","Escape"]];function Lt(i,e,o){let{data:t,store:n,scene:r,frame:s}=i,a=e.row.reduce((p,m)=>Math.max(p,m),0)+1,c=Q("Depth",p=>n.set({depth:Number(p)||p})),l=Q("Colour by",p=>n.set({colour_by:p})),h=Q("Axis",p=>n.set({unit:p,range:null})),d=Q("Run",p=>{let m=r.clock.axis.runs[Number(p)];m?o.frame([m.start,m.end]):o.fit()});h.element.hidden=t.axes.length<2,l.element.hidden=!t.labels.backend.some(Boolean)&&n.get("colour_by")==="op";let f=()=>to.map(([p,m])=>u("div",{class:"ow-item"},p,u("kbd",{},m)));s.tools.before(u("div",{class:"ow-cluster ow-menus"},...[h,d,c,l].map(p=>p.element))),s.tools.prepend(R("Zoom out",P.zoomOut,()=>o.zoom(1/1.3)),R("Zoom in",P.zoomIn,()=>o.zoom(1.3)),R("Show the whole trace",P.fit,()=>o.fit()),R("Close or open all tracks",P.groups,()=>o.toggleAll()),u("span",{class:"ow-divider"}),At("Controls",P.help,f));let w="";return()=>{let[{clock:p},m]=[r,n.get("depth")],{runs:g,unit:x}=p.axis,y=p.high-p.low,k=g.findIndex(({start:S,end:L})=>Math.min(L,p.high)-Math.max(S,p.low)>.9*y),A=k>=0?`${k}`:y>=p.whole?"all":"some",E=JSON.stringify([m,x,A,n.get("colour_by")]);if(E===w)return;w=E;let O=re([...eo.filter(S=>S<a),...typeof m=="number"?[m]:[]]),b=ae.map(S=>[S,`Down to ${S}s`]);c.show([...b,...O.map(S=>[`${S}`,z(S,"row")])],`${m}`),l.show([["op","Colour by op"],["backend","Colour by backend"]],n.get("colour_by")??"op"),h.show([["us","Time"],["cycles","Cycles"]],x);let v=g.map(({name:S,start:L,end:D},B)=>[`${B}`,`${S}, ${p.length(D-L)}`]),M=A==="some"?[["some","Go to a run"]]:[];d.show([...M,["all","All runs"],...v],A),d.element.hidden=g.length===0}}var oo="This trace has no spans. Check that the profiler was on while the model ran.";function no(i,e,o,t){let n=new Me(i,e,o,t),[r,s]=[dt(n),ct(n)];o.heading.after(...s.elements);let a=Lt(n,e,r);pt(n,r),mt(n,r,s.keys),n.onChange=()=>{a(),s.update()},a(),o.element.classList.remove("ow-bare"),Object.assign(o.element,{probe:()=>lt(n)})}async function Ot(i,e,o){let t=u("p",{class:"ow-message"},"Reading the trace\u2026");i.element.classList.add("ow-timeline","ow-bare"),i.element.firstElementChild?.after(u("style",{},ut)),i.explain([],[]),i.stage.append(t);try{let[n,r]=await Promise.all([rt(o._document),st(o._columns)]);if(i.signal.aborted)return;i.heading.append(u("strong",{title:n.name},n.name)),i.explain([],n.notes),n.axes.length?(no(n,r,i,e),t.remove()):t.textContent=oo}catch(n){i.stage.replaceChildren(t),t.role="alert",t.textContent=`The timeline could not be drawn (${n}). Make the view again.`}i.element.dataset.owReady="true"}function ro({model:i,el:e}){let[o,t]=[new AbortController,new te(i)],n=new ee(t,!1,o.signal);return e.classList.add("ow-host"),e.append(n.element),Ot(n,t,{_document:t.get("_document"),_columns:t.get("_columns")}),()=>{o.abort(),n.element.remove(),n.element.replaceChildren()}}async function zr(i,{counterparts:e,...o},{signal:t=new AbortController().signal,ownsWheel:n=!0}={}){let r={_document:o._document.slice(-32),_columns:o._columns.slice(-32)},s=new te(nt({...o,...r})),a=new ee(s,n,t);i.replaceChildren(a.element),await Ot(a,s,o),e&&it(s,e,t)}var Fr={render:ro};export{Fr as default,zr as showPage};
