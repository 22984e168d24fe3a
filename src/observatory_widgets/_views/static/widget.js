function h(o,e){let t=o[e];if(t===void 0)throw new RangeError(`No entry ${e} among ${o.length}.`);return t}function y(o,e,t){return Math.max(e,Math.min(t,o))}function me(o,e){return o.x<e.x+e.width&&e.x<o.x+o.width&&o.y<e.y+e.height&&e.y<o.y+o.height}function S(o){return[...new Set(o)]}function M(o,e){let t=new Map;for(let n of o){let r=t.get(e(n));r?r.push(n):t.set(e(n),[n])}return t}function P(o,e){return`${o.toLocaleString("en")} ${e}${o===1?"":"s"}`}var Ue={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf"},Ze={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a"},H={light:{...Ue,dark:!1,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...Ze,dark:!0,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function ne(o){return[1,3,5].map(e=>Number.parseInt(o.slice(e,e+2),16))}function A(o,e,t){let n=ne(e);return`#${ne(o).map((i,s)=>Math.round(i+(h(n,s)-i)*t)).map(i=>i.toString(16).padStart(2,"0")).join("")}`}function xe({ramp:o},e){let t=e*(o.length-1),n=Math.min(Math.floor(t),o.length-2);return A(h(o,n),h(o,n+1),t-n)}function we(o,e){return A(o.box,e,.12)}function ge(o,e){let t=r=>ne(r).map(i=>i<=10?i/3294.6:((i/255+.055)/1.055)**2.4).reduce((i,s,l)=>i+s*h([.2126,.7152,.0722],l),.05),n=t(o)/t(e);return Math.max(n,1/n)}function ie(o){return ge(o,"#000000")>=ge(o,"#ffffff")?"#000000":"#ffffff"}function ye(o,e){let t=matchMedia("(prefers-color-scheme: dark)"),n=()=>{let i=document.body.dataset.jpThemeLight;o((i?i==="false":t.matches)?H.dark:H.light)},r=new MutationObserver(n);r.observe(document.body,{attributeFilter:["data-jp-theme-light"]}),e.addEventListener("abort",()=>r.disconnect()),t.addEventListener("change",n,{signal:e}),n()}function be(o){let e=o.boxes.map(i=>Qe(i,o.plans)),t=Je(o,e),n=(i=[])=>i.map(s=>h(e,s));o.boxes.forEach((i,s)=>{let l=h(e,s);l.node=t[i.node??-1],l.children=n(i.children),l.nets=n(i.nets),l.reads=S(n(i.reads)),l.stubs=S(n(i.stubs));for(let a of l.children)a.parent=l;for(let a of l.reads)a.readers.push(l)});for(let i of e.toReversed()){if(!i.plan)continue;i.ops=i.children.reduce((a,c)=>a+c.ops,0);let s=S(i.children.flatMap(a=>a.stubs)),l=a=>a&&E(a).includes(i);i.stubs=s.filter(a=>!l(a)&&!l(a.readers[0]))}for(let i of t)i.box?.node!==i&&i.box?.folded.push(i);let r=new Map(t.map(i=>[i.id,i]));return{name:o.name,summary:o.summary,nodes:t,byId:r,boxes:e,root:h(e,0)}}function Qe({kind:o,name:e,type:t,path:n="",plan:r=-1},i){let s={folded:[],children:[],nets:[],reads:[],readers:[],stubs:[]};return{kind:o,name:e,type:t,path:n,plan:i[r],ops:o==="op"?1:0,...s}}function Je({nodes:o,table:e},t){let n=o.map(([r,,i,s,l,a,c,d],p)=>{let[f,x,g,m,w,B]=e[s];return{index:p,id:r,kind:f,op:x,target:g,constant:m,backend:w,tiedTo:B,module:e[l],outputs:e[a],args:e[c],source:e[d],inputs:[],users:[],box:t[i]}});for(let r of n){r.inputs=S(h(o,r.index)[1]).map(i=>h(n,i));for(let i of r.inputs)i.users.push(r)}return n}function E(o){let e=[];for(let t=o.parent;t;t=t.parent)e.push(t);return e}function V(o,e){return E(o).findLast(t=>!e.has(t))??o}function F(o){let e=o.outputs.find(n=>n.quantization)?.quantization;return e||(o.users.filter(n=>n.box===o.box&&n!==n.box?.node).map(F).find(Boolean)??null)}function ve(o,{scale:e,marks:t}){let n={scale:e,byNode:new Map,byBox:new Map};for(let[r,i,s]of t){let l=h(o.nodes,r),a={node:l,value:i===null?null:Number(i),fields:s};n.byNode.set(l,a);for(let c=l.box;c&&et(e,a,n.byBox.get(c));c=c.parent)n.byBox.set(c,a)}return n}function et(o,e,t){return t?e.value===null?!1:t.value===null?!0:o.bad<o.good?e.value<t.value:e.value>t.value:!0}function ke(o,e){return y((e-o.good)/(o.bad-o.good),0,1)}function K(o){return Number.isFinite(o)?o.toFixed(Math.abs(o)<99.95?1:0).replace("-","\u2212"):o<0?"\u2212\u221E":"\u221E"}var O=.85,tt=1.25,v=8,j=80,q=class{x=0;y=0;scale=1;width=0;height=0;get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:t,width:n,height:r}){let i=this.scale;return{x:(e-this.x)/i,y:(t-this.y)/i,width:n/i,height:r/i}}toCanvas({x:e,y:t,width:n,height:r}){let i=this.scale;return{x:e*i+this.x,y:t*i+this.y,width:n*i,height:r*i}}fit(e){this.#e(e,this.#t(e))}fitReadably(e){let t=this.#t(e);this.#e(e,t>O*.85?t:O)}zoom(e,t,n,r){let i=y(this.scale*e,Math.min(this.#t(r),this.scale,.3),4);this.x=t-(t-this.x)*i/this.scale,this.y=n-(n-this.y)*i/this.scale,this.scale=i}drag(e,t,n){this.x=y(this.x+e,j-n.width*this.scale,this.width-j),this.y=y(this.y+t,j-n.height*this.scale,this.height-j)}scroll(e,t,n){let r=(l,a,c,d)=>y(l-a,Math.min(l,c-v-d*this.scale),Math.max(l,v)),{x:i,y:s}=this;return this.x=r(i,e,this.width,n.width),this.y=r(s,t,this.height,n.height),i!==this.x||s!==this.y}centre(e){let{x:t,y:n,width:r,height:i}=this.toCanvas(e);this.x+=(this.width-r)/2-t,this.y+=Math.max((this.height-i)/2,2*v)-n}show(e){let{x:t,y:n}=this,r=this.toCanvas(e),i=r.height>this.height?4*v:r.height;this.centre(e),r.x>=0&&r.x+r.width<=this.width&&(this.x=t),r.y>=0&&r.y+i<=this.height&&(this.y=n)}nudge(e){let{x:t,y:n,width:r,height:i}=this.toCanvas(e);r+2*v<this.width&&(this.x+=y(t,v,this.width-v-r)-t),this.y+=y(n,v,this.height-v-i)-n}tighten(e){let t=(n,r,i)=>i+2*v<=r?(r-i)/2:y(n,r-v-i,v);this.x=t(this.x,this.width,e.width*this.scale),this.y=t(this.y,this.height,e.height*this.scale)}#e(e,t){this.scale=t,this.x=(this.width-e.width*t)/2,this.y=Math.max(v,(this.height-e.height*t)/2)}#t({width:e,height:t}){let[n,r]=[this.width-2*v,this.height-2*v];return y(Math.min(n/e,r/t),1e-6,tt)}};var D='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',b={name:`600 12.5px ${D}`,detail:`11px ${D}`,tag:`600 10.5px ${D}`},k=9,N=13,R=36,X=14;function U({shape:o}){return o?.length===1?`[${o[0]}]`:o===null?"":o.join("\xD7")||"scalar"}function se(o){return o.path||(o.node?.id??o.name)}function ae({path:o,node:e,name:t}){if(o)return o.split(".").slice(-3).join(".");let n=e?.id.split("/").at(-1)??t;return n.startsWith(t)?n:t+(/_\d+$/.exec(n)?.[0]??"")}function ot(o){let e=o.stubs.map(ae).join(", "),t=(...s)=>s.filter(l=>l&&l!==o.name).join(" \xB7 ");if(o.plan||!o.node){let s=o.kind==="delegate"?P(o.ops,"op"):t(o.type,P(o.ops,"op"));return{name:o.name,detail:s,tag:o.kind==="delegate"?o.type:"",stub:e}}if(o.kind==="output")return{name:o.name,detail:"",tag:"",stub:e};let n=o.node.outputs.map(U).filter(Boolean),r=n.length>2?`${n[0]} +${n.length-1}`:n.join(", "),i=t(o.type,r);return{name:o.name,detail:i,tag:nt(o.node),stub:e}}function nt(o){let e=o.outputs[0]?.dtype,t=o.kind==="input"?e:F(o)?.dtype??e,r=o.inputs.filter(s=>s.constant).map(s=>s.outputs[0]?.quantization?.dtype).find(Boolean);return[t!=="float32"&&t,r&&r!==t&&`${r} weight`].filter(Boolean).join(", ")}var Y=class{constructor(e,t){this.measure=e;this.badges=t}measure;badges;#e=new Map;#t=new Map;#o=new Map;of(e){return re(this.#e,e,()=>ot(e))}width(e,t){return re(this.#t,t+e,()=>Math.ceil(this.measure(e,t)))}shorten(e,t,n){return this.width(e,t)<=n?e:re(this.#o,`${n}${t}${e}`,()=>{for(let r=Math.min(e.length-1,60);r>2;r--){let i=`${e.slice(0,r>>1)}\u2026${e.slice(-(r+1>>1))}`;if(this.measure(i,t)<=n)return i}return""})}tagWidth(e){let{tag:t}=this.of(e);return t?this.width(t,b.tag)+8:0}stubWidth(e){let{stub:t}=this.of(e);return t?Math.min(this.width(t,b.detail),130)+12:0}closed(e){let{name:t,detail:n,stub:r}=this.of(e),i=r?X+this.stubWidth(e):0,s=this.width(t,b.name),l=this.width(n,b.detail)+this.tagWidth(e);if(e.kind==="input"||e.kind==="output")return{width:Math.min(s,160)+(l&&Math.min(l,140)+6)+24,height:24,aside:i};let a=(e.plan?N:0)+(this.badges?R+6:0);return{width:y(Math.max(s+a,l)+2*k,96,236),height:38,aside:i}}title(e){return e.parent?Math.min(this.width(le(e),b.name),150)+N+2*k:0}};function le(o){return o.kind==="delegate"?o.type:o.name}function re(o,e,t){let n=o.get(e)??t();return o.set(e,n),n}function Me(o,e){let t=[],n=[];o.ranks.forEach((l,a)=>{l.forEach((c,d)=>{t[c]=a,n[c]=d})});let r=l=>l>=e&&h(t,l)>0&&h(t,l)<o.ranks.length-1,i=it(o.wires,n,r),s=M(o.wires,([l])=>h(t,l));return o.ranks.flatMap((l,a)=>rt(s.get(a)??[],n,i,o.ranks[a+1]?.length??0))}function it(o,e,t){let n=new Map,r=o.filter(([l,,a])=>!t(l)&&!t(a)),[i,s]=[M(o,l=>l[0]),M(o,l=>l[2])];for(let l of o){let[a,,c]=l,d=i.get(a)?.length===1&&s.get(c)?.length===1;t(a)&&t(c)?n.set(l,1e3):t(a)||t(c)?n.set(l,d?20:1):n.set(l,d?1e6:30)}for(let[l,a]of[[0,2],[2,0]])for(let c of M(r,d=>d[l]).values()){c.sort((p,f)=>h(e,p[a])-h(e,f[a]));let d=h(c,c.length-1>>1);n.set(d,(n.get(d)??0)+2)}return n}function rt(o,e,t,n){let r=new Array(n+1),i=(a,c)=>(c?.weight??0)>(a?.weight??0)?c:a,s=a=>{let c;for(let d=a;d>0;d-=d&-d)c=i(c,r[d]);return c};o.sort((a,c)=>h(e,a[0])-h(e,c[0])||h(e,c[2])-h(e,a[2]));for(let a of o){let c=h(e,a[2]),d=s(c),p={weight:(d?.weight??0)+(t.get(a)??0),wire:a,before:d};for(let f=c+1;f<=n;f+=f&-f)r[f]=i(r[f],p)}let l=[];for(let a=s(n);a;a=a.before)l.push(a.wire);return l}var st=6;function Se(o,e,t){let n=e.map(()=>({x:0,left:[],right:[],pulls:[]})),r=e.map(()=>0),i=([s,l,a,c])=>h(r,s)+h(e,s).exit(l)-h(e,a).entry(c);for(let s of t)n[s[2]]=h(n,s[0]),r[s[2]]=i(s);for(let s of o.ranks)for(let l=1;l<s.length;l++){let[a,c]=[h(s,l-1),h(s,l)],d=h(e,a).width+Math.max(h(e,a).margin,h(e,c).margin),p=h(r,a)+d-h(r,c);h(n,a).right.push([h(n,c),p]),h(n,c).left.push([h(n,a),p])}for(let s of o.wires){let[l,a]=[h(n,s[0]),h(n,s[2])];if(l===a)continue;let c=i(s)-h(r,s[2]);a.pulls.push([l,c]),l.pulls.push([a,-c])}return lt(at(new Set(n))),n.map((s,l)=>s.x+h(r,l))}function at(o){let e=new Map([...o].map(n=>[n,n.left.length])),t=[...o].filter(n=>n.left.length===0);for(let n of t)for(let[r]of n.right){let i=(e.get(r)??0)-1;e.set(r,i),i===0&&t.push(r)}return t}function lt(o){let e=n=>n.left.reduce((r,[i,s])=>Math.max(r,i.x+s),-1/0),t=n=>n.right.reduce((r,[i,s])=>Math.min(r,i.x-s),1/0);for(let n of o)n.x=n.left.length?e(n):0;for(let n=0;n<st;n++)for(let r of n%2?o:o.toReversed()){let i=r.pulls.map(([l,a])=>l.x+a),s=i.sort((l,a)=>l-a)[i.length>>1]??t(r);Number.isFinite(s)&&(r.x=y(s,e(r),t(r)))}}var I=24,Te=12,Ee=18,ct=14,dt={width:0,margin:12,entry:()=>0,exit:()=>0};function Le(o,e,t,n){let r=Me(e,o.children.length),i=ht(o,e,t,n,r),s=Se(e,i,r),l=m=>(e.ranks.at(m)??[]).map(w=>h(s,w)),a=s.reduce((m,w)=>Math.min(m,w))-Te,c=Math.min(a,(l(0)[0]??1/0)-n.title(o)),d=s.reduce((m,w,B)=>Math.max(m,w+h(i,B).width),-1/0);for(let m of s.keys())s[m]=h(s,m)-c;let{edges:p,height:f}=pt(o,e,i,s),x=i.flatMap(m=>m.placed??[]);return{width:Math.max(d-c+Te,n.title(o)),height:f,entries:l(0),exits:l(-1),children:x,edges:p}}function ht(o,e,t,n,r){let i=e.ranks.flat().map(()=>dt),[s,l]=[Be(e,r,2,3),Be(e,r,0,1)],a=new Set(e.ranks.map(d=>d.flatMap(p=>t[p]?[]:o.children[p]??[])).flatMap(d=>d.length===1?d:[]).filter(d=>d.kind!=="input"&&d.kind!=="output")),c=[...a].reduce((d,p)=>Math.max(d,n.closed(p).width),0);return o.children.forEach((d,p)=>{let f=t[p],x=f?{...f,aside:0}:n.closed(d),g=a.has(d)?c:x.width;i[p]={placed:{box:d,frame:f,x:0,y:0,width:g,height:x.height},width:g+x.aside,margin:16,entry:f?m=>h(f.entries,m):s(p,g),exit:f?m=>h(f.exits,m):l(p,g)}}),i}function Be(o,e,t,n){let r=M(o.wires,s=>s[t]),i=new Map(e.map(s=>[s[t],s[n]]));return(s,l)=>{let a=(r.get(s)??[]).reduce((p,f)=>Math.max(p,f[n]),0),c=i.get(s)??a/2,d=Math.min(ct,(l/2-10)/Math.max(c,a-c,1));return p=>l/2+(p-c)*d}}function pt(o,e,t,n){let r=M(e.wires,([l])=>l),i=[],s=0;return e.ranks.slice(0,-1).forEach((l,a)=>{let c=a===0&&o.parent?I:s;for(let g of l){let{placed:m}=h(t,g);m&&(Object.assign(m,{x:h(n,g),y:s}),c=Math.max(c,s+m.height))}let d=l.flatMap(g=>r.get(g)??[]).map(([g,m,w,B,C])=>{let[W,z]=[h(t,g),h(t,w)];return{source:h(o.nets,C),target:z.placed?.frame?void 0:z.placed?.box,x1:h(n,g)+W.exit(m),y1:s+(W.placed?.height??0),x2:h(n,w)+z.entry(B)}}),p=d.reduce((g,{x1:m,x2:w})=>Math.max(g,Math.abs(w-m)),0),x=a===0||a===e.ranks.length-2?p>1?Ee:10:Ee;s=c+Math.round(y(x+p/14,x,72));for(let g of d)i.push({...g,top:c,bottom:s,y2:s})}),{edges:i,height:s}}function L({context:o},e,t,n,r){o.beginPath(),o.roundRect(e.x,e.y,e.width,e.height,t),n&&(o.fillStyle=n,o.fill()),r&&(o.strokeStyle=r,o.stroke())}function T(o,e,t,n,r){if(!e)return;let{context:i}=o;i.font=r.font,i.fillStyle=r.colour,i.textAlign=r.align??"left",i.fillText(o.labels.shorten(e,r.font,r.room),t,n)}function ce({context:o,theme:e},t,n,r){o.beginPath();for(let[i,s]of[[-1.75,-3.5],[1.75,0],[-1.75,3.5]])o.lineTo(t+(r?s:i),n+(r?i:s));o.strokeStyle=e.muted,o.lineWidth=1.4,o.stroke(),o.lineWidth=1}var de=5,Pe=`600 16px ${D}`;function Ne(o,e){let{theme:t,context:n}=o,{box:r,frame:i,x:s,y:l,width:a}=e,c=r.kind==="delegate",d=c?A(t.canvas,t.delegate,.7):t.rule,p=E(r).length%2?t.frame:t.canvas,f=c?A(t.canvas,t.delegate,.06):p;if(n.lineWidth=Math.max(1,.6/o.scale),L(o,e,8,f,o.hovered===r?t.muted:d),n.lineWidth=1,o.scale<.3)return;let[x,g]=[k+N,l+I/2+2],m=(i?.entries[0]??a)-x-k+1,w=c?t.delegate:t.text;ce(o,s+k+4,g,!0),T(o,le(r),s+x,g,{font:b.name,colour:w,room:m});let B=Math.max(i?.entries.at(-1)??0,o.labels.title(r)),C=c?"delegate":r.type;if(o.labels.width(C,b.detail)>a-B-2*k+4)return;let W={font:b.detail,colour:t.muted,room:a,align:"right"};T(o,C,s+a-k,g,W)}function Re(o,e){let{theme:t,context:n,layer:r}=o,{box:i}=e,s=i.kind==="input"||i.kind==="output",l=s?null:r?.byBox.get(i)?.value??null,a=r&&l!==null?xe(t,ke(r.scale,l)):"";if(o.scale<.3){n.fillStyle=a||(i.kind==="delegate"&&!r?t.delegate:t.border),n.fillRect(e.x,e.y,e.width,e.height);return}let c=o.scale>=.55,d=i.plan?t.group:t.box;(r||s)&&(d=a?c?we(t,a):a:t.canvas);let p=a?A(t.border,a,.35):t.border;if(i.kind==="delegate"&&(p=t.delegate),o.hovered===i&&(p=t.text),r&&!a&&!s&&n.setLineDash([3,3]),i.plan){let f={...e,x:e.x+4,y:e.y+3,width:e.width-8};L(o,f,de,d,p)}if(L(o,e,s?e.height/2:de,d,p),n.setLineDash([]),s)mt(o,e);else if(c)ft(o,e,a,l);else{let f=a?ie(a):t.text,g={font:o.labels.width(i.name,Pe)>e.width-8?b.name:Pe,colour:f,room:e.width-8,align:"center"};T(o,i.name,e.x+e.width/2,e.y+e.height/2+1,g)}i.stubs.length&&gt(o,e)}function ft(o,e,t,n){let{theme:r,labels:i}=o,{box:s,x:l,y:a,width:c}=e,{name:d,detail:p,tag:f}=i.of(s),[x,g,m]=[a+12.5,a+27.5,c-2*k],w=s.plan?N:0;s.plan&&ce(o,l+k+3,x,!1);let B=m-w-(n===null?0:R+2);T(o,d,l+k+w,x,{font:b.name,colour:r.text,room:B});let C={font:b.detail,colour:r.muted,room:m-i.tagWidth(s)};T(o,p,l+k,g,C);let W=s.kind==="delegate"?r.delegate:r.muted,z={font:b.tag,colour:W,room:m,align:"right"};if(T(o,f,l+c-k+2,g,z),n===null)return;let fe={x:l+c-R-4,y:a+4,width:R,height:16};L(o,fe,3,t);let Xe={font:b.tag,colour:ie(t),room:R,align:"center"};T(o,K(n),fe.x+R/2,x,Xe)}function mt(o,{box:e,x:t,y:n,width:r,height:i}){let{theme:s,labels:l}=o,{name:a,detail:c,tag:d}=l.of(e),p=n+i/2+.5,f=Math.min(l.width(a,b.name),160);T(o,a,t+12,p,{font:b.name,colour:s.text,room:f});let x={font:b.detail,colour:s.muted,room:r-f-26};T(o,`${c} ${d}`.trim(),t+f+18,p,x)}function gt(o,{box:e,x:t,y:n,width:r,height:i}){let{theme:s,labels:l,context:a}=o,[c,d,p]=[t+r,n+i/2,l.stubWidth(e)],f=e.stubs.some(w=>o.selected.has(w)),x=f?s.accent:s.edge,g={x:c+X,y:d-9,width:p,height:18};L(o,g,9,s.canvas,f?x:s.rule),a.fillStyle=x,a.fillRect(c+4,d-.5,X-4,1),a.beginPath(),a.moveTo(c,d),a.lineTo(c+5,d-3),a.lineTo(c+5,d+3),a.fill();let m={font:b.detail,colour:s.muted,room:p-12};T(o,l.of(e).stub,g.x+6,d+.5,m)}function Ce(o,{box:e,x:t,y:n,width:r,height:i,frame:s}){let{context:l,theme:a}=o,d=e.kind==="input"||e.kind==="output"?i/2:s?8:de;l.lineWidth=7/Math.min(o.scale,1),L(o,{x:t,y:n,width:r,height:i},d,void 0,`${a.accent}2e`),l.lineWidth=2/Math.min(o.scale,1),o.selected.has(e)||l.setLineDash([5,3]),L(o,{x:t,y:n,width:r,height:i},d,void 0,a.accent),l.setLineDash([]),l.lineWidth=1}var We=160;function Ae(o,e,t){let{context:n,theme:r}=o,i=n.canvas.width/t.width;n.setTransform(i,0,0,i,0,0),n.fillStyle=r.canvas,n.fillRect(0,0,t.width+1,t.height+1),n.translate(Math.round(t.x),Math.round(t.y)),n.scale(t.scale,t.scale),n.textBaseline="middle",n.textRendering="geometricPrecision";let{area:s}=t,l=e.within({...s,x:s.x-We,width:s.width+We}),a=new he(o,s);a.add(e.frame,0,0);for(let c of l)c.frame&&(Ne(o,c),a.add(c.frame,c.x,c.y));a.stroke();for(let c of l)c.frame||Re(o,c);for(let c of l)(o.selected.has(c.box)||o.holding.has(c.box))&&Ce(o,c);n.setTransform(i,0,0,i,0,0),xt(o,e.frame,t)}var he=class{constructor(e,t){this.brush=e;this.area=t;this.#o=new Set([...e.selected].flatMap(n=>[n,...n.reads]))}brush;area;#e={lines:new Path2D,heads:new Path2D};#t={lines:new Path2D,heads:new Path2D};#o;add(e,t,n){let[r,i]=[this.area.y-n,this.area.y+this.area.height-n];for(let s of e.edges)s.y2>=r&&s.y1<=i&&this.#i(s,t,n)}stroke(){let{context:e,theme:t,scale:n}=this.brush;for(let[{lines:r,heads:i},s,l]of[[this.#e,t.edge,1.15],[this.#t,t.accent,1.7]])e.strokeStyle=e.fillStyle=s,e.lineWidth=Math.max(l,.6*l/n),e.stroke(r),e.fill(i);e.lineWidth=1}#i(e,t,n){let{lines:r,heads:i}=this.#o.has(e.source)?this.#t:this.#e,[s,l,a]=[t+e.x1,t+e.x2,n+e.y2],c=e.target&&this.brush.scale>=.3?5:0;if(r.moveTo(s,n+e.y1),Math.abs(l-s)>.01){let[d,p]=[n+e.top,n+e.bottom-c];r.lineTo(s,d),r.bezierCurveTo(s,d+(p-d)*.8,l,d+(p-d)*.2,l,p)}r.lineTo(l,a-c),c&&(i.moveTo(l,a),i.lineTo(l-3,a-c-.5),i.lineTo(l+3,a-c-.5))}};function xt({context:o,theme:e},t,n){let{area:r,width:i,height:s}=n,l=Math.max(0,r.y/t.height),a=Math.min(1,(r.y+r.height)/t.height);a-l>.99||(o.fillStyle=e.border,o.beginPath(),o.roundRect(i-6,3+l*(s-22),3,(a-l)*(s-22)+16,2),o.fill())}function Oe(o,e,t,n){wt(o,e,n);let r=l=>{let a=l.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[c,d]=[l.deltaX*a,l.deltaY*a];if(l.ctrlKey||l.metaKey)e.zoom(Math.exp(-Math.sign(d)*Math.min(Math.abs(d)/100,.25)),l.offsetX,l.offsetY);else if(!(t||o.matches(":focus"))||!e.scroll(c,d))return;l.preventDefault()};o.addEventListener("wheel",r,{passive:!1,signal:n});let i={"+":()=>e.zoom(1.3),"=":()=>e.zoom(1.3),"-":()=>e.zoom(1/1.3),f:()=>e.fit(),ArrowUp:()=>e.drag(0,60),ArrowDown:()=>e.drag(0,-60),ArrowLeft:()=>e.drag(60,0),ArrowRight:()=>e.drag(-60,0),Escape:()=>e.clear()},s=l=>{let a=i[l.key];!a||l.ctrlKey||l.metaKey||l.altKey||a()===!1||(l.preventDefault(),l.stopPropagation())};o.addEventListener("keydown",s,{signal:n})}function wt(o,e,t){let n,r=!1,i=d=>{d.button===0&&(n={x:d.clientX,y:d.clientY,dragging:!1},o.setPointerCapture(d.pointerId))},s=d=>{if(!n)return e.hover(d.offsetX,d.offsetY);let[p,f]=[d.clientX-n.x,d.clientY-n.y];!n.dragging&&Math.hypot(p,f)<4||(n={x:d.clientX,y:d.clientY,dragging:!0},e.drag(p,f))},l=d=>{d.preventDefault(),d.stopPropagation(),o.focus({preventScroll:!0})},a=()=>{r=n?.dragging??!1,n=void 0},c=d=>{!r&&d.detail<2&&e.click(d.offsetX,d.offsetY,d.shiftKey)};o.addEventListener("pointerdown",i,{signal:t}),o.addEventListener("pointermove",s,{signal:t}),o.addEventListener("mousedown",l,{signal:t}),o.addEventListener("click",c,{signal:t}),o.addEventListener("pointerup",a,{signal:t}),o.addEventListener("pointercancel",a,{signal:t}),o.addEventListener("pointerleave",()=>e.leave(),{signal:t})}var yt={width:0,height:0,entries:[],exits:[],children:[],edges:[]},Q=class{constructor(e,t){this.root=e;this.sizes=t;this.#e.add(e)}root;sizes;#e=new Set;#t=new Map;get open(){return this.#e}get frame(){return this.#o(this.root)??yt}setOpen(e,t){if(!(!e.plan||e===this.root||this.#e.has(e)===t)){t?this.#e.add(e):this.#e.delete(e);for(let n of E(e))this.#t.delete(n)}}reveal(e){for(let t of E(e))this.setOpen(t,!0)}locate(e){let t=V(e,this.#e),n={x:0,y:0,width:this.frame.width,height:this.frame.height};for(let r of[...E(t).reverse(),t]){let s=(r.parent&&this.#o(r.parent))?.children.find(l=>l.box===r);s&&(n={...s,x:n.x+s.x,y:n.y+s.y})}return n}within(e){let t=[],n=(r,i,s)=>{let l=e&&{...e,x:e.x-i,y:e.y-s};for(let a of r.children)l&&!me(a,l)||(t.push({...a,x:i+a.x,y:s+a.y}),a.frame&&n(a.frame,i+a.x,s+a.y))};return n(this.frame,0,0),t}#o(e){if(!e.plan||!this.#e.has(e))return;let t=this.#t.get(e);if(!t){let n=e.children.map(r=>this.#o(r));t=Le(e,e.plan,n,this.sizes),this.#t.set(e,t)}return t}};var bt=.7,vt=16,kt=40;function $e(o,e,t){let n=i=>i.kind!=="range"&&i.ops>o.root.ops*bt&&!!i.plan;for(let i=o.root.children.find(n);i;i=i.children.find(n))o.setOpen(i,!0);let r=new Set;for(let i=0;i<kt;i++){let s=[...o.open].flatMap(d=>d.children).filter(d=>d.plan&&!o.open.has(d)&&!r.has(d)),l=[...M(s,d=>`${d.kind} ${d.type}`).values()],a=d=>d.reduce((p,f)=>p+f.ops,0),c=l.sort((d,p)=>a(p)-a(d))[0];if(!c)return;for(let d of c)o.setOpen(d,!0);if(!(o.root.ops<=vt)&&!(o.frame.width<=e&&o.frame.height<=t))for(let d of c)o.setOpen(d,!1),r.add(d)}}function u(o,e={},...t){let n=document.createElement(o);for(let[r,i]of Object.entries(e))n.setAttribute(r,i);for(let r of t)r&&n.append(r);return n}function _(o,e,t){let n="http://www.w3.org/2000/svg",r=document.createElementNS(n,"svg");r.setAttribute("viewBox","0 0 16 16"),r.appendChild(document.createElementNS(n,"path")).setAttribute("d",e);let s=u("button",{type:"button",class:"ow-icon",title:o,"aria-label":o},r);return s.addEventListener("click",t),s}function Fe(o,e,t){let[n,...r]=e;if(!n)return{layer:[],node:[],arguments:[],context:[]};let i=t?.byNode.get(n)??(n.box&&t?.byBox.get(n.box)),s=i?.fields.map(([c,d])=>({label:c,text:d}))??[];t&&!i&&s.push({label:"Note",text:"Not measured"}),i&&n.box?.plan&&s.unshift({label:"Worst op",links:[$(i.node)]});let l=F(n),a=n.box&&E(n.box).find(c=>c.kind==="delegate");return{layer:s,node:ze([{label:"Module",text:n.module},{label:"Op",text:n.target,key:n.op},{label:"Also selected",links:r.map($)},J("Output",n.outputs.map(pe).join(", ")),J("Quantization",l?De(l):""),J("Delegate",n.backend??a?.node?.backend??"")]),arguments:n.args.flatMap(([c,d])=>Mt(n,c,d)),context:ze([...St(o,n),{label:"Source",text:n.source?.[0],code:n.source?.[1]}])}}function J(o,e){return{label:o,text:e,key:e}}function ze(o){return o.filter(e=>e.text||e.links?.length)}function $(o){return{text:o.id.split("/").at(-1)??o.id,node:o}}function pe(o){return`${U(o)} ${o.dtype??""}`.trim()}function De({scheme:o,scale:e,zeroPoint:t}){return[o,e&&`scale ${e}`,t&&`zero point ${t}`].filter(Boolean).join(", ")}function Mt(o,e,t){let n=o.inputs.find(({id:s})=>s===t),[r]=n?.outputs??[];if(n&&!n.constant)return[];if(n&&r){let s=r.quantization&&De(r.quantization),l=[{text:s?U(r):pe(r),node:n}];return[{label:e,links:l,text:s??"",key:`${pe(r)} ${s}`}]}let i=new Set(t.split(/[\s,()[\]]+/));return[o.inputs.some(({id:s})=>i.has(s))?{label:e,text:t}:J(e,t)]}function St(o,e){let{box:t}=e,n=s=>s.node?[{text:ae(s),node:s.node}]:[];if(t?.node===e&&!t.plan)return[{label:"Inputs",links:t.reads.flatMap(n)},{label:"Users",links:t.readers.flatMap(n)},{label:"Folded in",links:t.folded.map($)}];let r=e.tiedTo??e.id,i=o.nodes.filter(s=>s.id===r||s.tiedTo===r);return[{label:"Tied to",links:i.filter(s=>s!==e).map($)},{label:"Inputs",links:e.inputs.map($)},{label:"Users",links:S(i.flatMap(s=>s.users)).map($)},{label:"Shown in",links:t&&t.node!==e?n(t):[]}]}function Ie(o,e){let t=[se(o),o.plan?`${o.type} ${P(o.ops,"op")}`.trim():o.node?.target],n=e?.byBox.get(o);if(e&&n&&n.value!==null){let r=o.plan&&n.node.box?`, at ${se(n.node.box)}`:"";t.push(`${e.scale.name} ${K(n.value)} ${e.scale.unit}${r}`)}else e&&t.push("Not measured");return t.join(`
`)}var ee=class{constructor(e,t,n){this.paint=t;let r=this.canvas.getContext("2d");if(!r)throw new Error("The browser refused to make a canvas.");this.context=r;let i=new ResizeObserver(()=>{let{clientWidth:l,clientHeight:a}=this.element;if(!l||!a)return;let c=this.camera.width;Object.assign(this.camera,{width:l,height:a}),e(c),this.#t()});i.observe(this.element);let s=new IntersectionObserver(()=>this.repaint());s.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:n}),n.addEventListener("abort",()=>{i.disconnect(),s.disconnect(),cancelAnimationFrame(this.#e)})}paint;canvas=u("canvas",{tabindex:"0",role:"application"});element=u("div",{class:"ow-viewport"},this.canvas);camera=new q;context;#e=0;repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.camera.width&&this.#t()})}measure(e,t){return this.context.textRendering="geometricPrecision",this.context.font=t,this.context.measureText(e).width}#t(){for(let e of["width","height"]){let t=Math.round(this.camera[e]*devicePixelRatio);this.canvas[e]!==t&&(this.canvas[e]=t)}this.paint()}};var Tt=8,te=class{constructor(e,t,n){this.graph=e;this.layers=t;this.options=n;let{signal:r}=n;this.viewport=new ee(i=>this.#h(i),()=>this.#p(),r),this.#i=new Y((i,s)=>this.viewport.measure(i,s),t.length>0),this.scene=new Q(e.root,this.#i),this.viewport.canvas.ariaLabel=`Graph of ${e.name}`,this.element=u("section",{class:"ow-pane"},this.viewport.element),Oe(this.viewport.canvas,this,n.ownsWheel,r)}graph;layers;options;element;scene;viewport;selection=[];layer;#e=H.light;#t;#o=!1;#i;setTheme(e){this.#e=e,this.viewport.repaint()}setLayer(e){this.layer=this.layers.find(t=>t.scale.name===e),this.viewport.repaint()}select(e){this.selection=e;let t=this.#r(),n=this.scene.open.size;for(let i of t.length>Tt?t.slice(0,1):t)this.scene.reveal(i);this.viewport.repaint();let{camera:r}=this.viewport;if(!(!r.width||!t[0])){if(r.height=this.viewport.element.clientHeight||r.height,this.scene.open.size===n){this.#a();return}r.scale=y(r.scale,O,1),this.#n().centre(this.scene.locate(t[0])),r.tighten(this.scene.frame)}}reset(){let{camera:e}=this.viewport;for(let t of[...this.scene.open])this.scene.setOpen(t,!1);$e(this.scene,e.width/O-20,e.height/O-20),this.#o=!1,this.#d(),this.viewport.repaint()}click(e,t,n){let r=this.#l(e,t),i=r?.box.node;if(r?.box.plan){let c=e-this.viewport.camera.toCanvas(r).x<(k+N)*this.viewport.camera.scale;if((!i||c||!r.frame)&&this.#s(r),!i||c)return}let s=n?this.selection.filter(a=>a!==i):[],l=n&&s.length<this.selection.length;this.options.onSelect(i&&!l?[...s,i]:s)}hover(e,t){this.#c(this.#l(e,t)?.box)}leave(){this.#c(void 0)}drag(e,t){this.#n().drag(e,t,this.scene.frame)}scroll(e,t){return this.#n().scroll(e,t,this.scene.frame)}zoom(e,t,n){let r=this.#n();r.zoom(e,t??r.width/2,n??r.height/2,this.scene.frame)}fit(){this.#n().fit(this.scene.frame)}clear(){return this.selection.length?(this.options.onSelect([]),!0):!1}#n(){return this.#o=!0,this.viewport.repaint(),this.viewport.camera}#r(){return S(this.selection.flatMap(e=>e.box??[]))}#a(){let[e]=this.#r();if(!e)return;let t=this.#n(),{x:n,y:r}=t;t.show(this.scene.locate(e)),(n!==t.x||r!==t.y)&&t.tighten(this.scene.frame)}#s(e){let t=this.#n();this.scene.setOpen(e.box,!e.frame);let n=this.scene.locate(e.box);t.x+=(e.x+e.width/2-n.x-n.width/2)*t.scale,t.y+=(e.y-n.y)*t.scale,e.frame?t.tighten(this.scene.frame):t.nudge(n)}#l(e,t){let n=this.viewport.camera.toScene({x:e,y:t,width:0,height:0}),r=this.scene.within(n).at(-1);return r?.frame&&n.y>r.y+I?void 0:r}#c(e){e!==this.#t&&(this.#t=e,this.viewport.canvas.title=e?Ie(e,this.layer):"",this.viewport.canvas.style.cursor=e?"pointer":"",this.viewport.repaint())}#d(){let{camera:e}=this.viewport;e.fitReadably(this.scene.frame);let[t]=this.graph.root.children;t&&e.show(this.scene.locate(t)),e.tighten(this.scene.frame)}#h(e){let{camera:t}=this.viewport;e?this.#o?(t.x+=(t.width-e)/2,this.#a()):this.#d():(this.reset(),this.select(this.selection),queueMicrotask(this.options.onReady))}#p(){let{camera:e,context:t}=this.viewport,n=new Set(this.#r()),r=new Set([...n].map(l=>V(l,this.scene.open))),i={theme:this.#e,labels:this.#i,layer:this.layer},s={scale:e.scale,hovered:this.#t,selected:n,holding:r};Ae({context:t,...i,...s},this.scene,e)}};function _e(o){let{camera:e,canvas:t}=o.viewport,n=t.getBoundingClientRect(),r=new Set(o.selection.map(s=>s.box)),i=o.scene.within().map(s=>{let{box:l}=s,{x:a,y:c,width:d,height:p}=e.toCanvas(s);return{name:l.name,kind:l.kind,node:l.node?.id??null,x:n.x+a,y:n.y+c,width:d,height:p,open:!!s.frame,selected:r.has(l),inSight:a>=0&&c>=0&&a+d<=e.width&&c+p<=e.height,value:o.layer?.byBox.get(l)?.value??null}});return{scale:e.scale,boxes:i}}var Ge=`/* A canvas has no width of its own to offer, so the host claims its share of an HBox. */
.ow-host {
  width: 100%;
  min-width: 0;
}
.ow-view {
  container-type: inline-size;
  display: flex;
  flex-direction: column;
  box-sizing: border-box;
  height: 100%;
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
.ow-toolbar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px 16px;
  padding: 3px 6px 3px 12px;
  border-bottom: 1px solid var(--ow-rule);
}
.ow-heading {
  display: flex;
  align-items: baseline;
  gap: 8px;
  min-width: 0;
  white-space: nowrap;
}
.ow-heading > * {
  overflow: hidden;
  text-overflow: ellipsis;
}
.ow-heading strong {
  flex: none;
  max-width: 100%;
  font-size: 13px;
  font-weight: 600;
}
.ow-buttons {
  display: flex;
  margin-left: auto;
}
.ow-icon {
  display: grid;
  padding: 5px;
  border: 0;
  border-radius: 4px;
  background: none;
  color: var(--ow-muted);
  cursor: pointer;
}
.ow-icon:hover {
  background: var(--ow-rule);
  color: var(--ow-text);
}
.ow-icon svg {
  width: 16px;
  height: 16px;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.4;
  stroke-linecap: round;
  stroke-linejoin: round;
}
.ow-colouring,
.ow-legend {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px 6px;
}
.ow-colouring select {
  margin-right: 8px;
  padding: 2px 4px;
  border: 1px solid var(--ow-rule);
  border-radius: 4px;
  background: var(--ow-canvas);
  color: inherit;
  font: inherit;
}
.ow-legend {
  color: var(--ow-muted);
  font-size: 11px;
}
.ow-ramp {
  width: 110px;
  height: 9px;
  border-radius: 2px;
  background: var(--ow-ramp);
}
.ow-unmeasured {
  width: 16px;
  height: 9px;
  margin-left: 10px;
  border: 1px dashed var(--ow-edge);
  border-radius: 2px;
  background: var(--ow-canvas);
}
.ow-body {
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
.ow-pane .ow-heading {
  padding: 5px 12px;
  border-bottom: 1px solid var(--ow-rule);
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
.ow-details {
  flex: none;
  width: 340px;
  overflow: auto;
  border-left: 1px solid var(--ow-rule);
}
.ow-details p,
.ow-view .ow-notes {
  margin: 0;
  padding: 6px 12px;
  color: var(--ow-muted);
}
.ow-view .ow-notes {
  flex: none;
  max-height: 3em;
  overflow: auto;
  padding-block: 3px;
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
  width: 84px;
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
  padding: 0;
  border: 0;
  background: none;
  color: var(--ow-accent);
  font: inherit;
  text-align: left;
  overflow-wrap: anywhere;
  cursor: pointer;
}
.ow-link:hover {
  text-decoration: underline;
}
.ow-overview h4 {
  margin: 0;
  padding: 8px 12px 4px;
  border-top: 1px solid var(--ow-rule);
  font: inherit;
  font-weight: 600;
}
.ow-overview ul {
  margin: 0;
  padding: 0 12px 8px;
}
.ow-overview li {
  display: grid;
  grid-template-columns: 1fr 80px 40px;
  align-items: center;
  gap: 6px;
  padding: 2px 0;
  text-align: right;
  font-variant-numeric: tabular-nums;
}
.ow-overview span {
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
.ow-several .ow-body {
  flex-direction: column;
}
.ow-several .ow-details {
  width: auto;
  border-top: 1px solid var(--ow-rule);
  border-left: 0;
}
/* A fixed height, so that the panes do not move from one selection to the next. */
.ow-several.ow-selecting .ow-details {
  height: 33%;
}
@container (max-width: 680px) {
  .ow-body {
    flex-direction: column;
  }
  .ow-details {
    width: auto;
    border-top: 1px solid var(--ow-rule);
    border-left: 0;
  }
  .ow-selecting .ow-details {
    height: 33%;
  }
  .ow-overview h4,
  .ow-overview ul {
    display: none;
  }
}
`;var Bt=6,Lt=["layer","node","arguments","context"];function He(o){let e=o.map(({graph:i,selection:s,layer:l})=>Fe(i,s,l)),t=Lt.map(i=>{let l=S(e.flatMap(a=>a[i].map(c=>c.label))).map(a=>{let c=e.map(d=>d[i].find(p=>p.label===a));return Pt(a,c,o,i!=="arguments")});return l.length>0&&u("tbody",{class:`ow-${i}`},...l)}),n=o.map(({selection:[i]})=>i?u("th",{scope:"col",title:i.id},Ve(i.id)):u("th",{scope:"col",class:"ow-muted"},"No counterpart"));for(let i of n.slice(1))i.style.width=`${100/o.length}%`;let r=u("thead",{},u("tr",{},u("th",{scope:"row"},"Node"),...n));return u("table",{},r,...t)}function Pt(o,e,t,n){let r=t.map(({selection:l},a)=>l.length?e[a]?.key??(n?"":void 0):void 0),i=r.find(l=>l!==void 0),s=t.map((l,a)=>{let c=e[a],d=r[a]!==void 0&&r[a]!==i;return u("td",d?{class:"ow-differs",title:"Differs from the first stage"}:{},c?.links&&Ke(c.links,l),c?.text?Ve(c.text):d&&!c&&"none",c?.code&&u("code",{},c.code))});return u("tr",{},u("th",{scope:"row",title:o},o),...s)}function Ve(o){return u("span",{},...o.split(/(?<=[./])(?=[a-z_])/i).flatMap(e=>[e,u("wbr")]))}function Ke(o,e,t=Bt){let n=(i,s,l)=>{let a=u("button",{type:"button",class:"ow-link",title:s},i);return a.addEventListener("click",l),a},r=u("span",{class:"ow-links"});for(let{text:i,node:s}of o.slice(0,t))r.append(n(i,s.id,()=>e.follow(s)));if(o.length>t){let i=()=>r.replaceWith(Ke(o,e,1/0));r.append(n(`${o.length-t} more`,"Show all",i))}return r}function je(o){let e=o.nodes.filter(i=>i.kind==="op"),t=[...M(e,i=>i.op)].sort((i,s)=>s[1].length-i[1].length),n=t[0]?.[1].length??1,r=t.map(([i,{length:s}])=>{let l=u("i");return l.style.width=`${100*s/n}%`,u("li",{},u("span",{title:i},i),u("span",{},l),s.toLocaleString("en"))});return u("div",{class:"ow-overview"},u("p",{},"Click a layer for its details, or a group to open it."),u("h4",{},`${P(t.length,"kind")} of op`),u("ul",{},...r))}var oe={zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2"};function ue(o){let e=u("span",{class:"ow-muted"},o.summary);return u("div",{class:"ow-heading"},u("strong",{title:o.name},o.name),e)}function Ye(o,e,t){let n=s=>()=>o.forEach(s),r=u("div",{class:"ow-buttons"},_("Zoom out",oe.zoomOut,n(s=>s.zoom(1/1.3))),_("Zoom in",oe.zoomIn,n(s=>s.zoom(1.3))),_("Fit",oe.fit,n(s=>s.fit())),_("Reset view",oe.reset,n(s=>s.reset())));return u("div",{class:"ow-toolbar",role:"toolbar","aria-label":"Graph controls"},e,Nt(o,t),r)}function Nt(o,e){let t=M(o.flatMap(a=>a.layers.map(c=>c.scale)),a=>a.name);if(!t.size)return;let n=[...t.keys()].map(a=>u("option",{value:a},a)),r=u("option",{value:""},"No colour"),i=u("select",{"aria-label":"Colour by"},...n,r),s=u("div",{class:"ow-legend"}),l=()=>{let a=t.get(i.value)?.[0];i.title=a?.description??"Colour by",s.replaceChildren(...a?Rt(a):[]);for(let c of o)c.setLayer(i.value)};return i.addEventListener("change",()=>{l(),e()}),i.addEventListener("keydown",a=>{a.key.startsWith("Arrow")&&a.stopPropagation()}),l(),u("div",{class:"ow-colouring"},i,s)}function Rt({good:o,bad:e,unit:t}){let[n,r]=o>e?["\u2265","\u2264"]:["\u2264","\u2265"];return[u("span",{},`${n} ${o} ${t}`),u("i",{class:"ow-ramp",title:"From best to worst. A closed group shows its worst."}),u("span",{},`${r} ${e} ${t}`),u("i",{class:"ow-unmeasured"}),u("span",{},"not measured")]}var G=class{constructor(e,t){this.document=e;this.options=t;let n=e.panes.map((a,c)=>this.#a(a,c));this.#e=n;let r=n.length>1;if(r)for(let a of n)a.element.prepend(ue(a.graph));let i=r?void 0:ue(h(n,0).graph),s=u("div",{class:"ow-panes"},...n.map(a=>a.element)),l=e.notes.join(" ");this.element.classList.toggle("ow-several",r),this.element.append(u("style",{},Ge),Ye(n,i,()=>this.#s()),u("div",{class:"ow-body"},s,this.#t),l&&u("p",{class:"ow-notes",title:l},l)),Object.assign(this.element,{probe:()=>n.map(_e)}),ye(a=>this.#l(a),t.signal),this.#s()}document;options;element=u("div",{class:"ow-view"});#e;#t=u("aside",{class:"ow-details","aria-label":"Details"});#o="";#i=0;select({ids:e}){JSON.stringify(e)!==this.#o&&this.#n(e)}#n(e){this.#o=JSON.stringify(e),this.element.classList.toggle("ow-selecting",e.flat().length>0),this.#e.forEach((t,n)=>{t.select(h(e,n).flatMap(r=>t.graph.byId.get(r)??[]))}),this.#s()}#r(e,t){let n=this.#e.map(({graph:r},i)=>{if(i===e)return t.map(a=>a.id);let s=h(h(this.document.counterparts,e),i);return S(t.flatMap(a=>h(s,a.index))).map(a=>h(r.nodes,a).id)});this.#n(n),this.options.onSelect?.({pane:e,ids:n})}#a(e,t){let n=be(e),r=e.layers.map(i=>ve(n,i));return new te(n,r,{ownsWheel:this.options.ownsWheel,signal:this.options.signal,onSelect:i=>this.#r(t,i),onReady:()=>{++this.#i===this.#e.length&&(this.element.dataset.owReady="true")}})}#s(){let e=this.#e,t=e.some(s=>s.selection.length),n=e.map(({graph:s,selection:l,layer:a},c)=>({graph:s,selection:l,layer:a,follow:d=>this.#r(c,[d])})),r="Click a layer to find it in every stage, or a group to open it.",i=()=>e.length>1?u("p",{},r):je(h(e,0).graph);this.#t.replaceChildren(t?He(n):i())}#l(e){let{dark:t,ramp:n,...r}=e,{style:i,dataset:s}=this.element;for(let[l,a]of Object.entries(r))i.setProperty(`--ow-${l}`,a);i.setProperty("--ow-ramp",`linear-gradient(to right, ${n.join()})`),i.colorScheme=s.owTheme=t?"dark":"light";for(let l of this.#e)l.setTheme(e)}};function Ct({model:o,el:e}){let t=new AbortController,n=new G(o.get("_document"),{ownsWheel:!1,signal:t.signal,onSelect(i){o.get("_selection")?o.set("_selection",i):o.set("selected",h(i.ids,0)),o.save_changes()}}),r=(i,s)=>{o.on(`change:${i}`,s),t.signal.addEventListener("abort",()=>o.off(`change:${i}`,s)),s()};return r("height",()=>n.element.style.setProperty("height",`${o.get("height")}px`)),r(o.get("_selection")?"_selection":"selected",()=>n.select(o.get("_selection")??{pane:0,ids:[o.get("selected")??[]]})),e.classList.add("ow-host"),e.append(n.element),()=>{t.abort(),n.element.remove()}}function hn(o,e){let{signal:t}=new AbortController,n=new G(e.document,{ownsWheel:!0,signal:t});n.select(e.selection),o.replaceChildren(n.element)}var pn={render:Ct};export{pn as default,hn as showPage};
