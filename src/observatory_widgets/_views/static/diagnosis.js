function w(n,e){let t=n[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${n.length}.`);return t}var rn=n=>n.reduce((e,t)=>e+t,0),Ge=n=>n.reduce((e,t)=>Math.max(e,t),-1/0),ue=n=>n.reduce((e,t)=>Math.min(e,t),1/0);function Te(n,e){return n.length===e.length&&n.every((t,o)=>t===e[o])}function pe(n,e,t){return((n<0&&e<0?0:n)+e+t)%t}function C(n,e,t){let o=n.get(e);return o===void 0&&(o=t(),n.set(e,o)),o}function T(n){return[...new Set(n)]}function P(n,e){let t=new Map;for(let o of n){let r=t.get(e(o));r?r.push(o):t.set(e(o),[o])}return t}function tt(n,e){return n.filter(Boolean).join(e)}var ee='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',$e=`11px ${ee}`,Ar={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},Gr={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},$r="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",In=$r.split(" "),fe={light:{...Ar,dark:!1,categories:In,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...Gr,dark:!0,categories:In,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function sn(n){return[1,3,5].map(e=>Number.parseInt(n.slice(e,e+2),16))}function Y(n,e,t){let o=sn(e);return`#${sn(n).map((i,s)=>Math.round(i+(w(o,s)-i)*t)).map(i=>i.toString(16).padStart(2,"0")).join("")}`}function Hn({ramp:n},e){let t=e*(n.length-1),o=Math.min(Math.floor(t),n.length-2);return Y(w(n,o),w(n,o+1),t-o)}function _n(n,e){return Y(n.box,e,.12)}function zn(n,e){let t=r=>sn(r).map(i=>i<=10?i/3294.6:((i/255+.055)/1.055)**2.4).reduce((i,s,a)=>i+s*w([.2126,.7152,.0722],a),.05),o=t(n)/t(e);return Math.max(o,1/o)}function nt(n){return zn(n,"#000000")>=zn(n,"#ffffff")?"#000000":"#ffffff"}function Dn({style:n,dataset:e},t){let{dark:o,ramp:r,categories:i,...s}=t;for(let[a,l]of Object.entries({...s,...i}))n.setProperty(`--ow-${a}`,String(l));n.setProperty("--ow-ramp",`linear-gradient(to right, ${r.join()})`),n.setProperty("--ow-sans",ee),n.setProperty("--ow-mono","ui-monospace, Menlo, Consolas, monospace"),n.colorScheme=e.owTheme=o?"dark":"light"}var Rr=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function Ir(n,e){let t=matchMedia("(prefers-color-scheme: dark)"),o=()=>{let{jpThemeLight:i,theme:s,vscodeThemeKind:a}=document.body.dataset,l=s??a;i&&(l=i==="false"?"dark":"light");let c=l?.includes("dark")??t.matches;n(c?fe.dark:fe.light)},r=new MutationObserver(o);r.observe(document.body,{attributeFilter:Rr}),e.addEventListener("abort",()=>r.disconnect()),t.addEventListener("change",o,{signal:e}),o()}function Fn(n,e,t){let o=fe.light,r=()=>{let i=n.get("_state").theme;return i?fe[i]:o};return Ir(i=>{o=i,e(r())},t),n.watch(["_state"],()=>e(r()),t),()=>{let i=r().dark?"light":"dark";n.saveState({theme:fe[i]===o?void 0:i})}}function u(n,e={},...t){let o=document.createElement(n);for(let[r,i]of Object.entries(e))o.setAttribute(r,i);for(let r of t)r&&o.append(r);return o}function A(n,e,...t){let o=u("button",{type:"button",...n},...t);return o.addEventListener("click",e),o}function te(n,e={},...t){let o=document.createElementNS("http://www.w3.org/2000/svg",n);for(let[r,i]of Object.entries(e))o.setAttribute(r,`${i}`);for(let r of t)r&&o.append(r);return o}function K(n){return te("svg",{viewBox:"0 0 16 16"},te("path",{d:n}))}function G(n,e,t){return A({class:"ow-icon",title:n,"aria-label":n},t,K(e))}function ot(n,e){let t=u("select",{"aria-label":n,title:n});return t.addEventListener("change",()=>e(t.value)),{element:t,show:(r,i)=>{let s=r.map(a=>Array.isArray(a)?a:[a,a]);t.replaceChildren(...s.map(([a="",l])=>u("option",{value:a},l))),t.value=i}}}function Wn(n,e={}){return u("input",{...{type:"text",spellcheck:"false",autocomplete:"off"},"aria-label":n,title:n,...e})}var Re=(...n)=>u("span",{class:"ow-muted"},...n);function jn(n,{offsetTop:e,offsetHeight:t}){let o=e+t-n.clientHeight;n.scrollTop=Math.min(e,Math.max(o,n.scrollTop))}var N={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",overlays:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",warning:"M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",notice:"M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var Kn=new WeakMap;function qn(n,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return n?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function H(n,e){Kn.set(n,e),n.addEventListener("keydown",t=>{let o=qn(e,t);!o||o()===!1||(t.preventDefault(),t.stopPropagation())})}function Vn(n){let{key:e}=n,[t]=n.composedPath();return n.ctrlKey||n.metaKey||n.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&n.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function rt(n,e){n.addEventListener("keydown",o=>Vn(o)&&o.stopPropagation());let t=o=>{let r=o.composedPath();if(!r.includes(n))return;let i=Vn(o)||r.some(s=>qn(Kn.get(s),o));r[0].toggleAttribute("data-lm-suppress-shortcuts",i)};addEventListener("keydown",t,{capture:!0,signal:e})}var zr=200,Un=40;function Xn(n,e,t){let o=()=>{let r=e.get("height");n.style.height=r?`${r}px`:""};return e.watch(["height"],o,t),Hr(n,r=>e.set({height:r}))}function Hr(n,e){let o=u("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),r=s=>{let a=Math.max(zr,Math.round(s));return n.style.height=`${a}px`,o.ariaValueNow=String(a),a},i=0;return o.addEventListener("pointerdown",s=>{s.preventDefault(),i=n.offsetHeight-s.clientY,o.setPointerCapture(s.pointerId)}),o.addEventListener("pointermove",s=>{o.hasPointerCapture(s.pointerId)&&r(i+s.clientY)}),o.addEventListener("lostpointercapture",()=>e(r(n.offsetHeight))),H(o,{ArrowUp:()=>e(r(n.offsetHeight-Un)),ArrowDown:()=>e(r(n.offsetHeight+Un))}),o}function Yn(n){n.matches(":fullscreen")?document.exitFullscreen():n.matches(".ow-full")||!document.fullscreenEnabled?n.classList.toggle("ow-full"):n.requestFullscreen().catch(()=>n.classList.add("ow-full"))}var Jn=new AbortController().signal;function Zn(n){async function e({model:t,el:o}){let r=new AbortController;Object.assign(o.style,{width:"100%",minWidth:"0"});let i=await n(t,o,r.signal);return()=>{r.abort(),i.remove(),i.replaceChildren()}}return{render:e}}function it(n,e,t){let o=new ResizeObserver(e);o.observe(n),t.addEventListener("abort",()=>o.disconnect())}function st(n,e,t){let o=0;return t?.addEventListener("abort",()=>clearTimeout(o)),()=>{clearTimeout(o),t?.aborted||(o=window.setTimeout(n,e))}}function at(n){let e=new AbortController;return n.addEventListener("abort",()=>e.abort()),()=>(e.abort(),e=new AbortController,e.signal)}var Ie=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,o]of Object.entries(e))this.model.set(t,o);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,t,o){let r=!1,i=()=>{r||(r=!0,queueMicrotask(()=>{r=!1,o.aborted||t()}))};for(let s of e)this.model.on(`change:${s}`,i),o.addEventListener("abort",()=>this.model.off(`change:${s}`,i));t()}};function _r(n,e){let t={},o=new EventTarget;return{get:r=>({...n,...t})[r],set(r,i){t[r]=i,o.dispatchEvent(new Event(`change:${String(r)}`))},on:(r,i)=>o.addEventListener(r,i),off:(r,i)=>o.removeEventListener(r,i),save_changes:()=>e(t)}}function Qn(n){let t=`ow${[...JSON.stringify(n)].reduce((s,a)=>s*31+a.charCodeAt(0)|0,0)}`,o={...history.state?.[t]},r=st(()=>history.replaceState({...history.state,[t]:o},""),100),i=s=>{Object.assign(o,s),r()};return new Ie(_r({...n,...o},i))}function Dr(n){let e=atob(n),t=new Uint8Array(e.length);for(let o=0;o<e.length;o++)t[o]=e.charCodeAt(o);return new Response(new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate")))}function ze(n){return Dr(n).json()}function eo(n){let e=n.boxes.map(l=>Fr(l,n.plans)),t=Wr(n,e),o=(l=[])=>l.map(c=>w(e,c));n.boxes.forEach((l,c)=>{let h=w(e,c);h.node=t[l.node??-1],h.children=o(l.children),h.nets=o(l.nets),h.results=l.results,h.reads=T(o(l.reads)),h.stubs=T(o(l.stubs));for(let d of h.children)d.parent=h;for(let d of h.reads)d.readers.push(h)});for(let l of e.toReversed()){if(!l.plan)continue;l.ops=l.children.reduce((d,f)=>d+f.ops,0);let c=T(l.children.flatMap(d=>d.stubs)),h=d=>d&&O(d).includes(l);l.stubs=c.filter(d=>!h(d)&&!h(d.readers[0]))}for(let l of t)l.box?.node!==l&&l.box?.folded.push(l);let r=new Map(t.map(l=>[l.id,l])),{name:i,summary:s}=n,a=t.some(l=>l.backend);return{name:i,summary:s,nodes:t,byId:r,boxes:e,root:w(e,0),delegates:a}}function Fr({kind:n,name:e,type:t,path:o="",plan:r=-1},i){let s={folded:[],children:[],nets:[],reads:[],readers:[],stubs:[]};return{kind:n,name:e,type:t,path:o,plan:i[r],ops:n==="op"?1:0,...s}}function Wr({nodes:n,table:e},t){let o=n.map(([i,,s,a,l,c,h,d],f)=>{let[p,x,m,g,y,b]=e[a];return{index:f,id:i,kind:p,op:x,target:m,constant:g,backend:y,tiedTo:b,module:e[l],outputs:e[c],args:e[h],source:e[d],inputs:[],users:[],box:t[s]}}),r=0;for(let i of o){i.backend&&(i.partition=r++),i.inputs=T(w(n,i.index)[1]).map(s=>w(o,s));for(let s of i.inputs)s.users.push(i)}return o}function O(n){let e=[];for(let t=n.parent;t;t=t.parent)e.push(t);return e}function F(n){return n.plan?n.children.flatMap(F):[n]}function lt(n){let e=new Set;for(let t of n)for(let o=t;o&&!e.has(o);o=o.parent)e.add(o);return e}function q(n,e){return O(n).findLast(t=>!e.has(t))??n}function ke(n){let e=n.outputs.find(o=>o.quantization)?.quantization;return e||(n.users.filter(o=>o.box===n.box&&o!==o.box?.node).map(ke).find(Boolean)??null)}function Ee(n,e){return{source:e.source,result:n.results?.[e.net]??0}}function oe(n,e){let t=new Set(F(n)),o=[...t].flatMap(r=>to(r,e));return T(o).filter(r=>!t.has(r))}function to(n,e){return e==="upstream"?n.reads:n.readers}var He=class{constructor(e,t=e){this.members=e;this.sources=t;this.boxes=lt(e)}members;sources;boxes;#e=new WeakMap;edges(e,t){return C(this.#e,t,()=>{let o=new Set;if(!this.boxes.has(e))return o;let[r,i]=[new Set,new Set];for(let s of t.edges.toSorted((a,l)=>l.y1-a.y1)){let[a,,l]=s.wire,c=e.children[l],h=c?this.boxes.has(c):i.has(l)||!r.has(l);r.add(a),!(!h||!this.sources.has(s.source))&&(o.add(s),i.add(a))}return o})}};function no(n,e){let t=new Set(n.flatMap(F));for(let o of t)for(let r of to(o,e))t.add(r);return new He(t)}function ct(n){return[n,...O(n)].find(({node:e})=>e?.backend)}function oo(n,e){return!!e&&(e===n||O(e).includes(n))}function ht({source:n,result:e}){return(n.node?.outputs.length??0)<2?n.readers:n.readers.filter(t=>{let{plan:o,children:r,nets:i,results:s}=t.parent??t,l=(o?.wires??[]).filter(c=>r[c[2]]===t).map(c=>c[4]).filter(c=>i[c]===n);return!l.length||l.some(c=>(s?.[c]??0)===e)})}var jr=new WeakMap;function dt({box:n,layout:e}){return e?C(jr,e,()=>{let t=new Set(e.children.flatMap(({box:r,layout:i})=>i?[r]:[])),o=r=>{let i=n.children[r];return i&&(!t.has(i)||i.kind==="delegate")?i:void 0};return e.edges.flatMap(r=>{let[i,s]=[o(r.wire[0]),o(r.wire[2])],a=ht(Ee(n,r)),l=i&&oo(i,ct(r.source)),c=s&&a.some(d=>oo(s,ct(d))),h=[];return l&&h.push({edge:r,x:r.x1,y:r.y1}),c&&h.push({edge:r,x:r.x2,y:r.y2}),h})}):[]}function an(n){let e=ct(n.source),t=T(ht(n).map(ct)).filter(i=>i!==e),o=t.flatMap(i=>i?ro(i):[]),r=[];return e&&t.length&&r.push(`leaves ${ro(e)}`),o.length&&r.push(`enters ${o.join(", ")}`),r.join(", ")}function ro({node:n}){return`${n?.backend?.replace(/Backend$/,"")} #${n?.partition}`}function v(n,e,t){return Math.max(e,Math.min(t,n))}function Be(n,e){return n.x<e.x+e.width&&e.x<n.x+n.width&&n.y<e.y+e.height&&e.y<n.y+n.height}function io(n){let e=ue(n.map(i=>i.x)),t=ue(n.map(i=>i.y)),o=Ge(n.map(i=>i.x+i.width)),r=Ge(n.map(i=>i.y+i.height));return{x:e,y:t,width:o-e,height:r-t}}var Vr=[6,7,8,9],so=new Intl.NumberFormat("en",{maximumFractionDigits:20}),Ne=(n,e)=>Number(n.toPrecision(e));function ao(n,e){return Math.abs(n)>=10**e?Math.round(n):Ne(n,e)}function lo(n,e){return(n<0?"\u2212":"")+(Number.isFinite(n)?e(Math.abs(n)):"\u221E")}function ut(n,e,t){return lo(n,o=>{let r=e;for(;o<1&&Ne(o,r)===1&&r<15;)r++;let[i,s]=Ne(o,r).toExponential().split("e"),a=Number(s);return(t===""||t==="B")&&r<=a&&a<15?`${+`${i}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(r,6)?`${i}e${a}`:so.format(Ne(o,Math.max(r,a+1)))})}function co(n){return lo(n,e=>{let o=(Number.isInteger(e)?[]:Vr).find(s=>Math.fround(Ne(e,s))===e),r=Number.isSafeInteger(e)?e:Ne(e,o??15);return r===0||r>=1e-4&&r<1e16?so.format(r):r.toExponential().replace("+","")})}function ln(n,e){return e==="B"?`${n.replace(/[kMGT]?$/," $&")}B`:`${n} ${e}`.trim()}var re=n=>n.toLocaleString("en");function I(n,e){return`${re(n)} ${e}${n===1?"":"s"}`}function Kr(n,e,t){let o={byNode:new Map,byBox:new Map,shares:new Map},r={...t,scale:e,fields:new Map(t.fields),...o};return t.values.forEach((i,s)=>{let a=w(n.nodes,w(t.nodes,s)),l={node:a,value:i===null?null:Number(i),row:s};if(r.byNode.set(a,l),!(e.series&&a.box?.node!==a))for(let c=a.box;c&&qr(e,l,r.byBox.get(c));c=c.parent)r.byBox.set(c,l)}),r}function qr(n,e,t){return t?e.value===null?!1:t.value===null?!0:n.categories||n.bad<n.good?e.value<t.value:e.value>t.value:!0}function ie(n,e){return C(n.shares,e,()=>{let o=F(e).flatMap(l=>n.byBox.get(l)?.value??[]),r=n.byBox.get(e)?.value??0,i=o.includes(r)?o:[r,...o],s=Math.max(i.length,o.length?e.ops:0);return[...P(i,l=>l)].sort((l,c)=>l[0]-c[0]).map(([l,{length:c}])=>[l,c/s,c])})}function De({series:n},e){return!!n&&!!e}function hn({good:n,bad:e,log:t},o){let r=i=>t?Math.log(Math.max(i,0)):i;return v((r(o)-r(n))/(r(e)-r(n)),0,1)}var cn=255,Ur=new WeakMap;function se(n,e,t){if(e.categories)return w(n.categories,w(e.slots,t));let o=C(Ur,n,()=>Array.from({length:cn+1},(r,i)=>Hn(n,i/cn)));return w(o,Math.round(hn(e,t)*cn))}function U({categories:n,unit:e,digits:t},o){return o===null?"not measured":n?w(n,o):ln(ut(o,t,e),e)}function dn(n,e){return e===null||n.categories?U(n,e):ln(co(e),n.unit)}function me(n,e,t){return t.map(r=>[r,n.fields.get(r)?.[e.row]??""]).filter(([,r])=>r)}var _e=class{constructor(e,t,o){this.graphs=e;this.wires=o;let r=new Set(o.flat().map(i=>i.name));this.scales=t.filter(i=>r.has(i.name))}graphs;wires;scales;#e=new Map;scale(e){return this.scales.find(t=>t.name===e)}colourOverlayName(e){return e&&((this.scale(e)??this.scale("Changes"))?.name??null)}overlay(e,t){let o=this.scale(t);if(o)return C(this.#e,`${e} ${t}`,()=>{let r={nodes:[],values:[],fields:[],label:[],tooltip:[],column:null},i=w(this.wires,e).find(s=>s.name===t);return Kr(w(this.graphs,e),o,i??{name:o.name,...r})})}shownIn(e,t,o){let r=this.overlay(e,this.colourOverlayName(t)),i=o.flatMap(h=>this.overlay(e,h)??[]),s=!!r&&!r.scale.categories,a=i.filter(h=>h!==r||!s||h.label.length),l=(this.wires[e]??[]).flatMap(({name:h})=>this.scale(h)?.series?this.overlay(e,h)??[]:[]),c=T([r,...i,...l]).filter(h=>h!==void 0);return{colour:r,captioned:a,listed:c}}get syncFields(){let t=this.wires.flat().filter(r=>r.column!==null).flatMap(({name:r,fields:i})=>i.map(([s])=>JSON.stringify([r,s]))),o=t.filter((r,i)=>t.indexOf(r)!==i);return T(o).map(r=>JSON.parse(r))}};var pt=["Parameter bytes","Multiplies","Time","Cycles"],ho=({good:n,bad:e})=>e>n?"max":"min";function Fe(n,e){let{scale:t}=n,o=n.byBox.get(e)?.value??null,r=U(t,o);if(!e.plan||o===null)return r;if(!t.categories)return`${ho(t)} ${r}`;let i=ie(n,e);if(De(t,o))return i.length>1?I(i.length,t.series):r;let[,,s]=w(i,0);return/^\d/.test(r)?`${r} \xD7${s}`:`${s} ${r}`}function uo(n,e){let t=n?.byBox.get(e)?.value??null;if(!n||t===null)return[];let{scale:o}=n;if(!o.categories){let r=ut(t,o.digits,o.unit);return[e.plan?`${ho(o)} ${r}`:r]}return!e.plan||!o.ranked?[]:De(o,t)?[Fe(n,e).replace(/.* #/,"#")]:[Fe(n,e),`${w(ie(n,e),0)[2]}`]}function po(n,e){let t=n.byBox.get(e);if(!t||e.plan&&n.scale.categories&&!n.scale.ranked)return[];if(!n.label.length)return t.value===null?[]:[[n.scale.name,Fe(n,e)]];let o=me(n,t,n.label);return e.plan?o.map(([r,i])=>[`${r} of worst`,i]):o}function un({scale:n,byNode:e},t){let o=F(t).flatMap(({node:s})=>(s&&e.get(s))??[]),r=o.reduce((s,{value:a})=>s+(a??0),0),i=o.some(({value:s})=>s===null);return r?`${i?"\u2265 ":""}${U(n,r)} in all`:""}var L={name:`600 12.5px ${ee}`,detail:$e,tag:`600 10.5px ${ee}`},$=9,ge=13,fo=36,Xr=130,pn=14,mt=14;function J({shape:n}){return n?.length===1?`[${n[0]}]`:n===null?"":n.join("\xD7")||"scalar"}function ae(n){return!n.plan&&(n.kind!=="op"||!!n.node&&n.node.kind!=="op")}function we(n){return n.path||(n.node?.id??n.name)}function gt({path:n,node:e,name:t}){if(n){let r=n.split(".");return r.slice(/^\d/.test(r.at(-3)??"")?-4:-3).join(".")}let o=e?.id.split("/").at(-1)??t;return o.startsWith(t)?o:t+(/_\d+$/.exec(o)?.[0]??"")}function Yr(n,e){let t=new Set(O(e)),o=O(n).findLast(r=>!t.has(r));return o&&!o.name.includes("\u2026")?o.name:gt(n)}function Jr({plan:n,nets:e,results:t}){let[o,...r]=n?.ranks.at(-1)??[],i=n?.wires.findLast(a=>a[2]===o)?.[4]??-1,s=e[i]?.node?.outputs[t?.[i]??0];return s&&!r.length?J(s):""}function Zr(n){let e=T(n.stubs.map(s=>Yr(s,n))).join(", "),t=(...s)=>s.filter(a=>a&&a!==n.name).join(" \xB7 ");if(n.plan||!n.node){let s=n.kind==="delegate"?"":n.type,a=Jr(n),l=I(n.ops,"op"),c=t(s)&&a?t(s,a):t(s,l,a);return{name:n.name,detail:c,tag:n.kind==="delegate"?n.type:"",stub:e}}if(n.kind==="output")return{name:n.name,detail:"",tag:"",stub:e};let o=n.node.outputs.map(J).filter(Boolean),r=o.length>2?`${o[0]} +${o.length-1}`:o.join(", "),i=t(n.type,r);return{name:n.name,detail:i,tag:Qr(n.node),stub:e}}function Qr(n){let e=n.outputs[0]?.dtype;if(["input","dequantize","observer"].includes(n.kind))return e==="float32"?"":e??"";let t=ke(n)?.dtype??e,r=n.inputs.filter(s=>s.constant).map(s=>s.outputs[0]?.quantization?.dtype).find(Boolean),i=r&&r!==t&&`${r} weight`;return tt([t!=="float32"&&t,i],", ")}var ft=class{constructor(e,t){this.measure=e;this.overlays=t}measure;overlays;#e=new Map;#t=new Map;#n=new Map;#o=new Map;#r=new Map;captions(e){if(!this.overlays.captioned.length)return[];let t=()=>this.overlays.captioned.flatMap(o=>po(o,e));return C(this.#t,e,t)}badge(e){let t=C(this.#n,e,()=>uo(this.overlays.colour,e));if(!t.length)return;let o=this.overlays.colour?.scale.categories?16:fo,r=t.map(i=>({text:i,width:Math.max(o,this.width(i,L.tag)+8)}));return r.find(i=>i.width<=Xr)??r.at(-1)}of(e){return C(this.#e,e,()=>Zr(e))}width(e,t){let o=C(this.#o,t,()=>new Map);return C(o,e,()=>Math.ceil(this.measure(e,t)))}shorten(e,t,o){return this.width(e,t)<=o?e:C(this.#r,`${o}${t}${e}`,()=>{for(let r=Math.min(e.length-1,60);r>2;r--){let i=`${e.slice(0,r>>1)}\u2026${e.slice(-(r+1>>1))}`;if(this.measure(i,t)<=o)return i}return""})}tagWidth(e){let{tag:t}=this.of(e);return t?this.width(t,L.tag)+8:0}stubWidth(e){let{stub:t}=this.of(e);return t?Math.min(this.width(t,L.detail),130)+12:0}closed(e){let{name:t,detail:o,stub:r}=this.of(e),i=r?mt+this.stubWidth(e):0,s=this.width(t,L.name),a=this.width(o,L.detail)+this.tagWidth(e);if(ae(e)){let p=a?Math.min(a,140)+6:0;return{width:Math.min(s,160)+p+24,height:24,aside:i}}let l=this.badge(e),c=s+(e.plan?ge:0)+(l?l.width+4:0),h=this.captions(e).map(p=>this.width(p.join("   "),L.detail)),d=236+Math.max((l?.width??0)-fo,0);return{width:v(Math.max(c,a,...h)+2*$,96,d),height:38+pn*h.length,aside:i}}title(e){return e.parent?Math.min(this.width(xe(e),L.name),150)+ge+2*$:0}};function xe(n){return n.kind==="delegate"?n.type:n.name}var wt=class{constructor(e){this.pane=e;this.context=e.surface.context,this.theme=e.theme,this.labels=e.labels,this.overlay=e.overlays.colour,this.highlights=e.selection.highlightsIn(e.scene),this.trace=e.selection.trace}pane;context;theme;labels;overlay;highlights;trace;#e="";fadeFor(e){this.trace&&(this.context.globalAlpha=this.trace.boxes.has(e)?1:.25)}roundRect({x:e,y:t,width:o,height:r},i,s,a){let{context:l}=this;l.beginPath(),l.roundRect(e,t,o,r,i),s&&(l.fillStyle=s,l.fill()),a&&(l.strokeStyle=a,l.stroke())}setText(e,t,o="left"){this.#e!==e&&(this.context.font=this.#e=e),this.context.fillStyle=t,this.context.textAlign=o}text(e,t,o,r){e&&this.context.fillText(this.labels.shorten(e,this.#e,r),t,o)}chevron(e,t,o){let{context:r}=this;r.beginPath();for(let i of[-3.5,0,3.5]){let s=i?-1.75:1.75;o==="down"?r.lineTo(e+i,t+s):r.lineTo(e+s,t+i)}r.strokeStyle=this.theme.muted,r.lineWidth=1.4,r.stroke(),r.lineWidth=1}};var ei=1.26,mo=`9px ${ee}`,xt=class{constructor(e){this.painter=e}painter;#e={lines:new Path2D,heads:new Path2D};#t={lines:new Path2D,heads:new Path2D};#n=[];add({box:e,layout:t,x:o,y:r}){if(!t)return;let{trace:i,highlights:s,pane:a}=this.painter,{area:l,scale:c}=a.camera,{tensor:h}=a.selection.target,[d,f]=[l.y-r,l.y+l.height-r],p=(i??a.selection.incoming).edges(e,t),x=m=>i?p.has(m):h?m.source===h.source&&Ee(e,m).result===h.result:p.has(m)||s.selected.has(m.source);for(let m of t.edges){if(m.y2<d||m.y1>f)continue;this.#o(m,o,r,x(m)?this.#t:this.#e);let g=c>=ei&&e.children[m.wire[0]];if(!g||t.children.find(b=>b.box===g)?.layout)continue;let y=r+m.y1+(g.plan?2:0);this.#n.push({...Ee(e,m),x:o+m.x1,y})}}stroke(){let{context:e,theme:t,trace:o,pane:r}=this.painter,i=({lines:s,heads:a},l,c,h)=>{e.globalAlpha=h,e.strokeStyle=e.fillStyle=l,e.lineWidth=Math.max(c,.6*c/r.camera.scale),e.stroke(s),e.fill(a)};i(this.#e,t.edge,1.15,o?.25:1),i(this.#t,t.accent,r.selection.target.tensor?2.4:1.7,1),e.lineWidth=1}writeShapes(){let{painter:e}=this,{context:t,theme:o,labels:r}=e,i=[],s=this.#n;return s.forEach(({source:a,result:l,x:c,y:h},d)=>{let f=a.node?.outputs[l],p=f?J(f):"";if(!p||s.findIndex(y=>y.x===c&&y.y===h)<d)return;let x=r.width(p,mo),m=s.map(y=>({x:y.x,y:y.y,width:1,height:10})),g=[c+5,c-5-x].map(y=>({x:y,y:h+2.5,width:x,height:9,text:p})).find(y=>![...i,...m].some(b=>Be(y,b)));g&&(i.push(g),e.setText(mo,o.muted),Object.assign(t,{strokeStyle:o.canvas,lineWidth:2.5,lineJoin:"round"}),t.strokeText(p,g.x,h+7.5),e.text(p,g.x,h+7.5,x))}),t.lineWidth=1,i.map(({text:a})=>a)}#o(e,t,o,{lines:r,heads:i}){let s=t+e.x1,a=t+e.x2,l=o+e.y2,c=e.target&&this.painter.pane.camera.scale>=.3?5:0;if(r.moveTo(s,o+e.y1),Math.abs(a-s)>.01){let[h,d]=[o+e.top,o+e.bottom-c],f=d-h;r.lineTo(s,h),r.bezierCurveTo(s,h+f*.8,a,h+f*.2,a,d)}r.lineTo(a,l-c),c&&(i.moveTo(a,l),i.lineTo(a-3,l-c-.5),i.lineTo(a+3,l-c-.5))}};function gn({x1:n,y1:e,top:t,bottom:o,x2:r,y2:i}){let s=Array.from({length:13},(a,l)=>{let[c,h]=[l/12,1-l/12],d=2.4*h*h*c+.6*h*c*c+c**3;return[n+(r-n)*(3*h*c*c+c**3),t+(o-t)*d]});return[[n,e],...s,[r,i]]}function go(n,e,t,o){let r;for(let i of n){let[s,a]=[e-i.x,t-i.y];for(let l of i.layout?.edges??[]){if(a<l.y1||a>l.y2)continue;let c=gn(l);for(let[h,[d,f]]of c.slice(1).entries()){let[p,x]=w(c,h),[m,g]=[d-p,f-x],y=v(((s-p)*m+(a-x)*g)/(m*m+g*g||1),0,1),b=Math.hypot(p+y*m-s,x+y*g-a);b>=o||(o=b,r=[i.box,l])}}}return r&&Ee(...r)}function wo(n){let{selection:e,overlays:t,scene:o,camera:r}=n,i=n.surface.canvas.getBoundingClientRect(),s=o.within(),a=s.map(f=>{let{box:p}=f,{x,y:m,width:g,height:y}=r.toCanvas(f),b=t.colour?.byBox.get(p)?.value??null,E=b===null?void 0:t.colour?.scale;return{name:p.name,kind:p.kind,node:p.node?.id??null,x:i.x+x,y:i.y+m,width:g,height:y,open:!!f.layout,selected:e.selected.has(p),current:e.subjects[0]===p,faded:!!e.trace&&!e.trace.boxes.has(p),inSight:x>=0&&m>=0&&x+g<=r.width&&m+y<=r.height,value:E?.categories?.[b??0]??b,colour:E?se(n.theme,E,b??0):null,tag:n.labels.of(p).tag,badge:f.layout||ae(p)?null:n.labels.badge(p)?.text??null,captions:f.layout?[]:n.labels.captions(p)}}),l=[o.placedRoot,...s],c=l.flatMap(f=>(f.layout?.edges??[]).map(p=>{let[x,m]=w(gn(p),7),g=r.toCanvas({x:f.x+x,y:f.y+m,width:0,height:0});return{...{source:p.source.node?.id??null,target:p.target?.node?.id??null},x:i.x+g.x,y:i.y+g.y}})),h=l.flatMap(dt).map(({edge:f})=>f.source.node?.id),d=n.searchHits.map(f=>f.id);return{scale:r.scale,boxes:a,edges:c,crossed:h,hits:d,shapes:n.shapes}}var yt=class{constructor(e,t){this.go=t;let o=`${e.name}: ${e.summary}`;this.#e=A({class:"ow-stage",title:o},()=>t(e.root),e.name),this.#t=Re(e.summary),this.element.append(this.#e,this.#t)}go;element=u("nav",{class:"ow-heading","aria-label":"Breadcrumbs"});#e;#t;#n=[];show(e){if(e.at(-1)===this.#n.at(-1))return;for(this.#n=e,this.element.matches(":focus-within")&&this.#e.focus({preventScroll:!0});this.#e.nextSibling;)this.#e.nextSibling.remove();let t=e.map(r=>{let i=[K(N.into),xe(r)];return A({title:r.path||r.name},()=>this.go(r),...i)}),o=u("span",{class:"ow-trail"},u("span",{},...t));this.element.append(t.length?o:this.#t)}};function xo(n){let e=n[0]?.scale;if(!e)return[];let t=new Set(n.flatMap(({byNode:a})=>[...a.values()].map(l=>l.value))),r=[u("strong",{title:e.description},e.name)],i=Le(u("i",{class:"ow-plain"}),e.rest);if(e.series)r.push(...ni(e,t)),n.some(({byNode:a})=>!a.size)&&r.push(i);else{e.categories?r.push(...oi(e,e.categories,t)):r.push(ti(e,t)),e.rest&&r.push(i);let a=Le(u("i",{class:"ow-unmeasured"}),"not measured");(!e.rest||t.has(null))&&r.push(a)}let s=T(n.flatMap(({note:a})=>a||[]));return[...r,...s.map(a=>u("span",{class:"ow-layer-note"},a))]}var Le=(...n)=>u("span",{},...n);function ti(n,e){let t=(s,a)=>{let l=c=>c!==null&&(c-s)*(s-a)>0;return[...e].some(l)?`${s>a?"\u2265":"\u2264"} ${U(n,s)}`:U(n,s)},r=u("i",{class:"ow-ramp",title:"From best to worst. A closed group shows its worst."}),i=n.log?", log scale":"";return Le(t(n.good,n.bad),r,t(n.bad,n.good),i)}function wn(n){return u("i",{style:`background: var(--ow-${n})`})}function ni(n,e){let t=e.has(0)?[Le(wn(w(n.slots,0)),U(n,0))]:[],o=T(n.slots.filter((s,a)=>a&&e.has(a)));if(!o.length)return t;let r=u("span",{class:"ow-peers"},...o.map(wn));r.title=`Colours repeat. A ${n.series} has its number on its box.`;let i=Le(u("i",{class:"ow-crossing"}),"tensor crosses a border");return[...t,Le(r,`delegated, by ${n.series}`),i]}function oi({slots:n},e,t){let o=[...e.keys()].filter(r=>t.has(r));return[...P(o,r=>w(n,r))].map(([r,i])=>{let s=i.map(l=>w(e,l)),a=s.length>2?`${s.length} others`:s.join(", ");return u("span",{title:s.slice(0,40).join(", ")},wn(r),a)})}var ri="Click a layer for its details, or a group to open it.",bt=class{constructor(e){this.viewer=e;let{selector:t,paneGroup:o}=e;for(let[r,i,s]of[["upstream","Upstream","Highlight everything that the selection depends on (u)"],["downstream","Downstream","Highlight everything that depends on the selection (d)"],["neighbours","Neighbours","Zoom to the selection and its neighbours (z)"]]){let a=()=>r==="neighbours"?o.zoomToNeighbours(t.activePane):t.toggleTrace(r),l={class:"ow-action",title:s,"aria-label":i};this.#t.set(r,A(l,a,K(N[r]),u("span",{},i)))}this.element=u("div",{class:"ow-footer"},this.#e,...this.#t.values())}viewer;element;#e=u("div",{class:"ow-legend",role:"group","aria-label":"Legend"});#t=new Map;showLegend(){let e=xo(this.viewer.panes.flatMap(t=>t.overlays.colour??[]));this.#e.replaceChildren(...e.length?e:[ri])}showActions(e){for(let[t,o]of this.#t)o.disabled=!e,t!=="neighbours"&&(o.ariaPressed=`${t===this.viewer.selector.direction}`)}};var We=1.3,vt=60,ii=4;function yo(n,e,t,o){si(n,e,o);let r=i=>{let s=i.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,l]=[i.deltaX*s,i.deltaY*s];if(i.ctrlKey||i.metaKey){let c=v(l/100,-.25,.25);e.zoom(Math.exp(-c),i.offsetX,i.offsetY)}else if(!(t||n.matches(":focus"))||!e.scroll(a,l))return;i.preventDefault()};n.addEventListener("wheel",r,{passive:!1,signal:o})}function si(n,e,t){let o,r=!1,i=c=>{c.button===0&&(o={x:c.clientX,y:c.clientY,dragging:!1},n.setPointerCapture(c.pointerId))},s=c=>{if(!o)return e.hover(c.offsetX,c.offsetY);let[h,d]=[c.clientX-o.x,c.clientY-o.y];!o.dragging&&Math.hypot(h,d)<ii||(o={x:c.clientX,y:c.clientY,dragging:!0},e.drag(h,d))},a=()=>{r=o?.dragging??!1,o=void 0},l=c=>{!r&&c.detail<2&&e.click(c.offsetX,c.offsetY,c.shiftKey)};n.addEventListener("pointerdown",i,{signal:t}),n.addEventListener("pointermove",s,{signal:t}),ai(n),n.addEventListener("click",l,{signal:t}),n.addEventListener("pointerup",a,{signal:t}),n.addEventListener("pointercancel",a,{signal:t}),n.addEventListener("pointerleave",()=>e.leave(),{signal:t})}function ai(n){n.addEventListener("mousedown",e=>{e.preventDefault(),e.stopPropagation(),n.focus({preventScroll:!0})})}function bo(n,e){n.addEventListener("pointerdown",t=>{n.setPointerCapture(t.pointerId),e(t)}),n.addEventListener("pointermove",t=>{n.hasPointerCapture(t.pointerId)&&e(t)})}function vo(n,e){return{"+":()=>e(We),"=":()=>e(We),"-":()=>e(1/We),"Shift+ArrowLeft":()=>n(vt,0),"Shift+ArrowRight":()=>n(-vt,0),"Shift+ArrowUp":()=>n(0,vt),"Shift+ArrowDown":()=>n(0,-vt)}}function Mo(n,e,t){return[G("Zoom out",N.zoomOut,()=>n(1/We)),G("Zoom in",N.zoomIn,()=>n(We)),G(e,N.fit,t)]}function xn(n,e,t){let o=u("div",{class:"ow-popover",role:"group",tabindex:"-1"}),r=c=>{if(o.hidden=!c,s.ariaExpanded=String(c),!c)return;o.replaceChildren(...t(i));let h=a.closest(".ow-toolbar")?.clientWidth??0;o.classList.toggle("ow-leftwards",a.offsetLeft>h/2),o.focus({preventScroll:!0})},i=()=>{s.focus({preventScroll:!0}),r(!1)},s=G(n,e,()=>r(!!o.hidden)),a=u("div",{class:"ow-anchor"},s,o);a.addEventListener("focusout",({relatedTarget:c})=>{a.contains(c)||r(!1)});let l=c=>{let h=[...o.querySelectorAll("button, input")],d=h.findIndex(f=>f.matches(":focus"));h[pe(d,c,h.length)]?.focus()};return H(o,{Escape:i,ArrowDown:()=>l(1),ArrowUp:()=>l(-1)}),r(!1),a}var Mt=class{constructor(e){this.viewer=e;this.element=u("div",{class:"ow-cluster"},G("Previous change",N.previous,()=>this.step(-1)),G("Next change",N.next,()=>this.step(1)),this.#e)}viewer;element;#e=u("span",{class:"ow-muted ow-count",role:"status"});#t=-1;step(e){let{sheet:t,panes:o,selector:r}=this.viewer,{length:i}=t.changes;if(!i)return;this.#t=pe(this.#t,e,i);let[s,a]=w(t.changes,this.#t),l=w(o,s);r.select(l,[w(l.graph.nodes,a)])}update(){let{sheet:e,panes:t}=this.viewer,{changes:o}=e,r=a=>!!a&&t[a[0]]?.selection.target.nodes[0]?.index===a[1],i=r(o[this.#t])?this.#t:o.findIndex(r);i>=0&&(this.#t=i);let s=o.length;this.#e.textContent=i<0?I(s,"change"):`${i+1} of ${s}`}};var li={Pointer:[["Click","Select a box or an edge, or open a group"],["Shift+click","Add to the selection"],["Drag","Pan"],["Wheel","Pan, once the graph has the focus"],["Ctrl+wheel","Zoom. Close up, edges show their shapes"]],Search:[["/","Search names, ops, modules, shapes, dtypes"],["op:conv","In one field. Also target: and kind:"],["-op:view","Leave out"],["Enter","Go to the next hit"]],Move:[["Up, Down","Follow an edge"],["Left, Right","Take another branch"],["Shift+arrows","Pan"],["+, -","Zoom"],["f, r","Fit, reset the view"]],Groups:[["Enter","Open or close"],["Backspace","Close the group around the box"],["e, c","Open all, close all"],["1 to 9","Open to that depth"]],Selection:[["u, d","Highlight upstream, downstream"],["z","Zoom to its neighbours"],["t","Show its tensor"],["Escape","Clear"]]},ci={Changes:[["n, p","Go to the next, the previous"]]},St=class{constructor(e){this.several=e;this.element.hidden=!0,H(this.element,{Escape:()=>this.toggle(),"?":()=>this.toggle()}),this.element.addEventListener("click",({target:t})=>t===this.element&&this.toggle())}several;element=u("div",{class:"ow-help",role:"dialog","aria-label":"Controls",tabindex:"-1"});#e;toggle(){let{element:e}=this;if(e.hidden=!e.hidden,e.hidden){this.#e?.focus({preventScroll:!0});return}this.#e=e.parentElement?.querySelector(":focus");let o=Object.entries({...li,...this.several&&ci}).map(([i,s])=>{let a=s.flatMap(([l,c])=>[u("dt",{},...l.split(", ").map(h=>u("kbd",{},h))),u("dd",{},c)]);return u("section",{},u("h4",{},i),u("dl",{},...a))}),r=G("Close",N.close,()=>this.toggle());e.replaceChildren(u("div",{},r,u("div",{},...o))),e.focus({preventScroll:!0})}};var yn=["name","op","module","shape","dtype","target","kind"],hi=yn.slice(0,5),di=/(?:"[^"]*"?|\[[^\]]*\]|\([^)]*\)|[^\s"])+/g;function So(n,e){let t=(e.toLowerCase().match(di)??[]).map(ui).filter(s=>s.text),o=(s,{field:a,text:l})=>(a?[a]:hi).some(c=>pi(s,c,l)),r=n.map(({nodes:s})=>t.length?s.filter(a=>t.every(l=>o(a,l)===l.wanted)):[]);if(r.some(s=>s.length))return{hits:r};let[i]=t.flatMap(s=>s.field?[]:/^([a-z]+):(?!:)/.exec(s.text)?.[1]??[]);return{hits:r,problem:i&&`There is no field \u201C${i}\u201D. Use ${yn.join(", ")}.`}}function ui(n){let e=!n.startsWith("-"),t=(e?n:n.slice(1)).replace(/^id:/,"name:"),o=yn.find(r=>t.startsWith(`${r}:`));return{field:o,text:t.slice(o?o.length+1:0).replaceAll('"',""),wanted:e}}function pi(n,e,t){if(e==="shape"){let r=`x${t.replace(/[[\]()\s]/g,"").replace(/[×,]/g,"x").replace(/^x+|x+$/g,"")}x`,i=s=>`x${s.join("x")||"scalar"}x`.toLowerCase();return n.outputs.some(({shape:s})=>s&&i(s).includes(r))}return e==="dtype"?fi(n).some(o=>o?.toLowerCase().startsWith(t)):n[e==="name"?"id":e].toLowerCase().includes(t)}function fi(n){let e=[n];n.kind==="op"&&(e.push(...n.users.filter(({kind:o})=>o==="quantize"||o==="observer")),e.push(...n.inputs.filter(mi)));let t=e.flatMap(({outputs:o})=>o.map(r=>r.quantization?.dtype));return[...n.outputs.map(o=>o.dtype),...t]}function mi(n){return((n.kind==="dequantize"||n.kind==="observer")&&n.inputs[0]||n).kind==="weight"}var To=60,ko="Try op:conv dtype:int8, module:layer.3, shape:1x64 or -kind:weight.",Tt=class{constructor(e){this.viewer=e;let t=this.#e,o=this.#r,r=[K(N.search),t,this.#t,o];this.element=u("div",{class:"ow-anchor ow-search"},...r),o.hidden=!0,t.addEventListener("input",()=>this.#c());for(let i of["focus","click"])t.addEventListener(i,()=>this.#a());t.addEventListener("blur",()=>Object.assign(o,{hidden:!0})),o.addEventListener("mousedown",i=>i.preventDefault()),o.addEventListener("scroll",()=>{o.scrollTop+2*o.clientHeight<o.scrollHeight||this.#l(this.#n.childElementCount+To)}),H(t,{ArrowDown:()=>this.#h(1),ArrowUp:()=>this.#h(-1),Enter:()=>{let i=o.hidden||this.#s<0?1:0;this.#i.length&&this.#d(pe(this.#s,i,this.#i.length))},Escape:()=>{t.value&&o.hidden&&(t.value="",this.#c()),e.selector.activePane.surface.canvas.focus({preventScroll:!0})}})}viewer;element;#e=Wn("Search",{type:"search",role:"searchbox",placeholder:"Search"});#t=u("span",{class:"ow-muted ow-count",role:"status"});#n=u("div",{role:"listbox","aria-label":"Hits"});#o=u("p");#r=u("div",{class:"ow-popover ow-results",tabindex:"-1"},this.#n,this.#o);#i=[];#s=-1;focus(){this.#e.focus({preventScroll:!0}),this.#e.select()}find(e){this.#e.value=e,this.#c(),this.focus()}#a(){this.#e.value?this.#r.hidden=!1:this.#c()}#c(){let{panes:e}=this.viewer,t=this.#e.value.trim(),o=e.map(l=>l.graph),{hits:r,problem:i}=So(o,t);for(let[l,c]of e.entries())c.setSearchHits(r[l]??[]);this.#i=e.flatMap(l=>l.searchHits.map(c=>[l,c])),this.#s=-1;let{length:s}=this.#i;this.#t.textContent=t?I(s,"hit"):"";let a=t?`Nothing matches. ${ko}`:ko;this.#o.textContent=s?"":i??a,this.#n.replaceChildren(),this.#l(To),this.#r.hidden=!1}#l(e){let t=this.#n.childElementCount,o=this.viewer.panes.length>1;this.#i.slice(t,e).forEach(([r,i],s)=>{let a=i.outputs[0]?J(i.outputs[0]):"",l=i.module.replace(/^.*(?=(\.[^.]*){5}$)\./,"\u2026"),c=[o&&r.graph.name,l].filter(Boolean).join(" \xB7 "),h=u("div",{role:"option","aria-selected":"false",title:`${i.id}
${i.module}`},u("strong",{},i.id.split("/").at(-1)),u("span",{},a),u("span",{},c),u("span",{},i.op));h.addEventListener("click",()=>this.#d(t+s)),this.#n.append(h)})}#h(e){this.#i.length&&(this.#r.hidden=!1,this.#u(pe(this.#s,e,this.#i.length)))}#d(e){this.#r.hidden=!0,this.#u(e)}#u(e){let[t,o]=w(this.#i,e),r=this.#r;this.#n.children[this.#s]?.setAttribute("aria-selected","false"),this.#s=e,this.#l(e+1);let i=this.#n.children[e];i.ariaSelected="true",r.scrollTop=i.offsetTop-(r.clientHeight-i.offsetHeight)/2,this.#t.textContent=`${e+1} of ${this.#i.length}`,this.viewer.selector.select(t,[o])}};var gi={auto:"Sync: automatic",id:"Sync: by id",off:"Sync: off"},kt=class{constructor(e){this.viewer=e;let{selector:t,options:o}=e,{store:r,methods:i}=o,s=e.panes.length>1;this.search=new Tt(e),this.changes=new Mt(e),this.help=new St(s),this.#e=ot("Colour by",l=>r.set({colour_by:l||null})),this.#t=ot("Sync",l=>{let c=l.startsWith("[")?JSON.parse(l):l;e.paneGroup.linked=c!=="off",r.set({sync:c}),t.select(t.activePane,t.activePane.selection.target.nodes)});let a=ot("Method",l=>{let c={pane:0,ids:e.panes.map(()=>[])};r.set({method:l,...r.get("_selection")?{_selection:c}:{selected:[]}})});a.show(i,e.sheet.method),this.element=u("div",{class:"ow-toolbar",role:"toolbar","aria-label":"Graph controls"},i.length>1&&a.element,this.search.element,u("div",{class:"ow-cluster"},this.#e.element,xi(e)),s&&this.#t.element,e.sheet.changes.length>0&&this.changes.element,this.#n())}viewer;element;search;changes;help;#e;#t;update(){let{overlaySet:e,options:t}=this.viewer,o=e.scale(e.colourOverlayName(t.store.get("colour_by"))),r=e.scales.map(({name:c})=>c);this.#e.show([["","No colour"],...r],o?.name??""),this.#e.element.title=o?.description||"Colour by";let i=t.store.get("sync")??"auto",s=e.syncFields;Array.isArray(i)&&s.push(i);let a=new Map(s.map(c=>[JSON.stringify(c),`Sync: by ${c[1]} (${c[0]})`])),l=Array.isArray(i)?JSON.stringify(i):i;this.#t.show([...Object.entries(gi),...a],l)}#n(){let{paneGroup:e,selector:t,options:o,panes:r}=this.viewer,{store:i,signal:s}=o,a=c=>{let h=e.linked?[t.activePane]:r;for(let d of h)e.zoom(d,c)},l=(c,h,d)=>{let p=G(c,h,()=>i.saveState({[d]:!i.get("_state")[d]})),x=()=>p.setAttribute("aria-pressed",`${!i.get("_state")[d]}`);return i.watch(["_state"],x,s),p};return u("div",{class:"ow-cluster ow-buttons"},wi(this.viewer),...Mo(a,"Fit",()=>e.fit()),G("Reset view",N.reset,()=>e.reset()),u("i",{class:"ow-divider"}),l("Show the map",N.minimap,"noMinimap"),l("Show the panel",N.panel,"noPanel"),G("Light or dark",N.theme,o.toggleTheme),G("Fullscreen",N.fullscreen,o.toggleFullscreen),G("Help",N.help,()=>this.help.toggle()))}};function wi({paneGroup:n,panes:e}){return xn("Groups",N.groups,t=>{let r=e.flatMap(({graph:a})=>a.boxes.filter(l=>l.plan)).reduce((a,l)=>Math.max(a,O(l).length),0),i=(a,l,c)=>A({class:"ow-item","aria-label":a},()=>{n.openToDepth(c),t()},a,u("kbd",{},l)),s=Array.from({length:Math.min(r-1,9)},(a,l)=>l+1);return[i("Close all","c",0),...s.map(a=>i(`Open to depth ${a}`,`${a}`,a)),i("Open all","e",1/0)]})}function xi(n){let{store:e}=n.options;return xn("Layers",N.overlays,()=>{let t=n.overlaySet.scales.map(({name:o,description:r})=>{let i=u("input",{type:"checkbox"});return i.checked=e.get("_shown").includes(o),i.addEventListener("change",()=>{let s=e.get("_shown").filter(c=>c!==o),a=e.get("colour_by"),l=n.overlaySet.colourOverlayName(a)===o;i.checked?e.set({_shown:[...s,o]}):e.set({_shown:s,colour_by:l?null:a})}),u("label",{class:"ow-item",title:r},i,u("span",{},o))});return[u("p",{},"Layers to show on the boxes"),...t]})}function Eo(n,e,t){let o=n.panes.length>1,r=u("summary",{title:"Show or hide the ops that cost most"},K(N.next),o&&u("span",{},e.graph.name),t.share!==null&&yi(t.share),u("strong",{},t.headline),Re(t.tally)),i=({nodes:h,name:d,cost:f,reason:p,hint:x})=>{let m=h.map(E=>w(e.graph.nodes,E)),g=()=>n.selector.select(e,m),y=u("span",{title:`${p}
${x}`.trim()},`Reason: ${p}`);y.append(Re(x&&` \xB7 ${x}`));let b=A({class:"ow-link",title:`Select ${d}`},g,d);return u("li",{},b,u("span",{},f),y)},s="Costliest ops on portable kernels",a=t.notes.join(" "),l=u("details",{class:"ow-lead"},r,t.ops.length>0&&u("ol",{"aria-label":s},...t.ops.map(i)),a&&u("p",{class:"ow-muted"},a)),c=!o||n.options.store.get("colour_by")==="Partition";return l.open=c&&!t.closed,l}function yi(n){let e=n?`max(2px, ${100*n}%)`:"0";return u("span",{class:"ow-meter"},u("i",{style:`width: ${e}`}))}function Bo(n,e,t,o){let r=w(e,0),i=e.slice(1),s=o.flatMap(c=>{let h=c.byNode.get(r)?.value;return!h||t.includes(c)?[]:W(c.scale.name,U(c.scale,h))}),a=ke(r),l=r.box&&O(r.box).find(c=>c.kind==="delegate");return{overlay:t.flatMap(c=>bi(c,r)),node:ye([{label:"Module",text:r.module},{label:"Op",text:r.target,key:r.op},{label:"Also selected",links:i.map(je)},W("Output",r.outputs.map(Et).join(", ")),W("Quantization",a?vn(a):""),W("Delegate",r.backend??l?.node?.backend??""),...s]),arguments:r.args.flatMap(([c,h])=>vi(r,c,h)),context:ye([...Mi(n,r),{label:"Source",text:r.source?.[0],code:r.source?.[1]}])}}function bi(n,e){let{scale:t,column:o,tooltip:r}=n;if(t.series&&n.byNode.size&&!n.byNode.has(e))return[];let i=n.byNode.get(e)??(e.box&&n.byBox.get(e.box));if(!i)return[{label:t.name,text:t.rest||"not measured"}];let s=me(n,i,r).map(([a,l])=>({label:a,text:l}));return o===null&&s.length&&!t.series?s:[{label:t.name,text:dn(t,i.value)},...s]}function W(n,e){return{label:n,text:e,key:e}}function ye(n){return n.filter(e=>e.text||e.links?.length)}function je(n){return n.kind==="weight"?{text:n.target.split(".").slice(-2).join("."),node:n}:{text:n.id.split("/").at(-1)??n.id,node:n}}function Et(n){return`${J(n)} ${n.dtype??""}`.trim()}function vn({scheme:n,scale:e,zeroPoint:t}){let o=[n,e&&`scale ${e}`,t&&`zero point ${t}`];return tt(o,", ")}function vi(n,e,t){let o=n.inputs.find(({id:s})=>s===t),[r]=o?.outputs??[];if(o&&!o.constant)return[];if(o&&r){let s=r.quantization&&vn(r.quantization),a=[{text:s?J(r):Et(r),node:o}];return[{label:e,links:a,text:s??"",key:`${Et(r)} ${s}`}]}let i=new Set(t.split(/[\s,()[\]]+/));return[n.inputs.some(({id:s})=>i.has(s))?{label:e,text:t}:W(e,t)]}function Mi(n,e){let{box:t}=e;if(t?.node===e&&!t.plan)return[{label:"Inputs",links:t.reads.flatMap(be)},{label:"Users",links:t.readers.flatMap(be)},{label:"Folded in",links:t.folded.map(je)}];let o=e.tiedTo??e.id,r=n.nodes.filter(i=>i.id===o||i.tiedTo===o);return[{label:"Tied to",links:r.filter(i=>i!==e).map(je)},{label:"Inputs",links:e.inputs.map(je)},{label:"Users",links:T(r.flatMap(i=>i.users)).map(je)},{label:"Shown in",links:t&&t.node!==e?be(t):[]}]}var bn=6;function Mn(n){return[...P(n,t=>t.op)].map(([t,{length:o}])=>[t,o]).sort((t,o)=>o[1]-t[1])}function be(n){return n.node?[{text:gt(n),node:n.node}]:[]}function Sn(n,e,t){let o=F(n).flatMap(({node:a})=>a?.kind==="op"?a:[]),r=Mn(o),i=r.slice(0,bn).map(([a,l])=>`${l} ${a}`),s=t.map(a=>W(a.scale.name,un(a,n)));return{overlay:ye(e.map(a=>Si(a,n))),node:ye([{label:"Module",text:n.path},W("Type",n.type),W("Size",I(o.length,"op")),...s,{label:"Ops",text:i.join(", ")+(r.length>bn?", \u2026":"")}]),arguments:[],context:ye([{label:"Inputs",links:oe(n,"upstream").flatMap(be)},{label:"Users",links:oe(n,"downstream").flatMap(be)}])}}function Si(n,e){let{scale:t}=n,o=t.name,r=n.byBox.get(e);if(!r||r.value===null)return{label:o,text:!r&&t.rest||"not measured"};if(t.categories){let l=ie(n,e).slice(0,bn).map(([c,h,d])=>`${U(t,c)}: ${d} (${Math.max(1,Math.round(100*h))}%)`);return{label:o,text:l.join(", ")}}let i=r.node.box?gt(r.node.box):r.node.id,s=`${dn(t,r.value)} at worst`;return{label:o,links:[{text:i,node:r.node}],text:s}}function No(n){let{source:e,result:t}=n,{node:o}=e,r=o?.outputs[t],i=(o?.outputs.length??0)>1,s=r?.quantization??(o&&!i?ke(o):null),a=r?.shape?.reduce((l,c)=>l*Number(c),1);return{overlay:[],node:ye([W("Shape",r?J(r):""),W("Dtype",r?.dtype??""),W("Quantization",s?vn(s):""),W("Elements",a?re(a):""),{label:"Border",text:an(n)}]),arguments:[],context:ye([{label:"From",links:be(e),text:i?`result ${t}`:""},{label:"To",links:ht(n).flatMap(be)}])}}function Lo({source:n,result:e}){return we(n)+((n.node?.outputs.length??0)>1?`[${e}]`:"")}function Po(n,{listed:e}){let t=[we(n),n.plan?`${n.type} ${I(n.ops,"op")}`.trim():n.node?.target];for(let o of e){let{scale:r}=o,i=o.byBox.get(n);if(r.series&&o.byNode.size&&!i)continue;let s=n.plan&&!De(r,i?.value),a=s&&i?.node.box?`, at ${we(i.node.box)}`:"",l=i?Fe(o,n)+a:r.rest||"not measured",c=n.plan&&pt.includes(r.name)?un(o,n):"";t.push(`${r.name}: ${c&&`${c}; `}${l}`),i&&(s||!n.plan)&&t.push(...me(o,i,o.tooltip).map(h=>h.join(": ")))}return t.join(`
`)}function Co(n){let{source:e,result:t}=n,o=e.node?.outputs[t],r=`${o?Et(o):"A value"} from ${we(e)}`,i=an(n);return i?`${r}
Border: ${i}`:r}var Bt=class{constructor(e){this.viewer=e;let t={class:"ow-details","aria-label":"Details"};this.element=u("aside",t,this.#e,this.#t)}viewer;element;#e=u("div",{class:"ow-content"});#t=u("span",{class:"ow-spoken","aria-live":"polite"});#n;update(){let{panes:e,selector:t,paneGroup:o}=this.viewer,{activePane:r}=t;this.#e.matches(":focus-within")&&r.surface.canvas.focus({preventScroll:!0});let i=o.linked&&!!r.selection.target.group,s=e.map(c=>this.#o(c,i)),a=r.selection.subjects[0];if(this.#t.textContent=a?`${a.name}, ${a.type}`:"",s.some(c=>c.facts)){let{group:c,tensor:h}=r.selection.target,d=h?"Tensor":"Node";c&&(d="Group"),this.#e.replaceChildren(Bi(d,s,o.linked));return}let l=c=>this.viewer.toolbar.search.find(`op:${c}`);this.#n??=e.length>1?u("div"):Ti(w(e,0).graph,l),this.#e.replaceChildren(this.#n)}#o(e,t){let{overlaySet:o,selector:r,panes:i}=this.viewer,{graph:s,overlays:a,selection:l}=e,{nodes:c,group:h,tensor:d}=l.target,f=g=>r.select(e,[g]),p=()=>pt.flatMap(g=>o.overlay(i.indexOf(e),g)??[]);if(h){let g=Sn(h,a.listed,p());return{title:we(h),facts:g,follow:f}}if(t||!c[0])return{title:"",follow:f};if(d)return{title:Lo(d),facts:No(d),follow:f};let x=Bo(s,c,a.listed,p()),{box:m}=c[0];if(m?.plan&&m.node===c[0]){let g=Sn(m,a.listed,p());x.overlay=g.overlay,x.node.push(...g.node.filter(({label:y})=>y!=="Module"&&y!=="Type"))}return{title:c[0].id,facts:x,follow:f}}};function Ti(n,e){let t=Mn(n.nodes.filter(s=>s.kind==="op")),o=t[0]?.[1]??1,r=t.map(([s,a])=>{let l={class:"ow-link ow-truncate",title:`Find ${s}`,tabindex:"-1"},c=A(l,()=>e(s),s),h=u("i",{style:`width: ${100*a/o}%`});return u("li",{},c,u("span",{},h),re(a))}),i=u("h4",{},`${I(t.length,"kind")} of op`);return u("div",{class:"ow-overview"},i,u("ul",{},...r))}var ki=6,Ei=["overlay","node","arguments","context"];function Bi(n,e,t){let o=e.map(l=>l.facts),r=Ei.map(l=>{let h=T(o.flatMap(d=>d?.[l].map(f=>f.label)??[])).map(d=>{let f=o.map(m=>m?.[l].find(g=>g.label===d)),p=l==="arguments"?void 0:"",x=o.map((m,g)=>m&&(f[g]?.key??p));return Ni(d,f,x,e)});return h.length>0&&u("tbody",{class:`ow-${l}`},...h)}),i=t?"No counterpart":"Nothing selected",s=e.map(({title:l})=>l?u("th",{scope:"col",title:l},Oo(l)):u("th",{scope:"col",class:"ow-muted"},i));for(let l of s.slice(1))l.style.width=`${100/e.length}%`;let a=u("thead",{},u("tr",{},u("th",{scope:"row"},n),...s));return u("table",{},a,...r)}function Ni(n,e,t,o){let r=t.find(s=>s!==void 0),i=o.map((s,a)=>{let l=e[a],c=t[a]!==void 0&&t[a]!==r;return u("td",c?{class:"ow-differs",title:"Differs from the first stage"}:{},l?.links&&Ao(l.links,s),l?.text?Oo(l.text):c&&!l&&"none",l?.code&&u("code",{},l.code))});return u("tr",{},u("th",{scope:"row",title:n},n),...i)}function Oo(n){return u("span",{},...n.split(/(?<=[./])(?=[a-z_])/i).flatMap(e=>[e,u("wbr")]))}function Ao(n,e,t=ki){let o=(i,s,a)=>A({class:"ow-link",title:s},a,i),r=u("span",{class:"ow-links"});for(let{text:i,node:s}of n.slice(0,t))r.append(o(i,s.id,()=>e.follow(s)));if(n.length>t){let i=()=>{let s=Ao(n,e,1/0);r.replaceWith(s),s.querySelectorAll("button")[t]?.focus({preventScroll:!0})};r.append(o(`${n.length-t} more`,"Show all",i))}return r}function $o(n,e){let{canvas:t}=e.surface,{ownsWheel:o,signal:r}=n.options,i={click:(s,a,l)=>Li(n,e,s,a,l),hover:(s,a)=>e.hover(e.hitTest(s,a)),leave:()=>e.hover({}),drag:(s,a)=>e.navigator.userCamera().drag(s,a,e.scene.layout),scroll:(s,a)=>e.navigator.userCamera().scroll(s,a,e.scene.layout),zoom:(s,a,l)=>n.paneGroup.zoom(e,s,a,l)};yo(t,i,o,r),H(t,{...Pi(n,e),...vo(i.drag,i.zoom)})}function Li(n,e,t,o,r){let{selector:i,paneGroup:s}=n,{placed:a,onChevron:l,tensor:c}=e.hitTest(t,o);if(c?.source.node)return i.select(e,[c.source.node],c);let h=a?.box.node;if(a?.box.plan){let p=l||!a.layout;if(h||i.inspect(e,a.box),p&&s.setOpen(e,a.box,!a.layout),!h||l)return}let d=r?e.selection.target.nodes:[];if(h&&!d.includes(h))return i.select(e,[...d,h]);let f=d.filter(p=>p!==h);i.select(e,f)}function Pi(n,e){let{selector:t,paneGroup:o}=n,r=new Tn(e),i=a=>a&&t.visit(e,a),s=[..."123456789"].map(a=>[a,()=>o.openToDepth(Number(a),[e])]);return{...Object.fromEntries(s),ArrowUp:()=>i(r.followEdge("upstream")),ArrowDown:()=>i(r.followEdge("downstream")),ArrowLeft:()=>i(r.moveSideways(-1)),ArrowRight:()=>i(r.moveSideways(1)),Enter(){let a=r.current();a?.plan&&o.setOpen(e,a,!e.scene.open.has(a))},Backspace(){let a=r.current()?.parent;a?.parent&&(i(a),o.setOpen(e,a,!1))},t(){let{subjects:a,target:l}=e.selection,[c]=a;if(!c?.node||c.plan)return;let h=(l.tensor?.result??-1)+1,d=h<c.node.outputs.length?{source:c,result:h}:void 0;t.select(e,[c.node],d)},Escape(){return t.direction?t.toggleTrace(t.direction):e.selection.empty?n.element.closest(".ow-full")?n.options.toggleFullscreen():!1:t.select(e,[])},f:()=>o.fit([e]),r:()=>o.reset(),e:()=>o.openToDepth(1/0,[e]),c:()=>o.openToDepth(0,[e]),z:()=>o.zoomToNeighbours(e),u:()=>t.toggleTrace("upstream"),d:()=>t.toggleTrace("downstream"),n:()=>n.toolbar.changes.step(1),p:()=>n.toolbar.changes.step(-1),"/":()=>n.toolbar.search.focus(),"?":()=>n.toolbar.help.toggle()}}var Tn=class{constructor(e){this.pane=e}pane;#e=[];followEdge(e){let{scene:t}=this.pane,o=this.current();if(!o)return this.#n();if(t.open.has(o)&&e==="downstream")return this.#t(o);let r=t.locate(o),s=T(oe(o,e).map(a=>q(a,t.open))).map(a=>({...t.locate(a),box:a}));return this.#e=s.toSorted((a,l)=>a.x-l.x||a.y-l.y).map(({box:a})=>a),Go(s,r)?.box}moveSideways(e){let{scene:t}=this.pane,o=this.current();if(!o)return this.#n();let r=this.#e,i=r.indexOf(o);if(i>=0&&r.length>1)return r.at((i+e)%r.length);let s=t.locate(o),l=t.closedWithin({...s,x:0,width:t.layout.width}).filter(({x:c})=>e>0?c>=s.x+s.width:c<=s.x-1);return Go(l,s)?.box}current(){let[e]=this.pane.selection.subjects;return e&&q(e,this.pane.scene.open)}#t(e){let[t]=e.children;return t&&this.pane.scene.open.has(t)?this.#t(t):t}#n(){let{scene:e,camera:t}=this.pane;return e.closedWithin(t.area).sort((r,i)=>r.y-i.y||r.x-i.x)[0]?.box??this.#t(e.root)}};function Go(n,e){let t=({x:o,y:r,width:i})=>Math.abs(r-e.y)+Math.abs(o+i/2-e.x-e.width/2)/4;return n.toSorted((o,r)=>t(o)-t(r))[0]}function Ro(n){return n.kind==="module"?n.path:`${O(n).find(t=>t.kind==="module")?.path} ${n.kind} ${n.node?.id??n.name}`}var Io=({graph:n})=>n.boxes.filter(e=>e.plan&&e.parent),Nt=class{constructor(e){this.panes=e}panes;linked=!0;#e=new Map;reset(){for(let o of this.panes)o.navigator.resetGroups();let[e,...t]=this.panes;if(this.linked&&e)for(let o of t)this.#t(e,o);this.showTop(this.panes)}#t(e,t){for(let o of Io(e)){let r=e.scene.open.has(o);for(let i of this.matchingGroups(o,t))t.scene.setOpen(i,r)}}showTop(e){for(let r of e)r.navigator.showTop();if(!this.linked)return;let o=this.panes.find(r=>r.navigator.movedByUser)?.camera.scale??this.#n();for(let r of e)r.navigator.showTop(o)}fit(e=this.panes){let t=this.linked?this.panes:e;for(let r of t)r.navigator.userCamera().fit(r.scene.layout);if(!this.linked)return;let o=this.#n();for(let{camera:r,scene:i}of t)r.showTop(i.layout,o)}zoom(e,t,o,r){let i=e.navigator.userCamera(),s=e.navigator.zoomCentre();i.zoom(t,o??s.x,r??s.y,e.scene.layout),o===void 0&&t<1&&i.trimMargins(e.scene.layout),this.copyScale(e)}copyScale(e){if(!(!this.linked||!e.camera.width))for(let t of this.panes)t.navigator.rescale(e.camera.scale)}zoomToNeighbours(e){let t=(this.linked?this.panes:[e]).filter(r=>!r.selection.empty);for(let r of t)r.navigator.zoomToNeighbours();let[o]=t.sort((r,i)=>r.camera.scale-i.camera.scale);o&&this.copyScale(o)}setOpen(e,t,o){if(e.navigator.setOpen(t,o),!!this.linked)for(let r of this.panes.filter(i=>i!==e)){let i=this.matchingGroups(t,r),{scene:s,navigator:a}=r,l=i.find(c=>q(c,s.open)===c)??i[0];l&&(o&&s.reveal(l),a.changeLayout(()=>{for(let c of i)c!==l&&s.setOpen(c,o)},l),a.setOpen(l,o))}}openToDepth(e,t=this.panes){let o=this.linked?this.panes:t;for(let{navigator:r,graph:i,scene:s,camera:a}of o)r.changeLayout(()=>{let l=new Map([[i.root,0]]);for(let c of i.boxes){if(!c.plan||!c.parent)continue;let h=(l.get(c.parent)??0)+1,d=c.kind==="delegate"&&this.panes.length>1;l.set(c,d?h-1:h),s.setOpen(c,h<=e)}}),a.trimMargins(s.layout);this.showTop(this.panes.filter(r=>!r.navigator.movedByUser))}matchingGroups(e,t){return C(this.#e,t,()=>P(Io(t),Ro)).get(Ro(e))??[]}#n(){return Math.min(...this.panes.map(e=>e.camera.scale))}};var kn,zo="";function Lt(n){let e=n.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}var Pt=class{constructor(e,t,o,r={width:0,height:0}){this.paint=t;this.size=r;let i=()=>{let{clientWidth:a,clientHeight:l}=this.element;if(!a||!l)return;if(a===r.width&&l===r.height)return this.repaint();let c={width:r.width,height:r.height};Object.assign(r,{width:a,height:l}),e(c),this.paintNow()};it(this.element,i,o);let s=new IntersectionObserver(()=>this.repaint());s.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:o}),o.addEventListener("abort",()=>{s.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=r.width=0})}paint;size;canvas=u("canvas",{tabindex:"0",role:"application"});element=u("div",{class:"ow-viewport"},this.canvas);context=Lt(this.canvas);#e=0;clear(e){this.context.setTransform(devicePixelRatio,0,0,devicePixelRatio,0,0),Object.assign(this.context,{font:$e,textBaseline:"middle",textAlign:"left"}),this.context.lineWidth=1,this.fillRect(e,0,0,this.size.width,this.size.height)}fillRect(e,t,o,r,i){this.context.fillStyle=e,this.context.fillRect(t,o,r,i)}fillText(e,t,o,r,i="left"){Object.assign(this.context,{fillStyle:r,textAlign:i}).fillText(e,t,o)}repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.size.width&&this.paintNow()})}measure(e,t=$e){return kn??=Object.assign(Lt(u("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),zo!==t&&(kn.font=zo=t),kn.measureText(e).width}paintNow(){for(let e of["width","height"]){let t=Math.round(this.size[e]*devicePixelRatio);this.canvas[e]!==t&&(this.canvas[e]=t)}this.paint()}};var Ci=6;function Ho(n,e,t){let o=e.map(()=>({x:0,left:[],right:[],pulls:[]})),r=e.map(()=>0),i=([s,a,l,c])=>w(r,s)+w(e,s).exit(a)-w(e,l).entry(c);for(let s of t)o[s[2]]=w(o,s[0]),r[s[2]]=i(s);for(let s of n.ranks)for(let a=1;a<s.length;a++){let[l,c]=[w(s,a-1),w(s,a)],h=w(e,l).width+Math.max(w(e,l).margin,w(e,c).margin),d=w(r,l)+h-w(r,c);w(o,l).right.push([w(o,c),d]),w(o,c).left.push([w(o,l),d])}for(let s of n.wires){let[a,l]=[w(o,s[0]),w(o,s[2])];if(a===l)continue;let c=i(s)-w(r,s[2]);l.pulls.push([a,c]),a.pulls.push([l,-c])}return Ai(Oi(new Set(o))),o.map((s,a)=>s.x+w(r,a))}function Oi(n){let e=new Map([...n].map(o=>[o,o.left.length])),t=[...n].filter(o=>o.left.length===0);for(let o of t)for(let[r]of o.right){let i=(e.get(r)??0)-1;e.set(r,i),i===0&&t.push(r)}return t}function Ai(n){let e=o=>o.left.reduce((r,[i,s])=>Math.max(r,i.x+s),-1/0),t=o=>o.right.reduce((r,[i,s])=>Math.min(r,i.x-s),1/0);for(let o of n)o.x=o.left.length?e(o):0;for(let o=0;o<Ci;o++){let r=o%2?n:n.toReversed();for(let i of r){let s=i.pulls.map(([l,c])=>l.x+c),a=s.sort((l,c)=>l-c)[s.length>>1]??t(i);Number.isFinite(a)&&(i.x=v(a,e(i),t(i)))}}}var Gi=64;function _o(n,e){let t=[],o=[];n.ranks.forEach((c,h)=>{c.forEach((d,f)=>{t[d]=h,o[d]=f})});let r=c=>c>=e.length&&w(t,c)>0&&w(t,c)<n.ranks.length-1,i=Ri(n.wires,o,r),s=P(n.wires,([c])=>w(t,c)),a=new Set(n.ranks[0]);for(let[c,h]of e.entries())h.kind==="input"&&a.add(c);let l=n.ranks.flatMap((c,h)=>s.get(h)??[]);for(let c of l)a.has(c[0])?a.add(c[2]):i.set(c,(i.get(c)??0)/Gi);for(let c of $i(n,l,e.length,i))i.set(c,(i.get(c)??0)+1e6);return n.ranks.flatMap((c,h)=>Ii(s.get(h)??[],o,i,n.ranks[h+1]?.length??0))}function $i(n,e,t,o){let r=new Map(n.ranks[0]?.map(s=>[s,void 0]));for(let s of e){let[a,,l]=s;if(!r.has(a))continue;let c=r.get(a),h=Math.min(o.get(s)??0,40)/1e5,d=(c?.weight??0)+(l<t?1:0)+h;r.set(l,Ct(r.get(l),{weight:d,wire:s,before:c}))}let i=(n.ranks.at(-1)??[]).map(s=>r.get(s));return Do(i.reduce(Ct,void 0))}function Ri(n,e,t){let o=new Map,r=n.filter(([a,,l])=>!t(a)&&!t(l)),[i,s]=[P(n,a=>a[0]),P(n,a=>a[2])];for(let a of n){let[l,,c]=a,h=i.get(l)?.length===1&&s.get(c)?.length===1;t(l)&&t(c)?o.set(a,1e4):t(l)||t(c)?o.set(a,h?20:1):o.set(a,h?1e8:30)}for(let a of[0,2]){let l=a===0?2:0;for(let c of P(r,h=>h[a]).values()){c.sort((d,f)=>w(e,d[l])-w(e,f[l]));let h=w(c,c.length-1>>1);o.set(h,(o.get(h)??0)+2)}}return o}var Ct=(n,e)=>(e?.weight??0)>(n?.weight??0)?e:n;function Do(n){let e=[];for(let t=n;t;t=t.before)e.push(t.wire);return e}function Ii(n,e,t,o){let r=new Array(o+1),i=s=>{let a;for(let l=s;l>0;l-=l&-l)a=Ct(a,r[l]);return a};n.sort((s,a)=>w(e,s[0])-w(e,a[0])||w(e,a[2])-w(e,s[2]));for(let s of n){let a=w(e,s[2]),l=i(a),c={weight:(l?.weight??0)+(t.get(s)??0),wire:s,before:l};for(let h=a+1;h<=o;h+=h&-h)r[h]=Ct(r[h],c)}return Do(i(o))}var Ve=24,Fo=12,zi=18,Hi=14,_i={width:0,margin:12,entry:()=>0,exit:()=>0};function jo(n,e,t,o){let r=_o(e,n.children),i=Di(n,e,t,o,r),s=Ho(e,i,r),a=m=>(e.ranks.at(m)??[]).map(g=>w(s,g)),l=ue(s)-Fo,c=Math.min(l,(a(0)[0]??1/0)-o.title(n)),h=Ge(s.map((m,g)=>m+w(i,g).width));for(let m of s.keys())s[m]=w(s,m)-c;let{edges:d,height:f}=Fi(n,e,i,s),p=i.flatMap(m=>m.placed??[]);return{width:Math.max(h-c+Fo,o.title(n)),height:f,entries:a(0),exits:a(-1),children:p,edges:d}}function Di(n,e,t,o,r){let i=e.ranks.flat().map(()=>_i),[s,a]=[Wo(e,r,2,3),Wo(e,r,0,1)],l=new Set(e.ranks.map(h=>h.flatMap(d=>t[d]?[]:n.children[d]??[])).flatMap(h=>h.length===1?h:[]).filter(h=>h.kind!=="input"&&h.kind!=="output")),c=[...l].reduce((h,d)=>Math.max(h,o.closed(d).width),0);return n.children.forEach((h,d)=>{let f=t[d],p=f?{...f,aside:0}:o.closed(h),x=l.has(h)?c:p.width;i[d]={placed:{box:h,layout:f,x:0,y:0,width:x,height:p.height},width:x+p.aside,margin:16,entry:f?m=>w(f.entries,m):s(d,x),exit:f?m=>w(f.exits,m):a(d,x)}}),i}function Wo(n,e,t,o){let r=P(n.wires,s=>s[t]),i=new Map(e.map(s=>[s[t],s[o]]));return(s,a)=>{let l=(r.get(s)??[]).reduce((d,f)=>Math.max(d,f[o]),0),c=i.get(s)??l/2,h=Math.min(Hi,(a/2-10)/Math.max(c,l-c,1));return d=>a/2+(d-c)*h}}function Fi(n,e,t,o){let r=P(e.wires,([a])=>a),i=[],s=0;return e.ranks.slice(0,-1).forEach((a,l)=>{let c=l===0&&n.parent?Ve:s;for(let x of a){let{placed:m}=w(t,x);m&&(Object.assign(m,{x:w(o,x),y:s}),c=Math.max(c,s+m.height))}let h=a.flatMap(x=>r.get(x)??[]).map(x=>{let[m,g,y,b,E]=x,[B,k]=[w(t,m),w(t,y)];return{wire:x,net:E,source:w(n.nets,E),target:k.placed?.layout?void 0:k.placed?.box,x1:w(o,m)+B.exit(g),y1:s+(B.placed?.height??0),x2:w(o,y)+k.entry(b)}}),d=h.reduce((x,{x1:m,x2:g})=>Math.max(x,Math.abs(g-m)),0),p=(l===0||l===e.ranks.length-2)&&d<=1?10:zi;s=c+Math.round(v(p+(d-120)/9,p,72));for(let x of h)i.push({...x,top:c,bottom:s,y2:s})}),{edges:i,height:s}}var En=5,Ko=8,Vo=`600 16px ${ee}`;function Ke({box:n,layout:e,height:t}){return ae(n)?t/2:e?Ko:En}function qo(n,e){let{theme:t,overlay:o,labels:r,pane:i}=n,{box:s,layout:a,x:l,y:c,width:h}=e,d=O(s).length%2?t.frame:t.canvas,f=t.rule,p=t.text,x=s.type;if(s.kind==="delegate"){let k=s.node&&o?.byNode.get(s.node)?.value,M=t.delegate;k&&o?.scale.series?M=se(t,o.scale,k):p=M,d=Y(t.canvas,M,.06),f=Y(t.canvas,M,.7),x=`partition #${s.node?.partition}`}n.roundRect(e,Ko,d,i.hovered===s?t.muted:f);let m=r.title(s),g=Bn(e,m,i.camera.area.x),y=g+$+ge,b=g?g+m:a?.entries[0]??h,E=c+Ve/2+2;n.chevron(l+g+$+4,E,"down"),n.setText(L.name,p),n.text(xe(s),l+y,E,b-y-$+1);let B=Math.max(a?.entries.at(-1)??0,g+m);r.width(x,L.detail)>h-B-2*$+4||(n.setText(L.detail,t.muted,"right"),n.text(x,l+h-$,E,h))}function Bn({x:n,width:e,layout:t},o,r){let i=r-n;if(i<=0)return 0;for(let s of t?.entries??[])s>i&&s<i+o-4&&(i=s);return v(i,0,e-o)}function Wi({theme:n,overlay:e,pane:t},o){let r=ae(o),i=r&&o.node?e?.byNode.get(o.node):e?.byBox.get(o),s=i?.value??null,a=e&&s!==null?se(n,e.scale,s):"",l=e&&!a&&!r&&(i||!e.scale.rest),c=e?.scale.series&&a&&ie(e,o).length>1,h=o.plan&&e?.scale.categories&&(!e.scale.ranked||c),d=o.plan?n.group:n.box;a&&t.camera.scale<.55?d=a:a&&!h?d=_n(n,a):(l||r)&&(d=n.canvas);let f=a&&!h?Y(n.border,a,.35):n.border;return r&&a&&(f=a),e?.scale.series&&s===0&&!o.plan&&(f=a),o.kind==="delegate"&&!e?.scale.series&&(f=n.delegate),t.hovered===o&&(f=n.text),{colour:a,fill:d,line:f,unmeasured:l}}function Uo(n,e){let{context:t,overlay:o}=n,{box:r,x:i,y:s,width:a,height:l}=e,{colour:c,fill:h,line:d,unmeasured:f}=Wi(n,r);f&&t.setLineDash([3,3]),r.plan&&n.roundRect({x:i+4,y:s+3,width:a-8,height:l},En,h,d),ae(r)&&c&&(t.lineWidth=2.5),n.roundRect(e,Ke(e),h,d),t.lineWidth=1,t.setLineDash([]);let p=n.pane.camera.scale>=.55;ae(r)?qi(n,e,c&&!p?nt(c):""):p?(c&&o?.scale.categories&&ji(n,e,o),Ki(n,e,c)):Vi(n,e,c),r.stubs.length&&Ui(n,e)}function ji({context:n,theme:e},t,o){let{box:r,x:i,y:s,width:a,height:l}=t;n.save(),n.beginPath(),n.roundRect(i,s,a,l,En),n.clip();let c=0;for(let[h,d]of ie(o,r))n.fillStyle=se(e,o.scale,h),n.fillRect(i,s+c*l,4.5,d*l),c+=d;n.restore()}function Vi(n,{box:e,x:t,y:o,width:r,height:i},s){let a=n.labels.width(e.name,Vo)<=r-8,l=s?nt(s):n.theme.text;n.setText(a?Vo:L.name,l,"center"),n.text(e.name,t+r/2,o+i/2+1,r-8)}function Ki(n,{box:e,x:t,y:o,width:r},i){let{theme:s,labels:a,overlay:l}=n,{name:c,detail:h,tag:d}=a.of(e),[f,p]=[o+12.5,o+27.5],x=r-2*$,m=e.plan?ge:0,g=a.badge(e);if(e.plan&&n.chevron(t+$+3,f,"right"),n.setText(L.name,s.text),n.text(c,t+$+m,f,x-m-(g?g.width+2:0)),n.setText(L.detail,s.muted),n.text(h,t+$,p,x-a.tagWidth(e)),d){let b=e.kind==="delegate"&&!l?.scale.series;n.setText(L.tag,b?s.delegate:s.muted,"right"),n.text(d,t+r-$+2,p,x)}if(a.captions(e).forEach(([b,E],B)=>{let k=p+pn*(B+1),M=Math.min(a.width(E,L.detail),b?x*.7:x);n.setText(L.detail,s.muted),n.text(b,t+$,k,x-M-6),n.setText(L.detail,s.text,"right"),n.text(E,t+r-$,k,M)}),!g)return;let y=t+r-g.width-4;n.roundRect({x:y,y:o+4,width:g.width,height:16},3,i,""),n.setText(L.tag,nt(i),"center"),n.text(g.text,y+g.width/2,f,r)}function qi(n,e,t){let{theme:o,labels:r}=n,{box:i,x:s,y:a,width:l,height:c}=e,{name:h,detail:d,tag:f}=r.of(i),p=a+c/2+.5,x=Math.min(r.width(h,L.name),160);n.setText(L.name,t||(i.kind==="op"?o.muted:o.text)),n.text(h,s+12,p,x),n.setText(L.detail,t||o.muted),n.text(`${d} ${f}`.trim(),s+x+18,p,l-x-26)}function Ui(n,{box:e,x:t,y:o,width:r,height:i}){let{theme:s,labels:a,context:l}=n,c=t+r,h=o+i/2,d=e.stubs.some(x=>n.highlights.selected.has(x)),f=d?s.accent:s.edge,p={x:c+mt,y:h-9,width:a.stubWidth(e),height:18};n.roundRect(p,9,s.canvas,d?f:s.rule),l.fillStyle=f,l.fillRect(c+4,h-.5,mt-4,1),l.beginPath(),l.moveTo(c,h),l.lineTo(c+5,h-3),l.lineTo(c+5,h+3),l.fill(),n.setText(L.detail,s.muted),n.text(a.of(e).stub,p.x+6,h+.5,p.width-12)}var Xi=14;function At(n,e,t,o){let r=[],i=[],s=({children:a},l,c)=>{for(let{box:h,layout:d,x:f,y:p,width:x,height:m}of a){if(c+p>t||c+p+m<e)continue;let g={box:h,layout:d,x:l+f,y:c+p,width:x,height:m};d&&m*o>=Xi?(r.push(g),s(d,g.x,g.y)):i.push(g)}};return s(n,0,0),{groups:r,blocks:i}}function Gt(n,e,t,o){let{theme:r,overlay:i,trace:s}=n,a=n.pane.searchMatches,l=m=>i?.byBox.get(m)?.value??null,c=Y(r.canvas,r.border,.25),h=Y(r.found,r.text,.3),d=i?Y(r.canvas,r.border,.6):r.border,f=({box:m})=>{if(s&&!s.boxes.has(m)||a.size&&!a.has(m))return c;let g=l(m);return i&&g!==null?se(r,i.scale,g):a.size?i?r.muted:h:s&&!i?r.accent:m.kind==="delegate"&&!i?r.delegate:d},p=([m,[g]])=>{if(m===c)return-1/0;let y=g?l(g.box):null;return!i||y===null?-Number.MAX_VALUE:i.scale.categories?-y:hn(i.scale,y)},x=[...P(t,f)].sort((m,g)=>p(m)-p(g));for(let[m,g]of x){let y=o.width*(a.size&&m!==c?8:4);e.fillStyle=m;for(let{x:b,y:E,width:B,height:k}of g){let M=Math.max(B,y);e.fillRect(b+(B-M)/2,E,M,Math.max(k,o.height))}}}function Yo({context:n,theme:e,pane:t},o){n.lineWidth=.7/t.camera.scale;for(let{box:r,x:i,y:s,width:a,height:l}of o)n.strokeStyle=r.kind==="delegate"?e.delegate:e.rule,n.strokeRect(i,s,a,l);n.lineWidth=1}var Xo=15,Yi=150;function Jo(n,e){let{context:t,theme:o}=n,{camera:r}=n.pane,i=[],s=-1/0;for(let c of e){let{x:h,y:d,width:f,height:p}=r.toCanvas(c);if(c.layout&&p>r.height*.6||(s=Math.max(s,h+f),!c.box.plan||p<Xo))continue;let[x,m]=[Math.max(d,0),Math.min(d+p,r.height)];i.every(y=>y.bottom<=x||m<=y.top)&&m-x>=Xo&&i.push({text:xe(c.box),top:x,bottom:m})}let a=Math.round(s)+10,l=Math.min(Yi,r.width-r.minimapWidth-a-10);if(!(l<=40))for(let{text:c,top:h,bottom:d}of i)t.fillStyle=o.border,t.fillRect(a,h+1,1,d-h-2),n.setText(L.detail,o.muted),n.text(c,a+7,(h+d)/2,l)}var Pe=5,$t=class{element=u("div",{class:"ow-minimap",role:"img","aria-label":"Minimap",title:"Click or drag to go there"});#e=u("canvas");#t=[];#n={x:0,y:0,width:1,height:1};constructor(e,t){let{element:o}=this;o.hidden=!0,bo(o,({offsetX:r,offsetY:i})=>{let{x:s,y:a,width:l,height:c}=this.#n;e(v((r-s)/l,0,1),v((i-a)/c,0,1))}),t.addEventListener("abort",()=>Object.assign(this.#e,{width:0}))}paint(e){let{camera:t,scene:o,searchMatches:r}=e.pane,{layout:i}=o,{area:s}=t,[a,l]=[s.x+s.width,s.y+s.height],h=Math.max(s.x,s.y,i.width-a,i.height-l)<8||!t.hasMinimap;if(this.element.hidden!==h&&(this.element.hidden=h),h)return;let{context:d,theme:f,overlay:p,trace:x}=e,m=t.minimapWidth,g=[i,f,p,r,x,m,t.height];Te(g,this.#t)||(this.#t=g,this.#o(e,i,m,t.height));let y=t.width-m;d.drawImage(this.#e,y,0,m,t.height);let b=this.#n,[E,B]=[b.width/i.width,b.height/i.height],k=he=>y+v(b.x+he*E,1.5,m-.5),M=he=>v(b.y+he*B,.5,t.height-3.5),[Z,V]=[k(s.x),M(s.y)],ce=[Z,V,k(a)-Z,Math.max(M(l)-V,3)];d.fillStyle=`${f.accent}14`,d.fillRect(...ce),d.strokeStyle=`${f.accent}99`,d.strokeRect(...ce),d.fillStyle=f.accent;for(let{y:he,height:Je}of e.highlights.minimapMarks)d.fillRect(y+1,b.y+(he+Je/2)*B-1,m,2)}#o(e,t,o,r){let i=this.#e;Object.assign(i,{width:o*devicePixelRatio,height:r*devicePixelRatio}),this.element.style.width=`${o}px`;let s=Lt(i);s.scale(devicePixelRatio,devicePixelRatio),s.fillStyle=e.theme.panel,s.fillRect(0,0,o,r),s.fillStyle=e.theme.rule,s.fillRect(0,0,1,r);let a=(o-2*Pe)/t.width,l=Math.min((r-2*Pe)/t.height,.35);this.#n={x:Pe,y:Pe,width:t.width*a,height:t.height*l},s.transform(a,0,0,l,Pe,Pe);let{blocks:c}=At(t,0,t.height,3*l);Gt(e,s,c,{width:1/a,height:1/l})}};var Zo=160,Ji=.05,Rt=4.5;function Qo(n){let{context:e,theme:t,highlights:o}=n,{camera:r,selection:i}=n.pane,s=e.canvas.width/r.width;e.setTransform(s,0,0,s,0,0),e.fillStyle=t.canvas,e.fillRect(0,0,r.width+1,r.height+1),e.translate(Math.round(r.x),Math.round(r.y)),e.scale(r.scale,r.scale),e.textBaseline="middle",e.textRendering="geometricPrecision";let a=new xt(n),l=r.scale<.3,c=l?Qi(n,a):Zi(n,a),h=a.writeShapes();for(let d of c)(o.selected.has(d.box)||o.shownAs.has(d.box))&&!i.target.tensor&&er(n,d);return e.setTransform(s,0,0,s,0,0),l&&Jo(n,c),h}function Zi(n,e){let{scene:t,camera:o,graph:r,searchMatches:i}=n.pane,{x:s,y:a,width:l,height:c}=o.area,h=t.within({x:s-Zo,y:a,width:l+Zo,height:c});e.add(t.placedRoot);for(let d of h)d.layout&&(n.fadeFor(d.box),qo(n,d),e.add(d));e.stroke();for(let d of h)d.layout||(n.fadeFor(d.box),i.has(d.box)&&es(n,d),Uo(n,d));return r.delegates&&ts(n,[t.placedRoot,...h]),n.context.globalAlpha=1,h}function Qi(n,e){let{scene:t,camera:o,selection:r}=n.pane,{area:i,scale:s}=o,{groups:a,blocks:l}=At(t.layout,i.y,i.y+i.height,s);if(Yo(n,a),s>=Ji){for(let c of[t.placedRoot,...a])e.add(c);e.stroke()}Gt(n,n.context,l,{width:1/s,height:1/s});for(let c of l)c.layout&&r.incoming.boxes.has(c.box)&&er(n,c);return[...a,...l]}function er(n,e){let{context:t,theme:o}=n,r=1/Math.min(n.pane.camera.scale,1);t.lineWidth=7*r,n.roundRect(e,Ke(e),"",`${o.accent}2e`),t.lineWidth=2*r,n.highlights.selected.has(e.box)||t.setLineDash([5*r,3*r]),n.roundRect(e,Ke(e),"",o.accent),t.setLineDash([]),t.lineWidth=1}function es(n,e){let t=e.height+(e.box.plan?3:0);n.context.lineWidth=7,n.roundRect({...e,height:t},Ke(e),"",n.theme.found),n.context.lineWidth=1}function ts(n,e){let{context:t,theme:o}=n;Object.assign(t,{fillStyle:o.text,strokeStyle:o.canvas});for(let r of e)for(let i of dt(r)){let[s,a]=[r.x+i.x,r.y+i.y];n.fadeFor(i.edge.source),t.beginPath(),t.moveTo(s-Rt,a),t.lineTo(s,a-Rt),t.lineTo(s+Rt,a),t.lineTo(s,a+Rt),t.closePath(),t.fill(),t.stroke()}}var ns={width:0,height:0,entries:[],exits:[],children:[],edges:[]},qe=class{constructor(e,t){this.root=e;this.#n=new Nn(t),this.#e.add(e)}root;#e=new Set;#t=new Map;#n;get open(){return this.#e}get layout(){return this.#o(this.root)??ns}get placedRoot(){let{root:e,layout:t}=this;return{box:e,layout:t,x:0,y:0,width:t.width,height:t.height}}setOpen(e,t){if(!(!e.plan||e===this.root||this.#e.has(e)===t)){t?this.#e.add(e):this.#e.delete(e);for(let o of O(e))this.#t.delete(o)}}reveal(e){for(let t of O(e))this.setOpen(t,!0)}locate(e){let t=q(e,this.#e),o={x:0,y:0,width:this.layout.width,height:this.layout.height};for(let r of[...O(t).reverse(),t]){let s=(r.parent&&this.#o(r.parent))?.children.find(a=>a.box===r);s&&(o={...s,x:o.x+s.x,y:o.y+s.y})}return o}within(e){let t=[],o=(r,i,s)=>{let a=e&&{...e,x:e.x-i,y:e.y-s};for(let l of r.children)a&&!Be(l,a)||(t.push({...l,x:i+l.x,y:s+l.y}),l.layout&&o(l.layout,i+l.x,s+l.y))};return o(this.layout,0,0),t}closedWithin(e){return this.within(e).filter(t=>!t.layout)}#o(e){if(!e.plan||!this.#e.has(e))return;let{plan:t}=e;return C(this.#t,e,()=>{let o=e.children.map(r=>this.#o(r));return this.#n.layOut(e,t,o)})}},Nn=class{constructor(e){this.sizes=e}sizes;#e=new Map;layOut(e,t,o){let r=C(this.#e,t,()=>new Map),i=this.#t(e,o),s=r.get(i);if(s)return os(s,e,o);let a=jo(e,t,o,this.sizes);return r.set(i,a),a}#t(e,t){let o=e.children.map((r,i)=>{let s=t[i];if(s)return`${s.width} ${s.height} ${s.entries} ${s.exits}`;let{width:a,height:l,aside:c}=this.sizes.closed(r);return`${r.kind} ${a} ${l} ${c}`});return`${!e.parent} ${this.sizes.title(e)};${o.join(";")}`}};function os(n,e,t){let o=n.children.map(({x:i,y:s,width:a,height:l},c)=>({box:w(e.children,c),layout:t[c],x:i,y:s,width:a,height:l})),r=n.edges.map(({wire:i,net:s,target:a,x1:l,y1:c,top:h,bottom:d,x2:f,y2:p})=>{let x=w(e.nets,s),m=a&&e.children[i[2]];return{wire:i,net:s,source:x,target:m,x1:l,y1:c,x2:f,top:h,bottom:d,y2:p}});return{...n,children:o,edges:r}}var le=.85,rs=.6,is=1.25,R=8,It=80,zt=class{x=0;y=0;scale=1;width=0;height=0;hasMinimap=!1;get minimapWidth(){return this.hasMinimap?this.width<480?26:56:0}get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:t,width:o,height:r}){let i=this.scale;return{x:(e-this.x)/i,y:(t-this.y)/i,width:o/i,height:r/i}}toCanvas({x:e,y:t,width:o,height:r}){let i=this.scale;return{x:e*i+this.x,y:t*i+this.y,width:o*i,height:r*i}}fit(e){this.showTop(e,this.#e(e))}zoomTo(e){this.scale=this.#e({width:e.width+60,height:e.height+40}),this.centre(e)}get pose(){return[(this.width/2-this.x)/this.scale,-this.y/this.scale,this.scale]}set pose([e,t,o]){Object.assign(this,{x:this.width/2-e*o,y:-t*o,scale:o})}isVisible(e){return Be(e,this.area)}fitReadably(e){let t=this.#e(e);if(t>le*.85){this.showTop(e,t);return}let o=(this.width-this.minimapWidth-2*R)/e.width,r=o>=rs?Math.min(o,le):le;this.showTop(e,r)}zoom(e,t,o,r){let i=v(this.scale*e,Math.min(this.#e(r),this.scale,.3),4);this.rescale(i,t,o)}rescale(e,t,o){this.x=t-(t-this.x)*e/this.scale,this.y=o-(o-this.y)*e/this.scale,this.scale=e}drag(e,t,o){this.x=v(this.x+e,It-o.width*this.scale,this.width-It),this.y=v(this.y+t,It-o.height*this.scale,this.height-It)}scroll(e,t,o){let r=(a,l,c,h)=>v(a-l,Math.min(a,c-R-h*this.scale),Math.max(a,R)),{x:i,y:s}=this;return this.x=r(i,e,this.width-this.minimapWidth,o.width),this.y=r(s,t,this.height,o.height),i!==this.x||s!==this.y}centre(e){let{x:t,y:o,width:r,height:i}=this.toCanvas(e);this.x+=(this.width-r)/2-t,this.y+=Math.max((this.height-i)/2,2*R)-o}show(e){let{x:t,y:o}=this,r=this.toCanvas(e),i=r.height>this.height?4*R:r.height;this.centre(e),r.x>=0&&r.x+r.width<=this.width-this.minimapWidth&&(this.x=t),r.y>=0&&r.y+i<=this.height&&(this.y=o)}scrollIntoView(e){let{x:t,y:o,width:r,height:i}=this.toCanvas(e),s=this.width-this.minimapWidth-R-r;s>R&&(this.x+=v(t,R,s)-t),this.y+=v(o,R,this.height-R-i)-o}trimMargins(e){let t=(s,a,l)=>l+2*R<=a?(a-l)/2:v(s,a-R-l,R),o=e.width*this.scale,r=e.height*this.scale,i=r>this.height||o>this.width;this.x=t(this.x,this.width-(i?this.minimapWidth:0),o),this.y=t(this.y,this.height,r)}showTop(e,t){this.scale=t,this.x=Math.max(R,(this.width-e.width*t)/2),this.y=Math.max(R,(this.height-e.height*t)/2)}#e({width:e,height:t}){let[o,r]=[this.width-2*R,this.height-2*R];return v(Math.min(o/e,r/t),1e-6,is)}};var ss=.7,as=16,ls=40,cs=n=>n.kind==="module",Ln=n=>`${n.kind} ${n.type.split(" + ").at(-1)}`;function tr(n,e,t){let o=i=>i.kind!=="range"&&i.ops>n.root.ops*ss&&!!i.plan;for(let i=n.root.children.find(o);i;i=i.children.find(o))n.setOpen(i,!0);let r=new Set;for(let i=0;i<ls;i++){let s=[...n.open].flatMap(p=>p.children).filter(p=>p.plan&&!n.open.has(p)),a=s.filter(p=>p.kind==="range"),l=new Set(a.flatMap(p=>p.children.filter(cs).map(Ln))),c=s.filter(p=>!r.has(p)&&!l.has(Ln(p))),h=[...P(c,Ln).values()],d=p=>p.reduce((x,m)=>x+m.ops,0),f=h.sort((p,x)=>d(x)-d(p))[0];if(!f)return;for(let p of f)n.setOpen(p,!0);if(!(n.root.ops<=as)&&!(n.layout.width<=e&&n.layout.height<=t))for(let p of f)n.setOpen(p,!1),r.add(p)}}var hs=8,Ht=class{constructor(e){this.pane=e}pane;movedByUser=!1;get state(){let{graph:e,scene:t}=this.pane,o=e.boxes.flatMap((i,s)=>t.open.has(i)?s:[]),r=this.pane.selection.target.nodes[0]?.id??null;return{open:o,pose:this.movedByUser?this.pane.camera.pose:null,subject:r}}set state({open:e,pose:t}){let{graph:o,scene:r}=this.pane,i=new Set(e);for(let[s,a]of o.boxes.entries())r.setOpen(a,i.has(s));t?this.userCamera().pose=t:this.showTop()}userCamera(){return this.movedByUser=!0,this.pane.surface.repaint(),this.pane.camera}resetGroups(){let{scene:e,camera:t}=this.pane;for(let r of[...e.open])e.setOpen(r,!1);let o=r=>r/le-20;tr(e,o(t.width),o(t.height))}showTop(e){let{camera:t,scene:o,graph:r,surface:i}=this.pane;this.movedByUser=!1,e?t.showTop(o.layout,e):t.fitReadably(o.layout);let[s]=r.root.children;s&&t.show(o.locate(s)),t.trimMargins(o.layout),i.repaint()}reveal(e){let{scene:t}=this.pane,[o]=e,r=t.open.size,i=e.length>hs?e.slice(0,1):e;for(let c of i)t.reveal(c);if(!o||!this.pane.camera.width)return;let s=this.userCamera();this.#e();let{x:a,y:l}=s;t.open.size===r&&s.scale>=le/2?s.show(t.locate(o)):(s.scale<le*.85&&(s.scale=le),s.centre(t.locate(o))),(a!==s.x||l!==s.y)&&s.trimMargins(t.layout)}setOpen(e,t){let{scene:o}=this.pane;this.#e(),this.changeLayout(()=>o.setOpen(e,t),e),t?this.userCamera().scrollIntoView(o.locate(e)):(this.userCamera().show(o.locate(e)),this.pane.camera.trimMargins(o.layout))}changeLayout(e,t){let{pane:o}=this,{camera:r}=o,i=r.width?t??this.#n():void 0,s=i&&o.scene.locate(i);if(e(),o.surface.repaint(),!i||!s)return;let a=o.scene.locate(i);r.x+=(s.x+s.width/2-a.x-a.width/2)*r.scale,r.y+=(s.y-a.y)*r.scale}zoomCentre(){let{camera:e}=this.pane,t=this.#t(),o=t?this.pane.scene.locate(t):e.area,{x:r,y:i,width:s,height:a}=e.toCanvas(o);return{x:v(r+s/2,0,e.width),y:v(i+a/2,0,e.height)}}rescale(e){let{camera:t}=this.pane;if(t.scale===e||!t.width)return;let{x:o,y:r}=this.zoomCentre();this.userCamera().rescale(e,o,r),t.trimMargins(this.pane.scene.layout)}zoomToNeighbours(){let{scene:e,selection:t}=this.pane,[o]=t.subjects;if(!o)return;e.reveal(o);let r=[...oe(o,"upstream"),...oe(o,"downstream")];this.userCamera().zoomTo(io([o,...r].map(i=>e.locate(i))))}jump(e,t){let{scene:o}=this.pane,{layout:r}=o,i=this.userCamera(),s=e*r.width;i.centre({x:s,y:t*r.height,width:0,height:0});let a=o.closedWithin({...i.area,x:0,width:r.width}),[l]=a.sort((c,h)=>Math.abs(c.x-s)-Math.abs(h.x-s));l&&i.show({...l,y:t*r.height,height:0}),i.trimMargins(r)}resized(e){let{camera:t,scene:o,selection:r}=this.pane;if(!this.movedByUser)return;t.x+=(t.width-e.width*t.scale)/2;let i=r.subjects[0]&&o.locate(r.subjects[0]);i&&i.y>=e.y&&i.y<=e.y+e.height&&!r.target.group&&t.show(i)}breadcrumbs(){let{scene:e,camera:t}=this.pane,{area:o}=t,r=this.#t(),i={...o,y:o.y+o.height/2,height:0},s=r?q(r,e.open):e.within(i).findLast(a=>a.layout&&a.y<o.y)?.box;return s?[...O(s).reverse().slice(1),s]:[]}#e(){this.pane.camera.height=this.pane.surface.element.clientHeight||this.pane.camera.height}#t(){let[e]=this.pane.selection.subjects;return e&&this.pane.camera.isVisible(this.pane.scene.locate(e))?e:void 0}#n(){let{area:e}=this.pane.camera,t={...e,y:e.y+e.height/2,height:100};return this.#t()??this.pane.scene.closedWithin(t)[0]?.box}};var ds=100,Ce=class{constructor(e={nodes:[]}){this.target=e;let t=T(e.nodes.flatMap(r=>r.box??[]));this.selected=new Set(t),this.subjects=e.group?[e.group]:t;let o=t.flatMap(r=>r.reads);this.incoming=new He(new Set(t.flatMap(F)),new Set(o)),e.direction&&this.subjects.length&&(this.trace=no(this.subjects,e.direction))}target;selected;subjects;incoming;trace;#e=new WeakMap;highlightsIn(e){return C(this.#e,e.layout,()=>{let t=new Set([...this.selected,...this.subjects]),o=new Set([...t].map(s=>q(s,e.open))),r=Math.ceil(o.size/ds),i=[...o].filter((s,a)=>a%r===0&&!e.open.has(s));return{selected:t,shownAs:o,minimapMarks:i.map(s=>e.locate(s))}})}get empty(){return!this.target.nodes.length&&!this.target.group}};var _t=class{constructor(e,t){this.graph=e;this.options=t;let{signal:o}=t,r=i=>{if(!i.width)return t.onFirstSize();this.navigator.resized(this.camera.toScene({x:0,y:0,...i})),t.onResize()};this.surface=new Pt(r,()=>this.#n(),o,this.camera),this.navigator=new Ht(this),this.labels=this.#t(),this.scene=new qe(e.root,this.labels),this.#e=new $t((i,s)=>this.navigator.jump(i,s),o),this.surface.canvas.ariaLabel=`Graph of ${e.name}. Press ? for its keys.`,this.surface.element.append(this.#e.element),this.element=u("section",{class:"ow-pane"},this.surface.element)}graph;options;element;camera=new zt;surface;navigator;scene;overlays={captioned:[],listed:[]};selection=new Ce;searchHits=[];shapes=[];theme=fe.light;hovered;searchMatches=new Set;labels;#e;setStyle(e,t){this.theme=e,this.camera.hasMinimap=t,this.surface.repaint()}setOverlays(e){let t=({colour:r,captioned:i})=>[r,...i],o=Te(t(this.overlays),t(e));this.overlays=e,this.surface.repaint(),!o&&this.navigator.changeLayout(()=>{let{open:r}=this.scene;this.labels=this.#t(),this.scene=new qe(this.graph.root,this.labels);for(let i of r)this.scene.setOpen(i,!0)})}setSelection(e){this.selection=e,this.surface.repaint()}setSearchHits(e){this.searchHits=e,this.searchMatches=lt(e.flatMap(t=>t.box??[])),this.surface.repaint()}hitTest(e,t){let{camera:o,scene:r}=this,i=o.toScene({x:e,y:t,width:0,height:0}),s=r.within(i),a=s.at(-1),l=a?.layout?Bn(a,this.labels.title(a.box),o.area.x):0,c=a?.box.plan?i.x-a.x-l:-1,h=c>=0&&c<$+ge;if(a&&!a.layout)return{placed:a,onChevron:h};let d=a&&i.y<=a.y+Ve,f=o.scale<.55/2?[]:[r.placedRoot,...s],p=go(f,i.x,i.y,(d?2:5)/o.scale);return p?{tensor:p}:d?{placed:a,onChevron:h}:{}}hover({placed:e,tensor:t}){let{canvas:o}=this.surface,r=e?.box;o.style.cursor=r||t?"pointer":"",!(r&&r===this.hovered)&&(r?o.title=Po(r,this.overlays):o.title=t?Co(t):"",r!==this.hovered&&this.surface.repaint(),this.hovered=r)}#t(){return new ft((e,t)=>this.surface.measure(e,t),this.overlays)}#n(){let e=new wt(this);this.shapes=Qo(e),this.#e.paint(e),this.options.onPaint()}};var Dt=class{constructor(e,t,o,r){this.sheet=e;this.paneGroup=t;this.store=o;this.events=r;this.activePane=w(t.panes,0)}sheet;paneGroup;store;events;overlaySet;activePane;#e;#t="";get direction(){return this.#e}readFromModel(){let{store:e}=this,{panes:t}=this.paneGroup,o=e.get("_selection")??{pane:0,ids:[e.get("selected")??[]]};if(JSON.stringify(o.ids)===this.#t)return;let r=t.map((s,a)=>nr(s,o.ids[a]??[])),i=t.filter((s,a)=>!Te(s.selection.target.nodes,w(r,a)));this.activePane=t[o.pane]??this.activePane,this.#t=JSON.stringify(o.ids),this.#n(r.map(s=>({nodes:s}))),this.reveal(this.paneGroup.linked?t:i),this.events.onSelect(o)}selectIds(e,t){let o=w(this.paneGroup.panes,e);this.select(o,T(nr(o,t)))}select(e,t,o){let{panes:r,linked:i}=this.paneGroup;this.activePane=e;let s=r.map(h=>{if(h===e)return{nodes:t,tensor:o};if(!i)return h.selection.target;let d=T(t.flatMap(this.#o(e,h))),f=d[0]?.box;return{nodes:d,tensor:o&&f&&{source:f,result:o.result}}}),a=s.map(({nodes:h})=>h.map(d=>d.id)),l={pane:r.indexOf(e),ids:a};this.#t=JSON.stringify(a),this.#n(s),this.reveal(r.filter(h=>h===e?!o:i));let c=this.store.get("_selection");this.store.set(c?{_selection:l}:{selected:w(a,0)}),this.events.onSelect(l)}inspect(e,t){let{paneGroup:o}=this;this.activePane=e;let r=o.panes.map(i=>{let{target:s}=i.selection;return i===e?{nodes:s.nodes,group:t}:o.linked?{nodes:s.nodes,group:o.matchingGroups(t,i)[0]}:s});this.#n(r)}visit(e,t){if(t.node){this.select(e,[t.node]);return}this.inspect(e,t),this.reveal(this.paneGroup.panes.filter(o=>o.selection.target.group))}toggleTrace(e){this.#e=e===this.#e?void 0:e,this.#n(this.paneGroup.panes.map(t=>t.selection.target))}reveal(e){let{camera:t}=this.activePane,o=t.scale;for(let i of e)i.navigator.reveal(i.selection.subjects);let r=e.find(i=>i.camera.scale!==o);this.paneGroup.copyScale(t.scale===o&&r?r:this.activePane)}#n(e){e.every(({nodes:t,group:o})=>!t.length&&!o)&&(this.#e=void 0),this.paneGroup.panes.forEach((t,o)=>{t.setSelection(new Ce({...w(e,o),direction:this.#e}))}),this.events.onTargetsChange()}#o(e,t){let o=this.store.get("sync"),[r,i]=[this.paneGroup.panes.indexOf(e),this.paneGroup.panes.indexOf(t)];if(o==="id")return ps(t.graph);if(!Array.isArray(o))return us(w(w(this.sheet.counterparts,r),i),t.graph);let[s,a]=o;return fs(a,this.overlaySet?.overlay(r,s),this.overlaySet?.overlay(i,s))}};function nr({graph:n},e){return e.flatMap(t=>n.byId.get(t)??[])}function us(n,e){return t=>w(n,t.index).map(o=>w(e.nodes,o))}function ps(n){return e=>[n.byId.get(e.id)??[]].flat()}function fs(n,e,t){let o=a=>a?[...a.byNode.values()].flatMap(l=>me(a,l,[n]).map(([,c])=>({node:l.node,text:c}))):[],r=P(o(t),({text:a})=>a),i=P(o(e),({node:a})=>a),s=P(o(e),({node:a})=>a.box?.node);return a=>(i.get(a)??s.get(a)??[]).flatMap(({text:l})=>r.get(l)??[]).map(l=>l.node)}var ms=250,Ft=class{constructor(e,t){this.sheet=e;this.options=t;let{store:o,signal:r}=t;this.#r=st(()=>this.save(),ms,r);let i=e.panes.map(l=>this.#i(eo(l)));this.panes=i,this.overlaySet=new _e([],[],[]),this.paneGroup=new Nt(i),this.selector=new Dt(e,this.paneGroup,o,{onTargetsChange:()=>this.#h(),onSelect:l=>this.element.dispatchEvent(new CustomEvent("ow-select",{bubbles:!0,detail:l}))}),this.#e=new Bt(this),this.#t=new bt(this),this.toolbar=new kt(this);for(let l of i)$o(this,l);let s=u("div",{class:"ow-panes"},...i.map(l=>l.element)),a=e.notes.join(" ");this.element.classList.toggle("ow-several",i.length>1),this.element.append(this.toolbar.element,...e.leads.flatMap((l,c)=>l?Eo(this,w(i,c),l):[]),u("div",{class:"ow-body"},s,this.#e.element),this.#t.element,a&&u("p",{class:"ow-notes",title:a},a),this.toolbar.help.element),o.watch(["sync"],()=>this.#c(),r),o.watch(["selected","_selection"],()=>this.selector.readFromModel(),r),o.watch(["colour_by","_shown"],()=>this.#l(),r)}sheet;options;element=u("div",{class:"ow-viewer ow-fill"});panes;paneGroup;selector;toolbar;overlaySet;#e;#t;#n=0;#o="";#r;setOverlays(e,t){let o=this.panes.map(r=>r.graph);this.selector.overlaySet=this.overlaySet=new _e(o,e,t),this.#l()}setStyle(e,{noMinimap:t,noPanel:o}){for(let r of this.panes)r.setStyle(e,!t);this.#e.element.hidden=!!o}save(){let{store:e}=this.options;if(this.#n<this.panes.length)return;let t=this.panes.map(o=>o.navigator.state);JSON.stringify(t)!==this.#o&&(this.#o=JSON.stringify(t),e.saveState({panes:{...e.get("_state").panes,[this.sheet.method]:t}}))}#i(e){let t=new yt(e,r=>{r.parent?this.selector.visit(o,r):this.paneGroup.fit([o])}),o=new _t(e,{signal:this.options.signal,onFirstSize:()=>{this.#n++,this.#n===this.panes.length&&this.#a()},onResize:()=>this.#s(),onPaint:()=>{t.show(o.navigator.breadcrumbs()),this.#r()}});return o.element.prepend(t.element),o}#s(){this.#n<this.panes.length||this.paneGroup.showTop(this.panes.filter(e=>!e.navigator.movedByUser))}#a(){let{panes:e,paneGroup:t,options:o}=this,r=o.store.get("_state").panes?.[this.sheet.method];e.forEach((i,s)=>{r?.[s]&&(i.navigator.state=r[s])}),r?this.#s():t.reset(),this.selector.reveal(e.filter((i,s)=>r?.[s]?.subject!==i.navigator.state.subject)),this.#o=JSON.stringify(e.map(i=>i.navigator.state));for(let i of e)i.surface.paintNow();o.onReady()}#c(){let{paneGroup:e,selector:t}=this;e.linked=this.options.store.get("sync")!=="off",e.copyScale(t.activePane),this.toolbar.update()}#l(){let{store:e}=this.options;for(let[t,o]of this.panes.entries())o.setOverlays(this.overlaySet.shownIn(t,e.get("colour_by"),e.get("_shown")));this.#s(),this.#t.showLegend(),this.toolbar.update(),this.#h()}#h(){let e=this.panes.some(t=>!t.selection.empty);this.element.classList.toggle("ow-selecting",e),this.#e.update(),this.#t.showActions(e),this.toolbar.changes.update()}};var or=`/* Rules for all views but the table. Views share a document, so overrides must be more specific. */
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
`;var rr=`.ow-details {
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
`;var ir=`.ow-body {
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
`;var sr=`.ow-toolbar {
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
`;var ar=`.ow-view .ow-help {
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
`;var lr=`.ow-lead {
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
`;var cr=`.ow-viewer {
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
`;var hr=or+sr+ir+rr+lr+cr+ar;function Pn(n){return typeof n=="string"?ze(n):n}var Wt=class{constructor(e,t,o,r){this.store=e;this.ownsWheel=t;this.signal=o;this.outer=r;let{element:i}=this;i.append(u("style",{},hr),this.#e,Xn(i,e,o)),rt(i,o),this.#o=Fn(e,s=>this.#a(s),o),this.#r=at(o),o.addEventListener("abort",()=>this.#t=void 0),Object.assign(i,{probe:()=>this.#t?.panes.map(wo)??[],choose:(s,a)=>this.choose(s,a)}),this.loaded=this.#i().catch(s=>{throw this.#e.textContent=`The graph could not be shown: ${s}. Run the cell again.`,s})}store;ownsWheel;signal;outer;element=u("div",{class:"ow-view"});loaded;#e=u("p",{class:"ow-message"},"Loading the graph\u2026");#t;#n;#o;#r;choose(e,t){this.#t?.selector.selectIds(e,t)}save(){this.#t?.save()}async#i(){let{store:e,signal:t}=this,o=e.get("_layers"),[{sheets:r},i]=await Promise.all([Pn(e.get("_document")),Pn(o)]);if(t.aborted)return;let s=-1,a=()=>this.#t?.setOverlays(i.scales,w(i.sheets,s)),l=()=>{let h=r.findIndex(d=>d.method===e.get("method"));h!==s&&(s=h,this.#s(r,s),a())},c=async()=>{let h=e.get("_layers");if(h===o)return;o=h;let d=await Pn(h);h===o&&(i=d,a())};e.watch(["method"],l,t),e.watch(["_layers"],c,t)}#s(e,t){let{element:o,store:r,ownsWheel:i}=this,s=this.#t?.element??this.#e,a=s.matches(":focus-within");this.#t?.save(),delete o.dataset.owReady,this.#t=new Ft(w(e,t),{store:r,ownsWheel:i,signal:this.#r(),methods:e.map(l=>l.method).sort(),toggleFullscreen:()=>Yn(o),toggleTheme:this.#o,onReady:()=>Object.assign(o.dataset,{owReady:"true"})}),s.replaceWith(this.#t.element),a&&o.querySelector("[aria-label=Method]")?.focus(),this.#n&&this.#a(this.#n)}#a(e){if(this.#t?.setStyle(e,this.store.get("_state")),e!==this.#n){this.#n=e;for(let t of[this.element,this.outer])t&&Dn(t,e)}}};var dr=`.ow-plot {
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
`;var ur=`.ow-diagnosis figure {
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
.ow-marked text {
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
`;function Cn(n){return n.replaceAll("-","\u2212").replace("Infinity","\u221E")}function X(n){return Number.isNaN(Number(n))?"not measured":`${Cn(Number(n).toFixed(1))} dB`}function jt(n){return`${Number(n)>=0?"+":""}${X(n)}`}function j(n){let e=Number(Number(n).toPrecision(3));return e===0||Math.abs(e)>=.001&&Math.abs(e)<1e5?Cn(`${ao(Number(n),3)}`):Cn(e.toExponential().replace("+",""))}function Ue(n){return n.match(/[^.]+(\.\d+)*$/)?.[0]??n}function Vt({cumulative:n,local:e}){return Number.isNaN(n)&&Number.isNaN(e)?"":`local ${X(e)}, cumulative ${X(n)}`}var Kt=class{constructor(e,t){this.findings=e;this.#e=e.map((o,r)=>{let i=()=>{this.#t=r,t(o.node)},s=A({},i,...ks(o,r)),a=x=>()=>{this.#e[r+x]?.focus(),this.#e[r+x]?.click()};H(s,{ArrowUp:a(-1),ArrowDown:a(1)});let l=u("bdi",{},o.module),c=u("p",{class:"ow-module ow-truncate ow-tail",title:o.module},l),h=u("p",{},u("strong",{},"Advice: "),o.advice),d=o.gain&&u("p",{},u("strong",{},o.gain)),f=u("p",{},o.detail),p=u("li",{},s,o.module&&c,d,f,h);return p.addEventListener("click",()=>r!==this.#t&&i()),this.element.append(p),s})}findings;element=u("ol",{class:"ow-findings","aria-label":"Findings"});#e;#t=-1;select(e){let{element:t,findings:o}=this;o[this.#t]?.node!==e&&(this.#t=o.findIndex(i=>i.node===e)),this.#e.forEach((i,s)=>{i.ariaCurrent=`${s===this.#t}`});let r=this.#e[this.#t]?.parentElement;return r&&jn(t,r),o[this.#t]}};function ks({kind:n,node:e,impact:t,after:o,count:r},i){let s=!Number.isNaN(Number(t)),a=s?`With this cause and those above it removed, the output has ${X(o)}.`:"The impact could not be measured.",l=Number(t)===1/0?`to ${X(o)}`:jt(t);return[u("span",{class:"ow-finding-number"},`${i+1}`),u("strong",{},n.replaceAll("_"," ")),u("span",{class:"ow-node ow-truncate",title:e},r>1?`${e} +${r-1}`:e),u(s?"strong":"span",{class:s?"":"ow-muted",title:a},l)]}var Es="If the kernel was restarted, run this cell again.";function qt(n){let e=u("span",{class:"ow-late"},` Is a cell still running? ${Es}`);return u("span",{class:"ow-busy"},n,e)}function Ut(n){return u("span",{class:"ow-failed"},`This could not be measured. ${n}`)}var Bs="The switches run the model again, so they need a notebook's kernel.",Xt=class{constructor(e){this.context=e;let t="Keep in float",o=u("div",{},u("strong",{},t),this.#e),r=u("div",{},this.#t,this.#n);this.element=u("section",{class:"ow-keeping","aria-label":t},o,r),e.store.watch(["_kept","_outcome"],()=>this.#i(),e.signal)}context;element;#e=u("div",{class:"ow-switches"});#t=u("span",{class:"ow-outcome",role:"status"});#n=u("div",{class:"ow-kept"});#o=new Map;select(e){let{opNames:t}=this.context.report,o=e&&Object.hasOwn(t,e.id)?t[e.id]:e?.id,r=e&&o?T([o,...[...e.modules].reverse()]):[];this.#o=new Map;let i=r.map((s,a)=>{let l=u("input",{type:"checkbox",role:"switch","aria-label":s});l.disabled=!this.context.hasKernel,l.addEventListener("change",()=>this.#r(s,l.checked)),this.#o.set(s,l);let c=a?`Every op in the module ${s}`:`The op ${s}`;return u("label",{title:c},l,a?Ue(s):s)});this.#e.replaceChildren(...i),this.#i()}#r(e,t){let{store:o}=this.context,r=o.get("_kept").filter(i=>i!==e);o.set({_kept:t?[...r,e]:r})}#i(){let{store:e,hasKernel:t}=this.context,o=e.get("_kept");for(let[l,c]of this.#o)c.checked=o.includes(l);this.#t.replaceChildren(...this.#s(o));let r=o.map(l=>{let c=`Quantize ${l} again`,d=A({title:c,"aria-label":c},()=>this.#r(l,!1),l,K(N.close));return d.disabled=!t,d}),i=o.map(l=>JSON.stringify(l)).join(", "),s=o.length?u("code",{},`diagnosis.what_if(keep_float=[${i}])`):"",a=o.length?"":"Switch on the selected op, or a module around it, to measure the output again.";this.#n.replaceChildren(...r,s,t?a:Bs)}#s(e){let t=this.context.report.sqnr,{kept:o,sqnr:r,error:i}=this.context.store.get("_outcome");if(!e.length)return[];if(JSON.stringify(o)!==JSON.stringify(e))return[qt("Measuring the output\u2026")];if(r===void 0)return[Ut(i??"")];let s=Number(r)-Number(t);return[`Output ${X(t)} \u2192 `,u("strong",{},X(r)),Number.isFinite(s)?` (${jt(s)})`:""]}};var pr=`.ow-keeping {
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
`;function Ls(n){return Math.abs(n=Math.round(n))>=1e21?n.toLocaleString("en").replace(/,/g,""):n.toString(10)}function Jt(n,e){if(!isFinite(n)||n===0)return null;var t=(n=e?n.toExponential(e-1):n.toExponential()).indexOf("e"),o=n.slice(0,t);return[o.length>1?o[0]+o.slice(2):o,+n.slice(t+1)]}function Ps(n){return n=Jt(Math.abs(n)),n?n[1]:NaN}function Cs(n,e){return function(t,o){for(var r=t.length,i=[],s=0,a=n[0],l=0;r>0&&a>0&&(l+a+1>o&&(a=Math.max(1,o-l)),i.push(t.substring(r-=a,r+a)),!((l+=a+1)>o));)a=n[s=(s+1)%n.length];return i.reverse().join(e)}}function Os(n){return function(e){return e.replace(/[0-9]/g,function(t){return n[+t]})}}var As=/^(?:(.)?([<>=^]))?([+\-( ])?([$#])?(0)?(\d+)?(,)?(\.\d+)?(~)?([a-z%])?$/i;function On(n){if(!(e=As.exec(n)))throw new Error("invalid format: "+n);var e;return new An({fill:e[1],align:e[2],sign:e[3],symbol:e[4],zero:e[5],width:e[6],comma:e[7],precision:e[8]&&e[8].slice(1),trim:e[9],type:e[10]})}On.prototype=An.prototype;function An(n){this.fill=n.fill===void 0?" ":n.fill+"",this.align=n.align===void 0?">":n.align+"",this.sign=n.sign===void 0?"-":n.sign+"",this.symbol=n.symbol===void 0?"":n.symbol+"",this.zero=!!n.zero,this.width=n.width===void 0?void 0:+n.width,this.comma=!!n.comma,this.precision=n.precision===void 0?void 0:+n.precision,this.trim=!!n.trim,this.type=n.type===void 0?"":n.type+""}An.prototype.toString=function(){return this.fill+this.align+this.sign+this.symbol+(this.zero?"0":"")+(this.width===void 0?"":Math.max(1,this.width|0))+(this.comma?",":"")+(this.precision===void 0?"":"."+Math.max(0,this.precision|0))+(this.trim?"~":"")+this.type};function Gs(n){e:for(var e=n.length,t=1,o=-1,r;t<e;++t)switch(n[t]){case".":o=r=t;break;case"0":o===0&&(o=t),r=t;break;default:if(!+n[t])break e;o>0&&(o=0);break}return o>0?n.slice(0,o)+n.slice(r+1):n}var Zt;function $s(n,e){var t=Jt(n,e);if(!t)return Zt=void 0,n.toPrecision(e);var o=t[0],r=t[1],i=r-(Zt=Math.max(-8,Math.min(8,Math.floor(r/3)))*3)+1,s=o.length;return i===s?o:i>s?o+new Array(i-s+1).join("0"):i>0?o.slice(0,i)+"."+o.slice(i):"0."+new Array(1-i).join("0")+Jt(n,Math.max(0,e+i-1))[0]}function fr(n,e){var t=Jt(n,e);if(!t)return n+"";var o=t[0],r=t[1];return r<0?"0."+new Array(-r).join("0")+o:o.length>r+1?o.slice(0,r+1)+"."+o.slice(r+1):o+new Array(r-o.length+2).join("0")}var mr={"%":(n,e)=>(n*100).toFixed(e),b:n=>Math.round(n).toString(2),c:n=>n+"",d:Ls,e:(n,e)=>n.toExponential(e),f:(n,e)=>n.toFixed(e),g:(n,e)=>n.toPrecision(e),o:n=>Math.round(n).toString(8),p:(n,e)=>fr(n*100,e),r:fr,s:$s,X:n=>Math.round(n).toString(16).toUpperCase(),x:n=>Math.round(n).toString(16)};function gr(n){return n}var wr=Array.prototype.map,xr=["y","z","a","f","p","n","\xB5","m","","k","M","G","T","P","E","Z","Y"];function Rs(n){var e=n.grouping===void 0||n.thousands===void 0?gr:Cs(wr.call(n.grouping,Number),n.thousands+""),t=n.currency===void 0?"":n.currency[0]+"",o=n.currency===void 0?"":n.currency[1]+"",r=n.decimal===void 0?".":n.decimal+"",i=n.numerals===void 0?gr:Os(wr.call(n.numerals,String)),s=n.percent===void 0?"%":n.percent+"",a=n.minus===void 0?"\u2212":n.minus+"",l=n.nan===void 0?"NaN":n.nan+"";function c(d,f){d=On(d);var p=d.fill,x=d.align,m=d.sign,g=d.symbol,y=d.zero,b=d.width,E=d.comma,B=d.precision,k=d.trim,M=d.type;M==="n"?(E=!0,M="g"):mr[M]||(B===void 0&&(B=12),k=!0,M="g"),(y||p==="0"&&x==="=")&&(y=!0,p="0",x="=");var Z=(f&&f.prefix!==void 0?f.prefix:"")+(g==="$"?t:g==="#"&&/[boxX]/.test(M)?"0"+M.toLowerCase():""),V=(g==="$"?o:/[%p]/.test(M)?s:"")+(f&&f.suffix!==void 0?f.suffix:""),ce=mr[M],he=/[defgprs%]/.test(M);B=B===void 0?6:/[gprs]/.test(M)?Math.max(1,Math.min(21,B)):Math.max(0,Math.min(20,B));function Je(S){var de=Z,D=V,Se,Rn,Ze;if(M==="c")D=ce(S)+D,S="";else{S=+S;var Qe=S<0||1/S<0;if(S=isNaN(S)?l:ce(Math.abs(S),B),k&&(S=Gs(S)),Qe&&+S==0&&m!=="+"&&(Qe=!1),de=(Qe?m==="("?m:a:m==="-"||m==="("?"":m)+de,D=(M==="s"&&!isNaN(S)&&Zt!==void 0?xr[8+Zt/3]:"")+D+(Qe&&m==="("?")":""),he){for(Se=-1,Rn=S.length;++Se<Rn;)if(Ze=S.charCodeAt(Se),48>Ze||Ze>57){D=(Ze===46?r+S.slice(Se+1):S.slice(Se))+D,S=S.slice(0,Se);break}}}E&&!y&&(S=e(S,1/0));var et=de.length+S.length+D.length,Q=et<b?new Array(b-et+1).join(p):"";switch(E&&y&&(S=e(Q+S,Q.length?b-D.length:1/0),Q=""),x){case"<":S=de+S+D+Q;break;case"=":S=de+Q+S+D;break;case"^":S=Q.slice(0,et=Q.length>>1)+de+S+D+Q.slice(et);break;default:S=Q+de+S+D;break}return i(S)}return Je.toString=function(){return d+""},Je}function h(d,f){var p=Math.max(-8,Math.min(8,Math.floor(Ps(f)/3)))*3,x=Math.pow(10,-p),m=c((d=On(d),d.type="f",d),{suffix:xr[8+p/3]});return function(g){return m(x*g)}}return{format:c,formatPrefix:h}}var Yt,Gn,Is;zs({thousands:",",grouping:[3],currency:["$",""]});function zs(n){return Yt=Rs(n),Gn=Yt.format,Is=Yt.formatPrefix,Yt}function Qt(n,e){return n==null||e==null?NaN:n<e?-1:n>e?1:n>=e?0:NaN}function Hs(n,e){return n==null||e==null?NaN:e<n?-1:e>n?1:e>=n?0:NaN}function yr(n){let e,t,o;n.length!==2?(e=Qt,t=(a,l)=>Qt(n(a),l),o=(a,l)=>n(a)-l):(e=n===Qt||n===Hs?n:_s,t=n,o=n);function r(a,l,c=0,h=a.length){if(c<h){if(e(l,l)!==0)return h;do{let d=c+h>>>1;t(a[d],l)<0?c=d+1:h=d}while(c<h)}return c}function i(a,l,c=0,h=a.length){if(c<h){if(e(l,l)!==0)return h;do{let d=c+h>>>1;t(a[d],l)<=0?c=d+1:h=d}while(c<h)}return c}function s(a,l,c=0,h=a.length){let d=r(a,l,c,h-1);return d>c&&o(a[d-1],l)>-o(a[d],l)?d-1:d}return{left:r,center:s,right:i}}function _s(){return 0}function Ds(n){return n===null?NaN:+n}var br=yr(Qt),Qd=br.right,eu=br.left,tu=yr(Ds).center;var nu=vr(Mr),ou=vr(Fs);function vr(n){return function(e,t,o=t){if(!((t=+t)>=0))throw new RangeError("invalid rx");if(!((o=+o)>=0))throw new RangeError("invalid ry");let{data:r,width:i,height:s}=e;if(!((i=Math.floor(i))>=0))throw new RangeError("invalid width");if(!((s=Math.floor(s!==void 0?s:r.length/i))>=0))throw new RangeError("invalid height");if(!i||!s||!t&&!o)return e;let a=t&&n(t),l=o&&n(o),c=r.slice();return a&&l?(Oe(a,c,r,i,s),Oe(a,r,c,i,s),Oe(a,c,r,i,s),Ae(l,r,c,i,s),Ae(l,c,r,i,s),Ae(l,r,c,i,s)):a?(Oe(a,r,c,i,s),Oe(a,c,r,i,s),Oe(a,r,c,i,s)):l&&(Ae(l,r,c,i,s),Ae(l,c,r,i,s),Ae(l,r,c,i,s)),e}}function Oe(n,e,t,o,r){for(let i=0,s=o*r;i<s;)n(e,t,i,i+=o,1)}function Ae(n,e,t,o,r){for(let i=0,s=o*r;i<o;++i)n(e,t,i,i+s,o)}function Fs(n){let e=Mr(n);return(t,o,r,i,s)=>{r<<=2,i<<=2,s<<=2,e(t,o,r+0,i+0,s),e(t,o,r+1,i+1,s),e(t,o,r+2,i+2,s),e(t,o,r+3,i+3,s)}}function Mr(n){let e=Math.floor(n);if(e===n)return Ws(n);let t=n-e,o=2*n+1;return(r,i,s,a,l)=>{if(!((a-=l)>=s))return;let c=e*i[s],h=l*e,d=h+l;for(let f=s,p=s+h;f<p;f+=l)c+=i[Math.min(a,f)];for(let f=s,p=a;f<=p;f+=l)c+=i[Math.min(a,f+h)],r[f]=(c+t*(i[Math.max(s,f-d)]+i[Math.min(a,f+d)]))/o,c-=i[Math.max(s,f-h)]}}function Ws(n){let e=2*n+1;return(t,o,r,i,s)=>{if(!((i-=s)>=r))return;let a=n*o[r],l=s*n;for(let c=r,h=r+l;c<h;c+=s)a+=o[Math.min(i,c)];for(let c=r,h=i;c<=h;c+=s)a+=o[Math.min(i,c+l)],t[c]=a/e,a-=o[Math.max(r,c-l)]}}var js=Array.prototype,ru=js.slice;var Vs=Math.sqrt(50),Ks=Math.sqrt(10),qs=Math.sqrt(2);function $n(n,e,t){let o=(e-n)/Math.max(0,t),r=Math.floor(Math.log10(o)),i=o/Math.pow(10,r),s=i>=Vs?10:i>=Ks?5:i>=qs?2:1,a,l,c;return r<0?(c=Math.pow(10,-r)/s,a=Math.round(n*c),l=Math.round(e*c),a/c<n&&++a,l/c>e&&--l,c=-c):(c=Math.pow(10,r)*s,a=Math.round(n/c),l=Math.round(e/c),a*c<n&&++a,l*c>e&&--l),l<a&&.5<=t&&t<2?$n(n,e,t*2):[a,l,c]}function Sr(n,e,t){if(e=+e,n=+n,t=+t,!(t>0))return[];if(n===e)return[n];let o=e<n,[r,i,s]=o?$n(e,n,t):$n(n,e,t);if(!(i>=r))return[];let a=i-r+1,l=new Array(a);if(o)if(s<0)for(let c=0;c<a;++c)l[c]=(i-c)/-s;else for(let c=0;c<a;++c)l[c]=(i-c)*s;else if(s<0)for(let c=0;c<a;++c)l[c]=(r+c)/-s;else for(let c=0;c<a;++c)l[c]=(r+c)*s;return l}var iu=Us(Math.random);function Us(n){return function(t,o=0,r=t.length){let i=r-(o=+o);for(;i;){let s=n()*i--|0,a=t[i+o];t[i+o]=t[s+o],t[s+o]=a}return t}}var Xs=Math.sqrt(2.5),en=class{constructor(e,t,o=0,r=1){this.low=e;this.high=t;this.start=o;this.end=r}low;high;start;end;get length(){return this.high-this.low}toPixel(e){return this.start+(e-this.low)/this.length*(this.end-this.start)}toValue(e){return this.low+(e-this.start)/(this.end-this.start)*this.length}ticks(e,t=0){let o=Math.max(1,Math.abs(this.end-this.start))/e/Xs;return Sr(this.low,this.high,Math.min(o,this.length/t))}};var _=class extends en{toPixel(e){return Math.round(10*super.toPixel(v(e,this.low,this.high)))/10}},Ys=Gn("~s");function Tr(n,e){return new _(-.5,Math.log10(Math.max(10,...n)),e-18,6)}function kr(n,e){return Xe(n,e,e.ticks(16,1),t=>Ys(10**t))}function Me(n,e,t,o="middle"){return te("text",{x:n,y:e+3.5,"text-anchor":o},t)}function z(n,e){return te("path",{class:n,d:e})}function Xe(n,e,t,o){return[z("ow-gridline",t.map(r=>`M${n.start} ${e.toPixel(r)}H${n.end}`).join("")),...t.map(r=>Me(n.start-5,e.toPixel(r),o(r),"end"))]}function Ye(n,e,t){let o=(n.end-n.start)/t.length,r=t.map((i,s)=>`V${e.toPixel(i)}H${(n.start+(s+1)*o).toFixed(1)}`);return`M${n.start} ${e.start}${r.join("")}V${e.start}`}function ne(n,e,t=""){return u("span",{class:"ow-key",title:t},u("i",{class:n}),e)}var ve=class{constructor(e,t,o){this.label=e;this.draw=t;it(this.element,()=>this.#e(),o)}label;draw;element=u("div",{class:"ow-plot"});onHover(e){this.element.addEventListener("pointermove",t=>e(this.pointerX(t))),this.element.addEventListener("pointerleave",()=>e())}pointerX(e){return e.clientX-this.element.getBoundingClientRect().left}#e(){let{clientWidth:e,clientHeight:t}=this.element;if(!e)return;let o=te("svg",{role:"img","aria-label":this.label});o.append(...this.draw(e,t)),this.element.replaceChildren(o)}};var Js=256;function Br(n,e){let{whole:t,bulk:o,clip:r,levels:i,lost:s}=n,a=r?.map(Number)??[],l=r?`Clip range ${j(r[0])} to ${j(r[1])}`:"No fixed clip range",c=s?`${re(s)} became NaN or infinite`:l,h=[ne("ow-exact","float"),ne("ow-rounded",r?"quantized":"candidate")];r&&h.push(ne("ow-clip","clip"));let d=[Er("Values",h,c,t,a,e)];if(o){let f=Math.floor(100*rn(o.exact)/rn(t.exact)),p=i<=Js?`, now on ${I(i,"level")}`:"";d.push(Er("The bulk, close up",[],`${f}% of the values${p}`,o,a,e))}return d}function Er(n,e,t,{span:[o,r],exact:i,rounded:s},a,l){let c=new _(o,r),h=(p,x)=>{c=new _(o,r,44,p-14);let m=Tr([...i,...s],x),g=a.filter(y=>Math.abs(y-v(y,o,r))<(r-o)/1e3);return[...kr(c,m),z("ow-exact",Ye(c,m,i.map(Math.log10))),z("ow-rounded",Ye(c,m,s.map(Math.log10))),z("ow-clip",g.map(y=>`M${c.toPixel(y)} ${m.start}V0`).join("")),...c.ticks(42).map(y=>Me(c.toPixel(y),x-8,j(y)))]},d=`${n}: a histogram from ${j(o)} to ${j(r)}`,f=p=>{let x=(r-o)/i.length,m=v(Math.floor((c.toValue(p)-o)/x),0,i.length-1),[g,y]=[i,s].map(b=>re(w(b,m)));return`Near ${j(o+(m+.5)*x)}: ${g} in float, ${y} now`};return Nr(n,e,new ve(d,h,l),t,f)}function Nr(n,e,t,o,r){let i=u("p",{class:"ow-readout ow-truncate",title:o},o);t.onHover(a=>i.textContent=a===void 0?o:r(a));let s=u("figcaption",{},u("strong",{},n),...e);return u("figure",{},s,t.element,i)}var Zs=6;function Lr(n,e){let{axis:t,count:o,step:r,worst:i,largest:s}=n,a=B=>n[B].map(k=>Math.log10(Number(k))),[l,c]=[a("errors"),a("sizes")],h=[...l,...c].filter(Number.isFinite),d=h.length?Math.max(...h)+.1:0,f=Math.max(d-Zs,Math.floor(Math.min(d-1,...h)-.2)),p=Number(i[1])===0,x=new _(0,1),m=(B,k)=>{x=new _(-.5,l.length*r-.5,44,B-14);let M=new _(f,d,k-18,10),Z=`M${x.toPixel(i[0])} ${M.toPixel(Math.log10(Number(i[1])))-2}l-4 -7h8z`;return[...Xe(x,M,M.ticks(18,1),V=>j(10**V)),z("ow-exact",Ye(x,M,c)),z("ow-rounded",Ye(x,M,l)),z("ow-worst",p?"":Z),...x.ticks(42,1).map(V=>Me(x.toPixel(V),k-8,`${V}`))]},g=p?"No error":`Worst: channel ${i[0]}, error ${j(i[1])}`;p||s[0]!==i[0]?g+=`. Largest: ${s[0]}`:g+=`, peak ${j(s[1])}`;let y=B=>{let k=v(Math.floor((x.toValue(B)+.5)/r),0,l.length-1),[M,Z]=[k*r,Math.min(o,(k+1)*r)-1],V=M===Z?`Channel ${M}:`:`Channels ${M} to ${Z}: up to`,ce=j(w(n.errors,k));return`${V} error ${ce}, size ${j(w(n.sizes,k))}`},b=[ne("ow-exact","size","The root mean square of the float values"),ne("ow-rounded","error","The root mean square of the error")],E=new ve(`Error in each of ${o} channels along axis ${t}`,m,e);return Nr(`Channels, axis ${t}`,b,E,g,y)}var Qs=200,ea="Select an op in the graph or the chart to see its histograms.",ta="This page has the histograms of the findings' layers. Any other layer needs a notebook's kernel.",tn=class{constructor(e){this.context=e;let{report:t,store:o,signal:r}=e;this.#o=new Map(Object.entries(t.inspections));let i=u("header",{},this.#e,this.#t);this.element=u("section",{"aria-label":"Selected layer"},i,this.#n),o.watch(["_inspection"],()=>this.#c(),r),this.#a=at(r),r.addEventListener("abort",()=>clearTimeout(this.#s))}context;element;#e=u("div",{class:"ow-subject"});#t=u("div",{class:"ow-choices",role:"group","aria-label":"Tensor"});#n=u("div",{class:"ow-charts"});#o;#r;#i=null;#s=0;#a;select(e,t){this.#r=e,this.#i=t,this.element.classList.toggle("ow-vacant",!e);let o=e?.modules.at(-1)??"";this.#e.replaceChildren(u("strong",{},e?.id??"Values"),u("span",{class:"ow-module ow-truncate ow-tail",title:o},u("bdi",{},o)),u("span",{},e?Vt(e):ea)),this.#l()}#c(){let{node:e,tensors:t,error:o}=this.context.store.get("_inspection");e&&(this.#o.set(e,{tensors:t,error:o}),e===this.#r?.id&&this.#l())}#l(){clearTimeout(this.#s);let e=this.#r?.id,{tensors:t,error:o}=this.#o.get(e??"")??{},{hasKernel:r}=this.context;if(!e)this.#d();else if(t?.length){let i=t.find(s=>s.title.startsWith("Weight"));this.#u(t,i&&this.#i==="weight"?i:t[0])}else if(t)this.#d("This op has no floating-point result in both stages.");else if(o){let i=A({class:"ow-link"},()=>this.#h(e),"Try again");this.#d(Ut(o)," ",r?i:"")}else r?this.#h(e):this.#d(ta)}#h(e){this.#d(qt(`Measuring ${e}\u2026`));let t=()=>this.context.store.set({_asked:{node:e,ticket:Math.random()}});this.#s=window.setTimeout(t,Qs)}#d(...e){this.#a(),this.#t.replaceChildren(),this.#n.replaceChildren(u("p",{class:"ow-message",role:"status"},...e))}#u(e,t){let o=e.map(r=>{let i=()=>{let a=this.#a();for(let l of o)l.ariaPressed=`${l===s}`;this.#n.replaceChildren(...Br(r,a),Lr(r.channels,a))},s=A({class:"ow-truncate",title:r.title},i,r.title);return s});this.#t.replaceChildren(...o),o.find((r,i)=>e[i]===t)?.click()}};var na="Lower is worse. Click to select a layer.",oa="The SQNR is high only because few ops are quantized.",nn=100,ra=44,on=class{constructor(e,t,o){this.context=e;this.layers=t;let r="SQNR along the model",i=new ve(r,(h,d)=>this.#c(h,d),e.signal);this.#e=i;let s=e.report.findings[0]?.kind==="not_quantized"?oa:na,a=u("span",{class:"ow-readout ow-truncate"},s);i.onHover(h=>{let d=h===void 0?-1:this.#s(h),f=t[d];a.textContent=f?`${f.id}: ${Vt(f)||"not measured"}`:s,this.#n.setAttribute("d",this.#a(d))});let l=h=>o(w(t,v(h,0,t.length-1)).id);i.element.addEventListener("click",h=>{let d=h.target.closest("[data-node]")?.dataset.node;d?o(d):l(this.#s(i.pointerX(h)))}),Object.assign(i.element,{tabIndex:0,role:"slider",ariaLabel:"Selected layer"}),Object.assign(i.element,{ariaValueMin:0,ariaValueMax:t.length-1}),H(i.element,{ArrowLeft:()=>l(this.#i-1),ArrowRight:()=>l(this.#i+1)});let c=u("figcaption",{},u("strong",{},r),ne("ow-cumulative","cumulative","With the error that arrives from earlier layers"),ne("ow-local","local","This layer alone, fed the reference's inputs"),a);this.element=u("figure",{class:"ow-along"},c,i.element)}context;layers;element;#e;#t=z("ow-cursor","");#n=z("ow-hover","");#o=new _(0,1);#r=this.#o;#i=-1;select(e){this.#i=this.layers.findIndex(o=>o.id===e),this.#t.setAttribute("d",this.#a(this.#i));let t={ariaValueNow:Math.max(0,this.#i),ariaValueText:e??"None"};Object.assign(this.#e.element,t)}#s(e){return v(Math.round(this.#o.toValue(e)),0,this.layers.length-1)}#a(e){return e<0?"":`M${this.#o.toPixel(e)} ${this.#r.start}V${this.#r.end}`}#c(e,t){let{layers:o}=this,r=o.flatMap(g=>[g.cumulative,g.local]).filter(Number.isFinite),i=Math.min(ue(r),nn),s=v(Math.ceil(i/20)*20+20,60,nn),a=new _(-.5,o.length-.5,62,e-12),l=new _(v(Math.floor(i/5)*5,-40,0),s,t-20,20);this.#o=a,this.#r=l,this.select(o[this.#i]?.id);let c=g=>g.flatMap((y,b)=>Number.isNaN(y)?[]:`${a.toPixel(b)} ${l.toPixel(y)}`),h=o.findIndex(g=>g.cumulative<nn),d=(g,y)=>h>=0&&y>h&&g>=nn,f=c(o.map(({cumulative:g},y)=>d(g,y)?NaN:g)),p=c(o.map(g=>g.local)),x=o.some(g=>g.cumulative<l.low||g.local<l.low),m=g=>{let y=X(g).replace(".0","");return g===s?`\u2265 ${y}`:g===l.low&&x?`\u2264 ${y}`:y};return[...this.#h(),...Xe(a,l,l.ticks(16,20),m),this.#n,this.#t,z("ow-cumulative",`M${f.join("L")}`),z("ow-local",p.map(g=>`M${g}h0`).join("")),...this.#l()]}#l(){let e=this.context.report.findings.map(({node:o},r)=>{let i=this.layers.findIndex(s=>s.id===o);return{node:o,rank:r,place:this.#o.toPixel(i)}}),t=0;return e.sort((o,r)=>o.place-r.place).map(({node:o,rank:r,place:i},s)=>{let a=this.#o.end+3-17*(e.length-1-s),l=Math.min(Math.max(i,t),a);return t=l+17,te("g",{class:"ow-marked","data-node":o},z("",`M${l} 9L${i} ${this.#r.end+4}V${this.#r.start}`),te("circle",{cx:l,cy:9,r:8}),Me(l,9,`${r+1}`))})}#h(){let[e,t]=[this.#o,this.#r],o=this.layers.reduce((i,s)=>Math.max(i,s.modules.length),0),r=[];for(let i=0;i<o;i++){let s=[];this.layers.forEach(({modules:c},h)=>{let d=c[i]??"",f=s.at(-1),p=e.toPixel(h+.5);f?.name===d?f.right=p:s.push({name:d,left:e.toPixel(h-.5),right:p})});let a=s.filter(c=>c.name&&c.right-c.left>=ra);new Set(a.map(c=>Ue(c.name))).size===a.length&&a.length>r.length&&(r=a)}return r.flatMap(({name:i,left:s,right:a})=>{let l=Math.floor((a-s)/6),c=Ue(i);return c.length>l&&(c=`\u2026${c.slice(1-l)}`),[z("ow-band",`M${s+1} ${t.start+1}v3H${a-1}v-3`),Me((s+a)/2,t.start+12,c)]})}};var Pr=`/* These rules add to the styles that the graph embeds. */
.ow-view.ow-diagnosis {
  height: auto;
}
.ow-page > .ow-diagnosis {
  min-height: 100%;
}

.ow-diagnosis > :is(figure, section, .ow-top) {
  border-top: 1px solid var(--ow-rule);
}
.ow-diagnosis .ow-verdict {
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

.ow-diagnosis .ow-findings {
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

.ow-diagnosis header,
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

@container (max-width: 640px) {
  .ow-diagnosis .ow-findings {
    position: relative;
    max-height: 220px;
  }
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
`;function Cr({layers:n,nests:e}){return n.map(([t,o,r,i])=>({id:t,modules:w(e,o),cumulative:Number(r),local:Number(i)}))}var Qu=Zn(async(n,e,t)=>{let o=await ze(n.get("_report"));return e.appendChild(Or({report:o,store:new Ie(n),hasKernel:!0,signal:t}))});async function ep(n,e){let t=await ze(e._report);n.classList.add("ow-page"),n.append(Or({report:t,store:Qn(e),hasKernel:!1,signal:Jn}))}function Or(n){let{report:e,store:t,signal:o}=n,r=u("style",{},Pr+dr+ur+pr),i=u("div",{class:"ow-view ow-diagnosis"},r),s=new Wt(t,!1,o,i),a=Cr(e),l=!Number.isNaN(Number(e.sqnr)),c=b=>{s.choose(0,[b]),m()},h=new Kt(e.findings,c),f=a.some(b=>!Number.isNaN(b.cumulative))?new on(n,a,c):void 0,p=l?new tn(n):void 0,x=l?new Xt(n):void 0,m=()=>{let[b]=t.get("selected")??[],E=a.find(k=>k.id===b),B=h.select(b);f?.select(b),p?.select(E,B?.tensor??null),x?.select(E)},g=e.notes.join(" "),y=e.findings.length>0&&u("div",{},h.element);return i.append(u("p",{class:"ow-verdict"},e.summary),u("div",{class:"ow-top ow-beside-graph"},y,s.element),...[f,p,x].flatMap(b=>b?.element??[]),g&&u("p",{class:"ow-notes"},g)),rt(i,o),t.watch(["selected"],m,o),i}export{Qu as default,ep as showPage};
/*! Includes d3-array and d3-format: Copyright 2010-2026 Mike Bostock, ISC licence. */
