function f(r,e){let t=r[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${r.length}.`);return t}function v(r,e,t){return Math.max(e,Math.min(t,r))}function be(r,e){return r.x<e.x+e.width&&e.x<r.x+r.width&&r.y<e.y+e.height&&e.y<r.y+r.height}function co(r){let[e,t,o,n]=[1/0,1/0,-1/0,-1/0];for(let{x:s,y:i,width:a,height:l}of r)[e,t]=[Math.min(e,s),Math.min(t,i)],[o,n]=[Math.max(o,s+a),Math.max(n,i+l)];return{x:e,y:t,width:o-e,height:n-t}}function P(r,e,t){let o=r.get(e);return o===void 0&&(o=t(),r.set(e,o)),o}function S(r){return[...new Set(r)]}function E(r,e){let t=new Map;for(let o of r){let n=t.get(e(o));n?n.push(o):t.set(e(o),[o])}return t}function I(r,e){return`${r.toLocaleString("en")} ${e}${r===1?"":"s"}`}var zn={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},Wn={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},Fn="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",ho=Fn.split(" "),ne={light:{...zn,dark:!1,categories:ho,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...Wn,dark:!0,categories:ho,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function _t(r){return[1,3,5].map(e=>Number.parseInt(r.slice(e,e+2),16))}function X(r,e,t){let o=_t(e);return`#${_t(r).map((s,i)=>Math.round(s+(f(o,i)-s)*t)).map(s=>s.toString(16).padStart(2,"0")).join("")}`}function uo({ramp:r},e){let t=e*(r.length-1),o=Math.min(Math.floor(t),r.length-2);return X(f(r,o),f(r,o+1),t-o)}function mo(r,e){return X(r.box,e,.12)}function po(r,e){let t=n=>_t(n).map(s=>s<=10?s/3294.6:((s/255+.055)/1.055)**2.4).reduce((s,i,a)=>s+i*f([.2126,.7152,.0722],a),.05),o=t(r)/t(e);return Math.max(o,1/o)}function _e(r){return po(r,"#000000")>=po(r,"#ffffff")?"#000000":"#ffffff"}function fo({style:r,dataset:e},t){let{dark:o,ramp:n,categories:s,...i}=t;for(let[a,l]of Object.entries({...i,...s}))r.setProperty(`--ow-${a}`,String(l));r.setProperty("--ow-ramp",`linear-gradient(to right, ${n.join()})`),r.colorScheme=e.owTheme=o?"dark":"light"}var jn=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function go(r,e){let t=matchMedia("(prefers-color-scheme: dark)"),o=()=>{let{jpThemeLight:s,theme:i,vscodeThemeKind:a}=document.body.dataset,c=(s?s==="false"?"dark":"light":i)??a??(t.matches?"dark":"light");r(c.includes("dark")?ne.dark:ne.light)},n=new MutationObserver(o);n.observe(document.body,{attributeFilter:jn}),e.addEventListener("abort",()=>n.disconnect()),t.addEventListener("change",o,{signal:e}),o()}function d(r,e={},...t){let o=document.createElement(r);for(let[n,s]of Object.entries(e))o.setAttribute(n,s);for(let n of t)n&&o.append(n);return o}function N(r,e,...t){let o=d("button",{type:"button",...r},...t);return o.addEventListener("click",e),o}function ee(r,e={},...t){let o=document.createElementNS("http://www.w3.org/2000/svg",r);for(let[n,s]of Object.entries(e))o.setAttribute(n,`${s}`);for(let n of t)n&&o.append(n);return o}function K(r){return ee("svg",{viewBox:"0 0 16 16"},ee("path",{d:r}))}function H(r,e,t){return N({class:"ow-icon",title:r,"aria-label":r},t,K(e))}function De(r,e){let t=d("select",{"aria-label":r,title:r});return t.addEventListener("change",()=>e(t.value)),{element:t,show:(n,s)=>{t.replaceChildren(...n.map(([i,a])=>d("option",{value:i},a))),t.value=s}}}var xo=new WeakMap;function yo(r,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return r?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function z(r,e){xo.set(r,e),r.addEventListener("keydown",t=>{let o=yo(e,t);!o||o()===!1||(t.preventDefault(),t.stopPropagation())})}function wo(r){let[{key:e},[t]]=[r,r.composedPath()];return r.ctrlKey||r.metaKey||r.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&r.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function ze(r,e){r.addEventListener("keydown",o=>wo(o)&&o.stopPropagation());let t=o=>{let n=o.composedPath();if(!n.includes(r))return;let s=wo(o)||n.some(i=>yo(xo.get(i),o));n[0].toggleAttribute("data-lm-suppress-shortcuts",s)};addEventListener("keydown",t,{capture:!0,signal:e})}var Vn=200,bo=40;function vo(r,e){let o=d("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),n=i=>{let a=Math.max(Vn,Math.round(i));return r.style.height=`${a}px`,o.ariaValueNow=String(a),a},s=0;return o.addEventListener("pointerdown",i=>{i.preventDefault(),s=r.offsetHeight-i.clientY,o.setPointerCapture(i.pointerId)}),o.addEventListener("pointermove",i=>{o.hasPointerCapture(i.pointerId)&&n(s+i.clientY)}),o.addEventListener("lostpointercapture",()=>e(n(r.offsetHeight))),z(o,{ArrowUp:()=>e(n(r.offsetHeight-bo)),ArrowDown:()=>e(n(r.offsetHeight+bo))}),o}function So(r){r.matches(":fullscreen")?document.exitFullscreen():r.matches(".ow-full")||!document.fullscreenEnabled?r.classList.toggle("ow-full"):r.requestFullscreen().catch(()=>r.classList.add("ow-full"))}function We(r){let e=atob(r),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);let o=new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate"));return new Response(o).json()}function Mo(r){let e=r.boxes.map(l=>Kn(l,r.plans)),t=qn(r,e),o=(l=[])=>l.map(c=>f(e,c));r.boxes.forEach((l,c)=>{let h=f(e,c);h.node=t[l.node??-1],h.children=o(l.children),h.nets=o(l.nets),h.results=l.results,h.reads=S(o(l.reads)),h.stubs=S(o(l.stubs));for(let p of h.children)p.parent=h;for(let p of h.reads)p.readers.push(h)});for(let l of e.toReversed()){if(!l.plan)continue;l.ops=l.children.reduce((p,m)=>p+m.ops,0);let c=S(l.children.flatMap(p=>p.stubs)),h=p=>p&&L(p).includes(l);l.stubs=c.filter(p=>!h(p)&&!h(p.readers[0]))}for(let l of t)l.box?.node!==l&&l.box?.folded.push(l);let n=new Map(t.map(l=>[l.id,l])),{name:s,summary:i}=r,a=t.some(l=>l.backend);return{name:s,summary:i,nodes:t,byId:n,boxes:e,root:f(e,0),delegates:a}}function Kn({kind:r,name:e,type:t,path:o="",plan:n=-1},s){let i={folded:[],children:[],nets:[],reads:[],readers:[],stubs:[]};return{kind:r,name:e,type:t,path:o,plan:s[n],ops:r==="op"?1:0,...i}}function qn({nodes:r,table:e},t){let o=r.map(([s,,i,a,l,c,h,p],m)=>{let[u,g,x,y,w,b]=e[a];return{index:m,id:s,kind:u,op:g,target:x,constant:y,backend:w,tiedTo:b,module:e[l],outputs:e[c],args:e[h],source:e[p],inputs:[],users:[],box:t[i]}}),n=0;for(let s of o){s.backend&&(s.partition=n++),s.inputs=S(f(r,s.index)[1]).map(i=>f(o,i));for(let i of s.inputs)i.users.push(s)}return o}function L(r){let e=[];for(let t=r.parent;t;t=t.parent)e.push(t);return e}function j(r){return r.plan?r.children.flatMap(j):[r]}function Fe(r){let e=new Set;for(let t of r)for(let o=t;o&&!e.has(o);o=o.parent)e.add(o);return e}function W(r,e){return L(r).findLast(t=>!e.has(t))??r}function ve(r){let e=r.outputs.find(o=>o.quantization)?.quantization;return e||(r.users.filter(o=>o.box===r.box&&o!==o.box?.node).map(ve).find(Boolean)??null)}function je(r){return[r,...L(r)].find(({node:e})=>e?.backend)}function To(r,e){return!!e&&(e===r||L(e).includes(r))}function Ve({source:r,result:e}){return(r.node?.outputs.length??0)<2?r.readers:r.readers.filter(t=>{let{plan:o,children:n,nets:s,results:i}=t.parent??t,l=(o?.wires??[]).filter(c=>n[c[2]]===t).map(c=>c[4]).filter(c=>s[c]===r);return!l.length||l.some(c=>(i?.[c]??0)===e)})}var Un=new WeakMap;function Ke({box:r,layout:e}){return e?P(Un,e,()=>{let t=new Set(e.children.flatMap(({box:n,layout:s})=>s?[n]:[])),o=n=>{let s=r.children[n];return s&&(!t.has(s)||s.kind==="delegate")?s:void 0};return e.edges.flatMap(n=>{let[s,i]=[o(n.wire[0]),o(n.wire[2])],a=Ve({source:n.source,result:r.results?.[n.net]??0}),l=s&&To(s,je(n.source)),c=i&&a.some(h=>To(i,je(h)));return[...l?[{edge:n,x:n.x1,y:n.y1}]:[],...c?[{edge:n,x:n.x2,y:n.y2}]:[]]})}):[]}function qe(r){let e=je(r.source),t=S(Ve(r).map(je)).filter(s=>s!==e),o=t.flatMap(s=>s?ko(s):[]);return[e&&t.length>0&&`leaves ${ko(e)}`,o.length>0&&`enters ${o.join(", ")}`].filter(Boolean).join(", ")}function ko({node:r}){return`${r?.backend?.replace(/Backend$/,"")} #${r?.partition}`}function Ue(r,e){return{source:e.source,result:r.results?.[e.net]??0}}function re(r,e){let t=new Set(j(r)),o=[...t].flatMap(n=>Eo(n,e));return S(o).filter(n=>!t.has(n))}function Eo(r,e){return e==="upstream"?r.reads:r.readers}var Be=class{constructor(e,t=e){this.members=e;this.sources=t;this.boxes=Fe(e)}members;sources;boxes;#e=new WeakMap;edges(e,t){return P(this.#e,t,()=>{let o=new Set,[n,s]=[new Set,new Set];for(let i of this.boxes.has(e)?t.edges.toSorted((a,l)=>l.y1-a.y1):[]){let[a,,l]=i.wire,c=e.children[l],h=c?this.boxes.has(c):s.has(l)||!n.has(l);n.add(a),!(!h||!this.sources.has(i.source))&&(o.add(i),s.add(a))}return o})}};function Bo(r,e){let t=S(r.flatMap(j)),o=new Set(t);for(let n=0;n<t.length;n++)for(let s of Eo(f(t,n),e))o.has(s)||t.push(s),o.add(s);return new Be(o)}var Xn=[6,7,8,9],Lo=new Intl.NumberFormat("en",{maximumFractionDigits:20}),Se=(r,e)=>Number(r.toPrecision(e));function No(r,e){return Math.abs(r)>=10**e?Math.round(r):Se(r,e)}function Po(r,e){return(r<0?"\u2212":"")+(Number.isFinite(r)?e(Math.abs(r)):"\u221E")}function Xe(r,e,t){return Po(r,o=>{let n=e;for(;o<1&&Se(o,n)===1&&n<15;)n++;let[s,i]=Se(o,n).toExponential().split("e"),a=Number(i);return(t===""||t==="B")&&n<=a&&a<15?`${+`${s}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(n,6)?`${s}e${a}`:Lo.format(Se(o,Math.max(n,a+1)))})}function Co(r){return Po(r,e=>{let o=(Number.isInteger(e)?[]:Xn).find(i=>Math.fround(Se(e,i))===e),n=Number.isSafeInteger(e)?e:Se(e,o??15);return n===0||n>=1e-4&&n<1e16?Lo.format(n):n.toExponential().replace("+","")})}function Dt(r,e){return e==="B"?`${r.replace(/[kMGT]?$/," $&")}B`:`${r} ${e}`.trim()}function Oo(r,e,t){let o={byNode:new Map,byBox:new Map,shares:new Map},n={...t,scale:e,fields:new Map(t.fields),...o};return t.values.forEach((s,i)=>{let a=f(r.nodes,f(t.nodes,i)),l={node:a,value:s===null?null:Number(s),row:i};if(n.byNode.set(a,l),!(e.series&&a.box?.node!==a))for(let c=a.box;c&&Yn(e,l,n.byBox.get(c));c=c.parent)n.byBox.set(c,l)}),n}function Yn(r,e,t){return t?e.value===null?!1:t.value===null?!0:r.categories||r.bad<r.good?e.value<t.value:e.value>t.value:!0}function se(r,e){return P(r.shares,e,()=>{let o=j(e).flatMap(l=>r.byBox.get(l)?.value??[]),n=r.byBox.get(e)?.value??0,s=o.includes(n)?o:[n,...o],i=Math.max(s.length,o.length?e.ops:0);return[...E(s,l=>l)].sort((l,c)=>l[0]-c[0]).map(([l,{length:c}])=>[l,c/i,c])})}function he({series:r},e){return!!r&&!!e}function Wt({good:r,bad:e,log:t},o){let n=s=>t?Math.log(Math.max(s,0)):s;return v((n(o)-n(r))/(n(e)-n(r)),0,1)}var zt=255,Jn=new WeakMap;function ie(r,e,t){if(e.categories)return f(r.categories,f(e.slots,t));let o=P(Jn,r,()=>Array.from({length:zt+1},(n,s)=>uo(r,s/zt)));return f(o,Math.round(Wt(e,t)*zt))}function Y({categories:r,unit:e,digits:t},o){return o===null?"not measured":r?f(r,o):Dt(Xe(o,t,e),e)}function Ft(r,e){return e===null||r.categories?Y(r,e):Dt(Co(e),r.unit)}function ae(r,e,t){return t.map(n=>[n,r.fields.get(n)?.[e.row]??""]).filter(([,n])=>n)}var Ye=["Parameter bytes","Multiplies","Time","Cycles"],$o=({good:r,bad:e})=>e>r?"max":"min";function Le(r,e){let{scale:t}=r,o=r.byBox.get(e)?.value??null,n=Y(t,o);if(!e.plan||o===null)return n;if(!t.categories)return`${$o(t)} ${n}`;let s=se(r,e);if(he(t,o))return s.length>1?I(s.length,t.series):n;let[,,i]=f(s,0);return/^\d/.test(n)?`${n} \xD7${i}`:`${i} ${n}`}function Go(r,e){let t=r?.byBox.get(e)?.value??null;if(!r||t===null)return[];let{scale:o}=r;if(!o.categories){let n=Xe(t,o.digits,o.unit);return[e.plan?`${$o(o)} ${n}`:n]}return!e.plan||!o.ranked?[]:he(o,t)?[Le(r,e).replace(/.* #/,"#")]:[Le(r,e),`${f(se(r,e),0)[2]}`]}function Ao(r,e){let t=r.byBox.get(e);if(!t||e.plan&&r.scale.categories&&!r.scale.ranked)return[];if(!r.label.length)return t.value===null?[]:[[r.scale.name,Le(r,e)]];let o=ae(r,t,r.label);return e.plan?o.map(([n,s])=>[`${n} of worst`,s]):o}function Je({scale:r,byNode:e},t){let o=j(t).flatMap(({node:i})=>(i&&e.get(i))??[]),n=o.reduce((i,{value:a})=>i+(a??0),0),s=o.some(({value:i})=>i===null);return n?`${s?"\u2265 ":""}${Y(r,n)} in all`:""}var de='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',B={name:`600 12.5px ${de}`,detail:`11px ${de}`,tag:`600 10.5px ${de}`},$=9,pe=13,Ro=36,Zn=130,jt=14,Qe=14;function J({shape:r}){return r?.length===1?`[${r[0]}]`:r===null?"":r.join("\xD7")||"scalar"}function ue(r){return!r.plan&&(r.kind!=="op"||!!r.node&&r.node.kind!=="op")}function le(r){return r.path||(r.node?.id??r.name)}function Ne({path:r,node:e,name:t}){if(r){let n=r.split(".");return n.slice(/^\d/.test(n.at(-3)??"")?-4:-3).join(".")}let o=e?.id.split("/").at(-1)??t;return o.startsWith(t)?o:t+(/_\d+$/.exec(o)?.[0]??"")}function Qn(r,e){let t=new Set(L(e)),o=L(r).findLast(n=>!t.has(n));return o&&!o.name.includes("\u2026")?o.name:Ne(r)}function er({plan:r,nets:e,results:t}){let[o,...n]=r?.ranks.at(-1)??[],s=r?.wires.findLast(a=>a[2]===o)?.[4]??-1,i=e[s]?.node?.outputs[t?.[s]??0];return i&&!n.length?J(i):""}function tr(r){let e=S(r.stubs.map(i=>Qn(i,r))).join(", "),t=(...i)=>i.filter(a=>a&&a!==r.name).join(" \xB7 ");if(r.plan||!r.node){let i=r.kind==="delegate"?"":r.type,[a,l]=[er(r),I(r.ops,"op")],c=t(i)&&a?t(i,a):t(i,l,a);return{name:r.name,detail:c,tag:r.kind==="delegate"?r.type:"",stub:e}}if(r.kind==="output")return{name:r.name,detail:"",tag:"",stub:e};let o=r.node.outputs.map(J).filter(Boolean),n=o.length>2?`${o[0]} +${o.length-1}`:o.join(", "),s=t(r.type,n);return{name:r.name,detail:s,tag:or(r.node),stub:e}}function or(r){let e=r.outputs[0]?.dtype;if(["input","dequantize","observer"].includes(r.kind))return e==="float32"?"":e??"";let t=ve(r)?.dtype??e,n=r.inputs.filter(i=>i.constant).map(i=>i.outputs[0]?.quantization?.dtype).find(Boolean);return[t!=="float32"&&t,n&&n!==t&&`${n} weight`].filter(Boolean).join(", ")}var Ze=class{constructor(e,t){this.measure=e;this.overlays=t}measure;overlays;#e=new Map;#t=new Map;#o=new Map;#n=new Map;#r=new Map;captions(e){if(!this.overlays.written.length)return[];let t=()=>this.overlays.written.flatMap(o=>Ao(o,e));return P(this.#t,e,t)}badge(e){let t=P(this.#o,e,()=>Go(this.overlays.colour,e));if(!t.length)return;let o=this.overlays.colour?.scale.categories?16:Ro,n=t.map(s=>({text:s,width:Math.max(o,this.width(s,B.tag)+8)}));return n.find(s=>s.width<=Zn)??n.at(-1)}#s(e){return this.width(this.of(e).name,B.name)+(e.plan?pe:0)}of(e){return P(this.#e,e,()=>tr(e))}width(e,t){let o=P(this.#n,t,()=>new Map);return P(o,e,()=>Math.ceil(this.measure(e,t)))}shorten(e,t,o){return this.width(e,t)<=o?e:P(this.#r,`${o}${t}${e}`,()=>{for(let n=Math.min(e.length-1,60);n>2;n--){let s=`${e.slice(0,n>>1)}\u2026${e.slice(-(n+1>>1))}`;if(this.measure(s,t)<=o)return s}return""})}tagWidth(e){let{tag:t}=this.of(e);return t?this.width(t,B.tag)+8:0}stubWidth(e){let{stub:t}=this.of(e);return t?Math.min(this.width(t,B.detail),130)+12:0}closed(e){let{name:t,detail:o,stub:n}=this.of(e),s=n?Qe+this.stubWidth(e):0,i=this.width(t,B.name),a=this.width(o,B.detail)+this.tagWidth(e);if(ue(e))return{width:Math.min(i,160)+(a&&Math.min(a,140)+6)+24,height:24,aside:s};let l=this.badge(e),c=this.#s(e)+(l?l.width+4:0),h=this.captions(e).map(m=>this.width(m.join("   "),B.detail)),p=236+Math.max((l?.width??0)-Ro,0);return{width:v(Math.max(c,a,...h)+2*$,96,p),height:38+jt*h.length,aside:s}}title(e){return e.parent?Math.min(this.width(me(e),B.name),150)+pe+2*$:0}};function me(r){return r.kind==="delegate"?r.type:r.name}function Z({context:r},e,t,o,n){r.beginPath(),r.roundRect(e.x,e.y,e.width,e.height,t),o&&(r.fillStyle=o,r.fill()),n&&(r.strokeStyle=n,r.stroke())}function Vt(r,e){r.font!==e&&(r.context.font=r.font=e)}function G(r,e,t,o,n){if(!e)return;let{context:s}=r;Vt(r,n.font),s.fillStyle=n.colour,s.textAlign=n.align??"left",s.fillText(r.labels.shorten(e,n.font,n.room),t,o)}function Kt({context:r,theme:e},t,o,n){r.beginPath();for(let[s,i]of[[-1.75,-3.5],[1.75,0],[-1.75,3.5]])r.lineTo(t+(n?i:s),o+(n?s:i));r.strokeStyle=e.muted,r.lineWidth=1.4,r.stroke(),r.lineWidth=1}var nr=1.26,qt=`9px ${de}`,et=class{constructor(e,t,o){this.painter=e;this.area=t;this.feeding=o}painter;area;feeding;#e={lines:new Path2D,heads:new Path2D};#t={lines:new Path2D,heads:new Path2D};#o=[];add({box:e,layout:t,x:o,y:n}){if(!t)return;let{trace:s,tensor:i,selected:a,scale:l}=this.painter,[c,h]=[this.area.y-n,this.area.y+this.area.height-n],p=(s??this.feeding).edges(e,t),m=u=>s?p.has(u):i?u.source===i.source&&Ue(e,u).result===i.result:p.has(u)||a.has(u.source);for(let u of t.edges){if(u.y2<c||u.y1>h)continue;this.#n(u,o,n,m(u));let g=l>=nr&&e.children[u.wire[0]];!g||t.children.find(x=>x.box===g)?.layout||this.#o.push({...Ue(e,u),x:o+u.x1,y:n+u.y1+(g.plan?2:0)})}}stroke(){let{context:e,theme:t,scale:o,trace:n,tensor:s}=this.painter;for(let[{lines:i,heads:a},l,c,h]of[[this.#e,t.edge,1.15,n?.25:1],[this.#t,t.accent,s?2.4:1.7,1]])e.globalAlpha=h,e.strokeStyle=e.fillStyle=l,e.lineWidth=Math.max(c,.6*c/o),e.stroke(i),e.fill(a);e.lineWidth=1}label(){let{painter:e}=this,{context:t,theme:o,labels:n}=e,s=[],i=this.#o;return i.forEach(({source:a,result:l,x:c,y:h},p)=>{let m=a.node?.outputs[l],u=m?J(m):"";if(!u||i.findIndex(w=>w.x===c&&w.y===h)<p)return;let g=n.width(u,qt),x=i.map(w=>({x:w.x,y:w.y,width:1,height:10})),y=[c+5,c-5-g].map(w=>({x:w,y:h+2.5,width:g,height:9,text:u})).find(w=>![...s,...x].some(b=>be(w,b)));y&&(s.push(y),Vt(e,qt),Object.assign(t,{textAlign:"left",lineJoin:"round"}),Object.assign(t,{strokeStyle:o.canvas,lineWidth:2.5}),t.strokeText(u,y.x,h+7.5),G(e,u,y.x,h+7.5,{font:qt,colour:o.muted,room:g}))}),t.lineWidth=1,s.map(({text:a})=>a)}#n(e,t,o,n){let{lines:s,heads:i}=n?this.#t:this.#e,[a,l,c]=[t+e.x1,t+e.x2,o+e.y2],h=e.target&&this.painter.scale>=.3?5:0;if(s.moveTo(a,o+e.y1),Math.abs(l-a)>.01){let[p,m]=[o+e.top,o+e.bottom-h],u=m-p;s.lineTo(a,p),s.bezierCurveTo(a,p+u*.8,l,p+u*.2,l,m)}s.lineTo(l,c-h),h&&(i.moveTo(l,c),i.lineTo(l-3,c-h-.5),i.lineTo(l+3,c-h-.5))}};function Ut({x1:r,y1:e,top:t,bottom:o,x2:n,y2:s}){let i=Array.from({length:13},(a,l)=>{let[c,h]=[l/12,1-l/12],p=2.4*h*h*c+.6*h*c*c+c**3;return[r+(n-r)*(3*h*c*c+c**3),t+(o-t)*p]});return[[r,e],...i,[n,s]]}function Io(r,e,t,o){let n;for(let s of r){let[i,a]=[e-s.x,t-s.y];for(let l of s.layout?.edges??[])a<l.y1||a>l.y2||Ut(l).reduce(([c,h],[p,m])=>{let[u,g]=[p-c,m-h],x=v(((i-c)*u+(a-h)*g)/(u*u+g*g||1),0,1),y=Math.hypot(c+x*u-i,h+x*g-a);return y<o&&([o,n]=[y,[s.box,l]]),[p,m]})}return n&&Ue(...n)}var rr=6;function Ho(r,e,t){let o=e.map(()=>({x:0,left:[],right:[],pulls:[]})),n=e.map(()=>0),s=([i,a,l,c])=>f(n,i)+f(e,i).exit(a)-f(e,l).entry(c);for(let i of t)o[i[2]]=f(o,i[0]),n[i[2]]=s(i);for(let i of r.ranks)for(let a=1;a<i.length;a++){let[l,c]=[f(i,a-1),f(i,a)],h=f(e,l).width+Math.max(f(e,l).margin,f(e,c).margin),p=f(n,l)+h-f(n,c);f(o,l).right.push([f(o,c),p]),f(o,c).left.push([f(o,l),p])}for(let i of r.wires){let[a,l]=[f(o,i[0]),f(o,i[2])];if(a===l)continue;let c=s(i)-f(n,i[2]);l.pulls.push([a,c]),a.pulls.push([l,-c])}return ir(sr(new Set(o))),o.map((i,a)=>i.x+f(n,a))}function sr(r){let e=new Map([...r].map(o=>[o,o.left.length])),t=[...r].filter(o=>o.left.length===0);for(let o of t)for(let[n]of o.right){let s=(e.get(n)??0)-1;e.set(n,s),s===0&&t.push(n)}return t}function ir(r){let e=o=>o.left.reduce((n,[s,i])=>Math.max(n,s.x+i),-1/0),t=o=>o.right.reduce((n,[s,i])=>Math.min(n,s.x-i),1/0);for(let o of r)o.x=o.left.length?e(o):0;for(let o=0;o<rr;o++)for(let n of o%2?r:r.toReversed()){let s=n.pulls.map(([a,l])=>a.x+l),i=s.sort((a,l)=>a-l)[s.length>>1]??t(n);Number.isFinite(i)&&(n.x=v(i,e(n),t(n)))}}var ar=64;function _o(r,e){let t=[],o=[];r.ranks.forEach((c,h)=>{c.forEach((p,m)=>{t[p]=h,o[p]=m})});let n=c=>c>=e.length&&f(t,c)>0&&f(t,c)<r.ranks.length-1,s=cr(r.wires,o,n),i=E(r.wires,([c])=>f(t,c)),a=new Set(r.ranks[0]);for(let[c,h]of e.entries())h.kind==="input"&&a.add(c);let l=r.ranks.flatMap((c,h)=>i.get(h)??[]);for(let c of l)a.has(c[0])?a.add(c[2]):s.set(c,(s.get(c)??0)/ar);for(let c of lr(r,l,e.length,s))s.set(c,(s.get(c)??0)+1e6);return r.ranks.flatMap((c,h)=>hr(i.get(h)??[],o,s,r.ranks[h+1]?.length??0))}function lr(r,e,t,o){let n=new Map(r.ranks[0]?.map(i=>[i,void 0]));for(let i of e){let[a,,l]=i;if(!n.has(a))continue;let c=n.get(a),h=Math.min(o.get(i)??0,40)/1e5,p=(c?.weight??0)+(l<t?1:0)+h;n.set(l,ot(n.get(l),{weight:p,wire:i,before:c}))}let s=(r.ranks.at(-1)??[]).map(i=>n.get(i));return Do(s.reduce(ot,void 0))}function cr(r,e,t){let o=new Map,n=r.filter(([a,,l])=>!t(a)&&!t(l)),[s,i]=[E(r,a=>a[0]),E(r,a=>a[2])];for(let a of r){let[l,,c]=a,h=s.get(l)?.length===1&&i.get(c)?.length===1;t(l)&&t(c)?o.set(a,1e4):t(l)||t(c)?o.set(a,h?20:1):o.set(a,h?1e8:30)}for(let[a,l]of[[0,2],[2,0]])for(let c of E(n,h=>h[a]).values()){c.sort((p,m)=>f(e,p[l])-f(e,m[l]));let h=f(c,c.length-1>>1);o.set(h,(o.get(h)??0)+2)}return o}var ot=(r,e)=>(e?.weight??0)>(r?.weight??0)?e:r;function Do(r){let e=[];for(let t=r;t;t=t.before)e.push(t.wire);return e}function hr(r,e,t,o){let n=new Array(o+1),s=i=>{let a;for(let l=i;l>0;l-=l&-l)a=ot(a,n[l]);return a};r.sort((i,a)=>f(e,i[0])-f(e,a[0])||f(e,a[2])-f(e,i[2]));for(let i of r){let a=f(e,i[2]),l=s(a),c={weight:(l?.weight??0)+(t.get(i)??0),wire:i,before:l};for(let h=a+1;h<=o;h+=h&-h)n[h]=ot(n[h],c)}return Do(s(o))}var Pe=24,zo=12,Wo=18,dr=14,pr={width:0,margin:12,entry:()=>0,exit:()=>0};function jo(r,e,t,o){let n=_o(e,r.children),s=ur(r,e,t,o,n),i=Ho(e,s,n),a=x=>(e.ranks.at(x)??[]).map(y=>f(i,y)),l=i.reduce((x,y)=>Math.min(x,y))-zo,c=Math.min(l,(a(0)[0]??1/0)-o.title(r)),h=i.reduce((x,y,w)=>Math.max(x,y+f(s,w).width),-1/0);for(let x of i.keys())i[x]=f(i,x)-c;let{edges:p,height:m}=mr(r,e,s,i),u=s.flatMap(x=>x.placed??[]);return{width:Math.max(h-c+zo,o.title(r)),height:m,entries:a(0),exits:a(-1),children:u,edges:p}}function ur(r,e,t,o,n){let s=e.ranks.flat().map(()=>pr),[i,a]=[Fo(e,n,2,3),Fo(e,n,0,1)],l=new Set(e.ranks.map(h=>h.flatMap(p=>t[p]?[]:r.children[p]??[])).flatMap(h=>h.length===1?h:[]).filter(h=>h.kind!=="input"&&h.kind!=="output")),c=[...l].reduce((h,p)=>Math.max(h,o.closed(p).width),0);return r.children.forEach((h,p)=>{let m=t[p],u=m?{...m,aside:0}:o.closed(h),g=l.has(h)?c:u.width;s[p]={placed:{box:h,layout:m,x:0,y:0,width:g,height:u.height},width:g+u.aside,margin:16,entry:m?x=>f(m.entries,x):i(p,g),exit:m?x=>f(m.exits,x):a(p,g)}}),s}function Fo(r,e,t,o){let n=E(r.wires,i=>i[t]),s=new Map(e.map(i=>[i[t],i[o]]));return(i,a)=>{let l=(n.get(i)??[]).reduce((p,m)=>Math.max(p,m[o]),0),c=s.get(i)??l/2,h=Math.min(dr,(a/2-10)/Math.max(c,l-c,1));return p=>a/2+(p-c)*h}}function mr(r,e,t,o){let n=E(e.wires,([a])=>a),s=[],i=0;return e.ranks.slice(0,-1).forEach((a,l)=>{let c=l===0&&r.parent?Pe:i;for(let g of a){let{placed:x}=f(t,g);x&&(Object.assign(x,{x:f(o,g),y:i}),c=Math.max(c,i+x.height))}let h=a.flatMap(g=>n.get(g)??[]).map(g=>{let[x,y,w,b,M]=g,[C,R]=[f(t,x),f(t,w)];return{wire:g,net:M,source:f(r.nets,M),target:R.placed?.layout?void 0:R.placed?.box,x1:f(o,x)+C.exit(y),y1:i+(C.placed?.height??0),x2:f(o,w)+R.entry(b)}}),p=h.reduce((g,{x1:x,x2:y})=>Math.max(g,Math.abs(y-x)),0),u=l===0||l===e.ranks.length-2?p>1?Wo:10:Wo;i=c+Math.round(v(u+(p-120)/9,u,72));for(let g of h)s.push({...g,top:c,bottom:i,y2:i})}),{edges:s,height:i}}var Xt=5,Vo=`600 16px ${de}`;function Ko(r,e){let{theme:t,overlay:o}=r,{box:n,layout:s,x:i,y:a,width:l}=e,c=n.kind==="delegate",h=n.node&&o?.byNode.get(n.node)?.value,p=o&&h&&he(o.scale,h)&&ie(t,o.scale,h),m=p||t.delegate,u=c?X(t.canvas,m,.7):t.rule,g=L(n).length%2?t.frame:t.canvas,x=c?X(t.canvas,m,.06):g;Z(r,e,8,x,r.hovered===n?t.muted:u);let y=r.labels.title(n),w=Jt(e,y,r.left),[b,M]=[w+$+pe,a+Pe/2+2],C=(w?w+y:s?.entries[0]??l)-b-$+1,R=c&&!p?t.delegate:t.text;Kt(r,i+w+$+4,M,!0),G(r,me(n),i+b,M,{font:B.name,colour:R,room:C});let _=Math.max(s?.entries.at(-1)??0,w+y),k=c?`partition #${n.node?.partition}`:n.type;if(r.labels.width(k,B.detail)>l-_-2*$+4)return;let O={font:B.detail,colour:t.muted,room:l,align:"right"};G(r,k,i+l-$,M,O)}function qo(r,e){let{theme:t,context:o,overlay:n}=r,{box:s}=e,i=ue(s),a=i&&s.node?n?.byNode.get(s.node):n?.byBox.get(s),l=a?.value??null,c=n&&l!==null?ie(t,n.scale,l):"",h=n&&!c&&!i&&(a||!n.scale.rest),p=n?.scale.series&&c&&se(n,s).length>1,m=s.plan&&n?.scale.categories&&(!n.scale.ranked||p),u=r.scale>=.55,g=s.plan?t.group:t.box;c&&!(m&&u)?g=u?mo(t,c):c:(h||i)&&(g=t.canvas);let x=c&&!m?X(t.border,c,.35):t.border;if(i&&c&&(x=c),n?.scale.series&&l===0&&!s.plan&&(x=c),s.kind==="delegate"&&!n?.scale.series&&(x=t.delegate),r.hovered===s&&(x=t.text),h&&o.setLineDash([3,3]),s.plan){let y={...e,x:e.x+4,y:e.y+3,width:e.width-8};Z(r,y,Xt,g,x)}if(i&&c&&(o.lineWidth=2.5),Z(r,e,i?e.height/2:Xt,g,x),o.lineWidth=1,o.setLineDash([]),u&&c&&!i&&n?.scale.categories&&fr(r,e,n),i)wr(r,e,c&&!u?_e(c):"");else if(u)gr(r,e,c);else{let y=c?_e(c):t.text,b={font:r.labels.width(s.name,Vo)>e.width-8?B.name:Vo,colour:y,room:e.width-8,align:"center"};G(r,s.name,e.x+e.width/2,e.y+e.height/2+1,b)}s.stubs.length&&xr(r,e)}function fr({context:r,theme:e},t,o){let{box:n,x:s,y:i,width:a,height:l}=t;r.save(),r.beginPath(),r.roundRect(s,i,a,l,Xt),r.clip();let c=0;for(let[h,p]of se(o,n))r.fillStyle=ie(e,o.scale,h),r.fillRect(s,i+c*l,4.5,p*l),c+=p;r.restore()}function gr(r,e,t){let{theme:o,labels:n}=r,{box:s,x:i,y:a,width:l}=e,{name:c,detail:h,tag:p}=n.of(s),[m,u,g]=[a+12.5,a+27.5,l-2*$],x=s.plan?pe:0;s.plan&&Kt(r,i+$+3,m,!1);let y=n.badge(s),w=g-x-(y?y.width+2:0);G(r,c,i+$+x,m,{font:B.name,colour:o.text,room:w});let b={font:B.detail,colour:o.muted,room:g-n.tagWidth(s)};G(r,h,i+$,u,b);let M=s.kind==="delegate"&&!r.overlay?.scale.series?o.delegate:o.muted,C={font:B.tag,colour:M,room:g,align:"right"};if(G(r,p,i+l-$+2,u,C),n.captions(s).forEach(([k,O],ye)=>{let Q=u+jt*(ye+1),He=Math.min(n.width(O,B.detail),k?g*.7:g);G(r,k,i+$,Q,{...b,room:g-He-6});let Ht={...b,colour:o.text,room:He,align:"right"};G(r,O,i+l-$,Q,Ht)}),!y)return;let R=i+l-y.width-4;Z(r,{x:R,y:a+4,width:y.width,height:16},3,t);let _={font:B.tag,colour:_e(t),room:l,align:"center"};G(r,y.text,R+y.width/2,m,_)}function wr(r,{box:e,x:t,y:o,width:n,height:s},i){let{theme:a,labels:l}=r,{name:c,detail:h,tag:p}=l.of(e),m=o+s/2+.5,u=Math.min(l.width(c,B.name),160),g=i||(e.kind==="op"?a.muted:a.text);G(r,c,t+12,m,{font:B.name,colour:g,room:u});let x={font:B.detail,colour:i||a.muted,room:n-u-26};G(r,`${h} ${p}`.trim(),t+u+18,m,x)}function xr(r,{box:e,x:t,y:o,width:n,height:s}){let{theme:i,labels:a,context:l}=r,[c,h,p]=[t+n,o+s/2,a.stubWidth(e)],m=e.stubs.some(y=>r.selected.has(y)),u=m?i.accent:i.edge,g={x:c+Qe,y:h-9,width:p,height:18};Z(r,g,9,i.canvas,m?u:i.rule),l.fillStyle=u,l.fillRect(c+4,h-.5,Qe-4,1),l.beginPath(),l.moveTo(c,h),l.lineTo(c+5,h-3),l.lineTo(c+5,h+3),l.fill();let x={font:B.detail,colour:i.muted,room:p-12};G(r,a.of(e).stub,g.x+6,h+.5,x)}function Jt({x:r,width:e,layout:t},o,n){let s=n-r;if(s<=0)return 0;for(let i of t?.entries??[])i>s&&i<s+o-4&&(s=i);return v(s,0,e-o)}var yr=14;function nt(r,e,t,o){let n={groups:[],blocks:[]},s=({children:i},a,l)=>{for(let{box:c,layout:h,x:p,y:m,width:u,height:g}of i){if(l+m>t||l+m+g<e)continue;let x={box:c,layout:h,x:a+p,y:l+m,width:u,height:g},y=h&&g*o>=yr;(y?n.groups:n.blocks).push(x),y&&s(h,x.x,x.y)}};return s(r,0,0),n}function rt(r,e,t){let{context:o,theme:n,overlay:s,trace:i,found:a}=r,l=(y,w,b)=>{o.fillStyle=y;for(let{x:M,y:C,width:R,height:_}of w){let k=Math.max(R,b*t.width);o.fillRect(M+(R-k)/2,C,k,Math.max(_,t.height))}},c=y=>s?.byBox.get(y)?.value??null,h=X(n.canvas,n.border,.25),p=X(n.found,n.text,.3),m=s?X(n.canvas,n.border,.6):n.border,u=({box:y})=>{if(i&&!i.boxes.has(y)||a.size&&!a.has(y))return h;let w=c(y);return s&&w!==null?ie(n,s.scale,w):!s&&(i||a.size)?a.size?p:n.accent:a.size?n.muted:y.kind==="delegate"&&!s?n.delegate:m},g=([y,[w]])=>{if(y===h)return-1/0;let b=w?c(w.box):null;return!s||b===null?-Number.MAX_VALUE:s.scale.categories?-b:Wt(s.scale,b)},x=[...E(e,u)].sort((y,w)=>g(y)-g(w));for(let[y,w]of x)l(y,w,a.size&&y!==h?8:4)}function Xo({context:r,theme:e},t,o){r.lineWidth=.7/o;for(let{box:n,x:s,y:i,width:a,height:l}of t)r.strokeStyle=n.kind==="delegate"?e.delegate:e.rule,r.strokeRect(s,i,a,l);r.lineWidth=1}var Uo=15,br=150;function Yo(r,e,t){let{context:o,theme:n}=r,s=[],i=-1/0;for(let c of e){let{x:h,y:p,width:m,height:u}=t.toCanvas(c);if(c.layout&&u>t.height*.6||(i=Math.max(i,h+m),!c.box.plan||u<Uo))continue;let[g,x]=[Math.max(p,0),Math.min(p+u,t.height)];s.every(w=>w.bottom<=g||x<=w.top)&&x-g>=Uo&&s.push({text:me(c.box),top:g,bottom:x})}let a=Math.round(i)+10,l=Math.min(br,t.width-t.minimapWidth-a-10);for(let{text:c,top:h,bottom:p}of l>40?s:[])o.fillStyle=n.border,o.fillRect(a,h+1,1,p-h-2),G(r,c,a+7,(h+p)/2,{font:B.detail,colour:n.muted,room:l})}var Jo=160,vr=.05;function ce({root:r,layout:e}){return{box:r,layout:e,x:0,y:0,width:e.width,height:e.height}}function Zo(r,e,t,o){let{context:n,theme:s,scale:i}=r,a=n.canvas.width/t.width;n.setTransform(a,0,0,a,0,0),n.fillStyle=s.canvas,n.fillRect(0,0,t.width+1,t.height+1),n.translate(Math.round(t.x),Math.round(t.y)),n.scale(i,i),n.textBaseline="middle",n.textRendering="geometricPrecision";let l=new et(r,t.area,o),c=(i<.3?Mr:Sr)(r,e,t,l),h=l.label();for(let p of c){let{box:m}=p;!r.tensor&&(r.selected.has(m)||r.holding.has(m))&&Qo(r,p)}return n.setTransform(a,0,0,a,0,0),i<.3&&Yo(r,c,t),h}function Sr(r,e,{area:t},o){let{context:n,trace:s}=r,i=e.within({...t,x:t.x-Jo,width:t.width+Jo}),a=({box:l})=>{s&&(n.globalAlpha=s.boxes.has(l)?1:.25)};o.add(ce(e));for(let l of i)l.layout&&(a(l),Ko(r,l),o.add(l));o.stroke();for(let l of i)l.layout||(a(l),r.found.has(l.box)&&Tr(r,l),qo(r,l));return r.delegates&&kr(r,[ce(e),...i]),n.globalAlpha=1,i}function Mr(r,e,t,o){let{area:n,scale:s}=t,{groups:i,blocks:a}=nt(e.layout,n.y,n.y+n.height,s);if(Xo(r,i,s),s>=vr){for(let l of[ce(e),...i])o.add(l);o.stroke()}rt(r,a,t.toScene({x:0,y:0,width:1,height:1}));for(let l of a)l.layout&&o.feeding.boxes.has(l.box)&&Qo(r,l);return[...i,...a]}function Zt({box:r,layout:e,height:t}){return ue(r)?t/2:e?8:5}function Qo(r,e){let{context:t,theme:o}=r,n=1/Math.min(r.scale,1);t.lineWidth=7*n,Z(r,e,Zt(e),void 0,`${o.accent}2e`),t.lineWidth=2*n,r.selected.has(e.box)||t.setLineDash([5*n,3*n]),Z(r,e,Zt(e),void 0,o.accent),t.setLineDash([]),t.lineWidth=1}function Tr(r,e){let t=e.height+(e.box.plan?3:0);r.context.lineWidth=7,Z(r,{...e,height:t},Zt(e),void 0,r.theme.found),r.context.lineWidth=1}var st=4.5;function kr({context:r,theme:e,trace:t},o){Object.assign(r,{fillStyle:e.text,strokeStyle:e.canvas});for(let n of o)for(let s of Ke(n)){let[i,a]=[n.x+s.x,n.y+s.y];r.globalAlpha=!t||t.boxes.has(s.edge.source)?1:.25,r.beginPath(),r.moveTo(i-st,a),r.lineTo(i,a-st),r.lineTo(i+st,a),r.lineTo(i,a+st),r.closePath(),r.fill(),r.stroke()}}function en(r){let{selection:e,overlays:t,scene:o}=r,{camera:n,canvas:s}=r.surface,i=s.getBoundingClientRect(),a=o.within(),l=a.map(m=>{let{box:u}=m,{x:g,y:x,width:y,height:w}=n.toCanvas(m),b=t.colour?.byBox.get(u)?.value??null,M=b===null?void 0:t.colour?.scale;return{name:u.name,kind:u.kind,node:u.node?.id??null,x:i.x+g,y:i.y+x,width:y,height:w,open:!!m.layout,selected:e.selected.has(u),current:e.subjects[0]===u,faded:!!e.trace&&!e.trace.boxes.has(u),inSight:g>=0&&x>=0&&g+y<=n.width&&x+w<=n.height,value:M?.categories?.[b??0]??b,colour:M?ie(r.theme,M,b??0):null,tag:r.labels.of(u).tag,badge:m.layout||ue(u)?null:r.labels.badge(u)?.text??null,captions:m.layout?[]:r.labels.captions(u)}}),c=[ce(o),...a].flatMap(m=>(m.layout?.edges??[]).map(u=>{let[g,x]=f(Ut(u),7),y=n.toCanvas({x:m.x+g,y:m.y+x,width:0,height:0});return{...{source:u.source.node?.id??null,target:u.target?.node?.id??null},x:i.x+y.x,y:i.y+y.y}})),h=[ce(o),...a].flatMap(Ke).map(({edge:m})=>m.source.node?.id),p=r.searchHits.map(m=>m.id);return{scale:n.scale,boxes:l,edges:c,crossed:h,hits:p,shapes:r.shapes}}var T={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",overlays:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",warning:"M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",notice:"M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var it=class{constructor(e,t){this.go=t;let o=`${e.name}: ${e.summary}`;this.#e=N({class:"ow-stage",title:o},()=>t(e.root),e.name),this.#t=d("span",{class:"ow-muted"},e.summary),this.element.append(this.#e,this.#t)}go;element=d("nav",{class:"ow-heading","aria-label":"Breadcrumbs"});#e;#t;#o=[];show(e){if(e.at(-1)===this.#o.at(-1))return;for(this.#o=e,this.element.matches(":focus-within")&&this.#e.focus({preventScroll:!0});this.#e.nextSibling;)this.#e.nextSibling.remove();let t=e.map(n=>N({title:n.path||n.name},()=>this.go(n),K(T.into),me(n))),o=d("span",{class:"ow-trail"},d("span",{},...t));this.element.append(t.length?o:this.#t)}};function tn(r){let e=r[0]?.scale;if(!e)return[];let t=new Set(r.flatMap(({byNode:i})=>[...i.values()].map(a=>a.value))),o=d("strong",{title:e.description},e.name),n=fe(d("i",{class:"ow-plain"}),e.rest),s=S(r.flatMap(({note:i})=>i||[])).map(i=>d("span",{class:"ow-layer-note"},i));if(e.series){let i=r.some(({byNode:a})=>!a.size);return[o,...Br(e,t),...i?[n]:[],...s]}return[o,...e.categories?Lr(e,e.categories,t):[Er(e,t)],...e.rest?[n]:[],...!e.rest||t.has(null)?[fe(d("i",{class:"ow-unmeasured"}),"not measured")]:[],...s]}function fe(...r){return d("span",{},...r)}function Er(r,e){let t=(s,i)=>`${[...e].some(l=>l!==null&&(l-s)*(s-i)>0)?s>i?"\u2265 ":"\u2264 ":""}${Y(r,s)}`,n=d("i",{class:"ow-ramp",title:"From best to worst. A closed group shows its worst."});return fe(t(r.good,r.bad),n,t(r.bad,r.good),r.log?", log scale":"")}function Qt(r){let e=d("i");return e.style.background=`var(--ow-${r})`,e}function Br(r,e){let t=e.has(0)?[fe(Qt(f(r.slots,0)),Y(r,0))]:[],o=S(r.slots.filter((s,i)=>i&&e.has(i)));if(!o.length)return t;let n=d("span",{class:"ow-peers"},...o.map(Qt));return n.title=`Colours repeat. A ${r.series} has its number on its box.`,[...t,fe(n,`delegated, by ${r.series}`),fe(d("i",{class:"ow-crossing"}),"tensor crosses a border")]}function Lr({slots:r},e,t){let o=new Map;return e.forEach((n,s)=>{if(!t.has(s))return;let i=o.get(f(r,s))??[];i.push(n),o.set(f(r,s),i)}),[...o].map(([n,s])=>{let i=fe(Qt(n),s.length>2?`${s.length} others`:s.join(", "));return i.title=s.slice(0,40).join(", "),i})}var Nr="Click a layer for its details, or a group to open it.",at=class{constructor(e){this.viewer=e;let{selector:t,paneGroup:o}=e;for(let[n,s,i]of[["upstream","Upstream","Highlight everything that the selection depends on (u)"],["downstream","Downstream","Highlight everything that depends on the selection (d)"],["neighbours","Neighbours","Zoom to the selection and its neighbours (z)"]]){let a=()=>n==="neighbours"?o.zoomToNeighbours(t.activePane):t.toggleTrace(n),l={class:"ow-action",title:i,"aria-label":s};this.#t.set(n,N(l,a,K(T[n]),d("span",{},s)))}this.element=d("div",{class:"ow-footer"},this.#e,...this.#t.values())}viewer;element;#e=d("div",{class:"ow-legend",role:"group","aria-label":"Legend"});#t=new Map;showLegend(){let e=tn(this.viewer.panes.flatMap(t=>t.overlays.colour??[]));this.#e.replaceChildren(...e.length?e:[Nr])}showActions(e){for(let[t,o]of this.#t)o.disabled=!e,t!=="neighbours"&&(o.ariaPressed=`${t===this.viewer.selector.direction}`)}};function on(r,e,t,o){Pr(r,e,o);let n=s=>{let i=s.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,l]=[s.deltaX*i,s.deltaY*i];if(s.ctrlKey||s.metaKey)e.zoom(Math.exp(-Math.sign(l)*Math.min(Math.abs(l)/100,.25)),s.offsetX,s.offsetY);else if(!(t||r.matches(":focus"))||!e.scroll(a,l))return;s.preventDefault()};r.addEventListener("wheel",n,{passive:!1,signal:o})}function Pr(r,e,t){let o,n=!1,s=h=>{h.button===0&&(o={x:h.clientX,y:h.clientY,dragging:!1},r.setPointerCapture(h.pointerId))},i=h=>{if(!o)return e.hover(h.offsetX,h.offsetY);let[p,m]=[h.clientX-o.x,h.clientY-o.y];!o.dragging&&Math.hypot(p,m)<4||(o={x:h.clientX,y:h.clientY,dragging:!0},e.drag(p,m))},a=h=>{h.preventDefault(),h.stopPropagation(),r.focus({preventScroll:!0})},l=()=>{n=o?.dragging??!1,o=void 0},c=h=>{!n&&h.detail<2&&e.click(h.offsetX,h.offsetY,h.shiftKey)};r.addEventListener("pointerdown",s,{signal:t}),r.addEventListener("pointermove",i,{signal:t}),r.addEventListener("mousedown",a,{signal:t}),r.addEventListener("click",c,{signal:t}),r.addEventListener("pointerup",l,{signal:t}),r.addEventListener("pointercancel",l,{signal:t}),r.addEventListener("pointerleave",()=>e.leave(),{signal:t})}function eo(r,e,t){let o=d("div",{class:"ow-popover",role:"group",tabindex:"-1"}),n=c=>{if(o.hidden=!c,i.ariaExpanded=String(c),!c)return;o.replaceChildren(...t(s));let h=a.closest(".ow-toolbar")?.clientWidth??0;o.classList.toggle("ow-leftwards",a.offsetLeft>h/2),o.focus({preventScroll:!0})},s=()=>{i.focus({preventScroll:!0}),n(!1)},i=H(r,e,()=>n(!!o.hidden)),a=d("div",{class:"ow-anchor"},i,o);a.addEventListener("focusout",({relatedTarget:c})=>{a.contains(c)||n(!1)});let l=c=>{let h=[...o.querySelectorAll("button, input")],p=h.findIndex(m=>m.matches(":focus"));h.at((Math.max(p,c<0?0:-1)+c)%h.length)?.focus()};return z(o,{Escape:s,ArrowDown:()=>l(1),ArrowUp:()=>l(-1)}),n(!1),a}var lt=class{constructor(e){this.viewer=e;this.element=d("div",{class:"ow-cluster"},H("Previous change",T.previous,()=>this.step(-1)),H("Next change",T.next,()=>this.step(1)),this.#e)}viewer;element;#e=d("span",{class:"ow-muted ow-count",role:"status"});#t=-1;step(e){let{sheet:t,panes:o,selector:n}=this.viewer,{length:s}=t.changes;if(!s)return;this.#t=(Math.max(this.#t,e<0?0:-1)+e+s)%s;let[i,a]=f(t.changes,this.#t),l=f(o,i);n.select(l,[f(l.graph.nodes,a)])}update(){let{sheet:e,panes:t}=this.viewer,{changes:o}=e,n=a=>!!a&&t[a[0]]?.selection.target.nodes[0]?.index===a[1],s=n(o[this.#t])?this.#t:o.findIndex(n);s>=0&&(this.#t=s);let i=o.length;this.#e.textContent=s<0?I(i,"change"):`${s+1} of ${i}`}};var Cr={Pointer:[["Click","Select a box or an edge, or open a group"],["Shift+click","Add to the selection"],["Drag","Pan"],["Wheel","Pan, once the graph has the focus"],["Ctrl+wheel","Zoom. Close up, edges show their shapes"]],Search:[["/","Search names, ops, modules, shapes, dtypes"],["op:conv","In one field. Also target: and kind:"],["-op:view","Leave out"],["Enter","Go to the next hit"]],Move:[["Up, Down","Follow an edge"],["Left, Right","Take another branch"],["Shift+arrows","Pan"],["+, -","Zoom"],["f, r","Fit, reset the view"]],Groups:[["Enter","Open or close"],["Backspace","Close the group around the box"],["e, c","Open all, close all"],["1 to 9","Open to that depth"]],Selection:[["u, d","Highlight upstream, downstream"],["z","Zoom to its neighbours"],["t","Show its tensor"],["Escape","Clear"]]},Or={Changes:[["n, p","Go to the next, the previous"]]},ct=class{constructor(e){this.several=e;this.element.hidden=!0,z(this.element,{Escape:()=>this.toggle(),"?":()=>this.toggle()}),this.element.addEventListener("click",({target:t})=>t===this.element&&this.toggle())}several;element=d("div",{class:"ow-help",role:"dialog","aria-label":"Controls",tabindex:"-1"});#e;toggle(){let{element:e}=this;if(e.hidden=!e.hidden,e.hidden){this.#e?.focus({preventScroll:!0});return}this.#e=e.parentElement?.querySelector(":focus");let o=Object.entries({...Cr,...this.several&&Or}).map(([s,i])=>{let a=i.flatMap(([l,c])=>[d("dt",{},...l.split(", ").map(h=>d("kbd",{},h))),d("dd",{},c)]);return d("section",{},d("h4",{},s),d("dl",{},...a))}),n=H("Close",T.close,()=>this.toggle());e.replaceChildren(d("div",{},n,d("div",{},...o))),e.focus({preventScroll:!0})}};var to=["name","op","module","shape","dtype","target","kind"],$r=to.slice(0,5),Gr=/(?:"[^"]*"?|\[[^\]]*\]|\([^)]*\)|[^\s"])+/g;function nn(r,e){let t=(e.toLowerCase().match(Gr)??[]).map(Ar).filter(i=>i.text),o=(i,{field:a,text:l})=>(a?[a]:$r).some(c=>Rr(i,c,l)),n=r.map(({nodes:i})=>t.length?i.filter(a=>t.every(l=>o(a,l)===l.wanted)):[]);if(n.some(i=>i.length))return{hits:n};let[s]=t.flatMap(i=>i.field?[]:/^([a-z]+):(?!:)/.exec(i.text)?.[1]??[]);return{hits:n,problem:s&&`There is no field \u201C${s}\u201D. Use ${to.join(", ")}.`}}function Ar(r){let e=!r.startsWith("-"),t=(e?r:r.slice(1)).replace(/^id:/,"name:"),o=to.find(n=>t.startsWith(`${n}:`));return{field:o,text:t.slice(o?o.length+1:0).replaceAll('"',""),wanted:e}}function Rr(r,e,t){if(e==="shape"){let n=`x${t.replace(/[[\]()\s]/g,"").replace(/[×,]/g,"x").replace(/^x+|x+$/g,"")}x`,s=i=>`x${i.join("x")||"scalar"}x`.toLowerCase();return r.outputs.some(({shape:i})=>i&&s(i).includes(n))}return e==="dtype"?Ir(r).some(o=>o?.toLowerCase().startsWith(t)):r[e==="name"?"id":e].toLowerCase().includes(t)}function Ir(r){let e=[r];r.kind==="op"&&(e.push(...r.users.filter(({kind:o})=>o==="quantize"||o==="observer")),e.push(...r.inputs.filter(Hr)));let t=e.flatMap(({outputs:o})=>o.map(n=>n.quantization?.dtype));return[...r.outputs.map(o=>o.dtype),...t]}function Hr(r){return((r.kind==="dequantize"||r.kind==="observer")&&r.inputs[0]||r).kind==="weight"}var rn=60,_r="Try op:conv dtype:int8, module:layer.3, shape:1x64 or -kind:weight.",ht=class{constructor(e){this.viewer=e;let[t,o]=[this.#e,this.#r],n=[K(T.search),t,this.#t,o];this.element=d("div",{class:"ow-anchor ow-search"},...n),o.hidden=!0,t.addEventListener("input",()=>this.#h());for(let s of["focus","click"])t.addEventListener(s,()=>this.#a());t.addEventListener("blur",()=>Object.assign(o,{hidden:!0})),o.addEventListener("mousedown",s=>s.preventDefault()),o.addEventListener("scroll",()=>{o.scrollTop+2*o.clientHeight<o.scrollHeight||this.#l(this.#o.childElementCount+rn)}),z(t,{ArrowDown:()=>this.#c(1,!0),ArrowUp:()=>this.#c(-1,!0),Enter:()=>this.#c(o.hidden||this.#i<0?1:0,!1),Escape:()=>{t.value&&o.hidden&&(t.value="",this.#h()),e.selector.activePane.surface.canvas.focus({preventScroll:!0})}})}viewer;element;#e=d("input",{type:"search",role:"searchbox","aria-label":"Search",placeholder:"Search",spellcheck:"false",autocomplete:"off"});#t=d("span",{class:"ow-muted ow-count",role:"status"});#o=d("div",{role:"listbox","aria-label":"Hits"});#n=d("p");#r=d("div",{class:"ow-popover ow-results",tabindex:"-1"},this.#o,this.#n);#s=[];#i=-1;focus(){this.#e.focus({preventScroll:!0}),this.#e.select()}find(e){this.#e.value=e,this.#h(),this.focus()}#a(){this.#e.value?this.#r.hidden=!1:this.#h()}#h(){let{panes:e}=this.viewer,t=this.#e.value.trim(),{hits:o,problem:n}=nn(e.map(i=>i.graph),t);for(let[i,a]of e.entries())a.setSearchHits(o[i]??[]);this.#s=e.flatMap(i=>i.searchHits.map(a=>[i,a])),this.#i=-1;let{length:s}=this.#s;this.#t.textContent=t?I(s,"hit"):"",this.#n.textContent=s?"":n??`${t?"Nothing matches. ":""}${_r}`,this.#o.replaceChildren(),this.#l(rn),this.#r.hidden=!1}#l(e){let t=this.#o.childElementCount,o=this.viewer.panes.length>1;this.#s.slice(t,e).forEach(([n,s],i)=>{let a=s.outputs[0]?J(s.outputs[0]):"",l=s.module.replace(/^.*(?=(\.[^.]*){5}$)\./,"\u2026"),c=[o&&n.graph.name,l].filter(Boolean).join(" \xB7 "),h=d("div",{role:"option","aria-selected":"false",title:`${s.id}
${s.module}`},d("strong",{},s.id.split("/").at(-1)),d("span",{},a),d("span",{},c),d("span",{},s.op));h.addEventListener("click",()=>this.#d(t+i,!1)),this.#o.append(h)})}#c(e,t){let{length:o}=this.#s;o&&this.#d((Math.max(this.#i,e<0?0:-1)+e+o)%o,t)}#d(e,t){let o=this.#s[e];if(!o)return;let n=this.#r;this.#o.children[this.#i]?.setAttribute("aria-selected","false"),this.#i=e,this.#l(e+1),n.hidden=!t;let s=this.#o.children[e];s.ariaSelected="true",n.scrollTop=s.offsetTop-(n.clientHeight-s.offsetHeight)/2,this.#t.textContent=`${e+1} of ${this.#s.length}`,this.viewer.selector.select(o[0],[o[1]])}};var Dr={auto:"Sync: automatic",id:"Sync: by id",off:"Sync: off"},dt=class{constructor(e){this.viewer=e;let{selector:t,options:o}=e,{store:n,methods:s}=o,i=e.panes.length>1;this.search=new ht(e),this.changes=new lt(e),this.help=new ct(i),this.#e=De("Colour by",l=>n.set({colour_by:l||null})),this.#t=De("Sync",l=>{let c=l.startsWith("[")?JSON.parse(l):l;e.paneGroup.linked=c!=="off",n.set({sync:c}),t.select(t.activePane,t.activePane.selection.target.nodes)});let a=De("Method",l=>{let c={pane:0,ids:e.panes.map(()=>[])};n.set({method:l,...n.get("_selection")?{_selection:c}:{selected:[]}})});a.show(s.map(l=>[l,l]),e.sheet.method),this.element=d("div",{class:"ow-toolbar",role:"toolbar","aria-label":"Graph controls"},s.length>1&&a.element,this.search.element,d("div",{class:"ow-cluster"},this.#e.element,Wr(e)),i&&this.#t.element,e.sheet.changes.length>0&&this.changes.element,this.#o())}viewer;element;search;changes;help;#e;#t;update(){let{overlaySet:e,options:t}=this.viewer,o=e.scale(e.colourOverlayName(t.store.get("colour_by"))),n=e.scales.map(({name:c})=>[c,c]);this.#e.show([["","No colour"],...n],o?.name??""),this.#e.element.title=o?.description||"Colour by";let s=t.store.get("sync")??"auto",i=[...e.syncFields,...Array.isArray(s)?[s]:[]],a=new Map(i.map(c=>[JSON.stringify(c),`Sync: by ${c[1]} (${c[0]})`])),l=Array.isArray(s)?JSON.stringify(s):s;this.#t.show([...Object.entries(Dr),...a],l)}#o(){let{paneGroup:e,selector:t,options:o,panes:n}=this.viewer,{store:s,signal:i}=o,a=c=>()=>{for(let h of e.linked?[t.activePane]:n)e.zoom(h,c)},l=(c,h,p)=>{let u=H(c,h,()=>s.saveState({[p]:!s.get("_state")[p]})),g=()=>u.setAttribute("aria-pressed",`${!s.get("_state")[p]}`);return s.watch(["_state"],g,i),u};return d("div",{class:"ow-cluster ow-buttons"},zr(this.viewer),H("Zoom out",T.zoomOut,a(1/1.3)),H("Zoom in",T.zoomIn,a(1.3)),H("Fit",T.fit,()=>e.fit()),H("Reset view",T.reset,()=>e.reset()),d("i",{class:"ow-divider"}),l("Show the map",T.minimap,"noMinimap"),l("Show the panel",T.panel,"noPanel"),H("Light or dark",T.theme,o.toggleTheme),H("Fullscreen",T.fullscreen,o.toggleFullscreen),H("Help",T.help,()=>this.help.toggle()))}};function zr({paneGroup:r,panes:e}){return eo("Groups",T.groups,t=>{let n=e.flatMap(({graph:a})=>a.boxes.filter(l=>l.plan)).reduce((a,l)=>Math.max(a,L(l).length),0),s=(a,l,c)=>N({class:"ow-item","aria-label":a},()=>{r.openToDepth(c),t()},a,d("kbd",{},l)),i=Array.from({length:Math.min(n-1,9)},(a,l)=>l+1);return[s("Close all","c",0),...i.map(a=>s(`Open to depth ${a}`,`${a}`,a)),s("Open all","e",1/0)]})}function Wr(r){let{store:e}=r.options;return eo("Layers",T.overlays,()=>{let t=r.overlaySet.scales.map(({name:o,description:n})=>{let s=d("input",{type:"checkbox"});return s.checked=e.get("_shown").includes(o),s.addEventListener("change",()=>{let i=e.get("_shown").filter(c=>c!==o),a=e.get("colour_by"),l=r.overlaySet.colourOverlayName(a)===o;s.checked?e.set({_shown:[...i,o]}):e.set({_shown:i,colour_by:l?null:a})}),d("label",{class:"ow-item",title:n},s,d("span",{},o))});return[d("p",{},"Layers to show on the boxes"),...t]})}function sn(r,e,t){let o=r.panes.length>1,n=d("summary",{title:"Show or hide the ops that cost most"},K(T.next),o&&d("span",{},e.graph.name),t.share!==null&&Fr(t.share),d("strong",{},t.headline),d("span",{class:"ow-muted"},t.tally)),s=({nodes:h,name:p,cost:m,reason:u,hint:g})=>{let x=h.map(M=>f(e.graph.nodes,M)),y=()=>r.selector.select(e,x),w=d("span",{title:`${u}
${g}`.trim()},`Reason: ${u}`);w.append(d("span",{class:"ow-muted"},g&&` \xB7 ${g}`));let b=N({class:"ow-link",title:`Select ${p}`},y,p);return d("li",{},b,d("span",{},m),w)},i="Costliest ops on portable kernels",a=t.notes.join(" "),l=d("details",{class:"ow-lead"},n,t.ops.length>0&&d("ol",{"aria-label":i},...t.ops.map(s)),a&&d("p",{class:"ow-muted"},a)),c=!o||r.options.store.get("colour_by")==="Partition";return l.open=c&&!t.closed,l}function Fr(r){let e=d("i");return e.style.width=r?`max(2px, ${100*r}%)`:"0",d("span",{class:"ow-meter"},e)}function an(r,e,t,o){let[n,s]=[f(e,0),e.slice(1)],i=o.flatMap(c=>{let h=c.byNode.get(n)?.value;return h&&!t.includes(c)?V(c.scale.name,Y(c.scale,h)):[]}),a=ve(n),l=n.box&&L(n.box).find(c=>c.kind==="delegate");return{overlay:t.flatMap(c=>jr(c,n)),node:ge([{label:"Module",text:n.module},{label:"Op",text:n.target,key:n.op},{label:"Also selected",links:s.map(Ce)},V("Output",n.outputs.map(Oe).join(", ")),V("Quantization",a?no(a):""),V("Delegate",n.backend??l?.node?.backend??""),...i]),arguments:n.args.flatMap(([c,h])=>Vr(n,c,h)),context:ge([...Kr(r,n),{label:"Source",text:n.source?.[0],code:n.source?.[1]}])}}function jr(r,e){let{scale:t,column:o,tooltip:n}=r;if(t.series&&r.byNode.size&&!r.byNode.has(e))return[];let s=r.byNode.get(e)??(e.box&&r.byBox.get(e.box));if(!s)return[{label:t.name,text:t.rest||"not measured"}];let i=ae(r,s,n).map(([a,l])=>({label:a,text:l}));return o===null&&i.length&&!t.series?i:[{label:t.name,text:Ft(t,s.value)},...i]}function V(r,e){return{label:r,text:e,key:e}}function ge(r){return r.filter(e=>e.text||e.links?.length)}function Ce(r){return r.kind==="weight"?{text:r.target.split(".").slice(-2).join("."),node:r}:{text:r.id.split("/").at(-1)??r.id,node:r}}function Oe(r){return`${J(r)} ${r.dtype??""}`.trim()}function no({scheme:r,scale:e,zeroPoint:t}){return[r,e&&`scale ${e}`,t&&`zero point ${t}`].filter(Boolean).join(", ")}function Vr(r,e,t){let o=r.inputs.find(({id:i})=>i===t),[n]=o?.outputs??[];if(o&&!o.constant)return[];if(o&&n){let i=n.quantization&&no(n.quantization),a=[{text:i?J(n):Oe(n),node:o}];return[{label:e,links:a,text:i??"",key:`${Oe(n)} ${i}`}]}let s=new Set(t.split(/[\s,()[\]]+/));return[r.inputs.some(({id:i})=>s.has(i))?{label:e,text:t}:V(e,t)]}function Kr(r,e){let{box:t}=e,o=i=>i.node?[{text:Ne(i),node:i.node}]:[];if(t?.node===e&&!t.plan)return[{label:"Inputs",links:t.reads.flatMap(o)},{label:"Users",links:t.readers.flatMap(o)},{label:"Folded in",links:t.folded.map(Ce)}];let n=e.tiedTo??e.id,s=r.nodes.filter(i=>i.id===n||i.tiedTo===n);return[{label:"Tied to",links:s.filter(i=>i!==e).map(Ce)},{label:"Inputs",links:e.inputs.map(Ce)},{label:"Users",links:S(s.flatMap(i=>i.users)).map(Ce)},{label:"Shown in",links:t&&t.node!==e?o(t):[]}]}var oo=6;function pt(r){return r.node?[{text:Ne(r),node:r.node}]:[]}function ro(r,e,t){let o=j(r).flatMap(({node:a})=>a?.kind==="op"?a:[]),n=[...E(o,a=>a.op)].sort((a,l)=>l[1].length-a[1].length),s=n.slice(0,oo).map(([a,{length:l}])=>`${l} ${a}`),i=t.map(a=>V(a.scale.name,Je(a,r)));return{overlay:ge(e.map(a=>qr(a,r))),node:ge([{label:"Module",text:r.path},V("Type",r.type),V("Size",I(o.length,"op")),...i,{label:"Ops",text:s.join(", ")+(n.length>oo?", \u2026":"")}]),arguments:[],context:ge([{label:"Inputs",links:re(r,"upstream").flatMap(pt)},{label:"Users",links:re(r,"downstream").flatMap(pt)}])}}function qr(r,e){let{scale:t}=r,[o,n]=[t.name,r.byBox.get(e)];if(!n||n.value===null)return{label:o,text:!n&&t.rest||"not measured"};if(t.categories){let a=se(r,e).slice(0,oo).map(([l,c,h])=>`${Y(t,l)}: ${h} (${Math.max(1,Math.round(100*c))}%)`);return{label:o,text:a.join(", ")}}let s=n.node.box?Ne(n.node.box):n.node.id;return{label:o,links:[{text:s,node:n.node}],text:`${Ft(t,n.value)} at worst`}}function ln(r){let{source:e,result:t}=r,{node:o}=e,n=o?.outputs[t],s=(o?.outputs.length??0)>1,i=n?.quantization??(o&&!s?ve(o):null),a=n?.shape?.reduce((l,c)=>l*Number(c),1);return{overlay:[],node:ge([V("Shape",n?J(n):""),V("Dtype",n?.dtype??""),V("Quantization",i?no(i):""),V("Elements",a?a.toLocaleString("en"):""),{label:"Border",text:qe(r)}]),arguments:[],context:ge([{label:"From",links:pt(e),text:s?`result ${t}`:""},{label:"To",links:Ve(r).flatMap(pt)}])}}function cn({source:r,result:e}){return le(r)+((r.node?.outputs.length??0)>1?`[${e}]`:"")}var Ur=6,Xr=["overlay","node","arguments","context"];function hn(r,e,t){let o=e.map(a=>a.facts),n=Xr.map(a=>{let c=S(o.flatMap(h=>h?.[a].map(p=>p.label)??[])).map(h=>{let p=o.map(m=>m?.[a].find(u=>u.label===h));return Yr(h,p,e,a!=="arguments")});return c.length>0&&d("tbody",{class:`ow-${a}`},...c)}),s=e.map(({title:a})=>a?d("th",{scope:"col",title:a},dn(a)):d("th",{scope:"col",class:"ow-muted"},t?"No counterpart":"Nothing selected"));for(let a of s.slice(1))a.style.width=`${100/e.length}%`;let i=d("thead",{},d("tr",{},d("th",{scope:"row"},r),...s));return d("table",{},i,...n)}function Yr(r,e,t,o){let n=t.map(({facts:a},l)=>a?e[l]?.key??(o?"":void 0):void 0),s=n.find(a=>a!==void 0),i=t.map((a,l)=>{let c=e[l],h=n[l]!==void 0&&n[l]!==s;return d("td",h?{class:"ow-differs",title:"Differs from the first stage"}:{},c?.links&&pn(c.links,a),c?.text?dn(c.text):h&&!c&&"none",c?.code&&d("code",{},c.code))});return d("tr",{},d("th",{scope:"row",title:r},r),...i)}function dn(r){return d("span",{},...r.split(/(?<=[./])(?=[a-z_])/i).flatMap(e=>[e,d("wbr")]))}function pn(r,e,t=Ur){let o=(s,i,a)=>N({class:"ow-link",title:i},a,s),n=d("span",{class:"ow-links"});for(let{text:s,node:i}of r.slice(0,t))n.append(o(s,i.id,()=>e.follow(i)));if(r.length>t){let s=()=>{let i=pn(r,e,1/0);n.replaceWith(i),i.querySelectorAll("button")[t]?.focus({preventScroll:!0})};n.append(o(`${r.length-t} more`,"Show all",s))}return n}var ut=class{constructor(e){this.viewer=e;let t={class:"ow-details","aria-label":"Details"};this.element=d("aside",t,this.#e,this.#t)}viewer;element;#e=d("div",{class:"ow-content"});#t=d("span",{class:"ow-spoken","aria-live":"polite"});#o;update(){let{panes:e,selector:t,paneGroup:o}=this.viewer,{activePane:n}=t;this.#e.matches(":focus-within")&&n.surface.canvas.focus({preventScroll:!0});let s=o.linked&&!!n.selection.target.group,i=e.map(c=>this.#n(c,s)),a=n.selection.subjects[0];if(this.#t.textContent=a?`${a.name}, ${a.type}`:"",i.some(c=>c.facts)){let{group:c,tensor:h}=n.selection.target,p=c?"Group":h?"Tensor":"Node";this.#e.replaceChildren(hn(p,i,o.linked));return}let l=c=>this.viewer.toolbar.search.find(`op:${c}`);this.#o??=e.length>1?d("div"):Jr(f(e,0).graph,l),this.#e.replaceChildren(this.#o)}#n(e,t){let{overlaySet:o,selector:n,panes:s}=this.viewer,{graph:i,overlays:a,selection:l}=e,{nodes:c,group:h,tensor:p}=l.target,m=y=>n.select(e,[y]),u=()=>Ye.flatMap(y=>o.overlay(s.indexOf(e),y)??[]);if(h)return{title:le(h),facts:ro(h,a.listed,u()),follow:m};if(t||!c[0])return{title:"",follow:m};if(p)return{title:cn(p),facts:ln(p),follow:m};let g=an(i,c,a.listed,u()),{box:x}=c[0];if(x?.plan&&x.node===c[0]){let y=ro(x,a.listed,u());g.overlay=y.overlay,g.node.push(...y.node.filter(({label:w})=>w!=="Module"&&w!=="Type"))}return{title:c[0].id,facts:g,follow:m}}};function Jr(r,e){let t=r.nodes.filter(i=>i.kind==="op"),o=[...E(t,i=>i.op)].sort((i,a)=>a[1].length-i[1].length),n=o[0]?.[1].length??1,s=o.map(([i,{length:a}])=>{let l=d("i");return l.style.width=`${100*a/n}%`,d("li",{},N({class:"ow-link",title:`Find ${i}`,tabindex:"-1"},()=>e(i),i),d("span",{},l),a.toLocaleString("en"))});return d("div",{class:"ow-overview"},d("h4",{},`${I(o.length,"kind")} of op`),d("ul",{},...s))}var mt=class{constructor(e){this.pane=e}pane;#e=[];followEdge(e){let{scene:t}=this.pane,o=this.#t();if(!o)return this.#n();if(t.open.has(o)&&e==="downstream")return this.#o(o);let n=t.locate(o),i=S(re(o,e).map(a=>W(a,t.open))).map(a=>({...t.locate(a),box:a}));return this.#e=i.toSorted((a,l)=>a.x-l.x||a.y-l.y).map(({box:a})=>a),un(i,n)?.box}moveSideways(e){let{scene:t}=this.pane,o=this.#t();if(!o)return this.#n();let n=this.#e,s=n.indexOf(o);if(s>=0&&n.length>1)return n.at((s+e)%n.length);let i=t.locate(o),l=t.within({...i,x:0,width:t.layout.width}).filter(c=>!c.layout&&(c.x-i.x)*e>=(e>0?i.width:1));return un(l,i)?.box}#t(){let[e]=this.pane.selection.subjects;return e&&W(e,this.pane.scene.open)}#o(e){let[t]=e.children;return t&&this.pane.scene.open.has(t)?this.#o(t):t}#n(){let{scene:e,surface:t}=this.pane;return e.within(t.camera.area).filter(n=>!n.layout).sort((n,s)=>n.y-s.y||n.x-s.x)[0]?.box??this.#o(e.root)}};function un(r,e){let t=({x:o,y:n,width:s})=>Math.abs(n-e.y)+Math.abs(o+s/2-e.x-e.width/2)/4;return r.toSorted((o,n)=>t(o)-t(n))[0]}var ft=60;function mn(r,e){let{canvas:t}=e.surface,{ownsWheel:o,signal:n}=r.options,s={click:(i,a,l)=>Zr(r,e,i,a,l),hover:(i,a)=>e.hover(e.hitTest(i,a)),leave:()=>e.hover({}),drag:(i,a)=>e.navigator.userCamera().drag(i,a,e.scene.layout),scroll:(i,a)=>e.navigator.userCamera().scroll(i,a,e.scene.layout),zoom:(i,a,l)=>r.paneGroup.zoom(e,i,a,l)};on(t,s,o,n),z(t,{...Qr(r,e),"Shift+ArrowUp":()=>s.drag(0,ft),"Shift+ArrowDown":()=>s.drag(0,-ft),"Shift+ArrowLeft":()=>s.drag(ft,0),"Shift+ArrowRight":()=>s.drag(-ft,0)})}function Zr({selector:r,paneGroup:e},t,o,n,s){let{placed:i,onChevron:a,tensor:l}=t.hitTest(o,n);if(l?.source.node)return r.select(t,[l.source.node],l);let c=i?.box.node;if(i?.box.plan){let u=a||!i.layout;if(c||r.inspect(t,i.box),u&&e.setOpen(t,i.box,!i.layout),!c||a)return}let h=t.selection.target.nodes,p=s?h.filter(u=>u!==c):[],m=s&&p.length<h.length;r.select(t,c&&!m?[...p,c]:p)}function Qr(r,e){let{selector:t,paneGroup:o}=r,n=new mt(e),s=l=>l&&t.visit(e,l),i=()=>e.selection.subjects[0]&&W(e.selection.subjects[0],e.scene.open),a=[..."123456789"].map(l=>[l,()=>o.openToDepth(Number(l),[e])]);return{...Object.fromEntries(a),ArrowUp:()=>s(n.followEdge("upstream")),ArrowDown:()=>s(n.followEdge("downstream")),ArrowLeft:()=>s(n.moveSideways(-1)),ArrowRight:()=>s(n.moveSideways(1)),Enter(){let l=i();l?.plan&&o.setOpen(e,l,!e.scene.open.has(l))},Backspace(){let l=i()?.parent;l?.parent&&(s(l),o.setOpen(e,l,!1))},t(){let{subjects:l,target:c}=e.selection,[h]=l;if(!h?.node||h.plan)return;let p=(c.tensor?.result??-1)+1,m=p<h.node.outputs.length?{source:h,result:p}:void 0;t.select(e,[h.node],m)},Escape(){return t.direction?t.toggleTrace(t.direction):e.selection.empty?r.element.closest(".ow-full")?r.options.toggleFullscreen():!1:t.select(e,[])},"+":()=>o.zoom(e,1.3),"=":()=>o.zoom(e,1.3),"-":()=>o.zoom(e,1/1.3),f:()=>o.fit([e]),r:()=>o.reset(),e:()=>o.openToDepth(1/0,[e]),c:()=>o.openToDepth(0,[e]),z:()=>o.zoomToNeighbours(e),u:()=>t.toggleTrace("upstream"),d:()=>t.toggleTrace("downstream"),n:()=>r.toolbar.changes.step(1),p:()=>r.toolbar.changes.step(-1),"/":()=>r.toolbar.search.focus(),"?":()=>r.toolbar.help.toggle()}}function fn(r){return r.kind==="module"?r.path:`${L(r).find(t=>t.kind==="module")?.path} ${r.kind} ${r.node?.id??r.name}`}var gt=class{constructor(e){this.panes=e}panes;linked=!0;#e=new Map;reset(){for(let o of this.panes)o.navigator.resetGroups();let[e,...t]=this.linked?this.panes:[];for(let o of t.length&&e?e.graph.boxes.slice(1):[]){if(!o.plan||!e)continue;let n=e.scene.open.has(o);for(let s of t)for(let i of this.matchingGroups(o,s))s.scene.setOpen(i,n)}this.showTop(this.panes)}showTop(e){for(let n of e)n.navigator.showTop();if(!this.linked)return;let o=this.panes.find(n=>n.navigator.movedByUser)?.surface.camera.scale??this.#t();for(let n of e)n.navigator.showTop(o)}fit(e=this.panes){let t=this.linked?this.panes:e;for(let n of t)n.navigator.userCamera().fit(n.scene.layout);if(!this.linked)return;let o=this.#t();for(let{surface:n,scene:s}of t)n.camera.showTop(s.layout,o)}zoom(e,t,o,n){let s=e.navigator.userCamera(),i=e.navigator.zoomCentre();s.zoom(t,o??i.x,n??i.y,e.scene.layout),o===void 0&&t<1&&s.removeEmptySpace(e.scene.layout),this.copyScale(e)}copyScale(e){if(!(!this.linked||!e.surface.camera.width))for(let t of this.panes)t.navigator.rescale(e.surface.camera.scale)}zoomToNeighbours(e){let t=(this.linked?this.panes:[e]).filter(n=>!n.selection.empty);for(let n of t)n.navigator.zoomToNeighbours();let[o]=t.sort((n,s)=>n.surface.camera.scale-s.surface.camera.scale);o&&this.copyScale(o)}setOpen(e,t,o){e.navigator.setOpen(t,o);for(let n of this.linked?this.panes:[]){let s=n===e?[]:this.matchingGroups(t,n),{scene:i,navigator:a}=n,l=s.find(c=>W(c,i.open)===c)??s[0];l&&(o&&i.reveal(l),a.changeLayout(()=>{for(let c of s)c!==l&&i.setOpen(c,o)},l),a.setOpen(l,o))}}openToDepth(e,t=this.panes){for(let o of this.linked?this.panes:t){let{navigator:n,graph:s,scene:i,surface:a}=o;n.changeLayout(()=>{let l=new Map([[s.root,0]]);for(let c of s.boxes){if(!c.plan||!c.parent)continue;let h=c.kind==="delegate"&&this.panes.length>1,p=(l.get(c.parent)??0)+(h?0:1);l.set(c,p),i.setOpen(c,p+(h?1:0)<=e)}}),a.camera.removeEmptySpace(i.layout)}this.showTop(this.panes.filter(o=>!o.navigator.movedByUser))}matchingGroups(e,t){let o=()=>t.graph.boxes.filter(n=>n.plan&&n.parent);return P(this.#e,t,()=>E(o(),fn)).get(fn(e))??[]}#t(){return Math.min(...this.panes.map(e=>e.surface.camera.scale))}};var $e=class{constructor(e,t,o){this.graphs=e;this.wires=o;let n=new Set(o.flat().map(s=>s.name));this.scales=t.filter(s=>n.has(s.name))}graphs;wires;scales;#e=new Map;scale(e){return this.scales.find(t=>t.name===e)}colourOverlayName(e){return e&&((this.scale(e)??this.scale("Changes"))?.name??null)}overlay(e,t){let o=this.scale(t);if(o)return P(this.#e,`${e} ${t}`,()=>{let n={nodes:[],values:[],fields:[],label:[],tooltip:[],column:null},s=f(this.wires,e).find(i=>i.name===t);return Oo(f(this.graphs,e),o,s??{name:o.name,...n})})}shownIn(e,t,o){let n=this.overlay(e,this.colourOverlayName(t)),s=o.flatMap(c=>this.overlay(e,c)??[]),i=!!n&&!n.scale.categories,a=s.filter(c=>c!==n||!i||c.label.length),l=(this.wires[e]??[]).flatMap(({name:c})=>this.scale(c)?.series?this.overlay(e,c)??[]:[]);return{colour:n,written:a,listed:S([...n?[n]:[],...s,...l])}}get syncFields(){let t=this.wires.flat().filter(n=>n.column!==null).flatMap(({name:n,fields:s})=>s.map(([i])=>JSON.stringify([n,i]))),o=t.filter((n,s)=>t.indexOf(n)!==s);return S(o).map(n=>JSON.parse(n))}};var te=.85,es=.6,ts=1.25,A=8,wt=80,xt=class{x=0;y=0;scale=1;width=0;height=0;hasMinimap=!1;get minimapWidth(){return this.hasMinimap?this.width<480?26:56:0}get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:t,width:o,height:n}){let s=this.scale;return{x:(e-this.x)/s,y:(t-this.y)/s,width:o/s,height:n/s}}toCanvas({x:e,y:t,width:o,height:n}){let s=this.scale;return{x:e*s+this.x,y:t*s+this.y,width:o*s,height:n*s}}fit(e){this.showTop(e,this.#e(e))}zoomTo(e){this.scale=this.#e({width:e.width+60,height:e.height+40}),this.centre(e)}get pose(){return[(this.width/2-this.x)/this.scale,-this.y/this.scale,this.scale]}set pose([e,t,o]){Object.assign(this,{x:this.width/2-e*o,y:-t*o,scale:o})}isVisible(e){return be(e,this.area)}fitReadably(e){let t=this.#e(e);if(t>te*.85){this.showTop(e,t);return}let o=(this.width-this.minimapWidth-2*A)/e.width;this.showTop(e,o>=es?Math.min(o,te):te)}zoom(e,t,o,n){let s=v(this.scale*e,Math.min(this.#e(n),this.scale,.3),4);this.rescale(s,t,o)}rescale(e,t,o){this.x=t-(t-this.x)*e/this.scale,this.y=o-(o-this.y)*e/this.scale,this.scale=e}drag(e,t,o){this.x=v(this.x+e,wt-o.width*this.scale,this.width-wt),this.y=v(this.y+t,wt-o.height*this.scale,this.height-wt)}scroll(e,t,o){let n=(a,l,c,h)=>v(a-l,Math.min(a,c-A-h*this.scale),Math.max(a,A)),{x:s,y:i}=this;return this.x=n(s,e,this.width-this.minimapWidth,o.width),this.y=n(i,t,this.height,o.height),s!==this.x||i!==this.y}centre(e){let{x:t,y:o,width:n,height:s}=this.toCanvas(e);this.x+=(this.width-n)/2-t,this.y+=Math.max((this.height-s)/2,2*A)-o}show(e){let{x:t,y:o}=this,n=this.toCanvas(e),s=n.height>this.height?4*A:n.height;this.centre(e),n.x>=0&&n.x+n.width<=this.width-this.minimapWidth&&(this.x=t),n.y>=0&&n.y+s<=this.height&&(this.y=o)}scrollIntoView(e){let{x:t,y:o,width:n,height:s}=this.toCanvas(e),i=this.width-this.minimapWidth-A-n;i>A&&(this.x+=v(t,A,i)-t),this.y+=v(o,A,this.height-A-s)-o}removeEmptySpace(e){let t=(n,s,i)=>i+2*A<=s?(s-i)/2:v(n,s-A-i,A),o=e.height*this.scale>this.height||e.width*this.scale>this.width;this.x=t(this.x,this.width-(o?this.minimapWidth:0),e.width*this.scale),this.y=t(this.y,this.height,e.height*this.scale)}showTop(e,t){this.scale=t,this.x=Math.max(A,(this.width-e.width*t)/2),this.y=Math.max(A,(this.height-e.height*t)/2)}#e({width:e,height:t}){let[o,n]=[this.width-2*A,this.height-2*A];return v(Math.min(o/e,n/t),1e-6,ts)}};var so,gn="";function yt(r){let e=r.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}var bt=class{constructor(e,t,o){this.paint=t;let n=new ResizeObserver(()=>{let{clientWidth:i,clientHeight:a}=this.element;if(!i||!a)return;if(i===this.camera.width&&a===this.camera.height)return this.repaint();let l=this.camera.area;Object.assign(this.camera,{width:i,height:a}),e(l),this.paintNow()});n.observe(this.element);let s=new IntersectionObserver(()=>this.repaint());s.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:o}),o.addEventListener("abort",()=>{n.disconnect(),s.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=this.camera.width=0})}paint;canvas=d("canvas",{tabindex:"0",role:"application"});element=d("div",{class:"ow-viewport"},this.canvas);camera=new xt;context=yt(this.canvas);#e=0;repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.camera.width&&this.paintNow()})}measure(e,t){return so??=Object.assign(yt(d("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),gn!==t&&(so.font=gn=t),so.measureText(e).width}paintNow(){for(let e of["width","height"]){let t=Math.round(this.camera[e]*devicePixelRatio);this.canvas[e]!==t&&(this.canvas[e]=t)}this.paint()}};function wn(r,{listed:e}){let t=[le(r),r.plan?`${r.type} ${I(r.ops,"op")}`.trim():r.node?.target];for(let o of e){let{scale:n}=o,s=o.byBox.get(r);if(n.series&&o.byNode.size&&!s)continue;let i=r.plan&&!he(n,s?.value),a=i&&s?.node.box?`, at ${le(s.node.box)}`:"",l=s?Le(o,r)+a:n.rest||"not measured",c=r.plan&&Ye.includes(n.name)?Je(o,r):"";t.push(`${n.name}: ${c&&`${c}; `}${l}`),s&&(i||!r.plan)&&t.push(...ae(o,s,o.tooltip).map(h=>h.join(": ")))}return t.join(`
`)}function xn(r){let{source:e,result:t}=r,o=e.node?.outputs[t],n=`${o?Oe(o):"A value"} from ${le(e)}`,s=qe(r);return s?`${n}
Border: ${s}`:n}var ke=5,vt=class{element=d("div",{class:"ow-minimap",role:"img","aria-label":"Minimap",title:"Click or drag to go there"});#e=d("canvas");#t=[];#o={x:0,y:0,width:1,height:1};constructor(e,t){let{element:o}=this;o.hidden=!0;let n=({offsetX:s,offsetY:i})=>{let{x:a,y:l,width:c,height:h}=this.#o;e(v((s-a)/c,0,1),v((i-l)/h,0,1))};o.addEventListener("pointerdown",s=>{o.setPointerCapture(s.pointerId),n(s)}),o.addEventListener("pointermove",s=>{o.hasPointerCapture(s.pointerId)&&n(s)}),t.addEventListener("abort",()=>Object.assign(this.#e,{width:0}))}paint(e,t,o,n){let{area:s}=o,[i,a]=[s.x+s.width,s.y+s.height],c=Math.max(s.x,s.y,t.width-i,t.height-a)<8||!o.hasMinimap;if(this.element.hidden!==c&&(this.element.hidden=c),c)return;let{context:h,theme:p}=e,m=o.minimapWidth,u=[t,p,e.overlay,e.found,e.trace,m,o.height];u.some((k,O)=>k!==this.#t[O])&&(this.#t=u,this.#n(e,t,m,o.height));let g=o.width-m;h.drawImage(this.#e,g,0,m,o.height);let x=this.#o,[y,w]=[x.width/t.width,x.height/t.height],b=k=>g+v(x.x+k*y,1.5,m-.5),M=k=>v(x.y+k*w,.5,o.height-3.5),[C,R]=[b(s.x),M(s.y)],_=[C,R,b(i)-C,Math.max(M(a)-R,3)];h.fillStyle=`${p.accent}14`,h.fillRect(..._),h.strokeStyle=`${p.accent}99`,h.strokeRect(..._),h.fillStyle=p.accent;for(let{y:k,height:O}of n)h.fillRect(g+1,x.y+(k+O/2)*w-1,m,2)}#n(e,t,o,n){let s=this.#e;Object.assign(s,{width:o*devicePixelRatio,height:n*devicePixelRatio}),this.element.style.width=`${o}px`;let i=yt(s);i.scale(devicePixelRatio,devicePixelRatio),i.fillStyle=e.theme.panel,i.fillRect(0,0,o,n),i.fillStyle=e.theme.rule,i.fillRect(0,0,1,n);let a=(o-2*ke)/t.width,l=Math.min((n-2*ke)/t.height,.35);this.#o={x:ke,y:ke,width:t.width*a,height:t.height*l},i.transform(a,0,0,l,ke,ke);let{blocks:c}=nt(t,0,t.height,3*l);rt({...e,context:i},c,{x:0,y:0,width:1/a,height:1/l})}};var St=class{constructor(e){this.sizes=e}sizes;#e=new Map;layOut(e,t,o){let n=this.#e.get(t)??new Map;this.#e.set(t,n);let s=this.#t(e,o),i=n.get(s);if(i)return os(i,e,o);let a=jo(e,t,o,this.sizes);return n.set(s,a),a}#t(e,t){let o=e.children.map((n,s)=>{let i=t[s];if(i)return`${i.width} ${i.height} ${i.entries} ${i.exits}`;let{width:a,height:l,aside:c}=this.sizes.closed(n);return`${n.kind} ${a} ${l} ${c}`});return`${!e.parent} ${this.sizes.title(e)};${o.join(";")}`}};function os(r,e,t){let o=r.children.map(({x:s,y:i,width:a,height:l},c)=>({box:f(e.children,c),layout:t[c],x:s,y:i,width:a,height:l})),n=r.edges.map(({wire:s,net:i,target:a,x1:l,y1:c,top:h,bottom:p,x2:m,y2:u})=>{let g=f(e.nets,i),x=a&&e.children[s[2]];return{wire:s,net:i,source:g,target:x,x1:l,y1:c,x2:m,top:h,bottom:p,y2:u}});return{...r,children:o,edges:n}}var ns={width:0,height:0,entries:[],exits:[],children:[],edges:[]},Ge=class{constructor(e,t){this.root=e;this.#o=new St(t),this.#e.add(e)}root;#e=new Set;#t=new Map;#o;get open(){return this.#e}get layout(){return this.#n(this.root)??ns}setOpen(e,t){if(!(!e.plan||e===this.root||this.#e.has(e)===t)){t?this.#e.add(e):this.#e.delete(e);for(let o of L(e))this.#t.delete(o)}}reveal(e){for(let t of L(e))this.setOpen(t,!0)}locate(e){let t=W(e,this.#e),o={x:0,y:0,width:this.layout.width,height:this.layout.height};for(let n of[...L(t).reverse(),t]){let i=(n.parent&&this.#n(n.parent))?.children.find(a=>a.box===n);i&&(o={...i,x:o.x+i.x,y:o.y+i.y})}return o}within(e){let t=[],o=(n,s,i)=>{let a=e&&{...e,x:e.x-s,y:e.y-i};for(let l of n.children)a&&!be(l,a)||(t.push({...l,x:s+l.x,y:i+l.y}),l.layout&&o(l.layout,s+l.x,i+l.y))};return o(this.layout,0,0),t}#n(e){if(!e.plan||!this.#e.has(e))return;let t=this.#t.get(e);if(!t){let o=e.children.map(n=>this.#n(n));t=this.#o.layOut(e,e.plan,o),this.#t.set(e,t)}return t}};var rs=.7,ss=16,is=40,as=r=>r.kind==="module",io=r=>`${r.kind} ${r.type.split(" + ").at(-1)}`;function yn(r,e,t){let o=s=>s.kind!=="range"&&s.ops>r.root.ops*rs&&!!s.plan;for(let s=r.root.children.find(o);s;s=s.children.find(o))r.setOpen(s,!0);let n=new Set;for(let s=0;s<is;s++){let i=[...r.open].flatMap(u=>u.children).filter(u=>u.plan&&!r.open.has(u)),a=i.filter(u=>u.kind==="range"),l=new Set(a.flatMap(u=>u.children.filter(as).map(io))),c=i.filter(u=>!n.has(u)&&!l.has(io(u))),h=[...E(c,io).values()],p=u=>u.reduce((g,x)=>g+x.ops,0),m=h.sort((u,g)=>p(g)-p(u))[0];if(!m)return;for(let u of m)r.setOpen(u,!0);if(!(r.root.ops<=ss)&&!(r.layout.width<=e&&r.layout.height<=t))for(let u of m)r.setOpen(u,!1),n.add(u)}}var ls=8,Mt=class{constructor(e){this.pane=e}pane;movedByUser=!1;get camera(){return this.pane.surface.camera}get state(){let{graph:e,scene:t}=this.pane,o=e.boxes.flatMap((s,i)=>t.open.has(s)?i:[]),n=this.pane.selection.target.nodes[0]?.id??null;return{open:o,pose:this.movedByUser?this.camera.pose:null,subject:n}}set state({open:e,pose:t}){let{graph:o,scene:n}=this.pane,s=new Set(e);for(let[i,a]of o.boxes.entries())n.setOpen(a,s.has(i));t?this.userCamera().pose=t:this.showTop()}userCamera(){return this.movedByUser=!0,this.pane.surface.repaint(),this.camera}resetGroups(){let{scene:e}=this.pane;for(let t of[...e.open])e.setOpen(t,!1);yn(e,this.camera.width/te-20,this.camera.height/te-20)}showTop(e){let{camera:t}=this,{scene:o,graph:n,surface:s}=this.pane;this.movedByUser=!1,e?t.showTop(o.layout,e):t.fitReadably(o.layout);let[i]=n.root.children;i&&t.show(o.locate(i)),t.removeEmptySpace(o.layout),s.repaint()}reveal(e){let{scene:t}=this.pane,[o]=e,n=t.open.size;for(let l of e.length>ls?e.slice(0,1):e)t.reveal(l);if(!o||!this.camera.width)return;let s=this.userCamera();this.#e();let{x:i,y:a}=s;t.open.size===n&&s.scale>=te/2?s.show(t.locate(o)):(s.scale<te*.85&&(s.scale=te),s.centre(t.locate(o))),(i!==s.x||a!==s.y)&&s.removeEmptySpace(t.layout)}setOpen(e,t){let{scene:o}=this.pane;this.#e(),this.changeLayout(()=>o.setOpen(e,t),e),t?this.userCamera().scrollIntoView(o.locate(e)):(this.userCamera().show(o.locate(e)),this.camera.removeEmptySpace(o.layout))}changeLayout(e,t){let{camera:o,pane:n}=this,s=o.width?t??this.#o():void 0,i=s&&n.scene.locate(s);if(e(),n.surface.repaint(),!s||!i)return;let a=n.scene.locate(s);o.x+=(i.x+i.width/2-a.x-a.width/2)*o.scale,o.y+=(i.y-a.y)*o.scale}zoomCentre(){let{camera:e}=this,t=this.#t(),o=t?this.pane.scene.locate(t):e.area,{x:n,y:s,width:i,height:a}=e.toCanvas(o);return{x:v(n+i/2,0,e.width),y:v(s+a/2,0,e.height)}}rescale(e){let{camera:t}=this;if(t.scale===e||!t.width)return;let{x:o,y:n}=this.zoomCentre();this.userCamera().rescale(e,o,n),t.removeEmptySpace(this.pane.scene.layout)}zoomToNeighbours(){let{scene:e,selection:t}=this.pane,[o]=t.subjects;if(!o)return;e.reveal(o);let n=[o,...re(o,"upstream"),...re(o,"downstream")];this.userCamera().zoomTo(co(n.map(s=>e.locate(s))))}jump(e,t){let{scene:o}=this.pane,{layout:n}=o,s=this.userCamera(),i=e*n.width;s.centre({x:i,y:t*n.height,width:0,height:0});let a=o.within({...s.area,x:0,width:n.width}).filter(c=>!c.layout),[l]=a.sort((c,h)=>Math.abs(c.x-i)-Math.abs(h.x-i));l&&s.show({...l,y:t*n.height,height:0}),s.removeEmptySpace(n)}resized(e){let{camera:t}=this,{scene:o,selection:n}=this.pane;if(!this.movedByUser)return;t.x+=(t.width-e.width*t.scale)/2;let s=n.subjects[0]&&o.locate(n.subjects[0]);s&&s.y>=e.y&&s.y<=e.y+e.height&&!n.target.group&&t.show(s)}breadcrumbs(){let{scene:e}=this.pane,{area:t}=this.camera,o=this.#t();if(o){let a=W(o,e.open);return[...L(a).reverse().slice(1),a]}let n={...t,y:t.y+t.height/2,height:0},i=e.within(n).filter(a=>a.layout&&a.y<t.y).at(-1)?.box;return i?[...L(i).reverse().slice(1),i]:[]}#e(){this.camera.height=this.pane.surface.element.clientHeight||this.camera.height}#t(){let[e]=this.pane.selection.subjects;return e&&this.camera.isVisible(this.pane.scene.locate(e))?e:void 0}#o(){let{area:e}=this.camera,t={...e,y:e.y+e.height/2,height:100};return this.#t()??this.pane.scene.within(t).find(o=>!o.layout)?.box}};var cs=100,Ee=class{constructor(e={nodes:[]}){this.target=e;let t=S(e.nodes.flatMap(n=>n.box??[]));this.selected=new Set(t),this.subjects=e.group?[e.group]:t;let o=t.flatMap(n=>n.reads);this.feeding=new Be(new Set(t.flatMap(j)),new Set(o)),e.direction&&this.subjects.length&&(this.trace=Bo(this.subjects,e.direction))}target;selected;subjects;feeding;trace;#e=new WeakMap;highlightsIn(e){return P(this.#e,e.layout,()=>{let t=new Set([...this.selected,...this.subjects]),o=new Set([...t].map(i=>W(i,e.open))),n=Math.ceil(o.size/cs),s=[...o].filter((i,a)=>a%n===0&&!e.open.has(i));return{selected:t,holding:o,minimapMarks:s.map(i=>e.locate(i))}})}get empty(){return!this.target.nodes.length&&!this.target.group}};var Tt=class{constructor(e,t){this.graph=e;this.options=t;let{signal:o}=t;this.surface=new bt(n=>{n.width&&this.navigator.resized(n),t.onResize(!n.width)},()=>this.#r(),o),this.navigator=new Mt(this),this.labels=this.#n(),this.scene=new Ge(e.root,this.labels),this.#o=new vt((n,s)=>this.navigator.jump(n,s),o),this.surface.canvas.ariaLabel=`Graph of ${e.name}. Press ? for its keys.`,this.surface.element.append(this.#o.element),this.element=d("section",{class:"ow-pane"},this.surface.element)}graph;options;element;surface;navigator;scene;overlays={written:[],listed:[]};selection=new Ee;searchHits=[];shapes=[];theme=ne.light;#e;#t=new Set;labels;#o;setStyle(e,t){this.theme=e,this.surface.camera.hasMinimap=t,this.surface.repaint()}setOverlays(e){let t=({colour:s,written:i})=>[s,...i],[o,n]=[t(this.overlays),t(e)];this.overlays=e,this.surface.repaint(),!(o.length===n.length&&o.every((s,i)=>s===n[i]))&&this.navigator.changeLayout(()=>{let{open:s}=this.scene;this.labels=this.#n(),this.scene=new Ge(this.graph.root,this.labels);for(let i of s)this.scene.setOpen(i,!0)})}setSelection(e){this.selection=e,this.surface.repaint()}setSearchHits(e){this.searchHits=e,this.#t=Fe(e.flatMap(t=>t.box??[])),this.surface.repaint()}hitTest(e,t){let{camera:o}=this.surface,n=o.toScene({x:e,y:t,width:0,height:0}),s=this.scene.within(n),i=s.at(-1),a=i?.layout?Jt(i,this.labels.title(i.box),o.area.x):0,l=i?.box.plan?n.x-i.x-a:-1,c=l>=0&&l<$+pe;if(i&&!i.layout)return{placed:i,onChevron:c};let h=i&&n.y<=i.y+Pe,p=o.scale<.55/2?[]:[ce(this.scene),...s],m=Io(p,n.x,n.y,(h?2:5)/o.scale);return m?{tensor:m}:h?{placed:i,onChevron:c}:{}}hover({placed:e,tensor:t}){let{canvas:o}=this.surface,n=e?.box;o.style.cursor=n||t?"pointer":"",!(n&&n===this.#e)&&(o.title=n?wn(n,this.overlays):t?xn(t):"",n!==this.#e&&this.surface.repaint(),this.#e=n)}#n(){return new Ze((e,t)=>this.surface.measure(e,t),this.overlays)}#r(){let{camera:e,context:t}=this.surface,{scene:o,selection:n}=this,{tensor:s}=n.target,{selected:i,holding:a,minimapMarks:l}=n.highlightsIn(o),c={context:t,theme:this.theme,labels:this.labels,overlay:this.overlays.colour,scale:e.scale,left:e.area.x,hovered:this.#e,found:this.#t,selected:i,holding:a,tensor:s,trace:n.trace,delegates:this.graph.delegates};this.shapes=Zo(c,o,e,n.feeding),this.#o.paint(c,o.layout,e,l),this.options.onPaint()}};var kt=class{constructor(e,t,o,n){this.sheet=e;this.paneGroup=t;this.store=o;this.events=n;this.activePane=f(t.panes,0)}sheet;paneGroup;store;events;overlaySet;activePane;#e;#t="";get direction(){return this.#e}readFromModel(){let{store:e}=this,{panes:t}=this.paneGroup,o=e.get("_selection")??{pane:0,ids:[e.get("selected")??[]]};if(JSON.stringify(o.ids)===this.#t)return;let n=t.map((i,a)=>bn(i,o.ids[a]??[])),s=t.filter((i,a)=>!hs(i.selection.target.nodes,f(n,a)));this.activePane=t[o.pane]??this.activePane,this.#t=JSON.stringify(o.ids),this.#o(n.map(i=>({nodes:i}))),this.reveal(this.paneGroup.linked?t:s),this.events.onSelect(o)}selectIds(e,t){let o=f(this.paneGroup.panes,e);this.select(o,S(bn(o,t)))}select(e,t,o){let{panes:n,linked:s}=this.paneGroup;this.activePane=e;let i=n.map(h=>{if(h===e)return{nodes:t,tensor:o};if(!s)return h.selection.target;let p=S(t.flatMap(this.#n(e,h))),m=p[0]?.box;return{nodes:p,tensor:o&&m&&{source:m,result:o.result}}}),a=i.map(({nodes:h})=>h.map(p=>p.id)),l={pane:n.indexOf(e),ids:a};this.#t=JSON.stringify(a),this.#o(i),this.reveal(n.filter(h=>h===e?!o:s));let c=this.store.get("_selection");this.store.set(c?{_selection:l}:{selected:f(a,0)}),this.events.onSelect(l)}inspect(e,t){let{paneGroup:o}=this;this.activePane=e;let n=o.panes.map(s=>{let{target:i}=s.selection;return s===e?{nodes:i.nodes,group:t}:o.linked?{nodes:i.nodes,group:o.matchingGroups(t,s)[0]}:i});this.#o(n)}visit(e,t){if(t.node){this.select(e,[t.node]);return}this.inspect(e,t),this.reveal(this.paneGroup.panes.filter(o=>o.selection.target.group))}toggleTrace(e){this.#e=e===this.#e?void 0:e,this.#o(this.paneGroup.panes.map(t=>t.selection.target))}reveal(e){let{camera:t}=this.activePane.surface,o=t.scale;for(let s of e)s.navigator.reveal(s.selection.subjects);let n=e.find(s=>s.surface.camera.scale!==o);this.paneGroup.copyScale(t.scale===o&&n?n:this.activePane)}#o(e){e.every(({nodes:t,group:o})=>!t.length&&!o)&&(this.#e=void 0),this.paneGroup.panes.forEach((t,o)=>{t.setSelection(new Ee({...f(e,o),direction:this.#e}))}),this.events.onTargetsChange()}#n(e,t){let o=this.store.get("sync"),[n,s]=[this.paneGroup.panes.indexOf(e),this.paneGroup.panes.indexOf(t)];if(o==="id")return ps(t.graph);if(!Array.isArray(o))return ds(f(f(this.sheet.counterparts,n),s),t.graph);let[i,a]=o;return us(a,this.overlaySet?.overlay(n,i),this.overlaySet?.overlay(s,i))}};function bn({graph:r},e){return e.flatMap(t=>r.byId.get(t)??[])}function hs(r,e){return r.length===e.length&&r.every((t,o)=>t===e[o])}function ds(r,e){return t=>f(r,t.index).map(o=>f(e.nodes,o))}function ps(r){return e=>[r.byId.get(e.id)??[]].flat()}function us(r,e,t){let o=a=>[...a?.byNode.values()??[]].flatMap(l=>a?ae(a,l,[r]).map(([,c])=>({node:l.node,text:c})):[]),n=E(o(t),({text:a})=>a),s=E(o(e),({node:a})=>a),i=E(o(e),({node:a})=>a.box?.node);return a=>(s.get(a)??i.get(a)??[]).flatMap(({text:l})=>n.get(l)??[]).map(l=>l.node)}var ms=250,Et=class{constructor(e,t){this.sheet=e;this.options=t;let{store:o,signal:n}=t,s=e.panes.map(l=>this.#s(Mo(l)));this.panes=s,this.overlaySet=new $e([],[],[]),this.paneGroup=new gt(s),this.selector=new kt(e,this.paneGroup,o,{onTargetsChange:()=>this.#c(),onSelect:l=>this.element.dispatchEvent(new CustomEvent("ow-select",{bubbles:!0,detail:l}))}),this.#e=new ut(this),this.#t=new at(this),this.toolbar=new dt(this);for(let l of s)mn(this,l);let i=d("div",{class:"ow-panes"},...s.map(l=>l.element)),a=e.notes.join(" ");this.element.classList.toggle("ow-several",s.length>1),this.element.append(this.toolbar.element,...e.leads.flatMap((l,c)=>l?sn(this,f(s,c),l):[]),d("div",{class:"ow-body"},i,this.#e.element),this.#t.element,a&&d("p",{class:"ow-notes",title:a},a),this.toolbar.help.element),o.watch(["sync"],()=>this.#h(),n),o.watch(["selected","_selection"],()=>this.selector.readFromModel(),n),o.watch(["colour_by","_shown"],()=>this.#l(),n),n.addEventListener("abort",()=>clearTimeout(this.#r))}sheet;options;element=d("div",{class:"ow-viewer"});panes;paneGroup;selector;toolbar;overlaySet;#e;#t;#o=0;#n="";#r=0;setLayers(e,t){let o=this.panes.map(n=>n.graph);this.selector.overlaySet=this.overlaySet=new $e(o,e,t),this.#l()}setStyle(e,{noMinimap:t,noPanel:o}){for(let n of this.panes)n.setStyle(e,!t);this.#e.element.hidden=!!o}save(){let{store:e}=this.options;if(this.#o<this.panes.length)return;let t=this.panes.map(o=>o.navigator.state);JSON.stringify(t)!==this.#n&&(this.#n=JSON.stringify(t),e.saveState({panes:{...e.get("_state").panes,[this.sheet.method]:t}}))}#s(e){let t=new it(e,n=>{n.parent?this.selector.visit(o,n):this.paneGroup.fit([o])}),o=new Tt(e,{signal:this.options.signal,onResize:n=>this.#i(n),onPaint:()=>{t.show(o.navigator.breadcrumbs()),clearTimeout(this.#r),this.#r=window.setTimeout(()=>this.save(),ms)}});return o.element.prepend(t.element),o}#i(e){let{panes:t,paneGroup:o}=this;e&&this.#o++,!(this.#o<t.length)&&(e?this.#a():o.showTop(t.filter(n=>!n.navigator.movedByUser)))}#a(){let{panes:e,paneGroup:t,options:o}=this,n=o.store.get("_state").panes?.[this.sheet.method];e.forEach((s,i)=>{n?.[i]&&(s.navigator.state=n[i])}),n?t.showTop(e.filter(s=>!s.navigator.movedByUser)):t.reset(),this.selector.reveal(e.filter((s,i)=>n?.[i]?.subject!==s.navigator.state.subject)),this.#n=JSON.stringify(e.map(s=>s.navigator.state));for(let s of e)s.surface.paintNow();o.onReady()}#h(){let{paneGroup:e,selector:t}=this;e.linked=this.options.store.get("sync")!=="off",e.copyScale(t.activePane),this.toolbar.update()}#l(){let{store:e}=this.options,[t,o]=[e.get("colour_by"),e.get("_shown")];this.panes.forEach((n,s)=>{n.setOverlays(this.overlaySet.shownIn(s,t,o))}),this.#o===this.panes.length&&this.#i(!1),this.#t.showLegend(),this.toolbar.update(),this.#c()}#c(){let e=this.panes.some(t=>!t.selection.empty);this.element.classList.toggle("ow-selecting",e),this.#e.update(),this.#t.showActions(e),this.toolbar.changes.update()}};var vn=`/* A canvas has no width of its own to offer, so the host claims its share of an HBox. */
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
`;var Sn=`.ow-details {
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
`;var Mn=`.ow-body {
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
`;var Tn=`.ow-toolbar {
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
`;var kn=`.ow-view .ow-help {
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
`;var En=`.ow-lead {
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
`;var Bn=`/* With several panes, or little room, the panel goes below the graphs, and only when needed. */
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
`;var Ln=vn+Tn+Mn+Sn+En+Bn+kn;function ao(r){return typeof r=="string"?We(r):r}var Bt=class{constructor(e,t,o,n){this.store=e;this.ownsWheel=t;this.signal=o;this.outer=n;let{element:s}=this,i=vo(s,l=>e.set({height:l}));s.append(d("style",{},Ln),this.#e,i),ze(s,o);let a=()=>{let l=e.get("height");s.style.height=l?`${l}px`:""};e.watch(["height"],a,o),e.watch(["_state"],()=>this.#a(),o),go(l=>{this.#n=l,this.#a()},o),o.addEventListener("abort",()=>{this.#o?.abort(),this.#t=void 0}),Object.assign(s,{probe:()=>this.#t?.panes.map(en)??[],choose:(l,c)=>this.choose(l,c)}),this.loaded=this.#s().catch(l=>{throw this.#e.textContent=`The graph could not be shown: ${l}. Run the cell again.`,l})}store;ownsWheel;signal;outer;element=d("div",{class:"ow-view"});loaded;#e=d("p",{class:"ow-message"},"Loading the graph\u2026");#t;#o;#n=ne.light;#r;choose(e,t){this.#t?.selector.selectIds(e,t)}save(){this.#t?.save()}async#s(){let{store:e,signal:t}=this,o=e.get("_layers"),[{sheets:n},s]=await Promise.all([ao(e.get("_document")),ao(o)]);if(t.aborted)return;let i=-1,a=()=>this.#t?.setLayers(s.scales,f(s.sheets,i)),l=()=>{let h=n.findIndex(p=>p.method===e.get("method"));h!==i&&(i=h,this.#i(n,i),a())},c=async()=>{let h=e.get("_layers");if(h===o)return;o=h;let p=await ao(h);h===o&&(s=p,a())};e.watch(["method"],l,t),e.watch(["_layers"],c,t)}#i(e,t){let{element:o,store:n,ownsWheel:s}=this,i=this.#t?.element??this.#e,a=i.matches(":focus-within");this.#t?.save(),this.#o?.abort(),this.#o=new AbortController,delete o.dataset.owReady,this.#t=new Et(f(e,t),{store:n,ownsWheel:s,signal:this.#o.signal,methods:e.map(l=>l.method).sort(),toggleFullscreen:()=>So(o),toggleTheme:()=>{let l=this.#r?.dark?"light":"dark";n.saveState({theme:ne[l]===this.#n?void 0:l})},onReady:()=>Object.assign(o.dataset,{owReady:"true"})}),i.replaceWith(this.#t.element),a&&o.querySelector("[aria-label=Method]")?.focus(),this.#a()}#a(){let e=this.store.get("_state"),t=e.theme?ne[e.theme]:this.#n;if(this.#t?.setStyle(t,e),t!==this.#r){this.#r=t;for(let o of[this.element,this.outer])o&&fo(o,t)}}};function Nn(r,e){return()=>{r.abort(),e.remove(),e.replaceChildren()}}var Lt=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,o]of Object.entries(e))this.model.set(t,o);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,t,o){let n=!1,s=()=>{n||(n=!0,queueMicrotask(()=>{n=!1,o.aborted||t()}))};for(let i of e)this.model.on(`change:${i}`,s),o.addEventListener("abort",()=>this.model.off(`change:${i}`,s));t()}};function Pn(r){let t=`ow${[...JSON.stringify(r)].reduce((a,l)=>a*31+l.charCodeAt(0)|0,0)}`,o={...history.state?.[t]},n=new EventTarget,s=0,i=()=>history.replaceState({...history.state,[t]:o},"");return{get:a=>({...r,...o})[a],set(a,l){o[a]=l,n.dispatchEvent(new Event(`change:${String(a)}`))},on:(a,l)=>n.addEventListener(a,l),off:(a,l)=>n.removeEventListener(a,l),save_changes(){clearTimeout(s),s=window.setTimeout(i,100)}}}var Cn=`.ow-diagnosis figure {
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
.ow-readout {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
span.ow-readout {
  margin-left: auto;
}
.ow-diagnosis p.ow-readout {
  margin: 0 0 5px 12px;
}
.ow-plot {
  position: relative;
  flex: 1;
}
.ow-along .ow-plot {
  cursor: pointer;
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
.ow-key i {
  display: inline-block;
  width: 9px;
  height: 9px;
  margin-right: 4px;
  background: currentColor;
  vertical-align: -1px;
}
.ow-gridline {
  stroke: var(--ow-rule);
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
`;function lo(r){return r.replaceAll("-","\u2212").replace("Infinity","\u221E")}function q(r){return Number.isNaN(Number(r))?"not measured":`${lo(Number(r).toFixed(1))} dB`}function Nt(r){return`${Number(r)>=0?"+":""}${q(r)}`}function U(r){let e=Number(Number(r).toPrecision(3));return e===0||Math.abs(e)>=.001&&Math.abs(e)<1e5?lo(`${No(Number(r),3)}`):lo(e.toExponential().replace("+",""))}function Ae(r){return r.match(/[^.]+(\.\d+)*$/)?.[0]??r}function Pt({cumulative:r,local:e}){return Number.isNaN(r)&&Number.isNaN(e)?"":`local ${q(e)}, cumulative ${q(r)}`}var Ct=class{constructor(e,t){this.findings=e;this.#e=e.map((o,n)=>{let s=()=>{this.#t=n,t(o.node)},i=N({},s,...Ms(o,n)),a=u=>()=>{this.#e[n+u]?.focus(),this.#e[n+u]?.click()};z(i,{ArrowUp:a(-1),ArrowDown:a(1)});let l=d("p",{class:"ow-module",title:o.module},d("bdi",{},o.module)),c=d("p",{},d("strong",{},"Advice: "),o.advice),h=o.gain&&d("p",{},d("strong",{},o.gain)),p=d("p",{},o.detail),m=d("li",{},i,o.module&&l,h,p,c);return m.addEventListener("click",()=>n!==this.#t&&s()),this.element.append(m),i})}findings;element=d("ol",{class:"ow-findings","aria-label":"Findings"});#e;#t=-1;select(e){let{element:t,findings:o}=this;o[this.#t]?.node!==e&&(this.#t=o.findIndex(s=>s.node===e)),this.#e.forEach((s,i)=>{s.ariaCurrent=`${i===this.#t}`});let n=this.#e[this.#t]?.parentElement;if(n){let s=n.offsetTop+n.offsetHeight-t.clientHeight;t.scrollTop=Math.min(n.offsetTop,Math.max(t.scrollTop,s))}return o[this.#t]}};function Ms({kind:r,node:e,impact:t,after:o,count:n},s){let i=!Number.isNaN(Number(t)),a=i?`With this cause and those above it removed, the output has ${q(o)}.`:"The impact could not be measured.",l=Number(t)===1/0?`to ${q(o)}`:Nt(t);return[d("span",{class:"ow-rank"},`${s+1}`),d("strong",{},r.replaceAll("_"," ")),d("span",{class:"ow-node",title:e},n>1?`${e} +${n-1}`:e),d(i?"strong":"span",{class:i?"":"ow-muted",title:a},l)]}function Ot(r){let t=d("span",{class:"ow-late"}," Is a cell still running? If the kernel was restarted, run this cell again.");return d("span",{class:"ow-busy"},r,t)}function $t(r){return d("span",{class:"ow-failed"},`This could not be measured. ${r}`)}var Ts="The switches run the model again, so they need a notebook's kernel.",Gt=class{constructor(e){this.context=e;let t="Keep in float";this.element=d("section",{class:"ow-keeping","aria-label":t},d("div",{},d("strong",{},t),this.#e),d("div",{},this.#t,this.#o)),e.store.watch(["_kept","_outcome"],()=>this.#s(),e.signal)}context;element;#e=d("div",{class:"ow-switches"});#t=d("span",{class:"ow-outcome",role:"status"});#o=d("div",{class:"ow-kept"});#n=new Map;select(e){let{opNames:t}=this.context.report,o=e&&Object.hasOwn(t,e.id)?t[e.id]:e?.id,n=e&&o?S([o,...[...e.modules].reverse()]):[];this.#n=new Map;let s=n.map((i,a)=>{let l=d("input",{type:"checkbox",role:"switch","aria-label":i});l.disabled=!this.context.hasKernel,l.addEventListener("change",()=>this.#r(i,l.checked)),this.#n.set(i,l);let c=a?`Every op in the module ${i}`:`The op ${i}`;return d("label",{title:c},l,a?Ae(i):i)});this.#e.replaceChildren(...s),this.#s()}#r(e,t){let{store:o}=this.context,n=o.get("_kept").filter(s=>s!==e);o.set({_kept:t?[...n,e]:n})}#s(){let{store:e,hasKernel:t}=this.context,o=e.get("_kept");for(let[l,c]of this.#n)c.checked=o.includes(l);this.#t.replaceChildren(...this.#i(o));let n=o.map(l=>{let c=`Quantize ${l} again`,p=N({title:c,"aria-label":c},()=>this.#r(l,!1),l,K(T.close));return p.disabled=!t,p}),s=o.map(l=>JSON.stringify(l)).join(", "),i=o.length?d("code",{},`diagnosis.what_if(keep_float=[${s}])`):"",a=o.length?"":"Switch on the selected op, or a module around it, to measure the output again.";this.#o.replaceChildren(...n,i,t?a:Ts)}#i(e){let t=this.context.report.sqnr,{kept:o,sqnr:n,error:s}=this.context.store.get("_outcome");if(!e.length)return[];if(JSON.stringify(o)!==JSON.stringify(e))return[Ot("Measuring the output\u2026")];if(n===void 0)return[$t(s??"")];let i=Number(n)-Number(t);return[`Output ${q(t)} \u2192 `,d("strong",{},q(n)),Number.isFinite(i)?` (${Nt(i)})`:""]}};var On=`.ow-keeping {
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
  padding: 0;
  background: none;
  color: inherit;
  font:
    11px / 1.5 ui-monospace,
    Menlo,
    Consolas,
    monospace;
  overflow-wrap: anywhere;
  user-select: all;
}
`;var F=class{constructor(e,t,o,n){this.low=e;this.high=t;this.start=o;this.end=n}low;high;start;end;toPixel(e){let t=v((e-this.low)/(this.high-this.low),0,1);return Math.round(10*(this.start+t*(this.end-this.start)))/10}toValue(e){return this.low+(e-this.start)/(this.end-this.start)*(this.high-this.low)}ticks(e,t=0){let o=(this.high-this.low)/Math.max(1,Math.abs(this.end-this.start)),n=Math.max(t,o*e),s=10**Math.floor(Math.log10(n)),i=s*([1,2,5].find(c=>c*s>=n)??10),a=Math.ceil(this.low/i),l=Math.floor(this.high/i)-a+1;return Array.from({length:l},(c,h)=>(a+h)*i)}};function xe(r,e,t,o="middle",n=""){return ee("text",{x:r,y:e+3.5,"text-anchor":o,class:n},t)}function D(r,e){return ee("path",{class:r,d:e})}function Re(r,e,t,o){return[D("ow-gridline",t.map(n=>`M${r.start} ${e.toPixel(n)}H${r.end}`).join("")),...t.map(n=>xe(r.start-5,e.toPixel(n),o(n),"end"))]}function Ie(r,e,t){let o=(r.end-r.start)/t.length,n=t.map((s,i)=>`V${e.toPixel(s)}H${(r.start+(i+1)*o).toFixed(1)}`);return`M${r.start} ${e.start}${n.join("")}V${e.start}`}function oe(r,e,t=""){return d("span",{class:"ow-key",title:t},d("i",{class:r}),e)}var we=class{constructor(e,t,o){this.label=e;this.draw=t;let n=new ResizeObserver(()=>this.#e());n.observe(this.element),o.addEventListener("abort",()=>n.disconnect())}label;draw;element=d("div",{class:"ow-plot"});onHover(e){this.element.addEventListener("pointermove",t=>e(this.pointerX(t))),this.element.addEventListener("pointerleave",()=>e())}pointerX(e){return e.clientX-this.element.getBoundingClientRect().left}#e(){let{clientWidth:e,clientHeight:t}=this.element;if(!e)return;let o=ee("svg",{role:"img","aria-label":this.label});o.append(...this.draw(e,t)),this.element.replaceChildren(o)}};var Es=256,Bs=new Intl.NumberFormat("en",{notation:"compact"});function An({whole:r,bulk:e,clip:t,levels:o,lost:n},s){let i=t?.map(Number)??[],a=t?`Clip range ${U(t[0])} to ${U(t[1])}`:"No fixed clip range",l=n?`${n.toLocaleString("en")} became NaN or infinite`:a,c=[oe("ow-exact","float"),oe("ow-rounded",t?"quantized":"candidate")];t&&c.push(oe("ow-clip","clip"));let h=[Gn("Values",c,l,r,i,s)];if(e){let p=Math.floor(100*$n(e.exact)/$n(r.exact)),m=o<=Es?`, now on ${I(o,"level")}`:"",u=`${p}% of the values${m}`;h.push(Gn("The bulk, close up",[],u,e,i,s))}return h}function $n(r){return r.reduce((e,t)=>e+t,0)}function Gn(r,e,t,{span:[o,n],exact:s,rounded:i},a,l){let c=new F(o,n,0,1),h=(g,x)=>{c=new F(o,n,44,g-14);let y=new F(-.5,Math.log10(Math.max(10,...s,...i)),x-18,6),w=a.filter(b=>Math.abs(b-v(b,o,n))<(n-o)/1e3);return[...Re(c,y,y.ticks(18,1),b=>Bs.format(10**b)),D("ow-exact",Ie(c,y,s.map(Math.log10))),D("ow-rounded",Ie(c,y,i.map(Math.log10))),D("ow-clip",w.map(b=>`M${c.toPixel(b)} ${y.start}V0`).join("")),...c.ticks(42).map(b=>xe(c.toPixel(b),x-8,U(b)))]},p=new we(`${r}: a histogram from ${U(o)} to ${U(n)}`,h,l),m=d("p",{class:"ow-readout"},t);p.onHover(g=>{let x=(n-o)/s.length,y=v(Math.floor((c.toValue(g??0)-o)/x),0,s.length-1),[w,b]=[s,i].map(C=>C[y]?.toLocaleString("en")),M=U(o+(y+.5)*x);m.textContent=g===void 0?t:`Near ${M}: ${w} in float, ${b} now`});let u=d("figcaption",{},d("strong",{},r),...e);return d("figure",{},u,p.element,m)}var Ls=6;function Rn(r,e){let{axis:t,count:o,step:n,worst:s,largest:i}=r,a=_=>r[_].map(k=>Math.log10(Number(k))),[l,c]=[a("errors"),a("sizes")],h=[...l,...c].filter(Number.isFinite),p=h.length?Math.max(...h)+.1:0,m=Math.max(p-Ls,Math.floor(Math.min(p-1,...h)-.2)),u=Number(s[1])===0,g=new F(0,1,0,1),x=(_,k)=>{g=new F(-.5,l.length*n-.5,44,_-14);let O=new F(m,p,k-18,10),ye=`M${g.toPixel(s[0])} ${O.toPixel(Math.log10(Number(s[1])))-2}l-4 -7h8z`;return[...Re(g,O,O.ticks(18,1),Q=>U(10**Q)),D("ow-exact",Ie(g,O,c)),D("ow-rounded",Ie(g,O,l)),D("ow-worst",u?"":ye),...g.ticks(42,1).map(Q=>xe(g.toPixel(Q),k-8,`${Q}`))]},y=u?"No error":`Worst: channel ${s[0]}, error ${U(s[1])}`,b=u||i[0]!==s[0]?`${y}. Largest: ${i[0]}`:`${y}, peak ${U(i[1])}`,M=new we(`Error in each of ${o} channels along axis ${t}`,x,e),C=d("p",{class:"ow-readout",title:b},b);M.onHover(_=>{let k=v(Math.floor((g.toValue(_??0)+.5)/n),0,l.length-1),[O,ye]=[k*n,Math.min(o,(k+1)*n)-1],Q=O===ye?`Channel ${O}:`:`Channels ${O} to ${ye}: up to`,[He,Ht]=[r.errors,r.sizes].map(Dn=>U(f(Dn,k)));C.textContent=_===void 0?b:`${Q} error ${He}, size ${Ht}`});let R=d("figcaption",{},d("strong",{},`Channels, axis ${t}`),oe("ow-exact","size","The root mean square of the float values"),oe("ow-rounded","error","The root mean square of the error"));return d("figure",{},R,M.element,C)}var Ns=200,Ps="Select an op in the graph or the chart to see its histograms.",Cs="This page has the histograms of the findings' layers. Any other needs a notebook's kernel.",At=class{constructor(e){this.context=e;let{report:t,store:o,signal:n}=e;this.#n=new Map(Object.entries(t.inspections));let s=d("header",{},this.#e,this.#t);this.element=d("section",{"aria-label":"Selected layer"},s,this.#o),o.watch(["_inspection"],()=>this.#h(),n),n.addEventListener("abort",()=>{clearTimeout(this.#i),this.#a.abort()})}context;element;#e=d("div",{class:"ow-subject"});#t=d("div",{class:"ow-tabs",role:"group","aria-label":"Tensor"});#o=d("div",{class:"ow-charts"});#n;#r;#s=!1;#i=0;#a=new AbortController;select(e,t){[this.#r,this.#s]=[e,t],this.element.classList.toggle("ow-vacant",!e);let o=e?.modules.at(-1)??"";this.#e.replaceChildren(d("strong",{},e?.id??"Values"),d("span",{class:"ow-module",title:o},d("bdi",{},o)),d("span",{},e?Pt(e):Ps)),this.#l()}#h(){let{node:e,tensors:t,error:o}=this.context.store.get("_inspection");e&&(this.#n.set(e,{tensors:t,error:o}),e===this.#r?.id&&this.#l())}#l(){clearTimeout(this.#i);let e=this.#r?.id,{tensors:t,error:o}=this.#n.get(e??"")??{},{hasKernel:n}=this.context;if(!e)this.#d();else if(t?.length){let s=t.find(i=>i.title.startsWith("Weight"));this.#p(t,(this.#s?s:void 0)??t[0])}else if(t)this.#d("This op has no floating-point result in both stages.");else if(o){let s=N({class:"ow-link"},()=>this.#c(e),"Try again");this.#d($t(o)," ",n?s:"")}else n?this.#c(e):this.#d(Cs)}#c(e){this.#d(Ot(`Measuring ${e}\u2026`));let t=()=>this.context.store.set({_asked:{node:e,ticket:Math.random()}});this.#i=window.setTimeout(t,Ns)}#d(...e){this.#a.abort(),this.#t.replaceChildren(),this.#o.replaceChildren(d("p",{class:"ow-message",role:"status"},...e))}#p(e,t){let o=e.map(n=>{let s=()=>{this.#a.abort(),this.#a=new AbortController;let{signal:a}=this.#a;for(let l of o)l.ariaPressed=`${l===i}`;this.#o.replaceChildren(...An(n,a),Rn(n.channels,a))},i=N({title:n.title},s,n.title);return i});this.#t.replaceChildren(...o),o.find((n,s)=>e[s]===t)?.click()}};var Os="Lower is worse. Click to select a layer.",$s="High only because little is quantized.",Rt=100,Gs=44,It=class{constructor(e,t,o){this.context=e;this.layers=t;let n="SQNR along the model",s=new we(n,(h,p)=>this.#h(h,p),e.signal);this.#e=s;let i=e.report.findings[0]?.kind==="not_quantized"?$s:Os,a=d("span",{class:"ow-readout"},i);s.onHover(h=>{let p=h===void 0?-1:this.#i(h),m=t[p];a.textContent=m?`${m.id}: ${Pt(m)||"not measured"}`:i,this.#o.setAttribute("d",this.#a(p))});let l=h=>o(f(t,v(h,0,t.length-1)).id);s.element.addEventListener("click",h=>{let p=h.target.closest("[data-node]")?.dataset.node;p?o(p):l(this.#i(s.pointerX(h)))}),Object.assign(s.element,{tabIndex:0,role:"slider",ariaLabel:"Selected layer"}),Object.assign(s.element,{ariaValueMin:0,ariaValueMax:t.length-1}),z(s.element,{ArrowLeft:()=>l(this.#s-1),ArrowRight:()=>l(this.#s+1)});let c=d("figcaption",{},d("strong",{},n),oe("ow-cumulative","cumulative","With the error that arrives from earlier layers"),oe("ow-local","local","This layer alone, fed the reference's inputs"),a);this.element=d("figure",{class:"ow-along"},c,s.element)}context;layers;element;#e;#t=D("ow-cursor","");#o=D("ow-hover","");#n=new F(0,1,0,1);#r=this.#n;#s=-1;select(e){this.#s=this.layers.findIndex(o=>o.id===e),this.#t.setAttribute("d",this.#a(this.#s));let t={ariaValueNow:Math.max(0,this.#s),ariaValueText:e??"None"};Object.assign(this.#e.element,t)}#i(e){return v(Math.round(this.#n.toValue(e)),0,this.layers.length-1)}#a(e){return e<0?"":`M${this.#n.toPixel(e)} ${this.#r.start}V${this.#r.end}`}#h(e,t){let{layers:o}=this,s=o.flatMap(w=>[w.cumulative,w.local]).filter(Number.isFinite).reduce((w,b)=>Math.min(w,b),Rt),i=v(Math.ceil(s/20)*20+20,60,Rt),a=new F(-.5,o.length-.5,62,e-12),l=new F(v(Math.floor(s/5)*5,-40,0),i,t-20,20);[this.#n,this.#r]=[a,l],this.select(o[this.#s]?.id);let c=w=>w.flatMap((b,M)=>Number.isNaN(b)?[]:`${a.toPixel(M)} ${l.toPixel(b)}`),h=o.findIndex(w=>w.cumulative<Rt),p=(w,b)=>h>=0&&b>h&&w>=Rt,m=c(o.map(({cumulative:w},b)=>p(w,b)?NaN:w)),u=c(o.map(w=>w.local)),g=o.some(w=>w.cumulative<l.low||w.local<l.low),x=w=>w===i?"\u2265 ":w===l.low&&g?"\u2264 ":"",y=w=>x(w)+q(w).replace(".0","");return[...this.#c(),...Re(a,l,l.ticks(16,20),y),this.#o,this.#t,D("ow-cumulative",`M${m.join("L")}`),D("ow-local",u.map(w=>`M${w}h0`).join("")),...this.#l()]}#l(){let e=this.context.report.findings.map(({node:o},n)=>{let s=this.layers.findIndex(i=>i.id===o);return{node:o,rank:n,place:this.#n.toPixel(s)}}),t=0;return e.sort((o,n)=>o.place-n.place).map(({node:o,rank:n,place:s},i)=>{let a=this.#n.end+3-17*(e.length-1-i),l=Math.min(Math.max(s,t),a);return t=l+17,ee("g",{class:"ow-marked","data-node":o},D("",`M${l} 9L${s} ${this.#r.end+4}V${this.#r.start}`),ee("circle",{cx:l,cy:9,r:8}),xe(l,9,`${n+1}`))})}#c(){let[e,t]=[this.#n,this.#r],o=this.layers.reduce((s,i)=>Math.max(s,i.modules.length),0),n=[];for(let s=0;s<o;s++){let i=[];this.layers.forEach(({modules:c},h)=>{let[p,m,u]=[c[s]??"",i.at(-1),e.toPixel(h+.5)];m?.name===p?m.right=u:i.push({name:p,left:e.toPixel(h-.5),right:u})});let a=i.filter(c=>c.name&&c.right-c.left>=Gs);new Set(a.map(c=>Ae(c.name))).size===a.length&&a.length>n.length&&(n=a)}return n.flatMap(({name:s,left:i,right:a})=>{let[l,c]=[Ae(s),Math.floor((a-i)/6)];return[D("ow-band",`M${i+1} ${t.start+1}v3H${a-1}v-3`),xe((i+a)/2,t.start+12,l.length>c?`\u2026${l.slice(1-c)}`:l)]})}};var In=`/* The graph inside brings the viewer's styles, and these build on them. */
.ow-view.ow-diagnosis {
  height: auto;
  font-variant-numeric: tabular-nums;
}
.ow-page > .ow-diagnosis {
  min-height: 100%;
}
.ow-diagnosis strong {
  color: var(--ow-text);
  font-weight: 600;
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
  display: flex;
  flex: 1 0 auto;
}
.ow-top > .ow-view {
  flex: 1;
  height: auto;
  border: 0;
  border-radius: 0;
}
.ow-top .ow-search {
  flex-basis: 100px;
}
.ow-page .ow-top > .ow-view:not([style*="height"]) {
  min-height: 340px;
}
.ow-top > :not(.ow-view) {
  position: relative;
  width: clamp(240px, 100% - 560px, 44%);
  border-right: 1px solid var(--ow-rule);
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
.ow-rank {
  flex: none;
  width: 16px;
  border-radius: 8px;
  background: var(--ow-error);
  color: var(--ow-canvas);
  font-size: 10px;
  font-weight: 600;
  line-height: 16px;
}
/* Paths differ at their ends, so it is the start that is cut. */
.ow-module {
  flex: 0 1 auto;
  overflow: hidden;
  color: var(--ow-muted);
  direction: rtl;
  text-align: left;
  white-space: nowrap;
  text-overflow: ellipsis;
}
.ow-node {
  flex: 1;
  overflow: hidden;
  text-align: left;
  text-overflow: ellipsis;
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
.ow-tabs {
  display: flex;
  gap: 2px;
  max-width: 55%;
}
.ow-tabs button {
  overflow: hidden;
  padding: 2px 8px;
  border-radius: 4px;
  color: var(--ow-muted);
  text-overflow: ellipsis;
}
.ow-tabs [aria-pressed="true"] {
  background: color-mix(in srgb, var(--ow-accent) 12%, transparent);
  color: var(--ow-accent);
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
.ow-late {
  animation: ow-wait 20s step-end;
}
.ow-failed {
  color: var(--ow-error);
  overflow-wrap: anywhere;
}
@container (max-width: 640px) {
  .ow-top {
    flex-direction: column;
  }
  .ow-top > .ow-view {
    flex: 1 0 auto;
  }
  .ow-top > :not(.ow-view) {
    width: auto;
    border-right: 0;
    border-bottom: 1px solid var(--ow-rule);
  }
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
`;function Hn({layers:r,nests:e}){return r.map(([t,o,n,s])=>({id:t,modules:f(e,o),cumulative:Number(n),local:Number(s)}))}async function _n(r,e,t){let o=new AbortController,n=await We(r.get("_report")),s=Is({report:n,store:new Lt(r),hasKernel:t,signal:o.signal});return e.classList.add(t?"ow-host":"ow-page"),e.append(s),Nn(o,s)}function Rs({model:r,el:e}){return _n(r,e,!0)}async function gd(r,e){await _n(Pn(e),r,!1)}var wd={render:Rs};function Is(r){let{report:e,store:t,signal:o}=r,n=d("div",{class:"ow-view ow-diagnosis"},d("style",{},In+Cn+On)),s=new Bt(t,!1,o,n),i=Hn(e),a=!Number.isNaN(Number(e.sqnr)),l=w=>{s.choose(0,[w]),g()},c=new Ct(e.findings,l),p=i.some(w=>!Number.isNaN(w.cumulative))?new It(r,i,l):void 0,m=a?new At(r):void 0,u=a?new Gt(r):void 0,g=()=>{let[w]=t.get("selected")??[],b=i.find(C=>C.id===w),M=c.select(w);p?.select(w),m?.select(b,M?.tensor==="weight"),u?.select(b)},x=e.notes.join(" "),y=e.findings.length>0&&d("div",{},c.element);return n.append(d("p",{class:"ow-verdict"},e.summary),d("div",{class:"ow-top"},y,s.element),...[p,m,u].flatMap(w=>w?.element??[]),x&&d("p",{class:"ow-notes"},x)),ze(n,o),t.watch(["selected"],g,o),n}export{wd as default,Is as diagnosisView,gd as showPage};
