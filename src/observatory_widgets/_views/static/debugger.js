function x(n,e){let t=n[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${n.length}.`);return t}var $e=n=>n.reduce((e,t)=>Math.max(e,t),-1/0),Ie=n=>n.reduce((e,t)=>Math.min(e,t),1/0);function Me(n,e){return n.length===e.length&&n.every((t,o)=>t===e[o])}function me(n,e,t){return((n<0&&e<0?0:n)+e+t)%t}function R(n,e,t){let o=n.get(e);return o===void 0&&(o=t(),n.set(e,o)),o}function L(n){return[...new Set(n)]}function N(n,e){let t=new Map;for(let o of n){let r=t.get(e(o));r?r.push(o):t.set(e(o),[o])}return t}function le(n,e){return n.filter(Boolean).join(e)}var ie='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',He=`11px ${ie}`,zr={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},Hr={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},_r="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",Ro=_r.split(" "),re={light:{...zr,dark:!1,categories:Ro,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...Hr,dark:!0,categories:Ro,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function ze(n){return[1,3,5].map(e=>Number.parseInt(n.slice(e,e+2),16))}function q(n,e,t){let o=ze(e);return`#${ze(n).map((i,s)=>Math.round(i+(x(o,s)-i)*t)).map(i=>i.toString(16).padStart(2,"0")).join("")}`}function Io({ramp:n},e){let t=e*(n.length-1),o=Math.min(Math.floor(t),n.length-2);return q(x(n,o),x(n,o+1),t-o)}function zo(n,e){return q(n.box,e,.12)}function $o(n,e){let t=r=>ze(r).map(i=>i<=10?i/3294.6:((i/255+.055)/1.055)**2.4).reduce((i,s,a)=>i+s*x([.2126,.7152,.0722],a),.05),o=t(n)/t(e);return Math.max(o,1/o)}function ot(n){return $o(n,"#000000")>=$o(n,"#ffffff")?"#000000":"#ffffff"}function Ho({style:n,dataset:e},t){let{dark:o,ramp:r,categories:i,...s}=t;for(let[a,l]of Object.entries({...s,...i}))n.setProperty(`--ow-${a}`,String(l));n.setProperty("--ow-ramp",`linear-gradient(to right, ${r.join()})`),n.setProperty("--ow-sans",ie),n.setProperty("--ow-mono","ui-monospace, Menlo, Consolas, monospace"),n.colorScheme=e.owTheme=o?"dark":"light"}var Dr=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function jr(n,e){let t=matchMedia("(prefers-color-scheme: dark)"),o=()=>{let{jpThemeLight:i,theme:s,vscodeThemeKind:a}=document.body.dataset,l=s??a;i&&(l=i==="false"?"dark":"light");let c=l?.includes("dark")??t.matches;n(c?re.dark:re.light)},r=new MutationObserver(o);r.observe(document.body,{attributeFilter:Dr}),e.addEventListener("abort",()=>r.disconnect()),t.addEventListener("change",o,{signal:e}),o()}function nt(n,e,t){let o=re.light,r=()=>{let i=n.get("_state").theme;return i?re[i]:o};return jr(i=>{o=i,e(r())},t),n.watch(["_state"],()=>e(r()),t),()=>{let i=r().dark?"light":"dark";n.saveState({theme:re[i]===o?void 0:i})}}function u(n,e={},...t){let o=document.createElement(n);for(let[r,i]of Object.entries(e))o.setAttribute(r,i);for(let r of t)r&&o.append(r);return o}function k(n,e,...t){let o=u("button",{type:"button",...n},...t);return o.addEventListener("click",e),o}function Se(n,e={},...t){let o=document.createElementNS("http://www.w3.org/2000/svg",n);for(let[r,i]of Object.entries(e))o.setAttribute(r,`${i}`);for(let r of t)r&&o.append(r);return o}function j(n){return Se("svg",{viewBox:"0 0 16 16"},Se("path",{d:n}))}function G(n,e,t){return k({class:"ow-icon",title:n,"aria-label":n},t,j(e))}function V(n,e){let t=u("select",{"aria-label":n,title:n});return t.addEventListener("change",()=>e(t.value)),{element:t,show:(r,i)=>{let s=r.map(a=>Array.isArray(a)?a:[a,a]);t.replaceChildren(...s.map(([a="",l])=>u("option",{value:a},l))),t.value=i}}}function Q(n,e={}){return u("input",{...{type:"text",spellcheck:"false",autocomplete:"off"},"aria-label":n,title:n,...e})}var se=(...n)=>u("span",{class:"ow-muted"},...n);function _o(n,{offsetTop:e,offsetHeight:t}){let o=e+t-n.clientHeight;n.scrollTop=Math.min(e,Math.max(o,n.scrollTop))}var P={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",overlays:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",warning:"M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",notice:"M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var jo=new WeakMap;function Wo(n,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return n?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function W(n,e){jo.set(n,e),n.addEventListener("keydown",t=>{let o=Wo(e,t);!o||o()===!1||(t.preventDefault(),t.stopPropagation())})}function Do(n){let{key:e}=n,[t]=n.composedPath();return n.ctrlKey||n.metaKey||n.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&n.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function rt(n,e){n.addEventListener("keydown",o=>Do(o)&&o.stopPropagation());let t=o=>{let r=o.composedPath();if(!r.includes(n))return;let i=Do(o)||r.some(s=>Wo(jo.get(s),o));r[0].toggleAttribute("data-lm-suppress-shortcuts",i)};addEventListener("keydown",t,{capture:!0,signal:e})}var Wr=200,Fo=40;function Vo(n,e,t){let o=()=>{let r=e.get("height");n.style.height=r?`${r}px`:""};return e.watch(["height"],o,t),Fr(n,r=>e.set({height:r}))}function Fr(n,e){let o=u("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),r=s=>{let a=Math.max(Wr,Math.round(s));return n.style.height=`${a}px`,o.ariaValueNow=String(a),a},i=0;return o.addEventListener("pointerdown",s=>{s.preventDefault(),i=n.offsetHeight-s.clientY,o.setPointerCapture(s.pointerId)}),o.addEventListener("pointermove",s=>{o.hasPointerCapture(s.pointerId)&&r(i+s.clientY)}),o.addEventListener("lostpointercapture",()=>e(r(n.offsetHeight))),W(o,{ArrowUp:()=>e(r(n.offsetHeight-Fo)),ArrowDown:()=>e(r(n.offsetHeight+Fo))}),o}function Ko(n){n.matches(":fullscreen")?document.exitFullscreen():n.matches(".ow-full")||!document.fullscreenEnabled?n.classList.toggle("ow-full"):n.requestFullscreen().catch(()=>n.classList.add("ow-full"))}var qo=new AbortController().signal;function Uo(n){async function e({model:t,el:o}){let r=new AbortController;o.classList.add("ow-host");let i=await n(t,o,r.signal);return()=>{r.abort(),i.remove(),i.replaceChildren()}}return{render:e}}function Te(n,e,t){let o=new ResizeObserver(e);o.observe(n),t.addEventListener("abort",()=>o.disconnect())}function it(n,e,t){let o=0;return t?.addEventListener("abort",()=>clearTimeout(o)),()=>{clearTimeout(o),t?.aborted||(o=window.setTimeout(n,e))}}function ke(n){let e=new AbortController;return n.addEventListener("abort",()=>e.abort()),()=>(e.abort(),e=new AbortController,e.signal)}var _e=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,o]of Object.entries(e))this.model.set(t,o);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,t,o){let r=!1,i=()=>{r||(r=!0,queueMicrotask(()=>{r=!1,o.aborted||t()}))};for(let s of e)this.model.on(`change:${s}`,i),o.addEventListener("abort",()=>this.model.off(`change:${s}`,i));t()}};function Vr(n,e){let t={},o=new EventTarget;return{get:r=>({...n,...t})[r],set(r,i){t[r]=i,o.dispatchEvent(new Event(`change:${String(r)}`))},on:(r,i)=>o.addEventListener(r,i),off:(r,i)=>o.removeEventListener(r,i),save_changes:()=>e(t)}}function Xo(n){let t=`ow${[...JSON.stringify(n)].reduce((s,a)=>s*31+a.charCodeAt(0)|0,0)}`,o={...history.state?.[t]},r=it(()=>history.replaceState({...history.state,[t]:o},""),100),i=s=>{Object.assign(o,s),r()};return new _e(Vr({...n,...o},i))}function Kr(n){let e=atob(n),t=new Uint8Array(e.length);for(let o=0;o<e.length;o++)t[o]=e.charCodeAt(o);return new Response(new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate")))}function Yo(n){return Kr(n).json()}function Jo(n){let e=n.boxes.map(l=>qr(l,n.plans)),t=Ur(n,e),o=(l=[])=>l.map(c=>x(e,c));n.boxes.forEach((l,c)=>{let h=x(e,c);h.node=t[l.node??-1],h.children=o(l.children),h.nets=o(l.nets),h.results=l.results,h.reads=L(o(l.reads)),h.stubs=L(o(l.stubs));for(let d of h.children)d.parent=h;for(let d of h.reads)d.readers.push(h)});for(let l of e.toReversed()){if(!l.plan)continue;l.ops=l.children.reduce((d,p)=>d+p.ops,0);let c=L(l.children.flatMap(d=>d.stubs)),h=d=>d&&$(d).includes(l);l.stubs=c.filter(d=>!h(d)&&!h(d.readers[0]))}for(let l of t)l.box?.node!==l&&l.box?.folded.push(l);let r=new Map(t.map(l=>[l.id,l])),{name:i,summary:s}=n,a=t.some(l=>l.backend);return{name:i,summary:s,nodes:t,byId:r,boxes:e,root:x(e,0),delegates:a}}function qr({kind:n,name:e,type:t,path:o="",plan:r=-1},i){let s={folded:[],children:[],nets:[],reads:[],readers:[],stubs:[]};return{kind:n,name:e,type:t,path:o,plan:i[r],ops:n==="op"?1:0,...s}}function Ur({nodes:n,table:e},t){let o=n.map(([i,,s,a,l,c,h,d],p)=>{let[m,w,f,g,b,y]=e[a];return{index:p,id:i,kind:m,op:w,target:f,constant:g,backend:b,tiedTo:y,module:e[l],outputs:e[c],args:e[h],source:e[d],inputs:[],users:[],box:t[s]}}),r=0;for(let i of o){i.backend&&(i.partition=r++),i.inputs=L(x(n,i.index)[1]).map(s=>x(o,s));for(let s of i.inputs)s.users.push(i)}return o}function $(n){let e=[];for(let t=n.parent;t;t=t.parent)e.push(t);return e}function U(n){return n.plan?n.children.flatMap(U):[n]}function st(n){let e=new Set;for(let t of n)for(let o=t;o&&!e.has(o);o=o.parent)e.add(o);return e}function Y(n,e){return $(n).findLast(t=>!e.has(t))??n}function Ee(n){let e=n.outputs.find(o=>o.quantization)?.quantization;return e||(n.users.filter(o=>o.box===n.box&&o!==o.box?.node).map(Ee).find(Boolean)??null)}function Be(n,e){return{source:e.source,result:n.results?.[e.net]??0}}function ce(n,e){let t=new Set(U(n)),o=[...t].flatMap(r=>Zo(r,e));return L(o).filter(r=>!t.has(r))}function Zo(n,e){return e==="upstream"?n.reads:n.readers}var De=class{constructor(e,t=e){this.members=e;this.sources=t;this.boxes=st(e)}members;sources;boxes;#e=new WeakMap;edges(e,t){return R(this.#e,t,()=>{let o=new Set;if(!this.boxes.has(e))return o;let[r,i]=[new Set,new Set];for(let s of t.edges.toSorted((a,l)=>l.y1-a.y1)){let[a,,l]=s.wire,c=e.children[l],h=c?this.boxes.has(c):i.has(l)||!r.has(l);r.add(a),!(!h||!this.sources.has(s.source))&&(o.add(s),i.add(a))}return o})}};function Qo(n,e){let t=new Set(n.flatMap(U));for(let o of t)for(let r of Zo(o,e))t.add(r);return new De(t)}function at(n){return[n,...$(n)].find(({node:e})=>e?.backend)}function en(n,e){return!!e&&(e===n||$(e).includes(n))}function lt({source:n,result:e}){return(n.node?.outputs.length??0)<2?n.readers:n.readers.filter(t=>{let{plan:o,children:r,nets:i,results:s}=t.parent??t,l=(o?.wires??[]).filter(c=>r[c[2]]===t).map(c=>c[4]).filter(c=>i[c]===n);return!l.length||l.some(c=>(s?.[c]??0)===e)})}var Xr=new WeakMap;function ct({box:n,layout:e}){return e?R(Xr,e,()=>{let t=new Set(e.children.flatMap(({box:r,layout:i})=>i?[r]:[])),o=r=>{let i=n.children[r];return i&&(!t.has(i)||i.kind==="delegate")?i:void 0};return e.edges.flatMap(r=>{let[i,s]=[o(r.wire[0]),o(r.wire[2])],a=lt(Be(n,r)),l=i&&en(i,at(r.source)),c=s&&a.some(d=>en(s,at(d))),h=[];return l&&h.push({edge:r,x:r.x1,y:r.y1}),c&&h.push({edge:r,x:r.x2,y:r.y2}),h})}):[]}function eo(n){let e=at(n.source),t=L(lt(n).map(at)).filter(i=>i!==e),o=t.flatMap(i=>i?tn(i):[]),r=[];return e&&t.length&&r.push(`leaves ${tn(e)}`),o.length&&r.push(`enters ${o.join(", ")}`),r.join(", ")}function tn({node:n}){return`${n?.backend?.replace(/Backend$/,"")} #${n?.partition}`}function M(n,e,t){return Math.max(e,Math.min(t,n))}function Pe(n,e){return n.x<e.x+e.width&&e.x<n.x+n.width&&n.y<e.y+e.height&&e.y<n.y+n.height}function on(n){let e=Ie(n.map(i=>i.x)),t=Ie(n.map(i=>i.y)),o=$e(n.map(i=>i.x+i.width)),r=$e(n.map(i=>i.y+i.height));return{x:e,y:t,width:o-e,height:r-t}}var Yr=[6,7,8,9],nn=new Intl.NumberFormat("en",{maximumFractionDigits:20}),Le=(n,e)=>Number(n.toPrecision(e));function rn(n,e){return Math.abs(n)>=10**e?Math.round(n):Le(n,e)}function sn(n,e){return(n<0?"\u2212":"")+(Number.isFinite(n)?e(Math.abs(n)):"\u221E")}function ht(n,e,t){return sn(n,o=>{let r=e;for(;o<1&&Le(o,r)===1&&r<15;)r++;let[i,s]=Le(o,r).toExponential().split("e"),a=Number(s);return(t===""||t==="B")&&r<=a&&a<15?`${+`${i}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(r,6)?`${i}e${a}`:nn.format(Le(o,Math.max(r,a+1)))})}function an(n){return sn(n,e=>{let o=(Number.isInteger(e)?[]:Yr).find(s=>Math.fround(Le(e,s))===e),r=Number.isSafeInteger(e)?e:Le(e,o??15);return r===0||r>=1e-4&&r<1e16?nn.format(r):r.toExponential().replace("+","")})}function to(n,e){return e==="B"?`${n.replace(/[kMGT]?$/," $&")}B`:`${n} ${e}`.trim()}var I=n=>n.toLocaleString("en");function z(n,e){return`${I(n)} ${e}${n===1?"":"s"}`}function Jr(n,e,t){let o={byNode:new Map,byBox:new Map,shares:new Map},r={...t,scale:e,fields:new Map(t.fields),...o};return t.values.forEach((i,s)=>{let a=x(n.nodes,x(t.nodes,s)),l={node:a,value:i===null?null:Number(i),row:s};if(r.byNode.set(a,l),!(e.series&&a.box?.node!==a))for(let c=a.box;c&&Zr(e,l,r.byBox.get(c));c=c.parent)r.byBox.set(c,l)}),r}function Zr(n,e,t){return t?e.value===null?!1:t.value===null?!0:n.categories||n.bad<n.good?e.value<t.value:e.value>t.value:!0}function he(n,e){return R(n.shares,e,()=>{let o=U(e).flatMap(l=>n.byBox.get(l)?.value??[]),r=n.byBox.get(e)?.value??0,i=o.includes(r)?o:[r,...o],s=Math.max(i.length,o.length?e.ops:0);return[...N(i,l=>l)].sort((l,c)=>l[0]-c[0]).map(([l,{length:c}])=>[l,c/s,c])})}function We({series:n},e){return!!n&&!!e}function no({good:n,bad:e,log:t},o){let r=i=>t?Math.log(Math.max(i,0)):i;return M((r(o)-r(n))/(r(e)-r(n)),0,1)}var oo=255,Qr=new WeakMap;function de(n,e,t){if(e.categories)return x(n.categories,x(e.slots,t));let o=R(Qr,n,()=>Array.from({length:oo+1},(r,i)=>Io(n,i/oo)));return x(o,Math.round(no(e,t)*oo))}function J({categories:n,unit:e,digits:t},o){return o===null?"not measured":n?x(n,o):to(ht(o,t,e),e)}function ro(n,e){return e===null||n.categories?J(n,e):to(an(e),n.unit)}function ge(n,e,t){return t.map(r=>[r,n.fields.get(r)?.[e.row]??""]).filter(([,r])=>r)}var je=class{constructor(e,t,o){this.graphs=e;this.wires=o;let r=new Set(o.flat().map(i=>i.name));this.scales=t.filter(i=>r.has(i.name))}graphs;wires;scales;#e=new Map;scale(e){return this.scales.find(t=>t.name===e)}colourOverlayName(e){return e&&((this.scale(e)??this.scale("Changes"))?.name??null)}overlay(e,t){let o=this.scale(t);if(o)return R(this.#e,`${e} ${t}`,()=>{let r={nodes:[],values:[],fields:[],label:[],tooltip:[],column:null},i=x(this.wires,e).find(s=>s.name===t);return Jr(x(this.graphs,e),o,i??{name:o.name,...r})})}shownIn(e,t,o){let r=this.overlay(e,this.colourOverlayName(t)),i=o.flatMap(h=>this.overlay(e,h)??[]),s=!!r&&!r.scale.categories,a=i.filter(h=>h!==r||!s||h.label.length),l=(this.wires[e]??[]).flatMap(({name:h})=>this.scale(h)?.series?this.overlay(e,h)??[]:[]),c=L([r,...i,...l]).filter(h=>h!==void 0);return{colour:r,captioned:a,listed:c}}get syncFields(){let t=this.wires.flat().filter(r=>r.column!==null).flatMap(({name:r,fields:i})=>i.map(([s])=>JSON.stringify([r,s]))),o=t.filter((r,i)=>t.indexOf(r)!==i);return L(o).map(r=>JSON.parse(r))}};var dt=["Parameter bytes","Multiplies","Time","Cycles"],ln=({good:n,bad:e})=>e>n?"max":"min";function Fe(n,e){let{scale:t}=n,o=n.byBox.get(e)?.value??null,r=J(t,o);if(!e.plan||o===null)return r;if(!t.categories)return`${ln(t)} ${r}`;let i=he(n,e);if(We(t,o))return i.length>1?z(i.length,t.series):r;let[,,s]=x(i,0);return/^\d/.test(r)?`${r} \xD7${s}`:`${s} ${r}`}function cn(n,e){let t=n?.byBox.get(e)?.value??null;if(!n||t===null)return[];let{scale:o}=n;if(!o.categories){let r=ht(t,o.digits,o.unit);return[e.plan?`${ln(o)} ${r}`:r]}return!e.plan||!o.ranked?[]:We(o,t)?[Fe(n,e).replace(/.* #/,"#")]:[Fe(n,e),`${x(he(n,e),0)[2]}`]}function hn(n,e){let t=n.byBox.get(e);if(!t||e.plan&&n.scale.categories&&!n.scale.ranked)return[];if(!n.label.length)return t.value===null?[]:[[n.scale.name,Fe(n,e)]];let o=ge(n,t,n.label);return e.plan?o.map(([r,i])=>[`${r} of worst`,i]):o}function io({scale:n,byNode:e},t){let o=U(t).flatMap(({node:s})=>(s&&e.get(s))??[]),r=o.reduce((s,{value:a})=>s+(a??0),0),i=o.some(({value:s})=>s===null);return r?`${i?"\u2265 ":""}${J(n,r)} in all`:""}var A={name:`600 12.5px ${ie}`,detail:He,tag:`600 10.5px ${ie}`},H=9,we=13,dn=36,ei=130,so=14,pt=14;function ee({shape:n}){return n?.length===1?`[${n[0]}]`:n===null?"":n.join("\xD7")||"scalar"}function ue(n){return!n.plan&&(n.kind!=="op"||!!n.node&&n.node.kind!=="op")}function xe(n){return n.path||(n.node?.id??n.name)}function ft({path:n,node:e,name:t}){if(n){let r=n.split(".");return r.slice(/^\d/.test(r.at(-3)??"")?-4:-3).join(".")}let o=e?.id.split("/").at(-1)??t;return o.startsWith(t)?o:t+(/_\d+$/.exec(o)?.[0]??"")}function ti(n,e){let t=new Set($(e)),o=$(n).findLast(r=>!t.has(r));return o&&!o.name.includes("\u2026")?o.name:ft(n)}function oi({plan:n,nets:e,results:t}){let[o,...r]=n?.ranks.at(-1)??[],i=n?.wires.findLast(a=>a[2]===o)?.[4]??-1,s=e[i]?.node?.outputs[t?.[i]??0];return s&&!r.length?ee(s):""}function ni(n){let e=L(n.stubs.map(s=>ti(s,n))).join(", "),t=(...s)=>s.filter(a=>a&&a!==n.name).join(" \xB7 ");if(n.plan||!n.node){let s=n.kind==="delegate"?"":n.type,a=oi(n),l=z(n.ops,"op"),c=t(s)&&a?t(s,a):t(s,l,a);return{name:n.name,detail:c,tag:n.kind==="delegate"?n.type:"",stub:e}}if(n.kind==="output")return{name:n.name,detail:"",tag:"",stub:e};let o=n.node.outputs.map(ee).filter(Boolean),r=o.length>2?`${o[0]} +${o.length-1}`:o.join(", "),i=t(n.type,r);return{name:n.name,detail:i,tag:ri(n.node),stub:e}}function ri(n){let e=n.outputs[0]?.dtype;if(["input","dequantize","observer"].includes(n.kind))return e==="float32"?"":e??"";let t=Ee(n)?.dtype??e,r=n.inputs.filter(s=>s.constant).map(s=>s.outputs[0]?.quantization?.dtype).find(Boolean),i=r&&r!==t&&`${r} weight`;return le([t!=="float32"&&t,i],", ")}var ut=class{constructor(e,t){this.measure=e;this.overlays=t}measure;overlays;#e=new Map;#t=new Map;#o=new Map;#n=new Map;#s=new Map;captions(e){if(!this.overlays.captioned.length)return[];let t=()=>this.overlays.captioned.flatMap(o=>hn(o,e));return R(this.#t,e,t)}badge(e){let t=R(this.#o,e,()=>cn(this.overlays.colour,e));if(!t.length)return;let o=this.overlays.colour?.scale.categories?16:dn,r=t.map(i=>({text:i,width:Math.max(o,this.width(i,A.tag)+8)}));return r.find(i=>i.width<=ei)??r.at(-1)}of(e){return R(this.#e,e,()=>ni(e))}width(e,t){let o=R(this.#n,t,()=>new Map);return R(o,e,()=>Math.ceil(this.measure(e,t)))}shorten(e,t,o){return this.width(e,t)<=o?e:R(this.#s,`${o}${t}${e}`,()=>{for(let r=Math.min(e.length-1,60);r>2;r--){let i=`${e.slice(0,r>>1)}\u2026${e.slice(-(r+1>>1))}`;if(this.measure(i,t)<=o)return i}return""})}tagWidth(e){let{tag:t}=this.of(e);return t?this.width(t,A.tag)+8:0}stubWidth(e){let{stub:t}=this.of(e);return t?Math.min(this.width(t,A.detail),130)+12:0}closed(e){let{name:t,detail:o,stub:r}=this.of(e),i=r?pt+this.stubWidth(e):0,s=this.width(t,A.name),a=this.width(o,A.detail)+this.tagWidth(e);if(ue(e)){let m=a?Math.min(a,140)+6:0;return{width:Math.min(s,160)+m+24,height:24,aside:i}}let l=this.badge(e),c=s+(e.plan?we:0)+(l?l.width+4:0),h=this.captions(e).map(m=>this.width(m.join("   "),A.detail)),d=236+Math.max((l?.width??0)-dn,0);return{width:M(Math.max(c,a,...h)+2*H,96,d),height:38+so*h.length,aside:i}}title(e){return e.parent?Math.min(this.width(be(e),A.name),150)+we+2*H:0}};function be(n){return n.kind==="delegate"?n.type:n.name}var mt=class{constructor(e){this.pane=e;this.context=e.surface.context,this.theme=e.theme,this.labels=e.labels,this.overlay=e.overlays.colour,this.highlights=e.selection.highlightsIn(e.scene),this.trace=e.selection.trace}pane;context;theme;labels;overlay;highlights;trace;#e="";fadeFor(e){this.trace&&(this.context.globalAlpha=this.trace.boxes.has(e)?1:.25)}roundRect({x:e,y:t,width:o,height:r},i,s,a){let{context:l}=this;l.beginPath(),l.roundRect(e,t,o,r,i),s&&(l.fillStyle=s,l.fill()),a&&(l.strokeStyle=a,l.stroke())}setText(e,t,o="left"){this.#e!==e&&(this.context.font=this.#e=e),this.context.fillStyle=t,this.context.textAlign=o}text(e,t,o,r){e&&this.context.fillText(this.labels.shorten(e,this.#e,r),t,o)}chevron(e,t,o){let{context:r}=this;r.beginPath();for(let i of[-3.5,0,3.5]){let s=i?-1.75:1.75;o==="down"?r.lineTo(e+i,t+s):r.lineTo(e+s,t+i)}r.strokeStyle=this.theme.muted,r.lineWidth=1.4,r.stroke(),r.lineWidth=1}};var ii=1.26,un=`9px ${ie}`,gt=class{constructor(e){this.painter=e}painter;#e={lines:new Path2D,heads:new Path2D};#t={lines:new Path2D,heads:new Path2D};#o=[];add({box:e,layout:t,x:o,y:r}){if(!t)return;let{trace:i,highlights:s,pane:a}=this.painter,{area:l,scale:c}=a.camera,{tensor:h}=a.selection.target,[d,p]=[l.y-r,l.y+l.height-r],m=(i??a.selection.incoming).edges(e,t),w=f=>i?m.has(f):h?f.source===h.source&&Be(e,f).result===h.result:m.has(f)||s.selected.has(f.source);for(let f of t.edges){if(f.y2<d||f.y1>p)continue;this.#n(f,o,r,w(f)?this.#t:this.#e);let g=c>=ii&&e.children[f.wire[0]];if(!g||t.children.find(y=>y.box===g)?.layout)continue;let b=r+f.y1+(g.plan?2:0);this.#o.push({...Be(e,f),x:o+f.x1,y:b})}}stroke(){let{context:e,theme:t,trace:o,pane:r}=this.painter,i=({lines:s,heads:a},l,c,h)=>{e.globalAlpha=h,e.strokeStyle=e.fillStyle=l,e.lineWidth=Math.max(c,.6*c/r.camera.scale),e.stroke(s),e.fill(a)};i(this.#e,t.edge,1.15,o?.25:1),i(this.#t,t.accent,r.selection.target.tensor?2.4:1.7,1),e.lineWidth=1}writeShapes(){let{painter:e}=this,{context:t,theme:o,labels:r}=e,i=[],s=this.#o;return s.forEach(({source:a,result:l,x:c,y:h},d)=>{let p=a.node?.outputs[l],m=p?ee(p):"";if(!m||s.findIndex(b=>b.x===c&&b.y===h)<d)return;let w=r.width(m,un),f=s.map(b=>({x:b.x,y:b.y,width:1,height:10})),g=[c+5,c-5-w].map(b=>({x:b,y:h+2.5,width:w,height:9,text:m})).find(b=>![...i,...f].some(y=>Pe(b,y)));g&&(i.push(g),e.setText(un,o.muted),Object.assign(t,{strokeStyle:o.canvas,lineWidth:2.5,lineJoin:"round"}),t.strokeText(m,g.x,h+7.5),e.text(m,g.x,h+7.5,w))}),t.lineWidth=1,i.map(({text:a})=>a)}#n(e,t,o,{lines:r,heads:i}){let s=t+e.x1,a=t+e.x2,l=o+e.y2,c=e.target&&this.painter.pane.camera.scale>=.3?5:0;if(r.moveTo(s,o+e.y1),Math.abs(a-s)>.01){let[h,d]=[o+e.top,o+e.bottom-c],p=d-h;r.lineTo(s,h),r.bezierCurveTo(s,h+p*.8,a,h+p*.2,a,d)}r.lineTo(a,l-c),c&&(i.moveTo(a,l),i.lineTo(a-3,l-c-.5),i.lineTo(a+3,l-c-.5))}};function co({x1:n,y1:e,top:t,bottom:o,x2:r,y2:i}){let s=Array.from({length:13},(a,l)=>{let[c,h]=[l/12,1-l/12],d=2.4*h*h*c+.6*h*c*c+c**3;return[n+(r-n)*(3*h*c*c+c**3),t+(o-t)*d]});return[[n,e],...s,[r,i]]}function pn(n,e,t,o){let r;for(let i of n){let[s,a]=[e-i.x,t-i.y];for(let l of i.layout?.edges??[]){if(a<l.y1||a>l.y2)continue;let c=co(l);for(let[h,[d,p]]of c.slice(1).entries()){let[m,w]=x(c,h),[f,g]=[d-m,p-w],b=M(((s-m)*f+(a-w)*g)/(f*f+g*g||1),0,1),y=Math.hypot(m+b*f-s,w+b*g-a);y>=o||(o=y,r=[i.box,l])}}}return r&&Be(...r)}function fn(n){let{selection:e,overlays:t,scene:o,camera:r}=n,i=n.surface.canvas.getBoundingClientRect(),s=o.within(),a=s.map(p=>{let{box:m}=p,{x:w,y:f,width:g,height:b}=r.toCanvas(p),y=t.colour?.byBox.get(m)?.value??null,S=y===null?void 0:t.colour?.scale;return{name:m.name,kind:m.kind,node:m.node?.id??null,x:i.x+w,y:i.y+f,width:g,height:b,open:!!p.layout,selected:e.selected.has(m),current:e.subjects[0]===m,faded:!!e.trace&&!e.trace.boxes.has(m),inSight:w>=0&&f>=0&&w+g<=r.width&&f+b<=r.height,value:S?.categories?.[y??0]??y,colour:S?de(n.theme,S,y??0):null,tag:n.labels.of(m).tag,badge:p.layout||ue(m)?null:n.labels.badge(m)?.text??null,captions:p.layout?[]:n.labels.captions(m)}}),l=[o.placedRoot,...s],c=l.flatMap(p=>(p.layout?.edges??[]).map(m=>{let[w,f]=x(co(m),7),g=r.toCanvas({x:p.x+w,y:p.y+f,width:0,height:0});return{...{source:m.source.node?.id??null,target:m.target?.node?.id??null},x:i.x+g.x,y:i.y+g.y}})),h=l.flatMap(ct).map(({edge:p})=>p.source.node?.id),d=n.searchHits.map(p=>p.id);return{scale:r.scale,boxes:a,edges:c,crossed:h,hits:d,shapes:n.shapes}}var wt=class{constructor(e,t){this.go=t;let o=`${e.name}: ${e.summary}`;this.#e=k({class:"ow-stage",title:o},()=>t(e.root),e.name),this.#t=se(e.summary),this.element.append(this.#e,this.#t)}go;element=u("nav",{class:"ow-heading","aria-label":"Breadcrumbs"});#e;#t;#o=[];show(e){if(e.at(-1)===this.#o.at(-1))return;for(this.#o=e,this.element.matches(":focus-within")&&this.#e.focus({preventScroll:!0});this.#e.nextSibling;)this.#e.nextSibling.remove();let t=e.map(r=>{let i=[j(P.into),be(r)];return k({title:r.path||r.name},()=>this.go(r),...i)}),o=u("span",{class:"ow-trail"},u("span",{},...t));this.element.append(t.length?o:this.#t)}};function mn(n){let e=n[0]?.scale;if(!e)return[];let t=new Set(n.flatMap(({byNode:a})=>[...a.values()].map(l=>l.value))),r=[u("strong",{title:e.description},e.name)],i=Ce(u("i",{class:"ow-plain"}),e.rest);if(e.series)r.push(...ai(e,t)),n.some(({byNode:a})=>!a.size)&&r.push(i);else{e.categories?r.push(...li(e,e.categories,t)):r.push(si(e,t)),e.rest&&r.push(i);let a=Ce(u("i",{class:"ow-unmeasured"}),"not measured");(!e.rest||t.has(null))&&r.push(a)}let s=L(n.flatMap(({note:a})=>a||[]));return[...r,...s.map(a=>u("span",{class:"ow-layer-note"},a))]}var Ce=(...n)=>u("span",{},...n);function si(n,e){let t=(s,a)=>{let l=c=>c!==null&&(c-s)*(s-a)>0;return[...e].some(l)?`${s>a?"\u2265":"\u2264"} ${J(n,s)}`:J(n,s)},r=u("i",{class:"ow-ramp",title:"From best to worst. A closed group shows its worst."}),i=n.log?", log scale":"";return Ce(t(n.good,n.bad),r,t(n.bad,n.good),i)}function ho(n){return u("i",{style:`background: var(--ow-${n})`})}function ai(n,e){let t=e.has(0)?[Ce(ho(x(n.slots,0)),J(n,0))]:[],o=L(n.slots.filter((s,a)=>a&&e.has(a)));if(!o.length)return t;let r=u("span",{class:"ow-peers"},...o.map(ho));r.title=`Colours repeat. A ${n.series} has its number on its box.`;let i=Ce(u("i",{class:"ow-crossing"}),"tensor crosses a border");return[...t,Ce(r,`delegated, by ${n.series}`),i]}function li({slots:n},e,t){let o=[...e.keys()].filter(r=>t.has(r));return[...N(o,r=>x(n,r))].map(([r,i])=>{let s=i.map(l=>x(e,l)),a=s.length>2?`${s.length} others`:s.join(", ");return u("span",{title:s.slice(0,40).join(", ")},ho(r),a)})}var ci="Click a layer for its details, or a group to open it.",xt=class{constructor(e){this.viewer=e;let{selector:t,paneGroup:o}=e;for(let[r,i,s]of[["upstream","Upstream","Highlight everything that the selection depends on (u)"],["downstream","Downstream","Highlight everything that depends on the selection (d)"],["neighbours","Neighbours","Zoom to the selection and its neighbours (z)"]]){let a=()=>r==="neighbours"?o.zoomToNeighbours(t.activePane):t.toggleTrace(r),l={class:"ow-action",title:s,"aria-label":i};this.#t.set(r,k(l,a,j(P[r]),u("span",{},i)))}this.element=u("div",{class:"ow-footer"},this.#e,...this.#t.values())}viewer;element;#e=u("div",{class:"ow-legend",role:"group","aria-label":"Legend"});#t=new Map;showLegend(){let e=mn(this.viewer.panes.flatMap(t=>t.overlays.colour??[]));this.#e.replaceChildren(...e.length?e:[ci])}showActions(e){for(let[t,o]of this.#t)o.disabled=!e,t!=="neighbours"&&(o.ariaPressed=`${t===this.viewer.selector.direction}`)}};var Ve=1.3,bt=60,hi=4;function gn(n,e,t,o){di(n,e,o);let r=i=>{let s=i.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,l]=[i.deltaX*s,i.deltaY*s];if(i.ctrlKey||i.metaKey){let c=M(l/100,-.25,.25);e.zoom(Math.exp(-c),i.offsetX,i.offsetY)}else if(!(t||n.matches(":focus"))||!e.scroll(a,l))return;i.preventDefault()};n.addEventListener("wheel",r,{passive:!1,signal:o})}function di(n,e,t){let o,r=!1,i=c=>{c.button===0&&(o={x:c.clientX,y:c.clientY,dragging:!1},n.setPointerCapture(c.pointerId))},s=c=>{if(!o)return e.hover(c.offsetX,c.offsetY);let[h,d]=[c.clientX-o.x,c.clientY-o.y];!o.dragging&&Math.hypot(h,d)<hi||(o={x:c.clientX,y:c.clientY,dragging:!0},e.drag(h,d))},a=()=>{r=o?.dragging??!1,o=void 0},l=c=>{!r&&c.detail<2&&e.click(c.offsetX,c.offsetY,c.shiftKey)};n.addEventListener("pointerdown",i,{signal:t}),n.addEventListener("pointermove",s,{signal:t}),ui(n),n.addEventListener("click",l,{signal:t}),n.addEventListener("pointerup",a,{signal:t}),n.addEventListener("pointercancel",a,{signal:t}),n.addEventListener("pointerleave",()=>e.leave(),{signal:t})}function ui(n){n.addEventListener("mousedown",e=>{e.preventDefault(),e.stopPropagation(),n.focus({preventScroll:!0})})}function yt(n,e){n.addEventListener("pointerdown",t=>{n.setPointerCapture(t.pointerId),e(t)}),n.addEventListener("pointermove",t=>{n.hasPointerCapture(t.pointerId)&&e(t)})}function wn(n,e){return{"+":()=>e(Ve),"=":()=>e(Ve),"-":()=>e(1/Ve),"Shift+ArrowLeft":()=>n(bt,0),"Shift+ArrowRight":()=>n(-bt,0),"Shift+ArrowUp":()=>n(0,bt),"Shift+ArrowDown":()=>n(0,-bt)}}function xn(n,e,t){return[G("Zoom out",P.zoomOut,()=>n(1/Ve)),G("Zoom in",P.zoomIn,()=>n(Ve)),G(e,P.fit,t)]}function uo(n,e,t){let o=u("div",{class:"ow-popover",role:"group",tabindex:"-1"}),r=c=>{if(o.hidden=!c,s.ariaExpanded=String(c),!c)return;o.replaceChildren(...t(i));let h=a.closest(".ow-toolbar")?.clientWidth??0;o.classList.toggle("ow-leftwards",a.offsetLeft>h/2),o.focus({preventScroll:!0})},i=()=>{s.focus({preventScroll:!0}),r(!1)},s=G(n,e,()=>r(!!o.hidden)),a=u("div",{class:"ow-anchor"},s,o);a.addEventListener("focusout",({relatedTarget:c})=>{a.contains(c)||r(!1)});let l=c=>{let h=[...o.querySelectorAll("button, input")],d=h.findIndex(p=>p.matches(":focus"));h[me(d,c,h.length)]?.focus()};return W(o,{Escape:i,ArrowDown:()=>l(1),ArrowUp:()=>l(-1)}),r(!1),a}var vt=class{constructor(e){this.viewer=e;this.element=u("div",{class:"ow-cluster"},G("Previous change",P.previous,()=>this.step(-1)),G("Next change",P.next,()=>this.step(1)),this.#e)}viewer;element;#e=u("span",{class:"ow-muted ow-count",role:"status"});#t=-1;step(e){let{sheet:t,panes:o,selector:r}=this.viewer,{length:i}=t.changes;if(!i)return;this.#t=me(this.#t,e,i);let[s,a]=x(t.changes,this.#t),l=x(o,s);r.select(l,[x(l.graph.nodes,a)])}update(){let{sheet:e,panes:t}=this.viewer,{changes:o}=e,r=a=>!!a&&t[a[0]]?.selection.target.nodes[0]?.index===a[1],i=r(o[this.#t])?this.#t:o.findIndex(r);i>=0&&(this.#t=i);let s=o.length;this.#e.textContent=i<0?z(s,"change"):`${i+1} of ${s}`}};var pi={Pointer:[["Click","Select a box or an edge, or open a group"],["Shift+click","Add to the selection"],["Drag","Pan"],["Wheel","Pan, once the graph has the focus"],["Ctrl+wheel","Zoom. Close up, edges show their shapes"]],Search:[["/","Search names, ops, modules, shapes, dtypes"],["op:conv","In one field. Also target: and kind:"],["-op:view","Leave out"],["Enter","Go to the next hit"]],Move:[["Up, Down","Follow an edge"],["Left, Right","Take another branch"],["Shift+arrows","Pan"],["+, -","Zoom"],["f, r","Fit, reset the view"]],Groups:[["Enter","Open or close"],["Backspace","Close the group around the box"],["e, c","Open all, close all"],["1 to 9","Open to that depth"]],Selection:[["u, d","Highlight upstream, downstream"],["z","Zoom to its neighbours"],["t","Show its tensor"],["Escape","Clear"]]},fi={Changes:[["n, p","Go to the next, the previous"]]},Mt=class{constructor(e){this.several=e;this.element.hidden=!0,W(this.element,{Escape:()=>this.toggle(),"?":()=>this.toggle()}),this.element.addEventListener("click",({target:t})=>t===this.element&&this.toggle())}several;element=u("div",{class:"ow-help",role:"dialog","aria-label":"Controls",tabindex:"-1"});#e;toggle(){let{element:e}=this;if(e.hidden=!e.hidden,e.hidden){this.#e?.focus({preventScroll:!0});return}this.#e=e.parentElement?.querySelector(":focus");let o=Object.entries({...pi,...this.several&&fi}).map(([i,s])=>{let a=s.flatMap(([l,c])=>[u("dt",{},...l.split(", ").map(h=>u("kbd",{},h))),u("dd",{},c)]);return u("section",{},u("h4",{},i),u("dl",{},...a))}),r=G("Close",P.close,()=>this.toggle());e.replaceChildren(u("div",{},r,u("div",{},...o))),e.focus({preventScroll:!0})}};var po=["name","op","module","shape","dtype","target","kind"],mi=po.slice(0,5),gi=/(?:"[^"]*"?|\[[^\]]*\]|\([^)]*\)|[^\s"])+/g;function bn(n,e){let t=(e.toLowerCase().match(gi)??[]).map(wi).filter(s=>s.text),o=(s,{field:a,text:l})=>(a?[a]:mi).some(c=>xi(s,c,l)),r=n.map(({nodes:s})=>t.length?s.filter(a=>t.every(l=>o(a,l)===l.wanted)):[]);if(r.some(s=>s.length))return{hits:r};let[i]=t.flatMap(s=>s.field?[]:/^([a-z]+):(?!:)/.exec(s.text)?.[1]??[]);return{hits:r,problem:i&&`There is no field \u201C${i}\u201D. Use ${po.join(", ")}.`}}function wi(n){let e=!n.startsWith("-"),t=(e?n:n.slice(1)).replace(/^id:/,"name:"),o=po.find(r=>t.startsWith(`${r}:`));return{field:o,text:t.slice(o?o.length+1:0).replaceAll('"',""),wanted:e}}function xi(n,e,t){if(e==="shape"){let r=`x${t.replace(/[[\]()\s]/g,"").replace(/[×,]/g,"x").replace(/^x+|x+$/g,"")}x`,i=s=>`x${s.join("x")||"scalar"}x`.toLowerCase();return n.outputs.some(({shape:s})=>s&&i(s).includes(r))}return e==="dtype"?bi(n).some(o=>o?.toLowerCase().startsWith(t)):n[e==="name"?"id":e].toLowerCase().includes(t)}function bi(n){let e=[n];n.kind==="op"&&(e.push(...n.users.filter(({kind:o})=>o==="quantize"||o==="observer")),e.push(...n.inputs.filter(yi)));let t=e.flatMap(({outputs:o})=>o.map(r=>r.quantization?.dtype));return[...n.outputs.map(o=>o.dtype),...t]}function yi(n){return((n.kind==="dequantize"||n.kind==="observer")&&n.inputs[0]||n).kind==="weight"}var yn=60,vn="Try op:conv dtype:int8, module:layer.3, shape:1x64 or -kind:weight.",St=class{constructor(e){this.viewer=e;let t=this.#e,o=this.#s,r=[j(P.search),t,this.#t,o];this.element=u("div",{class:"ow-anchor ow-search"},...r),o.hidden=!0,t.addEventListener("input",()=>this.#l());for(let i of["focus","click"])t.addEventListener(i,()=>this.#a());t.addEventListener("blur",()=>Object.assign(o,{hidden:!0})),o.addEventListener("mousedown",i=>i.preventDefault()),o.addEventListener("scroll",()=>{o.scrollTop+2*o.clientHeight<o.scrollHeight||this.#c(this.#o.childElementCount+yn)}),W(t,{ArrowDown:()=>this.#h(1),ArrowUp:()=>this.#h(-1),Enter:()=>{let i=o.hidden||this.#i<0?1:0;this.#r.length&&this.#d(me(this.#i,i,this.#r.length))},Escape:()=>{t.value&&o.hidden&&(t.value="",this.#l()),e.selector.activePane.surface.canvas.focus({preventScroll:!0})}})}viewer;element;#e=Q("Search",{type:"search",role:"searchbox",placeholder:"Search"});#t=u("span",{class:"ow-muted ow-count",role:"status"});#o=u("div",{role:"listbox","aria-label":"Hits"});#n=u("p");#s=u("div",{class:"ow-popover ow-results",tabindex:"-1"},this.#o,this.#n);#r=[];#i=-1;focus(){this.#e.focus({preventScroll:!0}),this.#e.select()}find(e){this.#e.value=e,this.#l(),this.focus()}#a(){this.#e.value?this.#s.hidden=!1:this.#l()}#l(){let{panes:e}=this.viewer,t=this.#e.value.trim(),o=e.map(l=>l.graph),{hits:r,problem:i}=bn(o,t);for(let[l,c]of e.entries())c.setSearchHits(r[l]??[]);this.#r=e.flatMap(l=>l.searchHits.map(c=>[l,c])),this.#i=-1;let{length:s}=this.#r;this.#t.textContent=t?z(s,"hit"):"";let a=t?`Nothing matches. ${vn}`:vn;this.#n.textContent=s?"":i??a,this.#o.replaceChildren(),this.#c(yn),this.#s.hidden=!1}#c(e){let t=this.#o.childElementCount,o=this.viewer.panes.length>1;this.#r.slice(t,e).forEach(([r,i],s)=>{let a=i.outputs[0]?ee(i.outputs[0]):"",l=i.module.replace(/^.*(?=(\.[^.]*){5}$)\./,"\u2026"),c=[o&&r.graph.name,l].filter(Boolean).join(" \xB7 "),h=u("div",{role:"option","aria-selected":"false",title:`${i.id}
${i.module}`},u("strong",{},i.id.split("/").at(-1)),u("span",{},a),u("span",{},c),u("span",{},i.op));h.addEventListener("click",()=>this.#d(t+s)),this.#o.append(h)})}#h(e){this.#r.length&&(this.#s.hidden=!1,this.#u(me(this.#i,e,this.#r.length)))}#d(e){this.#s.hidden=!0,this.#u(e)}#u(e){let[t,o]=x(this.#r,e),r=this.#s;this.#o.children[this.#i]?.setAttribute("aria-selected","false"),this.#i=e,this.#c(e+1);let i=this.#o.children[e];i.ariaSelected="true",r.scrollTop=i.offsetTop-(r.clientHeight-i.offsetHeight)/2,this.#t.textContent=`${e+1} of ${this.#r.length}`,this.viewer.selector.select(t,[o])}};var vi={auto:"Sync: automatic",id:"Sync: by id",off:"Sync: off"},Tt=class{constructor(e){this.viewer=e;let{selector:t,options:o}=e,{store:r,methods:i}=o,s=e.panes.length>1;this.search=new St(e),this.changes=new vt(e),this.help=new Mt(s),this.#e=V("Colour by",l=>r.set({colour_by:l||null})),this.#t=V("Sync",l=>{let c=l.startsWith("[")?JSON.parse(l):l;e.paneGroup.linked=c!=="off",r.set({sync:c}),t.select(t.activePane,t.activePane.selection.target.nodes)});let a=V("Method",l=>{let c={pane:0,ids:e.panes.map(()=>[])};r.set({method:l,...r.get("_selection")?{_selection:c}:{selected:[]}})});a.show(i,e.sheet.method),this.element=u("div",{class:"ow-toolbar",role:"toolbar","aria-label":"Graph controls"},i.length>1&&a.element,this.search.element,u("div",{class:"ow-cluster"},this.#e.element,Si(e)),s&&this.#t.element,e.sheet.changes.length>0&&this.changes.element,this.#o())}viewer;element;search;changes;help;#e;#t;update(){let{overlaySet:e,options:t}=this.viewer,o=e.scale(e.colourOverlayName(t.store.get("colour_by"))),r=e.scales.map(({name:c})=>c);this.#e.show([["","No colour"],...r],o?.name??""),this.#e.element.title=o?.description||"Colour by";let i=t.store.get("sync")??"auto",s=e.syncFields;Array.isArray(i)&&s.push(i);let a=new Map(s.map(c=>[JSON.stringify(c),`Sync: by ${c[1]} (${c[0]})`])),l=Array.isArray(i)?JSON.stringify(i):i;this.#t.show([...Object.entries(vi),...a],l)}#o(){let{paneGroup:e,selector:t,options:o,panes:r}=this.viewer,{store:i,signal:s}=o,a=c=>{let h=e.linked?[t.activePane]:r;for(let d of h)e.zoom(d,c)},l=(c,h,d)=>{let m=G(c,h,()=>i.saveState({[d]:!i.get("_state")[d]})),w=()=>m.setAttribute("aria-pressed",`${!i.get("_state")[d]}`);return i.watch(["_state"],w,s),m};return u("div",{class:"ow-cluster ow-buttons"},Mi(this.viewer),...xn(a,"Fit",()=>e.fit()),G("Reset view",P.reset,()=>e.reset()),u("i",{class:"ow-divider"}),l("Show the map",P.minimap,"noMinimap"),l("Show the panel",P.panel,"noPanel"),G("Light or dark",P.theme,o.toggleTheme),G("Fullscreen",P.fullscreen,o.toggleFullscreen),G("Help",P.help,()=>this.help.toggle()))}};function Mi({paneGroup:n,panes:e}){return uo("Groups",P.groups,t=>{let r=e.flatMap(({graph:a})=>a.boxes.filter(l=>l.plan)).reduce((a,l)=>Math.max(a,$(l).length),0),i=(a,l,c)=>k({class:"ow-item","aria-label":a},()=>{n.openToDepth(c),t()},a,u("kbd",{},l)),s=Array.from({length:Math.min(r-1,9)},(a,l)=>l+1);return[i("Close all","c",0),...s.map(a=>i(`Open to depth ${a}`,`${a}`,a)),i("Open all","e",1/0)]})}function Si(n){let{store:e}=n.options;return uo("Layers",P.overlays,()=>{let t=n.overlaySet.scales.map(({name:o,description:r})=>{let i=u("input",{type:"checkbox"});return i.checked=e.get("_shown").includes(o),i.addEventListener("change",()=>{let s=e.get("_shown").filter(c=>c!==o),a=e.get("colour_by"),l=n.overlaySet.colourOverlayName(a)===o;i.checked?e.set({_shown:[...s,o]}):e.set({_shown:s,colour_by:l?null:a})}),u("label",{class:"ow-item",title:r},i,u("span",{},o))});return[u("p",{},"Layers to show on the boxes"),...t]})}function Mn(n,e,t){let o=n.panes.length>1,r=u("summary",{title:"Show or hide the ops that cost most"},j(P.next),o&&u("span",{},e.graph.name),t.share!==null&&Ti(t.share),u("strong",{},t.headline),se(t.tally)),i=({nodes:h,name:d,cost:p,reason:m,hint:w})=>{let f=h.map(S=>x(e.graph.nodes,S)),g=()=>n.selector.select(e,f),b=u("span",{title:`${m}
${w}`.trim()},`Reason: ${m}`);b.append(se(w&&` \xB7 ${w}`));let y=k({class:"ow-link",title:`Select ${d}`},g,d);return u("li",{},y,u("span",{},p),b)},s="Costliest ops on portable kernels",a=t.notes.join(" "),l=u("details",{class:"ow-lead"},r,t.ops.length>0&&u("ol",{"aria-label":s},...t.ops.map(i)),a&&u("p",{class:"ow-muted"},a)),c=!o||n.options.store.get("colour_by")==="Partition";return l.open=c&&!t.closed,l}function Ti(n){let e=n?`max(2px, ${100*n}%)`:"0";return u("span",{class:"ow-meter"},u("i",{style:`width: ${e}`}))}function Sn(n,e,t,o){let r=x(e,0),i=e.slice(1),s=o.flatMap(c=>{let h=c.byNode.get(r)?.value;return!h||t.includes(c)?[]:X(c.scale.name,J(c.scale,h))}),a=Ee(r),l=r.box&&$(r.box).find(c=>c.kind==="delegate");return{overlay:t.flatMap(c=>ki(c,r)),node:ye([{label:"Module",text:r.module},{label:"Op",text:r.target,key:r.op},{label:"Also selected",links:i.map(Ke)},X("Output",r.outputs.map(kt).join(", ")),X("Quantization",a?mo(a):""),X("Delegate",r.backend??l?.node?.backend??""),...s]),arguments:r.args.flatMap(([c,h])=>Ei(r,c,h)),context:ye([...Bi(n,r),{label:"Source",text:r.source?.[0],code:r.source?.[1]}])}}function ki(n,e){let{scale:t,column:o,tooltip:r}=n;if(t.series&&n.byNode.size&&!n.byNode.has(e))return[];let i=n.byNode.get(e)??(e.box&&n.byBox.get(e.box));if(!i)return[{label:t.name,text:t.rest||"not measured"}];let s=ge(n,i,r).map(([a,l])=>({label:a,text:l}));return o===null&&s.length&&!t.series?s:[{label:t.name,text:ro(t,i.value)},...s]}function X(n,e){return{label:n,text:e,key:e}}function ye(n){return n.filter(e=>e.text||e.links?.length)}function Ke(n){return n.kind==="weight"?{text:n.target.split(".").slice(-2).join("."),node:n}:{text:n.id.split("/").at(-1)??n.id,node:n}}function kt(n){return`${ee(n)} ${n.dtype??""}`.trim()}function mo({scheme:n,scale:e,zeroPoint:t}){let o=[n,e&&`scale ${e}`,t&&`zero point ${t}`];return le(o,", ")}function Ei(n,e,t){let o=n.inputs.find(({id:s})=>s===t),[r]=o?.outputs??[];if(o&&!o.constant)return[];if(o&&r){let s=r.quantization&&mo(r.quantization),a=[{text:s?ee(r):kt(r),node:o}];return[{label:e,links:a,text:s??"",key:`${kt(r)} ${s}`}]}let i=new Set(t.split(/[\s,()[\]]+/));return[n.inputs.some(({id:s})=>i.has(s))?{label:e,text:t}:X(e,t)]}function Bi(n,e){let{box:t}=e;if(t?.node===e&&!t.plan)return[{label:"Inputs",links:t.reads.flatMap(ve)},{label:"Users",links:t.readers.flatMap(ve)},{label:"Folded in",links:t.folded.map(Ke)}];let o=e.tiedTo??e.id,r=n.nodes.filter(i=>i.id===o||i.tiedTo===o);return[{label:"Tied to",links:r.filter(i=>i!==e).map(Ke)},{label:"Inputs",links:e.inputs.map(Ke)},{label:"Users",links:L(r.flatMap(i=>i.users)).map(Ke)},{label:"Shown in",links:t&&t.node!==e?ve(t):[]}]}var fo=6;function go(n){return[...N(n,t=>t.op)].map(([t,{length:o}])=>[t,o]).sort((t,o)=>o[1]-t[1])}function ve(n){return n.node?[{text:ft(n),node:n.node}]:[]}function wo(n,e,t){let o=U(n).flatMap(({node:a})=>a?.kind==="op"?a:[]),r=go(o),i=r.slice(0,fo).map(([a,l])=>`${l} ${a}`),s=t.map(a=>X(a.scale.name,io(a,n)));return{overlay:ye(e.map(a=>Pi(a,n))),node:ye([{label:"Module",text:n.path},X("Type",n.type),X("Size",z(o.length,"op")),...s,{label:"Ops",text:i.join(", ")+(r.length>fo?", \u2026":"")}]),arguments:[],context:ye([{label:"Inputs",links:ce(n,"upstream").flatMap(ve)},{label:"Users",links:ce(n,"downstream").flatMap(ve)}])}}function Pi(n,e){let{scale:t}=n,o=t.name,r=n.byBox.get(e);if(!r||r.value===null)return{label:o,text:!r&&t.rest||"not measured"};if(t.categories){let l=he(n,e).slice(0,fo).map(([c,h,d])=>`${J(t,c)}: ${d} (${Math.max(1,Math.round(100*h))}%)`);return{label:o,text:l.join(", ")}}let i=r.node.box?ft(r.node.box):r.node.id,s=`${ro(t,r.value)} at worst`;return{label:o,links:[{text:i,node:r.node}],text:s}}function Tn(n){let{source:e,result:t}=n,{node:o}=e,r=o?.outputs[t],i=(o?.outputs.length??0)>1,s=r?.quantization??(o&&!i?Ee(o):null),a=r?.shape?.reduce((l,c)=>l*Number(c),1);return{overlay:[],node:ye([X("Shape",r?ee(r):""),X("Dtype",r?.dtype??""),X("Quantization",s?mo(s):""),X("Elements",a?I(a):""),{label:"Border",text:eo(n)}]),arguments:[],context:ye([{label:"From",links:ve(e),text:i?`result ${t}`:""},{label:"To",links:lt(n).flatMap(ve)}])}}function kn({source:n,result:e}){return xe(n)+((n.node?.outputs.length??0)>1?`[${e}]`:"")}function En(n,{listed:e}){let t=[xe(n),n.plan?`${n.type} ${z(n.ops,"op")}`.trim():n.node?.target];for(let o of e){let{scale:r}=o,i=o.byBox.get(n);if(r.series&&o.byNode.size&&!i)continue;let s=n.plan&&!We(r,i?.value),a=s&&i?.node.box?`, at ${xe(i.node.box)}`:"",l=i?Fe(o,n)+a:r.rest||"not measured",c=n.plan&&dt.includes(r.name)?io(o,n):"";t.push(`${r.name}: ${c&&`${c}; `}${l}`),i&&(s||!n.plan)&&t.push(...ge(o,i,o.tooltip).map(h=>h.join(": ")))}return t.join(`
`)}function Bn(n){let{source:e,result:t}=n,o=e.node?.outputs[t],r=`${o?kt(o):"A value"} from ${xe(e)}`,i=eo(n);return i?`${r}
Border: ${i}`:r}var Et=class{constructor(e){this.viewer=e;let t={class:"ow-details","aria-label":"Details"};this.element=u("aside",t,this.#e,this.#t)}viewer;element;#e=u("div",{class:"ow-content"});#t=u("span",{class:"ow-spoken","aria-live":"polite"});#o;update(){let{panes:e,selector:t,paneGroup:o}=this.viewer,{activePane:r}=t;this.#e.matches(":focus-within")&&r.surface.canvas.focus({preventScroll:!0});let i=o.linked&&!!r.selection.target.group,s=e.map(c=>this.#n(c,i)),a=r.selection.subjects[0];if(this.#t.textContent=a?`${a.name}, ${a.type}`:"",s.some(c=>c.facts)){let{group:c,tensor:h}=r.selection.target,d=h?"Tensor":"Node";c&&(d="Group"),this.#e.replaceChildren(Ai(d,s,o.linked));return}let l=c=>this.viewer.toolbar.search.find(`op:${c}`);this.#o??=e.length>1?u("div"):Li(x(e,0).graph,l),this.#e.replaceChildren(this.#o)}#n(e,t){let{overlaySet:o,selector:r,panes:i}=this.viewer,{graph:s,overlays:a,selection:l}=e,{nodes:c,group:h,tensor:d}=l.target,p=g=>r.select(e,[g]),m=()=>dt.flatMap(g=>o.overlay(i.indexOf(e),g)??[]);if(h){let g=wo(h,a.listed,m());return{title:xe(h),facts:g,follow:p}}if(t||!c[0])return{title:"",follow:p};if(d)return{title:kn(d),facts:Tn(d),follow:p};let w=Sn(s,c,a.listed,m()),{box:f}=c[0];if(f?.plan&&f.node===c[0]){let g=wo(f,a.listed,m());w.overlay=g.overlay,w.node.push(...g.node.filter(({label:b})=>b!=="Module"&&b!=="Type"))}return{title:c[0].id,facts:w,follow:p}}};function Li(n,e){let t=go(n.nodes.filter(s=>s.kind==="op")),o=t[0]?.[1]??1,r=t.map(([s,a])=>{let l={class:"ow-link ow-truncate",title:`Find ${s}`,tabindex:"-1"},c=k(l,()=>e(s),s),h=u("i",{style:`width: ${100*a/o}%`});return u("li",{},c,u("span",{},h),I(a))}),i=u("h4",{},`${z(t.length,"kind")} of op`);return u("div",{class:"ow-overview"},i,u("ul",{},...r))}var Ci=6,Oi=["overlay","node","arguments","context"];function Ai(n,e,t){let o=e.map(l=>l.facts),r=Oi.map(l=>{let h=L(o.flatMap(d=>d?.[l].map(p=>p.label)??[])).map(d=>{let p=o.map(f=>f?.[l].find(g=>g.label===d)),m=l==="arguments"?void 0:"",w=o.map((f,g)=>f&&(p[g]?.key??m));return Ni(d,p,w,e)});return h.length>0&&u("tbody",{class:`ow-${l}`},...h)}),i=t?"No counterpart":"Nothing selected",s=e.map(({title:l})=>l?u("th",{scope:"col",title:l},Pn(l)):u("th",{scope:"col",class:"ow-muted"},i));for(let l of s.slice(1))l.style.width=`${100/e.length}%`;let a=u("thead",{},u("tr",{},u("th",{scope:"row"},n),...s));return u("table",{},a,...r)}function Ni(n,e,t,o){let r=t.find(s=>s!==void 0),i=o.map((s,a)=>{let l=e[a],c=t[a]!==void 0&&t[a]!==r;return u("td",c?{class:"ow-differs",title:"Differs from the first stage"}:{},l?.links&&Ln(l.links,s),l?.text?Pn(l.text):c&&!l&&"none",l?.code&&u("code",{},l.code))});return u("tr",{},u("th",{scope:"row",title:n},n),...i)}function Pn(n){return u("span",{},...n.split(/(?<=[./])(?=[a-z_])/i).flatMap(e=>[e,u("wbr")]))}function Ln(n,e,t=Ci){let o=(i,s,a)=>k({class:"ow-link",title:s},a,i),r=u("span",{class:"ow-links"});for(let{text:i,node:s}of n.slice(0,t))r.append(o(i,s.id,()=>e.follow(s)));if(n.length>t){let i=()=>{let s=Ln(n,e,1/0);r.replaceWith(s),s.querySelectorAll("button")[t]?.focus({preventScroll:!0})};r.append(o(`${n.length-t} more`,"Show all",i))}return r}function On(n,e){let{canvas:t}=e.surface,{ownsWheel:o,signal:r}=n.options,i={click:(s,a,l)=>Gi(n,e,s,a,l),hover:(s,a)=>e.hover(e.hitTest(s,a)),leave:()=>e.hover({}),drag:(s,a)=>e.navigator.userCamera().drag(s,a,e.scene.layout),scroll:(s,a)=>e.navigator.userCamera().scroll(s,a,e.scene.layout),zoom:(s,a,l)=>n.paneGroup.zoom(e,s,a,l)};gn(t,i,o,r),W(t,{...Ri(n,e),...wn(i.drag,i.zoom)})}function Gi(n,e,t,o,r){let{selector:i,paneGroup:s}=n,{placed:a,onChevron:l,tensor:c}=e.hitTest(t,o);if(c?.source.node)return i.select(e,[c.source.node],c);let h=a?.box.node;if(a?.box.plan){let m=l||!a.layout;if(h||i.inspect(e,a.box),m&&s.setOpen(e,a.box,!a.layout),!h||l)return}let d=r?e.selection.target.nodes:[];if(h&&!d.includes(h))return i.select(e,[...d,h]);let p=d.filter(m=>m!==h);i.select(e,p)}function Ri(n,e){let{selector:t,paneGroup:o}=n,r=new xo(e),i=a=>a&&t.visit(e,a),s=[..."123456789"].map(a=>[a,()=>o.openToDepth(Number(a),[e])]);return{...Object.fromEntries(s),ArrowUp:()=>i(r.followEdge("upstream")),ArrowDown:()=>i(r.followEdge("downstream")),ArrowLeft:()=>i(r.moveSideways(-1)),ArrowRight:()=>i(r.moveSideways(1)),Enter(){let a=r.current();a?.plan&&o.setOpen(e,a,!e.scene.open.has(a))},Backspace(){let a=r.current()?.parent;a?.parent&&(i(a),o.setOpen(e,a,!1))},t(){let{subjects:a,target:l}=e.selection,[c]=a;if(!c?.node||c.plan)return;let h=(l.tensor?.result??-1)+1,d=h<c.node.outputs.length?{source:c,result:h}:void 0;t.select(e,[c.node],d)},Escape(){return t.direction?t.toggleTrace(t.direction):e.selection.empty?n.element.closest(".ow-full")?n.options.toggleFullscreen():!1:t.select(e,[])},f:()=>o.fit([e]),r:()=>o.reset(),e:()=>o.openToDepth(1/0,[e]),c:()=>o.openToDepth(0,[e]),z:()=>o.zoomToNeighbours(e),u:()=>t.toggleTrace("upstream"),d:()=>t.toggleTrace("downstream"),n:()=>n.toolbar.changes.step(1),p:()=>n.toolbar.changes.step(-1),"/":()=>n.toolbar.search.focus(),"?":()=>n.toolbar.help.toggle()}}var xo=class{constructor(e){this.pane=e}pane;#e=[];followEdge(e){let{scene:t}=this.pane,o=this.current();if(!o)return this.#o();if(t.open.has(o)&&e==="downstream")return this.#t(o);let r=t.locate(o),s=L(ce(o,e).map(a=>Y(a,t.open))).map(a=>({...t.locate(a),box:a}));return this.#e=s.toSorted((a,l)=>a.x-l.x||a.y-l.y).map(({box:a})=>a),Cn(s,r)?.box}moveSideways(e){let{scene:t}=this.pane,o=this.current();if(!o)return this.#o();let r=this.#e,i=r.indexOf(o);if(i>=0&&r.length>1)return r.at((i+e)%r.length);let s=t.locate(o),l=t.closedWithin({...s,x:0,width:t.layout.width}).filter(({x:c})=>e>0?c>=s.x+s.width:c<=s.x-1);return Cn(l,s)?.box}current(){let[e]=this.pane.selection.subjects;return e&&Y(e,this.pane.scene.open)}#t(e){let[t]=e.children;return t&&this.pane.scene.open.has(t)?this.#t(t):t}#o(){let{scene:e,camera:t}=this.pane;return e.closedWithin(t.area).sort((r,i)=>r.y-i.y||r.x-i.x)[0]?.box??this.#t(e.root)}};function Cn(n,e){let t=({x:o,y:r,width:i})=>Math.abs(r-e.y)+Math.abs(o+i/2-e.x-e.width/2)/4;return n.toSorted((o,r)=>t(o)-t(r))[0]}function An(n){return n.kind==="module"?n.path:`${$(n).find(t=>t.kind==="module")?.path} ${n.kind} ${n.node?.id??n.name}`}var Nn=({graph:n})=>n.boxes.filter(e=>e.plan&&e.parent),Bt=class{constructor(e){this.panes=e}panes;linked=!0;#e=new Map;reset(){for(let o of this.panes)o.navigator.resetGroups();let[e,...t]=this.panes;if(this.linked&&e)for(let o of t)this.#t(e,o);this.showTop(this.panes)}#t(e,t){for(let o of Nn(e)){let r=e.scene.open.has(o);for(let i of this.matchingGroups(o,t))t.scene.setOpen(i,r)}}showTop(e){for(let r of e)r.navigator.showTop();if(!this.linked)return;let o=this.panes.find(r=>r.navigator.movedByUser)?.camera.scale??this.#o();for(let r of e)r.navigator.showTop(o)}fit(e=this.panes){let t=this.linked?this.panes:e;for(let r of t)r.navigator.userCamera().fit(r.scene.layout);if(!this.linked)return;let o=this.#o();for(let{camera:r,scene:i}of t)r.showTop(i.layout,o)}zoom(e,t,o,r){let i=e.navigator.userCamera(),s=e.navigator.zoomCentre();i.zoom(t,o??s.x,r??s.y,e.scene.layout),o===void 0&&t<1&&i.trimMargins(e.scene.layout),this.copyScale(e)}copyScale(e){if(!(!this.linked||!e.camera.width))for(let t of this.panes)t.navigator.rescale(e.camera.scale)}zoomToNeighbours(e){let t=(this.linked?this.panes:[e]).filter(r=>!r.selection.empty);for(let r of t)r.navigator.zoomToNeighbours();let[o]=t.sort((r,i)=>r.camera.scale-i.camera.scale);o&&this.copyScale(o)}setOpen(e,t,o){if(e.navigator.setOpen(t,o),!!this.linked)for(let r of this.panes.filter(i=>i!==e)){let i=this.matchingGroups(t,r),{scene:s,navigator:a}=r,l=i.find(c=>Y(c,s.open)===c)??i[0];l&&(o&&s.reveal(l),a.changeLayout(()=>{for(let c of i)c!==l&&s.setOpen(c,o)},l),a.setOpen(l,o))}}openToDepth(e,t=this.panes){let o=this.linked?this.panes:t;for(let{navigator:r,graph:i,scene:s,camera:a}of o)r.changeLayout(()=>{let l=new Map([[i.root,0]]);for(let c of i.boxes){if(!c.plan||!c.parent)continue;let h=(l.get(c.parent)??0)+1,d=c.kind==="delegate"&&this.panes.length>1;l.set(c,d?h-1:h),s.setOpen(c,h<=e)}}),a.trimMargins(s.layout);this.showTop(this.panes.filter(r=>!r.navigator.movedByUser))}matchingGroups(e,t){return R(this.#e,t,()=>N(Nn(t),An)).get(An(e))??[]}#o(){return Math.min(...this.panes.map(e=>e.camera.scale))}};var bo,Gn="";function Pt(n){let e=n.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}var Lt=class{constructor(e,t,o,r={width:0,height:0}){this.paint=t;this.size=r;let i=()=>{let{clientWidth:a,clientHeight:l}=this.element;if(!a||!l)return;if(a===r.width&&l===r.height)return this.repaint();let c={width:r.width,height:r.height};Object.assign(r,{width:a,height:l}),e(c),this.paintNow()};Te(this.element,i,o);let s=new IntersectionObserver(()=>this.repaint());s.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:o}),o.addEventListener("abort",()=>{s.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=r.width=0})}paint;size;canvas=u("canvas",{tabindex:"0",role:"application"});element=u("div",{class:"ow-viewport"},this.canvas);context=Pt(this.canvas);#e=0;clear(e){this.context.setTransform(devicePixelRatio,0,0,devicePixelRatio,0,0),Object.assign(this.context,{font:He,textBaseline:"middle",textAlign:"left"}),this.context.lineWidth=1,this.fillRect(e,0,0,this.size.width,this.size.height)}fillRect(e,t,o,r,i){this.context.fillStyle=e,this.context.fillRect(t,o,r,i)}fillText(e,t,o,r,i="left"){Object.assign(this.context,{fillStyle:r,textAlign:i}).fillText(e,t,o)}repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.size.width&&this.paintNow()})}measure(e,t=He){return bo??=Object.assign(Pt(u("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),Gn!==t&&(bo.font=Gn=t),bo.measureText(e).width}paintNow(){for(let e of["width","height"]){let t=Math.round(this.size[e]*devicePixelRatio);this.canvas[e]!==t&&(this.canvas[e]=t)}this.paint()}};var $i=6;function Rn(n,e,t){let o=e.map(()=>({x:0,left:[],right:[],pulls:[]})),r=e.map(()=>0),i=([s,a,l,c])=>x(r,s)+x(e,s).exit(a)-x(e,l).entry(c);for(let s of t)o[s[2]]=x(o,s[0]),r[s[2]]=i(s);for(let s of n.ranks)for(let a=1;a<s.length;a++){let[l,c]=[x(s,a-1),x(s,a)],h=x(e,l).width+Math.max(x(e,l).margin,x(e,c).margin),d=x(r,l)+h-x(r,c);x(o,l).right.push([x(o,c),d]),x(o,c).left.push([x(o,l),d])}for(let s of n.wires){let[a,l]=[x(o,s[0]),x(o,s[2])];if(a===l)continue;let c=i(s)-x(r,s[2]);l.pulls.push([a,c]),a.pulls.push([l,-c])}return zi(Ii(new Set(o))),o.map((s,a)=>s.x+x(r,a))}function Ii(n){let e=new Map([...n].map(o=>[o,o.left.length])),t=[...n].filter(o=>o.left.length===0);for(let o of t)for(let[r]of o.right){let i=(e.get(r)??0)-1;e.set(r,i),i===0&&t.push(r)}return t}function zi(n){let e=o=>o.left.reduce((r,[i,s])=>Math.max(r,i.x+s),-1/0),t=o=>o.right.reduce((r,[i,s])=>Math.min(r,i.x-s),1/0);for(let o of n)o.x=o.left.length?e(o):0;for(let o=0;o<$i;o++){let r=o%2?n:n.toReversed();for(let i of r){let s=i.pulls.map(([l,c])=>l.x+c),a=s.sort((l,c)=>l-c)[s.length>>1]??t(i);Number.isFinite(a)&&(i.x=M(a,e(i),t(i)))}}}var Hi=64;function $n(n,e){let t=[],o=[];n.ranks.forEach((c,h)=>{c.forEach((d,p)=>{t[d]=h,o[d]=p})});let r=c=>c>=e.length&&x(t,c)>0&&x(t,c)<n.ranks.length-1,i=Di(n.wires,o,r),s=N(n.wires,([c])=>x(t,c)),a=new Set(n.ranks[0]);for(let[c,h]of e.entries())h.kind==="input"&&a.add(c);let l=n.ranks.flatMap((c,h)=>s.get(h)??[]);for(let c of l)a.has(c[0])?a.add(c[2]):i.set(c,(i.get(c)??0)/Hi);for(let c of _i(n,l,e.length,i))i.set(c,(i.get(c)??0)+1e6);return n.ranks.flatMap((c,h)=>ji(s.get(h)??[],o,i,n.ranks[h+1]?.length??0))}function _i(n,e,t,o){let r=new Map(n.ranks[0]?.map(s=>[s,void 0]));for(let s of e){let[a,,l]=s;if(!r.has(a))continue;let c=r.get(a),h=Math.min(o.get(s)??0,40)/1e5,d=(c?.weight??0)+(l<t?1:0)+h;r.set(l,Ct(r.get(l),{weight:d,wire:s,before:c}))}let i=(n.ranks.at(-1)??[]).map(s=>r.get(s));return In(i.reduce(Ct,void 0))}function Di(n,e,t){let o=new Map,r=n.filter(([a,,l])=>!t(a)&&!t(l)),[i,s]=[N(n,a=>a[0]),N(n,a=>a[2])];for(let a of n){let[l,,c]=a,h=i.get(l)?.length===1&&s.get(c)?.length===1;t(l)&&t(c)?o.set(a,1e4):t(l)||t(c)?o.set(a,h?20:1):o.set(a,h?1e8:30)}for(let a of[0,2]){let l=a===0?2:0;for(let c of N(r,h=>h[a]).values()){c.sort((d,p)=>x(e,d[l])-x(e,p[l]));let h=x(c,c.length-1>>1);o.set(h,(o.get(h)??0)+2)}}return o}var Ct=(n,e)=>(e?.weight??0)>(n?.weight??0)?e:n;function In(n){let e=[];for(let t=n;t;t=t.before)e.push(t.wire);return e}function ji(n,e,t,o){let r=new Array(o+1),i=s=>{let a;for(let l=s;l>0;l-=l&-l)a=Ct(a,r[l]);return a};n.sort((s,a)=>x(e,s[0])-x(e,a[0])||x(e,a[2])-x(e,s[2]));for(let s of n){let a=x(e,s[2]),l=i(a),c={weight:(l?.weight??0)+(t.get(s)??0),wire:s,before:l};for(let h=a+1;h<=o;h+=h&-h)r[h]=Ct(r[h],c)}return In(i(o))}var qe=24,zn=12,Wi=18,Fi=14,Vi={width:0,margin:12,entry:()=>0,exit:()=>0};function _n(n,e,t,o){let r=$n(e,n.children),i=Ki(n,e,t,o,r),s=Rn(e,i,r),a=f=>(e.ranks.at(f)??[]).map(g=>x(s,g)),l=Ie(s)-zn,c=Math.min(l,(a(0)[0]??1/0)-o.title(n)),h=$e(s.map((f,g)=>f+x(i,g).width));for(let f of s.keys())s[f]=x(s,f)-c;let{edges:d,height:p}=qi(n,e,i,s),m=i.flatMap(f=>f.placed??[]);return{width:Math.max(h-c+zn,o.title(n)),height:p,entries:a(0),exits:a(-1),children:m,edges:d}}function Ki(n,e,t,o,r){let i=e.ranks.flat().map(()=>Vi),[s,a]=[Hn(e,r,2,3),Hn(e,r,0,1)],l=new Set(e.ranks.map(h=>h.flatMap(d=>t[d]?[]:n.children[d]??[])).flatMap(h=>h.length===1?h:[]).filter(h=>h.kind!=="input"&&h.kind!=="output")),c=[...l].reduce((h,d)=>Math.max(h,o.closed(d).width),0);return n.children.forEach((h,d)=>{let p=t[d],m=p?{...p,aside:0}:o.closed(h),w=l.has(h)?c:m.width;i[d]={placed:{box:h,layout:p,x:0,y:0,width:w,height:m.height},width:w+m.aside,margin:16,entry:p?f=>x(p.entries,f):s(d,w),exit:p?f=>x(p.exits,f):a(d,w)}}),i}function Hn(n,e,t,o){let r=N(n.wires,s=>s[t]),i=new Map(e.map(s=>[s[t],s[o]]));return(s,a)=>{let l=(r.get(s)??[]).reduce((d,p)=>Math.max(d,p[o]),0),c=i.get(s)??l/2,h=Math.min(Fi,(a/2-10)/Math.max(c,l-c,1));return d=>a/2+(d-c)*h}}function qi(n,e,t,o){let r=N(e.wires,([a])=>a),i=[],s=0;return e.ranks.slice(0,-1).forEach((a,l)=>{let c=l===0&&n.parent?qe:s;for(let w of a){let{placed:f}=x(t,w);f&&(Object.assign(f,{x:x(o,w),y:s}),c=Math.max(c,s+f.height))}let h=a.flatMap(w=>r.get(w)??[]).map(w=>{let[f,g,b,y,S]=w,[T,C]=[x(t,f),x(t,b)];return{wire:w,net:S,source:x(n.nets,S),target:C.placed?.layout?void 0:C.placed?.box,x1:x(o,f)+T.exit(g),y1:s+(T.placed?.height??0),x2:x(o,b)+C.entry(y)}}),d=h.reduce((w,{x1:f,x2:g})=>Math.max(w,Math.abs(g-f)),0),m=(l===0||l===e.ranks.length-2)&&d<=1?10:Wi;s=c+Math.round(M(m+(d-120)/9,m,72));for(let w of h)i.push({...w,top:c,bottom:s,y2:s})}),{edges:i,height:s}}var yo=5,jn=8,Dn=`600 16px ${ie}`;function Ue({box:n,layout:e,height:t}){return ue(n)?t/2:e?jn:yo}function Wn(n,e){let{theme:t,overlay:o,labels:r,pane:i}=n,{box:s,layout:a,x:l,y:c,width:h}=e,d=$(s).length%2?t.frame:t.canvas,p=t.rule,m=t.text,w=s.type;if(s.kind==="delegate"){let C=s.node&&o?.byNode.get(s.node)?.value,B=t.delegate;C&&o?.scale.series?B=de(t,o.scale,C):m=B,d=q(t.canvas,B,.06),p=q(t.canvas,B,.7),w=`partition #${s.node?.partition}`}n.roundRect(e,jn,d,i.hovered===s?t.muted:p);let f=r.title(s),g=vo(e,f,i.camera.area.x),b=g+H+we,y=g?g+f:a?.entries[0]??h,S=c+qe/2+2;n.chevron(l+g+H+4,S,"down"),n.setText(A.name,m),n.text(be(s),l+b,S,y-b-H+1);let T=Math.max(a?.entries.at(-1)??0,g+f);r.width(w,A.detail)>h-T-2*H+4||(n.setText(A.detail,t.muted,"right"),n.text(w,l+h-H,S,h))}function vo({x:n,width:e,layout:t},o,r){let i=r-n;if(i<=0)return 0;for(let s of t?.entries??[])s>i&&s<i+o-4&&(i=s);return M(i,0,e-o)}function Ui({theme:n,overlay:e,pane:t},o){let r=ue(o),i=r&&o.node?e?.byNode.get(o.node):e?.byBox.get(o),s=i?.value??null,a=e&&s!==null?de(n,e.scale,s):"",l=e&&!a&&!r&&(i||!e.scale.rest),c=e?.scale.series&&a&&he(e,o).length>1,h=o.plan&&e?.scale.categories&&(!e.scale.ranked||c),d=o.plan?n.group:n.box;a&&t.camera.scale<.55?d=a:a&&!h?d=zo(n,a):(l||r)&&(d=n.canvas);let p=a&&!h?q(n.border,a,.35):n.border;return r&&a&&(p=a),e?.scale.series&&s===0&&!o.plan&&(p=a),o.kind==="delegate"&&!e?.scale.series&&(p=n.delegate),t.hovered===o&&(p=n.text),{colour:a,fill:d,line:p,unmeasured:l}}function Fn(n,e){let{context:t,overlay:o}=n,{box:r,x:i,y:s,width:a,height:l}=e,{colour:c,fill:h,line:d,unmeasured:p}=Ui(n,r);p&&t.setLineDash([3,3]),r.plan&&n.roundRect({x:i+4,y:s+3,width:a-8,height:l},yo,h,d),ue(r)&&c&&(t.lineWidth=2.5),n.roundRect(e,Ue(e),h,d),t.lineWidth=1,t.setLineDash([]);let m=n.pane.camera.scale>=.55;ue(r)?Zi(n,e,c&&!m?ot(c):""):m?(c&&o?.scale.categories&&Xi(n,e,o),Ji(n,e,c)):Yi(n,e,c),r.stubs.length&&Qi(n,e)}function Xi({context:n,theme:e},t,o){let{box:r,x:i,y:s,width:a,height:l}=t;n.save(),n.beginPath(),n.roundRect(i,s,a,l,yo),n.clip();let c=0;for(let[h,d]of he(o,r))n.fillStyle=de(e,o.scale,h),n.fillRect(i,s+c*l,4.5,d*l),c+=d;n.restore()}function Yi(n,{box:e,x:t,y:o,width:r,height:i},s){let a=n.labels.width(e.name,Dn)<=r-8,l=s?ot(s):n.theme.text;n.setText(a?Dn:A.name,l,"center"),n.text(e.name,t+r/2,o+i/2+1,r-8)}function Ji(n,{box:e,x:t,y:o,width:r},i){let{theme:s,labels:a,overlay:l}=n,{name:c,detail:h,tag:d}=a.of(e),[p,m]=[o+12.5,o+27.5],w=r-2*H,f=e.plan?we:0,g=a.badge(e);if(e.plan&&n.chevron(t+H+3,p,"right"),n.setText(A.name,s.text),n.text(c,t+H+f,p,w-f-(g?g.width+2:0)),n.setText(A.detail,s.muted),n.text(h,t+H,m,w-a.tagWidth(e)),d){let y=e.kind==="delegate"&&!l?.scale.series;n.setText(A.tag,y?s.delegate:s.muted,"right"),n.text(d,t+r-H+2,m,w)}if(a.captions(e).forEach(([y,S],T)=>{let C=m+so*(T+1),B=Math.min(a.width(S,A.detail),y?w*.7:w);n.setText(A.detail,s.muted),n.text(y,t+H,C,w-B-6),n.setText(A.detail,s.text,"right"),n.text(S,t+r-H,C,B)}),!g)return;let b=t+r-g.width-4;n.roundRect({x:b,y:o+4,width:g.width,height:16},3,i,""),n.setText(A.tag,ot(i),"center"),n.text(g.text,b+g.width/2,p,r)}function Zi(n,e,t){let{theme:o,labels:r}=n,{box:i,x:s,y:a,width:l,height:c}=e,{name:h,detail:d,tag:p}=r.of(i),m=a+c/2+.5,w=Math.min(r.width(h,A.name),160);n.setText(A.name,t||(i.kind==="op"?o.muted:o.text)),n.text(h,s+12,m,w),n.setText(A.detail,t||o.muted),n.text(`${d} ${p}`.trim(),s+w+18,m,l-w-26)}function Qi(n,{box:e,x:t,y:o,width:r,height:i}){let{theme:s,labels:a,context:l}=n,c=t+r,h=o+i/2,d=e.stubs.some(w=>n.highlights.selected.has(w)),p=d?s.accent:s.edge,m={x:c+pt,y:h-9,width:a.stubWidth(e),height:18};n.roundRect(m,9,s.canvas,d?p:s.rule),l.fillStyle=p,l.fillRect(c+4,h-.5,pt-4,1),l.beginPath(),l.moveTo(c,h),l.lineTo(c+5,h-3),l.lineTo(c+5,h+3),l.fill(),n.setText(A.detail,s.muted),n.text(a.of(e).stub,m.x+6,h+.5,m.width-12)}var es=14;function At(n,e,t,o){let r=[],i=[],s=({children:a},l,c)=>{for(let{box:h,layout:d,x:p,y:m,width:w,height:f}of a){if(c+m>t||c+m+f<e)continue;let g={box:h,layout:d,x:l+p,y:c+m,width:w,height:f};d&&f*o>=es?(r.push(g),s(d,g.x,g.y)):i.push(g)}};return s(n,0,0),{groups:r,blocks:i}}function Nt(n,e,t,o){let{theme:r,overlay:i,trace:s}=n,a=n.pane.searchMatches,l=f=>i?.byBox.get(f)?.value??null,c=q(r.canvas,r.border,.25),h=q(r.found,r.text,.3),d=i?q(r.canvas,r.border,.6):r.border,p=({box:f})=>{if(s&&!s.boxes.has(f)||a.size&&!a.has(f))return c;let g=l(f);return i&&g!==null?de(r,i.scale,g):a.size?i?r.muted:h:s&&!i?r.accent:f.kind==="delegate"&&!i?r.delegate:d},m=([f,[g]])=>{if(f===c)return-1/0;let b=g?l(g.box):null;return!i||b===null?-Number.MAX_VALUE:i.scale.categories?-b:no(i.scale,b)},w=[...N(t,p)].sort((f,g)=>m(f)-m(g));for(let[f,g]of w){let b=o.width*(a.size&&f!==c?8:4);e.fillStyle=f;for(let{x:y,y:S,width:T,height:C}of g){let B=Math.max(T,b);e.fillRect(y+(T-B)/2,S,B,Math.max(C,o.height))}}}function Kn({context:n,theme:e,pane:t},o){n.lineWidth=.7/t.camera.scale;for(let{box:r,x:i,y:s,width:a,height:l}of o)n.strokeStyle=r.kind==="delegate"?e.delegate:e.rule,n.strokeRect(i,s,a,l);n.lineWidth=1}var Vn=15,ts=150;function qn(n,e){let{context:t,theme:o}=n,{camera:r}=n.pane,i=[],s=-1/0;for(let c of e){let{x:h,y:d,width:p,height:m}=r.toCanvas(c);if(c.layout&&m>r.height*.6||(s=Math.max(s,h+p),!c.box.plan||m<Vn))continue;let[w,f]=[Math.max(d,0),Math.min(d+m,r.height)];i.every(b=>b.bottom<=w||f<=b.top)&&f-w>=Vn&&i.push({text:be(c.box),top:w,bottom:f})}let a=Math.round(s)+10,l=Math.min(ts,r.width-r.minimapWidth-a-10);if(!(l<=40))for(let{text:c,top:h,bottom:d}of i)t.fillStyle=o.border,t.fillRect(a,h+1,1,d-h-2),n.setText(A.detail,o.muted),n.text(c,a+7,(h+d)/2,l)}var Oe=5,Gt=class{element=u("div",{class:"ow-minimap",role:"img","aria-label":"Minimap",title:"Click or drag to go there"});#e=u("canvas");#t=[];#o={x:0,y:0,width:1,height:1};constructor(e,t){let{element:o}=this;o.hidden=!0,yt(o,({offsetX:r,offsetY:i})=>{let{x:s,y:a,width:l,height:c}=this.#o;e(M((r-s)/l,0,1),M((i-a)/c,0,1))}),t.addEventListener("abort",()=>Object.assign(this.#e,{width:0}))}paint(e){let{camera:t,scene:o,searchMatches:r}=e.pane,{layout:i}=o,{area:s}=t,[a,l]=[s.x+s.width,s.y+s.height],h=Math.max(s.x,s.y,i.width-a,i.height-l)<8||!t.hasMinimap;if(this.element.hidden!==h&&(this.element.hidden=h),h)return;let{context:d,theme:p,overlay:m,trace:w}=e,f=t.minimapWidth,g=[i,p,m,r,w,f,t.height];Me(g,this.#t)||(this.#t=g,this.#n(e,i,f,t.height));let b=t.width-f;d.drawImage(this.#e,b,0,f,t.height);let y=this.#o,[S,T]=[y.width/i.width,y.height/i.height],C=O=>b+M(y.x+O*S,1.5,f-.5),B=O=>M(y.y+O*T,.5,t.height-3.5),[ae,te]=[C(s.x),B(s.y)],v=[ae,te,C(a)-ae,Math.max(B(l)-te,3)];d.fillStyle=`${p.accent}14`,d.fillRect(...v),d.strokeStyle=`${p.accent}99`,d.strokeRect(...v),d.fillStyle=p.accent;for(let{y:O,height:D}of e.highlights.minimapMarks)d.fillRect(b+1,y.y+(O+D/2)*T-1,f,2)}#n(e,t,o,r){let i=this.#e;Object.assign(i,{width:o*devicePixelRatio,height:r*devicePixelRatio}),this.element.style.width=`${o}px`;let s=Pt(i);s.scale(devicePixelRatio,devicePixelRatio),s.fillStyle=e.theme.panel,s.fillRect(0,0,o,r),s.fillStyle=e.theme.rule,s.fillRect(0,0,1,r);let a=(o-2*Oe)/t.width,l=Math.min((r-2*Oe)/t.height,.35);this.#o={x:Oe,y:Oe,width:t.width*a,height:t.height*l},s.transform(a,0,0,l,Oe,Oe);let{blocks:c}=At(t,0,t.height,3*l);Nt(e,s,c,{width:1/a,height:1/l})}};var Un=160,os=.05,Rt=4.5;function Xn(n){let{context:e,theme:t,highlights:o}=n,{camera:r,selection:i}=n.pane,s=e.canvas.width/r.width;e.setTransform(s,0,0,s,0,0),e.fillStyle=t.canvas,e.fillRect(0,0,r.width+1,r.height+1),e.translate(Math.round(r.x),Math.round(r.y)),e.scale(r.scale,r.scale),e.textBaseline="middle",e.textRendering="geometricPrecision";let a=new gt(n),l=r.scale<.3,c=l?rs(n,a):ns(n,a),h=a.writeShapes();for(let d of c)(o.selected.has(d.box)||o.shownAs.has(d.box))&&!i.target.tensor&&Yn(n,d);return e.setTransform(s,0,0,s,0,0),l&&qn(n,c),h}function ns(n,e){let{scene:t,camera:o,graph:r,searchMatches:i}=n.pane,{x:s,y:a,width:l,height:c}=o.area,h=t.within({x:s-Un,y:a,width:l+Un,height:c});e.add(t.placedRoot);for(let d of h)d.layout&&(n.fadeFor(d.box),Wn(n,d),e.add(d));e.stroke();for(let d of h)d.layout||(n.fadeFor(d.box),i.has(d.box)&&is(n,d),Fn(n,d));return r.delegates&&ss(n,[t.placedRoot,...h]),n.context.globalAlpha=1,h}function rs(n,e){let{scene:t,camera:o,selection:r}=n.pane,{area:i,scale:s}=o,{groups:a,blocks:l}=At(t.layout,i.y,i.y+i.height,s);if(Kn(n,a),s>=os){for(let c of[t.placedRoot,...a])e.add(c);e.stroke()}Nt(n,n.context,l,{width:1/s,height:1/s});for(let c of l)c.layout&&r.incoming.boxes.has(c.box)&&Yn(n,c);return[...a,...l]}function Yn(n,e){let{context:t,theme:o}=n,r=1/Math.min(n.pane.camera.scale,1);t.lineWidth=7*r,n.roundRect(e,Ue(e),"",`${o.accent}2e`),t.lineWidth=2*r,n.highlights.selected.has(e.box)||t.setLineDash([5*r,3*r]),n.roundRect(e,Ue(e),"",o.accent),t.setLineDash([]),t.lineWidth=1}function is(n,e){let t=e.height+(e.box.plan?3:0);n.context.lineWidth=7,n.roundRect({...e,height:t},Ue(e),"",n.theme.found),n.context.lineWidth=1}function ss(n,e){let{context:t,theme:o}=n;Object.assign(t,{fillStyle:o.text,strokeStyle:o.canvas});for(let r of e)for(let i of ct(r)){let[s,a]=[r.x+i.x,r.y+i.y];n.fadeFor(i.edge.source),t.beginPath(),t.moveTo(s-Rt,a),t.lineTo(s,a-Rt),t.lineTo(s+Rt,a),t.lineTo(s,a+Rt),t.closePath(),t.fill(),t.stroke()}}var as={width:0,height:0,entries:[],exits:[],children:[],edges:[]},Xe=class{constructor(e,t){this.root=e;this.#o=new Mo(t),this.#e.add(e)}root;#e=new Set;#t=new Map;#o;get open(){return this.#e}get layout(){return this.#n(this.root)??as}get placedRoot(){let{root:e,layout:t}=this;return{box:e,layout:t,x:0,y:0,width:t.width,height:t.height}}setOpen(e,t){if(!(!e.plan||e===this.root||this.#e.has(e)===t)){t?this.#e.add(e):this.#e.delete(e);for(let o of $(e))this.#t.delete(o)}}reveal(e){for(let t of $(e))this.setOpen(t,!0)}locate(e){let t=Y(e,this.#e),o={x:0,y:0,width:this.layout.width,height:this.layout.height};for(let r of[...$(t).reverse(),t]){let s=(r.parent&&this.#n(r.parent))?.children.find(a=>a.box===r);s&&(o={...s,x:o.x+s.x,y:o.y+s.y})}return o}within(e){let t=[],o=(r,i,s)=>{let a=e&&{...e,x:e.x-i,y:e.y-s};for(let l of r.children)a&&!Pe(l,a)||(t.push({...l,x:i+l.x,y:s+l.y}),l.layout&&o(l.layout,i+l.x,s+l.y))};return o(this.layout,0,0),t}closedWithin(e){return this.within(e).filter(t=>!t.layout)}#n(e){if(!e.plan||!this.#e.has(e))return;let{plan:t}=e;return R(this.#t,e,()=>{let o=e.children.map(r=>this.#n(r));return this.#o.layOut(e,t,o)})}},Mo=class{constructor(e){this.sizes=e}sizes;#e=new Map;layOut(e,t,o){let r=R(this.#e,t,()=>new Map),i=this.#t(e,o),s=r.get(i);if(s)return ls(s,e,o);let a=_n(e,t,o,this.sizes);return r.set(i,a),a}#t(e,t){let o=e.children.map((r,i)=>{let s=t[i];if(s)return`${s.width} ${s.height} ${s.entries} ${s.exits}`;let{width:a,height:l,aside:c}=this.sizes.closed(r);return`${r.kind} ${a} ${l} ${c}`});return`${!e.parent} ${this.sizes.title(e)};${o.join(";")}`}};function ls(n,e,t){let o=n.children.map(({x:i,y:s,width:a,height:l},c)=>({box:x(e.children,c),layout:t[c],x:i,y:s,width:a,height:l})),r=n.edges.map(({wire:i,net:s,target:a,x1:l,y1:c,top:h,bottom:d,x2:p,y2:m})=>{let w=x(e.nets,s),f=a&&e.children[i[2]];return{wire:i,net:s,source:w,target:f,x1:l,y1:c,x2:p,top:h,bottom:d,y2:m}});return{...n,children:o,edges:r}}var pe=.85,cs=.6,hs=1.25,_=8,$t=80,It=class{x=0;y=0;scale=1;width=0;height=0;hasMinimap=!1;get minimapWidth(){return this.hasMinimap?this.width<480?26:56:0}get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:t,width:o,height:r}){let i=this.scale;return{x:(e-this.x)/i,y:(t-this.y)/i,width:o/i,height:r/i}}toCanvas({x:e,y:t,width:o,height:r}){let i=this.scale;return{x:e*i+this.x,y:t*i+this.y,width:o*i,height:r*i}}fit(e){this.showTop(e,this.#e(e))}zoomTo(e){this.scale=this.#e({width:e.width+60,height:e.height+40}),this.centre(e)}get pose(){return[(this.width/2-this.x)/this.scale,-this.y/this.scale,this.scale]}set pose([e,t,o]){Object.assign(this,{x:this.width/2-e*o,y:-t*o,scale:o})}isVisible(e){return Pe(e,this.area)}fitReadably(e){let t=this.#e(e);if(t>pe*.85){this.showTop(e,t);return}let o=(this.width-this.minimapWidth-2*_)/e.width,r=o>=cs?Math.min(o,pe):pe;this.showTop(e,r)}zoom(e,t,o,r){let i=M(this.scale*e,Math.min(this.#e(r),this.scale,.3),4);this.rescale(i,t,o)}rescale(e,t,o){this.x=t-(t-this.x)*e/this.scale,this.y=o-(o-this.y)*e/this.scale,this.scale=e}drag(e,t,o){this.x=M(this.x+e,$t-o.width*this.scale,this.width-$t),this.y=M(this.y+t,$t-o.height*this.scale,this.height-$t)}scroll(e,t,o){let r=(a,l,c,h)=>M(a-l,Math.min(a,c-_-h*this.scale),Math.max(a,_)),{x:i,y:s}=this;return this.x=r(i,e,this.width-this.minimapWidth,o.width),this.y=r(s,t,this.height,o.height),i!==this.x||s!==this.y}centre(e){let{x:t,y:o,width:r,height:i}=this.toCanvas(e);this.x+=(this.width-r)/2-t,this.y+=Math.max((this.height-i)/2,2*_)-o}show(e){let{x:t,y:o}=this,r=this.toCanvas(e),i=r.height>this.height?4*_:r.height;this.centre(e),r.x>=0&&r.x+r.width<=this.width-this.minimapWidth&&(this.x=t),r.y>=0&&r.y+i<=this.height&&(this.y=o)}scrollIntoView(e){let{x:t,y:o,width:r,height:i}=this.toCanvas(e),s=this.width-this.minimapWidth-_-r;s>_&&(this.x+=M(t,_,s)-t),this.y+=M(o,_,this.height-_-i)-o}trimMargins(e){let t=(s,a,l)=>l+2*_<=a?(a-l)/2:M(s,a-_-l,_),o=e.width*this.scale,r=e.height*this.scale,i=r>this.height||o>this.width;this.x=t(this.x,this.width-(i?this.minimapWidth:0),o),this.y=t(this.y,this.height,r)}showTop(e,t){this.scale=t,this.x=Math.max(_,(this.width-e.width*t)/2),this.y=Math.max(_,(this.height-e.height*t)/2)}#e({width:e,height:t}){let[o,r]=[this.width-2*_,this.height-2*_];return M(Math.min(o/e,r/t),1e-6,hs)}};var ds=.7,us=16,ps=40,fs=n=>n.kind==="module",So=n=>`${n.kind} ${n.type.split(" + ").at(-1)}`;function Jn(n,e,t){let o=i=>i.kind!=="range"&&i.ops>n.root.ops*ds&&!!i.plan;for(let i=n.root.children.find(o);i;i=i.children.find(o))n.setOpen(i,!0);let r=new Set;for(let i=0;i<ps;i++){let s=[...n.open].flatMap(m=>m.children).filter(m=>m.plan&&!n.open.has(m)),a=s.filter(m=>m.kind==="range"),l=new Set(a.flatMap(m=>m.children.filter(fs).map(So))),c=s.filter(m=>!r.has(m)&&!l.has(So(m))),h=[...N(c,So).values()],d=m=>m.reduce((w,f)=>w+f.ops,0),p=h.sort((m,w)=>d(w)-d(m))[0];if(!p)return;for(let m of p)n.setOpen(m,!0);if(!(n.root.ops<=us)&&!(n.layout.width<=e&&n.layout.height<=t))for(let m of p)n.setOpen(m,!1),r.add(m)}}var ms=8,zt=class{constructor(e){this.pane=e}pane;movedByUser=!1;get state(){let{graph:e,scene:t}=this.pane,o=e.boxes.flatMap((i,s)=>t.open.has(i)?s:[]),r=this.pane.selection.target.nodes[0]?.id??null;return{open:o,pose:this.movedByUser?this.pane.camera.pose:null,subject:r}}set state({open:e,pose:t}){let{graph:o,scene:r}=this.pane,i=new Set(e);for(let[s,a]of o.boxes.entries())r.setOpen(a,i.has(s));t?this.userCamera().pose=t:this.showTop()}userCamera(){return this.movedByUser=!0,this.pane.surface.repaint(),this.pane.camera}resetGroups(){let{scene:e,camera:t}=this.pane;for(let r of[...e.open])e.setOpen(r,!1);let o=r=>r/pe-20;Jn(e,o(t.width),o(t.height))}showTop(e){let{camera:t,scene:o,graph:r,surface:i}=this.pane;this.movedByUser=!1,e?t.showTop(o.layout,e):t.fitReadably(o.layout);let[s]=r.root.children;s&&t.show(o.locate(s)),t.trimMargins(o.layout),i.repaint()}reveal(e){let{scene:t}=this.pane,[o]=e,r=t.open.size,i=e.length>ms?e.slice(0,1):e;for(let c of i)t.reveal(c);if(!o||!this.pane.camera.width)return;let s=this.userCamera();this.#e();let{x:a,y:l}=s;t.open.size===r&&s.scale>=pe/2?s.show(t.locate(o)):(s.scale<pe*.85&&(s.scale=pe),s.centre(t.locate(o))),(a!==s.x||l!==s.y)&&s.trimMargins(t.layout)}setOpen(e,t){let{scene:o}=this.pane;this.#e(),this.changeLayout(()=>o.setOpen(e,t),e),t?this.userCamera().scrollIntoView(o.locate(e)):(this.userCamera().show(o.locate(e)),this.pane.camera.trimMargins(o.layout))}changeLayout(e,t){let{pane:o}=this,{camera:r}=o,i=r.width?t??this.#o():void 0,s=i&&o.scene.locate(i);if(e(),o.surface.repaint(),!i||!s)return;let a=o.scene.locate(i);r.x+=(s.x+s.width/2-a.x-a.width/2)*r.scale,r.y+=(s.y-a.y)*r.scale}zoomCentre(){let{camera:e}=this.pane,t=this.#t(),o=t?this.pane.scene.locate(t):e.area,{x:r,y:i,width:s,height:a}=e.toCanvas(o);return{x:M(r+s/2,0,e.width),y:M(i+a/2,0,e.height)}}rescale(e){let{camera:t}=this.pane;if(t.scale===e||!t.width)return;let{x:o,y:r}=this.zoomCentre();this.userCamera().rescale(e,o,r),t.trimMargins(this.pane.scene.layout)}zoomToNeighbours(){let{scene:e,selection:t}=this.pane,[o]=t.subjects;if(!o)return;e.reveal(o);let r=[...ce(o,"upstream"),...ce(o,"downstream")];this.userCamera().zoomTo(on([o,...r].map(i=>e.locate(i))))}jump(e,t){let{scene:o}=this.pane,{layout:r}=o,i=this.userCamera(),s=e*r.width;i.centre({x:s,y:t*r.height,width:0,height:0});let a=o.closedWithin({...i.area,x:0,width:r.width}),[l]=a.sort((c,h)=>Math.abs(c.x-s)-Math.abs(h.x-s));l&&i.show({...l,y:t*r.height,height:0}),i.trimMargins(r)}resized(e){let{camera:t,scene:o,selection:r}=this.pane;if(!this.movedByUser)return;t.x+=(t.width-e.width*t.scale)/2;let i=r.subjects[0]&&o.locate(r.subjects[0]);i&&i.y>=e.y&&i.y<=e.y+e.height&&!r.target.group&&t.show(i)}breadcrumbs(){let{scene:e,camera:t}=this.pane,{area:o}=t,r=this.#t(),i={...o,y:o.y+o.height/2,height:0},s=r?Y(r,e.open):e.within(i).findLast(a=>a.layout&&a.y<o.y)?.box;return s?[...$(s).reverse().slice(1),s]:[]}#e(){this.pane.camera.height=this.pane.surface.element.clientHeight||this.pane.camera.height}#t(){let[e]=this.pane.selection.subjects;return e&&this.pane.camera.isVisible(this.pane.scene.locate(e))?e:void 0}#o(){let{area:e}=this.pane.camera,t={...e,y:e.y+e.height/2,height:100};return this.#t()??this.pane.scene.closedWithin(t)[0]?.box}};var gs=100,Ae=class{constructor(e={nodes:[]}){this.target=e;let t=L(e.nodes.flatMap(r=>r.box??[]));this.selected=new Set(t),this.subjects=e.group?[e.group]:t;let o=t.flatMap(r=>r.reads);this.incoming=new De(new Set(t.flatMap(U)),new Set(o)),e.direction&&this.subjects.length&&(this.trace=Qo(this.subjects,e.direction))}target;selected;subjects;incoming;trace;#e=new WeakMap;highlightsIn(e){return R(this.#e,e.layout,()=>{let t=new Set([...this.selected,...this.subjects]),o=new Set([...t].map(s=>Y(s,e.open))),r=Math.ceil(o.size/gs),i=[...o].filter((s,a)=>a%r===0&&!e.open.has(s));return{selected:t,shownAs:o,minimapMarks:i.map(s=>e.locate(s))}})}get empty(){return!this.target.nodes.length&&!this.target.group}};var Ht=class{constructor(e,t){this.graph=e;this.options=t;let{signal:o}=t,r=i=>{if(!i.width)return t.onFirstSize();this.navigator.resized(this.camera.toScene({x:0,y:0,...i})),t.onResize()};this.surface=new Lt(r,()=>this.#o(),o,this.camera),this.navigator=new zt(this),this.labels=this.#t(),this.scene=new Xe(e.root,this.labels),this.#e=new Gt((i,s)=>this.navigator.jump(i,s),o),this.surface.canvas.ariaLabel=`Graph of ${e.name}. Press ? for its keys.`,this.surface.element.append(this.#e.element),this.element=u("section",{class:"ow-pane"},this.surface.element)}graph;options;element;camera=new It;surface;navigator;scene;overlays={captioned:[],listed:[]};selection=new Ae;searchHits=[];shapes=[];theme=re.light;hovered;searchMatches=new Set;labels;#e;setStyle(e,t){this.theme=e,this.camera.hasMinimap=t,this.surface.repaint()}setOverlays(e){let t=({colour:r,captioned:i})=>[r,...i],o=Me(t(this.overlays),t(e));this.overlays=e,this.surface.repaint(),!o&&this.navigator.changeLayout(()=>{let{open:r}=this.scene;this.labels=this.#t(),this.scene=new Xe(this.graph.root,this.labels);for(let i of r)this.scene.setOpen(i,!0)})}setSelection(e){this.selection=e,this.surface.repaint()}setSearchHits(e){this.searchHits=e,this.searchMatches=st(e.flatMap(t=>t.box??[])),this.surface.repaint()}hitTest(e,t){let{camera:o,scene:r}=this,i=o.toScene({x:e,y:t,width:0,height:0}),s=r.within(i),a=s.at(-1),l=a?.layout?vo(a,this.labels.title(a.box),o.area.x):0,c=a?.box.plan?i.x-a.x-l:-1,h=c>=0&&c<H+we;if(a&&!a.layout)return{placed:a,onChevron:h};let d=a&&i.y<=a.y+qe,p=o.scale<.55/2?[]:[r.placedRoot,...s],m=pn(p,i.x,i.y,(d?2:5)/o.scale);return m?{tensor:m}:d?{placed:a,onChevron:h}:{}}hover({placed:e,tensor:t}){let{canvas:o}=this.surface,r=e?.box;o.style.cursor=r||t?"pointer":"",!(r&&r===this.hovered)&&(r?o.title=En(r,this.overlays):o.title=t?Bn(t):"",r!==this.hovered&&this.surface.repaint(),this.hovered=r)}#t(){return new ut((e,t)=>this.surface.measure(e,t),this.overlays)}#o(){let e=new mt(this);this.shapes=Xn(e),this.#e.paint(e),this.options.onPaint()}};var _t=class{constructor(e,t,o,r){this.sheet=e;this.paneGroup=t;this.store=o;this.events=r;this.activePane=x(t.panes,0)}sheet;paneGroup;store;events;overlaySet;activePane;#e;#t="";get direction(){return this.#e}readFromModel(){let{store:e}=this,{panes:t}=this.paneGroup,o=e.get("_selection")??{pane:0,ids:[e.get("selected")??[]]};if(JSON.stringify(o.ids)===this.#t)return;let r=t.map((s,a)=>Zn(s,o.ids[a]??[])),i=t.filter((s,a)=>!Me(s.selection.target.nodes,x(r,a)));this.activePane=t[o.pane]??this.activePane,this.#t=JSON.stringify(o.ids),this.#o(r.map(s=>({nodes:s}))),this.reveal(this.paneGroup.linked?t:i),this.events.onSelect(o)}selectIds(e,t){let o=x(this.paneGroup.panes,e);this.select(o,L(Zn(o,t)))}select(e,t,o){let{panes:r,linked:i}=this.paneGroup;this.activePane=e;let s=r.map(h=>{if(h===e)return{nodes:t,tensor:o};if(!i)return h.selection.target;let d=L(t.flatMap(this.#n(e,h))),p=d[0]?.box;return{nodes:d,tensor:o&&p&&{source:p,result:o.result}}}),a=s.map(({nodes:h})=>h.map(d=>d.id)),l={pane:r.indexOf(e),ids:a};this.#t=JSON.stringify(a),this.#o(s),this.reveal(r.filter(h=>h===e?!o:i));let c=this.store.get("_selection");this.store.set(c?{_selection:l}:{selected:x(a,0)}),this.events.onSelect(l)}inspect(e,t){let{paneGroup:o}=this;this.activePane=e;let r=o.panes.map(i=>{let{target:s}=i.selection;return i===e?{nodes:s.nodes,group:t}:o.linked?{nodes:s.nodes,group:o.matchingGroups(t,i)[0]}:s});this.#o(r)}visit(e,t){if(t.node){this.select(e,[t.node]);return}this.inspect(e,t),this.reveal(this.paneGroup.panes.filter(o=>o.selection.target.group))}toggleTrace(e){this.#e=e===this.#e?void 0:e,this.#o(this.paneGroup.panes.map(t=>t.selection.target))}reveal(e){let{camera:t}=this.activePane,o=t.scale;for(let i of e)i.navigator.reveal(i.selection.subjects);let r=e.find(i=>i.camera.scale!==o);this.paneGroup.copyScale(t.scale===o&&r?r:this.activePane)}#o(e){e.every(({nodes:t,group:o})=>!t.length&&!o)&&(this.#e=void 0),this.paneGroup.panes.forEach((t,o)=>{t.setSelection(new Ae({...x(e,o),direction:this.#e}))}),this.events.onTargetsChange()}#n(e,t){let o=this.store.get("sync"),[r,i]=[this.paneGroup.panes.indexOf(e),this.paneGroup.panes.indexOf(t)];if(o==="id")return xs(t.graph);if(!Array.isArray(o))return ws(x(x(this.sheet.counterparts,r),i),t.graph);let[s,a]=o;return bs(a,this.overlaySet?.overlay(r,s),this.overlaySet?.overlay(i,s))}};function Zn({graph:n},e){return e.flatMap(t=>n.byId.get(t)??[])}function ws(n,e){return t=>x(n,t.index).map(o=>x(e.nodes,o))}function xs(n){return e=>[n.byId.get(e.id)??[]].flat()}function bs(n,e,t){let o=a=>a?[...a.byNode.values()].flatMap(l=>ge(a,l,[n]).map(([,c])=>({node:l.node,text:c}))):[],r=N(o(t),({text:a})=>a),i=N(o(e),({node:a})=>a),s=N(o(e),({node:a})=>a.box?.node);return a=>(i.get(a)??s.get(a)??[]).flatMap(({text:l})=>r.get(l)??[]).map(l=>l.node)}var ys=250,Dt=class{constructor(e,t){this.sheet=e;this.options=t;let{store:o,signal:r}=t;this.#s=it(()=>this.save(),ys,r);let i=e.panes.map(l=>this.#r(Jo(l)));this.panes=i,this.overlaySet=new je([],[],[]),this.paneGroup=new Bt(i),this.selector=new _t(e,this.paneGroup,o,{onTargetsChange:()=>this.#h(),onSelect:l=>this.element.dispatchEvent(new CustomEvent("ow-select",{bubbles:!0,detail:l}))}),this.#e=new Et(this),this.#t=new xt(this),this.toolbar=new Tt(this);for(let l of i)On(this,l);let s=u("div",{class:"ow-panes"},...i.map(l=>l.element)),a=e.notes.join(" ");this.element.classList.toggle("ow-several",i.length>1),this.element.append(this.toolbar.element,...e.leads.flatMap((l,c)=>l?Mn(this,x(i,c),l):[]),u("div",{class:"ow-body"},s,this.#e.element),this.#t.element,a&&u("p",{class:"ow-notes",title:a},a),this.toolbar.help.element),o.watch(["sync"],()=>this.#l(),r),o.watch(["selected","_selection"],()=>this.selector.readFromModel(),r),o.watch(["colour_by","_shown"],()=>this.#c(),r)}sheet;options;element=u("div",{class:"ow-viewer ow-fill"});panes;paneGroup;selector;toolbar;overlaySet;#e;#t;#o=0;#n="";#s;setOverlays(e,t){let o=this.panes.map(r=>r.graph);this.selector.overlaySet=this.overlaySet=new je(o,e,t),this.#c()}setStyle(e,{noMinimap:t,noPanel:o}){for(let r of this.panes)r.setStyle(e,!t);this.#e.element.hidden=!!o}save(){let{store:e}=this.options;if(this.#o<this.panes.length)return;let t=this.panes.map(o=>o.navigator.state);JSON.stringify(t)!==this.#n&&(this.#n=JSON.stringify(t),e.saveState({panes:{...e.get("_state").panes,[this.sheet.method]:t}}))}#r(e){let t=new wt(e,r=>{r.parent?this.selector.visit(o,r):this.paneGroup.fit([o])}),o=new Ht(e,{signal:this.options.signal,onFirstSize:()=>{this.#o++,this.#o===this.panes.length&&this.#a()},onResize:()=>this.#i(),onPaint:()=>{t.show(o.navigator.breadcrumbs()),this.#s()}});return o.element.prepend(t.element),o}#i(){this.#o<this.panes.length||this.paneGroup.showTop(this.panes.filter(e=>!e.navigator.movedByUser))}#a(){let{panes:e,paneGroup:t,options:o}=this,r=o.store.get("_state").panes?.[this.sheet.method];e.forEach((i,s)=>{r?.[s]&&(i.navigator.state=r[s])}),r?this.#i():t.reset(),this.selector.reveal(e.filter((i,s)=>r?.[s]?.subject!==i.navigator.state.subject)),this.#n=JSON.stringify(e.map(i=>i.navigator.state));for(let i of e)i.surface.paintNow();o.onReady()}#l(){let{paneGroup:e,selector:t}=this;e.linked=this.options.store.get("sync")!=="off",e.copyScale(t.activePane),this.toolbar.update()}#c(){let{store:e}=this.options;for(let[t,o]of this.panes.entries())o.setOverlays(this.overlaySet.shownIn(t,e.get("colour_by"),e.get("_shown")));this.#i(),this.#t.showLegend(),this.toolbar.update(),this.#h()}#h(){let e=this.panes.some(t=>!t.selection.empty);this.element.classList.toggle("ow-selecting",e),this.#e.update(),this.#t.showActions(e),this.toolbar.changes.update()}};var Qn=`/* Rules for all views but the table. Views share a document, so overrides must be more specific. */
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
`;var er=`.ow-details {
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
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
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
`;var tr=`.ow-body {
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
`;var or=`.ow-toolbar {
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
`;var nr=`.ow-view .ow-help {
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
`;var rr=`.ow-lead {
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
`;var ir=`.ow-viewer {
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
@container (max-width: 680px) {
  .ow-viewer .ow-details,
  .ow-action span {
    display: none;
  }
}
.ow-viewer.ow-selecting .ow-details {
  display: flex;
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
`;var sr=Qn+or+tr+er+rr+ir+nr;function To(n){return typeof n=="string"?Yo(n):n}var jt=class{constructor(e,t,o,r){this.store=e;this.ownsWheel=t;this.signal=o;this.outer=r;let{element:i}=this;i.append(u("style",{},sr),this.#e,Vo(i,e,o)),rt(i,o),this.#n=nt(e,s=>this.#a(s),o),this.#s=ke(o),o.addEventListener("abort",()=>this.#t=void 0),Object.assign(i,{probe:()=>this.#t?.panes.map(fn)??[],choose:(s,a)=>this.choose(s,a)}),this.loaded=this.#r().catch(s=>{throw this.#e.textContent=`The graph could not be shown: ${s}. Run the cell again.`,s})}store;ownsWheel;signal;outer;element=u("div",{class:"ow-view"});loaded;#e=u("p",{class:"ow-message"},"Loading the graph\u2026");#t;#o;#n;#s;choose(e,t){this.#t?.selector.selectIds(e,t)}save(){this.#t?.save()}async#r(){let{store:e,signal:t}=this,o=e.get("_layers"),[{sheets:r},i]=await Promise.all([To(e.get("_document")),To(o)]);if(t.aborted)return;let s=-1,a=()=>this.#t?.setOverlays(i.scales,x(i.sheets,s)),l=()=>{let h=r.findIndex(d=>d.method===e.get("method"));h!==s&&(s=h,this.#i(r,s),a())},c=async()=>{let h=e.get("_layers");if(h===o)return;o=h;let d=await To(h);h===o&&(i=d,a())};e.watch(["method"],l,t),e.watch(["_layers"],c,t)}#i(e,t){let{element:o,store:r,ownsWheel:i}=this,s=this.#t?.element??this.#e,a=s.matches(":focus-within");this.#t?.save(),delete o.dataset.owReady,this.#t=new Dt(x(e,t),{store:r,ownsWheel:i,signal:this.#s(),methods:e.map(l=>l.method).sort(),toggleFullscreen:()=>Ko(o),toggleTheme:this.#n,onReady:()=>Object.assign(o.dataset,{owReady:"true"})}),s.replaceWith(this.#t.element),a&&o.querySelector("[aria-label=Method]")?.focus(),this.#o&&this.#a(this.#o)}#a(e){if(this.#t?.setStyle(e,this.store.get("_state")),e!==this.#o){this.#o=e;for(let t of[this.element,this.outer])t&&Ho(t,e)}}};var ar=async()=>({error:"This is a saved page. Open the view in its notebook to do this."});function lr(n,e){let t=new Map,o=r=>{t.get(r.ticket)?.(r),t.delete(r.ticket)};return n.on("msg:custom",o),e.addEventListener("abort",()=>n.off("msg:custom",o)),r=>new Promise(i=>{let s=Math.random();t.set(s,i);try{n.send({...r,ticket:s})}catch{i({error:"The kernel is not running.  Run this cell again."})}})}var Ps=400,Ls=8e3,Cs="If the kernel was restarted, run this cell again.",K=class{element=u("p",{class:"ow-said",role:"status"});#e;#t=[];show(e,t=!1){this.element.textContent=e,this.element.classList.toggle("ow-failed",t)}async track(e){this.#e=e,this.#t.forEach(clearTimeout);let t=(s,a)=>window.setTimeout(()=>this.show(a),s),o=`Still working. Is a cell running? ${Cs}`;this.#t=[t(Ps,"Working\u2026"),t(Ls,o)];let{said:r,error:i}=await e;return e===this.#e&&(this.#t.forEach(clearTimeout),this.show(i??r??"",i!==void 0)),i===void 0}};var cr=`.ow-plot {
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
`;var hr=`/* Text boxes, buttons and status lines, for the tensor panel and the debugger. */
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
`;var Wt=class{#e=u("canvas",{role:"img","aria-label":"Heat map of the slice"});#t=u("div",{class:"ow-in-sight"});#o=u("span",{class:"ow-muted ow-truncate"});#n=u("div",{class:"ow-shades"});element=u("figure",{class:"ow-heat"},u("figcaption",{},u("strong",{},"Heat map"),this.#o),u("div",{class:"ow-tiles"},this.#e,this.#t),this.#n);#s;constructor(e){let t=this.#e;yt(t,({clientX:o,clientY:r})=>{let{x:i,y:s,width:a,height:l}=t.getBoundingClientRect(),{rows:c=0,columns:h=0}=this.#s??{},d=(p,m)=>M(Math.floor(p*m),0,m-1);e(d((r-s)/l,c),d((o-i)/a,h))}),t.addEventListener("contextrestored",()=>this.#r())}#r=()=>{};show(e,t){this.#s=e;let{heat:o}=e;if(this.element.hidden=!o,!o)return;let[r,i]=o.shape,s=Array.from(atob(o.shades),h=>h.charCodeAt(0));this.#r=()=>{Object.assign(this.#e,{width:i,height:r});let h=t.map(ze),d=Uint8ClampedArray.from(s.flatMap(p=>[...h[p]??[],255]));this.#e.getContext("2d")?.putImageData(new ImageData(d,i,r),0,0)},this.#r();let a=o.steps.some(h=>h>1),l=o.steps.map(I).join("\xD7");this.#o.textContent=`${I(e.rows)}\xD7${I(e.columns)}`,a&&(this.#o.textContent+=`, extremes of ${l}`),this.#o.title=a?`A tile shows the most extreme of ${l} values.`:"";let c=(h="",d="")=>u("i",{class:d,style:`background: ${h}`});if(this.#n.replaceChildren(),o.legend){let[h,d,p,m]=o.legend,w=t.slice(p,m+1),f=c(`linear-gradient(to right, ${[w[0],...w].join()})`,"ow-span");this.#n.append(h,f,d)}s.includes(Eo)&&this.#n.append(c(t[Eo]),"NaN"),s.includes(dr)&&this.#n.append(c(t[dr]),"\xB1\u221E")}outline({x:e,y:t,width:o,height:r}){let{rows:i=1,columns:s=1}=this.#s??{},a=(c,h)=>`${100*c/h}%`;this.#t.hidden=o>=s&&r>=i;let{style:l}=this.#t;Object.assign(l,{left:a(e,s),width:a(o,s)}),Object.assign(l,{top:a(t,i),height:a(r,i)})}},ko=125,dr=254,Eo=255;function Bo(n){let[e,t,o]=n.dark?["#56b4e9","#f0854a","#f06bdc"]:["#0072b2","#d55e00","#b5179e"];return Array.from({length:256},(r,i)=>{if(i>2*ko)return i===Eo?n.text:o;let s=Math.abs(i/ko-1);return q(n.frame,i>ko?t:e,s)})}function Ns(n){return Math.abs(n=Math.round(n))>=1e21?n.toLocaleString("en").replace(/,/g,""):n.toString(10)}function Vt(n,e){if(!isFinite(n)||n===0)return null;var t=(n=e?n.toExponential(e-1):n.toExponential()).indexOf("e"),o=n.slice(0,t);return[o.length>1?o[0]+o.slice(2):o,+n.slice(t+1)]}function Gs(n){return n=Vt(Math.abs(n)),n?n[1]:NaN}function Rs(n,e){return function(t,o){for(var r=t.length,i=[],s=0,a=n[0],l=0;r>0&&a>0&&(l+a+1>o&&(a=Math.max(1,o-l)),i.push(t.substring(r-=a,r+a)),!((l+=a+1)>o));)a=n[s=(s+1)%n.length];return i.reverse().join(e)}}function $s(n){return function(e){return e.replace(/[0-9]/g,function(t){return n[+t]})}}var Is=/^(?:(.)?([<>=^]))?([+\-( ])?([$#])?(0)?(\d+)?(,)?(\.\d+)?(~)?([a-z%])?$/i;function Po(n){if(!(e=Is.exec(n)))throw new Error("invalid format: "+n);var e;return new Lo({fill:e[1],align:e[2],sign:e[3],symbol:e[4],zero:e[5],width:e[6],comma:e[7],precision:e[8]&&e[8].slice(1),trim:e[9],type:e[10]})}Po.prototype=Lo.prototype;function Lo(n){this.fill=n.fill===void 0?" ":n.fill+"",this.align=n.align===void 0?">":n.align+"",this.sign=n.sign===void 0?"-":n.sign+"",this.symbol=n.symbol===void 0?"":n.symbol+"",this.zero=!!n.zero,this.width=n.width===void 0?void 0:+n.width,this.comma=!!n.comma,this.precision=n.precision===void 0?void 0:+n.precision,this.trim=!!n.trim,this.type=n.type===void 0?"":n.type+""}Lo.prototype.toString=function(){return this.fill+this.align+this.sign+this.symbol+(this.zero?"0":"")+(this.width===void 0?"":Math.max(1,this.width|0))+(this.comma?",":"")+(this.precision===void 0?"":"."+Math.max(0,this.precision|0))+(this.trim?"~":"")+this.type};function zs(n){e:for(var e=n.length,t=1,o=-1,r;t<e;++t)switch(n[t]){case".":o=r=t;break;case"0":o===0&&(o=t),r=t;break;default:if(!+n[t])break e;o>0&&(o=0);break}return o>0?n.slice(0,o)+n.slice(r+1):n}var Kt;function Hs(n,e){var t=Vt(n,e);if(!t)return Kt=void 0,n.toPrecision(e);var o=t[0],r=t[1],i=r-(Kt=Math.max(-8,Math.min(8,Math.floor(r/3)))*3)+1,s=o.length;return i===s?o:i>s?o+new Array(i-s+1).join("0"):i>0?o.slice(0,i)+"."+o.slice(i):"0."+new Array(1-i).join("0")+Vt(n,Math.max(0,e+i-1))[0]}function ur(n,e){var t=Vt(n,e);if(!t)return n+"";var o=t[0],r=t[1];return r<0?"0."+new Array(-r).join("0")+o:o.length>r+1?o.slice(0,r+1)+"."+o.slice(r+1):o+new Array(r-o.length+2).join("0")}var pr={"%":(n,e)=>(n*100).toFixed(e),b:n=>Math.round(n).toString(2),c:n=>n+"",d:Ns,e:(n,e)=>n.toExponential(e),f:(n,e)=>n.toFixed(e),g:(n,e)=>n.toPrecision(e),o:n=>Math.round(n).toString(8),p:(n,e)=>ur(n*100,e),r:ur,s:Hs,X:n=>Math.round(n).toString(16).toUpperCase(),x:n=>Math.round(n).toString(16)};function fr(n){return n}var mr=Array.prototype.map,gr=["y","z","a","f","p","n","\xB5","m","","k","M","G","T","P","E","Z","Y"];function _s(n){var e=n.grouping===void 0||n.thousands===void 0?fr:Rs(mr.call(n.grouping,Number),n.thousands+""),t=n.currency===void 0?"":n.currency[0]+"",o=n.currency===void 0?"":n.currency[1]+"",r=n.decimal===void 0?".":n.decimal+"",i=n.numerals===void 0?fr:$s(mr.call(n.numerals,String)),s=n.percent===void 0?"%":n.percent+"",a=n.minus===void 0?"\u2212":n.minus+"",l=n.nan===void 0?"NaN":n.nan+"";function c(d,p){d=Po(d);var m=d.fill,w=d.align,f=d.sign,g=d.symbol,b=d.zero,y=d.width,S=d.comma,T=d.precision,C=d.trim,B=d.type;B==="n"?(S=!0,B="g"):pr[B]||(T===void 0&&(T=12),C=!0,B="g"),(b||m==="0"&&w==="=")&&(b=!0,m="0",w="=");var ae=(p&&p.prefix!==void 0?p.prefix:"")+(g==="$"?t:g==="#"&&/[boxX]/.test(B)?"0"+B.toLowerCase():""),te=(g==="$"?o:/[%p]/.test(B)?s:"")+(p&&p.suffix!==void 0?p.suffix:""),v=pr[B],O=/[defgprs%]/.test(B);T=T===void 0?6:/[gprs]/.test(B)?Math.max(1,Math.min(21,T)):Math.max(0,Math.min(20,T));function D(E){var oe=ae,F=te,Z,fe,Qe;if(B==="c")F=v(E)+F,E="";else{E=+E;var et=E<0||1/E<0;if(E=isNaN(E)?l:v(Math.abs(E),T),C&&(E=zs(E)),et&&+E==0&&f!=="+"&&(et=!1),oe=(et?f==="("?f:a:f==="-"||f==="("?"":f)+oe,F=(B==="s"&&!isNaN(E)&&Kt!==void 0?gr[8+Kt/3]:"")+F+(et&&f==="("?")":""),O){for(Z=-1,fe=E.length;++Z<fe;)if(Qe=E.charCodeAt(Z),48>Qe||Qe>57){F=(Qe===46?r+E.slice(Z+1):E.slice(Z))+F,E=E.slice(0,Z);break}}}S&&!b&&(E=e(E,1/0));var tt=oe.length+E.length+F.length,ne=tt<y?new Array(y-tt+1).join(m):"";switch(S&&b&&(E=e(ne+E,ne.length?y-F.length:1/0),ne=""),w){case"<":E=oe+E+F+ne;break;case"=":E=oe+ne+E+F;break;case"^":E=ne.slice(0,tt=ne.length>>1)+oe+E+F+ne.slice(tt);break;default:E=ne+oe+E+F;break}return i(E)}return D.toString=function(){return d+""},D}function h(d,p){var m=Math.max(-8,Math.min(8,Math.floor(Gs(p)/3)))*3,w=Math.pow(10,-m),f=c((d=Po(d),d.type="f",d),{suffix:gr[8+m/3]});return function(g){return f(w*g)}}return{format:c,formatPrefix:h}}var Ft,Co,Ds;js({thousands:",",grouping:[3],currency:["$",""]});function js(n){return Ft=_s(n),Co=Ft.format,Ds=Ft.formatPrefix,Ft}function qt(n,e){return n==null||e==null?NaN:n<e?-1:n>e?1:n>=e?0:NaN}function Ws(n,e){return n==null||e==null?NaN:e<n?-1:e>n?1:e>=n?0:NaN}function wr(n){let e,t,o;n.length!==2?(e=qt,t=(a,l)=>qt(n(a),l),o=(a,l)=>n(a)-l):(e=n===qt||n===Ws?n:Fs,t=n,o=n);function r(a,l,c=0,h=a.length){if(c<h){if(e(l,l)!==0)return h;do{let d=c+h>>>1;t(a[d],l)<0?c=d+1:h=d}while(c<h)}return c}function i(a,l,c=0,h=a.length){if(c<h){if(e(l,l)!==0)return h;do{let d=c+h>>>1;t(a[d],l)<=0?c=d+1:h=d}while(c<h)}return c}function s(a,l,c=0,h=a.length){let d=r(a,l,c,h-1);return d>c&&o(a[d-1],l)>-o(a[d],l)?d-1:d}return{left:r,center:s,right:i}}function Fs(){return 0}function Vs(n){return n===null?NaN:+n}var xr=wr(qt),au=xr.right,lu=xr.left,cu=wr(Vs).center;var hu=br(yr),du=br(Ks);function br(n){return function(e,t,o=t){if(!((t=+t)>=0))throw new RangeError("invalid rx");if(!((o=+o)>=0))throw new RangeError("invalid ry");let{data:r,width:i,height:s}=e;if(!((i=Math.floor(i))>=0))throw new RangeError("invalid width");if(!((s=Math.floor(s!==void 0?s:r.length/i))>=0))throw new RangeError("invalid height");if(!i||!s||!t&&!o)return e;let a=t&&n(t),l=o&&n(o),c=r.slice();return a&&l?(Ne(a,c,r,i,s),Ne(a,r,c,i,s),Ne(a,c,r,i,s),Ge(l,r,c,i,s),Ge(l,c,r,i,s),Ge(l,r,c,i,s)):a?(Ne(a,r,c,i,s),Ne(a,c,r,i,s),Ne(a,r,c,i,s)):l&&(Ge(l,r,c,i,s),Ge(l,c,r,i,s),Ge(l,r,c,i,s)),e}}function Ne(n,e,t,o,r){for(let i=0,s=o*r;i<s;)n(e,t,i,i+=o,1)}function Ge(n,e,t,o,r){for(let i=0,s=o*r;i<o;++i)n(e,t,i,i+s,o)}function Ks(n){let e=yr(n);return(t,o,r,i,s)=>{r<<=2,i<<=2,s<<=2,e(t,o,r+0,i+0,s),e(t,o,r+1,i+1,s),e(t,o,r+2,i+2,s),e(t,o,r+3,i+3,s)}}function yr(n){let e=Math.floor(n);if(e===n)return qs(n);let t=n-e,o=2*n+1;return(r,i,s,a,l)=>{if(!((a-=l)>=s))return;let c=e*i[s],h=l*e,d=h+l;for(let p=s,m=s+h;p<m;p+=l)c+=i[Math.min(a,p)];for(let p=s,m=a;p<=m;p+=l)c+=i[Math.min(a,p+h)],r[p]=(c+t*(i[Math.max(s,p-d)]+i[Math.min(a,p+d)]))/o,c-=i[Math.max(s,p-h)]}}function qs(n){let e=2*n+1;return(t,o,r,i,s)=>{if(!((i-=s)>=r))return;let a=n*o[r],l=s*n;for(let c=r,h=r+l;c<h;c+=s)a+=o[Math.min(i,c)];for(let c=r,h=i;c<=h;c+=s)a+=o[Math.min(i,c+l)],t[c]=a/e,a-=o[Math.max(r,c-l)]}}var Us=Array.prototype,uu=Us.slice;var Xs=Math.sqrt(50),Ys=Math.sqrt(10),Js=Math.sqrt(2);function Oo(n,e,t){let o=(e-n)/Math.max(0,t),r=Math.floor(Math.log10(o)),i=o/Math.pow(10,r),s=i>=Xs?10:i>=Ys?5:i>=Js?2:1,a,l,c;return r<0?(c=Math.pow(10,-r)/s,a=Math.round(n*c),l=Math.round(e*c),a/c<n&&++a,l/c>e&&--l,c=-c):(c=Math.pow(10,r)*s,a=Math.round(n/c),l=Math.round(e/c),a*c<n&&++a,l*c>e&&--l),l<a&&.5<=t&&t<2?Oo(n,e,t*2):[a,l,c]}function vr(n,e,t){if(e=+e,n=+n,t=+t,!(t>0))return[];if(n===e)return[n];let o=e<n,[r,i,s]=o?Oo(e,n,t):Oo(n,e,t);if(!(i>=r))return[];let a=i-r+1,l=new Array(a);if(o)if(s<0)for(let c=0;c<a;++c)l[c]=(i-c)/-s;else for(let c=0;c<a;++c)l[c]=(i-c)*s;else if(s<0)for(let c=0;c<a;++c)l[c]=(r+c)/-s;else for(let c=0;c<a;++c)l[c]=(r+c)*s;return l}var pu=Zs(Math.random);function Zs(n){return function(t,o=0,r=t.length){let i=r-(o=+o);for(;i;){let s=n()*i--|0,a=t[i+o];t[i+o]=t[s+o],t[s+o]=a}return t}}var Qs=Math.sqrt(2.5),Ut=class{constructor(e,t,o=0,r=1){this.low=e;this.high=t;this.start=o;this.end=r}low;high;start;end;get length(){return this.high-this.low}toPixel(e){return this.start+(e-this.low)/this.length*(this.end-this.start)}toValue(e){return this.low+(e-this.start)/(this.end-this.start)*this.length}ticks(e,t=0){let o=Math.max(1,Math.abs(this.end-this.start))/e/Qs;return vr(this.low,this.high,Math.min(o,this.length/t))}};var Re=class extends Ut{toPixel(e){return Math.round(10*super.toPixel(M(e,this.low,this.high)))/10}},ea=Co("~s");function Mr(n,e){return new Re(-.5,Math.log10(Math.max(10,...n)),e-18,6)}function Sr(n,e){return ta(n,e,e.ticks(16,1),t=>ea(10**t))}function Ye(n,e,t,o="middle"){return Se("text",{x:n,y:e+3.5,"text-anchor":o},t)}function Ao(n,e){return Se("path",{class:n,d:e})}function ta(n,e,t,o){return[Ao("ow-gridline",t.map(r=>`M${n.start} ${e.toPixel(r)}H${n.end}`).join("")),...t.map(r=>Ye(n.start-5,e.toPixel(r),o(r),"end"))]}function Tr(n,e,t){let o=(n.end-n.start)/t.length,r=t.map((i,s)=>`V${e.toPixel(i)}H${(n.start+(s+1)*o).toFixed(1)}`);return`M${n.start} ${e.start}${r.join("")}V${e.start}`}var Xt=class{constructor(e,t,o){this.label=e;this.draw=t;Te(this.element,()=>this.#e(),o)}label;draw;element=u("div",{class:"ow-plot"});onHover(e){this.element.addEventListener("pointermove",t=>e(this.pointerX(t))),this.element.addEventListener("pointerleave",()=>e())}pointerX(e){return e.clientX-this.element.getBoundingClientRect().left}#e(){let{clientWidth:e,clientHeight:t}=this.element;if(!e)return;let o=Se("svg",{role:"img","aria-label":this.label});o.append(...this.draw(e,t)),this.element.replaceChildren(o)}};var Yt=class{constructor(e,t){this.showReadout=e;this.#n=ke(t)}showReadout;#e=u("div",{class:"ow-choices",role:"group","aria-label":"Histogram of"});#t=u("div",{class:"ow-fill"});element=u("figure",{class:"ow-histogram"},u("figcaption",{},u("strong",{},"Histogram"),this.#e),this.#t);#o=!1;#n;show(e){let t=(o,r)=>{let i=()=>{this.#o=r,this.show(e),this.#e.querySelector("[aria-pressed=true]")?.focus()};return k({"aria-pressed":`${r===this.#o}`},i,o)};this.#e.replaceChildren(...e.part?[t("Tensor",!1),t("Slice",!0)]:[]),this.#t.replaceChildren(this.#s(this.#o&&e.part||e.whole))}#s(e){let t=this.#n(),{bins:o,width:r,integers:i}=e,{min:s}=e.figures,[a,l]=e.ends;if(!s||!a||!l)return u("p",{class:"ow-message"},"No finite values.");let c=Number(s[1]),h=new Re(0,o.length),d=(w,f)=>{h=new Re(0,o.length,38,w-10);let g=Mr(o,f),b=h.toPixel(-c/r+(i?.5/r:0)),y=7*Math.max(a.length,l.length)+6,S=c<0&&b>h.start+y&&b<h.end-y,T=[...Sr(h,g),Ao("ow-bars",Tr(h,g,o.map(Math.log10))),Ye(h.start,f-8,a,"start"),Ye(h.end,f-8,l,"end")];return S&&T.push(Ye(b,f-8,"0")),T},p=w=>{if(!i){if(!r)return`equal to ${s[1]}`;let g=M(Math.ceil(Math.log10(Math.abs(c)/r+1))+2,4,17),b=y=>rn(c+y*r,g);return`from ${b(w)} to ${b(w+1)}`}let f=BigInt(s[1])+BigInt(w)*BigInt(r);return r===1?`equal to ${f}`:`from ${f} to ${f+BigInt(r)-1n}`},m=new Xt(`A histogram from ${a} to ${l}`,d,t);return m.onHover(w=>{let f=M(Math.floor(h.toValue(w??0)),0,o.length-1);this.showReadout(w===void 0?void 0:`${I(o[f]??0)} ${p(f)}`)}),m.element}};var kr=["min","max","mean","std"],Er={nan:"NaN",posinf:"+\u221E",neginf:"\u2212\u221E",zeros:"zeros",negative:"negative",positive:"positive"};function Br(n,e){let{complex:t,against:o,whole:r,part:i}=n,s=Object.keys(Er).filter(d=>!t||["nan","posinf","zeros"].includes(d)),a=(d,p)=>{let m=(g,b,y,S=!1)=>{let T=p.places[g],C={class:"ow-visit",title:`${y}
Go to [${T?.join(", ")}]`},B=T?k(C,()=>e(T),b):b;return u("td",{title:y,class:S?"ow-failed":"","data-figure":g},B)},w=g=>`${+(100*g/(p.size||1)).toPrecision(4)}%`,{differing:f}=p;return u("tr",{},u("th",{scope:"row"},d),u("td",{},I(p.size)),...kr.map(g=>{let[b,y]=p.figures[g]??["none","No value is finite"];return m(g,b,y)}),...s.map(g=>{let b=p.counts[g];return m(g,I(b),w(b),!!p.places[g])}),f!==null&&u("td",{title:w(f),"data-figure":"differing"},I(f)))},l=(d,p="")=>u("th",{scope:"col",title:p},d),c=u("tr",{},u("td"),l("values"),...kr.map(d=>l(t?`${d} |z|`:d,"Of the finite values")),...s.map(d=>l(t&&d==="posinf"?"\u221E":Er[d])),o!==null&&l("differ","By more than the tolerance")),h=u("tbody",{},a(o===null?"Tensor":"Difference",r));return i&&h.append(a("Slice",i)),u("table",{"aria-label":"Statistics"},u("thead",{},c),h)}var Pr=`.ow-tensor {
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
`;var na="M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10",Jt=class{constructor(e){this.ask=e;let t=this.#t;t.title="A slice such as [0, :, 3:9]. Enter shows it.",this.#h(t,()=>({slice:t.value}));for(let[c,h]of Object.entries(this.#s))this.#h(h,()=>({[c]:Number.isFinite(+h.value)?+h.value:h.value})),this.#r.append(u("label",{},c,h));let o=()=>{this.#a.hidden=!this.#a.hidden,s.ariaExpanded=`${!this.#a.hidden}`,this.#i.value=`${this.#l?.name.replace(/[^\w.-]+/g,"_")}.npy`,this.#i.focus()},r=async c=>{await this.status.track(e({do:"save",path:this.#i.value,sliced:c}))&&o()},s=k({class:"ow-icon",...{"aria-label":"Save as .npy",title:"Save as .npy"}},o,j(na));W(this.#i,{Enter:()=>r(!1),Escape:o}),this.#a.append(u("label",{},"File on the kernel's machine",this.#i),k({class:"ow-button"},()=>r(!1),"Save tensor"),k({class:"ow-button"},()=>r(!0),"Save slice"));let a=[u("label",{},"Slice",t),this.#o.element,this.#n.element],l=u("div",{class:"ow-toolbar"},this.#e,...a,this.#r,s);this.element.append(l,this.#a,this.status.element)}ask;status=new K;#e=u("div",{class:"ow-tensor-name ow-truncate"});#t=Q("Slice",{class:"ow-slice",placeholder:"[0, :, 3:9]"});#o=V("Form",e=>this.choose({dequantized:e==="real"}));#n=V("Compare with",e=>this.choose({against:this.#l?.others[Number(e)]??null}));#s={atol:Q("Absolute tolerance",{class:"ow-short"}),rtol:Q("Relative tolerance",{class:"ow-short"})};#r=u("div",{class:"ow-fields"});#i=Q("File",{class:"ow-slice"});#a=u("div",{class:"ow-toolbar",hidden:""});element=u("div");#l;async choose(e){let t=await this.status.track(this.ask({do:"choose",changes:e}));return!t&&this.#l&&this.#c(this.#l),t}show(e){let t=this.#l;this.#l=e;let o=`${e.dtype} ${e.shape.join("\xD7")||"scalar"}`;this.#e.title=[e.name,o,e.scheme].join(`
`).trim();let r=le([o,e.scheme]," \xB7 ");this.#e.replaceChildren(u("strong",{},e.name)," ",r);for(let[i,s]of Object.entries({slice:this.#t,...this.#s})){let a=i;(t?.[a]!==e[a]||!s.matches(":focus"))&&(s.value=`${e[a]}`),s.ariaInvalid="false"}this.#c(e),this.status.show(e.note??"")}#c({scheme:e,canBeRaw:t,dequantized:o,others:r,against:i}){let s=Object.entries({real:"Dequantized",raw:"Raw"});this.#o.show(s,o?"real":"raw"),Object.assign(this.#o.element,{hidden:!e,disabled:!t});let a=r.map((c,h)=>[`${h}`,`Minus ${c}`]),l=i===null?-1:r.indexOf(i);this.#n.show([["-1","No comparison"],...a],`${l}`),this.#n.element.hidden=!r.length,this.#r.hidden=i===null}#h(e,t){e.addEventListener("change",async()=>{e.ariaInvalid=`${!await this.choose(t())}`})}};var Je={rows:48,columns:24};var Lr=20,ra=6.7,ia=4e6,Zt=class{constructor(e,t){this.events=e;let{element:o}=this;Te(o,()=>this.#m(),t),o.addEventListener("scroll",()=>this.#f());let r=(i,s)=>()=>this.go(this.#a.row+i,this.#a.column+s);W(o,{ArrowUp:r(-1,0),ArrowDown:r(1,0),ArrowLeft:r(0,-1),ArrowRight:r(0,1),PageUp:()=>r(-this.#i.height,0)(),PageDown:()=>r(this.#i.height,0)(),Home:()=>this.go(0,0),End:()=>this.go(1/0,1/0)})}events;#e=u("table",{role:"grid","aria-label":"Values"});#t=u("div",{},this.#e);element=u("div",{class:"ow-numbers",tabindex:"0"},this.#t);#o;#n;#s=[];#r={label:0,cell:0};#i={x:0,y:0,width:1,height:1};#a={row:0,column:0};#l={left:0,top:0};#c=!1;#h="";show(e,t,o){let r=this.#o,i=e.serial!==r?.serial;i&&(this.#r={label:0,cell:0},this.events.onCursor("")),i&&`${r?.slice}${r?.shape}`!=`${e.slice}${e.shape}`&&(this.#i={...this.#i,x:0,y:0},this.#a={row:0,column:0}),this.#o=e,this.#s=o,this.#n=t?.serial===e.serial?t:void 0;let s=c=>ra*Math.max(0,...c.map(h=>h.length))+14,{brief:a=[],starts:l=[]}=this.#n??{};this.#r={label:Math.max(this.#r.label,s(l.map(c=>this.#d(c)))),cell:Math.max(this.#r.cell,s([...a,`${e.shape.at(-1)}`]),44)},this.#m()}go(e,t,o="nearest"){let{rows:r=0,columns:i=0}=this.#o??{},[s,a]=[M(e,0,r-1),M(t,0,i-1)],l=this.#i;this.#a={row:s,column:a},this.events.onCursor(""),o==="centre"&&(l.y=s-(l.height>>1),l.x=a-(l.width>>1)),l.y=M(l.y,s-l.height+1,s),l.x=M(l.x,a-l.width+1,a),this.#m()}#d(e){return(this.#n?.axes.slice(0,-1)??[]).map(o=>e[o]).join(", ")}#u(){let{rows:e=0,columns:t=0}=this.#o??{},[o,r]=[e-this.#i.height,t-this.#i.width],[i,s]=[o*Lr,r*this.#r.cell].map(a=>Math.min(a,ia));return{down:o,across:r,top:i||0,left:s||0}}#f(){let{scrollLeft:e,scrollTop:t}=this.element,{down:o,across:r,top:i,left:s}=this.#u();t!==this.#l.top&&(this.#i.y=Math.round(o*t/(i||1))),e!==this.#l.left&&(this.#i.x=Math.round(r*e/(s||1))),this.#g()}#m(){let{element:e}=this;this.#g();let{down:t,across:o,top:r,left:i}=this.#u();e.scrollTo(i*this.#i.x/(o||1),r*this.#i.y/(t||1)),this.#l={left:e.scrollLeft,top:e.scrollTop}}#g(){let{element:e}=this,t=this.#o,o=this.#i,{label:r,cell:i}=this.#r;if(!t||!e.clientWidth)return;let s=(p,m,w)=>Math.min(M(Math.floor(p),1,m),w);o.height=s(e.clientHeight/Lr-1,Je.rows,t.rows),o.width=s((e.clientWidth-r)/i,Je.columns,t.columns);let{down:a,across:l,top:c,left:h}=this.#u();o.y=M(o.y,0,a),o.x=M(o.x,0,l),this.#t.style.height=`calc(100% + ${c}px)`,this.#t.style.width=`calc(100% + ${h}px)`;let d=l>0?e.clientWidth:r+o.width*i;this.#e.style.width=`${d}px`,this.#x(),this.#l={left:e.scrollLeft,top:e.scrollTop},this.events.onMove(o)}#x(){let e=this.#n,t=this.#i,o=(m,w)=>Array.from({length:w},(f,g)=>m+g),[r,i]=[o(t.y,t.height),o(t.x,t.width)],s=u("th");s.style.width=`${this.#r.label}px`;let a=i.map(m=>u("th",{scope:"col"},`${e?.across[m-e.column]??""}`)),l=r.map(m=>{let w=e?.starts[m-e.row],f=u("th",{scope:"row"},w&&this.#d(w));return u("tr",{},f,...i.map(g=>this.#b(m,g)))});this.#e.replaceChildren(u("tr",{},s,...a),...l),this.#e.hidden=!r.length||!i.length;let{row:c,column:h}=this.#a,d=this.#e.hidden?"This slice is empty.":this.#w(c,h);if(d&&this.events.onCursor(d),this.#e.hidden)return;let p=this.#p(t.y+t.height-1,t.x+t.width-1);(this.#p(t.y,t.x)<0||p<0)&&this.#y()}#p(e,t){let o=this.#n;if(!o)return-1;let[r,i]=[e-o.row,t-o.column];return r in o.starts&&i in o.across?r*o.across.length+i:-1}#b(e,t){let o=this.#n,r=this.#p(e,t),i=this.#w(e,t),s=u("td",{role:"gridcell",title:i},o?.brief[r]);s.ariaSelected=`${e===this.#a.row&&t===this.#a.column}`,s.classList.toggle("ow-muted",!!o?.within[r]);let a=this.#s[o?.shades[r]??-1];return a&&(s.style.background=`${a}4d`),s.addEventListener("click",()=>this.go(e,t)),s}#w(e,t){let o=this.#n,r=this.#p(e,t);if(!o||r<0)return"";let i=o.starts[e-o.row]?.map((c,h)=>h===o.axes.at(-1)?o.across[t-o.column]:c),[s,a]=o.sides.map(c=>c[r]),l=s?`  (${s} here, ${a} in ${this.#o?.against})`:"";return`[${i?.join(", ")}] = ${o.exact[r]}${l}`}async#y(){let{x:e,y:t,width:o,height:r}=this.#i,i=t-(Je.rows-r>>1),s=e-(Je.columns-o>>1),a=`${this.#o?.serial} ${i} ${s}`;this.#c||a===this.#h||(this.#c=!0,this.#h=a,await this.events.fetch(i,s),this.#c=!1,this.#g())}};var Qt=class{constructor(e,t,o){this.store=e;let r=c=>{this.#n.textContent=c??this.#h};this.#s=new Jt(t),this.#i=new Yt(r,o),this.#a=new Zt({fetch:(c,h)=>t({do:"scroll",row:c,column:h}),onMove:c=>this.#r.outline(c),onCursor:c=>{this.#h=c,r()}},o);let i=u("div",{class:"ow-pictures"},this.#r.element,this.#i.element),s=u("div",{class:"ow-fill"},this.#a.element,this.#n),a=u("div",{class:"ow-tensor-body"},i,s);this.#t.append(this.#s.element,this.#o,a);let l=u("style",{},hr+cr+Pr);this.element.append(l,this.#e,this.#t),e.watch(["_tensor","_cells"],()=>this.#u(),o)}store;element=u("section",{class:"ow-tensor ow-fill","aria-label":"Tensor"});#e=u("p",{class:"ow-message"});#t=u("div",{class:"ow-fill"});#o=u("div",{class:"ow-figures"});#n=u("p",{class:"ow-cursor-value","aria-live":"polite"});#s;#r=new Wt((e,t)=>this.#a.go(e,t,"centre"));#i;#a;#l=Bo(re.light);#c;#h="";#d;setTheme(e){this.#l=Bo(e),this.#c&&this.#r.show(this.#c,this.#l),this.#u()}#u(){let e=this.store.get("_tensor");if(this.#t.hidden=!("serial"in e),this.#e.hidden="serial"in e,!("serial"in e)){this.#e.textContent=e.message??"";return}e.serial!==this.#c?.serial&&(this.#c=e,this.#s.show(e),this.#o.replaceChildren(Br(e,t=>this.#f(e,t))),this.#r.show(e,this.#l),this.#i.show(e)),this.#a.show(e,this.store.get("_cells"),this.#l),this.#d?.slice===e.slice&&(this.#a.go(this.#d.row,this.#d.column,"centre"),this.#d=void 0)}#f({shape:e,slice:t},o){let r=e.flatMap((l,c)=>l===1?[]:c).slice(-2),i=`[${o.map((l,c)=>r.includes(c)?":":l).join(", ")}]`,[s=0,a=0]=r.map(l=>o[l]).reverse();this.#d={slice:i,row:a,column:s},i===t?this.#u():this.#s.choose({slice:i})}};var sa="M10 4 6 8l4 4",Ze=class{#e=u("ul",{class:"ow-entries"});#t=u("div",{class:"ow-scroll"},this.#e);#o=u("input",{type:"number",class:"ow-short","aria-label":"Page"});#n=u("span");#s;element=u("div",{class:"ow-fill"},this.#t);#r=0;constructor(e){this.#o.addEventListener("change",()=>e(Math.round(+this.#o.value)-1)),this.#s=u("div",{class:"ow-fields ow-pager"},G("Previous page",sa,()=>e(this.#r-1)),this.#o,this.#n,G("Next page",P.into,()=>e(this.#r+1))),this.element.append(this.#s)}show({page:e,pages:t},o,r){let i=this.#e,s=this.#t,a=i.matches(":focus-within");i.replaceChildren(...o.length?o:[u("li",{class:"ow-none"},r)]),e!==this.#r&&(s.scrollTop=0),this.#r=e,Object.assign(this.#o,{value:e+1,min:1,max:t}),this.#n.textContent=`of ${I(t)}`,this.#s.hidden=t<2;let l=i.querySelector("[aria-current=true]");a&&(l??i.querySelector("button"))?.focus({preventScroll:!0}),l?.parentElement&&_o(s,l.parentElement)}};function No(n){return u("strong",{class:"ow-tail",title:n},u("bdi",{},n))}function Go({node:n,module:e,step:t,what:o},r,i,...s){let a=u("span",{class:"ow-line"},No(n),u("span",{class:"ow-rest ow-tail",title:e},u("bdi",{},e)),...s.map(l=>l&&u("span",{class:"ow-tag"},l)),se(`step ${t}`));return u("li",{},k({"aria-current":`${r}`},i,a,u("span",{},o)))}function aa({store:n,signal:e},t){let o=new Ze(d=>t("list",{page:d})),r=V("Group hits",d=>t("list",{by:d})),i=k({class:"ow-link ow-back"},()=>t("list",{opened:null})),s=u("div",{class:"ow-outdated"},"The watchpoints have changed.",k({class:"ow-button",title:"Apply them to this step, without advancing"},()=>t("recheck"),"Recheck")),a=({group:d,count:p,outdated:m})=>{let w=u("span",{class:"ow-rest"},u("strong",{},d)),f=m&&u("span",{class:"ow-tag"},"outdated"),g=u("span",{class:"ow-line"},w,f,z(p,"hit"));return u("li",{},k({},()=>t("list",{opened:d}),g))},l=d=>{let{index:p,node:m,origin:w,note:f,category:g,outdated:b}=d,y=p===n.get("_hits").chosen,S=[g!=="activation"&&g,w===m&&"origin"];b&&S.push("outdated");let T=Go(d,y,()=>t("hit",{index:p}),...S);if(T.classList.toggle("ow-stale",b),T.title=f,y&&f&&T.append(u("p",{class:"ow-muted"},f)),w&&w!==m){let C=()=>t("hit",{index:p,origin:!0});T.append(u("p",{},k({class:"ow-link"},C,`Made by ${w}`)))}return T},c=()=>{let d=n.get("_hits"),p=d.rows.map(f=>"group"in f?a(f):l(f));if(o.show(d,p,"No hits so far."),i.hidden=d.opened===null,i.textContent=`All groups / ${d.opened}`,r.element.value===d.by)return;let m=f=>f==="none"?"In run order":`By ${f}`,w=d.groupings.map(f=>[f,m(f)]);r.show(w,d.by)};n.watch(["_hits"],c,e),n.watch(["_watching"],()=>s.hidden=!n.get("_watching").outdated,e),r.element.className="ow-wide";let h=u("div",{class:"ow-fill"},s,i,o.element);return{by:r.element,element:h}}function la({store:n,signal:e},t){let o=new Ze(s=>t("ranks",{page:s})),r=u("p",{class:"ow-said"}),i=()=>{let s=n.get("_ranks"),a=s?.rows.map(c=>Go(c,c.index===s.chosen,()=>t("difference",{index:c.index})));r.textContent=s?.notes.join(" ")??"";let l=s?"No tensor differs.":"Not compared yet.";o.show(s??{rows:[],page:0,pages:1},a??[],l)};return n.watch(["_ranks"],i,e),u("div",{class:"ow-fill"},r,o.element)}function Cr(n){let{store:e,ask:t,signal:o}=n,r=new K,i=(f,g)=>r.track(t({do:f,...g})),s=aa(n,i),a=la(n,i),l=f=>{s.element.hidden=s.by.hidden=f!=="hits",a.hidden=f!=="ranks",c.ariaPressed=`${f==="hits"}`,h.ariaPressed=`${f==="ranks"}`,f==="ranks"&&i("ranks",{page:e.get("_ranks")?.page??0})},c=k({},()=>l("hits")),h=k({},()=>l("ranks"),"Compare ranks");l("hits");let d=e.get("_run").graph,p=()=>{let f=e.get("_run"),g=`Hits (${I(f.hits)})`;c.textContent!==g&&(c.textContent=g),h.hidden=f.ranks.length<2,d!==f.graph&&l("hits"),d=f.graph};e.watch(["_run"],p,o);let m=u("header",{},u("div",{class:"ow-choices"},c,h),s.by);return u("section",{class:"ow-hits","aria-label":"Hits"},m,r.element,s.element,a)}var Or=`.ow-scroll {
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
`;function Ar({store:n,ask:e,signal:t}){let o=new K,r=u("div",{class:"ow-line"}),i=u("input",{type:"number",class:"ow-short",min:"0","aria-label":"Step"});i.addEventListener("change",()=>o.track(e({do:"step",step:i.value})));let s=u("label",{},"Step",i),a=u("div",{class:"ow-ports",role:"group","aria-label":"Inputs and outputs"}),l=u("header",{class:"ow-node-head"},r,s),c=u("div",{class:"ow-node-values"},l,a,o.element),h=({role:p,node:m,about:w,why:f,present:g,nonfinite:b},y)=>{let T={"aria-pressed":`${y===n.get("_ports")?.chosen}`,title:`${m}
${f}`.trim()},C=k(T,()=>o.track(e({do:"port",index:y})),u("span",{class:"ow-line"},se(p)," ",No(m)),u("span",{class:"ow-muted"},w,b&&u("span",{class:"ow-failed"}," not finite")));return C.classList.toggle("ow-stale",!g),C},d=()=>{let p=n.get("_ports");if(c.hidden=!p,!p)return;let m=u("span",{class:"ow-rest",title:p.module},p.module);r.replaceChildren(u("strong",{},p.node),m),Object.assign(i,{value:p.step??"",max:p.lastStep}),s.hidden=p.lastStep<1;let w=a.matches(":focus-within");a.replaceChildren(...p.ports.map(h)),w&&a.querySelector("[aria-pressed=true]")?.focus()};return n.watch(["_ports"],d,t),c}var ha="M5 3l8 5-8 5z",da="M5.5 3.5v9M10.5 3.5v9",ua=[["node","Next node","Run one node","M8 2.5v7M5 6.5l3 3 3-3M8 13v.1"],["step","Next step","Run to the end of this sample","M4 3.5 10 8l-6 4.5zM12.5 3.5v9"],["to","To selected","Run to the selected node","M2 8h7M6 5l3 3-3 3M12 6.5h2v3h-2z"],["end","To end","Run every sample and collect all hits","M2.5 4 7 8l-4.5 4M8.5 4 13 8l-4.5 4"]],pa="A cell is running this debugger, so Pause may not work. Interrupt the kernel to pause it.",fa="M4 4h8v8H4z";function Nr({store:n,ask:e,signal:t}){let o=new K,r=!1,i=async()=>{if(!r){r=!0;for(let v=!0;v&&!t.aborted;){let{said:O,error:D}=await e({do:"advance"});D&&o.show(D,!0),v=O==="more"}r=!1}},s=(v,O={})=>o.track(e({do:v,...O})),a=async v=>{await s("start",{goal:v,node:n.get("selected")?.[0]})&&await i()},l=(v,O,D,E)=>k({class:"ow-action",title:O},E,j(D),v),c=()=>n.get("_run").status==="running",h=k({class:"ow-button ow-primary"},()=>c()?s("pause"):a("hit")),d=ua.map(([v,O,D,E])=>({goal:v,element:l(O,D,E,()=>a(v))})),p=l("Restart","Go back to the first sample",P.reset,()=>s("restart")),m=l("Terminate","End the run and keep its hits",fa,()=>s("terminate")),w=V("Graph",v=>s("select",{graph:v})),f=V("Rank",v=>s("select",{rank:Number(v)})),g=u("p",{class:"ow-where ow-truncate",role:"status","aria-label":"Position"}),b=u("div",{class:"ow-progress",role:"progressbar","aria-label":"Run"}),y=u("p",{class:"ow-said ow-failed",role:"alert"}),S=u("p",{class:"ow-said"},pa),T="",C=()=>{let v=n.get("_run"),O=v.status==="finished"||v.status==="terminated",D=JSON.stringify([c(),v.graphs,v.graph,v.ranks,v.rank]);if(D!==T){T=D,h.replaceChildren(j(c()?da:ha),c()?"Pause":"Run"),h.title=c()?"Stop after the node that is running":"Run to the next hit",w.show(v.graphs,v.graph);let Z=v.ranks.map(fe=>[`${fe}`,`Rank ${fe}`]);f.show(Z,`${v.rank}`)}h.disabled=O;for(let{goal:Z,element:fe}of d)fe.disabled=O||c()||Z==="to"&&!n.get("selected")?.length;p.disabled=v.status==="ready",m.disabled=O||v.status==="ready",Object.assign(w.element,{hidden:v.graphs.length<2,disabled:c()}),Object.assign(f.element,{hidden:v.ranks.length<2,disabled:c()});let[E,oe]=v.words,F=le([oe,c()&&z(v.hits,"hit")]," \xB7 ");g.replaceChildren(u("strong",{},E)," ",F),g.title=F,g.dataset.status=v.status,g.ariaBusy=`${c()}`,b.ariaValueNow=`${Math.round(100*v.progress)}`,b.style.backgroundSize=`${100*v.progress}% 100%`,y.textContent=v.error,S.hidden=!c()||v.driven};n.watch(["_run","selected"],C,t),n.get("_run").driven&&i();let B=u("div",{class:"ow-cluster"},...d.map(({element:v})=>v));B.append(u("span",{class:"ow-divider"}),p,m);let ae=[w.element,f.element],te=u("div",{class:"ow-toolbar"},h,B,...ae,g);return u("div",{class:"ow-running"},te,b,y,S,o.element)}var Gr=`/* These rules add to the styles that the graph and the tensor panel embed. */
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
`;var ga="M3 13l.7-3L11 2.7 13.3 5 6 12.3z";function $r(n){let{store:e,ask:t,signal:o}=n,r=new K,i=u("ul",{class:"ow-entries"}),s=u("div",{class:"ow-scroll"},i),a=()=>{s.replaceChildren(i),h.hidden=!1,h.focus()},l=f=>{s.replaceChildren(xa(n,a,f)),h.hidden=!0,s.querySelector("select:enabled, input")?.focus()},h=k({class:"ow-action","aria-label":"Add a watchpoint"},()=>l(),j(P.zoomIn),"Add"),d=f=>{let{id:g,condition:b,nodes:y,thresholds:S,unchecked:T}=f,B=Object.entries(S).filter(([,O])=>O!=="true").map(([O,D])=>`${O}=${D}`),ae=`${y||"all nodes"} (${z(f.count,"tensor")})`,te=[...B,ae].join(" \xB7 "),v=()=>r.track(t({do:"unwatch",id:g}));return u("li",{},u("div",{class:"ow-line"},u("strong",{},`${g}. ${b}`),u("span",{class:"ow-rest",title:te},te),G(`Change watchpoint ${g}`,ga,()=>l(f)),G(`Remove watchpoint ${g}`,P.close,v)),...T.map(O=>u("p",{class:"ow-muted"},O)))},p=()=>{let f=e.get("_watching").watchpoints.map(d),g=u("li",{class:"ow-none"},"None yet. A watchpoint stops a run at a tensor.");i.replaceChildren(...f.length?f:[g])};e.watch(["_watching"],p,o);let m=u("header",{},u("strong",{},"Watchpoints"),h);return u("section",{class:"ow-watchpoints","aria-label":"Watchpoints"},m,s,r.element)}var Rr="Node ids, module patterns such as layer1.*, or weight, activation or gradient";function wa({name:n,help:e,kind:t,default:o},r){let i=t==="flag",a=Q(n,{class:"ow-wide",title:e,placeholder:o??(t==="share"?"0 to 1":"")});i?Object.assign(a,{type:"checkbox",className:"",checked:(r??o)==="true"}):a.value=r??"";let l=()=>[n,i?a.checked:a.value];return{element:u("label",{title:e},u("span",{},n),a),read:l}}function xa({store:n,ask:e},t,o){let{conditions:r}=n.get("_watching"),i=new K,s=u("p",{class:"ow-muted"}),a=u("div",{class:"ow-limits"}),l=[],c=b=>{let y=o?.predicate?void 0:r.find(S=>S.name===b);s.textContent=y?.unavailable||y?.help||"A Python predicate.",l=y?.thresholds.map(S=>wa(S,o?.thresholds[S.name]))??[],a.replaceChildren(...l.map(({element:S})=>S)),i.show("")},h=V("Condition",c),d=r.map(({name:b,title:y})=>[b,y]),p=o?.condition??r[0]?.name??"";h.show(o?.predicate?[p]:d,p),Object.assign(h.element,{className:"ow-wide",disabled:!!o}),c(p);let m=Q("Nodes",{class:"ow-wide",title:Rr,placeholder:"all"});m.value=o?.nodes??"";let w=()=>{let b=n.get("selected")??[];b.length&&(m.value=b.join(", ")),i.show(b.length?"":"Click a node in the graph first.")},f=async()=>{let b=Object.fromEntries(l.map(({read:S})=>S())),y={id:o?.id,condition:h.element.value,nodes:m.value};await i.track(e({do:"watch",...y,thresholds:b}))&&t()},g=u("div",{class:"ow-editor",role:"form","aria-label":"Watchpoint"},u("label",{},u("span",{},"Condition"),h.element),s,a,u("div",{class:"ow-fields"},u("label",{title:Rr},u("span",{},"Nodes"),m),k({class:"ow-button"},w,"Use selected")),i.element,u("div",{class:"ow-fields"},k({class:"ow-button ow-primary"},f,o?"Apply":"Watch"),k({class:"ow-button"},t,"Cancel")));return W(g,{Enter:()=>!g.querySelector("button:focus, select:focus")&&f(),Escape:t}),g}function ba({store:n,signal:e},t,o){let r=ke(e),i,s=()=>{let a=r();i?.remove(),i=t.appendChild(new jt(n,!1,a,o).element)};n.watch(["_document"],s,e)}function Ir(n){let{store:e,ask:t,signal:o}=n,r=u("div",{class:"ow-view ow-debugger"}),i=u("div",{},$r(n),Cr(n)),s=u("div",{class:"ow-beside-graph"},u("div",{class:"ow-lists"},i)),a=new Qt(e,t,o),l=u("p",{class:"ow-notes"}),c=u("div",{class:"ow-values"},Ar(n),a.element);r.append(Nr(n),s,c,l,u("style",{},Gr+Or)),ba(n,s,r),nt(e,d=>a.setTheme(d),o);let h=()=>{l.textContent=e.get("_run").notes.join(" "),l.hidden=!l.textContent};return e.watch(["_run"],h,o),rt(r,o),r}var Dp=Uo((n,e,t)=>{let o=new _e(n);return e.appendChild(Ir({store:o,ask:lr(n,t),signal:t}))});function jp(n,e){let t=Ir({store:Xo(e),ask:ar,signal:qo});t.classList.add("ow-saved"),n.replaceChildren(t)}export{Dp as default,jp as showPage};
/*! Includes d3-array and d3-format: Copyright 2010-2026 Mike Bostock, ISC licence. */
