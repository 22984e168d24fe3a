var Zt=new AbortController().signal;function Qt(n){async function e({model:t,el:o}){let r=new AbortController;o.classList.add("ow-host");let s=await n(t,o,r.signal);return()=>{r.abort(),s.remove(),s.replaceChildren()}}return{render:e}}function Oe(n,e,t){let o=new ResizeObserver(e);o.observe(n),t.addEventListener("abort",()=>o.disconnect())}function Ne(n,e,t){let o=0;return t?.addEventListener("abort",()=>clearTimeout(o)),()=>{clearTimeout(o),t?.aborted||(o=window.setTimeout(n,e))}}function eo(n){let e=new AbortController;return n.addEventListener("abort",()=>e.abort()),()=>(e.abort(),e=new AbortController,e.signal)}var pe=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,o]of Object.entries(e))this.model.set(t,o);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,t,o){let r=!1,s=()=>{r||(r=!0,queueMicrotask(()=>{r=!1,o.aborted||t()}))};for(let i of e)this.model.on(`change:${i}`,s),o.addEventListener("abort",()=>this.model.off(`change:${i}`,s));t()}};function In(n,e){let t={},o=new EventTarget;return{get:r=>({...n,...t})[r],set(r,s){t[r]=s,o.dispatchEvent(new Event(`change:${String(r)}`))},on:(r,s)=>o.addEventListener(r,s),off:(r,s)=>o.removeEventListener(r,s),save_changes:()=>e(t)}}function to(n){let t=`ow${[...JSON.stringify(n)].reduce((i,a)=>i*31+a.charCodeAt(0)|0,0)}`,o={...history.state?.[t]},r=Ne(()=>history.replaceState({...history.state,[t]:o},""),100),s=i=>{Object.assign(o,i),r()};return new pe(In({...n,...o},s))}function $n(n){let e=atob(n),t=new Uint8Array(e.length);for(let o=0;o<e.length;o++)t[o]=e.charCodeAt(o);return new Response(new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate")))}function oo(n){return $n(n).json()}function f(n,e){let t=n[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${n.length}.`);return t}var ue=n=>n.reduce((e,t)=>Math.max(e,t),-1/0),me=n=>n.reduce((e,t)=>Math.min(e,t),1/0);function re(n,e){return n.length===e.length&&n.every((t,o)=>t===e[o])}function J(n,e,t){return((n<0&&e<0?0:n)+e+t)%t}function B(n,e,t){let o=n.get(e);return o===void 0&&(o=t(),n.set(e,o)),o}function S(n){return[...new Set(n)]}function k(n,e){let t=new Map;for(let o of n){let r=t.get(e(o));r?r.push(o):t.set(e(o),[o])}return t}function Ce(n,e){return n.filter(Boolean).join(e)}var j='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',fe=`11px ${j}`,_n={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},Hn={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},zn="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",no=zn.split(" "),Tt={light:{..._n,dark:!1,categories:no,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...Hn,dark:!0,categories:no,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function bt(n){return[1,3,5].map(e=>Number.parseInt(n.slice(e,e+2),16))}function D(n,e,t){let o=bt(e);return`#${bt(n).map((s,i)=>Math.round(s+(f(o,i)-s)*t)).map(s=>s.toString(16).padStart(2,"0")).join("")}`}function so({ramp:n},e){let t=e*(n.length-1),o=Math.min(Math.floor(t),n.length-2);return D(f(n,o),f(n,o+1),t-o)}function io(n,e){return D(n.box,e,.12)}function ro(n,e){let t=r=>bt(r).map(s=>s<=10?s/3294.6:((s/255+.055)/1.055)**2.4).reduce((s,i,a)=>s+i*f([.2126,.7152,.0722],a),.05),o=t(n)/t(e);return Math.max(o,1/o)}function Ae(n){return ro(n,"#000000")>=ro(n,"#ffffff")?"#000000":"#ffffff"}function ao({style:n,dataset:e},t){let{dark:o,ramp:r,categories:s,...i}=t;for(let[a,l]of Object.entries({...i,...s}))n.setProperty(`--ow-${a}`,String(l));n.setProperty("--ow-ramp",`linear-gradient(to right, ${r.join()})`),n.setProperty("--ow-sans",j),n.setProperty("--ow-mono","ui-monospace, Menlo, Consolas, monospace"),n.colorScheme=e.owTheme=o?"dark":"light"}var Dn=["data-jp-theme-light","data-theme","data-vscode-theme-kind","data-ow-chosen-theme"],lo="(prefers-color-scheme: dark)";function co(){let{jpThemeLight:n,theme:e,vscodeThemeKind:t}=document.body.dataset,o=e??t;return n&&(o=n==="false"?"dark":"light"),o?.includes("dark")??matchMedia(lo).matches?"dark":"light"}function vt(){let n=document.body.dataset.owChosenTheme;return n==="light"||n==="dark"?n:void 0}function Wn(n){n&&(document.body.dataset.owChosenTheme??=n)}var St=()=>Tt[vt()??co()];function Fn(n,e){let t=()=>n(St()),o=new MutationObserver(t);o.observe(document.body,{attributeFilter:Dn}),e.addEventListener("abort",()=>o.disconnect()),matchMedia(lo).addEventListener("change",t,{signal:e}),t()}function ho(n,e,t){let o=()=>{Wn(n.get("_state").theme),e(St())};return n.watch(["_state"],o,t),Fn(r=>{n.get("_state").theme!==vt()&&n.saveState({theme:vt()}),e(r)},t),()=>{let r=St().dark?"light":"dark";document.body.dataset.owChosenTheme=r===co()?"host":r}}function p(n,e={},...t){let o=document.createElement(n);for(let[r,s]of Object.entries(e))o.setAttribute(r,s);for(let r of t)r&&o.append(r);return o}function N(n,e,...t){let o=p("button",{type:"button",...n},...t);return o.addEventListener("click",e),o}function po(n,e={},...t){let o=document.createElementNS("http://www.w3.org/2000/svg",n);for(let[r,s]of Object.entries(e))o.setAttribute(r,`${s}`);for(let r of t)r&&o.append(r);return o}function V(n){return po("svg",{viewBox:"0 0 16 16"},po("path",{d:n}))}function G(n,e,t){return N({class:"ow-icon",title:n,"aria-label":n},t,V(e))}function Re(n,e){let t=p("select",{"aria-label":n,title:n});return t.addEventListener("change",()=>e(t.value)),{element:t,show:(r,s)=>{let i=r.map(a=>Array.isArray(a)?a:[a,a]);t.replaceChildren(...i.map(([a="",l])=>p("option",{value:a},l))),t.value=s}}}function uo(n,e={}){return p("input",{...{type:"text",spellcheck:"false",autocomplete:"off"},"aria-label":n,title:n,...e})}var ge=(...n)=>p("span",{class:"ow-muted"},...n);var T={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",overlays:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",warning:"M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",notice:"M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var fo=new WeakMap;function go(n,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return n?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function W(n,e){fo.set(n,e),n.addEventListener("keydown",t=>{let o=go(e,t);!o||o()===!1||(t.preventDefault(),t.stopPropagation())})}function mo(n){let{key:e}=n,[t]=n.composedPath();return n.ctrlKey||n.metaKey||n.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&n.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function wo(n,e){n.addEventListener("keydown",o=>mo(o)&&o.stopPropagation());let t=o=>{let r=o.composedPath();if(!r.includes(n))return;let s=mo(o)||r.some(i=>go(fo.get(i),o));r[0].toggleAttribute("data-lm-suppress-shortcuts",s)};addEventListener("keydown",t,{capture:!0,signal:e})}var jn=200,xo=40;function yo(n,e,t){let o=()=>{let r=e.get("height");n.style.height=r?`${r}px`:""};return e.watch(["height"],o,t),Vn(n,r=>e.set({height:r}))}function Vn(n,e){let o=p("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),r=i=>{let a=Math.max(jn,Math.round(i));return n.style.height=`${a}px`,o.ariaValueNow=String(a),a},s=0;return o.addEventListener("pointerdown",i=>{i.preventDefault(),s=n.offsetHeight-i.clientY,o.setPointerCapture(i.pointerId)}),o.addEventListener("pointermove",i=>{o.hasPointerCapture(i.pointerId)&&r(s+i.clientY)}),o.addEventListener("lostpointercapture",()=>e(r(n.offsetHeight))),W(o,{ArrowUp:()=>e(r(n.offsetHeight-xo)),ArrowDown:()=>e(r(n.offsetHeight+xo))}),o}function bo(n){n.matches(":fullscreen")?document.exitFullscreen():n.matches(".ow-full")||!document.fullscreenEnabled?n.classList.toggle("ow-full"):n.requestFullscreen().catch(()=>n.classList.add("ow-full"))}function vo(n){let e=n.boxes.map(l=>Kn(l,n.plans)),t=qn(n,e),o=(l=[])=>l.map(c=>f(e,c));n.boxes.forEach((l,c)=>{let h=f(e,c);h.node=t[l.node??-1],h.children=o(l.children),h.nets=o(l.nets),h.results=l.results,h.reads=S(o(l.reads)),h.stubs=S(o(l.stubs));for(let d of h.children)d.parent=h;for(let d of h.reads)d.readers.push(h)});for(let l of e.toReversed()){if(!l.plan)continue;l.ops=l.children.reduce((d,m)=>d+m.ops,0);let c=S(l.children.flatMap(d=>d.stubs)),h=d=>d&&E(d).includes(l);l.stubs=c.filter(d=>!h(d)&&!h(d.readers[0]))}for(let l of t)l.box?.node!==l&&l.box?.folded.push(l);let r=new Map(t.map(l=>[l.id,l])),{name:s,summary:i}=n,a=t.some(l=>l.backend);return{name:s,summary:i,nodes:t,byId:r,boxes:e,root:f(e,0),delegates:a}}function Kn({kind:n,name:e,type:t,path:o="",plan:r=-1},s){let i={folded:[],children:[],nets:[],reads:[],readers:[],stubs:[]};return{kind:n,name:e,type:t,path:o,plan:s[r],ops:n==="op"?1:0,...i}}function qn({nodes:n,table:e},t){let o=n.map(([s,,i,a,l,c,h,d,m],u)=>{let[w,g,x,y,b,P,C]=e[a];return{index:u,id:s,kind:w,op:g,target:x,constant:y,backend:b,tiedTo:P,inline:C,module:e[l],classes:e[m],outputs:e[c],args:e[h],source:e[d],inputs:[],users:[],box:t[i]}}),r=0;for(let s of o){s.backend&&(s.partition=r++),s.inputs=S(f(n,s.index)[1]).map(i=>f(o,i));for(let i of s.inputs)i.users.push(s)}return o}function E(n){let e=[];for(let t=n.parent;t;t=t.parent)e.push(t);return e}function $(n){return n.plan?n.children.flatMap($):[n]}function we(n){return n.kind==="op"&&!n.inline}function xe(n){return $(n).flatMap(({node:e})=>e&&we(e)?e:[])}function Ie(n){let e=new Set;for(let t of n)for(let o=t;o&&!e.has(o);o=o.parent)e.add(o);return e}function _(n,e){return E(n).findLast(t=>!e.has(t))??n}function se(n){let e=n.outputs.find(o=>o.quantization)?.quantization;return e||(n.users.filter(o=>o.box===n.box&&o!==o.box?.node).map(se).find(Boolean)??null)}function ie(n,e){return{source:e.source,result:n.results?.[e.net]??0}}function K(n,e){let t=new Set($(n)),o=[...t].flatMap(r=>So(r,e));return S(o).filter(r=>!t.has(r))}function So(n,e){return e==="upstream"?n.reads:n.readers}var ye=class{constructor(e,t=e){this.members=e;this.sources=t;this.boxes=Ie(e)}members;sources;boxes;#e=new WeakMap;edges(e,t){return B(this.#e,t,()=>{let o=new Set;if(!this.boxes.has(e))return o;let[r,s]=[new Set,new Set];for(let i of t.edges.toSorted((a,l)=>l.y1-a.y1)){let[a,,l]=i.wire,c=e.children[l],h=c?this.boxes.has(c):s.has(l)||!r.has(l);r.add(a),!(!h||!this.sources.has(i.source))&&(o.add(i),s.add(a))}return o})}};function To(n,e){let t=new Set(n.flatMap($));for(let o of t)for(let r of So(o,e))t.add(r);return new ye(t)}function $e(n){return[n,...E(n)].find(({node:e})=>e?.backend)}function Mo(n,e){return!!e&&(e===n||E(e).includes(n))}function _e({source:n,result:e}){return(n.node?.outputs.length??0)<2?n.readers:n.readers.filter(t=>{let{plan:o,children:r,nets:s,results:i}=t.parent??t,l=(o?.wires??[]).filter(c=>r[c[2]]===t).map(c=>c[4]).filter(c=>s[c]===n);return!l.length||l.some(c=>(i?.[c]??0)===e)})}var Un=new WeakMap;function He({box:n,layout:e}){return e?B(Un,e,()=>{let t=new Set(e.children.flatMap(({box:r,layout:s})=>s?[r]:[])),o=r=>{let s=n.children[r];return s&&(!t.has(s)||s.kind==="delegate")?s:void 0};return e.edges.flatMap(r=>{let[s,i]=[o(r.wire[0]),o(r.wire[2])],a=_e(ie(n,r)),l=s&&Mo(s,$e(r.source)),c=i&&a.some(d=>Mo(i,$e(d))),h=[];return l&&h.push({edge:r,x:r.x1,y:r.y1}),c&&h.push({edge:r,x:r.x2,y:r.y2}),h})}):[]}function Mt(n){let e=$e(n.source),t=S(_e(n).map($e)).filter(s=>s!==e),o=t.flatMap(s=>s?ko(s):[]),r=[];return e&&t.length&&r.push(`leaves ${ko(e)}`),o.length&&r.push(`enters ${o.join(", ")}`),r.join(", ")}function ko({node:n}){return`${n?.backend?.replace(/Backend$/,"")} #${n?.partition}`}function v(n,e,t){return Math.max(e,Math.min(t,n))}function ae(n,e){return n.x<e.x+e.width&&e.x<n.x+n.width&&n.y<e.y+e.height&&e.y<n.y+n.height}function Bo(n){let e=me(n.map(s=>s.x)),t=me(n.map(s=>s.y)),o=ue(n.map(s=>s.x+s.width)),r=ue(n.map(s=>s.y+s.height));return{x:e,y:t,width:o-e,height:r-t}}var Yn=/(([._]\d+)+|\.(default|out|[Tt]ensor\d*|Scalar|int|dim|vec|\w+_out)| · \S+| \+?\d+)$/,Xn=/^(.*([./]|::))?((aten|quantized_decomposed|dim_order_ops|torchao)_)?(?=[a-z_])/i,Jn=/^[pbc]_.*_(?=[a-z])/i,Zn=/^(\S*\/)?(aten|quantized_decomposed|dim_order_ops|torchao)(_|\.|::)/,Qn=/^(.*?[._])(\d+[._])(.+)$/,er=5,tr=12;function or(n){let e=Yn.exec(n)?.[0]??"",t=n.slice(0,n.length-e.length),o=(Jn.exec(t)??Xn.exec(t))?.[0]??"",r=o.length<er?"":o;return[r,t.slice(r.length),e]}function Eo(n){return n.replace(Zn,"")}function ze(n){if(n.length<=tr)return p("bdi",{},n);let[e,t,o]=or(n),r=p("span",{class:"ow-name-own"},p("span",{},t),o&&p("span",{},o));return p("span",{class:"ow-name"},...nr(e),r)}function nr(n){let e=s=>p("span",{class:"ow-name-path"},p("bdi",{},s)),[,t,o,r]=Qn.exec(n)??[];return t&&o&&r?[e(t),p("span",{class:"ow-name-block"},o),e(r)]:n?[e(n)]:[]}var Po=new Intl.NumberFormat("en",{maximumFractionDigits:20}),be=(n,e)=>Number(n.toPrecision(e));function rr(n,e){return Math.abs(n)>=10**e?Math.round(n):be(n,e)}function Go(n,e){let t=e;for(;n<1&&be(n,t)===1&&t<15;)t++;return t}function Lo(n,e){return(n<0?"\u2212":"")+(Number.isFinite(n)?e(Math.abs(n)):"\u221E")}function De(n,e,t){return Lo(n,o=>{let r=Go(o,e),[s,i]=be(o,r).toExponential().split("e"),a=Number(i);return(t===""||t==="B")&&r<=a&&a<15?`${+`${s}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(r,6)?`${s}e${a}`:Po.format(be(o,Math.max(r,a+1)))})}function kt(n){return Lo(n,e=>{let t=rr(e,Go(e,6));return t===0||t>=1e-4&&t<1e16?Po.format(t):be(e,6).toExponential().replace("+","")})}function Oo(n){return n.replace(/(?<![\w.])\d+\.\d{7,}(e[+-]?\d+)?(?![\w.])/g,e=>kt(Number(e)).replaceAll(",",""))}function Bt(n,e){return e==="B"?`${n.replace(/[kMGT]?$/," $&")}B`:`${n} ${e}`.trim()}var ve=n=>n.toLocaleString("en");function R(n,e){return`${ve(n)} ${e}${n===1?"":"s"}`}function sr(n,e,t){let o={byNode:new Map,byBox:new Map,shares:new Map},r={...t,scale:e,fields:new Map(t.fields),...o};return t.values.forEach((s,i)=>{let a=f(n.nodes,f(t.nodes,i)),l={node:a,value:s===null?null:Number(s),row:i};if(r.byNode.set(a,l),!(e.series&&a.box?.node!==a))for(let c=a.box;c&&ir(e,l,r.byBox.get(c));c=c.parent)r.byBox.set(c,l)}),r}function ir(n,e,t){return t?e.value===null?!1:t.value===null?!0:n.categories||n.bad<n.good?e.value<t.value:e.value>t.value:!0}function q(n,e){return B(n.shares,e,()=>{let o=$(e).flatMap(l=>n.byBox.get(l)?.value??[]),r=n.byBox.get(e)?.value??0,s=o.includes(r)?o:[r,...o],i=Math.max(s.length,o.length?e.ops:0);return[...k(s,l=>l)].sort((l,c)=>l[0]-c[0]).map(([l,{length:c}])=>[l,c/i,c])})}function Te({series:n},e){return!!n&&!!e}function Pt({good:n,bad:e,log:t},o){let r=s=>t?Math.log(Math.max(s,0)):s;return v((r(o)-r(n))/(r(e)-r(n)),0,1)}var Et=255,ar=new WeakMap;function U(n,e,t){if(e.categories)return f(n.categories,f(e.slots,t));let o=B(ar,n,()=>Array.from({length:Et+1},(r,s)=>so(n,s/Et)));return f(o,Math.round(Pt(e,t)*Et))}function H({categories:n,unit:e,digits:t},o){return o===null?"not measured":n?f(n,o):Bt(De(o,t,e),e)}function Gt(n,e){return e===null||n.categories||!Number.isInteger(e)?H(n,e):Bt(kt(e),n.unit)}function Z(n,e,t){return t.map(r=>[r,n.fields.get(r)?.[e.row]??""]).filter(([,r])=>r)}var lr=["Changes","Changes on the way"],Se=class{constructor(e,t,o){this.graphs=e;this.wires=o;let r=new Set(o.flat().map(s=>s.name));this.scales=t.filter(s=>r.has(s.name))}graphs;wires;scales;#e=new Map;scale(e){return this.scales.find(t=>t.name===e)}colourOverlayName(e){return e&&((this.scale(e)??this.scale("Changes"))?.name??null)}overlay(e,t){let o=this.scale(t);if(o)return B(this.#e,`${e} ${t}`,()=>{let r={nodes:[],values:[],fields:[],label:[],tooltip:[],column:null},s=f(this.wires,e).find(i=>i.name===t);return sr(f(this.graphs,e),o,s??{name:o.name,...r})})}shownIn(e,t,o){let r=this.overlay(e,this.colourOverlayName(t)),s=o.flatMap(m=>this.overlay(e,m)??[]),i=!!r&&!r.scale.categories,a=s.filter(m=>m!==r||!i||m.label.length),l=m=>(this.wires[e]??[]).flatMap(({name:u})=>m(u)?this.overlay(e,u):[]),c=l(m=>lr.includes(m)),h=l(m=>this.scale(m)?.series),d=S([...c,r,...s,...h]).filter(m=>m!==void 0);return{colour:r,captioned:a,listed:d}}get syncFields(){let t=this.wires.flat().filter(r=>r.column!==null).flatMap(({name:r,fields:s})=>s.map(([i])=>JSON.stringify([r,i]))),o=t.filter((r,s)=>t.indexOf(r)!==s);return S(o).map(r=>JSON.parse(r))}};var We=["Parameter bytes","Multiplies","Time","Cycles"],No=({good:n,bad:e})=>e>n?"max":"min";function Me(n,e){let{scale:t}=n,o=n.byBox.get(e)?.value??null,r=H(t,o);if(!e.plan||o===null)return r;if(!t.categories)return`${No(t)} ${r}`;let s=q(n,e);if(Te(t,o))return s.length>1?R(s.length,t.series):r;let[,,i]=f(s,0);return/^\d/.test(r)?`${r} \xD7${i}`:`${i} ${r}`}function Co(n,e){let t=n?.byBox.get(e)?.value??null;if(!n||t===null)return[];let{scale:o}=n;if(!o.categories){let r=De(t,o.digits,o.unit);return[e.plan?`${No(o)} ${r}`:r]}return!e.plan||!o.ranked?[]:Te(o,t)?[Me(n,e).replace(/.* #/,"#")]:[Me(n,e),`${f(q(n,e),0)[2]}`]}function Ao(n,e){let t=n.byBox.get(e);if(!t||e.plan&&n.scale.categories&&!n.scale.ranked)return[];if(!n.label.length)return t.value===null?[]:[[n.scale.name,Me(n,e)]];let o=Z(n,t,n.label);return e.plan?o.map(([r,s])=>[`${r} of worst`,s]):o}function Lt({scale:n,byNode:e},t){let o=$(t).flatMap(({node:i})=>(i&&e.get(i))??[]),r=o.reduce((i,{value:a})=>i+(a??0),0),s=o.some(({value:i})=>i===null);return r?`${s?"\u2265 ":""}${H(n,r)} in all`:""}var M={name:`600 12.5px ${j}`,detail:fe,tag:`600 10.5px ${j}`},L=9,Q=13,Ro=36,cr=130,Ot=14,je=14;function F({shape:n}){return n?.length===1?`[${n[0]}]`:n===null?"":n.join("\xD7")||"scalar"}function Y(n){return!n.plan&&(n.kind!=="op"||!!n.node&&n.node.kind!=="op")}function ee(n){return n.path||(n.node?.id??n.name)}function Ve({path:n,node:e,name:t}){if(n){let r=n.split(".");return r.slice(/^\d/.test(r.at(-3)??"")?-4:-3).join(".")}let o=e?.id.split("/").at(-1)??t;return o.startsWith(t)?o:t+(/_\d+$/.exec(o)?.[0]??"")}function hr(n,e){let t=new Set(E(e)),o=E(n).findLast(r=>!t.has(r));return o&&!o.name.includes("\u2026")?o.name:Ve(n)}function dr({plan:n,nets:e,results:t}){let[o,...r]=n?.ranks.at(-1)??[],s=n?.wires.findLast(a=>a[2]===o)?.[4]??-1,i=e[s]?.node?.outputs[t?.[s]??0];return i&&!r.length?F(i):""}function pr(n){let e=S(n.stubs.map(i=>hr(i,n))).join(", "),t=(...i)=>i.filter(a=>a&&a!==n.name).join(" \xB7 ");if(n.plan||!n.node){let i=n.kind==="delegate"?"":n.type,a=dr(n),l=R(xe(n).length,"op"),c=t(i)&&a?t(i,a):t(i,l,a);return{name:n.name,detail:c,tag:n.kind==="delegate"?n.type:"",stub:e}}if(n.kind==="output")return{name:n.name,detail:"",tag:"",stub:e};let o=n.node.outputs.map(F).filter(Boolean),r=o.length>2?`${o[0]} +${o.length-1}`:o.join(", "),s=t(n.type,r);return{name:n.name,detail:s,tag:ur(n.node),stub:e}}function ur(n){let e=n.outputs[0]?.dtype;if(["input","dequantize","observer"].includes(n.kind))return e==="float32"?"":e??"";let t=se(n)?.dtype??e,r=n.inputs.filter(i=>i.constant).map(i=>i.outputs[0]?.quantization?.dtype).find(Boolean),s=r&&r!==t&&`${r} weight`;return Ce([t!=="float32"&&t,s],", ")}var Fe=class{constructor(e,t){this.measure=e;this.overlays=t}measure;overlays;#e=new Map;#t=new Map;#o=new Map;#n=new Map;#r=new Map;captions(e){if(!this.overlays.captioned.length)return[];let t=()=>this.overlays.captioned.flatMap(o=>Ao(o,e));return B(this.#t,e,t)}badge(e){let t=B(this.#o,e,()=>Co(this.overlays.colour,e));if(!t.length)return;let o=this.overlays.colour?.scale.categories?16:Ro,r=t.map(s=>({text:s,width:Math.max(o,this.width(s,M.tag)+8)}));return r.find(s=>s.width<=cr)??r.at(-1)}of(e){return B(this.#e,e,()=>pr(e))}width(e,t){let o=B(this.#n,t,()=>new Map);return B(o,e,()=>Math.ceil(this.measure(e,t)))}shorten(e,t,o){return this.width(e,t)<=o?e:B(this.#r,`${o}${t}${e}`,()=>{let r=Eo(e);if(this.measure(r,t)<=o)return r;for(let s=Math.min(r.length-1,60);s>2;s--){let i=`${r.slice(0,s>>1)}\u2026${r.slice(-(s+1>>1))}`;if(this.measure(i,t)<=o)return i}return""})}tagWidth(e){let{tag:t}=this.of(e);return t?this.width(t,M.tag)+8:0}stubWidth(e){let{stub:t}=this.of(e);return t?Math.min(this.width(t,M.detail),130)+12:0}closed(e){let{name:t,detail:o,stub:r}=this.of(e),s=r?je+this.stubWidth(e):0,i=this.width(t,M.name),a=this.width(o,M.detail)+this.tagWidth(e);if(Y(e)){let u=a?Math.min(a,140)+6:0;return{width:Math.min(i,160)+u+24,height:24,aside:s}}let l=this.badge(e),c=i+(e.plan?Q:0)+(l?l.width+4:0),h=this.captions(e).map(u=>this.width(u.join("   "),M.detail)),d=236+Math.max((l?.width??0)-Ro,0);return{width:v(Math.max(c,a,...h)+2*L,96,d),height:38+Ot*h.length,aside:s}}title(e){return e.parent?Math.min(this.width(te(e),M.name),150)+Q+2*L:0}};function te(n){return n.kind==="delegate"?n.type:n.name}var Ke=class{constructor(e){this.pane=e;this.context=e.surface.context,this.theme=e.theme,this.labels=e.labels,this.overlay=e.overlays.colour,this.highlights=e.selection.highlightsIn(e.scene),this.trace=e.selection.trace}pane;context;theme;labels;overlay;highlights;trace;#e="";fadeFor(e){this.trace&&(this.context.globalAlpha=this.trace.boxes.has(e)?1:.25)}roundRect({x:e,y:t,width:o,height:r},s,i,a){let{context:l}=this;l.beginPath(),l.roundRect(e,t,o,r,s),i&&(l.fillStyle=i,l.fill()),a&&(l.strokeStyle=a,l.stroke())}setText(e,t,o="left"){this.#e!==e&&(this.context.font=this.#e=e),this.context.fillStyle=t,this.context.textAlign=o}text(e,t,o,r){e&&this.context.fillText(this.labels.shorten(e,this.#e,r),t,o)}chevron(e,t,o){let{context:r}=this;r.beginPath();for(let s of[-3.5,0,3.5]){let i=s?-1.75:1.75;o==="down"?r.lineTo(e+s,t+i):r.lineTo(e+i,t+s)}r.strokeStyle=this.theme.muted,r.lineWidth=1.4,r.stroke(),r.lineWidth=1}};var mr=1.26,Io=`9px ${j}`,qe=class{constructor(e){this.painter=e}painter;#e={lines:new Path2D,heads:new Path2D};#t={lines:new Path2D,heads:new Path2D};#o=[];add({box:e,layout:t,x:o,y:r}){if(!t)return;let{trace:s,highlights:i,pane:a}=this.painter,{area:l,scale:c}=a.camera,{tensor:h}=a.selection.target,[d,m]=[l.y-r,l.y+l.height-r],u=(s??a.selection.incoming).edges(e,t),w=g=>s?u.has(g):h?g.source===h.source&&ie(e,g).result===h.result:u.has(g)||i.selected.has(g.source);for(let g of t.edges){if(g.y2<d||g.y1>m)continue;this.#n(g,o,r,w(g)?this.#t:this.#e);let x=c>=mr&&e.children[g.wire[0]];if(!x||t.children.find(b=>b.box===x)?.layout)continue;let y=r+g.y1+(x.plan?2:0);this.#o.push({...ie(e,g),x:o+g.x1,y})}}stroke(){let{context:e,theme:t,trace:o,pane:r}=this.painter,s=({lines:i,heads:a},l,c,h)=>{e.globalAlpha=h,e.strokeStyle=e.fillStyle=l,e.lineWidth=Math.max(c,.6*c/r.camera.scale),e.stroke(i),e.fill(a)};s(this.#e,t.edge,1.15,o?.25:1),s(this.#t,t.accent,r.selection.target.tensor?2.4:1.7,1),e.lineWidth=1}writeShapes(){let{painter:e}=this,{context:t,theme:o,labels:r}=e,s=[],i=this.#o;return i.forEach(({source:a,result:l,x:c,y:h},d)=>{let m=a.node?.outputs[l],u=m?F(m):"";if(!u||i.findIndex(y=>y.x===c&&y.y===h)<d)return;let w=r.width(u,Io),g=i.map(y=>({x:y.x,y:y.y,width:1,height:10})),x=[c+5,c-5-w].map(y=>({x:y,y:h+2.5,width:w,height:9,text:u})).find(y=>![...s,...g].some(b=>ae(y,b)));x&&(s.push(x),e.setText(Io,o.muted),Object.assign(t,{strokeStyle:o.canvas,lineWidth:2.5,lineJoin:"round"}),t.strokeText(u,x.x,h+7.5),e.text(u,x.x,h+7.5,w))}),t.lineWidth=1,s.map(({text:a})=>a)}#n(e,t,o,{lines:r,heads:s}){let i=t+e.x1,a=t+e.x2,l=o+e.y2,c=e.target&&this.painter.pane.camera.scale>=.3?5:0;if(r.moveTo(i,o+e.y1),Math.abs(a-i)>.01){let[h,d]=[o+e.top,o+e.bottom-c],m=d-h;r.lineTo(i,h),r.bezierCurveTo(i,h+m*.8,a,h+m*.2,a,d)}r.lineTo(a,l-c),c&&(s.moveTo(a,l),s.lineTo(a-3,l-c-.5),s.lineTo(a+3,l-c-.5))}};function At({x1:n,y1:e,top:t,bottom:o,x2:r,y2:s}){let i=Array.from({length:13},(a,l)=>{let[c,h]=[l/12,1-l/12],d=2.4*h*h*c+.6*h*c*c+c**3;return[n+(r-n)*(3*h*c*c+c**3),t+(o-t)*d]});return[[n,e],...i,[r,s]]}function $o(n,e,t,o){let r;for(let s of n){let[i,a]=[e-s.x,t-s.y];for(let l of s.layout?.edges??[]){if(a<l.y1||a>l.y2)continue;let c=At(l);for(let[h,[d,m]]of c.slice(1).entries()){let[u,w]=f(c,h),[g,x]=[d-u,m-w],y=v(((i-u)*g+(a-w)*x)/(g*g+x*x||1),0,1),b=Math.hypot(u+y*g-i,w+y*x-a);b>=o||(o=b,r=[s.box,l])}}}return r&&ie(...r)}function _o(n){let{selection:e,overlays:t,scene:o,camera:r}=n,s=n.surface.canvas.getBoundingClientRect(),i=o.within(),a=i.map(m=>{let{box:u}=m,{x:w,y:g,width:x,height:y}=r.toCanvas(m),b=t.colour?.byBox.get(u)?.value??null,P=b===null?void 0:t.colour?.scale;return{name:u.name,kind:u.kind,node:u.node?.id??null,x:s.x+w,y:s.y+g,width:x,height:y,open:!!m.layout,selected:e.selected.has(u),current:e.subjects[0]===u,faded:!!e.trace&&!e.trace.boxes.has(u),inSight:w>=0&&g>=0&&w+x<=r.width&&g+y<=r.height,value:P?.categories?.[b??0]??b,colour:P?U(n.theme,P,b??0):null,tag:n.labels.of(u).tag,badge:m.layout||Y(u)?null:n.labels.badge(u)?.text??null,captions:m.layout?[]:n.labels.captions(u)}}),l=[o.placedRoot,...i],c=l.flatMap(m=>(m.layout?.edges??[]).map(u=>{let[w,g]=f(At(u),7),x=r.toCanvas({x:m.x+w,y:m.y+g,width:0,height:0});return{...{source:u.source.node?.id??null,target:u.target?.node?.id??null},x:s.x+x.x,y:s.y+x.y}})),h=l.flatMap(He).map(({edge:m})=>m.source.node?.id),d=n.searchHits.map(m=>m.id);return{scale:r.scale,boxes:a,edges:c,crossed:h,hits:d,shapes:n.shapes}}function Ho(n,e,t,o){let r=n.get(e),s=()=>{n.get(e)!==r&&(r=n.get(e),t())};n.watch([e],s,o)}var Ue=class{constructor(e,t){this.go=t;let o=`${e.name}: ${e.summary}`;this.#e=N({class:"ow-stage",title:o},()=>t(e.root),e.name),this.#t=ge(e.summary),this.element.append(this.#e,this.#t)}go;element=p("nav",{class:"ow-heading","aria-label":"Breadcrumbs"});#e;#t;#o=[];show(e){if(e.at(-1)===this.#o.at(-1))return;for(this.#o=e,this.element.matches(":focus-within")&&this.#e.focus({preventScroll:!0});this.#e.nextSibling;)this.#e.nextSibling.remove();let t=e.map(r=>{let s=[V(T.into),te(r)];return N({title:r.path||r.name},()=>this.go(r),...s)}),o=p("span",{class:"ow-trail"},p("span",{},...t));this.element.append(t.length?o:this.#t)}};function zo(n){let e=n[0]?.scale;if(!e)return[];let t=new Set(n.flatMap(({byNode:a})=>[...a.values()].map(l=>l.value))),r=[p("strong",{title:e.description},e.name)],s=le(p("i",{class:"ow-plain"}),e.rest);if(e.series)r.push(...gr(e,t)),n.some(({byNode:a})=>!a.size)&&r.push(s);else{e.categories?r.push(...wr(e,e.categories,t)):r.push(fr(e,t)),e.rest&&r.push(s);let a=le(p("i",{class:"ow-unmeasured"}),"not measured");(!e.rest||t.has(null))&&r.push(a)}let i=S(n.flatMap(({note:a})=>a||[]));return[...r,...i.map(a=>p("span",{class:"ow-layer-note"},a))]}var le=(...n)=>p("span",{},...n);function fr(n,e){let t=(i,a)=>{let l=c=>c!==null&&(c-i)*(i-a)>0;return[...e].some(l)?`${i>a?"\u2265":"\u2264"} ${H(n,i)}`:H(n,i)},r=p("i",{class:"ow-ramp",title:"From best to worst. A closed group shows its worst."}),s=n.log?", log scale":"";return le(t(n.good,n.bad),r,t(n.bad,n.good),s)}function Rt(n){return p("i",{style:`background: var(--ow-${n})`})}function gr(n,e){let t=e.has(0)?[le(Rt(f(n.slots,0)),H(n,0))]:[],o=S(n.slots.filter((i,a)=>a&&e.has(a)));if(!o.length)return t;let r=p("span",{class:"ow-peers"},...o.map(Rt));r.title=`Colours repeat. A ${n.series} has its number on its box.`;let s=le(p("i",{class:"ow-crossing"}),"tensor crosses a border");return[...t,le(r,`delegated, by ${n.series}`),s]}function wr({slots:n},e,t){let o=[...e.keys()].filter(r=>t.has(r));return[...k(o,r=>f(n,r))].map(([r,s])=>{let i=s.map(l=>f(e,l)),a=i.length>2?`${i.length} others`:i.join(", ");return p("span",{title:i.slice(0,40).join(", ")},Rt(r),a)})}var xr="Click a layer for its details, or a group to open it.",Ye=class{constructor(e){this.viewer=e;let{selector:t,paneGroup:o}=e;for(let[r,s,i]of[["upstream","Upstream","Highlight everything that the selection depends on (u)"],["downstream","Downstream","Highlight everything that depends on the selection (d)"],["neighbours","Neighbours","Zoom to the selection and its neighbours (z)"]]){let a=()=>r==="neighbours"?o.zoomToNeighbours(t.activePane):t.toggleTrace(r),l={class:"ow-action",title:i,"aria-label":s};this.#t.set(r,N(l,a,V(T[r]),p("span",{},s)))}this.element=p("div",{class:"ow-footer"},this.#e,...this.#t.values())}viewer;element;#e=p("div",{class:"ow-legend",role:"group","aria-label":"Legend"});#t=new Map;showLegend(){let e=zo(this.viewer.panes.flatMap(t=>t.overlays.colour??[]));this.#e.replaceChildren(...e.length?e:[xr])}showActions(e){for(let[t,o]of this.#t)o.disabled=!e,t!=="neighbours"&&(o.ariaPressed=`${t===this.viewer.selector.direction}`)}};var yr=230,br=760,Xe=class{constructor(e){this.viewer=e;let t=o=>{let{name:r}=o.graph,s=()=>e.showPane(o);return N({class:"ow-truncate",title:`Show ${r}`},s,r)};this.#e=new Map(e.panes.map(o=>[o,t(o)])),this.element.append(...this.#e.values()),Object.assign(this.element,{ariaLabel:"Stage shown",hidden:!0})}viewer;element=p("div",{class:"ow-choices ow-stages",role:"group"});#e;fitTo(e){if(!e)return;let{length:t}=this.viewer.panes,o=t>1&&e<Math.min(t*yr,br);this.element.hidden=!o,this.viewer.element.classList.toggle("ow-one-stage",o)}update(){let{panes:e,selector:t}=this.viewer,{activePane:o}=t,r=e.find(s=>s.element.matches(":focus-within"));for(let[s,i]of this.#e)i.ariaPressed=`${s===o}`,s.element.classList.toggle("ow-behind",s!==o);!this.element.hidden&&r&&r!==o&&o.surface.canvas.focus({preventScroll:!0})}};var ke=1.3,Je=60,vr=4;function Do(n,e,t,o){Sr(n,e,o);let r=s=>{let i=s.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,l]=[s.deltaX*i,s.deltaY*i];if(s.ctrlKey||s.metaKey){let c=v(l/100,-.25,.25);e.zoom(Math.exp(-c),s.offsetX,s.offsetY)}else if(!(t||n.matches(":focus"))||!e.scroll(a,l))return;s.preventDefault()};n.addEventListener("wheel",r,{passive:!1,signal:o})}function Sr(n,e,t){let o,r=!1,s=c=>{c.button===0&&(o={x:c.clientX,y:c.clientY,dragging:!1},n.setPointerCapture(c.pointerId))},i=c=>{if(!o)return e.hover(c.offsetX,c.offsetY);let[h,d]=[c.clientX-o.x,c.clientY-o.y];!o.dragging&&Math.hypot(h,d)<vr||(o={x:c.clientX,y:c.clientY,dragging:!0},e.drag(h,d))},a=()=>{r=o?.dragging??!1,o=void 0},l=c=>{!r&&c.detail<2&&e.click(c.offsetX,c.offsetY,c.shiftKey)};n.addEventListener("pointerdown",s,{signal:t}),n.addEventListener("pointermove",i,{signal:t}),Tr(n),n.addEventListener("click",l,{signal:t}),n.addEventListener("pointerup",a,{signal:t}),n.addEventListener("pointercancel",a,{signal:t}),n.addEventListener("pointerleave",()=>e.leave(),{signal:t})}function Tr(n){n.addEventListener("mousedown",e=>{e.preventDefault(),e.stopPropagation(),n.focus({preventScroll:!0})})}function Wo(n,e){n.addEventListener("pointerdown",t=>{n.setPointerCapture(t.pointerId),e(t)}),n.addEventListener("pointermove",t=>{n.hasPointerCapture(t.pointerId)&&e(t)})}function Fo(n,e){return{"+":()=>e(ke),"=":()=>e(ke),"-":()=>e(1/ke),"Shift+ArrowLeft":()=>n(Je,0),"Shift+ArrowRight":()=>n(-Je,0),"Shift+ArrowUp":()=>n(0,Je),"Shift+ArrowDown":()=>n(0,-Je)}}function jo(n,e,t){return[G("Zoom out",T.zoomOut,()=>n(1/ke)),G("Zoom in",T.zoomIn,()=>n(ke)),G(e,T.fit,t)]}function It(n,e,t){let o=p("div",{class:"ow-popover",role:"group",tabindex:"-1"}),r=c=>{if(o.hidden=!c,i.ariaExpanded=String(c),!c)return;o.replaceChildren(...t(s));let h=a.closest(".ow-toolbar")?.clientWidth??0;o.classList.toggle("ow-leftwards",a.offsetLeft>h/2),o.focus({preventScroll:!0})},s=()=>{i.focus({preventScroll:!0}),r(!1)},i=G(n,e,()=>r(!!o.hidden)),a=p("div",{class:"ow-anchor"},i,o);a.addEventListener("focusout",({relatedTarget:c})=>{a.contains(c)||r(!1)});let l=c=>{let h=[...o.querySelectorAll("button, input")],d=h.findIndex(m=>m.matches(":focus"));h[J(d,c,h.length)]?.focus()};return W(o,{Escape:s,ArrowDown:()=>l(1),ArrowUp:()=>l(-1)}),r(!1),a}var Ze=class{constructor(e){this.viewer=e;this.element=p("div",{class:"ow-cluster"},G("Previous change",T.previous,()=>this.step(-1)),G("Next change",T.next,()=>this.step(1)),this.#e)}viewer;element;#e=p("span",{class:"ow-muted ow-count",role:"status"});#t=-1;step(e){let{sheet:t,panes:o,selector:r}=this.viewer,{length:s}=t.changes;if(!s)return;this.#t=J(this.#t,e,s);let[i,a]=f(t.changes,this.#t),l=f(o,i);r.select(l,[f(l.graph.nodes,a)])}update(){let{sheet:e,panes:t}=this.viewer,{changes:o}=e,r=a=>!!a&&t[a[0]]?.selection.target.nodes[0]?.index===a[1],s=r(o[this.#t])?this.#t:o.findIndex(r);s>=0&&(this.#t=s);let i=o.length;this.#e.textContent=s<0?R(i,"change"):`${s+1} of ${i}`}};var Mr={Pointer:[["Click","Select a box or an edge, or open a group"],["Shift+click","Add to the selection"],["Drag","Pan"],["Wheel","Pan, once the graph has the focus"],["Ctrl+wheel","Zoom. Close up, edges show their shapes"]],Search:[["/","Search names, ops, modules, classes, shapes, dtypes"],["op:conv","In one field. Also class:, target: and kind:"],["-op:view","Leave out"],["Enter","Go to the next hit"]],Move:[["Up, Down","Follow an edge"],["Left, Right","Take another branch"],["Shift+arrows","Pan"],["+, -","Zoom"],["f, r","Fit, reset the view"]],Groups:[["Enter","Open or close"],["Backspace","Close the group around the box"],["e, c","Open all, close all"],["1 to 9","Open to that depth"]],Selection:[["u, d","Highlight upstream, downstream"],["z","Zoom to its neighbours"],["t","Show its tensor"],["Escape","Clear"]]},kr={Changes:[["n, p","Go to the next, the previous"]]},Qe=class{constructor(e){this.several=e;this.element.hidden=!0,W(this.element,{Escape:()=>this.toggle(),"?":()=>this.toggle()}),this.element.addEventListener("click",({target:t})=>t===this.element&&this.toggle())}several;element=p("div",{class:"ow-help",role:"dialog","aria-label":"Controls",tabindex:"-1"});#e;toggle(){let{element:e}=this;if(e.hidden=!e.hidden,e.hidden){this.#e?.focus({preventScroll:!0});return}this.#e=e.parentElement?.querySelector(":focus");let o=Object.entries({...Mr,...this.several&&kr}).map(([s,i])=>{let a=i.flatMap(([l,c])=>[p("dt",{},...l.split(", ").map(h=>p("kbd",{},h))),p("dd",{},c)]);return p("section",{},p("h4",{},s),p("dl",{},...a))}),r=G("Close",T.close,()=>this.toggle());e.replaceChildren(p("div",{},r,p("div",{},...o))),e.focus({preventScroll:!0})}};var et=["name","op","module","shape","dtype","class","target","kind"],Br=et.slice(0,6),Er=et.slice(0,5),Pr=["quantize","dequantize","observer"],Gr=/(?:"[^"]*"?|\[[^\]]*\]|\([^)]*\)|[^\s"])+/g;function Vo(n,e){let t=(e.toLowerCase().match(Gr)??[]).map(Or).filter(s=>s.text),o=n.map(({nodes:s})=>t.length?Lr(s,t):[]);if(o.some(s=>s.length))return{hits:o};let[r]=t.flatMap(s=>s.field?[]:/^([a-z]+):(?!:)/.exec(s.text)?.[1]??[]);return{hits:o,problem:r&&`There is no field \u201C${r}\u201D. Use ${et.join(", ")}.`}}function Lr(n,e){let t=(r,s)=>e.every(({field:i,text:a,wanted:l})=>(i?[i]:s).some(c=>Nr(r,c,a))===l),o=r=>(Ko(r)?2:0)+(t(r,Er)?0:1);return n.filter(r=>t(r,Br)).map(r=>({node:r,rank:o(r)})).sort((r,s)=>r.rank-s.rank).map(({node:r})=>r)}function Ko({kind:n,inputs:[e]}){return Pr.includes(n)&&e?Ko(e):n==="weight"}function Or(n){let e=!n.startsWith("-"),t=(e?n:n.slice(1)).replace(/^id:/,"name:"),o=et.find(r=>t.startsWith(`${r}:`));return{field:o,text:t.slice(o?o.length+1:0).replaceAll('"',""),wanted:e}}function Nr(n,e,t){if(e==="shape"){let r=`x${t.replace(/[[\]()\s]/g,"").replace(/[×,]/g,"x").replace(/^x+|x+$/g,"")}x`,s=i=>`x${i.join("x")||"scalar"}x`.toLowerCase();return n.outputs.some(({shape:i})=>i&&s(i).includes(r))}return e==="dtype"?Cr(n).some(o=>o?.toLowerCase().startsWith(t)):e==="class"?n.classes.some(o=>o.toLowerCase().includes(t)):n[e==="name"?"id":e].toLowerCase().includes(t)}function Cr(n){let e=[n];n.kind==="op"&&(e.push(...n.users.filter(({kind:o})=>o==="quantize"||o==="observer")),e.push(...n.inputs.filter(Ar)));let t=e.flatMap(({outputs:o})=>o.map(r=>r.quantization?.dtype));return[...n.outputs.map(o=>o.dtype),...t]}function Ar(n){return((n.kind==="dequantize"||n.kind==="observer")&&n.inputs[0]||n).kind==="weight"}var qo=60,Uo="Try op:conv dtype:int8, module:layer.3, shape:1x64 or -kind:weight.",tt=class{constructor(e){this.viewer=e;let t=this.#e,o=this.#r,r=[V(T.search),t,this.#t,o];this.element=p("div",{class:"ow-anchor ow-search"},...r),o.hidden=!0,t.addEventListener("input",()=>this.#l());for(let s of["focus","click"])t.addEventListener(s,()=>this.#a());t.addEventListener("blur",()=>Object.assign(o,{hidden:!0})),o.addEventListener("mousedown",s=>s.preventDefault()),o.addEventListener("scroll",()=>{o.scrollTop+2*o.clientHeight<o.scrollHeight||this.#h(this.#o.childElementCount+qo)}),W(t,{ArrowDown:()=>this.#d(1),ArrowUp:()=>this.#d(-1),Enter:()=>{let s=o.hidden||this.#i<0?1:0;this.#s.length&&this.#c(J(this.#i,s,this.#s.length))},Escape:()=>{t.value&&o.hidden&&(t.value="",this.#l()),e.selector.activePane.surface.canvas.focus({preventScroll:!0})}})}viewer;element;#e=uo("Search",{type:"search",role:"searchbox",placeholder:"Search"});#t=p("span",{class:"ow-muted ow-count",role:"status"});#o=p("div",{role:"listbox","aria-label":"Hits"});#n=p("p");#r=p("div",{class:"ow-popover ow-results",tabindex:"-1"},this.#o,this.#n);#s=[];#i=-1;focus(){this.#e.focus({preventScroll:!0}),this.#e.select()}find(e){this.#e.value=e,this.#l(),this.focus()}#a(){this.#e.value?this.#r.hidden=!1:this.#l()}#l(){let{panes:e}=this.viewer,t=this.#e.value.trim(),o=e.map(l=>l.graph),{hits:r,problem:s}=Vo(o,t);for(let[l,c]of e.entries())c.setSearchHits(r[l]??[]);this.#s=e.flatMap(l=>l.searchHits.map(c=>[l,c])),this.#i=-1;let{length:i}=this.#s;this.#t.textContent=t?R(i,"hit"):"";let a=t?`Nothing matches. ${Uo}`:Uo;this.#n.textContent=i?"":s??a,this.#o.replaceChildren(),this.#h(qo),this.#r.hidden=!1}#h(e){let t=this.#o.childElementCount,o=this.viewer.panes.length>1;this.#s.slice(t,e).forEach(([r,s],i)=>{let a=s.outputs[0]?F(s.outputs[0]):"",l=s.module.replace(/^.*(?=(\.[^.]*){5}$)\./,"\u2026"),c=[o&&r.graph.name,l].filter(Boolean).join(" \xB7 "),h=p("div",{role:"option","aria-selected":"false",title:`${s.id}
${s.module}`},p("strong",{},ze(s.id.split("/").at(-1)??"")),p("span",{},a),p("span",{},c),p("span",{},s.op));h.addEventListener("click",()=>this.#c(t+i)),this.#o.append(h)})}#d(e){this.#s.length&&(this.#r.hidden=!1,this.#p(J(this.#i,e,this.#s.length)))}#c(e){this.#r.hidden=!0,this.#p(e)}#p(e){let[t,o]=f(this.#s,e),r=this.#r;this.#o.children[this.#i]?.setAttribute("aria-selected","false"),this.#i=e,this.#h(e+1);let s=this.#o.children[e];s.ariaSelected="true",r.scrollTop=s.offsetTop-(r.clientHeight-s.offsetHeight)/2,this.#t.textContent=`${e+1} of ${this.#s.length}`,this.viewer.selector.select(t,[o])}};var Rr={auto:"Sync: automatic",id:"Sync: by id",off:"Sync: off"},ot=class{constructor(e){this.viewer=e;let{selector:t,options:o}=e,{store:r,methods:s}=o,i=e.panes.length>1;this.search=new tt(e),this.changes=new Ze(e),this.help=new Qe(i),this.#e=Re("Colour by",l=>r.set({colour_by:l||null})),this.#t=Re("Sync",l=>{let c=l.startsWith("[")?JSON.parse(l):l;e.paneGroup.linked=c!=="off",r.set({sync:c}),t.select(t.activePane,t.activePane.selection.target.nodes)});let a=Re("Method",l=>{let c={pane:0,ids:e.panes.map(()=>[])};r.set({method:l,...r.get("_selection")?{_selection:c}:{selected:[]}})});a.show(s,e.sheet.method),this.element=p("div",{class:"ow-toolbar",role:"toolbar","aria-label":"Graph controls"},s.length>1&&a.element,this.search.element,p("div",{class:"ow-cluster"},this.#e.element,$r(e)),i&&this.#t.element,e.sheet.changes.length>0&&this.changes.element,this.#o())}viewer;element;search;changes;help;#e;#t;update(){let{overlaySet:e,options:t}=this.viewer,o=e.scale(e.colourOverlayName(t.store.get("colour_by"))),r=e.scales.map(({name:c})=>c);this.#e.show([["","No colour"],...r],o?.name??""),this.#e.element.title=o?.description||"Colour by";let s=t.store.get("sync")??"auto",i=e.syncFields;Array.isArray(s)&&i.push(s);let a=new Map(i.map(c=>[JSON.stringify(c),`Sync: by ${c[1]} (${c[0]})`])),l=Array.isArray(s)?JSON.stringify(s):s;this.#t.show([...Object.entries(Rr),...a],l)}#o(){let{paneGroup:e,selector:t,options:o,panes:r}=this.viewer,{store:s,signal:i}=o,a=c=>{let h=e.linked?[t.activePane]:r;for(let d of h)e.zoom(d,c)},l=(c,h,d)=>{let u=G(c,h,()=>s.saveState({[d]:!s.get("_state")[d]})),w=()=>u.setAttribute("aria-pressed",`${!s.get("_state")[d]}`);return s.watch(["_state"],w,i),u};return p("div",{class:"ow-cluster ow-buttons"},Ir(this.viewer),...jo(a,"Fit",()=>e.fit()),G("Reset view",T.reset,()=>e.reset()),p("i",{class:"ow-divider"}),l("Show the map",T.minimap,"noMinimap"),l("Show the panel",T.panel,"noPanel"),G("Light or dark",T.theme,o.toggleTheme),G("Fullscreen",T.fullscreen,o.toggleFullscreen),G("Help",T.help,()=>this.help.toggle()))}};function Ir({paneGroup:n,panes:e}){return It("Groups",T.groups,t=>{let r=e.flatMap(({graph:a})=>a.boxes.filter(l=>l.plan)).reduce((a,l)=>Math.max(a,E(l).length),0),s=(a,l,c)=>N({class:"ow-item","aria-label":a},()=>{n.openToDepth(c),t()},a,p("kbd",{},l)),i=Array.from({length:Math.min(r-1,9)},(a,l)=>l+1);return[s("Close all","c",0),...i.map(a=>s(`Open to depth ${a}`,`${a}`,a)),s("Open all","e",1/0)]})}function $r(n){let{store:e}=n.options;return It("Layers",T.overlays,()=>{let t=n.overlaySet.scales.map(({name:o,description:r})=>{let s=p("input",{type:"checkbox"});return s.checked=e.get("_shown").includes(o),s.addEventListener("change",()=>{let i=e.get("_shown").filter(c=>c!==o),a=e.get("colour_by"),l=n.overlaySet.colourOverlayName(a)===o;s.checked?e.set({_shown:[...i,o]}):e.set({_shown:i,colour_by:l?null:a})}),p("label",{class:"ow-item",title:r},s,p("span",{},o))});return[p("p",{},"Layers to show on the boxes"),...t]})}function Yo(n,e,t){let o=n.panes.length>1,r=p("summary",{title:"Show or hide the ops that cost most"},V(T.next),o&&p("span",{},e.graph.name),t.share!==null&&_r(t.share),p("strong",{},t.headline),ge(t.tally)),s=({nodes:h,name:d,cost:m,reason:u,hint:w})=>{let g=h.map(P=>f(e.graph.nodes,P)),x=()=>n.selector.select(e,g),y=p("span",{title:`${u}
${w}`.trim()},`Reason: ${u}`);y.append(ge(w&&` \xB7 ${w}`));let b=N({class:"ow-link",title:`Select ${d}`},x,d);return p("li",{},b,p("span",{},m),y)},i="Costliest ops on portable kernels",a=t.notes.join(" "),l=p("details",{class:"ow-lead"},r,t.ops.length>0&&p("ol",{"aria-label":i},...t.ops.map(s)),a&&p("p",{class:"ow-muted"},a)),c=!o||n.options.store.get("colour_by")==="Partition";return l.open=c&&!t.closed,l}function _r(n){let e=n?`max(2px, ${100*n}%)`:"0";return p("span",{class:"ow-meter"},p("i",{style:`width: ${e}`}))}function Xo(n,e,t,o){let r=f(e,0),s=e.slice(1),i=o.flatMap(c=>{let h=c.byNode.get(r)?.value;return!h||t.includes(c)?[]:z(c.scale.name,H(c.scale,h))}),a=se(r),l=r.box&&E(r.box).find(c=>c.kind==="delegate");return{overlay:t.flatMap(c=>Hr(c,r)),node:oe([{label:"Module",text:r.module},{label:"Op",text:r.target,key:r.op},{label:"Also selected",links:s.map(Be)},z("Output",r.outputs.map(nt).join(", ")),z("Quantization",a?_t(a):""),z("Delegate",r.backend??l?.node?.backend??""),...i]),arguments:r.args.flatMap(([c,h])=>zr(r,c,h)),context:oe([...Dr(n,r),{label:"Source",text:r.source?.[0],code:r.source?.[1]}])}}function Hr(n,e){let{scale:t,column:o,tooltip:r}=n;if(t.series&&n.byNode.size&&!n.byNode.has(e))return[];let s=n.byNode.get(e)??(e.box&&n.byBox.get(e.box));if(!s)return[{label:t.name,text:t.rest||"not measured"}];let i=Z(n,s,r).map(([a,l])=>({label:a,text:l}));return o===null&&i.length&&!t.series?i:[{label:t.name,text:Gt(t,s.value)},...i]}function z(n,e){return{label:n,text:e,key:e}}function oe(n){return n.filter(e=>e.text||e.links?.length)}function Be(n){return n.kind==="weight"?{text:n.target.split(".").slice(-2).join("."),node:n}:{text:n.id.split("/").at(-1)??n.id,node:n}}function nt(n){return`${F(n)} ${n.dtype??""}`.trim()}function _t({scheme:n,scale:e,zeroPoint:t}){let o=[n,e&&`scale ${e}`,t&&`zero point ${t}`];return Ce(o,", ")}function zr(n,e,t){let o=n.inputs.find(({id:a})=>a===t),[r]=o?.outputs??[];if(o&&!o.constant)return[];if(o&&r){let a=r.quantization&&_t(r.quantization),l=[{text:a?F(r):nt(r),node:o}];return[{label:e,links:l,text:a??"",key:`${nt(r)} ${a}`}]}let s=new Set(t.split(/[\s,()[\]]+/)),i=n.inputs.some(({id:a})=>s.has(a))?void 0:t;return[{label:e,text:Oo(t),key:i}]}function Dr(n,e){let{box:t}=e;if(t?.node===e&&!t.plan)return[{label:"Inputs",links:t.reads.flatMap(ne)},{label:"Users",links:t.readers.flatMap(ne)},{label:"Folded in",links:t.folded.map(Be)}];let o=e.tiedTo??e.id,r=n.nodes.filter(s=>s.id===o||s.tiedTo===o);return[{label:"Tied to",links:r.filter(s=>s!==e).map(Be)},{label:"Inputs",links:e.inputs.map(Be)},{label:"Users",links:S(r.flatMap(s=>s.users)).map(Be)},{label:"Shown in",links:t&&t.node!==e?ne(t):[]}]}var $t=6;function Ht(n){return[...k(n,t=>t.op)].map(([t,{length:o}])=>[t,o]).sort((t,o)=>o[1]-t[1])}function ne(n){return n.node?[{text:Ve(n),node:n.node}]:[]}function zt(n,e,t,o){let r=xe(e),s=Ht(r),i=s.slice(0,$t).map(([l,c])=>`${c} ${l}`),a=o.map(l=>z(l.scale.name,Lt(l,e)));return{overlay:oe(t.map(l=>Fr(l,e))),node:oe([{label:"Module",text:e.path},z("Type",e.type),z("Size",R(r.length,"op")),{label:"Elsewhere",text:Wr(n,e,r)},...a,{label:"Ops",text:i.join(", ")+(s.length>$t?", \u2026":"")}]),arguments:[],context:oe([{label:"Inputs",links:K(e,"upstream").flatMap(ne)},{label:"Users",links:K(e,"downstream").flatMap(ne)}])}}function Wr(n,{path:e},t){if(!e)return"";let o=new Set(t),r=n.nodes.filter(s=>we(s)&&!o.has(s)&&`${s.module}.`.startsWith(`${e}.`));return r.length?`${R(r.length,"more op")} of this module, which these figures leave out`:""}function Fr(n,e){let{scale:t}=n,o=t.name,r=n.byBox.get(e);if(!r||r.value===null)return{label:o,text:!r&&t.rest||"not measured"};if(t.categories){let l=q(n,e).slice(0,$t).map(([c,h,d])=>`${H(t,c)}: ${d} (${Math.max(1,Math.round(100*h))}%)`);return{label:o,text:l.join(", ")}}let s=r.node.box?Ve(r.node.box):r.node.id,i=`${Gt(t,r.value)} at worst`;return{label:o,links:[{text:s,node:r.node}],text:i}}function Jo(n){let{source:e,result:t}=n,{node:o}=e,r=o?.outputs[t],s=(o?.outputs.length??0)>1,i=r?.quantization??(o&&!s?se(o):null),a=r?.shape?.reduce((l,c)=>l*Number(c),1);return{overlay:[],node:oe([z("Shape",r?F(r):""),z("Dtype",r?.dtype??""),z("Quantization",i?_t(i):""),z("Elements",a?ve(a):""),{label:"Border",text:Mt(n)}]),arguments:[],context:oe([{label:"From",links:ne(e),text:s?`result ${t}`:""},{label:"To",links:_e(n).flatMap(ne)}])}}function Zo({source:n,result:e}){return ee(n)+((n.node?.outputs.length??0)>1?`[${e}]`:"")}function Qo(n,{listed:e}){let t=[ee(n),n.plan?`${n.type} ${R(xe(n).length,"op")}`.trim():n.node?.target];for(let o of e){let{scale:r}=o,s=o.byBox.get(n);if(r.series&&o.byNode.size&&!s)continue;let i=n.plan&&!Te(r,s?.value),a=i&&s?.node.box?`, at ${ee(s.node.box)}`:"",l=s?Me(o,n)+a:r.rest||"not measured",c=n.plan&&We.includes(r.name)?Lt(o,n):"";t.push(`${r.name}: ${c&&`${c}; `}${l}`),s&&(i||!n.plan)&&t.push(...Z(o,s,o.tooltip).map(h=>h.join(": ")))}return t.join(`
`)}function en(n){let{source:e,result:t}=n,o=e.node?.outputs[t],r=`${o?nt(o):"A value"} from ${ee(e)}`,s=Mt(n);return s?`${r}
Border: ${s}`:r}var rt=class{constructor(e){this.viewer=e;let t={class:"ow-details","aria-label":"Details"};this.element=p("aside",t,this.#e,this.#t)}viewer;element;#e=p("div",{class:"ow-content"});#t=p("span",{class:"ow-spoken","aria-live":"polite"});#o;update(){let{panes:e,selector:t,paneGroup:o}=this.viewer,{activePane:r}=t;this.#e.matches(":focus-within")&&r.surface.canvas.focus({preventScroll:!0});let s=o.linked&&!!r.selection.target.group,i=e.map(c=>this.#n(c,s)),a=r.selection.subjects[0];if(this.#t.textContent=a?`${a.name}, ${a.type}`:"",i.some(c=>c.facts)){let{group:c,tensor:h}=r.selection.target,d=h?"Tensor":"Node";c&&(d="Group");let m=qr(d,i,o.linked);for(let{cells:u}of m.rows)u[e.indexOf(r)+1]?.classList.add("ow-active");this.#e.replaceChildren(m);return}let l=c=>this.viewer.toolbar.search.find(`op:${c}`);this.#o??=e.length>1?p("div"):jr(f(e,0).graph,l),this.#e.replaceChildren(this.#o)}#n(e,t){let{overlaySet:o,selector:r,panes:s}=this.viewer,{graph:i,overlays:a,selection:l}=e,{nodes:c,group:h,tensor:d}=l.target,m=x=>r.select(e,[x]),u=()=>We.flatMap(x=>o.overlay(s.indexOf(e),x)??[]);if(h){let x=zt(i,h,a.listed,u());return{title:ee(h),facts:x,follow:m}}if(t||!c[0])return{title:"",follow:m};if(d)return{title:Zo(d),facts:Jo(d),follow:m};let w=Xo(i,c,a.listed,u()),{box:g}=c[0];if(g?.plan&&g.node===c[0]){let x=zt(i,g,a.listed,u());w.overlay=x.overlay,w.node.push(...x.node.filter(({label:y})=>y!=="Module"&&y!=="Type"))}return{title:c[0].id,facts:w,follow:m}}};function jr(n,e){let t=Ht(n.nodes.filter(we)),o=t[0]?.[1]??1,r=t.map(([i,a])=>{let l={class:"ow-link ow-truncate",title:`Find ${i}`,tabindex:"-1"},c=N(l,()=>e(i),i),h=p("i",{style:`width: ${100*a/o}%`});return p("li",{},c,p("span",{},h),ve(a))}),s=p("h4",{},`${R(t.length,"kind")} of op`);return p("div",{class:"ow-overview"},s,p("ul",{},...r))}var Vr=6,Kr=["overlay","node","arguments","context"];function qr(n,e,t){let o=e.map(c=>c.facts),r=Kr.map(c=>{let d=S(o.flatMap(m=>m?.[c].map(u=>u.label)??[])).map(m=>{let u=o.map(x=>x?.[c].find(y=>y.label===m)),w=c==="arguments"?void 0:"",g=o.map((x,y)=>x&&(u[y]?.key??w));return Ur(m,u,g,e)});return d.length>0&&p("tbody",{class:`ow-${c}`},...d)}),s=t?"No counterpart":"Nothing selected",i=e.length>1?ze:Dt,a=e.map(({title:c})=>c?p("th",{scope:"col",title:c},i(c)):p("th",{scope:"col",class:"ow-muted"},s)),l=p("thead",{},p("tr",{},p("th",{scope:"row"},n),...a));return p("table",{style:`--ow-stages: ${e.length}`},l,...r)}function Ur(n,e,t,o){let r=t.find(i=>i!==void 0),s=o.map((i,a)=>{let l=e[a],c=t[a]!==void 0&&t[a]!==r;return p("td",c?{class:"ow-differs",title:"Differs from the first stage"}:{},l?.links&&tn(l.links,i),l?.text?Dt(l.text):c&&!l&&"none",l?.code&&p("code",{},l.code))});return p("tr",{},p("th",{scope:"row",title:n},Dt(n)),...s)}function Dt(n){let e=n.includes(" ")?/(?<=[./])(?=[a-z_])/i:/(?<=[./]|[a-z\d]_)(?=[a-z_])/i;return p("span",{},...n.split(e).flatMap(t=>[t,p("wbr")]))}function tn(n,e,t=Vr){let o=(s,i,a)=>N({class:"ow-link",title:i},a,s),r=p("span",{class:"ow-links"});for(let{text:s,node:i}of n.slice(0,t))r.append(o(s,i.id,()=>e.follow(i)));if(n.length>t){let s=()=>{let i=tn(n,e,1/0);r.replaceWith(i),i.querySelectorAll("button")[t]?.focus({preventScroll:!0})};r.append(o(`${n.length-t} more`,"Show all",s))}return r}function nn(n,e){let{canvas:t}=e.surface,{ownsWheel:o,signal:r}=n.options,s={click:(i,a,l)=>Yr(n,e,i,a,l),hover:(i,a)=>e.hover(e.hitTest(i,a)),leave:()=>e.hover({}),drag:(i,a)=>e.navigator.userCamera().drag(i,a,e.scene.layout),scroll:(i,a)=>e.navigator.userCamera().scroll(i,a,e.scene.layout),zoom:(i,a,l)=>n.paneGroup.zoom(e,i,a,l)};Do(t,s,o,r),W(t,{...Xr(n,e),...Fo(s.drag,s.zoom)})}function Yr(n,e,t,o,r){let{selector:s,paneGroup:i}=n,{placed:a,onChevron:l,tensor:c}=e.hitTest(t,o);if(c?.source.node)return s.select(e,[c.source.node],c);let h=a?.box.node;if(a?.box.plan){let u=l||!a.layout;if(h||s.inspect(e,a.box),u&&i.setOpen(e,a.box,!a.layout),!h||l)return}let d=r?e.selection.target.nodes:[];if(h&&!d.includes(h))return s.select(e,[...d,h]);let m=d.filter(u=>u!==h);s.select(e,m)}function Xr(n,e){let{selector:t,paneGroup:o}=n,r=new Wt(e),s=a=>a&&t.visit(e,a),i=[..."123456789"].map(a=>[a,()=>o.openToDepth(Number(a),[e])]);return{...Object.fromEntries(i),ArrowUp:()=>s(r.followEdge("upstream")),ArrowDown:()=>s(r.followEdge("downstream")),ArrowLeft:()=>s(r.moveSideways(-1)),ArrowRight:()=>s(r.moveSideways(1)),Enter(){let a=r.current();a?.plan&&o.setOpen(e,a,!e.scene.open.has(a))},Backspace(){let a=r.current()?.parent;a?.parent&&(s(a),o.setOpen(e,a,!1))},t(){let{subjects:a,target:l}=e.selection,[c]=a;if(!c?.node||c.plan)return;let h=(l.tensor?.result??-1)+1,d=h<c.node.outputs.length?{source:c,result:h}:void 0;t.select(e,[c.node],d)},Escape(){return t.direction?t.toggleTrace(t.direction):e.selection.empty?n.element.closest(".ow-full")?n.options.toggleFullscreen():!1:t.select(e,[])},f:()=>o.fit([e]),r:()=>o.reset(),e:()=>o.openToDepth(1/0,[e]),c:()=>o.openToDepth(0,[e]),z:()=>o.zoomToNeighbours(e),u:()=>t.toggleTrace("upstream"),d:()=>t.toggleTrace("downstream"),n:()=>n.toolbar.changes.step(1),p:()=>n.toolbar.changes.step(-1),"/":()=>n.toolbar.search.focus(),"?":()=>n.toolbar.help.toggle()}}var Wt=class{constructor(e){this.pane=e}pane;#e=[];followEdge(e){let{scene:t}=this.pane,o=this.current();if(!o)return this.#o();if(t.open.has(o)&&e==="downstream")return this.#t(o);let r=t.locate(o),i=S(K(o,e).map(a=>_(a,t.open))).map(a=>({...t.locate(a),box:a}));return this.#e=i.toSorted((a,l)=>a.x-l.x||a.y-l.y).map(({box:a})=>a),on(i,r)?.box}moveSideways(e){let{scene:t}=this.pane,o=this.current();if(!o)return this.#o();let r=this.#e,s=r.indexOf(o);if(s>=0&&r.length>1)return r.at((s+e)%r.length);let i=t.locate(o),l=t.closedWithin({...i,x:0,width:t.layout.width}).filter(({x:c})=>e>0?c>=i.x+i.width:c<=i.x-1);return on(l,i)?.box}current(){let[e]=this.pane.selection.subjects;return e&&_(e,this.pane.scene.open)}#t(e){let[t]=e.children;return t&&this.pane.scene.open.has(t)?this.#t(t):t}#o(){let{scene:e,camera:t}=this.pane;return e.closedWithin(t.area).sort((r,s)=>r.y-s.y||r.x-s.x)[0]?.box??this.#t(e.root)}};function on(n,e){let t=({x:o,y:r,width:s})=>Math.abs(r-e.y)+Math.abs(o+s/2-e.x-e.width/2)/4;return n.toSorted((o,r)=>t(o)-t(r))[0]}function rn(n){return n.kind==="module"?n.path:`${E(n).find(t=>t.kind==="module")?.path} ${n.kind} ${n.node?.id??n.name}`}var sn=({graph:n})=>n.boxes.filter(e=>e.plan&&e.parent),st=class{constructor(e){this.panes=e}panes;linked=!0;#e=new Map;reset(){for(let o of this.panes)o.navigator.resetGroups();let[e,...t]=this.panes;if(this.linked&&e)for(let o of t)this.#t(e,o);this.showTop(this.panes)}#t(e,t){for(let o of sn(e)){let r=e.scene.open.has(o);for(let s of this.matchingGroups(o,t))t.scene.setOpen(s,r)}}showTop(e){for(let r of e)r.navigator.showTop();if(!this.linked)return;let o=this.panes.find(r=>r.navigator.movedByUser)?.camera.scale??this.#o();for(let r of e)r.navigator.showTop(o)}fit(e=this.panes){let t=this.linked?this.panes:e;for(let r of t)r.navigator.userCamera().fit(r.scene.layout);if(!this.linked)return;let o=this.#o();for(let{camera:r,scene:s}of t)r.showTop(s.layout,o)}zoom(e,t,o,r){let s=e.navigator.userCamera(),i=e.navigator.zoomCentre();s.zoom(t,o??i.x,r??i.y,e.scene.layout),o===void 0&&t<1&&s.trimMargins(e.scene.layout),this.copyScale(e)}copyScale(e){if(!(!this.linked||!e.camera.width))for(let t of this.panes)t.navigator.rescale(e.camera.scale)}zoomToNeighbours(e){let t=(this.linked?this.panes:[e]).filter(r=>!r.selection.empty);for(let r of t)r.navigator.zoomToNeighbours();let[o]=t.sort((r,s)=>r.camera.scale-s.camera.scale);o&&this.copyScale(o)}setOpen(e,t,o){if(e.navigator.setOpen(t,o),!!this.linked)for(let r of this.panes.filter(s=>s!==e)){let s=this.matchingGroups(t,r),{scene:i,navigator:a}=r,l=s.find(c=>_(c,i.open)===c)??s[0];l&&(o&&i.reveal(l),a.changeLayout(()=>{for(let c of s)c!==l&&i.setOpen(c,o)},l),a.setOpen(l,o))}}openToDepth(e,t=this.panes){let o=this.linked?this.panes:t;for(let{navigator:r,graph:s,scene:i,camera:a}of o)r.changeLayout(()=>{let l=new Map([[s.root,0]]);for(let c of s.boxes){if(!c.plan||!c.parent)continue;let h=(l.get(c.parent)??0)+1,d=c.kind==="delegate"&&this.panes.length>1;l.set(c,d?h-1:h),i.setOpen(c,h<=e)}}),a.trimMargins(i.layout);this.showTop(this.panes.filter(r=>!r.navigator.movedByUser))}matchingGroups(e,t){return B(this.#e,t,()=>k(sn(t),rn)).get(rn(e))??[]}#o(){return Math.min(...this.panes.map(e=>e.camera.scale))}};var Ft,an="";function at(n){let e=n.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}function Jr(n,e){return Ft??=Object.assign(at(p("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),an!==e&&(Ft.font=an=e),Ft.measureText(n).width}var it=class{constructor(e,t,o,r={width:0,height:0}){this.paint=t;this.size=r;let s=()=>{let{clientWidth:a,clientHeight:l}=this.element;if(!a||!l)return;if(a===r.width&&l===r.height)return this.repaint();let c={width:r.width,height:r.height};Object.assign(r,{width:a,height:l}),e(c),this.paintNow()};Oe(this.element,s,o);let i=new IntersectionObserver(()=>this.repaint());i.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:o}),o.addEventListener("abort",()=>{i.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=r.width=0})}paint;size;canvas=p("canvas",{tabindex:"0",role:"application"});element=p("div",{class:"ow-viewport"},this.canvas);context=at(this.canvas);#e=0;clear(e){this.context.setTransform(devicePixelRatio,0,0,devicePixelRatio,0,0),Object.assign(this.context,{font:fe,textBaseline:"middle",textAlign:"left"}),this.context.lineWidth=1,this.fillRect(e,0,0,this.size.width,this.size.height)}fillRect(e,t,o,r,s){this.context.fillStyle=e,this.context.fillRect(t,o,r,s)}fillText(e,t,o,r,s="left"){Object.assign(this.context,{fillStyle:r,textAlign:s}).fillText(e,t,o)}repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.size.width&&this.paintNow()})}measure(e,t=fe){return Jr(e,t)}paintNow(){for(let e of["width","height"]){let t=Math.round(this.size[e]*devicePixelRatio);this.canvas[e]!==t&&(this.canvas[e]=t)}this.paint()}};var Zr=6;function ln(n,e,t){let o=e.map(()=>({x:0,left:[],right:[],pulls:[]})),r=e.map(()=>0),s=([i,a,l,c])=>f(r,i)+f(e,i).exit(a)-f(e,l).entry(c);for(let i of t)o[i[2]]=f(o,i[0]),r[i[2]]=s(i);for(let i of n.ranks)for(let a=1;a<i.length;a++){let[l,c]=[f(i,a-1),f(i,a)],h=f(e,l).width+Math.max(f(e,l).margin,f(e,c).margin),d=f(r,l)+h-f(r,c);f(o,l).right.push([f(o,c),d]),f(o,c).left.push([f(o,l),d])}for(let i of n.wires){let[a,l]=[f(o,i[0]),f(o,i[2])];if(a===l)continue;let c=s(i)-f(r,i[2]);l.pulls.push([a,c]),a.pulls.push([l,-c])}return es(Qr(new Set(o))),o.map((i,a)=>i.x+f(r,a))}function Qr(n){let e=new Map([...n].map(o=>[o,o.left.length])),t=[...n].filter(o=>o.left.length===0);for(let o of t)for(let[r]of o.right){let s=(e.get(r)??0)-1;e.set(r,s),s===0&&t.push(r)}return t}function es(n){let e=o=>o.left.reduce((r,[s,i])=>Math.max(r,s.x+i),-1/0),t=o=>o.right.reduce((r,[s,i])=>Math.min(r,s.x-i),1/0);for(let o of n)o.x=o.left.length?e(o):0;for(let o=0;o<Zr;o++){let r=o%2?n:n.toReversed();for(let s of r){let i=s.pulls.map(([l,c])=>l.x+c),a=i.sort((l,c)=>l-c)[i.length>>1]??t(s);Number.isFinite(a)&&(s.x=v(a,e(s),t(s)))}}}var ts=64;function cn(n,e){let t=[],o=[];n.ranks.forEach((c,h)=>{c.forEach((d,m)=>{t[d]=h,o[d]=m})});let r=c=>c>=e.length&&f(t,c)>0&&f(t,c)<n.ranks.length-1,s=ns(n.wires,o,r),i=k(n.wires,([c])=>f(t,c)),a=new Set(n.ranks[0]);for(let[c,h]of e.entries())h.kind==="input"&&a.add(c);let l=n.ranks.flatMap((c,h)=>i.get(h)??[]);for(let c of l)a.has(c[0])?a.add(c[2]):s.set(c,(s.get(c)??0)/ts);for(let c of os(n,l,e.length,s))s.set(c,(s.get(c)??0)+1e6);return n.ranks.flatMap((c,h)=>rs(i.get(h)??[],o,s,n.ranks[h+1]?.length??0))}function os(n,e,t,o){let r=new Map(n.ranks[0]?.map(i=>[i,void 0]));for(let i of e){let[a,,l]=i;if(!r.has(a))continue;let c=r.get(a),h=Math.min(o.get(i)??0,40)/1e5,d=(c?.weight??0)+(l<t?1:0)+h;r.set(l,lt(r.get(l),{weight:d,wire:i,before:c}))}let s=(n.ranks.at(-1)??[]).map(i=>r.get(i));return hn(s.reduce(lt,void 0))}function ns(n,e,t){let o=new Map,r=n.filter(([a,,l])=>!t(a)&&!t(l)),[s,i]=[k(n,a=>a[0]),k(n,a=>a[2])];for(let a of n){let[l,,c]=a,h=s.get(l)?.length===1&&i.get(c)?.length===1;t(l)&&t(c)?o.set(a,1e4):t(l)||t(c)?o.set(a,h?20:1):o.set(a,h?1e8:30)}for(let a of[0,2]){let l=a===0?2:0;for(let c of k(r,h=>h[a]).values()){c.sort((d,m)=>f(e,d[l])-f(e,m[l]));let h=f(c,c.length-1>>1);o.set(h,(o.get(h)??0)+2)}}return o}var lt=(n,e)=>(e?.weight??0)>(n?.weight??0)?e:n;function hn(n){let e=[];for(let t=n;t;t=t.before)e.push(t.wire);return e}function rs(n,e,t,o){let r=new Array(o+1),s=i=>{let a;for(let l=i;l>0;l-=l&-l)a=lt(a,r[l]);return a};n.sort((i,a)=>f(e,i[0])-f(e,a[0])||f(e,a[2])-f(e,i[2]));for(let i of n){let a=f(e,i[2]),l=s(a),c={weight:(l?.weight??0)+(t.get(i)??0),wire:i,before:l};for(let h=a+1;h<=o;h+=h&-h)r[h]=lt(r[h],c)}return hn(s(o))}var Ee=24,dn=12,ss=18,is=14,as={width:0,margin:12,entry:()=>0,exit:()=>0};function un(n,e,t,o){let r=cn(e,n.children),s=ls(n,e,t,o,r),i=ln(e,s,r),a=g=>(e.ranks.at(g)??[]).map(x=>f(i,x)),l=me(i)-dn,c=Math.min(l,(a(0)[0]??1/0)-o.title(n)),h=ue(i.map((g,x)=>g+f(s,x).width));for(let g of i.keys())i[g]=f(i,g)-c;let{edges:d,height:m}=cs(n,e,s,i),u=s.flatMap(g=>g.placed??[]);return{width:Math.max(h-c+dn,o.title(n)),height:m,entries:a(0),exits:a(-1),children:u,edges:d}}function ls(n,e,t,o,r){let s=e.ranks.flat().map(()=>as),[i,a]=[pn(e,r,2,3),pn(e,r,0,1)],l=new Set(e.ranks.map(h=>h.flatMap(d=>t[d]?[]:n.children[d]??[])).flatMap(h=>h.length===1?h:[]).filter(h=>h.kind!=="input"&&h.kind!=="output")),c=[...l].reduce((h,d)=>Math.max(h,o.closed(d).width),0);return n.children.forEach((h,d)=>{let m=t[d],u=m?{...m,aside:0}:o.closed(h),w=l.has(h)?c:u.width;s[d]={placed:{box:h,layout:m,x:0,y:0,width:w,height:u.height},width:w+u.aside,margin:16,entry:m?g=>f(m.entries,g):i(d,w),exit:m?g=>f(m.exits,g):a(d,w)}}),s}function pn(n,e,t,o){let r=k(n.wires,i=>i[t]),s=new Map(e.map(i=>[i[t],i[o]]));return(i,a)=>{let l=(r.get(i)??[]).reduce((d,m)=>Math.max(d,m[o]),0),c=s.get(i)??l/2,h=Math.min(is,(a/2-10)/Math.max(c,l-c,1));return d=>a/2+(d-c)*h}}function cs(n,e,t,o){let r=k(e.wires,([a])=>a),s=[],i=0;return e.ranks.slice(0,-1).forEach((a,l)=>{let c=l===0&&n.parent?Ee:i;for(let w of a){let{placed:g}=f(t,w);g&&(Object.assign(g,{x:f(o,w),y:i}),c=Math.max(c,i+g.height))}let h=a.flatMap(w=>r.get(w)??[]).map(w=>{let[g,x,y,b,P]=w,[C,A]=[f(t,g),f(t,y)];return{wire:w,net:P,source:f(n.nets,P),target:A.placed?.layout?void 0:A.placed?.box,x1:f(o,g)+C.exit(x),y1:i+(C.placed?.height??0),x2:f(o,y)+A.entry(b)}}),d=h.reduce((w,{x1:g,x2:x})=>Math.max(w,Math.abs(x-g)),0),u=(l===0||l===e.ranks.length-2)&&d<=1?10:ss;i=c+Math.round(v(u+(d-120)/9,u,72));for(let w of h)s.push({...w,top:c,bottom:i,y2:i})}),{edges:s,height:i}}var jt=5,fn=8,mn=`600 16px ${j}`;function Pe({box:n,layout:e,height:t}){return Y(n)?t/2:e?fn:jt}function gn(n,e){let{theme:t,overlay:o,labels:r,pane:s}=n,{box:i,layout:a,x:l,y:c,width:h}=e,d=E(i).length%2?t.frame:t.canvas,m=t.rule,u=t.text,w=i.type;if(i.kind==="delegate"){let A=i.node&&o?.byNode.get(i.node)?.value,I=t.delegate;A&&o?.scale.series?I=U(t,o.scale,A):u=I,d=D(t.canvas,I,.06),m=D(t.canvas,I,.7),w=`partition #${i.node?.partition}`}n.roundRect(e,fn,d,s.hovered===i?t.muted:m);let g=r.title(i),x=Vt(e,g,s.camera.area.x),y=x+L+Q,b=x?x+g:a?.entries[0]??h,P=c+Ee/2+2;n.chevron(l+x+L+4,P,"down"),n.setText(M.name,u),n.text(te(i),l+y,P,b-y-L+1);let C=Math.max(a?.entries.at(-1)??0,x+g);r.width(w,M.detail)>h-C-2*L+4||(n.setText(M.detail,t.muted,"right"),n.text(w,l+h-L,P,h))}function Vt({x:n,width:e,layout:t},o,r){let s=r-n;if(s<=0)return 0;for(let i of t?.entries??[])i>s&&i<s+o-4&&(s=i);return v(s,0,e-o)}function hs({theme:n,overlay:e,pane:t},o){let r=Y(o),s=r&&o.node?e?.byNode.get(o.node):e?.byBox.get(o),i=s?.value??null,a=e&&i!==null?U(n,e.scale,i):"",l=e&&!a&&!r&&(s||!e.scale.rest),c=e?.scale.series&&a&&q(e,o).length>1,h=o.plan&&e?.scale.categories&&(!e.scale.ranked||c),d=o.plan?n.group:n.box;a&&t.camera.scale<.55?d=a:a&&!h?d=io(n,a):(l||r)&&(d=n.canvas);let m=a&&!h?D(n.border,a,.35):n.border;return r&&a&&(m=a),e?.scale.series&&i===0&&!o.plan&&(m=a),o.kind==="delegate"&&!e?.scale.series&&(m=n.delegate),t.hovered===o&&(m=n.text),{colour:a,fill:d,line:m,unmeasured:l}}function wn(n,e){let{context:t,overlay:o}=n,{box:r,x:s,y:i,width:a,height:l}=e,{colour:c,fill:h,line:d,unmeasured:m}=hs(n,r);m&&t.setLineDash([3,3]),r.plan&&n.roundRect({x:s+4,y:i+3,width:a-8,height:l},jt,h,d),Y(r)&&c&&(t.lineWidth=2.5),n.roundRect(e,Pe(e),h,d),t.lineWidth=1,t.setLineDash([]);let u=n.pane.camera.scale>=.55;Y(r)?ms(n,e,c&&!u?Ae(c):""):u?(c&&o?.scale.categories&&ds(n,e,o),us(n,e,c)):ps(n,e,c),r.stubs.length&&fs(n,e)}function ds({context:n,theme:e},t,o){let{box:r,x:s,y:i,width:a,height:l}=t;n.save(),n.beginPath(),n.roundRect(s,i,a,l,jt),n.clip();let c=0;for(let[h,d]of q(o,r))n.fillStyle=U(e,o.scale,h),n.fillRect(s,i+c*l,4.5,d*l),c+=d;n.restore()}function ps(n,{box:e,x:t,y:o,width:r,height:s},i){let a=n.labels.width(e.name,mn)<=r-8,l=i?Ae(i):n.theme.text;n.setText(a?mn:M.name,l,"center"),n.text(e.name,t+r/2,o+s/2+1,r-8)}function us(n,{box:e,x:t,y:o,width:r},s){let{theme:i,labels:a,overlay:l}=n,{name:c,detail:h,tag:d}=a.of(e),[m,u]=[o+12.5,o+27.5],w=r-2*L,g=e.plan?Q:0,x=a.badge(e);if(e.plan&&n.chevron(t+L+3,m,"right"),n.setText(M.name,i.text),n.text(c,t+L+g,m,w-g-(x?x.width+2:0)),n.setText(M.detail,i.muted),n.text(h,t+L,u,w-a.tagWidth(e)),d){let b=e.kind==="delegate"&&!l?.scale.series;n.setText(M.tag,b?i.delegate:i.muted,"right"),n.text(d,t+r-L+2,u,w)}if(a.captions(e).forEach(([b,P],C)=>{let A=u+Ot*(C+1),I=Math.min(a.width(P,M.detail),b?w*.7:w);n.setText(M.detail,i.muted),n.text(b,t+L,A,w-I-6),n.setText(M.detail,i.text,"right"),n.text(P,t+r-L,A,I)}),!x)return;let y=t+r-x.width-4;n.roundRect({x:y,y:o+4,width:x.width,height:16},3,s,""),n.setText(M.tag,Ae(s),"center"),n.text(x.text,y+x.width/2,m,r)}function ms(n,e,t){let{theme:o,labels:r}=n,{box:s,x:i,y:a,width:l,height:c}=e,{name:h,detail:d,tag:m}=r.of(s),u=a+c/2+.5,w=Math.min(r.width(h,M.name),160);n.setText(M.name,t||(s.kind==="op"?o.muted:o.text)),n.text(h,i+12,u,w),n.setText(M.detail,t||o.muted),n.text(`${d} ${m}`.trim(),i+w+18,u,l-w-26)}function fs(n,{box:e,x:t,y:o,width:r,height:s}){let{theme:i,labels:a,context:l}=n,c=t+r,h=o+s/2,d=e.stubs.some(w=>n.highlights.selected.has(w)),m=d?i.accent:i.edge,u={x:c+je,y:h-9,width:a.stubWidth(e),height:18};n.roundRect(u,9,i.canvas,d?m:i.rule),l.fillStyle=m,l.fillRect(c+4,h-.5,je-4,1),l.beginPath(),l.moveTo(c,h),l.lineTo(c+5,h-3),l.lineTo(c+5,h+3),l.fill(),n.setText(M.detail,i.muted),n.text(a.of(e).stub,u.x+6,h+.5,u.width-12)}var gs=14;function ht(n,e,t,o){let r=[],s=[],i=({children:a},l,c)=>{for(let{box:h,layout:d,x:m,y:u,width:w,height:g}of a){if(c+u>t||c+u+g<e)continue;let x={box:h,layout:d,x:l+m,y:c+u,width:w,height:g};d&&g*o>=gs?(r.push(x),i(d,x.x,x.y)):s.push(x)}};return i(n,0,0),{groups:r,blocks:s}}function dt(n,e,t,o){let{theme:r,overlay:s,trace:i}=n,a=n.pane.searchMatches,l=g=>s?.byBox.get(g)?.value??null,c=D(r.canvas,r.border,.25),h=D(r.found,r.text,.3),d=s?D(r.canvas,r.border,.6):r.border,m=({box:g})=>{if(i&&!i.boxes.has(g)||a.size&&!a.has(g))return c;let x=l(g);return s&&x!==null?U(r,s.scale,x):a.size?s?r.muted:h:i&&!s?r.accent:g.kind==="delegate"&&!s?r.delegate:d},u=([g,[x]])=>{if(g===c)return-1/0;let y=x?l(x.box):null;return!s||y===null?-Number.MAX_VALUE:s.scale.categories?-y:Pt(s.scale,y)},w=[...k(t,m)].sort((g,x)=>u(g)-u(x));for(let[g,x]of w){let y=o.width*(a.size&&g!==c?8:4);e.fillStyle=g;for(let{x:b,y:P,width:C,height:A}of x){let I=Math.max(C,y);e.fillRect(b+(C-I)/2,P,I,Math.max(A,o.height))}}}function yn({context:n,theme:e,pane:t},o){n.lineWidth=.7/t.camera.scale;for(let{box:r,x:s,y:i,width:a,height:l}of o)n.strokeStyle=r.kind==="delegate"?e.delegate:e.rule,n.strokeRect(s,i,a,l);n.lineWidth=1}var xn=15,ws=150;function bn(n,e){let{context:t,theme:o}=n,{camera:r}=n.pane,s=[],i=-1/0;for(let c of e){let{x:h,y:d,width:m,height:u}=r.toCanvas(c);if(c.layout&&u>r.height*.6||(i=Math.max(i,h+m),!c.box.plan||u<xn))continue;let[w,g]=[Math.max(d,0),Math.min(d+u,r.height)];s.every(y=>y.bottom<=w||g<=y.top)&&g-w>=xn&&s.push({text:te(c.box),top:w,bottom:g})}let a=Math.round(i)+10,l=Math.min(ws,r.width-r.minimapWidth-a-10);if(!(l<=40))for(let{text:c,top:h,bottom:d}of s)t.fillStyle=o.border,t.fillRect(a,h+1,1,d-h-2),n.setText(M.detail,o.muted),n.text(c,a+7,(h+d)/2,l)}var ce=5,pt=class{element=p("div",{class:"ow-minimap",role:"img","aria-label":"Minimap",title:"Click or drag to go there"});#e=p("canvas");#t=[];#o={x:0,y:0,width:1,height:1};constructor(e,t){let{element:o}=this;o.hidden=!0,Wo(o,({offsetX:r,offsetY:s})=>{let{x:i,y:a,width:l,height:c}=this.#o;e(v((r-i)/l,0,1),v((s-a)/c,0,1))}),t.addEventListener("abort",()=>Object.assign(this.#e,{width:0}))}paint(e){let{camera:t,scene:o,searchMatches:r}=e.pane,{layout:s}=o,{area:i}=t,[a,l]=[i.x+i.width,i.y+i.height],h=Math.max(i.x,i.y,s.width-a,s.height-l)<8||!t.hasMinimap;if(this.element.hidden!==h&&(this.element.hidden=h),h)return;let{context:d,theme:m,overlay:u,trace:w}=e,g=t.minimapWidth,x=[s,m,u,r,w,g,t.height];re(x,this.#t)||(this.#t=x,this.#n(e,s,g,t.height));let y=t.width-g;d.drawImage(this.#e,y,0,g,t.height);let b=this.#o,[P,C]=[b.width/s.width,b.height/s.height],A=de=>y+v(b.x+de*P,1.5,g-.5),I=de=>v(b.y+de*C,.5,t.height-3.5),[Yt,Xt]=[A(i.x),I(i.y)],Jt=[Yt,Xt,A(a)-Yt,Math.max(I(l)-Xt,3)];d.fillStyle=`${m.accent}14`,d.fillRect(...Jt),d.strokeStyle=`${m.accent}99`,d.strokeRect(...Jt),d.fillStyle=m.accent;for(let{y:de,height:Rn}of e.highlights.minimapMarks)d.fillRect(y+1,b.y+(de+Rn/2)*C-1,g,2)}#n(e,t,o,r){let s=this.#e;Object.assign(s,{width:o*devicePixelRatio,height:r*devicePixelRatio}),this.element.style.width=`${o}px`;let i=at(s);i.scale(devicePixelRatio,devicePixelRatio),i.fillStyle=e.theme.panel,i.fillRect(0,0,o,r),i.fillStyle=e.theme.rule,i.fillRect(0,0,1,r);let a=(o-2*ce)/t.width,l=Math.min((r-2*ce)/t.height,.35);this.#o={x:ce,y:ce,width:t.width*a,height:t.height*l},i.transform(a,0,0,l,ce,ce);let{blocks:c}=ht(t,0,t.height,3*l);dt(e,i,c,{width:1/a,height:1/l})}};var vn=160,xs=.05,ut=4.5;function Sn(n){let{context:e,theme:t,highlights:o}=n,{camera:r,selection:s}=n.pane,i=e.canvas.width/r.width;e.setTransform(i,0,0,i,0,0),e.fillStyle=t.canvas,e.fillRect(0,0,r.width+1,r.height+1),e.translate(Math.round(r.x),Math.round(r.y)),e.scale(r.scale,r.scale),e.textBaseline="middle",e.textRendering="geometricPrecision";let a=new qe(n),l=r.scale<.3,c=l?bs(n,a):ys(n,a),h=a.writeShapes();for(let d of c)(o.selected.has(d.box)||o.shownAs.has(d.box))&&!s.target.tensor&&Tn(n,d);return e.setTransform(i,0,0,i,0,0),l&&bn(n,c),h}function ys(n,e){let{scene:t,camera:o,graph:r,searchMatches:s}=n.pane,{x:i,y:a,width:l,height:c}=o.area,h=t.within({x:i-vn,y:a,width:l+vn,height:c});e.add(t.placedRoot);for(let d of h)d.layout&&(n.fadeFor(d.box),gn(n,d),e.add(d));e.stroke();for(let d of h)d.layout||(n.fadeFor(d.box),s.has(d.box)&&vs(n,d),wn(n,d));return r.delegates&&Ss(n,[t.placedRoot,...h]),n.context.globalAlpha=1,h}function bs(n,e){let{scene:t,camera:o,selection:r}=n.pane,{area:s,scale:i}=o,{groups:a,blocks:l}=ht(t.layout,s.y,s.y+s.height,i);if(yn(n,a),i>=xs){for(let c of[t.placedRoot,...a])e.add(c);e.stroke()}dt(n,n.context,l,{width:1/i,height:1/i});for(let c of l)c.layout&&r.incoming.boxes.has(c.box)&&Tn(n,c);return[...a,...l]}function Tn(n,e){let{context:t,theme:o}=n,r=1/Math.min(n.pane.camera.scale,1);t.lineWidth=7*r,n.roundRect(e,Pe(e),"",`${o.accent}2e`),t.lineWidth=2*r,n.highlights.selected.has(e.box)||t.setLineDash([5*r,3*r]),n.roundRect(e,Pe(e),"",o.accent),t.setLineDash([]),t.lineWidth=1}function vs(n,e){let t=e.height+(e.box.plan?3:0);n.context.lineWidth=7,n.roundRect({...e,height:t},Pe(e),"",n.theme.found),n.context.lineWidth=1}function Ss(n,e){let{context:t,theme:o}=n;Object.assign(t,{fillStyle:o.text,strokeStyle:o.canvas});for(let r of e)for(let s of He(r)){let[i,a]=[r.x+s.x,r.y+s.y];n.fadeFor(s.edge.source),t.beginPath(),t.moveTo(i-ut,a),t.lineTo(i,a-ut),t.lineTo(i+ut,a),t.lineTo(i,a+ut),t.closePath(),t.fill(),t.stroke()}}var Ts={width:0,height:0,entries:[],exits:[],children:[],edges:[]},Ge=class{constructor(e,t){this.root=e;this.#o=new Kt(t),this.#e.add(e)}root;#e=new Set;#t=new Map;#o;get open(){return this.#e}get layout(){return this.#n(this.root)??Ts}get placedRoot(){let{root:e,layout:t}=this;return{box:e,layout:t,x:0,y:0,width:t.width,height:t.height}}setOpen(e,t){if(!(!e.plan||e===this.root||this.#e.has(e)===t)){t?this.#e.add(e):this.#e.delete(e);for(let o of E(e))this.#t.delete(o)}}reveal(e){for(let t of E(e))this.setOpen(t,!0)}locate(e){let t=_(e,this.#e),o={x:0,y:0,width:this.layout.width,height:this.layout.height};for(let r of[...E(t).reverse(),t]){let i=(r.parent&&this.#n(r.parent))?.children.find(a=>a.box===r);i&&(o={...i,x:o.x+i.x,y:o.y+i.y})}return o}within(e){let t=[],o=(r,s,i)=>{let a=e&&{...e,x:e.x-s,y:e.y-i};for(let l of r.children)a&&!ae(l,a)||(t.push({...l,x:s+l.x,y:i+l.y}),l.layout&&o(l.layout,s+l.x,i+l.y))};return o(this.layout,0,0),t}closedWithin(e){return this.within(e).filter(t=>!t.layout)}#n(e){if(!e.plan||!this.#e.has(e))return;let{plan:t}=e;return B(this.#t,e,()=>{let o=e.children.map(r=>this.#n(r));return this.#o.layOut(e,t,o)})}},Kt=class{constructor(e){this.sizes=e}sizes;#e=new Map;layOut(e,t,o){let r=B(this.#e,t,()=>new Map),s=this.#t(e,o),i=r.get(s);if(i)return Ms(i,e,o);let a=un(e,t,o,this.sizes);return r.set(s,a),a}#t(e,t){let o=e.children.map((r,s)=>{let i=t[s];if(i)return`${i.width} ${i.height} ${i.entries} ${i.exits}`;let{width:a,height:l,aside:c}=this.sizes.closed(r);return`${r.kind} ${a} ${l} ${c}`});return`${!e.parent} ${this.sizes.title(e)};${o.join(";")}`}};function Ms(n,e,t){let o=n.children.map(({x:s,y:i,width:a,height:l},c)=>({box:f(e.children,c),layout:t[c],x:s,y:i,width:a,height:l})),r=n.edges.map(({wire:s,net:i,target:a,x1:l,y1:c,top:h,bottom:d,x2:m,y2:u})=>{let w=f(e.nets,i),g=a&&e.children[s[2]];return{wire:s,net:i,source:w,target:g,x1:l,y1:c,x2:m,top:h,bottom:d,y2:u}});return{...n,children:o,edges:r}}var X=.85,ks=.6,Bs=1.25,O=8,mt=80,ft=class{x=0;y=0;scale=1;width=0;height=0;hasMinimap=!1;get minimapWidth(){return this.hasMinimap?this.width<480?26:56:0}get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:t,width:o,height:r}){let s=this.scale;return{x:(e-this.x)/s,y:(t-this.y)/s,width:o/s,height:r/s}}toCanvas({x:e,y:t,width:o,height:r}){let s=this.scale;return{x:e*s+this.x,y:t*s+this.y,width:o*s,height:r*s}}fit(e){this.showTop(e,this.#e(e))}zoomTo(e){this.scale=this.#e({width:e.width+60,height:e.height+40}),this.centre(e)}get pose(){return[(this.width/2-this.x)/this.scale,-this.y/this.scale,this.scale]}set pose([e,t,o]){Object.assign(this,{x:this.width/2-e*o,y:-t*o,scale:o})}isVisible(e){return ae(e,this.area)}fitReadably(e){let t=this.#e(e);if(t>X*.85){this.showTop(e,t);return}let o=(this.width-this.minimapWidth-2*O)/e.width,r=o>=ks?Math.min(o,X):X;this.showTop(e,r)}zoom(e,t,o,r){let s=v(this.scale*e,Math.min(this.#e(r),this.scale,.3),4);this.rescale(s,t,o)}rescale(e,t,o){this.x=t-(t-this.x)*e/this.scale,this.y=o-(o-this.y)*e/this.scale,this.scale=e}drag(e,t,o){this.x=v(this.x+e,mt-o.width*this.scale,this.width-mt),this.y=v(this.y+t,mt-o.height*this.scale,this.height-mt)}scroll(e,t,o){let r=(a,l,c,h)=>v(a-l,Math.min(a,c-O-h*this.scale),Math.max(a,O)),{x:s,y:i}=this;return this.x=r(s,e,this.width-this.minimapWidth,o.width),this.y=r(i,t,this.height,o.height),s!==this.x||i!==this.y}centre(e){let{x:t,y:o,width:r,height:s}=this.toCanvas(e);this.x+=(this.width-r)/2-t,this.y+=Math.max((this.height-s)/2,2*O)-o}show(e){let{x:t,y:o}=this,r=this.toCanvas(e),s=r.height>this.height?4*O:r.height;this.centre(e),r.x>=0&&r.x+r.width<=this.width-this.minimapWidth&&(this.x=t),r.y>=0&&r.y+s<=this.height&&(this.y=o)}scrollIntoView(e){let{x:t,y:o,width:r,height:s}=this.toCanvas(e),i=this.width-this.minimapWidth-O-r;i>O&&(this.x+=v(t,O,i)-t),this.y+=v(o,O,this.height-O-s)-o}trimMargins(e){let t=(i,a,l)=>l+2*O<=a?(a-l)/2:v(i,a-O-l,O),o=e.width*this.scale,r=e.height*this.scale,s=r>this.height||o>this.width;this.x=t(this.x,this.width-(s?this.minimapWidth:0),o),this.y=t(this.y,this.height,r)}showTop(e,t){this.scale=t,this.x=Math.max(O,(this.width-e.width*t)/2),this.y=Math.max(O,(this.height-e.height*t)/2)}#e({width:e,height:t}){let[o,r]=[this.width-2*O,this.height-2*O];return v(Math.min(o/e,r/t),1e-6,Bs)}};var Es=.7,Ps=16,Gs=40,Ls=n=>n.kind==="module",qt=n=>`${n.kind} ${n.type.split(" + ").at(-1)}`;function Mn(n,e,t){let o=s=>s.kind!=="range"&&s.ops>n.root.ops*Es&&!!s.plan;for(let s=n.root.children.find(o);s;s=s.children.find(o))n.setOpen(s,!0);let r=new Set;for(let s=0;s<Gs;s++){let i=[...n.open].flatMap(u=>u.children).filter(u=>u.plan&&!n.open.has(u)),a=i.filter(u=>u.kind==="range"),l=new Set(a.flatMap(u=>u.children.filter(Ls).map(qt))),c=i.filter(u=>!r.has(u)&&!l.has(qt(u))),h=[...k(c,qt).values()],d=u=>u.reduce((w,g)=>w+g.ops,0),m=h.sort((u,w)=>d(w)-d(u))[0];if(!m)return;for(let u of m)n.setOpen(u,!0);if(!(n.root.ops<=Ps)&&!(n.layout.width<=e&&n.layout.height<=t))for(let u of m)n.setOpen(u,!1),r.add(u)}}var Os=8,gt=class{constructor(e){this.pane=e}pane;movedByUser=!1;get state(){let{graph:e,scene:t}=this.pane,o=e.boxes.flatMap((s,i)=>t.open.has(s)?i:[]),r=this.pane.selection.target.nodes[0]?.id??null;return{open:o,pose:this.movedByUser?this.pane.camera.pose:null,subject:r}}set state({open:e,pose:t}){let{graph:o,scene:r}=this.pane,s=new Set(e);for(let[i,a]of o.boxes.entries())r.setOpen(a,s.has(i));t?this.userCamera().pose=t:this.showTop()}userCamera(){return this.movedByUser=!0,this.pane.surface.repaint(),this.pane.camera}resetGroups(){let{scene:e,camera:t}=this.pane;for(let r of[...e.open])e.setOpen(r,!1);let o=r=>r/X-20;Mn(e,o(t.width),o(t.height))}showTop(e){let{camera:t,scene:o,graph:r,surface:s}=this.pane;this.movedByUser=!1,e?t.showTop(o.layout,e):t.fitReadably(o.layout);let[i]=r.root.children;i&&t.show(o.locate(i)),t.trimMargins(o.layout),s.repaint()}reveal(e){let{scene:t}=this.pane,[o]=e,r=t.open.size,s=e.length>Os?e.slice(0,1):e;for(let c of s)t.reveal(c);if(!o||!this.pane.camera.width)return;let i=this.userCamera();this.#e();let{x:a,y:l}=i;t.open.size===r&&i.scale>=X/2?i.show(t.locate(o)):(i.scale<X*.85&&(i.scale=X),i.centre(t.locate(o))),(a!==i.x||l!==i.y)&&i.trimMargins(t.layout)}setOpen(e,t){let{scene:o}=this.pane;this.#e(),this.changeLayout(()=>o.setOpen(e,t),e),t?this.userCamera().scrollIntoView(o.locate(e)):(this.userCamera().show(o.locate(e)),this.pane.camera.trimMargins(o.layout))}changeLayout(e,t){let{pane:o}=this,{camera:r}=o,s=r.width?t??this.#o():void 0,i=s&&o.scene.locate(s);if(e(),o.surface.repaint(),!s||!i)return;let a=o.scene.locate(s);r.x+=(i.x+i.width/2-a.x-a.width/2)*r.scale,r.y+=(i.y-a.y)*r.scale}zoomCentre(){let{camera:e}=this.pane,t=this.#t(),o=t?this.pane.scene.locate(t):e.area,{x:r,y:s,width:i,height:a}=e.toCanvas(o);return{x:v(r+i/2,0,e.width),y:v(s+a/2,0,e.height)}}rescale(e){let{camera:t}=this.pane;if(t.scale===e||!t.width)return;let{x:o,y:r}=this.zoomCentre();this.userCamera().rescale(e,o,r),t.trimMargins(this.pane.scene.layout)}zoomToNeighbours(){let{scene:e,selection:t}=this.pane,[o]=t.subjects;if(!o)return;e.reveal(o);let r=[...K(o,"upstream"),...K(o,"downstream")];this.userCamera().zoomTo(Bo([o,...r].map(s=>e.locate(s))))}jump(e,t){let{scene:o}=this.pane,{layout:r}=o,s=this.userCamera(),i=e*r.width;s.centre({x:i,y:t*r.height,width:0,height:0});let a=o.closedWithin({...s.area,x:0,width:r.width}),[l]=a.sort((c,h)=>Math.abs(c.x-i)-Math.abs(h.x-i));l&&s.show({...l,y:t*r.height,height:0}),s.trimMargins(r)}resized(e){let{camera:t,scene:o,selection:r}=this.pane;if(!this.movedByUser)return;t.x+=(t.width-e.width*t.scale)/2;let s=r.subjects[0]&&o.locate(r.subjects[0]);s&&s.y>=e.y&&s.y<=e.y+e.height&&!r.target.group&&t.show(s)}breadcrumbs(){let{scene:e,camera:t}=this.pane,{area:o}=t,r=this.#t(),s={...o,y:o.y+o.height/2,height:0},i=r?_(r,e.open):e.within(s).findLast(a=>a.layout&&a.y<o.y)?.box;return i?[...E(i).reverse().slice(1),i]:[]}#e(){this.pane.camera.height=this.pane.surface.element.clientHeight||this.pane.camera.height}#t(){let[e]=this.pane.selection.subjects;return e&&this.pane.camera.isVisible(this.pane.scene.locate(e))?e:void 0}#o(){let{area:e}=this.pane.camera,t={...e,y:e.y+e.height/2,height:100};return this.#t()??this.pane.scene.closedWithin(t)[0]?.box}};var Ns=100,he=class{constructor(e={nodes:[]}){this.target=e;let t=S(e.nodes.flatMap(r=>r.box??[]));this.selected=new Set(t),this.subjects=e.group?[e.group]:t;let o=t.flatMap(r=>r.reads);this.incoming=new ye(new Set(t.flatMap($)),new Set(o)),e.direction&&this.subjects.length&&(this.trace=To(this.subjects,e.direction))}target;selected;subjects;incoming;trace;#e=new WeakMap;highlightsIn(e){return B(this.#e,e.layout,()=>{let t=new Set([...this.selected,...this.subjects]),o=new Set([...t].map(i=>_(i,e.open))),r=Math.ceil(o.size/Ns),s=[...o].filter((i,a)=>a%r===0&&!e.open.has(i));return{selected:t,shownAs:o,minimapMarks:s.map(i=>e.locate(i))}})}get empty(){return!this.target.nodes.length&&!this.target.group}};var wt=class{constructor(e,t){this.graph=e;this.options=t;let{signal:o}=t,r=s=>{if(!s.width)return t.onFirstSize();this.navigator.resized(this.camera.toScene({x:0,y:0,...s})),t.onResize()};this.surface=new it(r,()=>this.#o(),o,this.camera),this.navigator=new gt(this),this.labels=this.#t(),this.scene=new Ge(e.root,this.labels),this.#e=new pt((s,i)=>this.navigator.jump(s,i),o),this.surface.canvas.ariaLabel=`Graph of ${e.name}. Press ? for its keys.`,this.surface.element.append(this.#e.element),this.element=p("section",{class:"ow-pane"},this.surface.element)}graph;options;element;camera=new ft;surface;navigator;scene;overlays={captioned:[],listed:[]};selection=new he;searchHits=[];shapes=[];theme=Tt.light;hovered;searchMatches=new Set;labels;#e;setStyle(e,t){this.theme=e,this.camera.hasMinimap=t,this.surface.repaint()}setOverlays(e){let t=({colour:r,captioned:s})=>[r,...s],o=re(t(this.overlays),t(e));this.overlays=e,this.surface.repaint(),!o&&this.navigator.changeLayout(()=>{let{open:r}=this.scene;this.labels=this.#t(),this.scene=new Ge(this.graph.root,this.labels);for(let s of r)this.scene.setOpen(s,!0)})}setSelection(e){this.selection=e,this.surface.repaint()}setSearchHits(e){this.searchHits=e,this.searchMatches=Ie(e.flatMap(t=>t.box??[])),this.surface.repaint()}hitTest(e,t){let{camera:o,scene:r}=this,s=o.toScene({x:e,y:t,width:0,height:0}),i=r.within(s),a=i.at(-1),l=a?.layout?Vt(a,this.labels.title(a.box),o.area.x):0,c=a?.box.plan?s.x-a.x-l:-1,h=c>=0&&c<L+Q;if(a&&!a.layout)return{placed:a,onChevron:h};let d=a&&s.y<=a.y+Ee,m=o.scale<.55/2?[]:[r.placedRoot,...i],u=$o(m,s.x,s.y,(d?2:5)/o.scale);return u?{tensor:u}:d?{placed:a,onChevron:h}:{}}hover({placed:e,tensor:t}){let{canvas:o}=this.surface,r=e?.box;o.style.cursor=r||t?"pointer":"",!(r&&r===this.hovered)&&(r?o.title=Qo(r,this.overlays):o.title=t?en(t):"",r!==this.hovered&&this.surface.repaint(),this.hovered=r)}#t(){return new Fe((e,t)=>this.surface.measure(e,t),this.overlays)}#o(){let e=new Ke(this);this.shapes=Sn(e),this.#e.paint(e),this.options.onPaint()}};var xt=class{constructor(e,t,o,r){this.sheet=e;this.paneGroup=t;this.store=o;this.events=r;this.activePane=f(t.panes,0)}sheet;paneGroup;store;events;overlaySet;activePane;#e;#t="";get direction(){return this.#e}get selection(){let{panes:e}=this.paneGroup,t=e.map(o=>o.selection.target.nodes.map(r=>r.id));return{pane:e.indexOf(this.activePane),ids:t}}readFromModel(){let{store:e}=this,{panes:t}=this.paneGroup,o=e.get("_selection")??{pane:0,ids:[e.get("selected")??[]]};if(JSON.stringify(o.ids)===this.#t)return;let r=t.map((i,a)=>kn(i,o.ids[a]??[])),s=t.filter((i,a)=>!re(i.selection.target.nodes,f(r,a)));this.activePane=t[o.pane]??this.activePane,this.#t=JSON.stringify(o.ids),this.#o(r.map(i=>({nodes:i}))),this.reveal(this.paneGroup.linked?t:s),this.events.onSelect(o)}selectIds(e,t){let o=f(this.paneGroup.panes,e);this.select(o,S(kn(o,t)))}select(e,t,o){let{panes:r,linked:s}=this.paneGroup;this.activePane=e;let i=r.map(h=>{if(h===e)return{nodes:t,tensor:o};if(!s)return h.selection.target;let d=S(t.flatMap(this.#n(e,h))),m=d[0]?.box;return{nodes:d,tensor:o&&m&&{source:m,result:o.result}}}),a=i.map(({nodes:h})=>h.map(d=>d.id)),l={pane:r.indexOf(e),ids:a};this.#t=JSON.stringify(a),this.#o(i),this.reveal(r.filter(h=>h===e?!o:s));let c=this.store.get("_selection");this.store.set(c?{_selection:l}:{selected:f(a,0)}),this.events.onSelect(l)}inspect(e,t){let{paneGroup:o}=this;this.activePane=e;let r=o.panes.map(s=>{let{target:i}=s.selection;return s===e?{nodes:i.nodes,group:t}:o.linked?{nodes:i.nodes,group:o.matchingGroups(t,s)[0]}:i});this.#o(r)}visit(e,t){if(t.node){this.select(e,[t.node]);return}this.inspect(e,t),this.reveal(this.paneGroup.panes.filter(o=>o.selection.target.group))}toggleTrace(e){this.#e=e===this.#e?void 0:e,this.#o(this.paneGroup.panes.map(t=>t.selection.target))}revealNodes(){let{panes:e}=this.paneGroup;this.#o(e.map(t=>({nodes:t.selection.target.nodes}))),this.reveal(e)}reveal(e){let{camera:t}=this.activePane,o=t.scale;for(let s of e)s.navigator.reveal(s.selection.subjects);let r=e.find(s=>s.camera.scale!==o);this.paneGroup.copyScale(t.scale===o&&r?r:this.activePane)}#o(e){e.every(({nodes:t,group:o})=>!t.length&&!o)&&(this.#e=void 0),this.paneGroup.panes.forEach((t,o)=>{t.setSelection(new he({...f(e,o),direction:this.#e}))}),this.events.onTargetsChange()}#n(e,t){let o=this.store.get("sync"),[r,s]=[this.paneGroup.panes.indexOf(e),this.paneGroup.panes.indexOf(t)];if(o==="id")return As(t.graph);if(!Array.isArray(o))return Cs(f(f(this.sheet.counterparts,r),s),t.graph);let[i,a]=o;return Rs(a,this.overlaySet?.overlay(r,i),this.overlaySet?.overlay(s,i))}};function kn({graph:n},e){return e.flatMap(t=>n.byId.get(t)??[])}function Cs(n,e){return t=>f(n,t.index).map(o=>f(e.nodes,o))}function As(n){return e=>[n.byId.get(e.id)??[]].flat()}function Rs(n,e,t){let o=a=>a?[...a.byNode.values()].flatMap(l=>Z(a,l,[n]).map(([,c])=>({node:l.node,text:c}))):[],r=k(o(t),({text:a})=>a),s=k(o(e),({node:a})=>a),i=k(o(e),({node:a})=>a.box?.node);return a=>(s.get(a)??i.get(a)??[]).flatMap(({text:l})=>r.get(l)??[]).map(l=>l.node)}var Is=250,yt=class{constructor(e,t){this.sheet=e;this.options=t;let{store:o,signal:r}=t;this.#s=Ne(()=>this.save(),Is,r),Oe(this.element,()=>this.#o.fitTo(this.element.clientWidth),r);let s=e.panes.map(l=>this.#i(vo(l)));this.panes=s,this.overlaySet=new Se([],[],[]),this.paneGroup=new st(s),this.selector=new xt(e,this.paneGroup,o,{onTargetsChange:()=>this.#c(),onSelect:l=>this.element.dispatchEvent(new CustomEvent("ow-select",{bubbles:!0,detail:l}))}),this.#e=new rt(this),this.#t=new Ye(this),this.#o=new Xe(this),this.toolbar=new ot(this);for(let l of s)nn(this,l);let i=p("div",{class:"ow-panes"},...s.map(l=>l.element)),a=e.notes.join(" ");this.element.classList.toggle("ow-several",s.length>1),this.element.append(this.toolbar.element,...e.leads.flatMap((l,c)=>l?Yo(this,f(s,c),l):[]),this.#o.element,p("div",{class:"ow-body"},i,this.#e.element),this.#t.element,a&&p("p",{class:"ow-notes",title:a},a),this.toolbar.help.element),o.watch(["sync"],()=>this.#h(),r),o.watch(["selected","_selection"],()=>this.selector.readFromModel(),r),Ho(o,"_reveals",()=>this.selector.revealNodes(),r),o.watch(["colour_by","_shown"],()=>this.#d(),r)}sheet;options;element=p("div",{class:"ow-viewer ow-fill"});panes;paneGroup;selector;toolbar;overlaySet;#e;#t;#o;#n=0;#r="";#s;setOverlays(e,t){let o=this.panes.map(r=>r.graph);this.selector.overlaySet=this.overlaySet=new Se(o,e,t),this.#d()}setStyle(e,{noMinimap:t,noPanel:o}){for(let r of this.panes)r.setStyle(e,!t);this.#e.element.hidden=!!o}showPane(e){this.selector.activePane=e,this.#c()}save(){let{store:e}=this.options;if(this.#n<this.panes.length)return;let t=this.panes.map(o=>o.navigator.state);JSON.stringify(t)!==this.#r&&(this.#r=JSON.stringify(t),e.saveState({panes:{...e.get("_state").panes,[this.sheet.method]:t}}))}#i(e){let t=new Ue(e,r=>{r.parent?this.selector.visit(o,r):this.paneGroup.fit([o])}),o=new wt(e,{signal:this.options.signal,onFirstSize:()=>{this.#n++,this.#n===this.panes.length&&this.#l()},onResize:()=>this.#a(),onPaint:()=>{t.show(o.navigator.breadcrumbs()),this.#s()}});return o.element.prepend(t.element),o}#a(){this.#n<this.panes.length||this.paneGroup.showTop(this.panes.filter(e=>!e.navigator.movedByUser))}#l(){let{panes:e,paneGroup:t,options:o}=this,r=o.store.get("_state").panes?.[this.sheet.method];e.forEach((s,i)=>{r?.[i]&&(s.navigator.state=r[i])}),r?this.#a():t.reset(),this.selector.reveal(e.filter((s,i)=>r?.[i]?.subject!==s.navigator.state.subject)),this.#r=JSON.stringify(e.map(s=>s.navigator.state));for(let s of e)s.surface.paintNow();o.onReady()}#h(){let{paneGroup:e,selector:t}=this;e.linked=this.options.store.get("sync")!=="off",e.copyScale(t.activePane),this.toolbar.update()}#d(){let{store:e}=this.options;for(let[t,o]of this.panes.entries())o.setOverlays(this.overlaySet.shownIn(t,e.get("colour_by"),e.get("_shown")));this.#a(),this.#t.showLegend(),this.toolbar.update(),this.#c()}#c(){let e=this.panes.some(t=>!t.selection.empty);this.element.classList.toggle("ow-selecting",e),this.#o.update(),this.#e.update(),this.#t.showActions(e),this.toolbar.changes.update()}};var Bn=`/* The parts that \`nameElement\` makes. The path shrinks first, and the end never does. */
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
`;var En=`/* Rules for all views but the table. Views share a document, so overrides must be more specific. */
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
`;var Pn=`.ow-details {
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
`;var Gn=`.ow-body {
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
`;var Ln=`.ow-toolbar {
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
`;var On=`.ow-view .ow-help {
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
`;var Nn=`.ow-lead {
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
`;var Cn=`.ow-viewer {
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
`;var An=En+Bn+Ln+Gn+Pn+Nn+Cn+On;function Ut(n){return typeof n=="string"?oo(n):n}var Le=class{constructor(e,t,o,r){this.store=e;this.ownsWheel=t;this.signal=o;this.outer=r;let{element:s}=this;s.append(p("style",{},An),this.#e,yo(s,e,o)),wo(s,o),this.#n=ho(e,i=>this.#a(i),o),this.#r=eo(o),o.addEventListener("abort",()=>this.#t=void 0),Object.assign(s,{probe:()=>this.#t?.panes.map(_o)??[],choose:(i,a)=>this.choose(i,a),reveal:()=>this.#t?.selector.revealNodes(),selection:()=>this.#t?.selector.selection}),this.loaded=this.#s().catch(i=>{throw this.#e.textContent=`The graph could not be shown: ${i}. Run the cell again.`,i})}store;ownsWheel;signal;outer;element=p("div",{class:"ow-view"});loaded;#e=p("p",{class:"ow-message"},"Loading the graph\u2026");#t;#o;#n;#r;choose(e,t){this.#t?.selector.selectIds(e,t)}save(){this.#t?.save()}async#s(){let{store:e,signal:t}=this,o=e.get("_layers"),[{sheets:r},s]=await Promise.all([Ut(e.get("_document")),Ut(o)]);if(t.aborted)return;let i=-1,a=()=>this.#t?.setOverlays(s.scales,f(s.sheets,i)),l=()=>{let h=r.findIndex(d=>d.method===e.get("method"));h!==i&&(i=h,this.#i(r,i),a())},c=async()=>{let h=e.get("_layers");if(h===o)return;o=h;let d=await Ut(h);h===o&&(s=d,a())};e.watch(["method"],l,t),e.watch(["_layers"],c,t)}#i(e,t){let{element:o,store:r,ownsWheel:s}=this,i=this.#t?.element??this.#e,a=i.matches(":focus-within");this.#t?.save(),delete o.dataset.owReady,this.#t=new yt(f(e,t),{store:r,ownsWheel:s,signal:this.#r(),methods:e.map(l=>l.method).sort(),toggleFullscreen:()=>bo(o),toggleTheme:this.#n,onReady:()=>Object.assign(o.dataset,{owReady:"true"})}),i.replaceWith(this.#t.element),a&&o.querySelector("[aria-label=Method]")?.focus(),this.#o&&this.#a(this.#o)}#a(e){if(this.#t?.setStyle(e,this.store.get("_state")),e!==this.#o){this.#o=e;for(let t of[this.element,this.outer])t&&ao(t,e)}}};var $h=Qt((n,e,t)=>e.appendChild(new Le(new pe(n),!1,t).element));async function _h(n,e){let t=new Le(to(e),!0,Zt);n.replaceChildren(t.element),await t.loaded}export{$h as default,_h as showPage};
