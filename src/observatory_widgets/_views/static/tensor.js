function ge(t,e){let o=t[e];if(o===void 0)throw new RangeError(`No entry ${e} among ${t.length}.`);return o}function xe(t,e){return t.filter(Boolean).join(e)}var ye='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',on=`11px ${ye}`,dt={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},mt={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},pt="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",be=pt.split(" "),B={light:{...dt,dark:!1,categories:be,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...mt,dark:!0,categories:be,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function q(t){return[1,3,5].map(e=>Number.parseInt(t.slice(e,e+2),16))}function ve(t,e,o){let n=q(e);return`#${q(t).map((i,s)=>Math.round(i+(ge(n,s)-i)*o)).map(i=>i.toString(16).padStart(2,"0")).join("")}`}function Me({style:t,dataset:e},o){let{dark:n,ramp:r,categories:i,...s}=o;for(let[a,c]of Object.entries({...s,...i}))t.setProperty(`--ow-${a}`,String(c));t.setProperty("--ow-ramp",`linear-gradient(to right, ${r.join()})`),t.setProperty("--ow-sans",ye),t.setProperty("--ow-mono","ui-monospace, Menlo, Consolas, monospace"),t.colorScheme=e.owTheme=n?"dark":"light"}var wt=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function Te(t,e){let o=matchMedia("(prefers-color-scheme: dark)"),n=()=>{let{jpThemeLight:i,theme:s,vscodeThemeKind:a}=document.body.dataset,c=s??a;i&&(c=i==="false"?"dark":"light");let l=c?.includes("dark")??o.matches;t(l?B.dark:B.light)},r=new MutationObserver(n);r.observe(document.body,{attributeFilter:wt}),e.addEventListener("abort",()=>r.disconnect()),o.addEventListener("change",n,{signal:e}),n()}var Se=`/* Rules for all views but the table. Views share a document, so overrides must be more specific. */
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
`;function u(t,e={},...o){let n=document.createElement(t);for(let[r,i]of Object.entries(e))n.setAttribute(r,i);for(let r of o)r&&n.append(r);return n}function k(t,e,...o){let n=u("button",{type:"button",...t},...o);return n.addEventListener("click",e),n}function P(t,e={},...o){let n=document.createElementNS("http://www.w3.org/2000/svg",t);for(let[r,i]of Object.entries(e))n.setAttribute(r,`${i}`);for(let r of o)r&&n.append(r);return n}function Ee(t){return P("svg",{viewBox:"0 0 16 16"},P("path",{d:t}))}function ie(t,e){let o=u("select",{"aria-label":t,title:t});return o.addEventListener("change",()=>e(o.value)),{element:o,show:(r,i)=>{let s=r.map(a=>Array.isArray(a)?a:[a,a]);o.replaceChildren(...s.map(([a="",c])=>u("option",{value:a},c))),o.value=i}}}function O(t,e={}){return u("input",{...{type:"text",spellcheck:"false",autocomplete:"off"},"aria-label":t,title:t,...e})}var ke=new WeakMap;function Le(t,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return t?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function I(t,e){ke.set(t,e),t.addEventListener("keydown",o=>{let n=Le(e,o);!n||n()===!1||(o.preventDefault(),o.stopPropagation())})}function Ae(t){let{key:e}=t,[o]=t.composedPath();return t.ctrlKey||t.metaKey||t.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:o instanceof HTMLCanvasElement||e==="Enter"&&t.shiftKey?!1:o instanceof HTMLSelectElement||o instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function $e(t,e){t.addEventListener("keydown",n=>Ae(n)&&n.stopPropagation());let o=n=>{let r=n.composedPath();if(!r.includes(t))return;let i=Ae(n)||r.some(s=>Le(ke.get(s),n));r[0].toggleAttribute("data-lm-suppress-shortcuts",i)};addEventListener("keydown",o,{capture:!0,signal:e})}var xt=200,Ce=40;function Pe(t,e,o){let n=()=>{let r=e.get("height");t.style.height=r?`${r}px`:""};return e.watch(["height"],n,o),bt(t,r=>e.set({height:r}))}function bt(t,e){let n=u("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),r=s=>{let a=Math.max(xt,Math.round(s));return t.style.height=`${a}px`,n.ariaValueNow=String(a),a},i=0;return n.addEventListener("pointerdown",s=>{s.preventDefault(),i=t.offsetHeight-s.clientY,n.setPointerCapture(s.pointerId)}),n.addEventListener("pointermove",s=>{n.hasPointerCapture(s.pointerId)&&r(i+s.clientY)}),n.addEventListener("lostpointercapture",()=>e(r(t.offsetHeight))),I(n,{ArrowUp:()=>e(r(t.offsetHeight-Ce)),ArrowDown:()=>e(r(t.offsetHeight+Ce))}),n}var Ie=`.ow-toolbar {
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
`;var Ne=async()=>({error:"This is a saved page. Open the view in its notebook to do this."});function He(t,e){let o=new Map,n=r=>{o.get(r.ticket)?.(r),o.delete(r.ticket)};return t.on("msg:custom",n),e.addEventListener("abort",()=>t.off("msg:custom",n)),r=>new Promise(i=>{let s=Math.random();o.set(s,i);try{t.send({...r,ticket:s})}catch{i({error:"The kernel is not running.  Run this cell again."})}})}var vt=400,Mt=8e3,Tt="If the kernel was restarted, run this cell again.",F=class{element=u("p",{class:"ow-said",role:"status"});#e;#r=[];show(e,o=!1){this.element.textContent=e,this.element.classList.toggle("ow-failed",o)}async track(e){this.#e=e,this.#r.forEach(clearTimeout);let o=(s,a)=>window.setTimeout(()=>this.show(a),s),n=`Still working. Is a cell running? ${Tt}`;this.#r=[o(vt,"Working\u2026"),o(Mt,n)];let{said:r,error:i}=await e;return e===this.#e&&(this.#r.forEach(clearTimeout),this.show(i??r??"",i!==void 0)),i===void 0}};var Re=new AbortController().signal;function Oe(t){async function e({model:o,el:n}){let r=new AbortController;n.classList.add("ow-host");let i=await t(o,n,r.signal);return()=>{r.abort(),i.remove(),i.replaceChildren()}}return{render:e}}function W(t,e,o){let n=new ResizeObserver(e);n.observe(t),o.addEventListener("abort",()=>n.disconnect())}function Ke(t,e,o){let n=0;return o?.addEventListener("abort",()=>clearTimeout(n)),()=>{clearTimeout(n),o?.aborted||(n=window.setTimeout(t,e))}}function ze(t){let e=new AbortController;return t.addEventListener("abort",()=>e.abort()),()=>(e.abort(),e=new AbortController,e.signal)}var K=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[o,n]of Object.entries(e))this.model.set(o,n);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,o,n){let r=!1,i=()=>{r||(r=!0,queueMicrotask(()=>{r=!1,n.aborted||o()}))};for(let s of e)this.model.on(`change:${s}`,i),n.addEventListener("abort",()=>this.model.off(`change:${s}`,i));o()}};function St(t,e){let o={},n=new EventTarget;return{get:r=>({...t,...o})[r],set(r,i){o[r]=i,n.dispatchEvent(new Event(`change:${String(r)}`))},on:(r,i)=>n.addEventListener(r,i),off:(r,i)=>n.removeEventListener(r,i),save_changes:()=>e(o)}}function je(t){let o=`ow${[...JSON.stringify(t)].reduce((s,a)=>s*31+a.charCodeAt(0)|0,0)}`,n={...history.state?.[o]},r=Ke(()=>history.replaceState({...history.state,[o]:n},""),100),i=s=>{Object.assign(n,s),r()};return new K(St({...t,...n},i))}var _e=`.ow-plot {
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
`;function y(t,e,o){return Math.max(e,Math.min(o,t))}function De(t,e){t.addEventListener("pointerdown",o=>{t.setPointerCapture(o.pointerId),e(o)}),t.addEventListener("pointermove",o=>{t.hasPointerCapture(o.pointerId)&&e(o)})}var $n=new Intl.NumberFormat("en",{maximumFractionDigits:20}),kt=(t,e)=>Number(t.toPrecision(e));function Ge(t,e){return Math.abs(t)>=10**e?Math.round(t):kt(t,e)}var E=t=>t.toLocaleString("en");var U=class{#e=u("canvas",{role:"img","aria-label":"Heat map of the slice"});#r=u("div",{class:"ow-in-sight"});#n=u("span",{class:"ow-muted ow-truncate"});#o=u("div",{class:"ow-shades"});element=u("figure",{class:"ow-heat"},u("figcaption",{},u("strong",{},"Heat map"),this.#n),u("div",{class:"ow-tiles"},this.#e,this.#r),this.#o);#a;constructor(e){let o=this.#e;De(o,({clientX:n,clientY:r})=>{let{x:i,y:s,width:a,height:c}=o.getBoundingClientRect(),{rows:l=0,columns:f=0}=this.#a??{},h=(d,p)=>y(Math.floor(d*p),0,p-1);e(h((r-s)/c,l),h((n-i)/a,f))}),o.addEventListener("contextrestored",()=>this.#i())}#i=()=>{};show(e,o){this.#a=e;let{heat:n}=e;if(this.element.hidden=!n,!n)return;let[r,i]=n.shape,s=Array.from(atob(n.shades),f=>f.charCodeAt(0));this.#i=()=>{Object.assign(this.#e,{width:i,height:r});let f=o.map(q),h=Uint8ClampedArray.from(s.flatMap(d=>[...f[d]??[],255]));this.#e.getContext("2d")?.putImageData(new ImageData(h,i,r),0,0)},this.#i();let a=n.steps.some(f=>f>1),c=n.steps.map(E).join("\xD7");this.#n.textContent=`${E(e.rows)}\xD7${E(e.columns)}`,a&&(this.#n.textContent+=`, extremes of ${c}`),this.#n.title=a?`A tile shows the most extreme of ${c} values.`:"";let l=(f="",h="")=>u("i",{class:h,style:`background: ${f}`});if(this.#o.replaceChildren(),n.legend){let[f,h,d,p]=n.legend,g=o.slice(d,p+1),w=l(`linear-gradient(to right, ${[g[0],...g].join()})`,"ow-span");this.#o.append(f,w,h)}s.includes(ae)&&this.#o.append(l(o[ae]),"NaN"),s.includes(Be)&&this.#o.append(l(o[Be]),"\xB1\u221E")}outline({x:e,y:o,width:n,height:r}){let{rows:i=1,columns:s=1}=this.#a??{},a=(l,f)=>`${100*l/f}%`;this.#r.hidden=n>=s&&r>=i;let{style:c}=this.#r;Object.assign(c,{left:a(e,s),width:a(n,s)}),Object.assign(c,{top:a(o,i),height:a(r,i)})}},se=125,Be=254,ae=255;function le(t){let[e,o,n]=t.dark?["#56b4e9","#f0854a","#f06bdc"]:["#0072b2","#d55e00","#b5179e"];return Array.from({length:256},(r,i)=>{if(i>2*se)return i===ae?t.text:n;let s=Math.abs(i/se-1);return ve(t.frame,i>se?o:e,s)})}function Lt(t){return Math.abs(t=Math.round(t))>=1e21?t.toLocaleString("en").replace(/,/g,""):t.toString(10)}function Y(t,e){if(!isFinite(t)||t===0)return null;var o=(t=e?t.toExponential(e-1):t.toExponential()).indexOf("e"),n=t.slice(0,o);return[n.length>1?n[0]+n.slice(2):n,+t.slice(o+1)]}function $t(t){return t=Y(Math.abs(t)),t?t[1]:NaN}function Ct(t,e){return function(o,n){for(var r=o.length,i=[],s=0,a=t[0],c=0;r>0&&a>0&&(c+a+1>n&&(a=Math.max(1,n-c)),i.push(o.substring(r-=a,r+a)),!((c+=a+1)>n));)a=t[s=(s+1)%t.length];return i.reverse().join(e)}}function Pt(t){return function(e){return e.replace(/[0-9]/g,function(o){return t[+o]})}}var It=/^(?:(.)?([<>=^]))?([+\-( ])?([$#])?(0)?(\d+)?(,)?(\.\d+)?(~)?([a-z%])?$/i;function ce(t){if(!(e=It.exec(t)))throw new Error("invalid format: "+t);var e;return new ue({fill:e[1],align:e[2],sign:e[3],symbol:e[4],zero:e[5],width:e[6],comma:e[7],precision:e[8]&&e[8].slice(1),trim:e[9],type:e[10]})}ce.prototype=ue.prototype;function ue(t){this.fill=t.fill===void 0?" ":t.fill+"",this.align=t.align===void 0?">":t.align+"",this.sign=t.sign===void 0?"-":t.sign+"",this.symbol=t.symbol===void 0?"":t.symbol+"",this.zero=!!t.zero,this.width=t.width===void 0?void 0:+t.width,this.comma=!!t.comma,this.precision=t.precision===void 0?void 0:+t.precision,this.trim=!!t.trim,this.type=t.type===void 0?"":t.type+""}ue.prototype.toString=function(){return this.fill+this.align+this.sign+this.symbol+(this.zero?"0":"")+(this.width===void 0?"":Math.max(1,this.width|0))+(this.comma?",":"")+(this.precision===void 0?"":"."+Math.max(0,this.precision|0))+(this.trim?"~":"")+this.type};function Nt(t){e:for(var e=t.length,o=1,n=-1,r;o<e;++o)switch(t[o]){case".":n=r=o;break;case"0":n===0&&(n=o),r=o;break;default:if(!+t[o])break e;n>0&&(n=0);break}return n>0?t.slice(0,n)+t.slice(r+1):t}var Z;function Ht(t,e){var o=Y(t,e);if(!o)return Z=void 0,t.toPrecision(e);var n=o[0],r=o[1],i=r-(Z=Math.max(-8,Math.min(8,Math.floor(r/3)))*3)+1,s=n.length;return i===s?n:i>s?n+new Array(i-s+1).join("0"):i>0?n.slice(0,i)+"."+n.slice(i):"0."+new Array(1-i).join("0")+Y(t,Math.max(0,e+i-1))[0]}function qe(t,e){var o=Y(t,e);if(!o)return t+"";var n=o[0],r=o[1];return r<0?"0."+new Array(-r).join("0")+n:n.length>r+1?n.slice(0,r+1)+"."+n.slice(r+1):n+new Array(r-n.length+2).join("0")}var Fe={"%":(t,e)=>(t*100).toFixed(e),b:t=>Math.round(t).toString(2),c:t=>t+"",d:Lt,e:(t,e)=>t.toExponential(e),f:(t,e)=>t.toFixed(e),g:(t,e)=>t.toPrecision(e),o:t=>Math.round(t).toString(8),p:(t,e)=>qe(t*100,e),r:qe,s:Ht,X:t=>Math.round(t).toString(16).toUpperCase(),x:t=>Math.round(t).toString(16)};function We(t){return t}var Ue=Array.prototype.map,Xe=["y","z","a","f","p","n","\xB5","m","","k","M","G","T","P","E","Z","Y"];function Rt(t){var e=t.grouping===void 0||t.thousands===void 0?We:Ct(Ue.call(t.grouping,Number),t.thousands+""),o=t.currency===void 0?"":t.currency[0]+"",n=t.currency===void 0?"":t.currency[1]+"",r=t.decimal===void 0?".":t.decimal+"",i=t.numerals===void 0?We:Pt(Ue.call(t.numerals,String)),s=t.percent===void 0?"%":t.percent+"",a=t.minus===void 0?"\u2212":t.minus+"",c=t.nan===void 0?"NaN":t.nan+"";function l(h,d){h=ce(h);var p=h.fill,g=h.align,w=h.sign,x=h.symbol,b=h.zero,T=h.width,L=h.comma,v=h.precision,_=h.trim,M=h.type;M==="n"?(L=!0,M="g"):Fe[M]||(v===void 0&&(v=12),_=!0,M="g"),(b||p==="0"&&g==="=")&&(b=!0,p="0",g="=");var ut=(d&&d.prefix!==void 0?d.prefix:"")+(x==="$"?o:x==="#"&&/[boxX]/.test(M)?"0"+M.toLowerCase():""),ft=(x==="$"?n:/[%p]/.test(M)?s:"")+(d&&d.suffix!==void 0?d.suffix:""),me=Fe[M],ht=/[defgprs%]/.test(M);v=v===void 0?6:/[gprs]/.test(M)?Math.max(1,Math.min(21,v)):Math.max(0,Math.min(20,v));function pe(m){var $=ut,S=ft,C,we,V;if(M==="c")S=me(m)+S,m="";else{m=+m;var D=m<0||1/m<0;if(m=isNaN(m)?c:me(Math.abs(m),v),_&&(m=Nt(m)),D&&+m==0&&w!=="+"&&(D=!1),$=(D?w==="("?w:a:w==="-"||w==="("?"":w)+$,S=(M==="s"&&!isNaN(m)&&Z!==void 0?Xe[8+Z/3]:"")+S+(D&&w==="("?")":""),ht){for(C=-1,we=m.length;++C<we;)if(V=m.charCodeAt(C),48>V||V>57){S=(V===46?r+m.slice(C+1):m.slice(C))+S,m=m.slice(0,C);break}}}L&&!b&&(m=e(m,1/0));var G=$.length+m.length+S.length,A=G<T?new Array(T-G+1).join(p):"";switch(L&&b&&(m=e(A+m,A.length?T-S.length:1/0),A=""),g){case"<":m=$+m+S+A;break;case"=":m=$+A+m+S;break;case"^":m=A.slice(0,G=A.length>>1)+$+m+S+A.slice(G);break;default:m=A+$+m+S;break}return i(m)}return pe.toString=function(){return h+""},pe}function f(h,d){var p=Math.max(-8,Math.min(8,Math.floor($t(d)/3)))*3,g=Math.pow(10,-p),w=l((h=ce(h),h.type="f",h),{suffix:Xe[8+p/3]});return function(x){return w(g*x)}}return{format:l,formatPrefix:f}}var X,fe,Ot;Kt({thousands:",",grouping:[3],currency:["$",""]});function Kt(t){return X=Rt(t),fe=X.format,Ot=X.formatPrefix,X}function J(t,e){return t==null||e==null?NaN:t<e?-1:t>e?1:t>=e?0:NaN}function zt(t,e){return t==null||e==null?NaN:e<t?-1:e>t?1:e>=t?0:NaN}function Ye(t){let e,o,n;t.length!==2?(e=J,o=(a,c)=>J(t(a),c),n=(a,c)=>t(a)-c):(e=t===J||t===zt?t:jt,o=t,n=t);function r(a,c,l=0,f=a.length){if(l<f){if(e(c,c)!==0)return f;do{let h=l+f>>>1;o(a[h],c)<0?l=h+1:f=h}while(l<f)}return l}function i(a,c,l=0,f=a.length){if(l<f){if(e(c,c)!==0)return f;do{let h=l+f>>>1;o(a[h],c)<=0?l=h+1:f=h}while(l<f)}return l}function s(a,c,l=0,f=a.length){let h=r(a,c,l,f-1);return h>l&&n(a[h-1],c)>-n(a[h],c)?h-1:h}return{left:r,center:s,right:i}}function jt(){return 0}function _t(t){return t===null?NaN:+t}var Ze=Ye(J),zn=Ze.right,jn=Ze.left,_n=Ye(_t).center;var Vn=Je(Qe),Dn=Je(Vt);function Je(t){return function(e,o,n=o){if(!((o=+o)>=0))throw new RangeError("invalid rx");if(!((n=+n)>=0))throw new RangeError("invalid ry");let{data:r,width:i,height:s}=e;if(!((i=Math.floor(i))>=0))throw new RangeError("invalid width");if(!((s=Math.floor(s!==void 0?s:r.length/i))>=0))throw new RangeError("invalid height");if(!i||!s||!o&&!n)return e;let a=o&&t(o),c=n&&t(n),l=r.slice();return a&&c?(N(a,l,r,i,s),N(a,r,l,i,s),N(a,l,r,i,s),H(c,r,l,i,s),H(c,l,r,i,s),H(c,r,l,i,s)):a?(N(a,r,l,i,s),N(a,l,r,i,s),N(a,r,l,i,s)):c&&(H(c,r,l,i,s),H(c,l,r,i,s),H(c,r,l,i,s)),e}}function N(t,e,o,n,r){for(let i=0,s=n*r;i<s;)t(e,o,i,i+=n,1)}function H(t,e,o,n,r){for(let i=0,s=n*r;i<n;++i)t(e,o,i,i+s,n)}function Vt(t){let e=Qe(t);return(o,n,r,i,s)=>{r<<=2,i<<=2,s<<=2,e(o,n,r+0,i+0,s),e(o,n,r+1,i+1,s),e(o,n,r+2,i+2,s),e(o,n,r+3,i+3,s)}}function Qe(t){let e=Math.floor(t);if(e===t)return Dt(t);let o=t-e,n=2*t+1;return(r,i,s,a,c)=>{if(!((a-=c)>=s))return;let l=e*i[s],f=c*e,h=f+c;for(let d=s,p=s+f;d<p;d+=c)l+=i[Math.min(a,d)];for(let d=s,p=a;d<=p;d+=c)l+=i[Math.min(a,d+f)],r[d]=(l+o*(i[Math.max(s,d-h)]+i[Math.min(a,d+h)]))/n,l-=i[Math.max(s,d-f)]}}function Dt(t){let e=2*t+1;return(o,n,r,i,s)=>{if(!((i-=s)>=r))return;let a=t*n[r],c=s*t;for(let l=r,f=r+c;l<f;l+=s)a+=n[Math.min(i,l)];for(let l=r,f=i;l<=f;l+=s)a+=n[Math.min(i,l+c)],o[l]=a/e,a-=n[Math.max(r,l-c)]}}var Gt=Array.prototype,Gn=Gt.slice;var Bt=Math.sqrt(50),qt=Math.sqrt(10),Ft=Math.sqrt(2);function he(t,e,o){let n=(e-t)/Math.max(0,o),r=Math.floor(Math.log10(n)),i=n/Math.pow(10,r),s=i>=Bt?10:i>=qt?5:i>=Ft?2:1,a,c,l;return r<0?(l=Math.pow(10,-r)/s,a=Math.round(t*l),c=Math.round(e*l),a/l<t&&++a,c/l>e&&--c,l=-l):(l=Math.pow(10,r)*s,a=Math.round(t/l),c=Math.round(e/l),a*l<t&&++a,c*l>e&&--c),c<a&&.5<=o&&o<2?he(t,e,o*2):[a,c,l]}function et(t,e,o){if(e=+e,t=+t,o=+o,!(o>0))return[];if(t===e)return[t];let n=e<t,[r,i,s]=n?he(e,t,o):he(t,e,o);if(!(i>=r))return[];let a=i-r+1,c=new Array(a);if(n)if(s<0)for(let l=0;l<a;++l)c[l]=(i-l)/-s;else for(let l=0;l<a;++l)c[l]=(i-l)*s;else if(s<0)for(let l=0;l<a;++l)c[l]=(r+l)/-s;else for(let l=0;l<a;++l)c[l]=(r+l)*s;return c}var Bn=Wt(Math.random);function Wt(t){return function(o,n=0,r=o.length){let i=r-(n=+n);for(;i;){let s=t()*i--|0,a=o[i+n];o[i+n]=o[s+n],o[s+n]=a}return o}}var Ut=Math.sqrt(2.5),Q=class{constructor(e,o,n=0,r=1){this.low=e;this.high=o;this.start=n;this.end=r}low;high;start;end;get length(){return this.high-this.low}toPixel(e){return this.start+(e-this.low)/this.length*(this.end-this.start)}toValue(e){return this.low+(e-this.start)/(this.end-this.start)*this.length}ticks(e,o=0){let n=Math.max(1,Math.abs(this.end-this.start))/e/Ut;return et(this.low,this.high,Math.min(n,this.length/o))}};var R=class extends Q{toPixel(e){return Math.round(10*super.toPixel(y(e,this.low,this.high)))/10}},Xt=fe("~s");function tt(t,e){return new R(-.5,Math.log10(Math.max(10,...t)),e-18,6)}function nt(t,e){return Yt(t,e,e.ticks(16,1),o=>Xt(10**o))}function z(t,e,o,n="middle"){return P("text",{x:t,y:e+3.5,"text-anchor":n},o)}function de(t,e){return P("path",{class:t,d:e})}function Yt(t,e,o,n){return[de("ow-gridline",o.map(r=>`M${t.start} ${e.toPixel(r)}H${t.end}`).join("")),...o.map(r=>z(t.start-5,e.toPixel(r),n(r),"end"))]}function ot(t,e,o){let n=(t.end-t.start)/o.length,r=o.map((i,s)=>`V${e.toPixel(i)}H${(t.start+(s+1)*n).toFixed(1)}`);return`M${t.start} ${e.start}${r.join("")}V${e.start}`}var ee=class{constructor(e,o,n){this.label=e;this.draw=o;W(this.element,()=>this.#e(),n)}label;draw;element=u("div",{class:"ow-plot"});onHover(e){this.element.addEventListener("pointermove",o=>e(this.pointerX(o))),this.element.addEventListener("pointerleave",()=>e())}pointerX(e){return e.clientX-this.element.getBoundingClientRect().left}#e(){let{clientWidth:e,clientHeight:o}=this.element;if(!e)return;let n=P("svg",{role:"img","aria-label":this.label});n.append(...this.draw(e,o)),this.element.replaceChildren(n)}};var te=class{constructor(e,o){this.showReadout=e;this.#o=ze(o)}showReadout;#e=u("div",{class:"ow-choices",role:"group","aria-label":"Histogram of"});#r=u("div",{class:"ow-fill"});element=u("figure",{class:"ow-histogram"},u("figcaption",{},u("strong",{},"Histogram"),this.#e),this.#r);#n=!1;#o;show(e){let o=(n,r)=>{let i=()=>{this.#n=r,this.show(e),this.#e.querySelector("[aria-pressed=true]")?.focus()};return k({"aria-pressed":`${r===this.#n}`},i,n)};this.#e.replaceChildren(...e.part?[o("Tensor",!1),o("Slice",!0)]:[]),this.#r.replaceChildren(this.#a(this.#n&&e.part||e.whole))}#a(e){let o=this.#o(),{bins:n,width:r,integers:i}=e,{min:s}=e.figures,[a,c]=e.ends;if(!s||!a||!c)return u("p",{class:"ow-message"},"No finite values.");let l=Number(s[1]),f=new R(0,n.length),h=(g,w)=>{f=new R(0,n.length,38,g-10);let x=tt(n,w),b=f.toPixel(-l/r+(i?.5/r:0)),T=7*Math.max(a.length,c.length)+6,L=l<0&&b>f.start+T&&b<f.end-T,v=[...nt(f,x),de("ow-bars",ot(f,x,n.map(Math.log10))),z(f.start,w-8,a,"start"),z(f.end,w-8,c,"end")];return L&&v.push(z(b,w-8,"0")),v},d=g=>{if(!i){if(!r)return`equal to ${s[1]}`;let x=y(Math.ceil(Math.log10(Math.abs(l)/r+1))+2,4,17),b=T=>Ge(l+T*r,x);return`from ${b(g)} to ${b(g+1)}`}let w=BigInt(s[1])+BigInt(g)*BigInt(r);return r===1?`equal to ${w}`:`from ${w} to ${w+BigInt(r)-1n}`},p=new ee(`A histogram from ${a} to ${c}`,h,o);return p.onHover(g=>{let w=y(Math.floor(f.toValue(g??0)),0,n.length-1);this.showReadout(g===void 0?void 0:`${E(n[w]??0)} ${d(w)}`)}),p.element}};var rt=["min","max","mean","std"],it={nan:"NaN",posinf:"+\u221E",neginf:"\u2212\u221E",zeros:"zeros",negative:"negative",positive:"positive"};function st(t,e){let{complex:o,against:n,whole:r,part:i}=t,s=Object.keys(it).filter(h=>!o||["nan","posinf","zeros"].includes(h)),a=(h,d)=>{let p=(x,b,T,L=!1)=>{let v=d.places[x],_={class:"ow-visit",title:`${T}
Go to [${v?.join(", ")}]`},M=v?k(_,()=>e(v),b):b;return u("td",{title:T,class:L?"ow-failed":"","data-figure":x},M)},g=x=>`${+(100*x/(d.size||1)).toPrecision(4)}%`,{differing:w}=d;return u("tr",{},u("th",{scope:"row"},h),u("td",{},E(d.size)),...rt.map(x=>{let[b,T]=d.figures[x]??["none","No value is finite"];return p(x,b,T)}),...s.map(x=>{let b=d.counts[x];return p(x,E(b),g(b),!!d.places[x])}),w!==null&&u("td",{title:g(w),"data-figure":"differing"},E(w)))},c=(h,d="")=>u("th",{scope:"col",title:d},h),l=u("tr",{},u("td"),c("values"),...rt.map(h=>c(o?`${h} |z|`:h,"Of the finite values")),...s.map(h=>c(o&&h==="posinf"?"\u221E":it[h])),n!==null&&c("differ","By more than the tolerance")),f=u("tbody",{},a(n===null?"Tensor":"Difference",r));return i&&f.append(a("Slice",i)),u("table",{"aria-label":"Statistics"},u("thead",{},l),f)}var at=`.ow-tensor {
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
`;var Jt="M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10",ne=class{constructor(e){this.ask=e;let o=this.#r;o.title="A slice such as [0, :, 3:9]. Enter shows it.",this.#u(o,()=>({slice:o.value}));for(let[l,f]of Object.entries(this.#a))this.#u(f,()=>({[l]:Number.isFinite(+f.value)?+f.value:f.value})),this.#i.append(u("label",{},l,f));let n=()=>{this.#s.hidden=!this.#s.hidden,s.ariaExpanded=`${!this.#s.hidden}`,this.#t.value=`${this.#l?.name.replace(/[^\w.-]+/g,"_")}.npy`,this.#t.focus()},r=async l=>{await this.status.track(e({do:"save",path:this.#t.value,sliced:l}))&&n()},s=k({class:"ow-icon",...{"aria-label":"Save as .npy",title:"Save as .npy"}},n,Ee(Jt));I(this.#t,{Enter:()=>r(!1),Escape:n}),this.#s.append(u("label",{},"File on the kernel's machine",this.#t),k({class:"ow-button"},()=>r(!1),"Save tensor"),k({class:"ow-button"},()=>r(!0),"Save slice"));let a=[u("label",{},"Slice",o),this.#n.element,this.#o.element],c=u("div",{class:"ow-toolbar"},this.#e,...a,this.#i,s);this.element.append(c,this.#s,this.status.element)}ask;status=new F;#e=u("div",{class:"ow-tensor-name ow-truncate"});#r=O("Slice",{class:"ow-slice",placeholder:"[0, :, 3:9]"});#n=ie("Form",e=>this.choose({dequantized:e==="real"}));#o=ie("Compare with",e=>this.choose({against:this.#l?.others[Number(e)]??null}));#a={atol:O("Absolute tolerance",{class:"ow-short"}),rtol:O("Relative tolerance",{class:"ow-short"})};#i=u("div",{class:"ow-fields"});#t=O("File",{class:"ow-slice"});#s=u("div",{class:"ow-toolbar",hidden:""});element=u("div");#l;async choose(e){let o=await this.status.track(this.ask({do:"choose",changes:e}));return!o&&this.#l&&this.#c(this.#l),o}show(e){let o=this.#l;this.#l=e;let n=`${e.dtype} ${e.shape.join("\xD7")||"scalar"}`;this.#e.title=[e.name,n,e.scheme].join(`
`).trim();let r=xe([n,e.scheme]," \xB7 ");this.#e.replaceChildren(u("strong",{},e.name)," ",r);for(let[i,s]of Object.entries({slice:this.#r,...this.#a})){let a=i;(o?.[a]!==e[a]||!s.matches(":focus"))&&(s.value=`${e[a]}`),s.ariaInvalid="false"}this.#c(e),this.status.show(e.note??"")}#c({scheme:e,canBeRaw:o,dequantized:n,others:r,against:i}){let s=Object.entries({real:"Dequantized",raw:"Raw"});this.#n.show(s,n?"real":"raw"),Object.assign(this.#n.element,{hidden:!e,disabled:!o});let a=r.map((l,f)=>[`${f}`,`Minus ${l}`]),c=i===null?-1:r.indexOf(i);this.#o.show([["-1","No comparison"],...a],`${c}`),this.#o.element.hidden=!r.length,this.#i.hidden=i===null}#u(e,o){e.addEventListener("change",async()=>{e.ariaInvalid=`${!await this.choose(o())}`})}};var j={rows:48,columns:24};var lt=20,Qt=6.7,en=4e6,oe=class{constructor(e,o){this.events=e;let{element:n}=this;W(n,()=>this.#p(),o),n.addEventListener("scroll",()=>this.#m());let r=(i,s)=>()=>this.go(this.#s.row+i,this.#s.column+s);I(n,{ArrowUp:r(-1,0),ArrowDown:r(1,0),ArrowLeft:r(0,-1),ArrowRight:r(0,1),PageUp:()=>r(-this.#t.height,0)(),PageDown:()=>r(this.#t.height,0)(),Home:()=>this.go(0,0),End:()=>this.go(1/0,1/0)})}events;#e=u("table",{role:"grid","aria-label":"Values"});#r=u("div",{},this.#e);element=u("div",{class:"ow-numbers",tabindex:"0"},this.#r);#n;#o;#a=[];#i={label:0,cell:0};#t={x:0,y:0,width:1,height:1};#s={row:0,column:0};#l={left:0,top:0};#c=!1;#u="";show(e,o,n){let r=this.#n,i=e.serial!==r?.serial;i&&(this.#i={label:0,cell:0},this.events.onCursor("")),i&&`${r?.slice}${r?.shape}`!=`${e.slice}${e.shape}`&&(this.#t={...this.#t,x:0,y:0},this.#s={row:0,column:0}),this.#n=e,this.#a=n,this.#o=o?.serial===e.serial?o:void 0;let s=l=>Qt*Math.max(0,...l.map(f=>f.length))+14,{brief:a=[],starts:c=[]}=this.#o??{};this.#i={label:Math.max(this.#i.label,s(c.map(l=>this.#f(l)))),cell:Math.max(this.#i.cell,s([...a,`${e.shape.at(-1)}`]),44)},this.#p()}go(e,o,n="nearest"){let{rows:r=0,columns:i=0}=this.#n??{},[s,a]=[y(e,0,r-1),y(o,0,i-1)],c=this.#t;this.#s={row:s,column:a},this.events.onCursor(""),n==="centre"&&(c.y=s-(c.height>>1),c.x=a-(c.width>>1)),c.y=y(c.y,s-c.height+1,s),c.x=y(c.x,a-c.width+1,a),this.#p()}#f(e){return(this.#o?.axes.slice(0,-1)??[]).map(n=>e[n]).join(", ")}#h(){let{rows:e=0,columns:o=0}=this.#n??{},[n,r]=[e-this.#t.height,o-this.#t.width],[i,s]=[n*lt,r*this.#i.cell].map(a=>Math.min(a,en));return{down:n,across:r,top:i||0,left:s||0}}#m(){let{scrollLeft:e,scrollTop:o}=this.element,{down:n,across:r,top:i,left:s}=this.#h();o!==this.#l.top&&(this.#t.y=Math.round(n*o/(i||1))),e!==this.#l.left&&(this.#t.x=Math.round(r*e/(s||1))),this.#w()}#p(){let{element:e}=this;this.#w();let{down:o,across:n,top:r,left:i}=this.#h();e.scrollTo(i*this.#t.x/(n||1),r*this.#t.y/(o||1)),this.#l={left:e.scrollLeft,top:e.scrollTop}}#w(){let{element:e}=this,o=this.#n,n=this.#t,{label:r,cell:i}=this.#i;if(!o||!e.clientWidth)return;let s=(d,p,g)=>Math.min(y(Math.floor(d),1,p),g);n.height=s(e.clientHeight/lt-1,j.rows,o.rows),n.width=s((e.clientWidth-r)/i,j.columns,o.columns);let{down:a,across:c,top:l,left:f}=this.#h();n.y=y(n.y,0,a),n.x=y(n.x,0,c),this.#r.style.height=`calc(100% + ${l}px)`,this.#r.style.width=`calc(100% + ${f}px)`;let h=c>0?e.clientWidth:r+n.width*i;this.#e.style.width=`${h}px`,this.#x(),this.#l={left:e.scrollLeft,top:e.scrollTop},this.events.onMove(n)}#x(){let e=this.#o,o=this.#t,n=(p,g)=>Array.from({length:g},(w,x)=>p+x),[r,i]=[n(o.y,o.height),n(o.x,o.width)],s=u("th");s.style.width=`${this.#i.label}px`;let a=i.map(p=>u("th",{scope:"col"},`${e?.across[p-e.column]??""}`)),c=r.map(p=>{let g=e?.starts[p-e.row],w=u("th",{scope:"row"},g&&this.#f(g));return u("tr",{},w,...i.map(x=>this.#b(p,x)))});this.#e.replaceChildren(u("tr",{},s,...a),...c),this.#e.hidden=!r.length||!i.length;let{row:l,column:f}=this.#s,h=this.#e.hidden?"This slice is empty.":this.#g(l,f);if(h&&this.events.onCursor(h),this.#e.hidden)return;let d=this.#d(o.y+o.height-1,o.x+o.width-1);(this.#d(o.y,o.x)<0||d<0)&&this.#y()}#d(e,o){let n=this.#o;if(!n)return-1;let[r,i]=[e-n.row,o-n.column];return r in n.starts&&i in n.across?r*n.across.length+i:-1}#b(e,o){let n=this.#o,r=this.#d(e,o),i=this.#g(e,o),s=u("td",{role:"gridcell",title:i},n?.brief[r]);s.ariaSelected=`${e===this.#s.row&&o===this.#s.column}`,s.classList.toggle("ow-muted",!!n?.within[r]);let a=this.#a[n?.shades[r]??-1];return a&&(s.style.background=`${a}4d`),s.addEventListener("click",()=>this.go(e,o)),s}#g(e,o){let n=this.#o,r=this.#d(e,o);if(!n||r<0)return"";let i=n.starts[e-n.row]?.map((l,f)=>f===n.axes.at(-1)?n.across[o-n.column]:l),[s,a]=n.sides.map(l=>l[r]),c=s?`  (${s} here, ${a} in ${this.#n?.against})`:"";return`[${i?.join(", ")}] = ${n.exact[r]}${c}`}async#y(){let{x:e,y:o,width:n,height:r}=this.#t,i=o-(j.rows-r>>1),s=e-(j.columns-n>>1),a=`${this.#n?.serial} ${i} ${s}`;this.#c||a===this.#u||(this.#c=!0,this.#u=a,await this.events.fetch(i,s),this.#c=!1,this.#w())}};var re=class{constructor(e,o,n){this.store=e;let r=l=>{this.#o.textContent=l??this.#u};this.#a=new ne(o),this.#t=new te(r,n),this.#s=new oe({fetch:(l,f)=>o({do:"scroll",row:l,column:f}),onMove:l=>this.#i.outline(l),onCursor:l=>{this.#u=l,r()}},n);let i=u("div",{class:"ow-pictures"},this.#i.element,this.#t.element),s=u("div",{class:"ow-fill"},this.#s.element,this.#o),a=u("div",{class:"ow-tensor-body"},i,s);this.#r.append(this.#a.element,this.#n,a);let c=u("style",{},Ve+_e+at);this.element.append(c,this.#e,this.#r),e.watch(["_tensor","_cells"],()=>this.#h(),n)}store;element=u("section",{class:"ow-tensor ow-fill","aria-label":"Tensor"});#e=u("p",{class:"ow-message"});#r=u("div",{class:"ow-fill"});#n=u("div",{class:"ow-figures"});#o=u("p",{class:"ow-cursor-value","aria-live":"polite"});#a;#i=new U((e,o)=>this.#s.go(e,o,"centre"));#t;#s;#l=le(B.light);#c;#u="";#f;setTheme(e){this.#l=le(e),this.#c&&this.#i.show(this.#c,this.#l),this.#h()}#h(){let e=this.store.get("_tensor");if(this.#r.hidden=!("serial"in e),this.#e.hidden="serial"in e,!("serial"in e)){this.#e.textContent=e.message??"";return}e.serial!==this.#c?.serial&&(this.#c=e,this.#a.show(e),this.#n.replaceChildren(st(e,o=>this.#m(e,o))),this.#i.show(e,this.#l),this.#t.show(e)),this.#s.show(e,this.store.get("_cells"),this.#l),this.#f?.slice===e.slice&&(this.#s.go(this.#f.row,this.#f.column,"centre"),this.#f=void 0)}#m({shape:e,slice:o},n){let r=e.flatMap((c,l)=>c===1?[]:l).slice(-2),i=`[${n.map((c,l)=>r.includes(l)?":":c).join(", ")}]`,[s=0,a=0]=r.map(c=>n[c]).reverse();this.#f={slice:i,row:a,column:s},i===o?this.#h():this.#a.choose({slice:i})}};function ct(t,e,o){let n=new re(t,e,o),r=u("div",{class:"ow-view"},u("style",{},Se+Ie),n.element);return r.append(Pe(r,t,o)),Te(i=>{Me(r,i),n.setTheme(i)},o),$e(r,o),r.dataset.owReady="true",r}var qo=Oe((t,e,o)=>e.appendChild(ct(new K(t),He(t,o),o)));function Fo(t,e){t.replaceChildren(ct(je(e),Ne,Re))}export{qo as default,Fo as showPage};
/*! Includes d3-array and d3-format: Copyright 2010-2026 Mike Bostock, ISC licence. */
