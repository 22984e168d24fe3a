function g(o){let e=atob(o),t=new Uint8Array(e.length);for(let r=0;r<e.length;r++)t[r]=e.charCodeAt(r);let n=new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate"));return new Response(n).json()}function b(o,e,t){return Math.max(e,Math.min(t,o))}function T(o,e){return`${o.toLocaleString("en")} ${e}${o===1?"":"s"}`}var F={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},W={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#c99a12",error:"#f59e5b"},Q="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",E=Q.split(" "),M={light:{...F,dark:!1,categories:E,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...W,dark:!0,categories:E,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function k({style:o,dataset:e},t){let{dark:n,ramp:r,categories:s,...i}=t;for(let[a,l]of Object.entries({...i,...s}))o.setProperty(`--ow-${a}`,String(l));o.setProperty("--ow-ramp",`linear-gradient(to right, ${r.join()})`),o.colorScheme=e.owTheme=n?"dark":"light"}var j=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function S(o,e){let t=matchMedia("(prefers-color-scheme: dark)"),n=()=>{let{jpThemeLight:s,theme:i,vscodeThemeKind:a}=document.body.dataset,c=(s?s==="false"?"dark":"light":i)??a??(t.matches?"dark":"light");o(c.includes("dark")?M.dark:M.light)},r=new MutationObserver(n);r.observe(document.body,{attributeFilter:j}),e.addEventListener("abort",()=>r.disconnect()),t.addEventListener("change",n,{signal:e}),n()}function d(o,e={},...t){let n=document.createElement(o);for(let[r,s]of Object.entries(e))n.setAttribute(r,s);for(let r of t)r&&n.append(r);return n}var L=new WeakMap;function N(o,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return o?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function A(o,e){L.set(o,e),o.addEventListener("keydown",t=>{let n=N(e,t);!n||n()===!1||(t.preventDefault(),t.stopPropagation())})}function C(o){let[{key:e},[t]]=[o,o.composedPath()];return o.ctrlKey||o.metaKey||o.altKey||t instanceof HTMLCanvasElement||e==="Enter"&&o.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function $(o,e){o.addEventListener("keydown",n=>C(n)&&n.stopPropagation());let t=n=>{let r=n.composedPath();if(!r.includes(o))return;let s=C(n)||r.some(i=>N(L.get(i),n));r[0].toggleAttribute("data-lm-suppress-shortcuts",s)};addEventListener("keydown",t,{capture:!0,signal:e})}function K(o){let{name:e}=o;if("labels"in o){let s=new Float64Array(o.codes).map(i=>i<0?Number.NaN:i);return{name:e,values:s,labels:o.labels,format:i=>o.labels[i]??""}}let t=new Float64Array(o.values.map(s=>Number(s??Number.NaN))),n=o.whole?s=>s.toLocaleString("en"):_(t);return{name:e,values:t,format:s=>Number.isNaN(s)?"":(Number.isFinite(s)?n(s):s<0?"-\u221E":"\u221E").replace(/^-/,"\u2212")}}function _(o){let t=o.filter(Number.isFinite).map(Math.abs).reduce((i,a)=>Math.max(i,a),0),n=t>=1e4?0:t>=10?2:4,r={minimumFractionDigits:n,maximumFractionDigits:n},s=new Intl.NumberFormat("en",r);return i=>{let a=Math.abs(i);return(a===0||a>=Math.min(1,10**(1-n)))&&a<1e12?s.format(i):i.toExponential(2)}}function y(o,e){return o.format(o.values[e]??Number.NaN)}var h=24,H=6,U=200,w=class{constructor(e,t){this.columns=e;this.headers=e.map(({name:l,labels:c})=>{let m=d("button",{type:"button",title:`Sort by ${l}`},l);return d("div",{role:"columnheader",class:c?"":"ow-number"},m)});let n=d("div",{class:"ow-head",role:"row","aria-rowindex":"1"},...this.headers);this.element.append(n,this.#t),this.element.ariaMultiSelectable="true";let r=e.map(q),s=r.map(([l,c])=>`minmax(${l}px, ${c}fr)`);this.element.style.setProperty("--ow-columns",s.join(" "));let i=r.reduce((l,[c])=>l+c,0);this.element.style.setProperty("--ow-width",`${i}px`),this.element.addEventListener("scroll",()=>this.draw(),{passive:!0,signal:t});let a=new ResizeObserver(()=>this.draw());a.observe(this.element),t.addEventListener("abort",()=>a.disconnect())}columns;element=d("div",{class:"ow-grid",role:"grid",tabindex:"0"});headers;rows=new Uint32Array;selected=new Set;#t=d("div",{class:"ow-rows",role:"rowgroup"});#e=new Map;show(e){this.rows=e,this.#e.clear(),this.#t.replaceChildren(),this.#t.style.height=`${e.length*h}px`,this.element.ariaRowCount=`${e.length+1}`,this.element.scrollTop=0,this.draw()}get pageSize(){return Math.max(1,Math.floor(this.element.clientHeight/h)-1)}placeOf({target:e}){return[...this.#e].find(([,t])=>t.contains(e))?.[0]}reveal(e){let{scrollTop:t,clientHeight:n}=this.element,r=Math.min((e+2)*h-n,e*h);n&&(this.element.scrollTop=b(t,r,e*h)),this.draw()}draw(){let e=Math.max(0,Math.floor(this.element.scrollTop/h)-H),t=Math.min(this.rows.length,e+this.pageSize+2*H);for(let[r,s]of this.#e)r>=e&&r<t||(s.remove(),this.#e.delete(r));let n=null;for(let r=t-1;r>=e;r--){let s=this.rows[r],i=this.#e.get(r)??this.#t.insertBefore(this.#s(s,r),n);i.ariaSelected=`${this.selected.has(s)}`,this.#e.set(r,i),n=i}}#s(e,t){let n=this.columns.map(s=>{let[i,a]=[y(s,e),s.values[e]],l=s.labels||!i?i:`${a}`,c=s.labels?/^\S+$/.test(i)?"ow-path":"":"ow-number";return d("div",{role:"gridcell",class:c,title:l},d("bdi",{},i))}),r=d("div",{role:"row","aria-rowindex":`${t+2}`},...n);return r.style.top=`${t*h}px`,r}};function q(o){let e=Math.ceil(o.values.length/U),t=0;for(let r=0;r<o.values.length;r+=e)t=Math.max(t,y(o,r).length);let n=Math.max(t*6.8+20,o.name.length*7+30);return[Math.round(Math.min(n,190)),Math.round(n)]}var B={"<":(o,e)=>o<e,"<=":(o,e)=>o<=e,">":(o,e)=>o>e,">=":(o,e)=>o>=e,"=":(o,e)=>o===e,":":(o,e)=>o===e},I=/\s*(<=|>=|<|>|=|:)\s*/,D=new Intl.Collator("en",{numeric:!0}),R=new WeakMap;function O(o,e,{filter:t,sort:n}){let s=(t.replace(new RegExp(I,"g"),"$1").match(/(?:"[^"]*"?|[^\s"])+/g)??[]).map(u=>G(o,u.replaceAll('"',"").toLowerCase())),a=new Uint32Array(e).map((u,p)=>p).filter(u=>s.every(p=>p(u))),l=n&&o[n.column];if(!l)return a;let[c,m]=[V(l),n.descending?-1:1];return a.sort((u,p)=>{let[x,v]=[c[u],c[p]];return+Number.isNaN(x)-+Number.isNaN(v)||m*(x-v)||u-p})}function G(o,e){let[t="",n=""]=e.split(I),r=n&&o.find(a=>a.name.toLowerCase()===t);if(!r){let a=o.map(l=>P(l,c=>c.includes(e)));return l=>a.some(c=>c(l))}let s=e.slice(t.length+n.length);if(!s)return()=>!0;if(r.labels)return P(r,a=>n==="="?a===s:a.includes(s));let i=Number(s.replace("\u2212","-").replace(/inf.*|∞/,"Infinity"));return a=>B[n]?.(r.values[a],i)??!1}function P({labels:o=[],values:e},t){let n=o.map(r=>t(r.toLowerCase()));return n.includes(!0)?r=>n[e[r]]??!1:()=>!1}function V(o){let{labels:e,values:t}=o;if(!e)return t;let n=R.get(o);if(!n){let r=new Float64Array(e.length);[...e.keys()].sort((s,i)=>D.compare(e[s],e[i])).forEach((s,i)=>{r[s]=i}),n=t.map(s=>r[s]??Number.NaN),R.set(o,n)}return n}var z=`.ow-table {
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
`;var f=class{constructor(e,t){this.wire=e;this.options=t;this.#t=e.columns.map(K),this.#n={filter:"",...t.query};let n=new w(this.#t,t.signal);this.#e=n,n.element.ariaLabel="Table",n.element.addEventListener("click",r=>this.#c(n.placeOf(r),r)),this.#m(),n.headers.forEach((r,s)=>{r.addEventListener("click",()=>this.#u(s))}),this.element.append(d("style",{},z),d("div",{class:"ow-bar"},this.#d(),this.#s),n.element,...e.notes.map(r=>d("p",{},r))),S(r=>k(this.element,r),t.signal),this.#i(),this.element.dataset.owReady="true"}wire;options;element=d("div",{class:"ow-table"});#t;#e;#s=d("span",{role:"status"});#n;#r=-1;#o=-1;select(e){let t=this.#e;e.length===t.selected.size&&e.every(n=>t.selected.has(n))||(t.selected=new Set(e),this.#a(),this.#r>=0?t.reveal(this.#r):t.draw())}#d(){let e=this.#t.find(n=>!n.labels),t=d("input",{type:"search","aria-label":"Filter rows",placeholder:`Filter: a word, column:text${e?`, ${e.name}<20`:""}`,spellcheck:"false"});return t.value=this.#n.filter,t.addEventListener("input",()=>{this.#n.filter=t.value,this.#i()}),t.addEventListener("change",()=>this.options.onQuery?.({...this.#n})),t}#u(e){let{sort:t}=this.#n,n=t?.column===e;this.#n.sort=n&&t.descending?void 0:{column:e,descending:n},this.#i(),this.options.onQuery?.({...this.#n})}#i(){let{sort:e}=this.#n;this.#e.show(O(this.#t,this.wire.rows,this.#n)),this.#e.headers.forEach((t,n)=>{let r=e?.descending?"descending":"ascending";t.ariaSort=e?.column===n?r:"none"}),this.#a()}#a(){let{rows:e,selected:t}=this.#e;this.#r=this.#o=e.findIndex(n=>t.has(n)),this.#l()}#l(){let{rows:e,selected:t}=this.#e,n=e.length<this.wire.rows?`${e.length.toLocaleString("en")} of `:"",r=t.size&&this.#r<0?", hidden by the filter":"",s=t.size?` \xB7 ${t.size.toLocaleString("en")} selected`:"";this.#s.textContent=`${n}${T(this.wire.rows,"row")}${s}${r}`}#c(e,{shiftKey:t,ctrlKey:n,metaKey:r}){let s=this.#e,i=s.rows[e??-1];if(!(e===void 0||i===void 0)){if((!t||this.#o<0)&&(this.#o=e),this.#r=e,!n&&!r){let[a,l]=[Math.min(this.#o,e),Math.max(this.#o,e)];s.selected=new Set(s.rows.subarray(a,l+1))}else s.selected.delete(i)||s.selected.add(i);s.reveal(e),this.#l(),this.options.onSelect([...s.selected])}}#m(){let e=this.#e,n=Object.entries({ArrowDown:()=>1,PageDown:()=>e.pageSize,End:()=>1/0,ArrowUp:()=>-1,PageUp:()=>-e.pageSize,Home:()=>-1/0}).flatMap(([r,s])=>{let i=a=>()=>this.#c(b(this.#r+s(),0,e.rows.length-1),{shiftKey:a});return[[r,i(!1)],[`Shift+${r}`,i(!0)]]});A(e.element,{...Object.fromEntries(n),Escape:()=>e.selected.size?(this.select([]),this.options.onSelect([])):!1}),$(this.element,this.options.signal)}};async function X({model:o,el:e}){let t=new AbortController,n=(i,a)=>{o.set(i,a),o.save_changes()},r=new f(await g(o.get("_document")),{signal:t.signal,query:o.get("_state"),onQuery:i=>n("_state",i),onSelect:i=>n("selected",i)});Object.assign(e.style,{width:"100%",minWidth:"0"}),e.append(r.element);let s={height:()=>r.element.style.setProperty("max-height",`${o.get("height")}px`),selected:()=>r.select(o.get("selected"))};for(let i of["height","selected"])o.on(`change:${i}`,s[i]),t.signal.addEventListener("abort",()=>o.off(`change:${i}`,s[i])),s[i]();return()=>{t.abort(),r.element.remove()}}async function Me(o,e){let t=e.keys?await g(e.keys):[],n=!1,r=new f(await g(e._document),{signal:new AbortController().signal,query:e._state,onSelect(s){let i=document.querySelector(".ow-view"),a=t.map(({pane:c,ids:m})=>({pane:c,ids:s.flatMap(u=>m[u]??[])})),[l]=a.sort((c,m)=>m.ids.length-c.ids.length);n=!0,l&&i?.choose(l.pane,l.ids),n=!1}});document.addEventListener("ow-select",s=>{n||r.select(Y(t,s.detail))}),r.element.style.height="100%",o.replaceChildren(r.element),r.select(e.selected)}function Y(o,e){let t=o.flatMap(({pane:n,ids:r,hosts:s})=>{let i=new Set(e.ids[n]);return[...r.keys()].filter(a=>i.has(r[a])||i.has(s[a]))});return[...new Set(t)]}var ke={render:X};export{ke as default,Me as showPage};
