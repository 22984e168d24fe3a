function x(o,e){let t=o[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${o.length}.`);return t}var Re=o=>o.reduce((e,t)=>Math.max(e,t),-1/0),$e=o=>o.reduce((e,t)=>Math.min(e,t),1/0);function Se(o,e){return o.length===e.length&&o.every((t,n)=>t===e[n])}function me(o,e,t){return((o<0&&e<0?0:o)+e+t)%t}function R(o,e,t){let n=o.get(e);return n===void 0&&(n=t(),o.set(e,n)),n}function L(o){return[...new Set(o)]}function N(o,e){let t=new Map;for(let n of o){let r=t.get(e(n));r?r.push(n):t.set(e(n),[n])}return t}function ae(o,e){return o.filter(Boolean).join(e)}var re='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',_e=`11px ${re}`,Zr={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},Qr={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},ei="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",Fo=ei.split(" "),He={light:{...Zr,dark:!1,categories:Fo,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...Qr,dark:!0,categories:Fo,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function Ie(o){return[1,3,5].map(e=>Number.parseInt(o.slice(e,e+2),16))}function q(o,e,t){let n=Ie(e);return`#${Ie(o).map((i,s)=>Math.round(i+(x(n,s)-i)*t)).map(i=>i.toString(16).padStart(2,"0")).join("")}`}function Ko({ramp:o},e){let t=e*(o.length-1),n=Math.min(Math.floor(t),o.length-2);return q(x(o,n),x(o,n+1),t-n)}function qo(o,e){return q(o.box,e,.12)}function Vo(o,e){let t=r=>Ie(r).map(i=>i<=10?i/3294.6:((i/255+.055)/1.055)**2.4).reduce((i,s,a)=>i+s*x([.2126,.7152,.0722],a),.05),n=t(o)/t(e);return Math.max(n,1/n)}function it(o){return Vo(o,"#000000")>=Vo(o,"#ffffff")?"#000000":"#ffffff"}function Uo({style:o,dataset:e},t){let{dark:n,ramp:r,categories:i,...s}=t;for(let[a,l]of Object.entries({...s,...i}))o.setProperty(`--ow-${a}`,String(l));o.setProperty("--ow-ramp",`linear-gradient(to right, ${r.join()})`),o.setProperty("--ow-sans",re),o.setProperty("--ow-mono","ui-monospace, Menlo, Consolas, monospace"),o.colorScheme=e.owTheme=n?"dark":"light"}var ti=["data-jp-theme-light","data-theme","data-vscode-theme-kind","data-ow-chosen-theme"],Xo="(prefers-color-scheme: dark)";function Yo(){let{jpThemeLight:o,theme:e,vscodeThemeKind:t}=document.body.dataset,n=e??t;return o&&(n=o==="false"?"dark":"light"),n?.includes("dark")??matchMedia(Xo).matches?"dark":"light"}function io(){let o=document.body.dataset.owChosenTheme;return o==="light"||o==="dark"?o:void 0}function oi(o){o&&(document.body.dataset.owChosenTheme??=o)}var so=()=>He[io()??Yo()];function ni(o,e){let t=()=>o(so()),n=new MutationObserver(t);n.observe(document.body,{attributeFilter:ti}),e.addEventListener("abort",()=>n.disconnect()),matchMedia(Xo).addEventListener("change",t,{signal:e}),t()}function st(o,e,t){let n=()=>{oi(o.get("_state").theme),e(so())};return o.watch(["_state"],n,t),ni(r=>{o.get("_state").theme!==io()&&o.saveState({theme:io()}),e(r)},t),()=>{let r=so().dark?"light":"dark";document.body.dataset.owChosenTheme=r===Yo()?"host":r}}function d(o,e={},...t){let n=document.createElement(o);for(let[r,i]of Object.entries(e))n.setAttribute(r,i);for(let r of t)r&&n.append(r);return n}function k(o,e,...t){let n=d("button",{type:"button",...o},...t);return n.addEventListener("click",e),n}function Me(o,e={},...t){let n=document.createElementNS("http://www.w3.org/2000/svg",o);for(let[r,i]of Object.entries(e))n.setAttribute(r,`${i}`);for(let r of t)r&&n.append(r);return n}function W(o){return Me("svg",{viewBox:"0 0 16 16"},Me("path",{d:o}))}function G(o,e,t){return k({class:"ow-icon",title:o,"aria-label":o},t,W(e))}function V(o,e){let t=d("select",{"aria-label":o,title:o});return t.addEventListener("change",()=>e(t.value)),{element:t,show:(r,i)=>{let s=r.map(a=>Array.isArray(a)?a:[a,a]);t.replaceChildren(...s.map(([a="",l])=>d("option",{value:a},l))),t.value=i}}}function Q(o,e={}){return d("input",{...{type:"text",spellcheck:"false",autocomplete:"off"},"aria-label":o,title:o,...e})}var ie=(...o)=>d("span",{class:"ow-muted"},...o);function Jo(o,{offsetTop:e,offsetHeight:t}){let n=e+t-o.clientHeight;o.scrollTop=Math.min(e,Math.max(n,o.scrollTop))}var B={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",overlays:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",warning:"M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",notice:"M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var Qo=new WeakMap;function en(o,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return o?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function j(o,e){Qo.set(o,e),o.addEventListener("keydown",t=>{let n=en(e,t);!n||n()===!1||(t.preventDefault(),t.stopPropagation())})}function Zo(o){let{key:e}=o,[t]=o.composedPath();return o.ctrlKey||o.metaKey||o.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&o.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function at(o,e){o.addEventListener("keydown",n=>Zo(n)&&n.stopPropagation());let t=n=>{let r=n.composedPath();if(!r.includes(o))return;let i=Zo(n)||r.some(s=>en(Qo.get(s),n));r[0].toggleAttribute("data-lm-suppress-shortcuts",i)};addEventListener("keydown",t,{capture:!0,signal:e})}var ri=200,tn=40;function on(o,e,t){let n=()=>{let r=e.get("height");o.style.height=r?`${r}px`:""};return e.watch(["height"],n,t),ii(o,r=>e.set({height:r}))}function ii(o,e){let n=d("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),r=s=>{let a=Math.max(ri,Math.round(s));return o.style.height=`${a}px`,n.ariaValueNow=String(a),a},i=0;return n.addEventListener("pointerdown",s=>{s.preventDefault(),i=o.offsetHeight-s.clientY,n.setPointerCapture(s.pointerId)}),n.addEventListener("pointermove",s=>{n.hasPointerCapture(s.pointerId)&&r(i+s.clientY)}),n.addEventListener("lostpointercapture",()=>e(r(o.offsetHeight))),j(n,{ArrowUp:()=>e(r(o.offsetHeight-tn)),ArrowDown:()=>e(r(o.offsetHeight+tn))}),n}function nn(o){o.matches(":fullscreen")?document.exitFullscreen():o.matches(".ow-full")||!document.fullscreenEnabled?o.classList.toggle("ow-full"):o.requestFullscreen().catch(()=>o.classList.add("ow-full"))}var rn=new AbortController().signal;function sn(o){async function e({model:t,el:n}){let r=new AbortController;n.classList.add("ow-host");let i=await o(t,n,r.signal);return()=>{r.abort(),i.remove(),i.replaceChildren()}}return{render:e}}function le(o,e,t){let n=new ResizeObserver(e);n.observe(o),t.addEventListener("abort",()=>n.disconnect())}function lt(o,e,t){let n=0;return t?.addEventListener("abort",()=>clearTimeout(n)),()=>{clearTimeout(n),t?.aborted||(n=window.setTimeout(o,e))}}function Te(o){let e=new AbortController;return o.addEventListener("abort",()=>e.abort()),()=>(e.abort(),e=new AbortController,e.signal)}var ze=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,n]of Object.entries(e))this.model.set(t,n);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,t,n){let r=!1,i=()=>{r||(r=!0,queueMicrotask(()=>{r=!1,n.aborted||t()}))};for(let s of e)this.model.on(`change:${s}`,i),n.addEventListener("abort",()=>this.model.off(`change:${s}`,i));t()}};function si(o,e){let t={},n=new EventTarget;return{get:r=>({...o,...t})[r],set(r,i){t[r]=i,n.dispatchEvent(new Event(`change:${String(r)}`))},on:(r,i)=>n.addEventListener(r,i),off:(r,i)=>n.removeEventListener(r,i),save_changes:()=>e(t)}}function an(o){let t=`ow${[...JSON.stringify(o)].reduce((s,a)=>s*31+a.charCodeAt(0)|0,0)}`,n={...history.state?.[t]},r=lt(()=>history.replaceState({...history.state,[t]:n},""),100),i=s=>{Object.assign(n,s),r()};return new ze(si({...o,...n},i))}function ai(o){let e=atob(o),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);return new Response(new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate")))}function ln(o){return ai(o).json()}function cn(o){let e=o.boxes.map(l=>li(l,o.plans)),t=ci(o,e),n=(l=[])=>l.map(c=>x(e,c));o.boxes.forEach((l,c)=>{let h=x(e,c);h.node=t[l.node??-1],h.children=n(l.children),h.nets=n(l.nets),h.results=l.results,h.reads=L(n(l.reads)),h.stubs=L(n(l.stubs));for(let u of h.children)u.parent=h;for(let u of h.reads)u.readers.push(h)});for(let l of e.toReversed()){if(!l.plan)continue;l.ops=l.children.reduce((u,p)=>u+p.ops,0);let c=L(l.children.flatMap(u=>u.stubs)),h=u=>u&&$(u).includes(l);l.stubs=c.filter(u=>!h(u)&&!h(u.readers[0]))}for(let l of t)l.box?.node!==l&&l.box?.folded.push(l);let r=new Map(t.map(l=>[l.id,l])),{name:i,summary:s}=o,a=t.some(l=>l.backend);return{name:i,summary:s,nodes:t,byId:r,boxes:e,root:x(e,0),delegates:a}}function li({kind:o,name:e,type:t,path:n="",plan:r=-1},i){let s={folded:[],children:[],nets:[],reads:[],readers:[],stubs:[]};return{kind:o,name:e,type:t,path:n,plan:i[r],ops:o==="op"?1:0,...s}}function ci({nodes:o,table:e},t){let n=o.map(([i,,s,a,l,c,h,u,p],f)=>{let[w,m,g,b,y,T,v]=e[a];return{index:f,id:i,kind:w,op:m,target:g,constant:b,backend:y,tiedTo:T,inline:v,module:e[l],classes:e[p],outputs:e[c],args:e[h],source:e[u],inputs:[],users:[],box:t[s]}}),r=0;for(let i of n){i.backend&&(i.partition=r++),i.inputs=L(x(o,i.index)[1]).map(s=>x(n,s));for(let s of i.inputs)s.users.push(i)}return n}function $(o){let e=[];for(let t=o.parent;t;t=t.parent)e.push(t);return e}function U(o){return o.plan?o.children.flatMap(U):[o]}function De(o){return o.kind==="op"&&!o.inline}function We(o){return U(o).flatMap(({node:e})=>e&&De(e)?e:[])}function ct(o){let e=new Set;for(let t of o)for(let n=t;n&&!e.has(n);n=n.parent)e.add(n);return e}function X(o,e){return $(o).findLast(t=>!e.has(t))??o}function ke(o){let e=o.outputs.find(n=>n.quantization)?.quantization;return e||(o.users.filter(n=>n.box===o.box&&n!==n.box?.node).map(ke).find(Boolean)??null)}function Ee(o,e){return{source:e.source,result:o.results?.[e.net]??0}}function ce(o,e){let t=new Set(U(o)),n=[...t].flatMap(r=>hn(r,e));return L(n).filter(r=>!t.has(r))}function hn(o,e){return e==="upstream"?o.reads:o.readers}var je=class{constructor(e,t=e){this.members=e;this.sources=t;this.boxes=ct(e)}members;sources;boxes;#e=new WeakMap;edges(e,t){return R(this.#e,t,()=>{let n=new Set;if(!this.boxes.has(e))return n;let[r,i]=[new Set,new Set];for(let s of t.edges.toSorted((a,l)=>l.y1-a.y1)){let[a,,l]=s.wire,c=e.children[l],h=c?this.boxes.has(c):i.has(l)||!r.has(l);r.add(a),!(!h||!this.sources.has(s.source))&&(n.add(s),i.add(a))}return n})}};function dn(o,e){let t=new Set(o.flatMap(U));for(let n of t)for(let r of hn(n,e))t.add(r);return new je(t)}function ht(o){return[o,...$(o)].find(({node:e})=>e?.backend)}function un(o,e){return!!e&&(e===o||$(e).includes(o))}function dt({source:o,result:e}){return(o.node?.outputs.length??0)<2?o.readers:o.readers.filter(t=>{let{plan:n,children:r,nets:i,results:s}=t.parent??t,l=(n?.wires??[]).filter(c=>r[c[2]]===t).map(c=>c[4]).filter(c=>i[c]===o);return!l.length||l.some(c=>(s?.[c]??0)===e)})}var hi=new WeakMap;function ut({box:o,layout:e}){return e?R(hi,e,()=>{let t=new Set(e.children.flatMap(({box:r,layout:i})=>i?[r]:[])),n=r=>{let i=o.children[r];return i&&(!t.has(i)||i.kind==="delegate")?i:void 0};return e.edges.flatMap(r=>{let[i,s]=[n(r.wire[0]),n(r.wire[2])],a=dt(Ee(o,r)),l=i&&un(i,ht(r.source)),c=s&&a.some(u=>un(s,ht(u))),h=[];return l&&h.push({edge:r,x:r.x1,y:r.y1}),c&&h.push({edge:r,x:r.x2,y:r.y2}),h})}):[]}function ao(o){let e=ht(o.source),t=L(dt(o).map(ht)).filter(i=>i!==e),n=t.flatMap(i=>i?pn(i):[]),r=[];return e&&t.length&&r.push(`leaves ${pn(e)}`),n.length&&r.push(`enters ${n.join(", ")}`),r.join(", ")}function pn({node:o}){return`${o?.backend?.replace(/Backend$/,"")} #${o?.partition}`}function M(o,e,t){return Math.max(e,Math.min(t,o))}function Pe(o,e){return o.x<e.x+e.width&&e.x<o.x+o.width&&o.y<e.y+e.height&&e.y<o.y+o.height}function fn(o){let e=$e(o.map(i=>i.x)),t=$e(o.map(i=>i.y)),n=Re(o.map(i=>i.x+i.width)),r=Re(o.map(i=>i.y+i.height));return{x:e,y:t,width:n-e,height:r-t}}var di=/(([._]\d+)+|\.(default|out|[Tt]ensor\d*|Scalar|int|dim|vec|\w+_out)| · \S+| \+?\d+)$/,ui=/^(.*([./]|::))?((aten|quantized_decomposed|dim_order_ops|torchao)_)?(?=[a-z_])/i,pi=/^[pbc]_.*_(?=[a-z])/i,fi=/^(\S*\/)?(aten|quantized_decomposed|dim_order_ops|torchao)(_|\.|::)/,mi=/^(.*?[._])(\d+[._])(.+)$/,gi=5,wi=12;function xi(o){let e=di.exec(o)?.[0]??"",t=o.slice(0,o.length-e.length),n=(pi.exec(t)??ui.exec(t))?.[0]??"",r=n.length<gi?"":n;return[r,t.slice(r.length),e]}function mn(o){return o.replace(fi,"")}function Be(o){if(o.length<=wi)return d("bdi",{},o);let[e,t,n]=xi(o),r=d("span",{class:"ow-name-own"},d("span",{},t),n&&d("span",{},n));return d("span",{class:"ow-name"},...bi(e),r)}function bi(o){let e=i=>d("span",{class:"ow-name-path"},d("bdi",{},i)),[,t,n,r]=mi.exec(o)??[];return t&&n&&r?[e(t),d("span",{class:"ow-name-block"},n),e(r)]:o?[e(o)]:[]}var gn=new Intl.NumberFormat("en",{maximumFractionDigits:20}),Fe=(o,e)=>Number(o.toPrecision(e));function lo(o,e){return Math.abs(o)>=10**e?Math.round(o):Fe(o,e)}function wn(o,e){let t=e;for(;o<1&&Fe(o,t)===1&&t<15;)t++;return t}function xn(o,e){return(o<0?"\u2212":"")+(Number.isFinite(o)?e(Math.abs(o)):"\u221E")}function pt(o,e,t){return xn(o,n=>{let r=wn(n,e),[i,s]=Fe(n,r).toExponential().split("e"),a=Number(s);return(t===""||t==="B")&&r<=a&&a<15?`${+`${i}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(r,6)?`${i}e${a}`:gn.format(Fe(n,Math.max(r,a+1)))})}function co(o){return xn(o,e=>{let t=lo(e,wn(e,6));return t===0||t>=1e-4&&t<1e16?gn.format(t):Fe(e,6).toExponential().replace("+","")})}function bn(o){return o.replace(/(?<![\w.])\d+\.\d{7,}(e[+-]?\d+)?(?![\w.])/g,e=>co(Number(e)).replaceAll(",",""))}function ho(o,e){return e==="B"?`${o.replace(/[kMGT]?$/," $&")}B`:`${o} ${e}`.trim()}var _=o=>o.toLocaleString("en");function I(o,e){return`${_(o)} ${e}${o===1?"":"s"}`}function yi(o,e,t){let n={byNode:new Map,byBox:new Map,shares:new Map},r={...t,scale:e,fields:new Map(t.fields),...n};return t.values.forEach((i,s)=>{let a=x(o.nodes,x(t.nodes,s)),l={node:a,value:i===null?null:Number(i),row:s};if(r.byNode.set(a,l),!(e.series&&a.box?.node!==a))for(let c=a.box;c&&vi(e,l,r.byBox.get(c));c=c.parent)r.byBox.set(c,l)}),r}function vi(o,e,t){return t?e.value===null?!1:t.value===null?!0:o.categories||o.bad<o.good?e.value<t.value:e.value>t.value:!0}function he(o,e){return R(o.shares,e,()=>{let n=U(e).flatMap(l=>o.byBox.get(l)?.value??[]),r=o.byBox.get(e)?.value??0,i=n.includes(r)?n:[r,...n],s=Math.max(i.length,n.length?e.ops:0);return[...N(i,l=>l)].sort((l,c)=>l[0]-c[0]).map(([l,{length:c}])=>[l,c/s,c])})}function Ke({series:o},e){return!!o&&!!e}function po({good:o,bad:e,log:t},n){let r=i=>t?Math.log(Math.max(i,0)):i;return M((r(n)-r(o))/(r(e)-r(o)),0,1)}var uo=255,Si=new WeakMap;function de(o,e,t){if(e.categories)return x(o.categories,x(e.slots,t));let n=R(Si,o,()=>Array.from({length:uo+1},(r,i)=>Ko(o,i/uo)));return x(n,Math.round(po(e,t)*uo))}function Y({categories:o,unit:e,digits:t},n){return n===null?"not measured":o?x(o,n):ho(pt(n,t,e),e)}function fo(o,e){return e===null||o.categories||!Number.isInteger(e)?Y(o,e):ho(co(e),o.unit)}function ge(o,e,t){return t.map(r=>[r,o.fields.get(r)?.[e.row]??""]).filter(([,r])=>r)}var Mi=["Changes","Changes on the way"],Ve=class{constructor(e,t,n){this.graphs=e;this.wires=n;let r=new Set(n.flat().map(i=>i.name));this.scales=t.filter(i=>r.has(i.name))}graphs;wires;scales;#e=new Map;scale(e){return this.scales.find(t=>t.name===e)}colourOverlayName(e){return e&&((this.scale(e)??this.scale("Changes"))?.name??null)}overlay(e,t){let n=this.scale(t);if(n)return R(this.#e,`${e} ${t}`,()=>{let r={nodes:[],values:[],fields:[],label:[],tooltip:[],column:null},i=x(this.wires,e).find(s=>s.name===t);return yi(x(this.graphs,e),n,i??{name:n.name,...r})})}shownIn(e,t,n){let r=this.overlay(e,this.colourOverlayName(t)),i=n.flatMap(p=>this.overlay(e,p)??[]),s=!!r&&!r.scale.categories,a=i.filter(p=>p!==r||!s||p.label.length),l=p=>(this.wires[e]??[]).flatMap(({name:f})=>p(f)?this.overlay(e,f):[]),c=l(p=>Mi.includes(p)),h=l(p=>this.scale(p)?.series),u=L([...c,r,...i,...h]).filter(p=>p!==void 0);return{colour:r,captioned:a,listed:u}}get syncFields(){let t=this.wires.flat().filter(r=>r.column!==null).flatMap(({name:r,fields:i})=>i.map(([s])=>JSON.stringify([r,s]))),n=t.filter((r,i)=>t.indexOf(r)!==i);return L(n).map(r=>JSON.parse(r))}};var ft=["Parameter bytes","Multiplies","Time","Cycles"],yn=({good:o,bad:e})=>e>o?"max":"min";function qe(o,e){let{scale:t}=o,n=o.byBox.get(e)?.value??null,r=Y(t,n);if(!e.plan||n===null)return r;if(!t.categories)return`${yn(t)} ${r}`;let i=he(o,e);if(Ke(t,n))return i.length>1?I(i.length,t.series):r;let[,,s]=x(i,0);return/^\d/.test(r)?`${r} \xD7${s}`:`${s} ${r}`}function vn(o,e){let t=o?.byBox.get(e)?.value??null;if(!o||t===null)return[];let{scale:n}=o;if(!n.categories){let r=pt(t,n.digits,n.unit);return[e.plan?`${yn(n)} ${r}`:r]}return!e.plan||!n.ranked?[]:Ke(n,t)?[qe(o,e).replace(/.* #/,"#")]:[qe(o,e),`${x(he(o,e),0)[2]}`]}function Sn(o,e){let t=o.byBox.get(e);if(!t||e.plan&&o.scale.categories&&!o.scale.ranked)return[];if(!o.label.length)return t.value===null?[]:[[o.scale.name,qe(o,e)]];let n=ge(o,t,o.label);return e.plan?n.map(([r,i])=>[`${r} of worst`,i]):n}function mo({scale:o,byNode:e},t){let n=U(t).flatMap(({node:s})=>(s&&e.get(s))??[]),r=n.reduce((s,{value:a})=>s+(a??0),0),i=n.some(({value:s})=>s===null);return r?`${i?"\u2265 ":""}${Y(o,r)} in all`:""}var A={name:`600 12.5px ${re}`,detail:_e,tag:`600 10.5px ${re}`},H=9,we=13,Mn=36,Ti=130,go=14,gt=14;function ee({shape:o}){return o?.length===1?`[${o[0]}]`:o===null?"":o.join("\xD7")||"scalar"}function ue(o){return!o.plan&&(o.kind!=="op"||!!o.node&&o.node.kind!=="op")}function xe(o){return o.path||(o.node?.id??o.name)}function wt({path:o,node:e,name:t}){if(o){let r=o.split(".");return r.slice(/^\d/.test(r.at(-3)??"")?-4:-3).join(".")}let n=e?.id.split("/").at(-1)??t;return n.startsWith(t)?n:t+(/_\d+$/.exec(n)?.[0]??"")}function ki(o,e){let t=new Set($(e)),n=$(o).findLast(r=>!t.has(r));return n&&!n.name.includes("\u2026")?n.name:wt(o)}function Ei({plan:o,nets:e,results:t}){let[n,...r]=o?.ranks.at(-1)??[],i=o?.wires.findLast(a=>a[2]===n)?.[4]??-1,s=e[i]?.node?.outputs[t?.[i]??0];return s&&!r.length?ee(s):""}function Pi(o){let e=L(o.stubs.map(s=>ki(s,o))).join(", "),t=(...s)=>s.filter(a=>a&&a!==o.name).join(" \xB7 ");if(o.plan||!o.node){let s=o.kind==="delegate"?"":o.type,a=Ei(o),l=I(We(o).length,"op"),c=t(s)&&a?t(s,a):t(s,l,a);return{name:o.name,detail:c,tag:o.kind==="delegate"?o.type:"",stub:e}}if(o.kind==="output")return{name:o.name,detail:"",tag:"",stub:e};let n=o.node.outputs.map(ee).filter(Boolean),r=n.length>2?`${n[0]} +${n.length-1}`:n.join(", "),i=t(o.type,r);return{name:o.name,detail:i,tag:Bi(o.node),stub:e}}function Bi(o){let e=o.outputs[0]?.dtype;if(["input","dequantize","observer"].includes(o.kind))return e==="float32"?"":e??"";let t=ke(o)?.dtype??e,r=o.inputs.filter(s=>s.constant).map(s=>s.outputs[0]?.quantization?.dtype).find(Boolean),i=r&&r!==t&&`${r} weight`;return ae([t!=="float32"&&t,i],", ")}var mt=class{constructor(e,t){this.measure=e;this.overlays=t}measure;overlays;#e=new Map;#t=new Map;#o=new Map;#n=new Map;#i=new Map;captions(e){if(!this.overlays.captioned.length)return[];let t=()=>this.overlays.captioned.flatMap(n=>Sn(n,e));return R(this.#t,e,t)}badge(e){let t=R(this.#o,e,()=>vn(this.overlays.colour,e));if(!t.length)return;let n=this.overlays.colour?.scale.categories?16:Mn,r=t.map(i=>({text:i,width:Math.max(n,this.width(i,A.tag)+8)}));return r.find(i=>i.width<=Ti)??r.at(-1)}of(e){return R(this.#e,e,()=>Pi(e))}width(e,t){let n=R(this.#n,t,()=>new Map);return R(n,e,()=>Math.ceil(this.measure(e,t)))}shorten(e,t,n){return this.width(e,t)<=n?e:R(this.#i,`${n}${t}${e}`,()=>{let r=mn(e);if(this.measure(r,t)<=n)return r;for(let i=Math.min(r.length-1,60);i>2;i--){let s=`${r.slice(0,i>>1)}\u2026${r.slice(-(i+1>>1))}`;if(this.measure(s,t)<=n)return s}return""})}tagWidth(e){let{tag:t}=this.of(e);return t?this.width(t,A.tag)+8:0}stubWidth(e){let{stub:t}=this.of(e);return t?Math.min(this.width(t,A.detail),130)+12:0}closed(e){let{name:t,detail:n,stub:r}=this.of(e),i=r?gt+this.stubWidth(e):0,s=this.width(t,A.name),a=this.width(n,A.detail)+this.tagWidth(e);if(ue(e)){let f=a?Math.min(a,140)+6:0;return{width:Math.min(s,160)+f+24,height:24,aside:i}}let l=this.badge(e),c=s+(e.plan?we:0)+(l?l.width+4:0),h=this.captions(e).map(f=>this.width(f.join("   "),A.detail)),u=236+Math.max((l?.width??0)-Mn,0);return{width:M(Math.max(c,a,...h)+2*H,96,u),height:38+go*h.length,aside:i}}title(e){return e.parent?Math.min(this.width(be(e),A.name),150)+we+2*H:0}};function be(o){return o.kind==="delegate"?o.type:o.name}var xt=class{constructor(e){this.pane=e;this.context=e.surface.context,this.theme=e.theme,this.labels=e.labels,this.overlay=e.overlays.colour,this.highlights=e.selection.highlightsIn(e.scene),this.trace=e.selection.trace}pane;context;theme;labels;overlay;highlights;trace;#e="";fadeFor(e){this.trace&&(this.context.globalAlpha=this.trace.boxes.has(e)?1:.25)}roundRect({x:e,y:t,width:n,height:r},i,s,a){let{context:l}=this;l.beginPath(),l.roundRect(e,t,n,r,i),s&&(l.fillStyle=s,l.fill()),a&&(l.strokeStyle=a,l.stroke())}setText(e,t,n="left"){this.#e!==e&&(this.context.font=this.#e=e),this.context.fillStyle=t,this.context.textAlign=n}text(e,t,n,r){e&&this.context.fillText(this.labels.shorten(e,this.#e,r),t,n)}chevron(e,t,n){let{context:r}=this;r.beginPath();for(let i of[-3.5,0,3.5]){let s=i?-1.75:1.75;n==="down"?r.lineTo(e+i,t+s):r.lineTo(e+s,t+i)}r.strokeStyle=this.theme.muted,r.lineWidth=1.4,r.stroke(),r.lineWidth=1}};var Li=1.26,Tn=`9px ${re}`,bt=class{constructor(e){this.painter=e}painter;#e={lines:new Path2D,heads:new Path2D};#t={lines:new Path2D,heads:new Path2D};#o=[];add({box:e,layout:t,x:n,y:r}){if(!t)return;let{trace:i,highlights:s,pane:a}=this.painter,{area:l,scale:c}=a.camera,{tensor:h}=a.selection.target,[u,p]=[l.y-r,l.y+l.height-r],f=(i??a.selection.incoming).edges(e,t),w=m=>i?f.has(m):h?m.source===h.source&&Ee(e,m).result===h.result:f.has(m)||s.selected.has(m.source);for(let m of t.edges){if(m.y2<u||m.y1>p)continue;this.#n(m,n,r,w(m)?this.#t:this.#e);let g=c>=Li&&e.children[m.wire[0]];if(!g||t.children.find(y=>y.box===g)?.layout)continue;let b=r+m.y1+(g.plan?2:0);this.#o.push({...Ee(e,m),x:n+m.x1,y:b})}}stroke(){let{context:e,theme:t,trace:n,pane:r}=this.painter,i=({lines:s,heads:a},l,c,h)=>{e.globalAlpha=h,e.strokeStyle=e.fillStyle=l,e.lineWidth=Math.max(c,.6*c/r.camera.scale),e.stroke(s),e.fill(a)};i(this.#e,t.edge,1.15,n?.25:1),i(this.#t,t.accent,r.selection.target.tensor?2.4:1.7,1),e.lineWidth=1}writeShapes(){let{painter:e}=this,{context:t,theme:n,labels:r}=e,i=[],s=this.#o;return s.forEach(({source:a,result:l,x:c,y:h},u)=>{let p=a.node?.outputs[l],f=p?ee(p):"";if(!f||s.findIndex(b=>b.x===c&&b.y===h)<u)return;let w=r.width(f,Tn),m=s.map(b=>({x:b.x,y:b.y,width:1,height:10})),g=[c+5,c-5-w].map(b=>({x:b,y:h+2.5,width:w,height:9,text:f})).find(b=>![...i,...m].some(y=>Pe(b,y)));g&&(i.push(g),e.setText(Tn,n.muted),Object.assign(t,{strokeStyle:n.canvas,lineWidth:2.5,lineJoin:"round"}),t.strokeText(f,g.x,h+7.5),e.text(f,g.x,h+7.5,w))}),t.lineWidth=1,i.map(({text:a})=>a)}#n(e,t,n,{lines:r,heads:i}){let s=t+e.x1,a=t+e.x2,l=n+e.y2,c=e.target&&this.painter.pane.camera.scale>=.3?5:0;if(r.moveTo(s,n+e.y1),Math.abs(a-s)>.01){let[h,u]=[n+e.top,n+e.bottom-c],p=u-h;r.lineTo(s,h),r.bezierCurveTo(s,h+p*.8,a,h+p*.2,a,u)}r.lineTo(a,l-c),c&&(i.moveTo(a,l),i.lineTo(a-3,l-c-.5),i.lineTo(a+3,l-c-.5))}};function bo({x1:o,y1:e,top:t,bottom:n,x2:r,y2:i}){let s=Array.from({length:13},(a,l)=>{let[c,h]=[l/12,1-l/12],u=2.4*h*h*c+.6*h*c*c+c**3;return[o+(r-o)*(3*h*c*c+c**3),t+(n-t)*u]});return[[o,e],...s,[r,i]]}function kn(o,e,t,n){let r;for(let i of o){let[s,a]=[e-i.x,t-i.y];for(let l of i.layout?.edges??[]){if(a<l.y1||a>l.y2)continue;let c=bo(l);for(let[h,[u,p]]of c.slice(1).entries()){let[f,w]=x(c,h),[m,g]=[u-f,p-w],b=M(((s-f)*m+(a-w)*g)/(m*m+g*g||1),0,1),y=Math.hypot(f+b*m-s,w+b*g-a);y>=n||(n=y,r=[i.box,l])}}}return r&&Ee(...r)}function En(o){let{selection:e,overlays:t,scene:n,camera:r}=o,i=o.surface.canvas.getBoundingClientRect(),s=n.within(),a=s.map(p=>{let{box:f}=p,{x:w,y:m,width:g,height:b}=r.toCanvas(p),y=t.colour?.byBox.get(f)?.value??null,T=y===null?void 0:t.colour?.scale;return{name:f.name,kind:f.kind,node:f.node?.id??null,x:i.x+w,y:i.y+m,width:g,height:b,open:!!p.layout,selected:e.selected.has(f),current:e.subjects[0]===f,faded:!!e.trace&&!e.trace.boxes.has(f),inSight:w>=0&&m>=0&&w+g<=r.width&&m+b<=r.height,value:T?.categories?.[y??0]??y,colour:T?de(o.theme,T,y??0):null,tag:o.labels.of(f).tag,badge:p.layout||ue(f)?null:o.labels.badge(f)?.text??null,captions:p.layout?[]:o.labels.captions(f)}}),l=[n.placedRoot,...s],c=l.flatMap(p=>(p.layout?.edges??[]).map(f=>{let[w,m]=x(bo(f),7),g=r.toCanvas({x:p.x+w,y:p.y+m,width:0,height:0});return{...{source:f.source.node?.id??null,target:f.target?.node?.id??null},x:i.x+g.x,y:i.y+g.y}})),h=l.flatMap(ut).map(({edge:p})=>p.source.node?.id),u=o.searchHits.map(p=>p.id);return{scale:r.scale,boxes:a,edges:c,crossed:h,hits:u,shapes:o.shapes}}function Pn(o,e,t,n){let r=o.get(e),i=()=>{o.get(e)!==r&&(r=o.get(e),t())};o.watch([e],i,n)}var yt=class{constructor(e,t){this.go=t;let n=`${e.name}: ${e.summary}`;this.#e=k({class:"ow-stage",title:n},()=>t(e.root),e.name),this.#t=ie(e.summary),this.element.append(this.#e,this.#t)}go;element=d("nav",{class:"ow-heading","aria-label":"Breadcrumbs"});#e;#t;#o=[];show(e){if(e.at(-1)===this.#o.at(-1))return;for(this.#o=e,this.element.matches(":focus-within")&&this.#e.focus({preventScroll:!0});this.#e.nextSibling;)this.#e.nextSibling.remove();let t=e.map(r=>{let i=[W(B.into),be(r)];return k({title:r.path||r.name},()=>this.go(r),...i)}),n=d("span",{class:"ow-trail"},d("span",{},...t));this.element.append(t.length?n:this.#t)}};function Bn(o){let e=o[0]?.scale;if(!e)return[];let t=new Set(o.flatMap(({byNode:a})=>[...a.values()].map(l=>l.value))),r=[d("strong",{title:e.description},e.name)],i=Le(d("i",{class:"ow-plain"}),e.rest);if(e.series)r.push(...Oi(e,t)),o.some(({byNode:a})=>!a.size)&&r.push(i);else{e.categories?r.push(...Ai(e,e.categories,t)):r.push(Ci(e,t)),e.rest&&r.push(i);let a=Le(d("i",{class:"ow-unmeasured"}),"not measured");(!e.rest||t.has(null))&&r.push(a)}let s=L(o.flatMap(({note:a})=>a||[]));return[...r,...s.map(a=>d("span",{class:"ow-layer-note"},a))]}var Le=(...o)=>d("span",{},...o);function Ci(o,e){let t=(s,a)=>{let l=c=>c!==null&&(c-s)*(s-a)>0;return[...e].some(l)?`${s>a?"\u2265":"\u2264"} ${Y(o,s)}`:Y(o,s)},r=d("i",{class:"ow-ramp",title:"From best to worst. A closed group shows its worst."}),i=o.log?", log scale":"";return Le(t(o.good,o.bad),r,t(o.bad,o.good),i)}function yo(o){return d("i",{style:`background: var(--ow-${o})`})}function Oi(o,e){let t=e.has(0)?[Le(yo(x(o.slots,0)),Y(o,0))]:[],n=L(o.slots.filter((s,a)=>a&&e.has(a)));if(!n.length)return t;let r=d("span",{class:"ow-peers"},...n.map(yo));r.title=`Colours repeat. A ${o.series} has its number on its box.`;let i=Le(d("i",{class:"ow-crossing"}),"tensor crosses a border");return[...t,Le(r,`delegated, by ${o.series}`),i]}function Ai({slots:o},e,t){let n=[...e.keys()].filter(r=>t.has(r));return[...N(n,r=>x(o,r))].map(([r,i])=>{let s=i.map(l=>x(e,l)),a=s.length>2?`${s.length} others`:s.join(", ");return d("span",{title:s.slice(0,40).join(", ")},yo(r),a)})}var Ni="Click a layer for its details, or a group to open it.",vt=class{constructor(e){this.viewer=e;let{selector:t,paneGroup:n}=e;for(let[r,i,s]of[["upstream","Upstream","Highlight everything that the selection depends on (u)"],["downstream","Downstream","Highlight everything that depends on the selection (d)"],["neighbours","Neighbours","Zoom to the selection and its neighbours (z)"]]){let a=()=>r==="neighbours"?n.zoomToNeighbours(t.activePane):t.toggleTrace(r),l={class:"ow-action",title:s,"aria-label":i};this.#t.set(r,k(l,a,W(B[r]),d("span",{},i)))}this.element=d("div",{class:"ow-footer"},this.#e,...this.#t.values())}viewer;element;#e=d("div",{class:"ow-legend",role:"group","aria-label":"Legend"});#t=new Map;showLegend(){let e=Bn(this.viewer.panes.flatMap(t=>t.overlays.colour??[]));this.#e.replaceChildren(...e.length?e:[Ni])}showActions(e){for(let[t,n]of this.#t)n.disabled=!e,t!=="neighbours"&&(n.ariaPressed=`${t===this.viewer.selector.direction}`)}};var Gi=230,Ri=760,St=class{constructor(e){this.viewer=e;let t=n=>{let{name:r}=n.graph,i=()=>e.showPane(n);return k({class:"ow-truncate",title:`Show ${r}`},i,r)};this.#e=new Map(e.panes.map(n=>[n,t(n)])),this.element.append(...this.#e.values()),Object.assign(this.element,{ariaLabel:"Stage shown",hidden:!0})}viewer;element=d("div",{class:"ow-choices ow-stages",role:"group"});#e;fitTo(e){if(!e)return;let{length:t}=this.viewer.panes,n=t>1&&e<Math.min(t*Gi,Ri);this.element.hidden=!n,this.viewer.element.classList.toggle("ow-one-stage",n)}update(){let{panes:e,selector:t}=this.viewer,{activePane:n}=t,r=e.find(i=>i.element.matches(":focus-within"));for(let[i,s]of this.#e)s.ariaPressed=`${i===n}`,i.element.classList.toggle("ow-behind",i!==n);!this.element.hidden&&r&&r!==n&&n.surface.canvas.focus({preventScroll:!0})}};var Ue=1.3,Mt=60,$i=4;function Ln(o,e,t,n){Ii(o,e,n);let r=i=>{let s=i.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,l]=[i.deltaX*s,i.deltaY*s];if(i.ctrlKey||i.metaKey){let c=M(l/100,-.25,.25);e.zoom(Math.exp(-c),i.offsetX,i.offsetY)}else if(!(t||o.matches(":focus"))||!e.scroll(a,l))return;i.preventDefault()};o.addEventListener("wheel",r,{passive:!1,signal:n})}function Ii(o,e,t){let n,r=!1,i=c=>{c.button===0&&(n={x:c.clientX,y:c.clientY,dragging:!1},o.setPointerCapture(c.pointerId))},s=c=>{if(!n)return e.hover(c.offsetX,c.offsetY);let[h,u]=[c.clientX-n.x,c.clientY-n.y];!n.dragging&&Math.hypot(h,u)<$i||(n={x:c.clientX,y:c.clientY,dragging:!0},e.drag(h,u))},a=()=>{r=n?.dragging??!1,n=void 0},l=c=>{!r&&c.detail<2&&e.click(c.offsetX,c.offsetY,c.shiftKey)};o.addEventListener("pointerdown",i,{signal:t}),o.addEventListener("pointermove",s,{signal:t}),_i(o),o.addEventListener("click",l,{signal:t}),o.addEventListener("pointerup",a,{signal:t}),o.addEventListener("pointercancel",a,{signal:t}),o.addEventListener("pointerleave",()=>e.leave(),{signal:t})}function _i(o){o.addEventListener("mousedown",e=>{e.preventDefault(),e.stopPropagation(),o.focus({preventScroll:!0})})}function Tt(o,e){o.addEventListener("pointerdown",t=>{o.setPointerCapture(t.pointerId),e(t)}),o.addEventListener("pointermove",t=>{o.hasPointerCapture(t.pointerId)&&e(t)})}function Cn(o,e){return{"+":()=>e(Ue),"=":()=>e(Ue),"-":()=>e(1/Ue),"Shift+ArrowLeft":()=>o(Mt,0),"Shift+ArrowRight":()=>o(-Mt,0),"Shift+ArrowUp":()=>o(0,Mt),"Shift+ArrowDown":()=>o(0,-Mt)}}function On(o,e,t){return[G("Zoom out",B.zoomOut,()=>o(1/Ue)),G("Zoom in",B.zoomIn,()=>o(Ue)),G(e,B.fit,t)]}function vo(o,e,t){let n=d("div",{class:"ow-popover",role:"group",tabindex:"-1"}),r=c=>{if(n.hidden=!c,s.ariaExpanded=String(c),!c)return;n.replaceChildren(...t(i));let h=a.closest(".ow-toolbar")?.clientWidth??0;n.classList.toggle("ow-leftwards",a.offsetLeft>h/2),n.focus({preventScroll:!0})},i=()=>{s.focus({preventScroll:!0}),r(!1)},s=G(o,e,()=>r(!!n.hidden)),a=d("div",{class:"ow-anchor"},s,n);a.addEventListener("focusout",({relatedTarget:c})=>{a.contains(c)||r(!1)});let l=c=>{let h=[...n.querySelectorAll("button, input")],u=h.findIndex(p=>p.matches(":focus"));h[me(u,c,h.length)]?.focus()};return j(n,{Escape:i,ArrowDown:()=>l(1),ArrowUp:()=>l(-1)}),r(!1),a}var kt=class{constructor(e){this.viewer=e;this.element=d("div",{class:"ow-cluster"},G("Previous change",B.previous,()=>this.step(-1)),G("Next change",B.next,()=>this.step(1)),this.#e)}viewer;element;#e=d("span",{class:"ow-muted ow-count",role:"status"});#t=-1;step(e){let{sheet:t,panes:n,selector:r}=this.viewer,{length:i}=t.changes;if(!i)return;this.#t=me(this.#t,e,i);let[s,a]=x(t.changes,this.#t),l=x(n,s);r.select(l,[x(l.graph.nodes,a)])}update(){let{sheet:e,panes:t}=this.viewer,{changes:n}=e,r=a=>!!a&&t[a[0]]?.selection.target.nodes[0]?.index===a[1],i=r(n[this.#t])?this.#t:n.findIndex(r);i>=0&&(this.#t=i);let s=n.length;this.#e.textContent=i<0?I(s,"change"):`${i+1} of ${s}`}};var Hi={Pointer:[["Click","Select a box or an edge, or open a group"],["Shift+click","Add to the selection"],["Drag","Pan"],["Wheel","Pan, once the graph has the focus"],["Ctrl+wheel","Zoom. Close up, edges show their shapes"]],Search:[["/","Search names, ops, modules, classes, shapes, dtypes"],["op:conv","In one field. Also class:, target: and kind:"],["-op:view","Leave out"],["Enter","Go to the next hit"]],Move:[["Up, Down","Follow an edge"],["Left, Right","Take another branch"],["Shift+arrows","Pan"],["+, -","Zoom"],["f, r","Fit, reset the view"]],Groups:[["Enter","Open or close"],["Backspace","Close the group around the box"],["e, c","Open all, close all"],["1 to 9","Open to that depth"]],Selection:[["u, d","Highlight upstream, downstream"],["z","Zoom to its neighbours"],["t","Show its tensor"],["Escape","Clear"]]},zi={Changes:[["n, p","Go to the next, the previous"]]},Et=class{constructor(e){this.several=e;this.element.hidden=!0,j(this.element,{Escape:()=>this.toggle(),"?":()=>this.toggle()}),this.element.addEventListener("click",({target:t})=>t===this.element&&this.toggle())}several;element=d("div",{class:"ow-help",role:"dialog","aria-label":"Controls",tabindex:"-1"});#e;toggle(){let{element:e}=this;if(e.hidden=!e.hidden,e.hidden){this.#e?.focus({preventScroll:!0});return}this.#e=e.parentElement?.querySelector(":focus");let n=Object.entries({...Hi,...this.several&&zi}).map(([i,s])=>{let a=s.flatMap(([l,c])=>[d("dt",{},...l.split(", ").map(h=>d("kbd",{},h))),d("dd",{},c)]);return d("section",{},d("h4",{},i),d("dl",{},...a))}),r=G("Close",B.close,()=>this.toggle());e.replaceChildren(d("div",{},r,d("div",{},...n))),e.focus({preventScroll:!0})}};var Pt=["name","op","module","shape","dtype","class","target","kind"],Di=Pt.slice(0,6),Wi=Pt.slice(0,5),ji=["quantize","dequantize","observer"],Fi=/(?:"[^"]*"?|\[[^\]]*\]|\([^)]*\)|[^\s"])+/g;function An(o,e){let t=(e.toLowerCase().match(Fi)??[]).map(Ki).filter(i=>i.text),n=o.map(({nodes:i})=>t.length?Vi(i,t):[]);if(n.some(i=>i.length))return{hits:n};let[r]=t.flatMap(i=>i.field?[]:/^([a-z]+):(?!:)/.exec(i.text)?.[1]??[]);return{hits:n,problem:r&&`There is no field \u201C${r}\u201D. Use ${Pt.join(", ")}.`}}function Vi(o,e){let t=(r,i)=>e.every(({field:s,text:a,wanted:l})=>(s?[s]:i).some(c=>qi(r,c,a))===l),n=r=>(Nn(r)?2:0)+(t(r,Wi)?0:1);return o.filter(r=>t(r,Di)).map(r=>({node:r,rank:n(r)})).sort((r,i)=>r.rank-i.rank).map(({node:r})=>r)}function Nn({kind:o,inputs:[e]}){return ji.includes(o)&&e?Nn(e):o==="weight"}function Ki(o){let e=!o.startsWith("-"),t=(e?o:o.slice(1)).replace(/^id:/,"name:"),n=Pt.find(r=>t.startsWith(`${r}:`));return{field:n,text:t.slice(n?n.length+1:0).replaceAll('"',""),wanted:e}}function qi(o,e,t){if(e==="shape"){let r=`x${t.replace(/[[\]()\s]/g,"").replace(/[×,]/g,"x").replace(/^x+|x+$/g,"")}x`,i=s=>`x${s.join("x")||"scalar"}x`.toLowerCase();return o.outputs.some(({shape:s})=>s&&i(s).includes(r))}return e==="dtype"?Ui(o).some(n=>n?.toLowerCase().startsWith(t)):e==="class"?o.classes.some(n=>n.toLowerCase().includes(t)):o[e==="name"?"id":e].toLowerCase().includes(t)}function Ui(o){let e=[o];o.kind==="op"&&(e.push(...o.users.filter(({kind:n})=>n==="quantize"||n==="observer")),e.push(...o.inputs.filter(Xi)));let t=e.flatMap(({outputs:n})=>n.map(r=>r.quantization?.dtype));return[...o.outputs.map(n=>n.dtype),...t]}function Xi(o){return((o.kind==="dequantize"||o.kind==="observer")&&o.inputs[0]||o).kind==="weight"}var Gn=60,Rn="Try op:conv dtype:int8, module:layer.3, shape:1x64 or -kind:weight.",Bt=class{constructor(e){this.viewer=e;let t=this.#e,n=this.#i,r=[W(B.search),t,this.#t,n];this.element=d("div",{class:"ow-anchor ow-search"},...r),n.hidden=!0,t.addEventListener("input",()=>this.#l());for(let i of["focus","click"])t.addEventListener(i,()=>this.#a());t.addEventListener("blur",()=>Object.assign(n,{hidden:!0})),n.addEventListener("mousedown",i=>i.preventDefault()),n.addEventListener("scroll",()=>{n.scrollTop+2*n.clientHeight<n.scrollHeight||this.#c(this.#o.childElementCount+Gn)}),j(t,{ArrowDown:()=>this.#d(1),ArrowUp:()=>this.#d(-1),Enter:()=>{let i=n.hidden||this.#s<0?1:0;this.#r.length&&this.#h(me(this.#s,i,this.#r.length))},Escape:()=>{t.value&&n.hidden&&(t.value="",this.#l()),e.selector.activePane.surface.canvas.focus({preventScroll:!0})}})}viewer;element;#e=Q("Search",{type:"search",role:"searchbox",placeholder:"Search"});#t=d("span",{class:"ow-muted ow-count",role:"status"});#o=d("div",{role:"listbox","aria-label":"Hits"});#n=d("p");#i=d("div",{class:"ow-popover ow-results",tabindex:"-1"},this.#o,this.#n);#r=[];#s=-1;focus(){this.#e.focus({preventScroll:!0}),this.#e.select()}find(e){this.#e.value=e,this.#l(),this.focus()}#a(){this.#e.value?this.#i.hidden=!1:this.#l()}#l(){let{panes:e}=this.viewer,t=this.#e.value.trim(),n=e.map(l=>l.graph),{hits:r,problem:i}=An(n,t);for(let[l,c]of e.entries())c.setSearchHits(r[l]??[]);this.#r=e.flatMap(l=>l.searchHits.map(c=>[l,c])),this.#s=-1;let{length:s}=this.#r;this.#t.textContent=t?I(s,"hit"):"";let a=t?`Nothing matches. ${Rn}`:Rn;this.#n.textContent=s?"":i??a,this.#o.replaceChildren(),this.#c(Gn),this.#i.hidden=!1}#c(e){let t=this.#o.childElementCount,n=this.viewer.panes.length>1;this.#r.slice(t,e).forEach(([r,i],s)=>{let a=i.outputs[0]?ee(i.outputs[0]):"",l=i.module.replace(/^.*(?=(\.[^.]*){5}$)\./,"\u2026"),c=[n&&r.graph.name,l].filter(Boolean).join(" \xB7 "),h=d("div",{role:"option","aria-selected":"false",title:`${i.id}
${i.module}`},d("strong",{},Be(i.id.split("/").at(-1)??"")),d("span",{},a),d("span",{},c),d("span",{},i.op));h.addEventListener("click",()=>this.#h(t+s)),this.#o.append(h)})}#d(e){this.#r.length&&(this.#i.hidden=!1,this.#u(me(this.#s,e,this.#r.length)))}#h(e){this.#i.hidden=!0,this.#u(e)}#u(e){let[t,n]=x(this.#r,e),r=this.#i;this.#o.children[this.#s]?.setAttribute("aria-selected","false"),this.#s=e,this.#c(e+1);let i=this.#o.children[e];i.ariaSelected="true",r.scrollTop=i.offsetTop-(r.clientHeight-i.offsetHeight)/2,this.#t.textContent=`${e+1} of ${this.#r.length}`,this.viewer.selector.select(t,[n])}};var Yi={auto:"Sync: automatic",id:"Sync: by id",off:"Sync: off"},Lt=class{constructor(e){this.viewer=e;let{selector:t,options:n}=e,{store:r,methods:i}=n,s=e.panes.length>1;this.search=new Bt(e),this.changes=new kt(e),this.help=new Et(s),this.#e=V("Colour by",l=>r.set({colour_by:l||null})),this.#t=V("Sync",l=>{let c=l.startsWith("[")?JSON.parse(l):l;e.paneGroup.linked=c!=="off",r.set({sync:c}),t.select(t.activePane,t.activePane.selection.target.nodes)});let a=V("Method",l=>{let c={pane:0,ids:e.panes.map(()=>[])};r.set({method:l,...r.get("_selection")?{_selection:c}:{selected:[]}})});a.show(i,e.sheet.method),this.element=d("div",{class:"ow-toolbar",role:"toolbar","aria-label":"Graph controls"},i.length>1&&a.element,this.search.element,d("div",{class:"ow-cluster"},this.#e.element,Zi(e)),s&&this.#t.element,e.sheet.changes.length>0&&this.changes.element,this.#o())}viewer;element;search;changes;help;#e;#t;update(){let{overlaySet:e,options:t}=this.viewer,n=e.scale(e.colourOverlayName(t.store.get("colour_by"))),r=e.scales.map(({name:c})=>c);this.#e.show([["","No colour"],...r],n?.name??""),this.#e.element.title=n?.description||"Colour by";let i=t.store.get("sync")??"auto",s=e.syncFields;Array.isArray(i)&&s.push(i);let a=new Map(s.map(c=>[JSON.stringify(c),`Sync: by ${c[1]} (${c[0]})`])),l=Array.isArray(i)?JSON.stringify(i):i;this.#t.show([...Object.entries(Yi),...a],l)}#o(){let{paneGroup:e,selector:t,options:n,panes:r}=this.viewer,{store:i,signal:s}=n,a=c=>{let h=e.linked?[t.activePane]:r;for(let u of h)e.zoom(u,c)},l=(c,h,u)=>{let f=G(c,h,()=>i.saveState({[u]:!i.get("_state")[u]})),w=()=>f.setAttribute("aria-pressed",`${!i.get("_state")[u]}`);return i.watch(["_state"],w,s),f};return d("div",{class:"ow-cluster ow-buttons"},Ji(this.viewer),...On(a,"Fit",()=>e.fit()),G("Reset view",B.reset,()=>e.reset()),d("i",{class:"ow-divider"}),l("Show the map",B.minimap,"noMinimap"),l("Show the panel",B.panel,"noPanel"),G("Light or dark",B.theme,n.toggleTheme),G("Fullscreen",B.fullscreen,n.toggleFullscreen),G("Help",B.help,()=>this.help.toggle()))}};function Ji({paneGroup:o,panes:e}){return vo("Groups",B.groups,t=>{let r=e.flatMap(({graph:a})=>a.boxes.filter(l=>l.plan)).reduce((a,l)=>Math.max(a,$(l).length),0),i=(a,l,c)=>k({class:"ow-item","aria-label":a},()=>{o.openToDepth(c),t()},a,d("kbd",{},l)),s=Array.from({length:Math.min(r-1,9)},(a,l)=>l+1);return[i("Close all","c",0),...s.map(a=>i(`Open to depth ${a}`,`${a}`,a)),i("Open all","e",1/0)]})}function Zi(o){let{store:e}=o.options;return vo("Layers",B.overlays,()=>{let t=o.overlaySet.scales.map(({name:n,description:r})=>{let i=d("input",{type:"checkbox"});return i.checked=e.get("_shown").includes(n),i.addEventListener("change",()=>{let s=e.get("_shown").filter(c=>c!==n),a=e.get("colour_by"),l=o.overlaySet.colourOverlayName(a)===n;i.checked?e.set({_shown:[...s,n]}):e.set({_shown:s,colour_by:l?null:a})}),d("label",{class:"ow-item",title:r},i,d("span",{},n))});return[d("p",{},"Layers to show on the boxes"),...t]})}function $n(o,e,t){let n=o.panes.length>1,r=d("summary",{title:"Show or hide the ops that cost most"},W(B.next),n&&d("span",{},e.graph.name),t.share!==null&&Qi(t.share),d("strong",{},t.headline),ie(t.tally)),i=({nodes:h,name:u,cost:p,reason:f,hint:w})=>{let m=h.map(T=>x(e.graph.nodes,T)),g=()=>o.selector.select(e,m),b=d("span",{title:`${f}
${w}`.trim()},`Reason: ${f}`);b.append(ie(w&&` \xB7 ${w}`));let y=k({class:"ow-link",title:`Select ${u}`},g,u);return d("li",{},y,d("span",{},p),b)},s="Costliest ops on portable kernels",a=t.notes.join(" "),l=d("details",{class:"ow-lead"},r,t.ops.length>0&&d("ol",{"aria-label":s},...t.ops.map(i)),a&&d("p",{class:"ow-muted"},a)),c=!n||o.options.store.get("colour_by")==="Partition";return l.open=c&&!t.closed,l}function Qi(o){let e=o?`max(2px, ${100*o}%)`:"0";return d("span",{class:"ow-meter"},d("i",{style:`width: ${e}`}))}function In(o,e,t,n){let r=x(e,0),i=e.slice(1),s=n.flatMap(c=>{let h=c.byNode.get(r)?.value;return!h||t.includes(c)?[]:J(c.scale.name,Y(c.scale,h))}),a=ke(r),l=r.box&&$(r.box).find(c=>c.kind==="delegate");return{overlay:t.flatMap(c=>es(c,r)),node:ye([{label:"Module",text:r.module},{label:"Op",text:r.target,key:r.op},{label:"Also selected",links:i.map(Xe)},J("Output",r.outputs.map(Ct).join(", ")),J("Quantization",a?Mo(a):""),J("Delegate",r.backend??l?.node?.backend??""),...s]),arguments:r.args.flatMap(([c,h])=>ts(r,c,h)),context:ye([...os(o,r),{label:"Source",text:r.source?.[0],code:r.source?.[1]}])}}function es(o,e){let{scale:t,column:n,tooltip:r}=o;if(t.series&&o.byNode.size&&!o.byNode.has(e))return[];let i=o.byNode.get(e)??(e.box&&o.byBox.get(e.box));if(!i)return[{label:t.name,text:t.rest||"not measured"}];let s=ge(o,i,r).map(([a,l])=>({label:a,text:l}));return n===null&&s.length&&!t.series?s:[{label:t.name,text:fo(t,i.value)},...s]}function J(o,e){return{label:o,text:e,key:e}}function ye(o){return o.filter(e=>e.text||e.links?.length)}function Xe(o){return o.kind==="weight"?{text:o.target.split(".").slice(-2).join("."),node:o}:{text:o.id.split("/").at(-1)??o.id,node:o}}function Ct(o){return`${ee(o)} ${o.dtype??""}`.trim()}function Mo({scheme:o,scale:e,zeroPoint:t}){let n=[o,e&&`scale ${e}`,t&&`zero point ${t}`];return ae(n,", ")}function ts(o,e,t){let n=o.inputs.find(({id:a})=>a===t),[r]=n?.outputs??[];if(n&&!n.constant)return[];if(n&&r){let a=r.quantization&&Mo(r.quantization),l=[{text:a?ee(r):Ct(r),node:n}];return[{label:e,links:l,text:a??"",key:`${Ct(r)} ${a}`}]}let i=new Set(t.split(/[\s,()[\]]+/)),s=o.inputs.some(({id:a})=>i.has(a))?void 0:t;return[{label:e,text:bn(t),key:s}]}function os(o,e){let{box:t}=e;if(t?.node===e&&!t.plan)return[{label:"Inputs",links:t.reads.flatMap(ve)},{label:"Users",links:t.readers.flatMap(ve)},{label:"Folded in",links:t.folded.map(Xe)}];let n=e.tiedTo??e.id,r=o.nodes.filter(i=>i.id===n||i.tiedTo===n);return[{label:"Tied to",links:r.filter(i=>i!==e).map(Xe)},{label:"Inputs",links:e.inputs.map(Xe)},{label:"Users",links:L(r.flatMap(i=>i.users)).map(Xe)},{label:"Shown in",links:t&&t.node!==e?ve(t):[]}]}var So=6;function To(o){return[...N(o,t=>t.op)].map(([t,{length:n}])=>[t,n]).sort((t,n)=>n[1]-t[1])}function ve(o){return o.node?[{text:wt(o),node:o.node}]:[]}function ko(o,e,t,n){let r=We(e),i=To(r),s=i.slice(0,So).map(([l,c])=>`${c} ${l}`),a=n.map(l=>J(l.scale.name,mo(l,e)));return{overlay:ye(t.map(l=>rs(l,e))),node:ye([{label:"Module",text:e.path},J("Type",e.type),J("Size",I(r.length,"op")),{label:"Elsewhere",text:ns(o,e,r)},...a,{label:"Ops",text:s.join(", ")+(i.length>So?", \u2026":"")}]),arguments:[],context:ye([{label:"Inputs",links:ce(e,"upstream").flatMap(ve)},{label:"Users",links:ce(e,"downstream").flatMap(ve)}])}}function ns(o,{path:e},t){if(!e)return"";let n=new Set(t),r=o.nodes.filter(i=>De(i)&&!n.has(i)&&`${i.module}.`.startsWith(`${e}.`));return r.length?`${I(r.length,"more op")} of this module, which these figures leave out`:""}function rs(o,e){let{scale:t}=o,n=t.name,r=o.byBox.get(e);if(!r||r.value===null)return{label:n,text:!r&&t.rest||"not measured"};if(t.categories){let l=he(o,e).slice(0,So).map(([c,h,u])=>`${Y(t,c)}: ${u} (${Math.max(1,Math.round(100*h))}%)`);return{label:n,text:l.join(", ")}}let i=r.node.box?wt(r.node.box):r.node.id,s=`${fo(t,r.value)} at worst`;return{label:n,links:[{text:i,node:r.node}],text:s}}function _n(o){let{source:e,result:t}=o,{node:n}=e,r=n?.outputs[t],i=(n?.outputs.length??0)>1,s=r?.quantization??(n&&!i?ke(n):null),a=r?.shape?.reduce((l,c)=>l*Number(c),1);return{overlay:[],node:ye([J("Shape",r?ee(r):""),J("Dtype",r?.dtype??""),J("Quantization",s?Mo(s):""),J("Elements",a?_(a):""),{label:"Border",text:ao(o)}]),arguments:[],context:ye([{label:"From",links:ve(e),text:i?`result ${t}`:""},{label:"To",links:dt(o).flatMap(ve)}])}}function Hn({source:o,result:e}){return xe(o)+((o.node?.outputs.length??0)>1?`[${e}]`:"")}function zn(o,{listed:e}){let t=[xe(o),o.plan?`${o.type} ${I(We(o).length,"op")}`.trim():o.node?.target];for(let n of e){let{scale:r}=n,i=n.byBox.get(o);if(r.series&&n.byNode.size&&!i)continue;let s=o.plan&&!Ke(r,i?.value),a=s&&i?.node.box?`, at ${xe(i.node.box)}`:"",l=i?qe(n,o)+a:r.rest||"not measured",c=o.plan&&ft.includes(r.name)?mo(n,o):"";t.push(`${r.name}: ${c&&`${c}; `}${l}`),i&&(s||!o.plan)&&t.push(...ge(n,i,n.tooltip).map(h=>h.join(": ")))}return t.join(`
`)}function Dn(o){let{source:e,result:t}=o,n=e.node?.outputs[t],r=`${n?Ct(n):"A value"} from ${xe(e)}`,i=ao(o);return i?`${r}
Border: ${i}`:r}var Ot=class{constructor(e){this.viewer=e;let t={class:"ow-details","aria-label":"Details"};this.element=d("aside",t,this.#e,this.#t)}viewer;element;#e=d("div",{class:"ow-content"});#t=d("span",{class:"ow-spoken","aria-live":"polite"});#o;update(){let{panes:e,selector:t,paneGroup:n}=this.viewer,{activePane:r}=t;this.#e.matches(":focus-within")&&r.surface.canvas.focus({preventScroll:!0});let i=n.linked&&!!r.selection.target.group,s=e.map(c=>this.#n(c,i)),a=r.selection.subjects[0];if(this.#t.textContent=a?`${a.name}, ${a.type}`:"",s.some(c=>c.facts)){let{group:c,tensor:h}=r.selection.target,u=h?"Tensor":"Node";c&&(u="Group");let p=ls(u,s,n.linked);for(let{cells:f}of p.rows)f[e.indexOf(r)+1]?.classList.add("ow-active");this.#e.replaceChildren(p);return}let l=c=>this.viewer.toolbar.search.find(`op:${c}`);this.#o??=e.length>1?d("div"):is(x(e,0).graph,l),this.#e.replaceChildren(this.#o)}#n(e,t){let{overlaySet:n,selector:r,panes:i}=this.viewer,{graph:s,overlays:a,selection:l}=e,{nodes:c,group:h,tensor:u}=l.target,p=g=>r.select(e,[g]),f=()=>ft.flatMap(g=>n.overlay(i.indexOf(e),g)??[]);if(h){let g=ko(s,h,a.listed,f());return{title:xe(h),facts:g,follow:p}}if(t||!c[0])return{title:"",follow:p};if(u)return{title:Hn(u),facts:_n(u),follow:p};let w=In(s,c,a.listed,f()),{box:m}=c[0];if(m?.plan&&m.node===c[0]){let g=ko(s,m,a.listed,f());w.overlay=g.overlay,w.node.push(...g.node.filter(({label:b})=>b!=="Module"&&b!=="Type"))}return{title:c[0].id,facts:w,follow:p}}};function is(o,e){let t=To(o.nodes.filter(De)),n=t[0]?.[1]??1,r=t.map(([s,a])=>{let l={class:"ow-link ow-truncate",title:`Find ${s}`,tabindex:"-1"},c=k(l,()=>e(s),s),h=d("i",{style:`width: ${100*a/n}%`});return d("li",{},c,d("span",{},h),_(a))}),i=d("h4",{},`${I(t.length,"kind")} of op`);return d("div",{class:"ow-overview"},i,d("ul",{},...r))}var ss=6,as=["overlay","node","arguments","context"];function ls(o,e,t){let n=e.map(c=>c.facts),r=as.map(c=>{let u=L(n.flatMap(p=>p?.[c].map(f=>f.label)??[])).map(p=>{let f=n.map(g=>g?.[c].find(b=>b.label===p)),w=c==="arguments"?void 0:"",m=n.map((g,b)=>g&&(f[b]?.key??w));return cs(p,f,m,e)});return u.length>0&&d("tbody",{class:`ow-${c}`},...u)}),i=t?"No counterpart":"Nothing selected",s=e.length>1?Be:Eo,a=e.map(({title:c})=>c?d("th",{scope:"col",title:c},s(c)):d("th",{scope:"col",class:"ow-muted"},i)),l=d("thead",{},d("tr",{},d("th",{scope:"row"},o),...a));return d("table",{style:`--ow-stages: ${e.length}`},l,...r)}function cs(o,e,t,n){let r=t.find(s=>s!==void 0),i=n.map((s,a)=>{let l=e[a],c=t[a]!==void 0&&t[a]!==r;return d("td",c?{class:"ow-differs",title:"Differs from the first stage"}:{},l?.links&&Wn(l.links,s),l?.text?Eo(l.text):c&&!l&&"none",l?.code&&d("code",{},l.code))});return d("tr",{},d("th",{scope:"row",title:o},Eo(o)),...i)}function Eo(o){let e=o.includes(" ")?/(?<=[./])(?=[a-z_])/i:/(?<=[./]|[a-z\d]_)(?=[a-z_])/i;return d("span",{},...o.split(e).flatMap(t=>[t,d("wbr")]))}function Wn(o,e,t=ss){let n=(i,s,a)=>k({class:"ow-link",title:s},a,i),r=d("span",{class:"ow-links"});for(let{text:i,node:s}of o.slice(0,t))r.append(n(i,s.id,()=>e.follow(s)));if(o.length>t){let i=()=>{let s=Wn(o,e,1/0);r.replaceWith(s),s.querySelectorAll("button")[t]?.focus({preventScroll:!0})};r.append(n(`${o.length-t} more`,"Show all",i))}return r}function Fn(o,e){let{canvas:t}=e.surface,{ownsWheel:n,signal:r}=o.options,i={click:(s,a,l)=>hs(o,e,s,a,l),hover:(s,a)=>e.hover(e.hitTest(s,a)),leave:()=>e.hover({}),drag:(s,a)=>e.navigator.userCamera().drag(s,a,e.scene.layout),scroll:(s,a)=>e.navigator.userCamera().scroll(s,a,e.scene.layout),zoom:(s,a,l)=>o.paneGroup.zoom(e,s,a,l)};Ln(t,i,n,r),j(t,{...ds(o,e),...Cn(i.drag,i.zoom)})}function hs(o,e,t,n,r){let{selector:i,paneGroup:s}=o,{placed:a,onChevron:l,tensor:c}=e.hitTest(t,n);if(c?.source.node)return i.select(e,[c.source.node],c);let h=a?.box.node;if(a?.box.plan){let f=l||!a.layout;if(h||i.inspect(e,a.box),f&&s.setOpen(e,a.box,!a.layout),!h||l)return}let u=r?e.selection.target.nodes:[];if(h&&!u.includes(h))return i.select(e,[...u,h]);let p=u.filter(f=>f!==h);i.select(e,p)}function ds(o,e){let{selector:t,paneGroup:n}=o,r=new Po(e),i=a=>a&&t.visit(e,a),s=[..."123456789"].map(a=>[a,()=>n.openToDepth(Number(a),[e])]);return{...Object.fromEntries(s),ArrowUp:()=>i(r.followEdge("upstream")),ArrowDown:()=>i(r.followEdge("downstream")),ArrowLeft:()=>i(r.moveSideways(-1)),ArrowRight:()=>i(r.moveSideways(1)),Enter(){let a=r.current();a?.plan&&n.setOpen(e,a,!e.scene.open.has(a))},Backspace(){let a=r.current()?.parent;a?.parent&&(i(a),n.setOpen(e,a,!1))},t(){let{subjects:a,target:l}=e.selection,[c]=a;if(!c?.node||c.plan)return;let h=(l.tensor?.result??-1)+1,u=h<c.node.outputs.length?{source:c,result:h}:void 0;t.select(e,[c.node],u)},Escape(){return t.direction?t.toggleTrace(t.direction):e.selection.empty?o.element.closest(".ow-full")?o.options.toggleFullscreen():!1:t.select(e,[])},f:()=>n.fit([e]),r:()=>n.reset(),e:()=>n.openToDepth(1/0,[e]),c:()=>n.openToDepth(0,[e]),z:()=>n.zoomToNeighbours(e),u:()=>t.toggleTrace("upstream"),d:()=>t.toggleTrace("downstream"),n:()=>o.toolbar.changes.step(1),p:()=>o.toolbar.changes.step(-1),"/":()=>o.toolbar.search.focus(),"?":()=>o.toolbar.help.toggle()}}var Po=class{constructor(e){this.pane=e}pane;#e=[];followEdge(e){let{scene:t}=this.pane,n=this.current();if(!n)return this.#o();if(t.open.has(n)&&e==="downstream")return this.#t(n);let r=t.locate(n),s=L(ce(n,e).map(a=>X(a,t.open))).map(a=>({...t.locate(a),box:a}));return this.#e=s.toSorted((a,l)=>a.x-l.x||a.y-l.y).map(({box:a})=>a),jn(s,r)?.box}moveSideways(e){let{scene:t}=this.pane,n=this.current();if(!n)return this.#o();let r=this.#e,i=r.indexOf(n);if(i>=0&&r.length>1)return r.at((i+e)%r.length);let s=t.locate(n),l=t.closedWithin({...s,x:0,width:t.layout.width}).filter(({x:c})=>e>0?c>=s.x+s.width:c<=s.x-1);return jn(l,s)?.box}current(){let[e]=this.pane.selection.subjects;return e&&X(e,this.pane.scene.open)}#t(e){let[t]=e.children;return t&&this.pane.scene.open.has(t)?this.#t(t):t}#o(){let{scene:e,camera:t}=this.pane;return e.closedWithin(t.area).sort((r,i)=>r.y-i.y||r.x-i.x)[0]?.box??this.#t(e.root)}};function jn(o,e){let t=({x:n,y:r,width:i})=>Math.abs(r-e.y)+Math.abs(n+i/2-e.x-e.width/2)/4;return o.toSorted((n,r)=>t(n)-t(r))[0]}function Vn(o){return o.kind==="module"?o.path:`${$(o).find(t=>t.kind==="module")?.path} ${o.kind} ${o.node?.id??o.name}`}var Kn=({graph:o})=>o.boxes.filter(e=>e.plan&&e.parent),At=class{constructor(e){this.panes=e}panes;linked=!0;#e=new Map;reset(){for(let n of this.panes)n.navigator.resetGroups();let[e,...t]=this.panes;if(this.linked&&e)for(let n of t)this.#t(e,n);this.showTop(this.panes)}#t(e,t){for(let n of Kn(e)){let r=e.scene.open.has(n);for(let i of this.matchingGroups(n,t))t.scene.setOpen(i,r)}}showTop(e){for(let r of e)r.navigator.showTop();if(!this.linked)return;let n=this.panes.find(r=>r.navigator.movedByUser)?.camera.scale??this.#o();for(let r of e)r.navigator.showTop(n)}fit(e=this.panes){let t=this.linked?this.panes:e;for(let r of t)r.navigator.userCamera().fit(r.scene.layout);if(!this.linked)return;let n=this.#o();for(let{camera:r,scene:i}of t)r.showTop(i.layout,n)}zoom(e,t,n,r){let i=e.navigator.userCamera(),s=e.navigator.zoomCentre();i.zoom(t,n??s.x,r??s.y,e.scene.layout),n===void 0&&t<1&&i.trimMargins(e.scene.layout),this.copyScale(e)}copyScale(e){if(!(!this.linked||!e.camera.width))for(let t of this.panes)t.navigator.rescale(e.camera.scale)}zoomToNeighbours(e){let t=(this.linked?this.panes:[e]).filter(r=>!r.selection.empty);for(let r of t)r.navigator.zoomToNeighbours();let[n]=t.sort((r,i)=>r.camera.scale-i.camera.scale);n&&this.copyScale(n)}setOpen(e,t,n){if(e.navigator.setOpen(t,n),!!this.linked)for(let r of this.panes.filter(i=>i!==e)){let i=this.matchingGroups(t,r),{scene:s,navigator:a}=r,l=i.find(c=>X(c,s.open)===c)??i[0];l&&(n&&s.reveal(l),a.changeLayout(()=>{for(let c of i)c!==l&&s.setOpen(c,n)},l),a.setOpen(l,n))}}openToDepth(e,t=this.panes){let n=this.linked?this.panes:t;for(let{navigator:r,graph:i,scene:s,camera:a}of n)r.changeLayout(()=>{let l=new Map([[i.root,0]]);for(let c of i.boxes){if(!c.plan||!c.parent)continue;let h=(l.get(c.parent)??0)+1,u=c.kind==="delegate"&&this.panes.length>1;l.set(c,u?h-1:h),s.setOpen(c,h<=e)}}),a.trimMargins(s.layout);this.showTop(this.panes.filter(r=>!r.navigator.movedByUser))}matchingGroups(e,t){return R(this.#e,t,()=>N(Kn(t),Vn)).get(Vn(e))??[]}#o(){return Math.min(...this.panes.map(e=>e.camera.scale))}};var Bo,qn="";function Gt(o){let e=o.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}function us(o,e){return Bo??=Object.assign(Gt(d("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),qn!==e&&(Bo.font=qn=e),Bo.measureText(o).width}var Nt=class{constructor(e,t,n,r={width:0,height:0}){this.paint=t;this.size=r;let i=()=>{let{clientWidth:a,clientHeight:l}=this.element;if(!a||!l)return;if(a===r.width&&l===r.height)return this.repaint();let c={width:r.width,height:r.height};Object.assign(r,{width:a,height:l}),e(c),this.paintNow()};le(this.element,i,n);let s=new IntersectionObserver(()=>this.repaint());s.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:n}),n.addEventListener("abort",()=>{s.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=r.width=0})}paint;size;canvas=d("canvas",{tabindex:"0",role:"application"});element=d("div",{class:"ow-viewport"},this.canvas);context=Gt(this.canvas);#e=0;clear(e){this.context.setTransform(devicePixelRatio,0,0,devicePixelRatio,0,0),Object.assign(this.context,{font:_e,textBaseline:"middle",textAlign:"left"}),this.context.lineWidth=1,this.fillRect(e,0,0,this.size.width,this.size.height)}fillRect(e,t,n,r,i){this.context.fillStyle=e,this.context.fillRect(t,n,r,i)}fillText(e,t,n,r,i="left"){Object.assign(this.context,{fillStyle:r,textAlign:i}).fillText(e,t,n)}repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.size.width&&this.paintNow()})}measure(e,t=_e){return us(e,t)}paintNow(){for(let e of["width","height"]){let t=Math.round(this.size[e]*devicePixelRatio);this.canvas[e]!==t&&(this.canvas[e]=t)}this.paint()}};var ps=6;function Un(o,e,t){let n=e.map(()=>({x:0,left:[],right:[],pulls:[]})),r=e.map(()=>0),i=([s,a,l,c])=>x(r,s)+x(e,s).exit(a)-x(e,l).entry(c);for(let s of t)n[s[2]]=x(n,s[0]),r[s[2]]=i(s);for(let s of o.ranks)for(let a=1;a<s.length;a++){let[l,c]=[x(s,a-1),x(s,a)],h=x(e,l).width+Math.max(x(e,l).margin,x(e,c).margin),u=x(r,l)+h-x(r,c);x(n,l).right.push([x(n,c),u]),x(n,c).left.push([x(n,l),u])}for(let s of o.wires){let[a,l]=[x(n,s[0]),x(n,s[2])];if(a===l)continue;let c=i(s)-x(r,s[2]);l.pulls.push([a,c]),a.pulls.push([l,-c])}return ms(fs(new Set(n))),n.map((s,a)=>s.x+x(r,a))}function fs(o){let e=new Map([...o].map(n=>[n,n.left.length])),t=[...o].filter(n=>n.left.length===0);for(let n of t)for(let[r]of n.right){let i=(e.get(r)??0)-1;e.set(r,i),i===0&&t.push(r)}return t}function ms(o){let e=n=>n.left.reduce((r,[i,s])=>Math.max(r,i.x+s),-1/0),t=n=>n.right.reduce((r,[i,s])=>Math.min(r,i.x-s),1/0);for(let n of o)n.x=n.left.length?e(n):0;for(let n=0;n<ps;n++){let r=n%2?o:o.toReversed();for(let i of r){let s=i.pulls.map(([l,c])=>l.x+c),a=s.sort((l,c)=>l-c)[s.length>>1]??t(i);Number.isFinite(a)&&(i.x=M(a,e(i),t(i)))}}}var gs=64;function Xn(o,e){let t=[],n=[];o.ranks.forEach((c,h)=>{c.forEach((u,p)=>{t[u]=h,n[u]=p})});let r=c=>c>=e.length&&x(t,c)>0&&x(t,c)<o.ranks.length-1,i=xs(o.wires,n,r),s=N(o.wires,([c])=>x(t,c)),a=new Set(o.ranks[0]);for(let[c,h]of e.entries())h.kind==="input"&&a.add(c);let l=o.ranks.flatMap((c,h)=>s.get(h)??[]);for(let c of l)a.has(c[0])?a.add(c[2]):i.set(c,(i.get(c)??0)/gs);for(let c of ws(o,l,e.length,i))i.set(c,(i.get(c)??0)+1e6);return o.ranks.flatMap((c,h)=>bs(s.get(h)??[],n,i,o.ranks[h+1]?.length??0))}function ws(o,e,t,n){let r=new Map(o.ranks[0]?.map(s=>[s,void 0]));for(let s of e){let[a,,l]=s;if(!r.has(a))continue;let c=r.get(a),h=Math.min(n.get(s)??0,40)/1e5,u=(c?.weight??0)+(l<t?1:0)+h;r.set(l,Rt(r.get(l),{weight:u,wire:s,before:c}))}let i=(o.ranks.at(-1)??[]).map(s=>r.get(s));return Yn(i.reduce(Rt,void 0))}function xs(o,e,t){let n=new Map,r=o.filter(([a,,l])=>!t(a)&&!t(l)),[i,s]=[N(o,a=>a[0]),N(o,a=>a[2])];for(let a of o){let[l,,c]=a,h=i.get(l)?.length===1&&s.get(c)?.length===1;t(l)&&t(c)?n.set(a,1e4):t(l)||t(c)?n.set(a,h?20:1):n.set(a,h?1e8:30)}for(let a of[0,2]){let l=a===0?2:0;for(let c of N(r,h=>h[a]).values()){c.sort((u,p)=>x(e,u[l])-x(e,p[l]));let h=x(c,c.length-1>>1);n.set(h,(n.get(h)??0)+2)}}return n}var Rt=(o,e)=>(e?.weight??0)>(o?.weight??0)?e:o;function Yn(o){let e=[];for(let t=o;t;t=t.before)e.push(t.wire);return e}function bs(o,e,t,n){let r=new Array(n+1),i=s=>{let a;for(let l=s;l>0;l-=l&-l)a=Rt(a,r[l]);return a};o.sort((s,a)=>x(e,s[0])-x(e,a[0])||x(e,a[2])-x(e,s[2]));for(let s of o){let a=x(e,s[2]),l=i(a),c={weight:(l?.weight??0)+(t.get(s)??0),wire:s,before:l};for(let h=a+1;h<=n;h+=h&-h)r[h]=Rt(r[h],c)}return Yn(i(n))}var Ye=24,Jn=12,ys=18,vs=14,Ss={width:0,margin:12,entry:()=>0,exit:()=>0};function Qn(o,e,t,n){let r=Xn(e,o.children),i=Ms(o,e,t,n,r),s=Un(e,i,r),a=m=>(e.ranks.at(m)??[]).map(g=>x(s,g)),l=$e(s)-Jn,c=Math.min(l,(a(0)[0]??1/0)-n.title(o)),h=Re(s.map((m,g)=>m+x(i,g).width));for(let m of s.keys())s[m]=x(s,m)-c;let{edges:u,height:p}=Ts(o,e,i,s),f=i.flatMap(m=>m.placed??[]);return{width:Math.max(h-c+Jn,n.title(o)),height:p,entries:a(0),exits:a(-1),children:f,edges:u}}function Ms(o,e,t,n,r){let i=e.ranks.flat().map(()=>Ss),[s,a]=[Zn(e,r,2,3),Zn(e,r,0,1)],l=new Set(e.ranks.map(h=>h.flatMap(u=>t[u]?[]:o.children[u]??[])).flatMap(h=>h.length===1?h:[]).filter(h=>h.kind!=="input"&&h.kind!=="output")),c=[...l].reduce((h,u)=>Math.max(h,n.closed(u).width),0);return o.children.forEach((h,u)=>{let p=t[u],f=p?{...p,aside:0}:n.closed(h),w=l.has(h)?c:f.width;i[u]={placed:{box:h,layout:p,x:0,y:0,width:w,height:f.height},width:w+f.aside,margin:16,entry:p?m=>x(p.entries,m):s(u,w),exit:p?m=>x(p.exits,m):a(u,w)}}),i}function Zn(o,e,t,n){let r=N(o.wires,s=>s[t]),i=new Map(e.map(s=>[s[t],s[n]]));return(s,a)=>{let l=(r.get(s)??[]).reduce((u,p)=>Math.max(u,p[n]),0),c=i.get(s)??l/2,h=Math.min(vs,(a/2-10)/Math.max(c,l-c,1));return u=>a/2+(u-c)*h}}function Ts(o,e,t,n){let r=N(e.wires,([a])=>a),i=[],s=0;return e.ranks.slice(0,-1).forEach((a,l)=>{let c=l===0&&o.parent?Ye:s;for(let w of a){let{placed:m}=x(t,w);m&&(Object.assign(m,{x:x(n,w),y:s}),c=Math.max(c,s+m.height))}let h=a.flatMap(w=>r.get(w)??[]).map(w=>{let[m,g,b,y,T]=w,[v,C]=[x(t,m),x(t,b)];return{wire:w,net:T,source:x(o.nets,T),target:C.placed?.layout?void 0:C.placed?.box,x1:x(n,m)+v.exit(g),y1:s+(v.placed?.height??0),x2:x(n,b)+C.entry(y)}}),u=h.reduce((w,{x1:m,x2:g})=>Math.max(w,Math.abs(g-m)),0),f=(l===0||l===e.ranks.length-2)&&u<=1?10:ys;s=c+Math.round(M(f+(u-120)/9,f,72));for(let w of h)i.push({...w,top:c,bottom:s,y2:s})}),{edges:i,height:s}}var Lo=5,tr=8,er=`600 16px ${re}`;function Je({box:o,layout:e,height:t}){return ue(o)?t/2:e?tr:Lo}function or(o,e){let{theme:t,overlay:n,labels:r,pane:i}=o,{box:s,layout:a,x:l,y:c,width:h}=e,u=$(s).length%2?t.frame:t.canvas,p=t.rule,f=t.text,w=s.type;if(s.kind==="delegate"){let C=s.node&&n?.byNode.get(s.node)?.value,P=t.delegate;C&&n?.scale.series?P=de(t,n.scale,C):f=P,u=q(t.canvas,P,.06),p=q(t.canvas,P,.7),w=`partition #${s.node?.partition}`}o.roundRect(e,tr,u,i.hovered===s?t.muted:p);let m=r.title(s),g=Co(e,m,i.camera.area.x),b=g+H+we,y=g?g+m:a?.entries[0]??h,T=c+Ye/2+2;o.chevron(l+g+H+4,T,"down"),o.setText(A.name,f),o.text(be(s),l+b,T,y-b-H+1);let v=Math.max(a?.entries.at(-1)??0,g+m);r.width(w,A.detail)>h-v-2*H+4||(o.setText(A.detail,t.muted,"right"),o.text(w,l+h-H,T,h))}function Co({x:o,width:e,layout:t},n,r){let i=r-o;if(i<=0)return 0;for(let s of t?.entries??[])s>i&&s<i+n-4&&(i=s);return M(i,0,e-n)}function ks({theme:o,overlay:e,pane:t},n){let r=ue(n),i=r&&n.node?e?.byNode.get(n.node):e?.byBox.get(n),s=i?.value??null,a=e&&s!==null?de(o,e.scale,s):"",l=e&&!a&&!r&&(i||!e.scale.rest),c=e?.scale.series&&a&&he(e,n).length>1,h=n.plan&&e?.scale.categories&&(!e.scale.ranked||c),u=n.plan?o.group:o.box;a&&t.camera.scale<.55?u=a:a&&!h?u=qo(o,a):(l||r)&&(u=o.canvas);let p=a&&!h?q(o.border,a,.35):o.border;return r&&a&&(p=a),e?.scale.series&&s===0&&!n.plan&&(p=a),n.kind==="delegate"&&!e?.scale.series&&(p=o.delegate),t.hovered===n&&(p=o.text),{colour:a,fill:u,line:p,unmeasured:l}}function nr(o,e){let{context:t,overlay:n}=o,{box:r,x:i,y:s,width:a,height:l}=e,{colour:c,fill:h,line:u,unmeasured:p}=ks(o,r);p&&t.setLineDash([3,3]),r.plan&&o.roundRect({x:i+4,y:s+3,width:a-8,height:l},Lo,h,u),ue(r)&&c&&(t.lineWidth=2.5),o.roundRect(e,Je(e),h,u),t.lineWidth=1,t.setLineDash([]);let f=o.pane.camera.scale>=.55;ue(r)?Ls(o,e,c&&!f?it(c):""):f?(c&&n?.scale.categories&&Es(o,e,n),Bs(o,e,c)):Ps(o,e,c),r.stubs.length&&Cs(o,e)}function Es({context:o,theme:e},t,n){let{box:r,x:i,y:s,width:a,height:l}=t;o.save(),o.beginPath(),o.roundRect(i,s,a,l,Lo),o.clip();let c=0;for(let[h,u]of he(n,r))o.fillStyle=de(e,n.scale,h),o.fillRect(i,s+c*l,4.5,u*l),c+=u;o.restore()}function Ps(o,{box:e,x:t,y:n,width:r,height:i},s){let a=o.labels.width(e.name,er)<=r-8,l=s?it(s):o.theme.text;o.setText(a?er:A.name,l,"center"),o.text(e.name,t+r/2,n+i/2+1,r-8)}function Bs(o,{box:e,x:t,y:n,width:r},i){let{theme:s,labels:a,overlay:l}=o,{name:c,detail:h,tag:u}=a.of(e),[p,f]=[n+12.5,n+27.5],w=r-2*H,m=e.plan?we:0,g=a.badge(e);if(e.plan&&o.chevron(t+H+3,p,"right"),o.setText(A.name,s.text),o.text(c,t+H+m,p,w-m-(g?g.width+2:0)),o.setText(A.detail,s.muted),o.text(h,t+H,f,w-a.tagWidth(e)),u){let y=e.kind==="delegate"&&!l?.scale.series;o.setText(A.tag,y?s.delegate:s.muted,"right"),o.text(u,t+r-H+2,f,w)}if(a.captions(e).forEach(([y,T],v)=>{let C=f+go*(v+1),P=Math.min(a.width(T,A.detail),y?w*.7:w);o.setText(A.detail,s.muted),o.text(y,t+H,C,w-P-6),o.setText(A.detail,s.text,"right"),o.text(T,t+r-H,C,P)}),!g)return;let b=t+r-g.width-4;o.roundRect({x:b,y:n+4,width:g.width,height:16},3,i,""),o.setText(A.tag,it(i),"center"),o.text(g.text,b+g.width/2,p,r)}function Ls(o,e,t){let{theme:n,labels:r}=o,{box:i,x:s,y:a,width:l,height:c}=e,{name:h,detail:u,tag:p}=r.of(i),f=a+c/2+.5,w=Math.min(r.width(h,A.name),160);o.setText(A.name,t||(i.kind==="op"?n.muted:n.text)),o.text(h,s+12,f,w),o.setText(A.detail,t||n.muted),o.text(`${u} ${p}`.trim(),s+w+18,f,l-w-26)}function Cs(o,{box:e,x:t,y:n,width:r,height:i}){let{theme:s,labels:a,context:l}=o,c=t+r,h=n+i/2,u=e.stubs.some(w=>o.highlights.selected.has(w)),p=u?s.accent:s.edge,f={x:c+gt,y:h-9,width:a.stubWidth(e),height:18};o.roundRect(f,9,s.canvas,u?p:s.rule),l.fillStyle=p,l.fillRect(c+4,h-.5,gt-4,1),l.beginPath(),l.moveTo(c,h),l.lineTo(c+5,h-3),l.lineTo(c+5,h+3),l.fill(),o.setText(A.detail,s.muted),o.text(a.of(e).stub,f.x+6,h+.5,f.width-12)}var Os=14;function It(o,e,t,n){let r=[],i=[],s=({children:a},l,c)=>{for(let{box:h,layout:u,x:p,y:f,width:w,height:m}of a){if(c+f>t||c+f+m<e)continue;let g={box:h,layout:u,x:l+p,y:c+f,width:w,height:m};u&&m*n>=Os?(r.push(g),s(u,g.x,g.y)):i.push(g)}};return s(o,0,0),{groups:r,blocks:i}}function _t(o,e,t,n){let{theme:r,overlay:i,trace:s}=o,a=o.pane.searchMatches,l=m=>i?.byBox.get(m)?.value??null,c=q(r.canvas,r.border,.25),h=q(r.found,r.text,.3),u=i?q(r.canvas,r.border,.6):r.border,p=({box:m})=>{if(s&&!s.boxes.has(m)||a.size&&!a.has(m))return c;let g=l(m);return i&&g!==null?de(r,i.scale,g):a.size?i?r.muted:h:s&&!i?r.accent:m.kind==="delegate"&&!i?r.delegate:u},f=([m,[g]])=>{if(m===c)return-1/0;let b=g?l(g.box):null;return!i||b===null?-Number.MAX_VALUE:i.scale.categories?-b:po(i.scale,b)},w=[...N(t,p)].sort((m,g)=>f(m)-f(g));for(let[m,g]of w){let b=n.width*(a.size&&m!==c?8:4);e.fillStyle=m;for(let{x:y,y:T,width:v,height:C}of g){let P=Math.max(v,b);e.fillRect(y+(v-P)/2,T,P,Math.max(C,n.height))}}}function ir({context:o,theme:e,pane:t},n){o.lineWidth=.7/t.camera.scale;for(let{box:r,x:i,y:s,width:a,height:l}of n)o.strokeStyle=r.kind==="delegate"?e.delegate:e.rule,o.strokeRect(i,s,a,l);o.lineWidth=1}var rr=15,As=150;function sr(o,e){let{context:t,theme:n}=o,{camera:r}=o.pane,i=[],s=-1/0;for(let c of e){let{x:h,y:u,width:p,height:f}=r.toCanvas(c);if(c.layout&&f>r.height*.6||(s=Math.max(s,h+p),!c.box.plan||f<rr))continue;let[w,m]=[Math.max(u,0),Math.min(u+f,r.height)];i.every(b=>b.bottom<=w||m<=b.top)&&m-w>=rr&&i.push({text:be(c.box),top:w,bottom:m})}let a=Math.round(s)+10,l=Math.min(As,r.width-r.minimapWidth-a-10);if(!(l<=40))for(let{text:c,top:h,bottom:u}of i)t.fillStyle=n.border,t.fillRect(a,h+1,1,u-h-2),o.setText(A.detail,n.muted),o.text(c,a+7,(h+u)/2,l)}var Ce=5,Ht=class{element=d("div",{class:"ow-minimap",role:"img","aria-label":"Minimap",title:"Click or drag to go there"});#e=d("canvas");#t=[];#o={x:0,y:0,width:1,height:1};constructor(e,t){let{element:n}=this;n.hidden=!0,Tt(n,({offsetX:r,offsetY:i})=>{let{x:s,y:a,width:l,height:c}=this.#o;e(M((r-s)/l,0,1),M((i-a)/c,0,1))}),t.addEventListener("abort",()=>Object.assign(this.#e,{width:0}))}paint(e){let{camera:t,scene:n,searchMatches:r}=e.pane,{layout:i}=n,{area:s}=t,[a,l]=[s.x+s.width,s.y+s.height],h=Math.max(s.x,s.y,i.width-a,i.height-l)<8||!t.hasMinimap;if(this.element.hidden!==h&&(this.element.hidden=h),h)return;let{context:u,theme:p,overlay:f,trace:w}=e,m=t.minimapWidth,g=[i,p,f,r,w,m,t.height];Se(g,this.#t)||(this.#t=g,this.#n(e,i,m,t.height));let b=t.width-m;u.drawImage(this.#e,b,0,m,t.height);let y=this.#o,[T,v]=[y.width/i.width,y.height/i.height],C=O=>b+M(y.x+O*T,1.5,m-.5),P=O=>M(y.y+O*v,.5,t.height-3.5),[se,te]=[C(s.x),P(s.y)],S=[se,te,C(a)-se,Math.max(P(l)-te,3)];u.fillStyle=`${p.accent}14`,u.fillRect(...S),u.strokeStyle=`${p.accent}99`,u.strokeRect(...S),u.fillStyle=p.accent;for(let{y:O,height:D}of e.highlights.minimapMarks)u.fillRect(b+1,y.y+(O+D/2)*v-1,m,2)}#n(e,t,n,r){let i=this.#e;Object.assign(i,{width:n*devicePixelRatio,height:r*devicePixelRatio}),this.element.style.width=`${n}px`;let s=Gt(i);s.scale(devicePixelRatio,devicePixelRatio),s.fillStyle=e.theme.panel,s.fillRect(0,0,n,r),s.fillStyle=e.theme.rule,s.fillRect(0,0,1,r);let a=(n-2*Ce)/t.width,l=Math.min((r-2*Ce)/t.height,.35);this.#o={x:Ce,y:Ce,width:t.width*a,height:t.height*l},s.transform(a,0,0,l,Ce,Ce);let{blocks:c}=It(t,0,t.height,3*l);_t(e,s,c,{width:1/a,height:1/l})}};var ar=160,Ns=.05,zt=4.5;function lr(o){let{context:e,theme:t,highlights:n}=o,{camera:r,selection:i}=o.pane,s=e.canvas.width/r.width;e.setTransform(s,0,0,s,0,0),e.fillStyle=t.canvas,e.fillRect(0,0,r.width+1,r.height+1),e.translate(Math.round(r.x),Math.round(r.y)),e.scale(r.scale,r.scale),e.textBaseline="middle",e.textRendering="geometricPrecision";let a=new bt(o),l=r.scale<.3,c=l?Rs(o,a):Gs(o,a),h=a.writeShapes();for(let u of c)(n.selected.has(u.box)||n.shownAs.has(u.box))&&!i.target.tensor&&cr(o,u);return e.setTransform(s,0,0,s,0,0),l&&sr(o,c),h}function Gs(o,e){let{scene:t,camera:n,graph:r,searchMatches:i}=o.pane,{x:s,y:a,width:l,height:c}=n.area,h=t.within({x:s-ar,y:a,width:l+ar,height:c});e.add(t.placedRoot);for(let u of h)u.layout&&(o.fadeFor(u.box),or(o,u),e.add(u));e.stroke();for(let u of h)u.layout||(o.fadeFor(u.box),i.has(u.box)&&$s(o,u),nr(o,u));return r.delegates&&Is(o,[t.placedRoot,...h]),o.context.globalAlpha=1,h}function Rs(o,e){let{scene:t,camera:n,selection:r}=o.pane,{area:i,scale:s}=n,{groups:a,blocks:l}=It(t.layout,i.y,i.y+i.height,s);if(ir(o,a),s>=Ns){for(let c of[t.placedRoot,...a])e.add(c);e.stroke()}_t(o,o.context,l,{width:1/s,height:1/s});for(let c of l)c.layout&&r.incoming.boxes.has(c.box)&&cr(o,c);return[...a,...l]}function cr(o,e){let{context:t,theme:n}=o,r=1/Math.min(o.pane.camera.scale,1);t.lineWidth=7*r,o.roundRect(e,Je(e),"",`${n.accent}2e`),t.lineWidth=2*r,o.highlights.selected.has(e.box)||t.setLineDash([5*r,3*r]),o.roundRect(e,Je(e),"",n.accent),t.setLineDash([]),t.lineWidth=1}function $s(o,e){let t=e.height+(e.box.plan?3:0);o.context.lineWidth=7,o.roundRect({...e,height:t},Je(e),"",o.theme.found),o.context.lineWidth=1}function Is(o,e){let{context:t,theme:n}=o;Object.assign(t,{fillStyle:n.text,strokeStyle:n.canvas});for(let r of e)for(let i of ut(r)){let[s,a]=[r.x+i.x,r.y+i.y];o.fadeFor(i.edge.source),t.beginPath(),t.moveTo(s-zt,a),t.lineTo(s,a-zt),t.lineTo(s+zt,a),t.lineTo(s,a+zt),t.closePath(),t.fill(),t.stroke()}}var _s={width:0,height:0,entries:[],exits:[],children:[],edges:[]},Ze=class{constructor(e,t){this.root=e;this.#o=new Oo(t),this.#e.add(e)}root;#e=new Set;#t=new Map;#o;get open(){return this.#e}get layout(){return this.#n(this.root)??_s}get placedRoot(){let{root:e,layout:t}=this;return{box:e,layout:t,x:0,y:0,width:t.width,height:t.height}}setOpen(e,t){if(!(!e.plan||e===this.root||this.#e.has(e)===t)){t?this.#e.add(e):this.#e.delete(e);for(let n of $(e))this.#t.delete(n)}}reveal(e){for(let t of $(e))this.setOpen(t,!0)}locate(e){let t=X(e,this.#e),n={x:0,y:0,width:this.layout.width,height:this.layout.height};for(let r of[...$(t).reverse(),t]){let s=(r.parent&&this.#n(r.parent))?.children.find(a=>a.box===r);s&&(n={...s,x:n.x+s.x,y:n.y+s.y})}return n}within(e){let t=[],n=(r,i,s)=>{let a=e&&{...e,x:e.x-i,y:e.y-s};for(let l of r.children)a&&!Pe(l,a)||(t.push({...l,x:i+l.x,y:s+l.y}),l.layout&&n(l.layout,i+l.x,s+l.y))};return n(this.layout,0,0),t}closedWithin(e){return this.within(e).filter(t=>!t.layout)}#n(e){if(!e.plan||!this.#e.has(e))return;let{plan:t}=e;return R(this.#t,e,()=>{let n=e.children.map(r=>this.#n(r));return this.#o.layOut(e,t,n)})}},Oo=class{constructor(e){this.sizes=e}sizes;#e=new Map;layOut(e,t,n){let r=R(this.#e,t,()=>new Map),i=this.#t(e,n),s=r.get(i);if(s)return Hs(s,e,n);let a=Qn(e,t,n,this.sizes);return r.set(i,a),a}#t(e,t){let n=e.children.map((r,i)=>{let s=t[i];if(s)return`${s.width} ${s.height} ${s.entries} ${s.exits}`;let{width:a,height:l,aside:c}=this.sizes.closed(r);return`${r.kind} ${a} ${l} ${c}`});return`${!e.parent} ${this.sizes.title(e)};${n.join(";")}`}};function Hs(o,e,t){let n=o.children.map(({x:i,y:s,width:a,height:l},c)=>({box:x(e.children,c),layout:t[c],x:i,y:s,width:a,height:l})),r=o.edges.map(({wire:i,net:s,target:a,x1:l,y1:c,top:h,bottom:u,x2:p,y2:f})=>{let w=x(e.nets,s),m=a&&e.children[i[2]];return{wire:i,net:s,source:w,target:m,x1:l,y1:c,x2:p,top:h,bottom:u,y2:f}});return{...o,children:n,edges:r}}var pe=.85,zs=.6,Ds=1.25,z=8,Dt=80,Wt=class{x=0;y=0;scale=1;width=0;height=0;hasMinimap=!1;get minimapWidth(){return this.hasMinimap?this.width<480?26:56:0}get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:t,width:n,height:r}){let i=this.scale;return{x:(e-this.x)/i,y:(t-this.y)/i,width:n/i,height:r/i}}toCanvas({x:e,y:t,width:n,height:r}){let i=this.scale;return{x:e*i+this.x,y:t*i+this.y,width:n*i,height:r*i}}fit(e){this.showTop(e,this.#e(e))}zoomTo(e){this.scale=this.#e({width:e.width+60,height:e.height+40}),this.centre(e)}get pose(){return[(this.width/2-this.x)/this.scale,-this.y/this.scale,this.scale]}set pose([e,t,n]){Object.assign(this,{x:this.width/2-e*n,y:-t*n,scale:n})}isVisible(e){return Pe(e,this.area)}fitReadably(e){let t=this.#e(e);if(t>pe*.85){this.showTop(e,t);return}let n=(this.width-this.minimapWidth-2*z)/e.width,r=n>=zs?Math.min(n,pe):pe;this.showTop(e,r)}zoom(e,t,n,r){let i=M(this.scale*e,Math.min(this.#e(r),this.scale,.3),4);this.rescale(i,t,n)}rescale(e,t,n){this.x=t-(t-this.x)*e/this.scale,this.y=n-(n-this.y)*e/this.scale,this.scale=e}drag(e,t,n){this.x=M(this.x+e,Dt-n.width*this.scale,this.width-Dt),this.y=M(this.y+t,Dt-n.height*this.scale,this.height-Dt)}scroll(e,t,n){let r=(a,l,c,h)=>M(a-l,Math.min(a,c-z-h*this.scale),Math.max(a,z)),{x:i,y:s}=this;return this.x=r(i,e,this.width-this.minimapWidth,n.width),this.y=r(s,t,this.height,n.height),i!==this.x||s!==this.y}centre(e){let{x:t,y:n,width:r,height:i}=this.toCanvas(e);this.x+=(this.width-r)/2-t,this.y+=Math.max((this.height-i)/2,2*z)-n}show(e){let{x:t,y:n}=this,r=this.toCanvas(e),i=r.height>this.height?4*z:r.height;this.centre(e),r.x>=0&&r.x+r.width<=this.width-this.minimapWidth&&(this.x=t),r.y>=0&&r.y+i<=this.height&&(this.y=n)}scrollIntoView(e){let{x:t,y:n,width:r,height:i}=this.toCanvas(e),s=this.width-this.minimapWidth-z-r;s>z&&(this.x+=M(t,z,s)-t),this.y+=M(n,z,this.height-z-i)-n}trimMargins(e){let t=(s,a,l)=>l+2*z<=a?(a-l)/2:M(s,a-z-l,z),n=e.width*this.scale,r=e.height*this.scale,i=r>this.height||n>this.width;this.x=t(this.x,this.width-(i?this.minimapWidth:0),n),this.y=t(this.y,this.height,r)}showTop(e,t){this.scale=t,this.x=Math.max(z,(this.width-e.width*t)/2),this.y=Math.max(z,(this.height-e.height*t)/2)}#e({width:e,height:t}){let[n,r]=[this.width-2*z,this.height-2*z];return M(Math.min(n/e,r/t),1e-6,Ds)}};var Ws=.7,js=16,Fs=40,Vs=o=>o.kind==="module",Ao=o=>`${o.kind} ${o.type.split(" + ").at(-1)}`;function hr(o,e,t){let n=i=>i.kind!=="range"&&i.ops>o.root.ops*Ws&&!!i.plan;for(let i=o.root.children.find(n);i;i=i.children.find(n))o.setOpen(i,!0);let r=new Set;for(let i=0;i<Fs;i++){let s=[...o.open].flatMap(f=>f.children).filter(f=>f.plan&&!o.open.has(f)),a=s.filter(f=>f.kind==="range"),l=new Set(a.flatMap(f=>f.children.filter(Vs).map(Ao))),c=s.filter(f=>!r.has(f)&&!l.has(Ao(f))),h=[...N(c,Ao).values()],u=f=>f.reduce((w,m)=>w+m.ops,0),p=h.sort((f,w)=>u(w)-u(f))[0];if(!p)return;for(let f of p)o.setOpen(f,!0);if(!(o.root.ops<=js)&&!(o.layout.width<=e&&o.layout.height<=t))for(let f of p)o.setOpen(f,!1),r.add(f)}}var Ks=8,jt=class{constructor(e){this.pane=e}pane;movedByUser=!1;get state(){let{graph:e,scene:t}=this.pane,n=e.boxes.flatMap((i,s)=>t.open.has(i)?s:[]),r=this.pane.selection.target.nodes[0]?.id??null;return{open:n,pose:this.movedByUser?this.pane.camera.pose:null,subject:r}}set state({open:e,pose:t}){let{graph:n,scene:r}=this.pane,i=new Set(e);for(let[s,a]of n.boxes.entries())r.setOpen(a,i.has(s));t?this.userCamera().pose=t:this.showTop()}userCamera(){return this.movedByUser=!0,this.pane.surface.repaint(),this.pane.camera}resetGroups(){let{scene:e,camera:t}=this.pane;for(let r of[...e.open])e.setOpen(r,!1);let n=r=>r/pe-20;hr(e,n(t.width),n(t.height))}showTop(e){let{camera:t,scene:n,graph:r,surface:i}=this.pane;this.movedByUser=!1,e?t.showTop(n.layout,e):t.fitReadably(n.layout);let[s]=r.root.children;s&&t.show(n.locate(s)),t.trimMargins(n.layout),i.repaint()}reveal(e){let{scene:t}=this.pane,[n]=e,r=t.open.size,i=e.length>Ks?e.slice(0,1):e;for(let c of i)t.reveal(c);if(!n||!this.pane.camera.width)return;let s=this.userCamera();this.#e();let{x:a,y:l}=s;t.open.size===r&&s.scale>=pe/2?s.show(t.locate(n)):(s.scale<pe*.85&&(s.scale=pe),s.centre(t.locate(n))),(a!==s.x||l!==s.y)&&s.trimMargins(t.layout)}setOpen(e,t){let{scene:n}=this.pane;this.#e(),this.changeLayout(()=>n.setOpen(e,t),e),t?this.userCamera().scrollIntoView(n.locate(e)):(this.userCamera().show(n.locate(e)),this.pane.camera.trimMargins(n.layout))}changeLayout(e,t){let{pane:n}=this,{camera:r}=n,i=r.width?t??this.#o():void 0,s=i&&n.scene.locate(i);if(e(),n.surface.repaint(),!i||!s)return;let a=n.scene.locate(i);r.x+=(s.x+s.width/2-a.x-a.width/2)*r.scale,r.y+=(s.y-a.y)*r.scale}zoomCentre(){let{camera:e}=this.pane,t=this.#t(),n=t?this.pane.scene.locate(t):e.area,{x:r,y:i,width:s,height:a}=e.toCanvas(n);return{x:M(r+s/2,0,e.width),y:M(i+a/2,0,e.height)}}rescale(e){let{camera:t}=this.pane;if(t.scale===e||!t.width)return;let{x:n,y:r}=this.zoomCentre();this.userCamera().rescale(e,n,r),t.trimMargins(this.pane.scene.layout)}zoomToNeighbours(){let{scene:e,selection:t}=this.pane,[n]=t.subjects;if(!n)return;e.reveal(n);let r=[...ce(n,"upstream"),...ce(n,"downstream")];this.userCamera().zoomTo(fn([n,...r].map(i=>e.locate(i))))}jump(e,t){let{scene:n}=this.pane,{layout:r}=n,i=this.userCamera(),s=e*r.width;i.centre({x:s,y:t*r.height,width:0,height:0});let a=n.closedWithin({...i.area,x:0,width:r.width}),[l]=a.sort((c,h)=>Math.abs(c.x-s)-Math.abs(h.x-s));l&&i.show({...l,y:t*r.height,height:0}),i.trimMargins(r)}resized(e){let{camera:t,scene:n,selection:r}=this.pane;if(!this.movedByUser)return;t.x+=(t.width-e.width*t.scale)/2;let i=r.subjects[0]&&n.locate(r.subjects[0]);i&&i.y>=e.y&&i.y<=e.y+e.height&&!r.target.group&&t.show(i)}breadcrumbs(){let{scene:e,camera:t}=this.pane,{area:n}=t,r=this.#t(),i={...n,y:n.y+n.height/2,height:0},s=r?X(r,e.open):e.within(i).findLast(a=>a.layout&&a.y<n.y)?.box;return s?[...$(s).reverse().slice(1),s]:[]}#e(){this.pane.camera.height=this.pane.surface.element.clientHeight||this.pane.camera.height}#t(){let[e]=this.pane.selection.subjects;return e&&this.pane.camera.isVisible(this.pane.scene.locate(e))?e:void 0}#o(){let{area:e}=this.pane.camera,t={...e,y:e.y+e.height/2,height:100};return this.#t()??this.pane.scene.closedWithin(t)[0]?.box}};var qs=100,Oe=class{constructor(e={nodes:[]}){this.target=e;let t=L(e.nodes.flatMap(r=>r.box??[]));this.selected=new Set(t),this.subjects=e.group?[e.group]:t;let n=t.flatMap(r=>r.reads);this.incoming=new je(new Set(t.flatMap(U)),new Set(n)),e.direction&&this.subjects.length&&(this.trace=dn(this.subjects,e.direction))}target;selected;subjects;incoming;trace;#e=new WeakMap;highlightsIn(e){return R(this.#e,e.layout,()=>{let t=new Set([...this.selected,...this.subjects]),n=new Set([...t].map(s=>X(s,e.open))),r=Math.ceil(n.size/qs),i=[...n].filter((s,a)=>a%r===0&&!e.open.has(s));return{selected:t,shownAs:n,minimapMarks:i.map(s=>e.locate(s))}})}get empty(){return!this.target.nodes.length&&!this.target.group}};var Ft=class{constructor(e,t){this.graph=e;this.options=t;let{signal:n}=t,r=i=>{if(!i.width)return t.onFirstSize();this.navigator.resized(this.camera.toScene({x:0,y:0,...i})),t.onResize()};this.surface=new Nt(r,()=>this.#o(),n,this.camera),this.navigator=new jt(this),this.labels=this.#t(),this.scene=new Ze(e.root,this.labels),this.#e=new Ht((i,s)=>this.navigator.jump(i,s),n),this.surface.canvas.ariaLabel=`Graph of ${e.name}. Press ? for its keys.`,this.surface.element.append(this.#e.element),this.element=d("section",{class:"ow-pane"},this.surface.element)}graph;options;element;camera=new Wt;surface;navigator;scene;overlays={captioned:[],listed:[]};selection=new Oe;searchHits=[];shapes=[];theme=He.light;hovered;searchMatches=new Set;labels;#e;setStyle(e,t){this.theme=e,this.camera.hasMinimap=t,this.surface.repaint()}setOverlays(e){let t=({colour:r,captioned:i})=>[r,...i],n=Se(t(this.overlays),t(e));this.overlays=e,this.surface.repaint(),!n&&this.navigator.changeLayout(()=>{let{open:r}=this.scene;this.labels=this.#t(),this.scene=new Ze(this.graph.root,this.labels);for(let i of r)this.scene.setOpen(i,!0)})}setSelection(e){this.selection=e,this.surface.repaint()}setSearchHits(e){this.searchHits=e,this.searchMatches=ct(e.flatMap(t=>t.box??[])),this.surface.repaint()}hitTest(e,t){let{camera:n,scene:r}=this,i=n.toScene({x:e,y:t,width:0,height:0}),s=r.within(i),a=s.at(-1),l=a?.layout?Co(a,this.labels.title(a.box),n.area.x):0,c=a?.box.plan?i.x-a.x-l:-1,h=c>=0&&c<H+we;if(a&&!a.layout)return{placed:a,onChevron:h};let u=a&&i.y<=a.y+Ye,p=n.scale<.55/2?[]:[r.placedRoot,...s],f=kn(p,i.x,i.y,(u?2:5)/n.scale);return f?{tensor:f}:u?{placed:a,onChevron:h}:{}}hover({placed:e,tensor:t}){let{canvas:n}=this.surface,r=e?.box;n.style.cursor=r||t?"pointer":"",!(r&&r===this.hovered)&&(r?n.title=zn(r,this.overlays):n.title=t?Dn(t):"",r!==this.hovered&&this.surface.repaint(),this.hovered=r)}#t(){return new mt((e,t)=>this.surface.measure(e,t),this.overlays)}#o(){let e=new xt(this);this.shapes=lr(e),this.#e.paint(e),this.options.onPaint()}};var Vt=class{constructor(e,t,n,r){this.sheet=e;this.paneGroup=t;this.store=n;this.events=r;this.activePane=x(t.panes,0)}sheet;paneGroup;store;events;overlaySet;activePane;#e;#t="";get direction(){return this.#e}get selection(){let{panes:e}=this.paneGroup,t=e.map(n=>n.selection.target.nodes.map(r=>r.id));return{pane:e.indexOf(this.activePane),ids:t}}readFromModel(){let{store:e}=this,{panes:t}=this.paneGroup,n=e.get("_selection")??{pane:0,ids:[e.get("selected")??[]]};if(JSON.stringify(n.ids)===this.#t)return;let r=t.map((s,a)=>dr(s,n.ids[a]??[])),i=t.filter((s,a)=>!Se(s.selection.target.nodes,x(r,a)));this.activePane=t[n.pane]??this.activePane,this.#t=JSON.stringify(n.ids),this.#o(r.map(s=>({nodes:s}))),this.reveal(this.paneGroup.linked?t:i),this.events.onSelect(n)}selectIds(e,t){let n=x(this.paneGroup.panes,e);this.select(n,L(dr(n,t)))}select(e,t,n){let{panes:r,linked:i}=this.paneGroup;this.activePane=e;let s=r.map(h=>{if(h===e)return{nodes:t,tensor:n};if(!i)return h.selection.target;let u=L(t.flatMap(this.#n(e,h))),p=u[0]?.box;return{nodes:u,tensor:n&&p&&{source:p,result:n.result}}}),a=s.map(({nodes:h})=>h.map(u=>u.id)),l={pane:r.indexOf(e),ids:a};this.#t=JSON.stringify(a),this.#o(s),this.reveal(r.filter(h=>h===e?!n:i));let c=this.store.get("_selection");this.store.set(c?{_selection:l}:{selected:x(a,0)}),this.events.onSelect(l)}inspect(e,t){let{paneGroup:n}=this;this.activePane=e;let r=n.panes.map(i=>{let{target:s}=i.selection;return i===e?{nodes:s.nodes,group:t}:n.linked?{nodes:s.nodes,group:n.matchingGroups(t,i)[0]}:s});this.#o(r)}visit(e,t){if(t.node){this.select(e,[t.node]);return}this.inspect(e,t),this.reveal(this.paneGroup.panes.filter(n=>n.selection.target.group))}toggleTrace(e){this.#e=e===this.#e?void 0:e,this.#o(this.paneGroup.panes.map(t=>t.selection.target))}revealNodes(){let{panes:e}=this.paneGroup;this.#o(e.map(t=>({nodes:t.selection.target.nodes}))),this.reveal(e)}reveal(e){let{camera:t}=this.activePane,n=t.scale;for(let i of e)i.navigator.reveal(i.selection.subjects);let r=e.find(i=>i.camera.scale!==n);this.paneGroup.copyScale(t.scale===n&&r?r:this.activePane)}#o(e){e.every(({nodes:t,group:n})=>!t.length&&!n)&&(this.#e=void 0),this.paneGroup.panes.forEach((t,n)=>{t.setSelection(new Oe({...x(e,n),direction:this.#e}))}),this.events.onTargetsChange()}#n(e,t){let n=this.store.get("sync"),[r,i]=[this.paneGroup.panes.indexOf(e),this.paneGroup.panes.indexOf(t)];if(n==="id")return Xs(t.graph);if(!Array.isArray(n))return Us(x(x(this.sheet.counterparts,r),i),t.graph);let[s,a]=n;return Ys(a,this.overlaySet?.overlay(r,s),this.overlaySet?.overlay(i,s))}};function dr({graph:o},e){return e.flatMap(t=>o.byId.get(t)??[])}function Us(o,e){return t=>x(o,t.index).map(n=>x(e.nodes,n))}function Xs(o){return e=>[o.byId.get(e.id)??[]].flat()}function Ys(o,e,t){let n=a=>a?[...a.byNode.values()].flatMap(l=>ge(a,l,[o]).map(([,c])=>({node:l.node,text:c}))):[],r=N(n(t),({text:a})=>a),i=N(n(e),({node:a})=>a),s=N(n(e),({node:a})=>a.box?.node);return a=>(i.get(a)??s.get(a)??[]).flatMap(({text:l})=>r.get(l)??[]).map(l=>l.node)}var Js=250,Kt=class{constructor(e,t){this.sheet=e;this.options=t;let{store:n,signal:r}=t;this.#r=lt(()=>this.save(),Js,r),le(this.element,()=>this.#o.fitTo(this.element.clientWidth),r);let i=e.panes.map(l=>this.#s(cn(l)));this.panes=i,this.overlaySet=new Ve([],[],[]),this.paneGroup=new At(i),this.selector=new Vt(e,this.paneGroup,n,{onTargetsChange:()=>this.#h(),onSelect:l=>this.element.dispatchEvent(new CustomEvent("ow-select",{bubbles:!0,detail:l}))}),this.#e=new Ot(this),this.#t=new vt(this),this.#o=new St(this),this.toolbar=new Lt(this);for(let l of i)Fn(this,l);let s=d("div",{class:"ow-panes"},...i.map(l=>l.element)),a=e.notes.join(" ");this.element.classList.toggle("ow-several",i.length>1),this.element.append(this.toolbar.element,...e.leads.flatMap((l,c)=>l?$n(this,x(i,c),l):[]),this.#o.element,d("div",{class:"ow-body"},s,this.#e.element),this.#t.element,a&&d("p",{class:"ow-notes",title:a},a),this.toolbar.help.element),n.watch(["sync"],()=>this.#c(),r),n.watch(["selected","_selection"],()=>this.selector.readFromModel(),r),Pn(n,"_reveals",()=>this.selector.revealNodes(),r),n.watch(["colour_by","_shown"],()=>this.#d(),r)}sheet;options;element=d("div",{class:"ow-viewer ow-fill"});panes;paneGroup;selector;toolbar;overlaySet;#e;#t;#o;#n=0;#i="";#r;setOverlays(e,t){let n=this.panes.map(r=>r.graph);this.selector.overlaySet=this.overlaySet=new Ve(n,e,t),this.#d()}setStyle(e,{noMinimap:t,noPanel:n}){for(let r of this.panes)r.setStyle(e,!t);this.#e.element.hidden=!!n}showPane(e){this.selector.activePane=e,this.#h()}save(){let{store:e}=this.options;if(this.#n<this.panes.length)return;let t=this.panes.map(n=>n.navigator.state);JSON.stringify(t)!==this.#i&&(this.#i=JSON.stringify(t),e.saveState({panes:{...e.get("_state").panes,[this.sheet.method]:t}}))}#s(e){let t=new yt(e,r=>{r.parent?this.selector.visit(n,r):this.paneGroup.fit([n])}),n=new Ft(e,{signal:this.options.signal,onFirstSize:()=>{this.#n++,this.#n===this.panes.length&&this.#l()},onResize:()=>this.#a(),onPaint:()=>{t.show(n.navigator.breadcrumbs()),this.#r()}});return n.element.prepend(t.element),n}#a(){this.#n<this.panes.length||this.paneGroup.showTop(this.panes.filter(e=>!e.navigator.movedByUser))}#l(){let{panes:e,paneGroup:t,options:n}=this,r=n.store.get("_state").panes?.[this.sheet.method];e.forEach((i,s)=>{r?.[s]&&(i.navigator.state=r[s])}),r?this.#a():t.reset(),this.selector.reveal(e.filter((i,s)=>r?.[s]?.subject!==i.navigator.state.subject)),this.#i=JSON.stringify(e.map(i=>i.navigator.state));for(let i of e)i.surface.paintNow();n.onReady()}#c(){let{paneGroup:e,selector:t}=this;e.linked=this.options.store.get("sync")!=="off",e.copyScale(t.activePane),this.toolbar.update()}#d(){let{store:e}=this.options;for(let[t,n]of this.panes.entries())n.setOverlays(this.overlaySet.shownIn(t,e.get("colour_by"),e.get("_shown")));this.#a(),this.#t.showLegend(),this.toolbar.update(),this.#h()}#h(){let e=this.panes.some(t=>!t.selection.empty);this.element.classList.toggle("ow-selecting",e),this.#o.update(),this.#e.update(),this.#t.showActions(e),this.toolbar.changes.update()}};var ur=`/* The parts that \`nameElement\` makes. The path shrinks first, and the end never does. */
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
`;var pr=`/* Rules for all views but the table. Views share a document, so overrides must be more specific. */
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
`;var fr=`.ow-details {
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

/* In a narrow view, the panel goes below the main area. */
@container (max-width: 680px) {
  .ow-body {
    flex-direction: column;
  }
  .ow-view .ow-details {
    width: auto;
    height: 33%;
    border-top: 1px solid var(--ow-rule);
    border-left: 0;
  }
}
`;var mr=`.ow-body {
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
/* The direction is right to left, so that the ellipsis replaces the start of the path. */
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
`;var gr=`.ow-toolbar {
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
`;var wr=`.ow-view .ow-help {
  position: absolute;
  inset: 0;
  z-index: 3;
  display: flex;
  align-items: center;
  justify-content: center;
  padding: 12px;
  outline: none;
  background: #0005;
}
.ow-help > div {
  position: relative;
  box-sizing: border-box;
  width: 780px;
  max-height: 100%;
  overflow: auto;
  padding: 16px 20px 6px;
  border: 1px solid var(--ow-rule);
  border-radius: 8px;
  background: var(--ow-canvas);
}
.ow-help > div > div {
  columns: 2 320px;
}
.ow-help .ow-icon {
  position: absolute;
  top: 8px;
  right: 8px;
}
.ow-help section {
  padding-bottom: 12px;
  break-inside: avoid;
}
.ow-help h4 {
  margin: 0 0 4px;
}
.ow-help dl {
  display: grid;
  grid-template-columns: 92px 1fr;
  align-items: baseline;
  gap: 3px 8px;
  margin: 0;
}
.ow-help dt {
  display: flex;
  gap: 3px;
}
.ow-help dd {
  margin: 0;
}
`;var xr=`.ow-lead {
  flex: none;
  border-bottom: 1px solid var(--ow-rule);
}
.ow-view .ow-lead summary {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 4px 12px 4px 8px;
  white-space: nowrap;
  cursor: pointer;
}

.ow-lead summary > *,
.ow-lead li > * {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.ow-lead summary .ow-muted {
  flex: 1;
}
.ow-lead:not([open]) summary svg {
  rotate: -90deg;
}
.ow-meter {
  display: flex;
  flex: none;
  width: 64px;
  height: 8px;
  border-radius: 2px;
  background: var(--ow-rule);
}
.ow-meter i {
  background: var(--ow-5);
}
.ow-view .ow-lead ol {
  display: grid;
  grid-template-columns: fit-content(40%) max-content minmax(0, 1fr);
  gap: 0 14px;
  /* The list ends in half a row, which shows that it scrolls. */
  max-height: 63px;
  margin: 0 0 4px;
  padding: 0 12px 0 32px;
  overflow-y: auto;
  line-height: 18px;
  grid-auto-rows: 18px;
}
.ow-lead li {
  display: contents;
}
.ow-lead li > :nth-child(2) {
  text-align: right;
}
.ow-view .ow-lead p {
  margin: 0;
  padding: 0 12px 4px 32px;
  font-size: 11px;
}
/* In a narrow view, the tally and each op's reason get a line of their own. */
@container (max-width: 760px) {
  .ow-view .ow-lead summary {
    flex-wrap: wrap;
    row-gap: 0;
  }
  .ow-lead summary > strong {
    flex: 1 1 0;
    white-space: normal;
  }
  .ow-lead summary .ow-muted {
    flex-basis: 100%;
    padding-left: 24px;
    white-space: normal;
  }
}
@container (max-width: 560px) {
  .ow-view .ow-lead ol {
    grid-template-columns: minmax(0, 1fr) max-content;
  }
  .ow-lead li > :nth-child(3) {
    grid-column: 1 / -1;
  }
}
.ow-legend .ow-peers {
  gap: 1px;
}
.ow-legend .ow-crossing {
  width: 7px;
  height: 7px;
  border-radius: 0;
  background: var(--ow-text);
  rotate: 45deg;
}
`;var br=`.ow-viewer {
  position: relative;
}

/* With several panes, the panel goes below the graphs. There, it shows only with a selection. */
.ow-several .ow-body {
  flex-direction: column;
}
.ow-several .ow-details {
  display: none;
  width: auto;
  /* The height is fixed, so that the panes do not move when the selection changes. */
  height: 33%;
  border-top: 1px solid var(--ow-rule);
  border-left: 0;
}
/* Each column starts under its pane. The first is narrower, to leave room for the labels. */
.ow-several .ow-details th[scope="col"] + th {
  width: calc(100% / var(--ow-stages));
}
@container (max-width: 760px) {
  .ow-viewer .ow-body {
    flex-direction: column;
  }
  .ow-viewer .ow-details {
    display: none;
    width: auto;
    height: 33%;
    border-top: 1px solid var(--ow-rule);
    border-left: 0;
  }
  /* A column under its pane would leave the first no room, so all columns are equal. */
  .ow-several .ow-details th[scope="col"] + th {
    width: auto;
  }
  .ow-several .ow-details th[scope="row"] {
    width: 84px;
  }
  .ow-view .ow-viewer .ow-search {
    flex-basis: 80px;
  }
}
@container (max-width: 680px) {
  .ow-action span {
    display: none;
  }
}
/* The toolbar keeps to two rows. */
@container (max-width: 480px) {
  .ow-viewer .ow-toolbar {
    column-gap: 4px;
  }
  .ow-viewer .ow-cluster > select {
    max-width: 110px;
  }
  .ow-viewer .ow-icon {
    padding-inline: 3px;
  }
}
.ow-viewer.ow-selecting .ow-details {
  display: flex;
}

/* Stages that do not fit side by side lie on top of each other, so that each keeps its size. */
.ow-one-stage .ow-panes {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}
.ow-one-stage .ow-pane {
  grid-area: 1 / 1;
}
.ow-one-stage .ow-behind {
  visibility: hidden;
}
.ow-one-stage .ow-details tr:has(.ow-active:empty),
.ow-one-stage .ow-details :is(td, th[scope="col"]):not(.ow-active) {
  display: none;
}
.ow-stages {
  flex: none;
  padding: 3px 6px;
  border-bottom: 1px solid var(--ow-rule);
}
.ow-stages button {
  flex: 1 1 auto;
}

.ow-overview h4 {
  margin: 0;
  padding: 8px 12px 4px;
}
.ow-overview ul {
  margin: 0;
  padding: 0 12px 8px;
}
.ow-overview li {
  display: grid;
  grid-template-columns: 1fr 70px 36px;
  align-items: center;
  gap: 6px;
  padding: 2px 0;
  text-align: right;
}
.ow-overview .ow-link {
  color: inherit;
}
.ow-overview i {
  display: block;
  min-width: 2px;
  height: 6px;
  border-radius: 1px;
  background: var(--ow-border);
}

/* A graph inside a larger view has no frame of its own. */
.ow-view .ow-view {
  border: 0;
  border-radius: 0;
}
.ow-view .ow-view .ow-search {
  flex-basis: 100px;
}

/* The diagnosis and the debugger put a list beside their graph, or above it in a narrow view. */
.ow-beside-graph {
  display: flex;
}
.ow-beside-graph > .ow-view {
  flex: 1;
}
.ow-beside-graph > :not(.ow-view) {
  position: relative;
  width: var(--ow-list-width);
  border-right: 1px solid var(--ow-rule);
}
@container (max-width: 640px) {
  .ow-beside-graph {
    flex-direction: column;
  }
  .ow-beside-graph > .ow-view {
    flex: 1 0 auto;
  }
  .ow-beside-graph > :not(.ow-view) {
    width: auto;
    border-right: 0;
    border-bottom: 1px solid var(--ow-rule);
  }
}
`;var yr=pr+ur+gr+mr+fr+xr+br+wr;function No(o){return typeof o=="string"?ln(o):o}var qt=class{constructor(e,t,n,r){this.store=e;this.ownsWheel=t;this.signal=n;this.outer=r;let{element:i}=this;i.append(d("style",{},yr),this.#e,on(i,e,n)),at(i,n),this.#n=st(e,s=>this.#a(s),n),this.#i=Te(n),n.addEventListener("abort",()=>this.#t=void 0),Object.assign(i,{probe:()=>this.#t?.panes.map(En)??[],choose:(s,a)=>this.choose(s,a),reveal:()=>this.#t?.selector.revealNodes(),selection:()=>this.#t?.selector.selection}),this.loaded=this.#r().catch(s=>{throw this.#e.textContent=`The graph could not be shown: ${s}. Run the cell again.`,s})}store;ownsWheel;signal;outer;element=d("div",{class:"ow-view"});loaded;#e=d("p",{class:"ow-message"},"Loading the graph\u2026");#t;#o;#n;#i;choose(e,t){this.#t?.selector.selectIds(e,t)}save(){this.#t?.save()}async#r(){let{store:e,signal:t}=this,n=e.get("_layers"),[{sheets:r},i]=await Promise.all([No(e.get("_document")),No(n)]);if(t.aborted)return;let s=-1,a=()=>this.#t?.setOverlays(i.scales,x(i.sheets,s)),l=()=>{let h=r.findIndex(u=>u.method===e.get("method"));h!==s&&(s=h,this.#s(r,s),a())},c=async()=>{let h=e.get("_layers");if(h===n)return;n=h;let u=await No(h);h===n&&(i=u,a())};e.watch(["method"],l,t),e.watch(["_layers"],c,t)}#s(e,t){let{element:n,store:r,ownsWheel:i}=this,s=this.#t?.element??this.#e,a=s.matches(":focus-within");this.#t?.save(),delete n.dataset.owReady,this.#t=new Kt(x(e,t),{store:r,ownsWheel:i,signal:this.#i(),methods:e.map(l=>l.method).sort(),toggleFullscreen:()=>nn(n),toggleTheme:this.#n,onReady:()=>Object.assign(n.dataset,{owReady:"true"})}),s.replaceWith(this.#t.element),a&&n.querySelector("[aria-label=Method]")?.focus(),this.#o&&this.#a(this.#o)}#a(e){if(this.#t?.setStyle(e,this.store.get("_state")),e!==this.#o){this.#o=e;for(let t of[this.element,this.outer])t&&Uo(t,e)}}};var vr=async()=>({error:"This is a saved page. Open the view in its notebook to do this."});function Sr(o,e){let t=new Map,n=r=>{t.get(r.ticket)?.(r),t.delete(r.ticket)};return o.on("msg:custom",n),e.addEventListener("abort",()=>o.off("msg:custom",n)),r=>new Promise(i=>{let s=Math.random();t.set(s,i);try{o.send({...r,ticket:s})}catch{i({error:"The kernel is not running.  Run this cell again."})}})}var sa=400,aa=8e3,la="If the kernel was restarted, run this cell again.",K=class{element=d("p",{class:"ow-said",role:"status"});#e;#t=[];show(e,t=!1){this.element.textContent=e,this.element.classList.toggle("ow-failed",t)}async track(e){this.#e=e,this.#t.forEach(clearTimeout);let t=(s,a)=>window.setTimeout(()=>this.show(a),s),n=`Still working. Is a cell running? ${la}`;this.#t=[t(sa,"Working\u2026"),t(aa,n)];let{said:r,error:i}=await e;return e===this.#e&&(this.#t.forEach(clearTimeout),this.show(i??r??"",i!==void 0)),i===void 0}};var Mr=`.ow-plot {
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
`;var Tr=`/* Text boxes, buttons and status lines, for the tensor panel and the debugger. */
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
`;var Ut=class{#e=d("canvas",{role:"img","aria-label":"Heat map of the slice"});#t=d("div",{class:"ow-in-sight"});#o=d("span",{class:"ow-muted ow-truncate"});#n=d("div",{class:"ow-shades"});element=d("figure",{class:"ow-heat"},d("figcaption",{},d("strong",{},"Heat map"),this.#o),d("div",{class:"ow-tiles"},this.#e,this.#t),this.#n);#i;constructor(e){let t=this.#e;Tt(t,({clientX:n,clientY:r})=>{let{x:i,y:s,width:a,height:l}=t.getBoundingClientRect(),{rows:c=0,columns:h=0}=this.#i??{},u=(p,f)=>M(Math.floor(p*f),0,f-1);e(u((r-s)/l,c),u((n-i)/a,h))}),t.addEventListener("contextrestored",()=>this.#r())}#r=()=>{};show(e,t){this.#i=e;let{heat:n}=e;if(this.element.hidden=!n,!n)return;let[r,i]=n.shape,s=Array.from(atob(n.shades),h=>h.charCodeAt(0));this.#r=()=>{Object.assign(this.#e,{width:i,height:r});let h=t.map(Ie),u=Uint8ClampedArray.from(s.flatMap(p=>[...h[p]??[],255]));this.#e.getContext("2d")?.putImageData(new ImageData(u,i,r),0,0)},this.#r();let a=n.steps.some(h=>h>1),l=n.steps.map(_).join("\xD7");this.#o.textContent=`${_(e.rows)}\xD7${_(e.columns)}`,a&&(this.#o.textContent+=`, extremes of ${l}`),this.#o.title=a?`A tile shows the most extreme of ${l} values.`:"";let c=(h="",u="")=>d("i",{class:u,style:`background: ${h}`});if(this.#n.replaceChildren(),n.legend){let[h,u,p,f]=n.legend,w=t.slice(p,f+1),m=c(`linear-gradient(to right, ${[w[0],...w].join()})`,"ow-span");this.#n.append(h,m,u)}s.includes(Ro)&&this.#n.append(c(t[Ro]),"NaN"),s.includes(kr)&&this.#n.append(c(t[kr]),"\xB1\u221E")}outline({x:e,y:t,width:n,height:r}){let{rows:i=1,columns:s=1}=this.#i??{},a=(c,h)=>`${100*c/h}%`;this.#t.hidden=n>=s&&r>=i;let{style:l}=this.#t;Object.assign(l,{left:a(e,s),width:a(n,s)}),Object.assign(l,{top:a(t,i),height:a(r,i)})}},Go=125,kr=254,Ro=255;function $o(o){let[e,t,n]=o.dark?["#56b4e9","#f0854a","#f06bdc"]:["#0072b2","#d55e00","#b5179e"];return Array.from({length:256},(r,i)=>{if(i>2*Go)return i===Ro?o.text:n;let s=Math.abs(i/Go-1);return q(o.frame,i>Go?t:e,s)})}function da(o){return Math.abs(o=Math.round(o))>=1e21?o.toLocaleString("en").replace(/,/g,""):o.toString(10)}function Yt(o,e){if(!isFinite(o)||o===0)return null;var t=(o=e?o.toExponential(e-1):o.toExponential()).indexOf("e"),n=o.slice(0,t);return[n.length>1?n[0]+n.slice(2):n,+o.slice(t+1)]}function ua(o){return o=Yt(Math.abs(o)),o?o[1]:NaN}function pa(o,e){return function(t,n){for(var r=t.length,i=[],s=0,a=o[0],l=0;r>0&&a>0&&(l+a+1>n&&(a=Math.max(1,n-l)),i.push(t.substring(r-=a,r+a)),!((l+=a+1)>n));)a=o[s=(s+1)%o.length];return i.reverse().join(e)}}function fa(o){return function(e){return e.replace(/[0-9]/g,function(t){return o[+t]})}}var ma=/^(?:(.)?([<>=^]))?([+\-( ])?([$#])?(0)?(\d+)?(,)?(\.\d+)?(~)?([a-z%])?$/i;function Io(o){if(!(e=ma.exec(o)))throw new Error("invalid format: "+o);var e;return new _o({fill:e[1],align:e[2],sign:e[3],symbol:e[4],zero:e[5],width:e[6],comma:e[7],precision:e[8]&&e[8].slice(1),trim:e[9],type:e[10]})}Io.prototype=_o.prototype;function _o(o){this.fill=o.fill===void 0?" ":o.fill+"",this.align=o.align===void 0?">":o.align+"",this.sign=o.sign===void 0?"-":o.sign+"",this.symbol=o.symbol===void 0?"":o.symbol+"",this.zero=!!o.zero,this.width=o.width===void 0?void 0:+o.width,this.comma=!!o.comma,this.precision=o.precision===void 0?void 0:+o.precision,this.trim=!!o.trim,this.type=o.type===void 0?"":o.type+""}_o.prototype.toString=function(){return this.fill+this.align+this.sign+this.symbol+(this.zero?"0":"")+(this.width===void 0?"":Math.max(1,this.width|0))+(this.comma?",":"")+(this.precision===void 0?"":"."+Math.max(0,this.precision|0))+(this.trim?"~":"")+this.type};function ga(o){e:for(var e=o.length,t=1,n=-1,r;t<e;++t)switch(o[t]){case".":n=r=t;break;case"0":n===0&&(n=t),r=t;break;default:if(!+o[t])break e;n>0&&(n=0);break}return n>0?o.slice(0,n)+o.slice(r+1):o}var Jt;function wa(o,e){var t=Yt(o,e);if(!t)return Jt=void 0,o.toPrecision(e);var n=t[0],r=t[1],i=r-(Jt=Math.max(-8,Math.min(8,Math.floor(r/3)))*3)+1,s=n.length;return i===s?n:i>s?n+new Array(i-s+1).join("0"):i>0?n.slice(0,i)+"."+n.slice(i):"0."+new Array(1-i).join("0")+Yt(o,Math.max(0,e+i-1))[0]}function Er(o,e){var t=Yt(o,e);if(!t)return o+"";var n=t[0],r=t[1];return r<0?"0."+new Array(-r).join("0")+n:n.length>r+1?n.slice(0,r+1)+"."+n.slice(r+1):n+new Array(r-n.length+2).join("0")}var Pr={"%":(o,e)=>(o*100).toFixed(e),b:o=>Math.round(o).toString(2),c:o=>o+"",d:da,e:(o,e)=>o.toExponential(e),f:(o,e)=>o.toFixed(e),g:(o,e)=>o.toPrecision(e),o:o=>Math.round(o).toString(8),p:(o,e)=>Er(o*100,e),r:Er,s:wa,X:o=>Math.round(o).toString(16).toUpperCase(),x:o=>Math.round(o).toString(16)};function Br(o){return o}var Lr=Array.prototype.map,Cr=["y","z","a","f","p","n","\xB5","m","","k","M","G","T","P","E","Z","Y"];function xa(o){var e=o.grouping===void 0||o.thousands===void 0?Br:pa(Lr.call(o.grouping,Number),o.thousands+""),t=o.currency===void 0?"":o.currency[0]+"",n=o.currency===void 0?"":o.currency[1]+"",r=o.decimal===void 0?".":o.decimal+"",i=o.numerals===void 0?Br:fa(Lr.call(o.numerals,String)),s=o.percent===void 0?"%":o.percent+"",a=o.minus===void 0?"\u2212":o.minus+"",l=o.nan===void 0?"NaN":o.nan+"";function c(u,p){u=Io(u);var f=u.fill,w=u.align,m=u.sign,g=u.symbol,b=u.zero,y=u.width,T=u.comma,v=u.precision,C=u.trim,P=u.type;P==="n"?(T=!0,P="g"):Pr[P]||(v===void 0&&(v=12),C=!0,P="g"),(b||f==="0"&&w==="=")&&(b=!0,f="0",w="=");var se=(p&&p.prefix!==void 0?p.prefix:"")+(g==="$"?t:g==="#"&&/[boxX]/.test(P)?"0"+P.toLowerCase():""),te=(g==="$"?n:/[%p]/.test(P)?s:"")+(p&&p.suffix!==void 0?p.suffix:""),S=Pr[P],O=/[defgprs%]/.test(P);v=v===void 0?6:/[gprs]/.test(P)?Math.max(1,Math.min(21,v)):Math.max(0,Math.min(20,v));function D(E){var oe=se,F=te,Z,fe,ot;if(P==="c")F=S(E)+F,E="";else{E=+E;var nt=E<0||1/E<0;if(E=isNaN(E)?l:S(Math.abs(E),v),C&&(E=ga(E)),nt&&+E==0&&m!=="+"&&(nt=!1),oe=(nt?m==="("?m:a:m==="-"||m==="("?"":m)+oe,F=(P==="s"&&!isNaN(E)&&Jt!==void 0?Cr[8+Jt/3]:"")+F+(nt&&m==="("?")":""),O){for(Z=-1,fe=E.length;++Z<fe;)if(ot=E.charCodeAt(Z),48>ot||ot>57){F=(ot===46?r+E.slice(Z+1):E.slice(Z))+F,E=E.slice(0,Z);break}}}T&&!b&&(E=e(E,1/0));var rt=oe.length+E.length+F.length,ne=rt<y?new Array(y-rt+1).join(f):"";switch(T&&b&&(E=e(ne+E,ne.length?y-F.length:1/0),ne=""),w){case"<":E=oe+E+F+ne;break;case"=":E=oe+ne+E+F;break;case"^":E=ne.slice(0,rt=ne.length>>1)+oe+E+F+ne.slice(rt);break;default:E=ne+oe+E+F;break}return i(E)}return D.toString=function(){return u+""},D}function h(u,p){var f=Math.max(-8,Math.min(8,Math.floor(ua(p)/3)))*3,w=Math.pow(10,-f),m=c((u=Io(u),u.type="f",u),{suffix:Cr[8+f/3]});return function(g){return m(w*g)}}return{format:c,formatPrefix:h}}var Xt,Ho,ba;ya({thousands:",",grouping:[3],currency:["$",""]});function ya(o){return Xt=xa(o),Ho=Xt.format,ba=Xt.formatPrefix,Xt}function Zt(o,e){return o==null||e==null?NaN:o<e?-1:o>e?1:o>=e?0:NaN}function va(o,e){return o==null||e==null?NaN:e<o?-1:e>o?1:e>=o?0:NaN}function Or(o){let e,t,n;o.length!==2?(e=Zt,t=(a,l)=>Zt(o(a),l),n=(a,l)=>o(a)-l):(e=o===Zt||o===va?o:Sa,t=o,n=o);function r(a,l,c=0,h=a.length){if(c<h){if(e(l,l)!==0)return h;do{let u=c+h>>>1;t(a[u],l)<0?c=u+1:h=u}while(c<h)}return c}function i(a,l,c=0,h=a.length){if(c<h){if(e(l,l)!==0)return h;do{let u=c+h>>>1;t(a[u],l)<=0?c=u+1:h=u}while(c<h)}return c}function s(a,l,c=0,h=a.length){let u=r(a,l,c,h-1);return u>c&&n(a[u-1],l)>-n(a[u],l)?u-1:u}return{left:r,center:s,right:i}}function Sa(){return 0}function Ma(o){return o===null?NaN:+o}var Ar=Or(Zt),Zu=Ar.right,Qu=Ar.left,ep=Or(Ma).center;var tp=Nr(Gr),op=Nr(Ta);function Nr(o){return function(e,t,n=t){if(!((t=+t)>=0))throw new RangeError("invalid rx");if(!((n=+n)>=0))throw new RangeError("invalid ry");let{data:r,width:i,height:s}=e;if(!((i=Math.floor(i))>=0))throw new RangeError("invalid width");if(!((s=Math.floor(s!==void 0?s:r.length/i))>=0))throw new RangeError("invalid height");if(!i||!s||!t&&!n)return e;let a=t&&o(t),l=n&&o(n),c=r.slice();return a&&l?(Ae(a,c,r,i,s),Ae(a,r,c,i,s),Ae(a,c,r,i,s),Ne(l,r,c,i,s),Ne(l,c,r,i,s),Ne(l,r,c,i,s)):a?(Ae(a,r,c,i,s),Ae(a,c,r,i,s),Ae(a,r,c,i,s)):l&&(Ne(l,r,c,i,s),Ne(l,c,r,i,s),Ne(l,r,c,i,s)),e}}function Ae(o,e,t,n,r){for(let i=0,s=n*r;i<s;)o(e,t,i,i+=n,1)}function Ne(o,e,t,n,r){for(let i=0,s=n*r;i<n;++i)o(e,t,i,i+s,n)}function Ta(o){let e=Gr(o);return(t,n,r,i,s)=>{r<<=2,i<<=2,s<<=2,e(t,n,r+0,i+0,s),e(t,n,r+1,i+1,s),e(t,n,r+2,i+2,s),e(t,n,r+3,i+3,s)}}function Gr(o){let e=Math.floor(o);if(e===o)return ka(o);let t=o-e,n=2*o+1;return(r,i,s,a,l)=>{if(!((a-=l)>=s))return;let c=e*i[s],h=l*e,u=h+l;for(let p=s,f=s+h;p<f;p+=l)c+=i[Math.min(a,p)];for(let p=s,f=a;p<=f;p+=l)c+=i[Math.min(a,p+h)],r[p]=(c+t*(i[Math.max(s,p-u)]+i[Math.min(a,p+u)]))/n,c-=i[Math.max(s,p-h)]}}function ka(o){let e=2*o+1;return(t,n,r,i,s)=>{if(!((i-=s)>=r))return;let a=o*n[r],l=s*o;for(let c=r,h=r+l;c<h;c+=s)a+=n[Math.min(i,c)];for(let c=r,h=i;c<=h;c+=s)a+=n[Math.min(i,c+l)],t[c]=a/e,a-=n[Math.max(r,c-l)]}}var Ea=Array.prototype,np=Ea.slice;var Pa=Math.sqrt(50),Ba=Math.sqrt(10),La=Math.sqrt(2);function zo(o,e,t){let n=(e-o)/Math.max(0,t),r=Math.floor(Math.log10(n)),i=n/Math.pow(10,r),s=i>=Pa?10:i>=Ba?5:i>=La?2:1,a,l,c;return r<0?(c=Math.pow(10,-r)/s,a=Math.round(o*c),l=Math.round(e*c),a/c<o&&++a,l/c>e&&--l,c=-c):(c=Math.pow(10,r)*s,a=Math.round(o/c),l=Math.round(e/c),a*c<o&&++a,l*c>e&&--l),l<a&&.5<=t&&t<2?zo(o,e,t*2):[a,l,c]}function Rr(o,e,t){if(e=+e,o=+o,t=+t,!(t>0))return[];if(o===e)return[o];let n=e<o,[r,i,s]=n?zo(e,o,t):zo(o,e,t);if(!(i>=r))return[];let a=i-r+1,l=new Array(a);if(n)if(s<0)for(let c=0;c<a;++c)l[c]=(i-c)/-s;else for(let c=0;c<a;++c)l[c]=(i-c)*s;else if(s<0)for(let c=0;c<a;++c)l[c]=(r+c)/-s;else for(let c=0;c<a;++c)l[c]=(r+c)*s;return l}var rp=Ca(Math.random);function Ca(o){return function(t,n=0,r=t.length){let i=r-(n=+n);for(;i;){let s=o()*i--|0,a=t[i+n];t[i+n]=t[s+n],t[s+n]=a}return t}}var Oa=Math.sqrt(2.5),Qt=class{constructor(e,t,n=0,r=1){this.low=e;this.high=t;this.start=n;this.end=r}low;high;start;end;get length(){return this.high-this.low}toPixel(e){return this.start+(e-this.low)/this.length*(this.end-this.start)}toValue(e){return this.low+(e-this.start)/(this.end-this.start)*this.length}ticks(e,t=0){let n=Math.max(1,Math.abs(this.end-this.start))/e/Oa;return Rr(this.low,this.high,Math.min(n,this.length/t))}};var Ge=class extends Qt{toPixel(e){return Math.round(10*super.toPixel(M(e,this.low,this.high)))/10}},Aa=Ho("~s");function $r(o,e){return new Ge(-.5,Math.log10(Math.max(10,...o)),e-18,6)}function Ir(o,e){return Na(o,e,e.ticks(16,1),t=>Aa(10**t))}function Qe(o,e,t,n="middle"){return Me("text",{x:o,y:e+3.5,"text-anchor":n},t)}function Do(o,e){return Me("path",{class:o,d:e})}function Na(o,e,t,n){return[Do("ow-gridline",t.map(r=>`M${o.start} ${e.toPixel(r)}H${o.end}`).join("")),...t.map(r=>Qe(o.start-5,e.toPixel(r),n(r),"end"))]}function _r(o,e,t){let n=(o.end-o.start)/t.length,r=t.map((i,s)=>`V${e.toPixel(i)}H${(o.start+(s+1)*n).toFixed(1)}`);return`M${o.start} ${e.start}${r.join("")}V${e.start}`}var eo=class{constructor(e,t,n){this.label=e;this.draw=t;le(this.element,()=>this.#e(),n)}label;draw;element=d("div",{class:"ow-plot"});onHover(e){this.element.addEventListener("pointermove",t=>e(this.pointerX(t))),this.element.addEventListener("pointerleave",()=>e())}pointerX(e){return e.clientX-this.element.getBoundingClientRect().left}#e(){let{clientWidth:e,clientHeight:t}=this.element;if(!e)return;let n=Me("svg",{role:"img","aria-label":this.label});n.append(...this.draw(e,t)),this.element.replaceChildren(n)}};var to=class{constructor(e,t){this.showReadout=e;this.#n=Te(t)}showReadout;#e=d("div",{class:"ow-choices",role:"group","aria-label":"Histogram of"});#t=d("div",{class:"ow-fill"});element=d("figure",{class:"ow-histogram"},d("figcaption",{},d("strong",{},"Histogram"),this.#e),this.#t);#o=!1;#n;show(e){let t=(n,r)=>{let i=()=>{this.#o=r,this.show(e),this.#e.querySelector("[aria-pressed=true]")?.focus()};return k({"aria-pressed":`${r===this.#o}`},i,n)};this.#e.replaceChildren(...e.part?[t("Tensor",!1),t("Slice",!0)]:[]),this.#t.replaceChildren(this.#i(this.#o&&e.part||e.whole))}#i(e){let t=this.#n(),{bins:n,width:r,integers:i}=e,{min:s}=e.figures,[a,l]=e.ends;if(!s||!a||!l)return d("p",{class:"ow-message"},"No finite values.");let c=Number(s[1]),h=new Ge(0,n.length),u=(w,m)=>{h=new Ge(0,n.length,38,w-10);let g=$r(n,m),b=h.toPixel(-c/r+(i?.5/r:0)),y=7*Math.max(a.length,l.length)+6,T=c<0&&b>h.start+y&&b<h.end-y,v=[...Ir(h,g),Do("ow-bars",_r(h,g,n.map(Math.log10))),Qe(h.start,m-8,a,"start"),Qe(h.end,m-8,l,"end")];return T&&v.push(Qe(b,m-8,"0")),v},p=w=>{if(!i){if(!r)return`equal to ${s[1]}`;let g=M(Math.ceil(Math.log10(Math.abs(c)/r+1))+2,4,17),b=y=>lo(c+y*r,g);return`from ${b(w)} to ${b(w+1)}`}let m=BigInt(s[1])+BigInt(w)*BigInt(r);return r===1?`equal to ${m}`:`from ${m} to ${m+BigInt(r)-1n}`},f=new eo(`A histogram from ${a} to ${l}`,u,t);return f.onHover(w=>{let m=M(Math.floor(h.toValue(w??0)),0,n.length-1);this.showReadout(w===void 0?void 0:`${_(n[m]??0)} ${p(m)}`)}),f.element}};var Hr=["min","max","mean","std"],zr={nan:"NaN",posinf:"+\u221E",neginf:"\u2212\u221E",zeros:"zeros",negative:"negative",positive:"positive"};function Dr(o,e){let{complex:t,against:n,whole:r,part:i}=o,s=Object.keys(zr).filter(u=>!t||["nan","posinf","zeros"].includes(u)),a=(u,p)=>{let f=(g,b,y,T=!1)=>{let v=p.places[g],C={class:"ow-visit",title:`${y}
Go to [${v?.join(", ")}]`},P=v?k(C,()=>e(v),b):b;return d("td",{title:y,class:T?"ow-failed":"","data-figure":g},P)},w=g=>`${+(100*g/(p.size||1)).toPrecision(4)}%`,{differing:m}=p;return d("tr",{},d("th",{scope:"row"},u),d("td",{},_(p.size)),...Hr.map(g=>{let[b,y]=p.figures[g]??["none","No value is finite"];return f(g,b,y)}),...s.map(g=>{let b=p.counts[g];return f(g,_(b),w(b),!!p.places[g])}),m!==null&&d("td",{title:w(m),"data-figure":"differing"},_(m)))},l=(u,p="")=>d("th",{scope:"col",title:p},u),c=d("tr",{},d("td"),l("values"),...Hr.map(u=>l(t?`${u} |z|`:u,"Of the finite values")),...s.map(u=>l(t&&u==="posinf"?"\u221E":zr[u])),n!==null&&l("differ","By more than the tolerance")),h=d("tbody",{},a(n===null?"Tensor":"Difference",r));return i&&h.append(a("Slice",i)),d("table",{"aria-label":"Statistics"},d("thead",{},c),h)}var Wr=`.ow-tensor {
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
`;var Ra="M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10",oo=class{constructor(e){this.ask=e;let t=this.#t;t.title="A slice such as [0, :, 3:9]. Enter shows it.",this.#d(t,()=>({slice:t.value}));for(let[c,h]of Object.entries(this.#i))this.#d(h,()=>({[c]:Number.isFinite(+h.value)?+h.value:h.value})),this.#r.append(d("label",{},c,h));let n=()=>{this.#a.hidden=!this.#a.hidden,s.ariaExpanded=`${!this.#a.hidden}`,this.#s.value=`${this.#l?.name.replace(/[^\w.-]+/g,"_")}.npy`,this.#s.focus()},r=async c=>{await this.status.track(e({do:"save",path:this.#s.value,sliced:c}))&&n()},s=k({class:"ow-icon",...{"aria-label":"Save as .npy",title:"Save as .npy"}},n,W(Ra));j(this.#s,{Enter:()=>r(!1),Escape:n}),this.#a.append(d("label",{},"File on the kernel's machine",this.#s),k({class:"ow-button"},()=>r(!1),"Save tensor"),k({class:"ow-button"},()=>r(!0),"Save slice"));let a=[d("label",{},"Slice",t),this.#o.element,this.#n.element],l=d("div",{class:"ow-toolbar"},this.#e,...a,this.#r,s);this.element.append(l,this.#a,this.status.element)}ask;status=new K;#e=d("div",{class:"ow-tensor-name ow-truncate"});#t=Q("Slice",{class:"ow-slice",placeholder:"[0, :, 3:9]"});#o=V("Form",e=>this.choose({dequantized:e==="real"}));#n=V("Compare with",e=>this.choose({against:this.#l?.others[Number(e)]??null}));#i={atol:Q("Absolute tolerance",{class:"ow-short"}),rtol:Q("Relative tolerance",{class:"ow-short"})};#r=d("div",{class:"ow-fields"});#s=Q("File",{class:"ow-slice"});#a=d("div",{class:"ow-toolbar",hidden:""});element=d("div");#l;async choose(e){let t=await this.status.track(this.ask({do:"choose",changes:e}));return!t&&this.#l&&this.#c(this.#l),t}show(e){let t=this.#l;this.#l=e;let n=`${e.dtype} ${e.shape.join("\xD7")||"scalar"}`;this.#e.title=[e.name,n,e.scheme].join(`
`).trim();let r=ae([n,e.scheme]," \xB7 ");this.#e.replaceChildren(d("strong",{},e.name)," ",r);for(let[i,s]of Object.entries({slice:this.#t,...this.#i})){let a=i;(t?.[a]!==e[a]||!s.matches(":focus"))&&(s.value=`${e[a]}`),s.ariaInvalid="false"}this.#c(e),this.status.show(e.note??"")}#c({scheme:e,canBeRaw:t,dequantized:n,others:r,against:i}){let s=Object.entries({real:"Dequantized",raw:"Raw"});this.#o.show(s,n?"real":"raw"),Object.assign(this.#o.element,{hidden:!e,disabled:!t});let a=r.map((c,h)=>[`${h}`,`Minus ${c}`]),l=i===null?-1:r.indexOf(i);this.#n.show([["-1","No comparison"],...a],`${l}`),this.#n.element.hidden=!r.length,this.#r.hidden=i===null}#d(e,t){e.addEventListener("change",async()=>{e.ariaInvalid=`${!await this.choose(t())}`})}};var et={rows:48,columns:24};var jr=20,$a=6.7,Ia=4e6,no=class{constructor(e,t){this.events=e;let{element:n}=this;le(n,()=>this.#m(),t),n.addEventListener("scroll",()=>this.#f());let r=(i,s)=>()=>this.go(this.#a.row+i,this.#a.column+s);j(n,{ArrowUp:r(-1,0),ArrowDown:r(1,0),ArrowLeft:r(0,-1),ArrowRight:r(0,1),PageUp:()=>r(-this.#s.height,0)(),PageDown:()=>r(this.#s.height,0)(),Home:()=>this.go(0,0),End:()=>this.go(1/0,1/0)})}events;#e=d("table",{role:"grid","aria-label":"Values"});#t=d("div",{},this.#e);element=d("div",{class:"ow-numbers",tabindex:"0"},this.#t);#o;#n;#i=[];#r={label:0,cell:0};#s={x:0,y:0,width:1,height:1};#a={row:0,column:0};#l={left:0,top:0};#c=!1;#d="";show(e,t,n){let r=this.#o,i=e.serial!==r?.serial;i&&(this.#r={label:0,cell:0},this.events.onCursor("")),i&&`${r?.slice}${r?.shape}`!=`${e.slice}${e.shape}`&&(this.#s={...this.#s,x:0,y:0},this.#a={row:0,column:0}),this.#o=e,this.#i=n,this.#n=t?.serial===e.serial?t:void 0;let s=c=>$a*Math.max(0,...c.map(h=>h.length))+14,{brief:a=[],starts:l=[]}=this.#n??{};this.#r={label:Math.max(this.#r.label,s(l.map(c=>this.#h(c)))),cell:Math.max(this.#r.cell,s([...a,`${e.shape.at(-1)}`]),44)},this.#m()}go(e,t,n="nearest"){let{rows:r=0,columns:i=0}=this.#o??{},[s,a]=[M(e,0,r-1),M(t,0,i-1)],l=this.#s;this.#a={row:s,column:a},this.events.onCursor(""),n==="centre"&&(l.y=s-(l.height>>1),l.x=a-(l.width>>1)),l.y=M(l.y,s-l.height+1,s),l.x=M(l.x,a-l.width+1,a),this.#m()}#h(e){return(this.#n?.axes.slice(0,-1)??[]).map(n=>e[n]).join(", ")}#u(){let{rows:e=0,columns:t=0}=this.#o??{},[n,r]=[e-this.#s.height,t-this.#s.width],[i,s]=[n*jr,r*this.#r.cell].map(a=>Math.min(a,Ia));return{down:n,across:r,top:i||0,left:s||0}}#f(){let{scrollLeft:e,scrollTop:t}=this.element,{down:n,across:r,top:i,left:s}=this.#u();t!==this.#l.top&&(this.#s.y=Math.round(n*t/(i||1))),e!==this.#l.left&&(this.#s.x=Math.round(r*e/(s||1))),this.#g()}#m(){let{element:e}=this;this.#g();let{down:t,across:n,top:r,left:i}=this.#u();e.scrollTo(i*this.#s.x/(n||1),r*this.#s.y/(t||1)),this.#l={left:e.scrollLeft,top:e.scrollTop}}#g(){let{element:e}=this,t=this.#o,n=this.#s,{label:r,cell:i}=this.#r;if(!t||!e.clientWidth)return;let s=(p,f,w)=>Math.min(M(Math.floor(p),1,f),w);n.height=s(e.clientHeight/jr-1,et.rows,t.rows),n.width=s((e.clientWidth-r)/i,et.columns,t.columns);let{down:a,across:l,top:c,left:h}=this.#u();n.y=M(n.y,0,a),n.x=M(n.x,0,l),this.#t.style.height=`calc(100% + ${c}px)`,this.#t.style.width=`calc(100% + ${h}px)`;let u=l>0?e.clientWidth:r+n.width*i;this.#e.style.width=`${u}px`,this.#x(),this.#l={left:e.scrollLeft,top:e.scrollTop},this.events.onMove(n)}#x(){let e=this.#n,t=this.#s,n=(f,w)=>Array.from({length:w},(m,g)=>f+g),[r,i]=[n(t.y,t.height),n(t.x,t.width)],s=d("th");s.style.width=`${this.#r.label}px`;let a=i.map(f=>d("th",{scope:"col"},`${e?.across[f-e.column]??""}`)),l=r.map(f=>{let w=e?.starts[f-e.row],m=d("th",{scope:"row"},w&&this.#h(w));return d("tr",{},m,...i.map(g=>this.#b(f,g)))});this.#e.replaceChildren(d("tr",{},s,...a),...l),this.#e.hidden=!r.length||!i.length;let{row:c,column:h}=this.#a,u=this.#e.hidden?"This slice is empty.":this.#w(c,h);if(u&&this.events.onCursor(u),this.#e.hidden)return;let p=this.#p(t.y+t.height-1,t.x+t.width-1);(this.#p(t.y,t.x)<0||p<0)&&this.#y()}#p(e,t){let n=this.#n;if(!n)return-1;let[r,i]=[e-n.row,t-n.column];return r in n.starts&&i in n.across?r*n.across.length+i:-1}#b(e,t){let n=this.#n,r=this.#p(e,t),i=this.#w(e,t),s=d("td",{role:"gridcell",title:i},n?.brief[r]);s.ariaSelected=`${e===this.#a.row&&t===this.#a.column}`,s.classList.toggle("ow-muted",!!n?.within[r]);let a=this.#i[n?.shades[r]??-1];return a&&(s.style.background=`${a}4d`),s.addEventListener("click",()=>this.go(e,t)),s}#w(e,t){let n=this.#n,r=this.#p(e,t);if(!n||r<0)return"";let i=n.starts[e-n.row]?.map((c,h)=>h===n.axes.at(-1)?n.across[t-n.column]:c),[s,a]=n.sides.map(c=>c[r]),l=s?`  (${s} here, ${a} in ${this.#o?.against})`:"";return`[${i?.join(", ")}] = ${n.exact[r]}${l}`}async#y(){let{x:e,y:t,width:n,height:r}=this.#s,i=t-(et.rows-r>>1),s=e-(et.columns-n>>1),a=`${this.#o?.serial} ${i} ${s}`;this.#c||a===this.#d||(this.#c=!0,this.#d=a,await this.events.fetch(i,s),this.#c=!1,this.#g())}};var ro=class{constructor(e,t,n){this.store=e;let r=c=>{this.#n.textContent=c??this.#d};this.#i=new oo(t),this.#s=new to(r,n),this.#a=new no({fetch:(c,h)=>t({do:"scroll",row:c,column:h}),onMove:c=>this.#r.outline(c),onCursor:c=>{this.#d=c,r()}},n);let i=d("div",{class:"ow-pictures"},this.#r.element,this.#s.element),s=d("div",{class:"ow-fill"},this.#a.element,this.#n),a=d("div",{class:"ow-tensor-body"},i,s);this.#t.append(this.#i.element,this.#o,a);let l=d("style",{},Tr+Mr+Wr);this.element.append(l,this.#e,this.#t),e.watch(["_tensor","_cells"],()=>this.#u(),n)}store;element=d("section",{class:"ow-tensor ow-fill","aria-label":"Tensor"});#e=d("p",{class:"ow-message"});#t=d("div",{class:"ow-fill"});#o=d("div",{class:"ow-figures"});#n=d("p",{class:"ow-cursor-value","aria-live":"polite"});#i;#r=new Ut((e,t)=>this.#a.go(e,t,"centre"));#s;#a;#l=$o(He.light);#c;#d="";#h;setTheme(e){this.#l=$o(e),this.#c&&this.#r.show(this.#c,this.#l),this.#u()}#u(){let e=this.store.get("_tensor");if(this.#t.hidden=!("serial"in e),this.#e.hidden="serial"in e,!("serial"in e)){this.#e.textContent=e.message??"";return}e.serial!==this.#c?.serial&&(this.#c=e,this.#i.show(e),this.#o.replaceChildren(Dr(e,t=>this.#f(e,t))),this.#r.show(e,this.#l),this.#s.show(e)),this.#a.show(e,this.store.get("_cells"),this.#l),this.#h?.slice===e.slice&&(this.#a.go(this.#h.row,this.#h.column,"centre"),this.#h=void 0)}#f({shape:e,slice:t},n){let r=e.flatMap((l,c)=>l===1?[]:c).slice(-2),i=`[${n.map((l,c)=>r.includes(c)?":":l).join(", ")}]`,[s=0,a=0]=r.map(l=>n[l]).reverse();this.#h={slice:i,row:a,column:s},i===t?this.#u():this.#i.choose({slice:i})}};var _a="M10 4 6 8l4 4",tt=class{#e=d("ul",{class:"ow-entries"});#t=d("div",{class:"ow-scroll"},this.#e);#o=d("input",{type:"number",class:"ow-short","aria-label":"Page"});#n=d("span");#i;element=d("div",{class:"ow-fill"},this.#t);#r=0;constructor(e){this.#o.addEventListener("change",()=>e(Math.round(+this.#o.value)-1)),this.#i=d("div",{class:"ow-fields ow-pager"},G("Previous page",_a,()=>e(this.#r-1)),this.#o,this.#n,G("Next page",B.into,()=>e(this.#r+1))),this.element.append(this.#i)}show({page:e,pages:t},n,r){let i=this.#e,s=this.#t,a=i.matches(":focus-within");i.replaceChildren(...n.length?n:[d("li",{class:"ow-none"},r)]),e!==this.#r&&(s.scrollTop=0),this.#r=e,Object.assign(this.#o,{value:e+1,min:1,max:t}),this.#n.textContent=`of ${_(t)}`,this.#i.hidden=t<2;let l=i.querySelector("[aria-current=true]");a&&(l??i.querySelector("button"))?.focus({preventScroll:!0}),l?.parentElement&&Jo(s,l.parentElement)}};function Wo(o){return d("strong",{title:o},Be(o))}function jo({node:o,module:e,step:t,what:n},r,i,...s){let a=d("span",{class:"ow-line"},Wo(o),d("span",{class:"ow-rest ow-tail",title:e},d("bdi",{},e)),...s.map(l=>l&&d("span",{class:"ow-tag"},l)),ie(`step ${t}`));return d("li",{},k({"aria-current":`${r}`},i,a,d("span",{},n)))}function Ha({store:o,signal:e},t){let n=new tt(u=>t("list",{page:u})),r=V("Group hits",u=>t("list",{by:u})),i=k({class:"ow-link ow-back"},()=>t("list",{opened:null})),s=d("div",{class:"ow-outdated"},"The watchpoints have changed.",k({class:"ow-button",title:"Apply them to this step, without advancing"},()=>t("recheck"),"Recheck")),a=({group:u,count:p,outdated:f})=>{let w=d("span",{class:"ow-rest"},d("strong",{},u)),m=f&&d("span",{class:"ow-tag"},"outdated"),g=d("span",{class:"ow-line"},w,m,I(p,"hit"));return d("li",{},k({},()=>t("list",{opened:u}),g))},l=u=>{let{index:p,node:f,origin:w,note:m,category:g,outdated:b}=u,y=p===o.get("_hits").chosen,T=[g!=="activation"&&g,w===f&&"origin"];b&&T.push("outdated");let v=jo(u,y,()=>t("hit",{index:p}),...T);if(v.classList.toggle("ow-stale",b),v.title=m,y&&m&&v.append(d("p",{class:"ow-muted"},m)),w&&w!==f){let C=()=>t("hit",{index:p,origin:!0});v.append(d("p",{},k({class:"ow-link"},C,`Made by ${w}`)))}return v},c=()=>{let u=o.get("_hits"),p=u.rows.map(m=>"group"in m?a(m):l(m));if(n.show(u,p,"No hits so far."),i.hidden=u.opened===null,i.textContent=`All groups / ${u.opened}`,r.element.value===u.by)return;let f=m=>m==="none"?"In run order":`By ${m}`,w=u.groupings.map(m=>[m,f(m)]);r.show(w,u.by)};o.watch(["_hits"],c,e),o.watch(["_watching"],()=>s.hidden=!o.get("_watching").outdated,e),r.element.className="ow-wide";let h=d("div",{class:"ow-fill"},s,i,n.element);return{by:r.element,element:h}}function za({store:o,signal:e},t){let n=new tt(s=>t("ranks",{page:s})),r=d("p",{class:"ow-said"}),i=()=>{let s=o.get("_ranks"),a=s?.rows.map(c=>jo(c,c.index===s.chosen,()=>t("difference",{index:c.index})));r.textContent=s?.notes.join(" ")??"";let l=s?"No tensor differs.":"Not compared yet.";n.show(s??{rows:[],page:0,pages:1},a??[],l)};return o.watch(["_ranks"],i,e),d("div",{class:"ow-fill"},r,n.element)}function Fr(o){let{store:e,ask:t,signal:n}=o,r=new K,i=(m,g)=>r.track(t({do:m,...g})),s=Ha(o,i),a=za(o,i),l=m=>{s.element.hidden=s.by.hidden=m!=="hits",a.hidden=m!=="ranks",c.ariaPressed=`${m==="hits"}`,h.ariaPressed=`${m==="ranks"}`,m==="ranks"&&i("ranks",{page:e.get("_ranks")?.page??0})},c=k({},()=>l("hits")),h=k({},()=>l("ranks"),"Compare ranks");l("hits");let u=e.get("_run").graph,p=()=>{let m=e.get("_run"),g=`Hits (${_(m.hits)})`;c.textContent!==g&&(c.textContent=g),h.hidden=m.ranks.length<2,u!==m.graph&&l("hits"),u=m.graph};e.watch(["_run"],p,n);let f=d("header",{},d("div",{class:"ow-choices"},c,h),s.by);return d("section",{class:"ow-hits","aria-label":"Hits"},f,r.element,s.element,a)}var Vr=`.ow-scroll {
  position: relative;
  flex: 1 1 auto;
  overflow: auto;
  border-top: 1px solid var(--ow-rule);
  background: var(--ow-canvas);
  scrollbar-width: thin;
}
.ow-debugger .ow-entries {
  margin: 0;
  padding: 0;
  list-style: none;
}
.ow-entries li + li {
  border-top: 1px solid var(--ow-rule);
}
.ow-entries li > button {
  display: block;
  box-sizing: border-box;
  width: 100%;
  padding: 3px 10px 3px 12px;
  text-align: left;
}
.ow-entries li > div {
  padding: 1px 6px 1px 12px;
}
.ow-debugger .ow-entries p {
  margin: -2px 0 0;
  padding: 0 10px 4px 12px;
  font-size: 11px;
  overflow-wrap: anywhere;
}
.ow-entries li:has(> button):hover {
  background: var(--ow-panel);
}
.ow-debugger .ow-entries li:has(> [aria-current="true"]) {
  background: color-mix(in srgb, var(--ow-accent) 8%, transparent);
  box-shadow: inset 3px 0 var(--ow-accent);
}
.ow-none {
  padding: 5px 12px;
  color: var(--ow-muted);
}
.ow-line {
  display: flex;
  align-items: center;
  gap: 6px;
  min-width: 0;
  white-space: nowrap;
}
.ow-line > strong,
.ow-rest,
.ow-back,
.ow-ports button > * {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.ow-rest {
  flex: 1;
  color: var(--ow-muted);
}
header .ow-rest {
  flex-basis: auto;
}

.ow-tag {
  padding: 0 5px;
  border-radius: 3px;
  background: var(--ow-group);
  color: var(--ow-text);
  font-size: 10px;
}
.ow-debugger :is(.ow-stale, .ow-stale strong) {
  color: var(--ow-muted);
  font-weight: 400;
}
.ow-outdated {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: 3px 6px 3px 12px;
  background: var(--ow-differs);
}
.ow-back {
  flex: none;
  padding: 0 12px 4px;
}
.ow-pager {
  justify-content: center;
  padding: 2px;
  border-top: 1px solid var(--ow-rule);
}
.ow-hits .ow-choices button {
  font-weight: 600;
}
.ow-hits .ow-choices:has([hidden]) button {
  background: none;
  color: var(--ow-text);
  cursor: default;
}

.ow-editor {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  padding: 8px 10px 8px 12px;
}
.ow-debugger .ow-editor p {
  margin: 0;
  padding: 0;
  border: 0;
}
.ow-editor label {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 6px;
  color: var(--ow-muted);
}
.ow-editor .ow-wide {
  flex: 1;
  width: 0;
}
.ow-limits {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 4px 12px;
}
.ow-limits:empty {
  display: none;
}
.ow-limits span {
  min-width: 78px;
}
`;function Kr({store:o,ask:e,signal:t}){let n=new K,r=d("div",{class:"ow-line"}),i=d("input",{type:"number",class:"ow-short",min:"0","aria-label":"Step"});i.addEventListener("change",()=>n.track(e({do:"step",step:i.value})));let s=d("label",{},"Step",i),a=d("div",{class:"ow-ports",role:"group","aria-label":"Inputs and outputs"}),l=d("header",{class:"ow-node-head"},r,s),c=d("div",{class:"ow-node-values"},l,a,n.element),h=({role:p,node:f,about:w,why:m,present:g,nonfinite:b},y)=>{let v={"aria-pressed":`${y===o.get("_ports")?.chosen}`,title:`${f}
${m}`.trim()},C=k(v,()=>n.track(e({do:"port",index:y})),d("span",{class:"ow-line"},ie(p)," ",Wo(f)),d("span",{class:"ow-muted"},w,b&&d("span",{class:"ow-failed"}," not finite")));return C.classList.toggle("ow-stale",!g),C},u=()=>{let p=o.get("_ports");if(c.hidden=!p,!p)return;let f=d("span",{class:"ow-rest",title:p.module},p.module);r.replaceChildren(d("strong",{},p.node),f),Object.assign(i,{value:p.step??"",max:p.lastStep}),s.hidden=p.lastStep<1;let w=a.matches(":focus-within");a.replaceChildren(...p.ports.map(h)),w&&a.querySelector("[aria-pressed=true]")?.focus()};return o.watch(["_ports"],u,t),c}var Wa="M5 3l8 5-8 5z",ja="M5.5 3.5v9M10.5 3.5v9",Fa=[["node","Next node","Run one node","M8 2.5v7M5 6.5l3 3 3-3M8 13v.1"],["step","Next step","Run to the end of this sample","M4 3.5 10 8l-6 4.5zM12.5 3.5v9"],["to","To selected","Run to the selected node","M2 8h7M6 5l3 3-3 3M12 6.5h2v3h-2z"],["end","To end","Run every sample and collect all hits","M2.5 4 7 8l-4.5 4M8.5 4 13 8l-4.5 4"]],Va="A cell is running this debugger, so Pause may not work. Interrupt the kernel to pause it.",Ka="M4 4h8v8H4z";function qr({store:o,ask:e,signal:t}){let n=new K,r=!1,i=async()=>{if(!r){r=!0;for(let S=!0;S&&!t.aborted;){let{said:O,error:D}=await e({do:"advance"});D&&n.show(D,!0),S=O==="more"}r=!1}},s=(S,O={})=>n.track(e({do:S,...O})),a=async S=>{await s("start",{goal:S,node:o.get("selected")?.[0]})&&await i()},l=(S,O,D,E)=>k({class:"ow-action",title:O},E,W(D),S),c=()=>o.get("_run").status==="running",h=k({class:"ow-button ow-primary"},()=>c()?s("pause"):a("hit")),u=Fa.map(([S,O,D,E])=>({goal:S,element:l(O,D,E,()=>a(S))})),p=l("Restart","Go back to the first sample",B.reset,()=>s("restart")),f=l("Terminate","End the run and keep its hits",Ka,()=>s("terminate")),w=V("Graph",S=>s("select",{graph:S})),m=V("Rank",S=>s("select",{rank:Number(S)})),g=d("p",{class:"ow-where ow-truncate",role:"status","aria-label":"Position"}),b=d("div",{class:"ow-progress",role:"progressbar","aria-label":"Run"}),y=d("p",{class:"ow-said ow-failed",role:"alert"}),T=d("p",{class:"ow-said"},Va),v="",C=()=>{let S=o.get("_run"),O=S.status==="finished"||S.status==="terminated",D=JSON.stringify([c(),S.graphs,S.graph,S.ranks,S.rank]);if(D!==v){v=D,h.replaceChildren(W(c()?ja:Wa),c()?"Pause":"Run"),h.title=c()?"Stop after the node that is running":"Run to the next hit",w.show(S.graphs,S.graph);let Z=S.ranks.map(fe=>[`${fe}`,`Rank ${fe}`]);m.show(Z,`${S.rank}`)}h.disabled=O;for(let{goal:Z,element:fe}of u)fe.disabled=O||c()||Z==="to"&&!o.get("selected")?.length;p.disabled=S.status==="ready",f.disabled=O||S.status==="ready",Object.assign(w.element,{hidden:S.graphs.length<2,disabled:c()}),Object.assign(m.element,{hidden:S.ranks.length<2,disabled:c()});let[E,oe]=S.words,F=ae([oe,c()&&I(S.hits,"hit")]," \xB7 ");g.replaceChildren(d("strong",{},E)," ",F),g.title=F,g.dataset.status=S.status,g.ariaBusy=`${c()}`,b.ariaValueNow=`${Math.round(100*S.progress)}`,b.style.backgroundSize=`${100*S.progress}% 100%`,y.textContent=S.error,T.hidden=!c()||S.driven};o.watch(["_run","selected"],C,t),o.get("_run").driven&&i();let P=d("div",{class:"ow-cluster"},...u.map(({element:S})=>S));P.append(d("span",{class:"ow-divider"}),p,f);let se=[w.element,m.element],te=d("div",{class:"ow-toolbar"},h,P,...se,g);return d("div",{class:"ow-running"},te,b,y,T,n.element)}var Ur=`/* These rules add to the styles that the graph and the tensor panel embed. */
.ow-view.ow-debugger {
  height: auto;
}
.ow-running .ow-toolbar {
  border-bottom: 0;
}
.ow-running .ow-action {
  padding-block: 4px;
  color: var(--ow-text);
  font-size: 12px;
  white-space: nowrap;
}
.ow-running .ow-cluster {
  flex-wrap: wrap;
}
.ow-view.ow-debugger button.ow-primary {
  justify-content: center;
  min-width: 68px;
  border-color: var(--ow-accent);
  background: var(--ow-accent);
  color: var(--ow-canvas);
  font-weight: 600;
}
.ow-debugger .ow-primary:focus-visible {
  outline-offset: 1px;
}
.ow-debugger .ow-primary:disabled {
  opacity: 0.4;
  pointer-events: none;
}
.ow-debugger .ow-where {
  flex: 1 1 200px;
  margin: 0 6px;
  color: var(--ow-muted);
  text-align: right;
}
.ow-where:is([data-status="hit"], [data-status="failed"]) strong {
  color: var(--ow-error);
}
.ow-progress {
  height: 2px;
  background: linear-gradient(var(--ow-accent) 0 0) no-repeat var(--ow-rule);
}
.ow-debugger .ow-beside-graph {
  --ow-list-width: clamp(280px, 38%, 420px);
}
.ow-lists > div {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
}
.ow-lists section {
  display: flex;
  flex-direction: column;
  min-height: 0;
}
.ow-watchpoints {
  flex: none;
  max-height: 38%;
  border-bottom: 1px solid var(--ow-rule);
}
.ow-watchpoints:has(.ow-editor) {
  max-height: calc(100% - 33px);
}
.ow-hits {
  flex: 1;
  overflow: hidden;
}
.ow-debugger :is(.ow-lists, .ow-node-values) header {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
  height: 32px;
  padding: 0 6px 0 12px;
}
.ow-debugger .ow-lists .ow-hits header {
  padding-left: 4px;
}
.ow-values {
  border-top: 1px solid var(--ow-rule);
}
.ow-values .ow-tensor > .ow-fill {
  flex: none;
  height: 380px;
}
.ow-ports {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  max-height: 88px;
  overflow: auto;
  padding: 0 12px 6px;
  border-bottom: 1px solid var(--ow-rule);
}
.ow-ports button {
  display: grid;
  max-width: 200px;
  padding: 2px 8px;
  border: 1px solid var(--ow-rule);
  border-radius: 4px;
  background: var(--ow-canvas);
  font-size: 11px;
  text-align: left;
}

.ow-ports [aria-pressed="true"] {
  border-color: var(--ow-accent);
  background: color-mix(in srgb, var(--ow-accent) 8%, var(--ow-canvas));
}
.ow-view.ow-debugger > .ow-notes {
  max-height: 6em;
}
/* A saved page has nothing to run. */
.ow-debugger.ow-saved :is(.ow-running, .ow-watchpoints, .ow-outdated) button {
  display: none;
}
.ow-saved .ow-running .ow-cluster {
  display: none;
}
.ow-debugger.ow-saved .ow-where {
  text-align: left;
}
@container (max-width: 640px) {
  .ow-lists {
    height: 320px;
  }
}
`;var Ua="M3 13l.7-3L11 2.7 13.3 5 6 12.3z";function Yr(o){let{store:e,ask:t,signal:n}=o,r=new K,i=d("ul",{class:"ow-entries"}),s=d("div",{class:"ow-scroll"},i),a=()=>{s.replaceChildren(i),h.hidden=!1,h.focus()},l=m=>{s.replaceChildren(Ya(o,a,m)),h.hidden=!0,s.querySelector("select:enabled, input")?.focus()},h=k({class:"ow-action","aria-label":"Add a watchpoint"},()=>l(),W(B.zoomIn),"Add"),u=m=>{let{id:g,condition:b,nodes:y,thresholds:T,unchecked:v}=m,P=Object.entries(T).filter(([,O])=>O!=="true").map(([O,D])=>`${O}=${D}`),se=`${y||"all nodes"} (${I(m.count,"tensor")})`,te=[...P,se].join(" \xB7 "),S=()=>r.track(t({do:"unwatch",id:g}));return d("li",{},d("div",{class:"ow-line"},d("strong",{},`${g}. ${b}`),d("span",{class:"ow-rest",title:te},te),G(`Change watchpoint ${g}`,Ua,()=>l(m)),G(`Remove watchpoint ${g}`,B.close,S)),...v.map(O=>d("p",{class:"ow-muted"},O)))},p=()=>{let m=e.get("_watching").watchpoints.map(u),g=d("li",{class:"ow-none"},"None yet. A watchpoint stops a run at a tensor.");i.replaceChildren(...m.length?m:[g])};e.watch(["_watching"],p,n);let f=d("header",{},d("strong",{},"Watchpoints"),h);return d("section",{class:"ow-watchpoints","aria-label":"Watchpoints"},f,s,r.element)}var Xr="Node ids, module patterns such as layer1.*, or weight, activation or gradient";function Xa({name:o,help:e,kind:t,default:n},r){let i=t==="flag",a=Q(o,{class:"ow-wide",title:e,placeholder:n??(t==="share"?"0 to 1":"")});i?Object.assign(a,{type:"checkbox",className:"",checked:(r??n)==="true"}):a.value=r??"";let l=()=>[o,i?a.checked:a.value];return{element:d("label",{title:e},d("span",{},o),a),read:l}}function Ya({store:o,ask:e},t,n){let{conditions:r}=o.get("_watching"),i=new K,s=d("p",{class:"ow-muted"}),a=d("div",{class:"ow-limits"}),l=[],c=y=>{let T=n?.predicate?void 0:r.find(v=>v.name===y);s.textContent=T?.unavailable||T?.help||"A Python predicate.",l=T?.thresholds.map(v=>Xa(v,n?.thresholds[v.name]))??[],a.replaceChildren(...l.map(({element:v})=>v)),i.show("")},h=V("Condition",c),u=r.map(({name:y,title:T})=>[y,T]),p=n?.condition??r[0]?.name??"";h.show(n?.predicate?[p]:u,p),Object.assign(h.element,{className:"ow-wide",disabled:!!n}),c(p);let f=Q("Nodes",{class:"ow-wide",title:Xr,placeholder:"all"});f.value=n?.nodes??"";let w=()=>{let y=o.get("selected")??[];y.length&&(f.value=y.join(", ")),i.show(y.length?"":"Click a node in the graph first.")},m=!1,g=async()=>{if(m)return;m=!0;let y=Object.fromEntries(l.map(({read:v})=>v())),T={id:n?.id,condition:h.element.value,nodes:f.value};await i.track(e({do:"watch",...T,thresholds:y}))&&t(),m=!1},b=d("div",{class:"ow-editor",role:"form","aria-label":"Watchpoint"},d("label",{},d("span",{},"Condition"),h.element),s,a,d("div",{class:"ow-fields"},d("label",{title:Xr},d("span",{},"Nodes"),f),k({class:"ow-button"},w,"Use selected")),i.element,d("div",{class:"ow-fields"},k({class:"ow-button ow-primary"},g,n?"Apply":"Watch"),k({class:"ow-button"},t,"Cancel")));return j(b,{Enter:()=>!b.querySelector("button:focus, select:focus")&&g(),Escape:t}),b}function Ja({store:o,signal:e},t,n){let r=Te(e),i,s=()=>{let a=r();i?.remove(),i=t.appendChild(new qt(o,!1,a,n).element)};o.watch(["_document"],s,e)}function Jr(o){let{store:e,ask:t,signal:n}=o,r=d("div",{class:"ow-view ow-debugger"}),i=d("div",{},Yr(o),Fr(o)),s=d("div",{class:"ow-beside-graph"},d("div",{class:"ow-lists"},i)),a=new ro(e,t,n),l=d("p",{class:"ow-notes"}),c=d("div",{class:"ow-values"},Kr(o),a.element);r.append(qr(o),s,c,l,d("style",{},Ur+Vr)),Ja(o,s,r),st(e,u=>a.setTheme(u),n);let h=()=>{l.textContent=e.get("_run").notes.join(" "),l.hidden=!l.textContent};return e.watch(["_run"],h,n),at(r,n),r}var Gf=sn((o,e,t)=>{let n=new ze(o);return e.appendChild(Jr({store:n,ask:Sr(o,t),signal:t}))});function Rf(o,e){let t=Jr({store:an(e),ask:vr,signal:rn});t.classList.add("ow-saved"),o.replaceChildren(t)}export{Gf as default,Rf as showPage};
/*! Includes d3-array and d3-format: Copyright 2010-2026 Mike Bostock, ISC licence. */
