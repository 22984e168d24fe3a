var Fe=class{constructor(e){this.model=e}model;get(e){return this.model.get(e)}set(e){for(let[t,o]of Object.entries(e))this.model.set(t,o);this.model.save_changes()}keep(e){this.model.set("_state",JSON.parse(JSON.stringify({...this.get("_state"),...e}))),this.model.save_changes()}follow(e,t,o){let n=!1,r=()=>{n||(n=!0,queueMicrotask(()=>{n=!1,o.aborted||t()}))};for(let i of e)this.model.on(`change:${i}`,r),o.addEventListener("abort",()=>this.model.off(`change:${i}`,r));t()}};function Jt(s){let t=`ow${[...JSON.stringify(s)].reduce((a,l)=>a*31+l.charCodeAt(0)|0,0)}`,o={...history.state?.[t]},n=new EventTarget,r=0,i=()=>history.replaceState({...history.state,[t]:o},"");return{get:a=>({...s,...o})[a],set(a,l){o[a]=l,n.dispatchEvent(new Event(`change:${String(a)}`))},on:(a,l)=>n.addEventListener(a,l),off:(a,l)=>n.removeEventListener(a,l),save_changes(){clearTimeout(r),r=window.setTimeout(i,100)}}}function we(s){let e=atob(s),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);let o=new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate"));return new Response(o).json()}function f(s,e){let t=s[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${s.length}.`);return t}function v(s,e,t){return Math.max(e,Math.min(t,s))}function xe(s,e){return s.x<e.x+e.width&&e.x<s.x+s.width&&s.y<e.y+e.height&&e.y<s.y+s.height}function Yt(s){let[e,t,o,n]=[1/0,1/0,-1/0,-1/0];for(let{x:r,y:i,width:a,height:l}of s)[e,t]=[Math.min(e,r),Math.min(t,i)],[o,n]=[Math.max(o,r+a),Math.max(n,i+l)];return{x:e,y:t,width:o-e,height:n-t}}function C(s,e,t){let o=s.get(e);return o===void 0&&(o=t(),s.set(e,o)),o}function k(s){return[...new Set(s)]}function S(s,e){let t=new Map;for(let o of s){let n=t.get(e(o));n?n.push(o):t.set(e(o),[o])}return t}function I(s,e){return`${s.toLocaleString("en")} ${e}${s===1?"":"s"}`}var Sn={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf",found:"#ffd53e",error:"#c2410c"},Tn={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a",found:"#c99a12",error:"#f59e5b"},En="#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6",Xt=En.split(" "),oe={light:{...Sn,dark:!1,categories:Xt,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...Tn,dark:!0,categories:Xt,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function Ct(s){return[1,3,5].map(e=>Number.parseInt(s.slice(e,e+2),16))}function J(s,e,t){let o=Ct(e);return`#${Ct(s).map((r,i)=>Math.round(r+(f(o,i)-r)*t)).map(r=>r.toString(16).padStart(2,"0")).join("")}`}function Zt({ramp:s},e){let t=e*(s.length-1),o=Math.min(Math.floor(t),s.length-2);return J(f(s,o),f(s,o+1),t-o)}function eo(s,e){return J(s.box,e,.12)}function Qt(s,e){let t=n=>Ct(n).map(r=>r<=10?r/3294.6:((r/255+.055)/1.055)**2.4).reduce((r,i,a)=>r+i*f([.2126,.7152,.0722],a),.05),o=t(s)/t(e);return Math.max(o,1/o)}function ze(s){return Qt(s,"#000000")>=Qt(s,"#ffffff")?"#000000":"#ffffff"}function to({style:s,dataset:e},t){let{dark:o,ramp:n,categories:r,...i}=t;for(let[a,l]of Object.entries({...i,...r}))s.setProperty(`--ow-${a}`,String(l));s.setProperty("--ow-ramp",`linear-gradient(to right, ${n.join()})`),s.colorScheme=e.owTheme=o?"dark":"light"}var Ln=["data-jp-theme-light","data-theme","data-vscode-theme-kind"];function oo(s,e){let t=matchMedia("(prefers-color-scheme: dark)"),o=()=>{let{jpThemeLight:r,theme:i,vscodeThemeKind:a}=document.body.dataset,c=(r?r==="false"?"dark":"light":i)??a??(t.matches?"dark":"light");s(c.includes("dark")?oe.dark:oe.light)},n=new MutationObserver(o);n.observe(document.body,{attributeFilter:Ln}),e.addEventListener("abort",()=>n.disconnect()),t.addEventListener("change",o,{signal:e}),o()}function no(s){let e=s.boxes.map(r=>Bn(r,s.plans)),t=Nn(s,e),o=(r=[])=>r.map(i=>f(e,i));s.boxes.forEach((r,i)=>{let a=f(e,i);a.node=t[r.node??-1],a.children=o(r.children),a.nets=o(r.nets),a.results=r.results,a.reads=k(o(r.reads)),a.stubs=k(o(r.stubs));for(let l of a.children)l.parent=a;for(let l of a.reads)l.readers.push(a)});for(let r of e.toReversed()){if(!r.plan)continue;r.ops=r.children.reduce((l,c)=>l+c.ops,0);let i=k(r.children.flatMap(l=>l.stubs)),a=l=>l&&L(l).includes(r);r.stubs=i.filter(l=>!a(l)&&!a(l.readers[0]))}for(let r of t)r.box?.node!==r&&r.box?.folded.push(r);let n=new Map(t.map(r=>[r.id,r]));return{name:s.name,summary:s.summary,nodes:t,byId:n,boxes:e,root:f(e,0)}}function Bn({kind:s,name:e,type:t,path:o="",plan:n=-1},r){let i={folded:[],children:[],nets:[],reads:[],readers:[],stubs:[]};return{kind:s,name:e,type:t,path:o,plan:r[n],ops:s==="op"?1:0,...i}}function Nn({nodes:s,table:e},t){let o=s.map(([n,,r,i,a,l,c,h],d)=>{let[u,m,g,w,b,x]=e[i];return{index:d,id:n,kind:u,op:m,target:g,constant:w,backend:b,tiedTo:x,module:e[a],outputs:e[l],args:e[c],source:e[h],inputs:[],users:[],box:t[r]}});for(let n of o){n.inputs=k(f(s,n.index)[1]).map(r=>f(o,r));for(let r of n.inputs)r.users.push(n)}return o}function L(s){let e=[];for(let t=s.parent;t;t=t.parent)e.push(t);return e}function Y(s){return s.plan?s.children.flatMap(Y):[s]}function He(s){let e=new Set;for(let t of s)for(let o=t;o&&!e.has(o);o=o.parent)e.add(o);return e}function j(s,e){return L(s).findLast(t=>!e.has(t))??s}function ce(s){let e=s.outputs.find(o=>o.quantization)?.quantization;return e||(s.users.filter(o=>o.box===s.box&&o!==o.box?.node).map(ce).find(Boolean)??null)}function Ie(s,e){return{source:e.source,result:s.results?.[e.net]??0}}function ne(s,e){let t=new Set(Y(s)),o=[...t].flatMap(n=>ro(n,e));return k(o).filter(n=>!t.has(n))}function ro(s,e){return e==="upstream"?s.reads:s.readers}var Ee=class{constructor(e,t=e){this.members=e;this.sources=t;this.boxes=He(e)}members;sources;boxes;#e=new WeakMap;edges(e,t){return C(this.#e,t,()=>{let o=new Set,[n,r]=[new Set,new Set];for(let i of this.boxes.has(e)?t.edges.toSorted((a,l)=>l.y1-a.y1):[]){let[a,,l]=i.wire,c=e.children[l],h=c?this.boxes.has(c):r.has(l)||!n.has(l);n.add(a),!(!h||!this.sources.has(i.source))&&(o.add(i),r.add(a))}return o})}};function so(s,e){let t=k(s.flatMap(Y)),o=new Set(t);for(let n=0;n<t.length;n++)for(let r of ro(f(t,n),e))o.has(r)||t.push(r),o.add(r);return new Ee(o)}function X({context:s},e,t,o,n){s.beginPath(),s.roundRect(e.x,e.y,e.width,e.height,t),o&&(s.fillStyle=o,s.fill()),n&&(s.strokeStyle=n,s.stroke())}function $t(s,e){s.font!==e&&(s.context.font=s.font=e)}function $(s,e,t,o,n){if(!e)return;let{context:r}=s;$t(s,n.font),r.fillStyle=n.colour,r.textAlign=n.align??"left",r.fillText(s.labels.shorten(e,n.font,n.room),t,o)}function Pt({context:s,theme:e},t,o,n){s.beginPath();for(let[r,i]of[[-1.75,-3.5],[1.75,0],[-1.75,3.5]])s.lineTo(t+(n?i:r),o+(n?r:i));s.strokeStyle=e.muted,s.lineWidth=1.4,s.stroke(),s.lineWidth=1}function io(s,e,t){let o={byNode:new Map,byBox:new Map,shares:new Map},n={...t,scale:e,fields:new Map(t.fields),...o};return t.values.forEach((r,i)=>{let a=f(s.nodes,f(t.nodes,i)),l={node:a,value:r===null?null:Number(r),row:i};n.byNode.set(a,l);for(let c=a.box;c&&Cn(e,l,n.byBox.get(c));c=c.parent)n.byBox.set(c,l)}),n}function Cn(s,e,t){return t?e.value===null?!1:t.value===null?!0:s.categories||s.bad<s.good?e.value<t.value:e.value>t.value:!0}function _e(s,e){return C(s.shares,e,()=>{let t=Y(e).flatMap(r=>s.byBox.get(r)?.value??[]),o=t.length?t:[s.byBox.get(e)?.value??0];return[...S(o,r=>r)].sort((r,i)=>r[0]-i[0]).map(([r,{length:i}])=>[r,i/o.length])})}function Rt({good:s,bad:e,log:t},o){let n=r=>t?Math.log(Math.max(r,0)):r;return v((n(o)-n(s))/(n(e)-n(s)),0,1)}var Ot=255,$n=new WeakMap;function he(s,e,t){if(e.categories)return f(s.categories,f(e.slots,t));let o=C($n,s,()=>Array.from({length:Ot+1},(n,r)=>Zt(s,r/Ot)));return f(o,Math.round(Rt(e,t)*Ot))}function At(s){let e=Math.abs(s),t=s<0?"\u2212":"";if(e===1/0)return`${t}\u221E`;if(e>=9995e11||e>0&&e<.01)return t+e.toExponential(0).replace("+","");let o=e<999.5?0:Math.floor(Math.log10(e/.9995)/3),n=e/1e3**o,r=Number.isInteger(n)||n>=(o?9.95:99.95);return t+n.toFixed(r?0:n<.9?2:1)+("kMGT"[o-1]??"")}function G({categories:s,unit:e},t){if(t===null)return"not measured";if(s)return f(s,t);let o=At(t);return e==="B"?`${o.replace(/[kMGT]?$/," $&")}B`:`${o} ${e}`.trim()}function de(s,e,t){return t.map(n=>[n,s.fields.get(n)?.[e.row]??""]).filter(([,n])=>n)}function ao(s,e){let t=s.byBox.get(e);return!t||e.plan&&s.scale.categories&&!s.scale.ranked?[]:s.label.length?de(s,t,s.label):t.value===null?[]:[[s.scale.name,G(s.scale,t.value)]]}var pe='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',E={name:`600 12.5px ${pe}`,detail:`11px ${pe}`,tag:`600 10.5px ${pe}`},P=9,me=13,ue=36,Ft=14,De=14;function K({shape:s}){return s?.length===1?`[${s[0]}]`:s===null?"":s.join("\xD7")||"scalar"}function Le(s){return!s.plan&&(s.kind!=="op"||!!s.node&&s.node.kind!=="op")}function re(s){return s.path||(s.node?.id??s.name)}function be({path:s,node:e,name:t}){if(s){let n=s.split(".");return n.slice(/^\d/.test(n.at(-3)??"")?-4:-3).join(".")}let o=e?.id.split("/").at(-1)??t;return o.startsWith(t)?o:t+(/_\d+$/.exec(o)?.[0]??"")}function Pn(s,e){let t=new Set(L(e)),o=L(s).findLast(n=>!t.has(n));return o&&!o.name.includes("\u2026")?o.name:be(s)}function On({plan:s,nets:e,results:t}){let[o,...n]=s?.ranks.at(-1)??[],r=s?.wires.findLast(a=>a[2]===o)?.[4]??-1,i=e[r]?.node?.outputs[t?.[r]??0];return i&&!n.length?K(i):""}function Rn(s){let e=k(s.stubs.map(i=>Pn(i,s))).join(", "),t=(...i)=>i.filter(a=>a&&a!==s.name).join(" \xB7 ");if(s.plan||!s.node){let i=s.kind==="delegate"?"":s.type,[a,l]=[On(s),I(s.ops,"op")],c=t(i)&&a?t(i,a):t(i,l,a);return{name:s.name,detail:c,tag:s.kind==="delegate"?s.type:"",stub:e}}if(s.kind==="output")return{name:s.name,detail:"",tag:"",stub:e};let o=s.node.outputs.map(K).filter(Boolean),n=o.length>2?`${o[0]} +${o.length-1}`:o.join(", "),r=t(s.type,n);return{name:s.name,detail:r,tag:An(s.node),stub:e}}function An(s){let e=s.outputs[0]?.dtype,t=s.kind==="input"?e:ce(s)?.dtype??e,n=s.inputs.filter(i=>i.constant).map(i=>i.outputs[0]?.quantization?.dtype).find(Boolean);return[t!=="float32"&&t,n&&n!==t&&`${n} weight`].filter(Boolean).join(", ")}var We=class{constructor(e,t){this.measure=e;this.look=t}measure;look;#e=new Map;#t=new Map;#o=new Map;#n=new Map;captions(e){if(!this.look.written.length)return[];let t=()=>this.look.written.flatMap(o=>ao(o,e));return C(this.#t,e,t)}of(e){return C(this.#e,e,()=>Rn(e))}width(e,t){let o=C(this.#o,t,()=>new Map);return C(o,e,()=>Math.ceil(this.measure(e,t)))}shorten(e,t,o){return this.width(e,t)<=o?e:C(this.#n,`${o}${t}${e}`,()=>{for(let n=Math.min(e.length-1,60);n>2;n--){let r=`${e.slice(0,n>>1)}\u2026${e.slice(-(n+1>>1))}`;if(this.measure(r,t)<=o)return r}return""})}tagWidth(e){let{tag:t}=this.of(e);return t?this.width(t,E.tag)+8:0}stubWidth(e){let{stub:t}=this.of(e);return t?Math.min(this.width(t,E.detail),130)+12:0}closed(e){let{name:t,detail:o,stub:n}=this.of(e),r=n?De+this.stubWidth(e):0,i=this.width(t,E.name),a=this.width(o,E.detail)+this.tagWidth(e);if(Le(e))return{width:Math.min(i,160)+(a&&Math.min(a,140)+6)+24,height:24,aside:r};let l=(e.plan?me:0)+(this.look.badges?ue+6:0),c=this.captions(e).map(h=>this.width(h.join("   "),E.detail));return{width:v(Math.max(i+l,a,...c)+2*P,96,236),height:38+Ft*c.length,aside:r}}title(e){return e.parent?Math.min(this.width(fe(e),E.name),150)+me+2*P:0}};function fe(s){return s.kind==="delegate"?s.type:s.name}var Fn=1.26,zt=`9px ${pe}`,je=class{constructor(e,t,o){this.brush=e;this.area=t;this.feeding=o}brush;area;feeding;#e={lines:new Path2D,heads:new Path2D};#t={lines:new Path2D,heads:new Path2D};#o=[];add({box:e,frame:t,x:o,y:n}){if(!t)return;let{trace:r,tensor:i,selected:a,scale:l}=this.brush,[c,h]=[this.area.y-n,this.area.y+this.area.height-n],d=(r??this.feeding).edges(e,t),u=m=>r?d.has(m):i?m.source===i.source&&Ie(e,m).result===i.result:d.has(m)||a.has(m.source);for(let m of t.edges){if(m.y2<c||m.y1>h)continue;this.#n(m,o,n,u(m));let g=l>=Fn&&e.children[m.wire[0]];!g||t.children.find(w=>w.box===g)?.frame||this.#o.push({...Ie(e,m),x:o+m.x1,y:n+m.y1+(g.plan?2:0)})}}stroke(){let{context:e,theme:t,scale:o,trace:n,tensor:r}=this.brush;for(let[{lines:i,heads:a},l,c,h]of[[this.#e,t.edge,1.15,n?.25:1],[this.#t,t.accent,r?2.4:1.7,1]])e.globalAlpha=h,e.strokeStyle=e.fillStyle=l,e.lineWidth=Math.max(c,.6*c/o),e.stroke(i),e.fill(a);e.lineWidth=1}label(){let{brush:e}=this,{context:t,theme:o,labels:n}=e,r=[],i=this.#o;return i.forEach(({source:a,result:l,x:c,y:h},d)=>{let u=a.node?.outputs[l],m=u?K(u):"";if(!m||i.findIndex(x=>x.x===c&&x.y===h)<d)return;let g=n.width(m,zt),w=i.map(x=>({x:x.x,y:x.y,width:1,height:10})),b=[c+5,c-5-g].map(x=>({x,y:h+2.5,width:g,height:9,text:m})).find(x=>![...r,...w].some(y=>xe(x,y)));b&&(r.push(b),$t(e,zt),Object.assign(t,{textAlign:"left",lineJoin:"round"}),Object.assign(t,{strokeStyle:o.canvas,lineWidth:2.5}),t.strokeText(m,b.x,h+7.5),$(e,m,b.x,h+7.5,{font:zt,colour:o.muted,room:g}))}),t.lineWidth=1,r.map(({text:a})=>a)}#n(e,t,o,n){let{lines:r,heads:i}=n?this.#t:this.#e,[a,l,c]=[t+e.x1,t+e.x2,o+e.y2],h=e.target&&this.brush.scale>=.3?5:0;if(r.moveTo(a,o+e.y1),Math.abs(l-a)>.01){let[d,u]=[o+e.top,o+e.bottom-h],m=u-d;r.lineTo(a,d),r.bezierCurveTo(a,d+m*.8,l,d+m*.2,l,u)}r.lineTo(l,c-h),h&&(i.moveTo(l,c),i.lineTo(l-3,c-h-.5),i.lineTo(l+3,c-h-.5))}};function Ht({x1:s,y1:e,top:t,bottom:o,x2:n,y2:r}){let i=Array.from({length:13},(a,l)=>{let[c,h]=[l/12,1-l/12],d=2.4*h*h*c+.6*h*c*c+c**3;return[s+(n-s)*(3*h*c*c+c**3),t+(o-t)*d]});return[[s,e],...i,[n,r]]}function lo(s,e,t,o){let n;for(let r of s){let[i,a]=[e-r.x,t-r.y];for(let l of r.frame?.edges??[])a<l.y1||a>l.y2||Ht(l).reduce(([c,h],[d,u])=>{let[m,g]=[d-c,u-h],w=v(((i-c)*m+(a-h)*g)/(m*m+g*g||1),0,1),b=Math.hypot(c+w*m-i,h+w*g-a);return b<o&&([o,n]=[b,[r.box,l]]),[d,u]})}return n&&Ie(...n)}var zn=64;function co(s,e){let t=[],o=[];s.ranks.forEach((c,h)=>{c.forEach((d,u)=>{t[d]=h,o[d]=u})});let n=c=>c>=e.length&&f(t,c)>0&&f(t,c)<s.ranks.length-1,r=In(s.wires,o,n),i=S(s.wires,([c])=>f(t,c)),a=new Set(s.ranks[0]);for(let[c,h]of e.entries())h.kind==="input"&&a.add(c);let l=s.ranks.flatMap((c,h)=>i.get(h)??[]);for(let c of l)a.has(c[0])?a.add(c[2]):r.set(c,(r.get(c)??0)/zn);for(let c of Hn(s,l,e.length,r))r.set(c,(r.get(c)??0)+1e6);return s.ranks.flatMap((c,h)=>_n(i.get(h)??[],o,r,s.ranks[h+1]?.length??0))}function Hn(s,e,t,o){let n=new Map(s.ranks[0]?.map(i=>[i,void 0]));for(let i of e){let[a,,l]=i;if(!n.has(a))continue;let c=n.get(a),h=Math.min(o.get(i)??0,40)/1e5,d=(c?.weight??0)+(l<t?1:0)+h;n.set(l,Ge(n.get(l),{weight:d,wire:i,before:c}))}let r=(s.ranks.at(-1)??[]).map(i=>n.get(i));return ho(r.reduce(Ge,void 0))}function In(s,e,t){let o=new Map,n=s.filter(([a,,l])=>!t(a)&&!t(l)),[r,i]=[S(s,a=>a[0]),S(s,a=>a[2])];for(let a of s){let[l,,c]=a,h=r.get(l)?.length===1&&i.get(c)?.length===1;t(l)&&t(c)?o.set(a,1e4):t(l)||t(c)?o.set(a,h?20:1):o.set(a,h?1e8:30)}for(let[a,l]of[[0,2],[2,0]])for(let c of S(n,h=>h[a]).values()){c.sort((d,u)=>f(e,d[l])-f(e,u[l]));let h=f(c,c.length-1>>1);o.set(h,(o.get(h)??0)+2)}return o}var Ge=(s,e)=>(e?.weight??0)>(s?.weight??0)?e:s;function ho(s){let e=[];for(let t=s;t;t=t.before)e.push(t.wire);return e}function _n(s,e,t,o){let n=new Array(o+1),r=i=>{let a;for(let l=i;l>0;l-=l&-l)a=Ge(a,n[l]);return a};s.sort((i,a)=>f(e,i[0])-f(e,a[0])||f(e,a[2])-f(e,i[2]));for(let i of s){let a=f(e,i[2]),l=r(a),c={weight:(l?.weight??0)+(t.get(i)??0),wire:i,before:l};for(let h=a+1;h<=o;h+=h&-h)n[h]=Ge(n[h],c)}return ho(r(o))}var Wn=6;function po(s,e,t){let o=e.map(()=>({x:0,left:[],right:[],pulls:[]})),n=e.map(()=>0),r=([i,a,l,c])=>f(n,i)+f(e,i).exit(a)-f(e,l).entry(c);for(let i of t)o[i[2]]=f(o,i[0]),n[i[2]]=r(i);for(let i of s.ranks)for(let a=1;a<i.length;a++){let[l,c]=[f(i,a-1),f(i,a)],h=f(e,l).width+Math.max(f(e,l).margin,f(e,c).margin),d=f(n,l)+h-f(n,c);f(o,l).right.push([f(o,c),d]),f(o,c).left.push([f(o,l),d])}for(let i of s.wires){let[a,l]=[f(o,i[0]),f(o,i[2])];if(a===l)continue;let c=r(i)-f(n,i[2]);l.pulls.push([a,c]),a.pulls.push([l,-c])}return jn(Dn(new Set(o))),o.map((i,a)=>i.x+f(n,a))}function Dn(s){let e=new Map([...s].map(o=>[o,o.left.length])),t=[...s].filter(o=>o.left.length===0);for(let o of t)for(let[n]of o.right){let r=(e.get(n)??0)-1;e.set(n,r),r===0&&t.push(n)}return t}function jn(s){let e=o=>o.left.reduce((n,[r,i])=>Math.max(n,r.x+i),-1/0),t=o=>o.right.reduce((n,[r,i])=>Math.min(n,r.x-i),1/0);for(let o of s)o.x=o.left.length?e(o):0;for(let o=0;o<Wn;o++)for(let n of o%2?s:s.toReversed()){let r=n.pulls.map(([a,l])=>a.x+l),i=r.sort((a,l)=>a-l)[r.length>>1]??t(n);Number.isFinite(i)&&(n.x=v(i,e(n),t(n)))}}var Ne=24,mo=12,uo=18,Vn=14,Gn={width:0,margin:12,entry:()=>0,exit:()=>0};function go(s,e,t,o){let n=co(e,s.children),r=qn(s,e,t,o,n),i=po(e,r,n),a=w=>(e.ranks.at(w)??[]).map(b=>f(i,b)),l=i.reduce((w,b)=>Math.min(w,b))-mo,c=Math.min(l,(a(0)[0]??1/0)-o.title(s)),h=i.reduce((w,b,x)=>Math.max(w,b+f(r,x).width),-1/0);for(let w of i.keys())i[w]=f(i,w)-c;let{edges:d,height:u}=Kn(s,e,r,i),m=r.flatMap(w=>w.placed??[]);return{width:Math.max(h-c+mo,o.title(s)),height:u,entries:a(0),exits:a(-1),children:m,edges:d}}function qn(s,e,t,o,n){let r=e.ranks.flat().map(()=>Gn),[i,a]=[fo(e,n,2,3),fo(e,n,0,1)],l=new Set(e.ranks.map(h=>h.flatMap(d=>t[d]?[]:s.children[d]??[])).flatMap(h=>h.length===1?h:[]).filter(h=>h.kind!=="input"&&h.kind!=="output")),c=[...l].reduce((h,d)=>Math.max(h,o.closed(d).width),0);return s.children.forEach((h,d)=>{let u=t[d],m=u?{...u,aside:0}:o.closed(h),g=l.has(h)?c:m.width;r[d]={placed:{box:h,frame:u,x:0,y:0,width:g,height:m.height},width:g+m.aside,margin:16,entry:u?w=>f(u.entries,w):i(d,g),exit:u?w=>f(u.exits,w):a(d,g)}}),r}function fo(s,e,t,o){let n=S(s.wires,i=>i[t]),r=new Map(e.map(i=>[i[t],i[o]]));return(i,a)=>{let l=(n.get(i)??[]).reduce((d,u)=>Math.max(d,u[o]),0),c=r.get(i)??l/2,h=Math.min(Vn,(a/2-10)/Math.max(c,l-c,1));return d=>a/2+(d-c)*h}}function Kn(s,e,t,o){let n=S(e.wires,([a])=>a),r=[],i=0;return e.ranks.slice(0,-1).forEach((a,l)=>{let c=l===0&&s.parent?Ne:i;for(let g of a){let{placed:w}=f(t,g);w&&(Object.assign(w,{x:f(o,g),y:i}),c=Math.max(c,i+w.height))}let h=a.flatMap(g=>n.get(g)??[]).map(g=>{let[w,b,x,y,N]=g,[O,H]=[f(t,w),f(t,x)];return{wire:g,net:N,source:f(s.nets,N),target:H.placed?.frame?void 0:H.placed?.box,x1:f(o,w)+O.exit(b),y1:i+(O.placed?.height??0),x2:f(o,x)+H.entry(y)}}),d=h.reduce((g,{x1:w,x2:b})=>Math.max(g,Math.abs(b-w)),0),m=l===0||l===e.ranks.length-2?d>1?uo:10:uo;i=c+Math.round(v(m+(d-120)/9,m,72));for(let g of h)r.push({...g,top:c,bottom:i,y2:i})}),{edges:r,height:i}}var It=5,wo=`600 16px ${pe}`;function xo(s,e){let{theme:t}=s,{box:o,frame:n,x:r,y:i,width:a}=e,l=o.kind==="delegate",c=l?J(t.canvas,t.delegate,.7):t.rule,h=L(o).length%2?t.frame:t.canvas,d=l?J(t.canvas,t.delegate,.06):h;X(s,e,8,d,s.hovered===o?t.muted:c);let[u,m]=[P+me,i+Ne/2+2],g=(n?.entries[0]??a)-u-P+1,w=l?t.delegate:t.text;Pt(s,r+P+4,m,!0),$(s,fe(o),r+u,m,{font:E.name,colour:w,room:g});let b=Math.max(n?.entries.at(-1)??0,s.labels.title(o)),x=l?"delegate":o.type;if(s.labels.width(x,E.detail)>a-b-2*P+4)return;let y={font:E.detail,colour:t.muted,room:a,align:"right"};$(s,x,r+a-P,m,y)}function bo(s,e){let{theme:t,context:o,layer:n}=s,{box:r}=e,i=Le(r),a=n?.byBox.get(r),l=i&&a?.node!==r.node?null:a?.value??null,c=n&&l!==null?he(t,n.scale,l):"",h=n&&!c&&!i&&(a||!n.scale.rest),d=r.plan&&n?.scale.categories&&!n.scale.ranked,u=s.scale>=.55,m=r.plan?t.group:t.box;c&&!(d&&u)?m=u?eo(t,c):c:(h||i)&&(m=t.canvas);let g=c&&!d?J(t.border,c,.35):t.border;if(r.kind==="delegate"&&(g=t.delegate),s.hovered===r&&(g=t.text),h&&o.setLineDash([3,3]),r.plan){let w={...e,x:e.x+4,y:e.y+3,width:e.width-8};X(s,w,It,m,g)}if(X(s,e,i?e.height/2:It,m,g),o.setLineDash([]),u&&c&&!i&&n?.scale.categories&&Un(s,e,n),i)Yn(s,e,c&&!u?ze(c):"");else if(u)Jn(s,e,c,n?.scale.categories?null:l);else{let w=c?ze(c):t.text,x={font:s.labels.width(r.name,wo)>e.width-8?E.name:wo,colour:w,room:e.width-8,align:"center"};$(s,r.name,e.x+e.width/2,e.y+e.height/2+1,x)}r.stubs.length&&Xn(s,e)}function Un({context:s,theme:e},t,o){let{box:n,x:r,y:i,width:a,height:l}=t;s.save(),s.beginPath(),s.roundRect(r,i,a,l,It),s.clip();let c=0;for(let[h,d]of _e(o,n))s.fillStyle=he(e,o.scale,h),s.fillRect(r,i+c*l,4.5,d*l),c+=d;s.restore()}function Jn(s,e,t,o){let{theme:n,labels:r}=s,{box:i,x:a,y:l,width:c}=e,{name:h,detail:d,tag:u}=r.of(i),[m,g,w]=[l+12.5,l+27.5,c-2*P],b=i.plan?me:0;i.plan&&Pt(s,a+P+3,m,!1);let x=w-b-(o===null?0:ue+2);$(s,h,a+P+b,m,{font:E.name,colour:n.text,room:x});let y={font:E.detail,colour:n.muted,room:w-r.tagWidth(i)};$(s,d,a+P,g,y);let N=i.kind==="delegate"?n.delegate:n.muted,O={font:E.tag,colour:N,room:w,align:"right"};if($(s,u,a+c-P+2,g,O),r.captions(i).forEach(([T,R],ge)=>{let Z=g+Ft*(ge+1),Ae=Math.min(r.width(R,E.detail),T?w*.7:w);$(s,T,a+P,Z,{...y,room:w-Ae-6});let Nt={...y,colour:n.text,room:Ae,align:"right"};$(s,R,a+c-P,Z,Nt)}),o===null)return;let H={x:a+c-ue-4,y:l+4,width:ue,height:16};X(s,H,3,t);let D={font:E.tag,colour:ze(t),room:ue,align:"center"};$(s,At(o),H.x+ue/2,m,D)}function Yn(s,{box:e,x:t,y:o,width:n,height:r},i){let{theme:a,labels:l}=s,{name:c,detail:h,tag:d}=l.of(e),u=o+r/2+.5,m=Math.min(l.width(c,E.name),160),g=i||(e.kind==="op"?a.muted:a.text);$(s,c,t+12,u,{font:E.name,colour:g,room:m});let w={font:E.detail,colour:i||a.muted,room:n-m-26};$(s,`${h} ${d}`.trim(),t+m+18,u,w)}function Xn(s,{box:e,x:t,y:o,width:n,height:r}){let{theme:i,labels:a,context:l}=s,[c,h,d]=[t+n,o+r/2,a.stubWidth(e)],u=e.stubs.some(b=>s.selected.has(b)),m=u?i.accent:i.edge,g={x:c+De,y:h-9,width:d,height:18};X(s,g,9,i.canvas,u?m:i.rule),l.fillStyle=m,l.fillRect(c+4,h-.5,De-4,1),l.beginPath(),l.moveTo(c,h),l.lineTo(c+5,h-3),l.lineTo(c+5,h+3),l.fill();let w={font:E.detail,colour:i.muted,room:d-12};$(s,a.of(e).stub,g.x+6,h+.5,w)}var Qn=14;function qe(s,e,t,o){let n={groups:[],blocks:[]},r=({children:i},a,l)=>{for(let{box:c,frame:h,x:d,y:u,width:m,height:g}of i){if(l+u>t||l+u+g<e)continue;let w={box:c,frame:h,x:a+d,y:l+u,width:m,height:g},b=h&&g*o>=Qn;(b?n.groups:n.blocks).push(w),b&&r(h,w.x,w.y)}};return r(s,0,0),n}function Ke(s,e,t){let{context:o,theme:n,layer:r,trace:i,found:a}=s,l=(b,x,y)=>{o.fillStyle=b;for(let{x:N,y:O,width:H,height:D}of x){let T=Math.max(H,y*t.width);o.fillRect(N+(H-T)/2,O,T,Math.max(D,t.height))}},c=b=>r?.byBox.get(b)?.value??null,h=J(n.canvas,n.border,.25),d=J(n.found,n.text,.3),u=r?J(n.canvas,n.border,.6):n.border,m=({box:b})=>{if(i&&!i.boxes.has(b)||a.size&&!a.has(b))return h;let x=c(b);return r&&x!==null?he(n,r.scale,x):!r&&(i||a.size)?a.size?d:n.accent:a.size?n.muted:b.kind==="delegate"&&!r?n.delegate:u},g=([b,[x]])=>{if(b===h)return-1/0;let y=x?c(x.box):null;return!r||y===null?-Number.MAX_VALUE:r.scale.categories?-y:Rt(r.scale,y)},w=[...S(e,m)].sort((b,x)=>g(b)-g(x));for(let[b,x]of w)l(b,x,a.size&&b!==h?8:4)}function yo({context:s,theme:e},t,o){s.lineWidth=.7/o;for(let{box:n,x:r,y:i,width:a,height:l}of t)s.strokeStyle=n.kind==="delegate"?e.delegate:e.rule,s.strokeRect(r,i,a,l);s.lineWidth=1}function Wt({box:s,frame:e,height:t}){return Le(s)?t/2:e?8:5}function Dt(s,e){let{context:t,theme:o}=s,n=1/Math.min(s.scale,1);t.lineWidth=7*n,X(s,e,Wt(e),void 0,`${o.accent}2e`),t.lineWidth=2*n,s.selected.has(e.box)||t.setLineDash([5*n,3*n]),X(s,e,Wt(e),void 0,o.accent),t.setLineDash([]),t.lineWidth=1}function vo(s,e){let t=e.height+(e.box.plan?3:0);s.context.lineWidth=7,X(s,{...e,height:t},Wt(e),void 0,s.theme.found),s.context.lineWidth=1}var ko=15,Zn=150;function Mo(s,e,t){let{context:o,theme:n}=s,r=[],i=-1/0;for(let c of e){let{x:h,y:d,width:u,height:m}=t.toCanvas(c);if(c.frame&&m>t.height*.6||(i=Math.max(i,h+u),!c.box.plan||m<ko))continue;let[g,w]=[Math.max(d,0),Math.min(d+m,t.height)];r.every(x=>x.bottom<=g||w<=x.top)&&w-g>=ko&&r.push({text:fe(c.box),top:g,bottom:w})}let a=Math.round(i)+10,l=Math.min(Zn,t.width-t.mapWidth-a-10);for(let{text:c,top:h,bottom:d}of l>40?r:[])o.fillStyle=n.border,o.fillRect(a,h+1,1,d-h-2),$(s,c,a+7,(h+d)/2,{font:E.detail,colour:n.muted,room:l})}var So=160,er=.05;function ye({root:s,frame:e}){return{box:s,frame:e,x:0,y:0,width:e.width,height:e.height}}function To(s,e,t,o){let{context:n,theme:r,scale:i}=s,a=n.canvas.width/t.width;n.setTransform(a,0,0,a,0,0),n.fillStyle=r.canvas,n.fillRect(0,0,t.width+1,t.height+1),n.translate(Math.round(t.x),Math.round(t.y)),n.scale(i,i),n.textBaseline="middle",n.textRendering="geometricPrecision";let l=new je(s,t.area,o),c=(i<.3?or:tr)(s,e,t,l),h=l.label();for(let d of c){let{box:u}=d;!s.tensor&&(s.selected.has(u)||s.holding.has(u))&&Dt(s,d)}return n.setTransform(a,0,0,a,0,0),i<.3&&Mo(s,c,t),h}function tr(s,e,{area:t},o){let{context:n,trace:r}=s,i=e.within({...t,x:t.x-So,width:t.width+So}),a=({box:l})=>{r&&(n.globalAlpha=r.boxes.has(l)?1:.25)};o.add(ye(e));for(let l of i)l.frame&&(a(l),xo(s,l),o.add(l));o.stroke();for(let l of i)l.frame||(a(l),s.found.has(l.box)&&vo(s,l),bo(s,l));return n.globalAlpha=1,i}function or(s,e,t,o){let{area:n,scale:r}=t,{groups:i,blocks:a}=qe(e.frame,n.y,n.y+n.height,r);if(yo(s,i,r),r>=er){for(let l of[ye(e),...i])o.add(l);o.stroke()}Ke(s,a,t.toScene({x:0,y:0,width:1,height:1}));for(let l of a)l.frame&&o.feeding.boxes.has(l.box)&&Dt(s,l);return[...i,...a]}function Eo(s){let{focus:e,look:t,scene:o}=s,{camera:n,canvas:r}=s.viewport,i=r.getBoundingClientRect(),a=o.within(),l=a.map(d=>{let{box:u}=d,{x:m,y:g,width:w,height:b}=n.toCanvas(d),x=t.colour?.byBox.get(u)?.value??null,y=x===null?void 0:t.colour?.scale;return{name:u.name,kind:u.kind,node:u.node?.id??null,x:i.x+m,y:i.y+g,width:w,height:b,open:!!d.frame,selected:e.selected.has(u),current:e.subjects[0]===u,faded:!!e.trace&&!e.trace.boxes.has(u),inSight:m>=0&&g>=0&&m+w<=n.width&&g+b<=n.height,value:y?.categories?.[x??0]??x,colour:y?he(s.theme,y,x??0):null,captions:d.frame?[]:s.labels.captions(u)}}),c=[ye(o),...a].flatMap(d=>(d.frame?.edges??[]).map(u=>{let[m,g]=f(Ht(u),7),w=n.toCanvas({x:d.x+m,y:d.y+g,width:0,height:0});return{...{source:u.source.node?.id??null,target:u.target?.node?.id??null},x:i.x+w.x,y:i.y+w.y}})),h=s.hits.map(d=>d.id);return{scale:n.scale,boxes:l,edges:c,hits:h,shapes:s.shapes}}var Lo=`/* A canvas has no width of its own to offer, so the host claims its share of an HBox. */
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
`;var No=`.ow-overview h4 {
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
`;var Co=`.ow-details {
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
`;var $o=`.ow-body {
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
.ow-trail {
  display: flex;
  justify-content: flex-end;
  margin-left: -8px;
  padding-left: 4px;
  mask: linear-gradient(to right, transparent, #000 9px);
}
.ow-trail span,
.ow-trail button {
  display: flex;
  flex: none;
  align-items: center;
  gap: 1px;
  color: var(--ow-muted);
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
`;var Po=`/* With several panes, or little room, the panel goes below the graphs, and only when needed. */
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
`;var Oo=`.ow-toolbar {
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
`;var Ro=Lo+Oo+$o+Co+No+Bo+Po;function p(s,e={},...t){let o=document.createElement(s);for(let[n,r]of Object.entries(e))o.setAttribute(n,r);for(let n of t)n&&o.append(n);return o}function B(s,e,...t){let o=p("button",{type:"button",...s},...t);return o.addEventListener("click",e),o}function ee(s,e={},...t){let o=document.createElementNS("http://www.w3.org/2000/svg",s);for(let[n,r]of Object.entries(e))o.setAttribute(n,`${r}`);for(let n of t)n&&o.append(n);return o}function te(s){return ee("svg",{viewBox:"0 0 16 16"},ee("path",{d:s}))}function A(s,e,t){return B({class:"ow-icon",title:s,"aria-label":s},t,te(e))}function Ue(s,e){let t=p("select",{"aria-label":s,title:s});return t.addEventListener("change",()=>e(t.value)),{element:t,show:(n,r)=>{t.replaceChildren(...n.map(([i,a])=>p("option",{value:i},a))),t.value=r}}}var Fo=new WeakMap;function zo(s,e){if(!(e.ctrlKey||e.metaKey||e.altKey||e.isComposing))return s?.[e.shiftKey&&e.key.length>1?`Shift+${e.key}`:e.key]}function _(s,e){Fo.set(s,e),s.addEventListener("keydown",t=>{let o=zo(e,t);!o||o()===!1||(t.preventDefault(),t.stopPropagation())})}function Ao(s){let[{key:e},[t]]=[s,s.composedPath()];return s.ctrlKey||s.metaKey||s.altKey||t instanceof HTMLCanvasElement||e==="Enter"&&s.shiftKey?!1:t instanceof HTMLSelectElement||t instanceof HTMLInputElement||/^(Enter| |Arrow.*|Page.*|Home|End)$/.test(e)}function Je(s,e){s.addEventListener("keydown",o=>Ao(o)&&o.stopPropagation());let t=o=>{let n=o.composedPath();if(!n.includes(s))return;let r=Ao(o)||n.some(i=>zo(Fo.get(i),o));n[0].toggleAttribute("data-lm-suppress-shortcuts",r)};addEventListener("keydown",t,{capture:!0,signal:e})}var hr=200,Ho=40;function Io(s,e){let o=p("div",{class:"ow-grip",role:"separator",tabindex:"0",...{"aria-label":"Height",title:"Drag to change the height"}}),n=i=>{let a=Math.max(hr,Math.round(i));return s.style.height=`${a}px`,o.ariaValueNow=String(a),a},r=0;return o.addEventListener("pointerdown",i=>{i.preventDefault(),r=s.offsetHeight-i.clientY,o.setPointerCapture(i.pointerId)}),o.addEventListener("pointermove",i=>{o.hasPointerCapture(i.pointerId)&&n(r+i.clientY)}),o.addEventListener("lostpointercapture",()=>e(n(s.offsetHeight))),_(o,{ArrowUp:()=>e(n(s.offsetHeight-Ho)),ArrowDown:()=>e(n(s.offsetHeight+Ho))}),o}function _o(s){s.matches(":fullscreen")?document.exitFullscreen():s.matches(".ow-full")||!document.fullscreenEnabled?s.classList.toggle("ow-full"):s.requestFullscreen().catch(()=>s.classList.add("ow-full"))}var Ce=class{constructor(e,t,o){this.graphs=e;this.wires=o;let n=new Set(o.flat().map(r=>r.name));this.scales=t.filter(r=>n.has(r.name))}graphs;wires;scales;#e=new Map;scale(e){return this.scales.find(t=>t.name===e)}layer(e,t){let o=this.scale(t);if(o)return C(this.#e,`${e} ${t}`,()=>{let n={nodes:[],values:[],fields:[],label:[],tooltip:[],column:null},r=f(this.wires,e).find(i=>i.name===t);return io(f(this.graphs,e),o,r??{name:o.name,...n})})}look(e,t,o){let n=this.layer(e,t),r=o.flatMap(l=>this.layer(e,l)??[]),i=!!n&&!n.scale.categories,a=r.filter(l=>l!==n||!i||l.label.length);return{colour:n,written:a,listed:k(n?[n,...r]:r),badges:i}}get fields(){let t=this.wires.flat().filter(n=>n.column!==null).flatMap(({name:n,fields:r})=>r.map(([i])=>JSON.stringify([n,i]))),o=t.filter((n,r)=>t.indexOf(n)!==r);return k(o).map(n=>JSON.parse(n))}};function Wo(s,e,t,o){dr(s,e,o);let n=r=>{let i=r.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[a,l]=[r.deltaX*i,r.deltaY*i];if(r.ctrlKey||r.metaKey)e.zoom(Math.exp(-Math.sign(l)*Math.min(Math.abs(l)/100,.25)),r.offsetX,r.offsetY);else if(!(t||s.matches(":focus"))||!e.scroll(a,l))return;r.preventDefault()};s.addEventListener("wheel",n,{passive:!1,signal:o})}function dr(s,e,t){let o,n=!1,r=h=>{h.button===0&&(o={x:h.clientX,y:h.clientY,dragging:!1},s.setPointerCapture(h.pointerId))},i=h=>{if(!o)return e.hover(h.offsetX,h.offsetY);let[d,u]=[h.clientX-o.x,h.clientY-o.y];!o.dragging&&Math.hypot(d,u)<4||(o={x:h.clientX,y:h.clientY,dragging:!0},e.drag(d,u))},a=h=>{h.preventDefault(),h.stopPropagation(),s.focus({preventScroll:!0})},l=()=>{n=o?.dragging??!1,o=void 0},c=h=>{!n&&h.detail<2&&e.click(h.offsetX,h.offsetY,h.shiftKey)};s.addEventListener("pointerdown",r,{signal:t}),s.addEventListener("pointermove",i,{signal:t}),s.addEventListener("mousedown",a,{signal:t}),s.addEventListener("click",c,{signal:t}),s.addEventListener("pointerup",l,{signal:t}),s.addEventListener("pointercancel",l,{signal:t}),s.addEventListener("pointerleave",()=>e.leave(),{signal:t})}var Ye=class{constructor(e){this.pane=e}pane;#e=[];along(e){let{scene:t}=this.pane,o=this.#t();if(!o)return this.#n();if(t.open.has(o)&&e==="downstream")return this.#o(o);let n=t.locate(o),i=k(ne(o,e).map(a=>j(a,t.open))).map(a=>({...t.locate(a),box:a}));return this.#e=i.toSorted((a,l)=>a.x-l.x||a.y-l.y).map(({box:a})=>a),Do(i,n)?.box}across(e){let{scene:t}=this.pane,o=this.#t();if(!o)return this.#n();let n=this.#e,r=n.indexOf(o);if(r>=0&&n.length>1)return n.at((r+e)%n.length);let i=t.locate(o),l=t.within({...i,x:0,width:t.frame.width}).filter(c=>!c.frame&&(c.x-i.x)*e>=(e>0?i.width:1));return Do(l,i)?.box}#t(){let[e]=this.pane.focus.subjects;return e&&j(e,this.pane.scene.open)}#o(e){let[t]=e.children;return t&&this.pane.scene.open.has(t)?this.#o(t):t}#n(){let{scene:e,viewport:t}=this.pane;return e.within(t.camera.area).filter(n=>!n.frame).sort((n,r)=>n.y-r.y||n.x-r.x)[0]?.box??this.#o(e.root)}};function Do(s,e){let t=({x:o,y:n,width:r})=>Math.abs(n-e.y)+Math.abs(o+r/2-e.x-e.width/2)/4;return s.toSorted((o,n)=>t(o)-t(n))[0]}var Xe=60;function jo(s,e){let{canvas:t}=e.viewport,{ownsWheel:o,signal:n}=s.options,r={click:(i,a,l)=>pr(s,e,i,a,l),hover:(i,a)=>e.hover(e.hit(i,a)),leave:()=>e.hover({}),drag:(i,a)=>e.steering.steer().drag(i,a,e.scene.frame),scroll:(i,a)=>e.steering.steer().scroll(i,a,e.scene.frame),zoom:(i,a,l)=>s.ensemble.zoom(e,i,a,l)};Wo(t,r,o,n),_(t,{...mr(s,e),"Shift+ArrowUp":()=>r.drag(0,Xe),"Shift+ArrowDown":()=>r.drag(0,-Xe),"Shift+ArrowLeft":()=>r.drag(Xe,0),"Shift+ArrowRight":()=>r.drag(-Xe,0)})}function pr({selector:s,ensemble:e},t,o,n,r){let{placed:i,onChevron:a,tensor:l}=t.hit(o,n);if(l?.source.node)return s.choose(t,[l.source.node],l);let c=i?.box.node;if(i?.box.plan){let m=a||!i.frame;if(c||s.inspect(t,i.box),m&&e.setOpen(t,i.box,!i.frame),!c||a)return}let h=t.focus.target.nodes,d=r?h.filter(m=>m!==c):[],u=r&&d.length<h.length;s.choose(t,c&&!u?[...d,c]:d)}function mr(s,e){let{selector:t,ensemble:o}=s,n=new Ye(e),r=l=>l&&t.visit(e,l),i=()=>e.focus.subjects[0]&&j(e.focus.subjects[0],e.scene.open),a=[..."123456789"].map(l=>[l,()=>o.openTo(Number(l),[e])]);return{...Object.fromEntries(a),ArrowUp:()=>r(n.along("upstream")),ArrowDown:()=>r(n.along("downstream")),ArrowLeft:()=>r(n.across(-1)),ArrowRight:()=>r(n.across(1)),Enter(){let l=i();l?.plan&&o.setOpen(e,l,!e.scene.open.has(l))},Backspace(){let l=i()?.parent;l?.parent&&(r(l),o.setOpen(e,l,!1))},t(){let{subjects:l,target:c}=e.focus,[h]=l;if(!h?.node||h.plan)return;let d=(c.tensor?.result??-1)+1,u=d<h.node.outputs.length?{source:h,result:d}:void 0;t.choose(e,[h.node],u)},Escape(){return t.direction?t.toggleTrace(t.direction):e.focus.empty?s.element.closest(".ow-full")?s.options.toggleFullscreen():!1:t.choose(e,[])},"+":()=>o.zoom(e,1.3),"=":()=>o.zoom(e,1.3),"-":()=>o.zoom(e,1/1.3),f:()=>o.fit([e]),r:()=>o.reset(),e:()=>o.openTo(1/0,[e]),c:()=>o.openTo(0,[e]),z:()=>o.frameNeighbours(e),u:()=>t.toggleTrace("upstream"),d:()=>t.toggleTrace("downstream"),n:()=>s.toolbar.changes.step(1),p:()=>s.toolbar.changes.step(-1),"/":()=>s.toolbar.search.focus(),"?":()=>s.toolbar.help.toggle()}}function Vo(s){return s.kind==="module"?s.path:`${L(s).find(t=>t.kind==="module")?.path} ${s.kind} ${s.node?.id??s.name}`}var Qe=class{constructor(e){this.panes=e}panes;linked=!0;#e=new Map;reset(){for(let o of this.panes)o.steering.unfold();let[e,...t]=this.linked?this.panes:[];for(let o of t.length&&e?e.graph.boxes.slice(1):[]){if(!o.plan||!e)continue;let n=e.scene.open.has(o);for(let r of t)for(let i of this.twins(o,r))r.scene.setOpen(i,n)}this.home(this.panes)}home(e){for(let n of e)n.steering.home();if(!this.linked)return;let o=this.panes.find(n=>n.steering.steered)?.viewport.camera.scale??this.#t();for(let n of e)n.steering.home(o)}fit(e=this.panes){let t=this.linked?this.panes:e;for(let n of t)n.steering.steer().fit(n.scene.frame);if(!this.linked)return;let o=this.#t();for(let{viewport:n,scene:r}of t)n.camera.showTop(r.frame,o)}zoom(e,t,o,n){let r=e.steering.steer(),i=e.steering.pivot();r.zoom(t,o??i.x,n??i.y,e.scene.frame),o===void 0&&t<1&&r.tighten(e.scene.frame),this.follow(e)}follow(e){if(!(!this.linked||!e.viewport.camera.width))for(let t of this.panes)t.steering.rescale(e.viewport.camera.scale)}frameNeighbours(e){let t=(this.linked?this.panes:[e]).filter(n=>!n.focus.empty);for(let n of t)n.steering.frameNeighbours();let[o]=t.sort((n,r)=>n.viewport.camera.scale-r.viewport.camera.scale);o&&this.follow(o)}setOpen(e,t,o){e.steering.setOpen(t,o);for(let n of this.linked?this.panes:[]){let r=n===e?[]:this.twins(t,n),{scene:i,steering:a}=n,l=r.find(c=>j(c,i.open)===c)??r[0];l&&(o&&i.reveal(l),a.keeping(()=>{for(let c of r)c!==l&&i.setOpen(c,o)},l),a.setOpen(l,o))}}openTo(e,t=this.panes){for(let o of this.linked?this.panes:t){let{steering:n,graph:r,scene:i,viewport:a}=o;n.keeping(()=>{let l=new Map([[r.root,0]]);for(let c of r.boxes){if(!c.plan||!c.parent)continue;let h=c.kind==="delegate"&&this.panes.length>1,d=(l.get(c.parent)??0)+(h?0:1);l.set(c,d),i.setOpen(c,d+(h?1:0)<=e)}}),a.camera.tighten(i.frame)}this.home(this.panes.filter(o=>!o.steering.steered))}twins(e,t){let o=()=>t.graph.boxes.filter(n=>n.plan&&n.parent);return C(this.#e,t,()=>S(o(),Vo)).get(Vo(e))??[]}#t(){return Math.min(...this.panes.map(e=>e.viewport.camera.scale))}};var ur=100,ke=class{constructor(e={nodes:[]}){this.target=e;let t=k(e.nodes.flatMap(n=>n.box??[]));this.selected=new Set(t),this.subjects=e.group?[e.group]:t;let o=t.flatMap(n=>n.reads);this.feeding=new Ee(new Set(t.flatMap(Y)),new Set(o)),e.direction&&this.subjects.length&&(this.trace=so(this.subjects,e.direction))}target;selected;subjects;feeding;trace;#e=new WeakMap;marksIn(e){return C(this.#e,e.frame,()=>{let t=new Set([...this.selected,...this.subjects]),o=new Set([...t].map(i=>j(i,e.open))),n=Math.ceil(o.size/ur),r=[...o].filter((i,a)=>a%n===0&&!e.open.has(i));return{selected:t,holding:o,marks:r.map(i=>e.locate(i))}})}get empty(){return!this.target.nodes.length&&!this.target.group}};var Ze=class{constructor(e){this.sizes=e}sizes;#e=new Map;lay(e,t,o){let n=this.#e.get(t)??new Map;this.#e.set(t,n);let r=this.#t(e,o),i=n.get(r);if(i)return fr(i,e,o);let a=go(e,t,o,this.sizes);return n.set(r,a),a}#t(e,t){let o=e.children.map((n,r)=>{let i=t[r];if(i)return`${i.width} ${i.height} ${i.entries} ${i.exits}`;let{width:a,height:l,aside:c}=this.sizes.closed(n);return`${n.kind} ${a} ${l} ${c}`});return`${!e.parent} ${this.sizes.title(e)};${o.join(";")}`}};function fr(s,e,t){let o=s.children.map(({x:r,y:i,width:a,height:l},c)=>({box:f(e.children,c),frame:t[c],x:r,y:i,width:a,height:l})),n=s.edges.map(({wire:r,net:i,target:a,x1:l,y1:c,top:h,bottom:d,x2:u,y2:m})=>{let g=f(e.nets,i),w=a&&e.children[r[2]];return{wire:r,net:i,source:g,target:w,x1:l,y1:c,x2:u,top:h,bottom:d,y2:m}});return{...s,children:o,edges:n}}var gr={width:0,height:0,entries:[],exits:[],children:[],edges:[]},$e=class{constructor(e,t){this.root=e;this.#o=new Ze(t),this.#e.add(e)}root;#e=new Set;#t=new Map;#o;get open(){return this.#e}get frame(){return this.#n(this.root)??gr}setOpen(e,t){if(!(!e.plan||e===this.root||this.#e.has(e)===t)){t?this.#e.add(e):this.#e.delete(e);for(let o of L(e))this.#t.delete(o)}}reveal(e){for(let t of L(e))this.setOpen(t,!0)}locate(e){let t=j(e,this.#e),o={x:0,y:0,width:this.frame.width,height:this.frame.height};for(let n of[...L(t).reverse(),t]){let i=(n.parent&&this.#n(n.parent))?.children.find(a=>a.box===n);i&&(o={...i,x:o.x+i.x,y:o.y+i.y})}return o}within(e){let t=[],o=(n,r,i)=>{let a=e&&{...e,x:e.x-r,y:e.y-i};for(let l of n.children)a&&!xe(l,a)||(t.push({...l,x:r+l.x,y:i+l.y}),l.frame&&o(l.frame,r+l.x,i+l.y))};return o(this.frame,0,0),t}#n(e){if(!e.plan||!this.#e.has(e))return;let t=this.#t.get(e);if(!t){let o=e.children.map(n=>this.#n(n));t=this.#o.lay(e,e.plan,o),this.#t.set(e,t)}return t}};var se=.85,wr=1.25,z=8,et=80,tt=class{x=0;y=0;scale=1;width=0;height=0;mapped=!1;get mapWidth(){return this.mapped?this.width<480?26:56:0}get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:t,width:o,height:n}){let r=this.scale;return{x:(e-this.x)/r,y:(t-this.y)/r,width:o/r,height:n/r}}toCanvas({x:e,y:t,width:o,height:n}){let r=this.scale;return{x:e*r+this.x,y:t*r+this.y,width:o*r,height:n*r}}fit(e){this.showTop(e,this.#e(e))}frame(e){this.scale=this.#e({width:e.width+60,height:e.height+40}),this.centre(e)}get pose(){return[(this.width/2-this.x)/this.scale,-this.y/this.scale,this.scale]}set pose([e,t,o]){Object.assign(this,{x:this.width/2-e*o,y:-t*o,scale:o})}sees(e){return xe(e,this.area)}fitReadably(e){let t=this.#e(e);this.showTop(e,t>se*.85?t:se)}zoom(e,t,o,n){let r=v(this.scale*e,Math.min(this.#e(n),this.scale,.3),4);this.rescale(r,t,o)}rescale(e,t,o){this.x=t-(t-this.x)*e/this.scale,this.y=o-(o-this.y)*e/this.scale,this.scale=e}drag(e,t,o){this.x=v(this.x+e,et-o.width*this.scale,this.width-et),this.y=v(this.y+t,et-o.height*this.scale,this.height-et)}scroll(e,t,o){let n=(a,l,c,h)=>v(a-l,Math.min(a,c-z-h*this.scale),Math.max(a,z)),{x:r,y:i}=this;return this.x=n(r,e,this.width-this.mapWidth,o.width),this.y=n(i,t,this.height,o.height),r!==this.x||i!==this.y}centre(e){let{x:t,y:o,width:n,height:r}=this.toCanvas(e);this.x+=(this.width-n)/2-t,this.y+=Math.max((this.height-r)/2,2*z)-o}show(e){let{x:t,y:o}=this,n=this.toCanvas(e),r=n.height>this.height?4*z:n.height;this.centre(e),n.x>=0&&n.x+n.width<=this.width-this.mapWidth&&(this.x=t),n.y>=0&&n.y+r<=this.height&&(this.y=o)}nudge(e){let{x:t,y:o,width:n,height:r}=this.toCanvas(e),i=this.width-this.mapWidth-z-n;i>z&&(this.x+=v(t,z,i)-t),this.y+=v(o,z,this.height-z-r)-o}tighten(e){let t=(n,r,i)=>i+2*z<=r?(r-i)/2:v(n,r-z-i,z),o=e.height*this.scale>this.height||e.width*this.scale>this.width;this.x=t(this.x,this.width-(o?this.mapWidth:0),e.width*this.scale),this.y=t(this.y,this.height,e.height*this.scale)}showTop(e,t){this.scale=t,this.x=(this.width-e.width*t)/2,this.y=Math.max(z,(this.height-e.height*t)/2)}#e({width:e,height:t}){let[o,n]=[this.width-2*z,this.height-2*z];return v(Math.min(o/e,n/t),1e-6,wr)}};var jt,Go="";function ot(s){let e=s.getContext("2d");if(!e)throw new Error("The browser refused to make a canvas.");return e}var nt=class{constructor(e,t,o){this.paint=t;let n=new ResizeObserver(()=>{let{clientWidth:i,clientHeight:a}=this.element;if(!i||!a)return;if(i===this.camera.width&&a===this.camera.height)return this.repaint();let l=this.camera.area;Object.assign(this.camera,{width:i,height:a}),e(l),this.paintNow()});n.observe(this.element);let r=new IntersectionObserver(()=>this.repaint());r.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:o}),o.addEventListener("abort",()=>{n.disconnect(),r.disconnect(),cancelAnimationFrame(this.#e),this.canvas.width=this.camera.width=0})}paint;canvas=p("canvas",{tabindex:"0",role:"application"});element=p("div",{class:"ow-viewport"},this.canvas);camera=new tt;context=ot(this.canvas);#e=0;repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.camera.width&&this.paintNow()})}measure(e,t){return jt??=Object.assign(ot(p("canvas",{width:"1",height:"1"})),{textRendering:"geometricPrecision"}),Go!==t&&(jt.font=Go=t),jt.measureText(e).width}paintNow(){for(let e of["width","height"]){let t=Math.round(this.camera[e]*devicePixelRatio);this.canvas[e]!==t&&(this.canvas[e]=t)}this.paint()}};var Me=5,rt=class{element=p("div",{class:"ow-minimap",role:"img","aria-label":"Minimap",title:"Click or drag to go there"});#e=p("canvas");#t=[];#o={x:0,y:0,width:1,height:1};constructor(e,t){let{element:o}=this;o.hidden=!0;let n=({offsetX:r,offsetY:i})=>{let{x:a,y:l,width:c,height:h}=this.#o;e(v((r-a)/c,0,1),v((i-l)/h,0,1))};o.addEventListener("pointerdown",r=>{o.setPointerCapture(r.pointerId),n(r)}),o.addEventListener("pointermove",r=>{o.hasPointerCapture(r.pointerId)&&n(r)}),t.addEventListener("abort",()=>Object.assign(this.#e,{width:0}))}paint(e,t,o,n){let{area:r}=o,[i,a]=[r.x+r.width,r.y+r.height],c=Math.max(r.x,r.y,t.width-i,t.height-a)<8||!o.mapped;if(this.element.hidden!==c&&(this.element.hidden=c),c)return;let{context:h,theme:d}=e,u=o.mapWidth,m=[t,d,e.layer,e.found,e.trace,u,o.height];m.some((T,R)=>T!==this.#t[R])&&(this.#t=m,this.#n(e,t,u,o.height));let g=o.width-u;h.drawImage(this.#e,g,0,u,o.height);let w=this.#o,[b,x]=[w.width/t.width,w.height/t.height],y=T=>g+v(w.x+T*b,1.5,u-.5),N=T=>v(w.y+T*x,.5,o.height-3.5),[O,H]=[y(r.x),N(r.y)],D=[O,H,y(i)-O,Math.max(N(a)-H,3)];h.fillStyle=`${d.accent}14`,h.fillRect(...D),h.strokeStyle=`${d.accent}99`,h.strokeRect(...D),h.fillStyle=d.accent;for(let{y:T,height:R}of n)h.fillRect(g+1,w.y+(T+R/2)*x-1,u,2)}#n(e,t,o,n){let r=this.#e;Object.assign(r,{width:o*devicePixelRatio,height:n*devicePixelRatio}),this.element.style.width=`${o}px`;let i=ot(r);i.scale(devicePixelRatio,devicePixelRatio),i.fillStyle=e.theme.panel,i.fillRect(0,0,o,n),i.fillStyle=e.theme.rule,i.fillRect(0,0,1,n);let a=(o-2*Me)/t.width,l=Math.min((n-2*Me)/t.height,.35);this.#o={x:Me,y:Me,width:t.width*a,height:t.height*l},i.transform(a,0,0,l,Me,Me);let{blocks:c}=qe(t,0,t.height,3*l);Ke({...e,context:i},c,{x:0,y:0,width:1/a,height:1/l})}};var xr=.7,br=16,yr=40,vr=s=>s.kind==="module",Vt=s=>`${s.kind} ${s.type.split(" + ").at(-1)}`;function qo(s,e,t){let o=r=>r.kind!=="range"&&r.ops>s.root.ops*xr&&!!r.plan;for(let r=s.root.children.find(o);r;r=r.children.find(o))s.setOpen(r,!0);let n=new Set;for(let r=0;r<yr;r++){let i=[...s.open].flatMap(m=>m.children).filter(m=>m.plan&&!s.open.has(m)),a=i.filter(m=>m.kind==="range"),l=new Set(a.flatMap(m=>m.children.filter(vr).map(Vt))),c=i.filter(m=>!n.has(m)&&!l.has(Vt(m))),h=[...S(c,Vt).values()],d=m=>m.reduce((g,w)=>g+w.ops,0),u=h.sort((m,g)=>d(g)-d(m))[0];if(!u)return;for(let m of u)s.setOpen(m,!0);if(!(s.root.ops<=br)&&!(s.frame.width<=e&&s.frame.height<=t))for(let m of u)s.setOpen(m,!1),n.add(m)}}var kr=8,st=class{constructor(e){this.pane=e}pane;steered=!1;get camera(){return this.pane.viewport.camera}get state(){let{graph:e,scene:t}=this.pane,o=e.boxes.flatMap((r,i)=>t.open.has(r)?i:[]),n=this.pane.focus.target.nodes[0]?.id??null;return{open:o,pose:this.steered?this.camera.pose:null,subject:n}}set state({open:e,pose:t}){let{graph:o,scene:n}=this.pane,r=new Set(e);for(let[i,a]of o.boxes.entries())n.setOpen(a,r.has(i));t?this.steer().pose=t:this.home()}steer(){return this.steered=!0,this.pane.viewport.repaint(),this.camera}unfold(){let{scene:e}=this.pane;for(let t of[...e.open])e.setOpen(t,!1);qo(e,this.camera.width/se-20,this.camera.height/se-20)}home(e){let{camera:t}=this,{scene:o,graph:n,viewport:r}=this.pane;this.steered=!1,e?t.showTop(o.frame,e):t.fitReadably(o.frame);let[i]=n.root.children;i&&t.show(o.locate(i)),t.tighten(o.frame),r.repaint()}reveal(e){let{scene:t}=this.pane,[o]=e,n=t.open.size;for(let l of e.length>kr?e.slice(0,1):e)t.reveal(l);if(!o||!this.camera.width)return;let r=this.steer();this.#e();let{x:i,y:a}=r;t.open.size===n&&r.scale>=se/2?r.show(t.locate(o)):(r.scale<se*.85&&(r.scale=se),r.centre(t.locate(o))),(i!==r.x||a!==r.y)&&r.tighten(t.frame)}setOpen(e,t){let{scene:o}=this.pane;this.#e(),this.keeping(()=>o.setOpen(e,t),e),t?this.steer().nudge(o.locate(e)):(this.steer().show(o.locate(e)),this.camera.tighten(o.frame))}keeping(e,t){let{camera:o,pane:n}=this,r=o.width?t??this.#o():void 0,i=r&&n.scene.locate(r);if(e(),n.viewport.repaint(),!r||!i)return;let a=n.scene.locate(r);o.x+=(i.x+i.width/2-a.x-a.width/2)*o.scale,o.y+=(i.y-a.y)*o.scale}pivot(){let{camera:e}=this,t=this.#t(),o=t?this.pane.scene.locate(t):e.area,{x:n,y:r,width:i,height:a}=e.toCanvas(o);return{x:v(n+i/2,0,e.width),y:v(r+a/2,0,e.height)}}rescale(e){let{camera:t}=this;if(t.scale===e||!t.width)return;let{x:o,y:n}=this.pivot();this.steer().rescale(e,o,n),t.tighten(this.pane.scene.frame)}frameNeighbours(){let{scene:e,focus:t}=this.pane,[o]=t.subjects;if(!o)return;e.reveal(o);let n=[o,...ne(o,"upstream"),...ne(o,"downstream")];this.steer().frame(Yt(n.map(r=>e.locate(r))))}jump(e,t){let{scene:o}=this.pane,{frame:n}=o,r=this.steer(),i=e*n.width;r.centre({x:i,y:t*n.height,width:0,height:0});let a=o.within({...r.area,x:0,width:n.width}).filter(c=>!c.frame),[l]=a.sort((c,h)=>Math.abs(c.x-i)-Math.abs(h.x-i));l&&r.show({...l,y:t*n.height,height:0}),r.tighten(n)}resized(e){let{camera:t}=this,{scene:o,focus:n}=this.pane;if(!this.steered)return;t.x+=(t.width-e.width*t.scale)/2;let r=n.subjects[0]&&o.locate(n.subjects[0]);r&&r.y>=e.y&&r.y<=e.y+e.height&&!n.target.group&&t.show(r)}trail(){let{scene:e}=this.pane,{area:t}=this.camera,o=this.#t();if(o){let a=j(o,e.open);return[...L(a).reverse().slice(1),a]}let n={...t,y:t.y+t.height/2,height:0},i=e.within(n).filter(a=>a.frame&&a.y<t.y).at(-1)?.box;return i?[...L(i).reverse().slice(1),i]:[]}#e(){this.camera.height=this.pane.viewport.element.clientHeight||this.camera.height}#t(){let[e]=this.pane.focus.subjects;return e&&this.camera.sees(this.pane.scene.locate(e))?e:void 0}#o(){let{area:e}=this.camera,t={...e,y:e.y+e.height/2,height:100};return this.#t()??this.pane.scene.within(t).find(o=>!o.frame)?.box}};function Ko(s,e,t,o){let[n,r]=[f(e,0),e.slice(1)],i=o.flatMap(c=>{let h=c.byNode.get(n)?.value;return h&&!t.includes(c)?V(c.scale.name,G(c.scale,h)):[]}),a=ce(n),l=n.box&&L(n.box).find(c=>c.kind==="delegate");return{layer:t.flatMap(c=>Mr(c,n)),node:ie([{label:"Module",text:n.module},{label:"Op",text:n.target,key:n.op},{label:"Also selected",links:r.map(Pe)},V("Output",n.outputs.map(Oe).join(", ")),V("Quantization",a?it(a):""),V("Delegate",n.backend??l?.node?.backend??""),...i]),arguments:n.args.flatMap(([c,h])=>Sr(n,c,h)),context:ie([...Tr(s,n),{label:"Source",text:n.source?.[0],code:n.source?.[1]}])}}function Mr(s,e){let{scale:t,column:o,tooltip:n}=s,r=s.byNode.get(e)??(e.box&&s.byBox.get(e.box));if(!r)return[{label:t.name,text:t.rest||"not measured"}];let i=de(s,r,n).map(([a,l])=>({label:a,text:l}));return o===null&&i.length?i:[{label:t.name,text:G(t,r.value)},...i]}function V(s,e){return{label:s,text:e,key:e}}function ie(s){return s.filter(e=>e.text||e.links?.length)}function Pe(s){return s.kind==="weight"?{text:s.target.split(".").slice(-2).join("."),node:s}:{text:s.id.split("/").at(-1)??s.id,node:s}}function Oe(s){return`${K(s)} ${s.dtype??""}`.trim()}function it({scheme:s,scale:e,zeroPoint:t}){return[s,e&&`scale ${e}`,t&&`zero point ${t}`].filter(Boolean).join(", ")}function Sr(s,e,t){let o=s.inputs.find(({id:i})=>i===t),[n]=o?.outputs??[];if(o&&!o.constant)return[];if(o&&n){let i=n.quantization&&it(n.quantization),a=[{text:i?K(n):Oe(n),node:o}];return[{label:e,links:a,text:i??"",key:`${Oe(n)} ${i}`}]}let r=new Set(t.split(/[\s,()[\]]+/));return[s.inputs.some(({id:i})=>r.has(i))?{label:e,text:t}:V(e,t)]}function Tr(s,e){let{box:t}=e,o=i=>i.node?[{text:be(i),node:i.node}]:[];if(t?.node===e&&!t.plan)return[{label:"Inputs",links:t.reads.flatMap(o)},{label:"Users",links:t.readers.flatMap(o)},{label:"Folded in",links:t.folded.map(Pe)}];let n=e.tiedTo??e.id,r=s.nodes.filter(i=>i.id===n||i.tiedTo===n);return[{label:"Tied to",links:r.filter(i=>i!==e).map(Pe)},{label:"Inputs",links:e.inputs.map(Pe)},{label:"Users",links:k(r.flatMap(i=>i.users)).map(Pe)},{label:"Shown in",links:t&&t.node!==e?o(t):[]}]}function Uo(s,{listed:e}){let t=[re(s),s.plan?`${s.type} ${I(s.ops,"op")}`.trim():s.node?.target];for(let o of e){let{scale:n}=o,r=o.byBox.get(s),i=s.plan&&r?.node.box?`, at ${re(r.node.box)}`:"",a=r?G(n,r.value)+i:n.rest||"not measured";t.push(`${n.name}: ${a}`),r&&t.push(...de(o,r,o.tooltip).map(l=>l.join(": ")))}return t.join(`
`)}function Jo({source:s,result:e}){let t=s.node?.outputs[e];return`${t?Oe(t):"A value"} from ${re(s)}`}var at=class{constructor(e,t){this.graph=e;this.options=t;let{signal:o}=t;this.viewport=new nt(n=>{n.width&&this.steering.resized(n),t.onResize(!n.width)},()=>this.#r(),o),this.steering=new st(this),this.labels=this.#n(),this.scene=new $e(e.root,this.labels),this.#o=new rt((n,r)=>this.steering.jump(n,r),o),this.viewport.canvas.ariaLabel=`Graph of ${e.name}. Press ? for its keys.`,this.viewport.element.append(this.#o.element),this.element=p("section",{class:"ow-pane"},this.viewport.element)}graph;options;element;viewport;steering;scene;look={written:[],listed:[],badges:!1};focus=new ke;hits=[];shapes=[];theme=oe.light;#e;#t=new Set;labels;#o;setStyle(e,t){this.theme=e,this.viewport.camera.mapped=t,this.viewport.repaint()}setLook(e){let t=({badges:r,written:i})=>[r,...i],[o,n]=[t(this.look),t(e)];this.look=e,this.viewport.repaint(),!(o.length===n.length&&o.every((r,i)=>r===n[i]))&&this.steering.keeping(()=>{let{open:r}=this.scene;this.labels=this.#n(),this.scene=new $e(this.graph.root,this.labels);for(let i of r)this.scene.setOpen(i,!0)})}setFocus(e){this.focus=e,this.viewport.repaint()}setHits(e){this.hits=e,this.#t=He(e.flatMap(t=>t.box??[])),this.viewport.repaint()}hit(e,t){let{camera:o}=this.viewport,n=o.toScene({x:e,y:t,width:0,height:0}),r=this.scene.within(n),i=r.at(-1),a=!!i?.box.plan&&n.x-i.x<P+me;if(i&&!i.frame)return{placed:i,onChevron:a};let l=i&&n.y<=i.y+Ne,c=o.scale<.55/2?[]:[ye(this.scene),...r],h=lo(c,n.x,n.y,(l?2:5)/o.scale);return h?{tensor:h}:l?{placed:i,onChevron:a}:{}}hover({placed:e,tensor:t}){let{canvas:o}=this.viewport,n=e?.box;o.style.cursor=n||t?"pointer":"",!(n&&n===this.#e)&&(o.title=n?Uo(n,this.look):t?Jo(t):"",n!==this.#e&&this.viewport.repaint(),this.#e=n)}#n(){return new We((e,t)=>this.viewport.measure(e,t),this.look)}#r(){let{camera:e,context:t}=this.viewport,{scene:o,focus:n}=this,{tensor:r}=n.target,{selected:i,holding:a,marks:l}=n.marksIn(o),c={context:t,theme:this.theme,labels:this.labels,layer:this.look.colour,scale:e.scale,hovered:this.#e,found:this.#t,selected:i,holding:a,tensor:r,trace:n.trace};this.shapes=To(c,o,e,n.feeding),this.#o.paint(c,o.frame,e,l),this.options.onPaint()}};function Yo(s,e){return t=>f(s,t.index).map(o=>f(e.nodes,o))}function Xo(s){return e=>[s.byId.get(e.id)??[]].flat()}function Qo(s,e,t){let o=a=>[...a?.byNode.values()??[]].flatMap(l=>a?de(a,l,[s]).map(([,c])=>({node:l.node,text:c})):[]),n=S(o(t),({text:a})=>a),r=S(o(e),({node:a})=>a),i=S(o(e),({node:a})=>a.box?.node);return a=>(r.get(a)??i.get(a)??[]).flatMap(({text:l})=>n.get(l)??[]).map(l=>l.node)}var lt=class{constructor(e,t,o,n){this.sheet=e;this.ensemble=t;this.store=o;this.events=n;this.leader=f(t.panes,0)}sheet;ensemble;store;events;catalogue;leader;#e;#t="";get direction(){return this.#e}receive(){let{store:e}=this,{panes:t}=this.ensemble,o=e.get("_selection")??{pane:0,ids:[e.get("selected")??[]]};if(JSON.stringify(o.ids)===this.#t)return;let n=t.map((i,a)=>Zo(i,o.ids[a]??[])),r=t.filter((i,a)=>!Er(i.focus.target.nodes,f(n,a)));this.leader=t[o.pane]??this.leader,this.#t=JSON.stringify(o.ids),this.#o(n.map(i=>({nodes:i}))),this.reveal(this.ensemble.linked?t:r),this.events.onSelect(o)}chooseIds(e,t){let o=f(this.ensemble.panes,e);this.choose(o,k(Zo(o,t)))}choose(e,t,o){let{panes:n,linked:r}=this.ensemble;this.leader=e;let i=n.map(h=>{if(h===e)return{nodes:t,tensor:o};if(!r)return h.focus.target;let d=k(t.flatMap(this.#n(e,h))),u=d[0]?.box;return{nodes:d,tensor:o&&u&&{source:u,result:o.result}}}),a=i.map(({nodes:h})=>h.map(d=>d.id)),l={pane:n.indexOf(e),ids:a};this.#t=JSON.stringify(a),this.#o(i),this.reveal(n.filter(h=>h===e?!o:r));let c=this.store.get("_selection");this.store.set(c?{_selection:l}:{selected:f(a,0)}),this.events.onSelect(l)}inspect(e,t){let{ensemble:o}=this;this.leader=e;let n=o.panes.map(r=>{let{target:i}=r.focus;return r===e?{nodes:i.nodes,group:t}:o.linked?{nodes:i.nodes,group:o.twins(t,r)[0]}:i});this.#o(n)}visit(e,t){if(t.node){this.choose(e,[t.node]);return}this.inspect(e,t),this.reveal(this.ensemble.panes.filter(o=>o.focus.target.group))}toggleTrace(e){this.#e=e===this.#e?void 0:e,this.#o(this.ensemble.panes.map(t=>t.focus.target))}reveal(e){let{camera:t}=this.leader.viewport,o=t.scale;for(let r of e)r.steering.reveal(r.focus.subjects);let n=e.find(r=>r.viewport.camera.scale!==o);this.ensemble.follow(t.scale===o&&n?n:this.leader)}#o(e){e.every(({nodes:t,group:o})=>!t.length&&!o)&&(this.#e=void 0),this.ensemble.panes.forEach((t,o)=>{t.setFocus(new ke({...f(e,o),direction:this.#e}))}),this.events.onFocus()}#n(e,t){let o=this.store.get("sync"),[n,r]=[this.ensemble.panes.indexOf(e),this.ensemble.panes.indexOf(t)];if(o==="id")return Xo(t.graph);if(!Array.isArray(o))return Yo(f(f(this.sheet.counterparts,n),r),t.graph);let[i,a]=o;return Qo(a,this.catalogue?.layer(n,i),this.catalogue?.layer(r,i))}};function Zo({graph:s},e){return e.flatMap(t=>s.byId.get(t)??[])}function Er(s,e){return s.length===e.length&&s.every((t,o)=>t===e[o])}var M={search:"M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",groups:"M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",layers:"M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",minimap:"M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",panel:"M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",theme:"M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",fullscreen:"M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",help:"M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",close:"M4 4l8 8M12 4l-8 8",previous:"M4 10l4-4 4 4",next:"M4 6l4 4 4-4",into:"M6 4l4 4-4 4",upstream:"M8 13V3M4 7l4-4 4 4",downstream:"M8 3v10M4 9l4 4 4-4",neighbours:"M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5"};var ct=class{constructor(e,t){this.go=t;let o=`${e.name}: ${e.summary}`;this.#e=B({class:"ow-stage",title:o},()=>t(e.root),e.name),this.#t=p("span",{class:"ow-muted"},e.summary),this.element.append(this.#e,this.#t)}go;element=p("nav",{class:"ow-heading","aria-label":"Breadcrumbs"});#e;#t;#o=[];show(e){if(e.at(-1)===this.#o.at(-1))return;for(this.#o=e,this.element.matches(":focus-within")&&this.#e.focus({preventScroll:!0});this.#e.nextSibling;)this.#e.nextSibling.remove();let t=e.map(n=>B({title:n.path||n.name},()=>this.go(n),te(M.into),fe(n))),o=p("span",{class:"ow-trail"},p("span",{},...t));this.element.append(t.length?o:this.#t)}};function en(s){let e=s[0]?.scale;if(!e)return[];let t=new Set(s.flatMap(({byNode:o})=>[...o.values()].map(n=>n.value)));return[p("strong",{title:e.description},e.name),...e.categories?Br(e,e.categories,t):[Lr(e,t)],...e.rest?[ht(p("i",{class:"ow-plain"}),e.rest)]:[],...!e.rest||t.has(null)?[ht(p("i",{class:"ow-unmeasured"}),"not measured")]:[]]}function ht(...s){return p("span",{},...s)}function Lr(s,e){let t=(r,i)=>`${[...e].some(l=>l!==null&&(l-r)*(r-i)>0)?r>i?"\u2265 ":"\u2264 ":""}${G(s,r)}`,n=p("i",{class:"ow-ramp",title:"From best to worst. A closed group shows its worst."});return ht(t(s.good,s.bad),n,t(s.bad,s.good),s.log?", log scale":"")}function Br({slots:s},e,t){let o=new Map;return e.forEach((n,r)=>{if(!t.has(r))return;let i=o.get(f(s,r))??[];i.push(n),o.set(f(s,r),i)}),[...o].map(([n,r])=>{let i=p("i");i.style.background=`var(--ow-${n})`;let a=ht(i,r.length>2?`${r.length} others`:r.join(", "));return a.title=r.slice(0,40).join(", "),a})}var Nr="Click a layer for its details, or a group to open it.",dt=class{constructor(e){this.viewer=e;let{selector:t,ensemble:o}=e;for(let[n,r,i]of[["upstream","Upstream","Highlight everything that the selection depends on (u)"],["downstream","Downstream","Highlight everything that depends on the selection (d)"],["neighbours","Neighbours","Zoom to the selection and its neighbours (z)"]]){let a=()=>n==="neighbours"?o.frameNeighbours(t.leader):t.toggleTrace(n),l={class:"ow-action",title:i,"aria-label":r};this.#t.set(n,B(l,a,te(M[n]),p("span",{},r)))}this.element=p("div",{class:"ow-footer"},this.#e,...this.#t.values())}viewer;element;#e=p("div",{class:"ow-legend",role:"group","aria-label":"Legend"});#t=new Map;showLegend(){let e=en(this.viewer.panes.flatMap(t=>t.look.colour??[]));this.#e.replaceChildren(...e.length?e:[Nr])}showActions(e){for(let[t,o]of this.#t)o.disabled=!e,t!=="neighbours"&&(o.ariaPressed=`${t===this.viewer.selector.direction}`)}};var Cr=6,$r=["layer","node","arguments","context"];function tn(s,e,t){let o=e.map(a=>a.facts),n=$r.map(a=>{let c=k(o.flatMap(h=>h?.[a].map(d=>d.label)??[])).map(h=>{let d=o.map(u=>u?.[a].find(m=>m.label===h));return Pr(h,d,e,a!=="arguments")});return c.length>0&&p("tbody",{class:`ow-${a}`},...c)}),r=e.map(({title:a})=>a?p("th",{scope:"col",title:a},on(a)):p("th",{scope:"col",class:"ow-muted"},t?"No counterpart":"Nothing selected"));for(let a of r.slice(1))a.style.width=`${100/e.length}%`;let i=p("thead",{},p("tr",{},p("th",{scope:"row"},s),...r));return p("table",{},i,...n)}function Pr(s,e,t,o){let n=t.map(({facts:a},l)=>a?e[l]?.key??(o?"":void 0):void 0),r=n.find(a=>a!==void 0),i=t.map((a,l)=>{let c=e[l],h=n[l]!==void 0&&n[l]!==r;return p("td",h?{class:"ow-differs",title:"Differs from the first stage"}:{},c?.links&&nn(c.links,a),c?.text?on(c.text):h&&!c&&"none",c?.code&&p("code",{},c.code))});return p("tr",{},p("th",{scope:"row",title:s},s),...i)}function on(s){return p("span",{},...s.split(/(?<=[./])(?=[a-z_])/i).flatMap(e=>[e,p("wbr")]))}function nn(s,e,t=Cr){let o=(r,i,a)=>B({class:"ow-link",title:i},a,r),n=p("span",{class:"ow-links"});for(let{text:r,node:i}of s.slice(0,t))n.append(o(r,i.id,()=>e.follow(i)));if(s.length>t){let r=()=>{let i=nn(s,e,1/0);n.replaceWith(i),i.querySelectorAll("button")[t]?.focus({preventScroll:!0})};n.append(o(`${s.length-t} more`,"Show all",r))}return n}function rn(s,e){let t=s.nodes.filter(i=>i.kind==="op"),o=[...S(t,i=>i.op)].sort((i,a)=>a[1].length-i[1].length),n=o[0]?.[1].length??1,r=o.map(([i,{length:a}])=>{let l=p("i");return l.style.width=`${100*a/n}%`,p("li",{},B({class:"ow-link",title:`Find ${i}`,tabindex:"-1"},()=>e(i),i),p("span",{},l),a.toLocaleString("en"))});return p("div",{class:"ow-overview"},p("h4",{},`${I(o.length,"kind")} of op`),p("ul",{},...r))}var Gt=6;function pt(s){return s.node?[{text:be(s),node:s.node}]:[]}function qt(s,e,t){let o=Y(s).flatMap(({node:a})=>a?.kind==="op"?a:[]),n=[...S(o,a=>a.op)].sort((a,l)=>l[1].length-a[1].length),r=n.slice(0,Gt).map(([a,{length:l}])=>`${l} ${a}`),i=t.map(({scale:a,byNode:l})=>{let c=o.flatMap(d=>l.get(d)??[]).map(d=>d.value),h=c.reduce((d,u)=>d+(u??0),0);return V(a.name,h?`${c.includes(null)?"\u2265 ":""}${G(a,h)}`:"")});return{layer:ie(e.map(a=>Or(a,s))),node:ie([{label:"Module",text:s.path},V("Type",s.type),V("Size",I(o.length,"op")),...i,{label:"Ops",text:r.join(", ")+(n.length>Gt?", \u2026":"")}]),arguments:[],context:ie([{label:"Inputs",links:ne(s,"upstream").flatMap(pt)},{label:"Users",links:ne(s,"downstream").flatMap(pt)}])}}function Or(s,e){let{scale:t}=s,[o,n]=[t.name,s.byBox.get(e)];if(!n||n.value===null)return{label:o,text:!n&&t.rest||"not measured"};if(t.categories){let a=_e(s,e).slice(0,Gt).map(([l,c])=>`${Math.round(100*c)}% ${G(t,l)}`);return{label:o,text:a.join(", ")}}let r=n.node.box?be(n.node.box):n.node.id;return{label:o,links:[{text:r,node:n.node}],text:`${G(t,n.value)} at worst`}}function sn({source:s,result:e}){let{node:t}=s,o=t?.outputs[e],n=(t?.outputs.length??0)>1,r=o?.quantization??(t&&!n?ce(t):null),i=o?.shape?.reduce((l,c)=>l*Number(c),1),a=l=>{let{plan:c,children:h,nets:d,results:u}=l.parent??l,g=(c?.wires??[]).filter(w=>h[w[2]]===l).map(w=>w[4]).filter(w=>d[w]===s);return!g.length||g.some(w=>(u?.[w]??0)===e)};return{layer:[],node:ie([V("Shape",o?K(o):""),V("Dtype",o?.dtype??""),V("Quantization",r?it(r):""),V("Elements",i?i.toLocaleString("en"):"")]),arguments:[],context:ie([{label:"From",links:pt(s),text:n?`result ${e}`:""},{label:"To",links:s.readers.filter(l=>!n||a(l)).flatMap(pt)}])}}function an({source:s,result:e}){return re(s)+((s.node?.outputs.length??0)>1?`[${e}]`:"")}var Rr=["Parameter bytes","Multiplies"],mt=class{constructor(e){this.viewer=e;let t={class:"ow-details","aria-label":"Details"};this.element=p("aside",t,this.#e,this.#t)}viewer;element;#e=p("div",{class:"ow-content"});#t=p("span",{class:"ow-spoken","aria-live":"polite"});#o;update(){let{panes:e,selector:t,ensemble:o}=this.viewer,{leader:n}=t;this.#e.matches(":focus-within")&&n.viewport.canvas.focus({preventScroll:!0});let r=o.linked&&!!n.focus.target.group,i=e.map(c=>this.#n(c,r)),a=n.focus.subjects[0];if(this.#t.textContent=a?`${a.name}, ${a.type}`:"",i.some(c=>c.facts)){let{group:c,tensor:h}=n.focus.target,d=c?"Group":h?"Tensor":"Node";this.#e.replaceChildren(tn(d,i,o.linked));return}let l=c=>this.viewer.toolbar.search.find(`op:${c}`);this.#o??=e.length>1?p("div"):rn(f(e,0).graph,l),this.#e.replaceChildren(this.#o)}#n(e,t){let{catalogue:o,selector:n,panes:r}=this.viewer,{graph:i,look:a,focus:l}=e,{nodes:c,group:h,tensor:d}=l.target,u=b=>n.choose(e,[b]),m=()=>Rr.flatMap(b=>o.layer(r.indexOf(e),b)??[]);if(h)return{title:re(h),facts:qt(h,a.listed,m()),follow:u};if(t||!c[0])return{title:"",follow:u};if(d)return{title:an(d),facts:sn(d),follow:u};let g=Ko(i,c,a.listed,m()),{box:w}=c[0];if(w?.plan&&w.node===c[0]){let b=qt(w,a.listed,m());g.layer=b.layer,g.node.push(...b.node.filter(({label:x})=>x!=="Module"&&x!=="Type"))}return{title:c[0].id,facts:g,follow:u}}};var ut=class{constructor(e){this.viewer=e;this.element=p("div",{class:"ow-cluster"},A("Previous change",M.previous,()=>this.step(-1)),A("Next change",M.next,()=>this.step(1)),this.#e)}viewer;element;#e=p("span",{class:"ow-muted ow-count",role:"status"});#t=-1;step(e){let{sheet:t,panes:o,selector:n}=this.viewer,{length:r}=t.changes;if(!r)return;this.#t=(Math.max(this.#t,e<0?0:-1)+e+r)%r;let[i,a]=f(t.changes,this.#t),l=f(o,i);n.choose(l,[f(l.graph.nodes,a)])}update(){let{sheet:e,panes:t}=this.viewer,{changes:o}=e,n=a=>!!a&&t[a[0]]?.focus.target.nodes[0]?.index===a[1],r=n(o[this.#t])?this.#t:o.findIndex(n);r>=0&&(this.#t=r);let i=o.length;this.#e.textContent=r<0?I(i,"change"):`${r+1} of ${i}`}};var Ar={Pointer:[["Click","Select a box or an edge, or open a group"],["Shift+click","Add to the selection"],["Drag","Pan"],["Wheel","Pan, once the graph has the focus"],["Ctrl+wheel","Zoom. Close up, edges show their shapes"]],Search:[["/","Search names, ops, modules, shapes, dtypes"],["op:conv","In one field. Also target: and kind:"],["-op:view","Leave out"],["Enter","Go to the next hit"]],Move:[["Up, Down","Follow an edge"],["Left, Right","Take another branch"],["Shift+arrows","Pan"],["+, -","Zoom"],["f, r","Fit, reset the view"]],Groups:[["Enter","Open or close"],["Backspace","Close the group around the box"],["e, c","Open all, close all"],["1 to 9","Open to that depth"]],Selection:[["u, d","Highlight upstream, downstream"],["z","Zoom to its neighbours"],["t","Show its tensor"],["Escape","Clear"]]},Fr={Changes:[["n, p","Go to the next, the previous"]]},ft=class{constructor(e){this.several=e;this.element.hidden=!0,_(this.element,{Escape:()=>this.toggle(),"?":()=>this.toggle()}),this.element.addEventListener("click",({target:t})=>t===this.element&&this.toggle())}several;element=p("div",{class:"ow-help",role:"dialog","aria-label":"Controls",tabindex:"-1"});#e;toggle(){let{element:e}=this;if(e.hidden=!e.hidden,e.hidden){this.#e?.focus({preventScroll:!0});return}this.#e=e.parentElement?.querySelector(":focus");let o=Object.entries({...Ar,...this.several&&Fr}).map(([r,i])=>{let a=i.flatMap(([l,c])=>[p("dt",{},...l.split(", ").map(h=>p("kbd",{},h))),p("dd",{},c)]);return p("section",{},p("h4",{},r),p("dl",{},...a))}),n=A("Close",M.close,()=>this.toggle());e.replaceChildren(p("div",{},n,p("div",{},...o))),e.focus({preventScroll:!0})}};function Kt(s,e,t){let o=p("div",{class:"ow-popover",role:"group",tabindex:"-1"}),n=c=>{if(o.hidden=!c,i.ariaExpanded=String(c),!c)return;o.replaceChildren(...t(r));let h=a.closest(".ow-toolbar")?.clientWidth??0;o.classList.toggle("ow-leftwards",a.offsetLeft>h/2),o.focus({preventScroll:!0})},r=()=>{i.focus({preventScroll:!0}),n(!1)},i=A(s,e,()=>n(!!o.hidden)),a=p("div",{class:"ow-anchor"},i,o);a.addEventListener("focusout",({relatedTarget:c})=>{a.contains(c)||n(!1)});let l=c=>{let h=[...o.querySelectorAll("button, input")],d=h.findIndex(u=>u.matches(":focus"));h.at((Math.max(d,c<0?0:-1)+c)%h.length)?.focus()};return _(o,{Escape:r,ArrowDown:()=>l(1),ArrowUp:()=>l(-1)}),n(!1),a}function ln({ensemble:s,panes:e}){return Kt("Groups",M.groups,t=>{let n=e.flatMap(({graph:a})=>a.boxes.filter(l=>l.plan)).reduce((a,l)=>Math.max(a,L(l).length),0),r=(a,l,c)=>B({class:"ow-item","aria-label":a},()=>{s.openTo(c),t()},a,p("kbd",{},l)),i=Array.from({length:Math.min(n-1,9)},(a,l)=>l+1);return[r("Close all","c",0),...i.map(a=>r(`Open to depth ${a}`,`${a}`,a)),r("Open all","e",1/0)]})}function cn(s){let{store:e}=s.options;return Kt("Layers",M.layers,()=>{let t=s.catalogue.scales.map(({name:o,description:n})=>{let r=p("input",{type:"checkbox"});return r.checked=e.get("_shown").includes(o),r.addEventListener("change",()=>{let i=e.get("_shown").filter(l=>l!==o),a=e.get("colour_by");r.checked?e.set({_shown:[...i,o]}):e.set({_shown:i,colour_by:a===o?null:a})}),p("label",{class:"ow-item",title:n},r,p("span",{},o))});return[p("p",{},"Layers to show on the boxes"),...t]})}var Ut=["name","op","module","shape","dtype","target","kind"],zr=Ut.slice(0,5),Hr=/(?:"[^"]*"?|\[[^\]]*\]|\([^)]*\)|[^\s"])+/g;function hn(s,e){let t=(e.toLowerCase().match(Hr)??[]).map(Ir).filter(i=>i.text),o=(i,{field:a,text:l})=>(a?[a]:zr).some(c=>_r(i,c,l)),n=s.map(({nodes:i})=>t.length?i.filter(a=>t.every(l=>o(a,l)===l.wanted)):[]);if(n.some(i=>i.length))return{hits:n};let[r]=t.flatMap(i=>i.field?[]:/^([a-z]+):(?!:)/.exec(i.text)?.[1]??[]);return{hits:n,problem:r&&`There is no field \u201C${r}\u201D. Use ${Ut.join(", ")}.`}}function Ir(s){let e=!s.startsWith("-"),t=e?s:s.slice(1),o=Ut.find(n=>t.startsWith(`${n}:`));return{field:o,text:t.slice(o?o.length+1:0).replaceAll('"',""),wanted:e}}function _r(s,e,t){if(e==="shape"){let n=`x${t.replace(/[[\]()\s]/g,"").replace(/[×,]/g,"x").replace(/^x+|x+$/g,"")}x`,r=i=>`x${i.join("x")||"scalar"}x`.toLowerCase();return s.outputs.some(({shape:i})=>i&&r(i).includes(n))}return e==="dtype"?Wr(s).some(o=>o?.toLowerCase().startsWith(t)):s[e==="name"?"id":e].toLowerCase().includes(t)}function Wr(s){let e=[s];s.kind==="op"&&(e.push(...s.users.filter(({kind:o})=>o==="quantize"||o==="observer")),e.push(...s.inputs.filter(Dr)));let t=e.flatMap(({outputs:o})=>o.map(n=>n.quantization?.dtype));return[...s.outputs.map(o=>o.dtype),...t]}function Dr(s){return((s.kind==="dequantize"||s.kind==="observer")&&s.inputs[0]||s).kind==="weight"}var dn=60,jr="Try op:conv dtype:int8, module:layer.3, shape:1x64 or -kind:weight.",gt=class{constructor(e){this.viewer=e;let[t,o]=[this.#e,this.#r],n=[te(M.search),t,this.#t,o];this.element=p("div",{class:"ow-anchor ow-search"},...n),o.hidden=!0,t.addEventListener("input",()=>this.#h());for(let r of["focus","click"])t.addEventListener(r,()=>this.#a());t.addEventListener("blur",()=>Object.assign(o,{hidden:!0})),o.addEventListener("mousedown",r=>r.preventDefault()),o.addEventListener("scroll",()=>{o.scrollTop+2*o.clientHeight<o.scrollHeight||this.#l(this.#o.childElementCount+dn)}),_(t,{ArrowDown:()=>this.#c(1,!0),ArrowUp:()=>this.#c(-1,!0),Enter:()=>this.#c(o.hidden||this.#i<0?1:0,!1),Escape:()=>{t.value&&o.hidden&&(t.value="",this.#h()),e.selector.leader.viewport.canvas.focus({preventScroll:!0})}})}viewer;element;#e=p("input",{type:"search",role:"searchbox","aria-label":"Search",placeholder:"Search",spellcheck:"false",autocomplete:"off"});#t=p("span",{class:"ow-muted ow-count",role:"status"});#o=p("div",{role:"listbox","aria-label":"Hits"});#n=p("p");#r=p("div",{class:"ow-popover ow-results",tabindex:"-1"},this.#o,this.#n);#s=[];#i=-1;focus(){this.#e.focus({preventScroll:!0}),this.#e.select()}find(e){this.#e.value=e,this.#h(),this.focus()}#a(){this.#e.value?this.#r.hidden=!1:this.#h()}#h(){let{panes:e}=this.viewer,t=this.#e.value.trim(),{hits:o,problem:n}=hn(e.map(i=>i.graph),t);for(let[i,a]of e.entries())a.setHits(o[i]??[]);this.#s=e.flatMap(i=>i.hits.map(a=>[i,a])),this.#i=-1;let{length:r}=this.#s;this.#t.textContent=t?I(r,"hit"):"",this.#n.textContent=r?"":n??`${t?"Nothing matches. ":""}${jr}`,this.#o.replaceChildren(),this.#l(dn),this.#r.hidden=!1}#l(e){let t=this.#o.childElementCount,o=this.viewer.panes.length>1;this.#s.slice(t,e).forEach(([n,r],i)=>{let a=r.outputs[0]?K(r.outputs[0]):"",l=r.module.replace(/^.*(?=(\.[^.]*){5}$)\./,"\u2026"),c=[o&&n.graph.name,l].filter(Boolean).join(" \xB7 "),h=p("div",{role:"option","aria-selected":"false",title:`${r.id}
${r.module}`},p("strong",{},r.id.split("/").at(-1)),p("span",{},a),p("span",{},c),p("span",{},r.op));h.addEventListener("click",()=>this.#d(t+i,!1)),this.#o.append(h)})}#c(e,t){let{length:o}=this.#s;o&&this.#d((Math.max(this.#i,e<0?0:-1)+e+o)%o,t)}#d(e,t){let o=this.#s[e];if(!o)return;let n=this.#r;this.#o.children[this.#i]?.setAttribute("aria-selected","false"),this.#i=e,this.#l(e+1),n.hidden=!t;let r=this.#o.children[e];r.ariaSelected="true",n.scrollTop=r.offsetTop-(n.clientHeight-r.offsetHeight)/2,this.#t.textContent=`${e+1} of ${this.#s.length}`,this.viewer.selector.choose(o[0],[o[1]])}};var Vr={auto:"Sync: automatic",id:"Sync: by id",off:"Sync: off"},wt=class{constructor(e){this.viewer=e;let{selector:t,options:o}=e,{store:n,methods:r}=o,i=e.panes.length>1;this.search=new gt(e),this.changes=new ut(e),this.help=new ft(i),this.#e=Ue("Colour by",l=>n.set({colour_by:l||null})),this.#t=Ue("Sync",l=>{let c=l.startsWith("[")?JSON.parse(l):l;e.ensemble.linked=c!=="off",n.set({sync:c}),t.choose(t.leader,t.leader.focus.target.nodes)});let a=Ue("Method",l=>{let c={pane:0,ids:e.panes.map(()=>[])};n.set({method:l,...n.get("_selection")?{_selection:c}:{selected:[]}})});a.show(r.map(l=>[l,l]),e.sheet.method),this.element=p("div",{class:"ow-toolbar",role:"toolbar","aria-label":"Graph controls"},r.length>1&&a.element,this.search.element,p("div",{class:"ow-cluster"},this.#e.element,cn(e)),i&&this.#t.element,e.sheet.changes.length>0&&this.changes.element,this.#o())}viewer;element;search;changes;help;#e;#t;update(){let{catalogue:e,options:t}=this.viewer,o=e.scale(t.store.get("colour_by")),n=e.scales.map(({name:c})=>[c,c]);this.#e.show([["","No colour"],...n],o?.name??""),this.#e.element.title=o?.description||"Colour by";let r=t.store.get("sync")??"auto",i=[...e.fields,...Array.isArray(r)?[r]:[]],a=new Map(i.map(c=>[JSON.stringify(c),`Sync: by ${c[1]} (${c[0]})`])),l=Array.isArray(r)?JSON.stringify(r):r;this.#t.show([...Object.entries(Vr),...a],l)}#o(){let{ensemble:e,selector:t,options:o,panes:n}=this.viewer,{store:r,signal:i}=o,a=c=>()=>{for(let h of e.linked?[t.leader]:n)e.zoom(h,c)},l=(c,h,d)=>{let m=A(c,h,()=>r.keep({[d]:!r.get("_state")[d]})),g=()=>m.setAttribute("aria-pressed",`${!r.get("_state")[d]}`);return r.follow(["_state"],g,i),m};return p("div",{class:"ow-cluster ow-buttons"},ln(this.viewer),A("Zoom out",M.zoomOut,a(1/1.3)),A("Zoom in",M.zoomIn,a(1.3)),A("Fit",M.fit,()=>e.fit()),A("Reset view",M.reset,()=>e.reset()),p("i",{class:"ow-divider"}),l("Show the map",M.minimap,"noMinimap"),l("Show the panel",M.panel,"noPanel"),A("Light or dark",M.theme,o.toggleTheme),A("Fullscreen",M.fullscreen,o.toggleFullscreen),A("Help",M.help,()=>this.help.toggle()))}};var Gr=250,xt=class{constructor(e,t){this.sheet=e;this.options=t;let{store:o,signal:n}=t,r=e.panes.map(l=>this.#s(no(l)));this.panes=r,this.catalogue=new Ce([],[],[]),this.ensemble=new Qe(r),this.selector=new lt(e,this.ensemble,o,{onFocus:()=>this.#c(),onSelect:l=>this.element.dispatchEvent(new CustomEvent("ow-select",{bubbles:!0,detail:l}))}),this.#e=new mt(this),this.#t=new dt(this),this.toolbar=new wt(this);for(let l of r)jo(this,l);let i=p("div",{class:"ow-panes"},...r.map(l=>l.element)),a=e.notes.join(" ");this.element.classList.toggle("ow-several",r.length>1),this.element.append(this.toolbar.element,p("div",{class:"ow-body"},i,this.#e.element),this.#t.element,a&&p("p",{class:"ow-notes",title:a},a),this.toolbar.help.element),o.follow(["sync"],()=>this.#h(),n),o.follow(["selected","_selection"],()=>this.selector.receive(),n),o.follow(["colour_by","_shown"],()=>this.#l(),n),n.addEventListener("abort",()=>clearTimeout(this.#r))}sheet;options;element=p("div",{class:"ow-viewer"});panes;ensemble;selector;toolbar;catalogue;#e;#t;#o=0;#n="";#r=0;setLayers(e,t){let o=this.panes.map(n=>n.graph);this.selector.catalogue=this.catalogue=new Ce(o,e,t),this.#l()}setStyle(e,{noMinimap:t,noPanel:o}){for(let n of this.panes)n.setStyle(e,!t);this.#e.element.hidden=!!o}save(){let{store:e}=this.options;if(this.#o<this.panes.length)return;let t=this.panes.map(o=>o.steering.state);JSON.stringify(t)!==this.#n&&(this.#n=JSON.stringify(t),e.keep({panes:{...e.get("_state").panes,[this.sheet.method]:t}}))}#s(e){let t=new ct(e,n=>{n.parent?this.selector.visit(o,n):this.ensemble.fit([o])}),o=new at(e,{signal:this.options.signal,onResize:n=>this.#i(n),onPaint:()=>{t.show(o.steering.trail()),clearTimeout(this.#r),this.#r=window.setTimeout(()=>this.save(),Gr)}});return o.element.prepend(t.element),o}#i(e){let{panes:t,ensemble:o}=this;e&&this.#o++,!(this.#o<t.length)&&(e?this.#a():o.home(t.filter(n=>!n.steering.steered)))}#a(){let{panes:e,ensemble:t,options:o}=this,n=o.store.get("_state").panes?.[this.sheet.method];e.forEach((r,i)=>{n?.[i]&&(r.steering.state=n[i])}),n?t.home(e.filter(r=>!r.steering.steered)):t.reset(),this.selector.reveal(e.filter((r,i)=>n?.[i]?.subject!==r.steering.state.subject)),this.#n=JSON.stringify(e.map(r=>r.steering.state));for(let r of e)r.viewport.paintNow();o.onReady()}#h(){let{ensemble:e,selector:t}=this;e.linked=this.options.store.get("sync")!=="off",e.follow(t.leader),this.toolbar.update()}#l(){let{store:e}=this.options,[t,o]=[e.get("colour_by"),e.get("_shown")];this.panes.forEach((n,r)=>{n.setLook(this.catalogue.look(r,t,o))}),this.#o===this.panes.length&&this.#i(!1),this.#t.showLegend(),this.toolbar.update(),this.#c()}#c(){let e=this.panes.some(t=>!t.focus.empty);this.element.classList.toggle("ow-selecting",e),this.#e.update(),this.#t.showActions(e),this.toolbar.changes.update()}};var bt=class{constructor(e,t,o,n){this.store=e;this.ownsWheel=t;this.signal=o;this.frame=n;let{element:r}=this,i=Io(r,l=>e.set({height:l}));r.append(p("style",{},Ro),this.#e,i),Je(r,o);let a=()=>{let l=e.get("height");r.style.height=l?`${l}px`:""};e.follow(["height"],a,o),e.follow(["_state"],()=>this.#a(),o),oo(l=>{this.#n=l,this.#a()},o),o.addEventListener("abort",()=>{this.#o?.abort(),this.#t=void 0}),Object.assign(r,{probe:()=>this.#t?.panes.map(Eo)??[],choose:(l,c)=>this.choose(l,c)}),this.loaded=this.#s().catch(l=>{throw this.#e.textContent=`The graph could not be shown: ${l}. Run the cell again.`,l})}store;ownsWheel;signal;frame;element=p("div",{class:"ow-view"});loaded;#e=p("p",{class:"ow-message"},"Loading the graph\u2026");#t;#o;#n=oe.light;#r;choose(e,t){this.#t?.selector.chooseIds(e,t)}async#s(){let{store:e,signal:t}=this,o=e.get("_layers"),[{sheets:n},r]=await Promise.all([we(e.get("_document")),we(o)]);if(t.aborted)return;let i=-1,a=()=>this.#t?.setLayers(r.scales,f(r.sheets,i)),l=()=>{let h=n.findIndex(d=>d.method===e.get("method"));h!==i&&(i=h,this.#i(n,i),a())},c=async()=>{let h=e.get("_layers");if(h===o)return;o=h;let d=await we(h);h===o&&(r=d,a())};e.follow(["method"],l,t),e.follow(["_layers"],c,t)}#i(e,t){let{element:o,store:n,ownsWheel:r}=this,i=this.#t?.element??this.#e,a=i.matches(":focus-within");this.#t?.save(),this.#o?.abort(),this.#o=new AbortController,delete o.dataset.owReady,this.#t=new xt(f(e,t),{store:n,ownsWheel:r,signal:this.#o.signal,methods:e.map(l=>l.method).sort(),toggleFullscreen:()=>_o(o),toggleTheme:()=>{let l=this.#r?.dark?"light":"dark";n.keep({theme:oe[l]===this.#n?void 0:l})},onReady:()=>Object.assign(o.dataset,{owReady:"true"})}),i.replaceWith(this.#t.element),a&&o.querySelector("[aria-label=Method]")?.focus(),this.#a()}#a(){let e=this.store.get("_state"),t=e.theme?oe[e.theme]:this.#n;if(this.#t?.setStyle(t,e),t!==this.#r){this.#r=t;for(let o of[this.element,this.frame])o&&to(o,t)}}};var W=class{constructor(e,t,o,n){this.low=e;this.high=t;this.start=o;this.end=n}low;high;start;end;place(e){let t=v((e-this.low)/(this.high-this.low),0,1);return Math.round(10*(this.start+t*(this.end-this.start)))/10}value(e){return this.low+(e-this.start)/(this.end-this.start)*(this.high-this.low)}ticks(e,t=0){let o=(this.high-this.low)/Math.max(1,Math.abs(this.end-this.start)),n=Math.max(t,o*e),r=10**Math.floor(Math.log10(n)),i=r*([1,2,5].find(c=>c*r>=n)??10),a=Math.ceil(this.low/i),l=Math.floor(this.high/i)-a+1;return Array.from({length:l},(c,h)=>(a+h)*i)}};function le(s,e,t,o="middle",n=""){return ee("text",{x:s,y:e+3.5,"text-anchor":o,class:n},t)}function F(s,e){return ee("path",{class:s,d:e})}function Se(s,e,t,o){return[F("ow-gridline",t.map(n=>`M${s.start} ${e.place(n)}H${s.end}`).join("")),...t.map(n=>le(s.start-5,e.place(n),o(n),"end"))]}function Te(s,e,t){let o=(s.end-s.start)/t.length,n=t.map((r,i)=>`V${e.place(r)}H${(s.start+(i+1)*o).toFixed(1)}`);return`M${s.start} ${e.start}${n.join("")}V${e.start}`}function Q(s,e,t=""){return p("span",{class:"ow-key",title:t},p("i",{class:s}),e)}var ae=class{constructor(e,t,o){this.label=e;this.draw=t;let n=new ResizeObserver(()=>this.#e());n.observe(this.element),o.addEventListener("abort",()=>n.disconnect())}label;draw;element=p("div",{class:"ow-plot"});onHover(e){this.element.addEventListener("pointermove",t=>e(this.across(t))),this.element.addEventListener("pointerleave",()=>e())}across(e){return e.clientX-this.element.getBoundingClientRect().left}#e(){let{clientWidth:e,clientHeight:t}=this.element;if(!e)return;let o=ee("svg",{role:"img","aria-label":this.label});o.append(...this.draw(e,t)),this.element.replaceChildren(o)}};function pn(s){return s.replaceAll("-","\u2212").replace("Infinity","\u221E")}function U(s){return Number.isNaN(Number(s))?"not measured":`${pn(Number(s).toFixed(1))} dB`}function yt(s){return`${Number(s)>=0?"+":""}${U(s)}`}function q(s){let e=Number(Number(s).toPrecision(3)),t=e===0||Math.abs(e)>=.001&&Math.abs(e)<1e5;return pn(t?`${e}`:e.toExponential().replace("+",""))}function Re(s){return s.match(/[^.]+(\.\d+)*$/)?.[0]??s}function vt({cumulative:s,local:e}){return Number.isNaN(s)&&Number.isNaN(e)?"":`local ${U(e)}, cumulative ${U(s)}`}var qr="Lower is worse. Click to select a layer.",Kr="High only because little is quantized.",kt=100,Ur=44,Mt=class{constructor(e,t,o){this.context=e;this.layers=t;let n="SQNR along the model",r=new ae(n,(h,d)=>this.#h(h,d),e.signal);this.#e=r;let i=e.report.findings[0]?.kind==="not_quantized"?Kr:qr,a=p("span",{class:"ow-readout"},i);r.onHover(h=>{let d=h===void 0?-1:this.#i(h),u=t[d];a.textContent=u?`${u.id}: ${vt(u)||"not measured"}`:i,this.#o.setAttribute("d",this.#a(d))});let l=h=>o(f(t,v(h,0,t.length-1)).id);r.element.addEventListener("click",h=>{let d=h.target.closest("[data-node]")?.dataset.node;d?o(d):l(this.#i(r.across(h)))}),Object.assign(r.element,{tabIndex:0,role:"slider",ariaLabel:"Selected layer"}),Object.assign(r.element,{ariaValueMin:0,ariaValueMax:t.length-1}),_(r.element,{ArrowLeft:()=>l(this.#s-1),ArrowRight:()=>l(this.#s+1)});let c=p("figcaption",{},p("strong",{},n),Q("ow-cumulative","cumulative","With the error that arrives from earlier layers"),Q("ow-local","local","This layer alone, fed the reference's inputs"),a);this.element=p("figure",{class:"ow-along"},c,r.element)}context;layers;element;#e;#t=F("ow-cursor","");#o=F("ow-hover","");#n=new W(0,1,0,1);#r=this.#n;#s=-1;select(e){this.#s=this.layers.findIndex(o=>o.id===e),this.#t.setAttribute("d",this.#a(this.#s));let t={ariaValueNow:Math.max(0,this.#s),ariaValueText:e??"None"};Object.assign(this.#e.element,t)}#i(e){return v(Math.round(this.#n.value(e)),0,this.layers.length-1)}#a(e){return e<0?"":`M${this.#n.place(e)} ${this.#r.start}V${this.#r.end}`}#h(e,t){let{layers:o}=this,r=o.flatMap(x=>[x.cumulative,x.local]).filter(Number.isFinite).reduce((x,y)=>Math.min(x,y),kt),i=v(Math.ceil(r/20)*20+20,60,kt),a=new W(-.5,o.length-.5,62,e-12),l=new W(v(Math.floor(r/5)*5,-40,0),i,t-20,20);[this.#n,this.#r]=[a,l],this.select(o[this.#s]?.id);let c=x=>x.flatMap((y,N)=>Number.isNaN(y)?[]:`${a.place(N)} ${l.place(y)}`),h=o.findIndex(x=>x.cumulative<kt),d=(x,y)=>h>=0&&y>h&&x>=kt,u=c(o.map(({cumulative:x},y)=>d(x,y)?NaN:x)),m=c(o.map(x=>x.local)),g=o.some(x=>x.cumulative<l.low||x.local<l.low),w=x=>x===i?"\u2265 ":x===l.low&&g?"\u2264 ":"",b=x=>w(x)+U(x).replace(".0","");return[...this.#c(),...Se(a,l,l.ticks(16,20),b),this.#o,this.#t,F("ow-cumulative",`M${u.join("L")}`),F("ow-local",m.map(x=>`M${x}h0`).join("")),...this.#l()]}#l(){let e=this.context.report.findings.map(({node:o},n)=>{let r=this.layers.findIndex(i=>i.id===o);return{node:o,rank:n,place:this.#n.place(r)}}),t=0;return e.sort((o,n)=>o.place-n.place).map(({node:o,rank:n,place:r},i)=>{let a=this.#n.end+3-17*(e.length-1-i),l=Math.min(Math.max(r,t),a);return t=l+17,ee("g",{class:"ow-marked","data-node":o},F("",`M${l} 9L${r} ${this.#r.end+4}V${this.#r.start}`),ee("circle",{cx:l,cy:9,r:8}),le(l,9,`${n+1}`))})}#c(){let[e,t]=[this.#n,this.#r],o=this.layers.reduce((r,i)=>Math.max(r,i.modules.length),0),n=[];for(let r=0;r<o;r++){let i=[];this.layers.forEach(({modules:c},h)=>{let[d,u,m]=[c[r]??"",i.at(-1),e.place(h+.5)];u?.name===d?u.right=m:i.push({name:d,left:e.place(h-.5),right:m})});let a=i.filter(c=>c.name&&c.right-c.left>=Ur);new Set(a.map(c=>Re(c.name))).size===a.length&&a.length>n.length&&(n=a)}return n.flatMap(({name:r,left:i,right:a})=>{let[l,c]=[Re(r),Math.floor((a-i)/6)];return[F("ow-band",`M${i+1} ${t.start+1}v3H${a-1}v-3`),le((i+a)/2,t.start+12,l.length>c?`\u2026${l.slice(1-c)}`:l)]})}};var mn=`.ow-diagnosis figure {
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
`;var St=class{constructor(e,t){this.findings=e;this.#e=e.map((o,n)=>{let r=()=>{this.#t=n,t(o.node)},i=B({},r,...Yr(o,n)),a=d=>()=>{this.#e[n+d]?.focus(),this.#e[n+d]?.click()};_(i,{ArrowUp:a(-1),ArrowDown:a(1)});let l=p("p",{class:"ow-module",title:o.module},p("bdi",{},o.module)),c=p("p",{},p("strong",{},"Advice: "),o.advice),h=p("li",{},i,o.module&&l,p("p",{},o.detail),c);return h.addEventListener("click",()=>n!==this.#t&&r()),this.element.append(h),i})}findings;element=p("ol",{class:"ow-findings","aria-label":"Findings"});#e;#t=-1;select(e){let{element:t,findings:o}=this;o[this.#t]?.node!==e&&(this.#t=o.findIndex(r=>r.node===e)),this.#e.forEach((r,i)=>{r.ariaCurrent=`${i===this.#t}`});let n=this.#e[this.#t]?.parentElement;if(n){let r=n.offsetTop+n.offsetHeight-t.clientHeight;t.scrollTop=Math.min(n.offsetTop,Math.max(t.scrollTop,r))}return o[this.#t]}};function Yr({kind:s,node:e,impact:t,after:o},n){let r=!Number.isNaN(Number(t)),i=r?`With this cause and those above it removed, the output has ${U(o)}.`:"The impact could not be measured.",a=Number(t)===1/0?`to ${U(o)}`:yt(t);return[p("span",{class:"ow-rank"},`${n+1}`),p("strong",{},s.replaceAll("_"," ")),p("span",{class:"ow-node",title:e},e),p(r?"strong":"span",{class:r?"":"ow-muted",title:i},a)]}var Xr=6;function un(s,e){let{axis:t,count:o,step:n,worst:r,largest:i}=s,a=D=>s[D].map(T=>Math.log10(Number(T))),[l,c]=[a("errors"),a("sizes")],h=[...l,...c].filter(Number.isFinite),d=h.length?Math.max(...h)+.1:0,u=Math.max(d-Xr,Math.floor(Math.min(d-1,...h)-.2)),m=Number(r[1])===0,g=new W(0,1,0,1),w=(D,T)=>{g=new W(-.5,l.length*n-.5,44,D-14);let R=new W(u,d,T-18,10),ge=`M${g.place(r[0])} ${R.place(Math.log10(Number(r[1])))-2}l-4 -7h8z`;return[...Se(g,R,R.ticks(18,1),Z=>q(10**Z)),F("ow-exact",Te(g,R,c)),F("ow-rounded",Te(g,R,l)),F("ow-worst",m?"":ge),...g.ticks(42,1).map(Z=>le(g.place(Z),T-8,`${Z}`))]},b=m?"No error":`Worst: channel ${r[0]}, error ${q(r[1])}`,y=m||i[0]!==r[0]?`${b}. Largest: ${i[0]}`:`${b}, peak ${q(i[1])}`,N=new ae(`Error in each of ${o} channels along axis ${t}`,w,e),O=p("p",{class:"ow-readout",title:y},y);N.onHover(D=>{let T=v(Math.floor((g.value(D??0)+.5)/n),0,l.length-1),[R,ge]=[T*n,Math.min(o,(T+1)*n)-1],Z=R===ge?`Channel ${R}:`:`Channels ${R} to ${ge}: up to`,[Ae,Nt]=[s.errors,s.sizes].map(Mn=>q(f(Mn,T)));O.textContent=D===void 0?y:`${Z} error ${Ae}, size ${Nt}`});let H=p("figcaption",{},p("strong",{},`Channels, axis ${t}`),Q("ow-exact","size","The root mean square of the float values"),Q("ow-rounded","error","The root mean square of the error"));return p("figure",{},H,N.element,O)}var Qr=256,Zr=new Intl.NumberFormat("en",{notation:"compact"});function wn({whole:s,bulk:e,clip:t,levels:o,lost:n},r){let i=t?.map(Number)??[],a=t?`Clip range ${q(t[0])} to ${q(t[1])}`:"No fixed clip range",l=n?`${n.toLocaleString("en")} became NaN or infinite`:a,c=[Q("ow-exact","float"),Q("ow-rounded",t?"quantized":"candidate")];t&&c.push(Q("ow-clip","clip"));let h=[gn("Values",c,l,s,i,r)];if(e){let d=Math.floor(100*fn(e.exact)/fn(s.exact)),u=o<=Qr?`, now on ${I(o,"level")}`:"",m=`${d}% of the values${u}`;h.push(gn("The bulk, close up",[],m,e,i,r))}return h}function fn(s){return s.reduce((e,t)=>e+t,0)}function gn(s,e,t,{span:[o,n],exact:r,rounded:i},a,l){let c=new W(o,n,0,1),h=(g,w)=>{c=new W(o,n,44,g-14);let b=new W(-.5,Math.log10(Math.max(10,...r,...i)),w-18,6),x=a.filter(y=>Math.abs(y-v(y,o,n))<(n-o)/1e3);return[...Se(c,b,b.ticks(18,1),y=>Zr.format(10**y)),F("ow-exact",Te(c,b,r.map(Math.log10))),F("ow-rounded",Te(c,b,i.map(Math.log10))),F("ow-clip",x.map(y=>`M${c.place(y)} ${b.start}V0`).join("")),...c.ticks(42).map(y=>le(c.place(y),w-8,q(y)))]},d=new ae(`${s}: a histogram from ${q(o)} to ${q(n)}`,h,l),u=p("p",{class:"ow-readout"},t);d.onHover(g=>{let w=(n-o)/r.length,b=v(Math.floor((c.value(g??0)-o)/w),0,r.length-1),[x,y]=[r,i].map(O=>O[b]?.toLocaleString("en")),N=q(o+(b+.5)*w);u.textContent=g===void 0?t:`Near ${N}: ${x} in float, ${y} now`});let m=p("figcaption",{},p("strong",{},s),...e);return p("figure",{},m,d.element,u)}function Tt(s){let t=p("span",{class:"ow-late"}," Is a cell still running? If the kernel was restarted, run this cell again.");return p("span",{class:"ow-busy"},s,t)}function Et(s){return p("span",{class:"ow-failed"},`This could not be measured. ${s}`)}var es=200,ts="Select an op in the graph or the chart to see its histograms.",os="This page has the histograms of the findings' layers. Any other needs a notebook's kernel.",Lt=class{constructor(e){this.context=e;let{report:t,store:o,signal:n}=e;this.#n=new Map(Object.entries(t.inspections));let r=p("header",{},this.#e,this.#t);this.element=p("section",{"aria-label":"Selected layer"},r,this.#o),o.follow(["_inspection"],()=>this.#h(),n),n.addEventListener("abort",()=>{clearTimeout(this.#i),this.#a.abort()})}context;element;#e=p("div",{class:"ow-subject"});#t=p("div",{class:"ow-tabs",role:"group","aria-label":"Tensor"});#o=p("div",{class:"ow-charts"});#n;#r;#s=!1;#i=0;#a=new AbortController;select(e,t){[this.#r,this.#s]=[e,t],this.element.classList.toggle("ow-vacant",!e);let o=e?.modules.at(-1)??"";this.#e.replaceChildren(p("strong",{},e?.id??"Values"),p("span",{class:"ow-module",title:o},p("bdi",{},o)),p("span",{},e?vt(e):ts)),this.#l()}#h(){let{node:e,tensors:t,error:o}=this.context.store.get("_inspection");e&&(this.#n.set(e,{tensors:t,error:o}),e===this.#r?.id&&this.#l())}#l(){clearTimeout(this.#i);let e=this.#r?.id,{tensors:t,error:o}=this.#n.get(e??"")??{},{hasKernel:n}=this.context;if(!e)this.#d();else if(t?.length){let r=t.find(i=>i.title.startsWith("Weight"));this.#p(t,(this.#s?r:void 0)??t[0])}else if(t)this.#d("This op has no floating-point result in both stages.");else if(o){let r=B({class:"ow-link"},()=>this.#c(e),"Try again");this.#d(Et(o)," ",n?r:"")}else n?this.#c(e):this.#d(os)}#c(e){this.#d(Tt(`Measuring ${e}\u2026`));let t=()=>this.context.store.set({_asked:{node:e,ticket:Math.random()}});this.#i=window.setTimeout(t,es)}#d(...e){this.#a.abort(),this.#t.replaceChildren(),this.#o.replaceChildren(p("p",{class:"ow-message",role:"status"},...e))}#p(e,t){let o=e.map(n=>{let r=()=>{this.#a.abort(),this.#a=new AbortController;let{signal:a}=this.#a;for(let l of o)l.ariaPressed=`${l===i}`;this.#o.replaceChildren(...wn(n,a),un(n.channels,a))},i=B({title:n.title},r,n.title);return i});this.#t.replaceChildren(...o),o.find((n,r)=>e[r]===t)?.click()}};var ns="The switches run the model again, so they need a notebook's kernel.",Bt=class{constructor(e){this.context=e;let t="Keep in float";this.element=p("section",{class:"ow-keeping","aria-label":t},p("div",{},p("strong",{},t),this.#e),p("div",{},this.#t,this.#o)),e.store.follow(["_kept","_outcome"],()=>this.#s(),e.signal)}context;element;#e=p("div",{class:"ow-switches"});#t=p("span",{class:"ow-outcome",role:"status"});#o=p("div",{class:"ow-kept"});#n=new Map;select(e){let t=e?k([e.id,...[...e.modules].reverse()]):[];this.#n=new Map;let o=t.map((n,r)=>{let i=p("input",{type:"checkbox",role:"switch","aria-label":n});i.disabled=!this.context.hasKernel,i.addEventListener("change",()=>this.#r(n,i.checked)),this.#n.set(n,i);let a=r?`Every op in the module ${n}`:`The op ${n}`;return p("label",{title:a},i,r?Re(n):n)});this.#e.replaceChildren(...o),this.#s()}#r(e,t){let{store:o}=this.context,n=o.get("_kept").filter(r=>r!==e);o.set({_kept:t?[...n,e]:n})}#s(){let{store:e,hasKernel:t}=this.context,o=e.get("_kept");for(let[l,c]of this.#n)c.checked=o.includes(l);this.#t.replaceChildren(...this.#i(o));let n=o.map(l=>{let c=`Quantize ${l} again`,d=B({title:c,"aria-label":c},()=>this.#r(l,!1),l,te(M.close));return d.disabled=!t,d}),r=o.map(l=>JSON.stringify(l)).join(", "),i=o.length?p("code",{},`diagnosis.what_if(keep_float=[${r}])`):"",a=o.length?"":"Switch on the selected op, or a module around it, to measure the output again.";this.#o.replaceChildren(...n,i,t?a:ns)}#i(e){let t=this.context.report.sqnr,{kept:o,sqnr:n,error:r}=this.context.store.get("_outcome");if(!e.length)return[];if(JSON.stringify(o)!==JSON.stringify(e))return[Tt("Measuring the output\u2026")];if(n===void 0)return[Et(r??"")];let i=Number(n)-Number(t);return[`Output ${U(t)} \u2192 `,p("strong",{},U(n)),Number.isFinite(i)?` (${yt(i)})`:""]}};var xn=`.ow-keeping {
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
`;var bn=`/* The graph inside brings the viewer's styles, and these build on them. */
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
`;function yn({layers:s,nests:e}){return s.map(([t,o,n,r])=>({id:t,modules:f(e,o),cumulative:Number(n),local:Number(r)}))}var is="The candidate raises, so there are no errors to chart and nothing to keep in float.";function vn(s){let{report:e,store:t,signal:o}=s,n=p("div",{class:"ow-view ow-diagnosis"},p("style",{},bn+mn+xn)),r=new bt(t,!1,o,n),i=yn(e),a=!Number.isNaN(Number(e.sqnr)),l=x=>{r.choose(0,[x]),g()},c=new St(e.findings,l),d=i.some(x=>!Number.isNaN(x.cumulative))?new Mt(s,i,l):void 0,u=a?new Lt(s):void 0,m=a?new Bt(s):void 0,g=()=>{let[x]=t.get("selected")??[],y=i.find(O=>O.id===x),N=c.select(x);d?.select(x),u?.select(y,N?.tensor==="weight"),m?.select(y)},w=[...a?[]:[is],...e.notes].join(" "),b=e.findings.length>0&&p("div",{},c.element);return n.append(p("p",{class:"ow-verdict"},e.summary),p("div",{class:"ow-top"},b,r.element),...[d,u,m].flatMap(x=>x?.element??[]),w&&p("p",{class:"ow-notes"},w)),Je(n,o),t.follow(["selected"],g,o),n}async function kn(s,e,t){let o=new AbortController,n=await we(s.get("_report")),r=vn({report:n,store:new Fe(s),hasKernel:t,signal:o.signal});return e.classList.add(t?"ow-host":"ow-page"),e.append(r),()=>{o.abort(),r.remove(),r.replaceChildren()}}function as({model:s,el:e}){return kn(s,e,!0)}async function jh(s,e){await kn(Jt(e),s,!1)}var Vh={render:as};export{Vh as default,jh as showPage};
