function w(o,e){let t=o[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${o.length}.`);return t}var ro=o=>o.reduce((e,t)=>e+t,0),Ge=o=>o.reduce((e,t)=>Math.max(e,t),-1/0),ue=o=>o.reduce((e,t)=>Math.min(e,t),1/0);function Te(o,e){return o.length===e.length&&o.every((t,n)=>t===e[n])}function pe(o,e,t){return((o<0&&e<0?0:o)+e+t)%t}function C(o,e,t){let n=o.get(e);return n===void 0&&(n=t(),o.set(e,n)),n}function T(o){return[...new Set(o)]}function P(o,e){let t=new Map;for(let n of o){let r=t.get(e(n));r?r.push(n):t.set(e(n),[n])}return t}function tt(o,e){return o.filter(Boolean).join(e)}var ee='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',$e=`11px ${ee}`,Ar={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},Gr={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},$r="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",Io=$r.split(" "),fe={light:{...Ar,dark:!1,categories:Io,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...Gr,dark:!0,categories:Io,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function io(o){return[1,3,5].map(e=>Number.parseInt(o.slice(e,e+2),16))}function Y(o,e,t){let n=io(e);return`#${io(o).map((i,s)=>Math.round(i+(w(n,s)-i)*t)).map(i=>i.toString(16).padStart(2,"0")).join("")}`}function Ho({ramp:o},e){let t=e*(o.length-1),n=Math.min(Math.floor(t),o.length-2);return Y(w(o,n),w(o,n+1),t-n)}function _o(o,e){return Y(o.box,e,.12)}function zo(o,e){let t=r=>io(r).map(i=>i<=10?i/3294.6:((i/255+.055)/1.055)**2.4).reduce((i,s,a)=>i+s*w([.2126,.7152,.0722],a),.05),n=t(o)/t(e);return Math.max(n,1/n)}function ot(o){return zo(o,"#000000")>=zo(o,"#ffffff")?"#000000":"#ffffff"}function Do({style:o,dataset:e},t){let{dark:n,ramp:r,categories:i,...s}=t;for(let[a,l]of Object.entries({...s,...i}))o.setProperty(`--ow-${a}`,String(l));o.setProperty("--ow-ramp",`linear-gradient(to right, ${r.join()})`),o.setProperty("--ow-sans",ee),o.setProperty("--ow-mono","ui-monospace, Menlo, Consolas, monospace"),o.colorScheme=e.owTheme=n?"dark":"light"}var Rr=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function Ir(o,e){let t=matchMedia("(prefers-color-scheme: dark)"),n=()=>{let{jpThemeLight:i,theme:s,vscodeThemeKind:a}=document.body.dataset,l=s??a;i&&(l=i==="false"?"dark":"light");let c=l?.includes("dark")??t.matches;o(c?fe.dark:fe.light)},r=new MutationObserver(n);r.observe(document.body,{attributeFilter:Rr}),e.addEventListener("abort",()=>r.disconnect()),t.addEventListener("change",n,{signal:e}),n()}function Fo(o,e,t){let n=fe.light,r=()=>{let i=o.get("_state").theme;return i?fe[i]:n};return Ir(i=>{n=i,e(r())},t),o.watch(["_state"],()=>e(r()),t),()=>{let i=r().dark?"light":"dark";o.saveState({theme:fe[i]===n?void 0:i})}}function u(o,e={},...t){let n=document.createElement(o);for(let[r,i]of Object.entries(e))n.setAttribute(r,i);for(let r of t)r&&n.append(r);return n}function A(o,e,...t){let n=u("button",{type:"button",...o},...t);return n.addEventListener("click",e),n}function te(o,e={},...t){let n=document.createElementNS("http://www.w3.org/2000/svg",o);for(let[r,i]of Object.entries(e))n.setAttribute(r,`${i}`);for(let r of t)r&&n.append(r);return n}function K(o){return te("svg",{viewBox:"0 0 16 16"},te("path",{d:o}))}function G(o,e,t){return A({class:"ow-icon",title:o,"aria-label":o},t,K(e))}function nt(o,e){let t=u("select",{"aria-label":o,title:o});return t.addEventListener("change",()=>e(t.value)),{element:t,show:(r,i)=>{let s=r.map(a=>Array.isArray(a)?a:[a,a]);t.replaceChildren(...s.map(([a="",l])=>u("option",{value:a},l))),t.value=i}}}function Wo(o,e={}){return u("input",{...{type:"text",spellcheck:"false",autocomplete:"off"},"aria-label":o,title:o,...e})}var Re=(...o)=>u("span",{class:"ow-muted"},...o);function jo(o,{offsetTop:e,offsetHeight:t}){let n=e+t-o.clientHeight;o.scrollTop=Math.min(e,Math.max(n,o.scrollTop))}var L={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",overlays:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",warning:"M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",notice:"M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var Ko=new WeakMap;function qo(o,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return o?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function H(o,e){Ko.set(o,e),o.addEventListener("keydown",t=>{let n=qo(e,t);!n||n()===!1||(t.preventDefault(),t.stopPropagation())})}function Vo(o){let{key:e}=o,[t]=o.composedPath();return o.ctrlKey||o.metaKey||o.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&o.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function rt(o,e){o.addEventListener("keydown",n=>Vo(n)&&n.stopPropagation());let t=n=>{let r=n.composedPath();if(!r.includes(o))return;let i=Vo(n)||r.some(s=>qo(Ko.get(s),n));r[0].toggleAttribute("data-lm-suppress-shortcuts",i)};addEventListener("keydown",t,{capture:!0,signal:e})}var zr=200,Uo=40;function Xo(o,e,t){let n=()=>{let r=e.get("height");o.style.height=r?`${r}px`:""};return e.watch(["height"],n,t),Hr(o,r=>e.set({height:r}))}function Hr(o,e){let n=u("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),r=s=>{let a=Math.max(zr,Math.round(s));return o.style.height=`${a}px`,n.ariaValueNow=String(a),a},i=0;return n.addEventListener("pointerdown",s=>{s.preventDefault(),i=o.offsetHeight-s.clientY,n.setPointerCapture(s.pointerId)}),n.addEventListener("pointermove",s=>{n.hasPointerCapture(s.pointerId)&&r(i+s.clientY)}),n.addEventListener("lostpointercapture",()=>e(r(o.offsetHeight))),H(n,{ArrowUp:()=>e(r(o.offsetHeight-Uo)),ArrowDown:()=>e(r(o.offsetHeight+Uo))}),n}function Yo(o){o.matches(":fullscreen")?document.exitFullscreen():o.matches(".ow-full")||!document.fullscreenEnabled?o.classList.toggle("ow-full"):o.requestFullscreen().catch(()=>o.classList.add("ow-full"))}var Jo=new AbortController().signal;function Zo(o){async function e({model:t,el:n}){let r=new AbortController;n.classList.add("ow-host");let i=await o(t,n,r.signal);return()=>{r.abort(),i.remove(),i.replaceChildren()}}return{render:e}}function it(o,e,t){let n=new ResizeObserver(e);n.observe(o),t.addEventListener("abort",()=>n.disconnect())}function st(o,e,t){let n=0;return t?.addEventListener("abort",()=>clearTimeout(n)),()=>{clearTimeout(n),t?.aborted||(n=window.setTimeout(o,e))}}function at(o){let e=new AbortController;return o.addEventListener("abort",()=>e.abort()),()=>(e.abort(),e=new AbortController,e.signal)}var Ie=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,n]of Object.entries(e))this.model.set(t,n);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,t,n){let r=!1,i=()=>{r||(r=!0,queueMicrotask(()=>{r=!1,n.aborted||t()}))};for(let s of e)this.model.on(`change:${s}`,i),n.addEventListener("abort",()=>this.model.off(`change:${s}`,i));t()}};function _r(o,e){let t={},n=new EventTarget;return{get:r=>({...o,...t})[r],set(r,i){t[r]=i,n.dispatchEvent(new Event(`change:${String(r)}`))},on:(r,i)=>n.addEventListener(r,i),off:(r,i)=>n.removeEventListener(r,i),save_changes:()=>e(t)}}function Qo(o){let t=`ow${[...JSON.stringify(o)].reduce((s,a)=>s*31+a.charCodeAt(0)|0,0)}`,n={...history.state?.[t]},r=st(()=>history.replaceState({...history.state,[t]:n},""),100),i=s=>{Object.assign(n,s),r()};return new Ie(_r({...o,...n},i))}function Dr(o){let e=atob(o),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);return new Response(new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate")))}function ze(o){return Dr(o).json()}function en(o){let e=o.boxes.map(l=>Fr(l,o.plans)),t=Wr(o,e),n=(l=[])=>l.map(c=>w(e,c));o.boxes.forEach((l,c)=>{let h=w(e,c);h.node=t[l.node??-1],h.children=n(l.children),h.nets=n(l.nets),h.results=l.results,h.reads=T(n(l.reads)),h.stubs=T(n(l.stubs));for(let d of h.children)d.parent=h;for(let d of h.reads)d.readers.push(h)});for(let l of e.toReversed()){if(!l.plan)continue;l.ops=l.children.reduce((d,f)=>d+f.ops,0);let c=T(l.children.flatMap(d=>d.stubs)),h=d=>d&&O(d).includes(l);l.stubs=c.filter(d=>!h(d)&&!h(d.readers[0]))}for(let l of t)l.box?.node!==l&&l.box?.folded.push(l);let r=new Map(t.map(l=>[l.id,l])),{name:i,summary:s}=o,a=t.some(l=>l.backend);return{name:i,summary:s,nodes:t,byId:r,boxes:e,root:w(e,0),delegates:a}}function Fr({kind:o,name:e,type:t,path:n="",plan:r=-1},i){let s={folded:[],children:[],nets:[],reads:[],readers:[],stubs:[]};return{kind:o,name:e,type:t,path:n,plan:i[r],ops:o==="op"?1:0,...s}}function Wr({nodes:o,table:e},t){let n=o.map(([i,,s,a,l,c,h,d],f)=>{let[p,x,m,g,y,b]=e[a];return{index:f,id:i,kind:p,op:x,target:m,constant:g,backend:y,tiedTo:b,module:e[l],outputs:e[c],args:e[h],source:e[d],inputs:[],users:[],box:t[s]}}),r=0;for(let i of n){i.backend&&(i.partition=r++),i.inputs=T(w(o,i.index)[1]).map(s=>w(n,s));for(let s of i.inputs)s.users.push(i)}return n}function O(o){let e=[];for(let t=o.parent;t;t=t.parent)e.push(t);return e}function F(o){return o.plan?o.children.flatMap(F):[o]}function lt(o){let e=new Set;for(let t of o)for(let n=t;n&&!e.has(n);n=n.parent)e.add(n);return e}function q(o,e){return O(o).findLast(t=>!e.has(t))??o}function ke(o){let e=o.outputs.find(n=>n.quantization)?.quantization;return e||(o.users.filter(n=>n.box===o.box&&n!==n.box?.node).map(ke).find(Boolean)??null)}function Ee(o,e){return{source:e.source,result:o.results?.[e.net]??0}}function ne(o,e){let t=new Set(F(o)),n=[...t].flatMap(r=>tn(r,e));return T(n).filter(r=>!t.has(r))}function tn(o,e){return e==="upstream"?o.reads:o.readers}var He=class{constructor(e,t=e){this.members=e;this.sources=t;this.boxes=lt(e)}members;sources;boxes;#e=new WeakMap;edges(e,t){return C(this.#e,t,()=>{let n=new Set;if(!this.boxes.has(e))return n;let[r,i]=[new Set,new Set];for(let s of t.edges.toSorted((a,l)=>l.y1-a.y1)){let[a,,l]=s.wire,c=e.children[l],h=c?this.boxes.has(c):i.has(l)||!r.has(l);r.add(a),!(!h||!this.sources.has(s.source))&&(n.add(s),i.add(a))}return n})}};function on(o,e){let t=new Set(o.flatMap(F));for(let n of t)for(let r of tn(n,e))t.add(r);return new He(t)}function ct(o){return[o,...O(o)].find(({node:e})=>e?.backend)}function nn(o,e){return!!e&&(e===o||O(e).includes(o))}function ht({source:o,result:e}){return(o.node?.outputs.length??0)<2?o.readers:o.readers.filter(t=>{let{plan:n,children:r,nets:i,results:s}=t.parent??t,l=(n?.wires??[]).filter(c=>r[c[2]]===t).map(c=>c[4]).filter(c=>i[c]===o);return!l.length||l.some(c=>(s?.[c]??0)===e)})}var jr=new WeakMap;function dt({box:o,layout:e}){return e?C(jr,e,()=>{let t=new Set(e.children.flatMap(({box:r,layout:i})=>i?[r]:[])),n=r=>{let i=o.children[r];return i&&(!t.has(i)||i.kind==="delegate")?i:void 0};return e.edges.flatMap(r=>{let[i,s]=[n(r.wire[0]),n(r.wire[2])],a=ht(Ee(o,r)),l=i&&nn(i,ct(r.source)),c=s&&a.some(d=>nn(s,ct(d))),h=[];return l&&h.push({edge:r,x:r.x1,y:r.y1}),c&&h.push({edge:r,x:r.x2,y:r.y2}),h})}):[]}function so(o){let e=ct(o.source),t=T(ht(o).map(ct)).filter(i=>i!==e),n=t.flatMap(i=>i?rn(i):[]),r=[];return e&&t.length&&r.push(`leaves ${rn(e)}`),n.length&&r.push(`enters ${n.join(", ")}`),r.join(", ")}function rn({node:o}){return`${o?.backend?.replace(/Backend$/,"")} #${o?.partition}`}function v(o,e,t){return Math.max(e,Math.min(t,o))}function Be(o,e){return o.x<e.x+e.width&&e.x<o.x+o.width&&o.y<e.y+e.height&&e.y<o.y+o.height}function sn(o){let e=ue(o.map(i=>i.x)),t=ue(o.map(i=>i.y)),n=Ge(o.map(i=>i.x+i.width)),r=Ge(o.map(i=>i.y+i.height));return{x:e,y:t,width:n-e,height:r-t}}var Vr=[6,7,8,9],an=new Intl.NumberFormat("en",{maximumFractionDigits:20}),Le=(o,e)=>Number(o.toPrecision(e));function ln(o,e){return Math.abs(o)>=10**e?Math.round(o):Le(o,e)}function cn(o,e){return(o<0?"\u2212":"")+(Number.isFinite(o)?e(Math.abs(o)):"\u221E")}function ut(o,e,t){return cn(o,n=>{let r=e;for(;n<1&&Le(n,r)===1&&r<15;)r++;let[i,s]=Le(n,r).toExponential().split("e"),a=Number(s);return(t===""||t==="B")&&r<=a&&a<15?`${+`${i}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(r,6)?`${i}e${a}`:an.format(Le(n,Math.max(r,a+1)))})}function hn(o){return cn(o,e=>{let n=(Number.isInteger(e)?[]:Vr).find(s=>Math.fround(Le(e,s))===e),r=Number.isSafeInteger(e)?e:Le(e,n??15);return r===0||r>=1e-4&&r<1e16?an.format(r):r.toExponential().replace("+","")})}function ao(o,e){return e==="B"?`${o.replace(/[kMGT]?$/," $&")}B`:`${o} ${e}`.trim()}var re=o=>o.toLocaleString("en");function I(o,e){return`${re(o)} ${e}${o===1?"":"s"}`}function Kr(o,e,t){let n={byNode:new Map,byBox:new Map,shares:new Map},r={...t,scale:e,fields:new Map(t.fields),...n};return t.values.forEach((i,s)=>{let a=w(o.nodes,w(t.nodes,s)),l={node:a,value:i===null?null:Number(i),row:s};if(r.byNode.set(a,l),!(e.series&&a.box?.node!==a))for(let c=a.box;c&&qr(e,l,r.byBox.get(c));c=c.parent)r.byBox.set(c,l)}),r}function qr(o,e,t){return t?e.value===null?!1:t.value===null?!0:o.categories||o.bad<o.good?e.value<t.value:e.value>t.value:!0}function ie(o,e){return C(o.shares,e,()=>{let n=F(e).flatMap(l=>o.byBox.get(l)?.value??[]),r=o.byBox.get(e)?.value??0,i=n.includes(r)?n:[r,...n],s=Math.max(i.length,n.length?e.ops:0);return[...P(i,l=>l)].sort((l,c)=>l[0]-c[0]).map(([l,{length:c}])=>[l,c/s,c])})}function De({series:o},e){return!!o&&!!e}function co({good:o,bad:e,log:t},n){let r=i=>t?Math.log(Math.max(i,0)):i;return v((r(n)-r(o))/(r(e)-r(o)),0,1)}var lo=255,Ur=new WeakMap;function se(o,e,t){if(e.categories)return w(o.categories,w(e.slots,t));let n=C(Ur,o,()=>Array.from({length:lo+1},(r,i)=>Ho(o,i/lo)));return w(n,Math.round(co(e,t)*lo))}function U({categories:o,unit:e,digits:t},n){return n===null?"not measured":o?w(o,n):ao(ut(n,t,e),e)}function ho(o,e){return e===null||o.categories?U(o,e):ao(hn(e),o.unit)}function me(o,e,t){return t.map(r=>[r,o.fields.get(r)?.[e.row]??""]).filter(([,r])=>r)}var _e=class{constructor(e,t,n){this.graphs=e;this.wires=n;let r=new Set(n.flat().map(i=>i.name));this.scales=t.filter(i=>r.has(i.name))}graphs;wires;scales;#e=new Map;scale(e){return this.scales.find(t=>t.name===e)}colourOverlayName(e){return e&&((this.scale(e)??this.scale("Changes"))?.name??null)}overlay(e,t){let n=this.scale(t);if(n)return C(this.#e,`${e} ${t}`,()=>{let r={nodes:[],values:[],fields:[],label:[],tooltip:[],column:null},i=w(this.wires,e).find(s=>s.name===t);return Kr(w(this.graphs,e),n,i??{name:n.name,...r})})}shownIn(e,t,n){let r=this.overlay(e,this.colourOverlayName(t)),i=n.flatMap(h=>this.overlay(e,h)??[]),s=!!r&&!r.scale.categories,a=i.filter(h=>h!==r||!s||h.label.length),l=(this.wires[e]??[]).flatMap(({name:h})=>this.scale(h)?.series?this.overlay(e,h)??[]:[]),c=T([r,...i,...l]).filter(h=>h!==void 0);return{colour:r,captioned:a,listed:c}}get syncFields(){let t=this.wires.flat().filter(r=>r.column!==null).flatMap(({name:r,fields:i})=>i.map(([s])=>JSON.stringify([r,s]))),n=t.filter((r,i)=>t.indexOf(r)!==i);return T(n).map(r=>JSON.parse(r))}};var pt=["Parameter bytes","Multiplies","Time","Cycles"],dn=({good:o,bad:e})=>e>o?"max":"min";function Fe(o,e){let{scale:t}=o,n=o.byBox.get(e)?.value??null,r=U(t,n);if(!e.plan||n===null)return r;if(!t.categories)return`${dn(t)} ${r}`;let i=ie(o,e);if(De(t,n))return i.length>1?I(i.length,t.series):r;let[,,s]=w(i,0);return/^\d/.test(r)?`${r} \xD7${s}`:`${s} ${r}`}function un(o,e){let t=o?.byBox.get(e)?.value??null;if(!o||t===null)return[];let{scale:n}=o;if(!n.categories){let r=ut(t,n.digits,n.unit);return[e.plan?`${dn(n)} ${r}`:r]}return!e.plan||!n.ranked?[]:De(n,t)?[Fe(o,e).replace(/.* #/,"#")]:[Fe(o,e),`${w(ie(o,e),0)[2]}`]}function pn(o,e){let t=o.byBox.get(e);if(!t||e.plan&&o.scale.categories&&!o.scale.ranked)return[];if(!o.label.length)return t.value===null?[]:[[o.scale.name,Fe(o,e)]];let n=me(o,t,o.label);return e.plan?n.map(([r,i])=>[`${r} of worst`,i]):n}function uo({scale:o,byNode:e},t){let n=F(t).flatMap(({node:s})=>(s&&e.get(s))??[]),r=n.reduce((s,{value:a})=>s+(a??0),0),i=n.some(({value:s})=>s===null);return r?`${i?"\u2265 ":""}${U(o,r)} in all`:""}var N={name:`600 12.5px ${ee}`,detail:$e,tag:`600 10.5px ${ee}`},$=9,ge=13,fn=36,Xr=130,po=14,mt=14;function J({shape:o}){return o?.length===1?`[${o[0]}]`:o===null?"":o.join("\xD7")||"scalar"}function ae(o){return!o.plan&&(o.kind!=="op"||!!o.node&&o.node.kind!=="op")}function we(o){return o.path||(o.node?.id??o.name)}function gt({path:o,node:e,name:t}){if(o){let r=o.split(".");return r.slice(/^\d/.test(r.at(-3)??"")?-4:-3).join(".")}let n=e?.id.split("/").at(-1)??t;return n.startsWith(t)?n:t+(/_\d+$/.exec(n)?.[0]??"")}function Yr(o,e){let t=new Set(O(e)),n=O(o).findLast(r=>!t.has(r));return n&&!n.name.includes("\u2026")?n.name:gt(o)}function Jr({plan:o,nets:e,results:t}){let[n,...r]=o?.ranks.at(-1)??[],i=o?.wires.findLast(a=>a[2]===n)?.[4]??-1,s=e[i]?.node?.outputs[t?.[i]??0];return s&&!r.length?J(s):""}function Zr(o){let e=T(o.stubs.map(s=>Yr(s,o))).join(", "),t=(...s)=>s.filter(a=>a&&a!==o.name).join(" \xB7 ");if(o.plan||!o.node){let s=o.kind==="delegate"?"":o.type,a=Jr(o),l=I(o.ops,"op"),c=t(s)&&a?t(s,a):t(s,l,a);return{name:o.name,detail:c,tag:o.kind==="delegate"?o.type:"",stub:e}}if(o.kind==="output")return{name:o.name,detail:"",tag:"",stub:e};let n=o.node.outputs.map(J).filter(Boolean),r=n.length>2?`${n[0]} +${n.length-1}`:n.join(", "),i=t(o.type,r);return{name:o.name,detail:i,tag:Qr(o.node),stub:e}}function Qr(o){let e=o.outputs[0]?.dtype;if(["input","dequantize","observer"].includes(o.kind))return e==="float32"?"":e??"";let t=ke(o)?.dtype??e,r=o.inputs.filter(s=>s.constant).map(s=>s.outputs[0]?.quantization?.dtype).find(Boolean),i=r&&r!==t&&`${r} weight`;return tt([t!=="float32"&&t,i],", ")}var ft=class{constructor(e,t){this.measure=e;this.overlays=t}measure;overlays;#e=new Map;#t=new Map;#o=new Map;#n=new Map;#r=new Map;captions(e){if(!this.overlays.captioned.length)return[];let t=()=>this.overlays.captioned.flatMap(n=>pn(n,e));return C(this.#t,e,t)}badge(e){let t=C(this.#o,e,()=>un(this.overlays.colour,e));if(!t.length)return;let n=this.overlays.colour?.scale.categories?16:fn,r=t.map(i=>({text:i,width:Math.max(n,this.width(i,N.tag)+8)}));return r.find(i=>i.width<=Xr)??r.at(-1)}of(e){return C(this.#e,e,()=>Zr(e))}width(e,t){let n=C(this.#n,t,()=>new Map);return C(n,e,()=>Math.ceil(this.measure(e,t)))}shorten(e,t,n){return this.width(e,t)<=n?e:C(this.#r,`${n}${t}${e}`,()=>{for(let r=Math.min(e.length-1,60);r>2;r--){let i=`${e.slice(0,r>>1)}\u2026${e.slice(-(r+1>>1))}`;if(this.measure(i,t)<=n)return i}return""})}tagWidth(e){let{tag:t}=this.of(e);return t?this.width(t,N.tag)+8:0}stubWidth(e){let{stub:t}=this.of(e);return t?Math.min(this.width(t,N.detail),130)+12:0}closed(e){let{name:t,detail:n,stub:r}=this.of(e),i=r?mt+this.stubWidth(e):0,s=this.width(t,N.name),a=this.width(n,N.detail)+this.tagWidth(e);if(ae(e)){let p=a?Math.min(a,140)+6:0;return{width:Math.min(s,160)+p+24,height:24,aside:i}}let l=this.badge(e),c=s+(e.plan?ge:0)+(l?l.width+4:0),h=this.captions(e).map(p=>this.width(p.join("   "),N.detail)),d=236+Math.max((l?.width??0)-fn,0);return{width:v(Math.max(c,a,...h)+2*$,96,d),height:38+po*h.length,aside:i}}title(e){return e.parent?Math.min(this.width(xe(e),N.name),150)+ge+2*$:0}};function xe(o){return o.kind==="delegate"?o.type:o.name}var wt=class{constructor(e){this.pane=e;this.context=e.surface.context,this.theme=e.theme,this.labels=e.labels,this.overlay=e.overlays.colour,this.highlights=e.selection.highlightsIn(e.scene),this.trace=e.selection.trace}pane;context;theme;labels;overlay;highlights;trace;#e="";fadeFor(e){this.trace&&(this.context.globalAlpha=this.trace.boxes.has(e)?1:.25)}roundRect({x:e,y:t,width:n,height:r},i,s,a){let{context:l}=this;l.beginPath(),l.roundRect(e,t,n,r,i),s&&(l.fillStyle=s,l.fill()),a&&(l.strokeStyle=a,l.stroke())}setText(e,t,n="left"){this.#e!==e&&(this.context.font=this.#e=e),this.context.fillStyle=t,this.context.textAlign=n}text(e,t,n,r){e&&this.context.fillText(this.labels.shorten(e,this.#e,r),t,n)}chevron(e,t,n){let{context:r}=this;r.beginPath();for(let i of[-3.5,0,3.5]){let s=i?-1.75:1.75;n==="down"?r.lineTo(e+i,t+s):r.lineTo(e+s,t+i)}r.strokeStyle=this.theme.muted,r.lineWidth=1.4,r.stroke(),r.lineWidth=1}};var ei=1.26,mn=`9px ${ee}`,xt=class{constructor(e){this.painter=e}painter;#e={lines:new Path2D,heads:new Path2D};#t={lines:new Path2D,heads:new Path2D};#o=[];add({box:e,layout:t,x:n,y:r}){if(!t)return;let{trace:i,highlights:s,pane:a}=this.painter,{area:l,scale:c}=a.camera,{tensor:h}=a.selection.target,[d,f]=[l.y-r,l.y+l.height-r],p=(i??a.selection.incoming).edges(e,t),x=m=>i?p.has(m):h?m.source===h.source&&Ee(e,m).result===h.result:p.has(m)||s.selected.has(m.source);for(let m of t.edges){if(m.y2<d||m.y1>f)continue;this.#n(m,n,r,x(m)?this.#t:this.#e);let g=c>=ei&&e.children[m.wire[0]];if(!g||t.children.find(b=>b.box===g)?.layout)continue;let y=r+m.y1+(g.plan?2:0);this.#o.push({...Ee(e,m),x:n+m.x1,y})}}stroke(){let{context:e,theme:t,trace:n,pane:r}=this.painter,i=({lines:s,heads:a},l,c,h)=>{e.globalAlpha=h,e.strokeStyle=e.fillStyle=l,e.lineWidth=Math.max(c,.6*c/r.camera.scale),e.stroke(s),e.fill(a)};i(this.#e,t.edge,1.15,n?.25:1),i(this.#t,t.accent,r.selection.target.tensor?2.4:1.7,1),e.lineWidth=1}writeShapes(){let{painter:e}=this,{context:t,theme:n,labels:r}=e,i=[],s=this.#o;return s.forEach(({source:a,result:l,x:c,y:h},d)=>{let f=a.node?.outputs[l],p=f?J(f):"";if(!p||s.findIndex(y=>y.x===c&&y.y===h)<d)return;let x=r.width(p,mn),m=s.map(y=>({x:y.x,y:y.y,width:1,height:10})),g=[c+5,c-5-x].map(y=>({x:y,y:h+2.5,width:x,height:9,text:p})).find(y=>![...i,...m].some(b=>Be(y,b)));g&&(i.push(g),e.setText(mn,n.muted),Object.assign(t,{strokeStyle:n.canvas,lineWidth:2.5,lineJoin:"round"}),t.strokeText(p,g.x,h+7.5),e.text(p,g.x,h+7.5,x))}),t.lineWidth=1,i.map(({text:a})=>a)}#n(e,t,n,{lines:r,heads:i}){let s=t+e.x1,a=t+e.x2,l=n+e.y2,c=e.target&&this.painter.pane.camera.scale>=.3?5:0;if(r.moveTo(s,n+e.y1),Math.abs(a-s)>.01){let[h,d]=[n+e.top,n+e.bottom-c],f=d-h;r.lineTo(s,h),r.bezierCurveTo(s,h+f*.8,a,h+f*.2,a,d)}r.lineTo(a,l-c),c&&(i.moveTo(a,l),i.lineTo(a-3,l-c-.5),i.lineTo(a+3,l-c-.5))}};function go({x1:o,y1:e,top:t,bottom:n,x2:r,y2:i}){let s=Array.from({length:13},(a,l)=>{let[c,h]=[l/12,1-l/12],d=2.4*h*h*c+.6*h*c*c+c**3;return[o+(r-o)*(3*h*c*c+c**3),t+(n-t)*d]});return[[o,e],...s,[r,i]]}function gn(o,e,t,n){let r;for(let i of o){let[s,a]=[e-i.x,t-i.y];for(let l of i.layout?.edges??[]){if(a<l.y1||a>l.y2)continue;let c=go(l);for(let[h,[d,f]]of c.slice(1).entries()){let[p,x]=w(c,h),[m,g]=[d-p,f-x],y=v(((s-p)*m+(a-x)*g)/(m*m+g*g||1),0,1),b=Math.hypot(p+y*m-s,x+y*g-a);b>=n||(n=b,r=[i.box,l])}}}return r&&Ee(...r)}function wn(o){let{selection:e,overlays:t,scene:n,camera:r}=o,i=o.surface.canvas.getBoundingClientRect(),s=n.within(),a=s.map(f=>{let{box:p}=f,{x,y:m,width:g,height:y}=r.toCanvas(f),b=t.colour?.byBox.get(p)?.value??null,E=b===null?void 0:t.colour?.scale;return{name:p.name,kind:p.kind,node:p.node?.id??null,x:i.x+x,y:i.y+m,width:g,height:y,open:!!f.layout,selected:e.selected.has(p),current:e.subjects[0]===p,faded:!!e.trace&&!e.trace.boxes.has(p),inSight:x>=0&&m>=0&&x+g<=r.width&&m+y<=r.height,value:E?.categories?.[b??0]??b,colour:E?se(o.theme,E,b??0):null,tag:o.labels.of(p).tag,badge:f.layout||ae(p)?null:o.labels.badge(p)?.text??null,captions:f.layout?[]:o.labels.captions(p)}}),l=[n.placedRoot,...s],c=l.flatMap(f=>(f.layout?.edges??[]).map(p=>{let[x,m]=w(go(p),7),g=r.toCanvas({x:f.x+x,y:f.y+m,width:0,height:0});return{...{source:p.source.node?.id??null,target:p.target?.node?.id??null},x:i.x+g.x,y:i.y+g.y}})),h=l.flatMap(dt).map(({edge:f})=>f.source.node?.id),d=o.searchHits.map(f=>f.id);return{scale:r.scale,boxes:a,edges:c,crossed:h,hits:d,shapes:o.shapes}}var yt=class{constructor(e,t){this.go=t;let n=`${e.name}: ${e.summary}`;this.#e=A({class:"ow-stage",title:n},()=>t(e.root),e.name),this.#t=Re(e.summary),this.element.append(this.#e,this.#t)}go;element=u("nav",{class:"ow-heading","aria-label":"Breadcrumbs"});#e;#t;#o=[];show(e){if(e.at(-1)===this.#o.at(-1))return;for(this.#o=e,this.element.matches(":focus-within")&&this.#e.focus({preventScroll:!0});this.#e.nextSibling;)this.#e.nextSibling.remove();let t=e.map(r=>{let i=[K(L.into),xe(r)];return A({title:r.path||r.name},()=>this.go(r),...i)}),n=u("span",{class:"ow-trail"},u("span",{},...t));this.element.append(t.length?n:this.#t)}};function xn(o){let e=o[0]?.scale;if(!e)return[];let t=new Set(o.flatMap(({byNode:a})=>[...a.values()].map(l=>l.value))),r=[u("strong",{title:e.description},e.name)],i=Ne(u("i",{class:"ow-plain"}),e.rest);if(e.series)r.push(...oi(e,t)),o.some(({byNode:a})=>!a.size)&&r.push(i);else{e.categories?r.push(...ni(e,e.categories,t)):r.push(ti(e,t)),e.rest&&r.push(i);let a=Ne(u("i",{class:"ow-unmeasured"}),"not measured");(!e.rest||t.has(null))&&r.push(a)}let s=T(o.flatMap(({note:a})=>a||[]));return[...r,...s.map(a=>u("span",{class:"ow-layer-note"},a))]}var Ne=(...o)=>u("span",{},...o);function ti(o,e){let t=(s,a)=>{let l=c=>c!==null&&(c-s)*(s-a)>0;return[...e].some(l)?`${s>a?"\u2265":"\u2264"} ${U(o,s)}`:U(o,s)},r=u("i",{class:"ow-ramp",title:"From best to worst. A closed group shows its worst."}),i=o.log?", log scale":"";return Ne(t(o.good,o.bad),r,t(o.bad,o.good),i)}function wo(o){return u("i",{style:`background: var(--ow-${o})`})}function oi(o,e){let t=e.has(0)?[Ne(wo(w(o.slots,0)),U(o,0))]:[],n=T(o.slots.filter((s,a)=>a&&e.has(a)));if(!n.length)return t;let r=u("span",{class:"ow-peers"},...n.map(wo));r.title=`Colours repeat. A ${o.series} has its number on its box.`;let i=Ne(u("i",{class:"ow-crossing"}),"tensor crosses a border");return[...t,Ne(r,`delegated, by ${o.series}`),i]}function ni({slots:o},e,t){let n=[...e.keys()].filter(r=>t.has(r));return[...P(n,r=>w(o,r))].map(([r,i])=>{let s=i.map(l=>w(e,l)),a=s.length>2?`${s.length} others`:s.join(", ");return u("span",{title:s.slice(0,40).join(", ")},wo(r),a)})}var ri="Click a layer for its details, or a group to open it.",bt=class{constructor(e){this.viewer=e;let{selector:t,paneGroup:n}=e;for(let[r,i,s]of[["upstream","Upstream","Highlight everything that the selection depends on (u)"],["downstream","Downstream","Highlight everything that depends on the selection (d)"],["neighbours","Neighbours","Zoom to the selection and its neighbours (z)"]]){let a=()=>r==="neighbours"?n.zoomToNeighbours(t.activePane):t.toggleTrace(r),l={class:"ow-action",title:s,"aria-label":i};this.#t.set(r,A(l,a,K(L[r]),u("span",{},i)))}this.element=u("div",{class:"ow-footer"},this.#e,...this.#t.values())}viewer;element;#e=u("div",{class:"ow-legend",role:"group","aria-label":"Legend"});#t=new Map;showLegend(){let e=xn(this.viewer.panes.flatMap(t=>t.overlays.colour??[]));this.#e.replaceChildren(...e.length?e:[ri])}showActions(e){for(let[t,n]of this.#t)n.disabled=!e,t!=="neighbours"&&(n.ariaPressed=`${t===this.viewer.selector.direction}`)}};var We=1.3,vt=60,ii=4;function yn(o,e,t,n){si(o,e,n);let r=i=>{let s=i.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,l]=[i.deltaX*s,i.deltaY*s];if(i.ctrlKey||i.metaKey){let c=v(l/100,-.25,.25);e.zoom(Math.exp(-c),i.offsetX,i.offsetY)}else if(!(t||o.matches(":focus"))||!e.scroll(a,l))return;i.preventDefault()};o.addEventListener("wheel",r,{passive:!1,signal:n})}function si(o,e,t){let n,r=!1,i=c=>{c.button===0&&(n={x:c.clientX,y:c.clientY,dragging:!1},o.setPointerCapture(c.pointerId))},s=c=>{if(!n)return e.hover(c.offsetX,c.offsetY);let[h,d]=[c.clientX-n.x,c.clientY-n.y];!n.dragging&&Math.hypot(h,d)<ii||(n={x:c.clientX,y:c.clientY,dragging:!0},e.drag(h,d))},a=()=>{r=n?.dragging??!1,n=void 0},l=c=>{!r&&c.detail<2&&e.click(c.offsetX,c.offsetY,c.shiftKey)};o.addEventListener("pointerdown",i,{signal:t}),o.addEventListener("pointermove",s,{signal:t}),ai(o),o.addEventListener("click",l,{signal:t}),o.addEventListener("pointerup",a,{signal:t}),o.addEventListener("pointercancel",a,{signal:t}),o.addEventListener("pointerleave",()=>e.leave(),{signal:t})}function ai(o){o.addEventListener("mousedown",e=>{e.preventDefault(),e.stopPropagation(),o.focus({preventScroll:!0})})}function bn(o,e){o.addEventListener("pointerdown",t=>{o.setPointerCapture(t.pointerId),e(t)}),o.addEventListener("pointermove",t=>{o.hasPointerCapture(t.pointerId)&&e(t)})}function vn(o,e){return{"+":()=>e(We),"=":()=>e(We),"-":()=>e(1/We),"Shift+ArrowLeft":()=>o(vt,0),"Shift+ArrowRight":()=>o(-vt,0),"Shift+ArrowUp":()=>o(0,vt),"Shift+ArrowDown":()=>o(0,-vt)}}function Mn(o,e,t){return[G("Zoom out",L.zoomOut,()=>o(1/We)),G("Zoom in",L.zoomIn,()=>o(We)),G(e,L.fit,t)]}function xo(o,e,t){let n=u("div",{class:"ow-popover",role:"group",tabindex:"-1"}),r=c=>{if(n.hidden=!c,s.ariaExpanded=String(c),!c)return;n.replaceChildren(...t(i));let h=a.closest(".ow-toolbar")?.clientWidth??0;n.classList.toggle("ow-leftwards",a.offsetLeft>h/2),n.focus({preventScroll:!0})},i=()=>{s.focus({preventScroll:!0}),r(!1)},s=G(o,e,()=>r(!!n.hidden)),a=u("div",{class:"ow-anchor"},s,n);a.addEventListener("focusout",({relatedTarget:c})=>{a.contains(c)||r(!1)});let l=c=>{let h=[...n.querySelectorAll("button, input")],d=h.findIndex(f=>f.matches(":focus"));h[pe(d,c,h.length)]?.focus()};return H(n,{Escape:i,ArrowDown:()=>l(1),ArrowUp:()=>l(-1)}),r(!1),a}var Mt=class{constructor(e){this.viewer=e;this.element=u("div",{class:"ow-cluster"},G("Previous change",L.previous,()=>this.step(-1)),G("Next change",L.next,()=>this.step(1)),this.#e)}viewer;element;#e=u("span",{class:"ow-muted ow-count",role:"status"});#t=-1;step(e){let{sheet:t,panes:n,selector:r}=this.viewer,{length:i}=t.changes;if(!i)return;this.#t=pe(this.#t,e,i);let[s,a]=w(t.changes,this.#t),l=w(n,s);r.select(l,[w(l.graph.nodes,a)])}update(){let{sheet:e,panes:t}=this.viewer,{changes:n}=e,r=a=>!!a&&t[a[0]]?.selection.target.nodes[0]?.index===a[1],i=r(n[this.#t])?this.#t:n.findIndex(r);i>=0&&(this.#t=i);let s=n.length;this.#e.textContent=i<0?I(s,"change"):`${i+1} of ${s}`}};var li={Pointer:[["Click","Select a box or an edge, or open a group"],["Shift+click","Add to the selection"],["Drag","Pan"],["Wheel","Pan, once the graph has the focus"],["Ctrl+wheel","Zoom. Close up, edges show their shapes"]],Search:[["/","Search names, ops, modules, shapes, dtypes"],["op:conv","In one field. Also target: and kind:"],["-op:view","Leave out"],["Enter","Go to the next hit"]],Move:[["Up, Down","Follow an edge"],["Left, Right","Take another branch"],["Shift+arrows","Pan"],["+, -","Zoom"],["f, r","Fit, reset the view"]],Groups:[["Enter","Open or close"],["Backspace","Close the group around the box"],["e, c","Open all, close all"],["1 to 9","Open to that depth"]],Selection:[["u, d","Highlight upstream, downstream"],["z","Zoom to its neighbours"],["t","Show its tensor"],["Escape","Clear"]]},ci={Changes:[["n, p","Go to the next, the previous"]]},St=class{constructor(e){this.several=e;this.element.hidden=!0,H(this.element,{Escape:()=>this.toggle(),"?":()=>this.toggle()}),this.element.addEventListener("click",({target:t})=>t===this.element&&this.toggle())}several;element=u("div",{class:"ow-help",role:"dialog","aria-label":"Controls",tabindex:"-1"});#e;toggle(){let{element:e}=this;if(e.hidden=!e.hidden,e.hidden){this.#e?.focus({preventScroll:!0});return}this.#e=e.parentElement?.querySelector(":focus");let n=Object.entries({...li,...this.several&&ci}).map(([i,s])=>{let a=s.flatMap(([l,c])=>[u("dt",{},...l.split(", ").map(h=>u("kbd",{},h))),u("dd",{},c)]);return u("section",{},u("h4",{},i),u("dl",{},...a))}),r=G("Close",L.close,()=>this.toggle());e.replaceChildren(u("div",{},r,u("div",{},...n))),e.focus({preventScroll:!0})}};var yo=["name","op","module","shape","dtype","target","kind"],hi=yo.slice(0,5),di=/(?:"[^"]*"?|\[[^\]]*\]|\([^)]*\)|[^\s"])+/g;function Sn(o,e){let t=(e.toLowerCase().match(di)??[]).map(ui).filter(s=>s.text),n=(s,{field:a,text:l})=>(a?[a]:hi).some(c=>pi(s,c,l)),r=o.map(({nodes:s})=>t.length?s.filter(a=>t.every(l=>n(a,l)===l.wanted)):[]);if(r.some(s=>s.length))return{hits:r};let[i]=t.flatMap(s=>s.field?[]:/^([a-z]+):(?!:)/.exec(s.text)?.[1]??[]);return{hits:r,problem:i&&`There is no field \u201C${i}\u201D. Use ${yo.join(", ")}.`}}function ui(o){let e=!o.startsWith("-"),t=(e?o:o.slice(1)).replace(/^id:/,"name:"),n=yo.find(r=>t.startsWith(`${r}:`));return{field:n,text:t.slice(n?n.length+1:0).replaceAll('"',""),wanted:e}}function pi(o,e,t){if(e==="shape"){let r=`x${t.replace(/[[\]()\s]/g,"").replace(/[×,]/g,"x").replace(/^x+|x+$/g,"")}x`,i=s=>`x${s.join("x")||"scalar"}x`.toLowerCase();return o.outputs.some(({shape:s})=>s&&i(s).includes(r))}return e==="dtype"?fi(o).some(n=>n?.toLowerCase().startsWith(t)):o[e==="name"?"id":e].toLowerCase().includes(t)}function fi(o){let e=[o];o.kind==="op"&&(e.push(...o.users.filter(({kind:n})=>n==="quantize"||n==="observer")),e.push(...o.inputs.filter(mi)));let t=e.flatMap(({outputs:n})=>n.map(r=>r.quantization?.dtype));return[...o.outputs.map(n=>n.dtype),...t]}function mi(o){return((o.kind==="dequantize"||o.kind==="observer")&&o.inputs[0]||o).kind==="weight"}var Tn=60,kn="Try op:conv dtype:int8, module:layer.3, shape:1x64 or -kind:weight.",Tt=class{constructor(e){this.viewer=e;let t=this.#e,n=this.#r,r=[K(L.search),t,this.#t,n];this.element=u("div",{class:"ow-anchor ow-search"},...r),n.hidden=!0,t.addEventListener("input",()=>this.#c());for(let i of["focus","click"])t.addEventListener(i,()=>this.#a());t.addEventListener("blur",()=>Object.assign(n,{hidden:!0})),n.addEventListener("mousedown",i=>i.preventDefault()),n.addEventListener("scroll",()=>{n.scrollTop+2*n.clientHeight<n.scrollHeight||this.#l(this.#o.childElementCount+Tn)}),H(t,{ArrowDown:()=>this.#h(1),ArrowUp:()=>this.#h(-1),Enter:()=>{let i=n.hidden||this.#s<0?1:0;this.#i.length&&this.#d(pe(this.#s,i,this.#i.length))},Escape:()=>{t.value&&n.hidden&&(t.value="",this.#c()),e.selector.activePane.surface.canvas.focus({preventScroll:!0})}})}viewer;element;#e=Wo("Search",{type:"search",role:"searchbox",placeholder:"Search"});#t=u("span",{class:"ow-muted ow-count",role:"status"});#o=u("div",{role:"listbox","aria-label":"Hits"});#n=u("p");#r=u("div",{class:"ow-popover ow-results",tabindex:"-1"},this.#o,this.#n);#i=[];#s=-1;focus(){this.#e.focus({preventScroll:!0}),this.#e.select()}find(e){this.#e.value=e,this.#c(),this.focus()}#a(){this.#e.value?this.#r.hidden=!1:this.#c()}#c(){let{panes:e}=this.viewer,t=this.#e.value.trim(),n=e.map(l=>l.graph),{hits:r,problem:i}=Sn(n,t);for(let[l,c]of e.entries())c.setSearchHits(r[l]??[]);this.#i=e.flatMap(l=>l.searchHits.map(c=>[l,c])),this.#s=-1;let{length:s}=this.#i;this.#t.textContent=t?I(s,"hit"):"";let a=t?`Nothing matches. ${kn}`:kn;this.#n.textContent=s?"":i??a,this.#o.replaceChildren(),this.#l(Tn),this.#r.hidden=!1}#l(e){let t=this.#o.childElementCount,n=this.viewer.panes.length>1;this.#i.slice(t,e).forEach(([r,i],s)=>{let a=i.outputs[0]?J(i.outputs[0]):"",l=i.module.replace(/^.*(?=(\.[^.]*){5}$)\./,"\u2026"),c=[n&&r.graph.name,l].filter(Boolean).join(" \xB7 "),h=u("div",{role:"option","aria-selected":"false",title:`${i.id}
${i.module}`},u("strong",{},i.id.split("/").at(-1)),u("span",{},a),u("span",{},c),u("span",{},i.op));h.addEventListener("click",()=>this.#d(t+s)),this.#o.append(h)})}#h(e){this.#i.length&&(this.#r.hidden=!1,this.#u(pe(this.#s,e,this.#i.length)))}#d(e){this.#r.hidden=!0,this.#u(e)}#u(e){let[t,n]=w(this.#i,e),r=this.#r;this.#o.children[this.#s]?.setAttribute("aria-selected","false"),this.#s=e,this.#l(e+1);let i=this.#o.children[e];i.ariaSelected="true",r.scrollTop=i.offsetTop-(r.clientHeight-i.offsetHeight)/2,this.#t.textContent=`${e+1} of ${this.#i.length}`,this.viewer.selector.select(t,[n])}};var gi={auto:"Sync: automatic",id:"Sync: by id",off:"Sync: off"},kt=class{constructor(e){this.viewer=e;let{selector:t,options:n}=e,{store:r,methods:i}=n,s=e.panes.length>1;this.search=new Tt(e),this.changes=new Mt(e),this.help=new St(s),this.#e=nt("Colour by",l=>r.set({colour_by:l||null})),this.#t=nt("Sync",l=>{let c=l.startsWith("[")?JSON.parse(l):l;e.paneGroup.linked=c!=="off",r.set({sync:c}),t.select(t.activePane,t.activePane.selection.target.nodes)});let a=nt("Method",l=>{let c={pane:0,ids:e.panes.map(()=>[])};r.set({method:l,...r.get("_selection")?{_selection:c}:{selected:[]}})});a.show(i,e.sheet.method),this.element=u("div",{class:"ow-toolbar",role:"toolbar","aria-label":"Graph controls"},i.length>1&&a.element,this.search.element,u("div",{class:"ow-cluster"},this.#e.element,xi(e)),s&&this.#t.element,e.sheet.changes.length>0&&this.changes.element,this.#o())}viewer;element;search;changes;help;#e;#t;update(){let{overlaySet:e,options:t}=this.viewer,n=e.scale(e.colourOverlayName(t.store.get("colour_by"))),r=e.scales.map(({name:c})=>c);this.#e.show([["","No colour"],...r],n?.name??""),this.#e.element.title=n?.description||"Colour by";let i=t.store.get("sync")??"auto",s=e.syncFields;Array.isArray(i)&&s.push(i);let a=new Map(s.map(c=>[JSON.stringify(c),`Sync: by ${c[1]} (${c[0]})`])),l=Array.isArray(i)?JSON.stringify(i):i;this.#t.show([...Object.entries(gi),...a],l)}#o(){let{paneGroup:e,selector:t,options:n,panes:r}=this.viewer,{store:i,signal:s}=n,a=c=>{let h=e.linked?[t.activePane]:r;for(let d of h)e.zoom(d,c)},l=(c,h,d)=>{let p=G(c,h,()=>i.saveState({[d]:!i.get("_state")[d]})),x=()=>p.setAttribute("aria-pressed",`${!i.get("_state")[d]}`);return i.watch(["_state"],x,s),p};return u("div",{class:"ow-cluster ow-buttons"},wi(this.viewer),...Mn(a,"Fit",()=>e.fit()),G("Reset view",L.reset,()=>e.reset()),u("i",{class:"ow-divider"}),l("Show the map",L.minimap,"noMinimap"),l("Show the panel",L.panel,"noPanel"),G("Light or dark",L.theme,n.toggleTheme),G("Fullscreen",L.fullscreen,n.toggleFullscreen),G("Help",L.help,()=>this.help.toggle()))}};function wi({paneGroup:o,panes:e}){return xo("Groups",L.groups,t=>{let r=e.flatMap(({graph:a})=>a.boxes.filter(l=>l.plan)).reduce((a,l)=>Math.max(a,O(l).length),0),i=(a,l,c)=>A({class:"ow-item","aria-label":a},()=>{o.openToDepth(c),t()},a,u("kbd",{},l)),s=Array.from({length:Math.min(r-1,9)},(a,l)=>l+1);return[i("Close all","c",0),...s.map(a=>i(`Open to depth ${a}`,`${a}`,a)),i("Open all","e",1/0)]})}function xi(o){let{store:e}=o.options;return xo("Layers",L.overlays,()=>{let t=o.overlaySet.scales.map(({name:n,description:r})=>{let i=u("input",{type:"checkbox"});return i.checked=e.get("_shown").includes(n),i.addEventListener("change",()=>{let s=e.get("_shown").filter(c=>c!==n),a=e.get("colour_by"),l=o.overlaySet.colourOverlayName(a)===n;i.checked?e.set({_shown:[...s,n]}):e.set({_shown:s,colour_by:l?null:a})}),u("label",{class:"ow-item",title:r},i,u("span",{},n))});return[u("p",{},"Layers to show on the boxes"),...t]})}function En(o,e,t){let n=o.panes.length>1,r=u("summary",{title:"Show or hide the ops that cost most"},K(L.next),n&&u("span",{},e.graph.name),t.share!==null&&yi(t.share),u("strong",{},t.headline),Re(t.tally)),i=({nodes:h,name:d,cost:f,reason:p,hint:x})=>{let m=h.map(E=>w(e.graph.nodes,E)),g=()=>o.selector.select(e,m),y=u("span",{title:`${p}
${x}`.trim()},`Reason: ${p}`);y.append(Re(x&&` \xB7 ${x}`));let b=A({class:"ow-link",title:`Select ${d}`},g,d);return u("li",{},b,u("span",{},f),y)},s="Costliest ops on portable kernels",a=t.notes.join(" "),l=u("details",{class:"ow-lead"},r,t.ops.length>0&&u("ol",{"aria-label":s},...t.ops.map(i)),a&&u("p",{class:"ow-muted"},a)),c=!n||o.options.store.get("colour_by")==="Partition";return l.open=c&&!t.closed,l}function yi(o){let e=o?`max(2px, ${100*o}%)`:"0";return u("span",{class:"ow-meter"},u("i",{style:`width: ${e}`}))}function Bn(o,e,t,n){let r=w(e,0),i=e.slice(1),s=n.flatMap(c=>{let h=c.byNode.get(r)?.value;return!h||t.includes(c)?[]:W(c.scale.name,U(c.scale,h))}),a=ke(r),l=r.box&&O(r.box).find(c=>c.kind==="delegate");return{overlay:t.flatMap(c=>bi(c,r)),node:ye([{label:"Module",text:r.module},{label:"Op",text:r.target,key:r.op},{label:"Also selected",links:i.map(je)},W("Output",r.outputs.map(Et).join(", ")),W("Quantization",a?vo(a):""),W("Delegate",r.backend??l?.node?.backend??""),...s]),arguments:r.args.flatMap(([c,h])=>vi(r,c,h)),context:ye([...Mi(o,r),{label:"Source",text:r.source?.[0],code:r.source?.[1]}])}}function bi(o,e){let{scale:t,column:n,tooltip:r}=o;if(t.series&&o.byNode.size&&!o.byNode.has(e))return[];let i=o.byNode.get(e)??(e.box&&o.byBox.get(e.box));if(!i)return[{label:t.name,text:t.rest||"not measured"}];let s=me(o,i,r).map(([a,l])=>({label:a,text:l}));return n===null&&s.length&&!t.series?s:[{label:t.name,text:ho(t,i.value)},...s]}function W(o,e){return{label:o,text:e,key:e}}function ye(o){return o.filter(e=>e.text||e.links?.length)}function je(o){return o.kind==="weight"?{text:o.target.split(".").slice(-2).join("."),node:o}:{text:o.id.split("/").at(-1)??o.id,node:o}}function Et(o){return`${J(o)} ${o.dtype??""}`.trim()}function vo({scheme:o,scale:e,zeroPoint:t}){let n=[o,e&&`scale ${e}`,t&&`zero point ${t}`];return tt(n,", ")}function vi(o,e,t){let n=o.inputs.find(({id:s})=>s===t),[r]=n?.outputs??[];if(n&&!n.constant)return[];if(n&&r){let s=r.quantization&&vo(r.quantization),a=[{text:s?J(r):Et(r),node:n}];return[{label:e,links:a,text:s??"",key:`${Et(r)} ${s}`}]}let i=new Set(t.split(/[\s,()[\]]+/));return[o.inputs.some(({id:s})=>i.has(s))?{label:e,text:t}:W(e,t)]}function Mi(o,e){let{box:t}=e;if(t?.node===e&&!t.plan)return[{label:"Inputs",links:t.reads.flatMap(be)},{label:"Users",links:t.readers.flatMap(be)},{label:"Folded in",links:t.folded.map(je)}];let n=e.tiedTo??e.id,r=o.nodes.filter(i=>i.id===n||i.tiedTo===n);return[{label:"Tied to",links:r.filter(i=>i!==e).map(je)},{label:"Inputs",links:e.inputs.map(je)},{label:"Users",links:T(r.flatMap(i=>i.users)).map(je)},{label:"Shown in",links:t&&t.node!==e?be(t):[]}]}var bo=6;function Mo(o){return[...P(o,t=>t.op)].map(([t,{length:n}])=>[t,n]).sort((t,n)=>n[1]-t[1])}function be(o){return o.node?[{text:gt(o),node:o.node}]:[]}function So(o,e,t){let n=F(o).flatMap(({node:a})=>a?.kind==="op"?a:[]),r=Mo(n),i=r.slice(0,bo).map(([a,l])=>`${l} ${a}`),s=t.map(a=>W(a.scale.name,uo(a,o)));return{overlay:ye(e.map(a=>Si(a,o))),node:ye([{label:"Module",text:o.path},W("Type",o.type),W("Size",I(n.length,"op")),...s,{label:"Ops",text:i.join(", ")+(r.length>bo?", \u2026":"")}]),arguments:[],context:ye([{label:"Inputs",links:ne(o,"upstream").flatMap(be)},{label:"Users",links:ne(o,"downstream").flatMap(be)}])}}function Si(o,e){let{scale:t}=o,n=t.name,r=o.byBox.get(e);if(!r||r.value===null)return{label:n,text:!r&&t.rest||"not measured"};if(t.categories){let l=ie(o,e).slice(0,bo).map(([c,h,d])=>`${U(t,c)}: ${d} (${Math.max(1,Math.round(100*h))}%)`);return{label:n,text:l.join(", ")}}let i=r.node.box?gt(r.node.box):r.node.id,s=`${ho(t,r.value)} at worst`;return{label:n,links:[{text:i,node:r.node}],text:s}}function Ln(o){let{source:e,result:t}=o,{node:n}=e,r=n?.outputs[t],i=(n?.outputs.length??0)>1,s=r?.quantization??(n&&!i?ke(n):null),a=r?.shape?.reduce((l,c)=>l*Number(c),1);return{overlay:[],node:ye([W("Shape",r?J(r):""),W("Dtype",r?.dtype??""),W("Quantization",s?vo(s):""),W("Elements",a?re(a):""),{label:"Border",text:so(o)}]),arguments:[],context:ye([{label:"From",links:be(e),text:i?`result ${t}`:""},{label:"To",links:ht(o).flatMap(be)}])}}function Nn({source:o,result:e}){return we(o)+((o.node?.outputs.length??0)>1?`[${e}]`:"")}function Pn(o,{listed:e}){let t=[we(o),o.plan?`${o.type} ${I(o.ops,"op")}`.trim():o.node?.target];for(let n of e){let{scale:r}=n,i=n.byBox.get(o);if(r.series&&n.byNode.size&&!i)continue;let s=o.plan&&!De(r,i?.value),a=s&&i?.node.box?`, at ${we(i.node.box)}`:"",l=i?Fe(n,o)+a:r.rest||"not measured",c=o.plan&&pt.includes(r.name)?uo(n,o):"";t.push(`${r.name}: ${c&&`${c}; `}${l}`),i&&(s||!o.plan)&&t.push(...me(n,i,n.tooltip).map(h=>h.join(": ")))}return t.join(`
`)}function Cn(o){let{source:e,result:t}=o,n=e.node?.outputs[t],r=`${n?Et(n):"A value"} from ${we(e)}`,i=so(o);return i?`${r}
Border: ${i}`:r}var Bt=class{constructor(e){this.viewer=e;let t={class:"ow-details","aria-label":"Details"};this.element=u("aside",t,this.#e,this.#t)}viewer;element;#e=u("div",{class:"ow-content"});#t=u("span",{class:"ow-spoken","aria-live":"polite"});#o;update(){let{panes:e,selector:t,paneGroup:n}=this.viewer,{activePane:r}=t;this.#e.matches(":focus-within")&&r.surface.canvas.focus({preventScroll:!0});let i=n.linked&&!!r.selection.target.group,s=e.map(c=>this.#n(c,i)),a=r.selection.subjects[0];if(this.#t.textContent=a?`${a.name}, ${a.type}`:"",s.some(c=>c.facts)){let{group:c,tensor:h}=r.selection.target,d=h?"Tensor":"Node";c&&(d="Group"),this.#e.replaceChildren(Bi(d,s,n.linked));return}let l=c=>this.viewer.toolbar.search.find(`op:${c}`);this.#o??=e.length>1?u("div"):Ti(w(e,0).graph,l),this.#e.replaceChildren(this.#o)}#n(e,t){let{overlaySet:n,selector:r,panes:i}=this.viewer,{graph:s,overlays:a,selection:l}=e,{nodes:c,group:h,tensor:d}=l.target,f=g=>r.select(e,[g]),p=()=>pt.flatMap(g=>n.overlay(i.indexOf(e),g)??[]);if(h){let g=So(h,a.listed,p());return{title:we(h),facts:g,follow:f}}if(t||!c[0])return{title:"",follow:f};if(d)return{title:Nn(d),facts:Ln(d),follow:f};let x=Bn(s,c,a.listed,p()),{box:m}=c[0];if(m?.plan&&m.node===c[0]){let g=So(m,a.listed,p());x.overlay=g.overlay,x.node.push(...g.node.filter(({label:y})=>y!=="Module"&&y!=="Type"))}return{title:c[0].id,facts:x,follow:f}}};function Ti(o,e){let t=Mo(o.nodes.filter(s=>s.kind==="op")),n=t[0]?.[1]??1,r=t.map(([s,a])=>{let l={class:"ow-link ow-truncate",title:`Find ${s}`,tabindex:"-1"},c=A(l,()=>e(s),s),h=u("i",{style:`width: ${100*a/n}%`});return u("li",{},c,u("span",{},h),re(a))}),i=u("h4",{},`${I(t.length,"kind")} of op`);return u("div",{class:"ow-overview"},i,u("ul",{},...r))}var ki=6,Ei=["overlay","node","arguments","context"];function Bi(o,e,t){let n=e.map(l=>l.facts),r=Ei.map(l=>{let h=T(n.flatMap(d=>d?.[l].map(f=>f.label)??[])).map(d=>{let f=n.map(m=>m?.[l].find(g=>g.label===d)),p=l==="arguments"?void 0:"",x=n.map((m,g)=>m&&(f[g]?.key??p));return Li(d,f,x,e)});return h.length>0&&u("tbody",{class:`ow-${l}`},...h)}),i=t?"No counterpart":"Nothing selected",s=e.map(({title:l})=>l?u("th",{scope:"col",title:l},On(l)):u("th",{scope:"col",class:"ow-muted"},i));for(let l of s.slice(1))l.style.width=`${100/e.length}%`;let a=u("thead",{},u("tr",{},u("th",{scope:"row"},o),...s));return u("table",{},a,...r)}function Li(o,e,t,n){let r=t.find(s=>s!==void 0),i=n.map((s,a)=>{let l=e[a],c=t[a]!==void 0&&t[a]!==r;return u("td",c?{class:"ow-differs",title:"Differs from the first stage"}:{},l?.links&&An(l.links,s),l?.text?On(l.text):c&&!l&&"none",l?.code&&u("code",{},l.code))});return u("tr",{},u("th",{scope:"row",title:o},o),...i)}function On(o){return u("span",{},...o.split(/(?<=[./])(?=[a-z_])/i).flatMap(e=>[e,u("wbr")]))}function An(o,e,t=ki){let n=(i,s,a)=>A({class:"ow-link",title:s},a,i),r=u("span",{class:"ow-links"});for(let{text:i,node:s}of o.slice(0,t))r.append(n(i,s.id,()=>e.follow(s)));if(o.length>t){let i=()=>{let s=An(o,e,1/0);r.replaceWith(s),s.querySelectorAll("button")[t]?.focus({preventScroll:!0})};r.append(n(`${o.length-t} more`,"Show all",i))}return r}function $n(o,e){let{canvas:t}=e.surface,{ownsWheel:n,signal:r}=o.options,i={click:(s,a,l)=>Ni(o,e,s,a,l),hover:(s,a)=>e.hover(e.hitTest(s,a)),leave:()=>e.hover({}),drag:(s,a)=>e.navigator.userCamera().drag(s,a,e.scene.layout),scroll:(s,a)=>e.navigator.userCamera().scroll(s,a,e.scene.layout),zoom:(s,a,l)=>o.paneGroup.zoom(e,s,a,l)};yn(t,i,n,r),H(t,{...Pi(o,e),...vn(i.drag,i.zoom)})}function Ni(o,e,t,n,r){let{selector:i,paneGroup:s}=o,{placed:a,onChevron:l,tensor:c}=e.hitTest(t,n);if(c?.source.node)return i.select(e,[c.source.node],c);let h=a?.box.node;if(a?.box.plan){let p=l||!a.layout;if(h||i.inspect(e,a.box),p&&s.setOpen(e,a.box,!a.layout),!h||l)return}let d=r?e.selection.target.nodes:[];if(h&&!d.includes(h))return i.select(e,[...d,h]);let f=d.filter(p=>p!==h);i.select(e,f)}function Pi(o,e){let{selector:t,paneGroup:n}=o,r=new To(e),i=a=>a&&t.visit(e,a),s=[..."123456789"].map(a=>[a,()=>n.openToDepth(Number(a),[e])]);return{...Object.fromEntries(s),ArrowUp:()=>i(r.followEdge("upstream")),ArrowDown:()=>i(r.followEdge("downstream")),ArrowLeft:()=>i(r.moveSideways(-1)),ArrowRight:()=>i(r.moveSideways(1)),Enter(){let a=r.current();a?.plan&&n.setOpen(e,a,!e.scene.open.has(a))},Backspace(){let a=r.current()?.parent;a?.parent&&(i(a),n.setOpen(e,a,!1))},t(){let{subjects:a,target:l}=e.selection,[c]=a;if(!c?.node||c.plan)return;let h=(l.tensor?.result??-1)+1,d=h<c.node.outputs.length?{source:c,result:h}:void 0;t.select(e,[c.node],d)},Escape(){return t.direction?t.toggleTrace(t.direction):e.selection.empty?o.element.closest(".ow-full")?o.options.toggleFullscreen():!1:t.select(e,[])},f:()=>n.fit([e]),r:()=>n.reset(),e:()=>n.openToDepth(1/0,[e]),c:()=>n.openToDepth(0,[e]),z:()=>n.zoomToNeighbours(e),u:()=>t.toggleTrace("upstream"),d:()=>t.toggleTrace("downstream"),n:()=>o.toolbar.changes.step(1),p:()=>o.toolbar.changes.step(-1),"/":()=>o.toolbar.search.focus(),"?":()=>o.toolbar.help.toggle()}}var To=class{constructor(e){this.pane=e}pane;#e=[];followEdge(e){let{scene:t}=this.pane,n=this.current();if(!n)return this.#o();if(t.open.has(n)&&e==="downstream")return this.#t(n);let r=t.locate(n),s=T(ne(n,e).map(a=>q(a,t.open))).map(a=>({...t.locate(a),box:a}));return this.#e=s.toSorted((a,l)=>a.x-l.x||a.y-l.y).map(({box:a})=>a),Gn(s,r)?.box}moveSideways(e){let{scene:t}=this.pane,n=this.current();if(!n)return this.#o();let r=this.#e,i=r.indexOf(n);if(i>=0&&r.length>1)return r.at((i+e)%r.length);let s=t.locate(n),l=t.closedWithin({...s,x:0,width:t.layout.width}).filter(({x:c})=>e>0?c>=s.x+s.width:c<=s.x-1);return Gn(l,s)?.box}current(){let[e]=this.pane.selection.subjects;return e&&q(e,this.pane.scene.open)}#t(e){let[t]=e.children;return t&&this.pane.scene.open.has(t)?this.#t(t):t}#o(){let{scene:e,camera:t}=this.pane;return e.closedWithin(t.area).sort((r,i)=>r.y-i.y||r.x-i.x)[0]?.box??this.#t(e.root)}};function Gn(o,e){let t=({x:n,y:r,width:i})=>Math.abs(r-e.y)+Math.abs(n+i/2-e.x-e.width/2)/4;return o.toSorted((n,r)=>t(n)-t(r))[0]}function Rn(o){return o.kind==="module"?o.path:`${O(o).find(t=>t.kind==="module")?.path} ${o.kind} ${o.node?.id??o.name}`}var In=({graph:o})=>o.boxes.filter(e=>e.plan&&e.parent),Lt=class{constructor(e){this.panes=e}panes;linked=!0;#e=new Map;reset(){for(let n of this.panes)n.navigator.resetGroups();let[e,...t]=this.panes;if(this.linked&&e)for(let n of t)this.#t(e,n);this.showTop(this.panes)}#t(e,t){for(let n of In(e)){let r=e.scene.open.has(n);for(let i of this.matchingGroups(n,t))t.scene.setOpen(i,r)}}showTop(e){for(let r of e)r.navigator.showTop();if(!this.linked)return;let n=this.panes.find(r=>r.navigator.movedByUser)?.camera.scale??this.#o();for(let r of e)r.navigator.showTop(n)}fit(e=this.panes){let t=this.linked?this.panes:e;for(let r of t)r.navigator.userCamera().fit(r.scene.layout);if(!this.linked)return;let n=this.#o();for(let{camera:r,scene:i}of t)r.showTop(i.layout,n)}zoom(e,t,n,r){let i=e.navigator.userCamera(),s=e.navigator.zoomCentre();i.zoom(t,n??s.x,r??s.y,e.scene.layout),n===void 0&&t<1&&i.trimMargins(e.scene.layout),this.copyScale(e)}copyScale(e){if(!(!this.linked||!e.camera.width))for(let t of this.panes)t.navigator.rescale(e.camera.scale)}zoomToNeighbours(e){let t=(this.linked?this.panes:[e]).filter(r=>!r.selection.empty);for(let r of t)r.navigator.zoomToNeighbours();let[n]=t.sort((r,i)=>r.camera.scale-i.camera.scale);n&&this.copyScale(n)}setOpen(e,t,n){if(e.navigator.setOpen(t,n),!!this.linked)for(let r of this.panes.filter(i=>i!==e)){let i=this.matchingGroups(t,r),{scene:s,navigator:a}=r,l=i.find(c=>q(c,s.open)===c)??i[0];l&&(n&&s.reveal(l),a.changeLayout(()=>{for(let c of i)c!==l&&s.setOpen(c,n)},l),a.setOpen(l,n))}}openToDepth(e,t=this.panes){let n=this.linked?this.panes:t;for(let{navigator:r,graph:i,scene:s,camera:a}of n)r.changeLayout(()=>{let l=new Map([[i.root,0]]);for(let c of i.boxes){if(!c.plan||!c.parent)continue;let h=(l.get(c.parent)??0)+1,d=c.kind==="delegate"&&this.panes.length>1;l.set(c,d?h-1:h),s.setOpen(c,h<=e)}}),a.trimMargins(s.layout);this.showTop(this.panes.filter(r=>!r.navigator.movedByUser))}matchingGroups(e,t){return C(this.#e,t,()=>P(In(t),Rn)).get(Rn(e))??[]}#o(){return Math.min(...this.panes.map(e=>e.camera.scale))}};var ko,zn="";function Nt(o){let e=o.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}var Pt=class{constructor(e,t,n,r={width:0,height:0}){this.paint=t;this.size=r;let i=()=>{let{clientWidth:a,clientHeight:l}=this.element;if(!a||!l)return;if(a===r.width&&l===r.height)return this.repaint();let c={width:r.width,height:r.height};Object.assign(r,{width:a,height:l}),e(c),this.paintNow()};it(this.element,i,n);let s=new IntersectionObserver(()=>this.repaint());s.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:n}),n.addEventListener("abort",()=>{s.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=r.width=0})}paint;size;canvas=u("canvas",{tabindex:"0",role:"application"});element=u("div",{class:"ow-viewport"},this.canvas);context=Nt(this.canvas);#e=0;clear(e){this.context.setTransform(devicePixelRatio,0,0,devicePixelRatio,0,0),Object.assign(this.context,{font:$e,textBaseline:"middle",textAlign:"left"}),this.context.lineWidth=1,this.fillRect(e,0,0,this.size.width,this.size.height)}fillRect(e,t,n,r,i){this.context.fillStyle=e,this.context.fillRect(t,n,r,i)}fillText(e,t,n,r,i="left"){Object.assign(this.context,{fillStyle:r,textAlign:i}).fillText(e,t,n)}repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.size.width&&this.paintNow()})}measure(e,t=$e){return ko??=Object.assign(Nt(u("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),zn!==t&&(ko.font=zn=t),ko.measureText(e).width}paintNow(){for(let e of["width","height"]){let t=Math.round(this.size[e]*devicePixelRatio);this.canvas[e]!==t&&(this.canvas[e]=t)}this.paint()}};var Ci=6;function Hn(o,e,t){let n=e.map(()=>({x:0,left:[],right:[],pulls:[]})),r=e.map(()=>0),i=([s,a,l,c])=>w(r,s)+w(e,s).exit(a)-w(e,l).entry(c);for(let s of t)n[s[2]]=w(n,s[0]),r[s[2]]=i(s);for(let s of o.ranks)for(let a=1;a<s.length;a++){let[l,c]=[w(s,a-1),w(s,a)],h=w(e,l).width+Math.max(w(e,l).margin,w(e,c).margin),d=w(r,l)+h-w(r,c);w(n,l).right.push([w(n,c),d]),w(n,c).left.push([w(n,l),d])}for(let s of o.wires){let[a,l]=[w(n,s[0]),w(n,s[2])];if(a===l)continue;let c=i(s)-w(r,s[2]);l.pulls.push([a,c]),a.pulls.push([l,-c])}return Ai(Oi(new Set(n))),n.map((s,a)=>s.x+w(r,a))}function Oi(o){let e=new Map([...o].map(n=>[n,n.left.length])),t=[...o].filter(n=>n.left.length===0);for(let n of t)for(let[r]of n.right){let i=(e.get(r)??0)-1;e.set(r,i),i===0&&t.push(r)}return t}function Ai(o){let e=n=>n.left.reduce((r,[i,s])=>Math.max(r,i.x+s),-1/0),t=n=>n.right.reduce((r,[i,s])=>Math.min(r,i.x-s),1/0);for(let n of o)n.x=n.left.length?e(n):0;for(let n=0;n<Ci;n++){let r=n%2?o:o.toReversed();for(let i of r){let s=i.pulls.map(([l,c])=>l.x+c),a=s.sort((l,c)=>l-c)[s.length>>1]??t(i);Number.isFinite(a)&&(i.x=v(a,e(i),t(i)))}}}var Gi=64;function _n(o,e){let t=[],n=[];o.ranks.forEach((c,h)=>{c.forEach((d,f)=>{t[d]=h,n[d]=f})});let r=c=>c>=e.length&&w(t,c)>0&&w(t,c)<o.ranks.length-1,i=Ri(o.wires,n,r),s=P(o.wires,([c])=>w(t,c)),a=new Set(o.ranks[0]);for(let[c,h]of e.entries())h.kind==="input"&&a.add(c);let l=o.ranks.flatMap((c,h)=>s.get(h)??[]);for(let c of l)a.has(c[0])?a.add(c[2]):i.set(c,(i.get(c)??0)/Gi);for(let c of $i(o,l,e.length,i))i.set(c,(i.get(c)??0)+1e6);return o.ranks.flatMap((c,h)=>Ii(s.get(h)??[],n,i,o.ranks[h+1]?.length??0))}function $i(o,e,t,n){let r=new Map(o.ranks[0]?.map(s=>[s,void 0]));for(let s of e){let[a,,l]=s;if(!r.has(a))continue;let c=r.get(a),h=Math.min(n.get(s)??0,40)/1e5,d=(c?.weight??0)+(l<t?1:0)+h;r.set(l,Ct(r.get(l),{weight:d,wire:s,before:c}))}let i=(o.ranks.at(-1)??[]).map(s=>r.get(s));return Dn(i.reduce(Ct,void 0))}function Ri(o,e,t){let n=new Map,r=o.filter(([a,,l])=>!t(a)&&!t(l)),[i,s]=[P(o,a=>a[0]),P(o,a=>a[2])];for(let a of o){let[l,,c]=a,h=i.get(l)?.length===1&&s.get(c)?.length===1;t(l)&&t(c)?n.set(a,1e4):t(l)||t(c)?n.set(a,h?20:1):n.set(a,h?1e8:30)}for(let a of[0,2]){let l=a===0?2:0;for(let c of P(r,h=>h[a]).values()){c.sort((d,f)=>w(e,d[l])-w(e,f[l]));let h=w(c,c.length-1>>1);n.set(h,(n.get(h)??0)+2)}}return n}var Ct=(o,e)=>(e?.weight??0)>(o?.weight??0)?e:o;function Dn(o){let e=[];for(let t=o;t;t=t.before)e.push(t.wire);return e}function Ii(o,e,t,n){let r=new Array(n+1),i=s=>{let a;for(let l=s;l>0;l-=l&-l)a=Ct(a,r[l]);return a};o.sort((s,a)=>w(e,s[0])-w(e,a[0])||w(e,a[2])-w(e,s[2]));for(let s of o){let a=w(e,s[2]),l=i(a),c={weight:(l?.weight??0)+(t.get(s)??0),wire:s,before:l};for(let h=a+1;h<=n;h+=h&-h)r[h]=Ct(r[h],c)}return Dn(i(n))}var Ve=24,Fn=12,zi=18,Hi=14,_i={width:0,margin:12,entry:()=>0,exit:()=>0};function jn(o,e,t,n){let r=_n(e,o.children),i=Di(o,e,t,n,r),s=Hn(e,i,r),a=m=>(e.ranks.at(m)??[]).map(g=>w(s,g)),l=ue(s)-Fn,c=Math.min(l,(a(0)[0]??1/0)-n.title(o)),h=Ge(s.map((m,g)=>m+w(i,g).width));for(let m of s.keys())s[m]=w(s,m)-c;let{edges:d,height:f}=Fi(o,e,i,s),p=i.flatMap(m=>m.placed??[]);return{width:Math.max(h-c+Fn,n.title(o)),height:f,entries:a(0),exits:a(-1),children:p,edges:d}}function Di(o,e,t,n,r){let i=e.ranks.flat().map(()=>_i),[s,a]=[Wn(e,r,2,3),Wn(e,r,0,1)],l=new Set(e.ranks.map(h=>h.flatMap(d=>t[d]?[]:o.children[d]??[])).flatMap(h=>h.length===1?h:[]).filter(h=>h.kind!=="input"&&h.kind!=="output")),c=[...l].reduce((h,d)=>Math.max(h,n.closed(d).width),0);return o.children.forEach((h,d)=>{let f=t[d],p=f?{...f,aside:0}:n.closed(h),x=l.has(h)?c:p.width;i[d]={placed:{box:h,layout:f,x:0,y:0,width:x,height:p.height},width:x+p.aside,margin:16,entry:f?m=>w(f.entries,m):s(d,x),exit:f?m=>w(f.exits,m):a(d,x)}}),i}function Wn(o,e,t,n){let r=P(o.wires,s=>s[t]),i=new Map(e.map(s=>[s[t],s[n]]));return(s,a)=>{let l=(r.get(s)??[]).reduce((d,f)=>Math.max(d,f[n]),0),c=i.get(s)??l/2,h=Math.min(Hi,(a/2-10)/Math.max(c,l-c,1));return d=>a/2+(d-c)*h}}function Fi(o,e,t,n){let r=P(e.wires,([a])=>a),i=[],s=0;return e.ranks.slice(0,-1).forEach((a,l)=>{let c=l===0&&o.parent?Ve:s;for(let x of a){let{placed:m}=w(t,x);m&&(Object.assign(m,{x:w(n,x),y:s}),c=Math.max(c,s+m.height))}let h=a.flatMap(x=>r.get(x)??[]).map(x=>{let[m,g,y,b,E]=x,[B,k]=[w(t,m),w(t,y)];return{wire:x,net:E,source:w(o.nets,E),target:k.placed?.layout?void 0:k.placed?.box,x1:w(n,m)+B.exit(g),y1:s+(B.placed?.height??0),x2:w(n,y)+k.entry(b)}}),d=h.reduce((x,{x1:m,x2:g})=>Math.max(x,Math.abs(g-m)),0),p=(l===0||l===e.ranks.length-2)&&d<=1?10:zi;s=c+Math.round(v(p+(d-120)/9,p,72));for(let x of h)i.push({...x,top:c,bottom:s,y2:s})}),{edges:i,height:s}}var Eo=5,Kn=8,Vn=`600 16px ${ee}`;function Ke({box:o,layout:e,height:t}){return ae(o)?t/2:e?Kn:Eo}function qn(o,e){let{theme:t,overlay:n,labels:r,pane:i}=o,{box:s,layout:a,x:l,y:c,width:h}=e,d=O(s).length%2?t.frame:t.canvas,f=t.rule,p=t.text,x=s.type;if(s.kind==="delegate"){let k=s.node&&n?.byNode.get(s.node)?.value,M=t.delegate;k&&n?.scale.series?M=se(t,n.scale,k):p=M,d=Y(t.canvas,M,.06),f=Y(t.canvas,M,.7),x=`partition #${s.node?.partition}`}o.roundRect(e,Kn,d,i.hovered===s?t.muted:f);let m=r.title(s),g=Bo(e,m,i.camera.area.x),y=g+$+ge,b=g?g+m:a?.entries[0]??h,E=c+Ve/2+2;o.chevron(l+g+$+4,E,"down"),o.setText(N.name,p),o.text(xe(s),l+y,E,b-y-$+1);let B=Math.max(a?.entries.at(-1)??0,g+m);r.width(x,N.detail)>h-B-2*$+4||(o.setText(N.detail,t.muted,"right"),o.text(x,l+h-$,E,h))}function Bo({x:o,width:e,layout:t},n,r){let i=r-o;if(i<=0)return 0;for(let s of t?.entries??[])s>i&&s<i+n-4&&(i=s);return v(i,0,e-n)}function Wi({theme:o,overlay:e,pane:t},n){let r=ae(n),i=r&&n.node?e?.byNode.get(n.node):e?.byBox.get(n),s=i?.value??null,a=e&&s!==null?se(o,e.scale,s):"",l=e&&!a&&!r&&(i||!e.scale.rest),c=e?.scale.series&&a&&ie(e,n).length>1,h=n.plan&&e?.scale.categories&&(!e.scale.ranked||c),d=n.plan?o.group:o.box;a&&t.camera.scale<.55?d=a:a&&!h?d=_o(o,a):(l||r)&&(d=o.canvas);let f=a&&!h?Y(o.border,a,.35):o.border;return r&&a&&(f=a),e?.scale.series&&s===0&&!n.plan&&(f=a),n.kind==="delegate"&&!e?.scale.series&&(f=o.delegate),t.hovered===n&&(f=o.text),{colour:a,fill:d,line:f,unmeasured:l}}function Un(o,e){let{context:t,overlay:n}=o,{box:r,x:i,y:s,width:a,height:l}=e,{colour:c,fill:h,line:d,unmeasured:f}=Wi(o,r);f&&t.setLineDash([3,3]),r.plan&&o.roundRect({x:i+4,y:s+3,width:a-8,height:l},Eo,h,d),ae(r)&&c&&(t.lineWidth=2.5),o.roundRect(e,Ke(e),h,d),t.lineWidth=1,t.setLineDash([]);let p=o.pane.camera.scale>=.55;ae(r)?qi(o,e,c&&!p?ot(c):""):p?(c&&n?.scale.categories&&ji(o,e,n),Ki(o,e,c)):Vi(o,e,c),r.stubs.length&&Ui(o,e)}function ji({context:o,theme:e},t,n){let{box:r,x:i,y:s,width:a,height:l}=t;o.save(),o.beginPath(),o.roundRect(i,s,a,l,Eo),o.clip();let c=0;for(let[h,d]of ie(n,r))o.fillStyle=se(e,n.scale,h),o.fillRect(i,s+c*l,4.5,d*l),c+=d;o.restore()}function Vi(o,{box:e,x:t,y:n,width:r,height:i},s){let a=o.labels.width(e.name,Vn)<=r-8,l=s?ot(s):o.theme.text;o.setText(a?Vn:N.name,l,"center"),o.text(e.name,t+r/2,n+i/2+1,r-8)}function Ki(o,{box:e,x:t,y:n,width:r},i){let{theme:s,labels:a,overlay:l}=o,{name:c,detail:h,tag:d}=a.of(e),[f,p]=[n+12.5,n+27.5],x=r-2*$,m=e.plan?ge:0,g=a.badge(e);if(e.plan&&o.chevron(t+$+3,f,"right"),o.setText(N.name,s.text),o.text(c,t+$+m,f,x-m-(g?g.width+2:0)),o.setText(N.detail,s.muted),o.text(h,t+$,p,x-a.tagWidth(e)),d){let b=e.kind==="delegate"&&!l?.scale.series;o.setText(N.tag,b?s.delegate:s.muted,"right"),o.text(d,t+r-$+2,p,x)}if(a.captions(e).forEach(([b,E],B)=>{let k=p+po*(B+1),M=Math.min(a.width(E,N.detail),b?x*.7:x);o.setText(N.detail,s.muted),o.text(b,t+$,k,x-M-6),o.setText(N.detail,s.text,"right"),o.text(E,t+r-$,k,M)}),!g)return;let y=t+r-g.width-4;o.roundRect({x:y,y:n+4,width:g.width,height:16},3,i,""),o.setText(N.tag,ot(i),"center"),o.text(g.text,y+g.width/2,f,r)}function qi(o,e,t){let{theme:n,labels:r}=o,{box:i,x:s,y:a,width:l,height:c}=e,{name:h,detail:d,tag:f}=r.of(i),p=a+c/2+.5,x=Math.min(r.width(h,N.name),160);o.setText(N.name,t||(i.kind==="op"?n.muted:n.text)),o.text(h,s+12,p,x),o.setText(N.detail,t||n.muted),o.text(`${d} ${f}`.trim(),s+x+18,p,l-x-26)}function Ui(o,{box:e,x:t,y:n,width:r,height:i}){let{theme:s,labels:a,context:l}=o,c=t+r,h=n+i/2,d=e.stubs.some(x=>o.highlights.selected.has(x)),f=d?s.accent:s.edge,p={x:c+mt,y:h-9,width:a.stubWidth(e),height:18};o.roundRect(p,9,s.canvas,d?f:s.rule),l.fillStyle=f,l.fillRect(c+4,h-.5,mt-4,1),l.beginPath(),l.moveTo(c,h),l.lineTo(c+5,h-3),l.lineTo(c+5,h+3),l.fill(),o.setText(N.detail,s.muted),o.text(a.of(e).stub,p.x+6,h+.5,p.width-12)}var Xi=14;function At(o,e,t,n){let r=[],i=[],s=({children:a},l,c)=>{for(let{box:h,layout:d,x:f,y:p,width:x,height:m}of a){if(c+p>t||c+p+m<e)continue;let g={box:h,layout:d,x:l+f,y:c+p,width:x,height:m};d&&m*n>=Xi?(r.push(g),s(d,g.x,g.y)):i.push(g)}};return s(o,0,0),{groups:r,blocks:i}}function Gt(o,e,t,n){let{theme:r,overlay:i,trace:s}=o,a=o.pane.searchMatches,l=m=>i?.byBox.get(m)?.value??null,c=Y(r.canvas,r.border,.25),h=Y(r.found,r.text,.3),d=i?Y(r.canvas,r.border,.6):r.border,f=({box:m})=>{if(s&&!s.boxes.has(m)||a.size&&!a.has(m))return c;let g=l(m);return i&&g!==null?se(r,i.scale,g):a.size?i?r.muted:h:s&&!i?r.accent:m.kind==="delegate"&&!i?r.delegate:d},p=([m,[g]])=>{if(m===c)return-1/0;let y=g?l(g.box):null;return!i||y===null?-Number.MAX_VALUE:i.scale.categories?-y:co(i.scale,y)},x=[...P(t,f)].sort((m,g)=>p(m)-p(g));for(let[m,g]of x){let y=n.width*(a.size&&m!==c?8:4);e.fillStyle=m;for(let{x:b,y:E,width:B,height:k}of g){let M=Math.max(B,y);e.fillRect(b+(B-M)/2,E,M,Math.max(k,n.height))}}}function Yn({context:o,theme:e,pane:t},n){o.lineWidth=.7/t.camera.scale;for(let{box:r,x:i,y:s,width:a,height:l}of n)o.strokeStyle=r.kind==="delegate"?e.delegate:e.rule,o.strokeRect(i,s,a,l);o.lineWidth=1}var Xn=15,Yi=150;function Jn(o,e){let{context:t,theme:n}=o,{camera:r}=o.pane,i=[],s=-1/0;for(let c of e){let{x:h,y:d,width:f,height:p}=r.toCanvas(c);if(c.layout&&p>r.height*.6||(s=Math.max(s,h+f),!c.box.plan||p<Xn))continue;let[x,m]=[Math.max(d,0),Math.min(d+p,r.height)];i.every(y=>y.bottom<=x||m<=y.top)&&m-x>=Xn&&i.push({text:xe(c.box),top:x,bottom:m})}let a=Math.round(s)+10,l=Math.min(Yi,r.width-r.minimapWidth-a-10);if(!(l<=40))for(let{text:c,top:h,bottom:d}of i)t.fillStyle=n.border,t.fillRect(a,h+1,1,d-h-2),o.setText(N.detail,n.muted),o.text(c,a+7,(h+d)/2,l)}var Pe=5,$t=class{element=u("div",{class:"ow-minimap",role:"img","aria-label":"Minimap",title:"Click or drag to go there"});#e=u("canvas");#t=[];#o={x:0,y:0,width:1,height:1};constructor(e,t){let{element:n}=this;n.hidden=!0,bn(n,({offsetX:r,offsetY:i})=>{let{x:s,y:a,width:l,height:c}=this.#o;e(v((r-s)/l,0,1),v((i-a)/c,0,1))}),t.addEventListener("abort",()=>Object.assign(this.#e,{width:0}))}paint(e){let{camera:t,scene:n,searchMatches:r}=e.pane,{layout:i}=n,{area:s}=t,[a,l]=[s.x+s.width,s.y+s.height],h=Math.max(s.x,s.y,i.width-a,i.height-l)<8||!t.hasMinimap;if(this.element.hidden!==h&&(this.element.hidden=h),h)return;let{context:d,theme:f,overlay:p,trace:x}=e,m=t.minimapWidth,g=[i,f,p,r,x,m,t.height];Te(g,this.#t)||(this.#t=g,this.#n(e,i,m,t.height));let y=t.width-m;d.drawImage(this.#e,y,0,m,t.height);let b=this.#o,[E,B]=[b.width/i.width,b.height/i.height],k=he=>y+v(b.x+he*E,1.5,m-.5),M=he=>v(b.y+he*B,.5,t.height-3.5),[Z,V]=[k(s.x),M(s.y)],ce=[Z,V,k(a)-Z,Math.max(M(l)-V,3)];d.fillStyle=`${f.accent}14`,d.fillRect(...ce),d.strokeStyle=`${f.accent}99`,d.strokeRect(...ce),d.fillStyle=f.accent;for(let{y:he,height:Je}of e.highlights.minimapMarks)d.fillRect(y+1,b.y+(he+Je/2)*B-1,m,2)}#n(e,t,n,r){let i=this.#e;Object.assign(i,{width:n*devicePixelRatio,height:r*devicePixelRatio}),this.element.style.width=`${n}px`;let s=Nt(i);s.scale(devicePixelRatio,devicePixelRatio),s.fillStyle=e.theme.panel,s.fillRect(0,0,n,r),s.fillStyle=e.theme.rule,s.fillRect(0,0,1,r);let a=(n-2*Pe)/t.width,l=Math.min((r-2*Pe)/t.height,.35);this.#o={x:Pe,y:Pe,width:t.width*a,height:t.height*l},s.transform(a,0,0,l,Pe,Pe);let{blocks:c}=At(t,0,t.height,3*l);Gt(e,s,c,{width:1/a,height:1/l})}};var Zn=160,Ji=.05,Rt=4.5;function Qn(o){let{context:e,theme:t,highlights:n}=o,{camera:r,selection:i}=o.pane,s=e.canvas.width/r.width;e.setTransform(s,0,0,s,0,0),e.fillStyle=t.canvas,e.fillRect(0,0,r.width+1,r.height+1),e.translate(Math.round(r.x),Math.round(r.y)),e.scale(r.scale,r.scale),e.textBaseline="middle",e.textRendering="geometricPrecision";let a=new xt(o),l=r.scale<.3,c=l?Qi(o,a):Zi(o,a),h=a.writeShapes();for(let d of c)(n.selected.has(d.box)||n.shownAs.has(d.box))&&!i.target.tensor&&er(o,d);return e.setTransform(s,0,0,s,0,0),l&&Jn(o,c),h}function Zi(o,e){let{scene:t,camera:n,graph:r,searchMatches:i}=o.pane,{x:s,y:a,width:l,height:c}=n.area,h=t.within({x:s-Zn,y:a,width:l+Zn,height:c});e.add(t.placedRoot);for(let d of h)d.layout&&(o.fadeFor(d.box),qn(o,d),e.add(d));e.stroke();for(let d of h)d.layout||(o.fadeFor(d.box),i.has(d.box)&&es(o,d),Un(o,d));return r.delegates&&ts(o,[t.placedRoot,...h]),o.context.globalAlpha=1,h}function Qi(o,e){let{scene:t,camera:n,selection:r}=o.pane,{area:i,scale:s}=n,{groups:a,blocks:l}=At(t.layout,i.y,i.y+i.height,s);if(Yn(o,a),s>=Ji){for(let c of[t.placedRoot,...a])e.add(c);e.stroke()}Gt(o,o.context,l,{width:1/s,height:1/s});for(let c of l)c.layout&&r.incoming.boxes.has(c.box)&&er(o,c);return[...a,...l]}function er(o,e){let{context:t,theme:n}=o,r=1/Math.min(o.pane.camera.scale,1);t.lineWidth=7*r,o.roundRect(e,Ke(e),"",`${n.accent}2e`),t.lineWidth=2*r,o.highlights.selected.has(e.box)||t.setLineDash([5*r,3*r]),o.roundRect(e,Ke(e),"",n.accent),t.setLineDash([]),t.lineWidth=1}function es(o,e){let t=e.height+(e.box.plan?3:0);o.context.lineWidth=7,o.roundRect({...e,height:t},Ke(e),"",o.theme.found),o.context.lineWidth=1}function ts(o,e){let{context:t,theme:n}=o;Object.assign(t,{fillStyle:n.text,strokeStyle:n.canvas});for(let r of e)for(let i of dt(r)){let[s,a]=[r.x+i.x,r.y+i.y];o.fadeFor(i.edge.source),t.beginPath(),t.moveTo(s-Rt,a),t.lineTo(s,a-Rt),t.lineTo(s+Rt,a),t.lineTo(s,a+Rt),t.closePath(),t.fill(),t.stroke()}}var os={width:0,height:0,entries:[],exits:[],children:[],edges:[]},qe=class{constructor(e,t){this.root=e;this.#o=new Lo(t),this.#e.add(e)}root;#e=new Set;#t=new Map;#o;get open(){return this.#e}get layout(){return this.#n(this.root)??os}get placedRoot(){let{root:e,layout:t}=this;return{box:e,layout:t,x:0,y:0,width:t.width,height:t.height}}setOpen(e,t){if(!(!e.plan||e===this.root||this.#e.has(e)===t)){t?this.#e.add(e):this.#e.delete(e);for(let n of O(e))this.#t.delete(n)}}reveal(e){for(let t of O(e))this.setOpen(t,!0)}locate(e){let t=q(e,this.#e),n={x:0,y:0,width:this.layout.width,height:this.layout.height};for(let r of[...O(t).reverse(),t]){let s=(r.parent&&this.#n(r.parent))?.children.find(a=>a.box===r);s&&(n={...s,x:n.x+s.x,y:n.y+s.y})}return n}within(e){let t=[],n=(r,i,s)=>{let a=e&&{...e,x:e.x-i,y:e.y-s};for(let l of r.children)a&&!Be(l,a)||(t.push({...l,x:i+l.x,y:s+l.y}),l.layout&&n(l.layout,i+l.x,s+l.y))};return n(this.layout,0,0),t}closedWithin(e){return this.within(e).filter(t=>!t.layout)}#n(e){if(!e.plan||!this.#e.has(e))return;let{plan:t}=e;return C(this.#t,e,()=>{let n=e.children.map(r=>this.#n(r));return this.#o.layOut(e,t,n)})}},Lo=class{constructor(e){this.sizes=e}sizes;#e=new Map;layOut(e,t,n){let r=C(this.#e,t,()=>new Map),i=this.#t(e,n),s=r.get(i);if(s)return ns(s,e,n);let a=jn(e,t,n,this.sizes);return r.set(i,a),a}#t(e,t){let n=e.children.map((r,i)=>{let s=t[i];if(s)return`${s.width} ${s.height} ${s.entries} ${s.exits}`;let{width:a,height:l,aside:c}=this.sizes.closed(r);return`${r.kind} ${a} ${l} ${c}`});return`${!e.parent} ${this.sizes.title(e)};${n.join(";")}`}};function ns(o,e,t){let n=o.children.map(({x:i,y:s,width:a,height:l},c)=>({box:w(e.children,c),layout:t[c],x:i,y:s,width:a,height:l})),r=o.edges.map(({wire:i,net:s,target:a,x1:l,y1:c,top:h,bottom:d,x2:f,y2:p})=>{let x=w(e.nets,s),m=a&&e.children[i[2]];return{wire:i,net:s,source:x,target:m,x1:l,y1:c,x2:f,top:h,bottom:d,y2:p}});return{...o,children:n,edges:r}}var le=.85,rs=.6,is=1.25,R=8,It=80,zt=class{x=0;y=0;scale=1;width=0;height=0;hasMinimap=!1;get minimapWidth(){return this.hasMinimap?this.width<480?26:56:0}get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:t,width:n,height:r}){let i=this.scale;return{x:(e-this.x)/i,y:(t-this.y)/i,width:n/i,height:r/i}}toCanvas({x:e,y:t,width:n,height:r}){let i=this.scale;return{x:e*i+this.x,y:t*i+this.y,width:n*i,height:r*i}}fit(e){this.showTop(e,this.#e(e))}zoomTo(e){this.scale=this.#e({width:e.width+60,height:e.height+40}),this.centre(e)}get pose(){return[(this.width/2-this.x)/this.scale,-this.y/this.scale,this.scale]}set pose([e,t,n]){Object.assign(this,{x:this.width/2-e*n,y:-t*n,scale:n})}isVisible(e){return Be(e,this.area)}fitReadably(e){let t=this.#e(e);if(t>le*.85){this.showTop(e,t);return}let n=(this.width-this.minimapWidth-2*R)/e.width,r=n>=rs?Math.min(n,le):le;this.showTop(e,r)}zoom(e,t,n,r){let i=v(this.scale*e,Math.min(this.#e(r),this.scale,.3),4);this.rescale(i,t,n)}rescale(e,t,n){this.x=t-(t-this.x)*e/this.scale,this.y=n-(n-this.y)*e/this.scale,this.scale=e}drag(e,t,n){this.x=v(this.x+e,It-n.width*this.scale,this.width-It),this.y=v(this.y+t,It-n.height*this.scale,this.height-It)}scroll(e,t,n){let r=(a,l,c,h)=>v(a-l,Math.min(a,c-R-h*this.scale),Math.max(a,R)),{x:i,y:s}=this;return this.x=r(i,e,this.width-this.minimapWidth,n.width),this.y=r(s,t,this.height,n.height),i!==this.x||s!==this.y}centre(e){let{x:t,y:n,width:r,height:i}=this.toCanvas(e);this.x+=(this.width-r)/2-t,this.y+=Math.max((this.height-i)/2,2*R)-n}show(e){let{x:t,y:n}=this,r=this.toCanvas(e),i=r.height>this.height?4*R:r.height;this.centre(e),r.x>=0&&r.x+r.width<=this.width-this.minimapWidth&&(this.x=t),r.y>=0&&r.y+i<=this.height&&(this.y=n)}scrollIntoView(e){let{x:t,y:n,width:r,height:i}=this.toCanvas(e),s=this.width-this.minimapWidth-R-r;s>R&&(this.x+=v(t,R,s)-t),this.y+=v(n,R,this.height-R-i)-n}trimMargins(e){let t=(s,a,l)=>l+2*R<=a?(a-l)/2:v(s,a-R-l,R),n=e.width*this.scale,r=e.height*this.scale,i=r>this.height||n>this.width;this.x=t(this.x,this.width-(i?this.minimapWidth:0),n),this.y=t(this.y,this.height,r)}showTop(e,t){this.scale=t,this.x=Math.max(R,(this.width-e.width*t)/2),this.y=Math.max(R,(this.height-e.height*t)/2)}#e({width:e,height:t}){let[n,r]=[this.width-2*R,this.height-2*R];return v(Math.min(n/e,r/t),1e-6,is)}};var ss=.7,as=16,ls=40,cs=o=>o.kind==="module",No=o=>`${o.kind} ${o.type.split(" + ").at(-1)}`;function tr(o,e,t){let n=i=>i.kind!=="range"&&i.ops>o.root.ops*ss&&!!i.plan;for(let i=o.root.children.find(n);i;i=i.children.find(n))o.setOpen(i,!0);let r=new Set;for(let i=0;i<ls;i++){let s=[...o.open].flatMap(p=>p.children).filter(p=>p.plan&&!o.open.has(p)),a=s.filter(p=>p.kind==="range"),l=new Set(a.flatMap(p=>p.children.filter(cs).map(No))),c=s.filter(p=>!r.has(p)&&!l.has(No(p))),h=[...P(c,No).values()],d=p=>p.reduce((x,m)=>x+m.ops,0),f=h.sort((p,x)=>d(x)-d(p))[0];if(!f)return;for(let p of f)o.setOpen(p,!0);if(!(o.root.ops<=as)&&!(o.layout.width<=e&&o.layout.height<=t))for(let p of f)o.setOpen(p,!1),r.add(p)}}var hs=8,Ht=class{constructor(e){this.pane=e}pane;movedByUser=!1;get state(){let{graph:e,scene:t}=this.pane,n=e.boxes.flatMap((i,s)=>t.open.has(i)?s:[]),r=this.pane.selection.target.nodes[0]?.id??null;return{open:n,pose:this.movedByUser?this.pane.camera.pose:null,subject:r}}set state({open:e,pose:t}){let{graph:n,scene:r}=this.pane,i=new Set(e);for(let[s,a]of n.boxes.entries())r.setOpen(a,i.has(s));t?this.userCamera().pose=t:this.showTop()}userCamera(){return this.movedByUser=!0,this.pane.surface.repaint(),this.pane.camera}resetGroups(){let{scene:e,camera:t}=this.pane;for(let r of[...e.open])e.setOpen(r,!1);let n=r=>r/le-20;tr(e,n(t.width),n(t.height))}showTop(e){let{camera:t,scene:n,graph:r,surface:i}=this.pane;this.movedByUser=!1,e?t.showTop(n.layout,e):t.fitReadably(n.layout);let[s]=r.root.children;s&&t.show(n.locate(s)),t.trimMargins(n.layout),i.repaint()}reveal(e){let{scene:t}=this.pane,[n]=e,r=t.open.size,i=e.length>hs?e.slice(0,1):e;for(let c of i)t.reveal(c);if(!n||!this.pane.camera.width)return;let s=this.userCamera();this.#e();let{x:a,y:l}=s;t.open.size===r&&s.scale>=le/2?s.show(t.locate(n)):(s.scale<le*.85&&(s.scale=le),s.centre(t.locate(n))),(a!==s.x||l!==s.y)&&s.trimMargins(t.layout)}setOpen(e,t){let{scene:n}=this.pane;this.#e(),this.changeLayout(()=>n.setOpen(e,t),e),t?this.userCamera().scrollIntoView(n.locate(e)):(this.userCamera().show(n.locate(e)),this.pane.camera.trimMargins(n.layout))}changeLayout(e,t){let{pane:n}=this,{camera:r}=n,i=r.width?t??this.#o():void 0,s=i&&n.scene.locate(i);if(e(),n.surface.repaint(),!i||!s)return;let a=n.scene.locate(i);r.x+=(s.x+s.width/2-a.x-a.width/2)*r.scale,r.y+=(s.y-a.y)*r.scale}zoomCentre(){let{camera:e}=this.pane,t=this.#t(),n=t?this.pane.scene.locate(t):e.area,{x:r,y:i,width:s,height:a}=e.toCanvas(n);return{x:v(r+s/2,0,e.width),y:v(i+a/2,0,e.height)}}rescale(e){let{camera:t}=this.pane;if(t.scale===e||!t.width)return;let{x:n,y:r}=this.zoomCentre();this.userCamera().rescale(e,n,r),t.trimMargins(this.pane.scene.layout)}zoomToNeighbours(){let{scene:e,selection:t}=this.pane,[n]=t.subjects;if(!n)return;e.reveal(n);let r=[...ne(n,"upstream"),...ne(n,"downstream")];this.userCamera().zoomTo(sn([n,...r].map(i=>e.locate(i))))}jump(e,t){let{scene:n}=this.pane,{layout:r}=n,i=this.userCamera(),s=e*r.width;i.centre({x:s,y:t*r.height,width:0,height:0});let a=n.closedWithin({...i.area,x:0,width:r.width}),[l]=a.sort((c,h)=>Math.abs(c.x-s)-Math.abs(h.x-s));l&&i.show({...l,y:t*r.height,height:0}),i.trimMargins(r)}resized(e){let{camera:t,scene:n,selection:r}=this.pane;if(!this.movedByUser)return;t.x+=(t.width-e.width*t.scale)/2;let i=r.subjects[0]&&n.locate(r.subjects[0]);i&&i.y>=e.y&&i.y<=e.y+e.height&&!r.target.group&&t.show(i)}breadcrumbs(){let{scene:e,camera:t}=this.pane,{area:n}=t,r=this.#t(),i={...n,y:n.y+n.height/2,height:0},s=r?q(r,e.open):e.within(i).findLast(a=>a.layout&&a.y<n.y)?.box;return s?[...O(s).reverse().slice(1),s]:[]}#e(){this.pane.camera.height=this.pane.surface.element.clientHeight||this.pane.camera.height}#t(){let[e]=this.pane.selection.subjects;return e&&this.pane.camera.isVisible(this.pane.scene.locate(e))?e:void 0}#o(){let{area:e}=this.pane.camera,t={...e,y:e.y+e.height/2,height:100};return this.#t()??this.pane.scene.closedWithin(t)[0]?.box}};var ds=100,Ce=class{constructor(e={nodes:[]}){this.target=e;let t=T(e.nodes.flatMap(r=>r.box??[]));this.selected=new Set(t),this.subjects=e.group?[e.group]:t;let n=t.flatMap(r=>r.reads);this.incoming=new He(new Set(t.flatMap(F)),new Set(n)),e.direction&&this.subjects.length&&(this.trace=on(this.subjects,e.direction))}target;selected;subjects;incoming;trace;#e=new WeakMap;highlightsIn(e){return C(this.#e,e.layout,()=>{let t=new Set([...this.selected,...this.subjects]),n=new Set([...t].map(s=>q(s,e.open))),r=Math.ceil(n.size/ds),i=[...n].filter((s,a)=>a%r===0&&!e.open.has(s));return{selected:t,shownAs:n,minimapMarks:i.map(s=>e.locate(s))}})}get empty(){return!this.target.nodes.length&&!this.target.group}};var _t=class{constructor(e,t){this.graph=e;this.options=t;let{signal:n}=t,r=i=>{if(!i.width)return t.onFirstSize();this.navigator.resized(this.camera.toScene({x:0,y:0,...i})),t.onResize()};this.surface=new Pt(r,()=>this.#o(),n,this.camera),this.navigator=new Ht(this),this.labels=this.#t(),this.scene=new qe(e.root,this.labels),this.#e=new $t((i,s)=>this.navigator.jump(i,s),n),this.surface.canvas.ariaLabel=`Graph of ${e.name}. Press ? for its keys.`,this.surface.element.append(this.#e.element),this.element=u("section",{class:"ow-pane"},this.surface.element)}graph;options;element;camera=new zt;surface;navigator;scene;overlays={captioned:[],listed:[]};selection=new Ce;searchHits=[];shapes=[];theme=fe.light;hovered;searchMatches=new Set;labels;#e;setStyle(e,t){this.theme=e,this.camera.hasMinimap=t,this.surface.repaint()}setOverlays(e){let t=({colour:r,captioned:i})=>[r,...i],n=Te(t(this.overlays),t(e));this.overlays=e,this.surface.repaint(),!n&&this.navigator.changeLayout(()=>{let{open:r}=this.scene;this.labels=this.#t(),this.scene=new qe(this.graph.root,this.labels);for(let i of r)this.scene.setOpen(i,!0)})}setSelection(e){this.selection=e,this.surface.repaint()}setSearchHits(e){this.searchHits=e,this.searchMatches=lt(e.flatMap(t=>t.box??[])),this.surface.repaint()}hitTest(e,t){let{camera:n,scene:r}=this,i=n.toScene({x:e,y:t,width:0,height:0}),s=r.within(i),a=s.at(-1),l=a?.layout?Bo(a,this.labels.title(a.box),n.area.x):0,c=a?.box.plan?i.x-a.x-l:-1,h=c>=0&&c<$+ge;if(a&&!a.layout)return{placed:a,onChevron:h};let d=a&&i.y<=a.y+Ve,f=n.scale<.55/2?[]:[r.placedRoot,...s],p=gn(f,i.x,i.y,(d?2:5)/n.scale);return p?{tensor:p}:d?{placed:a,onChevron:h}:{}}hover({placed:e,tensor:t}){let{canvas:n}=this.surface,r=e?.box;n.style.cursor=r||t?"pointer":"",!(r&&r===this.hovered)&&(r?n.title=Pn(r,this.overlays):n.title=t?Cn(t):"",r!==this.hovered&&this.surface.repaint(),this.hovered=r)}#t(){return new ft((e,t)=>this.surface.measure(e,t),this.overlays)}#o(){let e=new wt(this);this.shapes=Qn(e),this.#e.paint(e),this.options.onPaint()}};var Dt=class{constructor(e,t,n,r){this.sheet=e;this.paneGroup=t;this.store=n;this.events=r;this.activePane=w(t.panes,0)}sheet;paneGroup;store;events;overlaySet;activePane;#e;#t="";get direction(){return this.#e}readFromModel(){let{store:e}=this,{panes:t}=this.paneGroup,n=e.get("_selection")??{pane:0,ids:[e.get("selected")??[]]};if(JSON.stringify(n.ids)===this.#t)return;let r=t.map((s,a)=>or(s,n.ids[a]??[])),i=t.filter((s,a)=>!Te(s.selection.target.nodes,w(r,a)));this.activePane=t[n.pane]??this.activePane,this.#t=JSON.stringify(n.ids),this.#o(r.map(s=>({nodes:s}))),this.reveal(this.paneGroup.linked?t:i),this.events.onSelect(n)}selectIds(e,t){let n=w(this.paneGroup.panes,e);this.select(n,T(or(n,t)))}select(e,t,n){let{panes:r,linked:i}=this.paneGroup;this.activePane=e;let s=r.map(h=>{if(h===e)return{nodes:t,tensor:n};if(!i)return h.selection.target;let d=T(t.flatMap(this.#n(e,h))),f=d[0]?.box;return{nodes:d,tensor:n&&f&&{source:f,result:n.result}}}),a=s.map(({nodes:h})=>h.map(d=>d.id)),l={pane:r.indexOf(e),ids:a};this.#t=JSON.stringify(a),this.#o(s),this.reveal(r.filter(h=>h===e?!n:i));let c=this.store.get("_selection");this.store.set(c?{_selection:l}:{selected:w(a,0)}),this.events.onSelect(l)}inspect(e,t){let{paneGroup:n}=this;this.activePane=e;let r=n.panes.map(i=>{let{target:s}=i.selection;return i===e?{nodes:s.nodes,group:t}:n.linked?{nodes:s.nodes,group:n.matchingGroups(t,i)[0]}:s});this.#o(r)}visit(e,t){if(t.node){this.select(e,[t.node]);return}this.inspect(e,t),this.reveal(this.paneGroup.panes.filter(n=>n.selection.target.group))}toggleTrace(e){this.#e=e===this.#e?void 0:e,this.#o(this.paneGroup.panes.map(t=>t.selection.target))}reveal(e){let{camera:t}=this.activePane,n=t.scale;for(let i of e)i.navigator.reveal(i.selection.subjects);let r=e.find(i=>i.camera.scale!==n);this.paneGroup.copyScale(t.scale===n&&r?r:this.activePane)}#o(e){e.every(({nodes:t,group:n})=>!t.length&&!n)&&(this.#e=void 0),this.paneGroup.panes.forEach((t,n)=>{t.setSelection(new Ce({...w(e,n),direction:this.#e}))}),this.events.onTargetsChange()}#n(e,t){let n=this.store.get("sync"),[r,i]=[this.paneGroup.panes.indexOf(e),this.paneGroup.panes.indexOf(t)];if(n==="id")return ps(t.graph);if(!Array.isArray(n))return us(w(w(this.sheet.counterparts,r),i),t.graph);let[s,a]=n;return fs(a,this.overlaySet?.overlay(r,s),this.overlaySet?.overlay(i,s))}};function or({graph:o},e){return e.flatMap(t=>o.byId.get(t)??[])}function us(o,e){return t=>w(o,t.index).map(n=>w(e.nodes,n))}function ps(o){return e=>[o.byId.get(e.id)??[]].flat()}function fs(o,e,t){let n=a=>a?[...a.byNode.values()].flatMap(l=>me(a,l,[o]).map(([,c])=>({node:l.node,text:c}))):[],r=P(n(t),({text:a})=>a),i=P(n(e),({node:a})=>a),s=P(n(e),({node:a})=>a.box?.node);return a=>(i.get(a)??s.get(a)??[]).flatMap(({text:l})=>r.get(l)??[]).map(l=>l.node)}var ms=250,Ft=class{constructor(e,t){this.sheet=e;this.options=t;let{store:n,signal:r}=t;this.#r=st(()=>this.save(),ms,r);let i=e.panes.map(l=>this.#i(en(l)));this.panes=i,this.overlaySet=new _e([],[],[]),this.paneGroup=new Lt(i),this.selector=new Dt(e,this.paneGroup,n,{onTargetsChange:()=>this.#h(),onSelect:l=>this.element.dispatchEvent(new CustomEvent("ow-select",{bubbles:!0,detail:l}))}),this.#e=new Bt(this),this.#t=new bt(this),this.toolbar=new kt(this);for(let l of i)$n(this,l);let s=u("div",{class:"ow-panes"},...i.map(l=>l.element)),a=e.notes.join(" ");this.element.classList.toggle("ow-several",i.length>1),this.element.append(this.toolbar.element,...e.leads.flatMap((l,c)=>l?En(this,w(i,c),l):[]),u("div",{class:"ow-body"},s,this.#e.element),this.#t.element,a&&u("p",{class:"ow-notes",title:a},a),this.toolbar.help.element),n.watch(["sync"],()=>this.#c(),r),n.watch(["selected","_selection"],()=>this.selector.readFromModel(),r),n.watch(["colour_by","_shown"],()=>this.#l(),r)}sheet;options;element=u("div",{class:"ow-viewer ow-fill"});panes;paneGroup;selector;toolbar;overlaySet;#e;#t;#o=0;#n="";#r;setOverlays(e,t){let n=this.panes.map(r=>r.graph);this.selector.overlaySet=this.overlaySet=new _e(n,e,t),this.#l()}setStyle(e,{noMinimap:t,noPanel:n}){for(let r of this.panes)r.setStyle(e,!t);this.#e.element.hidden=!!n}save(){let{store:e}=this.options;if(this.#o<this.panes.length)return;let t=this.panes.map(n=>n.navigator.state);JSON.stringify(t)!==this.#n&&(this.#n=JSON.stringify(t),e.saveState({panes:{...e.get("_state").panes,[this.sheet.method]:t}}))}#i(e){let t=new yt(e,r=>{r.parent?this.selector.visit(n,r):this.paneGroup.fit([n])}),n=new _t(e,{signal:this.options.signal,onFirstSize:()=>{this.#o++,this.#o===this.panes.length&&this.#a()},onResize:()=>this.#s(),onPaint:()=>{t.show(n.navigator.breadcrumbs()),this.#r()}});return n.element.prepend(t.element),n}#s(){this.#o<this.panes.length||this.paneGroup.showTop(this.panes.filter(e=>!e.navigator.movedByUser))}#a(){let{panes:e,paneGroup:t,options:n}=this,r=n.store.get("_state").panes?.[this.sheet.method];e.forEach((i,s)=>{r?.[s]&&(i.navigator.state=r[s])}),r?this.#s():t.reset(),this.selector.reveal(e.filter((i,s)=>r?.[s]?.subject!==i.navigator.state.subject)),this.#n=JSON.stringify(e.map(i=>i.navigator.state));for(let i of e)i.surface.paintNow();n.onReady()}#c(){let{paneGroup:e,selector:t}=this;e.linked=this.options.store.get("sync")!=="off",e.copyScale(t.activePane),this.toolbar.update()}#l(){let{store:e}=this.options;for(let[t,n]of this.panes.entries())n.setOverlays(this.overlaySet.shownIn(t,e.get("colour_by"),e.get("_shown")));this.#s(),this.#t.showLegend(),this.toolbar.update(),this.#h()}#h(){let e=this.panes.some(t=>!t.selection.empty);this.element.classList.toggle("ow-selecting",e),this.#e.update(),this.#t.showActions(e),this.toolbar.changes.update()}};var nr=`/* Rules for all views but the table. Views share a document, so overrides must be more specific. */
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
`;var hr=nr+sr+ir+rr+lr+cr+ar;function Po(o){return typeof o=="string"?ze(o):o}var Wt=class{constructor(e,t,n,r){this.store=e;this.ownsWheel=t;this.signal=n;this.outer=r;let{element:i}=this;i.append(u("style",{},hr),this.#e,Xo(i,e,n)),rt(i,n),this.#n=Fo(e,s=>this.#a(s),n),this.#r=at(n),n.addEventListener("abort",()=>this.#t=void 0),Object.assign(i,{probe:()=>this.#t?.panes.map(wn)??[],choose:(s,a)=>this.choose(s,a)}),this.loaded=this.#i().catch(s=>{throw this.#e.textContent=`The graph could not be shown: ${s}. Run the cell again.`,s})}store;ownsWheel;signal;outer;element=u("div",{class:"ow-view"});loaded;#e=u("p",{class:"ow-message"},"Loading the graph\u2026");#t;#o;#n;#r;choose(e,t){this.#t?.selector.selectIds(e,t)}save(){this.#t?.save()}async#i(){let{store:e,signal:t}=this,n=e.get("_layers"),[{sheets:r},i]=await Promise.all([Po(e.get("_document")),Po(n)]);if(t.aborted)return;let s=-1,a=()=>this.#t?.setOverlays(i.scales,w(i.sheets,s)),l=()=>{let h=r.findIndex(d=>d.method===e.get("method"));h!==s&&(s=h,this.#s(r,s),a())},c=async()=>{let h=e.get("_layers");if(h===n)return;n=h;let d=await Po(h);h===n&&(i=d,a())};e.watch(["method"],l,t),e.watch(["_layers"],c,t)}#s(e,t){let{element:n,store:r,ownsWheel:i}=this,s=this.#t?.element??this.#e,a=s.matches(":focus-within");this.#t?.save(),delete n.dataset.owReady,this.#t=new Ft(w(e,t),{store:r,ownsWheel:i,signal:this.#r(),methods:e.map(l=>l.method).sort(),toggleFullscreen:()=>Yo(n),toggleTheme:this.#n,onReady:()=>Object.assign(n.dataset,{owReady:"true"})}),s.replaceWith(this.#t.element),a&&n.querySelector("[aria-label=Method]")?.focus(),this.#o&&this.#a(this.#o)}#a(e){if(this.#t?.setStyle(e,this.store.get("_state")),e!==this.#o){this.#o=e;for(let t of[this.element,this.outer])t&&Do(t,e)}}};var dr=`.ow-plot {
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
`;function Co(o){return o.replaceAll("-","\u2212").replace("Infinity","\u221E")}function X(o){return Number.isNaN(Number(o))?"not measured":`${Co(Number(o).toFixed(1))} dB`}function jt(o){return`${Number(o)>=0?"+":""}${X(o)}`}function j(o){let e=Number(Number(o).toPrecision(3));return e===0||Math.abs(e)>=.001&&Math.abs(e)<1e5?Co(`${ln(Number(o),3)}`):Co(e.toExponential().replace("+",""))}function Ue(o){return o.match(/[^.]+(\.\d+)*$/)?.[0]??o}function Vt({cumulative:o,local:e}){return Number.isNaN(o)&&Number.isNaN(e)?"":`local ${X(e)}, cumulative ${X(o)}`}var Kt=class{constructor(e,t){this.findings=e;this.#e=e.map((n,r)=>{let i=()=>{this.#t=r,t(n.node)},s=A({},i,...ks(n,r)),a=x=>()=>{this.#e[r+x]?.focus(),this.#e[r+x]?.click()};H(s,{ArrowUp:a(-1),ArrowDown:a(1)});let l=u("bdi",{},n.module),c=u("p",{class:"ow-module ow-truncate ow-tail",title:n.module},l),h=u("p",{},u("strong",{},"Advice: "),n.advice),d=n.gain&&u("p",{},u("strong",{},n.gain)),f=u("p",{},n.detail),p=u("li",{},s,n.module&&c,d,f,h);return p.addEventListener("click",()=>r!==this.#t&&i()),this.element.append(p),s})}findings;element=u("ol",{class:"ow-findings","aria-label":"Findings"});#e;#t=-1;select(e){let{element:t,findings:n}=this;n[this.#t]?.node!==e&&(this.#t=n.findIndex(i=>i.node===e)),this.#e.forEach((i,s)=>{i.ariaCurrent=`${s===this.#t}`});let r=this.#e[this.#t]?.parentElement;return r&&jo(t,r),n[this.#t]}};function ks({kind:o,node:e,impact:t,after:n,count:r},i){let s=!Number.isNaN(Number(t)),a=s?`With this cause and those above it removed, the output has ${X(n)}.`:"The impact could not be measured.",l=Number(t)===1/0?`to ${X(n)}`:jt(t);return[u("span",{class:"ow-finding-number"},`${i+1}`),u("strong",{},o.replaceAll("_"," ")),u("span",{class:"ow-node ow-truncate",title:e},r>1?`${e} +${r-1}`:e),u(s?"strong":"span",{class:s?"":"ow-muted",title:a},l)]}var Es="If the kernel was restarted, run this cell again.";function qt(o){let e=u("span",{class:"ow-late"},` Is a cell still running? ${Es}`);return u("span",{class:"ow-busy"},o,e)}function Ut(o){return u("span",{class:"ow-failed"},`This could not be measured. ${o}`)}var Bs="The switches run the model again, so they need a notebook's kernel.",Xt=class{constructor(e){this.context=e;let t="Keep in float",n=u("div",{},u("strong",{},t),this.#e),r=u("div",{},this.#t,this.#o);this.element=u("section",{class:"ow-keeping","aria-label":t},n,r),e.store.watch(["_kept","_outcome"],()=>this.#i(),e.signal)}context;element;#e=u("div",{class:"ow-switches"});#t=u("span",{class:"ow-outcome",role:"status"});#o=u("div",{class:"ow-kept"});#n=new Map;select(e){let{opNames:t}=this.context.report,n=e&&Object.hasOwn(t,e.id)?t[e.id]:e?.id,r=e&&n?T([n,...[...e.modules].reverse()]):[];this.#n=new Map;let i=r.map((s,a)=>{let l=u("input",{type:"checkbox",role:"switch","aria-label":s});l.disabled=!this.context.hasKernel,l.addEventListener("change",()=>this.#r(s,l.checked)),this.#n.set(s,l);let c=a?`Every op in the module ${s}`:`The op ${s}`;return u("label",{title:c},l,a?Ue(s):s)});this.#e.replaceChildren(...i),this.#i()}#r(e,t){let{store:n}=this.context,r=n.get("_kept").filter(i=>i!==e);n.set({_kept:t?[...r,e]:r})}#i(){let{store:e,hasKernel:t}=this.context,n=e.get("_kept");for(let[l,c]of this.#n)c.checked=n.includes(l);this.#t.replaceChildren(...this.#s(n));let r=n.map(l=>{let c=`Quantize ${l} again`,d=A({title:c,"aria-label":c},()=>this.#r(l,!1),l,K(L.close));return d.disabled=!t,d}),i=n.map(l=>JSON.stringify(l)).join(", "),s=n.length?u("code",{},`diagnosis.what_if(keep_float=[${i}])`):"",a=n.length?"":"Switch on the selected op, or a module around it, to measure the output again.";this.#o.replaceChildren(...r,s,t?a:Bs)}#s(e){let t=this.context.report.sqnr,{kept:n,sqnr:r,error:i}=this.context.store.get("_outcome");if(!e.length)return[];if(JSON.stringify(n)!==JSON.stringify(e))return[qt("Measuring the output\u2026")];if(r===void 0)return[Ut(i??"")];let s=Number(r)-Number(t);return[`Output ${X(t)} \u2192 `,u("strong",{},X(r)),Number.isFinite(s)?` (${jt(s)})`:""]}};var pr=`.ow-keeping {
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
`;function Ns(o){return Math.abs(o=Math.round(o))>=1e21?o.toLocaleString("en").replace(/,/g,""):o.toString(10)}function Jt(o,e){if(!isFinite(o)||o===0)return null;var t=(o=e?o.toExponential(e-1):o.toExponential()).indexOf("e"),n=o.slice(0,t);return[n.length>1?n[0]+n.slice(2):n,+o.slice(t+1)]}function Ps(o){return o=Jt(Math.abs(o)),o?o[1]:NaN}function Cs(o,e){return function(t,n){for(var r=t.length,i=[],s=0,a=o[0],l=0;r>0&&a>0&&(l+a+1>n&&(a=Math.max(1,n-l)),i.push(t.substring(r-=a,r+a)),!((l+=a+1)>n));)a=o[s=(s+1)%o.length];return i.reverse().join(e)}}function Os(o){return function(e){return e.replace(/[0-9]/g,function(t){return o[+t]})}}var As=/^(?:(.)?([<>=^]))?([+\-( ])?([$#])?(0)?(\d+)?(,)?(\.\d+)?(~)?([a-z%])?$/i;function Oo(o){if(!(e=As.exec(o)))throw new Error("invalid format: "+o);var e;return new Ao({fill:e[1],align:e[2],sign:e[3],symbol:e[4],zero:e[5],width:e[6],comma:e[7],precision:e[8]&&e[8].slice(1),trim:e[9],type:e[10]})}Oo.prototype=Ao.prototype;function Ao(o){this.fill=o.fill===void 0?" ":o.fill+"",this.align=o.align===void 0?">":o.align+"",this.sign=o.sign===void 0?"-":o.sign+"",this.symbol=o.symbol===void 0?"":o.symbol+"",this.zero=!!o.zero,this.width=o.width===void 0?void 0:+o.width,this.comma=!!o.comma,this.precision=o.precision===void 0?void 0:+o.precision,this.trim=!!o.trim,this.type=o.type===void 0?"":o.type+""}Ao.prototype.toString=function(){return this.fill+this.align+this.sign+this.symbol+(this.zero?"0":"")+(this.width===void 0?"":Math.max(1,this.width|0))+(this.comma?",":"")+(this.precision===void 0?"":"."+Math.max(0,this.precision|0))+(this.trim?"~":"")+this.type};function Gs(o){e:for(var e=o.length,t=1,n=-1,r;t<e;++t)switch(o[t]){case".":n=r=t;break;case"0":n===0&&(n=t),r=t;break;default:if(!+o[t])break e;n>0&&(n=0);break}return n>0?o.slice(0,n)+o.slice(r+1):o}var Zt;function $s(o,e){var t=Jt(o,e);if(!t)return Zt=void 0,o.toPrecision(e);var n=t[0],r=t[1],i=r-(Zt=Math.max(-8,Math.min(8,Math.floor(r/3)))*3)+1,s=n.length;return i===s?n:i>s?n+new Array(i-s+1).join("0"):i>0?n.slice(0,i)+"."+n.slice(i):"0."+new Array(1-i).join("0")+Jt(o,Math.max(0,e+i-1))[0]}function fr(o,e){var t=Jt(o,e);if(!t)return o+"";var n=t[0],r=t[1];return r<0?"0."+new Array(-r).join("0")+n:n.length>r+1?n.slice(0,r+1)+"."+n.slice(r+1):n+new Array(r-n.length+2).join("0")}var mr={"%":(o,e)=>(o*100).toFixed(e),b:o=>Math.round(o).toString(2),c:o=>o+"",d:Ns,e:(o,e)=>o.toExponential(e),f:(o,e)=>o.toFixed(e),g:(o,e)=>o.toPrecision(e),o:o=>Math.round(o).toString(8),p:(o,e)=>fr(o*100,e),r:fr,s:$s,X:o=>Math.round(o).toString(16).toUpperCase(),x:o=>Math.round(o).toString(16)};function gr(o){return o}var wr=Array.prototype.map,xr=["y","z","a","f","p","n","\xB5","m","","k","M","G","T","P","E","Z","Y"];function Rs(o){var e=o.grouping===void 0||o.thousands===void 0?gr:Cs(wr.call(o.grouping,Number),o.thousands+""),t=o.currency===void 0?"":o.currency[0]+"",n=o.currency===void 0?"":o.currency[1]+"",r=o.decimal===void 0?".":o.decimal+"",i=o.numerals===void 0?gr:Os(wr.call(o.numerals,String)),s=o.percent===void 0?"%":o.percent+"",a=o.minus===void 0?"\u2212":o.minus+"",l=o.nan===void 0?"NaN":o.nan+"";function c(d,f){d=Oo(d);var p=d.fill,x=d.align,m=d.sign,g=d.symbol,y=d.zero,b=d.width,E=d.comma,B=d.precision,k=d.trim,M=d.type;M==="n"?(E=!0,M="g"):mr[M]||(B===void 0&&(B=12),k=!0,M="g"),(y||p==="0"&&x==="=")&&(y=!0,p="0",x="=");var Z=(f&&f.prefix!==void 0?f.prefix:"")+(g==="$"?t:g==="#"&&/[boxX]/.test(M)?"0"+M.toLowerCase():""),V=(g==="$"?n:/[%p]/.test(M)?s:"")+(f&&f.suffix!==void 0?f.suffix:""),ce=mr[M],he=/[defgprs%]/.test(M);B=B===void 0?6:/[gprs]/.test(M)?Math.max(1,Math.min(21,B)):Math.max(0,Math.min(20,B));function Je(S){var de=Z,D=V,Se,Ro,Ze;if(M==="c")D=ce(S)+D,S="";else{S=+S;var Qe=S<0||1/S<0;if(S=isNaN(S)?l:ce(Math.abs(S),B),k&&(S=Gs(S)),Qe&&+S==0&&m!=="+"&&(Qe=!1),de=(Qe?m==="("?m:a:m==="-"||m==="("?"":m)+de,D=(M==="s"&&!isNaN(S)&&Zt!==void 0?xr[8+Zt/3]:"")+D+(Qe&&m==="("?")":""),he){for(Se=-1,Ro=S.length;++Se<Ro;)if(Ze=S.charCodeAt(Se),48>Ze||Ze>57){D=(Ze===46?r+S.slice(Se+1):S.slice(Se))+D,S=S.slice(0,Se);break}}}E&&!y&&(S=e(S,1/0));var et=de.length+S.length+D.length,Q=et<b?new Array(b-et+1).join(p):"";switch(E&&y&&(S=e(Q+S,Q.length?b-D.length:1/0),Q=""),x){case"<":S=de+S+D+Q;break;case"=":S=de+Q+S+D;break;case"^":S=Q.slice(0,et=Q.length>>1)+de+S+D+Q.slice(et);break;default:S=Q+de+S+D;break}return i(S)}return Je.toString=function(){return d+""},Je}function h(d,f){var p=Math.max(-8,Math.min(8,Math.floor(Ps(f)/3)))*3,x=Math.pow(10,-p),m=c((d=Oo(d),d.type="f",d),{suffix:xr[8+p/3]});return function(g){return m(x*g)}}return{format:c,formatPrefix:h}}var Yt,Go,Is;zs({thousands:",",grouping:[3],currency:["$",""]});function zs(o){return Yt=Rs(o),Go=Yt.format,Is=Yt.formatPrefix,Yt}function Qt(o,e){return o==null||e==null?NaN:o<e?-1:o>e?1:o>=e?0:NaN}function Hs(o,e){return o==null||e==null?NaN:e<o?-1:e>o?1:e>=o?0:NaN}function yr(o){let e,t,n;o.length!==2?(e=Qt,t=(a,l)=>Qt(o(a),l),n=(a,l)=>o(a)-l):(e=o===Qt||o===Hs?o:_s,t=o,n=o);function r(a,l,c=0,h=a.length){if(c<h){if(e(l,l)!==0)return h;do{let d=c+h>>>1;t(a[d],l)<0?c=d+1:h=d}while(c<h)}return c}function i(a,l,c=0,h=a.length){if(c<h){if(e(l,l)!==0)return h;do{let d=c+h>>>1;t(a[d],l)<=0?c=d+1:h=d}while(c<h)}return c}function s(a,l,c=0,h=a.length){let d=r(a,l,c,h-1);return d>c&&n(a[d-1],l)>-n(a[d],l)?d-1:d}return{left:r,center:s,right:i}}function _s(){return 0}function Ds(o){return o===null?NaN:+o}var br=yr(Qt),Qd=br.right,eu=br.left,tu=yr(Ds).center;var ou=vr(Mr),nu=vr(Fs);function vr(o){return function(e,t,n=t){if(!((t=+t)>=0))throw new RangeError("invalid rx");if(!((n=+n)>=0))throw new RangeError("invalid ry");let{data:r,width:i,height:s}=e;if(!((i=Math.floor(i))>=0))throw new RangeError("invalid width");if(!((s=Math.floor(s!==void 0?s:r.length/i))>=0))throw new RangeError("invalid height");if(!i||!s||!t&&!n)return e;let a=t&&o(t),l=n&&o(n),c=r.slice();return a&&l?(Oe(a,c,r,i,s),Oe(a,r,c,i,s),Oe(a,c,r,i,s),Ae(l,r,c,i,s),Ae(l,c,r,i,s),Ae(l,r,c,i,s)):a?(Oe(a,r,c,i,s),Oe(a,c,r,i,s),Oe(a,r,c,i,s)):l&&(Ae(l,r,c,i,s),Ae(l,c,r,i,s),Ae(l,r,c,i,s)),e}}function Oe(o,e,t,n,r){for(let i=0,s=n*r;i<s;)o(e,t,i,i+=n,1)}function Ae(o,e,t,n,r){for(let i=0,s=n*r;i<n;++i)o(e,t,i,i+s,n)}function Fs(o){let e=Mr(o);return(t,n,r,i,s)=>{r<<=2,i<<=2,s<<=2,e(t,n,r+0,i+0,s),e(t,n,r+1,i+1,s),e(t,n,r+2,i+2,s),e(t,n,r+3,i+3,s)}}function Mr(o){let e=Math.floor(o);if(e===o)return Ws(o);let t=o-e,n=2*o+1;return(r,i,s,a,l)=>{if(!((a-=l)>=s))return;let c=e*i[s],h=l*e,d=h+l;for(let f=s,p=s+h;f<p;f+=l)c+=i[Math.min(a,f)];for(let f=s,p=a;f<=p;f+=l)c+=i[Math.min(a,f+h)],r[f]=(c+t*(i[Math.max(s,f-d)]+i[Math.min(a,f+d)]))/n,c-=i[Math.max(s,f-h)]}}function Ws(o){let e=2*o+1;return(t,n,r,i,s)=>{if(!((i-=s)>=r))return;let a=o*n[r],l=s*o;for(let c=r,h=r+l;c<h;c+=s)a+=n[Math.min(i,c)];for(let c=r,h=i;c<=h;c+=s)a+=n[Math.min(i,c+l)],t[c]=a/e,a-=n[Math.max(r,c-l)]}}var js=Array.prototype,ru=js.slice;var Vs=Math.sqrt(50),Ks=Math.sqrt(10),qs=Math.sqrt(2);function $o(o,e,t){let n=(e-o)/Math.max(0,t),r=Math.floor(Math.log10(n)),i=n/Math.pow(10,r),s=i>=Vs?10:i>=Ks?5:i>=qs?2:1,a,l,c;return r<0?(c=Math.pow(10,-r)/s,a=Math.round(o*c),l=Math.round(e*c),a/c<o&&++a,l/c>e&&--l,c=-c):(c=Math.pow(10,r)*s,a=Math.round(o/c),l=Math.round(e/c),a*c<o&&++a,l*c>e&&--l),l<a&&.5<=t&&t<2?$o(o,e,t*2):[a,l,c]}function Sr(o,e,t){if(e=+e,o=+o,t=+t,!(t>0))return[];if(o===e)return[o];let n=e<o,[r,i,s]=n?$o(e,o,t):$o(o,e,t);if(!(i>=r))return[];let a=i-r+1,l=new Array(a);if(n)if(s<0)for(let c=0;c<a;++c)l[c]=(i-c)/-s;else for(let c=0;c<a;++c)l[c]=(i-c)*s;else if(s<0)for(let c=0;c<a;++c)l[c]=(r+c)/-s;else for(let c=0;c<a;++c)l[c]=(r+c)*s;return l}var iu=Us(Math.random);function Us(o){return function(t,n=0,r=t.length){let i=r-(n=+n);for(;i;){let s=o()*i--|0,a=t[i+n];t[i+n]=t[s+n],t[s+n]=a}return t}}var Xs=Math.sqrt(2.5),eo=class{constructor(e,t,n=0,r=1){this.low=e;this.high=t;this.start=n;this.end=r}low;high;start;end;get length(){return this.high-this.low}toPixel(e){return this.start+(e-this.low)/this.length*(this.end-this.start)}toValue(e){return this.low+(e-this.start)/(this.end-this.start)*this.length}ticks(e,t=0){let n=Math.max(1,Math.abs(this.end-this.start))/e/Xs;return Sr(this.low,this.high,Math.min(n,this.length/t))}};var _=class extends eo{toPixel(e){return Math.round(10*super.toPixel(v(e,this.low,this.high)))/10}},Ys=Go("~s");function Tr(o,e){return new _(-.5,Math.log10(Math.max(10,...o)),e-18,6)}function kr(o,e){return Xe(o,e,e.ticks(16,1),t=>Ys(10**t))}function Me(o,e,t,n="middle"){return te("text",{x:o,y:e+3.5,"text-anchor":n},t)}function z(o,e){return te("path",{class:o,d:e})}function Xe(o,e,t,n){return[z("ow-gridline",t.map(r=>`M${o.start} ${e.toPixel(r)}H${o.end}`).join("")),...t.map(r=>Me(o.start-5,e.toPixel(r),n(r),"end"))]}function Ye(o,e,t){let n=(o.end-o.start)/t.length,r=t.map((i,s)=>`V${e.toPixel(i)}H${(o.start+(s+1)*n).toFixed(1)}`);return`M${o.start} ${e.start}${r.join("")}V${e.start}`}function oe(o,e,t=""){return u("span",{class:"ow-key",title:t},u("i",{class:o}),e)}var ve=class{constructor(e,t,n){this.label=e;this.draw=t;it(this.element,()=>this.#e(),n)}label;draw;element=u("div",{class:"ow-plot"});onHover(e){this.element.addEventListener("pointermove",t=>e(this.pointerX(t))),this.element.addEventListener("pointerleave",()=>e())}pointerX(e){return e.clientX-this.element.getBoundingClientRect().left}#e(){let{clientWidth:e,clientHeight:t}=this.element;if(!e)return;let n=te("svg",{role:"img","aria-label":this.label});n.append(...this.draw(e,t)),this.element.replaceChildren(n)}};var Js=256;function Br(o,e){let{whole:t,bulk:n,clip:r,levels:i,lost:s}=o,a=r?.map(Number)??[],l=r?`Clip range ${j(r[0])} to ${j(r[1])}`:"No fixed clip range",c=s?`${re(s)} became NaN or infinite`:l,h=[oe("ow-exact","float"),oe("ow-rounded",r?"quantized":"candidate")];r&&h.push(oe("ow-clip","clip"));let d=[Er("Values",h,c,t,a,e)];if(n){let f=Math.floor(100*ro(n.exact)/ro(t.exact)),p=i<=Js?`, now on ${I(i,"level")}`:"";d.push(Er("The bulk, close up",[],`${f}% of the values${p}`,n,a,e))}return d}function Er(o,e,t,{span:[n,r],exact:i,rounded:s},a,l){let c=new _(n,r),h=(p,x)=>{c=new _(n,r,44,p-14);let m=Tr([...i,...s],x),g=a.filter(y=>Math.abs(y-v(y,n,r))<(r-n)/1e3);return[...kr(c,m),z("ow-exact",Ye(c,m,i.map(Math.log10))),z("ow-rounded",Ye(c,m,s.map(Math.log10))),z("ow-clip",g.map(y=>`M${c.toPixel(y)} ${m.start}V0`).join("")),...c.ticks(42).map(y=>Me(c.toPixel(y),x-8,j(y)))]},d=`${o}: a histogram from ${j(n)} to ${j(r)}`,f=p=>{let x=(r-n)/i.length,m=v(Math.floor((c.toValue(p)-n)/x),0,i.length-1),[g,y]=[i,s].map(b=>re(w(b,m)));return`Near ${j(n+(m+.5)*x)}: ${g} in float, ${y} now`};return Lr(o,e,new ve(d,h,l),t,f)}function Lr(o,e,t,n,r){let i=u("p",{class:"ow-readout ow-truncate",title:n},n);t.onHover(a=>i.textContent=a===void 0?n:r(a));let s=u("figcaption",{},u("strong",{},o),...e);return u("figure",{},s,t.element,i)}var Zs=6;function Nr(o,e){let{axis:t,count:n,step:r,worst:i,largest:s}=o,a=B=>o[B].map(k=>Math.log10(Number(k))),[l,c]=[a("errors"),a("sizes")],h=[...l,...c].filter(Number.isFinite),d=h.length?Math.max(...h)+.1:0,f=Math.max(d-Zs,Math.floor(Math.min(d-1,...h)-.2)),p=Number(i[1])===0,x=new _(0,1),m=(B,k)=>{x=new _(-.5,l.length*r-.5,44,B-14);let M=new _(f,d,k-18,10),Z=`M${x.toPixel(i[0])} ${M.toPixel(Math.log10(Number(i[1])))-2}l-4 -7h8z`;return[...Xe(x,M,M.ticks(18,1),V=>j(10**V)),z("ow-exact",Ye(x,M,c)),z("ow-rounded",Ye(x,M,l)),z("ow-worst",p?"":Z),...x.ticks(42,1).map(V=>Me(x.toPixel(V),k-8,`${V}`))]},g=p?"No error":`Worst: channel ${i[0]}, error ${j(i[1])}`;p||s[0]!==i[0]?g+=`. Largest: ${s[0]}`:g+=`, peak ${j(s[1])}`;let y=B=>{let k=v(Math.floor((x.toValue(B)+.5)/r),0,l.length-1),[M,Z]=[k*r,Math.min(n,(k+1)*r)-1],V=M===Z?`Channel ${M}:`:`Channels ${M} to ${Z}: up to`,ce=j(w(o.errors,k));return`${V} error ${ce}, size ${j(w(o.sizes,k))}`},b=[oe("ow-exact","size","The root mean square of the float values"),oe("ow-rounded","error","The root mean square of the error")],E=new ve(`Error in each of ${n} channels along axis ${t}`,m,e);return Lr(`Channels, axis ${t}`,b,E,g,y)}var Qs=200,ea="Select an op in the graph or the chart to see its histograms.",ta="This page has the histograms of the findings' layers. Any other layer needs a notebook's kernel.",to=class{constructor(e){this.context=e;let{report:t,store:n,signal:r}=e;this.#n=new Map(Object.entries(t.inspections));let i=u("header",{},this.#e,this.#t);this.element=u("section",{"aria-label":"Selected layer"},i,this.#o),n.watch(["_inspection"],()=>this.#c(),r),this.#a=at(r),r.addEventListener("abort",()=>clearTimeout(this.#s))}context;element;#e=u("div",{class:"ow-subject"});#t=u("div",{class:"ow-choices",role:"group","aria-label":"Tensor"});#o=u("div",{class:"ow-charts"});#n;#r;#i=null;#s=0;#a;select(e,t){this.#r=e,this.#i=t,this.element.classList.toggle("ow-vacant",!e);let n=e?.modules.at(-1)??"";this.#e.replaceChildren(u("strong",{},e?.id??"Values"),u("span",{class:"ow-module ow-truncate ow-tail",title:n},u("bdi",{},n)),u("span",{},e?Vt(e):ea)),this.#l()}#c(){let{node:e,tensors:t,error:n}=this.context.store.get("_inspection");e&&(this.#n.set(e,{tensors:t,error:n}),e===this.#r?.id&&this.#l())}#l(){clearTimeout(this.#s);let e=this.#r?.id,{tensors:t,error:n}=this.#n.get(e??"")??{},{hasKernel:r}=this.context;if(!e)this.#d();else if(t?.length){let i=t.find(s=>s.title.startsWith("Weight"));this.#u(t,i&&this.#i==="weight"?i:t[0])}else if(t)this.#d("This op has no floating-point result in both stages.");else if(n){let i=A({class:"ow-link"},()=>this.#h(e),"Try again");this.#d(Ut(n)," ",r?i:"")}else r?this.#h(e):this.#d(ta)}#h(e){this.#d(qt(`Measuring ${e}\u2026`));let t=()=>this.context.store.set({_asked:{node:e,ticket:Math.random()}});this.#s=window.setTimeout(t,Qs)}#d(...e){this.#a(),this.#t.replaceChildren(),this.#o.replaceChildren(u("p",{class:"ow-message",role:"status"},...e))}#u(e,t){let n=e.map(r=>{let i=()=>{let a=this.#a();for(let l of n)l.ariaPressed=`${l===s}`;this.#o.replaceChildren(...Br(r,a),Nr(r.channels,a))},s=A({class:"ow-truncate",title:r.title},i,r.title);return s});this.#t.replaceChildren(...n),n.find((r,i)=>e[i]===t)?.click()}};var oa="Lower is worse. Click to select a layer.",na="The SQNR is high only because few ops are quantized.",oo=100,ra=44,no=class{constructor(e,t,n){this.context=e;this.layers=t;let r="SQNR along the model",i=new ve(r,(h,d)=>this.#c(h,d),e.signal);this.#e=i;let s=e.report.findings[0]?.kind==="not_quantized"?na:oa,a=u("span",{class:"ow-readout ow-truncate"},s);i.onHover(h=>{let d=h===void 0?-1:this.#s(h),f=t[d];a.textContent=f?`${f.id}: ${Vt(f)||"not measured"}`:s,this.#o.setAttribute("d",this.#a(d))});let l=h=>n(w(t,v(h,0,t.length-1)).id);i.element.addEventListener("click",h=>{let d=h.target.closest("[data-node]")?.dataset.node;d?n(d):l(this.#s(i.pointerX(h)))}),Object.assign(i.element,{tabIndex:0,role:"slider",ariaLabel:"Selected layer"}),Object.assign(i.element,{ariaValueMin:0,ariaValueMax:t.length-1}),H(i.element,{ArrowLeft:()=>l(this.#i-1),ArrowRight:()=>l(this.#i+1)});let c=u("figcaption",{},u("strong",{},r),oe("ow-cumulative","cumulative","With the error that arrives from earlier layers"),oe("ow-local","local","This layer alone, fed the reference's inputs"),a);this.element=u("figure",{class:"ow-along"},c,i.element)}context;layers;element;#e;#t=z("ow-cursor","");#o=z("ow-hover","");#n=new _(0,1);#r=this.#n;#i=-1;select(e){this.#i=this.layers.findIndex(n=>n.id===e),this.#t.setAttribute("d",this.#a(this.#i));let t={ariaValueNow:Math.max(0,this.#i),ariaValueText:e??"None"};Object.assign(this.#e.element,t)}#s(e){return v(Math.round(this.#n.toValue(e)),0,this.layers.length-1)}#a(e){return e<0?"":`M${this.#n.toPixel(e)} ${this.#r.start}V${this.#r.end}`}#c(e,t){let{layers:n}=this,r=n.flatMap(g=>[g.cumulative,g.local]).filter(Number.isFinite),i=Math.min(ue(r),oo),s=v(Math.ceil(i/20)*20+20,60,oo),a=new _(-.5,n.length-.5,62,e-12),l=new _(v(Math.floor(i/5)*5,-40,0),s,t-20,20);this.#n=a,this.#r=l,this.select(n[this.#i]?.id);let c=g=>g.flatMap((y,b)=>Number.isNaN(y)?[]:`${a.toPixel(b)} ${l.toPixel(y)}`),h=n.findIndex(g=>g.cumulative<oo),d=(g,y)=>h>=0&&y>h&&g>=oo,f=c(n.map(({cumulative:g},y)=>d(g,y)?NaN:g)),p=c(n.map(g=>g.local)),x=n.some(g=>g.cumulative<l.low||g.local<l.low),m=g=>{let y=X(g).replace(".0","");return g===s?`\u2265 ${y}`:g===l.low&&x?`\u2264 ${y}`:y};return[...this.#h(),...Xe(a,l,l.ticks(16,20),m),this.#o,this.#t,z("ow-cumulative",`M${f.join("L")}`),z("ow-local",p.map(g=>`M${g}h0`).join("")),...this.#l()]}#l(){let e=this.context.report.findings.map(({node:n},r)=>{let i=this.layers.findIndex(s=>s.id===n);return{node:n,rank:r,place:this.#n.toPixel(i)}}),t=0;return e.sort((n,r)=>n.place-r.place).map(({node:n,rank:r,place:i},s)=>{let a=this.#n.end+3-17*(e.length-1-s),l=Math.min(Math.max(i,t),a);return t=l+17,te("g",{class:"ow-marked","data-node":n},z("",`M${l} 9L${i} ${this.#r.end+4}V${this.#r.start}`),te("circle",{cx:l,cy:9,r:8}),Me(l,9,`${r+1}`))})}#h(){let[e,t]=[this.#n,this.#r],n=this.layers.reduce((i,s)=>Math.max(i,s.modules.length),0),r=[];for(let i=0;i<n;i++){let s=[];this.layers.forEach(({modules:c},h)=>{let d=c[i]??"",f=s.at(-1),p=e.toPixel(h+.5);f?.name===d?f.right=p:s.push({name:d,left:e.toPixel(h-.5),right:p})});let a=s.filter(c=>c.name&&c.right-c.left>=ra);new Set(a.map(c=>Ue(c.name))).size===a.length&&a.length>r.length&&(r=a)}return r.flatMap(({name:i,left:s,right:a})=>{let l=Math.floor((a-s)/6),c=Ue(i);return c.length>l&&(c=`\u2026${c.slice(1-l)}`),[z("ow-band",`M${s+1} ${t.start+1}v3H${a-1}v-3`),Me((s+a)/2,t.start+12,c)]})}};var Pr=`/* These rules add to the styles that the graph embeds. */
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
`;function Cr({layers:o,nests:e}){return o.map(([t,n,r,i])=>({id:t,modules:w(e,n),cumulative:Number(r),local:Number(i)}))}var Qu=Zo(async(o,e,t)=>{let n=await ze(o.get("_report"));return e.appendChild(Or({report:n,store:new Ie(o),hasKernel:!0,signal:t}))});async function ep(o,e){let t=await ze(e._report);o.classList.add("ow-page"),o.append(Or({report:t,store:Qo(e),hasKernel:!1,signal:Jo}))}function Or(o){let{report:e,store:t,signal:n}=o,r=u("style",{},Pr+dr+ur+pr),i=u("div",{class:"ow-view ow-diagnosis"},r),s=new Wt(t,!1,n,i),a=Cr(e),l=!Number.isNaN(Number(e.sqnr)),c=b=>{s.choose(0,[b]),m()},h=new Kt(e.findings,c),f=a.some(b=>!Number.isNaN(b.cumulative))?new no(o,a,c):void 0,p=l?new to(o):void 0,x=l?new Xt(o):void 0,m=()=>{let[b]=t.get("selected")??[],E=a.find(k=>k.id===b),B=h.select(b);f?.select(b),p?.select(E,B?.tensor??null),x?.select(E)},g=e.notes.join(" "),y=e.findings.length>0&&u("div",{},h.element);return i.append(u("p",{class:"ow-verdict"},e.summary),u("div",{class:"ow-top ow-beside-graph"},y,s.element),...[f,p,x].flatMap(b=>b?.element??[]),g&&u("p",{class:"ow-notes"},g)),rt(i,n),t.watch(["selected"],m,n),i}export{Qu as default,ep as showPage};
/*! Includes d3-array and d3-format: Copyright 2010-2026 Mike Bostock, ISC licence. */
