function h(t,e){let o=t[e];if(o===void 0)throw new RangeError(`No entry ${e} among ${t.length}.`);return o}function b(t,e,o){return Math.max(e,Math.min(o,t))}function fe(t,e){return t.x<e.x+e.width&&e.x<t.x+t.width&&t.y<e.y+e.height&&e.y<t.y+t.height}function M(t){return[...new Set(t)]}function k(t,e){let o=new Map;for(let n of t){let r=o.get(e(n));r?r.push(n):o.set(e(n),[n])}return o}function P(t,e){return`${t.toLocaleString("en")} ${e}${t===1?"":"s"}`}var Xe={canvas:"#ffffff",panel:"#f8f9fb",rule:"#dfe3e9",box:"#ffffff",group:"#e9edf4",frame:"#f6f7fa",border:"#b4bcc9",edge:"#8c96a6",text:"#1a2029",muted:"#525c6b",accent:"#1560d4",delegate:"#08635a",differs:"#fdf1cf"},Ue={canvas:"#121417",panel:"#1a1d22",rule:"#30353e",box:"#1d2127",group:"#272c35",frame:"#181b20",border:"#4c5563",edge:"#6d7889",text:"#e9ecf1",muted:"#b0b8c5",accent:"#72b0ff",delegate:"#5cd0c0",differs:"#40361a"},H={light:{...Xe,dark:!1,ramp:["#fbf3c9","#fbcb7c","#f08c52","#cc4455","#741a5c"]},dark:{...Ue,dark:!0,ramp:["#2f3060","#73367f","#bd4a6b","#f0854a","#fbdc6b"]}};function ne(t){return[1,3,5].map(e=>Number.parseInt(t.slice(e,e+2),16))}function A(t,e,o){let n=ne(e);return`#${ne(t).map((i,s)=>Math.round(i+(h(n,s)-i)*o)).map(i=>i.toString(16).padStart(2,"0")).join("")}`}function xe({ramp:t},e){let o=e*(t.length-1),n=Math.min(Math.floor(o),t.length-2);return A(h(t,n),h(t,n+1),o-n)}function we(t,e){return A(t.box,e,.17)}function ge(t,e){let o=r=>ne(r).map(i=>i<=10?i/3294.6:((i/255+.055)/1.055)**2.4).reduce((i,s,l)=>i+s*h([.2126,.7152,.0722],l),.05),n=o(t)/o(e);return Math.max(n,1/n)}function ie(t){return ge(t,"#000000")>=ge(t,"#ffffff")?"#000000":"#ffffff"}function ye(t,e){let o=matchMedia("(prefers-color-scheme: dark)"),n=()=>{let i=document.body.dataset.jpThemeLight;t((i?i==="false":o.matches)?H.dark:H.light)},r=new MutationObserver(n);r.observe(document.body,{attributeFilter:["data-jp-theme-light"]}),e.addEventListener("abort",()=>r.disconnect()),o.addEventListener("change",n,{signal:e}),n()}function be(t){let e=t.boxes.map(i=>Ze(i,t.plans)),o=Qe(t,e),n=(i=[])=>i.map(s=>h(e,s));t.boxes.forEach((i,s)=>{let l=h(e,s);l.node=o[i.node??-1],l.children=n(i.children),l.nets=n(i.nets),l.reads=M(n(i.reads)),l.stubs=M(n(i.stubs));for(let a of l.children)a.parent=l;for(let a of l.reads)a.readers.push(l)});for(let i of e.toReversed()){if(!i.plan)continue;i.ops=i.children.reduce((a,c)=>a+c.ops,0);let s=M(i.children.flatMap(a=>a.stubs)),l=a=>a&&T(a).includes(i);i.stubs=s.filter(a=>!l(a)&&!l(a.readers[0]))}for(let i of o)i.box?.node!==i&&i.box?.folded.push(i);let r=new Map(o.map(i=>[i.id,i]));return{name:t.name,summary:t.summary,nodes:o,byId:r,boxes:e,root:h(e,0)}}function Ze({kind:t,name:e,type:o,path:n="",plan:r=-1},i){let s={folded:[],children:[],nets:[],reads:[],readers:[],stubs:[]};return{kind:t,name:e,type:o,path:n,plan:i[r],ops:t==="op"?1:0,...s}}function Qe({nodes:t,table:e},o){let n=t.map(([r,,i,s,l,a,c,d],p)=>{let[m,x,g,f,w,E]=e[s];return{index:p,id:r,kind:m,op:x,target:g,constant:f,backend:w,tiedTo:E,module:e[l],outputs:e[a],args:e[c],source:e[d],inputs:[],users:[],box:o[i]}});for(let r of n){r.inputs=M(h(t,r.index)[1]).map(i=>h(n,i));for(let i of r.inputs)i.users.push(r)}return n}function T(t){let e=[];for(let o=t.parent;o;o=o.parent)e.push(o);return e}function V(t,e){return T(t).findLast(o=>!e.has(o))??t}function z(t){let e=t.outputs.find(n=>n.quantization)?.quantization;return e||(t.users.filter(n=>n.box===t.box&&n!==n.box?.node).map(z).find(Boolean)??null)}function ve(t,{scale:e,marks:o}){let n={scale:e,byNode:new Map,byBox:new Map};for(let[r,i,s]of o){let l=h(t.nodes,r),a={node:l,value:i===null?null:Number(i),fields:s};n.byNode.set(l,a);for(let c=l.box;c&&Je(e,a,n.byBox.get(c));c=c.parent)n.byBox.set(c,a)}return n}function Je(t,e,o){return o?e.value===null?!1:o.value===null?!0:t.bad<t.good?e.value<o.value:e.value>o.value:!0}function ke(t,e){return b((e-t.good)/(t.bad-t.good),0,1)}function K(t){return Number.isFinite(t)?t.toFixed(Math.abs(t)<99.95?1:0).replace("-","\u2212"):t<0?"\u2212\u221E":"\u221E"}var F=.8,et=1.25,B=8,j=80,q=class{x=0;y=0;scale=1;width=0;height=0;get area(){return this.toScene({x:0,y:0,width:this.width,height:this.height})}toScene({x:e,y:o,width:n,height:r}){let i=this.scale;return{x:(e-this.x)/i,y:(o-this.y)/i,width:n/i,height:r/i}}toCanvas({x:e,y:o,width:n,height:r}){let i=this.scale;return{x:e*i+this.x,y:o*i+this.y,width:n*i,height:r*i}}fit(e,o=0){let n=this.#e(e);this.scale=n>o*.88?n:o,this.x=(this.width-e.width*this.scale)/2,this.y=Math.max(B,(this.height-e.height*this.scale)/2)}zoom(e,o,n,r){let i=b(this.scale*e,Math.min(this.#e(r),this.scale,.3),4);this.x=o-(o-this.x)*i/this.scale,this.y=n-(n-this.y)*i/this.scale,this.scale=i}drag(e,o,n){this.x=b(this.x+e,j-n.width*this.scale,this.width-j),this.y=b(this.y+o,j-n.height*this.scale,this.height-j)}scroll(e,o,n){let r=(l,a,c,d)=>b(l-a,Math.min(l,c-B-d*this.scale),Math.max(l,B)),{x:i,y:s}=this;return this.x=r(i,e,this.width,n.width),this.y=r(s,o,this.height,n.height),i!==this.x||s!==this.y}centre(e){let{x:o,y:n,width:r,height:i}=this.toCanvas(e);this.x+=(this.width-r)/2-o,this.y+=Math.max((this.height-i)/2,2*B)-n}show(e){let{x:o,y:n}=this,r=this.toCanvas(e),i=r.height>this.height?4*B:r.height;this.centre(e),r.x>=0&&r.x+r.width<=this.width&&(this.x=o),r.y>=0&&r.y+i<=this.height&&(this.y=n)}tighten(e){let o=(n,r,i)=>i+2*B<=r?(r-i)/2:b(n,r-B-i,B);this.x=o(this.x,this.width,e.width*this.scale),this.y=o(this.y,this.height,e.height*this.scale)}#e({width:e,height:o}){let[n,r]=[this.width-2*B,this.height-2*B];return b(Math.min(n/e,r/o),1e-6,et)}};var D='Inter, system-ui, -apple-system, "Segoe UI", sans-serif',y={name:`600 12.5px ${D}`,detail:`11px ${D}`,tag:`600 10.5px ${D}`},v=9,N=13,R=36,X=14;function U({shape:t}){return t?.length===1?`[${t[0]}]`:t===null?"":t.join("\xD7")||"scalar"}function se(t){return t.path||(t.node?.id??t.name)}function ae({path:t,node:e,name:o}){if(t)return t.split(".").slice(-3).join(".");let n=e?.id.split("/").at(-1)??o;return n.startsWith(o)?n:o+(/_\d+$/.exec(n)?.[0]??"")}function tt(t){let e=t.stubs.map(ae).join(", "),o=(...s)=>s.filter(l=>l&&l!==t.name).join(" \xB7 ");if(t.plan||!t.node){let s=t.kind==="delegate"?P(t.ops,"op"):o(t.type,P(t.ops,"op"));return{name:t.name,detail:s,tag:t.kind==="delegate"?t.type:"",stub:e}}if(t.kind==="output")return{name:t.name,detail:"",tag:"",stub:e};let n=t.node.outputs.map(U).filter(Boolean),r=n.length>2?`${n[0]} +${n.length-1}`:n.join(", "),i=o(t.type,r);return{name:t.name,detail:i,tag:ot(t.node),stub:e}}function ot(t){let e=t.outputs[0]?.dtype,o=t.kind==="input"?e:z(t)?.dtype??e,r=t.inputs.filter(s=>s.constant).map(s=>s.outputs[0]?.quantization?.dtype).find(Boolean);return[o!=="float32"&&o,r&&r!==o&&`${r} weight`].filter(Boolean).join(", ")}var Y=class{constructor(e,o){this.measure=e;this.badges=o}measure;badges;#e=new Map;#t=new Map;#o=new Map;of(e){return re(this.#e,e,()=>tt(e))}width(e,o){return re(this.#t,o+e,()=>Math.ceil(this.measure(e,o)))}shorten(e,o,n){return this.width(e,o)<=n?e:re(this.#o,`${n}${o}${e}`,()=>{for(let r=Math.min(e.length-1,60);r>2;r--){let i=`${e.slice(0,r>>1)}\u2026${e.slice(-(r+1>>1))}`;if(this.measure(i,o)<=n)return i}return""})}tagWidth(e){let{tag:o}=this.of(e);return o?this.width(o,y.tag)+8:0}stubWidth(e){let{stub:o}=this.of(e);return o?Math.min(this.width(o,y.detail),130)+12:0}closed(e){let{name:o,detail:n,stub:r}=this.of(e),i=r?X+this.stubWidth(e):0,s=this.width(o,y.name),l=this.width(n,y.detail)+this.tagWidth(e);if(e.kind==="input"||e.kind==="output")return{width:Math.min(s,160)+(l&&Math.min(l,140)+6)+24,height:24,aside:i};let a=(e.plan?N:0)+(this.badges?R+6:0);return{width:b(Math.max(s+a,l)+2*v,96,236),height:38,aside:i}}title(e){return e.parent?Math.min(this.width(le(e),y.name),150)+N+2*v:0}};function le(t){return t.kind==="delegate"?t.type:t.name}function re(t,e,o){let n=t.get(e)??o();return t.set(e,n),n}function Me(t,e){let o=[],n=[];t.ranks.forEach((l,a)=>{l.forEach((c,d)=>{o[c]=a,n[c]=d})});let r=l=>l>=e&&h(o,l)>0&&h(o,l)<t.ranks.length-1,i=nt(t.wires,n,r),s=k(t.wires,([l])=>h(o,l));return t.ranks.flatMap((l,a)=>it(s.get(a)??[],n,i,t.ranks[a+1]?.length??0))}function nt(t,e,o){let n=new Map,r=t.filter(([l,,a])=>!o(l)&&!o(a)),[i,s]=[k(t,l=>l[0]),k(t,l=>l[2])];for(let l of t){let[a,,c]=l,d=i.get(a)?.length===1&&s.get(c)?.length===1;o(a)&&o(c)?n.set(l,1e3):o(a)||o(c)?n.set(l,d?20:1):n.set(l,d?1e6:30)}for(let[l,a]of[[0,2],[2,0]])for(let c of k(r,d=>d[l]).values()){c.sort((p,m)=>h(e,p[a])-h(e,m[a]));let d=h(c,c.length-1>>1);n.set(d,(n.get(d)??0)+2)}return n}function it(t,e,o,n){let r=new Array(n+1),i=(a,c)=>(c?.weight??0)>(a?.weight??0)?c:a,s=a=>{let c;for(let d=a;d>0;d-=d&-d)c=i(c,r[d]);return c};t.sort((a,c)=>h(e,a[0])-h(e,c[0])||h(e,c[2])-h(e,a[2]));for(let a of t){let c=h(e,a[2]),d=s(c),p={weight:(d?.weight??0)+(o.get(a)??0),wire:a,before:d};for(let m=c+1;m<=n;m+=m&-m)r[m]=i(r[m],p)}let l=[];for(let a=s(n);a;a=a.before)l.push(a.wire);return l}var rt=6;function Se(t,e,o){let n=e.map(()=>({x:0,left:[],right:[],pulls:[]})),r=e.map(()=>0),i=([s,l,a,c])=>h(r,s)+h(e,s).exit(l)-h(e,a).entry(c);for(let s of o)n[s[2]]=h(n,s[0]),r[s[2]]=i(s);for(let s of t.ranks)for(let l=1;l<s.length;l++){let[a,c]=[h(s,l-1),h(s,l)],d=h(e,a).width+Math.max(h(e,a).margin,h(e,c).margin),p=h(r,a)+d-h(r,c);h(n,a).right.push([h(n,c),p]),h(n,c).left.push([h(n,a),p])}for(let s of t.wires){let[l,a]=[h(n,s[0]),h(n,s[2])];if(l===a)continue;let c=i(s)-h(r,s[2]);a.pulls.push([l,c]),l.pulls.push([a,-c])}return at(st(new Set(n))),n.map((s,l)=>s.x+h(r,l))}function st(t){let e=new Map([...t].map(n=>[n,n.left.length])),o=[...t].filter(n=>n.left.length===0);for(let n of o)for(let[r]of n.right){let i=(e.get(r)??0)-1;e.set(r,i),i===0&&o.push(r)}return o}function at(t){let e=n=>n.left.reduce((r,[i,s])=>Math.max(r,i.x+s),-1/0),o=n=>n.right.reduce((r,[i,s])=>Math.min(r,i.x-s),1/0);for(let n of t)n.x=n.left.length?e(n):0;for(let n=0;n<rt;n++)for(let r of n%2?t:t.toReversed()){let i=r.pulls.map(([l,a])=>l.x+a),s=i.sort((l,a)=>l-a)[i.length>>1]??o(r);Number.isFinite(s)&&(r.x=b(s,e(r),o(r)))}}var I=24,Te=12,Be=18,lt=14,ct={width:0,margin:12,entry:()=>0,exit:()=>0};function Le(t,e,o,n){let r=Me(e,t.children.length),i=dt(t,e,o,n,r),s=Se(e,i,r),l=f=>(e.ranks.at(f)??[]).map(w=>h(s,w)),a=s.reduce((f,w)=>Math.min(f,w))-Te,c=Math.min(a,(l(0)[0]??1/0)-n.title(t)),d=s.reduce((f,w,E)=>Math.max(f,w+h(i,E).width),-1/0);for(let f of s.keys())s[f]=h(s,f)-c;let{edges:p,height:m}=ht(t,e,i,s),x=i.flatMap(f=>f.placed??[]);return{width:Math.max(d-c+Te,n.title(t)),height:m,entries:l(0),exits:l(-1),children:x,edges:p}}function dt(t,e,o,n,r){let i=e.ranks.flat().map(()=>ct),[s,l]=[Ee(e,r,2,3),Ee(e,r,0,1)],a=new Set(e.ranks.map(d=>d.flatMap(p=>o[p]?[]:t.children[p]??[])).flatMap(d=>d.length===1?d:[]).filter(d=>d.kind!=="input"&&d.kind!=="output")),c=[...a].reduce((d,p)=>Math.max(d,n.closed(p).width),0);return t.children.forEach((d,p)=>{let m=o[p],x=m?{...m,aside:0}:n.closed(d),g=a.has(d)?c:x.width;i[p]={placed:{box:d,frame:m,x:0,y:0,width:g,height:x.height},width:g+x.aside,margin:16,entry:m?f=>h(m.entries,f):s(p,g),exit:m?f=>h(m.exits,f):l(p,g)}}),i}function Ee(t,e,o,n){let r=k(t.wires,s=>s[o]),i=new Map(e.map(s=>[s[o],s[n]]));return(s,l)=>{let a=(r.get(s)??[]).reduce((p,m)=>Math.max(p,m[n]),0),c=i.get(s)??a/2,d=Math.min(lt,(l/2-10)/Math.max(c,a-c,1));return p=>l/2+(p-c)*d}}function ht(t,e,o,n){let r=k(e.wires,([l])=>l),i=[],s=0;return e.ranks.slice(0,-1).forEach((l,a)=>{let c=a===0&&t.parent?I:s;for(let g of l){let{placed:f}=h(o,g);f&&(Object.assign(f,{x:h(n,g),y:s}),c=Math.max(c,s+f.height))}let d=l.flatMap(g=>r.get(g)??[]).map(([g,f,w,E,C])=>{let[W,$]=[h(o,g),h(o,w)];return{source:h(t.nets,C),target:$.placed?.frame?void 0:$.placed?.box,x1:h(n,g)+W.exit(f),y1:s+(W.placed?.height??0),x2:h(n,w)+$.entry(E)}}),p=d.reduce((g,{x1:f,x2:w})=>Math.max(g,Math.abs(w-f)),0),x=a===0||a===e.ranks.length-2?p>1?Be:10:Be;s=c+Math.round(b(x+p/14,x,72));for(let g of d)i.push({...g,top:c,bottom:s,y2:s})}),{edges:i,height:s}}function L({context:t},e,o,n,r){t.beginPath(),t.roundRect(e.x,e.y,e.width,e.height,o),n&&(t.fillStyle=n,t.fill()),r&&(t.strokeStyle=r,t.stroke())}function S(t,e,o,n,r){if(!e)return;let{context:i}=t;i.font=r.font,i.fillStyle=r.colour,i.textAlign=r.align??"left",i.fillText(t.labels.shorten(e,r.font,r.room),o,n)}function ce({context:t,theme:e},o,n,r){t.beginPath();for(let[i,s]of[[-1.75,-3.5],[1.75,0],[-1.75,3.5]])t.lineTo(o+(r?s:i),n+(r?i:s));t.strokeStyle=e.muted,t.lineWidth=1.4,t.stroke(),t.lineWidth=1}var de=5,Pe=`600 16px ${D}`;function Ne(t,e){let{theme:o,context:n}=t,{box:r,frame:i,x:s,y:l,width:a}=e,c=r.kind==="delegate",d=c?A(o.canvas,o.delegate,.7):o.rule,p=T(r).length%2?o.frame:o.canvas,m=c?A(o.canvas,o.delegate,.06):p;if(n.lineWidth=Math.max(1,.6/t.scale),L(t,e,8,m,t.hovered===r?o.muted:d),n.lineWidth=1,t.scale<.3)return;let[x,g]=[v+N,l+I/2+2],f=(i?.entries[0]??a)-x-v+1,w=c?o.delegate:o.text;ce(t,s+v+4,g,!0),S(t,le(r),s+x,g,{font:y.name,colour:w,room:f});let E=Math.max(i?.entries.at(-1)??0,t.labels.title(r)),C=c?"delegate":r.type;if(t.labels.width(C,y.detail)>a-E-2*v+4)return;let W={font:y.detail,colour:o.muted,room:a,align:"right"};S(t,C,s+a-v,g,W)}function Re(t,e){let{theme:o,context:n,layer:r}=t,{box:i}=e,s=i.kind==="input"||i.kind==="output",l=s?null:r?.byBox.get(i)?.value??null,a=r&&l!==null?xe(o,ke(r.scale,l)):"";if(t.scale<.3){n.fillStyle=a||(i.kind==="delegate"&&!r?o.delegate:o.border),n.fillRect(e.x,e.y,e.width,e.height);return}let c=t.scale>=.55,d=i.plan?o.group:o.box;(r||s)&&(d=a?c?we(o,a):a:o.canvas);let p=a?A(o.border,a,.55):o.border;if(i.kind==="delegate"&&(p=o.delegate),t.hovered===i&&(p=o.text),r&&!a&&!s&&n.setLineDash([3,3]),i.plan){let m={...e,x:e.x+4,y:e.y+3,width:e.width-8};L(t,m,de,d,p)}if(L(t,e,s?e.height/2:de,d,p),n.setLineDash([]),s)mt(t,e);else if(c)ut(t,e,a,l);else{let m=a?ie(a):o.text,g={font:t.labels.width(i.name,Pe)>e.width-8?y.name:Pe,colour:m,room:e.width-8,align:"center"};S(t,i.name,e.x+e.width/2,e.y+e.height/2+1,g)}i.stubs.length&&ft(t,e)}function ut(t,e,o,n){let{theme:r,labels:i}=t,{box:s,x:l,y:a,width:c}=e,{name:d,detail:p,tag:m}=i.of(s),[x,g,f]=[a+12.5,a+27.5,c-2*v],w=s.plan?N:0;s.plan&&ce(t,l+v+3,x,!1);let E=f-w-(n===null?0:R+2);S(t,d,l+v+w,x,{font:y.name,colour:r.text,room:E});let C={font:y.detail,colour:r.muted,room:f-i.tagWidth(s)};S(t,p,l+v,g,C);let W=s.kind==="delegate"?r.delegate:r.muted,$={font:y.tag,colour:W,room:f,align:"right"};if(S(t,m,l+c-v+2,g,$),n===null)return;let me={x:l+c-R-4,y:a+4,width:R,height:16};L(t,me,3,o);let Ye={font:y.tag,colour:ie(o),room:R,align:"center"};S(t,K(n),me.x+R/2,x,Ye)}function mt(t,{box:e,x:o,y:n,width:r,height:i}){let{theme:s,labels:l}=t,{name:a,detail:c,tag:d}=l.of(e),p=n+i/2+.5,m=Math.min(l.width(a,y.name),160);S(t,a,o+12,p,{font:y.name,colour:s.text,room:m});let x={font:y.detail,colour:s.muted,room:r-m-26};S(t,`${c} ${d}`.trim(),o+m+18,p,x)}function ft(t,{box:e,x:o,y:n,width:r,height:i}){let{theme:s,labels:l,context:a}=t,[c,d,p]=[o+r,n+i/2,l.stubWidth(e)],m=e.stubs.some(w=>t.selected.has(w)),x=m?s.accent:s.edge,g={x:c+X,y:d-9,width:p,height:18};L(t,g,9,s.canvas,m?x:s.rule),a.fillStyle=x,a.fillRect(c+4,d-.5,X-4,1),a.beginPath(),a.moveTo(c,d),a.lineTo(c+5,d-3),a.lineTo(c+5,d+3),a.fill();let f={font:y.detail,colour:s.muted,room:p-12};S(t,l.of(e).stub,g.x+6,d+.5,f)}function Ce(t,{box:e,x:o,y:n,width:r,height:i,frame:s}){let{context:l,theme:a}=t,d=e.kind==="input"||e.kind==="output"?i/2:s?8:de;l.lineWidth=7/Math.min(t.scale,1),L(t,{x:o,y:n,width:r,height:i},d,void 0,`${a.accent}2e`),l.lineWidth=2/Math.min(t.scale,1),t.selected.has(e)||l.setLineDash([5,3]),L(t,{x:o,y:n,width:r,height:i},d,void 0,a.accent),l.setLineDash([]),l.lineWidth=1}var We=160;function Ae(t,e,o){let{context:n,theme:r}=t,i=n.canvas.width/o.width;n.setTransform(i,0,0,i,0,0),n.fillStyle=r.canvas,n.fillRect(0,0,o.width+1,o.height+1),n.translate(Math.round(o.x),Math.round(o.y)),n.scale(o.scale,o.scale),n.textBaseline="middle";let{area:s}=o,l=e.within({...s,x:s.x-We,width:s.width+We}),a=new he(t,s);a.add(e.frame,0,0);for(let c of l)c.frame&&(Ne(t,c),a.add(c.frame,c.x,c.y));a.stroke();for(let c of l)c.frame||Re(t,c);for(let c of l)(t.selected.has(c.box)||t.holding.has(c.box))&&Ce(t,c);n.setTransform(i,0,0,i,0,0),gt(t,e.frame,o)}var he=class{constructor(e,o){this.brush=e;this.area=o;this.#o=new Set([...e.selected].flatMap(n=>[n,...n.reads]))}brush;area;#e={lines:new Path2D,heads:new Path2D};#t={lines:new Path2D,heads:new Path2D};#o;add(e,o,n){let[r,i]=[this.area.y-n,this.area.y+this.area.height-n];for(let s of e.edges)s.y2>=r&&s.y1<=i&&this.#i(s,o,n)}stroke(){let{context:e,theme:o,scale:n}=this.brush;for(let[{lines:r,heads:i},s,l]of[[this.#e,o.edge,1.15],[this.#t,o.accent,1.7]])e.strokeStyle=e.fillStyle=s,e.lineWidth=Math.max(l,.6*l/n),e.stroke(r),e.fill(i);e.lineWidth=1}#i(e,o,n){let{lines:r,heads:i}=this.#o.has(e.source)?this.#t:this.#e,[s,l,a]=[o+e.x1,o+e.x2,n+e.y2],c=e.target&&this.brush.scale>=.3?5:0;if(r.moveTo(s,n+e.y1),Math.abs(l-s)>.01){let[d,p]=[n+e.top,n+e.bottom-c];r.lineTo(s,d),r.bezierCurveTo(s,d+(p-d)*.8,l,d+(p-d)*.2,l,p)}r.lineTo(l,a-c),c&&(i.moveTo(l,a),i.lineTo(l-3,a-c-.5),i.lineTo(l+3,a-c-.5))}};function gt({context:t,theme:e},o,n){let{area:r,width:i,height:s}=n,l=Math.max(0,r.y/o.height),a=Math.min(1,(r.y+r.height)/o.height);a-l>.99||(t.fillStyle=e.border,t.beginPath(),t.roundRect(i-6,3+l*(s-22),3,(a-l)*(s-22)+16,2),t.fill())}function Oe(t,e,o,n){xt(t,e,n);let r=l=>{let a=l.deltaMode===WheelEvent.DOM_DELTA_PIXEL?1:20,[c,d]=[l.deltaX*a,l.deltaY*a];if(l.ctrlKey||l.metaKey)e.zoom(Math.exp(-Math.sign(d)*Math.min(Math.abs(d)/100,.25)),l.offsetX,l.offsetY);else if(!(o||t.matches(":focus"))||!e.scroll(c,d))return;l.preventDefault()};t.addEventListener("wheel",r,{passive:!1,signal:n});let i={"+":()=>e.zoom(1.3),"=":()=>e.zoom(1.3),"-":()=>e.zoom(1/1.3),f:()=>e.fit(),ArrowUp:()=>e.drag(0,60),ArrowDown:()=>e.drag(0,-60),ArrowLeft:()=>e.drag(60,0),ArrowRight:()=>e.drag(-60,0),Escape:()=>e.clear()},s=l=>{let a=i[l.key];!a||l.ctrlKey||l.metaKey||l.altKey||a()===!1||(l.preventDefault(),l.stopPropagation())};t.addEventListener("keydown",s,{signal:n})}function xt(t,e,o){let n,r=!1,i=d=>{d.button===0&&(n={x:d.clientX,y:d.clientY,dragging:!1},t.setPointerCapture(d.pointerId))},s=d=>{if(!n)return e.hover(d.offsetX,d.offsetY);let[p,m]=[d.clientX-n.x,d.clientY-n.y];!n.dragging&&Math.hypot(p,m)<4||(n={x:d.clientX,y:d.clientY,dragging:!0},e.drag(p,m))},l=d=>{d.preventDefault(),d.stopPropagation(),t.focus({preventScroll:!0})},a=()=>{r=n?.dragging??!1,n=void 0},c=d=>{!r&&d.detail<2&&e.click(d.offsetX,d.offsetY,d.shiftKey)};t.addEventListener("pointerdown",i,{signal:o}),t.addEventListener("pointermove",s,{signal:o}),t.addEventListener("mousedown",l,{signal:o}),t.addEventListener("click",c,{signal:o}),t.addEventListener("pointerup",a,{signal:o}),t.addEventListener("pointercancel",a,{signal:o}),t.addEventListener("pointerleave",()=>e.leave(),{signal:o})}var wt={width:0,height:0,entries:[],exits:[],children:[],edges:[]},Q=class{constructor(e,o){this.root=e;this.sizes=o;this.#e.add(e)}root;sizes;#e=new Set;#t=new Map;get open(){return this.#e}get frame(){return this.#o(this.root)??wt}setOpen(e,o){if(!(!e.plan||e===this.root||this.#e.has(e)===o)){o?this.#e.add(e):this.#e.delete(e);for(let n of T(e))this.#t.delete(n)}}reveal(e){for(let o of T(e))this.setOpen(o,!0)}locate(e){let o=V(e,this.#e),n={x:0,y:0,width:this.frame.width,height:this.frame.height};for(let r of[...T(o).reverse(),o]){let s=(r.parent&&this.#o(r.parent))?.children.find(l=>l.box===r);s&&(n={...s,x:n.x+s.x,y:n.y+s.y})}return n}within(e){let o=[],n=(r,i,s)=>{let l=e&&{...e,x:e.x-i,y:e.y-s};for(let a of r.children)l&&!fe(a,l)||(o.push({...a,x:i+a.x,y:s+a.y}),a.frame&&n(a.frame,i+a.x,s+a.y))};return n(this.frame,0,0),o}#o(e){if(!e.plan||!this.#e.has(e))return;let o=this.#t.get(e);if(!o){let n=e.children.map(r=>this.#o(r));o=Le(e,e.plan,n,this.sizes),this.#t.set(e,o)}return o}};var yt=.7,bt=16,vt=40;function $e(t,e,o){let n=i=>i.kind!=="range"&&i.ops>t.root.ops*yt&&!!i.plan;for(let i=t.root.children.find(n);i;i=i.children.find(n))t.setOpen(i,!0);let r=new Set;for(let i=0;i<vt;i++){let s=[...t.open].flatMap(d=>d.children).filter(d=>d.plan&&!t.open.has(d)&&!r.has(d)),l=[...k(s,d=>`${d.kind} ${d.type}`).values()],a=d=>d.reduce((p,m)=>p+m.ops,0),c=l.sort((d,p)=>a(p)-a(d))[0];if(!c)return;for(let d of c)t.setOpen(d,!0);if(!(t.root.ops<=bt)&&!(t.frame.width<=e&&t.frame.height<=o))for(let d of c)t.setOpen(d,!1),r.add(d)}}function u(t,e={},...o){let n=document.createElement(t);for(let[r,i]of Object.entries(e))n.setAttribute(r,i);for(let r of o)r&&n.append(r);return n}function _(t,e,o){let n="http://www.w3.org/2000/svg",r=document.createElementNS(n,"svg");r.setAttribute("viewBox","0 0 16 16"),r.appendChild(document.createElementNS(n,"path")).setAttribute("d",e);let s=u("button",{type:"button",class:"ow-icon",title:t,"aria-label":t},r);return s.addEventListener("click",o),s}function Fe(t,e,o){let[n,...r]=e;if(!n)return{layer:[],node:[],arguments:[],context:[]};let i=o?.byNode.get(n)??(n.box&&o?.byBox.get(n.box)),s=i?.fields.map(([c,d])=>({label:c,text:d}))??[];o&&!i&&s.push({label:"Note",text:"Not measured"}),i&&n.box?.plan&&s.unshift({label:"Worst op",links:[O(i.node)]});let l=z(n),a=n.box&&T(n.box).find(c=>c.kind==="delegate");return{layer:s,node:ze([{label:"Op",text:n.target,key:n.op},{label:"Also selected",links:r.map(O)},J("Output",n.outputs.map(pe).join(", ")),J("Quantization",l?De(l):""),J("Delegate",n.backend??a?.node?.backend??"")]),arguments:n.args.flatMap(([c,d])=>kt(n,c,d)),context:ze([{label:"Module",text:n.module},...Mt(t,n),{label:"Source",text:n.source?.[0],code:n.source?.[1]}])}}function J(t,e){return{label:t,text:e,key:e}}function ze(t){return t.filter(e=>e.text||e.links?.length)}function O(t){return{text:t.id.split("/").at(-1)??t.id,node:t}}function pe(t){return`${U(t)} ${t.dtype??""}`.trim()}function De({scheme:t,scale:e,zeroPoint:o}){return[t,e&&`scale ${e}`,o&&`zero point ${o}`].filter(Boolean).join(", ")}function kt(t,e,o){let n=t.inputs.find(({id:s})=>s===o),[r]=n?.outputs??[];if(n&&!n.constant)return[];if(n&&r){let s=r.quantization&&De(r.quantization),l=[{text:s?U(r):pe(r),node:n}];return[{label:e,links:l,text:s??"",key:`${pe(r)} ${s}`}]}let i=new Set(o.split(/[\s,()[\]]+/));return[t.inputs.some(({id:s})=>i.has(s))?{label:e,text:o}:J(e,o)]}function Mt(t,e){let{box:o}=e,n=s=>s.node?[{text:ae(s),node:s.node}]:[];if(o?.node===e&&!o.plan)return[{label:"Inputs",links:o.reads.flatMap(n)},{label:"Users",links:o.readers.flatMap(n)},{label:"Folded in",links:o.folded.map(O)}];let r=e.tiedTo??e.id,i=t.nodes.filter(s=>s.id===r||s.tiedTo===r);return[{label:"Tied to",links:i.filter(s=>s!==e).map(O)},{label:"Inputs",links:e.inputs.map(O)},{label:"Users",links:M(i.flatMap(s=>s.users)).map(O)},{label:"Shown in",links:o&&o.node!==e?n(o):[]}]}function Ie(t,e){let o=[se(t),t.plan?`${t.type} ${P(t.ops,"op")}`.trim():t.node?.target],n=e?.byBox.get(t);if(e&&n&&n.value!==null){let r=t.plan&&n.node.box?`, at ${se(n.node.box)}`:"";o.push(`${e.scale.name} ${K(n.value)} ${e.scale.unit}${r}`)}else e&&o.push("Not measured");return o.join(`
`)}var ee=class{constructor(e,o,n){this.paint=o;let r=this.canvas.getContext("2d");if(!r)throw new Error("The browser refused to make a canvas.");this.context=r;let i=new ResizeObserver(()=>{let{clientWidth:l,clientHeight:a}=this.element;if(!l||!a)return;let c=this.camera.width;Object.assign(this.camera,{width:l,height:a}),e(c),this.#t()});i.observe(this.element);let s=new IntersectionObserver(()=>this.repaint());s.observe(this.element),this.canvas.addEventListener("contextrestored",()=>this.repaint(),{signal:n}),n.addEventListener("abort",()=>{i.disconnect(),s.disconnect(),cancelAnimationFrame(this.#e)})}paint;canvas=u("canvas",{tabindex:"0",role:"application"});element=u("div",{class:"ow-viewport"},this.canvas);camera=new q;context;#e=0;repaint(){this.#e||=requestAnimationFrame(()=>{this.#e=0,this.camera.width&&this.#t()})}measure(e,o){return this.context.font=o,this.context.measureText(e).width}#t(){for(let e of["width","height"]){let o=Math.round(this.camera[e]*devicePixelRatio);this.canvas[e]!==o&&(this.canvas[e]=o)}this.paint()}};var St=8,te=class{constructor(e,o,n){this.graph=e;this.layers=o;this.options=n;let{signal:r}=n;this.viewport=new ee(i=>this.#h(i),()=>this.#p(),r),this.#i=new Y((i,s)=>this.viewport.measure(i,s),o.length>0),this.scene=new Q(e.root,this.#i),this.viewport.canvas.ariaLabel=`Graph of ${e.name}`,this.element=u("section",{class:"ow-pane"},this.viewport.element),Oe(this.viewport.canvas,this,n.ownsWheel,r)}graph;layers;options;element;scene;viewport;selection=[];layer;#e=H.light;#t;#o=!1;#i;setTheme(e){this.#e=e,this.viewport.repaint()}setLayer(e){this.layer=this.layers.find(o=>o.scale.name===e),this.viewport.repaint()}select(e){this.selection=e;let o=this.#r(),n=this.scene.open.size;for(let i of o.length>St?o.slice(0,1):o)this.scene.reveal(i);this.viewport.repaint();let{camera:r}=this.viewport;if(!(!r.width||!o[0])){if(this.scene.open.size===n){this.#a();return}r.scale=b(r.scale,F,1),this.#n().centre(this.scene.locate(o[0])),r.tighten(this.scene.frame)}}reset(){let{camera:e}=this.viewport;for(let o of[...this.scene.open])this.scene.setOpen(o,!1);$e(this.scene,e.width/F-20,e.height/F-20),this.#o=!1,this.#d(),this.viewport.repaint()}click(e,o,n){let r=this.#l(e,o),i=r?.box.node;if(r?.box.plan){let c=e-this.viewport.camera.toCanvas(r).x<(v+N)*this.viewport.camera.scale;if((!i||c||!r.frame)&&this.#s(r),!i||c)return}let s=n?this.selection.filter(a=>a!==i):[],l=n&&s.length<this.selection.length;this.options.onSelect(i&&!l?[...s,i]:s)}hover(e,o){this.#c(this.#l(e,o)?.box)}leave(){this.#c(void 0)}drag(e,o){this.#n().drag(e,o,this.scene.frame)}scroll(e,o){return this.#n().scroll(e,o,this.scene.frame)}zoom(e,o,n){let r=this.#n();r.zoom(e,o??r.width/2,n??r.height/2,this.scene.frame)}fit(){this.#n().fit(this.scene.frame)}clear(){return this.selection.length?(this.options.onSelect([]),!0):!1}#n(){return this.#o=!0,this.viewport.repaint(),this.viewport.camera}#r(){return M(this.selection.flatMap(e=>e.box??[]))}#a(){let[e]=this.#r();e&&this.#n().show(this.scene.locate(e))}#s(e){let o=this.#n();this.scene.setOpen(e.box,!e.frame);let n=this.scene.locate(e.box);o.x+=(e.x+e.width/2-n.x-n.width/2)*o.scale,o.y+=(e.y-n.y)*o.scale,e.frame&&o.tighten(this.scene.frame)}#l(e,o){let n=this.viewport.camera.toScene({x:e,y:o,width:0,height:0}),r=this.scene.within(n).at(-1);return r?.frame&&n.y>r.y+I?void 0:r}#c(e){e!==this.#t&&(this.#t=e,this.viewport.canvas.title=e?Ie(e,this.layer):"",this.viewport.canvas.style.cursor=e?"pointer":"",this.viewport.repaint())}#d(){let{camera:e}=this.viewport;e.fit(this.scene.frame,F);let[o]=this.graph.root.children;o&&e.show(this.scene.locate(o)),e.tighten(this.scene.frame)}#h(e){let{camera:o}=this.viewport;e?this.#o?(o.x+=(o.width-e)/2,this.#a()):this.#d():(this.reset(),this.select(this.selection),queueMicrotask(this.options.onReady))}#p(){let{camera:e,context:o}=this.viewport,n=new Set(this.#r()),r=new Set([...n].map(l=>V(l,this.scene.open))),i={theme:this.#e,labels:this.#i,layer:this.layer},s={scale:e.scale,hovered:this.#t,selected:n,holding:r};Ae({context:o,...i,...s},this.scene,e)}};function _e(t){let{camera:e,canvas:o}=t.viewport,n=o.getBoundingClientRect(),r=new Set(t.selection.map(s=>s.box)),i=t.scene.within().map(s=>{let{box:l}=s,{x:a,y:c,width:d,height:p}=e.toCanvas(s);return{name:l.name,kind:l.kind,node:l.node?.id??null,x:n.x+a,y:n.y+c,width:d,height:p,open:!!s.frame,selected:r.has(l),inSight:a>=0&&c>=0&&a+d<=e.width&&c+p<=e.height,value:t.layer?.byBox.get(l)?.value??null}});return{scale:e.scale,boxes:i}}var Ge=`/* A canvas has no width of its own to offer, so the host claims its share of an HBox. */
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
  width: 310px;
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
  font-weight: 600;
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
`;var Bt=6,Et=["layer","node","arguments","context"];function He(t){let e=t.map(({graph:i,selection:s,layer:l})=>Fe(i,s,l)),o=Et.map(i=>{let l=M(e.flatMap(a=>a[i].map(c=>c.label))).map(a=>{let c=e.map(d=>d[i].find(p=>p.label===a));return Lt(a,c,t,i!=="arguments")});return l.length>0&&u("tbody",{class:`ow-${i}`},...l)}),n=t.map(({selection:[i]})=>i?u("th",{scope:"col",title:i.id},i.id):u("th",{scope:"col",class:"ow-muted"},"No counterpart")),r=u("thead",{},u("tr",{},u("th",{scope:"row"},"Node"),...n));return u("table",{},r,...o)}function Lt(t,e,o,n){let r=o.map(({selection:l},a)=>l.length?e[a]?.key??(n?"":void 0):void 0),i=r.find(l=>l!==void 0),s=o.map((l,a)=>{let c=e[a],d=r[a]!==void 0&&r[a]!==i;return u("td",d?{class:"ow-differs",title:"Differs from the first stage"}:{},c?.links&&Ve(c.links,l),c?.text??(d&&!c&&"none"),c?.code&&u("code",{},c.code))});return u("tr",{},u("th",{scope:"row",title:t},t),...s)}function Ve(t,e,o=Bt){let n=(i,s,l)=>{let a=u("button",{type:"button",class:"ow-link",title:s},i);return a.addEventListener("click",l),a},r=u("span",{class:"ow-links"});for(let{text:i,node:s}of t.slice(0,o))r.append(n(i,s.id,()=>e.follow(s)));if(t.length>o){let i=()=>r.replaceWith(Ve(t,e,1/0));r.append(n(`${t.length-o} more`,"Show all",i))}return r}function Ke(t){let e=t.nodes.filter(i=>i.kind==="op"),o=[...k(e,i=>i.op)].sort((i,s)=>s[1].length-i[1].length),n=o[0]?.[1].length??1,r=o.map(([i,{length:s}])=>{let l=u("i");return l.style.width=`${100*s/n}%`,u("li",{},u("span",{title:i},i),u("span",{},l),s.toLocaleString("en"))});return u("div",{class:"ow-overview"},u("p",{},"Click a layer for its details, or a group to open it."),u("h4",{},`${P(o.length,"kind")} of op`),u("ul",{},...r))}var oe={zoomOut:"M3.5 8h9",zoomIn:"M3.5 8h9M8 3.5v9",fit:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",reset:"M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2"};function ue(t){let e=u("span",{class:"ow-muted"},t.summary);return u("div",{class:"ow-heading"},u("strong",{title:t.name},t.name),e)}function qe(t,e,o){let n=s=>()=>t.forEach(s),r=u("div",{class:"ow-buttons"},_("Zoom out",oe.zoomOut,n(s=>s.zoom(1/1.3))),_("Zoom in",oe.zoomIn,n(s=>s.zoom(1.3))),_("Fit",oe.fit,n(s=>s.fit())),_("Reset view",oe.reset,n(s=>s.reset())));return u("div",{class:"ow-toolbar",role:"toolbar","aria-label":"Graph controls"},e,Pt(t,o),r)}function Pt(t,e){let o=k(t.flatMap(a=>a.layers.map(c=>c.scale)),a=>a.name);if(!o.size)return;let n=[...o.keys()].map(a=>u("option",{value:a},a)),r=u("option",{value:""},"No colour"),i=u("select",{"aria-label":"Colour by"},...n,r),s=u("div",{class:"ow-legend"}),l=()=>{let a=o.get(i.value)?.[0];i.title=a?.description??"Colour by",s.replaceChildren(...a?Nt(a):[]);for(let c of t)c.setLayer(i.value)};return i.addEventListener("change",()=>{l(),e()}),i.addEventListener("keydown",a=>{a.key.startsWith("Arrow")&&a.stopPropagation()}),l(),u("div",{class:"ow-colouring"},i,s)}function Nt({good:t,bad:e,unit:o}){let[n,r]=t>e?["\u2265","\u2264"]:["\u2264","\u2265"];return[u("span",{},`${n} ${t} ${o}`),u("i",{class:"ow-ramp",title:"From best to worst. A closed group shows its worst."}),u("span",{},`${r} ${e} ${o}`),u("i",{class:"ow-unmeasured"}),u("span",{},"not measured")]}var G=class{constructor(e,o){this.document=e;this.options=o;let n=e.panes.map((a,c)=>this.#a(a,c));this.#e=n;let r=n.length>1;if(r)for(let a of n)a.element.prepend(ue(a.graph));let i=r?void 0:ue(h(n,0).graph),s=u("div",{class:"ow-panes"},...n.map(a=>a.element)),l=e.notes.join(" ");this.element.classList.toggle("ow-several",r),this.element.append(u("style",{},Ge),qe(n,i,()=>this.#s()),u("div",{class:"ow-body"},s,this.#t),l&&u("p",{class:"ow-notes",title:l},l)),Object.assign(this.element,{probe:()=>n.map(_e)}),ye(a=>this.#l(a),o.signal),this.#s()}document;options;element=u("div",{class:"ow-view"});#e;#t=u("aside",{class:"ow-details","aria-label":"Details"});#o="";#i=0;select({ids:e}){JSON.stringify(e)!==this.#o&&this.#n(e)}#n(e){this.#o=JSON.stringify(e),this.#e.forEach((o,n)=>{o.select(h(e,n).flatMap(r=>o.graph.byId.get(r)??[]))}),this.#s()}#r(e,o){let n=this.#e.map(({graph:r},i)=>{if(i===e)return o.map(a=>a.id);let s=h(h(this.document.counterparts,e),i);return M(o.flatMap(a=>h(s,a.index))).map(a=>h(r.nodes,a).id)});this.#n(n),this.options.onSelect?.({pane:e,ids:n})}#a(e,o){let n=be(e),r=e.layers.map(i=>ve(n,i));return new te(n,r,{ownsWheel:this.options.ownsWheel,signal:this.options.signal,onSelect:i=>this.#r(o,i),onReady:()=>{++this.#i===this.#e.length&&(this.element.dataset.owReady="true")}})}#s(){let e=this.#e,o=e.some(s=>s.selection.length);this.element.classList.toggle("ow-selecting",o);let n=e.map(({graph:s,selection:l,layer:a},c)=>({graph:s,selection:l,layer:a,follow:d=>this.#r(c,[d])})),r="Click a layer to find it in every stage, or a group to open it.",i=()=>e.length>1?u("p",{},r):Ke(h(e,0).graph);this.#t.replaceChildren(o?He(n):i())}#l(e){let{dark:o,ramp:n,...r}=e,{style:i,dataset:s}=this.element;for(let[l,a]of Object.entries(r))i.setProperty(`--ow-${l}`,a);i.setProperty("--ow-ramp",`linear-gradient(to right, ${n.join()})`),i.colorScheme=s.owTheme=o?"dark":"light";for(let l of this.#e)l.setTheme(e)}};function Rt({model:t,el:e}){let o=new AbortController,n=new G(t.get("_document"),{ownsWheel:!1,signal:o.signal,onSelect(i){t.get("_selection")?t.set("_selection",i):t.set("selected",h(i.ids,0)),t.save_changes()}}),r=(i,s)=>{t.on(`change:${i}`,s),o.signal.addEventListener("abort",()=>t.off(`change:${i}`,s)),s()};return r("height",()=>n.element.style.setProperty("height",`${t.get("height")}px`)),r(t.get("_selection")?"_selection":"selected",()=>n.select(t.get("_selection")??{pane:0,ids:[t.get("selected")??[]]})),e.classList.add("ow-host"),e.append(n.element),()=>{o.abort(),n.element.remove()}}function dn(t,e){let{signal:o}=new AbortController,n=new G(e.document,{ownsWheel:!0,signal:o});n.select(e.selection),t.replaceChildren(n.element)}var hn={render:Rt};export{hn as default,dn as showPage};
