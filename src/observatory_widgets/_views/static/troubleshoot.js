function f(o,e){let t=o[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${o.length}.`);return t}var ue=o=>o.reduce((e,t)=>Math.max(e,t),-1/0),me=o=>o.reduce((e,t)=>Math.min(e,t),1/0);function se(o,e){return o.length===e.length&&o.every((t,n)=>t===e[n])}function Z(o,e,t){return((o<0&&e<0?0:o)+e+t)%t}function E(o,e,t){let n=o.get(e);return n===void 0&&(n=t(),o.set(e,n)),n}function S(o){return[...new Set(o)]}function k(o,e){let t=new Map;for(let n of o){let r=t.get(e(n));r?r.push(n):t.set(e(n),[n])}return t}function Oe(o,e){return o.filter(Boolean).join(e)}var V='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',fe=`11px ${V}`,jn={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},Vn={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},Kn="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",to=Kn.split(" "),Et={light:{...jn,dark:!1,categories:to,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...Vn,dark:!0,categories:to,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function Tt(o){return[1,3,5].map(e=>Number.parseInt(o.slice(e,e+2),16))}function F(o,e,t){let n=Tt(e);return`#${Tt(o).map((s,i)=>Math.round(s+(f(n,i)-s)*t)).map(s=>s.toString(16).padStart(2,"0")).join("")}`}function no({ramp:o},e){let t=e*(o.length-1),n=Math.min(Math.floor(t),o.length-2);return F(f(o,n),f(o,n+1),t-n)}function ro(o,e){return F(o.box,e,.12)}function oo(o,e){let t=r=>Tt(r).map(s=>s<=10?s/3294.6:((s/255+.055)/1.055)**2.4).reduce((s,i,a)=>s+i*f([.2126,.7152,.0722],a),.05),n=t(o)/t(e);return Math.max(n,1/n)}function Ce(o){return oo(o,"#000000")>=oo(o,"#ffffff")?"#000000":"#ffffff"}function so({style:o,dataset:e},t){let{dark:n,ramp:r,categories:s,...i}=t;for(let[a,l]of Object.entries({...i,...s}))o.setProperty(`--ow-${a}`,String(l));o.setProperty("--ow-ramp",`linear-gradient(to right, ${r.join()})`),o.setProperty("--ow-sans",V),o.setProperty("--ow-mono","ui-monospace, Menlo, Consolas, monospace"),o.colorScheme=e.owTheme=n?"dark":"light"}var qn=["data-jp-theme-light","data-theme","data-vscode-theme-kind","data-ow-chosen-theme"],io="(prefers-color-scheme: dark)";function ao(){let{jpThemeLight:o,theme:e,vscodeThemeKind:t}=document.body.dataset,n=e??t;return o&&(n=o==="false"?"dark":"light"),n?.includes("dark")??matchMedia(io).matches?"dark":"light"}function Mt(){let o=document.body.dataset.owChosenTheme;return o==="light"||o==="dark"?o:void 0}function Un(o){o&&(document.body.dataset.owChosenTheme??=o)}var kt=()=>Et[Mt()??ao()];function Yn(o,e){let t=()=>o(kt()),n=new MutationObserver(t);n.observe(document.body,{attributeFilter:qn}),e.addEventListener("abort",()=>n.disconnect()),matchMedia(io).addEventListener("change",t,{signal:e}),t()}function lo(o,e,t){let n=()=>{Un(o.get("_state").theme),e(kt())};return o.watch(["_state"],n,t),Yn(r=>{o.get("_state").theme!==Mt()&&o.saveState({theme:Mt()}),e(r)},t),()=>{let r=kt().dark?"light":"dark";document.body.dataset.owChosenTheme=r===ao()?"host":r}}function p(o,e={},...t){let n=document.createElement(o);for(let[r,s]of Object.entries(e))n.setAttribute(r,s);for(let r of t)r&&n.append(r);return n}function L(o,e,...t){let n=p("button",{type:"button",...o},...t);return n.addEventListener("click",e),n}function co(o,e={},...t){let n=document.createElementNS("http://www.w3.org/2000/svg",o);for(let[r,s]of Object.entries(e))n.setAttribute(r,`${s}`);for(let r of t)r&&n.append(r);return n}function K(o){return co("svg",{viewBox:"0 0 16 16"},co("path",{d:o}))}function G(o,e,t){return L({class:"ow-icon",title:o,"aria-label":o},t,K(e))}function Ne(o,e){let t=p("select",{"aria-label":o,title:o});return t.addEventListener("change",()=>e(t.value)),{element:t,show:(r,s)=>{let i=r.map(a=>Array.isArray(a)?a:[a,a]);t.replaceChildren(...i.map(([a="",l])=>p("option",{value:a},l))),t.value=s}}}function ho(o,e={}){return p("input",{...{type:"text",spellcheck:"false",autocomplete:"off"},"aria-label":o,title:o,...e})}var W=(...o)=>p("span",{class:"ow-muted"},...o);function po(o,{offsetTop:e,offsetHeight:t}){let n=e+t-o.clientHeight;o.scrollTop=Math.min(e,Math.max(n,o.scrollTop))}var T={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",overlays:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",warning:"M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",notice:"M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var mo=new WeakMap;function fo(o,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return o?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function I(o,e){mo.set(o,e),o.addEventListener("keydown",t=>{let n=fo(e,t);!n||n()===!1||(t.preventDefault(),t.stopPropagation())})}function uo(o){let{key:e}=o,[t]=o.composedPath();return o.ctrlKey||o.metaKey||o.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&o.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function Ae(o,e){o.addEventListener("keydown",n=>uo(n)&&n.stopPropagation());let t=n=>{let r=n.composedPath();if(!r.includes(o))return;let s=uo(n)||r.some(i=>fo(mo.get(i),n));r[0].toggleAttribute("data-lm-suppress-shortcuts",s)};addEventListener("keydown",t,{capture:!0,signal:e})}var Xn=200,go=40;function wo(o,e,t){let n=()=>{let r=e.get("height");o.style.height=r?`${r}px`:""};return e.watch(["height"],n,t),Jn(o,r=>e.set({height:r}))}function Jn(o,e){let n=p("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),r=i=>{let a=Math.max(Xn,Math.round(i));return o.style.height=`${a}px`,n.ariaValueNow=String(a),a},s=0;return n.addEventListener("pointerdown",i=>{i.preventDefault(),s=o.offsetHeight-i.clientY,n.setPointerCapture(i.pointerId)}),n.addEventListener("pointermove",i=>{n.hasPointerCapture(i.pointerId)&&r(s+i.clientY)}),n.addEventListener("lostpointercapture",()=>e(r(o.offsetHeight))),I(n,{ArrowUp:()=>e(r(o.offsetHeight-go)),ArrowDown:()=>e(r(o.offsetHeight+go))}),n}function xo(o){o.matches(":fullscreen")?document.exitFullscreen():o.matches(".ow-full")||!document.fullscreenEnabled?o.classList.toggle("ow-full"):o.requestFullscreen().catch(()=>o.classList.add("ow-full"))}var yo=new AbortController().signal;function bo(o){async function e({model:t,el:n}){let r=new AbortController;n.classList.add("ow-host");let s=await o(t,n,r.signal);return()=>{r.abort(),s.remove(),s.replaceChildren()}}return{render:e}}function Re(o,e,t){let n=new ResizeObserver(e);n.observe(o),t.addEventListener("abort",()=>n.disconnect())}function $e(o,e,t){let n=0;return t?.addEventListener("abort",()=>clearTimeout(n)),()=>{clearTimeout(n),t?.aborted||(n=window.setTimeout(o,e))}}function vo(o){let e=new AbortController;return o.addEventListener("abort",()=>e.abort()),()=>(e.abort(),e=new AbortController,e.signal)}var ge=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,n]of Object.entries(e))this.model.set(t,n);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,t,n){let r=!1,s=()=>{r||(r=!0,queueMicrotask(()=>{r=!1,n.aborted||t()}))};for(let i of e)this.model.on(`change:${i}`,s),n.addEventListener("abort",()=>this.model.off(`change:${i}`,s));t()}};function Zn(o,e){let t={},n=new EventTarget;return{get:r=>({...o,...t})[r],set(r,s){t[r]=s,n.dispatchEvent(new Event(`change:${String(r)}`))},on:(r,s)=>n.addEventListener(r,s),off:(r,s)=>n.removeEventListener(r,s),save_changes:()=>e(t)}}function So(o){let t=`ow${[...JSON.stringify(o)].reduce((i,a)=>i*31+a.charCodeAt(0)|0,0)}`,n={...history.state?.[t]},r=$e(()=>history.replaceState({...history.state,[t]:n},""),100),s=i=>{Object.assign(n,i),r()};return new ge(Zn({...o,...n},s))}function Qn(o){let e=atob(o),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);return new Response(new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate")))}function we(o){return Qn(o).json()}function To(o){let e=o.boxes.map(l=>er(l,o.plans)),t=tr(o,e),n=(l=[])=>l.map(c=>f(e,c));o.boxes.forEach((l,c)=>{let h=f(e,c);h.node=t[l.node??-1],h.children=n(l.children),h.nets=n(l.nets),h.results=l.results,h.reads=S(n(l.reads)),h.stubs=S(n(l.stubs));for(let d of h.children)d.parent=h;for(let d of h.reads)d.readers.push(h)});for(let l of e.toReversed()){if(!l.plan)continue;l.ops=l.children.reduce((d,m)=>d+m.ops,0);let c=S(l.children.flatMap(d=>d.stubs)),h=d=>d&&B(d).includes(l);l.stubs=c.filter(d=>!h(d)&&!h(d.readers[0]))}for(let l of t)l.box?.node!==l&&l.box?.folded.push(l);let r=new Map(t.map(l=>[l.id,l])),{name:s,summary:i}=o,a=t.some(l=>l.backend);return{name:s,summary:i,nodes:t,byId:r,boxes:e,root:f(e,0),delegates:a}}function er({kind:o,name:e,type:t,path:n="",plan:r=-1},s){let i={folded:[],children:[],nets:[],reads:[],readers:[],stubs:[]};return{kind:o,name:e,type:t,path:n,plan:s[r],ops:o==="op"?1:0,...i}}function tr({nodes:o,table:e},t){let n=o.map(([s,,i,a,l,c,h,d,m],u)=>{let[w,g,x,y,b,P,N]=e[a];return{index:u,id:s,kind:w,op:g,target:x,constant:y,backend:b,tiedTo:P,inline:N,module:e[l],classes:e[m],outputs:e[c],args:e[h],source:e[d],inputs:[],users:[],box:t[i]}}),r=0;for(let s of n){s.backend&&(s.partition=r++),s.inputs=S(f(o,s.index)[1]).map(i=>f(n,i));for(let i of s.inputs)i.users.push(s)}return n}function B(o){let e=[];for(let t=o.parent;t;t=t.parent)e.push(t);return e}function _(o){return o.plan?o.children.flatMap(_):[o]}function xe(o){return o.kind==="op"&&!o.inline}function ye(o){return _(o).flatMap(({node:e})=>e&&xe(e)?e:[])}function Ie(o){let e=new Set;for(let t of o)for(let n=t;n&&!e.has(n);n=n.parent)e.add(n);return e}function H(o,e){return B(o).findLast(t=>!e.has(t))??o}function ie(o){let e=o.outputs.find(n=>n.quantization)?.quantization;return e||(o.users.filter(n=>n.box===o.box&&n!==n.box?.node).map(ie).find(Boolean)??null)}function ae(o,e){return{source:e.source,result:o.results?.[e.net]??0}}function q(o,e){let t=new Set(_(o)),n=[...t].flatMap(r=>Mo(r,e));return S(n).filter(r=>!t.has(r))}function Mo(o,e){return e==="upstream"?o.reads:o.readers}var be=class{constructor(e,t=e){this.members=e;this.sources=t;this.boxes=Ie(e)}members;sources;boxes;#e=new WeakMap;edges(e,t){return E(this.#e,t,()=>{let n=new Set;if(!this.boxes.has(e))return n;let[r,s]=[new Set,new Set];for(let i of t.edges.toSorted((a,l)=>l.y1-a.y1)){let[a,,l]=i.wire,c=e.children[l],h=c?this.boxes.has(c):s.has(l)||!r.has(l);r.add(a),!(!h||!this.sources.has(i.source))&&(n.add(i),s.add(a))}return n})}};function ko(o,e){let t=new Set(o.flatMap(_));for(let n of t)for(let r of Mo(n,e))t.add(r);return new be(t)}function _e(o){return[o,...B(o)].find(({node:e})=>e?.backend)}function Eo(o,e){return!!e&&(e===o||B(e).includes(o))}function He({source:o,result:e}){return(o.node?.outputs.length??0)<2?o.readers:o.readers.filter(t=>{let{plan:n,children:r,nets:s,results:i}=t.parent??t,l=(n?.wires??[]).filter(c=>r[c[2]]===t).map(c=>c[4]).filter(c=>s[c]===o);return!l.length||l.some(c=>(i?.[c]??0)===e)})}var or=new WeakMap;function ze({box:o,layout:e}){return e?E(or,e,()=>{let t=new Set(e.children.flatMap(({box:r,layout:s})=>s?[r]:[])),n=r=>{let s=o.children[r];return s&&(!t.has(s)||s.kind==="delegate")?s:void 0};return e.edges.flatMap(r=>{let[s,i]=[n(r.wire[0]),n(r.wire[2])],a=He(ae(o,r)),l=s&&Eo(s,_e(r.source)),c=i&&a.some(d=>Eo(i,_e(d))),h=[];return l&&h.push({edge:r,x:r.x1,y:r.y1}),c&&h.push({edge:r,x:r.x2,y:r.y2}),h})}):[]}function Bt(o){let e=_e(o.source),t=S(He(o).map(_e)).filter(s=>s!==e),n=t.flatMap(s=>s?Bo(s):[]),r=[];return e&&t.length&&r.push(`leaves ${Bo(e)}`),n.length&&r.push(`enters ${n.join(", ")}`),r.join(", ")}function Bo({node:o}){return`${o?.backend?.replace(/Backend$/,"")} #${o?.partition}`}function v(o,e,t){return Math.max(e,Math.min(t,o))}function le(o,e){return o.x<e.x+e.width&&e.x<o.x+o.width&&o.y<e.y+e.height&&e.y<o.y+o.height}function Po(o){let e=me(o.map(s=>s.x)),t=me(o.map(s=>s.y)),n=ue(o.map(s=>s.x+s.width)),r=ue(o.map(s=>s.y+s.height));return{x:e,y:t,width:n-e,height:r-t}}var nr=/(([._]\d+)+|\.(default|out|[Tt]ensor\d*|Scalar|int|dim|vec|\w+_out)| · \S+| \+?\d+)$/,rr=/^(.*([./]|::))?((aten|quantized_decomposed|dim_order_ops|torchao)_)?(?=[a-z_])/i,sr=/^[pbc]_.*_(?=[a-z])/i,ir=/^(\S*\/)?(aten|quantized_decomposed|dim_order_ops|torchao)(_|\.|::)/,ar=/^(.*?[._])(\d+[._])(.+)$/,lr=5,cr=12;function hr(o){let e=nr.exec(o)?.[0]??"",t=o.slice(0,o.length-e.length),n=(sr.exec(t)??rr.exec(t))?.[0]??"",r=n.length<lr?"":n;return[r,t.slice(r.length),e]}function Lo(o){return o.replace(ir,"")}function De(o){if(o.length<=cr)return p("bdi",{},o);let[e,t,n]=hr(o),r=p("span",{class:"ow-name-own"},p("span",{},t),n&&p("span",{},n));return p("span",{class:"ow-name"},...dr(e),r)}function dr(o){let e=s=>p("span",{class:"ow-name-path"},p("bdi",{},s)),[,t,n,r]=ar.exec(o)??[];return t&&n&&r?[e(t),p("span",{class:"ow-name-block"},n),e(r)]:o?[e(o)]:[]}var Go=new Intl.NumberFormat("en",{maximumFractionDigits:20}),ve=(o,e)=>Number(o.toPrecision(e));function pr(o,e){return Math.abs(o)>=10**e?Math.round(o):ve(o,e)}function Oo(o,e){let t=e;for(;o<1&&ve(o,t)===1&&t<15;)t++;return t}function Co(o,e){return(o<0?"\u2212":"")+(Number.isFinite(o)?e(Math.abs(o)):"\u221E")}function Fe(o,e,t){return Co(o,n=>{let r=Oo(n,e),[s,i]=ve(n,r).toExponential().split("e"),a=Number(i);return(t===""||t==="B")&&r<=a&&a<15?`${+`${s}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(r,6)?`${s}e${a}`:Go.format(ve(n,Math.max(r,a+1)))})}function Pt(o){return Co(o,e=>{let t=pr(e,Oo(e,6));return t===0||t>=1e-4&&t<1e16?Go.format(t):ve(e,6).toExponential().replace("+","")})}function No(o){return o.replace(/(?<![\w.])\d+\.\d{7,}(e[+-]?\d+)?(?![\w.])/g,e=>Pt(Number(e)).replaceAll(",",""))}function Lt(o,e){return e==="B"?`${o.replace(/[kMGT]?$/," $&")}B`:`${o} ${e}`.trim()}var Se=o=>o.toLocaleString("en");function R(o,e){return`${Se(o)} ${e}${o===1?"":"s"}`}function ur(o,e,t){let n={byNode:new Map,byBox:new Map,shares:new Map},r={...t,scale:e,fields:new Map(t.fields),...n};return t.values.forEach((s,i)=>{let a=f(o.nodes,f(t.nodes,i)),l={node:a,value:s===null?null:Number(s),row:i};if(r.byNode.set(a,l),!(e.series&&a.box?.node!==a))for(let c=a.box;c&&mr(e,l,r.byBox.get(c));c=c.parent)r.byBox.set(c,l)}),r}function mr(o,e,t){return t?e.value===null?!1:t.value===null?!0:o.categories||o.bad<o.good?e.value<t.value:e.value>t.value:!0}function U(o,e){return E(o.shares,e,()=>{let n=_(e).flatMap(l=>o.byBox.get(l)?.value??[]),r=o.byBox.get(e)?.value??0,s=n.includes(r)?n:[r,...n],i=Math.max(s.length,n.length?e.ops:0);return[...k(s,l=>l)].sort((l,c)=>l[0]-c[0]).map(([l,{length:c}])=>[l,c/i,c])})}function Me({series:o},e){return!!o&&!!e}function Ot({good:o,bad:e,log:t},n){let r=s=>t?Math.log(Math.max(s,0)):s;return v((r(n)-r(o))/(r(e)-r(o)),0,1)}var Gt=255,fr=new WeakMap;function Y(o,e,t){if(e.categories)return f(o.categories,f(e.slots,t));let n=E(fr,o,()=>Array.from({length:Gt+1},(r,s)=>no(o,s/Gt)));return f(n,Math.round(Ot(e,t)*Gt))}function z({categories:o,unit:e,digits:t},n){return n===null?"not measured":o?f(o,n):Lt(Fe(n,t,e),e)}function Ct(o,e){return e===null||o.categories||!Number.isInteger(e)?z(o,e):Lt(Pt(e),o.unit)}function Q(o,e,t){return t.map(r=>[r,o.fields.get(r)?.[e.row]??""]).filter(([,r])=>r)}var gr=["Changes","Changes on the way"],Te=class{constructor(e,t,n){this.graphs=e;this.wires=n;let r=new Set(n.flat().map(s=>s.name));this.scales=t.filter(s=>r.has(s.name))}graphs;wires;scales;#e=new Map;scale(e){return this.scales.find(t=>t.name===e)}colourOverlayName(e){return e&&((this.scale(e)??this.scale("Changes"))?.name??null)}overlay(e,t){let n=this.scale(t);if(n)return E(this.#e,`${e} ${t}`,()=>{let r={nodes:[],values:[],fields:[],label:[],tooltip:[],column:null},s=f(this.wires,e).find(i=>i.name===t);return ur(f(this.graphs,e),n,s??{name:n.name,...r})})}shownIn(e,t,n){let r=this.overlay(e,this.colourOverlayName(t)),s=n.flatMap(m=>this.overlay(e,m)??[]),i=!!r&&!r.scale.categories,a=s.filter(m=>m!==r||!i||m.label.length),l=m=>(this.wires[e]??[]).flatMap(({name:u})=>m(u)?this.overlay(e,u):[]),c=l(m=>gr.includes(m)),h=l(m=>this.scale(m)?.series),d=S([...c,r,...s,...h]).filter(m=>m!==void 0);return{colour:r,captioned:a,listed:d}}get syncFields(){let t=this.wires.flat().filter(r=>r.column!==null).flatMap(({name:r,fields:s})=>s.map(([i])=>JSON.stringify([r,i]))),n=t.filter((r,s)=>t.indexOf(r)!==s);return S(n).map(r=>JSON.parse(r))}};var We=["Parameter bytes","Multiplies","Time","Cycles"],Ao=({good:o,bad:e})=>e>o?"max":"min";function ke(o,e){let{scale:t}=o,n=o.byBox.get(e)?.value??null,r=z(t,n);if(!e.plan||n===null)return r;if(!t.categories)return`${Ao(t)} ${r}`;let s=U(o,e);if(Me(t,n))return s.length>1?R(s.length,t.series):r;let[,,i]=f(s,0);return/^\d/.test(r)?`${r} \xD7${i}`:`${i} ${r}`}function Ro(o,e){let t=o?.byBox.get(e)?.value??null;if(!o||t===null)return[];let{scale:n}=o;if(!n.categories){let r=Fe(t,n.digits,n.unit);return[e.plan?`${Ao(n)} ${r}`:r]}return!e.plan||!n.ranked?[]:Me(n,t)?[ke(o,e).replace(/.* #/,"#")]:[ke(o,e),`${f(U(o,e),0)[2]}`]}function $o(o,e){let t=o.byBox.get(e);if(!t||e.plan&&o.scale.categories&&!o.scale.ranked)return[];if(!o.label.length)return t.value===null?[]:[[o.scale.name,ke(o,e)]];let n=Q(o,t,o.label);return e.plan?n.map(([r,s])=>[`${r} of worst`,s]):n}function Nt({scale:o,byNode:e},t){let n=_(t).flatMap(({node:i})=>(i&&e.get(i))??[]),r=n.reduce((i,{value:a})=>i+(a??0),0),s=n.some(({value:i})=>i===null);return r?`${s?"\u2265 ":""}${z(o,r)} in all`:""}var M={name:`600 12.5px ${V}`,detail:fe,tag:`600 10.5px ${V}`},O=9,ee=13,Io=36,wr=130,At=14,Ve=14;function j({shape:o}){return o?.length===1?`[${o[0]}]`:o===null?"":o.join("\xD7")||"scalar"}function X(o){return!o.plan&&(o.kind!=="op"||!!o.node&&o.node.kind!=="op")}function te(o){return o.path||(o.node?.id??o.name)}function Ke({path:o,node:e,name:t}){if(o){let r=o.split(".");return r.slice(/^\d/.test(r.at(-3)??"")?-4:-3).join(".")}let n=e?.id.split("/").at(-1)??t;return n.startsWith(t)?n:t+(/_\d+$/.exec(n)?.[0]??"")}function xr(o,e){let t=new Set(B(e)),n=B(o).findLast(r=>!t.has(r));return n&&!n.name.includes("\u2026")?n.name:Ke(o)}function yr({plan:o,nets:e,results:t}){let[n,...r]=o?.ranks.at(-1)??[],s=o?.wires.findLast(a=>a[2]===n)?.[4]??-1,i=e[s]?.node?.outputs[t?.[s]??0];return i&&!r.length?j(i):""}function br(o){let e=S(o.stubs.map(i=>xr(i,o))).join(", "),t=(...i)=>i.filter(a=>a&&a!==o.name).join(" \xB7 ");if(o.plan||!o.node){let i=o.kind==="delegate"?"":o.type,a=yr(o),l=R(ye(o).length,"op"),c=t(i)&&a?t(i,a):t(i,l,a);return{name:o.name,detail:c,tag:o.kind==="delegate"?o.type:"",stub:e}}if(o.kind==="output")return{name:o.name,detail:"",tag:"",stub:e};let n=o.node.outputs.map(j).filter(Boolean),r=n.length>2?`${n[0]} +${n.length-1}`:n.join(", "),s=t(o.type,r);return{name:o.name,detail:s,tag:vr(o.node),stub:e}}function vr(o){let e=o.outputs[0]?.dtype;if(["input","dequantize","observer"].includes(o.kind))return e==="float32"?"":e??"";let t=ie(o)?.dtype??e,r=o.inputs.filter(i=>i.constant).map(i=>i.outputs[0]?.quantization?.dtype).find(Boolean),s=r&&r!==t&&`${r} weight`;return Oe([t!=="float32"&&t,s],", ")}var je=class{constructor(e,t){this.measure=e;this.overlays=t}measure;overlays;#e=new Map;#t=new Map;#o=new Map;#n=new Map;#r=new Map;captions(e){if(!this.overlays.captioned.length)return[];let t=()=>this.overlays.captioned.flatMap(n=>$o(n,e));return E(this.#t,e,t)}badge(e){let t=E(this.#o,e,()=>Ro(this.overlays.colour,e));if(!t.length)return;let n=this.overlays.colour?.scale.categories?16:Io,r=t.map(s=>({text:s,width:Math.max(n,this.width(s,M.tag)+8)}));return r.find(s=>s.width<=wr)??r.at(-1)}of(e){return E(this.#e,e,()=>br(e))}width(e,t){let n=E(this.#n,t,()=>new Map);return E(n,e,()=>Math.ceil(this.measure(e,t)))}shorten(e,t,n){return this.width(e,t)<=n?e:E(this.#r,`${n}${t}${e}`,()=>{let r=Lo(e);if(this.measure(r,t)<=n)return r;for(let s=Math.min(r.length-1,60);s>2;s--){let i=`${r.slice(0,s>>1)}\u2026${r.slice(-(s+1>>1))}`;if(this.measure(i,t)<=n)return i}return""})}tagWidth(e){let{tag:t}=this.of(e);return t?this.width(t,M.tag)+8:0}stubWidth(e){let{stub:t}=this.of(e);return t?Math.min(this.width(t,M.detail),130)+12:0}closed(e){let{name:t,detail:n,stub:r}=this.of(e),s=r?Ve+this.stubWidth(e):0,i=this.width(t,M.name),a=this.width(n,M.detail)+this.tagWidth(e);if(X(e)){let u=a?Math.min(a,140)+6:0;return{width:Math.min(i,160)+u+24,height:24,aside:s}}let l=this.badge(e),c=i+(e.plan?ee:0)+(l?l.width+4:0),h=this.captions(e).map(u=>this.width(u.join("   "),M.detail)),d=236+Math.max((l?.width??0)-Io,0);return{width:v(Math.max(c,a,...h)+2*O,96,d),height:38+At*h.length,aside:s}}title(e){return e.parent?Math.min(this.width(oe(e),M.name),150)+ee+2*O:0}};function oe(o){return o.kind==="delegate"?o.type:o.name}var qe=class{constructor(e){this.pane=e;this.context=e.surface.context,this.theme=e.theme,this.labels=e.labels,this.overlay=e.overlays.colour,this.highlights=e.selection.highlightsIn(e.scene),this.trace=e.selection.trace}pane;context;theme;labels;overlay;highlights;trace;#e="";fadeFor(e){this.trace&&(this.context.globalAlpha=this.trace.boxes.has(e)?1:.25)}roundRect({x:e,y:t,width:n,height:r},s,i,a){let{context:l}=this;l.beginPath(),l.roundRect(e,t,n,r,s),i&&(l.fillStyle=i,l.fill()),a&&(l.strokeStyle=a,l.stroke())}setText(e,t,n="left"){this.#e!==e&&(this.context.font=this.#e=e),this.context.fillStyle=t,this.context.textAlign=n}text(e,t,n,r){e&&this.context.fillText(this.labels.shorten(e,this.#e,r),t,n)}chevron(e,t,n){let{context:r}=this;r.beginPath();for(let s of[-3.5,0,3.5]){let i=s?-1.75:1.75;n==="down"?r.lineTo(e+s,t+i):r.lineTo(e+i,t+s)}r.strokeStyle=this.theme.muted,r.lineWidth=1.4,r.stroke(),r.lineWidth=1}};var Sr=1.26,_o=`9px ${V}`,Ue=class{constructor(e){this.painter=e}painter;#e={lines:new Path2D,heads:new Path2D};#t={lines:new Path2D,heads:new Path2D};#o=[];add({box:e,layout:t,x:n,y:r}){if(!t)return;let{trace:s,highlights:i,pane:a}=this.painter,{area:l,scale:c}=a.camera,{tensor:h}=a.selection.target,[d,m]=[l.y-r,l.y+l.height-r],u=(s??a.selection.incoming).edges(e,t),w=g=>s?u.has(g):h?g.source===h.source&&ae(e,g).result===h.result:u.has(g)||i.selected.has(g.source);for(let g of t.edges){if(g.y2<d||g.y1>m)continue;this.#n(g,n,r,w(g)?this.#t:this.#e);let x=c>=Sr&&e.children[g.wire[0]];if(!x||t.children.find(b=>b.box===x)?.layout)continue;let y=r+g.y1+(x.plan?2:0);this.#o.push({...ae(e,g),x:n+g.x1,y})}}stroke(){let{context:e,theme:t,trace:n,pane:r}=this.painter,s=({lines:i,heads:a},l,c,h)=>{e.globalAlpha=h,e.strokeStyle=e.fillStyle=l,e.lineWidth=Math.max(c,.6*c/r.camera.scale),e.stroke(i),e.fill(a)};s(this.#e,t.edge,1.15,n?.25:1),s(this.#t,t.accent,r.selection.target.tensor?2.4:1.7,1),e.lineWidth=1}writeShapes(){let{painter:e}=this,{context:t,theme:n,labels:r}=e,s=[],i=this.#o;return i.forEach(({source:a,result:l,x:c,y:h},d)=>{let m=a.node?.outputs[l],u=m?j(m):"";if(!u||i.findIndex(y=>y.x===c&&y.y===h)<d)return;let w=r.width(u,_o),g=i.map(y=>({x:y.x,y:y.y,width:1,height:10})),x=[c+5,c-5-w].map(y=>({x:y,y:h+2.5,width:w,height:9,text:u})).find(y=>![...s,...g].some(b=>le(y,b)));x&&(s.push(x),e.setText(_o,n.muted),Object.assign(t,{strokeStyle:n.canvas,lineWidth:2.5,lineJoin:"round"}),t.strokeText(u,x.x,h+7.5),e.text(u,x.x,h+7.5,w))}),t.lineWidth=1,s.map(({text:a})=>a)}#n(e,t,n,{lines:r,heads:s}){let i=t+e.x1,a=t+e.x2,l=n+e.y2,c=e.target&&this.painter.pane.camera.scale>=.3?5:0;if(r.moveTo(i,n+e.y1),Math.abs(a-i)>.01){let[h,d]=[n+e.top,n+e.bottom-c],m=d-h;r.lineTo(i,h),r.bezierCurveTo(i,h+m*.8,a,h+m*.2,a,d)}r.lineTo(a,l-c),c&&(s.moveTo(a,l),s.lineTo(a-3,l-c-.5),s.lineTo(a+3,l-c-.5))}};function It({x1:o,y1:e,top:t,bottom:n,x2:r,y2:s}){let i=Array.from({length:13},(a,l)=>{let[c,h]=[l/12,1-l/12],d=2.4*h*h*c+.6*h*c*c+c**3;return[o+(r-o)*(3*h*c*c+c**3),t+(n-t)*d]});return[[o,e],...i,[r,s]]}function Ho(o,e,t,n){let r;for(let s of o){let[i,a]=[e-s.x,t-s.y];for(let l of s.layout?.edges??[]){if(a<l.y1||a>l.y2)continue;let c=It(l);for(let[h,[d,m]]of c.slice(1).entries()){let[u,w]=f(c,h),[g,x]=[d-u,m-w],y=v(((i-u)*g+(a-w)*x)/(g*g+x*x||1),0,1),b=Math.hypot(u+y*g-i,w+y*x-a);b>=n||(n=b,r=[s.box,l])}}}return r&&ae(...r)}function zo(o){let{selection:e,overlays:t,scene:n,camera:r}=o,s=o.surface.canvas.getBoundingClientRect(),i=n.within(),a=i.map(m=>{let{box:u}=m,{x:w,y:g,width:x,height:y}=r.toCanvas(m),b=t.colour?.byBox.get(u)?.value??null,P=b===null?void 0:t.colour?.scale;return{name:u.name,kind:u.kind,node:u.node?.id??null,x:s.x+w,y:s.y+g,width:x,height:y,open:!!m.layout,selected:e.selected.has(u),current:e.subjects[0]===u,faded:!!e.trace&&!e.trace.boxes.has(u),inSight:w>=0&&g>=0&&w+x<=r.width&&g+y<=r.height,value:P?.categories?.[b??0]??b,colour:P?Y(o.theme,P,b??0):null,tag:o.labels.of(u).tag,badge:m.layout||X(u)?null:o.labels.badge(u)?.text??null,captions:m.layout?[]:o.labels.captions(u)}}),l=[n.placedRoot,...i],c=l.flatMap(m=>(m.layout?.edges??[]).map(u=>{let[w,g]=f(It(u),7),x=r.toCanvas({x:m.x+w,y:m.y+g,width:0,height:0});return{...{source:u.source.node?.id??null,target:u.target?.node?.id??null},x:s.x+x.x,y:s.y+x.y}})),h=l.flatMap(ze).map(({edge:m})=>m.source.node?.id),d=o.searchHits.map(m=>m.id);return{scale:r.scale,boxes:a,edges:c,crossed:h,hits:d,shapes:o.shapes}}function Do(o,e,t,n){let r=o.get(e),s=()=>{o.get(e)!==r&&(r=o.get(e),t())};o.watch([e],s,n)}var Ye=class{constructor(e,t){this.go=t;let n=`${e.name}: ${e.summary}`;this.#e=L({class:"ow-stage",title:n},()=>t(e.root),e.name),this.#t=W(e.summary),this.element.append(this.#e,this.#t)}go;element=p("nav",{class:"ow-heading","aria-label":"Breadcrumbs"});#e;#t;#o=[];show(e){if(e.at(-1)===this.#o.at(-1))return;for(this.#o=e,this.element.matches(":focus-within")&&this.#e.focus({preventScroll:!0});this.#e.nextSibling;)this.#e.nextSibling.remove();let t=e.map(r=>{let s=[K(T.into),oe(r)];return L({title:r.path||r.name},()=>this.go(r),...s)}),n=p("span",{class:"ow-trail"},p("span",{},...t));this.element.append(t.length?n:this.#t)}};function Fo(o){let e=o[0]?.scale;if(!e)return[];let t=new Set(o.flatMap(({byNode:a})=>[...a.values()].map(l=>l.value))),r=[p("strong",{title:e.description},e.name)],s=ce(p("i",{class:"ow-plain"}),e.rest);if(e.series)r.push(...Mr(e,t)),o.some(({byNode:a})=>!a.size)&&r.push(s);else{e.categories?r.push(...kr(e,e.categories,t)):r.push(Tr(e,t)),e.rest&&r.push(s);let a=ce(p("i",{class:"ow-unmeasured"}),"not measured");(!e.rest||t.has(null))&&r.push(a)}let i=S(o.flatMap(({note:a})=>a||[]));return[...r,...i.map(a=>p("span",{class:"ow-layer-note"},a))]}var ce=(...o)=>p("span",{},...o);function Tr(o,e){let t=(i,a)=>{let l=c=>c!==null&&(c-i)*(i-a)>0;return[...e].some(l)?`${i>a?"\u2265":"\u2264"} ${z(o,i)}`:z(o,i)},r=p("i",{class:"ow-ramp",title:"From best to worst. A closed group shows its worst."}),s=o.log?", log scale":"";return ce(t(o.good,o.bad),r,t(o.bad,o.good),s)}function _t(o){return p("i",{style:`background: var(--ow-${o})`})}function Mr(o,e){let t=e.has(0)?[ce(_t(f(o.slots,0)),z(o,0))]:[],n=S(o.slots.filter((i,a)=>a&&e.has(a)));if(!n.length)return t;let r=p("span",{class:"ow-peers"},...n.map(_t));r.title=`Colours repeat. A ${o.series} has its number on its box.`;let s=ce(p("i",{class:"ow-crossing"}),"tensor crosses a border");return[...t,ce(r,`delegated, by ${o.series}`),s]}function kr({slots:o},e,t){let n=[...e.keys()].filter(r=>t.has(r));return[...k(n,r=>f(o,r))].map(([r,s])=>{let i=s.map(l=>f(e,l)),a=i.length>2?`${i.length} others`:i.join(", ");return p("span",{title:i.slice(0,40).join(", ")},_t(r),a)})}var Er="Click a layer for its details, or a group to open it.",Xe=class{constructor(e){this.viewer=e;let{selector:t,paneGroup:n}=e;for(let[r,s,i]of[["upstream","Upstream","Highlight everything that the selection depends on (u)"],["downstream","Downstream","Highlight everything that depends on the selection (d)"],["neighbours","Neighbours","Zoom to the selection and its neighbours (z)"]]){let a=()=>r==="neighbours"?n.zoomToNeighbours(t.activePane):t.toggleTrace(r),l={class:"ow-action",title:i,"aria-label":s};this.#t.set(r,L(l,a,K(T[r]),p("span",{},s)))}this.element=p("div",{class:"ow-footer"},this.#e,...this.#t.values())}viewer;element;#e=p("div",{class:"ow-legend",role:"group","aria-label":"Legend"});#t=new Map;showLegend(){let e=Fo(this.viewer.panes.flatMap(t=>t.overlays.colour??[]));this.#e.replaceChildren(...e.length?e:[Er])}showActions(e){for(let[t,n]of this.#t)n.disabled=!e,t!=="neighbours"&&(n.ariaPressed=`${t===this.viewer.selector.direction}`)}};var Br=230,Pr=760,Je=class{constructor(e){this.viewer=e;let t=n=>{let{name:r}=n.graph,s=()=>e.showPane(n);return L({class:"ow-truncate",title:`Show ${r}`},s,r)};this.#e=new Map(e.panes.map(n=>[n,t(n)])),this.element.append(...this.#e.values()),Object.assign(this.element,{ariaLabel:"Stage shown",hidden:!0})}viewer;element=p("div",{class:"ow-choices ow-stages",role:"group"});#e;fitTo(e){if(!e)return;let{length:t}=this.viewer.panes,n=t>1&&e<Math.min(t*Br,Pr);this.element.hidden=!n,this.viewer.element.classList.toggle("ow-one-stage",n)}update(){let{panes:e,selector:t}=this.viewer,{activePane:n}=t,r=e.find(s=>s.element.matches(":focus-within"));for(let[s,i]of this.#e)i.ariaPressed=`${s===n}`,s.element.classList.toggle("ow-behind",s!==n);!this.element.hidden&&r&&r!==n&&n.surface.canvas.focus({preventScroll:!0})}};var Ee=1.3,Ze=60,Lr=4;function Wo(o,e,t,n){Gr(o,e,n);let r=s=>{let i=s.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,l]=[s.deltaX*i,s.deltaY*i];if(s.ctrlKey||s.metaKey){let c=v(l/100,-.25,.25);e.zoom(Math.exp(-c),s.offsetX,s.offsetY)}else if(!(t||o.matches(":focus"))||!e.scroll(a,l))return;s.preventDefault()};o.addEventListener("wheel",r,{passive:!1,signal:n})}function Gr(o,e,t){let n,r=!1,s=c=>{c.button===0&&(n={x:c.clientX,y:c.clientY,dragging:!1},o.setPointerCapture(c.pointerId))},i=c=>{if(!n)return e.hover(c.offsetX,c.offsetY);let[h,d]=[c.clientX-n.x,c.clientY-n.y];!n.dragging&&Math.hypot(h,d)<Lr||(n={x:c.clientX,y:c.clientY,dragging:!0},e.drag(h,d))},a=()=>{r=n?.dragging??!1,n=void 0},l=c=>{!r&&c.detail<2&&e.click(c.offsetX,c.offsetY,c.shiftKey)};o.addEventListener("pointerdown",s,{signal:t}),o.addEventListener("pointermove",i,{signal:t}),Or(o),o.addEventListener("click",l,{signal:t}),o.addEventListener("pointerup",a,{signal:t}),o.addEventListener("pointercancel",a,{signal:t}),o.addEventListener("pointerleave",()=>e.leave(),{signal:t})}function Or(o){o.addEventListener("mousedown",e=>{e.preventDefault(),e.stopPropagation(),o.focus({preventScroll:!0})})}function jo(o,e){o.addEventListener("pointerdown",t=>{o.setPointerCapture(t.pointerId),e(t)}),o.addEventListener("pointermove",t=>{o.hasPointerCapture(t.pointerId)&&e(t)})}function Vo(o,e){return{"+":()=>e(Ee),"=":()=>e(Ee),"-":()=>e(1/Ee),"Shift+ArrowLeft":()=>o(Ze,0),"Shift+ArrowRight":()=>o(-Ze,0),"Shift+ArrowUp":()=>o(0,Ze),"Shift+ArrowDown":()=>o(0,-Ze)}}function Ko(o,e,t){return[G("Zoom out",T.zoomOut,()=>o(1/Ee)),G("Zoom in",T.zoomIn,()=>o(Ee)),G(e,T.fit,t)]}function Ht(o,e,t){let n=p("div",{class:"ow-popover",role:"group",tabindex:"-1"}),r=c=>{if(n.hidden=!c,i.ariaExpanded=String(c),!c)return;n.replaceChildren(...t(s));let h=a.closest(".ow-toolbar")?.clientWidth??0;n.classList.toggle("ow-leftwards",a.offsetLeft>h/2),n.focus({preventScroll:!0})},s=()=>{i.focus({preventScroll:!0}),r(!1)},i=G(o,e,()=>r(!!n.hidden)),a=p("div",{class:"ow-anchor"},i,n);a.addEventListener("focusout",({relatedTarget:c})=>{a.contains(c)||r(!1)});let l=c=>{let h=[...n.querySelectorAll("button, input")],d=h.findIndex(m=>m.matches(":focus"));h[Z(d,c,h.length)]?.focus()};return I(n,{Escape:s,ArrowDown:()=>l(1),ArrowUp:()=>l(-1)}),r(!1),a}var Qe=class{constructor(e){this.viewer=e;this.element=p("div",{class:"ow-cluster"},G("Previous change",T.previous,()=>this.step(-1)),G("Next change",T.next,()=>this.step(1)),this.#e)}viewer;element;#e=p("span",{class:"ow-muted ow-count",role:"status"});#t=-1;step(e){let{sheet:t,panes:n,selector:r}=this.viewer,{length:s}=t.changes;if(!s)return;this.#t=Z(this.#t,e,s);let[i,a]=f(t.changes,this.#t),l=f(n,i);r.select(l,[f(l.graph.nodes,a)])}update(){let{sheet:e,panes:t}=this.viewer,{changes:n}=e,r=a=>!!a&&t[a[0]]?.selection.target.nodes[0]?.index===a[1],s=r(n[this.#t])?this.#t:n.findIndex(r);s>=0&&(this.#t=s);let i=n.length;this.#e.textContent=s<0?R(i,"change"):`${s+1} of ${i}`}};var Cr={Pointer:[["Click","Select a box or an edge, or open a group"],["Shift+click","Add to the selection"],["Drag","Pan"],["Wheel","Pan, once the graph has the focus"],["Ctrl+wheel","Zoom. Close up, edges show their shapes"]],Search:[["/","Search names, ops, modules, classes, shapes, dtypes"],["op:conv","In one field. Also class:, target: and kind:"],["-op:view","Leave out"],["Enter","Go to the next hit"]],Move:[["Up, Down","Follow an edge"],["Left, Right","Take another branch"],["Shift+arrows","Pan"],["+, -","Zoom"],["f, r","Fit, reset the view"]],Groups:[["Enter","Open or close"],["Backspace","Close the group around the box"],["e, c","Open all, close all"],["1 to 9","Open to that depth"]],Selection:[["u, d","Highlight upstream, downstream"],["z","Zoom to its neighbours"],["t","Show its tensor"],["Escape","Clear"]]},Nr={Changes:[["n, p","Go to the next, the previous"]]},et=class{constructor(e){this.several=e;this.element.hidden=!0,I(this.element,{Escape:()=>this.toggle(),"?":()=>this.toggle()}),this.element.addEventListener("click",({target:t})=>t===this.element&&this.toggle())}several;element=p("div",{class:"ow-help",role:"dialog","aria-label":"Controls",tabindex:"-1"});#e;toggle(){let{element:e}=this;if(e.hidden=!e.hidden,e.hidden){this.#e?.focus({preventScroll:!0});return}this.#e=e.parentElement?.querySelector(":focus");let n=Object.entries({...Cr,...this.several&&Nr}).map(([s,i])=>{let a=i.flatMap(([l,c])=>[p("dt",{},...l.split(", ").map(h=>p("kbd",{},h))),p("dd",{},c)]);return p("section",{},p("h4",{},s),p("dl",{},...a))}),r=G("Close",T.close,()=>this.toggle());e.replaceChildren(p("div",{},r,p("div",{},...n))),e.focus({preventScroll:!0})}};var tt=["name","op","module","shape","dtype","class","target","kind"],Ar=tt.slice(0,6),Rr=tt.slice(0,5),$r=["quantize","dequantize","observer"],Ir=/(?:"[^"]*"?|\[[^\]]*\]|\([^)]*\)|[^\s"])+/g;function qo(o,e){let t=(e.toLowerCase().match(Ir)??[]).map(Hr).filter(s=>s.text),n=o.map(({nodes:s})=>t.length?_r(s,t):[]);if(n.some(s=>s.length))return{hits:n};let[r]=t.flatMap(s=>s.field?[]:/^([a-z]+):(?!:)/.exec(s.text)?.[1]??[]);return{hits:n,problem:r&&`There is no field \u201C${r}\u201D. Use ${tt.join(", ")}.`}}function _r(o,e){let t=(r,s)=>e.every(({field:i,text:a,wanted:l})=>(i?[i]:s).some(c=>zr(r,c,a))===l),n=r=>(Uo(r)?2:0)+(t(r,Rr)?0:1);return o.filter(r=>t(r,Ar)).map(r=>({node:r,rank:n(r)})).sort((r,s)=>r.rank-s.rank).map(({node:r})=>r)}function Uo({kind:o,inputs:[e]}){return $r.includes(o)&&e?Uo(e):o==="weight"}function Hr(o){let e=!o.startsWith("-"),t=(e?o:o.slice(1)).replace(/^id:/,"name:"),n=tt.find(r=>t.startsWith(`${r}:`));return{field:n,text:t.slice(n?n.length+1:0).replaceAll('"',""),wanted:e}}function zr(o,e,t){if(e==="shape"){let r=`x${t.replace(/[[\]()\s]/g,"").replace(/[×,]/g,"x").replace(/^x+|x+$/g,"")}x`,s=i=>`x${i.join("x")||"scalar"}x`.toLowerCase();return o.outputs.some(({shape:i})=>i&&s(i).includes(r))}return e==="dtype"?Dr(o).some(n=>n?.toLowerCase().startsWith(t)):e==="class"?o.classes.some(n=>n.toLowerCase().includes(t)):o[e==="name"?"id":e].toLowerCase().includes(t)}function Dr(o){let e=[o];o.kind==="op"&&(e.push(...o.users.filter(({kind:n})=>n==="quantize"||n==="observer")),e.push(...o.inputs.filter(Fr)));let t=e.flatMap(({outputs:n})=>n.map(r=>r.quantization?.dtype));return[...o.outputs.map(n=>n.dtype),...t]}function Fr(o){return((o.kind==="dequantize"||o.kind==="observer")&&o.inputs[0]||o).kind==="weight"}var Yo=60,Xo="Try op:conv dtype:int8, module:layer.3, shape:1x64 or -kind:weight.",ot=class{constructor(e){this.viewer=e;let t=this.#e,n=this.#r,r=[K(T.search),t,this.#t,n];this.element=p("div",{class:"ow-anchor ow-search"},...r),n.hidden=!0,t.addEventListener("input",()=>this.#l());for(let s of["focus","click"])t.addEventListener(s,()=>this.#a());t.addEventListener("blur",()=>Object.assign(n,{hidden:!0})),n.addEventListener("mousedown",s=>s.preventDefault()),n.addEventListener("scroll",()=>{n.scrollTop+2*n.clientHeight<n.scrollHeight||this.#h(this.#o.childElementCount+Yo)}),I(t,{ArrowDown:()=>this.#d(1),ArrowUp:()=>this.#d(-1),Enter:()=>{let s=n.hidden||this.#i<0?1:0;this.#s.length&&this.#c(Z(this.#i,s,this.#s.length))},Escape:()=>{t.value&&n.hidden&&(t.value="",this.#l()),e.selector.activePane.surface.canvas.focus({preventScroll:!0})}})}viewer;element;#e=ho("Search",{type:"search",role:"searchbox",placeholder:"Search"});#t=p("span",{class:"ow-muted ow-count",role:"status"});#o=p("div",{role:"listbox","aria-label":"Hits"});#n=p("p");#r=p("div",{class:"ow-popover ow-results",tabindex:"-1"},this.#o,this.#n);#s=[];#i=-1;focus(){this.#e.focus({preventScroll:!0}),this.#e.select()}find(e){this.#e.value=e,this.#l(),this.focus()}#a(){this.#e.value?this.#r.hidden=!1:this.#l()}#l(){let{panes:e}=this.viewer,t=this.#e.value.trim(),n=e.map(l=>l.graph),{hits:r,problem:s}=qo(n,t);for(let[l,c]of e.entries())c.setSearchHits(r[l]??[]);this.#s=e.flatMap(l=>l.searchHits.map(c=>[l,c])),this.#i=-1;let{length:i}=this.#s;this.#t.textContent=t?R(i,"hit"):"";let a=t?`Nothing matches. ${Xo}`:Xo;this.#n.textContent=i?"":s??a,this.#o.replaceChildren(),this.#h(Yo),this.#r.hidden=!1}#h(e){let t=this.#o.childElementCount,n=this.viewer.panes.length>1;this.#s.slice(t,e).forEach(([r,s],i)=>{let a=s.outputs[0]?j(s.outputs[0]):"",l=s.module.replace(/^.*(?=(\.[^.]*){5}$)\./,"\u2026"),c=[n&&r.graph.name,l].filter(Boolean).join(" \xB7 "),h=p("div",{role:"option","aria-selected":"false",title:`${s.id}
${s.module}`},p("strong",{},De(s.id.split("/").at(-1)??"")),p("span",{},a),p("span",{},c),p("span",{},s.op));h.addEventListener("click",()=>this.#c(t+i)),this.#o.append(h)})}#d(e){this.#s.length&&(this.#r.hidden=!1,this.#p(Z(this.#i,e,this.#s.length)))}#c(e){this.#r.hidden=!0,this.#p(e)}#p(e){let[t,n]=f(this.#s,e),r=this.#r;this.#o.children[this.#i]?.setAttribute("aria-selected","false"),this.#i=e,this.#h(e+1);let s=this.#o.children[e];s.ariaSelected="true",r.scrollTop=s.offsetTop-(r.clientHeight-s.offsetHeight)/2,this.#t.textContent=`${e+1} of ${this.#s.length}`,this.viewer.selector.select(t,[n])}};var Wr={auto:"Sync: automatic",id:"Sync: by id",off:"Sync: off"},nt=class{constructor(e){this.viewer=e;let{selector:t,options:n}=e,{store:r,methods:s}=n,i=e.panes.length>1;this.search=new ot(e),this.changes=new Qe(e),this.help=new et(i),this.#e=Ne("Colour by",l=>r.set({colour_by:l||null})),this.#t=Ne("Sync",l=>{let c=l.startsWith("[")?JSON.parse(l):l;e.paneGroup.linked=c!=="off",r.set({sync:c}),t.select(t.activePane,t.activePane.selection.target.nodes)});let a=Ne("Method",l=>{let c={pane:0,ids:e.panes.map(()=>[])};r.set({method:l,...r.get("_selection")?{_selection:c}:{selected:[]}})});a.show(s,e.sheet.method),this.element=p("div",{class:"ow-toolbar",role:"toolbar","aria-label":"Graph controls"},s.length>1&&a.element,this.search.element,p("div",{class:"ow-cluster"},this.#e.element,Vr(e)),i&&this.#t.element,e.sheet.changes.length>0&&this.changes.element,this.#o())}viewer;element;search;changes;help;#e;#t;update(){let{overlaySet:e,options:t}=this.viewer,n=e.scale(e.colourOverlayName(t.store.get("colour_by"))),r=e.scales.map(({name:c})=>c);this.#e.show([["","No colour"],...r],n?.name??""),this.#e.element.title=n?.description||"Colour by";let s=t.store.get("sync")??"auto",i=e.syncFields;Array.isArray(s)&&i.push(s);let a=new Map(i.map(c=>[JSON.stringify(c),`Sync: by ${c[1]} (${c[0]})`])),l=Array.isArray(s)?JSON.stringify(s):s;this.#t.show([...Object.entries(Wr),...a],l)}#o(){let{paneGroup:e,selector:t,options:n,panes:r}=this.viewer,{store:s,signal:i}=n,a=c=>{let h=e.linked?[t.activePane]:r;for(let d of h)e.zoom(d,c)},l=(c,h,d)=>{let u=G(c,h,()=>s.saveState({[d]:!s.get("_state")[d]})),w=()=>u.setAttribute("aria-pressed",`${!s.get("_state")[d]}`);return s.watch(["_state"],w,i),u};return p("div",{class:"ow-cluster ow-buttons"},jr(this.viewer),...Ko(a,"Fit",()=>e.fit()),G("Reset view",T.reset,()=>e.reset()),p("i",{class:"ow-divider"}),l("Show the map",T.minimap,"noMinimap"),l("Show the panel",T.panel,"noPanel"),G("Light or dark",T.theme,n.toggleTheme),G("Fullscreen",T.fullscreen,n.toggleFullscreen),G("Help",T.help,()=>this.help.toggle()))}};function jr({paneGroup:o,panes:e}){return Ht("Groups",T.groups,t=>{let r=e.flatMap(({graph:a})=>a.boxes.filter(l=>l.plan)).reduce((a,l)=>Math.max(a,B(l).length),0),s=(a,l,c)=>L({class:"ow-item","aria-label":a},()=>{o.openToDepth(c),t()},a,p("kbd",{},l)),i=Array.from({length:Math.min(r-1,9)},(a,l)=>l+1);return[s("Close all","c",0),...i.map(a=>s(`Open to depth ${a}`,`${a}`,a)),s("Open all","e",1/0)]})}function Vr(o){let{store:e}=o.options;return Ht("Layers",T.overlays,()=>{let t=o.overlaySet.scales.map(({name:n,description:r})=>{let s=p("input",{type:"checkbox"});return s.checked=e.get("_shown").includes(n),s.addEventListener("change",()=>{let i=e.get("_shown").filter(c=>c!==n),a=e.get("colour_by"),l=o.overlaySet.colourOverlayName(a)===n;s.checked?e.set({_shown:[...i,n]}):e.set({_shown:i,colour_by:l?null:a})}),p("label",{class:"ow-item",title:r},s,p("span",{},n))});return[p("p",{},"Layers to show on the boxes"),...t]})}function Jo(o,e,t){let n=o.panes.length>1,r=p("summary",{title:"Show or hide the ops that cost most"},K(T.next),n&&p("span",{},e.graph.name),t.share!==null&&Kr(t.share),p("strong",{},t.headline),W(t.tally)),s=({nodes:h,name:d,cost:m,reason:u,hint:w})=>{let g=h.map(P=>f(e.graph.nodes,P)),x=()=>o.selector.select(e,g),y=p("span",{title:`${u}
${w}`.trim()},`Reason: ${u}`);y.append(W(w&&` \xB7 ${w}`));let b=L({class:"ow-link",title:`Select ${d}`},x,d);return p("li",{},b,p("span",{},m),y)},i="Costliest ops on portable kernels",a=t.notes.join(" "),l=p("details",{class:"ow-lead"},r,t.ops.length>0&&p("ol",{"aria-label":i},...t.ops.map(s)),a&&p("p",{class:"ow-muted"},a)),c=!n||o.options.store.get("colour_by")==="Partition";return l.open=c&&!t.closed,l}function Kr(o){let e=o?`max(2px, ${100*o}%)`:"0";return p("span",{class:"ow-meter"},p("i",{style:`width: ${e}`}))}function Zo(o,e,t,n){let r=f(e,0),s=e.slice(1),i=n.flatMap(c=>{let h=c.byNode.get(r)?.value;return!h||t.includes(c)?[]:D(c.scale.name,z(c.scale,h))}),a=ie(r),l=r.box&&B(r.box).find(c=>c.kind==="delegate");return{overlay:t.flatMap(c=>qr(c,r)),node:ne([{label:"Module",text:r.module},{label:"Op",text:r.target,key:r.op},{label:"Also selected",links:s.map(Be)},D("Output",r.outputs.map(rt).join(", ")),D("Quantization",a?Dt(a):""),D("Delegate",r.backend??l?.node?.backend??""),...i]),arguments:r.args.flatMap(([c,h])=>Ur(r,c,h)),context:ne([...Yr(o,r),{label:"Source",text:r.source?.[0],code:r.source?.[1]}])}}function qr(o,e){let{scale:t,column:n,tooltip:r}=o;if(t.series&&o.byNode.size&&!o.byNode.has(e))return[];let s=o.byNode.get(e)??(e.box&&o.byBox.get(e.box));if(!s)return[{label:t.name,text:t.rest||"not measured"}];let i=Q(o,s,r).map(([a,l])=>({label:a,text:l}));return n===null&&i.length&&!t.series?i:[{label:t.name,text:Ct(t,s.value)},...i]}function D(o,e){return{label:o,text:e,key:e}}function ne(o){return o.filter(e=>e.text||e.links?.length)}function Be(o){return o.kind==="weight"?{text:o.target.split(".").slice(-2).join("."),node:o}:{text:o.id.split("/").at(-1)??o.id,node:o}}function rt(o){return`${j(o)} ${o.dtype??""}`.trim()}function Dt({scheme:o,scale:e,zeroPoint:t}){let n=[o,e&&`scale ${e}`,t&&`zero point ${t}`];return Oe(n,", ")}function Ur(o,e,t){let n=o.inputs.find(({id:a})=>a===t),[r]=n?.outputs??[];if(n&&!n.constant)return[];if(n&&r){let a=r.quantization&&Dt(r.quantization),l=[{text:a?j(r):rt(r),node:n}];return[{label:e,links:l,text:a??"",key:`${rt(r)} ${a}`}]}let s=new Set(t.split(/[\s,()[\]]+/)),i=o.inputs.some(({id:a})=>s.has(a))?void 0:t;return[{label:e,text:No(t),key:i}]}function Yr(o,e){let{box:t}=e;if(t?.node===e&&!t.plan)return[{label:"Inputs",links:t.reads.flatMap(re)},{label:"Users",links:t.readers.flatMap(re)},{label:"Folded in",links:t.folded.map(Be)}];let n=e.tiedTo??e.id,r=o.nodes.filter(s=>s.id===n||s.tiedTo===n);return[{label:"Tied to",links:r.filter(s=>s!==e).map(Be)},{label:"Inputs",links:e.inputs.map(Be)},{label:"Users",links:S(r.flatMap(s=>s.users)).map(Be)},{label:"Shown in",links:t&&t.node!==e?re(t):[]}]}var zt=6;function Ft(o){return[...k(o,t=>t.op)].map(([t,{length:n}])=>[t,n]).sort((t,n)=>n[1]-t[1])}function re(o){return o.node?[{text:Ke(o),node:o.node}]:[]}function Wt(o,e,t,n){let r=ye(e),s=Ft(r),i=s.slice(0,zt).map(([l,c])=>`${c} ${l}`),a=n.map(l=>D(l.scale.name,Nt(l,e)));return{overlay:ne(t.map(l=>Jr(l,e))),node:ne([{label:"Module",text:e.path},D("Type",e.type),D("Size",R(r.length,"op")),{label:"Elsewhere",text:Xr(o,e,r)},...a,{label:"Ops",text:i.join(", ")+(s.length>zt?", \u2026":"")}]),arguments:[],context:ne([{label:"Inputs",links:q(e,"upstream").flatMap(re)},{label:"Users",links:q(e,"downstream").flatMap(re)}])}}function Xr(o,{path:e},t){if(!e)return"";let n=new Set(t),r=o.nodes.filter(s=>xe(s)&&!n.has(s)&&`${s.module}.`.startsWith(`${e}.`));return r.length?`${R(r.length,"more op")} of this module, which these figures leave out`:""}function Jr(o,e){let{scale:t}=o,n=t.name,r=o.byBox.get(e);if(!r||r.value===null)return{label:n,text:!r&&t.rest||"not measured"};if(t.categories){let l=U(o,e).slice(0,zt).map(([c,h,d])=>`${z(t,c)}: ${d} (${Math.max(1,Math.round(100*h))}%)`);return{label:n,text:l.join(", ")}}let s=r.node.box?Ke(r.node.box):r.node.id,i=`${Ct(t,r.value)} at worst`;return{label:n,links:[{text:s,node:r.node}],text:i}}function Qo(o){let{source:e,result:t}=o,{node:n}=e,r=n?.outputs[t],s=(n?.outputs.length??0)>1,i=r?.quantization??(n&&!s?ie(n):null),a=r?.shape?.reduce((l,c)=>l*Number(c),1);return{overlay:[],node:ne([D("Shape",r?j(r):""),D("Dtype",r?.dtype??""),D("Quantization",i?Dt(i):""),D("Elements",a?Se(a):""),{label:"Border",text:Bt(o)}]),arguments:[],context:ne([{label:"From",links:re(e),text:s?`result ${t}`:""},{label:"To",links:He(o).flatMap(re)}])}}function en({source:o,result:e}){return te(o)+((o.node?.outputs.length??0)>1?`[${e}]`:"")}function tn(o,{listed:e}){let t=[te(o),o.plan?`${o.type} ${R(ye(o).length,"op")}`.trim():o.node?.target];for(let n of e){let{scale:r}=n,s=n.byBox.get(o);if(r.series&&n.byNode.size&&!s)continue;let i=o.plan&&!Me(r,s?.value),a=i&&s?.node.box?`, at ${te(s.node.box)}`:"",l=s?ke(n,o)+a:r.rest||"not measured",c=o.plan&&We.includes(r.name)?Nt(n,o):"";t.push(`${r.name}: ${c&&`${c}; `}${l}`),s&&(i||!o.plan)&&t.push(...Q(n,s,n.tooltip).map(h=>h.join(": ")))}return t.join(`
`)}function on(o){let{source:e,result:t}=o,n=e.node?.outputs[t],r=`${n?rt(n):"A value"} from ${te(e)}`,s=Bt(o);return s?`${r}
Border: ${s}`:r}var st=class{constructor(e){this.viewer=e;let t={class:"ow-details","aria-label":"Details"};this.element=p("aside",t,this.#e,this.#t)}viewer;element;#e=p("div",{class:"ow-content"});#t=p("span",{class:"ow-spoken","aria-live":"polite"});#o;update(){let{panes:e,selector:t,paneGroup:n}=this.viewer,{activePane:r}=t;this.#e.matches(":focus-within")&&r.surface.canvas.focus({preventScroll:!0});let s=n.linked&&!!r.selection.target.group,i=e.map(c=>this.#n(c,s)),a=r.selection.subjects[0];if(this.#t.textContent=a?`${a.name}, ${a.type}`:"",i.some(c=>c.facts)){let{group:c,tensor:h}=r.selection.target,d=h?"Tensor":"Node";c&&(d="Group");let m=ts(d,i,n.linked);for(let{cells:u}of m.rows)u[e.indexOf(r)+1]?.classList.add("ow-active");this.#e.replaceChildren(m);return}let l=c=>this.viewer.toolbar.search.find(`op:${c}`);this.#o??=e.length>1?p("div"):Zr(f(e,0).graph,l),this.#e.replaceChildren(this.#o)}#n(e,t){let{overlaySet:n,selector:r,panes:s}=this.viewer,{graph:i,overlays:a,selection:l}=e,{nodes:c,group:h,tensor:d}=l.target,m=x=>r.select(e,[x]),u=()=>We.flatMap(x=>n.overlay(s.indexOf(e),x)??[]);if(h){let x=Wt(i,h,a.listed,u());return{title:te(h),facts:x,follow:m}}if(t||!c[0])return{title:"",follow:m};if(d)return{title:en(d),facts:Qo(d),follow:m};let w=Zo(i,c,a.listed,u()),{box:g}=c[0];if(g?.plan&&g.node===c[0]){let x=Wt(i,g,a.listed,u());w.overlay=x.overlay,w.node.push(...x.node.filter(({label:y})=>y!=="Module"&&y!=="Type"))}return{title:c[0].id,facts:w,follow:m}}};function Zr(o,e){let t=Ft(o.nodes.filter(xe)),n=t[0]?.[1]??1,r=t.map(([i,a])=>{let l={class:"ow-link ow-truncate",title:`Find ${i}`,tabindex:"-1"},c=L(l,()=>e(i),i),h=p("i",{style:`width: ${100*a/n}%`});return p("li",{},c,p("span",{},h),Se(a))}),s=p("h4",{},`${R(t.length,"kind")} of op`);return p("div",{class:"ow-overview"},s,p("ul",{},...r))}var Qr=6,es=["overlay","node","arguments","context"];function ts(o,e,t){let n=e.map(c=>c.facts),r=es.map(c=>{let d=S(n.flatMap(m=>m?.[c].map(u=>u.label)??[])).map(m=>{let u=n.map(x=>x?.[c].find(y=>y.label===m)),w=c==="arguments"?void 0:"",g=n.map((x,y)=>x&&(u[y]?.key??w));return os(m,u,g,e)});return d.length>0&&p("tbody",{class:`ow-${c}`},...d)}),s=t?"No counterpart":"Nothing selected",i=e.length>1?De:jt,a=e.map(({title:c})=>c?p("th",{scope:"col",title:c},i(c)):p("th",{scope:"col",class:"ow-muted"},s)),l=p("thead",{},p("tr",{},p("th",{scope:"row"},o),...a));return p("table",{style:`--ow-stages: ${e.length}`},l,...r)}function os(o,e,t,n){let r=t.find(i=>i!==void 0),s=n.map((i,a)=>{let l=e[a],c=t[a]!==void 0&&t[a]!==r;return p("td",c?{class:"ow-differs",title:"Differs from the first stage"}:{},l?.links&&nn(l.links,i),l?.text?jt(l.text):c&&!l&&"none",l?.code&&p("code",{},l.code))});return p("tr",{},p("th",{scope:"row",title:o},jt(o)),...s)}function jt(o){let e=o.includes(" ")?/(?<=[./])(?=[a-z_])/i:/(?<=[./]|[a-z\d]_)(?=[a-z_])/i;return p("span",{},...o.split(e).flatMap(t=>[t,p("wbr")]))}function nn(o,e,t=Qr){let n=(s,i,a)=>L({class:"ow-link",title:i},a,s),r=p("span",{class:"ow-links"});for(let{text:s,node:i}of o.slice(0,t))r.append(n(s,i.id,()=>e.follow(i)));if(o.length>t){let s=()=>{let i=nn(o,e,1/0);r.replaceWith(i),i.querySelectorAll("button")[t]?.focus({preventScroll:!0})};r.append(n(`${o.length-t} more`,"Show all",s))}return r}function sn(o,e){let{canvas:t}=e.surface,{ownsWheel:n,signal:r}=o.options,s={click:(i,a,l)=>ns(o,e,i,a,l),hover:(i,a)=>e.hover(e.hitTest(i,a)),leave:()=>e.hover({}),drag:(i,a)=>e.navigator.userCamera().drag(i,a,e.scene.layout),scroll:(i,a)=>e.navigator.userCamera().scroll(i,a,e.scene.layout),zoom:(i,a,l)=>o.paneGroup.zoom(e,i,a,l)};Wo(t,s,n,r),I(t,{...rs(o,e),...Vo(s.drag,s.zoom)})}function ns(o,e,t,n,r){let{selector:s,paneGroup:i}=o,{placed:a,onChevron:l,tensor:c}=e.hitTest(t,n);if(c?.source.node)return s.select(e,[c.source.node],c);let h=a?.box.node;if(a?.box.plan){let u=l||!a.layout;if(h||s.inspect(e,a.box),u&&i.setOpen(e,a.box,!a.layout),!h||l)return}let d=r?e.selection.target.nodes:[];if(h&&!d.includes(h))return s.select(e,[...d,h]);let m=d.filter(u=>u!==h);s.select(e,m)}function rs(o,e){let{selector:t,paneGroup:n}=o,r=new Vt(e),s=a=>a&&t.visit(e,a),i=[..."123456789"].map(a=>[a,()=>n.openToDepth(Number(a),[e])]);return{...Object.fromEntries(i),ArrowUp:()=>s(r.followEdge("upstream")),ArrowDown:()=>s(r.followEdge("downstream")),ArrowLeft:()=>s(r.moveSideways(-1)),ArrowRight:()=>s(r.moveSideways(1)),Enter(){let a=r.current();a?.plan&&n.setOpen(e,a,!e.scene.open.has(a))},Backspace(){let a=r.current()?.parent;a?.parent&&(s(a),n.setOpen(e,a,!1))},t(){let{subjects:a,target:l}=e.selection,[c]=a;if(!c?.node||c.plan)return;let h=(l.tensor?.result??-1)+1,d=h<c.node.outputs.length?{source:c,result:h}:void 0;t.select(e,[c.node],d)},Escape(){return t.direction?t.toggleTrace(t.direction):e.selection.empty?o.element.closest(".ow-full")?o.options.toggleFullscreen():!1:t.select(e,[])},f:()=>n.fit([e]),r:()=>n.reset(),e:()=>n.openToDepth(1/0,[e]),c:()=>n.openToDepth(0,[e]),z:()=>n.zoomToNeighbours(e),u:()=>t.toggleTrace("upstream"),d:()=>t.toggleTrace("downstream"),n:()=>o.toolbar.changes.step(1),p:()=>o.toolbar.changes.step(-1),"/":()=>o.toolbar.search.focus(),"?":()=>o.toolbar.help.toggle()}}var Vt=class{constructor(e){this.pane=e}pane;#e=[];followEdge(e){let{scene:t}=this.pane,n=this.current();if(!n)return this.#o();if(t.open.has(n)&&e==="downstream")return this.#t(n);let r=t.locate(n),i=S(q(n,e).map(a=>H(a,t.open))).map(a=>({...t.locate(a),box:a}));return this.#e=i.toSorted((a,l)=>a.x-l.x||a.y-l.y).map(({box:a})=>a),rn(i,r)?.box}moveSideways(e){let{scene:t}=this.pane,n=this.current();if(!n)return this.#o();let r=this.#e,s=r.indexOf(n);if(s>=0&&r.length>1)return r.at((s+e)%r.length);let i=t.locate(n),l=t.closedWithin({...i,x:0,width:t.layout.width}).filter(({x:c})=>e>0?c>=i.x+i.width:c<=i.x-1);return rn(l,i)?.box}current(){let[e]=this.pane.selection.subjects;return e&&H(e,this.pane.scene.open)}#t(e){let[t]=e.children;return t&&this.pane.scene.open.has(t)?this.#t(t):t}#o(){let{scene:e,camera:t}=this.pane;return e.closedWithin(t.area).sort((r,s)=>r.y-s.y||r.x-s.x)[0]?.box??this.#t(e.root)}};function rn(o,e){let t=({x:n,y:r,width:s})=>Math.abs(r-e.y)+Math.abs(n+s/2-e.x-e.width/2)/4;return o.toSorted((n,r)=>t(n)-t(r))[0]}function an(o){return o.kind==="module"?o.path:`${B(o).find(t=>t.kind==="module")?.path} ${o.kind} ${o.node?.id??o.name}`}var ln=({graph:o})=>o.boxes.filter(e=>e.plan&&e.parent),it=class{constructor(e){this.panes=e}panes;linked=!0;#e=new Map;reset(){for(let n of this.panes)n.navigator.resetGroups();let[e,...t]=this.panes;if(this.linked&&e)for(let n of t)this.#t(e,n);this.showTop(this.panes)}#t(e,t){for(let n of ln(e)){let r=e.scene.open.has(n);for(let s of this.matchingGroups(n,t))t.scene.setOpen(s,r)}}showTop(e){for(let r of e)r.navigator.showTop();if(!this.linked)return;let n=this.panes.find(r=>r.navigator.movedByUser)?.camera.scale??this.#o();for(let r of e)r.navigator.showTop(n)}fit(e=this.panes){let t=this.linked?this.panes:e;for(let r of t)r.navigator.userCamera().fit(r.scene.layout);if(!this.linked)return;let n=this.#o();for(let{camera:r,scene:s}of t)r.showTop(s.layout,n)}zoom(e,t,n,r){let s=e.navigator.userCamera(),i=e.navigator.zoomCentre();s.zoom(t,n??i.x,r??i.y,e.scene.layout),n===void 0&&t<1&&s.trimMargins(e.scene.layout),this.copyScale(e)}copyScale(e){if(!(!this.linked||!e.camera.width))for(let t of this.panes)t.navigator.rescale(e.camera.scale)}zoomToNeighbours(e){let t=(this.linked?this.panes:[e]).filter(r=>!r.selection.empty);for(let r of t)r.navigator.zoomToNeighbours();let[n]=t.sort((r,s)=>r.camera.scale-s.camera.scale);n&&this.copyScale(n)}setOpen(e,t,n){if(e.navigator.setOpen(t,n),!!this.linked)for(let r of this.panes.filter(s=>s!==e)){let s=this.matchingGroups(t,r),{scene:i,navigator:a}=r,l=s.find(c=>H(c,i.open)===c)??s[0];l&&(n&&i.reveal(l),a.changeLayout(()=>{for(let c of s)c!==l&&i.setOpen(c,n)},l),a.setOpen(l,n))}}openToDepth(e,t=this.panes){let n=this.linked?this.panes:t;for(let{navigator:r,graph:s,scene:i,camera:a}of n)r.changeLayout(()=>{let l=new Map([[s.root,0]]);for(let c of s.boxes){if(!c.plan||!c.parent)continue;let h=(l.get(c.parent)??0)+1,d=c.kind==="delegate"&&this.panes.length>1;l.set(c,d?h-1:h),i.setOpen(c,h<=e)}}),a.trimMargins(i.layout);this.showTop(this.panes.filter(r=>!r.navigator.movedByUser))}matchingGroups(e,t){return E(this.#e,t,()=>k(ln(t),an)).get(an(e))??[]}#o(){return Math.min(...this.panes.map(e=>e.camera.scale))}};var Kt,cn="";function lt(o){let e=o.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}function ss(o,e){return Kt??=Object.assign(lt(p("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),cn!==e&&(Kt.font=cn=e),Kt.measureText(o).width}var at=class{constructor(e,t,n,r={width:0,height:0}){this.paint=t;this.size=r;let s=()=>{let{clientWidth:a,clientHeight:l}=this.element;if(!a||!l)return;if(a===r.width&&l===r.height)return this.repaint();let c={width:r.width,height:r.height};Object.assign(r,{width:a,height:l}),e(c),this.paintNow()};Re(this.element,s,n);let i=new IntersectionObserver(()=>this.repaint());i.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:n}),n.addEventListener("abort",()=>{i.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=r.width=0})}paint;size;canvas=p("canvas",{tabindex:"0",role:"application"});element=p("div",{class:"ow-viewport"},this.canvas);context=lt(this.canvas);#e=0;clear(e){this.context.setTransform(devicePixelRatio,0,0,devicePixelRatio,0,0),Object.assign(this.context,{font:fe,textBaseline:"middle",textAlign:"left"}),this.context.lineWidth=1,this.fillRect(e,0,0,this.size.width,this.size.height)}fillRect(e,t,n,r,s){this.context.fillStyle=e,this.context.fillRect(t,n,r,s)}fillText(e,t,n,r,s="left"){Object.assign(this.context,{fillStyle:r,textAlign:s}).fillText(e,t,n)}repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.size.width&&this.paintNow()})}measure(e,t=fe){return ss(e,t)}paintNow(){for(let e of["width","height"]){let t=Math.round(this.size[e]*devicePixelRatio);this.canvas[e]!==t&&(this.canvas[e]=t)}this.paint()}};var is=6;function hn(o,e,t){let n=e.map(()=>({x:0,left:[],right:[],pulls:[]})),r=e.map(()=>0),s=([i,a,l,c])=>f(r,i)+f(e,i).exit(a)-f(e,l).entry(c);for(let i of t)n[i[2]]=f(n,i[0]),r[i[2]]=s(i);for(let i of o.ranks)for(let a=1;a<i.length;a++){let[l,c]=[f(i,a-1),f(i,a)],h=f(e,l).width+Math.max(f(e,l).margin,f(e,c).margin),d=f(r,l)+h-f(r,c);f(n,l).right.push([f(n,c),d]),f(n,c).left.push([f(n,l),d])}for(let i of o.wires){let[a,l]=[f(n,i[0]),f(n,i[2])];if(a===l)continue;let c=s(i)-f(r,i[2]);l.pulls.push([a,c]),a.pulls.push([l,-c])}return ls(as(new Set(n))),n.map((i,a)=>i.x+f(r,a))}function as(o){let e=new Map([...o].map(n=>[n,n.left.length])),t=[...o].filter(n=>n.left.length===0);for(let n of t)for(let[r]of n.right){let s=(e.get(r)??0)-1;e.set(r,s),s===0&&t.push(r)}return t}function ls(o){let e=n=>n.left.reduce((r,[s,i])=>Math.max(r,s.x+i),-1/0),t=n=>n.right.reduce((r,[s,i])=>Math.min(r,s.x-i),1/0);for(let n of o)n.x=n.left.length?e(n):0;for(let n=0;n<is;n++){let r=n%2?o:o.toReversed();for(let s of r){let i=s.pulls.map(([l,c])=>l.x+c),a=i.sort((l,c)=>l-c)[i.length>>1]??t(s);Number.isFinite(a)&&(s.x=v(a,e(s),t(s)))}}}var cs=64;function dn(o,e){let t=[],n=[];o.ranks.forEach((c,h)=>{c.forEach((d,m)=>{t[d]=h,n[d]=m})});let r=c=>c>=e.length&&f(t,c)>0&&f(t,c)<o.ranks.length-1,s=ds(o.wires,n,r),i=k(o.wires,([c])=>f(t,c)),a=new Set(o.ranks[0]);for(let[c,h]of e.entries())h.kind==="input"&&a.add(c);let l=o.ranks.flatMap((c,h)=>i.get(h)??[]);for(let c of l)a.has(c[0])?a.add(c[2]):s.set(c,(s.get(c)??0)/cs);for(let c of hs(o,l,e.length,s))s.set(c,(s.get(c)??0)+1e6);return o.ranks.flatMap((c,h)=>ps(i.get(h)??[],n,s,o.ranks[h+1]?.length??0))}function hs(o,e,t,n){let r=new Map(o.ranks[0]?.map(i=>[i,void 0]));for(let i of e){let[a,,l]=i;if(!r.has(a))continue;let c=r.get(a),h=Math.min(n.get(i)??0,40)/1e5,d=(c?.weight??0)+(l<t?1:0)+h;r.set(l,ct(r.get(l),{weight:d,wire:i,before:c}))}let s=(o.ranks.at(-1)??[]).map(i=>r.get(i));return pn(s.reduce(ct,void 0))}function ds(o,e,t){let n=new Map,r=o.filter(([a,,l])=>!t(a)&&!t(l)),[s,i]=[k(o,a=>a[0]),k(o,a=>a[2])];for(let a of o){let[l,,c]=a,h=s.get(l)?.length===1&&i.get(c)?.length===1;t(l)&&t(c)?n.set(a,1e4):t(l)||t(c)?n.set(a,h?20:1):n.set(a,h?1e8:30)}for(let a of[0,2]){let l=a===0?2:0;for(let c of k(r,h=>h[a]).values()){c.sort((d,m)=>f(e,d[l])-f(e,m[l]));let h=f(c,c.length-1>>1);n.set(h,(n.get(h)??0)+2)}}return n}var ct=(o,e)=>(e?.weight??0)>(o?.weight??0)?e:o;function pn(o){let e=[];for(let t=o;t;t=t.before)e.push(t.wire);return e}function ps(o,e,t,n){let r=new Array(n+1),s=i=>{let a;for(let l=i;l>0;l-=l&-l)a=ct(a,r[l]);return a};o.sort((i,a)=>f(e,i[0])-f(e,a[0])||f(e,a[2])-f(e,i[2]));for(let i of o){let a=f(e,i[2]),l=s(a),c={weight:(l?.weight??0)+(t.get(i)??0),wire:i,before:l};for(let h=a+1;h<=n;h+=h&-h)r[h]=ct(r[h],c)}return pn(s(n))}var Pe=24,un=12,us=18,ms=14,fs={width:0,margin:12,entry:()=>0,exit:()=>0};function fn(o,e,t,n){let r=dn(e,o.children),s=gs(o,e,t,n,r),i=hn(e,s,r),a=g=>(e.ranks.at(g)??[]).map(x=>f(i,x)),l=me(i)-un,c=Math.min(l,(a(0)[0]??1/0)-n.title(o)),h=ue(i.map((g,x)=>g+f(s,x).width));for(let g of i.keys())i[g]=f(i,g)-c;let{edges:d,height:m}=ws(o,e,s,i),u=s.flatMap(g=>g.placed??[]);return{width:Math.max(h-c+un,n.title(o)),height:m,entries:a(0),exits:a(-1),children:u,edges:d}}function gs(o,e,t,n,r){let s=e.ranks.flat().map(()=>fs),[i,a]=[mn(e,r,2,3),mn(e,r,0,1)],l=new Set(e.ranks.map(h=>h.flatMap(d=>t[d]?[]:o.children[d]??[])).flatMap(h=>h.length===1?h:[]).filter(h=>h.kind!=="input"&&h.kind!=="output")),c=[...l].reduce((h,d)=>Math.max(h,n.closed(d).width),0);return o.children.forEach((h,d)=>{let m=t[d],u=m?{...m,aside:0}:n.closed(h),w=l.has(h)?c:u.width;s[d]={placed:{box:h,layout:m,x:0,y:0,width:w,height:u.height},width:w+u.aside,margin:16,entry:m?g=>f(m.entries,g):i(d,w),exit:m?g=>f(m.exits,g):a(d,w)}}),s}function mn(o,e,t,n){let r=k(o.wires,i=>i[t]),s=new Map(e.map(i=>[i[t],i[n]]));return(i,a)=>{let l=(r.get(i)??[]).reduce((d,m)=>Math.max(d,m[n]),0),c=s.get(i)??l/2,h=Math.min(ms,(a/2-10)/Math.max(c,l-c,1));return d=>a/2+(d-c)*h}}function ws(o,e,t,n){let r=k(e.wires,([a])=>a),s=[],i=0;return e.ranks.slice(0,-1).forEach((a,l)=>{let c=l===0&&o.parent?Pe:i;for(let w of a){let{placed:g}=f(t,w);g&&(Object.assign(g,{x:f(n,w),y:i}),c=Math.max(c,i+g.height))}let h=a.flatMap(w=>r.get(w)??[]).map(w=>{let[g,x,y,b,P]=w,[N,A]=[f(t,g),f(t,y)];return{wire:w,net:P,source:f(o.nets,P),target:A.placed?.layout?void 0:A.placed?.box,x1:f(n,g)+N.exit(x),y1:i+(N.placed?.height??0),x2:f(n,y)+A.entry(b)}}),d=h.reduce((w,{x1:g,x2:x})=>Math.max(w,Math.abs(x-g)),0),u=(l===0||l===e.ranks.length-2)&&d<=1?10:us;i=c+Math.round(v(u+(d-120)/9,u,72));for(let w of h)s.push({...w,top:c,bottom:i,y2:i})}),{edges:s,height:i}}var qt=5,wn=8,gn=`600 16px ${V}`;function Le({box:o,layout:e,height:t}){return X(o)?t/2:e?wn:qt}function xn(o,e){let{theme:t,overlay:n,labels:r,pane:s}=o,{box:i,layout:a,x:l,y:c,width:h}=e,d=B(i).length%2?t.frame:t.canvas,m=t.rule,u=t.text,w=i.type;if(i.kind==="delegate"){let A=i.node&&n?.byNode.get(i.node)?.value,$=t.delegate;A&&n?.scale.series?$=Y(t,n.scale,A):u=$,d=F(t.canvas,$,.06),m=F(t.canvas,$,.7),w=`partition #${i.node?.partition}`}o.roundRect(e,wn,d,s.hovered===i?t.muted:m);let g=r.title(i),x=Ut(e,g,s.camera.area.x),y=x+O+ee,b=x?x+g:a?.entries[0]??h,P=c+Pe/2+2;o.chevron(l+x+O+4,P,"down"),o.setText(M.name,u),o.text(oe(i),l+y,P,b-y-O+1);let N=Math.max(a?.entries.at(-1)??0,x+g);r.width(w,M.detail)>h-N-2*O+4||(o.setText(M.detail,t.muted,"right"),o.text(w,l+h-O,P,h))}function Ut({x:o,width:e,layout:t},n,r){let s=r-o;if(s<=0)return 0;for(let i of t?.entries??[])i>s&&i<s+n-4&&(s=i);return v(s,0,e-n)}function xs({theme:o,overlay:e,pane:t},n){let r=X(n),s=r&&n.node?e?.byNode.get(n.node):e?.byBox.get(n),i=s?.value??null,a=e&&i!==null?Y(o,e.scale,i):"",l=e&&!a&&!r&&(s||!e.scale.rest),c=e?.scale.series&&a&&U(e,n).length>1,h=n.plan&&e?.scale.categories&&(!e.scale.ranked||c),d=n.plan?o.group:o.box;a&&t.camera.scale<.55?d=a:a&&!h?d=ro(o,a):(l||r)&&(d=o.canvas);let m=a&&!h?F(o.border,a,.35):o.border;return r&&a&&(m=a),e?.scale.series&&i===0&&!n.plan&&(m=a),n.kind==="delegate"&&!e?.scale.series&&(m=o.delegate),t.hovered===n&&(m=o.text),{colour:a,fill:d,line:m,unmeasured:l}}function yn(o,e){let{context:t,overlay:n}=o,{box:r,x:s,y:i,width:a,height:l}=e,{colour:c,fill:h,line:d,unmeasured:m}=xs(o,r);m&&t.setLineDash([3,3]),r.plan&&o.roundRect({x:s+4,y:i+3,width:a-8,height:l},qt,h,d),X(r)&&c&&(t.lineWidth=2.5),o.roundRect(e,Le(e),h,d),t.lineWidth=1,t.setLineDash([]);let u=o.pane.camera.scale>=.55;X(r)?Ss(o,e,c&&!u?Ce(c):""):u?(c&&n?.scale.categories&&ys(o,e,n),vs(o,e,c)):bs(o,e,c),r.stubs.length&&Ts(o,e)}function ys({context:o,theme:e},t,n){let{box:r,x:s,y:i,width:a,height:l}=t;o.save(),o.beginPath(),o.roundRect(s,i,a,l,qt),o.clip();let c=0;for(let[h,d]of U(n,r))o.fillStyle=Y(e,n.scale,h),o.fillRect(s,i+c*l,4.5,d*l),c+=d;o.restore()}function bs(o,{box:e,x:t,y:n,width:r,height:s},i){let a=o.labels.width(e.name,gn)<=r-8,l=i?Ce(i):o.theme.text;o.setText(a?gn:M.name,l,"center"),o.text(e.name,t+r/2,n+s/2+1,r-8)}function vs(o,{box:e,x:t,y:n,width:r},s){let{theme:i,labels:a,overlay:l}=o,{name:c,detail:h,tag:d}=a.of(e),[m,u]=[n+12.5,n+27.5],w=r-2*O,g=e.plan?ee:0,x=a.badge(e);if(e.plan&&o.chevron(t+O+3,m,"right"),o.setText(M.name,i.text),o.text(c,t+O+g,m,w-g-(x?x.width+2:0)),o.setText(M.detail,i.muted),o.text(h,t+O,u,w-a.tagWidth(e)),d){let b=e.kind==="delegate"&&!l?.scale.series;o.setText(M.tag,b?i.delegate:i.muted,"right"),o.text(d,t+r-O+2,u,w)}if(a.captions(e).forEach(([b,P],N)=>{let A=u+At*(N+1),$=Math.min(a.width(P,M.detail),b?w*.7:w);o.setText(M.detail,i.muted),o.text(b,t+O,A,w-$-6),o.setText(M.detail,i.text,"right"),o.text(P,t+r-O,A,$)}),!x)return;let y=t+r-x.width-4;o.roundRect({x:y,y:n+4,width:x.width,height:16},3,s,""),o.setText(M.tag,Ce(s),"center"),o.text(x.text,y+x.width/2,m,r)}function Ss(o,e,t){let{theme:n,labels:r}=o,{box:s,x:i,y:a,width:l,height:c}=e,{name:h,detail:d,tag:m}=r.of(s),u=a+c/2+.5,w=Math.min(r.width(h,M.name),160);o.setText(M.name,t||(s.kind==="op"?n.muted:n.text)),o.text(h,i+12,u,w),o.setText(M.detail,t||n.muted),o.text(`${d} ${m}`.trim(),i+w+18,u,l-w-26)}function Ts(o,{box:e,x:t,y:n,width:r,height:s}){let{theme:i,labels:a,context:l}=o,c=t+r,h=n+s/2,d=e.stubs.some(w=>o.highlights.selected.has(w)),m=d?i.accent:i.edge,u={x:c+Ve,y:h-9,width:a.stubWidth(e),height:18};o.roundRect(u,9,i.canvas,d?m:i.rule),l.fillStyle=m,l.fillRect(c+4,h-.5,Ve-4,1),l.beginPath(),l.moveTo(c,h),l.lineTo(c+5,h-3),l.lineTo(c+5,h+3),l.fill(),o.setText(M.detail,i.muted),o.text(a.of(e).stub,u.x+6,h+.5,u.width-12)}var Ms=14;function dt(o,e,t,n){let r=[],s=[],i=({children:a},l,c)=>{for(let{box:h,layout:d,x:m,y:u,width:w,height:g}of a){if(c+u>t||c+u+g<e)continue;let x={box:h,layout:d,x:l+m,y:c+u,width:w,height:g};d&&g*n>=Ms?(r.push(x),i(d,x.x,x.y)):s.push(x)}};return i(o,0,0),{groups:r,blocks:s}}function pt(o,e,t,n){let{theme:r,overlay:s,trace:i}=o,a=o.pane.searchMatches,l=g=>s?.byBox.get(g)?.value??null,c=F(r.canvas,r.border,.25),h=F(r.found,r.text,.3),d=s?F(r.canvas,r.border,.6):r.border,m=({box:g})=>{if(i&&!i.boxes.has(g)||a.size&&!a.has(g))return c;let x=l(g);return s&&x!==null?Y(r,s.scale,x):a.size?s?r.muted:h:i&&!s?r.accent:g.kind==="delegate"&&!s?r.delegate:d},u=([g,[x]])=>{if(g===c)return-1/0;let y=x?l(x.box):null;return!s||y===null?-Number.MAX_VALUE:s.scale.categories?-y:Ot(s.scale,y)},w=[...k(t,m)].sort((g,x)=>u(g)-u(x));for(let[g,x]of w){let y=n.width*(a.size&&g!==c?8:4);e.fillStyle=g;for(let{x:b,y:P,width:N,height:A}of x){let $=Math.max(N,y);e.fillRect(b+(N-$)/2,P,$,Math.max(A,n.height))}}}function vn({context:o,theme:e,pane:t},n){o.lineWidth=.7/t.camera.scale;for(let{box:r,x:s,y:i,width:a,height:l}of n)o.strokeStyle=r.kind==="delegate"?e.delegate:e.rule,o.strokeRect(s,i,a,l);o.lineWidth=1}var bn=15,ks=150;function Sn(o,e){let{context:t,theme:n}=o,{camera:r}=o.pane,s=[],i=-1/0;for(let c of e){let{x:h,y:d,width:m,height:u}=r.toCanvas(c);if(c.layout&&u>r.height*.6||(i=Math.max(i,h+m),!c.box.plan||u<bn))continue;let[w,g]=[Math.max(d,0),Math.min(d+u,r.height)];s.every(y=>y.bottom<=w||g<=y.top)&&g-w>=bn&&s.push({text:oe(c.box),top:w,bottom:g})}let a=Math.round(i)+10,l=Math.min(ks,r.width-r.minimapWidth-a-10);if(!(l<=40))for(let{text:c,top:h,bottom:d}of s)t.fillStyle=n.border,t.fillRect(a,h+1,1,d-h-2),o.setText(M.detail,n.muted),o.text(c,a+7,(h+d)/2,l)}var he=5,ut=class{element=p("div",{class:"ow-minimap",role:"img","aria-label":"Minimap",title:"Click or drag to go there"});#e=p("canvas");#t=[];#o={x:0,y:0,width:1,height:1};constructor(e,t){let{element:n}=this;n.hidden=!0,jo(n,({offsetX:r,offsetY:s})=>{let{x:i,y:a,width:l,height:c}=this.#o;e(v((r-i)/l,0,1),v((s-a)/c,0,1))}),t.addEventListener("abort",()=>Object.assign(this.#e,{width:0}))}paint(e){let{camera:t,scene:n,searchMatches:r}=e.pane,{layout:s}=n,{area:i}=t,[a,l]=[i.x+i.width,i.y+i.height],h=Math.max(i.x,i.y,s.width-a,s.height-l)<8||!t.hasMinimap;if(this.element.hidden!==h&&(this.element.hidden=h),h)return;let{context:d,theme:m,overlay:u,trace:w}=e,g=t.minimapWidth,x=[s,m,u,r,w,g,t.height];se(x,this.#t)||(this.#t=x,this.#n(e,s,g,t.height));let y=t.width-g;d.drawImage(this.#e,y,0,g,t.height);let b=this.#o,[P,N]=[b.width/s.width,b.height/s.height],A=pe=>y+v(b.x+pe*P,1.5,g-.5),$=pe=>v(b.y+pe*N,.5,t.height-3.5),[Zt,Qt]=[A(i.x),$(i.y)],eo=[Zt,Qt,A(a)-Zt,Math.max($(l)-Qt,3)];d.fillStyle=`${m.accent}14`,d.fillRect(...eo),d.strokeStyle=`${m.accent}99`,d.strokeRect(...eo),d.fillStyle=m.accent;for(let{y:pe,height:Wn}of e.highlights.minimapMarks)d.fillRect(y+1,b.y+(pe+Wn/2)*N-1,g,2)}#n(e,t,n,r){let s=this.#e;Object.assign(s,{width:n*devicePixelRatio,height:r*devicePixelRatio}),this.element.style.width=`${n}px`;let i=lt(s);i.scale(devicePixelRatio,devicePixelRatio),i.fillStyle=e.theme.panel,i.fillRect(0,0,n,r),i.fillStyle=e.theme.rule,i.fillRect(0,0,1,r);let a=(n-2*he)/t.width,l=Math.min((r-2*he)/t.height,.35);this.#o={x:he,y:he,width:t.width*a,height:t.height*l},i.transform(a,0,0,l,he,he);let{blocks:c}=dt(t,0,t.height,3*l);pt(e,i,c,{width:1/a,height:1/l})}};var Tn=160,Es=.05,mt=4.5;function Mn(o){let{context:e,theme:t,highlights:n}=o,{camera:r,selection:s}=o.pane,i=e.canvas.width/r.width;e.setTransform(i,0,0,i,0,0),e.fillStyle=t.canvas,e.fillRect(0,0,r.width+1,r.height+1),e.translate(Math.round(r.x),Math.round(r.y)),e.scale(r.scale,r.scale),e.textBaseline="middle",e.textRendering="geometricPrecision";let a=new Ue(o),l=r.scale<.3,c=l?Ps(o,a):Bs(o,a),h=a.writeShapes();for(let d of c)(n.selected.has(d.box)||n.shownAs.has(d.box))&&!s.target.tensor&&kn(o,d);return e.setTransform(i,0,0,i,0,0),l&&Sn(o,c),h}function Bs(o,e){let{scene:t,camera:n,graph:r,searchMatches:s}=o.pane,{x:i,y:a,width:l,height:c}=n.area,h=t.within({x:i-Tn,y:a,width:l+Tn,height:c});e.add(t.placedRoot);for(let d of h)d.layout&&(o.fadeFor(d.box),xn(o,d),e.add(d));e.stroke();for(let d of h)d.layout||(o.fadeFor(d.box),s.has(d.box)&&Ls(o,d),yn(o,d));return r.delegates&&Gs(o,[t.placedRoot,...h]),o.context.globalAlpha=1,h}function Ps(o,e){let{scene:t,camera:n,selection:r}=o.pane,{area:s,scale:i}=n,{groups:a,blocks:l}=dt(t.layout,s.y,s.y+s.height,i);if(vn(o,a),i>=Es){for(let c of[t.placedRoot,...a])e.add(c);e.stroke()}pt(o,o.context,l,{width:1/i,height:1/i});for(let c of l)c.layout&&r.incoming.boxes.has(c.box)&&kn(o,c);return[...a,...l]}function kn(o,e){let{context:t,theme:n}=o,r=1/Math.min(o.pane.camera.scale,1);t.lineWidth=7*r,o.roundRect(e,Le(e),"",`${n.accent}2e`),t.lineWidth=2*r,o.highlights.selected.has(e.box)||t.setLineDash([5*r,3*r]),o.roundRect(e,Le(e),"",n.accent),t.setLineDash([]),t.lineWidth=1}function Ls(o,e){let t=e.height+(e.box.plan?3:0);o.context.lineWidth=7,o.roundRect({...e,height:t},Le(e),"",o.theme.found),o.context.lineWidth=1}function Gs(o,e){let{context:t,theme:n}=o;Object.assign(t,{fillStyle:n.text,strokeStyle:n.canvas});for(let r of e)for(let s of ze(r)){let[i,a]=[r.x+s.x,r.y+s.y];o.fadeFor(s.edge.source),t.beginPath(),t.moveTo(i-mt,a),t.lineTo(i,a-mt),t.lineTo(i+mt,a),t.lineTo(i,a+mt),t.closePath(),t.fill(),t.stroke()}}var Os={width:0,height:0,entries:[],exits:[],children:[],edges:[]},Ge=class{constructor(e,t){this.root=e;this.#o=new Yt(t),this.#e.add(e)}root;#e=new Set;#t=new Map;#o;get open(){return this.#e}get layout(){return this.#n(this.root)??Os}get placedRoot(){let{root:e,layout:t}=this;return{box:e,layout:t,x:0,y:0,width:t.width,height:t.height}}setOpen(e,t){if(!(!e.plan||e===this.root||this.#e.has(e)===t)){t?this.#e.add(e):this.#e.delete(e);for(let n of B(e))this.#t.delete(n)}}reveal(e){for(let t of B(e))this.setOpen(t,!0)}locate(e){let t=H(e,this.#e),n={x:0,y:0,width:this.layout.width,height:this.layout.height};for(let r of[...B(t).reverse(),t]){let i=(r.parent&&this.#n(r.parent))?.children.find(a=>a.box===r);i&&(n={...i,x:n.x+i.x,y:n.y+i.y})}return n}within(e){let t=[],n=(r,s,i)=>{let a=e&&{...e,x:e.x-s,y:e.y-i};for(let l of r.children)a&&!le(l,a)||(t.push({...l,x:s+l.x,y:i+l.y}),l.layout&&n(l.layout,s+l.x,i+l.y))};return n(this.layout,0,0),t}closedWithin(e){return this.within(e).filter(t=>!t.layout)}#n(e){if(!e.plan||!this.#e.has(e))return;let{plan:t}=e;return E(this.#t,e,()=>{let n=e.children.map(r=>this.#n(r));return this.#o.layOut(e,t,n)})}},Yt=class{constructor(e){this.sizes=e}sizes;#e=new Map;layOut(e,t,n){let r=E(this.#e,t,()=>new Map),s=this.#t(e,n),i=r.get(s);if(i)return Cs(i,e,n);let a=fn(e,t,n,this.sizes);return r.set(s,a),a}#t(e,t){let n=e.children.map((r,s)=>{let i=t[s];if(i)return`${i.width} ${i.height} ${i.entries} ${i.exits}`;let{width:a,height:l,aside:c}=this.sizes.closed(r);return`${r.kind} ${a} ${l} ${c}`});return`${!e.parent} ${this.sizes.title(e)};${n.join(";")}`}};function Cs(o,e,t){let n=o.children.map(({x:s,y:i,width:a,height:l},c)=>({box:f(e.children,c),layout:t[c],x:s,y:i,width:a,height:l})),r=o.edges.map(({wire:s,net:i,target:a,x1:l,y1:c,top:h,bottom:d,x2:m,y2:u})=>{let w=f(e.nets,i),g=a&&e.children[s[2]];return{wire:s,net:i,source:w,target:g,x1:l,y1:c,x2:m,top:h,bottom:d,y2:u}});return{...o,children:n,edges:r}}var J=.85,Ns=.6,As=1.25,C=8,ft=80,gt=class{x=0;y=0;scale=1;width=0;height=0;hasMinimap=!1;get minimapWidth(){return this.hasMinimap?this.width<480?26:56:0}get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:t,width:n,height:r}){let s=this.scale;return{x:(e-this.x)/s,y:(t-this.y)/s,width:n/s,height:r/s}}toCanvas({x:e,y:t,width:n,height:r}){let s=this.scale;return{x:e*s+this.x,y:t*s+this.y,width:n*s,height:r*s}}fit(e){this.showTop(e,this.#e(e))}zoomTo(e){this.scale=this.#e({width:e.width+60,height:e.height+40}),this.centre(e)}get pose(){return[(this.width/2-this.x)/this.scale,-this.y/this.scale,this.scale]}set pose([e,t,n]){Object.assign(this,{x:this.width/2-e*n,y:-t*n,scale:n})}isVisible(e){return le(e,this.area)}fitReadably(e){let t=this.#e(e);if(t>J*.85){this.showTop(e,t);return}let n=(this.width-this.minimapWidth-2*C)/e.width,r=n>=Ns?Math.min(n,J):J;this.showTop(e,r)}zoom(e,t,n,r){let s=v(this.scale*e,Math.min(this.#e(r),this.scale,.3),4);this.rescale(s,t,n)}rescale(e,t,n){this.x=t-(t-this.x)*e/this.scale,this.y=n-(n-this.y)*e/this.scale,this.scale=e}drag(e,t,n){this.x=v(this.x+e,ft-n.width*this.scale,this.width-ft),this.y=v(this.y+t,ft-n.height*this.scale,this.height-ft)}scroll(e,t,n){let r=(a,l,c,h)=>v(a-l,Math.min(a,c-C-h*this.scale),Math.max(a,C)),{x:s,y:i}=this;return this.x=r(s,e,this.width-this.minimapWidth,n.width),this.y=r(i,t,this.height,n.height),s!==this.x||i!==this.y}centre(e){let{x:t,y:n,width:r,height:s}=this.toCanvas(e);this.x+=(this.width-r)/2-t,this.y+=Math.max((this.height-s)/2,2*C)-n}show(e){let{x:t,y:n}=this,r=this.toCanvas(e),s=r.height>this.height?4*C:r.height;this.centre(e),r.x>=0&&r.x+r.width<=this.width-this.minimapWidth&&(this.x=t),r.y>=0&&r.y+s<=this.height&&(this.y=n)}scrollIntoView(e){let{x:t,y:n,width:r,height:s}=this.toCanvas(e),i=this.width-this.minimapWidth-C-r;i>C&&(this.x+=v(t,C,i)-t),this.y+=v(n,C,this.height-C-s)-n}trimMargins(e){let t=(i,a,l)=>l+2*C<=a?(a-l)/2:v(i,a-C-l,C),n=e.width*this.scale,r=e.height*this.scale,s=r>this.height||n>this.width;this.x=t(this.x,this.width-(s?this.minimapWidth:0),n),this.y=t(this.y,this.height,r)}showTop(e,t){this.scale=t,this.x=Math.max(C,(this.width-e.width*t)/2),this.y=Math.max(C,(this.height-e.height*t)/2)}#e({width:e,height:t}){let[n,r]=[this.width-2*C,this.height-2*C];return v(Math.min(n/e,r/t),1e-6,As)}};var Rs=.7,$s=16,Is=40,_s=o=>o.kind==="module",Xt=o=>`${o.kind} ${o.type.split(" + ").at(-1)}`;function En(o,e,t){let n=s=>s.kind!=="range"&&s.ops>o.root.ops*Rs&&!!s.plan;for(let s=o.root.children.find(n);s;s=s.children.find(n))o.setOpen(s,!0);let r=new Set;for(let s=0;s<Is;s++){let i=[...o.open].flatMap(u=>u.children).filter(u=>u.plan&&!o.open.has(u)),a=i.filter(u=>u.kind==="range"),l=new Set(a.flatMap(u=>u.children.filter(_s).map(Xt))),c=i.filter(u=>!r.has(u)&&!l.has(Xt(u))),h=[...k(c,Xt).values()],d=u=>u.reduce((w,g)=>w+g.ops,0),m=h.sort((u,w)=>d(w)-d(u))[0];if(!m)return;for(let u of m)o.setOpen(u,!0);if(!(o.root.ops<=$s)&&!(o.layout.width<=e&&o.layout.height<=t))for(let u of m)o.setOpen(u,!1),r.add(u)}}var Hs=8,wt=class{constructor(e){this.pane=e}pane;movedByUser=!1;get state(){let{graph:e,scene:t}=this.pane,n=e.boxes.flatMap((s,i)=>t.open.has(s)?i:[]),r=this.pane.selection.target.nodes[0]?.id??null;return{open:n,pose:this.movedByUser?this.pane.camera.pose:null,subject:r}}set state({open:e,pose:t}){let{graph:n,scene:r}=this.pane,s=new Set(e);for(let[i,a]of n.boxes.entries())r.setOpen(a,s.has(i));t?this.userCamera().pose=t:this.showTop()}userCamera(){return this.movedByUser=!0,this.pane.surface.repaint(),this.pane.camera}resetGroups(){let{scene:e,camera:t}=this.pane;for(let r of[...e.open])e.setOpen(r,!1);let n=r=>r/J-20;En(e,n(t.width),n(t.height))}showTop(e){let{camera:t,scene:n,graph:r,surface:s}=this.pane;this.movedByUser=!1,e?t.showTop(n.layout,e):t.fitReadably(n.layout);let[i]=r.root.children;i&&t.show(n.locate(i)),t.trimMargins(n.layout),s.repaint()}reveal(e){let{scene:t}=this.pane,[n]=e,r=t.open.size,s=e.length>Hs?e.slice(0,1):e;for(let c of s)t.reveal(c);if(!n||!this.pane.camera.width)return;let i=this.userCamera();this.#e();let{x:a,y:l}=i;t.open.size===r&&i.scale>=J/2?i.show(t.locate(n)):(i.scale<J*.85&&(i.scale=J),i.centre(t.locate(n))),(a!==i.x||l!==i.y)&&i.trimMargins(t.layout)}setOpen(e,t){let{scene:n}=this.pane;this.#e(),this.changeLayout(()=>n.setOpen(e,t),e),t?this.userCamera().scrollIntoView(n.locate(e)):(this.userCamera().show(n.locate(e)),this.pane.camera.trimMargins(n.layout))}changeLayout(e,t){let{pane:n}=this,{camera:r}=n,s=r.width?t??this.#o():void 0,i=s&&n.scene.locate(s);if(e(),n.surface.repaint(),!s||!i)return;let a=n.scene.locate(s);r.x+=(i.x+i.width/2-a.x-a.width/2)*r.scale,r.y+=(i.y-a.y)*r.scale}zoomCentre(){let{camera:e}=this.pane,t=this.#t(),n=t?this.pane.scene.locate(t):e.area,{x:r,y:s,width:i,height:a}=e.toCanvas(n);return{x:v(r+i/2,0,e.width),y:v(s+a/2,0,e.height)}}rescale(e){let{camera:t}=this.pane;if(t.scale===e||!t.width)return;let{x:n,y:r}=this.zoomCentre();this.userCamera().rescale(e,n,r),t.trimMargins(this.pane.scene.layout)}zoomToNeighbours(){let{scene:e,selection:t}=this.pane,[n]=t.subjects;if(!n)return;e.reveal(n);let r=[...q(n,"upstream"),...q(n,"downstream")];this.userCamera().zoomTo(Po([n,...r].map(s=>e.locate(s))))}jump(e,t){let{scene:n}=this.pane,{layout:r}=n,s=this.userCamera(),i=e*r.width;s.centre({x:i,y:t*r.height,width:0,height:0});let a=n.closedWithin({...s.area,x:0,width:r.width}),[l]=a.sort((c,h)=>Math.abs(c.x-i)-Math.abs(h.x-i));l&&s.show({...l,y:t*r.height,height:0}),s.trimMargins(r)}resized(e){let{camera:t,scene:n,selection:r}=this.pane;if(!this.movedByUser)return;t.x+=(t.width-e.width*t.scale)/2;let s=r.subjects[0]&&n.locate(r.subjects[0]);s&&s.y>=e.y&&s.y<=e.y+e.height&&!r.target.group&&t.show(s)}breadcrumbs(){let{scene:e,camera:t}=this.pane,{area:n}=t,r=this.#t(),s={...n,y:n.y+n.height/2,height:0},i=r?H(r,e.open):e.within(s).findLast(a=>a.layout&&a.y<n.y)?.box;return i?[...B(i).reverse().slice(1),i]:[]}#e(){this.pane.camera.height=this.pane.surface.element.clientHeight||this.pane.camera.height}#t(){let[e]=this.pane.selection.subjects;return e&&this.pane.camera.isVisible(this.pane.scene.locate(e))?e:void 0}#o(){let{area:e}=this.pane.camera,t={...e,y:e.y+e.height/2,height:100};return this.#t()??this.pane.scene.closedWithin(t)[0]?.box}};var zs=100,de=class{constructor(e={nodes:[]}){this.target=e;let t=S(e.nodes.flatMap(r=>r.box??[]));this.selected=new Set(t),this.subjects=e.group?[e.group]:t;let n=t.flatMap(r=>r.reads);this.incoming=new be(new Set(t.flatMap(_)),new Set(n)),e.direction&&this.subjects.length&&(this.trace=ko(this.subjects,e.direction))}target;selected;subjects;incoming;trace;#e=new WeakMap;highlightsIn(e){return E(this.#e,e.layout,()=>{let t=new Set([...this.selected,...this.subjects]),n=new Set([...t].map(i=>H(i,e.open))),r=Math.ceil(n.size/zs),s=[...n].filter((i,a)=>a%r===0&&!e.open.has(i));return{selected:t,shownAs:n,minimapMarks:s.map(i=>e.locate(i))}})}get empty(){return!this.target.nodes.length&&!this.target.group}};var xt=class{constructor(e,t){this.graph=e;this.options=t;let{signal:n}=t,r=s=>{if(!s.width)return t.onFirstSize();this.navigator.resized(this.camera.toScene({x:0,y:0,...s})),t.onResize()};this.surface=new at(r,()=>this.#o(),n,this.camera),this.navigator=new wt(this),this.labels=this.#t(),this.scene=new Ge(e.root,this.labels),this.#e=new ut((s,i)=>this.navigator.jump(s,i),n),this.surface.canvas.ariaLabel=`Graph of ${e.name}. Press ? for its keys.`,this.surface.element.append(this.#e.element),this.element=p("section",{class:"ow-pane"},this.surface.element)}graph;options;element;camera=new gt;surface;navigator;scene;overlays={captioned:[],listed:[]};selection=new de;searchHits=[];shapes=[];theme=Et.light;hovered;searchMatches=new Set;labels;#e;setStyle(e,t){this.theme=e,this.camera.hasMinimap=t,this.surface.repaint()}setOverlays(e){let t=({colour:r,captioned:s})=>[r,...s],n=se(t(this.overlays),t(e));this.overlays=e,this.surface.repaint(),!n&&this.navigator.changeLayout(()=>{let{open:r}=this.scene;this.labels=this.#t(),this.scene=new Ge(this.graph.root,this.labels);for(let s of r)this.scene.setOpen(s,!0)})}setSelection(e){this.selection=e,this.surface.repaint()}setSearchHits(e){this.searchHits=e,this.searchMatches=Ie(e.flatMap(t=>t.box??[])),this.surface.repaint()}hitTest(e,t){let{camera:n,scene:r}=this,s=n.toScene({x:e,y:t,width:0,height:0}),i=r.within(s),a=i.at(-1),l=a?.layout?Ut(a,this.labels.title(a.box),n.area.x):0,c=a?.box.plan?s.x-a.x-l:-1,h=c>=0&&c<O+ee;if(a&&!a.layout)return{placed:a,onChevron:h};let d=a&&s.y<=a.y+Pe,m=n.scale<.55/2?[]:[r.placedRoot,...i],u=Ho(m,s.x,s.y,(d?2:5)/n.scale);return u?{tensor:u}:d?{placed:a,onChevron:h}:{}}hover({placed:e,tensor:t}){let{canvas:n}=this.surface,r=e?.box;n.style.cursor=r||t?"pointer":"",!(r&&r===this.hovered)&&(r?n.title=tn(r,this.overlays):n.title=t?on(t):"",r!==this.hovered&&this.surface.repaint(),this.hovered=r)}#t(){return new je((e,t)=>this.surface.measure(e,t),this.overlays)}#o(){let e=new qe(this);this.shapes=Mn(e),this.#e.paint(e),this.options.onPaint()}};var yt=class{constructor(e,t,n,r){this.sheet=e;this.paneGroup=t;this.store=n;this.events=r;this.activePane=f(t.panes,0)}sheet;paneGroup;store;events;overlaySet;activePane;#e;#t="";get direction(){return this.#e}get selection(){let{panes:e}=this.paneGroup,t=e.map(n=>n.selection.target.nodes.map(r=>r.id));return{pane:e.indexOf(this.activePane),ids:t}}readFromModel(){let{store:e}=this,{panes:t}=this.paneGroup,n=e.get("_selection")??{pane:0,ids:[e.get("selected")??[]]};if(JSON.stringify(n.ids)===this.#t)return;let r=t.map((i,a)=>Bn(i,n.ids[a]??[])),s=t.filter((i,a)=>!se(i.selection.target.nodes,f(r,a)));this.activePane=t[n.pane]??this.activePane,this.#t=JSON.stringify(n.ids),this.#o(r.map(i=>({nodes:i}))),this.reveal(this.paneGroup.linked?t:s),this.events.onSelect(n)}selectIds(e,t){let n=f(this.paneGroup.panes,e);this.select(n,S(Bn(n,t)))}select(e,t,n){let{panes:r,linked:s}=this.paneGroup;this.activePane=e;let i=r.map(h=>{if(h===e)return{nodes:t,tensor:n};if(!s)return h.selection.target;let d=S(t.flatMap(this.#n(e,h))),m=d[0]?.box;return{nodes:d,tensor:n&&m&&{source:m,result:n.result}}}),a=i.map(({nodes:h})=>h.map(d=>d.id)),l={pane:r.indexOf(e),ids:a};this.#t=JSON.stringify(a),this.#o(i),this.reveal(r.filter(h=>h===e?!n:s));let c=this.store.get("_selection");this.store.set(c?{_selection:l}:{selected:f(a,0)}),this.events.onSelect(l)}inspect(e,t){let{paneGroup:n}=this;this.activePane=e;let r=n.panes.map(s=>{let{target:i}=s.selection;return s===e?{nodes:i.nodes,group:t}:n.linked?{nodes:i.nodes,group:n.matchingGroups(t,s)[0]}:i});this.#o(r)}visit(e,t){if(t.node){this.select(e,[t.node]);return}this.inspect(e,t),this.reveal(this.paneGroup.panes.filter(n=>n.selection.target.group))}toggleTrace(e){this.#e=e===this.#e?void 0:e,this.#o(this.paneGroup.panes.map(t=>t.selection.target))}revealNodes(){let{panes:e}=this.paneGroup;this.#o(e.map(t=>({nodes:t.selection.target.nodes}))),this.reveal(e)}reveal(e){let{camera:t}=this.activePane,n=t.scale;for(let s of e)s.navigator.reveal(s.selection.subjects);let r=e.find(s=>s.camera.scale!==n);this.paneGroup.copyScale(t.scale===n&&r?r:this.activePane)}#o(e){e.every(({nodes:t,group:n})=>!t.length&&!n)&&(this.#e=void 0),this.paneGroup.panes.forEach((t,n)=>{t.setSelection(new de({...f(e,n),direction:this.#e}))}),this.events.onTargetsChange()}#n(e,t){let n=this.store.get("sync"),[r,s]=[this.paneGroup.panes.indexOf(e),this.paneGroup.panes.indexOf(t)];if(n==="id")return Fs(t.graph);if(!Array.isArray(n))return Ds(f(f(this.sheet.counterparts,r),s),t.graph);let[i,a]=n;return Ws(a,this.overlaySet?.overlay(r,i),this.overlaySet?.overlay(s,i))}};function Bn({graph:o},e){return e.flatMap(t=>o.byId.get(t)??[])}function Ds(o,e){return t=>f(o,t.index).map(n=>f(e.nodes,n))}function Fs(o){return e=>[o.byId.get(e.id)??[]].flat()}function Ws(o,e,t){let n=a=>a?[...a.byNode.values()].flatMap(l=>Q(a,l,[o]).map(([,c])=>({node:l.node,text:c}))):[],r=k(n(t),({text:a})=>a),s=k(n(e),({node:a})=>a),i=k(n(e),({node:a})=>a.box?.node);return a=>(s.get(a)??i.get(a)??[]).flatMap(({text:l})=>r.get(l)??[]).map(l=>l.node)}var js=250,bt=class{constructor(e,t){this.sheet=e;this.options=t;let{store:n,signal:r}=t;this.#s=$e(()=>this.save(),js,r),Re(this.element,()=>this.#o.fitTo(this.element.clientWidth),r);let s=e.panes.map(l=>this.#i(To(l)));this.panes=s,this.overlaySet=new Te([],[],[]),this.paneGroup=new it(s),this.selector=new yt(e,this.paneGroup,n,{onTargetsChange:()=>this.#c(),onSelect:l=>this.element.dispatchEvent(new CustomEvent("ow-select",{bubbles:!0,detail:l}))}),this.#e=new st(this),this.#t=new Xe(this),this.#o=new Je(this),this.toolbar=new nt(this);for(let l of s)sn(this,l);let i=p("div",{class:"ow-panes"},...s.map(l=>l.element)),a=e.notes.join(" ");this.element.classList.toggle("ow-several",s.length>1),this.element.append(this.toolbar.element,...e.leads.flatMap((l,c)=>l?Jo(this,f(s,c),l):[]),this.#o.element,p("div",{class:"ow-body"},i,this.#e.element),this.#t.element,a&&p("p",{class:"ow-notes",title:a},a),this.toolbar.help.element),n.watch(["sync"],()=>this.#h(),r),n.watch(["selected","_selection"],()=>this.selector.readFromModel(),r),Do(n,"_reveals",()=>this.selector.revealNodes(),r),n.watch(["colour_by","_shown"],()=>this.#d(),r)}sheet;options;element=p("div",{class:"ow-viewer ow-fill"});panes;paneGroup;selector;toolbar;overlaySet;#e;#t;#o;#n=0;#r="";#s;setOverlays(e,t){let n=this.panes.map(r=>r.graph);this.selector.overlaySet=this.overlaySet=new Te(n,e,t),this.#d()}setStyle(e,{noMinimap:t,noPanel:n}){for(let r of this.panes)r.setStyle(e,!t);this.#e.element.hidden=!!n}showPane(e){this.selector.activePane=e,this.#c()}save(){let{store:e}=this.options;if(this.#n<this.panes.length)return;let t=this.panes.map(n=>n.navigator.state);JSON.stringify(t)!==this.#r&&(this.#r=JSON.stringify(t),e.saveState({panes:{...e.get("_state").panes,[this.sheet.method]:t}}))}#i(e){let t=new Ye(e,r=>{r.parent?this.selector.visit(n,r):this.paneGroup.fit([n])}),n=new xt(e,{signal:this.options.signal,onFirstSize:()=>{this.#n++,this.#n===this.panes.length&&this.#l()},onResize:()=>this.#a(),onPaint:()=>{t.show(n.navigator.breadcrumbs()),this.#s()}});return n.element.prepend(t.element),n}#a(){this.#n<this.panes.length||this.paneGroup.showTop(this.panes.filter(e=>!e.navigator.movedByUser))}#l(){let{panes:e,paneGroup:t,options:n}=this,r=n.store.get("_state").panes?.[this.sheet.method];e.forEach((s,i)=>{r?.[i]&&(s.navigator.state=r[i])}),r?this.#a():t.reset(),this.selector.reveal(e.filter((s,i)=>r?.[i]?.subject!==s.navigator.state.subject)),this.#r=JSON.stringify(e.map(s=>s.navigator.state));for(let s of e)s.surface.paintNow();n.onReady()}#h(){let{paneGroup:e,selector:t}=this;e.linked=this.options.store.get("sync")!=="off",e.copyScale(t.activePane),this.toolbar.update()}#d(){let{store:e}=this.options;for(let[t,n]of this.panes.entries())n.setOverlays(this.overlaySet.shownIn(t,e.get("colour_by"),e.get("_shown")));this.#a(),this.#t.showLegend(),this.toolbar.update(),this.#c()}#c(){let e=this.panes.some(t=>!t.selection.empty);this.element.classList.toggle("ow-selecting",e),this.#o.update(),this.#e.update(),this.#t.showActions(e),this.toolbar.changes.update()}};var Pn=`/* The parts that \`nameElement\` makes. The path shrinks first, and the end never does. */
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
`;var Ln=`/* Rules for all views but the table. Views share a document, so overrides must be more specific. */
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
`;var Gn=`.ow-details {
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
`;var On=`.ow-body {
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
`;var Cn=`.ow-toolbar {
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
`;var Nn=`.ow-view .ow-help {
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
`;var An=`.ow-lead {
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
`;var Rn=`.ow-viewer {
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
`;var $n=Ln+Pn+Cn+On+Gn+An+Rn+Nn;function Jt(o){return typeof o=="string"?we(o):o}var vt=class{constructor(e,t,n,r){this.store=e;this.ownsWheel=t;this.signal=n;this.outer=r;let{element:s}=this;s.append(p("style",{},$n),this.#e,wo(s,e,n)),Ae(s,n),this.#n=lo(e,i=>this.#a(i),n),this.#r=vo(n),n.addEventListener("abort",()=>this.#t=void 0),Object.assign(s,{probe:()=>this.#t?.panes.map(zo)??[],choose:(i,a)=>this.choose(i,a),reveal:()=>this.#t?.selector.revealNodes(),selection:()=>this.#t?.selector.selection}),this.loaded=this.#s().catch(i=>{throw this.#e.textContent=`The graph could not be shown: ${i}. Run the cell again.`,i})}store;ownsWheel;signal;outer;element=p("div",{class:"ow-view"});loaded;#e=p("p",{class:"ow-message"},"Loading the graph\u2026");#t;#o;#n;#r;choose(e,t){this.#t?.selector.selectIds(e,t)}save(){this.#t?.save()}async#s(){let{store:e,signal:t}=this,n=e.get("_layers"),[{sheets:r},s]=await Promise.all([Jt(e.get("_document")),Jt(n)]);if(t.aborted)return;let i=-1,a=()=>this.#t?.setOverlays(s.scales,f(s.sheets,i)),l=()=>{let h=r.findIndex(d=>d.method===e.get("method"));h!==i&&(i=h,this.#i(r,i),a())},c=async()=>{let h=e.get("_layers");if(h===n)return;n=h;let d=await Jt(h);h===n&&(s=d,a())};e.watch(["method"],l,t),e.watch(["_layers"],c,t)}#i(e,t){let{element:n,store:r,ownsWheel:s}=this,i=this.#t?.element??this.#e,a=i.matches(":focus-within");this.#t?.save(),delete n.dataset.owReady,this.#t=new bt(f(e,t),{store:r,ownsWheel:s,signal:this.#r(),methods:e.map(l=>l.method).sort(),toggleFullscreen:()=>xo(n),toggleTheme:this.#n,onReady:()=>Object.assign(n.dataset,{owReady:"true"})}),i.replaceWith(this.#t.element),a&&n.querySelector("[aria-label=Method]")?.focus(),this.#o&&this.#a(this.#o)}#a(e){if(this.#t?.setStyle(e,this.store.get("_state")),e!==this.#o){this.#o=e;for(let t of[this.element,this.outer])t&&so(t,e)}}};function In(o,e,t){let n=p("pre",{tabindex:"0","aria-label":o},t),r=async()=>{getSelection()?.selectAllChildren(n),await navigator.clipboard?.writeText(t)},s=p("h4",{},`${o} `,W(e)),i=p("header",{},s,L({title:"Copy the code"},r,"Copy"));return p("section",{class:"ow-fixed-code"},i,n)}var _n=`.ow-fixed-code header {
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
`;var St=class{constructor(e,t){this.cards=e;this.#e=e.map((n,r)=>{let s=()=>{this.#t=r,t(n.node,r)},i=p("span",{class:"ow-finding-number"},`${r+1}`),a=L({},s,i,...n.heading),l=h=>()=>{this.#e[r+h]?.focus(),this.#e[r+h]?.click()};I(a,{ArrowUp:l(-1),ArrowDown:l(1)});let c=p("li",{},a,...n.body);return c.addEventListener("click",()=>r!==this.#t&&s()),this.element.append(c),a})}cards;element=p("ol",{class:"ow-findings","aria-label":"Findings"});#e;#t=-1;select(e){let{element:t,cards:n}=this;n[this.#t]?.node!==e&&(this.#t=n.findIndex(s=>s.node===e)),this.#e.forEach((s,i)=>{s.ariaCurrent=`${i===this.#t}`});let r=this.#e[this.#t]?.parentElement;return r&&po(t,r),this.#t}};function Hn(o){return o?p("p",{class:"ow-module ow-truncate ow-tail",title:o},p("bdi",{},o)):""}var zn=`/* These rules add to the styles that the graph embeds. */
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
`;var Dn=`.ow-steps {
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
`;var oi={passed:"\u2713",failed:"\u2715","not checked":"?","not reached":"\u2013","not asked for":"\u2013"},pd=bo(async(o,e,t)=>{let n=await we(o.get("_report"));return e.appendChild(Fn(n,new ge(o),t))});async function ud(o,e){let t=await we(e._report);o.classList.add("ow-page"),o.append(Fn(t,So(e),yo))}function Fn(o,e,t){let n=p("style",{},zn+_n+Dn),r=p("div",{class:"ow-view ow-with-findings ow-troubleshoot"},n),s=new vt(e,!1,t,r),i=()=>a.select((e.get("selected")??[])[0]??""),a=new St(o.findings.map(ri),h=>{s.choose(0,h?[h]:[]),i()}),l=o.notes.join(" "),c=o.findings.length>0&&p("div",{},a.element);return r.append(p("p",{class:"ow-verdict"},o.summary),ni(o.steps),p("div",{class:"ow-top ow-beside-graph"},c,s.element),o.code?In("The pipeline with the fixes",".code",o.code):"",l&&p("p",{class:"ow-notes"},l)),Ae(r,t),e.watch(["selected"],i,t),r}function ni(o){let e=(n,r)=>{let s=o.map(i=>{let a=i[r]||"not reached",l={"data-status":a,title:`${i[0]}: ${a}`},c=p("strong",{},`${oi[a]} ${i[0]}`);return p("li",l,c,p("span",{},a))});return p("div",{},W(n),p("ol",{"aria-label":`Steps ${n}`},...s))},t=o.some(n=>n[2])&&e("with fixes",2);return p("section",{class:"ow-steps"},e("as given",1),t)}function ri(o){let e=o.verified?"Verified fix: ":"Advice, not verified: ",t=[W(o.line),p("code",{},o.code)];return{node:o.node,heading:[p("strong",{},`${o.step}: ${o.kind.replaceAll("_"," ")}`),p("span",{class:"ow-node ow-truncate",title:o.op},o.op)],body:[Hn(o.module),o.line?p("p",{class:"ow-source-line"},...t):"",p("p",{},o.detail),p("p",{},p("strong",{},e),o.advice)]}}export{pd as default,ud as showPage};
