var ze=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,o]of Object.entries(e))this.model.set(t,o);this.model.save_changes()}keep(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}follow(e,t,o){let n=!1,s=()=>{n||(n=!0,queueMicrotask(()=>{n=!1,o.aborted||t()}))};for(let i of e)this.model.on(`change:${i}`,s),o.addEventListener("abort",()=>this.model.off(`change:${i}`,s));t()}};function po(r){let t=`ow${[...JSON.stringify(r)].reduce((a,l)=>a*31+l.charCodeAt(0)|0,0)}`,o={...history.state?.[t]},n=new EventTarget,s=0,i=()=>history.replaceState({...history.state,[t]:o},"");return{get:a=>({...r,...o})[a],set(a,l){o[a]=l,n.dispatchEvent(new Event(`change:${String(a)}`))},on:(a,l)=>n.addEventListener(a,l),off:(a,l)=>n.removeEventListener(a,l),save_changes(){clearTimeout(s),s=window.setTimeout(i,100)}}}function ho(r,e){return()=>{r.abort(),e.remove(),e.replaceChildren()}}function We(r){let e=atob(r),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);let o=new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate"));return new Response(o).json()}function f(r,e){let t=r[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${r.length}.`);return t}function v(r,e,t){return Math.max(e,Math.min(t,r))}function ke(r,e){return r.x<e.x+e.width&&e.x<r.x+r.width&&r.y<e.y+e.height&&e.y<r.y+r.height}function mo(r){let[e,t,o,n]=[1/0,1/0,-1/0,-1/0];for(let{x:s,y:i,width:a,height:l}of r)[e,t]=[Math.min(e,s),Math.min(t,i)],[o,n]=[Math.max(o,s+a),Math.max(n,i+l)];return{x:e,y:t,width:o-e,height:n-t}}function N(r,e,t){let o=r.get(e);return o===void 0&&(o=t(),r.set(e,o)),o}function k(r){return[...new Set(r)]}function E(r,e){let t=new Map;for(let o of r){let n=t.get(e(o));n?n.push(o):t.set(e(o),[o])}return t}function H(r,e){return`${r.toLocaleString("en")} ${e}${r===1?"":"s"}`}var Xn={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},Qn={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},Zn="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",uo=Zn.split(" "),ne={light:{...Xn,dark:!1,categories:uo,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...Qn,dark:!0,categories:uo,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function Dt(r){return[1,3,5].map(e=>Number.parseInt(r.slice(e,e+2),16))}function X(r,e,t){let o=Dt(e);return`#${Dt(r).map((s,i)=>Math.round(s+(f(o,i)-s)*t)).map(s=>s.toString(16).padStart(2,"0")).join("")}`}function go({ramp:r},e){let t=e*(r.length-1),o=Math.min(Math.floor(t),r.length-2);return X(f(r,o),f(r,o+1),t-o)}function wo(r,e){return X(r.box,e,.12)}function fo(r,e){let t=n=>Dt(n).map(s=>s<=10?s/3294.6:((s/255+.055)/1.055)**2.4).reduce((s,i,a)=>s+i*f([.2126,.7152,.0722],a),.05),o=t(r)/t(e);return Math.max(o,1/o)}function _e(r){return fo(r,"#000000")>=fo(r,"#ffffff")?"#000000":"#ffffff"}function xo({style:r,dataset:e},t){let{dark:o,ramp:n,categories:s,...i}=t;for(let[a,l]of Object.entries({...i,...s}))r.setProperty(`--ow-${a}`,String(l));r.setProperty("--ow-ramp",`linear-gradient(to right, ${n.join()})`),r.colorScheme=e.owTheme=o?"dark":"light"}var er=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function bo(r,e){let t=matchMedia("(prefers-color-scheme: dark)"),o=()=>{let{jpThemeLight:s,theme:i,vscodeThemeKind:a}=document.body.dataset,c=(s?s==="false"?"dark":"light":i)??a??(t.matches?"dark":"light");r(c.includes("dark")?ne.dark:ne.light)},n=new MutationObserver(o);n.observe(document.body,{attributeFilter:er}),e.addEventListener("abort",()=>n.disconnect()),t.addEventListener("change",o,{signal:e}),o()}function yo(r){let e=r.boxes.map(l=>tr(l,r.plans)),t=or(r,e),o=(l=[])=>l.map(c=>f(e,c));r.boxes.forEach((l,c)=>{let d=f(e,c);d.node=t[l.node??-1],d.children=o(l.children),d.nets=o(l.nets),d.results=l.results,d.reads=k(o(l.reads)),d.stubs=k(o(l.stubs));for(let h of d.children)h.parent=d;for(let h of d.reads)h.readers.push(d)});for(let l of e.toReversed()){if(!l.plan)continue;l.ops=l.children.reduce((h,u)=>h+u.ops,0);let c=k(l.children.flatMap(h=>h.stubs)),d=h=>h&&B(h).includes(l);l.stubs=c.filter(h=>!d(h)&&!d(h.readers[0]))}for(let l of t)l.box?.node!==l&&l.box?.folded.push(l);let n=new Map(t.map(l=>[l.id,l])),{name:s,summary:i}=r,a=t.some(l=>l.backend);return{name:s,summary:i,nodes:t,byId:n,boxes:e,root:f(e,0),delegates:a}}function tr({kind:r,name:e,type:t,path:o="",plan:n=-1},s){let i={folded:[],children:[],nets:[],reads:[],readers:[],stubs:[]};return{kind:r,name:e,type:t,path:o,plan:s[n],ops:r==="op"?1:0,...i}}function or({nodes:r,table:e},t){let o=r.map(([s,,i,a,l,c,d,h],u)=>{let[m,g,x,b,w,y]=e[a];return{index:u,id:s,kind:m,op:g,target:x,constant:b,backend:w,tiedTo:y,module:e[l],outputs:e[c],args:e[d],source:e[h],inputs:[],users:[],box:t[i]}}),n=0;for(let s of o){s.backend&&(s.partition=n++),s.inputs=k(f(r,s.index)[1]).map(i=>f(o,i));for(let i of s.inputs)i.users.push(s)}return o}function B(r){let e=[];for(let t=r.parent;t;t=t.parent)e.push(t);return e}function G(r){return r.plan?r.children.flatMap(G):[r]}function De(r){let e=new Set;for(let t of r)for(let o=t;o&&!e.has(o);o=o.parent)e.add(o);return e}function j(r,e){return B(r).findLast(t=>!e.has(t))??r}function me(r){let e=r.outputs.find(o=>o.quantization)?.quantization;return e||(r.users.filter(o=>o.box===r.box&&o!==o.box?.node).map(me).find(Boolean)??null)}function je(r){return[r,...B(r)].find(({node:e})=>e?.backend)}function vo(r,e){return!!e&&(e===r||B(e).includes(r))}function Ve({source:r,result:e}){return(r.node?.outputs.length??0)<2?r.readers:r.readers.filter(t=>{let{plan:o,children:n,nets:s,results:i}=t.parent??t,l=(o?.wires??[]).filter(c=>n[c[2]]===t).map(c=>c[4]).filter(c=>s[c]===r);return!l.length||l.some(c=>(i?.[c]??0)===e)})}var nr=new WeakMap;function Ge({box:r,frame:e}){return e?N(nr,e,()=>{let t=new Set(e.children.flatMap(({box:n,frame:s})=>s?[n]:[])),o=n=>{let s=r.children[n];return s&&(!t.has(s)||s.kind==="delegate")?s:void 0};return e.edges.flatMap(n=>{let[s,i]=[o(n.wire[0]),o(n.wire[2])],a=Ve({source:n.source,result:r.results?.[n.net]??0}),l=s&&vo(s,je(n.source)),c=i&&a.some(d=>vo(i,je(d)));return[...l?[{edge:n,x:n.x1,y:n.y1}]:[],...c?[{edge:n,x:n.x2,y:n.y2}]:[]]})}):[]}function qe(r){let e=je(r.source),t=k(Ve(r).map(je)).filter(s=>s!==e),o=t.flatMap(s=>s?ko(s):[]);return[e&&t.length>0&&`leaves ${ko(e)}`,o.length>0&&`enters ${o.join(", ")}`].filter(Boolean).join(", ")}function ko({node:r}){return`${r?.backend?.replace(/Backend$/,"")} #${r?.partition}`}function Ke(r,e){return{source:e.source,result:r.results?.[e.net]??0}}function re(r,e){let t=new Set(G(r)),o=[...t].flatMap(n=>Mo(n,e));return k(o).filter(n=>!t.has(n))}function Mo(r,e){return e==="upstream"?r.reads:r.readers}var Ne=class{constructor(e,t=e){this.members=e;this.sources=t;this.boxes=De(e)}members;sources;boxes;#e=new WeakMap;edges(e,t){return N(this.#e,t,()=>{let o=new Set,[n,s]=[new Set,new Set];for(let i of this.boxes.has(e)?t.edges.toSorted((a,l)=>l.y1-a.y1):[]){let[a,,l]=i.wire,c=e.children[l],d=c?this.boxes.has(c):s.has(l)||!n.has(l);n.add(a),!(!d||!this.sources.has(i.source))&&(o.add(i),s.add(a))}return o})}};function So(r,e){let t=k(r.flatMap(G)),o=new Set(t);for(let n=0;n<t.length;n++)for(let s of Mo(f(t,n),e))o.has(s)||t.push(s),o.add(s);return new Ne(o)}function Q({context:r},e,t,o,n){r.beginPath(),r.roundRect(e.x,e.y,e.width,e.height,t),o&&(r.fillStyle=o,r.fill()),n&&(r.strokeStyle=n,r.stroke())}function jt(r,e){r.font!==e&&(r.context.font=r.font=e)}function O(r,e,t,o,n){if(!e)return;let{context:s}=r;jt(r,n.font),s.fillStyle=n.colour,s.textAlign=n.align??"left",s.fillText(r.labels.shorten(e,n.font,n.room),t,o)}function Vt({context:r,theme:e},t,o,n){r.beginPath();for(let[s,i]of[[-1.75,-3.5],[1.75,0],[-1.75,3.5]])r.lineTo(t+(n?i:s),o+(n?s:i));r.strokeStyle=e.muted,r.lineWidth=1.4,r.stroke(),r.lineWidth=1}var rr=[6,7,8,9],To=new Intl.NumberFormat("en",{maximumFractionDigits:20}),Me=(r,e)=>Number(r.toPrecision(e));function Eo(r,e){return Math.abs(r)>=10**e?Math.round(r):Me(r,e)}function Lo(r,e){return(r<0?"\u2212":"")+(Number.isFinite(r)?e(Math.abs(r)):"\u221E")}function Ue(r,e,t){return Lo(r,o=>{let n=e;for(;o<1&&Me(o,n)===1&&n<15;)n++;let[s,i]=Me(o,n).toExponential().split("e"),a=Number(i);return(t===""||t==="B")&&n<=a&&a<15?`${+`${s}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(n,6)?`${s}e${a}`:To.format(Me(o,Math.max(n,a+1)))})}function Bo(r){return Lo(r,e=>{let o=(Number.isInteger(e)?[]:rr).find(i=>Math.fround(Me(e,i))===e),n=Number.isSafeInteger(e)?e:Me(e,o??15);return n===0||n>=1e-4&&n<1e16?To.format(n):n.toExponential().replace("+","")})}function Gt(r,e){return e==="B"?`${r.replace(/[kMGT]?$/," $&")}B`:`${r} ${e}`.trim()}function $o(r,e,t){let o={byNode:new Map,byBox:new Map,shares:new Map},n={...t,scale:e,fields:new Map(t.fields),...o};return t.values.forEach((s,i)=>{let a=f(r.nodes,f(t.nodes,i)),l={node:a,value:s===null?null:Number(s),row:i};if(n.byNode.set(a,l),!(e.series&&a.box?.node!==a))for(let c=a.box;c&&sr(e,l,n.byBox.get(c));c=c.parent)n.byBox.set(c,l)}),n}function sr(r,e,t){return t?e.value===null?!1:t.value===null?!0:r.categories||r.bad<r.good?e.value<t.value:e.value>t.value:!0}function se(r,e){return N(r.shares,e,()=>{let o=G(e).flatMap(l=>r.byBox.get(l)?.value??[]),n=r.byBox.get(e)?.value??0,s=o.includes(n)?o:[n,...o],i=Math.max(s.length,o.length?e.ops:0);return[...E(s,l=>l)].sort((l,c)=>l[0]-c[0]).map(([l,{length:c}])=>[l,c/i,c])})}function ue({series:r},e){return!!r&&!!e}function Kt({good:r,bad:e,log:t},o){let n=s=>t?Math.log(Math.max(s,0)):s;return v((n(o)-n(r))/(n(e)-n(r)),0,1)}var qt=255,ir=new WeakMap;function ie(r,e,t){if(e.categories)return f(r.categories,f(e.slots,t));let o=N(ir,r,()=>Array.from({length:qt+1},(n,s)=>go(r,s/qt)));return f(o,Math.round(Kt(e,t)*qt))}function K({categories:r,unit:e,digits:t},o){return o===null?"not measured":r?f(r,o):Gt(Ue(o,t,e),e)}function Je(r,e){return e===null||r.categories?K(r,e):Gt(Bo(e),r.unit)}function ae(r,e,t){return t.map(n=>[n,r.fields.get(n)?.[e.row]??""]).filter(([,n])=>n)}var Ye=["Parameter bytes","Multiplies","Time","Cycles"],No=({good:r,bad:e})=>e>r?"max":"min";function Pe(r,e){let{scale:t}=r,o=r.byBox.get(e)?.value??null,n=K(t,o);if(!e.plan||o===null)return n;if(!t.categories)return`${No(t)} ${n}`;let s=se(r,e);if(ue(t,o))return s.length>1?H(s.length,t.series):n;let[,,i]=f(s,0);return/^\d/.test(n)?`${n} \xD7${i}`:`${i} ${n}`}function Po(r,e){let t=r?.byBox.get(e)?.value??null;if(!r||t===null)return[];let{scale:o}=r;if(!o.categories){let n=Ue(t,o.digits,o.unit);return[e.plan?`${No(o)} ${n}`:n]}return!e.plan||!o.ranked?[]:ue(o,t)?[Pe(r,e).replace(/.* #/,"#")]:[Pe(r,e),`${f(se(r,e),0)[2]}`]}function Co(r,e){let t=r.byBox.get(e);if(!t||e.plan&&r.scale.categories&&!r.scale.ranked)return[];if(!r.label.length)return t.value===null?[]:[[r.scale.name,Pe(r,e)]];let o=ae(r,t,r.label);return e.plan?o.map(([n,s])=>[`${n} of worst`,s]):o}function Xe({scale:r,byNode:e},t){let o=G(t).flatMap(({node:i})=>(i&&e.get(i))??[]),n=o.reduce((i,{value:a})=>i+(a??0),0),s=o.some(({value:i})=>i===null);return n?`${s?"\u2265 ":""}${K(r,n)} in all`:""}var fe='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',L={name:`600 12.5px ${fe}`,detail:`11px ${fe}`,tag:`600 10.5px ${fe}`},A=9,ge=13,Oo=36,ar=130,Ut=14,Ze=14;function U({shape:r}){return r?.length===1?`[${r[0]}]`:r===null?"":r.join("\xD7")||"scalar"}function we(r){return!r.plan&&(r.kind!=="op"||!!r.node&&r.node.kind!=="op")}function le(r){return r.path||(r.node?.id??r.name)}function Se({path:r,node:e,name:t}){if(r){let n=r.split(".");return n.slice(/^\d/.test(n.at(-3)??"")?-4:-3).join(".")}let o=e?.id.split("/").at(-1)??t;return o.startsWith(t)?o:t+(/_\d+$/.exec(o)?.[0]??"")}function lr(r,e){let t=new Set(B(e)),o=B(r).findLast(n=>!t.has(n));return o&&!o.name.includes("\u2026")?o.name:Se(r)}function cr({plan:r,nets:e,results:t}){let[o,...n]=r?.ranks.at(-1)??[],s=r?.wires.findLast(a=>a[2]===o)?.[4]??-1,i=e[s]?.node?.outputs[t?.[s]??0];return i&&!n.length?U(i):""}function dr(r){let e=k(r.stubs.map(i=>lr(i,r))).join(", "),t=(...i)=>i.filter(a=>a&&a!==r.name).join(" \xB7 ");if(r.plan||!r.node){let i=r.kind==="delegate"?"":r.type,[a,l]=[cr(r),H(r.ops,"op")],c=t(i)&&a?t(i,a):t(i,l,a);return{name:r.name,detail:c,tag:r.kind==="delegate"?r.type:"",stub:e}}if(r.kind==="output")return{name:r.name,detail:"",tag:"",stub:e};let o=r.node.outputs.map(U).filter(Boolean),n=o.length>2?`${o[0]} +${o.length-1}`:o.join(", "),s=t(r.type,n);return{name:r.name,detail:s,tag:pr(r.node),stub:e}}function pr(r){let e=r.outputs[0]?.dtype;if(["input","dequantize","observer"].includes(r.kind))return e==="float32"?"":e??"";let t=me(r)?.dtype??e,n=r.inputs.filter(i=>i.constant).map(i=>i.outputs[0]?.quantization?.dtype).find(Boolean);return[t!=="float32"&&t,n&&n!==t&&`${n} weight`].filter(Boolean).join(", ")}var Qe=class{constructor(e,t){this.measure=e;this.look=t}measure;look;#e=new Map;#t=new Map;#o=new Map;#n=new Map;#r=new Map;captions(e){if(!this.look.written.length)return[];let t=()=>this.look.written.flatMap(o=>Co(o,e));return N(this.#t,e,t)}badge(e){let t=N(this.#o,e,()=>Po(this.look.colour,e));if(!t.length)return;let o=this.look.colour?.scale.categories?16:Oo,n=t.map(s=>({text:s,width:Math.max(o,this.width(s,L.tag)+8)}));return n.find(s=>s.width<=ar)??n.at(-1)}#s(e){return this.width(this.of(e).name,L.name)+(e.plan?ge:0)}of(e){return N(this.#e,e,()=>dr(e))}width(e,t){let o=N(this.#n,t,()=>new Map);return N(o,e,()=>Math.ceil(this.measure(e,t)))}shorten(e,t,o){return this.width(e,t)<=o?e:N(this.#r,`${o}${t}${e}`,()=>{for(let n=Math.min(e.length-1,60);n>2;n--){let s=`${e.slice(0,n>>1)}\u2026${e.slice(-(n+1>>1))}`;if(this.measure(s,t)<=o)return s}return""})}tagWidth(e){let{tag:t}=this.of(e);return t?this.width(t,L.tag)+8:0}stubWidth(e){let{stub:t}=this.of(e);return t?Math.min(this.width(t,L.detail),130)+12:0}closed(e){let{name:t,detail:o,stub:n}=this.of(e),s=n?Ze+this.stubWidth(e):0,i=this.width(t,L.name),a=this.width(o,L.detail)+this.tagWidth(e);if(we(e))return{width:Math.min(i,160)+(a&&Math.min(a,140)+6)+24,height:24,aside:s};let l=this.badge(e),c=this.#s(e)+(l?l.width+4:0),d=this.captions(e).map(u=>this.width(u.join("   "),L.detail)),h=236+Math.max((l?.width??0)-Oo,0);return{width:v(Math.max(c,a,...d)+2*A,96,h),height:38+Ut*d.length,aside:s}}title(e){return e.parent?Math.min(this.width(xe(e),L.name),150)+ge+2*A:0}};function xe(r){return r.kind==="delegate"?r.type:r.name}var hr=1.26,Jt=`9px ${fe}`,et=class{constructor(e,t,o){this.brush=e;this.area=t;this.feeding=o}brush;area;feeding;#e={lines:new Path2D,heads:new Path2D};#t={lines:new Path2D,heads:new Path2D};#o=[];add({box:e,frame:t,x:o,y:n}){if(!t)return;let{trace:s,tensor:i,selected:a,scale:l}=this.brush,[c,d]=[this.area.y-n,this.area.y+this.area.height-n],h=(s??this.feeding).edges(e,t),u=m=>s?h.has(m):i?m.source===i.source&&Ke(e,m).result===i.result:h.has(m)||a.has(m.source);for(let m of t.edges){if(m.y2<c||m.y1>d)continue;this.#n(m,o,n,u(m));let g=l>=hr&&e.children[m.wire[0]];!g||t.children.find(x=>x.box===g)?.frame||this.#o.push({...Ke(e,m),x:o+m.x1,y:n+m.y1+(g.plan?2:0)})}}stroke(){let{context:e,theme:t,scale:o,trace:n,tensor:s}=this.brush;for(let[{lines:i,heads:a},l,c,d]of[[this.#e,t.edge,1.15,n?.25:1],[this.#t,t.accent,s?2.4:1.7,1]])e.globalAlpha=d,e.strokeStyle=e.fillStyle=l,e.lineWidth=Math.max(c,.6*c/o),e.stroke(i),e.fill(a);e.lineWidth=1}label(){let{brush:e}=this,{context:t,theme:o,labels:n}=e,s=[],i=this.#o;return i.forEach(({source:a,result:l,x:c,y:d},h)=>{let u=a.node?.outputs[l],m=u?U(u):"";if(!m||i.findIndex(w=>w.x===c&&w.y===d)<h)return;let g=n.width(m,Jt),x=i.map(w=>({x:w.x,y:w.y,width:1,height:10})),b=[c+5,c-5-g].map(w=>({x:w,y:d+2.5,width:g,height:9,text:m})).find(w=>![...s,...x].some(y=>ke(w,y)));b&&(s.push(b),jt(e,Jt),Object.assign(t,{textAlign:"left",lineJoin:"round"}),Object.assign(t,{strokeStyle:o.canvas,lineWidth:2.5}),t.strokeText(m,b.x,d+7.5),O(e,m,b.x,d+7.5,{font:Jt,colour:o.muted,room:g}))}),t.lineWidth=1,s.map(({text:a})=>a)}#n(e,t,o,n){let{lines:s,heads:i}=n?this.#t:this.#e,[a,l,c]=[t+e.x1,t+e.x2,o+e.y2],d=e.target&&this.brush.scale>=.3?5:0;if(s.moveTo(a,o+e.y1),Math.abs(l-a)>.01){let[h,u]=[o+e.top,o+e.bottom-d],m=u-h;s.lineTo(a,h),s.bezierCurveTo(a,h+m*.8,l,h+m*.2,l,u)}s.lineTo(l,c-d),d&&(i.moveTo(l,c),i.lineTo(l-3,c-d-.5),i.lineTo(l+3,c-d-.5))}};function Yt({x1:r,y1:e,top:t,bottom:o,x2:n,y2:s}){let i=Array.from({length:13},(a,l)=>{let[c,d]=[l/12,1-l/12],h=2.4*d*d*c+.6*d*c*c+c**3;return[r+(n-r)*(3*d*c*c+c**3),t+(o-t)*h]});return[[r,e],...i,[n,s]]}function Ao(r,e,t,o){let n;for(let s of r){let[i,a]=[e-s.x,t-s.y];for(let l of s.frame?.edges??[])a<l.y1||a>l.y2||Yt(l).reduce(([c,d],[h,u])=>{let[m,g]=[h-c,u-d],x=v(((i-c)*m+(a-d)*g)/(m*m+g*g||1),0,1),b=Math.hypot(c+x*m-i,d+x*g-a);return b<o&&([o,n]=[b,[s.box,l]]),[h,u]})}return n&&Ke(...n)}var mr=64;function Ro(r,e){let t=[],o=[];r.ranks.forEach((c,d)=>{c.forEach((h,u)=>{t[h]=d,o[h]=u})});let n=c=>c>=e.length&&f(t,c)>0&&f(t,c)<r.ranks.length-1,s=fr(r.wires,o,n),i=E(r.wires,([c])=>f(t,c)),a=new Set(r.ranks[0]);for(let[c,d]of e.entries())d.kind==="input"&&a.add(c);let l=r.ranks.flatMap((c,d)=>i.get(d)??[]);for(let c of l)a.has(c[0])?a.add(c[2]):s.set(c,(s.get(c)??0)/mr);for(let c of ur(r,l,e.length,s))s.set(c,(s.get(c)??0)+1e6);return r.ranks.flatMap((c,d)=>gr(i.get(d)??[],o,s,r.ranks[d+1]?.length??0))}function ur(r,e,t,o){let n=new Map(r.ranks[0]?.map(i=>[i,void 0]));for(let i of e){let[a,,l]=i;if(!n.has(a))continue;let c=n.get(a),d=Math.min(o.get(i)??0,40)/1e5,h=(c?.weight??0)+(l<t?1:0)+d;n.set(l,ot(n.get(l),{weight:h,wire:i,before:c}))}let s=(r.ranks.at(-1)??[]).map(i=>n.get(i));return Fo(s.reduce(ot,void 0))}function fr(r,e,t){let o=new Map,n=r.filter(([a,,l])=>!t(a)&&!t(l)),[s,i]=[E(r,a=>a[0]),E(r,a=>a[2])];for(let a of r){let[l,,c]=a,d=s.get(l)?.length===1&&i.get(c)?.length===1;t(l)&&t(c)?o.set(a,1e4):t(l)||t(c)?o.set(a,d?20:1):o.set(a,d?1e8:30)}for(let[a,l]of[[0,2],[2,0]])for(let c of E(n,d=>d[a]).values()){c.sort((h,u)=>f(e,h[l])-f(e,u[l]));let d=f(c,c.length-1>>1);o.set(d,(o.get(d)??0)+2)}return o}var ot=(r,e)=>(e?.weight??0)>(r?.weight??0)?e:r;function Fo(r){let e=[];for(let t=r;t;t=t.before)e.push(t.wire);return e}function gr(r,e,t,o){let n=new Array(o+1),s=i=>{let a;for(let l=i;l>0;l-=l&-l)a=ot(a,n[l]);return a};r.sort((i,a)=>f(e,i[0])-f(e,a[0])||f(e,a[2])-f(e,i[2]));for(let i of r){let a=f(e,i[2]),l=s(a),c={weight:(l?.weight??0)+(t.get(i)??0),wire:i,before:l};for(let d=a+1;d<=o;d+=d&-d)n[d]=ot(n[d],c)}return Fo(s(o))}var wr=6;function Ho(r,e,t){let o=e.map(()=>({x:0,left:[],right:[],pulls:[]})),n=e.map(()=>0),s=([i,a,l,c])=>f(n,i)+f(e,i).exit(a)-f(e,l).entry(c);for(let i of t)o[i[2]]=f(o,i[0]),n[i[2]]=s(i);for(let i of r.ranks)for(let a=1;a<i.length;a++){let[l,c]=[f(i,a-1),f(i,a)],d=f(e,l).width+Math.max(f(e,l).margin,f(e,c).margin),h=f(n,l)+d-f(n,c);f(o,l).right.push([f(o,c),h]),f(o,c).left.push([f(o,l),h])}for(let i of r.wires){let[a,l]=[f(o,i[0]),f(o,i[2])];if(a===l)continue;let c=s(i)-f(n,i[2]);l.pulls.push([a,c]),a.pulls.push([l,-c])}return br(xr(new Set(o))),o.map((i,a)=>i.x+f(n,a))}function xr(r){let e=new Map([...r].map(o=>[o,o.left.length])),t=[...r].filter(o=>o.left.length===0);for(let o of t)for(let[n]of o.right){let s=(e.get(n)??0)-1;e.set(n,s),s===0&&t.push(n)}return t}function br(r){let e=o=>o.left.reduce((n,[s,i])=>Math.max(n,s.x+i),-1/0),t=o=>o.right.reduce((n,[s,i])=>Math.min(n,s.x-i),1/0);for(let o of r)o.x=o.left.length?e(o):0;for(let o=0;o<wr;o++)for(let n of o%2?r:r.toReversed()){let s=n.pulls.map(([a,l])=>a.x+l),i=s.sort((a,l)=>a-l)[s.length>>1]??t(n);Number.isFinite(i)&&(n.x=v(i,e(n),t(n)))}}var Ce=24,Io=12,zo=18,yr=14,vr={width:0,margin:12,entry:()=>0,exit:()=>0};function _o(r,e,t,o){let n=Ro(e,r.children),s=kr(r,e,t,o,n),i=Ho(e,s,n),a=x=>(e.ranks.at(x)??[]).map(b=>f(i,b)),l=i.reduce((x,b)=>Math.min(x,b))-Io,c=Math.min(l,(a(0)[0]??1/0)-o.title(r)),d=i.reduce((x,b,w)=>Math.max(x,b+f(s,w).width),-1/0);for(let x of i.keys())i[x]=f(i,x)-c;let{edges:h,height:u}=Mr(r,e,s,i),m=s.flatMap(x=>x.placed??[]);return{width:Math.max(d-c+Io,o.title(r)),height:u,entries:a(0),exits:a(-1),children:m,edges:h}}function kr(r,e,t,o,n){let s=e.ranks.flat().map(()=>vr),[i,a]=[Wo(e,n,2,3),Wo(e,n,0,1)],l=new Set(e.ranks.map(d=>d.flatMap(h=>t[h]?[]:r.children[h]??[])).flatMap(d=>d.length===1?d:[]).filter(d=>d.kind!=="input"&&d.kind!=="output")),c=[...l].reduce((d,h)=>Math.max(d,o.closed(h).width),0);return r.children.forEach((d,h)=>{let u=t[h],m=u?{...u,aside:0}:o.closed(d),g=l.has(d)?c:m.width;s[h]={placed:{box:d,frame:u,x:0,y:0,width:g,height:m.height},width:g+m.aside,margin:16,entry:u?x=>f(u.entries,x):i(h,g),exit:u?x=>f(u.exits,x):a(h,g)}}),s}function Wo(r,e,t,o){let n=E(r.wires,i=>i[t]),s=new Map(e.map(i=>[i[t],i[o]]));return(i,a)=>{let l=(n.get(i)??[]).reduce((h,u)=>Math.max(h,u[o]),0),c=s.get(i)??l/2,d=Math.min(yr,(a/2-10)/Math.max(c,l-c,1));return h=>a/2+(h-c)*d}}function Mr(r,e,t,o){let n=E(e.wires,([a])=>a),s=[],i=0;return e.ranks.slice(0,-1).forEach((a,l)=>{let c=l===0&&r.parent?Ce:i;for(let g of a){let{placed:x}=f(t,g);x&&(Object.assign(x,{x:f(o,g),y:i}),c=Math.max(c,i+x.height))}let d=a.flatMap(g=>n.get(g)??[]).map(g=>{let[x,b,w,y,M]=g,[P,F]=[f(t,x),f(t,w)];return{wire:g,net:M,source:f(r.nets,M),target:F.placed?.frame?void 0:F.placed?.box,x1:f(o,x)+P.exit(b),y1:i+(P.placed?.height??0),x2:f(o,w)+F.entry(y)}}),h=d.reduce((g,{x1:x,x2:b})=>Math.max(g,Math.abs(b-x)),0),m=l===0||l===e.ranks.length-2?h>1?zo:10:zo;i=c+Math.round(v(m+(h-120)/9,m,72));for(let g of d)s.push({...g,top:c,bottom:i,y2:i})}),{edges:s,height:i}}function nt({x:r,width:e,frame:t},o,n){let s=n-r;if(s<=0)return 0;for(let i of t?.entries??[])i>s&&i<s+o-4&&(s=i);return v(s,0,e-o)}var Xt=5,Do=`600 16px ${fe}`;function jo(r,e){let{theme:t,layer:o}=r,{box:n,frame:s,x:i,y:a,width:l}=e,c=n.kind==="delegate",d=n.node&&o?.byNode.get(n.node)?.value,h=o&&d&&ue(o.scale,d)&&ie(t,o.scale,d),u=h||t.delegate,m=c?X(t.canvas,u,.7):t.rule,g=B(n).length%2?t.frame:t.canvas,x=c?X(t.canvas,u,.06):g;Q(r,e,8,x,r.hovered===n?t.muted:m);let b=r.labels.title(n),w=nt(e,b,r.left),[y,M]=[w+A+ge,a+Ce/2+2],P=(w?w+b:s?.entries[0]??l)-y-A+1,F=c&&!h?t.delegate:t.text;Vt(r,i+w+A+4,M,!0),O(r,xe(n),i+y,M,{font:L.name,colour:F,room:P});let W=Math.max(s?.entries.at(-1)??0,w+b),T=c?`partition #${n.node?.partition}`:n.type;if(r.labels.width(T,L.detail)>l-W-2*A+4)return;let C={font:L.detail,colour:t.muted,room:l,align:"right"};O(r,T,i+l-A,M,C)}function Vo(r,e){let{theme:t,context:o,layer:n}=r,{box:s}=e,i=we(s),a=i&&s.node?n?.byNode.get(s.node):n?.byBox.get(s),l=a?.value??null,c=n&&l!==null?ie(t,n.scale,l):"",d=n&&!c&&!i&&(a||!n.scale.rest),h=n?.scale.series&&c&&se(n,s).length>1,u=s.plan&&n?.scale.categories&&(!n.scale.ranked||h),m=r.scale>=.55,g=s.plan?t.group:t.box;c&&!(u&&m)?g=m?wo(t,c):c:(d||i)&&(g=t.canvas);let x=c&&!u?X(t.border,c,.35):t.border;if(i&&c&&(x=c),n?.scale.series&&l===0&&!s.plan&&(x=c),s.kind==="delegate"&&!n?.scale.series&&(x=t.delegate),r.hovered===s&&(x=t.text),d&&o.setLineDash([3,3]),s.plan){let b={...e,x:e.x+4,y:e.y+3,width:e.width-8};Q(r,b,Xt,g,x)}if(i&&c&&(o.lineWidth=2.5),Q(r,e,i?e.height/2:Xt,g,x),o.lineWidth=1,o.setLineDash([]),m&&c&&!i&&n?.scale.categories&&Sr(r,e,n),i)Er(r,e,c&&!m?_e(c):"");else if(m)Tr(r,e,c);else{let b=c?_e(c):t.text,y={font:r.labels.width(s.name,Do)>e.width-8?L.name:Do,colour:b,room:e.width-8,align:"center"};O(r,s.name,e.x+e.width/2,e.y+e.height/2+1,y)}s.stubs.length&&Lr(r,e)}function Sr({context:r,theme:e},t,o){let{box:n,x:s,y:i,width:a,height:l}=t;r.save(),r.beginPath(),r.roundRect(s,i,a,l,Xt),r.clip();let c=0;for(let[d,h]of se(o,n))r.fillStyle=ie(e,o.scale,d),r.fillRect(s,i+c*l,4.5,h*l),c+=h;r.restore()}function Tr(r,e,t){let{theme:o,labels:n}=r,{box:s,x:i,y:a,width:l}=e,{name:c,detail:d,tag:h}=n.of(s),[u,m,g]=[a+12.5,a+27.5,l-2*A],x=s.plan?ge:0;s.plan&&Vt(r,i+A+3,u,!1);let b=n.badge(s),w=g-x-(b?b.width+2:0);O(r,c,i+A+x,u,{font:L.name,colour:o.text,room:w});let y={font:L.detail,colour:o.muted,room:g-n.tagWidth(s)};O(r,d,i+A,m,y);let M=s.kind==="delegate"&&!r.layer?.scale.series?o.delegate:o.muted,P={font:L.tag,colour:M,room:g,align:"right"};if(O(r,h,i+l-A+2,m,P),n.captions(s).forEach(([T,C],ve)=>{let ee=m+Ut*(ve+1),Ie=Math.min(n.width(C,L.detail),T?g*.7:g);O(r,T,i+A,ee,{...y,room:g-Ie-6});let _t={...y,colour:o.text,room:Ie,align:"right"};O(r,C,i+l-A,ee,_t)}),!b)return;let F=i+l-b.width-4;Q(r,{x:F,y:a+4,width:b.width,height:16},3,t);let W={font:L.tag,colour:_e(t),room:l,align:"center"};O(r,b.text,F+b.width/2,u,W)}function Er(r,{box:e,x:t,y:o,width:n,height:s},i){let{theme:a,labels:l}=r,{name:c,detail:d,tag:h}=l.of(e),u=o+s/2+.5,m=Math.min(l.width(c,L.name),160),g=i||(e.kind==="op"?a.muted:a.text);O(r,c,t+12,u,{font:L.name,colour:g,room:m});let x={font:L.detail,colour:i||a.muted,room:n-m-26};O(r,`${d} ${h}`.trim(),t+m+18,u,x)}function Lr(r,{box:e,x:t,y:o,width:n,height:s}){let{theme:i,labels:a,context:l}=r,[c,d,h]=[t+n,o+s/2,a.stubWidth(e)],u=e.stubs.some(b=>r.selected.has(b)),m=u?i.accent:i.edge,g={x:c+Ze,y:d-9,width:h,height:18};Q(r,g,9,i.canvas,u?m:i.rule),l.fillStyle=m,l.fillRect(c+4,d-.5,Ze-4,1),l.beginPath(),l.moveTo(c,d),l.lineTo(c+5,d-3),l.lineTo(c+5,d+3),l.fill();let x={font:L.detail,colour:i.muted,room:h-12};O(r,a.of(e).stub,g.x+6,d+.5,x)}var rt=4.5;function Go({context:r,theme:e,trace:t},o){Object.assign(r,{fillStyle:e.text,strokeStyle:e.canvas});for(let n of o)for(let s of Ge(n)){let[i,a]=[n.x+s.x,n.y+s.y];r.globalAlpha=!t||t.boxes.has(s.edge.source)?1:.25,r.beginPath(),r.moveTo(i-rt,a),r.lineTo(i,a-rt),r.lineTo(i+rt,a),r.lineTo(i,a+rt),r.closePath(),r.fill(),r.stroke()}}var Br=14;function st(r,e,t,o){let n={groups:[],blocks:[]},s=({children:i},a,l)=>{for(let{box:c,frame:d,x:h,y:u,width:m,height:g}of i){if(l+u>t||l+u+g<e)continue;let x={box:c,frame:d,x:a+h,y:l+u,width:m,height:g},b=d&&g*o>=Br;(b?n.groups:n.blocks).push(x),b&&s(d,x.x,x.y)}};return s(r,0,0),n}function it(r,e,t){let{context:o,theme:n,layer:s,trace:i,found:a}=r,l=(b,w,y)=>{o.fillStyle=b;for(let{x:M,y:P,width:F,height:W}of w){let T=Math.max(F,y*t.width);o.fillRect(M+(F-T)/2,P,T,Math.max(W,t.height))}},c=b=>s?.byBox.get(b)?.value??null,d=X(n.canvas,n.border,.25),h=X(n.found,n.text,.3),u=s?X(n.canvas,n.border,.6):n.border,m=({box:b})=>{if(i&&!i.boxes.has(b)||a.size&&!a.has(b))return d;let w=c(b);return s&&w!==null?ie(n,s.scale,w):!s&&(i||a.size)?a.size?h:n.accent:a.size?n.muted:b.kind==="delegate"&&!s?n.delegate:u},g=([b,[w]])=>{if(b===d)return-1/0;let y=w?c(w.box):null;return!s||y===null?-Number.MAX_VALUE:s.scale.categories?-y:Kt(s.scale,y)},x=[...E(e,m)].sort((b,w)=>g(b)-g(w));for(let[b,w]of x)l(b,w,a.size&&b!==d?8:4)}function qo({context:r,theme:e},t,o){r.lineWidth=.7/o;for(let{box:n,x:s,y:i,width:a,height:l}of t)r.strokeStyle=n.kind==="delegate"?e.delegate:e.rule,r.strokeRect(s,i,a,l);r.lineWidth=1}function Zt({box:r,frame:e,height:t}){return we(r)?t/2:e?8:5}function eo(r,e){let{context:t,theme:o}=r,n=1/Math.min(r.scale,1);t.lineWidth=7*n,Q(r,e,Zt(e),void 0,`${o.accent}2e`),t.lineWidth=2*n,r.selected.has(e.box)||t.setLineDash([5*n,3*n]),Q(r,e,Zt(e),void 0,o.accent),t.setLineDash([]),t.lineWidth=1}function Ko(r,e){let t=e.height+(e.box.plan?3:0);r.context.lineWidth=7,Q(r,{...e,height:t},Zt(e),void 0,r.theme.found),r.context.lineWidth=1}var Uo=15,$r=150;function Jo(r,e,t){let{context:o,theme:n}=r,s=[],i=-1/0;for(let c of e){let{x:d,y:h,width:u,height:m}=t.toCanvas(c);if(c.frame&&m>t.height*.6||(i=Math.max(i,d+u),!c.box.plan||m<Uo))continue;let[g,x]=[Math.max(h,0),Math.min(h+m,t.height)];s.every(w=>w.bottom<=g||x<=w.top)&&x-g>=Uo&&s.push({text:xe(c.box),top:g,bottom:x})}let a=Math.round(i)+10,l=Math.min($r,t.width-t.mapWidth-a-10);for(let{text:c,top:d,bottom:h}of l>40?s:[])o.fillStyle=n.border,o.fillRect(a,d+1,1,h-d-2),O(r,c,a+7,(d+h)/2,{font:L.detail,colour:n.muted,room:l})}var Yo=160,Nr=.05;function ce({root:r,frame:e}){return{box:r,frame:e,x:0,y:0,width:e.width,height:e.height}}function Xo(r,e,t,o){let{context:n,theme:s,scale:i}=r,a=n.canvas.width/t.width;n.setTransform(a,0,0,a,0,0),n.fillStyle=s.canvas,n.fillRect(0,0,t.width+1,t.height+1),n.translate(Math.round(t.x),Math.round(t.y)),n.scale(i,i),n.textBaseline="middle",n.textRendering="geometricPrecision";let l=new et(r,t.area,o),c=(i<.3?Cr:Pr)(r,e,t,l),d=l.label();for(let h of c){let{box:u}=h;!r.tensor&&(r.selected.has(u)||r.holding.has(u))&&eo(r,h)}return n.setTransform(a,0,0,a,0,0),i<.3&&Jo(r,c,t),d}function Pr(r,e,{area:t},o){let{context:n,trace:s}=r,i=e.within({...t,x:t.x-Yo,width:t.width+Yo}),a=({box:l})=>{s&&(n.globalAlpha=s.boxes.has(l)?1:.25)};o.add(ce(e));for(let l of i)l.frame&&(a(l),jo(r,l),o.add(l));o.stroke();for(let l of i)l.frame||(a(l),r.found.has(l.box)&&Ko(r,l),Vo(r,l));return r.delegates&&Go(r,[ce(e),...i]),n.globalAlpha=1,i}function Cr(r,e,t,o){let{area:n,scale:s}=t,{groups:i,blocks:a}=st(e.frame,n.y,n.y+n.height,s);if(qo(r,i,s),s>=Nr){for(let l of[ce(e),...i])o.add(l);o.stroke()}it(r,a,t.toScene({x:0,y:0,width:1,height:1}));for(let l of a)l.frame&&o.feeding.boxes.has(l.box)&&eo(r,l);return[...i,...a]}function Qo(r){let{focus:e,look:t,scene:o}=r,{camera:n,canvas:s}=r.viewport,i=s.getBoundingClientRect(),a=o.within(),l=a.map(u=>{let{box:m}=u,{x:g,y:x,width:b,height:w}=n.toCanvas(u),y=t.colour?.byBox.get(m)?.value??null,M=y===null?void 0:t.colour?.scale;return{name:m.name,kind:m.kind,node:m.node?.id??null,x:i.x+g,y:i.y+x,width:b,height:w,open:!!u.frame,selected:e.selected.has(m),current:e.subjects[0]===m,faded:!!e.trace&&!e.trace.boxes.has(m),inSight:g>=0&&x>=0&&g+b<=n.width&&x+w<=n.height,value:M?.categories?.[y??0]??y,colour:M?ie(r.theme,M,y??0):null,tag:r.labels.of(m).tag,badge:u.frame||we(m)?null:r.labels.badge(m)?.text??null,captions:u.frame?[]:r.labels.captions(m)}}),c=[ce(o),...a].flatMap(u=>(u.frame?.edges??[]).map(m=>{let[g,x]=f(Yt(m),7),b=n.toCanvas({x:u.x+g,y:u.y+x,width:0,height:0});return{...{source:m.source.node?.id??null,target:m.target?.node?.id??null},x:i.x+b.x,y:i.y+b.y}})),d=[ce(o),...a].flatMap(Ge).map(({edge:u})=>u.source.node?.id),h=r.hits.map(u=>u.id);return{scale:n.scale,boxes:l,edges:c,crossed:d,hits:h,shapes:r.shapes}}var Zo=`/* A canvas has no width of its own to offer, so the host claims its share of an HBox. */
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
`;var en=`.ow-view .ow-help {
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
`;var tn=`.ow-lead {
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
`;var on=`.ow-overview h4 {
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
`;var nn=`.ow-details {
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
`;var rn=`.ow-body {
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
`;var an=`.ow-toolbar {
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
`;var ln=Zo+an+rn+nn+tn+on+en+sn;function p(r,e={},...t){let o=document.createElement(r);for(let[n,s]of Object.entries(e))o.setAttribute(n,s);for(let n of t)n&&o.append(n);return o}function $(r,e,...t){let o=p("button",{type:"button",...r},...t);return o.addEventListener("click",e),o}function te(r,e={},...t){let o=document.createElementNS("http://www.w3.org/2000/svg",r);for(let[n,s]of Object.entries(e))o.setAttribute(n,`${s}`);for(let n of t)n&&o.append(n);return o}function J(r){return te("svg",{viewBox:"0 0 16 16"},te("path",{d:r}))}function I(r,e,t){return $({class:"ow-icon",title:r,"aria-label":r},t,J(e))}function at(r,e){let t=p("select",{"aria-label":r,title:r});return t.addEventListener("change",()=>e(t.value)),{element:t,show:(n,s)=>{t.replaceChildren(...n.map(([i,a])=>p("option",{value:i},a))),t.value=s}}}var dn=new WeakMap;function pn(r,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return r?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function _(r,e){dn.set(r,e),r.addEventListener("keydown",t=>{let o=pn(e,t);!o||o()===!1||(t.preventDefault(),t.stopPropagation())})}function cn(r){let[{key:e},[t]]=[r,r.composedPath()];return r.ctrlKey||r.metaKey||r.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&r.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function lt(r,e){r.addEventListener("keydown",o=>cn(o)&&o.stopPropagation());let t=o=>{let n=o.composedPath();if(!n.includes(r))return;let s=cn(o)||n.some(i=>pn(dn.get(i),o));n[0].toggleAttribute("data-lm-suppress-shortcuts",s)};addEventListener("keydown",t,{capture:!0,signal:e})}var _r=200,hn=40;function mn(r,e){let o=p("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),n=i=>{let a=Math.max(_r,Math.round(i));return r.style.height=`${a}px`,o.ariaValueNow=String(a),a},s=0;return o.addEventListener("pointerdown",i=>{i.preventDefault(),s=r.offsetHeight-i.clientY,o.setPointerCapture(i.pointerId)}),o.addEventListener("pointermove",i=>{o.hasPointerCapture(i.pointerId)&&n(s+i.clientY)}),o.addEventListener("lostpointercapture",()=>e(n(r.offsetHeight))),_(o,{ArrowUp:()=>e(n(r.offsetHeight-hn)),ArrowDown:()=>e(n(r.offsetHeight+hn))}),o}function un(r){r.matches(":fullscreen")?document.exitFullscreen():r.matches(".ow-full")||!document.fullscreenEnabled?r.classList.toggle("ow-full"):r.requestFullscreen().catch(()=>r.classList.add("ow-full"))}var Oe=class{constructor(e,t,o){this.graphs=e;this.wires=o;let n=new Set(o.flat().map(s=>s.name));this.scales=t.filter(s=>n.has(s.name))}graphs;wires;scales;#e=new Map;scale(e){return this.scales.find(t=>t.name===e)}colouring(e){return e&&((this.scale(e)??this.scale("Changes"))?.name??null)}layer(e,t){let o=this.scale(t);if(o)return N(this.#e,`${e} ${t}`,()=>{let n={nodes:[],values:[],fields:[],label:[],tooltip:[],column:null},s=f(this.wires,e).find(i=>i.name===t);return $o(f(this.graphs,e),o,s??{name:o.name,...n})})}look(e,t,o){let n=this.layer(e,this.colouring(t)),s=o.flatMap(c=>this.layer(e,c)??[]),i=!!n&&!n.scale.categories,a=s.filter(c=>c!==n||!i||c.label.length),l=(this.wires[e]??[]).flatMap(({name:c})=>this.scale(c)?.series?this.layer(e,c)??[]:[]);return{colour:n,written:a,listed:k([...n?[n]:[],...s,...l])}}get fields(){let t=this.wires.flat().filter(n=>n.column!==null).flatMap(({name:n,fields:s})=>s.map(([i])=>JSON.stringify([n,i]))),o=t.filter((n,s)=>t.indexOf(n)!==s);return k(o).map(n=>JSON.parse(n))}};function fn(r,e,t,o){Dr(r,e,o);let n=s=>{let i=s.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,l]=[s.deltaX*i,s.deltaY*i];if(s.ctrlKey||s.metaKey)e.zoom(Math.exp(-Math.sign(l)*Math.min(Math.abs(l)/100,.25)),s.offsetX,s.offsetY);else if(!(t||r.matches(":focus"))||!e.scroll(a,l))return;s.preventDefault()};r.addEventListener("wheel",n,{passive:!1,signal:o})}function Dr(r,e,t){let o,n=!1,s=d=>{d.button===0&&(o={x:d.clientX,y:d.clientY,dragging:!1},r.setPointerCapture(d.pointerId))},i=d=>{if(!o)return e.hover(d.offsetX,d.offsetY);let[h,u]=[d.clientX-o.x,d.clientY-o.y];!o.dragging&&Math.hypot(h,u)<4||(o={x:d.clientX,y:d.clientY,dragging:!0},e.drag(h,u))},a=d=>{d.preventDefault(),d.stopPropagation(),r.focus({preventScroll:!0})},l=()=>{n=o?.dragging??!1,o=void 0},c=d=>{!n&&d.detail<2&&e.click(d.offsetX,d.offsetY,d.shiftKey)};r.addEventListener("pointerdown",s,{signal:t}),r.addEventListener("pointermove",i,{signal:t}),r.addEventListener("mousedown",a,{signal:t}),r.addEventListener("click",c,{signal:t}),r.addEventListener("pointerup",l,{signal:t}),r.addEventListener("pointercancel",l,{signal:t}),r.addEventListener("pointerleave",()=>e.leave(),{signal:t})}var ct=class{constructor(e){this.pane=e}pane;#e=[];along(e){let{scene:t}=this.pane,o=this.#t();if(!o)return this.#n();if(t.open.has(o)&&e==="downstream")return this.#o(o);let n=t.locate(o),i=k(re(o,e).map(a=>j(a,t.open))).map(a=>({...t.locate(a),box:a}));return this.#e=i.toSorted((a,l)=>a.x-l.x||a.y-l.y).map(({box:a})=>a),gn(i,n)?.box}across(e){let{scene:t}=this.pane,o=this.#t();if(!o)return this.#n();let n=this.#e,s=n.indexOf(o);if(s>=0&&n.length>1)return n.at((s+e)%n.length);let i=t.locate(o),l=t.within({...i,x:0,width:t.frame.width}).filter(c=>!c.frame&&(c.x-i.x)*e>=(e>0?i.width:1));return gn(l,i)?.box}#t(){let[e]=this.pane.focus.subjects;return e&&j(e,this.pane.scene.open)}#o(e){let[t]=e.children;return t&&this.pane.scene.open.has(t)?this.#o(t):t}#n(){let{scene:e,viewport:t}=this.pane;return e.within(t.camera.area).filter(n=>!n.frame).sort((n,s)=>n.y-s.y||n.x-s.x)[0]?.box??this.#o(e.root)}};function gn(r,e){let t=({x:o,y:n,width:s})=>Math.abs(n-e.y)+Math.abs(o+s/2-e.x-e.width/2)/4;return r.toSorted((o,n)=>t(o)-t(n))[0]}var dt=60;function wn(r,e){let{canvas:t}=e.viewport,{ownsWheel:o,signal:n}=r.options,s={click:(i,a,l)=>jr(r,e,i,a,l),hover:(i,a)=>e.hover(e.hit(i,a)),leave:()=>e.hover({}),drag:(i,a)=>e.steering.steer().drag(i,a,e.scene.frame),scroll:(i,a)=>e.steering.steer().scroll(i,a,e.scene.frame),zoom:(i,a,l)=>r.ensemble.zoom(e,i,a,l)};fn(t,s,o,n),_(t,{...Vr(r,e),"Shift+ArrowUp":()=>s.drag(0,dt),"Shift+ArrowDown":()=>s.drag(0,-dt),"Shift+ArrowLeft":()=>s.drag(dt,0),"Shift+ArrowRight":()=>s.drag(-dt,0)})}function jr({selector:r,ensemble:e},t,o,n,s){let{placed:i,onChevron:a,tensor:l}=t.hit(o,n);if(l?.source.node)return r.choose(t,[l.source.node],l);let c=i?.box.node;if(i?.box.plan){let m=a||!i.frame;if(c||r.inspect(t,i.box),m&&e.setOpen(t,i.box,!i.frame),!c||a)return}let d=t.focus.target.nodes,h=s?d.filter(m=>m!==c):[],u=s&&h.length<d.length;r.choose(t,c&&!u?[...h,c]:h)}function Vr(r,e){let{selector:t,ensemble:o}=r,n=new ct(e),s=l=>l&&t.visit(e,l),i=()=>e.focus.subjects[0]&&j(e.focus.subjects[0],e.scene.open),a=[..."123456789"].map(l=>[l,()=>o.openTo(Number(l),[e])]);return{...Object.fromEntries(a),ArrowUp:()=>s(n.along("upstream")),ArrowDown:()=>s(n.along("downstream")),ArrowLeft:()=>s(n.across(-1)),ArrowRight:()=>s(n.across(1)),Enter(){let l=i();l?.plan&&o.setOpen(e,l,!e.scene.open.has(l))},Backspace(){let l=i()?.parent;l?.parent&&(s(l),o.setOpen(e,l,!1))},t(){let{subjects:l,target:c}=e.focus,[d]=l;if(!d?.node||d.plan)return;let h=(c.tensor?.result??-1)+1,u=h<d.node.outputs.length?{source:d,result:h}:void 0;t.choose(e,[d.node],u)},Escape(){return t.direction?t.toggleTrace(t.direction):e.focus.empty?r.element.closest(".ow-full")?r.options.toggleFullscreen():!1:t.choose(e,[])},"+":()=>o.zoom(e,1.3),"=":()=>o.zoom(e,1.3),"-":()=>o.zoom(e,1/1.3),f:()=>o.fit([e]),r:()=>o.reset(),e:()=>o.openTo(1/0,[e]),c:()=>o.openTo(0,[e]),z:()=>o.frameNeighbours(e),u:()=>t.toggleTrace("upstream"),d:()=>t.toggleTrace("downstream"),n:()=>r.toolbar.changes.step(1),p:()=>r.toolbar.changes.step(-1),"/":()=>r.toolbar.search.focus(),"?":()=>r.toolbar.help.toggle()}}function xn(r){return r.kind==="module"?r.path:`${B(r).find(t=>t.kind==="module")?.path} ${r.kind} ${r.node?.id??r.name}`}var pt=class{constructor(e){this.panes=e}panes;linked=!0;#e=new Map;reset(){for(let o of this.panes)o.steering.unfold();let[e,...t]=this.linked?this.panes:[];for(let o of t.length&&e?e.graph.boxes.slice(1):[]){if(!o.plan||!e)continue;let n=e.scene.open.has(o);for(let s of t)for(let i of this.twins(o,s))s.scene.setOpen(i,n)}this.home(this.panes)}home(e){for(let n of e)n.steering.home();if(!this.linked)return;let o=this.panes.find(n=>n.steering.steered)?.viewport.camera.scale??this.#t();for(let n of e)n.steering.home(o)}fit(e=this.panes){let t=this.linked?this.panes:e;for(let n of t)n.steering.steer().fit(n.scene.frame);if(!this.linked)return;let o=this.#t();for(let{viewport:n,scene:s}of t)n.camera.showTop(s.frame,o)}zoom(e,t,o,n){let s=e.steering.steer(),i=e.steering.pivot();s.zoom(t,o??i.x,n??i.y,e.scene.frame),o===void 0&&t<1&&s.tighten(e.scene.frame),this.follow(e)}follow(e){if(!(!this.linked||!e.viewport.camera.width))for(let t of this.panes)t.steering.rescale(e.viewport.camera.scale)}frameNeighbours(e){let t=(this.linked?this.panes:[e]).filter(n=>!n.focus.empty);for(let n of t)n.steering.frameNeighbours();let[o]=t.sort((n,s)=>n.viewport.camera.scale-s.viewport.camera.scale);o&&this.follow(o)}setOpen(e,t,o){e.steering.setOpen(t,o);for(let n of this.linked?this.panes:[]){let s=n===e?[]:this.twins(t,n),{scene:i,steering:a}=n,l=s.find(c=>j(c,i.open)===c)??s[0];l&&(o&&i.reveal(l),a.keeping(()=>{for(let c of s)c!==l&&i.setOpen(c,o)},l),a.setOpen(l,o))}}openTo(e,t=this.panes){for(let o of this.linked?this.panes:t){let{steering:n,graph:s,scene:i,viewport:a}=o;n.keeping(()=>{let l=new Map([[s.root,0]]);for(let c of s.boxes){if(!c.plan||!c.parent)continue;let d=c.kind==="delegate"&&this.panes.length>1,h=(l.get(c.parent)??0)+(d?0:1);l.set(c,h),i.setOpen(c,h+(d?1:0)<=e)}}),a.camera.tighten(i.frame)}this.home(this.panes.filter(o=>!o.steering.steered))}twins(e,t){let o=()=>t.graph.boxes.filter(n=>n.plan&&n.parent);return N(this.#e,t,()=>E(o(),xn)).get(xn(e))??[]}#t(){return Math.min(...this.panes.map(e=>e.viewport.camera.scale))}};var Gr=100,Ee=class{constructor(e={nodes:[]}){this.target=e;let t=k(e.nodes.flatMap(n=>n.box??[]));this.selected=new Set(t),this.subjects=e.group?[e.group]:t;let o=t.flatMap(n=>n.reads);this.feeding=new Ne(new Set(t.flatMap(G)),new Set(o)),e.direction&&this.subjects.length&&(this.trace=So(this.subjects,e.direction))}target;selected;subjects;feeding;trace;#e=new WeakMap;marksIn(e){return N(this.#e,e.frame,()=>{let t=new Set([...this.selected,...this.subjects]),o=new Set([...t].map(i=>j(i,e.open))),n=Math.ceil(o.size/Gr),s=[...o].filter((i,a)=>a%n===0&&!e.open.has(i));return{selected:t,holding:o,marks:s.map(i=>e.locate(i))}})}get empty(){return!this.target.nodes.length&&!this.target.group}};var ht=class{constructor(e){this.sizes=e}sizes;#e=new Map;lay(e,t,o){let n=this.#e.get(t)??new Map;this.#e.set(t,n);let s=this.#t(e,o),i=n.get(s);if(i)return qr(i,e,o);let a=_o(e,t,o,this.sizes);return n.set(s,a),a}#t(e,t){let o=e.children.map((n,s)=>{let i=t[s];if(i)return`${i.width} ${i.height} ${i.entries} ${i.exits}`;let{width:a,height:l,aside:c}=this.sizes.closed(n);return`${n.kind} ${a} ${l} ${c}`});return`${!e.parent} ${this.sizes.title(e)};${o.join(";")}`}};function qr(r,e,t){let o=r.children.map(({x:s,y:i,width:a,height:l},c)=>({box:f(e.children,c),frame:t[c],x:s,y:i,width:a,height:l})),n=r.edges.map(({wire:s,net:i,target:a,x1:l,y1:c,top:d,bottom:h,x2:u,y2:m})=>{let g=f(e.nets,i),x=a&&e.children[s[2]];return{wire:s,net:i,source:g,target:x,x1:l,y1:c,x2:u,top:d,bottom:h,y2:m}});return{...r,children:o,edges:n}}var Kr={width:0,height:0,entries:[],exits:[],children:[],edges:[]},Ae=class{constructor(e,t){this.root=e;this.#o=new ht(t),this.#e.add(e)}root;#e=new Set;#t=new Map;#o;get open(){return this.#e}get frame(){return this.#n(this.root)??Kr}setOpen(e,t){if(!(!e.plan||e===this.root||this.#e.has(e)===t)){t?this.#e.add(e):this.#e.delete(e);for(let o of B(e))this.#t.delete(o)}}reveal(e){for(let t of B(e))this.setOpen(t,!0)}locate(e){let t=j(e,this.#e),o={x:0,y:0,width:this.frame.width,height:this.frame.height};for(let n of[...B(t).reverse(),t]){let i=(n.parent&&this.#n(n.parent))?.children.find(a=>a.box===n);i&&(o={...i,x:o.x+i.x,y:o.y+i.y})}return o}within(e){let t=[],o=(n,s,i)=>{let a=e&&{...e,x:e.x-s,y:e.y-i};for(let l of n.children)a&&!ke(l,a)||(t.push({...l,x:s+l.x,y:i+l.y}),l.frame&&o(l.frame,s+l.x,i+l.y))};return o(this.frame,0,0),t}#n(e){if(!e.plan||!this.#e.has(e))return;let t=this.#t.get(e);if(!t){let o=e.children.map(n=>this.#n(n));t=this.#o.lay(e,e.plan,o),this.#t.set(e,t)}return t}};var oe=.85,Ur=.6,Jr=1.25,R=8,mt=80,ut=class{x=0;y=0;scale=1;width=0;height=0;mapped=!1;get mapWidth(){return this.mapped?this.width<480?26:56:0}get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:t,width:o,height:n}){let s=this.scale;return{x:(e-this.x)/s,y:(t-this.y)/s,width:o/s,height:n/s}}toCanvas({x:e,y:t,width:o,height:n}){let s=this.scale;return{x:e*s+this.x,y:t*s+this.y,width:o*s,height:n*s}}fit(e){this.showTop(e,this.#e(e))}frame(e){this.scale=this.#e({width:e.width+60,height:e.height+40}),this.centre(e)}get pose(){return[(this.width/2-this.x)/this.scale,-this.y/this.scale,this.scale]}set pose([e,t,o]){Object.assign(this,{x:this.width/2-e*o,y:-t*o,scale:o})}sees(e){return ke(e,this.area)}fitReadably(e){let t=this.#e(e);if(t>oe*.85){this.showTop(e,t);return}let o=(this.width-this.mapWidth-2*R)/e.width;this.showTop(e,o>=Ur?Math.min(o,oe):oe)}zoom(e,t,o,n){let s=v(this.scale*e,Math.min(this.#e(n),this.scale,.3),4);this.rescale(s,t,o)}rescale(e,t,o){this.x=t-(t-this.x)*e/this.scale,this.y=o-(o-this.y)*e/this.scale,this.scale=e}drag(e,t,o){this.x=v(this.x+e,mt-o.width*this.scale,this.width-mt),this.y=v(this.y+t,mt-o.height*this.scale,this.height-mt)}scroll(e,t,o){let n=(a,l,c,d)=>v(a-l,Math.min(a,c-R-d*this.scale),Math.max(a,R)),{x:s,y:i}=this;return this.x=n(s,e,this.width-this.mapWidth,o.width),this.y=n(i,t,this.height,o.height),s!==this.x||i!==this.y}centre(e){let{x:t,y:o,width:n,height:s}=this.toCanvas(e);this.x+=(this.width-n)/2-t,this.y+=Math.max((this.height-s)/2,2*R)-o}show(e){let{x:t,y:o}=this,n=this.toCanvas(e),s=n.height>this.height?4*R:n.height;this.centre(e),n.x>=0&&n.x+n.width<=this.width-this.mapWidth&&(this.x=t),n.y>=0&&n.y+s<=this.height&&(this.y=o)}nudge(e){let{x:t,y:o,width:n,height:s}=this.toCanvas(e),i=this.width-this.mapWidth-R-n;i>R&&(this.x+=v(t,R,i)-t),this.y+=v(o,R,this.height-R-s)-o}tighten(e){let t=(n,s,i)=>i+2*R<=s?(s-i)/2:v(n,s-R-i,R),o=e.height*this.scale>this.height||e.width*this.scale>this.width;this.x=t(this.x,this.width-(o?this.mapWidth:0),e.width*this.scale),this.y=t(this.y,this.height,e.height*this.scale)}showTop(e,t){this.scale=t,this.x=Math.max(R,(this.width-e.width*t)/2),this.y=Math.max(R,(this.height-e.height*t)/2)}#e({width:e,height:t}){let[o,n]=[this.width-2*R,this.height-2*R];return v(Math.min(o/e,n/t),1e-6,Jr)}};var to,bn="";function ft(r){let e=r.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}var gt=class{constructor(e,t,o){this.paint=t;let n=new ResizeObserver(()=>{let{clientWidth:i,clientHeight:a}=this.element;if(!i||!a)return;if(i===this.camera.width&&a===this.camera.height)return this.repaint();let l=this.camera.area;Object.assign(this.camera,{width:i,height:a}),e(l),this.paintNow()});n.observe(this.element);let s=new IntersectionObserver(()=>this.repaint());s.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:o}),o.addEventListener("abort",()=>{n.disconnect(),s.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=this.camera.width=0})}paint;canvas=p("canvas",{tabindex:"0",role:"application"});element=p("div",{class:"ow-viewport"},this.canvas);camera=new ut;context=ft(this.canvas);#e=0;repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.camera.width&&this.paintNow()})}measure(e,t){return to??=Object.assign(ft(p("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),bn!==t&&(to.font=bn=t),to.measureText(e).width}paintNow(){for(let e of["width","height"]){let t=Math.round(this.camera[e]*devicePixelRatio);this.canvas[e]!==t&&(this.canvas[e]=t)}this.paint()}};var Le=5,wt=class{element=p("div",{class:"ow-minimap",role:"img","aria-label":"Minimap",title:"Click or drag to go there"});#e=p("canvas");#t=[];#o={x:0,y:0,width:1,height:1};constructor(e,t){let{element:o}=this;o.hidden=!0;let n=({offsetX:s,offsetY:i})=>{let{x:a,y:l,width:c,height:d}=this.#o;e(v((s-a)/c,0,1),v((i-l)/d,0,1))};o.addEventListener("pointerdown",s=>{o.setPointerCapture(s.pointerId),n(s)}),o.addEventListener("pointermove",s=>{o.hasPointerCapture(s.pointerId)&&n(s)}),t.addEventListener("abort",()=>Object.assign(this.#e,{width:0}))}paint(e,t,o,n){let{area:s}=o,[i,a]=[s.x+s.width,s.y+s.height],c=Math.max(s.x,s.y,t.width-i,t.height-a)<8||!o.mapped;if(this.element.hidden!==c&&(this.element.hidden=c),c)return;let{context:d,theme:h}=e,u=o.mapWidth,m=[t,h,e.layer,e.found,e.trace,u,o.height];m.some((T,C)=>T!==this.#t[C])&&(this.#t=m,this.#n(e,t,u,o.height));let g=o.width-u;d.drawImage(this.#e,g,0,u,o.height);let x=this.#o,[b,w]=[x.width/t.width,x.height/t.height],y=T=>g+v(x.x+T*b,1.5,u-.5),M=T=>v(x.y+T*w,.5,o.height-3.5),[P,F]=[y(s.x),M(s.y)],W=[P,F,y(i)-P,Math.max(M(a)-F,3)];d.fillStyle=`${h.accent}14`,d.fillRect(...W),d.strokeStyle=`${h.accent}99`,d.strokeRect(...W),d.fillStyle=h.accent;for(let{y:T,height:C}of n)d.fillRect(g+1,x.y+(T+C/2)*w-1,u,2)}#n(e,t,o,n){let s=this.#e;Object.assign(s,{width:o*devicePixelRatio,height:n*devicePixelRatio}),this.element.style.width=`${o}px`;let i=ft(s);i.scale(devicePixelRatio,devicePixelRatio),i.fillStyle=e.theme.panel,i.fillRect(0,0,o,n),i.fillStyle=e.theme.rule,i.fillRect(0,0,1,n);let a=(o-2*Le)/t.width,l=Math.min((n-2*Le)/t.height,.35);this.#o={x:Le,y:Le,width:t.width*a,height:t.height*l},i.transform(a,0,0,l,Le,Le);let{blocks:c}=st(t,0,t.height,3*l);it({...e,context:i},c,{x:0,y:0,width:1/a,height:1/l})}};var Yr=.7,Xr=16,Qr=40,Zr=r=>r.kind==="module",oo=r=>`${r.kind} ${r.type.split(" + ").at(-1)}`;function yn(r,e,t){let o=s=>s.kind!=="range"&&s.ops>r.root.ops*Yr&&!!s.plan;for(let s=r.root.children.find(o);s;s=s.children.find(o))r.setOpen(s,!0);let n=new Set;for(let s=0;s<Qr;s++){let i=[...r.open].flatMap(m=>m.children).filter(m=>m.plan&&!r.open.has(m)),a=i.filter(m=>m.kind==="range"),l=new Set(a.flatMap(m=>m.children.filter(Zr).map(oo))),c=i.filter(m=>!n.has(m)&&!l.has(oo(m))),d=[...E(c,oo).values()],h=m=>m.reduce((g,x)=>g+x.ops,0),u=d.sort((m,g)=>h(g)-h(m))[0];if(!u)return;for(let m of u)r.setOpen(m,!0);if(!(r.root.ops<=Xr)&&!(r.frame.width<=e&&r.frame.height<=t))for(let m of u)r.setOpen(m,!1),n.add(m)}}var es=8,xt=class{constructor(e){this.pane=e}pane;steered=!1;get camera(){return this.pane.viewport.camera}get state(){let{graph:e,scene:t}=this.pane,o=e.boxes.flatMap((s,i)=>t.open.has(s)?i:[]),n=this.pane.focus.target.nodes[0]?.id??null;return{open:o,pose:this.steered?this.camera.pose:null,subject:n}}set state({open:e,pose:t}){let{graph:o,scene:n}=this.pane,s=new Set(e);for(let[i,a]of o.boxes.entries())n.setOpen(a,s.has(i));t?this.steer().pose=t:this.home()}steer(){return this.steered=!0,this.pane.viewport.repaint(),this.camera}unfold(){let{scene:e}=this.pane;for(let t of[...e.open])e.setOpen(t,!1);yn(e,this.camera.width/oe-20,this.camera.height/oe-20)}home(e){let{camera:t}=this,{scene:o,graph:n,viewport:s}=this.pane;this.steered=!1,e?t.showTop(o.frame,e):t.fitReadably(o.frame);let[i]=n.root.children;i&&t.show(o.locate(i)),t.tighten(o.frame),s.repaint()}reveal(e){let{scene:t}=this.pane,[o]=e,n=t.open.size;for(let l of e.length>es?e.slice(0,1):e)t.reveal(l);if(!o||!this.camera.width)return;let s=this.steer();this.#e();let{x:i,y:a}=s;t.open.size===n&&s.scale>=oe/2?s.show(t.locate(o)):(s.scale<oe*.85&&(s.scale=oe),s.centre(t.locate(o))),(i!==s.x||a!==s.y)&&s.tighten(t.frame)}setOpen(e,t){let{scene:o}=this.pane;this.#e(),this.keeping(()=>o.setOpen(e,t),e),t?this.steer().nudge(o.locate(e)):(this.steer().show(o.locate(e)),this.camera.tighten(o.frame))}keeping(e,t){let{camera:o,pane:n}=this,s=o.width?t??this.#o():void 0,i=s&&n.scene.locate(s);if(e(),n.viewport.repaint(),!s||!i)return;let a=n.scene.locate(s);o.x+=(i.x+i.width/2-a.x-a.width/2)*o.scale,o.y+=(i.y-a.y)*o.scale}pivot(){let{camera:e}=this,t=this.#t(),o=t?this.pane.scene.locate(t):e.area,{x:n,y:s,width:i,height:a}=e.toCanvas(o);return{x:v(n+i/2,0,e.width),y:v(s+a/2,0,e.height)}}rescale(e){let{camera:t}=this;if(t.scale===e||!t.width)return;let{x:o,y:n}=this.pivot();this.steer().rescale(e,o,n),t.tighten(this.pane.scene.frame)}frameNeighbours(){let{scene:e,focus:t}=this.pane,[o]=t.subjects;if(!o)return;e.reveal(o);let n=[o,...re(o,"upstream"),...re(o,"downstream")];this.steer().frame(mo(n.map(s=>e.locate(s))))}jump(e,t){let{scene:o}=this.pane,{frame:n}=o,s=this.steer(),i=e*n.width;s.centre({x:i,y:t*n.height,width:0,height:0});let a=o.within({...s.area,x:0,width:n.width}).filter(c=>!c.frame),[l]=a.sort((c,d)=>Math.abs(c.x-i)-Math.abs(d.x-i));l&&s.show({...l,y:t*n.height,height:0}),s.tighten(n)}resized(e){let{camera:t}=this,{scene:o,focus:n}=this.pane;if(!this.steered)return;t.x+=(t.width-e.width*t.scale)/2;let s=n.subjects[0]&&o.locate(n.subjects[0]);s&&s.y>=e.y&&s.y<=e.y+e.height&&!n.target.group&&t.show(s)}trail(){let{scene:e}=this.pane,{area:t}=this.camera,o=this.#t();if(o){let a=j(o,e.open);return[...B(a).reverse().slice(1),a]}let n={...t,y:t.y+t.height/2,height:0},i=e.within(n).filter(a=>a.frame&&a.y<t.y).at(-1)?.box;return i?[...B(i).reverse().slice(1),i]:[]}#e(){this.camera.height=this.pane.viewport.element.clientHeight||this.camera.height}#t(){let[e]=this.pane.focus.subjects;return e&&this.camera.sees(this.pane.scene.locate(e))?e:void 0}#o(){let{area:e}=this.camera,t={...e,y:e.y+e.height/2,height:100};return this.#t()??this.pane.scene.within(t).find(o=>!o.frame)?.box}};function vn(r,e,t,o){let[n,s]=[f(e,0),e.slice(1)],i=o.flatMap(c=>{let d=c.byNode.get(n)?.value;return d&&!t.includes(c)?V(c.scale.name,K(c.scale,d)):[]}),a=me(n),l=n.box&&B(n.box).find(c=>c.kind==="delegate");return{layer:t.flatMap(c=>ts(c,n)),node:de([{label:"Module",text:n.module},{label:"Op",text:n.target,key:n.op},{label:"Also selected",links:s.map(Re)},V("Output",n.outputs.map(Fe).join(", ")),V("Quantization",a?bt(a):""),V("Delegate",n.backend??l?.node?.backend??""),...i]),arguments:n.args.flatMap(([c,d])=>os(n,c,d)),context:de([...ns(r,n),{label:"Source",text:n.source?.[0],code:n.source?.[1]}])}}function ts(r,e){let{scale:t,column:o,tooltip:n}=r;if(t.series&&r.byNode.size&&!r.byNode.has(e))return[];let s=r.byNode.get(e)??(e.box&&r.byBox.get(e.box));if(!s)return[{label:t.name,text:t.rest||"not measured"}];let i=ae(r,s,n).map(([a,l])=>({label:a,text:l}));return o===null&&i.length&&!t.series?i:[{label:t.name,text:Je(t,s.value)},...i]}function V(r,e){return{label:r,text:e,key:e}}function de(r){return r.filter(e=>e.text||e.links?.length)}function Re(r){return r.kind==="weight"?{text:r.target.split(".").slice(-2).join("."),node:r}:{text:r.id.split("/").at(-1)??r.id,node:r}}function Fe(r){return`${U(r)} ${r.dtype??""}`.trim()}function bt({scheme:r,scale:e,zeroPoint:t}){return[r,e&&`scale ${e}`,t&&`zero point ${t}`].filter(Boolean).join(", ")}function os(r,e,t){let o=r.inputs.find(({id:i})=>i===t),[n]=o?.outputs??[];if(o&&!o.constant)return[];if(o&&n){let i=n.quantization&&bt(n.quantization),a=[{text:i?U(n):Fe(n),node:o}];return[{label:e,links:a,text:i??"",key:`${Fe(n)} ${i}`}]}let s=new Set(t.split(/[\s,()[\]]+/));return[r.inputs.some(({id:i})=>s.has(i))?{label:e,text:t}:V(e,t)]}function ns(r,e){let{box:t}=e,o=i=>i.node?[{text:Se(i),node:i.node}]:[];if(t?.node===e&&!t.plan)return[{label:"Inputs",links:t.reads.flatMap(o)},{label:"Users",links:t.readers.flatMap(o)},{label:"Folded in",links:t.folded.map(Re)}];let n=e.tiedTo??e.id,s=r.nodes.filter(i=>i.id===n||i.tiedTo===n);return[{label:"Tied to",links:s.filter(i=>i!==e).map(Re)},{label:"Inputs",links:e.inputs.map(Re)},{label:"Users",links:k(s.flatMap(i=>i.users)).map(Re)},{label:"Shown in",links:t&&t.node!==e?o(t):[]}]}function kn(r,{listed:e}){let t=[le(r),r.plan?`${r.type} ${H(r.ops,"op")}`.trim():r.node?.target];for(let o of e){let{scale:n}=o,s=o.byBox.get(r);if(n.series&&o.byNode.size&&!s)continue;let i=r.plan&&!ue(n,s?.value),a=i&&s?.node.box?`, at ${le(s.node.box)}`:"",l=s?Pe(o,r)+a:n.rest||"not measured",c=r.plan&&Ye.includes(n.name)?Xe(o,r):"";t.push(`${n.name}: ${c&&`${c}; `}${l}`),s&&(i||!r.plan)&&t.push(...ae(o,s,o.tooltip).map(d=>d.join(": ")))}return t.join(`
`)}function Mn(r){let{source:e,result:t}=r,o=e.node?.outputs[t],n=`${o?Fe(o):"A value"} from ${le(e)}`,s=qe(r);return s?`${n}
Border: ${s}`:n}var yt=class{constructor(e,t){this.graph=e;this.options=t;let{signal:o}=t;this.viewport=new gt(n=>{n.width&&this.steering.resized(n),t.onResize(!n.width)},()=>this.#r(),o),this.steering=new xt(this),this.labels=this.#n(),this.scene=new Ae(e.root,this.labels),this.#o=new wt((n,s)=>this.steering.jump(n,s),o),this.viewport.canvas.ariaLabel=`Graph of ${e.name}. Press ? for its keys.`,this.viewport.element.append(this.#o.element),this.element=p("section",{class:"ow-pane"},this.viewport.element)}graph;options;element;viewport;steering;scene;look={written:[],listed:[]};focus=new Ee;hits=[];shapes=[];theme=ne.light;#e;#t=new Set;labels;#o;setStyle(e,t){this.theme=e,this.viewport.camera.mapped=t,this.viewport.repaint()}setLook(e){let t=({colour:s,written:i})=>[s,...i],[o,n]=[t(this.look),t(e)];this.look=e,this.viewport.repaint(),!(o.length===n.length&&o.every((s,i)=>s===n[i]))&&this.steering.keeping(()=>{let{open:s}=this.scene;this.labels=this.#n(),this.scene=new Ae(this.graph.root,this.labels);for(let i of s)this.scene.setOpen(i,!0)})}setFocus(e){this.focus=e,this.viewport.repaint()}setHits(e){this.hits=e,this.#t=De(e.flatMap(t=>t.box??[])),this.viewport.repaint()}hit(e,t){let{camera:o}=this.viewport,n=o.toScene({x:e,y:t,width:0,height:0}),s=this.scene.within(n),i=s.at(-1),a=i?.frame?nt(i,this.labels.title(i.box),o.area.x):0,l=i?.box.plan?n.x-i.x-a:-1,c=l>=0&&l<A+ge;if(i&&!i.frame)return{placed:i,onChevron:c};let d=i&&n.y<=i.y+Ce,h=o.scale<.55/2?[]:[ce(this.scene),...s],u=Ao(h,n.x,n.y,(d?2:5)/o.scale);return u?{tensor:u}:d?{placed:i,onChevron:c}:{}}hover({placed:e,tensor:t}){let{canvas:o}=this.viewport,n=e?.box;o.style.cursor=n||t?"pointer":"",!(n&&n===this.#e)&&(o.title=n?kn(n,this.look):t?Mn(t):"",n!==this.#e&&this.viewport.repaint(),this.#e=n)}#n(){return new Qe((e,t)=>this.viewport.measure(e,t),this.look)}#r(){let{camera:e,context:t}=this.viewport,{scene:o,focus:n}=this,{tensor:s}=n.target,{selected:i,holding:a,marks:l}=n.marksIn(o),c={context:t,theme:this.theme,labels:this.labels,layer:this.look.colour,scale:e.scale,left:e.area.x,hovered:this.#e,found:this.#t,selected:i,holding:a,tensor:s,trace:n.trace,delegates:this.graph.delegates};this.shapes=Xo(c,o,e,n.feeding),this.#o.paint(c,o.frame,e,l),this.options.onPaint()}};function Sn(r,e){return t=>f(r,t.index).map(o=>f(e.nodes,o))}function Tn(r){return e=>[r.byId.get(e.id)??[]].flat()}function En(r,e,t){let o=a=>[...a?.byNode.values()??[]].flatMap(l=>a?ae(a,l,[r]).map(([,c])=>({node:l.node,text:c})):[]),n=E(o(t),({text:a})=>a),s=E(o(e),({node:a})=>a),i=E(o(e),({node:a})=>a.box?.node);return a=>(s.get(a)??i.get(a)??[]).flatMap(({text:l})=>n.get(l)??[]).map(l=>l.node)}var vt=class{constructor(e,t,o,n){this.sheet=e;this.ensemble=t;this.store=o;this.events=n;this.leader=f(t.panes,0)}sheet;ensemble;store;events;catalogue;leader;#e;#t="";get direction(){return this.#e}receive(){let{store:e}=this,{panes:t}=this.ensemble,o=e.get("_selection")??{pane:0,ids:[e.get("selected")??[]]};if(JSON.stringify(o.ids)===this.#t)return;let n=t.map((i,a)=>Ln(i,o.ids[a]??[])),s=t.filter((i,a)=>!rs(i.focus.target.nodes,f(n,a)));this.leader=t[o.pane]??this.leader,this.#t=JSON.stringify(o.ids),this.#o(n.map(i=>({nodes:i}))),this.reveal(this.ensemble.linked?t:s),this.events.onSelect(o)}chooseIds(e,t){let o=f(this.ensemble.panes,e);this.choose(o,k(Ln(o,t)))}choose(e,t,o){let{panes:n,linked:s}=this.ensemble;this.leader=e;let i=n.map(d=>{if(d===e)return{nodes:t,tensor:o};if(!s)return d.focus.target;let h=k(t.flatMap(this.#n(e,d))),u=h[0]?.box;return{nodes:h,tensor:o&&u&&{source:u,result:o.result}}}),a=i.map(({nodes:d})=>d.map(h=>h.id)),l={pane:n.indexOf(e),ids:a};this.#t=JSON.stringify(a),this.#o(i),this.reveal(n.filter(d=>d===e?!o:s));let c=this.store.get("_selection");this.store.set(c?{_selection:l}:{selected:f(a,0)}),this.events.onSelect(l)}inspect(e,t){let{ensemble:o}=this;this.leader=e;let n=o.panes.map(s=>{let{target:i}=s.focus;return s===e?{nodes:i.nodes,group:t}:o.linked?{nodes:i.nodes,group:o.twins(t,s)[0]}:i});this.#o(n)}visit(e,t){if(t.node){this.choose(e,[t.node]);return}this.inspect(e,t),this.reveal(this.ensemble.panes.filter(o=>o.focus.target.group))}toggleTrace(e){this.#e=e===this.#e?void 0:e,this.#o(this.ensemble.panes.map(t=>t.focus.target))}reveal(e){let{camera:t}=this.leader.viewport,o=t.scale;for(let s of e)s.steering.reveal(s.focus.subjects);let n=e.find(s=>s.viewport.camera.scale!==o);this.ensemble.follow(t.scale===o&&n?n:this.leader)}#o(e){e.every(({nodes:t,group:o})=>!t.length&&!o)&&(this.#e=void 0),this.ensemble.panes.forEach((t,o)=>{t.setFocus(new Ee({...f(e,o),direction:this.#e}))}),this.events.onFocus()}#n(e,t){let o=this.store.get("sync"),[n,s]=[this.ensemble.panes.indexOf(e),this.ensemble.panes.indexOf(t)];if(o==="id")return Tn(t.graph);if(!Array.isArray(o))return Sn(f(f(this.sheet.counterparts,n),s),t.graph);let[i,a]=o;return En(a,this.catalogue?.layer(n,i),this.catalogue?.layer(s,i))}};function Ln({graph:r},e){return e.flatMap(t=>r.byId.get(t)??[])}function rs(r,e){return r.length===e.length&&r.every((t,o)=>t===e[o])}var S={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",layers:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",warning:"M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",notice:"M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var kt=class{constructor(e,t){this.go=t;let o=`${e.name}: ${e.summary}`;this.#e=$({class:"ow-stage",title:o},()=>t(e.root),e.name),this.#t=p("span",{class:"ow-muted"},e.summary),this.element.append(this.#e,this.#t)}go;element=p("nav",{class:"ow-heading","aria-label":"Breadcrumbs"});#e;#t;#o=[];show(e){if(e.at(-1)===this.#o.at(-1))return;for(this.#o=e,this.element.matches(":focus-within")&&this.#e.focus({preventScroll:!0});this.#e.nextSibling;)this.#e.nextSibling.remove();let t=e.map(n=>$({title:n.path||n.name},()=>this.go(n),J(S.into),xe(n))),o=p("span",{class:"ow-trail"},p("span",{},...t));this.element.append(t.length?o:this.#t)}};function Bn(r){let e=r[0]?.scale;if(!e)return[];let t=new Set(r.flatMap(({byNode:i})=>[...i.values()].map(a=>a.value))),o=p("strong",{title:e.description},e.name),n=ye(p("i",{class:"ow-plain"}),e.rest),s=k(r.flatMap(({note:i})=>i||[])).map(i=>p("span",{class:"ow-layer-note"},i));if(e.series){let i=r.some(({byNode:a})=>!a.size);return[o,...is(e,t),...i?[n]:[],...s]}return[o,...e.categories?as(e,e.categories,t):[ss(e,t)],...e.rest?[n]:[],...!e.rest||t.has(null)?[ye(p("i",{class:"ow-unmeasured"}),"not measured")]:[],...s]}function ye(...r){return p("span",{},...r)}function ss(r,e){let t=(s,i)=>`${[...e].some(l=>l!==null&&(l-s)*(s-i)>0)?s>i?"\u2265 ":"\u2264 ":""}${K(r,s)}`,n=p("i",{class:"ow-ramp",title:"From best to worst. A closed group shows its worst."});return ye(t(r.good,r.bad),n,t(r.bad,r.good),r.log?", log scale":"")}function no(r){let e=p("i");return e.style.background=`var(--ow-${r})`,e}function is(r,e){let t=e.has(0)?[ye(no(f(r.slots,0)),K(r,0))]:[],o=k(r.slots.filter((s,i)=>i&&e.has(i)));if(!o.length)return t;let n=p("span",{class:"ow-peers"},...o.map(no));return n.title=`Colours repeat. A ${r.series} has its number on its box.`,[...t,ye(n,`delegated, by ${r.series}`),ye(p("i",{class:"ow-crossing"}),"tensor crosses a border")]}function as({slots:r},e,t){let o=new Map;return e.forEach((n,s)=>{if(!t.has(s))return;let i=o.get(f(r,s))??[];i.push(n),o.set(f(r,s),i)}),[...o].map(([n,s])=>{let i=ye(no(n),s.length>2?`${s.length} others`:s.join(", "));return i.title=s.slice(0,40).join(", "),i})}var ls="Click a layer for its details, or a group to open it.",Mt=class{constructor(e){this.viewer=e;let{selector:t,ensemble:o}=e;for(let[n,s,i]of[["upstream","Upstream","Highlight everything that the selection depends on (u)"],["downstream","Downstream","Highlight everything that depends on the selection (d)"],["neighbours","Neighbours","Zoom to the selection and its neighbours (z)"]]){let a=()=>n==="neighbours"?o.frameNeighbours(t.leader):t.toggleTrace(n),l={class:"ow-action",title:i,"aria-label":s};this.#t.set(n,$(l,a,J(S[n]),p("span",{},s)))}this.element=p("div",{class:"ow-footer"},this.#e,...this.#t.values())}viewer;element;#e=p("div",{class:"ow-legend",role:"group","aria-label":"Legend"});#t=new Map;showLegend(){let e=Bn(this.viewer.panes.flatMap(t=>t.look.colour??[]));this.#e.replaceChildren(...e.length?e:[ls])}showActions(e){for(let[t,o]of this.#t)o.disabled=!e,t!=="neighbours"&&(o.ariaPressed=`${t===this.viewer.selector.direction}`)}};function $n(r,e,t){let o=r.panes.length>1,n=p("summary",{title:"Show or hide the ops that cost most"},J(S.next),o&&p("span",{},e.graph.name),t.share!==null&&cs(t.share),p("strong",{},t.headline),p("span",{class:"ow-muted"},t.tally)),s=({nodes:d,name:h,cost:u,reason:m,hint:g})=>{let x=d.map(M=>f(e.graph.nodes,M)),b=()=>r.selector.choose(e,x),w=p("span",{title:`${m}
${g}`.trim()},`Reason: ${m}`);w.append(p("span",{class:"ow-muted"},g&&` \xB7 ${g}`));let y=$({class:"ow-link",title:`Select ${h}`},b,h);return p("li",{},y,p("span",{},u),w)},i="Costliest ops on portable kernels",a=t.notes.join(" "),l=p("details",{class:"ow-lead"},n,t.ops.length>0&&p("ol",{"aria-label":i},...t.ops.map(s)),a&&p("p",{class:"ow-muted"},a)),c=!o||r.options.store.get("colour_by")==="Partition";return l.open=c&&!t.closed,l}function cs(r){let e=p("i");return e.style.width=r?`max(2px, ${100*r}%)`:"0",p("span",{class:"ow-meter"},e)}var ds=6,ps=["layer","node","arguments","context"];function Nn(r,e,t){let o=e.map(a=>a.facts),n=ps.map(a=>{let c=k(o.flatMap(d=>d?.[a].map(h=>h.label)??[])).map(d=>{let h=o.map(u=>u?.[a].find(m=>m.label===d));return hs(d,h,e,a!=="arguments")});return c.length>0&&p("tbody",{class:`ow-${a}`},...c)}),s=e.map(({title:a})=>a?p("th",{scope:"col",title:a},Pn(a)):p("th",{scope:"col",class:"ow-muted"},t?"No counterpart":"Nothing selected"));for(let a of s.slice(1))a.style.width=`${100/e.length}%`;let i=p("thead",{},p("tr",{},p("th",{scope:"row"},r),...s));return p("table",{},i,...n)}function hs(r,e,t,o){let n=t.map(({facts:a},l)=>a?e[l]?.key??(o?"":void 0):void 0),s=n.find(a=>a!==void 0),i=t.map((a,l)=>{let c=e[l],d=n[l]!==void 0&&n[l]!==s;return p("td",d?{class:"ow-differs",title:"Differs from the first stage"}:{},c?.links&&Cn(c.links,a),c?.text?Pn(c.text):d&&!c&&"none",c?.code&&p("code",{},c.code))});return p("tr",{},p("th",{scope:"row",title:r},r),...i)}function Pn(r){return p("span",{},...r.split(/(?<=[./])(?=[a-z_])/i).flatMap(e=>[e,p("wbr")]))}function Cn(r,e,t=ds){let o=(s,i,a)=>$({class:"ow-link",title:i},a,s),n=p("span",{class:"ow-links"});for(let{text:s,node:i}of r.slice(0,t))n.append(o(s,i.id,()=>e.follow(i)));if(r.length>t){let s=()=>{let i=Cn(r,e,1/0);n.replaceWith(i),i.querySelectorAll("button")[t]?.focus({preventScroll:!0})};n.append(o(`${r.length-t} more`,"Show all",s))}return n}function On(r,e){let t=r.nodes.filter(i=>i.kind==="op"),o=[...E(t,i=>i.op)].sort((i,a)=>a[1].length-i[1].length),n=o[0]?.[1].length??1,s=o.map(([i,{length:a}])=>{let l=p("i");return l.style.width=`${100*a/n}%`,p("li",{},$({class:"ow-link",title:`Find ${i}`,tabindex:"-1"},()=>e(i),i),p("span",{},l),a.toLocaleString("en"))});return p("div",{class:"ow-overview"},p("h4",{},`${H(o.length,"kind")} of op`),p("ul",{},...s))}var ro=6;function St(r){return r.node?[{text:Se(r),node:r.node}]:[]}function so(r,e,t){let o=G(r).flatMap(({node:a})=>a?.kind==="op"?a:[]),n=[...E(o,a=>a.op)].sort((a,l)=>l[1].length-a[1].length),s=n.slice(0,ro).map(([a,{length:l}])=>`${l} ${a}`),i=t.map(a=>V(a.scale.name,Xe(a,r)));return{layer:de(e.map(a=>ms(a,r))),node:de([{label:"Module",text:r.path},V("Type",r.type),V("Size",H(o.length,"op")),...i,{label:"Ops",text:s.join(", ")+(n.length>ro?", \u2026":"")}]),arguments:[],context:de([{label:"Inputs",links:re(r,"upstream").flatMap(St)},{label:"Users",links:re(r,"downstream").flatMap(St)}])}}function ms(r,e){let{scale:t}=r,[o,n]=[t.name,r.byBox.get(e)];if(!n||n.value===null)return{label:o,text:!n&&t.rest||"not measured"};if(t.categories){let a=se(r,e).slice(0,ro).map(([l,c,d])=>`${K(t,l)}: ${d} (${Math.max(1,Math.round(100*c))}%)`);return{label:o,text:a.join(", ")}}let s=n.node.box?Se(n.node.box):n.node.id;return{label:o,links:[{text:s,node:n.node}],text:`${Je(t,n.value)} at worst`}}function An(r){let{source:e,result:t}=r,{node:o}=e,n=o?.outputs[t],s=(o?.outputs.length??0)>1,i=n?.quantization??(o&&!s?me(o):null),a=n?.shape?.reduce((l,c)=>l*Number(c),1);return{layer:[],node:de([V("Shape",n?U(n):""),V("Dtype",n?.dtype??""),V("Quantization",i?bt(i):""),V("Elements",a?a.toLocaleString("en"):""),{label:"Border",text:qe(r)}]),arguments:[],context:de([{label:"From",links:St(e),text:s?`result ${t}`:""},{label:"To",links:Ve(r).flatMap(St)}])}}function Rn({source:r,result:e}){return le(r)+((r.node?.outputs.length??0)>1?`[${e}]`:"")}var Tt=class{constructor(e){this.viewer=e;let t={class:"ow-details","aria-label":"Details"};this.element=p("aside",t,this.#e,this.#t)}viewer;element;#e=p("div",{class:"ow-content"});#t=p("span",{class:"ow-spoken","aria-live":"polite"});#o;update(){let{panes:e,selector:t,ensemble:o}=this.viewer,{leader:n}=t;this.#e.matches(":focus-within")&&n.viewport.canvas.focus({preventScroll:!0});let s=o.linked&&!!n.focus.target.group,i=e.map(c=>this.#n(c,s)),a=n.focus.subjects[0];if(this.#t.textContent=a?`${a.name}, ${a.type}`:"",i.some(c=>c.facts)){let{group:c,tensor:d}=n.focus.target,h=c?"Group":d?"Tensor":"Node";this.#e.replaceChildren(Nn(h,i,o.linked));return}let l=c=>this.viewer.toolbar.search.find(`op:${c}`);this.#o??=e.length>1?p("div"):On(f(e,0).graph,l),this.#e.replaceChildren(this.#o)}#n(e,t){let{catalogue:o,selector:n,panes:s}=this.viewer,{graph:i,look:a,focus:l}=e,{nodes:c,group:d,tensor:h}=l.target,u=b=>n.choose(e,[b]),m=()=>Ye.flatMap(b=>o.layer(s.indexOf(e),b)??[]);if(d)return{title:le(d),facts:so(d,a.listed,m()),follow:u};if(t||!c[0])return{title:"",follow:u};if(h)return{title:Rn(h),facts:An(h),follow:u};let g=vn(i,c,a.listed,m()),{box:x}=c[0];if(x?.plan&&x.node===c[0]){let b=so(x,a.listed,m());g.layer=b.layer,g.node.push(...b.node.filter(({label:w})=>w!=="Module"&&w!=="Type"))}return{title:c[0].id,facts:g,follow:u}}};var Et=class{constructor(e){this.viewer=e;this.element=p("div",{class:"ow-cluster"},I("Previous change",S.previous,()=>this.step(-1)),I("Next change",S.next,()=>this.step(1)),this.#e)}viewer;element;#e=p("span",{class:"ow-muted ow-count",role:"status"});#t=-1;step(e){let{sheet:t,panes:o,selector:n}=this.viewer,{length:s}=t.changes;if(!s)return;this.#t=(Math.max(this.#t,e<0?0:-1)+e+s)%s;let[i,a]=f(t.changes,this.#t),l=f(o,i);n.choose(l,[f(l.graph.nodes,a)])}update(){let{sheet:e,panes:t}=this.viewer,{changes:o}=e,n=a=>!!a&&t[a[0]]?.focus.target.nodes[0]?.index===a[1],s=n(o[this.#t])?this.#t:o.findIndex(n);s>=0&&(this.#t=s);let i=o.length;this.#e.textContent=s<0?H(i,"change"):`${s+1} of ${i}`}};var us={Pointer:[["Click","Select a box or an edge, or open a group"],["Shift+click","Add to the selection"],["Drag","Pan"],["Wheel","Pan, once the graph has the focus"],["Ctrl+wheel","Zoom. Close up, edges show their shapes"]],Search:[["/","Search names, ops, modules, shapes, dtypes"],["op:conv","In one field. Also target: and kind:"],["-op:view","Leave out"],["Enter","Go to the next hit"]],Move:[["Up, Down","Follow an edge"],["Left, Right","Take another branch"],["Shift+arrows","Pan"],["+, -","Zoom"],["f, r","Fit, reset the view"]],Groups:[["Enter","Open or close"],["Backspace","Close the group around the box"],["e, c","Open all, close all"],["1 to 9","Open to that depth"]],Selection:[["u, d","Highlight upstream, downstream"],["z","Zoom to its neighbours"],["t","Show its tensor"],["Escape","Clear"]]},fs={Changes:[["n, p","Go to the next, the previous"]]},Lt=class{constructor(e){this.several=e;this.element.hidden=!0,_(this.element,{Escape:()=>this.toggle(),"?":()=>this.toggle()}),this.element.addEventListener("click",({target:t})=>t===this.element&&this.toggle())}several;element=p("div",{class:"ow-help",role:"dialog","aria-label":"Controls",tabindex:"-1"});#e;toggle(){let{element:e}=this;if(e.hidden=!e.hidden,e.hidden){this.#e?.focus({preventScroll:!0});return}this.#e=e.parentElement?.querySelector(":focus");let o=Object.entries({...us,...this.several&&fs}).map(([s,i])=>{let a=i.flatMap(([l,c])=>[p("dt",{},...l.split(", ").map(d=>p("kbd",{},d))),p("dd",{},c)]);return p("section",{},p("h4",{},s),p("dl",{},...a))}),n=I("Close",S.close,()=>this.toggle());e.replaceChildren(p("div",{},n,p("div",{},...o))),e.focus({preventScroll:!0})}};function io(r,e,t){let o=p("div",{class:"ow-popover",role:"group",tabindex:"-1"}),n=c=>{if(o.hidden=!c,i.ariaExpanded=String(c),!c)return;o.replaceChildren(...t(s));let d=a.closest(".ow-toolbar")?.clientWidth??0;o.classList.toggle("ow-leftwards",a.offsetLeft>d/2),o.focus({preventScroll:!0})},s=()=>{i.focus({preventScroll:!0}),n(!1)},i=I(r,e,()=>n(!!o.hidden)),a=p("div",{class:"ow-anchor"},i,o);a.addEventListener("focusout",({relatedTarget:c})=>{a.contains(c)||n(!1)});let l=c=>{let d=[...o.querySelectorAll("button, input")],h=d.findIndex(u=>u.matches(":focus"));d.at((Math.max(h,c<0?0:-1)+c)%d.length)?.focus()};return _(o,{Escape:s,ArrowDown:()=>l(1),ArrowUp:()=>l(-1)}),n(!1),a}function Fn({ensemble:r,panes:e}){return io("Groups",S.groups,t=>{let n=e.flatMap(({graph:a})=>a.boxes.filter(l=>l.plan)).reduce((a,l)=>Math.max(a,B(l).length),0),s=(a,l,c)=>$({class:"ow-item","aria-label":a},()=>{r.openTo(c),t()},a,p("kbd",{},l)),i=Array.from({length:Math.min(n-1,9)},(a,l)=>l+1);return[s("Close all","c",0),...i.map(a=>s(`Open to depth ${a}`,`${a}`,a)),s("Open all","e",1/0)]})}function Hn(r){let{store:e}=r.options;return io("Layers",S.layers,()=>{let t=r.catalogue.scales.map(({name:o,description:n})=>{let s=p("input",{type:"checkbox"});return s.checked=e.get("_shown").includes(o),s.addEventListener("change",()=>{let i=e.get("_shown").filter(c=>c!==o),a=e.get("colour_by"),l=r.catalogue.colouring(a)===o;s.checked?e.set({_shown:[...i,o]}):e.set({_shown:i,colour_by:l?null:a})}),p("label",{class:"ow-item",title:n},s,p("span",{},o))});return[p("p",{},"Layers to show on the boxes"),...t]})}var ao=["name","op","module","shape","dtype","target","kind"],gs=ao.slice(0,5),ws=/(?:"[^"]*"?|\[[^\]]*\]|\([^)]*\)|[^\s"])+/g;function In(r,e){let t=(e.toLowerCase().match(ws)??[]).map(xs).filter(i=>i.text),o=(i,{field:a,text:l})=>(a?[a]:gs).some(c=>bs(i,c,l)),n=r.map(({nodes:i})=>t.length?i.filter(a=>t.every(l=>o(a,l)===l.wanted)):[]);if(n.some(i=>i.length))return{hits:n};let[s]=t.flatMap(i=>i.field?[]:/^([a-z]+):(?!:)/.exec(i.text)?.[1]??[]);return{hits:n,problem:s&&`There is no field \u201C${s}\u201D. Use ${ao.join(", ")}.`}}function xs(r){let e=!r.startsWith("-"),t=(e?r:r.slice(1)).replace(/^id:/,"name:"),o=ao.find(n=>t.startsWith(`${n}:`));return{field:o,text:t.slice(o?o.length+1:0).replaceAll('"',""),wanted:e}}function bs(r,e,t){if(e==="shape"){let n=`x${t.replace(/[[\]()\s]/g,"").replace(/[×,]/g,"x").replace(/^x+|x+$/g,"")}x`,s=i=>`x${i.join("x")||"scalar"}x`.toLowerCase();return r.outputs.some(({shape:i})=>i&&s(i).includes(n))}return e==="dtype"?ys(r).some(o=>o?.toLowerCase().startsWith(t)):r[e==="name"?"id":e].toLowerCase().includes(t)}function ys(r){let e=[r];r.kind==="op"&&(e.push(...r.users.filter(({kind:o})=>o==="quantize"||o==="observer")),e.push(...r.inputs.filter(vs)));let t=e.flatMap(({outputs:o})=>o.map(n=>n.quantization?.dtype));return[...r.outputs.map(o=>o.dtype),...t]}function vs(r){return((r.kind==="dequantize"||r.kind==="observer")&&r.inputs[0]||r).kind==="weight"}var zn=60,ks="Try op:conv dtype:int8, module:layer.3, shape:1x64 or -kind:weight.",Bt=class{constructor(e){this.viewer=e;let[t,o]=[this.#e,this.#r],n=[J(S.search),t,this.#t,o];this.element=p("div",{class:"ow-anchor ow-search"},...n),o.hidden=!0,t.addEventListener("input",()=>this.#d());for(let s of["focus","click"])t.addEventListener(s,()=>this.#a());t.addEventListener("blur",()=>Object.assign(o,{hidden:!0})),o.addEventListener("mousedown",s=>s.preventDefault()),o.addEventListener("scroll",()=>{o.scrollTop+2*o.clientHeight<o.scrollHeight||this.#l(this.#o.childElementCount+zn)}),_(t,{ArrowDown:()=>this.#c(1,!0),ArrowUp:()=>this.#c(-1,!0),Enter:()=>this.#c(o.hidden||this.#i<0?1:0,!1),Escape:()=>{t.value&&o.hidden&&(t.value="",this.#d()),e.selector.leader.viewport.canvas.focus({preventScroll:!0})}})}viewer;element;#e=p("input",{type:"search",role:"searchbox","aria-label":"Search",placeholder:"Search",spellcheck:"false",autocomplete:"off"});#t=p("span",{class:"ow-muted ow-count",role:"status"});#o=p("div",{role:"listbox","aria-label":"Hits"});#n=p("p");#r=p("div",{class:"ow-popover ow-results",tabindex:"-1"},this.#o,this.#n);#s=[];#i=-1;focus(){this.#e.focus({preventScroll:!0}),this.#e.select()}find(e){this.#e.value=e,this.#d(),this.focus()}#a(){this.#e.value?this.#r.hidden=!1:this.#d()}#d(){let{panes:e}=this.viewer,t=this.#e.value.trim(),{hits:o,problem:n}=In(e.map(i=>i.graph),t);for(let[i,a]of e.entries())a.setHits(o[i]??[]);this.#s=e.flatMap(i=>i.hits.map(a=>[i,a])),this.#i=-1;let{length:s}=this.#s;this.#t.textContent=t?H(s,"hit"):"",this.#n.textContent=s?"":n??`${t?"Nothing matches. ":""}${ks}`,this.#o.replaceChildren(),this.#l(zn),this.#r.hidden=!1}#l(e){let t=this.#o.childElementCount,o=this.viewer.panes.length>1;this.#s.slice(t,e).forEach(([n,s],i)=>{let a=s.outputs[0]?U(s.outputs[0]):"",l=s.module.replace(/^.*(?=(\.[^.]*){5}$)\./,"\u2026"),c=[o&&n.graph.name,l].filter(Boolean).join(" \xB7 "),d=p("div",{role:"option","aria-selected":"false",title:`${s.id}
${s.module}`},p("strong",{},s.id.split("/").at(-1)),p("span",{},a),p("span",{},c),p("span",{},s.op));d.addEventListener("click",()=>this.#p(t+i,!1)),this.#o.append(d)})}#c(e,t){let{length:o}=this.#s;o&&this.#p((Math.max(this.#i,e<0?0:-1)+e+o)%o,t)}#p(e,t){let o=this.#s[e];if(!o)return;let n=this.#r;this.#o.children[this.#i]?.setAttribute("aria-selected","false"),this.#i=e,this.#l(e+1),n.hidden=!t;let s=this.#o.children[e];s.ariaSelected="true",n.scrollTop=s.offsetTop-(n.clientHeight-s.offsetHeight)/2,this.#t.textContent=`${e+1} of ${this.#s.length}`,this.viewer.selector.choose(o[0],[o[1]])}};var Ms={auto:"Sync: automatic",id:"Sync: by id",off:"Sync: off"},$t=class{constructor(e){this.viewer=e;let{selector:t,options:o}=e,{store:n,methods:s}=o,i=e.panes.length>1;this.search=new Bt(e),this.changes=new Et(e),this.help=new Lt(i),this.#e=at("Colour by",l=>n.set({colour_by:l||null})),this.#t=at("Sync",l=>{let c=l.startsWith("[")?JSON.parse(l):l;e.ensemble.linked=c!=="off",n.set({sync:c}),t.choose(t.leader,t.leader.focus.target.nodes)});let a=at("Method",l=>{let c={pane:0,ids:e.panes.map(()=>[])};n.set({method:l,...n.get("_selection")?{_selection:c}:{selected:[]}})});a.show(s.map(l=>[l,l]),e.sheet.method),this.element=p("div",{class:"ow-toolbar",role:"toolbar","aria-label":"Graph controls"},s.length>1&&a.element,this.search.element,p("div",{class:"ow-cluster"},this.#e.element,Hn(e)),i&&this.#t.element,e.sheet.changes.length>0&&this.changes.element,this.#o())}viewer;element;search;changes;help;#e;#t;update(){let{catalogue:e,options:t}=this.viewer,o=e.scale(e.colouring(t.store.get("colour_by"))),n=e.scales.map(({name:c})=>[c,c]);this.#e.show([["","No colour"],...n],o?.name??""),this.#e.element.title=o?.description||"Colour by";let s=t.store.get("sync")??"auto",i=[...e.fields,...Array.isArray(s)?[s]:[]],a=new Map(i.map(c=>[JSON.stringify(c),`Sync: by ${c[1]} (${c[0]})`])),l=Array.isArray(s)?JSON.stringify(s):s;this.#t.show([...Object.entries(Ms),...a],l)}#o(){let{ensemble:e,selector:t,options:o,panes:n}=this.viewer,{store:s,signal:i}=o,a=c=>()=>{for(let d of e.linked?[t.leader]:n)e.zoom(d,c)},l=(c,d,h)=>{let m=I(c,d,()=>s.keep({[h]:!s.get("_state")[h]})),g=()=>m.setAttribute("aria-pressed",`${!s.get("_state")[h]}`);return s.follow(["_state"],g,i),m};return p("div",{class:"ow-cluster ow-buttons"},Fn(this.viewer),I("Zoom out",S.zoomOut,a(1/1.3)),I("Zoom in",S.zoomIn,a(1.3)),I("Fit",S.fit,()=>e.fit()),I("Reset view",S.reset,()=>e.reset()),p("i",{class:"ow-divider"}),l("Show the map",S.minimap,"noMinimap"),l("Show the panel",S.panel,"noPanel"),I("Light or dark",S.theme,o.toggleTheme),I("Fullscreen",S.fullscreen,o.toggleFullscreen),I("Help",S.help,()=>this.help.toggle()))}};var Ss=250,Nt=class{constructor(e,t){this.sheet=e;this.options=t;let{store:o,signal:n}=t,s=e.panes.map(l=>this.#s(yo(l)));this.panes=s,this.catalogue=new Oe([],[],[]),this.ensemble=new pt(s),this.selector=new vt(e,this.ensemble,o,{onFocus:()=>this.#c(),onSelect:l=>this.element.dispatchEvent(new CustomEvent("ow-select",{bubbles:!0,detail:l}))}),this.#e=new Tt(this),this.#t=new Mt(this),this.toolbar=new $t(this);for(let l of s)wn(this,l);let i=p("div",{class:"ow-panes"},...s.map(l=>l.element)),a=e.notes.join(" ");this.element.classList.toggle("ow-several",s.length>1),this.element.append(this.toolbar.element,...e.leads.flatMap((l,c)=>l?$n(this,f(s,c),l):[]),p("div",{class:"ow-body"},i,this.#e.element),this.#t.element,a&&p("p",{class:"ow-notes",title:a},a),this.toolbar.help.element),o.follow(["sync"],()=>this.#d(),n),o.follow(["selected","_selection"],()=>this.selector.receive(),n),o.follow(["colour_by","_shown"],()=>this.#l(),n),n.addEventListener("abort",()=>clearTimeout(this.#r))}sheet;options;element=p("div",{class:"ow-viewer"});panes;ensemble;selector;toolbar;catalogue;#e;#t;#o=0;#n="";#r=0;setLayers(e,t){let o=this.panes.map(n=>n.graph);this.selector.catalogue=this.catalogue=new Oe(o,e,t),this.#l()}setStyle(e,{noMinimap:t,noPanel:o}){for(let n of this.panes)n.setStyle(e,!t);this.#e.element.hidden=!!o}save(){let{store:e}=this.options;if(this.#o<this.panes.length)return;let t=this.panes.map(o=>o.steering.state);JSON.stringify(t)!==this.#n&&(this.#n=JSON.stringify(t),e.keep({panes:{...e.get("_state").panes,[this.sheet.method]:t}}))}#s(e){let t=new kt(e,n=>{n.parent?this.selector.visit(o,n):this.ensemble.fit([o])}),o=new yt(e,{signal:this.options.signal,onResize:n=>this.#i(n),onPaint:()=>{t.show(o.steering.trail()),clearTimeout(this.#r),this.#r=window.setTimeout(()=>this.save(),Ss)}});return o.element.prepend(t.element),o}#i(e){let{panes:t,ensemble:o}=this;e&&this.#o++,!(this.#o<t.length)&&(e?this.#a():o.home(t.filter(n=>!n.steering.steered)))}#a(){let{panes:e,ensemble:t,options:o}=this,n=o.store.get("_state").panes?.[this.sheet.method];e.forEach((s,i)=>{n?.[i]&&(s.steering.state=n[i])}),n?t.home(e.filter(s=>!s.steering.steered)):t.reset(),this.selector.reveal(e.filter((s,i)=>n?.[i]?.subject!==s.steering.state.subject)),this.#n=JSON.stringify(e.map(s=>s.steering.state));for(let s of e)s.viewport.paintNow();o.onReady()}#d(){let{ensemble:e,selector:t}=this;e.linked=this.options.store.get("sync")!=="off",e.follow(t.leader),this.toolbar.update()}#l(){let{store:e}=this.options,[t,o]=[e.get("colour_by"),e.get("_shown")];this.panes.forEach((n,s)=>{n.setLook(this.catalogue.look(s,t,o))}),this.#o===this.panes.length&&this.#i(!1),this.#t.showLegend(),this.toolbar.update(),this.#c()}#c(){let e=this.panes.some(t=>!t.focus.empty);this.element.classList.toggle("ow-selecting",e),this.#e.update(),this.#t.showActions(e),this.toolbar.changes.update()}};function lo(r){return typeof r=="string"?We(r):r}var Pt=class{constructor(e,t,o,n){this.store=e;this.ownsWheel=t;this.signal=o;this.frame=n;let{element:s}=this,i=mn(s,l=>e.set({height:l}));s.append(p("style",{},ln),this.#e,i),lt(s,o);let a=()=>{let l=e.get("height");s.style.height=l?`${l}px`:""};e.follow(["height"],a,o),e.follow(["_state"],()=>this.#a(),o),bo(l=>{this.#n=l,this.#a()},o),o.addEventListener("abort",()=>{this.#o?.abort(),this.#t=void 0}),Object.assign(s,{probe:()=>this.#t?.panes.map(Qo)??[],choose:(l,c)=>this.choose(l,c)}),this.loaded=this.#s().catch(l=>{throw this.#e.textContent=`The graph could not be shown: ${l}. Run the cell again.`,l})}store;ownsWheel;signal;frame;element=p("div",{class:"ow-view"});loaded;#e=p("p",{class:"ow-message"},"Loading the graph\u2026");#t;#o;#n=ne.light;#r;choose(e,t){this.#t?.selector.chooseIds(e,t)}save(){this.#t?.save()}async#s(){let{store:e,signal:t}=this,o=e.get("_layers"),[{sheets:n},s]=await Promise.all([lo(e.get("_document")),lo(o)]);if(t.aborted)return;let i=-1,a=()=>this.#t?.setLayers(s.scales,f(s.sheets,i)),l=()=>{let d=n.findIndex(h=>h.method===e.get("method"));d!==i&&(i=d,this.#i(n,i),a())},c=async()=>{let d=e.get("_layers");if(d===o)return;o=d;let h=await lo(d);d===o&&(s=h,a())};e.follow(["method"],l,t),e.follow(["_layers"],c,t)}#i(e,t){let{element:o,store:n,ownsWheel:s}=this,i=this.#t?.element??this.#e,a=i.matches(":focus-within");this.#t?.save(),this.#o?.abort(),this.#o=new AbortController,delete o.dataset.owReady,this.#t=new Nt(f(e,t),{store:n,ownsWheel:s,signal:this.#o.signal,methods:e.map(l=>l.method).sort(),toggleFullscreen:()=>un(o),toggleTheme:()=>{let l=this.#r?.dark?"light":"dark";n.keep({theme:ne[l]===this.#n?void 0:l})},onReady:()=>Object.assign(o.dataset,{owReady:"true"})}),i.replaceWith(this.#t.element),a&&o.querySelector("[aria-label=Method]")?.focus(),this.#a()}#a(){let e=this.store.get("_state"),t=e.theme?ne[e.theme]:this.#n;if(this.#t?.setStyle(t,e),t!==this.#r){this.#r=t;for(let o of[this.element,this.frame])o&&xo(o,t)}}};var D=class{constructor(e,t,o,n){this.low=e;this.high=t;this.start=o;this.end=n}low;high;start;end;place(e){let t=v((e-this.low)/(this.high-this.low),0,1);return Math.round(10*(this.start+t*(this.end-this.start)))/10}value(e){return this.low+(e-this.start)/(this.end-this.start)*(this.high-this.low)}ticks(e,t=0){let o=(this.high-this.low)/Math.max(1,Math.abs(this.end-this.start)),n=Math.max(t,o*e),s=10**Math.floor(Math.log10(n)),i=s*([1,2,5].find(c=>c*s>=n)??10),a=Math.ceil(this.low/i),l=Math.floor(this.high/i)-a+1;return Array.from({length:l},(c,d)=>(a+d)*i)}};function he(r,e,t,o="middle",n=""){return te("text",{x:r,y:e+3.5,"text-anchor":o,class:n},t)}function z(r,e){return te("path",{class:r,d:e})}function Be(r,e,t,o){return[z("ow-gridline",t.map(n=>`M${r.start} ${e.place(n)}H${r.end}`).join("")),...t.map(n=>he(r.start-5,e.place(n),o(n),"end"))]}function $e(r,e,t){let o=(r.end-r.start)/t.length,n=t.map((s,i)=>`V${e.place(s)}H${(r.start+(i+1)*o).toFixed(1)}`);return`M${r.start} ${e.start}${n.join("")}V${e.start}`}function Z(r,e,t=""){return p("span",{class:"ow-key",title:t},p("i",{class:r}),e)}var pe=class{constructor(e,t,o){this.label=e;this.draw=t;let n=new ResizeObserver(()=>this.#e());n.observe(this.element),o.addEventListener("abort",()=>n.disconnect())}label;draw;element=p("div",{class:"ow-plot"});onHover(e){this.element.addEventListener("pointermove",t=>e(this.across(t))),this.element.addEventListener("pointerleave",()=>e())}across(e){return e.clientX-this.element.getBoundingClientRect().left}#e(){let{clientWidth:e,clientHeight:t}=this.element;if(!e)return;let o=te("svg",{role:"img","aria-label":this.label});o.append(...this.draw(e,t)),this.element.replaceChildren(o)}};function co(r){return r.replaceAll("-","\u2212").replace("Infinity","\u221E")}function Y(r){return Number.isNaN(Number(r))?"not measured":`${co(Number(r).toFixed(1))} dB`}function Ct(r){return`${Number(r)>=0?"+":""}${Y(r)}`}function q(r){let e=Number(Number(r).toPrecision(3));return e===0||Math.abs(e)>=.001&&Math.abs(e)<1e5?co(`${Eo(Number(r),3)}`):co(e.toExponential().replace("+",""))}function He(r){return r.match(/[^.]+(\.\d+)*$/)?.[0]??r}function Ot({cumulative:r,local:e}){return Number.isNaN(r)&&Number.isNaN(e)?"":`local ${Y(e)}, cumulative ${Y(r)}`}var Ts="Lower is worse. Click to select a layer.",Es="High only because little is quantized.",At=100,Ls=44,Rt=class{constructor(e,t,o){this.context=e;this.layers=t;let n="SQNR along the model",s=new pe(n,(d,h)=>this.#d(d,h),e.signal);this.#e=s;let i=e.report.findings[0]?.kind==="not_quantized"?Es:Ts,a=p("span",{class:"ow-readout"},i);s.onHover(d=>{let h=d===void 0?-1:this.#i(d),u=t[h];a.textContent=u?`${u.id}: ${Ot(u)||"not measured"}`:i,this.#o.setAttribute("d",this.#a(h))});let l=d=>o(f(t,v(d,0,t.length-1)).id);s.element.addEventListener("click",d=>{let h=d.target.closest("[data-node]")?.dataset.node;h?o(h):l(this.#i(s.across(d)))}),Object.assign(s.element,{tabIndex:0,role:"slider",ariaLabel:"Selected layer"}),Object.assign(s.element,{ariaValueMin:0,ariaValueMax:t.length-1}),_(s.element,{ArrowLeft:()=>l(this.#s-1),ArrowRight:()=>l(this.#s+1)});let c=p("figcaption",{},p("strong",{},n),Z("ow-cumulative","cumulative","With the error that arrives from earlier layers"),Z("ow-local","local","This layer alone, fed the reference's inputs"),a);this.element=p("figure",{class:"ow-along"},c,s.element)}context;layers;element;#e;#t=z("ow-cursor","");#o=z("ow-hover","");#n=new D(0,1,0,1);#r=this.#n;#s=-1;select(e){this.#s=this.layers.findIndex(o=>o.id===e),this.#t.setAttribute("d",this.#a(this.#s));let t={ariaValueNow:Math.max(0,this.#s),ariaValueText:e??"None"};Object.assign(this.#e.element,t)}#i(e){return v(Math.round(this.#n.value(e)),0,this.layers.length-1)}#a(e){return e<0?"":`M${this.#n.place(e)} ${this.#r.start}V${this.#r.end}`}#d(e,t){let{layers:o}=this,s=o.flatMap(w=>[w.cumulative,w.local]).filter(Number.isFinite).reduce((w,y)=>Math.min(w,y),At),i=v(Math.ceil(s/20)*20+20,60,At),a=new D(-.5,o.length-.5,62,e-12),l=new D(v(Math.floor(s/5)*5,-40,0),i,t-20,20);[this.#n,this.#r]=[a,l],this.select(o[this.#s]?.id);let c=w=>w.flatMap((y,M)=>Number.isNaN(y)?[]:`${a.place(M)} ${l.place(y)}`),d=o.findIndex(w=>w.cumulative<At),h=(w,y)=>d>=0&&y>d&&w>=At,u=c(o.map(({cumulative:w},y)=>h(w,y)?NaN:w)),m=c(o.map(w=>w.local)),g=o.some(w=>w.cumulative<l.low||w.local<l.low),x=w=>w===i?"\u2265 ":w===l.low&&g?"\u2264 ":"",b=w=>x(w)+Y(w).replace(".0","");return[...this.#c(),...Be(a,l,l.ticks(16,20),b),this.#o,this.#t,z("ow-cumulative",`M${u.join("L")}`),z("ow-local",m.map(w=>`M${w}h0`).join("")),...this.#l()]}#l(){let e=this.context.report.findings.map(({node:o},n)=>{let s=this.layers.findIndex(i=>i.id===o);return{node:o,rank:n,place:this.#n.place(s)}}),t=0;return e.sort((o,n)=>o.place-n.place).map(({node:o,rank:n,place:s},i)=>{let a=this.#n.end+3-17*(e.length-1-i),l=Math.min(Math.max(s,t),a);return t=l+17,te("g",{class:"ow-marked","data-node":o},z("",`M${l} 9L${s} ${this.#r.end+4}V${this.#r.start}`),te("circle",{cx:l,cy:9,r:8}),he(l,9,`${n+1}`))})}#c(){let[e,t]=[this.#n,this.#r],o=this.layers.reduce((s,i)=>Math.max(s,i.modules.length),0),n=[];for(let s=0;s<o;s++){let i=[];this.layers.forEach(({modules:c},d)=>{let[h,u,m]=[c[s]??"",i.at(-1),e.place(d+.5)];u?.name===h?u.right=m:i.push({name:h,left:e.place(d-.5),right:m})});let a=i.filter(c=>c.name&&c.right-c.left>=Ls);new Set(a.map(c=>He(c.name))).size===a.length&&a.length>n.length&&(n=a)}return n.flatMap(({name:s,left:i,right:a})=>{let[l,c]=[He(s),Math.floor((a-i)/6)];return[z("ow-band",`M${i+1} ${t.start+1}v3H${a-1}v-3`),he((i+a)/2,t.start+12,l.length>c?`\u2026${l.slice(1-c)}`:l)]})}};var Wn=`.ow-diagnosis figure {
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
`;var Ft=class{constructor(e,t){this.findings=e;this.#e=e.map((o,n)=>{let s=()=>{this.#t=n,t(o.node)},i=$({},s,...$s(o,n)),a=m=>()=>{this.#e[n+m]?.focus(),this.#e[n+m]?.click()};_(i,{ArrowUp:a(-1),ArrowDown:a(1)});let l=p("p",{class:"ow-module",title:o.module},p("bdi",{},o.module)),c=p("p",{},p("strong",{},"Advice: "),o.advice),d=o.gain&&p("p",{},p("strong",{},o.gain)),h=p("p",{},o.detail),u=p("li",{},i,o.module&&l,d,h,c);return u.addEventListener("click",()=>n!==this.#t&&s()),this.element.append(u),i})}findings;element=p("ol",{class:"ow-findings","aria-label":"Findings"});#e;#t=-1;select(e){let{element:t,findings:o}=this;o[this.#t]?.node!==e&&(this.#t=o.findIndex(s=>s.node===e)),this.#e.forEach((s,i)=>{s.ariaCurrent=`${i===this.#t}`});let n=this.#e[this.#t]?.parentElement;if(n){let s=n.offsetTop+n.offsetHeight-t.clientHeight;t.scrollTop=Math.min(n.offsetTop,Math.max(t.scrollTop,s))}return o[this.#t]}};function $s({kind:r,node:e,impact:t,after:o,count:n},s){let i=!Number.isNaN(Number(t)),a=i?`With this cause and those above it removed, the output has ${Y(o)}.`:"The impact could not be measured.",l=Number(t)===1/0?`to ${Y(o)}`:Ct(t);return[p("span",{class:"ow-rank"},`${s+1}`),p("strong",{},r.replaceAll("_"," ")),p("span",{class:"ow-node",title:e},n>1?`${e} +${n-1}`:e),p(i?"strong":"span",{class:i?"":"ow-muted",title:a},l)]}var Ns=6;function _n(r,e){let{axis:t,count:o,step:n,worst:s,largest:i}=r,a=W=>r[W].map(T=>Math.log10(Number(T))),[l,c]=[a("errors"),a("sizes")],d=[...l,...c].filter(Number.isFinite),h=d.length?Math.max(...d)+.1:0,u=Math.max(h-Ns,Math.floor(Math.min(h-1,...d)-.2)),m=Number(s[1])===0,g=new D(0,1,0,1),x=(W,T)=>{g=new D(-.5,l.length*n-.5,44,W-14);let C=new D(u,h,T-18,10),ve=`M${g.place(s[0])} ${C.place(Math.log10(Number(s[1])))-2}l-4 -7h8z`;return[...Be(g,C,C.ticks(18,1),ee=>q(10**ee)),z("ow-exact",$e(g,C,c)),z("ow-rounded",$e(g,C,l)),z("ow-worst",m?"":ve),...g.ticks(42,1).map(ee=>he(g.place(ee),T-8,`${ee}`))]},b=m?"No error":`Worst: channel ${s[0]}, error ${q(s[1])}`,y=m||i[0]!==s[0]?`${b}. Largest: ${i[0]}`:`${b}, peak ${q(i[1])}`,M=new pe(`Error in each of ${o} channels along axis ${t}`,x,e),P=p("p",{class:"ow-readout",title:y},y);M.onHover(W=>{let T=v(Math.floor((g.value(W??0)+.5)/n),0,l.length-1),[C,ve]=[T*n,Math.min(o,(T+1)*n)-1],ee=C===ve?`Channel ${C}:`:`Channels ${C} to ${ve}: up to`,[Ie,_t]=[r.errors,r.sizes].map(Yn=>q(f(Yn,T)));P.textContent=W===void 0?y:`${ee} error ${Ie}, size ${_t}`});let F=p("figcaption",{},p("strong",{},`Channels, axis ${t}`),Z("ow-exact","size","The root mean square of the float values"),Z("ow-rounded","error","The root mean square of the error"));return p("figure",{},F,M.element,P)}var Ps=256,Cs=new Intl.NumberFormat("en",{notation:"compact"});function Vn({whole:r,bulk:e,clip:t,levels:o,lost:n},s){let i=t?.map(Number)??[],a=t?`Clip range ${q(t[0])} to ${q(t[1])}`:"No fixed clip range",l=n?`${n.toLocaleString("en")} became NaN or infinite`:a,c=[Z("ow-exact","float"),Z("ow-rounded",t?"quantized":"candidate")];t&&c.push(Z("ow-clip","clip"));let d=[jn("Values",c,l,r,i,s)];if(e){let h=Math.floor(100*Dn(e.exact)/Dn(r.exact)),u=o<=Ps?`, now on ${H(o,"level")}`:"",m=`${h}% of the values${u}`;d.push(jn("The bulk, close up",[],m,e,i,s))}return d}function Dn(r){return r.reduce((e,t)=>e+t,0)}function jn(r,e,t,{span:[o,n],exact:s,rounded:i},a,l){let c=new D(o,n,0,1),d=(g,x)=>{c=new D(o,n,44,g-14);let b=new D(-.5,Math.log10(Math.max(10,...s,...i)),x-18,6),w=a.filter(y=>Math.abs(y-v(y,o,n))<(n-o)/1e3);return[...Be(c,b,b.ticks(18,1),y=>Cs.format(10**y)),z("ow-exact",$e(c,b,s.map(Math.log10))),z("ow-rounded",$e(c,b,i.map(Math.log10))),z("ow-clip",w.map(y=>`M${c.place(y)} ${b.start}V0`).join("")),...c.ticks(42).map(y=>he(c.place(y),x-8,q(y)))]},h=new pe(`${r}: a histogram from ${q(o)} to ${q(n)}`,d,l),u=p("p",{class:"ow-readout"},t);h.onHover(g=>{let x=(n-o)/s.length,b=v(Math.floor((c.value(g??0)-o)/x),0,s.length-1),[w,y]=[s,i].map(P=>P[b]?.toLocaleString("en")),M=q(o+(b+.5)*x);u.textContent=g===void 0?t:`Near ${M}: ${w} in float, ${y} now`});let m=p("figcaption",{},p("strong",{},r),...e);return p("figure",{},m,h.element,u)}function Ht(r){let t=p("span",{class:"ow-late"}," Is a cell still running? If the kernel was restarted, run this cell again.");return p("span",{class:"ow-busy"},r,t)}function It(r){return p("span",{class:"ow-failed"},`This could not be measured. ${r}`)}var Os=200,As="Select an op in the graph or the chart to see its histograms.",Rs="This page has the histograms of the findings' layers. Any other needs a notebook's kernel.",zt=class{constructor(e){this.context=e;let{report:t,store:o,signal:n}=e;this.#n=new Map(Object.entries(t.inspections));let s=p("header",{},this.#e,this.#t);this.element=p("section",{"aria-label":"Selected layer"},s,this.#o),o.follow(["_inspection"],()=>this.#d(),n),n.addEventListener("abort",()=>{clearTimeout(this.#i),this.#a.abort()})}context;element;#e=p("div",{class:"ow-subject"});#t=p("div",{class:"ow-tabs",role:"group","aria-label":"Tensor"});#o=p("div",{class:"ow-charts"});#n;#r;#s=!1;#i=0;#a=new AbortController;select(e,t){[this.#r,this.#s]=[e,t],this.element.classList.toggle("ow-vacant",!e);let o=e?.modules.at(-1)??"";this.#e.replaceChildren(p("strong",{},e?.id??"Values"),p("span",{class:"ow-module",title:o},p("bdi",{},o)),p("span",{},e?Ot(e):As)),this.#l()}#d(){let{node:e,tensors:t,error:o}=this.context.store.get("_inspection");e&&(this.#n.set(e,{tensors:t,error:o}),e===this.#r?.id&&this.#l())}#l(){clearTimeout(this.#i);let e=this.#r?.id,{tensors:t,error:o}=this.#n.get(e??"")??{},{hasKernel:n}=this.context;if(!e)this.#p();else if(t?.length){let s=t.find(i=>i.title.startsWith("Weight"));this.#h(t,(this.#s?s:void 0)??t[0])}else if(t)this.#p("This op has no floating-point result in both stages.");else if(o){let s=$({class:"ow-link"},()=>this.#c(e),"Try again");this.#p(It(o)," ",n?s:"")}else n?this.#c(e):this.#p(Rs)}#c(e){this.#p(Ht(`Measuring ${e}\u2026`));let t=()=>this.context.store.set({_asked:{node:e,ticket:Math.random()}});this.#i=window.setTimeout(t,Os)}#p(...e){this.#a.abort(),this.#t.replaceChildren(),this.#o.replaceChildren(p("p",{class:"ow-message",role:"status"},...e))}#h(e,t){let o=e.map(n=>{let s=()=>{this.#a.abort(),this.#a=new AbortController;let{signal:a}=this.#a;for(let l of o)l.ariaPressed=`${l===i}`;this.#o.replaceChildren(...Vn(n,a),_n(n.channels,a))},i=$({title:n.title},s,n.title);return i});this.#t.replaceChildren(...o),o.find((n,s)=>e[s]===t)?.click()}};var Fs="The switches run the model again, so they need a notebook's kernel.",Wt=class{constructor(e){this.context=e;let t="Keep in float";this.element=p("section",{class:"ow-keeping","aria-label":t},p("div",{},p("strong",{},t),this.#e),p("div",{},this.#t,this.#o)),e.store.follow(["_kept","_outcome"],()=>this.#s(),e.signal)}context;element;#e=p("div",{class:"ow-switches"});#t=p("span",{class:"ow-outcome",role:"status"});#o=p("div",{class:"ow-kept"});#n=new Map;select(e){let{opNames:t}=this.context.report,o=e&&Object.hasOwn(t,e.id)?t[e.id]:e?.id,n=e&&o?k([o,...[...e.modules].reverse()]):[];this.#n=new Map;let s=n.map((i,a)=>{let l=p("input",{type:"checkbox",role:"switch","aria-label":i});l.disabled=!this.context.hasKernel,l.addEventListener("change",()=>this.#r(i,l.checked)),this.#n.set(i,l);let c=a?`Every op in the module ${i}`:`The op ${i}`;return p("label",{title:c},l,a?He(i):i)});this.#e.replaceChildren(...s),this.#s()}#r(e,t){let{store:o}=this.context,n=o.get("_kept").filter(s=>s!==e);o.set({_kept:t?[...n,e]:n})}#s(){let{store:e,hasKernel:t}=this.context,o=e.get("_kept");for(let[l,c]of this.#n)c.checked=o.includes(l);this.#t.replaceChildren(...this.#i(o));let n=o.map(l=>{let c=`Quantize ${l} again`,h=$({title:c,"aria-label":c},()=>this.#r(l,!1),l,J(S.close));return h.disabled=!t,h}),s=o.map(l=>JSON.stringify(l)).join(", "),i=o.length?p("code",{},`diagnosis.what_if(keep_float=[${s}])`):"",a=o.length?"":"Switch on the selected op, or a module around it, to measure the output again.";this.#o.replaceChildren(...n,i,t?a:Fs)}#i(e){let t=this.context.report.sqnr,{kept:o,sqnr:n,error:s}=this.context.store.get("_outcome");if(!e.length)return[];if(JSON.stringify(o)!==JSON.stringify(e))return[Ht("Measuring the output\u2026")];if(n===void 0)return[It(s??"")];let i=Number(n)-Number(t);return[`Output ${Y(t)} \u2192 `,p("strong",{},Y(n)),Number.isFinite(i)?` (${Ct(i)})`:""]}};var Gn=`.ow-keeping {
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
`;var qn=`/* The graph inside brings the viewer's styles, and these build on them. */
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
`;function Kn({layers:r,nests:e}){return r.map(([t,o,n,s])=>({id:t,modules:f(e,o),cumulative:Number(n),local:Number(s)}))}function Un(r){let{report:e,store:t,signal:o}=r,n=p("div",{class:"ow-view ow-diagnosis"},p("style",{},qn+Wn+Gn)),s=new Pt(t,!1,o,n),i=Kn(e),a=!Number.isNaN(Number(e.sqnr)),l=w=>{s.choose(0,[w]),g()},c=new Ft(e.findings,l),h=i.some(w=>!Number.isNaN(w.cumulative))?new Rt(r,i,l):void 0,u=a?new zt(r):void 0,m=a?new Wt(r):void 0,g=()=>{let[w]=t.get("selected")??[],y=i.find(P=>P.id===w),M=c.select(w);h?.select(w),u?.select(y,M?.tensor==="weight"),m?.select(y)},x=e.notes.join(" "),b=e.findings.length>0&&p("div",{},c.element);return n.append(p("p",{class:"ow-verdict"},e.summary),p("div",{class:"ow-top"},b,s.element),...[h,u,m].flatMap(w=>w?.element??[]),x&&p("p",{class:"ow-notes"},x)),lt(n,o),t.follow(["selected"],g,o),n}async function Jn(r,e,t){let o=new AbortController,n=await We(r.get("_report")),s=Un({report:n,store:new ze(r),hasKernel:t,signal:o.signal});return e.classList.add(t?"ow-host":"ow-page"),e.append(s),ho(o,s)}function zs({model:r,el:e}){return Jn(r,e,!0)}async function nh(r,e){await Jn(po(e),r,!1)}var rh={render:zs};export{rh as default,nh as showPage};
