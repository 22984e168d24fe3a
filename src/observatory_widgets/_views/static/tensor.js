function ge(t,e){let n=t[e];if(n===void 0)throw new RangeError(`No entry ${e} among ${t.length}.`);return n}function xe(t,e){return t.filter(Boolean).join(e)}var ye='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',ln=`11px ${ye}`,mt={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},pt={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},wt="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",be=wt.split(" "),re={light:{...mt,dark:!1,categories:be,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...pt,dark:!0,categories:be,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function B(t){return[1,3,5].map(e=>Number.parseInt(t.slice(e,e+2),16))}function ve(t,e,n){let o=B(e);return`#${B(t).map((i,s)=>Math.round(i+(ge(o,s)-i)*n)).map(i=>i.toString(16).padStart(2,"0")).join("")}`}function Me({style:t,dataset:e},n){let{dark:o,ramp:r,categories:i,...s}=n;for(let[a,c]of Object.entries({...s,...i}))t.setProperty(`--ow-${a}`,String(c));t.setProperty("--ow-ramp",`linear-gradient(to right, ${r.join()})`),t.setProperty("--ow-sans",ye),t.setProperty("--ow-mono","ui-monospace, Menlo, Consolas, monospace"),t.colorScheme=e.owTheme=o?"dark":"light"}var gt=["data-jp-theme-light","data-theme","data-vscode-theme-kind","data-ow-chosen-theme"],Te="(prefers-color-scheme: dark)";function xt(){let{jpThemeLight:t,theme:e,vscodeThemeKind:n}=document.body.dataset,o=e??n;return t&&(o=t==="false"?"dark":"light"),o?.includes("dark")??matchMedia(Te).matches?"dark":"light"}function bt(){let t=document.body.dataset.owChosenTheme;return t==="light"||t==="dark"?t:void 0}var yt=()=>re[bt()??xt()];function Se(t,e){let n=()=>t(yt()),o=new MutationObserver(n);o.observe(document.body,{attributeFilter:gt}),e.addEventListener("abort",()=>o.disconnect()),matchMedia(Te).addEventListener("change",n,{signal:e}),n()}var Ee=`/* Rules for all views but the table. Views share a document, so overrides must be more specific. */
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
`;function u(t,e={},...n){let o=document.createElement(t);for(let[r,i]of Object.entries(e))o.setAttribute(r,i);for(let r of n)r&&o.append(r);return o}function k(t,e,...n){let o=u("button",{type:"button",...t},...n);return o.addEventListener("click",e),o}function I(t,e={},...n){let o=document.createElementNS("http://www.w3.org/2000/svg",t);for(let[r,i]of Object.entries(e))o.setAttribute(r,`${i}`);for(let r of n)r&&o.append(r);return o}function Ae(t){return I("svg",{viewBox:"0 0 16 16"},I("path",{d:t}))}function ie(t,e){let n=u("select",{"aria-label":t,title:t});return n.addEventListener("change",()=>e(n.value)),{element:n,show:(r,i)=>{let s=r.map(a=>Array.isArray(a)?a:[a,a]);n.replaceChildren(...s.map(([a="",c])=>u("option",{value:a},c))),n.value=i}}}function O(t,e={}){return u("input",{...{type:"text",spellcheck:"false",autocomplete:"off"},"aria-label":t,title:t,...e})}var Le=new WeakMap;function $e(t,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return t?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function N(t,e){Le.set(t,e),t.addEventListener("keydown",n=>{let o=$e(e,n);!o||o()===!1||(n.preventDefault(),n.stopPropagation())})}function ke(t){let{key:e}=t,[n]=t.composedPath();return t.ctrlKey||t.metaKey||t.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:n instanceof HTMLCanvasElement||e==="Enter"&&t.shiftKey?!1:n instanceof HTMLSelectElement||n instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function Ce(t,e){t.addEventListener("keydown",o=>ke(o)&&o.stopPropagation());let n=o=>{let r=o.composedPath();if(!r.includes(t))return;let i=ke(o)||r.some(s=>$e(Le.get(s),o));r[0].toggleAttribute("data-lm-suppress-shortcuts",i)};addEventListener("keydown",n,{capture:!0,signal:e})}var Mt=200,Ie=40;function Ne(t,e,n){let o=()=>{let r=e.get("height");t.style.height=r?`${r}px`:""};return e.watch(["height"],o,n),Tt(t,r=>e.set({height:r}))}function Tt(t,e){let o=u("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),r=s=>{let a=Math.max(Mt,Math.round(s));return t.style.height=`${a}px`,o.ariaValueNow=String(a),a},i=0;return o.addEventListener("pointerdown",s=>{s.preventDefault(),i=t.offsetHeight-s.clientY,o.setPointerCapture(s.pointerId)}),o.addEventListener("pointermove",s=>{o.hasPointerCapture(s.pointerId)&&r(i+s.clientY)}),o.addEventListener("lostpointercapture",()=>e(r(t.offsetHeight))),N(o,{ArrowUp:()=>e(r(t.offsetHeight-Ie)),ArrowDown:()=>e(r(t.offsetHeight+Ie))}),o}var Pe=`.ow-toolbar {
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
`;var He=async()=>({error:"This is a saved page. Open the view in its notebook to do this."});function Re(t,e){let n=new Map,o=r=>{n.get(r.ticket)?.(r),n.delete(r.ticket)};return t.on("msg:custom",o),e.addEventListener("abort",()=>t.off("msg:custom",o)),r=>new Promise(i=>{let s=Math.random();n.set(s,i);try{t.send({...r,ticket:s})}catch{i({error:"The kernel is not running.  Run this cell again."})}})}var Et=400,At=8e3,kt="If the kernel was restarted, run this cell again.",q=class{element=u("p",{class:"ow-said",role:"status"});#e;#r=[];show(e,n=!1){this.element.textContent=e,this.element.classList.toggle("ow-failed",n)}async track(e){this.#e=e,this.#r.forEach(clearTimeout);let n=(s,a)=>window.setTimeout(()=>this.show(a),s),o=`Still working. Is a cell running? ${kt}`;this.#r=[n(Et,"Working\u2026"),n(At,o)];let{said:r,error:i}=await e;return e===this.#e&&(this.#r.forEach(clearTimeout),this.show(i??r??"",i!==void 0)),i===void 0}};var Oe=new AbortController().signal;function Ke(t){async function e({model:n,el:o}){let r=new AbortController;o.classList.add("ow-host");let i=await t(n,o,r.signal);return()=>{r.abort(),i.remove(),i.replaceChildren()}}return{render:e}}function F(t,e,n){let o=new ResizeObserver(e);o.observe(t),n.addEventListener("abort",()=>o.disconnect())}function ze(t,e,n){let o=0;return n?.addEventListener("abort",()=>clearTimeout(o)),()=>{clearTimeout(o),n?.aborted||(o=window.setTimeout(t,e))}}function _e(t){let e=new AbortController;return t.addEventListener("abort",()=>e.abort()),()=>(e.abort(),e=new AbortController,e.signal)}var K=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[n,o]of Object.entries(e))this.model.set(n,o);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,n,o){let r=!1,i=()=>{r||(r=!0,queueMicrotask(()=>{r=!1,o.aborted||n()}))};for(let s of e)this.model.on(`change:${s}`,i),o.addEventListener("abort",()=>this.model.off(`change:${s}`,i));n()}};function Lt(t,e){let n={},o=new EventTarget;return{get:r=>({...t,...n})[r],set(r,i){n[r]=i,o.dispatchEvent(new Event(`change:${String(r)}`))},on:(r,i)=>o.addEventListener(r,i),off:(r,i)=>o.removeEventListener(r,i),save_changes:()=>e(n)}}function je(t){let n=`ow${[...JSON.stringify(t)].reduce((s,a)=>s*31+a.charCodeAt(0)|0,0)}`,o={...history.state?.[n]},r=ze(()=>history.replaceState({...history.state,[n]:o},""),100),i=s=>{Object.assign(o,s),r()};return new K(Lt({...t,...o},i))}var De=`.ow-plot {
  position: relative;
  flex: 1;
}
.ow-view .ow-plot svg {
  position: absolute;
  width: 100%;
  height: 100%;
  stroke: none;
  stroke-width: 1;
  stroke-linecap: butt;
}
.ow-plot text {
  fill: var(--ow-muted);
  font-size: 10px;
}
.ow-gridline {
  stroke: var(--ow-rule);
}
`;var Ve=`/* Text boxes, buttons and status lines, for the tensor panel and the debugger. */
:is(.ow-tensor .ow-toolbar, .ow-debugger .ow-node-head) label,
.ow-fields {
  display: flex;
  align-items: center;
  gap: 5px;
  color: var(--ow-muted);
  white-space: nowrap;
}
.ow-view :is(input, select):is(.ow-slice, .ow-short, .ow-wide) {
  padding: 0 6px;
  color: var(--ow-text);
}
.ow-slice {
  width: 140px;
}
.ow-short {
  width: 58px;
}
.ow-view input[aria-invalid="true"] {
  border-color: var(--ow-error);
  outline-color: var(--ow-error);
}
.ow-view .ow-button {
  display: flex;
  flex: none;
  align-items: center;
  gap: 3px;
  padding: 0 8px;
  white-space: nowrap;
}
.ow-view .ow-button:hover {
  border-color: var(--ow-border);
}
.ow-view .ow-said {
  flex: none;
  max-height: 6em;
  overflow: auto;
  margin: 0;
  padding: 3px 12px;
  border-bottom: 1px solid var(--ow-rule);
  color: var(--ow-muted);
  overflow-wrap: anywhere;
}
.ow-said:empty {
  display: none;
}
.ow-view .ow-said.ow-failed {
  color: var(--ow-error);
}
`;function y(t,e,n){return Math.max(e,Math.min(n,t))}function Ge(t,e){t.addEventListener("pointerdown",n=>{t.setPointerCapture(n.pointerId),e(n)}),t.addEventListener("pointermove",n=>{t.hasPointerCapture(n.pointerId)&&e(n)})}var Pn=new Intl.NumberFormat("en",{maximumFractionDigits:20}),It=(t,e)=>Number(t.toPrecision(e));function Be(t,e){return Math.abs(t)>=10**e?Math.round(t):It(t,e)}var E=t=>t.toLocaleString("en");var W=class{#e=u("canvas",{role:"img","aria-label":"Heat map of the slice"});#r=u("div",{class:"ow-in-sight"});#n=u("span",{class:"ow-muted ow-truncate"});#o=u("div",{class:"ow-shades"});element=u("figure",{class:"ow-heat"},u("figcaption",{},u("strong",{},"Heat map"),this.#n),u("div",{class:"ow-tiles"},this.#e,this.#r),this.#o);#a;constructor(e){let n=this.#e;Ge(n,({clientX:o,clientY:r})=>{let{x:i,y:s,width:a,height:c}=n.getBoundingClientRect(),{rows:l=0,columns:f=0}=this.#a??{},h=(d,p)=>y(Math.floor(d*p),0,p-1);e(h((r-s)/c,l),h((o-i)/a,f))}),n.addEventListener("contextrestored",()=>this.#i())}#i=()=>{};show(e,n){this.#a=e;let{heat:o}=e;if(this.element.hidden=!o,!o)return;let[r,i]=o.shape,s=Array.from(atob(o.shades),f=>f.charCodeAt(0));this.#i=()=>{Object.assign(this.#e,{width:i,height:r});let f=n.map(B),h=Uint8ClampedArray.from(s.flatMap(d=>[...f[d]??[],255]));this.#e.getContext("2d")?.putImageData(new ImageData(h,i,r),0,0)},this.#i();let a=o.steps.some(f=>f>1),c=o.steps.map(E).join("\xD7");this.#n.textContent=`${E(e.rows)}\xD7${E(e.columns)}`,a&&(this.#n.textContent+=`, extremes of ${c}`),this.#n.title=a?`A tile shows the most extreme of ${c} values.`:"";let l=(f="",h="")=>u("i",{class:h,style:`background: ${f}`});if(this.#o.replaceChildren(),o.legend){let[f,h,d,p]=o.legend,g=n.slice(d,p+1),w=l(`linear-gradient(to right, ${[g[0],...g].join()})`,"ow-span");this.#o.append(f,w,h)}s.includes(ae)&&this.#o.append(l(n[ae]),"NaN"),s.includes(qe)&&this.#o.append(l(n[qe]),"\xB1\u221E")}outline({x:e,y:n,width:o,height:r}){let{rows:i=1,columns:s=1}=this.#a??{},a=(l,f)=>`${100*l/f}%`;this.#r.hidden=o>=s&&r>=i;let{style:c}=this.#r;Object.assign(c,{left:a(e,s),width:a(o,s)}),Object.assign(c,{top:a(n,i),height:a(r,i)})}},se=125,qe=254,ae=255;function le(t){let[e,n,o]=t.dark?["#56b4e9","#f0854a","#f06bdc"]:["#0072b2","#d55e00","#b5179e"];return Array.from({length:256},(r,i)=>{if(i>2*se)return i===ae?t.text:o;let s=Math.abs(i/se-1);return ve(t.frame,i>se?n:e,s)})}function Nt(t){return Math.abs(t=Math.round(t))>=1e21?t.toLocaleString("en").replace(/,/g,""):t.toString(10)}function X(t,e){if(!isFinite(t)||t===0)return null;var n=(t=e?t.toExponential(e-1):t.toExponential()).indexOf("e"),o=t.slice(0,n);return[o.length>1?o[0]+o.slice(2):o,+t.slice(n+1)]}function Pt(t){return t=X(Math.abs(t)),t?t[1]:NaN}function Ht(t,e){return function(n,o){for(var r=n.length,i=[],s=0,a=t[0],c=0;r>0&&a>0&&(c+a+1>o&&(a=Math.max(1,o-c)),i.push(n.substring(r-=a,r+a)),!((c+=a+1)>o));)a=t[s=(s+1)%t.length];return i.reverse().join(e)}}function Rt(t){return function(e){return e.replace(/[0-9]/g,function(n){return t[+n]})}}var Ot=/^(?:(.)?([<>=^]))?([+\-( ])?([$#])?(0)?(\d+)?(,)?(\.\d+)?(~)?([a-z%])?$/i;function ce(t){if(!(e=Ot.exec(t)))throw new Error("invalid format: "+t);var e;return new ue({fill:e[1],align:e[2],sign:e[3],symbol:e[4],zero:e[5],width:e[6],comma:e[7],precision:e[8]&&e[8].slice(1),trim:e[9],type:e[10]})}ce.prototype=ue.prototype;function ue(t){this.fill=t.fill===void 0?" ":t.fill+"",this.align=t.align===void 0?">":t.align+"",this.sign=t.sign===void 0?"-":t.sign+"",this.symbol=t.symbol===void 0?"":t.symbol+"",this.zero=!!t.zero,this.width=t.width===void 0?void 0:+t.width,this.comma=!!t.comma,this.precision=t.precision===void 0?void 0:+t.precision,this.trim=!!t.trim,this.type=t.type===void 0?"":t.type+""}ue.prototype.toString=function(){return this.fill+this.align+this.sign+this.symbol+(this.zero?"0":"")+(this.width===void 0?"":Math.max(1,this.width|0))+(this.comma?",":"")+(this.precision===void 0?"":"."+Math.max(0,this.precision|0))+(this.trim?"~":"")+this.type};function Kt(t){e:for(var e=t.length,n=1,o=-1,r;n<e;++n)switch(t[n]){case".":o=r=n;break;case"0":o===0&&(o=n),r=n;break;default:if(!+t[n])break e;o>0&&(o=0);break}return o>0?t.slice(0,o)+t.slice(r+1):t}var Y;function zt(t,e){var n=X(t,e);if(!n)return Y=void 0,t.toPrecision(e);var o=n[0],r=n[1],i=r-(Y=Math.max(-8,Math.min(8,Math.floor(r/3)))*3)+1,s=o.length;return i===s?o:i>s?o+new Array(i-s+1).join("0"):i>0?o.slice(0,i)+"."+o.slice(i):"0."+new Array(1-i).join("0")+X(t,Math.max(0,e+i-1))[0]}function Fe(t,e){var n=X(t,e);if(!n)return t+"";var o=n[0],r=n[1];return r<0?"0."+new Array(-r).join("0")+o:o.length>r+1?o.slice(0,r+1)+"."+o.slice(r+1):o+new Array(r-o.length+2).join("0")}var We={"%":(t,e)=>(t*100).toFixed(e),b:t=>Math.round(t).toString(2),c:t=>t+"",d:Nt,e:(t,e)=>t.toExponential(e),f:(t,e)=>t.toFixed(e),g:(t,e)=>t.toPrecision(e),o:t=>Math.round(t).toString(8),p:(t,e)=>Fe(t*100,e),r:Fe,s:zt,X:t=>Math.round(t).toString(16).toUpperCase(),x:t=>Math.round(t).toString(16)};function Ue(t){return t}var Xe=Array.prototype.map,Ye=["y","z","a","f","p","n","\xB5","m","","k","M","G","T","P","E","Z","Y"];function _t(t){var e=t.grouping===void 0||t.thousands===void 0?Ue:Ht(Xe.call(t.grouping,Number),t.thousands+""),n=t.currency===void 0?"":t.currency[0]+"",o=t.currency===void 0?"":t.currency[1]+"",r=t.decimal===void 0?".":t.decimal+"",i=t.numerals===void 0?Ue:Rt(Xe.call(t.numerals,String)),s=t.percent===void 0?"%":t.percent+"",a=t.minus===void 0?"\u2212":t.minus+"",c=t.nan===void 0?"NaN":t.nan+"";function l(h,d){h=ce(h);var p=h.fill,g=h.align,w=h.sign,x=h.symbol,b=h.zero,T=h.width,L=h.comma,v=h.precision,j=h.trim,M=h.type;M==="n"?(L=!0,M="g"):We[M]||(v===void 0&&(v=12),j=!0,M="g"),(b||p==="0"&&g==="=")&&(b=!0,p="0",g="=");var ft=(d&&d.prefix!==void 0?d.prefix:"")+(x==="$"?n:x==="#"&&/[boxX]/.test(M)?"0"+M.toLowerCase():""),ht=(x==="$"?o:/[%p]/.test(M)?s:"")+(d&&d.suffix!==void 0?d.suffix:""),me=We[M],dt=/[defgprs%]/.test(M);v=v===void 0?6:/[gprs]/.test(M)?Math.max(1,Math.min(21,v)):Math.max(0,Math.min(20,v));function pe(m){var $=ft,S=ht,C,we,D;if(M==="c")S=me(m)+S,m="";else{m=+m;var V=m<0||1/m<0;if(m=isNaN(m)?c:me(Math.abs(m),v),j&&(m=Kt(m)),V&&+m==0&&w!=="+"&&(V=!1),$=(V?w==="("?w:a:w==="-"||w==="("?"":w)+$,S=(M==="s"&&!isNaN(m)&&Y!==void 0?Ye[8+Y/3]:"")+S+(V&&w==="("?")":""),dt){for(C=-1,we=m.length;++C<we;)if(D=m.charCodeAt(C),48>D||D>57){S=(D===46?r+m.slice(C+1):m.slice(C))+S,m=m.slice(0,C);break}}}L&&!b&&(m=e(m,1/0));var G=$.length+m.length+S.length,A=G<T?new Array(T-G+1).join(p):"";switch(L&&b&&(m=e(A+m,A.length?T-S.length:1/0),A=""),g){case"<":m=$+m+S+A;break;case"=":m=$+A+m+S;break;case"^":m=A.slice(0,G=A.length>>1)+$+m+S+A.slice(G);break;default:m=A+$+m+S;break}return i(m)}return pe.toString=function(){return h+""},pe}function f(h,d){var p=Math.max(-8,Math.min(8,Math.floor(Pt(d)/3)))*3,g=Math.pow(10,-p),w=l((h=ce(h),h.type="f",h),{suffix:Ye[8+p/3]});return function(x){return w(g*x)}}return{format:l,formatPrefix:f}}var U,fe,jt;Dt({thousands:",",grouping:[3],currency:["$",""]});function Dt(t){return U=_t(t),fe=U.format,jt=U.formatPrefix,U}function Z(t,e){return t==null||e==null?NaN:t<e?-1:t>e?1:t>=e?0:NaN}function Vt(t,e){return t==null||e==null?NaN:e<t?-1:e>t?1:e>=t?0:NaN}function Ze(t){let e,n,o;t.length!==2?(e=Z,n=(a,c)=>Z(t(a),c),o=(a,c)=>t(a)-c):(e=t===Z||t===Vt?t:Gt,n=t,o=t);function r(a,c,l=0,f=a.length){if(l<f){if(e(c,c)!==0)return f;do{let h=l+f>>>1;n(a[h],c)<0?l=h+1:f=h}while(l<f)}return l}function i(a,c,l=0,f=a.length){if(l<f){if(e(c,c)!==0)return f;do{let h=l+f>>>1;n(a[h],c)<=0?l=h+1:f=h}while(l<f)}return l}function s(a,c,l=0,f=a.length){let h=r(a,c,l,f-1);return h>l&&o(a[h-1],c)>-o(a[h],c)?h-1:h}return{left:r,center:s,right:i}}function Gt(){return 0}function Bt(t){return t===null?NaN:+t}var Je=Ze(Z),Vn=Je.right,Gn=Je.left,Bn=Ze(Bt).center;var qn=Qe(et),Fn=Qe(qt);function Qe(t){return function(e,n,o=n){if(!((n=+n)>=0))throw new RangeError("invalid rx");if(!((o=+o)>=0))throw new RangeError("invalid ry");let{data:r,width:i,height:s}=e;if(!((i=Math.floor(i))>=0))throw new RangeError("invalid width");if(!((s=Math.floor(s!==void 0?s:r.length/i))>=0))throw new RangeError("invalid height");if(!i||!s||!n&&!o)return e;let a=n&&t(n),c=o&&t(o),l=r.slice();return a&&c?(P(a,l,r,i,s),P(a,r,l,i,s),P(a,l,r,i,s),H(c,r,l,i,s),H(c,l,r,i,s),H(c,r,l,i,s)):a?(P(a,r,l,i,s),P(a,l,r,i,s),P(a,r,l,i,s)):c&&(H(c,r,l,i,s),H(c,l,r,i,s),H(c,r,l,i,s)),e}}function P(t,e,n,o,r){for(let i=0,s=o*r;i<s;)t(e,n,i,i+=o,1)}function H(t,e,n,o,r){for(let i=0,s=o*r;i<o;++i)t(e,n,i,i+s,o)}function qt(t){let e=et(t);return(n,o,r,i,s)=>{r<<=2,i<<=2,s<<=2,e(n,o,r+0,i+0,s),e(n,o,r+1,i+1,s),e(n,o,r+2,i+2,s),e(n,o,r+3,i+3,s)}}function et(t){let e=Math.floor(t);if(e===t)return Ft(t);let n=t-e,o=2*t+1;return(r,i,s,a,c)=>{if(!((a-=c)>=s))return;let l=e*i[s],f=c*e,h=f+c;for(let d=s,p=s+f;d<p;d+=c)l+=i[Math.min(a,d)];for(let d=s,p=a;d<=p;d+=c)l+=i[Math.min(a,d+f)],r[d]=(l+n*(i[Math.max(s,d-h)]+i[Math.min(a,d+h)]))/o,l-=i[Math.max(s,d-f)]}}function Ft(t){let e=2*t+1;return(n,o,r,i,s)=>{if(!((i-=s)>=r))return;let a=t*o[r],c=s*t;for(let l=r,f=r+c;l<f;l+=s)a+=o[Math.min(i,l)];for(let l=r,f=i;l<=f;l+=s)a+=o[Math.min(i,l+c)],n[l]=a/e,a-=o[Math.max(r,l-c)]}}var Wt=Array.prototype,Wn=Wt.slice;var Ut=Math.sqrt(50),Xt=Math.sqrt(10),Yt=Math.sqrt(2);function he(t,e,n){let o=(e-t)/Math.max(0,n),r=Math.floor(Math.log10(o)),i=o/Math.pow(10,r),s=i>=Ut?10:i>=Xt?5:i>=Yt?2:1,a,c,l;return r<0?(l=Math.pow(10,-r)/s,a=Math.round(t*l),c=Math.round(e*l),a/l<t&&++a,c/l>e&&--c,l=-l):(l=Math.pow(10,r)*s,a=Math.round(t/l),c=Math.round(e/l),a*l<t&&++a,c*l>e&&--c),c<a&&.5<=n&&n<2?he(t,e,n*2):[a,c,l]}function tt(t,e,n){if(e=+e,t=+t,n=+n,!(n>0))return[];if(t===e)return[t];let o=e<t,[r,i,s]=o?he(e,t,n):he(t,e,n);if(!(i>=r))return[];let a=i-r+1,c=new Array(a);if(o)if(s<0)for(let l=0;l<a;++l)c[l]=(i-l)/-s;else for(let l=0;l<a;++l)c[l]=(i-l)*s;else if(s<0)for(let l=0;l<a;++l)c[l]=(r+l)/-s;else for(let l=0;l<a;++l)c[l]=(r+l)*s;return c}var Un=Zt(Math.random);function Zt(t){return function(n,o=0,r=n.length){let i=r-(o=+o);for(;i;){let s=t()*i--|0,a=n[i+o];n[i+o]=n[s+o],n[s+o]=a}return n}}var Jt=Math.sqrt(2.5),J=class{constructor(e,n,o=0,r=1){this.low=e;this.high=n;this.start=o;this.end=r}low;high;start;end;get length(){return this.high-this.low}toPixel(e){return this.start+(e-this.low)/this.length*(this.end-this.start)}toValue(e){return this.low+(e-this.start)/(this.end-this.start)*this.length}ticks(e,n=0){let o=Math.max(1,Math.abs(this.end-this.start))/e/Jt;return tt(this.low,this.high,Math.min(o,this.length/n))}};var R=class extends J{toPixel(e){return Math.round(10*super.toPixel(y(e,this.low,this.high)))/10}},Qt=fe("~s");function nt(t,e){return new R(-.5,Math.log10(Math.max(10,...t)),e-18,6)}function ot(t,e){return en(t,e,e.ticks(16,1),n=>Qt(10**n))}function z(t,e,n,o="middle"){return I("text",{x:t,y:e+3.5,"text-anchor":o},n)}function de(t,e){return I("path",{class:t,d:e})}function en(t,e,n,o){return[de("ow-gridline",n.map(r=>`M${t.start} ${e.toPixel(r)}H${t.end}`).join("")),...n.map(r=>z(t.start-5,e.toPixel(r),o(r),"end"))]}function rt(t,e,n){let o=(t.end-t.start)/n.length,r=n.map((i,s)=>`V${e.toPixel(i)}H${(t.start+(s+1)*o).toFixed(1)}`);return`M${t.start} ${e.start}${r.join("")}V${e.start}`}var Q=class{constructor(e,n,o){this.label=e;this.draw=n;F(this.element,()=>this.#e(),o)}label;draw;element=u("div",{class:"ow-plot"});onHover(e){this.element.addEventListener("pointermove",n=>e(this.pointerX(n))),this.element.addEventListener("pointerleave",()=>e())}pointerX(e){return e.clientX-this.element.getBoundingClientRect().left}#e(){let{clientWidth:e,clientHeight:n}=this.element;if(!e)return;let o=I("svg",{role:"img","aria-label":this.label});o.append(...this.draw(e,n)),this.element.replaceChildren(o)}};var ee=class{constructor(e,n){this.showReadout=e;this.#o=_e(n)}showReadout;#e=u("div",{class:"ow-choices",role:"group","aria-label":"Histogram of"});#r=u("div",{class:"ow-fill"});element=u("figure",{class:"ow-histogram"},u("figcaption",{},u("strong",{},"Histogram"),this.#e),this.#r);#n=!1;#o;show(e){let n=(o,r)=>{let i=()=>{this.#n=r,this.show(e),this.#e.querySelector("[aria-pressed=true]")?.focus()};return k({"aria-pressed":`${r===this.#n}`},i,o)};this.#e.replaceChildren(...e.part?[n("Tensor",!1),n("Slice",!0)]:[]),this.#r.replaceChildren(this.#a(this.#n&&e.part||e.whole))}#a(e){let n=this.#o(),{bins:o,width:r,integers:i}=e,{min:s}=e.figures,[a,c]=e.ends;if(!s||!a||!c)return u("p",{class:"ow-message"},"No finite values.");let l=Number(s[1]),f=new R(0,o.length),h=(g,w)=>{f=new R(0,o.length,38,g-10);let x=nt(o,w),b=f.toPixel(-l/r+(i?.5/r:0)),T=7*Math.max(a.length,c.length)+6,L=l<0&&b>f.start+T&&b<f.end-T,v=[...ot(f,x),de("ow-bars",rt(f,x,o.map(Math.log10))),z(f.start,w-8,a,"start"),z(f.end,w-8,c,"end")];return L&&v.push(z(b,w-8,"0")),v},d=g=>{if(!i){if(!r)return`equal to ${s[1]}`;let x=y(Math.ceil(Math.log10(Math.abs(l)/r+1))+2,4,17),b=T=>Be(l+T*r,x);return`from ${b(g)} to ${b(g+1)}`}let w=BigInt(s[1])+BigInt(g)*BigInt(r);return r===1?`equal to ${w}`:`from ${w} to ${w+BigInt(r)-1n}`},p=new Q(`A histogram from ${a} to ${c}`,h,n);return p.onHover(g=>{let w=y(Math.floor(f.toValue(g??0)),0,o.length-1);this.showReadout(g===void 0?void 0:`${E(o[w]??0)} ${d(w)}`)}),p.element}};var it=["min","max","mean","std"],st={nan:"NaN",posinf:"+\u221E",neginf:"\u2212\u221E",zeros:"zeros",negative:"negative",positive:"positive"};function at(t,e){let{complex:n,against:o,whole:r,part:i}=t,s=Object.keys(st).filter(h=>!n||["nan","posinf","zeros"].includes(h)),a=(h,d)=>{let p=(x,b,T,L=!1)=>{let v=d.places[x],j={class:"ow-visit",title:`${T}
Go to [${v?.join(", ")}]`},M=v?k(j,()=>e(v),b):b;return u("td",{title:T,class:L?"ow-failed":"","data-figure":x},M)},g=x=>`${+(100*x/(d.size||1)).toPrecision(4)}%`,{differing:w}=d;return u("tr",{},u("th",{scope:"row"},h),u("td",{},E(d.size)),...it.map(x=>{let[b,T]=d.figures[x]??["none","No value is finite"];return p(x,b,T)}),...s.map(x=>{let b=d.counts[x];return p(x,E(b),g(b),!!d.places[x])}),w!==null&&u("td",{title:g(w),"data-figure":"differing"},E(w)))},c=(h,d="")=>u("th",{scope:"col",title:d},h),l=u("tr",{},u("td"),c("values"),...it.map(h=>c(n?`${h} |z|`:h,"Of the finite values")),...s.map(h=>c(n&&h==="posinf"?"\u221E":st[h])),o!==null&&c("differ","By more than the tolerance")),f=u("tbody",{},a(o===null?"Tensor":"Difference",r));return i&&f.append(a("Slice",i)),u("table",{"aria-label":"Statistics"},u("thead",{},l),f)}var lt=`.ow-tensor {
  container-type: inline-size;
}
.ow-tensor-name {
  flex: 1 1 120px;
  padding-left: 4px;
  color: var(--ow-muted);
}
.ow-figures {
  flex: none;
  overflow-x: auto;
  padding: 3px 12px;
  border-bottom: 1px solid var(--ow-rule);
}
.ow-figures table {
  width: 100%;
  border-collapse: collapse;
  font: inherit;
}
.ow-tensor :is(th, td) {
  padding: 0 0 0 10px;
  text-align: right;
  white-space: nowrap;
}
.ow-tensor th {
  color: var(--ow-muted);
  font-size: 11px;
  font-weight: 400;
}
.ow-figures th[scope="row"] {
  padding: 0;
  text-align: left;
}
.ow-visit {
  text-decoration: underline dotted var(--ow-edge);
  text-underline-offset: 3px;
}
.ow-visit:hover {
  color: var(--ow-accent);
}
.ow-tensor-body {
  display: flex;
  flex: 1;
  min-height: 0;
  background: var(--ow-canvas);
}
.ow-numbers {
  flex: 1 1 0;
  overflow: auto;
  scrollbar-width: thin;
}
.ow-numbers table {
  position: sticky;
  top: 0;
  left: 0;
  border-collapse: collapse;
  table-layout: fixed;
  font: 11px / 20px var(--ow-mono);
}
.ow-numbers :is(th, td) {
  box-sizing: border-box;
  height: 20px;
  padding: 0 6px 0 0;
  box-shadow: inset -1px -1px var(--ow-canvas);
  cursor: default;
}
.ow-numbers [aria-selected="true"] {
  outline: 1.5px solid var(--ow-accent);
  outline-offset: -2px;
}
.ow-view .ow-cursor-value {
  flex: none;
  height: 22px;
  overflow: hidden;
  margin: 0;
  padding: 0 10px;
  border-top: 1px solid var(--ow-rule);
  font-size: 11px;
  line-height: 22px;
  text-overflow: ellipsis;
  white-space: pre;
  user-select: text;
}

.ow-pictures {
  display: flex;
  flex-direction: column;
  width: clamp(190px, 32%, 340px);
  overflow: hidden;
  border-right: 1px solid var(--ow-rule);
}
.ow-tensor figure {
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  min-height: 0;
  margin: 0;
}
.ow-tensor .ow-heat {
  flex-grow: 1.9;
}
.ow-tensor figcaption {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
  padding: 4px 10px 3px 12px;
  font-size: 11px;
  white-space: nowrap;
}

.ow-tiles {
  position: relative;
  flex: 1;
  margin: 0 10px 0 12px;
  outline: 1px solid var(--ow-rule);
}
.ow-tiles canvas {
  position: absolute;
  width: 100%;
  height: 100%;
  cursor: crosshair;
  image-rendering: pixelated;
  touch-action: none;
}
.ow-in-sight {
  position: absolute;
  min-width: 2px;
  min-height: 2px;
  outline: 1.5px solid var(--ow-accent);
  box-shadow: 0 0 0 2.5px var(--ow-canvas);
  pointer-events: none;
}
.ow-shades {
  display: flex;
  align-items: center;
  gap: 4px;
  padding: 3px 10px 0 12px;
  color: var(--ow-muted);
  font-size: 10px;
  white-space: nowrap;
}
.ow-shades i {
  flex: none;
  width: 8px;
  height: 8px;
  margin-left: 4px;
  border-radius: 2px;
}
.ow-shades .ow-span {
  flex: 1;
  margin: 0;
}

.ow-bars {
  fill: var(--ow-edge);
}
`;var nn="M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10",te=class{constructor(e){this.ask=e;let n=this.#r;n.title="A slice such as [0, :, 3:9]. Enter shows it.",this.#u(n,()=>({slice:n.value}));for(let[l,f]of Object.entries(this.#a))this.#u(f,()=>({[l]:Number.isFinite(+f.value)?+f.value:f.value})),this.#i.append(u("label",{},l,f));let o=()=>{this.#s.hidden=!this.#s.hidden,s.ariaExpanded=`${!this.#s.hidden}`,this.#t.value=`${this.#l?.name.replace(/[^\w.-]+/g,"_")}.npy`,this.#t.focus()},r=async l=>{await this.status.track(e({do:"save",path:this.#t.value,sliced:l}))&&o()},s=k({class:"ow-icon",...{"aria-label":"Save as .npy",title:"Save as .npy"}},o,Ae(nn));N(this.#t,{Enter:()=>r(!1),Escape:o}),this.#s.append(u("label",{},"File on the kernel's machine",this.#t),k({class:"ow-button"},()=>r(!1),"Save tensor"),k({class:"ow-button"},()=>r(!0),"Save slice"));let a=[u("label",{},"Slice",n),this.#n.element,this.#o.element],c=u("div",{class:"ow-toolbar"},this.#e,...a,this.#i,s);this.element.append(c,this.#s,this.status.element)}ask;status=new q;#e=u("div",{class:"ow-tensor-name ow-truncate"});#r=O("Slice",{class:"ow-slice",placeholder:"[0, :, 3:9]"});#n=ie("Form",e=>this.choose({dequantized:e==="real"}));#o=ie("Compare with",e=>this.choose({against:this.#l?.others[Number(e)]??null}));#a={atol:O("Absolute tolerance",{class:"ow-short"}),rtol:O("Relative tolerance",{class:"ow-short"})};#i=u("div",{class:"ow-fields"});#t=O("File",{class:"ow-slice"});#s=u("div",{class:"ow-toolbar",hidden:""});element=u("div");#l;async choose(e){let n=await this.status.track(this.ask({do:"choose",changes:e}));return!n&&this.#l&&this.#c(this.#l),n}show(e){let n=this.#l;this.#l=e;let o=`${e.dtype} ${e.shape.join("\xD7")||"scalar"}`;this.#e.title=[e.name,o,e.scheme].join(`
`).trim();let r=xe([o,e.scheme]," \xB7 ");this.#e.replaceChildren(u("strong",{},e.name)," ",r);for(let[i,s]of Object.entries({slice:this.#r,...this.#a})){let a=i;(n?.[a]!==e[a]||!s.matches(":focus"))&&(s.value=`${e[a]}`),s.ariaInvalid="false"}this.#c(e),this.status.show(e.note??"")}#c({scheme:e,canBeRaw:n,dequantized:o,others:r,against:i}){let s=Object.entries({real:"Dequantized",raw:"Raw"});this.#n.show(s,o?"real":"raw"),Object.assign(this.#n.element,{hidden:!e,disabled:!n});let a=r.map((l,f)=>[`${f}`,`Minus ${l}`]),c=i===null?-1:r.indexOf(i);this.#o.show([["-1","No comparison"],...a],`${c}`),this.#o.element.hidden=!r.length,this.#i.hidden=i===null}#u(e,n){e.addEventListener("change",async()=>{e.ariaInvalid=`${!await this.choose(n())}`})}};var _={rows:48,columns:24};var ct=20,on=6.7,rn=4e6,ne=class{constructor(e,n){this.events=e;let{element:o}=this;F(o,()=>this.#p(),n),o.addEventListener("scroll",()=>this.#m());let r=(i,s)=>()=>this.go(this.#s.row+i,this.#s.column+s);N(o,{ArrowUp:r(-1,0),ArrowDown:r(1,0),ArrowLeft:r(0,-1),ArrowRight:r(0,1),PageUp:()=>r(-this.#t.height,0)(),PageDown:()=>r(this.#t.height,0)(),Home:()=>this.go(0,0),End:()=>this.go(1/0,1/0)})}events;#e=u("table",{role:"grid","aria-label":"Values"});#r=u("div",{},this.#e);element=u("div",{class:"ow-numbers",tabindex:"0"},this.#r);#n;#o;#a=[];#i={label:0,cell:0};#t={x:0,y:0,width:1,height:1};#s={row:0,column:0};#l={left:0,top:0};#c=!1;#u="";show(e,n,o){let r=this.#n,i=e.serial!==r?.serial;i&&(this.#i={label:0,cell:0},this.events.onCursor("")),i&&`${r?.slice}${r?.shape}`!=`${e.slice}${e.shape}`&&(this.#t={...this.#t,x:0,y:0},this.#s={row:0,column:0}),this.#n=e,this.#a=o,this.#o=n?.serial===e.serial?n:void 0;let s=l=>on*Math.max(0,...l.map(f=>f.length))+14,{brief:a=[],starts:c=[]}=this.#o??{};this.#i={label:Math.max(this.#i.label,s(c.map(l=>this.#f(l)))),cell:Math.max(this.#i.cell,s([...a,`${e.shape.at(-1)}`]),44)},this.#p()}go(e,n,o="nearest"){let{rows:r=0,columns:i=0}=this.#n??{},[s,a]=[y(e,0,r-1),y(n,0,i-1)],c=this.#t;this.#s={row:s,column:a},this.events.onCursor(""),o==="centre"&&(c.y=s-(c.height>>1),c.x=a-(c.width>>1)),c.y=y(c.y,s-c.height+1,s),c.x=y(c.x,a-c.width+1,a),this.#p()}#f(e){return(this.#o?.axes.slice(0,-1)??[]).map(o=>e[o]).join(", ")}#h(){let{rows:e=0,columns:n=0}=this.#n??{},[o,r]=[e-this.#t.height,n-this.#t.width],[i,s]=[o*ct,r*this.#i.cell].map(a=>Math.min(a,rn));return{down:o,across:r,top:i||0,left:s||0}}#m(){let{scrollLeft:e,scrollTop:n}=this.element,{down:o,across:r,top:i,left:s}=this.#h();n!==this.#l.top&&(this.#t.y=Math.round(o*n/(i||1))),e!==this.#l.left&&(this.#t.x=Math.round(r*e/(s||1))),this.#w()}#p(){let{element:e}=this;this.#w();let{down:n,across:o,top:r,left:i}=this.#h();e.scrollTo(i*this.#t.x/(o||1),r*this.#t.y/(n||1)),this.#l={left:e.scrollLeft,top:e.scrollTop}}#w(){let{element:e}=this,n=this.#n,o=this.#t,{label:r,cell:i}=this.#i;if(!n||!e.clientWidth)return;let s=(d,p,g)=>Math.min(y(Math.floor(d),1,p),g);o.height=s(e.clientHeight/ct-1,_.rows,n.rows),o.width=s((e.clientWidth-r)/i,_.columns,n.columns);let{down:a,across:c,top:l,left:f}=this.#h();o.y=y(o.y,0,a),o.x=y(o.x,0,c),this.#r.style.height=`calc(100% + ${l}px)`,this.#r.style.width=`calc(100% + ${f}px)`;let h=c>0?e.clientWidth:r+o.width*i;this.#e.style.width=`${h}px`,this.#x(),this.#l={left:e.scrollLeft,top:e.scrollTop},this.events.onMove(o)}#x(){let e=this.#o,n=this.#t,o=(p,g)=>Array.from({length:g},(w,x)=>p+x),[r,i]=[o(n.y,n.height),o(n.x,n.width)],s=u("th");s.style.width=`${this.#i.label}px`;let a=i.map(p=>u("th",{scope:"col"},`${e?.across[p-e.column]??""}`)),c=r.map(p=>{let g=e?.starts[p-e.row],w=u("th",{scope:"row"},g&&this.#f(g));return u("tr",{},w,...i.map(x=>this.#b(p,x)))});this.#e.replaceChildren(u("tr",{},s,...a),...c),this.#e.hidden=!r.length||!i.length;let{row:l,column:f}=this.#s,h=this.#e.hidden?"This slice is empty.":this.#g(l,f);if(h&&this.events.onCursor(h),this.#e.hidden)return;let d=this.#d(n.y+n.height-1,n.x+n.width-1);(this.#d(n.y,n.x)<0||d<0)&&this.#y()}#d(e,n){let o=this.#o;if(!o)return-1;let[r,i]=[e-o.row,n-o.column];return r in o.starts&&i in o.across?r*o.across.length+i:-1}#b(e,n){let o=this.#o,r=this.#d(e,n),i=this.#g(e,n),s=u("td",{role:"gridcell",title:i},o?.brief[r]);s.ariaSelected=`${e===this.#s.row&&n===this.#s.column}`,s.classList.toggle("ow-muted",!!o?.within[r]);let a=this.#a[o?.shades[r]??-1];return a&&(s.style.background=`${a}4d`),s.addEventListener("click",()=>this.go(e,n)),s}#g(e,n){let o=this.#o,r=this.#d(e,n);if(!o||r<0)return"";let i=o.starts[e-o.row]?.map((l,f)=>f===o.axes.at(-1)?o.across[n-o.column]:l),[s,a]=o.sides.map(l=>l[r]),c=s?`  (${s} here, ${a} in ${this.#n?.against})`:"";return`[${i?.join(", ")}] = ${o.exact[r]}${c}`}async#y(){let{x:e,y:n,width:o,height:r}=this.#t,i=n-(_.rows-r>>1),s=e-(_.columns-o>>1),a=`${this.#n?.serial} ${i} ${s}`;this.#c||a===this.#u||(this.#c=!0,this.#u=a,await this.events.fetch(i,s),this.#c=!1,this.#w())}};var oe=class{constructor(e,n,o){this.store=e;let r=l=>{this.#o.textContent=l??this.#u};this.#a=new te(n),this.#t=new ee(r,o),this.#s=new ne({fetch:(l,f)=>n({do:"scroll",row:l,column:f}),onMove:l=>this.#i.outline(l),onCursor:l=>{this.#u=l,r()}},o);let i=u("div",{class:"ow-pictures"},this.#i.element,this.#t.element),s=u("div",{class:"ow-fill"},this.#s.element,this.#o),a=u("div",{class:"ow-tensor-body"},i,s);this.#r.append(this.#a.element,this.#n,a);let c=u("style",{},Ve+De+lt);this.element.append(c,this.#e,this.#r),e.watch(["_tensor","_cells"],()=>this.#h(),o)}store;element=u("section",{class:"ow-tensor ow-fill","aria-label":"Tensor"});#e=u("p",{class:"ow-message"});#r=u("div",{class:"ow-fill"});#n=u("div",{class:"ow-figures"});#o=u("p",{class:"ow-cursor-value","aria-live":"polite"});#a;#i=new W((e,n)=>this.#s.go(e,n,"centre"));#t;#s;#l=le(re.light);#c;#u="";#f;setTheme(e){this.#l=le(e),this.#c&&this.#i.show(this.#c,this.#l),this.#h()}#h(){let e=this.store.get("_tensor");if(this.#r.hidden=!("serial"in e),this.#e.hidden="serial"in e,!("serial"in e)){this.#e.textContent=e.message??"";return}e.serial!==this.#c?.serial&&(this.#c=e,this.#a.show(e),this.#n.replaceChildren(at(e,n=>this.#m(e,n))),this.#i.show(e,this.#l),this.#t.show(e)),this.#s.show(e,this.store.get("_cells"),this.#l),this.#f?.slice===e.slice&&(this.#s.go(this.#f.row,this.#f.column,"centre"),this.#f=void 0)}#m({shape:e,slice:n},o){let r=e.flatMap((c,l)=>c===1?[]:l).slice(-2),i=`[${o.map((c,l)=>r.includes(l)?":":c).join(", ")}]`,[s=0,a=0]=r.map(c=>o[c]).reverse();this.#f={slice:i,row:a,column:s},i===n?this.#h():this.#a.choose({slice:i})}};function ut(t,e,n){let o=new oe(t,e,n),r=u("div",{class:"ow-view"},u("style",{},Ee+Pe),o.element);return r.append(Ne(r,t,n)),Se(i=>{Me(r,i),o.setTheme(i)},n),Ce(r,n),r.dataset.owReady="true",r}var Xo=Ke((t,e,n)=>e.appendChild(ut(new K(t),Re(t,n),n)));function Yo(t,e){t.replaceChildren(ut(je(e),He,Oe))}export{Xo as default,Yo as showPage};
/*! Includes d3-array and d3-format: Copyright 2010-2026 Mike Bostock, ISC licence. */
