function x(s,e){let t=s[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${s.length}.`);return t}function S(s,e,t){return Math.max(e,Math.min(t,s))}function xe(s,e){return s.x<e.x+e.width&&e.x<s.x+s.width&&s.y<e.y+e.height&&e.y<s.y+s.height}function ho(s){let[e,t,o,n]=[1/0,1/0,-1/0,-1/0];for(let{x:r,y:i,width:a,height:l}of s)[e,t]=[Math.min(e,r),Math.min(t,i)],[o,n]=[Math.max(o,r+a),Math.max(n,i+l)];return{x:e,y:t,width:o-e,height:n-t}}function R(s,e,t){let o=s.get(e);return o===void 0&&(o=t(),s.set(e,o)),o}function E(s){return[...new Set(s)]}function L(s,e){let t=new Map;for(let o of s){let n=t.get(e(o));n?n.push(o):t.set(e(o),[o])}return t}function A(s,e){return`${s.toLocaleString("en")} ${e}${s===1?"":"s"}`}var Zn={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},Qn={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},es="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",po=es.split(" "),V={light:{...Zn,dark:!1,categories:po,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...Qn,dark:!0,categories:po,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function Rt(s){return[1,3,5].map(e=>Number.parseInt(s.slice(e,e+2),16))}function U(s,e,t){let o=Rt(e);return`#${Rt(s).map((r,i)=>Math.round(r+(x(o,i)-r)*t)).map(r=>r.toString(16).padStart(2,"0")).join("")}`}function mo({ramp:s},e){let t=e*(s.length-1),o=Math.min(Math.floor(t),s.length-2);return U(x(s,o),x(s,o+1),t-o)}function fo(s,e){return U(s.box,e,.12)}function uo(s,e){let t=n=>Rt(n).map(r=>r<=10?r/3294.6:((r/255+.055)/1.055)**2.4).reduce((r,i,a)=>r+i*x([.2126,.7152,.0722],a),.05),o=t(s)/t(e);return Math.max(o,1/o)}function _e(s){return uo(s,"#000000")>=uo(s,"#ffffff")?"#000000":"#ffffff"}function go({style:s,dataset:e},t){let{dark:o,ramp:n,categories:r,...i}=t;for(let[a,l]of Object.entries({...i,...r}))s.setProperty(`--ow-${a}`,String(l));s.setProperty("--ow-ramp",`linear-gradient(to right, ${n.join()})`),s.colorScheme=e.owTheme=o?"dark":"light"}var ts=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function ze(s,e){let t=matchMedia("(prefers-color-scheme: dark)"),o=()=>{let{jpThemeLight:r,theme:i,vscodeThemeKind:a}=document.body.dataset,c=(r?r==="false"?"dark":"light":i)??a??(t.matches?"dark":"light");s(c.includes("dark")?V.dark:V.light)},n=new MutationObserver(o);n.observe(document.body,{attributeFilter:ts}),e.addEventListener("abort",()=>n.disconnect()),t.addEventListener("change",o,{signal:e}),o()}function d(s,e={},...t){let o=document.createElement(s);for(let[n,r]of Object.entries(e))o.setAttribute(n,r);for(let n of t)n&&o.append(n);return o}function T(s,e,...t){let o=d("button",{type:"button",...s},...t);return o.addEventListener("click",e),o}function be(s,e={},...t){let o=document.createElementNS("http://www.w3.org/2000/svg",s);for(let[n,r]of Object.entries(e))o.setAttribute(n,`${r}`);for(let n of t)n&&o.append(n);return o}function z(s){return be("svg",{viewBox:"0 0 16 16"},be("path",{d:s}))}function $(s,e,t){return T({class:"ow-icon",title:s,"aria-label":s},t,z(e))}function F(s,e){let t=d("select",{"aria-label":s,title:s});return t.addEventListener("change",()=>e(t.value)),{element:t,show:(n,r)=>{t.replaceChildren(...n.map(([i,a])=>d("option",{value:i},a))),t.value=r}}}var xo=new WeakMap;function bo(s,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return s?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function D(s,e){xo.set(s,e),s.addEventListener("keydown",t=>{let o=bo(e,t);!o||o()===!1||(t.preventDefault(),t.stopPropagation())})}function wo(s){let[{key:e},[t]]=[s,s.composedPath()];return s.ctrlKey||s.metaKey||s.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&s.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function De(s,e){s.addEventListener("keydown",o=>wo(o)&&o.stopPropagation());let t=o=>{let n=o.composedPath();if(!n.includes(s))return;let r=wo(o)||n.some(i=>bo(xo.get(i),o));n[0].toggleAttribute("data-lm-suppress-shortcuts",r)};addEventListener("keydown",t,{capture:!0,signal:e})}var os=200,yo=40;function vo(s,e){let o=d("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),n=i=>{let a=Math.max(os,Math.round(i));return s.style.height=`${a}px`,o.ariaValueNow=String(a),a},r=0;return o.addEventListener("pointerdown",i=>{i.preventDefault(),r=s.offsetHeight-i.clientY,o.setPointerCapture(i.pointerId)}),o.addEventListener("pointermove",i=>{o.hasPointerCapture(i.pointerId)&&n(r+i.clientY)}),o.addEventListener("lostpointercapture",()=>e(n(s.offsetHeight))),D(o,{ArrowUp:()=>e(n(s.offsetHeight-yo)),ArrowDown:()=>e(n(s.offsetHeight+yo))}),o}function So(s){s.matches(":fullscreen")?document.exitFullscreen():s.matches(".ow-full")||!document.fullscreenEnabled?s.classList.toggle("ow-full"):s.requestFullscreen().catch(()=>s.classList.add("ow-full"))}function Mo(s){let e=atob(s),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);let o=new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate"));return new Response(o).json()}function To(s){let e=s.boxes.map(l=>ns(l,s.plans)),t=ss(s,e),o=(l=[])=>l.map(c=>x(e,c));s.boxes.forEach((l,c)=>{let h=x(e,c);h.node=t[l.node??-1],h.children=o(l.children),h.nets=o(l.nets),h.results=l.results,h.reads=E(o(l.reads)),h.stubs=E(o(l.stubs));for(let p of h.children)p.parent=h;for(let p of h.reads)p.readers.push(h)});for(let l of e.toReversed()){if(!l.plan)continue;l.ops=l.children.reduce((p,m)=>p+m.ops,0);let c=E(l.children.flatMap(p=>p.stubs)),h=p=>p&&P(p).includes(l);l.stubs=c.filter(p=>!h(p)&&!h(p.readers[0]))}for(let l of t)l.box?.node!==l&&l.box?.folded.push(l);let n=new Map(t.map(l=>[l.id,l])),{name:r,summary:i}=s,a=t.some(l=>l.backend);return{name:r,summary:i,nodes:t,byId:n,boxes:e,root:x(e,0),delegates:a}}function ns({kind:s,name:e,type:t,path:o="",plan:n=-1},r){let i={folded:[],children:[],nets:[],reads:[],readers:[],stubs:[]};return{kind:s,name:e,type:t,path:o,plan:r[n],ops:s==="op"?1:0,...i}}function ss({nodes:s,table:e},t){let o=s.map(([r,,i,a,l,c,h,p],m)=>{let[u,g,f,w,b,y]=e[a];return{index:m,id:r,kind:u,op:g,target:f,constant:w,backend:b,tiedTo:y,module:e[l],outputs:e[c],args:e[h],source:e[p],inputs:[],users:[],box:t[i]}}),n=0;for(let r of o){r.backend&&(r.partition=n++),r.inputs=E(x(s,r.index)[1]).map(i=>x(o,i));for(let i of r.inputs)i.users.push(r)}return o}function P(s){let e=[];for(let t=s.parent;t;t=t.parent)e.push(t);return e}function X(s){return s.plan?s.children.flatMap(X):[s]}function We(s){let e=new Set;for(let t of s)for(let o=t;o&&!e.has(o);o=o.parent)e.add(o);return e}function K(s,e){return P(s).findLast(t=>!e.has(t))??s}function ye(s){let e=s.outputs.find(o=>o.quantization)?.quantization;return e||(s.users.filter(o=>o.box===s.box&&o!==o.box?.node).map(ye).find(Boolean)??null)}function je(s){return[s,...P(s)].find(({node:e})=>e?.backend)}function ko(s,e){return!!e&&(e===s||P(e).includes(s))}function Fe({source:s,result:e}){return(s.node?.outputs.length??0)<2?s.readers:s.readers.filter(t=>{let{plan:o,children:n,nets:r,results:i}=t.parent??t,l=(o?.wires??[]).filter(c=>n[c[2]]===t).map(c=>c[4]).filter(c=>r[c]===s);return!l.length||l.some(c=>(i?.[c]??0)===e)})}var rs=new WeakMap;function Ve({box:s,layout:e}){return e?R(rs,e,()=>{let t=new Set(e.children.flatMap(({box:n,layout:r})=>r?[n]:[])),o=n=>{let r=s.children[n];return r&&(!t.has(r)||r.kind==="delegate")?r:void 0};return e.edges.flatMap(n=>{let[r,i]=[o(n.wire[0]),o(n.wire[2])],a=Fe({source:n.source,result:s.results?.[n.net]??0}),l=r&&ko(r,je(n.source)),c=i&&a.some(h=>ko(i,je(h)));return[...l?[{edge:n,x:n.x1,y:n.y1}]:[],...c?[{edge:n,x:n.x2,y:n.y2}]:[]]})}):[]}function Ke(s){let e=je(s.source),t=E(Fe(s).map(je)).filter(r=>r!==e),o=t.flatMap(r=>r?Eo(r):[]);return[e&&t.length>0&&`leaves ${Eo(e)}`,o.length>0&&`enters ${o.join(", ")}`].filter(Boolean).join(", ")}function Eo({node:s}){return`${s?.backend?.replace(/Backend$/,"")} #${s?.partition}`}function qe(s,e){return{source:e.source,result:s.results?.[e.net]??0}}function ne(s,e){let t=new Set(X(s)),o=[...t].flatMap(n=>Bo(n,e));return E(o).filter(n=>!t.has(n))}function Bo(s,e){return e==="upstream"?s.reads:s.readers}var Be=class{constructor(e,t=e){this.members=e;this.sources=t;this.boxes=We(e)}members;sources;boxes;#e=new WeakMap;edges(e,t){return R(this.#e,t,()=>{let o=new Set,[n,r]=[new Set,new Set];for(let i of this.boxes.has(e)?t.edges.toSorted((a,l)=>l.y1-a.y1):[]){let[a,,l]=i.wire,c=e.children[l],h=c?this.boxes.has(c):r.has(l)||!n.has(l);n.add(a),!(!h||!this.sources.has(i.source))&&(o.add(i),r.add(a))}return o})}};function Lo(s,e){let t=E(s.flatMap(X)),o=new Set(t);for(let n=0;n<t.length;n++)for(let r of Bo(x(t,n),e))o.has(r)||t.push(r),o.add(r);return new Be(o)}var is=[6,7,8,9],Co=new Intl.NumberFormat("en",{maximumFractionDigits:20}),ve=(s,e)=>Number(s.toPrecision(e));function Po(s,e){return Math.abs(s)>=10**e?Math.round(s):ve(s,e)}function Oo(s,e){return(s<0?"\u2212":"")+(Number.isFinite(s)?e(Math.abs(s)):"\u221E")}function Ue(s,e,t){return Oo(s,o=>{let n=e;for(;o<1&&ve(o,n)===1&&n<15;)n++;let[r,i]=ve(o,n).toExponential().split("e"),a=Number(i);return(t===""||t==="B")&&n<=a&&a<15?`${+`${r}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(n,6)?`${r}e${a}`:Co.format(ve(o,Math.max(n,a+1)))})}function $o(s){return Oo(s,e=>{let o=(Number.isInteger(e)?[]:is).find(i=>Math.fround(ve(e,i))===e),n=Number.isSafeInteger(e)?e:ve(e,o??15);return n===0||n>=1e-4&&n<1e16?Co.format(n):n.toExponential().replace("+","")})}function At(s,e){return e==="B"?`${s.replace(/[kMGT]?$/," $&")}B`:`${s} ${e}`.trim()}function No(s,e,t){let o={byNode:new Map,byBox:new Map,shares:new Map},n={...t,scale:e,fields:new Map(t.fields),...o};return t.values.forEach((r,i)=>{let a=x(s.nodes,x(t.nodes,i)),l={node:a,value:r===null?null:Number(r),row:i};if(n.byNode.set(a,l),!(e.series&&a.box?.node!==a))for(let c=a.box;c&&as(e,l,n.byBox.get(c));c=c.parent)n.byBox.set(c,l)}),n}function as(s,e,t){return t?e.value===null?!1:t.value===null?!0:s.categories||s.bad<s.good?e.value<t.value:e.value>t.value:!0}function se(s,e){return R(s.shares,e,()=>{let o=X(e).flatMap(l=>s.byBox.get(l)?.value??[]),n=s.byBox.get(e)?.value??0,r=o.includes(n)?o:[n,...o],i=Math.max(r.length,o.length?e.ops:0);return[...L(r,l=>l)].sort((l,c)=>l[0]-c[0]).map(([l,{length:c}])=>[l,c/i,c])})}function he({series:s},e){return!!s&&!!e}function Ht({good:s,bad:e,log:t},o){let n=r=>t?Math.log(Math.max(r,0)):r;return S((n(o)-n(s))/(n(e)-n(s)),0,1)}var Gt=255,ls=new WeakMap;function re(s,e,t){if(e.categories)return x(s.categories,x(e.slots,t));let o=R(ls,s,()=>Array.from({length:Gt+1},(n,r)=>mo(s,r/Gt)));return x(o,Math.round(Ht(e,t)*Gt))}function Z({categories:s,unit:e,digits:t},o){return o===null?"not measured":s?x(s,o):At(Ue(o,t,e),e)}function It(s,e){return e===null||s.categories?Z(s,e):At($o(e),s.unit)}function ie(s,e,t){return t.map(n=>[n,s.fields.get(n)?.[e.row]??""]).filter(([,n])=>n)}var Xe=["Parameter bytes","Multiplies","Time","Cycles"],Ro=({good:s,bad:e})=>e>s?"max":"min";function Le(s,e){let{scale:t}=s,o=s.byBox.get(e)?.value??null,n=Z(t,o);if(!e.plan||o===null)return n;if(!t.categories)return`${Ro(t)} ${n}`;let r=se(s,e);if(he(t,o))return r.length>1?A(r.length,t.series):n;let[,,i]=x(r,0);return/^\d/.test(n)?`${n} \xD7${i}`:`${i} ${n}`}function Ao(s,e){let t=s?.byBox.get(e)?.value??null;if(!s||t===null)return[];let{scale:o}=s;if(!o.categories){let n=Ue(t,o.digits,o.unit);return[e.plan?`${Ro(o)} ${n}`:n]}return!e.plan||!o.ranked?[]:he(o,t)?[Le(s,e).replace(/.* #/,"#")]:[Le(s,e),`${x(se(s,e),0)[2]}`]}function Go(s,e){let t=s.byBox.get(e);if(!t||e.plan&&s.scale.categories&&!s.scale.ranked)return[];if(!s.label.length)return t.value===null?[]:[[s.scale.name,Le(s,e)]];let o=ie(s,t,s.label);return e.plan?o.map(([n,r])=>[`${n} of worst`,r]):o}function Ye({scale:s,byNode:e},t){let o=X(t).flatMap(({node:i})=>(i&&e.get(i))??[]),n=o.reduce((i,{value:a})=>i+(a??0),0),r=o.some(({value:i})=>i===null);return n?`${r?"\u2265 ":""}${Z(s,n)} in all`:""}var de='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',C={name:`600 12.5px ${de}`,detail:`11px ${de}`,tag:`600 10.5px ${de}`},H=9,pe=13,Ho=36,cs=130,_t=14,Ze=14;function Q({shape:s}){return s?.length===1?`[${s[0]}]`:s===null?"":s.join("\xD7")||"scalar"}function ue(s){return!s.plan&&(s.kind!=="op"||!!s.node&&s.node.kind!=="op")}function ae(s){return s.path||(s.node?.id??s.name)}function Ce({path:s,node:e,name:t}){if(s){let n=s.split(".");return n.slice(/^\d/.test(n.at(-3)??"")?-4:-3).join(".")}let o=e?.id.split("/").at(-1)??t;return o.startsWith(t)?o:t+(/_\d+$/.exec(o)?.[0]??"")}function hs(s,e){let t=new Set(P(e)),o=P(s).findLast(n=>!t.has(n));return o&&!o.name.includes("\u2026")?o.name:Ce(s)}function ds({plan:s,nets:e,results:t}){let[o,...n]=s?.ranks.at(-1)??[],r=s?.wires.findLast(a=>a[2]===o)?.[4]??-1,i=e[r]?.node?.outputs[t?.[r]??0];return i&&!n.length?Q(i):""}function ps(s){let e=E(s.stubs.map(i=>hs(i,s))).join(", "),t=(...i)=>i.filter(a=>a&&a!==s.name).join(" \xB7 ");if(s.plan||!s.node){let i=s.kind==="delegate"?"":s.type,[a,l]=[ds(s),A(s.ops,"op")],c=t(i)&&a?t(i,a):t(i,l,a);return{name:s.name,detail:c,tag:s.kind==="delegate"?s.type:"",stub:e}}if(s.kind==="output")return{name:s.name,detail:"",tag:"",stub:e};let o=s.node.outputs.map(Q).filter(Boolean),n=o.length>2?`${o[0]} +${o.length-1}`:o.join(", "),r=t(s.type,n);return{name:s.name,detail:r,tag:us(s.node),stub:e}}function us(s){let e=s.outputs[0]?.dtype;if(["input","dequantize","observer"].includes(s.kind))return e==="float32"?"":e??"";let t=ye(s)?.dtype??e,n=s.inputs.filter(i=>i.constant).map(i=>i.outputs[0]?.quantization?.dtype).find(Boolean);return[t!=="float32"&&t,n&&n!==t&&`${n} weight`].filter(Boolean).join(", ")}var Je=class{constructor(e,t){this.measure=e;this.overlays=t}measure;overlays;#e=new Map;#t=new Map;#o=new Map;#n=new Map;#r=new Map;captions(e){if(!this.overlays.written.length)return[];let t=()=>this.overlays.written.flatMap(o=>Go(o,e));return R(this.#t,e,t)}badge(e){let t=R(this.#o,e,()=>Ao(this.overlays.colour,e));if(!t.length)return;let o=this.overlays.colour?.scale.categories?16:Ho,n=t.map(r=>({text:r,width:Math.max(o,this.width(r,C.tag)+8)}));return n.find(r=>r.width<=cs)??n.at(-1)}#s(e){return this.width(this.of(e).name,C.name)+(e.plan?pe:0)}of(e){return R(this.#e,e,()=>ps(e))}width(e,t){let o=R(this.#n,t,()=>new Map);return R(o,e,()=>Math.ceil(this.measure(e,t)))}shorten(e,t,o){return this.width(e,t)<=o?e:R(this.#r,`${o}${t}${e}`,()=>{for(let n=Math.min(e.length-1,60);n>2;n--){let r=`${e.slice(0,n>>1)}\u2026${e.slice(-(n+1>>1))}`;if(this.measure(r,t)<=o)return r}return""})}tagWidth(e){let{tag:t}=this.of(e);return t?this.width(t,C.tag)+8:0}stubWidth(e){let{stub:t}=this.of(e);return t?Math.min(this.width(t,C.detail),130)+12:0}closed(e){let{name:t,detail:o,stub:n}=this.of(e),r=n?Ze+this.stubWidth(e):0,i=this.width(t,C.name),a=this.width(o,C.detail)+this.tagWidth(e);if(ue(e))return{width:Math.min(i,160)+(a&&Math.min(a,140)+6)+24,height:24,aside:r};let l=this.badge(e),c=this.#s(e)+(l?l.width+4:0),h=this.captions(e).map(m=>this.width(m.join("   "),C.detail)),p=236+Math.max((l?.width??0)-Ho,0);return{width:S(Math.max(c,a,...h)+2*H,96,p),height:38+_t*h.length,aside:r}}title(e){return e.parent?Math.min(this.width(me(e),C.name),150)+pe+2*H:0}};function me(s){return s.kind==="delegate"?s.type:s.name}function ee({context:s},e,t,o,n){s.beginPath(),s.roundRect(e.x,e.y,e.width,e.height,t),o&&(s.fillStyle=o,s.fill()),n&&(s.strokeStyle=n,s.stroke())}function zt(s,e){s.font!==e&&(s.context.font=s.font=e)}function I(s,e,t,o,n){if(!e)return;let{context:r}=s;zt(s,n.font),r.fillStyle=n.colour,r.textAlign=n.align??"left",r.fillText(s.labels.shorten(e,n.font,n.room),t,o)}function Dt({context:s,theme:e},t,o,n){s.beginPath();for(let[r,i]of[[-1.75,-3.5],[1.75,0],[-1.75,3.5]])s.lineTo(t+(n?i:r),o+(n?r:i));s.strokeStyle=e.muted,s.lineWidth=1.4,s.stroke(),s.lineWidth=1}var ms=1.26,Wt=`9px ${de}`,Qe=class{constructor(e,t,o){this.painter=e;this.area=t;this.feeding=o}painter;area;feeding;#e={lines:new Path2D,heads:new Path2D};#t={lines:new Path2D,heads:new Path2D};#o=[];add({box:e,layout:t,x:o,y:n}){if(!t)return;let{trace:r,tensor:i,selected:a,scale:l}=this.painter,[c,h]=[this.area.y-n,this.area.y+this.area.height-n],p=(r??this.feeding).edges(e,t),m=u=>r?p.has(u):i?u.source===i.source&&qe(e,u).result===i.result:p.has(u)||a.has(u.source);for(let u of t.edges){if(u.y2<c||u.y1>h)continue;this.#n(u,o,n,m(u));let g=l>=ms&&e.children[u.wire[0]];!g||t.children.find(f=>f.box===g)?.layout||this.#o.push({...qe(e,u),x:o+u.x1,y:n+u.y1+(g.plan?2:0)})}}stroke(){let{context:e,theme:t,scale:o,trace:n,tensor:r}=this.painter;for(let[{lines:i,heads:a},l,c,h]of[[this.#e,t.edge,1.15,n?.25:1],[this.#t,t.accent,r?2.4:1.7,1]])e.globalAlpha=h,e.strokeStyle=e.fillStyle=l,e.lineWidth=Math.max(c,.6*c/o),e.stroke(i),e.fill(a);e.lineWidth=1}label(){let{painter:e}=this,{context:t,theme:o,labels:n}=e,r=[],i=this.#o;return i.forEach(({source:a,result:l,x:c,y:h},p)=>{let m=a.node?.outputs[l],u=m?Q(m):"";if(!u||i.findIndex(b=>b.x===c&&b.y===h)<p)return;let g=n.width(u,Wt),f=i.map(b=>({x:b.x,y:b.y,width:1,height:10})),w=[c+5,c-5-g].map(b=>({x:b,y:h+2.5,width:g,height:9,text:u})).find(b=>![...r,...f].some(y=>xe(b,y)));w&&(r.push(w),zt(e,Wt),Object.assign(t,{textAlign:"left",lineJoin:"round"}),Object.assign(t,{strokeStyle:o.canvas,lineWidth:2.5}),t.strokeText(u,w.x,h+7.5),I(e,u,w.x,h+7.5,{font:Wt,colour:o.muted,room:g}))}),t.lineWidth=1,r.map(({text:a})=>a)}#n(e,t,o,n){let{lines:r,heads:i}=n?this.#t:this.#e,[a,l,c]=[t+e.x1,t+e.x2,o+e.y2],h=e.target&&this.painter.scale>=.3?5:0;if(r.moveTo(a,o+e.y1),Math.abs(l-a)>.01){let[p,m]=[o+e.top,o+e.bottom-h],u=m-p;r.lineTo(a,p),r.bezierCurveTo(a,p+u*.8,l,p+u*.2,l,m)}r.lineTo(l,c-h),h&&(i.moveTo(l,c),i.lineTo(l-3,c-h-.5),i.lineTo(l+3,c-h-.5))}};function jt({x1:s,y1:e,top:t,bottom:o,x2:n,y2:r}){let i=Array.from({length:13},(a,l)=>{let[c,h]=[l/12,1-l/12],p=2.4*h*h*c+.6*h*c*c+c**3;return[s+(n-s)*(3*h*c*c+c**3),t+(o-t)*p]});return[[s,e],...i,[n,r]]}function Io(s,e,t,o){let n;for(let r of s){let[i,a]=[e-r.x,t-r.y];for(let l of r.layout?.edges??[])a<l.y1||a>l.y2||jt(l).reduce(([c,h],[p,m])=>{let[u,g]=[p-c,m-h],f=S(((i-c)*u+(a-h)*g)/(u*u+g*g||1),0,1),w=Math.hypot(c+f*u-i,h+f*g-a);return w<o&&([o,n]=[w,[r.box,l]]),[p,m]})}return n&&qe(...n)}var fs=6;function _o(s,e,t){let o=e.map(()=>({x:0,left:[],right:[],pulls:[]})),n=e.map(()=>0),r=([i,a,l,c])=>x(n,i)+x(e,i).exit(a)-x(e,l).entry(c);for(let i of t)o[i[2]]=x(o,i[0]),n[i[2]]=r(i);for(let i of s.ranks)for(let a=1;a<i.length;a++){let[l,c]=[x(i,a-1),x(i,a)],h=x(e,l).width+Math.max(x(e,l).margin,x(e,c).margin),p=x(n,l)+h-x(n,c);x(o,l).right.push([x(o,c),p]),x(o,c).left.push([x(o,l),p])}for(let i of s.wires){let[a,l]=[x(o,i[0]),x(o,i[2])];if(a===l)continue;let c=r(i)-x(n,i[2]);l.pulls.push([a,c]),a.pulls.push([l,-c])}return ws(gs(new Set(o))),o.map((i,a)=>i.x+x(n,a))}function gs(s){let e=new Map([...s].map(o=>[o,o.left.length])),t=[...s].filter(o=>o.left.length===0);for(let o of t)for(let[n]of o.right){let r=(e.get(n)??0)-1;e.set(n,r),r===0&&t.push(n)}return t}function ws(s){let e=o=>o.left.reduce((n,[r,i])=>Math.max(n,r.x+i),-1/0),t=o=>o.right.reduce((n,[r,i])=>Math.min(n,r.x-i),1/0);for(let o of s)o.x=o.left.length?e(o):0;for(let o=0;o<fs;o++)for(let n of o%2?s:s.toReversed()){let r=n.pulls.map(([a,l])=>a.x+l),i=r.sort((a,l)=>a-l)[r.length>>1]??t(n);Number.isFinite(i)&&(n.x=S(i,e(n),t(n)))}}var xs=64;function zo(s,e){let t=[],o=[];s.ranks.forEach((c,h)=>{c.forEach((p,m)=>{t[p]=h,o[p]=m})});let n=c=>c>=e.length&&x(t,c)>0&&x(t,c)<s.ranks.length-1,r=ys(s.wires,o,n),i=L(s.wires,([c])=>x(t,c)),a=new Set(s.ranks[0]);for(let[c,h]of e.entries())h.kind==="input"&&a.add(c);let l=s.ranks.flatMap((c,h)=>i.get(h)??[]);for(let c of l)a.has(c[0])?a.add(c[2]):r.set(c,(r.get(c)??0)/xs);for(let c of bs(s,l,e.length,r))r.set(c,(r.get(c)??0)+1e6);return s.ranks.flatMap((c,h)=>vs(i.get(h)??[],o,r,s.ranks[h+1]?.length??0))}function bs(s,e,t,o){let n=new Map(s.ranks[0]?.map(i=>[i,void 0]));for(let i of e){let[a,,l]=i;if(!n.has(a))continue;let c=n.get(a),h=Math.min(o.get(i)??0,40)/1e5,p=(c?.weight??0)+(l<t?1:0)+h;n.set(l,tt(n.get(l),{weight:p,wire:i,before:c}))}let r=(s.ranks.at(-1)??[]).map(i=>n.get(i));return Do(r.reduce(tt,void 0))}function ys(s,e,t){let o=new Map,n=s.filter(([a,,l])=>!t(a)&&!t(l)),[r,i]=[L(s,a=>a[0]),L(s,a=>a[2])];for(let a of s){let[l,,c]=a,h=r.get(l)?.length===1&&i.get(c)?.length===1;t(l)&&t(c)?o.set(a,1e4):t(l)||t(c)?o.set(a,h?20:1):o.set(a,h?1e8:30)}for(let[a,l]of[[0,2],[2,0]])for(let c of L(n,h=>h[a]).values()){c.sort((p,m)=>x(e,p[l])-x(e,m[l]));let h=x(c,c.length-1>>1);o.set(h,(o.get(h)??0)+2)}return o}var tt=(s,e)=>(e?.weight??0)>(s?.weight??0)?e:s;function Do(s){let e=[];for(let t=s;t;t=t.before)e.push(t.wire);return e}function vs(s,e,t,o){let n=new Array(o+1),r=i=>{let a;for(let l=i;l>0;l-=l&-l)a=tt(a,n[l]);return a};s.sort((i,a)=>x(e,i[0])-x(e,a[0])||x(e,a[2])-x(e,i[2]));for(let i of s){let a=x(e,i[2]),l=r(a),c={weight:(l?.weight??0)+(t.get(i)??0),wire:i,before:l};for(let h=a+1;h<=o;h+=h&-h)n[h]=tt(n[h],c)}return Do(r(o))}var Pe=24,Wo=12,jo=18,Ss=14,Ms={width:0,margin:12,entry:()=>0,exit:()=>0};function Vo(s,e,t,o){let n=zo(e,s.children),r=Ts(s,e,t,o,n),i=_o(e,r,n),a=f=>(e.ranks.at(f)??[]).map(w=>x(i,w)),l=i.reduce((f,w)=>Math.min(f,w))-Wo,c=Math.min(l,(a(0)[0]??1/0)-o.title(s)),h=i.reduce((f,w,b)=>Math.max(f,w+x(r,b).width),-1/0);for(let f of i.keys())i[f]=x(i,f)-c;let{edges:p,height:m}=ks(s,e,r,i),u=r.flatMap(f=>f.placed??[]);return{width:Math.max(h-c+Wo,o.title(s)),height:m,entries:a(0),exits:a(-1),children:u,edges:p}}function Ts(s,e,t,o,n){let r=e.ranks.flat().map(()=>Ms),[i,a]=[Fo(e,n,2,3),Fo(e,n,0,1)],l=new Set(e.ranks.map(h=>h.flatMap(p=>t[p]?[]:s.children[p]??[])).flatMap(h=>h.length===1?h:[]).filter(h=>h.kind!=="input"&&h.kind!=="output")),c=[...l].reduce((h,p)=>Math.max(h,o.closed(p).width),0);return s.children.forEach((h,p)=>{let m=t[p],u=m?{...m,aside:0}:o.closed(h),g=l.has(h)?c:u.width;r[p]={placed:{box:h,layout:m,x:0,y:0,width:g,height:u.height},width:g+u.aside,margin:16,entry:m?f=>x(m.entries,f):i(p,g),exit:m?f=>x(m.exits,f):a(p,g)}}),r}function Fo(s,e,t,o){let n=L(s.wires,i=>i[t]),r=new Map(e.map(i=>[i[t],i[o]]));return(i,a)=>{let l=(n.get(i)??[]).reduce((p,m)=>Math.max(p,m[o]),0),c=r.get(i)??l/2,h=Math.min(Ss,(a/2-10)/Math.max(c,l-c,1));return p=>a/2+(p-c)*h}}function ks(s,e,t,o){let n=L(e.wires,([a])=>a),r=[],i=0;return e.ranks.slice(0,-1).forEach((a,l)=>{let c=l===0&&s.parent?Pe:i;for(let g of a){let{placed:f}=x(t,g);f&&(Object.assign(f,{x:x(o,g),y:i}),c=Math.max(c,i+f.height))}let h=a.flatMap(g=>n.get(g)??[]).map(g=>{let[f,w,b,y,M]=g,[B,O]=[x(t,f),x(t,b)];return{wire:g,net:M,source:x(s.nets,M),target:O.placed?.layout?void 0:O.placed?.box,x1:x(o,f)+B.exit(w),y1:i+(B.placed?.height??0),x2:x(o,b)+O.entry(y)}}),p=h.reduce((g,{x1:f,x2:w})=>Math.max(g,Math.abs(w-f)),0),u=l===0||l===e.ranks.length-2?p>1?jo:10:jo;i=c+Math.round(S(u+(p-120)/9,u,72));for(let g of h)r.push({...g,top:c,bottom:i,y2:i})}),{edges:r,height:i}}var Ft=5,Ko=`600 16px ${de}`;function qo(s,e){let{theme:t,overlay:o}=s,{box:n,layout:r,x:i,y:a,width:l}=e,c=n.kind==="delegate",h=n.node&&o?.byNode.get(n.node)?.value,p=o&&h&&he(o.scale,h)&&re(t,o.scale,h),m=p||t.delegate,u=c?U(t.canvas,m,.7):t.rule,g=P(n).length%2?t.frame:t.canvas,f=c?U(t.canvas,m,.06):g;ee(s,e,8,f,s.hovered===n?t.muted:u);let w=s.labels.title(n),b=Kt(e,w,s.left),[y,M]=[b+H+pe,a+Pe/2+2],B=(b?b+w:r?.entries[0]??l)-y-H+1,O=c&&!p?t.delegate:t.text;Dt(s,i+b+H+4,M,!0),I(s,me(n),i+y,M,{font:C.name,colour:O,room:B});let W=Math.max(r?.entries.at(-1)??0,b+w),N=c?`partition #${n.node?.partition}`:n.type;if(s.labels.width(N,C.detail)>l-W-2*H+4)return;let v={font:C.detail,colour:t.muted,room:l,align:"right"};I(s,N,i+l-H,M,v)}function Uo(s,e){let{theme:t,context:o,overlay:n}=s,{box:r}=e,i=ue(r),a=i&&r.node?n?.byNode.get(r.node):n?.byBox.get(r),l=a?.value??null,c=n&&l!==null?re(t,n.scale,l):"",h=n&&!c&&!i&&(a||!n.scale.rest),p=n?.scale.series&&c&&se(n,r).length>1,m=r.plan&&n?.scale.categories&&(!n.scale.ranked||p),u=s.scale>=.55,g=r.plan?t.group:t.box;c&&!(m&&u)?g=u?fo(t,c):c:(h||i)&&(g=t.canvas);let f=c&&!m?U(t.border,c,.35):t.border;if(i&&c&&(f=c),n?.scale.series&&l===0&&!r.plan&&(f=c),r.kind==="delegate"&&!n?.scale.series&&(f=t.delegate),s.hovered===r&&(f=t.text),h&&o.setLineDash([3,3]),r.plan){let w={...e,x:e.x+4,y:e.y+3,width:e.width-8};ee(s,w,Ft,g,f)}if(i&&c&&(o.lineWidth=2.5),ee(s,e,i?e.height/2:Ft,g,f),o.lineWidth=1,o.setLineDash([]),u&&c&&!i&&n?.scale.categories&&Es(s,e,n),i)Ls(s,e,c&&!u?_e(c):"");else if(u)Bs(s,e,c);else{let w=c?_e(c):t.text,y={font:s.labels.width(r.name,Ko)>e.width-8?C.name:Ko,colour:w,room:e.width-8,align:"center"};I(s,r.name,e.x+e.width/2,e.y+e.height/2+1,y)}r.stubs.length&&Cs(s,e)}function Es({context:s,theme:e},t,o){let{box:n,x:r,y:i,width:a,height:l}=t;s.save(),s.beginPath(),s.roundRect(r,i,a,l,Ft),s.clip();let c=0;for(let[h,p]of se(o,n))s.fillStyle=re(e,o.scale,h),s.fillRect(r,i+c*l,4.5,p*l),c+=p;s.restore()}function Bs(s,e,t){let{theme:o,labels:n}=s,{box:r,x:i,y:a,width:l}=e,{name:c,detail:h,tag:p}=n.of(r),[m,u,g]=[a+12.5,a+27.5,l-2*H],f=r.plan?pe:0;r.plan&&Dt(s,i+H+3,m,!1);let w=n.badge(r),b=g-f-(w?w.width+2:0);I(s,c,i+H+f,m,{font:C.name,colour:o.text,room:b});let y={font:C.detail,colour:o.muted,room:g-n.tagWidth(r)};I(s,h,i+H,u,y);let M=r.kind==="delegate"&&!s.overlay?.scale.series?o.delegate:o.muted,B={font:C.tag,colour:M,room:g,align:"right"};if(I(s,p,i+l-H+2,u,B),n.captions(r).forEach(([N,v],j)=>{let G=u+_t*(j+1),J=Math.min(n.width(v,C.detail),N?g*.7:g);I(s,N,i+H,G,{...y,room:g-J-6});let Nt={...y,colour:o.text,room:J,align:"right"};I(s,v,i+l-H,G,Nt)}),!w)return;let O=i+l-w.width-4;ee(s,{x:O,y:a+4,width:w.width,height:16},3,t);let W={font:C.tag,colour:_e(t),room:l,align:"center"};I(s,w.text,O+w.width/2,m,W)}function Ls(s,{box:e,x:t,y:o,width:n,height:r},i){let{theme:a,labels:l}=s,{name:c,detail:h,tag:p}=l.of(e),m=o+r/2+.5,u=Math.min(l.width(c,C.name),160),g=i||(e.kind==="op"?a.muted:a.text);I(s,c,t+12,m,{font:C.name,colour:g,room:u});let f={font:C.detail,colour:i||a.muted,room:n-u-26};I(s,`${h} ${p}`.trim(),t+u+18,m,f)}function Cs(s,{box:e,x:t,y:o,width:n,height:r}){let{theme:i,labels:a,context:l}=s,[c,h,p]=[t+n,o+r/2,a.stubWidth(e)],m=e.stubs.some(w=>s.selected.has(w)),u=m?i.accent:i.edge,g={x:c+Ze,y:h-9,width:p,height:18};ee(s,g,9,i.canvas,m?u:i.rule),l.fillStyle=u,l.fillRect(c+4,h-.5,Ze-4,1),l.beginPath(),l.moveTo(c,h),l.lineTo(c+5,h-3),l.lineTo(c+5,h+3),l.fill();let f={font:C.detail,colour:i.muted,room:p-12};I(s,a.of(e).stub,g.x+6,h+.5,f)}function Kt({x:s,width:e,layout:t},o,n){let r=n-s;if(r<=0)return 0;for(let i of t?.entries??[])i>r&&i<r+o-4&&(r=i);return S(r,0,e-o)}var Ps=14;function ot(s,e,t,o){let n={groups:[],blocks:[]},r=({children:i},a,l)=>{for(let{box:c,layout:h,x:p,y:m,width:u,height:g}of i){if(l+m>t||l+m+g<e)continue;let f={box:c,layout:h,x:a+p,y:l+m,width:u,height:g},w=h&&g*o>=Ps;(w?n.groups:n.blocks).push(f),w&&r(h,f.x,f.y)}};return r(s,0,0),n}function nt(s,e,t){let{context:o,theme:n,overlay:r,trace:i,found:a}=s,l=(w,b,y)=>{o.fillStyle=w;for(let{x:M,y:B,width:O,height:W}of b){let N=Math.max(O,y*t.width);o.fillRect(M+(O-N)/2,B,N,Math.max(W,t.height))}},c=w=>r?.byBox.get(w)?.value??null,h=U(n.canvas,n.border,.25),p=U(n.found,n.text,.3),m=r?U(n.canvas,n.border,.6):n.border,u=({box:w})=>{if(i&&!i.boxes.has(w)||a.size&&!a.has(w))return h;let b=c(w);return r&&b!==null?re(n,r.scale,b):!r&&(i||a.size)?a.size?p:n.accent:a.size?n.muted:w.kind==="delegate"&&!r?n.delegate:m},g=([w,[b]])=>{if(w===h)return-1/0;let y=b?c(b.box):null;return!r||y===null?-Number.MAX_VALUE:r.scale.categories?-y:Ht(r.scale,y)},f=[...L(e,u)].sort((w,b)=>g(w)-g(b));for(let[w,b]of f)l(w,b,a.size&&w!==h?8:4)}function Yo({context:s,theme:e},t,o){s.lineWidth=.7/o;for(let{box:n,x:r,y:i,width:a,height:l}of t)s.strokeStyle=n.kind==="delegate"?e.delegate:e.rule,s.strokeRect(r,i,a,l);s.lineWidth=1}var Xo=15,Os=150;function Jo(s,e,t){let{context:o,theme:n}=s,r=[],i=-1/0;for(let c of e){let{x:h,y:p,width:m,height:u}=t.toCanvas(c);if(c.layout&&u>t.height*.6||(i=Math.max(i,h+m),!c.box.plan||u<Xo))continue;let[g,f]=[Math.max(p,0),Math.min(p+u,t.height)];r.every(b=>b.bottom<=g||f<=b.top)&&f-g>=Xo&&r.push({text:me(c.box),top:g,bottom:f})}let a=Math.round(i)+10,l=Math.min(Os,t.width-t.minimapWidth-a-10);for(let{text:c,top:h,bottom:p}of l>40?r:[])o.fillStyle=n.border,o.fillRect(a,h+1,1,p-h-2),I(s,c,a+7,(h+p)/2,{font:C.detail,colour:n.muted,room:l})}var Zo=160,$s=.05;function le({root:s,layout:e}){return{box:s,layout:e,x:0,y:0,width:e.width,height:e.height}}function Qo(s,e,t,o){let{context:n,theme:r,scale:i}=s,a=n.canvas.width/t.width;n.setTransform(a,0,0,a,0,0),n.fillStyle=r.canvas,n.fillRect(0,0,t.width+1,t.height+1),n.translate(Math.round(t.x),Math.round(t.y)),n.scale(i,i),n.textBaseline="middle",n.textRendering="geometricPrecision";let l=new Qe(s,t.area,o),c=(i<.3?Rs:Ns)(s,e,t,l),h=l.label();for(let p of c){let{box:m}=p;!s.tensor&&(s.selected.has(m)||s.holding.has(m))&&en(s,p)}return n.setTransform(a,0,0,a,0,0),i<.3&&Jo(s,c,t),h}function Ns(s,e,{area:t},o){let{context:n,trace:r}=s,i=e.within({...t,x:t.x-Zo,width:t.width+Zo}),a=({box:l})=>{r&&(n.globalAlpha=r.boxes.has(l)?1:.25)};o.add(le(e));for(let l of i)l.layout&&(a(l),qo(s,l),o.add(l));o.stroke();for(let l of i)l.layout||(a(l),s.found.has(l.box)&&As(s,l),Uo(s,l));return s.delegates&&Gs(s,[le(e),...i]),n.globalAlpha=1,i}function Rs(s,e,t,o){let{area:n,scale:r}=t,{groups:i,blocks:a}=ot(e.layout,n.y,n.y+n.height,r);if(Yo(s,i,r),r>=$s){for(let l of[le(e),...i])o.add(l);o.stroke()}nt(s,a,t.toScene({x:0,y:0,width:1,height:1}));for(let l of a)l.layout&&o.feeding.boxes.has(l.box)&&en(s,l);return[...i,...a]}function qt({box:s,layout:e,height:t}){return ue(s)?t/2:e?8:5}function en(s,e){let{context:t,theme:o}=s,n=1/Math.min(s.scale,1);t.lineWidth=7*n,ee(s,e,qt(e),void 0,`${o.accent}2e`),t.lineWidth=2*n,s.selected.has(e.box)||t.setLineDash([5*n,3*n]),ee(s,e,qt(e),void 0,o.accent),t.setLineDash([]),t.lineWidth=1}function As(s,e){let t=e.height+(e.box.plan?3:0);s.context.lineWidth=7,ee(s,{...e,height:t},qt(e),void 0,s.theme.found),s.context.lineWidth=1}var st=4.5;function Gs({context:s,theme:e,trace:t},o){Object.assign(s,{fillStyle:e.text,strokeStyle:e.canvas});for(let n of o)for(let r of Ve(n)){let[i,a]=[n.x+r.x,n.y+r.y];s.globalAlpha=!t||t.boxes.has(r.edge.source)?1:.25,s.beginPath(),s.moveTo(i-st,a),s.lineTo(i,a-st),s.lineTo(i+st,a),s.lineTo(i,a+st),s.closePath(),s.fill(),s.stroke()}}function tn(s){let{selection:e,overlays:t,scene:o}=s,{camera:n,canvas:r}=s.surface,i=r.getBoundingClientRect(),a=o.within(),l=a.map(m=>{let{box:u}=m,{x:g,y:f,width:w,height:b}=n.toCanvas(m),y=t.colour?.byBox.get(u)?.value??null,M=y===null?void 0:t.colour?.scale;return{name:u.name,kind:u.kind,node:u.node?.id??null,x:i.x+g,y:i.y+f,width:w,height:b,open:!!m.layout,selected:e.selected.has(u),current:e.subjects[0]===u,faded:!!e.trace&&!e.trace.boxes.has(u),inSight:g>=0&&f>=0&&g+w<=n.width&&f+b<=n.height,value:M?.categories?.[y??0]??y,colour:M?re(s.theme,M,y??0):null,tag:s.labels.of(u).tag,badge:m.layout||ue(u)?null:s.labels.badge(u)?.text??null,captions:m.layout?[]:s.labels.captions(u)}}),c=[le(o),...a].flatMap(m=>(m.layout?.edges??[]).map(u=>{let[g,f]=x(jt(u),7),w=n.toCanvas({x:m.x+g,y:m.y+f,width:0,height:0});return{...{source:u.source.node?.id??null,target:u.target?.node?.id??null},x:i.x+w.x,y:i.y+w.y}})),h=[le(o),...a].flatMap(Ve).map(({edge:m})=>m.source.node?.id),p=s.searchHits.map(m=>m.id);return{scale:n.scale,boxes:l,edges:c,crossed:h,hits:p,shapes:s.shapes}}var k={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",overlays:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",warning:"M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",notice:"M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var rt=class{constructor(e,t){this.go=t;let o=`${e.name}: ${e.summary}`;this.#e=T({class:"ow-stage",title:o},()=>t(e.root),e.name),this.#t=d("span",{class:"ow-muted"},e.summary),this.element.append(this.#e,this.#t)}go;element=d("nav",{class:"ow-heading","aria-label":"Breadcrumbs"});#e;#t;#o=[];show(e){if(e.at(-1)===this.#o.at(-1))return;for(this.#o=e,this.element.matches(":focus-within")&&this.#e.focus({preventScroll:!0});this.#e.nextSibling;)this.#e.nextSibling.remove();let t=e.map(n=>T({title:n.path||n.name},()=>this.go(n),z(k.into),me(n))),o=d("span",{class:"ow-trail"},d("span",{},...t));this.element.append(t.length?o:this.#t)}};function on(s){let e=s[0]?.scale;if(!e)return[];let t=new Set(s.flatMap(({byNode:i})=>[...i.values()].map(a=>a.value))),o=d("strong",{title:e.description},e.name),n=fe(d("i",{class:"ow-plain"}),e.rest),r=E(s.flatMap(({note:i})=>i||[])).map(i=>d("span",{class:"ow-layer-note"},i));if(e.series){let i=s.some(({byNode:a})=>!a.size);return[o,...Is(e,t),...i?[n]:[],...r]}return[o,...e.categories?_s(e,e.categories,t):[Hs(e,t)],...e.rest?[n]:[],...!e.rest||t.has(null)?[fe(d("i",{class:"ow-unmeasured"}),"not measured")]:[],...r]}function fe(...s){return d("span",{},...s)}function Hs(s,e){let t=(r,i)=>`${[...e].some(l=>l!==null&&(l-r)*(r-i)>0)?r>i?"\u2265 ":"\u2264 ":""}${Z(s,r)}`,n=d("i",{class:"ow-ramp",title:"From best to worst. A closed group shows its worst."});return fe(t(s.good,s.bad),n,t(s.bad,s.good),s.log?", log scale":"")}function Ut(s){let e=d("i");return e.style.background=`var(--ow-${s})`,e}function Is(s,e){let t=e.has(0)?[fe(Ut(x(s.slots,0)),Z(s,0))]:[],o=E(s.slots.filter((r,i)=>i&&e.has(i)));if(!o.length)return t;let n=d("span",{class:"ow-peers"},...o.map(Ut));return n.title=`Colours repeat. A ${s.series} has its number on its box.`,[...t,fe(n,`delegated, by ${s.series}`),fe(d("i",{class:"ow-crossing"}),"tensor crosses a border")]}function _s({slots:s},e,t){let o=new Map;return e.forEach((n,r)=>{if(!t.has(r))return;let i=o.get(x(s,r))??[];i.push(n),o.set(x(s,r),i)}),[...o].map(([n,r])=>{let i=fe(Ut(n),r.length>2?`${r.length} others`:r.join(", "));return i.title=r.slice(0,40).join(", "),i})}var zs="Click a layer for its details, or a group to open it.",it=class{constructor(e){this.viewer=e;let{selector:t,paneGroup:o}=e;for(let[n,r,i]of[["upstream","Upstream","Highlight everything that the selection depends on (u)"],["downstream","Downstream","Highlight everything that depends on the selection (d)"],["neighbours","Neighbours","Zoom to the selection and its neighbours (z)"]]){let a=()=>n==="neighbours"?o.zoomToNeighbours(t.activePane):t.toggleTrace(n),l={class:"ow-action",title:i,"aria-label":r};this.#t.set(n,T(l,a,z(k[n]),d("span",{},r)))}this.element=d("div",{class:"ow-footer"},this.#e,...this.#t.values())}viewer;element;#e=d("div",{class:"ow-legend",role:"group","aria-label":"Legend"});#t=new Map;showLegend(){let e=on(this.viewer.panes.flatMap(t=>t.overlays.colour??[]));this.#e.replaceChildren(...e.length?e:[zs])}showActions(e){for(let[t,o]of this.#t)o.disabled=!e,t!=="neighbours"&&(o.ariaPressed=`${t===this.viewer.selector.direction}`)}};function nn(s,e,t,o){Ds(s,e,o);let n=r=>{let i=r.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,l]=[r.deltaX*i,r.deltaY*i];if(r.ctrlKey||r.metaKey)e.zoom(Math.exp(-Math.sign(l)*Math.min(Math.abs(l)/100,.25)),r.offsetX,r.offsetY);else if(!(t||s.matches(":focus"))||!e.scroll(a,l))return;r.preventDefault()};s.addEventListener("wheel",n,{passive:!1,signal:o})}function Ds(s,e,t){let o,n=!1,r=h=>{h.button===0&&(o={x:h.clientX,y:h.clientY,dragging:!1},s.setPointerCapture(h.pointerId))},i=h=>{if(!o)return e.hover(h.offsetX,h.offsetY);let[p,m]=[h.clientX-o.x,h.clientY-o.y];!o.dragging&&Math.hypot(p,m)<4||(o={x:h.clientX,y:h.clientY,dragging:!0},e.drag(p,m))},a=h=>{h.preventDefault(),h.stopPropagation(),s.focus({preventScroll:!0})},l=()=>{n=o?.dragging??!1,o=void 0},c=h=>{!n&&h.detail<2&&e.click(h.offsetX,h.offsetY,h.shiftKey)};s.addEventListener("pointerdown",r,{signal:t}),s.addEventListener("pointermove",i,{signal:t}),s.addEventListener("mousedown",a,{signal:t}),s.addEventListener("click",c,{signal:t}),s.addEventListener("pointerup",l,{signal:t}),s.addEventListener("pointercancel",l,{signal:t}),s.addEventListener("pointerleave",()=>e.leave(),{signal:t})}function Xt(s,e,t){let o=d("div",{class:"ow-popover",role:"group",tabindex:"-1"}),n=c=>{if(o.hidden=!c,i.ariaExpanded=String(c),!c)return;o.replaceChildren(...t(r));let h=a.closest(".ow-toolbar")?.clientWidth??0;o.classList.toggle("ow-leftwards",a.offsetLeft>h/2),o.focus({preventScroll:!0})},r=()=>{i.focus({preventScroll:!0}),n(!1)},i=$(s,e,()=>n(!!o.hidden)),a=d("div",{class:"ow-anchor"},i,o);a.addEventListener("focusout",({relatedTarget:c})=>{a.contains(c)||n(!1)});let l=c=>{let h=[...o.querySelectorAll("button, input")],p=h.findIndex(m=>m.matches(":focus"));h.at((Math.max(p,c<0?0:-1)+c)%h.length)?.focus()};return D(o,{Escape:r,ArrowDown:()=>l(1),ArrowUp:()=>l(-1)}),n(!1),a}var at=class{constructor(e){this.viewer=e;this.element=d("div",{class:"ow-cluster"},$("Previous change",k.previous,()=>this.step(-1)),$("Next change",k.next,()=>this.step(1)),this.#e)}viewer;element;#e=d("span",{class:"ow-muted ow-count",role:"status"});#t=-1;step(e){let{sheet:t,panes:o,selector:n}=this.viewer,{length:r}=t.changes;if(!r)return;this.#t=(Math.max(this.#t,e<0?0:-1)+e+r)%r;let[i,a]=x(t.changes,this.#t),l=x(o,i);n.select(l,[x(l.graph.nodes,a)])}update(){let{sheet:e,panes:t}=this.viewer,{changes:o}=e,n=a=>!!a&&t[a[0]]?.selection.target.nodes[0]?.index===a[1],r=n(o[this.#t])?this.#t:o.findIndex(n);r>=0&&(this.#t=r);let i=o.length;this.#e.textContent=r<0?A(i,"change"):`${r+1} of ${i}`}};var Ws={Pointer:[["Click","Select a box or an edge, or open a group"],["Shift+click","Add to the selection"],["Drag","Pan"],["Wheel","Pan, once the graph has the focus"],["Ctrl+wheel","Zoom. Close up, edges show their shapes"]],Search:[["/","Search names, ops, modules, shapes, dtypes"],["op:conv","In one field. Also target: and kind:"],["-op:view","Leave out"],["Enter","Go to the next hit"]],Move:[["Up, Down","Follow an edge"],["Left, Right","Take another branch"],["Shift+arrows","Pan"],["+, -","Zoom"],["f, r","Fit, reset the view"]],Groups:[["Enter","Open or close"],["Backspace","Close the group around the box"],["e, c","Open all, close all"],["1 to 9","Open to that depth"]],Selection:[["u, d","Highlight upstream, downstream"],["z","Zoom to its neighbours"],["t","Show its tensor"],["Escape","Clear"]]},js={Changes:[["n, p","Go to the next, the previous"]]},lt=class{constructor(e){this.several=e;this.element.hidden=!0,D(this.element,{Escape:()=>this.toggle(),"?":()=>this.toggle()}),this.element.addEventListener("click",({target:t})=>t===this.element&&this.toggle())}several;element=d("div",{class:"ow-help",role:"dialog","aria-label":"Controls",tabindex:"-1"});#e;toggle(){let{element:e}=this;if(e.hidden=!e.hidden,e.hidden){this.#e?.focus({preventScroll:!0});return}this.#e=e.parentElement?.querySelector(":focus");let o=Object.entries({...Ws,...this.several&&js}).map(([r,i])=>{let a=i.flatMap(([l,c])=>[d("dt",{},...l.split(", ").map(h=>d("kbd",{},h))),d("dd",{},c)]);return d("section",{},d("h4",{},r),d("dl",{},...a))}),n=$("Close",k.close,()=>this.toggle());e.replaceChildren(d("div",{},n,d("div",{},...o))),e.focus({preventScroll:!0})}};var Yt=["name","op","module","shape","dtype","target","kind"],Fs=Yt.slice(0,5),Vs=/(?:"[^"]*"?|\[[^\]]*\]|\([^)]*\)|[^\s"])+/g;function sn(s,e){let t=(e.toLowerCase().match(Vs)??[]).map(Ks).filter(i=>i.text),o=(i,{field:a,text:l})=>(a?[a]:Fs).some(c=>qs(i,c,l)),n=s.map(({nodes:i})=>t.length?i.filter(a=>t.every(l=>o(a,l)===l.wanted)):[]);if(n.some(i=>i.length))return{hits:n};let[r]=t.flatMap(i=>i.field?[]:/^([a-z]+):(?!:)/.exec(i.text)?.[1]??[]);return{hits:n,problem:r&&`There is no field \u201C${r}\u201D. Use ${Yt.join(", ")}.`}}function Ks(s){let e=!s.startsWith("-"),t=(e?s:s.slice(1)).replace(/^id:/,"name:"),o=Yt.find(n=>t.startsWith(`${n}:`));return{field:o,text:t.slice(o?o.length+1:0).replaceAll('"',""),wanted:e}}function qs(s,e,t){if(e==="shape"){let n=`x${t.replace(/[[\]()\s]/g,"").replace(/[×,]/g,"x").replace(/^x+|x+$/g,"")}x`,r=i=>`x${i.join("x")||"scalar"}x`.toLowerCase();return s.outputs.some(({shape:i})=>i&&r(i).includes(n))}return e==="dtype"?Us(s).some(o=>o?.toLowerCase().startsWith(t)):s[e==="name"?"id":e].toLowerCase().includes(t)}function Us(s){let e=[s];s.kind==="op"&&(e.push(...s.users.filter(({kind:o})=>o==="quantize"||o==="observer")),e.push(...s.inputs.filter(Xs)));let t=e.flatMap(({outputs:o})=>o.map(n=>n.quantization?.dtype));return[...s.outputs.map(o=>o.dtype),...t]}function Xs(s){return((s.kind==="dequantize"||s.kind==="observer")&&s.inputs[0]||s).kind==="weight"}var rn=60,Ys="Try op:conv dtype:int8, module:layer.3, shape:1x64 or -kind:weight.",ct=class{constructor(e){this.viewer=e;let[t,o]=[this.#e,this.#r],n=[z(k.search),t,this.#t,o];this.element=d("div",{class:"ow-anchor ow-search"},...n),o.hidden=!0,t.addEventListener("input",()=>this.#l());for(let r of["focus","click"])t.addEventListener(r,()=>this.#a());t.addEventListener("blur",()=>Object.assign(o,{hidden:!0})),o.addEventListener("mousedown",r=>r.preventDefault()),o.addEventListener("scroll",()=>{o.scrollTop+2*o.clientHeight<o.scrollHeight||this.#c(this.#o.childElementCount+rn)}),D(t,{ArrowDown:()=>this.#h(1,!0),ArrowUp:()=>this.#h(-1,!0),Enter:()=>this.#h(o.hidden||this.#i<0?1:0,!1),Escape:()=>{t.value&&o.hidden&&(t.value="",this.#l()),e.selector.activePane.surface.canvas.focus({preventScroll:!0})}})}viewer;element;#e=d("input",{type:"search",role:"searchbox","aria-label":"Search",placeholder:"Search",spellcheck:"false",autocomplete:"off"});#t=d("span",{class:"ow-muted ow-count",role:"status"});#o=d("div",{role:"listbox","aria-label":"Hits"});#n=d("p");#r=d("div",{class:"ow-popover ow-results",tabindex:"-1"},this.#o,this.#n);#s=[];#i=-1;focus(){this.#e.focus({preventScroll:!0}),this.#e.select()}find(e){this.#e.value=e,this.#l(),this.focus()}#a(){this.#e.value?this.#r.hidden=!1:this.#l()}#l(){let{panes:e}=this.viewer,t=this.#e.value.trim(),{hits:o,problem:n}=sn(e.map(i=>i.graph),t);for(let[i,a]of e.entries())a.setSearchHits(o[i]??[]);this.#s=e.flatMap(i=>i.searchHits.map(a=>[i,a])),this.#i=-1;let{length:r}=this.#s;this.#t.textContent=t?A(r,"hit"):"",this.#n.textContent=r?"":n??`${t?"Nothing matches. ":""}${Ys}`,this.#o.replaceChildren(),this.#c(rn),this.#r.hidden=!1}#c(e){let t=this.#o.childElementCount,o=this.viewer.panes.length>1;this.#s.slice(t,e).forEach(([n,r],i)=>{let a=r.outputs[0]?Q(r.outputs[0]):"",l=r.module.replace(/^.*(?=(\.[^.]*){5}$)\./,"\u2026"),c=[o&&n.graph.name,l].filter(Boolean).join(" \xB7 "),h=d("div",{role:"option","aria-selected":"false",title:`${r.id}
${r.module}`},d("strong",{},r.id.split("/").at(-1)),d("span",{},a),d("span",{},c),d("span",{},r.op));h.addEventListener("click",()=>this.#d(t+i,!1)),this.#o.append(h)})}#h(e,t){let{length:o}=this.#s;o&&this.#d((Math.max(this.#i,e<0?0:-1)+e+o)%o,t)}#d(e,t){let o=this.#s[e];if(!o)return;let n=this.#r;this.#o.children[this.#i]?.setAttribute("aria-selected","false"),this.#i=e,this.#c(e+1),n.hidden=!t;let r=this.#o.children[e];r.ariaSelected="true",n.scrollTop=r.offsetTop-(n.clientHeight-r.offsetHeight)/2,this.#t.textContent=`${e+1} of ${this.#s.length}`,this.viewer.selector.select(o[0],[o[1]])}};var Js={auto:"Sync: automatic",id:"Sync: by id",off:"Sync: off"},ht=class{constructor(e){this.viewer=e;let{selector:t,options:o}=e,{store:n,methods:r}=o,i=e.panes.length>1;this.search=new ct(e),this.changes=new at(e),this.help=new lt(i),this.#e=F("Colour by",l=>n.set({colour_by:l||null})),this.#t=F("Sync",l=>{let c=l.startsWith("[")?JSON.parse(l):l;e.paneGroup.linked=c!=="off",n.set({sync:c}),t.select(t.activePane,t.activePane.selection.target.nodes)});let a=F("Method",l=>{let c={pane:0,ids:e.panes.map(()=>[])};n.set({method:l,...n.get("_selection")?{_selection:c}:{selected:[]}})});a.show(r.map(l=>[l,l]),e.sheet.method),this.element=d("div",{class:"ow-toolbar",role:"toolbar","aria-label":"Graph controls"},r.length>1&&a.element,this.search.element,d("div",{class:"ow-cluster"},this.#e.element,Qs(e)),i&&this.#t.element,e.sheet.changes.length>0&&this.changes.element,this.#o())}viewer;element;search;changes;help;#e;#t;update(){let{overlaySet:e,options:t}=this.viewer,o=e.scale(e.colourOverlayName(t.store.get("colour_by"))),n=e.scales.map(({name:c})=>[c,c]);this.#e.show([["","No colour"],...n],o?.name??""),this.#e.element.title=o?.description||"Colour by";let r=t.store.get("sync")??"auto",i=[...e.syncFields,...Array.isArray(r)?[r]:[]],a=new Map(i.map(c=>[JSON.stringify(c),`Sync: by ${c[1]} (${c[0]})`])),l=Array.isArray(r)?JSON.stringify(r):r;this.#t.show([...Object.entries(Js),...a],l)}#o(){let{paneGroup:e,selector:t,options:o,panes:n}=this.viewer,{store:r,signal:i}=o,a=c=>()=>{for(let h of e.linked?[t.activePane]:n)e.zoom(h,c)},l=(c,h,p)=>{let u=$(c,h,()=>r.saveState({[p]:!r.get("_state")[p]})),g=()=>u.setAttribute("aria-pressed",`${!r.get("_state")[p]}`);return r.watch(["_state"],g,i),u};return d("div",{class:"ow-cluster ow-buttons"},Zs(this.viewer),$("Zoom out",k.zoomOut,a(1/1.3)),$("Zoom in",k.zoomIn,a(1.3)),$("Fit",k.fit,()=>e.fit()),$("Reset view",k.reset,()=>e.reset()),d("i",{class:"ow-divider"}),l("Show the map",k.minimap,"noMinimap"),l("Show the panel",k.panel,"noPanel"),$("Light or dark",k.theme,o.toggleTheme),$("Fullscreen",k.fullscreen,o.toggleFullscreen),$("Help",k.help,()=>this.help.toggle()))}};function Zs({paneGroup:s,panes:e}){return Xt("Groups",k.groups,t=>{let n=e.flatMap(({graph:a})=>a.boxes.filter(l=>l.plan)).reduce((a,l)=>Math.max(a,P(l).length),0),r=(a,l,c)=>T({class:"ow-item","aria-label":a},()=>{s.openToDepth(c),t()},a,d("kbd",{},l)),i=Array.from({length:Math.min(n-1,9)},(a,l)=>l+1);return[r("Close all","c",0),...i.map(a=>r(`Open to depth ${a}`,`${a}`,a)),r("Open all","e",1/0)]})}function Qs(s){let{store:e}=s.options;return Xt("Layers",k.overlays,()=>{let t=s.overlaySet.scales.map(({name:o,description:n})=>{let r=d("input",{type:"checkbox"});return r.checked=e.get("_shown").includes(o),r.addEventListener("change",()=>{let i=e.get("_shown").filter(c=>c!==o),a=e.get("colour_by"),l=s.overlaySet.colourOverlayName(a)===o;r.checked?e.set({_shown:[...i,o]}):e.set({_shown:i,colour_by:l?null:a})}),d("label",{class:"ow-item",title:n},r,d("span",{},o))});return[d("p",{},"Layers to show on the boxes"),...t]})}function an(s,e,t){let o=s.panes.length>1,n=d("summary",{title:"Show or hide the ops that cost most"},z(k.next),o&&d("span",{},e.graph.name),t.share!==null&&er(t.share),d("strong",{},t.headline),d("span",{class:"ow-muted"},t.tally)),r=({nodes:h,name:p,cost:m,reason:u,hint:g})=>{let f=h.map(M=>x(e.graph.nodes,M)),w=()=>s.selector.select(e,f),b=d("span",{title:`${u}
${g}`.trim()},`Reason: ${u}`);b.append(d("span",{class:"ow-muted"},g&&` \xB7 ${g}`));let y=T({class:"ow-link",title:`Select ${p}`},w,p);return d("li",{},y,d("span",{},m),b)},i="Costliest ops on portable kernels",a=t.notes.join(" "),l=d("details",{class:"ow-lead"},n,t.ops.length>0&&d("ol",{"aria-label":i},...t.ops.map(r)),a&&d("p",{class:"ow-muted"},a)),c=!o||s.options.store.get("colour_by")==="Partition";return l.open=c&&!t.closed,l}function er(s){let e=d("i");return e.style.width=s?`max(2px, ${100*s}%)`:"0",d("span",{class:"ow-meter"},e)}function ln(s,e,t,o){let[n,r]=[x(e,0),e.slice(1)],i=o.flatMap(c=>{let h=c.byNode.get(n)?.value;return h&&!t.includes(c)?Y(c.scale.name,Z(c.scale,h)):[]}),a=ye(n),l=n.box&&P(n.box).find(c=>c.kind==="delegate");return{overlay:t.flatMap(c=>tr(c,n)),node:ge([{label:"Module",text:n.module},{label:"Op",text:n.target,key:n.op},{label:"Also selected",links:r.map(Oe)},Y("Output",n.outputs.map($e).join(", ")),Y("Quantization",a?Zt(a):""),Y("Delegate",n.backend??l?.node?.backend??""),...i]),arguments:n.args.flatMap(([c,h])=>or(n,c,h)),context:ge([...nr(s,n),{label:"Source",text:n.source?.[0],code:n.source?.[1]}])}}function tr(s,e){let{scale:t,column:o,tooltip:n}=s;if(t.series&&s.byNode.size&&!s.byNode.has(e))return[];let r=s.byNode.get(e)??(e.box&&s.byBox.get(e.box));if(!r)return[{label:t.name,text:t.rest||"not measured"}];let i=ie(s,r,n).map(([a,l])=>({label:a,text:l}));return o===null&&i.length&&!t.series?i:[{label:t.name,text:It(t,r.value)},...i]}function Y(s,e){return{label:s,text:e,key:e}}function ge(s){return s.filter(e=>e.text||e.links?.length)}function Oe(s){return s.kind==="weight"?{text:s.target.split(".").slice(-2).join("."),node:s}:{text:s.id.split("/").at(-1)??s.id,node:s}}function $e(s){return`${Q(s)} ${s.dtype??""}`.trim()}function Zt({scheme:s,scale:e,zeroPoint:t}){return[s,e&&`scale ${e}`,t&&`zero point ${t}`].filter(Boolean).join(", ")}function or(s,e,t){let o=s.inputs.find(({id:i})=>i===t),[n]=o?.outputs??[];if(o&&!o.constant)return[];if(o&&n){let i=n.quantization&&Zt(n.quantization),a=[{text:i?Q(n):$e(n),node:o}];return[{label:e,links:a,text:i??"",key:`${$e(n)} ${i}`}]}let r=new Set(t.split(/[\s,()[\]]+/));return[s.inputs.some(({id:i})=>r.has(i))?{label:e,text:t}:Y(e,t)]}function nr(s,e){let{box:t}=e,o=i=>i.node?[{text:Ce(i),node:i.node}]:[];if(t?.node===e&&!t.plan)return[{label:"Inputs",links:t.reads.flatMap(o)},{label:"Users",links:t.readers.flatMap(o)},{label:"Folded in",links:t.folded.map(Oe)}];let n=e.tiedTo??e.id,r=s.nodes.filter(i=>i.id===n||i.tiedTo===n);return[{label:"Tied to",links:r.filter(i=>i!==e).map(Oe)},{label:"Inputs",links:e.inputs.map(Oe)},{label:"Users",links:E(r.flatMap(i=>i.users)).map(Oe)},{label:"Shown in",links:t&&t.node!==e?o(t):[]}]}var Jt=6;function dt(s){return s.node?[{text:Ce(s),node:s.node}]:[]}function Qt(s,e,t){let o=X(s).flatMap(({node:a})=>a?.kind==="op"?a:[]),n=[...L(o,a=>a.op)].sort((a,l)=>l[1].length-a[1].length),r=n.slice(0,Jt).map(([a,{length:l}])=>`${l} ${a}`),i=t.map(a=>Y(a.scale.name,Ye(a,s)));return{overlay:ge(e.map(a=>sr(a,s))),node:ge([{label:"Module",text:s.path},Y("Type",s.type),Y("Size",A(o.length,"op")),...i,{label:"Ops",text:r.join(", ")+(n.length>Jt?", \u2026":"")}]),arguments:[],context:ge([{label:"Inputs",links:ne(s,"upstream").flatMap(dt)},{label:"Users",links:ne(s,"downstream").flatMap(dt)}])}}function sr(s,e){let{scale:t}=s,[o,n]=[t.name,s.byBox.get(e)];if(!n||n.value===null)return{label:o,text:!n&&t.rest||"not measured"};if(t.categories){let a=se(s,e).slice(0,Jt).map(([l,c,h])=>`${Z(t,l)}: ${h} (${Math.max(1,Math.round(100*c))}%)`);return{label:o,text:a.join(", ")}}let r=n.node.box?Ce(n.node.box):n.node.id;return{label:o,links:[{text:r,node:n.node}],text:`${It(t,n.value)} at worst`}}function cn(s){let{source:e,result:t}=s,{node:o}=e,n=o?.outputs[t],r=(o?.outputs.length??0)>1,i=n?.quantization??(o&&!r?ye(o):null),a=n?.shape?.reduce((l,c)=>l*Number(c),1);return{overlay:[],node:ge([Y("Shape",n?Q(n):""),Y("Dtype",n?.dtype??""),Y("Quantization",i?Zt(i):""),Y("Elements",a?a.toLocaleString("en"):""),{label:"Border",text:Ke(s)}]),arguments:[],context:ge([{label:"From",links:dt(e),text:r?`result ${t}`:""},{label:"To",links:Fe(s).flatMap(dt)}])}}function hn({source:s,result:e}){return ae(s)+((s.node?.outputs.length??0)>1?`[${e}]`:"")}var rr=6,ir=["overlay","node","arguments","context"];function dn(s,e,t){let o=e.map(a=>a.facts),n=ir.map(a=>{let c=E(o.flatMap(h=>h?.[a].map(p=>p.label)??[])).map(h=>{let p=o.map(m=>m?.[a].find(u=>u.label===h));return ar(h,p,e,a!=="arguments")});return c.length>0&&d("tbody",{class:`ow-${a}`},...c)}),r=e.map(({title:a})=>a?d("th",{scope:"col",title:a},pn(a)):d("th",{scope:"col",class:"ow-muted"},t?"No counterpart":"Nothing selected"));for(let a of r.slice(1))a.style.width=`${100/e.length}%`;let i=d("thead",{},d("tr",{},d("th",{scope:"row"},s),...r));return d("table",{},i,...n)}function ar(s,e,t,o){let n=t.map(({facts:a},l)=>a?e[l]?.key??(o?"":void 0):void 0),r=n.find(a=>a!==void 0),i=t.map((a,l)=>{let c=e[l],h=n[l]!==void 0&&n[l]!==r;return d("td",h?{class:"ow-differs",title:"Differs from the first stage"}:{},c?.links&&un(c.links,a),c?.text?pn(c.text):h&&!c&&"none",c?.code&&d("code",{},c.code))});return d("tr",{},d("th",{scope:"row",title:s},s),...i)}function pn(s){return d("span",{},...s.split(/(?<=[./])(?=[a-z_])/i).flatMap(e=>[e,d("wbr")]))}function un(s,e,t=rr){let o=(r,i,a)=>T({class:"ow-link",title:i},a,r),n=d("span",{class:"ow-links"});for(let{text:r,node:i}of s.slice(0,t))n.append(o(r,i.id,()=>e.follow(i)));if(s.length>t){let r=()=>{let i=un(s,e,1/0);n.replaceWith(i),i.querySelectorAll("button")[t]?.focus({preventScroll:!0})};n.append(o(`${s.length-t} more`,"Show all",r))}return n}var pt=class{constructor(e){this.viewer=e;let t={class:"ow-details","aria-label":"Details"};this.element=d("aside",t,this.#e,this.#t)}viewer;element;#e=d("div",{class:"ow-content"});#t=d("span",{class:"ow-spoken","aria-live":"polite"});#o;update(){let{panes:e,selector:t,paneGroup:o}=this.viewer,{activePane:n}=t;this.#e.matches(":focus-within")&&n.surface.canvas.focus({preventScroll:!0});let r=o.linked&&!!n.selection.target.group,i=e.map(c=>this.#n(c,r)),a=n.selection.subjects[0];if(this.#t.textContent=a?`${a.name}, ${a.type}`:"",i.some(c=>c.facts)){let{group:c,tensor:h}=n.selection.target,p=c?"Group":h?"Tensor":"Node";this.#e.replaceChildren(dn(p,i,o.linked));return}let l=c=>this.viewer.toolbar.search.find(`op:${c}`);this.#o??=e.length>1?d("div"):lr(x(e,0).graph,l),this.#e.replaceChildren(this.#o)}#n(e,t){let{overlaySet:o,selector:n,panes:r}=this.viewer,{graph:i,overlays:a,selection:l}=e,{nodes:c,group:h,tensor:p}=l.target,m=w=>n.select(e,[w]),u=()=>Xe.flatMap(w=>o.overlay(r.indexOf(e),w)??[]);if(h)return{title:ae(h),facts:Qt(h,a.listed,u()),follow:m};if(t||!c[0])return{title:"",follow:m};if(p)return{title:hn(p),facts:cn(p),follow:m};let g=ln(i,c,a.listed,u()),{box:f}=c[0];if(f?.plan&&f.node===c[0]){let w=Qt(f,a.listed,u());g.overlay=w.overlay,g.node.push(...w.node.filter(({label:b})=>b!=="Module"&&b!=="Type"))}return{title:c[0].id,facts:g,follow:m}}};function lr(s,e){let t=s.nodes.filter(i=>i.kind==="op"),o=[...L(t,i=>i.op)].sort((i,a)=>a[1].length-i[1].length),n=o[0]?.[1].length??1,r=o.map(([i,{length:a}])=>{let l=d("i");return l.style.width=`${100*a/n}%`,d("li",{},T({class:"ow-link",title:`Find ${i}`,tabindex:"-1"},()=>e(i),i),d("span",{},l),a.toLocaleString("en"))});return d("div",{class:"ow-overview"},d("h4",{},`${A(o.length,"kind")} of op`),d("ul",{},...r))}var ut=class{constructor(e){this.pane=e}pane;#e=[];followEdge(e){let{scene:t}=this.pane,o=this.#t();if(!o)return this.#n();if(t.open.has(o)&&e==="downstream")return this.#o(o);let n=t.locate(o),i=E(ne(o,e).map(a=>K(a,t.open))).map(a=>({...t.locate(a),box:a}));return this.#e=i.toSorted((a,l)=>a.x-l.x||a.y-l.y).map(({box:a})=>a),mn(i,n)?.box}moveSideways(e){let{scene:t}=this.pane,o=this.#t();if(!o)return this.#n();let n=this.#e,r=n.indexOf(o);if(r>=0&&n.length>1)return n.at((r+e)%n.length);let i=t.locate(o),l=t.within({...i,x:0,width:t.layout.width}).filter(c=>!c.layout&&(c.x-i.x)*e>=(e>0?i.width:1));return mn(l,i)?.box}#t(){let[e]=this.pane.selection.subjects;return e&&K(e,this.pane.scene.open)}#o(e){let[t]=e.children;return t&&this.pane.scene.open.has(t)?this.#o(t):t}#n(){let{scene:e,surface:t}=this.pane;return e.within(t.camera.area).filter(n=>!n.layout).sort((n,r)=>n.y-r.y||n.x-r.x)[0]?.box??this.#o(e.root)}};function mn(s,e){let t=({x:o,y:n,width:r})=>Math.abs(n-e.y)+Math.abs(o+r/2-e.x-e.width/2)/4;return s.toSorted((o,n)=>t(o)-t(n))[0]}var mt=60;function fn(s,e){let{canvas:t}=e.surface,{ownsWheel:o,signal:n}=s.options,r={click:(i,a,l)=>cr(s,e,i,a,l),hover:(i,a)=>e.hover(e.hitTest(i,a)),leave:()=>e.hover({}),drag:(i,a)=>e.navigator.userCamera().drag(i,a,e.scene.layout),scroll:(i,a)=>e.navigator.userCamera().scroll(i,a,e.scene.layout),zoom:(i,a,l)=>s.paneGroup.zoom(e,i,a,l)};nn(t,r,o,n),D(t,{...hr(s,e),"Shift+ArrowUp":()=>r.drag(0,mt),"Shift+ArrowDown":()=>r.drag(0,-mt),"Shift+ArrowLeft":()=>r.drag(mt,0),"Shift+ArrowRight":()=>r.drag(-mt,0)})}function cr({selector:s,paneGroup:e},t,o,n,r){let{placed:i,onChevron:a,tensor:l}=t.hitTest(o,n);if(l?.source.node)return s.select(t,[l.source.node],l);let c=i?.box.node;if(i?.box.plan){let u=a||!i.layout;if(c||s.inspect(t,i.box),u&&e.setOpen(t,i.box,!i.layout),!c||a)return}let h=t.selection.target.nodes,p=r?h.filter(u=>u!==c):[],m=r&&p.length<h.length;s.select(t,c&&!m?[...p,c]:p)}function hr(s,e){let{selector:t,paneGroup:o}=s,n=new ut(e),r=l=>l&&t.visit(e,l),i=()=>e.selection.subjects[0]&&K(e.selection.subjects[0],e.scene.open),a=[..."123456789"].map(l=>[l,()=>o.openToDepth(Number(l),[e])]);return{...Object.fromEntries(a),ArrowUp:()=>r(n.followEdge("upstream")),ArrowDown:()=>r(n.followEdge("downstream")),ArrowLeft:()=>r(n.moveSideways(-1)),ArrowRight:()=>r(n.moveSideways(1)),Enter(){let l=i();l?.plan&&o.setOpen(e,l,!e.scene.open.has(l))},Backspace(){let l=i()?.parent;l?.parent&&(r(l),o.setOpen(e,l,!1))},t(){let{subjects:l,target:c}=e.selection,[h]=l;if(!h?.node||h.plan)return;let p=(c.tensor?.result??-1)+1,m=p<h.node.outputs.length?{source:h,result:p}:void 0;t.select(e,[h.node],m)},Escape(){return t.direction?t.toggleTrace(t.direction):e.selection.empty?s.element.closest(".ow-full")?s.options.toggleFullscreen():!1:t.select(e,[])},"+":()=>o.zoom(e,1.3),"=":()=>o.zoom(e,1.3),"-":()=>o.zoom(e,1/1.3),f:()=>o.fit([e]),r:()=>o.reset(),e:()=>o.openToDepth(1/0,[e]),c:()=>o.openToDepth(0,[e]),z:()=>o.zoomToNeighbours(e),u:()=>t.toggleTrace("upstream"),d:()=>t.toggleTrace("downstream"),n:()=>s.toolbar.changes.step(1),p:()=>s.toolbar.changes.step(-1),"/":()=>s.toolbar.search.focus(),"?":()=>s.toolbar.help.toggle()}}function gn(s){return s.kind==="module"?s.path:`${P(s).find(t=>t.kind==="module")?.path} ${s.kind} ${s.node?.id??s.name}`}var ft=class{constructor(e){this.panes=e}panes;linked=!0;#e=new Map;reset(){for(let o of this.panes)o.navigator.resetGroups();let[e,...t]=this.linked?this.panes:[];for(let o of t.length&&e?e.graph.boxes.slice(1):[]){if(!o.plan||!e)continue;let n=e.scene.open.has(o);for(let r of t)for(let i of this.matchingGroups(o,r))r.scene.setOpen(i,n)}this.showTop(this.panes)}showTop(e){for(let n of e)n.navigator.showTop();if(!this.linked)return;let o=this.panes.find(n=>n.navigator.movedByUser)?.surface.camera.scale??this.#t();for(let n of e)n.navigator.showTop(o)}fit(e=this.panes){let t=this.linked?this.panes:e;for(let n of t)n.navigator.userCamera().fit(n.scene.layout);if(!this.linked)return;let o=this.#t();for(let{surface:n,scene:r}of t)n.camera.showTop(r.layout,o)}zoom(e,t,o,n){let r=e.navigator.userCamera(),i=e.navigator.zoomCentre();r.zoom(t,o??i.x,n??i.y,e.scene.layout),o===void 0&&t<1&&r.removeEmptySpace(e.scene.layout),this.copyScale(e)}copyScale(e){if(!(!this.linked||!e.surface.camera.width))for(let t of this.panes)t.navigator.rescale(e.surface.camera.scale)}zoomToNeighbours(e){let t=(this.linked?this.panes:[e]).filter(n=>!n.selection.empty);for(let n of t)n.navigator.zoomToNeighbours();let[o]=t.sort((n,r)=>n.surface.camera.scale-r.surface.camera.scale);o&&this.copyScale(o)}setOpen(e,t,o){e.navigator.setOpen(t,o);for(let n of this.linked?this.panes:[]){let r=n===e?[]:this.matchingGroups(t,n),{scene:i,navigator:a}=n,l=r.find(c=>K(c,i.open)===c)??r[0];l&&(o&&i.reveal(l),a.changeLayout(()=>{for(let c of r)c!==l&&i.setOpen(c,o)},l),a.setOpen(l,o))}}openToDepth(e,t=this.panes){for(let o of this.linked?this.panes:t){let{navigator:n,graph:r,scene:i,surface:a}=o;n.changeLayout(()=>{let l=new Map([[r.root,0]]);for(let c of r.boxes){if(!c.plan||!c.parent)continue;let h=c.kind==="delegate"&&this.panes.length>1,p=(l.get(c.parent)??0)+(h?0:1);l.set(c,p),i.setOpen(c,p+(h?1:0)<=e)}}),a.camera.removeEmptySpace(i.layout)}this.showTop(this.panes.filter(o=>!o.navigator.movedByUser))}matchingGroups(e,t){let o=()=>t.graph.boxes.filter(n=>n.plan&&n.parent);return R(this.#e,t,()=>L(o(),gn)).get(gn(e))??[]}#t(){return Math.min(...this.panes.map(e=>e.surface.camera.scale))}};var Ne=class{constructor(e,t,o){this.graphs=e;this.wires=o;let n=new Set(o.flat().map(r=>r.name));this.scales=t.filter(r=>n.has(r.name))}graphs;wires;scales;#e=new Map;scale(e){return this.scales.find(t=>t.name===e)}colourOverlayName(e){return e&&((this.scale(e)??this.scale("Changes"))?.name??null)}overlay(e,t){let o=this.scale(t);if(o)return R(this.#e,`${e} ${t}`,()=>{let n={nodes:[],values:[],fields:[],label:[],tooltip:[],column:null},r=x(this.wires,e).find(i=>i.name===t);return No(x(this.graphs,e),o,r??{name:o.name,...n})})}shownIn(e,t,o){let n=this.overlay(e,this.colourOverlayName(t)),r=o.flatMap(c=>this.overlay(e,c)??[]),i=!!n&&!n.scale.categories,a=r.filter(c=>c!==n||!i||c.label.length),l=(this.wires[e]??[]).flatMap(({name:c})=>this.scale(c)?.series?this.overlay(e,c)??[]:[]);return{colour:n,written:a,listed:E([...n?[n]:[],...r,...l])}}get syncFields(){let t=this.wires.flat().filter(n=>n.column!==null).flatMap(({name:n,fields:r})=>r.map(([i])=>JSON.stringify([n,i]))),o=t.filter((n,r)=>t.indexOf(n)!==r);return E(o).map(n=>JSON.parse(n))}};var te=.85,dr=.6,pr=1.25,_=8,gt=80,wt=class{x=0;y=0;scale=1;width=0;height=0;hasMinimap=!1;get minimapWidth(){return this.hasMinimap?this.width<480?26:56:0}get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:t,width:o,height:n}){let r=this.scale;return{x:(e-this.x)/r,y:(t-this.y)/r,width:o/r,height:n/r}}toCanvas({x:e,y:t,width:o,height:n}){let r=this.scale;return{x:e*r+this.x,y:t*r+this.y,width:o*r,height:n*r}}fit(e){this.showTop(e,this.#e(e))}zoomTo(e){this.scale=this.#e({width:e.width+60,height:e.height+40}),this.centre(e)}get pose(){return[(this.width/2-this.x)/this.scale,-this.y/this.scale,this.scale]}set pose([e,t,o]){Object.assign(this,{x:this.width/2-e*o,y:-t*o,scale:o})}isVisible(e){return xe(e,this.area)}fitReadably(e){let t=this.#e(e);if(t>te*.85){this.showTop(e,t);return}let o=(this.width-this.minimapWidth-2*_)/e.width;this.showTop(e,o>=dr?Math.min(o,te):te)}zoom(e,t,o,n){let r=S(this.scale*e,Math.min(this.#e(n),this.scale,.3),4);this.rescale(r,t,o)}rescale(e,t,o){this.x=t-(t-this.x)*e/this.scale,this.y=o-(o-this.y)*e/this.scale,this.scale=e}drag(e,t,o){this.x=S(this.x+e,gt-o.width*this.scale,this.width-gt),this.y=S(this.y+t,gt-o.height*this.scale,this.height-gt)}scroll(e,t,o){let n=(a,l,c,h)=>S(a-l,Math.min(a,c-_-h*this.scale),Math.max(a,_)),{x:r,y:i}=this;return this.x=n(r,e,this.width-this.minimapWidth,o.width),this.y=n(i,t,this.height,o.height),r!==this.x||i!==this.y}centre(e){let{x:t,y:o,width:n,height:r}=this.toCanvas(e);this.x+=(this.width-n)/2-t,this.y+=Math.max((this.height-r)/2,2*_)-o}show(e){let{x:t,y:o}=this,n=this.toCanvas(e),r=n.height>this.height?4*_:n.height;this.centre(e),n.x>=0&&n.x+n.width<=this.width-this.minimapWidth&&(this.x=t),n.y>=0&&n.y+r<=this.height&&(this.y=o)}scrollIntoView(e){let{x:t,y:o,width:n,height:r}=this.toCanvas(e),i=this.width-this.minimapWidth-_-n;i>_&&(this.x+=S(t,_,i)-t),this.y+=S(o,_,this.height-_-r)-o}removeEmptySpace(e){let t=(n,r,i)=>i+2*_<=r?(r-i)/2:S(n,r-_-i,_),o=e.height*this.scale>this.height||e.width*this.scale>this.width;this.x=t(this.x,this.width-(o?this.minimapWidth:0),e.width*this.scale),this.y=t(this.y,this.height,e.height*this.scale)}showTop(e,t){this.scale=t,this.x=Math.max(_,(this.width-e.width*t)/2),this.y=Math.max(_,(this.height-e.height*t)/2)}#e({width:e,height:t}){let[o,n]=[this.width-2*_,this.height-2*_];return S(Math.min(o/e,n/t),1e-6,pr)}};var eo,wn="";function xt(s){let e=s.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}var bt=class{constructor(e,t,o){this.paint=t;let n=new ResizeObserver(()=>{let{clientWidth:i,clientHeight:a}=this.element;if(!i||!a)return;if(i===this.camera.width&&a===this.camera.height)return this.repaint();let l=this.camera.area;Object.assign(this.camera,{width:i,height:a}),e(l),this.paintNow()});n.observe(this.element);let r=new IntersectionObserver(()=>this.repaint());r.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:o}),o.addEventListener("abort",()=>{n.disconnect(),r.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=this.camera.width=0})}paint;canvas=d("canvas",{tabindex:"0",role:"application"});element=d("div",{class:"ow-viewport"},this.canvas);camera=new wt;context=xt(this.canvas);#e=0;repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.camera.width&&this.paintNow()})}measure(e,t){return eo??=Object.assign(xt(d("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),wn!==t&&(eo.font=wn=t),eo.measureText(e).width}paintNow(){for(let e of["width","height"]){let t=Math.round(this.camera[e]*devicePixelRatio);this.canvas[e]!==t&&(this.canvas[e]=t)}this.paint()}};function xn(s,{listed:e}){let t=[ae(s),s.plan?`${s.type} ${A(s.ops,"op")}`.trim():s.node?.target];for(let o of e){let{scale:n}=o,r=o.byBox.get(s);if(n.series&&o.byNode.size&&!r)continue;let i=s.plan&&!he(n,r?.value),a=i&&r?.node.box?`, at ${ae(r.node.box)}`:"",l=r?Le(o,s)+a:n.rest||"not measured",c=s.plan&&Xe.includes(n.name)?Ye(o,s):"";t.push(`${n.name}: ${c&&`${c}; `}${l}`),r&&(i||!s.plan)&&t.push(...ie(o,r,o.tooltip).map(h=>h.join(": ")))}return t.join(`
`)}function bn(s){let{source:e,result:t}=s,o=e.node?.outputs[t],n=`${o?$e(o):"A value"} from ${ae(e)}`,r=Ke(s);return r?`${n}
Border: ${r}`:n}var Te=5,yt=class{element=d("div",{class:"ow-minimap",role:"img","aria-label":"Minimap",title:"Click or drag to go there"});#e=d("canvas");#t=[];#o={x:0,y:0,width:1,height:1};constructor(e,t){let{element:o}=this;o.hidden=!0;let n=({offsetX:r,offsetY:i})=>{let{x:a,y:l,width:c,height:h}=this.#o;e(S((r-a)/c,0,1),S((i-l)/h,0,1))};o.addEventListener("pointerdown",r=>{o.setPointerCapture(r.pointerId),n(r)}),o.addEventListener("pointermove",r=>{o.hasPointerCapture(r.pointerId)&&n(r)}),t.addEventListener("abort",()=>Object.assign(this.#e,{width:0}))}paint(e,t,o,n){let{area:r}=o,[i,a]=[r.x+r.width,r.y+r.height],c=Math.max(r.x,r.y,t.width-i,t.height-a)<8||!o.hasMinimap;if(this.element.hidden!==c&&(this.element.hidden=c),c)return;let{context:h,theme:p}=e,m=o.minimapWidth,u=[t,p,e.overlay,e.found,e.trace,m,o.height];u.some((N,v)=>N!==this.#t[v])&&(this.#t=u,this.#n(e,t,m,o.height));let g=o.width-m;h.drawImage(this.#e,g,0,m,o.height);let f=this.#o,[w,b]=[f.width/t.width,f.height/t.height],y=N=>g+S(f.x+N*w,1.5,m-.5),M=N=>S(f.y+N*b,.5,o.height-3.5),[B,O]=[y(r.x),M(r.y)],W=[B,O,y(i)-B,Math.max(M(a)-O,3)];h.fillStyle=`${p.accent}14`,h.fillRect(...W),h.strokeStyle=`${p.accent}99`,h.strokeRect(...W),h.fillStyle=p.accent;for(let{y:N,height:v}of n)h.fillRect(g+1,f.y+(N+v/2)*b-1,m,2)}#n(e,t,o,n){let r=this.#e;Object.assign(r,{width:o*devicePixelRatio,height:n*devicePixelRatio}),this.element.style.width=`${o}px`;let i=xt(r);i.scale(devicePixelRatio,devicePixelRatio),i.fillStyle=e.theme.panel,i.fillRect(0,0,o,n),i.fillStyle=e.theme.rule,i.fillRect(0,0,1,n);let a=(o-2*Te)/t.width,l=Math.min((n-2*Te)/t.height,.35);this.#o={x:Te,y:Te,width:t.width*a,height:t.height*l},i.transform(a,0,0,l,Te,Te);let{blocks:c}=ot(t,0,t.height,3*l);nt({...e,context:i},c,{x:0,y:0,width:1/a,height:1/l})}};var vt=class{constructor(e){this.sizes=e}sizes;#e=new Map;layOut(e,t,o){let n=this.#e.get(t)??new Map;this.#e.set(t,n);let r=this.#t(e,o),i=n.get(r);if(i)return ur(i,e,o);let a=Vo(e,t,o,this.sizes);return n.set(r,a),a}#t(e,t){let o=e.children.map((n,r)=>{let i=t[r];if(i)return`${i.width} ${i.height} ${i.entries} ${i.exits}`;let{width:a,height:l,aside:c}=this.sizes.closed(n);return`${n.kind} ${a} ${l} ${c}`});return`${!e.parent} ${this.sizes.title(e)};${o.join(";")}`}};function ur(s,e,t){let o=s.children.map(({x:r,y:i,width:a,height:l},c)=>({box:x(e.children,c),layout:t[c],x:r,y:i,width:a,height:l})),n=s.edges.map(({wire:r,net:i,target:a,x1:l,y1:c,top:h,bottom:p,x2:m,y2:u})=>{let g=x(e.nets,i),f=a&&e.children[r[2]];return{wire:r,net:i,source:g,target:f,x1:l,y1:c,x2:m,top:h,bottom:p,y2:u}});return{...s,children:o,edges:n}}var mr={width:0,height:0,entries:[],exits:[],children:[],edges:[]},Re=class{constructor(e,t){this.root=e;this.#o=new vt(t),this.#e.add(e)}root;#e=new Set;#t=new Map;#o;get open(){return this.#e}get layout(){return this.#n(this.root)??mr}setOpen(e,t){if(!(!e.plan||e===this.root||this.#e.has(e)===t)){t?this.#e.add(e):this.#e.delete(e);for(let o of P(e))this.#t.delete(o)}}reveal(e){for(let t of P(e))this.setOpen(t,!0)}locate(e){let t=K(e,this.#e),o={x:0,y:0,width:this.layout.width,height:this.layout.height};for(let n of[...P(t).reverse(),t]){let i=(n.parent&&this.#n(n.parent))?.children.find(a=>a.box===n);i&&(o={...i,x:o.x+i.x,y:o.y+i.y})}return o}within(e){let t=[],o=(n,r,i)=>{let a=e&&{...e,x:e.x-r,y:e.y-i};for(let l of n.children)a&&!xe(l,a)||(t.push({...l,x:r+l.x,y:i+l.y}),l.layout&&o(l.layout,r+l.x,i+l.y))};return o(this.layout,0,0),t}#n(e){if(!e.plan||!this.#e.has(e))return;let t=this.#t.get(e);if(!t){let o=e.children.map(n=>this.#n(n));t=this.#o.layOut(e,e.plan,o),this.#t.set(e,t)}return t}};var fr=.7,gr=16,wr=40,xr=s=>s.kind==="module",to=s=>`${s.kind} ${s.type.split(" + ").at(-1)}`;function yn(s,e,t){let o=r=>r.kind!=="range"&&r.ops>s.root.ops*fr&&!!r.plan;for(let r=s.root.children.find(o);r;r=r.children.find(o))s.setOpen(r,!0);let n=new Set;for(let r=0;r<wr;r++){let i=[...s.open].flatMap(u=>u.children).filter(u=>u.plan&&!s.open.has(u)),a=i.filter(u=>u.kind==="range"),l=new Set(a.flatMap(u=>u.children.filter(xr).map(to))),c=i.filter(u=>!n.has(u)&&!l.has(to(u))),h=[...L(c,to).values()],p=u=>u.reduce((g,f)=>g+f.ops,0),m=h.sort((u,g)=>p(g)-p(u))[0];if(!m)return;for(let u of m)s.setOpen(u,!0);if(!(s.root.ops<=gr)&&!(s.layout.width<=e&&s.layout.height<=t))for(let u of m)s.setOpen(u,!1),n.add(u)}}var br=8,St=class{constructor(e){this.pane=e}pane;movedByUser=!1;get camera(){return this.pane.surface.camera}get state(){let{graph:e,scene:t}=this.pane,o=e.boxes.flatMap((r,i)=>t.open.has(r)?i:[]),n=this.pane.selection.target.nodes[0]?.id??null;return{open:o,pose:this.movedByUser?this.camera.pose:null,subject:n}}set state({open:e,pose:t}){let{graph:o,scene:n}=this.pane,r=new Set(e);for(let[i,a]of o.boxes.entries())n.setOpen(a,r.has(i));t?this.userCamera().pose=t:this.showTop()}userCamera(){return this.movedByUser=!0,this.pane.surface.repaint(),this.camera}resetGroups(){let{scene:e}=this.pane;for(let t of[...e.open])e.setOpen(t,!1);yn(e,this.camera.width/te-20,this.camera.height/te-20)}showTop(e){let{camera:t}=this,{scene:o,graph:n,surface:r}=this.pane;this.movedByUser=!1,e?t.showTop(o.layout,e):t.fitReadably(o.layout);let[i]=n.root.children;i&&t.show(o.locate(i)),t.removeEmptySpace(o.layout),r.repaint()}reveal(e){let{scene:t}=this.pane,[o]=e,n=t.open.size;for(let l of e.length>br?e.slice(0,1):e)t.reveal(l);if(!o||!this.camera.width)return;let r=this.userCamera();this.#e();let{x:i,y:a}=r;t.open.size===n&&r.scale>=te/2?r.show(t.locate(o)):(r.scale<te*.85&&(r.scale=te),r.centre(t.locate(o))),(i!==r.x||a!==r.y)&&r.removeEmptySpace(t.layout)}setOpen(e,t){let{scene:o}=this.pane;this.#e(),this.changeLayout(()=>o.setOpen(e,t),e),t?this.userCamera().scrollIntoView(o.locate(e)):(this.userCamera().show(o.locate(e)),this.camera.removeEmptySpace(o.layout))}changeLayout(e,t){let{camera:o,pane:n}=this,r=o.width?t??this.#o():void 0,i=r&&n.scene.locate(r);if(e(),n.surface.repaint(),!r||!i)return;let a=n.scene.locate(r);o.x+=(i.x+i.width/2-a.x-a.width/2)*o.scale,o.y+=(i.y-a.y)*o.scale}zoomCentre(){let{camera:e}=this,t=this.#t(),o=t?this.pane.scene.locate(t):e.area,{x:n,y:r,width:i,height:a}=e.toCanvas(o);return{x:S(n+i/2,0,e.width),y:S(r+a/2,0,e.height)}}rescale(e){let{camera:t}=this;if(t.scale===e||!t.width)return;let{x:o,y:n}=this.zoomCentre();this.userCamera().rescale(e,o,n),t.removeEmptySpace(this.pane.scene.layout)}zoomToNeighbours(){let{scene:e,selection:t}=this.pane,[o]=t.subjects;if(!o)return;e.reveal(o);let n=[o,...ne(o,"upstream"),...ne(o,"downstream")];this.userCamera().zoomTo(ho(n.map(r=>e.locate(r))))}jump(e,t){let{scene:o}=this.pane,{layout:n}=o,r=this.userCamera(),i=e*n.width;r.centre({x:i,y:t*n.height,width:0,height:0});let a=o.within({...r.area,x:0,width:n.width}).filter(c=>!c.layout),[l]=a.sort((c,h)=>Math.abs(c.x-i)-Math.abs(h.x-i));l&&r.show({...l,y:t*n.height,height:0}),r.removeEmptySpace(n)}resized(e){let{camera:t}=this,{scene:o,selection:n}=this.pane;if(!this.movedByUser)return;t.x+=(t.width-e.width*t.scale)/2;let r=n.subjects[0]&&o.locate(n.subjects[0]);r&&r.y>=e.y&&r.y<=e.y+e.height&&!n.target.group&&t.show(r)}breadcrumbs(){let{scene:e}=this.pane,{area:t}=this.camera,o=this.#t();if(o){let a=K(o,e.open);return[...P(a).reverse().slice(1),a]}let n={...t,y:t.y+t.height/2,height:0},i=e.within(n).filter(a=>a.layout&&a.y<t.y).at(-1)?.box;return i?[...P(i).reverse().slice(1),i]:[]}#e(){this.camera.height=this.pane.surface.element.clientHeight||this.camera.height}#t(){let[e]=this.pane.selection.subjects;return e&&this.camera.isVisible(this.pane.scene.locate(e))?e:void 0}#o(){let{area:e}=this.camera,t={...e,y:e.y+e.height/2,height:100};return this.#t()??this.pane.scene.within(t).find(o=>!o.layout)?.box}};var yr=100,ke=class{constructor(e={nodes:[]}){this.target=e;let t=E(e.nodes.flatMap(n=>n.box??[]));this.selected=new Set(t),this.subjects=e.group?[e.group]:t;let o=t.flatMap(n=>n.reads);this.feeding=new Be(new Set(t.flatMap(X)),new Set(o)),e.direction&&this.subjects.length&&(this.trace=Lo(this.subjects,e.direction))}target;selected;subjects;feeding;trace;#e=new WeakMap;highlightsIn(e){return R(this.#e,e.layout,()=>{let t=new Set([...this.selected,...this.subjects]),o=new Set([...t].map(i=>K(i,e.open))),n=Math.ceil(o.size/yr),r=[...o].filter((i,a)=>a%n===0&&!e.open.has(i));return{selected:t,holding:o,minimapMarks:r.map(i=>e.locate(i))}})}get empty(){return!this.target.nodes.length&&!this.target.group}};var Mt=class{constructor(e,t){this.graph=e;this.options=t;let{signal:o}=t;this.surface=new bt(n=>{n.width&&this.navigator.resized(n),t.onResize(!n.width)},()=>this.#r(),o),this.navigator=new St(this),this.labels=this.#n(),this.scene=new Re(e.root,this.labels),this.#o=new yt((n,r)=>this.navigator.jump(n,r),o),this.surface.canvas.ariaLabel=`Graph of ${e.name}. Press ? for its keys.`,this.surface.element.append(this.#o.element),this.element=d("section",{class:"ow-pane"},this.surface.element)}graph;options;element;surface;navigator;scene;overlays={written:[],listed:[]};selection=new ke;searchHits=[];shapes=[];theme=V.light;#e;#t=new Set;labels;#o;setStyle(e,t){this.theme=e,this.surface.camera.hasMinimap=t,this.surface.repaint()}setOverlays(e){let t=({colour:r,written:i})=>[r,...i],[o,n]=[t(this.overlays),t(e)];this.overlays=e,this.surface.repaint(),!(o.length===n.length&&o.every((r,i)=>r===n[i]))&&this.navigator.changeLayout(()=>{let{open:r}=this.scene;this.labels=this.#n(),this.scene=new Re(this.graph.root,this.labels);for(let i of r)this.scene.setOpen(i,!0)})}setSelection(e){this.selection=e,this.surface.repaint()}setSearchHits(e){this.searchHits=e,this.#t=We(e.flatMap(t=>t.box??[])),this.surface.repaint()}hitTest(e,t){let{camera:o}=this.surface,n=o.toScene({x:e,y:t,width:0,height:0}),r=this.scene.within(n),i=r.at(-1),a=i?.layout?Kt(i,this.labels.title(i.box),o.area.x):0,l=i?.box.plan?n.x-i.x-a:-1,c=l>=0&&l<H+pe;if(i&&!i.layout)return{placed:i,onChevron:c};let h=i&&n.y<=i.y+Pe,p=o.scale<.55/2?[]:[le(this.scene),...r],m=Io(p,n.x,n.y,(h?2:5)/o.scale);return m?{tensor:m}:h?{placed:i,onChevron:c}:{}}hover({placed:e,tensor:t}){let{canvas:o}=this.surface,n=e?.box;o.style.cursor=n||t?"pointer":"",!(n&&n===this.#e)&&(o.title=n?xn(n,this.overlays):t?bn(t):"",n!==this.#e&&this.surface.repaint(),this.#e=n)}#n(){return new Je((e,t)=>this.surface.measure(e,t),this.overlays)}#r(){let{camera:e,context:t}=this.surface,{scene:o,selection:n}=this,{tensor:r}=n.target,{selected:i,holding:a,minimapMarks:l}=n.highlightsIn(o),c={context:t,theme:this.theme,labels:this.labels,overlay:this.overlays.colour,scale:e.scale,left:e.area.x,hovered:this.#e,found:this.#t,selected:i,holding:a,tensor:r,trace:n.trace,delegates:this.graph.delegates};this.shapes=Qo(c,o,e,n.feeding),this.#o.paint(c,o.layout,e,l),this.options.onPaint()}};var Tt=class{constructor(e,t,o,n){this.sheet=e;this.paneGroup=t;this.store=o;this.events=n;this.activePane=x(t.panes,0)}sheet;paneGroup;store;events;overlaySet;activePane;#e;#t="";get direction(){return this.#e}readFromModel(){let{store:e}=this,{panes:t}=this.paneGroup,o=e.get("_selection")??{pane:0,ids:[e.get("selected")??[]]};if(JSON.stringify(o.ids)===this.#t)return;let n=t.map((i,a)=>vn(i,o.ids[a]??[])),r=t.filter((i,a)=>!vr(i.selection.target.nodes,x(n,a)));this.activePane=t[o.pane]??this.activePane,this.#t=JSON.stringify(o.ids),this.#o(n.map(i=>({nodes:i}))),this.reveal(this.paneGroup.linked?t:r),this.events.onSelect(o)}selectIds(e,t){let o=x(this.paneGroup.panes,e);this.select(o,E(vn(o,t)))}select(e,t,o){let{panes:n,linked:r}=this.paneGroup;this.activePane=e;let i=n.map(h=>{if(h===e)return{nodes:t,tensor:o};if(!r)return h.selection.target;let p=E(t.flatMap(this.#n(e,h))),m=p[0]?.box;return{nodes:p,tensor:o&&m&&{source:m,result:o.result}}}),a=i.map(({nodes:h})=>h.map(p=>p.id)),l={pane:n.indexOf(e),ids:a};this.#t=JSON.stringify(a),this.#o(i),this.reveal(n.filter(h=>h===e?!o:r));let c=this.store.get("_selection");this.store.set(c?{_selection:l}:{selected:x(a,0)}),this.events.onSelect(l)}inspect(e,t){let{paneGroup:o}=this;this.activePane=e;let n=o.panes.map(r=>{let{target:i}=r.selection;return r===e?{nodes:i.nodes,group:t}:o.linked?{nodes:i.nodes,group:o.matchingGroups(t,r)[0]}:i});this.#o(n)}visit(e,t){if(t.node){this.select(e,[t.node]);return}this.inspect(e,t),this.reveal(this.paneGroup.panes.filter(o=>o.selection.target.group))}toggleTrace(e){this.#e=e===this.#e?void 0:e,this.#o(this.paneGroup.panes.map(t=>t.selection.target))}reveal(e){let{camera:t}=this.activePane.surface,o=t.scale;for(let r of e)r.navigator.reveal(r.selection.subjects);let n=e.find(r=>r.surface.camera.scale!==o);this.paneGroup.copyScale(t.scale===o&&n?n:this.activePane)}#o(e){e.every(({nodes:t,group:o})=>!t.length&&!o)&&(this.#e=void 0),this.paneGroup.panes.forEach((t,o)=>{t.setSelection(new ke({...x(e,o),direction:this.#e}))}),this.events.onTargetsChange()}#n(e,t){let o=this.store.get("sync"),[n,r]=[this.paneGroup.panes.indexOf(e),this.paneGroup.panes.indexOf(t)];if(o==="id")return Mr(t.graph);if(!Array.isArray(o))return Sr(x(x(this.sheet.counterparts,n),r),t.graph);let[i,a]=o;return Tr(a,this.overlaySet?.overlay(n,i),this.overlaySet?.overlay(r,i))}};function vn({graph:s},e){return e.flatMap(t=>s.byId.get(t)??[])}function vr(s,e){return s.length===e.length&&s.every((t,o)=>t===e[o])}function Sr(s,e){return t=>x(s,t.index).map(o=>x(e.nodes,o))}function Mr(s){return e=>[s.byId.get(e.id)??[]].flat()}function Tr(s,e,t){let o=a=>[...a?.byNode.values()??[]].flatMap(l=>a?ie(a,l,[s]).map(([,c])=>({node:l.node,text:c})):[]),n=L(o(t),({text:a})=>a),r=L(o(e),({node:a})=>a),i=L(o(e),({node:a})=>a.box?.node);return a=>(r.get(a)??i.get(a)??[]).flatMap(({text:l})=>n.get(l)??[]).map(l=>l.node)}var kr=250,kt=class{constructor(e,t){this.sheet=e;this.options=t;let{store:o,signal:n}=t,r=e.panes.map(l=>this.#s(To(l)));this.panes=r,this.overlaySet=new Ne([],[],[]),this.paneGroup=new ft(r),this.selector=new Tt(e,this.paneGroup,o,{onTargetsChange:()=>this.#h(),onSelect:l=>this.element.dispatchEvent(new CustomEvent("ow-select",{bubbles:!0,detail:l}))}),this.#e=new pt(this),this.#t=new it(this),this.toolbar=new ht(this);for(let l of r)fn(this,l);let i=d("div",{class:"ow-panes"},...r.map(l=>l.element)),a=e.notes.join(" ");this.element.classList.toggle("ow-several",r.length>1),this.element.append(this.toolbar.element,...e.leads.flatMap((l,c)=>l?an(this,x(r,c),l):[]),d("div",{class:"ow-body"},i,this.#e.element),this.#t.element,a&&d("p",{class:"ow-notes",title:a},a),this.toolbar.help.element),o.watch(["sync"],()=>this.#l(),n),o.watch(["selected","_selection"],()=>this.selector.readFromModel(),n),o.watch(["colour_by","_shown"],()=>this.#c(),n),n.addEventListener("abort",()=>clearTimeout(this.#r))}sheet;options;element=d("div",{class:"ow-viewer"});panes;paneGroup;selector;toolbar;overlaySet;#e;#t;#o=0;#n="";#r=0;setLayers(e,t){let o=this.panes.map(n=>n.graph);this.selector.overlaySet=this.overlaySet=new Ne(o,e,t),this.#c()}setStyle(e,{noMinimap:t,noPanel:o}){for(let n of this.panes)n.setStyle(e,!t);this.#e.element.hidden=!!o}save(){let{store:e}=this.options;if(this.#o<this.panes.length)return;let t=this.panes.map(o=>o.navigator.state);JSON.stringify(t)!==this.#n&&(this.#n=JSON.stringify(t),e.saveState({panes:{...e.get("_state").panes,[this.sheet.method]:t}}))}#s(e){let t=new rt(e,n=>{n.parent?this.selector.visit(o,n):this.paneGroup.fit([o])}),o=new Mt(e,{signal:this.options.signal,onResize:n=>this.#i(n),onPaint:()=>{t.show(o.navigator.breadcrumbs()),clearTimeout(this.#r),this.#r=window.setTimeout(()=>this.save(),kr)}});return o.element.prepend(t.element),o}#i(e){let{panes:t,paneGroup:o}=this;e&&this.#o++,!(this.#o<t.length)&&(e?this.#a():o.showTop(t.filter(n=>!n.navigator.movedByUser)))}#a(){let{panes:e,paneGroup:t,options:o}=this,n=o.store.get("_state").panes?.[this.sheet.method];e.forEach((r,i)=>{n?.[i]&&(r.navigator.state=n[i])}),n?t.showTop(e.filter(r=>!r.navigator.movedByUser)):t.reset(),this.selector.reveal(e.filter((r,i)=>n?.[i]?.subject!==r.navigator.state.subject)),this.#n=JSON.stringify(e.map(r=>r.navigator.state));for(let r of e)r.surface.paintNow();o.onReady()}#l(){let{paneGroup:e,selector:t}=this;e.linked=this.options.store.get("sync")!=="off",e.copyScale(t.activePane),this.toolbar.update()}#c(){let{store:e}=this.options,[t,o]=[e.get("colour_by"),e.get("_shown")];this.panes.forEach((n,r)=>{n.setOverlays(this.overlaySet.shownIn(r,t,o))}),this.#o===this.panes.length&&this.#i(!1),this.#t.showLegend(),this.toolbar.update(),this.#h()}#h(){let e=this.panes.some(t=>!t.selection.empty);this.element.classList.toggle("ow-selecting",e),this.#e.update(),this.#t.showActions(e),this.toolbar.changes.update()}};var Sn=`/* A canvas has no width of its own to offer, so the host claims its share of an HBox. */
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
`;var Mn=`.ow-details {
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
`;var Tn=`.ow-body {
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
`;var kn=`.ow-toolbar {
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
`;var En=`.ow-view .ow-help {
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
`;var Bn=`.ow-lead {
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
`;var Ln=`/* With several panes, or little room, the panel goes below the graphs, and only when needed. */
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
`;var Cn=Sn+kn+Tn+Mn+Bn+Ln+En;function oo(s){return typeof s=="string"?Mo(s):s}var Et=class{constructor(e,t,o,n){this.store=e;this.ownsWheel=t;this.signal=o;this.outer=n;let{element:r}=this,i=vo(r,l=>e.set({height:l}));r.append(d("style",{},Cn),this.#e,i),De(r,o);let a=()=>{let l=e.get("height");r.style.height=l?`${l}px`:""};e.watch(["height"],a,o),e.watch(["_state"],()=>this.#a(),o),ze(l=>{this.#n=l,this.#a()},o),o.addEventListener("abort",()=>{this.#o?.abort(),this.#t=void 0}),Object.assign(r,{probe:()=>this.#t?.panes.map(tn)??[],choose:(l,c)=>this.choose(l,c)}),this.loaded=this.#s().catch(l=>{throw this.#e.textContent=`The graph could not be shown: ${l}. Run the cell again.`,l})}store;ownsWheel;signal;outer;element=d("div",{class:"ow-view"});loaded;#e=d("p",{class:"ow-message"},"Loading the graph\u2026");#t;#o;#n=V.light;#r;choose(e,t){this.#t?.selector.selectIds(e,t)}save(){this.#t?.save()}async#s(){let{store:e,signal:t}=this,o=e.get("_layers"),[{sheets:n},r]=await Promise.all([oo(e.get("_document")),oo(o)]);if(t.aborted)return;let i=-1,a=()=>this.#t?.setLayers(r.scales,x(r.sheets,i)),l=()=>{let h=n.findIndex(p=>p.method===e.get("method"));h!==i&&(i=h,this.#i(n,i),a())},c=async()=>{let h=e.get("_layers");if(h===o)return;o=h;let p=await oo(h);h===o&&(r=p,a())};e.watch(["method"],l,t),e.watch(["_layers"],c,t)}#i(e,t){let{element:o,store:n,ownsWheel:r}=this,i=this.#t?.element??this.#e,a=i.matches(":focus-within");this.#t?.save(),this.#o?.abort(),this.#o=new AbortController,delete o.dataset.owReady,this.#t=new kt(x(e,t),{store:n,ownsWheel:r,signal:this.#o.signal,methods:e.map(l=>l.method).sort(),toggleFullscreen:()=>So(o),toggleTheme:()=>{let l=this.#r?.dark?"light":"dark";n.saveState({theme:V[l]===this.#n?void 0:l})},onReady:()=>Object.assign(o.dataset,{owReady:"true"})}),i.replaceWith(this.#t.element),a&&o.querySelector("[aria-label=Method]")?.focus(),this.#a()}#a(){let e=this.store.get("_state"),t=e.theme?V[e.theme]:this.#n;if(this.#t?.setStyle(t,e),t!==this.#r){this.#r=t;for(let o of[this.element,this.outer])o&&go(o,t)}}};function Pn(s,e){return()=>{s.abort(),e.remove(),e.replaceChildren()}}var On=async()=>({error:"This is a saved page. That needs the view in its notebook."});function $n(s,e){let t=new Map,o=n=>{t.get(n.ticket)?.(n),t.delete(n.ticket)};return s.on("msg:custom",o),e.addEventListener("abort",()=>s.off("msg:custom",o)),n=>new Promise(r=>{let i=Math.random();t.set(i,r);try{s.send({...n,ticket:i})}catch{r({error:"The kernel has gone. Run this cell again."})}})}var Ae=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,o]of Object.entries(e))this.model.set(t,o);this.model.save_changes()}saveState(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}watch(e,t,o){let n=!1,r=()=>{n||(n=!0,queueMicrotask(()=>{n=!1,o.aborted||t()}))};for(let i of e)this.model.on(`change:${i}`,r),o.addEventListener("abort",()=>this.model.off(`change:${i}`,r));t()}};function Nn(s){let t=`ow${[...JSON.stringify(s)].reduce((a,l)=>a*31+l.charCodeAt(0)|0,0)}`,o={...history.state?.[t]},n=new EventTarget,r=0,i=()=>history.replaceState({...history.state,[t]:o},"");return{get:a=>({...s,...o})[a],set(a,l){o[a]=l,n.dispatchEvent(new Event(`change:${String(a)}`))},on:(a,l)=>n.addEventListener(a,l),off:(a,l)=>n.removeEventListener(a,l),save_changes(){clearTimeout(r),r=window.setTimeout(i,100)}}}var Rn=`/* The debugger uses these too. */
:is(.ow-tensor, .ow-debugger) strong {
  color: var(--ow-text);
  font-weight: 600;
}
:is(.ow-tensor .ow-toolbar, .ow-debugger .ow-node-head) label,
.ow-fields {
  display: flex;
  align-items: center;
  gap: 5px;
  color: var(--ow-muted);
  white-space: nowrap;
}
.ow-view :is(.ow-slice, .ow-short, .ow-wide) {
  box-sizing: border-box;
  height: 24px;
  padding: 0 6px;
  border: 1px solid var(--ow-rule);
  border-radius: 4px;
  background: var(--ow-canvas);
  color: var(--ow-text);
  font: inherit;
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
.ow-button {
  display: flex;
  flex: none;
  align-items: center;
  gap: 3px;
  box-sizing: border-box;
  height: 24px;
  padding: 0 8px;
  border: 1px solid var(--ow-rule);
  border-radius: 4px;
  background: var(--ow-canvas);
  white-space: nowrap;
}
.ow-button:hover {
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
.ow-view .ow-failed {
  color: var(--ow-error);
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
`;var Rr=[400,8e3],Ar=["Working\u2026","Still working. Is a cell running? If the kernel was restarted, run this cell again."],q=class{element=d("p",{class:"ow-said",role:"status"});#e;#t=[];show(e,t=!1){this.element.textContent=e,this.element.classList.toggle("ow-failed",t)}async track(e){this.#e=e,this.#t.forEach(clearTimeout),this.#t=Rr.map((n,r)=>window.setTimeout(()=>this.show(Ar[r]??""),n));let{said:t,error:o}=await e;return e===this.#e&&(this.#t.forEach(clearTimeout),this.show(o??t??"",o!==void 0)),o===void 0}};var Gr="M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10";function we(s,e={}){return d("input",{...{type:"text",spellcheck:"false",autocomplete:"off"},"aria-label":s,title:s,...e})}var Bt=class{constructor(e){this.ask=e;let t=this.#t;t.title="A slice such as [0, :, 3:9]. Enter shows it.",this.#h(t,()=>({slice:t.value}));for(let[c,h]of Object.entries(this.#r))this.#h(h,()=>({[c]:Number.isFinite(+h.value)?+h.value:h.value})),this.#s.append(d("label",{},c,h));let o=()=>{this.#a.hidden=!this.#a.hidden,i.ariaExpanded=`${!this.#a.hidden}`,this.#i.value=`${this.#l?.name.replace(/[^\w.-]+/g,"_")}.npy`,this.#i.focus()},n=async c=>{await this.status.track(e({do:"save",path:this.#i.value,sliced:c}))&&o()},i=T({class:"ow-icon",...{"aria-label":"Save as .npy",title:"Save as .npy"}},o,z(Gr));D(this.#i,{Enter:()=>n(!1),Escape:o}),this.#a.append(d("label",{},"File on the kernel's machine",this.#i),T({class:"ow-button"},()=>n(!1),"Save tensor"),T({class:"ow-button"},()=>n(!0),"Save slice"));let a=[d("label",{},"Slice",t),this.#o.element,this.#n.element],l=d("div",{class:"ow-toolbar"},this.#e,...a,this.#s,i);this.element.append(l,this.#a,this.status.element)}ask;status=new q;#e=d("div",{class:"ow-tensor-name"});#t=we("Slice",{class:"ow-slice",placeholder:"[0, :, 3:9]"});#o=F("Form",e=>this.choose({dequantized:e==="real"}));#n=F("Compare with",e=>this.choose({against:this.#l?.others[Number(e)]??null}));#r={atol:we("Absolute tolerance",{class:"ow-short"}),rtol:we("Relative tolerance",{class:"ow-short"})};#s=d("div",{class:"ow-fields"});#i=we("File",{class:"ow-slice"});#a=d("div",{class:"ow-toolbar",hidden:""});element=d("div");#l;async choose(e){let t=await this.status.track(this.ask({do:"choose",changes:e}));return!t&&this.#l&&this.#c(this.#l),t}show(e){let t=this.#l;this.#l=e;let o=`${e.dtype} ${e.shape.join("\xD7")||"scalar"}`;this.#e.title=[e.name,o,e.scheme].join(`
`).trim();let n=[o,e.scheme].filter(Boolean).join(" \xB7 ");this.#e.replaceChildren(d("strong",{},e.name)," ",n);for(let[r,i]of Object.entries({slice:this.#t,...this.#r})){let a=r;(t?.[a]!==e[a]||!i.matches(":focus"))&&(i.value=`${e[a]}`),i.ariaInvalid="false"}this.#c(e),this.status.show(e.note??"")}#c({scheme:e,canBeRaw:t,dequantized:o,others:n,against:r}){let i=Object.entries({real:"Dequantized",raw:"Raw"});this.#o.show(i,o?"real":"raw"),Object.assign(this.#o.element,{hidden:!e,disabled:!t});let a=n.map((c,h)=>[`${h}`,`Minus ${c}`]),l=r===null?-1:n.indexOf(r);this.#n.show([["-1","No comparison"],...a],`${l}`),this.#n.element.hidden=!n.length,this.#s.hidden=r===null}#h(e,t){e.addEventListener("change",async()=>{e.ariaInvalid=`${!await this.choose(t())}`})}};var An=["min","max","mean","std"],Gn={nan:"NaN",posinf:"+\u221E",neginf:"\u2212\u221E",zeros:"zeros",negative:"negative",positive:"positive"},oe=s=>s.toLocaleString("en");function Hn(s,e){let{complex:t,against:o,whole:n,part:r}=s,i=Object.keys(Gn).filter(p=>!t||["nan","posinf","zeros"].includes(p)),a=(p,m)=>{let u=(w,b,y,M=!1)=>{let B=m.places[w],O={class:"ow-visit",title:`${y}
Go to [${B?.join(", ")}]`},W=B?T(O,()=>e(B),b):b;return d("td",{title:y,class:M?"ow-failed":"","data-figure":w},W)},g=w=>`${+(100*w/(m.size||1)).toPrecision(4)}%`,{differing:f}=m;return d("tr",{},d("th",{scope:"row"},p),d("td",{},oe(m.size)),...An.map(w=>{let[b,y]=m.figures[w]??["none","No value is finite"];return u(w,b,y)}),...i.map(w=>{let b=m.counts[w];return u(w,oe(b),g(b),!!m.places[w])}),f!==null&&d("td",{title:g(f),"data-figure":"differing"},oe(f)))},l=(p,m="")=>d("th",{scope:"col",title:m},p),c=d("tr",{},d("td"),l("values"),...An.map(p=>l(t?`${p} |z|`:p,"Of the finite values")),...i.map(p=>l(t&&p==="posinf"?"\u221E":Gn[p])),o!==null&&l("differ","By more than the tolerance")),h=d("tbody",{},a(o===null?"Tensor":"Difference",n));return r&&h.append(a("Slice",r)),d("table",{"aria-label":"Statistics"},d("thead",{},c),h)}var Lt=class{#e=d("canvas",{role:"img","aria-label":"Heat map of the slice"});#t=d("div",{class:"ow-in-sight"});#o=d("span",{class:"ow-muted"});#n=d("div",{class:"ow-shades"});element=d("figure",{class:"ow-heat"},d("figcaption",{},d("strong",{},"Heat map"),this.#o),d("div",{class:"ow-tiles"},this.#e,this.#t),this.#n);#r;constructor(e){let t=this.#e,o=({clientX:n,clientY:r})=>{let{x:i,y:a,width:l,height:c}=t.getBoundingClientRect(),{rows:h=0,columns:p=0}=this.#r??{},m=(u,g)=>S(Math.floor(u*g),0,g-1);e(m((r-a)/c,h),m((n-i)/l,p))};t.addEventListener("pointerdown",n=>{t.setPointerCapture(n.pointerId),o(n)}),t.addEventListener("pointermove",n=>{t.hasPointerCapture(n.pointerId)&&o(n)}),t.addEventListener("contextrestored",()=>this.#s())}#s=()=>{};show(e,t){this.#r=e;let{heat:o}=e;if(this.element.hidden=!o,!o)return;let[n,r]=o.shape,i=Array.from(atob(o.shades),h=>h.charCodeAt(0));this.#s=()=>{Object.assign(this.#e,{width:r,height:n});let h=t.map(m=>[1,3,5].map(u=>Number.parseInt(m.slice(u,u+2),16))),p=Uint8ClampedArray.from(i.flatMap(m=>[...h[m]??[],255]));this.#e.getContext("2d")?.putImageData(new ImageData(p,r,n),0,0)},this.#s();let a=o.steps.some(h=>h>1),l=o.steps.map(oe).join("\xD7");this.#o.textContent=`${oe(e.rows)}\xD7${oe(e.columns)}`,a&&(this.#o.textContent+=`, extremes of ${l}`),this.#o.title=a?`A tile shows the most extreme of ${l} values.`:"";let c=(h="",p="")=>{let m=d("i",{class:p});return m.style.background=h,m};if(this.#n.replaceChildren(),o.legend){let[h,p,m,u]=o.legend,g=t.slice(m,u+1),f=c(`linear-gradient(to right, ${[g[0],...g].join()})`,"ow-span");this.#n.append(h,f,p)}i.includes(so)&&this.#n.append(c(t[so]),"NaN"),i.includes(In)&&this.#n.append(c(t[In]),"\xB1\u221E")}outline({x:e,y:t,width:o,height:n}){let{rows:r=1,columns:i=1}=this.#r??{},a=(l,c)=>`${100*l/c}%`;this.#t.hidden=o>=i&&n>=r,Object.assign(this.#t.style,{left:a(e,i),width:a(o,i),top:a(t,r),height:a(n,r)})}},no=125,In=254,so=255;function ro(s){let[e,t,o]=s.dark?["#56b4e9","#f0854a","#f06bdc"]:["#0072b2","#d55e00","#b5179e"];return Array.from({length:256},(n,r)=>r>2*no?r===so?s.text:o:U(s.frame,r>no?t:e,Math.abs(r/no-1)))}var Ee=class{constructor(e,t,o,n){this.low=e;this.high=t;this.start=o;this.end=n}low;high;start;end;toPixel(e){let t=S((e-this.low)/(this.high-this.low),0,1);return Math.round(10*(this.start+t*(this.end-this.start)))/10}toValue(e){return this.low+(e-this.start)/(this.end-this.start)*(this.high-this.low)}ticks(e,t=0){let o=(this.high-this.low)/Math.max(1,Math.abs(this.end-this.start)),n=Math.max(t,o*e),r=10**Math.floor(Math.log10(n)),i=r*([1,2,5].find(c=>c*r>=n)??10),a=Math.ceil(this.low/i),l=Math.floor(this.high/i)-a+1;return Array.from({length:l},(c,h)=>(a+h)*i)}};function Ge(s,e,t,o="middle",n=""){return be("text",{x:s,y:e+3.5,"text-anchor":o,class:n},t)}function io(s,e){return be("path",{class:s,d:e})}function _n(s,e,t,o){return[io("ow-gridline",t.map(n=>`M${s.start} ${e.toPixel(n)}H${s.end}`).join("")),...t.map(n=>Ge(s.start-5,e.toPixel(n),o(n),"end"))]}function zn(s,e,t){let o=(s.end-s.start)/t.length,n=t.map((r,i)=>`V${e.toPixel(r)}H${(s.start+(i+1)*o).toFixed(1)}`);return`M${s.start} ${e.start}${n.join("")}V${e.start}`}var Ct=class{constructor(e,t,o){this.label=e;this.draw=t;let n=new ResizeObserver(()=>this.#e());n.observe(this.element),o.addEventListener("abort",()=>n.disconnect())}label;draw;element=d("div",{class:"ow-plot"});onHover(e){this.element.addEventListener("pointermove",t=>e(this.pointerX(t))),this.element.addEventListener("pointerleave",()=>e())}pointerX(e){return e.clientX-this.element.getBoundingClientRect().left}#e(){let{clientWidth:e,clientHeight:t}=this.element;if(!e)return;let o=be("svg",{role:"img","aria-label":this.label});o.append(...this.draw(e,t)),this.element.replaceChildren(o)}};var Hr=new Intl.NumberFormat("en",{notation:"compact"}),Pt=class{constructor(e,t){this.tell=e;t.addEventListener("abort",()=>this.#n.abort())}tell;#e=d("div",{class:"ow-choices",role:"group","aria-label":"Histogram of"});#t=d("div",{class:"ow-fill"});element=d("figure",{class:"ow-histogram"},d("figcaption",{},d("strong",{},"Histogram"),this.#e),this.#t);#o=!1;#n=new AbortController;show(e){let t=(o,n)=>{let r=()=>{this.#o=n,this.show(e),this.#e.querySelector("[aria-pressed=true]")?.focus()};return T({"aria-pressed":`${n===this.#o}`},r,o)};this.#e.replaceChildren(...e.part?[t("Tensor",!1),t("Slice",!0)]:[]),this.#n.abort(),this.#n=new AbortController,this.#t.replaceChildren(this.#r(this.#o&&e.part||e.whole))}#r({bins:e,width:t,integers:o,figures:{min:n},ends:[r,i]}){if(!n||!r||!i)return d("p",{class:"ow-message"},"No finite values.");let a=Number(n[1]),l=new Ee(0,e.length,0,1),c=(m,u)=>{l=new Ee(0,e.length,38,m-10);let g=new Ee(-.5,Math.log10(Math.max(10,...e)),u-18,6),f=l.toPixel(-a/t+(o?.5/t:0)),w=7*Math.max(r.length,i.length)+6,b=a<0&&f>l.start+w&&f<l.end-w;return[..._n(l,g,g.ticks(16,1),y=>Hr.format(10**y)),io("ow-bars",zn(l,g,e.map(Math.log10))),Ge(l.start,u-8,r,"start"),...b?[Ge(f,u-8,"0")]:[],Ge(l.end,u-8,i,"end")]},h=m=>{if(!o){if(!t)return`equal to ${n[1]}`;let g=S(Math.ceil(Math.log10(Math.abs(a)/t+1))+2,4,17),f=w=>Po(a+w*t,g);return`from ${f(m)} to ${f(m+1)}`}let u=BigInt(n[1])+BigInt(m)*BigInt(t);return t===1?`equal to ${u}`:`from ${u} to ${u+BigInt(t)-1n}`},p=new Ct(`A histogram from ${r} to ${i}`,c,this.#n.signal);return p.onHover(m=>{let u=S(Math.floor(l.toValue(m??0)),0,e.length-1);this.tell(m===void 0?void 0:`${oe(e[u]??0)} ${h(u)}`)}),p.element}};var Dn=`.ow-tensor,
.ow-fill {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}
.ow-tensor {
  container-type: inline-size;
  font-variant-numeric: tabular-nums;
}
.ow-tensor-name {
  flex: 1 1 120px;
  overflow: hidden;
  padding-left: 4px;
  color: var(--ow-muted);
  text-overflow: ellipsis;
  white-space: nowrap;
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
  font:
    11px / 20px ui-monospace,
    Menlo,
    Consolas,
    monospace;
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
.ow-heat .ow-muted {
  overflow: hidden;
  text-overflow: ellipsis;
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
.ow-histogram .ow-plot {
  position: relative;
  flex: 1;
}
.ow-view .ow-histogram svg {
  position: absolute;
  width: 100%;
  height: 100%;
  stroke: none;
  stroke-width: 1;
}
.ow-histogram text {
  fill: var(--ow-muted);
  font-size: 10px;
}
.ow-histogram .ow-gridline {
  stroke: var(--ow-rule);
}
.ow-bars {
  fill: var(--ow-edge);
}
`;var He={rows:48,columns:24};var Wn=20,_r=6.7,zr=4e6,Ot=class{constructor(e,t){this.events=e;let{element:o}=this,n=new ResizeObserver(()=>this.#u(!0));n.observe(o),t.addEventListener("abort",()=>n.disconnect()),o.addEventListener("scroll",()=>this.#f());let r=(i,a)=>()=>this.go(this.#a.row+i,this.#a.column+a);D(o,{ArrowUp:r(-1,0),ArrowDown:r(1,0),ArrowLeft:r(0,-1),ArrowRight:r(0,1),PageUp:()=>r(-this.#i.height,0)(),PageDown:()=>r(this.#i.height,0)(),Home:()=>this.go(0,0),End:()=>this.go(1/0,1/0)})}events;#e=d("table",{role:"grid","aria-label":"Values"});#t=d("div",{},this.#e);element=d("div",{class:"ow-numbers",tabindex:"0"},this.#t);#o;#n;#r=[];#s={label:0,cell:0};#i={x:0,y:0,width:1,height:1};#a={row:0,column:0};#l={left:0,top:0};#c=!1;#h="";show(e,t,o){let n=this.#o,r=e.serial!==n?.serial;r&&(this.#s={label:0,cell:0}),r&&this.events.onCursor(""),r&&`${n?.slice}${n?.shape}`!=`${e.slice}${e.shape}`&&(this.#i={...this.#i,x:0,y:0},this.#a={row:0,column:0}),[this.#o,this.#r]=[e,o],this.#n=t?.serial===e.serial?t:void 0;let i=c=>_r*Math.max(0,...c.map(h=>h.length))+14,{brief:a=[],starts:l=[]}=this.#n??{};this.#s={label:Math.max(this.#s.label,i(l.map(c=>this.#d(c)))),cell:Math.max(this.#s.cell,i([...a,`${e.shape.at(-1)}`]),44)},this.#u(!0)}go(e,t,o=!1){let{rows:n=0,columns:r=0}=this.#o??{},[i,a]=[S(e,0,n-1),S(t,0,r-1)],l=this.#i;this.#a={row:i,column:a},this.events.onCursor(""),l.y=o?i-(l.height>>1):S(l.y,i-l.height+1,i),l.x=o?a-(l.width>>1):S(l.x,a-l.width+1,a),this.#u(!0)}#d(e){return(this.#n?.axes.slice(0,-1)??[]).map(o=>e[o]).join(", ")}#p(){let{rows:e=0,columns:t=0}=this.#o??{},[o,n]=[e-this.#i.height,t-this.#i.width],[r,i]=[o*Wn,n*this.#s.cell].map(a=>Math.min(a,zr));return{down:o,across:n,top:r||0,left:i||0}}#f(){let{scrollLeft:e,scrollTop:t}=this.element,{down:o,across:n,top:r,left:i}=this.#p();t!==this.#l.top&&(this.#i.y=Math.round(o*t/(r||1))),e!==this.#l.left&&(this.#i.x=Math.round(n*e/(i||1))),this.#u(!1)}#u(e){let[t,o,{element:n},{label:r,cell:i}]=[this.#o,this.#i,this,this.#s];if(!t||!n.clientWidth)return;let a=(u,g,f)=>Math.min(S(Math.floor(u),1,g),f);o.height=a(n.clientHeight/Wn-1,He.rows,t.rows),o.width=a((n.clientWidth-r)/i,He.columns,t.columns);let{down:l,across:c,top:h,left:p}=this.#p();[o.y,o.x]=[S(o.y,0,l),S(o.x,0,c)],Object.assign(this.#t.style,{height:`calc(100% + ${h}px)`,width:`calc(100% + ${p}px)`});let m=c>0?n.clientWidth:r+o.width*i;this.#e.style.width=`${m}px`,this.#w(),e&&n.scrollTo(p*o.x/(c||1),h*o.y/(l||1)),this.#l={left:n.scrollLeft,top:n.scrollTop},this.events.onMove(o)}#w(){let[e,t]=[this.#n,this.#i],o=(u,g)=>Array.from({length:g},(f,w)=>u+w),[n,r]=[o(t.y,t.height),o(t.x,t.width)],i=d("th");i.style.width=`${this.#s.label}px`;let a=r.map(u=>d("th",{scope:"col"},`${e?.across[u-e.column]??""}`)),l=n.map(u=>{let g=e?.starts[u-e.row],f=d("th",{scope:"row"},g&&this.#d(g));return d("tr",{},f,...r.map(w=>this.#x(u,w)))});this.#e.replaceChildren(d("tr",{},i,...a),...l),this.#e.hidden=!n.length||!r.length;let{row:c,column:h}=this.#a,p=this.#e.hidden?"This slice is empty.":this.#g(c,h);if(p&&this.events.onCursor(p),this.#e.hidden)return;let m=this.#m(t.y+t.height-1,t.x+t.width-1);(this.#m(t.y,t.x)<0||m<0)&&this.#b()}#m(e,t){let o=this.#n;if(!o)return-1;let[n,r]=[e-o.row,t-o.column];return n in o.starts&&r in o.across?n*o.across.length+r:-1}#x(e,t){let[o,n]=[this.#n,this.#m(e,t)],r=this.#g(e,t),i=d("td",{role:"gridcell",title:r},o?.brief[n]);i.ariaSelected=`${e===this.#a.row&&t===this.#a.column}`,i.classList.toggle("ow-muted",!!o?.within[n]);let a=this.#r[o?.shades[n]??-1];return a&&(i.style.background=`${a}4d`),i.addEventListener("click",()=>this.go(e,t)),i}#g(e,t){let[o,n]=[this.#n,this.#m(e,t)];if(!o||n<0)return"";let r=o.starts[e-o.row]?.map((c,h)=>h===o.axes.at(-1)?o.across[t-o.column]:c),[i,a]=o.sides.map(c=>c[n]),l=i?`  (${i} here, ${a} in ${this.#o?.against})`:"";return`[${r?.join(", ")}] = ${o.exact[n]}${l}`}async#b(){let{x:e,y:t,width:o,height:n}=this.#i,r=t-(He.rows-n>>1),i=e-(He.columns-o>>1),a=`${this.#o?.serial} ${r} ${i}`;this.#c||a===this.#h||([this.#c,this.#h]=[!0,a],await this.events.fetch(r,i),this.#c=!1,this.#u(!1))}};var $t=class{constructor(e,t,o){this.source=e;let n=l=>{this.#n.textContent=l??this.#h};this.#r=new Bt(t),this.#i=new Pt(n,o),this.#a=new Ot({fetch:(l,c)=>t({do:"scroll",row:l,column:c}),onMove:l=>this.#s.outline(l),onCursor:l=>{this.#h=l,n()}},o);let r=d("div",{class:"ow-pictures"},this.#s.element,this.#i.element),i=d("div",{class:"ow-fill"},this.#a.element,this.#n),a=d("div",{class:"ow-tensor-body"},r,i);this.#t.append(this.#r.element,this.#o,a),this.element.append(d("style",{},Rn+Dn),this.#e,this.#t),e.watch(["_tensor","_cells"],()=>this.#p(),o)}source;element=d("section",{class:"ow-tensor","aria-label":"Tensor"});#e=d("p",{class:"ow-message"});#t=d("div",{class:"ow-fill"});#o=d("div",{class:"ow-figures"});#n=d("p",{class:"ow-cursor-value","aria-live":"polite"});#r;#s=new Lt((e,t)=>this.#a.go(e,t,!0));#i;#a;#l=ro(V.light);#c;#h="";#d;setTheme(e){this.#l=ro(e),this.#c&&this.#s.show(this.#c,this.#l),this.#p()}#p(){let e=this.source.get("_tensor");if(this.#t.hidden=!("serial"in e),this.#e.hidden="serial"in e,!("serial"in e)){this.#e.textContent=e.message??"";return}e.serial!==this.#c?.serial&&(this.#c=e,this.#r.show(e),this.#o.replaceChildren(Hn(e,t=>this.#f(e,t))),this.#s.show(e,this.#l),this.#i.show(e)),this.#a.show(e,this.source.get("_cells"),this.#l),this.#d?.slice===e.slice&&(this.#a.go(this.#d.row,this.#d.column,!0),this.#d=void 0)}#f({shape:e,slice:t},o){let n=e.flatMap((l,c)=>l===1?[]:c).slice(-2),r=`[${o.map((l,c)=>n.includes(c)?":":l).join(", ")}]`,[i=0,a=0]=n.map(l=>o[l]).reverse();this.#d={slice:r,row:a,column:i},r===t?this.#p():this.#r.choose({slice:r})}};var Dr="M10 4 6 8l4 4",Ie=class{#e=d("ul",{class:"ow-entries"});#t=d("div",{class:"ow-scroll"},this.#e);#o=d("input",{type:"number",class:"ow-short","aria-label":"Page"});#n=d("span");#r;element=d("div",{class:"ow-fill"},this.#t);#s=0;constructor(e){this.#o.addEventListener("change",()=>e(Math.round(+this.#o.value)-1)),this.#r=d("div",{class:"ow-fields ow-pager"},$("Previous page",Dr,()=>e(this.#s-1)),this.#o,this.#n,$("Next page",k.into,()=>e(this.#s+1))),this.element.append(this.#r)}show({page:e,pages:t},o,n){let[r,i]=[this.#e,this.#t],a=r.matches(":focus-within");r.replaceChildren(...o.length?o:[d("li",{class:"ow-none"},n)]),e!==this.#s&&(i.scrollTop=0),this.#s=e,Object.assign(this.#o,{value:e+1,min:1,max:t}),this.#n.textContent=`of ${t.toLocaleString("en")}`,this.#r.hidden=t<2;let l=r.querySelector("[aria-current=true]");a&&(l??r.querySelector("button"))?.focus({preventScroll:!0});let c=l?.parentElement;if(!c)return;let h=c.offsetTop+c.offsetHeight-i.clientHeight;i.scrollTop=Math.min(c.offsetTop,Math.max(h,i.scrollTop))}};function ao(s){return d("strong",{class:"ow-tail",title:s},d("bdi",{},s))}function lo({node:s,module:e,step:t,what:o},n,r,...i){let a=d("span",{class:"ow-line"},ao(s),d("span",{class:"ow-rest ow-tail",title:e},d("bdi",{},e)),...i.map(l=>l&&d("span",{class:"ow-tag"},l)),d("span",{class:"ow-muted"},`step ${t}`));return d("li",{},T({"aria-current":`${n}`},r,a,d("span",{},o)))}function Wr({store:s,signal:e},t){let o=new Ie(h=>t("list",{page:h})),n=F("Group hits",h=>t("list",{by:h})),r=T({class:"ow-link ow-back"},()=>t("list",{opened:null})),i=d("div",{class:"ow-outdated"},"The watchpoints have changed.",T({class:"ow-button",title:"Apply them to this step, without advancing"},()=>t("recheck"),"Recheck")),a=({group:h,count:p,outdated:m})=>{let u=d("span",{class:"ow-line"},d("span",{class:"ow-rest"},d("strong",{},h)));return u.append(m?d("span",{class:"ow-tag"},"outdated"):"",A(p,"hit")),d("li",{},T({},()=>t("list",{opened:h}),u))},l=h=>{let{index:p,node:m,origin:u,note:g,category:f,outdated:w}=h,b=p===s.get("_hits").chosen,M=lo(h,b,()=>t("hit",{index:p}),...[f!=="activation"&&f,u===m&&"origin"],w&&"outdated");if(M.classList.toggle("ow-stale",w),M.title=g,b&&g&&M.append(d("p",{class:"ow-muted"},g)),u&&u!==m){let B=()=>t("hit",{index:p,origin:!0});M.append(d("p",{},T({class:"ow-link"},B,`Made by ${u}`)))}return M},c=()=>{let h=s.get("_hits"),p=h.rows.map(u=>"group"in u?a(u):l(u));if(o.show(h,p,"No hits so far."),r.hidden=h.opened===null,r.textContent=`All groups / ${h.opened}`,n.element.value===h.by)return;let m=u=>u==="none"?"In run order":`By ${u}`;n.show(h.groupings.map(u=>[u,m(u)]),h.by)};return s.watch(["_hits"],c,e),s.watch(["_watching"],()=>i.hidden=!s.get("_watching").outdated,e),n.element.className="ow-wide",{by:n.element,element:d("div",{class:"ow-fill"},i,r,o.element)}}function jr({store:s,signal:e},t){let o=new Ie(i=>t("ranks",{page:i})),n=d("p",{class:"ow-said"}),r=()=>{let i=s.get("_ranks"),a=i?.rows.map(c=>lo(c,c.index===i.chosen,()=>t("difference",{index:c.index})));n.textContent=i?.notes.join(" ")??"";let l=i?"No tensor differs.":"Not compared yet.";o.show(i??{rows:[],page:0,pages:1},a??[],l)};return s.watch(["_ranks"],r,e),d("div",{class:"ow-fill"},n,o.element)}function jn(s){let{store:e,ask:t,signal:o}=s,n=new q,r=(f,w)=>n.track(t({do:f,...w})),[i,a]=[Wr(s,r),jr(s,r)],l=f=>{[a.hidden,i.element.hidden,i.by.hidden]=[!f,f,f],[c.ariaPressed,h.ariaPressed]=[`${!f}`,`${f}`],f&&r("ranks",{page:e.get("_ranks")?.page??0})},c=T({},()=>l(!1)),h=T({},()=>l(!0),"Compare ranks");l(!1);let p=e.get("_run").graph,m=()=>{let f=e.get("_run"),w=`Hits (${f.hits.toLocaleString("en")})`;c.textContent!==w&&(c.textContent=w),h.hidden=f.ranks.length<2,p!==f.graph&&l(!1),p=f.graph};e.watch(["_run"],m,o);let u=d("header",{},d("div",{class:"ow-choices"},c,h),i.by);return d("section",{class:"ow-hits","aria-label":"Hits"},u,n.element,i.element,a)}var Fn=`.ow-scroll {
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
.ow-back {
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
.ow-tail {
  direction: rtl;
  text-align: left;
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
`;function Vn({store:s,ask:e,signal:t}){let o=new q,n=d("div",{class:"ow-line"}),r=d("input",{type:"number",class:"ow-short",min:"0","aria-label":"Step"});r.addEventListener("change",()=>o.track(e({do:"step",step:r.value})));let i=d("label",{},"Step",r),a=d("div",{class:"ow-ports",role:"group","aria-label":"Inputs and outputs"}),l=d("header",{class:"ow-node-head"},n,i),c=d("div",{class:"ow-node-values"},l,a,o.element),h=({role:m,node:u,about:g,why:f,present:w,nonfinite:b},y)=>{let B={"aria-pressed":`${y===s.get("_ports")?.chosen}`,title:`${u}
${f}`.trim()},O=T(B,()=>o.track(e({do:"port",index:y})),d("span",{class:"ow-line"},d("span",{class:"ow-muted"},m)," ",ao(u)),d("span",{class:"ow-muted"},g,b&&d("span",{class:"ow-failed"}," not finite")));return O.classList.toggle("ow-stale",!w),O},p=()=>{let m=s.get("_ports");if(c.hidden=!m,!m)return;let u=d("span",{class:"ow-rest",title:m.module},m.module);n.replaceChildren(d("strong",{},m.node),u),Object.assign(r,{value:m.step??"",max:m.lastStep}),i.hidden=m.lastStep<1;let g=a.matches(":focus-within");a.replaceChildren(...m.ports.map(h)),g&&a.querySelector("[aria-pressed=true]")?.focus()};return s.watch(["_ports"],p,t),c}var Vr="M5 3l8 5-8 5z",Kr="M5.5 3.5v9M10.5 3.5v9",qr=[["node","Next node","Run one node","M8 2.5v7M5 6.5l3 3 3-3M8 13v.1"],["step","Next step","Run to the end of this sample","M4 3.5 10 8l-6 4.5zM12.5 3.5v9"],["to","To selected","Run to the selected node","M2 8h7M6 5l3 3-3 3M12 6.5h2v3h-2z"],["end","To end","Run every sample and collect all hits","M2.5 4 7 8l-4.5 4M8.5 4 13 8l-4.5 4"]],Ur="A cell is running this, so the kernel may not hear Pause. Interrupting the kernel pauses it too.",Xr="M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",Yr="M4 4h8v8H4z";function Kn({store:s,ask:e,signal:t}){let o=new q,n=!1,r=async()=>{if(!n){n=!0;for(let v=!0;v&&!t.aborted;){let{said:j,error:G}=await e({do:"advance"});G&&o.show(G,!0),v=j==="more"}n=!1}},i=(v,j={})=>o.track(e({do:v,...j})),a=async v=>{await i("start",{goal:v,node:s.get("selected")?.[0]})&&await r()},l=(v,j,G,J)=>T({class:"ow-action",title:j},J,z(G),v),c=()=>s.get("_run").status==="running",h=T({class:"ow-button ow-primary"},()=>c()?i("pause"):a("hit")),p=qr.map(([v,j,G,J])=>({goal:v,element:l(j,G,J,()=>a(v))})),m=l("Restart","Go back to the first sample",Xr,()=>i("restart")),u=l("Terminate","End the run and keep its hits",Yr,()=>i("terminate")),g=F("Graph",v=>i("select",{graph:v})),f=F("Rank",v=>i("select",{rank:Number(v)})),w=d("p",{class:"ow-where",role:"status","aria-label":"Position"}),b=d("div",{class:"ow-progress",role:"progressbar","aria-label":"Run"}),y=d("p",{class:"ow-said ow-failed",role:"alert"}),M=d("p",{class:"ow-said"},Ur),B="",O=()=>{let v=s.get("_run"),j=v.status==="finished"||v.status==="terminated",G=JSON.stringify([c(),v.graphs,v.graph,v.ranks,v.rank]);G!==B&&(B=G,h.replaceChildren(z(c()?Kr:Vr),c()?"Pause":"Run"),h.title=c()?"Stop after the node that is running":"Run to the next hit",g.show(v.graphs.map(ce=>[ce,ce]),v.graph),f.show(v.ranks.map(ce=>[`${ce}`,`Rank ${ce}`]),`${v.rank}`)),h.disabled=j;for(let{goal:ce,element:Jn}of p)Jn.disabled=j||c()||ce==="to"&&!s.get("selected")?.length;m.disabled=v.status==="ready",u.disabled=j||v.status==="ready",Object.assign(g.element,{hidden:v.graphs.length<2,disabled:c()}),Object.assign(f.element,{hidden:v.ranks.length<2,disabled:c()});let[J,Nt]=v.words,co=[Nt,c()&&A(v.hits,"hit")].filter(Boolean).join(" \xB7 ");w.replaceChildren(d("strong",{},J)," ",co),w.title=co,w.dataset.status=v.status,w.ariaBusy=`${c()}`,b.ariaValueNow=`${Math.round(100*v.progress)}`,b.style.backgroundSize=`${100*v.progress}% 100%`,y.textContent=v.error,M.hidden=!c()||v.driven};s.watch(["_run","selected"],O,t),s.get("_run").driven&&r();let W=d("div",{class:"ow-cluster"},...p.map(({element:v})=>v));W.append(d("span",{class:"ow-divider"}),m,u);let N=d("div",{class:"ow-toolbar"},h,W,g.element,f.element,w);return d("div",{class:"ow-running"},N,b,y,M,o.element)}var qn=`/* The graph and the tensor panel bring their styles, and these build on them. */
.ow-view.ow-debugger {
  height: auto;
  font-variant-numeric: tabular-nums;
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
.ow-debugger .ow-primary {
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
  overflow: hidden;
  margin: 0 6px;
  color: var(--ow-muted);
  text-align: right;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.ow-where:is([data-status="hit"], [data-status="failed"]) strong {
  color: var(--ow-error);
}
.ow-progress {
  height: 2px;
  background: linear-gradient(var(--ow-accent) 0 0) no-repeat var(--ow-rule);
}
.ow-middle {
  display: flex;
}
.ow-middle > .ow-view {
  flex: 1;
  border: 0;
  border-radius: 0;
}
.ow-middle .ow-search {
  flex-basis: 100px;
}
.ow-lists {
  position: relative;
  width: clamp(280px, 38%, 420px);
  border-right: 1px solid var(--ow-rule);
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
.ow-ports button > span {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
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
  .ow-middle {
    flex-direction: column;
  }
  .ow-middle > .ow-view {
    flex: none;
  }
  .ow-lists {
    width: auto;
    height: 320px;
    border-right: 0;
    border-bottom: 1px solid var(--ow-rule);
  }
}
`;var Zr="M3 13l.7-3L11 2.7 13.3 5 6 12.3z";function Xn(s){let{store:e,ask:t,signal:o}=s,n=new q,r=d("ul",{class:"ow-entries"}),i=d("div",{class:"ow-scroll"},r),a=()=>{i.replaceChildren(r),h.hidden=!1,h.focus()},l=f=>{i.replaceChildren(ei(s,a,f)),h.hidden=!0,i.querySelector("select:enabled, input")?.focus()},h=T({class:"ow-action","aria-label":"Add a watchpoint"},()=>l(),z(k.zoomIn),"Add"),p=f=>{let{id:w,condition:b,nodes:y,thresholds:M,unchecked:B}=f,W=Object.entries(M).filter(([,G])=>G!=="true").map(([G,J])=>`${G}=${J}`),N=`${y||"all nodes"} (${A(f.count,"tensor")})`,v=[...W,N].join(" \xB7 "),j=()=>n.track(t({do:"unwatch",id:w}));return d("li",{},d("div",{class:"ow-line"},d("strong",{},`${w}. ${b}`),d("span",{class:"ow-rest",title:v},v),$(`Change watchpoint ${w}`,Zr,()=>l(f)),$(`Remove watchpoint ${w}`,k.close,j)),...B.map(G=>d("p",{class:"ow-muted"},G)))},m=()=>{let f=e.get("_watching").watchpoints.map(p),w=d("li",{class:"ow-none"},"None yet. A watchpoint stops a run at a tensor.");r.replaceChildren(...f.length?f:[w])};e.watch(["_watching"],m,o);let u=d("header",{},d("strong",{},"Watchpoints"),h);return d("section",{class:"ow-watchpoints","aria-label":"Watchpoints"},u,i,n.element)}var Un="Node ids, module patterns such as layer1.*, or weight, activation or gradient";function Qr({name:s,help:e,kind:t,default:o},n){let r=t==="flag",a=we(s,{class:"ow-wide",title:e,placeholder:o??(t==="share"?"0 to 1":"")});r&&Object.assign(a,{type:"checkbox",className:""}),r?a.checked=(n??o)==="true":a.value=n??"";let l=()=>[s,r?a.checked:a.value];return{element:d("label",{title:e},d("span",{},s),a),read:l}}function ei({store:s,ask:e},t,o){let{conditions:n}=s.get("_watching"),r=new q,i=d("p",{class:"ow-muted"}),a=d("div",{class:"ow-limits"}),l=[],c=b=>{let y=o?.predicate?void 0:n.find(M=>M.name===b);i.textContent=y?.unavailable||y?.help||"A Python predicate.",l=y?.thresholds.map(M=>Qr(M,o?.thresholds[M.name]))??[],a.replaceChildren(...l.map(({element:M})=>M)),r.show("")},h=F("Condition",c),p=n.map(({name:b,title:y})=>[b,y]),m=o?.condition??n[0]?.name??"";h.show(o?.predicate?[[m,m]]:p,m),Object.assign(h.element,{className:"ow-wide",disabled:!!o}),c(m);let u=we("Nodes",{class:"ow-wide",title:Un,placeholder:"all"});u.value=o?.nodes??"";let g=()=>{let b=s.get("selected")??[];b.length&&(u.value=b.join(", ")),r.show(b.length?"":"Click a node in the graph first.")},f=async()=>{let b=Object.fromEntries(l.map(({read:M})=>M())),y={id:o?.id,condition:h.element.value,nodes:u.value};await r.track(e({do:"watch",...y,thresholds:b}))&&t()},w=d("div",{class:"ow-editor",role:"form","aria-label":"Watchpoint"},d("label",{},d("span",{},"Condition"),h.element),i,a,d("div",{class:"ow-fields"},d("label",{title:Un},d("span",{},"Nodes"),u),T({class:"ow-button"},g,"Use selected")),r.element,d("div",{class:"ow-fields"},T({class:"ow-button ow-primary"},f,o?"Apply":"Watch"),T({class:"ow-button"},t,"Cancel")));return D(w,{Enter:()=>!w.querySelector("button:focus, select:focus")&&f(),Escape:t}),w}function ti({store:s,signal:e},t,o){let n,r,i=()=>{n?.abort(),r?.remove(),n=new AbortController,r=new Et(s,!1,n.signal,o).element,t.append(r)};s.watch(["_document"],i,e),e.addEventListener("abort",()=>n?.abort())}function oi({store:s,signal:e},t){let o=V.light,n=()=>{let{theme:r}=s.get("_state");t.setTheme(r?V[r]:o)};ze(r=>{o=r,n()},e),s.watch(["_state"],n,e)}function Yn(s){let{store:e,ask:t,signal:o}=s,n=d("div",{class:"ow-view ow-debugger"}),r=d("div",{class:"ow-lists"},d("div",{},Xn(s),jn(s))),i=d("div",{class:"ow-middle"},r),a=new $t(e,t,o),l=d("p",{class:"ow-notes"}),c=d("div",{class:"ow-values"},Vn(s),a.element);n.append(Kn(s),i,c,l,d("style",{},qn+Fn)),ti(s,i,n),oi(s,a);let h=()=>{l.textContent=e.get("_run").notes.join(" "),l.hidden=!l.textContent};return e.watch(["_run"],h,o),De(n,o),n}function ni({model:s,el:e}){let t=new AbortController,{signal:o}=t,n=new Ae(s),r=Yn({store:n,ask:$n(s,o),signal:o});return e.classList.add("ow-host"),e.append(r),Pn(t,r)}function hp(s,e){let{signal:t}=new AbortController,o=Yn({store:new Ae(Nn(e)),ask:On,signal:t});o.classList.add("ow-saved"),s.replaceChildren(o)}var dp={render:ni};export{dp as default,hp as showPage};
