function w(t,e){let n=t[e];if(n===void 0)throw new RangeError(`No entry ${e} among ${t.length}.`);return n}var rn=t=>t.reduce((e,n)=>e+n,0),$e=t=>t.reduce((e,n)=>Math.max(e,n),-1/0),ue=t=>t.reduce((e,n)=>Math.min(e,n),1/0);function ke(t,e){return t.length===e.length&&t.every((n,o)=>n===e[o])}function pe(t,e,n){return((t<0&&e<0?0:t)+e+n)%n}function C(t,e,n){let o=t.get(e);return o===void 0&&(o=n(),t.set(e,o)),o}function E(t){return[...new Set(t)]}function P(t,e){let n=new Map;for(let o of t){let r=n.get(e(o));r?r.push(o):n.set(e(o),[o])}return n}function tt(t,e){return t.filter(Boolean).join(e)}var ee='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',Re=`11px ${ee}`,Hr={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},zr={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},_r="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",Hn=_r.split(" "),fe={light:{...Hr,dark:!1,categories:Hn,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...zr,dark:!0,categories:Hn,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function sn(t){return[1,3,5].map(e=>Number.parseInt(t.slice(e,e+2),16))}function Y(t,e,n){let o=sn(e);return`#${sn(t).map((i,s)=>Math.round(i+(w(o,s)-i)*n)).map(i=>i.toString(16).padStart(2,"0")).join("")}`}function _n({ramp:t},e){let n=e*(t.length-1),o=Math.min(Math.floor(n),t.length-2);return Y(w(t,o),w(t,o+1),n-o)}function Dn(t,e){return Y(t.box,e,.12)}function zn(t,e){let n=r=>sn(r).map(i=>i<=10?i/3294.6:((i/255+.055)/1.055)**2.4).reduce((i,s,a)=>i+s*w([.2126,.7152,.0722],a),.05),o=n(t)/n(e);return Math.max(o,1/o)}function nt(t){return zn(t,"#000000")>=zn(t,"#ffffff")?"#000000":"#ffffff"}function Fn({style:t,dataset:e},n){let{dark:o,ramp:r,categories:i,...s}=n;for(let[a,l]of Object.entries({...s,...i}))t.setProperty(`--ow-${a}`,String(l));t.setProperty("--ow-ramp",`linear-gradient(to right, ${r.join()})`),t.setProperty("--ow-sans",ee),t.setProperty("--ow-mono","ui-monospace, Menlo, Consolas, monospace"),t.colorScheme=e.owTheme=o?"dark":"light"}var Dr=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function Fr(t,e){let n=matchMedia("(prefers-color-scheme: dark)"),o=()=>{let{jpThemeLight:i,theme:s,vscodeThemeKind:a}=document.body.dataset,l=s??a;i&&(l=i==="false"?"dark":"light");let c=l?.includes("dark")??n.matches;t(c?fe.dark:fe.light)},r=new MutationObserver(o);r.observe(document.body,{attributeFilter:Dr}),e.addEventListener("abort",()=>r.disconnect()),n.addEventListener("change",o,{signal:e}),o()}function Wn(t,e,n){let o=fe.light,r=()=>{let i=t.get("_state").theme;return i?fe[i]:o};return Fr(i=>{o=i,e(r())},n),t.watch(["_state"],()=>e(r()),n),()=>{let i=r().dark?"light":"dark";t.saveState({theme:fe[i]===o?void 0:i})}}function u(t,e={},...n){let o=document.createElement(t);for(let[r,i]of Object.entries(e))o.setAttribute(r,i);for(let r of n)r&&o.append(r);return o}function O(t,e,...n){let o=u("button",{type:"button",...t},...n);return o.addEventListener("click",e),o}function te(t,e={},...n){let o=document.createElementNS("http://www.w3.org/2000/svg",t);for(let[r,i]of Object.entries(e))o.setAttribute(r,`${i}`);for(let r of n)r&&o.append(r);return o}function K(t){return te("svg",{viewBox:"0 0 16 16"},te("path",{d:t}))}function G(t,e,n){return O({class:"ow-icon",title:t,"aria-label":t},n,K(e))}function ot(t,e){let n=u("select",{"aria-label":t,title:t});return n.addEventListener("change",()=>e(n.value)),{element:n,show:(r,i)=>{let s=r.map(a=>Array.isArray(a)?a:[a,a]);n.replaceChildren(...s.map(([a="",l])=>u("option",{value:a},l))),n.value=i}}}function jn(t,e={}){return u("input",{...{type:"text",spellcheck:"false",autocomplete:"off"},"aria-label":t,title:t,...e})}var me=(...t)=>u("span",{class:"ow-muted"},...t);function Vn(t,{offsetTop:e,offsetHeight:n}){let o=e+n-t.clientHeight;t.scrollTop=Math.min(e,Math.max(o,t.scrollTop))}var L={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",overlays:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",warning:"M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",notice:"M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var qn=new WeakMap;function Un(t,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return t?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function z(t,e){qn.set(t,e),t.addEventListener("keydown",n=>{let o=Un(e,n);!o||o()===!1||(n.preventDefault(),n.stopPropagation())})}function Kn(t){let{key:e}=t,[n]=t.composedPath();return t.ctrlKey||t.metaKey||t.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:n instanceof HTMLCanvasElement||e==="Enter"&&t.shiftKey?!1:n instanceof HTMLSelectElement||n instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function rt(t,e){t.addEventListener("keydown",o=>Kn(o)&&o.stopPropagation());let n=o=>{let r=o.composedPath();if(!r.includes(t))return;let i=Kn(o)||r.some(s=>Un(qn.get(s),o));r[0].toggleAttribute("data-lm-suppress-shortcuts",i)};addEventListener("keydown",n,{capture:!0,signal:e})}var Wr=200,Xn=40;function Yn(t,e,n){let o=()=>{let r=e.get("height");t.style.height=r?`${r}px`:""};return e.watch(["height"],o,n),jr(t,r=>e.set({height:r}))}function jr(t,e){let o=u("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),r=s=>{let a=Math.max(Wr,Math.round(s));return t.style.height=`${a}px`,o.ariaValueNow=String(a),a},i=0;return o.addEventListener("pointerdown",s=>{s.preventDefault(),i=t.offsetHeight-s.clientY,o.setPointerCapture(s.pointerId)}),o.addEventListener("pointermove",s=>{o.hasPointerCapture(s.pointerId)&&r(i+s.clientY)}),o.addEventListener("lostpointercapture",()=>e(r(t.offsetHeight))),z(o,{ArrowUp:()=>e(r(t.offsetHeight-Xn)),ArrowDown:()=>e(r(t.offsetHeight+Xn))}),o}function Jn(t){t.matches(":fullscreen")?document.exitFullscreen():t.matches(".ow-full")||!document.fullscreenEnabled?t.classList.toggle("ow-full"):t.requestFullscreen().catch(()=>t.classList.add("ow-full"))}var Zn=new AbortController().signal;function Qn(t){async function e({model:n,el:o}){let r=new AbortController;o.classList.add("ow-host");let i=await t(n,o,r.signal);return()=>{r.abort(),i.remove(),i.replaceChildren()}}return{render:e}}function it(t,e,n){let o=new ResizeObserver(e);o.observe(t),n.addEventListener("abort",()=>o.disconnect())}function st(t,e,n){let o=0;return n?.addEventListener("abort",()=>clearTimeout(o)),()=>{clearTimeout(o),n?.aborted||(o=window.setTimeout(t,e))}}function at(t){let e=new AbortController;return t.addEventListener("abort",()=>e.abort()),()=>(e.abort(),e=new AbortController,e.signal)}var Ie=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[n,o]of Object.entries(e))this.model.set(n,o);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,n,o){let r=!1,i=()=>{r||(r=!0,queueMicrotask(()=>{r=!1,o.aborted||n()}))};for(let s of e)this.model.on(`change:${s}`,i),o.addEventListener("abort",()=>this.model.off(`change:${s}`,i));n()}};function Vr(t,e){let n={},o=new EventTarget;return{get:r=>({...t,...n})[r],set(r,i){n[r]=i,o.dispatchEvent(new Event(`change:${String(r)}`))},on:(r,i)=>o.addEventListener(r,i),off:(r,i)=>o.removeEventListener(r,i),save_changes:()=>e(n)}}function eo(t){let n=`ow${[...JSON.stringify(t)].reduce((s,a)=>s*31+a.charCodeAt(0)|0,0)}`,o={...history.state?.[n]},r=st(()=>history.replaceState({...history.state,[n]:o},""),100),i=s=>{Object.assign(o,s),r()};return new Ie(Vr({...t,...o},i))}function Kr(t){let e=atob(t),n=new Uint8Array(e.length);for(let o=0;o<e.length;o++)n[o]=e.charCodeAt(o);return new Response(new Blob([n]).stream().pipeThrough(new DecompressionStream("deflate")))}function He(t){return Kr(t).json()}function to(t){let e=t.boxes.map(l=>qr(l,t.plans)),n=Ur(t,e),o=(l=[])=>l.map(c=>w(e,c));t.boxes.forEach((l,c)=>{let h=w(e,c);h.node=n[l.node??-1],h.children=o(l.children),h.nets=o(l.nets),h.results=l.results,h.reads=E(o(l.reads)),h.stubs=E(o(l.stubs));for(let d of h.children)d.parent=h;for(let d of h.reads)d.readers.push(h)});for(let l of e.toReversed()){if(!l.plan)continue;l.ops=l.children.reduce((d,p)=>d+p.ops,0);let c=E(l.children.flatMap(d=>d.stubs)),h=d=>d&&A(d).includes(l);l.stubs=c.filter(d=>!h(d)&&!h(d.readers[0]))}for(let l of n)l.box?.node!==l&&l.box?.folded.push(l);let r=new Map(n.map(l=>[l.id,l])),{name:i,summary:s}=t,a=n.some(l=>l.backend);return{name:i,summary:s,nodes:n,byId:r,boxes:e,root:w(e,0),delegates:a}}function qr({kind:t,name:e,type:n,path:o="",plan:r=-1},i){let s={folded:[],children:[],nets:[],reads:[],readers:[],stubs:[]};return{kind:t,name:e,type:n,path:o,plan:i[r],ops:t==="op"?1:0,...s}}function Ur({nodes:t,table:e},n){let o=t.map(([i,,s,a,l,c,h,d],p)=>{let[f,x,m,g,y,b]=e[a];return{index:p,id:i,kind:f,op:x,target:m,constant:g,backend:y,tiedTo:b,module:e[l],outputs:e[c],args:e[h],source:e[d],inputs:[],users:[],box:n[s]}}),r=0;for(let i of o){i.backend&&(i.partition=r++),i.inputs=E(w(t,i.index)[1]).map(s=>w(o,s));for(let s of i.inputs)s.users.push(i)}return o}function A(t){let e=[];for(let n=t.parent;n;n=n.parent)e.push(n);return e}function F(t){return t.plan?t.children.flatMap(F):[t]}function lt(t){let e=new Set;for(let n of t)for(let o=n;o&&!e.has(o);o=o.parent)e.add(o);return e}function q(t,e){return A(t).findLast(n=>!e.has(n))??t}function Ee(t){let e=t.outputs.find(o=>o.quantization)?.quantization;return e||(t.users.filter(o=>o.box===t.box&&o!==o.box?.node).map(Ee).find(Boolean)??null)}function Be(t,e){return{source:e.source,result:t.results?.[e.net]??0}}function oe(t,e){let n=new Set(F(t)),o=[...n].flatMap(r=>no(r,e));return E(o).filter(r=>!n.has(r))}function no(t,e){return e==="upstream"?t.reads:t.readers}var ze=class{constructor(e,n=e){this.members=e;this.sources=n;this.boxes=lt(e)}members;sources;boxes;#e=new WeakMap;edges(e,n){return C(this.#e,n,()=>{let o=new Set;if(!this.boxes.has(e))return o;let[r,i]=[new Set,new Set];for(let s of n.edges.toSorted((a,l)=>l.y1-a.y1)){let[a,,l]=s.wire,c=e.children[l],h=c?this.boxes.has(c):i.has(l)||!r.has(l);r.add(a),!(!h||!this.sources.has(s.source))&&(o.add(s),i.add(a))}return o})}};function oo(t,e){let n=new Set(t.flatMap(F));for(let o of n)for(let r of no(o,e))n.add(r);return new ze(n)}function ct(t){return[t,...A(t)].find(({node:e})=>e?.backend)}function ro(t,e){return!!e&&(e===t||A(e).includes(t))}function ht({source:t,result:e}){return(t.node?.outputs.length??0)<2?t.readers:t.readers.filter(n=>{let{plan:o,children:r,nets:i,results:s}=n.parent??n,l=(o?.wires??[]).filter(c=>r[c[2]]===n).map(c=>c[4]).filter(c=>i[c]===t);return!l.length||l.some(c=>(s?.[c]??0)===e)})}var Xr=new WeakMap;function dt({box:t,layout:e}){return e?C(Xr,e,()=>{let n=new Set(e.children.flatMap(({box:r,layout:i})=>i?[r]:[])),o=r=>{let i=t.children[r];return i&&(!n.has(i)||i.kind==="delegate")?i:void 0};return e.edges.flatMap(r=>{let[i,s]=[o(r.wire[0]),o(r.wire[2])],a=ht(Be(t,r)),l=i&&ro(i,ct(r.source)),c=s&&a.some(d=>ro(s,ct(d))),h=[];return l&&h.push({edge:r,x:r.x1,y:r.y1}),c&&h.push({edge:r,x:r.x2,y:r.y2}),h})}):[]}function an(t){let e=ct(t.source),n=E(ht(t).map(ct)).filter(i=>i!==e),o=n.flatMap(i=>i?io(i):[]),r=[];return e&&n.length&&r.push(`leaves ${io(e)}`),o.length&&r.push(`enters ${o.join(", ")}`),r.join(", ")}function io({node:t}){return`${t?.backend?.replace(/Backend$/,"")} #${t?.partition}`}function v(t,e,n){return Math.max(e,Math.min(n,t))}function Le(t,e){return t.x<e.x+e.width&&e.x<t.x+t.width&&t.y<e.y+e.height&&e.y<t.y+t.height}function so(t){let e=ue(t.map(i=>i.x)),n=ue(t.map(i=>i.y)),o=$e(t.map(i=>i.x+i.width)),r=$e(t.map(i=>i.y+i.height));return{x:e,y:n,width:o-e,height:r-n}}var Yr=[6,7,8,9],ao=new Intl.NumberFormat("en",{maximumFractionDigits:20}),Ne=(t,e)=>Number(t.toPrecision(e));function lo(t,e){return Math.abs(t)>=10**e?Math.round(t):Ne(t,e)}function co(t,e){return(t<0?"\u2212":"")+(Number.isFinite(t)?e(Math.abs(t)):"\u221E")}function ut(t,e,n){return co(t,o=>{let r=e;for(;o<1&&Ne(o,r)===1&&r<15;)r++;let[i,s]=Ne(o,r).toExponential().split("e"),a=Number(s);return(n===""||n==="B")&&r<=a&&a<15?`${+`${i}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(r,6)?`${i}e${a}`:ao.format(Ne(o,Math.max(r,a+1)))})}function ho(t){return co(t,e=>{let o=(Number.isInteger(e)?[]:Yr).find(s=>Math.fround(Ne(e,s))===e),r=Number.isSafeInteger(e)?e:Ne(e,o??15);return r===0||r>=1e-4&&r<1e16?ao.format(r):r.toExponential().replace("+","")})}function ln(t,e){return e==="B"?`${t.replace(/[kMGT]?$/," $&")}B`:`${t} ${e}`.trim()}var re=t=>t.toLocaleString("en");function I(t,e){return`${re(t)} ${e}${t===1?"":"s"}`}function Jr(t,e,n){let o={byNode:new Map,byBox:new Map,shares:new Map},r={...n,scale:e,fields:new Map(n.fields),...o};return n.values.forEach((i,s)=>{let a=w(t.nodes,w(n.nodes,s)),l={node:a,value:i===null?null:Number(i),row:s};if(r.byNode.set(a,l),!(e.series&&a.box?.node!==a))for(let c=a.box;c&&Zr(e,l,r.byBox.get(c));c=c.parent)r.byBox.set(c,l)}),r}function Zr(t,e,n){return n?e.value===null?!1:n.value===null?!0:t.categories||t.bad<t.good?e.value<n.value:e.value>n.value:!0}function ie(t,e){return C(t.shares,e,()=>{let o=F(e).flatMap(l=>t.byBox.get(l)?.value??[]),r=t.byBox.get(e)?.value??0,i=o.includes(r)?o:[r,...o],s=Math.max(i.length,o.length?e.ops:0);return[...P(i,l=>l)].sort((l,c)=>l[0]-c[0]).map(([l,{length:c}])=>[l,c/s,c])})}function De({series:t},e){return!!t&&!!e}function hn({good:t,bad:e,log:n},o){let r=i=>n?Math.log(Math.max(i,0)):i;return v((r(o)-r(t))/(r(e)-r(t)),0,1)}var cn=255,Qr=new WeakMap;function se(t,e,n){if(e.categories)return w(t.categories,w(e.slots,n));let o=C(Qr,t,()=>Array.from({length:cn+1},(r,i)=>_n(t,i/cn)));return w(o,Math.round(hn(e,n)*cn))}function U({categories:t,unit:e,digits:n},o){return o===null?"not measured":t?w(t,o):ln(ut(o,n,e),e)}function dn(t,e){return e===null||t.categories?U(t,e):ln(ho(e),t.unit)}function ge(t,e,n){return n.map(r=>[r,t.fields.get(r)?.[e.row]??""]).filter(([,r])=>r)}var _e=class{constructor(e,n,o){this.graphs=e;this.wires=o;let r=new Set(o.flat().map(i=>i.name));this.scales=n.filter(i=>r.has(i.name))}graphs;wires;scales;#e=new Map;scale(e){return this.scales.find(n=>n.name===e)}colourOverlayName(e){return e&&((this.scale(e)??this.scale("Changes"))?.name??null)}overlay(e,n){let o=this.scale(n);if(o)return C(this.#e,`${e} ${n}`,()=>{let r={nodes:[],values:[],fields:[],label:[],tooltip:[],column:null},i=w(this.wires,e).find(s=>s.name===n);return Jr(w(this.graphs,e),o,i??{name:o.name,...r})})}shownIn(e,n,o){let r=this.overlay(e,this.colourOverlayName(n)),i=o.flatMap(h=>this.overlay(e,h)??[]),s=!!r&&!r.scale.categories,a=i.filter(h=>h!==r||!s||h.label.length),l=(this.wires[e]??[]).flatMap(({name:h})=>this.scale(h)?.series?this.overlay(e,h)??[]:[]),c=E([r,...i,...l]).filter(h=>h!==void 0);return{colour:r,captioned:a,listed:c}}get syncFields(){let n=this.wires.flat().filter(r=>r.column!==null).flatMap(({name:r,fields:i})=>i.map(([s])=>JSON.stringify([r,s]))),o=n.filter((r,i)=>n.indexOf(r)!==i);return E(o).map(r=>JSON.parse(r))}};var pt=["Parameter bytes","Multiplies","Time","Cycles"],uo=({good:t,bad:e})=>e>t?"max":"min";function Fe(t,e){let{scale:n}=t,o=t.byBox.get(e)?.value??null,r=U(n,o);if(!e.plan||o===null)return r;if(!n.categories)return`${uo(n)} ${r}`;let i=ie(t,e);if(De(n,o))return i.length>1?I(i.length,n.series):r;let[,,s]=w(i,0);return/^\d/.test(r)?`${r} \xD7${s}`:`${s} ${r}`}function po(t,e){let n=t?.byBox.get(e)?.value??null;if(!t||n===null)return[];let{scale:o}=t;if(!o.categories){let r=ut(n,o.digits,o.unit);return[e.plan?`${uo(o)} ${r}`:r]}return!e.plan||!o.ranked?[]:De(o,n)?[Fe(t,e).replace(/.* #/,"#")]:[Fe(t,e),`${w(ie(t,e),0)[2]}`]}function fo(t,e){let n=t.byBox.get(e);if(!n||e.plan&&t.scale.categories&&!t.scale.ranked)return[];if(!t.label.length)return n.value===null?[]:[[t.scale.name,Fe(t,e)]];let o=ge(t,n,t.label);return e.plan?o.map(([r,i])=>[`${r} of worst`,i]):o}function un({scale:t,byNode:e},n){let o=F(n).flatMap(({node:s})=>(s&&e.get(s))??[]),r=o.reduce((s,{value:a})=>s+(a??0),0),i=o.some(({value:s})=>s===null);return r?`${i?"\u2265 ":""}${U(t,r)} in all`:""}var N={name:`600 12.5px ${ee}`,detail:Re,tag:`600 10.5px ${ee}`},$=9,we=13,mo=36,ei=130,pn=14,mt=14;function J({shape:t}){return t?.length===1?`[${t[0]}]`:t===null?"":t.join("\xD7")||"scalar"}function ae(t){return!t.plan&&(t.kind!=="op"||!!t.node&&t.node.kind!=="op")}function xe(t){return t.path||(t.node?.id??t.name)}function gt({path:t,node:e,name:n}){if(t){let r=t.split(".");return r.slice(/^\d/.test(r.at(-3)??"")?-4:-3).join(".")}let o=e?.id.split("/").at(-1)??n;return o.startsWith(n)?o:n+(/_\d+$/.exec(o)?.[0]??"")}function ti(t,e){let n=new Set(A(e)),o=A(t).findLast(r=>!n.has(r));return o&&!o.name.includes("\u2026")?o.name:gt(t)}function ni({plan:t,nets:e,results:n}){let[o,...r]=t?.ranks.at(-1)??[],i=t?.wires.findLast(a=>a[2]===o)?.[4]??-1,s=e[i]?.node?.outputs[n?.[i]??0];return s&&!r.length?J(s):""}function oi(t){let e=E(t.stubs.map(s=>ti(s,t))).join(", "),n=(...s)=>s.filter(a=>a&&a!==t.name).join(" \xB7 ");if(t.plan||!t.node){let s=t.kind==="delegate"?"":t.type,a=ni(t),l=I(t.ops,"op"),c=n(s)&&a?n(s,a):n(s,l,a);return{name:t.name,detail:c,tag:t.kind==="delegate"?t.type:"",stub:e}}if(t.kind==="output")return{name:t.name,detail:"",tag:"",stub:e};let o=t.node.outputs.map(J).filter(Boolean),r=o.length>2?`${o[0]} +${o.length-1}`:o.join(", "),i=n(t.type,r);return{name:t.name,detail:i,tag:ri(t.node),stub:e}}function ri(t){let e=t.outputs[0]?.dtype;if(["input","dequantize","observer"].includes(t.kind))return e==="float32"?"":e??"";let n=Ee(t)?.dtype??e,r=t.inputs.filter(s=>s.constant).map(s=>s.outputs[0]?.quantization?.dtype).find(Boolean),i=r&&r!==n&&`${r} weight`;return tt([n!=="float32"&&n,i],", ")}var ft=class{constructor(e,n){this.measure=e;this.overlays=n}measure;overlays;#e=new Map;#t=new Map;#n=new Map;#o=new Map;#r=new Map;captions(e){if(!this.overlays.captioned.length)return[];let n=()=>this.overlays.captioned.flatMap(o=>fo(o,e));return C(this.#t,e,n)}badge(e){let n=C(this.#n,e,()=>po(this.overlays.colour,e));if(!n.length)return;let o=this.overlays.colour?.scale.categories?16:mo,r=n.map(i=>({text:i,width:Math.max(o,this.width(i,N.tag)+8)}));return r.find(i=>i.width<=ei)??r.at(-1)}of(e){return C(this.#e,e,()=>oi(e))}width(e,n){let o=C(this.#o,n,()=>new Map);return C(o,e,()=>Math.ceil(this.measure(e,n)))}shorten(e,n,o){return this.width(e,n)<=o?e:C(this.#r,`${o}${n}${e}`,()=>{for(let r=Math.min(e.length-1,60);r>2;r--){let i=`${e.slice(0,r>>1)}\u2026${e.slice(-(r+1>>1))}`;if(this.measure(i,n)<=o)return i}return""})}tagWidth(e){let{tag:n}=this.of(e);return n?this.width(n,N.tag)+8:0}stubWidth(e){let{stub:n}=this.of(e);return n?Math.min(this.width(n,N.detail),130)+12:0}closed(e){let{name:n,detail:o,stub:r}=this.of(e),i=r?mt+this.stubWidth(e):0,s=this.width(n,N.name),a=this.width(o,N.detail)+this.tagWidth(e);if(ae(e)){let f=a?Math.min(a,140)+6:0;return{width:Math.min(s,160)+f+24,height:24,aside:i}}let l=this.badge(e),c=s+(e.plan?we:0)+(l?l.width+4:0),h=this.captions(e).map(f=>this.width(f.join("   "),N.detail)),d=236+Math.max((l?.width??0)-mo,0);return{width:v(Math.max(c,a,...h)+2*$,96,d),height:38+pn*h.length,aside:i}}title(e){return e.parent?Math.min(this.width(ye(e),N.name),150)+we+2*$:0}};function ye(t){return t.kind==="delegate"?t.type:t.name}var wt=class{constructor(e){this.pane=e;this.context=e.surface.context,this.theme=e.theme,this.labels=e.labels,this.overlay=e.overlays.colour,this.highlights=e.selection.highlightsIn(e.scene),this.trace=e.selection.trace}pane;context;theme;labels;overlay;highlights;trace;#e="";fadeFor(e){this.trace&&(this.context.globalAlpha=this.trace.boxes.has(e)?1:.25)}roundRect({x:e,y:n,width:o,height:r},i,s,a){let{context:l}=this;l.beginPath(),l.roundRect(e,n,o,r,i),s&&(l.fillStyle=s,l.fill()),a&&(l.strokeStyle=a,l.stroke())}setText(e,n,o="left"){this.#e!==e&&(this.context.font=this.#e=e),this.context.fillStyle=n,this.context.textAlign=o}text(e,n,o,r){e&&this.context.fillText(this.labels.shorten(e,this.#e,r),n,o)}chevron(e,n,o){let{context:r}=this;r.beginPath();for(let i of[-3.5,0,3.5]){let s=i?-1.75:1.75;o==="down"?r.lineTo(e+i,n+s):r.lineTo(e+s,n+i)}r.strokeStyle=this.theme.muted,r.lineWidth=1.4,r.stroke(),r.lineWidth=1}};var ii=1.26,go=`9px ${ee}`,xt=class{constructor(e){this.painter=e}painter;#e={lines:new Path2D,heads:new Path2D};#t={lines:new Path2D,heads:new Path2D};#n=[];add({box:e,layout:n,x:o,y:r}){if(!n)return;let{trace:i,highlights:s,pane:a}=this.painter,{area:l,scale:c}=a.camera,{tensor:h}=a.selection.target,[d,p]=[l.y-r,l.y+l.height-r],f=(i??a.selection.incoming).edges(e,n),x=m=>i?f.has(m):h?m.source===h.source&&Be(e,m).result===h.result:f.has(m)||s.selected.has(m.source);for(let m of n.edges){if(m.y2<d||m.y1>p)continue;this.#o(m,o,r,x(m)?this.#t:this.#e);let g=c>=ii&&e.children[m.wire[0]];if(!g||n.children.find(b=>b.box===g)?.layout)continue;let y=r+m.y1+(g.plan?2:0);this.#n.push({...Be(e,m),x:o+m.x1,y})}}stroke(){let{context:e,theme:n,trace:o,pane:r}=this.painter,i=({lines:s,heads:a},l,c,h)=>{e.globalAlpha=h,e.strokeStyle=e.fillStyle=l,e.lineWidth=Math.max(c,.6*c/r.camera.scale),e.stroke(s),e.fill(a)};i(this.#e,n.edge,1.15,o?.25:1),i(this.#t,n.accent,r.selection.target.tensor?2.4:1.7,1),e.lineWidth=1}writeShapes(){let{painter:e}=this,{context:n,theme:o,labels:r}=e,i=[],s=this.#n;return s.forEach(({source:a,result:l,x:c,y:h},d)=>{let p=a.node?.outputs[l],f=p?J(p):"";if(!f||s.findIndex(y=>y.x===c&&y.y===h)<d)return;let x=r.width(f,go),m=s.map(y=>({x:y.x,y:y.y,width:1,height:10})),g=[c+5,c-5-x].map(y=>({x:y,y:h+2.5,width:x,height:9,text:f})).find(y=>![...i,...m].some(b=>Le(y,b)));g&&(i.push(g),e.setText(go,o.muted),Object.assign(n,{strokeStyle:o.canvas,lineWidth:2.5,lineJoin:"round"}),n.strokeText(f,g.x,h+7.5),e.text(f,g.x,h+7.5,x))}),n.lineWidth=1,i.map(({text:a})=>a)}#o(e,n,o,{lines:r,heads:i}){let s=n+e.x1,a=n+e.x2,l=o+e.y2,c=e.target&&this.painter.pane.camera.scale>=.3?5:0;if(r.moveTo(s,o+e.y1),Math.abs(a-s)>.01){let[h,d]=[o+e.top,o+e.bottom-c],p=d-h;r.lineTo(s,h),r.bezierCurveTo(s,h+p*.8,a,h+p*.2,a,d)}r.lineTo(a,l-c),c&&(i.moveTo(a,l),i.lineTo(a-3,l-c-.5),i.lineTo(a+3,l-c-.5))}};function gn({x1:t,y1:e,top:n,bottom:o,x2:r,y2:i}){let s=Array.from({length:13},(a,l)=>{let[c,h]=[l/12,1-l/12],d=2.4*h*h*c+.6*h*c*c+c**3;return[t+(r-t)*(3*h*c*c+c**3),n+(o-n)*d]});return[[t,e],...s,[r,i]]}function wo(t,e,n,o){let r;for(let i of t){let[s,a]=[e-i.x,n-i.y];for(let l of i.layout?.edges??[]){if(a<l.y1||a>l.y2)continue;let c=gn(l);for(let[h,[d,p]]of c.slice(1).entries()){let[f,x]=w(c,h),[m,g]=[d-f,p-x],y=v(((s-f)*m+(a-x)*g)/(m*m+g*g||1),0,1),b=Math.hypot(f+y*m-s,x+y*g-a);b>=o||(o=b,r=[i.box,l])}}}return r&&Be(...r)}function xo(t){let{selection:e,overlays:n,scene:o,camera:r}=t,i=t.surface.canvas.getBoundingClientRect(),s=o.within(),a=s.map(p=>{let{box:f}=p,{x,y:m,width:g,height:y}=r.toCanvas(p),b=n.colour?.byBox.get(f)?.value??null,T=b===null?void 0:n.colour?.scale;return{name:f.name,kind:f.kind,node:f.node?.id??null,x:i.x+x,y:i.y+m,width:g,height:y,open:!!p.layout,selected:e.selected.has(f),current:e.subjects[0]===f,faded:!!e.trace&&!e.trace.boxes.has(f),inSight:x>=0&&m>=0&&x+g<=r.width&&m+y<=r.height,value:T?.categories?.[b??0]??b,colour:T?se(t.theme,T,b??0):null,tag:t.labels.of(f).tag,badge:p.layout||ae(f)?null:t.labels.badge(f)?.text??null,captions:p.layout?[]:t.labels.captions(f)}}),l=[o.placedRoot,...s],c=l.flatMap(p=>(p.layout?.edges??[]).map(f=>{let[x,m]=w(gn(f),7),g=r.toCanvas({x:p.x+x,y:p.y+m,width:0,height:0});return{...{source:f.source.node?.id??null,target:f.target?.node?.id??null},x:i.x+g.x,y:i.y+g.y}})),h=l.flatMap(dt).map(({edge:p})=>p.source.node?.id),d=t.searchHits.map(p=>p.id);return{scale:r.scale,boxes:a,edges:c,crossed:h,hits:d,shapes:t.shapes}}var yt=class{constructor(e,n){this.go=n;let o=`${e.name}: ${e.summary}`;this.#e=O({class:"ow-stage",title:o},()=>n(e.root),e.name),this.#t=me(e.summary),this.element.append(this.#e,this.#t)}go;element=u("nav",{class:"ow-heading","aria-label":"Breadcrumbs"});#e;#t;#n=[];show(e){if(e.at(-1)===this.#n.at(-1))return;for(this.#n=e,this.element.matches(":focus-within")&&this.#e.focus({preventScroll:!0});this.#e.nextSibling;)this.#e.nextSibling.remove();let n=e.map(r=>{let i=[K(L.into),ye(r)];return O({title:r.path||r.name},()=>this.go(r),...i)}),o=u("span",{class:"ow-trail"},u("span",{},...n));this.element.append(n.length?o:this.#t)}};function yo(t){let e=t[0]?.scale;if(!e)return[];let n=new Set(t.flatMap(({byNode:a})=>[...a.values()].map(l=>l.value))),r=[u("strong",{title:e.description},e.name)],i=Pe(u("i",{class:"ow-plain"}),e.rest);if(e.series)r.push(...ai(e,n)),t.some(({byNode:a})=>!a.size)&&r.push(i);else{e.categories?r.push(...li(e,e.categories,n)):r.push(si(e,n)),e.rest&&r.push(i);let a=Pe(u("i",{class:"ow-unmeasured"}),"not measured");(!e.rest||n.has(null))&&r.push(a)}let s=E(t.flatMap(({note:a})=>a||[]));return[...r,...s.map(a=>u("span",{class:"ow-layer-note"},a))]}var Pe=(...t)=>u("span",{},...t);function si(t,e){let n=(s,a)=>{let l=c=>c!==null&&(c-s)*(s-a)>0;return[...e].some(l)?`${s>a?"\u2265":"\u2264"} ${U(t,s)}`:U(t,s)},r=u("i",{class:"ow-ramp",title:"From best to worst. A closed group shows its worst."}),i=t.log?", log scale":"";return Pe(n(t.good,t.bad),r,n(t.bad,t.good),i)}function wn(t){return u("i",{style:`background: var(--ow-${t})`})}function ai(t,e){let n=e.has(0)?[Pe(wn(w(t.slots,0)),U(t,0))]:[],o=E(t.slots.filter((s,a)=>a&&e.has(a)));if(!o.length)return n;let r=u("span",{class:"ow-peers"},...o.map(wn));r.title=`Colours repeat. A ${t.series} has its number on its box.`;let i=Pe(u("i",{class:"ow-crossing"}),"tensor crosses a border");return[...n,Pe(r,`delegated, by ${t.series}`),i]}function li({slots:t},e,n){let o=[...e.keys()].filter(r=>n.has(r));return[...P(o,r=>w(t,r))].map(([r,i])=>{let s=i.map(l=>w(e,l)),a=s.length>2?`${s.length} others`:s.join(", ");return u("span",{title:s.slice(0,40).join(", ")},wn(r),a)})}var ci="Click a layer for its details, or a group to open it.",bt=class{constructor(e){this.viewer=e;let{selector:n,paneGroup:o}=e;for(let[r,i,s]of[["upstream","Upstream","Highlight everything that the selection depends on (u)"],["downstream","Downstream","Highlight everything that depends on the selection (d)"],["neighbours","Neighbours","Zoom to the selection and its neighbours (z)"]]){let a=()=>r==="neighbours"?o.zoomToNeighbours(n.activePane):n.toggleTrace(r),l={class:"ow-action",title:s,"aria-label":i};this.#t.set(r,O(l,a,K(L[r]),u("span",{},i)))}this.element=u("div",{class:"ow-footer"},this.#e,...this.#t.values())}viewer;element;#e=u("div",{class:"ow-legend",role:"group","aria-label":"Legend"});#t=new Map;showLegend(){let e=yo(this.viewer.panes.flatMap(n=>n.overlays.colour??[]));this.#e.replaceChildren(...e.length?e:[ci])}showActions(e){for(let[n,o]of this.#t)o.disabled=!e,n!=="neighbours"&&(o.ariaPressed=`${n===this.viewer.selector.direction}`)}};var We=1.3,vt=60,hi=4;function bo(t,e,n,o){di(t,e,o);let r=i=>{let s=i.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,l]=[i.deltaX*s,i.deltaY*s];if(i.ctrlKey||i.metaKey){let c=v(l/100,-.25,.25);e.zoom(Math.exp(-c),i.offsetX,i.offsetY)}else if(!(n||t.matches(":focus"))||!e.scroll(a,l))return;i.preventDefault()};t.addEventListener("wheel",r,{passive:!1,signal:o})}function di(t,e,n){let o,r=!1,i=c=>{c.button===0&&(o={x:c.clientX,y:c.clientY,dragging:!1},t.setPointerCapture(c.pointerId))},s=c=>{if(!o)return e.hover(c.offsetX,c.offsetY);let[h,d]=[c.clientX-o.x,c.clientY-o.y];!o.dragging&&Math.hypot(h,d)<hi||(o={x:c.clientX,y:c.clientY,dragging:!0},e.drag(h,d))},a=()=>{r=o?.dragging??!1,o=void 0},l=c=>{!r&&c.detail<2&&e.click(c.offsetX,c.offsetY,c.shiftKey)};t.addEventListener("pointerdown",i,{signal:n}),t.addEventListener("pointermove",s,{signal:n}),ui(t),t.addEventListener("click",l,{signal:n}),t.addEventListener("pointerup",a,{signal:n}),t.addEventListener("pointercancel",a,{signal:n}),t.addEventListener("pointerleave",()=>e.leave(),{signal:n})}function ui(t){t.addEventListener("mousedown",e=>{e.preventDefault(),e.stopPropagation(),t.focus({preventScroll:!0})})}function vo(t,e){t.addEventListener("pointerdown",n=>{t.setPointerCapture(n.pointerId),e(n)}),t.addEventListener("pointermove",n=>{t.hasPointerCapture(n.pointerId)&&e(n)})}function Mo(t,e){return{"+":()=>e(We),"=":()=>e(We),"-":()=>e(1/We),"Shift+ArrowLeft":()=>t(vt,0),"Shift+ArrowRight":()=>t(-vt,0),"Shift+ArrowUp":()=>t(0,vt),"Shift+ArrowDown":()=>t(0,-vt)}}function So(t,e,n){return[G("Zoom out",L.zoomOut,()=>t(1/We)),G("Zoom in",L.zoomIn,()=>t(We)),G(e,L.fit,n)]}function xn(t,e,n){let o=u("div",{class:"ow-popover",role:"group",tabindex:"-1"}),r=c=>{if(o.hidden=!c,s.ariaExpanded=String(c),!c)return;o.replaceChildren(...n(i));let h=a.closest(".ow-toolbar")?.clientWidth??0;o.classList.toggle("ow-leftwards",a.offsetLeft>h/2),o.focus({preventScroll:!0})},i=()=>{s.focus({preventScroll:!0}),r(!1)},s=G(t,e,()=>r(!!o.hidden)),a=u("div",{class:"ow-anchor"},s,o);a.addEventListener("focusout",({relatedTarget:c})=>{a.contains(c)||r(!1)});let l=c=>{let h=[...o.querySelectorAll("button, input")],d=h.findIndex(p=>p.matches(":focus"));h[pe(d,c,h.length)]?.focus()};return z(o,{Escape:i,ArrowDown:()=>l(1),ArrowUp:()=>l(-1)}),r(!1),a}var Mt=class{constructor(e){this.viewer=e;this.element=u("div",{class:"ow-cluster"},G("Previous change",L.previous,()=>this.step(-1)),G("Next change",L.next,()=>this.step(1)),this.#e)}viewer;element;#e=u("span",{class:"ow-muted ow-count",role:"status"});#t=-1;step(e){let{sheet:n,panes:o,selector:r}=this.viewer,{length:i}=n.changes;if(!i)return;this.#t=pe(this.#t,e,i);let[s,a]=w(n.changes,this.#t),l=w(o,s);r.select(l,[w(l.graph.nodes,a)])}update(){let{sheet:e,panes:n}=this.viewer,{changes:o}=e,r=a=>!!a&&n[a[0]]?.selection.target.nodes[0]?.index===a[1],i=r(o[this.#t])?this.#t:o.findIndex(r);i>=0&&(this.#t=i);let s=o.length;this.#e.textContent=i<0?I(s,"change"):`${i+1} of ${s}`}};var pi={Pointer:[["Click","Select a box or an edge, or open a group"],["Shift+click","Add to the selection"],["Drag","Pan"],["Wheel","Pan, once the graph has the focus"],["Ctrl+wheel","Zoom. Close up, edges show their shapes"]],Search:[["/","Search names, ops, modules, shapes, dtypes"],["op:conv","In one field. Also target: and kind:"],["-op:view","Leave out"],["Enter","Go to the next hit"]],Move:[["Up, Down","Follow an edge"],["Left, Right","Take another branch"],["Shift+arrows","Pan"],["+, -","Zoom"],["f, r","Fit, reset the view"]],Groups:[["Enter","Open or close"],["Backspace","Close the group around the box"],["e, c","Open all, close all"],["1 to 9","Open to that depth"]],Selection:[["u, d","Highlight upstream, downstream"],["z","Zoom to its neighbours"],["t","Show its tensor"],["Escape","Clear"]]},fi={Changes:[["n, p","Go to the next, the previous"]]},St=class{constructor(e){this.several=e;this.element.hidden=!0,z(this.element,{Escape:()=>this.toggle(),"?":()=>this.toggle()}),this.element.addEventListener("click",({target:n})=>n===this.element&&this.toggle())}several;element=u("div",{class:"ow-help",role:"dialog","aria-label":"Controls",tabindex:"-1"});#e;toggle(){let{element:e}=this;if(e.hidden=!e.hidden,e.hidden){this.#e?.focus({preventScroll:!0});return}this.#e=e.parentElement?.querySelector(":focus");let o=Object.entries({...pi,...this.several&&fi}).map(([i,s])=>{let a=s.flatMap(([l,c])=>[u("dt",{},...l.split(", ").map(h=>u("kbd",{},h))),u("dd",{},c)]);return u("section",{},u("h4",{},i),u("dl",{},...a))}),r=G("Close",L.close,()=>this.toggle());e.replaceChildren(u("div",{},r,u("div",{},...o))),e.focus({preventScroll:!0})}};var yn=["name","op","module","shape","dtype","target","kind"],mi=yn.slice(0,5),gi=/(?:"[^"]*"?|\[[^\]]*\]|\([^)]*\)|[^\s"])+/g;function To(t,e){let n=(e.toLowerCase().match(gi)??[]).map(wi).filter(s=>s.text),o=(s,{field:a,text:l})=>(a?[a]:mi).some(c=>xi(s,c,l)),r=t.map(({nodes:s})=>n.length?s.filter(a=>n.every(l=>o(a,l)===l.wanted)):[]);if(r.some(s=>s.length))return{hits:r};let[i]=n.flatMap(s=>s.field?[]:/^([a-z]+):(?!:)/.exec(s.text)?.[1]??[]);return{hits:r,problem:i&&`There is no field \u201C${i}\u201D. Use ${yn.join(", ")}.`}}function wi(t){let e=!t.startsWith("-"),n=(e?t:t.slice(1)).replace(/^id:/,"name:"),o=yn.find(r=>n.startsWith(`${r}:`));return{field:o,text:n.slice(o?o.length+1:0).replaceAll('"',""),wanted:e}}function xi(t,e,n){if(e==="shape"){let r=`x${n.replace(/[[\]()\s]/g,"").replace(/[×,]/g,"x").replace(/^x+|x+$/g,"")}x`,i=s=>`x${s.join("x")||"scalar"}x`.toLowerCase();return t.outputs.some(({shape:s})=>s&&i(s).includes(r))}return e==="dtype"?yi(t).some(o=>o?.toLowerCase().startsWith(n)):t[e==="name"?"id":e].toLowerCase().includes(n)}function yi(t){let e=[t];t.kind==="op"&&(e.push(...t.users.filter(({kind:o})=>o==="quantize"||o==="observer")),e.push(...t.inputs.filter(bi)));let n=e.flatMap(({outputs:o})=>o.map(r=>r.quantization?.dtype));return[...t.outputs.map(o=>o.dtype),...n]}function bi(t){return((t.kind==="dequantize"||t.kind==="observer")&&t.inputs[0]||t).kind==="weight"}var ko=60,Eo="Try op:conv dtype:int8, module:layer.3, shape:1x64 or -kind:weight.",Tt=class{constructor(e){this.viewer=e;let n=this.#e,o=this.#r,r=[K(L.search),n,this.#t,o];this.element=u("div",{class:"ow-anchor ow-search"},...r),o.hidden=!0,n.addEventListener("input",()=>this.#c());for(let i of["focus","click"])n.addEventListener(i,()=>this.#a());n.addEventListener("blur",()=>Object.assign(o,{hidden:!0})),o.addEventListener("mousedown",i=>i.preventDefault()),o.addEventListener("scroll",()=>{o.scrollTop+2*o.clientHeight<o.scrollHeight||this.#l(this.#n.childElementCount+ko)}),z(n,{ArrowDown:()=>this.#h(1),ArrowUp:()=>this.#h(-1),Enter:()=>{let i=o.hidden||this.#s<0?1:0;this.#i.length&&this.#d(pe(this.#s,i,this.#i.length))},Escape:()=>{n.value&&o.hidden&&(n.value="",this.#c()),e.selector.activePane.surface.canvas.focus({preventScroll:!0})}})}viewer;element;#e=jn("Search",{type:"search",role:"searchbox",placeholder:"Search"});#t=u("span",{class:"ow-muted ow-count",role:"status"});#n=u("div",{role:"listbox","aria-label":"Hits"});#o=u("p");#r=u("div",{class:"ow-popover ow-results",tabindex:"-1"},this.#n,this.#o);#i=[];#s=-1;focus(){this.#e.focus({preventScroll:!0}),this.#e.select()}find(e){this.#e.value=e,this.#c(),this.focus()}#a(){this.#e.value?this.#r.hidden=!1:this.#c()}#c(){let{panes:e}=this.viewer,n=this.#e.value.trim(),o=e.map(l=>l.graph),{hits:r,problem:i}=To(o,n);for(let[l,c]of e.entries())c.setSearchHits(r[l]??[]);this.#i=e.flatMap(l=>l.searchHits.map(c=>[l,c])),this.#s=-1;let{length:s}=this.#i;this.#t.textContent=n?I(s,"hit"):"";let a=n?`Nothing matches. ${Eo}`:Eo;this.#o.textContent=s?"":i??a,this.#n.replaceChildren(),this.#l(ko),this.#r.hidden=!1}#l(e){let n=this.#n.childElementCount,o=this.viewer.panes.length>1;this.#i.slice(n,e).forEach(([r,i],s)=>{let a=i.outputs[0]?J(i.outputs[0]):"",l=i.module.replace(/^.*(?=(\.[^.]*){5}$)\./,"\u2026"),c=[o&&r.graph.name,l].filter(Boolean).join(" \xB7 "),h=u("div",{role:"option","aria-selected":"false",title:`${i.id}
${i.module}`},u("strong",{},i.id.split("/").at(-1)),u("span",{},a),u("span",{},c),u("span",{},i.op));h.addEventListener("click",()=>this.#d(n+s)),this.#n.append(h)})}#h(e){this.#i.length&&(this.#r.hidden=!1,this.#u(pe(this.#s,e,this.#i.length)))}#d(e){this.#r.hidden=!0,this.#u(e)}#u(e){let[n,o]=w(this.#i,e),r=this.#r;this.#n.children[this.#s]?.setAttribute("aria-selected","false"),this.#s=e,this.#l(e+1);let i=this.#n.children[e];i.ariaSelected="true",r.scrollTop=i.offsetTop-(r.clientHeight-i.offsetHeight)/2,this.#t.textContent=`${e+1} of ${this.#i.length}`,this.viewer.selector.select(n,[o])}};var vi={auto:"Sync: automatic",id:"Sync: by id",off:"Sync: off"},kt=class{constructor(e){this.viewer=e;let{selector:n,options:o}=e,{store:r,methods:i}=o,s=e.panes.length>1;this.search=new Tt(e),this.changes=new Mt(e),this.help=new St(s),this.#e=ot("Colour by",l=>r.set({colour_by:l||null})),this.#t=ot("Sync",l=>{let c=l.startsWith("[")?JSON.parse(l):l;e.paneGroup.linked=c!=="off",r.set({sync:c}),n.select(n.activePane,n.activePane.selection.target.nodes)});let a=ot("Method",l=>{let c={pane:0,ids:e.panes.map(()=>[])};r.set({method:l,...r.get("_selection")?{_selection:c}:{selected:[]}})});a.show(i,e.sheet.method),this.element=u("div",{class:"ow-toolbar",role:"toolbar","aria-label":"Graph controls"},i.length>1&&a.element,this.search.element,u("div",{class:"ow-cluster"},this.#e.element,Si(e)),s&&this.#t.element,e.sheet.changes.length>0&&this.changes.element,this.#n())}viewer;element;search;changes;help;#e;#t;update(){let{overlaySet:e,options:n}=this.viewer,o=e.scale(e.colourOverlayName(n.store.get("colour_by"))),r=e.scales.map(({name:c})=>c);this.#e.show([["","No colour"],...r],o?.name??""),this.#e.element.title=o?.description||"Colour by";let i=n.store.get("sync")??"auto",s=e.syncFields;Array.isArray(i)&&s.push(i);let a=new Map(s.map(c=>[JSON.stringify(c),`Sync: by ${c[1]} (${c[0]})`])),l=Array.isArray(i)?JSON.stringify(i):i;this.#t.show([...Object.entries(vi),...a],l)}#n(){let{paneGroup:e,selector:n,options:o,panes:r}=this.viewer,{store:i,signal:s}=o,a=c=>{let h=e.linked?[n.activePane]:r;for(let d of h)e.zoom(d,c)},l=(c,h,d)=>{let f=G(c,h,()=>i.saveState({[d]:!i.get("_state")[d]})),x=()=>f.setAttribute("aria-pressed",`${!i.get("_state")[d]}`);return i.watch(["_state"],x,s),f};return u("div",{class:"ow-cluster ow-buttons"},Mi(this.viewer),...So(a,"Fit",()=>e.fit()),G("Reset view",L.reset,()=>e.reset()),u("i",{class:"ow-divider"}),l("Show the map",L.minimap,"noMinimap"),l("Show the panel",L.panel,"noPanel"),G("Light or dark",L.theme,o.toggleTheme),G("Fullscreen",L.fullscreen,o.toggleFullscreen),G("Help",L.help,()=>this.help.toggle()))}};function Mi({paneGroup:t,panes:e}){return xn("Groups",L.groups,n=>{let r=e.flatMap(({graph:a})=>a.boxes.filter(l=>l.plan)).reduce((a,l)=>Math.max(a,A(l).length),0),i=(a,l,c)=>O({class:"ow-item","aria-label":a},()=>{t.openToDepth(c),n()},a,u("kbd",{},l)),s=Array.from({length:Math.min(r-1,9)},(a,l)=>l+1);return[i("Close all","c",0),...s.map(a=>i(`Open to depth ${a}`,`${a}`,a)),i("Open all","e",1/0)]})}function Si(t){let{store:e}=t.options;return xn("Layers",L.overlays,()=>{let n=t.overlaySet.scales.map(({name:o,description:r})=>{let i=u("input",{type:"checkbox"});return i.checked=e.get("_shown").includes(o),i.addEventListener("change",()=>{let s=e.get("_shown").filter(c=>c!==o),a=e.get("colour_by"),l=t.overlaySet.colourOverlayName(a)===o;i.checked?e.set({_shown:[...s,o]}):e.set({_shown:s,colour_by:l?null:a})}),u("label",{class:"ow-item",title:r},i,u("span",{},o))});return[u("p",{},"Layers to show on the boxes"),...n]})}function Bo(t,e,n){let o=t.panes.length>1,r=u("summary",{title:"Show or hide the ops that cost most"},K(L.next),o&&u("span",{},e.graph.name),n.share!==null&&Ti(n.share),u("strong",{},n.headline),me(n.tally)),i=({nodes:h,name:d,cost:p,reason:f,hint:x})=>{let m=h.map(T=>w(e.graph.nodes,T)),g=()=>t.selector.select(e,m),y=u("span",{title:`${f}
${x}`.trim()},`Reason: ${f}`);y.append(me(x&&` \xB7 ${x}`));let b=O({class:"ow-link",title:`Select ${d}`},g,d);return u("li",{},b,u("span",{},p),y)},s="Costliest ops on portable kernels",a=n.notes.join(" "),l=u("details",{class:"ow-lead"},r,n.ops.length>0&&u("ol",{"aria-label":s},...n.ops.map(i)),a&&u("p",{class:"ow-muted"},a)),c=!o||t.options.store.get("colour_by")==="Partition";return l.open=c&&!n.closed,l}function Ti(t){let e=t?`max(2px, ${100*t}%)`:"0";return u("span",{class:"ow-meter"},u("i",{style:`width: ${e}`}))}function Lo(t,e,n,o){let r=w(e,0),i=e.slice(1),s=o.flatMap(c=>{let h=c.byNode.get(r)?.value;return!h||n.includes(c)?[]:W(c.scale.name,U(c.scale,h))}),a=Ee(r),l=r.box&&A(r.box).find(c=>c.kind==="delegate");return{overlay:n.flatMap(c=>ki(c,r)),node:be([{label:"Module",text:r.module},{label:"Op",text:r.target,key:r.op},{label:"Also selected",links:i.map(je)},W("Output",r.outputs.map(Et).join(", ")),W("Quantization",a?vn(a):""),W("Delegate",r.backend??l?.node?.backend??""),...s]),arguments:r.args.flatMap(([c,h])=>Ei(r,c,h)),context:be([...Bi(t,r),{label:"Source",text:r.source?.[0],code:r.source?.[1]}])}}function ki(t,e){let{scale:n,column:o,tooltip:r}=t;if(n.series&&t.byNode.size&&!t.byNode.has(e))return[];let i=t.byNode.get(e)??(e.box&&t.byBox.get(e.box));if(!i)return[{label:n.name,text:n.rest||"not measured"}];let s=ge(t,i,r).map(([a,l])=>({label:a,text:l}));return o===null&&s.length&&!n.series?s:[{label:n.name,text:dn(n,i.value)},...s]}function W(t,e){return{label:t,text:e,key:e}}function be(t){return t.filter(e=>e.text||e.links?.length)}function je(t){return t.kind==="weight"?{text:t.target.split(".").slice(-2).join("."),node:t}:{text:t.id.split("/").at(-1)??t.id,node:t}}function Et(t){return`${J(t)} ${t.dtype??""}`.trim()}function vn({scheme:t,scale:e,zeroPoint:n}){let o=[t,e&&`scale ${e}`,n&&`zero point ${n}`];return tt(o,", ")}function Ei(t,e,n){let o=t.inputs.find(({id:s})=>s===n),[r]=o?.outputs??[];if(o&&!o.constant)return[];if(o&&r){let s=r.quantization&&vn(r.quantization),a=[{text:s?J(r):Et(r),node:o}];return[{label:e,links:a,text:s??"",key:`${Et(r)} ${s}`}]}let i=new Set(n.split(/[\s,()[\]]+/));return[t.inputs.some(({id:s})=>i.has(s))?{label:e,text:n}:W(e,n)]}function Bi(t,e){let{box:n}=e;if(n?.node===e&&!n.plan)return[{label:"Inputs",links:n.reads.flatMap(ve)},{label:"Users",links:n.readers.flatMap(ve)},{label:"Folded in",links:n.folded.map(je)}];let o=e.tiedTo??e.id,r=t.nodes.filter(i=>i.id===o||i.tiedTo===o);return[{label:"Tied to",links:r.filter(i=>i!==e).map(je)},{label:"Inputs",links:e.inputs.map(je)},{label:"Users",links:E(r.flatMap(i=>i.users)).map(je)},{label:"Shown in",links:n&&n.node!==e?ve(n):[]}]}var bn=6;function Mn(t){return[...P(t,n=>n.op)].map(([n,{length:o}])=>[n,o]).sort((n,o)=>o[1]-n[1])}function ve(t){return t.node?[{text:gt(t),node:t.node}]:[]}function Sn(t,e,n){let o=F(t).flatMap(({node:a})=>a?.kind==="op"?a:[]),r=Mn(o),i=r.slice(0,bn).map(([a,l])=>`${l} ${a}`),s=n.map(a=>W(a.scale.name,un(a,t)));return{overlay:be(e.map(a=>Li(a,t))),node:be([{label:"Module",text:t.path},W("Type",t.type),W("Size",I(o.length,"op")),...s,{label:"Ops",text:i.join(", ")+(r.length>bn?", \u2026":"")}]),arguments:[],context:be([{label:"Inputs",links:oe(t,"upstream").flatMap(ve)},{label:"Users",links:oe(t,"downstream").flatMap(ve)}])}}function Li(t,e){let{scale:n}=t,o=n.name,r=t.byBox.get(e);if(!r||r.value===null)return{label:o,text:!r&&n.rest||"not measured"};if(n.categories){let l=ie(t,e).slice(0,bn).map(([c,h,d])=>`${U(n,c)}: ${d} (${Math.max(1,Math.round(100*h))}%)`);return{label:o,text:l.join(", ")}}let i=r.node.box?gt(r.node.box):r.node.id,s=`${dn(n,r.value)} at worst`;return{label:o,links:[{text:i,node:r.node}],text:s}}function No(t){let{source:e,result:n}=t,{node:o}=e,r=o?.outputs[n],i=(o?.outputs.length??0)>1,s=r?.quantization??(o&&!i?Ee(o):null),a=r?.shape?.reduce((l,c)=>l*Number(c),1);return{overlay:[],node:be([W("Shape",r?J(r):""),W("Dtype",r?.dtype??""),W("Quantization",s?vn(s):""),W("Elements",a?re(a):""),{label:"Border",text:an(t)}]),arguments:[],context:be([{label:"From",links:ve(e),text:i?`result ${n}`:""},{label:"To",links:ht(t).flatMap(ve)}])}}function Po({source:t,result:e}){return xe(t)+((t.node?.outputs.length??0)>1?`[${e}]`:"")}function Co(t,{listed:e}){let n=[xe(t),t.plan?`${t.type} ${I(t.ops,"op")}`.trim():t.node?.target];for(let o of e){let{scale:r}=o,i=o.byBox.get(t);if(r.series&&o.byNode.size&&!i)continue;let s=t.plan&&!De(r,i?.value),a=s&&i?.node.box?`, at ${xe(i.node.box)}`:"",l=i?Fe(o,t)+a:r.rest||"not measured",c=t.plan&&pt.includes(r.name)?un(o,t):"";n.push(`${r.name}: ${c&&`${c}; `}${l}`),i&&(s||!t.plan)&&n.push(...ge(o,i,o.tooltip).map(h=>h.join(": ")))}return n.join(`
`)}function Oo(t){let{source:e,result:n}=t,o=e.node?.outputs[n],r=`${o?Et(o):"A value"} from ${xe(e)}`,i=an(t);return i?`${r}
Border: ${i}`:r}var Bt=class{constructor(e){this.viewer=e;let n={class:"ow-details","aria-label":"Details"};this.element=u("aside",n,this.#e,this.#t)}viewer;element;#e=u("div",{class:"ow-content"});#t=u("span",{class:"ow-spoken","aria-live":"polite"});#n;update(){let{panes:e,selector:n,paneGroup:o}=this.viewer,{activePane:r}=n;this.#e.matches(":focus-within")&&r.surface.canvas.focus({preventScroll:!0});let i=o.linked&&!!r.selection.target.group,s=e.map(c=>this.#o(c,i)),a=r.selection.subjects[0];if(this.#t.textContent=a?`${a.name}, ${a.type}`:"",s.some(c=>c.facts)){let{group:c,tensor:h}=r.selection.target,d=h?"Tensor":"Node";c&&(d="Group"),this.#e.replaceChildren(Oi(d,s,o.linked));return}let l=c=>this.viewer.toolbar.search.find(`op:${c}`);this.#n??=e.length>1?u("div"):Ni(w(e,0).graph,l),this.#e.replaceChildren(this.#n)}#o(e,n){let{overlaySet:o,selector:r,panes:i}=this.viewer,{graph:s,overlays:a,selection:l}=e,{nodes:c,group:h,tensor:d}=l.target,p=g=>r.select(e,[g]),f=()=>pt.flatMap(g=>o.overlay(i.indexOf(e),g)??[]);if(h){let g=Sn(h,a.listed,f());return{title:xe(h),facts:g,follow:p}}if(n||!c[0])return{title:"",follow:p};if(d)return{title:Po(d),facts:No(d),follow:p};let x=Lo(s,c,a.listed,f()),{box:m}=c[0];if(m?.plan&&m.node===c[0]){let g=Sn(m,a.listed,f());x.overlay=g.overlay,x.node.push(...g.node.filter(({label:y})=>y!=="Module"&&y!=="Type"))}return{title:c[0].id,facts:x,follow:p}}};function Ni(t,e){let n=Mn(t.nodes.filter(s=>s.kind==="op")),o=n[0]?.[1]??1,r=n.map(([s,a])=>{let l={class:"ow-link ow-truncate",title:`Find ${s}`,tabindex:"-1"},c=O(l,()=>e(s),s),h=u("i",{style:`width: ${100*a/o}%`});return u("li",{},c,u("span",{},h),re(a))}),i=u("h4",{},`${I(n.length,"kind")} of op`);return u("div",{class:"ow-overview"},i,u("ul",{},...r))}var Pi=6,Ci=["overlay","node","arguments","context"];function Oi(t,e,n){let o=e.map(l=>l.facts),r=Ci.map(l=>{let h=E(o.flatMap(d=>d?.[l].map(p=>p.label)??[])).map(d=>{let p=o.map(m=>m?.[l].find(g=>g.label===d)),f=l==="arguments"?void 0:"",x=o.map((m,g)=>m&&(p[g]?.key??f));return Ai(d,p,x,e)});return h.length>0&&u("tbody",{class:`ow-${l}`},...h)}),i=n?"No counterpart":"Nothing selected",s=e.map(({title:l})=>l?u("th",{scope:"col",title:l},Ao(l)):u("th",{scope:"col",class:"ow-muted"},i));for(let l of s.slice(1))l.style.width=`${100/e.length}%`;let a=u("thead",{},u("tr",{},u("th",{scope:"row"},t),...s));return u("table",{},a,...r)}function Ai(t,e,n,o){let r=n.find(s=>s!==void 0),i=o.map((s,a)=>{let l=e[a],c=n[a]!==void 0&&n[a]!==r;return u("td",c?{class:"ow-differs",title:"Differs from the first stage"}:{},l?.links&&Go(l.links,s),l?.text?Ao(l.text):c&&!l&&"none",l?.code&&u("code",{},l.code))});return u("tr",{},u("th",{scope:"row",title:t},t),...i)}function Ao(t){return u("span",{},...t.split(/(?<=[./])(?=[a-z_])/i).flatMap(e=>[e,u("wbr")]))}function Go(t,e,n=Pi){let o=(i,s,a)=>O({class:"ow-link",title:s},a,i),r=u("span",{class:"ow-links"});for(let{text:i,node:s}of t.slice(0,n))r.append(o(i,s.id,()=>e.follow(s)));if(t.length>n){let i=()=>{let s=Go(t,e,1/0);r.replaceWith(s),s.querySelectorAll("button")[n]?.focus({preventScroll:!0})};r.append(o(`${t.length-n} more`,"Show all",i))}return r}function Ro(t,e){let{canvas:n}=e.surface,{ownsWheel:o,signal:r}=t.options,i={click:(s,a,l)=>Gi(t,e,s,a,l),hover:(s,a)=>e.hover(e.hitTest(s,a)),leave:()=>e.hover({}),drag:(s,a)=>e.navigator.userCamera().drag(s,a,e.scene.layout),scroll:(s,a)=>e.navigator.userCamera().scroll(s,a,e.scene.layout),zoom:(s,a,l)=>t.paneGroup.zoom(e,s,a,l)};bo(n,i,o,r),z(n,{...$i(t,e),...Mo(i.drag,i.zoom)})}function Gi(t,e,n,o,r){let{selector:i,paneGroup:s}=t,{placed:a,onChevron:l,tensor:c}=e.hitTest(n,o);if(c?.source.node)return i.select(e,[c.source.node],c);let h=a?.box.node;if(a?.box.plan){let f=l||!a.layout;if(h||i.inspect(e,a.box),f&&s.setOpen(e,a.box,!a.layout),!h||l)return}let d=r?e.selection.target.nodes:[];if(h&&!d.includes(h))return i.select(e,[...d,h]);let p=d.filter(f=>f!==h);i.select(e,p)}function $i(t,e){let{selector:n,paneGroup:o}=t,r=new Tn(e),i=a=>a&&n.visit(e,a),s=[..."123456789"].map(a=>[a,()=>o.openToDepth(Number(a),[e])]);return{...Object.fromEntries(s),ArrowUp:()=>i(r.followEdge("upstream")),ArrowDown:()=>i(r.followEdge("downstream")),ArrowLeft:()=>i(r.moveSideways(-1)),ArrowRight:()=>i(r.moveSideways(1)),Enter(){let a=r.current();a?.plan&&o.setOpen(e,a,!e.scene.open.has(a))},Backspace(){let a=r.current()?.parent;a?.parent&&(i(a),o.setOpen(e,a,!1))},t(){let{subjects:a,target:l}=e.selection,[c]=a;if(!c?.node||c.plan)return;let h=(l.tensor?.result??-1)+1,d=h<c.node.outputs.length?{source:c,result:h}:void 0;n.select(e,[c.node],d)},Escape(){return n.direction?n.toggleTrace(n.direction):e.selection.empty?t.element.closest(".ow-full")?t.options.toggleFullscreen():!1:n.select(e,[])},f:()=>o.fit([e]),r:()=>o.reset(),e:()=>o.openToDepth(1/0,[e]),c:()=>o.openToDepth(0,[e]),z:()=>o.zoomToNeighbours(e),u:()=>n.toggleTrace("upstream"),d:()=>n.toggleTrace("downstream"),n:()=>t.toolbar.changes.step(1),p:()=>t.toolbar.changes.step(-1),"/":()=>t.toolbar.search.focus(),"?":()=>t.toolbar.help.toggle()}}var Tn=class{constructor(e){this.pane=e}pane;#e=[];followEdge(e){let{scene:n}=this.pane,o=this.current();if(!o)return this.#n();if(n.open.has(o)&&e==="downstream")return this.#t(o);let r=n.locate(o),s=E(oe(o,e).map(a=>q(a,n.open))).map(a=>({...n.locate(a),box:a}));return this.#e=s.toSorted((a,l)=>a.x-l.x||a.y-l.y).map(({box:a})=>a),$o(s,r)?.box}moveSideways(e){let{scene:n}=this.pane,o=this.current();if(!o)return this.#n();let r=this.#e,i=r.indexOf(o);if(i>=0&&r.length>1)return r.at((i+e)%r.length);let s=n.locate(o),l=n.closedWithin({...s,x:0,width:n.layout.width}).filter(({x:c})=>e>0?c>=s.x+s.width:c<=s.x-1);return $o(l,s)?.box}current(){let[e]=this.pane.selection.subjects;return e&&q(e,this.pane.scene.open)}#t(e){let[n]=e.children;return n&&this.pane.scene.open.has(n)?this.#t(n):n}#n(){let{scene:e,camera:n}=this.pane;return e.closedWithin(n.area).sort((r,i)=>r.y-i.y||r.x-i.x)[0]?.box??this.#t(e.root)}};function $o(t,e){let n=({x:o,y:r,width:i})=>Math.abs(r-e.y)+Math.abs(o+i/2-e.x-e.width/2)/4;return t.toSorted((o,r)=>n(o)-n(r))[0]}function Io(t){return t.kind==="module"?t.path:`${A(t).find(n=>n.kind==="module")?.path} ${t.kind} ${t.node?.id??t.name}`}var Ho=({graph:t})=>t.boxes.filter(e=>e.plan&&e.parent),Lt=class{constructor(e){this.panes=e}panes;linked=!0;#e=new Map;reset(){for(let o of this.panes)o.navigator.resetGroups();let[e,...n]=this.panes;if(this.linked&&e)for(let o of n)this.#t(e,o);this.showTop(this.panes)}#t(e,n){for(let o of Ho(e)){let r=e.scene.open.has(o);for(let i of this.matchingGroups(o,n))n.scene.setOpen(i,r)}}showTop(e){for(let r of e)r.navigator.showTop();if(!this.linked)return;let o=this.panes.find(r=>r.navigator.movedByUser)?.camera.scale??this.#n();for(let r of e)r.navigator.showTop(o)}fit(e=this.panes){let n=this.linked?this.panes:e;for(let r of n)r.navigator.userCamera().fit(r.scene.layout);if(!this.linked)return;let o=this.#n();for(let{camera:r,scene:i}of n)r.showTop(i.layout,o)}zoom(e,n,o,r){let i=e.navigator.userCamera(),s=e.navigator.zoomCentre();i.zoom(n,o??s.x,r??s.y,e.scene.layout),o===void 0&&n<1&&i.trimMargins(e.scene.layout),this.copyScale(e)}copyScale(e){if(!(!this.linked||!e.camera.width))for(let n of this.panes)n.navigator.rescale(e.camera.scale)}zoomToNeighbours(e){let n=(this.linked?this.panes:[e]).filter(r=>!r.selection.empty);for(let r of n)r.navigator.zoomToNeighbours();let[o]=n.sort((r,i)=>r.camera.scale-i.camera.scale);o&&this.copyScale(o)}setOpen(e,n,o){if(e.navigator.setOpen(n,o),!!this.linked)for(let r of this.panes.filter(i=>i!==e)){let i=this.matchingGroups(n,r),{scene:s,navigator:a}=r,l=i.find(c=>q(c,s.open)===c)??i[0];l&&(o&&s.reveal(l),a.changeLayout(()=>{for(let c of i)c!==l&&s.setOpen(c,o)},l),a.setOpen(l,o))}}openToDepth(e,n=this.panes){let o=this.linked?this.panes:n;for(let{navigator:r,graph:i,scene:s,camera:a}of o)r.changeLayout(()=>{let l=new Map([[i.root,0]]);for(let c of i.boxes){if(!c.plan||!c.parent)continue;let h=(l.get(c.parent)??0)+1,d=c.kind==="delegate"&&this.panes.length>1;l.set(c,d?h-1:h),s.setOpen(c,h<=e)}}),a.trimMargins(s.layout);this.showTop(this.panes.filter(r=>!r.navigator.movedByUser))}matchingGroups(e,n){return C(this.#e,n,()=>P(Ho(n),Io)).get(Io(e))??[]}#n(){return Math.min(...this.panes.map(e=>e.camera.scale))}};var kn,zo="";function Nt(t){let e=t.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}var Pt=class{constructor(e,n,o,r={width:0,height:0}){this.paint=n;this.size=r;let i=()=>{let{clientWidth:a,clientHeight:l}=this.element;if(!a||!l)return;if(a===r.width&&l===r.height)return this.repaint();let c={width:r.width,height:r.height};Object.assign(r,{width:a,height:l}),e(c),this.paintNow()};it(this.element,i,o);let s=new IntersectionObserver(()=>this.repaint());s.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:o}),o.addEventListener("abort",()=>{s.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=r.width=0})}paint;size;canvas=u("canvas",{tabindex:"0",role:"application"});element=u("div",{class:"ow-viewport"},this.canvas);context=Nt(this.canvas);#e=0;clear(e){this.context.setTransform(devicePixelRatio,0,0,devicePixelRatio,0,0),Object.assign(this.context,{font:Re,textBaseline:"middle",textAlign:"left"}),this.context.lineWidth=1,this.fillRect(e,0,0,this.size.width,this.size.height)}fillRect(e,n,o,r,i){this.context.fillStyle=e,this.context.fillRect(n,o,r,i)}fillText(e,n,o,r,i="left"){Object.assign(this.context,{fillStyle:r,textAlign:i}).fillText(e,n,o)}repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.size.width&&this.paintNow()})}measure(e,n=Re){return kn??=Object.assign(Nt(u("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),zo!==n&&(kn.font=zo=n),kn.measureText(e).width}paintNow(){for(let e of["width","height"]){let n=Math.round(this.size[e]*devicePixelRatio);this.canvas[e]!==n&&(this.canvas[e]=n)}this.paint()}};var Ri=6;function _o(t,e,n){let o=e.map(()=>({x:0,left:[],right:[],pulls:[]})),r=e.map(()=>0),i=([s,a,l,c])=>w(r,s)+w(e,s).exit(a)-w(e,l).entry(c);for(let s of n)o[s[2]]=w(o,s[0]),r[s[2]]=i(s);for(let s of t.ranks)for(let a=1;a<s.length;a++){let[l,c]=[w(s,a-1),w(s,a)],h=w(e,l).width+Math.max(w(e,l).margin,w(e,c).margin),d=w(r,l)+h-w(r,c);w(o,l).right.push([w(o,c),d]),w(o,c).left.push([w(o,l),d])}for(let s of t.wires){let[a,l]=[w(o,s[0]),w(o,s[2])];if(a===l)continue;let c=i(s)-w(r,s[2]);l.pulls.push([a,c]),a.pulls.push([l,-c])}return Hi(Ii(new Set(o))),o.map((s,a)=>s.x+w(r,a))}function Ii(t){let e=new Map([...t].map(o=>[o,o.left.length])),n=[...t].filter(o=>o.left.length===0);for(let o of n)for(let[r]of o.right){let i=(e.get(r)??0)-1;e.set(r,i),i===0&&n.push(r)}return n}function Hi(t){let e=o=>o.left.reduce((r,[i,s])=>Math.max(r,i.x+s),-1/0),n=o=>o.right.reduce((r,[i,s])=>Math.min(r,i.x-s),1/0);for(let o of t)o.x=o.left.length?e(o):0;for(let o=0;o<Ri;o++){let r=o%2?t:t.toReversed();for(let i of r){let s=i.pulls.map(([l,c])=>l.x+c),a=s.sort((l,c)=>l-c)[s.length>>1]??n(i);Number.isFinite(a)&&(i.x=v(a,e(i),n(i)))}}}var zi=64;function Do(t,e){let n=[],o=[];t.ranks.forEach((c,h)=>{c.forEach((d,p)=>{n[d]=h,o[d]=p})});let r=c=>c>=e.length&&w(n,c)>0&&w(n,c)<t.ranks.length-1,i=Di(t.wires,o,r),s=P(t.wires,([c])=>w(n,c)),a=new Set(t.ranks[0]);for(let[c,h]of e.entries())h.kind==="input"&&a.add(c);let l=t.ranks.flatMap((c,h)=>s.get(h)??[]);for(let c of l)a.has(c[0])?a.add(c[2]):i.set(c,(i.get(c)??0)/zi);for(let c of _i(t,l,e.length,i))i.set(c,(i.get(c)??0)+1e6);return t.ranks.flatMap((c,h)=>Fi(s.get(h)??[],o,i,t.ranks[h+1]?.length??0))}function _i(t,e,n,o){let r=new Map(t.ranks[0]?.map(s=>[s,void 0]));for(let s of e){let[a,,l]=s;if(!r.has(a))continue;let c=r.get(a),h=Math.min(o.get(s)??0,40)/1e5,d=(c?.weight??0)+(l<n?1:0)+h;r.set(l,Ct(r.get(l),{weight:d,wire:s,before:c}))}let i=(t.ranks.at(-1)??[]).map(s=>r.get(s));return Fo(i.reduce(Ct,void 0))}function Di(t,e,n){let o=new Map,r=t.filter(([a,,l])=>!n(a)&&!n(l)),[i,s]=[P(t,a=>a[0]),P(t,a=>a[2])];for(let a of t){let[l,,c]=a,h=i.get(l)?.length===1&&s.get(c)?.length===1;n(l)&&n(c)?o.set(a,1e4):n(l)||n(c)?o.set(a,h?20:1):o.set(a,h?1e8:30)}for(let a of[0,2]){let l=a===0?2:0;for(let c of P(r,h=>h[a]).values()){c.sort((d,p)=>w(e,d[l])-w(e,p[l]));let h=w(c,c.length-1>>1);o.set(h,(o.get(h)??0)+2)}}return o}var Ct=(t,e)=>(e?.weight??0)>(t?.weight??0)?e:t;function Fo(t){let e=[];for(let n=t;n;n=n.before)e.push(n.wire);return e}function Fi(t,e,n,o){let r=new Array(o+1),i=s=>{let a;for(let l=s;l>0;l-=l&-l)a=Ct(a,r[l]);return a};t.sort((s,a)=>w(e,s[0])-w(e,a[0])||w(e,a[2])-w(e,s[2]));for(let s of t){let a=w(e,s[2]),l=i(a),c={weight:(l?.weight??0)+(n.get(s)??0),wire:s,before:l};for(let h=a+1;h<=o;h+=h&-h)r[h]=Ct(r[h],c)}return Fo(i(o))}var Ve=24,Wo=12,Wi=18,ji=14,Vi={width:0,margin:12,entry:()=>0,exit:()=>0};function Vo(t,e,n,o){let r=Do(e,t.children),i=Ki(t,e,n,o,r),s=_o(e,i,r),a=m=>(e.ranks.at(m)??[]).map(g=>w(s,g)),l=ue(s)-Wo,c=Math.min(l,(a(0)[0]??1/0)-o.title(t)),h=$e(s.map((m,g)=>m+w(i,g).width));for(let m of s.keys())s[m]=w(s,m)-c;let{edges:d,height:p}=qi(t,e,i,s),f=i.flatMap(m=>m.placed??[]);return{width:Math.max(h-c+Wo,o.title(t)),height:p,entries:a(0),exits:a(-1),children:f,edges:d}}function Ki(t,e,n,o,r){let i=e.ranks.flat().map(()=>Vi),[s,a]=[jo(e,r,2,3),jo(e,r,0,1)],l=new Set(e.ranks.map(h=>h.flatMap(d=>n[d]?[]:t.children[d]??[])).flatMap(h=>h.length===1?h:[]).filter(h=>h.kind!=="input"&&h.kind!=="output")),c=[...l].reduce((h,d)=>Math.max(h,o.closed(d).width),0);return t.children.forEach((h,d)=>{let p=n[d],f=p?{...p,aside:0}:o.closed(h),x=l.has(h)?c:f.width;i[d]={placed:{box:h,layout:p,x:0,y:0,width:x,height:f.height},width:x+f.aside,margin:16,entry:p?m=>w(p.entries,m):s(d,x),exit:p?m=>w(p.exits,m):a(d,x)}}),i}function jo(t,e,n,o){let r=P(t.wires,s=>s[n]),i=new Map(e.map(s=>[s[n],s[o]]));return(s,a)=>{let l=(r.get(s)??[]).reduce((d,p)=>Math.max(d,p[o]),0),c=i.get(s)??l/2,h=Math.min(ji,(a/2-10)/Math.max(c,l-c,1));return d=>a/2+(d-c)*h}}function qi(t,e,n,o){let r=P(e.wires,([a])=>a),i=[],s=0;return e.ranks.slice(0,-1).forEach((a,l)=>{let c=l===0&&t.parent?Ve:s;for(let x of a){let{placed:m}=w(n,x);m&&(Object.assign(m,{x:w(o,x),y:s}),c=Math.max(c,s+m.height))}let h=a.flatMap(x=>r.get(x)??[]).map(x=>{let[m,g,y,b,T]=x,[k,B]=[w(n,m),w(n,y)];return{wire:x,net:T,source:w(t.nets,T),target:B.placed?.layout?void 0:B.placed?.box,x1:w(o,m)+k.exit(g),y1:s+(k.placed?.height??0),x2:w(o,y)+B.entry(b)}}),d=h.reduce((x,{x1:m,x2:g})=>Math.max(x,Math.abs(g-m)),0),f=(l===0||l===e.ranks.length-2)&&d<=1?10:Wi;s=c+Math.round(v(f+(d-120)/9,f,72));for(let x of h)i.push({...x,top:c,bottom:s,y2:s})}),{edges:i,height:s}}var En=5,qo=8,Ko=`600 16px ${ee}`;function Ke({box:t,layout:e,height:n}){return ae(t)?n/2:e?qo:En}function Uo(t,e){let{theme:n,overlay:o,labels:r,pane:i}=t,{box:s,layout:a,x:l,y:c,width:h}=e,d=A(s).length%2?n.frame:n.canvas,p=n.rule,f=n.text,x=s.type;if(s.kind==="delegate"){let B=s.node&&o?.byNode.get(s.node)?.value,M=n.delegate;B&&o?.scale.series?M=se(n,o.scale,B):f=M,d=Y(n.canvas,M,.06),p=Y(n.canvas,M,.7),x=`partition #${s.node?.partition}`}t.roundRect(e,qo,d,i.hovered===s?n.muted:p);let m=r.title(s),g=Bn(e,m,i.camera.area.x),y=g+$+we,b=g?g+m:a?.entries[0]??h,T=c+Ve/2+2;t.chevron(l+g+$+4,T,"down"),t.setText(N.name,f),t.text(ye(s),l+y,T,b-y-$+1);let k=Math.max(a?.entries.at(-1)??0,g+m);r.width(x,N.detail)>h-k-2*$+4||(t.setText(N.detail,n.muted,"right"),t.text(x,l+h-$,T,h))}function Bn({x:t,width:e,layout:n},o,r){let i=r-t;if(i<=0)return 0;for(let s of n?.entries??[])s>i&&s<i+o-4&&(i=s);return v(i,0,e-o)}function Ui({theme:t,overlay:e,pane:n},o){let r=ae(o),i=r&&o.node?e?.byNode.get(o.node):e?.byBox.get(o),s=i?.value??null,a=e&&s!==null?se(t,e.scale,s):"",l=e&&!a&&!r&&(i||!e.scale.rest),c=e?.scale.series&&a&&ie(e,o).length>1,h=o.plan&&e?.scale.categories&&(!e.scale.ranked||c),d=o.plan?t.group:t.box;a&&n.camera.scale<.55?d=a:a&&!h?d=Dn(t,a):(l||r)&&(d=t.canvas);let p=a&&!h?Y(t.border,a,.35):t.border;return r&&a&&(p=a),e?.scale.series&&s===0&&!o.plan&&(p=a),o.kind==="delegate"&&!e?.scale.series&&(p=t.delegate),n.hovered===o&&(p=t.text),{colour:a,fill:d,line:p,unmeasured:l}}function Xo(t,e){let{context:n,overlay:o}=t,{box:r,x:i,y:s,width:a,height:l}=e,{colour:c,fill:h,line:d,unmeasured:p}=Ui(t,r);p&&n.setLineDash([3,3]),r.plan&&t.roundRect({x:i+4,y:s+3,width:a-8,height:l},En,h,d),ae(r)&&c&&(n.lineWidth=2.5),t.roundRect(e,Ke(e),h,d),n.lineWidth=1,n.setLineDash([]);let f=t.pane.camera.scale>=.55;ae(r)?Zi(t,e,c&&!f?nt(c):""):f?(c&&o?.scale.categories&&Xi(t,e,o),Ji(t,e,c)):Yi(t,e,c),r.stubs.length&&Qi(t,e)}function Xi({context:t,theme:e},n,o){let{box:r,x:i,y:s,width:a,height:l}=n;t.save(),t.beginPath(),t.roundRect(i,s,a,l,En),t.clip();let c=0;for(let[h,d]of ie(o,r))t.fillStyle=se(e,o.scale,h),t.fillRect(i,s+c*l,4.5,d*l),c+=d;t.restore()}function Yi(t,{box:e,x:n,y:o,width:r,height:i},s){let a=t.labels.width(e.name,Ko)<=r-8,l=s?nt(s):t.theme.text;t.setText(a?Ko:N.name,l,"center"),t.text(e.name,n+r/2,o+i/2+1,r-8)}function Ji(t,{box:e,x:n,y:o,width:r},i){let{theme:s,labels:a,overlay:l}=t,{name:c,detail:h,tag:d}=a.of(e),[p,f]=[o+12.5,o+27.5],x=r-2*$,m=e.plan?we:0,g=a.badge(e);if(e.plan&&t.chevron(n+$+3,p,"right"),t.setText(N.name,s.text),t.text(c,n+$+m,p,x-m-(g?g.width+2:0)),t.setText(N.detail,s.muted),t.text(h,n+$,f,x-a.tagWidth(e)),d){let b=e.kind==="delegate"&&!l?.scale.series;t.setText(N.tag,b?s.delegate:s.muted,"right"),t.text(d,n+r-$+2,f,x)}if(a.captions(e).forEach(([b,T],k)=>{let B=f+pn*(k+1),M=Math.min(a.width(T,N.detail),b?x*.7:x);t.setText(N.detail,s.muted),t.text(b,n+$,B,x-M-6),t.setText(N.detail,s.text,"right"),t.text(T,n+r-$,B,M)}),!g)return;let y=n+r-g.width-4;t.roundRect({x:y,y:o+4,width:g.width,height:16},3,i,""),t.setText(N.tag,nt(i),"center"),t.text(g.text,y+g.width/2,p,r)}function Zi(t,e,n){let{theme:o,labels:r}=t,{box:i,x:s,y:a,width:l,height:c}=e,{name:h,detail:d,tag:p}=r.of(i),f=a+c/2+.5,x=Math.min(r.width(h,N.name),160);t.setText(N.name,n||(i.kind==="op"?o.muted:o.text)),t.text(h,s+12,f,x),t.setText(N.detail,n||o.muted),t.text(`${d} ${p}`.trim(),s+x+18,f,l-x-26)}function Qi(t,{box:e,x:n,y:o,width:r,height:i}){let{theme:s,labels:a,context:l}=t,c=n+r,h=o+i/2,d=e.stubs.some(x=>t.highlights.selected.has(x)),p=d?s.accent:s.edge,f={x:c+mt,y:h-9,width:a.stubWidth(e),height:18};t.roundRect(f,9,s.canvas,d?p:s.rule),l.fillStyle=p,l.fillRect(c+4,h-.5,mt-4,1),l.beginPath(),l.moveTo(c,h),l.lineTo(c+5,h-3),l.lineTo(c+5,h+3),l.fill(),t.setText(N.detail,s.muted),t.text(a.of(e).stub,f.x+6,h+.5,f.width-12)}var es=14;function At(t,e,n,o){let r=[],i=[],s=({children:a},l,c)=>{for(let{box:h,layout:d,x:p,y:f,width:x,height:m}of a){if(c+f>n||c+f+m<e)continue;let g={box:h,layout:d,x:l+p,y:c+f,width:x,height:m};d&&m*o>=es?(r.push(g),s(d,g.x,g.y)):i.push(g)}};return s(t,0,0),{groups:r,blocks:i}}function Gt(t,e,n,o){let{theme:r,overlay:i,trace:s}=t,a=t.pane.searchMatches,l=m=>i?.byBox.get(m)?.value??null,c=Y(r.canvas,r.border,.25),h=Y(r.found,r.text,.3),d=i?Y(r.canvas,r.border,.6):r.border,p=({box:m})=>{if(s&&!s.boxes.has(m)||a.size&&!a.has(m))return c;let g=l(m);return i&&g!==null?se(r,i.scale,g):a.size?i?r.muted:h:s&&!i?r.accent:m.kind==="delegate"&&!i?r.delegate:d},f=([m,[g]])=>{if(m===c)return-1/0;let y=g?l(g.box):null;return!i||y===null?-Number.MAX_VALUE:i.scale.categories?-y:hn(i.scale,y)},x=[...P(n,p)].sort((m,g)=>f(m)-f(g));for(let[m,g]of x){let y=o.width*(a.size&&m!==c?8:4);e.fillStyle=m;for(let{x:b,y:T,width:k,height:B}of g){let M=Math.max(k,y);e.fillRect(b+(k-M)/2,T,M,Math.max(B,o.height))}}}function Jo({context:t,theme:e,pane:n},o){t.lineWidth=.7/n.camera.scale;for(let{box:r,x:i,y:s,width:a,height:l}of o)t.strokeStyle=r.kind==="delegate"?e.delegate:e.rule,t.strokeRect(i,s,a,l);t.lineWidth=1}var Yo=15,ts=150;function Zo(t,e){let{context:n,theme:o}=t,{camera:r}=t.pane,i=[],s=-1/0;for(let c of e){let{x:h,y:d,width:p,height:f}=r.toCanvas(c);if(c.layout&&f>r.height*.6||(s=Math.max(s,h+p),!c.box.plan||f<Yo))continue;let[x,m]=[Math.max(d,0),Math.min(d+f,r.height)];i.every(y=>y.bottom<=x||m<=y.top)&&m-x>=Yo&&i.push({text:ye(c.box),top:x,bottom:m})}let a=Math.round(s)+10,l=Math.min(ts,r.width-r.minimapWidth-a-10);if(!(l<=40))for(let{text:c,top:h,bottom:d}of i)n.fillStyle=o.border,n.fillRect(a,h+1,1,d-h-2),t.setText(N.detail,o.muted),t.text(c,a+7,(h+d)/2,l)}var Ce=5,$t=class{element=u("div",{class:"ow-minimap",role:"img","aria-label":"Minimap",title:"Click or drag to go there"});#e=u("canvas");#t=[];#n={x:0,y:0,width:1,height:1};constructor(e,n){let{element:o}=this;o.hidden=!0,vo(o,({offsetX:r,offsetY:i})=>{let{x:s,y:a,width:l,height:c}=this.#n;e(v((r-s)/l,0,1),v((i-a)/c,0,1))}),n.addEventListener("abort",()=>Object.assign(this.#e,{width:0}))}paint(e){let{camera:n,scene:o,searchMatches:r}=e.pane,{layout:i}=o,{area:s}=n,[a,l]=[s.x+s.width,s.y+s.height],h=Math.max(s.x,s.y,i.width-a,i.height-l)<8||!n.hasMinimap;if(this.element.hidden!==h&&(this.element.hidden=h),h)return;let{context:d,theme:p,overlay:f,trace:x}=e,m=n.minimapWidth,g=[i,p,f,r,x,m,n.height];ke(g,this.#t)||(this.#t=g,this.#o(e,i,m,n.height));let y=n.width-m;d.drawImage(this.#e,y,0,m,n.height);let b=this.#n,[T,k]=[b.width/i.width,b.height/i.height],B=he=>y+v(b.x+he*T,1.5,m-.5),M=he=>v(b.y+he*k,.5,n.height-3.5),[Z,V]=[B(s.x),M(s.y)],ce=[Z,V,B(a)-Z,Math.max(M(l)-V,3)];d.fillStyle=`${p.accent}14`,d.fillRect(...ce),d.strokeStyle=`${p.accent}99`,d.strokeRect(...ce),d.fillStyle=p.accent;for(let{y:he,height:Je}of e.highlights.minimapMarks)d.fillRect(y+1,b.y+(he+Je/2)*k-1,m,2)}#o(e,n,o,r){let i=this.#e;Object.assign(i,{width:o*devicePixelRatio,height:r*devicePixelRatio}),this.element.style.width=`${o}px`;let s=Nt(i);s.scale(devicePixelRatio,devicePixelRatio),s.fillStyle=e.theme.panel,s.fillRect(0,0,o,r),s.fillStyle=e.theme.rule,s.fillRect(0,0,1,r);let a=(o-2*Ce)/n.width,l=Math.min((r-2*Ce)/n.height,.35);this.#n={x:Ce,y:Ce,width:n.width*a,height:n.height*l},s.transform(a,0,0,l,Ce,Ce);let{blocks:c}=At(n,0,n.height,3*l);Gt(e,s,c,{width:1/a,height:1/l})}};var Qo=160,ns=.05,Rt=4.5;function er(t){let{context:e,theme:n,highlights:o}=t,{camera:r,selection:i}=t.pane,s=e.canvas.width/r.width;e.setTransform(s,0,0,s,0,0),e.fillStyle=n.canvas,e.fillRect(0,0,r.width+1,r.height+1),e.translate(Math.round(r.x),Math.round(r.y)),e.scale(r.scale,r.scale),e.textBaseline="middle",e.textRendering="geometricPrecision";let a=new xt(t),l=r.scale<.3,c=l?rs(t,a):os(t,a),h=a.writeShapes();for(let d of c)(o.selected.has(d.box)||o.shownAs.has(d.box))&&!i.target.tensor&&tr(t,d);return e.setTransform(s,0,0,s,0,0),l&&Zo(t,c),h}function os(t,e){let{scene:n,camera:o,graph:r,searchMatches:i}=t.pane,{x:s,y:a,width:l,height:c}=o.area,h=n.within({x:s-Qo,y:a,width:l+Qo,height:c});e.add(n.placedRoot);for(let d of h)d.layout&&(t.fadeFor(d.box),Uo(t,d),e.add(d));e.stroke();for(let d of h)d.layout||(t.fadeFor(d.box),i.has(d.box)&&is(t,d),Xo(t,d));return r.delegates&&ss(t,[n.placedRoot,...h]),t.context.globalAlpha=1,h}function rs(t,e){let{scene:n,camera:o,selection:r}=t.pane,{area:i,scale:s}=o,{groups:a,blocks:l}=At(n.layout,i.y,i.y+i.height,s);if(Jo(t,a),s>=ns){for(let c of[n.placedRoot,...a])e.add(c);e.stroke()}Gt(t,t.context,l,{width:1/s,height:1/s});for(let c of l)c.layout&&r.incoming.boxes.has(c.box)&&tr(t,c);return[...a,...l]}function tr(t,e){let{context:n,theme:o}=t,r=1/Math.min(t.pane.camera.scale,1);n.lineWidth=7*r,t.roundRect(e,Ke(e),"",`${o.accent}2e`),n.lineWidth=2*r,t.highlights.selected.has(e.box)||n.setLineDash([5*r,3*r]),t.roundRect(e,Ke(e),"",o.accent),n.setLineDash([]),n.lineWidth=1}function is(t,e){let n=e.height+(e.box.plan?3:0);t.context.lineWidth=7,t.roundRect({...e,height:n},Ke(e),"",t.theme.found),t.context.lineWidth=1}function ss(t,e){let{context:n,theme:o}=t;Object.assign(n,{fillStyle:o.text,strokeStyle:o.canvas});for(let r of e)for(let i of dt(r)){let[s,a]=[r.x+i.x,r.y+i.y];t.fadeFor(i.edge.source),n.beginPath(),n.moveTo(s-Rt,a),n.lineTo(s,a-Rt),n.lineTo(s+Rt,a),n.lineTo(s,a+Rt),n.closePath(),n.fill(),n.stroke()}}var as={width:0,height:0,entries:[],exits:[],children:[],edges:[]},qe=class{constructor(e,n){this.root=e;this.#n=new Ln(n),this.#e.add(e)}root;#e=new Set;#t=new Map;#n;get open(){return this.#e}get layout(){return this.#o(this.root)??as}get placedRoot(){let{root:e,layout:n}=this;return{box:e,layout:n,x:0,y:0,width:n.width,height:n.height}}setOpen(e,n){if(!(!e.plan||e===this.root||this.#e.has(e)===n)){n?this.#e.add(e):this.#e.delete(e);for(let o of A(e))this.#t.delete(o)}}reveal(e){for(let n of A(e))this.setOpen(n,!0)}locate(e){let n=q(e,this.#e),o={x:0,y:0,width:this.layout.width,height:this.layout.height};for(let r of[...A(n).reverse(),n]){let s=(r.parent&&this.#o(r.parent))?.children.find(a=>a.box===r);s&&(o={...s,x:o.x+s.x,y:o.y+s.y})}return o}within(e){let n=[],o=(r,i,s)=>{let a=e&&{...e,x:e.x-i,y:e.y-s};for(let l of r.children)a&&!Le(l,a)||(n.push({...l,x:i+l.x,y:s+l.y}),l.layout&&o(l.layout,i+l.x,s+l.y))};return o(this.layout,0,0),n}closedWithin(e){return this.within(e).filter(n=>!n.layout)}#o(e){if(!e.plan||!this.#e.has(e))return;let{plan:n}=e;return C(this.#t,e,()=>{let o=e.children.map(r=>this.#o(r));return this.#n.layOut(e,n,o)})}},Ln=class{constructor(e){this.sizes=e}sizes;#e=new Map;layOut(e,n,o){let r=C(this.#e,n,()=>new Map),i=this.#t(e,o),s=r.get(i);if(s)return ls(s,e,o);let a=Vo(e,n,o,this.sizes);return r.set(i,a),a}#t(e,n){let o=e.children.map((r,i)=>{let s=n[i];if(s)return`${s.width} ${s.height} ${s.entries} ${s.exits}`;let{width:a,height:l,aside:c}=this.sizes.closed(r);return`${r.kind} ${a} ${l} ${c}`});return`${!e.parent} ${this.sizes.title(e)};${o.join(";")}`}};function ls(t,e,n){let o=t.children.map(({x:i,y:s,width:a,height:l},c)=>({box:w(e.children,c),layout:n[c],x:i,y:s,width:a,height:l})),r=t.edges.map(({wire:i,net:s,target:a,x1:l,y1:c,top:h,bottom:d,x2:p,y2:f})=>{let x=w(e.nets,s),m=a&&e.children[i[2]];return{wire:i,net:s,source:x,target:m,x1:l,y1:c,x2:p,top:h,bottom:d,y2:f}});return{...t,children:o,edges:r}}var le=.85,cs=.6,hs=1.25,R=8,It=80,Ht=class{x=0;y=0;scale=1;width=0;height=0;hasMinimap=!1;get minimapWidth(){return this.hasMinimap?this.width<480?26:56:0}get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:n,width:o,height:r}){let i=this.scale;return{x:(e-this.x)/i,y:(n-this.y)/i,width:o/i,height:r/i}}toCanvas({x:e,y:n,width:o,height:r}){let i=this.scale;return{x:e*i+this.x,y:n*i+this.y,width:o*i,height:r*i}}fit(e){this.showTop(e,this.#e(e))}zoomTo(e){this.scale=this.#e({width:e.width+60,height:e.height+40}),this.centre(e)}get pose(){return[(this.width/2-this.x)/this.scale,-this.y/this.scale,this.scale]}set pose([e,n,o]){Object.assign(this,{x:this.width/2-e*o,y:-n*o,scale:o})}isVisible(e){return Le(e,this.area)}fitReadably(e){let n=this.#e(e);if(n>le*.85){this.showTop(e,n);return}let o=(this.width-this.minimapWidth-2*R)/e.width,r=o>=cs?Math.min(o,le):le;this.showTop(e,r)}zoom(e,n,o,r){let i=v(this.scale*e,Math.min(this.#e(r),this.scale,.3),4);this.rescale(i,n,o)}rescale(e,n,o){this.x=n-(n-this.x)*e/this.scale,this.y=o-(o-this.y)*e/this.scale,this.scale=e}drag(e,n,o){this.x=v(this.x+e,It-o.width*this.scale,this.width-It),this.y=v(this.y+n,It-o.height*this.scale,this.height-It)}scroll(e,n,o){let r=(a,l,c,h)=>v(a-l,Math.min(a,c-R-h*this.scale),Math.max(a,R)),{x:i,y:s}=this;return this.x=r(i,e,this.width-this.minimapWidth,o.width),this.y=r(s,n,this.height,o.height),i!==this.x||s!==this.y}centre(e){let{x:n,y:o,width:r,height:i}=this.toCanvas(e);this.x+=(this.width-r)/2-n,this.y+=Math.max((this.height-i)/2,2*R)-o}show(e){let{x:n,y:o}=this,r=this.toCanvas(e),i=r.height>this.height?4*R:r.height;this.centre(e),r.x>=0&&r.x+r.width<=this.width-this.minimapWidth&&(this.x=n),r.y>=0&&r.y+i<=this.height&&(this.y=o)}scrollIntoView(e){let{x:n,y:o,width:r,height:i}=this.toCanvas(e),s=this.width-this.minimapWidth-R-r;s>R&&(this.x+=v(n,R,s)-n),this.y+=v(o,R,this.height-R-i)-o}trimMargins(e){let n=(s,a,l)=>l+2*R<=a?(a-l)/2:v(s,a-R-l,R),o=e.width*this.scale,r=e.height*this.scale,i=r>this.height||o>this.width;this.x=n(this.x,this.width-(i?this.minimapWidth:0),o),this.y=n(this.y,this.height,r)}showTop(e,n){this.scale=n,this.x=Math.max(R,(this.width-e.width*n)/2),this.y=Math.max(R,(this.height-e.height*n)/2)}#e({width:e,height:n}){let[o,r]=[this.width-2*R,this.height-2*R];return v(Math.min(o/e,r/n),1e-6,hs)}};var ds=.7,us=16,ps=40,fs=t=>t.kind==="module",Nn=t=>`${t.kind} ${t.type.split(" + ").at(-1)}`;function nr(t,e,n){let o=i=>i.kind!=="range"&&i.ops>t.root.ops*ds&&!!i.plan;for(let i=t.root.children.find(o);i;i=i.children.find(o))t.setOpen(i,!0);let r=new Set;for(let i=0;i<ps;i++){let s=[...t.open].flatMap(f=>f.children).filter(f=>f.plan&&!t.open.has(f)),a=s.filter(f=>f.kind==="range"),l=new Set(a.flatMap(f=>f.children.filter(fs).map(Nn))),c=s.filter(f=>!r.has(f)&&!l.has(Nn(f))),h=[...P(c,Nn).values()],d=f=>f.reduce((x,m)=>x+m.ops,0),p=h.sort((f,x)=>d(x)-d(f))[0];if(!p)return;for(let f of p)t.setOpen(f,!0);if(!(t.root.ops<=us)&&!(t.layout.width<=e&&t.layout.height<=n))for(let f of p)t.setOpen(f,!1),r.add(f)}}var ms=8,zt=class{constructor(e){this.pane=e}pane;movedByUser=!1;get state(){let{graph:e,scene:n}=this.pane,o=e.boxes.flatMap((i,s)=>n.open.has(i)?s:[]),r=this.pane.selection.target.nodes[0]?.id??null;return{open:o,pose:this.movedByUser?this.pane.camera.pose:null,subject:r}}set state({open:e,pose:n}){let{graph:o,scene:r}=this.pane,i=new Set(e);for(let[s,a]of o.boxes.entries())r.setOpen(a,i.has(s));n?this.userCamera().pose=n:this.showTop()}userCamera(){return this.movedByUser=!0,this.pane.surface.repaint(),this.pane.camera}resetGroups(){let{scene:e,camera:n}=this.pane;for(let r of[...e.open])e.setOpen(r,!1);let o=r=>r/le-20;nr(e,o(n.width),o(n.height))}showTop(e){let{camera:n,scene:o,graph:r,surface:i}=this.pane;this.movedByUser=!1,e?n.showTop(o.layout,e):n.fitReadably(o.layout);let[s]=r.root.children;s&&n.show(o.locate(s)),n.trimMargins(o.layout),i.repaint()}reveal(e){let{scene:n}=this.pane,[o]=e,r=n.open.size,i=e.length>ms?e.slice(0,1):e;for(let c of i)n.reveal(c);if(!o||!this.pane.camera.width)return;let s=this.userCamera();this.#e();let{x:a,y:l}=s;n.open.size===r&&s.scale>=le/2?s.show(n.locate(o)):(s.scale<le*.85&&(s.scale=le),s.centre(n.locate(o))),(a!==s.x||l!==s.y)&&s.trimMargins(n.layout)}setOpen(e,n){let{scene:o}=this.pane;this.#e(),this.changeLayout(()=>o.setOpen(e,n),e),n?this.userCamera().scrollIntoView(o.locate(e)):(this.userCamera().show(o.locate(e)),this.pane.camera.trimMargins(o.layout))}changeLayout(e,n){let{pane:o}=this,{camera:r}=o,i=r.width?n??this.#n():void 0,s=i&&o.scene.locate(i);if(e(),o.surface.repaint(),!i||!s)return;let a=o.scene.locate(i);r.x+=(s.x+s.width/2-a.x-a.width/2)*r.scale,r.y+=(s.y-a.y)*r.scale}zoomCentre(){let{camera:e}=this.pane,n=this.#t(),o=n?this.pane.scene.locate(n):e.area,{x:r,y:i,width:s,height:a}=e.toCanvas(o);return{x:v(r+s/2,0,e.width),y:v(i+a/2,0,e.height)}}rescale(e){let{camera:n}=this.pane;if(n.scale===e||!n.width)return;let{x:o,y:r}=this.zoomCentre();this.userCamera().rescale(e,o,r),n.trimMargins(this.pane.scene.layout)}zoomToNeighbours(){let{scene:e,selection:n}=this.pane,[o]=n.subjects;if(!o)return;e.reveal(o);let r=[...oe(o,"upstream"),...oe(o,"downstream")];this.userCamera().zoomTo(so([o,...r].map(i=>e.locate(i))))}jump(e,n){let{scene:o}=this.pane,{layout:r}=o,i=this.userCamera(),s=e*r.width;i.centre({x:s,y:n*r.height,width:0,height:0});let a=o.closedWithin({...i.area,x:0,width:r.width}),[l]=a.sort((c,h)=>Math.abs(c.x-s)-Math.abs(h.x-s));l&&i.show({...l,y:n*r.height,height:0}),i.trimMargins(r)}resized(e){let{camera:n,scene:o,selection:r}=this.pane;if(!this.movedByUser)return;n.x+=(n.width-e.width*n.scale)/2;let i=r.subjects[0]&&o.locate(r.subjects[0]);i&&i.y>=e.y&&i.y<=e.y+e.height&&!r.target.group&&n.show(i)}breadcrumbs(){let{scene:e,camera:n}=this.pane,{area:o}=n,r=this.#t(),i={...o,y:o.y+o.height/2,height:0},s=r?q(r,e.open):e.within(i).findLast(a=>a.layout&&a.y<o.y)?.box;return s?[...A(s).reverse().slice(1),s]:[]}#e(){this.pane.camera.height=this.pane.surface.element.clientHeight||this.pane.camera.height}#t(){let[e]=this.pane.selection.subjects;return e&&this.pane.camera.isVisible(this.pane.scene.locate(e))?e:void 0}#n(){let{area:e}=this.pane.camera,n={...e,y:e.y+e.height/2,height:100};return this.#t()??this.pane.scene.closedWithin(n)[0]?.box}};var gs=100,Oe=class{constructor(e={nodes:[]}){this.target=e;let n=E(e.nodes.flatMap(r=>r.box??[]));this.selected=new Set(n),this.subjects=e.group?[e.group]:n;let o=n.flatMap(r=>r.reads);this.incoming=new ze(new Set(n.flatMap(F)),new Set(o)),e.direction&&this.subjects.length&&(this.trace=oo(this.subjects,e.direction))}target;selected;subjects;incoming;trace;#e=new WeakMap;highlightsIn(e){return C(this.#e,e.layout,()=>{let n=new Set([...this.selected,...this.subjects]),o=new Set([...n].map(s=>q(s,e.open))),r=Math.ceil(o.size/gs),i=[...o].filter((s,a)=>a%r===0&&!e.open.has(s));return{selected:n,shownAs:o,minimapMarks:i.map(s=>e.locate(s))}})}get empty(){return!this.target.nodes.length&&!this.target.group}};var _t=class{constructor(e,n){this.graph=e;this.options=n;let{signal:o}=n,r=i=>{if(!i.width)return n.onFirstSize();this.navigator.resized(this.camera.toScene({x:0,y:0,...i})),n.onResize()};this.surface=new Pt(r,()=>this.#n(),o,this.camera),this.navigator=new zt(this),this.labels=this.#t(),this.scene=new qe(e.root,this.labels),this.#e=new $t((i,s)=>this.navigator.jump(i,s),o),this.surface.canvas.ariaLabel=`Graph of ${e.name}. Press ? for its keys.`,this.surface.element.append(this.#e.element),this.element=u("section",{class:"ow-pane"},this.surface.element)}graph;options;element;camera=new Ht;surface;navigator;scene;overlays={captioned:[],listed:[]};selection=new Oe;searchHits=[];shapes=[];theme=fe.light;hovered;searchMatches=new Set;labels;#e;setStyle(e,n){this.theme=e,this.camera.hasMinimap=n,this.surface.repaint()}setOverlays(e){let n=({colour:r,captioned:i})=>[r,...i],o=ke(n(this.overlays),n(e));this.overlays=e,this.surface.repaint(),!o&&this.navigator.changeLayout(()=>{let{open:r}=this.scene;this.labels=this.#t(),this.scene=new qe(this.graph.root,this.labels);for(let i of r)this.scene.setOpen(i,!0)})}setSelection(e){this.selection=e,this.surface.repaint()}setSearchHits(e){this.searchHits=e,this.searchMatches=lt(e.flatMap(n=>n.box??[])),this.surface.repaint()}hitTest(e,n){let{camera:o,scene:r}=this,i=o.toScene({x:e,y:n,width:0,height:0}),s=r.within(i),a=s.at(-1),l=a?.layout?Bn(a,this.labels.title(a.box),o.area.x):0,c=a?.box.plan?i.x-a.x-l:-1,h=c>=0&&c<$+we;if(a&&!a.layout)return{placed:a,onChevron:h};let d=a&&i.y<=a.y+Ve,p=o.scale<.55/2?[]:[r.placedRoot,...s],f=wo(p,i.x,i.y,(d?2:5)/o.scale);return f?{tensor:f}:d?{placed:a,onChevron:h}:{}}hover({placed:e,tensor:n}){let{canvas:o}=this.surface,r=e?.box;o.style.cursor=r||n?"pointer":"",!(r&&r===this.hovered)&&(r?o.title=Co(r,this.overlays):o.title=n?Oo(n):"",r!==this.hovered&&this.surface.repaint(),this.hovered=r)}#t(){return new ft((e,n)=>this.surface.measure(e,n),this.overlays)}#n(){let e=new wt(this);this.shapes=er(e),this.#e.paint(e),this.options.onPaint()}};var Dt=class{constructor(e,n,o,r){this.sheet=e;this.paneGroup=n;this.store=o;this.events=r;this.activePane=w(n.panes,0)}sheet;paneGroup;store;events;overlaySet;activePane;#e;#t="";get direction(){return this.#e}readFromModel(){let{store:e}=this,{panes:n}=this.paneGroup,o=e.get("_selection")??{pane:0,ids:[e.get("selected")??[]]};if(JSON.stringify(o.ids)===this.#t)return;let r=n.map((s,a)=>or(s,o.ids[a]??[])),i=n.filter((s,a)=>!ke(s.selection.target.nodes,w(r,a)));this.activePane=n[o.pane]??this.activePane,this.#t=JSON.stringify(o.ids),this.#n(r.map(s=>({nodes:s}))),this.reveal(this.paneGroup.linked?n:i),this.events.onSelect(o)}selectIds(e,n){let o=w(this.paneGroup.panes,e);this.select(o,E(or(o,n)))}select(e,n,o){let{panes:r,linked:i}=this.paneGroup;this.activePane=e;let s=r.map(h=>{if(h===e)return{nodes:n,tensor:o};if(!i)return h.selection.target;let d=E(n.flatMap(this.#o(e,h))),p=d[0]?.box;return{nodes:d,tensor:o&&p&&{source:p,result:o.result}}}),a=s.map(({nodes:h})=>h.map(d=>d.id)),l={pane:r.indexOf(e),ids:a};this.#t=JSON.stringify(a),this.#n(s),this.reveal(r.filter(h=>h===e?!o:i));let c=this.store.get("_selection");this.store.set(c?{_selection:l}:{selected:w(a,0)}),this.events.onSelect(l)}inspect(e,n){let{paneGroup:o}=this;this.activePane=e;let r=o.panes.map(i=>{let{target:s}=i.selection;return i===e?{nodes:s.nodes,group:n}:o.linked?{nodes:s.nodes,group:o.matchingGroups(n,i)[0]}:s});this.#n(r)}visit(e,n){if(n.node){this.select(e,[n.node]);return}this.inspect(e,n),this.reveal(this.paneGroup.panes.filter(o=>o.selection.target.group))}toggleTrace(e){this.#e=e===this.#e?void 0:e,this.#n(this.paneGroup.panes.map(n=>n.selection.target))}reveal(e){let{camera:n}=this.activePane,o=n.scale;for(let i of e)i.navigator.reveal(i.selection.subjects);let r=e.find(i=>i.camera.scale!==o);this.paneGroup.copyScale(n.scale===o&&r?r:this.activePane)}#n(e){e.every(({nodes:n,group:o})=>!n.length&&!o)&&(this.#e=void 0),this.paneGroup.panes.forEach((n,o)=>{n.setSelection(new Oe({...w(e,o),direction:this.#e}))}),this.events.onTargetsChange()}#o(e,n){let o=this.store.get("sync"),[r,i]=[this.paneGroup.panes.indexOf(e),this.paneGroup.panes.indexOf(n)];if(o==="id")return xs(n.graph);if(!Array.isArray(o))return ws(w(w(this.sheet.counterparts,r),i),n.graph);let[s,a]=o;return ys(a,this.overlaySet?.overlay(r,s),this.overlaySet?.overlay(i,s))}};function or({graph:t},e){return e.flatMap(n=>t.byId.get(n)??[])}function ws(t,e){return n=>w(t,n.index).map(o=>w(e.nodes,o))}function xs(t){return e=>[t.byId.get(e.id)??[]].flat()}function ys(t,e,n){let o=a=>a?[...a.byNode.values()].flatMap(l=>ge(a,l,[t]).map(([,c])=>({node:l.node,text:c}))):[],r=P(o(n),({text:a})=>a),i=P(o(e),({node:a})=>a),s=P(o(e),({node:a})=>a.box?.node);return a=>(i.get(a)??s.get(a)??[]).flatMap(({text:l})=>r.get(l)??[]).map(l=>l.node)}var bs=250,Ft=class{constructor(e,n){this.sheet=e;this.options=n;let{store:o,signal:r}=n;this.#r=st(()=>this.save(),bs,r);let i=e.panes.map(l=>this.#i(to(l)));this.panes=i,this.overlaySet=new _e([],[],[]),this.paneGroup=new Lt(i),this.selector=new Dt(e,this.paneGroup,o,{onTargetsChange:()=>this.#h(),onSelect:l=>this.element.dispatchEvent(new CustomEvent("ow-select",{bubbles:!0,detail:l}))}),this.#e=new Bt(this),this.#t=new bt(this),this.toolbar=new kt(this);for(let l of i)Ro(this,l);let s=u("div",{class:"ow-panes"},...i.map(l=>l.element)),a=e.notes.join(" ");this.element.classList.toggle("ow-several",i.length>1),this.element.append(this.toolbar.element,...e.leads.flatMap((l,c)=>l?Bo(this,w(i,c),l):[]),u("div",{class:"ow-body"},s,this.#e.element),this.#t.element,a&&u("p",{class:"ow-notes",title:a},a),this.toolbar.help.element),o.watch(["sync"],()=>this.#c(),r),o.watch(["selected","_selection"],()=>this.selector.readFromModel(),r),o.watch(["colour_by","_shown"],()=>this.#l(),r)}sheet;options;element=u("div",{class:"ow-viewer ow-fill"});panes;paneGroup;selector;toolbar;overlaySet;#e;#t;#n=0;#o="";#r;setOverlays(e,n){let o=this.panes.map(r=>r.graph);this.selector.overlaySet=this.overlaySet=new _e(o,e,n),this.#l()}setStyle(e,{noMinimap:n,noPanel:o}){for(let r of this.panes)r.setStyle(e,!n);this.#e.element.hidden=!!o}save(){let{store:e}=this.options;if(this.#n<this.panes.length)return;let n=this.panes.map(o=>o.navigator.state);JSON.stringify(n)!==this.#o&&(this.#o=JSON.stringify(n),e.saveState({panes:{...e.get("_state").panes,[this.sheet.method]:n}}))}#i(e){let n=new yt(e,r=>{r.parent?this.selector.visit(o,r):this.paneGroup.fit([o])}),o=new _t(e,{signal:this.options.signal,onFirstSize:()=>{this.#n++,this.#n===this.panes.length&&this.#a()},onResize:()=>this.#s(),onPaint:()=>{n.show(o.navigator.breadcrumbs()),this.#r()}});return o.element.prepend(n.element),o}#s(){this.#n<this.panes.length||this.paneGroup.showTop(this.panes.filter(e=>!e.navigator.movedByUser))}#a(){let{panes:e,paneGroup:n,options:o}=this,r=o.store.get("_state").panes?.[this.sheet.method];e.forEach((i,s)=>{r?.[s]&&(i.navigator.state=r[s])}),r?this.#s():n.reset(),this.selector.reveal(e.filter((i,s)=>r?.[s]?.subject!==i.navigator.state.subject)),this.#o=JSON.stringify(e.map(i=>i.navigator.state));for(let i of e)i.surface.paintNow();o.onReady()}#c(){let{paneGroup:e,selector:n}=this;e.linked=this.options.store.get("sync")!=="off",e.copyScale(n.activePane),this.toolbar.update()}#l(){let{store:e}=this.options;for(let[n,o]of this.panes.entries())o.setOverlays(this.overlaySet.shownIn(n,e.get("colour_by"),e.get("_shown")));this.#s(),this.#t.showLegend(),this.toolbar.update(),this.#h()}#h(){let e=this.panes.some(n=>!n.selection.empty);this.element.classList.toggle("ow-selecting",e),this.#e.update(),this.#t.showActions(e),this.toolbar.changes.update()}};var rr=`/* Rules for all views but the table. Views share a document, so overrides must be more specific. */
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
`;var ir=`.ow-details {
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
`;var sr=`.ow-body {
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
`;var ar=`.ow-toolbar {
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
`;var lr=`.ow-view .ow-help {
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
`;var cr=`.ow-lead {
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
`;var hr=`.ow-viewer {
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
`;var dr=rr+ar+sr+ir+cr+hr+lr;function Pn(t){return typeof t=="string"?He(t):t}var Wt=class{constructor(e,n,o,r){this.store=e;this.ownsWheel=n;this.signal=o;this.outer=r;let{element:i}=this;i.append(u("style",{},dr),this.#e,Yn(i,e,o)),rt(i,o),this.#o=Wn(e,s=>this.#a(s),o),this.#r=at(o),o.addEventListener("abort",()=>this.#t=void 0),Object.assign(i,{probe:()=>this.#t?.panes.map(xo)??[],choose:(s,a)=>this.choose(s,a)}),this.loaded=this.#i().catch(s=>{throw this.#e.textContent=`The graph could not be shown: ${s}. Run the cell again.`,s})}store;ownsWheel;signal;outer;element=u("div",{class:"ow-view"});loaded;#e=u("p",{class:"ow-message"},"Loading the graph\u2026");#t;#n;#o;#r;choose(e,n){this.#t?.selector.selectIds(e,n)}save(){this.#t?.save()}async#i(){let{store:e,signal:n}=this,o=e.get("_layers"),[{sheets:r},i]=await Promise.all([Pn(e.get("_document")),Pn(o)]);if(n.aborted)return;let s=-1,a=()=>this.#t?.setOverlays(i.scales,w(i.sheets,s)),l=()=>{let h=r.findIndex(d=>d.method===e.get("method"));h!==s&&(s=h,this.#s(r,s),a())},c=async()=>{let h=e.get("_layers");if(h===o)return;o=h;let d=await Pn(h);h===o&&(i=d,a())};e.watch(["method"],l,n),e.watch(["_layers"],c,n)}#s(e,n){let{element:o,store:r,ownsWheel:i}=this,s=this.#t?.element??this.#e,a=s.matches(":focus-within");this.#t?.save(),delete o.dataset.owReady,this.#t=new Ft(w(e,n),{store:r,ownsWheel:i,signal:this.#r(),methods:e.map(l=>l.method).sort(),toggleFullscreen:()=>Jn(o),toggleTheme:this.#o,onReady:()=>Object.assign(o.dataset,{owReady:"true"})}),s.replaceWith(this.#t.element),a&&o.querySelector("[aria-label=Method]")?.focus(),this.#n&&this.#a(this.#n)}#a(e){if(this.#t?.setStyle(e,this.store.get("_state")),e!==this.#n){this.#n=e;for(let n of[this.element,this.outer])n&&Fn(n,e)}}};var ur=`.ow-plot {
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
`;function pr(t,e,n){let o=u("pre",{tabindex:"0","aria-label":t},n),r=async()=>{getSelection()?.selectAllChildren(o),await navigator.clipboard?.writeText(n)},i=u("h4",{},`${t} `,me(e)),s=u("header",{},i,O({title:"Copy the code"},r,"Copy"));return u("section",{class:"ow-fixed-code"},s,o)}var fr=`.ow-fixed-code header {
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
`;var jt=class{constructor(e,n){this.cards=e;this.#e=e.map((o,r)=>{let i=()=>{this.#t=r,n(o.node,r)},s=u("span",{class:"ow-finding-number"},`${r+1}`),a=O({},i,s,...o.heading),l=h=>()=>{this.#e[r+h]?.focus(),this.#e[r+h]?.click()};z(a,{ArrowUp:l(-1),ArrowDown:l(1)});let c=u("li",{},a,...o.body);return c.addEventListener("click",()=>r!==this.#t&&i()),this.element.append(c),a})}cards;element=u("ol",{class:"ow-findings","aria-label":"Findings"});#e;#t=-1;select(e){let{element:n,cards:o}=this;o[this.#t]?.node!==e&&(this.#t=o.findIndex(i=>i.node===e)),this.#e.forEach((i,s)=>{i.ariaCurrent=`${s===this.#t}`});let r=this.#e[this.#t]?.parentElement;return r&&Vn(n,r),this.#t}};function Cn(t){return t?u("p",{class:"ow-module ow-truncate ow-tail",title:t},u("bdi",{},t)):""}var mr=`/* These rules add to the styles that the graph embeds. */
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
`;var gr=`.ow-diagnosis figure {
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
`;function On(t){return t.replaceAll("-","\u2212").replace("Infinity","\u221E")}function X(t){return Number.isNaN(Number(t))?"not measured":`${On(Number(t).toFixed(1))} dB`}function Vt(t){return`${Number(t)>=0?"+":""}${X(t)}`}function j(t){let e=Number(Number(t).toPrecision(3));return e===0||Math.abs(e)>=.001&&Math.abs(e)<1e5?On(`${lo(Number(t),3)}`):On(e.toExponential().replace("+",""))}function Ue(t){return t.match(/[^.]+(\.\d+)*$/)?.[0]??t}function Kt({cumulative:t,local:e}){return Number.isNaN(t)&&Number.isNaN(e)?"":`local ${X(e)}, cumulative ${X(t)}`}function wr(t){let{cost:e,gain:n,node:o,count:r}=t,i=[Cn(t.module),Cn(e?.source??""),n&&!e?u("p",{},u("strong",{},n)):"",u("p",{},t.detail),u("p",{},u("strong",{},e?.verified?"Verified fix: ":"Advice: "),t.advice)],s=[u("strong",{},t.kind.replaceAll("_"," ")),u("span",{class:"ow-node ow-truncate",title:o},r>1?`${o} +${r-1}`:o),e?Os(n):As(t)];return{node:o,heading:s,body:i}}function Os(t){return t?u("strong",{},t):u("span",{class:"ow-muted"},"not timed")}function As({impact:t,after:e}){let n=!Number.isNaN(Number(t)),o=n?`With this cause and those above it removed, the output has ${X(e)}.`:"The impact could not be measured.",r=Number(t)===1/0?`to ${X(e)}`:Vt(t);return u(n?"strong":"span",{class:n?"":"ow-muted",title:o},r)}var Gs="If the kernel was restarted, run this cell again.";function qt(t){let e=u("span",{class:"ow-late"},` Is a cell still running? ${Gs}`);return u("span",{class:"ow-busy"},t,e)}function Ut(t){return u("span",{class:"ow-failed"},`This could not be measured. ${t}`)}var $s="The switches run the model again, so they need a notebook's kernel.",Xt=class{constructor(e){this.context=e;let n="Keep in float",o=u("div",{},u("strong",{},n),this.#e),r=u("div",{},this.#t,this.#n);this.element=u("section",{class:"ow-keeping","aria-label":n},o,r),e.store.watch(["_kept","_outcome"],()=>this.#i(),e.signal)}context;element;#e=u("div",{class:"ow-switches"});#t=u("span",{class:"ow-outcome",role:"status"});#n=u("div",{class:"ow-kept"});#o=new Map;select(e){let{opNames:n}=this.context.report,o=e&&Object.hasOwn(n,e.id)?n[e.id]:e?.id,r=e&&o?E([o,...[...e.modules].reverse()]):[];this.#o=new Map;let i=r.map((s,a)=>{let l=u("input",{type:"checkbox",role:"switch","aria-label":s});l.disabled=!this.context.hasKernel,l.addEventListener("change",()=>this.#r(s,l.checked)),this.#o.set(s,l);let c=a?`Every op in the module ${s}`:`The op ${s}`;return u("label",{title:c},l,a?Ue(s):s)});this.#e.replaceChildren(...i),this.#i()}#r(e,n){let{store:o}=this.context,r=o.get("_kept").filter(i=>i!==e);o.set({_kept:n?[...r,e]:r})}#i(){let{store:e,hasKernel:n}=this.context,o=e.get("_kept");for(let[l,c]of this.#o)c.checked=o.includes(l);this.#t.replaceChildren(...this.#s(o));let r=o.map(l=>{let c=`Quantize ${l} again`,d=O({title:c,"aria-label":c},()=>this.#r(l,!1),l,K(L.close));return d.disabled=!n,d}),i=o.map(l=>JSON.stringify(l)).join(", "),s=o.length?u("code",{},`diagnosis.what_if(keep_float=[${i}])`):"",a=o.length?"":"Switch on the selected op, or a module around it, to measure the output again.";this.#n.replaceChildren(...r,s,n?a:$s)}#s(e){let n=this.context.report.sqnr,{kept:o,sqnr:r,error:i}=this.context.store.get("_outcome");if(!e.length)return[];if(JSON.stringify(o)!==JSON.stringify(e))return[qt("Measuring the output\u2026")];if(r===void 0)return[Ut(i??"")];let s=Number(r)-Number(n);return[`Output ${X(n)} \u2192 `,u("strong",{},X(r)),Number.isFinite(s)?` (${Vt(s)})`:""]}};var xr=`.ow-keeping {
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
`;function Is(t){return Math.abs(t=Math.round(t))>=1e21?t.toLocaleString("en").replace(/,/g,""):t.toString(10)}function Jt(t,e){if(!isFinite(t)||t===0)return null;var n=(t=e?t.toExponential(e-1):t.toExponential()).indexOf("e"),o=t.slice(0,n);return[o.length>1?o[0]+o.slice(2):o,+t.slice(n+1)]}function Hs(t){return t=Jt(Math.abs(t)),t?t[1]:NaN}function zs(t,e){return function(n,o){for(var r=n.length,i=[],s=0,a=t[0],l=0;r>0&&a>0&&(l+a+1>o&&(a=Math.max(1,o-l)),i.push(n.substring(r-=a,r+a)),!((l+=a+1)>o));)a=t[s=(s+1)%t.length];return i.reverse().join(e)}}function _s(t){return function(e){return e.replace(/[0-9]/g,function(n){return t[+n]})}}var Ds=/^(?:(.)?([<>=^]))?([+\-( ])?([$#])?(0)?(\d+)?(,)?(\.\d+)?(~)?([a-z%])?$/i;function An(t){if(!(e=Ds.exec(t)))throw new Error("invalid format: "+t);var e;return new Gn({fill:e[1],align:e[2],sign:e[3],symbol:e[4],zero:e[5],width:e[6],comma:e[7],precision:e[8]&&e[8].slice(1),trim:e[9],type:e[10]})}An.prototype=Gn.prototype;function Gn(t){this.fill=t.fill===void 0?" ":t.fill+"",this.align=t.align===void 0?">":t.align+"",this.sign=t.sign===void 0?"-":t.sign+"",this.symbol=t.symbol===void 0?"":t.symbol+"",this.zero=!!t.zero,this.width=t.width===void 0?void 0:+t.width,this.comma=!!t.comma,this.precision=t.precision===void 0?void 0:+t.precision,this.trim=!!t.trim,this.type=t.type===void 0?"":t.type+""}Gn.prototype.toString=function(){return this.fill+this.align+this.sign+this.symbol+(this.zero?"0":"")+(this.width===void 0?"":Math.max(1,this.width|0))+(this.comma?",":"")+(this.precision===void 0?"":"."+Math.max(0,this.precision|0))+(this.trim?"~":"")+this.type};function Fs(t){e:for(var e=t.length,n=1,o=-1,r;n<e;++n)switch(t[n]){case".":o=r=n;break;case"0":o===0&&(o=n),r=n;break;default:if(!+t[n])break e;o>0&&(o=0);break}return o>0?t.slice(0,o)+t.slice(r+1):t}var Zt;function Ws(t,e){var n=Jt(t,e);if(!n)return Zt=void 0,t.toPrecision(e);var o=n[0],r=n[1],i=r-(Zt=Math.max(-8,Math.min(8,Math.floor(r/3)))*3)+1,s=o.length;return i===s?o:i>s?o+new Array(i-s+1).join("0"):i>0?o.slice(0,i)+"."+o.slice(i):"0."+new Array(1-i).join("0")+Jt(t,Math.max(0,e+i-1))[0]}function yr(t,e){var n=Jt(t,e);if(!n)return t+"";var o=n[0],r=n[1];return r<0?"0."+new Array(-r).join("0")+o:o.length>r+1?o.slice(0,r+1)+"."+o.slice(r+1):o+new Array(r-o.length+2).join("0")}var br={"%":(t,e)=>(t*100).toFixed(e),b:t=>Math.round(t).toString(2),c:t=>t+"",d:Is,e:(t,e)=>t.toExponential(e),f:(t,e)=>t.toFixed(e),g:(t,e)=>t.toPrecision(e),o:t=>Math.round(t).toString(8),p:(t,e)=>yr(t*100,e),r:yr,s:Ws,X:t=>Math.round(t).toString(16).toUpperCase(),x:t=>Math.round(t).toString(16)};function vr(t){return t}var Mr=Array.prototype.map,Sr=["y","z","a","f","p","n","\xB5","m","","k","M","G","T","P","E","Z","Y"];function js(t){var e=t.grouping===void 0||t.thousands===void 0?vr:zs(Mr.call(t.grouping,Number),t.thousands+""),n=t.currency===void 0?"":t.currency[0]+"",o=t.currency===void 0?"":t.currency[1]+"",r=t.decimal===void 0?".":t.decimal+"",i=t.numerals===void 0?vr:_s(Mr.call(t.numerals,String)),s=t.percent===void 0?"%":t.percent+"",a=t.minus===void 0?"\u2212":t.minus+"",l=t.nan===void 0?"NaN":t.nan+"";function c(d,p){d=An(d);var f=d.fill,x=d.align,m=d.sign,g=d.symbol,y=d.zero,b=d.width,T=d.comma,k=d.precision,B=d.trim,M=d.type;M==="n"?(T=!0,M="g"):br[M]||(k===void 0&&(k=12),B=!0,M="g"),(y||f==="0"&&x==="=")&&(y=!0,f="0",x="=");var Z=(p&&p.prefix!==void 0?p.prefix:"")+(g==="$"?n:g==="#"&&/[boxX]/.test(M)?"0"+M.toLowerCase():""),V=(g==="$"?o:/[%p]/.test(M)?s:"")+(p&&p.suffix!==void 0?p.suffix:""),ce=br[M],he=/[defgprs%]/.test(M);k=k===void 0?6:/[gprs]/.test(M)?Math.max(1,Math.min(21,k)):Math.max(0,Math.min(20,k));function Je(S){var de=Z,D=V,Te,In,Ze;if(M==="c")D=ce(S)+D,S="";else{S=+S;var Qe=S<0||1/S<0;if(S=isNaN(S)?l:ce(Math.abs(S),k),B&&(S=Fs(S)),Qe&&+S==0&&m!=="+"&&(Qe=!1),de=(Qe?m==="("?m:a:m==="-"||m==="("?"":m)+de,D=(M==="s"&&!isNaN(S)&&Zt!==void 0?Sr[8+Zt/3]:"")+D+(Qe&&m==="("?")":""),he){for(Te=-1,In=S.length;++Te<In;)if(Ze=S.charCodeAt(Te),48>Ze||Ze>57){D=(Ze===46?r+S.slice(Te+1):S.slice(Te))+D,S=S.slice(0,Te);break}}}T&&!y&&(S=e(S,1/0));var et=de.length+S.length+D.length,Q=et<b?new Array(b-et+1).join(f):"";switch(T&&y&&(S=e(Q+S,Q.length?b-D.length:1/0),Q=""),x){case"<":S=de+S+D+Q;break;case"=":S=de+Q+S+D;break;case"^":S=Q.slice(0,et=Q.length>>1)+de+S+D+Q.slice(et);break;default:S=Q+de+S+D;break}return i(S)}return Je.toString=function(){return d+""},Je}function h(d,p){var f=Math.max(-8,Math.min(8,Math.floor(Hs(p)/3)))*3,x=Math.pow(10,-f),m=c((d=An(d),d.type="f",d),{suffix:Sr[8+f/3]});return function(g){return m(x*g)}}return{format:c,formatPrefix:h}}var Yt,$n,Vs;Ks({thousands:",",grouping:[3],currency:["$",""]});function Ks(t){return Yt=js(t),$n=Yt.format,Vs=Yt.formatPrefix,Yt}function Qt(t,e){return t==null||e==null?NaN:t<e?-1:t>e?1:t>=e?0:NaN}function qs(t,e){return t==null||e==null?NaN:e<t?-1:e>t?1:e>=t?0:NaN}function Tr(t){let e,n,o;t.length!==2?(e=Qt,n=(a,l)=>Qt(t(a),l),o=(a,l)=>t(a)-l):(e=t===Qt||t===qs?t:Us,n=t,o=t);function r(a,l,c=0,h=a.length){if(c<h){if(e(l,l)!==0)return h;do{let d=c+h>>>1;n(a[d],l)<0?c=d+1:h=d}while(c<h)}return c}function i(a,l,c=0,h=a.length){if(c<h){if(e(l,l)!==0)return h;do{let d=c+h>>>1;n(a[d],l)<=0?c=d+1:h=d}while(c<h)}return c}function s(a,l,c=0,h=a.length){let d=r(a,l,c,h-1);return d>c&&o(a[d-1],l)>-o(a[d],l)?d-1:d}return{left:r,center:s,right:i}}function Us(){return 0}function Xs(t){return t===null?NaN:+t}var kr=Tr(Qt),fu=kr.right,mu=kr.left,gu=Tr(Xs).center;var wu=Er(Br),xu=Er(Ys);function Er(t){return function(e,n,o=n){if(!((n=+n)>=0))throw new RangeError("invalid rx");if(!((o=+o)>=0))throw new RangeError("invalid ry");let{data:r,width:i,height:s}=e;if(!((i=Math.floor(i))>=0))throw new RangeError("invalid width");if(!((s=Math.floor(s!==void 0?s:r.length/i))>=0))throw new RangeError("invalid height");if(!i||!s||!n&&!o)return e;let a=n&&t(n),l=o&&t(o),c=r.slice();return a&&l?(Ae(a,c,r,i,s),Ae(a,r,c,i,s),Ae(a,c,r,i,s),Ge(l,r,c,i,s),Ge(l,c,r,i,s),Ge(l,r,c,i,s)):a?(Ae(a,r,c,i,s),Ae(a,c,r,i,s),Ae(a,r,c,i,s)):l&&(Ge(l,r,c,i,s),Ge(l,c,r,i,s),Ge(l,r,c,i,s)),e}}function Ae(t,e,n,o,r){for(let i=0,s=o*r;i<s;)t(e,n,i,i+=o,1)}function Ge(t,e,n,o,r){for(let i=0,s=o*r;i<o;++i)t(e,n,i,i+s,o)}function Ys(t){let e=Br(t);return(n,o,r,i,s)=>{r<<=2,i<<=2,s<<=2,e(n,o,r+0,i+0,s),e(n,o,r+1,i+1,s),e(n,o,r+2,i+2,s),e(n,o,r+3,i+3,s)}}function Br(t){let e=Math.floor(t);if(e===t)return Js(t);let n=t-e,o=2*t+1;return(r,i,s,a,l)=>{if(!((a-=l)>=s))return;let c=e*i[s],h=l*e,d=h+l;for(let p=s,f=s+h;p<f;p+=l)c+=i[Math.min(a,p)];for(let p=s,f=a;p<=f;p+=l)c+=i[Math.min(a,p+h)],r[p]=(c+n*(i[Math.max(s,p-d)]+i[Math.min(a,p+d)]))/o,c-=i[Math.max(s,p-h)]}}function Js(t){let e=2*t+1;return(n,o,r,i,s)=>{if(!((i-=s)>=r))return;let a=t*o[r],l=s*t;for(let c=r,h=r+l;c<h;c+=s)a+=o[Math.min(i,c)];for(let c=r,h=i;c<=h;c+=s)a+=o[Math.min(i,c+l)],n[c]=a/e,a-=o[Math.max(r,c-l)]}}var Zs=Array.prototype,yu=Zs.slice;var Qs=Math.sqrt(50),ea=Math.sqrt(10),ta=Math.sqrt(2);function Rn(t,e,n){let o=(e-t)/Math.max(0,n),r=Math.floor(Math.log10(o)),i=o/Math.pow(10,r),s=i>=Qs?10:i>=ea?5:i>=ta?2:1,a,l,c;return r<0?(c=Math.pow(10,-r)/s,a=Math.round(t*c),l=Math.round(e*c),a/c<t&&++a,l/c>e&&--l,c=-c):(c=Math.pow(10,r)*s,a=Math.round(t/c),l=Math.round(e/c),a*c<t&&++a,l*c>e&&--l),l<a&&.5<=n&&n<2?Rn(t,e,n*2):[a,l,c]}function Lr(t,e,n){if(e=+e,t=+t,n=+n,!(n>0))return[];if(t===e)return[t];let o=e<t,[r,i,s]=o?Rn(e,t,n):Rn(t,e,n);if(!(i>=r))return[];let a=i-r+1,l=new Array(a);if(o)if(s<0)for(let c=0;c<a;++c)l[c]=(i-c)/-s;else for(let c=0;c<a;++c)l[c]=(i-c)*s;else if(s<0)for(let c=0;c<a;++c)l[c]=(r+c)/-s;else for(let c=0;c<a;++c)l[c]=(r+c)*s;return l}var bu=na(Math.random);function na(t){return function(n,o=0,r=n.length){let i=r-(o=+o);for(;i;){let s=t()*i--|0,a=n[i+o];n[i+o]=n[s+o],n[s+o]=a}return n}}var oa=Math.sqrt(2.5),en=class{constructor(e,n,o=0,r=1){this.low=e;this.high=n;this.start=o;this.end=r}low;high;start;end;get length(){return this.high-this.low}toPixel(e){return this.start+(e-this.low)/this.length*(this.end-this.start)}toValue(e){return this.low+(e-this.start)/(this.end-this.start)*this.length}ticks(e,n=0){let o=Math.max(1,Math.abs(this.end-this.start))/e/oa;return Lr(this.low,this.high,Math.min(o,this.length/n))}};var _=class extends en{toPixel(e){return Math.round(10*super.toPixel(v(e,this.low,this.high)))/10}},ra=$n("~s");function Nr(t,e){return new _(-.5,Math.log10(Math.max(10,...t)),e-18,6)}function Pr(t,e){return Xe(t,e,e.ticks(16,1),n=>ra(10**n))}function Se(t,e,n,o="middle"){return te("text",{x:t,y:e+3.5,"text-anchor":o},n)}function H(t,e){return te("path",{class:t,d:e})}function Xe(t,e,n,o){return[H("ow-gridline",n.map(r=>`M${t.start} ${e.toPixel(r)}H${t.end}`).join("")),...n.map(r=>Se(t.start-5,e.toPixel(r),o(r),"end"))]}function Ye(t,e,n){let o=(t.end-t.start)/n.length,r=n.map((i,s)=>`V${e.toPixel(i)}H${(t.start+(s+1)*o).toFixed(1)}`);return`M${t.start} ${e.start}${r.join("")}V${e.start}`}function ne(t,e,n=""){return u("span",{class:"ow-key",title:n},u("i",{class:t}),e)}var Me=class{constructor(e,n,o){this.label=e;this.draw=n;it(this.element,()=>this.#e(),o)}label;draw;element=u("div",{class:"ow-plot"});onHover(e){this.element.addEventListener("pointermove",n=>e(this.pointerX(n))),this.element.addEventListener("pointerleave",()=>e())}pointerX(e){return e.clientX-this.element.getBoundingClientRect().left}#e(){let{clientWidth:e,clientHeight:n}=this.element;if(!e)return;let o=te("svg",{role:"img","aria-label":this.label});o.append(...this.draw(e,n)),this.element.replaceChildren(o)}};var ia=256;function Or(t,e){let{whole:n,bulk:o,clip:r,levels:i,lost:s}=t,a=r?.map(Number)??[],l=r?`Clip range ${j(r[0])} to ${j(r[1])}`:"No fixed clip range",c=s?`${re(s)} became NaN or infinite`:l,h=[ne("ow-exact","float"),ne("ow-rounded",r?"quantized":"candidate")];r&&h.push(ne("ow-clip","clip"));let d=[Cr("Values",h,c,n,a,e)];if(o){let p=Math.floor(100*rn(o.exact)/rn(n.exact)),f=i<=ia?`, now on ${I(i,"level")}`:"";d.push(Cr("The bulk, close up",[],`${p}% of the values${f}`,o,a,e))}return d}function Cr(t,e,n,{span:[o,r],exact:i,rounded:s},a,l){let c=new _(o,r),h=(f,x)=>{c=new _(o,r,44,f-14);let m=Nr([...i,...s],x),g=a.filter(y=>Math.abs(y-v(y,o,r))<(r-o)/1e3);return[...Pr(c,m),H("ow-exact",Ye(c,m,i.map(Math.log10))),H("ow-rounded",Ye(c,m,s.map(Math.log10))),H("ow-clip",g.map(y=>`M${c.toPixel(y)} ${m.start}V0`).join("")),...c.ticks(42).map(y=>Se(c.toPixel(y),x-8,j(y)))]},d=`${t}: a histogram from ${j(o)} to ${j(r)}`,p=f=>{let x=(r-o)/i.length,m=v(Math.floor((c.toValue(f)-o)/x),0,i.length-1),[g,y]=[i,s].map(b=>re(w(b,m)));return`Near ${j(o+(m+.5)*x)}: ${g} in float, ${y} now`};return Ar(t,e,new Me(d,h,l),n,p)}function Ar(t,e,n,o,r){let i=u("p",{class:"ow-readout ow-truncate",title:o},o);n.onHover(a=>i.textContent=a===void 0?o:r(a));let s=u("figcaption",{},u("strong",{},t),...e);return u("figure",{},s,n.element,i)}var sa=6;function Gr(t,e){let{axis:n,count:o,step:r,worst:i,largest:s}=t,a=k=>t[k].map(B=>Math.log10(Number(B))),[l,c]=[a("errors"),a("sizes")],h=[...l,...c].filter(Number.isFinite),d=h.length?Math.max(...h)+.1:0,p=Math.max(d-sa,Math.floor(Math.min(d-1,...h)-.2)),f=Number(i[1])===0,x=new _(0,1),m=(k,B)=>{x=new _(-.5,l.length*r-.5,44,k-14);let M=new _(p,d,B-18,10),Z=`M${x.toPixel(i[0])} ${M.toPixel(Math.log10(Number(i[1])))-2}l-4 -7h8z`;return[...Xe(x,M,M.ticks(18,1),V=>j(10**V)),H("ow-exact",Ye(x,M,c)),H("ow-rounded",Ye(x,M,l)),H("ow-worst",f?"":Z),...x.ticks(42,1).map(V=>Se(x.toPixel(V),B-8,`${V}`))]},g=f?"No error":`Worst: channel ${i[0]}, error ${j(i[1])}`;f||s[0]!==i[0]?g+=`. Largest: ${s[0]}`:g+=`, peak ${j(s[1])}`;let y=k=>{let B=v(Math.floor((x.toValue(k)+.5)/r),0,l.length-1),[M,Z]=[B*r,Math.min(o,(B+1)*r)-1],V=M===Z?`Channel ${M}:`:`Channels ${M} to ${Z}: up to`,ce=j(w(t.errors,B));return`${V} error ${ce}, size ${j(w(t.sizes,B))}`},b=[ne("ow-exact","size","The root mean square of the float values"),ne("ow-rounded","error","The root mean square of the error")],T=new Me(`Error in each of ${o} channels along axis ${n}`,m,e);return Ar(`Channels, axis ${n}`,b,T,g,y)}var aa=200,la="Select an op in the graph or the chart to see its histograms.",ca="This page has the histograms of the findings' layers. Any other layer needs a notebook's kernel.",tn=class{constructor(e){this.context=e;let{report:n,store:o,signal:r}=e;this.#o=new Map(Object.entries(n.inspections));let i=u("header",{},this.#e,this.#t);this.element=u("section",{"aria-label":"Selected layer"},i,this.#n),o.watch(["_inspection"],()=>this.#c(),r),this.#a=at(r),r.addEventListener("abort",()=>clearTimeout(this.#s))}context;element;#e=u("div",{class:"ow-subject"});#t=u("div",{class:"ow-choices",role:"group","aria-label":"Tensor"});#n=u("div",{class:"ow-charts"});#o;#r;#i=null;#s=0;#a;select(e,n){this.#r=e,this.#i=n,this.element.classList.toggle("ow-vacant",!e);let o=e?.modules.at(-1)??"";this.#e.replaceChildren(u("strong",{},e?.id??"Values"),u("span",{class:"ow-module ow-truncate ow-tail",title:o},u("bdi",{},o)),u("span",{},e?Kt(e):la)),this.#l()}#c(){let{node:e,tensors:n,error:o}=this.context.store.get("_inspection");e&&(this.#o.set(e,{tensors:n,error:o}),e===this.#r?.id&&this.#l())}#l(){clearTimeout(this.#s);let e=this.#r?.id,{tensors:n,error:o}=this.#o.get(e??"")??{},{hasKernel:r}=this.context;if(!e)this.#d();else if(n?.length){let i=n.find(s=>s.title.startsWith("Weight"));this.#u(n,i&&this.#i==="weight"?i:n[0])}else if(n)this.#d("This op has no floating-point result in both stages.");else if(o){let i=O({class:"ow-link"},()=>this.#h(e),"Try again");this.#d(Ut(o)," ",r?i:"")}else r?this.#h(e):this.#d(ca)}#h(e){this.#d(qt(`Measuring ${e}\u2026`));let n=()=>this.context.store.set({_asked:{node:e,ticket:Math.random()}});this.#s=window.setTimeout(n,aa)}#d(...e){this.#a(),this.#t.replaceChildren(),this.#n.replaceChildren(u("p",{class:"ow-message",role:"status"},...e))}#u(e,n){let o=e.map(r=>{let i=()=>{let a=this.#a();for(let l of o)l.ariaPressed=`${l===s}`;this.#n.replaceChildren(...Or(r,a),Gr(r.channels,a))},s=O({class:"ow-truncate",title:r.title},i,r.title);return s});this.#t.replaceChildren(...o),o.find((r,i)=>e[i]===n)?.click()}};var ha="Lower is worse. Click to select a layer.",da="The SQNR is high only because few ops are quantized.",nn=100,ua=44,on=class{constructor(e,n,o){this.context=e;this.layers=n;let r="SQNR along the model",i=new Me(r,(h,d)=>this.#c(h,d),e.signal);this.#e=i;let s=e.report.findings[0]?.kind==="not_quantized"?da:ha,a=u("span",{class:"ow-readout ow-truncate"},s);i.onHover(h=>{let d=h===void 0?-1:this.#s(h),p=n[d];a.textContent=p?`${p.id}: ${Kt(p)||"not measured"}`:s,this.#n.setAttribute("d",this.#a(d))});let l=h=>o(w(n,v(h,0,n.length-1)).id);i.element.addEventListener("click",h=>{let d=h.target.closest("[data-node]")?.dataset.node;d?o(d):l(this.#s(i.pointerX(h)))}),Object.assign(i.element,{tabIndex:0,role:"slider",ariaLabel:"Selected layer"}),Object.assign(i.element,{ariaValueMin:0,ariaValueMax:n.length-1}),z(i.element,{ArrowLeft:()=>l(this.#i-1),ArrowRight:()=>l(this.#i+1)});let c=u("figcaption",{},u("strong",{},r),ne("ow-cumulative","cumulative","With the error that arrives from earlier layers"),ne("ow-local","local","This layer alone, fed the reference's inputs"),a);this.element=u("figure",{class:"ow-along"},c,i.element)}context;layers;element;#e;#t=H("ow-cursor","");#n=H("ow-hover","");#o=new _(0,1);#r=this.#o;#i=-1;select(e){this.#i=this.layers.findIndex(o=>o.id===e),this.#t.setAttribute("d",this.#a(this.#i));let n={ariaValueNow:Math.max(0,this.#i),ariaValueText:e??"None"};Object.assign(this.#e.element,n)}#s(e){return v(Math.round(this.#o.toValue(e)),0,this.layers.length-1)}#a(e){return e<0?"":`M${this.#o.toPixel(e)} ${this.#r.start}V${this.#r.end}`}#c(e,n){let{layers:o}=this,r=o.flatMap(g=>[g.cumulative,g.local]).filter(Number.isFinite),i=Math.min(ue(r),nn),s=v(Math.ceil(i/20)*20+20,60,nn),a=new _(-.5,o.length-.5,62,e-12),l=new _(v(Math.floor(i/5)*5,-40,0),s,n-20,20);this.#o=a,this.#r=l,this.select(o[this.#i]?.id);let c=g=>g.flatMap((y,b)=>Number.isNaN(y)?[]:`${a.toPixel(b)} ${l.toPixel(y)}`),h=o.findIndex(g=>g.cumulative<nn),d=(g,y)=>h>=0&&y>h&&g>=nn,p=c(o.map(({cumulative:g},y)=>d(g,y)?NaN:g)),f=c(o.map(g=>g.local)),x=o.some(g=>g.cumulative<l.low||g.local<l.low),m=g=>{let y=X(g).replace(".0","");return g===s?`\u2265 ${y}`:g===l.low&&x?`\u2264 ${y}`:y};return[...this.#h(),...Xe(a,l,l.ticks(16,20),m),this.#n,this.#t,H("ow-cumulative",`M${p.join("L")}`),H("ow-local",f.map(g=>`M${g}h0`).join("")),...this.#l()]}#l(){let e=this.context.report.findings.map(({node:o},r)=>{let i=this.layers.findIndex(s=>s.id===o);return{node:o,rank:r,place:this.#o.toPixel(i)}}),n=0;return e.sort((o,r)=>o.place-r.place).map(({node:o,rank:r,place:i},s)=>{let a=this.#o.end+3-17*(e.length-1-s),l=Math.min(Math.max(i,n),a);return n=l+17,te("g",{class:"ow-marked","data-node":o},H("",`M${l} 9L${i} ${this.#r.end+4}V${this.#r.start}`),te("circle",{cx:l,cy:9,r:8}),Se(l,9,`${r+1}`))})}#h(){let[e,n]=[this.#o,this.#r],o=this.layers.reduce((i,s)=>Math.max(i,s.modules.length),0),r=[];for(let i=0;i<o;i++){let s=[];this.layers.forEach(({modules:c},h)=>{let d=c[i]??"",p=s.at(-1),f=e.toPixel(h+.5);p?.name===d?p.right=f:s.push({name:d,left:e.toPixel(h-.5),right:f})});let a=s.filter(c=>c.name&&c.right-c.left>=ua);new Set(a.map(c=>Ue(c.name))).size===a.length&&a.length>r.length&&(r=a)}return r.flatMap(({name:i,left:s,right:a})=>{let l=Math.floor((a-s)/6),c=Ue(i);return c.length>l&&(c=`\u2026${c.slice(1-l)}`),[H("ow-band",`M${s+1} ${n.start+1}v3H${a-1}v-3`),Se((s+a)/2,n.start+12,c)]})}};var $r=`.ow-diagnosis header,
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
`;function Rr({layers:t,nests:e}){return t.map(([n,o,r,i])=>({id:n,modules:w(e,o),cumulative:Number(r),local:Number(i)}))}var xp=Qn(async(t,e,n)=>{let o=await He(t.get("_report"));return e.appendChild(Ir({report:o,store:new Ie(t),hasKernel:!0,signal:n}))});async function yp(t,e){let n=await He(e._report);t.classList.add("ow-page"),t.append(Ir({report:n,store:eo(e),hasKernel:!1,signal:Zn}))}function Ir(t){let{report:e,store:n,signal:o}=t,r=u("style",{},mr+fr+$r+ur+gr+xr),i=u("div",{class:"ow-view ow-with-findings ow-diagnosis"},r),s=new Wt(n,!1,o,i),a=Rr(e),l=!Number.isNaN(Number(e.sqnr))&&!e.onlyCosts,c=(b,T=-1)=>{s.choose(0,e.findings[T]?.cost?.nodes??[b]),m()},h=new jt(e.findings.map(wr),c),p=a.some(b=>!Number.isNaN(b.cumulative))?new on(t,a,c):void 0,f=l?new tn(t):void 0,x=l?new Xt(t):void 0,m=()=>{let[b]=n.get("selected")??[],T=a.find(B=>B.id===b),k=e.findings[h.select(b)];k?.cost&&n.set({_resource:k.cost.resource}),p?.select(b),f?.select(T,k?.tensor??null),x?.select(T)},g=e.notes.join(" "),y=e.findings.length>0&&u("div",{},h.element);return i.append(u("p",{class:"ow-verdict"},e.summary),u("div",{class:"ow-top ow-beside-graph"},y,s.element),...[p,f,x].flatMap(b=>b?.element??[]),e.code&&pr("The verified fixes",".code",e.code),g&&u("p",{class:"ow-notes"},g)),rt(i,o),n.watch(["selected"],m,o),i}export{xp as default,yp as showPage};
/*! Includes d3-array and d3-format: Copyright 2010-2026 Mike Bostock, ISC licence. */
