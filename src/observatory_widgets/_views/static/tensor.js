function V(i,e){let t=i[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${i.length}.`);return t}function x(i,e,t){return Math.max(e,Math.min(t,i))}var Me={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},Se={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},Ee="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",B=Ee.split(" "),L={light:{...Me,dark:!1,categories:B,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...Se,dark:!0,categories:B,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function q(i){return[1,3,5].map(e=>Number.parseInt(i.slice(e,e+2),16))}function F(i,e,t){let o=q(e);return`#${q(i).map((r,s)=>Math.round(r+(V(o,s)-r)*t)).map(r=>r.toString(16).padStart(2,"0")).join("")}`}function U({style:i,dataset:e},t){let{dark:o,ramp:n,categories:r,...s}=t;for(let[a,c]of Object.entries({...s,...r}))i.setProperty(`--ow-${a}`,String(c));i.setProperty("--ow-ramp",`linear-gradient(to right, ${n.join()})`),i.colorScheme=e.owTheme=o?"dark":"light"}var ke=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function X(i,e){let t=matchMedia("(prefers-color-scheme: dark)"),o=()=>{let{jpThemeLight:r,theme:s,vscodeThemeKind:a}=document.body.dataset,d=(r?r==="false"?"dark":"light":s)??a??(t.matches?"dark":"light");i(d.includes("dark")?L.dark:L.light)},n=new MutationObserver(o);n.observe(document.body,{attributeFilter:ke}),e.addEventListener("abort",()=>n.disconnect()),t.addEventListener("change",o,{signal:e}),o()}var J=`/* A canvas has no width of its own to offer, so the host claims its share of an HBox. */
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
`;function l(i,e={},...t){let o=document.createElement(i);for(let[n,r]of Object.entries(e))o.setAttribute(n,r);for(let n of t)n&&o.append(n);return o}function y(i,e,...t){let o=l("button",{type:"button",...i},...t);return o.addEventListener("click",e),o}function M(i,e={},...t){let o=document.createElementNS("http://www.w3.org/2000/svg",i);for(let[n,r]of Object.entries(e))o.setAttribute(n,`${r}`);for(let n of t)n&&o.append(n);return o}function Y(i){return M("svg",{viewBox:"0 0 16 16"},M("path",{d:i}))}function j(i,e){let t=l("select",{"aria-label":i,title:i});return t.addEventListener("change",()=>e(t.value)),{element:t,show:(n,r)=>{t.replaceChildren(...n.map(([s,a])=>l("option",{value:s},a))),t.value=r}}}var Z=new WeakMap;function ee(i,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return i?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function S(i,e){Z.set(i,e),i.addEventListener("keydown",t=>{let o=ee(e,t);!o||o()===!1||(t.preventDefault(),t.stopPropagation())})}function Q(i){let[{key:e},[t]]=[i,i.composedPath()];return i.ctrlKey||i.metaKey||i.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&i.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function te(i,e){i.addEventListener("keydown",o=>Q(o)&&o.stopPropagation());let t=o=>{let n=o.composedPath();if(!n.includes(i))return;let r=Q(o)||n.some(s=>ee(Z.get(s),o));n[0].toggleAttribute("data-lm-suppress-shortcuts",r)};addEventListener("keydown",t,{capture:!0,signal:e})}var Ce=200,oe=40;function ne(i,e){let o=l("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),n=s=>{let a=Math.max(Ce,Math.round(s));return i.style.height=`${a}px`,o.ariaValueNow=String(a),a},r=0;return o.addEventListener("pointerdown",s=>{s.preventDefault(),r=i.offsetHeight-s.clientY,o.setPointerCapture(s.pointerId)}),o.addEventListener("pointermove",s=>{o.hasPointerCapture(s.pointerId)&&n(r+s.clientY)}),o.addEventListener("lostpointercapture",()=>e(n(i.offsetHeight))),S(o,{ArrowUp:()=>e(n(i.offsetHeight-oe)),ArrowDown:()=>e(n(i.offsetHeight+oe))}),o}var re=`.ow-toolbar {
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
`;function ie(i,e){return()=>{i.abort(),e.remove(),e.replaceChildren()}}var se=async()=>({error:"This is a saved page. That needs the view in its notebook."});function ae(i,e){let t=new Map,o=n=>{t.get(n.ticket)?.(n),t.delete(n.ticket)};return i.on("msg:custom",o),e.addEventListener("abort",()=>i.off("msg:custom",o)),n=>new Promise(r=>{let s=Math.random();t.set(s,r);try{i.send({...n,ticket:s})}catch{r({error:"The kernel has gone. Run this cell again."})}})}var k=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,o]of Object.entries(e))this.model.set(t,o);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,t,o){let n=!1,r=()=>{n||(n=!0,queueMicrotask(()=>{n=!1,o.aborted||t()}))};for(let s of e)this.model.on(`change:${s}`,r),o.addEventListener("abort",()=>this.model.off(`change:${s}`,r));t()}};function le(i){let t=`ow${[...JSON.stringify(i)].reduce((a,c)=>a*31+c.charCodeAt(0)|0,0)}`,o={...history.state?.[t]},n=new EventTarget,r=0,s=()=>history.replaceState({...history.state,[t]:o},"");return{get:a=>({...i,...o})[a],set(a,c){o[a]=c,n.dispatchEvent(new Event(`change:${String(a)}`))},on:(a,c)=>n.addEventListener(a,c),off:(a,c)=>n.removeEventListener(a,c),save_changes(){clearTimeout(r),r=window.setTimeout(s,100)}}}var ce=`/* The debugger uses these too. */
:is(.ow-tensor, .ow-debugger) strong {
  color: var(--ow-text);
  font-weight: 600;
}
:is(.ow-tensor .ow-toolbar, .ow-debugger .ow-node-head) label,
.ow-fields {
  display: flex;
  align-items: center;
  gap: 5px;
  color: var(--ow-muted);
  white-space: nowrap;
}
.ow-view :is(.ow-slice, .ow-short, .ow-wide) {
  box-sizing: border-box;
  height: 24px;
  padding: 0 6px;
  border: 1px solid var(--ow-rule);
  border-radius: 4px;
  background: var(--ow-canvas);
  color: var(--ow-text);
  font: inherit;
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
.ow-button {
  display: flex;
  flex: none;
  align-items: center;
  gap: 3px;
  box-sizing: border-box;
  height: 24px;
  padding: 0 8px;
  border: 1px solid var(--ow-rule);
  border-radius: 4px;
  background: var(--ow-canvas);
  white-space: nowrap;
}
.ow-button:hover {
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
.ow-view .ow-failed {
  color: var(--ow-error);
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
`;var Ae=[400,8e3],He=["Working\u2026","Still working. Is a cell running? If the kernel was restarted, run this cell again."],I=class{element=l("p",{class:"ow-said",role:"status"});#e;#r=[];show(e,t=!1){this.element.textContent=e,this.element.classList.toggle("ow-failed",t)}async track(e){this.#e=e,this.#r.forEach(clearTimeout),this.#r=Ae.map((n,r)=>window.setTimeout(()=>this.show(He[r]??""),n));let{said:t,error:o}=await e;return e===this.#e&&(this.#r.forEach(clearTimeout),this.show(o??t??"",o!==void 0)),o===void 0}};var Re="M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10";function A(i,e={}){return l("input",{...{type:"text",spellcheck:"false",autocomplete:"off"},"aria-label":i,title:i,...e})}var H=class{constructor(e){this.ask=e;let t=this.#r;t.title="A slice such as [0, :, 3:9]. Enter shows it.",this.#d(t,()=>({slice:t.value}));for(let[d,h]of Object.entries(this.#a))this.#d(h,()=>({[d]:Number.isFinite(+h.value)?+h.value:h.value})),this.#i.append(l("label",{},d,h));let o=()=>{this.#s.hidden=!this.#s.hidden,s.ariaExpanded=`${!this.#s.hidden}`,this.#n.value=`${this.#l?.name.replace(/[^\w.-]+/g,"_")}.npy`,this.#n.focus()},n=async d=>{await this.status.track(e({do:"save",path:this.#n.value,sliced:d}))&&o()},s=y({class:"ow-icon",...{"aria-label":"Save as .npy",title:"Save as .npy"}},o,Y(Re));S(this.#n,{Enter:()=>n(!1),Escape:o}),this.#s.append(l("label",{},"File on the kernel's machine",this.#n),y({class:"ow-button"},()=>n(!1),"Save tensor"),y({class:"ow-button"},()=>n(!0),"Save slice"));let a=[l("label",{},"Slice",t),this.#o.element,this.#t.element],c=l("div",{class:"ow-toolbar"},this.#e,...a,this.#i,s);this.element.append(c,this.#s,this.status.element)}ask;status=new I;#e=l("div",{class:"ow-tensor-name"});#r=A("Slice",{class:"ow-slice",placeholder:"[0, :, 3:9]"});#o=j("Form",e=>this.choose({dequantized:e==="real"}));#t=j("Compare with",e=>this.choose({against:this.#l?.others[Number(e)]??null}));#a={atol:A("Absolute tolerance",{class:"ow-short"}),rtol:A("Relative tolerance",{class:"ow-short"})};#i=l("div",{class:"ow-fields"});#n=A("File",{class:"ow-slice"});#s=l("div",{class:"ow-toolbar",hidden:""});element=l("div");#l;async choose(e){let t=await this.status.track(this.ask({do:"choose",changes:e}));return!t&&this.#l&&this.#c(this.#l),t}show(e){let t=this.#l;this.#l=e;let o=`${e.dtype} ${e.shape.join("\xD7")||"scalar"}`;this.#e.title=[e.name,o,e.scheme].join(`
`).trim();let n=[o,e.scheme].filter(Boolean).join(" \xB7 ");this.#e.replaceChildren(l("strong",{},e.name)," ",n);for(let[r,s]of Object.entries({slice:this.#r,...this.#a})){let a=r;(t?.[a]!==e[a]||!s.matches(":focus"))&&(s.value=`${e[a]}`),s.ariaInvalid="false"}this.#c(e),this.status.show(e.note??"")}#c({scheme:e,canBeRaw:t,dequantized:o,others:n,against:r}){let s=Object.entries({real:"Dequantized",raw:"Raw"});this.#o.show(s,o?"real":"raw"),Object.assign(this.#o.element,{hidden:!e,disabled:!t});let a=n.map((d,h)=>[`${h}`,`Minus ${d}`]),c=r===null?-1:n.indexOf(r);this.#t.show([["-1","No comparison"],...a],`${c}`),this.#t.element.hidden=!n.length,this.#i.hidden=r===null}#d(e,t){e.addEventListener("change",async()=>{e.ariaInvalid=`${!await this.choose(t())}`})}};var de=["min","max","mean","std"],he={nan:"NaN",posinf:"+\u221E",neginf:"\u2212\u221E",zeros:"zeros",negative:"negative",positive:"positive"},v=i=>i.toLocaleString("en");function pe(i,e){let{complex:t,against:o,whole:n,part:r}=i,s=Object.keys(he).filter(m=>!t||["nan","posinf","zeros"].includes(m)),a=(m,p)=>{let u=(g,b,T,ve=!1)=>{let _=p.places[g],ye={class:"ow-visit",title:`${T}
Go to [${_?.join(", ")}]`},Te=_?y(ye,()=>e(_),b):b;return l("td",{title:T,class:ve?"ow-failed":"","data-figure":g},Te)},f=g=>`${+(100*g/(p.size||1)).toPrecision(4)}%`,{differing:w}=p;return l("tr",{},l("th",{scope:"row"},m),l("td",{},v(p.size)),...de.map(g=>{let[b,T]=p.figures[g]??["none","No value is finite"];return u(g,b,T)}),...s.map(g=>{let b=p.counts[g];return u(g,v(b),f(b),!!p.places[g])}),w!==null&&l("td",{title:f(w),"data-figure":"differing"},v(w)))},c=(m,p="")=>l("th",{scope:"col",title:p},m),d=l("tr",{},l("td"),c("values"),...de.map(m=>c(t?`${m} |z|`:m,"Of the finite values")),...s.map(m=>c(t&&m==="posinf"?"\u221E":he[m])),o!==null&&c("differ","By more than the tolerance")),h=l("tbody",{},a(o===null?"Tensor":"Difference",n));return r&&h.append(a("Slice",r)),l("table",{"aria-label":"Statistics"},l("thead",{},d),h)}var R=class{#e=l("canvas",{role:"img","aria-label":"Heat map of the slice"});#r=l("div",{class:"ow-in-sight"});#o=l("span",{class:"ow-muted"});#t=l("div",{class:"ow-shades"});element=l("figure",{class:"ow-heat"},l("figcaption",{},l("strong",{},"Heat map"),this.#o),l("div",{class:"ow-tiles"},this.#e,this.#r),this.#t);#a;constructor(e){let t=this.#e,o=({clientX:n,clientY:r})=>{let{x:s,y:a,width:c,height:d}=t.getBoundingClientRect(),{rows:h=0,columns:m=0}=this.#a??{},p=(u,f)=>x(Math.floor(u*f),0,f-1);e(p((r-a)/d,h),p((n-s)/c,m))};t.addEventListener("pointerdown",n=>{t.setPointerCapture(n.pointerId),o(n)}),t.addEventListener("pointermove",n=>{t.hasPointerCapture(n.pointerId)&&o(n)}),t.addEventListener("contextrestored",()=>this.#i())}#i=()=>{};show(e,t){this.#a=e;let{heat:o}=e;if(this.element.hidden=!o,!o)return;let[n,r]=o.shape,s=Array.from(atob(o.shades),h=>h.charCodeAt(0));this.#i=()=>{Object.assign(this.#e,{width:r,height:n});let h=t.map(p=>[1,3,5].map(u=>Number.parseInt(p.slice(u,u+2),16))),m=Uint8ClampedArray.from(s.flatMap(p=>[...h[p]??[],255]));this.#e.getContext("2d")?.putImageData(new ImageData(m,r,n),0,0)},this.#i();let a=o.steps.some(h=>h>1),c=o.steps.map(v).join("\xD7");this.#o.textContent=`${v(e.rows)}\xD7${v(e.columns)}`,a&&(this.#o.textContent+=`, extremes of ${c}`),this.#o.title=a?`A tile shows the most extreme of ${c} values.`:"";let d=(h="",m="")=>{let p=l("i",{class:m});return p.style.background=h,p};if(this.#t.replaceChildren(),o.legend){let[h,m,p,u]=o.legend,f=t.slice(p,u+1),w=d(`linear-gradient(to right, ${[f[0],...f].join()})`,"ow-span");this.#t.append(h,w,m)}s.includes(G)&&this.#t.append(d(t[G]),"NaN"),s.includes(ue)&&this.#t.append(d(t[ue]),"\xB1\u221E")}outline({x:e,y:t,width:o,height:n}){let{rows:r=1,columns:s=1}=this.#a??{},a=(c,d)=>`${100*c/d}%`;this.#r.hidden=o>=s&&n>=r,Object.assign(this.#r.style,{left:a(e,s),width:a(o,s),top:a(t,r),height:a(n,r)})}},z=125,ue=254,G=255;function W(i){let[e,t,o]=i.dark?["#56b4e9","#f0854a","#f06bdc"]:["#0072b2","#d55e00","#b5179e"];return Array.from({length:256},(n,r)=>r>2*z?r===G?i.text:o:F(i.frame,r>z?t:e,Math.abs(r/z-1)))}var E=class{constructor(e,t,o,n){this.low=e;this.high=t;this.start=o;this.end=n}low;high;start;end;toPixel(e){let t=x((e-this.low)/(this.high-this.low),0,1);return Math.round(10*(this.start+t*(this.end-this.start)))/10}toValue(e){return this.low+(e-this.start)/(this.end-this.start)*(this.high-this.low)}ticks(e,t=0){let o=(this.high-this.low)/Math.max(1,Math.abs(this.end-this.start)),n=Math.max(t,o*e),r=10**Math.floor(Math.log10(n)),s=r*([1,2,5].find(d=>d*r>=n)??10),a=Math.ceil(this.low/s),c=Math.floor(this.high/s)-a+1;return Array.from({length:c},(d,h)=>(a+h)*s)}};function $(i,e,t,o="middle",n=""){return M("text",{x:i,y:e+3.5,"text-anchor":o,class:n},t)}function D(i,e){return M("path",{class:i,d:e})}function me(i,e,t,o){return[D("ow-gridline",t.map(n=>`M${i.start} ${e.toPixel(n)}H${i.end}`).join("")),...t.map(n=>$(i.start-5,e.toPixel(n),o(n),"end"))]}function fe(i,e,t){let o=(i.end-i.start)/t.length,n=t.map((r,s)=>`V${e.toPixel(r)}H${(i.start+(s+1)*o).toFixed(1)}`);return`M${i.start} ${e.start}${n.join("")}V${e.start}`}var K=class{constructor(e,t,o){this.label=e;this.draw=t;let n=new ResizeObserver(()=>this.#e());n.observe(this.element),o.addEventListener("abort",()=>n.disconnect())}label;draw;element=l("div",{class:"ow-plot"});onHover(e){this.element.addEventListener("pointermove",t=>e(this.pointerX(t))),this.element.addEventListener("pointerleave",()=>e())}pointerX(e){return e.clientX-this.element.getBoundingClientRect().left}#e(){let{clientWidth:e,clientHeight:t}=this.element;if(!e)return;let o=M("svg",{role:"img","aria-label":this.label});o.append(...this.draw(e,t)),this.element.replaceChildren(o)}};var gt=new Intl.NumberFormat("en",{maximumFractionDigits:20}),Ke=(i,e)=>Number(i.toPrecision(e));function ge(i,e){return Math.abs(i)>=10**e?Math.round(i):Ke(i,e)}var Ne=new Intl.NumberFormat("en",{notation:"compact"}),N=class{constructor(e,t){this.tell=e;t.addEventListener("abort",()=>this.#t.abort())}tell;#e=l("div",{class:"ow-choices",role:"group","aria-label":"Histogram of"});#r=l("div",{class:"ow-fill"});element=l("figure",{class:"ow-histogram"},l("figcaption",{},l("strong",{},"Histogram"),this.#e),this.#r);#o=!1;#t=new AbortController;show(e){let t=(o,n)=>{let r=()=>{this.#o=n,this.show(e),this.#e.querySelector("[aria-pressed=true]")?.focus()};return y({"aria-pressed":`${n===this.#o}`},r,o)};this.#e.replaceChildren(...e.part?[t("Tensor",!1),t("Slice",!0)]:[]),this.#t.abort(),this.#t=new AbortController,this.#r.replaceChildren(this.#a(this.#o&&e.part||e.whole))}#a({bins:e,width:t,integers:o,figures:{min:n},ends:[r,s]}){if(!n||!r||!s)return l("p",{class:"ow-message"},"No finite values.");let a=Number(n[1]),c=new E(0,e.length,0,1),d=(p,u)=>{c=new E(0,e.length,38,p-10);let f=new E(-.5,Math.log10(Math.max(10,...e)),u-18,6),w=c.toPixel(-a/t+(o?.5/t:0)),g=7*Math.max(r.length,s.length)+6,b=a<0&&w>c.start+g&&w<c.end-g;return[...me(c,f,f.ticks(16,1),T=>Ne.format(10**T)),D("ow-bars",fe(c,f,e.map(Math.log10))),$(c.start,u-8,r,"start"),...b?[$(w,u-8,"0")]:[],$(c.end,u-8,s,"end")]},h=p=>{if(!o){if(!t)return`equal to ${n[1]}`;let f=x(Math.ceil(Math.log10(Math.abs(a)/t+1))+2,4,17),w=g=>ge(a+g*t,f);return`from ${w(p)} to ${w(p+1)}`}let u=BigInt(n[1])+BigInt(p)*BigInt(t);return t===1?`equal to ${u}`:`from ${u} to ${u+BigInt(t)-1n}`},m=new K(`A histogram from ${r} to ${s}`,d,this.#t.signal);return m.onHover(p=>{let u=x(Math.floor(c.toValue(p??0)),0,e.length-1);this.tell(p===void 0?void 0:`${v(e[u]??0)} ${h(u)}`)}),m.element}};var we=`.ow-tensor,
.ow-fill {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}
.ow-tensor {
  container-type: inline-size;
  font-variant-numeric: tabular-nums;
}
.ow-tensor-name {
  flex: 1 1 120px;
  overflow: hidden;
  padding-left: 4px;
  color: var(--ow-muted);
  text-overflow: ellipsis;
  white-space: nowrap;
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
  font:
    11px / 20px ui-monospace,
    Menlo,
    Consolas,
    monospace;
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
.ow-heat .ow-muted {
  overflow: hidden;
  text-overflow: ellipsis;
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
.ow-histogram .ow-plot {
  position: relative;
  flex: 1;
}
.ow-view .ow-histogram svg {
  position: absolute;
  width: 100%;
  height: 100%;
  stroke: none;
  stroke-width: 1;
}
.ow-histogram text {
  fill: var(--ow-muted);
  font-size: 10px;
}
.ow-histogram .ow-gridline {
  stroke: var(--ow-rule);
}
.ow-bars {
  fill: var(--ow-edge);
}
`;var C={rows:48,columns:24};var xe=20,Oe=6.7,_e=4e6,P=class{constructor(e,t){this.events=e;let{element:o}=this,n=new ResizeObserver(()=>this.#u(!0));n.observe(o),t.addEventListener("abort",()=>n.disconnect()),o.addEventListener("scroll",()=>this.#f());let r=(s,a)=>()=>this.go(this.#s.row+s,this.#s.column+a);S(o,{ArrowUp:r(-1,0),ArrowDown:r(1,0),ArrowLeft:r(0,-1),ArrowRight:r(0,1),PageUp:()=>r(-this.#n.height,0)(),PageDown:()=>r(this.#n.height,0)(),Home:()=>this.go(0,0),End:()=>this.go(1/0,1/0)})}events;#e=l("table",{role:"grid","aria-label":"Values"});#r=l("div",{},this.#e);element=l("div",{class:"ow-numbers",tabindex:"0"},this.#r);#o;#t;#a=[];#i={label:0,cell:0};#n={x:0,y:0,width:1,height:1};#s={row:0,column:0};#l={left:0,top:0};#c=!1;#d="";show(e,t,o){let n=this.#o,r=e.serial!==n?.serial;r&&(this.#i={label:0,cell:0}),r&&this.events.onCursor(""),r&&`${n?.slice}${n?.shape}`!=`${e.slice}${e.shape}`&&(this.#n={...this.#n,x:0,y:0},this.#s={row:0,column:0}),[this.#o,this.#a]=[e,o],this.#t=t?.serial===e.serial?t:void 0;let s=d=>Oe*Math.max(0,...d.map(h=>h.length))+14,{brief:a=[],starts:c=[]}=this.#t??{};this.#i={label:Math.max(this.#i.label,s(c.map(d=>this.#h(d)))),cell:Math.max(this.#i.cell,s([...a,`${e.shape.at(-1)}`]),44)},this.#u(!0)}go(e,t,o=!1){let{rows:n=0,columns:r=0}=this.#o??{},[s,a]=[x(e,0,n-1),x(t,0,r-1)],c=this.#n;this.#s={row:s,column:a},this.events.onCursor(""),c.y=o?s-(c.height>>1):x(c.y,s-c.height+1,s),c.x=o?a-(c.width>>1):x(c.x,a-c.width+1,a),this.#u(!0)}#h(e){return(this.#t?.axes.slice(0,-1)??[]).map(o=>e[o]).join(", ")}#p(){let{rows:e=0,columns:t=0}=this.#o??{},[o,n]=[e-this.#n.height,t-this.#n.width],[r,s]=[o*xe,n*this.#i.cell].map(a=>Math.min(a,_e));return{down:o,across:n,top:r||0,left:s||0}}#f(){let{scrollLeft:e,scrollTop:t}=this.element,{down:o,across:n,top:r,left:s}=this.#p();t!==this.#l.top&&(this.#n.y=Math.round(o*t/(r||1))),e!==this.#l.left&&(this.#n.x=Math.round(n*e/(s||1))),this.#u(!1)}#u(e){let[t,o,{element:n},{label:r,cell:s}]=[this.#o,this.#n,this,this.#i];if(!t||!n.clientWidth)return;let a=(u,f,w)=>Math.min(x(Math.floor(u),1,f),w);o.height=a(n.clientHeight/xe-1,C.rows,t.rows),o.width=a((n.clientWidth-r)/s,C.columns,t.columns);let{down:c,across:d,top:h,left:m}=this.#p();[o.y,o.x]=[x(o.y,0,c),x(o.x,0,d)],Object.assign(this.#r.style,{height:`calc(100% + ${h}px)`,width:`calc(100% + ${m}px)`});let p=d>0?n.clientWidth:r+o.width*s;this.#e.style.width=`${p}px`,this.#w(),e&&n.scrollTo(m*o.x/(d||1),h*o.y/(c||1)),this.#l={left:n.scrollLeft,top:n.scrollTop},this.events.onMove(o)}#w(){let[e,t]=[this.#t,this.#n],o=(u,f)=>Array.from({length:f},(w,g)=>u+g),[n,r]=[o(t.y,t.height),o(t.x,t.width)],s=l("th");s.style.width=`${this.#i.label}px`;let a=r.map(u=>l("th",{scope:"col"},`${e?.across[u-e.column]??""}`)),c=n.map(u=>{let f=e?.starts[u-e.row],w=l("th",{scope:"row"},f&&this.#h(f));return l("tr",{},w,...r.map(g=>this.#x(u,g)))});this.#e.replaceChildren(l("tr",{},s,...a),...c),this.#e.hidden=!n.length||!r.length;let{row:d,column:h}=this.#s,m=this.#e.hidden?"This slice is empty.":this.#g(d,h);if(m&&this.events.onCursor(m),this.#e.hidden)return;let p=this.#m(t.y+t.height-1,t.x+t.width-1);(this.#m(t.y,t.x)<0||p<0)&&this.#b()}#m(e,t){let o=this.#t;if(!o)return-1;let[n,r]=[e-o.row,t-o.column];return n in o.starts&&r in o.across?n*o.across.length+r:-1}#x(e,t){let[o,n]=[this.#t,this.#m(e,t)],r=this.#g(e,t),s=l("td",{role:"gridcell",title:r},o?.brief[n]);s.ariaSelected=`${e===this.#s.row&&t===this.#s.column}`,s.classList.toggle("ow-muted",!!o?.within[n]);let a=this.#a[o?.shades[n]??-1];return a&&(s.style.background=`${a}4d`),s.addEventListener("click",()=>this.go(e,t)),s}#g(e,t){let[o,n]=[this.#t,this.#m(e,t)];if(!o||n<0)return"";let r=o.starts[e-o.row]?.map((d,h)=>h===o.axes.at(-1)?o.across[t-o.column]:d),[s,a]=o.sides.map(d=>d[n]),c=s?`  (${s} here, ${a} in ${this.#o?.against})`:"";return`[${r?.join(", ")}] = ${o.exact[n]}${c}`}async#b(){let{x:e,y:t,width:o,height:n}=this.#n,r=t-(C.rows-n>>1),s=e-(C.columns-o>>1),a=`${this.#o?.serial} ${r} ${s}`;this.#c||a===this.#d||([this.#c,this.#d]=[!0,a],await this.events.fetch(r,s),this.#c=!1,this.#u(!1))}};var O=class{constructor(e,t,o){this.source=e;let n=c=>{this.#t.textContent=c??this.#d};this.#a=new H(t),this.#n=new N(n,o),this.#s=new P({fetch:(c,d)=>t({do:"scroll",row:c,column:d}),onMove:c=>this.#i.outline(c),onCursor:c=>{this.#d=c,n()}},o);let r=l("div",{class:"ow-pictures"},this.#i.element,this.#n.element),s=l("div",{class:"ow-fill"},this.#s.element,this.#t),a=l("div",{class:"ow-tensor-body"},r,s);this.#r.append(this.#a.element,this.#o,a),this.element.append(l("style",{},ce+we),this.#e,this.#r),e.watch(["_tensor","_cells"],()=>this.#p(),o)}source;element=l("section",{class:"ow-tensor","aria-label":"Tensor"});#e=l("p",{class:"ow-message"});#r=l("div",{class:"ow-fill"});#o=l("div",{class:"ow-figures"});#t=l("p",{class:"ow-cursor-value","aria-live":"polite"});#a;#i=new R((e,t)=>this.#s.go(e,t,!0));#n;#s;#l=W(L.light);#c;#d="";#h;setTheme(e){this.#l=W(e),this.#c&&this.#i.show(this.#c,this.#l),this.#p()}#p(){let e=this.source.get("_tensor");if(this.#r.hidden=!("serial"in e),this.#e.hidden="serial"in e,!("serial"in e)){this.#e.textContent=e.message??"";return}e.serial!==this.#c?.serial&&(this.#c=e,this.#a.show(e),this.#o.replaceChildren(pe(e,t=>this.#f(e,t))),this.#i.show(e,this.#l),this.#n.show(e)),this.#s.show(e,this.source.get("_cells"),this.#l),this.#h?.slice===e.slice&&(this.#s.go(this.#h.row,this.#h.column,!0),this.#h=void 0)}#f({shape:e,slice:t},o){let n=e.flatMap((c,d)=>c===1?[]:d).slice(-2),r=`[${o.map((c,d)=>n.includes(d)?":":c).join(", ")}]`,[s=0,a=0]=n.map(c=>o[c]).reverse();this.#h={slice:r,row:a,column:s},r===t?this.#p():this.#a.choose({slice:r})}};function be(i,e,t){let o=new O(i,e,t),n=l("div",{class:"ow-view"},l("style",{},J+re),o.element);n.append(ne(n,s=>i.set({height:s})));let r=()=>Object.assign(n.style,{height:`${i.get("height")}px`});return i.watch(["height"],r,t),X(s=>{U(n,s),o.setTheme(s)},t),te(n,t),n}function je({model:i,el:e}){let t=new AbortController,o=be(new k(i),ae(i,t.signal),t.signal);return e.classList.add("ow-host"),e.append(o),ie(t,o)}function Yt(i,e){i.replaceChildren(be(new k(le(e)),se,new AbortController().signal))}var Qt={render:je};export{Qt as default,Yt as showPage};
