function T(n,e){let t=n[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${n.length}.`);return t}var R=n=>n.reduce((e,t)=>e+t,0);function K(n,e,t){let r=n.get(e);return r===void 0&&(r=t(),n.set(e,r)),r}function z(n){return[...new Set(n)]}var F=`/* The parts that \`nameElement\` makes. The path shrinks first, and the end never does. */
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
`;var M='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',be=`11px ${M}`,we={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},xe={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},ve="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",W=ve.split(" "),ye={light:{...we,dark:!1,categories:W,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...xe,dark:!0,categories:W,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function D({style:n,dataset:e},t){let{dark:r,ramp:o,categories:s,...i}=t;for(let[a,m]of Object.entries({...i,...s}))n.setProperty(`--ow-${a}`,String(m));n.setProperty("--ow-ramp",`linear-gradient(to right, ${o.join()})`),n.setProperty("--ow-sans",M),n.setProperty("--ow-mono","ui-monospace, Menlo, Consolas, monospace"),n.colorScheme=e.owTheme=r?"dark":"light"}var Te=["data-jp-theme-light","data-theme","data-vscode-theme-kind","data-ow-chosen-theme"],G="(prefers-color-scheme: dark)";function Me(){let{jpThemeLight:n,theme:e,vscodeThemeKind:t}=document.body.dataset,r=e??t;return n&&(r=n==="false"?"dark":"light"),r?.includes("dark")??matchMedia(G).matches?"dark":"light"}function Ee(){let n=document.body.dataset.owChosenTheme;return n==="light"||n==="dark"?n:void 0}var Se=()=>ye[Ee()??Me()];function B(n,e){let t=()=>n(Se()),r=new MutationObserver(t);r.observe(document.body,{attributeFilter:Te}),e.addEventListener("abort",()=>r.disconnect()),matchMedia(G).addEventListener("change",t,{signal:e}),t()}function c(n,e={},...t){let r=document.createElement(n);for(let[o,s]of Object.entries(e))r.setAttribute(o,s);for(let o of t)o&&r.append(o);return r}var b={root:()=>document.querySelector(".ow-view:not(.ow-storage)"),menu:()=>b.root()?.querySelector("select[aria-label=Method]"),async select(n,e,t=0){let r=this.menu();r?.value&&r.value!==n&&(r.value=n,r.dispatchEvent(new Event("change")),await new Promise(requestAnimationFrame)),this.root()?.choose(t,e)}};function j(n,e,t){let r=o=>e(o.detail);n.addEventListener("ow-select",r,{signal:t})}var w=new AbortController().signal;function V(n){async function e({model:t,el:r}){let o=new AbortController;r.classList.add("ow-host");let s=await n(t,r,o.signal);return()=>{o.abort(),s.remove(),s.replaceChildren()}}return{render:e}}function _(n,e,t){let r=new ResizeObserver(e);r.observe(n),t.addEventListener("abort",()=>r.disconnect())}function q(n,e,t){let r=0;return t?.addEventListener("abort",()=>clearTimeout(r)),()=>{clearTimeout(r),t?.aborted||(r=window.setTimeout(n,e))}}var x=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,r]of Object.entries(e))this.model.set(t,r);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,t,r){let o=!1,s=()=>{o||(o=!0,queueMicrotask(()=>{o=!1,r.aborted||t()}))};for(let i of e)this.model.on(`change:${i}`,s),r.addEventListener("abort",()=>this.model.off(`change:${i}`,s));t()}};function Ne(n,e){let t={},r=new EventTarget;return{get:o=>({...n,...t})[o],set(o,s){t[o]=s,r.dispatchEvent(new Event(`change:${String(o)}`))},on:(o,s)=>r.addEventListener(o,s),off:(o,s)=>r.removeEventListener(o,s),save_changes:()=>e(t)}}function Q(n){let t=`ow${[...JSON.stringify(n)].reduce((i,a)=>i*31+a.charCodeAt(0)|0,0)}`,r={...history.state?.[t]},o=q(()=>history.replaceState({...history.state,[t]:r},""),100),s=i=>{Object.assign(r,i),o()};return new x(Ne({...n,...r},s))}function Ae(n){let e=atob(n),t=new Uint8Array(e.length);for(let r=0;r<e.length;r++)t[r]=e.charCodeAt(r);return new Response(new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate")))}function E(n){return Ae(n).json()}var U=`.ow-table {
  display: flex;
  flex-direction: column;
  box-sizing: border-box;
  overflow: hidden;
  border: 1px solid var(--ow-rule);
  border-radius: 6px;
  background: var(--ow-panel);
  color: var(--ow-text);
  font: 12px / 24px var(--ow-sans);
}
.ow-table :focus-visible {
  outline: 2px solid var(--ow-accent);
  outline-offset: -2px;
}
.ow-table > p {
  margin: 0;
  padding: 0 10px;
  border-top: 1px solid var(--ow-rule);
  color: var(--ow-muted);
  font-size: 11px;
}
.ow-table .ow-bar {
  display: flex;
  align-items: center;
  gap: 12px;
  padding: 4px 10px 4px 4px;
  color: var(--ow-muted);
  white-space: nowrap;
}
.ow-table [role="status"] {
  flex: 1 1 140px;
  overflow: hidden;
  text-overflow: ellipsis;
}
.ow-table input {
  flex: 0 1 320px;
  min-width: 0;
  height: 24px;
  box-sizing: border-box;
  padding: 0 6px;
  border: 1px solid var(--ow-rule);
  border-radius: 4px;
  background: var(--ow-canvas);
  color: var(--ow-text);
  font: inherit;
  text-overflow: ellipsis;
}
.ow-table .ow-grid {
  flex: 1 1 auto;
  min-height: 0;
  overflow: auto;
  border-top: 1px solid var(--ow-rule);
  background: var(--ow-canvas);
  user-select: none;
}
.ow-table .ow-rows {
  position: relative;
  min-width: var(--ow-width);
}
.ow-table [role="row"] {
  display: grid;
  grid-template-columns: var(--ow-columns);
  width: 100%;
  min-width: var(--ow-width);
  height: 24px;
  box-shadow: inset 0 -1px var(--ow-rule);
}
.ow-table .ow-head {
  position: sticky;
  top: 0;
  z-index: 1;
  background: var(--ow-panel);
}
.ow-table .ow-rows > * {
  position: absolute;
  cursor: pointer;
}
.ow-table .ow-rows > :hover {
  background: var(--ow-panel);
}
.ow-table .ow-rows > [aria-selected="true"] {
  background: color-mix(in srgb, var(--ow-accent) 16%, transparent);
  box-shadow:
    inset 3px 0 var(--ow-accent),
    inset 0 -1px var(--ow-rule);
}
.ow-table [role="gridcell"],
.ow-table button {
  overflow: hidden;
  padding: 0 10px;
  text-overflow: ellipsis;
  /* The widths of the columns are measured in this way. */
  text-rendering: geometricPrecision;
  white-space: nowrap;
}
.ow-table button {
  display: block;
  width: 100%;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  font-weight: 600;
  text-align: inherit;
  cursor: pointer;
}
.ow-table [aria-sort$="ending"] button {
  color: var(--ow-accent);
}
.ow-table [aria-sort$="ending"] button::after {
  content: "";
  display: inline-block;
  width: 7px;
  height: 5px;
  margin: 0 0 2px 3px;
  background: currentColor;
  clip-path: polygon(50% 0, 100% 100%, 0 100%);
}
.ow-table [aria-sort="descending"] button::after {
  rotate: 180deg;
}
.ow-table .ow-number {
  font-variant-numeric: tabular-nums;
  text-align: right;
}
`;function v(n,e,t){return Math.max(e,Math.min(t,n))}var Ce=new Intl.NumberFormat("en",{maximumFractionDigits:20}),$=(n,e)=>Number(n.toPrecision(e));function Le(n,e){return Math.abs(n)>=10**e?Math.round(n):$(n,e)}function _e(n,e){let t=e;for(;n<1&&$(n,t)===1&&t<15;)t++;return t}function $e(n,e){return(n<0?"\u2212":"")+(Number.isFinite(n)?e(Math.abs(n)):"\u221E")}function J(n){return $e(n,e=>{let t=Le(e,_e(e,6));return t===0||t>=1e-4&&t<1e16?Ce.format(t):$(e,6).toExponential().replace("+","")})}var g=n=>n.toLocaleString("en");function Y(n,e){return`${g(n)} ${e}${n===1?"":"s"}`}var Z=new WeakMap;function ee(n,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return n?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function te(n,e){Z.set(n,e),n.addEventListener("keydown",t=>{let r=ee(e,t);!r||r()===!1||(t.preventDefault(),t.stopPropagation())})}function X(n){let{key:e}=n,[t]=n.composedPath();return n.ctrlKey||n.metaKey||n.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&n.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function ne(n,e){n.addEventListener("keydown",r=>X(r)&&r.stopPropagation());let t=r=>{let o=r.composedPath();if(!o.includes(n))return;let s=X(r)||o.some(i=>ee(Z.get(i),r));o[0].toggleAttribute("data-lm-suppress-shortcuts",s)};addEventListener("keydown",t,{capture:!0,signal:e})}function re(n){let{name:e}=n;if("labels"in n){let s=new Float64Array(n.codes).map(i=>i<0?Number.NaN:i);return{name:e,values:s,labels:n.labels,format:i=>n.labels[i]??""}}let t=new Float64Array(n.values.map(s=>Number(s??Number.NaN))),r=n.whole?g:He(t);return{name:e,values:t,format:s=>Number.isNaN(s)?"":Number.isFinite(s)?r(s).replace(/^-/,"\u2212"):s<0?"\u2212\u221E":"\u221E"}}function He(n){let t=n.filter(Number.isFinite).map(Math.abs).reduce((i,a)=>Math.max(i,a),0),r=4;t>=10&&(r=2),t>=1e4&&(r=0);let o={minimumFractionDigits:r,maximumFractionDigits:r},s=new Intl.NumberFormat("en",o);return i=>{let a=Math.abs(i);return(a===0||a>=Math.min(1,10**(1-r)))&&a<1e12?s.format(i):i.toExponential(2)}}function H(n,e){return n.format(n.values[e]??Number.NaN)}var Oe=new Intl.Collator("en",{numeric:!0}),Ie=new WeakMap;function se(n,e,{filter:t,sort:r}){let o=O(n,t),i=new Uint32Array(e).map((l,u)=>u).filter(l=>o.every(({test:u})=>u(l))),a=r&&n[r.column];if(!a)return i;let m=Pe(a),h=r.descending?-1:1;return i.sort((l,u)=>{let[p,d]=[m[l],m[u]];return Number.isNaN(p)!==Number.isNaN(d)?Number.isNaN(p)?1:-1:h*(p-d)||l-u})}function Pe(n){let{labels:e,values:t}=n;return e?K(Ie,n,()=>{let r=[...e.keys()].sort((s,i)=>Oe.compare(T(e,s),T(e,i))),o=new Float64Array(e.length);for(let[s,i]of r.entries())o[i]=s;return t.map(s=>o[s]??Number.NaN)}):t}var ie=/\s*(<=|>=|!=|==|<|>|=|:)\s*/,ae=["=","==","!=",":"];function O(n,e){return(e.replace(new RegExp(ie,"g"),"$1").match(/(?:"[^"]*"?|[^\s"])+/g)??[]).flatMap(r=>{let o=r.replace(/^-/,"").replaceAll('"',"").toLowerCase(),s=o?Re(n,o):void 0;return s?r.startsWith("-")?{...s,test:le(s.test)}:s:[]})}var S=()=>!1;function le(n){return e=>!n(e)}function Re(n,e){let[t="",r=""]=e.split(ie),o=r&&n.find(a=>a.name.toLowerCase()===t);if(!o){let a=n.map(u=>ce(u,p=>p.includes(e))),m=t&&r&&a.every(u=>u===S),h=`There is no column \u201C${t}\u201D. Use ${n.map(u=>u.name).join(", ")}.`,l=u=>a.some(p=>p(u));return m?{test:l,problem:h}:{test:l}}let s=e.slice(t.length+r.length);if(!s)return;let i=(o.labels?Ke:ze)(o,r,s);return r==="!="?{...i,test:le(i.test)}:i}function Ke(n,e,t){return ae.includes(e)?{test:ce(n,o=>e===":"?o.includes(t):o===t)}:{test:S,problem:`\u201C${n.name}\u201D holds text. Use :, = or !=.`}}function ze({values:n,format:e},t,r){let o=oe(r);if(Number.isNaN(o))return{test:S,problem:`\u201C${r}\u201D is not a number.`};let s=Number.isInteger(o)?o:Math.fround(o),i=l=>l===o||l===s,a=Math.max(.5,Math.abs(o)/100),m=l=>Math.abs(l-o)<=a&&oe(e(l))===o,h=l=>ae.includes(t)?i(l)||m(l):i(l)?t.endsWith("="):t.startsWith("<")?l<o:l>o;return{test:l=>h(n[l])}}function oe(n){let e=n.replaceAll(",","").replace("\u2212","-");return Number(e.replace(/inf.*|∞/,"Infinity"))}function ce({labels:n=[],values:e},t){let r=n.map(o=>t(o.toLowerCase()));return r.includes(!0)?o=>r[e[o]]??!1:S}var I,me="";function Fe(n){let e=n.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}function P(n,e){return I??=Object.assign(Fe(c("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),me!==e&&(I.font=me=e),I.measureText(n).width}var We=/(([._]\d+)+|\.(default|out|[Tt]ensor\d*|Scalar|int|dim|vec|\w+_out)| · \S+| \+?\d+)$/,De=/^(.*([./]|::))?((aten|quantized_decomposed|dim_order_ops|torchao)_)?(?=[a-z_])/i,Ge=/^[pbc]_.*_(?=[a-z])/i;var Be=/^(.*?[._])(\d+[._])(.+)$/,je=5,Ve=12;function qe(n){let e=We.exec(n)?.[0]??"",t=n.slice(0,n.length-e.length),r=(Ge.exec(t)??De.exec(t))?.[0]??"",o=r.length<je?"":r;return[o,t.slice(o.length),e]}function ue(n){if(n.length<=Ve)return c("bdi",{},n);let[e,t,r]=qe(n),o=c("span",{class:"ow-name-own"},c("span",{},t),r&&c("span",{},r));return c("span",{class:"ow-name"},...Qe(e),o)}function Qe(n){let e=s=>c("span",{class:"ow-name-path"},c("bdi",{},s)),[,t,r,o]=Be.exec(n)??[];return t&&r&&o?[e(t),c("span",{class:"ow-name-block"},r),e(o)]:n?[e(n)]:[]}var f=24,de=6,Ue=200,he=`12px ${M}`,Je=`600 ${he}`,Ye=7.8,Xe=20,Ze=12,N=class{constructor(e,t){this.columns=e;this.headers=e.map(({name:a,labels:m})=>{let h=c("button",{type:"button",title:`Sort by ${a}`},a);return c("div",{role:"columnheader",class:m?"":"ow-number"},h)});let r=c("div",{class:"ow-head",role:"row","aria-rowindex":"1"},...this.headers);this.element.append(r,this.#t),this.element.ariaMultiSelectable="true";let o=e.map(et),s=o.map(([a,m])=>`minmax(${a}px, ${m}fr)`);this.element.style.setProperty("--ow-columns",s.join(" "));let i=R(o.map(([a])=>a));this.element.style.setProperty("--ow-width",`${i}px`),this.element.addEventListener("scroll",()=>this.draw(),{passive:!0,signal:t}),_(this.element,()=>this.draw(),t)}columns;element=c("div",{class:"ow-grid",role:"grid",tabindex:"0"});headers;rows=new Uint32Array;selected=new Set;#t=c("div",{class:"ow-rows",role:"rowgroup"});#e=new Map;show(e){this.rows=e,this.#e.clear(),this.#t.replaceChildren(),this.#t.style.height=`${e.length*f}px`,this.element.ariaRowCount=`${e.length+1}`,this.element.scrollTop=0,this.draw()}get pageSize(){return Math.max(1,Math.floor(this.element.clientHeight/f)-1)}positionOf({target:e}){return[...this.#e].find(([,t])=>t.contains(e))?.[0]}reveal(e){let{scrollTop:t,clientHeight:r}=this.element,o=Math.min((e+2)*f-r,e*f);r&&(this.element.scrollTop=v(t,o,e*f)),this.draw()}draw(){let e=Math.max(0,Math.floor(this.element.scrollTop/f)-de),t=Math.min(this.rows.length,e+this.pageSize+2*de);for(let[o,s]of this.#e)o>=e&&o<t||(s.remove(),this.#e.delete(o));let r=null;for(let o=t-1;o>=e;o--){let s=this.rows[o],i=this.#e.get(o)??this.#t.insertBefore(this.#o(s,o),r);i.ariaSelected=`${this.selected.has(s)}`,this.#e.set(o,i),r=i}}#o(e,t){let r=this.columns.map(s=>{let i=H(s,e);if(!s.labels){let m=i&&J(s.values[e]??0);return c("div",{role:"gridcell",class:"ow-number",title:m},c("bdi",{},i))}let a=/^\S+$/.test(i)?ue(i):c("bdi",{},i);return c("div",{role:"gridcell",title:i},a)}),o=c("div",{role:"row","aria-rowindex":`${t+2}`},...r);return o.style.top=`${t*f}px`,o}};function et(n){let e=Math.ceil(n.values.length/Ue),t=[];for(let l=0;l<n.values.length;l+=e)t.push(H(n,l));if(!n.labels){let l=n.values.filter(Number.isFinite);for(let u of[Math.min,Math.max])t.push(n.format(l.reduce((p,d)=>u(p,d),l[0]??0)))}let r=l=>n.labels?P(l.slice(0,200),he)+1:l.length*Ye,o=t.filter(Boolean).map(r).sort((l,u)=>l-u),s=o[Math.floor(.8*o.length)]??0,i=o.at(-1)??0,a=P(n.name,Je)+Ze,m=l=>Math.ceil(Math.max(l,a))+Xe,h=n.labels?Math.min(i,v(1.2*s,82,170)):i;return[m(h),Math.min(m((s+i)/2),600)]}var y=class{constructor(e,t){this.wire=e;this.options=t;this.#t=e.columns.map(re),this.#n={filter:"",...t.query};let r=new N(this.#t,t.signal);this.#e=r,r.element.ariaLabel="Table",r.element.addEventListener("click",o=>this.#a(r.positionOf(o),o)),this.#h(),r.headers.forEach((o,s)=>{o.addEventListener("click",()=>this.#d(s))}),this.element.append(c("div",{class:"ow-bar"},this.#u(),this.#o),r.element,...e.notes.map(o=>c("p",{},o))),this.#i()}wire;options;element=c("div",{class:"ow-table"});#t;#e;#o=c("span",{role:"status"});#n;#r=-1;#s=-1;#l;get scroller(){return this.#e.element}select(e){let t=this.#e;e.length===t.selected.size&&e.every(r=>t.selected.has(r))||(t.selected=new Set(e),this.#c(),this.#r>=0?t.reveal(this.#r):t.draw())}#u(){let e=this.#t.find(r=>!r.labels),t=c("input",{type:"search","aria-label":"Filter rows",placeholder:`Filter: a word, column:text${e?`, ${e.name}<20`:""}`,spellcheck:"false"});return t.value=this.#n.filter,t.addEventListener("input",()=>{this.#n.filter=t.value,this.#i()}),t.addEventListener("change",()=>this.options.onQuery?.({...this.#n})),t}#d(e){let{sort:t}=this.#n,r=t?.column===e;this.#n.sort=r&&t.descending?void 0:{column:e,descending:r},this.#i(),this.options.onQuery?.({...this.#n})}#i(){let{filter:e,sort:t}=this.#n;this.#e.show(se(this.#t,this.wire.rows,this.#n)),this.#l=O(this.#t,e).find(r=>r.problem)?.problem,this.#e.headers.forEach((r,o)=>{let s=t?.descending?"descending":"ascending";r.ariaSort=t?.column===o?s:"none"}),this.#c()}#c(){let{rows:e,selected:t}=this.#e;this.#r=this.#s=e.findIndex(r=>t.has(r)),this.#m()}#m(){let{rows:e,selected:t}=this.#e,r=e.length<this.wire.rows?`${g(e.length)} of `:"",o=t.size&&this.#r<0?", hidden by the filter":"",s=t.size?` \xB7 ${g(t.size)} selected`:"",i=`${r}${Y(this.wire.rows,"row")}${s}${o}`;this.#o.textContent=this.#o.title=this.#l??i}#a(e,{shiftKey:t,ctrlKey:r,metaKey:o}){let s=this.#e,i=s.rows[e??-1];if(!(e===void 0||i===void 0)){if((!t||this.#s<0)&&(this.#s=e),this.#r=e,!r&&!o){let[a,m]=[Math.min(this.#s,e),Math.max(this.#s,e)];s.selected=new Set(s.rows.subarray(a,m+1))}else s.selected.delete(i)||s.selected.add(i);s.reveal(e),this.#m(),this.options.onSelect([...s.selected])}}#h(){let e=this.#e,t={ArrowDown:()=>1,ArrowUp:()=>-1,PageDown:()=>e.pageSize,PageUp:()=>-e.pageSize,End:()=>1/0,Home:()=>-1/0},r={};for(let[o,s]of Object.entries(t)){let i=()=>v(this.#r+s(),0,e.rows.length-1);r[o]=()=>this.#a(i(),{}),r[`Shift+${o}`]=()=>this.#a(i(),{shiftKey:!0})}te(e.element,{...r,Escape:()=>e.selected.size?(this.select([]),this.options.onSelect([])):!1}),ne(this.element,this.options.signal)}};var tn=V(async(n,e,t)=>{let r=new x(n),o=new y(await E(r.get("_document")),{signal:t,query:r.get("_state"),onQuery:a=>r.set({_state:a}),onSelect:a=>r.set({selected:a,_clicks:r.get("_clicks")+1})});Object.assign(e.style,{width:"100%",minWidth:"0"});let s=e.appendChild(pe(o,t)),i=()=>s.style.setProperty("max-height",`${r.get("height")}px`);return r.watch(["height"],i,t),r.watch(["selected"],()=>o.select(r.get("selected")),t),s});async function nn(n,{keys:e,method:t,...r}){let o=e?await E(e):[],s=Q({...r,_document:r._document.slice(-32)}),i=!1,a=new y(await E(r._document),{signal:w,query:s.get("_state"),onQuery:d=>s.set({_state:d}),async onSelect(d){s.set({selected:d});let A=o.map(({pane:C,ids:L})=>({pane:C,ids:d.flatMap(fe=>L[fe]??[])})),[k]=A.sort((C,L)=>L.ids.length-C.ids.length);k&&(i=!0,await b.select(t??"",k.ids,k.pane),i=!1)}}),m=d=>d&&(b.menu()?.value??t)===t?tt(o,d):[];j(document,d=>i||s.set({selected:m(d)}),w),a.element.style.height="100%",n.replaceChildren(pe(a,w));let l=new Set(m(b.root()?.selection())),u=s.get("selected").filter(d=>o.some(({ids:A})=>A[d]));(u.length?u.every(d=>l.has(d)):!l.size)||s.set({selected:[...l]}),s.watch(["selected"],()=>a.select(s.get("selected")),w)}function pe({element:n},e){return n.prepend(c("style",{},F+U)),B(t=>D(n,t),e),n.dataset.owReady="true",n}function tt(n,e){let t=n.flatMap(({pane:r,ids:o,hosts:s})=>{let i=new Set(e.ids[r]);return[...o.keys()].filter(a=>i.has(o[a])||i.has(s[a]))});return z(t)}export{tn as default,nn as showPage};
