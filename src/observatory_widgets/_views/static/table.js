function g(s){let e=atob(s),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);let r=new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate"));return new Response(r).json()}function b(s,e,t){return Math.max(e,Math.min(t,s))}function T(s,e){return`${s.toLocaleString("en")} ${e}${s===1?"":"s"}`}var H={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e"},I={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#c99a12"},P="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",M=P.split(" "),k={light:{...H,dark:!1,categories:M,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...I,dark:!0,categories:M,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};var K=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function E(s,e){let t=matchMedia("(prefers-color-scheme: dark)"),r=()=>{let{jpThemeLight:o,theme:i,vscodeThemeKind:a}=document.body.dataset,c=(o?o==="false"?"dark":"light":i)??a??(t.matches?"dark":"light");s(c.includes("dark")?k.dark:k.light)},n=new MutationObserver(r);n.observe(document.body,{attributeFilter:K}),e.addEventListener("abort",()=>n.disconnect()),t.addEventListener("change",r,{signal:e}),r()}function d(s,e={},...t){let r=document.createElement(s);for(let[n,o]of Object.entries(e))r.setAttribute(n,o);for(let n of t)n&&r.append(n);return r}function S(s){let{name:e}=s;if("labels"in s){let o=new Float64Array(s.codes).map(i=>i<0?Number.NaN:i);return{name:e,values:o,labels:s.labels,format:i=>s.labels[i]??""}}let t=new Float64Array(s.values.map(o=>Number(o??Number.NaN))),r=s.whole?o=>o.toLocaleString("en"):O(t);return{name:e,values:t,format:o=>Number.isNaN(o)?"":(Number.isFinite(o)?r(o):o<0?"-\u221E":"\u221E").replace(/^-/,"\u2212")}}function O(s){let t=s.filter(Number.isFinite).map(Math.abs).reduce((i,a)=>Math.max(i,a),0),r=t>=1e4?0:t>=10?2:4,n={minimumFractionDigits:r,maximumFractionDigits:r},o=new Intl.NumberFormat("en",n);return i=>{let a=Math.abs(i);return(a===0||a>=Math.min(1,10**(1-r)))&&a<1e12?o.format(i):i.toExponential(2)}}function y(s,e){return s.format(s.values[e]??Number.NaN)}var h=24,N=6,z=200,w=class{constructor(e,t){this.columns=e;this.headers=e.map(({name:l,labels:c})=>{let m=d("button",{type:"button",title:`Sort by ${l}`},l);return d("div",{role:"columnheader",class:c?"":"ow-number"},m)});let r=d("div",{class:"ow-head",role:"row","aria-rowindex":"1"},...this.headers);this.element.append(r,this.#t),this.element.ariaMultiSelectable="true";let n=e.map(F),o=n.map(([l,c])=>`minmax(${l}px, ${c}fr)`);this.element.style.setProperty("--ow-columns",o.join(" "));let i=n.reduce((l,[c])=>l+c,0);this.element.style.setProperty("--ow-width",`${i}px`),this.element.addEventListener("scroll",()=>this.draw(),{passive:!0,signal:t});let a=new ResizeObserver(()=>this.draw());a.observe(this.element),t.addEventListener("abort",()=>a.disconnect())}columns;element=d("div",{class:"ow-grid",role:"grid",tabindex:"0"});headers;rows=new Uint32Array;selected=new Set;#t=d("div",{class:"ow-rows",role:"rowgroup"});#e=new Map;show(e){this.rows=e,this.#e.clear(),this.#t.replaceChildren(),this.#t.style.height=`${e.length*h}px`,this.element.ariaRowCount=`${e.length+1}`,this.element.scrollTop=0,this.draw()}get pageSize(){return Math.max(1,Math.floor(this.element.clientHeight/h)-1)}placeOf({target:e}){return[...this.#e].find(([,t])=>t.contains(e))?.[0]}reveal(e){let{scrollTop:t,clientHeight:r}=this.element,n=Math.min((e+2)*h-r,e*h);r&&(this.element.scrollTop=b(t,n,e*h)),this.draw()}draw(){let e=Math.max(0,Math.floor(this.element.scrollTop/h)-N),t=Math.min(this.rows.length,e+this.pageSize+2*N);for(let[n,o]of this.#e)n>=e&&n<t||(o.remove(),this.#e.delete(n));let r=null;for(let n=t-1;n>=e;n--){let o=this.rows[n],i=this.#e.get(n)??this.#t.insertBefore(this.#s(o,n),r);i.ariaSelected=`${this.selected.has(o)}`,this.#e.set(n,i),r=i}}#s(e,t){let r=this.columns.map(o=>{let[i,a]=[y(o,e),o.values[e]],l=o.labels||!i?i:`${a}`,c=o.labels?/^\S+$/.test(i)?"ow-path":"":"ow-number";return d("div",{role:"gridcell",class:c,title:l},d("bdi",{},i))}),n=d("div",{role:"row","aria-rowindex":`${t+2}`},...r);return n.style.top=`${t*h}px`,n}};function F(s){let e=Math.ceil(s.values.length/z),t=0;for(let n=0;n<s.values.length;n+=e)t=Math.max(t,y(s,n).length);let r=Math.max(t*6.8+20,s.name.length*7+30);return[Math.round(Math.min(r,190)),Math.round(r)]}var Q={"<":(s,e)=>s<e,"<=":(s,e)=>s<=e,">":(s,e)=>s>e,">=":(s,e)=>s>=e,"=":(s,e)=>s===e,":":(s,e)=>s===e},$=/\s*(<=|>=|<|>|=|:)\s*/,W=new Intl.Collator("en",{numeric:!0}),C=new WeakMap;function A(s,e,{filter:t,sort:r}){let o=(t.replace(new RegExp($,"g"),"$1").match(/(?:"[^"]*"?|[^\s"])+/g)??[]).map(u=>_(s,u.replaceAll('"',"").toLowerCase())),a=new Uint32Array(e).map((u,p)=>p).filter(u=>o.every(p=>p(u))),l=r&&s[r.column];if(!l)return a;let[c,m]=[U(l),r.descending?-1:1];return a.sort((u,p)=>{let[x,v]=[c[u],c[p]];return+Number.isNaN(x)-+Number.isNaN(v)||m*(x-v)||u-p})}function _(s,e){let[t="",r=""]=e.split($),n=r&&s.find(a=>a.name.toLowerCase()===t);if(!n){let a=s.map(l=>L(l,c=>c.includes(e)));return l=>a.some(c=>c(l))}let o=e.slice(t.length+r.length);if(!o)return()=>!0;if(n.labels)return L(n,a=>r==="="?a===o:a.includes(o));let i=Number(o.replace("\u2212","-").replace(/inf.*|∞/,"Infinity"));return a=>Q[r]?.(n.values[a],i)??!1}function L({labels:s=[],values:e},t){let r=s.map(n=>t(n.toLowerCase()));return r.includes(!0)?n=>r[e[n]]??!1:()=>!1}function U(s){let{labels:e,values:t}=s;if(!e)return t;let r=C.get(s);if(!r){let n=new Float64Array(e.length);[...e.keys()].sort((o,i)=>W.compare(e[o],e[i])).forEach((o,i)=>{n[o]=i}),r=t.map(o=>n[o]??Number.NaN),C.set(s,r)}return r}var R=`.ow-table {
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
`;var f=class{constructor(e,t){this.wire=e;this.options=t;this.#t=e.columns.map(S),this.#n={filter:"",...t.query};let r=new w(this.#t,t.signal);this.#e=r,r.element.ariaLabel="Table",r.element.addEventListener("click",n=>this.#c(r.placeOf(n),n)),r.element.addEventListener("keydown",n=>this.#m(n)),r.headers.forEach((n,o)=>{n.addEventListener("click",()=>this.#u(o))}),this.element.append(d("style",{},R),d("div",{class:"ow-bar"},this.#d(),this.#s),r.element,...e.notes.map(n=>d("p",{},n))),E(n=>{for(let o of["canvas","panel","rule","text","muted","accent"])this.element.style.setProperty(`--ow-${o}`,n[o]);this.element.style.colorScheme=n.dark?"dark":"light",this.element.dataset.owTheme=this.element.style.colorScheme},t.signal),this.#i(),this.element.dataset.owReady="true"}wire;options;element=d("div",{class:"ow-table"});#t;#e;#s=d("span",{role:"status"});#n;#r=-1;#o=-1;select(e){let t=this.#e;e.length===t.selected.size&&e.every(r=>t.selected.has(r))||(t.selected=new Set(e),this.#a(),this.#r>=0?t.reveal(this.#r):t.draw())}#d(){let e=this.#t.find(r=>!r.labels),t=d("input",{type:"search","aria-label":"Filter rows",placeholder:`Filter: a word, column:text${e?`, ${e.name}<20`:""}`,spellcheck:"false"});return t.value=this.#n.filter,t.addEventListener("input",()=>{this.#n.filter=t.value,this.#i()}),t.addEventListener("change",()=>this.options.onQuery?.({...this.#n})),t}#u(e){let{sort:t}=this.#n,r=t?.column===e;this.#n.sort=r&&t.descending?void 0:{column:e,descending:r},this.#i(),this.options.onQuery?.({...this.#n})}#i(){let{sort:e}=this.#n;this.#e.show(A(this.#t,this.wire.rows,this.#n)),this.#e.headers.forEach((t,r)=>{let n=e?.descending?"descending":"ascending";t.ariaSort=e?.column===r?n:"none"}),this.#a()}#a(){let{rows:e,selected:t}=this.#e;this.#r=this.#o=e.findIndex(r=>t.has(r)),this.#l()}#l(){let{rows:e,selected:t}=this.#e,r=e.length<this.wire.rows?`${e.length.toLocaleString("en")} of `:"",n=t.size&&this.#r<0?", hidden by the filter":"",o=t.size?` \xB7 ${t.size.toLocaleString("en")} selected`:"";this.#s.textContent=`${r}${T(this.wire.rows,"row")}${o}${n}`}#c(e,{shiftKey:t,ctrlKey:r,metaKey:n}){let o=this.#e,i=o.rows[e??-1];if(!(e===void 0||i===void 0)){if((!t||this.#o<0)&&(this.#o=e),this.#r=e,!r&&!n){let[a,l]=[Math.min(this.#o,e),Math.max(this.#o,e)];o.selected=new Set(o.rows.subarray(a,l+1))}else o.selected.delete(i)||o.selected.add(i);o.reveal(e),this.#l(),this.options.onSelect([...o.selected])}}#m(e){let{rows:t,pageSize:r,selected:n}=this.#e,i={ArrowDown:1,PageDown:r,End:t.length,ArrowUp:-1,PageUp:-r,Home:-t.length}[e.key];if(i)this.#c(b(this.#r+i,0,t.length-1),e);else if(e.key==="Escape"&&n.size)this.select([]),this.options.onSelect([]);else if(e.key==="Enter"&&!e.shiftKey&&e.target instanceof HTMLButtonElement)e.target.click();else return;e.preventDefault(),e.stopPropagation()}};async function B({model:s,el:e}){let t=new AbortController,r=(i,a)=>{s.set(i,a),s.save_changes()},n=new f(await g(s.get("_document")),{signal:t.signal,query:s.get("_state"),onQuery:i=>r("_state",i),onSelect:i=>r("selected",i)});Object.assign(e.style,{width:"100%",minWidth:"0"}),e.append(n.element);let o={height:()=>n.element.style.setProperty("max-height",`${s.get("height")}px`),selected:()=>n.select(s.get("selected"))};for(let i of["height","selected"])s.on(`change:${i}`,o[i]),t.signal.addEventListener("abort",()=>s.off(`change:${i}`,o[i])),o[i]();return()=>{t.abort(),n.element.remove()}}async function ge(s,e){let t=e.keys?await g(e.keys):[],r=!1,n=new f(await g(e._document),{signal:new AbortController().signal,query:e._state,onSelect(o){let i=document.querySelector(".ow-view"),a=t.map(({pane:c,ids:m})=>({pane:c,ids:o.flatMap(u=>m[u]??[])})),[l]=a.sort((c,m)=>m.ids.length-c.ids.length);r=!0,l&&i?.choose(l.pane,l.ids),r=!1}});document.addEventListener("ow-select",o=>{r||n.select(D(t,o.detail))}),n.element.style.height="100%",s.replaceChildren(n.element),n.select(e.selected)}function D(s,e){let t=s.flatMap(({pane:r,ids:n,hosts:o})=>{let i=new Set(e.ids[r]);return[...n.keys()].filter(a=>i.has(n[a])||i.has(o[a]))});return[...new Set(t)]}var be={render:B};export{be as default,ge as showPage};
