function Ht(r,e){return()=>{r.abort(),e.remove(),e.replaceChildren()}}var ge=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,o]of Object.entries(e))this.model.set(t,o);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,t,o){let n=!1,s=()=>{n||(n=!0,queueMicrotask(()=>{n=!1,o.aborted||t()}))};for(let i of e)this.model.on(`change:${i}`,s),o.addEventListener("abort",()=>this.model.off(`change:${i}`,s));t()}};function _t(r){let t=`ow${[...JSON.stringify(r)].reduce((a,l)=>a*31+l.charCodeAt(0)|0,0)}`,o={...history.state?.[t]},n=new EventTarget,s=0,i=()=>history.replaceState({...history.state,[t]:o},"");return{get:a=>({...r,...o})[a],set(a,l){o[a]=l,n.dispatchEvent(new Event(`change:${String(a)}`))},on:(a,l)=>n.addEventListener(a,l),off:(a,l)=>n.removeEventListener(a,l),save_changes(){clearTimeout(s),s=window.setTimeout(i,100)}}}function f(r,e){let t=r[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${r.length}.`);return t}function v(r,e,t){return Math.max(e,Math.min(t,r))}function he(r,e){return r.x<e.x+e.width&&e.x<r.x+r.width&&r.y<e.y+e.height&&e.y<r.y+r.height}function zt(r){let[e,t,o,n]=[1/0,1/0,-1/0,-1/0];for(let{x:s,y:i,width:a,height:l}of r)[e,t]=[Math.min(e,s),Math.min(t,i)],[o,n]=[Math.max(o,s+a),Math.max(n,i+l)];return{x:e,y:t,width:o-e,height:n-t}}function E(r,e,t){let o=r.get(e);return o===void 0&&(o=t(),r.set(e,o)),o}function S(r){return[...new Set(r)]}function T(r,e){let t=new Map;for(let o of r){let n=t.get(e(o));n?n.push(o):t.set(e(o),[o])}return t}function A(r,e){return`${r.toLocaleString("en")} ${e}${r===1?"":"s"}`}var hn={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},dn={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},pn="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",Dt=pn.split(" "),X={light:{...hn,dark:!1,categories:Dt,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...dn,dark:!0,categories:Dt,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function ut(r){return[1,3,5].map(e=>Number.parseInt(r.slice(e,e+2),16))}function D(r,e,t){let o=ut(e);return`#${ut(r).map((s,i)=>Math.round(s+(f(o,i)-s)*t)).map(s=>s.toString(16).padStart(2,"0")).join("")}`}function Ft({ramp:r},e){let t=e*(r.length-1),o=Math.min(Math.floor(t),r.length-2);return D(f(r,o),f(r,o+1),t-o)}function jt(r,e){return D(r.box,e,.12)}function Wt(r,e){let t=n=>ut(n).map(s=>s<=10?s/3294.6:((s/255+.055)/1.055)**2.4).reduce((s,i,a)=>s+i*f([.2126,.7152,.0722],a),.05),o=t(r)/t(e);return Math.max(o,1/o)}function Ee(r){return Wt(r,"#000000")>=Wt(r,"#ffffff")?"#000000":"#ffffff"}function Vt({style:r,dataset:e},t){let{dark:o,ramp:n,categories:s,...i}=t;for(let[a,l]of Object.entries({...i,...s}))r.setProperty(`--ow-${a}`,String(l));r.setProperty("--ow-ramp",`linear-gradient(to right, ${n.join()})`),r.colorScheme=e.owTheme=o?"dark":"light"}var un=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function Kt(r,e){let t=matchMedia("(prefers-color-scheme: dark)"),o=()=>{let{jpThemeLight:s,theme:i,vscodeThemeKind:a}=document.body.dataset,c=(s?s==="false"?"dark":"light":i)??a??(t.matches?"dark":"light");r(c.includes("dark")?X.dark:X.light)},n=new MutationObserver(o);n.observe(document.body,{attributeFilter:un}),e.addEventListener("abort",()=>n.disconnect()),t.addEventListener("change",o,{signal:e}),o()}function u(r,e={},...t){let o=document.createElement(r);for(let[n,s]of Object.entries(e))o.setAttribute(n,s);for(let n of t)n&&o.append(n);return o}function $(r,e,...t){let o=u("button",{type:"button",...r},...t);return o.addEventListener("click",e),o}function qt(r,e={},...t){let o=document.createElementNS("http://www.w3.org/2000/svg",r);for(let[n,s]of Object.entries(e))o.setAttribute(n,`${s}`);for(let n of t)n&&o.append(n);return o}function K(r){return qt("svg",{viewBox:"0 0 16 16"},qt("path",{d:r}))}function N(r,e,t){return $({class:"ow-icon",title:r,"aria-label":r},t,K(e))}function Pe(r,e){let t=u("select",{"aria-label":r,title:r});return t.addEventListener("change",()=>e(t.value)),{element:t,show:(n,s)=>{t.replaceChildren(...n.map(([i,a])=>u("option",{value:i},a))),t.value=s}}}var Yt=new WeakMap;function Xt(r,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return r?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function W(r,e){Yt.set(r,e),r.addEventListener("keydown",t=>{let o=Xt(e,t);!o||o()===!1||(t.preventDefault(),t.stopPropagation())})}function Ut(r){let[{key:e},[t]]=[r,r.composedPath()];return r.ctrlKey||r.metaKey||r.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&r.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function Jt(r,e){r.addEventListener("keydown",o=>Ut(o)&&o.stopPropagation());let t=o=>{let n=o.composedPath();if(!n.includes(r))return;let s=Ut(o)||n.some(i=>Xt(Yt.get(i),o));n[0].toggleAttribute("data-lm-suppress-shortcuts",s)};addEventListener("keydown",t,{capture:!0,signal:e})}var mn=200,Zt=40;function Qt(r,e){let o=u("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),n=i=>{let a=Math.max(mn,Math.round(i));return r.style.height=`${a}px`,o.ariaValueNow=String(a),a},s=0;return o.addEventListener("pointerdown",i=>{i.preventDefault(),s=r.offsetHeight-i.clientY,o.setPointerCapture(i.pointerId)}),o.addEventListener("pointermove",i=>{o.hasPointerCapture(i.pointerId)&&n(s+i.clientY)}),o.addEventListener("lostpointercapture",()=>e(n(r.offsetHeight))),W(o,{ArrowUp:()=>e(n(r.offsetHeight-Zt)),ArrowDown:()=>e(n(r.offsetHeight+Zt))}),o}function eo(r){r.matches(":fullscreen")?document.exitFullscreen():r.matches(".ow-full")||!document.fullscreenEnabled?r.classList.toggle("ow-full"):r.requestFullscreen().catch(()=>r.classList.add("ow-full"))}function to(r){let e=atob(r),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);let o=new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate"));return new Response(o).json()}function oo(r){let e=r.boxes.map(l=>fn(l,r.plans)),t=gn(r,e),o=(l=[])=>l.map(c=>f(e,c));r.boxes.forEach((l,c)=>{let h=f(e,c);h.node=t[l.node??-1],h.children=o(l.children),h.nets=o(l.nets),h.results=l.results,h.reads=S(o(l.reads)),h.stubs=S(o(l.stubs));for(let d of h.children)d.parent=h;for(let d of h.reads)d.readers.push(h)});for(let l of e.toReversed()){if(!l.plan)continue;l.ops=l.children.reduce((d,m)=>d+m.ops,0);let c=S(l.children.flatMap(d=>d.stubs)),h=d=>d&&k(d).includes(l);l.stubs=c.filter(d=>!h(d)&&!h(d.readers[0]))}for(let l of t)l.box?.node!==l&&l.box?.folded.push(l);let n=new Map(t.map(l=>[l.id,l])),{name:s,summary:i}=r,a=t.some(l=>l.backend);return{name:s,summary:i,nodes:t,byId:n,boxes:e,root:f(e,0),delegates:a}}function fn({kind:r,name:e,type:t,path:o="",plan:n=-1},s){let i={folded:[],children:[],nets:[],reads:[],readers:[],stubs:[]};return{kind:r,name:e,type:t,path:o,plan:s[n],ops:r==="op"?1:0,...i}}function gn({nodes:r,table:e},t){let o=r.map(([s,,i,a,l,c,h,d],m)=>{let[p,g,x,w,y,b]=e[a];return{index:m,id:s,kind:p,op:g,target:x,constant:w,backend:y,tiedTo:b,module:e[l],outputs:e[c],args:e[h],source:e[d],inputs:[],users:[],box:t[i]}}),n=0;for(let s of o){s.backend&&(s.partition=n++),s.inputs=S(f(r,s.index)[1]).map(i=>f(o,i));for(let i of s.inputs)i.users.push(s)}return o}function k(r){let e=[];for(let t=r.parent;t;t=t.parent)e.push(t);return e}function H(r){return r.plan?r.children.flatMap(H):[r]}function Le(r){let e=new Set;for(let t of r)for(let o=t;o&&!e.has(o);o=o.parent)e.add(o);return e}function I(r,e){return k(r).findLast(t=>!e.has(t))??r}function de(r){let e=r.outputs.find(o=>o.quantization)?.quantization;return e||(r.users.filter(o=>o.box===r.box&&o!==o.box?.node).map(de).find(Boolean)??null)}function Oe(r){return[r,...k(r)].find(({node:e})=>e?.backend)}function no(r,e){return!!e&&(e===r||k(e).includes(r))}function Ce({source:r,result:e}){return(r.node?.outputs.length??0)<2?r.readers:r.readers.filter(t=>{let{plan:o,children:n,nets:s,results:i}=t.parent??t,l=(o?.wires??[]).filter(c=>n[c[2]]===t).map(c=>c[4]).filter(c=>s[c]===r);return!l.length||l.some(c=>(i?.[c]??0)===e)})}var xn=new WeakMap;function Ge({box:r,layout:e}){return e?E(xn,e,()=>{let t=new Set(e.children.flatMap(({box:n,layout:s})=>s?[n]:[])),o=n=>{let s=r.children[n];return s&&(!t.has(s)||s.kind==="delegate")?s:void 0};return e.edges.flatMap(n=>{let[s,i]=[o(n.wire[0]),o(n.wire[2])],a=Ce({source:n.source,result:r.results?.[n.net]??0}),l=s&&no(s,Oe(n.source)),c=i&&a.some(h=>no(i,Oe(h)));return[...l?[{edge:n,x:n.x1,y:n.y1}]:[],...c?[{edge:n,x:n.x2,y:n.y2}]:[]]})}):[]}function Ne(r){let e=Oe(r.source),t=S(Ce(r).map(Oe)).filter(s=>s!==e),o=t.flatMap(s=>s?ro(s):[]);return[e&&t.length>0&&`leaves ${ro(e)}`,o.length>0&&`enters ${o.join(", ")}`].filter(Boolean).join(", ")}function ro({node:r}){return`${r?.backend?.replace(/Backend$/,"")} #${r?.partition}`}function Re(r,e){return{source:e.source,result:r.results?.[e.net]??0}}function J(r,e){let t=new Set(H(r)),o=[...t].flatMap(n=>so(n,e));return S(o).filter(n=>!t.has(n))}function so(r,e){return e==="upstream"?r.reads:r.readers}var xe=class{constructor(e,t=e){this.members=e;this.sources=t;this.boxes=Le(e)}members;sources;boxes;#e=new WeakMap;edges(e,t){return E(this.#e,t,()=>{let o=new Set,[n,s]=[new Set,new Set];for(let i of this.boxes.has(e)?t.edges.toSorted((a,l)=>l.y1-a.y1):[]){let[a,,l]=i.wire,c=e.children[l],h=c?this.boxes.has(c):s.has(l)||!n.has(l);n.add(a),!(!h||!this.sources.has(i.source))&&(o.add(i),s.add(a))}return o})}};function io(r,e){let t=S(r.flatMap(H)),o=new Set(t);for(let n=0;n<t.length;n++)for(let s of so(f(t,n),e))o.has(s)||t.push(s),o.add(s);return new xe(o)}var wn=[6,7,8,9],ao=new Intl.NumberFormat("en",{maximumFractionDigits:20}),we=(r,e)=>Number(r.toPrecision(e));function lo(r,e){return(r<0?"\u2212":"")+(Number.isFinite(r)?e(Math.abs(r)):"\u221E")}function Ae(r,e,t){return lo(r,o=>{let n=e;for(;o<1&&we(o,n)===1&&n<15;)n++;let[s,i]=we(o,n).toExponential().split("e"),a=Number(i);return(t===""||t==="B")&&n<=a&&a<15?`${+`${s}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(n,6)?`${s}e${a}`:ao.format(we(o,Math.max(n,a+1)))})}function co(r){return lo(r,e=>{let o=(Number.isInteger(e)?[]:wn).find(i=>Math.fround(we(e,i))===e),n=Number.isSafeInteger(e)?e:we(e,o??15);return n===0||n>=1e-4&&n<1e16?ao.format(n):n.toExponential().replace("+","")})}function mt(r,e){return e==="B"?`${r.replace(/[kMGT]?$/," $&")}B`:`${r} ${e}`.trim()}function ho(r,e,t){let o={byNode:new Map,byBox:new Map,shares:new Map},n={...t,scale:e,fields:new Map(t.fields),...o};return t.values.forEach((s,i)=>{let a=f(r.nodes,f(t.nodes,i)),l={node:a,value:s===null?null:Number(s),row:i};if(n.byNode.set(a,l),!(e.series&&a.box?.node!==a))for(let c=a.box;c&&yn(e,l,n.byBox.get(c));c=c.parent)n.byBox.set(c,l)}),n}function yn(r,e,t){return t?e.value===null?!1:t.value===null?!0:r.categories||r.bad<r.good?e.value<t.value:e.value>t.value:!0}function Z(r,e){return E(r.shares,e,()=>{let o=H(e).flatMap(l=>r.byBox.get(l)?.value??[]),n=r.byBox.get(e)?.value??0,s=o.includes(n)?o:[n,...o],i=Math.max(s.length,o.length?e.ops:0);return[...T(s,l=>l)].sort((l,c)=>l[0]-c[0]).map(([l,{length:c}])=>[l,c/i,c])})}function ne({series:r},e){return!!r&&!!e}function gt({good:r,bad:e,log:t},o){let n=s=>t?Math.log(Math.max(s,0)):s;return v((n(o)-n(r))/(n(e)-n(r)),0,1)}var ft=255,bn=new WeakMap;function Q(r,e,t){if(e.categories)return f(r.categories,f(e.slots,t));let o=E(bn,r,()=>Array.from({length:ft+1},(n,s)=>Ft(r,s/ft)));return f(o,Math.round(gt(e,t)*ft))}function F({categories:r,unit:e,digits:t},o){return o===null?"not measured":r?f(r,o):mt(Ae(o,t,e),e)}function xt(r,e){return e===null||r.categories?F(r,e):mt(co(e),r.unit)}function ee(r,e,t){return t.map(n=>[n,r.fields.get(n)?.[e.row]??""]).filter(([,n])=>n)}var $e=["Parameter bytes","Multiplies","Time","Cycles"],po=({good:r,bad:e})=>e>r?"max":"min";function ye(r,e){let{scale:t}=r,o=r.byBox.get(e)?.value??null,n=F(t,o);if(!e.plan||o===null)return n;if(!t.categories)return`${po(t)} ${n}`;let s=Z(r,e);if(ne(t,o))return s.length>1?A(s.length,t.series):n;let[,,i]=f(s,0);return/^\d/.test(n)?`${n} \xD7${i}`:`${i} ${n}`}function uo(r,e){let t=r?.byBox.get(e)?.value??null;if(!r||t===null)return[];let{scale:o}=r;if(!o.categories){let n=Ae(t,o.digits,o.unit);return[e.plan?`${po(o)} ${n}`:n]}return!e.plan||!o.ranked?[]:ne(o,t)?[ye(r,e).replace(/.* #/,"#")]:[ye(r,e),`${f(Z(r,e),0)[2]}`]}function mo(r,e){let t=r.byBox.get(e);if(!t||e.plan&&r.scale.categories&&!r.scale.ranked)return[];if(!r.label.length)return t.value===null?[]:[[r.scale.name,ye(r,e)]];let o=ee(r,t,r.label);return e.plan?o.map(([n,s])=>[`${n} of worst`,s]):o}function Ie({scale:r,byNode:e},t){let o=H(t).flatMap(({node:i})=>(i&&e.get(i))??[]),n=o.reduce((i,{value:a})=>i+(a??0),0),s=o.some(({value:i})=>i===null);return n?`${s?"\u2265 ":""}${F(r,n)} in all`:""}var re='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',B={name:`600 12.5px ${re}`,detail:`11px ${re}`,tag:`600 10.5px ${re}`},L=9,se=13,fo=36,vn=130,wt=14,_e=14;function j({shape:r}){return r?.length===1?`[${r[0]}]`:r===null?"":r.join("\xD7")||"scalar"}function ie(r){return!r.plan&&(r.kind!=="op"||!!r.node&&r.node.kind!=="op")}function te(r){return r.path||(r.node?.id??r.name)}function be({path:r,node:e,name:t}){if(r){let n=r.split(".");return n.slice(/^\d/.test(n.at(-3)??"")?-4:-3).join(".")}let o=e?.id.split("/").at(-1)??t;return o.startsWith(t)?o:t+(/_\d+$/.exec(o)?.[0]??"")}function Sn(r,e){let t=new Set(k(e)),o=k(r).findLast(n=>!t.has(n));return o&&!o.name.includes("\u2026")?o.name:be(r)}function Mn({plan:r,nets:e,results:t}){let[o,...n]=r?.ranks.at(-1)??[],s=r?.wires.findLast(a=>a[2]===o)?.[4]??-1,i=e[s]?.node?.outputs[t?.[s]??0];return i&&!n.length?j(i):""}function Tn(r){let e=S(r.stubs.map(i=>Sn(i,r))).join(", "),t=(...i)=>i.filter(a=>a&&a!==r.name).join(" \xB7 ");if(r.plan||!r.node){let i=r.kind==="delegate"?"":r.type,[a,l]=[Mn(r),A(r.ops,"op")],c=t(i)&&a?t(i,a):t(i,l,a);return{name:r.name,detail:c,tag:r.kind==="delegate"?r.type:"",stub:e}}if(r.kind==="output")return{name:r.name,detail:"",tag:"",stub:e};let o=r.node.outputs.map(j).filter(Boolean),n=o.length>2?`${o[0]} +${o.length-1}`:o.join(", "),s=t(r.type,n);return{name:r.name,detail:s,tag:Bn(r.node),stub:e}}function Bn(r){let e=r.outputs[0]?.dtype;if(["input","dequantize","observer"].includes(r.kind))return e==="float32"?"":e??"";let t=de(r)?.dtype??e,n=r.inputs.filter(i=>i.constant).map(i=>i.outputs[0]?.quantization?.dtype).find(Boolean);return[t!=="float32"&&t,n&&n!==t&&`${n} weight`].filter(Boolean).join(", ")}var He=class{constructor(e,t){this.measure=e;this.overlays=t}measure;overlays;#e=new Map;#t=new Map;#o=new Map;#n=new Map;#r=new Map;captions(e){if(!this.overlays.written.length)return[];let t=()=>this.overlays.written.flatMap(o=>mo(o,e));return E(this.#t,e,t)}badge(e){let t=E(this.#o,e,()=>uo(this.overlays.colour,e));if(!t.length)return;let o=this.overlays.colour?.scale.categories?16:fo,n=t.map(s=>({text:s,width:Math.max(o,this.width(s,B.tag)+8)}));return n.find(s=>s.width<=vn)??n.at(-1)}#s(e){return this.width(this.of(e).name,B.name)+(e.plan?se:0)}of(e){return E(this.#e,e,()=>Tn(e))}width(e,t){let o=E(this.#n,t,()=>new Map);return E(o,e,()=>Math.ceil(this.measure(e,t)))}shorten(e,t,o){return this.width(e,t)<=o?e:E(this.#r,`${o}${t}${e}`,()=>{for(let n=Math.min(e.length-1,60);n>2;n--){let s=`${e.slice(0,n>>1)}\u2026${e.slice(-(n+1>>1))}`;if(this.measure(s,t)<=o)return s}return""})}tagWidth(e){let{tag:t}=this.of(e);return t?this.width(t,B.tag)+8:0}stubWidth(e){let{stub:t}=this.of(e);return t?Math.min(this.width(t,B.detail),130)+12:0}closed(e){let{name:t,detail:o,stub:n}=this.of(e),s=n?_e+this.stubWidth(e):0,i=this.width(t,B.name),a=this.width(o,B.detail)+this.tagWidth(e);if(ie(e))return{width:Math.min(i,160)+(a&&Math.min(a,140)+6)+24,height:24,aside:s};let l=this.badge(e),c=this.#s(e)+(l?l.width+4:0),h=this.captions(e).map(m=>this.width(m.join("   "),B.detail)),d=236+Math.max((l?.width??0)-fo,0);return{width:v(Math.max(c,a,...h)+2*L,96,d),height:38+wt*h.length,aside:s}}title(e){return e.parent?Math.min(this.width(ae(e),B.name),150)+se+2*L:0}};function ae(r){return r.kind==="delegate"?r.type:r.name}function V({context:r},e,t,o,n){r.beginPath(),r.roundRect(e.x,e.y,e.width,e.height,t),o&&(r.fillStyle=o,r.fill()),n&&(r.strokeStyle=n,r.stroke())}function yt(r,e){r.font!==e&&(r.context.font=r.font=e)}function O(r,e,t,o,n){if(!e)return;let{context:s}=r;yt(r,n.font),s.fillStyle=n.colour,s.textAlign=n.align??"left",s.fillText(r.labels.shorten(e,n.font,n.room),t,o)}function bt({context:r,theme:e},t,o,n){r.beginPath();for(let[s,i]of[[-1.75,-3.5],[1.75,0],[-1.75,3.5]])r.lineTo(t+(n?i:s),o+(n?s:i));r.strokeStyle=e.muted,r.lineWidth=1.4,r.stroke(),r.lineWidth=1}var kn=1.26,vt=`9px ${re}`,ze=class{constructor(e,t,o){this.painter=e;this.area=t;this.feeding=o}painter;area;feeding;#e={lines:new Path2D,heads:new Path2D};#t={lines:new Path2D,heads:new Path2D};#o=[];add({box:e,layout:t,x:o,y:n}){if(!t)return;let{trace:s,tensor:i,selected:a,scale:l}=this.painter,[c,h]=[this.area.y-n,this.area.y+this.area.height-n],d=(s??this.feeding).edges(e,t),m=p=>s?d.has(p):i?p.source===i.source&&Re(e,p).result===i.result:d.has(p)||a.has(p.source);for(let p of t.edges){if(p.y2<c||p.y1>h)continue;this.#n(p,o,n,m(p));let g=l>=kn&&e.children[p.wire[0]];!g||t.children.find(x=>x.box===g)?.layout||this.#o.push({...Re(e,p),x:o+p.x1,y:n+p.y1+(g.plan?2:0)})}}stroke(){let{context:e,theme:t,scale:o,trace:n,tensor:s}=this.painter;for(let[{lines:i,heads:a},l,c,h]of[[this.#e,t.edge,1.15,n?.25:1],[this.#t,t.accent,s?2.4:1.7,1]])e.globalAlpha=h,e.strokeStyle=e.fillStyle=l,e.lineWidth=Math.max(c,.6*c/o),e.stroke(i),e.fill(a);e.lineWidth=1}label(){let{painter:e}=this,{context:t,theme:o,labels:n}=e,s=[],i=this.#o;return i.forEach(({source:a,result:l,x:c,y:h},d)=>{let m=a.node?.outputs[l],p=m?j(m):"";if(!p||i.findIndex(y=>y.x===c&&y.y===h)<d)return;let g=n.width(p,vt),x=i.map(y=>({x:y.x,y:y.y,width:1,height:10})),w=[c+5,c-5-g].map(y=>({x:y,y:h+2.5,width:g,height:9,text:p})).find(y=>![...s,...x].some(b=>he(y,b)));w&&(s.push(w),yt(e,vt),Object.assign(t,{textAlign:"left",lineJoin:"round"}),Object.assign(t,{strokeStyle:o.canvas,lineWidth:2.5}),t.strokeText(p,w.x,h+7.5),O(e,p,w.x,h+7.5,{font:vt,colour:o.muted,room:g}))}),t.lineWidth=1,s.map(({text:a})=>a)}#n(e,t,o,n){let{lines:s,heads:i}=n?this.#t:this.#e,[a,l,c]=[t+e.x1,t+e.x2,o+e.y2],h=e.target&&this.painter.scale>=.3?5:0;if(s.moveTo(a,o+e.y1),Math.abs(l-a)>.01){let[d,m]=[o+e.top,o+e.bottom-h],p=m-d;s.lineTo(a,d),s.bezierCurveTo(a,d+p*.8,l,d+p*.2,l,m)}s.lineTo(l,c-h),h&&(i.moveTo(l,c),i.lineTo(l-3,c-h-.5),i.lineTo(l+3,c-h-.5))}};function St({x1:r,y1:e,top:t,bottom:o,x2:n,y2:s}){let i=Array.from({length:13},(a,l)=>{let[c,h]=[l/12,1-l/12],d=2.4*h*h*c+.6*h*c*c+c**3;return[r+(n-r)*(3*h*c*c+c**3),t+(o-t)*d]});return[[r,e],...i,[n,s]]}function go(r,e,t,o){let n;for(let s of r){let[i,a]=[e-s.x,t-s.y];for(let l of s.layout?.edges??[])a<l.y1||a>l.y2||St(l).reduce(([c,h],[d,m])=>{let[p,g]=[d-c,m-h],x=v(((i-c)*p+(a-h)*g)/(p*p+g*g||1),0,1),w=Math.hypot(c+x*p-i,h+x*g-a);return w<o&&([o,n]=[w,[s.box,l]]),[d,m]})}return n&&Re(...n)}var En=6;function xo(r,e,t){let o=e.map(()=>({x:0,left:[],right:[],pulls:[]})),n=e.map(()=>0),s=([i,a,l,c])=>f(n,i)+f(e,i).exit(a)-f(e,l).entry(c);for(let i of t)o[i[2]]=f(o,i[0]),n[i[2]]=s(i);for(let i of r.ranks)for(let a=1;a<i.length;a++){let[l,c]=[f(i,a-1),f(i,a)],h=f(e,l).width+Math.max(f(e,l).margin,f(e,c).margin),d=f(n,l)+h-f(n,c);f(o,l).right.push([f(o,c),d]),f(o,c).left.push([f(o,l),d])}for(let i of r.wires){let[a,l]=[f(o,i[0]),f(o,i[2])];if(a===l)continue;let c=s(i)-f(n,i[2]);l.pulls.push([a,c]),a.pulls.push([l,-c])}return Ln(Pn(new Set(o))),o.map((i,a)=>i.x+f(n,a))}function Pn(r){let e=new Map([...r].map(o=>[o,o.left.length])),t=[...r].filter(o=>o.left.length===0);for(let o of t)for(let[n]of o.right){let s=(e.get(n)??0)-1;e.set(n,s),s===0&&t.push(n)}return t}function Ln(r){let e=o=>o.left.reduce((n,[s,i])=>Math.max(n,s.x+i),-1/0),t=o=>o.right.reduce((n,[s,i])=>Math.min(n,s.x-i),1/0);for(let o of r)o.x=o.left.length?e(o):0;for(let o=0;o<En;o++)for(let n of o%2?r:r.toReversed()){let s=n.pulls.map(([a,l])=>a.x+l),i=s.sort((a,l)=>a-l)[s.length>>1]??t(n);Number.isFinite(i)&&(n.x=v(i,e(n),t(n)))}}var On=64;function wo(r,e){let t=[],o=[];r.ranks.forEach((c,h)=>{c.forEach((d,m)=>{t[d]=h,o[d]=m})});let n=c=>c>=e.length&&f(t,c)>0&&f(t,c)<r.ranks.length-1,s=Gn(r.wires,o,n),i=T(r.wires,([c])=>f(t,c)),a=new Set(r.ranks[0]);for(let[c,h]of e.entries())h.kind==="input"&&a.add(c);let l=r.ranks.flatMap((c,h)=>i.get(h)??[]);for(let c of l)a.has(c[0])?a.add(c[2]):s.set(c,(s.get(c)??0)/On);for(let c of Cn(r,l,e.length,s))s.set(c,(s.get(c)??0)+1e6);return r.ranks.flatMap((c,h)=>Nn(i.get(h)??[],o,s,r.ranks[h+1]?.length??0))}function Cn(r,e,t,o){let n=new Map(r.ranks[0]?.map(i=>[i,void 0]));for(let i of e){let[a,,l]=i;if(!n.has(a))continue;let c=n.get(a),h=Math.min(o.get(i)??0,40)/1e5,d=(c?.weight??0)+(l<t?1:0)+h;n.set(l,We(n.get(l),{weight:d,wire:i,before:c}))}let s=(r.ranks.at(-1)??[]).map(i=>n.get(i));return yo(s.reduce(We,void 0))}function Gn(r,e,t){let o=new Map,n=r.filter(([a,,l])=>!t(a)&&!t(l)),[s,i]=[T(r,a=>a[0]),T(r,a=>a[2])];for(let a of r){let[l,,c]=a,h=s.get(l)?.length===1&&i.get(c)?.length===1;t(l)&&t(c)?o.set(a,1e4):t(l)||t(c)?o.set(a,h?20:1):o.set(a,h?1e8:30)}for(let[a,l]of[[0,2],[2,0]])for(let c of T(n,h=>h[a]).values()){c.sort((d,m)=>f(e,d[l])-f(e,m[l]));let h=f(c,c.length-1>>1);o.set(h,(o.get(h)??0)+2)}return o}var We=(r,e)=>(e?.weight??0)>(r?.weight??0)?e:r;function yo(r){let e=[];for(let t=r;t;t=t.before)e.push(t.wire);return e}function Nn(r,e,t,o){let n=new Array(o+1),s=i=>{let a;for(let l=i;l>0;l-=l&-l)a=We(a,n[l]);return a};r.sort((i,a)=>f(e,i[0])-f(e,a[0])||f(e,a[2])-f(e,i[2]));for(let i of r){let a=f(e,i[2]),l=s(a),c={weight:(l?.weight??0)+(t.get(i)??0),wire:i,before:l};for(let h=a+1;h<=o;h+=h&-h)n[h]=We(n[h],c)}return yo(s(o))}var ve=24,bo=12,vo=18,Rn=14,An={width:0,margin:12,entry:()=>0,exit:()=>0};function Mo(r,e,t,o){let n=wo(e,r.children),s=$n(r,e,t,o,n),i=xo(e,s,n),a=x=>(e.ranks.at(x)??[]).map(w=>f(i,w)),l=i.reduce((x,w)=>Math.min(x,w))-bo,c=Math.min(l,(a(0)[0]??1/0)-o.title(r)),h=i.reduce((x,w,y)=>Math.max(x,w+f(s,y).width),-1/0);for(let x of i.keys())i[x]=f(i,x)-c;let{edges:d,height:m}=In(r,e,s,i),p=s.flatMap(x=>x.placed??[]);return{width:Math.max(h-c+bo,o.title(r)),height:m,entries:a(0),exits:a(-1),children:p,edges:d}}function $n(r,e,t,o,n){let s=e.ranks.flat().map(()=>An),[i,a]=[So(e,n,2,3),So(e,n,0,1)],l=new Set(e.ranks.map(h=>h.flatMap(d=>t[d]?[]:r.children[d]??[])).flatMap(h=>h.length===1?h:[]).filter(h=>h.kind!=="input"&&h.kind!=="output")),c=[...l].reduce((h,d)=>Math.max(h,o.closed(d).width),0);return r.children.forEach((h,d)=>{let m=t[d],p=m?{...m,aside:0}:o.closed(h),g=l.has(h)?c:p.width;s[d]={placed:{box:h,layout:m,x:0,y:0,width:g,height:p.height},width:g+p.aside,margin:16,entry:m?x=>f(m.entries,x):i(d,g),exit:m?x=>f(m.exits,x):a(d,g)}}),s}function So(r,e,t,o){let n=T(r.wires,i=>i[t]),s=new Map(e.map(i=>[i[t],i[o]]));return(i,a)=>{let l=(n.get(i)??[]).reduce((d,m)=>Math.max(d,m[o]),0),c=s.get(i)??l/2,h=Math.min(Rn,(a/2-10)/Math.max(c,l-c,1));return d=>a/2+(d-c)*h}}function In(r,e,t,o){let n=T(e.wires,([a])=>a),s=[],i=0;return e.ranks.slice(0,-1).forEach((a,l)=>{let c=l===0&&r.parent?ve:i;for(let g of a){let{placed:x}=f(t,g);x&&(Object.assign(x,{x:f(o,g),y:i}),c=Math.max(c,i+x.height))}let h=a.flatMap(g=>n.get(g)??[]).map(g=>{let[x,w,y,b,P]=g,[z,R]=[f(t,x),f(t,y)];return{wire:g,net:P,source:f(r.nets,P),target:R.placed?.layout?void 0:R.placed?.box,x1:f(o,x)+z.exit(w),y1:i+(z.placed?.height??0),x2:f(o,y)+R.entry(b)}}),d=h.reduce((g,{x1:x,x2:w})=>Math.max(g,Math.abs(w-x)),0),p=l===0||l===e.ranks.length-2?d>1?vo:10:vo;i=c+Math.round(v(p+(d-120)/9,p,72));for(let g of h)s.push({...g,top:c,bottom:i,y2:i})}),{edges:s,height:i}}var Mt=5,To=`600 16px ${re}`;function Bo(r,e){let{theme:t,overlay:o}=r,{box:n,layout:s,x:i,y:a,width:l}=e,c=n.kind==="delegate",h=n.node&&o?.byNode.get(n.node)?.value,d=o&&h&&ne(o.scale,h)&&Q(t,o.scale,h),m=d||t.delegate,p=c?D(t.canvas,m,.7):t.rule,g=k(n).length%2?t.frame:t.canvas,x=c?D(t.canvas,m,.06):g;V(r,e,8,x,r.hovered===n?t.muted:p);let w=r.labels.title(n),y=Bt(e,w,r.left),[b,P]=[y+L+se,a+ve/2+2],z=(y?y+w:s?.entries[0]??l)-b-L+1,R=c&&!d?t.delegate:t.text;bt(r,i+y+L+4,P,!0),O(r,ae(n),i+b,P,{font:B.name,colour:R,room:z});let U=Math.max(s?.entries.at(-1)??0,y+w),G=c?`partition #${n.node?.partition}`:n.type;if(r.labels.width(G,B.detail)>l-U-2*L+4)return;let Y={font:B.detail,colour:t.muted,room:l,align:"right"};O(r,G,i+l-L,P,Y)}function ko(r,e){let{theme:t,context:o,overlay:n}=r,{box:s}=e,i=ie(s),a=i&&s.node?n?.byNode.get(s.node):n?.byBox.get(s),l=a?.value??null,c=n&&l!==null?Q(t,n.scale,l):"",h=n&&!c&&!i&&(a||!n.scale.rest),d=n?.scale.series&&c&&Z(n,s).length>1,m=s.plan&&n?.scale.categories&&(!n.scale.ranked||d),p=r.scale>=.55,g=s.plan?t.group:t.box;c&&!(m&&p)?g=p?jt(t,c):c:(h||i)&&(g=t.canvas);let x=c&&!m?D(t.border,c,.35):t.border;if(i&&c&&(x=c),n?.scale.series&&l===0&&!s.plan&&(x=c),s.kind==="delegate"&&!n?.scale.series&&(x=t.delegate),r.hovered===s&&(x=t.text),h&&o.setLineDash([3,3]),s.plan){let w={...e,x:e.x+4,y:e.y+3,width:e.width-8};V(r,w,Mt,g,x)}if(i&&c&&(o.lineWidth=2.5),V(r,e,i?e.height/2:Mt,g,x),o.lineWidth=1,o.setLineDash([]),p&&c&&!i&&n?.scale.categories&&Hn(r,e,n),i)zn(r,e,c&&!p?Ee(c):"");else if(p)_n(r,e,c);else{let w=c?Ee(c):t.text,b={font:r.labels.width(s.name,To)>e.width-8?B.name:To,colour:w,room:e.width-8,align:"center"};O(r,s.name,e.x+e.width/2,e.y+e.height/2+1,b)}s.stubs.length&&Dn(r,e)}function Hn({context:r,theme:e},t,o){let{box:n,x:s,y:i,width:a,height:l}=t;r.save(),r.beginPath(),r.roundRect(s,i,a,l,Mt),r.clip();let c=0;for(let[h,d]of Z(o,n))r.fillStyle=Q(e,o.scale,h),r.fillRect(s,i+c*l,4.5,d*l),c+=d;r.restore()}function _n(r,e,t){let{theme:o,labels:n}=r,{box:s,x:i,y:a,width:l}=e,{name:c,detail:h,tag:d}=n.of(s),[m,p,g]=[a+12.5,a+27.5,l-2*L],x=s.plan?se:0;s.plan&&bt(r,i+L+3,m,!1);let w=n.badge(s),y=g-x-(w?w.width+2:0);O(r,c,i+L+x,m,{font:B.name,colour:o.text,room:y});let b={font:B.detail,colour:o.muted,room:g-n.tagWidth(s)};O(r,h,i+L,p,b);let P=s.kind==="delegate"&&!r.overlay?.scale.series?o.delegate:o.muted,z={font:B.tag,colour:P,room:g,align:"right"};if(O(r,d,i+l-L+2,p,z),n.captions(s).forEach(([G,Y],ln)=>{let $t=p+wt*(ln+1),It=Math.min(n.width(Y,B.detail),G?g*.7:g);O(r,G,i+L,$t,{...b,room:g-It-6});let cn={...b,colour:o.text,room:It,align:"right"};O(r,Y,i+l-L,$t,cn)}),!w)return;let R=i+l-w.width-4;V(r,{x:R,y:a+4,width:w.width,height:16},3,t);let U={font:B.tag,colour:Ee(t),room:l,align:"center"};O(r,w.text,R+w.width/2,m,U)}function zn(r,{box:e,x:t,y:o,width:n,height:s},i){let{theme:a,labels:l}=r,{name:c,detail:h,tag:d}=l.of(e),m=o+s/2+.5,p=Math.min(l.width(c,B.name),160),g=i||(e.kind==="op"?a.muted:a.text);O(r,c,t+12,m,{font:B.name,colour:g,room:p});let x={font:B.detail,colour:i||a.muted,room:n-p-26};O(r,`${h} ${d}`.trim(),t+p+18,m,x)}function Dn(r,{box:e,x:t,y:o,width:n,height:s}){let{theme:i,labels:a,context:l}=r,[c,h,d]=[t+n,o+s/2,a.stubWidth(e)],m=e.stubs.some(w=>r.selected.has(w)),p=m?i.accent:i.edge,g={x:c+_e,y:h-9,width:d,height:18};V(r,g,9,i.canvas,m?p:i.rule),l.fillStyle=p,l.fillRect(c+4,h-.5,_e-4,1),l.beginPath(),l.moveTo(c,h),l.lineTo(c+5,h-3),l.lineTo(c+5,h+3),l.fill();let x={font:B.detail,colour:i.muted,room:d-12};O(r,a.of(e).stub,g.x+6,h+.5,x)}function Bt({x:r,width:e,layout:t},o,n){let s=n-r;if(s<=0)return 0;for(let i of t?.entries??[])i>s&&i<s+o-4&&(s=i);return v(s,0,e-o)}var Wn=14;function Fe(r,e,t,o){let n={groups:[],blocks:[]},s=({children:i},a,l)=>{for(let{box:c,layout:h,x:d,y:m,width:p,height:g}of i){if(l+m>t||l+m+g<e)continue;let x={box:c,layout:h,x:a+d,y:l+m,width:p,height:g},w=h&&g*o>=Wn;(w?n.groups:n.blocks).push(x),w&&s(h,x.x,x.y)}};return s(r,0,0),n}function je(r,e,t){let{context:o,theme:n,overlay:s,trace:i,found:a}=r,l=(w,y,b)=>{o.fillStyle=w;for(let{x:P,y:z,width:R,height:U}of y){let G=Math.max(R,b*t.width);o.fillRect(P+(R-G)/2,z,G,Math.max(U,t.height))}},c=w=>s?.byBox.get(w)?.value??null,h=D(n.canvas,n.border,.25),d=D(n.found,n.text,.3),m=s?D(n.canvas,n.border,.6):n.border,p=({box:w})=>{if(i&&!i.boxes.has(w)||a.size&&!a.has(w))return h;let y=c(w);return s&&y!==null?Q(n,s.scale,y):!s&&(i||a.size)?a.size?d:n.accent:a.size?n.muted:w.kind==="delegate"&&!s?n.delegate:m},g=([w,[y]])=>{if(w===h)return-1/0;let b=y?c(y.box):null;return!s||b===null?-Number.MAX_VALUE:s.scale.categories?-b:gt(s.scale,b)},x=[...T(e,p)].sort((w,y)=>g(w)-g(y));for(let[w,y]of x)l(w,y,a.size&&w!==h?8:4)}function Po({context:r,theme:e},t,o){r.lineWidth=.7/o;for(let{box:n,x:s,y:i,width:a,height:l}of t)r.strokeStyle=n.kind==="delegate"?e.delegate:e.rule,r.strokeRect(s,i,a,l);r.lineWidth=1}var Eo=15,Fn=150;function Lo(r,e,t){let{context:o,theme:n}=r,s=[],i=-1/0;for(let c of e){let{x:h,y:d,width:m,height:p}=t.toCanvas(c);if(c.layout&&p>t.height*.6||(i=Math.max(i,h+m),!c.box.plan||p<Eo))continue;let[g,x]=[Math.max(d,0),Math.min(d+p,t.height)];s.every(y=>y.bottom<=g||x<=y.top)&&x-g>=Eo&&s.push({text:ae(c.box),top:g,bottom:x})}let a=Math.round(i)+10,l=Math.min(Fn,t.width-t.minimapWidth-a-10);for(let{text:c,top:h,bottom:d}of l>40?s:[])o.fillStyle=n.border,o.fillRect(a,h+1,1,d-h-2),O(r,c,a+7,(h+d)/2,{font:B.detail,colour:n.muted,room:l})}var Oo=160,jn=.05;function oe({root:r,layout:e}){return{box:r,layout:e,x:0,y:0,width:e.width,height:e.height}}function Co(r,e,t,o){let{context:n,theme:s,scale:i}=r,a=n.canvas.width/t.width;n.setTransform(a,0,0,a,0,0),n.fillStyle=s.canvas,n.fillRect(0,0,t.width+1,t.height+1),n.translate(Math.round(t.x),Math.round(t.y)),n.scale(i,i),n.textBaseline="middle",n.textRendering="geometricPrecision";let l=new ze(r,t.area,o),c=(i<.3?Kn:Vn)(r,e,t,l),h=l.label();for(let d of c){let{box:m}=d;!r.tensor&&(r.selected.has(m)||r.holding.has(m))&&Go(r,d)}return n.setTransform(a,0,0,a,0,0),i<.3&&Lo(r,c,t),h}function Vn(r,e,{area:t},o){let{context:n,trace:s}=r,i=e.within({...t,x:t.x-Oo,width:t.width+Oo}),a=({box:l})=>{s&&(n.globalAlpha=s.boxes.has(l)?1:.25)};o.add(oe(e));for(let l of i)l.layout&&(a(l),Bo(r,l),o.add(l));o.stroke();for(let l of i)l.layout||(a(l),r.found.has(l.box)&&qn(r,l),ko(r,l));return r.delegates&&Un(r,[oe(e),...i]),n.globalAlpha=1,i}function Kn(r,e,t,o){let{area:n,scale:s}=t,{groups:i,blocks:a}=Fe(e.layout,n.y,n.y+n.height,s);if(Po(r,i,s),s>=jn){for(let l of[oe(e),...i])o.add(l);o.stroke()}je(r,a,t.toScene({x:0,y:0,width:1,height:1}));for(let l of a)l.layout&&o.feeding.boxes.has(l.box)&&Go(r,l);return[...i,...a]}function kt({box:r,layout:e,height:t}){return ie(r)?t/2:e?8:5}function Go(r,e){let{context:t,theme:o}=r,n=1/Math.min(r.scale,1);t.lineWidth=7*n,V(r,e,kt(e),void 0,`${o.accent}2e`),t.lineWidth=2*n,r.selected.has(e.box)||t.setLineDash([5*n,3*n]),V(r,e,kt(e),void 0,o.accent),t.setLineDash([]),t.lineWidth=1}function qn(r,e){let t=e.height+(e.box.plan?3:0);r.context.lineWidth=7,V(r,{...e,height:t},kt(e),void 0,r.theme.found),r.context.lineWidth=1}var Ve=4.5;function Un({context:r,theme:e,trace:t},o){Object.assign(r,{fillStyle:e.text,strokeStyle:e.canvas});for(let n of o)for(let s of Ge(n)){let[i,a]=[n.x+s.x,n.y+s.y];r.globalAlpha=!t||t.boxes.has(s.edge.source)?1:.25,r.beginPath(),r.moveTo(i-Ve,a),r.lineTo(i,a-Ve),r.lineTo(i+Ve,a),r.lineTo(i,a+Ve),r.closePath(),r.fill(),r.stroke()}}function No(r){let{selection:e,overlays:t,scene:o}=r,{camera:n,canvas:s}=r.surface,i=s.getBoundingClientRect(),a=o.within(),l=a.map(m=>{let{box:p}=m,{x:g,y:x,width:w,height:y}=n.toCanvas(m),b=t.colour?.byBox.get(p)?.value??null,P=b===null?void 0:t.colour?.scale;return{name:p.name,kind:p.kind,node:p.node?.id??null,x:i.x+g,y:i.y+x,width:w,height:y,open:!!m.layout,selected:e.selected.has(p),current:e.subjects[0]===p,faded:!!e.trace&&!e.trace.boxes.has(p),inSight:g>=0&&x>=0&&g+w<=n.width&&x+y<=n.height,value:P?.categories?.[b??0]??b,colour:P?Q(r.theme,P,b??0):null,tag:r.labels.of(p).tag,badge:m.layout||ie(p)?null:r.labels.badge(p)?.text??null,captions:m.layout?[]:r.labels.captions(p)}}),c=[oe(o),...a].flatMap(m=>(m.layout?.edges??[]).map(p=>{let[g,x]=f(St(p),7),w=n.toCanvas({x:m.x+g,y:m.y+x,width:0,height:0});return{...{source:p.source.node?.id??null,target:p.target?.node?.id??null},x:i.x+w.x,y:i.y+w.y}})),h=[oe(o),...a].flatMap(Ge).map(({edge:m})=>m.source.node?.id),d=r.searchHits.map(m=>m.id);return{scale:n.scale,boxes:l,edges:c,crossed:h,hits:d,shapes:r.shapes}}var M={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",overlays:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",warning:"M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",notice:"M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var Ke=class{constructor(e,t){this.go=t;let o=`${e.name}: ${e.summary}`;this.#e=$({class:"ow-stage",title:o},()=>t(e.root),e.name),this.#t=u("span",{class:"ow-muted"},e.summary),this.element.append(this.#e,this.#t)}go;element=u("nav",{class:"ow-heading","aria-label":"Breadcrumbs"});#e;#t;#o=[];show(e){if(e.at(-1)===this.#o.at(-1))return;for(this.#o=e,this.element.matches(":focus-within")&&this.#e.focus({preventScroll:!0});this.#e.nextSibling;)this.#e.nextSibling.remove();let t=e.map(n=>$({title:n.path||n.name},()=>this.go(n),K(M.into),ae(n))),o=u("span",{class:"ow-trail"},u("span",{},...t));this.element.append(t.length?o:this.#t)}};function Ro(r){let e=r[0]?.scale;if(!e)return[];let t=new Set(r.flatMap(({byNode:i})=>[...i.values()].map(a=>a.value))),o=u("strong",{title:e.description},e.name),n=le(u("i",{class:"ow-plain"}),e.rest),s=S(r.flatMap(({note:i})=>i||[])).map(i=>u("span",{class:"ow-layer-note"},i));if(e.series){let i=r.some(({byNode:a})=>!a.size);return[o,...Xn(e,t),...i?[n]:[],...s]}return[o,...e.categories?Jn(e,e.categories,t):[Yn(e,t)],...e.rest?[n]:[],...!e.rest||t.has(null)?[le(u("i",{class:"ow-unmeasured"}),"not measured")]:[],...s]}function le(...r){return u("span",{},...r)}function Yn(r,e){let t=(s,i)=>`${[...e].some(l=>l!==null&&(l-s)*(s-i)>0)?s>i?"\u2265 ":"\u2264 ":""}${F(r,s)}`,n=u("i",{class:"ow-ramp",title:"From best to worst. A closed group shows its worst."});return le(t(r.good,r.bad),n,t(r.bad,r.good),r.log?", log scale":"")}function Et(r){let e=u("i");return e.style.background=`var(--ow-${r})`,e}function Xn(r,e){let t=e.has(0)?[le(Et(f(r.slots,0)),F(r,0))]:[],o=S(r.slots.filter((s,i)=>i&&e.has(i)));if(!o.length)return t;let n=u("span",{class:"ow-peers"},...o.map(Et));return n.title=`Colours repeat. A ${r.series} has its number on its box.`,[...t,le(n,`delegated, by ${r.series}`),le(u("i",{class:"ow-crossing"}),"tensor crosses a border")]}function Jn({slots:r},e,t){let o=new Map;return e.forEach((n,s)=>{if(!t.has(s))return;let i=o.get(f(r,s))??[];i.push(n),o.set(f(r,s),i)}),[...o].map(([n,s])=>{let i=le(Et(n),s.length>2?`${s.length} others`:s.join(", "));return i.title=s.slice(0,40).join(", "),i})}var Zn="Click a layer for its details, or a group to open it.",qe=class{constructor(e){this.viewer=e;let{selector:t,paneGroup:o}=e;for(let[n,s,i]of[["upstream","Upstream","Highlight everything that the selection depends on (u)"],["downstream","Downstream","Highlight everything that depends on the selection (d)"],["neighbours","Neighbours","Zoom to the selection and its neighbours (z)"]]){let a=()=>n==="neighbours"?o.zoomToNeighbours(t.activePane):t.toggleTrace(n),l={class:"ow-action",title:i,"aria-label":s};this.#t.set(n,$(l,a,K(M[n]),u("span",{},s)))}this.element=u("div",{class:"ow-footer"},this.#e,...this.#t.values())}viewer;element;#e=u("div",{class:"ow-legend",role:"group","aria-label":"Legend"});#t=new Map;showLegend(){let e=Ro(this.viewer.panes.flatMap(t=>t.overlays.colour??[]));this.#e.replaceChildren(...e.length?e:[Zn])}showActions(e){for(let[t,o]of this.#t)o.disabled=!e,t!=="neighbours"&&(o.ariaPressed=`${t===this.viewer.selector.direction}`)}};function Ao(r,e,t,o){Qn(r,e,o);let n=s=>{let i=s.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,l]=[s.deltaX*i,s.deltaY*i];if(s.ctrlKey||s.metaKey)e.zoom(Math.exp(-Math.sign(l)*Math.min(Math.abs(l)/100,.25)),s.offsetX,s.offsetY);else if(!(t||r.matches(":focus"))||!e.scroll(a,l))return;s.preventDefault()};r.addEventListener("wheel",n,{passive:!1,signal:o})}function Qn(r,e,t){let o,n=!1,s=h=>{h.button===0&&(o={x:h.clientX,y:h.clientY,dragging:!1},r.setPointerCapture(h.pointerId))},i=h=>{if(!o)return e.hover(h.offsetX,h.offsetY);let[d,m]=[h.clientX-o.x,h.clientY-o.y];!o.dragging&&Math.hypot(d,m)<4||(o={x:h.clientX,y:h.clientY,dragging:!0},e.drag(d,m))},a=h=>{h.preventDefault(),h.stopPropagation(),r.focus({preventScroll:!0})},l=()=>{n=o?.dragging??!1,o=void 0},c=h=>{!n&&h.detail<2&&e.click(h.offsetX,h.offsetY,h.shiftKey)};r.addEventListener("pointerdown",s,{signal:t}),r.addEventListener("pointermove",i,{signal:t}),r.addEventListener("mousedown",a,{signal:t}),r.addEventListener("click",c,{signal:t}),r.addEventListener("pointerup",l,{signal:t}),r.addEventListener("pointercancel",l,{signal:t}),r.addEventListener("pointerleave",()=>e.leave(),{signal:t})}function Pt(r,e,t){let o=u("div",{class:"ow-popover",role:"group",tabindex:"-1"}),n=c=>{if(o.hidden=!c,i.ariaExpanded=String(c),!c)return;o.replaceChildren(...t(s));let h=a.closest(".ow-toolbar")?.clientWidth??0;o.classList.toggle("ow-leftwards",a.offsetLeft>h/2),o.focus({preventScroll:!0})},s=()=>{i.focus({preventScroll:!0}),n(!1)},i=N(r,e,()=>n(!!o.hidden)),a=u("div",{class:"ow-anchor"},i,o);a.addEventListener("focusout",({relatedTarget:c})=>{a.contains(c)||n(!1)});let l=c=>{let h=[...o.querySelectorAll("button, input")],d=h.findIndex(m=>m.matches(":focus"));h.at((Math.max(d,c<0?0:-1)+c)%h.length)?.focus()};return W(o,{Escape:s,ArrowDown:()=>l(1),ArrowUp:()=>l(-1)}),n(!1),a}var Ue=class{constructor(e){this.viewer=e;this.element=u("div",{class:"ow-cluster"},N("Previous change",M.previous,()=>this.step(-1)),N("Next change",M.next,()=>this.step(1)),this.#e)}viewer;element;#e=u("span",{class:"ow-muted ow-count",role:"status"});#t=-1;step(e){let{sheet:t,panes:o,selector:n}=this.viewer,{length:s}=t.changes;if(!s)return;this.#t=(Math.max(this.#t,e<0?0:-1)+e+s)%s;let[i,a]=f(t.changes,this.#t),l=f(o,i);n.select(l,[f(l.graph.nodes,a)])}update(){let{sheet:e,panes:t}=this.viewer,{changes:o}=e,n=a=>!!a&&t[a[0]]?.selection.target.nodes[0]?.index===a[1],s=n(o[this.#t])?this.#t:o.findIndex(n);s>=0&&(this.#t=s);let i=o.length;this.#e.textContent=s<0?A(i,"change"):`${s+1} of ${i}`}};var er={Pointer:[["Click","Select a box or an edge, or open a group"],["Shift+click","Add to the selection"],["Drag","Pan"],["Wheel","Pan, once the graph has the focus"],["Ctrl+wheel","Zoom. Close up, edges show their shapes"]],Search:[["/","Search names, ops, modules, shapes, dtypes"],["op:conv","In one field. Also target: and kind:"],["-op:view","Leave out"],["Enter","Go to the next hit"]],Move:[["Up, Down","Follow an edge"],["Left, Right","Take another branch"],["Shift+arrows","Pan"],["+, -","Zoom"],["f, r","Fit, reset the view"]],Groups:[["Enter","Open or close"],["Backspace","Close the group around the box"],["e, c","Open all, close all"],["1 to 9","Open to that depth"]],Selection:[["u, d","Highlight upstream, downstream"],["z","Zoom to its neighbours"],["t","Show its tensor"],["Escape","Clear"]]},tr={Changes:[["n, p","Go to the next, the previous"]]},Ye=class{constructor(e){this.several=e;this.element.hidden=!0,W(this.element,{Escape:()=>this.toggle(),"?":()=>this.toggle()}),this.element.addEventListener("click",({target:t})=>t===this.element&&this.toggle())}several;element=u("div",{class:"ow-help",role:"dialog","aria-label":"Controls",tabindex:"-1"});#e;toggle(){let{element:e}=this;if(e.hidden=!e.hidden,e.hidden){this.#e?.focus({preventScroll:!0});return}this.#e=e.parentElement?.querySelector(":focus");let o=Object.entries({...er,...this.several&&tr}).map(([s,i])=>{let a=i.flatMap(([l,c])=>[u("dt",{},...l.split(", ").map(h=>u("kbd",{},h))),u("dd",{},c)]);return u("section",{},u("h4",{},s),u("dl",{},...a))}),n=N("Close",M.close,()=>this.toggle());e.replaceChildren(u("div",{},n,u("div",{},...o))),e.focus({preventScroll:!0})}};var Lt=["name","op","module","shape","dtype","target","kind"],or=Lt.slice(0,5),nr=/(?:"[^"]*"?|\[[^\]]*\]|\([^)]*\)|[^\s"])+/g;function $o(r,e){let t=(e.toLowerCase().match(nr)??[]).map(rr).filter(i=>i.text),o=(i,{field:a,text:l})=>(a?[a]:or).some(c=>sr(i,c,l)),n=r.map(({nodes:i})=>t.length?i.filter(a=>t.every(l=>o(a,l)===l.wanted)):[]);if(n.some(i=>i.length))return{hits:n};let[s]=t.flatMap(i=>i.field?[]:/^([a-z]+):(?!:)/.exec(i.text)?.[1]??[]);return{hits:n,problem:s&&`There is no field \u201C${s}\u201D. Use ${Lt.join(", ")}.`}}function rr(r){let e=!r.startsWith("-"),t=(e?r:r.slice(1)).replace(/^id:/,"name:"),o=Lt.find(n=>t.startsWith(`${n}:`));return{field:o,text:t.slice(o?o.length+1:0).replaceAll('"',""),wanted:e}}function sr(r,e,t){if(e==="shape"){let n=`x${t.replace(/[[\]()\s]/g,"").replace(/[×,]/g,"x").replace(/^x+|x+$/g,"")}x`,s=i=>`x${i.join("x")||"scalar"}x`.toLowerCase();return r.outputs.some(({shape:i})=>i&&s(i).includes(n))}return e==="dtype"?ir(r).some(o=>o?.toLowerCase().startsWith(t)):r[e==="name"?"id":e].toLowerCase().includes(t)}function ir(r){let e=[r];r.kind==="op"&&(e.push(...r.users.filter(({kind:o})=>o==="quantize"||o==="observer")),e.push(...r.inputs.filter(ar)));let t=e.flatMap(({outputs:o})=>o.map(n=>n.quantization?.dtype));return[...r.outputs.map(o=>o.dtype),...t]}function ar(r){return((r.kind==="dequantize"||r.kind==="observer")&&r.inputs[0]||r).kind==="weight"}var Io=60,lr="Try op:conv dtype:int8, module:layer.3, shape:1x64 or -kind:weight.",Xe=class{constructor(e){this.viewer=e;let[t,o]=[this.#e,this.#r],n=[K(M.search),t,this.#t,o];this.element=u("div",{class:"ow-anchor ow-search"},...n),o.hidden=!0,t.addEventListener("input",()=>this.#l());for(let s of["focus","click"])t.addEventListener(s,()=>this.#a());t.addEventListener("blur",()=>Object.assign(o,{hidden:!0})),o.addEventListener("mousedown",s=>s.preventDefault()),o.addEventListener("scroll",()=>{o.scrollTop+2*o.clientHeight<o.scrollHeight||this.#c(this.#o.childElementCount+Io)}),W(t,{ArrowDown:()=>this.#h(1,!0),ArrowUp:()=>this.#h(-1,!0),Enter:()=>this.#h(o.hidden||this.#i<0?1:0,!1),Escape:()=>{t.value&&o.hidden&&(t.value="",this.#l()),e.selector.activePane.surface.canvas.focus({preventScroll:!0})}})}viewer;element;#e=u("input",{type:"search",role:"searchbox","aria-label":"Search",placeholder:"Search",spellcheck:"false",autocomplete:"off"});#t=u("span",{class:"ow-muted ow-count",role:"status"});#o=u("div",{role:"listbox","aria-label":"Hits"});#n=u("p");#r=u("div",{class:"ow-popover ow-results",tabindex:"-1"},this.#o,this.#n);#s=[];#i=-1;focus(){this.#e.focus({preventScroll:!0}),this.#e.select()}find(e){this.#e.value=e,this.#l(),this.focus()}#a(){this.#e.value?this.#r.hidden=!1:this.#l()}#l(){let{panes:e}=this.viewer,t=this.#e.value.trim(),{hits:o,problem:n}=$o(e.map(i=>i.graph),t);for(let[i,a]of e.entries())a.setSearchHits(o[i]??[]);this.#s=e.flatMap(i=>i.searchHits.map(a=>[i,a])),this.#i=-1;let{length:s}=this.#s;this.#t.textContent=t?A(s,"hit"):"",this.#n.textContent=s?"":n??`${t?"Nothing matches. ":""}${lr}`,this.#o.replaceChildren(),this.#c(Io),this.#r.hidden=!1}#c(e){let t=this.#o.childElementCount,o=this.viewer.panes.length>1;this.#s.slice(t,e).forEach(([n,s],i)=>{let a=s.outputs[0]?j(s.outputs[0]):"",l=s.module.replace(/^.*(?=(\.[^.]*){5}$)\./,"\u2026"),c=[o&&n.graph.name,l].filter(Boolean).join(" \xB7 "),h=u("div",{role:"option","aria-selected":"false",title:`${s.id}
${s.module}`},u("strong",{},s.id.split("/").at(-1)),u("span",{},a),u("span",{},c),u("span",{},s.op));h.addEventListener("click",()=>this.#d(t+i,!1)),this.#o.append(h)})}#h(e,t){let{length:o}=this.#s;o&&this.#d((Math.max(this.#i,e<0?0:-1)+e+o)%o,t)}#d(e,t){let o=this.#s[e];if(!o)return;let n=this.#r;this.#o.children[this.#i]?.setAttribute("aria-selected","false"),this.#i=e,this.#c(e+1),n.hidden=!t;let s=this.#o.children[e];s.ariaSelected="true",n.scrollTop=s.offsetTop-(n.clientHeight-s.offsetHeight)/2,this.#t.textContent=`${e+1} of ${this.#s.length}`,this.viewer.selector.select(o[0],[o[1]])}};var cr={auto:"Sync: automatic",id:"Sync: by id",off:"Sync: off"},Je=class{constructor(e){this.viewer=e;let{selector:t,options:o}=e,{store:n,methods:s}=o,i=e.panes.length>1;this.search=new Xe(e),this.changes=new Ue(e),this.help=new Ye(i),this.#e=Pe("Colour by",l=>n.set({colour_by:l||null})),this.#t=Pe("Sync",l=>{let c=l.startsWith("[")?JSON.parse(l):l;e.paneGroup.linked=c!=="off",n.set({sync:c}),t.select(t.activePane,t.activePane.selection.target.nodes)});let a=Pe("Method",l=>{let c={pane:0,ids:e.panes.map(()=>[])};n.set({method:l,...n.get("_selection")?{_selection:c}:{selected:[]}})});a.show(s.map(l=>[l,l]),e.sheet.method),this.element=u("div",{class:"ow-toolbar",role:"toolbar","aria-label":"Graph controls"},s.length>1&&a.element,this.search.element,u("div",{class:"ow-cluster"},this.#e.element,dr(e)),i&&this.#t.element,e.sheet.changes.length>0&&this.changes.element,this.#o())}viewer;element;search;changes;help;#e;#t;update(){let{overlaySet:e,options:t}=this.viewer,o=e.scale(e.colourOverlayName(t.store.get("colour_by"))),n=e.scales.map(({name:c})=>[c,c]);this.#e.show([["","No colour"],...n],o?.name??""),this.#e.element.title=o?.description||"Colour by";let s=t.store.get("sync")??"auto",i=[...e.syncFields,...Array.isArray(s)?[s]:[]],a=new Map(i.map(c=>[JSON.stringify(c),`Sync: by ${c[1]} (${c[0]})`])),l=Array.isArray(s)?JSON.stringify(s):s;this.#t.show([...Object.entries(cr),...a],l)}#o(){let{paneGroup:e,selector:t,options:o,panes:n}=this.viewer,{store:s,signal:i}=o,a=c=>()=>{for(let h of e.linked?[t.activePane]:n)e.zoom(h,c)},l=(c,h,d)=>{let p=N(c,h,()=>s.saveState({[d]:!s.get("_state")[d]})),g=()=>p.setAttribute("aria-pressed",`${!s.get("_state")[d]}`);return s.watch(["_state"],g,i),p};return u("div",{class:"ow-cluster ow-buttons"},hr(this.viewer),N("Zoom out",M.zoomOut,a(1/1.3)),N("Zoom in",M.zoomIn,a(1.3)),N("Fit",M.fit,()=>e.fit()),N("Reset view",M.reset,()=>e.reset()),u("i",{class:"ow-divider"}),l("Show the map",M.minimap,"noMinimap"),l("Show the panel",M.panel,"noPanel"),N("Light or dark",M.theme,o.toggleTheme),N("Fullscreen",M.fullscreen,o.toggleFullscreen),N("Help",M.help,()=>this.help.toggle()))}};function hr({paneGroup:r,panes:e}){return Pt("Groups",M.groups,t=>{let n=e.flatMap(({graph:a})=>a.boxes.filter(l=>l.plan)).reduce((a,l)=>Math.max(a,k(l).length),0),s=(a,l,c)=>$({class:"ow-item","aria-label":a},()=>{r.openToDepth(c),t()},a,u("kbd",{},l)),i=Array.from({length:Math.min(n-1,9)},(a,l)=>l+1);return[s("Close all","c",0),...i.map(a=>s(`Open to depth ${a}`,`${a}`,a)),s("Open all","e",1/0)]})}function dr(r){let{store:e}=r.options;return Pt("Layers",M.overlays,()=>{let t=r.overlaySet.scales.map(({name:o,description:n})=>{let s=u("input",{type:"checkbox"});return s.checked=e.get("_shown").includes(o),s.addEventListener("change",()=>{let i=e.get("_shown").filter(c=>c!==o),a=e.get("colour_by"),l=r.overlaySet.colourOverlayName(a)===o;s.checked?e.set({_shown:[...i,o]}):e.set({_shown:i,colour_by:l?null:a})}),u("label",{class:"ow-item",title:n},s,u("span",{},o))});return[u("p",{},"Layers to show on the boxes"),...t]})}function Ho(r,e,t){let o=r.panes.length>1,n=u("summary",{title:"Show or hide the ops that cost most"},K(M.next),o&&u("span",{},e.graph.name),t.share!==null&&pr(t.share),u("strong",{},t.headline),u("span",{class:"ow-muted"},t.tally)),s=({nodes:h,name:d,cost:m,reason:p,hint:g})=>{let x=h.map(P=>f(e.graph.nodes,P)),w=()=>r.selector.select(e,x),y=u("span",{title:`${p}
${g}`.trim()},`Reason: ${p}`);y.append(u("span",{class:"ow-muted"},g&&` \xB7 ${g}`));let b=$({class:"ow-link",title:`Select ${d}`},w,d);return u("li",{},b,u("span",{},m),y)},i="Costliest ops on portable kernels",a=t.notes.join(" "),l=u("details",{class:"ow-lead"},n,t.ops.length>0&&u("ol",{"aria-label":i},...t.ops.map(s)),a&&u("p",{class:"ow-muted"},a)),c=!o||r.options.store.get("colour_by")==="Partition";return l.open=c&&!t.closed,l}function pr(r){let e=u("i");return e.style.width=r?`max(2px, ${100*r}%)`:"0",u("span",{class:"ow-meter"},e)}function _o(r,e,t,o){let[n,s]=[f(e,0),e.slice(1)],i=o.flatMap(c=>{let h=c.byNode.get(n)?.value;return h&&!t.includes(c)?_(c.scale.name,F(c.scale,h)):[]}),a=de(n),l=n.box&&k(n.box).find(c=>c.kind==="delegate");return{overlay:t.flatMap(c=>ur(c,n)),node:ce([{label:"Module",text:n.module},{label:"Op",text:n.target,key:n.op},{label:"Also selected",links:s.map(Se)},_("Output",n.outputs.map(Me).join(", ")),_("Quantization",a?Ct(a):""),_("Delegate",n.backend??l?.node?.backend??""),...i]),arguments:n.args.flatMap(([c,h])=>mr(n,c,h)),context:ce([...fr(r,n),{label:"Source",text:n.source?.[0],code:n.source?.[1]}])}}function ur(r,e){let{scale:t,column:o,tooltip:n}=r;if(t.series&&r.byNode.size&&!r.byNode.has(e))return[];let s=r.byNode.get(e)??(e.box&&r.byBox.get(e.box));if(!s)return[{label:t.name,text:t.rest||"not measured"}];let i=ee(r,s,n).map(([a,l])=>({label:a,text:l}));return o===null&&i.length&&!t.series?i:[{label:t.name,text:xt(t,s.value)},...i]}function _(r,e){return{label:r,text:e,key:e}}function ce(r){return r.filter(e=>e.text||e.links?.length)}function Se(r){return r.kind==="weight"?{text:r.target.split(".").slice(-2).join("."),node:r}:{text:r.id.split("/").at(-1)??r.id,node:r}}function Me(r){return`${j(r)} ${r.dtype??""}`.trim()}function Ct({scheme:r,scale:e,zeroPoint:t}){return[r,e&&`scale ${e}`,t&&`zero point ${t}`].filter(Boolean).join(", ")}function mr(r,e,t){let o=r.inputs.find(({id:i})=>i===t),[n]=o?.outputs??[];if(o&&!o.constant)return[];if(o&&n){let i=n.quantization&&Ct(n.quantization),a=[{text:i?j(n):Me(n),node:o}];return[{label:e,links:a,text:i??"",key:`${Me(n)} ${i}`}]}let s=new Set(t.split(/[\s,()[\]]+/));return[r.inputs.some(({id:i})=>s.has(i))?{label:e,text:t}:_(e,t)]}function fr(r,e){let{box:t}=e,o=i=>i.node?[{text:be(i),node:i.node}]:[];if(t?.node===e&&!t.plan)return[{label:"Inputs",links:t.reads.flatMap(o)},{label:"Users",links:t.readers.flatMap(o)},{label:"Folded in",links:t.folded.map(Se)}];let n=e.tiedTo??e.id,s=r.nodes.filter(i=>i.id===n||i.tiedTo===n);return[{label:"Tied to",links:s.filter(i=>i!==e).map(Se)},{label:"Inputs",links:e.inputs.map(Se)},{label:"Users",links:S(s.flatMap(i=>i.users)).map(Se)},{label:"Shown in",links:t&&t.node!==e?o(t):[]}]}var Ot=6;function Ze(r){return r.node?[{text:be(r),node:r.node}]:[]}function Gt(r,e,t){let o=H(r).flatMap(({node:a})=>a?.kind==="op"?a:[]),n=[...T(o,a=>a.op)].sort((a,l)=>l[1].length-a[1].length),s=n.slice(0,Ot).map(([a,{length:l}])=>`${l} ${a}`),i=t.map(a=>_(a.scale.name,Ie(a,r)));return{overlay:ce(e.map(a=>gr(a,r))),node:ce([{label:"Module",text:r.path},_("Type",r.type),_("Size",A(o.length,"op")),...i,{label:"Ops",text:s.join(", ")+(n.length>Ot?", \u2026":"")}]),arguments:[],context:ce([{label:"Inputs",links:J(r,"upstream").flatMap(Ze)},{label:"Users",links:J(r,"downstream").flatMap(Ze)}])}}function gr(r,e){let{scale:t}=r,[o,n]=[t.name,r.byBox.get(e)];if(!n||n.value===null)return{label:o,text:!n&&t.rest||"not measured"};if(t.categories){let a=Z(r,e).slice(0,Ot).map(([l,c,h])=>`${F(t,l)}: ${h} (${Math.max(1,Math.round(100*c))}%)`);return{label:o,text:a.join(", ")}}let s=n.node.box?be(n.node.box):n.node.id;return{label:o,links:[{text:s,node:n.node}],text:`${xt(t,n.value)} at worst`}}function zo(r){let{source:e,result:t}=r,{node:o}=e,n=o?.outputs[t],s=(o?.outputs.length??0)>1,i=n?.quantization??(o&&!s?de(o):null),a=n?.shape?.reduce((l,c)=>l*Number(c),1);return{overlay:[],node:ce([_("Shape",n?j(n):""),_("Dtype",n?.dtype??""),_("Quantization",i?Ct(i):""),_("Elements",a?a.toLocaleString("en"):""),{label:"Border",text:Ne(r)}]),arguments:[],context:ce([{label:"From",links:Ze(e),text:s?`result ${t}`:""},{label:"To",links:Ce(r).flatMap(Ze)}])}}function Do({source:r,result:e}){return te(r)+((r.node?.outputs.length??0)>1?`[${e}]`:"")}var xr=6,wr=["overlay","node","arguments","context"];function Wo(r,e,t){let o=e.map(a=>a.facts),n=wr.map(a=>{let c=S(o.flatMap(h=>h?.[a].map(d=>d.label)??[])).map(h=>{let d=o.map(m=>m?.[a].find(p=>p.label===h));return yr(h,d,e,a!=="arguments")});return c.length>0&&u("tbody",{class:`ow-${a}`},...c)}),s=e.map(({title:a})=>a?u("th",{scope:"col",title:a},Fo(a)):u("th",{scope:"col",class:"ow-muted"},t?"No counterpart":"Nothing selected"));for(let a of s.slice(1))a.style.width=`${100/e.length}%`;let i=u("thead",{},u("tr",{},u("th",{scope:"row"},r),...s));return u("table",{},i,...n)}function yr(r,e,t,o){let n=t.map(({facts:a},l)=>a?e[l]?.key??(o?"":void 0):void 0),s=n.find(a=>a!==void 0),i=t.map((a,l)=>{let c=e[l],h=n[l]!==void 0&&n[l]!==s;return u("td",h?{class:"ow-differs",title:"Differs from the first stage"}:{},c?.links&&jo(c.links,a),c?.text?Fo(c.text):h&&!c&&"none",c?.code&&u("code",{},c.code))});return u("tr",{},u("th",{scope:"row",title:r},r),...i)}function Fo(r){return u("span",{},...r.split(/(?<=[./])(?=[a-z_])/i).flatMap(e=>[e,u("wbr")]))}function jo(r,e,t=xr){let o=(s,i,a)=>$({class:"ow-link",title:i},a,s),n=u("span",{class:"ow-links"});for(let{text:s,node:i}of r.slice(0,t))n.append(o(s,i.id,()=>e.follow(i)));if(r.length>t){let s=()=>{let i=jo(r,e,1/0);n.replaceWith(i),i.querySelectorAll("button")[t]?.focus({preventScroll:!0})};n.append(o(`${r.length-t} more`,"Show all",s))}return n}var Qe=class{constructor(e){this.viewer=e;let t={class:"ow-details","aria-label":"Details"};this.element=u("aside",t,this.#e,this.#t)}viewer;element;#e=u("div",{class:"ow-content"});#t=u("span",{class:"ow-spoken","aria-live":"polite"});#o;update(){let{panes:e,selector:t,paneGroup:o}=this.viewer,{activePane:n}=t;this.#e.matches(":focus-within")&&n.surface.canvas.focus({preventScroll:!0});let s=o.linked&&!!n.selection.target.group,i=e.map(c=>this.#n(c,s)),a=n.selection.subjects[0];if(this.#t.textContent=a?`${a.name}, ${a.type}`:"",i.some(c=>c.facts)){let{group:c,tensor:h}=n.selection.target,d=c?"Group":h?"Tensor":"Node";this.#e.replaceChildren(Wo(d,i,o.linked));return}let l=c=>this.viewer.toolbar.search.find(`op:${c}`);this.#o??=e.length>1?u("div"):br(f(e,0).graph,l),this.#e.replaceChildren(this.#o)}#n(e,t){let{overlaySet:o,selector:n,panes:s}=this.viewer,{graph:i,overlays:a,selection:l}=e,{nodes:c,group:h,tensor:d}=l.target,m=w=>n.select(e,[w]),p=()=>$e.flatMap(w=>o.overlay(s.indexOf(e),w)??[]);if(h)return{title:te(h),facts:Gt(h,a.listed,p()),follow:m};if(t||!c[0])return{title:"",follow:m};if(d)return{title:Do(d),facts:zo(d),follow:m};let g=_o(i,c,a.listed,p()),{box:x}=c[0];if(x?.plan&&x.node===c[0]){let w=Gt(x,a.listed,p());g.overlay=w.overlay,g.node.push(...w.node.filter(({label:y})=>y!=="Module"&&y!=="Type"))}return{title:c[0].id,facts:g,follow:m}}};function br(r,e){let t=r.nodes.filter(i=>i.kind==="op"),o=[...T(t,i=>i.op)].sort((i,a)=>a[1].length-i[1].length),n=o[0]?.[1].length??1,s=o.map(([i,{length:a}])=>{let l=u("i");return l.style.width=`${100*a/n}%`,u("li",{},$({class:"ow-link",title:`Find ${i}`,tabindex:"-1"},()=>e(i),i),u("span",{},l),a.toLocaleString("en"))});return u("div",{class:"ow-overview"},u("h4",{},`${A(o.length,"kind")} of op`),u("ul",{},...s))}var et=class{constructor(e){this.pane=e}pane;#e=[];followEdge(e){let{scene:t}=this.pane,o=this.#t();if(!o)return this.#n();if(t.open.has(o)&&e==="downstream")return this.#o(o);let n=t.locate(o),i=S(J(o,e).map(a=>I(a,t.open))).map(a=>({...t.locate(a),box:a}));return this.#e=i.toSorted((a,l)=>a.x-l.x||a.y-l.y).map(({box:a})=>a),Vo(i,n)?.box}moveSideways(e){let{scene:t}=this.pane,o=this.#t();if(!o)return this.#n();let n=this.#e,s=n.indexOf(o);if(s>=0&&n.length>1)return n.at((s+e)%n.length);let i=t.locate(o),l=t.within({...i,x:0,width:t.layout.width}).filter(c=>!c.layout&&(c.x-i.x)*e>=(e>0?i.width:1));return Vo(l,i)?.box}#t(){let[e]=this.pane.selection.subjects;return e&&I(e,this.pane.scene.open)}#o(e){let[t]=e.children;return t&&this.pane.scene.open.has(t)?this.#o(t):t}#n(){let{scene:e,surface:t}=this.pane;return e.within(t.camera.area).filter(n=>!n.layout).sort((n,s)=>n.y-s.y||n.x-s.x)[0]?.box??this.#o(e.root)}};function Vo(r,e){let t=({x:o,y:n,width:s})=>Math.abs(n-e.y)+Math.abs(o+s/2-e.x-e.width/2)/4;return r.toSorted((o,n)=>t(o)-t(n))[0]}var tt=60;function Ko(r,e){let{canvas:t}=e.surface,{ownsWheel:o,signal:n}=r.options,s={click:(i,a,l)=>vr(r,e,i,a,l),hover:(i,a)=>e.hover(e.hitTest(i,a)),leave:()=>e.hover({}),drag:(i,a)=>e.navigator.userCamera().drag(i,a,e.scene.layout),scroll:(i,a)=>e.navigator.userCamera().scroll(i,a,e.scene.layout),zoom:(i,a,l)=>r.paneGroup.zoom(e,i,a,l)};Ao(t,s,o,n),W(t,{...Sr(r,e),"Shift+ArrowUp":()=>s.drag(0,tt),"Shift+ArrowDown":()=>s.drag(0,-tt),"Shift+ArrowLeft":()=>s.drag(tt,0),"Shift+ArrowRight":()=>s.drag(-tt,0)})}function vr({selector:r,paneGroup:e},t,o,n,s){let{placed:i,onChevron:a,tensor:l}=t.hitTest(o,n);if(l?.source.node)return r.select(t,[l.source.node],l);let c=i?.box.node;if(i?.box.plan){let p=a||!i.layout;if(c||r.inspect(t,i.box),p&&e.setOpen(t,i.box,!i.layout),!c||a)return}let h=t.selection.target.nodes,d=s?h.filter(p=>p!==c):[],m=s&&d.length<h.length;r.select(t,c&&!m?[...d,c]:d)}function Sr(r,e){let{selector:t,paneGroup:o}=r,n=new et(e),s=l=>l&&t.visit(e,l),i=()=>e.selection.subjects[0]&&I(e.selection.subjects[0],e.scene.open),a=[..."123456789"].map(l=>[l,()=>o.openToDepth(Number(l),[e])]);return{...Object.fromEntries(a),ArrowUp:()=>s(n.followEdge("upstream")),ArrowDown:()=>s(n.followEdge("downstream")),ArrowLeft:()=>s(n.moveSideways(-1)),ArrowRight:()=>s(n.moveSideways(1)),Enter(){let l=i();l?.plan&&o.setOpen(e,l,!e.scene.open.has(l))},Backspace(){let l=i()?.parent;l?.parent&&(s(l),o.setOpen(e,l,!1))},t(){let{subjects:l,target:c}=e.selection,[h]=l;if(!h?.node||h.plan)return;let d=(c.tensor?.result??-1)+1,m=d<h.node.outputs.length?{source:h,result:d}:void 0;t.select(e,[h.node],m)},Escape(){return t.direction?t.toggleTrace(t.direction):e.selection.empty?r.element.closest(".ow-full")?r.options.toggleFullscreen():!1:t.select(e,[])},"+":()=>o.zoom(e,1.3),"=":()=>o.zoom(e,1.3),"-":()=>o.zoom(e,1/1.3),f:()=>o.fit([e]),r:()=>o.reset(),e:()=>o.openToDepth(1/0,[e]),c:()=>o.openToDepth(0,[e]),z:()=>o.zoomToNeighbours(e),u:()=>t.toggleTrace("upstream"),d:()=>t.toggleTrace("downstream"),n:()=>r.toolbar.changes.step(1),p:()=>r.toolbar.changes.step(-1),"/":()=>r.toolbar.search.focus(),"?":()=>r.toolbar.help.toggle()}}function qo(r){return r.kind==="module"?r.path:`${k(r).find(t=>t.kind==="module")?.path} ${r.kind} ${r.node?.id??r.name}`}var ot=class{constructor(e){this.panes=e}panes;linked=!0;#e=new Map;reset(){for(let o of this.panes)o.navigator.resetGroups();let[e,...t]=this.linked?this.panes:[];for(let o of t.length&&e?e.graph.boxes.slice(1):[]){if(!o.plan||!e)continue;let n=e.scene.open.has(o);for(let s of t)for(let i of this.matchingGroups(o,s))s.scene.setOpen(i,n)}this.showTop(this.panes)}showTop(e){for(let n of e)n.navigator.showTop();if(!this.linked)return;let o=this.panes.find(n=>n.navigator.movedByUser)?.surface.camera.scale??this.#t();for(let n of e)n.navigator.showTop(o)}fit(e=this.panes){let t=this.linked?this.panes:e;for(let n of t)n.navigator.userCamera().fit(n.scene.layout);if(!this.linked)return;let o=this.#t();for(let{surface:n,scene:s}of t)n.camera.showTop(s.layout,o)}zoom(e,t,o,n){let s=e.navigator.userCamera(),i=e.navigator.zoomCentre();s.zoom(t,o??i.x,n??i.y,e.scene.layout),o===void 0&&t<1&&s.removeEmptySpace(e.scene.layout),this.copyScale(e)}copyScale(e){if(!(!this.linked||!e.surface.camera.width))for(let t of this.panes)t.navigator.rescale(e.surface.camera.scale)}zoomToNeighbours(e){let t=(this.linked?this.panes:[e]).filter(n=>!n.selection.empty);for(let n of t)n.navigator.zoomToNeighbours();let[o]=t.sort((n,s)=>n.surface.camera.scale-s.surface.camera.scale);o&&this.copyScale(o)}setOpen(e,t,o){e.navigator.setOpen(t,o);for(let n of this.linked?this.panes:[]){let s=n===e?[]:this.matchingGroups(t,n),{scene:i,navigator:a}=n,l=s.find(c=>I(c,i.open)===c)??s[0];l&&(o&&i.reveal(l),a.changeLayout(()=>{for(let c of s)c!==l&&i.setOpen(c,o)},l),a.setOpen(l,o))}}openToDepth(e,t=this.panes){for(let o of this.linked?this.panes:t){let{navigator:n,graph:s,scene:i,surface:a}=o;n.changeLayout(()=>{let l=new Map([[s.root,0]]);for(let c of s.boxes){if(!c.plan||!c.parent)continue;let h=c.kind==="delegate"&&this.panes.length>1,d=(l.get(c.parent)??0)+(h?0:1);l.set(c,d),i.setOpen(c,d+(h?1:0)<=e)}}),a.camera.removeEmptySpace(i.layout)}this.showTop(this.panes.filter(o=>!o.navigator.movedByUser))}matchingGroups(e,t){let o=()=>t.graph.boxes.filter(n=>n.plan&&n.parent);return E(this.#e,t,()=>T(o(),qo)).get(qo(e))??[]}#t(){return Math.min(...this.panes.map(e=>e.surface.camera.scale))}};var Te=class{constructor(e,t,o){this.graphs=e;this.wires=o;let n=new Set(o.flat().map(s=>s.name));this.scales=t.filter(s=>n.has(s.name))}graphs;wires;scales;#e=new Map;scale(e){return this.scales.find(t=>t.name===e)}colourOverlayName(e){return e&&((this.scale(e)??this.scale("Changes"))?.name??null)}overlay(e,t){let o=this.scale(t);if(o)return E(this.#e,`${e} ${t}`,()=>{let n={nodes:[],values:[],fields:[],label:[],tooltip:[],column:null},s=f(this.wires,e).find(i=>i.name===t);return ho(f(this.graphs,e),o,s??{name:o.name,...n})})}shownIn(e,t,o){let n=this.overlay(e,this.colourOverlayName(t)),s=o.flatMap(c=>this.overlay(e,c)??[]),i=!!n&&!n.scale.categories,a=s.filter(c=>c!==n||!i||c.label.length),l=(this.wires[e]??[]).flatMap(({name:c})=>this.scale(c)?.series?this.overlay(e,c)??[]:[]);return{colour:n,written:a,listed:S([...n?[n]:[],...s,...l])}}get syncFields(){let t=this.wires.flat().filter(n=>n.column!==null).flatMap(({name:n,fields:s})=>s.map(([i])=>JSON.stringify([n,i]))),o=t.filter((n,s)=>t.indexOf(n)!==s);return S(o).map(n=>JSON.parse(n))}};var q=.85,Mr=.6,Tr=1.25,C=8,nt=80,rt=class{x=0;y=0;scale=1;width=0;height=0;hasMinimap=!1;get minimapWidth(){return this.hasMinimap?this.width<480?26:56:0}get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:t,width:o,height:n}){let s=this.scale;return{x:(e-this.x)/s,y:(t-this.y)/s,width:o/s,height:n/s}}toCanvas({x:e,y:t,width:o,height:n}){let s=this.scale;return{x:e*s+this.x,y:t*s+this.y,width:o*s,height:n*s}}fit(e){this.showTop(e,this.#e(e))}zoomTo(e){this.scale=this.#e({width:e.width+60,height:e.height+40}),this.centre(e)}get pose(){return[(this.width/2-this.x)/this.scale,-this.y/this.scale,this.scale]}set pose([e,t,o]){Object.assign(this,{x:this.width/2-e*o,y:-t*o,scale:o})}isVisible(e){return he(e,this.area)}fitReadably(e){let t=this.#e(e);if(t>q*.85){this.showTop(e,t);return}let o=(this.width-this.minimapWidth-2*C)/e.width;this.showTop(e,o>=Mr?Math.min(o,q):q)}zoom(e,t,o,n){let s=v(this.scale*e,Math.min(this.#e(n),this.scale,.3),4);this.rescale(s,t,o)}rescale(e,t,o){this.x=t-(t-this.x)*e/this.scale,this.y=o-(o-this.y)*e/this.scale,this.scale=e}drag(e,t,o){this.x=v(this.x+e,nt-o.width*this.scale,this.width-nt),this.y=v(this.y+t,nt-o.height*this.scale,this.height-nt)}scroll(e,t,o){let n=(a,l,c,h)=>v(a-l,Math.min(a,c-C-h*this.scale),Math.max(a,C)),{x:s,y:i}=this;return this.x=n(s,e,this.width-this.minimapWidth,o.width),this.y=n(i,t,this.height,o.height),s!==this.x||i!==this.y}centre(e){let{x:t,y:o,width:n,height:s}=this.toCanvas(e);this.x+=(this.width-n)/2-t,this.y+=Math.max((this.height-s)/2,2*C)-o}show(e){let{x:t,y:o}=this,n=this.toCanvas(e),s=n.height>this.height?4*C:n.height;this.centre(e),n.x>=0&&n.x+n.width<=this.width-this.minimapWidth&&(this.x=t),n.y>=0&&n.y+s<=this.height&&(this.y=o)}scrollIntoView(e){let{x:t,y:o,width:n,height:s}=this.toCanvas(e),i=this.width-this.minimapWidth-C-n;i>C&&(this.x+=v(t,C,i)-t),this.y+=v(o,C,this.height-C-s)-o}removeEmptySpace(e){let t=(n,s,i)=>i+2*C<=s?(s-i)/2:v(n,s-C-i,C),o=e.height*this.scale>this.height||e.width*this.scale>this.width;this.x=t(this.x,this.width-(o?this.minimapWidth:0),e.width*this.scale),this.y=t(this.y,this.height,e.height*this.scale)}showTop(e,t){this.scale=t,this.x=Math.max(C,(this.width-e.width*t)/2),this.y=Math.max(C,(this.height-e.height*t)/2)}#e({width:e,height:t}){let[o,n]=[this.width-2*C,this.height-2*C];return v(Math.min(o/e,n/t),1e-6,Tr)}};var Nt,Uo="";function st(r){let e=r.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}var it=class{constructor(e,t,o){this.paint=t;let n=new ResizeObserver(()=>{let{clientWidth:i,clientHeight:a}=this.element;if(!i||!a)return;if(i===this.camera.width&&a===this.camera.height)return this.repaint();let l=this.camera.area;Object.assign(this.camera,{width:i,height:a}),e(l),this.paintNow()});n.observe(this.element);let s=new IntersectionObserver(()=>this.repaint());s.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:o}),o.addEventListener("abort",()=>{n.disconnect(),s.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=this.camera.width=0})}paint;canvas=u("canvas",{tabindex:"0",role:"application"});element=u("div",{class:"ow-viewport"},this.canvas);camera=new rt;context=st(this.canvas);#e=0;repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.camera.width&&this.paintNow()})}measure(e,t){return Nt??=Object.assign(st(u("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),Uo!==t&&(Nt.font=Uo=t),Nt.measureText(e).width}paintNow(){for(let e of["width","height"]){let t=Math.round(this.camera[e]*devicePixelRatio);this.canvas[e]!==t&&(this.canvas[e]=t)}this.paint()}};function Yo(r,{listed:e}){let t=[te(r),r.plan?`${r.type} ${A(r.ops,"op")}`.trim():r.node?.target];for(let o of e){let{scale:n}=o,s=o.byBox.get(r);if(n.series&&o.byNode.size&&!s)continue;let i=r.plan&&!ne(n,s?.value),a=i&&s?.node.box?`, at ${te(s.node.box)}`:"",l=s?ye(o,r)+a:n.rest||"not measured",c=r.plan&&$e.includes(n.name)?Ie(o,r):"";t.push(`${n.name}: ${c&&`${c}; `}${l}`),s&&(i||!r.plan)&&t.push(...ee(o,s,o.tooltip).map(h=>h.join(": ")))}return t.join(`
`)}function Xo(r){let{source:e,result:t}=r,o=e.node?.outputs[t],n=`${o?Me(o):"A value"} from ${te(e)}`,s=Ne(r);return s?`${n}
Border: ${s}`:n}var me=5,at=class{element=u("div",{class:"ow-minimap",role:"img","aria-label":"Minimap",title:"Click or drag to go there"});#e=u("canvas");#t=[];#o={x:0,y:0,width:1,height:1};constructor(e,t){let{element:o}=this;o.hidden=!0;let n=({offsetX:s,offsetY:i})=>{let{x:a,y:l,width:c,height:h}=this.#o;e(v((s-a)/c,0,1),v((i-l)/h,0,1))};o.addEventListener("pointerdown",s=>{o.setPointerCapture(s.pointerId),n(s)}),o.addEventListener("pointermove",s=>{o.hasPointerCapture(s.pointerId)&&n(s)}),t.addEventListener("abort",()=>Object.assign(this.#e,{width:0}))}paint(e,t,o,n){let{area:s}=o,[i,a]=[s.x+s.width,s.y+s.height],c=Math.max(s.x,s.y,t.width-i,t.height-a)<8||!o.hasMinimap;if(this.element.hidden!==c&&(this.element.hidden=c),c)return;let{context:h,theme:d}=e,m=o.minimapWidth,p=[t,d,e.overlay,e.found,e.trace,m,o.height];p.some((G,Y)=>G!==this.#t[Y])&&(this.#t=p,this.#n(e,t,m,o.height));let g=o.width-m;h.drawImage(this.#e,g,0,m,o.height);let x=this.#o,[w,y]=[x.width/t.width,x.height/t.height],b=G=>g+v(x.x+G*w,1.5,m-.5),P=G=>v(x.y+G*y,.5,o.height-3.5),[z,R]=[b(s.x),P(s.y)],U=[z,R,b(i)-z,Math.max(P(a)-R,3)];h.fillStyle=`${d.accent}14`,h.fillRect(...U),h.strokeStyle=`${d.accent}99`,h.strokeRect(...U),h.fillStyle=d.accent;for(let{y:G,height:Y}of n)h.fillRect(g+1,x.y+(G+Y/2)*y-1,m,2)}#n(e,t,o,n){let s=this.#e;Object.assign(s,{width:o*devicePixelRatio,height:n*devicePixelRatio}),this.element.style.width=`${o}px`;let i=st(s);i.scale(devicePixelRatio,devicePixelRatio),i.fillStyle=e.theme.panel,i.fillRect(0,0,o,n),i.fillStyle=e.theme.rule,i.fillRect(0,0,1,n);let a=(o-2*me)/t.width,l=Math.min((n-2*me)/t.height,.35);this.#o={x:me,y:me,width:t.width*a,height:t.height*l},i.transform(a,0,0,l,me,me);let{blocks:c}=Fe(t,0,t.height,3*l);je({...e,context:i},c,{x:0,y:0,width:1/a,height:1/l})}};var lt=class{constructor(e){this.sizes=e}sizes;#e=new Map;layOut(e,t,o){let n=this.#e.get(t)??new Map;this.#e.set(t,n);let s=this.#t(e,o),i=n.get(s);if(i)return Br(i,e,o);let a=Mo(e,t,o,this.sizes);return n.set(s,a),a}#t(e,t){let o=e.children.map((n,s)=>{let i=t[s];if(i)return`${i.width} ${i.height} ${i.entries} ${i.exits}`;let{width:a,height:l,aside:c}=this.sizes.closed(n);return`${n.kind} ${a} ${l} ${c}`});return`${!e.parent} ${this.sizes.title(e)};${o.join(";")}`}};function Br(r,e,t){let o=r.children.map(({x:s,y:i,width:a,height:l},c)=>({box:f(e.children,c),layout:t[c],x:s,y:i,width:a,height:l})),n=r.edges.map(({wire:s,net:i,target:a,x1:l,y1:c,top:h,bottom:d,x2:m,y2:p})=>{let g=f(e.nets,i),x=a&&e.children[s[2]];return{wire:s,net:i,source:g,target:x,x1:l,y1:c,x2:m,top:h,bottom:d,y2:p}});return{...r,children:o,edges:n}}var kr={width:0,height:0,entries:[],exits:[],children:[],edges:[]},Be=class{constructor(e,t){this.root=e;this.#o=new lt(t),this.#e.add(e)}root;#e=new Set;#t=new Map;#o;get open(){return this.#e}get layout(){return this.#n(this.root)??kr}setOpen(e,t){if(!(!e.plan||e===this.root||this.#e.has(e)===t)){t?this.#e.add(e):this.#e.delete(e);for(let o of k(e))this.#t.delete(o)}}reveal(e){for(let t of k(e))this.setOpen(t,!0)}locate(e){let t=I(e,this.#e),o={x:0,y:0,width:this.layout.width,height:this.layout.height};for(let n of[...k(t).reverse(),t]){let i=(n.parent&&this.#n(n.parent))?.children.find(a=>a.box===n);i&&(o={...i,x:o.x+i.x,y:o.y+i.y})}return o}within(e){let t=[],o=(n,s,i)=>{let a=e&&{...e,x:e.x-s,y:e.y-i};for(let l of n.children)a&&!he(l,a)||(t.push({...l,x:s+l.x,y:i+l.y}),l.layout&&o(l.layout,s+l.x,i+l.y))};return o(this.layout,0,0),t}#n(e){if(!e.plan||!this.#e.has(e))return;let t=this.#t.get(e);if(!t){let o=e.children.map(n=>this.#n(n));t=this.#o.layOut(e,e.plan,o),this.#t.set(e,t)}return t}};var Er=.7,Pr=16,Lr=40,Or=r=>r.kind==="module",Rt=r=>`${r.kind} ${r.type.split(" + ").at(-1)}`;function Jo(r,e,t){let o=s=>s.kind!=="range"&&s.ops>r.root.ops*Er&&!!s.plan;for(let s=r.root.children.find(o);s;s=s.children.find(o))r.setOpen(s,!0);let n=new Set;for(let s=0;s<Lr;s++){let i=[...r.open].flatMap(p=>p.children).filter(p=>p.plan&&!r.open.has(p)),a=i.filter(p=>p.kind==="range"),l=new Set(a.flatMap(p=>p.children.filter(Or).map(Rt))),c=i.filter(p=>!n.has(p)&&!l.has(Rt(p))),h=[...T(c,Rt).values()],d=p=>p.reduce((g,x)=>g+x.ops,0),m=h.sort((p,g)=>d(g)-d(p))[0];if(!m)return;for(let p of m)r.setOpen(p,!0);if(!(r.root.ops<=Pr)&&!(r.layout.width<=e&&r.layout.height<=t))for(let p of m)r.setOpen(p,!1),n.add(p)}}var Cr=8,ct=class{constructor(e){this.pane=e}pane;movedByUser=!1;get camera(){return this.pane.surface.camera}get state(){let{graph:e,scene:t}=this.pane,o=e.boxes.flatMap((s,i)=>t.open.has(s)?i:[]),n=this.pane.selection.target.nodes[0]?.id??null;return{open:o,pose:this.movedByUser?this.camera.pose:null,subject:n}}set state({open:e,pose:t}){let{graph:o,scene:n}=this.pane,s=new Set(e);for(let[i,a]of o.boxes.entries())n.setOpen(a,s.has(i));t?this.userCamera().pose=t:this.showTop()}userCamera(){return this.movedByUser=!0,this.pane.surface.repaint(),this.camera}resetGroups(){let{scene:e}=this.pane;for(let t of[...e.open])e.setOpen(t,!1);Jo(e,this.camera.width/q-20,this.camera.height/q-20)}showTop(e){let{camera:t}=this,{scene:o,graph:n,surface:s}=this.pane;this.movedByUser=!1,e?t.showTop(o.layout,e):t.fitReadably(o.layout);let[i]=n.root.children;i&&t.show(o.locate(i)),t.removeEmptySpace(o.layout),s.repaint()}reveal(e){let{scene:t}=this.pane,[o]=e,n=t.open.size;for(let l of e.length>Cr?e.slice(0,1):e)t.reveal(l);if(!o||!this.camera.width)return;let s=this.userCamera();this.#e();let{x:i,y:a}=s;t.open.size===n&&s.scale>=q/2?s.show(t.locate(o)):(s.scale<q*.85&&(s.scale=q),s.centre(t.locate(o))),(i!==s.x||a!==s.y)&&s.removeEmptySpace(t.layout)}setOpen(e,t){let{scene:o}=this.pane;this.#e(),this.changeLayout(()=>o.setOpen(e,t),e),t?this.userCamera().scrollIntoView(o.locate(e)):(this.userCamera().show(o.locate(e)),this.camera.removeEmptySpace(o.layout))}changeLayout(e,t){let{camera:o,pane:n}=this,s=o.width?t??this.#o():void 0,i=s&&n.scene.locate(s);if(e(),n.surface.repaint(),!s||!i)return;let a=n.scene.locate(s);o.x+=(i.x+i.width/2-a.x-a.width/2)*o.scale,o.y+=(i.y-a.y)*o.scale}zoomCentre(){let{camera:e}=this,t=this.#t(),o=t?this.pane.scene.locate(t):e.area,{x:n,y:s,width:i,height:a}=e.toCanvas(o);return{x:v(n+i/2,0,e.width),y:v(s+a/2,0,e.height)}}rescale(e){let{camera:t}=this;if(t.scale===e||!t.width)return;let{x:o,y:n}=this.zoomCentre();this.userCamera().rescale(e,o,n),t.removeEmptySpace(this.pane.scene.layout)}zoomToNeighbours(){let{scene:e,selection:t}=this.pane,[o]=t.subjects;if(!o)return;e.reveal(o);let n=[o,...J(o,"upstream"),...J(o,"downstream")];this.userCamera().zoomTo(zt(n.map(s=>e.locate(s))))}jump(e,t){let{scene:o}=this.pane,{layout:n}=o,s=this.userCamera(),i=e*n.width;s.centre({x:i,y:t*n.height,width:0,height:0});let a=o.within({...s.area,x:0,width:n.width}).filter(c=>!c.layout),[l]=a.sort((c,h)=>Math.abs(c.x-i)-Math.abs(h.x-i));l&&s.show({...l,y:t*n.height,height:0}),s.removeEmptySpace(n)}resized(e){let{camera:t}=this,{scene:o,selection:n}=this.pane;if(!this.movedByUser)return;t.x+=(t.width-e.width*t.scale)/2;let s=n.subjects[0]&&o.locate(n.subjects[0]);s&&s.y>=e.y&&s.y<=e.y+e.height&&!n.target.group&&t.show(s)}breadcrumbs(){let{scene:e}=this.pane,{area:t}=this.camera,o=this.#t();if(o){let a=I(o,e.open);return[...k(a).reverse().slice(1),a]}let n={...t,y:t.y+t.height/2,height:0},i=e.within(n).filter(a=>a.layout&&a.y<t.y).at(-1)?.box;return i?[...k(i).reverse().slice(1),i]:[]}#e(){this.camera.height=this.pane.surface.element.clientHeight||this.camera.height}#t(){let[e]=this.pane.selection.subjects;return e&&this.camera.isVisible(this.pane.scene.locate(e))?e:void 0}#o(){let{area:e}=this.camera,t={...e,y:e.y+e.height/2,height:100};return this.#t()??this.pane.scene.within(t).find(o=>!o.layout)?.box}};var Gr=100,fe=class{constructor(e={nodes:[]}){this.target=e;let t=S(e.nodes.flatMap(n=>n.box??[]));this.selected=new Set(t),this.subjects=e.group?[e.group]:t;let o=t.flatMap(n=>n.reads);this.feeding=new xe(new Set(t.flatMap(H)),new Set(o)),e.direction&&this.subjects.length&&(this.trace=io(this.subjects,e.direction))}target;selected;subjects;feeding;trace;#e=new WeakMap;highlightsIn(e){return E(this.#e,e.layout,()=>{let t=new Set([...this.selected,...this.subjects]),o=new Set([...t].map(i=>I(i,e.open))),n=Math.ceil(o.size/Gr),s=[...o].filter((i,a)=>a%n===0&&!e.open.has(i));return{selected:t,holding:o,minimapMarks:s.map(i=>e.locate(i))}})}get empty(){return!this.target.nodes.length&&!this.target.group}};var ht=class{constructor(e,t){this.graph=e;this.options=t;let{signal:o}=t;this.surface=new it(n=>{n.width&&this.navigator.resized(n),t.onResize(!n.width)},()=>this.#r(),o),this.navigator=new ct(this),this.labels=this.#n(),this.scene=new Be(e.root,this.labels),this.#o=new at((n,s)=>this.navigator.jump(n,s),o),this.surface.canvas.ariaLabel=`Graph of ${e.name}. Press ? for its keys.`,this.surface.element.append(this.#o.element),this.element=u("section",{class:"ow-pane"},this.surface.element)}graph;options;element;surface;navigator;scene;overlays={written:[],listed:[]};selection=new fe;searchHits=[];shapes=[];theme=X.light;#e;#t=new Set;labels;#o;setStyle(e,t){this.theme=e,this.surface.camera.hasMinimap=t,this.surface.repaint()}setOverlays(e){let t=({colour:s,written:i})=>[s,...i],[o,n]=[t(this.overlays),t(e)];this.overlays=e,this.surface.repaint(),!(o.length===n.length&&o.every((s,i)=>s===n[i]))&&this.navigator.changeLayout(()=>{let{open:s}=this.scene;this.labels=this.#n(),this.scene=new Be(this.graph.root,this.labels);for(let i of s)this.scene.setOpen(i,!0)})}setSelection(e){this.selection=e,this.surface.repaint()}setSearchHits(e){this.searchHits=e,this.#t=Le(e.flatMap(t=>t.box??[])),this.surface.repaint()}hitTest(e,t){let{camera:o}=this.surface,n=o.toScene({x:e,y:t,width:0,height:0}),s=this.scene.within(n),i=s.at(-1),a=i?.layout?Bt(i,this.labels.title(i.box),o.area.x):0,l=i?.box.plan?n.x-i.x-a:-1,c=l>=0&&l<L+se;if(i&&!i.layout)return{placed:i,onChevron:c};let h=i&&n.y<=i.y+ve,d=o.scale<.55/2?[]:[oe(this.scene),...s],m=go(d,n.x,n.y,(h?2:5)/o.scale);return m?{tensor:m}:h?{placed:i,onChevron:c}:{}}hover({placed:e,tensor:t}){let{canvas:o}=this.surface,n=e?.box;o.style.cursor=n||t?"pointer":"",!(n&&n===this.#e)&&(o.title=n?Yo(n,this.overlays):t?Xo(t):"",n!==this.#e&&this.surface.repaint(),this.#e=n)}#n(){return new He((e,t)=>this.surface.measure(e,t),this.overlays)}#r(){let{camera:e,context:t}=this.surface,{scene:o,selection:n}=this,{tensor:s}=n.target,{selected:i,holding:a,minimapMarks:l}=n.highlightsIn(o),c={context:t,theme:this.theme,labels:this.labels,overlay:this.overlays.colour,scale:e.scale,left:e.area.x,hovered:this.#e,found:this.#t,selected:i,holding:a,tensor:s,trace:n.trace,delegates:this.graph.delegates};this.shapes=Co(c,o,e,n.feeding),this.#o.paint(c,o.layout,e,l),this.options.onPaint()}};var dt=class{constructor(e,t,o,n){this.sheet=e;this.paneGroup=t;this.store=o;this.events=n;this.activePane=f(t.panes,0)}sheet;paneGroup;store;events;overlaySet;activePane;#e;#t="";get direction(){return this.#e}readFromModel(){let{store:e}=this,{panes:t}=this.paneGroup,o=e.get("_selection")??{pane:0,ids:[e.get("selected")??[]]};if(JSON.stringify(o.ids)===this.#t)return;let n=t.map((i,a)=>Zo(i,o.ids[a]??[])),s=t.filter((i,a)=>!Nr(i.selection.target.nodes,f(n,a)));this.activePane=t[o.pane]??this.activePane,this.#t=JSON.stringify(o.ids),this.#o(n.map(i=>({nodes:i}))),this.reveal(this.paneGroup.linked?t:s),this.events.onSelect(o)}selectIds(e,t){let o=f(this.paneGroup.panes,e);this.select(o,S(Zo(o,t)))}select(e,t,o){let{panes:n,linked:s}=this.paneGroup;this.activePane=e;let i=n.map(h=>{if(h===e)return{nodes:t,tensor:o};if(!s)return h.selection.target;let d=S(t.flatMap(this.#n(e,h))),m=d[0]?.box;return{nodes:d,tensor:o&&m&&{source:m,result:o.result}}}),a=i.map(({nodes:h})=>h.map(d=>d.id)),l={pane:n.indexOf(e),ids:a};this.#t=JSON.stringify(a),this.#o(i),this.reveal(n.filter(h=>h===e?!o:s));let c=this.store.get("_selection");this.store.set(c?{_selection:l}:{selected:f(a,0)}),this.events.onSelect(l)}inspect(e,t){let{paneGroup:o}=this;this.activePane=e;let n=o.panes.map(s=>{let{target:i}=s.selection;return s===e?{nodes:i.nodes,group:t}:o.linked?{nodes:i.nodes,group:o.matchingGroups(t,s)[0]}:i});this.#o(n)}visit(e,t){if(t.node){this.select(e,[t.node]);return}this.inspect(e,t),this.reveal(this.paneGroup.panes.filter(o=>o.selection.target.group))}toggleTrace(e){this.#e=e===this.#e?void 0:e,this.#o(this.paneGroup.panes.map(t=>t.selection.target))}reveal(e){let{camera:t}=this.activePane.surface,o=t.scale;for(let s of e)s.navigator.reveal(s.selection.subjects);let n=e.find(s=>s.surface.camera.scale!==o);this.paneGroup.copyScale(t.scale===o&&n?n:this.activePane)}#o(e){e.every(({nodes:t,group:o})=>!t.length&&!o)&&(this.#e=void 0),this.paneGroup.panes.forEach((t,o)=>{t.setSelection(new fe({...f(e,o),direction:this.#e}))}),this.events.onTargetsChange()}#n(e,t){let o=this.store.get("sync"),[n,s]=[this.paneGroup.panes.indexOf(e),this.paneGroup.panes.indexOf(t)];if(o==="id")return Ar(t.graph);if(!Array.isArray(o))return Rr(f(f(this.sheet.counterparts,n),s),t.graph);let[i,a]=o;return $r(a,this.overlaySet?.overlay(n,i),this.overlaySet?.overlay(s,i))}};function Zo({graph:r},e){return e.flatMap(t=>r.byId.get(t)??[])}function Nr(r,e){return r.length===e.length&&r.every((t,o)=>t===e[o])}function Rr(r,e){return t=>f(r,t.index).map(o=>f(e.nodes,o))}function Ar(r){return e=>[r.byId.get(e.id)??[]].flat()}function $r(r,e,t){let o=a=>[...a?.byNode.values()??[]].flatMap(l=>a?ee(a,l,[r]).map(([,c])=>({node:l.node,text:c})):[]),n=T(o(t),({text:a})=>a),s=T(o(e),({node:a})=>a),i=T(o(e),({node:a})=>a.box?.node);return a=>(s.get(a)??i.get(a)??[]).flatMap(({text:l})=>n.get(l)??[]).map(l=>l.node)}var Ir=250,pt=class{constructor(e,t){this.sheet=e;this.options=t;let{store:o,signal:n}=t,s=e.panes.map(l=>this.#s(oo(l)));this.panes=s,this.overlaySet=new Te([],[],[]),this.paneGroup=new ot(s),this.selector=new dt(e,this.paneGroup,o,{onTargetsChange:()=>this.#h(),onSelect:l=>this.element.dispatchEvent(new CustomEvent("ow-select",{bubbles:!0,detail:l}))}),this.#e=new Qe(this),this.#t=new qe(this),this.toolbar=new Je(this);for(let l of s)Ko(this,l);let i=u("div",{class:"ow-panes"},...s.map(l=>l.element)),a=e.notes.join(" ");this.element.classList.toggle("ow-several",s.length>1),this.element.append(this.toolbar.element,...e.leads.flatMap((l,c)=>l?Ho(this,f(s,c),l):[]),u("div",{class:"ow-body"},i,this.#e.element),this.#t.element,a&&u("p",{class:"ow-notes",title:a},a),this.toolbar.help.element),o.watch(["sync"],()=>this.#l(),n),o.watch(["selected","_selection"],()=>this.selector.readFromModel(),n),o.watch(["colour_by","_shown"],()=>this.#c(),n),n.addEventListener("abort",()=>clearTimeout(this.#r))}sheet;options;element=u("div",{class:"ow-viewer"});panes;paneGroup;selector;toolbar;overlaySet;#e;#t;#o=0;#n="";#r=0;setLayers(e,t){let o=this.panes.map(n=>n.graph);this.selector.overlaySet=this.overlaySet=new Te(o,e,t),this.#c()}setStyle(e,{noMinimap:t,noPanel:o}){for(let n of this.panes)n.setStyle(e,!t);this.#e.element.hidden=!!o}save(){let{store:e}=this.options;if(this.#o<this.panes.length)return;let t=this.panes.map(o=>o.navigator.state);JSON.stringify(t)!==this.#n&&(this.#n=JSON.stringify(t),e.saveState({panes:{...e.get("_state").panes,[this.sheet.method]:t}}))}#s(e){let t=new Ke(e,n=>{n.parent?this.selector.visit(o,n):this.paneGroup.fit([o])}),o=new ht(e,{signal:this.options.signal,onResize:n=>this.#i(n),onPaint:()=>{t.show(o.navigator.breadcrumbs()),clearTimeout(this.#r),this.#r=window.setTimeout(()=>this.save(),Ir)}});return o.element.prepend(t.element),o}#i(e){let{panes:t,paneGroup:o}=this;e&&this.#o++,!(this.#o<t.length)&&(e?this.#a():o.showTop(t.filter(n=>!n.navigator.movedByUser)))}#a(){let{panes:e,paneGroup:t,options:o}=this,n=o.store.get("_state").panes?.[this.sheet.method];e.forEach((s,i)=>{n?.[i]&&(s.navigator.state=n[i])}),n?t.showTop(e.filter(s=>!s.navigator.movedByUser)):t.reset(),this.selector.reveal(e.filter((s,i)=>n?.[i]?.subject!==s.navigator.state.subject)),this.#n=JSON.stringify(e.map(s=>s.navigator.state));for(let s of e)s.surface.paintNow();o.onReady()}#l(){let{paneGroup:e,selector:t}=this;e.linked=this.options.store.get("sync")!=="off",e.copyScale(t.activePane),this.toolbar.update()}#c(){let{store:e}=this.options,[t,o]=[e.get("colour_by"),e.get("_shown")];this.panes.forEach((n,s)=>{n.setOverlays(this.overlaySet.shownIn(s,t,o))}),this.#o===this.panes.length&&this.#i(!1),this.#t.showLegend(),this.toolbar.update(),this.#h()}#h(){let e=this.panes.some(t=>!t.selection.empty);this.element.classList.toggle("ow-selecting",e),this.#e.update(),this.#t.showActions(e),this.toolbar.changes.update()}};var Qo=`/* A canvas has no width of its own to offer, so the host claims its share of an HBox. */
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
  font:
    12px / 1.45 Inter,
    system-ui,
    -apple-system,
    "Segoe UI",
    sans-serif;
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
.ow-viewer {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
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
`;var en=`.ow-details {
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
  font-variant-numeric: tabular-nums;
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
  padding: 0;
  background: none;
  color: var(--ow-muted);
  font:
    11px / 1.5 ui-monospace,
    Menlo,
    Consolas,
    monospace;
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
`;var tn=`.ow-body {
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
/* Right to left, so that whole steps give way to an ellipsis at the start. */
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
.ow-legend strong {
  color: var(--ow-text);
  font-weight: 600;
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
`;var on=`.ow-toolbar {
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
  font-variant-numeric: tabular-nums;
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
.ow-search {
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
  color: var(--ow-text);
  font-size: 12px;
  font-weight: 600;
}
.ow-item:hover,
.ow-results [role="option"]:hover,
.ow-results [aria-selected="true"] {
  background: var(--ow-group);
}
`;var nn=`.ow-view .ow-help {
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
  font: inherit;
  font-weight: 600;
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
`;var rn=`.ow-lead {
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
.ow-lead summary strong {
  font-weight: 600;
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
  /* Half a row shows that the list goes on. */
  max-height: 63px;
  margin: 0 0 4px;
  padding: 0 12px 0 32px;
  overflow-y: auto;
  line-height: 18px;
  font-variant-numeric: tabular-nums;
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
`;var sn=`/* With several panes, or little room, the panel goes below the graphs, and only when needed. */
.ow-several .ow-body {
  flex-direction: column;
}
.ow-several .ow-details {
  display: none;
  width: auto;
  /* Fixed, so that the panes do not move from one selection to the next. */
  height: 33%;
  border-top: 1px solid var(--ow-rule);
  border-left: 0;
}
@container (max-width: 680px) {
  .ow-body {
    flex-direction: column;
  }
  .ow-viewer .ow-details {
    display: none;
    width: auto;
    height: 33%;
    border-top: 1px solid var(--ow-rule);
    border-left: 0;
  }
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
  font: inherit;
  font-weight: 600;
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
  font-variant-numeric: tabular-nums;
}
.ow-overview .ow-link {
  color: inherit;
  overflow: hidden;
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.ow-overview i {
  display: block;
  min-width: 2px;
  height: 6px;
  border-radius: 1px;
  background: var(--ow-border);
}
`;var an=Qo+on+tn+en+rn+sn+nn;function At(r){return typeof r=="string"?to(r):r}var ke=class{constructor(e,t,o,n){this.store=e;this.ownsWheel=t;this.signal=o;this.outer=n;let{element:s}=this,i=Qt(s,l=>e.set({height:l}));s.append(u("style",{},an),this.#e,i),Jt(s,o);let a=()=>{let l=e.get("height");s.style.height=l?`${l}px`:""};e.watch(["height"],a,o),e.watch(["_state"],()=>this.#a(),o),Kt(l=>{this.#n=l,this.#a()},o),o.addEventListener("abort",()=>{this.#o?.abort(),this.#t=void 0}),Object.assign(s,{probe:()=>this.#t?.panes.map(No)??[],choose:(l,c)=>this.choose(l,c)}),this.loaded=this.#s().catch(l=>{throw this.#e.textContent=`The graph could not be shown: ${l}. Run the cell again.`,l})}store;ownsWheel;signal;outer;element=u("div",{class:"ow-view"});loaded;#e=u("p",{class:"ow-message"},"Loading the graph\u2026");#t;#o;#n=X.light;#r;choose(e,t){this.#t?.selector.selectIds(e,t)}save(){this.#t?.save()}async#s(){let{store:e,signal:t}=this,o=e.get("_layers"),[{sheets:n},s]=await Promise.all([At(e.get("_document")),At(o)]);if(t.aborted)return;let i=-1,a=()=>this.#t?.setLayers(s.scales,f(s.sheets,i)),l=()=>{let h=n.findIndex(d=>d.method===e.get("method"));h!==i&&(i=h,this.#i(n,i),a())},c=async()=>{let h=e.get("_layers");if(h===o)return;o=h;let d=await At(h);h===o&&(s=d,a())};e.watch(["method"],l,t),e.watch(["_layers"],c,t)}#i(e,t){let{element:o,store:n,ownsWheel:s}=this,i=this.#t?.element??this.#e,a=i.matches(":focus-within");this.#t?.save(),this.#o?.abort(),this.#o=new AbortController,delete o.dataset.owReady,this.#t=new pt(f(e,t),{store:n,ownsWheel:s,signal:this.#o.signal,methods:e.map(l=>l.method).sort(),toggleFullscreen:()=>eo(o),toggleTheme:()=>{let l=this.#r?.dark?"light":"dark";n.saveState({theme:X[l]===this.#n?void 0:l})},onReady:()=>Object.assign(o.dataset,{owReady:"true"})}),i.replaceWith(this.#t.element),a&&o.querySelector("[aria-label=Method]")?.focus(),this.#a()}#a(){let e=this.store.get("_state"),t=e.theme?X[e.theme]:this.#n;if(this.#t?.setStyle(t,e),t!==this.#r){this.#r=t;for(let o of[this.element,this.outer])o&&Vt(o,t)}}};function Vr({model:r,el:e}){let t=new AbortController,{element:o}=new ke(new ge(r),!1,t.signal);return e.classList.add("ow-host"),e.append(o),Ht(t,o)}async function Lc(r,e){let t=new ke(new ge(_t(e)),!0,new AbortController().signal);r.replaceChildren(t.element),await t.loaded}var Oc={render:Vr};export{Oc as default,Lc as showPage};
