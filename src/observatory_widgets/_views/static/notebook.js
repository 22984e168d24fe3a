var Be=new AbortController().signal;function ee(o){async function e({model:t,el:n}){let r=new AbortController;n.classList.add("ow-host");let s=await o(t,n,r.signal);return()=>{r.abort(),s.remove(),s.replaceChildren()}}return{render:e}}function we(o,e,t){let n=new ResizeObserver(e);n.observe(o),t.addEventListener("abort",()=>n.disconnect())}function at(o,e,t){let n=0;return t?.addEventListener("abort",()=>clearTimeout(n)),()=>{clearTimeout(n),t?.aborted||(n=window.setTimeout(o,e))}}function xe(o){let e=new AbortController;return o.addEventListener("abort",()=>e.abort()),()=>(e.abort(),e=new AbortController,e.signal)}var U=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,n]of Object.entries(e))this.model.set(t,n);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,t,n){let r=!1,s=()=>{r||(r=!0,queueMicrotask(()=>{r=!1,n.aborted||t()}))};for(let i of e)this.model.on(`change:${i}`,s),n.addEventListener("abort",()=>this.model.off(`change:${i}`,s));t()}};function Ss(o,e){let t={},n=new EventTarget;return{get:r=>({...o,...t})[r],set(r,s){t[r]=s,n.dispatchEvent(new Event(`change:${String(r)}`))},on:(r,s)=>n.addEventListener(r,s),off:(r,s)=>n.removeEventListener(r,s),save_changes:()=>e(t)}}function yr(o){let e=atob(o),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);return new Response(new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate")))}function le(o){return yr(o).json()}function b(o,e){let t=o[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${o.length}.`);return t}var pe=o=>o.reduce((e,t)=>e+t,0),lt=o=>o.reduce((e,t)=>Math.max(e,t),-1/0),ct=o=>o.reduce((e,t)=>Math.min(e,t),1/0);function be(o,e){return o.length===e.length&&o.every((t,n)=>t===e[n])}function ht(o,e,t){return((o<0&&e<0?0:o)+e+t)%t}function _(o,e,t){let n=o.get(e);return n===void 0&&(n=t(),o.set(e,n)),n}function $(o){return[...new Set(o)]}function D(o,e){let t=new Map;for(let n of o){let r=t.get(e(n));r?r.push(n):t.set(e(n),[n])}return t}function ye(o,e){return o.filter(Boolean).join(e)}var Le='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',Ue=`11px ${Le}`,Il={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},Hl={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},Gl="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",Ms=Gl.split(" "),ut={light:{...Il,dark:!1,categories:Ms,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...Hl,dark:!0,categories:Ms,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function dt(o){return[1,3,5].map(e=>Number.parseInt(o.slice(e,e+2),16))}function ce(o,e,t){let n=dt(e);return`#${dt(o).map((s,i)=>Math.round(s+(b(n,i)-s)*t)).map(s=>s.toString(16).padStart(2,"0")).join("")}`}function Es({ramp:o},e){let t=e*(o.length-1),n=Math.min(Math.floor(t),o.length-2);return ce(b(o,n),b(o,n+1),t-n)}function Ls(o,e){return ce(o.box,e,.12)}function ks(o,e){let t=r=>dt(r).map(s=>s<=10?s/3294.6:((s/255+.055)/1.055)**2.4).reduce((s,i,a)=>s+i*b([.2126,.7152,.0722],a),.05),n=t(o)/t(e);return Math.max(n,1/n)}function Cn(o){return ks(o,"#000000")>=ks(o,"#ffffff")?"#000000":"#ffffff"}function ve({style:o,dataset:e},t){let{dark:n,ramp:r,categories:s,...i}=t;for(let[a,l]of Object.entries({...i,...s}))o.setProperty(`--ow-${a}`,String(l));o.setProperty("--ow-ramp",`linear-gradient(to right, ${r.join()})`),o.setProperty("--ow-sans",Le),o.setProperty("--ow-mono","ui-monospace, Menlo, Consolas, monospace"),o.colorScheme=e.owTheme=n?"dark":"light"}var zl=["data-jp-theme-light","data-theme","data-vscode-theme-kind","data-ow-chosen-theme"],Cs="(prefers-color-scheme: dark)";function Rs(){let{jpThemeLight:o,theme:e,vscodeThemeKind:t}=document.body.dataset,n=e??t;return o&&(n=o==="false"?"dark":"light"),n?.includes("dark")??matchMedia(Cs).matches?"dark":"light"}function vr(){let o=document.body.dataset.owChosenTheme;return o==="light"||o==="dark"?o:void 0}function Sr(o){o&&(document.body.dataset.owChosenTheme??=o)}var Tr=()=>ut[vr()??Rs()];function ze(o,e){let t=()=>o(Tr()),n=new MutationObserver(t);n.observe(document.body,{attributeFilter:zl}),e.addEventListener("abort",()=>n.disconnect()),matchMedia(Cs).addEventListener("change",t,{signal:e}),t()}function At(o,e,t){let n=()=>{Sr(o.get("_state").theme),e(Tr())};return o.watch(["_state"],n,t),ze(r=>{o.get("_state").theme!==vr()&&o.saveState({theme:vr()}),e(r)},t),()=>{let r=Tr().dark?"light":"dark";document.body.dataset.owChosenTheme=r===Rs()?"host":r}}function d(o,e={},...t){let n=document.createElement(o);for(let[r,s]of Object.entries(e))n.setAttribute(r,s);for(let r of t)r&&n.append(r);return n}function R(o,e,...t){let n=d("button",{type:"button",...o},...t);return n.addEventListener("click",e),n}function fe(o,e={},...t){let n=document.createElementNS("http://www.w3.org/2000/svg",o);for(let[r,s]of Object.entries(e))n.setAttribute(r,`${s}`);for(let r of t)r&&n.append(r);return n}function F(o){return fe("svg",{viewBox:"0 0 16 16"},fe("path",{d:o}))}function G(o,e,t){return R({class:"ow-icon",title:o,"aria-label":o},t,F(e))}function Y(o,e){let t=d("select",{"aria-label":o,title:o});return t.addEventListener("change",()=>e(t.value)),{element:t,show:(r,s)=>{let i=r.map(a=>Array.isArray(a)?a:[a,a]);t.replaceChildren(...i.map(([a="",l])=>d("option",{value:a},l))),t.value=s}}}function _e(o,e={}){return d("input",{...{type:"text",spellcheck:"false",autocomplete:"off"},"aria-label":o,title:o,...e})}var X=(...o)=>d("span",{class:"ow-muted"},...o);function Nt(o,{offsetTop:e,offsetHeight:t}){let n=e+t-o.clientHeight;o.scrollTop=Math.min(e,Math.max(n,o.scrollTop))}var P={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",overlays:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",warning:"M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",notice:"M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var Ns=new WeakMap;function Ps(o,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return o?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function z(o,e){Ns.set(o,e),o.addEventListener("keydown",t=>{let n=Ps(e,t);!n||n()===!1||(t.preventDefault(),t.stopPropagation())})}function As(o){let{key:e}=o,[t]=o.composedPath();return o.ctrlKey||o.metaKey||o.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&o.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function he(o,e){o.addEventListener("keydown",n=>As(n)&&n.stopPropagation());let t=n=>{let r=n.composedPath();if(!r.includes(o))return;let s=As(n)||r.some(i=>Ps(Ns.get(i),n));r[0].toggleAttribute("data-lm-suppress-shortcuts",s)};addEventListener("keydown",t,{capture:!0,signal:e})}function Rn(o){let e=()=>o(1),t=()=>o(-1);return{ArrowRight:e,ArrowDown:e,ArrowLeft:t,ArrowUp:t}}var Dl=200,Os=40;function Pt(o,e,t){let n=()=>{let r=e.get("height");o.style.height=r?`${r}px`:""};return e.watch(["height"],n,t),Mr(o,r=>e.set({height:r}))}function Mr(o,e){let n=d("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),r=i=>{let a=Math.max(Dl,Math.round(i));return o.style.height=`${a}px`,n.ariaValueNow=String(a),a},s=0;return n.addEventListener("pointerdown",i=>{i.preventDefault(),s=o.offsetHeight-i.clientY,n.setPointerCapture(i.pointerId)}),n.addEventListener("pointermove",i=>{n.hasPointerCapture(i.pointerId)&&r(s+i.clientY)}),n.addEventListener("lostpointercapture",()=>e(r(o.offsetHeight))),z(n,{ArrowUp:()=>e(r(o.offsetHeight-Os)),ArrowDown:()=>e(r(o.offsetHeight+Os))}),n}function An(o){o.matches(":fullscreen")?document.exitFullscreen():o.matches(".ow-full")||!document.fullscreenEnabled?o.classList.toggle("ow-full"):o.requestFullscreen().catch(()=>o.classList.add("ow-full"))}function $s(o){let e=o.boxes.map(l=>Wl(l,o.plans)),t=Fl(o,e),n=(l=[])=>l.map(c=>b(e,c));o.boxes.forEach((l,c)=>{let h=b(e,c);h.node=t[l.node??-1],h.children=n(l.children),h.nets=n(l.nets),h.results=l.results,h.reads=$(n(l.reads)),h.stubs=$(n(l.stubs));for(let u of h.children)u.parent=h;for(let u of h.reads)u.readers.push(h)});for(let l of e.toReversed()){if(!l.plan)continue;l.ops=l.children.reduce((u,p)=>u+p.ops,0);let c=$(l.children.flatMap(u=>u.stubs)),h=u=>u&&J(u).includes(l);l.stubs=c.filter(u=>!h(u)&&!h(u.readers[0]))}for(let l of t)l.box?.node!==l&&l.box?.folded.push(l);let r=new Map(t.map(l=>[l.id,l])),{name:s,summary:i}=o,a=t.some(l=>l.backend);return{name:s,summary:i,nodes:t,byId:r,boxes:e,root:b(e,0),delegates:a}}function Wl({kind:o,name:e,type:t,path:n="",plan:r=-1},s){let i={folded:[],children:[],nets:[],reads:[],readers:[],stubs:[]};return{kind:o,name:e,type:t,path:n,plan:s[r],ops:o==="op"?1:0,...i}}function Fl({nodes:o,table:e},t){let n=o.map(([s,,i,a,l,c,h,u,p],m)=>{let[w,f,g,x,v,M,T]=e[a];return{index:m,id:s,kind:w,op:f,target:g,constant:x,backend:v,tiedTo:M,inline:T,module:e[l],classes:e[p],outputs:e[c],args:e[h],source:e[u],inputs:[],users:[],box:t[i]}}),r=0;for(let s of n){s.backend&&(s.partition=r++),s.inputs=$(b(o,s.index)[1]).map(i=>b(n,i));for(let i of s.inputs)i.users.push(s)}return n}function J(o){let e=[];for(let t=o.parent;t;t=t.parent)e.push(t);return e}function Ce(o){return o.plan?o.children.flatMap(Ce):[o]}function nn(o){return o.kind==="op"&&!o.inline}function on(o){return Ce(o).flatMap(({node:e})=>e&&nn(e)?e:[])}function Nn(o){let e=new Set;for(let t of o)for(let n=t;n&&!e.has(n);n=n.parent)e.add(n);return e}function Re(o,e){return J(o).findLast(t=>!e.has(t))??o}function Ot(o){let e=o.outputs.find(n=>n.quantization)?.quantization;return e||(o.users.filter(n=>n.box===o.box&&n!==n.box?.node).map(Ot).find(Boolean)??null)}function $t(o,e){return{source:e.source,result:o.results?.[e.net]??0}}function Ye(o,e){let t=new Set(Ce(o)),n=[...t].flatMap(r=>Bs(r,e));return $(n).filter(r=>!t.has(r))}function Bs(o,e){return e==="upstream"?o.reads:o.readers}var rn=class{constructor(e,t=e){this.members=e;this.sources=t;this.boxes=Nn(e)}members;sources;boxes;#e=new WeakMap;edges(e,t){return _(this.#e,t,()=>{let n=new Set;if(!this.boxes.has(e))return n;let[r,s]=[new Set,new Set];for(let i of t.edges.toSorted((a,l)=>l.y1-a.y1)){let[a,,l]=i.wire,c=e.children[l],h=c?this.boxes.has(c):s.has(l)||!r.has(l);r.add(a),!(!h||!this.sources.has(i.source))&&(n.add(i),s.add(a))}return n})}};function _s(o,e){let t=new Set(o.flatMap(Ce));for(let n of t)for(let r of Bs(n,e))t.add(r);return new rn(t)}function Pn(o){return[o,...J(o)].find(({node:e})=>e?.backend)}function Is(o,e){return!!e&&(e===o||J(e).includes(o))}function On({source:o,result:e}){return(o.node?.outputs.length??0)<2?o.readers:o.readers.filter(t=>{let{plan:n,children:r,nets:s,results:i}=t.parent??t,l=(n?.wires??[]).filter(c=>r[c[2]]===t).map(c=>c[4]).filter(c=>s[c]===o);return!l.length||l.some(c=>(i?.[c]??0)===e)})}var jl=new WeakMap;function $n({box:o,layout:e}){return e?_(jl,e,()=>{let t=new Set(e.children.flatMap(({box:r,layout:s})=>s?[r]:[])),n=r=>{let s=o.children[r];return s&&(!t.has(s)||s.kind==="delegate")?s:void 0};return e.edges.flatMap(r=>{let[s,i]=[n(r.wire[0]),n(r.wire[2])],a=On($t(o,r)),l=s&&Is(s,Pn(r.source)),c=i&&a.some(u=>Is(i,Pn(u))),h=[];return l&&h.push({edge:r,x:r.x1,y:r.y1}),c&&h.push({edge:r,x:r.x2,y:r.y2}),h})}):[]}function kr(o){let e=Pn(o.source),t=$(On(o).map(Pn)).filter(s=>s!==e),n=t.flatMap(s=>s?Hs(s):[]),r=[];return e&&t.length&&r.push(`leaves ${Hs(e)}`),n.length&&r.push(`enters ${n.join(", ")}`),r.join(", ")}function Hs({node:o}){return`${o?.backend?.replace(/Backend$/,"")} #${o?.partition}`}function E(o,e,t){return Math.max(e,Math.min(t,o))}function Bt(o,e){return o.x<e.x+e.width&&e.x<o.x+o.width&&o.y<e.y+e.height&&e.y<o.y+o.height}function Gs(o){let e=ct(o.map(s=>s.x)),t=ct(o.map(s=>s.y)),n=lt(o.map(s=>s.x+s.width)),r=lt(o.map(s=>s.y+s.height));return{x:e,y:t,width:n-e,height:r-t}}var Vl=/(([._]\d+)+|\.(default|out|[Tt]ensor\d*|Scalar|int|dim|vec|\w+_out)| · \S+| \+?\d+)$/,ql=/^(.*([./]|::))?((aten|quantized_decomposed|dim_order_ops|torchao)_)?(?=[a-z_])/i,Kl=/^[pbc]_.*_(?=[a-z])/i,Ul=/^(\S*\/)?(aten|quantized_decomposed|dim_order_ops|torchao)(_|\.|::)/,Yl=/^(.*?[._])(\d+[._])(.+)$/,Xl=5,Jl=12;function zs(o){let e=Vl.exec(o)?.[0]??"",t=o.slice(0,o.length-e.length),n=(Kl.exec(t)??ql.exec(t))?.[0]??"",r=n.length<Xl?"":n;return[r,t.slice(r.length),e]}function Ds(o){return o.replace(Ul,"")}function me(o){if(o.length<=Jl)return d("bdi",{},o);let[e,t,n]=zs(o),r=d("span",{class:"ow-name-own"},d("span",{},t),n&&d("span",{},n));return d("span",{class:"ow-name"},...Ql(e),r)}function Ql(o){let e=s=>d("span",{class:"ow-name-path"},d("bdi",{},s)),[,t,n,r]=Yl.exec(o)??[];return t&&n&&r?[e(t),d("span",{class:"ow-name-block"},n),e(r)]:o?[e(o)]:[]}function Bn(o,e){let[,t,n]=zs(o),r=[o,t+n].find(e);if(r!==void 0)return r;for(let s of[n,""])for(let i=Math.min(t.length,60);i>2;i--){let a=`${t.slice(0,i)}\u2026${s}`;if(e(a))return a}return""}var Ws=new Intl.NumberFormat("en",{maximumFractionDigits:20}),sn=(o,e)=>Number(o.toPrecision(e));function pt(o,e){return Math.abs(o)>=10**e?Math.round(o):sn(o,e)}function Fs(o,e){let t=e;for(;o<1&&sn(o,t)===1&&t<15;)t++;return t}function js(o,e){return(o<0?"\u2212":"")+(Number.isFinite(o)?e(Math.abs(o)):"\u221E")}function Ie(o,e,t){return js(o,n=>{let r=Fs(n,e),[s,i]=sn(n,r).toExponential().split("e"),a=Number(i);return(t===""||t==="B")&&r<=a&&a<15?`${+`${s}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(r,6)?`${s}e${a}`:Ws.format(sn(n,Math.max(r,a+1)))})}function De(o){return js(o,e=>{let t=pt(e,Fs(e,6));return t===0||t>=1e-4&&t<1e16?Ws.format(t):sn(e,6).toExponential().replace("+","")})}function Vs(o){return o.replace(/(?<![\w.])\d+\.\d{7,}(e[+-]?\d+)?(?![\w.])/g,e=>De(Number(e)).replaceAll(",",""))}function _t(o,e){return e==="B"?`${o.replace(/[kMGT]?$/," $&")}B`:`${o} ${e}`.trim()}var W=o=>o.toLocaleString("en");function H(o,e){return`${W(o)} ${e}${o===1?"":"s"}`}function Q(o,e=3){return _t(Ie(o,e,"B"),"B")}function _n(o){return o<1e3?Q(o):`${Q(o)} (${H(o,"byte")})`}function It(o,e){let t=100*o/(e||1);return o>0&&t<.1?"<0.1%":o<e&&t>99.9?">99.9%":`${Number(t.toFixed(1))}%`}function Zl(o,e,t){let n={byNode:new Map,byBox:new Map,shares:new Map},r={...t,scale:e,fields:new Map(t.fields),...n};return t.values.forEach((s,i)=>{let a=b(o.nodes,b(t.nodes,i)),l={node:a,value:s===null?null:Number(s),row:i};if(r.byNode.set(a,l),!(e.series&&a.box?.node!==a))for(let c=a.box;c&&ec(e,l,r.byBox.get(c));c=c.parent)r.byBox.set(c,l)}),r}function ec(o,e,t){return t?e.value===null?!1:t.value===null?!0:o.categories||o.bad<o.good?e.value<t.value:e.value>t.value:!0}function Xe(o,e){return _(o.shares,e,()=>{let n=Ce(e).flatMap(l=>o.byBox.get(l)?.value??[]),r=o.byBox.get(e)?.value??0,s=n.includes(r)?n:[r,...n],i=Math.max(s.length,n.length?e.ops:0);return[...D(s,l=>l)].sort((l,c)=>l[0]-c[0]).map(([l,{length:c}])=>[l,c/i,c])})}function ln({series:o},e){return!!o&&!!e}function Lr({good:o,bad:e,log:t},n){let r=s=>t?Math.log(Math.max(s,0)):s;return E((r(n)-r(o))/(r(e)-r(o)),0,1)}var Er=255,tc=new WeakMap;function Je(o,e,t){if(e.categories)return b(o.categories,b(e.slots,t));let n=_(tc,o,()=>Array.from({length:Er+1},(r,s)=>Es(o,s/Er)));return b(n,Math.round(Lr(e,t)*Er))}function Ae({categories:o,unit:e,digits:t},n){return n===null?"not measured":o?b(o,n):_t(Ie(n,t,e),e)}function Cr(o,e){return e===null||o.categories||!Number.isInteger(e)?Ae(o,e):_t(De(e),o.unit)}function mt(o,e,t){return t.map(r=>[r,o.fields.get(r)?.[e.row]??""]).filter(([,r])=>r)}var nc=["Changes","Changes on the way"],an=class{constructor(e,t,n){this.graphs=e;this.wires=n;let r=new Set(n.flat().map(s=>s.name));this.scales=t.filter(s=>r.has(s.name))}graphs;wires;scales;#e=new Map;scale(e){return this.scales.find(t=>t.name===e)}colourOverlayName(e){return e&&((this.scale(e)??this.scale("Changes"))?.name??null)}overlay(e,t){let n=this.scale(t);if(n)return _(this.#e,`${e} ${t}`,()=>{let r={nodes:[],values:[],fields:[],label:[],tooltip:[],column:null},s=b(this.wires,e).find(i=>i.name===t);return Zl(b(this.graphs,e),n,s??{name:n.name,...r})})}shownIn(e,t,n){let r=this.overlay(e,this.colourOverlayName(t)),s=n.flatMap(p=>this.overlay(e,p)??[]),i=!!r&&!r.scale.categories,a=s.filter(p=>p!==r||!i||p.label.length),l=p=>(this.wires[e]??[]).flatMap(({name:m})=>p(m)?this.overlay(e,m):[]),c=l(p=>nc.includes(p)),h=l(p=>this.scale(p)?.series),u=$([...c,r,...s,...h]).filter(p=>p!==void 0);return{colour:r,captioned:a,listed:u}}get syncFields(){let t=this.wires.flat().filter(r=>r.column!==null).flatMap(({name:r,fields:s})=>s.map(([i])=>JSON.stringify([r,i]))),n=t.filter((r,s)=>t.indexOf(r)!==s);return $(n).map(r=>JSON.parse(r))}};var In=["Parameter bytes","Multiplies","Time","Cycles"],qs=({good:o,bad:e})=>e>o?"max":"min";function cn(o,e){let{scale:t}=o,n=o.byBox.get(e)?.value??null,r=Ae(t,n);if(!e.plan||n===null)return r;if(!t.categories)return`${qs(t)} ${r}`;let s=Xe(o,e);if(ln(t,n))return s.length>1?H(s.length,t.series):r;let[,,i]=b(s,0);return/^\d/.test(r)?`${r} \xD7${i}`:`${i} ${r}`}function Ks(o,e){let t=o?.byBox.get(e)?.value??null;if(!o||t===null)return[];let{scale:n}=o;if(!n.categories){let r=Ie(t,n.digits,n.unit);return[e.plan?`${qs(n)} ${r}`:r]}return!e.plan||!n.ranked?[]:ln(n,t)?[cn(o,e).replace(/.* #/,"#")]:[cn(o,e),`${b(Xe(o,e),0)[2]}`]}function Us(o,e){let t=o.byBox.get(e);if(!t||e.plan&&o.scale.categories&&!o.scale.ranked)return[];if(!o.label.length)return t.value===null?[]:[[o.scale.name,cn(o,e)]];let n=mt(o,t,o.label);return e.plan?n.map(([r,s])=>[`${r} of worst`,s]):n}function Rr({scale:o,byNode:e},t){let n=Ce(t).flatMap(({node:i})=>(i&&e.get(i))??[]),r=n.reduce((i,{value:a})=>i+(a??0),0),s=n.some(({value:i})=>i===null);return r?`${s?"\u2265 ":""}${Ae(o,r)} in all`:""}var V={name:`600 12.5px ${Le}`,detail:Ue,tag:`600 10.5px ${Le}`},se=9,ft=13,Ys=36,oc=130,Ar=14,Gn=14;function He({shape:o}){return o?.length===1?`[${o[0]}]`:o===null?"":o.join("\xD7")||"scalar"}function Qe(o){return!o.plan&&(o.kind!=="op"||!!o.node&&o.node.kind!=="op")}function gt(o){return o.path||(o.node?.id??o.name)}function zn({path:o,node:e,name:t}){if(o){let r=o.split(".");return r.slice(/^\d/.test(r.at(-3)??"")?-4:-3).join(".")}let n=e?.id.split("/").at(-1)??t;return n.startsWith(t)?n:t+(/_\d+$/.exec(n)?.[0]??"")}function rc(o,e){let t=new Set(J(e)),n=J(o).findLast(r=>!t.has(r));return n&&!n.name.includes("\u2026")?n.name:zn(o)}function sc({plan:o,nets:e,results:t}){let[n,...r]=o?.ranks.at(-1)??[],s=o?.wires.findLast(a=>a[2]===n)?.[4]??-1,i=e[s]?.node?.outputs[t?.[s]??0];return i&&!r.length?He(i):""}function ic(o){let e=$(o.stubs.map(i=>rc(i,o))).join(", "),t=(...i)=>i.filter(a=>a&&a!==o.name).join(" \xB7 ");if(o.plan||!o.node){let i=o.kind==="delegate"?"":o.type,a=sc(o),l=H(on(o).length,"op"),c=t(i)&&a?t(i,a):t(i,l,a);return{name:o.name,detail:c,tag:o.kind==="delegate"?o.type:"",stub:e}}if(o.kind==="output")return{name:o.name,detail:"",tag:"",stub:e};let n=o.node.outputs.map(He).filter(Boolean),r=n.length>2?`${n[0]} +${n.length-1}`:n.join(", "),s=t(o.type,r);return{name:o.name,detail:s,tag:ac(o.node),stub:e}}function ac(o){let e=o.outputs[0]?.dtype;if(["input","dequantize","observer"].includes(o.kind))return e==="float32"?"":e??"";let t=Ot(o)?.dtype??e,r=o.inputs.filter(i=>i.constant).map(i=>i.outputs[0]?.quantization?.dtype).find(Boolean),s=r&&r!==t&&`${r} weight`;return ye([t!=="float32"&&t,s],", ")}var Hn=class{constructor(e,t){this.measure=e;this.overlays=t}measure;overlays;#e=new Map;#t=new Map;#n=new Map;#o=new Map;#r=new Map;captions(e){if(!this.overlays.captioned.length)return[];let t=()=>this.overlays.captioned.flatMap(n=>Us(n,e));return _(this.#t,e,t)}badge(e){let t=_(this.#n,e,()=>Ks(this.overlays.colour,e));if(!t.length)return;let n=this.overlays.colour?.scale.categories?16:Ys,r=t.map(s=>({text:s,width:Math.max(n,this.width(s,V.tag)+8)}));return r.find(s=>s.width<=oc)??r.at(-1)}of(e){return _(this.#e,e,()=>ic(e))}width(e,t){let n=_(this.#o,t,()=>new Map);return _(n,e,()=>Math.ceil(this.measure(e,t)))}shorten(e,t,n){return this.width(e,t)<=n?e:_(this.#r,`${n}${t}${e}`,()=>{let r=Ds(e);if(this.measure(r,t)<=n)return r;for(let s=Math.min(r.length-1,60);s>2;s--){let i=`${r.slice(0,s>>1)}\u2026${r.slice(-(s+1>>1))}`;if(this.measure(i,t)<=n)return i}return""})}tagWidth(e){let{tag:t}=this.of(e);return t?this.width(t,V.tag)+8:0}stubWidth(e){let{stub:t}=this.of(e);return t?Math.min(this.width(t,V.detail),130)+12:0}closed(e){let{name:t,detail:n,stub:r}=this.of(e),s=r?Gn+this.stubWidth(e):0,i=this.width(t,V.name),a=this.width(n,V.detail)+this.tagWidth(e);if(Qe(e)){let m=a?Math.min(a,140)+6:0;return{width:Math.min(i,160)+m+24,height:24,aside:s}}let l=this.badge(e),c=i+(e.plan?ft:0)+(l?l.width+4:0),h=this.captions(e).map(m=>this.width(m.join("   "),V.detail)),u=236+Math.max((l?.width??0)-Ys,0);return{width:E(Math.max(c,a,...h)+2*se,96,u),height:38+Ar*h.length,aside:s}}title(e){return e.parent?Math.min(this.width(wt(e),V.name),150)+ft+2*se:0}};function wt(o){return o.kind==="delegate"?o.type:o.name}var Dn=class{constructor(e){this.pane=e;this.context=e.surface.context,this.theme=e.theme,this.labels=e.labels,this.overlay=e.overlays.colour,this.highlights=e.selection.highlightsIn(e.scene),this.trace=e.selection.trace}pane;context;theme;labels;overlay;highlights;trace;#e="";fadeFor(e){this.trace&&(this.context.globalAlpha=this.trace.boxes.has(e)?1:.25)}roundRect({x:e,y:t,width:n,height:r},s,i,a){let{context:l}=this;l.beginPath(),l.roundRect(e,t,n,r,s),i&&(l.fillStyle=i,l.fill()),a&&(l.strokeStyle=a,l.stroke())}setText(e,t,n="left"){this.#e!==e&&(this.context.font=this.#e=e),this.context.fillStyle=t,this.context.textAlign=n}text(e,t,n,r){e&&this.context.fillText(this.labels.shorten(e,this.#e,r),t,n)}chevron(e,t,n){let{context:r}=this;r.beginPath();for(let s of[-3.5,0,3.5]){let i=s?-1.75:1.75;n==="down"?r.lineTo(e+s,t+i):r.lineTo(e+i,t+s)}r.strokeStyle=this.theme.muted,r.lineWidth=1.4,r.stroke(),r.lineWidth=1}};var lc=1.26,Xs=`9px ${Le}`,Wn=class{constructor(e){this.painter=e}painter;#e={lines:new Path2D,heads:new Path2D};#t={lines:new Path2D,heads:new Path2D};#n=[];add({box:e,layout:t,x:n,y:r}){if(!t)return;let{trace:s,highlights:i,pane:a}=this.painter,{area:l,scale:c}=a.camera,{tensor:h}=a.selection.target,[u,p]=[l.y-r,l.y+l.height-r],m=(s??a.selection.incoming).edges(e,t),w=f=>s?m.has(f):h?f.source===h.source&&$t(e,f).result===h.result:m.has(f)||i.selected.has(f.source);for(let f of t.edges){if(f.y2<u||f.y1>p)continue;this.#o(f,n,r,w(f)?this.#t:this.#e);let g=c>=lc&&e.children[f.wire[0]];if(!g||t.children.find(v=>v.box===g)?.layout)continue;let x=r+f.y1+(g.plan?2:0);this.#n.push({...$t(e,f),x:n+f.x1,y:x})}}stroke(){let{context:e,theme:t,trace:n,pane:r}=this.painter,s=({lines:i,heads:a},l,c,h)=>{e.globalAlpha=h,e.strokeStyle=e.fillStyle=l,e.lineWidth=Math.max(c,.6*c/r.camera.scale),e.stroke(i),e.fill(a)};s(this.#e,t.edge,1.15,n?.25:1),s(this.#t,t.accent,r.selection.target.tensor?2.4:1.7,1),e.lineWidth=1}writeShapes(){let{painter:e}=this,{context:t,theme:n,labels:r}=e,s=[],i=this.#n;return i.forEach(({source:a,result:l,x:c,y:h},u)=>{let p=a.node?.outputs[l],m=p?He(p):"";if(!m||i.findIndex(x=>x.x===c&&x.y===h)<u)return;let w=r.width(m,Xs),f=i.map(x=>({x:x.x,y:x.y,width:1,height:10})),g=[c+5,c-5-w].map(x=>({x,y:h+2.5,width:w,height:9,text:m})).find(x=>![...s,...f].some(v=>Bt(x,v)));g&&(s.push(g),e.setText(Xs,n.muted),Object.assign(t,{strokeStyle:n.canvas,lineWidth:2.5,lineJoin:"round"}),t.strokeText(m,g.x,h+7.5),e.text(m,g.x,h+7.5,w))}),t.lineWidth=1,s.map(({text:a})=>a)}#o(e,t,n,{lines:r,heads:s}){let i=t+e.x1,a=t+e.x2,l=n+e.y2,c=e.target&&this.painter.pane.camera.scale>=.3?5:0;if(r.moveTo(i,n+e.y1),Math.abs(a-i)>.01){let[h,u]=[n+e.top,n+e.bottom-c],p=u-h;r.lineTo(i,h),r.bezierCurveTo(i,h+p*.8,a,h+p*.2,a,u)}r.lineTo(a,l-c),c&&(s.moveTo(a,l),s.lineTo(a-3,l-c-.5),s.lineTo(a+3,l-c-.5))}};function Or({x1:o,y1:e,top:t,bottom:n,x2:r,y2:s}){let i=Array.from({length:13},(a,l)=>{let[c,h]=[l/12,1-l/12],u=2.4*h*h*c+.6*h*c*c+c**3;return[o+(r-o)*(3*h*c*c+c**3),t+(n-t)*u]});return[[o,e],...i,[r,s]]}function Js(o,e,t,n){let r;for(let s of o){let[i,a]=[e-s.x,t-s.y];for(let l of s.layout?.edges??[]){if(a<l.y1||a>l.y2)continue;let c=Or(l);for(let[h,[u,p]]of c.slice(1).entries()){let[m,w]=b(c,h),[f,g]=[u-m,p-w],x=E(((i-m)*f+(a-w)*g)/(f*f+g*g||1),0,1),v=Math.hypot(m+x*f-i,w+x*g-a);v>=n||(n=v,r=[s.box,l])}}}return r&&$t(...r)}function Qs(o){let{selection:e,overlays:t,scene:n,camera:r}=o,s=o.surface.canvas.getBoundingClientRect(),i=n.within(),a=i.map(p=>{let{box:m}=p,{x:w,y:f,width:g,height:x}=r.toCanvas(p),v=t.colour?.byBox.get(m)?.value??null,M=v===null?void 0:t.colour?.scale;return{name:m.name,kind:m.kind,node:m.node?.id??null,x:s.x+w,y:s.y+f,width:g,height:x,open:!!p.layout,selected:e.selected.has(m),current:e.subjects[0]===m,faded:!!e.trace&&!e.trace.boxes.has(m),inSight:w>=0&&f>=0&&w+g<=r.width&&f+x<=r.height,value:M?.categories?.[v??0]??v,colour:M?Je(o.theme,M,v??0):null,tag:o.labels.of(m).tag,badge:p.layout||Qe(m)?null:o.labels.badge(m)?.text??null,captions:p.layout?[]:o.labels.captions(m)}}),l=[n.placedRoot,...i],c=l.flatMap(p=>(p.layout?.edges??[]).map(m=>{let[w,f]=b(Or(m),7),g=r.toCanvas({x:p.x+w,y:p.y+f,width:0,height:0});return{...{source:m.source.node?.id??null,target:m.target?.node?.id??null},x:s.x+g.x,y:s.y+g.y}})),h=l.flatMap($n).map(({edge:p})=>p.source.node?.id),u=o.searchHits.map(p=>p.id);return{scale:r.scale,boxes:a,edges:c,crossed:h,hits:u,shapes:o.shapes}}function hn(o,e,t){let n=r=>e(r.detail);o.addEventListener("ow-select",n,{signal:t})}function Fn(o,e,t,n){let r=o.get(e),s=()=>{o.get(e)!==r&&(r=o.get(e),t())};o.watch([e],s,n)}var jn=class{constructor(e,t){this.go=t;let n=`${e.name}: ${e.summary}`;this.#e=R({class:"ow-stage",title:n},()=>t(e.root),e.name),this.#t=X(e.summary),this.element.append(this.#e,this.#t)}go;element=d("nav",{class:"ow-heading","aria-label":"Breadcrumbs"});#e;#t;#n=[];show(e){if(e.at(-1)===this.#n.at(-1))return;for(this.#n=e,this.element.matches(":focus-within")&&this.#e.focus({preventScroll:!0});this.#e.nextSibling;)this.#e.nextSibling.remove();let t=e.map(r=>{let s=[F(P.into),wt(r)];return R({title:r.path||r.name},()=>this.go(r),...s)}),n=d("span",{class:"ow-trail"},d("span",{},...t));this.element.append(t.length?n:this.#t)}};function Zs(o){let e=o[0]?.scale;if(!e)return[];let t=new Set(o.flatMap(({byNode:a})=>[...a.values()].map(l=>l.value))),r=[d("strong",{title:e.description},e.name)],s=Ht(d("i",{class:"ow-plain"}),e.rest);if(e.series)r.push(...hc(e,t)),o.some(({byNode:a})=>!a.size)&&r.push(s);else{e.categories?r.push(...dc(e,e.categories,t)):r.push(cc(e,t)),e.rest&&r.push(s);let a=Ht(d("i",{class:"ow-unmeasured"}),"not measured");(!e.rest||t.has(null))&&r.push(a)}let i=$(o.flatMap(({note:a})=>a||[]));return[...r,...i.map(a=>d("span",{class:"ow-layer-note"},a))]}var Ht=(...o)=>d("span",{},...o);function cc(o,e){let t=(i,a)=>{let l=c=>c!==null&&(c-i)*(i-a)>0;return[...e].some(l)?`${i>a?"\u2265":"\u2264"} ${Ae(o,i)}`:Ae(o,i)},r=d("i",{class:"ow-ramp",title:"From best to worst. A closed group shows its worst."}),s=o.log?", log scale":"";return Ht(t(o.good,o.bad),r,t(o.bad,o.good),s)}function $r(o){return d("i",{style:`background: var(--ow-${o})`})}function hc(o,e){let t=e.has(0)?[Ht($r(b(o.slots,0)),Ae(o,0))]:[],n=$(o.slots.filter((i,a)=>a&&e.has(a)));if(!n.length)return t;let r=d("span",{class:"ow-peers"},...n.map($r));r.title=`Colours repeat. A ${o.series} has its number on its box.`;let s=Ht(d("i",{class:"ow-crossing"}),"tensor crosses a border");return[...t,Ht(r,`delegated, by ${o.series}`),s]}function dc({slots:o},e,t){let n=[...e.keys()].filter(r=>t.has(r));return[...D(n,r=>b(o,r))].map(([r,s])=>{let i=s.map(l=>b(e,l)),a=i.length>2?`${i.length} others`:i.join(", ");return d("span",{title:i.slice(0,40).join(", ")},$r(r),a)})}var uc="Click a layer for its details, or a group to open it.",Vn=class{constructor(e){this.viewer=e;let{selector:t,paneGroup:n}=e;for(let[r,s,i]of[["upstream","Upstream","Highlight everything that the selection depends on (u)"],["downstream","Downstream","Highlight everything that depends on the selection (d)"],["neighbours","Neighbours","Zoom to the selection and its neighbours (z)"]]){let a=()=>r==="neighbours"?n.zoomToNeighbours(t.activePane):t.toggleTrace(r),l={class:"ow-action",title:i,"aria-label":s};this.#t.set(r,R(l,a,F(P[r]),d("span",{},s)))}this.element=d("div",{class:"ow-footer"},this.#e,...this.#t.values())}viewer;element;#e=d("div",{class:"ow-legend",role:"group","aria-label":"Legend"});#t=new Map;showLegend(){let e=Zs(this.viewer.panes.flatMap(t=>t.overlays.colour??[]));this.#e.replaceChildren(...e.length?e:[uc])}showActions(e){for(let[t,n]of this.#t)n.disabled=!e,t!=="neighbours"&&(n.ariaPressed=`${t===this.viewer.selector.direction}`)}};var pc=230,mc=760,qn=class{constructor(e){this.viewer=e;let t=n=>{let{name:r}=n.graph,s=()=>e.showPane(n);return R({class:"ow-truncate",title:`Show ${r}`},s,r)};this.#e=new Map(e.panes.map(n=>[n,t(n)])),this.element.append(...this.#e.values()),Object.assign(this.element,{ariaLabel:"Stage shown",hidden:!0})}viewer;element=d("div",{class:"ow-choices ow-stages",role:"group"});#e;fitTo(e){if(!e)return;let{length:t}=this.viewer.panes,n=t>1&&e<Math.min(t*pc,mc);this.element.hidden=!n,this.viewer.element.classList.toggle("ow-one-stage",n)}update(){let{panes:e,selector:t}=this.viewer,{activePane:n}=t,r=e.find(s=>s.element.matches(":focus-within"));for(let[s,i]of this.#e)i.ariaPressed=`${s===n}`,s.element.classList.toggle("ow-behind",s!==n);!this.element.hidden&&r&&r!==n&&n.surface.canvas.focus({preventScroll:!0})}};var Ze=1.3,xt=60,fc=4;function Gt(o,e,t,n){gc(o,e,n);let r=s=>{let i=s.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,l]=[s.deltaX*i,s.deltaY*i];if(s.ctrlKey||s.metaKey){let c=E(l/100,-.25,.25);e.zoom(Math.exp(-c),s.offsetX,s.offsetY)}else if(!(t||o.matches(":focus"))||!e.scroll(a,l))return;s.preventDefault()};o.addEventListener("wheel",r,{passive:!1,signal:n})}function gc(o,e,t){let n,r=!1,s=c=>{c.button===0&&(n={x:c.clientX,y:c.clientY,dragging:!1},o.setPointerCapture(c.pointerId))},i=c=>{if(!n)return e.hover(c.offsetX,c.offsetY);let[h,u]=[c.clientX-n.x,c.clientY-n.y];!n.dragging&&Math.hypot(h,u)<fc||(n={x:c.clientX,y:c.clientY,dragging:!0},e.drag(h,u))},a=()=>{r=n?.dragging??!1,n=void 0},l=c=>{!r&&c.detail<2&&e.click(c.offsetX,c.offsetY,c.shiftKey)};o.addEventListener("pointerdown",s,{signal:t}),o.addEventListener("pointermove",i,{signal:t}),Br(o),o.addEventListener("click",l,{signal:t}),o.addEventListener("pointerup",a,{signal:t}),o.addEventListener("pointercancel",a,{signal:t}),o.addEventListener("pointerleave",()=>e.leave(),{signal:t})}function Br(o){o.addEventListener("mousedown",e=>{e.preventDefault(),e.stopPropagation(),o.focus({preventScroll:!0})})}function Kn(o,e){o.addEventListener("pointerdown",t=>{o.setPointerCapture(t.pointerId),e(t)}),o.addEventListener("pointermove",t=>{o.hasPointerCapture(t.pointerId)&&e(t)})}function zt(o,e){return{"+":()=>e(Ze),"=":()=>e(Ze),"-":()=>e(1/Ze),"Shift+ArrowLeft":()=>o(xt,0),"Shift+ArrowRight":()=>o(-xt,0),"Shift+ArrowUp":()=>o(0,xt),"Shift+ArrowDown":()=>o(0,-xt)}}function Dt(o,e,t){return[G("Zoom out",P.zoomOut,()=>o(1/Ze)),G("Zoom in",P.zoomIn,()=>o(Ze)),G(e,P.fit,t)]}function dn(o,e,t){let n=d("div",{class:"ow-popover",role:"group",tabindex:"-1"}),r=c=>{if(n.hidden=!c,i.ariaExpanded=String(c),!c)return;n.replaceChildren(...t(s));let h=a.closest(".ow-toolbar")?.clientWidth??0;n.classList.toggle("ow-leftwards",a.offsetLeft>h/2),n.focus({preventScroll:!0})},s=()=>{i.focus({preventScroll:!0}),r(!1)},i=G(o,e,()=>r(!!n.hidden)),a=d("div",{class:"ow-anchor"},i,n);a.addEventListener("focusout",({relatedTarget:c})=>{a.contains(c)||r(!1)});let l=c=>{let h=[...n.querySelectorAll("button, input")],u=h.findIndex(p=>p.matches(":focus"));h[ht(u,c,h.length)]?.focus()};return z(n,{Escape:s,ArrowDown:()=>l(1),ArrowUp:()=>l(-1)}),r(!1),a}var Un=class{constructor(e){this.viewer=e;this.element=d("div",{class:"ow-cluster"},G("Previous change",P.previous,()=>this.step(-1)),G("Next change",P.next,()=>this.step(1)),this.#e)}viewer;element;#e=d("span",{class:"ow-muted ow-count",role:"status"});#t=-1;step(e){let{sheet:t,panes:n,selector:r}=this.viewer,{length:s}=t.changes;if(!s)return;this.#t=ht(this.#t,e,s);let[i,a]=b(t.changes,this.#t),l=b(n,i);r.select(l,[b(l.graph.nodes,a)])}update(){let{sheet:e,panes:t}=this.viewer,{changes:n}=e,r=a=>!!a&&t[a[0]]?.selection.target.nodes[0]?.index===a[1],s=r(n[this.#t])?this.#t:n.findIndex(r);s>=0&&(this.#t=s);let i=n.length;this.#e.textContent=s<0?H(i,"change"):`${s+1} of ${i}`}};var wc={Pointer:[["Click","Select a box or an edge, or open a group"],["Shift+click","Add to the selection"],["Drag","Pan"],["Wheel","Pan, once the graph has the focus"],["Ctrl+wheel","Zoom. Close up, edges show their shapes"]],Search:[["/","Search names, ops, modules, classes, shapes, dtypes"],["op:conv","In one field. Also class:, target: and kind:"],["-op:view","Leave out"],["Enter","Go to the next hit"]],Move:[["Up, Down","Follow an edge"],["Left, Right","Take another branch"],["Shift+arrows","Pan"],["+, -","Zoom"],["f, r","Fit, reset the view"]],Groups:[["Enter","Open or close"],["Backspace","Close the group around the box"],["e, c","Open all, close all"],["1 to 9","Open to that depth"]],Selection:[["u, d","Highlight upstream, downstream"],["z","Zoom to its neighbours"],["t","Show its tensor"],["Escape","Clear"]]},xc={Changes:[["n, p","Go to the next, the previous"]]},Yn=class{constructor(e){this.several=e;this.element.hidden=!0,z(this.element,{Escape:()=>this.toggle(),"?":()=>this.toggle()}),this.element.addEventListener("click",({target:t})=>t===this.element&&this.toggle())}several;element=d("div",{class:"ow-help",role:"dialog","aria-label":"Controls",tabindex:"-1"});#e;toggle(){let{element:e}=this;if(e.hidden=!e.hidden,e.hidden){this.#e?.focus({preventScroll:!0});return}this.#e=e.parentElement?.querySelector(":focus");let n=Object.entries({...wc,...this.several&&xc}).map(([s,i])=>{let a=i.flatMap(([l,c])=>[d("dt",{},...l.split(", ").map(h=>d("kbd",{},h))),d("dd",{},c)]);return d("section",{},d("h4",{},s),d("dl",{},...a))}),r=G("Close",P.close,()=>this.toggle());e.replaceChildren(d("div",{},r,d("div",{},...n))),e.focus({preventScroll:!0})}};var Xn=["name","op","module","shape","dtype","class","target","kind"],bc=Xn.slice(0,6),yc=Xn.slice(0,5),vc=["quantize","dequantize","observer"],Tc=/(?:"[^"]*"?|\[[^\]]*\]|\([^)]*\)|[^\s"])+/g;function ei(o,e){let t=(e.toLowerCase().match(Tc)??[]).map(Mc).filter(s=>s.text),n=o.map(({nodes:s})=>t.length?Sc(s,t):[]);if(n.some(s=>s.length))return{hits:n};let[r]=t.flatMap(s=>s.field?[]:/^([a-z]+):(?!:)/.exec(s.text)?.[1]??[]);return{hits:n,problem:r&&`There is no field \u201C${r}\u201D. Use ${Xn.join(", ")}.`}}function Sc(o,e){let t=(r,s)=>e.every(({field:i,text:a,wanted:l})=>(i?[i]:s).some(c=>kc(r,c,a))===l),n=r=>(ti(r)?2:0)+(t(r,yc)?0:1);return o.filter(r=>t(r,bc)).map(r=>({node:r,rank:n(r)})).sort((r,s)=>r.rank-s.rank).map(({node:r})=>r)}function ti({kind:o,inputs:[e]}){return vc.includes(o)&&e?ti(e):o==="weight"}function Mc(o){let e=!o.startsWith("-"),t=(e?o:o.slice(1)).replace(/^id:/,"name:"),n=Xn.find(r=>t.startsWith(`${r}:`));return{field:n,text:t.slice(n?n.length+1:0).replaceAll('"',""),wanted:e}}function kc(o,e,t){if(e==="shape"){let r=`x${t.replace(/[[\]()\s]/g,"").replace(/[×,]/g,"x").replace(/^x+|x+$/g,"")}x`,s=i=>`x${i.join("x")||"scalar"}x`.toLowerCase();return o.outputs.some(({shape:i})=>i&&s(i).includes(r))}return e==="dtype"?Ec(o).some(n=>n?.toLowerCase().startsWith(t)):e==="class"?o.classes.some(n=>n.toLowerCase().includes(t)):o[e==="name"?"id":e].toLowerCase().includes(t)}function Ec(o){let e=[o];o.kind==="op"&&(e.push(...o.users.filter(({kind:n})=>n==="quantize"||n==="observer")),e.push(...o.inputs.filter(Lc)));let t=e.flatMap(({outputs:n})=>n.map(r=>r.quantization?.dtype));return[...o.outputs.map(n=>n.dtype),...t]}function Lc(o){return((o.kind==="dequantize"||o.kind==="observer")&&o.inputs[0]||o).kind==="weight"}var ni=60,oi="Try op:conv dtype:int8, module:layer.3, shape:1x64 or -kind:weight.",Jn=class{constructor(e){this.viewer=e;let t=this.#e,n=this.#r,r=[F(P.search),t,this.#t,n];this.element=d("div",{class:"ow-anchor ow-search"},...r),n.hidden=!0,t.addEventListener("input",()=>this.#l());for(let s of["focus","click"])t.addEventListener(s,()=>this.#a());t.addEventListener("blur",()=>Object.assign(n,{hidden:!0})),n.addEventListener("mousedown",s=>s.preventDefault()),n.addEventListener("scroll",()=>{n.scrollTop+2*n.clientHeight<n.scrollHeight||this.#c(this.#n.childElementCount+ni)}),z(t,{ArrowDown:()=>this.#h(1),ArrowUp:()=>this.#h(-1),Enter:()=>{let s=n.hidden||this.#i<0?1:0;this.#s.length&&this.#d(ht(this.#i,s,this.#s.length))},Escape:()=>{t.value&&n.hidden&&(t.value="",this.#l()),e.selector.activePane.surface.canvas.focus({preventScroll:!0})}})}viewer;element;#e=_e("Search",{type:"search",role:"searchbox",placeholder:"Search"});#t=d("span",{class:"ow-muted ow-count",role:"status"});#n=d("div",{role:"listbox","aria-label":"Hits"});#o=d("p");#r=d("div",{class:"ow-popover ow-results",tabindex:"-1"},this.#n,this.#o);#s=[];#i=-1;focus(){this.#e.focus({preventScroll:!0}),this.#e.select()}find(e){this.#e.value=e,this.#l(),this.focus()}#a(){this.#e.value?this.#r.hidden=!1:this.#l()}#l(){let{panes:e}=this.viewer,t=this.#e.value.trim(),n=e.map(l=>l.graph),{hits:r,problem:s}=ei(n,t);for(let[l,c]of e.entries())c.setSearchHits(r[l]??[]);this.#s=e.flatMap(l=>l.searchHits.map(c=>[l,c])),this.#i=-1;let{length:i}=this.#s;this.#t.textContent=t?H(i,"hit"):"";let a=t?`Nothing matches. ${oi}`:oi;this.#o.textContent=i?"":s??a,this.#n.replaceChildren(),this.#c(ni),this.#r.hidden=!1}#c(e){let t=this.#n.childElementCount,n=this.viewer.panes.length>1;this.#s.slice(t,e).forEach(([r,s],i)=>{let a=s.outputs[0]?He(s.outputs[0]):"",l=s.module.replace(/^.*(?=(\.[^.]*){5}$)\./,"\u2026"),c=[n&&r.graph.name,l].filter(Boolean).join(" \xB7 "),h=d("div",{role:"option","aria-selected":"false",title:`${s.id}
${s.module}`},d("strong",{},me(s.id.split("/").at(-1)??"")),d("span",{},a),d("span",{},c),d("span",{},s.op));h.addEventListener("click",()=>this.#d(t+i)),this.#n.append(h)})}#h(e){this.#s.length&&(this.#r.hidden=!1,this.#u(ht(this.#i,e,this.#s.length)))}#d(e){this.#r.hidden=!0,this.#u(e)}#u(e){let[t,n]=b(this.#s,e),r=this.#r;this.#n.children[this.#i]?.setAttribute("aria-selected","false"),this.#i=e,this.#c(e+1);let s=this.#n.children[e];s.ariaSelected="true",r.scrollTop=s.offsetTop-(r.clientHeight-s.offsetHeight)/2,this.#t.textContent=`${e+1} of ${this.#s.length}`,this.viewer.selector.select(t,[n])}};var Cc={auto:"Sync: automatic",id:"Sync: by id",off:"Sync: off"},Qn=class{constructor(e){this.viewer=e;let{selector:t,options:n}=e,{store:r,methods:s}=n,i=e.panes.length>1;this.search=new Jn(e),this.changes=new Un(e),this.help=new Yn(i),this.#e=Y("Colour by",l=>r.set({colour_by:l||null})),this.#t=Y("Sync",l=>{let c=l.startsWith("[")?JSON.parse(l):l;e.paneGroup.linked=c!=="off",r.set({sync:c}),t.select(t.activePane,t.activePane.selection.target.nodes)});let a=Y("Method",l=>{let c={pane:0,ids:e.panes.map(()=>[])};r.set({method:l,...r.get("_selection")?{_selection:c}:{selected:[]}})});a.show(s,e.sheet.method),this.element=d("div",{class:"ow-toolbar",role:"toolbar","aria-label":"Graph controls"},s.length>1&&a.element,this.search.element,d("div",{class:"ow-cluster"},this.#e.element,Ac(e)),i&&this.#t.element,e.sheet.changes.length>0&&this.changes.element,this.#n())}viewer;element;search;changes;help;#e;#t;update(){let{overlaySet:e,options:t}=this.viewer,n=e.scale(e.colourOverlayName(t.store.get("colour_by"))),r=e.scales.map(({name:c})=>c);this.#e.show([["","No colour"],...r],n?.name??""),this.#e.element.title=n?.description||"Colour by";let s=t.store.get("sync")??"auto",i=e.syncFields;Array.isArray(s)&&i.push(s);let a=new Map(i.map(c=>[JSON.stringify(c),`Sync: by ${c[1]} (${c[0]})`])),l=Array.isArray(s)?JSON.stringify(s):s;this.#t.show([...Object.entries(Cc),...a],l)}#n(){let{paneGroup:e,selector:t,options:n,panes:r}=this.viewer,{store:s,signal:i}=n,a=c=>{let h=e.linked?[t.activePane]:r;for(let u of h)e.zoom(u,c)},l=(c,h,u)=>{let m=G(c,h,()=>s.saveState({[u]:!s.get("_state")[u]})),w=()=>m.setAttribute("aria-pressed",`${!s.get("_state")[u]}`);return s.watch(["_state"],w,i),m};return d("div",{class:"ow-cluster ow-buttons"},Rc(this.viewer),...Dt(a,"Fit",()=>e.fit()),G("Reset view",P.reset,()=>e.reset()),d("i",{class:"ow-divider"}),l("Show the map",P.minimap,"noMinimap"),l("Show the panel",P.panel,"noPanel"),G("Light or dark",P.theme,n.toggleTheme),G("Fullscreen",P.fullscreen,n.toggleFullscreen),G("Help",P.help,()=>this.help.toggle()))}};function Rc({paneGroup:o,panes:e}){return dn("Groups",P.groups,t=>{let r=e.flatMap(({graph:a})=>a.boxes.filter(l=>l.plan)).reduce((a,l)=>Math.max(a,J(l).length),0),s=(a,l,c)=>R({class:"ow-item","aria-label":a},()=>{o.openToDepth(c),t()},a,d("kbd",{},l)),i=Array.from({length:Math.min(r-1,9)},(a,l)=>l+1);return[s("Close all","c",0),...i.map(a=>s(`Open to depth ${a}`,`${a}`,a)),s("Open all","e",1/0)]})}function Ac(o){let{store:e}=o.options;return dn("Layers",P.overlays,()=>{let t=o.overlaySet.scales.map(({name:n,description:r})=>{let s=d("input",{type:"checkbox"});return s.checked=e.get("_shown").includes(n),s.addEventListener("change",()=>{let i=e.get("_shown").filter(c=>c!==n),a=e.get("colour_by"),l=o.overlaySet.colourOverlayName(a)===n;s.checked?e.set({_shown:[...i,n]}):e.set({_shown:i,colour_by:l?null:a})}),d("label",{class:"ow-item",title:r},s,d("span",{},n))});return[d("p",{},"Layers to show on the boxes"),...t]})}function ri(o,e,t){let n=o.panes.length>1,r=d("summary",{title:"Show or hide the ops that cost most"},F(P.next),n&&d("span",{},e.graph.name),t.share!==null&&Nc(t.share),d("strong",{},t.headline),X(t.tally)),s=({nodes:h,name:u,cost:p,reason:m,hint:w})=>{let f=h.map(M=>b(e.graph.nodes,M)),g=()=>o.selector.select(e,f),x=d("span",{title:`${m}
${w}`.trim()},`Reason: ${m}`);x.append(X(w&&` \xB7 ${w}`));let v=R({class:"ow-link",title:`Select ${u}`},g,u);return d("li",{},v,d("span",{},p),x)},i="Costliest ops on portable kernels",a=t.notes.join(" "),l=d("details",{class:"ow-lead"},r,t.ops.length>0&&d("ol",{"aria-label":i},...t.ops.map(s)),a&&d("p",{class:"ow-muted"},a)),c=!n||o.options.store.get("colour_by")==="Partition";return l.open=c&&!t.closed,l}function Nc(o){let e=o?`max(2px, ${100*o}%)`:"0";return d("span",{class:"ow-meter"},d("i",{style:`width: ${e}`}))}function si(o,e,t,n){let r=b(e,0),s=e.slice(1),i=n.flatMap(c=>{let h=c.byNode.get(r)?.value;return!h||t.includes(c)?[]:Ne(c.scale.name,Ae(c.scale,h))}),a=Ot(r),l=r.box&&J(r.box).find(c=>c.kind==="delegate");return{overlay:t.flatMap(c=>Pc(c,r)),node:bt([{label:"Module",text:r.module},{label:"Op",text:r.target,key:r.op},{label:"Also selected",links:s.map(un)},Ne("Output",r.outputs.map(Zn).join(", ")),Ne("Quantization",a?Ir(a):""),Ne("Delegate",r.backend??l?.node?.backend??""),...i]),arguments:r.args.flatMap(([c,h])=>Oc(r,c,h)),context:bt([...$c(o,r),{label:"Source",text:r.source?.[0],code:r.source?.[1]}])}}function Pc(o,e){let{scale:t,column:n,tooltip:r}=o;if(t.series&&o.byNode.size&&!o.byNode.has(e))return[];let s=o.byNode.get(e)??(e.box&&o.byBox.get(e.box));if(!s)return[{label:t.name,text:t.rest||"not measured"}];let i=mt(o,s,r).map(([a,l])=>({label:a,text:l}));return n===null&&i.length&&!t.series?i:[{label:t.name,text:Cr(t,s.value)},...i]}function Ne(o,e){return{label:o,text:e,key:e}}function bt(o){return o.filter(e=>e.text||e.links?.length)}function un(o){return o.kind==="weight"?{text:o.target.split(".").slice(-2).join("."),node:o}:{text:o.id.split("/").at(-1)??o.id,node:o}}function Zn(o){return`${He(o)} ${o.dtype??""}`.trim()}function Ir({scheme:o,scale:e,zeroPoint:t}){let n=[o,e&&`scale ${e}`,t&&`zero point ${t}`];return ye(n,", ")}function Oc(o,e,t){let n=o.inputs.find(({id:a})=>a===t),[r]=n?.outputs??[];if(n&&!n.constant)return[];if(n&&r){let a=r.quantization&&Ir(r.quantization),l=[{text:a?He(r):Zn(r),node:n}];return[{label:e,links:l,text:a??"",key:`${Zn(r)} ${a}`}]}let s=new Set(t.split(/[\s,()[\]]+/)),i=o.inputs.some(({id:a})=>s.has(a))?void 0:t;return[{label:e,text:Vs(t),key:i}]}function $c(o,e){let{box:t}=e;if(t?.node===e&&!t.plan)return[{label:"Inputs",links:t.reads.flatMap(yt)},{label:"Users",links:t.readers.flatMap(yt)},{label:"Folded in",links:t.folded.map(un)}];let n=e.tiedTo??e.id,r=o.nodes.filter(s=>s.id===n||s.tiedTo===n);return[{label:"Tied to",links:r.filter(s=>s!==e).map(un)},{label:"Inputs",links:e.inputs.map(un)},{label:"Users",links:$(r.flatMap(s=>s.users)).map(un)},{label:"Shown in",links:t&&t.node!==e?yt(t):[]}]}var _r=6;function Hr(o){return[...D(o,t=>t.op)].map(([t,{length:n}])=>[t,n]).sort((t,n)=>n[1]-t[1])}function yt(o){return o.node?[{text:zn(o),node:o.node}]:[]}function Gr(o,e,t,n){let r=on(e),s=Hr(r),i=s.slice(0,_r).map(([l,c])=>`${c} ${l}`),a=n.map(l=>Ne(l.scale.name,Rr(l,e)));return{overlay:bt(t.map(l=>_c(l,e))),node:bt([{label:"Module",text:e.path},Ne("Type",e.type),Ne("Size",H(r.length,"op")),{label:"Elsewhere",text:Bc(o,e,r)},...a,{label:"Ops",text:i.join(", ")+(s.length>_r?", \u2026":"")}]),arguments:[],context:bt([{label:"Inputs",links:Ye(e,"upstream").flatMap(yt)},{label:"Users",links:Ye(e,"downstream").flatMap(yt)}])}}function Bc(o,{path:e},t){if(!e)return"";let n=new Set(t),r=o.nodes.filter(s=>nn(s)&&!n.has(s)&&`${s.module}.`.startsWith(`${e}.`));return r.length?`${H(r.length,"more op")} of this module, which these figures leave out`:""}function _c(o,e){let{scale:t}=o,n=t.name,r=o.byBox.get(e);if(!r||r.value===null)return{label:n,text:!r&&t.rest||"not measured"};if(t.categories){let l=Xe(o,e).slice(0,_r).map(([c,h,u])=>`${Ae(t,c)}: ${u} (${Math.max(1,Math.round(100*h))}%)`);return{label:n,text:l.join(", ")}}let s=r.node.box?zn(r.node.box):r.node.id,i=`${Cr(t,r.value)} at worst`;return{label:n,links:[{text:s,node:r.node}],text:i}}function ii(o){let{source:e,result:t}=o,{node:n}=e,r=n?.outputs[t],s=(n?.outputs.length??0)>1,i=r?.quantization??(n&&!s?Ot(n):null),a=r?.shape?.reduce((l,c)=>l*Number(c),1);return{overlay:[],node:bt([Ne("Shape",r?He(r):""),Ne("Dtype",r?.dtype??""),Ne("Quantization",i?Ir(i):""),Ne("Elements",a?W(a):""),{label:"Border",text:kr(o)}]),arguments:[],context:bt([{label:"From",links:yt(e),text:s?`result ${t}`:""},{label:"To",links:On(o).flatMap(yt)}])}}function ai({source:o,result:e}){return gt(o)+((o.node?.outputs.length??0)>1?`[${e}]`:"")}function li(o,{listed:e}){let t=[gt(o),o.plan?`${o.type} ${H(on(o).length,"op")}`.trim():o.node?.target];for(let n of e){let{scale:r}=n,s=n.byBox.get(o);if(r.series&&n.byNode.size&&!s)continue;let i=o.plan&&!ln(r,s?.value),a=i&&s?.node.box?`, at ${gt(s.node.box)}`:"",l=s?cn(n,o)+a:r.rest||"not measured",c=o.plan&&In.includes(r.name)?Rr(n,o):"";t.push(`${r.name}: ${c&&`${c}; `}${l}`),s&&(i||!o.plan)&&t.push(...mt(n,s,n.tooltip).map(h=>h.join(": ")))}return t.join(`
`)}function ci(o){let{source:e,result:t}=o,n=e.node?.outputs[t],r=`${n?Zn(n):"A value"} from ${gt(e)}`,s=kr(o);return s?`${r}
Border: ${s}`:r}var eo=class{constructor(e){this.viewer=e;let t={class:"ow-details","aria-label":"Details"};this.element=d("aside",t,this.#e,this.#t)}viewer;element;#e=d("div",{class:"ow-content"});#t=d("span",{class:"ow-spoken","aria-live":"polite"});#n;update(){let{panes:e,selector:t,paneGroup:n}=this.viewer,{activePane:r}=t;this.#e.matches(":focus-within")&&r.surface.canvas.focus({preventScroll:!0});let s=n.linked&&!!r.selection.target.group,i=e.map(c=>this.#o(c,s)),a=r.selection.subjects[0];if(this.#t.textContent=a?`${a.name}, ${a.type}`:"",i.some(c=>c.facts)){let{group:c,tensor:h}=r.selection.target,u=h?"Tensor":"Node";c&&(u="Group");let p=zc(u,i,n.linked);for(let{cells:m}of p.rows)m[e.indexOf(r)+1]?.classList.add("ow-active");this.#e.replaceChildren(p);return}let l=c=>this.viewer.toolbar.search.find(`op:${c}`);this.#n??=e.length>1?d("div"):Ic(b(e,0).graph,l),this.#e.replaceChildren(this.#n)}#o(e,t){let{overlaySet:n,selector:r,panes:s}=this.viewer,{graph:i,overlays:a,selection:l}=e,{nodes:c,group:h,tensor:u}=l.target,p=g=>r.select(e,[g]),m=()=>In.flatMap(g=>n.overlay(s.indexOf(e),g)??[]);if(h){let g=Gr(i,h,a.listed,m());return{title:gt(h),facts:g,follow:p}}if(t||!c[0])return{title:"",follow:p};if(u)return{title:ai(u),facts:ii(u),follow:p};let w=si(i,c,a.listed,m()),{box:f}=c[0];if(f?.plan&&f.node===c[0]){let g=Gr(i,f,a.listed,m());w.overlay=g.overlay,w.node.push(...g.node.filter(({label:x})=>x!=="Module"&&x!=="Type"))}return{title:c[0].id,facts:w,follow:p}}};function Ic(o,e){let t=Hr(o.nodes.filter(nn)),n=t[0]?.[1]??1,r=t.map(([i,a])=>{let l={class:"ow-link ow-truncate",title:`Find ${i}`,tabindex:"-1"},c=R(l,()=>e(i),i),h=d("i",{style:`width: ${100*a/n}%`});return d("li",{},c,d("span",{},h),W(a))}),s=d("h4",{},`${H(t.length,"kind")} of op`);return d("div",{class:"ow-overview"},s,d("ul",{},...r))}var Hc=6,Gc=["overlay","node","arguments","context"];function zc(o,e,t){let n=e.map(c=>c.facts),r=Gc.map(c=>{let u=$(n.flatMap(p=>p?.[c].map(m=>m.label)??[])).map(p=>{let m=n.map(g=>g?.[c].find(x=>x.label===p)),w=c==="arguments"?void 0:"",f=n.map((g,x)=>g&&(m[x]?.key??w));return Dc(p,m,f,e)});return u.length>0&&d("tbody",{class:`ow-${c}`},...u)}),s=t?"No counterpart":"Nothing selected",i=e.length>1?me:zr,a=e.map(({title:c})=>c?d("th",{scope:"col",title:c},i(c)):d("th",{scope:"col",class:"ow-muted"},s)),l=d("thead",{},d("tr",{},d("th",{scope:"row"},o),...a));return d("table",{style:`--ow-stages: ${e.length}`},l,...r)}function Dc(o,e,t,n){let r=t.find(i=>i!==void 0),s=n.map((i,a)=>{let l=e[a],c=t[a]!==void 0&&t[a]!==r;return d("td",c?{class:"ow-differs",title:"Differs from the first stage"}:{},l?.links&&hi(l.links,i),l?.text?zr(l.text):c&&!l&&"none",l?.code&&d("code",{},l.code))});return d("tr",{},d("th",{scope:"row",title:o},zr(o)),...s)}function zr(o){let e=o.includes(" ")?/(?<=[./])(?=[a-z_])/i:/(?<=[./]|[a-z\d]_)(?=[a-z_])/i;return d("span",{},...o.split(e).flatMap(t=>[t,d("wbr")]))}function hi(o,e,t=Hc){let n=(s,i,a)=>R({class:"ow-link",title:i},a,s),r=d("span",{class:"ow-links"});for(let{text:s,node:i}of o.slice(0,t))r.append(n(s,i.id,()=>e.follow(i)));if(o.length>t){let s=()=>{let i=hi(o,e,1/0);r.replaceWith(i),i.querySelectorAll("button")[t]?.focus({preventScroll:!0})};r.append(n(`${o.length-t} more`,"Show all",s))}return r}function ui(o,e){let{canvas:t}=e.surface,{ownsWheel:n,signal:r}=o.options,s={click:(i,a,l)=>Wc(o,e,i,a,l),hover:(i,a)=>e.hover(e.hitTest(i,a)),leave:()=>e.hover({}),drag:(i,a)=>e.navigator.userCamera().drag(i,a,e.scene.layout),scroll:(i,a)=>e.navigator.userCamera().scroll(i,a,e.scene.layout),zoom:(i,a,l)=>o.paneGroup.zoom(e,i,a,l)};Gt(t,s,n,r),z(t,{...Fc(o,e),...zt(s.drag,s.zoom)})}function Wc(o,e,t,n,r){let{selector:s,paneGroup:i}=o,{placed:a,onChevron:l,tensor:c}=e.hitTest(t,n);if(c?.source.node)return s.select(e,[c.source.node],c);let h=a?.box.node;if(a?.box.plan){let m=l||!a.layout;if(h||s.inspect(e,a.box),m&&i.setOpen(e,a.box,!a.layout),!h||l)return}let u=r?e.selection.target.nodes:[];if(h&&!u.includes(h))return s.select(e,[...u,h]);let p=u.filter(m=>m!==h);s.select(e,p)}function Fc(o,e){let{selector:t,paneGroup:n}=o,r=new Dr(e),s=a=>a&&t.visit(e,a),i=[..."123456789"].map(a=>[a,()=>n.openToDepth(Number(a),[e])]);return{...Object.fromEntries(i),ArrowUp:()=>s(r.followEdge("upstream")),ArrowDown:()=>s(r.followEdge("downstream")),ArrowLeft:()=>s(r.moveSideways(-1)),ArrowRight:()=>s(r.moveSideways(1)),Enter(){let a=r.current();a?.plan&&n.setOpen(e,a,!e.scene.open.has(a))},Backspace(){let a=r.current()?.parent;a?.parent&&(s(a),n.setOpen(e,a,!1))},t(){let{subjects:a,target:l}=e.selection,[c]=a;if(!c?.node||c.plan)return;let h=(l.tensor?.result??-1)+1,u=h<c.node.outputs.length?{source:c,result:h}:void 0;t.select(e,[c.node],u)},Escape(){return t.direction?t.toggleTrace(t.direction):e.selection.empty?o.element.closest(".ow-full")?o.options.toggleFullscreen():!1:t.select(e,[])},f:()=>n.fit([e]),r:()=>n.reset(),e:()=>n.openToDepth(1/0,[e]),c:()=>n.openToDepth(0,[e]),z:()=>n.zoomToNeighbours(e),u:()=>t.toggleTrace("upstream"),d:()=>t.toggleTrace("downstream"),n:()=>o.toolbar.changes.step(1),p:()=>o.toolbar.changes.step(-1),"/":()=>o.toolbar.search.focus(),"?":()=>o.toolbar.help.toggle()}}var Dr=class{constructor(e){this.pane=e}pane;#e=[];followEdge(e){let{scene:t}=this.pane,n=this.current();if(!n)return this.#n();if(t.open.has(n)&&e==="downstream")return this.#t(n);let r=t.locate(n),i=$(Ye(n,e).map(a=>Re(a,t.open))).map(a=>({...t.locate(a),box:a}));return this.#e=i.toSorted((a,l)=>a.x-l.x||a.y-l.y).map(({box:a})=>a),di(i,r)?.box}moveSideways(e){let{scene:t}=this.pane,n=this.current();if(!n)return this.#n();let r=this.#e,s=r.indexOf(n);if(s>=0&&r.length>1)return r.at((s+e)%r.length);let i=t.locate(n),l=t.closedWithin({...i,x:0,width:t.layout.width}).filter(({x:c})=>e>0?c>=i.x+i.width:c<=i.x-1);return di(l,i)?.box}current(){let[e]=this.pane.selection.subjects;return e&&Re(e,this.pane.scene.open)}#t(e){let[t]=e.children;return t&&this.pane.scene.open.has(t)?this.#t(t):t}#n(){let{scene:e,camera:t}=this.pane;return e.closedWithin(t.area).sort((r,s)=>r.y-s.y||r.x-s.x)[0]?.box??this.#t(e.root)}};function di(o,e){let t=({x:n,y:r,width:s})=>Math.abs(r-e.y)+Math.abs(n+s/2-e.x-e.width/2)/4;return o.toSorted((n,r)=>t(n)-t(r))[0]}function pi(o){return o.kind==="module"?o.path:`${J(o).find(t=>t.kind==="module")?.path} ${o.kind} ${o.node?.id??o.name}`}var mi=({graph:o})=>o.boxes.filter(e=>e.plan&&e.parent),to=class{constructor(e){this.panes=e}panes;linked=!0;#e=new Map;reset(){for(let n of this.panes)n.navigator.resetGroups();let[e,...t]=this.panes;if(this.linked&&e)for(let n of t)this.#t(e,n);this.showTop(this.panes)}#t(e,t){for(let n of mi(e)){let r=e.scene.open.has(n);for(let s of this.matchingGroups(n,t))t.scene.setOpen(s,r)}}showTop(e){for(let r of e)r.navigator.showTop();if(!this.linked)return;let n=this.panes.find(r=>r.navigator.movedByUser)?.camera.scale??this.#n();for(let r of e)r.navigator.showTop(n)}fit(e=this.panes){let t=this.linked?this.panes:e;for(let r of t)r.navigator.userCamera().fit(r.scene.layout);if(!this.linked)return;let n=this.#n();for(let{camera:r,scene:s}of t)r.showTop(s.layout,n)}zoom(e,t,n,r){let s=e.navigator.userCamera(),i=e.navigator.zoomCentre();s.zoom(t,n??i.x,r??i.y,e.scene.layout),n===void 0&&t<1&&s.trimMargins(e.scene.layout),this.copyScale(e)}copyScale(e){if(!(!this.linked||!e.camera.width))for(let t of this.panes)t.navigator.rescale(e.camera.scale)}zoomToNeighbours(e){let t=(this.linked?this.panes:[e]).filter(r=>!r.selection.empty);for(let r of t)r.navigator.zoomToNeighbours();let[n]=t.sort((r,s)=>r.camera.scale-s.camera.scale);n&&this.copyScale(n)}setOpen(e,t,n){if(e.navigator.setOpen(t,n),!!this.linked)for(let r of this.panes.filter(s=>s!==e)){let s=this.matchingGroups(t,r),{scene:i,navigator:a}=r,l=s.find(c=>Re(c,i.open)===c)??s[0];l&&(n&&i.reveal(l),a.changeLayout(()=>{for(let c of s)c!==l&&i.setOpen(c,n)},l),a.setOpen(l,n))}}openToDepth(e,t=this.panes){let n=this.linked?this.panes:t;for(let{navigator:r,graph:s,scene:i,camera:a}of n)r.changeLayout(()=>{let l=new Map([[s.root,0]]);for(let c of s.boxes){if(!c.plan||!c.parent)continue;let h=(l.get(c.parent)??0)+1,u=c.kind==="delegate"&&this.panes.length>1;l.set(c,u?h-1:h),i.setOpen(c,h<=e)}}),a.trimMargins(i.layout);this.showTop(this.panes.filter(r=>!r.navigator.movedByUser))}matchingGroups(e,t){return _(this.#e,t,()=>D(mi(t),pi)).get(pi(e))??[]}#n(){return Math.min(...this.panes.map(e=>e.camera.scale))}};var Wr,fi="";function tt(o){let e=o.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}function no(o,e){return Wr??=Object.assign(tt(d("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),fi!==e&&(Wr.font=fi=e),Wr.measureText(o).width}var et=class{constructor(e,t,n,r={width:0,height:0}){this.paint=t;this.size=r;let s=()=>{let{clientWidth:a,clientHeight:l}=this.element;if(!a||!l)return;if(a===r.width&&l===r.height)return this.repaint();let c={width:r.width,height:r.height};Object.assign(r,{width:a,height:l}),e(c),this.paintNow()};we(this.element,s,n);let i=new IntersectionObserver(()=>this.repaint());i.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:n}),n.addEventListener("abort",()=>{i.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=r.width=0})}paint;size;canvas=d("canvas",{tabindex:"0",role:"application"});element=d("div",{class:"ow-viewport"},this.canvas);context=tt(this.canvas);#e=0;clear(e){this.context.setTransform(devicePixelRatio,0,0,devicePixelRatio,0,0),Object.assign(this.context,{font:Ue,textBaseline:"middle",textAlign:"left"}),this.context.lineWidth=1,this.fillRect(e,0,0,this.size.width,this.size.height)}fillRect(e,t,n,r,s){this.context.fillStyle=e,this.context.fillRect(t,n,r,s)}fillText(e,t,n,r,s="left"){Object.assign(this.context,{fillStyle:r,textAlign:s}).fillText(e,t,n)}repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.size.width&&this.paintNow()})}measure(e,t=Ue){return no(e,t)}paintNow(){for(let e of["width","height"]){let t=Math.round(this.size[e]*devicePixelRatio);this.canvas[e]!==t&&(this.canvas[e]=t)}this.paint()}};var jc=6;function gi(o,e,t){let n=e.map(()=>({x:0,left:[],right:[],pulls:[]})),r=e.map(()=>0),s=([i,a,l,c])=>b(r,i)+b(e,i).exit(a)-b(e,l).entry(c);for(let i of t)n[i[2]]=b(n,i[0]),r[i[2]]=s(i);for(let i of o.ranks)for(let a=1;a<i.length;a++){let[l,c]=[b(i,a-1),b(i,a)],h=b(e,l).width+Math.max(b(e,l).margin,b(e,c).margin),u=b(r,l)+h-b(r,c);b(n,l).right.push([b(n,c),u]),b(n,c).left.push([b(n,l),u])}for(let i of o.wires){let[a,l]=[b(n,i[0]),b(n,i[2])];if(a===l)continue;let c=s(i)-b(r,i[2]);l.pulls.push([a,c]),a.pulls.push([l,-c])}return qc(Vc(new Set(n))),n.map((i,a)=>i.x+b(r,a))}function Vc(o){let e=new Map([...o].map(n=>[n,n.left.length])),t=[...o].filter(n=>n.left.length===0);for(let n of t)for(let[r]of n.right){let s=(e.get(r)??0)-1;e.set(r,s),s===0&&t.push(r)}return t}function qc(o){let e=n=>n.left.reduce((r,[s,i])=>Math.max(r,s.x+i),-1/0),t=n=>n.right.reduce((r,[s,i])=>Math.min(r,s.x-i),1/0);for(let n of o)n.x=n.left.length?e(n):0;for(let n=0;n<jc;n++){let r=n%2?o:o.toReversed();for(let s of r){let i=s.pulls.map(([l,c])=>l.x+c),a=i.sort((l,c)=>l-c)[i.length>>1]??t(s);Number.isFinite(a)&&(s.x=E(a,e(s),t(s)))}}}var Kc=64;function wi(o,e){let t=[],n=[];o.ranks.forEach((c,h)=>{c.forEach((u,p)=>{t[u]=h,n[u]=p})});let r=c=>c>=e.length&&b(t,c)>0&&b(t,c)<o.ranks.length-1,s=Yc(o.wires,n,r),i=D(o.wires,([c])=>b(t,c)),a=new Set(o.ranks[0]);for(let[c,h]of e.entries())h.kind==="input"&&a.add(c);let l=o.ranks.flatMap((c,h)=>i.get(h)??[]);for(let c of l)a.has(c[0])?a.add(c[2]):s.set(c,(s.get(c)??0)/Kc);for(let c of Uc(o,l,e.length,s))s.set(c,(s.get(c)??0)+1e6);return o.ranks.flatMap((c,h)=>Xc(i.get(h)??[],n,s,o.ranks[h+1]?.length??0))}function Uc(o,e,t,n){let r=new Map(o.ranks[0]?.map(i=>[i,void 0]));for(let i of e){let[a,,l]=i;if(!r.has(a))continue;let c=r.get(a),h=Math.min(n.get(i)??0,40)/1e5,u=(c?.weight??0)+(l<t?1:0)+h;r.set(l,oo(r.get(l),{weight:u,wire:i,before:c}))}let s=(o.ranks.at(-1)??[]).map(i=>r.get(i));return xi(s.reduce(oo,void 0))}function Yc(o,e,t){let n=new Map,r=o.filter(([a,,l])=>!t(a)&&!t(l)),[s,i]=[D(o,a=>a[0]),D(o,a=>a[2])];for(let a of o){let[l,,c]=a,h=s.get(l)?.length===1&&i.get(c)?.length===1;t(l)&&t(c)?n.set(a,1e4):t(l)||t(c)?n.set(a,h?20:1):n.set(a,h?1e8:30)}for(let a of[0,2]){let l=a===0?2:0;for(let c of D(r,h=>h[a]).values()){c.sort((u,p)=>b(e,u[l])-b(e,p[l]));let h=b(c,c.length-1>>1);n.set(h,(n.get(h)??0)+2)}}return n}var oo=(o,e)=>(e?.weight??0)>(o?.weight??0)?e:o;function xi(o){let e=[];for(let t=o;t;t=t.before)e.push(t.wire);return e}function Xc(o,e,t,n){let r=new Array(n+1),s=i=>{let a;for(let l=i;l>0;l-=l&-l)a=oo(a,r[l]);return a};o.sort((i,a)=>b(e,i[0])-b(e,a[0])||b(e,a[2])-b(e,i[2]));for(let i of o){let a=b(e,i[2]),l=s(a),c={weight:(l?.weight??0)+(t.get(i)??0),wire:i,before:l};for(let h=a+1;h<=n;h+=h&-h)r[h]=oo(r[h],c)}return xi(s(n))}var pn=24,bi=12,Jc=18,Qc=14,Zc={width:0,margin:12,entry:()=>0,exit:()=>0};function vi(o,e,t,n){let r=wi(e,o.children),s=eh(o,e,t,n,r),i=gi(e,s,r),a=f=>(e.ranks.at(f)??[]).map(g=>b(i,g)),l=ct(i)-bi,c=Math.min(l,(a(0)[0]??1/0)-n.title(o)),h=lt(i.map((f,g)=>f+b(s,g).width));for(let f of i.keys())i[f]=b(i,f)-c;let{edges:u,height:p}=th(o,e,s,i),m=s.flatMap(f=>f.placed??[]);return{width:Math.max(h-c+bi,n.title(o)),height:p,entries:a(0),exits:a(-1),children:m,edges:u}}function eh(o,e,t,n,r){let s=e.ranks.flat().map(()=>Zc),[i,a]=[yi(e,r,2,3),yi(e,r,0,1)],l=new Set(e.ranks.map(h=>h.flatMap(u=>t[u]?[]:o.children[u]??[])).flatMap(h=>h.length===1?h:[]).filter(h=>h.kind!=="input"&&h.kind!=="output")),c=[...l].reduce((h,u)=>Math.max(h,n.closed(u).width),0);return o.children.forEach((h,u)=>{let p=t[u],m=p?{...p,aside:0}:n.closed(h),w=l.has(h)?c:m.width;s[u]={placed:{box:h,layout:p,x:0,y:0,width:w,height:m.height},width:w+m.aside,margin:16,entry:p?f=>b(p.entries,f):i(u,w),exit:p?f=>b(p.exits,f):a(u,w)}}),s}function yi(o,e,t,n){let r=D(o.wires,i=>i[t]),s=new Map(e.map(i=>[i[t],i[n]]));return(i,a)=>{let l=(r.get(i)??[]).reduce((u,p)=>Math.max(u,p[n]),0),c=s.get(i)??l/2,h=Math.min(Qc,(a/2-10)/Math.max(c,l-c,1));return u=>a/2+(u-c)*h}}function th(o,e,t,n){let r=D(e.wires,([a])=>a),s=[],i=0;return e.ranks.slice(0,-1).forEach((a,l)=>{let c=l===0&&o.parent?pn:i;for(let w of a){let{placed:f}=b(t,w);f&&(Object.assign(f,{x:b(n,w),y:i}),c=Math.max(c,i+f.height))}let h=a.flatMap(w=>r.get(w)??[]).map(w=>{let[f,g,x,v,M]=w,[T,y]=[b(t,f),b(t,x)];return{wire:w,net:M,source:b(o.nets,M),target:y.placed?.layout?void 0:y.placed?.box,x1:b(n,f)+T.exit(g),y1:i+(T.placed?.height??0),x2:b(n,x)+y.entry(v)}}),u=h.reduce((w,{x1:f,x2:g})=>Math.max(w,Math.abs(g-f)),0),m=(l===0||l===e.ranks.length-2)&&u<=1?10:Jc;i=c+Math.round(E(m+(u-120)/9,m,72));for(let w of h)s.push({...w,top:c,bottom:i,y2:i})}),{edges:s,height:i}}var Fr=5,Si=8,Ti=`600 16px ${Le}`;function mn({box:o,layout:e,height:t}){return Qe(o)?t/2:e?Si:Fr}function Mi(o,e){let{theme:t,overlay:n,labels:r,pane:s}=o,{box:i,layout:a,x:l,y:c,width:h}=e,u=J(i).length%2?t.frame:t.canvas,p=t.rule,m=t.text,w=i.type;if(i.kind==="delegate"){let y=i.node&&n?.byNode.get(i.node)?.value,S=t.delegate;y&&n?.scale.series?S=Je(t,n.scale,y):m=S,u=ce(t.canvas,S,.06),p=ce(t.canvas,S,.7),w=`partition #${i.node?.partition}`}o.roundRect(e,Si,u,s.hovered===i?t.muted:p);let f=r.title(i),g=jr(e,f,s.camera.area.x),x=g+se+ft,v=g?g+f:a?.entries[0]??h,M=c+pn/2+2;o.chevron(l+g+se+4,M,"down"),o.setText(V.name,m),o.text(wt(i),l+x,M,v-x-se+1);let T=Math.max(a?.entries.at(-1)??0,g+f);r.width(w,V.detail)>h-T-2*se+4||(o.setText(V.detail,t.muted,"right"),o.text(w,l+h-se,M,h))}function jr({x:o,width:e,layout:t},n,r){let s=r-o;if(s<=0)return 0;for(let i of t?.entries??[])i>s&&i<s+n-4&&(s=i);return E(s,0,e-n)}function nh({theme:o,overlay:e,pane:t},n){let r=Qe(n),s=r&&n.node?e?.byNode.get(n.node):e?.byBox.get(n),i=s?.value??null,a=e&&i!==null?Je(o,e.scale,i):"",l=e&&!a&&!r&&(s||!e.scale.rest),c=e?.scale.series&&a&&Xe(e,n).length>1,h=n.plan&&e?.scale.categories&&(!e.scale.ranked||c),u=n.plan?o.group:o.box;a&&t.camera.scale<.55?u=a:a&&!h?u=Ls(o,a):(l||r)&&(u=o.canvas);let p=a&&!h?ce(o.border,a,.35):o.border;return r&&a&&(p=a),e?.scale.series&&i===0&&!n.plan&&(p=a),n.kind==="delegate"&&!e?.scale.series&&(p=o.delegate),t.hovered===n&&(p=o.text),{colour:a,fill:u,line:p,unmeasured:l}}function ki(o,e){let{context:t,overlay:n}=o,{box:r,x:s,y:i,width:a,height:l}=e,{colour:c,fill:h,line:u,unmeasured:p}=nh(o,r);p&&t.setLineDash([3,3]),r.plan&&o.roundRect({x:s+4,y:i+3,width:a-8,height:l},Fr,h,u),Qe(r)&&c&&(t.lineWidth=2.5),o.roundRect(e,mn(e),h,u),t.lineWidth=1,t.setLineDash([]);let m=o.pane.camera.scale>=.55;Qe(r)?ih(o,e,c&&!m?Cn(c):""):m?(c&&n?.scale.categories&&oh(o,e,n),sh(o,e,c)):rh(o,e,c),r.stubs.length&&ah(o,e)}function oh({context:o,theme:e},t,n){let{box:r,x:s,y:i,width:a,height:l}=t;o.save(),o.beginPath(),o.roundRect(s,i,a,l,Fr),o.clip();let c=0;for(let[h,u]of Xe(n,r))o.fillStyle=Je(e,n.scale,h),o.fillRect(s,i+c*l,4.5,u*l),c+=u;o.restore()}function rh(o,{box:e,x:t,y:n,width:r,height:s},i){let a=o.labels.width(e.name,Ti)<=r-8,l=i?Cn(i):o.theme.text;o.setText(a?Ti:V.name,l,"center"),o.text(e.name,t+r/2,n+s/2+1,r-8)}function sh(o,{box:e,x:t,y:n,width:r},s){let{theme:i,labels:a,overlay:l}=o,{name:c,detail:h,tag:u}=a.of(e),[p,m]=[n+12.5,n+27.5],w=r-2*se,f=e.plan?ft:0,g=a.badge(e);if(e.plan&&o.chevron(t+se+3,p,"right"),o.setText(V.name,i.text),o.text(c,t+se+f,p,w-f-(g?g.width+2:0)),o.setText(V.detail,i.muted),o.text(h,t+se,m,w-a.tagWidth(e)),u){let v=e.kind==="delegate"&&!l?.scale.series;o.setText(V.tag,v?i.delegate:i.muted,"right"),o.text(u,t+r-se+2,m,w)}if(a.captions(e).forEach(([v,M],T)=>{let y=m+Ar*(T+1),S=Math.min(a.width(M,V.detail),v?w*.7:w);o.setText(V.detail,i.muted),o.text(v,t+se,y,w-S-6),o.setText(V.detail,i.text,"right"),o.text(M,t+r-se,y,S)}),!g)return;let x=t+r-g.width-4;o.roundRect({x,y:n+4,width:g.width,height:16},3,s,""),o.setText(V.tag,Cn(s),"center"),o.text(g.text,x+g.width/2,p,r)}function ih(o,e,t){let{theme:n,labels:r}=o,{box:s,x:i,y:a,width:l,height:c}=e,{name:h,detail:u,tag:p}=r.of(s),m=a+c/2+.5,w=Math.min(r.width(h,V.name),160);o.setText(V.name,t||(s.kind==="op"?n.muted:n.text)),o.text(h,i+12,m,w),o.setText(V.detail,t||n.muted),o.text(`${u} ${p}`.trim(),i+w+18,m,l-w-26)}function ah(o,{box:e,x:t,y:n,width:r,height:s}){let{theme:i,labels:a,context:l}=o,c=t+r,h=n+s/2,u=e.stubs.some(w=>o.highlights.selected.has(w)),p=u?i.accent:i.edge,m={x:c+Gn,y:h-9,width:a.stubWidth(e),height:18};o.roundRect(m,9,i.canvas,u?p:i.rule),l.fillStyle=p,l.fillRect(c+4,h-.5,Gn-4,1),l.beginPath(),l.moveTo(c,h),l.lineTo(c+5,h-3),l.lineTo(c+5,h+3),l.fill(),o.setText(V.detail,i.muted),o.text(a.of(e).stub,m.x+6,h+.5,m.width-12)}var lh=14;function so(o,e,t,n){let r=[],s=[],i=({children:a},l,c)=>{for(let{box:h,layout:u,x:p,y:m,width:w,height:f}of a){if(c+m>t||c+m+f<e)continue;let g={box:h,layout:u,x:l+p,y:c+m,width:w,height:f};u&&f*n>=lh?(r.push(g),i(u,g.x,g.y)):s.push(g)}};return i(o,0,0),{groups:r,blocks:s}}function io(o,e,t,n){let{theme:r,overlay:s,trace:i}=o,a=o.pane.searchMatches,l=f=>s?.byBox.get(f)?.value??null,c=ce(r.canvas,r.border,.25),h=ce(r.found,r.text,.3),u=s?ce(r.canvas,r.border,.6):r.border,p=({box:f})=>{if(i&&!i.boxes.has(f)||a.size&&!a.has(f))return c;let g=l(f);return s&&g!==null?Je(r,s.scale,g):a.size?s?r.muted:h:i&&!s?r.accent:f.kind==="delegate"&&!s?r.delegate:u},m=([f,[g]])=>{if(f===c)return-1/0;let x=g?l(g.box):null;return!s||x===null?-Number.MAX_VALUE:s.scale.categories?-x:Lr(s.scale,x)},w=[...D(t,p)].sort((f,g)=>m(f)-m(g));for(let[f,g]of w){let x=n.width*(a.size&&f!==c?8:4);e.fillStyle=f;for(let{x:v,y:M,width:T,height:y}of g){let S=Math.max(T,x);e.fillRect(v+(T-S)/2,M,S,Math.max(y,n.height))}}}function Li({context:o,theme:e,pane:t},n){o.lineWidth=.7/t.camera.scale;for(let{box:r,x:s,y:i,width:a,height:l}of n)o.strokeStyle=r.kind==="delegate"?e.delegate:e.rule,o.strokeRect(s,i,a,l);o.lineWidth=1}var Ei=15,ch=150;function Ci(o,e){let{context:t,theme:n}=o,{camera:r}=o.pane,s=[],i=-1/0;for(let c of e){let{x:h,y:u,width:p,height:m}=r.toCanvas(c);if(c.layout&&m>r.height*.6||(i=Math.max(i,h+p),!c.box.plan||m<Ei))continue;let[w,f]=[Math.max(u,0),Math.min(u+m,r.height)];s.every(x=>x.bottom<=w||f<=x.top)&&f-w>=Ei&&s.push({text:wt(c.box),top:w,bottom:f})}let a=Math.round(i)+10,l=Math.min(ch,r.width-r.minimapWidth-a-10);if(!(l<=40))for(let{text:c,top:h,bottom:u}of s)t.fillStyle=n.border,t.fillRect(a,h+1,1,u-h-2),o.setText(V.detail,n.muted),o.text(c,a+7,(h+u)/2,l)}var Wt=5,ao=class{element=d("div",{class:"ow-minimap",role:"img","aria-label":"Minimap",title:"Click or drag to go there"});#e=d("canvas");#t=[];#n={x:0,y:0,width:1,height:1};constructor(e,t){let{element:n}=this;n.hidden=!0,Kn(n,({offsetX:r,offsetY:s})=>{let{x:i,y:a,width:l,height:c}=this.#n;e(E((r-i)/l,0,1),E((s-a)/c,0,1))}),t.addEventListener("abort",()=>Object.assign(this.#e,{width:0}))}paint(e){let{camera:t,scene:n,searchMatches:r}=e.pane,{layout:s}=n,{area:i}=t,[a,l]=[i.x+i.width,i.y+i.height],h=Math.max(i.x,i.y,s.width-a,s.height-l)<8||!t.hasMinimap;if(this.element.hidden!==h&&(this.element.hidden=h),h)return;let{context:u,theme:p,overlay:m,trace:w}=e,f=t.minimapWidth,g=[s,p,m,r,w,f,t.height];be(g,this.#t)||(this.#t=g,this.#o(e,s,f,t.height));let x=t.width-f;u.drawImage(this.#e,x,0,f,t.height);let v=this.#n,[M,T]=[v.width/s.width,v.height/s.height],y=O=>x+E(v.x+O*M,1.5,f-.5),S=O=>E(v.y+O*T,.5,t.height-3.5),[L,C]=[y(i.x),S(i.y)],k=[L,C,y(a)-L,Math.max(S(l)-C,3)];u.fillStyle=`${p.accent}14`,u.fillRect(...k),u.strokeStyle=`${p.accent}99`,u.strokeRect(...k),u.fillStyle=p.accent;for(let{y:O,height:I}of e.highlights.minimapMarks)u.fillRect(x+1,v.y+(O+I/2)*T-1,f,2)}#o(e,t,n,r){let s=this.#e;Object.assign(s,{width:n*devicePixelRatio,height:r*devicePixelRatio}),this.element.style.width=`${n}px`;let i=tt(s);i.scale(devicePixelRatio,devicePixelRatio),i.fillStyle=e.theme.panel,i.fillRect(0,0,n,r),i.fillStyle=e.theme.rule,i.fillRect(0,0,1,r);let a=(n-2*Wt)/t.width,l=Math.min((r-2*Wt)/t.height,.35);this.#n={x:Wt,y:Wt,width:t.width*a,height:t.height*l},i.transform(a,0,0,l,Wt,Wt);let{blocks:c}=so(t,0,t.height,3*l);io(e,i,c,{width:1/a,height:1/l})}};var Ri=160,hh=.05,lo=4.5;function Ai(o){let{context:e,theme:t,highlights:n}=o,{camera:r,selection:s}=o.pane,i=e.canvas.width/r.width;e.setTransform(i,0,0,i,0,0),e.fillStyle=t.canvas,e.fillRect(0,0,r.width+1,r.height+1),e.translate(Math.round(r.x),Math.round(r.y)),e.scale(r.scale,r.scale),e.textBaseline="middle",e.textRendering="geometricPrecision";let a=new Wn(o),l=r.scale<.3,c=l?uh(o,a):dh(o,a),h=a.writeShapes();for(let u of c)(n.selected.has(u.box)||n.shownAs.has(u.box))&&!s.target.tensor&&Ni(o,u);return e.setTransform(i,0,0,i,0,0),l&&Ci(o,c),h}function dh(o,e){let{scene:t,camera:n,graph:r,searchMatches:s}=o.pane,{x:i,y:a,width:l,height:c}=n.area,h=t.within({x:i-Ri,y:a,width:l+Ri,height:c});e.add(t.placedRoot);for(let u of h)u.layout&&(o.fadeFor(u.box),Mi(o,u),e.add(u));e.stroke();for(let u of h)u.layout||(o.fadeFor(u.box),s.has(u.box)&&ph(o,u),ki(o,u));return r.delegates&&mh(o,[t.placedRoot,...h]),o.context.globalAlpha=1,h}function uh(o,e){let{scene:t,camera:n,selection:r}=o.pane,{area:s,scale:i}=n,{groups:a,blocks:l}=so(t.layout,s.y,s.y+s.height,i);if(Li(o,a),i>=hh){for(let c of[t.placedRoot,...a])e.add(c);e.stroke()}io(o,o.context,l,{width:1/i,height:1/i});for(let c of l)c.layout&&r.incoming.boxes.has(c.box)&&Ni(o,c);return[...a,...l]}function Ni(o,e){let{context:t,theme:n}=o,r=1/Math.min(o.pane.camera.scale,1);t.lineWidth=7*r,o.roundRect(e,mn(e),"",`${n.accent}2e`),t.lineWidth=2*r,o.highlights.selected.has(e.box)||t.setLineDash([5*r,3*r]),o.roundRect(e,mn(e),"",n.accent),t.setLineDash([]),t.lineWidth=1}function ph(o,e){let t=e.height+(e.box.plan?3:0);o.context.lineWidth=7,o.roundRect({...e,height:t},mn(e),"",o.theme.found),o.context.lineWidth=1}function mh(o,e){let{context:t,theme:n}=o;Object.assign(t,{fillStyle:n.text,strokeStyle:n.canvas});for(let r of e)for(let s of $n(r)){let[i,a]=[r.x+s.x,r.y+s.y];o.fadeFor(s.edge.source),t.beginPath(),t.moveTo(i-lo,a),t.lineTo(i,a-lo),t.lineTo(i+lo,a),t.lineTo(i,a+lo),t.closePath(),t.fill(),t.stroke()}}var fh={width:0,height:0,entries:[],exits:[],children:[],edges:[]},fn=class{constructor(e,t){this.root=e;this.#n=new Vr(t),this.#e.add(e)}root;#e=new Set;#t=new Map;#n;get open(){return this.#e}get layout(){return this.#o(this.root)??fh}get placedRoot(){let{root:e,layout:t}=this;return{box:e,layout:t,x:0,y:0,width:t.width,height:t.height}}setOpen(e,t){if(!(!e.plan||e===this.root||this.#e.has(e)===t)){t?this.#e.add(e):this.#e.delete(e);for(let n of J(e))this.#t.delete(n)}}reveal(e){for(let t of J(e))this.setOpen(t,!0)}locate(e){let t=Re(e,this.#e),n={x:0,y:0,width:this.layout.width,height:this.layout.height};for(let r of[...J(t).reverse(),t]){let i=(r.parent&&this.#o(r.parent))?.children.find(a=>a.box===r);i&&(n={...i,x:n.x+i.x,y:n.y+i.y})}return n}within(e){let t=[],n=(r,s,i)=>{let a=e&&{...e,x:e.x-s,y:e.y-i};for(let l of r.children)a&&!Bt(l,a)||(t.push({...l,x:s+l.x,y:i+l.y}),l.layout&&n(l.layout,s+l.x,i+l.y))};return n(this.layout,0,0),t}closedWithin(e){return this.within(e).filter(t=>!t.layout)}#o(e){if(!e.plan||!this.#e.has(e))return;let{plan:t}=e;return _(this.#t,e,()=>{let n=e.children.map(r=>this.#o(r));return this.#n.layOut(e,t,n)})}},Vr=class{constructor(e){this.sizes=e}sizes;#e=new Map;layOut(e,t,n){let r=_(this.#e,t,()=>new Map),s=this.#t(e,n),i=r.get(s);if(i)return gh(i,e,n);let a=vi(e,t,n,this.sizes);return r.set(s,a),a}#t(e,t){let n=e.children.map((r,s)=>{let i=t[s];if(i)return`${i.width} ${i.height} ${i.entries} ${i.exits}`;let{width:a,height:l,aside:c}=this.sizes.closed(r);return`${r.kind} ${a} ${l} ${c}`});return`${!e.parent} ${this.sizes.title(e)};${n.join(";")}`}};function gh(o,e,t){let n=o.children.map(({x:s,y:i,width:a,height:l},c)=>({box:b(e.children,c),layout:t[c],x:s,y:i,width:a,height:l})),r=o.edges.map(({wire:s,net:i,target:a,x1:l,y1:c,top:h,bottom:u,x2:p,y2:m})=>{let w=b(e.nets,i),f=a&&e.children[s[2]];return{wire:s,net:i,source:w,target:f,x1:l,y1:c,x2:p,top:h,bottom:u,y2:m}});return{...o,children:n,edges:r}}var nt=.85,wh=.6,xh=1.25,ie=8,co=80,ho=class{x=0;y=0;scale=1;width=0;height=0;hasMinimap=!1;get minimapWidth(){return this.hasMinimap?this.width<480?26:56:0}get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:t,width:n,height:r}){let s=this.scale;return{x:(e-this.x)/s,y:(t-this.y)/s,width:n/s,height:r/s}}toCanvas({x:e,y:t,width:n,height:r}){let s=this.scale;return{x:e*s+this.x,y:t*s+this.y,width:n*s,height:r*s}}fit(e){this.showTop(e,this.#e(e))}zoomTo(e){this.scale=this.#e({width:e.width+60,height:e.height+40}),this.centre(e)}get pose(){return[(this.width/2-this.x)/this.scale,-this.y/this.scale,this.scale]}set pose([e,t,n]){Object.assign(this,{x:this.width/2-e*n,y:-t*n,scale:n})}isVisible(e){return Bt(e,this.area)}fitReadably(e){let t=this.#e(e);if(t>nt*.85){this.showTop(e,t);return}let n=(this.width-this.minimapWidth-2*ie)/e.width,r=n>=wh?Math.min(n,nt):nt;this.showTop(e,r)}zoom(e,t,n,r){let s=E(this.scale*e,Math.min(this.#e(r),this.scale,.3),4);this.rescale(s,t,n)}rescale(e,t,n){this.x=t-(t-this.x)*e/this.scale,this.y=n-(n-this.y)*e/this.scale,this.scale=e}drag(e,t,n){this.x=E(this.x+e,co-n.width*this.scale,this.width-co),this.y=E(this.y+t,co-n.height*this.scale,this.height-co)}scroll(e,t,n){let r=(a,l,c,h)=>E(a-l,Math.min(a,c-ie-h*this.scale),Math.max(a,ie)),{x:s,y:i}=this;return this.x=r(s,e,this.width-this.minimapWidth,n.width),this.y=r(i,t,this.height,n.height),s!==this.x||i!==this.y}centre(e){let{x:t,y:n,width:r,height:s}=this.toCanvas(e);this.x+=(this.width-r)/2-t,this.y+=Math.max((this.height-s)/2,2*ie)-n}show(e){let{x:t,y:n}=this,r=this.toCanvas(e),s=r.height>this.height?4*ie:r.height;this.centre(e),r.x>=0&&r.x+r.width<=this.width-this.minimapWidth&&(this.x=t),r.y>=0&&r.y+s<=this.height&&(this.y=n)}scrollIntoView(e){let{x:t,y:n,width:r,height:s}=this.toCanvas(e),i=this.width-this.minimapWidth-ie-r;i>ie&&(this.x+=E(t,ie,i)-t),this.y+=E(n,ie,this.height-ie-s)-n}trimMargins(e){let t=(i,a,l)=>l+2*ie<=a?(a-l)/2:E(i,a-ie-l,ie),n=e.width*this.scale,r=e.height*this.scale,s=r>this.height||n>this.width;this.x=t(this.x,this.width-(s?this.minimapWidth:0),n),this.y=t(this.y,this.height,r)}showTop(e,t){this.scale=t,this.x=Math.max(ie,(this.width-e.width*t)/2),this.y=Math.max(ie,(this.height-e.height*t)/2)}#e({width:e,height:t}){let[n,r]=[this.width-2*ie,this.height-2*ie];return E(Math.min(n/e,r/t),1e-6,xh)}};var bh=.7,yh=16,vh=40,Th=o=>o.kind==="module",qr=o=>`${o.kind} ${o.type.split(" + ").at(-1)}`;function Pi(o,e,t){let n=s=>s.kind!=="range"&&s.ops>o.root.ops*bh&&!!s.plan;for(let s=o.root.children.find(n);s;s=s.children.find(n))o.setOpen(s,!0);let r=new Set;for(let s=0;s<vh;s++){let i=[...o.open].flatMap(m=>m.children).filter(m=>m.plan&&!o.open.has(m)),a=i.filter(m=>m.kind==="range"),l=new Set(a.flatMap(m=>m.children.filter(Th).map(qr))),c=i.filter(m=>!r.has(m)&&!l.has(qr(m))),h=[...D(c,qr).values()],u=m=>m.reduce((w,f)=>w+f.ops,0),p=h.sort((m,w)=>u(w)-u(m))[0];if(!p)return;for(let m of p)o.setOpen(m,!0);if(!(o.root.ops<=yh)&&!(o.layout.width<=e&&o.layout.height<=t))for(let m of p)o.setOpen(m,!1),r.add(m)}}var Sh=8,uo=class{constructor(e){this.pane=e}pane;movedByUser=!1;get state(){let{graph:e,scene:t}=this.pane,n=e.boxes.flatMap((s,i)=>t.open.has(s)?i:[]),r=this.pane.selection.target.nodes[0]?.id??null;return{open:n,pose:this.movedByUser?this.pane.camera.pose:null,subject:r}}set state({open:e,pose:t}){let{graph:n,scene:r}=this.pane,s=new Set(e);for(let[i,a]of n.boxes.entries())r.setOpen(a,s.has(i));t?this.userCamera().pose=t:this.showTop()}userCamera(){return this.movedByUser=!0,this.pane.surface.repaint(),this.pane.camera}resetGroups(){let{scene:e,camera:t}=this.pane;for(let r of[...e.open])e.setOpen(r,!1);let n=r=>r/nt-20;Pi(e,n(t.width),n(t.height))}showTop(e){let{camera:t,scene:n,graph:r,surface:s}=this.pane;this.movedByUser=!1,e?t.showTop(n.layout,e):t.fitReadably(n.layout);let[i]=r.root.children;i&&t.show(n.locate(i)),t.trimMargins(n.layout),s.repaint()}reveal(e){let{scene:t}=this.pane,[n]=e,r=t.open.size,s=e.length>Sh?e.slice(0,1):e;for(let c of s)t.reveal(c);if(!n||!this.pane.camera.width)return;let i=this.userCamera();this.#e();let{x:a,y:l}=i;t.open.size===r&&i.scale>=nt/2?i.show(t.locate(n)):(i.scale<nt*.85&&(i.scale=nt),i.centre(t.locate(n))),(a!==i.x||l!==i.y)&&i.trimMargins(t.layout)}setOpen(e,t){let{scene:n}=this.pane;this.#e(),this.changeLayout(()=>n.setOpen(e,t),e),t?this.userCamera().scrollIntoView(n.locate(e)):(this.userCamera().show(n.locate(e)),this.pane.camera.trimMargins(n.layout))}changeLayout(e,t){let{pane:n}=this,{camera:r}=n,s=r.width?t??this.#n():void 0,i=s&&n.scene.locate(s);if(e(),n.surface.repaint(),!s||!i)return;let a=n.scene.locate(s);r.x+=(i.x+i.width/2-a.x-a.width/2)*r.scale,r.y+=(i.y-a.y)*r.scale}zoomCentre(){let{camera:e}=this.pane,t=this.#t(),n=t?this.pane.scene.locate(t):e.area,{x:r,y:s,width:i,height:a}=e.toCanvas(n);return{x:E(r+i/2,0,e.width),y:E(s+a/2,0,e.height)}}rescale(e){let{camera:t}=this.pane;if(t.scale===e||!t.width)return;let{x:n,y:r}=this.zoomCentre();this.userCamera().rescale(e,n,r),t.trimMargins(this.pane.scene.layout)}zoomToNeighbours(){let{scene:e,selection:t}=this.pane,[n]=t.subjects;if(!n)return;e.reveal(n);let r=[...Ye(n,"upstream"),...Ye(n,"downstream")];this.userCamera().zoomTo(Gs([n,...r].map(s=>e.locate(s))))}jump(e,t){let{scene:n}=this.pane,{layout:r}=n,s=this.userCamera(),i=e*r.width;s.centre({x:i,y:t*r.height,width:0,height:0});let a=n.closedWithin({...s.area,x:0,width:r.width}),[l]=a.sort((c,h)=>Math.abs(c.x-i)-Math.abs(h.x-i));l&&s.show({...l,y:t*r.height,height:0}),s.trimMargins(r)}resized(e){let{camera:t,scene:n,selection:r}=this.pane;if(!this.movedByUser)return;t.x+=(t.width-e.width*t.scale)/2;let s=r.subjects[0]&&n.locate(r.subjects[0]);s&&s.y>=e.y&&s.y<=e.y+e.height&&!r.target.group&&t.show(s)}breadcrumbs(){let{scene:e,camera:t}=this.pane,{area:n}=t,r=this.#t(),s={...n,y:n.y+n.height/2,height:0},i=r?Re(r,e.open):e.within(s).findLast(a=>a.layout&&a.y<n.y)?.box;return i?[...J(i).reverse().slice(1),i]:[]}#e(){this.pane.camera.height=this.pane.surface.element.clientHeight||this.pane.camera.height}#t(){let[e]=this.pane.selection.subjects;return e&&this.pane.camera.isVisible(this.pane.scene.locate(e))?e:void 0}#n(){let{area:e}=this.pane.camera,t={...e,y:e.y+e.height/2,height:100};return this.#t()??this.pane.scene.closedWithin(t)[0]?.box}};var Mh=100,Ft=class{constructor(e={nodes:[]}){this.target=e;let t=$(e.nodes.flatMap(r=>r.box??[]));this.selected=new Set(t),this.subjects=e.group?[e.group]:t;let n=t.flatMap(r=>r.reads);this.incoming=new rn(new Set(t.flatMap(Ce)),new Set(n)),e.direction&&this.subjects.length&&(this.trace=_s(this.subjects,e.direction))}target;selected;subjects;incoming;trace;#e=new WeakMap;highlightsIn(e){return _(this.#e,e.layout,()=>{let t=new Set([...this.selected,...this.subjects]),n=new Set([...t].map(i=>Re(i,e.open))),r=Math.ceil(n.size/Mh),s=[...n].filter((i,a)=>a%r===0&&!e.open.has(i));return{selected:t,shownAs:n,minimapMarks:s.map(i=>e.locate(i))}})}get empty(){return!this.target.nodes.length&&!this.target.group}};var po=class{constructor(e,t){this.graph=e;this.options=t;let{signal:n}=t,r=s=>{if(!s.width)return t.onFirstSize();this.navigator.resized(this.camera.toScene({x:0,y:0,...s})),t.onResize()};this.surface=new et(r,()=>this.#n(),n,this.camera),this.navigator=new uo(this),this.labels=this.#t(),this.scene=new fn(e.root,this.labels),this.#e=new ao((s,i)=>this.navigator.jump(s,i),n),this.surface.canvas.ariaLabel=`Graph of ${e.name}. Press ? for its keys.`,this.surface.element.append(this.#e.element),this.element=d("section",{class:"ow-pane"},this.surface.element)}graph;options;element;camera=new ho;surface;navigator;scene;overlays={captioned:[],listed:[]};selection=new Ft;searchHits=[];shapes=[];theme=ut.light;hovered;searchMatches=new Set;labels;#e;setStyle(e,t){this.theme=e,this.camera.hasMinimap=t,this.surface.repaint()}setOverlays(e){let t=({colour:r,captioned:s})=>[r,...s],n=be(t(this.overlays),t(e));this.overlays=e,this.surface.repaint(),!n&&this.navigator.changeLayout(()=>{let{open:r}=this.scene;this.labels=this.#t(),this.scene=new fn(this.graph.root,this.labels);for(let s of r)this.scene.setOpen(s,!0)})}setSelection(e){this.selection=e,this.surface.repaint()}setSearchHits(e){this.searchHits=e,this.searchMatches=Nn(e.flatMap(t=>t.box??[])),this.surface.repaint()}hitTest(e,t){let{camera:n,scene:r}=this,s=n.toScene({x:e,y:t,width:0,height:0}),i=r.within(s),a=i.at(-1),l=a?.layout?jr(a,this.labels.title(a.box),n.area.x):0,c=a?.box.plan?s.x-a.x-l:-1,h=c>=0&&c<se+ft;if(a&&!a.layout)return{placed:a,onChevron:h};let u=a&&s.y<=a.y+pn,p=n.scale<.55/2?[]:[r.placedRoot,...i],m=Js(p,s.x,s.y,(u?2:5)/n.scale);return m?{tensor:m}:u?{placed:a,onChevron:h}:{}}hover({placed:e,tensor:t}){let{canvas:n}=this.surface,r=e?.box;n.style.cursor=r||t?"pointer":"",!(r&&r===this.hovered)&&(r?n.title=li(r,this.overlays):n.title=t?ci(t):"",r!==this.hovered&&this.surface.repaint(),this.hovered=r)}#t(){return new Hn((e,t)=>this.surface.measure(e,t),this.overlays)}#n(){let e=new Dn(this);this.shapes=Ai(e),this.#e.paint(e),this.options.onPaint()}};var mo=class{constructor(e,t,n,r){this.sheet=e;this.paneGroup=t;this.store=n;this.events=r;this.activePane=b(t.panes,0)}sheet;paneGroup;store;events;overlaySet;activePane;#e;#t="";get direction(){return this.#e}get selection(){let{panes:e}=this.paneGroup,t=e.map(n=>n.selection.target.nodes.map(r=>r.id));return{pane:e.indexOf(this.activePane),ids:t}}readFromModel(){let{store:e}=this,{panes:t}=this.paneGroup,n=e.get("_selection")??{pane:0,ids:[e.get("selected")??[]]};if(JSON.stringify(n.ids)===this.#t)return;let r=t.map((i,a)=>Oi(i,n.ids[a]??[])),s=t.filter((i,a)=>!be(i.selection.target.nodes,b(r,a)));this.activePane=t[n.pane]??this.activePane,this.#t=JSON.stringify(n.ids),this.#n(r.map(i=>({nodes:i}))),this.reveal(this.paneGroup.linked?t:s),this.events.onSelect(n)}selectIds(e,t){let n=b(this.paneGroup.panes,e);this.select(n,$(Oi(n,t)))}select(e,t,n){let{panes:r,linked:s}=this.paneGroup;this.activePane=e;let i=r.map(h=>{if(h===e)return{nodes:t,tensor:n};if(!s)return h.selection.target;let u=$(t.flatMap(this.#o(e,h))),p=u[0]?.box;return{nodes:u,tensor:n&&p&&{source:p,result:n.result}}}),a=i.map(({nodes:h})=>h.map(u=>u.id)),l={pane:r.indexOf(e),ids:a};this.#t=JSON.stringify(a),this.#n(i),this.reveal(r.filter(h=>h===e?!n:s));let c=this.store.get("_selection");this.store.set(c?{_selection:l}:{selected:b(a,0)}),this.events.onSelect(l)}inspect(e,t){let{paneGroup:n}=this;this.activePane=e;let r=n.panes.map(s=>{let{target:i}=s.selection;return s===e?{nodes:i.nodes,group:t}:n.linked?{nodes:i.nodes,group:n.matchingGroups(t,s)[0]}:i});this.#n(r)}visit(e,t){if(t.node){this.select(e,[t.node]);return}this.inspect(e,t),this.reveal(this.paneGroup.panes.filter(n=>n.selection.target.group))}toggleTrace(e){this.#e=e===this.#e?void 0:e,this.#n(this.paneGroup.panes.map(t=>t.selection.target))}revealNodes(){let{panes:e}=this.paneGroup;this.#n(e.map(t=>({nodes:t.selection.target.nodes}))),this.reveal(e)}reveal(e){let{camera:t}=this.activePane,n=t.scale;for(let s of e)s.navigator.reveal(s.selection.subjects);let r=e.find(s=>s.camera.scale!==n);this.paneGroup.copyScale(t.scale===n&&r?r:this.activePane)}#n(e){e.every(({nodes:t,group:n})=>!t.length&&!n)&&(this.#e=void 0),this.paneGroup.panes.forEach((t,n)=>{t.setSelection(new Ft({...b(e,n),direction:this.#e}))}),this.events.onTargetsChange()}#o(e,t){let n=this.store.get("sync"),[r,s]=[this.paneGroup.panes.indexOf(e),this.paneGroup.panes.indexOf(t)];if(n==="id")return Eh(t.graph);if(!Array.isArray(n))return kh(b(b(this.sheet.counterparts,r),s),t.graph);let[i,a]=n;return Lh(a,this.overlaySet?.overlay(r,i),this.overlaySet?.overlay(s,i))}};function Oi({graph:o},e){return e.flatMap(t=>o.byId.get(t)??[])}function kh(o,e){return t=>b(o,t.index).map(n=>b(e.nodes,n))}function Eh(o){return e=>[o.byId.get(e.id)??[]].flat()}function Lh(o,e,t){let n=a=>a?[...a.byNode.values()].flatMap(l=>mt(a,l,[o]).map(([,c])=>({node:l.node,text:c}))):[],r=D(n(t),({text:a})=>a),s=D(n(e),({node:a})=>a),i=D(n(e),({node:a})=>a.box?.node);return a=>(s.get(a)??i.get(a)??[]).flatMap(({text:l})=>r.get(l)??[]).map(l=>l.node)}var Ch=250,fo=class{constructor(e,t){this.sheet=e;this.options=t;let{store:n,signal:r}=t;this.#s=at(()=>this.save(),Ch,r),we(this.element,()=>this.#n.fitTo(this.element.clientWidth),r);let s=e.panes.map(l=>this.#i($s(l)));this.panes=s,this.overlaySet=new an([],[],[]),this.paneGroup=new to(s),this.selector=new mo(e,this.paneGroup,n,{onTargetsChange:()=>this.#d(),onSelect:l=>this.element.dispatchEvent(new CustomEvent("ow-select",{bubbles:!0,detail:l}))}),this.#e=new eo(this),this.#t=new Vn(this),this.#n=new qn(this),this.toolbar=new Qn(this);for(let l of s)ui(this,l);let i=d("div",{class:"ow-panes"},...s.map(l=>l.element)),a=e.notes.join(" ");this.element.classList.toggle("ow-several",s.length>1),this.element.append(this.toolbar.element,...e.leads.flatMap((l,c)=>l?ri(this,b(s,c),l):[]),this.#n.element,d("div",{class:"ow-body"},i,this.#e.element),this.#t.element,a&&d("p",{class:"ow-notes",title:a},a),this.toolbar.help.element),n.watch(["sync"],()=>this.#c(),r),n.watch(["selected","_selection"],()=>this.selector.readFromModel(),r),Fn(n,"_reveals",()=>this.selector.revealNodes(),r),n.watch(["colour_by","_shown"],()=>this.#h(),r)}sheet;options;element=d("div",{class:"ow-viewer ow-fill"});panes;paneGroup;selector;toolbar;overlaySet;#e;#t;#n;#o=0;#r="";#s;setOverlays(e,t){let n=this.panes.map(r=>r.graph);this.selector.overlaySet=this.overlaySet=new an(n,e,t),this.#h()}setStyle(e,{noMinimap:t,noPanel:n}){for(let r of this.panes)r.setStyle(e,!t);this.#e.element.hidden=!!n}showPane(e){this.selector.activePane=e,this.#d()}save(){let{store:e}=this.options;if(this.#o<this.panes.length)return;let t=this.panes.map(n=>n.navigator.state);JSON.stringify(t)!==this.#r&&(this.#r=JSON.stringify(t),e.saveState({panes:{...e.get("_state").panes,[this.sheet.method]:t}}))}#i(e){let t=new jn(e,r=>{r.parent?this.selector.visit(n,r):this.paneGroup.fit([n])}),n=new po(e,{signal:this.options.signal,onFirstSize:()=>{this.#o++,this.#o===this.panes.length&&this.#l()},onResize:()=>this.#a(),onPaint:()=>{t.show(n.navigator.breadcrumbs()),this.#s()}});return n.element.prepend(t.element),n}#a(){this.#o<this.panes.length||this.paneGroup.showTop(this.panes.filter(e=>!e.navigator.movedByUser))}#l(){let{panes:e,paneGroup:t,options:n}=this,r=n.store.get("_state").panes?.[this.sheet.method];e.forEach((s,i)=>{r?.[i]&&(s.navigator.state=r[i])}),r?this.#a():t.reset(),this.selector.reveal(e.filter((s,i)=>r?.[i]?.subject!==s.navigator.state.subject)),this.#r=JSON.stringify(e.map(s=>s.navigator.state));for(let s of e)s.surface.paintNow();n.onReady()}#c(){let{paneGroup:e,selector:t}=this;e.linked=this.options.store.get("sync")!=="off",e.copyScale(t.activePane),this.toolbar.update()}#h(){let{store:e}=this.options;for(let[t,n]of this.panes.entries())n.setOverlays(this.overlaySet.shownIn(t,e.get("colour_by"),e.get("_shown")));this.#a(),this.#t.showLegend(),this.toolbar.update(),this.#d()}#d(){let e=this.panes.some(t=>!t.selection.empty);this.element.classList.toggle("ow-selecting",e),this.#n.update(),this.#e.update(),this.#t.showActions(e),this.toolbar.changes.update()}};var jt=`/* The parts that \`nameElement\` makes. The path shrinks first, and the end never does. */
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
`;var ot=`/* Rules for all views but the table. Views share a document, so overrides must be more specific. */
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
`;var go=`.ow-details {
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
`;var wo=`.ow-body {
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
`;var Vt=`.ow-toolbar {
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
`;var $i=`.ow-view .ow-help {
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
`;var Bi=`.ow-lead {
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
`;var _i=`.ow-viewer {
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
`;var xo=ot+jt+Vt+wo+go+Bi+_i+$i;function Kr(o){return typeof o=="string"?le(o):o}var Te=class{constructor(e,t,n,r){this.store=e;this.ownsWheel=t;this.signal=n;this.outer=r;let{element:s}=this;s.append(d("style",{},xo),this.#e,Pt(s,e,n)),he(s,n),this.#o=At(e,i=>this.#a(i),n),this.#r=xe(n),n.addEventListener("abort",()=>this.#t=void 0),Object.assign(s,{probe:()=>this.#t?.panes.map(Qs)??[],choose:(i,a)=>this.choose(i,a),reveal:()=>this.#t?.selector.revealNodes(),selection:()=>this.#t?.selector.selection}),this.loaded=this.#s().catch(i=>{throw this.#e.textContent=`The graph could not be shown: ${i}. Run the cell again.`,i})}store;ownsWheel;signal;outer;element=d("div",{class:"ow-view"});loaded;#e=d("p",{class:"ow-message"},"Loading the graph\u2026");#t;#n;#o;#r;choose(e,t){this.#t?.selector.selectIds(e,t)}save(){this.#t?.save()}async#s(){let{store:e,signal:t}=this,n=e.get("_layers"),[{sheets:r},s]=await Promise.all([Kr(e.get("_document")),Kr(n)]);if(t.aborted)return;let i=-1,a=()=>this.#t?.setOverlays(s.scales,b(s.sheets,i)),l=()=>{let h=r.findIndex(u=>u.method===e.get("method"));h!==i&&(i=h,this.#i(r,i),a())},c=async()=>{let h=e.get("_layers");if(h===n)return;n=h;let u=await Kr(h);h===n&&(s=u,a())};e.watch(["method"],l,t),e.watch(["_layers"],c,t)}#i(e,t){let{element:n,store:r,ownsWheel:s}=this,i=this.#t?.element??this.#e,a=i.matches(":focus-within");this.#t?.save(),delete n.dataset.owReady,this.#t=new fo(b(e,t),{store:r,ownsWheel:s,signal:this.#r(),methods:e.map(l=>l.method).sort(),toggleFullscreen:()=>An(n),toggleTheme:this.#o,onReady:()=>Object.assign(n.dataset,{owReady:"true"})}),i.replaceWith(this.#t.element),a&&n.querySelector("[aria-label=Method]")?.focus(),this.#n&&this.#a(this.#n)}#a(e){if(this.#t?.setStyle(e,this.store.get("_state")),e!==this.#n){this.#n=e;for(let t of[this.element,this.outer])t&&ve(t,e)}}};var Ih=ee((o,e,t)=>e.appendChild(new Te(new U(o),!1,t).element));function bo(o,e){let t=new Map,n=r=>{t.get(r.ticket)?.(r),t.delete(r.ticket)};return o.on("msg:custom",n),e.addEventListener("abort",()=>o.off("msg:custom",n)),r=>new Promise(s=>{let i=Math.random();t.set(i,s);try{o.send({...r,ticket:i})}catch{s({error:"The kernel is not running.  Run this cell again."})}})}var Hh=400,Gh=8e3,Ii="If the kernel was restarted, run this cell again.",ge=class{element=d("p",{class:"ow-said",role:"status"});#e;#t=[];show(e,t=!1){this.element.textContent=e,this.element.classList.toggle("ow-failed",t)}async track(e){this.#e=e,this.#t.forEach(clearTimeout);let t=(i,a)=>window.setTimeout(()=>this.show(a),i),n=`Still working. Is a cell running? ${Ii}`;this.#t=[t(Hh,"Working\u2026"),t(Gh,n)];let{said:r,error:s}=await e;return e===this.#e&&(this.#t.forEach(clearTimeout),this.show(s??r??"",s!==void 0)),s===void 0}};function yo(o){let e=d("span",{class:"ow-late"},` Is a cell still running? ${Ii}`);return d("span",{class:"ow-busy"},o,e)}function vo(o){return d("span",{class:"ow-failed"},`This could not be measured. ${o}`)}var qt=`.ow-plot {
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
`;var Hi=`/* Text boxes, buttons and status lines, for the tensor panel and the debugger. */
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
`;var To=class{#e=d("canvas",{role:"img","aria-label":"Heat map of the slice"});#t=d("div",{class:"ow-in-sight"});#n=d("span",{class:"ow-muted ow-truncate"});#o=d("div",{class:"ow-shades"});element=d("figure",{class:"ow-heat"},d("figcaption",{},d("strong",{},"Heat map"),this.#n),d("div",{class:"ow-tiles"},this.#e,this.#t),this.#o);#r;constructor(e){let t=this.#e;Kn(t,({clientX:n,clientY:r})=>{let{x:s,y:i,width:a,height:l}=t.getBoundingClientRect(),{rows:c=0,columns:h=0}=this.#r??{},u=(p,m)=>E(Math.floor(p*m),0,m-1);e(u((r-i)/l,c),u((n-s)/a,h))}),t.addEventListener("contextrestored",()=>this.#s())}#s=()=>{};show(e,t){this.#r=e;let{heat:n}=e;if(this.element.hidden=!n,!n)return;let[r,s]=n.shape,i=Array.from(atob(n.shades),h=>h.charCodeAt(0));this.#s=()=>{Object.assign(this.#e,{width:s,height:r});let h=t.map(dt),u=Uint8ClampedArray.from(i.flatMap(p=>[...h[p]??[],255]));this.#e.getContext("2d")?.putImageData(new ImageData(u,s,r),0,0)},this.#s();let a=n.steps.some(h=>h>1),l=n.steps.map(W).join("\xD7");this.#n.textContent=`${W(e.rows)}\xD7${W(e.columns)}`,a&&(this.#n.textContent+=`, extremes of ${l}`),this.#n.title=a?`A tile shows the most extreme of ${l} values.`:"";let c=(h="",u="")=>d("i",{class:u,style:`background: ${h}`});if(this.#o.replaceChildren(),n.legend){let[h,u,p,m]=n.legend,w=t.slice(p,m+1),f=c(`linear-gradient(to right, ${[w[0],...w].join()})`,"ow-span");this.#o.append(h,f,u)}i.includes(Yr)&&this.#o.append(c(t[Yr]),"NaN"),i.includes(Gi)&&this.#o.append(c(t[Gi]),"\xB1\u221E")}outline({x:e,y:t,width:n,height:r}){let{rows:s=1,columns:i=1}=this.#r??{},a=(c,h)=>`${100*c/h}%`;this.#t.hidden=n>=i&&r>=s;let{style:l}=this.#t;Object.assign(l,{left:a(e,i),width:a(n,i)}),Object.assign(l,{top:a(t,s),height:a(r,s)})}},Ur=125,Gi=254,Yr=255;function Xr(o){let[e,t,n]=o.dark?["#56b4e9","#f0854a","#f06bdc"]:["#0072b2","#d55e00","#b5179e"];return Array.from({length:256},(r,s)=>{if(s>2*Ur)return s===Yr?o.text:n;let i=Math.abs(s/Ur-1);return ce(o.frame,s>Ur?t:e,i)})}function Wh(o){return Math.abs(o=Math.round(o))>=1e21?o.toLocaleString("en").replace(/,/g,""):o.toString(10)}function Mo(o,e){if(!isFinite(o)||o===0)return null;var t=(o=e?o.toExponential(e-1):o.toExponential()).indexOf("e"),n=o.slice(0,t);return[n.length>1?n[0]+n.slice(2):n,+o.slice(t+1)]}function Fh(o){return o=Mo(Math.abs(o)),o?o[1]:NaN}function jh(o,e){return function(t,n){for(var r=t.length,s=[],i=0,a=o[0],l=0;r>0&&a>0&&(l+a+1>n&&(a=Math.max(1,n-l)),s.push(t.substring(r-=a,r+a)),!((l+=a+1)>n));)a=o[i=(i+1)%o.length];return s.reverse().join(e)}}function Vh(o){return function(e){return e.replace(/[0-9]/g,function(t){return o[+t]})}}var qh=/^(?:(.)?([<>=^]))?([+\-( ])?([$#])?(0)?(\d+)?(,)?(\.\d+)?(~)?([a-z%])?$/i;function Jr(o){if(!(e=qh.exec(o)))throw new Error("invalid format: "+o);var e;return new Qr({fill:e[1],align:e[2],sign:e[3],symbol:e[4],zero:e[5],width:e[6],comma:e[7],precision:e[8]&&e[8].slice(1),trim:e[9],type:e[10]})}Jr.prototype=Qr.prototype;function Qr(o){this.fill=o.fill===void 0?" ":o.fill+"",this.align=o.align===void 0?">":o.align+"",this.sign=o.sign===void 0?"-":o.sign+"",this.symbol=o.symbol===void 0?"":o.symbol+"",this.zero=!!o.zero,this.width=o.width===void 0?void 0:+o.width,this.comma=!!o.comma,this.precision=o.precision===void 0?void 0:+o.precision,this.trim=!!o.trim,this.type=o.type===void 0?"":o.type+""}Qr.prototype.toString=function(){return this.fill+this.align+this.sign+this.symbol+(this.zero?"0":"")+(this.width===void 0?"":Math.max(1,this.width|0))+(this.comma?",":"")+(this.precision===void 0?"":"."+Math.max(0,this.precision|0))+(this.trim?"~":"")+this.type};function Kh(o){e:for(var e=o.length,t=1,n=-1,r;t<e;++t)switch(o[t]){case".":n=r=t;break;case"0":n===0&&(n=t),r=t;break;default:if(!+o[t])break e;n>0&&(n=0);break}return n>0?o.slice(0,n)+o.slice(r+1):o}var ko;function Uh(o,e){var t=Mo(o,e);if(!t)return ko=void 0,o.toPrecision(e);var n=t[0],r=t[1],s=r-(ko=Math.max(-8,Math.min(8,Math.floor(r/3)))*3)+1,i=n.length;return s===i?n:s>i?n+new Array(s-i+1).join("0"):s>0?n.slice(0,s)+"."+n.slice(s):"0."+new Array(1-s).join("0")+Mo(o,Math.max(0,e+s-1))[0]}function zi(o,e){var t=Mo(o,e);if(!t)return o+"";var n=t[0],r=t[1];return r<0?"0."+new Array(-r).join("0")+n:n.length>r+1?n.slice(0,r+1)+"."+n.slice(r+1):n+new Array(r-n.length+2).join("0")}var Di={"%":(o,e)=>(o*100).toFixed(e),b:o=>Math.round(o).toString(2),c:o=>o+"",d:Wh,e:(o,e)=>o.toExponential(e),f:(o,e)=>o.toFixed(e),g:(o,e)=>o.toPrecision(e),o:o=>Math.round(o).toString(8),p:(o,e)=>zi(o*100,e),r:zi,s:Uh,X:o=>Math.round(o).toString(16).toUpperCase(),x:o=>Math.round(o).toString(16)};function Wi(o){return o}var Fi=Array.prototype.map,ji=["y","z","a","f","p","n","\xB5","m","","k","M","G","T","P","E","Z","Y"];function Yh(o){var e=o.grouping===void 0||o.thousands===void 0?Wi:jh(Fi.call(o.grouping,Number),o.thousands+""),t=o.currency===void 0?"":o.currency[0]+"",n=o.currency===void 0?"":o.currency[1]+"",r=o.decimal===void 0?".":o.decimal+"",s=o.numerals===void 0?Wi:Vh(Fi.call(o.numerals,String)),i=o.percent===void 0?"%":o.percent+"",a=o.minus===void 0?"\u2212":o.minus+"",l=o.nan===void 0?"NaN":o.nan+"";function c(u,p){u=Jr(u);var m=u.fill,w=u.align,f=u.sign,g=u.symbol,x=u.zero,v=u.width,M=u.comma,T=u.precision,y=u.trim,S=u.type;S==="n"?(M=!0,S="g"):Di[S]||(T===void 0&&(T=12),y=!0,S="g"),(x||m==="0"&&w==="=")&&(x=!0,m="0",w="=");var L=(p&&p.prefix!==void 0?p.prefix:"")+(g==="$"?t:g==="#"&&/[boxX]/.test(S)?"0"+S.toLowerCase():""),C=(g==="$"?n:/[%p]/.test(S)?i:"")+(p&&p.suffix!==void 0?p.suffix:""),k=Di[S],O=/[defgprs%]/.test(S);T=T===void 0?6:/[gprs]/.test(S)?Math.max(1,Math.min(21,T)):Math.max(0,Math.min(20,T));function I(N){var q=L,j=C,ue,A,B;if(S==="c")j=k(N)+j,N="";else{N=+N;var K=N<0||1/N<0;if(N=isNaN(N)?l:k(Math.abs(N),T),y&&(N=Kh(N)),K&&+N==0&&f!=="+"&&(K=!1),q=(K?f==="("?f:a:f==="-"||f==="("?"":f)+q,j=(S==="s"&&!isNaN(N)&&ko!==void 0?ji[8+ko/3]:"")+j+(K&&f==="("?")":""),O){for(ue=-1,A=N.length;++ue<A;)if(B=N.charCodeAt(ue),48>B||B>57){j=(B===46?r+N.slice(ue+1):N.slice(ue))+j,N=N.slice(0,ue);break}}}M&&!x&&(N=e(N,1/0));var ne=q.length+N.length+j.length,Z=ne<v?new Array(v-ne+1).join(m):"";switch(M&&x&&(N=e(Z+N,Z.length?v-j.length:1/0),Z=""),w){case"<":N=q+N+j+Z;break;case"=":N=q+Z+N+j;break;case"^":N=Z.slice(0,ne=Z.length>>1)+q+N+j+Z.slice(ne);break;default:N=Z+q+N+j;break}return s(N)}return I.toString=function(){return u+""},I}function h(u,p){var m=Math.max(-8,Math.min(8,Math.floor(Fh(p)/3)))*3,w=Math.pow(10,-m),f=c((u=Jr(u),u.type="f",u),{suffix:ji[8+m/3]});return function(g){return f(w*g)}}return{format:c,formatPrefix:h}}var So,gn,Xh;Jh({thousands:",",grouping:[3],currency:["$",""]});function Jh(o){return So=Yh(o),gn=So.format,Xh=So.formatPrefix,So}function We(o,e){return o==null||e==null?NaN:o<e?-1:o>e?1:o>=e?0:NaN}function Qh(o,e){return o==null||e==null?NaN:e<o?-1:e>o?1:e>=o?0:NaN}function Ki(o){let e,t,n;o.length!==2?(e=We,t=(a,l)=>We(o(a),l),n=(a,l)=>o(a)-l):(e=o===We||o===Qh?o:Zh,t=o,n=o);function r(a,l,c=0,h=a.length){if(c<h){if(e(l,l)!==0)return h;do{let u=c+h>>>1;t(a[u],l)<0?c=u+1:h=u}while(c<h)}return c}function s(a,l,c=0,h=a.length){if(c<h){if(e(l,l)!==0)return h;do{let u=c+h>>>1;t(a[u],l)<=0?c=u+1:h=u}while(c<h)}return c}function i(a,l,c=0,h=a.length){let u=r(a,l,c,h-1);return u>c&&n(a[u-1],l)>-n(a[u],l)?u-1:u}return{left:r,center:i,right:s}}function Zh(){return 0}function ed(o){return o===null?NaN:+o}function*td(o,e){if(e===void 0)for(let t of o)t!=null&&(t=+t)>=t&&(yield t);else{let t=-1;for(let n of o)(n=e(n,++t,o))!=null&&(n=+n)>=n&&(yield n)}}var Ui=Ki(We),Qx=Ui.right,Zx=Ui.left,eb=Ki(ed).center;var tb=Yi(Xi),nb=Yi(nd);function Yi(o){return function(e,t,n=t){if(!((t=+t)>=0))throw new RangeError("invalid rx");if(!((n=+n)>=0))throw new RangeError("invalid ry");let{data:r,width:s,height:i}=e;if(!((s=Math.floor(s))>=0))throw new RangeError("invalid width");if(!((i=Math.floor(i!==void 0?i:r.length/s))>=0))throw new RangeError("invalid height");if(!s||!i||!t&&!n)return e;let a=t&&o(t),l=n&&o(n),c=r.slice();return a&&l?(Kt(a,c,r,s,i),Kt(a,r,c,s,i),Kt(a,c,r,s,i),Ut(l,r,c,s,i),Ut(l,c,r,s,i),Ut(l,r,c,s,i)):a?(Kt(a,r,c,s,i),Kt(a,c,r,s,i),Kt(a,r,c,s,i)):l&&(Ut(l,r,c,s,i),Ut(l,c,r,s,i),Ut(l,r,c,s,i)),e}}function Kt(o,e,t,n,r){for(let s=0,i=n*r;s<i;)o(e,t,s,s+=n,1)}function Ut(o,e,t,n,r){for(let s=0,i=n*r;s<n;++s)o(e,t,s,s+i,n)}function nd(o){let e=Xi(o);return(t,n,r,s,i)=>{r<<=2,s<<=2,i<<=2,e(t,n,r+0,s+0,i),e(t,n,r+1,s+1,i),e(t,n,r+2,s+2,i),e(t,n,r+3,s+3,i)}}function Xi(o){let e=Math.floor(o);if(e===o)return od(o);let t=o-e,n=2*o+1;return(r,s,i,a,l)=>{if(!((a-=l)>=i))return;let c=e*s[i],h=l*e,u=h+l;for(let p=i,m=i+h;p<m;p+=l)c+=s[Math.min(a,p)];for(let p=i,m=a;p<=m;p+=l)c+=s[Math.min(a,p+h)],r[p]=(c+t*(s[Math.max(i,p-u)]+s[Math.min(a,p+u)]))/n,c-=s[Math.max(i,p-h)]}}function od(o){let e=2*o+1;return(t,n,r,s,i)=>{if(!((s-=i)>=r))return;let a=o*n[r],l=i*o;for(let c=r,h=r+l;c<h;c+=i)a+=n[Math.min(s,c)];for(let c=r,h=s;c<=h;c+=i)a+=n[Math.min(s,c+l)],t[c]=a/e,a-=n[Math.max(r,c-l)]}}function rd(o=We){if(o===We)return Ji;if(typeof o!="function")throw new TypeError("compare is not a function");return(e,t)=>{let n=o(e,t);return n||n===0?n:(o(t,t)===0)-(o(e,e)===0)}}function Ji(o,e){return(o==null||!(o>=o))-(e==null||!(e>=e))||(o<e?-1:o>e?1:0)}var sd=Array.prototype,ob=sd.slice;var id=Math.sqrt(50),ad=Math.sqrt(10),ld=Math.sqrt(2);function Zr(o,e,t){let n=(e-o)/Math.max(0,t),r=Math.floor(Math.log10(n)),s=n/Math.pow(10,r),i=s>=id?10:s>=ad?5:s>=ld?2:1,a,l,c;return r<0?(c=Math.pow(10,-r)/i,a=Math.round(o*c),l=Math.round(e*c),a/c<o&&++a,l/c>e&&--l,c=-c):(c=Math.pow(10,r)*i,a=Math.round(o/c),l=Math.round(e/c),a*c<o&&++a,l*c>e&&--l),l<a&&.5<=t&&t<2?Zr(o,e,t*2):[a,l,c]}function Qi(o,e,t){if(e=+e,o=+o,t=+t,!(t>0))return[];if(o===e)return[o];let n=e<o,[r,s,i]=n?Zr(e,o,t):Zr(o,e,t);if(!(s>=r))return[];let a=s-r+1,l=new Array(a);if(n)if(i<0)for(let c=0;c<a;++c)l[c]=(s-c)/-i;else for(let c=0;c<a;++c)l[c]=(s-c)*i;else if(i<0)for(let c=0;c<a;++c)l[c]=(r+c)/-i;else for(let c=0;c<a;++c)l[c]=(r+c)*i;return l}function Vi(o,e){let t;if(e===void 0)for(let n of o)n!=null&&(t<n||t===void 0&&n>=n)&&(t=n);else{let n=-1;for(let r of o)(r=e(r,++n,o))!=null&&(t<r||t===void 0&&r>=r)&&(t=r)}return t}function qi(o,e){let t;if(e===void 0)for(let n of o)n!=null&&(t>n||t===void 0&&n>=n)&&(t=n);else{let n=-1;for(let r of o)(r=e(r,++n,o))!=null&&(t>r||t===void 0&&r>=r)&&(t=r)}return t}function Zi(o,e,t=0,n=1/0,r){if(e=Math.floor(e),t=Math.floor(Math.max(0,t)),n=Math.floor(Math.min(o.length-1,n)),!(t<=e&&e<=n))return o;for(r=r===void 0?Ji:rd(r);n>t;){if(n-t>600){let l=n-t+1,c=e-t+1,h=Math.log(l),u=.5*Math.exp(2*h/3),p=.5*Math.sqrt(h*u*(l-u)/l)*(c-l/2<0?-1:1),m=Math.max(t,Math.floor(e-c*u/l+p)),w=Math.min(n,Math.floor(e+(l-c)*u/l+p));Zi(o,e,m,w,r)}let s=o[e],i=t,a=n;for(wn(o,t,e),r(o[n],s)>0&&wn(o,t,n);i<a;){for(wn(o,i,a),++i,--a;r(o[i],s)<0;)++i;for(;r(o[a],s)>0;)--a}r(o[t],s)===0?wn(o,t,a):(++a,wn(o,a,n)),a<=e&&(t=a+1),e<=a&&(n=a-1)}return o}function wn(o,e,t){let n=o[e];o[e]=o[t],o[t]=n}function ea(o,e=We){let t,n=!1;if(e.length===1){let r;for(let s of o){let i=e(s);(n?We(i,r)>0:We(i,i)===0)&&(t=s,r=i,n=!0)}}else for(let r of o)(n?e(r,t)>0:e(r,r)===0)&&(t=r,n=!0);return t}function cd(o,e,t){if(o=Float64Array.from(td(o,t)),!(!(n=o.length)||isNaN(e=+e))){if(e<=0||n<2)return qi(o);if(e>=1)return Vi(o);var n,r=(n-1)*e,s=Math.floor(r),i=Vi(Zi(o,s).subarray(0,s+1)),a=qi(o.subarray(s+1));return i+(a-i)*(r-s)}}function ta(o,e){return cd(o,.5,e)}var rb=hd(Math.random);function hd(o){return function(t,n=0,r=t.length){let s=r-(n=+n);for(;s;){let i=o()*s--|0,a=t[s+n];t[s+n]=t[i+n],t[i+n]=a}return t}}var dd=Math.sqrt(2.5),Fe=class{constructor(e,t,n=0,r=1){this.low=e;this.high=t;this.start=n;this.end=r}low;high;start;end;get length(){return this.high-this.low}toPixel(e){return this.start+(e-this.low)/this.length*(this.end-this.start)}toValue(e){return this.low+(e-this.start)/(this.end-this.start)*this.length}ticks(e,t=0){let n=Math.max(1,Math.abs(this.end-this.start))/e/dd;return Qi(this.low,this.high,Math.min(n,this.length/t))}},vt=class extends Fe{constructor(t,n){super(0,t);this.whole=t;this.minLength=n}whole;minLength;pan(t){let n=this.low;return this.#t(this.toValue(this.start-t),this.length),this.low!==n}zoom(t,n=(this.start+this.end)/2){let r=E((n-this.start)/(this.end-this.start),0,1),s=this.#e(this.length/t);this.#t(this.low+r*(this.length-s),s)}fit(){this.#t(0,this.whole)}zoomTo([t,n],r=.01){let s=this.#e((n-t)*(1+2*r));this.#t((t+n-s)/2,s)}reveal(t,n){(n<=this.low||t>=this.high)&&this.#t((t+n-this.length)/2,this.length)}#e(t){return Math.min(this.whole,Math.max(this.minLength,t))}#t(t,n){this.low=E(t,0,this.whole-n),this.high=this.low+n}};var oe=class extends Fe{toPixel(e){return Math.round(10*super.toPixel(E(e,this.low,this.high)))/10}},ud=gn("~s");function Eo(o,e){return new oe(-.5,Math.log10(Math.max(10,...o)),e-18,6)}function Lo(o,e){return Tt(o,e,e.ticks(16,1),t=>ud(10**t))}function de(o,e,t,n="middle"){return fe("text",{x:o,y:e+3.5,"text-anchor":n},t)}function te(o,e){return fe("path",{class:o,d:e})}function Tt(o,e,t,n){return[te("ow-gridline",t.map(r=>`M${o.start} ${e.toPixel(r)}H${o.end}`).join("")),...t.map(r=>de(o.start-5,e.toPixel(r),n(r),"end"))]}function St(o,e,t){let n=(o.end-o.start)/t.length,r=t.map((s,i)=>`V${e.toPixel(s)}H${(o.start+(i+1)*n).toFixed(1)}`);return`M${o.start} ${e.start}${r.join("")}V${e.start}`}function je(o,e,t=""){return d("span",{class:"ow-key",title:t},d("i",{class:o}),e)}var Pe=class{constructor(e,t,n){this.label=e;this.draw=t;we(this.element,()=>this.#e(),n)}label;draw;element=d("div",{class:"ow-plot"});onHover(e){this.element.addEventListener("pointermove",t=>e(this.pointerX(t))),this.element.addEventListener("pointerleave",()=>e())}pointerX(e){return e.clientX-this.element.getBoundingClientRect().left}#e(){let{clientWidth:e,clientHeight:t}=this.element;if(!e)return;let n=fe("svg",{role:"img","aria-label":this.label});n.append(...this.draw(e,t)),this.element.replaceChildren(n)}};var Co=class{constructor(e,t){this.showReadout=e;this.#o=xe(t)}showReadout;#e=d("div",{class:"ow-choices",role:"group","aria-label":"Histogram of"});#t=d("div",{class:"ow-fill"});element=d("figure",{class:"ow-histogram"},d("figcaption",{},d("strong",{},"Histogram"),this.#e),this.#t);#n=!1;#o;show(e){let t=(n,r)=>{let s=()=>{this.#n=r,this.show(e),this.#e.querySelector("[aria-pressed=true]")?.focus()};return R({"aria-pressed":`${r===this.#n}`},s,n)};this.#e.replaceChildren(...e.part?[t("Tensor",!1),t("Slice",!0)]:[]),this.#t.replaceChildren(this.#r(this.#n&&e.part||e.whole))}#r(e){let t=this.#o(),{bins:n,width:r,integers:s}=e,{min:i}=e.figures,[a,l]=e.ends;if(!i||!a||!l)return d("p",{class:"ow-message"},"No finite values.");let c=Number(i[1]),h=new oe(0,n.length),u=(w,f)=>{h=new oe(0,n.length,38,w-10);let g=Eo(n,f),x=h.toPixel(-c/r+(s?.5/r:0)),v=7*Math.max(a.length,l.length)+6,M=c<0&&x>h.start+v&&x<h.end-v,T=[...Lo(h,g),te("ow-bars",St(h,g,n.map(Math.log10))),de(h.start,f-8,a,"start"),de(h.end,f-8,l,"end")];return M&&T.push(de(x,f-8,"0")),T},p=w=>{if(!s){if(!r)return`equal to ${i[1]}`;let g=E(Math.ceil(Math.log10(Math.abs(c)/r+1))+2,4,17),x=v=>pt(c+v*r,g);return`from ${x(w)} to ${x(w+1)}`}let f=BigInt(i[1])+BigInt(w)*BigInt(r);return r===1?`equal to ${f}`:`from ${f} to ${f+BigInt(r)-1n}`},m=new Pe(`A histogram from ${a} to ${l}`,u,t);return m.onHover(w=>{let f=E(Math.floor(h.toValue(w??0)),0,n.length-1);this.showReadout(w===void 0?void 0:`${W(n[f]??0)} ${p(f)}`)}),m.element}};var na=["min","max","mean","std"],oa={nan:"NaN",posinf:"+\u221E",neginf:"\u2212\u221E",zeros:"zeros",negative:"negative",positive:"positive"};function ra(o,e){let{complex:t,against:n,whole:r,part:s}=o,i=Object.keys(oa).filter(u=>!t||["nan","posinf","zeros"].includes(u)),a=(u,p)=>{let m=(g,x,v,M=!1)=>{let T=p.places[g],y={class:"ow-visit",title:`${v}
Go to [${T?.join(", ")}]`},S=T?R(y,()=>e(T),x):x;return d("td",{title:v,class:M?"ow-failed":"","data-figure":g},S)},w=g=>`${+(100*g/(p.size||1)).toPrecision(4)}%`,{differing:f}=p;return d("tr",{},d("th",{scope:"row"},u),d("td",{},W(p.size)),...na.map(g=>{let[x,v]=p.figures[g]??["none","No value is finite"];return m(g,x,v)}),...i.map(g=>{let x=p.counts[g];return m(g,W(x),w(x),!!p.places[g])}),f!==null&&d("td",{title:w(f),"data-figure":"differing"},W(f)))},l=(u,p="")=>d("th",{scope:"col",title:p},u),c=d("tr",{},d("td"),l("values"),...na.map(u=>l(t?`${u} |z|`:u,"Of the finite values")),...i.map(u=>l(t&&u==="posinf"?"\u221E":oa[u])),n!==null&&l("differ","By more than the tolerance")),h=d("tbody",{},a(n===null?"Tensor":"Difference",r));return s&&h.append(a("Slice",s)),d("table",{"aria-label":"Statistics"},d("thead",{},c),h)}var sa=`.ow-tensor {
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
`;var md="M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10",Ro=class{constructor(e){this.ask=e;let t=this.#t;t.title="A slice such as [0, :, 3:9]. Enter shows it.",this.#h(t,()=>({slice:t.value}));for(let[c,h]of Object.entries(this.#r))this.#h(h,()=>({[c]:Number.isFinite(+h.value)?+h.value:h.value})),this.#s.append(d("label",{},c,h));let n=()=>{this.#a.hidden=!this.#a.hidden,i.ariaExpanded=`${!this.#a.hidden}`,this.#i.value=`${this.#l?.name.replace(/[^\w.-]+/g,"_")}.npy`,this.#i.focus()},r=async c=>{await this.status.track(e({do:"save",path:this.#i.value,sliced:c}))&&n()},i=R({class:"ow-icon",...{"aria-label":"Save as .npy",title:"Save as .npy"}},n,F(md));z(this.#i,{Enter:()=>r(!1),Escape:n}),this.#a.append(d("label",{},"File on the kernel's machine",this.#i),R({class:"ow-button"},()=>r(!1),"Save tensor"),R({class:"ow-button"},()=>r(!0),"Save slice"));let a=[d("label",{},"Slice",t),this.#n.element,this.#o.element],l=d("div",{class:"ow-toolbar"},this.#e,...a,this.#s,i);this.element.append(l,this.#a,this.status.element)}ask;status=new ge;#e=d("div",{class:"ow-tensor-name ow-truncate"});#t=_e("Slice",{class:"ow-slice",placeholder:"[0, :, 3:9]"});#n=Y("Form",e=>this.choose({dequantized:e==="real"}));#o=Y("Compare with",e=>this.choose({against:this.#l?.others[Number(e)]??null}));#r={atol:_e("Absolute tolerance",{class:"ow-short"}),rtol:_e("Relative tolerance",{class:"ow-short"})};#s=d("div",{class:"ow-fields"});#i=_e("File",{class:"ow-slice"});#a=d("div",{class:"ow-toolbar",hidden:""});element=d("div");#l;async choose(e){let t=await this.status.track(this.ask({do:"choose",changes:e}));return!t&&this.#l&&this.#c(this.#l),t}show(e){let t=this.#l;this.#l=e;let n=`${e.dtype} ${e.shape.join("\xD7")||"scalar"}`;this.#e.title=[e.name,n,e.scheme].join(`
`).trim();let r=ye([n,e.scheme]," \xB7 ");this.#e.replaceChildren(d("strong",{},e.name)," ",r);for(let[s,i]of Object.entries({slice:this.#t,...this.#r})){let a=s;(t?.[a]!==e[a]||!i.matches(":focus"))&&(i.value=`${e[a]}`),i.ariaInvalid="false"}this.#c(e),this.status.show(e.note??"")}#c({scheme:e,canBeRaw:t,dequantized:n,others:r,against:s}){let i=Object.entries({real:"Dequantized",raw:"Raw"});this.#n.show(i,n?"real":"raw"),Object.assign(this.#n.element,{hidden:!e,disabled:!t});let a=r.map((c,h)=>[`${h}`,`Minus ${c}`]),l=s===null?-1:r.indexOf(s);this.#o.show([["-1","No comparison"],...a],`${l}`),this.#o.element.hidden=!r.length,this.#s.hidden=s===null}#h(e,t){e.addEventListener("change",async()=>{e.ariaInvalid=`${!await this.choose(t())}`})}};var xn={rows:48,columns:24};var ia=20,fd=6.7,gd=4e6,Ao=class{constructor(e,t){this.events=e;let{element:n}=this;we(n,()=>this.#p(),t),n.addEventListener("scroll",()=>this.#m());let r=(s,i)=>()=>this.go(this.#a.row+s,this.#a.column+i);z(n,{ArrowUp:r(-1,0),ArrowDown:r(1,0),ArrowLeft:r(0,-1),ArrowRight:r(0,1),PageUp:()=>r(-this.#i.height,0)(),PageDown:()=>r(this.#i.height,0)(),Home:()=>this.go(0,0),End:()=>this.go(1/0,1/0)})}events;#e=d("table",{role:"grid","aria-label":"Values"});#t=d("div",{},this.#e);element=d("div",{class:"ow-numbers",tabindex:"0"},this.#t);#n;#o;#r=[];#s={label:0,cell:0};#i={x:0,y:0,width:1,height:1};#a={row:0,column:0};#l={left:0,top:0};#c=!1;#h="";show(e,t,n){let r=this.#n,s=e.serial!==r?.serial;s&&(this.#s={label:0,cell:0},this.events.onCursor("")),s&&`${r?.slice}${r?.shape}`!=`${e.slice}${e.shape}`&&(this.#i={...this.#i,x:0,y:0},this.#a={row:0,column:0}),this.#n=e,this.#r=n,this.#o=t?.serial===e.serial?t:void 0;let i=c=>fd*Math.max(0,...c.map(h=>h.length))+14,{brief:a=[],starts:l=[]}=this.#o??{};this.#s={label:Math.max(this.#s.label,i(l.map(c=>this.#d(c)))),cell:Math.max(this.#s.cell,i([...a,`${e.shape.at(-1)}`]),44)},this.#p()}go(e,t,n="nearest"){let{rows:r=0,columns:s=0}=this.#n??{},[i,a]=[E(e,0,r-1),E(t,0,s-1)],l=this.#i;this.#a={row:i,column:a},this.events.onCursor(""),n==="centre"&&(l.y=i-(l.height>>1),l.x=a-(l.width>>1)),l.y=E(l.y,i-l.height+1,i),l.x=E(l.x,a-l.width+1,a),this.#p()}#d(e){return(this.#o?.axes.slice(0,-1)??[]).map(n=>e[n]).join(", ")}#u(){let{rows:e=0,columns:t=0}=this.#n??{},[n,r]=[e-this.#i.height,t-this.#i.width],[s,i]=[n*ia,r*this.#s.cell].map(a=>Math.min(a,gd));return{down:n,across:r,top:s||0,left:i||0}}#m(){let{scrollLeft:e,scrollTop:t}=this.element,{down:n,across:r,top:s,left:i}=this.#u();t!==this.#l.top&&(this.#i.y=Math.round(n*t/(s||1))),e!==this.#l.left&&(this.#i.x=Math.round(r*e/(i||1))),this.#f()}#p(){let{element:e}=this;this.#f();let{down:t,across:n,top:r,left:s}=this.#u();e.scrollTo(s*this.#i.x/(n||1),r*this.#i.y/(t||1)),this.#l={left:e.scrollLeft,top:e.scrollTop}}#f(){let{element:e}=this,t=this.#n,n=this.#i,{label:r,cell:s}=this.#s;if(!t||!e.clientWidth)return;let i=(p,m,w)=>Math.min(E(Math.floor(p),1,m),w);n.height=i(e.clientHeight/ia-1,xn.rows,t.rows),n.width=i((e.clientWidth-r)/s,xn.columns,t.columns);let{down:a,across:l,top:c,left:h}=this.#u();n.y=E(n.y,0,a),n.x=E(n.x,0,l),this.#t.style.height=`calc(100% + ${c}px)`,this.#t.style.width=`calc(100% + ${h}px)`;let u=l>0?e.clientWidth:r+n.width*s;this.#e.style.width=`${u}px`,this.#x(),this.#l={left:e.scrollLeft,top:e.scrollTop},this.events.onMove(n)}#x(){let e=this.#o,t=this.#i,n=(m,w)=>Array.from({length:w},(f,g)=>m+g),[r,s]=[n(t.y,t.height),n(t.x,t.width)],i=d("th");i.style.width=`${this.#s.label}px`;let a=s.map(m=>d("th",{scope:"col"},`${e?.across[m-e.column]??""}`)),l=r.map(m=>{let w=e?.starts[m-e.row],f=d("th",{scope:"row"},w&&this.#d(w));return d("tr",{},f,...s.map(g=>this.#b(m,g)))});this.#e.replaceChildren(d("tr",{},i,...a),...l),this.#e.hidden=!r.length||!s.length;let{row:c,column:h}=this.#a,u=this.#e.hidden?"This slice is empty.":this.#w(c,h);if(u&&this.events.onCursor(u),this.#e.hidden)return;let p=this.#g(t.y+t.height-1,t.x+t.width-1);(this.#g(t.y,t.x)<0||p<0)&&this.#y()}#g(e,t){let n=this.#o;if(!n)return-1;let[r,s]=[e-n.row,t-n.column];return r in n.starts&&s in n.across?r*n.across.length+s:-1}#b(e,t){let n=this.#o,r=this.#g(e,t),s=this.#w(e,t),i=d("td",{role:"gridcell",title:s},n?.brief[r]);i.ariaSelected=`${e===this.#a.row&&t===this.#a.column}`,i.classList.toggle("ow-muted",!!n?.within[r]);let a=this.#r[n?.shades[r]??-1];return a&&(i.style.background=`${a}4d`),i.addEventListener("click",()=>this.go(e,t)),i}#w(e,t){let n=this.#o,r=this.#g(e,t);if(!n||r<0)return"";let s=n.starts[e-n.row]?.map((c,h)=>h===n.axes.at(-1)?n.across[t-n.column]:c),[i,a]=n.sides.map(c=>c[r]),l=i?`  (${i} here, ${a} in ${this.#n?.against})`:"";return`[${s?.join(", ")}] = ${n.exact[r]}${l}`}async#y(){let{x:e,y:t,width:n,height:r}=this.#i,s=t-(xn.rows-r>>1),i=e-(xn.columns-n>>1),a=`${this.#n?.serial} ${s} ${i}`;this.#c||a===this.#h||(this.#c=!0,this.#h=a,await this.events.fetch(s,i),this.#c=!1,this.#f())}};var Yt=class{constructor(e,t,n){this.store=e;let r=c=>{this.#o.textContent=c??this.#h};this.#r=new Ro(t),this.#i=new Co(r,n),this.#a=new Ao({fetch:(c,h)=>t({do:"scroll",row:c,column:h}),onMove:c=>this.#s.outline(c),onCursor:c=>{this.#h=c,r()}},n);let s=d("div",{class:"ow-pictures"},this.#s.element,this.#i.element),i=d("div",{class:"ow-fill"},this.#a.element,this.#o),a=d("div",{class:"ow-tensor-body"},s,i);this.#t.append(this.#r.element,this.#n,a);let l=d("style",{},Hi+qt+sa);this.element.append(l,this.#e,this.#t),e.watch(["_tensor","_cells"],()=>this.#u(),n)}store;element=d("section",{class:"ow-tensor ow-fill","aria-label":"Tensor"});#e=d("p",{class:"ow-message"});#t=d("div",{class:"ow-fill"});#n=d("div",{class:"ow-figures"});#o=d("p",{class:"ow-cursor-value","aria-live":"polite"});#r;#s=new To((e,t)=>this.#a.go(e,t,"centre"));#i;#a;#l=Xr(ut.light);#c;#h="";#d;setTheme(e){this.#l=Xr(e),this.#c&&this.#s.show(this.#c,this.#l),this.#u()}#u(){let e=this.store.get("_tensor");if(this.#t.hidden=!("serial"in e),this.#e.hidden="serial"in e,!("serial"in e)){this.#e.textContent=e.message??"";return}e.serial!==this.#c?.serial&&(this.#c=e,this.#r.show(e),this.#n.replaceChildren(ra(e,t=>this.#m(e,t))),this.#s.show(e,this.#l),this.#i.show(e)),this.#a.show(e,this.store.get("_cells"),this.#l),this.#d?.slice===e.slice&&(this.#a.go(this.#d.row,this.#d.column,"centre"),this.#d=void 0)}#m({shape:e,slice:t},n){let r=e.flatMap((l,c)=>l===1?[]:c).slice(-2),s=`[${n.map((l,c)=>r.includes(c)?":":l).join(", ")}]`,[i=0,a=0]=r.map(l=>n[l]).reverse();this.#d={slice:s,row:a,column:i},s===t?this.#u():this.#r.choose({slice:s})}};var wd="M10 4 6 8l4 4",bn=class{#e=d("ul",{class:"ow-entries"});#t=d("div",{class:"ow-scroll"},this.#e);#n=d("input",{type:"number",class:"ow-short","aria-label":"Page"});#o=d("span");#r;element=d("div",{class:"ow-fill"},this.#t);#s=0;constructor(e){this.#n.addEventListener("change",()=>e(Math.round(+this.#n.value)-1)),this.#r=d("div",{class:"ow-fields ow-pager"},G("Previous page",wd,()=>e(this.#s-1)),this.#n,this.#o,G("Next page",P.into,()=>e(this.#s+1))),this.element.append(this.#r)}show({page:e,pages:t},n,r){let s=this.#e,i=this.#t,a=s.matches(":focus-within");s.replaceChildren(...n.length?n:[d("li",{class:"ow-none"},r)]),e!==this.#s&&(i.scrollTop=0),this.#s=e,Object.assign(this.#n,{value:e+1,min:1,max:t}),this.#o.textContent=`of ${W(t)}`,this.#r.hidden=t<2;let l=s.querySelector("[aria-current=true]");a&&(l??s.querySelector("button"))?.focus({preventScroll:!0}),l?.parentElement&&Nt(i,l.parentElement)}};function es(o){return d("strong",{title:o},me(o))}function ts({node:o,module:e,step:t,what:n},r,s,...i){let a=d("span",{class:"ow-line"},es(o),d("span",{class:"ow-rest ow-tail",title:e},d("bdi",{},e)),...i.map(l=>l&&d("span",{class:"ow-tag"},l)),X(`step ${t}`));return d("li",{},R({"aria-current":`${r}`},s,a,d("span",{},n)))}function xd({store:o,signal:e},t){let n=new bn(u=>t("list",{page:u})),r=Y("Group hits",u=>t("list",{by:u})),s=R({class:"ow-link ow-back"},()=>t("list",{opened:null})),i=d("div",{class:"ow-outdated"},"The watchpoints have changed.",R({class:"ow-button",title:"Apply them to this step, without advancing"},()=>t("recheck"),"Recheck")),a=({group:u,count:p,outdated:m})=>{let w=d("span",{class:"ow-rest"},d("strong",{},u)),f=m&&d("span",{class:"ow-tag"},"outdated"),g=d("span",{class:"ow-line"},w,f,H(p,"hit"));return d("li",{},R({},()=>t("list",{opened:u}),g))},l=u=>{let{index:p,node:m,origin:w,note:f,category:g,outdated:x}=u,v=p===o.get("_hits").chosen,M=[g!=="activation"&&g,w===m&&"origin"];x&&M.push("outdated");let T=ts(u,v,()=>t("hit",{index:p}),...M);if(T.classList.toggle("ow-stale",x),T.title=f,v&&f&&T.append(d("p",{class:"ow-muted"},f)),w&&w!==m){let y=()=>t("hit",{index:p,origin:!0});T.append(d("p",{},R({class:"ow-link"},y,`Made by ${w}`)))}return T},c=()=>{let u=o.get("_hits"),p=u.rows.map(f=>"group"in f?a(f):l(f));if(n.show(u,p,"No hits so far."),s.hidden=u.opened===null,s.textContent=`All groups / ${u.opened}`,r.element.value===u.by)return;let m=f=>f==="none"?"In run order":`By ${f}`,w=u.groupings.map(f=>[f,m(f)]);r.show(w,u.by)};o.watch(["_hits"],c,e),o.watch(["_watching"],()=>i.hidden=!o.get("_watching").outdated,e),r.element.className="ow-wide";let h=d("div",{class:"ow-fill"},i,s,n.element);return{by:r.element,element:h}}function bd({store:o,signal:e},t){let n=new bn(i=>t("ranks",{page:i})),r=d("p",{class:"ow-said"}),s=()=>{let i=o.get("_ranks"),a=i?.rows.map(c=>ts(c,c.index===i.chosen,()=>t("difference",{index:c.index})));r.textContent=i?.notes.join(" ")??"";let l=i?"No tensor differs.":"Not compared yet.";n.show(i??{rows:[],page:0,pages:1},a??[],l)};return o.watch(["_ranks"],s,e),d("div",{class:"ow-fill"},r,n.element)}function aa(o){let{store:e,ask:t,signal:n}=o,r=new ge,s=(f,g)=>r.track(t({do:f,...g})),i=xd(o,s),a=bd(o,s),l=f=>{i.element.hidden=i.by.hidden=f!=="hits",a.hidden=f!=="ranks",c.ariaPressed=`${f==="hits"}`,h.ariaPressed=`${f==="ranks"}`,f==="ranks"&&s("ranks",{page:e.get("_ranks")?.page??0})},c=R({},()=>l("hits")),h=R({},()=>l("ranks"),"Compare ranks");l("hits");let u=e.get("_run").graph,p=()=>{let f=e.get("_run"),g=`Hits (${W(f.hits)})`;c.textContent!==g&&(c.textContent=g),h.hidden=f.ranks.length<2,u!==f.graph&&l("hits"),u=f.graph};e.watch(["_run"],p,n);let m=d("header",{},d("div",{class:"ow-choices"},c,h),i.by);return d("section",{class:"ow-hits","aria-label":"Hits"},m,r.element,i.element,a)}var la=`.ow-scroll {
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
`;function ca({store:o,ask:e,signal:t}){let n=new ge,r=d("div",{class:"ow-line"}),s=d("input",{type:"number",class:"ow-short",min:"0","aria-label":"Step"});s.addEventListener("change",()=>n.track(e({do:"step",step:s.value})));let i=d("label",{},"Step",s),a=d("div",{class:"ow-ports",role:"group","aria-label":"Inputs and outputs"}),l=d("header",{class:"ow-node-head"},r,i),c=d("div",{class:"ow-node-values"},l,a,n.element),h=({role:p,node:m,about:w,why:f,present:g,nonfinite:x},v)=>{let T={"aria-pressed":`${v===o.get("_ports")?.chosen}`,title:`${m}
${f}`.trim()},y=R(T,()=>n.track(e({do:"port",index:v})),d("span",{class:"ow-line"},X(p)," ",es(m)),d("span",{class:"ow-muted"},w,x&&d("span",{class:"ow-failed"}," not finite")));return y.classList.toggle("ow-stale",!g),y},u=()=>{let p=o.get("_ports");if(c.hidden=!p,!p)return;let m=d("span",{class:"ow-rest",title:p.module},p.module);r.replaceChildren(d("strong",{},p.node),m),Object.assign(s,{value:p.step??"",max:p.lastStep}),i.hidden=p.lastStep<1;let w=a.matches(":focus-within");a.replaceChildren(...p.ports.map(h)),w&&a.querySelector("[aria-pressed=true]")?.focus()};return o.watch(["_ports"],u,t),c}var vd="M5 3l8 5-8 5z",Td="M5.5 3.5v9M10.5 3.5v9",Sd=[["node","Next node","Run one node","M8 2.5v7M5 6.5l3 3 3-3M8 13v.1"],["step","Next step","Run to the end of this sample","M4 3.5 10 8l-6 4.5zM12.5 3.5v9"],["to","To selected","Run to the selected node","M2 8h7M6 5l3 3-3 3M12 6.5h2v3h-2z"],["end","To end","Run every sample and collect all hits","M2.5 4 7 8l-4.5 4M8.5 4 13 8l-4.5 4"]],Md="A cell is running this debugger, so Pause may not work. Interrupt the kernel to pause it.",kd="M4 4h8v8H4z";function ha({store:o,ask:e,signal:t}){let n=new ge,r=!1,s=async()=>{if(!r){r=!0;for(let k=!0;k&&!t.aborted;){let{said:O,error:I}=await e({do:"advance"});I&&n.show(I,!0),k=O==="more"}r=!1}},i=(k,O={})=>n.track(e({do:k,...O})),a=async k=>{await i("start",{goal:k,node:o.get("selected")?.[0]})&&await s()},l=(k,O,I,N)=>R({class:"ow-action",title:O},N,F(I),k),c=()=>o.get("_run").status==="running",h=R({class:"ow-button ow-primary"},()=>c()?i("pause"):a("hit")),u=Sd.map(([k,O,I,N])=>({goal:k,element:l(O,I,N,()=>a(k))})),p=l("Restart","Go back to the first sample",P.reset,()=>i("restart")),m=l("Terminate","End the run and keep its hits",kd,()=>i("terminate")),w=Y("Graph",k=>i("select",{graph:k})),f=Y("Rank",k=>i("select",{rank:Number(k)})),g=d("p",{class:"ow-where ow-truncate",role:"status","aria-label":"Position"}),x=d("div",{class:"ow-progress",role:"progressbar","aria-label":"Run"}),v=d("p",{class:"ow-said ow-failed",role:"alert"}),M=d("p",{class:"ow-said"},Md),T="",y=()=>{let k=o.get("_run"),O=k.status==="finished"||k.status==="terminated",I=JSON.stringify([c(),k.graphs,k.graph,k.ranks,k.rank]);if(I!==T){T=I,h.replaceChildren(F(c()?Td:vd),c()?"Pause":"Run"),h.title=c()?"Stop after the node that is running":"Run to the next hit",w.show(k.graphs,k.graph);let ue=k.ranks.map(A=>[`${A}`,`Rank ${A}`]);f.show(ue,`${k.rank}`)}h.disabled=O;for(let{goal:ue,element:A}of u)A.disabled=O||c()||ue==="to"&&!o.get("selected")?.length;p.disabled=k.status==="ready",m.disabled=O||k.status==="ready",Object.assign(w.element,{hidden:k.graphs.length<2,disabled:c()}),Object.assign(f.element,{hidden:k.ranks.length<2,disabled:c()});let[N,q]=k.words,j=ye([q,c()&&H(k.hits,"hit")]," \xB7 ");g.replaceChildren(d("strong",{},N)," ",j),g.title=j,g.dataset.status=k.status,g.ariaBusy=`${c()}`,x.ariaValueNow=`${Math.round(100*k.progress)}`,x.style.backgroundSize=`${100*k.progress}% 100%`,v.textContent=k.error,M.hidden=!c()||k.driven};o.watch(["_run","selected"],y,t),o.get("_run").driven&&s();let S=d("div",{class:"ow-cluster"},...u.map(({element:k})=>k));S.append(d("span",{class:"ow-divider"}),p,m);let L=[w.element,f.element],C=d("div",{class:"ow-toolbar"},h,S,...L,g);return d("div",{class:"ow-running"},C,x,v,M,n.element)}var da=`/* These rules add to the styles that the graph and the tensor panel embed. */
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
`;var Ld="M3 13l.7-3L11 2.7 13.3 5 6 12.3z";function pa(o){let{store:e,ask:t,signal:n}=o,r=new ge,s=d("ul",{class:"ow-entries"}),i=d("div",{class:"ow-scroll"},s),a=()=>{i.replaceChildren(s),h.hidden=!1,h.focus()},l=f=>{i.replaceChildren(Rd(o,a,f)),h.hidden=!0,i.querySelector("select:enabled, input")?.focus()},h=R({class:"ow-action","aria-label":"Add a watchpoint"},()=>l(),F(P.zoomIn),"Add"),u=f=>{let{id:g,condition:x,nodes:v,thresholds:M,unchecked:T}=f,S=Object.entries(M).filter(([,O])=>O!=="true").map(([O,I])=>`${O}=${I}`),L=`${v||"all nodes"} (${H(f.count,"tensor")})`,C=[...S,L].join(" \xB7 "),k=()=>r.track(t({do:"unwatch",id:g}));return d("li",{},d("div",{class:"ow-line"},d("strong",{},`${g}. ${x}`),d("span",{class:"ow-rest",title:C},C),G(`Change watchpoint ${g}`,Ld,()=>l(f)),G(`Remove watchpoint ${g}`,P.close,k)),...T.map(O=>d("p",{class:"ow-muted"},O)))},p=()=>{let f=e.get("_watching").watchpoints.map(u),g=d("li",{class:"ow-none"},"None yet. A watchpoint stops a run at a tensor.");s.replaceChildren(...f.length?f:[g])};e.watch(["_watching"],p,n);let m=d("header",{},d("strong",{},"Watchpoints"),h);return d("section",{class:"ow-watchpoints","aria-label":"Watchpoints"},m,i,r.element)}var ua="Node ids, module patterns such as layer1.*, or weight, activation or gradient";function Cd({name:o,help:e,kind:t,default:n},r){let s=t==="flag",a=_e(o,{class:"ow-wide",title:e,placeholder:n??(t==="share"?"0 to 1":"")});s?Object.assign(a,{type:"checkbox",className:"",checked:(r??n)==="true"}):a.value=r??"";let l=()=>[o,s?a.checked:a.value];return{element:d("label",{title:e},d("span",{},o),a),read:l}}function Rd({store:o,ask:e},t,n){let{conditions:r}=o.get("_watching"),s=new ge,i=d("p",{class:"ow-muted"}),a=d("div",{class:"ow-limits"}),l=[],c=v=>{let M=n?.predicate?void 0:r.find(T=>T.name===v);i.textContent=M?.unavailable||M?.help||"A Python predicate.",l=M?.thresholds.map(T=>Cd(T,n?.thresholds[T.name]))??[],a.replaceChildren(...l.map(({element:T})=>T)),s.show("")},h=Y("Condition",c),u=r.map(({name:v,title:M})=>[v,M]),p=n?.condition??r[0]?.name??"";h.show(n?.predicate?[p]:u,p),Object.assign(h.element,{className:"ow-wide",disabled:!!n}),c(p);let m=_e("Nodes",{class:"ow-wide",title:ua,placeholder:"all"});m.value=n?.nodes??"";let w=()=>{let v=o.get("selected")??[];v.length&&(m.value=v.join(", ")),s.show(v.length?"":"Click a node in the graph first.")},f=!1,g=async()=>{if(f)return;f=!0;let v=Object.fromEntries(l.map(({read:T})=>T())),M={id:n?.id,condition:h.element.value,nodes:m.value};await s.track(e({do:"watch",...M,thresholds:v}))&&t(),f=!1},x=d("div",{class:"ow-editor",role:"form","aria-label":"Watchpoint"},d("label",{},d("span",{},"Condition"),h.element),i,a,d("div",{class:"ow-fields"},d("label",{title:ua},d("span",{},"Nodes"),m),R({class:"ow-button"},w,"Use selected")),s.element,d("div",{class:"ow-fields"},R({class:"ow-button ow-primary"},g,n?"Apply":"Watch"),R({class:"ow-button"},t,"Cancel")));return z(x,{Enter:()=>!x.querySelector("button:focus, select:focus")&&g(),Escape:t}),x}function Nd({store:o,signal:e},t,n){let r=xe(e),s,i=()=>{let a=r();s?.remove(),s=t.appendChild(new Te(o,!1,a,n).element)};o.watch(["_document"],i,e)}function Pd(o){let{store:e,ask:t,signal:n}=o,r=d("div",{class:"ow-view ow-debugger"}),s=d("div",{},pa(o),aa(o)),i=d("div",{class:"ow-beside-graph"},d("div",{class:"ow-lists"},s)),a=new Yt(e,t,n),l=d("p",{class:"ow-notes"}),c=d("div",{class:"ow-values"},ca(o),a.element);r.append(ha(o),i,c,l,d("style",{},da+la)),Nd(o,i,r),At(e,u=>a.setTheme(u),n);let h=()=>{l.textContent=e.get("_run").notes.join(" "),l.hidden=!l.textContent};return e.watch(["_run"],h,n),he(r,n),r}var Od=ee((o,e,t)=>{let n=new U(o);return e.appendChild(Pd({store:n,ask:bo(o,t),signal:t}))});function Xt(o,e,t){let n=d("pre",{tabindex:"0","aria-label":o},t),r=async()=>{getSelection()?.selectAllChildren(n),await navigator.clipboard?.writeText(t)},s=d("h4",{},`${o} `,X(e)),i=d("header",{},s,R({title:"Copy the code"},r,"Copy"));return d("section",{class:"ow-fixed-code"},i,n)}var Jt=`.ow-fixed-code header {
  display: flex;
  justify-content: space-between;
  padding: 6px 12px;
}
.ow-view .ow-fixed-code h4 {
  margin: 0;
}
.ow-fixed-code button {
  color: var(--ow-accent);
}
.ow-view .ow-fixed-code pre {
  overflow: auto;
  max-height: 280px;
  margin: 0;
  padding: 8px 12px;
  border-top: 1px solid var(--ow-rule);
  background: var(--ow-canvas);
  color: var(--ow-text);
  font: 11px / 1.5 var(--ow-mono);
  white-space: pre;
}
`;var Qt=class{constructor(e,t){this.cards=e;this.#e=e.map((n,r)=>{let s=()=>{this.#t=r,t(n.node,r)},i=d("span",{class:"ow-finding-number"},`${r+1}`),a=R({},s,i,...n.heading),l=h=>()=>{this.#e[r+h]?.focus(),this.#e[r+h]?.click()};z(a,{ArrowUp:l(-1),ArrowDown:l(1)});let c=d("li",{},a,...n.body);return c.addEventListener("click",()=>r!==this.#t&&s()),this.element.append(c),a})}cards;element=d("ol",{class:"ow-findings","aria-label":"Findings"});#e;#t=-1;select(e){let{element:t,cards:n}=this;n[this.#t]?.node!==e&&(this.#t=n.findIndex(s=>s.node===e)),this.#e.forEach((s,i)=>{s.ariaCurrent=`${i===this.#t}`});let r=this.#e[this.#t]?.parentElement;return r&&Nt(t,r),this.#t}};function yn(o){return o?d("p",{class:"ow-module ow-truncate ow-tail",title:o},d("bdi",{},o)):""}var No=`/* These rules add to the styles that the graph embeds. */
.ow-view.ow-with-findings {
  height: auto;
}
.ow-page > .ow-with-findings {
  min-height: 100%;
}

.ow-with-findings > :is(figure, section, .ow-top) {
  border-top: 1px solid var(--ow-rule);
}
.ow-with-findings .ow-verdict {
  margin: 0;
  padding: 7px 12px;
  font-size: 13px;
  font-weight: 600;
  overflow-wrap: anywhere;
}
.ow-top {
  --ow-list-width: clamp(240px, 100% - 560px, 44%);
  flex: 1 0 auto;
}
.ow-top > .ow-view {
  height: auto;
}
.ow-page .ow-top > .ow-view:not([style*="height"]) {
  min-height: 340px;
}

.ow-with-findings .ow-findings {
  position: absolute;
  inset: 0;
  overflow: auto;
  margin: 0;
  padding: 0;
  background: var(--ow-canvas);
  list-style: none;
}
.ow-findings li {
  padding-bottom: 6px;
  border-bottom: 1px solid var(--ow-rule);
}
.ow-findings button {
  display: flex;
  align-items: center;
  gap: 8px;
  width: 100%;
  padding: 7px 12px 2px;
  white-space: nowrap;
}
.ow-findings p {
  margin: 0 12px 3px 36px;
  overflow-wrap: anywhere;
}
.ow-findings li:has([aria-current="true"]) {
  background: color-mix(in srgb, var(--ow-accent) 8%, transparent);
  box-shadow: inset 3px 0 var(--ow-accent);
}
.ow-findings li:has([aria-current="false"]) {
  cursor: pointer;
}
.ow-findings li:has([aria-current="false"]):hover {
  background: var(--ow-panel);
}
.ow-finding-number {
  flex: none;
  width: 16px;
  border-radius: 8px;
  background: var(--ow-error);
  color: var(--ow-canvas);
  font-size: 10px;
  font-weight: 600;
  line-height: 16px;
}
.ow-module {
  flex: 0 1 auto;
  color: var(--ow-muted);
}
.ow-node {
  flex: 1;
  text-align: left;
}

@container (max-width: 640px) {
  .ow-with-findings .ow-findings {
    position: relative;
    max-height: 220px;
  }
}
`;var ma=`.ow-diagnosis figure {
  display: flex;
  flex: 1 1 240px;
  flex-direction: column;
  min-width: 0;
  height: 172px;
  margin: 0;
  background: var(--ow-canvas);
}
.ow-diagnosis .ow-along {
  flex: none;
  height: 146px;
}
.ow-charts {
  display: flex;
  flex-wrap: wrap;
  min-height: 172px;
  border-top: 1px solid var(--ow-rule);
  background: var(--ow-canvas);
}
.ow-vacant .ow-charts {
  display: none;
}
.ow-charts .ow-message {
  align-self: center;
  text-align: center;
}
.ow-diagnosis figcaption {
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 6px 12px 2px;
  white-space: nowrap;
}
.ow-diagnosis :is(.ow-key, .ow-readout) {
  color: var(--ow-muted);
  font-size: 11px;
}

span.ow-readout {
  margin-left: auto;
}
.ow-diagnosis p.ow-readout {
  margin: 0 0 5px 12px;
}

.ow-along .ow-plot {
  cursor: pointer;
}

.ow-key i {
  display: inline-block;
  width: 9px;
  height: 9px;
  margin-right: 4px;
  background: currentColor;
  vertical-align: -1px;
}

.ow-band,
.ow-hover {
  stroke: var(--ow-border);
}
.ow-cursor {
  stroke: var(--ow-accent);
  stroke-width: 7;
  opacity: 0.25;
}
.ow-cumulative {
  color: var(--ow-accent);
  stroke: currentColor;
  stroke-width: 1.5;
}
.ow-key .ow-cumulative {
  width: 14px;
  height: 2px;
  vertical-align: 3px;
}
.ow-local {
  color: var(--ow-error);
  stroke: currentColor;
  stroke-width: 4;
  stroke-linecap: round;
}
.ow-key .ow-local {
  border-radius: 50%;
  scale: 0.6;
}
.ow-marked path {
  stroke: var(--ow-error);
  opacity: 0.5;
}
.ow-marked circle {
  fill: var(--ow-error);
}
.ow-plot .ow-marked text {
  fill: var(--ow-canvas);
  font-weight: 600;
}
.ow-exact {
  color: var(--ow-border);
  fill: currentColor;
}
.ow-rounded {
  color: var(--ow-error);
  fill: currentColor;
  fill-opacity: 0.15;
  stroke: currentColor;
}
.ow-clip {
  stroke: var(--ow-text);
  stroke-dasharray: 3 3;
}
.ow-key .ow-clip {
  width: 0;
  border-left: 1px dashed var(--ow-text);
}
.ow-worst {
  fill: var(--ow-text);
}
`;function ns(o){return o.replaceAll("-","\u2212").replace("Infinity","\u221E")}function Oe(o){return Number.isNaN(Number(o))?"not measured":`${ns(Number(o).toFixed(1))} dB`}function Po(o){return`${Number(o)>=0?"+":""}${Oe(o)}`}function Se(o){let e=Number(Number(o).toPrecision(3));return e===0||Math.abs(e)>=.001&&Math.abs(e)<1e5?ns(`${pt(Number(o),3)}`):ns(e.toExponential().replace("+",""))}function vn(o){return o.match(/[^.]+(\.\d+)*$/)?.[0]??o}function Oo({cumulative:o,local:e}){return Number.isNaN(o)&&Number.isNaN(e)?"":`local ${Oe(e)}, cumulative ${Oe(o)}`}function fa(o){let{cost:e,gain:t,node:n,count:r}=o,s=[yn(o.module),yn(e?.source??""),t&&!e?d("p",{},d("strong",{},t)):"",d("p",{},o.detail),d("p",{},d("strong",{},e?.verified?"Verified fix: ":"Advice: "),o.advice)],i=[d("strong",{},o.kind.replaceAll("_"," ")),d("span",{class:"ow-node ow-truncate",title:n},me(r>1?`${n} +${r-1}`:n)),e?Id(t):Hd(o)];return{node:n,heading:i,body:s}}function Id(o){return o?d("strong",{},o):d("span",{class:"ow-muted"},"not timed")}function Hd({impact:o,after:e}){let t=!Number.isNaN(Number(o)),n=t?`With this cause and those above it removed, the output has ${Oe(e)}.`:"The impact could not be measured.",r=Number(o)===1/0?`to ${Oe(e)}`:Po(o);return d(t?"strong":"span",{class:t?"":"ow-muted",title:n},r)}var Gd="The switches run the model again, so they need a notebook's kernel.",$o=class{constructor(e){this.context=e;let t="Keep in float",n=d("div",{},d("strong",{},t),this.#e),r=d("div",{},this.#t,this.#n);this.element=d("section",{class:"ow-keeping","aria-label":t},n,r),e.store.watch(["_kept","_outcome"],()=>this.#s(),e.signal)}context;element;#e=d("div",{class:"ow-switches"});#t=d("span",{class:"ow-outcome",role:"status"});#n=d("div",{class:"ow-kept"});#o=new Map;select(e){let{opNames:t}=this.context.report,n=e&&Object.hasOwn(t,e.id)?t[e.id]:e?.id,r=e&&n?$([n,...[...e.modules].reverse()]):[];this.#o=new Map;let s=r.map((i,a)=>{let l=d("input",{type:"checkbox",role:"switch","aria-label":i});l.disabled=!this.context.hasKernel,l.addEventListener("change",()=>this.#r(i,l.checked)),this.#o.set(i,l);let c=a?`Every op in the module ${i}`:`The op ${i}`;return d("label",{title:c},l,a?vn(i):i)});this.#e.replaceChildren(...s),this.#s()}#r(e,t){let{store:n}=this.context,r=n.get("_kept").filter(s=>s!==e);n.set({_kept:t?[...r,e]:r})}#s(){let{store:e,hasKernel:t}=this.context,n=e.get("_kept");for(let[l,c]of this.#o)c.checked=n.includes(l);this.#t.replaceChildren(...this.#i(n));let r=n.map(l=>{let c=`Quantize ${l} again`,u=R({title:c,"aria-label":c},()=>this.#r(l,!1),l,F(P.close));return u.disabled=!t,u}),s=n.map(l=>JSON.stringify(l)).join(", "),i=n.length?d("code",{},`diagnosis.what_if(keep_float=[${s}])`):"",a=n.length?"":"Switch on the selected op, or a module around it, to measure the output again.";this.#n.replaceChildren(...r,i,t?a:Gd)}#i(e){let t=this.context.report.sqnr,{kept:n,sqnr:r,error:s}=this.context.store.get("_outcome");if(!e.length)return[];if(JSON.stringify(n)!==JSON.stringify(e))return[yo("Measuring the output\u2026")];if(r===void 0)return[vo(s??"")];let i=Number(r)-Number(t);return[`Output ${Oe(t)} \u2192 `,d("strong",{},Oe(r)),Number.isFinite(i)?` (${Po(i)})`:""]}};var ga=`.ow-keeping {
  padding: 6px 12px;
}
.ow-keeping > div,
.ow-switches,
.ow-kept {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 3px 12px;
  min-height: 22px;
}
.ow-switches label {
  display: flex;
  align-items: center;
  gap: 5px;
  cursor: pointer;
}
.ow-view .ow-switches input {
  width: 24px;
  height: 14px;
  margin: 0;
  border-radius: 7px;
  outline-offset: 1px;
  appearance: none;
  background:
    radial-gradient(circle, var(--ow-canvas) 4.5px, transparent 5.5px) left / 14px 14px no-repeat
    var(--ow-edge);
  cursor: inherit;
}
.ow-view .ow-switches input:checked {
  background-color: var(--ow-accent);
  background-position: right;
}
.ow-switches label:has(:disabled) {
  color: var(--ow-muted);
  cursor: not-allowed;
}
.ow-view .ow-switches input:disabled {
  opacity: 0.5;
}
.ow-outcome:empty {
  position: absolute;
}
.ow-keeping .ow-kept {
  flex: 1 1 300px;
  gap: 3px 6px;
  color: var(--ow-muted);
  font-size: 11px;
}
.ow-kept button {
  display: flex;
  align-items: center;
  gap: 3px;
  padding: 0 4px 0 7px;
  border: 1px solid var(--ow-rule);
  border-radius: 9px;
  background: var(--ow-canvas);
  color: var(--ow-text);
  overflow-wrap: anywhere;
}
.ow-view .ow-kept svg {
  width: 11px;
  height: 11px;
}
.ow-view .ow-kept code {
  margin-left: auto;
  overflow-wrap: anywhere;
  user-select: all;
}
`;var Dd=256;function xa(o,e){let{whole:t,bulk:n,clip:r,levels:s,lost:i}=o,a=r?.map(Number)??[],l=r?`Clip range ${Se(r[0])} to ${Se(r[1])}`:"No fixed clip range",c=i?`${W(i)} became NaN or infinite`:l,h=[je("ow-exact","float"),je("ow-rounded",r?"quantized":"candidate")];r&&h.push(je("ow-clip","clip"));let u=[wa("Values",h,c,t,a,e)];if(n){let p=Math.floor(100*pe(n.exact)/pe(t.exact)),m=s<=Dd?`, now on ${H(s,"level")}`:"";u.push(wa("The bulk, close up",[],`${p}% of the values${m}`,n,a,e))}return u}function wa(o,e,t,{span:[n,r],exact:s,rounded:i},a,l){let c=new oe(n,r),h=(m,w)=>{c=new oe(n,r,44,m-14);let f=Eo([...s,...i],w),g=a.filter(x=>Math.abs(x-E(x,n,r))<(r-n)/1e3);return[...Lo(c,f),te("ow-exact",St(c,f,s.map(Math.log10))),te("ow-rounded",St(c,f,i.map(Math.log10))),te("ow-clip",g.map(x=>`M${c.toPixel(x)} ${f.start}V0`).join("")),...c.ticks(42).map(x=>de(c.toPixel(x),w-8,Se(x)))]},u=`${o}: a histogram from ${Se(n)} to ${Se(r)}`,p=m=>{let w=(r-n)/s.length,f=E(Math.floor((c.toValue(m)-n)/w),0,s.length-1),[g,x]=[s,i].map(v=>W(b(v,f)));return`Near ${Se(n+(f+.5)*w)}: ${g} in float, ${x} now`};return ba(o,e,new Pe(u,h,l),t,p)}function ba(o,e,t,n,r){let s=d("p",{class:"ow-readout ow-truncate",title:n},n);t.onHover(a=>s.textContent=a===void 0?n:r(a));let i=d("figcaption",{},d("strong",{},o),...e);return d("figure",{},i,t.element,s)}var Wd=6;function ya(o,e){let{axis:t,count:n,step:r,worst:s,largest:i}=o,a=T=>o[T].map(y=>Math.log10(Number(y))),[l,c]=[a("errors"),a("sizes")],h=[...l,...c].filter(Number.isFinite),u=h.length?Math.max(...h)+.1:0,p=Math.max(u-Wd,Math.floor(Math.min(u-1,...h)-.2)),m=Number(s[1])===0,w=new oe(0,1),f=(T,y)=>{w=new oe(-.5,l.length*r-.5,44,T-14);let S=new oe(p,u,y-18,10),L=`M${w.toPixel(s[0])} ${S.toPixel(Math.log10(Number(s[1])))-2}l-4 -7h8z`;return[...Tt(w,S,S.ticks(18,1),C=>Se(10**C)),te("ow-exact",St(w,S,c)),te("ow-rounded",St(w,S,l)),te("ow-worst",m?"":L),...w.ticks(42,1).map(C=>de(w.toPixel(C),y-8,`${C}`))]},g=m?"No error":`Worst: channel ${s[0]}, error ${Se(s[1])}`;m||i[0]!==s[0]?g+=`. Largest: ${i[0]}`:g+=`, peak ${Se(i[1])}`;let x=T=>{let y=E(Math.floor((w.toValue(T)+.5)/r),0,l.length-1),[S,L]=[y*r,Math.min(n,(y+1)*r)-1],C=S===L?`Channel ${S}:`:`Channels ${S} to ${L}: up to`,k=Se(b(o.errors,y));return`${C} error ${k}, size ${Se(b(o.sizes,y))}`},v=[je("ow-exact","size","The root mean square of the float values"),je("ow-rounded","error","The root mean square of the error")],M=new Pe(`Error in each of ${n} channels along axis ${t}`,f,e);return ba(`Channels, axis ${t}`,v,M,g,x)}var Fd=200,jd="Select an op in the graph or the chart to see its histograms.",Vd="This page has the histograms of the findings' layers. Any other layer needs a notebook's kernel.",Bo=class{constructor(e){this.context=e;let{report:t,store:n,signal:r}=e;this.#o=new Map(Object.entries(t.inspections));let s=d("header",{},this.#e,this.#t);this.element=d("section",{"aria-label":"Selected layer"},s,this.#n),n.watch(["_inspection"],()=>this.#l(),r),this.#a=xe(r),r.addEventListener("abort",()=>clearTimeout(this.#i))}context;element;#e=d("div",{class:"ow-subject"});#t=d("div",{class:"ow-choices",role:"group","aria-label":"Tensor"});#n=d("div",{class:"ow-charts"});#o;#r;#s=null;#i=0;#a;select(e,t){this.#r=e,this.#s=t,this.element.classList.toggle("ow-vacant",!e);let n=e?.modules.at(-1)??"";this.#e.replaceChildren(d("strong",{},e?.id??"Values"),d("span",{class:"ow-module ow-truncate ow-tail",title:n},d("bdi",{},n)),d("span",{},e?Oo(e):jd)),this.#c()}#l(){let{node:e,tensors:t,error:n}=this.context.store.get("_inspection");e&&(this.#o.set(e,{tensors:t,error:n}),e===this.#r?.id&&this.#c())}#c(){clearTimeout(this.#i);let e=this.#r?.id,{tensors:t,error:n}=this.#o.get(e??"")??{},{hasKernel:r}=this.context;if(!e)this.#d();else if(t?.length){let s=t.find(i=>i.title.startsWith("Weight"));this.#u(t,s&&this.#s==="weight"?s:t[0])}else if(t)this.#d("This op has no floating-point result in both stages.");else if(n){let s=R({class:"ow-link"},()=>this.#h(e),"Try again");this.#d(vo(n)," ",r?s:"")}else r?this.#h(e):this.#d(Vd)}#h(e){this.#d(yo(`Measuring ${e}\u2026`));let t=()=>this.context.store.set({_asked:{node:e,ticket:Math.random()}});this.#i=window.setTimeout(t,Fd)}#d(...e){this.#a(),this.#t.replaceChildren(),this.#n.replaceChildren(d("p",{class:"ow-message",role:"status"},...e))}#u(e,t){let n=e.map(r=>{let s=()=>{let a=this.#a();for(let l of n)l.ariaPressed=`${l===i}`;this.#n.replaceChildren(...xa(r,a),ya(r.channels,a))},i=R({class:"ow-truncate",title:r.title},s,r.title);return i});this.#t.replaceChildren(...n),n.find((r,s)=>e[s]===t)?.click()}};var qd="Lower is worse. Click to select a layer.",Kd="The SQNR is high only because few ops are quantized.",_o=100,Ud=5,Yd=44,Io=class{constructor(e,t,n){this.context=e;this.layers=t;let r="SQNR along the model",s=new Pe(r,(h,u)=>this.#l(h,u),e.signal);this.#e=s;let i=e.report.findings[0]?.kind==="not_quantized"?Kd:qd,a=d("span",{class:"ow-readout ow-truncate"},i);s.onHover(h=>{let u=h===void 0?-1:this.#i(h),p=t[u];a.textContent=p?`${p.id}: ${Oo(p)||"not measured"}`:i,this.#n.setAttribute("d",this.#a(u))});let l=h=>n(b(t,E(h,0,t.length-1)).id);s.element.addEventListener("click",h=>{let u=h.target.closest("[data-node]")?.dataset.node;u?n(u):l(this.#i(s.pointerX(h)))}),Object.assign(s.element,{tabIndex:0,role:"slider",ariaLabel:"Selected layer"}),Object.assign(s.element,{ariaValueMin:0,ariaValueMax:t.length-1}),z(s.element,{ArrowLeft:()=>l(this.#s-1),ArrowRight:()=>l(this.#s+1)});let c=d("figcaption",{},d("strong",{},r),je("ow-cumulative","cumulative","With the error that arrives from earlier layers"),je("ow-local","local","This layer alone, fed the reference's inputs"),a);this.element=d("figure",{class:"ow-along"},c,s.element)}context;layers;element;#e;#t=te("ow-cursor","");#n=te("ow-hover","");#o=new oe(0,1);#r=this.#o;#s=-1;select(e){this.#s=this.layers.findIndex(n=>n.id===e),this.#t.setAttribute("d",this.#a(this.#s));let t={ariaValueNow:Math.max(0,this.#s),ariaValueText:e??"None"};Object.assign(this.#e.element,t)}#i(e){return E(Math.round(this.#o.toValue(e)),0,this.layers.length-1)}#a(e){return e<0?"":`M${this.#o.toPixel(e)} ${this.#r.start}V${this.#r.end}`}#l(e,t){let{layers:n}=this,r=n.flatMap(x=>[x.cumulative,x.local]).filter(Number.isFinite),s=Math.min(ct(r),_o),i=E(Math.ceil(s/20)*20+20,60,_o),a=new oe(-.5,n.length-.5,62,e-12),l=new oe(E(Math.floor(s/5)*5,-40,0),i,t-20,20);this.#o=a,this.#r=l,this.select(n[this.#s]?.id);let c=x=>x.flatMap((v,M)=>Number.isNaN(v)?[]:`${a.toPixel(M)} ${l.toPixel(v)}`),h=n.findIndex(x=>x.cumulative<_o),u=(x,v)=>h>=0&&v>h&&x>=_o,p=n.flatMap(({cumulative:x},v)=>Number.isNaN(x)||u(x,v)?[]:{n:v,point:`${a.toPixel(v)} ${l.toPixel(x)}`}),m=p.map(({n:x,point:v},M)=>{let T=p[M-1];return T&&x-T.n<=Ud?`L${v}`:`M${v}`}),w=c(n.map(x=>x.local)),f=n.some(x=>x.cumulative<l.low||x.local<l.low),g=x=>{let v=Oe(x).replace(".0","");return x===i?`\u2265 ${v}`:x===l.low&&f?`\u2264 ${v}`:v};return[...this.#h(),...Tt(a,l,l.ticks(16,20),g),this.#n,this.#t,te("ow-cumulative",m.join("")),te("ow-local",w.map(x=>`M${x}h0`).join("")),...this.#c()]}#c(){let e=this.context.report.findings.map(({node:n},r)=>{let s=this.layers.findIndex(i=>i.id===n);return{node:n,rank:r,place:this.#o.toPixel(s)}}),t=0;return e.sort((n,r)=>n.place-r.place).map(({node:n,rank:r,place:s},i)=>{let a=this.#o.end+3-17*(e.length-1-i),l=Math.min(Math.max(s,t),a);return t=l+17,fe("g",{class:"ow-marked","data-node":n},te("",`M${l} 9L${s} ${this.#r.end+4}V${this.#r.start}`),fe("circle",{cx:l,cy:9,r:8}),de(l,9,`${r+1}`))})}#h(){let[e,t]=[this.#o,this.#r],n=this.layers.reduce((s,i)=>Math.max(s,i.modules.length),0),r=[];for(let s=0;s<n;s++){let i=[];this.layers.forEach(({modules:c},h)=>{let u=c[s]??"",p=i.at(-1),m=e.toPixel(h+.5);p?.name===u?p.right=m:i.push({name:u,left:e.toPixel(h-.5),right:m})});let a=i.filter(c=>c.name&&c.right-c.left>=Yd);new Set(a.map(c=>vn(c.name))).size===a.length&&a.length>r.length&&(r=a)}return r.flatMap(({name:s,left:i,right:a})=>{let l=Math.floor((a-i)/6),c=vn(s);return c.length>l&&(c=`\u2026${c.slice(1-l)}`),[te("ow-band",`M${i+1} ${t.start+1}v3H${a-1}v-3`),de((i+a)/2,t.start+12,c)]})}};var va=`.ow-diagnosis header,
.ow-subject {
  display: flex;
  align-items: center;
  gap: 8px;
  min-width: 0;
  white-space: nowrap;
}
.ow-diagnosis header {
  justify-content: space-between;
  height: 30px;
  padding: 0 6px 0 12px;
}
.ow-diagnosis .ow-choices {
  max-width: 55%;
}
.ow-busy::before {
  content: "";
  display: inline-block;
  width: 8px;
  height: 8px;
  margin: 0 6px -1px 0;
  border: 1.5px solid var(--ow-rule);
  border-top-color: var(--ow-accent);
  border-radius: 50%;
  animation: ow-turn 1s linear infinite;
}
.ow-diagnosis .ow-late {
  animation: ow-wait 20s step-end;
}

@keyframes ow-turn {
  to {
    rotate: 1turn;
  }
}
@keyframes ow-wait {
  from {
    font-size: 0;
  }
}
/* In a narrow view, the tabs of the tensors get a line of their own. */
@container (max-width: 680px) {
  .ow-diagnosis header:has(.ow-subject) {
    flex-wrap: wrap;
    row-gap: 2px;
    height: auto;
    padding-block: 5px;
  }
  .ow-diagnosis .ow-subject {
    flex: 1 1 100%;
    flex-wrap: wrap;
    row-gap: 0;
  }
  .ow-diagnosis .ow-subject + .ow-choices {
    max-width: 100%;
  }
}
`;function Ta({layers:o,nests:e}){return o.map(([t,n,r,s])=>({id:t,modules:b(e,n),cumulative:Number(r),local:Number(s)}))}var Jd=ee(async(o,e,t)=>{let n=await le(o.get("_report"));return e.appendChild(Qd({report:n,store:new U(o),hasKernel:!0,signal:t}))});function Qd(o){let{report:e,store:t,signal:n}=o,r=d("style",{},No+Jt+va+qt+ma+ga),s=d("div",{class:"ow-view ow-with-findings ow-diagnosis"},r),i=new Te(t,!1,n,s),a=Ta(e),l=!Number.isNaN(Number(e.sqnr))&&!e.onlyCosts,c=(v,M=-1)=>{i.choose(0,e.findings[M]?.cost?.nodes??[v]),f()},h=new Qt(e.findings.map(fa),c),p=a.some(v=>!Number.isNaN(v.cumulative))?new Io(o,a,c):void 0,m=l?new Bo(o):void 0,w=l?new $o(o):void 0,f=()=>{let[v]=t.get("selected")??[],M=a.find(y=>y.id===v),T=e.findings[h.select(v)];T?.cost&&t.set({_resource:T.cost.resource}),p?.select(v),m?.select(M,T?.tensor??null),w?.select(M)},g=e.notes.join(" "),x=e.findings.length>0&&d("div",{},h.element);return s.append(d("p",{class:"ow-verdict"},e.summary),d("div",{class:"ow-top ow-beside-graph"},x,i.element),...[p,m,w].flatMap(v=>v?.element??[]),e.code&&Xt("The verified fixes",".code",e.code),g&&d("p",{class:"ow-notes"},g)),he(s,n),t.watch(["selected"],f,n),s}function os({chosen:o,misses:e}){return o?"chosen":e?"misses":"meets"}function Ma(o,e,t,n){let{candidates:r,target:s,sizeLimit:i,unit:a}=o,l=Sa([...r.map(({size:p})=>p),i],64,e-16),c=Sa([...r.map(({accuracy:p})=>p),s],t-22,8),h=Tt(l,c,c.ticks(28),p=>`${pt(p,4)}${a}`);for(let p of l.ticks(90))h.push(de(l.toPixel(p),t-10,Q(p,4)));s!==null&&(h.push(te("ow-target",`M${l.start} ${c.toPixel(s)}H${l.end}`)),h.push(de(l.start+4,c.toPixel(s)-8,"target","start"))),i!==null&&(h.push(te("ow-limit",`M${l.toPixel(i)} ${c.start}V${c.end}`)),h.push(de(l.toPixel(i)+4,c.end+4,"size limit","start")));let u=[...r.entries()].sort(([,p],[,m])=>+p.chosen-+m.chosen);for(let[p,m]of u){if(m.size===null||m.accuracy===null)continue;let[w,f]=[l.toPixel(m.size),c.toPixel(m.accuracy)],g=fe("g",{class:"ow-candidate","data-state":os(m)},fe("title",{},m.change),fe("circle",{cx:w,cy:f,r:9}),de(w,f,`${p}`));g.addEventListener("click",()=>n(p)),h.push(g)}return h}function Sa(o,e,t){let n=o.filter(a=>a!==null),[r,s]=n.length?[Math.min(...n),Math.max(...n)]:[0,1],i=.1*(s-r||Math.abs(s)||1);return new oe(r-i,s+i,e,t)}var ka=`.ow-view.ow-repair {
  height: auto;
}
.ow-repair > :is(figure, section, p:last-child) {
  border-top: 1px solid var(--ow-rule);
}
.ow-view.ow-repair > p {
  margin: 0;
  padding: 7px 12px;
  overflow-wrap: anywhere;
}
.ow-view.ow-repair > .ow-verdict {
  font-size: 13px;
  font-weight: 600;
}
.ow-view.ow-repair figure {
  display: flex;
  flex-direction: column;
  height: 230px;
  margin: 0;
  background: var(--ow-canvas);
}
.ow-view.ow-repair figure h4 {
  margin: 6px 12px 0;
}
.ow-repair :is(.ow-target, .ow-limit) {
  stroke: var(--ow-delegate);
  stroke-dasharray: 4;
}
.ow-repair .ow-limit {
  stroke: var(--ow-error);
}

.ow-repair [data-state] {
  --ow-state: var(--ow-muted);
}
.ow-repair [data-state="meets"] {
  --ow-state: var(--ow-delegate);
}
.ow-repair [data-state="chosen"] {
  --ow-state: var(--ow-accent);
}
.ow-repair g.ow-candidate {
  cursor: pointer;
  fill: var(--ow-state);
}
.ow-repair .ow-candidate circle {
  stroke: var(--ow-canvas);
}
.ow-repair .ow-candidate text {
  fill: var(--ow-canvas);
  font-weight: 600;
}
.ow-repair span.ow-candidate {
  display: block;
  width: 18px;
  border-radius: 9px;
  background: var(--ow-state);
  color: var(--ow-canvas);
  font-size: 10px;
  font-weight: 600;
  line-height: 18px;
  text-align: center;
}

.ow-repair > section:has(table) {
  overflow: auto;
  max-height: 320px;
  background: var(--ow-canvas);
}
.ow-view.ow-repair table {
  width: 100%;
  border-collapse: collapse;
  color: inherit;
  font: inherit;
}
.ow-repair th {
  position: sticky;
  top: 0;
  background: var(--ow-panel);
  font-weight: 600;
}
.ow-repair :is(th, td) {
  padding: 4px 6px 4px 10px;
  border-bottom: 1px solid var(--ow-rule);
  text-align: right;
  vertical-align: top;
  white-space: nowrap;
}
.ow-repair tr > :nth-child(2) {
  width: 100%;
  min-width: 180px;
  text-align: left;
  white-space: normal;
  overflow-wrap: anywhere;
}
.ow-repair tr[data-state="chosen"] {
  background: color-mix(in srgb, var(--ow-accent) 8%, transparent);
}
.ow-repair td button {
  color: var(--ow-accent);
}
`;var eu=ee((o,e,t)=>{let[n,r,s]=[new U(o),tu(t),xe(t)],i=async()=>{let a=s(),l=await le(n.get("_report")),h={pick:u=>n.set({_picked:u}),building:n.get("_picked"),error:n.get("_error")};a.aborted||nu(r,l,a,h)};return n.watch(["_report","_picked","_error"],i,t),e.appendChild(r)});function tu(o){let e=d("div",{class:"ow-view ow-repair"});return ze(t=>ve(e,t),o),e}function nu(o,e,t,n){let r=h=>{let u=e.candidates[h];n?.building===null&&!u?.chosen&&!u?.failed&&n.pick(h)},s=`${e.metric} against file size`,i=new Pe(s,(h,u)=>Ma(e,h,u,r),t),a=["","Change",e.metric,"Size","Latency","Float","Partitions","Ran in",""],l=d("tr",{},...a.map(h=>d("th",{},h))),c=e.candidates.map((h,u)=>ou(h,u,r,n));o.replaceChildren(d("style",{},ot+qt+Jt+ka),d("p",{class:"ow-verdict",role:"status"},e.summary),d("figure",{},d("h4",{},s),i.element),d("section",{},d("table",{},d("thead",{},l),d("tbody",{},...c))),n?.error?d("p",{class:"ow-failed",role:"alert"},n.error):"",Xt("The chosen build",".code",e.code),d("p",{class:"ow-muted"},e.notes.join(" "))),o.dataset.owReady="true"}function ou(o,e,t,n){let r="";o.chosen?r=d("strong",{},"Chosen"):n?.building===e?r=X("Building\u2026"):n&&!o.failed&&(r=R({title:"Build this candidate, and make it the result","aria-label":`Use candidate ${e}`},()=>t(e),"Use"));let s=o.misses&&d("div",{class:"ow-muted"},`Misses: ${o.misses}`),i=o.excluded&&d("div",{class:"ow-muted"},`Not chosen: ${o.excluded}`),a=[...o.cells,o.where,r].map(h=>d("td",{},h)),l=d("td",{},d("span",{class:"ow-candidate"},`${e}`)),c=d("td",{},o.change,s||i);return d("tr",{"data-state":os(o)},l,c,...a)}var Ho=`.ow-table {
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
`;var Go=class{constructor(e){this.context=e;this.element.append(this.#e,this.#t)}context;element=d("section",{class:"ow-run-alerts","aria-label":"Errors and alerts"});#e=d("div");#t=d("div");#n=0;update(){let{run:e}=this.context;for(let{title:t,error:n,traceback:r}of e.errors.slice(this.#e.children.length)){let s=[F(P.warning),d("strong",{},t),d("span",{},n)],i=d("summary",{title:"Show or hide the traceback"},...s);this.#e.append(d("details",{},i,d("pre",{},r||n)))}for(let t of e.records.slice(this.#n))for(let{lens:n,blocks:r}of t.sections)for(let s of r){if(s.type!=="text"||!s.alert)continue;let i=[s.title,s.text].filter(Boolean).join(": "),a=[F(P.notice),d("strong",{},t.key),d("span",{},i)];this.#t.append(R({title:i},()=>this.context.select(t,n),...a))}this.#n=e.records.length,this.element.hidden=!this.#e.children.length&&!this.#t.children.length}};var zo=class{#e=new Map;#t=new Map;add(e){let[t,n]=e.pair;if(this.#e.set(`${t} ${n}`,e),!e.forward||!e.backward)return;let[r,s]=[Ea(e.forward),Ea(e.backward)];this.#n(t).set(n,{to:n,there:r,back:s,changes:e.changes}),this.#n(n).has(t)||this.#n(n).set(t,{to:t,there:s,back:r})}link(e,t){return this.#e.get(`${e} ${t}`)}shortest(e,t){let n=this.link(e,t)??this.link(t,e);if(n&&!n.forward)return;let r=new Map([[e,[]]]);for(let[s,i]of r){if(s===t)return i;for(let a of this.#n(s).values())r.has(a.to)||r.set(a.to,[...i,a])}}through(e){let t=[];for(let[n,{drawing:r,name:s}]of e.slice(1).entries()){let i=b(e,n).drawing;if(i===r)continue;let a=this.#n(i).get(r);if(!a?.changes)return;t.push({...a,name:s})}return e.length?t:void 0}counterparts(e,t,n,r){let s=this.shortest(e,t);if(s?.length===1)return b(s,0).there;let i=s?.length?this.through(r):void 0,a=i&&r[0]?.drawing===t?rs(i):i??s;return Array.from({length:n},(l,c)=>[(a&&Do(a,c))??[]].flat())}#n(e){return _(this.#t,e,()=>new Map)}};function Do(o,e){let t=e;for(let{there:n,back:r}of o){let s=n[t]?.[0];if(s===void 0||r[s]?.[0]!==t)return;t=s}return t}function rs(o){return o.map(({there:e,back:t})=>({there:t,back:e})).reverse()}function Ea(o){let e=0;return o.map(t=>{let n=t.map(r=>r+e);return e=n[0]??e,n})}var Ca=["removed","added","changed","fused","not compared"],ss={name:"Changes",description:"How each stage differs from the first",rest:"unchanged",categories:Ca,slots:[5,2,1,0,6],ranked:!0,unit:"",good:0,bad:1,log:!1,digits:3,series:""},Ra={...ss,name:"Changes on the way",description:"What each step between the stages changed",rest:"no change known"};function Aa(o){return o.flatMap((e,t)=>{let[n,r]=[rs(o.slice(0,t)),o.slice(t+1)];return(e.changes??[]).flatMap(([s,i,a,l])=>{let c=i===null?null:Do(n,i)??null,h=a===null?null:Do(r,a)??null,u=`${l} (in ${e.name})`.trim();return c===null&&h===null?[]:[[s,c,h,u]]})})}function Na(o,e,t){let n=e.flatMap((s,i)=>{let a=e.length>1?`${b(o,i+1).name}: `:"";return s.map(l=>({node:l[1],kind:l[0],text:a+La(l)}))}),r=e.map(s=>s.map(i=>{let[a,l,c]=i,h=a==="fused"&&b(o,0).nodes[l??-1]?.[0];return{node:c,kind:a,text:h?`took in ${h}`:La(i)}}));return[n,...r].map(s=>su(s,t))}function Pa(o){let e=new Map;return o.forEach((t,n)=>{let r=-1;for(let[,s,i]of t){r=s??r;let[a,l]=s===null?[n+1,i]:[0,s];l!==null&&e.set(`${a} ${l}`,{place:r,pane:a,node:l})}}),[...e.values()].sort((t,n)=>t.place-n.place||t.pane-n.pane||t.node-n.node).map(({pane:t,node:n})=>[t,n])}function La([o,,,e]){return o==="changed"||o==="not compared"||!e?e||o:o==="fused"?`fused ${e}`:`${o}: ${e}`}function su(o,e){let t=D(o,c=>c.node),n=[...t.keys()].filter(c=>c!==null).sort((c,h)=>c-h),r=n.map(c=>t.get(c)??[]),s=r.map(c=>Math.min(...c.map(({kind:h})=>Ca.indexOf(h)))),i=r.map(c=>$(c.map(({text:h})=>h)).join("; ")),{name:a}=e;return{scale:e,layer:{name:a,nodes:n,values:s,fields:[[a,i]],...{label:[],tooltip:[a],column:null}}}}var Oa=9;function $a(o){let e=D(o.flat(),({scale:s})=>JSON.stringify([s.name,!s.categories,s.log,s.unit,s.good<s.bad])),t=new Map,n=[];for(let s of e.values()){let i=iu(s.map(l=>l.scale)),a=i.name;for(let l=2;n.some(({name:c})=>c===i.name);l++)i.name=`${a} #${l}`;n.push(i);for(let l of s)t.set(l,i)}let r=s=>{let{name:i,categories:a}=t.get(s),l=new Map(a?.map((p,m)=>[p,m])),c=s.scale.categories?.map(p=>l.get(p)??null),{values:h}=s.layer,u=p=>c?.[Number(p??-1)]??null;return{...s.layer,name:i,values:c?h.map(u):h}};return{scales:n,sheets:[o.map(s=>s.map(r))]}}function iu(o){let e=b(o,0);if(!e.categories){let r=o.flatMap(({good:h,bad:u})=>[h,u]),[s,i]=[Math.min(...r),Math.max(...r)],a=Math.max(...o.map(h=>h.digits)),[l,c]=e.good<e.bad?[s,i]:[i,s];return{...e,good:l,bad:c,digits:a}}let t=new Map,n=new Set;for(let r of o)r.categories?.forEach((s,i)=>{if(t.has(s))return;let a=b(r.slots,i);if(!r.series&&a!==Oa&&n.has(a))for(a=0;a<Oa&&n.has(a);)a++;t.set(s,a),n.add(a)});return{...e,categories:[...t.keys()],slots:[...t.values()]}}function Ba(o,e,t,n){let{run:r,saved:s}=o,{sheet:i,layers:a,colourBy:l}=lu(r,e),c={_document:{sheets:[i]},_layers:a,_shown:[],method:i.method,colour_by:l,sync:"auto",_selection:{pane:0,ids:e.map(()=>[])},...t.graph,_state:{...t.graph?._state,...s.state.switches},height:s.state.graphHeight};c.colour_by&&!a.scales.some(({name:u})=>u===c.colour_by)&&(c.colour_by=l);let h=Ss(c,({height:u,_state:p,...m})=>{let{panes:w,...f}=p??c._state;s.state.graphHeight=u??c.height,s.state.switches=f,t.graph={...t.graph,...m,_state:{panes:w}},s.save()});return new Te(new U(h),!o.hasKernel,n)}var au="A run keeps no weights of a .pte, so its constants are not compared. diff_table compares two .pte files.";function Tn(o){return o.filter(e=>!!e.graph)}function _a({routes:o},e){let[t=0,...n]=e.map(({graph:s})=>s.drawing);return $(n).filter(s=>s!==t&&!o.link(t,s)).map(s=>[t,s])}function lu(o,e){let t=e.map(({graph:x})=>b(o.drawings,x.drawing)),n=e.map((x,v)=>{let{pane:M}=b(t,v),T=ye([o.describe(x),M.summary]," \xB7 ");return{...M,name:x.key,summary:T}}),r=b(e,0),s=e.slice(1).map(x=>hu(o,r,x)),i=s.map(({changes:x})=>x),a=Pa(i),l=s.every(x=>x.exact),c=l?ss:Ra,h=a.length?Na(n,i,c):[],u=$(s.flatMap(x=>x.notes));s.length&&l&&!a.length&&u.push("No op differs between these stages."),t.filter(({compiled:x})=>x).length>1&&u.push(au);let p=e.map(({graph:x},v)=>[...h.slice(v,v+1),...x.layers,...b(t,v).layers]),m=[h[0]?.scale.name,...e.map(({graph:x})=>x.colourBy)],w=t.map(({lead:x})=>x&&!e[1]?{...x,closed:!0}:null),f=e.map(x=>cu(o,x,e));return{sheet:{method:"",panes:n,counterparts:f,changes:a,notes:u,leads:w},layers:$a(p),colourBy:m.find(Boolean)??null}}function cu(o,e,t){let n=new Map,r=b(o.drawings,e.graph.drawing).pane.nodes.length,s=[];return t.forEach((i,a)=>{let l=()=>o.routes.counterparts(e.graph.drawing,i.graph.drawing,r,o.between(e,i));Object.defineProperty(s,a,{get:()=>_(n,i,l)})}),s}function hu(o,e,t){let[n,r]=[e.graph.drawing,t.graph.drawing],s=`${e.key} and ${t.key}`,i=o.routes.link(n,r);if(n===r){let h=b(o.drawings,n).checksums,u=`${s} have the same ops. Their weights are not compared, since the run has no checksums of them.`;return{changes:[],notes:h?[]:[u],exact:h}}if(i?.changes)return{changes:i.changes,notes:i.notes,exact:!0};let a=h=>({changes:[],notes:[h],exact:!1});if(i)return a(i.notes[0]??`${s} are unrelated, so their selections do not follow.`);let l=o.routes.through(o.between(e,t));if(!l){let h=o.routes.shortest(n,r)?"follow only where that is sure":"do not follow";return a(`${s} were not matched: no changes are marked, and selections ${h}.`)}let c=`${s} are compared by way of the stages between them. The marks are what each step changed, even if a later one undid it, on the ops that can be followed to either end.`;return{...a(c),changes:Aa(l)}}var Ia=`.ow-run-lenses {
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  min-height: 90px;
}
.ow-run-lenses [role="tablist"] {
  display: flex;
  flex: none;
  overflow-x: auto;
  padding: 0 4px;
  box-shadow: inset 0 -1px var(--ow-rule);
  scrollbar-width: thin;
}
.ow-run-alone [role="tablist"]:has(> :only-child) {
  display: none;
}
.ow-run-lenses [role="tab"] {
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 5px 9px;
  color: var(--ow-muted);
  white-space: nowrap;
}
.ow-run-lenses [role="tab"]:hover {
  color: var(--ow-text);
}
.ow-run-lenses [role="tab"][aria-selected="true"] {
  color: var(--ow-accent);
  box-shadow: inset 0 -2px var(--ow-accent);
}
.ow-run-lenses [role="tabpanel"] {
  container-type: size;
  display: flex;
  flex: 1 1 auto;
  align-items: flex-start;
  min-height: 0;
  overflow: auto;
  background: var(--ow-canvas);
}
.ow-run-snug .ow-run-lenses {
  flex-basis: auto;
  min-height: 0;
}
.ow-run-snug .ow-run-lenses [role="tabpanel"] {
  container-type: inline-size;
}
.ow-run-blocks {
  display: flex;
  box-sizing: border-box;
  flex: 1 1 0;
  flex-wrap: wrap;
  gap: 8px 16px;
  min-width: min(280px, 100%);
  padding: 8px 12px;
}
.ow-run-blocks > * {
  flex: 1 1 100%;
  min-width: 0;
}
.ow-run .ow-run-blocks > p,
.ow-run .ow-run-block > p {
  max-width: 130ch;
  margin: 0;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.ow-run .ow-run-blocks > h2 {
  padding-bottom: 2px;
  border-bottom: 1px solid var(--ow-rule);
}
.ow-run .ow-run-block h3 {
  margin-bottom: 3px;
}
.ow-run-block[data-block="table"] {
  flex-basis: var(--ow-least);
  max-width: max(560px, 2.5 * var(--ow-least));
}
/* A long table scrolls inside the panel, so that its header stays in sight. */
.ow-run .ow-run-block .ow-table {
  max-height: max(144px, 100cqh - 38px);
}
.ow-run-snug .ow-run-block .ow-table {
  max-height: 420px;
}
.ow-run .ow-run-few .ow-bar {
  display: none;
}
.ow-run .ow-run-few .ow-grid {
  border-top: 0;
}
.ow-run .ow-table > p {
  padding-block: 3px;
  line-height: 1.45;
}
/* A lens's HTML assumes a white page in either theme. */
.ow-run-block iframe {
  display: block;
  box-sizing: border-box;
  width: 100%;
  border: 1px solid var(--ow-rule);
  border-radius: 6px;
  background: #fff;
  color-scheme: light;
}
.ow-run-block[data-block="failure"] {
  padding-left: 10px;
  border-left: 3px solid var(--ow-error);
}
.ow-run-block[data-block="failure"] h3 {
  color: var(--ow-error);
}
.ow-view.ow-run .ow-run-block pre {
  margin-top: 6px;
  border-radius: 4px;
  background: var(--ow-panel);
}
.ow-run-numbers {
  margin: 4px 12px 8px;
  border-collapse: collapse;
  font: inherit;
  white-space: nowrap;
}
.ow-run-numbers caption {
  padding-top: 4px;
  color: var(--ow-muted);
  font-size: 11px;
  text-align: left;
  caption-side: bottom;
}
.ow-run-numbers :is(th, td) {
  padding: 3px 36px 3px 0;
  border-bottom: 1px solid var(--ow-rule);
  text-align: left;
}
.ow-run-numbers th[scope="row"] {
  color: var(--ow-muted);
  font-weight: 400;
}
.ow-run-numbers th[scope="col"] {
  font-weight: 600;
}
.ow-run-numbers .ow-run-value {
  display: inline-block;
  min-width: 64px;
  padding-right: 8px;
}
`;function Wo({lens:o,name:e,unit:t}){return JSON.stringify([o,e,t])}function Ha(o,e){let t=Number.isSafeInteger(o)&&e!=="B"&&Math.abs(o)<1e7;return _t(t?De(o):Ie(o,3,e),e)}function is({value:o,unit:e}){if(o===null)return d("span",{class:"ow-run-value ow-muted"},"not measured");let t=`${De(Number(o))} ${e}`.trim();return d("span",{class:"ow-run-value",title:t},Ha(Number(o),e))}var uu=80;function pu({unit:o,worst:e,value:t},n){let r=Math.abs(n)<.05||n<0&&Number(t)>=uu;return!n||!e||o==="dB"&&r?"":(n>0?"high":"low")===e?"worse":"better"}function as(o,e,t,n=null){let r=n??pu(o,e),s={class:"ow-run-change","data-verdict":r},i=o.unit==="dB"&&Math.abs(e)<.005;if(!e||i)return d("span",s,r);let a=o.unit==="%"?"pt":o.unit,l=e>0?"+":"",c=`${`${l}${De(e)} ${a}`.trim()} from ${t}`,h=`${l}${Ha(e,a)} ${r}`.trim();return d("span",{...s,title:c},h)}function Ga(o){let e=b(o,0),t=o.flatMap(a=>a.figures),n=[...D(t,Wo)].map(([a,l])=>{let c=w=>w.figures.find(f=>Wo(f)===a),h=Number(c(e)?.value??Number.NaN),u=o.map(w=>{let f=c(w);if(!f)return d("td",{class:"ow-muted"},"none");let g=Number(f.value??Number.NaN)-h;return d("td",{},is(f),as(f,g,e.key))}),{name:p,lens:m}=b(l,0);return d("tr",{},d("th",{scope:"row",title:`From the lens ${m}`},p),...u)}),r=o.map(({key:a})=>d("th",{scope:"col"},a)),s=d("caption",{},`Changes are from ${e.key}.`),i=d("thead",{},d("tr",{},d("td"),...r));return d("table",{class:"ow-run-numbers"},s,i,d("tbody",{},...n))}function za(o){let{name:e}=o;if("labels"in o){let s=new Float64Array(o.codes).map(i=>i<0?Number.NaN:i);return{name:e,values:s,labels:o.labels,format:i=>o.labels[i]??""}}let t=new Float64Array(o.values.map(s=>Number(s??Number.NaN))),n=o.whole?W:mu(t);return{name:e,values:t,format:s=>Number.isNaN(s)?"":Number.isFinite(s)?n(s).replace(/^-/,"\u2212"):s<0?"\u2212\u221E":"\u221E"}}function mu(o){let t=o.filter(Number.isFinite).map(Math.abs).reduce((i,a)=>Math.max(i,a),0),n=4;t>=10&&(n=2),t>=1e4&&(n=0);let r={minimumFractionDigits:n,maximumFractionDigits:n},s=new Intl.NumberFormat("en",r);return i=>{let a=Math.abs(i);return(a===0||a>=Math.min(1,10**(1-n)))&&a<1e12?s.format(i):i.toExponential(2)}}function ls(o,e){return o.format(o.values[e]??Number.NaN)}var fu=new Intl.Collator("en",{numeric:!0}),gu=new WeakMap;function Wa(o,e,{filter:t,sort:n}){let r=cs(o,t),i=new Uint32Array(e).map((h,u)=>u).filter(h=>r.every(({test:u})=>u(h))),a=n&&o[n.column];if(!a)return i;let l=wu(a),c=n.descending?-1:1;return i.sort((h,u)=>{let[p,m]=[l[h],l[u]];return Number.isNaN(p)!==Number.isNaN(m)?Number.isNaN(p)?1:-1:c*(p-m)||h-u})}function wu(o){let{labels:e,values:t}=o;return e?_(gu,o,()=>{let n=[...e.keys()].sort((s,i)=>fu.compare(b(e,s),b(e,i))),r=new Float64Array(e.length);for(let[s,i]of n.entries())r[i]=s;return t.map(s=>r[s]??Number.NaN)}):t}var Fa=/\s*(<=|>=|!=|==|<|>|=|:)\s*/,ja=["=","==","!=",":"];function cs(o,e){return(e.replace(new RegExp(Fa,"g"),"$1").match(/(?:"[^"]*"?|[^\s"])+/g)??[]).flatMap(n=>{let r=n.replace(/^-/,"").replaceAll('"',"").toLowerCase(),s=r?xu(o,r):void 0;return s?n.startsWith("-")?{...s,test:Va(s.test)}:s:[]})}var Fo=()=>!1;function Va(o){return e=>!o(e)}function xu(o,e){let[t="",n=""]=e.split(Fa),r=n&&o.find(a=>a.name.toLowerCase()===t);if(!r){let a=o.map(u=>qa(u,p=>p.includes(e))),l=t&&n&&a.every(u=>u===Fo),c=`There is no column \u201C${t}\u201D. Use ${o.map(u=>u.name).join(", ")}.`,h=u=>a.some(p=>p(u));return l?{test:h,problem:c}:{test:h}}let s=e.slice(t.length+n.length);if(!s)return;let i=(r.labels?bu:yu)(r,n,s);return n==="!="?{...i,test:Va(i.test)}:i}function bu(o,e,t){return ja.includes(e)?{test:qa(o,r=>e===":"?r.includes(t):r===t)}:{test:Fo,problem:`\u201C${o.name}\u201D holds text. Use :, = or !=.`}}function yu({values:o,format:e},t,n){let r=Da(n);if(Number.isNaN(r))return{test:Fo,problem:`\u201C${n}\u201D is not a number.`};let s=Number.isInteger(r)?r:Math.fround(r),i=h=>h===r||h===s,a=Math.max(.5,Math.abs(r)/100),l=h=>Math.abs(h-r)<=a&&Da(e(h))===r,c=h=>ja.includes(t)?i(h)||l(h):i(h)?t.endsWith("="):t.startsWith("<")?h<r:h>r;return{test:h=>c(o[h])}}function Da(o){let e=o.replaceAll(",","").replace("\u2212","-");return Number(e.replace(/inf.*|∞/,"Infinity"))}function qa({labels:o=[],values:e},t){let n=o.map(r=>t(r.toLowerCase()));return n.includes(!0)?r=>n[e[r]]??!1:Fo}var Mt=24,Ka=6,vu=200,Ua=`12px ${Le}`,Tu=`600 ${Ua}`,Su=7.8,Mu=20,ku=12,jo=class{constructor(e,t){this.columns=e;this.headers=e.map(({name:a,labels:l})=>{let c=d("button",{type:"button",title:`Sort by ${a}`},a);return d("div",{role:"columnheader",class:l?"":"ow-number"},c)});let n=d("div",{class:"ow-head",role:"row","aria-rowindex":"1"},...this.headers);this.element.append(n,this.#e),this.element.ariaMultiSelectable="true";let r=e.map(Eu),s=r.map(([a,l])=>`minmax(${a}px, ${l}fr)`);this.element.style.setProperty("--ow-columns",s.join(" "));let i=pe(r.map(([a])=>a));this.element.style.setProperty("--ow-width",`${i}px`),this.element.addEventListener("scroll",()=>this.draw(),{passive:!0,signal:t}),we(this.element,()=>this.draw(),t)}columns;element=d("div",{class:"ow-grid",role:"grid",tabindex:"0"});headers;rows=new Uint32Array;selected=new Set;#e=d("div",{class:"ow-rows",role:"rowgroup"});#t=new Map;show(e){this.rows=e,this.#t.clear(),this.#e.replaceChildren(),this.#e.style.height=`${e.length*Mt}px`,this.element.ariaRowCount=`${e.length+1}`,this.element.scrollTop=0,this.draw()}get pageSize(){return Math.max(1,Math.floor(this.element.clientHeight/Mt)-1)}positionOf({target:e}){return[...this.#t].find(([,t])=>t.contains(e))?.[0]}reveal(e){let{scrollTop:t,clientHeight:n}=this.element,r=Math.min((e+2)*Mt-n,e*Mt);n&&(this.element.scrollTop=E(t,r,e*Mt)),this.draw()}draw(){let e=Math.max(0,Math.floor(this.element.scrollTop/Mt)-Ka),t=Math.min(this.rows.length,e+this.pageSize+2*Ka);for(let[r,s]of this.#t)r>=e&&r<t||(s.remove(),this.#t.delete(r));let n=null;for(let r=t-1;r>=e;r--){let s=this.rows[r],i=this.#t.get(r)??this.#e.insertBefore(this.#n(s,r),n);i.ariaSelected=`${this.selected.has(s)}`,this.#t.set(r,i),n=i}}#n(e,t){let n=this.columns.map(s=>{let i=ls(s,e);if(!s.labels){let l=i&&De(s.values[e]??0);return d("div",{role:"gridcell",class:"ow-number",title:l},d("bdi",{},i))}let a=/^\S+$/.test(i)?me(i):d("bdi",{},i);return d("div",{role:"gridcell",title:i},a)}),r=d("div",{role:"row","aria-rowindex":`${t+2}`},...n);return r.style.top=`${t*Mt}px`,r}};function Eu(o){let e=Math.ceil(o.values.length/vu),t=[];for(let h=0;h<o.values.length;h+=e)t.push(ls(o,h));if(!o.labels){let h=o.values.filter(Number.isFinite);for(let u of[Math.min,Math.max])t.push(o.format(h.reduce((p,m)=>u(p,m),h[0]??0)))}let n=h=>o.labels?no(h.slice(0,200),Ua)+1:h.length*Su,r=t.filter(Boolean).map(n).sort((h,u)=>h-u),s=r[Math.floor(.8*r.length)]??0,i=r.at(-1)??0,a=no(o.name,Tu)+ku,l=h=>Math.ceil(Math.max(h,a))+Mu,c=o.labels?Math.min(i,E(1.2*s,82,170)):i;return[l(c),Math.min(l((s+i)/2),600)]}var Zt=class{constructor(e,t){this.wire=e;this.options=t;this.#e=e.columns.map(za),this.#o={filter:"",...t.query};let n=new jo(this.#e,t.signal);this.#t=n,n.element.ariaLabel="Table",n.element.addEventListener("click",r=>this.#u(n.positionOf(r),r)),this.#m(),n.headers.forEach((r,s)=>{r.addEventListener("click",()=>this.#l(s))}),this.element.append(d("div",{class:"ow-bar"},this.#a(),this.#n),n.element,...e.notes.map(r=>d("p",{},r))),this.#c()}wire;options;element=d("div",{class:"ow-table"});#e;#t;#n=d("span",{role:"status"});#o;#r=-1;#s=-1;#i;get scroller(){return this.#t.element}select(e){let t=this.#t;e.length===t.selected.size&&e.every(n=>t.selected.has(n))||(t.selected=new Set(e),this.#h(),this.#r>=0?t.reveal(this.#r):t.draw())}#a(){let e=this.#e.find(n=>!n.labels),t=d("input",{type:"search","aria-label":"Filter rows",placeholder:`Filter: a word, column:text${e?`, ${e.name}<20`:""}`,spellcheck:"false"});return t.value=this.#o.filter,t.addEventListener("input",()=>{this.#o.filter=t.value,this.#c()}),t.addEventListener("change",()=>this.options.onQuery?.({...this.#o})),t}#l(e){let{sort:t}=this.#o,n=t?.column===e;this.#o.sort=n&&t.descending?void 0:{column:e,descending:n},this.#c(),this.options.onQuery?.({...this.#o})}#c(){let{filter:e,sort:t}=this.#o;this.#t.show(Wa(this.#e,this.wire.rows,this.#o)),this.#i=cs(this.#e,e).find(n=>n.problem)?.problem,this.#t.headers.forEach((n,r)=>{let s=t?.descending?"descending":"ascending";n.ariaSort=t?.column===r?s:"none"}),this.#h()}#h(){let{rows:e,selected:t}=this.#t;this.#r=this.#s=e.findIndex(n=>t.has(n)),this.#d()}#d(){let{rows:e,selected:t}=this.#t,n=e.length<this.wire.rows?`${W(e.length)} of `:"",r=t.size&&this.#r<0?", hidden by the filter":"",s=t.size?` \xB7 ${W(t.size)} selected`:"",i=`${n}${H(this.wire.rows,"row")}${s}${r}`;this.#n.textContent=this.#n.title=this.#i??i}#u(e,{shiftKey:t,ctrlKey:n,metaKey:r}){let s=this.#t,i=s.rows[e??-1];if(!(e===void 0||i===void 0)){if((!t||this.#s<0)&&(this.#s=e),this.#r=e,!n&&!r){let[a,l]=[Math.min(this.#s,e),Math.max(this.#s,e)];s.selected=new Set(s.rows.subarray(a,l+1))}else s.selected.delete(i)||s.selected.add(i);s.reveal(e),this.#d(),this.options.onSelect([...s.selected])}}#m(){let e=this.#t,t={ArrowDown:()=>1,ArrowUp:()=>-1,PageDown:()=>e.pageSize,PageUp:()=>-e.pageSize,End:()=>1/0,Home:()=>-1/0},n={};for(let[r,s]of Object.entries(t)){let i=()=>E(this.#r+s(),0,e.rows.length-1);n[r]=()=>this.#u(i(),{}),n[`Shift+${r}`]=()=>this.#u(i(),{shiftKey:!0})}z(e.element,{...n,Escape:()=>e.selected.size?(this.select([]),this.options.onSelect([])):!1}),he(this.element,this.options.signal)}};var Lu="default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'",Ya=`<!doctype html><meta http-equiv="Content-Security-Policy" content="${Lu}">`,Cu="body{margin:8px;color:#1a2029;font:12px/1.45 system-ui,sans-serif}",Ru="html,body,iframe{display:block;width:100%;height:100%;margin:0;border:0}";function Xa(o,e){let t=new DOMParser().parseFromString(o,"text/html");for(let s of t.querySelectorAll("link,meta,base,iframe,frame,script,template"))s.remove();for(let s of t.querySelectorAll("a,area"))for(let i of["href","xlink:href"])s.removeAttribute(i);let n=s=>d("iframe",{sandbox:"",title:e,srcdoc:s}),r=n(`${Ya}<style>${Cu}</style>${t.documentElement.outerHTML}`);return n(`${Ya}<style>${Ru}</style>${r.outerHTML}`)}var Au=20;function Ja(o,e){try{if(o.type==="failure")return Qa(o);let t=d("section",{class:"ow-run-block","data-block":o.type});if(o.title&&t.append(d("h3",{},o.title)),o.type==="table")Nu(t,o,e);else if(o.type==="text")t.append(d("p",{},o.text));else{let n=Xa(o.html,o.title||"A lens's markup");n.style.height=`${o.height}px`,t.append(n)}return t}catch(t){return hs(`${o.title||"A block"} cannot be shown`,t)}}function hs(o,e){return Qa({type:"failure",title:o,error:`${e}`,traceback:""})}function Qa({title:o,error:e,traceback:t}){return d("section",{class:"ow-run-block","data-block":"failure"},d("h3",{},o),d("p",{},e),t&&d("pre",{tabindex:"0","aria-label":"Traceback"},t))}function Nu(o,e,t){let{saved:n,view:r,key:s,signal:i,graph:a}=t,l=m=>{r.tables={...r.tables,[s]:{...r.tables?.[s],...m}},n.save()},c=e.columns.find(({name:m})=>m==="node"),h=c&&"labels"in c?c.codes.map(m=>c.labels[m]):[],u=!1,p=new Zt(e,{signal:i,query:r.tables?.[s]?.query??{},onQuery:m=>l({query:m}),onSelect(m){l({rows:m}),u=!0,h.length&&a?.choose(m.flatMap(w=>h[w]??[])),u=!1}});p.scroller.ariaLabel=e.title||"Table",p.element.classList.toggle("ow-run-few",e.rows<=Au),p.select(r.tables?.[s]?.rows??[]),h.length&&a?.watch(m=>{let w=r.tables?.[s]?.rows??[],f=h.flatMap((v,M)=>v&&m(v)?M:[]),g=new Set(w.map(v=>h[v])),x=w.every(v=>f.includes(v))&&f.every(v=>g.has(h[v]));u||x||(p.select(f),l({rows:f}))}),n.trackScroll(r,s,p.scroller,i),o.style.setProperty("--ow-least",p.scroller.style.getPropertyValue("--ow-width")),o.append(p.element)}var Vo=class{constructor(e,t,n){this.tabs=e;let r=i=>{let{key:a}=b(e,(i+e.length)%e.length);this.show(a),this.#e[this.#o]?.focus(),t(a)};this.#e=e.map(({title:i,failed:a},l)=>{let c=a&&d("span",{class:"ow-run-failed"},F(P.warning),"failed");return R({role:"tab"},()=>r(l),i,c)});let s=d("div",{role:"tablist","aria-label":"Lenses"},...this.#e);z(s,{ArrowLeft:()=>r(this.#o-1),ArrowRight:()=>r(this.#o+1),Home:()=>r(0),End:()=>r(-1)}),this.element.append(s,this.#t),this.#n=xe(n)}tabs;element=d("div",{class:"ow-run-lenses"});#e;#t=d("div");#n;#o=-1;get current(){return this.tabs[this.#o]?.key}show(...e){let n=e.map(i=>this.tabs.findIndex(a=>a.key===i)).find(i=>i>=0)??0;if(n===this.#o)return;this.#o=n,this.#e.forEach((i,a)=>{i.ariaSelected=`${a===n}`,i.tabIndex=a===n?0:-1});let r=b(this.tabs,n),s=d("div",{role:"tabpanel",tabindex:"0","aria-label":r.title});r.fill(s,this.#n()),this.#t.replaceWith(s),this.#t=s}};var qo=class{records=[];drawings=[];errors=[];routes=new zo;add(e){this.records.push(...e.records),this.drawings.push(...e.drawings),this.errors.push(...e.errors);for(let t of e.links)this.routes.add(t)}named(e){return this.records.filter(t=>e.includes(t.key))}describe({name:e,kind:t,reference:n}){let r=this.records[n??-1],s=!e.toLowerCase().includes(t)&&t;return ye([s,r&&`measured against ${r.key}`]," \xB7 ")}between(e,t){if(e.model!==t.model)return[];let n=[e,t].map(r=>this.records.indexOf(r));return this.records.slice(Math.min(...n),Math.max(...n)+1).flatMap(({model:r,graph:s,key:i})=>s&&r===e.model?{drawing:s.drawing,name:i}:[])}};function Sn(o){return o.sections.filter(({blocks:t})=>t.some(n=>n.type==="failure")).map(({lens:t})=>t)}function Za(o){let e=[];for(let{sections:t}of o){let n=0;for(let{lens:r}of t)e.includes(r)||e.splice(n,0,r),n=e.indexOf(r)+1}return e}function Ko(o){return o.charAt(0).toUpperCase()+o.slice(1).replaceAll("_"," ")}var el="",Uo=class{constructor(e,t){this.context=e;this.records=t;let{run:n,saved:r}=e,s=r.view(t.map(l=>n.records.indexOf(l)).join());this.#t=s,this.#n=Tn(t),this.#n.length<t.length&&this.element.append(this.#s()),this.#n.length&&this.element.append(this.#i());let i=Za(t).map(l=>this.#a(l)),a=t.length>1;if(a&&t.some(({figures:l})=>l.length)){let l=c=>c.append(Ga(t));i.unshift({key:el,title:"Headlines",fill:l})}if(i.length){let l=h=>{s.tab=r.state.tab=h,r.save()};this.#o=new Vo(i,l,this.#e.signal);let[c]=a?[el]:Sn(b(t,0));this.#o.show(s.tab,c,r.state.tab,Pu(b(t,0))),s.tab=this.#o.current,this.element.append(this.#o.element)}else if(!this.#n.length){let l=e.lens?`The lens ${e.lens} has nothing`:"No lens has anything",c=t.some(({figures:h})=>h.length)?" more":"";this.element.append(d("p",{class:"ow-message"},`${l}${c} to show here.`))}}context;records;element=d("div",{class:"ow-run-detail ow-fill"});#e=new AbortController;#t;#n;#o;#r;showLens(e){this.#o?.show(e),this.#t.tab=e,this.context.saved.save()}close(){this.#r?.save(),this.#e.abort(),this.element.replaceChildren()}#s(){let{records:e}=this,t=b(e,0),n=e.length>1,r=n?"Comparison":t.key,s=n?e.map(({key:i})=>i).join(" \xB7 "):this.context.run.describe(t);return d("header",{},d("h2",{},r),d("span",{class:"ow-muted ow-truncate"},s))}#i(){try{return this.#r=Ba(this.context,this.#n,this.#t,this.#e.signal),this.#r.element}catch(e){return hs("The graph cannot be drawn",e)}}#a(e){let{records:t}=this,{saved:n}=this.context,r=this.#t,s=(a,l)=>{let c=t.map((h,u)=>{let p=h.sections.find(f=>f.lens===e)?.blocks??[],m=this.#l(h,l),w=p.map((f,g)=>Ja(f,{saved:n,view:r,signal:l,graph:m,key:`${u} ${g} ${e}`}));return d("div",{class:"ow-run-blocks"},t.length>1&&d("h2",{},h.key),...w.length?w:[d("p",{class:"ow-muted"},"Nothing from this lens.")])});a.append(...c),n.trackScroll(r,`tab ${e}`,a,l)},i=t.some(a=>Sn(a).includes(e));return{key:e,title:Ko(e),failed:i,fill:s}}#l(e,t){let n=this.#r,r=this.#n.indexOf(e);if(!n||!e.graph)return;let{nodes:s,boxes:i}=b(this.context.run.drawings,e.graph.drawing).pane;return{choose:a=>n.choose(r,a),watch:a=>{let l=new Map(s.map(([h,,u])=>[h,s[i[u]?.node??-1]?.[0]])),c=h=>{let u=new Set(h?.ids[r]);a(p=>u.has(p)||u.has(l.get(p)))};hn(n.element,c,t),this.#t.graph?._selection&&c(this.#t.graph._selection)}}}};function Pu({sections:o}){return[t=>t.type==="text"&&t.alert,t=>t.type==="table"&&t.columns.some(({name:n})=>n==="node"),t=>t.type==="text"].flatMap(t=>o.filter(({blocks:n})=>n.some(t)))[0]?.lens}var Yo=class{constructor(e){this.context=e;let t=r=>()=>{let s=this.#e.filter(({element:a})=>!a.hidden),i=s.indexOf(this.#r)+r;this.#l(s[E(i,0,s.length-1)])},n=r=>()=>this.#r&&r(this.#r);z(this.element,{ArrowDown:t(1),ArrowUp:t(-1),Home:t(-1/0),End:t(1/0),ArrowRight:n(r=>this.#h(r,!1)),ArrowLeft:n(r=>r.region&&!this.#c(r)?this.#h(r,!0):this.#l(r.around.at(-1))),Enter:n(r=>r.element.click())," ":n(({element:r})=>(r.querySelector("input")??r).click())})}context;element=d("div",{class:"ow-run-tree",role:"tree","aria-label":"Records"});#e=[];#t=new Map;#n=[];#o=0;#r;update(e,t){let{records:n}=this.context.run;for(let a of n.slice(this.#o))this.#s(a);this.#o=n.length,this.element.style.setProperty("--ow-figures",`${Math.max(this.#t.size,1)}`);let r=n.filter(({kind:a})=>a!=="comparison"),s=$(r.map(({model:a})=>a));for(let{element:a,record:l}of this.#e){if(!l)continue;a.ariaSelected=`${l===e}`;let c=a.querySelector("input");c&&(c.checked=t.includes(l),a.ariaChecked=`${c.checked}`);let h=a.querySelector(".ow-run-model"),u=s.indexOf(l.model);h.hidden=s.length<2||u<0,h.textContent=u<26?String.fromCharCode(65+u):`${u+1}`,h.style.borderColor=`var(--ow-${u%9})`}let i=this.#e.find(({record:a})=>a&&a===e);this.element.matches(":focus-within")||(this.#r=i??this.#r),this.#d()}reveal(e){let t=this.#e.find(n=>n.record===e);if(t){for(let n of t.around)this.#c(n)&&this.#h(n,!1);Nt(this.element,t.element)}}#s(e){let t=this.#n.findIndex((s,i)=>s.region?.name!==e.region[i]);t>=0&&(this.#n=this.#n.slice(0,t));for(let s of e.region.slice(this.#n.length)){let i=d("div",{class:"ow-run-name"},F(P.next),d("span",{},s)),a=this.#a({region:{name:s,key:`${this.#e.length}`}},s,i);a.element.addEventListener("click",()=>this.#h(a,!this.#c(a))),this.#n=[...this.#n,a]}let n=e.figures.map(s=>{let i=Wo(s);this.#t.has(i)||this.#t.set(i,this.#t.size);let a=d("span",{class:"ow-muted",title:s.name},s.name),l=s.since??"the last stage that has it",c=as(s,Number(s.change),l,s.mark),h=d("div",{class:"ow-run-figure"},a,is(s),c);return h.style.setProperty("--ow-column",`${(this.#t.get(i)??0)+2}`),h}),{element:r}=this.#a({record:e},e.key,this.#i(e),...n);r.classList.toggle("ow-muted",!(n.length||e.sections[0]||e.graph)),r.addEventListener("click",({target:s})=>{s.closest("label")||this.context.select(e)})}#i(e){let{run:t}=this.context,n=`Compare ${e.key}`,r=d("input",{type:"checkbox",tabindex:"-1","aria-label":n});r.addEventListener("change",()=>this.context.tick(e,r.checked));let s=Sn(e).join(", "),i=`A stage of the model that starts at ${t.records[e.model]?.key}`,a=`${e.region[0]}: `,l=e.name.startsWith(a)?e.name.slice(a.length):e.name,c={class:"ow-run-failed",title:`Failed: ${s}`};return d("div",{class:"ow-run-name"},d("label",{title:n},e.kind!=="comparison"&&r),d("span",{title:e.name},l),d("i",{class:"ow-run-model",title:i}),s&&d("span",c,F(P.warning),"failed"))}#a(e,t,...n){let r=this.#n.length,s={role:"treeitem","aria-level":`${r+1}`,"data-name":t},i={...e,element:d("div",s,...n),around:this.#n};return i.element.style.setProperty("--ow-level",`${Math.min(r,6)}`),i.element.addEventListener("focusin",()=>{this.#r=i,this.#d()}),this.#e.push(i),this.element.append(i.element),i}#l(e){e?.element.focus(),e?.record&&this.context.select(e.record)}#c({region:e}){return!!e&&!!this.context.saved.state.closed?.includes(e.key)}#h({region:e},t){if(!e)return;let{saved:n}=this.context,r=n.state.closed?.filter(s=>s!==e.key)??[];n.state.closed=t?[...r,e.key]:r,n.save(),this.#d()}#d(){for(let t of this.#e)t.element.hidden=t.around.some(n=>this.#c(n)),t.region&&(t.element.ariaExpanded=`${!this.#c(t)}`);let e=this.#r?.element.hidden===!1?this.#r:this.#e[0];for(let t of this.#e)t.element.tabIndex=t===e?0:-1}};var tl=`.ow-run-tree {
  position: relative;
  flex: 1 1 auto;
  min-height: 0;
  overflow: auto;
}
.ow-run-tree > * {
  --ow-indent: calc(6px + 12px * var(--ow-level));
  padding: 3px 10px 4px var(--ow-indent);
  border-bottom: 1px solid var(--ow-rule);
  background: var(--ow-canvas);
  cursor: pointer;
}
.ow-run-tree > :is([aria-expanded], :hover) {
  background: var(--ow-panel);
}
.ow-run-tree > [aria-expanded] {
  color: var(--ow-muted);
}
.ow-run-tree > [aria-expanded="false"] svg {
  rotate: -90deg;
}
.ow-run-tree > [aria-selected="true"] {
  background: color-mix(in srgb, var(--ow-accent) 10%, var(--ow-canvas));
  box-shadow: inset 3px 0 var(--ow-accent);
}
.ow-run-name {
  display: flex;
  align-items: center;
  gap: 4px;
  min-width: 0;
  height: 20px;
  font-weight: 600;
  white-space: nowrap;
}
.ow-run-tree > .ow-muted .ow-run-name {
  font-weight: 400;
}
.ow-run .ow-run-name > svg {
  margin: 0 3px;
}
.ow-run-name > span,
.ow-run-figure > :first-child {
  overflow: hidden;
  text-overflow: ellipsis;
}
.ow-run-name label {
  display: grid;
  flex: none;
  place-items: center;
  width: 22px;
  height: 24px;
  cursor: pointer;
}
.ow-run-name input {
  margin: 0;
  accent-color: var(--ow-accent);
  cursor: pointer;
}
.ow-run-model {
  flex: none;
  padding: 0 4px;
  border: 1.5px solid;
  border-radius: 4px;
  font-size: 10px;
  font-style: normal;
  line-height: 12px;
}
.ow-run-figure {
  display: flex;
  gap: 6px;
  padding-left: 26px;
  font-size: 11px;
  white-space: nowrap;
}
.ow-run-figure > :first-child {
  min-width: 42px;
}
.ow-run-change {
  color: var(--ow-muted);
}
.ow-run-figure .ow-run-change {
  margin-left: auto;
}
.ow-run-change:is([data-verdict="worse"], [data-verdict="failed"]) {
  color: var(--ow-error);
  font-weight: 600;
}
.ow-run-change[data-verdict="better"] {
  color: var(--ow-delegate);
}
/* If the lens has no graph, or the view is narrow, the tree goes on top. */
.ow-run-wide .ow-run-body {
  flex-direction: column;
}
.ow-run-wide .ow-run-body > nav {
  width: auto;
  max-height: 34%;
  border-right: 0;
  border-bottom: 2px solid var(--ow-rule);
}
.ow-run-wide.ow-run-snug .ow-run-body > nav {
  max-height: 380px;
}
@container (min-width: 560px) {
  .ow-run-wide .ow-run-tree {
    display: grid;
    grid-template-columns: fit-content(40%) repeat(var(--ow-figures), max-content) 1fr;
    align-content: start;
  }
  .ow-run-wide .ow-run-tree > * {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    padding-block: 2px;
  }
  .ow-run-wide .ow-run-figure {
    grid-area: 1 / var(--ow-column);
    gap: 10px;
    padding-left: 32px;
    font-size: 12px;
  }
  .ow-run-wide .ow-run-figure .ow-run-value {
    min-width: 56px;
    font-weight: 600;
    text-align: right;
  }
  .ow-run-wide .ow-run-figure .ow-run-change {
    margin-left: 0;
  }
}
@container (max-width: 720px) {
  .ow-run-body {
    flex-direction: column;
  }
  .ow-run-body > nav {
    width: auto;
    max-height: 24%;
    border-right: 0;
    border-bottom: 2px solid var(--ow-rule);
  }
}
`;var $u=200,Xo=class{state;save;constructor(e,t){this.state=structuredClone(e.get("_state"));let n=()=>e.set({_state:JSON.parse(JSON.stringify(this.state))});this.save=at(n,$u,t)}view(e){return this.state.views??={},this.state.views[e]??={},this.state.views[e]}trackScroll(e,t,n,r){let s=new ResizeObserver(()=>{if(!n.clientHeight)return;s.disconnect();let i=e.scrolls?.[t];i&&n.scrollTo(...i);let a=()=>{e.scrolls={...e.scrolls,[t]:[n.scrollLeft,n.scrollTop]},this.save()};n.addEventListener("scroll",a,{passive:!0,signal:r})});s.observe(n),r.addEventListener("abort",()=>s.disconnect())}};var nl=`/* These rules add to the graph's styles. */

.ow-run :is(h1, h2, h3) {
  overflow: hidden;
  margin: 0;
  font: inherit;
  font-weight: 600;
  text-overflow: ellipsis;
}
.ow-run > h1 {
  flex: none;
  padding: 7px 12px;
  border-bottom: 1px solid var(--ow-rule);
  font-size: 15px;
  white-space: nowrap;
}
.ow-view.ow-run pre {
  overflow: auto;
  margin: 0;
  padding: 6px 10px;
  background: var(--ow-canvas);
  color: var(--ow-text);
  font: 11px / 1.5 var(--ow-mono);
  white-space: pre;
}
.ow-run-alerts {
  flex: none;
  /* The list ends in half a row, which shows that it scrolls. */
  max-height: 98px;
  overflow-y: auto;
  border-bottom: 1px solid var(--ow-rule);
}
.ow-run-alerts:has([open]) {
  max-height: 320px;
}
.ow-run .ow-run-alerts :is(summary, button) {
  display: flex;
  box-sizing: border-box;
  gap: 8px;
  width: 100%;
  padding: 5px 12px;
  background: var(--ow-differs);
  text-align: left;
  cursor: pointer;
}
.ow-run .ow-run-alerts summary {
  background: color-mix(in srgb, var(--ow-error) 16%, var(--ow-canvas));
}
.ow-run-alerts summary svg {
  color: var(--ow-error);
}
.ow-run-alerts strong {
  flex: none;
  max-width: 40%;
  overflow-wrap: anywhere;
}
.ow-run-alerts :is(summary, button):hover strong {
  text-decoration: underline;
}
.ow-run-alerts span {
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.ow-run-body {
  display: flex;
  flex: 1 1 auto;
  min-height: 0;
}
.ow-run-body > nav {
  display: flex;
  flex: none;
  flex-direction: column;
  width: clamp(250px, 22%, 320px);
  border-right: 1px solid var(--ow-rule);
}
.ow-run-empty nav,
.ow-run-empty > .ow-grip {
  display: none;
}
.ow-run :is(nav, .ow-run-detail) > header {
  display: flex;
  flex: none;
  align-items: center;
  gap: 10px;
  height: 32px;
  padding: 0 12px;
  border-bottom: 1px solid var(--ow-rule);
  white-space: nowrap;
}
.ow-run nav > header h2 {
  flex: 1;
}
.ow-run nav > header .ow-link {
  margin: 0;
}
.ow-run .ow-run-detail > header h2 {
  flex: none;
  max-width: 70%;
  font-size: 13px;
}

.ow-run :is(.ow-run-main, .ow-run-detail) {
  flex-basis: auto;
}
.ow-run-detail > .ow-view {
  flex: 1 1 0;
  height: auto;
  min-height: 200px;
}
/* The graph's grip moves the border between it and the tabs. */
.ow-run-detail > .ow-view:not(:last-child) {
  flex-grow: 2;
}
.ow-run-detail > .ow-view[style*="height"]:not(:last-child) {
  flex: 0 1 auto;
}
.ow-run-detail > .ow-view:last-child > .ow-grip {
  display: none;
}

.ow-run-failed {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 2px;
  color: var(--ow-error);
  font-size: 11px;
  font-weight: 600;
}
.ow-run .ow-run-failed svg {
  width: 13px;
  height: 13px;
}
`;var _u="Records appear here as obs.collect(name, stage) or obs.capture() adds them.",Jo=class{constructor(e,t,n){this.hasKernel=t;this.signal=n;let{element:r}=this;this.#e=e,this.lens=e.get("_lens"),this.saved=new Xo(e,n);let s=e.get("_title");r.classList.toggle("ow-run-alone",this.lens!==null),r.append(d("style",{},xo+Ho+nl+tl+Ia),s?d("h1",{},s):"",this.#t.element,d("div",{class:"ow-run-body"},d("nav",{},this.#o,this.#n.element),this.#r),t?Mr(r,a=>e.set({height:a})):""),this.#t.update(),this.#p("Loading the run\u2026"),he(r,n),Sr(this.saved.state.switches?.theme),ze(a=>ve(r,a),n);let i=["_parts","selected","ticked","_comparing","height"];e.watch([...i],()=>this.#h(),n),n.addEventListener("abort",()=>this.#s?.close())}hasKernel;signal;element=d("div",{class:"ow-view ow-run"});run=new qo;saved;lens;#e;#t=new Go(this);#n=new Yo(this);#o=d("header");#r=d("div",{class:"ow-run-main ow-fill"});#s;#i="";#a;#l=0;#c=Promise.resolve();select(e,t){this.#e.set({selected:e.key,_comparing:!1}),this.#d(),t!==void 0&&this.#s?.showLens(t)}tick(e,t){let n=this.#e.get("ticked").filter(s=>s!==e.key),r=this.run.named(t?[...n,e.key]:n).map(({key:s})=>s);this.#e.set({ticked:r,_comparing:!0})}#h(){let e=async()=>{for(;this.#l<this.#e.get("_parts");this.#l++)this.run.add(await le(this.#e.get(`_part_${this.#l}`)));this.signal.aborted||this.#d()};this.#c=this.#c.then(e).catch(t=>{let n=this.hasKernel?"Run the cell again.":"Write the page again.";this.#p(`The run could not be shown: ${t}. ${n}`),reportError(t)})}#d(){let{run:e,element:t}=this,n=this.#e,r=e.named(n.get("ticked")),s=n.get("_comparing")&&r.length>1,[i]=s?[]:e.named([n.get("selected")]);this.#u(),t.classList.toggle("ow-run-empty",!e.records.length),this.#t.update(),this.#n.update(i,r),this.#f(r.length,s),s||i?this.#m(i?[i]:r):e.records.length?this.#p("Select a record, or tick two to compare them."):this.hasKernel?this.#p(`Nothing is collected yet. ${_u}`):this.#p("Nothing was collected."),i&&i!==this.#a&&this.#n.reveal(i),this.#a=i,t.dataset.owRun=`${e.records.length}`}#u(){let{records:e}=this.run,t=this.#e.get("height"),n=this.lens!==null&&!Tn(e).length,r=!!t&&(n||!e.length);this.element.classList.toggle("ow-run-wide",n),this.element.classList.toggle("ow-run-snug",r);let s=t?`${t}px`:"";this.element.style.height=r?"auto":s,this.element.style.maxHeight=r?s:""}#m(e){let t=_a(this.run,Tn(e)),n=JSON.stringify([e.map(({key:r})=>r),t]);n!==this.#i&&(this.#s?.close(),this.#i=n,this.#s=new Uo(this,e),this.#r.replaceChildren(this.#s.element),this.hasKernel&&t.length&&this.#e.set({_asked:t}))}#p(e){this.#s?.close(),this.#i="",this.#s=void 0,this.#r.replaceChildren(d("p",{class:"ow-message",role:"status"},e))}#f(e,t){let{length:n}=this.run.records,r=this.lens===null?H(n,"record"):Ko(this.lens),s=(a,l)=>R({class:"ow-link"},()=>{this.#e.set(l),this.#n.element.querySelector("[tabindex='0']")?.focus()},a),i=e?"Tick one more":"Tick to compare";this.#o.replaceChildren(d("h2",{},r),n>1&&e<2?X(i):"",e>1&&!t?s(`Compare ${e}`,{_comparing:!0}):"",e?s("Untick all",{ticked:[]}):"")}};var Iu=ee((o,e,t)=>e.appendChild(new Jo(new U(o),!0,t).element));var Qo=100;function ds(o){return d("i",{class:"ow-swatch",style:`--ow-hue: var(--ow-${o})`})}function kt(o){return d("section",{},d("p",{class:"ow-muted"},o))}function Et(o,e){let t=([r,s])=>d("tr",{},d("th",{scope:"row"},r),d("td",{},s)),n=d("tbody",{},...e.map(t));return d("section",{},d("h4",{},o),e.length>0&&d("table",{},n))}function us({name:o,slot:e,choose:t},n,r){let s=d("span",{class:"ow-truncate"},me(o)),i=[d("b",{},n),d("b",{class:"ow-muted"},r)];return R({class:"ow-rank",title:o},t,ds(e),s,...i)}function Zo(o,e,t){let n=e.toSorted((a,l)=>l.bytes-a.bytes).slice(0,Qo),r=n.map(a=>us(a,Q(a.bytes),It(a.bytes,t))),s=e.length-n.length,i=d("p",{class:"ow-muted"},`${H(s,"smaller one")} in .table`);return d("section",{},d("h4",{},o),...r,s>0&&i)}var ol=`.ow-storage .ow-title {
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

.ow-storage .ow-footer {
  min-height: 20px;
}
.ow-view.ow-storage .ow-notes {
  max-height: 4.4em;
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
  overflow-wrap: anywhere;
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

.ow-storage .ow-rank > span {
  flex: 1;
  text-align: left;
}
.ow-storage .ow-rank b {
  min-width: 42px;
  font-weight: 400;
  text-align: right;
}
@container (max-width: 680px) {
  .ow-storage .ow-pane {
    min-height: 0;
  }
  .ow-view.ow-storage .ow-details {
    height: 28%;
  }
}
`;var en=class{constructor(e,t,n){this.store=e;this.ownsWheel=t;this.signal=n;let{element:r}=this;this.#o=e;let s=c=>{this.theme=c,ve(r,c),this.onTheme()},i=At(this.#o,s,n);this.tools.append(G("Light or dark",P.theme,i),G("Fullscreen",P.fullscreen,()=>An(r)));let a=d("div",{class:"ow-pane"},this.stage);a.append(d("div",{class:"ow-footer"},this.#e));let l=d("aside",{class:"ow-details","aria-label":"Details"},this.panel);r.append(d("style",{},ot+jt+Vt+wo+go+ol),d("div",{class:"ow-toolbar"},this.heading,this.tools),d("div",{class:"ow-body"},a,l),this.#t,Pt(r,this.#o,n),this.#n),he(r,n)}store;ownsWheel;signal;element=d("div",{class:"ow-view ow-storage"});heading=d("div",{class:"ow-title"});tools=d("div",{class:"ow-cluster ow-buttons"});stage=d("div",{class:"ow-fill"});panel=d("div",{class:"ow-content","aria-live":"polite"});theme=ut.light;onTheme=()=>{};#e=d("div",{class:"ow-legend"});#t=d("p",{class:"ow-notes"});#n=d("div",{class:"ow-tip",role:"tooltip",hidden:""});#o;#r="";select(e,t){this.#r=JSON.stringify([e,t]),this.#o.set({method:e,selected:t,_clicks:(this.#o.get("_clicks")??0)+1})}watchSelection(e){let t=()=>{let n=this.#o.get("method"),r=this.#o.get("selected")??[];this.#r!==JSON.stringify([n,r])&&(this.#r=JSON.stringify([n,r]),e(n,r))};this.#o.watch(["method","selected"],t,this.signal)}showLegend(e,t){let n=([r,s])=>d("span",{},ds(r),s);this.#e.replaceChildren(...e.map(n)),this.#t.textContent=t.join(" "),this.#t.hidden=t.length===0}hideTooltip(){this.#n.hidden=!0}showTooltip(e,t,n,r){let{stage:s,element:i}=this,a=this.#n;a.hidden=!1,a.replaceChildren(d("strong",{},n),...r.map(h=>d("div",{},h.join(": "))));let l=s.offsetTop+t+16,c=l+a.offsetHeight<i.clientHeight;a.style.left=`${E(e+12,0,i.clientWidth-a.offsetWidth-4)}px`,a.style.top=`${c?l:Math.max(0,l-26-a.offsetHeight)}px`}showDetails(e,...t){this.panel.matches(":focus-within")&&e.focus({preventScroll:!0}),this.panel.replaceChildren(...t.filter(n=>n!==!1)),this.panel.scrollTop=0}};var re=72,Gu=14,Lt=24,zu=36,Du=24,ps=3,er=class{constructor(e,t){this.arena=e;this.surface=t;let n=e.tensors.reduce((r,s)=>Math.max(r,s.offset+s.bytes),e.size);this.time=new vt(e.live.length,4),this.offset=new vt(n||1,64)}arena;surface;time;offset;#e=0;pan(e,t){let n=this.time.pan(e),r=this.offset.pan(t);return n||r}zoom(e,t,n){let{time:r,offset:s}=this;(t===void 0||t>=r.start)&&r.zoom(e,t),(n===void 0||n>=s.end&&n<=s.start)&&s.zoom(e,n)}fit(){this.time.fit(),this.offset.fit()}rectOf({first:e,last:t,offset:n,bytes:r}){let s=this.time.toPixel(e),i=this.offset.toPixel(n+r),a=this.time.toPixel(t+1)-s;return{x:s,y:i,width:a,height:this.offset.toPixel(n)-i}}tensorAt(e,t){if(e<re||t<this.offset.end-ps||t>this.offset.start+ps)return;let n,r=ps;for(let s of this.arena.tensors){let i=this.rectOf(s),a=Math.max(i.x-e,e-i.x-i.width,i.y-t,t-i.y-i.height,0);a>r||(n=s,r=a)}return n}stepAt(e,t){if(!(e<re||e>=this.time.end||t>this.#e))return Math.floor(this.time.toValue(e))}paint(e,t,n){let{width:r,height:s}=this.surface.size;this.#e=Lt+E(s*.15,12,80),Object.assign(this.time,{start:re,end:r-Gu}),Object.assign(this.offset,{start:s-zu,end:this.#e+Du}),this.surface.clear(e.canvas),this.#t(e),this.#a(0,()=>this.#n(e)),this.#a(this.offset.end,()=>this.#o(e,t)),n!==this.arena.peak&&this.#s(n,e.accent),this.#r(e)}#t(e){let{time:t,offset:n,arena:r,surface:s}=this,i=t.end-re;for(let a of n.ticks(36,1)){let l=Math.round(n.toPixel(a));s.fillRect(e.rule,re,l,i,1);let c=E(Math.log10(n.high/n.length)+3,3,12);s.fillText(Q(a,Math.floor(c)),re-6,l,e.muted,"right")}for(let a of t.ticks(56,1).filter(l=>l+.5<=t.high)){let l=t.toPixel(a+.5);s.fillText(`${a}`,l,n.start+11,e.muted,"center")}s.fillText("instruction",re+i/2,n.start+26,e.muted,"center"),s.fillText("offset",re,n.end-9,e.muted),s.fillText("live bytes",re-6,this.#e-5,e.muted,"right"),s.fillText(Q(r.size),re-6,Lt,e.muted,"right"),s.fillText("planned",re-6,Lt-13,e.muted,"right");for(let a=re;a<t.end;a+=6)s.fillRect(e.edge,a,Lt,3,1)}#n(e){let{time:t,arena:n}=this,{context:r}=this.surface,s=this.#e;r.beginPath(),r.moveTo(re-1,s);for(let i=Math.floor(t.low);i<Math.min(t.high,t.whole);i++){let a=s-b(n.live,i)/this.offset.whole*(s-Lt);r.lineTo(t.toPixel(i),a),r.lineTo(t.toPixel(i+1),a)}r.lineTo(t.end+1,s),Object.assign(r,{fillStyle:e.group,strokeStyle:e.muted}),r.fill(),r.stroke()}#o(e,t){let{time:n,offset:r,surface:s}=this,{context:i}=s,a=e.categories.map(l=>ce(e.canvas,l,.4));for(let l of this.arena.tensors){let c=this.rectOf(l),[h,u]=[Math.max(c.x,re),Math.max(c.y,r.end)],p=Math.min(c.x+c.width,n.end)-h,m=Math.min(c.y+c.height,r.start)-u;if(p<=0||m<=0)continue;let w=b(e.categories,l.slot),f=b(a,l.slot);if(p<4||m<4){let g=Math.max(m,1);s.fillRect(w,h,u+m-g,Math.max(p,1),g);continue}s.fillRect(w,h+.5,u+.5,p-1,m-1),s.fillRect(f,h+1.5,u+1.5,p-3,m-3),p<44&&p>=15&&m>=60&&(i.save(),i.transform(0,-1,1,0,h+p/2,u+m),s.fillText(this.#i(l.name,m-10),5,0,e.text),i.restore()),!(p<44||m<18)&&(s.fillText(this.#i(l.name,p-10),h+5,u+10,e.text),m>32&&p>56&&s.fillText(Q(l.bytes),h+5,u+24,e.text))}Object.assign(i,{strokeStyle:e.text,lineWidth:2});for(let{x:l,y:c,width:h,height:u}of t.map(p=>this.rectOf(p)))i.strokeRect(l,c,Math.max(h,2),Math.max(u,2))}#r(e){let{surface:t}=this,{peak:n,live:r}=this.arena,s=this.#s(n,e.error);if(s===void 0)return;let i=`peak ${Q(b(r,n))}`,a=this.surface.measure(i)/2,l=E(s,re+a,this.time.end-a);t.fillText(i,l,Lt-13,e.error,"center")}#s(e,t){let n=Math.round(this.time.toPixel(e+.5));if(!(n<re||n>this.time.end)){for(let r=Lt-4;r<this.offset.start-3;r+=7)this.surface.fillRect(t,n-.5,r,1.5,4);return n}}#i(e,t){let n=s=>this.surface.measure(s)<=t,r=[...e.matchAll(/^|(?<=[./ ])/g)].map(({index:s})=>e.slice(s));return r.find(n)??Bn(r.at(-1)??e,n)}#a(e,t){let{context:n}=this.surface;n.save(),n.beginPath(),n.rect(re-1,e-1,this.time.end-re+2,this.offset.start-e+3),n.clip(),t(),n.restore()}};var rl="Click the strip to see what is live at another instruction. Ctrl and the wheel zoom, a drag pans, and the arrow keys step through the tensors.";function sl({bytes:o,offset:e,first:t,last:n,facts:r}){let s=t===n?`instruction ${t}`:`instructions ${t} to ${n}`,i=_n(o);return[...r,["size",i],["offset",W(e)],["lifetime",s]]}function il(o,e){let{store:t,signal:n}=e,r,s,i=[],a=0,l=()=>s?.paint(e.theme,i,a),c=new et(()=>e.hideTooltip(),l,n),{canvas:h}=c,u=d("p",{class:"ow-message"}),p=d("span"),m=Y("Method",A=>t.set({method:A,selected:[]})),w=Y("Arena",A=>{t.saveState({arena:Number(A)}),f(r?.arenas.find(B=>B.id===Number(A))),v()});function f(A){s=A&&new er(A,c),a=A?.peak??0;let B=r?.arenas??[],K=B.map(({id:ne,size:Z})=>[`${ne}`,`Arena ${ne}, ${Q(Z)}`]);w.show(K,`${A?.id}`),w.element.hidden=B.length<2,c.element.hidden=!A,u.hidden=!!A,p.textContent=A?.summary??"",h.ariaLabel=`Memory plan. ${p.textContent}. ${rl}`}function g(){if(c.repaint(),!s){e.showDetails(h);return}let{tensors:A,live:B,peak:K}=s.arena,ne=(xr,br,Bl)=>{let _l=br.map(Ts=>({...Ts,choose:()=>v(Ts)}));return Zo(xr,_l,Bl)},Z=a===K?"the peak":`instruction ${a}`,$e=Et(`${Q(b(B,a))} live at ${Z}`,[["instruction",`${a}: ${r?.steps[a]}`]]),wr=A.filter(({first:xr,last:br})=>xr<=a&&a<=br),[Ln]=i,$l=t.get("selected")?.length?"The selection has no tensor in the plan.":rl;e.showDetails(h,i.length>1&&ne("Selected",i,s.arena.size),Ln!==void 0&&i.length===1&&Et(Ln.name,sl(Ln)),$e,ne("Live tensors",wr,b(B,a)),!Ln&&kt($l))}function x(A){i=A;let[B]=A;B&&(s?.time.reveal(B.first,B.last+1),s?.offset.reveal(B.offset,B.offset+B.bytes)),g()}function v(A){e.select(t.get("method"),A?.node?[A.node]:[]),x(A?[A]:[])}function M(A,B){r?.method!==A&&(r=o.sheets.find($e=>$e.method===A)??b(o.sheets,0),m.element.value=A,u.textContent=r.empty,e.showLegend(r.legend,r.notes),f(r.arenas.find(({id:$e})=>$e===t.get("_state").arena)??r.arenas[0]));let K=new Set(B),ne=$e=>K.has($e.node)||$e.related.some(wr=>K.has(wr)),Z=[s?.arena,...r.arenas].find($e=>$e?.tensors.some(ne));Z&&Z!==s?.arena&&f(Z),x(Z?.tensors.filter(ne)??[])}function T(A,B){let K=s?.stepAt(A,B);a=K??a,K===void 0?v(s?.tensorAt(A,B)):g()}function y(A,B){let K=s?.tensorAt(A,B),ne=s?.stepAt(A,B);if(h.style.cursor=K||ne!==void 0?"pointer":"",s&&ne!==void 0){let Z=`${Q(b(s.arena.live,ne))} live`;e.showTooltip(A,B,Z,[[`instruction ${ne}`,`${r?.steps[ne]}`]])}else K?e.showTooltip(A,B,K.name,sl(K)):e.hideTooltip()}function S(A){let B=s?.arena.tensors??[],K=B[i[0]?B.indexOf(i[0])+A:0];K&&v(K)}let L=()=>e.hideTooltip(),C=()=>(e.hideTooltip(),c.repaint(),s),k=(A,B)=>C()?.pan(A,B)??!1,O=(A,B)=>k(-A,-B),I=(A,B,K)=>C()?.zoom(A,B,K),N=()=>C()?.fit();Gt(h,{click:T,hover:y,leave:L,drag:k,scroll:O,zoom:I},e.ownsWheel,n),z(h,{...zt(k,I),...Rn(S),f:N,Home:N,Escape:()=>i.length>0&&v()});let q=d("span",{class:"ow-divider"});e.tools.prepend(...Dt(I,"Show the whole arena",N),q);let j=o.sheets.map(({method:A})=>A).sort();m.show(j,t.get("method")),m.element.hidden=j.length<2,e.heading.append(d("strong",{},o.name),m.element,w.element,p),e.stage.append(c.element,u),e.onTheme=()=>c.repaint();let ue=()=>s?.arena.tensors.map(A=>({node:A.node,...s?.rectOf(A),on:i.includes(A)}));Object.assign(e.element,{probe:ue}),e.watchSelection(M)}function Wu(o){var e=0,t=o.children,n=t&&t.length;if(!n)e=1;else for(;--n>=0;)e+=t[n].value;o.value=e}function Fu(){return this.eachAfter(Wu)}function ju(o,e){let t=-1;for(let n of this)o.call(e,n,++t,this);return this}function Vu(o,e){for(var t=this,n=[t],r,s,i=-1;t=n.pop();)if(o.call(e,t,++i,this),r=t.children)for(s=r.length-1;s>=0;--s)n.push(r[s]);return this}function qu(o,e){for(var t=this,n=[t],r=[],s,i,a,l=-1;t=n.pop();)if(r.push(t),s=t.children)for(i=0,a=s.length;i<a;++i)n.push(s[i]);for(;t=r.pop();)o.call(e,t,++l,this);return this}function Ku(o,e){let t=-1;for(let n of this)if(o.call(e,n,++t,this))return n}function Uu(o){return this.eachAfter(function(e){for(var t=+o(e.data)||0,n=e.children,r=n&&n.length;--r>=0;)t+=n[r].value;e.value=t})}function Yu(o){return this.eachBefore(function(e){e.children&&e.children.sort(o)})}function Xu(o){for(var e=this,t=Ju(e,o),n=[e];e!==t;)e=e.parent,n.push(e);for(var r=n.length;o!==t;)n.splice(r,0,o),o=o.parent;return n}function Ju(o,e){if(o===e)return o;var t=o.ancestors(),n=e.ancestors(),r=null;for(o=t.pop(),e=n.pop();o===e;)r=o,o=t.pop(),e=n.pop();return r}function Qu(){for(var o=this,e=[o];o=o.parent;)e.push(o);return e}function Zu(){return Array.from(this)}function ep(){var o=[];return this.eachBefore(function(e){e.children||o.push(e)}),o}function tp(){var o=this,e=[];return o.each(function(t){t!==o&&e.push({source:t.parent,target:t})}),e}function*np(){var o=this,e,t=[o],n,r,s;do for(e=t.reverse(),t=[];o=e.pop();)if(yield o,n=o.children)for(r=0,s=n.length;r<s;++r)t.push(n[r]);while(t.length)}function tr(o,e){o instanceof Map?(o=[void 0,o],e===void 0&&(e=sp)):e===void 0&&(e=rp);for(var t=new Mn(o),n,r=[t],s,i,a,l;n=r.pop();)if((i=e(n.data))&&(l=(i=Array.from(i)).length))for(n.children=i,a=l-1;a>=0;--a)r.push(s=i[a]=new Mn(i[a])),s.parent=n,s.depth=n.depth+1;return t.eachBefore(ap)}function op(){return tr(this).eachBefore(ip)}function rp(o){return o.children}function sp(o){return Array.isArray(o)?o[1]:null}function ip(o){o.data.value!==void 0&&(o.value=o.data.value),o.data=o.data.data}function ap(o){var e=0;do o.height=e;while((o=o.parent)&&o.height<++e)}function Mn(o){this.data=o,this.depth=this.height=0,this.parent=null}Mn.prototype=tr.prototype={constructor:Mn,count:Fu,each:ju,eachAfter:qu,eachBefore:Vu,find:Ku,sum:Uu,sort:Yu,path:Xu,ancestors:Qu,descendants:Zu,leaves:ep,links:tp,copy:op,[Symbol.iterator]:np};function al(o,e,t,n,r){for(var s=o.children,i,a=-1,l=s.length,c=o.value&&(n-e)/o.value;++a<l;)i=s[a],i.y0=t,i.y1=r,i.x0=e,i.x1=e+=i.value*c}function lp(o,e){this._=o,this.parent=null,this.children=null,this.A=null,this.a=this,this.z=0,this.m=0,this.c=0,this.s=0,this.t=null,this.i=e}lp.prototype=Object.create(Mn.prototype);function ll(o,e,t,n,r){for(var s=o.children,i,a=-1,l=s.length,c=o.value&&(r-t)/o.value;++a<l;)i=s[a],i.x0=e,i.x1=n,i.y0=t,i.y1=t+=i.value*c}var cl=(1+Math.sqrt(5))/2;function hl(o,e,t,n,r,s){for(var i=[],a=e.children,l,c,h=0,u=0,p=a.length,m,w,f=e.value,g,x,v,M,T,y,S;h<p;){m=r-t,w=s-n;do g=a[u++].value;while(!g&&u<p);for(x=v=g,y=Math.max(w/m,m/w)/(f*o),S=g*g*y,T=Math.max(v/S,S/x);u<p;++u){if(g+=c=a[u].value,c<x&&(x=c),c>v&&(v=c),S=g*g*y,M=Math.max(v/S,S/x),M>T){g-=c;break}T=M}i.push(l={value:g,dice:m<w,children:a.slice(h,u)}),l.dice?al(l,t,n,r,f?n+=w*g/f:s):ll(l,t,n,f?t+=m*g/f:r,s),f-=g,h=u}return i}var dl=(function o(e){function t(n,r,s,i,a){hl(e,n,r,s,i,a)}return t.ratio=function(n){return o((n=+n)>1?n:1)},t})(cl);var NT=(function o(e){function t(n,r,s,i,a){if((l=n._squarify)&&l.ratio===e)for(var l,c,h,u,p=-1,m,w=l.length,f=n.value;++p<w;){for(c=l[p],h=c.children,u=c.value=0,m=h.length;u<m;++u)c.value+=h[u].value;c.dice?al(c,r,s,i,f?s+=(a-s)*c.value/f:a):ll(c,r,s,f?r+=(i-r)*c.value/f:i,a),f-=c.value}else n._squarify=l=hl(e,n,r,s,i,a),l.ratio=e}return t.ratio=function(n){return o((n=+n)>1?n:1)},t})(cl);var ul=`.ow-storage .ow-map {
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
/* A size that does not fit wraps onto a hidden line, since part of a number would mislead. */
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
}
.ow-storage .ow-tile:hover {
  outline: 1px solid var(--ow-muted);
  outline-offset: -1px;
}
.ow-storage .ow-tile[aria-selected="true"] {
  outline: 2px solid var(--ow-text);
  outline-offset: -2px;
}
`;var nr=17,ms=2,or=1,pl={width:64,height:56},hp=dl.ratio(1.2);function dp({children:o,data:e,height:t}){let n=o?.[0]?.data.bytes??e.bytes;return t>1||n<.95*e.bytes}var rr=class{element=d("div",{class:"ow-map",role:"tree",tabindex:"0"});#e=new Map;#t=new WeakMap;draw(e){let{clientWidth:t,clientHeight:n}=this.element;this.#e.clear(),this.#n(e,{x:3,y:3,width:t-5,height:n-5}),this.element.replaceChildren(...this.#e.values())}tileAt(e){let t=e.target.closest(".ow-tile");return t?this.#t.get(t):void 0}mark(e){let t=new Set(e.map(n=>n.ancestors().find(r=>this.#e.has(r))));for(let[n,r]of this.#e)r.ariaSelected=String(t.has(n))}#n(e,{x:t,y:n,width:r,height:s}){let i=e;if(!(!i.children||r<=0||s<=0)){hp(i,t,n,t+r,n+s);for(let a of i.children){let[l,c]=[Math.round(a.x0),Math.round(a.y0)],[h,u]=[Math.round(a.x1),Math.round(a.y1)];if(h===l||u===c)continue;let[p,m]=[Math.max(1,h-l-or),Math.max(1,u-c-or)];this.#o(a,{x:l,y:c,width:p,height:m})}}}#o(e,{x:t,y:n,width:r,height:s}){let{name:i,path:a,bytes:l,slot:c}=e.data,h=dp(e)&&r>=pl.width&&s>=pl.height,u=d("div",{class:h?"ow-tile ow-open":"ow-tile",role:"treeitem","aria-label":`${a}, ${Q(l)}`,"aria-level":String(e.depth),style:`left:${t}px;top:${n}px;width:${r}px;height:${s}px;--ow-hue:var(--ow-${c})`});if(r>=30&&s>=nr){let m=h&&X(Q(l));u.append(d("div",{},d("strong",{},me(i)),m)),!h&&r>=52&&s>=2*nr&&u.append(d("div",{},Q(l)))}if(this.#e.set(e,u),this.#t.set(u,e),!h)return;let p={width:r-2*ms+or,height:s-nr-ms+or};this.#n(e,{x:t+ms,y:n+nr,...p})}};var ml="Double-click or Enter zooms in, Escape zooms out, and the arrow keys move.";function fl(o,e){let{store:t,signal:n}=e,r=tr(o.root).sum(y=>y.children.length?0:y.bytes),s=new rr,i=r;for(let y of t.get("_state").zoomed??[])i=i.children?.[y]??i;let a=[],l=({data:y})=>[["size",_n(y.bytes)],["share",`${It(y.bytes,o.total)} of the file`],...y.facts],c=(y,S,L)=>{let C=k=>({...k.data,name:k.data[L],choose:()=>w(k)});return Zo(y,S.map(C),o.total)};function h(){s.mark(a);let[y=i]=a;if(a.length>1){e.showDetails(s.element,c("Selected",a,"path"));return}let S=y.leaves().sort((L,C)=>C.data.bytes-L.data.bytes);e.showDetails(s.element,Et(y.data.path,l(y)),!!y.children&&c("Inside",y.children,"name"),y.height>1&&c("Largest",S.slice(0,8),"path"),!a.length&&kt(ml))}function u(){e.heading.matches(":focus-within")&&s.element.focus({preventScroll:!0});let y=i.ancestors().reverse(),S=O=>R({},()=>p(O),O!==r&&F(P.into),O.data.name),{bytes:L}=i.data,C=L<o.total?` of ${Q(o.total)}`:"",k=X(Q(L)+C);e.heading.replaceChildren(...y.map(S),k),e.hideTooltip(),s.draw(i),s.mark(a)}function p(y){i=y.children?y:y.parent??r;let S=i.ancestors().flatMap(L=>L.parent?.children?.indexOf(L)??[]);t.saveState({zoomed:S.reverse()}),u(),h()}function m(y){a=y?[y]:[];let S=y?.leaves().map(O=>O.data.nodes)??[],L=S.flatMap(Object.keys),C=t.get("method"),k=L.includes(C)?C:L[0]??C;e.select(k,$(S.flatMap(O=>O[k]??[]))),h()}function w(y){p(y.parent??r),m(y)}function f(y,S){let L=new Set(S),C=({data:{nodes:O,related:I}})=>[O,I].some(N=>N[y]?.some(q=>L.has(q)));a=r.leaves().filter(C);let k=i.ancestors().find(O=>a.every(I=>I.ancestors().includes(O)));k&&k!==i?p(k):h()}function g(y){let[S]=a,L=i.children?.[0];if(S&&S!==i){let C=S.parent?.children??[];L=C[C.indexOf(S)+y]}L&&m(L)}let x=()=>{let[y]=a;if(!y)return g(0);p(y),m(y.children?.[0]??y)},v=()=>i.parent?w(i):a.length>0&&m();z(s.element,{...Rn(g),Enter:x,Escape:v,Backspace:v,Home:()=>p(r)});let{element:M}=s;M.ariaLabel=`Treemap of ${o.root.name}. ${ml}`,Br(M),M.addEventListener("click",y=>m(s.tileAt(y))),M.addEventListener("dblclick",y=>p(s.tileAt(y)??i)),M.addEventListener("pointerleave",()=>e.hideTooltip()),M.addEventListener("pointermove",y=>{let S=s.tileAt(y),{x:L,y:C}=M.getBoundingClientRect();S?e.showTooltip(y.clientX-L,y.clientY-C,S.data.path,l(S)):e.hideTooltip()}),e.tools.prepend(G("Zoom out",P.zoomOut,()=>p(i.parent??r)),G("Zoom in",P.zoomIn,()=>p(a[0]??i.children?.[0]??i)),G("Show the whole file",P.fit,()=>p(r)),d("span",{class:"ow-divider"}));let T=d("p",{class:"ow-message"},"The table has no bytes to draw.");e.stage.append(d("style",{},ul),r.children?M:T),e.showLegend(o.legend,o.notes),we(M,u,n),u(),e.watchSelection(f)}async function up(o,e){let t=await le(o.store.get("_document"));return e.append(o.element),t.kind==="size"?fl(t,o):il(t,o),o.element.dataset.owReady="true",o.element}var pp=ee((o,e,t)=>up(new en(new U(o),!1,t),e));var mp=ee(async(o,e,t)=>{let n=new U(o),r=new Zt(await le(n.get("_document")),{signal:t,query:n.get("_state"),onQuery:a=>n.set({_state:a}),onSelect:a=>n.set({selected:a,_clicks:n.get("_clicks")+1})});Object.assign(e.style,{width:"100%",minWidth:"0"});let s=e.appendChild(fp(r,t)),i=()=>s.style.setProperty("max-height",`${n.get("height")}px`);return n.watch(["height"],i,t),n.watch(["selected"],()=>r.select(n.get("selected")),t),s});function fp({element:o},e){return o.prepend(d("style",{},jt+Ho)),ze(t=>ve(o,t),e),o.dataset.owReady="true",o}function gp(o,e,t){let n=new Yt(o,e,t),r=d("div",{class:"ow-view"},d("style",{},ot+Vt),n.element);return r.append(Pt(r,o,t)),ze(s=>{ve(r,s),n.setTheme(s)},t),he(r,t),r.dataset.owReady="true",r}var wp=ee((o,e,t)=>e.appendChild(gp(new U(o),bo(o,t),t)));var sr=["network","worker","operator","kernel"],xp=24;async function wl(o){let e=new Uint8Array(await yr(o).arrayBuffer()),t=e.length/xp,n=0,r=a=>{let l=new Uint8Array(t*a);for(let c=0;c<a;c++)for(let h=c;h<l.length;h+=a)l[h]=e[n++]??0;return l.buffer},[s,i]=[new Float64Array(r(8)),new Float64Array(r(8))];for(let a=0,l=0;a<t;a++)l+=s[a]??0,s[a]=l,i[a]=l+(i[a]??0);return{start:s,end:i,label:new Int32Array(r(4)),row:new Int32Array(r(4))}}var st=({row:o,index:e})=>o.label[e]??0,Me=({row:o,index:e})=>o.start[e]??0,Ve=({row:o,index:e})=>o.end[e]??0,Ct=o=>[Me(o),Ve(o)],it=o=>o.flatMap(e=>e.rows);function xl({tracks:o,labels:e},t,n,r){let s=typeof r=="number"?r:1/0,i=typeof r=="number"?1/0:sr.indexOf(r),a=0;return o.flatMap((l,c)=>{let h=a;if(a+=l.count,l.unit!==n)return[];let u=new Int32Array(l.count),p=0;for(let g=h;g<a;g++)(e.level[t.label[g]??0]??0)<=i&&(t.row[g]??0)<s&&(u[p++]=g);let m=u.subarray(0,p),{name:w,thread:f}=l;return p?{id:c,thread:f,name:w,spans:m,rows:bp(m,t)}:[]})}function bp(o,e){let t=[];for(let n of o){let r=e.row[n]??0;t[r]??=[],t[r].push(n)}return t.flatMap(n=>{let{length:r}=n,[s,i]=[new Float64Array(r),new Float64Array(r)],a=new Int32Array(r),l=new Float64Array(r+1);return n.forEach((c,h)=>{let[u,p]=[e.start[c]??0,e.end[c]??0];s[h]=u,i[h]=p,a[h]=e.label[c]??0,l[h+1]=(l[h]??0)+p-u}),{start:s,end:i,label:a,busy:l}})}function ke(o,e,t=0){let n=t,r=1;for(;n+r<=o.length&&(o[n+r-1]??0)<e;)n+=r,r*=2;let s=Math.min(n+r-1,o.length);for(;n<s;){let i=n+s>>1;(o[i]??0)<e?n=i+1:s=i}return n}function fs(o,e){let t=ke(o.end,e),n=Math.max((o.start[t]??1/0)-e,0),r=e-(o.end[t-1]??-1/0);return n<=r?[t,n]:[t-1,r]}var Ge=128,gs=40,ir=8,yp=8e3,ar=class{constructor(e){this.scene=e}scene;perPixel=0;#e=new Map;#t=0;#n=[];dropIfStale(e){let{axis:t,tracks:n,slots:r,searched:s,selected:i}=this.scene,a=[n,r,s,i,e];(Math.abs(this.perPixel/t.perPixel-1)>1e-4||this.#t>yp||!be(a,this.#n))&&(this.#e.clear(),this.#t=0,this.#n=a,this.perPixel=t.perPixel)}get(e,t,n){let r=_(this.#e,t,()=>new Map);return _(r,n,()=>this.#o(e,t,n))}#o(e,t,n){let{slots:r,searched:s,selected:i}=this.scene,{perPixel:a}=this,l=xs(e),c=Ge+2*ir,h=new Uint32Array(2*c),u=[],[p,m]=[s?.countsBefore(t),i?.countsBefore(t)],w=(n*Ge-ir+.5)*a;ws(t,w,a,c,(g,x,v,M,T,y)=>{let S=t.label[T]??0,L=r[S]??0,C=x-g>3,k=C?x-1:x,O=Math.min(Math.floor(y*qe),qe-1),I=C?l.wide[L]:l.thin[L*qe+O];p&&p[v]===p[M]?I=l.faded[L]:s&&!s.has(S)&&(I=l.accent);for(let q=g;q<k;q++)h[q]=I??0;m&&m[v]!==m[M]&&h.fill(l.accent,c+g,c+k);let N=(t.end[v]??0)-(t.start[v]??0);C&&N>=gs*a&&u.push(v)}),this.#t++;let f=g=>h.subarray(g+ir,g+ir+Ge);return{fill:f(0),marks:f(c),labelled:u}}};function ws(o,e,t,n,r){let{start:s,end:i,busy:a}=o,l=Math.floor(e/t),c=ke(i,l*t),h=0;for(;c<s.length;){let u=Math.max(Math.floor((s[c]??0)/t)-l,h);if(u>=n)return;let p=Math.floor((i[c]??0)/t)-l;if(p-u>1){h=Math.min(p,n),r(u,h,c,c+1,c,1),c++;continue}let m=ke(s,(l+u+1)*t,c+1);m-c>1&&Math.floor((i[m-1]??0)/t)-l-u>2&&m--;let w=a[c]??0,f=(a[m]??0)-w,g=m-c>1?ke(a,w+f/2,c+1)-1:c;h=u+1,r(u,h,c,m,g,Math.min(f/t,1)),c=m}}var lr=10,qe=4,vp=new WeakMap;function bl(o){return new Uint32Array(new Uint8Array([...dt(o),255]).buffer)[0]??0}function xs(o){return _(vp,o,()=>{let e=[...o.categories,o.border],t=(r,s)=>bl(ce(o.canvas,b(e,r),s)),n=r=>t(Math.floor(r/qe),.35+.09*(r%qe));return{wide:Uint32Array.from(e,(r,s)=>t(s,o.dark?.5:.4)),faded:Uint32Array.from(e,()=>t(lr,o.dark?.4:.24)),thin:Uint32Array.from({length:e.length*qe},(r,s)=>n(s)),accent:bl(o.accent)}})}function yl({scene:o,data:e}){let{axis:t,current:n,selected:r}=o,s=o.visibleLines(),i=[];for(let c of s){let{row:h,height:u,track:p}=c,m=o.top(c);if(!h)continue;let w=(f,g,x,v,M)=>{let T=h.label[M]??0;i.push({name:e.labels.name[T],node:e.labels.nodes[T]?.[0]??null,track:p.name,spans:v-x,slot:o.slots[T],x:t.start+f,y:m,width:g-f,height:u,marked:r?.has(T)??!1,current:n?.row===h&&x<=n.index&&n.index<v})};ws(h,t.low,t.perPixel,t.end-t.start,w)}let a=s.filter(({row:c})=>!c).map(c=>({name:c.track.name,y:o.top(c)}));return{window:[t.low/e.ticks,t.high/e.ticks],pixels:[t.start,t.end],headers:a,bars:i}}var ae=34,kn=22,bs=22,Ee=ae+kn,ys=8,tn=12,Tp=3,cr=class{constructor(e){this.axis=e}axis;tracks=[];lines=[];closed=new Set;scroll=0;width=0;height=0;slots=[];range;current;searched;selected;get visibleHeight(){return Math.max(this.height-Ee,1)}get contentHeight(){let e=this.lines.at(-1);return e?e.y+e.height+4:0}layOut(){let e=pe(this.tracks.map(i=>i.rows.length)),t=this.visibleHeight-4-bs*this.tracks.length,n=E(Math.floor(t/e),18,26),r=0;this.lines=this.tracks.flatMap(i=>[void 0,...this.closed.has(i.id)?[]:i.rows].map(a=>{let l=a?n:bs;return r+=l,{track:i,row:a,y:r-l,height:l}}));let s=this.contentHeight>this.visibleHeight?tn:ys;this.axis.start=ys,this.axis.end=Math.max(this.width-s,ys+1),this.scrollBy(0)}scrollBy(e){let t=this.scroll;return this.scroll=E(t+e,0,this.contentHeight-this.visibleHeight),this.scroll!==t}top(e){return Ee+e.y-Math.round(this.scroll)}visibleLines(){let[e,t]=[this.scroll,this.scroll+this.visibleHeight];return this.lines.filter(({y:n,height:r})=>n+r>e&&n<t)}lineAt(e){return e<Ee?void 0:this.visibleLines().find(t=>e<this.top(t)+t.height)}spanAt(e,t){let n=this.lineAt(t);if(!n?.row)return;let[r,s]=fs(n.row,this.axis.toValue(e));return s<=Tp*this.axis.perPixel?{track:n.track,row:n.row,index:r}:void 0}magnify(e){let t=Ve(e)-Me(e);t>0&&t<2*this.axis.perPixel&&this.axis.zoomTo(Ct(e),20),this.reveal(e)}reveal(e){this.closed.delete(e.track.id)&&this.layOut(),this.axis.reveal(...Ct(e));let t=this.lines.find(({row:r})=>r===e.row);if(!t)return;let n=t.y+t.height+4;this.scroll=E(this.scroll,n-this.visibleHeight,t.y-bs),this.scrollBy(0)}neighbour(e,t,n){let{axis:r}=this;if(e&&t){let h=e.index+t;return h>=0&&h<e.row.start.length?{...e,index:h}:void 0}let s=(e?this.lines:this.visibleLines()).filter(({row:h})=>h),i=s[e?s.findIndex(({row:h})=>h===e.row)+n:0];if(!i?.row)return;let[a,l]=e?Ct(e):[r.low,r.high],c=(Math.max(a,r.low)+Math.min(l,r.high))/2;return{track:i.track,row:i.row,index:fs(i.row,c)[0]}}};var Sp={overview:"ew-resize",range:"col-resize",scrollbar:"default",pan:""};function vl(o){let{scene:e,frame:t,surface:n,details:r}=o,{canvas:s}=n,{signal:i}=t,a={mode:"pan",x:0,time:0,ranging:!1},l=(y,S)=>S<ae?"overview":S<Ee?"range":y>e.axis.end&&e.contentHeight>e.visibleHeight?"scrollbar":"pan",c=y=>E(e.axis.toValue(y),e.axis.low,e.axis.high),h=y=>{let{start:S,end:L,length:C,whole:k}=e.axis,O=new Fe(0,k,S,L).toValue(y);o.zoomTo([O-C/2,O+C/2],0)},u=y=>y*e.contentHeight/e.visibleHeight;Gt(s,{click:(y,S)=>{let L=l(y,S),C=e.lineAt(S),k=e.scroll+e.visibleHeight/2;L==="overview"?h(y):L==="range"?o.setRange():L==="scrollbar"?o.pan(0,k-u(S-Ee)):C&&!C.row?o.toggleTracks([C.track]):o.select(e.spanAt(y,S))},hover:(y,S)=>{let L=l(y,S),C=L==="pan"?e.lineAt(S):void 0,k=C&&e.spanAt(y,S);s.style.cursor=k||C&&!C.row?"pointer":Sp[L],k?t.showTooltip(y,S,r.title(k),r.tooltipFacts(k)):t.hideTooltip()},leave:()=>t.hideTooltip(),drag:(y,S)=>{if(a.x+=y,a.mode==="pan")o.pan(y,S);else if(a.mode==="scrollbar")o.pan(0,-u(S));else if(a.mode==="overview")h(a.x);else{let L=c(a.x);e.range=[Math.min(L,a.time),Math.max(L,a.time)],a.ranging=!0,o.moved()}},scroll:(y,S)=>o.pan(-y,-S),zoom:(y,S)=>o.zoom(y,S)},t.ownsWheel,i);let v=({offsetX:y,offsetY:S,shiftKey:L})=>{a={mode:L&&S>=ae?"range":l(y,S),x:y,time:c(y),ranging:!1}},M=()=>{a.ranging&&o.setRange(e.range),a.ranging=!1},T=({offsetX:y,offsetY:S})=>{let L=e.spanAt(y,S);L&&o.zoomTo(Ct(L),.1)};s.addEventListener("pointerdown",v,{signal:i}),s.addEventListener("lostpointercapture",M,{signal:i}),s.addEventListener("dblclick",T,{signal:i})}function Tl(o,e){let{scene:t}=o,n=(a,l)=>o.revealAndSelect(t.neighbour(t.current,a,l)),r=()=>t.current&&Ct(t.current),s=(a,l)=>{o.pan(a,l)},i=a=>{let{axis:l,current:c}=t,h=c&&(Me(c)+Ve(c))/2,u=h!==void 0&&h>=l.low&&h<=l.high;o.zoom(a,u?l.toPixel(h):void 0)};z(o.surface.canvas,{...e,...zt(s,i),w:()=>i(Ze),s:()=>i(1/Ze),a:()=>s(xt,0),d:()=>s(-xt,0),f:()=>o.fit(),Home:()=>o.fit(),ArrowLeft:()=>n(-1,0),ArrowRight:()=>n(1,0),ArrowUp:()=>n(0,-1),ArrowDown:()=>n(0,1),PageUp:()=>o.pan(0,t.visibleHeight*.9),PageDown:()=>o.pan(0,-t.visibleHeight*.9),r:()=>o.zoomTo(t.axis.info.first),z:()=>o.zoomTo(r()??t.range??t.axis.info.first,.1),m:()=>o.setRange(r()??[t.axis.low,t.axis.high]),c:()=>o.toggleTracks(t.tracks),Enter:()=>t.current!==void 0&&o.toggleTracks([t.current.track]),Escape(){return t.selected?o.select():t.range!==void 0&&o.setRange()}})}var Sl=`.ow-timeline {
  --ow-10: var(--ow-border);
}
.ow-timeline.ow-bare :is(.ow-details, .ow-footer) {
  display: none;
}
.ow-view.ow-timeline .ow-title {
  flex: 0 1 auto;
  max-width: 220px;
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

.ow-view.ow-timeline section > .ow-lead-in {
  margin-top: -6px;
  padding-top: 0;
}
.ow-view.ow-timeline .ow-details th[scope="row"] {
  width: 76px;
}
/* The totals list whole module paths, which need more room than the facts of one node. */
@container (width > 680px) {
  .ow-timeline .ow-details {
    width: clamp(290px, 34%, 460px);
  }
}
/* In a narrow view, the menus share their rows with the search box and the buttons. */
@container (max-width: 680px) {
  .ow-timeline .ow-menus {
    display: contents;
  }
}
`;function Rt({name:o,node:e,module:t,op:n,role:r},s){let i=t[s],a=o[s]??"";if(r[s]!=="kernel")return r[s]==="summary"&&i||a;let l=n[s]||a;return i?i.endsWith(l)?i:`${i} \xB7 ${l}`:e[s]||a}function Ml(o,{start:e,end:t,label:n},r,[s,i]){let a=new Float64Array(r.length),l=new Int32Array(r.length);for(let c of kp(o,e,t)){let h=[],u=s,p=m=>{for(;h.length&&u<m;){let w=h[h.length-1]??0,f=n[w]??0,g=Math.min(t[w]??0,m);g>u&&(a[f]=(a[f]??0)+g-u,u=g),(t[w]??0)<=m&&h.pop()}u=Math.max(u,m)};for(let m of c){let w=e[m]??0,f=t[m]??0,g=n[m]??0;if(w>i)break;!(w===f?w>=s:f>s&&w<i)||r[g]==="summary"||(p(w),h.push(m),l[g]=(l[g]??0)+1)}p(i)}return{own:a,calls:l}}function kp(o,e,t){let n=(r,s)=>(e[r]??0)-(e[s]??0)||(t[s]??0)-(t[r]??0)||r-s;return[...D(o,({thread:r})=>r).values()].map(r=>r.length===1?b(r,0).spans:r.flatMap(({spans:s})=>[...s]).sort(n))}function kl({own:o,calls:e},{name:t,node:n,module:r,role:s}){let i=new Map,a=[...e.keys()].filter(l=>e[l]);for(let l of a.sort((c,h)=>(o[h]??0)-(o[c]??0))){let c=[s[l],t[l],n[l],r[l]].join("\0"),h=i.get(c)??{labels:[],own:0,calls:0};i.set(c,h),h.labels.push(l),h.own+=o[l]??0,h.calls+=e[l]??0}return[...i.values()].sort((l,c)=>c.own-l.own)}var Ep=["kernel","duration","backend","note"],Lp="Not in totals: it covers time that other spans count.",El=o=>pe(o.map(({own:e})=>e)),hr=class{constructor(e,t,n){this.scene=e;this.labels=t;this.columns=n}scene;labels;columns;#e;title(e){return Rt(this.labels,st(e))}tooltipFacts(e){return this.#t(e).filter(([t])=>Ep.includes(t))}spanSection(e){let{axis:t,tracks:n}=this.scene,r=st(e),s=[];for(let c of it(n))for(let h=c.label.indexOf(r);h>=0;h=c.label.indexOf(r,h+1))s.push((c.end[h]??0)-(c.start[h]??0));let i=this.#t(e),a=s.length,l=`${t.formatDuration(ta(s)??0)} in ${H(a,"call")}`;return a>1&&i.splice(1,0,["median",l]),Et(this.title(e),i)}totalsSection(e){let{axis:t,range:n,tracks:r,slots:s}=this.scene,i=[r,n?.[0],n?.[1]];if(!this.#e||!be(this.#e.key,i)){let M=Ml(r,this.columns,this.labels.role,n??[0,1/0]);this.#e={key:i,totals:kl(M,this.labels)}}let{totals:a}=this.#e,l=El(a),c=({labels:M,own:T,calls:y})=>{let[S=0]=M,C={name:Rt(this.labels,S),slot:s[S]??0,choose:()=>e(M)},k=us(C,t.formatDuration(T),It(T,l));return this.labels.role[S]==="scope"&&(k.title+=", without the spans inside it"),k.title+=`: ${H(y,"call")}`,k},h=n?`Range of ${t.formatDuration(n[1]-n[0])}`:"Whole trace",u=t.info.unit==="us"?"Own time":"Own cycles",p=M=>this.labels.role[this.columns.label[M]??0]!=="summary",m=r.filter(({spans:M})=>M.some(p)),f=new Set(m.map(({thread:M})=>M)).size>1?", summed over tracks":"",g=a.length?`${u} by name: ${t.formatDuration(l)}${f}`:"Nothing ran here.",x=a.slice(Qo),v=`${t.formatDuration(El(x))} in ${H(x.length,"smaller one")}`;return d("section",{"aria-label":"Totals"},d("h4",{},h),d("p",{class:"ow-muted ow-lead-in"},g),...a.slice(0,Qo).map(c),x.length>0&&d("p",{class:"ow-muted"},`${v}: see .totals`))}#t(e){let{axis:t}=this.scene,{name:n,module:r,op:s,backend:i,nodes:a,role:l}=this.labels,c=st(e),h=Ve(e)-Me(e),[u,...p]=a[c]??[];return[["duration",t.formatDuration(h)],["start",t.formatTime(Me(e),Math.min(h,t.length)/100)],["kernel",l[c]==="kernel"&&this.title(e)!==n[c]&&n[c]],["op",!r[c]&&s[c]!==n[c]&&s[c]],["backend",i[c]],["node",u&&u+(p.length?` and ${p.length} more`:"")],["track",e.track.name],["note",l[c]==="summary"&&Lp]].filter(w=>!!w[1])}};var dr=class{constructor(e,t){this.scene=e;this.labels=t;this.#t=new ar(e)}scene;labels;#e=tt(d("canvas"));#t;#n=new ImageData(1,1);paint(e,t,n){let{scene:r}=this,{axis:s,searched:i,selected:a}=r,l=this.#t;l.dropIfStale(t);let c=s.end-s.start,h=Math.floor(s.low/l.perPixel),u=Math.floor(h/Ge),p=Math.ceil(c/Ge)+1,m=n.flatMap(T=>{let y=T.row??(r.closed.has(T.track.id)?T.track.rows[0]:void 0);return y?{line:T,row:y}:[]}),w=this.#o(p*Ge,2*m.length),f=(T=0)=>Math.floor(T/l.perPixel)-h,g=[],x=[];m.forEach(({line:T,row:y},S)=>{let L=-1;for(let C=0;C<p;C++){let{fill:k,marks:O,labelled:I}=l.get(t,y,u+C);w.set(k,(2*S*p+C)*Ge),a&&w.set(O,((2*S+1)*p+C)*Ge);for(let N of I){if(N<=L||!T.row)continue;L=N;let q=Math.max(f(y.start[N]),0),j=Math.min(f(y.end[N]),c);if(j-q<gs)continue;let ue=y.label[N]??0,A=this.labels.fit(ue,j-q-7);(i&&!i.has(ue)?x:g).push([A,s.start+q+4,r.top(T)+T.height/2])}}}),this.#e.putImageData(this.#n,0,0),e.imageSmoothingEnabled=!1;let v=h-u*Ge,M=(T,y,S)=>e.drawImage(this.#e.canvas,v,T,c,1,s.start,y,c,S);m.forEach(({line:T},y)=>{let S=r.top(T)+T.height-1,L=T.row?T.height-1:3;M(2*y,S-L,L),a&&M(2*y+1,S-3,3)}),e.fillStyle=t.text;for(let T of g)e.fillText(...T);e.fillStyle=t.muted;for(let T of x)e.fillText(...T)}#o(e,t){return(this.#n.width!==e||this.#n.height<t)&&(this.#n=new ImageData(e,t+4),Object.assign(this.#e.canvas,{width:e,height:t+4})),new Uint32Array(this.#n.data.buffer)}},Cp=5e4,Ll=8,ur=class{constructor(e,t){this.labels=e;this.measure=t}labels;measure;#e=new Map;fit(e,t){let n=Math.min(Math.floor(t/Ll),127);return this.#e.size>Cp&&this.#e.clear(),_(this.#e,e*128+n,()=>this.#t(e,n*Ll))}#t(e,t){let{name:n,module:r,role:s}=this.labels,i=s[e]==="kernel",a=n[e]??"",l=(i?Rt(this.labels,e):a).slice(0,300),c=i&&r[e],h=c||l,u=[...h.matchAll(c?/(?<=\.)\D/g:/(?<=^\w+::|^aten_)/g)],p=c?"\u2026":"",m=u.map(({index:g})=>p+h.slice(g)),w=[l,h,...m].find(g=>this.measure(g)<=t);if(w!==void 0)return w;let f=h.slice(u.at(-1)?.index);return Bn(f,g=>this.measure(g)<=t)}};var En=lr+1,vs=4,pr=class{constructor(e){this.scene=e}scene;#e=d("canvas");#t=[];picture(e){let{axis:t,tracks:n,slots:r,searched:s,selected:i}=this.scene,a=[t,t.end,n,r,s??i,e];return be(a,this.#t)||this.#n(e),this.#t=a,this.#e}#n(e){let{axis:t,tracks:n,slots:r,searched:s,selected:i}=this.scene,a=t.end-t.start,l=ae,c=xs(e),h=new ImageData(a,l),u=new Uint32Array(h.data.buffer),p=new Float32Array(a*En),m=t.whole/a;for(let x of it(n)){let v=(s??i)?.countsBefore(x),M=0,T=0;for(let y=0;y<a;y++){let S=(y+1)*m,L=ke(x.start,y+1<a?S:1/0,M),C=(x.busy[L]??0)-Math.max((x.end[L-1]??0)-S,0),k=Math.max(C-T,0)/m,O=ke(x.busy,(T+C)/2,M)-1,I=r[x.label[Math.max(O,0)]??0]??0,N=y*En+I,q=p[y*En+I]??0;if(p[N]=I===lr?Math.max(q,k/8):q+k,v?.[M]!==v?.[L])for(let j=0;j<vs;j++)u[j*a+y]=c.accent;M=L,T=C}}let w=x=>p.subarray(x*En,(x+1)*En),f=0;for(let x=0;x<a;x++)f=Math.max(f,pe([...w(x)]));for(let x=0;x<a;x++){let v=0,M=0;w(x).forEach((T,y)=>{for(v+=T;T&&M<Math.round(v/f*(l-vs-2));M++)u[(l-1-M)*a+x]=c.thin[y*qe+qe-1]??0})}let{runs:g}=t.info;if(g.length*8<a)for(let{start:x}of g.slice(1)){let v=Math.floor(x/m);for(let M=vs;M<l;M++)u[M*a+v]=0}tt(Object.assign(this.#e,{width:a,height:l})).putImageData(h,0,0)}};var Cl=ae+kn/2+1,Rp=new Path2D("M12 -4l4 4l-4 4"),Ap=new Path2D("M10 -2l4 4l4 -4");function Np(o,e){let{axis:t}=o,n=o.lines.find(({row:a})=>a===e.row),r=a=>E(t.toPixel(a),-8,o.width+8),[s,i]=[r(Me(e)),r(Ve(e))];return n&&{x:s,y:o.top(n),width:i-s,height:n.height-1}}var mr=class{constructor(e,t,n){this.surface=e;this.scene=t;this.#e=new pr(t),this.#t=new dr(t,new ur(n,r=>e.measure(r)))}surface;scene;#e;#t;paint(e){let{surface:t,scene:n}=this,{context:r}=t,{axis:s,width:i,height:a}=n;t.clear(e.canvas);let l=n.visibleLines(),c=s.ticks(s.info.unit==="us"?96:120,1),h=c.map(w=>Math.round(s.toPixel(w)));for(let w of h)t.fillRect(e.group,w,Ee,1,a);this.#n(e,l),this.#t.paint(r,e,l);let u=n.current&&Np(n,n.current);Object.assign(r,{strokeStyle:e.text,lineWidth:2}),u&&r.strokeRect(u.x-.5,u.y,Math.max(u.width,2),u.height),t.fillRect(e.canvas,0,0,i,Ee),t.fillRect(e.rule,0,ae,i,1),t.fillRect(e.rule,0,Ee-1,i,1);let p=(c[1]??1/0)-(c[0]??0),m=this.#r();c.forEach((w,f)=>{let g=h[f]??0,x=s.formatTime(w,Math.min(p,w||1));t.fillRect(e.border,g,ae+6,1,kn-6);let v=g+4+t.measure(x),M=m&&v>m.from&&g<m.to;v<i&&!M&&t.fillText(x,g+4,Cl,e.muted)}),this.#o(e),this.#s(e),this.#i(e)}#n(e,t){let{surface:n,scene:r}=this,{context:s}=n;Object.assign(s,{font:`600 ${Ue}`,strokeStyle:e.muted,lineWidth:1.4});for(let i of t.filter(({row:a})=>!a)){let a=r.top(i),l=r.closed.has(i.track.id),c=a+i.height/2-(l?1:0);n.fillRect(e.panel,0,a+1,r.width,i.height-2),s.translate(0,c),s.stroke(l?Rp:Ap),s.translate(0,-c),n.fillText(i.track.name,24,c+.5,e.text)}s.font=Ue}#o(e){let{surface:t}=this,{context:n}=t,{axis:r,range:s}=this.scene,i=new Fe(0,r.whole,r.start,r.end),a=h=>i.toPixel(h);n.drawImage(this.#e.picture(e),r.start,0);let[l,c]=[Math.floor(a(r.low)),Math.ceil(a(r.high))];if(t.fillRect(`${e.canvas}70`,r.start,4,l-r.start,ae-4),t.fillRect(`${e.canvas}70`,c,4,r.end-c,ae-4),s){let h=a(s[0]);t.fillRect(`${e.accent}50`,h,0,Math.max(a(s[1])-h,1),ae)}Object.assign(n,{strokeStyle:e.text,lineWidth:1}),n.strokeRect(l-.5,1.5,Math.max(c-l,2)+1,ae-2)}#r(){let{axis:e,range:t,width:n}=this.scene;if(!t||t[1]<e.low||t[0]>e.high)return;let[r=0,s=0]=t.map(c=>Math.round(E(e.toPixel(c),-2,n+2))),i=e.formatDuration(t[1]-t[0]),a=this.surface.measure(i)+12,l=E((r+s-a)/2,0,n-a);return{left:r,right:s,text:i,x:l,from:Math.min(l,r),to:Math.max(l+a,s+1)}}#s(e){let{surface:t}=this,{height:n}=this.scene,r=this.#r();if(!r)return;let{left:s,right:i,from:a,to:l}=r;t.fillRect(`${e.accent}1c`,s,ae,i-s,n);for(let c of[s,i])t.fillRect(e.accent,c,ae,1,n);t.fillRect(e.accent,a,ae+3,l-a,kn-5),t.fillText(r.text,r.x+6,Cl,e.canvas)}#i(e){let{surface:t}=this,{contentHeight:n,visibleHeight:r,scroll:s,width:i}=this.scene;if(n<=r)return;let a=Math.max(r*r/n,24),l=Ee+s/(n-r)*(r-a);t.fillRect(e.canvas,i-tn,Ee,tn,r),t.fillRect(e.border,i-tn+3,l+2,tn-6,a-4)}};var Ke=class o{#e;#t=new WeakMap;constructor({name:e},t){this.#e=Uint8Array.from(e,(n,r)=>Number(t(r)))}static of(e,t){let n=t.toLowerCase().split(/[\s…]+/).filter(Boolean);if(!n.length)return;let{name:r,node:s,module:i,op:a,backend:l,nodes:c,role:h}=e;return new o(e,u=>{let p=h[u]==="kernel"?c[u]:"",w=[Rt(e,u),r[u],s[u],i[u],a[u],l[u],p].join(" ").toLowerCase();return n.every(f=>w.includes(f))})}has(e){return this.#e[e]===1}countsBefore(e){return _(this.#t,e,()=>{let t=new Int32Array(e.label.length+1);return e.label.forEach((n,r)=>{t[r+1]=(t[r]??0)+(this.#e[n]??0)}),t})}count(e){return pe(it(e).map(t=>this.countsBefore(t).at(-1)??0))}longestLabel(e){let t=new Map;for(let n of it(e))n.label.forEach((r,s)=>{if(!this.has(r))return;let i=_(t,r,()=>({time:0,calls:0}));i.time+=(n.end[s]??0)-(n.start[s]??0),i.calls++});return ea(t,([,{time:n,calls:r}])=>n/r)?.[0]}rank(e,t){let n=typeof t=="number"?void 0:t,r=typeof t=="number"?t:Me(t),s=0,i=n!==void 0;for(let a of it(e)){a===n?.row&&(i=!1);let l=a===n?.row?n.index:ke(a.start,i?r+1:r);s+=this.countsBefore(a)[l]??0}return s}at(e,t){let n=e.flatMap(l=>l.rows.map(c=>({track:l,row:c}))),r=l=>pe(n.map(({row:c})=>this.countsBefore(c)[ke(c.start,l)]??0)),s=0,i=lt(n.map(({row:l})=>l.start.at(-1)??0))+1;for(let l=Math.floor(i/2);s<l&&l<i;)r(l)<=t?s=l:i=l,l=Math.floor((s+i)/2);let a=t-r(s);for(let{track:l,row:c}of n)for(let h=ke(c.start,s);c.start[h]===s;h++)if(this.has(c.label[h]??0)&&a--===0)return{track:l,row:c,index:h}}};var Rl=[["s",1e6],["ms",1e3],["\xB5s",1]],fr=class extends vt{constructor(t,n){let r=t.unit==="cycles"?10*n:n/10;super(t.end||n,Math.max(r,t.end/1e11));this.info=t;this.ticksPerUnit=n}info;ticksPerUnit;get perPixel(){return this.length/(this.end-this.start)}formatDuration(t){let n=t/this.ticksPerUnit;if(this.info.unit==="cycles")return`${Ie(n,3,"")} cycles`;let[r,s]=Rl.find(([,i])=>n>=i)??["\xB5s",1];return`${Ie(n/s,3,r)} ${r}`}formatTime(t,n){let r=Rl.find(([,c])=>this.high/this.ticksPerUnit>=2*c),[s,i]=this.info.unit==="cycles"?["cycles",1]:r??["\xB5s",1],a=i*this.ticksPerUnit,l=E(Math.ceil(-Math.log10(Math.max(n,1)/a)-1e-9),0,10);return`${gn(`,.${l}~f`)(t/a)} ${s}`}};var Al="Drag on the axis, or with Shift, to select a range. Ctrl and the wheel zoom, a drag pans, and the arrow keys step through the spans.",Pp="Tracks that are counted in cycles have an axis of their own, in the Axis menu.",gr=class{constructor(e,t,n){this.data=e;this.columns=t;this.frame=n;let{store:r,signal:s}=n;this.store=r,this.#t=at(()=>this.#n(),200,s);let{closed:i,window:[a,...l]=[]}=r.get("_state"),c=new cr(this.#o());this.scene=c,c.closed=new Set(i),a===c.axis.info.unit&&c.axis.zoomTo(l,0);let h=!1,u=()=>{c.layOut(),!h&&c.current&&!a&&c.magnify(c.current),h=!0};this.surface=new et(u,()=>w.paint(n.theme),s,c);let{canvas:p,element:m}=this.surface,w=new mr(this.surface,c,e.labels);this.details=new hr(c,e.labels,t),p.ariaLabel=`Timeline. ${Al}`,n.stage.append(m,this.#e),n.onTheme=()=>this.surface.repaint(),r.watch(["unit","depth"],()=>this.#r(),s),r.watch(["colour_by"],()=>this.#s(),s),r.watch(["range"],()=>this.#i(),s),n.watchSelection((f,g)=>this.#l(f,g))}data;columns;frame;scene;surface;details;onChange=()=>{};#e=d("p",{class:"ow-message",hidden:""});#t;store;pan(e,t){let n=e!==0&&this.scene.axis.pan(e),r=this.scene.scrollBy(-t);return this.moved(),n||r}zoom(e,t){this.scene.axis.zoom(e,t),this.moved()}zoomTo(e,t){this.scene.axis.zoomTo(e,t),this.moved()}fit(){this.zoomTo([0,this.scene.axis.whole])}toggleTracks(e){let{closed:t}=this.scene,n=e.some(({id:r})=>!t.has(r));for(let{id:r}of e)n?t.add(r):t.delete(r);this.scene.layOut(),this.moved()}moved(){this.frame.hideTooltip(),this.surface.repaint(),this.#t()}#n(){let{axis:e,closed:t}=this.scene;this.store.saveState({window:[e.info.unit,e.low,e.high],closed:[...t]}),this.onChange()}select(e){this.scene.current=e,this.#a(e?[st(e)]:[])}revealAndSelect(e){e&&(this.scene.reveal(e),this.select(e),this.moved())}setRange(e){let[t=0,n=0]=(e??[]).map(r=>Math.round(r)/this.data.ticks);this.store.set({range:t<n?[t,n]:null}),this.#i()}#o(){let{axes:e,ticks:t}=this.data,n=e.find(({unit:s})=>s===this.store.get("unit"))??b(e,0),r=new fr(n,t);return r.zoomTo(n.first),r}#r(){let{scene:e,store:t}=this;e.axis.info.unit!==t.get("unit")&&(e.axis=this.#o()),e.tracks=xl(this.data,this.columns,e.axis.info.unit,t.get("depth")),e.current=void 0,e.layOut(),this.#e.textContent="The trace has no spans at this level. Pick a finer one under Depth.",this.#e.hidden=e.tracks.length>0,this.surface.element.hidden=e.tracks.length===0,this.#h()}#s(){let{colours:e,notes:t,axes:n}=this.data,{slots:r=[],legend:s=[]}=e[this.store.get("colour_by")??"op"]??{};this.scene.slots=r,this.frame.showLegend(s,n.length>1?[Pp,...t]:t),this.#h()}#i(){let e=this.store.get("range"),{ticks:t}=this.data;this.scene.range=e?[Math.round(e[0]*t),Math.round(e[1]*t)]:void 0,this.#h()}#a(e){let{labels:t,methods:n}=this.data,r=e.find(c=>t.nodes[c]?.length),s=n.find(c=>c===t.method[r??-1])??this.store.get("method"),i=e.filter(c=>t.method[c]===s),a=$(i.flatMap(c=>t.nodes[c]??[])),l=new Set(e);this.scene.selected=e.length?new Ke(t,c=>l.has(c)):void 0,this.frame.select(s,a),this.#h()}#l(e,t){let{scene:n}=this,{labels:r}=this.data,s=new Set(t),i=u=>r.method[u]===e&&!!r.nodes[u]?.some(p=>s.has(p)),a=u=>r.role[u]==="kernel"&&i(u);n.selected=t.length?new Ke(r,i):void 0;let c=(n.selected&&new Ke(r,a))?.longestLabel(n.tracks)??n.selected?.longestLabel(n.tracks),h=c===void 0?void 0:new Ke(r,u=>u===c);n.current=h&&this.#c(h),n.current&&n.width&&(n.magnify(n.current),this.moved()),this.#h()}#c(e){let{tracks:t,axis:n}=this.scene,r=e.count(t);if(r)return e.at(t,Math.min(e.rank(t,n.low),r-1))}#h(){let{current:e,selected:t,tracks:n}=this.scene,r=t?.count(n)===0,s=i=>{this.scene.current=void 0,this.#a(i)};this.frame.showDetails(this.surface.canvas,e!==void 0&&this.details.spanSection(e),r&&kt("No span here is linked to the selected nodes."),n.length>0&&this.details.totalsSection(s),!e&&kt(Al)),this.surface.repaint(),this.onChange()}};var Op=[1,2,3,4,6,8,12,16,24,32,64,128],$p=Object.entries({op:"Colour by op",backend:"Colour by backend"}),Bp=Object.entries({us:"Time",cycles:"Cycles"}),_p=[["Zoom","Ctrl+wheel, + and -, w and s"],["Pan","Drag, a and d, Shift+arrows"],["Select a span","Click, arrows"],["Zoom to it","Double click, z"],["Select a range","Drag on the axis, Shift+drag, m"],["Search; next, previous","/; n, p"],["Whole trace, first view","f, r"],["Close a track, or all","Click its name, c"],["Clear","Escape"]];function Nl(o){let{data:e,columns:t,store:n,scene:r,frame:s}=o,i=t.row.reduce((f,g)=>Math.max(f,g),0)+1,a=Y("Depth",f=>n.set({depth:Number(f)||f})),l=Y("Colour by",f=>n.set({colour_by:f})),c=Y("Axis",f=>n.set({unit:f,range:null})),h=Y("Run",f=>{let g=r.axis.info.runs[Number(f)];g?o.zoomTo([g.start,g.end]):o.fit()});c.element.hidden=e.axes.length<2,l.element.hidden=!e.labels.backend.some(Boolean)&&n.get("colour_by")==="op";let u=()=>_p.map(([f,g])=>d("div",{class:"ow-item"},f,d("kbd",{},g))),p=[c,h,a,l].map(f=>f.element);s.tools.before(d("div",{class:"ow-cluster ow-menus"},...p));let m=f=>o.zoom(f);s.tools.prepend(...Dt(m,"Show the whole trace",()=>o.fit()),G("Close or open all tracks",P.groups,()=>o.toggleTracks(r.tracks)),d("span",{class:"ow-divider"}),dn("Controls",P.help,u));let w="";return()=>{let{axis:f}=r,g=n.get("depth"),{runs:x,unit:v}=f.info,M=x.findIndex(({start:k,end:O})=>Math.min(O,f.high)-Math.max(k,f.low)>.9*f.length),T=f.length>=f.whole?"all":"some";M>=0&&(T=`${M}`);let y=JSON.stringify([g,v,T,n.get("colour_by")]);if(y===w)return;w=y;let S=Op.filter(k=>k<i);typeof g=="number"&&!S.includes(g)&&S.push(g);let L=sr.map(k=>[k,`Down to ${k}s`]);for(let k of S)L.push([`${k}`,H(k,"row")]);a.show(L,`${g}`),l.show($p,n.get("colour_by")??"op"),c.show(Bp,v);let C=[["all","All runs"]];T==="some"&&C.unshift(["some","Go to a run"]);for(let[k,{name:O,start:I,end:N}]of x.entries())C.push([`${k}`,`${O}, ${f.formatDuration(N-I)}`]);h.show(C,T),h.element.hidden=x.length===0}}function Pl(o){let{scene:e,data:t,surface:n}=o,s=d("input",{"aria-label":"Search",placeholder:"Search spans",spellcheck:"false"}),i=d("span",{class:"ow-count ow-muted",role:"status"}),a=()=>e.current!==void 0&&e.searched?.has(st(e.current)),l=()=>{let{searched:M,tracks:T,current:y}=e;if(f.hidden=!M,!M)return;let S=M.count(T),L=y&&a()&&(M.rank(T,y)+1).toLocaleString("en");i.textContent=L?`${L} of ${W(S)}`:H(S,"span")},c=()=>{e.searched=Ke.of(t.labels,s.value),n.repaint(),l()},h=M=>()=>{let{searched:T,tracks:y,current:S,axis:L}=e,C=T?.count(y);if(!T||!C)return;let k=T.rank(y,S??L.low)+(M>0&&!a()?0:M),O=T.at(y,(k+C)%C);O&&e.magnify(O),o.revealAndSelect(O)},[u,p]=[h(1),h(-1)],m=G("Previous match",P.previous,p),w=G("Next match",P.next,u),f=d("div",{class:"ow-cluster",hidden:""},m,w,i),g=()=>{s.value="",c(),n.canvas.focus({preventScroll:!0})};return s.addEventListener("input",c),z(s,{Enter:u,"Shift+Enter":p,ArrowDown:u,ArrowUp:p,Escape:g}),{elements:[d("label",{class:"ow-search"},F(P.search),s),f],keys:{"/":()=>s.focus({preventScroll:!0}),n:u,p},update:l}}var Ip="This trace has no spans. Check that the profiler was on while the model ran.";function Hp(o,e,t){let n=new gr(o,e,t),r=Pl(n);t.heading.after(...r.elements);let s=Nl(n);vl(n),Tl(n,r.keys),n.onChange=()=>{s(),r.update()},s(),t.element.classList.remove("ow-bare"),Object.assign(t.element,{probe:()=>yl(n)})}async function Gp(o,e){let t=d("p",{class:"ow-message"},"Reading the trace\u2026");o.element.classList.add("ow-timeline","ow-bare"),o.element.firstElementChild?.after(d("style",{},Sl)),o.showLegend([],[]),o.stage.append(t);try{let[n,r]=await Promise.all([le(e._document),wl(e._columns)]);if(o.signal.aborted)return;o.heading.append(d("strong",{class:"ow-truncate",title:n.name},n.name)),o.showLegend([],n.notes),n.axes.length?(Hp(n,r,o),t.remove()):t.textContent=Ip}catch(n){o.stage.replaceChildren(t),t.role="alert",t.textContent=`The timeline could not be drawn (${n}). Make the view again.`}o.element.dataset.owReady="true"}var zp=ee((o,e,t)=>{let n=new en(new U(o),!1,t);return e.append(n.element),Gp(n,{_document:o.get("_document"),_columns:o.get("_columns")}),n.element});var Ol=`.ow-steps {
  display: grid;
  gap: 4px;
  padding: 7px 12px;
}
.ow-steps > div {
  display: grid;
  grid-template-columns: 64px 1fr;
  align-items: center;
}
.ow-view .ow-steps ol {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(86px, 1fr));
  gap: 4px;
  margin: 0;
  padding: 0;
  list-style: none;
}
.ow-steps li {
  display: grid;
  padding: 2px 8px;
  border: 1px dashed var(--ow-border);
  border-radius: 4px;
  color: var(--ow-muted);
  white-space: nowrap;
}
.ow-view .ow-steps strong {
  color: inherit;
}
.ow-steps [data-status="passed"] {
  border: 1px solid var(--ow-rule);
  background: var(--ow-canvas);
  color: var(--ow-text);
}
.ow-steps [data-status="failed"] {
  border: 1px solid var(--ow-error);
  background: color-mix(in srgb, var(--ow-error) 8%, var(--ow-canvas));
  color: var(--ow-error);
}
.ow-steps [data-status="not checked"] {
  border-color: var(--ow-accent);
  color: var(--ow-text);
}

.ow-source-line {
  display: grid;
  padding: 3px 8px;
  border: 1px solid var(--ow-rule);
  border-radius: 4px;
  background: var(--ow-panel);
}
.ow-view .ow-source-line code {
  color: var(--ow-text);
}
`;var Wp={passed:"\u2713",failed:"\u2715","not checked":"?","not reached":"\u2013","not asked for":"\u2013"},Fp=ee(async(o,e,t)=>{let n=await le(o.get("_report"));return e.appendChild(jp(n,new U(o),t))});function jp(o,e,t){let n=d("style",{},No+Jt+Ol),r=d("div",{class:"ow-view ow-with-findings ow-troubleshoot"},n),s=new Te(e,!1,t,r),i=()=>a.select((e.get("selected")??[])[0]??""),a=new Qt(o.findings.map(qp),h=>{s.choose(0,h?[h]:[]),i()}),l=o.notes.join(" "),c=o.findings.length>0&&d("div",{},a.element);return r.append(d("p",{class:"ow-verdict"},o.summary),Vp(o.steps),d("div",{class:"ow-top ow-beside-graph"},c,s.element),o.code?Xt("The pipeline with the fixes",".code",o.code):"",l&&d("p",{class:"ow-notes"},l)),he(r,t),e.watch(["selected"],i,t),r}function Vp(o){let e=(n,r)=>{let s=o.map(i=>{let a=i[r]||"not reached",l={"data-status":a,title:`${i[0]}: ${a}`},c=d("strong",{},`${Wp[a]} ${i[0]}`);return d("li",l,c,d("span",{},a))});return d("div",{},X(n),d("ol",{"aria-label":`Steps ${n}`},...s))},t=o.some(n=>n[2])&&e("with fixes",2);return d("section",{class:"ow-steps"},e("as given",1),t)}function qp(o){let e=o.verified?"Verified fix: ":"Advice, not verified: ",t=[X(o.line),d("code",{},o.code)];return{node:o.node,heading:[d("strong",{},`${o.step}: ${o.kind.replaceAll("_"," ")}`),d("span",{class:"ow-node ow-truncate",title:o.op},o.op)],body:[yn(o.module),o.line?d("p",{class:"ow-source-line"},...t):"",d("p",{},o.detail),d("p",{},d("strong",{},e),o.advice)]}}export{Od as debugger,Jd as diagnosis,eu as repair,Iu as run,pp as storage,mp as table,wp as tensor,zp as timeline,Fp as troubleshoot,Ih as widget};
/*! Includes d3-array and d3-format: Copyright 2010-2026 Mike Bostock, ISC licence. */
/*! Includes d3-hierarchy: Copyright 2010-2026 Mike Bostock, ISC licence. */
