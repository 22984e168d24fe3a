function f(r,e){let t=r[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${r.length}.`);return t}function v(r,e,t){return Math.max(e,Math.min(t,r))}function pe(r,e){return r.x<e.x+e.width&&e.x<r.x+r.width&&r.y<e.y+e.height&&e.y<r.y+r.height}function Ht(r){let[e,t,o,n]=[1/0,1/0,-1/0,-1/0];for(let{x:s,y:i,width:a,height:l}of r)[e,t]=[Math.min(e,s),Math.min(t,i)],[o,n]=[Math.max(o,s+a),Math.max(n,i+l)];return{x:e,y:t,width:o-e,height:n-t}}function E(r,e,t){let o=r.get(e);return o===void 0&&(o=t(),r.set(e,o)),o}function M(r){return[...new Set(r)]}function S(r,e){let t=new Map;for(let o of r){let n=t.get(e(o));n?n.push(o):t.set(e(o),[o])}return t}function A(r,e){return`${r.toLocaleString("en")} ${e}${r===1?"":"s"}`}var yn={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},bn={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},vn="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",Wt=vn.split(" "),J={light:{...yn,dark:!1,categories:Wt,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...bn,dark:!0,categories:Wt,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function gt(r){return[1,3,5].map(e=>Number.parseInt(r.slice(e,e+2),16))}function j(r,e,t){let o=gt(e);return`#${gt(r).map((s,i)=>Math.round(s+(f(o,i)-s)*t)).map(s=>s.toString(16).padStart(2,"0")).join("")}`}function _t({ramp:r},e){let t=e*(r.length-1),o=Math.min(Math.floor(t),r.length-2);return j(f(r,o),f(r,o+1),t-o)}function jt(r,e){return j(r.box,e,.12)}function Dt(r,e){let t=n=>gt(n).map(s=>s<=10?s/3294.6:((s/255+.055)/1.055)**2.4).reduce((s,i,a)=>s+i*f([.2126,.7152,.0722],a),.05),o=t(r)/t(e);return Math.max(o,1/o)}function Ee(r){return Dt(r,"#000000")>=Dt(r,"#ffffff")?"#000000":"#ffffff"}function Gt({style:r,dataset:e},t){let{dark:o,ramp:n,categories:s,...i}=t;for(let[a,l]of Object.entries({...i,...s}))r.setProperty(`--ow-${a}`,String(l));r.setProperty("--ow-ramp",`linear-gradient(to right, ${n.join()})`),r.colorScheme=e.owTheme=o?"dark":"light"}var Mn=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function Vt(r,e){let t=matchMedia("(prefers-color-scheme: dark)"),o=()=>{let{jpThemeLight:s,theme:i,vscodeThemeKind:a}=document.body.dataset,c=(s?s==="false"?"dark":"light":i)??a??(t.matches?"dark":"light");r(c.includes("dark")?J.dark:J.light)},n=new MutationObserver(o);n.observe(document.body,{attributeFilter:Mn}),e.addEventListener("abort",()=>n.disconnect()),t.addEventListener("change",o,{signal:e}),o()}function Kt(r){let e=r.boxes.map(l=>kn(l,r.plans)),t=Sn(r,e),o=(l=[])=>l.map(c=>f(e,c));r.boxes.forEach((l,c)=>{let d=f(e,c);d.node=t[l.node??-1],d.children=o(l.children),d.nets=o(l.nets),d.results=l.results,d.reads=M(o(l.reads)),d.stubs=M(o(l.stubs));for(let h of d.children)h.parent=d;for(let h of d.reads)h.readers.push(d)});for(let l of e.toReversed()){if(!l.plan)continue;l.ops=l.children.reduce((h,u)=>h+u.ops,0);let c=M(l.children.flatMap(h=>h.stubs)),d=h=>h&&B(h).includes(l);l.stubs=c.filter(h=>!d(h)&&!d(h.readers[0]))}for(let l of t)l.box?.node!==l&&l.box?.folded.push(l);let n=new Map(t.map(l=>[l.id,l])),{name:s,summary:i}=r,a=t.some(l=>l.backend);return{name:s,summary:i,nodes:t,byId:n,boxes:e,root:f(e,0),delegates:a}}function kn({kind:r,name:e,type:t,path:o="",plan:n=-1},s){let i={folded:[],children:[],nets:[],reads:[],readers:[],stubs:[]};return{kind:r,name:e,type:t,path:o,plan:s[n],ops:r==="op"?1:0,...i}}function Sn({nodes:r,table:e},t){let o=r.map(([s,,i,a,l,c,d,h],u)=>{let[p,g,w,x,y,b]=e[a];return{index:u,id:s,kind:p,op:g,target:w,constant:x,backend:y,tiedTo:b,module:e[l],outputs:e[c],args:e[d],source:e[h],inputs:[],users:[],box:t[i]}}),n=0;for(let s of o){s.backend&&(s.partition=n++),s.inputs=M(f(r,s.index)[1]).map(i=>f(o,i));for(let i of s.inputs)i.users.push(s)}return o}function B(r){let e=[];for(let t=r.parent;t;t=t.parent)e.push(t);return e}function H(r){return r.plan?r.children.flatMap(H):[r]}function Le(r){let e=new Set;for(let t of r)for(let o=t;o&&!e.has(o);o=o.parent)e.add(o);return e}function I(r,e){return B(r).findLast(t=>!e.has(t))??r}function re(r){let e=r.outputs.find(o=>o.quantization)?.quantization;return e||(r.users.filter(o=>o.box===r.box&&o!==o.box?.node).map(re).find(Boolean)??null)}function Pe(r){return[r,...B(r)].find(({node:e})=>e?.backend)}function qt(r,e){return!!e&&(e===r||B(e).includes(r))}function Oe({source:r,result:e}){return(r.node?.outputs.length??0)<2?r.readers:r.readers.filter(t=>{let{plan:o,children:n,nets:s,results:i}=t.parent??t,l=(o?.wires??[]).filter(c=>n[c[2]]===t).map(c=>c[4]).filter(c=>s[c]===r);return!l.length||l.some(c=>(i?.[c]??0)===e)})}var Tn=new WeakMap;function Ce({box:r,frame:e}){return e?E(Tn,e,()=>{let t=new Set(e.children.flatMap(({box:n,frame:s})=>s?[n]:[])),o=n=>{let s=r.children[n];return s&&(!t.has(s)||s.kind==="delegate")?s:void 0};return e.edges.flatMap(n=>{let[s,i]=[o(n.wire[0]),o(n.wire[2])],a=Oe({source:n.source,result:r.results?.[n.net]??0}),l=s&&qt(s,Pe(n.source)),c=i&&a.some(d=>qt(i,Pe(d)));return[...l?[{edge:n,x:n.x1,y:n.y1}]:[],...c?[{edge:n,x:n.x2,y:n.y2}]:[]]})}):[]}function Ne(r){let e=Pe(r.source),t=M(Oe(r).map(Pe)).filter(s=>s!==e),o=t.flatMap(s=>s?Ut(s):[]);return[e&&t.length>0&&`leaves ${Ut(e)}`,o.length>0&&`enters ${o.join(", ")}`].filter(Boolean).join(", ")}function Ut({node:r}){return`${r?.backend?.replace(/Backend$/,"")} #${r?.partition}`}function $e(r,e){return{source:e.source,result:r.results?.[e.net]??0}}function X(r,e){let t=new Set(H(r)),o=[...t].flatMap(n=>Yt(n,e));return M(o).filter(n=>!t.has(n))}function Yt(r,e){return e==="upstream"?r.reads:r.readers}var we=class{constructor(e,t=e){this.members=e;this.sources=t;this.boxes=Le(e)}members;sources;boxes;#e=new WeakMap;edges(e,t){return E(this.#e,t,()=>{let o=new Set,[n,s]=[new Set,new Set];for(let i of this.boxes.has(e)?t.edges.toSorted((a,l)=>l.y1-a.y1):[]){let[a,,l]=i.wire,c=e.children[l],d=c?this.boxes.has(c):s.has(l)||!n.has(l);n.add(a),!(!d||!this.sources.has(i.source))&&(o.add(i),s.add(a))}return o})}};function Jt(r,e){let t=M(r.flatMap(H)),o=new Set(t);for(let n=0;n<t.length;n++)for(let s of Yt(f(t,n),e))o.has(s)||t.push(s),o.add(s);return new we(o)}function G({context:r},e,t,o,n){r.beginPath(),r.roundRect(e.x,e.y,e.width,e.height,t),o&&(r.fillStyle=o,r.fill()),n&&(r.strokeStyle=n,r.stroke())}function wt(r,e){r.font!==e&&(r.context.font=r.font=e)}function P(r,e,t,o,n){if(!e)return;let{context:s}=r;wt(r,n.font),s.fillStyle=n.colour,s.textAlign=n.align??"left",s.fillText(r.labels.shorten(e,n.font,n.room),t,o)}function xt({context:r,theme:e},t,o,n){r.beginPath();for(let[s,i]of[[-1.75,-3.5],[1.75,0],[-1.75,3.5]])r.lineTo(t+(n?i:s),o+(n?s:i));r.strokeStyle=e.muted,r.lineWidth=1.4,r.stroke(),r.lineWidth=1}var Bn=[6,7,8,9],Xt=new Intl.NumberFormat("en",{maximumFractionDigits:20}),xe=(r,e)=>Number(r.toPrecision(e));function Zt(r,e){return(r<0?"\u2212":"")+(Number.isFinite(r)?e(Math.abs(r)):"\u221E")}function Fe(r,e,t){return Zt(r,o=>{let n=e;for(;o<1&&xe(o,n)===1&&n<15;)n++;let[s,i]=xe(o,n).toExponential().split("e"),a=Number(i);return(t===""||t==="B")&&n<=a&&a<15?`${+`${s}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(n,6)?`${s}e${a}`:Xt.format(xe(o,Math.max(n,a+1)))})}function Qt(r){return Zt(r,e=>{let o=(Number.isInteger(e)?[]:Bn).find(i=>Math.fround(xe(e,i))===e),n=Number.isSafeInteger(e)?e:xe(e,o??15);return n===0||n>=1e-4&&n<1e16?Xt.format(n):n.toExponential().replace("+","")})}function yt(r,e){return e==="B"?`${r.replace(/[kMGT]?$/," $&")}B`:`${r} ${e}`.trim()}function eo(r,e,t){let o={byNode:new Map,byBox:new Map,shares:new Map},n={...t,scale:e,fields:new Map(t.fields),...o};return t.values.forEach((s,i)=>{let a=f(r.nodes,f(t.nodes,i)),l={node:a,value:s===null?null:Number(s),row:i};if(n.byNode.set(a,l),!(e.series&&a.box?.node!==a))for(let c=a.box;c&&En(e,l,n.byBox.get(c));c=c.parent)n.byBox.set(c,l)}),n}function En(r,e,t){return t?e.value===null?!1:t.value===null?!0:r.categories||r.bad<r.good?e.value<t.value:e.value>t.value:!0}function Z(r,e){return E(r.shares,e,()=>{let o=H(e).flatMap(l=>r.byBox.get(l)?.value??[]),n=r.byBox.get(e)?.value??0,s=o.includes(n)?o:[n,...o],i=Math.max(s.length,o.length?e.ops:0);return[...S(s,l=>l)].sort((l,c)=>l[0]-c[0]).map(([l,{length:c}])=>[l,c/i,c])})}function se({series:r},e){return!!r&&!!e}function vt({good:r,bad:e,log:t},o){let n=s=>t?Math.log(Math.max(s,0)):s;return v((n(o)-n(r))/(n(e)-n(r)),0,1)}var bt=255,Ln=new WeakMap;function Q(r,e,t){if(e.categories)return f(r.categories,f(e.slots,t));let o=E(Ln,r,()=>Array.from({length:bt+1},(n,s)=>_t(r,s/bt)));return f(o,Math.round(vt(e,t)*bt))}function D({categories:r,unit:e,digits:t},o){return o===null?"not measured":r?f(r,o):yt(Fe(o,t,e),e)}function Ae(r,e){return e===null||r.categories?D(r,e):yt(Qt(e),r.unit)}function ee(r,e,t){return t.map(n=>[n,r.fields.get(n)?.[e.row]??""]).filter(([,n])=>n)}var Re=["Parameter bytes","Multiplies","Time","Cycles"],to=({good:r,bad:e})=>e>r?"max":"min";function ye(r,e){let{scale:t}=r,o=r.byBox.get(e)?.value??null,n=D(t,o);if(!e.plan||o===null)return n;if(!t.categories)return`${to(t)} ${n}`;let s=Z(r,e);if(se(t,o))return s.length>1?A(s.length,t.series):n;let[,,i]=f(s,0);return/^\d/.test(n)?`${n} \xD7${i}`:`${i} ${n}`}function oo(r,e){let t=r?.byBox.get(e)?.value??null;if(!r||t===null)return[];let{scale:o}=r;if(!o.categories){let n=Fe(t,o.digits,o.unit);return[e.plan?`${to(o)} ${n}`:n]}return!e.plan||!o.ranked?[]:se(o,t)?[ye(r,e).replace(/.* #/,"#")]:[ye(r,e),`${f(Z(r,e),0)[2]}`]}function no(r,e){let t=r.byBox.get(e);if(!t||e.plan&&r.scale.categories&&!r.scale.ranked)return[];if(!r.label.length)return t.value===null?[]:[[r.scale.name,ye(r,e)]];let o=ee(r,t,r.label);return e.plan?o.map(([n,s])=>[`${n} of worst`,s]):o}function Ie({scale:r,byNode:e},t){let o=H(t).flatMap(({node:i})=>(i&&e.get(i))??[]),n=o.reduce((i,{value:a})=>i+(a??0),0),s=o.some(({value:i})=>i===null);return n?`${s?"\u2265 ":""}${D(r,n)} in all`:""}var ie='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',T={name:`600 12.5px ${ie}`,detail:`11px ${ie}`,tag:`600 10.5px ${ie}`},O=9,ae=13,ro=36,Pn=130,Mt=14,He=14;function _({shape:r}){return r?.length===1?`[${r[0]}]`:r===null?"":r.join("\xD7")||"scalar"}function le(r){return!r.plan&&(r.kind!=="op"||!!r.node&&r.node.kind!=="op")}function te(r){return r.path||(r.node?.id??r.name)}function me({path:r,node:e,name:t}){if(r){let n=r.split(".");return n.slice(/^\d/.test(n.at(-3)??"")?-4:-3).join(".")}let o=e?.id.split("/").at(-1)??t;return o.startsWith(t)?o:t+(/_\d+$/.exec(o)?.[0]??"")}function On(r,e){let t=new Set(B(e)),o=B(r).findLast(n=>!t.has(n));return o&&!o.name.includes("\u2026")?o.name:me(r)}function Cn({plan:r,nets:e,results:t}){let[o,...n]=r?.ranks.at(-1)??[],s=r?.wires.findLast(a=>a[2]===o)?.[4]??-1,i=e[s]?.node?.outputs[t?.[s]??0];return i&&!n.length?_(i):""}function Nn(r){let e=M(r.stubs.map(i=>On(i,r))).join(", "),t=(...i)=>i.filter(a=>a&&a!==r.name).join(" \xB7 ");if(r.plan||!r.node){let i=r.kind==="delegate"?"":r.type,[a,l]=[Cn(r),A(r.ops,"op")],c=t(i)&&a?t(i,a):t(i,l,a);return{name:r.name,detail:c,tag:r.kind==="delegate"?r.type:"",stub:e}}if(r.kind==="output")return{name:r.name,detail:"",tag:"",stub:e};let o=r.node.outputs.map(_).filter(Boolean),n=o.length>2?`${o[0]} +${o.length-1}`:o.join(", "),s=t(r.type,n);return{name:r.name,detail:s,tag:$n(r.node),stub:e}}function $n(r){let e=r.outputs[0]?.dtype;if(["input","dequantize","observer"].includes(r.kind))return e==="float32"?"":e??"";let t=re(r)?.dtype??e,n=r.inputs.filter(i=>i.constant).map(i=>i.outputs[0]?.quantization?.dtype).find(Boolean);return[t!=="float32"&&t,n&&n!==t&&`${n} weight`].filter(Boolean).join(", ")}var ze=class{constructor(e,t){this.measure=e;this.look=t}measure;look;#e=new Map;#t=new Map;#o=new Map;#n=new Map;#r=new Map;captions(e){if(!this.look.written.length)return[];let t=()=>this.look.written.flatMap(o=>no(o,e));return E(this.#t,e,t)}badge(e){let t=E(this.#o,e,()=>oo(this.look.colour,e));if(!t.length)return;let o=this.look.colour?.scale.categories?16:ro,n=t.map(s=>({text:s,width:Math.max(o,this.width(s,T.tag)+8)}));return n.find(s=>s.width<=Pn)??n.at(-1)}#s(e){return this.width(this.of(e).name,T.name)+(e.plan?ae:0)}of(e){return E(this.#e,e,()=>Nn(e))}width(e,t){let o=E(this.#n,t,()=>new Map);return E(o,e,()=>Math.ceil(this.measure(e,t)))}shorten(e,t,o){return this.width(e,t)<=o?e:E(this.#r,`${o}${t}${e}`,()=>{for(let n=Math.min(e.length-1,60);n>2;n--){let s=`${e.slice(0,n>>1)}\u2026${e.slice(-(n+1>>1))}`;if(this.measure(s,t)<=o)return s}return""})}tagWidth(e){let{tag:t}=this.of(e);return t?this.width(t,T.tag)+8:0}stubWidth(e){let{stub:t}=this.of(e);return t?Math.min(this.width(t,T.detail),130)+12:0}closed(e){let{name:t,detail:o,stub:n}=this.of(e),s=n?He+this.stubWidth(e):0,i=this.width(t,T.name),a=this.width(o,T.detail)+this.tagWidth(e);if(le(e))return{width:Math.min(i,160)+(a&&Math.min(a,140)+6)+24,height:24,aside:s};let l=this.badge(e),c=this.#s(e)+(l?l.width+4:0),d=this.captions(e).map(u=>this.width(u.join("   "),T.detail)),h=236+Math.max((l?.width??0)-ro,0);return{width:v(Math.max(c,a,...d)+2*O,96,h),height:38+Mt*d.length,aside:s}}title(e){return e.parent?Math.min(this.width(ce(e),T.name),150)+ae+2*O:0}};function ce(r){return r.kind==="delegate"?r.type:r.name}var Fn=1.26,kt=`9px ${ie}`,We=class{constructor(e,t,o){this.brush=e;this.area=t;this.feeding=o}brush;area;feeding;#e={lines:new Path2D,heads:new Path2D};#t={lines:new Path2D,heads:new Path2D};#o=[];add({box:e,frame:t,x:o,y:n}){if(!t)return;let{trace:s,tensor:i,selected:a,scale:l}=this.brush,[c,d]=[this.area.y-n,this.area.y+this.area.height-n],h=(s??this.feeding).edges(e,t),u=p=>s?h.has(p):i?p.source===i.source&&$e(e,p).result===i.result:h.has(p)||a.has(p.source);for(let p of t.edges){if(p.y2<c||p.y1>d)continue;this.#n(p,o,n,u(p));let g=l>=Fn&&e.children[p.wire[0]];!g||t.children.find(w=>w.box===g)?.frame||this.#o.push({...$e(e,p),x:o+p.x1,y:n+p.y1+(g.plan?2:0)})}}stroke(){let{context:e,theme:t,scale:o,trace:n,tensor:s}=this.brush;for(let[{lines:i,heads:a},l,c,d]of[[this.#e,t.edge,1.15,n?.25:1],[this.#t,t.accent,s?2.4:1.7,1]])e.globalAlpha=d,e.strokeStyle=e.fillStyle=l,e.lineWidth=Math.max(c,.6*c/o),e.stroke(i),e.fill(a);e.lineWidth=1}label(){let{brush:e}=this,{context:t,theme:o,labels:n}=e,s=[],i=this.#o;return i.forEach(({source:a,result:l,x:c,y:d},h)=>{let u=a.node?.outputs[l],p=u?_(u):"";if(!p||i.findIndex(y=>y.x===c&&y.y===d)<h)return;let g=n.width(p,kt),w=i.map(y=>({x:y.x,y:y.y,width:1,height:10})),x=[c+5,c-5-g].map(y=>({x:y,y:d+2.5,width:g,height:9,text:p})).find(y=>![...s,...w].some(b=>pe(y,b)));x&&(s.push(x),wt(e,kt),Object.assign(t,{textAlign:"left",lineJoin:"round"}),Object.assign(t,{strokeStyle:o.canvas,lineWidth:2.5}),t.strokeText(p,x.x,d+7.5),P(e,p,x.x,d+7.5,{font:kt,colour:o.muted,room:g}))}),t.lineWidth=1,s.map(({text:a})=>a)}#n(e,t,o,n){let{lines:s,heads:i}=n?this.#t:this.#e,[a,l,c]=[t+e.x1,t+e.x2,o+e.y2],d=e.target&&this.brush.scale>=.3?5:0;if(s.moveTo(a,o+e.y1),Math.abs(l-a)>.01){let[h,u]=[o+e.top,o+e.bottom-d],p=u-h;s.lineTo(a,h),s.bezierCurveTo(a,h+p*.8,l,h+p*.2,l,u)}s.lineTo(l,c-d),d&&(i.moveTo(l,c),i.lineTo(l-3,c-d-.5),i.lineTo(l+3,c-d-.5))}};function St({x1:r,y1:e,top:t,bottom:o,x2:n,y2:s}){let i=Array.from({length:13},(a,l)=>{let[c,d]=[l/12,1-l/12],h=2.4*d*d*c+.6*d*c*c+c**3;return[r+(n-r)*(3*d*c*c+c**3),t+(o-t)*h]});return[[r,e],...i,[n,s]]}function so(r,e,t,o){let n;for(let s of r){let[i,a]=[e-s.x,t-s.y];for(let l of s.frame?.edges??[])a<l.y1||a>l.y2||St(l).reduce(([c,d],[h,u])=>{let[p,g]=[h-c,u-d],w=v(((i-c)*p+(a-d)*g)/(p*p+g*g||1),0,1),x=Math.hypot(c+w*p-i,d+w*g-a);return x<o&&([o,n]=[x,[s.box,l]]),[h,u]})}return n&&$e(...n)}var An=64;function io(r,e){let t=[],o=[];r.ranks.forEach((c,d)=>{c.forEach((h,u)=>{t[h]=d,o[h]=u})});let n=c=>c>=e.length&&f(t,c)>0&&f(t,c)<r.ranks.length-1,s=In(r.wires,o,n),i=S(r.wires,([c])=>f(t,c)),a=new Set(r.ranks[0]);for(let[c,d]of e.entries())d.kind==="input"&&a.add(c);let l=r.ranks.flatMap((c,d)=>i.get(d)??[]);for(let c of l)a.has(c[0])?a.add(c[2]):s.set(c,(s.get(c)??0)/An);for(let c of Rn(r,l,e.length,s))s.set(c,(s.get(c)??0)+1e6);return r.ranks.flatMap((c,d)=>zn(i.get(d)??[],o,s,r.ranks[d+1]?.length??0))}function Rn(r,e,t,o){let n=new Map(r.ranks[0]?.map(i=>[i,void 0]));for(let i of e){let[a,,l]=i;if(!n.has(a))continue;let c=n.get(a),d=Math.min(o.get(i)??0,40)/1e5,h=(c?.weight??0)+(l<t?1:0)+d;n.set(l,_e(n.get(l),{weight:h,wire:i,before:c}))}let s=(r.ranks.at(-1)??[]).map(i=>n.get(i));return ao(s.reduce(_e,void 0))}function In(r,e,t){let o=new Map,n=r.filter(([a,,l])=>!t(a)&&!t(l)),[s,i]=[S(r,a=>a[0]),S(r,a=>a[2])];for(let a of r){let[l,,c]=a,d=s.get(l)?.length===1&&i.get(c)?.length===1;t(l)&&t(c)?o.set(a,1e4):t(l)||t(c)?o.set(a,d?20:1):o.set(a,d?1e8:30)}for(let[a,l]of[[0,2],[2,0]])for(let c of S(n,d=>d[a]).values()){c.sort((h,u)=>f(e,h[l])-f(e,u[l]));let d=f(c,c.length-1>>1);o.set(d,(o.get(d)??0)+2)}return o}var _e=(r,e)=>(e?.weight??0)>(r?.weight??0)?e:r;function ao(r){let e=[];for(let t=r;t;t=t.before)e.push(t.wire);return e}function zn(r,e,t,o){let n=new Array(o+1),s=i=>{let a;for(let l=i;l>0;l-=l&-l)a=_e(a,n[l]);return a};r.sort((i,a)=>f(e,i[0])-f(e,a[0])||f(e,a[2])-f(e,i[2]));for(let i of r){let a=f(e,i[2]),l=s(a),c={weight:(l?.weight??0)+(t.get(i)??0),wire:i,before:l};for(let d=a+1;d<=o;d+=d&-d)n[d]=_e(n[d],c)}return ao(s(o))}var Hn=6;function lo(r,e,t){let o=e.map(()=>({x:0,left:[],right:[],pulls:[]})),n=e.map(()=>0),s=([i,a,l,c])=>f(n,i)+f(e,i).exit(a)-f(e,l).entry(c);for(let i of t)o[i[2]]=f(o,i[0]),n[i[2]]=s(i);for(let i of r.ranks)for(let a=1;a<i.length;a++){let[l,c]=[f(i,a-1),f(i,a)],d=f(e,l).width+Math.max(f(e,l).margin,f(e,c).margin),h=f(n,l)+d-f(n,c);f(o,l).right.push([f(o,c),h]),f(o,c).left.push([f(o,l),h])}for(let i of r.wires){let[a,l]=[f(o,i[0]),f(o,i[2])];if(a===l)continue;let c=s(i)-f(n,i[2]);l.pulls.push([a,c]),a.pulls.push([l,-c])}return Dn(Wn(new Set(o))),o.map((i,a)=>i.x+f(n,a))}function Wn(r){let e=new Map([...r].map(o=>[o,o.left.length])),t=[...r].filter(o=>o.left.length===0);for(let o of t)for(let[n]of o.right){let s=(e.get(n)??0)-1;e.set(n,s),s===0&&t.push(n)}return t}function Dn(r){let e=o=>o.left.reduce((n,[s,i])=>Math.max(n,s.x+i),-1/0),t=o=>o.right.reduce((n,[s,i])=>Math.min(n,s.x-i),1/0);for(let o of r)o.x=o.left.length?e(o):0;for(let o=0;o<Hn;o++)for(let n of o%2?r:r.toReversed()){let s=n.pulls.map(([a,l])=>a.x+l),i=s.sort((a,l)=>a-l)[s.length>>1]??t(n);Number.isFinite(i)&&(n.x=v(i,e(n),t(n)))}}var be=24,co=12,ho=18,_n=14,jn={width:0,margin:12,entry:()=>0,exit:()=>0};function mo(r,e,t,o){let n=io(e,r.children),s=Gn(r,e,t,o,n),i=lo(e,s,n),a=w=>(e.ranks.at(w)??[]).map(x=>f(i,x)),l=i.reduce((w,x)=>Math.min(w,x))-co,c=Math.min(l,(a(0)[0]??1/0)-o.title(r)),d=i.reduce((w,x,y)=>Math.max(w,x+f(s,y).width),-1/0);for(let w of i.keys())i[w]=f(i,w)-c;let{edges:h,height:u}=Vn(r,e,s,i),p=s.flatMap(w=>w.placed??[]);return{width:Math.max(d-c+co,o.title(r)),height:u,entries:a(0),exits:a(-1),children:p,edges:h}}function Gn(r,e,t,o,n){let s=e.ranks.flat().map(()=>jn),[i,a]=[po(e,n,2,3),po(e,n,0,1)],l=new Set(e.ranks.map(d=>d.flatMap(h=>t[h]?[]:r.children[h]??[])).flatMap(d=>d.length===1?d:[]).filter(d=>d.kind!=="input"&&d.kind!=="output")),c=[...l].reduce((d,h)=>Math.max(d,o.closed(h).width),0);return r.children.forEach((d,h)=>{let u=t[h],p=u?{...u,aside:0}:o.closed(d),g=l.has(d)?c:p.width;s[h]={placed:{box:d,frame:u,x:0,y:0,width:g,height:p.height},width:g+p.aside,margin:16,entry:u?w=>f(u.entries,w):i(h,g),exit:u?w=>f(u.exits,w):a(h,g)}}),s}function po(r,e,t,o){let n=S(r.wires,i=>i[t]),s=new Map(e.map(i=>[i[t],i[o]]));return(i,a)=>{let l=(n.get(i)??[]).reduce((h,u)=>Math.max(h,u[o]),0),c=s.get(i)??l/2,d=Math.min(_n,(a/2-10)/Math.max(c,l-c,1));return h=>a/2+(h-c)*d}}function Vn(r,e,t,o){let n=S(e.wires,([a])=>a),s=[],i=0;return e.ranks.slice(0,-1).forEach((a,l)=>{let c=l===0&&r.parent?be:i;for(let g of a){let{placed:w}=f(t,g);w&&(Object.assign(w,{x:f(o,g),y:i}),c=Math.max(c,i+w.height))}let d=a.flatMap(g=>n.get(g)??[]).map(g=>{let[w,x,y,b,L]=g,[W,F]=[f(t,w),f(t,y)];return{wire:g,net:L,source:f(r.nets,L),target:F.placed?.frame?void 0:F.placed?.box,x1:f(o,w)+W.exit(x),y1:i+(W.placed?.height??0),x2:f(o,y)+F.entry(b)}}),h=d.reduce((g,{x1:w,x2:x})=>Math.max(g,Math.abs(x-w)),0),p=l===0||l===e.ranks.length-2?h>1?ho:10:ho;i=c+Math.round(v(p+(h-120)/9,p,72));for(let g of d)s.push({...g,top:c,bottom:i,y2:i})}),{edges:s,height:i}}function je({x:r,width:e,frame:t},o,n){let s=n-r;if(s<=0)return 0;for(let i of t?.entries??[])i>s&&i<s+o-4&&(s=i);return v(s,0,e-o)}var Tt=5,uo=`600 16px ${ie}`;function fo(r,e){let{theme:t,layer:o}=r,{box:n,frame:s,x:i,y:a,width:l}=e,c=n.kind==="delegate",d=n.node&&o?.byNode.get(n.node)?.value,h=o&&d&&se(o.scale,d)&&Q(t,o.scale,d),u=h||t.delegate,p=c?j(t.canvas,u,.7):t.rule,g=B(n).length%2?t.frame:t.canvas,w=c?j(t.canvas,u,.06):g;G(r,e,8,w,r.hovered===n?t.muted:p);let x=r.labels.title(n),y=je(e,x,r.left),[b,L]=[y+O+ae,a+be/2+2],W=(y?y+x:s?.entries[0]??l)-b-O+1,F=c&&!h?t.delegate:t.text;xt(r,i+y+O+4,L,!0),P(r,ce(n),i+b,L,{font:T.name,colour:F,room:W});let U=Math.max(s?.entries.at(-1)??0,y+x),N=c?`partition #${n.node?.partition}`:n.type;if(r.labels.width(N,T.detail)>l-U-2*O+4)return;let Y={font:T.detail,colour:t.muted,room:l,align:"right"};P(r,N,i+l-O,L,Y)}function go(r,e){let{theme:t,context:o,layer:n}=r,{box:s}=e,i=le(s),a=i&&s.node?n?.byNode.get(s.node):n?.byBox.get(s),l=a?.value??null,c=n&&l!==null?Q(t,n.scale,l):"",d=n&&!c&&!i&&(a||!n.scale.rest),h=n?.scale.series&&c&&Z(n,s).length>1,u=s.plan&&n?.scale.categories&&(!n.scale.ranked||h),p=r.scale>=.55,g=s.plan?t.group:t.box;c&&!(u&&p)?g=p?jt(t,c):c:(d||i)&&(g=t.canvas);let w=c&&!u?j(t.border,c,.35):t.border;if(i&&c&&(w=c),n?.scale.series&&l===0&&!s.plan&&(w=c),s.kind==="delegate"&&!n?.scale.series&&(w=t.delegate),r.hovered===s&&(w=t.text),d&&o.setLineDash([3,3]),s.plan){let x={...e,x:e.x+4,y:e.y+3,width:e.width-8};G(r,x,Tt,g,w)}if(i&&c&&(o.lineWidth=2.5),G(r,e,i?e.height/2:Tt,g,w),o.lineWidth=1,o.setLineDash([]),p&&c&&!i&&n?.scale.categories&&Kn(r,e,n),i)Un(r,e,c&&!p?Ee(c):"");else if(p)qn(r,e,c);else{let x=c?Ee(c):t.text,b={font:r.labels.width(s.name,uo)>e.width-8?T.name:uo,colour:x,room:e.width-8,align:"center"};P(r,s.name,e.x+e.width/2,e.y+e.height/2+1,b)}s.stubs.length&&Yn(r,e)}function Kn({context:r,theme:e},t,o){let{box:n,x:s,y:i,width:a,height:l}=t;r.save(),r.beginPath(),r.roundRect(s,i,a,l,Tt),r.clip();let c=0;for(let[d,h]of Z(o,n))r.fillStyle=Q(e,o.scale,d),r.fillRect(s,i+c*l,4.5,h*l),c+=h;r.restore()}function qn(r,e,t){let{theme:o,labels:n}=r,{box:s,x:i,y:a,width:l}=e,{name:c,detail:d,tag:h}=n.of(s),[u,p,g]=[a+12.5,a+27.5,l-2*O],w=s.plan?ae:0;s.plan&&xt(r,i+O+3,u,!1);let x=n.badge(s),y=g-w-(x?x.width+2:0);P(r,c,i+O+w,u,{font:T.name,colour:o.text,room:y});let b={font:T.detail,colour:o.muted,room:g-n.tagWidth(s)};P(r,d,i+O,p,b);let L=s.kind==="delegate"&&!r.layer?.scale.series?o.delegate:o.muted,W={font:T.tag,colour:L,room:g,align:"right"};if(P(r,h,i+l-O+2,p,W),n.captions(s).forEach(([N,Y],wn)=>{let It=p+Mt*(wn+1),zt=Math.min(n.width(Y,T.detail),N?g*.7:g);P(r,N,i+O,It,{...b,room:g-zt-6});let xn={...b,colour:o.text,room:zt,align:"right"};P(r,Y,i+l-O,It,xn)}),!x)return;let F=i+l-x.width-4;G(r,{x:F,y:a+4,width:x.width,height:16},3,t);let U={font:T.tag,colour:Ee(t),room:l,align:"center"};P(r,x.text,F+x.width/2,u,U)}function Un(r,{box:e,x:t,y:o,width:n,height:s},i){let{theme:a,labels:l}=r,{name:c,detail:d,tag:h}=l.of(e),u=o+s/2+.5,p=Math.min(l.width(c,T.name),160),g=i||(e.kind==="op"?a.muted:a.text);P(r,c,t+12,u,{font:T.name,colour:g,room:p});let w={font:T.detail,colour:i||a.muted,room:n-p-26};P(r,`${d} ${h}`.trim(),t+p+18,u,w)}function Yn(r,{box:e,x:t,y:o,width:n,height:s}){let{theme:i,labels:a,context:l}=r,[c,d,h]=[t+n,o+s/2,a.stubWidth(e)],u=e.stubs.some(x=>r.selected.has(x)),p=u?i.accent:i.edge,g={x:c+He,y:d-9,width:h,height:18};G(r,g,9,i.canvas,u?p:i.rule),l.fillStyle=p,l.fillRect(c+4,d-.5,He-4,1),l.beginPath(),l.moveTo(c,d),l.lineTo(c+5,d-3),l.lineTo(c+5,d+3),l.fill();let w={font:T.detail,colour:i.muted,room:h-12};P(r,a.of(e).stub,g.x+6,d+.5,w)}var Ge=4.5;function wo({context:r,theme:e,trace:t},o){Object.assign(r,{fillStyle:e.text,strokeStyle:e.canvas});for(let n of o)for(let s of Ce(n)){let[i,a]=[n.x+s.x,n.y+s.y];r.globalAlpha=!t||t.boxes.has(s.edge.source)?1:.25,r.beginPath(),r.moveTo(i-Ge,a),r.lineTo(i,a-Ge),r.lineTo(i+Ge,a),r.lineTo(i,a+Ge),r.closePath(),r.fill(),r.stroke()}}var Jn=14;function Ve(r,e,t,o){let n={groups:[],blocks:[]},s=({children:i},a,l)=>{for(let{box:c,frame:d,x:h,y:u,width:p,height:g}of i){if(l+u>t||l+u+g<e)continue;let w={box:c,frame:d,x:a+h,y:l+u,width:p,height:g},x=d&&g*o>=Jn;(x?n.groups:n.blocks).push(w),x&&s(d,w.x,w.y)}};return s(r,0,0),n}function Ke(r,e,t){let{context:o,theme:n,layer:s,trace:i,found:a}=r,l=(x,y,b)=>{o.fillStyle=x;for(let{x:L,y:W,width:F,height:U}of y){let N=Math.max(F,b*t.width);o.fillRect(L+(F-N)/2,W,N,Math.max(U,t.height))}},c=x=>s?.byBox.get(x)?.value??null,d=j(n.canvas,n.border,.25),h=j(n.found,n.text,.3),u=s?j(n.canvas,n.border,.6):n.border,p=({box:x})=>{if(i&&!i.boxes.has(x)||a.size&&!a.has(x))return d;let y=c(x);return s&&y!==null?Q(n,s.scale,y):!s&&(i||a.size)?a.size?h:n.accent:a.size?n.muted:x.kind==="delegate"&&!s?n.delegate:u},g=([x,[y]])=>{if(x===d)return-1/0;let b=y?c(y.box):null;return!s||b===null?-Number.MAX_VALUE:s.scale.categories?-b:vt(s.scale,b)},w=[...S(e,p)].sort((x,y)=>g(x)-g(y));for(let[x,y]of w)l(x,y,a.size&&x!==d?8:4)}function xo({context:r,theme:e},t,o){r.lineWidth=.7/o;for(let{box:n,x:s,y:i,width:a,height:l}of t)r.strokeStyle=n.kind==="delegate"?e.delegate:e.rule,r.strokeRect(s,i,a,l);r.lineWidth=1}function Et({box:r,frame:e,height:t}){return le(r)?t/2:e?8:5}function Lt(r,e){let{context:t,theme:o}=r,n=1/Math.min(r.scale,1);t.lineWidth=7*n,G(r,e,Et(e),void 0,`${o.accent}2e`),t.lineWidth=2*n,r.selected.has(e.box)||t.setLineDash([5*n,3*n]),G(r,e,Et(e),void 0,o.accent),t.setLineDash([]),t.lineWidth=1}function yo(r,e){let t=e.height+(e.box.plan?3:0);r.context.lineWidth=7,G(r,{...e,height:t},Et(e),void 0,r.theme.found),r.context.lineWidth=1}var bo=15,Xn=150;function vo(r,e,t){let{context:o,theme:n}=r,s=[],i=-1/0;for(let c of e){let{x:d,y:h,width:u,height:p}=t.toCanvas(c);if(c.frame&&p>t.height*.6||(i=Math.max(i,d+u),!c.box.plan||p<bo))continue;let[g,w]=[Math.max(h,0),Math.min(h+p,t.height)];s.every(y=>y.bottom<=g||w<=y.top)&&w-g>=bo&&s.push({text:ce(c.box),top:g,bottom:w})}let a=Math.round(i)+10,l=Math.min(Xn,t.width-t.mapWidth-a-10);for(let{text:c,top:d,bottom:h}of l>40?s:[])o.fillStyle=n.border,o.fillRect(a,d+1,1,h-d-2),P(r,c,a+7,(d+h)/2,{font:T.detail,colour:n.muted,room:l})}var Mo=160,Zn=.05;function oe({root:r,frame:e}){return{box:r,frame:e,x:0,y:0,width:e.width,height:e.height}}function ko(r,e,t,o){let{context:n,theme:s,scale:i}=r,a=n.canvas.width/t.width;n.setTransform(a,0,0,a,0,0),n.fillStyle=s.canvas,n.fillRect(0,0,t.width+1,t.height+1),n.translate(Math.round(t.x),Math.round(t.y)),n.scale(i,i),n.textBaseline="middle",n.textRendering="geometricPrecision";let l=new We(r,t.area,o),c=(i<.3?er:Qn)(r,e,t,l),d=l.label();for(let h of c){let{box:u}=h;!r.tensor&&(r.selected.has(u)||r.holding.has(u))&&Lt(r,h)}return n.setTransform(a,0,0,a,0,0),i<.3&&vo(r,c,t),d}function Qn(r,e,{area:t},o){let{context:n,trace:s}=r,i=e.within({...t,x:t.x-Mo,width:t.width+Mo}),a=({box:l})=>{s&&(n.globalAlpha=s.boxes.has(l)?1:.25)};o.add(oe(e));for(let l of i)l.frame&&(a(l),fo(r,l),o.add(l));o.stroke();for(let l of i)l.frame||(a(l),r.found.has(l.box)&&yo(r,l),go(r,l));return r.delegates&&wo(r,[oe(e),...i]),n.globalAlpha=1,i}function er(r,e,t,o){let{area:n,scale:s}=t,{groups:i,blocks:a}=Ve(e.frame,n.y,n.y+n.height,s);if(xo(r,i,s),s>=Zn){for(let l of[oe(e),...i])o.add(l);o.stroke()}Ke(r,a,t.toScene({x:0,y:0,width:1,height:1}));for(let l of a)l.frame&&o.feeding.boxes.has(l.box)&&Lt(r,l);return[...i,...a]}function So(r){let{focus:e,look:t,scene:o}=r,{camera:n,canvas:s}=r.viewport,i=s.getBoundingClientRect(),a=o.within(),l=a.map(u=>{let{box:p}=u,{x:g,y:w,width:x,height:y}=n.toCanvas(u),b=t.colour?.byBox.get(p)?.value??null,L=b===null?void 0:t.colour?.scale;return{name:p.name,kind:p.kind,node:p.node?.id??null,x:i.x+g,y:i.y+w,width:x,height:y,open:!!u.frame,selected:e.selected.has(p),current:e.subjects[0]===p,faded:!!e.trace&&!e.trace.boxes.has(p),inSight:g>=0&&w>=0&&g+x<=n.width&&w+y<=n.height,value:L?.categories?.[b??0]??b,colour:L?Q(r.theme,L,b??0):null,tag:r.labels.of(p).tag,badge:u.frame||le(p)?null:r.labels.badge(p)?.text??null,captions:u.frame?[]:r.labels.captions(p)}}),c=[oe(o),...a].flatMap(u=>(u.frame?.edges??[]).map(p=>{let[g,w]=f(St(p),7),x=n.toCanvas({x:u.x+g,y:u.y+w,width:0,height:0});return{...{source:p.source.node?.id??null,target:p.target?.node?.id??null},x:i.x+x.x,y:i.y+x.y}})),d=[oe(o),...a].flatMap(Ce).map(({edge:u})=>u.source.node?.id),h=r.hits.map(u=>u.id);return{scale:n.scale,boxes:l,edges:c,crossed:d,hits:h,shapes:r.shapes}}var To=`/* A canvas has no width of its own to offer, so the host claims its share of an HBox. */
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
`;var Bo=`.ow-view .ow-help {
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
`;var Eo=`.ow-lead {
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
`;var Lo=`.ow-overview h4 {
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
`;var Po=`.ow-details {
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
`;var Oo=`.ow-body {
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
`;var Co=`/* With several panes, or little room, the panel goes below the graphs, and only when needed. */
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
`;var No=`.ow-toolbar {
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
`;var $o=To+No+Oo+Po+Eo+Lo+Bo+Co;function m(r,e={},...t){let o=document.createElement(r);for(let[n,s]of Object.entries(e))o.setAttribute(n,s);for(let n of t)n&&o.append(n);return o}function R(r,e,...t){let o=m("button",{type:"button",...r},...t);return o.addEventListener("click",e),o}function Fo(r,e={},...t){let o=document.createElementNS("http://www.w3.org/2000/svg",r);for(let[n,s]of Object.entries(e))o.setAttribute(n,`${s}`);for(let n of t)n&&o.append(n);return o}function K(r){return Fo("svg",{viewBox:"0 0 16 16"},Fo("path",{d:r}))}function $(r,e,t){return R({class:"ow-icon",title:r,"aria-label":r},t,K(e))}function qe(r,e){let t=m("select",{"aria-label":r,title:r});return t.addEventListener("change",()=>e(t.value)),{element:t,show:(n,s)=>{t.replaceChildren(...n.map(([i,a])=>m("option",{value:i},a))),t.value=s}}}var Ro=new WeakMap;function Io(r,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return r?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function V(r,e){Ro.set(r,e),r.addEventListener("keydown",t=>{let o=Io(e,t);!o||o()===!1||(t.preventDefault(),t.stopPropagation())})}function Ao(r){let[{key:e},[t]]=[r,r.composedPath()];return r.ctrlKey||r.metaKey||r.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&r.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function zo(r,e){r.addEventListener("keydown",o=>Ao(o)&&o.stopPropagation());let t=o=>{let n=o.composedPath();if(!n.includes(r))return;let s=Ao(o)||n.some(i=>Io(Ro.get(i),o));n[0].toggleAttribute("data-lm-suppress-shortcuts",s)};addEventListener("keydown",t,{capture:!0,signal:e})}var cr=200,Ho=40;function Wo(r,e){let o=m("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),n=i=>{let a=Math.max(cr,Math.round(i));return r.style.height=`${a}px`,o.ariaValueNow=String(a),a},s=0;return o.addEventListener("pointerdown",i=>{i.preventDefault(),s=r.offsetHeight-i.clientY,o.setPointerCapture(i.pointerId)}),o.addEventListener("pointermove",i=>{o.hasPointerCapture(i.pointerId)&&n(s+i.clientY)}),o.addEventListener("lostpointercapture",()=>e(n(r.offsetHeight))),V(o,{ArrowUp:()=>e(n(r.offsetHeight-Ho)),ArrowDown:()=>e(n(r.offsetHeight+Ho))}),o}function Do(r){r.matches(":fullscreen")?document.exitFullscreen():r.matches(".ow-full")||!document.fullscreenEnabled?r.classList.toggle("ow-full"):r.requestFullscreen().catch(()=>r.classList.add("ow-full"))}function _o(r){let e=atob(r),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);let o=new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate"));return new Response(o).json()}var ve=class{constructor(e,t,o){this.graphs=e;this.wires=o;let n=new Set(o.flat().map(s=>s.name));this.scales=t.filter(s=>n.has(s.name))}graphs;wires;scales;#e=new Map;scale(e){return this.scales.find(t=>t.name===e)}colouring(e){return e&&((this.scale(e)??this.scale("Changes"))?.name??null)}layer(e,t){let o=this.scale(t);if(o)return E(this.#e,`${e} ${t}`,()=>{let n={nodes:[],values:[],fields:[],label:[],tooltip:[],column:null},s=f(this.wires,e).find(i=>i.name===t);return eo(f(this.graphs,e),o,s??{name:o.name,...n})})}look(e,t,o){let n=this.layer(e,this.colouring(t)),s=o.flatMap(c=>this.layer(e,c)??[]),i=!!n&&!n.scale.categories,a=s.filter(c=>c!==n||!i||c.label.length),l=(this.wires[e]??[]).flatMap(({name:c})=>this.scale(c)?.series?this.layer(e,c)??[]:[]);return{colour:n,written:a,listed:M([...n?[n]:[],...s,...l])}}get fields(){let t=this.wires.flat().filter(n=>n.column!==null).flatMap(({name:n,fields:s})=>s.map(([i])=>JSON.stringify([n,i]))),o=t.filter((n,s)=>t.indexOf(n)!==s);return M(o).map(n=>JSON.parse(n))}};function jo(r,e,t,o){dr(r,e,o);let n=s=>{let i=s.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,l]=[s.deltaX*i,s.deltaY*i];if(s.ctrlKey||s.metaKey)e.zoom(Math.exp(-Math.sign(l)*Math.min(Math.abs(l)/100,.25)),s.offsetX,s.offsetY);else if(!(t||r.matches(":focus"))||!e.scroll(a,l))return;s.preventDefault()};r.addEventListener("wheel",n,{passive:!1,signal:o})}function dr(r,e,t){let o,n=!1,s=d=>{d.button===0&&(o={x:d.clientX,y:d.clientY,dragging:!1},r.setPointerCapture(d.pointerId))},i=d=>{if(!o)return e.hover(d.offsetX,d.offsetY);let[h,u]=[d.clientX-o.x,d.clientY-o.y];!o.dragging&&Math.hypot(h,u)<4||(o={x:d.clientX,y:d.clientY,dragging:!0},e.drag(h,u))},a=d=>{d.preventDefault(),d.stopPropagation(),r.focus({preventScroll:!0})},l=()=>{n=o?.dragging??!1,o=void 0},c=d=>{!n&&d.detail<2&&e.click(d.offsetX,d.offsetY,d.shiftKey)};r.addEventListener("pointerdown",s,{signal:t}),r.addEventListener("pointermove",i,{signal:t}),r.addEventListener("mousedown",a,{signal:t}),r.addEventListener("click",c,{signal:t}),r.addEventListener("pointerup",l,{signal:t}),r.addEventListener("pointercancel",l,{signal:t}),r.addEventListener("pointerleave",()=>e.leave(),{signal:t})}var Ue=class{constructor(e){this.pane=e}pane;#e=[];along(e){let{scene:t}=this.pane,o=this.#t();if(!o)return this.#n();if(t.open.has(o)&&e==="downstream")return this.#o(o);let n=t.locate(o),i=M(X(o,e).map(a=>I(a,t.open))).map(a=>({...t.locate(a),box:a}));return this.#e=i.toSorted((a,l)=>a.x-l.x||a.y-l.y).map(({box:a})=>a),Go(i,n)?.box}across(e){let{scene:t}=this.pane,o=this.#t();if(!o)return this.#n();let n=this.#e,s=n.indexOf(o);if(s>=0&&n.length>1)return n.at((s+e)%n.length);let i=t.locate(o),l=t.within({...i,x:0,width:t.frame.width}).filter(c=>!c.frame&&(c.x-i.x)*e>=(e>0?i.width:1));return Go(l,i)?.box}#t(){let[e]=this.pane.focus.subjects;return e&&I(e,this.pane.scene.open)}#o(e){let[t]=e.children;return t&&this.pane.scene.open.has(t)?this.#o(t):t}#n(){let{scene:e,viewport:t}=this.pane;return e.within(t.camera.area).filter(n=>!n.frame).sort((n,s)=>n.y-s.y||n.x-s.x)[0]?.box??this.#o(e.root)}};function Go(r,e){let t=({x:o,y:n,width:s})=>Math.abs(n-e.y)+Math.abs(o+s/2-e.x-e.width/2)/4;return r.toSorted((o,n)=>t(o)-t(n))[0]}var Ye=60;function Vo(r,e){let{canvas:t}=e.viewport,{ownsWheel:o,signal:n}=r.options,s={click:(i,a,l)=>hr(r,e,i,a,l),hover:(i,a)=>e.hover(e.hit(i,a)),leave:()=>e.hover({}),drag:(i,a)=>e.steering.steer().drag(i,a,e.scene.frame),scroll:(i,a)=>e.steering.steer().scroll(i,a,e.scene.frame),zoom:(i,a,l)=>r.ensemble.zoom(e,i,a,l)};jo(t,s,o,n),V(t,{...pr(r,e),"Shift+ArrowUp":()=>s.drag(0,Ye),"Shift+ArrowDown":()=>s.drag(0,-Ye),"Shift+ArrowLeft":()=>s.drag(Ye,0),"Shift+ArrowRight":()=>s.drag(-Ye,0)})}function hr({selector:r,ensemble:e},t,o,n,s){let{placed:i,onChevron:a,tensor:l}=t.hit(o,n);if(l?.source.node)return r.choose(t,[l.source.node],l);let c=i?.box.node;if(i?.box.plan){let p=a||!i.frame;if(c||r.inspect(t,i.box),p&&e.setOpen(t,i.box,!i.frame),!c||a)return}let d=t.focus.target.nodes,h=s?d.filter(p=>p!==c):[],u=s&&h.length<d.length;r.choose(t,c&&!u?[...h,c]:h)}function pr(r,e){let{selector:t,ensemble:o}=r,n=new Ue(e),s=l=>l&&t.visit(e,l),i=()=>e.focus.subjects[0]&&I(e.focus.subjects[0],e.scene.open),a=[..."123456789"].map(l=>[l,()=>o.openTo(Number(l),[e])]);return{...Object.fromEntries(a),ArrowUp:()=>s(n.along("upstream")),ArrowDown:()=>s(n.along("downstream")),ArrowLeft:()=>s(n.across(-1)),ArrowRight:()=>s(n.across(1)),Enter(){let l=i();l?.plan&&o.setOpen(e,l,!e.scene.open.has(l))},Backspace(){let l=i()?.parent;l?.parent&&(s(l),o.setOpen(e,l,!1))},t(){let{subjects:l,target:c}=e.focus,[d]=l;if(!d?.node||d.plan)return;let h=(c.tensor?.result??-1)+1,u=h<d.node.outputs.length?{source:d,result:h}:void 0;t.choose(e,[d.node],u)},Escape(){return t.direction?t.toggleTrace(t.direction):e.focus.empty?r.element.closest(".ow-full")?r.options.toggleFullscreen():!1:t.choose(e,[])},"+":()=>o.zoom(e,1.3),"=":()=>o.zoom(e,1.3),"-":()=>o.zoom(e,1/1.3),f:()=>o.fit([e]),r:()=>o.reset(),e:()=>o.openTo(1/0,[e]),c:()=>o.openTo(0,[e]),z:()=>o.frameNeighbours(e),u:()=>t.toggleTrace("upstream"),d:()=>t.toggleTrace("downstream"),n:()=>r.toolbar.changes.step(1),p:()=>r.toolbar.changes.step(-1),"/":()=>r.toolbar.search.focus(),"?":()=>r.toolbar.help.toggle()}}function Ko(r){return r.kind==="module"?r.path:`${B(r).find(t=>t.kind==="module")?.path} ${r.kind} ${r.node?.id??r.name}`}var Je=class{constructor(e){this.panes=e}panes;linked=!0;#e=new Map;reset(){for(let o of this.panes)o.steering.unfold();let[e,...t]=this.linked?this.panes:[];for(let o of t.length&&e?e.graph.boxes.slice(1):[]){if(!o.plan||!e)continue;let n=e.scene.open.has(o);for(let s of t)for(let i of this.twins(o,s))s.scene.setOpen(i,n)}this.home(this.panes)}home(e){for(let n of e)n.steering.home();if(!this.linked)return;let o=this.panes.find(n=>n.steering.steered)?.viewport.camera.scale??this.#t();for(let n of e)n.steering.home(o)}fit(e=this.panes){let t=this.linked?this.panes:e;for(let n of t)n.steering.steer().fit(n.scene.frame);if(!this.linked)return;let o=this.#t();for(let{viewport:n,scene:s}of t)n.camera.showTop(s.frame,o)}zoom(e,t,o,n){let s=e.steering.steer(),i=e.steering.pivot();s.zoom(t,o??i.x,n??i.y,e.scene.frame),o===void 0&&t<1&&s.tighten(e.scene.frame),this.follow(e)}follow(e){if(!(!this.linked||!e.viewport.camera.width))for(let t of this.panes)t.steering.rescale(e.viewport.camera.scale)}frameNeighbours(e){let t=(this.linked?this.panes:[e]).filter(n=>!n.focus.empty);for(let n of t)n.steering.frameNeighbours();let[o]=t.sort((n,s)=>n.viewport.camera.scale-s.viewport.camera.scale);o&&this.follow(o)}setOpen(e,t,o){e.steering.setOpen(t,o);for(let n of this.linked?this.panes:[]){let s=n===e?[]:this.twins(t,n),{scene:i,steering:a}=n,l=s.find(c=>I(c,i.open)===c)??s[0];l&&(o&&i.reveal(l),a.keeping(()=>{for(let c of s)c!==l&&i.setOpen(c,o)},l),a.setOpen(l,o))}}openTo(e,t=this.panes){for(let o of this.linked?this.panes:t){let{steering:n,graph:s,scene:i,viewport:a}=o;n.keeping(()=>{let l=new Map([[s.root,0]]);for(let c of s.boxes){if(!c.plan||!c.parent)continue;let d=c.kind==="delegate"&&this.panes.length>1,h=(l.get(c.parent)??0)+(d?0:1);l.set(c,h),i.setOpen(c,h+(d?1:0)<=e)}}),a.camera.tighten(i.frame)}this.home(this.panes.filter(o=>!o.steering.steered))}twins(e,t){let o=()=>t.graph.boxes.filter(n=>n.plan&&n.parent);return E(this.#e,t,()=>S(o(),Ko)).get(Ko(e))??[]}#t(){return Math.min(...this.panes.map(e=>e.viewport.camera.scale))}};var mr=100,fe=class{constructor(e={nodes:[]}){this.target=e;let t=M(e.nodes.flatMap(n=>n.box??[]));this.selected=new Set(t),this.subjects=e.group?[e.group]:t;let o=t.flatMap(n=>n.reads);this.feeding=new we(new Set(t.flatMap(H)),new Set(o)),e.direction&&this.subjects.length&&(this.trace=Jt(this.subjects,e.direction))}target;selected;subjects;feeding;trace;#e=new WeakMap;marksIn(e){return E(this.#e,e.frame,()=>{let t=new Set([...this.selected,...this.subjects]),o=new Set([...t].map(i=>I(i,e.open))),n=Math.ceil(o.size/mr),s=[...o].filter((i,a)=>a%n===0&&!e.open.has(i));return{selected:t,holding:o,marks:s.map(i=>e.locate(i))}})}get empty(){return!this.target.nodes.length&&!this.target.group}};var Xe=class{constructor(e){this.sizes=e}sizes;#e=new Map;lay(e,t,o){let n=this.#e.get(t)??new Map;this.#e.set(t,n);let s=this.#t(e,o),i=n.get(s);if(i)return ur(i,e,o);let a=mo(e,t,o,this.sizes);return n.set(s,a),a}#t(e,t){let o=e.children.map((n,s)=>{let i=t[s];if(i)return`${i.width} ${i.height} ${i.entries} ${i.exits}`;let{width:a,height:l,aside:c}=this.sizes.closed(n);return`${n.kind} ${a} ${l} ${c}`});return`${!e.parent} ${this.sizes.title(e)};${o.join(";")}`}};function ur(r,e,t){let o=r.children.map(({x:s,y:i,width:a,height:l},c)=>({box:f(e.children,c),frame:t[c],x:s,y:i,width:a,height:l})),n=r.edges.map(({wire:s,net:i,target:a,x1:l,y1:c,top:d,bottom:h,x2:u,y2:p})=>{let g=f(e.nets,i),w=a&&e.children[s[2]];return{wire:s,net:i,source:g,target:w,x1:l,y1:c,x2:u,top:d,bottom:h,y2:p}});return{...r,children:o,edges:n}}var fr={width:0,height:0,entries:[],exits:[],children:[],edges:[]},Me=class{constructor(e,t){this.root=e;this.#o=new Xe(t),this.#e.add(e)}root;#e=new Set;#t=new Map;#o;get open(){return this.#e}get frame(){return this.#n(this.root)??fr}setOpen(e,t){if(!(!e.plan||e===this.root||this.#e.has(e)===t)){t?this.#e.add(e):this.#e.delete(e);for(let o of B(e))this.#t.delete(o)}}reveal(e){for(let t of B(e))this.setOpen(t,!0)}locate(e){let t=I(e,this.#e),o={x:0,y:0,width:this.frame.width,height:this.frame.height};for(let n of[...B(t).reverse(),t]){let i=(n.parent&&this.#n(n.parent))?.children.find(a=>a.box===n);i&&(o={...i,x:o.x+i.x,y:o.y+i.y})}return o}within(e){let t=[],o=(n,s,i)=>{let a=e&&{...e,x:e.x-s,y:e.y-i};for(let l of n.children)a&&!pe(l,a)||(t.push({...l,x:s+l.x,y:i+l.y}),l.frame&&o(l.frame,s+l.x,i+l.y))};return o(this.frame,0,0),t}#n(e){if(!e.plan||!this.#e.has(e))return;let t=this.#t.get(e);if(!t){let o=e.children.map(n=>this.#n(n));t=this.#o.lay(e,e.plan,o),this.#t.set(e,t)}return t}};var q=.85,gr=.6,wr=1.25,C=8,Ze=80,Qe=class{x=0;y=0;scale=1;width=0;height=0;mapped=!1;get mapWidth(){return this.mapped?this.width<480?26:56:0}get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:t,width:o,height:n}){let s=this.scale;return{x:(e-this.x)/s,y:(t-this.y)/s,width:o/s,height:n/s}}toCanvas({x:e,y:t,width:o,height:n}){let s=this.scale;return{x:e*s+this.x,y:t*s+this.y,width:o*s,height:n*s}}fit(e){this.showTop(e,this.#e(e))}frame(e){this.scale=this.#e({width:e.width+60,height:e.height+40}),this.centre(e)}get pose(){return[(this.width/2-this.x)/this.scale,-this.y/this.scale,this.scale]}set pose([e,t,o]){Object.assign(this,{x:this.width/2-e*o,y:-t*o,scale:o})}sees(e){return pe(e,this.area)}fitReadably(e){let t=this.#e(e);if(t>q*.85){this.showTop(e,t);return}let o=(this.width-this.mapWidth-2*C)/e.width;this.showTop(e,o>=gr?Math.min(o,q):q)}zoom(e,t,o,n){let s=v(this.scale*e,Math.min(this.#e(n),this.scale,.3),4);this.rescale(s,t,o)}rescale(e,t,o){this.x=t-(t-this.x)*e/this.scale,this.y=o-(o-this.y)*e/this.scale,this.scale=e}drag(e,t,o){this.x=v(this.x+e,Ze-o.width*this.scale,this.width-Ze),this.y=v(this.y+t,Ze-o.height*this.scale,this.height-Ze)}scroll(e,t,o){let n=(a,l,c,d)=>v(a-l,Math.min(a,c-C-d*this.scale),Math.max(a,C)),{x:s,y:i}=this;return this.x=n(s,e,this.width-this.mapWidth,o.width),this.y=n(i,t,this.height,o.height),s!==this.x||i!==this.y}centre(e){let{x:t,y:o,width:n,height:s}=this.toCanvas(e);this.x+=(this.width-n)/2-t,this.y+=Math.max((this.height-s)/2,2*C)-o}show(e){let{x:t,y:o}=this,n=this.toCanvas(e),s=n.height>this.height?4*C:n.height;this.centre(e),n.x>=0&&n.x+n.width<=this.width-this.mapWidth&&(this.x=t),n.y>=0&&n.y+s<=this.height&&(this.y=o)}nudge(e){let{x:t,y:o,width:n,height:s}=this.toCanvas(e),i=this.width-this.mapWidth-C-n;i>C&&(this.x+=v(t,C,i)-t),this.y+=v(o,C,this.height-C-s)-o}tighten(e){let t=(n,s,i)=>i+2*C<=s?(s-i)/2:v(n,s-C-i,C),o=e.height*this.scale>this.height||e.width*this.scale>this.width;this.x=t(this.x,this.width-(o?this.mapWidth:0),e.width*this.scale),this.y=t(this.y,this.height,e.height*this.scale)}showTop(e,t){this.scale=t,this.x=Math.max(C,(this.width-e.width*t)/2),this.y=Math.max(C,(this.height-e.height*t)/2)}#e({width:e,height:t}){let[o,n]=[this.width-2*C,this.height-2*C];return v(Math.min(o/e,n/t),1e-6,wr)}};var Pt,qo="";function et(r){let e=r.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}var tt=class{constructor(e,t,o){this.paint=t;let n=new ResizeObserver(()=>{let{clientWidth:i,clientHeight:a}=this.element;if(!i||!a)return;if(i===this.camera.width&&a===this.camera.height)return this.repaint();let l=this.camera.area;Object.assign(this.camera,{width:i,height:a}),e(l),this.paintNow()});n.observe(this.element);let s=new IntersectionObserver(()=>this.repaint());s.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:o}),o.addEventListener("abort",()=>{n.disconnect(),s.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=this.camera.width=0})}paint;canvas=m("canvas",{tabindex:"0",role:"application"});element=m("div",{class:"ow-viewport"},this.canvas);camera=new Qe;context=et(this.canvas);#e=0;repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.camera.width&&this.paintNow()})}measure(e,t){return Pt??=Object.assign(et(m("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),qo!==t&&(Pt.font=qo=t),Pt.measureText(e).width}paintNow(){for(let e of["width","height"]){let t=Math.round(this.camera[e]*devicePixelRatio);this.canvas[e]!==t&&(this.canvas[e]=t)}this.paint()}};var ge=5,ot=class{element=m("div",{class:"ow-minimap",role:"img","aria-label":"Minimap",title:"Click or drag to go there"});#e=m("canvas");#t=[];#o={x:0,y:0,width:1,height:1};constructor(e,t){let{element:o}=this;o.hidden=!0;let n=({offsetX:s,offsetY:i})=>{let{x:a,y:l,width:c,height:d}=this.#o;e(v((s-a)/c,0,1),v((i-l)/d,0,1))};o.addEventListener("pointerdown",s=>{o.setPointerCapture(s.pointerId),n(s)}),o.addEventListener("pointermove",s=>{o.hasPointerCapture(s.pointerId)&&n(s)}),t.addEventListener("abort",()=>Object.assign(this.#e,{width:0}))}paint(e,t,o,n){let{area:s}=o,[i,a]=[s.x+s.width,s.y+s.height],c=Math.max(s.x,s.y,t.width-i,t.height-a)<8||!o.mapped;if(this.element.hidden!==c&&(this.element.hidden=c),c)return;let{context:d,theme:h}=e,u=o.mapWidth,p=[t,h,e.layer,e.found,e.trace,u,o.height];p.some((N,Y)=>N!==this.#t[Y])&&(this.#t=p,this.#n(e,t,u,o.height));let g=o.width-u;d.drawImage(this.#e,g,0,u,o.height);let w=this.#o,[x,y]=[w.width/t.width,w.height/t.height],b=N=>g+v(w.x+N*x,1.5,u-.5),L=N=>v(w.y+N*y,.5,o.height-3.5),[W,F]=[b(s.x),L(s.y)],U=[W,F,b(i)-W,Math.max(L(a)-F,3)];d.fillStyle=`${h.accent}14`,d.fillRect(...U),d.strokeStyle=`${h.accent}99`,d.strokeRect(...U),d.fillStyle=h.accent;for(let{y:N,height:Y}of n)d.fillRect(g+1,w.y+(N+Y/2)*y-1,u,2)}#n(e,t,o,n){let s=this.#e;Object.assign(s,{width:o*devicePixelRatio,height:n*devicePixelRatio}),this.element.style.width=`${o}px`;let i=et(s);i.scale(devicePixelRatio,devicePixelRatio),i.fillStyle=e.theme.panel,i.fillRect(0,0,o,n),i.fillStyle=e.theme.rule,i.fillRect(0,0,1,n);let a=(o-2*ge)/t.width,l=Math.min((n-2*ge)/t.height,.35);this.#o={x:ge,y:ge,width:t.width*a,height:t.height*l},i.transform(a,0,0,l,ge,ge);let{blocks:c}=Ve(t,0,t.height,3*l);Ke({...e,context:i},c,{x:0,y:0,width:1/a,height:1/l})}};var xr=.7,yr=16,br=40,vr=r=>r.kind==="module",Ot=r=>`${r.kind} ${r.type.split(" + ").at(-1)}`;function Uo(r,e,t){let o=s=>s.kind!=="range"&&s.ops>r.root.ops*xr&&!!s.plan;for(let s=r.root.children.find(o);s;s=s.children.find(o))r.setOpen(s,!0);let n=new Set;for(let s=0;s<br;s++){let i=[...r.open].flatMap(p=>p.children).filter(p=>p.plan&&!r.open.has(p)),a=i.filter(p=>p.kind==="range"),l=new Set(a.flatMap(p=>p.children.filter(vr).map(Ot))),c=i.filter(p=>!n.has(p)&&!l.has(Ot(p))),d=[...S(c,Ot).values()],h=p=>p.reduce((g,w)=>g+w.ops,0),u=d.sort((p,g)=>h(g)-h(p))[0];if(!u)return;for(let p of u)r.setOpen(p,!0);if(!(r.root.ops<=yr)&&!(r.frame.width<=e&&r.frame.height<=t))for(let p of u)r.setOpen(p,!1),n.add(p)}}var Mr=8,nt=class{constructor(e){this.pane=e}pane;steered=!1;get camera(){return this.pane.viewport.camera}get state(){let{graph:e,scene:t}=this.pane,o=e.boxes.flatMap((s,i)=>t.open.has(s)?i:[]),n=this.pane.focus.target.nodes[0]?.id??null;return{open:o,pose:this.steered?this.camera.pose:null,subject:n}}set state({open:e,pose:t}){let{graph:o,scene:n}=this.pane,s=new Set(e);for(let[i,a]of o.boxes.entries())n.setOpen(a,s.has(i));t?this.steer().pose=t:this.home()}steer(){return this.steered=!0,this.pane.viewport.repaint(),this.camera}unfold(){let{scene:e}=this.pane;for(let t of[...e.open])e.setOpen(t,!1);Uo(e,this.camera.width/q-20,this.camera.height/q-20)}home(e){let{camera:t}=this,{scene:o,graph:n,viewport:s}=this.pane;this.steered=!1,e?t.showTop(o.frame,e):t.fitReadably(o.frame);let[i]=n.root.children;i&&t.show(o.locate(i)),t.tighten(o.frame),s.repaint()}reveal(e){let{scene:t}=this.pane,[o]=e,n=t.open.size;for(let l of e.length>Mr?e.slice(0,1):e)t.reveal(l);if(!o||!this.camera.width)return;let s=this.steer();this.#e();let{x:i,y:a}=s;t.open.size===n&&s.scale>=q/2?s.show(t.locate(o)):(s.scale<q*.85&&(s.scale=q),s.centre(t.locate(o))),(i!==s.x||a!==s.y)&&s.tighten(t.frame)}setOpen(e,t){let{scene:o}=this.pane;this.#e(),this.keeping(()=>o.setOpen(e,t),e),t?this.steer().nudge(o.locate(e)):(this.steer().show(o.locate(e)),this.camera.tighten(o.frame))}keeping(e,t){let{camera:o,pane:n}=this,s=o.width?t??this.#o():void 0,i=s&&n.scene.locate(s);if(e(),n.viewport.repaint(),!s||!i)return;let a=n.scene.locate(s);o.x+=(i.x+i.width/2-a.x-a.width/2)*o.scale,o.y+=(i.y-a.y)*o.scale}pivot(){let{camera:e}=this,t=this.#t(),o=t?this.pane.scene.locate(t):e.area,{x:n,y:s,width:i,height:a}=e.toCanvas(o);return{x:v(n+i/2,0,e.width),y:v(s+a/2,0,e.height)}}rescale(e){let{camera:t}=this;if(t.scale===e||!t.width)return;let{x:o,y:n}=this.pivot();this.steer().rescale(e,o,n),t.tighten(this.pane.scene.frame)}frameNeighbours(){let{scene:e,focus:t}=this.pane,[o]=t.subjects;if(!o)return;e.reveal(o);let n=[o,...X(o,"upstream"),...X(o,"downstream")];this.steer().frame(Ht(n.map(s=>e.locate(s))))}jump(e,t){let{scene:o}=this.pane,{frame:n}=o,s=this.steer(),i=e*n.width;s.centre({x:i,y:t*n.height,width:0,height:0});let a=o.within({...s.area,x:0,width:n.width}).filter(c=>!c.frame),[l]=a.sort((c,d)=>Math.abs(c.x-i)-Math.abs(d.x-i));l&&s.show({...l,y:t*n.height,height:0}),s.tighten(n)}resized(e){let{camera:t}=this,{scene:o,focus:n}=this.pane;if(!this.steered)return;t.x+=(t.width-e.width*t.scale)/2;let s=n.subjects[0]&&o.locate(n.subjects[0]);s&&s.y>=e.y&&s.y<=e.y+e.height&&!n.target.group&&t.show(s)}trail(){let{scene:e}=this.pane,{area:t}=this.camera,o=this.#t();if(o){let a=I(o,e.open);return[...B(a).reverse().slice(1),a]}let n={...t,y:t.y+t.height/2,height:0},i=e.within(n).filter(a=>a.frame&&a.y<t.y).at(-1)?.box;return i?[...B(i).reverse().slice(1),i]:[]}#e(){this.camera.height=this.pane.viewport.element.clientHeight||this.camera.height}#t(){let[e]=this.pane.focus.subjects;return e&&this.camera.sees(this.pane.scene.locate(e))?e:void 0}#o(){let{area:e}=this.camera,t={...e,y:e.y+e.height/2,height:100};return this.#t()??this.pane.scene.within(t).find(o=>!o.frame)?.box}};function Yo(r,e,t,o){let[n,s]=[f(e,0),e.slice(1)],i=o.flatMap(c=>{let d=c.byNode.get(n)?.value;return d&&!t.includes(c)?z(c.scale.name,D(c.scale,d)):[]}),a=re(n),l=n.box&&B(n.box).find(c=>c.kind==="delegate");return{layer:t.flatMap(c=>kr(c,n)),node:ne([{label:"Module",text:n.module},{label:"Op",text:n.target,key:n.op},{label:"Also selected",links:s.map(ke)},z("Output",n.outputs.map(Se).join(", ")),z("Quantization",a?rt(a):""),z("Delegate",n.backend??l?.node?.backend??""),...i]),arguments:n.args.flatMap(([c,d])=>Sr(n,c,d)),context:ne([...Tr(r,n),{label:"Source",text:n.source?.[0],code:n.source?.[1]}])}}function kr(r,e){let{scale:t,column:o,tooltip:n}=r;if(t.series&&r.byNode.size&&!r.byNode.has(e))return[];let s=r.byNode.get(e)??(e.box&&r.byBox.get(e.box));if(!s)return[{label:t.name,text:t.rest||"not measured"}];let i=ee(r,s,n).map(([a,l])=>({label:a,text:l}));return o===null&&i.length&&!t.series?i:[{label:t.name,text:Ae(t,s.value)},...i]}function z(r,e){return{label:r,text:e,key:e}}function ne(r){return r.filter(e=>e.text||e.links?.length)}function ke(r){return r.kind==="weight"?{text:r.target.split(".").slice(-2).join("."),node:r}:{text:r.id.split("/").at(-1)??r.id,node:r}}function Se(r){return`${_(r)} ${r.dtype??""}`.trim()}function rt({scheme:r,scale:e,zeroPoint:t}){return[r,e&&`scale ${e}`,t&&`zero point ${t}`].filter(Boolean).join(", ")}function Sr(r,e,t){let o=r.inputs.find(({id:i})=>i===t),[n]=o?.outputs??[];if(o&&!o.constant)return[];if(o&&n){let i=n.quantization&&rt(n.quantization),a=[{text:i?_(n):Se(n),node:o}];return[{label:e,links:a,text:i??"",key:`${Se(n)} ${i}`}]}let s=new Set(t.split(/[\s,()[\]]+/));return[r.inputs.some(({id:i})=>s.has(i))?{label:e,text:t}:z(e,t)]}function Tr(r,e){let{box:t}=e,o=i=>i.node?[{text:me(i),node:i.node}]:[];if(t?.node===e&&!t.plan)return[{label:"Inputs",links:t.reads.flatMap(o)},{label:"Users",links:t.readers.flatMap(o)},{label:"Folded in",links:t.folded.map(ke)}];let n=e.tiedTo??e.id,s=r.nodes.filter(i=>i.id===n||i.tiedTo===n);return[{label:"Tied to",links:s.filter(i=>i!==e).map(ke)},{label:"Inputs",links:e.inputs.map(ke)},{label:"Users",links:M(s.flatMap(i=>i.users)).map(ke)},{label:"Shown in",links:t&&t.node!==e?o(t):[]}]}function Jo(r,{listed:e}){let t=[te(r),r.plan?`${r.type} ${A(r.ops,"op")}`.trim():r.node?.target];for(let o of e){let{scale:n}=o,s=o.byBox.get(r);if(n.series&&o.byNode.size&&!s)continue;let i=r.plan&&!se(n,s?.value),a=i&&s?.node.box?`, at ${te(s.node.box)}`:"",l=s?ye(o,r)+a:n.rest||"not measured",c=r.plan&&Re.includes(n.name)?Ie(o,r):"";t.push(`${n.name}: ${c&&`${c}; `}${l}`),s&&(i||!r.plan)&&t.push(...ee(o,s,o.tooltip).map(d=>d.join(": ")))}return t.join(`
`)}function Xo(r){let{source:e,result:t}=r,o=e.node?.outputs[t],n=`${o?Se(o):"A value"} from ${te(e)}`,s=Ne(r);return s?`${n}
Border: ${s}`:n}var st=class{constructor(e,t){this.graph=e;this.options=t;let{signal:o}=t;this.viewport=new tt(n=>{n.width&&this.steering.resized(n),t.onResize(!n.width)},()=>this.#r(),o),this.steering=new nt(this),this.labels=this.#n(),this.scene=new Me(e.root,this.labels),this.#o=new ot((n,s)=>this.steering.jump(n,s),o),this.viewport.canvas.ariaLabel=`Graph of ${e.name}. Press ? for its keys.`,this.viewport.element.append(this.#o.element),this.element=m("section",{class:"ow-pane"},this.viewport.element)}graph;options;element;viewport;steering;scene;look={written:[],listed:[]};focus=new fe;hits=[];shapes=[];theme=J.light;#e;#t=new Set;labels;#o;setStyle(e,t){this.theme=e,this.viewport.camera.mapped=t,this.viewport.repaint()}setLook(e){let t=({colour:s,written:i})=>[s,...i],[o,n]=[t(this.look),t(e)];this.look=e,this.viewport.repaint(),!(o.length===n.length&&o.every((s,i)=>s===n[i]))&&this.steering.keeping(()=>{let{open:s}=this.scene;this.labels=this.#n(),this.scene=new Me(this.graph.root,this.labels);for(let i of s)this.scene.setOpen(i,!0)})}setFocus(e){this.focus=e,this.viewport.repaint()}setHits(e){this.hits=e,this.#t=Le(e.flatMap(t=>t.box??[])),this.viewport.repaint()}hit(e,t){let{camera:o}=this.viewport,n=o.toScene({x:e,y:t,width:0,height:0}),s=this.scene.within(n),i=s.at(-1),a=i?.frame?je(i,this.labels.title(i.box),o.area.x):0,l=i?.box.plan?n.x-i.x-a:-1,c=l>=0&&l<O+ae;if(i&&!i.frame)return{placed:i,onChevron:c};let d=i&&n.y<=i.y+be,h=o.scale<.55/2?[]:[oe(this.scene),...s],u=so(h,n.x,n.y,(d?2:5)/o.scale);return u?{tensor:u}:d?{placed:i,onChevron:c}:{}}hover({placed:e,tensor:t}){let{canvas:o}=this.viewport,n=e?.box;o.style.cursor=n||t?"pointer":"",!(n&&n===this.#e)&&(o.title=n?Jo(n,this.look):t?Xo(t):"",n!==this.#e&&this.viewport.repaint(),this.#e=n)}#n(){return new ze((e,t)=>this.viewport.measure(e,t),this.look)}#r(){let{camera:e,context:t}=this.viewport,{scene:o,focus:n}=this,{tensor:s}=n.target,{selected:i,holding:a,marks:l}=n.marksIn(o),c={context:t,theme:this.theme,labels:this.labels,layer:this.look.colour,scale:e.scale,left:e.area.x,hovered:this.#e,found:this.#t,selected:i,holding:a,tensor:s,trace:n.trace,delegates:this.graph.delegates};this.shapes=ko(c,o,e,n.feeding),this.#o.paint(c,o.frame,e,l),this.options.onPaint()}};function Zo(r,e){return t=>f(r,t.index).map(o=>f(e.nodes,o))}function Qo(r){return e=>[r.byId.get(e.id)??[]].flat()}function en(r,e,t){let o=a=>[...a?.byNode.values()??[]].flatMap(l=>a?ee(a,l,[r]).map(([,c])=>({node:l.node,text:c})):[]),n=S(o(t),({text:a})=>a),s=S(o(e),({node:a})=>a),i=S(o(e),({node:a})=>a.box?.node);return a=>(s.get(a)??i.get(a)??[]).flatMap(({text:l})=>n.get(l)??[]).map(l=>l.node)}var it=class{constructor(e,t,o,n){this.sheet=e;this.ensemble=t;this.store=o;this.events=n;this.leader=f(t.panes,0)}sheet;ensemble;store;events;catalogue;leader;#e;#t="";get direction(){return this.#e}receive(){let{store:e}=this,{panes:t}=this.ensemble,o=e.get("_selection")??{pane:0,ids:[e.get("selected")??[]]};if(JSON.stringify(o.ids)===this.#t)return;let n=t.map((i,a)=>tn(i,o.ids[a]??[])),s=t.filter((i,a)=>!Br(i.focus.target.nodes,f(n,a)));this.leader=t[o.pane]??this.leader,this.#t=JSON.stringify(o.ids),this.#o(n.map(i=>({nodes:i}))),this.reveal(this.ensemble.linked?t:s),this.events.onSelect(o)}chooseIds(e,t){let o=f(this.ensemble.panes,e);this.choose(o,M(tn(o,t)))}choose(e,t,o){let{panes:n,linked:s}=this.ensemble;this.leader=e;let i=n.map(d=>{if(d===e)return{nodes:t,tensor:o};if(!s)return d.focus.target;let h=M(t.flatMap(this.#n(e,d))),u=h[0]?.box;return{nodes:h,tensor:o&&u&&{source:u,result:o.result}}}),a=i.map(({nodes:d})=>d.map(h=>h.id)),l={pane:n.indexOf(e),ids:a};this.#t=JSON.stringify(a),this.#o(i),this.reveal(n.filter(d=>d===e?!o:s));let c=this.store.get("_selection");this.store.set(c?{_selection:l}:{selected:f(a,0)}),this.events.onSelect(l)}inspect(e,t){let{ensemble:o}=this;this.leader=e;let n=o.panes.map(s=>{let{target:i}=s.focus;return s===e?{nodes:i.nodes,group:t}:o.linked?{nodes:i.nodes,group:o.twins(t,s)[0]}:i});this.#o(n)}visit(e,t){if(t.node){this.choose(e,[t.node]);return}this.inspect(e,t),this.reveal(this.ensemble.panes.filter(o=>o.focus.target.group))}toggleTrace(e){this.#e=e===this.#e?void 0:e,this.#o(this.ensemble.panes.map(t=>t.focus.target))}reveal(e){let{camera:t}=this.leader.viewport,o=t.scale;for(let s of e)s.steering.reveal(s.focus.subjects);let n=e.find(s=>s.viewport.camera.scale!==o);this.ensemble.follow(t.scale===o&&n?n:this.leader)}#o(e){e.every(({nodes:t,group:o})=>!t.length&&!o)&&(this.#e=void 0),this.ensemble.panes.forEach((t,o)=>{t.setFocus(new fe({...f(e,o),direction:this.#e}))}),this.events.onFocus()}#n(e,t){let o=this.store.get("sync"),[n,s]=[this.ensemble.panes.indexOf(e),this.ensemble.panes.indexOf(t)];if(o==="id")return Qo(t.graph);if(!Array.isArray(o))return Zo(f(f(this.sheet.counterparts,n),s),t.graph);let[i,a]=o;return en(a,this.catalogue?.layer(n,i),this.catalogue?.layer(s,i))}};function tn({graph:r},e){return e.flatMap(t=>r.byId.get(t)??[])}function Br(r,e){return r.length===e.length&&r.every((t,o)=>t===e[o])}var k={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",layers:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",warning:"M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",notice:"M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var at=class{constructor(e,t){this.go=t;let o=`${e.name}: ${e.summary}`;this.#e=R({class:"ow-stage",title:o},()=>t(e.root),e.name),this.#t=m("span",{class:"ow-muted"},e.summary),this.element.append(this.#e,this.#t)}go;element=m("nav",{class:"ow-heading","aria-label":"Breadcrumbs"});#e;#t;#o=[];show(e){if(e.at(-1)===this.#o.at(-1))return;for(this.#o=e,this.element.matches(":focus-within")&&this.#e.focus({preventScroll:!0});this.#e.nextSibling;)this.#e.nextSibling.remove();let t=e.map(n=>R({title:n.path||n.name},()=>this.go(n),K(k.into),ce(n))),o=m("span",{class:"ow-trail"},m("span",{},...t));this.element.append(t.length?o:this.#t)}};function on(r){let e=r[0]?.scale;if(!e)return[];let t=new Set(r.flatMap(({byNode:i})=>[...i.values()].map(a=>a.value))),o=m("strong",{title:e.description},e.name),n=he(m("i",{class:"ow-plain"}),e.rest),s=M(r.flatMap(({note:i})=>i||[])).map(i=>m("span",{class:"ow-layer-note"},i));if(e.series){let i=r.some(({byNode:a})=>!a.size);return[o,...Lr(e,t),...i?[n]:[],...s]}return[o,...e.categories?Pr(e,e.categories,t):[Er(e,t)],...e.rest?[n]:[],...!e.rest||t.has(null)?[he(m("i",{class:"ow-unmeasured"}),"not measured")]:[],...s]}function he(...r){return m("span",{},...r)}function Er(r,e){let t=(s,i)=>`${[...e].some(l=>l!==null&&(l-s)*(s-i)>0)?s>i?"\u2265 ":"\u2264 ":""}${D(r,s)}`,n=m("i",{class:"ow-ramp",title:"From best to worst. A closed group shows its worst."});return he(t(r.good,r.bad),n,t(r.bad,r.good),r.log?", log scale":"")}function Ct(r){let e=m("i");return e.style.background=`var(--ow-${r})`,e}function Lr(r,e){let t=e.has(0)?[he(Ct(f(r.slots,0)),D(r,0))]:[],o=M(r.slots.filter((s,i)=>i&&e.has(i)));if(!o.length)return t;let n=m("span",{class:"ow-peers"},...o.map(Ct));return n.title=`Colours repeat. A ${r.series} has its number on its box.`,[...t,he(n,`delegated, by ${r.series}`),he(m("i",{class:"ow-crossing"}),"tensor crosses a border")]}function Pr({slots:r},e,t){let o=new Map;return e.forEach((n,s)=>{if(!t.has(s))return;let i=o.get(f(r,s))??[];i.push(n),o.set(f(r,s),i)}),[...o].map(([n,s])=>{let i=he(Ct(n),s.length>2?`${s.length} others`:s.join(", "));return i.title=s.slice(0,40).join(", "),i})}var Or="Click a layer for its details, or a group to open it.",lt=class{constructor(e){this.viewer=e;let{selector:t,ensemble:o}=e;for(let[n,s,i]of[["upstream","Upstream","Highlight everything that the selection depends on (u)"],["downstream","Downstream","Highlight everything that depends on the selection (d)"],["neighbours","Neighbours","Zoom to the selection and its neighbours (z)"]]){let a=()=>n==="neighbours"?o.frameNeighbours(t.leader):t.toggleTrace(n),l={class:"ow-action",title:i,"aria-label":s};this.#t.set(n,R(l,a,K(k[n]),m("span",{},s)))}this.element=m("div",{class:"ow-footer"},this.#e,...this.#t.values())}viewer;element;#e=m("div",{class:"ow-legend",role:"group","aria-label":"Legend"});#t=new Map;showLegend(){let e=on(this.viewer.panes.flatMap(t=>t.look.colour??[]));this.#e.replaceChildren(...e.length?e:[Or])}showActions(e){for(let[t,o]of this.#t)o.disabled=!e,t!=="neighbours"&&(o.ariaPressed=`${t===this.viewer.selector.direction}`)}};function nn(r,e,t){let o=r.panes.length>1,n=m("summary",{title:"Show or hide the ops that cost most"},K(k.next),o&&m("span",{},e.graph.name),t.share!==null&&Cr(t.share),m("strong",{},t.headline),m("span",{class:"ow-muted"},t.tally)),s=({nodes:d,name:h,cost:u,reason:p,hint:g})=>{let w=d.map(L=>f(e.graph.nodes,L)),x=()=>r.selector.choose(e,w),y=m("span",{title:`${p}
${g}`.trim()},`Reason: ${p}`);y.append(m("span",{class:"ow-muted"},g&&` \xB7 ${g}`));let b=R({class:"ow-link",title:`Select ${h}`},x,h);return m("li",{},b,m("span",{},u),y)},i="Costliest ops on portable kernels",a=t.notes.join(" "),l=m("details",{class:"ow-lead"},n,t.ops.length>0&&m("ol",{"aria-label":i},...t.ops.map(s)),a&&m("p",{class:"ow-muted"},a)),c=!o||r.options.store.get("colour_by")==="Partition";return l.open=c&&!t.closed,l}function Cr(r){let e=m("i");return e.style.width=r?`max(2px, ${100*r}%)`:"0",m("span",{class:"ow-meter"},e)}var Nr=6,$r=["layer","node","arguments","context"];function rn(r,e,t){let o=e.map(a=>a.facts),n=$r.map(a=>{let c=M(o.flatMap(d=>d?.[a].map(h=>h.label)??[])).map(d=>{let h=o.map(u=>u?.[a].find(p=>p.label===d));return Fr(d,h,e,a!=="arguments")});return c.length>0&&m("tbody",{class:`ow-${a}`},...c)}),s=e.map(({title:a})=>a?m("th",{scope:"col",title:a},sn(a)):m("th",{scope:"col",class:"ow-muted"},t?"No counterpart":"Nothing selected"));for(let a of s.slice(1))a.style.width=`${100/e.length}%`;let i=m("thead",{},m("tr",{},m("th",{scope:"row"},r),...s));return m("table",{},i,...n)}function Fr(r,e,t,o){let n=t.map(({facts:a},l)=>a?e[l]?.key??(o?"":void 0):void 0),s=n.find(a=>a!==void 0),i=t.map((a,l)=>{let c=e[l],d=n[l]!==void 0&&n[l]!==s;return m("td",d?{class:"ow-differs",title:"Differs from the first stage"}:{},c?.links&&an(c.links,a),c?.text?sn(c.text):d&&!c&&"none",c?.code&&m("code",{},c.code))});return m("tr",{},m("th",{scope:"row",title:r},r),...i)}function sn(r){return m("span",{},...r.split(/(?<=[./])(?=[a-z_])/i).flatMap(e=>[e,m("wbr")]))}function an(r,e,t=Nr){let o=(s,i,a)=>R({class:"ow-link",title:i},a,s),n=m("span",{class:"ow-links"});for(let{text:s,node:i}of r.slice(0,t))n.append(o(s,i.id,()=>e.follow(i)));if(r.length>t){let s=()=>{let i=an(r,e,1/0);n.replaceWith(i),i.querySelectorAll("button")[t]?.focus({preventScroll:!0})};n.append(o(`${r.length-t} more`,"Show all",s))}return n}function ln(r,e){let t=r.nodes.filter(i=>i.kind==="op"),o=[...S(t,i=>i.op)].sort((i,a)=>a[1].length-i[1].length),n=o[0]?.[1].length??1,s=o.map(([i,{length:a}])=>{let l=m("i");return l.style.width=`${100*a/n}%`,m("li",{},R({class:"ow-link",title:`Find ${i}`,tabindex:"-1"},()=>e(i),i),m("span",{},l),a.toLocaleString("en"))});return m("div",{class:"ow-overview"},m("h4",{},`${A(o.length,"kind")} of op`),m("ul",{},...s))}var Nt=6;function ct(r){return r.node?[{text:me(r),node:r.node}]:[]}function $t(r,e,t){let o=H(r).flatMap(({node:a})=>a?.kind==="op"?a:[]),n=[...S(o,a=>a.op)].sort((a,l)=>l[1].length-a[1].length),s=n.slice(0,Nt).map(([a,{length:l}])=>`${l} ${a}`),i=t.map(a=>z(a.scale.name,Ie(a,r)));return{layer:ne(e.map(a=>Ar(a,r))),node:ne([{label:"Module",text:r.path},z("Type",r.type),z("Size",A(o.length,"op")),...i,{label:"Ops",text:s.join(", ")+(n.length>Nt?", \u2026":"")}]),arguments:[],context:ne([{label:"Inputs",links:X(r,"upstream").flatMap(ct)},{label:"Users",links:X(r,"downstream").flatMap(ct)}])}}function Ar(r,e){let{scale:t}=r,[o,n]=[t.name,r.byBox.get(e)];if(!n||n.value===null)return{label:o,text:!n&&t.rest||"not measured"};if(t.categories){let a=Z(r,e).slice(0,Nt).map(([l,c,d])=>`${D(t,l)}: ${d} (${Math.max(1,Math.round(100*c))}%)`);return{label:o,text:a.join(", ")}}let s=n.node.box?me(n.node.box):n.node.id;return{label:o,links:[{text:s,node:n.node}],text:`${Ae(t,n.value)} at worst`}}function cn(r){let{source:e,result:t}=r,{node:o}=e,n=o?.outputs[t],s=(o?.outputs.length??0)>1,i=n?.quantization??(o&&!s?re(o):null),a=n?.shape?.reduce((l,c)=>l*Number(c),1);return{layer:[],node:ne([z("Shape",n?_(n):""),z("Dtype",n?.dtype??""),z("Quantization",i?rt(i):""),z("Elements",a?a.toLocaleString("en"):""),{label:"Border",text:Ne(r)}]),arguments:[],context:ne([{label:"From",links:ct(e),text:s?`result ${t}`:""},{label:"To",links:Oe(r).flatMap(ct)}])}}function dn({source:r,result:e}){return te(r)+((r.node?.outputs.length??0)>1?`[${e}]`:"")}var dt=class{constructor(e){this.viewer=e;let t={class:"ow-details","aria-label":"Details"};this.element=m("aside",t,this.#e,this.#t)}viewer;element;#e=m("div",{class:"ow-content"});#t=m("span",{class:"ow-spoken","aria-live":"polite"});#o;update(){let{panes:e,selector:t,ensemble:o}=this.viewer,{leader:n}=t;this.#e.matches(":focus-within")&&n.viewport.canvas.focus({preventScroll:!0});let s=o.linked&&!!n.focus.target.group,i=e.map(c=>this.#n(c,s)),a=n.focus.subjects[0];if(this.#t.textContent=a?`${a.name}, ${a.type}`:"",i.some(c=>c.facts)){let{group:c,tensor:d}=n.focus.target,h=c?"Group":d?"Tensor":"Node";this.#e.replaceChildren(rn(h,i,o.linked));return}let l=c=>this.viewer.toolbar.search.find(`op:${c}`);this.#o??=e.length>1?m("div"):ln(f(e,0).graph,l),this.#e.replaceChildren(this.#o)}#n(e,t){let{catalogue:o,selector:n,panes:s}=this.viewer,{graph:i,look:a,focus:l}=e,{nodes:c,group:d,tensor:h}=l.target,u=x=>n.choose(e,[x]),p=()=>Re.flatMap(x=>o.layer(s.indexOf(e),x)??[]);if(d)return{title:te(d),facts:$t(d,a.listed,p()),follow:u};if(t||!c[0])return{title:"",follow:u};if(h)return{title:dn(h),facts:cn(h),follow:u};let g=Yo(i,c,a.listed,p()),{box:w}=c[0];if(w?.plan&&w.node===c[0]){let x=$t(w,a.listed,p());g.layer=x.layer,g.node.push(...x.node.filter(({label:y})=>y!=="Module"&&y!=="Type"))}return{title:c[0].id,facts:g,follow:u}}};var ht=class{constructor(e){this.viewer=e;this.element=m("div",{class:"ow-cluster"},$("Previous change",k.previous,()=>this.step(-1)),$("Next change",k.next,()=>this.step(1)),this.#e)}viewer;element;#e=m("span",{class:"ow-muted ow-count",role:"status"});#t=-1;step(e){let{sheet:t,panes:o,selector:n}=this.viewer,{length:s}=t.changes;if(!s)return;this.#t=(Math.max(this.#t,e<0?0:-1)+e+s)%s;let[i,a]=f(t.changes,this.#t),l=f(o,i);n.choose(l,[f(l.graph.nodes,a)])}update(){let{sheet:e,panes:t}=this.viewer,{changes:o}=e,n=a=>!!a&&t[a[0]]?.focus.target.nodes[0]?.index===a[1],s=n(o[this.#t])?this.#t:o.findIndex(n);s>=0&&(this.#t=s);let i=o.length;this.#e.textContent=s<0?A(i,"change"):`${s+1} of ${i}`}};var Rr={Pointer:[["Click","Select a box or an edge, or open a group"],["Shift+click","Add to the selection"],["Drag","Pan"],["Wheel","Pan, once the graph has the focus"],["Ctrl+wheel","Zoom. Close up, edges show their shapes"]],Search:[["/","Search names, ops, modules, shapes, dtypes"],["op:conv","In one field. Also target: and kind:"],["-op:view","Leave out"],["Enter","Go to the next hit"]],Move:[["Up, Down","Follow an edge"],["Left, Right","Take another branch"],["Shift+arrows","Pan"],["+, -","Zoom"],["f, r","Fit, reset the view"]],Groups:[["Enter","Open or close"],["Backspace","Close the group around the box"],["e, c","Open all, close all"],["1 to 9","Open to that depth"]],Selection:[["u, d","Highlight upstream, downstream"],["z","Zoom to its neighbours"],["t","Show its tensor"],["Escape","Clear"]]},Ir={Changes:[["n, p","Go to the next, the previous"]]},pt=class{constructor(e){this.several=e;this.element.hidden=!0,V(this.element,{Escape:()=>this.toggle(),"?":()=>this.toggle()}),this.element.addEventListener("click",({target:t})=>t===this.element&&this.toggle())}several;element=m("div",{class:"ow-help",role:"dialog","aria-label":"Controls",tabindex:"-1"});#e;toggle(){let{element:e}=this;if(e.hidden=!e.hidden,e.hidden){this.#e?.focus({preventScroll:!0});return}this.#e=e.parentElement?.querySelector(":focus");let o=Object.entries({...Rr,...this.several&&Ir}).map(([s,i])=>{let a=i.flatMap(([l,c])=>[m("dt",{},...l.split(", ").map(d=>m("kbd",{},d))),m("dd",{},c)]);return m("section",{},m("h4",{},s),m("dl",{},...a))}),n=$("Close",k.close,()=>this.toggle());e.replaceChildren(m("div",{},n,m("div",{},...o))),e.focus({preventScroll:!0})}};function Ft(r,e,t){let o=m("div",{class:"ow-popover",role:"group",tabindex:"-1"}),n=c=>{if(o.hidden=!c,i.ariaExpanded=String(c),!c)return;o.replaceChildren(...t(s));let d=a.closest(".ow-toolbar")?.clientWidth??0;o.classList.toggle("ow-leftwards",a.offsetLeft>d/2),o.focus({preventScroll:!0})},s=()=>{i.focus({preventScroll:!0}),n(!1)},i=$(r,e,()=>n(!!o.hidden)),a=m("div",{class:"ow-anchor"},i,o);a.addEventListener("focusout",({relatedTarget:c})=>{a.contains(c)||n(!1)});let l=c=>{let d=[...o.querySelectorAll("button, input")],h=d.findIndex(u=>u.matches(":focus"));d.at((Math.max(h,c<0?0:-1)+c)%d.length)?.focus()};return V(o,{Escape:s,ArrowDown:()=>l(1),ArrowUp:()=>l(-1)}),n(!1),a}function hn({ensemble:r,panes:e}){return Ft("Groups",k.groups,t=>{let n=e.flatMap(({graph:a})=>a.boxes.filter(l=>l.plan)).reduce((a,l)=>Math.max(a,B(l).length),0),s=(a,l,c)=>R({class:"ow-item","aria-label":a},()=>{r.openTo(c),t()},a,m("kbd",{},l)),i=Array.from({length:Math.min(n-1,9)},(a,l)=>l+1);return[s("Close all","c",0),...i.map(a=>s(`Open to depth ${a}`,`${a}`,a)),s("Open all","e",1/0)]})}function pn(r){let{store:e}=r.options;return Ft("Layers",k.layers,()=>{let t=r.catalogue.scales.map(({name:o,description:n})=>{let s=m("input",{type:"checkbox"});return s.checked=e.get("_shown").includes(o),s.addEventListener("change",()=>{let i=e.get("_shown").filter(c=>c!==o),a=e.get("colour_by"),l=r.catalogue.colouring(a)===o;s.checked?e.set({_shown:[...i,o]}):e.set({_shown:i,colour_by:l?null:a})}),m("label",{class:"ow-item",title:n},s,m("span",{},o))});return[m("p",{},"Layers to show on the boxes"),...t]})}var At=["name","op","module","shape","dtype","target","kind"],zr=At.slice(0,5),Hr=/(?:"[^"]*"?|\[[^\]]*\]|\([^)]*\)|[^\s"])+/g;function mn(r,e){let t=(e.toLowerCase().match(Hr)??[]).map(Wr).filter(i=>i.text),o=(i,{field:a,text:l})=>(a?[a]:zr).some(c=>Dr(i,c,l)),n=r.map(({nodes:i})=>t.length?i.filter(a=>t.every(l=>o(a,l)===l.wanted)):[]);if(n.some(i=>i.length))return{hits:n};let[s]=t.flatMap(i=>i.field?[]:/^([a-z]+):(?!:)/.exec(i.text)?.[1]??[]);return{hits:n,problem:s&&`There is no field \u201C${s}\u201D. Use ${At.join(", ")}.`}}function Wr(r){let e=!r.startsWith("-"),t=(e?r:r.slice(1)).replace(/^id:/,"name:"),o=At.find(n=>t.startsWith(`${n}:`));return{field:o,text:t.slice(o?o.length+1:0).replaceAll('"',""),wanted:e}}function Dr(r,e,t){if(e==="shape"){let n=`x${t.replace(/[[\]()\s]/g,"").replace(/[×,]/g,"x").replace(/^x+|x+$/g,"")}x`,s=i=>`x${i.join("x")||"scalar"}x`.toLowerCase();return r.outputs.some(({shape:i})=>i&&s(i).includes(n))}return e==="dtype"?_r(r).some(o=>o?.toLowerCase().startsWith(t)):r[e==="name"?"id":e].toLowerCase().includes(t)}function _r(r){let e=[r];r.kind==="op"&&(e.push(...r.users.filter(({kind:o})=>o==="quantize"||o==="observer")),e.push(...r.inputs.filter(jr)));let t=e.flatMap(({outputs:o})=>o.map(n=>n.quantization?.dtype));return[...r.outputs.map(o=>o.dtype),...t]}function jr(r){return((r.kind==="dequantize"||r.kind==="observer")&&r.inputs[0]||r).kind==="weight"}var un=60,Gr="Try op:conv dtype:int8, module:layer.3, shape:1x64 or -kind:weight.",mt=class{constructor(e){this.viewer=e;let[t,o]=[this.#e,this.#r],n=[K(k.search),t,this.#t,o];this.element=m("div",{class:"ow-anchor ow-search"},...n),o.hidden=!0,t.addEventListener("input",()=>this.#l());for(let s of["focus","click"])t.addEventListener(s,()=>this.#a());t.addEventListener("blur",()=>Object.assign(o,{hidden:!0})),o.addEventListener("mousedown",s=>s.preventDefault()),o.addEventListener("scroll",()=>{o.scrollTop+2*o.clientHeight<o.scrollHeight||this.#c(this.#o.childElementCount+un)}),V(t,{ArrowDown:()=>this.#d(1,!0),ArrowUp:()=>this.#d(-1,!0),Enter:()=>this.#d(o.hidden||this.#i<0?1:0,!1),Escape:()=>{t.value&&o.hidden&&(t.value="",this.#l()),e.selector.leader.viewport.canvas.focus({preventScroll:!0})}})}viewer;element;#e=m("input",{type:"search",role:"searchbox","aria-label":"Search",placeholder:"Search",spellcheck:"false",autocomplete:"off"});#t=m("span",{class:"ow-muted ow-count",role:"status"});#o=m("div",{role:"listbox","aria-label":"Hits"});#n=m("p");#r=m("div",{class:"ow-popover ow-results",tabindex:"-1"},this.#o,this.#n);#s=[];#i=-1;focus(){this.#e.focus({preventScroll:!0}),this.#e.select()}find(e){this.#e.value=e,this.#l(),this.focus()}#a(){this.#e.value?this.#r.hidden=!1:this.#l()}#l(){let{panes:e}=this.viewer,t=this.#e.value.trim(),{hits:o,problem:n}=mn(e.map(i=>i.graph),t);for(let[i,a]of e.entries())a.setHits(o[i]??[]);this.#s=e.flatMap(i=>i.hits.map(a=>[i,a])),this.#i=-1;let{length:s}=this.#s;this.#t.textContent=t?A(s,"hit"):"",this.#n.textContent=s?"":n??`${t?"Nothing matches. ":""}${Gr}`,this.#o.replaceChildren(),this.#c(un),this.#r.hidden=!1}#c(e){let t=this.#o.childElementCount,o=this.viewer.panes.length>1;this.#s.slice(t,e).forEach(([n,s],i)=>{let a=s.outputs[0]?_(s.outputs[0]):"",l=s.module.replace(/^.*(?=(\.[^.]*){5}$)\./,"\u2026"),c=[o&&n.graph.name,l].filter(Boolean).join(" \xB7 "),d=m("div",{role:"option","aria-selected":"false",title:`${s.id}
${s.module}`},m("strong",{},s.id.split("/").at(-1)),m("span",{},a),m("span",{},c),m("span",{},s.op));d.addEventListener("click",()=>this.#h(t+i,!1)),this.#o.append(d)})}#d(e,t){let{length:o}=this.#s;o&&this.#h((Math.max(this.#i,e<0?0:-1)+e+o)%o,t)}#h(e,t){let o=this.#s[e];if(!o)return;let n=this.#r;this.#o.children[this.#i]?.setAttribute("aria-selected","false"),this.#i=e,this.#c(e+1),n.hidden=!t;let s=this.#o.children[e];s.ariaSelected="true",n.scrollTop=s.offsetTop-(n.clientHeight-s.offsetHeight)/2,this.#t.textContent=`${e+1} of ${this.#s.length}`,this.viewer.selector.choose(o[0],[o[1]])}};var Vr={auto:"Sync: automatic",id:"Sync: by id",off:"Sync: off"},ut=class{constructor(e){this.viewer=e;let{selector:t,options:o}=e,{store:n,methods:s}=o,i=e.panes.length>1;this.search=new mt(e),this.changes=new ht(e),this.help=new pt(i),this.#e=qe("Colour by",l=>n.set({colour_by:l||null})),this.#t=qe("Sync",l=>{let c=l.startsWith("[")?JSON.parse(l):l;e.ensemble.linked=c!=="off",n.set({sync:c}),t.choose(t.leader,t.leader.focus.target.nodes)});let a=qe("Method",l=>{let c={pane:0,ids:e.panes.map(()=>[])};n.set({method:l,...n.get("_selection")?{_selection:c}:{selected:[]}})});a.show(s.map(l=>[l,l]),e.sheet.method),this.element=m("div",{class:"ow-toolbar",role:"toolbar","aria-label":"Graph controls"},s.length>1&&a.element,this.search.element,m("div",{class:"ow-cluster"},this.#e.element,pn(e)),i&&this.#t.element,e.sheet.changes.length>0&&this.changes.element,this.#o())}viewer;element;search;changes;help;#e;#t;update(){let{catalogue:e,options:t}=this.viewer,o=e.scale(e.colouring(t.store.get("colour_by"))),n=e.scales.map(({name:c})=>[c,c]);this.#e.show([["","No colour"],...n],o?.name??""),this.#e.element.title=o?.description||"Colour by";let s=t.store.get("sync")??"auto",i=[...e.fields,...Array.isArray(s)?[s]:[]],a=new Map(i.map(c=>[JSON.stringify(c),`Sync: by ${c[1]} (${c[0]})`])),l=Array.isArray(s)?JSON.stringify(s):s;this.#t.show([...Object.entries(Vr),...a],l)}#o(){let{ensemble:e,selector:t,options:o,panes:n}=this.viewer,{store:s,signal:i}=o,a=c=>()=>{for(let d of e.linked?[t.leader]:n)e.zoom(d,c)},l=(c,d,h)=>{let p=$(c,d,()=>s.keep({[h]:!s.get("_state")[h]})),g=()=>p.setAttribute("aria-pressed",`${!s.get("_state")[h]}`);return s.follow(["_state"],g,i),p};return m("div",{class:"ow-cluster ow-buttons"},hn(this.viewer),$("Zoom out",k.zoomOut,a(1/1.3)),$("Zoom in",k.zoomIn,a(1.3)),$("Fit",k.fit,()=>e.fit()),$("Reset view",k.reset,()=>e.reset()),m("i",{class:"ow-divider"}),l("Show the map",k.minimap,"noMinimap"),l("Show the panel",k.panel,"noPanel"),$("Light or dark",k.theme,o.toggleTheme),$("Fullscreen",k.fullscreen,o.toggleFullscreen),$("Help",k.help,()=>this.help.toggle()))}};var Kr=250,ft=class{constructor(e,t){this.sheet=e;this.options=t;let{store:o,signal:n}=t,s=e.panes.map(l=>this.#s(Kt(l)));this.panes=s,this.catalogue=new ve([],[],[]),this.ensemble=new Je(s),this.selector=new it(e,this.ensemble,o,{onFocus:()=>this.#d(),onSelect:l=>this.element.dispatchEvent(new CustomEvent("ow-select",{bubbles:!0,detail:l}))}),this.#e=new dt(this),this.#t=new lt(this),this.toolbar=new ut(this);for(let l of s)Vo(this,l);let i=m("div",{class:"ow-panes"},...s.map(l=>l.element)),a=e.notes.join(" ");this.element.classList.toggle("ow-several",s.length>1),this.element.append(this.toolbar.element,...e.leads.flatMap((l,c)=>l?nn(this,f(s,c),l):[]),m("div",{class:"ow-body"},i,this.#e.element),this.#t.element,a&&m("p",{class:"ow-notes",title:a},a),this.toolbar.help.element),o.follow(["sync"],()=>this.#l(),n),o.follow(["selected","_selection"],()=>this.selector.receive(),n),o.follow(["colour_by","_shown"],()=>this.#c(),n),n.addEventListener("abort",()=>clearTimeout(this.#r))}sheet;options;element=m("div",{class:"ow-viewer"});panes;ensemble;selector;toolbar;catalogue;#e;#t;#o=0;#n="";#r=0;setLayers(e,t){let o=this.panes.map(n=>n.graph);this.selector.catalogue=this.catalogue=new ve(o,e,t),this.#c()}setStyle(e,{noMinimap:t,noPanel:o}){for(let n of this.panes)n.setStyle(e,!t);this.#e.element.hidden=!!o}save(){let{store:e}=this.options;if(this.#o<this.panes.length)return;let t=this.panes.map(o=>o.steering.state);JSON.stringify(t)!==this.#n&&(this.#n=JSON.stringify(t),e.keep({panes:{...e.get("_state").panes,[this.sheet.method]:t}}))}#s(e){let t=new at(e,n=>{n.parent?this.selector.visit(o,n):this.ensemble.fit([o])}),o=new st(e,{signal:this.options.signal,onResize:n=>this.#i(n),onPaint:()=>{t.show(o.steering.trail()),clearTimeout(this.#r),this.#r=window.setTimeout(()=>this.save(),Kr)}});return o.element.prepend(t.element),o}#i(e){let{panes:t,ensemble:o}=this;e&&this.#o++,!(this.#o<t.length)&&(e?this.#a():o.home(t.filter(n=>!n.steering.steered)))}#a(){let{panes:e,ensemble:t,options:o}=this,n=o.store.get("_state").panes?.[this.sheet.method];e.forEach((s,i)=>{n?.[i]&&(s.steering.state=n[i])}),n?t.home(e.filter(s=>!s.steering.steered)):t.reset(),this.selector.reveal(e.filter((s,i)=>n?.[i]?.subject!==s.steering.state.subject)),this.#n=JSON.stringify(e.map(s=>s.steering.state));for(let s of e)s.viewport.paintNow();o.onReady()}#l(){let{ensemble:e,selector:t}=this;e.linked=this.options.store.get("sync")!=="off",e.follow(t.leader),this.toolbar.update()}#c(){let{store:e}=this.options,[t,o]=[e.get("colour_by"),e.get("_shown")];this.panes.forEach((n,s)=>{n.setLook(this.catalogue.look(s,t,o))}),this.#o===this.panes.length&&this.#i(!1),this.#t.showLegend(),this.toolbar.update(),this.#d()}#d(){let e=this.panes.some(t=>!t.focus.empty);this.element.classList.toggle("ow-selecting",e),this.#e.update(),this.#t.showActions(e),this.toolbar.changes.update()}};function Rt(r){return typeof r=="string"?_o(r):r}var Te=class{constructor(e,t,o,n){this.store=e;this.ownsWheel=t;this.signal=o;this.frame=n;let{element:s}=this,i=Wo(s,l=>e.set({height:l}));s.append(m("style",{},$o),this.#e,i),zo(s,o);let a=()=>{let l=e.get("height");s.style.height=l?`${l}px`:""};e.follow(["height"],a,o),e.follow(["_state"],()=>this.#a(),o),Vt(l=>{this.#n=l,this.#a()},o),o.addEventListener("abort",()=>{this.#o?.abort(),this.#t=void 0}),Object.assign(s,{probe:()=>this.#t?.panes.map(So)??[],choose:(l,c)=>this.choose(l,c)}),this.loaded=this.#s().catch(l=>{throw this.#e.textContent=`The graph could not be shown: ${l}. Run the cell again.`,l})}store;ownsWheel;signal;frame;element=m("div",{class:"ow-view"});loaded;#e=m("p",{class:"ow-message"},"Loading the graph\u2026");#t;#o;#n=J.light;#r;choose(e,t){this.#t?.selector.chooseIds(e,t)}save(){this.#t?.save()}async#s(){let{store:e,signal:t}=this,o=e.get("_layers"),[{sheets:n},s]=await Promise.all([Rt(e.get("_document")),Rt(o)]);if(t.aborted)return;let i=-1,a=()=>this.#t?.setLayers(s.scales,f(s.sheets,i)),l=()=>{let d=n.findIndex(h=>h.method===e.get("method"));d!==i&&(i=d,this.#i(n,i),a())},c=async()=>{let d=e.get("_layers");if(d===o)return;o=d;let h=await Rt(d);d===o&&(s=h,a())};e.follow(["method"],l,t),e.follow(["_layers"],c,t)}#i(e,t){let{element:o,store:n,ownsWheel:s}=this,i=this.#t?.element??this.#e,a=i.matches(":focus-within");this.#t?.save(),this.#o?.abort(),this.#o=new AbortController,delete o.dataset.owReady,this.#t=new ft(f(e,t),{store:n,ownsWheel:s,signal:this.#o.signal,methods:e.map(l=>l.method).sort(),toggleFullscreen:()=>Do(o),toggleTheme:()=>{let l=this.#r?.dark?"light":"dark";n.keep({theme:J[l]===this.#n?void 0:l})},onReady:()=>Object.assign(o.dataset,{owReady:"true"})}),i.replaceWith(this.#t.element),a&&o.querySelector("[aria-label=Method]")?.focus(),this.#a()}#a(){let e=this.store.get("_state"),t=e.theme?J[e.theme]:this.#n;if(this.#t?.setStyle(t,e),t!==this.#r){this.#r=t;for(let o of[this.element,this.frame])o&&Gt(o,t)}}};var Be=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,o]of Object.entries(e))this.model.set(t,o);this.model.save_changes()}keep(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}follow(e,t,o){let n=!1,s=()=>{n||(n=!0,queueMicrotask(()=>{n=!1,o.aborted||t()}))};for(let i of e)this.model.on(`change:${i}`,s),o.addEventListener("abort",()=>this.model.off(`change:${i}`,s));t()}};function fn(r){let t=`ow${[...JSON.stringify(r)].reduce((a,l)=>a*31+l.charCodeAt(0)|0,0)}`,o={...history.state?.[t]},n=new EventTarget,s=0,i=()=>history.replaceState({...history.state,[t]:o},"");return{get:a=>({...r,...o})[a],set(a,l){o[a]=l,n.dispatchEvent(new Event(`change:${String(a)}`))},on:(a,l)=>n.addEventListener(a,l),off:(a,l)=>n.removeEventListener(a,l),save_changes(){clearTimeout(s),s=window.setTimeout(i,100)}}}function gn(r,e){return()=>{r.abort(),e.remove(),e.replaceChildren()}}function qr({model:r,el:e}){let t=new AbortController,{element:o}=new Te(new Be(r),!1,t.signal);return e.classList.add("ow-host"),e.append(o),gn(t,o)}async function ld(r,e){let t=new Te(new Be(fn(e)),!0,new AbortController().signal);r.replaceChildren(t.element),await t.loaded}var cd={render:qr};export{cd as default,ld as showPage};
