function g(o){let e=atob(o),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);let r=new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate"));return new Response(r).json()}function f(o,e,t){return Math.max(e,Math.min(t,o))}function E(o,e){return`${o.toLocaleString("en")} ${e}${o===1?"":"s"}`}var _={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},j={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},q="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",M=q.split(" "),k={light:{..._,dark:!1,categories:M,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...j,dark:!0,categories:M,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function S({style:o,dataset:e},t){let{dark:r,ramp:n,categories:s,...i}=t;for(let[a,u]of Object.entries({...i,...s}))o.setProperty(`--ow-${a}`,String(u));o.setProperty("--ow-ramp",`linear-gradient(to right, ${n.join()})`),o.colorScheme=e.owTheme=r?"dark":"light"}var B=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function C(o,e){let t=matchMedia("(prefers-color-scheme: dark)"),r=()=>{let{jpThemeLight:s,theme:i,vscodeThemeKind:a}=document.body.dataset,c=(s?s==="false"?"dark":"light":i)??a??(t.matches?"dark":"light");o(c.includes("dark")?k.dark:k.light)},n=new MutationObserver(r);n.observe(document.body,{attributeFilter:B}),e.addEventListener("abort",()=>n.disconnect()),t.addEventListener("change",r,{signal:e}),r()}function d(o,e={},...t){let r=document.createElement(o);for(let[n,s]of Object.entries(e))r.setAttribute(n,s);for(let n of t)n&&r.append(n);return r}var L=new WeakMap;function $(o,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return o?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function A(o,e){L.set(o,e),o.addEventListener("keydown",t=>{let r=$(e,t);!r||r()===!1||(t.preventDefault(),t.stopPropagation())})}function N(o){let[{key:e},[t]]=[o,o.composedPath()];return o.ctrlKey||o.metaKey||o.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&o.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function K(o,e){o.addEventListener("keydown",r=>N(r)&&r.stopPropagation());let t=r=>{let n=r.composedPath();if(!n.includes(o))return;let s=N(r)||n.some(i=>$(L.get(i),r));n[0].toggleAttribute("data-lm-suppress-shortcuts",s)};addEventListener("keydown",t,{capture:!0,signal:e})}function H(o){let{name:e}=o;if("labels"in o){let s=new Float64Array(o.codes).map(i=>i<0?Number.NaN:i);return{name:e,values:s,labels:o.labels,format:i=>o.labels[i]??""}}let t=new Float64Array(o.values.map(s=>Number(s??Number.NaN))),r=o.whole?s=>s.toLocaleString("en"):D(t);return{name:e,values:t,format:s=>Number.isNaN(s)?"":(Number.isFinite(s)?r(s):s<0?"-\u221E":"\u221E").replace(/^-/,"\u2212")}}function D(o){let t=o.filter(Number.isFinite).map(Math.abs).reduce((i,a)=>Math.max(i,a),0),r=t>=1e4?0:t>=10?2:4,n={minimumFractionDigits:r,maximumFractionDigits:r},s=new Intl.NumberFormat("en",n);return i=>{let a=Math.abs(i);return(a===0||a>=Math.min(1,10**(1-r)))&&a<1e12?s.format(i):i.toExponential(2)}}function x(o,e){return o.format(o.values[e]??Number.NaN)}var G=new Intl.Collator("en",{numeric:!0}),R=new WeakMap;function O(o,e,{filter:t,sort:r}){let n=T(o,t),i=new Uint32Array(e).map((l,m)=>m).filter(l=>n.every(({test:m})=>m(l))),a=r&&o[r.column];if(!a)return i;let[u,c]=[V(a),r.descending?-1:1];return i.sort((l,m)=>{let[b,v]=[u[l],u[m]];return+Number.isNaN(b)-+Number.isNaN(v)||c*(b-v)||l-m})}function V(o){let{labels:e,values:t}=o;if(!e)return t;let r=R.get(o);if(!r){let n=new Float64Array(e.length);[...e.keys()].sort((s,i)=>G.compare(e[s],e[i])).forEach((s,i)=>{n[s]=i}),r=t.map(s=>n[s]??Number.NaN),R.set(o,r)}return r}var P=/\s*(<=|>=|!=|==|<|>|=|:)\s*/,W=["=","==","!=",":"];function T(o,e){return(e.replace(new RegExp(P,"g"),"$1").match(/(?:"[^"]*"?|[^\s"])+/g)??[]).flatMap(r=>{let n=r.replace(/^-/,"").replaceAll('"',"").toLowerCase(),s=n?J(o,n):void 0;return s?r.startsWith("-")?{...s,test:z(s.test)}:s:[]})}var w=()=>!1;function z(o){return e=>!o(e)}function J(o,e){let[t="",r=""]=e.split(P),n=r&&o.find(a=>a.name.toLowerCase()===t);if(!n){let a=o.map(l=>F(l,m=>m.includes(e))),u=t&&r&&a.every(l=>l===w),c=`There is no column \u201C${t}\u201D. Use ${o.map(l=>l.name).join(", ")}.`;return{test:l=>a.some(m=>m(l)),...u?{problem:c}:{}}}let s=e.slice(t.length+r.length);if(!s)return;let i=(n.labels?X:Y)(n,r,s);return r==="!="?{...i,test:z(i.test)}:i}function X(o,e,t){return W.includes(e)?{test:F(o,n=>e===":"?n.includes(t):n===t)}:{test:w,problem:`\u201C${o.name}\u201D holds text. Use :, = or !=.`}}function Y({values:o,format:e},t,r){let n=I(r);if(Number.isNaN(n))return{test:w,problem:`\u201C${r}\u201D is not a number.`};let s=Number.isInteger(n)?n:Math.fround(n),i=l=>l===n||l===s,a=Math.max(.5,Math.abs(n)/100),u=l=>Math.abs(l-n)<=a&&I(e(l))===n,c=W.includes(t)?l=>i(l)||u(l):l=>i(l)?t.endsWith("="):t.startsWith("<")?l<n:l>n;return{test:l=>c(o[l])}}function I(o){let e=o.replaceAll(",","").replace("\u2212","-");return Number(e.replace(/inf.*|∞/,"Infinity"))}function F({labels:o=[],values:e},t){let r=o.map(n=>t(n.toLowerCase()));return r.includes(!0)?n=>r[e[n]]??!1:w}var h=24,Q=6,Z=200,y=class{constructor(e,t){this.columns=e;this.headers=e.map(({name:u,labels:c})=>{let l=d("button",{type:"button",title:`Sort by ${u}`},u);return d("div",{role:"columnheader",class:c?"":"ow-number"},l)});let r=d("div",{class:"ow-head",role:"row","aria-rowindex":"1"},...this.headers);this.element.append(r,this.#t),this.element.ariaMultiSelectable="true";let n=e.map(ee),s=n.map(([u,c])=>`minmax(${u}px, ${c}fr)`);this.element.style.setProperty("--ow-columns",s.join(" "));let i=n.reduce((u,[c])=>u+c,0);this.element.style.setProperty("--ow-width",`${i}px`),this.element.addEventListener("scroll",()=>this.draw(),{passive:!0,signal:t});let a=new ResizeObserver(()=>this.draw());a.observe(this.element),t.addEventListener("abort",()=>a.disconnect())}columns;element=d("div",{class:"ow-grid",role:"grid",tabindex:"0"});headers;rows=new Uint32Array;selected=new Set;#t=d("div",{class:"ow-rows",role:"rowgroup"});#e=new Map;show(e){this.rows=e,this.#e.clear(),this.#t.replaceChildren(),this.#t.style.height=`${e.length*h}px`,this.element.ariaRowCount=`${e.length+1}`,this.element.scrollTop=0,this.draw()}get pageSize(){return Math.max(1,Math.floor(this.element.clientHeight/h)-1)}positionOf({target:e}){return[...this.#e].find(([,t])=>t.contains(e))?.[0]}reveal(e){let{scrollTop:t,clientHeight:r}=this.element,n=Math.min((e+2)*h-r,e*h);r&&(this.element.scrollTop=f(t,n,e*h)),this.draw()}draw(){let e=Math.max(0,Math.floor(this.element.scrollTop/h)-Q),t=Math.min(this.rows.length,e+this.pageSize+2*Q);for(let[n,s]of this.#e)n>=e&&n<t||(s.remove(),this.#e.delete(n));let r=null;for(let n=t-1;n>=e;n--){let s=this.rows[n],i=this.#e.get(n)??this.#t.insertBefore(this.#o(s,n),r);i.ariaSelected=`${this.selected.has(s)}`,this.#e.set(n,i),r=i}}#o(e,t){let r=this.columns.map(s=>{let[i,a]=[x(s,e),s.values[e]],u=s.labels||!i?i:`${a}`,c=s.labels?/^\S+$/.test(i)?"ow-path":"":"ow-number";return d("div",{role:"gridcell",class:c,title:u},d("bdi",{},i))}),n=d("div",{role:"row","aria-rowindex":`${t+2}`},...r);return n.style.top=`${t*h}px`,n}};function ee(o){let e=Math.ceil(o.values.length/Z),t=[];for(let c=0;c<o.values.length;c+=e)t.push(x(o,c).length);if(!o.labels){let c=o.values.filter(Number.isFinite);for(let l of[Math.min,Math.max])t.push(o.format(c.reduce((m,b)=>l(m,b),c[0]??0)).length)}let r=o.labels?6.8:7.8,n=t.filter(Boolean).sort((c,l)=>c-l),[s=0,i=0]=[n[Math.floor(.8*n.length)],n.at(-1)],a=c=>Math.round(Math.max(c*r+20,o.name.length*7+30)),u=o.labels?f(s,Math.min(i,12),22):i;return[a(u),Math.min(a(i),600)]}var U=`.ow-table {
  display: flex;
  flex-direction: column;
  box-sizing: border-box;
  overflow: hidden;
  border: 1px solid var(--ow-rule);
  border-radius: 6px;
  background: var(--ow-panel);
  color: var(--ow-text);
  font:
    12px / 24px Inter,
    system-ui,
    -apple-system,
    "Segoe UI",
    sans-serif;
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
`;var p=class{constructor(e,t){this.wire=e;this.options=t;this.#t=e.columns.map(H),this.#n={filter:"",...t.query};let r=new y(this.#t,t.signal);this.#e=r,r.element.ariaLabel="Table",r.element.addEventListener("click",n=>this.#u(r.positionOf(n),n)),this.#h(),r.headers.forEach((n,s)=>{n.addEventListener("click",()=>this.#m(s))}),this.element.append(t.embedded?"":d("style",{},U),d("div",{class:"ow-bar"},this.#d(),this.#o),r.element,...e.notes.map(n=>d("p",{},n))),t.embedded||C(n=>S(this.element,n),t.signal),this.#i(),t.embedded||(this.element.dataset.owReady="true")}wire;options;element=d("div",{class:"ow-table"});#t;#e;#o=d("span",{role:"status"});#n;#r=-1;#s=-1;#a;get scroller(){return this.#e.element}select(e){let t=this.#e;e.length===t.selected.size&&e.every(r=>t.selected.has(r))||(t.selected=new Set(e),this.#l(),this.#r>=0?t.reveal(this.#r):t.draw())}#d(){let e=this.#t.find(r=>!r.labels),t=d("input",{type:"search","aria-label":"Filter rows",placeholder:`Filter: a word, column:text${e?`, ${e.name}<20`:""}`,spellcheck:"false"});return t.value=this.#n.filter,t.addEventListener("input",()=>{this.#n.filter=t.value,this.#i()}),t.addEventListener("change",()=>this.options.onQuery?.({...this.#n})),t}#m(e){let{sort:t}=this.#n,r=t?.column===e;this.#n.sort=r&&t.descending?void 0:{column:e,descending:r},this.#i(),this.options.onQuery?.({...this.#n})}#i(){let{filter:e,sort:t}=this.#n;this.#e.show(O(this.#t,this.wire.rows,this.#n)),this.#a=T(this.#t,e).find(r=>r.problem)?.problem,this.#e.headers.forEach((r,n)=>{let s=t?.descending?"descending":"ascending";r.ariaSort=t?.column===n?s:"none"}),this.#l()}#l(){let{rows:e,selected:t}=this.#e;this.#r=this.#s=e.findIndex(r=>t.has(r)),this.#c()}#c(){let{rows:e,selected:t}=this.#e,r=e.length<this.wire.rows?`${e.length.toLocaleString("en")} of `:"",n=t.size&&this.#r<0?", hidden by the filter":"",s=t.size?` \xB7 ${t.size.toLocaleString("en")} selected`:"",i=`${r}${E(this.wire.rows,"row")}${s}${n}`;this.#o.textContent=this.#o.title=this.#a??i}#u(e,{shiftKey:t,ctrlKey:r,metaKey:n}){let s=this.#e,i=s.rows[e??-1];if(!(e===void 0||i===void 0)){if((!t||this.#s<0)&&(this.#s=e),this.#r=e,!r&&!n){let[a,u]=[Math.min(this.#s,e),Math.max(this.#s,e)];s.selected=new Set(s.rows.subarray(a,u+1))}else s.selected.delete(i)||s.selected.add(i);s.reveal(e),this.#c(),this.options.onSelect([...s.selected])}}#h(){let e=this.#e,r=Object.entries({ArrowDown:()=>1,PageDown:()=>e.pageSize,End:()=>1/0,ArrowUp:()=>-1,PageUp:()=>-e.pageSize,Home:()=>-1/0}).flatMap(([n,s])=>{let i=a=>()=>this.#u(f(this.#r+s(),0,e.rows.length-1),{shiftKey:a});return[[n,i(!1)],[`Shift+${n}`,i(!0)]]});A(e.element,{...Object.fromEntries(r),Escape:()=>e.selected.size?(this.select([]),this.options.onSelect([])):!1}),K(this.element,this.options.signal)}};async function ne({model:o,el:e}){let t=new AbortController,r=(i,a)=>{o.set(i,a),o.save_changes()},n=new p(await g(o.get("_document")),{signal:t.signal,query:o.get("_state"),onQuery:i=>r("_state",i),onSelect:i=>r("selected",i)});Object.assign(e.style,{width:"100%",minWidth:"0"}),e.append(n.element);let s={height:()=>n.element.style.setProperty("max-height",`${o.get("height")}px`),selected:()=>n.select(o.get("selected"))};for(let i of["height","selected"])o.on(`change:${i}`,s[i]),t.signal.addEventListener("abort",()=>o.off(`change:${i}`,s[i])),s[i]();return()=>{t.abort(),n.element.remove()}}async function Le(o,e){let t=e.keys?await g(e.keys):[],r=!1,n=new p(await g(e._document),{signal:new AbortController().signal,query:e._state,onSelect(s){let i=document.querySelector(".ow-view"),a=t.map(({pane:c,ids:l})=>({pane:c,ids:s.flatMap(m=>l[m]??[])})),[u]=a.sort((c,l)=>l.ids.length-c.ids.length);r=!0,u&&i?.choose(u.pane,u.ids),r=!1}});document.addEventListener("ow-select",s=>{r||n.select(re(t,s.detail))}),n.element.style.height="100%",o.replaceChildren(n.element),n.select(e.selected)}function re(o,e){let t=o.flatMap(({pane:r,ids:n,hosts:s})=>{let i=new Set(e.ids[r]);return[...n.keys()].filter(a=>i.has(n[a])||i.has(s[a]))});return[...new Set(t)]}var $e={render:ne};export{$e as default,Le as showPage};
