function g(t,e){let o=t[e];if(o===void 0)throw new RangeError(`No entry ${e} among ${t.length}.`);return o}var lo=t=>t.reduce((e,o)=>e+o,0),$e=t=>t.reduce((e,o)=>Math.max(e,o),-1/0),ue=t=>t.reduce((e,o)=>Math.min(e,o),1/0);function Te(t,e){return t.length===e.length&&t.every((o,n)=>o===e[n])}function pe(t,e,o){return((t<0&&e<0?0:t)+e+o)%o}function A(t,e,o){let n=t.get(e);return n===void 0&&(n=o(),t.set(e,n)),n}function E(t){return[...new Set(t)]}function B(t,e){let o=new Map;for(let n of t){let r=o.get(e(n));r?r.push(n):o.set(e(n),[n])}return o}function rt(t,e){return t.filter(Boolean).join(e)}var ee='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',Re=`11px ${ee}`,Zr={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},Qr={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},ei="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",qo=ei.split(" "),po={light:{...Zr,dark:!1,categories:qo,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...Qr,dark:!0,categories:qo,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function co(t){return[1,3,5].map(e=>Number.parseInt(t.slice(e,e+2),16))}function X(t,e,o){let n=co(e);return`#${co(t).map((i,s)=>Math.round(i+(g(n,s)-i)*o)).map(i=>i.toString(16).padStart(2,"0")).join("")}`}function Yo({ramp:t},e){let o=e*(t.length-1),n=Math.min(Math.floor(o),t.length-2);return X(g(t,n),g(t,n+1),o-n)}function Xo(t,e){return X(t.box,e,.12)}function Uo(t,e){let o=r=>co(r).map(i=>i<=10?i/3294.6:((i/255+.055)/1.055)**2.4).reduce((i,s,a)=>i+s*g([.2126,.7152,.0722],a),.05),n=o(t)/o(e);return Math.max(n,1/n)}function it(t){return Uo(t,"#000000")>=Uo(t,"#ffffff")?"#000000":"#ffffff"}function Jo({style:t,dataset:e},o){let{dark:n,ramp:r,categories:i,...s}=o;for(let[a,l]of Object.entries({...s,...i}))t.setProperty(`--ow-${a}`,String(l));t.setProperty("--ow-ramp",`linear-gradient(to right, ${r.join()})`),t.setProperty("--ow-sans",ee),t.setProperty("--ow-mono","ui-monospace, Menlo, Consolas, monospace"),t.colorScheme=e.owTheme=n?"dark":"light"}var ti=["data-jp-theme-light","data-theme","data-vscode-theme-kind","data-ow-chosen-theme"],Zo="(prefers-color-scheme: dark)";function Qo(){let{jpThemeLight:t,theme:e,vscodeThemeKind:o}=document.body.dataset,n=e??o;return t&&(n=t==="false"?"dark":"light"),n?.includes("dark")??matchMedia(Zo).matches?"dark":"light"}function ho(){let t=document.body.dataset.owChosenTheme;return t==="light"||t==="dark"?t:void 0}function oi(t){t&&(document.body.dataset.owChosenTheme??=t)}var uo=()=>po[ho()??Qo()];function ni(t,e){let o=()=>t(uo()),n=new MutationObserver(o);n.observe(document.body,{attributeFilter:ti}),e.addEventListener("abort",()=>n.disconnect()),matchMedia(Zo).addEventListener("change",o,{signal:e}),o()}function en(t,e,o){let n=()=>{oi(t.get("_state").theme),e(uo())};return t.watch(["_state"],n,o),ni(r=>{t.get("_state").theme!==ho()&&t.saveState({theme:ho()}),e(r)},o),()=>{let r=uo().dark?"light":"dark";document.body.dataset.owChosenTheme=r===Qo()?"host":r}}function u(t,e={},...o){let n=document.createElement(t);for(let[r,i]of Object.entries(e))n.setAttribute(r,i);for(let r of o)r&&n.append(r);return n}function C(t,e,...o){let n=u("button",{type:"button",...t},...o);return n.addEventListener("click",e),n}function te(t,e={},...o){let n=document.createElementNS("http://www.w3.org/2000/svg",t);for(let[r,i]of Object.entries(e))n.setAttribute(r,`${i}`);for(let r of o)r&&n.append(r);return n}function j(t){return te("svg",{viewBox:"0 0 16 16"},te("path",{d:t}))}function G(t,e,o){return C({class:"ow-icon",title:t,"aria-label":t},o,j(e))}function st(t,e){let o=u("select",{"aria-label":t,title:t});return o.addEventListener("change",()=>e(o.value)),{element:o,show:(r,i)=>{let s=r.map(a=>Array.isArray(a)?a:[a,a]);o.replaceChildren(...s.map(([a="",l])=>u("option",{value:a},l))),o.value=i}}}function tn(t,e={}){return u("input",{...{type:"text",spellcheck:"false",autocomplete:"off"},"aria-label":t,title:t,...e})}var fe=(...t)=>u("span",{class:"ow-muted"},...t);function on(t,{offsetTop:e,offsetHeight:o}){let n=e+o-t.clientHeight;t.scrollTop=Math.min(e,Math.max(n,t.scrollTop))}var L={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",overlays:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",warning:"M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",notice:"M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var rn=new WeakMap;function sn(t,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return t?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function H(t,e){rn.set(t,e),t.addEventListener("keydown",o=>{let n=sn(e,o);!n||n()===!1||(o.preventDefault(),o.stopPropagation())})}function nn(t){let{key:e}=t,[o]=t.composedPath();return t.ctrlKey||t.metaKey||t.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:o instanceof HTMLCanvasElement||e==="Enter"&&t.shiftKey?!1:o instanceof HTMLSelectElement||o instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function at(t,e){t.addEventListener("keydown",n=>nn(n)&&n.stopPropagation());let o=n=>{let r=n.composedPath();if(!r.includes(t))return;let i=nn(n)||r.some(s=>sn(rn.get(s),n));r[0].toggleAttribute("data-lm-suppress-shortcuts",i)};addEventListener("keydown",o,{capture:!0,signal:e})}var ri=200,an=40;function ln(t,e,o){let n=()=>{let r=e.get("height");t.style.height=r?`${r}px`:""};return e.watch(["height"],n,o),ii(t,r=>e.set({height:r}))}function ii(t,e){let n=u("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),r=s=>{let a=Math.max(ri,Math.round(s));return t.style.height=`${a}px`,n.ariaValueNow=String(a),a},i=0;return n.addEventListener("pointerdown",s=>{s.preventDefault(),i=t.offsetHeight-s.clientY,n.setPointerCapture(s.pointerId)}),n.addEventListener("pointermove",s=>{n.hasPointerCapture(s.pointerId)&&r(i+s.clientY)}),n.addEventListener("lostpointercapture",()=>e(r(t.offsetHeight))),H(n,{ArrowUp:()=>e(r(t.offsetHeight-an)),ArrowDown:()=>e(r(t.offsetHeight+an))}),n}function cn(t){t.matches(":fullscreen")?document.exitFullscreen():t.matches(".ow-full")||!document.fullscreenEnabled?t.classList.toggle("ow-full"):t.requestFullscreen().catch(()=>t.classList.add("ow-full"))}var hn=new AbortController().signal;function dn(t){async function e({model:o,el:n}){let r=new AbortController;n.classList.add("ow-host");let i=await t(o,n,r.signal);return()=>{r.abort(),i.remove(),i.replaceChildren()}}return{render:e}}function ke(t,e,o){let n=new ResizeObserver(e);n.observe(t),o.addEventListener("abort",()=>n.disconnect())}function lt(t,e,o){let n=0;return o?.addEventListener("abort",()=>clearTimeout(n)),()=>{clearTimeout(n),o?.aborted||(n=window.setTimeout(t,e))}}function ct(t){let e=new AbortController;return t.addEventListener("abort",()=>e.abort()),()=>(e.abort(),e=new AbortController,e.signal)}var Ie=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[o,n]of Object.entries(e))this.model.set(o,n);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,o,n){let r=!1,i=()=>{r||(r=!0,queueMicrotask(()=>{r=!1,n.aborted||o()}))};for(let s of e)this.model.on(`change:${s}`,i),n.addEventListener("abort",()=>this.model.off(`change:${s}`,i));o()}};function si(t,e){let o={},n=new EventTarget;return{get:r=>({...t,...o})[r],set(r,i){o[r]=i,n.dispatchEvent(new Event(`change:${String(r)}`))},on:(r,i)=>n.addEventListener(r,i),off:(r,i)=>n.removeEventListener(r,i),save_changes:()=>e(o)}}function un(t){let o=`ow${[...JSON.stringify(t)].reduce((s,a)=>s*31+a.charCodeAt(0)|0,0)}`,n={...history.state?.[o]},r=lt(()=>history.replaceState({...history.state,[o]:n},""),100),i=s=>{Object.assign(n,s),r()};return new Ie(si({...t,...n},i))}function ai(t){let e=atob(t),o=new Uint8Array(e.length);for(let n=0;n<e.length;n++)o[n]=e.charCodeAt(n);return new Response(new Blob([o]).stream().pipeThrough(new DecompressionStream("deflate")))}function _e(t){return ai(t).json()}function pn(t){let e=t.boxes.map(l=>li(l,t.plans)),o=ci(t,e),n=(l=[])=>l.map(c=>g(e,c));t.boxes.forEach((l,c)=>{let h=g(e,c);h.node=o[l.node??-1],h.children=n(l.children),h.nets=n(l.nets),h.results=l.results,h.reads=E(n(l.reads)),h.stubs=E(n(l.stubs));for(let d of h.children)d.parent=h;for(let d of h.reads)d.readers.push(h)});for(let l of e.toReversed()){if(!l.plan)continue;l.ops=l.children.reduce((d,p)=>d+p.ops,0);let c=E(l.children.flatMap(d=>d.stubs)),h=d=>d&&O(d).includes(l);l.stubs=c.filter(d=>!h(d)&&!h(d.readers[0]))}for(let l of o)l.box?.node!==l&&l.box?.folded.push(l);let r=new Map(o.map(l=>[l.id,l])),{name:i,summary:s}=t,a=o.some(l=>l.backend);return{name:i,summary:s,nodes:o,byId:r,boxes:e,root:g(e,0),delegates:a}}function li({kind:t,name:e,type:o,path:n="",plan:r=-1},i){let s={folded:[],children:[],nets:[],reads:[],readers:[],stubs:[]};return{kind:t,name:e,type:o,path:n,plan:i[r],ops:t==="op"?1:0,...s}}function ci({nodes:t,table:e},o){let n=t.map(([i,,s,a,l,c,h,d,p],f)=>{let[w,m,b,x,y,M,T]=e[a];return{index:f,id:i,kind:w,op:m,target:b,constant:x,backend:y,tiedTo:M,inline:T,module:e[l],classes:e[p],outputs:e[c],args:e[h],source:e[d],inputs:[],users:[],box:o[s]}}),r=0;for(let i of n){i.backend&&(i.partition=r++),i.inputs=E(g(t,i.index)[1]).map(s=>g(n,s));for(let s of i.inputs)s.users.push(i)}return n}function O(t){let e=[];for(let o=t.parent;o;o=o.parent)e.push(o);return e}function V(t){return t.plan?t.children.flatMap(V):[t]}function He(t){return t.kind==="op"&&!t.inline}function ze(t){return V(t).flatMap(({node:e})=>e&&He(e)?e:[])}function ht(t){let e=new Set;for(let o of t)for(let n=o;n&&!e.has(n);n=n.parent)e.add(n);return e}function K(t,e){return O(t).findLast(o=>!e.has(o))??t}function Ee(t){let e=t.outputs.find(n=>n.quantization)?.quantization;return e||(t.users.filter(n=>n.box===t.box&&n!==n.box?.node).map(Ee).find(Boolean)??null)}function Ne(t,e){return{source:e.source,result:t.results?.[e.net]??0}}function ne(t,e){let o=new Set(V(t)),n=[...o].flatMap(r=>fn(r,e));return E(n).filter(r=>!o.has(r))}function fn(t,e){return e==="upstream"?t.reads:t.readers}var De=class{constructor(e,o=e){this.members=e;this.sources=o;this.boxes=ht(e)}members;sources;boxes;#e=new WeakMap;edges(e,o){return A(this.#e,o,()=>{let n=new Set;if(!this.boxes.has(e))return n;let[r,i]=[new Set,new Set];for(let s of o.edges.toSorted((a,l)=>l.y1-a.y1)){let[a,,l]=s.wire,c=e.children[l],h=c?this.boxes.has(c):i.has(l)||!r.has(l);r.add(a),!(!h||!this.sources.has(s.source))&&(n.add(s),i.add(a))}return n})}};function mn(t,e){let o=new Set(t.flatMap(V));for(let n of o)for(let r of fn(n,e))o.add(r);return new De(o)}function dt(t){return[t,...O(t)].find(({node:e})=>e?.backend)}function gn(t,e){return!!e&&(e===t||O(e).includes(t))}function ut({source:t,result:e}){return(t.node?.outputs.length??0)<2?t.readers:t.readers.filter(o=>{let{plan:n,children:r,nets:i,results:s}=o.parent??o,l=(n?.wires??[]).filter(c=>r[c[2]]===o).map(c=>c[4]).filter(c=>i[c]===t);return!l.length||l.some(c=>(s?.[c]??0)===e)})}var hi=new WeakMap;function pt({box:t,layout:e}){return e?A(hi,e,()=>{let o=new Set(e.children.flatMap(({box:r,layout:i})=>i?[r]:[])),n=r=>{let i=t.children[r];return i&&(!o.has(i)||i.kind==="delegate")?i:void 0};return e.edges.flatMap(r=>{let[i,s]=[n(r.wire[0]),n(r.wire[2])],a=ut(Ne(t,r)),l=i&&gn(i,dt(r.source)),c=s&&a.some(d=>gn(s,dt(d))),h=[];return l&&h.push({edge:r,x:r.x1,y:r.y1}),c&&h.push({edge:r,x:r.x2,y:r.y2}),h})}):[]}function fo(t){let e=dt(t.source),o=E(ut(t).map(dt)).filter(i=>i!==e),n=o.flatMap(i=>i?wn(i):[]),r=[];return e&&o.length&&r.push(`leaves ${wn(e)}`),n.length&&r.push(`enters ${n.join(", ")}`),r.join(", ")}function wn({node:t}){return`${t?.backend?.replace(/Backend$/,"")} #${t?.partition}`}function v(t,e,o){return Math.max(e,Math.min(o,t))}function Le(t,e){return t.x<e.x+e.width&&e.x<t.x+t.width&&t.y<e.y+e.height&&e.y<t.y+t.height}function xn(t){let e=ue(t.map(i=>i.x)),o=ue(t.map(i=>i.y)),n=$e(t.map(i=>i.x+i.width)),r=$e(t.map(i=>i.y+i.height));return{x:e,y:o,width:n-e,height:r-o}}var di=/(([._]\d+)+|\.(default|out|[Tt]ensor\d*|Scalar|int|dim|vec|\w+_out)| · \S+| \+?\d+)$/,ui=/^(.*([./]|::))?((aten|quantized_decomposed|dim_order_ops|torchao)_)?(?=[a-z_])/i,pi=/^[pbc]_.*_(?=[a-z])/i,fi=/^(\S*\/)?(aten|quantized_decomposed|dim_order_ops|torchao)(_|\.|::)/,mi=/^(.*?[._])(\d+[._])(.+)$/,gi=5,wi=12;function xi(t){let e=di.exec(t)?.[0]??"",o=t.slice(0,t.length-e.length),n=(pi.exec(o)??ui.exec(o))?.[0]??"",r=n.length<gi?"":n;return[r,o.slice(r.length),e]}function bn(t){return t.replace(fi,"")}function Pe(t){if(t.length<=wi)return u("bdi",{},t);let[e,o,n]=xi(t),r=u("span",{class:"ow-name-own"},u("span",{},o),n&&u("span",{},n));return u("span",{class:"ow-name"},...bi(e),r)}function bi(t){let e=i=>u("span",{class:"ow-name-path"},u("bdi",{},i)),[,o,n,r]=mi.exec(t)??[];return o&&n&&r?[e(o),u("span",{class:"ow-name-block"},n),e(r)]:t?[e(t)]:[]}var yn=new Intl.NumberFormat("en",{maximumFractionDigits:20}),We=(t,e)=>Number(t.toPrecision(e));function mo(t,e){return Math.abs(t)>=10**e?Math.round(t):We(t,e)}function vn(t,e){let o=e;for(;t<1&&We(t,o)===1&&o<15;)o++;return o}function Mn(t,e){return(t<0?"\u2212":"")+(Number.isFinite(t)?e(Math.abs(t)):"\u221E")}function ft(t,e,o){return Mn(t,n=>{let r=vn(n,e),[i,s]=We(n,r).toExponential().split("e"),a=Number(s);return(o===""||o==="B")&&r<=a&&a<15?`${+`${i}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(r,6)?`${i}e${a}`:yn.format(We(n,Math.max(r,a+1)))})}function go(t){return Mn(t,e=>{let o=mo(e,vn(e,6));return o===0||o>=1e-4&&o<1e16?yn.format(o):We(e,6).toExponential().replace("+","")})}function Sn(t){return t.replace(/(?<![\w.])\d+\.\d{7,}(e[+-]?\d+)?(?![\w.])/g,e=>go(Number(e)).replaceAll(",",""))}function wo(t,e){return e==="B"?`${t.replace(/[kMGT]?$/," $&")}B`:`${t} ${e}`.trim()}var re=t=>t.toLocaleString("en");function I(t,e){return`${re(t)} ${e}${t===1?"":"s"}`}function yi(t,e,o){let n={byNode:new Map,byBox:new Map,shares:new Map},r={...o,scale:e,fields:new Map(o.fields),...n};return o.values.forEach((i,s)=>{let a=g(t.nodes,g(o.nodes,s)),l={node:a,value:i===null?null:Number(i),row:s};if(r.byNode.set(a,l),!(e.series&&a.box?.node!==a))for(let c=a.box;c&&vi(e,l,r.byBox.get(c));c=c.parent)r.byBox.set(c,l)}),r}function vi(t,e,o){return o?e.value===null?!1:o.value===null?!0:t.categories||t.bad<t.good?e.value<o.value:e.value>o.value:!0}function ie(t,e){return A(t.shares,e,()=>{let n=V(e).flatMap(l=>t.byBox.get(l)?.value??[]),r=t.byBox.get(e)?.value??0,i=n.includes(r)?n:[r,...n],s=Math.max(i.length,n.length?e.ops:0);return[...B(i,l=>l)].sort((l,c)=>l[0]-c[0]).map(([l,{length:c}])=>[l,c/s,c])})}function je({series:t},e){return!!t&&!!e}function bo({good:t,bad:e,log:o},n){let r=i=>o?Math.log(Math.max(i,0)):i;return v((r(n)-r(t))/(r(e)-r(t)),0,1)}var xo=255,Mi=new WeakMap;function se(t,e,o){if(e.categories)return g(t.categories,g(e.slots,o));let n=A(Mi,t,()=>Array.from({length:xo+1},(r,i)=>Yo(t,i/xo)));return g(n,Math.round(bo(e,o)*xo))}function q({categories:t,unit:e,digits:o},n){return n===null?"not measured":t?g(t,n):wo(ft(n,o,e),e)}function yo(t,e){return e===null||t.categories||!Number.isInteger(e)?q(t,e):wo(go(e),t.unit)}function me(t,e,o){return o.map(r=>[r,t.fields.get(r)?.[e.row]??""]).filter(([,r])=>r)}var Si=["Changes","Changes on the way"],Fe=class{constructor(e,o,n){this.graphs=e;this.wires=n;let r=new Set(n.flat().map(i=>i.name));this.scales=o.filter(i=>r.has(i.name))}graphs;wires;scales;#e=new Map;scale(e){return this.scales.find(o=>o.name===e)}colourOverlayName(e){return e&&((this.scale(e)??this.scale("Changes"))?.name??null)}overlay(e,o){let n=this.scale(o);if(n)return A(this.#e,`${e} ${o}`,()=>{let r={nodes:[],values:[],fields:[],label:[],tooltip:[],column:null},i=g(this.wires,e).find(s=>s.name===o);return yi(g(this.graphs,e),n,i??{name:n.name,...r})})}shownIn(e,o,n){let r=this.overlay(e,this.colourOverlayName(o)),i=n.flatMap(p=>this.overlay(e,p)??[]),s=!!r&&!r.scale.categories,a=i.filter(p=>p!==r||!s||p.label.length),l=p=>(this.wires[e]??[]).flatMap(({name:f})=>p(f)?this.overlay(e,f):[]),c=l(p=>Si.includes(p)),h=l(p=>this.scale(p)?.series),d=E([...c,r,...i,...h]).filter(p=>p!==void 0);return{colour:r,captioned:a,listed:d}}get syncFields(){let o=this.wires.flat().filter(r=>r.column!==null).flatMap(({name:r,fields:i})=>i.map(([s])=>JSON.stringify([r,s]))),n=o.filter((r,i)=>o.indexOf(r)!==i);return E(n).map(r=>JSON.parse(r))}};var mt=["Parameter bytes","Multiplies","Time","Cycles"],Tn=({good:t,bad:e})=>e>t?"max":"min";function Ve(t,e){let{scale:o}=t,n=t.byBox.get(e)?.value??null,r=q(o,n);if(!e.plan||n===null)return r;if(!o.categories)return`${Tn(o)} ${r}`;let i=ie(t,e);if(je(o,n))return i.length>1?I(i.length,o.series):r;let[,,s]=g(i,0);return/^\d/.test(r)?`${r} \xD7${s}`:`${s} ${r}`}function kn(t,e){let o=t?.byBox.get(e)?.value??null;if(!t||o===null)return[];let{scale:n}=t;if(!n.categories){let r=ft(o,n.digits,n.unit);return[e.plan?`${Tn(n)} ${r}`:r]}return!e.plan||!n.ranked?[]:je(n,o)?[Ve(t,e).replace(/.* #/,"#")]:[Ve(t,e),`${g(ie(t,e),0)[2]}`]}function En(t,e){let o=t.byBox.get(e);if(!o||e.plan&&t.scale.categories&&!t.scale.ranked)return[];if(!t.label.length)return o.value===null?[]:[[t.scale.name,Ve(t,e)]];let n=me(t,o,t.label);return e.plan?n.map(([r,i])=>[`${r} of worst`,i]):n}function vo({scale:t,byNode:e},o){let n=V(o).flatMap(({node:s})=>(s&&e.get(s))??[]),r=n.reduce((s,{value:a})=>s+(a??0),0),i=n.some(({value:s})=>s===null);return r?`${i?"\u2265 ":""}${q(t,r)} in all`:""}var P={name:`600 12.5px ${ee}`,detail:Re,tag:`600 10.5px ${ee}`},$=9,ge=13,Nn=36,Ti=130,Mo=14,wt=14;function J({shape:t}){return t?.length===1?`[${t[0]}]`:t===null?"":t.join("\xD7")||"scalar"}function ae(t){return!t.plan&&(t.kind!=="op"||!!t.node&&t.node.kind!=="op")}function we(t){return t.path||(t.node?.id??t.name)}function xt({path:t,node:e,name:o}){if(t){let r=t.split(".");return r.slice(/^\d/.test(r.at(-3)??"")?-4:-3).join(".")}let n=e?.id.split("/").at(-1)??o;return n.startsWith(o)?n:o+(/_\d+$/.exec(n)?.[0]??"")}function ki(t,e){let o=new Set(O(e)),n=O(t).findLast(r=>!o.has(r));return n&&!n.name.includes("\u2026")?n.name:xt(t)}function Ei({plan:t,nets:e,results:o}){let[n,...r]=t?.ranks.at(-1)??[],i=t?.wires.findLast(a=>a[2]===n)?.[4]??-1,s=e[i]?.node?.outputs[o?.[i]??0];return s&&!r.length?J(s):""}function Ni(t){let e=E(t.stubs.map(s=>ki(s,t))).join(", "),o=(...s)=>s.filter(a=>a&&a!==t.name).join(" \xB7 ");if(t.plan||!t.node){let s=t.kind==="delegate"?"":t.type,a=Ei(t),l=I(ze(t).length,"op"),c=o(s)&&a?o(s,a):o(s,l,a);return{name:t.name,detail:c,tag:t.kind==="delegate"?t.type:"",stub:e}}if(t.kind==="output")return{name:t.name,detail:"",tag:"",stub:e};let n=t.node.outputs.map(J).filter(Boolean),r=n.length>2?`${n[0]} +${n.length-1}`:n.join(", "),i=o(t.type,r);return{name:t.name,detail:i,tag:Li(t.node),stub:e}}function Li(t){let e=t.outputs[0]?.dtype;if(["input","dequantize","observer"].includes(t.kind))return e==="float32"?"":e??"";let o=Ee(t)?.dtype??e,r=t.inputs.filter(s=>s.constant).map(s=>s.outputs[0]?.quantization?.dtype).find(Boolean),i=r&&r!==o&&`${r} weight`;return rt([o!=="float32"&&o,i],", ")}var gt=class{constructor(e,o){this.measure=e;this.overlays=o}measure;overlays;#e=new Map;#t=new Map;#o=new Map;#n=new Map;#r=new Map;captions(e){if(!this.overlays.captioned.length)return[];let o=()=>this.overlays.captioned.flatMap(n=>En(n,e));return A(this.#t,e,o)}badge(e){let o=A(this.#o,e,()=>kn(this.overlays.colour,e));if(!o.length)return;let n=this.overlays.colour?.scale.categories?16:Nn,r=o.map(i=>({text:i,width:Math.max(n,this.width(i,P.tag)+8)}));return r.find(i=>i.width<=Ti)??r.at(-1)}of(e){return A(this.#e,e,()=>Ni(e))}width(e,o){let n=A(this.#n,o,()=>new Map);return A(n,e,()=>Math.ceil(this.measure(e,o)))}shorten(e,o,n){return this.width(e,o)<=n?e:A(this.#r,`${n}${o}${e}`,()=>{let r=bn(e);if(this.measure(r,o)<=n)return r;for(let i=Math.min(r.length-1,60);i>2;i--){let s=`${r.slice(0,i>>1)}\u2026${r.slice(-(i+1>>1))}`;if(this.measure(s,o)<=n)return s}return""})}tagWidth(e){let{tag:o}=this.of(e);return o?this.width(o,P.tag)+8:0}stubWidth(e){let{stub:o}=this.of(e);return o?Math.min(this.width(o,P.detail),130)+12:0}closed(e){let{name:o,detail:n,stub:r}=this.of(e),i=r?wt+this.stubWidth(e):0,s=this.width(o,P.name),a=this.width(n,P.detail)+this.tagWidth(e);if(ae(e)){let f=a?Math.min(a,140)+6:0;return{width:Math.min(s,160)+f+24,height:24,aside:i}}let l=this.badge(e),c=s+(e.plan?ge:0)+(l?l.width+4:0),h=this.captions(e).map(f=>this.width(f.join("   "),P.detail)),d=236+Math.max((l?.width??0)-Nn,0);return{width:v(Math.max(c,a,...h)+2*$,96,d),height:38+Mo*h.length,aside:i}}title(e){return e.parent?Math.min(this.width(xe(e),P.name),150)+ge+2*$:0}};function xe(t){return t.kind==="delegate"?t.type:t.name}var bt=class{constructor(e){this.pane=e;this.context=e.surface.context,this.theme=e.theme,this.labels=e.labels,this.overlay=e.overlays.colour,this.highlights=e.selection.highlightsIn(e.scene),this.trace=e.selection.trace}pane;context;theme;labels;overlay;highlights;trace;#e="";fadeFor(e){this.trace&&(this.context.globalAlpha=this.trace.boxes.has(e)?1:.25)}roundRect({x:e,y:o,width:n,height:r},i,s,a){let{context:l}=this;l.beginPath(),l.roundRect(e,o,n,r,i),s&&(l.fillStyle=s,l.fill()),a&&(l.strokeStyle=a,l.stroke())}setText(e,o,n="left"){this.#e!==e&&(this.context.font=this.#e=e),this.context.fillStyle=o,this.context.textAlign=n}text(e,o,n,r){e&&this.context.fillText(this.labels.shorten(e,this.#e,r),o,n)}chevron(e,o,n){let{context:r}=this;r.beginPath();for(let i of[-3.5,0,3.5]){let s=i?-1.75:1.75;n==="down"?r.lineTo(e+i,o+s):r.lineTo(e+s,o+i)}r.strokeStyle=this.theme.muted,r.lineWidth=1.4,r.stroke(),r.lineWidth=1}};var Pi=1.26,Ln=`9px ${ee}`,yt=class{constructor(e){this.painter=e}painter;#e={lines:new Path2D,heads:new Path2D};#t={lines:new Path2D,heads:new Path2D};#o=[];add({box:e,layout:o,x:n,y:r}){if(!o)return;let{trace:i,highlights:s,pane:a}=this.painter,{area:l,scale:c}=a.camera,{tensor:h}=a.selection.target,[d,p]=[l.y-r,l.y+l.height-r],f=(i??a.selection.incoming).edges(e,o),w=m=>i?f.has(m):h?m.source===h.source&&Ne(e,m).result===h.result:f.has(m)||s.selected.has(m.source);for(let m of o.edges){if(m.y2<d||m.y1>p)continue;this.#n(m,n,r,w(m)?this.#t:this.#e);let b=c>=Pi&&e.children[m.wire[0]];if(!b||o.children.find(y=>y.box===b)?.layout)continue;let x=r+m.y1+(b.plan?2:0);this.#o.push({...Ne(e,m),x:n+m.x1,y:x})}}stroke(){let{context:e,theme:o,trace:n,pane:r}=this.painter,i=({lines:s,heads:a},l,c,h)=>{e.globalAlpha=h,e.strokeStyle=e.fillStyle=l,e.lineWidth=Math.max(c,.6*c/r.camera.scale),e.stroke(s),e.fill(a)};i(this.#e,o.edge,1.15,n?.25:1),i(this.#t,o.accent,r.selection.target.tensor?2.4:1.7,1),e.lineWidth=1}writeShapes(){let{painter:e}=this,{context:o,theme:n,labels:r}=e,i=[],s=this.#o;return s.forEach(({source:a,result:l,x:c,y:h},d)=>{let p=a.node?.outputs[l],f=p?J(p):"";if(!f||s.findIndex(x=>x.x===c&&x.y===h)<d)return;let w=r.width(f,Ln),m=s.map(x=>({x:x.x,y:x.y,width:1,height:10})),b=[c+5,c-5-w].map(x=>({x,y:h+2.5,width:w,height:9,text:f})).find(x=>![...i,...m].some(y=>Le(x,y)));b&&(i.push(b),e.setText(Ln,n.muted),Object.assign(o,{strokeStyle:n.canvas,lineWidth:2.5,lineJoin:"round"}),o.strokeText(f,b.x,h+7.5),e.text(f,b.x,h+7.5,w))}),o.lineWidth=1,i.map(({text:a})=>a)}#n(e,o,n,{lines:r,heads:i}){let s=o+e.x1,a=o+e.x2,l=n+e.y2,c=e.target&&this.painter.pane.camera.scale>=.3?5:0;if(r.moveTo(s,n+e.y1),Math.abs(a-s)>.01){let[h,d]=[n+e.top,n+e.bottom-c],p=d-h;r.lineTo(s,h),r.bezierCurveTo(s,h+p*.8,a,h+p*.2,a,d)}r.lineTo(a,l-c),c&&(i.moveTo(a,l),i.lineTo(a-3,l-c-.5),i.lineTo(a+3,l-c-.5))}};function ko({x1:t,y1:e,top:o,bottom:n,x2:r,y2:i}){let s=Array.from({length:13},(a,l)=>{let[c,h]=[l/12,1-l/12],d=2.4*h*h*c+.6*h*c*c+c**3;return[t+(r-t)*(3*h*c*c+c**3),o+(n-o)*d]});return[[t,e],...s,[r,i]]}function Pn(t,e,o,n){let r;for(let i of t){let[s,a]=[e-i.x,o-i.y];for(let l of i.layout?.edges??[]){if(a<l.y1||a>l.y2)continue;let c=ko(l);for(let[h,[d,p]]of c.slice(1).entries()){let[f,w]=g(c,h),[m,b]=[d-f,p-w],x=v(((s-f)*m+(a-w)*b)/(m*m+b*b||1),0,1),y=Math.hypot(f+x*m-s,w+x*b-a);y>=n||(n=y,r=[i.box,l])}}}return r&&Ne(...r)}function Bn(t){let{selection:e,overlays:o,scene:n,camera:r}=t,i=t.surface.canvas.getBoundingClientRect(),s=n.within(),a=s.map(p=>{let{box:f}=p,{x:w,y:m,width:b,height:x}=r.toCanvas(p),y=o.colour?.byBox.get(f)?.value??null,M=y===null?void 0:o.colour?.scale;return{name:f.name,kind:f.kind,node:f.node?.id??null,x:i.x+w,y:i.y+m,width:b,height:x,open:!!p.layout,selected:e.selected.has(f),current:e.subjects[0]===f,faded:!!e.trace&&!e.trace.boxes.has(f),inSight:w>=0&&m>=0&&w+b<=r.width&&m+x<=r.height,value:M?.categories?.[y??0]??y,colour:M?se(t.theme,M,y??0):null,tag:t.labels.of(f).tag,badge:p.layout||ae(f)?null:t.labels.badge(f)?.text??null,captions:p.layout?[]:t.labels.captions(f)}}),l=[n.placedRoot,...s],c=l.flatMap(p=>(p.layout?.edges??[]).map(f=>{let[w,m]=g(ko(f),7),b=r.toCanvas({x:p.x+w,y:p.y+m,width:0,height:0});return{...{source:f.source.node?.id??null,target:f.target?.node?.id??null},x:i.x+b.x,y:i.y+b.y}})),h=l.flatMap(pt).map(({edge:p})=>p.source.node?.id),d=t.searchHits.map(p=>p.id);return{scale:r.scale,boxes:a,edges:c,crossed:h,hits:d,shapes:t.shapes}}function Cn(t,e,o,n){let r=t.get(e),i=()=>{t.get(e)!==r&&(r=t.get(e),o())};t.watch([e],i,n)}var vt=class{constructor(e,o){this.go=o;let n=`${e.name}: ${e.summary}`;this.#e=C({class:"ow-stage",title:n},()=>o(e.root),e.name),this.#t=fe(e.summary),this.element.append(this.#e,this.#t)}go;element=u("nav",{class:"ow-heading","aria-label":"Breadcrumbs"});#e;#t;#o=[];show(e){if(e.at(-1)===this.#o.at(-1))return;for(this.#o=e,this.element.matches(":focus-within")&&this.#e.focus({preventScroll:!0});this.#e.nextSibling;)this.#e.nextSibling.remove();let o=e.map(r=>{let i=[j(L.into),xe(r)];return C({title:r.path||r.name},()=>this.go(r),...i)}),n=u("span",{class:"ow-trail"},u("span",{},...o));this.element.append(o.length?n:this.#t)}};function An(t){let e=t[0]?.scale;if(!e)return[];let o=new Set(t.flatMap(({byNode:a})=>[...a.values()].map(l=>l.value))),r=[u("strong",{title:e.description},e.name)],i=Be(u("i",{class:"ow-plain"}),e.rest);if(e.series)r.push(...Ci(e,o)),t.some(({byNode:a})=>!a.size)&&r.push(i);else{e.categories?r.push(...Ai(e,e.categories,o)):r.push(Bi(e,o)),e.rest&&r.push(i);let a=Be(u("i",{class:"ow-unmeasured"}),"not measured");(!e.rest||o.has(null))&&r.push(a)}let s=E(t.flatMap(({note:a})=>a||[]));return[...r,...s.map(a=>u("span",{class:"ow-layer-note"},a))]}var Be=(...t)=>u("span",{},...t);function Bi(t,e){let o=(s,a)=>{let l=c=>c!==null&&(c-s)*(s-a)>0;return[...e].some(l)?`${s>a?"\u2265":"\u2264"} ${q(t,s)}`:q(t,s)},r=u("i",{class:"ow-ramp",title:"From best to worst. A closed group shows its worst."}),i=t.log?", log scale":"";return Be(o(t.good,t.bad),r,o(t.bad,t.good),i)}function Eo(t){return u("i",{style:`background: var(--ow-${t})`})}function Ci(t,e){let o=e.has(0)?[Be(Eo(g(t.slots,0)),q(t,0))]:[],n=E(t.slots.filter((s,a)=>a&&e.has(a)));if(!n.length)return o;let r=u("span",{class:"ow-peers"},...n.map(Eo));r.title=`Colours repeat. A ${t.series} has its number on its box.`;let i=Be(u("i",{class:"ow-crossing"}),"tensor crosses a border");return[...o,Be(r,`delegated, by ${t.series}`),i]}function Ai({slots:t},e,o){let n=[...e.keys()].filter(r=>o.has(r));return[...B(n,r=>g(t,r))].map(([r,i])=>{let s=i.map(l=>g(e,l)),a=s.length>2?`${s.length} others`:s.join(", ");return u("span",{title:s.slice(0,40).join(", ")},Eo(r),a)})}var Oi="Click a layer for its details, or a group to open it.",Mt=class{constructor(e){this.viewer=e;let{selector:o,paneGroup:n}=e;for(let[r,i,s]of[["upstream","Upstream","Highlight everything that the selection depends on (u)"],["downstream","Downstream","Highlight everything that depends on the selection (d)"],["neighbours","Neighbours","Zoom to the selection and its neighbours (z)"]]){let a=()=>r==="neighbours"?n.zoomToNeighbours(o.activePane):o.toggleTrace(r),l={class:"ow-action",title:s,"aria-label":i};this.#t.set(r,C(l,a,j(L[r]),u("span",{},i)))}this.element=u("div",{class:"ow-footer"},this.#e,...this.#t.values())}viewer;element;#e=u("div",{class:"ow-legend",role:"group","aria-label":"Legend"});#t=new Map;showLegend(){let e=An(this.viewer.panes.flatMap(o=>o.overlays.colour??[]));this.#e.replaceChildren(...e.length?e:[Oi])}showActions(e){for(let[o,n]of this.#t)n.disabled=!e,o!=="neighbours"&&(n.ariaPressed=`${o===this.viewer.selector.direction}`)}};var Gi=230,$i=760,St=class{constructor(e){this.viewer=e;let o=n=>{let{name:r}=n.graph,i=()=>e.showPane(n);return C({class:"ow-truncate",title:`Show ${r}`},i,r)};this.#e=new Map(e.panes.map(n=>[n,o(n)])),this.element.append(...this.#e.values()),Object.assign(this.element,{ariaLabel:"Stage shown",hidden:!0})}viewer;element=u("div",{class:"ow-choices ow-stages",role:"group"});#e;fitTo(e){if(!e)return;let{length:o}=this.viewer.panes,n=o>1&&e<Math.min(o*Gi,$i);this.element.hidden=!n,this.viewer.element.classList.toggle("ow-one-stage",n)}update(){let{panes:e,selector:o}=this.viewer,{activePane:n}=o,r=e.find(i=>i.element.matches(":focus-within"));for(let[i,s]of this.#e)s.ariaPressed=`${i===n}`,i.element.classList.toggle("ow-behind",i!==n);!this.element.hidden&&r&&r!==n&&n.surface.canvas.focus({preventScroll:!0})}};var Ke=1.3,Tt=60,Ri=4;function On(t,e,o,n){Ii(t,e,n);let r=i=>{let s=i.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,l]=[i.deltaX*s,i.deltaY*s];if(i.ctrlKey||i.metaKey){let c=v(l/100,-.25,.25);e.zoom(Math.exp(-c),i.offsetX,i.offsetY)}else if(!(o||t.matches(":focus"))||!e.scroll(a,l))return;i.preventDefault()};t.addEventListener("wheel",r,{passive:!1,signal:n})}function Ii(t,e,o){let n,r=!1,i=c=>{c.button===0&&(n={x:c.clientX,y:c.clientY,dragging:!1},t.setPointerCapture(c.pointerId))},s=c=>{if(!n)return e.hover(c.offsetX,c.offsetY);let[h,d]=[c.clientX-n.x,c.clientY-n.y];!n.dragging&&Math.hypot(h,d)<Ri||(n={x:c.clientX,y:c.clientY,dragging:!0},e.drag(h,d))},a=()=>{r=n?.dragging??!1,n=void 0},l=c=>{!r&&c.detail<2&&e.click(c.offsetX,c.offsetY,c.shiftKey)};t.addEventListener("pointerdown",i,{signal:o}),t.addEventListener("pointermove",s,{signal:o}),_i(t),t.addEventListener("click",l,{signal:o}),t.addEventListener("pointerup",a,{signal:o}),t.addEventListener("pointercancel",a,{signal:o}),t.addEventListener("pointerleave",()=>e.leave(),{signal:o})}function _i(t){t.addEventListener("mousedown",e=>{e.preventDefault(),e.stopPropagation(),t.focus({preventScroll:!0})})}function Gn(t,e){t.addEventListener("pointerdown",o=>{t.setPointerCapture(o.pointerId),e(o)}),t.addEventListener("pointermove",o=>{t.hasPointerCapture(o.pointerId)&&e(o)})}function $n(t,e){return{"+":()=>e(Ke),"=":()=>e(Ke),"-":()=>e(1/Ke),"Shift+ArrowLeft":()=>t(Tt,0),"Shift+ArrowRight":()=>t(-Tt,0),"Shift+ArrowUp":()=>t(0,Tt),"Shift+ArrowDown":()=>t(0,-Tt)}}function Rn(t,e,o){return[G("Zoom out",L.zoomOut,()=>t(1/Ke)),G("Zoom in",L.zoomIn,()=>t(Ke)),G(e,L.fit,o)]}function No(t,e,o){let n=u("div",{class:"ow-popover",role:"group",tabindex:"-1"}),r=c=>{if(n.hidden=!c,s.ariaExpanded=String(c),!c)return;n.replaceChildren(...o(i));let h=a.closest(".ow-toolbar")?.clientWidth??0;n.classList.toggle("ow-leftwards",a.offsetLeft>h/2),n.focus({preventScroll:!0})},i=()=>{s.focus({preventScroll:!0}),r(!1)},s=G(t,e,()=>r(!!n.hidden)),a=u("div",{class:"ow-anchor"},s,n);a.addEventListener("focusout",({relatedTarget:c})=>{a.contains(c)||r(!1)});let l=c=>{let h=[...n.querySelectorAll("button, input")],d=h.findIndex(p=>p.matches(":focus"));h[pe(d,c,h.length)]?.focus()};return H(n,{Escape:i,ArrowDown:()=>l(1),ArrowUp:()=>l(-1)}),r(!1),a}var kt=class{constructor(e){this.viewer=e;this.element=u("div",{class:"ow-cluster"},G("Previous change",L.previous,()=>this.step(-1)),G("Next change",L.next,()=>this.step(1)),this.#e)}viewer;element;#e=u("span",{class:"ow-muted ow-count",role:"status"});#t=-1;step(e){let{sheet:o,panes:n,selector:r}=this.viewer,{length:i}=o.changes;if(!i)return;this.#t=pe(this.#t,e,i);let[s,a]=g(o.changes,this.#t),l=g(n,s);r.select(l,[g(l.graph.nodes,a)])}update(){let{sheet:e,panes:o}=this.viewer,{changes:n}=e,r=a=>!!a&&o[a[0]]?.selection.target.nodes[0]?.index===a[1],i=r(n[this.#t])?this.#t:n.findIndex(r);i>=0&&(this.#t=i);let s=n.length;this.#e.textContent=i<0?I(s,"change"):`${i+1} of ${s}`}};var Hi={Pointer:[["Click","Select a box or an edge, or open a group"],["Shift+click","Add to the selection"],["Drag","Pan"],["Wheel","Pan, once the graph has the focus"],["Ctrl+wheel","Zoom. Close up, edges show their shapes"]],Search:[["/","Search names, ops, modules, classes, shapes, dtypes"],["op:conv","In one field. Also class:, target: and kind:"],["-op:view","Leave out"],["Enter","Go to the next hit"]],Move:[["Up, Down","Follow an edge"],["Left, Right","Take another branch"],["Shift+arrows","Pan"],["+, -","Zoom"],["f, r","Fit, reset the view"]],Groups:[["Enter","Open or close"],["Backspace","Close the group around the box"],["e, c","Open all, close all"],["1 to 9","Open to that depth"]],Selection:[["u, d","Highlight upstream, downstream"],["z","Zoom to its neighbours"],["t","Show its tensor"],["Escape","Clear"]]},zi={Changes:[["n, p","Go to the next, the previous"]]},Et=class{constructor(e){this.several=e;this.element.hidden=!0,H(this.element,{Escape:()=>this.toggle(),"?":()=>this.toggle()}),this.element.addEventListener("click",({target:o})=>o===this.element&&this.toggle())}several;element=u("div",{class:"ow-help",role:"dialog","aria-label":"Controls",tabindex:"-1"});#e;toggle(){let{element:e}=this;if(e.hidden=!e.hidden,e.hidden){this.#e?.focus({preventScroll:!0});return}this.#e=e.parentElement?.querySelector(":focus");let n=Object.entries({...Hi,...this.several&&zi}).map(([i,s])=>{let a=s.flatMap(([l,c])=>[u("dt",{},...l.split(", ").map(h=>u("kbd",{},h))),u("dd",{},c)]);return u("section",{},u("h4",{},i),u("dl",{},...a))}),r=G("Close",L.close,()=>this.toggle());e.replaceChildren(u("div",{},r,u("div",{},...n))),e.focus({preventScroll:!0})}};var Nt=["name","op","module","shape","dtype","class","target","kind"],Di=Nt.slice(0,6),Wi=Nt.slice(0,5),Fi=["quantize","dequantize","observer"],ji=/(?:"[^"]*"?|\[[^\]]*\]|\([^)]*\)|[^\s"])+/g;function In(t,e){let o=(e.toLowerCase().match(ji)??[]).map(Ki).filter(i=>i.text),n=t.map(({nodes:i})=>o.length?Vi(i,o):[]);if(n.some(i=>i.length))return{hits:n};let[r]=o.flatMap(i=>i.field?[]:/^([a-z]+):(?!:)/.exec(i.text)?.[1]??[]);return{hits:n,problem:r&&`There is no field \u201C${r}\u201D. Use ${Nt.join(", ")}.`}}function Vi(t,e){let o=(r,i)=>e.every(({field:s,text:a,wanted:l})=>(s?[s]:i).some(c=>qi(r,c,a))===l),n=r=>(_n(r)?2:0)+(o(r,Wi)?0:1);return t.filter(r=>o(r,Di)).map(r=>({node:r,rank:n(r)})).sort((r,i)=>r.rank-i.rank).map(({node:r})=>r)}function _n({kind:t,inputs:[e]}){return Fi.includes(t)&&e?_n(e):t==="weight"}function Ki(t){let e=!t.startsWith("-"),o=(e?t:t.slice(1)).replace(/^id:/,"name:"),n=Nt.find(r=>o.startsWith(`${r}:`));return{field:n,text:o.slice(n?n.length+1:0).replaceAll('"',""),wanted:e}}function qi(t,e,o){if(e==="shape"){let r=`x${o.replace(/[[\]()\s]/g,"").replace(/[×,]/g,"x").replace(/^x+|x+$/g,"")}x`,i=s=>`x${s.join("x")||"scalar"}x`.toLowerCase();return t.outputs.some(({shape:s})=>s&&i(s).includes(r))}return e==="dtype"?Ui(t).some(n=>n?.toLowerCase().startsWith(o)):e==="class"?t.classes.some(n=>n.toLowerCase().includes(o)):t[e==="name"?"id":e].toLowerCase().includes(o)}function Ui(t){let e=[t];t.kind==="op"&&(e.push(...t.users.filter(({kind:n})=>n==="quantize"||n==="observer")),e.push(...t.inputs.filter(Yi)));let o=e.flatMap(({outputs:n})=>n.map(r=>r.quantization?.dtype));return[...t.outputs.map(n=>n.dtype),...o]}function Yi(t){return((t.kind==="dequantize"||t.kind==="observer")&&t.inputs[0]||t).kind==="weight"}var Hn=60,zn="Try op:conv dtype:int8, module:layer.3, shape:1x64 or -kind:weight.",Lt=class{constructor(e){this.viewer=e;let o=this.#e,n=this.#r,r=[j(L.search),o,this.#t,n];this.element=u("div",{class:"ow-anchor ow-search"},...r),n.hidden=!0,o.addEventListener("input",()=>this.#c());for(let i of["focus","click"])o.addEventListener(i,()=>this.#a());o.addEventListener("blur",()=>Object.assign(n,{hidden:!0})),n.addEventListener("mousedown",i=>i.preventDefault()),n.addEventListener("scroll",()=>{n.scrollTop+2*n.clientHeight<n.scrollHeight||this.#h(this.#o.childElementCount+Hn)}),H(o,{ArrowDown:()=>this.#d(1),ArrowUp:()=>this.#d(-1),Enter:()=>{let i=n.hidden||this.#s<0?1:0;this.#i.length&&this.#l(pe(this.#s,i,this.#i.length))},Escape:()=>{o.value&&n.hidden&&(o.value="",this.#c()),e.selector.activePane.surface.canvas.focus({preventScroll:!0})}})}viewer;element;#e=tn("Search",{type:"search",role:"searchbox",placeholder:"Search"});#t=u("span",{class:"ow-muted ow-count",role:"status"});#o=u("div",{role:"listbox","aria-label":"Hits"});#n=u("p");#r=u("div",{class:"ow-popover ow-results",tabindex:"-1"},this.#o,this.#n);#i=[];#s=-1;focus(){this.#e.focus({preventScroll:!0}),this.#e.select()}find(e){this.#e.value=e,this.#c(),this.focus()}#a(){this.#e.value?this.#r.hidden=!1:this.#c()}#c(){let{panes:e}=this.viewer,o=this.#e.value.trim(),n=e.map(l=>l.graph),{hits:r,problem:i}=In(n,o);for(let[l,c]of e.entries())c.setSearchHits(r[l]??[]);this.#i=e.flatMap(l=>l.searchHits.map(c=>[l,c])),this.#s=-1;let{length:s}=this.#i;this.#t.textContent=o?I(s,"hit"):"";let a=o?`Nothing matches. ${zn}`:zn;this.#n.textContent=s?"":i??a,this.#o.replaceChildren(),this.#h(Hn),this.#r.hidden=!1}#h(e){let o=this.#o.childElementCount,n=this.viewer.panes.length>1;this.#i.slice(o,e).forEach(([r,i],s)=>{let a=i.outputs[0]?J(i.outputs[0]):"",l=i.module.replace(/^.*(?=(\.[^.]*){5}$)\./,"\u2026"),c=[n&&r.graph.name,l].filter(Boolean).join(" \xB7 "),h=u("div",{role:"option","aria-selected":"false",title:`${i.id}
${i.module}`},u("strong",{},Pe(i.id.split("/").at(-1)??"")),u("span",{},a),u("span",{},c),u("span",{},i.op));h.addEventListener("click",()=>this.#l(o+s)),this.#o.append(h)})}#d(e){this.#i.length&&(this.#r.hidden=!1,this.#u(pe(this.#s,e,this.#i.length)))}#l(e){this.#r.hidden=!0,this.#u(e)}#u(e){let[o,n]=g(this.#i,e),r=this.#r;this.#o.children[this.#s]?.setAttribute("aria-selected","false"),this.#s=e,this.#h(e+1);let i=this.#o.children[e];i.ariaSelected="true",r.scrollTop=i.offsetTop-(r.clientHeight-i.offsetHeight)/2,this.#t.textContent=`${e+1} of ${this.#i.length}`,this.viewer.selector.select(o,[n])}};var Xi={auto:"Sync: automatic",id:"Sync: by id",off:"Sync: off"},Pt=class{constructor(e){this.viewer=e;let{selector:o,options:n}=e,{store:r,methods:i}=n,s=e.panes.length>1;this.search=new Lt(e),this.changes=new kt(e),this.help=new Et(s),this.#e=st("Colour by",l=>r.set({colour_by:l||null})),this.#t=st("Sync",l=>{let c=l.startsWith("[")?JSON.parse(l):l;e.paneGroup.linked=c!=="off",r.set({sync:c}),o.select(o.activePane,o.activePane.selection.target.nodes)});let a=st("Method",l=>{let c={pane:0,ids:e.panes.map(()=>[])};r.set({method:l,...r.get("_selection")?{_selection:c}:{selected:[]}})});a.show(i,e.sheet.method),this.element=u("div",{class:"ow-toolbar",role:"toolbar","aria-label":"Graph controls"},i.length>1&&a.element,this.search.element,u("div",{class:"ow-cluster"},this.#e.element,Zi(e)),s&&this.#t.element,e.sheet.changes.length>0&&this.changes.element,this.#o())}viewer;element;search;changes;help;#e;#t;update(){let{overlaySet:e,options:o}=this.viewer,n=e.scale(e.colourOverlayName(o.store.get("colour_by"))),r=e.scales.map(({name:c})=>c);this.#e.show([["","No colour"],...r],n?.name??""),this.#e.element.title=n?.description||"Colour by";let i=o.store.get("sync")??"auto",s=e.syncFields;Array.isArray(i)&&s.push(i);let a=new Map(s.map(c=>[JSON.stringify(c),`Sync: by ${c[1]} (${c[0]})`])),l=Array.isArray(i)?JSON.stringify(i):i;this.#t.show([...Object.entries(Xi),...a],l)}#o(){let{paneGroup:e,selector:o,options:n,panes:r}=this.viewer,{store:i,signal:s}=n,a=c=>{let h=e.linked?[o.activePane]:r;for(let d of h)e.zoom(d,c)},l=(c,h,d)=>{let f=G(c,h,()=>i.saveState({[d]:!i.get("_state")[d]})),w=()=>f.setAttribute("aria-pressed",`${!i.get("_state")[d]}`);return i.watch(["_state"],w,s),f};return u("div",{class:"ow-cluster ow-buttons"},Ji(this.viewer),...Rn(a,"Fit",()=>e.fit()),G("Reset view",L.reset,()=>e.reset()),u("i",{class:"ow-divider"}),l("Show the map",L.minimap,"noMinimap"),l("Show the panel",L.panel,"noPanel"),G("Light or dark",L.theme,n.toggleTheme),G("Fullscreen",L.fullscreen,n.toggleFullscreen),G("Help",L.help,()=>this.help.toggle()))}};function Ji({paneGroup:t,panes:e}){return No("Groups",L.groups,o=>{let r=e.flatMap(({graph:a})=>a.boxes.filter(l=>l.plan)).reduce((a,l)=>Math.max(a,O(l).length),0),i=(a,l,c)=>C({class:"ow-item","aria-label":a},()=>{t.openToDepth(c),o()},a,u("kbd",{},l)),s=Array.from({length:Math.min(r-1,9)},(a,l)=>l+1);return[i("Close all","c",0),...s.map(a=>i(`Open to depth ${a}`,`${a}`,a)),i("Open all","e",1/0)]})}function Zi(t){let{store:e}=t.options;return No("Layers",L.overlays,()=>{let o=t.overlaySet.scales.map(({name:n,description:r})=>{let i=u("input",{type:"checkbox"});return i.checked=e.get("_shown").includes(n),i.addEventListener("change",()=>{let s=e.get("_shown").filter(c=>c!==n),a=e.get("colour_by"),l=t.overlaySet.colourOverlayName(a)===n;i.checked?e.set({_shown:[...s,n]}):e.set({_shown:s,colour_by:l?null:a})}),u("label",{class:"ow-item",title:r},i,u("span",{},n))});return[u("p",{},"Layers to show on the boxes"),...o]})}function Dn(t,e,o){let n=t.panes.length>1,r=u("summary",{title:"Show or hide the ops that cost most"},j(L.next),n&&u("span",{},e.graph.name),o.share!==null&&Qi(o.share),u("strong",{},o.headline),fe(o.tally)),i=({nodes:h,name:d,cost:p,reason:f,hint:w})=>{let m=h.map(M=>g(e.graph.nodes,M)),b=()=>t.selector.select(e,m),x=u("span",{title:`${f}
${w}`.trim()},`Reason: ${f}`);x.append(fe(w&&` \xB7 ${w}`));let y=C({class:"ow-link",title:`Select ${d}`},b,d);return u("li",{},y,u("span",{},p),x)},s="Costliest ops on portable kernels",a=o.notes.join(" "),l=u("details",{class:"ow-lead"},r,o.ops.length>0&&u("ol",{"aria-label":s},...o.ops.map(i)),a&&u("p",{class:"ow-muted"},a)),c=!n||t.options.store.get("colour_by")==="Partition";return l.open=c&&!o.closed,l}function Qi(t){let e=t?`max(2px, ${100*t}%)`:"0";return u("span",{class:"ow-meter"},u("i",{style:`width: ${e}`}))}function Wn(t,e,o,n){let r=g(e,0),i=e.slice(1),s=n.flatMap(c=>{let h=c.byNode.get(r)?.value;return!h||o.includes(c)?[]:U(c.scale.name,q(c.scale,h))}),a=Ee(r),l=r.box&&O(r.box).find(c=>c.kind==="delegate");return{overlay:o.flatMap(c=>es(c,r)),node:be([{label:"Module",text:r.module},{label:"Op",text:r.target,key:r.op},{label:"Also selected",links:i.map(qe)},U("Output",r.outputs.map(Bt).join(", ")),U("Quantization",a?Po(a):""),U("Delegate",r.backend??l?.node?.backend??""),...s]),arguments:r.args.flatMap(([c,h])=>ts(r,c,h)),context:be([...os(t,r),{label:"Source",text:r.source?.[0],code:r.source?.[1]}])}}function es(t,e){let{scale:o,column:n,tooltip:r}=t;if(o.series&&t.byNode.size&&!t.byNode.has(e))return[];let i=t.byNode.get(e)??(e.box&&t.byBox.get(e.box));if(!i)return[{label:o.name,text:o.rest||"not measured"}];let s=me(t,i,r).map(([a,l])=>({label:a,text:l}));return n===null&&s.length&&!o.series?s:[{label:o.name,text:yo(o,i.value)},...s]}function U(t,e){return{label:t,text:e,key:e}}function be(t){return t.filter(e=>e.text||e.links?.length)}function qe(t){return t.kind==="weight"?{text:t.target.split(".").slice(-2).join("."),node:t}:{text:t.id.split("/").at(-1)??t.id,node:t}}function Bt(t){return`${J(t)} ${t.dtype??""}`.trim()}function Po({scheme:t,scale:e,zeroPoint:o}){let n=[t,e&&`scale ${e}`,o&&`zero point ${o}`];return rt(n,", ")}function ts(t,e,o){let n=t.inputs.find(({id:a})=>a===o),[r]=n?.outputs??[];if(n&&!n.constant)return[];if(n&&r){let a=r.quantization&&Po(r.quantization),l=[{text:a?J(r):Bt(r),node:n}];return[{label:e,links:l,text:a??"",key:`${Bt(r)} ${a}`}]}let i=new Set(o.split(/[\s,()[\]]+/)),s=t.inputs.some(({id:a})=>i.has(a))?void 0:o;return[{label:e,text:Sn(o),key:s}]}function os(t,e){let{box:o}=e;if(o?.node===e&&!o.plan)return[{label:"Inputs",links:o.reads.flatMap(ye)},{label:"Users",links:o.readers.flatMap(ye)},{label:"Folded in",links:o.folded.map(qe)}];let n=e.tiedTo??e.id,r=t.nodes.filter(i=>i.id===n||i.tiedTo===n);return[{label:"Tied to",links:r.filter(i=>i!==e).map(qe)},{label:"Inputs",links:e.inputs.map(qe)},{label:"Users",links:E(r.flatMap(i=>i.users)).map(qe)},{label:"Shown in",links:o&&o.node!==e?ye(o):[]}]}var Lo=6;function Bo(t){return[...B(t,o=>o.op)].map(([o,{length:n}])=>[o,n]).sort((o,n)=>n[1]-o[1])}function ye(t){return t.node?[{text:xt(t),node:t.node}]:[]}function Co(t,e,o,n){let r=ze(e),i=Bo(r),s=i.slice(0,Lo).map(([l,c])=>`${c} ${l}`),a=n.map(l=>U(l.scale.name,vo(l,e)));return{overlay:be(o.map(l=>rs(l,e))),node:be([{label:"Module",text:e.path},U("Type",e.type),U("Size",I(r.length,"op")),{label:"Elsewhere",text:ns(t,e,r)},...a,{label:"Ops",text:s.join(", ")+(i.length>Lo?", \u2026":"")}]),arguments:[],context:be([{label:"Inputs",links:ne(e,"upstream").flatMap(ye)},{label:"Users",links:ne(e,"downstream").flatMap(ye)}])}}function ns(t,{path:e},o){if(!e)return"";let n=new Set(o),r=t.nodes.filter(i=>He(i)&&!n.has(i)&&`${i.module}.`.startsWith(`${e}.`));return r.length?`${I(r.length,"more op")} of this module, which these figures leave out`:""}function rs(t,e){let{scale:o}=t,n=o.name,r=t.byBox.get(e);if(!r||r.value===null)return{label:n,text:!r&&o.rest||"not measured"};if(o.categories){let l=ie(t,e).slice(0,Lo).map(([c,h,d])=>`${q(o,c)}: ${d} (${Math.max(1,Math.round(100*h))}%)`);return{label:n,text:l.join(", ")}}let i=r.node.box?xt(r.node.box):r.node.id,s=`${yo(o,r.value)} at worst`;return{label:n,links:[{text:i,node:r.node}],text:s}}function Fn(t){let{source:e,result:o}=t,{node:n}=e,r=n?.outputs[o],i=(n?.outputs.length??0)>1,s=r?.quantization??(n&&!i?Ee(n):null),a=r?.shape?.reduce((l,c)=>l*Number(c),1);return{overlay:[],node:be([U("Shape",r?J(r):""),U("Dtype",r?.dtype??""),U("Quantization",s?Po(s):""),U("Elements",a?re(a):""),{label:"Border",text:fo(t)}]),arguments:[],context:be([{label:"From",links:ye(e),text:i?`result ${o}`:""},{label:"To",links:ut(t).flatMap(ye)}])}}function jn({source:t,result:e}){return we(t)+((t.node?.outputs.length??0)>1?`[${e}]`:"")}function Vn(t,{listed:e}){let o=[we(t),t.plan?`${t.type} ${I(ze(t).length,"op")}`.trim():t.node?.target];for(let n of e){let{scale:r}=n,i=n.byBox.get(t);if(r.series&&n.byNode.size&&!i)continue;let s=t.plan&&!je(r,i?.value),a=s&&i?.node.box?`, at ${we(i.node.box)}`:"",l=i?Ve(n,t)+a:r.rest||"not measured",c=t.plan&&mt.includes(r.name)?vo(n,t):"";o.push(`${r.name}: ${c&&`${c}; `}${l}`),i&&(s||!t.plan)&&o.push(...me(n,i,n.tooltip).map(h=>h.join(": ")))}return o.join(`
`)}function Kn(t){let{source:e,result:o}=t,n=e.node?.outputs[o],r=`${n?Bt(n):"A value"} from ${we(e)}`,i=fo(t);return i?`${r}
Border: ${i}`:r}var Ct=class{constructor(e){this.viewer=e;let o={class:"ow-details","aria-label":"Details"};this.element=u("aside",o,this.#e,this.#t)}viewer;element;#e=u("div",{class:"ow-content"});#t=u("span",{class:"ow-spoken","aria-live":"polite"});#o;update(){let{panes:e,selector:o,paneGroup:n}=this.viewer,{activePane:r}=o;this.#e.matches(":focus-within")&&r.surface.canvas.focus({preventScroll:!0});let i=n.linked&&!!r.selection.target.group,s=e.map(c=>this.#n(c,i)),a=r.selection.subjects[0];if(this.#t.textContent=a?`${a.name}, ${a.type}`:"",s.some(c=>c.facts)){let{group:c,tensor:h}=r.selection.target,d=h?"Tensor":"Node";c&&(d="Group");let p=ls(d,s,n.linked);for(let{cells:f}of p.rows)f[e.indexOf(r)+1]?.classList.add("ow-active");this.#e.replaceChildren(p);return}let l=c=>this.viewer.toolbar.search.find(`op:${c}`);this.#o??=e.length>1?u("div"):is(g(e,0).graph,l),this.#e.replaceChildren(this.#o)}#n(e,o){let{overlaySet:n,selector:r,panes:i}=this.viewer,{graph:s,overlays:a,selection:l}=e,{nodes:c,group:h,tensor:d}=l.target,p=b=>r.select(e,[b]),f=()=>mt.flatMap(b=>n.overlay(i.indexOf(e),b)??[]);if(h){let b=Co(s,h,a.listed,f());return{title:we(h),facts:b,follow:p}}if(o||!c[0])return{title:"",follow:p};if(d)return{title:jn(d),facts:Fn(d),follow:p};let w=Wn(s,c,a.listed,f()),{box:m}=c[0];if(m?.plan&&m.node===c[0]){let b=Co(s,m,a.listed,f());w.overlay=b.overlay,w.node.push(...b.node.filter(({label:x})=>x!=="Module"&&x!=="Type"))}return{title:c[0].id,facts:w,follow:p}}};function is(t,e){let o=Bo(t.nodes.filter(He)),n=o[0]?.[1]??1,r=o.map(([s,a])=>{let l={class:"ow-link ow-truncate",title:`Find ${s}`,tabindex:"-1"},c=C(l,()=>e(s),s),h=u("i",{style:`width: ${100*a/n}%`});return u("li",{},c,u("span",{},h),re(a))}),i=u("h4",{},`${I(o.length,"kind")} of op`);return u("div",{class:"ow-overview"},i,u("ul",{},...r))}var ss=6,as=["overlay","node","arguments","context"];function ls(t,e,o){let n=e.map(c=>c.facts),r=as.map(c=>{let d=E(n.flatMap(p=>p?.[c].map(f=>f.label)??[])).map(p=>{let f=n.map(b=>b?.[c].find(x=>x.label===p)),w=c==="arguments"?void 0:"",m=n.map((b,x)=>b&&(f[x]?.key??w));return cs(p,f,m,e)});return d.length>0&&u("tbody",{class:`ow-${c}`},...d)}),i=o?"No counterpart":"Nothing selected",s=e.length>1?Pe:Ao,a=e.map(({title:c})=>c?u("th",{scope:"col",title:c},s(c)):u("th",{scope:"col",class:"ow-muted"},i)),l=u("thead",{},u("tr",{},u("th",{scope:"row"},t),...a));return u("table",{style:`--ow-stages: ${e.length}`},l,...r)}function cs(t,e,o,n){let r=o.find(s=>s!==void 0),i=n.map((s,a)=>{let l=e[a],c=o[a]!==void 0&&o[a]!==r;return u("td",c?{class:"ow-differs",title:"Differs from the first stage"}:{},l?.links&&qn(l.links,s),l?.text?Ao(l.text):c&&!l&&"none",l?.code&&u("code",{},l.code))});return u("tr",{},u("th",{scope:"row",title:t},Ao(t)),...i)}function Ao(t){let e=t.includes(" ")?/(?<=[./])(?=[a-z_])/i:/(?<=[./]|[a-z\d]_)(?=[a-z_])/i;return u("span",{},...t.split(e).flatMap(o=>[o,u("wbr")]))}function qn(t,e,o=ss){let n=(i,s,a)=>C({class:"ow-link",title:s},a,i),r=u("span",{class:"ow-links"});for(let{text:i,node:s}of t.slice(0,o))r.append(n(i,s.id,()=>e.follow(s)));if(t.length>o){let i=()=>{let s=qn(t,e,1/0);r.replaceWith(s),s.querySelectorAll("button")[o]?.focus({preventScroll:!0})};r.append(n(`${t.length-o} more`,"Show all",i))}return r}function Yn(t,e){let{canvas:o}=e.surface,{ownsWheel:n,signal:r}=t.options,i={click:(s,a,l)=>hs(t,e,s,a,l),hover:(s,a)=>e.hover(e.hitTest(s,a)),leave:()=>e.hover({}),drag:(s,a)=>e.navigator.userCamera().drag(s,a,e.scene.layout),scroll:(s,a)=>e.navigator.userCamera().scroll(s,a,e.scene.layout),zoom:(s,a,l)=>t.paneGroup.zoom(e,s,a,l)};On(o,i,n,r),H(o,{...ds(t,e),...$n(i.drag,i.zoom)})}function hs(t,e,o,n,r){let{selector:i,paneGroup:s}=t,{placed:a,onChevron:l,tensor:c}=e.hitTest(o,n);if(c?.source.node)return i.select(e,[c.source.node],c);let h=a?.box.node;if(a?.box.plan){let f=l||!a.layout;if(h||i.inspect(e,a.box),f&&s.setOpen(e,a.box,!a.layout),!h||l)return}let d=r?e.selection.target.nodes:[];if(h&&!d.includes(h))return i.select(e,[...d,h]);let p=d.filter(f=>f!==h);i.select(e,p)}function ds(t,e){let{selector:o,paneGroup:n}=t,r=new Oo(e),i=a=>a&&o.visit(e,a),s=[..."123456789"].map(a=>[a,()=>n.openToDepth(Number(a),[e])]);return{...Object.fromEntries(s),ArrowUp:()=>i(r.followEdge("upstream")),ArrowDown:()=>i(r.followEdge("downstream")),ArrowLeft:()=>i(r.moveSideways(-1)),ArrowRight:()=>i(r.moveSideways(1)),Enter(){let a=r.current();a?.plan&&n.setOpen(e,a,!e.scene.open.has(a))},Backspace(){let a=r.current()?.parent;a?.parent&&(i(a),n.setOpen(e,a,!1))},t(){let{subjects:a,target:l}=e.selection,[c]=a;if(!c?.node||c.plan)return;let h=(l.tensor?.result??-1)+1,d=h<c.node.outputs.length?{source:c,result:h}:void 0;o.select(e,[c.node],d)},Escape(){return o.direction?o.toggleTrace(o.direction):e.selection.empty?t.element.closest(".ow-full")?t.options.toggleFullscreen():!1:o.select(e,[])},f:()=>n.fit([e]),r:()=>n.reset(),e:()=>n.openToDepth(1/0,[e]),c:()=>n.openToDepth(0,[e]),z:()=>n.zoomToNeighbours(e),u:()=>o.toggleTrace("upstream"),d:()=>o.toggleTrace("downstream"),n:()=>t.toolbar.changes.step(1),p:()=>t.toolbar.changes.step(-1),"/":()=>t.toolbar.search.focus(),"?":()=>t.toolbar.help.toggle()}}var Oo=class{constructor(e){this.pane=e}pane;#e=[];followEdge(e){let{scene:o}=this.pane,n=this.current();if(!n)return this.#o();if(o.open.has(n)&&e==="downstream")return this.#t(n);let r=o.locate(n),s=E(ne(n,e).map(a=>K(a,o.open))).map(a=>({...o.locate(a),box:a}));return this.#e=s.toSorted((a,l)=>a.x-l.x||a.y-l.y).map(({box:a})=>a),Un(s,r)?.box}moveSideways(e){let{scene:o}=this.pane,n=this.current();if(!n)return this.#o();let r=this.#e,i=r.indexOf(n);if(i>=0&&r.length>1)return r.at((i+e)%r.length);let s=o.locate(n),l=o.closedWithin({...s,x:0,width:o.layout.width}).filter(({x:c})=>e>0?c>=s.x+s.width:c<=s.x-1);return Un(l,s)?.box}current(){let[e]=this.pane.selection.subjects;return e&&K(e,this.pane.scene.open)}#t(e){let[o]=e.children;return o&&this.pane.scene.open.has(o)?this.#t(o):o}#o(){let{scene:e,camera:o}=this.pane;return e.closedWithin(o.area).sort((r,i)=>r.y-i.y||r.x-i.x)[0]?.box??this.#t(e.root)}};function Un(t,e){let o=({x:n,y:r,width:i})=>Math.abs(r-e.y)+Math.abs(n+i/2-e.x-e.width/2)/4;return t.toSorted((n,r)=>o(n)-o(r))[0]}function Xn(t){return t.kind==="module"?t.path:`${O(t).find(o=>o.kind==="module")?.path} ${t.kind} ${t.node?.id??t.name}`}var Jn=({graph:t})=>t.boxes.filter(e=>e.plan&&e.parent),At=class{constructor(e){this.panes=e}panes;linked=!0;#e=new Map;reset(){for(let n of this.panes)n.navigator.resetGroups();let[e,...o]=this.panes;if(this.linked&&e)for(let n of o)this.#t(e,n);this.showTop(this.panes)}#t(e,o){for(let n of Jn(e)){let r=e.scene.open.has(n);for(let i of this.matchingGroups(n,o))o.scene.setOpen(i,r)}}showTop(e){for(let r of e)r.navigator.showTop();if(!this.linked)return;let n=this.panes.find(r=>r.navigator.movedByUser)?.camera.scale??this.#o();for(let r of e)r.navigator.showTop(n)}fit(e=this.panes){let o=this.linked?this.panes:e;for(let r of o)r.navigator.userCamera().fit(r.scene.layout);if(!this.linked)return;let n=this.#o();for(let{camera:r,scene:i}of o)r.showTop(i.layout,n)}zoom(e,o,n,r){let i=e.navigator.userCamera(),s=e.navigator.zoomCentre();i.zoom(o,n??s.x,r??s.y,e.scene.layout),n===void 0&&o<1&&i.trimMargins(e.scene.layout),this.copyScale(e)}copyScale(e){if(!(!this.linked||!e.camera.width))for(let o of this.panes)o.navigator.rescale(e.camera.scale)}zoomToNeighbours(e){let o=(this.linked?this.panes:[e]).filter(r=>!r.selection.empty);for(let r of o)r.navigator.zoomToNeighbours();let[n]=o.sort((r,i)=>r.camera.scale-i.camera.scale);n&&this.copyScale(n)}setOpen(e,o,n){if(e.navigator.setOpen(o,n),!!this.linked)for(let r of this.panes.filter(i=>i!==e)){let i=this.matchingGroups(o,r),{scene:s,navigator:a}=r,l=i.find(c=>K(c,s.open)===c)??i[0];l&&(n&&s.reveal(l),a.changeLayout(()=>{for(let c of i)c!==l&&s.setOpen(c,n)},l),a.setOpen(l,n))}}openToDepth(e,o=this.panes){let n=this.linked?this.panes:o;for(let{navigator:r,graph:i,scene:s,camera:a}of n)r.changeLayout(()=>{let l=new Map([[i.root,0]]);for(let c of i.boxes){if(!c.plan||!c.parent)continue;let h=(l.get(c.parent)??0)+1,d=c.kind==="delegate"&&this.panes.length>1;l.set(c,d?h-1:h),s.setOpen(c,h<=e)}}),a.trimMargins(s.layout);this.showTop(this.panes.filter(r=>!r.navigator.movedByUser))}matchingGroups(e,o){return A(this.#e,o,()=>B(Jn(o),Xn)).get(Xn(e))??[]}#o(){return Math.min(...this.panes.map(e=>e.camera.scale))}};var Go,Zn="";function Gt(t){let e=t.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}function us(t,e){return Go??=Object.assign(Gt(u("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),Zn!==e&&(Go.font=Zn=e),Go.measureText(t).width}var Ot=class{constructor(e,o,n,r={width:0,height:0}){this.paint=o;this.size=r;let i=()=>{let{clientWidth:a,clientHeight:l}=this.element;if(!a||!l)return;if(a===r.width&&l===r.height)return this.repaint();let c={width:r.width,height:r.height};Object.assign(r,{width:a,height:l}),e(c),this.paintNow()};ke(this.element,i,n);let s=new IntersectionObserver(()=>this.repaint());s.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:n}),n.addEventListener("abort",()=>{s.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=r.width=0})}paint;size;canvas=u("canvas",{tabindex:"0",role:"application"});element=u("div",{class:"ow-viewport"},this.canvas);context=Gt(this.canvas);#e=0;clear(e){this.context.setTransform(devicePixelRatio,0,0,devicePixelRatio,0,0),Object.assign(this.context,{font:Re,textBaseline:"middle",textAlign:"left"}),this.context.lineWidth=1,this.fillRect(e,0,0,this.size.width,this.size.height)}fillRect(e,o,n,r,i){this.context.fillStyle=e,this.context.fillRect(o,n,r,i)}fillText(e,o,n,r,i="left"){Object.assign(this.context,{fillStyle:r,textAlign:i}).fillText(e,o,n)}repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.size.width&&this.paintNow()})}measure(e,o=Re){return us(e,o)}paintNow(){for(let e of["width","height"]){let o=Math.round(this.size[e]*devicePixelRatio);this.canvas[e]!==o&&(this.canvas[e]=o)}this.paint()}};var ps=6;function Qn(t,e,o){let n=e.map(()=>({x:0,left:[],right:[],pulls:[]})),r=e.map(()=>0),i=([s,a,l,c])=>g(r,s)+g(e,s).exit(a)-g(e,l).entry(c);for(let s of o)n[s[2]]=g(n,s[0]),r[s[2]]=i(s);for(let s of t.ranks)for(let a=1;a<s.length;a++){let[l,c]=[g(s,a-1),g(s,a)],h=g(e,l).width+Math.max(g(e,l).margin,g(e,c).margin),d=g(r,l)+h-g(r,c);g(n,l).right.push([g(n,c),d]),g(n,c).left.push([g(n,l),d])}for(let s of t.wires){let[a,l]=[g(n,s[0]),g(n,s[2])];if(a===l)continue;let c=i(s)-g(r,s[2]);l.pulls.push([a,c]),a.pulls.push([l,-c])}return ms(fs(new Set(n))),n.map((s,a)=>s.x+g(r,a))}function fs(t){let e=new Map([...t].map(n=>[n,n.left.length])),o=[...t].filter(n=>n.left.length===0);for(let n of o)for(let[r]of n.right){let i=(e.get(r)??0)-1;e.set(r,i),i===0&&o.push(r)}return o}function ms(t){let e=n=>n.left.reduce((r,[i,s])=>Math.max(r,i.x+s),-1/0),o=n=>n.right.reduce((r,[i,s])=>Math.min(r,i.x-s),1/0);for(let n of t)n.x=n.left.length?e(n):0;for(let n=0;n<ps;n++){let r=n%2?t:t.toReversed();for(let i of r){let s=i.pulls.map(([l,c])=>l.x+c),a=s.sort((l,c)=>l-c)[s.length>>1]??o(i);Number.isFinite(a)&&(i.x=v(a,e(i),o(i)))}}}var gs=64;function er(t,e){let o=[],n=[];t.ranks.forEach((c,h)=>{c.forEach((d,p)=>{o[d]=h,n[d]=p})});let r=c=>c>=e.length&&g(o,c)>0&&g(o,c)<t.ranks.length-1,i=xs(t.wires,n,r),s=B(t.wires,([c])=>g(o,c)),a=new Set(t.ranks[0]);for(let[c,h]of e.entries())h.kind==="input"&&a.add(c);let l=t.ranks.flatMap((c,h)=>s.get(h)??[]);for(let c of l)a.has(c[0])?a.add(c[2]):i.set(c,(i.get(c)??0)/gs);for(let c of ws(t,l,e.length,i))i.set(c,(i.get(c)??0)+1e6);return t.ranks.flatMap((c,h)=>bs(s.get(h)??[],n,i,t.ranks[h+1]?.length??0))}function ws(t,e,o,n){let r=new Map(t.ranks[0]?.map(s=>[s,void 0]));for(let s of e){let[a,,l]=s;if(!r.has(a))continue;let c=r.get(a),h=Math.min(n.get(s)??0,40)/1e5,d=(c?.weight??0)+(l<o?1:0)+h;r.set(l,$t(r.get(l),{weight:d,wire:s,before:c}))}let i=(t.ranks.at(-1)??[]).map(s=>r.get(s));return tr(i.reduce($t,void 0))}function xs(t,e,o){let n=new Map,r=t.filter(([a,,l])=>!o(a)&&!o(l)),[i,s]=[B(t,a=>a[0]),B(t,a=>a[2])];for(let a of t){let[l,,c]=a,h=i.get(l)?.length===1&&s.get(c)?.length===1;o(l)&&o(c)?n.set(a,1e4):o(l)||o(c)?n.set(a,h?20:1):n.set(a,h?1e8:30)}for(let a of[0,2]){let l=a===0?2:0;for(let c of B(r,h=>h[a]).values()){c.sort((d,p)=>g(e,d[l])-g(e,p[l]));let h=g(c,c.length-1>>1);n.set(h,(n.get(h)??0)+2)}}return n}var $t=(t,e)=>(e?.weight??0)>(t?.weight??0)?e:t;function tr(t){let e=[];for(let o=t;o;o=o.before)e.push(o.wire);return e}function bs(t,e,o,n){let r=new Array(n+1),i=s=>{let a;for(let l=s;l>0;l-=l&-l)a=$t(a,r[l]);return a};t.sort((s,a)=>g(e,s[0])-g(e,a[0])||g(e,a[2])-g(e,s[2]));for(let s of t){let a=g(e,s[2]),l=i(a),c={weight:(l?.weight??0)+(o.get(s)??0),wire:s,before:l};for(let h=a+1;h<=n;h+=h&-h)r[h]=$t(r[h],c)}return tr(i(n))}var Ue=24,or=12,ys=18,vs=14,Ms={width:0,margin:12,entry:()=>0,exit:()=>0};function rr(t,e,o,n){let r=er(e,t.children),i=Ss(t,e,o,n,r),s=Qn(e,i,r),a=m=>(e.ranks.at(m)??[]).map(b=>g(s,b)),l=ue(s)-or,c=Math.min(l,(a(0)[0]??1/0)-n.title(t)),h=$e(s.map((m,b)=>m+g(i,b).width));for(let m of s.keys())s[m]=g(s,m)-c;let{edges:d,height:p}=Ts(t,e,i,s),f=i.flatMap(m=>m.placed??[]);return{width:Math.max(h-c+or,n.title(t)),height:p,entries:a(0),exits:a(-1),children:f,edges:d}}function Ss(t,e,o,n,r){let i=e.ranks.flat().map(()=>Ms),[s,a]=[nr(e,r,2,3),nr(e,r,0,1)],l=new Set(e.ranks.map(h=>h.flatMap(d=>o[d]?[]:t.children[d]??[])).flatMap(h=>h.length===1?h:[]).filter(h=>h.kind!=="input"&&h.kind!=="output")),c=[...l].reduce((h,d)=>Math.max(h,n.closed(d).width),0);return t.children.forEach((h,d)=>{let p=o[d],f=p?{...p,aside:0}:n.closed(h),w=l.has(h)?c:f.width;i[d]={placed:{box:h,layout:p,x:0,y:0,width:w,height:f.height},width:w+f.aside,margin:16,entry:p?m=>g(p.entries,m):s(d,w),exit:p?m=>g(p.exits,m):a(d,w)}}),i}function nr(t,e,o,n){let r=B(t.wires,s=>s[o]),i=new Map(e.map(s=>[s[o],s[n]]));return(s,a)=>{let l=(r.get(s)??[]).reduce((d,p)=>Math.max(d,p[n]),0),c=i.get(s)??l/2,h=Math.min(vs,(a/2-10)/Math.max(c,l-c,1));return d=>a/2+(d-c)*h}}function Ts(t,e,o,n){let r=B(e.wires,([a])=>a),i=[],s=0;return e.ranks.slice(0,-1).forEach((a,l)=>{let c=l===0&&t.parent?Ue:s;for(let w of a){let{placed:m}=g(o,w);m&&(Object.assign(m,{x:g(n,w),y:s}),c=Math.max(c,s+m.height))}let h=a.flatMap(w=>r.get(w)??[]).map(w=>{let[m,b,x,y,M]=w,[T,N]=[g(o,m),g(o,x)];return{wire:w,net:M,source:g(t.nets,M),target:N.placed?.layout?void 0:N.placed?.box,x1:g(n,m)+T.exit(b),y1:s+(T.placed?.height??0),x2:g(n,x)+N.entry(y)}}),d=h.reduce((w,{x1:m,x2:b})=>Math.max(w,Math.abs(b-m)),0),f=(l===0||l===e.ranks.length-2)&&d<=1?10:ys;s=c+Math.round(v(f+(d-120)/9,f,72));for(let w of h)i.push({...w,top:c,bottom:s,y2:s})}),{edges:i,height:s}}var $o=5,sr=8,ir=`600 16px ${ee}`;function Ye({box:t,layout:e,height:o}){return ae(t)?o/2:e?sr:$o}function ar(t,e){let{theme:o,overlay:n,labels:r,pane:i}=t,{box:s,layout:a,x:l,y:c,width:h}=e,d=O(s).length%2?o.frame:o.canvas,p=o.rule,f=o.text,w=s.type;if(s.kind==="delegate"){let N=s.node&&n?.byNode.get(s.node)?.value,S=o.delegate;N&&n?.scale.series?S=se(o,n.scale,N):f=S,d=X(o.canvas,S,.06),p=X(o.canvas,S,.7),w=`partition #${s.node?.partition}`}t.roundRect(e,sr,d,i.hovered===s?o.muted:p);let m=r.title(s),b=Ro(e,m,i.camera.area.x),x=b+$+ge,y=b?b+m:a?.entries[0]??h,M=c+Ue/2+2;t.chevron(l+b+$+4,M,"down"),t.setText(P.name,f),t.text(xe(s),l+x,M,y-x-$+1);let T=Math.max(a?.entries.at(-1)??0,b+m);r.width(w,P.detail)>h-T-2*$+4||(t.setText(P.detail,o.muted,"right"),t.text(w,l+h-$,M,h))}function Ro({x:t,width:e,layout:o},n,r){let i=r-t;if(i<=0)return 0;for(let s of o?.entries??[])s>i&&s<i+n-4&&(i=s);return v(i,0,e-n)}function ks({theme:t,overlay:e,pane:o},n){let r=ae(n),i=r&&n.node?e?.byNode.get(n.node):e?.byBox.get(n),s=i?.value??null,a=e&&s!==null?se(t,e.scale,s):"",l=e&&!a&&!r&&(i||!e.scale.rest),c=e?.scale.series&&a&&ie(e,n).length>1,h=n.plan&&e?.scale.categories&&(!e.scale.ranked||c),d=n.plan?t.group:t.box;a&&o.camera.scale<.55?d=a:a&&!h?d=Xo(t,a):(l||r)&&(d=t.canvas);let p=a&&!h?X(t.border,a,.35):t.border;return r&&a&&(p=a),e?.scale.series&&s===0&&!n.plan&&(p=a),n.kind==="delegate"&&!e?.scale.series&&(p=t.delegate),o.hovered===n&&(p=t.text),{colour:a,fill:d,line:p,unmeasured:l}}function lr(t,e){let{context:o,overlay:n}=t,{box:r,x:i,y:s,width:a,height:l}=e,{colour:c,fill:h,line:d,unmeasured:p}=ks(t,r);p&&o.setLineDash([3,3]),r.plan&&t.roundRect({x:i+4,y:s+3,width:a-8,height:l},$o,h,d),ae(r)&&c&&(o.lineWidth=2.5),t.roundRect(e,Ye(e),h,d),o.lineWidth=1,o.setLineDash([]);let f=t.pane.camera.scale>=.55;ae(r)?Ps(t,e,c&&!f?it(c):""):f?(c&&n?.scale.categories&&Es(t,e,n),Ls(t,e,c)):Ns(t,e,c),r.stubs.length&&Bs(t,e)}function Es({context:t,theme:e},o,n){let{box:r,x:i,y:s,width:a,height:l}=o;t.save(),t.beginPath(),t.roundRect(i,s,a,l,$o),t.clip();let c=0;for(let[h,d]of ie(n,r))t.fillStyle=se(e,n.scale,h),t.fillRect(i,s+c*l,4.5,d*l),c+=d;t.restore()}function Ns(t,{box:e,x:o,y:n,width:r,height:i},s){let a=t.labels.width(e.name,ir)<=r-8,l=s?it(s):t.theme.text;t.setText(a?ir:P.name,l,"center"),t.text(e.name,o+r/2,n+i/2+1,r-8)}function Ls(t,{box:e,x:o,y:n,width:r},i){let{theme:s,labels:a,overlay:l}=t,{name:c,detail:h,tag:d}=a.of(e),[p,f]=[n+12.5,n+27.5],w=r-2*$,m=e.plan?ge:0,b=a.badge(e);if(e.plan&&t.chevron(o+$+3,p,"right"),t.setText(P.name,s.text),t.text(c,o+$+m,p,w-m-(b?b.width+2:0)),t.setText(P.detail,s.muted),t.text(h,o+$,f,w-a.tagWidth(e)),d){let y=e.kind==="delegate"&&!l?.scale.series;t.setText(P.tag,y?s.delegate:s.muted,"right"),t.text(d,o+r-$+2,f,w)}if(a.captions(e).forEach(([y,M],T)=>{let N=f+Mo*(T+1),S=Math.min(a.width(M,P.detail),y?w*.7:w);t.setText(P.detail,s.muted),t.text(y,o+$,N,w-S-6),t.setText(P.detail,s.text,"right"),t.text(M,o+r-$,N,S)}),!b)return;let x=o+r-b.width-4;t.roundRect({x,y:n+4,width:b.width,height:16},3,i,""),t.setText(P.tag,it(i),"center"),t.text(b.text,x+b.width/2,p,r)}function Ps(t,e,o){let{theme:n,labels:r}=t,{box:i,x:s,y:a,width:l,height:c}=e,{name:h,detail:d,tag:p}=r.of(i),f=a+c/2+.5,w=Math.min(r.width(h,P.name),160);t.setText(P.name,o||(i.kind==="op"?n.muted:n.text)),t.text(h,s+12,f,w),t.setText(P.detail,o||n.muted),t.text(`${d} ${p}`.trim(),s+w+18,f,l-w-26)}function Bs(t,{box:e,x:o,y:n,width:r,height:i}){let{theme:s,labels:a,context:l}=t,c=o+r,h=n+i/2,d=e.stubs.some(w=>t.highlights.selected.has(w)),p=d?s.accent:s.edge,f={x:c+wt,y:h-9,width:a.stubWidth(e),height:18};t.roundRect(f,9,s.canvas,d?p:s.rule),l.fillStyle=p,l.fillRect(c+4,h-.5,wt-4,1),l.beginPath(),l.moveTo(c,h),l.lineTo(c+5,h-3),l.lineTo(c+5,h+3),l.fill(),t.setText(P.detail,s.muted),t.text(a.of(e).stub,f.x+6,h+.5,f.width-12)}var Cs=14;function It(t,e,o,n){let r=[],i=[],s=({children:a},l,c)=>{for(let{box:h,layout:d,x:p,y:f,width:w,height:m}of a){if(c+f>o||c+f+m<e)continue;let b={box:h,layout:d,x:l+p,y:c+f,width:w,height:m};d&&m*n>=Cs?(r.push(b),s(d,b.x,b.y)):i.push(b)}};return s(t,0,0),{groups:r,blocks:i}}function _t(t,e,o,n){let{theme:r,overlay:i,trace:s}=t,a=t.pane.searchMatches,l=m=>i?.byBox.get(m)?.value??null,c=X(r.canvas,r.border,.25),h=X(r.found,r.text,.3),d=i?X(r.canvas,r.border,.6):r.border,p=({box:m})=>{if(s&&!s.boxes.has(m)||a.size&&!a.has(m))return c;let b=l(m);return i&&b!==null?se(r,i.scale,b):a.size?i?r.muted:h:s&&!i?r.accent:m.kind==="delegate"&&!i?r.delegate:d},f=([m,[b]])=>{if(m===c)return-1/0;let x=b?l(b.box):null;return!i||x===null?-Number.MAX_VALUE:i.scale.categories?-x:bo(i.scale,x)},w=[...B(o,p)].sort((m,b)=>f(m)-f(b));for(let[m,b]of w){let x=n.width*(a.size&&m!==c?8:4);e.fillStyle=m;for(let{x:y,y:M,width:T,height:N}of b){let S=Math.max(T,x);e.fillRect(y+(T-S)/2,M,S,Math.max(N,n.height))}}}function hr({context:t,theme:e,pane:o},n){t.lineWidth=.7/o.camera.scale;for(let{box:r,x:i,y:s,width:a,height:l}of n)t.strokeStyle=r.kind==="delegate"?e.delegate:e.rule,t.strokeRect(i,s,a,l);t.lineWidth=1}var cr=15,As=150;function dr(t,e){let{context:o,theme:n}=t,{camera:r}=t.pane,i=[],s=-1/0;for(let c of e){let{x:h,y:d,width:p,height:f}=r.toCanvas(c);if(c.layout&&f>r.height*.6||(s=Math.max(s,h+p),!c.box.plan||f<cr))continue;let[w,m]=[Math.max(d,0),Math.min(d+f,r.height)];i.every(x=>x.bottom<=w||m<=x.top)&&m-w>=cr&&i.push({text:xe(c.box),top:w,bottom:m})}let a=Math.round(s)+10,l=Math.min(As,r.width-r.minimapWidth-a-10);if(!(l<=40))for(let{text:c,top:h,bottom:d}of i)o.fillStyle=n.border,o.fillRect(a,h+1,1,d-h-2),t.setText(P.detail,n.muted),t.text(c,a+7,(h+d)/2,l)}var Ce=5,Ht=class{element=u("div",{class:"ow-minimap",role:"img","aria-label":"Minimap",title:"Click or drag to go there"});#e=u("canvas");#t=[];#o={x:0,y:0,width:1,height:1};constructor(e,o){let{element:n}=this;n.hidden=!0,Gn(n,({offsetX:r,offsetY:i})=>{let{x:s,y:a,width:l,height:c}=this.#o;e(v((r-s)/l,0,1),v((i-a)/c,0,1))}),o.addEventListener("abort",()=>Object.assign(this.#e,{width:0}))}paint(e){let{camera:o,scene:n,searchMatches:r}=e.pane,{layout:i}=n,{area:s}=o,[a,l]=[s.x+s.width,s.y+s.height],h=Math.max(s.x,s.y,i.width-a,i.height-l)<8||!o.hasMinimap;if(this.element.hidden!==h&&(this.element.hidden=h),h)return;let{context:d,theme:p,overlay:f,trace:w}=e,m=o.minimapWidth,b=[i,p,f,r,w,m,o.height];Te(b,this.#t)||(this.#t=b,this.#n(e,i,m,o.height));let x=o.width-m;d.drawImage(this.#e,x,0,m,o.height);let y=this.#o,[M,T]=[y.width/i.width,y.height/i.height],N=he=>x+v(y.x+he*M,1.5,m-.5),S=he=>v(y.y+he*T,.5,o.height-3.5),[Z,F]=[N(s.x),S(s.y)],ce=[Z,F,N(a)-Z,Math.max(S(l)-F,3)];d.fillStyle=`${p.accent}14`,d.fillRect(...ce),d.strokeStyle=`${p.accent}99`,d.strokeRect(...ce),d.fillStyle=p.accent;for(let{y:he,height:et}of e.highlights.minimapMarks)d.fillRect(x+1,y.y+(he+et/2)*T-1,m,2)}#n(e,o,n,r){let i=this.#e;Object.assign(i,{width:n*devicePixelRatio,height:r*devicePixelRatio}),this.element.style.width=`${n}px`;let s=Gt(i);s.scale(devicePixelRatio,devicePixelRatio),s.fillStyle=e.theme.panel,s.fillRect(0,0,n,r),s.fillStyle=e.theme.rule,s.fillRect(0,0,1,r);let a=(n-2*Ce)/o.width,l=Math.min((r-2*Ce)/o.height,.35);this.#o={x:Ce,y:Ce,width:o.width*a,height:o.height*l},s.transform(a,0,0,l,Ce,Ce);let{blocks:c}=It(o,0,o.height,3*l);_t(e,s,c,{width:1/a,height:1/l})}};var ur=160,Os=.05,zt=4.5;function pr(t){let{context:e,theme:o,highlights:n}=t,{camera:r,selection:i}=t.pane,s=e.canvas.width/r.width;e.setTransform(s,0,0,s,0,0),e.fillStyle=o.canvas,e.fillRect(0,0,r.width+1,r.height+1),e.translate(Math.round(r.x),Math.round(r.y)),e.scale(r.scale,r.scale),e.textBaseline="middle",e.textRendering="geometricPrecision";let a=new yt(t),l=r.scale<.3,c=l?$s(t,a):Gs(t,a),h=a.writeShapes();for(let d of c)(n.selected.has(d.box)||n.shownAs.has(d.box))&&!i.target.tensor&&fr(t,d);return e.setTransform(s,0,0,s,0,0),l&&dr(t,c),h}function Gs(t,e){let{scene:o,camera:n,graph:r,searchMatches:i}=t.pane,{x:s,y:a,width:l,height:c}=n.area,h=o.within({x:s-ur,y:a,width:l+ur,height:c});e.add(o.placedRoot);for(let d of h)d.layout&&(t.fadeFor(d.box),ar(t,d),e.add(d));e.stroke();for(let d of h)d.layout||(t.fadeFor(d.box),i.has(d.box)&&Rs(t,d),lr(t,d));return r.delegates&&Is(t,[o.placedRoot,...h]),t.context.globalAlpha=1,h}function $s(t,e){let{scene:o,camera:n,selection:r}=t.pane,{area:i,scale:s}=n,{groups:a,blocks:l}=It(o.layout,i.y,i.y+i.height,s);if(hr(t,a),s>=Os){for(let c of[o.placedRoot,...a])e.add(c);e.stroke()}_t(t,t.context,l,{width:1/s,height:1/s});for(let c of l)c.layout&&r.incoming.boxes.has(c.box)&&fr(t,c);return[...a,...l]}function fr(t,e){let{context:o,theme:n}=t,r=1/Math.min(t.pane.camera.scale,1);o.lineWidth=7*r,t.roundRect(e,Ye(e),"",`${n.accent}2e`),o.lineWidth=2*r,t.highlights.selected.has(e.box)||o.setLineDash([5*r,3*r]),t.roundRect(e,Ye(e),"",n.accent),o.setLineDash([]),o.lineWidth=1}function Rs(t,e){let o=e.height+(e.box.plan?3:0);t.context.lineWidth=7,t.roundRect({...e,height:o},Ye(e),"",t.theme.found),t.context.lineWidth=1}function Is(t,e){let{context:o,theme:n}=t;Object.assign(o,{fillStyle:n.text,strokeStyle:n.canvas});for(let r of e)for(let i of pt(r)){let[s,a]=[r.x+i.x,r.y+i.y];t.fadeFor(i.edge.source),o.beginPath(),o.moveTo(s-zt,a),o.lineTo(s,a-zt),o.lineTo(s+zt,a),o.lineTo(s,a+zt),o.closePath(),o.fill(),o.stroke()}}var _s={width:0,height:0,entries:[],exits:[],children:[],edges:[]},Xe=class{constructor(e,o){this.root=e;this.#o=new Io(o),this.#e.add(e)}root;#e=new Set;#t=new Map;#o;get open(){return this.#e}get layout(){return this.#n(this.root)??_s}get placedRoot(){let{root:e,layout:o}=this;return{box:e,layout:o,x:0,y:0,width:o.width,height:o.height}}setOpen(e,o){if(!(!e.plan||e===this.root||this.#e.has(e)===o)){o?this.#e.add(e):this.#e.delete(e);for(let n of O(e))this.#t.delete(n)}}reveal(e){for(let o of O(e))this.setOpen(o,!0)}locate(e){let o=K(e,this.#e),n={x:0,y:0,width:this.layout.width,height:this.layout.height};for(let r of[...O(o).reverse(),o]){let s=(r.parent&&this.#n(r.parent))?.children.find(a=>a.box===r);s&&(n={...s,x:n.x+s.x,y:n.y+s.y})}return n}within(e){let o=[],n=(r,i,s)=>{let a=e&&{...e,x:e.x-i,y:e.y-s};for(let l of r.children)a&&!Le(l,a)||(o.push({...l,x:i+l.x,y:s+l.y}),l.layout&&n(l.layout,i+l.x,s+l.y))};return n(this.layout,0,0),o}closedWithin(e){return this.within(e).filter(o=>!o.layout)}#n(e){if(!e.plan||!this.#e.has(e))return;let{plan:o}=e;return A(this.#t,e,()=>{let n=e.children.map(r=>this.#n(r));return this.#o.layOut(e,o,n)})}},Io=class{constructor(e){this.sizes=e}sizes;#e=new Map;layOut(e,o,n){let r=A(this.#e,o,()=>new Map),i=this.#t(e,n),s=r.get(i);if(s)return Hs(s,e,n);let a=rr(e,o,n,this.sizes);return r.set(i,a),a}#t(e,o){let n=e.children.map((r,i)=>{let s=o[i];if(s)return`${s.width} ${s.height} ${s.entries} ${s.exits}`;let{width:a,height:l,aside:c}=this.sizes.closed(r);return`${r.kind} ${a} ${l} ${c}`});return`${!e.parent} ${this.sizes.title(e)};${n.join(";")}`}};function Hs(t,e,o){let n=t.children.map(({x:i,y:s,width:a,height:l},c)=>({box:g(e.children,c),layout:o[c],x:i,y:s,width:a,height:l})),r=t.edges.map(({wire:i,net:s,target:a,x1:l,y1:c,top:h,bottom:d,x2:p,y2:f})=>{let w=g(e.nets,s),m=a&&e.children[i[2]];return{wire:i,net:s,source:w,target:m,x1:l,y1:c,x2:p,top:h,bottom:d,y2:f}});return{...t,children:n,edges:r}}var le=.85,zs=.6,Ds=1.25,R=8,Dt=80,Wt=class{x=0;y=0;scale=1;width=0;height=0;hasMinimap=!1;get minimapWidth(){return this.hasMinimap?this.width<480?26:56:0}get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:o,width:n,height:r}){let i=this.scale;return{x:(e-this.x)/i,y:(o-this.y)/i,width:n/i,height:r/i}}toCanvas({x:e,y:o,width:n,height:r}){let i=this.scale;return{x:e*i+this.x,y:o*i+this.y,width:n*i,height:r*i}}fit(e){this.showTop(e,this.#e(e))}zoomTo(e){this.scale=this.#e({width:e.width+60,height:e.height+40}),this.centre(e)}get pose(){return[(this.width/2-this.x)/this.scale,-this.y/this.scale,this.scale]}set pose([e,o,n]){Object.assign(this,{x:this.width/2-e*n,y:-o*n,scale:n})}isVisible(e){return Le(e,this.area)}fitReadably(e){let o=this.#e(e);if(o>le*.85){this.showTop(e,o);return}let n=(this.width-this.minimapWidth-2*R)/e.width,r=n>=zs?Math.min(n,le):le;this.showTop(e,r)}zoom(e,o,n,r){let i=v(this.scale*e,Math.min(this.#e(r),this.scale,.3),4);this.rescale(i,o,n)}rescale(e,o,n){this.x=o-(o-this.x)*e/this.scale,this.y=n-(n-this.y)*e/this.scale,this.scale=e}drag(e,o,n){this.x=v(this.x+e,Dt-n.width*this.scale,this.width-Dt),this.y=v(this.y+o,Dt-n.height*this.scale,this.height-Dt)}scroll(e,o,n){let r=(a,l,c,h)=>v(a-l,Math.min(a,c-R-h*this.scale),Math.max(a,R)),{x:i,y:s}=this;return this.x=r(i,e,this.width-this.minimapWidth,n.width),this.y=r(s,o,this.height,n.height),i!==this.x||s!==this.y}centre(e){let{x:o,y:n,width:r,height:i}=this.toCanvas(e);this.x+=(this.width-r)/2-o,this.y+=Math.max((this.height-i)/2,2*R)-n}show(e){let{x:o,y:n}=this,r=this.toCanvas(e),i=r.height>this.height?4*R:r.height;this.centre(e),r.x>=0&&r.x+r.width<=this.width-this.minimapWidth&&(this.x=o),r.y>=0&&r.y+i<=this.height&&(this.y=n)}scrollIntoView(e){let{x:o,y:n,width:r,height:i}=this.toCanvas(e),s=this.width-this.minimapWidth-R-r;s>R&&(this.x+=v(o,R,s)-o),this.y+=v(n,R,this.height-R-i)-n}trimMargins(e){let o=(s,a,l)=>l+2*R<=a?(a-l)/2:v(s,a-R-l,R),n=e.width*this.scale,r=e.height*this.scale,i=r>this.height||n>this.width;this.x=o(this.x,this.width-(i?this.minimapWidth:0),n),this.y=o(this.y,this.height,r)}showTop(e,o){this.scale=o,this.x=Math.max(R,(this.width-e.width*o)/2),this.y=Math.max(R,(this.height-e.height*o)/2)}#e({width:e,height:o}){let[n,r]=[this.width-2*R,this.height-2*R];return v(Math.min(n/e,r/o),1e-6,Ds)}};var Ws=.7,Fs=16,js=40,Vs=t=>t.kind==="module",_o=t=>`${t.kind} ${t.type.split(" + ").at(-1)}`;function mr(t,e,o){let n=i=>i.kind!=="range"&&i.ops>t.root.ops*Ws&&!!i.plan;for(let i=t.root.children.find(n);i;i=i.children.find(n))t.setOpen(i,!0);let r=new Set;for(let i=0;i<js;i++){let s=[...t.open].flatMap(f=>f.children).filter(f=>f.plan&&!t.open.has(f)),a=s.filter(f=>f.kind==="range"),l=new Set(a.flatMap(f=>f.children.filter(Vs).map(_o))),c=s.filter(f=>!r.has(f)&&!l.has(_o(f))),h=[...B(c,_o).values()],d=f=>f.reduce((w,m)=>w+m.ops,0),p=h.sort((f,w)=>d(w)-d(f))[0];if(!p)return;for(let f of p)t.setOpen(f,!0);if(!(t.root.ops<=Fs)&&!(t.layout.width<=e&&t.layout.height<=o))for(let f of p)t.setOpen(f,!1),r.add(f)}}var Ks=8,Ft=class{constructor(e){this.pane=e}pane;movedByUser=!1;get state(){let{graph:e,scene:o}=this.pane,n=e.boxes.flatMap((i,s)=>o.open.has(i)?s:[]),r=this.pane.selection.target.nodes[0]?.id??null;return{open:n,pose:this.movedByUser?this.pane.camera.pose:null,subject:r}}set state({open:e,pose:o}){let{graph:n,scene:r}=this.pane,i=new Set(e);for(let[s,a]of n.boxes.entries())r.setOpen(a,i.has(s));o?this.userCamera().pose=o:this.showTop()}userCamera(){return this.movedByUser=!0,this.pane.surface.repaint(),this.pane.camera}resetGroups(){let{scene:e,camera:o}=this.pane;for(let r of[...e.open])e.setOpen(r,!1);let n=r=>r/le-20;mr(e,n(o.width),n(o.height))}showTop(e){let{camera:o,scene:n,graph:r,surface:i}=this.pane;this.movedByUser=!1,e?o.showTop(n.layout,e):o.fitReadably(n.layout);let[s]=r.root.children;s&&o.show(n.locate(s)),o.trimMargins(n.layout),i.repaint()}reveal(e){let{scene:o}=this.pane,[n]=e,r=o.open.size,i=e.length>Ks?e.slice(0,1):e;for(let c of i)o.reveal(c);if(!n||!this.pane.camera.width)return;let s=this.userCamera();this.#e();let{x:a,y:l}=s;o.open.size===r&&s.scale>=le/2?s.show(o.locate(n)):(s.scale<le*.85&&(s.scale=le),s.centre(o.locate(n))),(a!==s.x||l!==s.y)&&s.trimMargins(o.layout)}setOpen(e,o){let{scene:n}=this.pane;this.#e(),this.changeLayout(()=>n.setOpen(e,o),e),o?this.userCamera().scrollIntoView(n.locate(e)):(this.userCamera().show(n.locate(e)),this.pane.camera.trimMargins(n.layout))}changeLayout(e,o){let{pane:n}=this,{camera:r}=n,i=r.width?o??this.#o():void 0,s=i&&n.scene.locate(i);if(e(),n.surface.repaint(),!i||!s)return;let a=n.scene.locate(i);r.x+=(s.x+s.width/2-a.x-a.width/2)*r.scale,r.y+=(s.y-a.y)*r.scale}zoomCentre(){let{camera:e}=this.pane,o=this.#t(),n=o?this.pane.scene.locate(o):e.area,{x:r,y:i,width:s,height:a}=e.toCanvas(n);return{x:v(r+s/2,0,e.width),y:v(i+a/2,0,e.height)}}rescale(e){let{camera:o}=this.pane;if(o.scale===e||!o.width)return;let{x:n,y:r}=this.zoomCentre();this.userCamera().rescale(e,n,r),o.trimMargins(this.pane.scene.layout)}zoomToNeighbours(){let{scene:e,selection:o}=this.pane,[n]=o.subjects;if(!n)return;e.reveal(n);let r=[...ne(n,"upstream"),...ne(n,"downstream")];this.userCamera().zoomTo(xn([n,...r].map(i=>e.locate(i))))}jump(e,o){let{scene:n}=this.pane,{layout:r}=n,i=this.userCamera(),s=e*r.width;i.centre({x:s,y:o*r.height,width:0,height:0});let a=n.closedWithin({...i.area,x:0,width:r.width}),[l]=a.sort((c,h)=>Math.abs(c.x-s)-Math.abs(h.x-s));l&&i.show({...l,y:o*r.height,height:0}),i.trimMargins(r)}resized(e){let{camera:o,scene:n,selection:r}=this.pane;if(!this.movedByUser)return;o.x+=(o.width-e.width*o.scale)/2;let i=r.subjects[0]&&n.locate(r.subjects[0]);i&&i.y>=e.y&&i.y<=e.y+e.height&&!r.target.group&&o.show(i)}breadcrumbs(){let{scene:e,camera:o}=this.pane,{area:n}=o,r=this.#t(),i={...n,y:n.y+n.height/2,height:0},s=r?K(r,e.open):e.within(i).findLast(a=>a.layout&&a.y<n.y)?.box;return s?[...O(s).reverse().slice(1),s]:[]}#e(){this.pane.camera.height=this.pane.surface.element.clientHeight||this.pane.camera.height}#t(){let[e]=this.pane.selection.subjects;return e&&this.pane.camera.isVisible(this.pane.scene.locate(e))?e:void 0}#o(){let{area:e}=this.pane.camera,o={...e,y:e.y+e.height/2,height:100};return this.#t()??this.pane.scene.closedWithin(o)[0]?.box}};var qs=100,Ae=class{constructor(e={nodes:[]}){this.target=e;let o=E(e.nodes.flatMap(r=>r.box??[]));this.selected=new Set(o),this.subjects=e.group?[e.group]:o;let n=o.flatMap(r=>r.reads);this.incoming=new De(new Set(o.flatMap(V)),new Set(n)),e.direction&&this.subjects.length&&(this.trace=mn(this.subjects,e.direction))}target;selected;subjects;incoming;trace;#e=new WeakMap;highlightsIn(e){return A(this.#e,e.layout,()=>{let o=new Set([...this.selected,...this.subjects]),n=new Set([...o].map(s=>K(s,e.open))),r=Math.ceil(n.size/qs),i=[...n].filter((s,a)=>a%r===0&&!e.open.has(s));return{selected:o,shownAs:n,minimapMarks:i.map(s=>e.locate(s))}})}get empty(){return!this.target.nodes.length&&!this.target.group}};var jt=class{constructor(e,o){this.graph=e;this.options=o;let{signal:n}=o,r=i=>{if(!i.width)return o.onFirstSize();this.navigator.resized(this.camera.toScene({x:0,y:0,...i})),o.onResize()};this.surface=new Ot(r,()=>this.#o(),n,this.camera),this.navigator=new Ft(this),this.labels=this.#t(),this.scene=new Xe(e.root,this.labels),this.#e=new Ht((i,s)=>this.navigator.jump(i,s),n),this.surface.canvas.ariaLabel=`Graph of ${e.name}. Press ? for its keys.`,this.surface.element.append(this.#e.element),this.element=u("section",{class:"ow-pane"},this.surface.element)}graph;options;element;camera=new Wt;surface;navigator;scene;overlays={captioned:[],listed:[]};selection=new Ae;searchHits=[];shapes=[];theme=po.light;hovered;searchMatches=new Set;labels;#e;setStyle(e,o){this.theme=e,this.camera.hasMinimap=o,this.surface.repaint()}setOverlays(e){let o=({colour:r,captioned:i})=>[r,...i],n=Te(o(this.overlays),o(e));this.overlays=e,this.surface.repaint(),!n&&this.navigator.changeLayout(()=>{let{open:r}=this.scene;this.labels=this.#t(),this.scene=new Xe(this.graph.root,this.labels);for(let i of r)this.scene.setOpen(i,!0)})}setSelection(e){this.selection=e,this.surface.repaint()}setSearchHits(e){this.searchHits=e,this.searchMatches=ht(e.flatMap(o=>o.box??[])),this.surface.repaint()}hitTest(e,o){let{camera:n,scene:r}=this,i=n.toScene({x:e,y:o,width:0,height:0}),s=r.within(i),a=s.at(-1),l=a?.layout?Ro(a,this.labels.title(a.box),n.area.x):0,c=a?.box.plan?i.x-a.x-l:-1,h=c>=0&&c<$+ge;if(a&&!a.layout)return{placed:a,onChevron:h};let d=a&&i.y<=a.y+Ue,p=n.scale<.55/2?[]:[r.placedRoot,...s],f=Pn(p,i.x,i.y,(d?2:5)/n.scale);return f?{tensor:f}:d?{placed:a,onChevron:h}:{}}hover({placed:e,tensor:o}){let{canvas:n}=this.surface,r=e?.box;n.style.cursor=r||o?"pointer":"",!(r&&r===this.hovered)&&(r?n.title=Vn(r,this.overlays):n.title=o?Kn(o):"",r!==this.hovered&&this.surface.repaint(),this.hovered=r)}#t(){return new gt((e,o)=>this.surface.measure(e,o),this.overlays)}#o(){let e=new bt(this);this.shapes=pr(e),this.#e.paint(e),this.options.onPaint()}};var Vt=class{constructor(e,o,n,r){this.sheet=e;this.paneGroup=o;this.store=n;this.events=r;this.activePane=g(o.panes,0)}sheet;paneGroup;store;events;overlaySet;activePane;#e;#t="";get direction(){return this.#e}get selection(){let{panes:e}=this.paneGroup,o=e.map(n=>n.selection.target.nodes.map(r=>r.id));return{pane:e.indexOf(this.activePane),ids:o}}readFromModel(){let{store:e}=this,{panes:o}=this.paneGroup,n=e.get("_selection")??{pane:0,ids:[e.get("selected")??[]]};if(JSON.stringify(n.ids)===this.#t)return;let r=o.map((s,a)=>gr(s,n.ids[a]??[])),i=o.filter((s,a)=>!Te(s.selection.target.nodes,g(r,a)));this.activePane=o[n.pane]??this.activePane,this.#t=JSON.stringify(n.ids),this.#o(r.map(s=>({nodes:s}))),this.reveal(this.paneGroup.linked?o:i),this.events.onSelect(n)}selectIds(e,o){let n=g(this.paneGroup.panes,e);this.select(n,E(gr(n,o)))}select(e,o,n){let{panes:r,linked:i}=this.paneGroup;this.activePane=e;let s=r.map(h=>{if(h===e)return{nodes:o,tensor:n};if(!i)return h.selection.target;let d=E(o.flatMap(this.#n(e,h))),p=d[0]?.box;return{nodes:d,tensor:n&&p&&{source:p,result:n.result}}}),a=s.map(({nodes:h})=>h.map(d=>d.id)),l={pane:r.indexOf(e),ids:a};this.#t=JSON.stringify(a),this.#o(s),this.reveal(r.filter(h=>h===e?!n:i));let c=this.store.get("_selection");this.store.set(c?{_selection:l}:{selected:g(a,0)}),this.events.onSelect(l)}inspect(e,o){let{paneGroup:n}=this;this.activePane=e;let r=n.panes.map(i=>{let{target:s}=i.selection;return i===e?{nodes:s.nodes,group:o}:n.linked?{nodes:s.nodes,group:n.matchingGroups(o,i)[0]}:s});this.#o(r)}visit(e,o){if(o.node){this.select(e,[o.node]);return}this.inspect(e,o),this.reveal(this.paneGroup.panes.filter(n=>n.selection.target.group))}toggleTrace(e){this.#e=e===this.#e?void 0:e,this.#o(this.paneGroup.panes.map(o=>o.selection.target))}revealNodes(){let{panes:e}=this.paneGroup;this.#o(e.map(o=>({nodes:o.selection.target.nodes}))),this.reveal(e)}reveal(e){let{camera:o}=this.activePane,n=o.scale;for(let i of e)i.navigator.reveal(i.selection.subjects);let r=e.find(i=>i.camera.scale!==n);this.paneGroup.copyScale(o.scale===n&&r?r:this.activePane)}#o(e){e.every(({nodes:o,group:n})=>!o.length&&!n)&&(this.#e=void 0),this.paneGroup.panes.forEach((o,n)=>{o.setSelection(new Ae({...g(e,n),direction:this.#e}))}),this.events.onTargetsChange()}#n(e,o){let n=this.store.get("sync"),[r,i]=[this.paneGroup.panes.indexOf(e),this.paneGroup.panes.indexOf(o)];if(n==="id")return Ys(o.graph);if(!Array.isArray(n))return Us(g(g(this.sheet.counterparts,r),i),o.graph);let[s,a]=n;return Xs(a,this.overlaySet?.overlay(r,s),this.overlaySet?.overlay(i,s))}};function gr({graph:t},e){return e.flatMap(o=>t.byId.get(o)??[])}function Us(t,e){return o=>g(t,o.index).map(n=>g(e.nodes,n))}function Ys(t){return e=>[t.byId.get(e.id)??[]].flat()}function Xs(t,e,o){let n=a=>a?[...a.byNode.values()].flatMap(l=>me(a,l,[t]).map(([,c])=>({node:l.node,text:c}))):[],r=B(n(o),({text:a})=>a),i=B(n(e),({node:a})=>a),s=B(n(e),({node:a})=>a.box?.node);return a=>(i.get(a)??s.get(a)??[]).flatMap(({text:l})=>r.get(l)??[]).map(l=>l.node)}var Js=250,Kt=class{constructor(e,o){this.sheet=e;this.options=o;let{store:n,signal:r}=o;this.#i=lt(()=>this.save(),Js,r),ke(this.element,()=>this.#o.fitTo(this.element.clientWidth),r);let i=e.panes.map(l=>this.#s(pn(l)));this.panes=i,this.overlaySet=new Fe([],[],[]),this.paneGroup=new At(i),this.selector=new Vt(e,this.paneGroup,n,{onTargetsChange:()=>this.#l(),onSelect:l=>this.element.dispatchEvent(new CustomEvent("ow-select",{bubbles:!0,detail:l}))}),this.#e=new Ct(this),this.#t=new Mt(this),this.#o=new St(this),this.toolbar=new Pt(this);for(let l of i)Yn(this,l);let s=u("div",{class:"ow-panes"},...i.map(l=>l.element)),a=e.notes.join(" ");this.element.classList.toggle("ow-several",i.length>1),this.element.append(this.toolbar.element,...e.leads.flatMap((l,c)=>l?Dn(this,g(i,c),l):[]),this.#o.element,u("div",{class:"ow-body"},s,this.#e.element),this.#t.element,a&&u("p",{class:"ow-notes",title:a},a),this.toolbar.help.element),n.watch(["sync"],()=>this.#h(),r),n.watch(["selected","_selection"],()=>this.selector.readFromModel(),r),Cn(n,"_reveals",()=>this.selector.revealNodes(),r),n.watch(["colour_by","_shown"],()=>this.#d(),r)}sheet;options;element=u("div",{class:"ow-viewer ow-fill"});panes;paneGroup;selector;toolbar;overlaySet;#e;#t;#o;#n=0;#r="";#i;setOverlays(e,o){let n=this.panes.map(r=>r.graph);this.selector.overlaySet=this.overlaySet=new Fe(n,e,o),this.#d()}setStyle(e,{noMinimap:o,noPanel:n}){for(let r of this.panes)r.setStyle(e,!o);this.#e.element.hidden=!!n}showPane(e){this.selector.activePane=e,this.#l()}save(){let{store:e}=this.options;if(this.#n<this.panes.length)return;let o=this.panes.map(n=>n.navigator.state);JSON.stringify(o)!==this.#r&&(this.#r=JSON.stringify(o),e.saveState({panes:{...e.get("_state").panes,[this.sheet.method]:o}}))}#s(e){let o=new vt(e,r=>{r.parent?this.selector.visit(n,r):this.paneGroup.fit([n])}),n=new jt(e,{signal:this.options.signal,onFirstSize:()=>{this.#n++,this.#n===this.panes.length&&this.#c()},onResize:()=>this.#a(),onPaint:()=>{o.show(n.navigator.breadcrumbs()),this.#i()}});return n.element.prepend(o.element),n}#a(){this.#n<this.panes.length||this.paneGroup.showTop(this.panes.filter(e=>!e.navigator.movedByUser))}#c(){let{panes:e,paneGroup:o,options:n}=this,r=n.store.get("_state").panes?.[this.sheet.method];e.forEach((i,s)=>{r?.[s]&&(i.navigator.state=r[s])}),r?this.#a():o.reset(),this.selector.reveal(e.filter((i,s)=>r?.[s]?.subject!==i.navigator.state.subject)),this.#r=JSON.stringify(e.map(i=>i.navigator.state));for(let i of e)i.surface.paintNow();n.onReady()}#h(){let{paneGroup:e,selector:o}=this;e.linked=this.options.store.get("sync")!=="off",e.copyScale(o.activePane),this.toolbar.update()}#d(){let{store:e}=this.options;for(let[o,n]of this.panes.entries())n.setOverlays(this.overlaySet.shownIn(o,e.get("colour_by"),e.get("_shown")));this.#a(),this.#t.showLegend(),this.toolbar.update(),this.#l()}#l(){let e=this.panes.some(o=>!o.selection.empty);this.element.classList.toggle("ow-selecting",e),this.#o.update(),this.#e.update(),this.#t.showActions(e),this.toolbar.changes.update()}};var wr=`/* The parts that \`nameElement\` makes. The path shrinks first, and the end never does. */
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
`;var xr=`/* Rules for all views but the table. Views share a document, so overrides must be more specific. */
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
`;var br=`.ow-details {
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
`;var yr=`.ow-body {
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
`;var vr=`.ow-toolbar {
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
`;var Mr=`.ow-view .ow-help {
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
`;var Sr=`.ow-lead {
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
`;var Tr=`.ow-viewer {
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
`;var kr=xr+wr+vr+yr+br+Sr+Tr+Mr;function Ho(t){return typeof t=="string"?_e(t):t}var qt=class{constructor(e,o,n,r){this.store=e;this.ownsWheel=o;this.signal=n;this.outer=r;let{element:i}=this;i.append(u("style",{},kr),this.#e,ln(i,e,n)),at(i,n),this.#n=en(e,s=>this.#a(s),n),this.#r=ct(n),n.addEventListener("abort",()=>this.#t=void 0),Object.assign(i,{probe:()=>this.#t?.panes.map(Bn)??[],choose:(s,a)=>this.choose(s,a),reveal:()=>this.#t?.selector.revealNodes(),selection:()=>this.#t?.selector.selection}),this.loaded=this.#i().catch(s=>{throw this.#e.textContent=`The graph could not be shown: ${s}. Run the cell again.`,s})}store;ownsWheel;signal;outer;element=u("div",{class:"ow-view"});loaded;#e=u("p",{class:"ow-message"},"Loading the graph\u2026");#t;#o;#n;#r;choose(e,o){this.#t?.selector.selectIds(e,o)}save(){this.#t?.save()}async#i(){let{store:e,signal:o}=this,n=e.get("_layers"),[{sheets:r},i]=await Promise.all([Ho(e.get("_document")),Ho(n)]);if(o.aborted)return;let s=-1,a=()=>this.#t?.setOverlays(i.scales,g(i.sheets,s)),l=()=>{let h=r.findIndex(d=>d.method===e.get("method"));h!==s&&(s=h,this.#s(r,s),a())},c=async()=>{let h=e.get("_layers");if(h===n)return;n=h;let d=await Ho(h);h===n&&(i=d,a())};e.watch(["method"],l,o),e.watch(["_layers"],c,o)}#s(e,o){let{element:n,store:r,ownsWheel:i}=this,s=this.#t?.element??this.#e,a=s.matches(":focus-within");this.#t?.save(),delete n.dataset.owReady,this.#t=new Kt(g(e,o),{store:r,ownsWheel:i,signal:this.#r(),methods:e.map(l=>l.method).sort(),toggleFullscreen:()=>cn(n),toggleTheme:this.#n,onReady:()=>Object.assign(n.dataset,{owReady:"true"})}),s.replaceWith(this.#t.element),a&&n.querySelector("[aria-label=Method]")?.focus(),this.#o&&this.#a(this.#o)}#a(e){if(this.#t?.setStyle(e,this.store.get("_state")),e!==this.#o){this.#o=e;for(let o of[this.element,this.outer])o&&Jo(o,e)}}};var Er=`.ow-plot {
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
`;function Nr(t,e,o){let n=u("pre",{tabindex:"0","aria-label":t},o),r=async()=>{getSelection()?.selectAllChildren(n),await navigator.clipboard?.writeText(o)},i=u("h4",{},`${t} `,fe(e)),s=u("header",{},i,C({title:"Copy the code"},r,"Copy"));return u("section",{class:"ow-fixed-code"},s,n)}var Lr=`.ow-fixed-code header {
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
`;var Ut=class{constructor(e,o){this.cards=e;this.#e=e.map((n,r)=>{let i=()=>{this.#t=r,o(n.node,r)},s=u("span",{class:"ow-finding-number"},`${r+1}`),a=C({},i,s,...n.heading),l=h=>()=>{this.#e[r+h]?.focus(),this.#e[r+h]?.click()};H(a,{ArrowUp:l(-1),ArrowDown:l(1)});let c=u("li",{},a,...n.body);return c.addEventListener("click",()=>r!==this.#t&&i()),this.element.append(c),a})}cards;element=u("ol",{class:"ow-findings","aria-label":"Findings"});#e;#t=-1;select(e){let{element:o,cards:n}=this;n[this.#t]?.node!==e&&(this.#t=n.findIndex(i=>i.node===e)),this.#e.forEach((i,s)=>{i.ariaCurrent=`${s===this.#t}`});let r=this.#e[this.#t]?.parentElement;return r&&on(o,r),this.#t}};function zo(t){return t?u("p",{class:"ow-module ow-truncate ow-tail",title:t},u("bdi",{},t)):""}var Pr=`/* These rules add to the styles that the graph embeds. */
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
`;var Br=`.ow-diagnosis figure {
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
`;function Do(t){return t.replaceAll("-","\u2212").replace("Infinity","\u221E")}function Y(t){return Number.isNaN(Number(t))?"not measured":`${Do(Number(t).toFixed(1))} dB`}function Yt(t){return`${Number(t)>=0?"+":""}${Y(t)}`}function W(t){let e=Number(Number(t).toPrecision(3));return e===0||Math.abs(e)>=.001&&Math.abs(e)<1e5?Do(`${mo(Number(t),3)}`):Do(e.toExponential().replace("+",""))}function Je(t){return t.match(/[^.]+(\.\d+)*$/)?.[0]??t}function Xt({cumulative:t,local:e}){return Number.isNaN(t)&&Number.isNaN(e)?"":`local ${Y(e)}, cumulative ${Y(t)}`}function Cr(t){let{cost:e,gain:o,node:n,count:r}=t,i=[zo(t.module),zo(e?.source??""),o&&!e?u("p",{},u("strong",{},o)):"",u("p",{},t.detail),u("p",{},u("strong",{},e?.verified?"Verified fix: ":"Advice: "),t.advice)],s=[u("strong",{},t.kind.replaceAll("_"," ")),u("span",{class:"ow-node ow-truncate",title:n},Pe(r>1?`${n} +${r-1}`:n)),e?ha(o):da(t)];return{node:n,heading:s,body:i}}function ha(t){return t?u("strong",{},t):u("span",{class:"ow-muted"},"not timed")}function da({impact:t,after:e}){let o=!Number.isNaN(Number(t)),n=o?`With this cause and those above it removed, the output has ${Y(e)}.`:"The impact could not be measured.",r=Number(t)===1/0?`to ${Y(e)}`:Yt(t);return u(o?"strong":"span",{class:o?"":"ow-muted",title:n},r)}var ua="If the kernel was restarted, run this cell again.";function Jt(t){let e=u("span",{class:"ow-late"},` Is a cell still running? ${ua}`);return u("span",{class:"ow-busy"},t,e)}function Zt(t){return u("span",{class:"ow-failed"},`This could not be measured. ${t}`)}var pa="The switches run the model again, so they need a notebook's kernel.",Qt=class{constructor(e){this.context=e;let o="Keep in float",n=u("div",{},u("strong",{},o),this.#e),r=u("div",{},this.#t,this.#o);this.element=u("section",{class:"ow-keeping","aria-label":o},n,r),e.store.watch(["_kept","_outcome"],()=>this.#i(),e.signal)}context;element;#e=u("div",{class:"ow-switches"});#t=u("span",{class:"ow-outcome",role:"status"});#o=u("div",{class:"ow-kept"});#n=new Map;select(e){let{opNames:o}=this.context.report,n=e&&Object.hasOwn(o,e.id)?o[e.id]:e?.id,r=e&&n?E([n,...[...e.modules].reverse()]):[];this.#n=new Map;let i=r.map((s,a)=>{let l=u("input",{type:"checkbox",role:"switch","aria-label":s});l.disabled=!this.context.hasKernel,l.addEventListener("change",()=>this.#r(s,l.checked)),this.#n.set(s,l);let c=a?`Every op in the module ${s}`:`The op ${s}`;return u("label",{title:c},l,a?Je(s):s)});this.#e.replaceChildren(...i),this.#i()}#r(e,o){let{store:n}=this.context,r=n.get("_kept").filter(i=>i!==e);n.set({_kept:o?[...r,e]:r})}#i(){let{store:e,hasKernel:o}=this.context,n=e.get("_kept");for(let[l,c]of this.#n)c.checked=n.includes(l);this.#t.replaceChildren(...this.#s(n));let r=n.map(l=>{let c=`Quantize ${l} again`,d=C({title:c,"aria-label":c},()=>this.#r(l,!1),l,j(L.close));return d.disabled=!o,d}),i=n.map(l=>JSON.stringify(l)).join(", "),s=n.length?u("code",{},`diagnosis.what_if(keep_float=[${i}])`):"",a=n.length?"":"Switch on the selected op, or a module around it, to measure the output again.";this.#o.replaceChildren(...r,s,o?a:pa)}#s(e){let o=this.context.report.sqnr,{kept:n,sqnr:r,error:i}=this.context.store.get("_outcome");if(!e.length)return[];if(JSON.stringify(n)!==JSON.stringify(e))return[Jt("Measuring the output\u2026")];if(r===void 0)return[Zt(i??"")];let s=Number(r)-Number(o);return[`Output ${Y(o)} \u2192 `,u("strong",{},Y(r)),Number.isFinite(s)?` (${Yt(s)})`:""]}};var Ar=`.ow-keeping {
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
`;function ma(t){return Math.abs(t=Math.round(t))>=1e21?t.toLocaleString("en").replace(/,/g,""):t.toString(10)}function to(t,e){if(!isFinite(t)||t===0)return null;var o=(t=e?t.toExponential(e-1):t.toExponential()).indexOf("e"),n=t.slice(0,o);return[n.length>1?n[0]+n.slice(2):n,+t.slice(o+1)]}function ga(t){return t=to(Math.abs(t)),t?t[1]:NaN}function wa(t,e){return function(o,n){for(var r=o.length,i=[],s=0,a=t[0],l=0;r>0&&a>0&&(l+a+1>n&&(a=Math.max(1,n-l)),i.push(o.substring(r-=a,r+a)),!((l+=a+1)>n));)a=t[s=(s+1)%t.length];return i.reverse().join(e)}}function xa(t){return function(e){return e.replace(/[0-9]/g,function(o){return t[+o]})}}var ba=/^(?:(.)?([<>=^]))?([+\-( ])?([$#])?(0)?(\d+)?(,)?(\.\d+)?(~)?([a-z%])?$/i;function Wo(t){if(!(e=ba.exec(t)))throw new Error("invalid format: "+t);var e;return new Fo({fill:e[1],align:e[2],sign:e[3],symbol:e[4],zero:e[5],width:e[6],comma:e[7],precision:e[8]&&e[8].slice(1),trim:e[9],type:e[10]})}Wo.prototype=Fo.prototype;function Fo(t){this.fill=t.fill===void 0?" ":t.fill+"",this.align=t.align===void 0?">":t.align+"",this.sign=t.sign===void 0?"-":t.sign+"",this.symbol=t.symbol===void 0?"":t.symbol+"",this.zero=!!t.zero,this.width=t.width===void 0?void 0:+t.width,this.comma=!!t.comma,this.precision=t.precision===void 0?void 0:+t.precision,this.trim=!!t.trim,this.type=t.type===void 0?"":t.type+""}Fo.prototype.toString=function(){return this.fill+this.align+this.sign+this.symbol+(this.zero?"0":"")+(this.width===void 0?"":Math.max(1,this.width|0))+(this.comma?",":"")+(this.precision===void 0?"":"."+Math.max(0,this.precision|0))+(this.trim?"~":"")+this.type};function ya(t){e:for(var e=t.length,o=1,n=-1,r;o<e;++o)switch(t[o]){case".":n=r=o;break;case"0":n===0&&(n=o),r=o;break;default:if(!+t[o])break e;n>0&&(n=0);break}return n>0?t.slice(0,n)+t.slice(r+1):t}var oo;function va(t,e){var o=to(t,e);if(!o)return oo=void 0,t.toPrecision(e);var n=o[0],r=o[1],i=r-(oo=Math.max(-8,Math.min(8,Math.floor(r/3)))*3)+1,s=n.length;return i===s?n:i>s?n+new Array(i-s+1).join("0"):i>0?n.slice(0,i)+"."+n.slice(i):"0."+new Array(1-i).join("0")+to(t,Math.max(0,e+i-1))[0]}function Or(t,e){var o=to(t,e);if(!o)return t+"";var n=o[0],r=o[1];return r<0?"0."+new Array(-r).join("0")+n:n.length>r+1?n.slice(0,r+1)+"."+n.slice(r+1):n+new Array(r-n.length+2).join("0")}var Gr={"%":(t,e)=>(t*100).toFixed(e),b:t=>Math.round(t).toString(2),c:t=>t+"",d:ma,e:(t,e)=>t.toExponential(e),f:(t,e)=>t.toFixed(e),g:(t,e)=>t.toPrecision(e),o:t=>Math.round(t).toString(8),p:(t,e)=>Or(t*100,e),r:Or,s:va,X:t=>Math.round(t).toString(16).toUpperCase(),x:t=>Math.round(t).toString(16)};function $r(t){return t}var Rr=Array.prototype.map,Ir=["y","z","a","f","p","n","\xB5","m","","k","M","G","T","P","E","Z","Y"];function Ma(t){var e=t.grouping===void 0||t.thousands===void 0?$r:wa(Rr.call(t.grouping,Number),t.thousands+""),o=t.currency===void 0?"":t.currency[0]+"",n=t.currency===void 0?"":t.currency[1]+"",r=t.decimal===void 0?".":t.decimal+"",i=t.numerals===void 0?$r:xa(Rr.call(t.numerals,String)),s=t.percent===void 0?"%":t.percent+"",a=t.minus===void 0?"\u2212":t.minus+"",l=t.nan===void 0?"NaN":t.nan+"";function c(d,p){d=Wo(d);var f=d.fill,w=d.align,m=d.sign,b=d.symbol,x=d.zero,y=d.width,M=d.comma,T=d.precision,N=d.trim,S=d.type;S==="n"?(M=!0,S="g"):Gr[S]||(T===void 0&&(T=12),N=!0,S="g"),(x||f==="0"&&w==="=")&&(x=!0,f="0",w="=");var Z=(p&&p.prefix!==void 0?p.prefix:"")+(b==="$"?o:b==="#"&&/[boxX]/.test(S)?"0"+S.toLowerCase():""),F=(b==="$"?n:/[%p]/.test(S)?s:"")+(p&&p.suffix!==void 0?p.suffix:""),ce=Gr[S],he=/[defgprs%]/.test(S);T=T===void 0?6:/[gprs]/.test(S)?Math.max(1,Math.min(21,T)):Math.max(0,Math.min(20,T));function et(k){var de=Z,D=F,Se,Ko,tt;if(S==="c")D=ce(k)+D,k="";else{k=+k;var ot=k<0||1/k<0;if(k=isNaN(k)?l:ce(Math.abs(k),T),N&&(k=ya(k)),ot&&+k==0&&m!=="+"&&(ot=!1),de=(ot?m==="("?m:a:m==="-"||m==="("?"":m)+de,D=(S==="s"&&!isNaN(k)&&oo!==void 0?Ir[8+oo/3]:"")+D+(ot&&m==="("?")":""),he){for(Se=-1,Ko=k.length;++Se<Ko;)if(tt=k.charCodeAt(Se),48>tt||tt>57){D=(tt===46?r+k.slice(Se+1):k.slice(Se))+D,k=k.slice(0,Se);break}}}M&&!x&&(k=e(k,1/0));var nt=de.length+k.length+D.length,Q=nt<y?new Array(y-nt+1).join(f):"";switch(M&&x&&(k=e(Q+k,Q.length?y-D.length:1/0),Q=""),w){case"<":k=de+k+D+Q;break;case"=":k=de+Q+k+D;break;case"^":k=Q.slice(0,nt=Q.length>>1)+de+k+D+Q.slice(nt);break;default:k=Q+de+k+D;break}return i(k)}return et.toString=function(){return d+""},et}function h(d,p){var f=Math.max(-8,Math.min(8,Math.floor(ga(p)/3)))*3,w=Math.pow(10,-f),m=c((d=Wo(d),d.type="f",d),{suffix:Ir[8+f/3]});return function(b){return m(w*b)}}return{format:c,formatPrefix:h}}var eo,jo,Sa;Ta({thousands:",",grouping:[3],currency:["$",""]});function Ta(t){return eo=Ma(t),jo=eo.format,Sa=eo.formatPrefix,eo}function no(t,e){return t==null||e==null?NaN:t<e?-1:t>e?1:t>=e?0:NaN}function ka(t,e){return t==null||e==null?NaN:e<t?-1:e>t?1:e>=t?0:NaN}function _r(t){let e,o,n;t.length!==2?(e=no,o=(a,l)=>no(t(a),l),n=(a,l)=>t(a)-l):(e=t===no||t===ka?t:Ea,o=t,n=t);function r(a,l,c=0,h=a.length){if(c<h){if(e(l,l)!==0)return h;do{let d=c+h>>>1;o(a[d],l)<0?c=d+1:h=d}while(c<h)}return c}function i(a,l,c=0,h=a.length){if(c<h){if(e(l,l)!==0)return h;do{let d=c+h>>>1;o(a[d],l)<=0?c=d+1:h=d}while(c<h)}return c}function s(a,l,c=0,h=a.length){let d=r(a,l,c,h-1);return d>c&&n(a[d-1],l)>-n(a[d],l)?d-1:d}return{left:r,center:s,right:i}}function Ea(){return 0}function Na(t){return t===null?NaN:+t}var Hr=_r(no),ap=Hr.right,lp=Hr.left,cp=_r(Na).center;var hp=zr(Dr),dp=zr(La);function zr(t){return function(e,o,n=o){if(!((o=+o)>=0))throw new RangeError("invalid rx");if(!((n=+n)>=0))throw new RangeError("invalid ry");let{data:r,width:i,height:s}=e;if(!((i=Math.floor(i))>=0))throw new RangeError("invalid width");if(!((s=Math.floor(s!==void 0?s:r.length/i))>=0))throw new RangeError("invalid height");if(!i||!s||!o&&!n)return e;let a=o&&t(o),l=n&&t(n),c=r.slice();return a&&l?(Oe(a,c,r,i,s),Oe(a,r,c,i,s),Oe(a,c,r,i,s),Ge(l,r,c,i,s),Ge(l,c,r,i,s),Ge(l,r,c,i,s)):a?(Oe(a,r,c,i,s),Oe(a,c,r,i,s),Oe(a,r,c,i,s)):l&&(Ge(l,r,c,i,s),Ge(l,c,r,i,s),Ge(l,r,c,i,s)),e}}function Oe(t,e,o,n,r){for(let i=0,s=n*r;i<s;)t(e,o,i,i+=n,1)}function Ge(t,e,o,n,r){for(let i=0,s=n*r;i<n;++i)t(e,o,i,i+s,n)}function La(t){let e=Dr(t);return(o,n,r,i,s)=>{r<<=2,i<<=2,s<<=2,e(o,n,r+0,i+0,s),e(o,n,r+1,i+1,s),e(o,n,r+2,i+2,s),e(o,n,r+3,i+3,s)}}function Dr(t){let e=Math.floor(t);if(e===t)return Pa(t);let o=t-e,n=2*t+1;return(r,i,s,a,l)=>{if(!((a-=l)>=s))return;let c=e*i[s],h=l*e,d=h+l;for(let p=s,f=s+h;p<f;p+=l)c+=i[Math.min(a,p)];for(let p=s,f=a;p<=f;p+=l)c+=i[Math.min(a,p+h)],r[p]=(c+o*(i[Math.max(s,p-d)]+i[Math.min(a,p+d)]))/n,c-=i[Math.max(s,p-h)]}}function Pa(t){let e=2*t+1;return(o,n,r,i,s)=>{if(!((i-=s)>=r))return;let a=t*n[r],l=s*t;for(let c=r,h=r+l;c<h;c+=s)a+=n[Math.min(i,c)];for(let c=r,h=i;c<=h;c+=s)a+=n[Math.min(i,c+l)],o[c]=a/e,a-=n[Math.max(r,c-l)]}}var Ba=Array.prototype,up=Ba.slice;var Ca=Math.sqrt(50),Aa=Math.sqrt(10),Oa=Math.sqrt(2);function Vo(t,e,o){let n=(e-t)/Math.max(0,o),r=Math.floor(Math.log10(n)),i=n/Math.pow(10,r),s=i>=Ca?10:i>=Aa?5:i>=Oa?2:1,a,l,c;return r<0?(c=Math.pow(10,-r)/s,a=Math.round(t*c),l=Math.round(e*c),a/c<t&&++a,l/c>e&&--l,c=-c):(c=Math.pow(10,r)*s,a=Math.round(t/c),l=Math.round(e/c),a*c<t&&++a,l*c>e&&--l),l<a&&.5<=o&&o<2?Vo(t,e,o*2):[a,l,c]}function Wr(t,e,o){if(e=+e,t=+t,o=+o,!(o>0))return[];if(t===e)return[t];let n=e<t,[r,i,s]=n?Vo(e,t,o):Vo(t,e,o);if(!(i>=r))return[];let a=i-r+1,l=new Array(a);if(n)if(s<0)for(let c=0;c<a;++c)l[c]=(i-c)/-s;else for(let c=0;c<a;++c)l[c]=(i-c)*s;else if(s<0)for(let c=0;c<a;++c)l[c]=(r+c)/-s;else for(let c=0;c<a;++c)l[c]=(r+c)*s;return l}var pp=Ga(Math.random);function Ga(t){return function(o,n=0,r=o.length){let i=r-(n=+n);for(;i;){let s=t()*i--|0,a=o[i+n];o[i+n]=o[s+n],o[s+n]=a}return o}}var $a=Math.sqrt(2.5),ro=class{constructor(e,o,n=0,r=1){this.low=e;this.high=o;this.start=n;this.end=r}low;high;start;end;get length(){return this.high-this.low}toPixel(e){return this.start+(e-this.low)/this.length*(this.end-this.start)}toValue(e){return this.low+(e-this.start)/(this.end-this.start)*this.length}ticks(e,o=0){let n=Math.max(1,Math.abs(this.end-this.start))/e/$a;return Wr(this.low,this.high,Math.min(n,this.length/o))}};var z=class extends ro{toPixel(e){return Math.round(10*super.toPixel(v(e,this.low,this.high)))/10}},Ra=jo("~s");function Fr(t,e){return new z(-.5,Math.log10(Math.max(10,...t)),e-18,6)}function jr(t,e){return Ze(t,e,e.ticks(16,1),o=>Ra(10**o))}function Me(t,e,o,n="middle"){return te("text",{x:t,y:e+3.5,"text-anchor":n},o)}function _(t,e){return te("path",{class:t,d:e})}function Ze(t,e,o,n){return[_("ow-gridline",o.map(r=>`M${t.start} ${e.toPixel(r)}H${t.end}`).join("")),...o.map(r=>Me(t.start-5,e.toPixel(r),n(r),"end"))]}function Qe(t,e,o){let n=(t.end-t.start)/o.length,r=o.map((i,s)=>`V${e.toPixel(i)}H${(t.start+(s+1)*n).toFixed(1)}`);return`M${t.start} ${e.start}${r.join("")}V${e.start}`}function oe(t,e,o=""){return u("span",{class:"ow-key",title:o},u("i",{class:t}),e)}var ve=class{constructor(e,o,n){this.label=e;this.draw=o;ke(this.element,()=>this.#e(),n)}label;draw;element=u("div",{class:"ow-plot"});onHover(e){this.element.addEventListener("pointermove",o=>e(this.pointerX(o))),this.element.addEventListener("pointerleave",()=>e())}pointerX(e){return e.clientX-this.element.getBoundingClientRect().left}#e(){let{clientWidth:e,clientHeight:o}=this.element;if(!e)return;let n=te("svg",{role:"img","aria-label":this.label});n.append(...this.draw(e,o)),this.element.replaceChildren(n)}};var Ia=256;function Kr(t,e){let{whole:o,bulk:n,clip:r,levels:i,lost:s}=t,a=r?.map(Number)??[],l=r?`Clip range ${W(r[0])} to ${W(r[1])}`:"No fixed clip range",c=s?`${re(s)} became NaN or infinite`:l,h=[oe("ow-exact","float"),oe("ow-rounded",r?"quantized":"candidate")];r&&h.push(oe("ow-clip","clip"));let d=[Vr("Values",h,c,o,a,e)];if(n){let p=Math.floor(100*lo(n.exact)/lo(o.exact)),f=i<=Ia?`, now on ${I(i,"level")}`:"";d.push(Vr("The bulk, close up",[],`${p}% of the values${f}`,n,a,e))}return d}function Vr(t,e,o,{span:[n,r],exact:i,rounded:s},a,l){let c=new z(n,r),h=(f,w)=>{c=new z(n,r,44,f-14);let m=Fr([...i,...s],w),b=a.filter(x=>Math.abs(x-v(x,n,r))<(r-n)/1e3);return[...jr(c,m),_("ow-exact",Qe(c,m,i.map(Math.log10))),_("ow-rounded",Qe(c,m,s.map(Math.log10))),_("ow-clip",b.map(x=>`M${c.toPixel(x)} ${m.start}V0`).join("")),...c.ticks(42).map(x=>Me(c.toPixel(x),w-8,W(x)))]},d=`${t}: a histogram from ${W(n)} to ${W(r)}`,p=f=>{let w=(r-n)/i.length,m=v(Math.floor((c.toValue(f)-n)/w),0,i.length-1),[b,x]=[i,s].map(y=>re(g(y,m)));return`Near ${W(n+(m+.5)*w)}: ${b} in float, ${x} now`};return qr(t,e,new ve(d,h,l),o,p)}function qr(t,e,o,n,r){let i=u("p",{class:"ow-readout ow-truncate",title:n},n);o.onHover(a=>i.textContent=a===void 0?n:r(a));let s=u("figcaption",{},u("strong",{},t),...e);return u("figure",{},s,o.element,i)}var _a=6;function Ur(t,e){let{axis:o,count:n,step:r,worst:i,largest:s}=t,a=T=>t[T].map(N=>Math.log10(Number(N))),[l,c]=[a("errors"),a("sizes")],h=[...l,...c].filter(Number.isFinite),d=h.length?Math.max(...h)+.1:0,p=Math.max(d-_a,Math.floor(Math.min(d-1,...h)-.2)),f=Number(i[1])===0,w=new z(0,1),m=(T,N)=>{w=new z(-.5,l.length*r-.5,44,T-14);let S=new z(p,d,N-18,10),Z=`M${w.toPixel(i[0])} ${S.toPixel(Math.log10(Number(i[1])))-2}l-4 -7h8z`;return[...Ze(w,S,S.ticks(18,1),F=>W(10**F)),_("ow-exact",Qe(w,S,c)),_("ow-rounded",Qe(w,S,l)),_("ow-worst",f?"":Z),...w.ticks(42,1).map(F=>Me(w.toPixel(F),N-8,`${F}`))]},b=f?"No error":`Worst: channel ${i[0]}, error ${W(i[1])}`;f||s[0]!==i[0]?b+=`. Largest: ${s[0]}`:b+=`, peak ${W(s[1])}`;let x=T=>{let N=v(Math.floor((w.toValue(T)+.5)/r),0,l.length-1),[S,Z]=[N*r,Math.min(n,(N+1)*r)-1],F=S===Z?`Channel ${S}:`:`Channels ${S} to ${Z}: up to`,ce=W(g(t.errors,N));return`${F} error ${ce}, size ${W(g(t.sizes,N))}`},y=[oe("ow-exact","size","The root mean square of the float values"),oe("ow-rounded","error","The root mean square of the error")],M=new ve(`Error in each of ${n} channels along axis ${o}`,m,e);return qr(`Channels, axis ${o}`,y,M,b,x)}var Ha=200,za="Select an op in the graph or the chart to see its histograms.",Da="This page has the histograms of the findings' layers. Any other layer needs a notebook's kernel.",io=class{constructor(e){this.context=e;let{report:o,store:n,signal:r}=e;this.#n=new Map(Object.entries(o.inspections));let i=u("header",{},this.#e,this.#t);this.element=u("section",{"aria-label":"Selected layer"},i,this.#o),n.watch(["_inspection"],()=>this.#c(),r),this.#a=ct(r),r.addEventListener("abort",()=>clearTimeout(this.#s))}context;element;#e=u("div",{class:"ow-subject"});#t=u("div",{class:"ow-choices",role:"group","aria-label":"Tensor"});#o=u("div",{class:"ow-charts"});#n;#r;#i=null;#s=0;#a;select(e,o){this.#r=e,this.#i=o,this.element.classList.toggle("ow-vacant",!e);let n=e?.modules.at(-1)??"";this.#e.replaceChildren(u("strong",{},e?.id??"Values"),u("span",{class:"ow-module ow-truncate ow-tail",title:n},u("bdi",{},n)),u("span",{},e?Xt(e):za)),this.#h()}#c(){let{node:e,tensors:o,error:n}=this.context.store.get("_inspection");e&&(this.#n.set(e,{tensors:o,error:n}),e===this.#r?.id&&this.#h())}#h(){clearTimeout(this.#s);let e=this.#r?.id,{tensors:o,error:n}=this.#n.get(e??"")??{},{hasKernel:r}=this.context;if(!e)this.#l();else if(o?.length){let i=o.find(s=>s.title.startsWith("Weight"));this.#u(o,i&&this.#i==="weight"?i:o[0])}else if(o)this.#l("This op has no floating-point result in both stages.");else if(n){let i=C({class:"ow-link"},()=>this.#d(e),"Try again");this.#l(Zt(n)," ",r?i:"")}else r?this.#d(e):this.#l(Da)}#d(e){this.#l(Jt(`Measuring ${e}\u2026`));let o=()=>this.context.store.set({_asked:{node:e,ticket:Math.random()}});this.#s=window.setTimeout(o,Ha)}#l(...e){this.#a(),this.#t.replaceChildren(),this.#o.replaceChildren(u("p",{class:"ow-message",role:"status"},...e))}#u(e,o){let n=e.map(r=>{let i=()=>{let a=this.#a();for(let l of n)l.ariaPressed=`${l===s}`;this.#o.replaceChildren(...Kr(r,a),Ur(r.channels,a))},s=C({class:"ow-truncate",title:r.title},i,r.title);return s});this.#t.replaceChildren(...n),n.find((r,i)=>e[i]===o)?.click()}};var Wa="Lower is worse. Click to select a layer.",Fa="The SQNR is high only because few ops are quantized.",so=100,ja=5,Va=44,ao=class{constructor(e,o,n){this.context=e;this.layers=o;let r="SQNR along the model",i=new ve(r,(h,d)=>this.#c(h,d),e.signal);this.#e=i;let s=e.report.findings[0]?.kind==="not_quantized"?Fa:Wa,a=u("span",{class:"ow-readout ow-truncate"},s);i.onHover(h=>{let d=h===void 0?-1:this.#s(h),p=o[d];a.textContent=p?`${p.id}: ${Xt(p)||"not measured"}`:s,this.#o.setAttribute("d",this.#a(d))});let l=h=>n(g(o,v(h,0,o.length-1)).id);i.element.addEventListener("click",h=>{let d=h.target.closest("[data-node]")?.dataset.node;d?n(d):l(this.#s(i.pointerX(h)))}),Object.assign(i.element,{tabIndex:0,role:"slider",ariaLabel:"Selected layer"}),Object.assign(i.element,{ariaValueMin:0,ariaValueMax:o.length-1}),H(i.element,{ArrowLeft:()=>l(this.#i-1),ArrowRight:()=>l(this.#i+1)});let c=u("figcaption",{},u("strong",{},r),oe("ow-cumulative","cumulative","With the error that arrives from earlier layers"),oe("ow-local","local","This layer alone, fed the reference's inputs"),a);this.element=u("figure",{class:"ow-along"},c,i.element)}context;layers;element;#e;#t=_("ow-cursor","");#o=_("ow-hover","");#n=new z(0,1);#r=this.#n;#i=-1;select(e){this.#i=this.layers.findIndex(n=>n.id===e),this.#t.setAttribute("d",this.#a(this.#i));let o={ariaValueNow:Math.max(0,this.#i),ariaValueText:e??"None"};Object.assign(this.#e.element,o)}#s(e){return v(Math.round(this.#n.toValue(e)),0,this.layers.length-1)}#a(e){return e<0?"":`M${this.#n.toPixel(e)} ${this.#r.start}V${this.#r.end}`}#c(e,o){let{layers:n}=this,r=n.flatMap(x=>[x.cumulative,x.local]).filter(Number.isFinite),i=Math.min(ue(r),so),s=v(Math.ceil(i/20)*20+20,60,so),a=new z(-.5,n.length-.5,62,e-12),l=new z(v(Math.floor(i/5)*5,-40,0),s,o-20,20);this.#n=a,this.#r=l,this.select(n[this.#i]?.id);let c=x=>x.flatMap((y,M)=>Number.isNaN(y)?[]:`${a.toPixel(M)} ${l.toPixel(y)}`),h=n.findIndex(x=>x.cumulative<so),d=(x,y)=>h>=0&&y>h&&x>=so,p=n.flatMap(({cumulative:x},y)=>Number.isNaN(x)||d(x,y)?[]:{n:y,point:`${a.toPixel(y)} ${l.toPixel(x)}`}),f=p.map(({n:x,point:y},M)=>{let T=p[M-1];return T&&x-T.n<=ja?`L${y}`:`M${y}`}),w=c(n.map(x=>x.local)),m=n.some(x=>x.cumulative<l.low||x.local<l.low),b=x=>{let y=Y(x).replace(".0","");return x===s?`\u2265 ${y}`:x===l.low&&m?`\u2264 ${y}`:y};return[...this.#d(),...Ze(a,l,l.ticks(16,20),b),this.#o,this.#t,_("ow-cumulative",f.join("")),_("ow-local",w.map(x=>`M${x}h0`).join("")),...this.#h()]}#h(){let e=this.context.report.findings.map(({node:n},r)=>{let i=this.layers.findIndex(s=>s.id===n);return{node:n,rank:r,place:this.#n.toPixel(i)}}),o=0;return e.sort((n,r)=>n.place-r.place).map(({node:n,rank:r,place:i},s)=>{let a=this.#n.end+3-17*(e.length-1-s),l=Math.min(Math.max(i,o),a);return o=l+17,te("g",{class:"ow-marked","data-node":n},_("",`M${l} 9L${i} ${this.#r.end+4}V${this.#r.start}`),te("circle",{cx:l,cy:9,r:8}),Me(l,9,`${r+1}`))})}#d(){let[e,o]=[this.#n,this.#r],n=this.layers.reduce((i,s)=>Math.max(i,s.modules.length),0),r=[];for(let i=0;i<n;i++){let s=[];this.layers.forEach(({modules:c},h)=>{let d=c[i]??"",p=s.at(-1),f=e.toPixel(h+.5);p?.name===d?p.right=f:s.push({name:d,left:e.toPixel(h-.5),right:f})});let a=s.filter(c=>c.name&&c.right-c.left>=Va);new Set(a.map(c=>Je(c.name))).size===a.length&&a.length>r.length&&(r=a)}return r.flatMap(({name:i,left:s,right:a})=>{let l=Math.floor((a-s)/6),c=Je(i);return c.length>l&&(c=`\u2026${c.slice(1-l)}`),[_("ow-band",`M${s+1} ${o.start+1}v3H${a-1}v-3`),Me((s+a)/2,o.start+12,c)]})}};var Yr=`.ow-diagnosis header,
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
`;function Xr({layers:t,nests:e}){return t.map(([o,n,r,i])=>({id:o,modules:g(e,n),cumulative:Number(r),local:Number(i)}))}var uf=dn(async(t,e,o)=>{let n=await _e(t.get("_report"));return e.appendChild(Jr({report:n,store:new Ie(t),hasKernel:!0,signal:o}))});async function pf(t,e){let o=await _e(e._report);t.classList.add("ow-page"),t.append(Jr({report:o,store:un(e),hasKernel:!1,signal:hn}))}function Jr(t){let{report:e,store:o,signal:n}=t,r=u("style",{},Pr+Lr+Yr+Er+Br+Ar),i=u("div",{class:"ow-view ow-with-findings ow-diagnosis"},r),s=new qt(o,!1,n,i),a=Xr(e),l=!Number.isNaN(Number(e.sqnr))&&!e.onlyCosts,c=(y,M=-1)=>{s.choose(0,e.findings[M]?.cost?.nodes??[y]),m()},h=new Ut(e.findings.map(Cr),c),p=a.some(y=>!Number.isNaN(y.cumulative))?new ao(t,a,c):void 0,f=l?new io(t):void 0,w=l?new Qt(t):void 0,m=()=>{let[y]=o.get("selected")??[],M=a.find(N=>N.id===y),T=e.findings[h.select(y)];T?.cost&&o.set({_resource:T.cost.resource}),p?.select(y),f?.select(M,T?.tensor??null),w?.select(M)},b=e.notes.join(" "),x=e.findings.length>0&&u("div",{},h.element);return i.append(u("p",{class:"ow-verdict"},e.summary),u("div",{class:"ow-top ow-beside-graph"},x,s.element),...[p,f,w].flatMap(y=>y?.element??[]),e.code&&Nr("The verified fixes",".code",e.code),b&&u("p",{class:"ow-notes"},b)),at(i,n),o.watch(["selected"],m,n),i}export{uf as default,pf as showPage};
/*! Includes d3-array and d3-format: Copyright 2010-2026 Mike Bostock, ISC licence. */
