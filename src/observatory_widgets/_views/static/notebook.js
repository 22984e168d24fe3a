var Oe=new AbortController().signal;function ee(r){async function e({model:t,el:n}){let o=new AbortController;n.classList.add("ow-host");let s=await r(t,n,o.signal);return()=>{o.abort(),s.remove(),s.replaceChildren()}}return{render:e}}function Pe(r,e,t){let n=new ResizeObserver(e);n.observe(r),t.addEventListener("abort",()=>n.disconnect())}function ot(r,e,t){let n=0;return t?.addEventListener("abort",()=>clearTimeout(n)),()=>{clearTimeout(n),t?.aborted||(n=window.setTimeout(r,e))}}function we(r){let e=new AbortController;return r.addEventListener("abort",()=>e.abort()),()=>(e.abort(),e=new AbortController,e.signal)}var U=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,n]of Object.entries(e))this.model.set(t,n);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,t,n){let o=!1,s=()=>{o||(o=!0,queueMicrotask(()=>{o=!1,n.aborted||t()}))};for(let i of e)this.model.on(`change:${i}`,s),n.addEventListener("abort",()=>this.model.off(`change:${i}`,s));t()}};function hs(r,e){let t={},n=new EventTarget;return{get:o=>({...r,...t})[o],set(o,s){t[o]=s,n.dispatchEvent(new Event(`change:${String(o)}`))},on:(o,s)=>n.addEventListener(o,s),off:(o,s)=>n.removeEventListener(o,s),save_changes:()=>e(t)}}function hr(r){let e=atob(r),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);return new Response(new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate")))}function le(r){return hr(r).json()}function b(r,e){let t=r[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${r.length}.`);return t}var pe=r=>r.reduce((e,t)=>e+t,0),rt=r=>r.reduce((e,t)=>Math.max(e,t),-1/0),st=r=>r.reduce((e,t)=>Math.min(e,t),1/0);function xe(r,e){return r.length===e.length&&r.every((t,n)=>t===e[n])}function it(r,e,t){return((r<0&&e<0?0:r)+e+t)%t}function I(r,e,t){let n=r.get(e);return n===void 0&&(n=t(),r.set(e,n)),n}function P(r){return[...new Set(r)]}function D(r,e){let t=new Map;for(let n of r){let o=t.get(e(n));o?o.push(n):t.set(e(n),[n])}return t}function be(r,e){return r.filter(Boolean).join(e)}var Ge='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',Ve=`11px ${Ge}`,dl={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},ul={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},pl="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",ds=pl.split(" "),me={light:{...dl,dark:!1,categories:ds,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...ul,dark:!0,categories:ds,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function at(r){return[1,3,5].map(e=>Number.parseInt(r.slice(e,e+2),16))}function ce(r,e,t){let n=at(e);return`#${at(r).map((s,i)=>Math.round(s+(b(n,i)-s)*t)).map(s=>s.toString(16).padStart(2,"0")).join("")}`}function ps({ramp:r},e){let t=e*(r.length-1),n=Math.min(Math.floor(t),r.length-2);return ce(b(r,n),b(r,n+1),t-n)}function ms(r,e){return ce(r.box,e,.12)}function us(r,e){let t=o=>at(o).map(s=>s<=10?s/3294.6:((s/255+.055)/1.055)**2.4).reduce((s,i,a)=>s+i*b([.2126,.7152,.0722],a),.05),n=t(r)/t(e);return Math.max(n,1/n)}function vn(r){return us(r,"#000000")>=us(r,"#ffffff")?"#000000":"#ffffff"}function ye({style:r,dataset:e},t){let{dark:n,ramp:o,categories:s,...i}=t;for(let[a,l]of Object.entries({...i,...s}))r.setProperty(`--ow-${a}`,String(l));r.setProperty("--ow-ramp",`linear-gradient(to right, ${o.join()})`),r.setProperty("--ow-sans",Ge),r.setProperty("--ow-mono","ui-monospace, Menlo, Consolas, monospace"),r.colorScheme=e.owTheme=n?"dark":"light"}var ml=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function ze(r,e){let t=matchMedia("(prefers-color-scheme: dark)"),n=()=>{let{jpThemeLight:s,theme:i,vscodeThemeKind:a}=document.body.dataset,l=i??a;s&&(l=s==="false"?"dark":"light");let c=l?.includes("dark")??t.matches;r(c?me.dark:me.light)},o=new MutationObserver(n);o.observe(document.body,{attributeFilter:ml}),e.addEventListener("abort",()=>o.disconnect()),t.addEventListener("change",n,{signal:e}),n()}function kt(r,e,t){let n=me.light,o=()=>{let s=r.get("_state").theme;return s?me[s]:n};return ze(s=>{n=s,e(o())},t),r.watch(["_state"],()=>e(o()),t),()=>{let s=o().dark?"light":"dark";r.saveState({theme:me[s]===n?void 0:s})}}function d(r,e={},...t){let n=document.createElement(r);for(let[o,s]of Object.entries(e))n.setAttribute(o,s);for(let o of t)o&&n.append(o);return n}function R(r,e,...t){let n=d("button",{type:"button",...r},...t);return n.addEventListener("click",e),n}function fe(r,e={},...t){let n=document.createElementNS("http://www.w3.org/2000/svg",r);for(let[o,s]of Object.entries(e))n.setAttribute(o,`${s}`);for(let o of t)o&&n.append(o);return n}function F(r){return fe("svg",{viewBox:"0 0 16 16"},fe("path",{d:r}))}function G(r,e,t){return R({class:"ow-icon",title:r,"aria-label":r},t,F(e))}function X(r,e){let t=d("select",{"aria-label":r,title:r});return t.addEventListener("change",()=>e(t.value)),{element:t,show:(o,s)=>{let i=o.map(a=>Array.isArray(a)?a:[a,a]);t.replaceChildren(...i.map(([a="",l])=>d("option",{value:a},l))),t.value=s}}}function Be(r,e={}){return d("input",{...{type:"text",spellcheck:"false",autocomplete:"off"},"aria-label":r,title:r,...e})}var Y=(...r)=>d("span",{class:"ow-muted"},...r);function Et(r,{offsetTop:e,offsetHeight:t}){let n=e+t-r.clientHeight;r.scrollTop=Math.min(e,Math.max(n,r.scrollTop))}var $={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",overlays:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",warning:"M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",notice:"M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var gs=new WeakMap;function ws(r,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return r?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function z(r,e){gs.set(r,e),r.addEventListener("keydown",t=>{let n=ws(e,t);!n||n()===!1||(t.preventDefault(),t.stopPropagation())})}function fs(r){let{key:e}=r,[t]=r.composedPath();return r.ctrlKey||r.metaKey||r.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&r.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function he(r,e){r.addEventListener("keydown",n=>fs(n)&&n.stopPropagation());let t=n=>{let o=n.composedPath();if(!o.includes(r))return;let s=fs(n)||o.some(i=>ws(gs.get(i),n));o[0].toggleAttribute("data-lm-suppress-shortcuts",s)};addEventListener("keydown",t,{capture:!0,signal:e})}function Tn(r){let e=()=>r(1),t=()=>r(-1);return{ArrowRight:e,ArrowDown:e,ArrowLeft:t,ArrowUp:t}}var fl=200,xs=40;function Ct(r,e,t){let n=()=>{let o=e.get("height");r.style.height=o?`${o}px`:""};return e.watch(["height"],n,t),dr(r,o=>e.set({height:o}))}function dr(r,e){let n=d("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),o=i=>{let a=Math.max(fl,Math.round(i));return r.style.height=`${a}px`,n.ariaValueNow=String(a),a},s=0;return n.addEventListener("pointerdown",i=>{i.preventDefault(),s=r.offsetHeight-i.clientY,n.setPointerCapture(i.pointerId)}),n.addEventListener("pointermove",i=>{n.hasPointerCapture(i.pointerId)&&o(s+i.clientY)}),n.addEventListener("lostpointercapture",()=>e(o(r.offsetHeight))),z(n,{ArrowUp:()=>e(o(r.offsetHeight-xs)),ArrowDown:()=>e(o(r.offsetHeight+xs))}),n}function Sn(r){r.matches(":fullscreen")?document.exitFullscreen():r.matches(".ow-full")||!document.fullscreenEnabled?r.classList.toggle("ow-full"):r.requestFullscreen().catch(()=>r.classList.add("ow-full"))}function bs(r){let e=r.boxes.map(l=>gl(l,r.plans)),t=wl(r,e),n=(l=[])=>l.map(c=>b(e,c));r.boxes.forEach((l,c)=>{let h=b(e,c);h.node=t[l.node??-1],h.children=n(l.children),h.nets=n(l.nets),h.results=l.results,h.reads=P(n(l.reads)),h.stubs=P(n(l.stubs));for(let u of h.children)u.parent=h;for(let u of h.reads)u.readers.push(h)});for(let l of e.toReversed()){if(!l.plan)continue;l.ops=l.children.reduce((u,p)=>u+p.ops,0);let c=P(l.children.flatMap(u=>u.stubs)),h=u=>u&&J(u).includes(l);l.stubs=c.filter(u=>!h(u)&&!h(u.readers[0]))}for(let l of t)l.box?.node!==l&&l.box?.folded.push(l);let o=new Map(t.map(l=>[l.id,l])),{name:s,summary:i}=r,a=t.some(l=>l.backend);return{name:s,summary:i,nodes:t,byId:o,boxes:e,root:b(e,0),delegates:a}}function gl({kind:r,name:e,type:t,path:n="",plan:o=-1},s){let i={folded:[],children:[],nets:[],reads:[],readers:[],stubs:[]};return{kind:r,name:e,type:t,path:n,plan:s[o],ops:r==="op"?1:0,...i}}function wl({nodes:r,table:e},t){let n=r.map(([s,,i,a,l,c,h,u],p)=>{let[m,w,f,g,x,v]=e[a];return{index:p,id:s,kind:m,op:w,target:f,constant:g,backend:x,tiedTo:v,module:e[l],outputs:e[c],args:e[h],source:e[u],inputs:[],users:[],box:t[i]}}),o=0;for(let s of n){s.backend&&(s.partition=o++),s.inputs=P(b(r,s.index)[1]).map(i=>b(n,i));for(let i of s.inputs)i.users.push(s)}return n}function J(r){let e=[];for(let t=r.parent;t;t=t.parent)e.push(t);return e}function ve(r){return r.plan?r.children.flatMap(ve):[r]}function Mn(r){let e=new Set;for(let t of r)for(let n=t;n&&!e.has(n);n=n.parent)e.add(n);return e}function Le(r,e){return J(r).findLast(t=>!e.has(t))??r}function Lt(r){let e=r.outputs.find(n=>n.quantization)?.quantization;return e||(r.users.filter(n=>n.box===r.box&&n!==n.box?.node).map(Lt).find(Boolean)??null)}function Rt(r,e){return{source:e.source,result:r.results?.[e.net]??0}}function qe(r,e){let t=new Set(ve(r)),n=[...t].flatMap(o=>ys(o,e));return P(n).filter(o=>!t.has(o))}function ys(r,e){return e==="upstream"?r.reads:r.readers}var Zt=class{constructor(e,t=e){this.members=e;this.sources=t;this.boxes=Mn(e)}members;sources;boxes;#e=new WeakMap;edges(e,t){return I(this.#e,t,()=>{let n=new Set;if(!this.boxes.has(e))return n;let[o,s]=[new Set,new Set];for(let i of t.edges.toSorted((a,l)=>l.y1-a.y1)){let[a,,l]=i.wire,c=e.children[l],h=c?this.boxes.has(c):s.has(l)||!o.has(l);o.add(a),!(!h||!this.sources.has(i.source))&&(n.add(i),s.add(a))}return n})}};function vs(r,e){let t=new Set(r.flatMap(ve));for(let n of t)for(let o of ys(n,e))t.add(o);return new Zt(t)}function kn(r){return[r,...J(r)].find(({node:e})=>e?.backend)}function Ts(r,e){return!!e&&(e===r||J(e).includes(r))}function En({source:r,result:e}){return(r.node?.outputs.length??0)<2?r.readers:r.readers.filter(t=>{let{plan:n,children:o,nets:s,results:i}=t.parent??t,l=(n?.wires??[]).filter(c=>o[c[2]]===t).map(c=>c[4]).filter(c=>s[c]===r);return!l.length||l.some(c=>(i?.[c]??0)===e)})}var xl=new WeakMap;function Cn({box:r,layout:e}){return e?I(xl,e,()=>{let t=new Set(e.children.flatMap(({box:o,layout:s})=>s?[o]:[])),n=o=>{let s=r.children[o];return s&&(!t.has(s)||s.kind==="delegate")?s:void 0};return e.edges.flatMap(o=>{let[s,i]=[n(o.wire[0]),n(o.wire[2])],a=En(Rt(r,o)),l=s&&Ts(s,kn(o.source)),c=i&&a.some(u=>Ts(i,kn(u))),h=[];return l&&h.push({edge:o,x:o.x1,y:o.y1}),c&&h.push({edge:o,x:o.x2,y:o.y2}),h})}):[]}function ur(r){let e=kn(r.source),t=P(En(r).map(kn)).filter(s=>s!==e),n=t.flatMap(s=>s?Ss(s):[]),o=[];return e&&t.length&&o.push(`leaves ${Ss(e)}`),n.length&&o.push(`enters ${n.join(", ")}`),o.join(", ")}function Ss({node:r}){return`${r?.backend?.replace(/Backend$/,"")} #${r?.partition}`}function E(r,e,t){return Math.max(e,Math.min(t,r))}function At(r,e){return r.x<e.x+e.width&&e.x<r.x+r.width&&r.y<e.y+e.height&&e.y<r.y+r.height}function Ms(r){let e=st(r.map(s=>s.x)),t=st(r.map(s=>s.y)),n=rt(r.map(s=>s.x+s.width)),o=rt(r.map(s=>s.y+s.height));return{x:e,y:t,width:n-e,height:o-t}}var bl=[6,7,8,9],ks=new Intl.NumberFormat("en",{maximumFractionDigits:20}),Nt=(r,e)=>Number(r.toPrecision(e));function $t(r,e){return Math.abs(r)>=10**e?Math.round(r):Nt(r,e)}function Es(r,e){return(r<0?"\u2212":"")+(Number.isFinite(r)?e(Math.abs(r)):"\u221E")}function _e(r,e,t){return Es(r,n=>{let o=e;for(;n<1&&Nt(n,o)===1&&o<15;)o++;let[s,i]=Nt(n,o).toExponential().split("e"),a=Number(i);return(t===""||t==="B")&&o<=a&&a<15?`${+`${s}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(o,6)?`${s}e${a}`:ks.format(Nt(n,Math.max(o,a+1)))})}function Ot(r){return Es(r,e=>{let n=(Number.isInteger(e)?[]:bl).find(i=>Math.fround(Nt(e,i))===e),o=Number.isSafeInteger(e)?e:Nt(e,n??15);return o===0||o>=1e-4&&o<1e16?ks.format(o):o.toExponential().replace("+","")})}function Pt(r,e){return e==="B"?`${r.replace(/[kMGT]?$/," $&")}B`:`${r} ${e}`.trim()}var W=r=>r.toLocaleString("en");function H(r,e){return`${W(r)} ${e}${r===1?"":"s"}`}function Q(r,e=3){return Pt(_e(r,e,"B"),"B")}function Ln(r){return r<1e3?Q(r):`${Q(r)} (${H(r,"byte")})`}function Bt(r,e){let t=100*r/(e||1);return r>0&&t<.1?"<0.1%":r<e&&t>99.9?">99.9%":`${Number(t.toFixed(1))}%`}function yl(r,e,t){let n={byNode:new Map,byBox:new Map,shares:new Map},o={...t,scale:e,fields:new Map(t.fields),...n};return t.values.forEach((s,i)=>{let a=b(r.nodes,b(t.nodes,i)),l={node:a,value:s===null?null:Number(s),row:i};if(o.byNode.set(a,l),!(e.series&&a.box?.node!==a))for(let c=a.box;c&&vl(e,l,o.byBox.get(c));c=c.parent)o.byBox.set(c,l)}),o}function vl(r,e,t){return t?e.value===null?!1:t.value===null?!0:r.categories||r.bad<r.good?e.value<t.value:e.value>t.value:!0}function Ke(r,e){return I(r.shares,e,()=>{let n=ve(e).flatMap(l=>r.byBox.get(l)?.value??[]),o=r.byBox.get(e)?.value??0,s=n.includes(o)?n:[o,...n],i=Math.max(s.length,n.length?e.ops:0);return[...D(s,l=>l)].sort((l,c)=>l[0]-c[0]).map(([l,{length:c}])=>[l,c/i,c])})}function tn({series:r},e){return!!r&&!!e}function mr({good:r,bad:e,log:t},n){let o=s=>t?Math.log(Math.max(s,0)):s;return E((o(n)-o(r))/(o(e)-o(r)),0,1)}var pr=255,Tl=new WeakMap;function Ue(r,e,t){if(e.categories)return b(r.categories,b(e.slots,t));let n=I(Tl,r,()=>Array.from({length:pr+1},(o,s)=>ps(r,s/pr)));return b(n,Math.round(mr(e,t)*pr))}function Re({categories:r,unit:e,digits:t},n){return n===null?"not measured":r?b(r,n):Pt(_e(n,t,e),e)}function fr(r,e){return e===null||r.categories?Re(r,e):Pt(Ot(e),r.unit)}function lt(r,e,t){return t.map(o=>[o,r.fields.get(o)?.[e.row]??""]).filter(([,o])=>o)}var en=class{constructor(e,t,n){this.graphs=e;this.wires=n;let o=new Set(n.flat().map(s=>s.name));this.scales=t.filter(s=>o.has(s.name))}graphs;wires;scales;#e=new Map;scale(e){return this.scales.find(t=>t.name===e)}colourOverlayName(e){return e&&((this.scale(e)??this.scale("Changes"))?.name??null)}overlay(e,t){let n=this.scale(t);if(n)return I(this.#e,`${e} ${t}`,()=>{let o={nodes:[],values:[],fields:[],label:[],tooltip:[],column:null},s=b(this.wires,e).find(i=>i.name===t);return yl(b(this.graphs,e),n,s??{name:n.name,...o})})}shownIn(e,t,n){let o=this.overlay(e,this.colourOverlayName(t)),s=n.flatMap(h=>this.overlay(e,h)??[]),i=!!o&&!o.scale.categories,a=s.filter(h=>h!==o||!i||h.label.length),l=(this.wires[e]??[]).flatMap(({name:h})=>this.scale(h)?.series?this.overlay(e,h)??[]:[]),c=P([o,...s,...l]).filter(h=>h!==void 0);return{colour:o,captioned:a,listed:c}}get syncFields(){let t=this.wires.flat().filter(o=>o.column!==null).flatMap(({name:o,fields:s})=>s.map(([i])=>JSON.stringify([o,i]))),n=t.filter((o,s)=>t.indexOf(o)!==s);return P(n).map(o=>JSON.parse(o))}};var Rn=["Parameter bytes","Multiplies","Time","Cycles"],Cs=({good:r,bad:e})=>e>r?"max":"min";function nn(r,e){let{scale:t}=r,n=r.byBox.get(e)?.value??null,o=Re(t,n);if(!e.plan||n===null)return o;if(!t.categories)return`${Cs(t)} ${o}`;let s=Ke(r,e);if(tn(t,n))return s.length>1?H(s.length,t.series):o;let[,,i]=b(s,0);return/^\d/.test(o)?`${o} \xD7${i}`:`${i} ${o}`}function Ls(r,e){let t=r?.byBox.get(e)?.value??null;if(!r||t===null)return[];let{scale:n}=r;if(!n.categories){let o=_e(t,n.digits,n.unit);return[e.plan?`${Cs(n)} ${o}`:o]}return!e.plan||!n.ranked?[]:tn(n,t)?[nn(r,e).replace(/.* #/,"#")]:[nn(r,e),`${b(Ke(r,e),0)[2]}`]}function Rs(r,e){let t=r.byBox.get(e);if(!t||e.plan&&r.scale.categories&&!r.scale.ranked)return[];if(!r.label.length)return t.value===null?[]:[[r.scale.name,nn(r,e)]];let n=lt(r,t,r.label);return e.plan?n.map(([o,s])=>[`${o} of worst`,s]):n}function gr({scale:r,byNode:e},t){let n=ve(t).flatMap(({node:i})=>(i&&e.get(i))??[]),o=n.reduce((i,{value:a})=>i+(a??0),0),s=n.some(({value:i})=>i===null);return o?`${s?"\u2265 ":""}${Re(r,o)} in all`:""}var V={name:`600 12.5px ${Ge}`,detail:Ve,tag:`600 10.5px ${Ge}`},se=9,ct=13,As=36,Sl=130,wr=14,Nn=14;function Ie({shape:r}){return r?.length===1?`[${r[0]}]`:r===null?"":r.join("\xD7")||"scalar"}function Xe(r){return!r.plan&&(r.kind!=="op"||!!r.node&&r.node.kind!=="op")}function ht(r){return r.path||(r.node?.id??r.name)}function $n({path:r,node:e,name:t}){if(r){let o=r.split(".");return o.slice(/^\d/.test(o.at(-3)??"")?-4:-3).join(".")}let n=e?.id.split("/").at(-1)??t;return n.startsWith(t)?n:t+(/_\d+$/.exec(n)?.[0]??"")}function Ml(r,e){let t=new Set(J(e)),n=J(r).findLast(o=>!t.has(o));return n&&!n.name.includes("\u2026")?n.name:$n(r)}function kl({plan:r,nets:e,results:t}){let[n,...o]=r?.ranks.at(-1)??[],s=r?.wires.findLast(a=>a[2]===n)?.[4]??-1,i=e[s]?.node?.outputs[t?.[s]??0];return i&&!o.length?Ie(i):""}function El(r){let e=P(r.stubs.map(i=>Ml(i,r))).join(", "),t=(...i)=>i.filter(a=>a&&a!==r.name).join(" \xB7 ");if(r.plan||!r.node){let i=r.kind==="delegate"?"":r.type,a=kl(r),l=H(r.ops,"op"),c=t(i)&&a?t(i,a):t(i,l,a);return{name:r.name,detail:c,tag:r.kind==="delegate"?r.type:"",stub:e}}if(r.kind==="output")return{name:r.name,detail:"",tag:"",stub:e};let n=r.node.outputs.map(Ie).filter(Boolean),o=n.length>2?`${n[0]} +${n.length-1}`:n.join(", "),s=t(r.type,o);return{name:r.name,detail:s,tag:Cl(r.node),stub:e}}function Cl(r){let e=r.outputs[0]?.dtype;if(["input","dequantize","observer"].includes(r.kind))return e==="float32"?"":e??"";let t=Lt(r)?.dtype??e,o=r.inputs.filter(i=>i.constant).map(i=>i.outputs[0]?.quantization?.dtype).find(Boolean),s=o&&o!==t&&`${o} weight`;return be([t!=="float32"&&t,s],", ")}var An=class{constructor(e,t){this.measure=e;this.overlays=t}measure;overlays;#e=new Map;#t=new Map;#n=new Map;#o=new Map;#r=new Map;captions(e){if(!this.overlays.captioned.length)return[];let t=()=>this.overlays.captioned.flatMap(n=>Rs(n,e));return I(this.#t,e,t)}badge(e){let t=I(this.#n,e,()=>Ls(this.overlays.colour,e));if(!t.length)return;let n=this.overlays.colour?.scale.categories?16:As,o=t.map(s=>({text:s,width:Math.max(n,this.width(s,V.tag)+8)}));return o.find(s=>s.width<=Sl)??o.at(-1)}of(e){return I(this.#e,e,()=>El(e))}width(e,t){let n=I(this.#o,t,()=>new Map);return I(n,e,()=>Math.ceil(this.measure(e,t)))}shorten(e,t,n){return this.width(e,t)<=n?e:I(this.#r,`${n}${t}${e}`,()=>{for(let o=Math.min(e.length-1,60);o>2;o--){let s=`${e.slice(0,o>>1)}\u2026${e.slice(-(o+1>>1))}`;if(this.measure(s,t)<=n)return s}return""})}tagWidth(e){let{tag:t}=this.of(e);return t?this.width(t,V.tag)+8:0}stubWidth(e){let{stub:t}=this.of(e);return t?Math.min(this.width(t,V.detail),130)+12:0}closed(e){let{name:t,detail:n,stub:o}=this.of(e),s=o?Nn+this.stubWidth(e):0,i=this.width(t,V.name),a=this.width(n,V.detail)+this.tagWidth(e);if(Xe(e)){let m=a?Math.min(a,140)+6:0;return{width:Math.min(i,160)+m+24,height:24,aside:s}}let l=this.badge(e),c=i+(e.plan?ct:0)+(l?l.width+4:0),h=this.captions(e).map(m=>this.width(m.join("   "),V.detail)),u=236+Math.max((l?.width??0)-As,0);return{width:E(Math.max(c,a,...h)+2*se,96,u),height:38+wr*h.length,aside:s}}title(e){return e.parent?Math.min(this.width(dt(e),V.name),150)+ct+2*se:0}};function dt(r){return r.kind==="delegate"?r.type:r.name}var On=class{constructor(e){this.pane=e;this.context=e.surface.context,this.theme=e.theme,this.labels=e.labels,this.overlay=e.overlays.colour,this.highlights=e.selection.highlightsIn(e.scene),this.trace=e.selection.trace}pane;context;theme;labels;overlay;highlights;trace;#e="";fadeFor(e){this.trace&&(this.context.globalAlpha=this.trace.boxes.has(e)?1:.25)}roundRect({x:e,y:t,width:n,height:o},s,i,a){let{context:l}=this;l.beginPath(),l.roundRect(e,t,n,o,s),i&&(l.fillStyle=i,l.fill()),a&&(l.strokeStyle=a,l.stroke())}setText(e,t,n="left"){this.#e!==e&&(this.context.font=this.#e=e),this.context.fillStyle=t,this.context.textAlign=n}text(e,t,n,o){e&&this.context.fillText(this.labels.shorten(e,this.#e,o),t,n)}chevron(e,t,n){let{context:o}=this;o.beginPath();for(let s of[-3.5,0,3.5]){let i=s?-1.75:1.75;n==="down"?o.lineTo(e+s,t+i):o.lineTo(e+i,t+s)}o.strokeStyle=this.theme.muted,o.lineWidth=1.4,o.stroke(),o.lineWidth=1}};var Ll=1.26,Ns=`9px ${Ge}`,Pn=class{constructor(e){this.painter=e}painter;#e={lines:new Path2D,heads:new Path2D};#t={lines:new Path2D,heads:new Path2D};#n=[];add({box:e,layout:t,x:n,y:o}){if(!t)return;let{trace:s,highlights:i,pane:a}=this.painter,{area:l,scale:c}=a.camera,{tensor:h}=a.selection.target,[u,p]=[l.y-o,l.y+l.height-o],m=(s??a.selection.incoming).edges(e,t),w=f=>s?m.has(f):h?f.source===h.source&&Rt(e,f).result===h.result:m.has(f)||i.selected.has(f.source);for(let f of t.edges){if(f.y2<u||f.y1>p)continue;this.#o(f,n,o,w(f)?this.#t:this.#e);let g=c>=Ll&&e.children[f.wire[0]];if(!g||t.children.find(v=>v.box===g)?.layout)continue;let x=o+f.y1+(g.plan?2:0);this.#n.push({...Rt(e,f),x:n+f.x1,y:x})}}stroke(){let{context:e,theme:t,trace:n,pane:o}=this.painter,s=({lines:i,heads:a},l,c,h)=>{e.globalAlpha=h,e.strokeStyle=e.fillStyle=l,e.lineWidth=Math.max(c,.6*c/o.camera.scale),e.stroke(i),e.fill(a)};s(this.#e,t.edge,1.15,n?.25:1),s(this.#t,t.accent,o.selection.target.tensor?2.4:1.7,1),e.lineWidth=1}writeShapes(){let{painter:e}=this,{context:t,theme:n,labels:o}=e,s=[],i=this.#n;return i.forEach(({source:a,result:l,x:c,y:h},u)=>{let p=a.node?.outputs[l],m=p?Ie(p):"";if(!m||i.findIndex(x=>x.x===c&&x.y===h)<u)return;let w=o.width(m,Ns),f=i.map(x=>({x:x.x,y:x.y,width:1,height:10})),g=[c+5,c-5-w].map(x=>({x,y:h+2.5,width:w,height:9,text:m})).find(x=>![...s,...f].some(v=>At(x,v)));g&&(s.push(g),e.setText(Ns,n.muted),Object.assign(t,{strokeStyle:n.canvas,lineWidth:2.5,lineJoin:"round"}),t.strokeText(m,g.x,h+7.5),e.text(m,g.x,h+7.5,w))}),t.lineWidth=1,s.map(({text:a})=>a)}#o(e,t,n,{lines:o,heads:s}){let i=t+e.x1,a=t+e.x2,l=n+e.y2,c=e.target&&this.painter.pane.camera.scale>=.3?5:0;if(o.moveTo(i,n+e.y1),Math.abs(a-i)>.01){let[h,u]=[n+e.top,n+e.bottom-c],p=u-h;o.lineTo(i,h),o.bezierCurveTo(i,h+p*.8,a,h+p*.2,a,u)}o.lineTo(a,l-c),c&&(s.moveTo(a,l),s.lineTo(a-3,l-c-.5),s.lineTo(a+3,l-c-.5))}};function yr({x1:r,y1:e,top:t,bottom:n,x2:o,y2:s}){let i=Array.from({length:13},(a,l)=>{let[c,h]=[l/12,1-l/12],u=2.4*h*h*c+.6*h*c*c+c**3;return[r+(o-r)*(3*h*c*c+c**3),t+(n-t)*u]});return[[r,e],...i,[o,s]]}function $s(r,e,t,n){let o;for(let s of r){let[i,a]=[e-s.x,t-s.y];for(let l of s.layout?.edges??[]){if(a<l.y1||a>l.y2)continue;let c=yr(l);for(let[h,[u,p]]of c.slice(1).entries()){let[m,w]=b(c,h),[f,g]=[u-m,p-w],x=E(((i-m)*f+(a-w)*g)/(f*f+g*g||1),0,1),v=Math.hypot(m+x*f-i,w+x*g-a);v>=n||(n=v,o=[s.box,l])}}}return o&&Rt(...o)}function Os(r){let{selection:e,overlays:t,scene:n,camera:o}=r,s=r.surface.canvas.getBoundingClientRect(),i=n.within(),a=i.map(p=>{let{box:m}=p,{x:w,y:f,width:g,height:x}=o.toCanvas(p),v=t.colour?.byBox.get(m)?.value??null,S=v===null?void 0:t.colour?.scale;return{name:m.name,kind:m.kind,node:m.node?.id??null,x:s.x+w,y:s.y+f,width:g,height:x,open:!!p.layout,selected:e.selected.has(m),current:e.subjects[0]===m,faded:!!e.trace&&!e.trace.boxes.has(m),inSight:w>=0&&f>=0&&w+g<=o.width&&f+x<=o.height,value:S?.categories?.[v??0]??v,colour:S?Ue(r.theme,S,v??0):null,tag:r.labels.of(m).tag,badge:p.layout||Xe(m)?null:r.labels.badge(m)?.text??null,captions:p.layout?[]:r.labels.captions(m)}}),l=[n.placedRoot,...i],c=l.flatMap(p=>(p.layout?.edges??[]).map(m=>{let[w,f]=b(yr(m),7),g=o.toCanvas({x:p.x+w,y:p.y+f,width:0,height:0});return{...{source:m.source.node?.id??null,target:m.target?.node?.id??null},x:s.x+g.x,y:s.y+g.y}})),h=l.flatMap(Cn).map(({edge:p})=>p.source.node?.id),u=r.searchHits.map(p=>p.id);return{scale:o.scale,boxes:a,edges:c,crossed:h,hits:u,shapes:r.shapes}}var Bn=class{constructor(e,t){this.go=t;let n=`${e.name}: ${e.summary}`;this.#e=R({class:"ow-stage",title:n},()=>t(e.root),e.name),this.#t=Y(e.summary),this.element.append(this.#e,this.#t)}go;element=d("nav",{class:"ow-heading","aria-label":"Breadcrumbs"});#e;#t;#n=[];show(e){if(e.at(-1)===this.#n.at(-1))return;for(this.#n=e,this.element.matches(":focus-within")&&this.#e.focus({preventScroll:!0});this.#e.nextSibling;)this.#e.nextSibling.remove();let t=e.map(o=>{let s=[F($.into),dt(o)];return R({title:o.path||o.name},()=>this.go(o),...s)}),n=d("span",{class:"ow-trail"},d("span",{},...t));this.element.append(t.length?n:this.#t)}};function Ps(r){let e=r[0]?.scale;if(!e)return[];let t=new Set(r.flatMap(({byNode:a})=>[...a.values()].map(l=>l.value))),o=[d("strong",{title:e.description},e.name)],s=_t(d("i",{class:"ow-plain"}),e.rest);if(e.series)o.push(...Al(e,t)),r.some(({byNode:a})=>!a.size)&&o.push(s);else{e.categories?o.push(...Nl(e,e.categories,t)):o.push(Rl(e,t)),e.rest&&o.push(s);let a=_t(d("i",{class:"ow-unmeasured"}),"not measured");(!e.rest||t.has(null))&&o.push(a)}let i=P(r.flatMap(({note:a})=>a||[]));return[...o,...i.map(a=>d("span",{class:"ow-layer-note"},a))]}var _t=(...r)=>d("span",{},...r);function Rl(r,e){let t=(i,a)=>{let l=c=>c!==null&&(c-i)*(i-a)>0;return[...e].some(l)?`${i>a?"\u2265":"\u2264"} ${Re(r,i)}`:Re(r,i)},o=d("i",{class:"ow-ramp",title:"From best to worst. A closed group shows its worst."}),s=r.log?", log scale":"";return _t(t(r.good,r.bad),o,t(r.bad,r.good),s)}function vr(r){return d("i",{style:`background: var(--ow-${r})`})}function Al(r,e){let t=e.has(0)?[_t(vr(b(r.slots,0)),Re(r,0))]:[],n=P(r.slots.filter((i,a)=>a&&e.has(a)));if(!n.length)return t;let o=d("span",{class:"ow-peers"},...n.map(vr));o.title=`Colours repeat. A ${r.series} has its number on its box.`;let s=_t(d("i",{class:"ow-crossing"}),"tensor crosses a border");return[...t,_t(o,`delegated, by ${r.series}`),s]}function Nl({slots:r},e,t){let n=[...e.keys()].filter(o=>t.has(o));return[...D(n,o=>b(r,o))].map(([o,s])=>{let i=s.map(l=>b(e,l)),a=i.length>2?`${i.length} others`:i.join(", ");return d("span",{title:i.slice(0,40).join(", ")},vr(o),a)})}var $l="Click a layer for its details, or a group to open it.",_n=class{constructor(e){this.viewer=e;let{selector:t,paneGroup:n}=e;for(let[o,s,i]of[["upstream","Upstream","Highlight everything that the selection depends on (u)"],["downstream","Downstream","Highlight everything that depends on the selection (d)"],["neighbours","Neighbours","Zoom to the selection and its neighbours (z)"]]){let a=()=>o==="neighbours"?n.zoomToNeighbours(t.activePane):t.toggleTrace(o),l={class:"ow-action",title:i,"aria-label":s};this.#t.set(o,R(l,a,F($[o]),d("span",{},s)))}this.element=d("div",{class:"ow-footer"},this.#e,...this.#t.values())}viewer;element;#e=d("div",{class:"ow-legend",role:"group","aria-label":"Legend"});#t=new Map;showLegend(){let e=Ps(this.viewer.panes.flatMap(t=>t.overlays.colour??[]));this.#e.replaceChildren(...e.length?e:[$l])}showActions(e){for(let[t,n]of this.#t)n.disabled=!e,t!=="neighbours"&&(n.ariaPressed=`${t===this.viewer.selector.direction}`)}};var Ye=1.3,ut=60,Ol=4;function It(r,e,t,n){Pl(r,e,n);let o=s=>{let i=s.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,l]=[s.deltaX*i,s.deltaY*i];if(s.ctrlKey||s.metaKey){let c=E(l/100,-.25,.25);e.zoom(Math.exp(-c),s.offsetX,s.offsetY)}else if(!(t||r.matches(":focus"))||!e.scroll(a,l))return;s.preventDefault()};r.addEventListener("wheel",o,{passive:!1,signal:n})}function Pl(r,e,t){let n,o=!1,s=c=>{c.button===0&&(n={x:c.clientX,y:c.clientY,dragging:!1},r.setPointerCapture(c.pointerId))},i=c=>{if(!n)return e.hover(c.offsetX,c.offsetY);let[h,u]=[c.clientX-n.x,c.clientY-n.y];!n.dragging&&Math.hypot(h,u)<Ol||(n={x:c.clientX,y:c.clientY,dragging:!0},e.drag(h,u))},a=()=>{o=n?.dragging??!1,n=void 0},l=c=>{!o&&c.detail<2&&e.click(c.offsetX,c.offsetY,c.shiftKey)};r.addEventListener("pointerdown",s,{signal:t}),r.addEventListener("pointermove",i,{signal:t}),Tr(r),r.addEventListener("click",l,{signal:t}),r.addEventListener("pointerup",a,{signal:t}),r.addEventListener("pointercancel",a,{signal:t}),r.addEventListener("pointerleave",()=>e.leave(),{signal:t})}function Tr(r){r.addEventListener("mousedown",e=>{e.preventDefault(),e.stopPropagation(),r.focus({preventScroll:!0})})}function In(r,e){r.addEventListener("pointerdown",t=>{r.setPointerCapture(t.pointerId),e(t)}),r.addEventListener("pointermove",t=>{r.hasPointerCapture(t.pointerId)&&e(t)})}function Ht(r,e){return{"+":()=>e(Ye),"=":()=>e(Ye),"-":()=>e(1/Ye),"Shift+ArrowLeft":()=>r(ut,0),"Shift+ArrowRight":()=>r(-ut,0),"Shift+ArrowUp":()=>r(0,ut),"Shift+ArrowDown":()=>r(0,-ut)}}function Gt(r,e,t){return[G("Zoom out",$.zoomOut,()=>r(1/Ye)),G("Zoom in",$.zoomIn,()=>r(Ye)),G(e,$.fit,t)]}function on(r,e,t){let n=d("div",{class:"ow-popover",role:"group",tabindex:"-1"}),o=c=>{if(n.hidden=!c,i.ariaExpanded=String(c),!c)return;n.replaceChildren(...t(s));let h=a.closest(".ow-toolbar")?.clientWidth??0;n.classList.toggle("ow-leftwards",a.offsetLeft>h/2),n.focus({preventScroll:!0})},s=()=>{i.focus({preventScroll:!0}),o(!1)},i=G(r,e,()=>o(!!n.hidden)),a=d("div",{class:"ow-anchor"},i,n);a.addEventListener("focusout",({relatedTarget:c})=>{a.contains(c)||o(!1)});let l=c=>{let h=[...n.querySelectorAll("button, input")],u=h.findIndex(p=>p.matches(":focus"));h[it(u,c,h.length)]?.focus()};return z(n,{Escape:s,ArrowDown:()=>l(1),ArrowUp:()=>l(-1)}),o(!1),a}var Hn=class{constructor(e){this.viewer=e;this.element=d("div",{class:"ow-cluster"},G("Previous change",$.previous,()=>this.step(-1)),G("Next change",$.next,()=>this.step(1)),this.#e)}viewer;element;#e=d("span",{class:"ow-muted ow-count",role:"status"});#t=-1;step(e){let{sheet:t,panes:n,selector:o}=this.viewer,{length:s}=t.changes;if(!s)return;this.#t=it(this.#t,e,s);let[i,a]=b(t.changes,this.#t),l=b(n,i);o.select(l,[b(l.graph.nodes,a)])}update(){let{sheet:e,panes:t}=this.viewer,{changes:n}=e,o=a=>!!a&&t[a[0]]?.selection.target.nodes[0]?.index===a[1],s=o(n[this.#t])?this.#t:n.findIndex(o);s>=0&&(this.#t=s);let i=n.length;this.#e.textContent=s<0?H(i,"change"):`${s+1} of ${i}`}};var Bl={Pointer:[["Click","Select a box or an edge, or open a group"],["Shift+click","Add to the selection"],["Drag","Pan"],["Wheel","Pan, once the graph has the focus"],["Ctrl+wheel","Zoom. Close up, edges show their shapes"]],Search:[["/","Search names, ops, modules, shapes, dtypes"],["op:conv","In one field. Also target: and kind:"],["-op:view","Leave out"],["Enter","Go to the next hit"]],Move:[["Up, Down","Follow an edge"],["Left, Right","Take another branch"],["Shift+arrows","Pan"],["+, -","Zoom"],["f, r","Fit, reset the view"]],Groups:[["Enter","Open or close"],["Backspace","Close the group around the box"],["e, c","Open all, close all"],["1 to 9","Open to that depth"]],Selection:[["u, d","Highlight upstream, downstream"],["z","Zoom to its neighbours"],["t","Show its tensor"],["Escape","Clear"]]},_l={Changes:[["n, p","Go to the next, the previous"]]},Gn=class{constructor(e){this.several=e;this.element.hidden=!0,z(this.element,{Escape:()=>this.toggle(),"?":()=>this.toggle()}),this.element.addEventListener("click",({target:t})=>t===this.element&&this.toggle())}several;element=d("div",{class:"ow-help",role:"dialog","aria-label":"Controls",tabindex:"-1"});#e;toggle(){let{element:e}=this;if(e.hidden=!e.hidden,e.hidden){this.#e?.focus({preventScroll:!0});return}this.#e=e.parentElement?.querySelector(":focus");let n=Object.entries({...Bl,...this.several&&_l}).map(([s,i])=>{let a=i.flatMap(([l,c])=>[d("dt",{},...l.split(", ").map(h=>d("kbd",{},h))),d("dd",{},c)]);return d("section",{},d("h4",{},s),d("dl",{},...a))}),o=G("Close",$.close,()=>this.toggle());e.replaceChildren(d("div",{},o,d("div",{},...n))),e.focus({preventScroll:!0})}};var Sr=["name","op","module","shape","dtype","target","kind"],Il=Sr.slice(0,5),Hl=/(?:"[^"]*"?|\[[^\]]*\]|\([^)]*\)|[^\s"])+/g;function Bs(r,e){let t=(e.toLowerCase().match(Hl)??[]).map(Gl).filter(i=>i.text),n=(i,{field:a,text:l})=>(a?[a]:Il).some(c=>zl(i,c,l)),o=r.map(({nodes:i})=>t.length?i.filter(a=>t.every(l=>n(a,l)===l.wanted)):[]);if(o.some(i=>i.length))return{hits:o};let[s]=t.flatMap(i=>i.field?[]:/^([a-z]+):(?!:)/.exec(i.text)?.[1]??[]);return{hits:o,problem:s&&`There is no field \u201C${s}\u201D. Use ${Sr.join(", ")}.`}}function Gl(r){let e=!r.startsWith("-"),t=(e?r:r.slice(1)).replace(/^id:/,"name:"),n=Sr.find(o=>t.startsWith(`${o}:`));return{field:n,text:t.slice(n?n.length+1:0).replaceAll('"',""),wanted:e}}function zl(r,e,t){if(e==="shape"){let o=`x${t.replace(/[[\]()\s]/g,"").replace(/[×,]/g,"x").replace(/^x+|x+$/g,"")}x`,s=i=>`x${i.join("x")||"scalar"}x`.toLowerCase();return r.outputs.some(({shape:i})=>i&&s(i).includes(o))}return e==="dtype"?Dl(r).some(n=>n?.toLowerCase().startsWith(t)):r[e==="name"?"id":e].toLowerCase().includes(t)}function Dl(r){let e=[r];r.kind==="op"&&(e.push(...r.users.filter(({kind:n})=>n==="quantize"||n==="observer")),e.push(...r.inputs.filter(Wl)));let t=e.flatMap(({outputs:n})=>n.map(o=>o.quantization?.dtype));return[...r.outputs.map(n=>n.dtype),...t]}function Wl(r){return((r.kind==="dequantize"||r.kind==="observer")&&r.inputs[0]||r).kind==="weight"}var _s=60,Is="Try op:conv dtype:int8, module:layer.3, shape:1x64 or -kind:weight.",zn=class{constructor(e){this.viewer=e;let t=this.#e,n=this.#r,o=[F($.search),t,this.#t,n];this.element=d("div",{class:"ow-anchor ow-search"},...o),n.hidden=!0,t.addEventListener("input",()=>this.#c());for(let s of["focus","click"])t.addEventListener(s,()=>this.#a());t.addEventListener("blur",()=>Object.assign(n,{hidden:!0})),n.addEventListener("mousedown",s=>s.preventDefault()),n.addEventListener("scroll",()=>{n.scrollTop+2*n.clientHeight<n.scrollHeight||this.#l(this.#n.childElementCount+_s)}),z(t,{ArrowDown:()=>this.#h(1),ArrowUp:()=>this.#h(-1),Enter:()=>{let s=n.hidden||this.#i<0?1:0;this.#s.length&&this.#d(it(this.#i,s,this.#s.length))},Escape:()=>{t.value&&n.hidden&&(t.value="",this.#c()),e.selector.activePane.surface.canvas.focus({preventScroll:!0})}})}viewer;element;#e=Be("Search",{type:"search",role:"searchbox",placeholder:"Search"});#t=d("span",{class:"ow-muted ow-count",role:"status"});#n=d("div",{role:"listbox","aria-label":"Hits"});#o=d("p");#r=d("div",{class:"ow-popover ow-results",tabindex:"-1"},this.#n,this.#o);#s=[];#i=-1;focus(){this.#e.focus({preventScroll:!0}),this.#e.select()}find(e){this.#e.value=e,this.#c(),this.focus()}#a(){this.#e.value?this.#r.hidden=!1:this.#c()}#c(){let{panes:e}=this.viewer,t=this.#e.value.trim(),n=e.map(l=>l.graph),{hits:o,problem:s}=Bs(n,t);for(let[l,c]of e.entries())c.setSearchHits(o[l]??[]);this.#s=e.flatMap(l=>l.searchHits.map(c=>[l,c])),this.#i=-1;let{length:i}=this.#s;this.#t.textContent=t?H(i,"hit"):"";let a=t?`Nothing matches. ${Is}`:Is;this.#o.textContent=i?"":s??a,this.#n.replaceChildren(),this.#l(_s),this.#r.hidden=!1}#l(e){let t=this.#n.childElementCount,n=this.viewer.panes.length>1;this.#s.slice(t,e).forEach(([o,s],i)=>{let a=s.outputs[0]?Ie(s.outputs[0]):"",l=s.module.replace(/^.*(?=(\.[^.]*){5}$)\./,"\u2026"),c=[n&&o.graph.name,l].filter(Boolean).join(" \xB7 "),h=d("div",{role:"option","aria-selected":"false",title:`${s.id}
${s.module}`},d("strong",{},s.id.split("/").at(-1)),d("span",{},a),d("span",{},c),d("span",{},s.op));h.addEventListener("click",()=>this.#d(t+i)),this.#n.append(h)})}#h(e){this.#s.length&&(this.#r.hidden=!1,this.#u(it(this.#i,e,this.#s.length)))}#d(e){this.#r.hidden=!0,this.#u(e)}#u(e){let[t,n]=b(this.#s,e),o=this.#r;this.#n.children[this.#i]?.setAttribute("aria-selected","false"),this.#i=e,this.#l(e+1);let s=this.#n.children[e];s.ariaSelected="true",o.scrollTop=s.offsetTop-(o.clientHeight-s.offsetHeight)/2,this.#t.textContent=`${e+1} of ${this.#s.length}`,this.viewer.selector.select(t,[n])}};var Fl={auto:"Sync: automatic",id:"Sync: by id",off:"Sync: off"},Dn=class{constructor(e){this.viewer=e;let{selector:t,options:n}=e,{store:o,methods:s}=n,i=e.panes.length>1;this.search=new zn(e),this.changes=new Hn(e),this.help=new Gn(i),this.#e=X("Colour by",l=>o.set({colour_by:l||null})),this.#t=X("Sync",l=>{let c=l.startsWith("[")?JSON.parse(l):l;e.paneGroup.linked=c!=="off",o.set({sync:c}),t.select(t.activePane,t.activePane.selection.target.nodes)});let a=X("Method",l=>{let c={pane:0,ids:e.panes.map(()=>[])};o.set({method:l,...o.get("_selection")?{_selection:c}:{selected:[]}})});a.show(s,e.sheet.method),this.element=d("div",{class:"ow-toolbar",role:"toolbar","aria-label":"Graph controls"},s.length>1&&a.element,this.search.element,d("div",{class:"ow-cluster"},this.#e.element,Vl(e)),i&&this.#t.element,e.sheet.changes.length>0&&this.changes.element,this.#n())}viewer;element;search;changes;help;#e;#t;update(){let{overlaySet:e,options:t}=this.viewer,n=e.scale(e.colourOverlayName(t.store.get("colour_by"))),o=e.scales.map(({name:c})=>c);this.#e.show([["","No colour"],...o],n?.name??""),this.#e.element.title=n?.description||"Colour by";let s=t.store.get("sync")??"auto",i=e.syncFields;Array.isArray(s)&&i.push(s);let a=new Map(i.map(c=>[JSON.stringify(c),`Sync: by ${c[1]} (${c[0]})`])),l=Array.isArray(s)?JSON.stringify(s):s;this.#t.show([...Object.entries(Fl),...a],l)}#n(){let{paneGroup:e,selector:t,options:n,panes:o}=this.viewer,{store:s,signal:i}=n,a=c=>{let h=e.linked?[t.activePane]:o;for(let u of h)e.zoom(u,c)},l=(c,h,u)=>{let m=G(c,h,()=>s.saveState({[u]:!s.get("_state")[u]})),w=()=>m.setAttribute("aria-pressed",`${!s.get("_state")[u]}`);return s.watch(["_state"],w,i),m};return d("div",{class:"ow-cluster ow-buttons"},jl(this.viewer),...Gt(a,"Fit",()=>e.fit()),G("Reset view",$.reset,()=>e.reset()),d("i",{class:"ow-divider"}),l("Show the map",$.minimap,"noMinimap"),l("Show the panel",$.panel,"noPanel"),G("Light or dark",$.theme,n.toggleTheme),G("Fullscreen",$.fullscreen,n.toggleFullscreen),G("Help",$.help,()=>this.help.toggle()))}};function jl({paneGroup:r,panes:e}){return on("Groups",$.groups,t=>{let o=e.flatMap(({graph:a})=>a.boxes.filter(l=>l.plan)).reduce((a,l)=>Math.max(a,J(l).length),0),s=(a,l,c)=>R({class:"ow-item","aria-label":a},()=>{r.openToDepth(c),t()},a,d("kbd",{},l)),i=Array.from({length:Math.min(o-1,9)},(a,l)=>l+1);return[s("Close all","c",0),...i.map(a=>s(`Open to depth ${a}`,`${a}`,a)),s("Open all","e",1/0)]})}function Vl(r){let{store:e}=r.options;return on("Layers",$.overlays,()=>{let t=r.overlaySet.scales.map(({name:n,description:o})=>{let s=d("input",{type:"checkbox"});return s.checked=e.get("_shown").includes(n),s.addEventListener("change",()=>{let i=e.get("_shown").filter(c=>c!==n),a=e.get("colour_by"),l=r.overlaySet.colourOverlayName(a)===n;s.checked?e.set({_shown:[...i,n]}):e.set({_shown:i,colour_by:l?null:a})}),d("label",{class:"ow-item",title:o},s,d("span",{},n))});return[d("p",{},"Layers to show on the boxes"),...t]})}function Hs(r,e,t){let n=r.panes.length>1,o=d("summary",{title:"Show or hide the ops that cost most"},F($.next),n&&d("span",{},e.graph.name),t.share!==null&&ql(t.share),d("strong",{},t.headline),Y(t.tally)),s=({nodes:h,name:u,cost:p,reason:m,hint:w})=>{let f=h.map(S=>b(e.graph.nodes,S)),g=()=>r.selector.select(e,f),x=d("span",{title:`${m}
${w}`.trim()},`Reason: ${m}`);x.append(Y(w&&` \xB7 ${w}`));let v=R({class:"ow-link",title:`Select ${u}`},g,u);return d("li",{},v,d("span",{},p),x)},i="Costliest ops on portable kernels",a=t.notes.join(" "),l=d("details",{class:"ow-lead"},o,t.ops.length>0&&d("ol",{"aria-label":i},...t.ops.map(s)),a&&d("p",{class:"ow-muted"},a)),c=!n||r.options.store.get("colour_by")==="Partition";return l.open=c&&!t.closed,l}function ql(r){let e=r?`max(2px, ${100*r}%)`:"0";return d("span",{class:"ow-meter"},d("i",{style:`width: ${e}`}))}function Gs(r,e,t,n){let o=b(e,0),s=e.slice(1),i=n.flatMap(c=>{let h=c.byNode.get(o)?.value;return!h||t.includes(c)?[]:Te(c.scale.name,Re(c.scale,h))}),a=Lt(o),l=o.box&&J(o.box).find(c=>c.kind==="delegate");return{overlay:t.flatMap(c=>Kl(c,o)),node:pt([{label:"Module",text:o.module},{label:"Op",text:o.target,key:o.op},{label:"Also selected",links:s.map(rn)},Te("Output",o.outputs.map(Wn).join(", ")),Te("Quantization",a?kr(a):""),Te("Delegate",o.backend??l?.node?.backend??""),...i]),arguments:o.args.flatMap(([c,h])=>Ul(o,c,h)),context:pt([...Xl(r,o),{label:"Source",text:o.source?.[0],code:o.source?.[1]}])}}function Kl(r,e){let{scale:t,column:n,tooltip:o}=r;if(t.series&&r.byNode.size&&!r.byNode.has(e))return[];let s=r.byNode.get(e)??(e.box&&r.byBox.get(e.box));if(!s)return[{label:t.name,text:t.rest||"not measured"}];let i=lt(r,s,o).map(([a,l])=>({label:a,text:l}));return n===null&&i.length&&!t.series?i:[{label:t.name,text:fr(t,s.value)},...i]}function Te(r,e){return{label:r,text:e,key:e}}function pt(r){return r.filter(e=>e.text||e.links?.length)}function rn(r){return r.kind==="weight"?{text:r.target.split(".").slice(-2).join("."),node:r}:{text:r.id.split("/").at(-1)??r.id,node:r}}function Wn(r){return`${Ie(r)} ${r.dtype??""}`.trim()}function kr({scheme:r,scale:e,zeroPoint:t}){let n=[r,e&&`scale ${e}`,t&&`zero point ${t}`];return be(n,", ")}function Ul(r,e,t){let n=r.inputs.find(({id:i})=>i===t),[o]=n?.outputs??[];if(n&&!n.constant)return[];if(n&&o){let i=o.quantization&&kr(o.quantization),a=[{text:i?Ie(o):Wn(o),node:n}];return[{label:e,links:a,text:i??"",key:`${Wn(o)} ${i}`}]}let s=new Set(t.split(/[\s,()[\]]+/));return[r.inputs.some(({id:i})=>s.has(i))?{label:e,text:t}:Te(e,t)]}function Xl(r,e){let{box:t}=e;if(t?.node===e&&!t.plan)return[{label:"Inputs",links:t.reads.flatMap(mt)},{label:"Users",links:t.readers.flatMap(mt)},{label:"Folded in",links:t.folded.map(rn)}];let n=e.tiedTo??e.id,o=r.nodes.filter(s=>s.id===n||s.tiedTo===n);return[{label:"Tied to",links:o.filter(s=>s!==e).map(rn)},{label:"Inputs",links:e.inputs.map(rn)},{label:"Users",links:P(o.flatMap(s=>s.users)).map(rn)},{label:"Shown in",links:t&&t.node!==e?mt(t):[]}]}var Mr=6;function Er(r){return[...D(r,t=>t.op)].map(([t,{length:n}])=>[t,n]).sort((t,n)=>n[1]-t[1])}function mt(r){return r.node?[{text:$n(r),node:r.node}]:[]}function Cr(r,e,t){let n=ve(r).flatMap(({node:a})=>a?.kind==="op"?a:[]),o=Er(n),s=o.slice(0,Mr).map(([a,l])=>`${l} ${a}`),i=t.map(a=>Te(a.scale.name,gr(a,r)));return{overlay:pt(e.map(a=>Yl(a,r))),node:pt([{label:"Module",text:r.path},Te("Type",r.type),Te("Size",H(n.length,"op")),...i,{label:"Ops",text:s.join(", ")+(o.length>Mr?", \u2026":"")}]),arguments:[],context:pt([{label:"Inputs",links:qe(r,"upstream").flatMap(mt)},{label:"Users",links:qe(r,"downstream").flatMap(mt)}])}}function Yl(r,e){let{scale:t}=r,n=t.name,o=r.byBox.get(e);if(!o||o.value===null)return{label:n,text:!o&&t.rest||"not measured"};if(t.categories){let l=Ke(r,e).slice(0,Mr).map(([c,h,u])=>`${Re(t,c)}: ${u} (${Math.max(1,Math.round(100*h))}%)`);return{label:n,text:l.join(", ")}}let s=o.node.box?$n(o.node.box):o.node.id,i=`${fr(t,o.value)} at worst`;return{label:n,links:[{text:s,node:o.node}],text:i}}function zs(r){let{source:e,result:t}=r,{node:n}=e,o=n?.outputs[t],s=(n?.outputs.length??0)>1,i=o?.quantization??(n&&!s?Lt(n):null),a=o?.shape?.reduce((l,c)=>l*Number(c),1);return{overlay:[],node:pt([Te("Shape",o?Ie(o):""),Te("Dtype",o?.dtype??""),Te("Quantization",i?kr(i):""),Te("Elements",a?W(a):""),{label:"Border",text:ur(r)}]),arguments:[],context:pt([{label:"From",links:mt(e),text:s?`result ${t}`:""},{label:"To",links:En(r).flatMap(mt)}])}}function Ds({source:r,result:e}){return ht(r)+((r.node?.outputs.length??0)>1?`[${e}]`:"")}function Ws(r,{listed:e}){let t=[ht(r),r.plan?`${r.type} ${H(r.ops,"op")}`.trim():r.node?.target];for(let n of e){let{scale:o}=n,s=n.byBox.get(r);if(o.series&&n.byNode.size&&!s)continue;let i=r.plan&&!tn(o,s?.value),a=i&&s?.node.box?`, at ${ht(s.node.box)}`:"",l=s?nn(n,r)+a:o.rest||"not measured",c=r.plan&&Rn.includes(o.name)?gr(n,r):"";t.push(`${o.name}: ${c&&`${c}; `}${l}`),s&&(i||!r.plan)&&t.push(...lt(n,s,n.tooltip).map(h=>h.join(": ")))}return t.join(`
`)}function Fs(r){let{source:e,result:t}=r,n=e.node?.outputs[t],o=`${n?Wn(n):"A value"} from ${ht(e)}`,s=ur(r);return s?`${o}
Border: ${s}`:o}var Fn=class{constructor(e){this.viewer=e;let t={class:"ow-details","aria-label":"Details"};this.element=d("aside",t,this.#e,this.#t)}viewer;element;#e=d("div",{class:"ow-content"});#t=d("span",{class:"ow-spoken","aria-live":"polite"});#n;update(){let{panes:e,selector:t,paneGroup:n}=this.viewer,{activePane:o}=t;this.#e.matches(":focus-within")&&o.surface.canvas.focus({preventScroll:!0});let s=n.linked&&!!o.selection.target.group,i=e.map(c=>this.#o(c,s)),a=o.selection.subjects[0];if(this.#t.textContent=a?`${a.name}, ${a.type}`:"",i.some(c=>c.facts)){let{group:c,tensor:h}=o.selection.target,u=h?"Tensor":"Node";c&&(u="Group"),this.#e.replaceChildren(ec(u,i,n.linked));return}let l=c=>this.viewer.toolbar.search.find(`op:${c}`);this.#n??=e.length>1?d("div"):Jl(b(e,0).graph,l),this.#e.replaceChildren(this.#n)}#o(e,t){let{overlaySet:n,selector:o,panes:s}=this.viewer,{graph:i,overlays:a,selection:l}=e,{nodes:c,group:h,tensor:u}=l.target,p=g=>o.select(e,[g]),m=()=>Rn.flatMap(g=>n.overlay(s.indexOf(e),g)??[]);if(h){let g=Cr(h,a.listed,m());return{title:ht(h),facts:g,follow:p}}if(t||!c[0])return{title:"",follow:p};if(u)return{title:Ds(u),facts:zs(u),follow:p};let w=Gs(i,c,a.listed,m()),{box:f}=c[0];if(f?.plan&&f.node===c[0]){let g=Cr(f,a.listed,m());w.overlay=g.overlay,w.node.push(...g.node.filter(({label:x})=>x!=="Module"&&x!=="Type"))}return{title:c[0].id,facts:w,follow:p}}};function Jl(r,e){let t=Er(r.nodes.filter(i=>i.kind==="op")),n=t[0]?.[1]??1,o=t.map(([i,a])=>{let l={class:"ow-link ow-truncate",title:`Find ${i}`,tabindex:"-1"},c=R(l,()=>e(i),i),h=d("i",{style:`width: ${100*a/n}%`});return d("li",{},c,d("span",{},h),W(a))}),s=d("h4",{},`${H(t.length,"kind")} of op`);return d("div",{class:"ow-overview"},s,d("ul",{},...o))}var Ql=6,Zl=["overlay","node","arguments","context"];function ec(r,e,t){let n=e.map(l=>l.facts),o=Zl.map(l=>{let h=P(n.flatMap(u=>u?.[l].map(p=>p.label)??[])).map(u=>{let p=n.map(f=>f?.[l].find(g=>g.label===u)),m=l==="arguments"?void 0:"",w=n.map((f,g)=>f&&(p[g]?.key??m));return tc(u,p,w,e)});return h.length>0&&d("tbody",{class:`ow-${l}`},...h)}),s=t?"No counterpart":"Nothing selected",i=e.map(({title:l})=>l?d("th",{scope:"col",title:l},js(l)):d("th",{scope:"col",class:"ow-muted"},s));for(let l of i.slice(1))l.style.width=`${100/e.length}%`;let a=d("thead",{},d("tr",{},d("th",{scope:"row"},r),...i));return d("table",{},a,...o)}function tc(r,e,t,n){let o=t.find(i=>i!==void 0),s=n.map((i,a)=>{let l=e[a],c=t[a]!==void 0&&t[a]!==o;return d("td",c?{class:"ow-differs",title:"Differs from the first stage"}:{},l?.links&&Vs(l.links,i),l?.text?js(l.text):c&&!l&&"none",l?.code&&d("code",{},l.code))});return d("tr",{},d("th",{scope:"row",title:r},r),...s)}function js(r){return d("span",{},...r.split(/(?<=[./])(?=[a-z_])/i).flatMap(e=>[e,d("wbr")]))}function Vs(r,e,t=Ql){let n=(s,i,a)=>R({class:"ow-link",title:i},a,s),o=d("span",{class:"ow-links"});for(let{text:s,node:i}of r.slice(0,t))o.append(n(s,i.id,()=>e.follow(i)));if(r.length>t){let s=()=>{let i=Vs(r,e,1/0);o.replaceWith(i),i.querySelectorAll("button")[t]?.focus({preventScroll:!0})};o.append(n(`${r.length-t} more`,"Show all",s))}return o}function Ks(r,e){let{canvas:t}=e.surface,{ownsWheel:n,signal:o}=r.options,s={click:(i,a,l)=>nc(r,e,i,a,l),hover:(i,a)=>e.hover(e.hitTest(i,a)),leave:()=>e.hover({}),drag:(i,a)=>e.navigator.userCamera().drag(i,a,e.scene.layout),scroll:(i,a)=>e.navigator.userCamera().scroll(i,a,e.scene.layout),zoom:(i,a,l)=>r.paneGroup.zoom(e,i,a,l)};It(t,s,n,o),z(t,{...oc(r,e),...Ht(s.drag,s.zoom)})}function nc(r,e,t,n,o){let{selector:s,paneGroup:i}=r,{placed:a,onChevron:l,tensor:c}=e.hitTest(t,n);if(c?.source.node)return s.select(e,[c.source.node],c);let h=a?.box.node;if(a?.box.plan){let m=l||!a.layout;if(h||s.inspect(e,a.box),m&&i.setOpen(e,a.box,!a.layout),!h||l)return}let u=o?e.selection.target.nodes:[];if(h&&!u.includes(h))return s.select(e,[...u,h]);let p=u.filter(m=>m!==h);s.select(e,p)}function oc(r,e){let{selector:t,paneGroup:n}=r,o=new Lr(e),s=a=>a&&t.visit(e,a),i=[..."123456789"].map(a=>[a,()=>n.openToDepth(Number(a),[e])]);return{...Object.fromEntries(i),ArrowUp:()=>s(o.followEdge("upstream")),ArrowDown:()=>s(o.followEdge("downstream")),ArrowLeft:()=>s(o.moveSideways(-1)),ArrowRight:()=>s(o.moveSideways(1)),Enter(){let a=o.current();a?.plan&&n.setOpen(e,a,!e.scene.open.has(a))},Backspace(){let a=o.current()?.parent;a?.parent&&(s(a),n.setOpen(e,a,!1))},t(){let{subjects:a,target:l}=e.selection,[c]=a;if(!c?.node||c.plan)return;let h=(l.tensor?.result??-1)+1,u=h<c.node.outputs.length?{source:c,result:h}:void 0;t.select(e,[c.node],u)},Escape(){return t.direction?t.toggleTrace(t.direction):e.selection.empty?r.element.closest(".ow-full")?r.options.toggleFullscreen():!1:t.select(e,[])},f:()=>n.fit([e]),r:()=>n.reset(),e:()=>n.openToDepth(1/0,[e]),c:()=>n.openToDepth(0,[e]),z:()=>n.zoomToNeighbours(e),u:()=>t.toggleTrace("upstream"),d:()=>t.toggleTrace("downstream"),n:()=>r.toolbar.changes.step(1),p:()=>r.toolbar.changes.step(-1),"/":()=>r.toolbar.search.focus(),"?":()=>r.toolbar.help.toggle()}}var Lr=class{constructor(e){this.pane=e}pane;#e=[];followEdge(e){let{scene:t}=this.pane,n=this.current();if(!n)return this.#n();if(t.open.has(n)&&e==="downstream")return this.#t(n);let o=t.locate(n),i=P(qe(n,e).map(a=>Le(a,t.open))).map(a=>({...t.locate(a),box:a}));return this.#e=i.toSorted((a,l)=>a.x-l.x||a.y-l.y).map(({box:a})=>a),qs(i,o)?.box}moveSideways(e){let{scene:t}=this.pane,n=this.current();if(!n)return this.#n();let o=this.#e,s=o.indexOf(n);if(s>=0&&o.length>1)return o.at((s+e)%o.length);let i=t.locate(n),l=t.closedWithin({...i,x:0,width:t.layout.width}).filter(({x:c})=>e>0?c>=i.x+i.width:c<=i.x-1);return qs(l,i)?.box}current(){let[e]=this.pane.selection.subjects;return e&&Le(e,this.pane.scene.open)}#t(e){let[t]=e.children;return t&&this.pane.scene.open.has(t)?this.#t(t):t}#n(){let{scene:e,camera:t}=this.pane;return e.closedWithin(t.area).sort((o,s)=>o.y-s.y||o.x-s.x)[0]?.box??this.#t(e.root)}};function qs(r,e){let t=({x:n,y:o,width:s})=>Math.abs(o-e.y)+Math.abs(n+s/2-e.x-e.width/2)/4;return r.toSorted((n,o)=>t(n)-t(o))[0]}function Us(r){return r.kind==="module"?r.path:`${J(r).find(t=>t.kind==="module")?.path} ${r.kind} ${r.node?.id??r.name}`}var Xs=({graph:r})=>r.boxes.filter(e=>e.plan&&e.parent),jn=class{constructor(e){this.panes=e}panes;linked=!0;#e=new Map;reset(){for(let n of this.panes)n.navigator.resetGroups();let[e,...t]=this.panes;if(this.linked&&e)for(let n of t)this.#t(e,n);this.showTop(this.panes)}#t(e,t){for(let n of Xs(e)){let o=e.scene.open.has(n);for(let s of this.matchingGroups(n,t))t.scene.setOpen(s,o)}}showTop(e){for(let o of e)o.navigator.showTop();if(!this.linked)return;let n=this.panes.find(o=>o.navigator.movedByUser)?.camera.scale??this.#n();for(let o of e)o.navigator.showTop(n)}fit(e=this.panes){let t=this.linked?this.panes:e;for(let o of t)o.navigator.userCamera().fit(o.scene.layout);if(!this.linked)return;let n=this.#n();for(let{camera:o,scene:s}of t)o.showTop(s.layout,n)}zoom(e,t,n,o){let s=e.navigator.userCamera(),i=e.navigator.zoomCentre();s.zoom(t,n??i.x,o??i.y,e.scene.layout),n===void 0&&t<1&&s.trimMargins(e.scene.layout),this.copyScale(e)}copyScale(e){if(!(!this.linked||!e.camera.width))for(let t of this.panes)t.navigator.rescale(e.camera.scale)}zoomToNeighbours(e){let t=(this.linked?this.panes:[e]).filter(o=>!o.selection.empty);for(let o of t)o.navigator.zoomToNeighbours();let[n]=t.sort((o,s)=>o.camera.scale-s.camera.scale);n&&this.copyScale(n)}setOpen(e,t,n){if(e.navigator.setOpen(t,n),!!this.linked)for(let o of this.panes.filter(s=>s!==e)){let s=this.matchingGroups(t,o),{scene:i,navigator:a}=o,l=s.find(c=>Le(c,i.open)===c)??s[0];l&&(n&&i.reveal(l),a.changeLayout(()=>{for(let c of s)c!==l&&i.setOpen(c,n)},l),a.setOpen(l,n))}}openToDepth(e,t=this.panes){let n=this.linked?this.panes:t;for(let{navigator:o,graph:s,scene:i,camera:a}of n)o.changeLayout(()=>{let l=new Map([[s.root,0]]);for(let c of s.boxes){if(!c.plan||!c.parent)continue;let h=(l.get(c.parent)??0)+1,u=c.kind==="delegate"&&this.panes.length>1;l.set(c,u?h-1:h),i.setOpen(c,h<=e)}}),a.trimMargins(i.layout);this.showTop(this.panes.filter(o=>!o.navigator.movedByUser))}matchingGroups(e,t){return I(this.#e,t,()=>D(Xs(t),Us)).get(Us(e))??[]}#n(){return Math.min(...this.panes.map(e=>e.camera.scale))}};var Rr,Ys="";function Je(r){let e=r.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}var Qe=class{constructor(e,t,n,o={width:0,height:0}){this.paint=t;this.size=o;let s=()=>{let{clientWidth:a,clientHeight:l}=this.element;if(!a||!l)return;if(a===o.width&&l===o.height)return this.repaint();let c={width:o.width,height:o.height};Object.assign(o,{width:a,height:l}),e(c),this.paintNow()};Pe(this.element,s,n);let i=new IntersectionObserver(()=>this.repaint());i.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:n}),n.addEventListener("abort",()=>{i.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=o.width=0})}paint;size;canvas=d("canvas",{tabindex:"0",role:"application"});element=d("div",{class:"ow-viewport"},this.canvas);context=Je(this.canvas);#e=0;clear(e){this.context.setTransform(devicePixelRatio,0,0,devicePixelRatio,0,0),Object.assign(this.context,{font:Ve,textBaseline:"middle",textAlign:"left"}),this.context.lineWidth=1,this.fillRect(e,0,0,this.size.width,this.size.height)}fillRect(e,t,n,o,s){this.context.fillStyle=e,this.context.fillRect(t,n,o,s)}fillText(e,t,n,o,s="left"){Object.assign(this.context,{fillStyle:o,textAlign:s}).fillText(e,t,n)}repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.size.width&&this.paintNow()})}measure(e,t=Ve){return Rr??=Object.assign(Je(d("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),Ys!==t&&(Rr.font=Ys=t),Rr.measureText(e).width}paintNow(){for(let e of["width","height"]){let t=Math.round(this.size[e]*devicePixelRatio);this.canvas[e]!==t&&(this.canvas[e]=t)}this.paint()}};var rc=6;function Js(r,e,t){let n=e.map(()=>({x:0,left:[],right:[],pulls:[]})),o=e.map(()=>0),s=([i,a,l,c])=>b(o,i)+b(e,i).exit(a)-b(e,l).entry(c);for(let i of t)n[i[2]]=b(n,i[0]),o[i[2]]=s(i);for(let i of r.ranks)for(let a=1;a<i.length;a++){let[l,c]=[b(i,a-1),b(i,a)],h=b(e,l).width+Math.max(b(e,l).margin,b(e,c).margin),u=b(o,l)+h-b(o,c);b(n,l).right.push([b(n,c),u]),b(n,c).left.push([b(n,l),u])}for(let i of r.wires){let[a,l]=[b(n,i[0]),b(n,i[2])];if(a===l)continue;let c=s(i)-b(o,i[2]);l.pulls.push([a,c]),a.pulls.push([l,-c])}return ic(sc(new Set(n))),n.map((i,a)=>i.x+b(o,a))}function sc(r){let e=new Map([...r].map(n=>[n,n.left.length])),t=[...r].filter(n=>n.left.length===0);for(let n of t)for(let[o]of n.right){let s=(e.get(o)??0)-1;e.set(o,s),s===0&&t.push(o)}return t}function ic(r){let e=n=>n.left.reduce((o,[s,i])=>Math.max(o,s.x+i),-1/0),t=n=>n.right.reduce((o,[s,i])=>Math.min(o,s.x-i),1/0);for(let n of r)n.x=n.left.length?e(n):0;for(let n=0;n<rc;n++){let o=n%2?r:r.toReversed();for(let s of o){let i=s.pulls.map(([l,c])=>l.x+c),a=i.sort((l,c)=>l-c)[i.length>>1]??t(s);Number.isFinite(a)&&(s.x=E(a,e(s),t(s)))}}}var ac=64;function Qs(r,e){let t=[],n=[];r.ranks.forEach((c,h)=>{c.forEach((u,p)=>{t[u]=h,n[u]=p})});let o=c=>c>=e.length&&b(t,c)>0&&b(t,c)<r.ranks.length-1,s=cc(r.wires,n,o),i=D(r.wires,([c])=>b(t,c)),a=new Set(r.ranks[0]);for(let[c,h]of e.entries())h.kind==="input"&&a.add(c);let l=r.ranks.flatMap((c,h)=>i.get(h)??[]);for(let c of l)a.has(c[0])?a.add(c[2]):s.set(c,(s.get(c)??0)/ac);for(let c of lc(r,l,e.length,s))s.set(c,(s.get(c)??0)+1e6);return r.ranks.flatMap((c,h)=>hc(i.get(h)??[],n,s,r.ranks[h+1]?.length??0))}function lc(r,e,t,n){let o=new Map(r.ranks[0]?.map(i=>[i,void 0]));for(let i of e){let[a,,l]=i;if(!o.has(a))continue;let c=o.get(a),h=Math.min(n.get(i)??0,40)/1e5,u=(c?.weight??0)+(l<t?1:0)+h;o.set(l,Vn(o.get(l),{weight:u,wire:i,before:c}))}let s=(r.ranks.at(-1)??[]).map(i=>o.get(i));return Zs(s.reduce(Vn,void 0))}function cc(r,e,t){let n=new Map,o=r.filter(([a,,l])=>!t(a)&&!t(l)),[s,i]=[D(r,a=>a[0]),D(r,a=>a[2])];for(let a of r){let[l,,c]=a,h=s.get(l)?.length===1&&i.get(c)?.length===1;t(l)&&t(c)?n.set(a,1e4):t(l)||t(c)?n.set(a,h?20:1):n.set(a,h?1e8:30)}for(let a of[0,2]){let l=a===0?2:0;for(let c of D(o,h=>h[a]).values()){c.sort((u,p)=>b(e,u[l])-b(e,p[l]));let h=b(c,c.length-1>>1);n.set(h,(n.get(h)??0)+2)}}return n}var Vn=(r,e)=>(e?.weight??0)>(r?.weight??0)?e:r;function Zs(r){let e=[];for(let t=r;t;t=t.before)e.push(t.wire);return e}function hc(r,e,t,n){let o=new Array(n+1),s=i=>{let a;for(let l=i;l>0;l-=l&-l)a=Vn(a,o[l]);return a};r.sort((i,a)=>b(e,i[0])-b(e,a[0])||b(e,a[2])-b(e,i[2]));for(let i of r){let a=b(e,i[2]),l=s(a),c={weight:(l?.weight??0)+(t.get(i)??0),wire:i,before:l};for(let h=a+1;h<=n;h+=h&-h)o[h]=Vn(o[h],c)}return Zs(s(n))}var sn=24,ei=12,dc=18,uc=14,pc={width:0,margin:12,entry:()=>0,exit:()=>0};function ni(r,e,t,n){let o=Qs(e,r.children),s=mc(r,e,t,n,o),i=Js(e,s,o),a=f=>(e.ranks.at(f)??[]).map(g=>b(i,g)),l=st(i)-ei,c=Math.min(l,(a(0)[0]??1/0)-n.title(r)),h=rt(i.map((f,g)=>f+b(s,g).width));for(let f of i.keys())i[f]=b(i,f)-c;let{edges:u,height:p}=fc(r,e,s,i),m=s.flatMap(f=>f.placed??[]);return{width:Math.max(h-c+ei,n.title(r)),height:p,entries:a(0),exits:a(-1),children:m,edges:u}}function mc(r,e,t,n,o){let s=e.ranks.flat().map(()=>pc),[i,a]=[ti(e,o,2,3),ti(e,o,0,1)],l=new Set(e.ranks.map(h=>h.flatMap(u=>t[u]?[]:r.children[u]??[])).flatMap(h=>h.length===1?h:[]).filter(h=>h.kind!=="input"&&h.kind!=="output")),c=[...l].reduce((h,u)=>Math.max(h,n.closed(u).width),0);return r.children.forEach((h,u)=>{let p=t[u],m=p?{...p,aside:0}:n.closed(h),w=l.has(h)?c:m.width;s[u]={placed:{box:h,layout:p,x:0,y:0,width:w,height:m.height},width:w+m.aside,margin:16,entry:p?f=>b(p.entries,f):i(u,w),exit:p?f=>b(p.exits,f):a(u,w)}}),s}function ti(r,e,t,n){let o=D(r.wires,i=>i[t]),s=new Map(e.map(i=>[i[t],i[n]]));return(i,a)=>{let l=(o.get(i)??[]).reduce((u,p)=>Math.max(u,p[n]),0),c=s.get(i)??l/2,h=Math.min(uc,(a/2-10)/Math.max(c,l-c,1));return u=>a/2+(u-c)*h}}function fc(r,e,t,n){let o=D(e.wires,([a])=>a),s=[],i=0;return e.ranks.slice(0,-1).forEach((a,l)=>{let c=l===0&&r.parent?sn:i;for(let w of a){let{placed:f}=b(t,w);f&&(Object.assign(f,{x:b(n,w),y:i}),c=Math.max(c,i+f.height))}let h=a.flatMap(w=>o.get(w)??[]).map(w=>{let[f,g,x,v,S]=w,[M,y]=[b(t,f),b(t,x)];return{wire:w,net:S,source:b(r.nets,S),target:y.placed?.layout?void 0:y.placed?.box,x1:b(n,f)+M.exit(g),y1:i+(M.placed?.height??0),x2:b(n,x)+y.entry(v)}}),u=h.reduce((w,{x1:f,x2:g})=>Math.max(w,Math.abs(g-f)),0),m=(l===0||l===e.ranks.length-2)&&u<=1?10:dc;i=c+Math.round(E(m+(u-120)/9,m,72));for(let w of h)s.push({...w,top:c,bottom:i,y2:i})}),{edges:s,height:i}}var Ar=5,ri=8,oi=`600 16px ${Ge}`;function an({box:r,layout:e,height:t}){return Xe(r)?t/2:e?ri:Ar}function si(r,e){let{theme:t,overlay:n,labels:o,pane:s}=r,{box:i,layout:a,x:l,y:c,width:h}=e,u=J(i).length%2?t.frame:t.canvas,p=t.rule,m=t.text,w=i.type;if(i.kind==="delegate"){let y=i.node&&n?.byNode.get(i.node)?.value,T=t.delegate;y&&n?.scale.series?T=Ue(t,n.scale,y):m=T,u=ce(t.canvas,T,.06),p=ce(t.canvas,T,.7),w=`partition #${i.node?.partition}`}r.roundRect(e,ri,u,s.hovered===i?t.muted:p);let f=o.title(i),g=Nr(e,f,s.camera.area.x),x=g+se+ct,v=g?g+f:a?.entries[0]??h,S=c+sn/2+2;r.chevron(l+g+se+4,S,"down"),r.setText(V.name,m),r.text(dt(i),l+x,S,v-x-se+1);let M=Math.max(a?.entries.at(-1)??0,g+f);o.width(w,V.detail)>h-M-2*se+4||(r.setText(V.detail,t.muted,"right"),r.text(w,l+h-se,S,h))}function Nr({x:r,width:e,layout:t},n,o){let s=o-r;if(s<=0)return 0;for(let i of t?.entries??[])i>s&&i<s+n-4&&(s=i);return E(s,0,e-n)}function gc({theme:r,overlay:e,pane:t},n){let o=Xe(n),s=o&&n.node?e?.byNode.get(n.node):e?.byBox.get(n),i=s?.value??null,a=e&&i!==null?Ue(r,e.scale,i):"",l=e&&!a&&!o&&(s||!e.scale.rest),c=e?.scale.series&&a&&Ke(e,n).length>1,h=n.plan&&e?.scale.categories&&(!e.scale.ranked||c),u=n.plan?r.group:r.box;a&&t.camera.scale<.55?u=a:a&&!h?u=ms(r,a):(l||o)&&(u=r.canvas);let p=a&&!h?ce(r.border,a,.35):r.border;return o&&a&&(p=a),e?.scale.series&&i===0&&!n.plan&&(p=a),n.kind==="delegate"&&!e?.scale.series&&(p=r.delegate),t.hovered===n&&(p=r.text),{colour:a,fill:u,line:p,unmeasured:l}}function ii(r,e){let{context:t,overlay:n}=r,{box:o,x:s,y:i,width:a,height:l}=e,{colour:c,fill:h,line:u,unmeasured:p}=gc(r,o);p&&t.setLineDash([3,3]),o.plan&&r.roundRect({x:s+4,y:i+3,width:a-8,height:l},Ar,h,u),Xe(o)&&c&&(t.lineWidth=2.5),r.roundRect(e,an(e),h,u),t.lineWidth=1,t.setLineDash([]);let m=r.pane.camera.scale>=.55;Xe(o)?yc(r,e,c&&!m?vn(c):""):m?(c&&n?.scale.categories&&wc(r,e,n),bc(r,e,c)):xc(r,e,c),o.stubs.length&&vc(r,e)}function wc({context:r,theme:e},t,n){let{box:o,x:s,y:i,width:a,height:l}=t;r.save(),r.beginPath(),r.roundRect(s,i,a,l,Ar),r.clip();let c=0;for(let[h,u]of Ke(n,o))r.fillStyle=Ue(e,n.scale,h),r.fillRect(s,i+c*l,4.5,u*l),c+=u;r.restore()}function xc(r,{box:e,x:t,y:n,width:o,height:s},i){let a=r.labels.width(e.name,oi)<=o-8,l=i?vn(i):r.theme.text;r.setText(a?oi:V.name,l,"center"),r.text(e.name,t+o/2,n+s/2+1,o-8)}function bc(r,{box:e,x:t,y:n,width:o},s){let{theme:i,labels:a,overlay:l}=r,{name:c,detail:h,tag:u}=a.of(e),[p,m]=[n+12.5,n+27.5],w=o-2*se,f=e.plan?ct:0,g=a.badge(e);if(e.plan&&r.chevron(t+se+3,p,"right"),r.setText(V.name,i.text),r.text(c,t+se+f,p,w-f-(g?g.width+2:0)),r.setText(V.detail,i.muted),r.text(h,t+se,m,w-a.tagWidth(e)),u){let v=e.kind==="delegate"&&!l?.scale.series;r.setText(V.tag,v?i.delegate:i.muted,"right"),r.text(u,t+o-se+2,m,w)}if(a.captions(e).forEach(([v,S],M)=>{let y=m+wr*(M+1),T=Math.min(a.width(S,V.detail),v?w*.7:w);r.setText(V.detail,i.muted),r.text(v,t+se,y,w-T-6),r.setText(V.detail,i.text,"right"),r.text(S,t+o-se,y,T)}),!g)return;let x=t+o-g.width-4;r.roundRect({x,y:n+4,width:g.width,height:16},3,s,""),r.setText(V.tag,vn(s),"center"),r.text(g.text,x+g.width/2,p,o)}function yc(r,e,t){let{theme:n,labels:o}=r,{box:s,x:i,y:a,width:l,height:c}=e,{name:h,detail:u,tag:p}=o.of(s),m=a+c/2+.5,w=Math.min(o.width(h,V.name),160);r.setText(V.name,t||(s.kind==="op"?n.muted:n.text)),r.text(h,i+12,m,w),r.setText(V.detail,t||n.muted),r.text(`${u} ${p}`.trim(),i+w+18,m,l-w-26)}function vc(r,{box:e,x:t,y:n,width:o,height:s}){let{theme:i,labels:a,context:l}=r,c=t+o,h=n+s/2,u=e.stubs.some(w=>r.highlights.selected.has(w)),p=u?i.accent:i.edge,m={x:c+Nn,y:h-9,width:a.stubWidth(e),height:18};r.roundRect(m,9,i.canvas,u?p:i.rule),l.fillStyle=p,l.fillRect(c+4,h-.5,Nn-4,1),l.beginPath(),l.moveTo(c,h),l.lineTo(c+5,h-3),l.lineTo(c+5,h+3),l.fill(),r.setText(V.detail,i.muted),r.text(a.of(e).stub,m.x+6,h+.5,m.width-12)}var Tc=14;function Kn(r,e,t,n){let o=[],s=[],i=({children:a},l,c)=>{for(let{box:h,layout:u,x:p,y:m,width:w,height:f}of a){if(c+m>t||c+m+f<e)continue;let g={box:h,layout:u,x:l+p,y:c+m,width:w,height:f};u&&f*n>=Tc?(o.push(g),i(u,g.x,g.y)):s.push(g)}};return i(r,0,0),{groups:o,blocks:s}}function Un(r,e,t,n){let{theme:o,overlay:s,trace:i}=r,a=r.pane.searchMatches,l=f=>s?.byBox.get(f)?.value??null,c=ce(o.canvas,o.border,.25),h=ce(o.found,o.text,.3),u=s?ce(o.canvas,o.border,.6):o.border,p=({box:f})=>{if(i&&!i.boxes.has(f)||a.size&&!a.has(f))return c;let g=l(f);return s&&g!==null?Ue(o,s.scale,g):a.size?s?o.muted:h:i&&!s?o.accent:f.kind==="delegate"&&!s?o.delegate:u},m=([f,[g]])=>{if(f===c)return-1/0;let x=g?l(g.box):null;return!s||x===null?-Number.MAX_VALUE:s.scale.categories?-x:mr(s.scale,x)},w=[...D(t,p)].sort((f,g)=>m(f)-m(g));for(let[f,g]of w){let x=n.width*(a.size&&f!==c?8:4);e.fillStyle=f;for(let{x:v,y:S,width:M,height:y}of g){let T=Math.max(M,x);e.fillRect(v+(M-T)/2,S,T,Math.max(y,n.height))}}}function li({context:r,theme:e,pane:t},n){r.lineWidth=.7/t.camera.scale;for(let{box:o,x:s,y:i,width:a,height:l}of n)r.strokeStyle=o.kind==="delegate"?e.delegate:e.rule,r.strokeRect(s,i,a,l);r.lineWidth=1}var ai=15,Sc=150;function ci(r,e){let{context:t,theme:n}=r,{camera:o}=r.pane,s=[],i=-1/0;for(let c of e){let{x:h,y:u,width:p,height:m}=o.toCanvas(c);if(c.layout&&m>o.height*.6||(i=Math.max(i,h+p),!c.box.plan||m<ai))continue;let[w,f]=[Math.max(u,0),Math.min(u+m,o.height)];s.every(x=>x.bottom<=w||f<=x.top)&&f-w>=ai&&s.push({text:dt(c.box),top:w,bottom:f})}let a=Math.round(i)+10,l=Math.min(Sc,o.width-o.minimapWidth-a-10);if(!(l<=40))for(let{text:c,top:h,bottom:u}of s)t.fillStyle=n.border,t.fillRect(a,h+1,1,u-h-2),r.setText(V.detail,n.muted),r.text(c,a+7,(h+u)/2,l)}var zt=5,Xn=class{element=d("div",{class:"ow-minimap",role:"img","aria-label":"Minimap",title:"Click or drag to go there"});#e=d("canvas");#t=[];#n={x:0,y:0,width:1,height:1};constructor(e,t){let{element:n}=this;n.hidden=!0,In(n,({offsetX:o,offsetY:s})=>{let{x:i,y:a,width:l,height:c}=this.#n;e(E((o-i)/l,0,1),E((s-a)/c,0,1))}),t.addEventListener("abort",()=>Object.assign(this.#e,{width:0}))}paint(e){let{camera:t,scene:n,searchMatches:o}=e.pane,{layout:s}=n,{area:i}=t,[a,l]=[i.x+i.width,i.y+i.height],h=Math.max(i.x,i.y,s.width-a,s.height-l)<8||!t.hasMinimap;if(this.element.hidden!==h&&(this.element.hidden=h),h)return;let{context:u,theme:p,overlay:m,trace:w}=e,f=t.minimapWidth,g=[s,p,m,o,w,f,t.height];xe(g,this.#t)||(this.#t=g,this.#o(e,s,f,t.height));let x=t.width-f;u.drawImage(this.#e,x,0,f,t.height);let v=this.#n,[S,M]=[v.width/s.width,v.height/s.height],y=O=>x+E(v.x+O*S,1.5,f-.5),T=O=>E(v.y+O*M,.5,t.height-3.5),[C,L]=[y(i.x),T(i.y)],k=[C,L,y(a)-C,Math.max(T(l)-L,3)];u.fillStyle=`${p.accent}14`,u.fillRect(...k),u.strokeStyle=`${p.accent}99`,u.strokeRect(...k),u.fillStyle=p.accent;for(let{y:O,height:_}of e.highlights.minimapMarks)u.fillRect(x+1,v.y+(O+_/2)*M-1,f,2)}#o(e,t,n,o){let s=this.#e;Object.assign(s,{width:n*devicePixelRatio,height:o*devicePixelRatio}),this.element.style.width=`${n}px`;let i=Je(s);i.scale(devicePixelRatio,devicePixelRatio),i.fillStyle=e.theme.panel,i.fillRect(0,0,n,o),i.fillStyle=e.theme.rule,i.fillRect(0,0,1,o);let a=(n-2*zt)/t.width,l=Math.min((o-2*zt)/t.height,.35);this.#n={x:zt,y:zt,width:t.width*a,height:t.height*l},i.transform(a,0,0,l,zt,zt);let{blocks:c}=Kn(t,0,t.height,3*l);Un(e,i,c,{width:1/a,height:1/l})}};var hi=160,Mc=.05,Yn=4.5;function di(r){let{context:e,theme:t,highlights:n}=r,{camera:o,selection:s}=r.pane,i=e.canvas.width/o.width;e.setTransform(i,0,0,i,0,0),e.fillStyle=t.canvas,e.fillRect(0,0,o.width+1,o.height+1),e.translate(Math.round(o.x),Math.round(o.y)),e.scale(o.scale,o.scale),e.textBaseline="middle",e.textRendering="geometricPrecision";let a=new Pn(r),l=o.scale<.3,c=l?Ec(r,a):kc(r,a),h=a.writeShapes();for(let u of c)(n.selected.has(u.box)||n.shownAs.has(u.box))&&!s.target.tensor&&ui(r,u);return e.setTransform(i,0,0,i,0,0),l&&ci(r,c),h}function kc(r,e){let{scene:t,camera:n,graph:o,searchMatches:s}=r.pane,{x:i,y:a,width:l,height:c}=n.area,h=t.within({x:i-hi,y:a,width:l+hi,height:c});e.add(t.placedRoot);for(let u of h)u.layout&&(r.fadeFor(u.box),si(r,u),e.add(u));e.stroke();for(let u of h)u.layout||(r.fadeFor(u.box),s.has(u.box)&&Cc(r,u),ii(r,u));return o.delegates&&Lc(r,[t.placedRoot,...h]),r.context.globalAlpha=1,h}function Ec(r,e){let{scene:t,camera:n,selection:o}=r.pane,{area:s,scale:i}=n,{groups:a,blocks:l}=Kn(t.layout,s.y,s.y+s.height,i);if(li(r,a),i>=Mc){for(let c of[t.placedRoot,...a])e.add(c);e.stroke()}Un(r,r.context,l,{width:1/i,height:1/i});for(let c of l)c.layout&&o.incoming.boxes.has(c.box)&&ui(r,c);return[...a,...l]}function ui(r,e){let{context:t,theme:n}=r,o=1/Math.min(r.pane.camera.scale,1);t.lineWidth=7*o,r.roundRect(e,an(e),"",`${n.accent}2e`),t.lineWidth=2*o,r.highlights.selected.has(e.box)||t.setLineDash([5*o,3*o]),r.roundRect(e,an(e),"",n.accent),t.setLineDash([]),t.lineWidth=1}function Cc(r,e){let t=e.height+(e.box.plan?3:0);r.context.lineWidth=7,r.roundRect({...e,height:t},an(e),"",r.theme.found),r.context.lineWidth=1}function Lc(r,e){let{context:t,theme:n}=r;Object.assign(t,{fillStyle:n.text,strokeStyle:n.canvas});for(let o of e)for(let s of Cn(o)){let[i,a]=[o.x+s.x,o.y+s.y];r.fadeFor(s.edge.source),t.beginPath(),t.moveTo(i-Yn,a),t.lineTo(i,a-Yn),t.lineTo(i+Yn,a),t.lineTo(i,a+Yn),t.closePath(),t.fill(),t.stroke()}}var Rc={width:0,height:0,entries:[],exits:[],children:[],edges:[]},ln=class{constructor(e,t){this.root=e;this.#n=new $r(t),this.#e.add(e)}root;#e=new Set;#t=new Map;#n;get open(){return this.#e}get layout(){return this.#o(this.root)??Rc}get placedRoot(){let{root:e,layout:t}=this;return{box:e,layout:t,x:0,y:0,width:t.width,height:t.height}}setOpen(e,t){if(!(!e.plan||e===this.root||this.#e.has(e)===t)){t?this.#e.add(e):this.#e.delete(e);for(let n of J(e))this.#t.delete(n)}}reveal(e){for(let t of J(e))this.setOpen(t,!0)}locate(e){let t=Le(e,this.#e),n={x:0,y:0,width:this.layout.width,height:this.layout.height};for(let o of[...J(t).reverse(),t]){let i=(o.parent&&this.#o(o.parent))?.children.find(a=>a.box===o);i&&(n={...i,x:n.x+i.x,y:n.y+i.y})}return n}within(e){let t=[],n=(o,s,i)=>{let a=e&&{...e,x:e.x-s,y:e.y-i};for(let l of o.children)a&&!At(l,a)||(t.push({...l,x:s+l.x,y:i+l.y}),l.layout&&n(l.layout,s+l.x,i+l.y))};return n(this.layout,0,0),t}closedWithin(e){return this.within(e).filter(t=>!t.layout)}#o(e){if(!e.plan||!this.#e.has(e))return;let{plan:t}=e;return I(this.#t,e,()=>{let n=e.children.map(o=>this.#o(o));return this.#n.layOut(e,t,n)})}},$r=class{constructor(e){this.sizes=e}sizes;#e=new Map;layOut(e,t,n){let o=I(this.#e,t,()=>new Map),s=this.#t(e,n),i=o.get(s);if(i)return Ac(i,e,n);let a=ni(e,t,n,this.sizes);return o.set(s,a),a}#t(e,t){let n=e.children.map((o,s)=>{let i=t[s];if(i)return`${i.width} ${i.height} ${i.entries} ${i.exits}`;let{width:a,height:l,aside:c}=this.sizes.closed(o);return`${o.kind} ${a} ${l} ${c}`});return`${!e.parent} ${this.sizes.title(e)};${n.join(";")}`}};function Ac(r,e,t){let n=r.children.map(({x:s,y:i,width:a,height:l},c)=>({box:b(e.children,c),layout:t[c],x:s,y:i,width:a,height:l})),o=r.edges.map(({wire:s,net:i,target:a,x1:l,y1:c,top:h,bottom:u,x2:p,y2:m})=>{let w=b(e.nets,i),f=a&&e.children[s[2]];return{wire:s,net:i,source:w,target:f,x1:l,y1:c,x2:p,top:h,bottom:u,y2:m}});return{...r,children:n,edges:o}}var Ze=.85,Nc=.6,$c=1.25,ie=8,Jn=80,Qn=class{x=0;y=0;scale=1;width=0;height=0;hasMinimap=!1;get minimapWidth(){return this.hasMinimap?this.width<480?26:56:0}get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:t,width:n,height:o}){let s=this.scale;return{x:(e-this.x)/s,y:(t-this.y)/s,width:n/s,height:o/s}}toCanvas({x:e,y:t,width:n,height:o}){let s=this.scale;return{x:e*s+this.x,y:t*s+this.y,width:n*s,height:o*s}}fit(e){this.showTop(e,this.#e(e))}zoomTo(e){this.scale=this.#e({width:e.width+60,height:e.height+40}),this.centre(e)}get pose(){return[(this.width/2-this.x)/this.scale,-this.y/this.scale,this.scale]}set pose([e,t,n]){Object.assign(this,{x:this.width/2-e*n,y:-t*n,scale:n})}isVisible(e){return At(e,this.area)}fitReadably(e){let t=this.#e(e);if(t>Ze*.85){this.showTop(e,t);return}let n=(this.width-this.minimapWidth-2*ie)/e.width,o=n>=Nc?Math.min(n,Ze):Ze;this.showTop(e,o)}zoom(e,t,n,o){let s=E(this.scale*e,Math.min(this.#e(o),this.scale,.3),4);this.rescale(s,t,n)}rescale(e,t,n){this.x=t-(t-this.x)*e/this.scale,this.y=n-(n-this.y)*e/this.scale,this.scale=e}drag(e,t,n){this.x=E(this.x+e,Jn-n.width*this.scale,this.width-Jn),this.y=E(this.y+t,Jn-n.height*this.scale,this.height-Jn)}scroll(e,t,n){let o=(a,l,c,h)=>E(a-l,Math.min(a,c-ie-h*this.scale),Math.max(a,ie)),{x:s,y:i}=this;return this.x=o(s,e,this.width-this.minimapWidth,n.width),this.y=o(i,t,this.height,n.height),s!==this.x||i!==this.y}centre(e){let{x:t,y:n,width:o,height:s}=this.toCanvas(e);this.x+=(this.width-o)/2-t,this.y+=Math.max((this.height-s)/2,2*ie)-n}show(e){let{x:t,y:n}=this,o=this.toCanvas(e),s=o.height>this.height?4*ie:o.height;this.centre(e),o.x>=0&&o.x+o.width<=this.width-this.minimapWidth&&(this.x=t),o.y>=0&&o.y+s<=this.height&&(this.y=n)}scrollIntoView(e){let{x:t,y:n,width:o,height:s}=this.toCanvas(e),i=this.width-this.minimapWidth-ie-o;i>ie&&(this.x+=E(t,ie,i)-t),this.y+=E(n,ie,this.height-ie-s)-n}trimMargins(e){let t=(i,a,l)=>l+2*ie<=a?(a-l)/2:E(i,a-ie-l,ie),n=e.width*this.scale,o=e.height*this.scale,s=o>this.height||n>this.width;this.x=t(this.x,this.width-(s?this.minimapWidth:0),n),this.y=t(this.y,this.height,o)}showTop(e,t){this.scale=t,this.x=Math.max(ie,(this.width-e.width*t)/2),this.y=Math.max(ie,(this.height-e.height*t)/2)}#e({width:e,height:t}){let[n,o]=[this.width-2*ie,this.height-2*ie];return E(Math.min(n/e,o/t),1e-6,$c)}};var Oc=.7,Pc=16,Bc=40,_c=r=>r.kind==="module",Or=r=>`${r.kind} ${r.type.split(" + ").at(-1)}`;function pi(r,e,t){let n=s=>s.kind!=="range"&&s.ops>r.root.ops*Oc&&!!s.plan;for(let s=r.root.children.find(n);s;s=s.children.find(n))r.setOpen(s,!0);let o=new Set;for(let s=0;s<Bc;s++){let i=[...r.open].flatMap(m=>m.children).filter(m=>m.plan&&!r.open.has(m)),a=i.filter(m=>m.kind==="range"),l=new Set(a.flatMap(m=>m.children.filter(_c).map(Or))),c=i.filter(m=>!o.has(m)&&!l.has(Or(m))),h=[...D(c,Or).values()],u=m=>m.reduce((w,f)=>w+f.ops,0),p=h.sort((m,w)=>u(w)-u(m))[0];if(!p)return;for(let m of p)r.setOpen(m,!0);if(!(r.root.ops<=Pc)&&!(r.layout.width<=e&&r.layout.height<=t))for(let m of p)r.setOpen(m,!1),o.add(m)}}var Ic=8,Zn=class{constructor(e){this.pane=e}pane;movedByUser=!1;get state(){let{graph:e,scene:t}=this.pane,n=e.boxes.flatMap((s,i)=>t.open.has(s)?i:[]),o=this.pane.selection.target.nodes[0]?.id??null;return{open:n,pose:this.movedByUser?this.pane.camera.pose:null,subject:o}}set state({open:e,pose:t}){let{graph:n,scene:o}=this.pane,s=new Set(e);for(let[i,a]of n.boxes.entries())o.setOpen(a,s.has(i));t?this.userCamera().pose=t:this.showTop()}userCamera(){return this.movedByUser=!0,this.pane.surface.repaint(),this.pane.camera}resetGroups(){let{scene:e,camera:t}=this.pane;for(let o of[...e.open])e.setOpen(o,!1);let n=o=>o/Ze-20;pi(e,n(t.width),n(t.height))}showTop(e){let{camera:t,scene:n,graph:o,surface:s}=this.pane;this.movedByUser=!1,e?t.showTop(n.layout,e):t.fitReadably(n.layout);let[i]=o.root.children;i&&t.show(n.locate(i)),t.trimMargins(n.layout),s.repaint()}reveal(e){let{scene:t}=this.pane,[n]=e,o=t.open.size,s=e.length>Ic?e.slice(0,1):e;for(let c of s)t.reveal(c);if(!n||!this.pane.camera.width)return;let i=this.userCamera();this.#e();let{x:a,y:l}=i;t.open.size===o&&i.scale>=Ze/2?i.show(t.locate(n)):(i.scale<Ze*.85&&(i.scale=Ze),i.centre(t.locate(n))),(a!==i.x||l!==i.y)&&i.trimMargins(t.layout)}setOpen(e,t){let{scene:n}=this.pane;this.#e(),this.changeLayout(()=>n.setOpen(e,t),e),t?this.userCamera().scrollIntoView(n.locate(e)):(this.userCamera().show(n.locate(e)),this.pane.camera.trimMargins(n.layout))}changeLayout(e,t){let{pane:n}=this,{camera:o}=n,s=o.width?t??this.#n():void 0,i=s&&n.scene.locate(s);if(e(),n.surface.repaint(),!s||!i)return;let a=n.scene.locate(s);o.x+=(i.x+i.width/2-a.x-a.width/2)*o.scale,o.y+=(i.y-a.y)*o.scale}zoomCentre(){let{camera:e}=this.pane,t=this.#t(),n=t?this.pane.scene.locate(t):e.area,{x:o,y:s,width:i,height:a}=e.toCanvas(n);return{x:E(o+i/2,0,e.width),y:E(s+a/2,0,e.height)}}rescale(e){let{camera:t}=this.pane;if(t.scale===e||!t.width)return;let{x:n,y:o}=this.zoomCentre();this.userCamera().rescale(e,n,o),t.trimMargins(this.pane.scene.layout)}zoomToNeighbours(){let{scene:e,selection:t}=this.pane,[n]=t.subjects;if(!n)return;e.reveal(n);let o=[...qe(n,"upstream"),...qe(n,"downstream")];this.userCamera().zoomTo(Ms([n,...o].map(s=>e.locate(s))))}jump(e,t){let{scene:n}=this.pane,{layout:o}=n,s=this.userCamera(),i=e*o.width;s.centre({x:i,y:t*o.height,width:0,height:0});let a=n.closedWithin({...s.area,x:0,width:o.width}),[l]=a.sort((c,h)=>Math.abs(c.x-i)-Math.abs(h.x-i));l&&s.show({...l,y:t*o.height,height:0}),s.trimMargins(o)}resized(e){let{camera:t,scene:n,selection:o}=this.pane;if(!this.movedByUser)return;t.x+=(t.width-e.width*t.scale)/2;let s=o.subjects[0]&&n.locate(o.subjects[0]);s&&s.y>=e.y&&s.y<=e.y+e.height&&!o.target.group&&t.show(s)}breadcrumbs(){let{scene:e,camera:t}=this.pane,{area:n}=t,o=this.#t(),s={...n,y:n.y+n.height/2,height:0},i=o?Le(o,e.open):e.within(s).findLast(a=>a.layout&&a.y<n.y)?.box;return i?[...J(i).reverse().slice(1),i]:[]}#e(){this.pane.camera.height=this.pane.surface.element.clientHeight||this.pane.camera.height}#t(){let[e]=this.pane.selection.subjects;return e&&this.pane.camera.isVisible(this.pane.scene.locate(e))?e:void 0}#n(){let{area:e}=this.pane.camera,t={...e,y:e.y+e.height/2,height:100};return this.#t()??this.pane.scene.closedWithin(t)[0]?.box}};var Hc=100,Dt=class{constructor(e={nodes:[]}){this.target=e;let t=P(e.nodes.flatMap(o=>o.box??[]));this.selected=new Set(t),this.subjects=e.group?[e.group]:t;let n=t.flatMap(o=>o.reads);this.incoming=new Zt(new Set(t.flatMap(ve)),new Set(n)),e.direction&&this.subjects.length&&(this.trace=vs(this.subjects,e.direction))}target;selected;subjects;incoming;trace;#e=new WeakMap;highlightsIn(e){return I(this.#e,e.layout,()=>{let t=new Set([...this.selected,...this.subjects]),n=new Set([...t].map(i=>Le(i,e.open))),o=Math.ceil(n.size/Hc),s=[...n].filter((i,a)=>a%o===0&&!e.open.has(i));return{selected:t,shownAs:n,minimapMarks:s.map(i=>e.locate(i))}})}get empty(){return!this.target.nodes.length&&!this.target.group}};var eo=class{constructor(e,t){this.graph=e;this.options=t;let{signal:n}=t,o=s=>{if(!s.width)return t.onFirstSize();this.navigator.resized(this.camera.toScene({x:0,y:0,...s})),t.onResize()};this.surface=new Qe(o,()=>this.#n(),n,this.camera),this.navigator=new Zn(this),this.labels=this.#t(),this.scene=new ln(e.root,this.labels),this.#e=new Xn((s,i)=>this.navigator.jump(s,i),n),this.surface.canvas.ariaLabel=`Graph of ${e.name}. Press ? for its keys.`,this.surface.element.append(this.#e.element),this.element=d("section",{class:"ow-pane"},this.surface.element)}graph;options;element;camera=new Qn;surface;navigator;scene;overlays={captioned:[],listed:[]};selection=new Dt;searchHits=[];shapes=[];theme=me.light;hovered;searchMatches=new Set;labels;#e;setStyle(e,t){this.theme=e,this.camera.hasMinimap=t,this.surface.repaint()}setOverlays(e){let t=({colour:o,captioned:s})=>[o,...s],n=xe(t(this.overlays),t(e));this.overlays=e,this.surface.repaint(),!n&&this.navigator.changeLayout(()=>{let{open:o}=this.scene;this.labels=this.#t(),this.scene=new ln(this.graph.root,this.labels);for(let s of o)this.scene.setOpen(s,!0)})}setSelection(e){this.selection=e,this.surface.repaint()}setSearchHits(e){this.searchHits=e,this.searchMatches=Mn(e.flatMap(t=>t.box??[])),this.surface.repaint()}hitTest(e,t){let{camera:n,scene:o}=this,s=n.toScene({x:e,y:t,width:0,height:0}),i=o.within(s),a=i.at(-1),l=a?.layout?Nr(a,this.labels.title(a.box),n.area.x):0,c=a?.box.plan?s.x-a.x-l:-1,h=c>=0&&c<se+ct;if(a&&!a.layout)return{placed:a,onChevron:h};let u=a&&s.y<=a.y+sn,p=n.scale<.55/2?[]:[o.placedRoot,...i],m=$s(p,s.x,s.y,(u?2:5)/n.scale);return m?{tensor:m}:u?{placed:a,onChevron:h}:{}}hover({placed:e,tensor:t}){let{canvas:n}=this.surface,o=e?.box;n.style.cursor=o||t?"pointer":"",!(o&&o===this.hovered)&&(o?n.title=Ws(o,this.overlays):n.title=t?Fs(t):"",o!==this.hovered&&this.surface.repaint(),this.hovered=o)}#t(){return new An((e,t)=>this.surface.measure(e,t),this.overlays)}#n(){let e=new On(this);this.shapes=di(e),this.#e.paint(e),this.options.onPaint()}};var to=class{constructor(e,t,n,o){this.sheet=e;this.paneGroup=t;this.store=n;this.events=o;this.activePane=b(t.panes,0)}sheet;paneGroup;store;events;overlaySet;activePane;#e;#t="";get direction(){return this.#e}readFromModel(){let{store:e}=this,{panes:t}=this.paneGroup,n=e.get("_selection")??{pane:0,ids:[e.get("selected")??[]]};if(JSON.stringify(n.ids)===this.#t)return;let o=t.map((i,a)=>mi(i,n.ids[a]??[])),s=t.filter((i,a)=>!xe(i.selection.target.nodes,b(o,a)));this.activePane=t[n.pane]??this.activePane,this.#t=JSON.stringify(n.ids),this.#n(o.map(i=>({nodes:i}))),this.reveal(this.paneGroup.linked?t:s),this.events.onSelect(n)}selectIds(e,t){let n=b(this.paneGroup.panes,e);this.select(n,P(mi(n,t)))}select(e,t,n){let{panes:o,linked:s}=this.paneGroup;this.activePane=e;let i=o.map(h=>{if(h===e)return{nodes:t,tensor:n};if(!s)return h.selection.target;let u=P(t.flatMap(this.#o(e,h))),p=u[0]?.box;return{nodes:u,tensor:n&&p&&{source:p,result:n.result}}}),a=i.map(({nodes:h})=>h.map(u=>u.id)),l={pane:o.indexOf(e),ids:a};this.#t=JSON.stringify(a),this.#n(i),this.reveal(o.filter(h=>h===e?!n:s));let c=this.store.get("_selection");this.store.set(c?{_selection:l}:{selected:b(a,0)}),this.events.onSelect(l)}inspect(e,t){let{paneGroup:n}=this;this.activePane=e;let o=n.panes.map(s=>{let{target:i}=s.selection;return s===e?{nodes:i.nodes,group:t}:n.linked?{nodes:i.nodes,group:n.matchingGroups(t,s)[0]}:i});this.#n(o)}visit(e,t){if(t.node){this.select(e,[t.node]);return}this.inspect(e,t),this.reveal(this.paneGroup.panes.filter(n=>n.selection.target.group))}toggleTrace(e){this.#e=e===this.#e?void 0:e,this.#n(this.paneGroup.panes.map(t=>t.selection.target))}reveal(e){let{camera:t}=this.activePane,n=t.scale;for(let s of e)s.navigator.reveal(s.selection.subjects);let o=e.find(s=>s.camera.scale!==n);this.paneGroup.copyScale(t.scale===n&&o?o:this.activePane)}#n(e){e.every(({nodes:t,group:n})=>!t.length&&!n)&&(this.#e=void 0),this.paneGroup.panes.forEach((t,n)=>{t.setSelection(new Dt({...b(e,n),direction:this.#e}))}),this.events.onTargetsChange()}#o(e,t){let n=this.store.get("sync"),[o,s]=[this.paneGroup.panes.indexOf(e),this.paneGroup.panes.indexOf(t)];if(n==="id")return zc(t.graph);if(!Array.isArray(n))return Gc(b(b(this.sheet.counterparts,o),s),t.graph);let[i,a]=n;return Dc(a,this.overlaySet?.overlay(o,i),this.overlaySet?.overlay(s,i))}};function mi({graph:r},e){return e.flatMap(t=>r.byId.get(t)??[])}function Gc(r,e){return t=>b(r,t.index).map(n=>b(e.nodes,n))}function zc(r){return e=>[r.byId.get(e.id)??[]].flat()}function Dc(r,e,t){let n=a=>a?[...a.byNode.values()].flatMap(l=>lt(a,l,[r]).map(([,c])=>({node:l.node,text:c}))):[],o=D(n(t),({text:a})=>a),s=D(n(e),({node:a})=>a),i=D(n(e),({node:a})=>a.box?.node);return a=>(s.get(a)??i.get(a)??[]).flatMap(({text:l})=>o.get(l)??[]).map(l=>l.node)}var Wc=250,no=class{constructor(e,t){this.sheet=e;this.options=t;let{store:n,signal:o}=t;this.#r=ot(()=>this.save(),Wc,o);let s=e.panes.map(l=>this.#s(bs(l)));this.panes=s,this.overlaySet=new en([],[],[]),this.paneGroup=new jn(s),this.selector=new to(e,this.paneGroup,n,{onTargetsChange:()=>this.#h(),onSelect:l=>this.element.dispatchEvent(new CustomEvent("ow-select",{bubbles:!0,detail:l}))}),this.#e=new Fn(this),this.#t=new _n(this),this.toolbar=new Dn(this);for(let l of s)Ks(this,l);let i=d("div",{class:"ow-panes"},...s.map(l=>l.element)),a=e.notes.join(" ");this.element.classList.toggle("ow-several",s.length>1),this.element.append(this.toolbar.element,...e.leads.flatMap((l,c)=>l?Hs(this,b(s,c),l):[]),d("div",{class:"ow-body"},i,this.#e.element),this.#t.element,a&&d("p",{class:"ow-notes",title:a},a),this.toolbar.help.element),n.watch(["sync"],()=>this.#c(),o),n.watch(["selected","_selection"],()=>this.selector.readFromModel(),o),n.watch(["colour_by","_shown"],()=>this.#l(),o)}sheet;options;element=d("div",{class:"ow-viewer ow-fill"});panes;paneGroup;selector;toolbar;overlaySet;#e;#t;#n=0;#o="";#r;setOverlays(e,t){let n=this.panes.map(o=>o.graph);this.selector.overlaySet=this.overlaySet=new en(n,e,t),this.#l()}setStyle(e,{noMinimap:t,noPanel:n}){for(let o of this.panes)o.setStyle(e,!t);this.#e.element.hidden=!!n}save(){let{store:e}=this.options;if(this.#n<this.panes.length)return;let t=this.panes.map(n=>n.navigator.state);JSON.stringify(t)!==this.#o&&(this.#o=JSON.stringify(t),e.saveState({panes:{...e.get("_state").panes,[this.sheet.method]:t}}))}#s(e){let t=new Bn(e,o=>{o.parent?this.selector.visit(n,o):this.paneGroup.fit([n])}),n=new eo(e,{signal:this.options.signal,onFirstSize:()=>{this.#n++,this.#n===this.panes.length&&this.#a()},onResize:()=>this.#i(),onPaint:()=>{t.show(n.navigator.breadcrumbs()),this.#r()}});return n.element.prepend(t.element),n}#i(){this.#n<this.panes.length||this.paneGroup.showTop(this.panes.filter(e=>!e.navigator.movedByUser))}#a(){let{panes:e,paneGroup:t,options:n}=this,o=n.store.get("_state").panes?.[this.sheet.method];e.forEach((s,i)=>{o?.[i]&&(s.navigator.state=o[i])}),o?this.#i():t.reset(),this.selector.reveal(e.filter((s,i)=>o?.[i]?.subject!==s.navigator.state.subject)),this.#o=JSON.stringify(e.map(s=>s.navigator.state));for(let s of e)s.surface.paintNow();n.onReady()}#c(){let{paneGroup:e,selector:t}=this;e.linked=this.options.store.get("sync")!=="off",e.copyScale(t.activePane),this.toolbar.update()}#l(){let{store:e}=this.options;for(let[t,n]of this.panes.entries())n.setOverlays(this.overlaySet.shownIn(t,e.get("colour_by"),e.get("_shown")));this.#i(),this.#t.showLegend(),this.toolbar.update(),this.#h()}#h(){let e=this.panes.some(t=>!t.selection.empty);this.element.classList.toggle("ow-selecting",e),this.#e.update(),this.#t.showActions(e),this.toolbar.changes.update()}};var et=`/* Rules for all views but the table. Views share a document, so overrides must be more specific. */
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
`;var oo=`.ow-details {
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
`;var ro=`.ow-body {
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
`;var Wt=`.ow-toolbar {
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
`;var fi=`.ow-view .ow-help {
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
`;var gi=`.ow-lead {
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
`;var wi=`.ow-viewer {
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
`;var so=et+Wt+ro+oo+gi+wi+fi;function Pr(r){return typeof r=="string"?le(r):r}var Se=class{constructor(e,t,n,o){this.store=e;this.ownsWheel=t;this.signal=n;this.outer=o;let{element:s}=this;s.append(d("style",{},so),this.#e,Ct(s,e,n)),he(s,n),this.#o=kt(e,i=>this.#a(i),n),this.#r=we(n),n.addEventListener("abort",()=>this.#t=void 0),Object.assign(s,{probe:()=>this.#t?.panes.map(Os)??[],choose:(i,a)=>this.choose(i,a)}),this.loaded=this.#s().catch(i=>{throw this.#e.textContent=`The graph could not be shown: ${i}. Run the cell again.`,i})}store;ownsWheel;signal;outer;element=d("div",{class:"ow-view"});loaded;#e=d("p",{class:"ow-message"},"Loading the graph\u2026");#t;#n;#o;#r;choose(e,t){this.#t?.selector.selectIds(e,t)}save(){this.#t?.save()}async#s(){let{store:e,signal:t}=this,n=e.get("_layers"),[{sheets:o},s]=await Promise.all([Pr(e.get("_document")),Pr(n)]);if(t.aborted)return;let i=-1,a=()=>this.#t?.setOverlays(s.scales,b(s.sheets,i)),l=()=>{let h=o.findIndex(u=>u.method===e.get("method"));h!==i&&(i=h,this.#i(o,i),a())},c=async()=>{let h=e.get("_layers");if(h===n)return;n=h;let u=await Pr(h);h===n&&(s=u,a())};e.watch(["method"],l,t),e.watch(["_layers"],c,t)}#i(e,t){let{element:n,store:o,ownsWheel:s}=this,i=this.#t?.element??this.#e,a=i.matches(":focus-within");this.#t?.save(),delete n.dataset.owReady,this.#t=new no(b(e,t),{store:o,ownsWheel:s,signal:this.#r(),methods:e.map(l=>l.method).sort(),toggleFullscreen:()=>Sn(n),toggleTheme:this.#o,onReady:()=>Object.assign(n.dataset,{owReady:"true"})}),i.replaceWith(this.#t.element),a&&n.querySelector("[aria-label=Method]")?.focus(),this.#n&&this.#a(this.#n)}#a(e){if(this.#t?.setStyle(e,this.store.get("_state")),e!==this.#n){this.#n=e;for(let t of[this.element,this.outer])t&&ye(t,e)}}};var Yc=ee((r,e,t)=>e.appendChild(new Se(new U(r),!1,t).element));function io(r,e){let t=new Map,n=o=>{t.get(o.ticket)?.(o),t.delete(o.ticket)};return r.on("msg:custom",n),e.addEventListener("abort",()=>r.off("msg:custom",n)),o=>new Promise(s=>{let i=Math.random();t.set(i,s);try{r.send({...o,ticket:i})}catch{s({error:"The kernel is not running.  Run this cell again."})}})}var Jc=400,Qc=8e3,xi="If the kernel was restarted, run this cell again.",ge=class{element=d("p",{class:"ow-said",role:"status"});#e;#t=[];show(e,t=!1){this.element.textContent=e,this.element.classList.toggle("ow-failed",t)}async track(e){this.#e=e,this.#t.forEach(clearTimeout);let t=(i,a)=>window.setTimeout(()=>this.show(a),i),n=`Still working. Is a cell running? ${xi}`;this.#t=[t(Jc,"Working\u2026"),t(Qc,n)];let{said:o,error:s}=await e;return e===this.#e&&(this.#t.forEach(clearTimeout),this.show(s??o??"",s!==void 0)),s===void 0}};function ao(r){let e=d("span",{class:"ow-late"},` Is a cell still running? ${xi}`);return d("span",{class:"ow-busy"},r,e)}function lo(r){return d("span",{class:"ow-failed"},`This could not be measured. ${r}`)}var Ft=`.ow-plot {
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
`;var bi=`/* Text boxes, buttons and status lines, for the tensor panel and the debugger. */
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
`;var co=class{#e=d("canvas",{role:"img","aria-label":"Heat map of the slice"});#t=d("div",{class:"ow-in-sight"});#n=d("span",{class:"ow-muted ow-truncate"});#o=d("div",{class:"ow-shades"});element=d("figure",{class:"ow-heat"},d("figcaption",{},d("strong",{},"Heat map"),this.#n),d("div",{class:"ow-tiles"},this.#e,this.#t),this.#o);#r;constructor(e){let t=this.#e;In(t,({clientX:n,clientY:o})=>{let{x:s,y:i,width:a,height:l}=t.getBoundingClientRect(),{rows:c=0,columns:h=0}=this.#r??{},u=(p,m)=>E(Math.floor(p*m),0,m-1);e(u((o-i)/l,c),u((n-s)/a,h))}),t.addEventListener("contextrestored",()=>this.#s())}#s=()=>{};show(e,t){this.#r=e;let{heat:n}=e;if(this.element.hidden=!n,!n)return;let[o,s]=n.shape,i=Array.from(atob(n.shades),h=>h.charCodeAt(0));this.#s=()=>{Object.assign(this.#e,{width:s,height:o});let h=t.map(at),u=Uint8ClampedArray.from(i.flatMap(p=>[...h[p]??[],255]));this.#e.getContext("2d")?.putImageData(new ImageData(u,s,o),0,0)},this.#s();let a=n.steps.some(h=>h>1),l=n.steps.map(W).join("\xD7");this.#n.textContent=`${W(e.rows)}\xD7${W(e.columns)}`,a&&(this.#n.textContent+=`, extremes of ${l}`),this.#n.title=a?`A tile shows the most extreme of ${l} values.`:"";let c=(h="",u="")=>d("i",{class:u,style:`background: ${h}`});if(this.#o.replaceChildren(),n.legend){let[h,u,p,m]=n.legend,w=t.slice(p,m+1),f=c(`linear-gradient(to right, ${[w[0],...w].join()})`,"ow-span");this.#o.append(h,f,u)}i.includes(_r)&&this.#o.append(c(t[_r]),"NaN"),i.includes(yi)&&this.#o.append(c(t[yi]),"\xB1\u221E")}outline({x:e,y:t,width:n,height:o}){let{rows:s=1,columns:i=1}=this.#r??{},a=(c,h)=>`${100*c/h}%`;this.#t.hidden=n>=i&&o>=s;let{style:l}=this.#t;Object.assign(l,{left:a(e,i),width:a(n,i)}),Object.assign(l,{top:a(t,s),height:a(o,s)})}},Br=125,yi=254,_r=255;function Ir(r){let[e,t,n]=r.dark?["#56b4e9","#f0854a","#f06bdc"]:["#0072b2","#d55e00","#b5179e"];return Array.from({length:256},(o,s)=>{if(s>2*Br)return s===_r?r.text:n;let i=Math.abs(s/Br-1);return ce(r.frame,s>Br?t:e,i)})}function th(r){return Math.abs(r=Math.round(r))>=1e21?r.toLocaleString("en").replace(/,/g,""):r.toString(10)}function uo(r,e){if(!isFinite(r)||r===0)return null;var t=(r=e?r.toExponential(e-1):r.toExponential()).indexOf("e"),n=r.slice(0,t);return[n.length>1?n[0]+n.slice(2):n,+r.slice(t+1)]}function nh(r){return r=uo(Math.abs(r)),r?r[1]:NaN}function oh(r,e){return function(t,n){for(var o=t.length,s=[],i=0,a=r[0],l=0;o>0&&a>0&&(l+a+1>n&&(a=Math.max(1,n-l)),s.push(t.substring(o-=a,o+a)),!((l+=a+1)>n));)a=r[i=(i+1)%r.length];return s.reverse().join(e)}}function rh(r){return function(e){return e.replace(/[0-9]/g,function(t){return r[+t]})}}var sh=/^(?:(.)?([<>=^]))?([+\-( ])?([$#])?(0)?(\d+)?(,)?(\.\d+)?(~)?([a-z%])?$/i;function Hr(r){if(!(e=sh.exec(r)))throw new Error("invalid format: "+r);var e;return new Gr({fill:e[1],align:e[2],sign:e[3],symbol:e[4],zero:e[5],width:e[6],comma:e[7],precision:e[8]&&e[8].slice(1),trim:e[9],type:e[10]})}Hr.prototype=Gr.prototype;function Gr(r){this.fill=r.fill===void 0?" ":r.fill+"",this.align=r.align===void 0?">":r.align+"",this.sign=r.sign===void 0?"-":r.sign+"",this.symbol=r.symbol===void 0?"":r.symbol+"",this.zero=!!r.zero,this.width=r.width===void 0?void 0:+r.width,this.comma=!!r.comma,this.precision=r.precision===void 0?void 0:+r.precision,this.trim=!!r.trim,this.type=r.type===void 0?"":r.type+""}Gr.prototype.toString=function(){return this.fill+this.align+this.sign+this.symbol+(this.zero?"0":"")+(this.width===void 0?"":Math.max(1,this.width|0))+(this.comma?",":"")+(this.precision===void 0?"":"."+Math.max(0,this.precision|0))+(this.trim?"~":"")+this.type};function ih(r){e:for(var e=r.length,t=1,n=-1,o;t<e;++t)switch(r[t]){case".":n=o=t;break;case"0":n===0&&(n=t),o=t;break;default:if(!+r[t])break e;n>0&&(n=0);break}return n>0?r.slice(0,n)+r.slice(o+1):r}var po;function ah(r,e){var t=uo(r,e);if(!t)return po=void 0,r.toPrecision(e);var n=t[0],o=t[1],s=o-(po=Math.max(-8,Math.min(8,Math.floor(o/3)))*3)+1,i=n.length;return s===i?n:s>i?n+new Array(s-i+1).join("0"):s>0?n.slice(0,s)+"."+n.slice(s):"0."+new Array(1-s).join("0")+uo(r,Math.max(0,e+s-1))[0]}function vi(r,e){var t=uo(r,e);if(!t)return r+"";var n=t[0],o=t[1];return o<0?"0."+new Array(-o).join("0")+n:n.length>o+1?n.slice(0,o+1)+"."+n.slice(o+1):n+new Array(o-n.length+2).join("0")}var Ti={"%":(r,e)=>(r*100).toFixed(e),b:r=>Math.round(r).toString(2),c:r=>r+"",d:th,e:(r,e)=>r.toExponential(e),f:(r,e)=>r.toFixed(e),g:(r,e)=>r.toPrecision(e),o:r=>Math.round(r).toString(8),p:(r,e)=>vi(r*100,e),r:vi,s:ah,X:r=>Math.round(r).toString(16).toUpperCase(),x:r=>Math.round(r).toString(16)};function Si(r){return r}var Mi=Array.prototype.map,ki=["y","z","a","f","p","n","\xB5","m","","k","M","G","T","P","E","Z","Y"];function lh(r){var e=r.grouping===void 0||r.thousands===void 0?Si:oh(Mi.call(r.grouping,Number),r.thousands+""),t=r.currency===void 0?"":r.currency[0]+"",n=r.currency===void 0?"":r.currency[1]+"",o=r.decimal===void 0?".":r.decimal+"",s=r.numerals===void 0?Si:rh(Mi.call(r.numerals,String)),i=r.percent===void 0?"%":r.percent+"",a=r.minus===void 0?"\u2212":r.minus+"",l=r.nan===void 0?"NaN":r.nan+"";function c(u,p){u=Hr(u);var m=u.fill,w=u.align,f=u.sign,g=u.symbol,x=u.zero,v=u.width,S=u.comma,M=u.precision,y=u.trim,T=u.type;T==="n"?(S=!0,T="g"):Ti[T]||(M===void 0&&(M=12),y=!0,T="g"),(x||m==="0"&&w==="=")&&(x=!0,m="0",w="=");var C=(p&&p.prefix!==void 0?p.prefix:"")+(g==="$"?t:g==="#"&&/[boxX]/.test(T)?"0"+T.toLowerCase():""),L=(g==="$"?n:/[%p]/.test(T)?i:"")+(p&&p.suffix!==void 0?p.suffix:""),k=Ti[T],O=/[defgprs%]/.test(T);M=M===void 0?6:/[gprs]/.test(T)?Math.max(1,Math.min(21,M)):Math.max(0,Math.min(20,M));function _(N){var q=C,j=L,ue,A,B;if(T==="c")j=k(N)+j,N="";else{N=+N;var K=N<0||1/N<0;if(N=isNaN(N)?l:k(Math.abs(N),M),y&&(N=ih(N)),K&&+N==0&&f!=="+"&&(K=!1),q=(K?f==="("?f:a:f==="-"||f==="("?"":f)+q,j=(T==="s"&&!isNaN(N)&&po!==void 0?ki[8+po/3]:"")+j+(K&&f==="("?")":""),O){for(ue=-1,A=N.length;++ue<A;)if(B=N.charCodeAt(ue),48>B||B>57){j=(B===46?o+N.slice(ue+1):N.slice(ue))+j,N=N.slice(0,ue);break}}}S&&!x&&(N=e(N,1/0));var ne=q.length+N.length+j.length,Z=ne<v?new Array(v-ne+1).join(m):"";switch(S&&x&&(N=e(Z+N,Z.length?v-j.length:1/0),Z=""),w){case"<":N=q+N+j+Z;break;case"=":N=q+Z+N+j;break;case"^":N=Z.slice(0,ne=Z.length>>1)+q+N+j+Z.slice(ne);break;default:N=Z+q+N+j;break}return s(N)}return _.toString=function(){return u+""},_}function h(u,p){var m=Math.max(-8,Math.min(8,Math.floor(nh(p)/3)))*3,w=Math.pow(10,-m),f=c((u=Hr(u),u.type="f",u),{suffix:ki[8+m/3]});return function(g){return f(w*g)}}return{format:c,formatPrefix:h}}var ho,cn,ch;hh({thousands:",",grouping:[3],currency:["$",""]});function hh(r){return ho=lh(r),cn=ho.format,ch=ho.formatPrefix,ho}function mo(r,e){return r==null||e==null?NaN:r<e?-1:r>e?1:r>=e?0:NaN}function dh(r,e){return r==null||e==null?NaN:e<r?-1:e>r?1:e>=r?0:NaN}function Ei(r){let e,t,n;r.length!==2?(e=mo,t=(a,l)=>mo(r(a),l),n=(a,l)=>r(a)-l):(e=r===mo||r===dh?r:uh,t=r,n=r);function o(a,l,c=0,h=a.length){if(c<h){if(e(l,l)!==0)return h;do{let u=c+h>>>1;t(a[u],l)<0?c=u+1:h=u}while(c<h)}return c}function s(a,l,c=0,h=a.length){if(c<h){if(e(l,l)!==0)return h;do{let u=c+h>>>1;t(a[u],l)<=0?c=u+1:h=u}while(c<h)}return c}function i(a,l,c=0,h=a.length){let u=o(a,l,c,h-1);return u>c&&n(a[u-1],l)>-n(a[u],l)?u-1:u}return{left:o,center:i,right:s}}function uh(){return 0}function ph(r){return r===null?NaN:+r}var Ci=Ei(mo),jw=Ci.right,Vw=Ci.left,qw=Ei(ph).center;var Kw=Li(Ri),Uw=Li(mh);function Li(r){return function(e,t,n=t){if(!((t=+t)>=0))throw new RangeError("invalid rx");if(!((n=+n)>=0))throw new RangeError("invalid ry");let{data:o,width:s,height:i}=e;if(!((s=Math.floor(s))>=0))throw new RangeError("invalid width");if(!((i=Math.floor(i!==void 0?i:o.length/s))>=0))throw new RangeError("invalid height");if(!s||!i||!t&&!n)return e;let a=t&&r(t),l=n&&r(n),c=o.slice();return a&&l?(jt(a,c,o,s,i),jt(a,o,c,s,i),jt(a,c,o,s,i),Vt(l,o,c,s,i),Vt(l,c,o,s,i),Vt(l,o,c,s,i)):a?(jt(a,o,c,s,i),jt(a,c,o,s,i),jt(a,o,c,s,i)):l&&(Vt(l,o,c,s,i),Vt(l,c,o,s,i),Vt(l,o,c,s,i)),e}}function jt(r,e,t,n,o){for(let s=0,i=n*o;s<i;)r(e,t,s,s+=n,1)}function Vt(r,e,t,n,o){for(let s=0,i=n*o;s<n;++s)r(e,t,s,s+i,n)}function mh(r){let e=Ri(r);return(t,n,o,s,i)=>{o<<=2,s<<=2,i<<=2,e(t,n,o+0,s+0,i),e(t,n,o+1,s+1,i),e(t,n,o+2,s+2,i),e(t,n,o+3,s+3,i)}}function Ri(r){let e=Math.floor(r);if(e===r)return fh(r);let t=r-e,n=2*r+1;return(o,s,i,a,l)=>{if(!((a-=l)>=i))return;let c=e*s[i],h=l*e,u=h+l;for(let p=i,m=i+h;p<m;p+=l)c+=s[Math.min(a,p)];for(let p=i,m=a;p<=m;p+=l)c+=s[Math.min(a,p+h)],o[p]=(c+t*(s[Math.max(i,p-u)]+s[Math.min(a,p+u)]))/n,c-=s[Math.max(i,p-h)]}}function fh(r){let e=2*r+1;return(t,n,o,s,i)=>{if(!((s-=i)>=o))return;let a=r*n[o],l=i*r;for(let c=o,h=o+l;c<h;c+=i)a+=n[Math.min(s,c)];for(let c=o,h=s;c<=h;c+=i)a+=n[Math.min(s,c+l)],t[c]=a/e,a-=n[Math.max(o,c-l)]}}var gh=Array.prototype,Xw=gh.slice;var wh=Math.sqrt(50),xh=Math.sqrt(10),bh=Math.sqrt(2);function zr(r,e,t){let n=(e-r)/Math.max(0,t),o=Math.floor(Math.log10(n)),s=n/Math.pow(10,o),i=s>=wh?10:s>=xh?5:s>=bh?2:1,a,l,c;return o<0?(c=Math.pow(10,-o)/i,a=Math.round(r*c),l=Math.round(e*c),a/c<r&&++a,l/c>e&&--l,c=-c):(c=Math.pow(10,o)*i,a=Math.round(r/c),l=Math.round(e/c),a*c<r&&++a,l*c>e&&--l),l<a&&.5<=t&&t<2?zr(r,e,t*2):[a,l,c]}function Ai(r,e,t){if(e=+e,r=+r,t=+t,!(t>0))return[];if(r===e)return[r];let n=e<r,[o,s,i]=n?zr(e,r,t):zr(r,e,t);if(!(s>=o))return[];let a=s-o+1,l=new Array(a);if(n)if(i<0)for(let c=0;c<a;++c)l[c]=(s-c)/-i;else for(let c=0;c<a;++c)l[c]=(s-c)*i;else if(i<0)for(let c=0;c<a;++c)l[c]=(o+c)/-i;else for(let c=0;c<a;++c)l[c]=(o+c)*i;return l}var Yw=yh(Math.random);function yh(r){return function(t,n=0,o=t.length){let s=o-(n=+n);for(;s;){let i=r()*s--|0,a=t[s+n];t[s+n]=t[i+n],t[i+n]=a}return t}}var vh=Math.sqrt(2.5),De=class{constructor(e,t,n=0,o=1){this.low=e;this.high=t;this.start=n;this.end=o}low;high;start;end;get length(){return this.high-this.low}toPixel(e){return this.start+(e-this.low)/this.length*(this.end-this.start)}toValue(e){return this.low+(e-this.start)/(this.end-this.start)*this.length}ticks(e,t=0){let n=Math.max(1,Math.abs(this.end-this.start))/e/vh;return Ai(this.low,this.high,Math.min(n,this.length/t))}},gt=class extends De{constructor(t,n){super(0,t);this.whole=t;this.minLength=n}whole;minLength;pan(t){let n=this.low;return this.#t(this.toValue(this.start-t),this.length),this.low!==n}zoom(t,n=(this.start+this.end)/2){let o=E((n-this.start)/(this.end-this.start),0,1),s=this.#e(this.length/t);this.#t(this.low+o*(this.length-s),s)}fit(){this.#t(0,this.whole)}zoomTo([t,n],o=.01){let s=this.#e((n-t)*(1+2*o));this.#t((t+n-s)/2,s)}reveal(t,n){(n<=this.low||t>=this.high)&&this.#t((t+n-this.length)/2,this.length)}#e(t){return Math.min(this.whole,Math.max(this.minLength,t))}#t(t,n){this.low=E(t,0,this.whole-n),this.high=this.low+n}};var oe=class extends De{toPixel(e){return Math.round(10*super.toPixel(E(e,this.low,this.high)))/10}},Th=cn("~s");function fo(r,e){return new oe(-.5,Math.log10(Math.max(10,...r)),e-18,6)}function go(r,e){return wt(r,e,e.ticks(16,1),t=>Th(10**t))}function de(r,e,t,n="middle"){return fe("text",{x:r,y:e+3.5,"text-anchor":n},t)}function te(r,e){return fe("path",{class:r,d:e})}function wt(r,e,t,n){return[te("ow-gridline",t.map(o=>`M${r.start} ${e.toPixel(o)}H${r.end}`).join("")),...t.map(o=>de(r.start-5,e.toPixel(o),n(o),"end"))]}function xt(r,e,t){let n=(r.end-r.start)/t.length,o=t.map((s,i)=>`V${e.toPixel(s)}H${(r.start+(i+1)*n).toFixed(1)}`);return`M${r.start} ${e.start}${o.join("")}V${e.start}`}function We(r,e,t=""){return d("span",{class:"ow-key",title:t},d("i",{class:r}),e)}var Ae=class{constructor(e,t,n){this.label=e;this.draw=t;Pe(this.element,()=>this.#e(),n)}label;draw;element=d("div",{class:"ow-plot"});onHover(e){this.element.addEventListener("pointermove",t=>e(this.pointerX(t))),this.element.addEventListener("pointerleave",()=>e())}pointerX(e){return e.clientX-this.element.getBoundingClientRect().left}#e(){let{clientWidth:e,clientHeight:t}=this.element;if(!e)return;let n=fe("svg",{role:"img","aria-label":this.label});n.append(...this.draw(e,t)),this.element.replaceChildren(n)}};var wo=class{constructor(e,t){this.showReadout=e;this.#o=we(t)}showReadout;#e=d("div",{class:"ow-choices",role:"group","aria-label":"Histogram of"});#t=d("div",{class:"ow-fill"});element=d("figure",{class:"ow-histogram"},d("figcaption",{},d("strong",{},"Histogram"),this.#e),this.#t);#n=!1;#o;show(e){let t=(n,o)=>{let s=()=>{this.#n=o,this.show(e),this.#e.querySelector("[aria-pressed=true]")?.focus()};return R({"aria-pressed":`${o===this.#n}`},s,n)};this.#e.replaceChildren(...e.part?[t("Tensor",!1),t("Slice",!0)]:[]),this.#t.replaceChildren(this.#r(this.#n&&e.part||e.whole))}#r(e){let t=this.#o(),{bins:n,width:o,integers:s}=e,{min:i}=e.figures,[a,l]=e.ends;if(!i||!a||!l)return d("p",{class:"ow-message"},"No finite values.");let c=Number(i[1]),h=new oe(0,n.length),u=(w,f)=>{h=new oe(0,n.length,38,w-10);let g=fo(n,f),x=h.toPixel(-c/o+(s?.5/o:0)),v=7*Math.max(a.length,l.length)+6,S=c<0&&x>h.start+v&&x<h.end-v,M=[...go(h,g),te("ow-bars",xt(h,g,n.map(Math.log10))),de(h.start,f-8,a,"start"),de(h.end,f-8,l,"end")];return S&&M.push(de(x,f-8,"0")),M},p=w=>{if(!s){if(!o)return`equal to ${i[1]}`;let g=E(Math.ceil(Math.log10(Math.abs(c)/o+1))+2,4,17),x=v=>$t(c+v*o,g);return`from ${x(w)} to ${x(w+1)}`}let f=BigInt(i[1])+BigInt(w)*BigInt(o);return o===1?`equal to ${f}`:`from ${f} to ${f+BigInt(o)-1n}`},m=new Ae(`A histogram from ${a} to ${l}`,u,t);return m.onHover(w=>{let f=E(Math.floor(h.toValue(w??0)),0,n.length-1);this.showReadout(w===void 0?void 0:`${W(n[f]??0)} ${p(f)}`)}),m.element}};var Ni=["min","max","mean","std"],$i={nan:"NaN",posinf:"+\u221E",neginf:"\u2212\u221E",zeros:"zeros",negative:"negative",positive:"positive"};function Oi(r,e){let{complex:t,against:n,whole:o,part:s}=r,i=Object.keys($i).filter(u=>!t||["nan","posinf","zeros"].includes(u)),a=(u,p)=>{let m=(g,x,v,S=!1)=>{let M=p.places[g],y={class:"ow-visit",title:`${v}
Go to [${M?.join(", ")}]`},T=M?R(y,()=>e(M),x):x;return d("td",{title:v,class:S?"ow-failed":"","data-figure":g},T)},w=g=>`${+(100*g/(p.size||1)).toPrecision(4)}%`,{differing:f}=p;return d("tr",{},d("th",{scope:"row"},u),d("td",{},W(p.size)),...Ni.map(g=>{let[x,v]=p.figures[g]??["none","No value is finite"];return m(g,x,v)}),...i.map(g=>{let x=p.counts[g];return m(g,W(x),w(x),!!p.places[g])}),f!==null&&d("td",{title:w(f),"data-figure":"differing"},W(f)))},l=(u,p="")=>d("th",{scope:"col",title:p},u),c=d("tr",{},d("td"),l("values"),...Ni.map(u=>l(t?`${u} |z|`:u,"Of the finite values")),...i.map(u=>l(t&&u==="posinf"?"\u221E":$i[u])),n!==null&&l("differ","By more than the tolerance")),h=d("tbody",{},a(n===null?"Tensor":"Difference",o));return s&&h.append(a("Slice",s)),d("table",{"aria-label":"Statistics"},d("thead",{},c),h)}var Pi=`.ow-tensor {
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
`;var Mh="M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10",xo=class{constructor(e){this.ask=e;let t=this.#t;t.title="A slice such as [0, :, 3:9]. Enter shows it.",this.#h(t,()=>({slice:t.value}));for(let[c,h]of Object.entries(this.#r))this.#h(h,()=>({[c]:Number.isFinite(+h.value)?+h.value:h.value})),this.#s.append(d("label",{},c,h));let n=()=>{this.#a.hidden=!this.#a.hidden,i.ariaExpanded=`${!this.#a.hidden}`,this.#i.value=`${this.#c?.name.replace(/[^\w.-]+/g,"_")}.npy`,this.#i.focus()},o=async c=>{await this.status.track(e({do:"save",path:this.#i.value,sliced:c}))&&n()},i=R({class:"ow-icon",...{"aria-label":"Save as .npy",title:"Save as .npy"}},n,F(Mh));z(this.#i,{Enter:()=>o(!1),Escape:n}),this.#a.append(d("label",{},"File on the kernel's machine",this.#i),R({class:"ow-button"},()=>o(!1),"Save tensor"),R({class:"ow-button"},()=>o(!0),"Save slice"));let a=[d("label",{},"Slice",t),this.#n.element,this.#o.element],l=d("div",{class:"ow-toolbar"},this.#e,...a,this.#s,i);this.element.append(l,this.#a,this.status.element)}ask;status=new ge;#e=d("div",{class:"ow-tensor-name ow-truncate"});#t=Be("Slice",{class:"ow-slice",placeholder:"[0, :, 3:9]"});#n=X("Form",e=>this.choose({dequantized:e==="real"}));#o=X("Compare with",e=>this.choose({against:this.#c?.others[Number(e)]??null}));#r={atol:Be("Absolute tolerance",{class:"ow-short"}),rtol:Be("Relative tolerance",{class:"ow-short"})};#s=d("div",{class:"ow-fields"});#i=Be("File",{class:"ow-slice"});#a=d("div",{class:"ow-toolbar",hidden:""});element=d("div");#c;async choose(e){let t=await this.status.track(this.ask({do:"choose",changes:e}));return!t&&this.#c&&this.#l(this.#c),t}show(e){let t=this.#c;this.#c=e;let n=`${e.dtype} ${e.shape.join("\xD7")||"scalar"}`;this.#e.title=[e.name,n,e.scheme].join(`
`).trim();let o=be([n,e.scheme]," \xB7 ");this.#e.replaceChildren(d("strong",{},e.name)," ",o);for(let[s,i]of Object.entries({slice:this.#t,...this.#r})){let a=s;(t?.[a]!==e[a]||!i.matches(":focus"))&&(i.value=`${e[a]}`),i.ariaInvalid="false"}this.#l(e),this.status.show(e.note??"")}#l({scheme:e,canBeRaw:t,dequantized:n,others:o,against:s}){let i=Object.entries({real:"Dequantized",raw:"Raw"});this.#n.show(i,n?"real":"raw"),Object.assign(this.#n.element,{hidden:!e,disabled:!t});let a=o.map((c,h)=>[`${h}`,`Minus ${c}`]),l=s===null?-1:o.indexOf(s);this.#o.show([["-1","No comparison"],...a],`${l}`),this.#o.element.hidden=!o.length,this.#s.hidden=s===null}#h(e,t){e.addEventListener("change",async()=>{e.ariaInvalid=`${!await this.choose(t())}`})}};var hn={rows:48,columns:24};var Bi=20,kh=6.7,Eh=4e6,bo=class{constructor(e,t){this.events=e;let{element:n}=this;Pe(n,()=>this.#f(),t),n.addEventListener("scroll",()=>this.#m());let o=(s,i)=>()=>this.go(this.#a.row+s,this.#a.column+i);z(n,{ArrowUp:o(-1,0),ArrowDown:o(1,0),ArrowLeft:o(0,-1),ArrowRight:o(0,1),PageUp:()=>o(-this.#i.height,0)(),PageDown:()=>o(this.#i.height,0)(),Home:()=>this.go(0,0),End:()=>this.go(1/0,1/0)})}events;#e=d("table",{role:"grid","aria-label":"Values"});#t=d("div",{},this.#e);element=d("div",{class:"ow-numbers",tabindex:"0"},this.#t);#n;#o;#r=[];#s={label:0,cell:0};#i={x:0,y:0,width:1,height:1};#a={row:0,column:0};#c={left:0,top:0};#l=!1;#h="";show(e,t,n){let o=this.#n,s=e.serial!==o?.serial;s&&(this.#s={label:0,cell:0},this.events.onCursor("")),s&&`${o?.slice}${o?.shape}`!=`${e.slice}${e.shape}`&&(this.#i={...this.#i,x:0,y:0},this.#a={row:0,column:0}),this.#n=e,this.#r=n,this.#o=t?.serial===e.serial?t:void 0;let i=c=>kh*Math.max(0,...c.map(h=>h.length))+14,{brief:a=[],starts:l=[]}=this.#o??{};this.#s={label:Math.max(this.#s.label,i(l.map(c=>this.#d(c)))),cell:Math.max(this.#s.cell,i([...a,`${e.shape.at(-1)}`]),44)},this.#f()}go(e,t,n="nearest"){let{rows:o=0,columns:s=0}=this.#n??{},[i,a]=[E(e,0,o-1),E(t,0,s-1)],l=this.#i;this.#a={row:i,column:a},this.events.onCursor(""),n==="centre"&&(l.y=i-(l.height>>1),l.x=a-(l.width>>1)),l.y=E(l.y,i-l.height+1,i),l.x=E(l.x,a-l.width+1,a),this.#f()}#d(e){return(this.#o?.axes.slice(0,-1)??[]).map(n=>e[n]).join(", ")}#u(){let{rows:e=0,columns:t=0}=this.#n??{},[n,o]=[e-this.#i.height,t-this.#i.width],[s,i]=[n*Bi,o*this.#s.cell].map(a=>Math.min(a,Eh));return{down:n,across:o,top:s||0,left:i||0}}#m(){let{scrollLeft:e,scrollTop:t}=this.element,{down:n,across:o,top:s,left:i}=this.#u();t!==this.#c.top&&(this.#i.y=Math.round(n*t/(s||1))),e!==this.#c.left&&(this.#i.x=Math.round(o*e/(i||1))),this.#p()}#f(){let{element:e}=this;this.#p();let{down:t,across:n,top:o,left:s}=this.#u();e.scrollTo(s*this.#i.x/(n||1),o*this.#i.y/(t||1)),this.#c={left:e.scrollLeft,top:e.scrollTop}}#p(){let{element:e}=this,t=this.#n,n=this.#i,{label:o,cell:s}=this.#s;if(!t||!e.clientWidth)return;let i=(p,m,w)=>Math.min(E(Math.floor(p),1,m),w);n.height=i(e.clientHeight/Bi-1,hn.rows,t.rows),n.width=i((e.clientWidth-o)/s,hn.columns,t.columns);let{down:a,across:l,top:c,left:h}=this.#u();n.y=E(n.y,0,a),n.x=E(n.x,0,l),this.#t.style.height=`calc(100% + ${c}px)`,this.#t.style.width=`calc(100% + ${h}px)`;let u=l>0?e.clientWidth:o+n.width*s;this.#e.style.width=`${u}px`,this.#w(),this.#c={left:e.scrollLeft,top:e.scrollTop},this.events.onMove(n)}#w(){let e=this.#o,t=this.#i,n=(m,w)=>Array.from({length:w},(f,g)=>m+g),[o,s]=[n(t.y,t.height),n(t.x,t.width)],i=d("th");i.style.width=`${this.#s.label}px`;let a=s.map(m=>d("th",{scope:"col"},`${e?.across[m-e.column]??""}`)),l=o.map(m=>{let w=e?.starts[m-e.row],f=d("th",{scope:"row"},w&&this.#d(w));return d("tr",{},f,...s.map(g=>this.#b(m,g)))});this.#e.replaceChildren(d("tr",{},i,...a),...l),this.#e.hidden=!o.length||!s.length;let{row:c,column:h}=this.#a,u=this.#e.hidden?"This slice is empty.":this.#x(c,h);if(u&&this.events.onCursor(u),this.#e.hidden)return;let p=this.#g(t.y+t.height-1,t.x+t.width-1);(this.#g(t.y,t.x)<0||p<0)&&this.#y()}#g(e,t){let n=this.#o;if(!n)return-1;let[o,s]=[e-n.row,t-n.column];return o in n.starts&&s in n.across?o*n.across.length+s:-1}#b(e,t){let n=this.#o,o=this.#g(e,t),s=this.#x(e,t),i=d("td",{role:"gridcell",title:s},n?.brief[o]);i.ariaSelected=`${e===this.#a.row&&t===this.#a.column}`,i.classList.toggle("ow-muted",!!n?.within[o]);let a=this.#r[n?.shades[o]??-1];return a&&(i.style.background=`${a}4d`),i.addEventListener("click",()=>this.go(e,t)),i}#x(e,t){let n=this.#o,o=this.#g(e,t);if(!n||o<0)return"";let s=n.starts[e-n.row]?.map((c,h)=>h===n.axes.at(-1)?n.across[t-n.column]:c),[i,a]=n.sides.map(c=>c[o]),l=i?`  (${i} here, ${a} in ${this.#n?.against})`:"";return`[${s?.join(", ")}] = ${n.exact[o]}${l}`}async#y(){let{x:e,y:t,width:n,height:o}=this.#i,s=t-(hn.rows-o>>1),i=e-(hn.columns-n>>1),a=`${this.#n?.serial} ${s} ${i}`;this.#l||a===this.#h||(this.#l=!0,this.#h=a,await this.events.fetch(s,i),this.#l=!1,this.#p())}};var qt=class{constructor(e,t,n){this.store=e;let o=c=>{this.#o.textContent=c??this.#h};this.#r=new xo(t),this.#i=new wo(o,n),this.#a=new bo({fetch:(c,h)=>t({do:"scroll",row:c,column:h}),onMove:c=>this.#s.outline(c),onCursor:c=>{this.#h=c,o()}},n);let s=d("div",{class:"ow-pictures"},this.#s.element,this.#i.element),i=d("div",{class:"ow-fill"},this.#a.element,this.#o),a=d("div",{class:"ow-tensor-body"},s,i);this.#t.append(this.#r.element,this.#n,a);let l=d("style",{},bi+Ft+Pi);this.element.append(l,this.#e,this.#t),e.watch(["_tensor","_cells"],()=>this.#u(),n)}store;element=d("section",{class:"ow-tensor ow-fill","aria-label":"Tensor"});#e=d("p",{class:"ow-message"});#t=d("div",{class:"ow-fill"});#n=d("div",{class:"ow-figures"});#o=d("p",{class:"ow-cursor-value","aria-live":"polite"});#r;#s=new co((e,t)=>this.#a.go(e,t,"centre"));#i;#a;#c=Ir(me.light);#l;#h="";#d;setTheme(e){this.#c=Ir(e),this.#l&&this.#s.show(this.#l,this.#c),this.#u()}#u(){let e=this.store.get("_tensor");if(this.#t.hidden=!("serial"in e),this.#e.hidden="serial"in e,!("serial"in e)){this.#e.textContent=e.message??"";return}e.serial!==this.#l?.serial&&(this.#l=e,this.#r.show(e),this.#n.replaceChildren(Oi(e,t=>this.#m(e,t))),this.#s.show(e,this.#c),this.#i.show(e)),this.#a.show(e,this.store.get("_cells"),this.#c),this.#d?.slice===e.slice&&(this.#a.go(this.#d.row,this.#d.column,"centre"),this.#d=void 0)}#m({shape:e,slice:t},n){let o=e.flatMap((l,c)=>l===1?[]:c).slice(-2),s=`[${n.map((l,c)=>o.includes(c)?":":l).join(", ")}]`,[i=0,a=0]=o.map(l=>n[l]).reverse();this.#d={slice:s,row:a,column:i},s===t?this.#u():this.#r.choose({slice:s})}};var Ch="M10 4 6 8l4 4",dn=class{#e=d("ul",{class:"ow-entries"});#t=d("div",{class:"ow-scroll"},this.#e);#n=d("input",{type:"number",class:"ow-short","aria-label":"Page"});#o=d("span");#r;element=d("div",{class:"ow-fill"},this.#t);#s=0;constructor(e){this.#n.addEventListener("change",()=>e(Math.round(+this.#n.value)-1)),this.#r=d("div",{class:"ow-fields ow-pager"},G("Previous page",Ch,()=>e(this.#s-1)),this.#n,this.#o,G("Next page",$.into,()=>e(this.#s+1))),this.element.append(this.#r)}show({page:e,pages:t},n,o){let s=this.#e,i=this.#t,a=s.matches(":focus-within");s.replaceChildren(...n.length?n:[d("li",{class:"ow-none"},o)]),e!==this.#s&&(i.scrollTop=0),this.#s=e,Object.assign(this.#n,{value:e+1,min:1,max:t}),this.#o.textContent=`of ${W(t)}`,this.#r.hidden=t<2;let l=s.querySelector("[aria-current=true]");a&&(l??s.querySelector("button"))?.focus({preventScroll:!0}),l?.parentElement&&Et(i,l.parentElement)}};function Dr(r){return d("strong",{class:"ow-tail",title:r},d("bdi",{},r))}function Wr({node:r,module:e,step:t,what:n},o,s,...i){let a=d("span",{class:"ow-line"},Dr(r),d("span",{class:"ow-rest ow-tail",title:e},d("bdi",{},e)),...i.map(l=>l&&d("span",{class:"ow-tag"},l)),Y(`step ${t}`));return d("li",{},R({"aria-current":`${o}`},s,a,d("span",{},n)))}function Lh({store:r,signal:e},t){let n=new dn(u=>t("list",{page:u})),o=X("Group hits",u=>t("list",{by:u})),s=R({class:"ow-link ow-back"},()=>t("list",{opened:null})),i=d("div",{class:"ow-outdated"},"The watchpoints have changed.",R({class:"ow-button",title:"Apply them to this step, without advancing"},()=>t("recheck"),"Recheck")),a=({group:u,count:p,outdated:m})=>{let w=d("span",{class:"ow-rest"},d("strong",{},u)),f=m&&d("span",{class:"ow-tag"},"outdated"),g=d("span",{class:"ow-line"},w,f,H(p,"hit"));return d("li",{},R({},()=>t("list",{opened:u}),g))},l=u=>{let{index:p,node:m,origin:w,note:f,category:g,outdated:x}=u,v=p===r.get("_hits").chosen,S=[g!=="activation"&&g,w===m&&"origin"];x&&S.push("outdated");let M=Wr(u,v,()=>t("hit",{index:p}),...S);if(M.classList.toggle("ow-stale",x),M.title=f,v&&f&&M.append(d("p",{class:"ow-muted"},f)),w&&w!==m){let y=()=>t("hit",{index:p,origin:!0});M.append(d("p",{},R({class:"ow-link"},y,`Made by ${w}`)))}return M},c=()=>{let u=r.get("_hits"),p=u.rows.map(f=>"group"in f?a(f):l(f));if(n.show(u,p,"No hits so far."),s.hidden=u.opened===null,s.textContent=`All groups / ${u.opened}`,o.element.value===u.by)return;let m=f=>f==="none"?"In run order":`By ${f}`,w=u.groupings.map(f=>[f,m(f)]);o.show(w,u.by)};r.watch(["_hits"],c,e),r.watch(["_watching"],()=>i.hidden=!r.get("_watching").outdated,e),o.element.className="ow-wide";let h=d("div",{class:"ow-fill"},i,s,n.element);return{by:o.element,element:h}}function Rh({store:r,signal:e},t){let n=new dn(i=>t("ranks",{page:i})),o=d("p",{class:"ow-said"}),s=()=>{let i=r.get("_ranks"),a=i?.rows.map(c=>Wr(c,c.index===i.chosen,()=>t("difference",{index:c.index})));o.textContent=i?.notes.join(" ")??"";let l=i?"No tensor differs.":"Not compared yet.";n.show(i??{rows:[],page:0,pages:1},a??[],l)};return r.watch(["_ranks"],s,e),d("div",{class:"ow-fill"},o,n.element)}function _i(r){let{store:e,ask:t,signal:n}=r,o=new ge,s=(f,g)=>o.track(t({do:f,...g})),i=Lh(r,s),a=Rh(r,s),l=f=>{i.element.hidden=i.by.hidden=f!=="hits",a.hidden=f!=="ranks",c.ariaPressed=`${f==="hits"}`,h.ariaPressed=`${f==="ranks"}`,f==="ranks"&&s("ranks",{page:e.get("_ranks")?.page??0})},c=R({},()=>l("hits")),h=R({},()=>l("ranks"),"Compare ranks");l("hits");let u=e.get("_run").graph,p=()=>{let f=e.get("_run"),g=`Hits (${W(f.hits)})`;c.textContent!==g&&(c.textContent=g),h.hidden=f.ranks.length<2,u!==f.graph&&l("hits"),u=f.graph};e.watch(["_run"],p,n);let m=d("header",{},d("div",{class:"ow-choices"},c,h),i.by);return d("section",{class:"ow-hits","aria-label":"Hits"},m,o.element,i.element,a)}var Ii=`.ow-scroll {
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
`;function Hi({store:r,ask:e,signal:t}){let n=new ge,o=d("div",{class:"ow-line"}),s=d("input",{type:"number",class:"ow-short",min:"0","aria-label":"Step"});s.addEventListener("change",()=>n.track(e({do:"step",step:s.value})));let i=d("label",{},"Step",s),a=d("div",{class:"ow-ports",role:"group","aria-label":"Inputs and outputs"}),l=d("header",{class:"ow-node-head"},o,i),c=d("div",{class:"ow-node-values"},l,a,n.element),h=({role:p,node:m,about:w,why:f,present:g,nonfinite:x},v)=>{let M={"aria-pressed":`${v===r.get("_ports")?.chosen}`,title:`${m}
${f}`.trim()},y=R(M,()=>n.track(e({do:"port",index:v})),d("span",{class:"ow-line"},Y(p)," ",Dr(m)),d("span",{class:"ow-muted"},w,x&&d("span",{class:"ow-failed"}," not finite")));return y.classList.toggle("ow-stale",!g),y},u=()=>{let p=r.get("_ports");if(c.hidden=!p,!p)return;let m=d("span",{class:"ow-rest",title:p.module},p.module);o.replaceChildren(d("strong",{},p.node),m),Object.assign(s,{value:p.step??"",max:p.lastStep}),i.hidden=p.lastStep<1;let w=a.matches(":focus-within");a.replaceChildren(...p.ports.map(h)),w&&a.querySelector("[aria-pressed=true]")?.focus()};return r.watch(["_ports"],u,t),c}var Nh="M5 3l8 5-8 5z",$h="M5.5 3.5v9M10.5 3.5v9",Oh=[["node","Next node","Run one node","M8 2.5v7M5 6.5l3 3 3-3M8 13v.1"],["step","Next step","Run to the end of this sample","M4 3.5 10 8l-6 4.5zM12.5 3.5v9"],["to","To selected","Run to the selected node","M2 8h7M6 5l3 3-3 3M12 6.5h2v3h-2z"],["end","To end","Run every sample and collect all hits","M2.5 4 7 8l-4.5 4M8.5 4 13 8l-4.5 4"]],Ph="A cell is running this debugger, so Pause may not work. Interrupt the kernel to pause it.",Bh="M4 4h8v8H4z";function Gi({store:r,ask:e,signal:t}){let n=new ge,o=!1,s=async()=>{if(!o){o=!0;for(let k=!0;k&&!t.aborted;){let{said:O,error:_}=await e({do:"advance"});_&&n.show(_,!0),k=O==="more"}o=!1}},i=(k,O={})=>n.track(e({do:k,...O})),a=async k=>{await i("start",{goal:k,node:r.get("selected")?.[0]})&&await s()},l=(k,O,_,N)=>R({class:"ow-action",title:O},N,F(_),k),c=()=>r.get("_run").status==="running",h=R({class:"ow-button ow-primary"},()=>c()?i("pause"):a("hit")),u=Oh.map(([k,O,_,N])=>({goal:k,element:l(O,_,N,()=>a(k))})),p=l("Restart","Go back to the first sample",$.reset,()=>i("restart")),m=l("Terminate","End the run and keep its hits",Bh,()=>i("terminate")),w=X("Graph",k=>i("select",{graph:k})),f=X("Rank",k=>i("select",{rank:Number(k)})),g=d("p",{class:"ow-where ow-truncate",role:"status","aria-label":"Position"}),x=d("div",{class:"ow-progress",role:"progressbar","aria-label":"Run"}),v=d("p",{class:"ow-said ow-failed",role:"alert"}),S=d("p",{class:"ow-said"},Ph),M="",y=()=>{let k=r.get("_run"),O=k.status==="finished"||k.status==="terminated",_=JSON.stringify([c(),k.graphs,k.graph,k.ranks,k.rank]);if(_!==M){M=_,h.replaceChildren(F(c()?$h:Nh),c()?"Pause":"Run"),h.title=c()?"Stop after the node that is running":"Run to the next hit",w.show(k.graphs,k.graph);let ue=k.ranks.map(A=>[`${A}`,`Rank ${A}`]);f.show(ue,`${k.rank}`)}h.disabled=O;for(let{goal:ue,element:A}of u)A.disabled=O||c()||ue==="to"&&!r.get("selected")?.length;p.disabled=k.status==="ready",m.disabled=O||k.status==="ready",Object.assign(w.element,{hidden:k.graphs.length<2,disabled:c()}),Object.assign(f.element,{hidden:k.ranks.length<2,disabled:c()});let[N,q]=k.words,j=be([q,c()&&H(k.hits,"hit")]," \xB7 ");g.replaceChildren(d("strong",{},N)," ",j),g.title=j,g.dataset.status=k.status,g.ariaBusy=`${c()}`,x.ariaValueNow=`${Math.round(100*k.progress)}`,x.style.backgroundSize=`${100*k.progress}% 100%`,v.textContent=k.error,S.hidden=!c()||k.driven};r.watch(["_run","selected"],y,t),r.get("_run").driven&&s();let T=d("div",{class:"ow-cluster"},...u.map(({element:k})=>k));T.append(d("span",{class:"ow-divider"}),p,m);let C=[w.element,f.element],L=d("div",{class:"ow-toolbar"},h,T,...C,g);return d("div",{class:"ow-running"},L,x,v,S,n.element)}var zi=`/* These rules add to the styles that the graph and the tensor panel embed. */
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
`;var Ih="M3 13l.7-3L11 2.7 13.3 5 6 12.3z";function Wi(r){let{store:e,ask:t,signal:n}=r,o=new ge,s=d("ul",{class:"ow-entries"}),i=d("div",{class:"ow-scroll"},s),a=()=>{i.replaceChildren(s),h.hidden=!1,h.focus()},l=f=>{i.replaceChildren(Gh(r,a,f)),h.hidden=!0,i.querySelector("select:enabled, input")?.focus()},h=R({class:"ow-action","aria-label":"Add a watchpoint"},()=>l(),F($.zoomIn),"Add"),u=f=>{let{id:g,condition:x,nodes:v,thresholds:S,unchecked:M}=f,T=Object.entries(S).filter(([,O])=>O!=="true").map(([O,_])=>`${O}=${_}`),C=`${v||"all nodes"} (${H(f.count,"tensor")})`,L=[...T,C].join(" \xB7 "),k=()=>o.track(t({do:"unwatch",id:g}));return d("li",{},d("div",{class:"ow-line"},d("strong",{},`${g}. ${x}`),d("span",{class:"ow-rest",title:L},L),G(`Change watchpoint ${g}`,Ih,()=>l(f)),G(`Remove watchpoint ${g}`,$.close,k)),...M.map(O=>d("p",{class:"ow-muted"},O)))},p=()=>{let f=e.get("_watching").watchpoints.map(u),g=d("li",{class:"ow-none"},"None yet. A watchpoint stops a run at a tensor.");s.replaceChildren(...f.length?f:[g])};e.watch(["_watching"],p,n);let m=d("header",{},d("strong",{},"Watchpoints"),h);return d("section",{class:"ow-watchpoints","aria-label":"Watchpoints"},m,i,o.element)}var Di="Node ids, module patterns such as layer1.*, or weight, activation or gradient";function Hh({name:r,help:e,kind:t,default:n},o){let s=t==="flag",a=Be(r,{class:"ow-wide",title:e,placeholder:n??(t==="share"?"0 to 1":"")});s?Object.assign(a,{type:"checkbox",className:"",checked:(o??n)==="true"}):a.value=o??"";let l=()=>[r,s?a.checked:a.value];return{element:d("label",{title:e},d("span",{},r),a),read:l}}function Gh({store:r,ask:e},t,n){let{conditions:o}=r.get("_watching"),s=new ge,i=d("p",{class:"ow-muted"}),a=d("div",{class:"ow-limits"}),l=[],c=x=>{let v=n?.predicate?void 0:o.find(S=>S.name===x);i.textContent=v?.unavailable||v?.help||"A Python predicate.",l=v?.thresholds.map(S=>Hh(S,n?.thresholds[S.name]))??[],a.replaceChildren(...l.map(({element:S})=>S)),s.show("")},h=X("Condition",c),u=o.map(({name:x,title:v})=>[x,v]),p=n?.condition??o[0]?.name??"";h.show(n?.predicate?[p]:u,p),Object.assign(h.element,{className:"ow-wide",disabled:!!n}),c(p);let m=Be("Nodes",{class:"ow-wide",title:Di,placeholder:"all"});m.value=n?.nodes??"";let w=()=>{let x=r.get("selected")??[];x.length&&(m.value=x.join(", ")),s.show(x.length?"":"Click a node in the graph first.")},f=async()=>{let x=Object.fromEntries(l.map(({read:S})=>S())),v={id:n?.id,condition:h.element.value,nodes:m.value};await s.track(e({do:"watch",...v,thresholds:x}))&&t()},g=d("div",{class:"ow-editor",role:"form","aria-label":"Watchpoint"},d("label",{},d("span",{},"Condition"),h.element),i,a,d("div",{class:"ow-fields"},d("label",{title:Di},d("span",{},"Nodes"),m),R({class:"ow-button"},w,"Use selected")),s.element,d("div",{class:"ow-fields"},R({class:"ow-button ow-primary"},f,n?"Apply":"Watch"),R({class:"ow-button"},t,"Cancel")));return z(g,{Enter:()=>!g.querySelector("button:focus, select:focus")&&f(),Escape:t}),g}function Dh({store:r,signal:e},t,n){let o=we(e),s,i=()=>{let a=o();s?.remove(),s=t.appendChild(new Se(r,!1,a,n).element)};r.watch(["_document"],i,e)}function Wh(r){let{store:e,ask:t,signal:n}=r,o=d("div",{class:"ow-view ow-debugger"}),s=d("div",{},Wi(r),_i(r)),i=d("div",{class:"ow-beside-graph"},d("div",{class:"ow-lists"},s)),a=new qt(e,t,n),l=d("p",{class:"ow-notes"}),c=d("div",{class:"ow-values"},Hi(r),a.element);o.append(Gi(r),i,c,l,d("style",{},zi+Ii)),Dh(r,i,o),kt(e,u=>a.setTheme(u),n);let h=()=>{l.textContent=e.get("_run").notes.join(" "),l.hidden=!l.textContent};return e.watch(["_run"],h,n),he(o,n),o}var Fh=ee((r,e,t)=>{let n=new U(r);return e.appendChild(Wh({store:n,ask:io(r,t),signal:t}))});function Kt(r,e,t){let n=d("pre",{tabindex:"0","aria-label":r},t),o=async()=>{getSelection()?.selectAllChildren(n),await navigator.clipboard?.writeText(t)},s=d("h4",{},`${r} `,Y(e)),i=d("header",{},s,R({title:"Copy the code"},o,"Copy"));return d("section",{class:"ow-fixed-code"},i,n)}var Ut=`.ow-fixed-code header {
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
`;var Xt=class{constructor(e,t){this.cards=e;this.#e=e.map((n,o)=>{let s=()=>{this.#t=o,t(n.node,o)},i=d("span",{class:"ow-finding-number"},`${o+1}`),a=R({},s,i,...n.heading),l=h=>()=>{this.#e[o+h]?.focus(),this.#e[o+h]?.click()};z(a,{ArrowUp:l(-1),ArrowDown:l(1)});let c=d("li",{},a,...n.body);return c.addEventListener("click",()=>o!==this.#t&&s()),this.element.append(c),a})}cards;element=d("ol",{class:"ow-findings","aria-label":"Findings"});#e;#t=-1;select(e){let{element:t,cards:n}=this;n[this.#t]?.node!==e&&(this.#t=n.findIndex(s=>s.node===e)),this.#e.forEach((s,i)=>{s.ariaCurrent=`${i===this.#t}`});let o=this.#e[this.#t]?.parentElement;return o&&Et(t,o),this.#t}};function un(r){return r?d("p",{class:"ow-module ow-truncate ow-tail",title:r},d("bdi",{},r)):""}var yo=`/* These rules add to the styles that the graph embeds. */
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
`;var Fi=`.ow-diagnosis figure {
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
`;function Fr(r){return r.replaceAll("-","\u2212").replace("Infinity","\u221E")}function Ne(r){return Number.isNaN(Number(r))?"not measured":`${Fr(Number(r).toFixed(1))} dB`}function vo(r){return`${Number(r)>=0?"+":""}${Ne(r)}`}function Me(r){let e=Number(Number(r).toPrecision(3));return e===0||Math.abs(e)>=.001&&Math.abs(e)<1e5?Fr(`${$t(Number(r),3)}`):Fr(e.toExponential().replace("+",""))}function pn(r){return r.match(/[^.]+(\.\d+)*$/)?.[0]??r}function To({cumulative:r,local:e}){return Number.isNaN(r)&&Number.isNaN(e)?"":`local ${Ne(e)}, cumulative ${Ne(r)}`}function ji(r){let{cost:e,gain:t,node:n,count:o}=r,s=[un(r.module),un(e?.source??""),t&&!e?d("p",{},d("strong",{},t)):"",d("p",{},r.detail),d("p",{},d("strong",{},e?.verified?"Verified fix: ":"Advice: "),r.advice)],i=[d("strong",{},r.kind.replaceAll("_"," ")),d("span",{class:"ow-node ow-truncate",title:n},o>1?`${n} +${o-1}`:n),e?Kh(t):Uh(r)];return{node:n,heading:i,body:s}}function Kh(r){return r?d("strong",{},r):d("span",{class:"ow-muted"},"not timed")}function Uh({impact:r,after:e}){let t=!Number.isNaN(Number(r)),n=t?`With this cause and those above it removed, the output has ${Ne(e)}.`:"The impact could not be measured.",o=Number(r)===1/0?`to ${Ne(e)}`:vo(r);return d(t?"strong":"span",{class:t?"":"ow-muted",title:n},o)}var Xh="The switches run the model again, so they need a notebook's kernel.",So=class{constructor(e){this.context=e;let t="Keep in float",n=d("div",{},d("strong",{},t),this.#e),o=d("div",{},this.#t,this.#n);this.element=d("section",{class:"ow-keeping","aria-label":t},n,o),e.store.watch(["_kept","_outcome"],()=>this.#s(),e.signal)}context;element;#e=d("div",{class:"ow-switches"});#t=d("span",{class:"ow-outcome",role:"status"});#n=d("div",{class:"ow-kept"});#o=new Map;select(e){let{opNames:t}=this.context.report,n=e&&Object.hasOwn(t,e.id)?t[e.id]:e?.id,o=e&&n?P([n,...[...e.modules].reverse()]):[];this.#o=new Map;let s=o.map((i,a)=>{let l=d("input",{type:"checkbox",role:"switch","aria-label":i});l.disabled=!this.context.hasKernel,l.addEventListener("change",()=>this.#r(i,l.checked)),this.#o.set(i,l);let c=a?`Every op in the module ${i}`:`The op ${i}`;return d("label",{title:c},l,a?pn(i):i)});this.#e.replaceChildren(...s),this.#s()}#r(e,t){let{store:n}=this.context,o=n.get("_kept").filter(s=>s!==e);n.set({_kept:t?[...o,e]:o})}#s(){let{store:e,hasKernel:t}=this.context,n=e.get("_kept");for(let[l,c]of this.#o)c.checked=n.includes(l);this.#t.replaceChildren(...this.#i(n));let o=n.map(l=>{let c=`Quantize ${l} again`,u=R({title:c,"aria-label":c},()=>this.#r(l,!1),l,F($.close));return u.disabled=!t,u}),s=n.map(l=>JSON.stringify(l)).join(", "),i=n.length?d("code",{},`diagnosis.what_if(keep_float=[${s}])`):"",a=n.length?"":"Switch on the selected op, or a module around it, to measure the output again.";this.#n.replaceChildren(...o,i,t?a:Xh)}#i(e){let t=this.context.report.sqnr,{kept:n,sqnr:o,error:s}=this.context.store.get("_outcome");if(!e.length)return[];if(JSON.stringify(n)!==JSON.stringify(e))return[ao("Measuring the output\u2026")];if(o===void 0)return[lo(s??"")];let i=Number(o)-Number(t);return[`Output ${Ne(t)} \u2192 `,d("strong",{},Ne(o)),Number.isFinite(i)?` (${vo(i)})`:""]}};var Vi=`.ow-keeping {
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
`;var Jh=256;function Ki(r,e){let{whole:t,bulk:n,clip:o,levels:s,lost:i}=r,a=o?.map(Number)??[],l=o?`Clip range ${Me(o[0])} to ${Me(o[1])}`:"No fixed clip range",c=i?`${W(i)} became NaN or infinite`:l,h=[We("ow-exact","float"),We("ow-rounded",o?"quantized":"candidate")];o&&h.push(We("ow-clip","clip"));let u=[qi("Values",h,c,t,a,e)];if(n){let p=Math.floor(100*pe(n.exact)/pe(t.exact)),m=s<=Jh?`, now on ${H(s,"level")}`:"";u.push(qi("The bulk, close up",[],`${p}% of the values${m}`,n,a,e))}return u}function qi(r,e,t,{span:[n,o],exact:s,rounded:i},a,l){let c=new oe(n,o),h=(m,w)=>{c=new oe(n,o,44,m-14);let f=fo([...s,...i],w),g=a.filter(x=>Math.abs(x-E(x,n,o))<(o-n)/1e3);return[...go(c,f),te("ow-exact",xt(c,f,s.map(Math.log10))),te("ow-rounded",xt(c,f,i.map(Math.log10))),te("ow-clip",g.map(x=>`M${c.toPixel(x)} ${f.start}V0`).join("")),...c.ticks(42).map(x=>de(c.toPixel(x),w-8,Me(x)))]},u=`${r}: a histogram from ${Me(n)} to ${Me(o)}`,p=m=>{let w=(o-n)/s.length,f=E(Math.floor((c.toValue(m)-n)/w),0,s.length-1),[g,x]=[s,i].map(v=>W(b(v,f)));return`Near ${Me(n+(f+.5)*w)}: ${g} in float, ${x} now`};return Ui(r,e,new Ae(u,h,l),t,p)}function Ui(r,e,t,n,o){let s=d("p",{class:"ow-readout ow-truncate",title:n},n);t.onHover(a=>s.textContent=a===void 0?n:o(a));let i=d("figcaption",{},d("strong",{},r),...e);return d("figure",{},i,t.element,s)}var Qh=6;function Xi(r,e){let{axis:t,count:n,step:o,worst:s,largest:i}=r,a=M=>r[M].map(y=>Math.log10(Number(y))),[l,c]=[a("errors"),a("sizes")],h=[...l,...c].filter(Number.isFinite),u=h.length?Math.max(...h)+.1:0,p=Math.max(u-Qh,Math.floor(Math.min(u-1,...h)-.2)),m=Number(s[1])===0,w=new oe(0,1),f=(M,y)=>{w=new oe(-.5,l.length*o-.5,44,M-14);let T=new oe(p,u,y-18,10),C=`M${w.toPixel(s[0])} ${T.toPixel(Math.log10(Number(s[1])))-2}l-4 -7h8z`;return[...wt(w,T,T.ticks(18,1),L=>Me(10**L)),te("ow-exact",xt(w,T,c)),te("ow-rounded",xt(w,T,l)),te("ow-worst",m?"":C),...w.ticks(42,1).map(L=>de(w.toPixel(L),y-8,`${L}`))]},g=m?"No error":`Worst: channel ${s[0]}, error ${Me(s[1])}`;m||i[0]!==s[0]?g+=`. Largest: ${i[0]}`:g+=`, peak ${Me(i[1])}`;let x=M=>{let y=E(Math.floor((w.toValue(M)+.5)/o),0,l.length-1),[T,C]=[y*o,Math.min(n,(y+1)*o)-1],L=T===C?`Channel ${T}:`:`Channels ${T} to ${C}: up to`,k=Me(b(r.errors,y));return`${L} error ${k}, size ${Me(b(r.sizes,y))}`},v=[We("ow-exact","size","The root mean square of the float values"),We("ow-rounded","error","The root mean square of the error")],S=new Ae(`Error in each of ${n} channels along axis ${t}`,f,e);return Ui(`Channels, axis ${t}`,v,S,g,x)}var Zh=200,ed="Select an op in the graph or the chart to see its histograms.",td="This page has the histograms of the findings' layers. Any other layer needs a notebook's kernel.",Mo=class{constructor(e){this.context=e;let{report:t,store:n,signal:o}=e;this.#o=new Map(Object.entries(t.inspections));let s=d("header",{},this.#e,this.#t);this.element=d("section",{"aria-label":"Selected layer"},s,this.#n),n.watch(["_inspection"],()=>this.#c(),o),this.#a=we(o),o.addEventListener("abort",()=>clearTimeout(this.#i))}context;element;#e=d("div",{class:"ow-subject"});#t=d("div",{class:"ow-choices",role:"group","aria-label":"Tensor"});#n=d("div",{class:"ow-charts"});#o;#r;#s=null;#i=0;#a;select(e,t){this.#r=e,this.#s=t,this.element.classList.toggle("ow-vacant",!e);let n=e?.modules.at(-1)??"";this.#e.replaceChildren(d("strong",{},e?.id??"Values"),d("span",{class:"ow-module ow-truncate ow-tail",title:n},d("bdi",{},n)),d("span",{},e?To(e):ed)),this.#l()}#c(){let{node:e,tensors:t,error:n}=this.context.store.get("_inspection");e&&(this.#o.set(e,{tensors:t,error:n}),e===this.#r?.id&&this.#l())}#l(){clearTimeout(this.#i);let e=this.#r?.id,{tensors:t,error:n}=this.#o.get(e??"")??{},{hasKernel:o}=this.context;if(!e)this.#d();else if(t?.length){let s=t.find(i=>i.title.startsWith("Weight"));this.#u(t,s&&this.#s==="weight"?s:t[0])}else if(t)this.#d("This op has no floating-point result in both stages.");else if(n){let s=R({class:"ow-link"},()=>this.#h(e),"Try again");this.#d(lo(n)," ",o?s:"")}else o?this.#h(e):this.#d(td)}#h(e){this.#d(ao(`Measuring ${e}\u2026`));let t=()=>this.context.store.set({_asked:{node:e,ticket:Math.random()}});this.#i=window.setTimeout(t,Zh)}#d(...e){this.#a(),this.#t.replaceChildren(),this.#n.replaceChildren(d("p",{class:"ow-message",role:"status"},...e))}#u(e,t){let n=e.map(o=>{let s=()=>{let a=this.#a();for(let l of n)l.ariaPressed=`${l===i}`;this.#n.replaceChildren(...Ki(o,a),Xi(o.channels,a))},i=R({class:"ow-truncate",title:o.title},s,o.title);return i});this.#t.replaceChildren(...n),n.find((o,s)=>e[s]===t)?.click()}};var nd="Lower is worse. Click to select a layer.",od="The SQNR is high only because few ops are quantized.",ko=100,rd=44,Eo=class{constructor(e,t,n){this.context=e;this.layers=t;let o="SQNR along the model",s=new Ae(o,(h,u)=>this.#c(h,u),e.signal);this.#e=s;let i=e.report.findings[0]?.kind==="not_quantized"?od:nd,a=d("span",{class:"ow-readout ow-truncate"},i);s.onHover(h=>{let u=h===void 0?-1:this.#i(h),p=t[u];a.textContent=p?`${p.id}: ${To(p)||"not measured"}`:i,this.#n.setAttribute("d",this.#a(u))});let l=h=>n(b(t,E(h,0,t.length-1)).id);s.element.addEventListener("click",h=>{let u=h.target.closest("[data-node]")?.dataset.node;u?n(u):l(this.#i(s.pointerX(h)))}),Object.assign(s.element,{tabIndex:0,role:"slider",ariaLabel:"Selected layer"}),Object.assign(s.element,{ariaValueMin:0,ariaValueMax:t.length-1}),z(s.element,{ArrowLeft:()=>l(this.#s-1),ArrowRight:()=>l(this.#s+1)});let c=d("figcaption",{},d("strong",{},o),We("ow-cumulative","cumulative","With the error that arrives from earlier layers"),We("ow-local","local","This layer alone, fed the reference's inputs"),a);this.element=d("figure",{class:"ow-along"},c,s.element)}context;layers;element;#e;#t=te("ow-cursor","");#n=te("ow-hover","");#o=new oe(0,1);#r=this.#o;#s=-1;select(e){this.#s=this.layers.findIndex(n=>n.id===e),this.#t.setAttribute("d",this.#a(this.#s));let t={ariaValueNow:Math.max(0,this.#s),ariaValueText:e??"None"};Object.assign(this.#e.element,t)}#i(e){return E(Math.round(this.#o.toValue(e)),0,this.layers.length-1)}#a(e){return e<0?"":`M${this.#o.toPixel(e)} ${this.#r.start}V${this.#r.end}`}#c(e,t){let{layers:n}=this,o=n.flatMap(g=>[g.cumulative,g.local]).filter(Number.isFinite),s=Math.min(st(o),ko),i=E(Math.ceil(s/20)*20+20,60,ko),a=new oe(-.5,n.length-.5,62,e-12),l=new oe(E(Math.floor(s/5)*5,-40,0),i,t-20,20);this.#o=a,this.#r=l,this.select(n[this.#s]?.id);let c=g=>g.flatMap((x,v)=>Number.isNaN(x)?[]:`${a.toPixel(v)} ${l.toPixel(x)}`),h=n.findIndex(g=>g.cumulative<ko),u=(g,x)=>h>=0&&x>h&&g>=ko,p=c(n.map(({cumulative:g},x)=>u(g,x)?NaN:g)),m=c(n.map(g=>g.local)),w=n.some(g=>g.cumulative<l.low||g.local<l.low),f=g=>{let x=Ne(g).replace(".0","");return g===i?`\u2265 ${x}`:g===l.low&&w?`\u2264 ${x}`:x};return[...this.#h(),...wt(a,l,l.ticks(16,20),f),this.#n,this.#t,te("ow-cumulative",`M${p.join("L")}`),te("ow-local",m.map(g=>`M${g}h0`).join("")),...this.#l()]}#l(){let e=this.context.report.findings.map(({node:n},o)=>{let s=this.layers.findIndex(i=>i.id===n);return{node:n,rank:o,place:this.#o.toPixel(s)}}),t=0;return e.sort((n,o)=>n.place-o.place).map(({node:n,rank:o,place:s},i)=>{let a=this.#o.end+3-17*(e.length-1-i),l=Math.min(Math.max(s,t),a);return t=l+17,fe("g",{class:"ow-marked","data-node":n},te("",`M${l} 9L${s} ${this.#r.end+4}V${this.#r.start}`),fe("circle",{cx:l,cy:9,r:8}),de(l,9,`${o+1}`))})}#h(){let[e,t]=[this.#o,this.#r],n=this.layers.reduce((s,i)=>Math.max(s,i.modules.length),0),o=[];for(let s=0;s<n;s++){let i=[];this.layers.forEach(({modules:c},h)=>{let u=c[s]??"",p=i.at(-1),m=e.toPixel(h+.5);p?.name===u?p.right=m:i.push({name:u,left:e.toPixel(h-.5),right:m})});let a=i.filter(c=>c.name&&c.right-c.left>=rd);new Set(a.map(c=>pn(c.name))).size===a.length&&a.length>o.length&&(o=a)}return o.flatMap(({name:s,left:i,right:a})=>{let l=Math.floor((a-i)/6),c=pn(s);return c.length>l&&(c=`\u2026${c.slice(1-l)}`),[te("ow-band",`M${i+1} ${t.start+1}v3H${a-1}v-3`),de((i+a)/2,t.start+12,c)]})}};var Yi=`.ow-diagnosis header,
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
`;function Ji({layers:r,nests:e}){return r.map(([t,n,o,s])=>({id:t,modules:b(e,n),cumulative:Number(o),local:Number(s)}))}var id=ee(async(r,e,t)=>{let n=await le(r.get("_report"));return e.appendChild(ad({report:n,store:new U(r),hasKernel:!0,signal:t}))});function ad(r){let{report:e,store:t,signal:n}=r,o=d("style",{},yo+Ut+Yi+Ft+Fi+Vi),s=d("div",{class:"ow-view ow-with-findings ow-diagnosis"},o),i=new Se(t,!1,n,s),a=Ji(e),l=!Number.isNaN(Number(e.sqnr))&&!e.onlyCosts,c=(v,S=-1)=>{i.choose(0,e.findings[S]?.cost?.nodes??[v]),f()},h=new Xt(e.findings.map(ji),c),p=a.some(v=>!Number.isNaN(v.cumulative))?new Eo(r,a,c):void 0,m=l?new Mo(r):void 0,w=l?new So(r):void 0,f=()=>{let[v]=t.get("selected")??[],S=a.find(y=>y.id===v),M=e.findings[h.select(v)];M?.cost&&t.set({_resource:M.cost.resource}),p?.select(v),m?.select(S,M?.tensor??null),w?.select(S)},g=e.notes.join(" "),x=e.findings.length>0&&d("div",{},h.element);return s.append(d("p",{class:"ow-verdict"},e.summary),d("div",{class:"ow-top ow-beside-graph"},x,i.element),...[p,m,w].flatMap(v=>v?.element??[]),e.code&&Kt("The verified fixes",".code",e.code),g&&d("p",{class:"ow-notes"},g)),he(s,n),t.watch(["selected"],f,n),s}function jr({chosen:r,misses:e}){return r?"chosen":e?"misses":"meets"}function Zi(r,e,t,n){let{candidates:o,target:s,sizeLimit:i,unit:a}=r,l=Qi([...o.map(({size:p})=>p),i],64,e-16),c=Qi([...o.map(({accuracy:p})=>p),s],t-22,8),h=wt(l,c,c.ticks(28),p=>`${$t(p,4)}${a}`);for(let p of l.ticks(90))h.push(de(l.toPixel(p),t-10,Q(p,4)));s!==null&&(h.push(te("ow-target",`M${l.start} ${c.toPixel(s)}H${l.end}`)),h.push(de(l.start+4,c.toPixel(s)-8,"target","start"))),i!==null&&(h.push(te("ow-limit",`M${l.toPixel(i)} ${c.start}V${c.end}`)),h.push(de(l.toPixel(i)+4,c.end+4,"size limit","start")));let u=[...o.entries()].sort(([,p],[,m])=>+p.chosen-+m.chosen);for(let[p,m]of u){if(m.size===null||m.accuracy===null)continue;let[w,f]=[l.toPixel(m.size),c.toPixel(m.accuracy)],g=fe("g",{class:"ow-candidate","data-state":jr(m)},fe("title",{},m.change),fe("circle",{cx:w,cy:f,r:9}),de(w,f,`${p}`));g.addEventListener("click",()=>n(p)),h.push(g)}return h}function Qi(r,e,t){let n=r.filter(a=>a!==null),[o,s]=n.length?[Math.min(...n),Math.max(...n)]:[0,1],i=.1*(s-o||Math.abs(s)||1);return new oe(o-i,s+i,e,t)}var ea=`.ow-view.ow-repair {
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
`;var cd=ee((r,e,t)=>{let[n,o,s]=[new U(r),hd(t),we(t)],i=async()=>{let a=s(),l=await le(n.get("_report")),h={pick:u=>n.set({_picked:u}),building:n.get("_picked"),error:n.get("_error")};a.aborted||dd(o,l,a,h)};return n.watch(["_report","_picked","_error"],i,t),e.appendChild(o)});function hd(r){let e=d("div",{class:"ow-view ow-repair"});return ze(t=>ye(e,t),r),e}function dd(r,e,t,n){let o=h=>{let u=e.candidates[h];n?.building===null&&!u?.chosen&&!u?.failed&&n.pick(h)},s=`${e.metric} against file size`,i=new Ae(s,(h,u)=>Zi(e,h,u,o),t),a=["","Change",e.metric,"Size","Latency","Float","Partitions","Ran in",""],l=d("tr",{},...a.map(h=>d("th",{},h))),c=e.candidates.map((h,u)=>ud(h,u,o,n));r.replaceChildren(d("style",{},et+Ft+Ut+ea),d("p",{class:"ow-verdict",role:"status"},e.summary),d("figure",{},d("h4",{},s),i.element),d("section",{},d("table",{},d("thead",{},l),d("tbody",{},...c))),n?.error?d("p",{class:"ow-failed",role:"alert"},n.error):"",Kt("The chosen build",".code",e.code),d("p",{class:"ow-muted"},e.notes.join(" "))),r.dataset.owReady="true"}function ud(r,e,t,n){let o="";r.chosen?o=d("strong",{},"Chosen"):n?.building===e?o=Y("Building\u2026"):n&&!r.failed&&(o=R({title:"Build this candidate, and make it the result","aria-label":`Use candidate ${e}`},()=>t(e),"Use"));let s=r.misses&&d("div",{class:"ow-muted"},`Misses: ${r.misses}`),i=r.excluded&&d("div",{class:"ow-muted"},`Not chosen: ${r.excluded}`),a=[...r.cells,r.where,o].map(h=>d("td",{},h)),l=d("td",{},d("span",{class:"ow-candidate"},`${e}`)),c=d("td",{},r.change,s||i);return d("tr",{"data-state":jr(r)},l,c,...a)}var Co=`.ow-table {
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
`;var Lo=class{constructor(e){this.context=e;this.element.append(this.#e,this.#t)}context;element=d("section",{class:"ow-run-alerts","aria-label":"Errors and alerts"});#e=d("div");#t=d("div");#n=0;update(){let{run:e}=this.context;for(let{title:t,error:n,traceback:o}of e.errors.slice(this.#e.children.length)){let s=[F($.warning),d("strong",{},t),d("span",{},n)],i=d("summary",{title:"Show or hide the traceback"},...s);this.#e.append(d("details",{},i,d("pre",{},o||n)))}for(let t of e.records.slice(this.#n))for(let{lens:n,blocks:o}of t.sections)for(let s of o){if(s.type!=="text"||!s.alert)continue;let i=[s.title,s.text].filter(Boolean).join(": "),a=[F($.notice),d("strong",{},t.key),d("span",{},i)];this.#t.append(R({title:i},()=>this.context.select(t,n),...a))}this.#n=e.records.length,this.element.hidden=!this.#e.children.length&&!this.#t.children.length}};var Ro=class{#e=new Map;#t=new Map;add(e){let[t,n]=e.pair;if(this.#e.set(`${t} ${n}`,e),!e.forward||!e.backward)return;let[o,s]=[ta(e.forward),ta(e.backward)];this.#n(t).set(n,{to:n,there:o,back:s,changes:e.changes}),this.#n(n).has(t)||this.#n(n).set(t,{to:t,there:s,back:o})}link(e,t){return this.#e.get(`${e} ${t}`)}shortest(e,t){let n=this.link(e,t)??this.link(t,e);if(n&&!n.forward)return;let o=new Map([[e,[]]]);for(let[s,i]of o){if(s===t)return i;for(let a of this.#n(s).values())o.has(a.to)||o.set(a.to,[...i,a])}}through(e){let t=[];for(let[n,{drawing:o,name:s}]of e.slice(1).entries()){let i=b(e,n).drawing;if(i===o)continue;let a=this.#n(i).get(o);if(!a?.changes)return;t.push({...a,name:s})}return e.length?t:void 0}counterparts(e,t,n,o){let s=this.shortest(e,t);if(s?.length===1)return b(s,0).there;let i=s?.length?this.through(o):void 0,a=i&&o[0]?.drawing===t?Vr(i):i??s;return Array.from({length:n},(l,c)=>[(a&&Ao(a,c))??[]].flat())}#n(e){return I(this.#t,e,()=>new Map)}};function Ao(r,e){let t=e;for(let{there:n,back:o}of r){let s=n[t]?.[0];if(s===void 0||o[s]?.[0]!==t)return;t=s}return t}function Vr(r){return r.map(({there:e,back:t})=>({there:t,back:e})).reverse()}function ta(r){let e=0;return r.map(t=>{let n=t.map(o=>o+e);return e=n[0]??e,n})}var oa=["removed","added","changed","fused","not compared"],qr={name:"Changes",description:"How each stage differs from the first",rest:"unchanged",categories:oa,slots:[5,2,1,0,6],ranked:!0,unit:"",good:0,bad:1,log:!1,digits:3,series:""},ra={...qr,name:"Changes on the way",description:"What each step between the stages changed",rest:"no change known"};function sa(r){return r.flatMap((e,t)=>{let[n,o]=[Vr(r.slice(0,t)),r.slice(t+1)];return(e.changes??[]).flatMap(([s,i,a,l])=>{let c=i===null?null:Ao(n,i)??null,h=a===null?null:Ao(o,a)??null,u=`${l} (in ${e.name})`.trim();return c===null&&h===null?[]:[[s,c,h,u]]})})}function ia(r,e,t){let n=e.flatMap((s,i)=>{let a=e.length>1?`${b(r,i+1).name}: `:"";return s.map(l=>({node:l[1],kind:l[0],text:a+na(l)}))}),o=e.map(s=>s.map(i=>{let[a,l,c]=i,h=a==="fused"&&b(r,0).nodes[l??-1]?.[0];return{node:c,kind:a,text:h?`took in ${h}`:na(i)}}));return[n,...o].map(s=>md(s,t))}function aa(r){let e=new Map;return r.forEach((t,n)=>{let o=-1;for(let[,s,i]of t){o=s??o;let[a,l]=s===null?[n+1,i]:[0,s];l!==null&&e.set(`${a} ${l}`,{place:o,pane:a,node:l})}}),[...e.values()].sort((t,n)=>t.place-n.place||t.pane-n.pane||t.node-n.node).map(({pane:t,node:n})=>[t,n])}function na([r,,,e]){return r==="changed"||r==="not compared"||!e?e||r:r==="fused"?`fused ${e}`:`${r}: ${e}`}function md(r,e){let t=D(r,c=>c.node),n=[...t.keys()].filter(c=>c!==null).sort((c,h)=>c-h),o=n.map(c=>t.get(c)??[]),s=o.map(c=>Math.min(...c.map(({kind:h})=>oa.indexOf(h)))),i=o.map(c=>P(c.map(({text:h})=>h)).join("; ")),{name:a}=e;return{scale:e,layer:{name:a,nodes:n,values:s,fields:[[a,i]],...{label:[],tooltip:[a],column:null}}}}var la=9;function ca(r){let e=D(r.flat(),({scale:s})=>JSON.stringify([s.name,!s.categories,s.log,s.unit,s.good<s.bad])),t=new Map,n=[];for(let s of e.values()){let i=fd(s.map(l=>l.scale)),a=i.name;for(let l=2;n.some(({name:c})=>c===i.name);l++)i.name=`${a} #${l}`;n.push(i);for(let l of s)t.set(l,i)}let o=s=>{let{name:i,categories:a}=t.get(s),l=new Map(a?.map((p,m)=>[p,m])),c=s.scale.categories?.map(p=>l.get(p)??null),{values:h}=s.layer,u=p=>c?.[Number(p??-1)]??null;return{...s.layer,name:i,values:c?h.map(u):h}};return{scales:n,sheets:[r.map(s=>s.map(o))]}}function fd(r){let e=b(r,0);if(!e.categories){let o=r.flatMap(({good:h,bad:u})=>[h,u]),[s,i]=[Math.min(...o),Math.max(...o)],a=Math.max(...r.map(h=>h.digits)),[l,c]=e.good<e.bad?[s,i]:[i,s];return{...e,good:l,bad:c,digits:a}}let t=new Map,n=new Set;for(let o of r)o.categories?.forEach((s,i)=>{if(t.has(s))return;let a=b(o.slots,i);if(!o.series&&a!==la&&n.has(a))for(a=0;a<la&&n.has(a);)a++;t.set(s,a),n.add(a)});return{...e,categories:[...t.keys()],slots:[...t.values()]}}function ha(r,e,t,n){let{run:o,saved:s}=r,{sheet:i,layers:a,colourBy:l}=wd(o,e),c={_document:{sheets:[i]},_layers:a,_shown:[],method:i.method,colour_by:l,sync:"auto",_selection:{pane:0,ids:e.map(()=>[])},...t.graph,_state:{...t.graph?._state,...s.state.switches},height:s.state.graphHeight};c.colour_by&&!a.scales.some(({name:u})=>u===c.colour_by)&&(c.colour_by=l);let h=hs(c,({height:u,_state:p,...m})=>{let{panes:w,...f}=p??c._state;s.state.graphHeight=u??c.height,s.state.switches=f,t.graph={...t.graph,...m,_state:{panes:w}},s.save(),r.restyle()});return new Se(new U(h),!r.hasKernel,n)}var gd="A run keeps no weights of a .pte, so its constants are not compared. diff_table compares two .pte files.";function mn(r){return r.filter(e=>!!e.graph)}function da({routes:r},e){let[t=0,...n]=e.map(({graph:s})=>s.drawing);return P(n).filter(s=>s!==t&&!r.link(t,s)).map(s=>[t,s])}function wd(r,e){let t=e.map(({graph:x})=>b(r.drawings,x.drawing)),n=e.map((x,v)=>{let{pane:S}=b(t,v),M=be([r.describe(x),S.summary]," \xB7 ");return{...S,name:x.key,summary:M}}),o=b(e,0),s=e.slice(1).map(x=>bd(r,o,x)),i=s.map(({changes:x})=>x),a=aa(i),l=s.every(x=>x.exact),c=l?qr:ra,h=a.length?ia(n,i,c):[],u=P(s.flatMap(x=>x.notes));s.length&&l&&!a.length&&u.push("No op differs between these stages."),t.filter(({compiled:x})=>x).length>1&&u.push(gd);let p=e.map(({graph:x},v)=>[...h.slice(v,v+1),...x.layers,...b(t,v).layers]),m=[h[0]?.scale.name,...e.map(({graph:x})=>x.colourBy)],w=t.map(({lead:x})=>x&&!e[1]?{...x,closed:!0}:null),f=e.map(x=>xd(r,x,e));return{sheet:{method:"",panes:n,counterparts:f,changes:a,notes:u,leads:w},layers:ca(p),colourBy:m.find(Boolean)??null}}function xd(r,e,t){let n=new Map,o=b(r.drawings,e.graph.drawing).pane.nodes.length,s=[];return t.forEach((i,a)=>{let l=()=>r.routes.counterparts(e.graph.drawing,i.graph.drawing,o,r.between(e,i));Object.defineProperty(s,a,{get:()=>I(n,i,l)})}),s}function bd(r,e,t){let[n,o]=[e.graph.drawing,t.graph.drawing],s=`${e.key} and ${t.key}`,i=r.routes.link(n,o);if(n===o){let h=b(r.drawings,n).checksums,u=`${s} have the same ops. Their weights are not compared, since the run has no checksums of them.`;return{changes:[],notes:h?[]:[u],exact:h}}if(i?.changes)return{changes:i.changes,notes:i.notes,exact:!0};let a=h=>({changes:[],notes:[h],exact:!1});if(i)return a(i.notes[0]??`${s} are unrelated, so their selections do not follow.`);let l=r.routes.through(r.between(e,t));if(!l){let h=r.routes.shortest(n,o)?"follow only where that is sure":"do not follow";return a(`${s} were not matched: no changes are marked, and selections ${h}.`)}let c=`${s} are compared by way of the stages between them. The marks are what each step changed, even if a later one undid it, on the ops that can be followed to either end.`;return{...a(c),changes:sa(l)}}var ua=`.ow-run-lenses {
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
`;function fn(r,e,t){let n=o=>e(o.detail);r.addEventListener("ow-select",n,{signal:t})}function No({lens:r,name:e,unit:t}){return JSON.stringify([r,e,t])}function pa(r,e){let t=Number.isSafeInteger(r)&&e!=="B"&&Math.abs(r)<1e7;return Pt(t?Ot(r):_e(r,3,e),e)}function Kr({value:r,unit:e}){if(r===null)return d("span",{class:"ow-run-value ow-muted"},"not measured");let t=`${Ot(Number(r))} ${e}`.trim();return d("span",{class:"ow-run-value",title:t},pa(Number(r),e))}var vd=80;function Td({unit:r,worst:e,value:t},n){let o=Math.abs(n)<.05||n<0&&Number(t)>=vd;return!n||!e||r==="dB"&&o?"":(n>0?"high":"low")===e?"worse":"better"}function Ur(r,e,t,n=null){let o=n??Td(r,e),s={class:"ow-run-change","data-verdict":o},i=r.unit==="dB"&&Math.abs(e)<.005;if(!e||i)return d("span",s,o);let a=r.unit==="%"?"pt":r.unit,l=e>0?"+":"",c=`${`${l}${Ot(e)} ${a}`.trim()} from ${t}`,h=`${l}${pa(e,a)} ${o}`.trim();return d("span",{...s,title:c},h)}function ma(r){let e=b(r,0),t=r.flatMap(a=>a.figures),n=[...D(t,No)].map(([a,l])=>{let c=w=>w.figures.find(f=>No(f)===a),h=Number(c(e)?.value??Number.NaN),u=r.map(w=>{let f=c(w);if(!f)return d("td",{class:"ow-muted"},"none");let g=Number(f.value??Number.NaN)-h;return d("td",{},Kr(f),Ur(f,g,e.key))}),{name:p,lens:m}=b(l,0);return d("tr",{},d("th",{scope:"row",title:`From the lens ${m}`},p),...u)}),o=r.map(({key:a})=>d("th",{scope:"col"},a)),s=d("caption",{},`Changes are from ${e.key}.`),i=d("thead",{},d("tr",{},d("td"),...o));return d("table",{class:"ow-run-numbers"},s,i,d("tbody",{},...n))}function fa(r){let{name:e}=r;if("labels"in r){let s=new Float64Array(r.codes).map(i=>i<0?Number.NaN:i);return{name:e,values:s,labels:r.labels,format:i=>r.labels[i]??""}}let t=new Float64Array(r.values.map(s=>Number(s??Number.NaN))),n=r.whole?W:Sd(t);return{name:e,values:t,format:s=>Number.isNaN(s)?"":Number.isFinite(s)?n(s).replace(/^-/,"\u2212"):s<0?"\u2212\u221E":"\u221E"}}function Sd(r){let t=r.filter(Number.isFinite).map(Math.abs).reduce((i,a)=>Math.max(i,a),0),n=4;t>=10&&(n=2),t>=1e4&&(n=0);let o={minimumFractionDigits:n,maximumFractionDigits:n},s=new Intl.NumberFormat("en",o);return i=>{let a=Math.abs(i);return(a===0||a>=Math.min(1,10**(1-n)))&&a<1e12?s.format(i):i.toExponential(2)}}function Xr(r,e){return r.format(r.values[e]??Number.NaN)}var Md=new Intl.Collator("en",{numeric:!0}),kd=new WeakMap;function wa(r,e,{filter:t,sort:n}){let o=Yr(r,t),i=new Uint32Array(e).map((h,u)=>u).filter(h=>o.every(({test:u})=>u(h))),a=n&&r[n.column];if(!a)return i;let l=Ed(a),c=n.descending?-1:1;return i.sort((h,u)=>{let[p,m]=[l[h],l[u]];return Number.isNaN(p)!==Number.isNaN(m)?Number.isNaN(p)?1:-1:c*(p-m)||h-u})}function Ed(r){let{labels:e,values:t}=r;return e?I(kd,r,()=>{let n=[...e.keys()].sort((s,i)=>Md.compare(b(e,s),b(e,i))),o=new Float64Array(e.length);for(let[s,i]of n.entries())o[i]=s;return t.map(s=>o[s]??Number.NaN)}):t}var xa=/\s*(<=|>=|!=|==|<|>|=|:)\s*/,ba=["=","==","!=",":"];function Yr(r,e){return(e.replace(new RegExp(xa,"g"),"$1").match(/(?:"[^"]*"?|[^\s"])+/g)??[]).flatMap(n=>{let o=n.replace(/^-/,"").replaceAll('"',"").toLowerCase(),s=o?Cd(r,o):void 0;return s?n.startsWith("-")?{...s,test:ya(s.test)}:s:[]})}var $o=()=>!1;function ya(r){return e=>!r(e)}function Cd(r,e){let[t="",n=""]=e.split(xa),o=n&&r.find(a=>a.name.toLowerCase()===t);if(!o){let a=r.map(u=>va(u,p=>p.includes(e))),l=t&&n&&a.every(u=>u===$o),c=`There is no column \u201C${t}\u201D. Use ${r.map(u=>u.name).join(", ")}.`,h=u=>a.some(p=>p(u));return l?{test:h,problem:c}:{test:h}}let s=e.slice(t.length+n.length);if(!s)return;let i=(o.labels?Ld:Rd)(o,n,s);return n==="!="?{...i,test:ya(i.test)}:i}function Ld(r,e,t){return ba.includes(e)?{test:va(r,o=>e===":"?o.includes(t):o===t)}:{test:$o,problem:`\u201C${r.name}\u201D holds text. Use :, = or !=.`}}function Rd({values:r,format:e},t,n){let o=ga(n);if(Number.isNaN(o))return{test:$o,problem:`\u201C${n}\u201D is not a number.`};let s=Number.isInteger(o)?o:Math.fround(o),i=h=>h===o||h===s,a=Math.max(.5,Math.abs(o)/100),l=h=>Math.abs(h-o)<=a&&ga(e(h))===o,c=h=>ba.includes(t)?i(h)||l(h):i(h)?t.endsWith("="):t.startsWith("<")?h<o:h>o;return{test:h=>c(r[h])}}function ga(r){let e=r.replaceAll(",","").replace("\u2212","-");return Number(e.replace(/inf.*|∞/,"Infinity"))}function va({labels:r=[],values:e},t){let n=r.map(o=>t(o.toLowerCase()));return n.includes(!0)?o=>n[e[o]]??!1:$o}var bt=24,Ta=6,Ad=200,Oo=class{constructor(e,t){this.columns=e;this.headers=e.map(({name:a,labels:l})=>{let c=d("button",{type:"button",title:`Sort by ${a}`},a);return d("div",{role:"columnheader",class:l?"":"ow-number"},c)});let n=d("div",{class:"ow-head",role:"row","aria-rowindex":"1"},...this.headers);this.element.append(n,this.#e),this.element.ariaMultiSelectable="true";let o=e.map(Nd),s=o.map(([a,l])=>`minmax(${a}px, ${l}fr)`);this.element.style.setProperty("--ow-columns",s.join(" "));let i=pe(o.map(([a])=>a));this.element.style.setProperty("--ow-width",`${i}px`),this.element.addEventListener("scroll",()=>this.draw(),{passive:!0,signal:t}),Pe(this.element,()=>this.draw(),t)}columns;element=d("div",{class:"ow-grid",role:"grid",tabindex:"0"});headers;rows=new Uint32Array;selected=new Set;#e=d("div",{class:"ow-rows",role:"rowgroup"});#t=new Map;show(e){this.rows=e,this.#t.clear(),this.#e.replaceChildren(),this.#e.style.height=`${e.length*bt}px`,this.element.ariaRowCount=`${e.length+1}`,this.element.scrollTop=0,this.draw()}get pageSize(){return Math.max(1,Math.floor(this.element.clientHeight/bt)-1)}positionOf({target:e}){return[...this.#t].find(([,t])=>t.contains(e))?.[0]}reveal(e){let{scrollTop:t,clientHeight:n}=this.element,o=Math.min((e+2)*bt-n,e*bt);n&&(this.element.scrollTop=E(t,o,e*bt)),this.draw()}draw(){let e=Math.max(0,Math.floor(this.element.scrollTop/bt)-Ta),t=Math.min(this.rows.length,e+this.pageSize+2*Ta);for(let[o,s]of this.#t)o>=e&&o<t||(s.remove(),this.#t.delete(o));let n=null;for(let o=t-1;o>=e;o--){let s=this.rows[o],i=this.#t.get(o)??this.#e.insertBefore(this.#n(s,o),n);i.ariaSelected=`${this.selected.has(s)}`,this.#t.set(o,i),n=i}}#n(e,t){let n=this.columns.map(s=>{let i=Xr(s,e),a=s.values[e],l=s.labels||!i?i:`${a}`,c=/^\S+$/.test(i)?"ow-path":"";return s.labels||(c="ow-number"),d("div",{role:"gridcell",class:c,title:l},d("bdi",{},i))}),o=d("div",{role:"row","aria-rowindex":`${t+2}`},...n);return o.style.top=`${t*bt}px`,o}};function Nd(r){let e=Math.ceil(r.values.length/Ad),t=[];for(let c=0;c<r.values.length;c+=e)t.push(Xr(r,c).length);if(!r.labels){let c=r.values.filter(Number.isFinite);for(let h of[Math.min,Math.max])t.push(r.format(c.reduce((u,p)=>h(u,p),c[0]??0)).length)}let n=r.labels?6.8:7.8,o=t.filter(Boolean).sort((c,h)=>c-h),s=o[Math.floor(.8*o.length)]??0,i=o.at(-1)??0,a=c=>Math.round(Math.max(c*n+20,r.name.length*7+30)),l=r.labels?E(s,Math.min(i,12),22):i;return[a(l),Math.min(a(i),600)]}var Yt=class{constructor(e,t){this.wire=e;this.options=t;this.#e=e.columns.map(fa),this.#o={filter:"",...t.query};let n=new Oo(this.#e,t.signal);this.#t=n,n.element.ariaLabel="Table",n.element.addEventListener("click",o=>this.#u(n.positionOf(o),o)),this.#m(),n.headers.forEach((o,s)=>{o.addEventListener("click",()=>this.#c(s))}),this.element.append(d("div",{class:"ow-bar"},this.#a(),this.#n),n.element,...e.notes.map(o=>d("p",{},o))),this.#l()}wire;options;element=d("div",{class:"ow-table"});#e;#t;#n=d("span",{role:"status"});#o;#r=-1;#s=-1;#i;get scroller(){return this.#t.element}select(e){let t=this.#t;e.length===t.selected.size&&e.every(n=>t.selected.has(n))||(t.selected=new Set(e),this.#h(),this.#r>=0?t.reveal(this.#r):t.draw())}#a(){let e=this.#e.find(n=>!n.labels),t=d("input",{type:"search","aria-label":"Filter rows",placeholder:`Filter: a word, column:text${e?`, ${e.name}<20`:""}`,spellcheck:"false"});return t.value=this.#o.filter,t.addEventListener("input",()=>{this.#o.filter=t.value,this.#l()}),t.addEventListener("change",()=>this.options.onQuery?.({...this.#o})),t}#c(e){let{sort:t}=this.#o,n=t?.column===e;this.#o.sort=n&&t.descending?void 0:{column:e,descending:n},this.#l(),this.options.onQuery?.({...this.#o})}#l(){let{filter:e,sort:t}=this.#o;this.#t.show(wa(this.#e,this.wire.rows,this.#o)),this.#i=Yr(this.#e,e).find(n=>n.problem)?.problem,this.#t.headers.forEach((n,o)=>{let s=t?.descending?"descending":"ascending";n.ariaSort=t?.column===o?s:"none"}),this.#h()}#h(){let{rows:e,selected:t}=this.#t;this.#r=this.#s=e.findIndex(n=>t.has(n)),this.#d()}#d(){let{rows:e,selected:t}=this.#t,n=e.length<this.wire.rows?`${W(e.length)} of `:"",o=t.size&&this.#r<0?", hidden by the filter":"",s=t.size?` \xB7 ${W(t.size)} selected`:"",i=`${n}${H(this.wire.rows,"row")}${s}${o}`;this.#n.textContent=this.#n.title=this.#i??i}#u(e,{shiftKey:t,ctrlKey:n,metaKey:o}){let s=this.#t,i=s.rows[e??-1];if(!(e===void 0||i===void 0)){if((!t||this.#s<0)&&(this.#s=e),this.#r=e,!n&&!o){let[a,l]=[Math.min(this.#s,e),Math.max(this.#s,e)];s.selected=new Set(s.rows.subarray(a,l+1))}else s.selected.delete(i)||s.selected.add(i);s.reveal(e),this.#d(),this.options.onSelect([...s.selected])}}#m(){let e=this.#t,t={ArrowDown:()=>1,ArrowUp:()=>-1,PageDown:()=>e.pageSize,PageUp:()=>-e.pageSize,End:()=>1/0,Home:()=>-1/0},n={};for(let[o,s]of Object.entries(t)){let i=()=>E(this.#r+s(),0,e.rows.length-1);n[o]=()=>this.#u(i(),{}),n[`Shift+${o}`]=()=>this.#u(i(),{shiftKey:!0})}z(e.element,{...n,Escape:()=>e.selected.size?(this.select([]),this.options.onSelect([])):!1}),he(this.element,this.options.signal)}};var $d="default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'",Sa=`<!doctype html><meta http-equiv="Content-Security-Policy" content="${$d}">`,Od="body{margin:8px;color:#1a2029;font:12px/1.45 system-ui,sans-serif}",Pd="html,body,iframe{display:block;width:100%;height:100%;margin:0;border:0}";function Ma(r,e){let t=new DOMParser().parseFromString(r,"text/html");for(let s of t.querySelectorAll("link,meta,base,iframe,frame,script,template"))s.remove();for(let s of t.querySelectorAll("a,area"))for(let i of["href","xlink:href"])s.removeAttribute(i);let n=s=>d("iframe",{sandbox:"",title:e,srcdoc:s}),o=n(`${Sa}<style>${Od}</style>${t.documentElement.outerHTML}`);return n(`${Sa}<style>${Pd}</style>${o.outerHTML}`)}var Bd=20;function ka(r,e){try{if(r.type==="failure")return Ea(r);let t=d("section",{class:"ow-run-block","data-block":r.type});if(r.title&&t.append(d("h3",{},r.title)),r.type==="table")_d(t,r,e);else if(r.type==="text")t.append(d("p",{},r.text));else{let n=Ma(r.html,r.title||"A lens's markup");n.style.height=`${r.height}px`,t.append(n)}return t}catch(t){return Jr(`${r.title||"A block"} cannot be shown`,t)}}function Jr(r,e){return Ea({type:"failure",title:r,error:`${e}`,traceback:""})}function Ea({title:r,error:e,traceback:t}){return d("section",{class:"ow-run-block","data-block":"failure"},d("h3",{},r),d("p",{},e),t&&d("pre",{tabindex:"0","aria-label":"Traceback"},t))}function _d(r,e,t){let{saved:n,view:o,key:s,signal:i,graph:a}=t,l=m=>{o.tables={...o.tables,[s]:{...o.tables?.[s],...m}},n.save()},c=e.columns.find(({name:m})=>m==="node"),h=c&&"labels"in c?c.codes.map(m=>c.labels[m]):[],u=!1,p=new Yt(e,{signal:i,query:o.tables?.[s]?.query??{},onQuery:m=>l({query:m}),onSelect(m){l({rows:m}),u=!0,h.length&&a?.choose(m.flatMap(w=>h[w]??[])),u=!1}});p.scroller.ariaLabel=e.title||"Table",p.element.classList.toggle("ow-run-few",e.rows<=Bd),p.select(o.tables?.[s]?.rows??[]),h.length&&a?.watch(m=>{let w=o.tables?.[s]?.rows??[],f=h.flatMap((v,S)=>v&&m(v)?S:[]),g=new Set(w.map(v=>h[v])),x=w.every(v=>f.includes(v))&&f.every(v=>g.has(h[v]));u||x||(p.select(f),l({rows:f}))}),n.trackScroll(o,s,p.scroller,i),r.style.setProperty("--ow-least",p.scroller.style.getPropertyValue("--ow-width")),r.append(p.element)}var Po=class{constructor(e,t,n){this.tabs=e;let o=i=>{let{key:a}=b(e,(i+e.length)%e.length);this.show(a),this.#e[this.#o]?.focus(),t(a)};this.#e=e.map(({title:i,failed:a},l)=>{let c=a&&d("span",{class:"ow-run-failed"},F($.warning),"failed");return R({role:"tab"},()=>o(l),i,c)});let s=d("div",{role:"tablist","aria-label":"Lenses"},...this.#e);z(s,{ArrowLeft:()=>o(this.#o-1),ArrowRight:()=>o(this.#o+1),Home:()=>o(0),End:()=>o(-1)}),this.element.append(s,this.#t),this.#n=we(n)}tabs;element=d("div",{class:"ow-run-lenses"});#e;#t=d("div");#n;#o=-1;get current(){return this.tabs[this.#o]?.key}show(...e){let n=e.map(i=>this.tabs.findIndex(a=>a.key===i)).find(i=>i>=0)??0;if(n===this.#o)return;this.#o=n,this.#e.forEach((i,a)=>{i.ariaSelected=`${a===n}`,i.tabIndex=a===n?0:-1});let o=b(this.tabs,n),s=d("div",{role:"tabpanel",tabindex:"0","aria-label":o.title});o.fill(s,this.#n()),this.#t.replaceWith(s),this.#t=s}};var Bo=class{records=[];drawings=[];errors=[];routes=new Ro;add(e){this.records.push(...e.records),this.drawings.push(...e.drawings),this.errors.push(...e.errors);for(let t of e.links)this.routes.add(t)}named(e){return this.records.filter(t=>e.includes(t.key))}describe({name:e,kind:t,reference:n}){let o=this.records[n??-1],s=!e.toLowerCase().includes(t)&&t;return be([s,o&&`measured against ${o.key}`]," \xB7 ")}between(e,t){if(e.model!==t.model)return[];let n=[e,t].map(o=>this.records.indexOf(o));return this.records.slice(Math.min(...n),Math.max(...n)+1).flatMap(({model:o,graph:s,key:i})=>s&&o===e.model?{drawing:s.drawing,name:i}:[])}};function gn(r){return r.sections.filter(({blocks:t})=>t.some(n=>n.type==="failure")).map(({lens:t})=>t)}function Ca(r){let e=[];for(let{sections:t}of r){let n=0;for(let{lens:o}of t)e.includes(o)||e.splice(n,0,o),n=e.indexOf(o)+1}return e}function _o(r){return r.charAt(0).toUpperCase()+r.slice(1).replaceAll("_"," ")}var La="",Io=class{constructor(e,t){this.context=e;this.records=t;let{run:n,saved:o}=e,s=o.view(t.map(l=>n.records.indexOf(l)).join());this.#t=s,this.#n=mn(t),this.#n.length<t.length&&this.element.append(this.#s()),this.#n.length&&this.element.append(this.#i());let i=Ca(t).map(l=>this.#a(l)),a=t.length>1;if(a&&t.some(({figures:l})=>l.length)){let l=c=>c.append(ma(t));i.unshift({key:La,title:"Headlines",fill:l})}if(i.length){let l=h=>{s.tab=o.state.tab=h,o.save()};this.#o=new Po(i,l,this.#e.signal);let[c]=a?[La]:gn(b(t,0));this.#o.show(s.tab,c,o.state.tab,Id(b(t,0))),s.tab=this.#o.current,this.element.append(this.#o.element)}else if(!this.#n.length){let l=e.lens?`The lens ${e.lens} has nothing`:"No lens has anything",c=t.some(({figures:h})=>h.length)?" more":"";this.element.append(d("p",{class:"ow-message"},`${l}${c} to show here.`))}}context;records;element=d("div",{class:"ow-run-detail ow-fill"});#e=new AbortController;#t;#n;#o;#r;showLens(e){this.#o?.show(e),this.#t.tab=e,this.context.saved.save()}close(){this.#r?.save(),this.#e.abort(),this.element.replaceChildren()}#s(){let{records:e}=this,t=b(e,0),n=e.length>1,o=n?"Comparison":t.key,s=n?e.map(({key:i})=>i).join(" \xB7 "):this.context.run.describe(t);return d("header",{},d("h2",{},o),d("span",{class:"ow-muted ow-truncate"},s))}#i(){try{return this.#r=ha(this.context,this.#n,this.#t,this.#e.signal),this.#r.element}catch(e){return Jr("The graph cannot be drawn",e)}}#a(e){let{records:t}=this,{saved:n}=this.context,o=this.#t,s=(a,l)=>{let c=t.map((h,u)=>{let p=h.sections.find(f=>f.lens===e)?.blocks??[],m=this.#c(h,l),w=p.map((f,g)=>ka(f,{saved:n,view:o,signal:l,graph:m,key:`${u} ${g} ${e}`}));return d("div",{class:"ow-run-blocks"},t.length>1&&d("h2",{},h.key),...w.length?w:[d("p",{class:"ow-muted"},"Nothing from this lens.")])});a.append(...c),n.trackScroll(o,`tab ${e}`,a,l)},i=t.some(a=>gn(a).includes(e));return{key:e,title:_o(e),failed:i,fill:s}}#c(e,t){let n=this.#r,o=this.#n.indexOf(e);if(!n||!e.graph)return;let{nodes:s,boxes:i}=b(this.context.run.drawings,e.graph.drawing).pane;return{choose:a=>n.choose(o,a),watch:a=>{let l=new Map(s.map(([h,,u])=>[h,s[i[u]?.node??-1]?.[0]])),c=h=>{let u=new Set(h?.ids[o]);a(p=>u.has(p)||u.has(l.get(p)))};fn(n.element,c,t),this.#t.graph?._selection&&c(this.#t.graph._selection)}}}};function Id({sections:r}){return[t=>t.type==="text"&&t.alert,t=>t.type==="table"&&t.columns.some(({name:n})=>n==="node"),t=>t.type==="text"].flatMap(t=>r.filter(({blocks:n})=>n.some(t)))[0]?.lens}var Ho=class{constructor(e){this.context=e;let t=o=>()=>{let s=this.#e.filter(({element:a})=>!a.hidden),i=s.indexOf(this.#r)+o;this.#c(s[E(i,0,s.length-1)])},n=o=>()=>this.#r&&o(this.#r);z(this.element,{ArrowDown:t(1),ArrowUp:t(-1),Home:t(-1/0),End:t(1/0),ArrowRight:n(o=>this.#h(o,!1)),ArrowLeft:n(o=>o.region&&!this.#l(o)?this.#h(o,!0):this.#c(o.around.at(-1))),Enter:n(o=>o.element.click())," ":n(({element:o})=>(o.querySelector("input")??o).click())})}context;element=d("div",{class:"ow-run-tree",role:"tree","aria-label":"Records"});#e=[];#t=new Map;#n=[];#o=0;#r;update(e,t){let{records:n}=this.context.run;for(let a of n.slice(this.#o))this.#s(a);this.#o=n.length,this.element.style.setProperty("--ow-figures",`${Math.max(this.#t.size,1)}`);let o=n.filter(({kind:a})=>a!=="comparison"),s=P(o.map(({model:a})=>a));for(let{element:a,record:l}of this.#e){if(!l)continue;a.ariaSelected=`${l===e}`;let c=a.querySelector("input");c&&(c.checked=t.includes(l),a.ariaChecked=`${c.checked}`);let h=a.querySelector(".ow-run-model"),u=s.indexOf(l.model);h.hidden=s.length<2||u<0,h.textContent=u<26?String.fromCharCode(65+u):`${u+1}`,h.style.borderColor=`var(--ow-${u%9})`}let i=this.#e.find(({record:a})=>a&&a===e);this.element.matches(":focus-within")||(this.#r=i??this.#r),this.#d()}reveal(e){let t=this.#e.find(n=>n.record===e);if(t){for(let n of t.around)this.#l(n)&&this.#h(n,!1);Et(this.element,t.element)}}#s(e){let t=this.#n.findIndex((s,i)=>s.region?.name!==e.region[i]);t>=0&&(this.#n=this.#n.slice(0,t));for(let s of e.region.slice(this.#n.length)){let i=d("div",{class:"ow-run-name"},F($.next),d("span",{},s)),a=this.#a({region:{name:s,key:`${this.#e.length}`}},s,i);a.element.addEventListener("click",()=>this.#h(a,!this.#l(a))),this.#n=[...this.#n,a]}let n=e.figures.map(s=>{let i=No(s);this.#t.has(i)||this.#t.set(i,this.#t.size);let a=d("span",{class:"ow-muted",title:s.name},s.name),l=s.since??"the last stage that has it",c=Ur(s,Number(s.change),l,s.mark),h=d("div",{class:"ow-run-figure"},a,Kr(s),c);return h.style.setProperty("--ow-column",`${(this.#t.get(i)??0)+2}`),h}),{element:o}=this.#a({record:e},e.key,this.#i(e),...n);o.classList.toggle("ow-muted",!(n.length||e.sections[0]||e.graph)),o.addEventListener("click",({target:s})=>{s.closest("label")||this.context.select(e)})}#i(e){let{run:t}=this.context,n=`Compare ${e.key}`,o=d("input",{type:"checkbox",tabindex:"-1","aria-label":n});o.addEventListener("change",()=>this.context.tick(e,o.checked));let s=gn(e).join(", "),i=`A stage of the model that starts at ${t.records[e.model]?.key}`,a=`${e.region[0]}: `,l=e.name.startsWith(a)?e.name.slice(a.length):e.name,c={class:"ow-run-failed",title:`Failed: ${s}`};return d("div",{class:"ow-run-name"},d("label",{title:n},e.kind!=="comparison"&&o),d("span",{title:e.name},l),d("i",{class:"ow-run-model",title:i}),s&&d("span",c,F($.warning),"failed"))}#a(e,t,...n){let o=this.#n.length,s={role:"treeitem","aria-level":`${o+1}`,"data-name":t},i={...e,element:d("div",s,...n),around:this.#n};return i.element.style.setProperty("--ow-level",`${Math.min(o,6)}`),i.element.addEventListener("focusin",()=>{this.#r=i,this.#d()}),this.#e.push(i),this.element.append(i.element),i}#c(e){e?.element.focus(),e?.record&&this.context.select(e.record)}#l({region:e}){return!!e&&!!this.context.saved.state.closed?.includes(e.key)}#h({region:e},t){if(!e)return;let{saved:n}=this.context,o=n.state.closed?.filter(s=>s!==e.key)??[];n.state.closed=t?[...o,e.key]:o,n.save(),this.#d()}#d(){for(let t of this.#e)t.element.hidden=t.around.some(n=>this.#l(n)),t.region&&(t.element.ariaExpanded=`${!this.#l(t)}`);let e=this.#r?.element.hidden===!1?this.#r:this.#e[0];for(let t of this.#e)t.element.tabIndex=t===e?0:-1}};var Ra=`.ow-run-tree {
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
`;var Gd=200,Go=class{state;save;constructor(e,t){this.state=structuredClone(e.get("_state"));let n=()=>e.set({_state:JSON.parse(JSON.stringify(this.state))});this.save=ot(n,Gd,t)}view(e){return this.state.views??={},this.state.views[e]??={},this.state.views[e]}trackScroll(e,t,n,o){let s=new ResizeObserver(()=>{if(!n.clientHeight)return;s.disconnect();let i=e.scrolls?.[t];i&&n.scrollTo(...i);let a=()=>{e.scrolls={...e.scrolls,[t]:[n.scrollLeft,n.scrollTop]},this.save()};n.addEventListener("scroll",a,{passive:!0,signal:o})});s.observe(n),o.addEventListener("abort",()=>s.disconnect())}};var Aa=`/* These rules add to the graph's styles. */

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
`;var Dd="Records appear here as obs.collect(name, stage) or obs.capture() adds them.",zo=class{constructor(e,t,n){this.hasKernel=t;this.signal=n;let{element:o}=this;this.#e=e,this.lens=e.get("_lens"),this.saved=new Go(e,n);let s=e.get("_title");o.classList.toggle("ow-run-alone",this.lens!==null),o.append(d("style",{},so+Co+Aa+Ra+ua),s?d("h1",{},s):"",this.#t.element,d("div",{class:"ow-run-body"},d("nav",{},this.#o,this.#n.element),this.#r),t?dr(o,a=>e.set({height:a})):""),this.#t.update(),this.#p("Loading the run\u2026"),he(o,n),ze(a=>{this.#s=a,this.restyle()},n);let i=["_parts","selected","ticked","_comparing","height"];e.watch([...i],()=>this.#d(),n),n.addEventListener("abort",()=>this.#i?.close())}hasKernel;signal;element=d("div",{class:"ow-view ow-run"});run=new Bo;saved;lens;#e;#t=new Lo(this);#n=new Ho(this);#o=d("header");#r=d("div",{class:"ow-run-main ow-fill"});#s=me.light;#i;#a="";#c;#l=0;#h=Promise.resolve();select(e,t){this.#e.set({selected:e.key,_comparing:!1}),this.#u(),t!==void 0&&this.#i?.showLens(t)}tick(e,t){let n=this.#e.get("ticked").filter(s=>s!==e.key),o=this.run.named(t?[...n,e.key]:n).map(({key:s})=>s);this.#e.set({ticked:o,_comparing:!0})}restyle(){let e=this.saved.state.switches?.theme;ye(this.element,e?me[e]:this.#s)}#d(){let e=async()=>{for(;this.#l<this.#e.get("_parts");this.#l++)this.run.add(await le(this.#e.get(`_part_${this.#l}`)));this.signal.aborted||this.#u()};this.#h=this.#h.then(e).catch(t=>{let n=this.hasKernel?"Run the cell again.":"Write the page again.";this.#p(`The run could not be shown: ${t}. ${n}`),reportError(t)})}#u(){let{run:e,element:t}=this,n=this.#e,o=e.named(n.get("ticked")),s=n.get("_comparing")&&o.length>1,[i]=s?[]:e.named([n.get("selected")]);this.#m(),t.classList.toggle("ow-run-empty",!e.records.length),this.#t.update(),this.#n.update(i,o),this.#w(o.length,s),s||i?this.#f(i?[i]:o):e.records.length?this.#p("Select a record, or tick two to compare them."):this.hasKernel?this.#p(`Nothing is collected yet. ${Dd}`):this.#p("Nothing was collected."),i&&i!==this.#c&&this.#n.reveal(i),this.#c=i,t.dataset.owRun=`${e.records.length}`}#m(){let{records:e}=this.run,t=this.#e.get("height"),n=this.lens!==null&&!mn(e).length,o=!!t&&(n||!e.length);this.element.classList.toggle("ow-run-wide",n),this.element.classList.toggle("ow-run-snug",o);let s=t?`${t}px`:"";this.element.style.height=o?"auto":s,this.element.style.maxHeight=o?s:""}#f(e){let t=da(this.run,mn(e)),n=JSON.stringify([e.map(({key:o})=>o),t]);n!==this.#a&&(this.#i?.close(),this.#a=n,this.#i=new Io(this,e),this.#r.replaceChildren(this.#i.element),this.hasKernel&&t.length&&this.#e.set({_asked:t}))}#p(e){this.#i?.close(),this.#a="",this.#i=void 0,this.#r.replaceChildren(d("p",{class:"ow-message",role:"status"},e))}#w(e,t){let{length:n}=this.run.records,o=this.lens===null?H(n,"record"):_o(this.lens),s=(a,l)=>R({class:"ow-link"},()=>{this.#e.set(l),this.#n.element.querySelector("[tabindex='0']")?.focus()},a),i=e?"Tick one more":"Tick to compare";this.#o.replaceChildren(d("h2",{},o),n>1&&e<2?Y(i):"",e>1&&!t?s(`Compare ${e}`,{_comparing:!0}):"",e?s("Untick all",{ticked:[]}):"")}};var Wd=ee((r,e,t)=>e.appendChild(new zo(new U(r),!0,t).element));var Do=100;function Qr(r){return d("i",{class:"ow-swatch",style:`--ow-hue: var(--ow-${r})`})}function yt(r){return d("section",{},d("p",{class:"ow-muted"},r))}function vt(r,e){let t=([o,s])=>d("tr",{},d("th",{scope:"row"},o),d("td",{},s)),n=d("tbody",{},...e.map(t));return d("section",{},d("h4",{},r),e.length>0&&d("table",{},n))}function Zr({name:r,slot:e,choose:t},n,o){let s=d("span",{class:"ow-truncate ow-tail"},d("bdi",{},r)),i=[d("b",{},n),d("b",{class:"ow-muted"},o)];return R({class:"ow-rank",title:r},t,Qr(e),s,...i)}function Wo(r,e,t){let n=e.toSorted((a,l)=>l.bytes-a.bytes).slice(0,Do),o=n.map(a=>Zr(a,Q(a.bytes),Bt(a.bytes,t))),s=e.length-n.length,i=d("p",{class:"ow-muted"},`${H(s,"smaller one")} in .table`);return d("section",{},d("h4",{},r),...o,s>0&&i)}var Na=`.ow-storage .ow-title {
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

.ow-storage .ow-rank span {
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
`;var Jt=class{constructor(e,t,n){this.store=e;this.ownsWheel=t;this.signal=n;let{element:o}=this;this.#o=e;let s=c=>{this.theme=c,ye(o,c),this.onTheme()},i=kt(this.#o,s,n);this.tools.append(G("Light or dark",$.theme,i),G("Fullscreen",$.fullscreen,()=>Sn(o)));let a=d("div",{class:"ow-pane"},this.stage);a.append(d("div",{class:"ow-footer"},this.#e));let l=d("aside",{class:"ow-details","aria-label":"Details"},this.panel);o.append(d("style",{},et+Wt+ro+oo+Na),d("div",{class:"ow-toolbar"},this.heading,this.tools),d("div",{class:"ow-body"},a,l),this.#t,Ct(o,this.#o,n),this.#n),he(o,n)}store;ownsWheel;signal;element=d("div",{class:"ow-view ow-storage"});heading=d("div",{class:"ow-title"});tools=d("div",{class:"ow-cluster ow-buttons"});stage=d("div",{class:"ow-fill"});panel=d("div",{class:"ow-content","aria-live":"polite"});theme=me.light;onTheme=()=>{};#e=d("div",{class:"ow-legend"});#t=d("p",{class:"ow-notes"});#n=d("div",{class:"ow-tip",role:"tooltip",hidden:""});#o;#r="";select(e,t){this.#r=JSON.stringify([e,t]),this.#o.set({method:e,selected:t})}watchSelection(e){let t=()=>{let n=this.#o.get("method"),o=this.#o.get("selected")??[];this.#r!==JSON.stringify([n,o])&&(this.#r=JSON.stringify([n,o]),e(n,o))};this.#o.watch(["method","selected"],t,this.signal)}showLegend(e,t){let n=([o,s])=>d("span",{},Qr(o),s);this.#e.replaceChildren(...e.map(n)),this.#t.textContent=t.join(" "),this.#t.hidden=t.length===0}hideTooltip(){this.#n.hidden=!0}showTooltip(e,t,n,o){let{stage:s,element:i}=this,a=this.#n;a.hidden=!1,a.replaceChildren(d("strong",{},n),...o.map(h=>d("div",{},h.join(": "))));let l=s.offsetTop+t+16,c=l+a.offsetHeight<i.clientHeight;a.style.left=`${E(e+12,0,i.clientWidth-a.offsetWidth-4)}px`,a.style.top=`${c?l:Math.max(0,l-26-a.offsetHeight)}px`}showDetails(e,...t){this.panel.matches(":focus-within")&&e.focus({preventScroll:!0}),this.panel.replaceChildren(...t.filter(n=>n!==!1)),this.panel.scrollTop=0}};var re=72,jd=14,Tt=24,Vd=36,qd=24,es=3,Fo=class{constructor(e,t){this.arena=e;this.surface=t;let n=e.tensors.reduce((o,s)=>Math.max(o,s.offset+s.bytes),e.size);this.time=new gt(e.live.length,4),this.offset=new gt(n||1,64)}arena;surface;time;offset;#e=0;pan(e,t){let n=this.time.pan(e),o=this.offset.pan(t);return n||o}zoom(e,t,n){let{time:o,offset:s}=this;(t===void 0||t>=o.start)&&o.zoom(e,t),(n===void 0||n>=s.end&&n<=s.start)&&s.zoom(e,n)}fit(){this.time.fit(),this.offset.fit()}rectOf({first:e,last:t,offset:n,bytes:o}){let s=this.time.toPixel(e),i=this.offset.toPixel(n+o),a=this.time.toPixel(t+1)-s;return{x:s,y:i,width:a,height:this.offset.toPixel(n)-i}}tensorAt(e,t){if(e<re||t<this.offset.end-es||t>this.offset.start+es)return;let n,o=es;for(let s of this.arena.tensors){let i=this.rectOf(s),a=Math.max(i.x-e,e-i.x-i.width,i.y-t,t-i.y-i.height,0);a>o||(n=s,o=a)}return n}stepAt(e,t){if(!(e<re||e>=this.time.end||t>this.#e))return Math.floor(this.time.toValue(e))}paint(e,t,n){let{width:o,height:s}=this.surface.size;this.#e=Tt+E(s*.15,12,80),Object.assign(this.time,{start:re,end:o-jd}),Object.assign(this.offset,{start:s-Vd,end:this.#e+qd}),this.surface.clear(e.canvas),this.#t(e),this.#a(0,()=>this.#n(e)),this.#a(this.offset.end,()=>this.#o(e,t)),n!==this.arena.peak&&this.#s(n,e.accent),this.#r(e)}#t(e){let{time:t,offset:n,arena:o,surface:s}=this,i=t.end-re;for(let a of n.ticks(36,1)){let l=Math.round(n.toPixel(a));s.fillRect(e.rule,re,l,i,1);let c=E(Math.log10(n.high/n.length)+3,3,12);s.fillText(Q(a,Math.floor(c)),re-6,l,e.muted,"right")}for(let a of t.ticks(56,1).filter(l=>l+.5<=t.high)){let l=t.toPixel(a+.5);s.fillText(`${a}`,l,n.start+11,e.muted,"center")}s.fillText("instruction",re+i/2,n.start+26,e.muted,"center"),s.fillText("offset",re,n.end-9,e.muted),s.fillText("live bytes",re-6,this.#e-5,e.muted,"right"),s.fillText(Q(o.size),re-6,Tt,e.muted,"right"),s.fillText("planned",re-6,Tt-13,e.muted,"right");for(let a=re;a<t.end;a+=6)s.fillRect(e.edge,a,Tt,3,1)}#n(e){let{time:t,arena:n}=this,{context:o}=this.surface,s=this.#e;o.beginPath(),o.moveTo(re-1,s);for(let i=Math.floor(t.low);i<Math.min(t.high,t.whole);i++){let a=s-b(n.live,i)/this.offset.whole*(s-Tt);o.lineTo(t.toPixel(i),a),o.lineTo(t.toPixel(i+1),a)}o.lineTo(t.end+1,s),Object.assign(o,{fillStyle:e.group,strokeStyle:e.muted}),o.fill(),o.stroke()}#o(e,t){let{time:n,offset:o,surface:s}=this,{context:i}=s,a=e.categories.map(l=>ce(e.canvas,l,.4));for(let l of this.arena.tensors){let c=this.rectOf(l),[h,u]=[Math.max(c.x,re),Math.max(c.y,o.end)],p=Math.min(c.x+c.width,n.end)-h,m=Math.min(c.y+c.height,o.start)-u;if(p<=0||m<=0)continue;let w=b(e.categories,l.slot),f=b(a,l.slot);if(p<4||m<4){let g=Math.max(m,1);s.fillRect(w,h,u+m-g,Math.max(p,1),g);continue}s.fillRect(w,h+.5,u+.5,p-1,m-1),s.fillRect(f,h+1.5,u+1.5,p-3,m-3),p<44&&p>=15&&m>=60&&(i.save(),i.transform(0,-1,1,0,h+p/2,u+m),s.fillText(this.#i(l.name,m-10),5,0,e.text),i.restore()),!(p<44||m<18)&&(s.fillText(this.#i(l.name,p-10),h+5,u+10,e.text),m>32&&p>56&&s.fillText(Q(l.bytes),h+5,u+24,e.text))}Object.assign(i,{strokeStyle:e.text,lineWidth:2});for(let{x:l,y:c,width:h,height:u}of t.map(p=>this.rectOf(p)))i.strokeRect(l,c,Math.max(h,2),Math.max(u,2))}#r(e){let{surface:t}=this,{peak:n,live:o}=this.arena,s=this.#s(n,e.error);if(s===void 0)return;let i=`peak ${Q(b(o,n))}`,a=this.surface.measure(i)/2,l=E(s,re+a,this.time.end-a);t.fillText(i,l,Tt-13,e.error,"center")}#s(e,t){let n=Math.round(this.time.toPixel(e+.5));if(!(n<re||n>this.time.end)){for(let o=Tt-4;o<this.offset.start-3;o+=7)this.surface.fillRect(t,n-.5,o,1.5,4);return n}}#i(e,t){let n=i=>this.surface.measure(i)<=t,o=[...e.matchAll(/^|(?<=[./ ])/g)].map(({index:i})=>e.slice(i)),s=o.at(-1)??e;if(n(s))return o.find(n)??s;for(;s&&!n(`${s}\u2026`);)s=s.slice(0,-1);return`${s}\u2026`}#a(e,t){let{context:n}=this.surface;n.save(),n.beginPath(),n.rect(re-1,e-1,this.time.end-re+2,this.offset.start-e+3),n.clip(),t(),n.restore()}};var $a="Click the strip to see what is live at another instruction. Ctrl and the wheel zoom, a drag pans, and the arrow keys step through the tensors.";function Oa({bytes:r,offset:e,first:t,last:n,facts:o}){let s=t===n?`instruction ${t}`:`instructions ${t} to ${n}`,i=Ln(r);return[...o,["size",i],["offset",W(e)],["lifetime",s]]}function Pa(r,e){let{store:t,signal:n}=e,o,s,i=[],a=0,l=()=>s?.paint(e.theme,i,a),c=new Qe(()=>e.hideTooltip(),l,n),{canvas:h}=c,u=d("p",{class:"ow-message"}),p=d("span"),m=X("Method",A=>t.set({method:A,selected:[]})),w=X("Arena",A=>{t.saveState({arena:Number(A)}),f(o?.arenas.find(B=>B.id===Number(A))),v()});function f(A){s=A&&new Fo(A,c),a=A?.peak??0;let B=o?.arenas??[],K=B.map(({id:ne,size:Z})=>[`${ne}`,`Arena ${ne}, ${Q(Z)}`]);w.show(K,`${A?.id}`),w.element.hidden=B.length<2,c.element.hidden=!A,u.hidden=!!A,p.textContent=A?.summary??"",h.ariaLabel=`Memory plan. ${p.textContent}. ${$a}`}function g(){if(c.repaint(),!s){e.showDetails(h);return}let{tensors:A,live:B,peak:K}=s.arena,ne=(lr,cr,cl)=>{let hl=cr.map(cs=>({...cs,choose:()=>v(cs)}));return Wo(lr,hl,cl)},Z=a===K?"the peak":`instruction ${a}`,$e=vt(`${Q(b(B,a))} live at ${Z}`,[["instruction",`${a}: ${o?.steps[a]}`]]),ar=A.filter(({first:lr,last:cr})=>lr<=a&&a<=cr),[yn]=i,ll=t.get("selected")?.length?"The selection has no tensor in the plan.":$a;e.showDetails(h,i.length>1&&ne("Selected",i,s.arena.size),yn!==void 0&&i.length===1&&vt(yn.name,Oa(yn)),$e,ne("Live tensors",ar,b(B,a)),!yn&&yt(ll))}function x(A){i=A;let[B]=A;B&&(s?.time.reveal(B.first,B.last+1),s?.offset.reveal(B.offset,B.offset+B.bytes)),g()}function v(A){e.select(t.get("method"),A?.node?[A.node]:[]),x(A?[A]:[])}function S(A,B){o?.method!==A&&(o=r.sheets.find($e=>$e.method===A)??b(r.sheets,0),m.element.value=A,u.textContent=o.empty,e.showLegend(o.legend,o.notes),f(o.arenas.find(({id:$e})=>$e===t.get("_state").arena)??o.arenas[0]));let K=new Set(B),ne=$e=>K.has($e.node)||$e.related.some(ar=>K.has(ar)),Z=[s?.arena,...o.arenas].find($e=>$e?.tensors.some(ne));Z&&Z!==s?.arena&&f(Z),x(Z?.tensors.filter(ne)??[])}function M(A,B){let K=s?.stepAt(A,B);a=K??a,K===void 0?v(s?.tensorAt(A,B)):g()}function y(A,B){let K=s?.tensorAt(A,B),ne=s?.stepAt(A,B);if(h.style.cursor=K||ne!==void 0?"pointer":"",s&&ne!==void 0){let Z=`${Q(b(s.arena.live,ne))} live`;e.showTooltip(A,B,Z,[[`instruction ${ne}`,`${o?.steps[ne]}`]])}else K?e.showTooltip(A,B,K.name,Oa(K)):e.hideTooltip()}function T(A){let B=s?.arena.tensors??[],K=B[i[0]?B.indexOf(i[0])+A:0];K&&v(K)}let C=()=>e.hideTooltip(),L=()=>(e.hideTooltip(),c.repaint(),s),k=(A,B)=>L()?.pan(A,B)??!1,O=(A,B)=>k(-A,-B),_=(A,B,K)=>L()?.zoom(A,B,K),N=()=>L()?.fit();It(h,{click:M,hover:y,leave:C,drag:k,scroll:O,zoom:_},e.ownsWheel,n),z(h,{...Ht(k,_),...Tn(T),f:N,Home:N,Escape:()=>i.length>0&&v()});let q=d("span",{class:"ow-divider"});e.tools.prepend(...Gt(_,"Show the whole arena",N),q);let j=r.sheets.map(({method:A})=>A).sort();m.show(j,t.get("method")),m.element.hidden=j.length<2,e.heading.append(d("strong",{},r.name),m.element,w.element,p),e.stage.append(c.element,u),e.onTheme=()=>c.repaint();let ue=()=>s?.arena.tensors.map(A=>({node:A.node,...s?.rectOf(A),on:i.includes(A)}));Object.assign(e.element,{probe:ue}),e.watchSelection(S)}function Kd(r){var e=0,t=r.children,n=t&&t.length;if(!n)e=1;else for(;--n>=0;)e+=t[n].value;r.value=e}function Ud(){return this.eachAfter(Kd)}function Xd(r,e){let t=-1;for(let n of this)r.call(e,n,++t,this);return this}function Yd(r,e){for(var t=this,n=[t],o,s,i=-1;t=n.pop();)if(r.call(e,t,++i,this),o=t.children)for(s=o.length-1;s>=0;--s)n.push(o[s]);return this}function Jd(r,e){for(var t=this,n=[t],o=[],s,i,a,l=-1;t=n.pop();)if(o.push(t),s=t.children)for(i=0,a=s.length;i<a;++i)n.push(s[i]);for(;t=o.pop();)r.call(e,t,++l,this);return this}function Qd(r,e){let t=-1;for(let n of this)if(r.call(e,n,++t,this))return n}function Zd(r){return this.eachAfter(function(e){for(var t=+r(e.data)||0,n=e.children,o=n&&n.length;--o>=0;)t+=n[o].value;e.value=t})}function eu(r){return this.eachBefore(function(e){e.children&&e.children.sort(r)})}function tu(r){for(var e=this,t=nu(e,r),n=[e];e!==t;)e=e.parent,n.push(e);for(var o=n.length;r!==t;)n.splice(o,0,r),r=r.parent;return n}function nu(r,e){if(r===e)return r;var t=r.ancestors(),n=e.ancestors(),o=null;for(r=t.pop(),e=n.pop();r===e;)o=r,r=t.pop(),e=n.pop();return o}function ou(){for(var r=this,e=[r];r=r.parent;)e.push(r);return e}function ru(){return Array.from(this)}function su(){var r=[];return this.eachBefore(function(e){e.children||r.push(e)}),r}function iu(){var r=this,e=[];return r.each(function(t){t!==r&&e.push({source:t.parent,target:t})}),e}function*au(){var r=this,e,t=[r],n,o,s;do for(e=t.reverse(),t=[];r=e.pop();)if(yield r,n=r.children)for(o=0,s=n.length;o<s;++o)t.push(n[o]);while(t.length)}function jo(r,e){r instanceof Map?(r=[void 0,r],e===void 0&&(e=hu)):e===void 0&&(e=cu);for(var t=new wn(r),n,o=[t],s,i,a,l;n=o.pop();)if((i=e(n.data))&&(l=(i=Array.from(i)).length))for(n.children=i,a=l-1;a>=0;--a)o.push(s=i[a]=new wn(i[a])),s.parent=n,s.depth=n.depth+1;return t.eachBefore(uu)}function lu(){return jo(this).eachBefore(du)}function cu(r){return r.children}function hu(r){return Array.isArray(r)?r[1]:null}function du(r){r.data.value!==void 0&&(r.value=r.data.value),r.data=r.data.data}function uu(r){var e=0;do r.height=e;while((r=r.parent)&&r.height<++e)}function wn(r){this.data=r,this.depth=this.height=0,this.parent=null}wn.prototype=jo.prototype={constructor:wn,count:Ud,each:Xd,eachAfter:Jd,eachBefore:Yd,find:Qd,sum:Zd,sort:eu,path:tu,ancestors:ou,descendants:ru,leaves:su,links:iu,copy:lu,[Symbol.iterator]:au};function Ba(r,e,t,n,o){for(var s=r.children,i,a=-1,l=s.length,c=r.value&&(n-e)/r.value;++a<l;)i=s[a],i.y0=t,i.y1=o,i.x0=e,i.x1=e+=i.value*c}function pu(r,e){this._=r,this.parent=null,this.children=null,this.A=null,this.a=this,this.z=0,this.m=0,this.c=0,this.s=0,this.t=null,this.i=e}pu.prototype=Object.create(wn.prototype);function _a(r,e,t,n,o){for(var s=r.children,i,a=-1,l=s.length,c=r.value&&(o-t)/r.value;++a<l;)i=s[a],i.x0=e,i.x1=n,i.y0=t,i.y1=t+=i.value*c}var Ia=(1+Math.sqrt(5))/2;function Ha(r,e,t,n,o,s){for(var i=[],a=e.children,l,c,h=0,u=0,p=a.length,m,w,f=e.value,g,x,v,S,M,y,T;h<p;){m=o-t,w=s-n;do g=a[u++].value;while(!g&&u<p);for(x=v=g,y=Math.max(w/m,m/w)/(f*r),T=g*g*y,M=Math.max(v/T,T/x);u<p;++u){if(g+=c=a[u].value,c<x&&(x=c),c>v&&(v=c),T=g*g*y,S=Math.max(v/T,T/x),S>M){g-=c;break}M=S}i.push(l={value:g,dice:m<w,children:a.slice(h,u)}),l.dice?Ba(l,t,n,o,f?n+=w*g/f:s):_a(l,t,n,f?t+=m*g/f:o,s),f-=g,h=u}return i}var Ga=(function r(e){function t(n,o,s,i,a){Ha(e,n,o,s,i,a)}return t.ratio=function(n){return r((n=+n)>1?n:1)},t})(Ia);var f1=(function r(e){function t(n,o,s,i,a){if((l=n._squarify)&&l.ratio===e)for(var l,c,h,u,p=-1,m,w=l.length,f=n.value;++p<w;){for(c=l[p],h=c.children,u=c.value=0,m=h.length;u<m;++u)c.value+=h[u].value;c.dice?Ba(c,o,s,i,f?s+=(a-s)*c.value/f:a):_a(c,o,s,f?o+=(i-o)*c.value/f:i,a),f-=c.value}else n._squarify=l=Ha(e,n,o,s,i,a),l.ratio=e}return t.ratio=function(n){return r((n=+n)>1?n:1)},t})(Ia);var za=`.ow-storage .ow-map {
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
`;var Vo=17,ts=2,qo=1,Da={width:64,height:56},fu=Ga.ratio(1.2);function gu({children:r,data:e,height:t}){let n=r?.[0]?.data.bytes??e.bytes;return t>1||n<.95*e.bytes}var Ko=class{element=d("div",{class:"ow-map",role:"tree",tabindex:"0"});#e=new Map;#t=new WeakMap;draw(e){let{clientWidth:t,clientHeight:n}=this.element;this.#e.clear(),this.#n(e,{x:3,y:3,width:t-5,height:n-5}),this.element.replaceChildren(...this.#e.values())}tileAt(e){let t=e.target.closest(".ow-tile");return t?this.#t.get(t):void 0}mark(e){let t=new Set(e.map(n=>n.ancestors().find(o=>this.#e.has(o))));for(let[n,o]of this.#e)o.ariaSelected=String(t.has(n))}#n(e,{x:t,y:n,width:o,height:s}){let i=e;if(!(!i.children||o<=0||s<=0)){fu(i,t,n,t+o,n+s);for(let a of i.children){let[l,c]=[Math.round(a.x0),Math.round(a.y0)],[h,u]=[Math.round(a.x1),Math.round(a.y1)];if(h===l||u===c)continue;let[p,m]=[Math.max(1,h-l-qo),Math.max(1,u-c-qo)];this.#o(a,{x:l,y:c,width:p,height:m})}}}#o(e,{x:t,y:n,width:o,height:s}){let{name:i,path:a,bytes:l,slot:c}=e.data,h=gu(e)&&o>=Da.width&&s>=Da.height,u=d("div",{class:h?"ow-tile ow-open":"ow-tile",role:"treeitem","aria-label":`${a}, ${Q(l)}`,"aria-level":String(e.depth),style:`left:${t}px;top:${n}px;width:${o}px;height:${s}px;--ow-hue:var(--ow-${c})`});if(o>=30&&s>=Vo){let m=h&&Y(Q(l));u.append(d("div",{},d("strong",{},i),m)),!h&&o>=52&&s>=2*Vo&&u.append(d("div",{},Q(l)))}if(this.#e.set(e,u),this.#t.set(u,e),!h)return;let p={width:o-2*ts+qo,height:s-Vo-ts+qo};this.#n(e,{x:t+ts,y:n+Vo,...p})}};var Wa="Double-click or Enter zooms in, Escape zooms out, and the arrow keys move.";function Fa(r,e){let{store:t,signal:n}=e,o=jo(r.root).sum(y=>y.children.length?0:y.bytes),s=new Ko,i=o;for(let y of t.get("_state").zoomed??[])i=i.children?.[y]??i;let a=[],l=({data:y})=>[["size",Ln(y.bytes)],["share",`${Bt(y.bytes,r.total)} of the file`],...y.facts],c=(y,T,C)=>{let L=k=>({...k.data,name:k.data[C],choose:()=>w(k)});return Wo(y,T.map(L),r.total)};function h(){s.mark(a);let[y=i]=a;if(a.length>1){e.showDetails(s.element,c("Selected",a,"path"));return}let T=y.leaves().sort((C,L)=>L.data.bytes-C.data.bytes);e.showDetails(s.element,vt(y.data.path,l(y)),!!y.children&&c("Inside",y.children,"name"),y.height>1&&c("Largest",T.slice(0,8),"path"),!a.length&&yt(Wa))}function u(){e.heading.matches(":focus-within")&&s.element.focus({preventScroll:!0});let y=i.ancestors().reverse(),T=O=>R({},()=>p(O),O!==o&&F($.into),O.data.name),{bytes:C}=i.data,L=C<r.total?` of ${Q(r.total)}`:"",k=Y(Q(C)+L);e.heading.replaceChildren(...y.map(T),k),e.hideTooltip(),s.draw(i),s.mark(a)}function p(y){i=y.children?y:y.parent??o;let T=i.ancestors().flatMap(C=>C.parent?.children?.indexOf(C)??[]);t.saveState({zoomed:T.reverse()}),u(),h()}function m(y){a=y?[y]:[];let T=y?.leaves().map(O=>O.data.nodes)??[],C=T.flatMap(Object.keys),L=t.get("method"),k=C.includes(L)?L:C[0]??L;e.select(k,P(T.flatMap(O=>O[k]??[]))),h()}function w(y){p(y.parent??o),m(y)}function f(y,T){let C=new Set(T),L=({data:{nodes:O,related:_}})=>[O,_].some(N=>N[y]?.some(q=>C.has(q)));a=o.leaves().filter(L);let k=i.ancestors().find(O=>a.every(_=>_.ancestors().includes(O)));k&&k!==i?p(k):h()}function g(y){let[T]=a,C=i.children?.[0];if(T&&T!==i){let L=T.parent?.children??[];C=L[L.indexOf(T)+y]}C&&m(C)}let x=()=>{let[y]=a;if(!y)return g(0);p(y),m(y.children?.[0]??y)},v=()=>i.parent?w(i):a.length>0&&m();z(s.element,{...Tn(g),Enter:x,Escape:v,Backspace:v,Home:()=>p(o)});let{element:S}=s;S.ariaLabel=`Treemap of ${r.root.name}. ${Wa}`,Tr(S),S.addEventListener("click",y=>m(s.tileAt(y))),S.addEventListener("dblclick",y=>p(s.tileAt(y)??i)),S.addEventListener("pointerleave",()=>e.hideTooltip()),S.addEventListener("pointermove",y=>{let T=s.tileAt(y),{x:C,y:L}=S.getBoundingClientRect();T?e.showTooltip(y.clientX-C,y.clientY-L,T.data.path,l(T)):e.hideTooltip()}),e.tools.prepend(G("Zoom out",$.zoomOut,()=>p(i.parent??o)),G("Zoom in",$.zoomIn,()=>p(a[0]??i.children?.[0]??i)),G("Show the whole file",$.fit,()=>p(o)),d("span",{class:"ow-divider"}));let M=d("p",{class:"ow-message"},"The table has no bytes to draw.");e.stage.append(d("style",{},za),o.children?S:M),e.showLegend(r.legend,r.notes),Pe(S,u,n),u(),e.watchSelection(f)}async function wu(r,e){let t=await le(r.store.get("_document"));return e.append(r.element),t.kind==="size"?Fa(t,r):Pa(t,r),r.element.dataset.owReady="true",r.element}var xu=ee((r,e,t)=>wu(new Jt(new U(r),!1,t),e));var bu=ee(async(r,e,t)=>{let n=new U(r),o=new Yt(await le(n.get("_document")),{signal:t,query:n.get("_state"),onQuery:a=>n.set({_state:a}),onSelect:a=>n.set({selected:a})});Object.assign(e.style,{width:"100%",minWidth:"0"});let s=e.appendChild(yu(o,t)),i=()=>s.style.setProperty("max-height",`${n.get("height")}px`);return n.watch(["height"],i,t),n.watch(["selected"],()=>o.select(n.get("selected")),t),s});function yu({element:r},e){return r.prepend(d("style",{},Co)),ze(t=>ye(r,t),e),r.dataset.owReady="true",r}function vu(r,e,t){let n=new qt(r,e,t),o=d("div",{class:"ow-view"},d("style",{},et+Wt),n.element);return o.append(Ct(o,r,t)),ze(s=>{ye(o,s),n.setTheme(s)},t),he(o,t),o.dataset.owReady="true",o}var Tu=ee((r,e,t)=>e.appendChild(vu(new U(r),io(r,t),t)));var Uo=["network","worker","operator","kernel"],Su=24;async function Va(r){let e=new Uint8Array(await hr(r).arrayBuffer()),t=e.length/Su,n=0,o=a=>{let l=new Uint8Array(t*a);for(let c=0;c<a;c++)for(let h=c;h<l.length;h+=a)l[h]=e[n++]??0;return l.buffer},[s,i]=[new Float64Array(o(8)),new Float64Array(o(8))];for(let a=0,l=0;a<t;a++)l+=s[a]??0,s[a]=l,i[a]=l+(i[a]??0);return{start:s,end:i,label:new Int32Array(o(4)),row:new Int32Array(o(4))}}var tt=({row:r,index:e})=>r.label[e]??0,ke=({row:r,index:e})=>r.start[e]??0,Fe=({row:r,index:e})=>r.end[e]??0,St=r=>[ke(r),Fe(r)],Mt=r=>r.flatMap(e=>e.rows);function qa({tracks:r,labels:e},t,n,o){let s=typeof o=="number"?o:1/0,i=typeof o=="number"?1/0:Uo.indexOf(o),a=0;return r.flatMap((l,c)=>{let h=a;if(a+=l.count,l.unit!==n)return[];let u=new Int32Array(l.count),p=0;for(let g=h;g<a;g++)(e.level[t.label[g]??0]??0)<=i&&(t.row[g]??0)<s&&(u[p++]=g);let m=u.subarray(0,p),{name:w,thread:f}=l;return p?{id:c,thread:f,name:w,spans:m,rows:Mu(m,t)}:[]})}function Mu(r,e){let t=[];for(let n of r){let o=e.row[n]??0;t[o]??=[],t[o].push(n)}return t.flatMap(n=>{let{length:o}=n,[s,i]=[new Float64Array(o),new Float64Array(o)],a=new Int32Array(o),l=new Float64Array(o+1);return n.forEach((c,h)=>{let[u,p]=[e.start[c]??0,e.end[c]??0];s[h]=u,i[h]=p,a[h]=e.label[c]??0,l[h+1]=(l[h]??0)+p-u}),{start:s,end:i,label:a,busy:l}})}function Ee(r,e,t=0){let n=t,o=1;for(;n+o<=r.length&&(r[n+o-1]??0)<e;)n+=o,o*=2;let s=Math.min(n+o-1,r.length);for(;n<s;){let i=n+s>>1;(r[i]??0)<e?n=i+1:s=i}return n}function ns(r,e){let t=Ee(r.end,e),n=Math.max((r.start[t]??1/0)-e,0),o=e-(r.end[t-1]??-1/0);return n<=o?[t,n]:[t-1,o]}var He=128,os=40,Xo=8,ku=8e3,Yo=class{constructor(e){this.scene=e}scene;perPixel=0;#e=new Map;#t=0;#n=[];dropIfStale(e){let{axis:t,tracks:n,slots:o,searched:s,selected:i}=this.scene,a=[n,o,s,i,e];(Math.abs(this.perPixel/t.perPixel-1)>1e-4||this.#t>ku||!xe(a,this.#n))&&(this.#e.clear(),this.#t=0,this.#n=a,this.perPixel=t.perPixel)}get(e,t,n){let o=I(this.#e,t,()=>new Map);return I(o,n,()=>this.#o(e,t,n))}#o(e,t,n){let{slots:o,searched:s,selected:i}=this.scene,{perPixel:a}=this,l=ss(e),c=He+2*Xo,h=new Uint32Array(2*c),u=[],[p,m]=[s?.countsBefore(t),i?.countsBefore(t)],w=(n*He-Xo+.5)*a;rs(t,w,a,c,(g,x,v,S,M,y)=>{let T=t.label[M]??0,C=o[T]??0,L=x-g>3,k=L?x-1:x,O=Math.min(Math.floor(y*je),je-1),_=L?l.wide[C]:l.thin[C*je+O];p&&p[v]===p[S]?_=l.faded[C]:s&&!s.has(T)&&(_=l.accent);for(let q=g;q<k;q++)h[q]=_??0;m&&m[v]!==m[S]&&h.fill(l.accent,c+g,c+k);let N=(t.end[v]??0)-(t.start[v]??0);L&&N>=os*a&&u.push(v)}),this.#t++;let f=g=>h.subarray(g+Xo,g+Xo+He);return{fill:f(0),marks:f(c),labelled:u}}};function rs(r,e,t,n,o){let{start:s,end:i,busy:a}=r,l=Math.floor(e/t),c=Ee(i,l*t),h=0;for(;c<s.length;){let u=Math.max(Math.floor((s[c]??0)/t)-l,h);if(u>=n)return;let p=Math.floor((i[c]??0)/t)-l;if(p-u>1){h=Math.min(p,n),o(u,h,c,c+1,c,1),c++;continue}let m=Ee(s,(l+u+1)*t,c+1);m-c>1&&Math.floor((i[m-1]??0)/t)-l-u>2&&m--;let w=a[c]??0,f=(a[m]??0)-w,g=m-c>1?Ee(a,w+f/2,c+1)-1:c;h=u+1,o(u,h,c,m,g,Math.min(f/t,1)),c=m}}var Jo=10,je=4,Eu=new WeakMap;function Ka(r){return new Uint32Array(new Uint8Array([...at(r),255]).buffer)[0]??0}function ss(r){return I(Eu,r,()=>{let e=[...r.categories,r.border],t=(o,s)=>Ka(ce(r.canvas,b(e,o),s)),n=o=>t(Math.floor(o/je),.35+.09*(o%je));return{wide:Uint32Array.from(e,(o,s)=>t(s,r.dark?.5:.4)),faded:Uint32Array.from(e,()=>t(Jo,r.dark?.4:.24)),thin:Uint32Array.from({length:e.length*je},(o,s)=>n(s)),accent:Ka(r.accent)}})}function Ua({scene:r,data:e}){let{axis:t,current:n,selected:o}=r,s=r.visibleLines(),i=[];for(let c of s){let{row:h,height:u,track:p}=c,m=r.top(c);if(!h)continue;let w=(f,g,x,v,S)=>{let M=h.label[S]??0;i.push({name:e.labels.name[M],node:e.labels.nodes[M]?.[0]??null,track:p.name,spans:v-x,slot:r.slots[M],x:t.start+f,y:m,width:g-f,height:u,marked:o?.has(M)??!1,current:n?.row===h&&x<=n.index&&n.index<v})};rs(h,t.low,t.perPixel,t.end-t.start,w)}let a=s.filter(({row:c})=>!c).map(c=>({name:c.track.name,y:r.top(c)}));return{window:[t.low/e.ticks,t.high/e.ticks],pixels:[t.start,t.end],headers:a,bars:i}}var ae=34,xn=22,is=22,Ce=ae+xn,as=8,Qt=12,Cu=3,Qo=class{constructor(e){this.axis=e}axis;tracks=[];lines=[];closed=new Set;scroll=0;width=0;height=0;slots=[];range;current;searched;selected;get visibleHeight(){return Math.max(this.height-Ce,1)}get contentHeight(){let e=this.lines.at(-1);return e?e.y+e.height+4:0}layOut(){let e=pe(this.tracks.map(i=>i.rows.length)),t=this.visibleHeight-4-is*this.tracks.length,n=E(Math.floor(t/e),18,26),o=0;this.lines=this.tracks.flatMap(i=>[void 0,...this.closed.has(i.id)?[]:i.rows].map(a=>{let l=a?n:is;return o+=l,{track:i,row:a,y:o-l,height:l}}));let s=this.contentHeight>this.visibleHeight?Qt:as;this.axis.start=as,this.axis.end=Math.max(this.width-s,as+1),this.scrollBy(0)}scrollBy(e){let t=this.scroll;return this.scroll=E(t+e,0,this.contentHeight-this.visibleHeight),this.scroll!==t}top(e){return Ce+e.y-Math.round(this.scroll)}visibleLines(){let[e,t]=[this.scroll,this.scroll+this.visibleHeight];return this.lines.filter(({y:n,height:o})=>n+o>e&&n<t)}lineAt(e){return e<Ce?void 0:this.visibleLines().find(t=>e<this.top(t)+t.height)}spanAt(e,t){let n=this.lineAt(t);if(!n?.row)return;let[o,s]=ns(n.row,this.axis.toValue(e));return s<=Cu*this.axis.perPixel?{track:n.track,row:n.row,index:o}:void 0}magnify(e){let t=Fe(e)-ke(e);t>0&&t<2*this.axis.perPixel&&this.axis.zoomTo(St(e),20),this.reveal(e)}reveal(e){this.closed.delete(e.track.id)&&this.layOut(),this.axis.reveal(...St(e));let t=this.lines.find(({row:o})=>o===e.row);if(!t)return;let n=t.y+t.height+4;this.scroll=E(this.scroll,n-this.visibleHeight,t.y-is),this.scrollBy(0)}neighbour(e,t,n){let{axis:o}=this;if(e&&t){let h=e.index+t;return h>=0&&h<e.row.start.length?{...e,index:h}:void 0}let s=(e?this.lines:this.visibleLines()).filter(({row:h})=>h),i=s[e?s.findIndex(({row:h})=>h===e.row)+n:0];if(!i?.row)return;let[a,l]=e?St(e):[o.low,o.high],c=(Math.max(a,o.low)+Math.min(l,o.high))/2;return{track:i.track,row:i.row,index:ns(i.row,c)[0]}}};var Lu={overview:"ew-resize",range:"col-resize",scrollbar:"default",pan:""};function Xa(r){let{scene:e,frame:t,surface:n,details:o}=r,{canvas:s}=n,{signal:i}=t,a={mode:"pan",x:0,time:0,ranging:!1},l=(y,T)=>T<ae?"overview":T<Ce?"range":y>e.axis.end&&e.contentHeight>e.visibleHeight?"scrollbar":"pan",c=y=>E(e.axis.toValue(y),e.axis.low,e.axis.high),h=y=>{let{start:T,end:C,length:L,whole:k}=e.axis,O=new De(0,k,T,C).toValue(y);r.zoomTo([O-L/2,O+L/2],0)},u=y=>y*e.contentHeight/e.visibleHeight;It(s,{click:(y,T)=>{let C=l(y,T),L=e.lineAt(T),k=e.scroll+e.visibleHeight/2;C==="overview"?h(y):C==="range"?r.setRange():C==="scrollbar"?r.pan(0,k-u(T-Ce)):L&&!L.row?r.toggleTracks([L.track]):r.select(e.spanAt(y,T))},hover:(y,T)=>{let C=l(y,T),L=C==="pan"?e.lineAt(T):void 0,k=L&&e.spanAt(y,T);s.style.cursor=k||L&&!L.row?"pointer":Lu[C],k?t.showTooltip(y,T,o.title(k),o.tooltipFacts(k)):t.hideTooltip()},leave:()=>t.hideTooltip(),drag:(y,T)=>{if(a.x+=y,a.mode==="pan")r.pan(y,T);else if(a.mode==="scrollbar")r.pan(0,-u(T));else if(a.mode==="overview")h(a.x);else{let C=c(a.x);e.range=[Math.min(C,a.time),Math.max(C,a.time)],a.ranging=!0,r.moved()}},scroll:(y,T)=>r.pan(-y,-T),zoom:(y,T)=>r.zoom(y,T)},t.ownsWheel,i);let v=({offsetX:y,offsetY:T,shiftKey:C})=>{a={mode:C&&T>=ae?"range":l(y,T),x:y,time:c(y),ranging:!1}},S=()=>{a.ranging&&r.setRange(e.range),a.ranging=!1},M=({offsetX:y,offsetY:T})=>{let C=e.spanAt(y,T);C&&r.zoomTo(St(C),.1)};s.addEventListener("pointerdown",v,{signal:i}),s.addEventListener("lostpointercapture",S,{signal:i}),s.addEventListener("dblclick",M,{signal:i})}function Ya(r,e){let{scene:t}=r,n=(a,l)=>r.revealAndSelect(t.neighbour(t.current,a,l)),o=()=>t.current&&St(t.current),s=(a,l)=>{r.pan(a,l)},i=a=>{let{axis:l,current:c}=t,h=c&&(ke(c)+Fe(c))/2,u=h!==void 0&&h>=l.low&&h<=l.high;r.zoom(a,u?l.toPixel(h):void 0)};z(r.surface.canvas,{...e,...Ht(s,i),w:()=>i(Ye),s:()=>i(1/Ye),a:()=>s(ut,0),d:()=>s(-ut,0),f:()=>r.fit(),Home:()=>r.fit(),ArrowLeft:()=>n(-1,0),ArrowRight:()=>n(1,0),ArrowUp:()=>n(0,-1),ArrowDown:()=>n(0,1),PageUp:()=>r.pan(0,t.visibleHeight*.9),PageDown:()=>r.pan(0,-t.visibleHeight*.9),r:()=>r.zoomTo(t.axis.info.first),z:()=>r.zoomTo(o()??t.range??t.axis.info.first,.1),m:()=>r.setRange(o()??[t.axis.low,t.axis.high]),c:()=>r.toggleTracks(t.tracks),Enter:()=>t.current!==void 0&&r.toggleTracks([t.current.track]),Escape(){return t.selected?r.select():t.range!==void 0&&r.setRange()}})}var Ja=`.ow-timeline {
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
`;var Zo=class{constructor(e,t){this.scene=e;this.labels=t;this.#t=new Yo(e)}scene;labels;#e=Je(d("canvas"));#t;#n=new ImageData(1,1);paint(e,t,n){let{scene:o}=this,{axis:s,searched:i,selected:a}=o,l=this.#t;l.dropIfStale(t);let c=s.end-s.start,h=Math.floor(s.low/l.perPixel),u=Math.floor(h/He),p=Math.ceil(c/He)+1,m=n.flatMap(M=>{let y=M.row??(o.closed.has(M.track.id)?M.track.rows[0]:void 0);return y?{line:M,row:y}:[]}),w=this.#o(p*He,2*m.length),f=(M=0)=>Math.floor(M/l.perPixel)-h,g=[],x=[];m.forEach(({line:M,row:y},T)=>{let C=-1;for(let L=0;L<p;L++){let{fill:k,marks:O,labelled:_}=l.get(t,y,u+L);w.set(k,(2*T*p+L)*He),a&&w.set(O,((2*T+1)*p+L)*He);for(let N of _){if(N<=C||!M.row)continue;C=N;let q=Math.max(f(y.start[N]),0),j=Math.min(f(y.end[N]),c);if(j-q<os)continue;let ue=y.label[N]??0,A=this.labels.fit(ue,j-q-7);(i&&!i.has(ue)?x:g).push([A,s.start+q+4,o.top(M)+M.height/2])}}}),this.#e.putImageData(this.#n,0,0),e.imageSmoothingEnabled=!1;let v=h-u*He,S=(M,y,T)=>e.drawImage(this.#e.canvas,v,M,c,1,s.start,y,c,T);m.forEach(({line:M},y)=>{let T=o.top(M)+M.height-1,C=M.row?M.height-1:3;S(2*y,T-C,C),a&&S(2*y+1,T-3,3)}),e.fillStyle=t.text;for(let M of g)e.fillText(...M);e.fillStyle=t.muted;for(let M of x)e.fillText(...M)}#o(e,t){return(this.#n.width!==e||this.#n.height<t)&&(this.#n=new ImageData(e,t+4),Object.assign(this.#e.canvas,{width:e,height:t+4})),new Uint32Array(this.#n.data.buffer)}},Au=5e4,Qa=8;function tr({name:r,node:e,module:t,op:n,role:o},s){let i=t[s],a=r[s]??"";if(o[s]!=="kernel")return o[s]==="summary"&&i||a;let l=n[s]||a;return i?i.endsWith(l)?i:`${i} \xB7 ${l}`:e[s]||a}var er=class{constructor(e,t){this.labels=e;this.measure=t}labels;measure;#e=new Map;fit(e,t){let n=Math.min(Math.floor(t/Qa),127);return this.#e.size>Au&&this.#e.clear(),I(this.#e,e*128+n,()=>this.#t(e,n*Qa))}#t(e,t){let{name:n,module:o,role:s}=this.labels,i=s[e]==="kernel",a=n[e]??"",l=(i?tr(this.labels,e):a).slice(0,300),c=i&&o[e],h=c||l,u=[...h.matchAll(c?/(?<=\.)\D/g:/(?<=^\w+::|^aten_)/g)],p=c?"\u2026":"",m=u.map(({index:x})=>p+h.slice(x)),w=[l,h,...m].find(x=>this.measure(x)<=t);if(w!==void 0)return w;let f=h.slice(u.at(-1)?.index);if(this.measure(f)<=t)return f;let g=Math.floor(f.length*t/this.measure(f));for(;g>2&&this.measure(`${f.slice(0,g)}\u2026`)>t;)g--;return g>2?`${f.slice(0,g)}\u2026`:""}};function Za(r,{start:e,end:t,label:n},o,[s,i]){let a=new Float64Array(o.length),l=new Int32Array(o.length);for(let c of Nu(r,e,t)){let h=[],u=s,p=m=>{for(;h.length&&u<m;){let w=h[h.length-1]??0,f=n[w]??0,g=Math.min(t[w]??0,m);g>u&&(a[f]=(a[f]??0)+g-u,u=g),(t[w]??0)<=m&&h.pop()}u=Math.max(u,m)};for(let m of c){let w=e[m]??0,f=t[m]??0,g=n[m]??0;if(w>i)break;!(w===f?w>=s:f>s&&w<i)||o[g]==="summary"||(p(w),h.push(m),l[g]=(l[g]??0)+1)}p(i)}return{own:a,calls:l}}function Nu(r,e,t){let n=(o,s)=>(e[o]??0)-(e[s]??0)||(t[s]??0)-(t[o]??0)||o-s;return[...D(r,({thread:o})=>o).values()].map(o=>o.length===1?b(o,0).spans:o.flatMap(({spans:s})=>[...s]).sort(n))}function el({own:r,calls:e},{name:t,node:n,module:o,role:s}){let i=new Map,a=[...e.keys()].filter(l=>e[l]);for(let l of a.sort((c,h)=>(r[h]??0)-(r[c]??0))){let c=[s[l],t[l],n[l],o[l]].join("\0"),h=i.get(c)??{labels:[],own:0,calls:0};i.set(c,h),h.labels.push(l),h.own+=r[l]??0,h.calls+=e[l]??0}return[...i.values()].sort((l,c)=>c.own-l.own)}var $u=["kernel","duration","backend","note"],Ou="Not in totals: it covers time that other spans count.",tl=r=>pe(r.map(({own:e})=>e)),nr=class{constructor(e,t,n){this.scene=e;this.labels=t;this.columns=n}scene;labels;columns;#e;title(e){return tr(this.labels,tt(e))}tooltipFacts(e){return this.#t(e).filter(([t])=>$u.includes(t))}spanSection(e){let{axis:t,tracks:n}=this.scene,o=tt(e),s=0,i=0;for(let c of Mt(n))for(let h=c.label.indexOf(o);h>=0;h=c.label.indexOf(o,h+1))s++,i+=(c.end[h]??0)-(c.start[h]??0);let a=this.#t(e),l=`${t.formatDuration(i/s)} in ${H(s,"call")}`;return s>1&&a.splice(1,0,["mean",l]),vt(this.title(e),a)}totalsSection(e){let{axis:t,range:n,tracks:o,slots:s}=this.scene,i=[o,n?.[0],n?.[1]];if(!this.#e||!xe(this.#e.key,i)){let S=Za(o,this.columns,this.labels.role,n??[0,1/0]);this.#e={key:i,totals:el(S,this.labels)}}let{totals:a}=this.#e,l=tl(a),c=({labels:S,own:M,calls:y})=>{let[T=0]=S,C=tr(this.labels,T),L={name:C,slot:s[T]??0,choose:()=>e(S)},k=Zr(L,t.formatDuration(M),Bt(M,l));return this.labels.role[T]==="scope"&&(k.title+=", without the spans inside it"),k.title+=`: ${H(y,"call")}`,C===this.labels.name[T]&&k.querySelector("span")?.classList.remove("ow-tail"),k},h=n?`Range of ${t.formatDuration(n[1]-n[0])}`:"Whole trace",u=t.info.unit==="us"?"Own time":"Own cycles",p=S=>this.labels.role[this.columns.label[S]??0]!=="summary",m=o.filter(({spans:S})=>S.some(p)),f=new Set(m.map(({thread:S})=>S)).size>1?", summed over tracks":"",g=a.length?`${u} by name: ${t.formatDuration(l)}${f}`:"Nothing ran here.",x=a.slice(Do),v=`${t.formatDuration(tl(x))} in ${H(x.length,"smaller one")}`;return d("section",{"aria-label":"Totals"},d("h4",{},h),d("p",{class:"ow-muted ow-lead-in"},g),...a.slice(0,Do).map(c),x.length>0&&d("p",{class:"ow-muted"},`${v}: see .totals`))}#t(e){let{axis:t}=this.scene,{name:n,module:o,op:s,backend:i,nodes:a,role:l}=this.labels,c=tt(e),h=Fe(e)-ke(e),[u,...p]=a[c]??[];return[["duration",t.formatDuration(h)],["start",t.formatTime(ke(e),Math.min(h,t.length)/100)],["kernel",l[c]==="kernel"&&this.title(e)!==n[c]&&n[c]],["op",!o[c]&&s[c]!==n[c]&&s[c]],["backend",i[c]],["node",u&&u+(p.length?` and ${p.length} more`:"")],["track",e.track.name],["note",l[c]==="summary"&&Ou]].filter(w=>!!w[1])}};var bn=Jo+1,ls=4,or=class{constructor(e){this.scene=e}scene;#e=d("canvas");#t=[];picture(e){let{axis:t,tracks:n,slots:o,searched:s,selected:i}=this.scene,a=[t,t.end,n,o,s??i,e];return xe(a,this.#t)||this.#n(e),this.#t=a,this.#e}#n(e){let{axis:t,tracks:n,slots:o,searched:s,selected:i}=this.scene,a=t.end-t.start,l=ae,c=ss(e),h=new ImageData(a,l),u=new Uint32Array(h.data.buffer),p=new Float32Array(a*bn),m=t.whole/a;for(let x of Mt(n)){let v=(s??i)?.countsBefore(x),S=0,M=0;for(let y=0;y<a;y++){let T=(y+1)*m,C=Ee(x.start,y+1<a?T:1/0,S),L=(x.busy[C]??0)-Math.max((x.end[C-1]??0)-T,0),k=Math.max(L-M,0)/m,O=Ee(x.busy,(M+L)/2,S)-1,_=o[x.label[Math.max(O,0)]??0]??0,N=y*bn+_,q=p[y*bn+_]??0;if(p[N]=_===Jo?Math.max(q,k/8):q+k,v?.[S]!==v?.[C])for(let j=0;j<ls;j++)u[j*a+y]=c.accent;S=C,M=L}}let w=x=>p.subarray(x*bn,(x+1)*bn),f=0;for(let x=0;x<a;x++)f=Math.max(f,pe([...w(x)]));for(let x=0;x<a;x++){let v=0,S=0;w(x).forEach((M,y)=>{for(v+=M;M&&S<Math.round(v/f*(l-ls-2));S++)u[(l-1-S)*a+x]=c.thin[y*je+je-1]??0})}let{runs:g}=t.info;if(g.length*8<a)for(let{start:x}of g.slice(1)){let v=Math.floor(x/m);for(let S=ls;S<l;S++)u[S*a+v]=0}Je(Object.assign(this.#e,{width:a,height:l})).putImageData(h,0,0)}};var nl=ae+xn/2+1,Pu=new Path2D("M12 -4l4 4l-4 4"),Bu=new Path2D("M10 -2l4 4l4 -4");function _u(r,e){let{axis:t}=r,n=r.lines.find(({row:a})=>a===e.row),o=a=>E(t.toPixel(a),-8,r.width+8),[s,i]=[o(ke(e)),o(Fe(e))];return n&&{x:s,y:r.top(n),width:i-s,height:n.height-1}}var rr=class{constructor(e,t,n){this.surface=e;this.scene=t;this.#e=new or(t),this.#t=new Zo(t,new er(n,o=>e.measure(o)))}surface;scene;#e;#t;paint(e){let{surface:t,scene:n}=this,{context:o}=t,{axis:s,width:i,height:a}=n;t.clear(e.canvas);let l=n.visibleLines(),c=s.ticks(s.info.unit==="us"?96:120,1),h=c.map(w=>Math.round(s.toPixel(w)));for(let w of h)t.fillRect(e.group,w,Ce,1,a);this.#n(e,l),this.#t.paint(o,e,l);let u=n.current&&_u(n,n.current);Object.assign(o,{strokeStyle:e.text,lineWidth:2}),u&&o.strokeRect(u.x-.5,u.y,Math.max(u.width,2),u.height),t.fillRect(e.canvas,0,0,i,Ce),t.fillRect(e.rule,0,ae,i,1),t.fillRect(e.rule,0,Ce-1,i,1);let p=(c[1]??1/0)-(c[0]??0),m=this.#r();c.forEach((w,f)=>{let g=h[f]??0,x=s.formatTime(w,Math.min(p,w||1));t.fillRect(e.border,g,ae+6,1,xn-6);let v=g+4+t.measure(x),S=m&&v>m.from&&g<m.to;v<i&&!S&&t.fillText(x,g+4,nl,e.muted)}),this.#o(e),this.#s(e),this.#i(e)}#n(e,t){let{surface:n,scene:o}=this,{context:s}=n;Object.assign(s,{font:`600 ${Ve}`,strokeStyle:e.muted,lineWidth:1.4});for(let i of t.filter(({row:a})=>!a)){let a=o.top(i),l=o.closed.has(i.track.id),c=a+i.height/2-(l?1:0);n.fillRect(e.panel,0,a+1,o.width,i.height-2),s.translate(0,c),s.stroke(l?Pu:Bu),s.translate(0,-c),n.fillText(i.track.name,24,c+.5,e.text)}s.font=Ve}#o(e){let{surface:t}=this,{context:n}=t,{axis:o,range:s}=this.scene,i=new De(0,o.whole,o.start,o.end),a=h=>i.toPixel(h);n.drawImage(this.#e.picture(e),o.start,0);let[l,c]=[Math.floor(a(o.low)),Math.ceil(a(o.high))];if(t.fillRect(`${e.canvas}70`,o.start,4,l-o.start,ae-4),t.fillRect(`${e.canvas}70`,c,4,o.end-c,ae-4),s){let h=a(s[0]);t.fillRect(`${e.accent}50`,h,0,Math.max(a(s[1])-h,1),ae)}Object.assign(n,{strokeStyle:e.text,lineWidth:1}),n.strokeRect(l-.5,1.5,Math.max(c-l,2)+1,ae-2)}#r(){let{axis:e,range:t,width:n}=this.scene;if(!t||t[1]<e.low||t[0]>e.high)return;let[o=0,s=0]=t.map(c=>Math.round(E(e.toPixel(c),-2,n+2))),i=e.formatDuration(t[1]-t[0]),a=this.surface.measure(i)+12,l=E((o+s-a)/2,0,n-a);return{left:o,right:s,text:i,x:l,from:Math.min(l,o),to:Math.max(l+a,s+1)}}#s(e){let{surface:t}=this,{height:n}=this.scene,o=this.#r();if(!o)return;let{left:s,right:i,from:a,to:l}=o;t.fillRect(`${e.accent}1c`,s,ae,i-s,n);for(let c of[s,i])t.fillRect(e.accent,c,ae,1,n);t.fillRect(e.accent,a,ae+3,l-a,xn-5),t.fillText(o.text,o.x+6,nl,e.canvas)}#i(e){let{surface:t}=this,{contentHeight:n,visibleHeight:o,scroll:s,width:i}=this.scene;if(n<=o)return;let a=Math.max(o*o/n,24),l=Ce+s/(n-o)*(o-a);t.fillRect(e.canvas,i-Qt,Ce,Qt,o),t.fillRect(e.border,i-Qt+3,l+2,Qt-6,a-4)}};var nt=class r{#e;#t=new WeakMap;constructor({name:e},t){this.#e=Uint8Array.from(e,(n,o)=>Number(t(o)))}static of(e,t){let n=t.toLowerCase().split(/\s+/).filter(Boolean);if(!n.length)return;let{name:o,module:s,op:i,backend:a,nodes:l,role:c}=e;return new r(e,h=>{let u=c[h]==="kernel"?l[h]:"",p=`${o[h]} ${s[h]} ${i[h]} ${a[h]} ${u}`.toLowerCase();return n.every(m=>p.includes(m))})}has(e){return this.#e[e]===1}countsBefore(e){return I(this.#t,e,()=>{let t=new Int32Array(e.label.length+1);return e.label.forEach((n,o)=>{t[o+1]=(t[o]??0)+(this.#e[n]??0)}),t})}count(e){return pe(Mt(e).map(t=>this.countsBefore(t).at(-1)??0))}rank(e,t){let n=typeof t=="number"?void 0:t,o=typeof t=="number"?t:ke(t),s=0,i=n!==void 0;for(let a of Mt(e)){a===n?.row&&(i=!1);let l=a===n?.row?n.index:Ee(a.start,i?o+1:o);s+=this.countsBefore(a)[l]??0}return s}at(e,t){let n=e.flatMap(l=>l.rows.map(c=>({track:l,row:c}))),o=l=>pe(n.map(({row:c})=>this.countsBefore(c)[Ee(c.start,l)]??0)),s=0,i=rt(n.map(({row:l})=>l.start.at(-1)??0))+1;for(let l=Math.floor(i/2);s<l&&l<i;)o(l)<=t?s=l:i=l,l=Math.floor((s+i)/2);let a=t-o(s);for(let{track:l,row:c}of n)for(let h=Ee(c.start,s);c.start[h]===s;h++)if(this.has(c.label[h]??0)&&a--===0)return{track:l,row:c,index:h}}};var ol=[["s",1e6],["ms",1e3],["\xB5s",1]],sr=class extends gt{constructor(t,n){let o=t.unit==="cycles"?10*n:n/10;super(t.end||n,Math.max(o,t.end/1e11));this.info=t;this.ticksPerUnit=n}info;ticksPerUnit;get perPixel(){return this.length/(this.end-this.start)}formatDuration(t){let n=t/this.ticksPerUnit;if(this.info.unit==="cycles")return`${_e(n,3,"")} cycles`;let[o,s]=ol.find(([,i])=>n>=i)??["\xB5s",1];return`${_e(n/s,3,o)} ${o}`}formatTime(t,n){let o=ol.find(([,c])=>this.high/this.ticksPerUnit>=2*c),[s,i]=this.info.unit==="cycles"?["cycles",1]:o??["\xB5s",1],a=i*this.ticksPerUnit,l=E(Math.ceil(-Math.log10(Math.max(n,1)/a)-1e-9),0,10);return`${cn(`,.${l}~f`)(t/a)} ${s}`}};var rl="Drag on the axis, or with Shift, to select a range. Ctrl and the wheel zoom, a drag pans, and the arrow keys step through the spans.",Iu="Tracks that are counted in cycles have an axis of their own, in the Axis menu.",ir=class{constructor(e,t,n){this.data=e;this.columns=t;this.frame=n;let{store:o,signal:s}=n;this.store=o,this.#t=ot(()=>this.#n(),200,s);let{closed:i,window:[a,...l]=[]}=o.get("_state"),c=new Qo(this.#o());this.scene=c,c.closed=new Set(i),a===c.axis.info.unit&&c.axis.zoomTo(l,0);let h=!1,u=()=>{c.layOut(),!h&&c.current&&!a&&c.magnify(c.current),h=!0};this.surface=new Qe(u,()=>w.paint(n.theme),s,c);let{canvas:p,element:m}=this.surface,w=new rr(this.surface,c,e.labels);this.details=new nr(c,e.labels,t),p.ariaLabel=`Timeline. ${rl}`,n.stage.append(m,this.#e),n.onTheme=()=>this.surface.repaint(),o.watch(["unit","depth"],()=>this.#r(),s),o.watch(["colour_by"],()=>this.#s(),s),o.watch(["range"],()=>this.#i(),s),n.watchSelection((f,g)=>this.#c(f,g))}data;columns;frame;scene;surface;details;onChange=()=>{};#e=d("p",{class:"ow-message",hidden:""});#t;store;pan(e,t){let n=e!==0&&this.scene.axis.pan(e),o=this.scene.scrollBy(-t);return this.moved(),n||o}zoom(e,t){this.scene.axis.zoom(e,t),this.moved()}zoomTo(e,t){this.scene.axis.zoomTo(e,t),this.moved()}fit(){this.zoomTo([0,this.scene.axis.whole])}toggleTracks(e){let{closed:t}=this.scene,n=e.some(({id:o})=>!t.has(o));for(let{id:o}of e)n?t.add(o):t.delete(o);this.scene.layOut(),this.moved()}moved(){this.frame.hideTooltip(),this.surface.repaint(),this.#t()}#n(){let{axis:e,closed:t}=this.scene;this.store.saveState({window:[e.info.unit,e.low,e.high],closed:[...t]}),this.onChange()}select(e){this.scene.current=e,this.#a(e?[tt(e)]:[])}revealAndSelect(e){e&&(this.scene.reveal(e),this.select(e),this.moved())}setRange(e){let[t=0,n=0]=(e??[]).map(o=>Math.round(o)/this.data.ticks);this.store.set({range:t<n?[t,n]:null}),this.#i()}#o(){let{axes:e,ticks:t}=this.data,n=e.find(({unit:s})=>s===this.store.get("unit"))??b(e,0),o=new sr(n,t);return o.zoomTo(n.first),o}#r(){let{scene:e,store:t}=this;e.axis.info.unit!==t.get("unit")&&(e.axis=this.#o()),e.tracks=qa(this.data,this.columns,e.axis.info.unit,t.get("depth")),e.current=void 0,e.layOut(),this.#e.textContent="The trace has no spans at this level. Pick a finer one under Depth.",this.#e.hidden=e.tracks.length>0,this.surface.element.hidden=e.tracks.length===0,this.#h()}#s(){let{colours:e,notes:t,axes:n}=this.data,{slots:o=[],legend:s=[]}=e[this.store.get("colour_by")??"op"]??{};this.scene.slots=o,this.frame.showLegend(s,n.length>1?[Iu,...t]:t),this.#h()}#i(){let e=this.store.get("range"),{ticks:t}=this.data;this.scene.range=e?[Math.round(e[0]*t),Math.round(e[1]*t)]:void 0,this.#h()}#a(e){let{labels:t,methods:n}=this.data,o=e.find(c=>t.nodes[c]?.length),s=n.find(c=>c===t.method[o??-1])??this.store.get("method"),i=e.filter(c=>t.method[c]===s),a=P(i.flatMap(c=>t.nodes[c]??[])),l=new Set(e);this.scene.selected=e.length?new nt(t,c=>l.has(c)):void 0,this.frame.select(s,a),this.#h()}#c(e,t){let{scene:n}=this,{labels:o}=this.data,s=new Set(t),i=c=>o.method[c]===e&&!!o.nodes[c]?.some(h=>s.has(h)),a=c=>o.role[c]==="kernel"&&i(c);n.selected=t.length?new nt(o,i):void 0;let l=n.selected&&new nt(o,a);n.current=this.#l(l)??this.#l(n.selected),n.current&&n.width&&(n.magnify(n.current),this.moved()),this.#h()}#l(e){let{tracks:t,axis:n}=this.scene,o=e?.count(t);if(o)return e?.at(t,Math.min(e.rank(t,n.low),o-1))}#h(){let{current:e,selected:t,tracks:n}=this.scene,o=t?.count(n)===0,s=i=>{this.scene.current=void 0,this.#a(i)};this.frame.showDetails(this.surface.canvas,e!==void 0&&this.details.spanSection(e),o&&yt("No span here is linked to the selected nodes."),n.length>0&&this.details.totalsSection(s),!e&&yt(rl)),this.surface.repaint(),this.onChange()}};var Hu=[1,2,3,4,6,8,12,16,24,32,64,128],Gu=Object.entries({op:"Colour by op",backend:"Colour by backend"}),zu=Object.entries({us:"Time",cycles:"Cycles"}),Du=[["Zoom","Ctrl+wheel, + and -, w and s"],["Pan","Drag, a and d, Shift+arrows"],["Select a span","Click, arrows"],["Zoom to it","Double click, z"],["Select a range","Drag on the axis, Shift+drag, m"],["Search; next, previous","/; n, p"],["Whole trace, first view","f, r"],["Close a track, or all","Click its name, c"],["Clear","Escape"]];function sl(r){let{data:e,columns:t,store:n,scene:o,frame:s}=r,i=t.row.reduce((f,g)=>Math.max(f,g),0)+1,a=X("Depth",f=>n.set({depth:Number(f)||f})),l=X("Colour by",f=>n.set({colour_by:f})),c=X("Axis",f=>n.set({unit:f,range:null})),h=X("Run",f=>{let g=o.axis.info.runs[Number(f)];g?r.zoomTo([g.start,g.end]):r.fit()});c.element.hidden=e.axes.length<2,l.element.hidden=!e.labels.backend.some(Boolean)&&n.get("colour_by")==="op";let u=()=>Du.map(([f,g])=>d("div",{class:"ow-item"},f,d("kbd",{},g))),p=[c,h,a,l].map(f=>f.element);s.tools.before(d("div",{class:"ow-cluster ow-menus"},...p));let m=f=>r.zoom(f);s.tools.prepend(...Gt(m,"Show the whole trace",()=>r.fit()),G("Close or open all tracks",$.groups,()=>r.toggleTracks(o.tracks)),d("span",{class:"ow-divider"}),on("Controls",$.help,u));let w="";return()=>{let{axis:f}=o,g=n.get("depth"),{runs:x,unit:v}=f.info,S=x.findIndex(({start:k,end:O})=>Math.min(O,f.high)-Math.max(k,f.low)>.9*f.length),M=f.length>=f.whole?"all":"some";S>=0&&(M=`${S}`);let y=JSON.stringify([g,v,M,n.get("colour_by")]);if(y===w)return;w=y;let T=Hu.filter(k=>k<i);typeof g=="number"&&!T.includes(g)&&T.push(g);let C=Uo.map(k=>[k,`Down to ${k}s`]);for(let k of T)C.push([`${k}`,H(k,"row")]);a.show(C,`${g}`),l.show(Gu,n.get("colour_by")??"op"),c.show(zu,v);let L=[["all","All runs"]];M==="some"&&L.unshift(["some","Go to a run"]);for(let[k,{name:O,start:_,end:N}]of x.entries())L.push([`${k}`,`${O}, ${f.formatDuration(N-_)}`]);h.show(L,M),h.element.hidden=x.length===0}}function il(r){let{scene:e,data:t,surface:n}=r,s=d("input",{"aria-label":"Search",placeholder:"Search spans",spellcheck:"false"}),i=d("span",{class:"ow-count ow-muted",role:"status"}),a=()=>e.current!==void 0&&e.searched?.has(tt(e.current)),l=()=>{let{searched:S,tracks:M,current:y}=e;if(f.hidden=!S,!S)return;let T=S.count(M),C=y&&a()&&(S.rank(M,y)+1).toLocaleString("en");i.textContent=C?`${C} of ${W(T)}`:H(T,"span")},c=()=>{e.searched=nt.of(t.labels,s.value),n.repaint(),l()},h=S=>()=>{let{searched:M,tracks:y,current:T,axis:C}=e,L=M?.count(y);if(!M||!L)return;let k=M.rank(y,T??C.low)+(S>0&&!a()?0:S),O=M.at(y,(k+L)%L);O&&e.magnify(O),r.revealAndSelect(O)},[u,p]=[h(1),h(-1)],m=G("Previous match",$.previous,p),w=G("Next match",$.next,u),f=d("div",{class:"ow-cluster",hidden:""},m,w,i),g=()=>{s.value="",c(),n.canvas.focus({preventScroll:!0})};return s.addEventListener("input",c),z(s,{Enter:u,"Shift+Enter":p,ArrowDown:u,ArrowUp:p,Escape:g}),{elements:[d("label",{class:"ow-search"},F($.search),s),f],keys:{"/":()=>s.focus({preventScroll:!0}),n:u,p},update:l}}var Wu="This trace has no spans. Check that the profiler was on while the model ran.";function Fu(r,e,t){let n=new ir(r,e,t),o=il(n);t.heading.after(...o.elements);let s=sl(n);Xa(n),Ya(n,o.keys),n.onChange=()=>{s(),o.update()},s(),t.element.classList.remove("ow-bare"),Object.assign(t.element,{probe:()=>Ua(n)})}async function ju(r,e){let t=d("p",{class:"ow-message"},"Reading the trace\u2026");r.element.classList.add("ow-timeline","ow-bare"),r.element.firstElementChild?.after(d("style",{},Ja)),r.showLegend([],[]),r.stage.append(t);try{let[n,o]=await Promise.all([le(e._document),Va(e._columns)]);if(r.signal.aborted)return;r.heading.append(d("strong",{class:"ow-truncate",title:n.name},n.name)),r.showLegend([],n.notes),n.axes.length?(Fu(n,o,r),t.remove()):t.textContent=Wu}catch(n){r.stage.replaceChildren(t),t.role="alert",t.textContent=`The timeline could not be drawn (${n}). Make the view again.`}r.element.dataset.owReady="true"}var Vu=ee((r,e,t)=>{let n=new Jt(new U(r),!1,t);return e.append(n.element),ju(n,{_document:r.get("_document"),_columns:r.get("_columns")}),n.element});var al=`.ow-steps {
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
`;var Ku={passed:"\u2713",failed:"\u2715","not checked":"?","not reached":"\u2013","not asked for":"\u2013"},Uu=ee(async(r,e,t)=>{let n=await le(r.get("_report"));return e.appendChild(Xu(n,new U(r),t))});function Xu(r,e,t){let n=d("style",{},yo+Ut+al),o=d("div",{class:"ow-view ow-with-findings ow-troubleshoot"},n),s=new Se(e,!1,t,o),i=()=>a.select((e.get("selected")??[])[0]??""),a=new Xt(r.findings.map(Ju),h=>{s.choose(0,h?[h]:[]),i()}),l=r.notes.join(" "),c=r.findings.length>0&&d("div",{},a.element);return o.append(d("p",{class:"ow-verdict"},r.summary),Yu(r.steps),d("div",{class:"ow-top ow-beside-graph"},c,s.element),r.code?Kt("The pipeline with the fixes",".code",r.code):"",l&&d("p",{class:"ow-notes"},l)),he(o,t),e.watch(["selected"],i,t),o}function Yu(r){let e=(n,o)=>{let s=r.map(i=>{let a=i[o]||"not reached",l={"data-status":a,title:`${i[0]}: ${a}`},c=d("strong",{},`${Ku[a]} ${i[0]}`);return d("li",l,c,d("span",{},a))});return d("div",{},Y(n),d("ol",{"aria-label":`Steps ${n}`},...s))},t=r.some(n=>n[2])&&e("with fixes",2);return d("section",{class:"ow-steps"},e("as given",1),t)}function Ju(r){let e=r.verified?"Verified fix: ":"Advice, not verified: ",t=[Y(r.line),d("code",{},r.code)];return{node:r.node,heading:[d("strong",{},`${r.step}: ${r.kind.replaceAll("_"," ")}`),d("span",{class:"ow-node ow-truncate",title:r.op},r.op)],body:[un(r.module),r.line?d("p",{class:"ow-source-line"},...t):"",d("p",{},r.detail),d("p",{},d("strong",{},e),r.advice)]}}export{Fh as debugger,id as diagnosis,cd as repair,Wd as run,xu as storage,bu as table,Tu as tensor,Vu as timeline,Uu as troubleshoot,Yc as widget};
/*! Includes d3-array and d3-format: Copyright 2010-2026 Mike Bostock, ISC licence. */
/*! Includes d3-hierarchy: Copyright 2010-2026 Mike Bostock, ISC licence. */
