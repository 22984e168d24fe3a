function x(s,e){let t=s[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${s.length}.`);return t}function k(s,e,t){return Math.max(e,Math.min(t,s))}function ye(s,e){return s.x<e.x+e.width&&e.x<s.x+s.width&&s.y<e.y+e.height&&e.y<s.y+s.height}function mo(s){let[e,t,o,n]=[1/0,1/0,-1/0,-1/0];for(let{x:r,y:i,width:a,height:l}of s)[e,t]=[Math.min(e,r),Math.min(t,i)],[o,n]=[Math.max(o,r+a),Math.max(n,i+l)];return{x:e,y:t,width:o-e,height:n-t}}function A(s,e,t){let o=s.get(e);return o===void 0&&(o=t(),s.set(e,o)),o}function E(s){return[...new Set(s)]}function B(s,e){let t=new Map;for(let o of s){let n=t.get(e(o));n?n.push(o):t.set(e(o),[o])}return t}function R(s,e){return`${s.toLocaleString("en")} ${e}${s===1?"":"s"}`}var ds={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},hs={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#f4f6fa",error:"#f59e5b"},ps="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",uo=ps.split(" "),q={light:{...ds,dark:!1,categories:uo,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...hs,dark:!0,categories:uo,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function It(s){return[1,3,5].map(e=>Number.parseInt(s.slice(e,e+2),16))}function Y(s,e,t){let o=It(e);return`#${It(s).map((r,i)=>Math.round(r+(x(o,i)-r)*t)).map(r=>r.toString(16).padStart(2,"0")).join("")}`}function go({ramp:s},e){let t=e*(s.length-1),o=Math.min(Math.floor(t),s.length-2);return Y(x(s,o),x(s,o+1),t-o)}function wo(s,e){return Y(s.box,e,.12)}function fo(s,e){let t=n=>It(n).map(r=>r<=10?r/3294.6:((r/255+.055)/1.055)**2.4).reduce((r,i,a)=>r+i*x([.2126,.7152,.0722],a),.05),o=t(s)/t(e);return Math.max(o,1/o)}function ze(s){return fo(s,"#000000")>=fo(s,"#ffffff")?"#000000":"#ffffff"}function xo({style:s,dataset:e},t){let{dark:o,ramp:n,categories:r,...i}=t;for(let[a,l]of Object.entries({...i,...r}))s.setProperty(`--ow-${a}`,String(l));s.setProperty("--ow-ramp",`linear-gradient(to right, ${n.join()})`),s.colorScheme=e.owTheme=o?"dark":"light"}var ms=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function _e(s,e){let t=matchMedia("(prefers-color-scheme: dark)"),o=()=>{let{jpThemeLight:r,theme:i,vscodeThemeKind:a}=document.body.dataset,c=(r?r==="false"?"dark":"light":i)??a??(t.matches?"dark":"light");s(c.includes("dark")?q.dark:q.light)},n=new MutationObserver(o);n.observe(document.body,{attributeFilter:ms}),e.addEventListener("abort",()=>n.disconnect()),t.addEventListener("change",o,{signal:e}),o()}function bo(s){let e=s.boxes.map(l=>us(l,s.plans)),t=fs(s,e),o=(l=[])=>l.map(c=>x(e,c));s.boxes.forEach((l,c)=>{let d=x(e,c);d.node=t[l.node??-1],d.children=o(l.children),d.nets=o(l.nets),d.results=l.results,d.reads=E(o(l.reads)),d.stubs=E(o(l.stubs));for(let p of d.children)p.parent=d;for(let p of d.reads)p.readers.push(d)});for(let l of e.toReversed()){if(!l.plan)continue;l.ops=l.children.reduce((p,u)=>p+u.ops,0);let c=E(l.children.flatMap(p=>p.stubs)),d=p=>p&&P(p).includes(l);l.stubs=c.filter(p=>!d(p)&&!d(p.readers[0]))}for(let l of t)l.box?.node!==l&&l.box?.folded.push(l);let n=new Map(t.map(l=>[l.id,l])),{name:r,summary:i}=s,a=t.some(l=>l.backend);return{name:r,summary:i,nodes:t,byId:n,boxes:e,root:x(e,0),delegates:a}}function us({kind:s,name:e,type:t,path:o="",plan:n=-1},r){let i={folded:[],children:[],nets:[],reads:[],readers:[],stubs:[]};return{kind:s,name:e,type:t,path:o,plan:r[n],ops:s==="op"?1:0,...i}}function fs({nodes:s,table:e},t){let o=s.map(([r,,i,a,l,c,d,p],u)=>{let[m,g,f,w,b,y]=e[a];return{index:u,id:r,kind:m,op:g,target:f,constant:w,backend:b,tiedTo:y,module:e[l],outputs:e[c],args:e[d],source:e[p],inputs:[],users:[],box:t[i]}}),n=0;for(let r of o){r.backend&&(r.partition=n++),r.inputs=E(x(s,r.index)[1]).map(i=>x(o,i));for(let i of r.inputs)i.users.push(r)}return o}function P(s){let e=[];for(let t=s.parent;t;t=t.parent)e.push(t);return e}function J(s){return s.plan?s.children.flatMap(J):[s]}function je(s){let e=new Set;for(let t of s)for(let o=t;o&&!e.has(o);o=o.parent)e.add(o);return e}function K(s,e){return P(s).findLast(t=>!e.has(t))??s}function he(s){let e=s.outputs.find(o=>o.quantization)?.quantization;return e||(s.users.filter(o=>o.box===s.box&&o!==o.box?.node).map(he).find(Boolean)??null)}function We(s){return[s,...P(s)].find(({node:e})=>e?.backend)}function yo(s,e){return!!e&&(e===s||P(e).includes(s))}function De({source:s,result:e}){return(s.node?.outputs.length??0)<2?s.readers:s.readers.filter(t=>{let{plan:o,children:n,nets:r,results:i}=t.parent??t,l=(o?.wires??[]).filter(c=>n[c[2]]===t).map(c=>c[4]).filter(c=>r[c]===s);return!l.length||l.some(c=>(i?.[c]??0)===e)})}var gs=new WeakMap;function Ge({box:s,frame:e}){return e?A(gs,e,()=>{let t=new Set(e.children.flatMap(({box:n,frame:r})=>r?[n]:[])),o=n=>{let r=s.children[n];return r&&(!t.has(r)||r.kind==="delegate")?r:void 0};return e.edges.flatMap(n=>{let[r,i]=[o(n.wire[0]),o(n.wire[2])],a=De({source:n.source,result:s.results?.[n.net]??0}),l=r&&yo(r,We(n.source)),c=i&&a.some(d=>yo(i,We(d)));return[...l?[{edge:n,x:n.x1,y:n.y1}]:[],...c?[{edge:n,x:n.x2,y:n.y2}]:[]]})}):[]}function Ve(s){let e=We(s.source),t=E(De(s).map(We)).filter(r=>r!==e),o=t.flatMap(r=>r?vo(r):[]);return[e&&t.length>0&&`leaves ${vo(e)}`,o.length>0&&`enters ${o.join(", ")}`].filter(Boolean).join(", ")}function vo({node:s}){return`${s?.backend?.replace(/Backend$/,"")} #${s?.partition}`}function qe(s,e){return{source:e.source,result:s.results?.[e.net]??0}}function ne(s,e){let t=new Set(J(s)),o=[...t].flatMap(n=>ko(n,e));return E(o).filter(n=>!t.has(n))}function ko(s,e){return e==="upstream"?s.reads:s.readers}var Be=class{constructor(e,t=e){this.members=e;this.sources=t;this.boxes=je(e)}members;sources;boxes;#e=new WeakMap;edges(e,t){return A(this.#e,t,()=>{let o=new Set,[n,r]=[new Set,new Set];for(let i of this.boxes.has(e)?t.edges.toSorted((a,l)=>l.y1-a.y1):[]){let[a,,l]=i.wire,c=e.children[l],d=c?this.boxes.has(c):r.has(l)||!n.has(l);n.add(a),!(!d||!this.sources.has(i.source))&&(o.add(i),r.add(a))}return o})}};function Mo(s,e){let t=E(s.flatMap(J)),o=new Set(t);for(let n=0;n<t.length;n++)for(let r of ko(x(t,n),e))o.has(r)||t.push(r),o.add(r);return new Be(o)}function ee({context:s},e,t,o,n){s.beginPath(),s.roundRect(e.x,e.y,e.width,e.height,t),o&&(s.fillStyle=o,s.fill()),n&&(s.strokeStyle=n,s.stroke())}function zt(s,e){s.font!==e&&(s.context.font=s.font=e)}function H(s,e,t,o,n){if(!e)return;let{context:r}=s;zt(s,n.font),r.fillStyle=n.colour,r.textAlign=n.align??"left",r.fillText(s.labels.shorten(e,n.font,n.room),t,o)}function _t({context:s,theme:e},t,o,n){s.beginPath();for(let[r,i]of[[-1.75,-3.5],[1.75,0],[-1.75,3.5]])s.lineTo(t+(n?i:r),o+(n?r:i));s.strokeStyle=e.muted,s.lineWidth=1.4,s.stroke(),s.lineWidth=1}var ws=[6,7,8,9],So=new Intl.NumberFormat("en",{maximumFractionDigits:20}),ve=(s,e)=>Number(s.toPrecision(e));function To(s,e){return Math.abs(s)>=10**e?Math.round(s):ve(s,e)}function Eo(s,e){return(s<0?"\u2212":"")+(Number.isFinite(s)?e(Math.abs(s)):"\u221E")}function Ke(s,e,t){return Eo(s,o=>{let n=e;for(;o<1&&ve(o,n)===1&&n<15;)n++;let[r,i]=ve(o,n).toExponential().split("e"),a=Number(i);return(t===""||t==="B")&&n<=a&&a<15?`${+`${r}e${a%3}`}${"kMGT"[Math.floor(a/3)-1]}`:a<=-4||a>=Math.max(n,6)?`${r}e${a}`:So.format(ve(o,Math.max(n,a+1)))})}function Lo(s){return Eo(s,e=>{let o=(Number.isInteger(e)?[]:ws).find(i=>Math.fround(ve(e,i))===e),n=Number.isSafeInteger(e)?e:ve(e,o??15);return n===0||n>=1e-4&&n<1e16?So.format(n):n.toExponential().replace("+","")})}function jt(s,e){return e==="B"?`${s.replace(/[kMGT]?$/," $&")}B`:`${s} ${e}`.trim()}function Bo(s,e,t){let o={byNode:new Map,byBox:new Map,shares:new Map},n={...t,scale:e,fields:new Map(t.fields),...o};return t.values.forEach((r,i)=>{let a=x(s.nodes,x(t.nodes,i)),l={node:a,value:r===null?null:Number(r),row:i};if(n.byNode.set(a,l),!(e.series&&a.box?.node!==a))for(let c=a.box;c&&xs(e,l,n.byBox.get(c));c=c.parent)n.byBox.set(c,l)}),n}function xs(s,e,t){return t?e.value===null?!1:t.value===null?!0:s.categories||s.bad<s.good?e.value<t.value:e.value>t.value:!0}function se(s,e){return A(s.shares,e,()=>{let o=J(e).flatMap(l=>s.byBox.get(l)?.value??[]),n=s.byBox.get(e)?.value??0,r=o.includes(n)?o:[n,...o],i=Math.max(r.length,o.length?e.ops:0);return[...B(r,l=>l)].sort((l,c)=>l[0]-c[0]).map(([l,{length:c}])=>[l,c/i,c])})}function pe({series:s},e){return!!s&&!!e}function Dt({good:s,bad:e,log:t},o){let n=r=>t?Math.log(Math.max(r,0)):r;return k((n(o)-n(s))/(n(e)-n(s)),0,1)}var Wt=255,bs=new WeakMap;function re(s,e,t){if(e.categories)return x(s.categories,x(e.slots,t));let o=A(bs,s,()=>Array.from({length:Wt+1},(n,r)=>go(s,r/Wt)));return x(o,Math.round(Dt(e,t)*Wt))}function X({categories:s,unit:e,digits:t},o){return o===null?"not measured":s?x(s,o):jt(Ke(o,t,e),e)}function Ue(s,e){return e===null||s.categories?X(s,e):jt(Lo(e),s.unit)}function ie(s,e,t){return t.map(n=>[n,s.fields.get(n)?.[e.row]??""]).filter(([,n])=>n)}var Ye=["Parameter bytes","Multiplies","Time","Cycles"],Co=({good:s,bad:e})=>e>s?"max":"min";function Ce(s,e){let{scale:t}=s,o=s.byBox.get(e)?.value??null,n=X(t,o);if(!e.plan||o===null)return n;if(!t.categories)return`${Co(t)} ${n}`;let r=se(s,e);if(pe(t,o))return r.length>1?R(r.length,t.series):n;let[,,i]=x(r,0);return/^\d/.test(n)?`${n} \xD7${i}`:`${i} ${n}`}function Po(s,e){let t=s?.byBox.get(e)?.value??null;if(!s||t===null)return[];let{scale:o}=s;if(!o.categories){let n=Ke(t,o.digits,o.unit);return[e.plan?`${Co(o)} ${n}`:n]}return!e.plan||!o.ranked?[]:pe(o,t)?[Ce(s,e).replace(/.* #/,"#")]:[Ce(s,e),`${x(se(s,e),0)[2]}`]}function $o(s,e){let t=s.byBox.get(e);if(!t||e.plan&&s.scale.categories&&!s.scale.ranked)return[];if(!s.label.length)return t.value===null?[]:[[s.scale.name,Ce(s,e)]];let o=ie(s,t,s.label);return e.plan?o.map(([n,r])=>[`${n} of worst`,r]):o}function Je({scale:s,byNode:e},t){let o=J(t).flatMap(({node:i})=>(i&&e.get(i))??[]),n=o.reduce((i,{value:a})=>i+(a??0),0),r=o.some(({value:i})=>i===null);return n?`${r?"\u2265 ":""}${X(s,n)} in all`:""}var me='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',C={name:`600 12.5px ${me}`,detail:`11px ${me}`,tag:`600 10.5px ${me}`},I=9,ue=13,Oo=36,ys=130,Gt=14,Ze=14;function Z({shape:s}){return s?.length===1?`[${s[0]}]`:s===null?"":s.join("\xD7")||"scalar"}function fe(s){return!s.plan&&(s.kind!=="op"||!!s.node&&s.node.kind!=="op")}function ae(s){return s.path||(s.node?.id??s.name)}function ke({path:s,node:e,name:t}){if(s){let n=s.split(".");return n.slice(/^\d/.test(n.at(-3)??"")?-4:-3).join(".")}let o=e?.id.split("/").at(-1)??t;return o.startsWith(t)?o:t+(/_\d+$/.exec(o)?.[0]??"")}function vs(s,e){let t=new Set(P(e)),o=P(s).findLast(n=>!t.has(n));return o&&!o.name.includes("\u2026")?o.name:ke(s)}function ks({plan:s,nets:e,results:t}){let[o,...n]=s?.ranks.at(-1)??[],r=s?.wires.findLast(a=>a[2]===o)?.[4]??-1,i=e[r]?.node?.outputs[t?.[r]??0];return i&&!n.length?Z(i):""}function Ms(s){let e=E(s.stubs.map(i=>vs(i,s))).join(", "),t=(...i)=>i.filter(a=>a&&a!==s.name).join(" \xB7 ");if(s.plan||!s.node){let i=s.kind==="delegate"?"":s.type,[a,l]=[ks(s),R(s.ops,"op")],c=t(i)&&a?t(i,a):t(i,l,a);return{name:s.name,detail:c,tag:s.kind==="delegate"?s.type:"",stub:e}}if(s.kind==="output")return{name:s.name,detail:"",tag:"",stub:e};let o=s.node.outputs.map(Z).filter(Boolean),n=o.length>2?`${o[0]} +${o.length-1}`:o.join(", "),r=t(s.type,n);return{name:s.name,detail:r,tag:Ss(s.node),stub:e}}function Ss(s){let e=s.outputs[0]?.dtype;if(["input","dequantize","observer"].includes(s.kind))return e==="float32"?"":e??"";let t=he(s)?.dtype??e,n=s.inputs.filter(i=>i.constant).map(i=>i.outputs[0]?.quantization?.dtype).find(Boolean);return[t!=="float32"&&t,n&&n!==t&&`${n} weight`].filter(Boolean).join(", ")}var Xe=class{constructor(e,t){this.measure=e;this.look=t}measure;look;#e=new Map;#t=new Map;#o=new Map;#n=new Map;#r=new Map;captions(e){if(!this.look.written.length)return[];let t=()=>this.look.written.flatMap(o=>$o(o,e));return A(this.#t,e,t)}badge(e){let t=A(this.#o,e,()=>Po(this.look.colour,e));if(!t.length)return;let o=this.look.colour?.scale.categories?16:Oo,n=t.map(r=>({text:r,width:Math.max(o,this.width(r,C.tag)+8)}));return n.find(r=>r.width<=ys)??n.at(-1)}#s(e){return this.width(this.of(e).name,C.name)+(e.plan?ue:0)}of(e){return A(this.#e,e,()=>Ms(e))}width(e,t){let o=A(this.#n,t,()=>new Map);return A(o,e,()=>Math.ceil(this.measure(e,t)))}shorten(e,t,o){return this.width(e,t)<=o?e:A(this.#r,`${o}${t}${e}`,()=>{for(let n=Math.min(e.length-1,60);n>2;n--){let r=`${e.slice(0,n>>1)}\u2026${e.slice(-(n+1>>1))}`;if(this.measure(r,t)<=o)return r}return""})}tagWidth(e){let{tag:t}=this.of(e);return t?this.width(t,C.tag)+8:0}stubWidth(e){let{stub:t}=this.of(e);return t?Math.min(this.width(t,C.detail),130)+12:0}closed(e){let{name:t,detail:o,stub:n}=this.of(e),r=n?Ze+this.stubWidth(e):0,i=this.width(t,C.name),a=this.width(o,C.detail)+this.tagWidth(e);if(fe(e))return{width:Math.min(i,160)+(a&&Math.min(a,140)+6)+24,height:24,aside:r};let l=this.badge(e),c=this.#s(e)+(l?l.width+4:0),d=this.captions(e).map(u=>this.width(u.join("   "),C.detail)),p=236+Math.max((l?.width??0)-Oo,0);return{width:k(Math.max(c,a,...d)+2*I,96,p),height:38+Gt*d.length,aside:r}}title(e){return e.parent?Math.min(this.width(ge(e),C.name),150)+ue+2*I:0}};function ge(s){return s.kind==="delegate"?s.type:s.name}var Ts=1.26,Vt=`9px ${me}`,Qe=class{constructor(e,t,o){this.brush=e;this.area=t;this.feeding=o}brush;area;feeding;#e={lines:new Path2D,heads:new Path2D};#t={lines:new Path2D,heads:new Path2D};#o=[];add({box:e,frame:t,x:o,y:n}){if(!t)return;let{trace:r,tensor:i,selected:a,scale:l}=this.brush,[c,d]=[this.area.y-n,this.area.y+this.area.height-n],p=(r??this.feeding).edges(e,t),u=m=>r?p.has(m):i?m.source===i.source&&qe(e,m).result===i.result:p.has(m)||a.has(m.source);for(let m of t.edges){if(m.y2<c||m.y1>d)continue;this.#n(m,o,n,u(m));let g=l>=Ts&&e.children[m.wire[0]];!g||t.children.find(f=>f.box===g)?.frame||this.#o.push({...qe(e,m),x:o+m.x1,y:n+m.y1+(g.plan?2:0)})}}stroke(){let{context:e,theme:t,scale:o,trace:n,tensor:r}=this.brush;for(let[{lines:i,heads:a},l,c,d]of[[this.#e,t.edge,1.15,n?.25:1],[this.#t,t.accent,r?2.4:1.7,1]])e.globalAlpha=d,e.strokeStyle=e.fillStyle=l,e.lineWidth=Math.max(c,.6*c/o),e.stroke(i),e.fill(a);e.lineWidth=1}label(){let{brush:e}=this,{context:t,theme:o,labels:n}=e,r=[],i=this.#o;return i.forEach(({source:a,result:l,x:c,y:d},p)=>{let u=a.node?.outputs[l],m=u?Z(u):"";if(!m||i.findIndex(b=>b.x===c&&b.y===d)<p)return;let g=n.width(m,Vt),f=i.map(b=>({x:b.x,y:b.y,width:1,height:10})),w=[c+5,c-5-g].map(b=>({x:b,y:d+2.5,width:g,height:9,text:m})).find(b=>![...r,...f].some(y=>ye(b,y)));w&&(r.push(w),zt(e,Vt),Object.assign(t,{textAlign:"left",lineJoin:"round"}),Object.assign(t,{strokeStyle:o.canvas,lineWidth:2.5}),t.strokeText(m,w.x,d+7.5),H(e,m,w.x,d+7.5,{font:Vt,colour:o.muted,room:g}))}),t.lineWidth=1,r.map(({text:a})=>a)}#n(e,t,o,n){let{lines:r,heads:i}=n?this.#t:this.#e,[a,l,c]=[t+e.x1,t+e.x2,o+e.y2],d=e.target&&this.brush.scale>=.3?5:0;if(r.moveTo(a,o+e.y1),Math.abs(l-a)>.01){let[p,u]=[o+e.top,o+e.bottom-d],m=u-p;r.lineTo(a,p),r.bezierCurveTo(a,p+m*.8,l,p+m*.2,l,u)}r.lineTo(l,c-d),d&&(i.moveTo(l,c),i.lineTo(l-3,c-d-.5),i.lineTo(l+3,c-d-.5))}};function qt({x1:s,y1:e,top:t,bottom:o,x2:n,y2:r}){let i=Array.from({length:13},(a,l)=>{let[c,d]=[l/12,1-l/12],p=2.4*d*d*c+.6*d*c*c+c**3;return[s+(n-s)*(3*d*c*c+c**3),t+(o-t)*p]});return[[s,e],...i,[n,r]]}function No(s,e,t,o){let n;for(let r of s){let[i,a]=[e-r.x,t-r.y];for(let l of r.frame?.edges??[])a<l.y1||a>l.y2||qt(l).reduce(([c,d],[p,u])=>{let[m,g]=[p-c,u-d],f=k(((i-c)*m+(a-d)*g)/(m*m+g*g||1),0,1),w=Math.hypot(c+f*m-i,d+f*g-a);return w<o&&([o,n]=[w,[r.box,l]]),[p,u]})}return n&&qe(...n)}var Es=64;function Ao(s,e){let t=[],o=[];s.ranks.forEach((c,d)=>{c.forEach((p,u)=>{t[p]=d,o[p]=u})});let n=c=>c>=e.length&&x(t,c)>0&&x(t,c)<s.ranks.length-1,r=Bs(s.wires,o,n),i=B(s.wires,([c])=>x(t,c)),a=new Set(s.ranks[0]);for(let[c,d]of e.entries())d.kind==="input"&&a.add(c);let l=s.ranks.flatMap((c,d)=>i.get(d)??[]);for(let c of l)a.has(c[0])?a.add(c[2]):r.set(c,(r.get(c)??0)/Es);for(let c of Ls(s,l,e.length,r))r.set(c,(r.get(c)??0)+1e6);return s.ranks.flatMap((c,d)=>Cs(i.get(d)??[],o,r,s.ranks[d+1]?.length??0))}function Ls(s,e,t,o){let n=new Map(s.ranks[0]?.map(i=>[i,void 0]));for(let i of e){let[a,,l]=i;if(!n.has(a))continue;let c=n.get(a),d=Math.min(o.get(i)??0,40)/1e5,p=(c?.weight??0)+(l<t?1:0)+d;n.set(l,tt(n.get(l),{weight:p,wire:i,before:c}))}let r=(s.ranks.at(-1)??[]).map(i=>n.get(i));return Ro(r.reduce(tt,void 0))}function Bs(s,e,t){let o=new Map,n=s.filter(([a,,l])=>!t(a)&&!t(l)),[r,i]=[B(s,a=>a[0]),B(s,a=>a[2])];for(let a of s){let[l,,c]=a,d=r.get(l)?.length===1&&i.get(c)?.length===1;t(l)&&t(c)?o.set(a,1e4):t(l)||t(c)?o.set(a,d?20:1):o.set(a,d?1e8:30)}for(let[a,l]of[[0,2],[2,0]])for(let c of B(n,d=>d[a]).values()){c.sort((p,u)=>x(e,p[l])-x(e,u[l]));let d=x(c,c.length-1>>1);o.set(d,(o.get(d)??0)+2)}return o}var tt=(s,e)=>(e?.weight??0)>(s?.weight??0)?e:s;function Ro(s){let e=[];for(let t=s;t;t=t.before)e.push(t.wire);return e}function Cs(s,e,t,o){let n=new Array(o+1),r=i=>{let a;for(let l=i;l>0;l-=l&-l)a=tt(a,n[l]);return a};s.sort((i,a)=>x(e,i[0])-x(e,a[0])||x(e,a[2])-x(e,i[2]));for(let i of s){let a=x(e,i[2]),l=r(a),c={weight:(l?.weight??0)+(t.get(i)??0),wire:i,before:l};for(let d=a+1;d<=o;d+=d&-d)n[d]=tt(n[d],c)}return Ro(r(o))}var Ps=6;function Fo(s,e,t){let o=e.map(()=>({x:0,left:[],right:[],pulls:[]})),n=e.map(()=>0),r=([i,a,l,c])=>x(n,i)+x(e,i).exit(a)-x(e,l).entry(c);for(let i of t)o[i[2]]=x(o,i[0]),n[i[2]]=r(i);for(let i of s.ranks)for(let a=1;a<i.length;a++){let[l,c]=[x(i,a-1),x(i,a)],d=x(e,l).width+Math.max(x(e,l).margin,x(e,c).margin),p=x(n,l)+d-x(n,c);x(o,l).right.push([x(o,c),p]),x(o,c).left.push([x(o,l),p])}for(let i of s.wires){let[a,l]=[x(o,i[0]),x(o,i[2])];if(a===l)continue;let c=r(i)-x(n,i[2]);l.pulls.push([a,c]),a.pulls.push([l,-c])}return Os($s(new Set(o))),o.map((i,a)=>i.x+x(n,a))}function $s(s){let e=new Map([...s].map(o=>[o,o.left.length])),t=[...s].filter(o=>o.left.length===0);for(let o of t)for(let[n]of o.right){let r=(e.get(n)??0)-1;e.set(n,r),r===0&&t.push(n)}return t}function Os(s){let e=o=>o.left.reduce((n,[r,i])=>Math.max(n,r.x+i),-1/0),t=o=>o.right.reduce((n,[r,i])=>Math.min(n,r.x-i),1/0);for(let o of s)o.x=o.left.length?e(o):0;for(let o=0;o<Ps;o++)for(let n of o%2?s:s.toReversed()){let r=n.pulls.map(([a,l])=>a.x+l),i=r.sort((a,l)=>a-l)[r.length>>1]??t(n);Number.isFinite(i)&&(n.x=k(i,e(n),t(n)))}}var Pe=24,Ho=12,Io=18,Ns=14,As={width:0,margin:12,entry:()=>0,exit:()=>0};function _o(s,e,t,o){let n=Ao(e,s.children),r=Rs(s,e,t,o,n),i=Fo(e,r,n),a=f=>(e.ranks.at(f)??[]).map(w=>x(i,w)),l=i.reduce((f,w)=>Math.min(f,w))-Ho,c=Math.min(l,(a(0)[0]??1/0)-o.title(s)),d=i.reduce((f,w,b)=>Math.max(f,w+x(r,b).width),-1/0);for(let f of i.keys())i[f]=x(i,f)-c;let{edges:p,height:u}=Fs(s,e,r,i),m=r.flatMap(f=>f.placed??[]);return{width:Math.max(d-c+Ho,o.title(s)),height:u,entries:a(0),exits:a(-1),children:m,edges:p}}function Rs(s,e,t,o,n){let r=e.ranks.flat().map(()=>As),[i,a]=[zo(e,n,2,3),zo(e,n,0,1)],l=new Set(e.ranks.map(d=>d.flatMap(p=>t[p]?[]:s.children[p]??[])).flatMap(d=>d.length===1?d:[]).filter(d=>d.kind!=="input"&&d.kind!=="output")),c=[...l].reduce((d,p)=>Math.max(d,o.closed(p).width),0);return s.children.forEach((d,p)=>{let u=t[p],m=u?{...u,aside:0}:o.closed(d),g=l.has(d)?c:m.width;r[p]={placed:{box:d,frame:u,x:0,y:0,width:g,height:m.height},width:g+m.aside,margin:16,entry:u?f=>x(u.entries,f):i(p,g),exit:u?f=>x(u.exits,f):a(p,g)}}),r}function zo(s,e,t,o){let n=B(s.wires,i=>i[t]),r=new Map(e.map(i=>[i[t],i[o]]));return(i,a)=>{let l=(n.get(i)??[]).reduce((p,u)=>Math.max(p,u[o]),0),c=r.get(i)??l/2,d=Math.min(Ns,(a/2-10)/Math.max(c,l-c,1));return p=>a/2+(p-c)*d}}function Fs(s,e,t,o){let n=B(e.wires,([a])=>a),r=[],i=0;return e.ranks.slice(0,-1).forEach((a,l)=>{let c=l===0&&s.parent?Pe:i;for(let g of a){let{placed:f}=x(t,g);f&&(Object.assign(f,{x:x(o,g),y:i}),c=Math.max(c,i+f.height))}let d=a.flatMap(g=>n.get(g)??[]).map(g=>{let[f,w,b,y,M]=g,[L,$]=[x(t,f),x(t,b)];return{wire:g,net:M,source:x(s.nets,M),target:$.placed?.frame?void 0:$.placed?.box,x1:x(o,f)+L.exit(w),y1:i+(L.placed?.height??0),x2:x(o,b)+$.entry(y)}}),p=d.reduce((g,{x1:f,x2:w})=>Math.max(g,Math.abs(w-f)),0),m=l===0||l===e.ranks.length-2?p>1?Io:10:Io;i=c+Math.round(k(m+(p-120)/9,m,72));for(let g of d)r.push({...g,top:c,bottom:i,y2:i})}),{edges:r,height:i}}function ot({x:s,width:e,frame:t},o,n){let r=n-s;if(r<=0)return 0;for(let i of t?.entries??[])i>r&&i<r+o-4&&(r=i);return k(r,0,e-o)}var Kt=5,jo=`600 16px ${me}`;function Wo(s,e){let{theme:t,layer:o}=s,{box:n,frame:r,x:i,y:a,width:l}=e,c=n.kind==="delegate",d=n.node&&o?.byNode.get(n.node)?.value,p=o&&d&&pe(o.scale,d)&&re(t,o.scale,d),u=p||t.delegate,m=c?Y(t.canvas,u,.7):t.rule,g=P(n).length%2?t.frame:t.canvas,f=c?Y(t.canvas,u,.06):g;ee(s,e,8,f,s.hovered===n?t.muted:m);let w=s.labels.title(n),b=ot(e,w,s.left),[y,M]=[b+I+ue,a+Pe/2+2],L=(b?b+w:r?.entries[0]??l)-y-I+1,$=c&&!p?t.delegate:t.text;_t(s,i+b+I+4,M,!0),H(s,ge(n),i+y,M,{font:C.name,colour:$,room:L});let W=Math.max(r?.entries.at(-1)??0,b+w),N=c?`partition #${n.node?.partition}`:n.type;if(s.labels.width(N,C.detail)>l-W-2*I+4)return;let v={font:C.detail,colour:t.muted,room:l,align:"right"};H(s,N,i+l-I,M,v)}function Do(s,e){let{theme:t,context:o,layer:n}=s,{box:r}=e,i=fe(r),a=i&&r.node?n?.byNode.get(r.node):n?.byBox.get(r),l=a?.value??null,c=n&&l!==null?re(t,n.scale,l):"",d=n&&!c&&!i&&(a||!n.scale.rest),p=n?.scale.series&&c&&se(n,r).length>1,u=r.plan&&n?.scale.categories&&(!n.scale.ranked||p),m=s.scale>=.55,g=r.plan?t.group:t.box;c&&!(u&&m)?g=m?wo(t,c):c:(d||i)&&(g=t.canvas);let f=c&&!u?Y(t.border,c,.35):t.border;if(i&&c&&(f=c),n?.scale.series&&l===0&&!r.plan&&(f=c),r.kind==="delegate"&&!n?.scale.series&&(f=t.delegate),s.hovered===r&&(f=t.text),d&&o.setLineDash([3,3]),r.plan){let w={...e,x:e.x+4,y:e.y+3,width:e.width-8};ee(s,w,Kt,g,f)}if(i&&c&&(o.lineWidth=2.5),ee(s,e,i?e.height/2:Kt,g,f),o.lineWidth=1,o.setLineDash([]),m&&c&&!i&&n?.scale.categories&&Hs(s,e,n),i)zs(s,e,c&&!m?ze(c):"");else if(m)Is(s,e,c);else{let w=c?ze(c):t.text,y={font:s.labels.width(r.name,jo)>e.width-8?C.name:jo,colour:w,room:e.width-8,align:"center"};H(s,r.name,e.x+e.width/2,e.y+e.height/2+1,y)}r.stubs.length&&_s(s,e)}function Hs({context:s,theme:e},t,o){let{box:n,x:r,y:i,width:a,height:l}=t;s.save(),s.beginPath(),s.roundRect(r,i,a,l,Kt),s.clip();let c=0;for(let[d,p]of se(o,n))s.fillStyle=re(e,o.scale,d),s.fillRect(r,i+c*l,4.5,p*l),c+=p;s.restore()}function Is(s,e,t){let{theme:o,labels:n}=s,{box:r,x:i,y:a,width:l}=e,{name:c,detail:d,tag:p}=n.of(r),[u,m,g]=[a+12.5,a+27.5,l-2*I],f=r.plan?ue:0;r.plan&&_t(s,i+I+3,u,!1);let w=n.badge(r),b=g-f-(w?w.width+2:0);H(s,c,i+I+f,u,{font:C.name,colour:o.text,room:b});let y={font:C.detail,colour:o.muted,room:g-n.tagWidth(r)};H(s,d,i+I,m,y);let M=r.kind==="delegate"&&!s.layer?.scale.series?o.delegate:o.muted,L={font:C.tag,colour:M,room:g,align:"right"};if(H(s,p,i+l-I+2,m,L),n.captions(r).forEach(([N,v],D)=>{let F=m+Gt*(D+1),Q=Math.min(n.width(v,C.detail),N?g*.7:g);H(s,N,i+I,F,{...y,room:g-Q-6});let Ht={...y,colour:o.text,room:Q,align:"right"};H(s,v,i+l-I,F,Ht)}),!w)return;let $=i+l-w.width-4;ee(s,{x:$,y:a+4,width:w.width,height:16},3,t);let W={font:C.tag,colour:ze(t),room:l,align:"center"};H(s,w.text,$+w.width/2,u,W)}function zs(s,{box:e,x:t,y:o,width:n,height:r},i){let{theme:a,labels:l}=s,{name:c,detail:d,tag:p}=l.of(e),u=o+r/2+.5,m=Math.min(l.width(c,C.name),160),g=i||(e.kind==="op"?a.muted:a.text);H(s,c,t+12,u,{font:C.name,colour:g,room:m});let f={font:C.detail,colour:i||a.muted,room:n-m-26};H(s,`${d} ${p}`.trim(),t+m+18,u,f)}function _s(s,{box:e,x:t,y:o,width:n,height:r}){let{theme:i,labels:a,context:l}=s,[c,d,p]=[t+n,o+r/2,a.stubWidth(e)],u=e.stubs.some(w=>s.selected.has(w)),m=u?i.accent:i.edge,g={x:c+Ze,y:d-9,width:p,height:18};ee(s,g,9,i.canvas,u?m:i.rule),l.fillStyle=m,l.fillRect(c+4,d-.5,Ze-4,1),l.beginPath(),l.moveTo(c,d),l.lineTo(c+5,d-3),l.lineTo(c+5,d+3),l.fill();let f={font:C.detail,colour:i.muted,room:p-12};H(s,a.of(e).stub,g.x+6,d+.5,f)}var nt=4.5;function Go({context:s,theme:e,trace:t},o){Object.assign(s,{fillStyle:e.text,strokeStyle:e.canvas});for(let n of o)for(let r of Ge(n)){let[i,a]=[n.x+r.x,n.y+r.y];s.globalAlpha=!t||t.boxes.has(r.edge.source)?1:.25,s.beginPath(),s.moveTo(i-nt,a),s.lineTo(i,a-nt),s.lineTo(i+nt,a),s.lineTo(i,a+nt),s.closePath(),s.fill(),s.stroke()}}var js=14;function st(s,e,t,o){let n={groups:[],blocks:[]},r=({children:i},a,l)=>{for(let{box:c,frame:d,x:p,y:u,width:m,height:g}of i){if(l+u>t||l+u+g<e)continue;let f={box:c,frame:d,x:a+p,y:l+u,width:m,height:g},w=d&&g*o>=js;(w?n.groups:n.blocks).push(f),w&&r(d,f.x,f.y)}};return r(s,0,0),n}function rt(s,e,t){let{context:o,theme:n,layer:r,trace:i,found:a}=s,l=(w,b,y)=>{o.fillStyle=w;for(let{x:M,y:L,width:$,height:W}of b){let N=Math.max($,y*t.width);o.fillRect(M+($-N)/2,L,N,Math.max(W,t.height))}},c=w=>r?.byBox.get(w)?.value??null,d=Y(n.canvas,n.border,.25),p=Y(n.found,n.text,.3),u=r?Y(n.canvas,n.border,.6):n.border,m=({box:w})=>{if(i&&!i.boxes.has(w)||a.size&&!a.has(w))return d;let b=c(w);return r&&b!==null?re(n,r.scale,b):!r&&(i||a.size)?a.size?p:n.accent:a.size?n.muted:w.kind==="delegate"&&!r?n.delegate:u},g=([w,[b]])=>{if(w===d)return-1/0;let y=b?c(b.box):null;return!r||y===null?-Number.MAX_VALUE:r.scale.categories?-y:Dt(r.scale,y)},f=[...B(e,m)].sort((w,b)=>g(w)-g(b));for(let[w,b]of f)l(w,b,a.size&&w!==d?8:4)}function Vo({context:s,theme:e},t,o){s.lineWidth=.7/o;for(let{box:n,x:r,y:i,width:a,height:l}of t)s.strokeStyle=n.kind==="delegate"?e.delegate:e.rule,s.strokeRect(r,i,a,l);s.lineWidth=1}function Yt({box:s,frame:e,height:t}){return fe(s)?t/2:e?8:5}function Jt(s,e){let{context:t,theme:o}=s,n=1/Math.min(s.scale,1);t.lineWidth=7*n,ee(s,e,Yt(e),void 0,`${o.accent}2e`),t.lineWidth=2*n,s.selected.has(e.box)||t.setLineDash([5*n,3*n]),ee(s,e,Yt(e),void 0,o.accent),t.setLineDash([]),t.lineWidth=1}function qo(s,e){let t=e.height+(e.box.plan?3:0);s.context.lineWidth=7,ee(s,{...e,height:t},Yt(e),void 0,s.theme.found),s.context.lineWidth=1}var Ko=15,Ws=150;function Uo(s,e,t){let{context:o,theme:n}=s,r=[],i=-1/0;for(let c of e){let{x:d,y:p,width:u,height:m}=t.toCanvas(c);if(c.frame&&m>t.height*.6||(i=Math.max(i,d+u),!c.box.plan||m<Ko))continue;let[g,f]=[Math.max(p,0),Math.min(p+m,t.height)];r.every(b=>b.bottom<=g||f<=b.top)&&f-g>=Ko&&r.push({text:ge(c.box),top:g,bottom:f})}let a=Math.round(i)+10,l=Math.min(Ws,t.width-t.mapWidth-a-10);for(let{text:c,top:d,bottom:p}of l>40?r:[])o.fillStyle=n.border,o.fillRect(a,d+1,1,p-d-2),H(s,c,a+7,(d+p)/2,{font:C.detail,colour:n.muted,room:l})}var Yo=160,Ds=.05;function le({root:s,frame:e}){return{box:s,frame:e,x:0,y:0,width:e.width,height:e.height}}function Jo(s,e,t,o){let{context:n,theme:r,scale:i}=s,a=n.canvas.width/t.width;n.setTransform(a,0,0,a,0,0),n.fillStyle=r.canvas,n.fillRect(0,0,t.width+1,t.height+1),n.translate(Math.round(t.x),Math.round(t.y)),n.scale(i,i),n.textBaseline="middle",n.textRendering="geometricPrecision";let l=new Qe(s,t.area,o),c=(i<.3?Vs:Gs)(s,e,t,l),d=l.label();for(let p of c){let{box:u}=p;!s.tensor&&(s.selected.has(u)||s.holding.has(u))&&Jt(s,p)}return n.setTransform(a,0,0,a,0,0),i<.3&&Uo(s,c,t),d}function Gs(s,e,{area:t},o){let{context:n,trace:r}=s,i=e.within({...t,x:t.x-Yo,width:t.width+Yo}),a=({box:l})=>{r&&(n.globalAlpha=r.boxes.has(l)?1:.25)};o.add(le(e));for(let l of i)l.frame&&(a(l),Wo(s,l),o.add(l));o.stroke();for(let l of i)l.frame||(a(l),s.found.has(l.box)&&qo(s,l),Do(s,l));return s.delegates&&Go(s,[le(e),...i]),n.globalAlpha=1,i}function Vs(s,e,t,o){let{area:n,scale:r}=t,{groups:i,blocks:a}=st(e.frame,n.y,n.y+n.height,r);if(Vo(s,i,r),r>=Ds){for(let l of[le(e),...i])o.add(l);o.stroke()}rt(s,a,t.toScene({x:0,y:0,width:1,height:1}));for(let l of a)l.frame&&o.feeding.boxes.has(l.box)&&Jt(s,l);return[...i,...a]}function Xo(s){let{focus:e,look:t,scene:o}=s,{camera:n,canvas:r}=s.viewport,i=r.getBoundingClientRect(),a=o.within(),l=a.map(u=>{let{box:m}=u,{x:g,y:f,width:w,height:b}=n.toCanvas(u),y=t.colour?.byBox.get(m)?.value??null,M=y===null?void 0:t.colour?.scale;return{name:m.name,kind:m.kind,node:m.node?.id??null,x:i.x+g,y:i.y+f,width:w,height:b,open:!!u.frame,selected:e.selected.has(m),current:e.subjects[0]===m,faded:!!e.trace&&!e.trace.boxes.has(m),inSight:g>=0&&f>=0&&g+w<=n.width&&f+b<=n.height,value:M?.categories?.[y??0]??y,colour:M?re(s.theme,M,y??0):null,tag:s.labels.of(m).tag,badge:u.frame||fe(m)?null:s.labels.badge(m)?.text??null,captions:u.frame?[]:s.labels.captions(m)}}),c=[le(o),...a].flatMap(u=>(u.frame?.edges??[]).map(m=>{let[g,f]=x(qt(m),7),w=n.toCanvas({x:u.x+g,y:u.y+f,width:0,height:0});return{...{source:m.source.node?.id??null,target:m.target?.node?.id??null},x:i.x+w.x,y:i.y+w.y}})),d=[le(o),...a].flatMap(Ge).map(({edge:u})=>u.source.node?.id),p=s.hits.map(u=>u.id);return{scale:n.scale,boxes:l,edges:c,crossed:d,hits:p,shapes:s.shapes}}var Zo=`/* A canvas has no width of its own to offer, so the host claims its share of an HBox. */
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
`;var Qo=`.ow-view .ow-help {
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
`;var en=`.ow-lead {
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
`;var tn=`.ow-overview h4 {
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
`;var on=`.ow-details {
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
`;var nn=`.ow-body {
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
`;var rn=`.ow-toolbar {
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
`;var an=Zo+rn+nn+on+en+tn+Qo+sn;function h(s,e={},...t){let o=document.createElement(s);for(let[n,r]of Object.entries(e))o.setAttribute(n,r);for(let n of t)n&&o.append(n);return o}function S(s,e,...t){let o=h("button",{type:"button",...s},...t);return o.addEventListener("click",e),o}function Me(s,e={},...t){let o=document.createElementNS("http://www.w3.org/2000/svg",s);for(let[n,r]of Object.entries(e))o.setAttribute(n,`${r}`);for(let n of t)n&&o.append(n);return o}function _(s){return Me("svg",{viewBox:"0 0 16 16"},Me("path",{d:s}))}function O(s,e,t){return S({class:"ow-icon",title:s,"aria-label":s},t,_(e))}function G(s,e){let t=h("select",{"aria-label":s,title:s});return t.addEventListener("change",()=>e(t.value)),{element:t,show:(n,r)=>{t.replaceChildren(...n.map(([i,a])=>h("option",{value:i},a))),t.value=r}}}var cn=new WeakMap;function dn(s,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return s?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function j(s,e){cn.set(s,e),s.addEventListener("keydown",t=>{let o=dn(e,t);!o||o()===!1||(t.preventDefault(),t.stopPropagation())})}function ln(s){let[{key:e},[t]]=[s,s.composedPath()];return s.ctrlKey||s.metaKey||s.altKey?!1:/^[\p{L}\p{N}]$/u.test(e)?!0:t instanceof HTMLCanvasElement||e==="Enter"&&s.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function it(s,e){s.addEventListener("keydown",o=>ln(o)&&o.stopPropagation());let t=o=>{let n=o.composedPath();if(!n.includes(s))return;let r=ln(o)||n.some(i=>dn(cn.get(i),o));n[0].toggleAttribute("data-lm-suppress-shortcuts",r)};addEventListener("keydown",t,{capture:!0,signal:e})}var er=200,hn=40;function pn(s,e){let o=h("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),n=i=>{let a=Math.max(er,Math.round(i));return s.style.height=`${a}px`,o.ariaValueNow=String(a),a},r=0;return o.addEventListener("pointerdown",i=>{i.preventDefault(),r=s.offsetHeight-i.clientY,o.setPointerCapture(i.pointerId)}),o.addEventListener("pointermove",i=>{o.hasPointerCapture(i.pointerId)&&n(r+i.clientY)}),o.addEventListener("lostpointercapture",()=>e(n(s.offsetHeight))),j(o,{ArrowUp:()=>e(n(s.offsetHeight-hn)),ArrowDown:()=>e(n(s.offsetHeight+hn))}),o}function mn(s){s.matches(":fullscreen")?document.exitFullscreen():s.matches(".ow-full")||!document.fullscreenEnabled?s.classList.toggle("ow-full"):s.requestFullscreen().catch(()=>s.classList.add("ow-full"))}function un(s){let e=atob(s),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);let o=new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate"));return new Response(o).json()}var $e=class{constructor(e,t,o){this.graphs=e;this.wires=o;let n=new Set(o.flat().map(r=>r.name));this.scales=t.filter(r=>n.has(r.name))}graphs;wires;scales;#e=new Map;scale(e){return this.scales.find(t=>t.name===e)}colouring(e){return e&&((this.scale(e)??this.scale("Changes"))?.name??null)}layer(e,t){let o=this.scale(t);if(o)return A(this.#e,`${e} ${t}`,()=>{let n={nodes:[],values:[],fields:[],label:[],tooltip:[],column:null},r=x(this.wires,e).find(i=>i.name===t);return Bo(x(this.graphs,e),o,r??{name:o.name,...n})})}look(e,t,o){let n=this.layer(e,this.colouring(t)),r=o.flatMap(c=>this.layer(e,c)??[]),i=!!n&&!n.scale.categories,a=r.filter(c=>c!==n||!i||c.label.length),l=(this.wires[e]??[]).flatMap(({name:c})=>this.scale(c)?.series?this.layer(e,c)??[]:[]);return{colour:n,written:a,listed:E([...n?[n]:[],...r,...l])}}get fields(){let t=this.wires.flat().filter(n=>n.column!==null).flatMap(({name:n,fields:r})=>r.map(([i])=>JSON.stringify([n,i]))),o=t.filter((n,r)=>t.indexOf(n)!==r);return E(o).map(n=>JSON.parse(n))}};function fn(s,e,t,o){tr(s,e,o);let n=r=>{let i=r.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,l]=[r.deltaX*i,r.deltaY*i];if(r.ctrlKey||r.metaKey)e.zoom(Math.exp(-Math.sign(l)*Math.min(Math.abs(l)/100,.25)),r.offsetX,r.offsetY);else if(!(t||s.matches(":focus"))||!e.scroll(a,l))return;r.preventDefault()};s.addEventListener("wheel",n,{passive:!1,signal:o})}function tr(s,e,t){let o,n=!1,r=d=>{d.button===0&&(o={x:d.clientX,y:d.clientY,dragging:!1},s.setPointerCapture(d.pointerId))},i=d=>{if(!o)return e.hover(d.offsetX,d.offsetY);let[p,u]=[d.clientX-o.x,d.clientY-o.y];!o.dragging&&Math.hypot(p,u)<4||(o={x:d.clientX,y:d.clientY,dragging:!0},e.drag(p,u))},a=d=>{d.preventDefault(),d.stopPropagation(),s.focus({preventScroll:!0})},l=()=>{n=o?.dragging??!1,o=void 0},c=d=>{!n&&d.detail<2&&e.click(d.offsetX,d.offsetY,d.shiftKey)};s.addEventListener("pointerdown",r,{signal:t}),s.addEventListener("pointermove",i,{signal:t}),s.addEventListener("mousedown",a,{signal:t}),s.addEventListener("click",c,{signal:t}),s.addEventListener("pointerup",l,{signal:t}),s.addEventListener("pointercancel",l,{signal:t}),s.addEventListener("pointerleave",()=>e.leave(),{signal:t})}var at=class{constructor(e){this.pane=e}pane;#e=[];along(e){let{scene:t}=this.pane,o=this.#t();if(!o)return this.#n();if(t.open.has(o)&&e==="downstream")return this.#o(o);let n=t.locate(o),i=E(ne(o,e).map(a=>K(a,t.open))).map(a=>({...t.locate(a),box:a}));return this.#e=i.toSorted((a,l)=>a.x-l.x||a.y-l.y).map(({box:a})=>a),gn(i,n)?.box}across(e){let{scene:t}=this.pane,o=this.#t();if(!o)return this.#n();let n=this.#e,r=n.indexOf(o);if(r>=0&&n.length>1)return n.at((r+e)%n.length);let i=t.locate(o),l=t.within({...i,x:0,width:t.frame.width}).filter(c=>!c.frame&&(c.x-i.x)*e>=(e>0?i.width:1));return gn(l,i)?.box}#t(){let[e]=this.pane.focus.subjects;return e&&K(e,this.pane.scene.open)}#o(e){let[t]=e.children;return t&&this.pane.scene.open.has(t)?this.#o(t):t}#n(){let{scene:e,viewport:t}=this.pane;return e.within(t.camera.area).filter(n=>!n.frame).sort((n,r)=>n.y-r.y||n.x-r.x)[0]?.box??this.#o(e.root)}};function gn(s,e){let t=({x:o,y:n,width:r})=>Math.abs(n-e.y)+Math.abs(o+r/2-e.x-e.width/2)/4;return s.toSorted((o,n)=>t(o)-t(n))[0]}var lt=60;function wn(s,e){let{canvas:t}=e.viewport,{ownsWheel:o,signal:n}=s.options,r={click:(i,a,l)=>or(s,e,i,a,l),hover:(i,a)=>e.hover(e.hit(i,a)),leave:()=>e.hover({}),drag:(i,a)=>e.steering.steer().drag(i,a,e.scene.frame),scroll:(i,a)=>e.steering.steer().scroll(i,a,e.scene.frame),zoom:(i,a,l)=>s.ensemble.zoom(e,i,a,l)};fn(t,r,o,n),j(t,{...nr(s,e),"Shift+ArrowUp":()=>r.drag(0,lt),"Shift+ArrowDown":()=>r.drag(0,-lt),"Shift+ArrowLeft":()=>r.drag(lt,0),"Shift+ArrowRight":()=>r.drag(-lt,0)})}function or({selector:s,ensemble:e},t,o,n,r){let{placed:i,onChevron:a,tensor:l}=t.hit(o,n);if(l?.source.node)return s.choose(t,[l.source.node],l);let c=i?.box.node;if(i?.box.plan){let m=a||!i.frame;if(c||s.inspect(t,i.box),m&&e.setOpen(t,i.box,!i.frame),!c||a)return}let d=t.focus.target.nodes,p=r?d.filter(m=>m!==c):[],u=r&&p.length<d.length;s.choose(t,c&&!u?[...p,c]:p)}function nr(s,e){let{selector:t,ensemble:o}=s,n=new at(e),r=l=>l&&t.visit(e,l),i=()=>e.focus.subjects[0]&&K(e.focus.subjects[0],e.scene.open),a=[..."123456789"].map(l=>[l,()=>o.openTo(Number(l),[e])]);return{...Object.fromEntries(a),ArrowUp:()=>r(n.along("upstream")),ArrowDown:()=>r(n.along("downstream")),ArrowLeft:()=>r(n.across(-1)),ArrowRight:()=>r(n.across(1)),Enter(){let l=i();l?.plan&&o.setOpen(e,l,!e.scene.open.has(l))},Backspace(){let l=i()?.parent;l?.parent&&(r(l),o.setOpen(e,l,!1))},t(){let{subjects:l,target:c}=e.focus,[d]=l;if(!d?.node||d.plan)return;let p=(c.tensor?.result??-1)+1,u=p<d.node.outputs.length?{source:d,result:p}:void 0;t.choose(e,[d.node],u)},Escape(){return t.direction?t.toggleTrace(t.direction):e.focus.empty?s.element.closest(".ow-full")?s.options.toggleFullscreen():!1:t.choose(e,[])},"+":()=>o.zoom(e,1.3),"=":()=>o.zoom(e,1.3),"-":()=>o.zoom(e,1/1.3),f:()=>o.fit([e]),r:()=>o.reset(),e:()=>o.openTo(1/0,[e]),c:()=>o.openTo(0,[e]),z:()=>o.frameNeighbours(e),u:()=>t.toggleTrace("upstream"),d:()=>t.toggleTrace("downstream"),n:()=>s.toolbar.changes.step(1),p:()=>s.toolbar.changes.step(-1),"/":()=>s.toolbar.search.focus(),"?":()=>s.toolbar.help.toggle()}}function xn(s){return s.kind==="module"?s.path:`${P(s).find(t=>t.kind==="module")?.path} ${s.kind} ${s.node?.id??s.name}`}var ct=class{constructor(e){this.panes=e}panes;linked=!0;#e=new Map;reset(){for(let o of this.panes)o.steering.unfold();let[e,...t]=this.linked?this.panes:[];for(let o of t.length&&e?e.graph.boxes.slice(1):[]){if(!o.plan||!e)continue;let n=e.scene.open.has(o);for(let r of t)for(let i of this.twins(o,r))r.scene.setOpen(i,n)}this.home(this.panes)}home(e){for(let n of e)n.steering.home();if(!this.linked)return;let o=this.panes.find(n=>n.steering.steered)?.viewport.camera.scale??this.#t();for(let n of e)n.steering.home(o)}fit(e=this.panes){let t=this.linked?this.panes:e;for(let n of t)n.steering.steer().fit(n.scene.frame);if(!this.linked)return;let o=this.#t();for(let{viewport:n,scene:r}of t)n.camera.showTop(r.frame,o)}zoom(e,t,o,n){let r=e.steering.steer(),i=e.steering.pivot();r.zoom(t,o??i.x,n??i.y,e.scene.frame),o===void 0&&t<1&&r.tighten(e.scene.frame),this.follow(e)}follow(e){if(!(!this.linked||!e.viewport.camera.width))for(let t of this.panes)t.steering.rescale(e.viewport.camera.scale)}frameNeighbours(e){let t=(this.linked?this.panes:[e]).filter(n=>!n.focus.empty);for(let n of t)n.steering.frameNeighbours();let[o]=t.sort((n,r)=>n.viewport.camera.scale-r.viewport.camera.scale);o&&this.follow(o)}setOpen(e,t,o){e.steering.setOpen(t,o);for(let n of this.linked?this.panes:[]){let r=n===e?[]:this.twins(t,n),{scene:i,steering:a}=n,l=r.find(c=>K(c,i.open)===c)??r[0];l&&(o&&i.reveal(l),a.keeping(()=>{for(let c of r)c!==l&&i.setOpen(c,o)},l),a.setOpen(l,o))}}openTo(e,t=this.panes){for(let o of this.linked?this.panes:t){let{steering:n,graph:r,scene:i,viewport:a}=o;n.keeping(()=>{let l=new Map([[r.root,0]]);for(let c of r.boxes){if(!c.plan||!c.parent)continue;let d=c.kind==="delegate"&&this.panes.length>1,p=(l.get(c.parent)??0)+(d?0:1);l.set(c,p),i.setOpen(c,p+(d?1:0)<=e)}}),a.camera.tighten(i.frame)}this.home(this.panes.filter(o=>!o.steering.steered))}twins(e,t){let o=()=>t.graph.boxes.filter(n=>n.plan&&n.parent);return A(this.#e,t,()=>B(o(),xn)).get(xn(e))??[]}#t(){return Math.min(...this.panes.map(e=>e.viewport.camera.scale))}};var sr=100,Te=class{constructor(e={nodes:[]}){this.target=e;let t=E(e.nodes.flatMap(n=>n.box??[]));this.selected=new Set(t),this.subjects=e.group?[e.group]:t;let o=t.flatMap(n=>n.reads);this.feeding=new Be(new Set(t.flatMap(J)),new Set(o)),e.direction&&this.subjects.length&&(this.trace=Mo(this.subjects,e.direction))}target;selected;subjects;feeding;trace;#e=new WeakMap;marksIn(e){return A(this.#e,e.frame,()=>{let t=new Set([...this.selected,...this.subjects]),o=new Set([...t].map(i=>K(i,e.open))),n=Math.ceil(o.size/sr),r=[...o].filter((i,a)=>a%n===0&&!e.open.has(i));return{selected:t,holding:o,marks:r.map(i=>e.locate(i))}})}get empty(){return!this.target.nodes.length&&!this.target.group}};var dt=class{constructor(e){this.sizes=e}sizes;#e=new Map;lay(e,t,o){let n=this.#e.get(t)??new Map;this.#e.set(t,n);let r=this.#t(e,o),i=n.get(r);if(i)return rr(i,e,o);let a=_o(e,t,o,this.sizes);return n.set(r,a),a}#t(e,t){let o=e.children.map((n,r)=>{let i=t[r];if(i)return`${i.width} ${i.height} ${i.entries} ${i.exits}`;let{width:a,height:l,aside:c}=this.sizes.closed(n);return`${n.kind} ${a} ${l} ${c}`});return`${!e.parent} ${this.sizes.title(e)};${o.join(";")}`}};function rr(s,e,t){let o=s.children.map(({x:r,y:i,width:a,height:l},c)=>({box:x(e.children,c),frame:t[c],x:r,y:i,width:a,height:l})),n=s.edges.map(({wire:r,net:i,target:a,x1:l,y1:c,top:d,bottom:p,x2:u,y2:m})=>{let g=x(e.nets,i),f=a&&e.children[r[2]];return{wire:r,net:i,source:g,target:f,x1:l,y1:c,x2:u,top:d,bottom:p,y2:m}});return{...s,children:o,edges:n}}var ir={width:0,height:0,entries:[],exits:[],children:[],edges:[]},Oe=class{constructor(e,t){this.root=e;this.#o=new dt(t),this.#e.add(e)}root;#e=new Set;#t=new Map;#o;get open(){return this.#e}get frame(){return this.#n(this.root)??ir}setOpen(e,t){if(!(!e.plan||e===this.root||this.#e.has(e)===t)){t?this.#e.add(e):this.#e.delete(e);for(let o of P(e))this.#t.delete(o)}}reveal(e){for(let t of P(e))this.setOpen(t,!0)}locate(e){let t=K(e,this.#e),o={x:0,y:0,width:this.frame.width,height:this.frame.height};for(let n of[...P(t).reverse(),t]){let i=(n.parent&&this.#n(n.parent))?.children.find(a=>a.box===n);i&&(o={...i,x:o.x+i.x,y:o.y+i.y})}return o}within(e){let t=[],o=(n,r,i)=>{let a=e&&{...e,x:e.x-r,y:e.y-i};for(let l of n.children)a&&!ye(l,a)||(t.push({...l,x:r+l.x,y:i+l.y}),l.frame&&o(l.frame,r+l.x,i+l.y))};return o(this.frame,0,0),t}#n(e){if(!e.plan||!this.#e.has(e))return;let t=this.#t.get(e);if(!t){let o=e.children.map(n=>this.#n(n));t=this.#o.lay(e,e.plan,o),this.#t.set(e,t)}return t}};var te=.85,ar=.6,lr=1.25,z=8,ht=80,pt=class{x=0;y=0;scale=1;width=0;height=0;mapped=!1;get mapWidth(){return this.mapped?this.width<480?26:56:0}get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:t,width:o,height:n}){let r=this.scale;return{x:(e-this.x)/r,y:(t-this.y)/r,width:o/r,height:n/r}}toCanvas({x:e,y:t,width:o,height:n}){let r=this.scale;return{x:e*r+this.x,y:t*r+this.y,width:o*r,height:n*r}}fit(e){this.showTop(e,this.#e(e))}frame(e){this.scale=this.#e({width:e.width+60,height:e.height+40}),this.centre(e)}get pose(){return[(this.width/2-this.x)/this.scale,-this.y/this.scale,this.scale]}set pose([e,t,o]){Object.assign(this,{x:this.width/2-e*o,y:-t*o,scale:o})}sees(e){return ye(e,this.area)}fitReadably(e){let t=this.#e(e);if(t>te*.85){this.showTop(e,t);return}let o=(this.width-this.mapWidth-2*z)/e.width;this.showTop(e,o>=ar?Math.min(o,te):te)}zoom(e,t,o,n){let r=k(this.scale*e,Math.min(this.#e(n),this.scale,.3),4);this.rescale(r,t,o)}rescale(e,t,o){this.x=t-(t-this.x)*e/this.scale,this.y=o-(o-this.y)*e/this.scale,this.scale=e}drag(e,t,o){this.x=k(this.x+e,ht-o.width*this.scale,this.width-ht),this.y=k(this.y+t,ht-o.height*this.scale,this.height-ht)}scroll(e,t,o){let n=(a,l,c,d)=>k(a-l,Math.min(a,c-z-d*this.scale),Math.max(a,z)),{x:r,y:i}=this;return this.x=n(r,e,this.width-this.mapWidth,o.width),this.y=n(i,t,this.height,o.height),r!==this.x||i!==this.y}centre(e){let{x:t,y:o,width:n,height:r}=this.toCanvas(e);this.x+=(this.width-n)/2-t,this.y+=Math.max((this.height-r)/2,2*z)-o}show(e){let{x:t,y:o}=this,n=this.toCanvas(e),r=n.height>this.height?4*z:n.height;this.centre(e),n.x>=0&&n.x+n.width<=this.width-this.mapWidth&&(this.x=t),n.y>=0&&n.y+r<=this.height&&(this.y=o)}nudge(e){let{x:t,y:o,width:n,height:r}=this.toCanvas(e),i=this.width-this.mapWidth-z-n;i>z&&(this.x+=k(t,z,i)-t),this.y+=k(o,z,this.height-z-r)-o}tighten(e){let t=(n,r,i)=>i+2*z<=r?(r-i)/2:k(n,r-z-i,z),o=e.height*this.scale>this.height||e.width*this.scale>this.width;this.x=t(this.x,this.width-(o?this.mapWidth:0),e.width*this.scale),this.y=t(this.y,this.height,e.height*this.scale)}showTop(e,t){this.scale=t,this.x=Math.max(z,(this.width-e.width*t)/2),this.y=Math.max(z,(this.height-e.height*t)/2)}#e({width:e,height:t}){let[o,n]=[this.width-2*z,this.height-2*z];return k(Math.min(o/e,n/t),1e-6,lr)}};var Xt,bn="";function mt(s){let e=s.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}var ut=class{constructor(e,t,o){this.paint=t;let n=new ResizeObserver(()=>{let{clientWidth:i,clientHeight:a}=this.element;if(!i||!a)return;if(i===this.camera.width&&a===this.camera.height)return this.repaint();let l=this.camera.area;Object.assign(this.camera,{width:i,height:a}),e(l),this.paintNow()});n.observe(this.element);let r=new IntersectionObserver(()=>this.repaint());r.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:o}),o.addEventListener("abort",()=>{n.disconnect(),r.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=this.camera.width=0})}paint;canvas=h("canvas",{tabindex:"0",role:"application"});element=h("div",{class:"ow-viewport"},this.canvas);camera=new pt;context=mt(this.canvas);#e=0;repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.camera.width&&this.paintNow()})}measure(e,t){return Xt??=Object.assign(mt(h("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),bn!==t&&(Xt.font=bn=t),Xt.measureText(e).width}paintNow(){for(let e of["width","height"]){let t=Math.round(this.camera[e]*devicePixelRatio);this.canvas[e]!==t&&(this.canvas[e]=t)}this.paint()}};var Ee=5,ft=class{element=h("div",{class:"ow-minimap",role:"img","aria-label":"Minimap",title:"Click or drag to go there"});#e=h("canvas");#t=[];#o={x:0,y:0,width:1,height:1};constructor(e,t){let{element:o}=this;o.hidden=!0;let n=({offsetX:r,offsetY:i})=>{let{x:a,y:l,width:c,height:d}=this.#o;e(k((r-a)/c,0,1),k((i-l)/d,0,1))};o.addEventListener("pointerdown",r=>{o.setPointerCapture(r.pointerId),n(r)}),o.addEventListener("pointermove",r=>{o.hasPointerCapture(r.pointerId)&&n(r)}),t.addEventListener("abort",()=>Object.assign(this.#e,{width:0}))}paint(e,t,o,n){let{area:r}=o,[i,a]=[r.x+r.width,r.y+r.height],c=Math.max(r.x,r.y,t.width-i,t.height-a)<8||!o.mapped;if(this.element.hidden!==c&&(this.element.hidden=c),c)return;let{context:d,theme:p}=e,u=o.mapWidth,m=[t,p,e.layer,e.found,e.trace,u,o.height];m.some((N,v)=>N!==this.#t[v])&&(this.#t=m,this.#n(e,t,u,o.height));let g=o.width-u;d.drawImage(this.#e,g,0,u,o.height);let f=this.#o,[w,b]=[f.width/t.width,f.height/t.height],y=N=>g+k(f.x+N*w,1.5,u-.5),M=N=>k(f.y+N*b,.5,o.height-3.5),[L,$]=[y(r.x),M(r.y)],W=[L,$,y(i)-L,Math.max(M(a)-$,3)];d.fillStyle=`${p.accent}14`,d.fillRect(...W),d.strokeStyle=`${p.accent}99`,d.strokeRect(...W),d.fillStyle=p.accent;for(let{y:N,height:v}of n)d.fillRect(g+1,f.y+(N+v/2)*b-1,u,2)}#n(e,t,o,n){let r=this.#e;Object.assign(r,{width:o*devicePixelRatio,height:n*devicePixelRatio}),this.element.style.width=`${o}px`;let i=mt(r);i.scale(devicePixelRatio,devicePixelRatio),i.fillStyle=e.theme.panel,i.fillRect(0,0,o,n),i.fillStyle=e.theme.rule,i.fillRect(0,0,1,n);let a=(o-2*Ee)/t.width,l=Math.min((n-2*Ee)/t.height,.35);this.#o={x:Ee,y:Ee,width:t.width*a,height:t.height*l},i.transform(a,0,0,l,Ee,Ee);let{blocks:c}=st(t,0,t.height,3*l);rt({...e,context:i},c,{x:0,y:0,width:1/a,height:1/l})}};var cr=.7,dr=16,hr=40,pr=s=>s.kind==="module",Zt=s=>`${s.kind} ${s.type.split(" + ").at(-1)}`;function yn(s,e,t){let o=r=>r.kind!=="range"&&r.ops>s.root.ops*cr&&!!r.plan;for(let r=s.root.children.find(o);r;r=r.children.find(o))s.setOpen(r,!0);let n=new Set;for(let r=0;r<hr;r++){let i=[...s.open].flatMap(m=>m.children).filter(m=>m.plan&&!s.open.has(m)),a=i.filter(m=>m.kind==="range"),l=new Set(a.flatMap(m=>m.children.filter(pr).map(Zt))),c=i.filter(m=>!n.has(m)&&!l.has(Zt(m))),d=[...B(c,Zt).values()],p=m=>m.reduce((g,f)=>g+f.ops,0),u=d.sort((m,g)=>p(g)-p(m))[0];if(!u)return;for(let m of u)s.setOpen(m,!0);if(!(s.root.ops<=dr)&&!(s.frame.width<=e&&s.frame.height<=t))for(let m of u)s.setOpen(m,!1),n.add(m)}}var mr=8,gt=class{constructor(e){this.pane=e}pane;steered=!1;get camera(){return this.pane.viewport.camera}get state(){let{graph:e,scene:t}=this.pane,o=e.boxes.flatMap((r,i)=>t.open.has(r)?i:[]),n=this.pane.focus.target.nodes[0]?.id??null;return{open:o,pose:this.steered?this.camera.pose:null,subject:n}}set state({open:e,pose:t}){let{graph:o,scene:n}=this.pane,r=new Set(e);for(let[i,a]of o.boxes.entries())n.setOpen(a,r.has(i));t?this.steer().pose=t:this.home()}steer(){return this.steered=!0,this.pane.viewport.repaint(),this.camera}unfold(){let{scene:e}=this.pane;for(let t of[...e.open])e.setOpen(t,!1);yn(e,this.camera.width/te-20,this.camera.height/te-20)}home(e){let{camera:t}=this,{scene:o,graph:n,viewport:r}=this.pane;this.steered=!1,e?t.showTop(o.frame,e):t.fitReadably(o.frame);let[i]=n.root.children;i&&t.show(o.locate(i)),t.tighten(o.frame),r.repaint()}reveal(e){let{scene:t}=this.pane,[o]=e,n=t.open.size;for(let l of e.length>mr?e.slice(0,1):e)t.reveal(l);if(!o||!this.camera.width)return;let r=this.steer();this.#e();let{x:i,y:a}=r;t.open.size===n&&r.scale>=te/2?r.show(t.locate(o)):(r.scale<te*.85&&(r.scale=te),r.centre(t.locate(o))),(i!==r.x||a!==r.y)&&r.tighten(t.frame)}setOpen(e,t){let{scene:o}=this.pane;this.#e(),this.keeping(()=>o.setOpen(e,t),e),t?this.steer().nudge(o.locate(e)):(this.steer().show(o.locate(e)),this.camera.tighten(o.frame))}keeping(e,t){let{camera:o,pane:n}=this,r=o.width?t??this.#o():void 0,i=r&&n.scene.locate(r);if(e(),n.viewport.repaint(),!r||!i)return;let a=n.scene.locate(r);o.x+=(i.x+i.width/2-a.x-a.width/2)*o.scale,o.y+=(i.y-a.y)*o.scale}pivot(){let{camera:e}=this,t=this.#t(),o=t?this.pane.scene.locate(t):e.area,{x:n,y:r,width:i,height:a}=e.toCanvas(o);return{x:k(n+i/2,0,e.width),y:k(r+a/2,0,e.height)}}rescale(e){let{camera:t}=this;if(t.scale===e||!t.width)return;let{x:o,y:n}=this.pivot();this.steer().rescale(e,o,n),t.tighten(this.pane.scene.frame)}frameNeighbours(){let{scene:e,focus:t}=this.pane,[o]=t.subjects;if(!o)return;e.reveal(o);let n=[o,...ne(o,"upstream"),...ne(o,"downstream")];this.steer().frame(mo(n.map(r=>e.locate(r))))}jump(e,t){let{scene:o}=this.pane,{frame:n}=o,r=this.steer(),i=e*n.width;r.centre({x:i,y:t*n.height,width:0,height:0});let a=o.within({...r.area,x:0,width:n.width}).filter(c=>!c.frame),[l]=a.sort((c,d)=>Math.abs(c.x-i)-Math.abs(d.x-i));l&&r.show({...l,y:t*n.height,height:0}),r.tighten(n)}resized(e){let{camera:t}=this,{scene:o,focus:n}=this.pane;if(!this.steered)return;t.x+=(t.width-e.width*t.scale)/2;let r=n.subjects[0]&&o.locate(n.subjects[0]);r&&r.y>=e.y&&r.y<=e.y+e.height&&!n.target.group&&t.show(r)}trail(){let{scene:e}=this.pane,{area:t}=this.camera,o=this.#t();if(o){let a=K(o,e.open);return[...P(a).reverse().slice(1),a]}let n={...t,y:t.y+t.height/2,height:0},i=e.within(n).filter(a=>a.frame&&a.y<t.y).at(-1)?.box;return i?[...P(i).reverse().slice(1),i]:[]}#e(){this.camera.height=this.pane.viewport.element.clientHeight||this.camera.height}#t(){let[e]=this.pane.focus.subjects;return e&&this.camera.sees(this.pane.scene.locate(e))?e:void 0}#o(){let{area:e}=this.camera,t={...e,y:e.y+e.height/2,height:100};return this.#t()??this.pane.scene.within(t).find(o=>!o.frame)?.box}};function vn(s,e,t,o){let[n,r]=[x(e,0),e.slice(1)],i=o.flatMap(c=>{let d=c.byNode.get(n)?.value;return d&&!t.includes(c)?U(c.scale.name,X(c.scale,d)):[]}),a=he(n),l=n.box&&P(n.box).find(c=>c.kind==="delegate");return{layer:t.flatMap(c=>ur(c,n)),node:ce([{label:"Module",text:n.module},{label:"Op",text:n.target,key:n.op},{label:"Also selected",links:r.map(Ne)},U("Output",n.outputs.map(Ae).join(", ")),U("Quantization",a?wt(a):""),U("Delegate",n.backend??l?.node?.backend??""),...i]),arguments:n.args.flatMap(([c,d])=>fr(n,c,d)),context:ce([...gr(s,n),{label:"Source",text:n.source?.[0],code:n.source?.[1]}])}}function ur(s,e){let{scale:t,column:o,tooltip:n}=s;if(t.series&&s.byNode.size&&!s.byNode.has(e))return[];let r=s.byNode.get(e)??(e.box&&s.byBox.get(e.box));if(!r)return[{label:t.name,text:t.rest||"not measured"}];let i=ie(s,r,n).map(([a,l])=>({label:a,text:l}));return o===null&&i.length&&!t.series?i:[{label:t.name,text:Ue(t,r.value)},...i]}function U(s,e){return{label:s,text:e,key:e}}function ce(s){return s.filter(e=>e.text||e.links?.length)}function Ne(s){return s.kind==="weight"?{text:s.target.split(".").slice(-2).join("."),node:s}:{text:s.id.split("/").at(-1)??s.id,node:s}}function Ae(s){return`${Z(s)} ${s.dtype??""}`.trim()}function wt({scheme:s,scale:e,zeroPoint:t}){return[s,e&&`scale ${e}`,t&&`zero point ${t}`].filter(Boolean).join(", ")}function fr(s,e,t){let o=s.inputs.find(({id:i})=>i===t),[n]=o?.outputs??[];if(o&&!o.constant)return[];if(o&&n){let i=n.quantization&&wt(n.quantization),a=[{text:i?Z(n):Ae(n),node:o}];return[{label:e,links:a,text:i??"",key:`${Ae(n)} ${i}`}]}let r=new Set(t.split(/[\s,()[\]]+/));return[s.inputs.some(({id:i})=>r.has(i))?{label:e,text:t}:U(e,t)]}function gr(s,e){let{box:t}=e,o=i=>i.node?[{text:ke(i),node:i.node}]:[];if(t?.node===e&&!t.plan)return[{label:"Inputs",links:t.reads.flatMap(o)},{label:"Users",links:t.readers.flatMap(o)},{label:"Folded in",links:t.folded.map(Ne)}];let n=e.tiedTo??e.id,r=s.nodes.filter(i=>i.id===n||i.tiedTo===n);return[{label:"Tied to",links:r.filter(i=>i!==e).map(Ne)},{label:"Inputs",links:e.inputs.map(Ne)},{label:"Users",links:E(r.flatMap(i=>i.users)).map(Ne)},{label:"Shown in",links:t&&t.node!==e?o(t):[]}]}function kn(s,{listed:e}){let t=[ae(s),s.plan?`${s.type} ${R(s.ops,"op")}`.trim():s.node?.target];for(let o of e){let{scale:n}=o,r=o.byBox.get(s);if(n.series&&o.byNode.size&&!r)continue;let i=s.plan&&!pe(n,r?.value),a=i&&r?.node.box?`, at ${ae(r.node.box)}`:"",l=r?Ce(o,s)+a:n.rest||"not measured",c=s.plan&&Ye.includes(n.name)?Je(o,s):"";t.push(`${n.name}: ${c&&`${c}; `}${l}`),r&&(i||!s.plan)&&t.push(...ie(o,r,o.tooltip).map(d=>d.join(": ")))}return t.join(`
`)}function Mn(s){let{source:e,result:t}=s,o=e.node?.outputs[t],n=`${o?Ae(o):"A value"} from ${ae(e)}`,r=Ve(s);return r?`${n}
Border: ${r}`:n}var xt=class{constructor(e,t){this.graph=e;this.options=t;let{signal:o}=t;this.viewport=new ut(n=>{n.width&&this.steering.resized(n),t.onResize(!n.width)},()=>this.#r(),o),this.steering=new gt(this),this.labels=this.#n(),this.scene=new Oe(e.root,this.labels),this.#o=new ft((n,r)=>this.steering.jump(n,r),o),this.viewport.canvas.ariaLabel=`Graph of ${e.name}. Press ? for its keys.`,this.viewport.element.append(this.#o.element),this.element=h("section",{class:"ow-pane"},this.viewport.element)}graph;options;element;viewport;steering;scene;look={written:[],listed:[]};focus=new Te;hits=[];shapes=[];theme=q.light;#e;#t=new Set;labels;#o;setStyle(e,t){this.theme=e,this.viewport.camera.mapped=t,this.viewport.repaint()}setLook(e){let t=({colour:r,written:i})=>[r,...i],[o,n]=[t(this.look),t(e)];this.look=e,this.viewport.repaint(),!(o.length===n.length&&o.every((r,i)=>r===n[i]))&&this.steering.keeping(()=>{let{open:r}=this.scene;this.labels=this.#n(),this.scene=new Oe(this.graph.root,this.labels);for(let i of r)this.scene.setOpen(i,!0)})}setFocus(e){this.focus=e,this.viewport.repaint()}setHits(e){this.hits=e,this.#t=je(e.flatMap(t=>t.box??[])),this.viewport.repaint()}hit(e,t){let{camera:o}=this.viewport,n=o.toScene({x:e,y:t,width:0,height:0}),r=this.scene.within(n),i=r.at(-1),a=i?.frame?ot(i,this.labels.title(i.box),o.area.x):0,l=i?.box.plan?n.x-i.x-a:-1,c=l>=0&&l<I+ue;if(i&&!i.frame)return{placed:i,onChevron:c};let d=i&&n.y<=i.y+Pe,p=o.scale<.55/2?[]:[le(this.scene),...r],u=No(p,n.x,n.y,(d?2:5)/o.scale);return u?{tensor:u}:d?{placed:i,onChevron:c}:{}}hover({placed:e,tensor:t}){let{canvas:o}=this.viewport,n=e?.box;o.style.cursor=n||t?"pointer":"",!(n&&n===this.#e)&&(o.title=n?kn(n,this.look):t?Mn(t):"",n!==this.#e&&this.viewport.repaint(),this.#e=n)}#n(){return new Xe((e,t)=>this.viewport.measure(e,t),this.look)}#r(){let{camera:e,context:t}=this.viewport,{scene:o,focus:n}=this,{tensor:r}=n.target,{selected:i,holding:a,marks:l}=n.marksIn(o),c={context:t,theme:this.theme,labels:this.labels,layer:this.look.colour,scale:e.scale,left:e.area.x,hovered:this.#e,found:this.#t,selected:i,holding:a,tensor:r,trace:n.trace,delegates:this.graph.delegates};this.shapes=Jo(c,o,e,n.feeding),this.#o.paint(c,o.frame,e,l),this.options.onPaint()}};function Sn(s,e){return t=>x(s,t.index).map(o=>x(e.nodes,o))}function Tn(s){return e=>[s.byId.get(e.id)??[]].flat()}function En(s,e,t){let o=a=>[...a?.byNode.values()??[]].flatMap(l=>a?ie(a,l,[s]).map(([,c])=>({node:l.node,text:c})):[]),n=B(o(t),({text:a})=>a),r=B(o(e),({node:a})=>a),i=B(o(e),({node:a})=>a.box?.node);return a=>(r.get(a)??i.get(a)??[]).flatMap(({text:l})=>n.get(l)??[]).map(l=>l.node)}var bt=class{constructor(e,t,o,n){this.sheet=e;this.ensemble=t;this.store=o;this.events=n;this.leader=x(t.panes,0)}sheet;ensemble;store;events;catalogue;leader;#e;#t="";get direction(){return this.#e}receive(){let{store:e}=this,{panes:t}=this.ensemble,o=e.get("_selection")??{pane:0,ids:[e.get("selected")??[]]};if(JSON.stringify(o.ids)===this.#t)return;let n=t.map((i,a)=>Ln(i,o.ids[a]??[])),r=t.filter((i,a)=>!wr(i.focus.target.nodes,x(n,a)));this.leader=t[o.pane]??this.leader,this.#t=JSON.stringify(o.ids),this.#o(n.map(i=>({nodes:i}))),this.reveal(this.ensemble.linked?t:r),this.events.onSelect(o)}chooseIds(e,t){let o=x(this.ensemble.panes,e);this.choose(o,E(Ln(o,t)))}choose(e,t,o){let{panes:n,linked:r}=this.ensemble;this.leader=e;let i=n.map(d=>{if(d===e)return{nodes:t,tensor:o};if(!r)return d.focus.target;let p=E(t.flatMap(this.#n(e,d))),u=p[0]?.box;return{nodes:p,tensor:o&&u&&{source:u,result:o.result}}}),a=i.map(({nodes:d})=>d.map(p=>p.id)),l={pane:n.indexOf(e),ids:a};this.#t=JSON.stringify(a),this.#o(i),this.reveal(n.filter(d=>d===e?!o:r));let c=this.store.get("_selection");this.store.set(c?{_selection:l}:{selected:x(a,0)}),this.events.onSelect(l)}inspect(e,t){let{ensemble:o}=this;this.leader=e;let n=o.panes.map(r=>{let{target:i}=r.focus;return r===e?{nodes:i.nodes,group:t}:o.linked?{nodes:i.nodes,group:o.twins(t,r)[0]}:i});this.#o(n)}visit(e,t){if(t.node){this.choose(e,[t.node]);return}this.inspect(e,t),this.reveal(this.ensemble.panes.filter(o=>o.focus.target.group))}toggleTrace(e){this.#e=e===this.#e?void 0:e,this.#o(this.ensemble.panes.map(t=>t.focus.target))}reveal(e){let{camera:t}=this.leader.viewport,o=t.scale;for(let r of e)r.steering.reveal(r.focus.subjects);let n=e.find(r=>r.viewport.camera.scale!==o);this.ensemble.follow(t.scale===o&&n?n:this.leader)}#o(e){e.every(({nodes:t,group:o})=>!t.length&&!o)&&(this.#e=void 0),this.ensemble.panes.forEach((t,o)=>{t.setFocus(new Te({...x(e,o),direction:this.#e}))}),this.events.onFocus()}#n(e,t){let o=this.store.get("sync"),[n,r]=[this.ensemble.panes.indexOf(e),this.ensemble.panes.indexOf(t)];if(o==="id")return Tn(t.graph);if(!Array.isArray(o))return Sn(x(x(this.sheet.counterparts,n),r),t.graph);let[i,a]=o;return En(a,this.catalogue?.layer(n,i),this.catalogue?.layer(r,i))}};function Ln({graph:s},e){return e.flatMap(t=>s.byId.get(t)??[])}function wr(s,e){return s.length===e.length&&s.every((t,o)=>t===e[o])}var T={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",layers:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",warning:"M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",notice:"M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var yt=class{constructor(e,t){this.go=t;let o=`${e.name}: ${e.summary}`;this.#e=S({class:"ow-stage",title:o},()=>t(e.root),e.name),this.#t=h("span",{class:"ow-muted"},e.summary),this.element.append(this.#e,this.#t)}go;element=h("nav",{class:"ow-heading","aria-label":"Breadcrumbs"});#e;#t;#o=[];show(e){if(e.at(-1)===this.#o.at(-1))return;for(this.#o=e,this.element.matches(":focus-within")&&this.#e.focus({preventScroll:!0});this.#e.nextSibling;)this.#e.nextSibling.remove();let t=e.map(n=>S({title:n.path||n.name},()=>this.go(n),_(T.into),ge(n))),o=h("span",{class:"ow-trail"},h("span",{},...t));this.element.append(t.length?o:this.#t)}};function Bn(s){let e=s[0]?.scale;if(!e)return[];let t=new Set(s.flatMap(({byNode:i})=>[...i.values()].map(a=>a.value))),o=h("strong",{title:e.description},e.name),n=xe(h("i",{class:"ow-plain"}),e.rest),r=E(s.flatMap(({note:i})=>i||[])).map(i=>h("span",{class:"ow-layer-note"},i));if(e.series){let i=s.some(({byNode:a})=>!a.size);return[o,...br(e,t),...i?[n]:[],...r]}return[o,...e.categories?yr(e,e.categories,t):[xr(e,t)],...e.rest?[n]:[],...!e.rest||t.has(null)?[xe(h("i",{class:"ow-unmeasured"}),"not measured")]:[],...r]}function xe(...s){return h("span",{},...s)}function xr(s,e){let t=(r,i)=>`${[...e].some(l=>l!==null&&(l-r)*(r-i)>0)?r>i?"\u2265 ":"\u2264 ":""}${X(s,r)}`,n=h("i",{class:"ow-ramp",title:"From best to worst. A closed group shows its worst."});return xe(t(s.good,s.bad),n,t(s.bad,s.good),s.log?", log scale":"")}function Qt(s){let e=h("i");return e.style.background=`var(--ow-${s})`,e}function br(s,e){let t=e.has(0)?[xe(Qt(x(s.slots,0)),X(s,0))]:[],o=E(s.slots.filter((r,i)=>i&&e.has(i)));if(!o.length)return t;let n=h("span",{class:"ow-peers"},...o.map(Qt));return n.title=`Colours repeat. A ${s.series} has its number on its box.`,[...t,xe(n,`delegated, by ${s.series}`),xe(h("i",{class:"ow-crossing"}),"tensor crosses a border")]}function yr({slots:s},e,t){let o=new Map;return e.forEach((n,r)=>{if(!t.has(r))return;let i=o.get(x(s,r))??[];i.push(n),o.set(x(s,r),i)}),[...o].map(([n,r])=>{let i=xe(Qt(n),r.length>2?`${r.length} others`:r.join(", "));return i.title=r.slice(0,40).join(", "),i})}var vr="Click a layer for its details, or a group to open it.",vt=class{constructor(e){this.viewer=e;let{selector:t,ensemble:o}=e;for(let[n,r,i]of[["upstream","Upstream","Highlight everything that the selection depends on (u)"],["downstream","Downstream","Highlight everything that depends on the selection (d)"],["neighbours","Neighbours","Zoom to the selection and its neighbours (z)"]]){let a=()=>n==="neighbours"?o.frameNeighbours(t.leader):t.toggleTrace(n),l={class:"ow-action",title:i,"aria-label":r};this.#t.set(n,S(l,a,_(T[n]),h("span",{},r)))}this.element=h("div",{class:"ow-footer"},this.#e,...this.#t.values())}viewer;element;#e=h("div",{class:"ow-legend",role:"group","aria-label":"Legend"});#t=new Map;showLegend(){let e=Bn(this.viewer.panes.flatMap(t=>t.look.colour??[]));this.#e.replaceChildren(...e.length?e:[vr])}showActions(e){for(let[t,o]of this.#t)o.disabled=!e,t!=="neighbours"&&(o.ariaPressed=`${t===this.viewer.selector.direction}`)}};function Cn(s,e,t){let o=s.panes.length>1,n=h("summary",{title:"Show or hide the ops that cost most"},_(T.next),o&&h("span",{},e.graph.name),t.share!==null&&kr(t.share),h("strong",{},t.headline),h("span",{class:"ow-muted"},t.tally)),r=({nodes:d,name:p,cost:u,reason:m,hint:g})=>{let f=d.map(M=>x(e.graph.nodes,M)),w=()=>s.selector.choose(e,f),b=h("span",{title:`${m}
${g}`.trim()},`Reason: ${m}`);b.append(h("span",{class:"ow-muted"},g&&` \xB7 ${g}`));let y=S({class:"ow-link",title:`Select ${p}`},w,p);return h("li",{},y,h("span",{},u),b)},i="Costliest ops on portable kernels",a=t.notes.join(" "),l=h("details",{class:"ow-lead"},n,t.ops.length>0&&h("ol",{"aria-label":i},...t.ops.map(r)),a&&h("p",{class:"ow-muted"},a)),c=!o||s.options.store.get("colour_by")==="Partition";return l.open=c&&!t.closed,l}function kr(s){let e=h("i");return e.style.width=s?`max(2px, ${100*s}%)`:"0",h("span",{class:"ow-meter"},e)}var Mr=6,Sr=["layer","node","arguments","context"];function Pn(s,e,t){let o=e.map(a=>a.facts),n=Sr.map(a=>{let c=E(o.flatMap(d=>d?.[a].map(p=>p.label)??[])).map(d=>{let p=o.map(u=>u?.[a].find(m=>m.label===d));return Tr(d,p,e,a!=="arguments")});return c.length>0&&h("tbody",{class:`ow-${a}`},...c)}),r=e.map(({title:a})=>a?h("th",{scope:"col",title:a},$n(a)):h("th",{scope:"col",class:"ow-muted"},t?"No counterpart":"Nothing selected"));for(let a of r.slice(1))a.style.width=`${100/e.length}%`;let i=h("thead",{},h("tr",{},h("th",{scope:"row"},s),...r));return h("table",{},i,...n)}function Tr(s,e,t,o){let n=t.map(({facts:a},l)=>a?e[l]?.key??(o?"":void 0):void 0),r=n.find(a=>a!==void 0),i=t.map((a,l)=>{let c=e[l],d=n[l]!==void 0&&n[l]!==r;return h("td",d?{class:"ow-differs",title:"Differs from the first stage"}:{},c?.links&&On(c.links,a),c?.text?$n(c.text):d&&!c&&"none",c?.code&&h("code",{},c.code))});return h("tr",{},h("th",{scope:"row",title:s},s),...i)}function $n(s){return h("span",{},...s.split(/(?<=[./])(?=[a-z_])/i).flatMap(e=>[e,h("wbr")]))}function On(s,e,t=Mr){let o=(r,i,a)=>S({class:"ow-link",title:i},a,r),n=h("span",{class:"ow-links"});for(let{text:r,node:i}of s.slice(0,t))n.append(o(r,i.id,()=>e.follow(i)));if(s.length>t){let r=()=>{let i=On(s,e,1/0);n.replaceWith(i),i.querySelectorAll("button")[t]?.focus({preventScroll:!0})};n.append(o(`${s.length-t} more`,"Show all",r))}return n}function Nn(s,e){let t=s.nodes.filter(i=>i.kind==="op"),o=[...B(t,i=>i.op)].sort((i,a)=>a[1].length-i[1].length),n=o[0]?.[1].length??1,r=o.map(([i,{length:a}])=>{let l=h("i");return l.style.width=`${100*a/n}%`,h("li",{},S({class:"ow-link",title:`Find ${i}`,tabindex:"-1"},()=>e(i),i),h("span",{},l),a.toLocaleString("en"))});return h("div",{class:"ow-overview"},h("h4",{},`${R(o.length,"kind")} of op`),h("ul",{},...r))}var eo=6;function kt(s){return s.node?[{text:ke(s),node:s.node}]:[]}function to(s,e,t){let o=J(s).flatMap(({node:a})=>a?.kind==="op"?a:[]),n=[...B(o,a=>a.op)].sort((a,l)=>l[1].length-a[1].length),r=n.slice(0,eo).map(([a,{length:l}])=>`${l} ${a}`),i=t.map(a=>U(a.scale.name,Je(a,s)));return{layer:ce(e.map(a=>Er(a,s))),node:ce([{label:"Module",text:s.path},U("Type",s.type),U("Size",R(o.length,"op")),...i,{label:"Ops",text:r.join(", ")+(n.length>eo?", \u2026":"")}]),arguments:[],context:ce([{label:"Inputs",links:ne(s,"upstream").flatMap(kt)},{label:"Users",links:ne(s,"downstream").flatMap(kt)}])}}function Er(s,e){let{scale:t}=s,[o,n]=[t.name,s.byBox.get(e)];if(!n||n.value===null)return{label:o,text:!n&&t.rest||"not measured"};if(t.categories){let a=se(s,e).slice(0,eo).map(([l,c,d])=>`${X(t,l)}: ${d} (${Math.max(1,Math.round(100*c))}%)`);return{label:o,text:a.join(", ")}}let r=n.node.box?ke(n.node.box):n.node.id;return{label:o,links:[{text:r,node:n.node}],text:`${Ue(t,n.value)} at worst`}}function An(s){let{source:e,result:t}=s,{node:o}=e,n=o?.outputs[t],r=(o?.outputs.length??0)>1,i=n?.quantization??(o&&!r?he(o):null),a=n?.shape?.reduce((l,c)=>l*Number(c),1);return{layer:[],node:ce([U("Shape",n?Z(n):""),U("Dtype",n?.dtype??""),U("Quantization",i?wt(i):""),U("Elements",a?a.toLocaleString("en"):""),{label:"Border",text:Ve(s)}]),arguments:[],context:ce([{label:"From",links:kt(e),text:r?`result ${t}`:""},{label:"To",links:De(s).flatMap(kt)}])}}function Rn({source:s,result:e}){return ae(s)+((s.node?.outputs.length??0)>1?`[${e}]`:"")}var Mt=class{constructor(e){this.viewer=e;let t={class:"ow-details","aria-label":"Details"};this.element=h("aside",t,this.#e,this.#t)}viewer;element;#e=h("div",{class:"ow-content"});#t=h("span",{class:"ow-spoken","aria-live":"polite"});#o;update(){let{panes:e,selector:t,ensemble:o}=this.viewer,{leader:n}=t;this.#e.matches(":focus-within")&&n.viewport.canvas.focus({preventScroll:!0});let r=o.linked&&!!n.focus.target.group,i=e.map(c=>this.#n(c,r)),a=n.focus.subjects[0];if(this.#t.textContent=a?`${a.name}, ${a.type}`:"",i.some(c=>c.facts)){let{group:c,tensor:d}=n.focus.target,p=c?"Group":d?"Tensor":"Node";this.#e.replaceChildren(Pn(p,i,o.linked));return}let l=c=>this.viewer.toolbar.search.find(`op:${c}`);this.#o??=e.length>1?h("div"):Nn(x(e,0).graph,l),this.#e.replaceChildren(this.#o)}#n(e,t){let{catalogue:o,selector:n,panes:r}=this.viewer,{graph:i,look:a,focus:l}=e,{nodes:c,group:d,tensor:p}=l.target,u=w=>n.choose(e,[w]),m=()=>Ye.flatMap(w=>o.layer(r.indexOf(e),w)??[]);if(d)return{title:ae(d),facts:to(d,a.listed,m()),follow:u};if(t||!c[0])return{title:"",follow:u};if(p)return{title:Rn(p),facts:An(p),follow:u};let g=vn(i,c,a.listed,m()),{box:f}=c[0];if(f?.plan&&f.node===c[0]){let w=to(f,a.listed,m());g.layer=w.layer,g.node.push(...w.node.filter(({label:b})=>b!=="Module"&&b!=="Type"))}return{title:c[0].id,facts:g,follow:u}}};var St=class{constructor(e){this.viewer=e;this.element=h("div",{class:"ow-cluster"},O("Previous change",T.previous,()=>this.step(-1)),O("Next change",T.next,()=>this.step(1)),this.#e)}viewer;element;#e=h("span",{class:"ow-muted ow-count",role:"status"});#t=-1;step(e){let{sheet:t,panes:o,selector:n}=this.viewer,{length:r}=t.changes;if(!r)return;this.#t=(Math.max(this.#t,e<0?0:-1)+e+r)%r;let[i,a]=x(t.changes,this.#t),l=x(o,i);n.choose(l,[x(l.graph.nodes,a)])}update(){let{sheet:e,panes:t}=this.viewer,{changes:o}=e,n=a=>!!a&&t[a[0]]?.focus.target.nodes[0]?.index===a[1],r=n(o[this.#t])?this.#t:o.findIndex(n);r>=0&&(this.#t=r);let i=o.length;this.#e.textContent=r<0?R(i,"change"):`${r+1} of ${i}`}};var Lr={Pointer:[["Click","Select a box or an edge, or open a group"],["Shift+click","Add to the selection"],["Drag","Pan"],["Wheel","Pan, once the graph has the focus"],["Ctrl+wheel","Zoom. Close up, edges show their shapes"]],Search:[["/","Search names, ops, modules, shapes, dtypes"],["op:conv","In one field. Also target: and kind:"],["-op:view","Leave out"],["Enter","Go to the next hit"]],Move:[["Up, Down","Follow an edge"],["Left, Right","Take another branch"],["Shift+arrows","Pan"],["+, -","Zoom"],["f, r","Fit, reset the view"]],Groups:[["Enter","Open or close"],["Backspace","Close the group around the box"],["e, c","Open all, close all"],["1 to 9","Open to that depth"]],Selection:[["u, d","Highlight upstream, downstream"],["z","Zoom to its neighbours"],["t","Show its tensor"],["Escape","Clear"]]},Br={Changes:[["n, p","Go to the next, the previous"]]},Tt=class{constructor(e){this.several=e;this.element.hidden=!0,j(this.element,{Escape:()=>this.toggle(),"?":()=>this.toggle()}),this.element.addEventListener("click",({target:t})=>t===this.element&&this.toggle())}several;element=h("div",{class:"ow-help",role:"dialog","aria-label":"Controls",tabindex:"-1"});#e;toggle(){let{element:e}=this;if(e.hidden=!e.hidden,e.hidden){this.#e?.focus({preventScroll:!0});return}this.#e=e.parentElement?.querySelector(":focus");let o=Object.entries({...Lr,...this.several&&Br}).map(([r,i])=>{let a=i.flatMap(([l,c])=>[h("dt",{},...l.split(", ").map(d=>h("kbd",{},d))),h("dd",{},c)]);return h("section",{},h("h4",{},r),h("dl",{},...a))}),n=O("Close",T.close,()=>this.toggle());e.replaceChildren(h("div",{},n,h("div",{},...o))),e.focus({preventScroll:!0})}};function oo(s,e,t){let o=h("div",{class:"ow-popover",role:"group",tabindex:"-1"}),n=c=>{if(o.hidden=!c,i.ariaExpanded=String(c),!c)return;o.replaceChildren(...t(r));let d=a.closest(".ow-toolbar")?.clientWidth??0;o.classList.toggle("ow-leftwards",a.offsetLeft>d/2),o.focus({preventScroll:!0})},r=()=>{i.focus({preventScroll:!0}),n(!1)},i=O(s,e,()=>n(!!o.hidden)),a=h("div",{class:"ow-anchor"},i,o);a.addEventListener("focusout",({relatedTarget:c})=>{a.contains(c)||n(!1)});let l=c=>{let d=[...o.querySelectorAll("button, input")],p=d.findIndex(u=>u.matches(":focus"));d.at((Math.max(p,c<0?0:-1)+c)%d.length)?.focus()};return j(o,{Escape:r,ArrowDown:()=>l(1),ArrowUp:()=>l(-1)}),n(!1),a}function Fn({ensemble:s,panes:e}){return oo("Groups",T.groups,t=>{let n=e.flatMap(({graph:a})=>a.boxes.filter(l=>l.plan)).reduce((a,l)=>Math.max(a,P(l).length),0),r=(a,l,c)=>S({class:"ow-item","aria-label":a},()=>{s.openTo(c),t()},a,h("kbd",{},l)),i=Array.from({length:Math.min(n-1,9)},(a,l)=>l+1);return[r("Close all","c",0),...i.map(a=>r(`Open to depth ${a}`,`${a}`,a)),r("Open all","e",1/0)]})}function Hn(s){let{store:e}=s.options;return oo("Layers",T.layers,()=>{let t=s.catalogue.scales.map(({name:o,description:n})=>{let r=h("input",{type:"checkbox"});return r.checked=e.get("_shown").includes(o),r.addEventListener("change",()=>{let i=e.get("_shown").filter(c=>c!==o),a=e.get("colour_by"),l=s.catalogue.colouring(a)===o;r.checked?e.set({_shown:[...i,o]}):e.set({_shown:i,colour_by:l?null:a})}),h("label",{class:"ow-item",title:n},r,h("span",{},o))});return[h("p",{},"Layers to show on the boxes"),...t]})}var no=["name","op","module","shape","dtype","target","kind"],Cr=no.slice(0,5),Pr=/(?:"[^"]*"?|\[[^\]]*\]|\([^)]*\)|[^\s"])+/g;function In(s,e){let t=(e.toLowerCase().match(Pr)??[]).map($r).filter(i=>i.text),o=(i,{field:a,text:l})=>(a?[a]:Cr).some(c=>Or(i,c,l)),n=s.map(({nodes:i})=>t.length?i.filter(a=>t.every(l=>o(a,l)===l.wanted)):[]);if(n.some(i=>i.length))return{hits:n};let[r]=t.flatMap(i=>i.field?[]:/^([a-z]+):(?!:)/.exec(i.text)?.[1]??[]);return{hits:n,problem:r&&`There is no field \u201C${r}\u201D. Use ${no.join(", ")}.`}}function $r(s){let e=!s.startsWith("-"),t=(e?s:s.slice(1)).replace(/^id:/,"name:"),o=no.find(n=>t.startsWith(`${n}:`));return{field:o,text:t.slice(o?o.length+1:0).replaceAll('"',""),wanted:e}}function Or(s,e,t){if(e==="shape"){let n=`x${t.replace(/[[\]()\s]/g,"").replace(/[×,]/g,"x").replace(/^x+|x+$/g,"")}x`,r=i=>`x${i.join("x")||"scalar"}x`.toLowerCase();return s.outputs.some(({shape:i})=>i&&r(i).includes(n))}return e==="dtype"?Nr(s).some(o=>o?.toLowerCase().startsWith(t)):s[e==="name"?"id":e].toLowerCase().includes(t)}function Nr(s){let e=[s];s.kind==="op"&&(e.push(...s.users.filter(({kind:o})=>o==="quantize"||o==="observer")),e.push(...s.inputs.filter(Ar)));let t=e.flatMap(({outputs:o})=>o.map(n=>n.quantization?.dtype));return[...s.outputs.map(o=>o.dtype),...t]}function Ar(s){return((s.kind==="dequantize"||s.kind==="observer")&&s.inputs[0]||s).kind==="weight"}var zn=60,Rr="Try op:conv dtype:int8, module:layer.3, shape:1x64 or -kind:weight.",Et=class{constructor(e){this.viewer=e;let[t,o]=[this.#e,this.#r],n=[_(T.search),t,this.#t,o];this.element=h("div",{class:"ow-anchor ow-search"},...n),o.hidden=!0,t.addEventListener("input",()=>this.#l());for(let r of["focus","click"])t.addEventListener(r,()=>this.#a());t.addEventListener("blur",()=>Object.assign(o,{hidden:!0})),o.addEventListener("mousedown",r=>r.preventDefault()),o.addEventListener("scroll",()=>{o.scrollTop+2*o.clientHeight<o.scrollHeight||this.#c(this.#o.childElementCount+zn)}),j(t,{ArrowDown:()=>this.#d(1,!0),ArrowUp:()=>this.#d(-1,!0),Enter:()=>this.#d(o.hidden||this.#i<0?1:0,!1),Escape:()=>{t.value&&o.hidden&&(t.value="",this.#l()),e.selector.leader.viewport.canvas.focus({preventScroll:!0})}})}viewer;element;#e=h("input",{type:"search",role:"searchbox","aria-label":"Search",placeholder:"Search",spellcheck:"false",autocomplete:"off"});#t=h("span",{class:"ow-muted ow-count",role:"status"});#o=h("div",{role:"listbox","aria-label":"Hits"});#n=h("p");#r=h("div",{class:"ow-popover ow-results",tabindex:"-1"},this.#o,this.#n);#s=[];#i=-1;focus(){this.#e.focus({preventScroll:!0}),this.#e.select()}find(e){this.#e.value=e,this.#l(),this.focus()}#a(){this.#e.value?this.#r.hidden=!1:this.#l()}#l(){let{panes:e}=this.viewer,t=this.#e.value.trim(),{hits:o,problem:n}=In(e.map(i=>i.graph),t);for(let[i,a]of e.entries())a.setHits(o[i]??[]);this.#s=e.flatMap(i=>i.hits.map(a=>[i,a])),this.#i=-1;let{length:r}=this.#s;this.#t.textContent=t?R(r,"hit"):"",this.#n.textContent=r?"":n??`${t?"Nothing matches. ":""}${Rr}`,this.#o.replaceChildren(),this.#c(zn),this.#r.hidden=!1}#c(e){let t=this.#o.childElementCount,o=this.viewer.panes.length>1;this.#s.slice(t,e).forEach(([n,r],i)=>{let a=r.outputs[0]?Z(r.outputs[0]):"",l=r.module.replace(/^.*(?=(\.[^.]*){5}$)\./,"\u2026"),c=[o&&n.graph.name,l].filter(Boolean).join(" \xB7 "),d=h("div",{role:"option","aria-selected":"false",title:`${r.id}
${r.module}`},h("strong",{},r.id.split("/").at(-1)),h("span",{},a),h("span",{},c),h("span",{},r.op));d.addEventListener("click",()=>this.#h(t+i,!1)),this.#o.append(d)})}#d(e,t){let{length:o}=this.#s;o&&this.#h((Math.max(this.#i,e<0?0:-1)+e+o)%o,t)}#h(e,t){let o=this.#s[e];if(!o)return;let n=this.#r;this.#o.children[this.#i]?.setAttribute("aria-selected","false"),this.#i=e,this.#c(e+1),n.hidden=!t;let r=this.#o.children[e];r.ariaSelected="true",n.scrollTop=r.offsetTop-(n.clientHeight-r.offsetHeight)/2,this.#t.textContent=`${e+1} of ${this.#s.length}`,this.viewer.selector.choose(o[0],[o[1]])}};var Fr={auto:"Sync: automatic",id:"Sync: by id",off:"Sync: off"},Lt=class{constructor(e){this.viewer=e;let{selector:t,options:o}=e,{store:n,methods:r}=o,i=e.panes.length>1;this.search=new Et(e),this.changes=new St(e),this.help=new Tt(i),this.#e=G("Colour by",l=>n.set({colour_by:l||null})),this.#t=G("Sync",l=>{let c=l.startsWith("[")?JSON.parse(l):l;e.ensemble.linked=c!=="off",n.set({sync:c}),t.choose(t.leader,t.leader.focus.target.nodes)});let a=G("Method",l=>{let c={pane:0,ids:e.panes.map(()=>[])};n.set({method:l,...n.get("_selection")?{_selection:c}:{selected:[]}})});a.show(r.map(l=>[l,l]),e.sheet.method),this.element=h("div",{class:"ow-toolbar",role:"toolbar","aria-label":"Graph controls"},r.length>1&&a.element,this.search.element,h("div",{class:"ow-cluster"},this.#e.element,Hn(e)),i&&this.#t.element,e.sheet.changes.length>0&&this.changes.element,this.#o())}viewer;element;search;changes;help;#e;#t;update(){let{catalogue:e,options:t}=this.viewer,o=e.scale(e.colouring(t.store.get("colour_by"))),n=e.scales.map(({name:c})=>[c,c]);this.#e.show([["","No colour"],...n],o?.name??""),this.#e.element.title=o?.description||"Colour by";let r=t.store.get("sync")??"auto",i=[...e.fields,...Array.isArray(r)?[r]:[]],a=new Map(i.map(c=>[JSON.stringify(c),`Sync: by ${c[1]} (${c[0]})`])),l=Array.isArray(r)?JSON.stringify(r):r;this.#t.show([...Object.entries(Fr),...a],l)}#o(){let{ensemble:e,selector:t,options:o,panes:n}=this.viewer,{store:r,signal:i}=o,a=c=>()=>{for(let d of e.linked?[t.leader]:n)e.zoom(d,c)},l=(c,d,p)=>{let m=O(c,d,()=>r.keep({[p]:!r.get("_state")[p]})),g=()=>m.setAttribute("aria-pressed",`${!r.get("_state")[p]}`);return r.follow(["_state"],g,i),m};return h("div",{class:"ow-cluster ow-buttons"},Fn(this.viewer),O("Zoom out",T.zoomOut,a(1/1.3)),O("Zoom in",T.zoomIn,a(1.3)),O("Fit",T.fit,()=>e.fit()),O("Reset view",T.reset,()=>e.reset()),h("i",{class:"ow-divider"}),l("Show the map",T.minimap,"noMinimap"),l("Show the panel",T.panel,"noPanel"),O("Light or dark",T.theme,o.toggleTheme),O("Fullscreen",T.fullscreen,o.toggleFullscreen),O("Help",T.help,()=>this.help.toggle()))}};var Hr=250,Bt=class{constructor(e,t){this.sheet=e;this.options=t;let{store:o,signal:n}=t,r=e.panes.map(l=>this.#s(bo(l)));this.panes=r,this.catalogue=new $e([],[],[]),this.ensemble=new ct(r),this.selector=new bt(e,this.ensemble,o,{onFocus:()=>this.#d(),onSelect:l=>this.element.dispatchEvent(new CustomEvent("ow-select",{bubbles:!0,detail:l}))}),this.#e=new Mt(this),this.#t=new vt(this),this.toolbar=new Lt(this);for(let l of r)wn(this,l);let i=h("div",{class:"ow-panes"},...r.map(l=>l.element)),a=e.notes.join(" ");this.element.classList.toggle("ow-several",r.length>1),this.element.append(this.toolbar.element,...e.leads.flatMap((l,c)=>l?Cn(this,x(r,c),l):[]),h("div",{class:"ow-body"},i,this.#e.element),this.#t.element,a&&h("p",{class:"ow-notes",title:a},a),this.toolbar.help.element),o.follow(["sync"],()=>this.#l(),n),o.follow(["selected","_selection"],()=>this.selector.receive(),n),o.follow(["colour_by","_shown"],()=>this.#c(),n),n.addEventListener("abort",()=>clearTimeout(this.#r))}sheet;options;element=h("div",{class:"ow-viewer"});panes;ensemble;selector;toolbar;catalogue;#e;#t;#o=0;#n="";#r=0;setLayers(e,t){let o=this.panes.map(n=>n.graph);this.selector.catalogue=this.catalogue=new $e(o,e,t),this.#c()}setStyle(e,{noMinimap:t,noPanel:o}){for(let n of this.panes)n.setStyle(e,!t);this.#e.element.hidden=!!o}save(){let{store:e}=this.options;if(this.#o<this.panes.length)return;let t=this.panes.map(o=>o.steering.state);JSON.stringify(t)!==this.#n&&(this.#n=JSON.stringify(t),e.keep({panes:{...e.get("_state").panes,[this.sheet.method]:t}}))}#s(e){let t=new yt(e,n=>{n.parent?this.selector.visit(o,n):this.ensemble.fit([o])}),o=new xt(e,{signal:this.options.signal,onResize:n=>this.#i(n),onPaint:()=>{t.show(o.steering.trail()),clearTimeout(this.#r),this.#r=window.setTimeout(()=>this.save(),Hr)}});return o.element.prepend(t.element),o}#i(e){let{panes:t,ensemble:o}=this;e&&this.#o++,!(this.#o<t.length)&&(e?this.#a():o.home(t.filter(n=>!n.steering.steered)))}#a(){let{panes:e,ensemble:t,options:o}=this,n=o.store.get("_state").panes?.[this.sheet.method];e.forEach((r,i)=>{n?.[i]&&(r.steering.state=n[i])}),n?t.home(e.filter(r=>!r.steering.steered)):t.reset(),this.selector.reveal(e.filter((r,i)=>n?.[i]?.subject!==r.steering.state.subject)),this.#n=JSON.stringify(e.map(r=>r.steering.state));for(let r of e)r.viewport.paintNow();o.onReady()}#l(){let{ensemble:e,selector:t}=this;e.linked=this.options.store.get("sync")!=="off",e.follow(t.leader),this.toolbar.update()}#c(){let{store:e}=this.options,[t,o]=[e.get("colour_by"),e.get("_shown")];this.panes.forEach((n,r)=>{n.setLook(this.catalogue.look(r,t,o))}),this.#o===this.panes.length&&this.#i(!1),this.#t.showLegend(),this.toolbar.update(),this.#d()}#d(){let e=this.panes.some(t=>!t.focus.empty);this.element.classList.toggle("ow-selecting",e),this.#e.update(),this.#t.showActions(e),this.toolbar.changes.update()}};function so(s){return typeof s=="string"?un(s):s}var Ct=class{constructor(e,t,o,n){this.store=e;this.ownsWheel=t;this.signal=o;this.frame=n;let{element:r}=this,i=pn(r,l=>e.set({height:l}));r.append(h("style",{},an),this.#e,i),it(r,o);let a=()=>{let l=e.get("height");r.style.height=l?`${l}px`:""};e.follow(["height"],a,o),e.follow(["_state"],()=>this.#a(),o),_e(l=>{this.#n=l,this.#a()},o),o.addEventListener("abort",()=>{this.#o?.abort(),this.#t=void 0}),Object.assign(r,{probe:()=>this.#t?.panes.map(Xo)??[],choose:(l,c)=>this.choose(l,c)}),this.loaded=this.#s().catch(l=>{throw this.#e.textContent=`The graph could not be shown: ${l}. Run the cell again.`,l})}store;ownsWheel;signal;frame;element=h("div",{class:"ow-view"});loaded;#e=h("p",{class:"ow-message"},"Loading the graph\u2026");#t;#o;#n=q.light;#r;choose(e,t){this.#t?.selector.chooseIds(e,t)}save(){this.#t?.save()}async#s(){let{store:e,signal:t}=this,o=e.get("_layers"),[{sheets:n},r]=await Promise.all([so(e.get("_document")),so(o)]);if(t.aborted)return;let i=-1,a=()=>this.#t?.setLayers(r.scales,x(r.sheets,i)),l=()=>{let d=n.findIndex(p=>p.method===e.get("method"));d!==i&&(i=d,this.#i(n,i),a())},c=async()=>{let d=e.get("_layers");if(d===o)return;o=d;let p=await so(d);d===o&&(r=p,a())};e.follow(["method"],l,t),e.follow(["_layers"],c,t)}#i(e,t){let{element:o,store:n,ownsWheel:r}=this,i=this.#t?.element??this.#e,a=i.matches(":focus-within");this.#t?.save(),this.#o?.abort(),this.#o=new AbortController,delete o.dataset.owReady,this.#t=new Bt(x(e,t),{store:n,ownsWheel:r,signal:this.#o.signal,methods:e.map(l=>l.method).sort(),toggleFullscreen:()=>mn(o),toggleTheme:()=>{let l=this.#r?.dark?"light":"dark";n.keep({theme:q[l]===this.#n?void 0:l})},onReady:()=>Object.assign(o.dataset,{owReady:"true"})}),i.replaceWith(this.#t.element),a&&o.querySelector("[aria-label=Method]")?.focus(),this.#a()}#a(){let e=this.store.get("_state"),t=e.theme?q[e.theme]:this.#n;if(this.#t?.setStyle(t,e),t!==this.#r){this.#r=t;for(let o of[this.element,this.frame])o&&xo(o,t)}}};var Re=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,o]of Object.entries(e))this.model.set(t,o);this.model.save_changes()}keep(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}follow(e,t,o){let n=!1,r=()=>{n||(n=!0,queueMicrotask(()=>{n=!1,o.aborted||t()}))};for(let i of e)this.model.on(`change:${i}`,r),o.addEventListener("abort",()=>this.model.off(`change:${i}`,r));t()}};function _n(s){let t=`ow${[...JSON.stringify(s)].reduce((a,l)=>a*31+l.charCodeAt(0)|0,0)}`,o={...history.state?.[t]},n=new EventTarget,r=0,i=()=>history.replaceState({...history.state,[t]:o},"");return{get:a=>({...s,...o})[a],set(a,l){o[a]=l,n.dispatchEvent(new Event(`change:${String(a)}`))},on:(a,l)=>n.addEventListener(a,l),off:(a,l)=>n.removeEventListener(a,l),save_changes(){clearTimeout(r),r=window.setTimeout(i,100)}}}function jn(s,e){return()=>{s.abort(),e.remove(),e.replaceChildren()}}var Wn=async()=>({error:"This is a saved page. That needs the view in its notebook."});function Dn(s,e){let t=new Map,o=n=>{t.get(n.ticket)?.(n),t.delete(n.ticket)};return s.on("msg:custom",o),e.addEventListener("abort",()=>s.off("msg:custom",o)),n=>new Promise(r=>{let i=Math.random();t.set(i,r);try{s.send({...n,ticket:i})}catch{r({error:"The kernel has gone. Run this cell again."})}})}var Ir=[400,8e3],zr=["Working\u2026","Still working. Is a cell running? If the kernel was restarted, run this cell again."],V=class{element=h("p",{class:"ow-said",role:"status"});#e;#t=[];say(e,t=!1){this.element.textContent=e,this.element.classList.toggle("ow-failed",t)}async follow(e){this.#e=e,this.#t.forEach(clearTimeout),this.#t=Ir.map((n,r)=>window.setTimeout(()=>this.say(zr[r]??""),n));let{said:t,error:o}=await e;return e===this.#e&&(this.#t.forEach(clearTimeout),this.say(o??t??"",o!==void 0)),o===void 0}};var _r="M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10";function be(s,e={}){return h("input",{...{type:"text",spellcheck:"false",autocomplete:"off"},"aria-label":s,title:s,...e})}var Pt=class{constructor(e){this.ask=e;let t=this.#t;t.title="A slice such as [0, :, 3:9]. Enter shows it.",this.#d(t,()=>({slice:t.value}));for(let[c,d]of Object.entries(this.#r))this.#d(d,()=>({[c]:Number.isFinite(+d.value)?+d.value:d.value})),this.#s.append(h("label",{},c,d));let o=()=>{this.#a.hidden=!this.#a.hidden,i.ariaExpanded=`${!this.#a.hidden}`,this.#i.value=`${this.#l?.name.replace(/[^\w.-]+/g,"_")}.npy`,this.#i.focus()},n=async c=>{await this.status.follow(e({do:"save",path:this.#i.value,sliced:c}))&&o()},i=S({class:"ow-icon",...{"aria-label":"Save as .npy",title:"Save as .npy"}},o,_(_r));j(this.#i,{Enter:()=>n(!1),Escape:o}),this.#a.append(h("label",{},"File on the kernel's machine",this.#i),S({class:"ow-button"},()=>n(!1),"Save tensor"),S({class:"ow-button"},()=>n(!0),"Save slice"));let a=[h("label",{},"Slice",t),this.#o.element,this.#n.element],l=h("div",{class:"ow-toolbar"},this.#e,...a,this.#s,i);this.element.append(l,this.#a,this.status.element)}ask;status=new V;#e=h("div",{class:"ow-tensor-name"});#t=be("Slice",{class:"ow-slice",placeholder:"[0, :, 3:9]"});#o=G("Form",e=>this.choose({dequantized:e==="real"}));#n=G("Compare with",e=>this.choose({against:this.#l?.others[Number(e)]??null}));#r={atol:be("Absolute tolerance",{class:"ow-short"}),rtol:be("Relative tolerance",{class:"ow-short"})};#s=h("div",{class:"ow-fields"});#i=be("File",{class:"ow-slice"});#a=h("div",{class:"ow-toolbar",hidden:""});element=h("div");#l;async choose(e){let t=await this.status.follow(this.ask({do:"choose",changes:e}));return!t&&this.#l&&this.#c(this.#l),t}show(e){let t=this.#l;this.#l=e;let o=`${e.dtype} ${e.shape.join("\xD7")||"scalar"}`;this.#e.title=[e.name,o,e.scheme].join(`
`).trim();let n=[o,e.scheme].filter(Boolean).join(" \xB7 ");this.#e.replaceChildren(h("strong",{},e.name)," ",n);for(let[r,i]of Object.entries({slice:this.#t,...this.#r})){let a=r;(t?.[a]!==e[a]||!i.matches(":focus"))&&(i.value=`${e[a]}`),i.ariaInvalid="false"}this.#c(e),this.status.say(e.note??"")}#c({scheme:e,canBeRaw:t,dequantized:o,others:n,against:r}){let i=Object.entries({real:"Dequantized",raw:"Raw"});this.#o.show(i,o?"real":"raw"),Object.assign(this.#o.element,{hidden:!e,disabled:!t});let a=n.map((c,d)=>[`${d}`,`Minus ${c}`]),l=r===null?-1:n.indexOf(r);this.#n.show([["-1","No comparison"],...a],`${l}`),this.#n.element.hidden=!n.length,this.#s.hidden=r===null}#d(e,t){e.addEventListener("change",async()=>{e.ariaInvalid=`${!await this.choose(t())}`})}};var Gn=`/* The debugger uses these too. */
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
`;var Vn=["min","max","mean","std"],qn={nan:"NaN",posinf:"+\u221E",neginf:"\u2212\u221E",zeros:"zeros",negative:"negative",positive:"positive"},oe=s=>s.toLocaleString("en");function Kn(s,e){let{complex:t,against:o,whole:n,part:r}=s,i=Object.keys(qn).filter(p=>!t||["nan","posinf","zeros"].includes(p)),a=(p,u)=>{let m=(w,b,y,M=!1)=>{let L=u.places[w],$={class:"ow-visit",title:`${y}
Go to [${L?.join(", ")}]`},W=L?S($,()=>e(L),b):b;return h("td",{title:y,class:M?"ow-failed":"","data-figure":w},W)},g=w=>`${+(100*w/(u.size||1)).toPrecision(4)}%`,{differing:f}=u;return h("tr",{},h("th",{scope:"row"},p),h("td",{},oe(u.size)),...Vn.map(w=>{let[b,y]=u.figures[w]??["none","No value is finite"];return m(w,b,y)}),...i.map(w=>{let b=u.counts[w];return m(w,oe(b),g(b),!!u.places[w])}),f!==null&&h("td",{title:g(f),"data-figure":"differing"},oe(f)))},l=(p,u="")=>h("th",{scope:"col",title:u},p),c=h("tr",{},h("td"),l("values"),...Vn.map(p=>l(t?`${p} |z|`:p,"Of the finite values")),...i.map(p=>l(t&&p==="posinf"?"\u221E":qn[p])),o!==null&&l("differ","By more than the tolerance")),d=h("tbody",{},a(o===null?"Tensor":"Difference",n));return r&&d.append(a("Slice",r)),h("table",{"aria-label":"Statistics"},h("thead",{},c),d)}var Fe={rows:48,columns:24};var Un=20,Wr=6.7,Dr=4e6,$t=class{constructor(e,t){this.events=e;let{element:o}=this,n=new ResizeObserver(()=>this.#m(!0));n.observe(o),t.addEventListener("abort",()=>n.disconnect()),o.addEventListener("scroll",()=>this.#f());let r=(i,a)=>()=>this.go(this.#a.row+i,this.#a.column+a);j(o,{ArrowUp:r(-1,0),ArrowDown:r(1,0),ArrowLeft:r(0,-1),ArrowRight:r(0,1),PageUp:()=>r(-this.#i.height,0)(),PageDown:()=>r(this.#i.height,0)(),Home:()=>this.go(0,0),End:()=>this.go(1/0,1/0)})}events;#e=h("table",{role:"grid","aria-label":"Values"});#t=h("div",{},this.#e);element=h("div",{class:"ow-numbers",tabindex:"0"},this.#t);#o;#n;#r=[];#s={label:0,cell:0};#i={x:0,y:0,width:1,height:1};#a={row:0,column:0};#l={left:0,top:0};#c=!1;#d="";show(e,t,o){let n=this.#o,r=e.serial!==n?.serial;r&&(this.#s={label:0,cell:0}),r&&this.events.onCursor(""),r&&`${n?.slice}${n?.shape}`!=`${e.slice}${e.shape}`&&(this.#i={...this.#i,x:0,y:0},this.#a={row:0,column:0}),[this.#o,this.#r]=[e,o],this.#n=t?.serial===e.serial?t:void 0;let i=c=>Wr*Math.max(0,...c.map(d=>d.length))+14,{brief:a=[],starts:l=[]}=this.#n??{};this.#s={label:Math.max(this.#s.label,i(l.map(c=>this.#h(c)))),cell:Math.max(this.#s.cell,i([...a,`${e.shape.at(-1)}`]),44)},this.#m(!0)}go(e,t,o=!1){let{rows:n=0,columns:r=0}=this.#o??{},[i,a]=[k(e,0,n-1),k(t,0,r-1)],l=this.#i;this.#a={row:i,column:a},this.events.onCursor(""),l.y=o?i-(l.height>>1):k(l.y,i-l.height+1,i),l.x=o?a-(l.width>>1):k(l.x,a-l.width+1,a),this.#m(!0)}#h(e){return(this.#n?.axes.slice(0,-1)??[]).map(o=>e[o]).join(", ")}#p(){let{rows:e=0,columns:t=0}=this.#o??{},[o,n]=[e-this.#i.height,t-this.#i.width],[r,i]=[o*Un,n*this.#s.cell].map(a=>Math.min(a,Dr));return{down:o,across:n,top:r||0,left:i||0}}#f(){let{scrollLeft:e,scrollTop:t}=this.element,{down:o,across:n,top:r,left:i}=this.#p();t!==this.#l.top&&(this.#i.y=Math.round(o*t/(r||1))),e!==this.#l.left&&(this.#i.x=Math.round(n*e/(i||1))),this.#m(!1)}#m(e){let[t,o,{element:n},{label:r,cell:i}]=[this.#o,this.#i,this,this.#s];if(!t||!n.clientWidth)return;let a=(m,g,f)=>Math.min(k(Math.floor(m),1,g),f);o.height=a(n.clientHeight/Un-1,Fe.rows,t.rows),o.width=a((n.clientWidth-r)/i,Fe.columns,t.columns);let{down:l,across:c,top:d,left:p}=this.#p();[o.y,o.x]=[k(o.y,0,l),k(o.x,0,c)],Object.assign(this.#t.style,{height:`calc(100% + ${d}px)`,width:`calc(100% + ${p}px)`});let u=c>0?n.clientWidth:r+o.width*i;this.#e.style.width=`${u}px`,this.#w(),e&&n.scrollTo(p*o.x/(c||1),d*o.y/(l||1)),this.#l={left:n.scrollLeft,top:n.scrollTop},this.events.onMove(o)}#w(){let[e,t]=[this.#n,this.#i],o=(m,g)=>Array.from({length:g},(f,w)=>m+w),[n,r]=[o(t.y,t.height),o(t.x,t.width)],i=h("th");i.style.width=`${this.#s.label}px`;let a=r.map(m=>h("th",{scope:"col"},`${e?.across[m-e.column]??""}`)),l=n.map(m=>{let g=e?.starts[m-e.row],f=h("th",{scope:"row"},g&&this.#h(g));return h("tr",{},f,...r.map(w=>this.#x(m,w)))});this.#e.replaceChildren(h("tr",{},i,...a),...l),this.#e.hidden=!n.length||!r.length;let{row:c,column:d}=this.#a,p=this.#e.hidden?"This slice is empty.":this.#g(c,d);if(p&&this.events.onCursor(p),this.#e.hidden)return;let u=this.#u(t.y+t.height-1,t.x+t.width-1);(this.#u(t.y,t.x)<0||u<0)&&this.#b()}#u(e,t){let o=this.#n;if(!o)return-1;let[n,r]=[e-o.row,t-o.column];return n in o.starts&&r in o.across?n*o.across.length+r:-1}#x(e,t){let[o,n]=[this.#n,this.#u(e,t)],r=this.#g(e,t),i=h("td",{role:"gridcell",title:r},o?.brief[n]);i.ariaSelected=`${e===this.#a.row&&t===this.#a.column}`,i.classList.toggle("ow-muted",!!o?.within[n]);let a=this.#r[o?.shades[n]??-1];return a&&(i.style.background=`${a}4d`),i.addEventListener("click",()=>this.go(e,t)),i}#g(e,t){let[o,n]=[this.#n,this.#u(e,t)];if(!o||n<0)return"";let r=o.starts[e-o.row]?.map((c,d)=>d===o.axes.at(-1)?o.across[t-o.column]:c),[i,a]=o.sides.map(c=>c[n]),l=i?`  (${i} here, ${a} in ${this.#o?.against})`:"";return`[${r?.join(", ")}] = ${o.exact[n]}${l}`}async#b(){let{x:e,y:t,width:o,height:n}=this.#i,r=t-(Fe.rows-n>>1),i=e-(Fe.columns-o>>1),a=`${this.#o?.serial} ${r} ${i}`;this.#c||a===this.#d||([this.#c,this.#d]=[!0,a],await this.events.fetch(r,i),this.#c=!1,this.#m(!1))}};var ro=125,io=254,Ot=255;function ao(s){let[e,t,o]=s.dark?["#56b4e9","#f0854a","#f06bdc"]:["#0072b2","#d55e00","#b5179e"];return Array.from({length:256},(n,r)=>r>2*ro?r===Ot?s.text:o:Y(s.frame,r>ro?t:e,Math.abs(r/ro-1)))}var Nt=class{#e=h("canvas",{role:"img","aria-label":"Heat map of the slice"});#t=h("div",{class:"ow-in-sight"});#o=h("span",{class:"ow-muted"});#n=h("div",{class:"ow-shades"});element=h("figure",{class:"ow-heat"},h("figcaption",{},h("strong",{},"Heat map"),this.#o),h("div",{class:"ow-tiles"},this.#e,this.#t),this.#n);#r;constructor(e){let t=this.#e,o=({clientX:n,clientY:r})=>{let{x:i,y:a,width:l,height:c}=t.getBoundingClientRect(),{rows:d=0,columns:p=0}=this.#r??{},u=(m,g)=>k(Math.floor(m*g),0,g-1);e(u((r-a)/c,d),u((n-i)/l,p))};t.addEventListener("pointerdown",n=>{t.setPointerCapture(n.pointerId),o(n)}),t.addEventListener("pointermove",n=>{t.hasPointerCapture(n.pointerId)&&o(n)}),t.addEventListener("contextrestored",()=>this.#s())}#s=()=>{};show(e,t){this.#r=e;let{heat:o}=e;if(this.element.hidden=!o,!o)return;let[n,r]=o.shape,i=Array.from(atob(o.shades),d=>d.charCodeAt(0));this.#s=()=>{Object.assign(this.#e,{width:r,height:n});let d=t.map(u=>[1,3,5].map(m=>Number.parseInt(u.slice(m,m+2),16))),p=Uint8ClampedArray.from(i.flatMap(u=>[...d[u]??[],255]));this.#e.getContext("2d")?.putImageData(new ImageData(p,r,n),0,0)},this.#s();let a=o.steps.some(d=>d>1),l=o.steps.map(oe).join("\xD7");this.#o.textContent=`${oe(e.rows)}\xD7${oe(e.columns)}`,a&&(this.#o.textContent+=`, extremes of ${l}`),this.#o.title=a?`A tile shows the most extreme of ${l} values.`:"";let c=(d="",p="")=>{let u=h("i",{class:p});return u.style.background=d,u};if(this.#n.replaceChildren(),o.legend){let[d,p,u,m]=o.legend,g=t.slice(u,m+1),f=c(`linear-gradient(to right, ${[g[0],...g].join()})`,"ow-span");this.#n.append(d,f,p)}i.includes(Ot)&&this.#n.append(c(t[Ot]),"NaN"),i.includes(io)&&this.#n.append(c(t[io]),"\xB1\u221E")}outline({x:e,y:t,width:o,height:n}){let{rows:r=1,columns:i=1}=this.#r??{},a=(l,c)=>`${100*l/c}%`;this.#t.hidden=o>=i&&n>=r,Object.assign(this.#t.style,{left:a(e,i),width:a(o,i),top:a(t,r),height:a(n,r)})}};var Le=class{constructor(e,t,o,n){this.low=e;this.high=t;this.start=o;this.end=n}low;high;start;end;place(e){let t=k((e-this.low)/(this.high-this.low),0,1);return Math.round(10*(this.start+t*(this.end-this.start)))/10}value(e){return this.low+(e-this.start)/(this.end-this.start)*(this.high-this.low)}ticks(e,t=0){let o=(this.high-this.low)/Math.max(1,Math.abs(this.end-this.start)),n=Math.max(t,o*e),r=10**Math.floor(Math.log10(n)),i=r*([1,2,5].find(c=>c*r>=n)??10),a=Math.ceil(this.low/i),l=Math.floor(this.high/i)-a+1;return Array.from({length:l},(c,d)=>(a+d)*i)}};function He(s,e,t,o="middle",n=""){return Me("text",{x:s,y:e+3.5,"text-anchor":o,class:n},t)}function lo(s,e){return Me("path",{class:s,d:e})}function Yn(s,e,t,o){return[lo("ow-gridline",t.map(n=>`M${s.start} ${e.place(n)}H${s.end}`).join("")),...t.map(n=>He(s.start-5,e.place(n),o(n),"end"))]}function Jn(s,e,t){let o=(s.end-s.start)/t.length,n=t.map((r,i)=>`V${e.place(r)}H${(s.start+(i+1)*o).toFixed(1)}`);return`M${s.start} ${e.start}${n.join("")}V${e.start}`}var At=class{constructor(e,t,o){this.label=e;this.draw=t;let n=new ResizeObserver(()=>this.#e());n.observe(this.element),o.addEventListener("abort",()=>n.disconnect())}label;draw;element=h("div",{class:"ow-plot"});onHover(e){this.element.addEventListener("pointermove",t=>e(this.across(t))),this.element.addEventListener("pointerleave",()=>e())}across(e){return e.clientX-this.element.getBoundingClientRect().left}#e(){let{clientWidth:e,clientHeight:t}=this.element;if(!e)return;let o=Me("svg",{role:"img","aria-label":this.label});o.append(...this.draw(e,t)),this.element.replaceChildren(o)}};var Gr=new Intl.NumberFormat("en",{notation:"compact"}),Rt=class{constructor(e,t){this.tell=e;t.addEventListener("abort",()=>this.#n.abort())}tell;#e=h("div",{class:"ow-choices",role:"group","aria-label":"Histogram of"});#t=h("div",{class:"ow-fill"});element=h("figure",{class:"ow-histogram"},h("figcaption",{},h("strong",{},"Histogram"),this.#e),this.#t);#o=!1;#n=new AbortController;show(e){let t=(o,n)=>{let r=()=>{this.#o=n,this.show(e),this.#e.querySelector("[aria-pressed=true]")?.focus()};return S({"aria-pressed":`${n===this.#o}`},r,o)};this.#e.replaceChildren(...e.part?[t("Tensor",!1),t("Slice",!0)]:[]),this.#n.abort(),this.#n=new AbortController,this.#t.replaceChildren(this.#r(this.#o&&e.part||e.whole))}#r({bins:e,width:t,integers:o,figures:{min:n},ends:[r,i]}){if(!n||!r||!i)return h("p",{class:"ow-message"},"No finite values.");let a=Number(n[1]),l=new Le(0,e.length,0,1),c=(u,m)=>{l=new Le(0,e.length,38,u-10);let g=new Le(-.5,Math.log10(Math.max(10,...e)),m-18,6),f=l.place(-a/t+(o?.5/t:0)),w=7*Math.max(r.length,i.length)+6,b=a<0&&f>l.start+w&&f<l.end-w;return[...Yn(l,g,g.ticks(16,1),y=>Gr.format(10**y)),lo("ow-bars",Jn(l,g,e.map(Math.log10))),He(l.start,m-8,r,"start"),...b?[He(f,m-8,"0")]:[],He(l.end,m-8,i,"end")]},d=u=>{if(!o){if(!t)return`equal to ${n[1]}`;let g=k(Math.ceil(Math.log10(Math.abs(a)/t+1))+2,4,17),f=w=>To(a+w*t,g);return`from ${f(u)} to ${f(u+1)}`}let m=BigInt(n[1])+BigInt(u)*BigInt(t);return t===1?`equal to ${m}`:`from ${m} to ${m+BigInt(t)-1n}`},p=new At(`A histogram from ${r} to ${i}`,c,this.#n.signal);return p.onHover(u=>{let m=k(Math.floor(l.value(u??0)),0,e.length-1);this.tell(u===void 0?void 0:`${oe(e[m]??0)} ${d(m)}`)}),p.element}};var Xn=`.ow-pictures {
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
`;var Zn=`.ow-tensor,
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
`;var Ft=class{constructor(e,t,o){this.source=e;let n=l=>{this.#n.textContent=l??this.#d};this.#r=new Pt(t),this.#i=new Rt(n,o),this.#a=new $t({fetch:(l,c)=>t({do:"scroll",row:l,column:c}),onMove:l=>this.#s.outline(l),onCursor:l=>{this.#d=l,n()}},o);let r=h("div",{class:"ow-pictures"},this.#s.element,this.#i.element),i=h("div",{class:"ow-fill"},this.#a.element,this.#n),a=h("div",{class:"ow-tensor-body"},r,i);this.#t.append(this.#r.element,this.#o,a),this.element.append(h("style",{},Gn+Zn+Xn),this.#e,this.#t),e.follow(["_tensor","_cells"],()=>this.#p(),o)}source;element=h("section",{class:"ow-tensor","aria-label":"Tensor"});#e=h("p",{class:"ow-message"});#t=h("div",{class:"ow-fill"});#o=h("div",{class:"ow-figures"});#n=h("p",{class:"ow-cursor-value","aria-live":"polite"});#r;#s=new Nt((e,t)=>this.#a.go(e,t,!0));#i;#a;#l=ao(q.light);#c;#d="";#h;setTheme(e){this.#l=ao(e),this.#c&&this.#s.show(this.#c,this.#l),this.#p()}#p(){let e=this.source.get("_tensor");if(this.#t.hidden=!("serial"in e),this.#e.hidden="serial"in e,!("serial"in e)){this.#e.textContent=e.message??"";return}e.serial!==this.#c?.serial&&(this.#c=e,this.#r.show(e),this.#o.replaceChildren(Kn(e,t=>this.#f(e,t))),this.#s.show(e,this.#l),this.#i.show(e)),this.#a.show(e,this.source.get("_cells"),this.#l),this.#h?.slice===e.slice&&(this.#a.go(this.#h.row,this.#h.column,!0),this.#h=void 0)}#f({shape:e,slice:t},o){let n=e.flatMap((l,c)=>l===1?[]:c).slice(-2),r=`[${o.map((l,c)=>n.includes(c)?":":l).join(", ")}]`,[i=0,a=0]=n.map(l=>o[l]).reverse();this.#h={slice:r,row:a,column:i},r===t?this.#p():this.#r.choose({slice:r})}};var Qn=`.ow-editor {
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
`;var Ur="M10 4 6 8l4 4",Ie=class{#e=h("ul",{class:"ow-entries"});#t=h("div",{class:"ow-scroll"},this.#e);#o=h("input",{type:"number",class:"ow-short","aria-label":"Page"});#n=h("span");#r;element=h("div",{class:"ow-fill"},this.#t);#s=0;constructor(e){this.#o.addEventListener("change",()=>e(Math.round(+this.#o.value)-1)),this.#r=h("div",{class:"ow-fields ow-pager"},O("Previous page",Ur,()=>e(this.#s-1)),this.#o,this.#n,O("Next page",T.into,()=>e(this.#s+1))),this.element.append(this.#r)}show({page:e,pages:t},o,n){let[r,i]=[this.#e,this.#t],a=r.matches(":focus-within");r.replaceChildren(...o.length?o:[h("li",{class:"ow-none"},n)]),e!==this.#s&&(i.scrollTop=0),this.#s=e,Object.assign(this.#o,{value:e+1,min:1,max:t}),this.#n.textContent=`of ${t.toLocaleString("en")}`,this.#r.hidden=t<2;let l=r.querySelector("[aria-current=true]");a&&(l??r.querySelector("button"))?.focus({preventScroll:!0});let c=l?.parentElement;if(!c)return;let d=c.offsetTop+c.offsetHeight-i.clientHeight;i.scrollTop=Math.min(c.offsetTop,Math.max(d,i.scrollTop))}};function co(s){return h("strong",{class:"ow-tail",title:s},h("bdi",{},s))}function ho({node:s,module:e,step:t,what:o},n,r,...i){let a=h("span",{class:"ow-line"},co(s),h("span",{class:"ow-rest ow-tail",title:e},h("bdi",{},e)),...i.map(l=>l&&h("span",{class:"ow-tag"},l)),h("span",{class:"ow-muted"},`step ${t}`));return h("li",{},S({"aria-current":`${n}`},r,a,h("span",{},o)))}function Yr({store:s,signal:e},t){let o=new Ie(d=>t("list",{page:d})),n=G("Group hits",d=>t("list",{by:d})),r=S({class:"ow-link ow-back"},()=>t("list",{opened:null})),i=h("div",{class:"ow-outdated"},"The watchpoints have changed.",S({class:"ow-button",title:"Apply them to this step, without advancing"},()=>t("recheck"),"Recheck")),a=({group:d,count:p,outdated:u})=>{let m=h("span",{class:"ow-line"},h("span",{class:"ow-rest"},h("strong",{},d)));return m.append(u?h("span",{class:"ow-tag"},"outdated"):"",R(p,"hit")),h("li",{},S({},()=>t("list",{opened:d}),m))},l=d=>{let{index:p,node:u,origin:m,note:g,category:f,outdated:w}=d,b=p===s.get("_hits").chosen,M=ho(d,b,()=>t("hit",{index:p}),...[f!=="activation"&&f,m===u&&"origin"],w&&"outdated");if(M.classList.toggle("ow-stale",w),M.title=g,b&&g&&M.append(h("p",{class:"ow-muted"},g)),m&&m!==u){let L=()=>t("hit",{index:p,origin:!0});M.append(h("p",{},S({class:"ow-link"},L,`Made by ${m}`)))}return M},c=()=>{let d=s.get("_hits"),p=d.rows.map(m=>"group"in m?a(m):l(m));if(o.show(d,p,"No hits so far."),r.hidden=d.opened===null,r.textContent=`All groups / ${d.opened}`,n.element.value===d.by)return;let u=m=>m==="none"?"In run order":`By ${m}`;n.show(d.groupings.map(m=>[m,u(m)]),d.by)};return s.follow(["_hits"],c,e),s.follow(["_watching"],()=>i.hidden=!s.get("_watching").outdated,e),n.element.className="ow-wide",{by:n.element,element:h("div",{class:"ow-fill"},i,r,o.element)}}function Jr({store:s,signal:e},t){let o=new Ie(i=>t("ranks",{page:i})),n=h("p",{class:"ow-said"}),r=()=>{let i=s.get("_ranks"),a=i?.rows.map(c=>ho(c,c.index===i.chosen,()=>t("difference",{index:c.index})));n.textContent=i?.notes.join(" ")??"";let l=i?"No tensor differs.":"Not compared yet.";o.show(i??{rows:[],page:0,pages:1},a??[],l)};return s.follow(["_ranks"],r,e),h("div",{class:"ow-fill"},n,o.element)}function es(s){let{store:e,ask:t,signal:o}=s,n=new V,r=(f,w)=>n.follow(t({do:f,...w})),[i,a]=[Yr(s,r),Jr(s,r)],l=f=>{[a.hidden,i.element.hidden,i.by.hidden]=[!f,f,f],[c.ariaPressed,d.ariaPressed]=[`${!f}`,`${f}`],f&&r("ranks",{page:e.get("_ranks")?.page??0})},c=S({},()=>l(!1)),d=S({},()=>l(!0),"Compare ranks");l(!1);let p=e.get("_run").graph,u=()=>{let f=e.get("_run"),w=`Hits (${f.hits.toLocaleString("en")})`;c.textContent!==w&&(c.textContent=w),d.hidden=f.ranks.length<2,p!==f.graph&&l(!1),p=f.graph};e.follow(["_run"],u,o);let m=h("header",{},h("div",{class:"ow-choices"},c,d),i.by);return h("section",{class:"ow-hits","aria-label":"Hits"},m,n.element,i.element,a)}var ts=`.ow-scroll {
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
`;function os({store:s,ask:e,signal:t}){let o=new V,n=h("div",{class:"ow-line"}),r=h("input",{type:"number",class:"ow-short",min:"0","aria-label":"Step"});r.addEventListener("change",()=>o.follow(e({do:"step",step:r.value})));let i=h("label",{},"Step",r),a=h("div",{class:"ow-ports",role:"group","aria-label":"Inputs and outputs"}),l=h("header",{class:"ow-node-head"},n,i),c=h("div",{class:"ow-node-values"},l,a,o.element),d=({role:u,node:m,about:g,why:f,present:w,nonfinite:b},y)=>{let L={"aria-pressed":`${y===s.get("_ports")?.chosen}`,title:`${m}
${f}`.trim()},$=S(L,()=>o.follow(e({do:"port",index:y})),h("span",{class:"ow-line"},h("span",{class:"ow-muted"},u)," ",co(m)),h("span",{class:"ow-muted"},g,b&&h("span",{class:"ow-failed"}," not finite")));return $.classList.toggle("ow-stale",!w),$},p=()=>{let u=s.get("_ports");if(c.hidden=!u,!u)return;let m=h("span",{class:"ow-rest",title:u.module},u.module);n.replaceChildren(h("strong",{},u.node),m),Object.assign(r,{value:u.step??"",max:u.lastStep}),i.hidden=u.lastStep<1;let g=a.matches(":focus-within");a.replaceChildren(...u.ports.map(d)),g&&a.querySelector("[aria-pressed=true]")?.focus()};return s.follow(["_ports"],p,t),c}var Zr="M5 3l8 5-8 5z",Qr="M5.5 3.5v9M10.5 3.5v9",ei=[["node","Next node","Run one node","M8 2.5v7M5 6.5l3 3 3-3M8 13v.1"],["step","Next step","Run to the end of this sample","M4 3.5 10 8l-6 4.5zM12.5 3.5v9"],["to","To selected","Run to the selected node","M2 8h7M6 5l3 3-3 3M12 6.5h2v3h-2z"],["end","To end","Run every sample and collect all hits","M2.5 4 7 8l-4.5 4M8.5 4 13 8l-4.5 4"]],ti="A cell is running this, so the kernel may not hear Pause. Interrupting the kernel pauses it too.",oi="M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",ni="M4 4h8v8H4z";function ns({store:s,ask:e,signal:t}){let o=new V,n=!1,r=async()=>{if(!n){n=!0;for(let v=!0;v&&!t.aborted;){let{said:D,error:F}=await e({do:"advance"});F&&o.say(F,!0),v=D==="more"}n=!1}},i=(v,D={})=>o.follow(e({do:v,...D})),a=async v=>{await i("start",{goal:v,node:s.get("selected")?.[0]})&&await r()},l=(v,D,F,Q)=>S({class:"ow-action",title:D},Q,_(F),v),c=()=>s.get("_run").status==="running",d=S({class:"ow-button ow-primary"},()=>c()?i("pause"):a("hit")),p=ei.map(([v,D,F,Q])=>({goal:v,element:l(D,F,Q,()=>a(v))})),u=l("Restart","Go back to the first sample",oi,()=>i("restart")),m=l("Terminate","End the run and keep its hits",ni,()=>i("terminate")),g=G("Graph",v=>i("select",{graph:v})),f=G("Rank",v=>i("select",{rank:Number(v)})),w=h("p",{class:"ow-where",role:"status","aria-label":"Position"}),b=h("div",{class:"ow-progress",role:"progressbar","aria-label":"Run"}),y=h("p",{class:"ow-said ow-failed",role:"alert"}),M=h("p",{class:"ow-said"},ti),L="",$=()=>{let v=s.get("_run"),D=v.status==="finished"||v.status==="terminated",F=JSON.stringify([c(),v.graphs,v.graph,v.ranks,v.rank]);F!==L&&(L=F,d.replaceChildren(_(c()?Qr:Zr),c()?"Pause":"Run"),d.title=c()?"Stop after the node that is running":"Run to the next hit",g.show(v.graphs.map(de=>[de,de]),v.graph),f.show(v.ranks.map(de=>[`${de}`,`Rank ${de}`]),`${v.rank}`)),d.disabled=D;for(let{goal:de,element:cs}of p)cs.disabled=D||c()||de==="to"&&!s.get("selected")?.length;u.disabled=v.status==="ready",m.disabled=D||v.status==="ready",Object.assign(g.element,{hidden:v.graphs.length<2,disabled:c()}),Object.assign(f.element,{hidden:v.ranks.length<2,disabled:c()});let[Q,Ht]=v.words,po=[Ht,c()&&R(v.hits,"hit")].filter(Boolean).join(" \xB7 ");w.replaceChildren(h("strong",{},Q)," ",po),w.title=po,w.dataset.status=v.status,w.ariaBusy=`${c()}`,b.ariaValueNow=`${Math.round(100*v.progress)}`,b.style.backgroundSize=`${100*v.progress}% 100%`,y.textContent=v.error,M.hidden=!c()||v.driven};s.follow(["_run","selected"],$,t),s.get("_run").driven&&r();let W=h("div",{class:"ow-cluster"},...p.map(({element:v})=>v));W.append(h("span",{class:"ow-divider"}),u,m);let N=h("div",{class:"ow-toolbar"},d,W,g.element,f.element,w);return h("div",{class:"ow-running"},N,b,y,M,o.element)}var ss=`/* The graph and the tensor panel bring their styles, and these build on them. */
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
`;var rs="Node ids, module patterns such as layer1.*, or weight, activation or gradient";function ri({name:s,help:e,kind:t,default:o},n){let r=t==="flag",a=be(s,{class:"ow-wide",title:e,placeholder:o??(t==="share"?"0 to 1":"")});r&&Object.assign(a,{type:"checkbox",className:""}),r?a.checked=(n??o)==="true":a.value=n??"";let l=()=>[s,r?a.checked:a.value];return{element:h("label",{title:e},h("span",{},s),a),read:l}}function is({store:s,ask:e},t,o){let{conditions:n}=s.get("_watching"),r=new V,i=h("p",{class:"ow-muted"}),a=h("div",{class:"ow-limits"}),l=[],c=b=>{let y=o?.predicate?void 0:n.find(M=>M.name===b);i.textContent=y?.unavailable||y?.help||"A Python predicate.",l=y?.thresholds.map(M=>ri(M,o?.thresholds[M.name]))??[],a.replaceChildren(...l.map(({element:M})=>M)),r.say("")},d=G("Condition",c),p=n.map(({name:b,title:y})=>[b,y]),u=o?.condition??n[0]?.name??"";d.show(o?.predicate?[[u,u]]:p,u),Object.assign(d.element,{className:"ow-wide",disabled:!!o}),c(u);let m=be("Nodes",{class:"ow-wide",title:rs,placeholder:"all"});m.value=o?.nodes??"";let g=()=>{let b=s.get("selected")??[];b.length&&(m.value=b.join(", ")),r.say(b.length?"":"Click a node in the graph first.")},f=async()=>{let b=Object.fromEntries(l.map(({read:M})=>M())),y={id:o?.id,condition:d.element.value,nodes:m.value};await r.follow(e({do:"watch",...y,thresholds:b}))&&t()},w=h("div",{class:"ow-editor",role:"form","aria-label":"Watchpoint"},h("label",{},h("span",{},"Condition"),d.element),i,a,h("div",{class:"ow-fields"},h("label",{title:rs},h("span",{},"Nodes"),m),S({class:"ow-button"},g,"Use selected")),r.element,h("div",{class:"ow-fields"},S({class:"ow-button ow-primary"},f,o?"Apply":"Watch"),S({class:"ow-button"},t,"Cancel")));return j(w,{Enter:()=>!w.querySelector("button:focus, select:focus")&&f(),Escape:t}),w}var ii="M3 13l.7-3L11 2.7 13.3 5 6 12.3z";function as(s){let{store:e,ask:t,signal:o}=s,n=new V,r=h("ul",{class:"ow-entries"}),i=h("div",{class:"ow-scroll"},r),a=()=>{i.replaceChildren(r),d.hidden=!1,d.focus()},l=f=>{i.replaceChildren(is(s,a,f)),d.hidden=!0,i.querySelector("select:enabled, input")?.focus()},d=S({class:"ow-action","aria-label":"Add a watchpoint"},()=>l(),_(T.zoomIn),"Add"),p=f=>{let{id:w,condition:b,nodes:y,thresholds:M,unchecked:L}=f,W=Object.entries(M).filter(([,F])=>F!=="true").map(([F,Q])=>`${F}=${Q}`),N=`${y||"all nodes"} (${R(f.count,"tensor")})`,v=[...W,N].join(" \xB7 "),D=()=>n.follow(t({do:"unwatch",id:w}));return h("li",{},h("div",{class:"ow-line"},h("strong",{},`${w}. ${b}`),h("span",{class:"ow-rest",title:v},v),O(`Change watchpoint ${w}`,ii,()=>l(f)),O(`Remove watchpoint ${w}`,T.close,D)),...L.map(F=>h("p",{class:"ow-muted"},F)))},u=()=>{let f=e.get("_watching").watchpoints.map(p),w=h("li",{class:"ow-none"},"None yet. A watchpoint stops a run at a tensor.");r.replaceChildren(...f.length?f:[w])};e.follow(["_watching"],u,o);let m=h("header",{},h("strong",{},"Watchpoints"),d);return h("section",{class:"ow-watchpoints","aria-label":"Watchpoints"},m,i,n.element)}function ai({store:s,signal:e},t,o){let n,r,i=()=>{n?.abort(),r?.remove(),n=new AbortController,r=new Ct(s,!1,n.signal,o).element,t.append(r)};s.follow(["_document"],i,e),e.addEventListener("abort",()=>n?.abort())}function li({store:s,signal:e},t){let o=q.light,n=()=>{let{theme:r}=s.get("_state");t.setTheme(r?q[r]:o)};_e(r=>{o=r,n()},e),s.follow(["_state"],n,e)}function ls(s){let{store:e,ask:t,signal:o}=s,n=h("div",{class:"ow-view ow-debugger"}),r=h("div",{class:"ow-lists"},h("div",{},as(s),es(s))),i=h("div",{class:"ow-middle"},r),a=new Ft(e,t,o),l=h("p",{class:"ow-notes"}),c=h("div",{class:"ow-values"},os(s),a.element);n.append(ns(s),i,c,l,h("style",{},ss+ts+Qn)),ai(s,i,n),li(s,a);let d=()=>{l.textContent=e.get("_run").notes.join(" "),l.hidden=!l.textContent};return e.follow(["_run"],d,o),it(n,o),n}function ci({model:s,el:e}){let t=new AbortController,{signal:o}=t,n=new Re(s),r=ls({store:n,ask:Dn(s,o),signal:o});return e.classList.add("ow-host"),e.append(r),jn(t,r)}function sm(s,e){let{signal:t}=new AbortController,o=ls({store:new Re(_n(e)),ask:Wn,signal:t});o.classList.add("ow-saved"),s.replaceChildren(o)}var rm={render:ci};export{rm as default,sm as showPage};
