function w(r,e){let t=r[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${r.length}.`);return t}var A=r=>r.reduce((e,t)=>e+t,0);function C(r,e,t){let n=r.get(e);return n===void 0&&(n=t(),r.set(e,n)),n}function L(r){return[...new Set(r)]}var O='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',xe=`11px ${O}`,te={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},ne={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},re="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",$=re.split(" "),H={light:{...te,dark:!1,categories:$,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...ne,dark:!0,categories:$,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function I({style:r,dataset:e},t){let{dark:n,ramp:o,categories:s,...i}=t;for(let[a,u]of Object.entries({...i,...s}))r.setProperty(`--ow-${a}`,String(u));r.setProperty("--ow-ramp",`linear-gradient(to right, ${o.join()})`),r.setProperty("--ow-sans",O),r.setProperty("--ow-mono","ui-monospace, Menlo, Consolas, monospace"),r.colorScheme=e.owTheme=n?"dark":"light"}var oe=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function P(r,e){let t=matchMedia("(prefers-color-scheme: dark)"),n=()=>{let{jpThemeLight:s,theme:i,vscodeThemeKind:a}=document.body.dataset,u=i??a;s&&(u=s==="false"?"dark":"light");let c=u?.includes("dark")??t.matches;r(c?H.dark:H.light)},o=new MutationObserver(n);o.observe(document.body,{attributeFilter:oe}),e.addEventListener("abort",()=>o.disconnect()),t.addEventListener("change",n,{signal:e}),n()}function d(r,e={},...t){let n=document.createElement(r);for(let[o,s]of Object.entries(e))n.setAttribute(o,s);for(let o of t)o&&n.append(o);return n}var E={root:()=>document.querySelector(".ow-view:not(.ow-storage)"),menu:()=>E.root()?.querySelector("select[aria-label=Method]"),async select(r,e){let t=this.menu();t?.value&&t.value!==r&&(t.value=r,t.dispatchEvent(new Event("change")),await new Promise(requestAnimationFrame)),this.root()?.choose(0,e)}};function K(r,e,t){let n=o=>e(o.detail);r.addEventListener("ow-select",n,{signal:t})}var x=new AbortController().signal;function _(r){async function e({model:t,el:n}){let o=new AbortController;n.classList.add("ow-host");let s=await r(t,n,o.signal);return()=>{o.abort(),s.remove(),s.replaceChildren()}}return{render:e}}function R(r,e,t){let n=new ResizeObserver(e);n.observe(r),t.addEventListener("abort",()=>n.disconnect())}var y=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,n]of Object.entries(e))this.model.set(t,n);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,t,n){let o=!1,s=()=>{o||(o=!0,queueMicrotask(()=>{o=!1,n.aborted||t()}))};for(let i of e)this.model.on(`change:${i}`,s),n.addEventListener("abort",()=>this.model.off(`change:${i}`,s));t()}};function se(r){let e=atob(r),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);return new Response(new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate")))}function v(r){return se(r).json()}var F=`.ow-table {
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
.ow-table .ow-path {
  direction: rtl;
  text-align: left;
}
`;function b(r,e,t){return Math.max(e,Math.min(t,r))}var He=new Intl.NumberFormat("en",{maximumFractionDigits:20});var f=r=>r.toLocaleString("en");function z(r,e){return`${f(r)} ${e}${r===1?"":"s"}`}var W=new WeakMap;function B(r,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return r?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function V(r,e){W.set(r,e),r.addEventListener("keydown",t=>{let n=B(e,t);!n||n()===!1||(t.preventDefault(),t.stopPropagation())})}function G(r){let{key:e}=r,[t]=r.composedPath();return r.ctrlKey||r.metaKey||r.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&r.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function j(r,e){r.addEventListener("keydown",n=>G(n)&&n.stopPropagation());let t=n=>{let o=n.composedPath();if(!o.includes(r))return;let s=G(n)||o.some(i=>B(W.get(i),n));o[0].toggleAttribute("data-lm-suppress-shortcuts",s)};addEventListener("keydown",t,{capture:!0,signal:e})}function D(r){let{name:e}=r;if("labels"in r){let s=new Float64Array(r.codes).map(i=>i<0?Number.NaN:i);return{name:e,values:s,labels:r.labels,format:i=>r.labels[i]??""}}let t=new Float64Array(r.values.map(s=>Number(s??Number.NaN))),n=r.whole?f:ae(t);return{name:e,values:t,format:s=>Number.isNaN(s)?"":Number.isFinite(s)?n(s).replace(/^-/,"\u2212"):s<0?"\u2212\u221E":"\u221E"}}function ae(r){let t=r.filter(Number.isFinite).map(Math.abs).reduce((i,a)=>Math.max(i,a),0),n=4;t>=10&&(n=2),t>=1e4&&(n=0);let o={minimumFractionDigits:n,maximumFractionDigits:n},s=new Intl.NumberFormat("en",o);return i=>{let a=Math.abs(i);return(a===0||a>=Math.min(1,10**(1-n)))&&a<1e12?s.format(i):i.toExponential(2)}}function S(r,e){return r.format(r.values[e]??Number.NaN)}var le=new Intl.Collator("en",{numeric:!0}),ce=new WeakMap;function U(r,e,{filter:t,sort:n}){let o=k(r,t),i=new Uint32Array(e).map((l,m)=>m).filter(l=>o.every(({test:m})=>m(l))),a=n&&r[n.column];if(!a)return i;let u=ue(a),c=n.descending?-1:1;return i.sort((l,m)=>{let[h,N]=[u[l],u[m]];return Number.isNaN(h)!==Number.isNaN(N)?Number.isNaN(h)?1:-1:c*(h-N)||l-m})}function ue(r){let{labels:e,values:t}=r;return e?C(ce,r,()=>{let n=[...e.keys()].sort((s,i)=>le.compare(w(e,s),w(e,i))),o=new Float64Array(e.length);for(let[s,i]of n.entries())o[i]=s;return t.map(s=>o[s]??Number.NaN)}):t}var q=/\s*(<=|>=|!=|==|<|>|=|:)\s*/,J=["=","==","!=",":"];function k(r,e){return(e.replace(new RegExp(q,"g"),"$1").match(/(?:"[^"]*"?|[^\s"])+/g)??[]).flatMap(n=>{let o=n.replace(/^-/,"").replaceAll('"',"").toLowerCase(),s=o?me(r,o):void 0;return s?n.startsWith("-")?{...s,test:Y(s.test)}:s:[]})}var T=()=>!1;function Y(r){return e=>!r(e)}function me(r,e){let[t="",n=""]=e.split(q),o=n&&r.find(a=>a.name.toLowerCase()===t);if(!o){let a=r.map(m=>X(m,h=>h.includes(e))),u=t&&n&&a.every(m=>m===T),c=`There is no column \u201C${t}\u201D. Use ${r.map(m=>m.name).join(", ")}.`,l=m=>a.some(h=>h(m));return u?{test:l,problem:c}:{test:l}}let s=e.slice(t.length+n.length);if(!s)return;let i=(o.labels?de:he)(o,n,s);return n==="!="?{...i,test:Y(i.test)}:i}function de(r,e,t){return J.includes(e)?{test:X(r,o=>e===":"?o.includes(t):o===t)}:{test:T,problem:`\u201C${r.name}\u201D holds text. Use :, = or !=.`}}function he({values:r,format:e},t,n){let o=Q(n);if(Number.isNaN(o))return{test:T,problem:`\u201C${n}\u201D is not a number.`};let s=Number.isInteger(o)?o:Math.fround(o),i=l=>l===o||l===s,a=Math.max(.5,Math.abs(o)/100),u=l=>Math.abs(l-o)<=a&&Q(e(l))===o,c=l=>J.includes(t)?i(l)||u(l):i(l)?t.endsWith("="):t.startsWith("<")?l<o:l>o;return{test:l=>c(r[l])}}function Q(r){let e=r.replaceAll(",","").replace("\u2212","-");return Number(e.replace(/inf.*|∞/,"Infinity"))}function X({labels:r=[],values:e},t){let n=r.map(o=>t(o.toLowerCase()));return n.includes(!0)?o=>n[e[o]]??!1:T}var p=24,Z=6,pe=200,M=class{constructor(e,t){this.columns=e;this.headers=e.map(({name:a,labels:u})=>{let c=d("button",{type:"button",title:`Sort by ${a}`},a);return d("div",{role:"columnheader",class:u?"":"ow-number"},c)});let n=d("div",{class:"ow-head",role:"row","aria-rowindex":"1"},...this.headers);this.element.append(n,this.#t),this.element.ariaMultiSelectable="true";let o=e.map(fe),s=o.map(([a,u])=>`minmax(${a}px, ${u}fr)`);this.element.style.setProperty("--ow-columns",s.join(" "));let i=A(o.map(([a])=>a));this.element.style.setProperty("--ow-width",`${i}px`),this.element.addEventListener("scroll",()=>this.draw(),{passive:!0,signal:t}),R(this.element,()=>this.draw(),t)}columns;element=d("div",{class:"ow-grid",role:"grid",tabindex:"0"});headers;rows=new Uint32Array;selected=new Set;#t=d("div",{class:"ow-rows",role:"rowgroup"});#e=new Map;show(e){this.rows=e,this.#e.clear(),this.#t.replaceChildren(),this.#t.style.height=`${e.length*p}px`,this.element.ariaRowCount=`${e.length+1}`,this.element.scrollTop=0,this.draw()}get pageSize(){return Math.max(1,Math.floor(this.element.clientHeight/p)-1)}positionOf({target:e}){return[...this.#e].find(([,t])=>t.contains(e))?.[0]}reveal(e){let{scrollTop:t,clientHeight:n}=this.element,o=Math.min((e+2)*p-n,e*p);n&&(this.element.scrollTop=b(t,o,e*p)),this.draw()}draw(){let e=Math.max(0,Math.floor(this.element.scrollTop/p)-Z),t=Math.min(this.rows.length,e+this.pageSize+2*Z);for(let[o,s]of this.#e)o>=e&&o<t||(s.remove(),this.#e.delete(o));let n=null;for(let o=t-1;o>=e;o--){let s=this.rows[o],i=this.#e.get(o)??this.#t.insertBefore(this.#o(s,o),n);i.ariaSelected=`${this.selected.has(s)}`,this.#e.set(o,i),n=i}}#o(e,t){let n=this.columns.map(s=>{let i=S(s,e),a=s.values[e],u=s.labels||!i?i:`${a}`,c=/^\S+$/.test(i)?"ow-path":"";return s.labels||(c="ow-number"),d("div",{role:"gridcell",class:c,title:u},d("bdi",{},i))}),o=d("div",{role:"row","aria-rowindex":`${t+2}`},...n);return o.style.top=`${t*p}px`,o}};function fe(r){let e=Math.ceil(r.values.length/pe),t=[];for(let c=0;c<r.values.length;c+=e)t.push(S(r,c).length);if(!r.labels){let c=r.values.filter(Number.isFinite);for(let l of[Math.min,Math.max])t.push(r.format(c.reduce((m,h)=>l(m,h),c[0]??0)).length)}let n=r.labels?6.8:7.8,o=t.filter(Boolean).sort((c,l)=>c-l),s=o[Math.floor(.8*o.length)]??0,i=o.at(-1)??0,a=c=>Math.round(Math.max(c*n+20,r.name.length*7+30)),u=r.labels?b(s,Math.min(i,12),22):i;return[a(u),Math.min(a(i),600)]}var g=class{constructor(e,t){this.wire=e;this.options=t;this.#t=e.columns.map(D),this.#n={filter:"",...t.query};let n=new M(this.#t,t.signal);this.#e=n,n.element.ariaLabel="Table",n.element.addEventListener("click",o=>this.#a(n.positionOf(o),o)),this.#h(),n.headers.forEach((o,s)=>{o.addEventListener("click",()=>this.#d(s))}),this.element.append(d("div",{class:"ow-bar"},this.#m(),this.#o),n.element,...e.notes.map(o=>d("p",{},o))),this.#i()}wire;options;element=d("div",{class:"ow-table"});#t;#e;#o=d("span",{role:"status"});#n;#r=-1;#s=-1;#l;get scroller(){return this.#e.element}select(e){let t=this.#e;e.length===t.selected.size&&e.every(n=>t.selected.has(n))||(t.selected=new Set(e),this.#c(),this.#r>=0?t.reveal(this.#r):t.draw())}#m(){let e=this.#t.find(n=>!n.labels),t=d("input",{type:"search","aria-label":"Filter rows",placeholder:`Filter: a word, column:text${e?`, ${e.name}<20`:""}`,spellcheck:"false"});return t.value=this.#n.filter,t.addEventListener("input",()=>{this.#n.filter=t.value,this.#i()}),t.addEventListener("change",()=>this.options.onQuery?.({...this.#n})),t}#d(e){let{sort:t}=this.#n,n=t?.column===e;this.#n.sort=n&&t.descending?void 0:{column:e,descending:n},this.#i(),this.options.onQuery?.({...this.#n})}#i(){let{filter:e,sort:t}=this.#n;this.#e.show(U(this.#t,this.wire.rows,this.#n)),this.#l=k(this.#t,e).find(n=>n.problem)?.problem,this.#e.headers.forEach((n,o)=>{let s=t?.descending?"descending":"ascending";n.ariaSort=t?.column===o?s:"none"}),this.#c()}#c(){let{rows:e,selected:t}=this.#e;this.#r=this.#s=e.findIndex(n=>t.has(n)),this.#u()}#u(){let{rows:e,selected:t}=this.#e,n=e.length<this.wire.rows?`${f(e.length)} of `:"",o=t.size&&this.#r<0?", hidden by the filter":"",s=t.size?` \xB7 ${f(t.size)} selected`:"",i=`${n}${z(this.wire.rows,"row")}${s}${o}`;this.#o.textContent=this.#o.title=this.#l??i}#a(e,{shiftKey:t,ctrlKey:n,metaKey:o}){let s=this.#e,i=s.rows[e??-1];if(!(e===void 0||i===void 0)){if((!t||this.#s<0)&&(this.#s=e),this.#r=e,!n&&!o){let[a,u]=[Math.min(this.#s,e),Math.max(this.#s,e)];s.selected=new Set(s.rows.subarray(a,u+1))}else s.selected.delete(i)||s.selected.add(i);s.reveal(e),this.#u(),this.options.onSelect([...s.selected])}}#h(){let e=this.#e,t={ArrowDown:()=>1,ArrowUp:()=>-1,PageDown:()=>e.pageSize,PageUp:()=>-e.pageSize,End:()=>1/0,Home:()=>-1/0},n={};for(let[o,s]of Object.entries(t)){let i=()=>b(this.#r+s(),0,e.rows.length-1);n[o]=()=>this.#a(i(),{}),n[`Shift+${o}`]=()=>this.#a(i(),{shiftKey:!0})}V(e.element,{...n,Escape:()=>e.selected.size?(this.select([]),this.options.onSelect([])):!1}),j(this.element,this.options.signal)}};var at=_(async(r,e,t)=>{let n=new y(r),o=new g(await v(n.get("_document")),{signal:t,query:n.get("_state"),onQuery:a=>n.set({_state:a}),onSelect:a=>n.set({selected:a})});Object.assign(e.style,{width:"100%",minWidth:"0"});let s=e.appendChild(ee(o,t)),i=()=>s.style.setProperty("max-height",`${n.get("height")}px`);return n.watch(["height"],i,t),n.watch(["selected"],()=>o.select(n.get("selected")),t),s});async function lt(r,e){let t=e.keys?await v(e.keys):[],n=!1,o=new g(await v(e._document),{signal:x,query:e._state,onSelect(i){let a=t.map(({pane:c,ids:l})=>({pane:c,ids:i.flatMap(m=>l[m]??[])})),[u]=a.sort((c,l)=>l.ids.length-c.ids.length);n=!0,u&&E.root()?.choose(u.pane,u.ids),n=!1}});K(document,i=>n||o.select(be(t,i)),x),o.element.style.height="100%",r.replaceChildren(ee(o,x)),o.select(e.selected)}function ee({element:r},e){return r.prepend(d("style",{},F)),P(t=>I(r,t),e),r.dataset.owReady="true",r}function be(r,e){let t=r.flatMap(({pane:n,ids:o,hosts:s})=>{let i=new Set(e.ids[n]);return[...o.keys()].filter(a=>i.has(o[a])||i.has(s[a]))});return L(t)}export{at as default,lt as showPage};
